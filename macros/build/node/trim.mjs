// Usage: trim.mjs OUT. Writes Pyodide's interpreter and its script, less what serves only compiled
// packages: 8,400 symbols for them to link to, and graphics and sound. The site loads none.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { exportsUsedBy, trimScript } from "./trim-script.mjs";
import { importedFunctions, keepExports } from "./wasm-sections.mjs";

const [out] = process.argv.slice(2);
const stock = (name) => readFileSync(createRequire(import.meta.url).resolve(`pyodide/${name}`));

const wasm = stock("pyodide.asm.wasm");
const script = trimScript(
  stock("pyodide.asm.mjs").toString(),
  stock("pyodide.mjs").toString(),
  importedFunctions(wasm),
);
writeFileSync(join(out, "pyodide.asm.mjs"), script);
writeFileSync(join(out, "pyodide.asm.wasm"), keepExports(wasm, exportsUsedBy(script)));
