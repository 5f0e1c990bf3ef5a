// Loads Pyodide and `pyrules` from the addresses that the page gives.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { Part, Parts } from "../protocol";

/** A Python generator of JSON texts. */
export interface Steps {
  next(): IteratorResult<string>;
  return(): unknown;
  destroy(): void;
}

export interface Python {
  start(operation: string, request: string): Steps;
  /** Fetches what only this operation needs. */
  prepare(operation: string): Promise<void>;
}

const NEEDED_AT_ONCE = ["wasm", "stdlib", "pyrules"] as const;
const DOWNLOAD_SHARE = 0.9;
const realFetch = globalThis.fetch.bind(globalThis);

async function get(url: string): Promise<Response> {
  const response = await realFetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

async function count(response: Response, onBytes: (bytes: number) => void): Promise<void> {
  const reader = response.body?.getReader();
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    onBytes(read.value.length);
  }
}

export async function loadPython(parts: Parts, onProgress: (done: number) => void) {
  const total = NEEDED_AT_ONCE.reduce((sum, name) => sum + parts[name].bytes, 0);
  let loaded = 0;
  const downloads: Promise<void>[] = [];
  const download = (name: Part) => {
    const response = get(parts[name].url);
    const onBytes = (bytes: number) => {
      loaded += bytes;
      onProgress((DOWNLOAD_SHARE * loaded) / total);
    };
    downloads.push(response.then((whole) => count(whole.clone(), onBytes)));
    return response;
  };
  const [wasm, stdlib, pyrules] = [download("wasm"), download("stdlib"), download("pyrules")];

  // Pyodide asks for its files by fixed names, and only logs a failure. So it is handed these
  // downloads, and is left waiting on one that fails while the error is thrown from here.
  const orWait = (response: Promise<Response>) =>
    response.catch(() => new Promise<never>(() => {}));
  globalThis.fetch = (url) => orWait(String(url).endsWith(".wasm") ? wasm : stdlib);
  const loading = loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: { info, packages: {} } as never,
  });
  const [pyodide] = await Promise.all([loading, ...downloads]);

  const install = async (name: Part, response: Response) => {
    pyodide.FS.writeFile(`/lib/${name}.zip`, new Uint8Array(await response.arrayBuffer()));
    pyodide.runPython(`import sys; sys.path.append("/lib/${name}.zip")`);
  };
  await install("pyrules", await pyrules);

  let icepool: Promise<void> | undefined;
  const python: Python = {
    start: pyodide.runPython("from pyrules.api.door import start; start"),
    async prepare(operation) {
      if (!operation.startsWith("distribution.")) return;
      icepool ??= get(parts.icepool.url).then((response) => install("icepool", response));
      await icepool.catch((error) => {
        icepool = undefined;
        throw error;
      });
    },
  };
  return python;
}
