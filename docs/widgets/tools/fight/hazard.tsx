import { call } from "../../platform/runtime";
import { HazardForm } from "./hazard-form";
import type { DialogProps } from "./types";
import { usePanel } from "./use-fight";

export function Hazard({ stored, system, view, send, onClose }: DialogProps) {
  const fight = { state: stored.fight.state, sheets: stored.sheets };
  return (
    <HazardForm
      system={system.id}
      controls={usePanel(stored)?.hazard ?? []}
      groups={view.sides}
      deaths={(who, hazard, signal) =>
        call(
          "tracker.deaths",
          { ...fight, input: { action: "hazard", who, ...hazard } },
          { signal },
        )
      }
      strike={(who, hazard) => send({ action: "hazard", who, ...hazard })}
      onClose={onClose}
    />
  );
}
