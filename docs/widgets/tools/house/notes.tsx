import { useState } from "preact/hooks";
import { Button, Dialog, Notice, Select, TextField, toast } from "../../kit";
import { useAttempt } from "../../kit/refusal";
import type { WrittenNote } from "../../platform/pyrules";
import { call } from "../../platform/runtime";
import { BOTH, type Change, commit, tableNotes, useRecord } from "../../platform/store";
import type { Book, Limits } from "./table";

/** A note, and the id of the record that holds it. */
interface Kept {
  id: string;
  note: WrittenNote;
}

/** Finds the old note by its words, as another tab may have moved it. */
function replace(old: Kept | undefined, next: Kept | undefined): Promise<unknown> {
  const ids = new Set([old?.id, next?.id].filter((id) => id !== undefined));
  const changes = [...ids].map((id): Change<WrittenNote[]> => {
    const change = (stored: WrittenNote[] = []) => {
      const notes = [...stored];
      const words = JSON.stringify(old?.id === id && old.note);
      const at = notes.findIndex((each) => JSON.stringify(each) === words);
      notes.splice(at < 0 ? notes.length : at, 1, ...(next?.id === id ? [next.note] : []));
      return notes.length ? notes : undefined;
    };
    return { collection: "notes", id, change };
  });
  return commit(changes);
}

export function Notes({ book, limits }: { book: Book; limits: Limits }) {
  const held = (id: string, notes: WrittenNote[] = []) => notes.map((note) => ({ id, note }));
  const all = [
    ...held(BOTH, useRecord(tableNotes, BOTH).value),
    ...held(book.id, useRecord(tableNotes, book.id).value),
  ];
  const [editing, setEditing] = useState<{ old?: Kept }>();
  const remove = async (kept: Kept) => {
    await replace(kept, undefined);
    toast(`Deleted ${kept.note.title}.`, () => replace(undefined, kept));
  };
  const place = ({ id, note }: Kept) => {
    if (note.rule) return `Beside ${book.rules[note.rule]}`;
    return id === BOTH ? "Opens both books" : "Opens this book";
  };
  const full = all.length >= limits.notes;
  return (
    <>
      <div class="wp-card__head">
        <span class="wp-hint">
          {full
            ? `There is a limit of ${limits.notes} notes.`
            : "Rules in your own words. They change no odds."}
        </span>
        <Button disabled={full} onClick={() => setEditing({})}>
          Add a note
        </Button>
      </div>
      <ul class="wp-list wp-shelf">
        {all.map((kept, at) => (
          <li key={at}>
            <div>
              <strong>{kept.note.title}</strong> <em class="wp-hint">{place(kept)}</em>
              <div class="wp-house__words">{kept.note.text}</div>
            </div>
            <Button
              variant="quiet"
              aria-label={`Edit ${kept.note.title}`}
              onClick={() => setEditing({ old: kept })}
            >
              Edit
            </Button>
            <Button
              variant="quiet"
              aria-label={`Delete ${kept.note.title}`}
              onClick={() => remove(kept)}
            >
              Delete
            </Button>
          </li>
        ))}
      </ul>
      {editing && (
        <Editor {...{ book, limits }} old={editing.old} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}

function Editor(props: { book: Book; limits: Limits; old: Kept | undefined; onClose(): void }) {
  const { book, limits, old, onClose } = props;
  const [title, setTitle] = useState(old?.note.title ?? "");
  const [text, setText] = useState(old?.note.text ?? "");
  const [place, setPlace] = useState(old?.id === BOTH ? BOTH : (old?.note.rule ?? ""));
  const { busy, refusal, attempt } = useAttempt();
  const store = async () => {
    const own = place !== BOTH;
    const request = { system: own ? book.id : null, note: { title, text, rule: own ? place : "" } };
    await replace(old, { id: own ? book.id : BOTH, note: await call("house.note", request) });
  };
  const save = (event: Event) => {
    event.preventDefault();
    if (!busy) attempt(store(), onClose);
  };
  const rules = Object.entries(book.rules).map(([value, label]) => ({ value, label }));
  const places = [
    { value: "", label: `At the start of ${book.title}` },
    { value: BOTH, label: "At the start of both books" },
    { label: "Beside a rule", options: rules.sort((a, b) => a.label.localeCompare(b.label)) },
  ];
  return (
    <Dialog title={old ? "Edit the note" : "New note"} onClose={onClose}>
      <form class="wp-stack" onSubmit={save}>
        <TextField label="Heading" value={title} maxLength={limits.name} onChange={setTitle} />
        <TextField
          label="Note"
          rows={5}
          value={text}
          hint={text.length > limits.note && `Past the limit of ${limits.note} characters.`}
          onChange={setText}
        />
        <Select label="Where it goes" value={place} options={places} onChange={setPlace} />
        {refusal && <Notice kind="error">{refusal.problem}</Notice>}
        <Button type="submit" variant="primary" aria-disabled={busy}>
          {busy ? "Saving…" : "Save"}
        </Button>
      </form>
    </Dialog>
  );
}
