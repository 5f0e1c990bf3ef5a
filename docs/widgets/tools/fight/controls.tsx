import { LiveControl } from "../../kit/fighter/live";
import type { Control } from "../../platform/pyrules";
import type { Send } from "./types";

/** Values that save as they are changed: of the fighter `who`, or else of the whole fight. */
export function LiveControls(props: { controls: Control[]; who?: string; send: Send }) {
  const { controls, who, send } = props;
  return (
    <div class="wp-fields wp-overrule">
      {controls.map((control) => {
        const { key } = control;
        const save = (given: unknown) => send({ action: "set", who, field: key, value: given });
        return <LiveControl key={key} control={control} save={save} />;
      })}
    </div>
  );
}
