// Where the runtime comes from: the one thing that differs in the copy that runs from a folder.
import { fetchPatiently } from "./patient";
import type { FromWorker, Parts, ToWorker } from "./protocol";
import { inFolder, runScript, site, siteUrl } from "./site";

/** A worker that is loading Python. What it says is held until someone listens. */
export interface Launched {
  send(message: ToWorker): void;
  listen(listener: (message: FromWorker) => void): void;
  stop(): void;
}

/** A page on disk may not fetch, so there each file comes as a script that holds its bytes. */
const embedded = (path: string): Promise<string> =>
  runScript(`${path}.js`).then(
    () => site().embedded?.[path] ?? "",
    () => Promise.reject(new Error(`${siteUrl(path)}.js is missing.`)),
  );

async function locate(): Promise<Parts> {
  const found = Object.entries(site().runtime).map(async ([name, { path, bytes }]) => [
    name,
    { url: inFolder() ? await embedded(path) : siteUrl(path), bytes },
  ]);
  return Object.fromEntries(await Promise.all(found));
}

export async function launch(): Promise<Launched> {
  const parts = await locate();
  const worker = new Worker(parts.worker.url, { type: "module" });
  const held: FromWorker[] = [];
  let hear = (message: FromWorker): unknown => held.push(message);
  worker.onmessage = (event) => hear(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    const die = () => hear({ type: "died", reason: event.message });
    if (event.message) return die();
    // Its script didn't come. If the host is busy, the next try must wait as long as it asks.
    fetchPatiently(parts.worker.url, {}, (ms) => hear({ type: "waiting", ms })).then(die, die);
  };
  const send = (message: ToWorker) => worker.postMessage(message);
  const onDevice = inFolder() || Boolean(navigator.serviceWorker?.controller);
  send({ type: "start", parts, onDevice, lifeline: `pyrules ${Math.random()}` });
  return {
    send,
    listen(listener) {
      hear = listener;
      for (const message of held) hear(message);
    },
    stop() {
      hear = () => {};
      worker.terminate();
    },
  };
}
