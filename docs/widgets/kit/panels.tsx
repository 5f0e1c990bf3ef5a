import type { ComponentChildren } from "preact";
import { Button } from "./button";
import { classes } from "./classes";

export function Card(props: {
  title?: ComponentChildren;
  /** The title's heading level. */
  level?: 2 | 3;
  /** Shown opposite the title. */
  actions?: ComponentChildren;
  side?: "a" | "b";
  class?: string;
  children?: ComponentChildren;
}) {
  const Heading = `h${props.level ?? 2}` as const;
  return (
    <div class={classes("wp-card", props.side && `wp-card--${props.side}`, props.class)}>
      {(props.title || props.actions) && (
        <div class="wp-card__head">
          {props.title && <Heading class="wp-card__title">{props.title}</Heading>}
          {props.actions && <div class="wp-row">{props.actions}</div>}
        </div>
      )}
      {props.children}
    </div>
  );
}

export function Disclosure(props: {
  summary: ComponentChildren;
  open?: boolean;
  onToggle?: (open: boolean) => void;
  class?: string;
  children: ComponentChildren;
}) {
  return (
    <details
      class={classes("wp-disclosure", props.class)}
      open={props.open}
      onToggle={(event) => props.onToggle?.(event.currentTarget.open)}
    >
      <summary>{props.summary}</summary>
      <div class="wp-disclosure__body">{props.children}</div>
    </details>
  );
}

export function Notice(props: {
  kind?: "info" | "warning" | "error";
  title?: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}) {
  const { kind = "info" } = props;
  return (
    <div class={`wp-notice wp-notice--${kind}`} role={kind === "error" ? "alert" : "status"}>
      <div>
        {props.title && <strong class="wp-notice__title">{props.title}</strong>}
        {props.children}
        {props.actions && <div class="wp-row wp-notice__actions">{props.actions}</div>}
      </div>
    </div>
  );
}

/** Says what is wrong, if anything is. */
export function Failure(props: { of?: Error; title?: string; actions?: ComponentChildren }) {
  const { of, ...notice } = props;
  return of ? (
    <Notice kind="error" {...notice}>
      {of.message}
    </Notice>
  ) : null;
}

/** A save that `revise` held back. */
export function Clash(props: { onInsist(): void; onYield(): void; children?: ComponentChildren }) {
  const actions = (
    <>
      <Button onClick={() => props.onInsist()}>Save mine</Button>
      <Button onClick={() => props.onYield()}>Open theirs</Button>
    </>
  );
  return (
    <Notice kind="warning" title="Another tab changed the same thing" actions={actions}>
      Nothing was saved. {props.children}
    </Notice>
  );
}
