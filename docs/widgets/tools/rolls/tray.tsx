// The latest roll, floating over the page so that the reader keeps their place.

import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, CrossButton, Dialog, useShowing } from "../../kit";
import type { PastRoll } from "../../platform/pyrules";
import { CallError, onPage } from "../../platform/runtime";
import { watchStatus } from "../../platform/runtime/client";
import { roll, type Wanted } from "./history";
import { History, ShownRoll, spoken } from "./shown";

interface Request extends Wanted {
  /** What was pressed. It gets the focus back when the tray closes. */
  from: HTMLElement;
  onClose?(): void;
}

const host = Object.assign(document.createElement("div"), { className: "md-typeset" });
let current: Request | undefined;

const announce = (text: string) => document.getElementById("wp-rolled")?.replaceChildren(text);

export function rollInTray(request: Request): void {
  current?.onClose?.();
  current = request;
  if (!host.isConnected) document.body.append(host);
  render(<Tray request={request} />, host);
}

function close(): void {
  if (host.contains(document.activeElement)) current?.from.focus({ preventScroll: true });
  current?.onClose?.();
  current = undefined;
  render(null, host);
}

onPage(() => current?.from.isConnected || close());
addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !host.querySelector("dialog[open]")) close();
});

function Tray({ request }: { request: Request }) {
  const [result, setResult] = useState<PastRoll | CallError>();
  const [loading, setLoading] = useState<number>();
  const [browsing, setBrowsing] = useState(false);
  useShowing("tray");
  useEffect(() => watchStatus((now) => setLoading("done" in now ? now.done : undefined)), []);
  useEffect(() => {
    const controller = new AbortController();
    const show = (next: PastRoll | CallError) => {
      setResult(next);
      announce(next instanceof CallError ? next.problem : spoken(next));
    };
    announce("");
    roll(request, controller.signal).then(show, (error) => {
      if (error instanceof CallError) show(error);
    });
    return () => controller.abort();
  }, [request]);
  return (
    <aside class="wp-tray" aria-label="Latest roll">
      {/* The key replays the tumble, so that a repeated result still looks like a new roll. */}
      <div class="wp-tray__result" key={result && "time" in result ? result.time : 0}>
        {(loading !== undefined && !request.baked) || !result ? (
          <>
            Rolling {request.expression}… <progress aria-hidden="true" value={loading ?? 1} />
          </>
        ) : result instanceof CallError ? (
          <span class="wp-field__error">{result.problem}</span>
        ) : (
          <ShownRoll made={result} />
        )}
      </div>
      <div class="wp-row">
        <Button onClick={() => rollInTray({ ...request })}>Roll again</Button>
        <Button variant="quiet" onClick={() => setBrowsing(true)}>
          History
        </Button>
        <CrossButton label="Close the roll" onClick={close} />
      </div>
      {browsing && (
        <Dialog title="Dice history" onClose={() => setBrowsing(false)}>
          <History />
        </Dialog>
      )}
    </aside>
  );
}
