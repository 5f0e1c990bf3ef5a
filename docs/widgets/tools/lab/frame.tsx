import type { ComponentChildren } from "preact";
import { Button, Notice } from "../../kit";
import { classes } from "../../kit/classes";
import { ShareButton } from "../../kit/share";
import { Working } from "../../platform/runtime";
import { RulesInForce } from "../duel/in-force";
import { Linked } from "../duel/link";
import { Pinned } from "./pinned";
import { SystemPicker } from "./systems";
import type { Lab } from "./use-lab";
import type { Tool, ToolSystem } from "./use-setup";

interface FrameProps<T extends Tool, B extends ToolSystem<object>> {
  lab: Lab<T, B>;
  /** Nothing has been asked yet, so no room is kept for an answer. */
  empty?: boolean;
  /** The tool says itself which rules are in force. */
  tellsRules?: boolean;
  unpinned?: boolean;
  setup: ComponentChildren;
  children: ComponentChildren;
}

/** What the tools share: the game, the rules in force, progress, errors, the pin, sharing. */
export function Frame<T extends Tool, B extends ToolSystem<object>>(props: FrameProps<T, B>) {
  const { lab, setup, children } = props;

  const { current, answer, fault, asked } = lab;
  const { departures } = lab.shown;
  const exports = answer?.exports;
  return (
    <Linked
      link={lab.link}
      class="wp-lab"
      baked={lab.settled ? undefined : lab.system.id}
      what="link"
      afresh="Start afresh"
    >
      <SystemPicker systems={lab.systems} system={lab.system} onChange={lab.choose} />
      {!props.tellsRules && (
        <RulesInForce
          what="link"
          system={lab.system.id}
          departures={departures}
          onOwn={lab.dropRules ?? null}
        />
      )}
      <Pinned.Provider value={lab.comparison}>{setup}</Pinned.Provider>
      {fault && <Notice kind="error">{fault.problem}</Notice>}
      {asked.error?.runtime && (
        <Notice kind="error" actions={<Button onClick={asked.retry}>Run again</Button>}>
          {asked.error.message}
        </Notice>
      )}
      <div class="wp-stack wp-lab__result" hidden={Boolean(asked.error) || props.empty}>
        <div class="wp-lab__status">
          <p role="status">{exports?.verdict}</p>
          <Working {...asked} />
        </div>
        <div class={classes("wp-row wp-lab__pin", !lab.pinned && "wp-no-print")}>
          {!props.unpinned && (
            <Button onClick={lab.togglePin} disabled={!answer && !lab.pinned}>
              {lab.pinned ? "Unpin" : "Pin result"}
            </Button>
          )}
          <ShareButton
            name={`${lab.system.id}-${lab.tool}`}
            link={current?.fragment ? `lab/${lab.tool}/${current.fragment}` : undefined}
            result={exports?.share}
            pictured=".wp-lab__figures"
            csv={exports?.csv}
            text={exports?.text}
          />
          <p class="wp-hint" role="status" hidden={props.unpinned}>
            {lab.pinned
              ? (lab.comparison?.summary ?? "The differences will show when this result is whole.")
              : "Pin it, change one thing, and see the difference."}
          </p>
        </div>
        <div class="wp-stack wp-lab__figures" data-stale={!current || undefined} inert={!current}>
          <Pinned.Provider value={lab.comparison}>{children}</Pinned.Provider>
        </div>
      </div>
    </Linked>
  );
}
