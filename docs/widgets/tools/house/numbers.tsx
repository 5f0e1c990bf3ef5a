import { useRef, useState } from "preact/hooks";
import { Button } from "../../kit";
import { Controls, type Fault, type Values } from "../../kit/fighter";
import { CallError, call, site } from "../../platform/runtime";
import { type Numbers, tableNumbers } from "../../platform/store";
import { type Book, replaceOwn } from "./table";

/** What is typed stays a draft until Python has passed it and it is stored. */
export function useNumbers(book: Book, inForce: Numbers = {}) {
  const [draft, setDraft] = useState<{ values: Values; fault?: Fault }>();
  const edition = site().rulesets?.[book.id]?.numbers ?? {};
  const latest = useRef<Values | undefined>(undefined);
  // Typing 25 passes through 2, which must not stay in force once 25 is refused.
  const entered = useRef<{ field: unknown; values: Values }>(undefined);
  const passed = async (values: Values) => {
    const request = { system: book.id, numbers: { ...edition, ...values }, edition };
    return (await call("tinkering.numbers", request)).numbers;
  };
  const change = async (values: Values) => {
    latest.current = values;
    setDraft({ values });
    const typing = entered.current?.field === document.activeElement && entered.current;
    try {
      const numbers = await passed(values);
      if (latest.current !== values) return;
      await tableNumbers.put(book.id, numbers);
      // A read waits for the page's own, so the field never shows the old value between.
      await tableNumbers.get(book.id);
      if (latest.current === values) setDraft(undefined);
    } catch (fault) {
      if (!(fault instanceof CallError)) throw fault;
      // The earlier numbers are back in the store before the page says "Not saved".
      const before = typing && !fault.runtime && (await passed(typing.values).catch(() => {}));
      if (before && latest.current === values) await tableNumbers.put(book.id, before);
      if (latest.current === values) setDraft({ values, fault });
    }
  };
  const enter = ({ target }: Event) => {
    entered.current = { field: target, values: draft && !draft.fault ? draft.values : inForce };
  };
  const drop = () => {
    latest.current = undefined;
    setDraft(undefined);
  };
  return { values: draft?.values ?? inForce, draft, change, enter, drop };
}

export function HouseNumbers(props: { book: Book; numbers: ReturnType<typeof useNumbers> }) {
  const { book, numbers } = props;
  const { values, draft, change, enter, drop } = numbers;
  const controls = book.numbers.map(({ control, post }) => {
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
          {draft?.fault ? "Not saved." : "Every rule and tool follows these."}
          {draft?.fault?.field === "" && ` ${draft.fault.problem}`}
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
          error={draft?.fault}
          onChange={change}
        />
      </div>
    </>
  );
}
