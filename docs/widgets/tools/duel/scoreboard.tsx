import type { DuelView, ShownOdds } from "../../platform/pyrules";
import { type Answer, Working } from "../../platform/runtime";

/** The answer in one line. It stays in view while the fields below it change. */
export function Scoreboard(props: {
  odds: ShownOdds;
  stale: boolean;
  asked: Answer<DuelView>;
  fault: string | undefined;
}) {
  const { odds, stale, asked, fault } = props;
  const shares = odds.headline.filter(({ tone, chance }) => tone !== "draw" || chance > 0);
  const provisional = stale ? "" : odds.provisional;
  const note = stale ? "" : `${odds.simulated} ${provisional}`.trim();
  const doing = !stale && odds.simulated ? "Simulating…" : "Solving…";
  const spoken = shares.map(({ label, text }) => `${label}: ${text}`).join(". ");
  return (
    <div class="wp-score" data-stale={stale || undefined}>
      <p class="wp-sr" role="status">
        {fault ?? (stale ? "" : `${spoken}. ${note}`)}
      </p>
      <div class="wp-score__figures" aria-hidden="true">
        {fault && <p class="wp-score__fault">{fault}</p>}
        {shares.map(({ tone, label, text }) => (
          <div key={tone} class={`wp-tone--${tone}`}>
            <span class="wp-label">{label}</span>
            <span class="wp-figure">{text}</span>
          </div>
        ))}
      </div>
      <div class="wp-score__bar" aria-hidden="true">
        {odds.headline.map(({ tone, chance }) => (
          <i key={tone} class={`wp-fill wp-tone--${tone}`} style={`width:${100 * chance}%`} />
        ))}
      </div>
      {note && <p class="wp-hint wp-score__provisional">{note}</p>}
      <Working
        {...asked}
        label={stale || provisional || odds.simulated ? doing : "Charting its length…"}
      />
    </div>
  );
}
