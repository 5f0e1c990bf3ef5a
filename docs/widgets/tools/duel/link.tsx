/** Opening the link in a duel's or a lab tool's address. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Notice } from "../../kit";
import type { Operations } from "../../platform/pyrules";
import { RuntimeStatus, useAnswer, useHashChange } from "../../platform/runtime";
import type { Ruleset } from "../../platform/store";
import { isOwn, linkedFragment, showInAddress } from "./address";

type Opening = "calculator.open" | "grids.open" | "groups.open";

interface Opener<K extends Opening> {
  /** The table's rules, as the operation wants them. Null until they have been read. */
  table: object | null;
  /** Whether the page already holds all that this address does. */
  isShown(fragment: string): boolean;
  /** `lent` are the link's own rules, if any. Tells whether the link belongs on this page. */
  open(opened: Operations[K], lent: Ruleset | null, fragment: string): boolean;
}

export function useLink<K extends Opening>(operation: K, { table, isShown, open }: Opener<K>) {
  // Undefined until the address has been looked at, and a fragment until its link has opened.
  const [address, setAddress] = useState<string | null>();
  useHashChange(() => {
    const fragment = linkedFragment();
    setAddress(fragment && isShown(fragment) ? null : fragment);
  });
  const { answer, fault } = useAnswer(operation, address && table ? { address, ...table } : null);
  useEffect(() => {
    if (!answer || !address) return;
    const lent = isOwn(address) ? null : (answer.ruleset as Ruleset | null);
    // Another link may have come since this one was answered.
    if (open(answer, lent, address)) setAddress((now) => (now === address ? null : now));
  }, [answer]);
  return {
    /** No link is left to open, so what the page holds is its own. */
    done: address === null,
    opening: Boolean(address),
    fault,
    drop() {
      showInAddress(null);
      setAddress(null);
    },
  };
}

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
    const start = <Button onClick={drop}>{props.afresh}</Button>;
    return (
      <Notice kind="error" title="This link can't be opened" actions={start}>
        {fault.message}
      </Notice>
    );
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
