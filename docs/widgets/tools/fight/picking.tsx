import type { ComponentChildren } from "preact";
import { Button } from "../../kit";

export interface Group {
  name: string;
  fighters: { id: string; name: string; stands: boolean }[];
}

/** A labelled row of buttons. */
export function ButtonSet({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="wp-row wp-menu__set">
      <legend class="wp-label">{label}</legend>
      {children}
    </fieldset>
  );
}

/** Fighters to tick, one by one or a whole group at once. `notes` go under their names, by id. */
export function Ticks(props: {
  groups: Group[];
  ticked: string[];
  onChange: (ticked: string[]) => void;
  notes?: Record<string, string>;
}) {
  const { groups, ticked, onChange, notes } = props;
  const toggle = (ids: string[]) => () => {
    const others = ticked.filter((id) => !ids.includes(id));
    onChange(ids.every((id) => ticked.includes(id)) ? others : [...others, ...ids]);
  };
  return groups.map(({ name, fighters }) => (
    <ButtonSet key={name} label={name}>
      {fighters.length > 1 && (
        <Button onClick={toggle(fighters.filter((each) => each.stands).map((each) => each.id))}>
          All {name.toLowerCase()}
        </Button>
      )}
      {fighters.map(({ id, name }) => (
        <Button key={id} aria-pressed={ticked.includes(id)} onClick={toggle([id])}>
          {name}
          {notes?.[id] && <small>{notes[id]}</small>}
        </Button>
      ))}
    </ButtonSet>
  ));
}
