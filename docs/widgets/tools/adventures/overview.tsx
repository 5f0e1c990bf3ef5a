/** A saved adventure: every room's danger, and the way into each. */

import { useState } from "preact/hooks";
import { Button, Clash, Disclosure, Failure, Notice, toast } from "../../kit";
import { complain } from "../../kit/refusal";
import type { Contents, Foe, Room, SavedAdventure } from "../../platform/pyrules";
import { RuntimeStatus, siteUrl, useAnswer, Working } from "../../platform/runtime";
import { useKept } from "../../platform/store";
import { writeStorage } from "../../platform/store/web-storage";
import { CarryOver } from "../characters/carrying";
import { useOwnCreatures } from "../creatures/saved";
import { show } from "../groups/keeping";
import { PartyCard } from "../groups/party";
import type { Plan } from "../groups/use-planner";
import { SystemPicker } from "../lab/systems";
import { ContentsEditor } from "./contents";
import { encounterOf, RoomRow } from "./room";
import { adventures, contentsOf, fielded, labelOf, withRoom } from "./saved";
import { shelfOf, useWeighed } from "./use-weighed";

interface Opened {
  plan: Plan;
  id: string;
  adventure: SavedAdventure;
  /** Goes back to the planner. */
  leave(): void;
}

function Correcting({ plan: { lab }, id, adventure, leave }: Opened) {
  const [opened] = useState(adventure);
  const [contents, setContents] = useState<Contents>(contentsOf(adventure));
  const [clashed, setClashed] = useState(false);
  const table = { system: lab.system, ruleset: lab.ruleset, own: useOwnCreatures().own };
  const save = async (insist = false) => {
    const edited = { ...opened, ...contents, name: contents.name.trim() || opened.name };
    const { clashes, undo } = await adventures.revise(id, opened, edited, insist);
    if (clashes.length) return setClashed(true);
    toast(`Updated ${edited.name}.`, undo);
    leave();
  };
  return (
    <>
      <div class="wp-row">
        <Button variant="primary" onClick={() => save().catch(complain)}>
          Save changes
        </Button>
        <Button onClick={leave}>Cancel</Button>
      </div>
      {clashed && <Clash onInsist={() => save(true).catch(complain)} onYield={leave} />}
      <ContentsEditor {...{ table, contents }} onChange={setContents} />
    </>
  );
}

/** What is printed: the converted stats, by room. */
function Sheet({ rooms, foes }: { rooms: Room[]; foes: Foe[] }) {
  const line = (each: Room["foes"][number]) => {
    const foe = foes.find(({ id }) => id === each.id);
    const morale = foe?.fighter?.morale;
    return (
      <dd key={each.id}>
        <b>
          {foe?.name} × {fielded(each)}
        </b>{" "}
        {foe?.summary} {morale ? `· Morale ${morale}` : ""} <i>{foe?.left_out}</i>
      </dd>
    );
  };
  return (
    <dl class="wp-adventure__sheet">
      {rooms.map((room) => (
        <div key={room.id}>
          <dt class="wp-foe__name">{labelOf(room)}</dt>
          {room.foes.map(line)}
        </div>
      ))}
    </dl>
  );
}

export function Overview(props: Opened) {
  const { plan, id, adventure, leave } = props;
  const { lab, ours, party } = plan;
  const { system, ruleset, setup } = lab;
  const [correcting, setCorrecting] = useState(false);
  const [stops, setStops] = useKept<string[]>(`route:${id}`, []);
  const rules = { system: system.id, ...ruleset };
  const table = { ...rules, a: plan.side, fights: setup.fights, seed: setup.seed };
  const manned = plan.side.fighters.length > 0;
  const { asked, oddsOf } = useWeighed(id, adventure, lab.settled && manned ? table : null);
  const converting = lab.settled ? { ...rules, own: adventure.creatures } : null;
  const foes = useAnswer("creatures.foes", converting).answer ?? [];

  const change = (to: (now: SavedAdventure) => SavedAdventure) =>
    void adventures.update(id, (now) => now && to(now)).catch(complain);
  const marked = (ids: string[], { id }: Room, on: boolean) =>
    ids.filter((each) => each !== id).concat(on ? [id] : []);
  const fights = adventure.rooms.filter((room) => room.foes.length);
  const route = stops
    .flatMap((stop) => fights.filter((room) => room.id === stop))
    .filter((room) => !adventure.cleared.includes(room.id));
  const plot = (rooms: Room[]) => {
    const [first, ...rest] = rooms.map((room) => encounterOf(room, foes, plan));
    const later = rest.map(({ name, b, scenario, notes }) => ({
      rest: "none",
      name,
      b,
      scenario,
      notes,
    }));
    if (first) show(plan, { ...first, later });
    leave();
  };
  const remove = async () => {
    const undo = await adventures.takeOut([id]);
    for (const each of lab.systems) writeStorage("localStorage", shelfOf(each.id, id), {});
    leave();
    toast(`Deleted ${adventure.name}.`, undo);
  };
  const weighed = fights.map(oddsOf).filter((odds) => typeof odds === "object");
  const parties = new Set(weighed.map((odds) => odds.party));
  const most = system.limits.later + 1;

  return (
    <div class="wp-stack wp-adventure">
      <h2 class="wp-adventure__name">
        {adventure.name} <span class="wp-hint">in {system.title}</span>
      </h2>
      <Sheet rooms={fights} foes={foes} />
      <div class="wp-stack wp-no-print">
        <SystemPicker systems={lab.systems} system={system} onChange={lab.choose} />
        {correcting ? (
          <Correcting {...props} leave={() => setCorrecting(false)} />
        ) : (
          <>
            <Disclosure
              summary={`${ours ? party.name : "Stand-ins"}: ${plan.side.fighters.length} going`}
            >
              <PartyCard plan={plan} />
              {ours &&
                lab.systems
                  .filter((each) => each !== system)
                  .map((each) => <CarryOver key={each.id} from={system.id} to={each} />)}
            </Disclosure>
            {lab.dropRules && (
              <Notice actions={<Button onClick={lab.dropRules}>Use my table's rules</Button>}>
                These figures follow the rules of a link that was opened here.
              </Notice>
            )}
            <Failure of={asked.error} />
            <Working {...asked} label="Sharpening the figures…" />
            <div>
              {adventure.rooms.map((room) => (
                <RoomRow
                  key={room.id}
                  {...{ plan, room, foes }}
                  odds={manned ? oddsOf(room) : "Nobody is going."}
                  cleared={adventure.cleared.includes(room.id)}
                  stop={route.indexOf(room) + 1}
                  onCleared={(on) =>
                    change((now) => ({ ...now, cleared: marked(now.cleared, room, on) }))
                  }
                  onRoute={(on) => setStops((before) => marked(before, room, on))}
                  onChange={(to) => change((now) => withRoom(now, room.id, to))}
                  onOpen={() => plot([room])}
                />
              ))}
            </div>
            {route.length > 0 && (
              <div class="wp-row wp-adventure__route">
                <Button
                  variant="primary"
                  disabled={route.length > most}
                  onClick={() => plot(route)}
                >
                  {route.length > most ? `A route has ${most} fights at most` : "Weigh the route"}
                </Button>
                <span class="wp-hint">{route.map((it) => it.key || it.name).join(" → ")}</span>
              </div>
            )}
            <p class="wp-hint">
              Each room is simulated up to {setup.fights} times, with the party as it is now. The
              true chance lies within the ± points shown, {lab.shown.confidence}. <b>As printed</b>{" "}
              is the same foes in a{" "}
              <a href={siteUrl("about/reference/#baselines")}>baseline game</a>, against an ordinary
              party with no spells. {[...parties].join(" ")}
            </p>
            <div class="wp-row">
              <Button onClick={() => setCorrecting(true)}>Rename or correct</Button>
              <Button disabled={!foes.length} onClick={() => print()}>
                Print its stats
              </Button>
              <Button variant="danger" onClick={() => remove().catch(complain)}>
                Delete
              </Button>
              <Button variant="quiet" onClick={leave}>
                All encounters
              </Button>
            </div>
          </>
        )}
      </div>
      <RuntimeStatus />
    </div>
  );
}
