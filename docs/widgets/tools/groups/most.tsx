import { useState } from "preact/hooks";
import { Button, Disclosure, NumberField, Select } from "../../kit";
import { useAnswer, Working } from "../../platform/runtime";
import { nameOf, resolved } from "./saved";
import type { Plan } from "./use-planner";

/** The most of one kind of foe, with the others as they are, for a risk that the referee picks. */
export function HowMany({ plan: { lab, foes } }: { plan: Plan }) {
  const [open, setOpen] = useState(false);
  const [risk, setRisk] = useState(String(lab.system.usual_risk));
  const [chosen, setChosen] = useState("");
  const bands = resolved(lab.setup.b, foes).fighters;
  const at = Math.max(
    0,
    bands.findIndex(({ id }) => id === chosen),
  );
  const varied = bands[at];
  // The answer doesn't depend on how many there are now, so taking it asks nothing again.
  const fighters = bands.map((band) => (band === varied ? { ...band, count: 1 } : band));
  const b = { ...lab.setup.b, fighters };
  const wanted = open && varied && lab.settled && !lab.fault;
  const request =
    wanted && lab.request ? { ...lab.request, b, later: null, band: at + 1, risk } : null;
  const asked = useAnswer("groups.most", request);
  const { answer } = asked;
  const take = (count: number) =>
    lab.change((before) => {
      const taken = before.b.fighters.map((it) => (it.id === varied?.id ? { ...it, count } : it));
      return { ...before, b: { ...before.b, fighters: taken } };
    });
  return (
    <Disclosure summary="How many can they take?" onToggle={setOpen}>
      <div class="wp-stack">
        <div class="wp-fields">
          {bands.length > 1 && (
            <Select
              label="Of which foe"
              value={varied?.id ?? ""}
              options={bands.map((band, place) => ({
                value: band.id,
                label: nameOf(band.fighter, lab.system.nouns.b, place),
              }))}
              onChange={setChosen}
            />
          )}
          <NumberField
            label="Risk of defeat or a death, %"
            value={risk}
            placeholder={String(lab.system.usual_risk)}
            min={1}
            max={99}
            step={5}
            error={asked.error?.problem}
            onChange={setRisk}
          />
        </div>
        <Working {...asked} />
        <p role="status" class="wp-troop__most">
          <b>{answer?.verdict}</b>{" "}
          <span class="wp-hint">
            {answer?.reasons.join(" ")}{" "}
            {answer && lab.setup.later.length > 0 && "Later fights aren't counted."}
          </span>
        </p>
        {answer && answer.count > 0 && answer.count !== Number(varied?.count) && (
          <Button onClick={() => take(answer.count)}>Make it {answer.count}</Button>
        )}
      </div>
    </Disclosure>
  );
}
