import type { ComponentProps } from "preact";
import { classes } from "./classes";

export interface ButtonProps extends Omit<ComponentProps<"button">, "class"> {
  /** Without one, an outlined button. Keep `primary` for a view's one main action. */
  variant?: "primary" | "quiet" | "danger";
  class?: string;
}

export function Button({ variant, class: extra, ...rest }: ButtonProps) {
  const look = classes("wp-button", variant && `wp-button--${variant}`, extra);
  return <button type="button" class={look} {...rest} />;
}

/** Closes or removes something. */
export function CrossButton({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <Button variant="quiet" class="wp-button--cross" aria-label={label} onClick={onClick}>
      ×
    </Button>
  );
}
