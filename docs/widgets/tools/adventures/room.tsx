import { useState } from "preact/hooks";
import { Button, Check, Disclosure, Table } from "../../kit";
import type { Danger, Foe, Room, RoomOdds } from "../../platform/pyrules";
import { Circumstances } from "../groups/circumstances";
import { Run } from "../groups/keeping";
import type { Encounter } from "../groups/types";
import type { Plan } from "../groups/use-planner";
import { fielded, foeName, foesInWords, labelOf, NAME_LIMIT } from "./saved";

/** A room as the planner and the tracker take it. */
export const encounterOf = (room: Room, foes: Foe[], { lab }: Plan): Encounter => ({
  name: labelOf(room).slice(0, NAME_LIMIT),
  b: {
    targeting: lab.system.setup.b.targeting,
    fighters: room.foes.map((each) => ({
      id: each.id,
      count: fielded(each),
      fighter: foes.find(({ id }) => id === each.id)?.fighter ?? {},
    })),
  },
  scenario: room.scenario,
  later: [],
  notes: room.notes,
  order: lab.setup.order,
});

function Chances({ title, of }: { title: string; of: Danger | null | undefined }) {
  return (
    <tr>
      <th scope="row">{title}</th>
      {[of?.loses, of?.any_dies].map((chance, at) => (
        <td key={at}>
          <b>{chance?.text ?? (of === null ? "–" : "…")}</b>{" "}
          <span class="wp-hint">{chance?.give_or_take.startsWith("±") && chance.give_or_take}</span>
          <i class="wp-fates__bar" style={`--wp-share:${100 * (chance?.chance ?? 0)}%`} />
        </td>
      ))}
    </tr>
  );
}

interface RoomProps {
  plan: Plan;
  room: Room;
  foes: Foe[];
  odds: RoomOdds | string | undefined;
  cleared: boolean;
  /** Its place on the route, from 1, or else 0. */
  stop: number;
  onCleared(cleared: boolean): void;
  onRoute(on: boolean): void;
  onChange(to: (room: Room) => Room): void;
  onOpen(): void;
}

/** What the conversion did to the room, and the number of foes that would undo it. */
function Verdict({ room, foes, odds, onChange }: RoomProps & { odds: RoomOdds }) {
  const field = (id: string, instead?: number) =>
    onChange((now) => ({
      ...now,
      foes: now.foes.map((each) => (each.id === id ? { ...each, instead } : each)),
    }));
  const { flag, restoring, done } = odds;
  const varied = restoring && room.foes[restoring.place];
  const changed = room.foes.filter(({ instead }) => instead);
  if (!flag && !changed.length) return null;
  return (
    <div class="wp-row">
      {flag && <b class="wp-room__flag">Much {flag} than printed</b>}
      {flag && done && !varied && <span class="wp-hint">No number of foes restores it.</span>}
      {varied && (
        <Button onClick={() => field(varied.id, restoring.count)}>
          Make it {foeName(varied.id, foes)} × {restoring.count}
        </Button>
      )}
      {changed.map(({ id, count }) => (
        <Button key={id} variant="quiet" onClick={() => field(id)}>
          Back to {count}, as printed
        </Button>
      ))}
    </div>
  );
}

export function RoomRow(props: RoomProps) {
  const { plan, room, foes, cleared, stop } = props;
  const [open, setOpen] = useState(false);
  const label = labelOf(room);
  const title = <h3 class="wp-foe__name">{label}</h3>;
  const fight = room.foes.length > 0 && !cleared;
  const [odds, fault] = typeof props.odds === "string" ? [undefined, props.odds] : [props.odds, ""];
  const sharp =
    odds && odds.fights >= Number(plan.lab.setup.fights || plan.lab.system.setup.fights);
  const ready = foes.length > 0 && !fault;
  return (
    <section class="wp-room" aria-label={label} data-cleared={cleared || undefined}>
      {room.foes.length > 0 && (
        <div class="wp-room__head">
          <div>
            {title}
            <div class="wp-hint">{foesInWords(room, foes)}</div>
          </div>
          {fight && ready && <Run plan={plan} encounter={encounterOf(room, foes, plan)} listed />}
        </div>
      )}
      {fight && fault && <p class="wp-field__error">{fault}</p>}
      {fight && !fault && (
        <div class="wp-room__odds" aria-busy={!sharp}>
          <Table class="wp-table wp-tone--b" columns={["Chance", "Party loses", "Someone dies"]}>
            <Chances title="Your party" of={odds?.here} />
            <Chances title="As printed" of={odds?.printed} />
          </Table>
          <div class="wp-hint">
            {odds ? `On average: ${odds.cost}` : "Simulating…"}
            {odds?.remarks.map((each) => (
              <div key={each}>{each}</div>
            ))}
          </div>
          {odds && <Verdict {...props} odds={odds} />}
        </div>
      )}
      <div class="wp-row wp-room__marks">
        <Check label="Cleared" checked={cleared} onChange={props.onCleared} />
        {fight && ready && (
          <Check
            label={stop ? `Route: ${stop}` : "Route"}
            checked={stop > 0}
            onChange={props.onRoute}
          />
        )}
      </div>
      <Disclosure summary={room.foes.length ? "Details" : title} onToggle={setOpen}>
        {open && (
          <div class="wp-stack">
            <p class="wp-room__notes">{room.notes || "It has no notes."}</p>
            {fight && (
              <>
                <Circumstances
                  plan={plan}
                  lines={["a"]}
                  scenario={room.scenario}
                  onChange={(scenario) => props.onChange((now) => ({ ...now, scenario }))}
                />
                <div>
                  <Button disabled={!ready} onClick={props.onOpen}>
                    Open as an encounter
                  </Button>
                </div>
              </>
            )}
          </div>
        )}
      </Disclosure>
    </section>
  );
}
