import type { ComponentChildren } from "preact";
import { Button, Failure } from "../../kit";
import { RuntimeStatus, showFragment, type useLink } from "../../platform/runtime";

/** A tool, kept out of sight while a link opens, and replaced by the reason if it can't. */
export function Linked(props: {
  link: ReturnType<typeof useLink>;
  class: string;
  /** The system of the baked result, until the page knows its own. */
  baked: string | undefined;
  what: string;
  /** Labels the way out of a damaged link. */
  afresh: string;
  children: ComponentChildren;
}) {
  const { opening, fault, drop } = props.link;
  if (fault) {
    const startAfresh = () => {
      showFragment("");
      drop();
    };
    const start = <Button onClick={startAfresh}>{props.afresh}</Button>;
    return <Failure of={fault} title="This link can't be opened" actions={start} />;
  }
  return (
    <div
      class={`wp-linked ${props.class}`}
      data-baked={props.baked}
      data-opening={opening || undefined}
    >
      <p>Opening the {props.what}…</p>
      <div class="wp-stack">{props.children}</div>
      <RuntimeStatus />
    </div>
  );
}
