/** The notice of storage trouble. It sits outside the page's content, so it outlives navigation. */

import { render } from "preact";
import { Button, Notice } from "../../kit";
import { navigate } from "../runtime/site";
import { downloadBackup, downloadRecoverable, setDamagedAside } from "./backup";
import { hasUnsaved, tryAgain } from "./records";
import { NOT_SAVING, resolve, type Trouble, troubles } from "./trouble";

type Action = [label: string, act: () => unknown];

const BACKUP: Action = ["Download a backup", downloadBackup];
const RETRY: Action = ["Try saving again", tryAgain];
const IN_MEMORY = "The tools still work, but new changes last only while this tab stays open.";

const NOTICES: Record<Trouble, { title: string; text: string; actions: Action[] }> = {
  full: {
    title: "Storage is full.",
    text: `${IN_MEMORY} Download a backup, or free some space and try again.`,
    actions: [BACKUP, RETRY],
  },
  blocked: {
    title: "This browser is blocking storage.",
    text: `${IN_MEMORY} Download a backup before you leave, or allow site data.`,
    actions: [BACKUP, RETRY],
  },
  failed: {
    title: "The browser could not save your changes.",
    text: `${IN_MEMORY} Download a backup, then restart the browser.`,
    actions: [BACKUP, RETRY],
  },
  unreadable: {
    title: "The browser could not read your saved data.",
    text: "Nothing has been deleted, but it can't be shown or changed. Restarting the browser may help.",
    actions: [["Try again", tryAgain]],
  },
  clashed: {
    title: "Another tab changed something that this one was waiting to save.",
    text: "Both versions are kept. This tab's is in use until you choose, on the Backup page.",
    actions: [
      ["Choose a version", () => dismiss("clashed").then(() => navigate("table/backup/#review"))],
    ],
  },
  damaged: {
    title: "Some saved data is damaged.",
    text: "The rest is fine. The damaged part is kept, and the Backup page offers it too.",
    actions: [["Download the damaged data", downloadRecoverable]],
  },
  newer: {
    title: "Some saved data comes from a newer version of this site.",
    text: "It is untouched. Changes that involve it last only while this tab stays open. Update the site to use it.",
    actions: [["Reload", () => location.reload()], BACKUP],
  },
};

const dismissed = new Set<Trouble>();
let host: HTMLElement | undefined;

async function dismiss(trouble: Trouble): Promise<void> {
  if (trouble === "damaged") await setDamagedAside();
  // These are news each time that they happen.
  if (trouble === "unreadable" || trouble === "clashed") return resolve(trouble);
  dismissed.add(trouble);
  showTroubles();
}

function TroubleNotice({ trouble }: { trouble: Trouble }) {
  const { title, text, actions } = NOTICES[trouble];
  const all: Action[] = [...actions, ["Dismiss", () => dismiss(trouble)]];
  const buttons = all.map(([label, act]) => (
    <Button key={label} onClick={() => act()}>
      {label}
    </Button>
  ));
  return (
    <Notice kind="error" title={title} actions={buttons}>
      {text}
    </Notice>
  );
}

export function showTroubles(): void {
  // Trouble that was solved is news if it comes back.
  for (const trouble of dismissed) if (!troubles.has(trouble)) dismissed.delete(trouble);
  host ??= document.body.appendChild(document.createElement("div"));
  host.className = "wp-storage-notices wp-stack wp-no-print";
  const shown = [...troubles].filter((trouble) => !dismissed.has(trouble));
  document.documentElement.toggleAttribute("data-storage-notice", shown.length > 0);
  const reopen = () => {
    for (const trouble of NOT_SAVING) dismissed.delete(trouble);
    showTroubles();
  };
  render(
    <>
      {shown.map((trouble) => (
        <TroubleNotice key={trouble} trouble={trouble} />
      ))}
      {!shown.length && hasUnsaved() && (
        <Button variant="danger" onClick={reopen}>
          Changes are not saved
        </Button>
      )}
    </>,
    host,
  );
}
