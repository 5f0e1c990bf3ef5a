import type { ComponentChildren } from "preact";
import { Button, Notice, toast } from "../../kit";
import type { News } from "./resting";

/** What has just happened to each of a party, and the way to take it back. */
export function PartyNews(
  props: News & { label: string; onClose(): void; children?: ComponentChildren },
) {
  const { label, news, onClose } = props;
  async function undo() {
    if (!(await props.undo?.())) toast("Not undone for those who have changed since.");
    onClose();
  }
  const actions = (
    <>
      {props.children}
      {props.undo && <Button onClick={undo}>Undo</Button>}
      <Button variant="quiet" onClick={onClose}>
        Close
      </Button>
    </>
  );
  return (
    <Notice title={label} actions={actions}>
      {!news.length && "Nobody needed it."}
      {news.map(({ id, name, text }) => (
        <div key={id}>{text.includes(name) ? text : `${name}: ${text}`}</div>
      ))}
    </Notice>
  );
}
