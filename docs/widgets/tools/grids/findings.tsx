import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../kit";
import type { Finding } from "../../platform/pyrules";
import { siteUrl } from "../../platform/runtime";

const ids = (findings: Finding[]) => findings.map(({ id }) => id);

/** Those that moved most come first, but once the reader reaches for one, all stay in place. */
export function Findings(props: { findings: Finding[]; trial: string; onGrid(): void }) {
  const ranked = [...props.findings].sort((one, other) => other.moved - one.moved);
  const [held, setHeld] = useState<string[]>();
  const hold = () => setHeld(held ?? ids(ranked));
  useEffect(() => setHeld(undefined), [props.trial]);
  const listed = [...ranked];
  if (held) listed.sort((one, other) => held.indexOf(one.id) - held.indexOf(other.id));
  // Until its answer comes, a finding keeps the room that its last one took.
  const said = useRef<Record<string, string>>({}).current;
  for (const { id, after } of listed) if (after) said[id] = after.words;
  // A grid is on this page, which the theme would load afresh if it followed the link.
  const open = (click: MouseEvent) => {
    const { href, pathname } = click.currentTarget as HTMLAnchorElement;
    if (pathname !== location.pathname || click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    click.stopPropagation();
    history.pushState(null, "", href);
    dispatchEvent(new HashChangeEvent("hashchange"));
    props.onGrid();
  };

  return (
    <>
      <ol class="wp-list wp-findings" onPointerMove={hold} onPointerDown={hold} onFocusIn={hold}>
        {listed.map(({ id, question, unit, before, after }) => (
          <li key={id} data-finding={id} data-moved={Boolean(before)} aria-busy={!after}>
            <a
              href={after?.link ? siteUrl(after.link) : undefined}
              aria-describedby={`finding-${id}`}
              onClick={open}
            >
              <b>{after?.text ?? "…"}</b> <small>{unit}</small>{" "}
              {before && (
                <span class="wp-pill">
                  {before.text === after?.text ? "changed" : `was ${before.text}`}
                </span>
              )}
            </a>
            <strong id={`finding-${id}`}>{question}</strong>
            <p>{said[id]}</p>
            {before && before.text === after?.text && <p class="wp-hint">Was: {before.words}</p>}
          </li>
        ))}
      </ol>
      {listed.some((each, at) => each !== ranked[at]) && (
        <Button class="wp-findings__sort" onClick={() => setHeld(undefined)}>
          Put what moved most on top
        </Button>
      )}
    </>
  );
}
