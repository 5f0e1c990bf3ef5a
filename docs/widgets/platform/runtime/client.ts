// The page's side of the worker. It starts on first use and outlives page changes.
import type { Operations, Requests } from "../pyrules";
import { helped } from "./helpers";
import { type Launched, launch } from "./launch";
import { browserFault } from "./old-browser";
import {
  type Call,
  CallError,
  type FromWorker,
  type Reply,
  runtimeFault,
  type ToWorker,
} from "./protocol";
import { retrier } from "./retry";
import { site } from "./site";

export type Status =
  | { phase: "idle" | "ready" }
  | { phase: "loading"; done: number }
  | { phase: "failed"; reason: string };

export interface CallOptions<P> {
  signal?: AbortSignal;
  /** `done` runs from 0 to 1. `partial` is what can already be shown, if anything. */
  onProgress?: (done: number, partial?: P) => void;
}

interface Job {
  message: Call;
  deaths: number;
  hear(reply: Reply): void;
}

const NOT_LOADED = "The calculator couldn't load. It will try again when the connection is back.";
const CRASHED = "The calculator stopped while working on this. Try again, or try a smaller case.";
/** A download that has been this quiet is taken for cut off. */
const STALL_MS = 45_000;

const jobs = new Map<number, Job>();
const watchers = new Set<(status: Status) => void>();
let status: Status = { phase: "idle" };
let worker: Launched | undefined;
let lastId = 0;
let stall: ReturnType<typeof setTimeout> | undefined;
/** Until then the host has asked us to wait, so quiet is no stall. */
let busyUntil = 0;
const retries = retrier(start);

export function watchStatus(watcher: (status: Status) => void): () => void {
  watchers.add(watcher);
  watcher(status);
  return () => watchers.delete(watcher);
}

function setStatus(next: Status): void {
  status = next;
  clearTimeout(stall);
  const patience = STALL_MS + Math.max(0, busyUntil - Date.now());
  if (next.phase === "loading") stall = setTimeout(onStopped, patience, "The download stalled.");
  if (next.phase === "ready") retries.succeeded();
  document.documentElement.dataset.runtime = next.phase;
  dispatchEvent(new Event("wp-runtime"));
  for (const watcher of [...watchers]) watcher(next);
}

/** Starts Python, unless it is running or on its way. */
export function start(): void {
  if (status.phase === "loading" || status.phase === "ready") return;
  setStatus({ phase: "loading", done: 0 });
  const launching = site().launched ?? launch();
  delete site().launched;
  launching.then(
    (launched) => {
      worker = launched;
      for (const job of jobs.values()) send(job.message);
      launched.listen(hear);
    },
    (error) => onStopped(String(error)),
  );
}

const send = (message: ToWorker) => worker?.send(message);

function hear(message: FromWorker): void {
  if (message.type === "loading") setStatus({ phase: "loading", done: message.done });
  else if (message.type === "waiting") {
    busyUntil = Math.max(busyUntil, Date.now() + message.ms);
    if (status.phase === "loading") setStatus(status);
  } else if (message.type === "holding") mindLifeline(message.lifeline);
  else if (message.type === "ready") setStatus({ phase: "ready" });
  else if (message.type === "died") onStopped(message.reason);
  else jobs.get(message.id)?.hear(JSON.parse(message.json));
}

/** A browser may end a worker without a word, but it then frees the lock that the worker held. */
function mindLifeline(lifeline: string): void {
  const holder = worker;
  navigator.locks
    .request(lifeline, () => holder === worker && onStopped("The browser ended the worker."))
    .catch(() => {}); // The page itself is closing.
}

/** A worker that was running is replaced and given its jobs again, but each only once more. */
function onStopped(reason: string): void {
  console.warn("Python stopped:", reason);
  worker?.stop();
  worker = undefined;
  if (status.phase === "ready") {
    for (const job of [...jobs.values()]) {
      if (++job.deaths > 1) job.hear({ error: runtimeFault(CRASHED) });
    }
    setStatus({ phase: "idle" });
    if (jobs.size) start();
  } else failToLoad();
}

/** Jobs wait for the next try, if there will be one and the page says what they are waiting for. */
function failToLoad(): void {
  const fault = browserFault();
  const reason = fault ?? NOT_LOADED;
  if (fault || !document.querySelector(".wp-runtime")) {
    for (const job of [...jobs.values()]) job.hear({ error: runtimeFault(reason) });
  }
  if (!fault) retries.failed();
  setStatus({ phase: "failed", reason });
}

type KeysOf<Each> = Each extends unknown ? keyof Each : never;
/** `R` with no key that `Wanted` lacks. tsc alone would let one pass in a variable or a spread. */
export type Exactly<R, Wanted> = R & Record<Exclude<KeysOf<R>, keyof Wanted>, never>;

/** Runs an operation of `pyrules.api`. Rejects with a `CallError`, or the signal's reason. */
export function call<K extends keyof Operations, R extends Requests[K]>(
  operation: K,
  request: Exactly<R, Requests[K]>,
  { signal, onProgress }: CallOptions<Operations[K]> = {},
): Promise<Operations[K]> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const id = ++lastId;
    const message: Call = { type: "call", id, operation, request: JSON.stringify(request) };
    const help = helped(message, send);
    const forget = () => {
      help.end();
      jobs.delete(id);
      signal?.removeEventListener("abort", cancel);
      document.documentElement.toggleAttribute("data-working", jobs.size > 0);
    };
    const cancel = () => {
      forget();
      send({ type: "cancel", id });
      reject(signal?.reason);
    };
    const hear = (reply: Reply) => {
      if ("progress" in reply) {
        if (reply.pieces) help.pass(reply.pieces, reply.progress);
        return onProgress?.(reply.progress, (reply.partial ?? undefined) as Operations[K]);
      }
      forget();
      if ("error" in reply) reject(new CallError(reply.error));
      else resolve(reply.result as Operations[K]);
    };
    signal?.addEventListener("abort", cancel);
    jobs.set(id, { message, deaths: 0, hear });
    document.documentElement.toggleAttribute("data-working", true);
    send(message);
    start();
  });
}
