import { Button, Notice, RuleLinks } from "../../kit";
import type { Citation } from "../../platform/pyrules";
import { useRuleset } from "../../platform/store";

export function RulesInForce(props: {
  what?: string;
  system: string;
  departures: Citation[];
  onOwn: (() => void) | null;
}) {
  const { what = "duel", system, departures, onOwn } = props;
  const whose = useRuleset(system).custom ? "Not the default rules" : "This edition's house rules";
  if (!departures.length && !onOwn) return null;
  return (
    <Notice
      title={onOwn ? `This ${what} has its own rules. Yours are unchanged.` : whose}
      actions={onOwn && <Button onClick={onOwn}>Use my table's rules</Button>}
    >
      {departures.length ? (
        <RuleLinks system={system} cited={departures} />
      ) : (
        "It uses the default rules."
      )}
    </Notice>
  );
}
