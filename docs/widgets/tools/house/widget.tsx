import { useEffect, useState } from "preact/hooks";
import { Failure, Segmented } from "../../kit";
import { RuntimeStatus, showFragment, useAddress, useAnswer } from "../../platform/runtime";
import { useKept, useRuleset } from "../../platform/store";
import { storedRules } from "../../platform/store/early";
import { recall } from "../../platform/store/tab";
import { SystemPicker, useSystem } from "../lab/systems";
import { Armory } from "./gear/armory";
import { Notes } from "./notes";
import { HouseNumbers, useNumbers } from "./numbers";
import { Offer } from "./offer";
import { Switches } from "./rulings";
import { Sharing } from "./sharing";
import { type Book, type House, type Limits, readTable } from "./table";
import { Title } from "./title-field";

const PARTS = ["Rulings", "Numbers", "Gear", "Notes"].map((label) => ({
  value: label.toLowerCase(),
  label,
}));

export default function HouseRules(props: {
  books: [Book, ...Book[]];
  edition: House;
  limits: Limits;
}) {
  const { books, edition, limits } = props;
  const [book, chooseBook] = useSystem(books);
  const [part, setPart] = useKept("house", "rulings");
  const [offered, setOffered] = useState<string | File>();
  const choosePart = (id: string) => setPart(() => id);

  useEffect(() => {
    const changed = storedRules().at(-1)?.split(":")[0];
    const likely = books.find(
      ({ id }) => id === (changed ?? document.documentElement.dataset.book),
    );
    if (likely && !recall("game")) chooseBook(likely.id);
  }, []);
  // The address may hold someone's rules, or name a system, a part of the page or one ruling.
  useAddress((hash) => {
    const name = hash.split("#")[1] ?? "";
    const shared = /^rulings./i.test(name);
    setOffered((before) => (shared ? hash : before instanceof File ? before : undefined));
    const named = books.find(({ id, edition }) => id === name || Object.hasOwn(edition, name));
    if (named) chooseBook(named.id);
    if (named && named.id !== name) choosePart("rulings");
    if (PARTS.some(({ value }) => value === name)) choosePart(name);
    if (named) requestAnimationFrame(() => document.getElementById(name)?.scrollIntoView());
  });
  // Left in the address, a name would overrule this choice on a reload.
  const byHand = (choose: (id: string) => void) => (id: string) => {
    if (!offered) showFragment("");
    choose(id);
  };
  const decline = () => {
    showFragment("");
    setOffered(undefined);
  };

  const table = () => readTable(edition);
  return (
    <div class="wp-stack wp-house">
      <RuntimeStatus />
      {offered && <Offer {...props} from={offered} table={table} onClose={decline} />}
      <Sharing books={books} table={table} onOpen={setOffered} />
      <div class="wp-columns">
        <SystemPicker systems={books} system={book} onChange={byHand(chooseBook)} />
        <Segmented
          label="What to change"
          hideLabel
          value={part}
          options={PARTS}
          onChange={byHand(choosePart)}
        />
      </div>
      {part === "notes" && <Title limit={limits.name} />}
      {books.map((each) => (
        <BookRules key={each.id} book={each} part={each === book ? part : null} limits={limits} />
      ))}
    </div>
  );
}

/** With no `part` it is hidden, but its anchors are still in the page. */
function BookRules({ book, part, limits }: { book: Book; part: string | null; limits: Limits }) {
  const { ruleset, loaded, custom } = useRuleset(book.id);
  const numbers = useNumbers(book, ruleset.numbers);
  const { fault } = useAnswer("duel.form", custom && part ? { system: book.id, ...ruleset } : null);
  return (
    <section
      id={book.id}
      class="wp-stack wp-house__book"
      aria-labelledby={`${book.id}-title`}
      hidden={!part}
      data-system={book.id}
      data-baked={loaded ? undefined : book.id}
    >
      <h2 id={`${book.id}-title`} class="wp-sr">
        {book.title}
      </h2>
      <div class="wp-stack">
        <Failure of={fault} title="These rules can't be used" />
        {(part ?? "rulings") === "rulings" && <Switches book={book} rulings={ruleset.rulings} />}
        {part === "numbers" && <HouseNumbers book={book} numbers={numbers} />}
        {part === "gear" && (
          <div class="wp-house__gear">
            {loaded && <Armory book={book} ruleset={ruleset} nameLimit={limits.name} />}
          </div>
        )}
        {part === "notes" && <Notes book={book} limits={limits} />}
      </div>
    </section>
  );
}
