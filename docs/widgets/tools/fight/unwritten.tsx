/** The first release wrote a fight to the sheets only when asked, and kept no note of it. */

import { useEffect, useState } from "preact/hooks";
import { Button, Notice } from "../../kit";
import { complain } from "../../kit/refusal";
import type { Unwritten as Result } from "../../platform/pyrules";
import { call } from "../../platform/runtime";
import { play } from "./play";
import { readSheets, titleOf } from "./saved";
import type { SavedFight } from "./types";
import type { Stored } from "./use-fight";

const unlinked = ({ summary, state }: SavedFight) =>
  summary.party.filter((id) => !state.sheets?.[id]);

function Question(props: { id: string; fight: SavedFight; own: boolean; sheets: unknown }) {
  const { id, fight, own } = props;
  const { state, past } = fight;
  const [results, setResults] = useState<Result[]>([]);
  useEffect(() => {
    const asking = new AbortController();
    readSheets(unlinked(fight))
      .then((sheets) => call("tracker.unwritten", { state, past, sheets }, asking))
      .then((answer) => setResults(answer.results))
      // A damaged fight says so when it is opened.
      .catch(() => {});
    return () => asking.abort();
  }, [fight, props.sheets]);
  if (!results.length) return null;
  const settle = (take: boolean) => () => {
    setResults([]);
    play(id, { action: "settle", take, past }).catch(complain);
  };
  const fits = results.some((each) => each.fits);
  const actions = (
    <>
      {fits && <Button onClick={settle(true)}>Put it on the sheets</Button>}
      <Button onClick={settle(false)}>Leave the sheets</Button>
    </>
  );
  const title = `The sheets don't show ${own ? "this fight" : `“${titleOf(fight)}”`}`;
  return (
    <Notice kind="warning" title={title} actions={actions}>
      {results.map(({ name, condition, fits }) => (
        <div key={name}>
          {name}: {condition}.{!fits && " That sheet has changed since, and stays as it is."}
        </div>
      ))}
    </Notice>
  );
}

/** Asks about this fight, and about the one that each of its characters was in before it. */
export function Unwritten({ stored: { id, fight, ended, others, sheets } }: { stored: Stored }) {
  const linked = ended ? [] : Object.keys(fight.state.sheets ?? {});
  const last = linked.map((each) => others.findLast((e) => e.value.summary.party.includes(each)));
  const candidates = [{ id, value: fight }, ...new Set(last)];
  return (
    <>
      {candidates.map(
        (each) =>
          each &&
          unlinked(each.value).length > 0 && (
            <Question
              key={each.id}
              id={each.id}
              fight={each.value}
              own={each.id === id}
              sheets={sheets}
            />
          ),
      )}
    </>
  );
}
