import { Button, Dialog, Disclosure, Notice } from "../../kit";
import { useAttempt } from "../../kit/refusal";
import { call } from "../../platform/runtime";
import { useRecords } from "../../platform/store";
import { useParty } from "../characters/party";
import { addCharacters, roster } from "../characters/saved";
import { useNameSearch } from "../characters/search";
import { FoePicker } from "../creatures/picker";
import type { DialogProps } from "./types";

const MOST_LISTED = 12;

type Add = (who: object, then?: () => void) => void;

function FromRoster(props: DialogProps & { add: Add; roll: () => void }) {
  const { system, stored, add } = props;

  const party = useParty(system.id).members.map(({ id }) => id);
  const free = useRecords(roster)
    .entries.filter(({ value }) => value.system === system.id && value.status !== "dead")
    .filter(({ id }) => !stored.fight.summary.party.includes(id))
    .sort((a, b) => Number(party.includes(b.id)) - Number(party.includes(a.id)));
  const { found, field } = useNameSearch(free);
  return (
    <div class="wp-stack">
      {field}
      <div class="wp-row">
        {found.slice(0, MOST_LISTED).map(({ id, value }) => (
          <Button key={id} onClick={() => add({ characters: [id] })}>
            + {value.name}
          </Button>
        ))}
        <Button onClick={props.roll}>Roll someone new</Button>
      </div>
    </div>
  );
}

/** Players come from the roster and foes from the bestiary, but either side can have both. */
export function Adding(props: DialogProps & { side: string }) {
  const { stored, system, view, side, send, open, onClose } = props;
  const { refusal, attempt } = useAttempt();
  const own = view.sides.find(({ id }) => id === side);
  const empty = view.sides.find(({ id, fighters }) => id !== side && !fighters.length);
  const isPlayers = own === view.sides[0];
  const done = () => (empty && isPlayers ? open({ is: "adding", side: empty.id }) : onClose());
  const add: Add = (who, then) => attempt(send({ action: "add", side, ...who }), then);
  const { rulings, numbers, gear } = stored.fight.state;
  const ruleset = { rulings, gear, ...(numbers && { numbers }) };
  const roll = async () => {
    const { sheet } = await call("characters.roll", { system: system.id, ...ruleset });
    await send({ action: "add", side, characters: await addCharacters([sheet.character]) });
  };

  const saved = <FromRoster {...{ ...props, add }} roll={() => attempt(roll())} />;
  const ready = (
    <FoePicker
      system={system.id}
      ruleset={ruleset}
      counts={[1, 3, 5]}
      onPick={({ fighter }, count) => add({ foes: [{ fighter, count }] }, done)}
    />
  );
  const finish = (
    <Button onClick={done}>
      {empty && isPlayers ? `Next: ${empty.name.toLowerCase()}` : "Done"}
    </Button>
  );
  return (
    <Dialog title={`Add ${own?.name.toLowerCase()}`} onClose={onClose} actions={finish}>
      {refusal && <Notice kind="error">{refusal.problem}</Notice>}
      {isPlayers ? saved : <Disclosure summary="From the roster">{saved}</Disclosure>}
      <p class="wp-hint" role="status">
        {own?.fighters.length ? `So far: ${own.fighters.map(({ name }) => name).join(", ")}.` : ""}
      </p>
      {isPlayers ? <Disclosure summary="From the bestiary">{ready}</Disclosure> : ready}
    </Dialog>
  );
}
