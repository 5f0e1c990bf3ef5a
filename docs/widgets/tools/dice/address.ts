import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer, useHashChange } from "../../platform/runtime";
import { VIEWS, type View } from "./types";

/** The calculator's state, which starts from any link in the address. Typing overrules a link. */
export function useCompared(opening: string[]) {
  const [expressions, setExpressions] = useState(opening);
  const [view, setView] = useState<View>("exactly");
  // Undefined until the address has been looked at.
  const [address, setAddress] = useState<string | null>();
  const link = useAnswer("dice.open", address ? { address } : null);
  const changed = useRef(false);

  useHashChange(() => {
    if (!/^#dice/i.test(location.hash)) return setAddress((since) => since ?? null);
    setAddress(location.hash);
    setView(VIEWS.find(({ value }) => location.hash.includes(`&${value}`))?.value ?? "exactly");
  });

  function type(next: string[]): void {
    changed.current = true;
    setAddress(null);
    setExpressions(next);
  }
  useEffect(() => {
    if (!link.answer) return;
    changed.current = true;
    setExpressions(link.answer.expressions);
    // Another link may have come since this one was answered.
    setAddress((now) => (now === address ? null : now));
  }, [link.answer]);

  return {
    expressions,
    type,
    view,
    show(next: View) {
      changed.current = true;
      setView(next);
    },
    looked: address !== undefined,
    opening: Boolean(address) && !link.error,
    linkError: link.error,
    /** Whether the address should follow the state. */
    ownsAddress: changed.current && !address,
  };
}

export const withView = (fragment: string, view: View): string =>
  `${fragment}${view === "exactly" ? "" : `&${view}`}`;
