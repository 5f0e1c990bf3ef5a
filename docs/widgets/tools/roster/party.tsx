import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Disclosure, toast } from "../../kit";
import { LiveField } from "../../kit/live-field";
import { complain } from "../../kit/refusal";
import { siteUrl } from "../../platform/runtime";
import { type Entry, newId, useInOrder } from "../../platform/store";
import { CarryOver } from "../characters/carrying";
import { PartyNews } from "../characters/news";
import { chooseParty, useParty } from "../characters/party";
import { AWAY, disbanded, FIRST_PARTY, FOES, withName } from "../characters/places";
import { type News, restParty, strikeParty } from "../characters/resting";
import { Rests } from "../characters/rests";
import { parties, removeCharacters } from "../characters/saved";
import type { Character } from "../characters/types";
import { Cards } from "./cards";
import { Trap } from "./trap";
import type { SystemInfo } from "./types";

interface Props {
  system: SystemInfo;
  other: SystemInfo | undefined;
  /** While a search is on, the ids that it found. */
  found: Set<string> | undefined;
  open: (id: string) => void;
}

/** One system's current party, and under it everyone else. */
export function PartySection({ system, other, found, open }: Props) {
  const party = useParty(system.id);
  const [news, setNews] = useState<News & { label: string; party: string }>();
  const [trapped, setTrapped] = useState(false);
  const [naming, setNaming] = useState(false);
  const inOrder = useInOrder();
  const listed = (entries: Entry<Character>[]) =>
    entries.filter(({ id }) => found?.has(id) ?? true);

  const tell = async (label: string, job: () => Promise<News>) =>
    setNews({ ...(await inOrder(job)), label, party: party.id });
  const rest = (id: string, label: string, weeks?: string) =>
    tell(label, () => restParty(system.id, id, weeks)).catch(complain);

  function start() {
    const [id, name] = [newId(), `Party ${party.all.length + 1}`];
    void parties.update(system.id, (setup) => ({ ...withName(setup, id, name), current: id }));
  }

  async function removeFoes() {
    toast("Deleted the foes.", await removeCharacters(party.at(FOES).map(({ id }) => id)));
  }

  const folded = (id: string, name: string, all: Entry<Character>[], more: ComponentChildren) => {
    const entries = listed(all);
    if (!entries.length && (found || id === AWAY || id === FOES)) return null;
    return (
      <Disclosure key={id} summary={`${name} (${entries.length})`} open={found ? true : undefined}>
        <div class="wp-stack">
          <Cards system={system.id} label={name} entries={entries} open={open} />
          {!found && <div class="wp-row">{more}</div>}
        </div>
      </Disclosure>
    );
  };

  return (
    <section class="wp-stack wp-roster__system" aria-label={system.title} data-system={system.id}>
      <div class="wp-roster__party">
        <h2>
          <span class="wp-label">{system.title}</span> {party.name}
        </h2>
        <Button variant="quiet" aria-expanded={naming} onClick={() => setNaming(!naming)}>
          Parties
        </Button>
      </div>
      {naming && (
        <div class="wp-roster__party">
          <LiveField
            key={party.id}
            control={{
              label: "Name of the party",
              value: party.name,
              limit: system.choices.name_limit,
            }}
            save={(name) => parties.update(system.id, (setup) => withName(setup, party.id, name))}
          />
          <Button onClick={start}>New party</Button>
        </div>
      )}
      {naming && other && party.members.length > 0 && (
        <div>
          <CarryOver key={party.id} from={system.id} to={other} />
        </div>
      )}
      {!party.members.length && (
        <p class="wp-hint">
          {party.loaded ? "Nobody is in this party yet." : "Looking for saved characters…"}
        </p>
      )}
      <Cards system={system.id} label={party.name} entries={listed(party.members)} open={open} />
      <div class="wp-row">
        <a class="wp-button" href={siteUrl(`${system.id}/generator/#roll`)}>
          Roll a character
        </a>
        {party.members.length > 0 && (
          <>
            <Button onClick={() => setTrapped(true)}>Trap or fall</Button>
            <Rests rests={system.choices.rests} onRest={rest} />
          </>
        )}
      </div>
      {trapped && (
        <Trap
          system={system}
          strike={(who, hazard) => tell("Trap or fall", () => strikeParty(system.id, who, hazard))}
          onClose={() => setTrapped(false)}
        />
      )}
      {news?.party === party.id && <PartyNews {...news} onClose={() => setNews(undefined)} />}
      {party.all
        .filter(({ id }) => id !== party.id)
        .map(({ id, name, members }) =>
          folded(
            id,
            name,
            members,
            <>
              <Button onClick={() => chooseParty(system.id, id)}>Play with this party</Button>
              {!members.length && id !== FIRST_PARTY && (
                <Button onClick={() => parties.update(system.id, (setup) => disbanded(setup, id))}>
                  Disband
                </Button>
              )}
            </>,
          ),
        )}
      {folded(
        AWAY,
        "In no party",
        party.at(AWAY),
        <p class="wp-hint">Open a sheet to bring its character into a party.</p>,
      )}
      {folded(
        FOES,
        "Foes",
        party.at(FOES),
        <>
          <p class="wp-hint">If one of these is a player's, open the sheet and pick their party.</p>
          <Button variant="danger" onClick={removeFoes}>
            Delete all foes
          </Button>
        </>,
      )}
    </section>
  );
}
