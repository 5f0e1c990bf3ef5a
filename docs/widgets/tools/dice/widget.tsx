import { useEffect, useMemo, useRef } from "preact/hooks";
import { Button, CopyButton, Notice } from "../../kit";
import { classes } from "../../kit/classes";
import type { DiceOdds } from "../../platform/pyrules";
import { RuntimeStatus, showFragment, useAnswer, Working } from "../../platform/runtime";

import { History } from "../rolls/shown";
import { useCompared, withView } from "./address";
import { Fields } from "./fields";
import { linesOf, Results } from "./results";

interface Props {
  opening: string[];
  baked: DiceOdds;
  most: number;
  examples: Record<string, string[]>;
}

export default function DiceCalculator({ opening, baked, most, examples }: Props) {
  const compared = useCompared(opening);
  const { expressions, view } = compared;
  const odds = useAnswer("distribution.odds", { expressions }, baked);
  const { answer, latest = baked } = odds;

  // Half-typed dice have no odds. The last that had any stay, dimmed, and the page doesn't jump.
  const drawn = useRef(baked);
  if (linesOf(latest).length) drawn.current = latest;
  const results = useMemo(
    () => <Results odds={drawn.current} view={view} onView={compared.show} />,
    [drawn.current, view],
  );
  const faults = latest.results.map((each) => (each && "fault" in each ? each : undefined));
  // Until a link's own dice are solved, whatever odds are at hand belong to other dice.
  const linked = useRef(false);
  linked.current = compared.opening || (linked.current && odds.busy);
  const trouble = compared.linkError ?? odds.error;

  useEffect(() => {
    if (answer && compared.ownsAddress) {
      showFragment(withView(answer.fragment, view));
    }
  }, [answer, view, compared.ownsAddress]);

  return (
    <div
      class={classes("wp-dice", linked.current && "wp-dice--opening")}
      data-baked={compared.looked ? undefined : ""}
    >
      <RuntimeStatus />
      <div class="wp-stack">
        {trouble && (
          <Notice
            kind="error"
            actions={odds.error?.runtime && <Button onClick={odds.retry}>Try again</Button>}
          >
            {trouble.problem}
          </Notice>
        )}
        <Fields
          expressions={expressions}
          faults={faults}
          most={most}
          examples={examples}
          onChange={compared.type}
        />
      </div>
      <div class="wp-dice__odds">
        <Working {...odds} />
        <div class={classes("wp-stack", drawn.current !== answer && "wp-dice__stale")}>
          {results}
        </div>
        <CopyButton
          text={() => location.href.split("#")[0] + withView(answer?.fragment ?? "", view)}
          disabled={!answer}
          done="Link copied"
        >
          Copy link
        </CopyButton>
      </div>
      <div>
        <h2 class="wp-card__title">Your rolls</h2>
        <History />
      </div>
    </div>
  );
}
