import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button, CopyButton, Notice } from "../../kit";
import { classes } from "../../kit/classes";
import type { DiceOdds } from "../../platform/pyrules";
import { RuntimeStatus, showFragment, useAnswer, useLink, Working } from "../../platform/runtime";
import { History } from "../rolls/shown";
import { Fields } from "./fields";
import { linesOf, Results } from "./results";
import { VIEWS, type View, withView } from "./types";

interface Props {
  opening: string[];
  baked: DiceOdds;
  most: number;
  examples: Record<string, string[]>;
}

export default function DiceCalculator({ opening, baked, most, examples }: Props) {
  // An untouched page keeps its plain address.
  const [{ expressions, view, touched }, setPage] = useState({
    expressions: opening,
    view: "exactly" as View,
    touched: false,
  });
  const change = (part: { expressions?: string[]; view?: View }) =>
    setPage((before) => ({ ...before, ...part, touched: true }));
  const link = useLink("dice.open", {
    ask: (address) => ({ address }),
    isNew: (fragment) => /^#dice/i.test(fragment),
    open(expressions, fragment) {
      const named = VIEWS.find(({ value }) => fragment.includes(`&${value}`));
      change({ expressions, view: named?.value ?? "exactly" });
      return true;
    },
  });
  const overruleLink = (expressions: string[]) => {
    link.drop();
    change({ expressions });
  };
  const odds = useAnswer("distribution.odds", { expressions }, baked);
  const { answer, latest = baked } = odds;

  // Half-typed dice have no odds. The last that had any stay, dimmed, and the page doesn't jump.
  const drawn = useRef(baked);
  if (linesOf(latest).length) drawn.current = latest;
  const results = useMemo(
    () => <Results odds={drawn.current} view={view} onView={(view) => change({ view })} />,
    [drawn.current, view],
  );
  const faults = latest.results.map((each) => (each && "fault" in each ? each : undefined));
  // Until a link's own dice are solved, whatever odds are at hand belong to other dice.
  const linked = useRef(false);
  linked.current = (link.opening && !link.error) || (linked.current && odds.busy);
  const trouble = link.error ?? odds.error;

  useEffect(() => {
    if (answer && touched && link.done) showFragment(withView(answer.fragment, view));
  }, [answer, view, touched, link.done]);

  return (
    <div
      class={classes("wp-dice", linked.current && "wp-dice--opening")}
      data-baked={link.done || link.opening ? undefined : ""}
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
          onChange={overruleLink}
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
