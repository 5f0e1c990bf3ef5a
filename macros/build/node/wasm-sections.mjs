// The lists of names in a WebAssembly file. Its code and data are never touched.
const HEADER_BYTES = 8;
const EXPORT_SECTION = 7;

const leb128 = (number) =>
  number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >> 7)];

export function importedFunctions(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  return new Set(imports.filter(({ kind }) => kind === "function").map(({ name }) => name));
}

export function keepExports(wasm, wanted) {
  let at = HEADER_BYTES;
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
