import { useEffect, useState } from "preact/hooks";
import type { Operations, Requests } from "../pyrules";
import type { Exactly } from "./client";
import { noteFragment, ownsAddress } from "./site";
import { useAnswer } from "./use-answer";

/**
 * The part of the address from `#` on. The first render's `follow` hears it now and at each change.
 * `go` adds a step that the back button undoes.
 */
export function useAddress(follow?: (hash: string) => void) {
  const [hash, setHash] = useState("");
  useEffect(() => {
    const page = location.pathname;
    const read = () => {
      if (location.pathname !== page) return;
      setHash(location.hash);
      follow?.(location.hash);
      // The render that this starts first runs any effects left over from the last address.
      queueMicrotask(noteFragment);
    };
    read();
    addEventListener("hashchange", read);
    addEventListener("popstate", read);
    return () => {
      removeEventListener("hashchange", read);
      removeEventListener("popstate", read);
    };
  }, []);
  function go(next: string, how: "pushState" | "replaceState" = "pushState") {
    if (how === "replaceState" && !ownsAddress()) return;
    history[how](null, "", location.pathname + location.search + next);
    noteFragment();
    setHash(next);
    scrollTo(0, 0);
  }
  return { hash, go };
}

/** Whether a fragment names a place on the page, and so is no link. */
export const isPlace = (hash: string): boolean => Boolean(document.getElementById(hash.slice(1)));

type Opening = "calculator.open" | "dice.open" | "grids.open" | "groups.open";

interface Opener<Request, Opened> {
  /** The request that opens it. Null until all that it needs has been read. */
  ask(address: string): Request | null;
  /** Whether this is the tool's kind of link, and holds anything that the page doesn't. */
  isNew(fragment: string): boolean;
  /** Tells whether the link belongs on this page. */
  open(opened: Opened, fragment: string): boolean;
}

/** Has Python open each link that comes into the address. */
export function useLink<K extends Opening, R extends Requests[K]>(
  operation: K,
  { ask, isNew, open }: Opener<Exactly<R, Requests[K]>, Operations[K]>,
) {
  // Undefined until the address has been looked at, and a fragment until its link has opened.
  const [address, setAddress] = useState<string | null>();
  useAddress((hash) => {
    if (isPlace(hash)) setAddress((opening) => opening ?? null);
    else setAddress(hash && isNew(hash) ? hash : null);
  });
  const { answer, error, fault } = useAnswer<K, R>(operation, address ? ask(address) : null);
  useEffect(() => {
    if (!answer || !address) return;
    // Another link may have come since this one was answered.
    if (open(answer, address)) setAddress((now) => (now === address ? null : now));
  }, [answer]);
  return {
    /** No link is left to open, so what the page holds is its own. */
    done: address === null,
    opening: Boolean(address),
    error,
    fault,
    drop: () => setAddress(null),
  };
}
