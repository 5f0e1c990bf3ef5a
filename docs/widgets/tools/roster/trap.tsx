import type { Values } from "../../kit/fighter";
import { call } from "../../platform/runtime";
import { useBriefs, useParty } from "../characters/party";
import { partyRequest } from "../characters/resting";
import { HazardForm } from "../fight/hazard-form";
import type { SystemInfo } from "./types";

interface Props {
  system: SystemInfo;
  strike(who: string[], hazard: Values): Promise<unknown>;
  onClose(): void;
}

/** A hazard for the living of the current party, outside any fight. */
export function Trap({ system, ...props }: Props) {
  const { members, loaded } = useParty(system.id);
  const briefs = useBriefs(system.id, members);
  const fighters = members
    .filter(({ id }) => briefs?.[id]?.state !== "dead")
    .map(({ id, value }) => ({ id, name: value.name, stands: true }));
  if (!loaded) return null;
  return (
    <HazardForm
      {...props}
      system={system.id}
      controls={system.hazard}
      groups={[{ name: "Party", fighters }]}
      victims={fighters.length === 1 ? fighters.map(({ id }) => id) : []}
      deaths={async (who, hazard, signal) =>
        call("party.deaths", { ...(await partyRequest(system.id, who)), hazard }, { signal })
      }
    />
  );
}
