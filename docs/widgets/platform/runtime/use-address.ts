import { useEffect, useState } from "preact/hooks";
import { noteFragment, ownsAddress } from "./site";

/** Calls the first render's `follow` now, and whenever the part of the address after `#` changes. */
export function useHashChange(follow: () => void): void {
  useEffect(() => {
    const read = () => {
      follow();
      // The render that this starts first runs any effects left over from the last address.
      queueMicrotask(noteFragment);
    };
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
}

/** The part of the address after `#`. `go` adds a step that the back button undoes. */
export function useAddress() {
  const [hash, setHash] = useState("");
  useEffect(() => {
    const read = () => {
      setHash(location.hash);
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
