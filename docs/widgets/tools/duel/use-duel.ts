import { useEffect, useRef, useState } from "preact/hooks";
import { navigate, useLink } from "../../platform/runtime";
import type { Ruleset } from "../../platform/store";
import { keep, recall } from "../../platform/store/tab";
import { rulesIn, seedIn, showInAddress } from "./address";
import type { Duel, Scenario, Tab } from "./types";

interface Page extends Duel {
  /** The scenario and ruleset that later results are compared with. */
  pinned: Scenario | null;
  /** Set while a rolled fight is in view. */
  seed: string | null;
  tab: Tab;
  /** An illegal duel has no address. This is the one that was left showing, from before. */
  behind: string | null;
}

/** The duel on the page: a link's, else the tab's last, else the opening one. */
export function useDuel(opening: Scenario, table: Ruleset | null) {
  const { system } = opening;
  const [page, setPage] = useState<Page>({
    scenario: opening,
    ruleset: null,
    pinned: null,
    seed: null,
    tab: "odds",
    behind: null,
  });

  const shown = useRef<string | null>(null);
  const change = (part: Partial<Page>) => setPage((before) => ({ ...before, ...part }));

  useEffect(() => {
    const before = recall<Page>(`duel-${system}`);
    change({ ...before, seed: null });
    shown.current = before?.behind ?? null;
  }, []);

  const link = useLink("calculator.open", {
    ask: (address) => table && { address, table: { [system]: table } },
    isNew: (fragment) => !shown.current?.endsWith(fragment),
    open(opened, fragment) {
      const scenario = opened.scenario as Scenario;
      if (scenario.system !== system) {
        showInAddress(null);
        navigate(`${scenario.system}/duel/${fragment}`);
        return false;
      }
      change({ scenario, ruleset: rulesIn(fragment, opened), seed: seedIn(fragment) });
      return true;
    },
  });

  useEffect(() => {
    if (link.done) keep(`duel-${system}`, page);
  }, [page, link.done]);

  return {
    ...page,
    change,
    link,
    showIllegal: () => change({ behind: shown.current }),
    showLink(address: string) {
      shown.current = address;
      if (page.behind) change({ behind: null });
      showInAddress(address, page.ruleset !== null);
    },
  };
}
