import { useEffect, useState } from "preact/hooks";
import { Button, Notice } from "../ui";
import { type Keeping, keep, watchKeeping } from "./keeper";

const WORDS: Record<Keeping["phase"], [title: string, detail: string]> = {
  checking: ["Not checked yet", "Saving the site needs JavaScript."],
  saving: ["Saving the site…", "You can keep using it meanwhile."],
  ready: ["Ready to use offline", "The whole site is saved on this device."],
  interrupted: ["Not saved yet", "The connection or the storage ran out."],
  unavailable: ["This browser can't save it", "Leave private browsing, or use the zip."],
  preview: ["This is a live preview", "Only a built site saves itself."],
  folder: ["Ready to use offline", "This copy runs from its folder."],
};

export default function OfflineStatus() {
  const [keeping, setKeeping] = useState<Keeping>({ phase: "checking" });
  useEffect(() => {
    keep();
    return watchKeeping(setKeeping);
  }, []);
  const { phase } = keeping;
  const [title, detail] = WORDS[phase];
  return (
    <Notice
      kind={phase === "interrupted" || phase === "unavailable" ? "warning" : "info"}
      title={title}
      actions={phase === "interrupted" && <Button onClick={keep}>Finish saving</Button>}
    >
      {keeping.phase === "saving" ? <progress aria-label={detail} value={keeping.done} /> : detail}
    </Notice>
  );
}
