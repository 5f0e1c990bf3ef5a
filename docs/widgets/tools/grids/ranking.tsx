import { useState } from "preact/hooks";
import { Button, Table } from "../../kit";
import type { Loadout } from "../../platform/pyrules";
import { ChanceBar } from "../lab/chance-bar";
import { DRAWN_NOTE } from "../lab/matchup";
import { Shift } from "../lab/pinned";

const FIRST_SHOWN = 15;

export function Ranking({ loadouts }: { loadouts: Loadout[] }) {
  const [all, setAll] = useState(false);
  const listed = all ? loadouts : loadouts.slice(0, FIRST_SHOWN);
  const weighed = loadouts.some(({ slots }) => slots !== null);
  return (
    <>
      <Table
        class="wp-table wp-ranking"
        aria-label="Loadouts, best first"
        columns={["Rank", "Loadout", weighed && "Slots", "Chance to win"]}
      >
        {listed.map((loadout) => {
          const [first, ...others] = loadout.gear;
          return (
            <tr key={loadout.gear.join("\n")}>
              <td>{loadout.rank}</td>
              <th scope="row">
                {first} <Shift about={loadout.about} />{" "}
                <span class="wp-hint">{others.join(" · ")}</span>
              </th>
              {weighed && (
                <td>
                  {loadout.slots}
                  {loadout.overloaded && <span class="wp-field__error"> too many</span>}
                </td>
              )}
              <td>
                <ChanceBar matchup={loadout} about={loadout.about} />
              </td>
            </tr>
          );
        })}
      </Table>
      {listed.some(({ drawn }) => drawn) && <div class="wp-hint">{DRAWN_NOTE}</div>}
      {loadouts.length > FIRST_SHOWN && (
        <Button variant="quiet" onClick={() => setAll(!all)}>
          {all ? `Show the best ${FIRST_SHOWN}` : `Show all ${loadouts.length}`}
        </Button>
      )}
    </>
  );
}
