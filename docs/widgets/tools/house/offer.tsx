import { useEffect, useState } from "preact/hooks";
import { Button, Card, Notice, Table } from "../../kit";
import { base64 } from "../../kit/open-file";
import type { HouseOffer } from "../../platform/pyrules";
import { type CallError, call } from "../../platform/runtime";
import { type Book, type House, replaceOwn } from "./table";

/** Enough of a huge file for Python to refuse it by its size. */
const MOST_BYTES = 4_000_000;

/** Shows how a link's or a file's rules differ from ours. Nothing is stored until we agree. */
export function Offer(props: {
  from: string | File;
  books: Book[];
  edition: House;
  table(): Promise<House>;
  onClose(): void;
}) {
  const { from, books, edition, table, onClose } = props;
  const [offer, setOffer] = useState<HouseOffer | Error>();
  const what = from instanceof File ? "file" : "link";
  const read = async (signal?: AbortSignal) => {
    const source =
      from instanceof File ? { file: await base64(from.slice(0, MOST_BYTES)) } : { address: from };
    return call("handout.offer", { ...source, table: await table(), edition }, { signal });
  };
  useEffect(() => {
    const reading = new AbortController();
    const show = (outcome: HouseOffer | Error) => reading.signal.aborted || setOffer(outcome);
    setOffer(undefined);
    read(reading.signal).then(show, show);
    // A link pasted into an open tab leaves the page wherever it was scrolled to.
    scrollTo(0, 0);
    return () => reading.abort();
  }, [from]);
  const dismiss = <Button onClick={onClose}>Close</Button>;
  if (!offer) return <Notice>Reading the {what}…</Notice>;
  if (offer instanceof Error) {
    const again = <Button onClick={() => read().then(setOffer, setOffer)}>Try again</Button>;
    const actions = (offer as CallError).runtime ? again : dismiss;
    return (
      <Notice kind="error" title={`That ${what} can't be used`} actions={actions}>
        {offer.message} Your own rules are unchanged.
      </Notice>
    );
  }
  if (!offer.differences.length) {
    return <Notice actions={dismiss}>You already play by the rules in that {what}.</Notice>;
  }
  const adopt = async () => {
    onClose();
    // Asked afresh, so that gear added since the offer was shown stays too.
    await replaceOwn((await read()).adopted, `You now play by the ${what}'s rules.`);
  };
  return (
    <Card title={`Use the rules in this ${what}?`} side="b">
      <p role="status">They differ from yours as below. Any gear that you added will stay.</p>
      <Table class="wp-table wp-offer" columns={["Rule", "Yours", `The ${what}'s`]}>
        {offer.differences.map(({ system, what: rule, ours, theirs }, at) => (
          <tr key={at}>
            <th scope="row">
              {rule}
              <div class="wp-hint">{books.find((book) => book.id === system)?.title}</div>
            </th>
            <td>{ours}</td>
            <td>{theirs}</td>
          </tr>
        ))}
      </Table>
      <div class="wp-row">
        <Button variant="primary" onClick={adopt}>
          Use the {what}'s
        </Button>
        <Button onClick={onClose}>Keep mine</Button>
      </div>
    </Card>
  );
}
