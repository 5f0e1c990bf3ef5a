// More workers, for long work that comes in pieces. Each runs the same request as the first worker,
// which alone answers the page, and they pass each other what they finish (`pyrules/pieces.py`).
import { type Launched, launch } from "./launch";
import type { Call, FromWorker, Piece, Reply, ToWorker } from "./protocol";
import { inFolder } from "./site";

/** A helper takes about a second to start, so work that is nearly done gains nothing by one. */
const LONG_MS = 1500;
const IDLE_MS = 30_000;
const MOST_WORKERS = 4;
// A worker holds about 0.1 GB, but a phone's browser lets a page have little of its memory.
const DEVICE_GB_EACH = 1;
/** Safari and Firefox don't tell how much there is. */
const UNTOLD_GB = 3;

type Send = (message: ToWorker) => void;

const shared = new Map<number, (pieces: Piece[], from: Send) => void>();
let helpers: Send[] = [];
let launched: Promise<Launched>[] = [];
let idle: ReturnType<typeof setTimeout> | undefined;

function room(): number {
  // From a folder, each would be handed its own copy of the whole runtime as text.
  if (inFolder()) return 0;
  const { hardwareConcurrency = 1, deviceMemory = UNTOLD_GB } = navigator as Navigator & {
    deviceMemory?: number;
  };
  return Math.floor(Math.min(hardwareConcurrency, deviceMemory / DEVICE_GB_EACH, MOST_WORKERS)) - 1;
}

/** One that fails is simply not heard from, and the others do its pieces. */
function hire(): Send {
  const launching = launch();
  launched.push(launching);
  const send: Send = (message) => void launching.then((worker) => worker.send(message));
  const hear = (message: FromWorker) => {
    if (message.type !== "reply") return;
    const reply: Reply = JSON.parse(message.json);
    if ("pieces" in reply && reply.pieces) shared.get(message.id)?.(reply.pieces, send);
  };
  void launching.then((worker) => worker.listen(hear));
  return send;
}

function dismiss(): void {
  for (const launching of launched) void launching.then((worker) => worker.stop());
  [helpers, launched] = [[], []];
}

/** `pass` takes the pieces that the `first` worker has done, and brings in help if it is worth it. */
export function helped(call: Call, first: Send) {
  const { id } = call;
  const unshared: Piece[] = [];
  let since: { time: number; done: number } | undefined;

  const share = (pieces: Piece[], from: Send) => {
    for (const send of [first, ...helpers]) if (send !== from) send({ type: "pieces", id, pieces });
  };

  function isLong(done: number): boolean {
    const time = performance.now();
    since ??= { time, done };
    return (time - since.time) * (1 - done) > LONG_MS * (done - since.done);
  }

  function bringHelp(): void {
    clearTimeout(idle);
    while (helpers.length < room()) helpers.push(hire());
    for (const [at, send] of helpers.entries()) {
      send({ ...call, place: (at + 1) / (helpers.length + 1) });
    }
    shared.set(id, share);
  }

  return {
    pass(pieces: Piece[], done: number): void {
      unshared.push(...pieces);
      if (!shared.has(id) && (helpers.length || isLong(done))) bringHelp();
      shared.get(id)?.(unshared.splice(0), first);
    },
    end(): void {
      if (!shared.delete(id)) return;
      for (const send of helpers) send({ type: "cancel", id });
      if (!shared.size) idle = setTimeout(dismiss, IDLE_MS);
    },
  };
}
