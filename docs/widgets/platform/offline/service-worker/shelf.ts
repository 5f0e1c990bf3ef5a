// The files of this build, kept by their hashes. Builds share one cache: an update downloads only
// what changed, a broken download goes on where it stopped, and no build is given another's file.

import { unpacked } from "../../runtime/packed";
import { fetchPatiently } from "../../runtime/patient";

/** Written ahead of this script by the build: each file's hash and size, in order of need. */
declare const FILES: Record<string, [hash: string, bytes: number]>;
declare const self: ServiceWorkerGlobalScope;

export const ROOT = self.registration.scope;
const LANES = 4;
const PACKED_PART = /^assets\/app\/(.+)-\w+\.bin$/;
const LAST_BUILD = `${ROOT}?last-build`;

// Sites on GitHub Pages share an origin, and so its caches.
const open = () => caches.open(`wound-and-parry ${ROOT}`);

/** These have their hash in their name, so a page of the last build can still ask for its own. */
const isNamedByHash = (path: string) => path.startsWith("assets/app/");
const hashOf = (path: string) => FILES[path]?.[0] ?? "?";
const keyOf = (path: string) => ROOT + path + (isNamedByHash(path) ? "" : `?${hashOf(path)}`);

export const isListed = (path: string) => Object.hasOwn(FILES, path);

async function isIntact(path: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  // A host may add to a page or minify it, so each page carries its own hash.
  if (path.endsWith(".html")) return (await response.clone().text()).includes(hashOf(path));
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").startsWith(hashOf(path));
}

/** Its message is the file's path. */
export class AlteredFile extends Error {}

async function download(path: string): Promise<void> {
  // The browser's own cache often has it from the page, but may have another build's.
  for (const cache of ["default", "reload"] as const) {
    const response = await fetchPatiently(ROOT + path.replace(/(^|\/)index\.html$/, "$1"), {
      cache,
      priority: "low",
    });
    // Any other refusal is about the host or the connection, and says nothing of the file.
    const isLost = response.status === 404 || response.status === 410;
    if (!response.ok && !isLost) throw new Error(`${path} answered ${response.status}.`);
    if (await isIntact(path, response)) {
      // A navigation may not be answered with a response that was redirected.
      const plain = response.redirected ? new Response(response.body, response) : response;
      const part = PACKED_PART.exec(path)?.[1];
      return (await open()).put(keyOf(path), part ? unpacked(part, plain) : plain);
    }
  }
  throw new AlteredFile(path);
}

export async function take(path: string): Promise<Response | undefined> {
  return (await open()).match(keyOf(path), { ignoreVary: true });
}

/** Downloads whatever is missing. */
export async function fill(onProgress: (done: number) => void): Promise<void> {
  const held = new Set((await (await open()).keys()).map((request) => request.url));
  const weigh = (paths: string[]) => paths.reduce((sum, path) => sum + (FILES[path]?.[1] ?? 0), 0);
  const missing = Object.keys(FILES).filter((path) => !held.has(new URL(keyOf(path)).href));
  const total = weigh(Object.keys(FILES));
  let left = weigh(missing);
  const lane = async () => {
    for (let path = missing.shift(); path; path = missing.shift()) {
      await download(path);
      left -= weigh([path]);
      onProgress(1 - left / total);
    }
  };
  // Every lane runs to its end, so that one bad file doesn't waste the others' work.
  for (const result of await Promise.allSettled(Array.from({ length: LANES }, lane))) {
    if (result.status === "rejected") throw result.reason;
  }
}

/** Drops old builds' files, but not the last one's code, which an open tab may be running. */
export async function tidy(): Promise<void> {
  // Release 1.0 kept megabytes of Python's memory here.
  await caches.delete(`wound-and-parry-memory ${ROOT}assets/app/`);
  const cache = await open();
  const paths = Object.keys(FILES);
  const last: string[] = (await (await cache.match(LAST_BUILD))?.json()) ?? [];
  const wanted = new Set([...paths, ...last].map((path) => new URL(keyOf(path)).href));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
  await cache.put(LAST_BUILD, new Response(JSON.stringify(paths.filter(isNamedByHash))));
}
