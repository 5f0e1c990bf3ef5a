import { Button, CrossButton, Select } from "../../kit";
import type { LaterFight } from "../../platform/pyrules";
import { meetingOf } from "./saved";
import type { Plan } from "./use-planner";

const [AGAIN, KEPT] = ["", "?"];

/** The fights that follow this one, and the rest before each. */
export function LaterFights({ plan: { lab, saved } }: { plan: Plan }) {
  const { setup, system } = lab;
  const rearrange = (changed: (before: LaterFight[]) => LaterFight[]) =>
    lab.change((before) => ({ ...before, later: changed(before.later) }));
  const others = saved.filter(({ id }) => id !== setup.id);
  const options = [
    { value: AGAIN, label: "Same again" },
    ...others.map(({ id, value }) => ({ value: id, label: value.name })),
  ];
  const row = (later: LaterFight, at: number) => {
    const put = (to: LaterFight) => rearrange((all) => all.map((it, i) => (i === at ? to : it)));
    const met = meetingOf(later, setup, saved);
    const stray = later.b ? later.name || "From the link" : !met && "Deleted, so left out";
    const value = later.encounter === setup.id ? AGAIN : (later.encounter ?? AGAIN);
    return (
      <div key={at} class="wp-later">
        <Select
          label={`Before fight ${at + 2}`}
          value={later.rest}
          options={system.rests}
          onChange={(rest) => put({ ...later, rest })}
        />
        <Select
          label={`Fight ${at + 2}`}
          value={stray ? KEPT : value}
          options={stray ? [{ value: KEPT, label: stray }, ...options] : options}
          onChange={(encounter) => put({ rest: later.rest, ...(encounter && { encounter }) })}
        />
        <CrossButton
          label={`Remove fight ${at + 2}`}
          onClick={() => rearrange((all) => all.filter((_, i) => i !== at))}
        />
      </div>
    );
  };
  const add = () => {
    const next = others.find(({ id }) => !setup.later.some(({ encounter }) => encounter === id));
    const rest = setup.later.at(-1)?.rest ?? "none";
    rearrange((all) => [...all, { rest, ...(next && { encounter: next.id }) }]);
  };
  return (
    <>
      {setup.later.map(row)}
      <div class="wp-row">
        <Button onClick={add} disabled={setup.later.length >= system.limits.later}>
          Then another fight
        </Button>
        {setup.later.length > 0 && !others.length && (
          <span class="wp-hint">Any encounter that you save can follow.</span>
        )}
      </div>
    </>
  );
}
