import { Button, KindBadge, RuleLink } from "../../kit";
import { type Rulings, tableRulings } from "../../platform/store";
import { type Book, replaceOwn, type Switch } from "./table";

/** Stores only what differs from the edition, so that a new edition's choices still come through. */
function choose(book: Book, id: string, option: string): Promise<unknown> {
  return tableRulings.update(book.id, (own) => {
    const { [id]: _replaced, ...others } = own ?? {};
    return option === book.edition[id] ? others : { ...others, [id]: option };
  });
}

/** `rulings` may leave out those that stand as the edition has them. */
export function Switches({ book, rulings }: { book: Book; rulings: Rulings }) {
  const inForce = { ...book.edition, ...rulings };
  const changed = book.switches.some(({ id }) => inForce[id] !== book.edition[id]);
  const reset = () => replaceOwn({ rulings: { [book.id]: {} } }, "The usual rulings are back.");
  return (
    <>
      <div class="wp-card__head">
        <span class="wp-hint">Where the post is unclear, you choose.</span>
        <Button disabled={!changed} aria-label="Reset the rulings" onClick={reset}>
          Reset
        </Button>
      </div>
      <div class="wp-columns">
        {book.switches.map((each) => (
          <Readings key={each.id} book={book} of={each} chosen={inForce[each.id]} />
        ))}
      </div>
    </>
  );
}

function Readings(props: { book: Book; of: Switch; chosen: string | undefined }) {
  const { book, of, chosen } = props;
  const usual = book.edition[of.id];
  return (
    <fieldset
      class="wp-card wp-switch"
      id={of.id}
      aria-label={of.title}
      data-changed={chosen !== usual}
    >
      <h3>
        <RuleLink system={book.id} rule={of.id} />
      </h3>
      <p class="wp-hint">{of.question}</p>
      {of.options.map(({ id, label, text }, place) => (
        <label key={id} class="wp-check">
          <input
            type="radio"
            name={of.id}
            value={id}
            checked={id === chosen}
            onChange={() => choose(book, of.id, id)}
          />
          <span>
            <b>{label}</b>{" "}
            {id === usual && (place ? <KindBadge kind="house" /> : <small>default</small>)}
            <span class="wp-hint"> {text}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
