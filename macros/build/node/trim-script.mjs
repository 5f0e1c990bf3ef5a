// Pyodide's script lists all that it has, for packages to find. With those lists cut down to the
// names in use, esbuild can drop the rest.
import { createRequire } from "node:module";

const esbuild = createRequire(import.meta.url)("esbuild");

/** The script looks these up by a name that it works out. */
const ENTRY_POINTS = ["main", "__main_argc_argv"];

const BODY = /(?<=\(moduleArg=\{\}\)\{).*(?=return moduleRtn\}export default)/gs;
const IMPORTS = /(?<=var wasmImports=\{)[^}]+/g;
const BINDINGS = /(?<=function assignWasmExports\(wasmExports\)\{)[^}]+/g;
const DECLARED = /(?<=var )[\w$,]+(?=,wasmTable,wasmMemory;)/g;
const OFFERED = /(?<=[;}])Module\["([\w$]+)"\]=[\w$]+;/g;
const SIGNATURES = /(?<=[;}])[\w$]+\.(?:sig="\w+"|stub=true);/g;
/** These give every function an address, for a package to call it by. */
const ADDRESSING = [/updateGOT\(origExports\);/g, /updateTableMap\(0,wasmTable\.length\)/g];

/** A new Pyodide may be laid out differently, which should stop the build and not the reader. */
function edit(text, pattern, change = "") {
  if (text.search(pattern) < 0) throw new Error(`Pyodide's script no longer has ${pattern}.`);
  return text.replace(pattern, change);
}

const keeping = (separator, wanted) => (list) =>
  list.split(separator).filter(wanted).join(separator);

function keepImports(script, imported) {
  const isImported = (entry) => imported.has(entry.split(":")[0]);
  return edit(script, IMPORTS, keeping(",", isImported));
}

function keepOffersTaken(script, loader) {
  const taken = new Set((edit(script, OFFERED) + loader).match(/(?<=\.|\[")[\w$]+/g));
  return edit(script, OFFERED, (offer, name) => (taken.has(name) ? offer : ""));
}

function keepBindingsNamed(script, loader) {
  const named = new Set((edit(edit(script, BINDINGS), DECLARED) + loader).match(/[\w$]+/g));
  const isNamed = (name) => name !== "Module" && named.has(name);
  const isWanted = (binding) =>
    binding
      .split("wasmExports[")[0]
      .split(/[^\w$]/)
      .some(isNamed);
  return edit(edit(script, BINDINGS, keeping(";", isWanted)), DECLARED, keeping(",", isNamed));
}

/** esbuild drops only what is unused at the top of a file, and nothing that `eval` could reach. */
function shaken(body) {
  const alone = edit(body, /(?<![.\w])eval\(/g, "(0,eval)(");
  return esbuild.transformSync(alone, { treeShaking: true }).code;
}

/** `loader` is pyodide.mjs, which calls into the script. The interpreter needs `imported`. */
export function trimScript(stock, loader, imported) {
  let script = [SIGNATURES, ...ADDRESSING].reduce((text, each) => edit(text, each), stock);
  script = keepImports(script, imported);
  script = keepOffersTaken(script, loader);
  script = keepBindingsNamed(script, loader);
  return edit(script, BODY, shaken);
}

export function exportsUsedBy(script) {
  const uses = script.matchAll(/wasmExports\d*(?:\["([^"]+)"\]|\.([\w$]+))/g);
  return new Set([...ENTRY_POINTS, ...[...uses].map((use) => use[1] ?? use[2])]);
}
