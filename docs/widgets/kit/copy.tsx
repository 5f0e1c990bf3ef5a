import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "./button";
import { Dialog } from "./dialog";
import { toast } from "./toast";

/** Whether the browser let us copy. Safari allows late text only as a promise given at the tap. */
async function copyText(text: string | Promise<string>): Promise<boolean> {
  try {
    if (typeof text === "string" || typeof ClipboardItem === "undefined") {
      await navigator.clipboard.writeText(await text);
    } else {
      const blob = text.then((late) => new Blob([late], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return true;
  } catch {
    return false;
  }
}

/** Copies on a tap. Where the browser refuses, it shows the text to copy by hand. */
export function CopyButton({
  text,
  done = "Copied",
  children = "Copy",
  ...button
}: ButtonProps & {
  text: string | (() => string | Promise<string>);
  /** The toast shown afterwards. */
  done?: string;
}) {
  const [refused, setRefused] = useState<string | null>(null);
  const copy = async () => {
    try {
      const wanted = typeof text === "string" ? text : text();
      if (await copyText(wanted)) toast(done);
      else setRefused(await wanted);
    } catch (error) {
      toast(`Nothing was copied. ${(error as Error).message}`);
    }
  };
  return (
    <>
      <Button {...button} onClick={copy}>
        {children}
      </Button>
      {refused !== null && (
        <Dialog title="Copy this by hand" onClose={() => setRefused(null)}>
          <textarea
            class="wp-input"
            aria-label="Text to copy"
            rows={6}
            readOnly
            value={refused}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
