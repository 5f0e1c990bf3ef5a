import { Check } from "../../kit";
import type { Guess } from "../../platform/pyrules";
import type { Creature } from "./saved";

/** A creature's abilities, each beside the words that it was guessed from, to keep or drop. */
export function Guesses(props: {
  creature: Creature;
  guesses: Guess[];
  onChange(creature: Creature): void;
}) {
  const { creature, guesses } = props;
  const abilities = (creature.abilities ?? []) as { kept?: boolean }[];
  // Python leaves out a `kept` that is true, and a saved creature is compared with its own.
  const keep = (place: number, kept: boolean) => {
    const { kept: _, ...ability } = abilities[place] ?? {};
    const chosen = kept ? ability : { ...ability, kept };
    props.onChange({
      ...creature,
      abilities: abilities.map((each, at) => (at === place ? chosen : each)),
    });
  };
  if (!guesses.length) return null;
  return (
    <fieldset class="wp-guesses">
      <legend class="wp-hint">Guessed from its text. Untick any that is wrong.</legend>
      {guesses.map(({ label, does, words, overruled }, at) => (
        <Check
          key={label}
          checked={!overruled && abilities[at]?.kept !== false}
          disabled={overruled}
          hint={overruled && "Your own setting takes its place."}
          onChange={(kept) => keep(at, kept)}
          label={
            <>
              <b>{label}</b>
              {does && ` · ${does}`} <q class="wp-hint">{words}</q>
            </>
          }
        />
      ))}
    </fieldset>
  );
}
