/** What happens to a party between fights: a rest, or a hazard. */

import type { Values } from "../../kit/fighter";
import { same } from "../../platform/json";
import type { Rested } from "../../platform/pyrules";
import { call } from "../../platform/runtime";
import { byId, commit, readRuleset } from "../../platform/store";
import { inRoster, takeBack } from "./editing";
import { readParty } from "./party";
import { roster } from "./saved";
import type { Character } from "./types";

const OVERTAKEN = "Changed elsewhere just now, so left alone.";

/** What became of each, with an `undo` that tells whether it could be undone for everyone. */
export interface News {
  news: { id: string; name: string; text: string }[];
  undo: (() => Promise<boolean>) | undefined;
}

/** The current party, or only those of it `who` are named, as Python is asked about them. */
export async function partyRequest(system: string, who?: string[]) {
  const members = (await readParty(system)).members.filter(({ id }) => who?.includes(id) ?? true);
  return { system, characters: byId(members), ...(await readRuleset(system)) };
}

export async function restParty(system: string, rest: string, weeks?: string) {
  const request = await partyRequest(system);
  return befall(request.characters, await call("characters.rest", { ...request, rest, weeks }));
}

export async function strikeParty(system: string, who: string[], hazard: Values) {
  const request = await partyRequest(system, who);
  return befall(request.characters, await call("party.hazard", { ...request, hazard }));
}

async function befall(
  party: Record<string, Character>,
  answer: Record<string, Rested>,
): Promise<News> {
  const rested = Object.entries(party).flatMap(([id, before]) => {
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
