const TRIES = 6;
const LEAST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 3_600_000;
const realFetch = globalThis.fetch.bind(globalThis); // Starting Pyodide replaces the global one.

/** `Retry-After` gives seconds, or a date by the host's own clock. Without it, waits double. */
function waitAsked({ headers }: Response, tries: number): number {
  const after = headers.get("Retry-After") ?? "";
  const now = Date.parse(headers.get("Date") ?? "") || Date.now();
  const asked = /^\d+$/.test(after) ? 1000 * Number(after) : Date.parse(after) - now;
  return Math.min(Math.max(asked || 0, LEAST_WAIT_MS * 2 ** (tries - 1)), LONGEST_WAIT_MS);
}

/** Like `fetch`, but when the host says that it is busy, this waits and asks again. */
export async function fetchPatiently(
  url: string,
  options: RequestInit = {},
  onWait?: (ms: number) => void,
): Promise<Response> {
  for (let tries = 1; ; tries++) {
    const response = await realFetch(url, options);
    const { status, headers } = response;
    const busy = status === 429 || (status === 503 && headers.has("Retry-After"));
    if (!busy || tries === TRIES) return response;
    const wait = waitAsked(response, tries);
    onWait?.(wait);
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
