import { useEffect, useRef, useState } from "preact/hooks";
import type { Shareable } from "../platform/pyrules";
import { siteUrl } from "../platform/runtime";
import { Button } from "./button";
import { CopyButton } from "./copy";
import { Dialog } from "./dialog";
import { saveFile } from "./save-file";
import { toast } from "./toast";

/** The `parts`, drawn afresh at a width of their own, over the rules that they rest on. */
async function picture(parts: Element[], caption: string, beside: Element): Promise<Blob> {
  const { domToBlob } = await import("modern-screenshot");
  const stage = Object.assign(document.createElement("div"), { className: "wp-picture" });
  const sheet = Object.assign(document.createElement("div"), { className: "wp-stack" });
  const credit = Object.assign(document.createElement("div"), { className: "wp-hint" });
  credit.textContent = caption;
  sheet.append(...parts.map((part) => part.cloneNode(true)), credit);
  stage.append(sheet);
  beside.append(stage);
  return domToBlob(sheet, { scale: 2 }).finally(() => stage.remove());
}

/** Every way for a result to leave the page. `pictured` selects the parts that make its image. */
export function ShareButton(props: {
  name: string;
  link: string | undefined;
  result: Shareable | undefined;
  pictured: string;
  csv?: string;
  text?: string;
}) {
  const { name, link, result, pictured, csv, text } = props;
  const [open, setOpen] = useState(false);
  const [image, setImage] = useState<File>();
  const here = useRef<HTMLSpanElement>(null);
  // Drawn ahead, since a phone's share sheet opens only straight after a tap.
  useEffect(() => {
    const tool = here.current?.closest("wp-widget");
    if (!open || !tool || !result) return;
    let wanted = true;
    picture([...tool.querySelectorAll(pictured)], result.caption, tool).then(
      (blob) => wanted && setImage(new File([blob], `${name}.png`, { type: blob.type })),
      () => toast("The image couldn't be drawn."),
    );
    return () => {
      wanted = false;
      setImage(undefined);
    };
  }, [open, result?.markdown]);
  const sheet = () => new File([csv ?? ""], `${name}.csv`, { type: "text/csv" });
  return (
    <span ref={here}>
      <Button onClick={() => setOpen(true)} disabled={!result && !link}>
        Share
      </Button>
      {open && (
        <Dialog title="Share this result" onClose={() => setOpen(false)}>
          <p>{result?.sentence ?? "The result isn't ready yet, but its link is."}</p>
          <div class="wp-fields">
            <CopyButton text={siteUrl(link ?? "")} done="Link copied" disabled={!link}>
              Copy link
            </CopyButton>
            <CopyButton text={result?.sentence ?? ""} disabled={!result}>
              Copy sentence
            </CopyButton>
            <CopyButton text={result?.markdown ?? ""} done="Copied as Markdown" disabled={!result}>
              Copy table
            </CopyButton>
            {text && <CopyButton text={`${text}\n${siteUrl(link ?? "")}`}>Copy as text</CopyButton>}
            <Button onClick={() => image && saveFile(image)} disabled={!image}>
              Save image
            </Button>
            {csv && <Button onClick={() => saveFile(sheet())}>Download CSV</Button>}
          </div>
          {!link && <p class="wp-hint">This is too much for a link to hold.</p>}
        </Dialog>
      )}
    </span>
  );
}
