// Pyodide's JavaScript, as a file of its own: it loads while the interpreter is being compiled,
// and an update of the site doesn't change it.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

/** Pyodide would fetch its files by fixed names and only log a failure, so it is handed them. */
export function boot(interpreter: WebAssembly.Module, stdlib: ArrayBuffer) {
  globalThis.fetch = async () => new Response(stdlib);
  return new Promise<Awaited<ReturnType<typeof loadPyodide>>>((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      const made = WebAssembly.instantiate(interpreter, imports);
      made.catch(reject);
      return made.then((instance) => ({ instance, module: interpreter }));
    };
    loadPyodide({
      indexURL: "file:///",
      createPyodideModule,
      lockFileContents: { info, packages: {} } as never,
    }).then(resolve, reject);
  });
}
