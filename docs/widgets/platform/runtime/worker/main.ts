// Runs jobs a step at a time, in turn, so that a quick call or a cancellation never waits long.
import { type Call, type FromWorker, type Piece, runtimeFault, type ToWorker } from "../protocol";
import { loadPython, type Python, type Steps } from "./python";
import { avoidGcOnWebKit } from "./webkit";

const NOT_LOADED = "Part of the calculator couldn't load. Check your connection, then try again.";
const BROKE = "Something went wrong in the calculator. Your input is still here.";
const REPORT_EVERY_MS = 100;

interface Job extends Call {
  steps: Steps;
  reportedAt: number;
  /** How many of the other workers' pieces Python has had. It takes none before its first step. */
  told?: number;
}

/** Each job that is still wanted, with the pieces of it that other workers have done. */
const wanted = new Map<number, Piece[]>();
const queue: Job[] = [];
let python: Promise<Python>;

// Unlike an awaited promise, a message lets the page's messages in; unlike a timer, it is not slowed.
const turns = new MessageChannel();
turns.port1.onmessage = takeTurn;

const tell = (message: FromWorker) => postMessage(message);
const die = (error: unknown) => tell({ type: "died", reason: String(error) });

function fail(id: number, message: string): void {
  wanted.delete(id);
  tell({ type: "reply", id, json: JSON.stringify({ error: runtimeFault(message) }) });
}

function takeTurn(): void {
  const job = queue.shift();
  if (!job) return;
  if (step(job)) queue.push(job);
  else job.steps.destroy();
  if (queue.length) turns.port2.postMessage(null);
}

/** Each message redraws a widget, so bare progress is passed on only now and then. */
function report(job: Job, json: string): void {
  const isBare = json.startsWith('{"progress"') && json.endsWith('"partial": null}');
  if (isBare && performance.now() - job.reportedAt < REPORT_EVERY_MS) return;
  job.reportedAt = performance.now();
  tell({ type: "reply", id: job.id, json });
}

/** Whether the job has more to do. */
function step(job: Job): boolean {
  const { id, steps } = job;
  try {
    const pieces = wanted.get(id);
    if (!pieces) {
      steps.return();
      return false;
    }
    const news = job.told === undefined ? [] : pieces.slice(job.told);
    job.told = (job.told ?? 0) + news.length;
    const { done, value } = steps.next(news.length ? JSON.stringify(news) : undefined);
    if (done) wanted.delete(id);
    else report(job, value);
    return !done;
  } catch (error) {
    // Anything but a Python exception leaves the interpreter unusable.
    if (!(error instanceof Error && "type" in error)) throw error;
    mend(job, error.message).catch(die);
    return false;
  }
}

/** An operation changes nothing, so one that lacked a module can simply start again. */
async function mend(call: Call, traceback: string): Promise<void> {
  const lacking = /No module named '([\w.]+)'\n$/.exec(traceback)?.[1];
  const bringing = lacking && (await python).bring(lacking);
  if (!bringing) {
    console.error(traceback);
    return fail(call.id, BROKE);
  }
  return bringing.then(
    () => enqueue(call),
    () => fail(call.id, NOT_LOADED),
  );
}

async function enqueue(call: Call): Promise<void> {
  const steps = (await python).start(call.operation, call.request, call.place ?? 0);
  if (queue.unshift({ ...call, steps, told: undefined, reportedAt: performance.now() }) === 1) {
    turns.port2.postMessage(null);
  }
}

function holdForLife(lifeline: string): void {
  const hold = () => new Promise(() => tell({ type: "holding", lifeline }));
  navigator.locks?.request(lifeline, hold).catch(() => {}); // A copy in a folder has no locks.
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") {
    holdForLife(data.lifeline);
    avoidGcOnWebKit();
    python = loadPython(
      data.parts,
      data.onDevice,
      (done) => tell({ type: "loading", done }),
      (ms) => tell({ type: "waiting", ms }),
    );
    python.then(() => tell({ type: "ready" }), die);
  } else if (data.type === "call") {
    wanted.set(data.id, []);
    enqueue(data).catch(die);
  } else if (data.type === "pieces") wanted.get(data.id)?.push(...data.pieces);
  else wanted.delete(data.id);
};
