import { render } from "preact";
import { onPage } from "../platform/runtime/site";
import { hasUnsaved } from "../platform/store/records";

const PLAIN_MS = 4000;
const WITH_UNDO_MS = 12_000;
/** What "Saved" comes to while storage takes nothing. */
const HELD = "Not saved, but held in this tab: ";
let timer: ReturnType<typeof setTimeout> | undefined;
let watching = false;

/** The theme supplies the live region, since one made at the last moment isn't announced. */
const region = () => document.getElementById("wp-toasts");

function dismiss(): void {
  const host = region();
  if (host) render(null, host);
}

/** A short message that replaces the last one. With `undo`, it offers that. */
export function toast(message: string, undo?: () => unknown): void {
  const host = region();
  if (!host) return;
  // An Undo must not outlive the page on which its effect would be seen.
  if (!watching) onPage(dismiss);
  watching = true;
  const hold = () => clearTimeout(timer);
  const release = () => {
    hold();
    timer = setTimeout(dismiss, undo ? WITH_UNDO_MS : PLAIN_MS);
  };
  const act = () => {
    dismiss();
    undo?.();
  };
  dismiss();
  render(
    <div class="wp-toast" onPointerEnter={hold} onPointerLeave={release} onFocusIn={hold}>
      <span>{hasUnsaved() ? message.replace(/^(Saved|Updated) /, HELD) : message}</span>
      {undo && (
        <button type="button" onClick={act}>
          Undo
        </button>
      )}
      <button type="button" aria-label="Dismiss" onClick={dismiss}>
        ×
      </button>
    </div>,
    host,
  );
  release();
}
