import { same } from "../../platform/json";
import { call } from "../../platform/runtime";
import { byId, commit, readRuleset } from "../../platform/store";
import { inRoster, takeBack } from "./editing";
import { readParty } from "./party";
import { roster } from "./saved";
import type { Character } from "./types";

const OVERTAKEN = "Changed elsewhere just now, so left alone.";

/** Lets one rest pass for the whole party. `undo` tells whether it could be undone for everyone. */
export async function restParty(system: string, rest: string) {
  const { members } = await readParty(system);
  const characters = byId(members);
  const request = { system, characters, rest, ...(await readRuleset(system)) };
  const answer = await call("characters.rest", request);
  const rested = members.flatMap(({ id, value: before }) => {
    const { character: after, text = "" } = answer[id] ?? {};
    return after ? [{ id, before, after, text }] : [];
  });
  const stored = await commit(
    rested.map(({ id, before, after }) => ({
      collection: roster.name,
      id,
      change: (now: Character | undefined) => (same(now, before) ? after : now),
    })),
  );
  const done = rested.filter(({ after }, at) => stored[at] === after);
  const helped = done.filter(({ before, after }) => !same(before, after));
  const undo = async () => {
    const each = helped.map(({ id, before, after }) => takeBack(inRoster(id), before, after));
    return (await Promise.all(each)).every(Boolean);
  };
  return {
    news: rested.map((each) => ({
      id: each.id,
      name: each.after.name,
      text: done.includes(each) ? each.text : OVERTAKEN,
    })),
    undo: helped.length ? undo : undefined,
  };
}
