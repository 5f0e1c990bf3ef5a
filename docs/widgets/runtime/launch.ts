// Where the runtime comes from: the one thing that differs in the copy that runs from a folder.
import type { Part, Parts } from "./protocol";
import { site } from "./site";

export interface Launched {
  worker: Worker;
  parts: Parts;
}

export async function launch(): Promise<Launched> {
  const { base, runtime } = site();
  const part = (name: Part) => ({ url: base + runtime[name].path, bytes: runtime[name].bytes });
  return {
    worker: new Worker(base + runtime.worker.path, { type: "module" }),
    parts: {
      wasm: part("wasm"),
      stdlib: part("stdlib"),
      pyrules: part("pyrules"),
      icepool: part("icepool"),
    },
  };
}
