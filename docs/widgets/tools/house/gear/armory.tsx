import { useState } from "preact/hooks";
import { Button, Failure } from "../../../kit";
import { same } from "../../../platform/json";
import type { GearShelf, ShelvedItem } from "../../../platform/pyrules";
import { site, useAnswer } from "../../../platform/runtime";
import { type Ruleset, tableGear, useRecord } from "../../../platform/store";
import { type Book, replaceOwn } from "../table";
import { Editor } from "./editor";
import { Shelf } from "./shelf";

export function Armory(props: { book: Book; ruleset: Ruleset; nameLimit: number }) {
  const { book, ruleset, nameLimit } = props;
  const own = useRecord(tableGear, book.id).value ?? {};
  const edition = site().rulesets[book.id]?.gear ?? {};
  const table = { system: book.id, ...ruleset, edition };
  const changed = !same(ruleset.gear, edition);
  const { latest, fault } = useAnswer("gear.shelves", changed ? table : null);
  const shelves = changed ? latest : book.shelves;
  const [editing, setEditing] = useState<{ shelf: GearShelf; item: ShelvedItem | undefined }>();
  const clear = () => replaceOwn({ gear: { [book.id]: {} } }, "Removed your gear.");
  return (
    <>
      <Failure
        of={fault}
        title="Your saved gear can't be used"
        actions={<Button onClick={clear}>Remove all my gear for this game</Button>}
      />
      {(shelves ?? book.shelves).map((shelf) => (
        <Shelf
          key={shelf.kind}
          system={book.id}
          shelf={shelf}
          own={shelves && Object.keys(own[shelf.kind] ?? {})}
          onEdit={(item) => setEditing({ shelf, item })}
        />
      ))}
      {editing && (
        <Editor
          {...editing}
          table={table}
          nameLimit={nameLimit}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
