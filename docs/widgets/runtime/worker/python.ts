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
  // Firefox takes half a minute over WebAssembly whose own address is megabytes long.
  return url.startsWith("data:") ? new Response(await response.blob()) : response;
}

function inflate(response: Response): Promise<ArrayBuffer> {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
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
  const wasm = download("wasm");
  const stdlib = download("stdlib").then(inflate);
  const pyrules = download("pyrules").then(inflate);

  // Pyodide asks for its files by fixed names, and only logs a failure. So it is handed these
  // downloads, and is left waiting on one that fails while the error is thrown from here.
  const forever = new Promise<never>(() => {});
  globalThis.fetch = (url) =>
    (String(url).endsWith(".wasm") ? wasm : stdlib.then((zip) => new Response(zip))).catch(
      () => forever,
    );
  const refused = new Promise<never>((_, refuse) => {
    const compile = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) =>
      compile(source, imports).catch((error) => {
        refuse(error);
        return forever;
      });
  });
  const loading = loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: { info, packages: {} } as never,
  });
  const [pyodide, rules] = await Promise.race([
    Promise.all([loading, pyrules, stdlib, ...downloads]),
    refused,
  ]);

  const install = (name: Part, zip: ArrayBuffer) => {
    pyodide.FS.writeFile(`/lib/${name}.zip`, new Uint8Array(zip));
    pyodide.runPython(`import sys; sys.path.append("/lib/${name}.zip")`);
  };
  install("pyrules", rules);

  let icepool: Promise<void> | undefined;
  const python: Python = {
    start: pyodide.runPython("from pyrules.api.door import start; start"),
    async prepare(operation) {
      if (!operation.startsWith("distribution.")) return;
      icepool ??= get(parts.icepool.url)
        .then(inflate)
        .then((zip) => install("icepool", zip));
      await icepool.catch((error) => {
        icepool = undefined;
        throw error;
      });
    },
  };
  return python;
}
