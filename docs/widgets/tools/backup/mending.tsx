/** House numbers that contradict each other stop every tool, so any tool offers the way out. */

import { render } from "preact";
import { Button, Dialog, toast } from "../../kit";
import { call } from "../../platform/runtime";
import { type Numbers, tableNumbers } from "../../platform/store";

export async function offerToMend(): Promise<void> {
  for (const { id, value } of await tableNumbers.list()) {
    const { numbers, changes } = await call("house.mend", { system: id, numbers: value });
    if (!changes.length) continue;
    const host = document.body.appendChild(document.createElement("div"));
    const close = () => {
      render(null, host);
      host.remove();
    };
    const mend = async () => {
      const { undo } = await tableNumbers.revise(id, value, numbers as Numbers);
      close();
      toast("Your house numbers work again.", undo);
    };
    const actions = (
      <Button variant="primary" onClick={mend}>
        Mend them
      </Button>
    );
    return render(
      <Dialog title="Your house numbers clash" onClose={close} actions={actions}>
        <p>No tool can use them as they are. To mend them, {changes.join(" ")} The rest stay.</p>
      </Dialog>,
      host,
    );
  }
}
