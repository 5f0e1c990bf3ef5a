import { useEffect, useState } from "preact/hooks";
import { Button, CopyButton, Dialog, Notice, saveFile, toast } from "../../kit";
import { FileButton } from "../../kit/open-file";
import { call, siteUrl } from "../../platform/runtime";
import { qrCode } from "./qr";
import type { Book, House } from "./table";

type Read = () => Promise<House>;

export function Sharing(props: { books: Book[]; table: Read; onOpen(file: File): void }) {
  const { books, table, onOpen } = props;
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const download = async () => {
    const { name, contents } = await call("handout.file", { table: await table() });
    const { stringify } = await import("smol-toml");
    await saveFile(new File([stringify(contents)], name, { type: "application/toml" }));
  };
  const refused = ({ message }: Error) => {
    close();
    toast(`Nothing was saved. ${message}`);
  };
  return (
    <div class="wp-row wp-no-print">
      <SendButton table={table} />
      <Button onClick={() => setOpen(true)}>Print or file</Button>
      {open && (
        <Dialog title="Print or file" onClose={close}>
          {books.map(({ id, title }) => (
            <a class="wp-button" key={id} href={siteUrl(`${id}/card/#print`)}>
              Print the {title} card
            </a>
          ))}
          <Button onClick={() => download().catch(refused)}>Download house.toml</Button>
          <FileButton
            onOpen={(file) => {
              close();
              onOpen(file);
            }}
          >
            Open a house.toml
          </FileButton>
          <p class="wp-hint">
            The file holds all your house rules. Keep it, pass it on, or{" "}
            <a href={siteUrl("about/house/")}>publish an edition</a> from it.
          </p>
        </Dialog>
      )}
    </div>
  );
}

export function SendButton({ table }: { table: Read }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="primary" onClick={() => setOpen(true)}>
        Send to players
      </Button>
      {open && (
        <Dialog title="Send to players" onClose={() => setOpen(false)}>
          <TableLink table={table} />
        </Dialog>
      )}
    </>
  );
}

function TableLink({ table }: { table: Read }) {
  const [link, setLink] = useState<string>();
  const [code, setCode] = useState<string | null>();
  const [fault, setFault] = useState<Error>();
  const make = async () => {
    const fragment = await call("handout.link", { table: await table() });
    const address = siteUrl(`table/rulings/${fragment}`);
    setLink(address);
    setCode(await qrCode(address));
  };
  useEffect(() => void make().catch(setFault), []);
  if (fault && !link) return <Notice kind="error">{fault.message}</Notice>;
  return (
    <>
      <p>
        This carries your title, rulings, numbers, gear and notes. After a change, send it again.
      </p>
      {code && <img class="wp-house__code" src={code} alt="The link as a QR code" />}
      {code === null && <Notice>These rules are too long for a QR code. Send the link.</Notice>}
      {fault && <Notice>The QR code couldn't be drawn. Send the link.</Notice>}
      <CopyButton variant="primary" text={link ?? ""} disabled={!link} done="Link copied">
        {link ? "Copy the link" : "Making the link…"}
      </CopyButton>
    </>
  );
}
