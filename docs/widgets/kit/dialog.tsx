import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "./back";
import { CrossButton } from "./button";

/** A modal, open while it is rendered: on a phone, a sheet. Escape, Back and the close button call `onClose`. */
export function Dialog(props: {
  title: string;
  onClose: () => void;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    if (!dialog) return;
    dialog.showModal();
    const forget = closeOnBack(() => dialog.close());
    return () => {
      forget();
      // Only closing it hands the focus back. Removing it doesn't.
      dialog.close();
    };
  }, []);
  const onClose = ({ currentTarget: dialog }: { currentTarget: HTMLDialogElement }) => {
    if (dialog.isConnected && !dialog.open) props.onClose();
  };
  return (
    <dialog ref={element} class="wp-dialog" aria-label={props.title} onClose={onClose}>
      <div class="wp-card__head">
        <h2 class="wp-card__title">{props.title}</h2>
        <CrossButton label="Close" onClick={props.onClose} />
      </div>
      <div class="wp-stack">{props.children}</div>
      {props.actions && <div class="wp-row wp-dialog__actions">{props.actions}</div>}
    </dialog>
  );
}
