import { Button, Card, FigureTable } from "../../kit";
import { useAnswer, Working } from "../../platform/runtime";
import type { Scenario } from "./types";

export function AgainstPinned(props: {
  pinned: Scenario;
  scenario: Scenario;
  ready: boolean;
  onUnpin(): void;
}) {
  const { pinned, scenario, ready, onUnpin } = props;
  const request = ready ? { pinned, scenario } : null;
  const asked = useAnswer("compare.pinned", request);
  const { changes = [], moves = [], luck } = asked.latest ?? {};
  const rows = moves.map(({ outcome, before, after, points }) => [outcome, before, after, points]);
  return (
    <Card title="Against the pinned result" actions={<Button onClick={onUnpin}>Unpin</Button>}>
      <div class="wp-stack" role="status" data-stale={!asked.answer || undefined}>
        {changes.length ? (
          <ul>
            {changes.map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
        ) : (
          <p>Pinned. Now change something above to see what it does.</p>
        )}
        {changes.length > 0 && rows.length > 0 && (
          <FigureTable columns={["Result", "Pinned", "Now", "Points"]} rows={rows} />
        )}
        {changes.length > 0 && luck && <p class="wp-hint">{luck}</p>}
      </div>
      <Working {...asked} label="Comparing…" />
    </Card>
  );
}
