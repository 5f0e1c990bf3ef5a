// The result keys that the Reference page promises. Only tsc reads this, so `make lint` fails
// even when one is renamed throughout the Python.

import type { ExplainedDuel, ExplainedShot, RolledDuel } from "../../docs/widgets/platform/pyrules";

type Explanation = "names" | "why" | "effects" | "tactics" | "warnings";

export type Promised = [
  Pick<ExplainedDuel, "a_wins" | "b_wins" | "both_fall" | "stalemate">,
  Pick<ExplainedDuel, "mean_rounds" | "fates" | "lengths" | Explanation>,
  Pick<NonNullable<ExplainedDuel["lengths"]>[number], "from" | "to" | "chance">,
  Pick<ExplainedShot, "miss" | "glance" | "legs" | "arms" | "torso" | "head" | Explanation>,
  Pick<RolledDuel, "seed" | "outcome" | "verdict" | "rounds">,
];
