import { useRef } from "preact/hooks";
import { Button, Card, Disclosure, KindBadge, toast } from "../../../kit";
import type { GearShelf, ShelvedItem as Item } from "../../../platform/pyrules";
import { carriers, setEntry } from "./saved";

const MOST_NAMED = 5;

interface ShelfProps {
  system: string;
  shelf: GearShelf;
  /** The ids of the items that the table has added or changed. None while they are being read. */
  own: string[] | undefined;
  /** With no item, asks for a new one. */
  onEdit(item?: Item): void;
}

export function Shelf({ system, shelf, own, onEdit }: ShelfProps) {
  const adder = useRef<HTMLDivElement>(null);
  const remove = async ({ id, label, added }: Item) => {
    const names = added ? await carriers(system, shelf.kind, id) : [];
    const undo = await setEntry(system, shelf.kind, id);
    adder.current?.querySelector("button")?.focus();
    const others = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
    const who = new Intl.ListFormat("en").format([...names.slice(0, MOST_NAMED), ...others]);
    const fate = who && ` ${who} will keep it, but fight without it.`;
    toast(added ? `Deleted ${label}.${fate}` : `Reset ${label}.`, undo);
  };
  // An entry may only hold an item as it was, against a change to its kin.
  const isOwn = (item: Item) => item.changed && own?.includes(item.id);
  const row = (item: Item) => {
    const undoing = item.added ? "Delete" : "Reset";
    return (
      <li key={item.id}>
        <div>
          <strong>{item.label}</strong>
          {isOwn(item) && !item.added && <em class="wp-hint"> changed</em>}
          <div class="wp-hint">{item.summary}</div>
        </div>
        <Button variant="quiet" aria-label={`Edit ${item.label}`} onClick={() => onEdit(item)}>
          Edit
        </Button>
        {isOwn(item) && (
          <Button
            variant="quiet"
            aria-label={`${undoing} ${item.label}`}
            onClick={() => remove(item)}
          >
            {undoing}
          </Button>
        )}
      </li>
    );
  };
  const ours = shelf.items.filter(isOwn);
  const standard = shelf.items.filter((item) => !isOwn(item));
  const add = (
    <div ref={adder}>
      <Button onClick={() => onEdit()}>Add a {shelf.noun}</Button>
    </div>
  );
  return (
    <Card title={shelf.kind} level={3} class="wp-house__shelf" actions={add}>
      {shelf.kind === "conditions" && (
        <p class="wp-hint">
          <KindBadge kind="supplement" /> Each is a tap away in a fight or an encounter.
        </p>
      )}
      {ours.length ? (
        <ul class="wp-list wp-shelf">{ours.map(row)}</ul>
      ) : (
        <p class="wp-hint">{own ? "None of your own yet." : "Reading your gear…"}</p>
      )}
      <Disclosure summary={`Change the standard ${shelf.kind}`}>
        <ul class="wp-list wp-shelf">{own && standard.map(row)}</ul>
      </Disclosure>
    </Card>
  );
}
