import { useState } from "preact/hooks";
import { Button } from "./button";
import { Check } from "./choices";
import { Dialog } from "./dialog";
import { useAttempt } from "./refusal";
import { toast } from "./toast";

/** For any list of saved things: tick some, and delete them with one undo. */
export function DeleteSeveral(props: {
  /** Such as "fights". */
  plural: string;
  items: { id: string; name: string; hint?: string }[];
  /** Resolves to the undo, as a collection's `takeOut` does. */
  remove(ids: string[]): Promise<() => unknown>;
}) {
  const { plural, items } = props;
  const [ticked, setTicked] = useState<Set<string>>();
  const { busy, refusal, attempt } = useAttempt();
  if (items.length < 2) return null;
  const chosen = items.filter(({ id }) => ticked?.has(id));
  const close = () => setTicked(undefined);
  const box = (label: string, ids: string[], hint?: string) => {
    const tick = (on: boolean) => {
      const next = new Set(ticked);
      for (const id of ids) next[on ? "add" : "delete"](id);
      setTicked(next);
    };
    const checked = ids.every((id) => ticked?.has(id));
    return <Check key={ids.join()} {...{ label, hint, checked }} onChange={tick} />;
  };
  const remove = async () => {
    const what = chosen.length > 1 ? `${chosen.length} ${plural}` : chosen[0]?.name;
    toast(`Deleted ${what}.`, await props.remove(chosen.map(({ id }) => id)));
  };
  const action = (
    <Button
      variant="danger"
      disabled={busy || !chosen.length}
      onClick={() => attempt(remove(), close)}
    >
      Delete {chosen.length || ""}
    </Button>
  );
  return (
    <div class="wp-no-print">
      <Button variant="quiet" onClick={() => setTicked(new Set())}>
        Delete several…
      </Button>
      {ticked && (
        <Dialog title={`Delete ${plural}`} onClose={close} actions={action}>
          {box(
            `All ${items.length}`,
            items.map(({ id }) => id),
          )}
          <div class="wp-stack">{items.map(({ id, name, hint }) => box(name, [id], hint))}</div>
          {refusal && <p role="alert">{refusal.problem}</p>}
        </Dialog>
      )}
    </div>
  );
}
