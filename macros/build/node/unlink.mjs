// Usage: unlink.mjs OUT. Writes Pyodide's interpreter and its JavaScript without their means of
// linking compiled packages. The site loads none, and readying 8,500 symbols for them is slow.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [out] = process.argv.slice(2);
const stock = (name) => readFileSync(createRequire(import.meta.url).resolve(`pyodide/${name}`));

const EXPORT_SECTION = 7;
const WASM_HEADER_BYTES = 8;
/** The JavaScript looks these up by a name that it works out. */
const ENTRY_POINTS = ["main", "__main_argc_argv"];

/** The text before, inside and after the one match, which a new Pyodide may no longer have. */
function around(text, pattern) {
  const pieces = text.split(pattern);
  if (pieces.length !== 3) throw new Error(`Pyodide's JavaScript has no single ${pattern}.`);
  return pieces;
}

function without(text, pattern) {
  const [before, , after] = around(text, pattern);
  return before + after;
}

/** The script binds a variable to every export. Only those that it goes on to name are kept. */
function unlinkScript(script) {
  const [head, bindings, rest] = around(script, /(?<=assignWasmExports\(wasmExports\)\{)([^}]+)/);
  const [start, declared, middle] = around(head, /(?<=var )([\w$,]+)(?=,wasmTable,wasmMemory;)/);
  const named = new Set(`${start} ${rest} ${stock("pyodide.mjs")}`.match(/[\w$]+/g));
  const isNamed = (name) => named.has(name);
  const kept = bindings.split(";").filter((binding) => {
    const [assigned] = binding.split("wasmExports[");
    return assigned.match(/[\w$]+/g).some((name) => name !== "Module" && isNamed(name));
  });
  const variables = declared.split(",").filter(isNamed);
  let trimmed = start + variables.join(",") + middle + kept.join(";") + rest;
  // Each gives every function an address, for a package to call it by.
  trimmed = without(trimmed, /(updateGOT\(origExports\);)/);
  return without(trimmed, /(updateTableMap\(0,wasmTable\.length\))/);
}

function exportsUsedBy(script) {
  const uses = script.matchAll(/wasmExports(?:\["([^"]+)"\]|\.([\w$]+))/g);
  return new Set([...ENTRY_POINTS, ...[...uses].map((use) => use[1] ?? use[2])]);
}

const leb128 = (number) =>
  number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >> 7)];

/** Only the list of exports changes. The code and data stay as published. */
function unlinkInterpreter(wasm, wanted) {
  let at = WASM_HEADER_BYTES;
  const number = () => {
    const byte = wasm[at++];
    return byte < 128 ? byte : byte - 128 + 128 * number();
  };
  const sized = () => {
    const size = number();
    at += size;
    return wasm.subarray(at - size, at);
  };
  while (wasm[at++] !== EXPORT_SECTION) sized();
  const before = wasm.subarray(0, at);
  number(); // The section's size.
  const kept = [];
  for (let left = number(); left > 0; left--) {
    const start = at;
    const name = sized().toString();
    at++; // Its kind.
    number(); // Its index.
    if (wanted.has(name)) kept.push(wasm.subarray(start, at));
  }
  const section = Buffer.concat([Buffer.from(leb128(kept.length)), ...kept]);
  return Buffer.concat([before, Buffer.from(leb128(section.length)), section, wasm.subarray(at)]);
}

const script = unlinkScript(stock("pyodide.asm.mjs").toString());
writeFileSync(join(out, "pyodide.asm.mjs"), script);
writeFileSync(
  join(out, "pyodide.asm.wasm"),
  unlinkInterpreter(stock("pyodide.asm.wasm"), exportsUsedBy(script)),
);
