import { useState } from "preact/hooks";
import { CallError } from "../platform/runtime";
import type { Fault } from "./fighter";
import { toast } from "./toast";

export const reasonFor = (error: unknown) =>
  error instanceof CallError ? error.problem : (error as Error).message;

export const wasDropped = (error: unknown) => (error as Error).name === "AbortError";

/** Says why a tap did nothing, unless it was dropped on purpose. */
export function complain(error: unknown): void {
  if (!wasDropped(error)) toast(reasonFor(error));
}

/** For a dialog, which would cover a toast: how its last `attempt` is going, or why it was refused. */
export function useAttempt() {
  const [{ busy, refusal }, setState] = useState<{ busy?: boolean; refusal?: Fault }>({});
  const forget = () => setState({});
  function attempt(work: Promise<unknown>, then?: () => void) {
    setState({ busy: true });
    work.then(then).then(
      () => setState((now) => ({ ...now, busy: false })),
      (error) => {
        const field = error instanceof CallError ? error.field : "";
        setState(wasDropped(error) ? {} : { refusal: { field, problem: reasonFor(error) } });
      },
    );
  }
  return { busy, refusal, attempt, forget };
}
