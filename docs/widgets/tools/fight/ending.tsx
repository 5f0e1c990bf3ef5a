import { render } from "preact";
import { Button, Dialog } from "../../kit";
import type { Entry } from "../../platform/store";
import { isRunning, rivals, titleOf } from "./saved";
import type { SavedFight } from "./types";

/** Time enough for a closed dialog to take its step off the history. */
const BACK_MS = 200;

/** Asks before `party` leave a running fight for the fight `id`. A no rejects, as a dropped tap. */
export async function mayEnd(all: Entry<SavedFight>[], id: string, party: string[]) {
  const running = rivals(all, id, party).filter((each) => isRunning(each, all));
  if (!running.length) return;
  const host = document.createElement("div");
  document.querySelector("article")?.append(host);
  const agreed = await new Promise<boolean>((answer) => {
    const actions = (
      <>
        <Button variant="danger" onClick={() => answer(true)}>
          End it
        </Button>
        <Button onClick={() => answer(false)}>Keep it running</Button>
      </>
    );
    render(
      <Dialog title="End the running fight?" onClose={() => answer(false)} actions={actions}>
        {running.map(({ id, value }) => (
          <strong key={id}>
            {titleOf(value)} ({value.summary.status})
          </strong>
        ))}
        <p>A character is in one fight at a time. You can go on with it later, from All fights.</p>
      </Dialog>,
      host,
    );
  });
  render(null, host);
  host.remove();
  if (!agreed) throw new DOMException("The running fight was kept", "AbortError");
  await new Promise((done) => {
    addEventListener("popstate", done, { capture: true, once: true });
    setTimeout(done, BACK_MS);
  });
}
