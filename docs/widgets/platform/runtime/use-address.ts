import { useEffect, useState } from "preact/hooks";

/** Calls the first render's `follow` now, and whenever the part of the address after `#` changes. */
export function useHashChange(follow: () => void): void {
  useEffect(() => {
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
}

/** The part of the address after `#`. `go` adds a step that the back button undoes. */
export function useAddress() {
  const [hash, setHash] = useState("");
  useEffect(() => {
    const read = () => setHash(location.hash);
    read();
    addEventListener("hashchange", read);
    addEventListener("popstate", read);
    return () => {
      removeEventListener("hashchange", read);
      removeEventListener("popstate", read);
    };
  }, []);
  function go(next: string, how: "pushState" | "replaceState" = "pushState") {
    history[how](null, "", location.pathname + location.search + next);
    setHash(next);
    scrollTo(0, 0);
  }
  return { hash, go };
}
