// Pyodide's JavaScript, as a file of its own: it loads while the interpreter is being compiled,
// and an update of the site doesn't change it.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

// A snapshot checks for the JavaScript objects that Python holds from its start. Ours holds only
// the first three, as it has no event loop. Snapshots are private to Pyodide, which is pinned.
const OBJECTS_HELD = 1;

async function createTrimmed(settings: unknown) {
  const module = await createPyodideModule(settings);
  const expected = module.API.getExpectedKeys;
  module.API.getExpectedKeys = () => expected().slice(0, OBJECTS_HELD);
  return module;
}

/**
 * The interpreter asks for the addresses of 280 JavaScript functions, for graphics and for C code's
 * logging. Python calls none, and Pyodide would compile a module for each.
 */
function noAddresses(): WebAssembly.ModuleImports {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
  return new Proxy({}, { get: () => nowhere });
}

/** Pyodide would fetch its files by fixed names and only log a failure, so it is handed them. */
export function boot(interpreter: WebAssembly.Module, stdlib: ArrayBuffer, memory?: Uint8Array) {
  globalThis.fetch = async () => new Response(stdlib);
  return new Promise<Awaited<ReturnType<typeof loadPyodide>>>((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      const made = WebAssembly.instantiate(interpreter, { ...imports, "GOT.func": noAddresses() });
      made.catch(reject);
      return made.then((instance) => ({ instance, module: interpreter }));
    };
    loadPyodide({
      indexURL: "file:///",
      createPyodideModule: createTrimmed as never,
      lockFileContents: { info, packages: {} } as never,
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    }).then(resolve, reject);
  });
}
