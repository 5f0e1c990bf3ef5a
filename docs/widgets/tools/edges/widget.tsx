import { Table } from "../../kit";
import { ChanceBar } from "../lab/chance-bar";
import { DRAWN_NOTE, type Matchup } from "../lab/matchup";

/** Changes to a fighter, each with the chance to win that it brings. */
export default function Edges(props: { caption: string; edges: [string, Matchup][] }) {
  return (
    <>
      <Table
        class="wp-table wp-ranking"
        aria-label={props.caption}
        columns={["Change", "Chance to win"]}
      >
        {props.edges.map(([label, matchup]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <ChanceBar matchup={matchup} about={label} />
            </td>
          </tr>
        ))}
      </Table>
      {props.edges.some(([, { drawn }]) => drawn) && <div class="wp-hint">{DRAWN_NOTE}</div>}
    </>
  );
}
