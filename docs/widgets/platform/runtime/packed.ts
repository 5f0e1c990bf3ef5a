// The runtime's large files travel packed with xz, which no host would do. The service worker keeps
// them unpacked under the same addresses, so only a first visit pays for unpacking.
import { XzReadableStream } from "xz-decompress";

const TYPES: Record<string, string> = { wasm: "application/wasm", pyodide: "text/javascript" };
const MODULES = "application/x-python-modules";

export const isPacked = ({ headers }: Response): boolean =>
  ![...Object.values(TYPES), MODULES].includes(headers.get("Content-Type") ?? "");

/** `part` is its name among the runtime's `Parts`. */
export function unpacked(part: string, response: Response): Response {
  if (!response.body || !isPacked(response)) return response;
  const headers = { "Content-Type": TYPES[part] ?? MODULES };
  return new Response(new XzReadableStream(response.body), { headers });
}
