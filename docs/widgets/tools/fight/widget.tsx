import { useEffect } from "preact/hooks";
import { complain } from "../../kit/refusal";
import { RuntimeStatus, siteUrl, useAddress } from "../../platform/runtime";
import { Fighting } from "./fighting";
import { List } from "./list";
import { fights, underWay } from "./saved";
import type { SystemInfo } from "./types";
import { useStored } from "./use-fight";

export default function Tracker(props: { systems: SystemInfo[]; nameLimit: number }) {
  const { systems, nameLimit } = props;
  const { hash, go } = useAddress();
  const id = hash.match(/^#id=(.+)/)?.[1] ?? null;
  const { stored, loaded } = useStored(id);
  // The Fight tab leads to the running fight, and `#all` to the list.
  useEffect(() => {
    const resume = () =>
      fights.list().then((all) => {
        const stillHere = location.href.startsWith(siteUrl("table/fight"));
        const running = stillHere && !location.hash && underWay(all);
        if (running) go(`#id=${running}`, "replaceState");
      }, complain);
    void resume();
    // Only a tapped link counts, or Back could never leave the fight.
    const onLink = ({ isTrusted }: Event) => isTrusted || resume();
    addEventListener("hashchange", onLink);
    return () => removeEventListener("hashchange", onLink);
  }, []);
  const system = systems.find((each) => each.id === stored?.fight.state?.system);
  return (
    <>
      {stored && system ? (
        <Fighting key={id} {...{ stored, system, nameLimit }} onClose={() => go("#all")} />
      ) : (
        (!id || loaded) && (
          <List systems={systems} missing={Boolean(id)} open={(opened) => go(`#id=${opened}`)} />
        )
      )}
      <RuntimeStatus />
    </>
  );
}
