/** The odds of the referee's own creatures: worked out once in view, and kept on the device. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Foe } from "../../platform/pyrules";
import { site, useAnswer } from "../../platform/runtime";
import { checksum } from "../../platform/store/envelope";
import { readStorage, writeStorage } from "../../platform/store/web-storage";
import type { Table } from "./editor";

/** `row` goes on the element that has to be in view. */
export function useRated({ system, ruleset, own }: Table, id: string) {
  const row = useRef<HTMLDivElement>(null);
  const [inView, setInView] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => setInView(!!seen.at(-1)?.isIntersecting), {
      rootMargin: "50% 0px",
    });
    if (row.current) watcher.observe(row.current);
    return () => watcher.disconnect();
  }, []);

  const request = { system: system.id, ...ruleset, own: { [id]: own[id] } };
  const name = `rated:${system.id}:${id}`;
  const stamp = checksum(JSON.stringify([site().build, request]));
  const [found, setFound] = useState<Foe>();
  const kept = useMemo(() => {
    const before = readStorage<{ stamp: number; foe: Foe }>("localStorage", name);
    return before.stamp === stamp && !site().preview ? before.foe : undefined;
  }, [stamp, found]);
  const { answer, fault } = useAnswer("creatures.rated", inView && !kept ? request : null);
  useEffect(() => {
    if (!answer) return;
    writeStorage("localStorage", name, { stamp, foe: answer[0] });
    setFound(answer[0]);
  }, [answer]);
  return { row, rated: kept ?? answer?.[0], fault };
}
