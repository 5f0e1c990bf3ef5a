import { Table } from "../../kit";
import type { TellingDuels } from "../../platform/pyrules";
import { siteUrl } from "../../platform/runtime";

/** With no `now`, the figures are still to come, and none is shown. */
export function Duels({ usual, now }: { usual: TellingDuels; now: TellingDuels | undefined }) {
  return (
    <Table
      class="wp-telling"
      aria-label="What these rules do"
      aria-busy={!now}
      columns={["Sample duels", ...usual.columns]}
    >
      {usual.duels.map(({ title, figures: before }, row) => (
        <tr key={title}>
          <th scope="row">{title}</th>
          {usual.columns.map((column, at) => {
            const figure = now ? (now.duels[row]?.figures[at] ?? "not allowed") : "…";
            const moved = now && before[at] && figure !== before[at];
            return (
              <td key={column}>
                {moved ? <b>{figure}</b> : figure}
                {moved && <small> usually {before[at]}</small>}
              </td>
            );
          })}
        </tr>
      ))}
    </Table>
  );
}

export function DuelLinks({ duels }: TellingDuels) {
  return (
    <p class="wp-hint">
      The figures are exact. See who fights, and why, in the calculator:{" "}
      {duels
        .filter(({ link }) => link)
        .map(({ title, link }, at) => (
          <span key={title}>
            {at > 0 && ", "}
            <a href={siteUrl(link ?? "")}>{title.toLowerCase()}</a>
          </span>
        ))}
      .
    </p>
  );
}
