// Where the runtime comes from: the one thing that differs in the copy that runs from a folder.
import type { Part, Parts } from "./protocol";
import { inFolder, site, siteUrl } from "./site";

export interface Launched {
  worker: Worker;
  parts: Parts;
}

/** A page on disk may not fetch, so there each file comes as a script that holds its bytes. */
function embedded(path: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: siteUrl(`${path}.js`) });
    script.onload = () => resolve(site().embedded?.[path] ?? "");
    script.onerror = () => reject(new Error(`${script.src} is missing.`));
    document.body.append(script);
  });
}

async function locate(name: Part | "worker") {
  const { path, bytes } = site().runtime[name];
  return { url: inFolder() ? await embedded(path) : siteUrl(path), bytes };
}

export async function launch(): Promise<Launched> {
  const [script, wasm, stdlib, pyrules, icepool] = await Promise.all([
    locate("worker"),
    locate("wasm"),
    locate("stdlib"),
    locate("pyrules"),
    locate("icepool"),
  ]);
  return {
    worker: new Worker(script.url, { type: "module" }),
    parts: { wasm, stdlib, pyrules, icepool },
  };
}
