import type { ComponentChildren } from "preact";
import type { Citation } from "../platform/pyrules";
import { siteUrl } from "../platform/runtime";

export type Kind = "source" | "ruling" | "supplement" | "house";

/** `{system: {rule: [page, title]}}`, put in from the rulebooks as this is bundled. */
declare const RULE_PLACES: Record<string, Record<string, string[]>>;

export function KindBadge({ kind }: { kind: Kind }) {
  return <span class={`wp-kind wp-kind--${kind}`}>{kind === "house" ? "house rule" : kind}</span>;
}

/** A link to a rule's anchor. Without children it shows the title, and with no rule just them. */
export function RuleLink(props: { system: string; rule: string; children?: ComponentChildren }) {
  const { system, rule, children } = props;
  if (!rule) return children;
  const [page = "combat", title = rule] = RULE_PLACES[system]?.[rule] ?? [];
  return <a href={siteUrl(`${system}/${page}/#${rule}`)}>{children ?? title}</a>;
}

/** Each as a sentence that leads to its rule. */
export function RuleLinks({ system, cited }: { system: string; cited: Citation[] }) {
  return cited.map(({ rule, text }) => (
    <span key={text}>
      <RuleLink system={system} rule={rule}>
        {text}
      </RuleLink>
      .{" "}
    </span>
  ));
}
