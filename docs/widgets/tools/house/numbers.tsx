import { useRef, useState } from "preact/hooks";
import { Button } from "../../kit";
import { Controls, type Fault, type Values } from "../../kit/fighter";
import { reasonFor } from "../../kit/refusal";
import { call, site } from "../../platform/runtime";
import { type Numbers, tableNumbers, useInOrder } from "../../platform/store";
import { type Book, replaceOwn } from "./table";

/** What is typed stays a draft until it is stored. A number that is refused holds up no other. */
export function useNumbers(book: Book, inForce: Numbers = {}) {
  const [draft, setDraft] = useState<{ typed: Values; refused: Record<string, Fault> }>();
  const edition = site().rulesets?.[book.id]?.numbers ?? {};
  const usual = Object.fromEntries(
    book.numbers.map(({ control }) => [control.key, control.default]),
  );
  const values: Values = { ...usual, ...inForce, ...draft?.typed };
  const latest = useRef<Values | undefined>(undefined);
  // Typing 25 passes through 2, which must not stay in force once 25 is refused.
  const onEntering = useRef<Values | undefined>(undefined);
  const inOrder = useInOrder();

  async function save(typed: Values) {
    const stored = { ...usual, ...(await tableNumbers.get(book.id)) };
    onEntering.current ??= stored;
    const numbers: Values = { ...stored, ...typed };
    const request = { system: book.id, numbers, before: onEntering.current, edition };
    const { numbers: passed, refused } = await call("house.numbers", request);
    if (latest.current !== typed) return;
    await tableNumbers.put(book.id, passed);
    // A read waits for the page's own, so the field never shows the old value between.
    await tableNumbers.get(book.id);
    if (latest.current !== typed) return;
    latest.current = Object.fromEntries(Object.keys(refused).map((key) => [key, numbers[key]]));
    setDraft(Object.keys(refused).length ? { typed: latest.current, refused } : undefined);
  }
  function change(next: Values) {
    const edits = Object.entries({ ...usual, ...next }).filter(([key, it]) => it !== values[key]);
    const typed = { ...latest.current, ...Object.fromEntries(edits) };
    latest.current = typed;
    setDraft({ typed, refused: {} });
    inOrder(() => save(typed)).catch((error) => {
      const refused = Object.keys(typed).map((key) => [
        key,
        { field: `numbers.${key}`, problem: reasonFor(error) },
      ]);
      if (latest.current === typed) setDraft({ typed, refused: Object.fromEntries(refused) });
    });
  }
  const enter = () =>
    inOrder(async () => {
      onEntering.current = undefined;
    });
  const drop = () => {
    latest.current = undefined;
    setDraft(undefined);
  };
  return { values, stored: { ...usual, ...inForce }, draft, change, enter, drop };
}

export function HouseNumbers(props: { book: Book; numbers: ReturnType<typeof useNumbers> }) {
  const { book, numbers } = props;
  const { values, stored, draft, change, enter, drop } = numbers;
  const stays = (key: string) => `Not saved. It stays at ${stored[key]}.`;
  // A field's error takes the place of its hint.
  const [fault] = Object.entries(draft?.refused ?? {}).map(([key, { field, problem }]) => ({
    field,
    problem: field === `numbers.${key}` ? `${problem} ${stays(key)}` : problem,
  }));
  const controls = book.numbers.map(({ control, post }) => {
    if (draft?.refused[control.key]) return { ...control, hint: stays(control.key) };
    const changed = (values[control.key] ?? control.default) !== post;
    return { ...control, hint: changed ? `House rule. Usually ${post}.` : "" };
  });
  const own = controls.some((it) => (values[it.key] ?? it.default) !== it.default);
  const reset = () => {
    drop();
    return replaceOwn({ numbers: { [book.id]: {} } }, "The usual numbers are back.");
  };
  return (
    <>
      <div class="wp-card__head">
        <span class="wp-hint" role="status">
          {fault ? "Saved, except where marked." : "Every rule and tool follows these."}
        </span>
        <Button disabled={!own && !draft} aria-label="Reset the numbers" onClick={reset}>
          Reset
        </Button>
      </div>
      <div class="wp-house__numbers" onFocusIn={enter}>
        <Controls
          controls={controls}
          values={values}
          path="numbers"
          error={fault}
          onChange={change}
        />
      </div>
    </>
  );
}
