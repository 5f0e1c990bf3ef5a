// Usage: prerender.mjs RENDER_MODULE. Answers each line of JSON with a widget's HTML.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

console.log = console.error; // Standard output is for the answers alone.
const { default: render } = await import(pathToFileURL(process.argv[2]));

for await (const line of createInterface({ input: process.stdin })) {
  const reply = await render(JSON.parse(line)).then(
    (html) => ({ html }),
    (error) => ({ error: error.stack }),
  );
  process.stdout.write(`${JSON.stringify(reply)}\n`);
}
