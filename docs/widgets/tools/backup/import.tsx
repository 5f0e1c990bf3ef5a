import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Card, FigureTable, Notice, Segmented } from "../../kit";
import { FileButton } from "../../kit/open-file";
import type { CollectionName } from "../../platform/store";
import { commit, hasUnsaved } from "../../platform/store";
import { everything } from "../../platform/store/backup";
import { COLLECTIONS, KINDS } from "../../platform/store/collections";
import { changes, type Fate, nameOf, type Prefer, plan, type Step } from "./merge";
import { readBackup } from "./reading";

export interface Limits {
  mostBytes: number;
  tooLarge: string;
  nameLimit: number;
}

type Stage =
  | { is: "idle" }
  | { is: "reading"; name: string; done: number }
  | { is: "storing"; name: string }
  | { is: "refused"; name: string; reason: string }
  | { is: "preview"; name: string; steps: Step[] }
  | { is: "done"; name: string };

const FATES: Fate[] = ["new", "same", "differs"];
const MOST_NAMED = 12;

function Names({ label, steps }: { label: string; steps: Step[] }) {
  if (!steps.length) return null;
  const names = steps.slice(0, MOST_NAMED).map(({ value }) => nameOf(value));
  const more = steps.length - names.length;
  return (
    <p>
      {label}: {names.join(", ")}
      {more > 0 && ` and ${more.toLocaleString()} more`}.
    </p>
  );
}

function Preview({
  steps,
  onImport,
  onCancel,
}: {
  steps: Step[];
  onImport: (prefer: Prefer) => void;
  onCancel: () => void;
}) {
  const [prefer, setPrefer] = useState<Prefer>("mine");
  const present = COLLECTIONS.filter((name) => steps.some(({ collection }) => collection === name));
  const named = steps.filter(({ collection }) => KINDS[collection].named);
  const row = (name: CollectionName) => {
    const own = steps.filter(({ collection }) => collection === name);
    return [KINDS[name].label, ...FATES.map((fate) => own.filter((it) => it.fate === fate).length)];
  };
  if (steps.every(({ fate }) => fate === "same")) {
    return <Notice>This browser already has everything in that file.</Notice>;
  }
  return (
    <>
      <FigureTable columns={["In the file", "New", "Same", "Different"]} rows={present.map(row)} />
      {present.map((name) => (
        <Names
          key={name}
          label={`New ${KINDS[name].label.toLowerCase()}`}
          steps={named.filter(({ collection, fate }) => collection === name && fate === "new")}
        />
      ))}
      <Names label="Different here" steps={named.filter(({ fate }) => fate === "differs")} />
      {steps.some(({ fate }) => fate === "differs") && (
        <>
          <Segmented<Prefer>
            label="Where they differ"
            value={prefer}
            onChange={setPrefer}
            options={[
              { value: "mine", label: "Keep mine too" },
              { value: "file", label: "Use the file's" },
            ]}
          />
          <p class="wp-hint">
            {prefer === "mine"
              ? "The file's versions come in beside yours, with “backup” and their date in the name, and stay out of the party. Your own rules win any clash."
              : "The file's version replaces yours. What only you have stays."}
          </p>
        </>
      )}
      <div class="wp-row">
        <Button variant="primary" onClick={() => onImport(prefer)}>
          Import
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </>
  );
}

export function Import({ mostBytes, tooLarge, nameLimit }: Limits) {
  const [stage, setStage] = useState<Stage>({ is: "idle" });
  const reading = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => reading.current?.abort(), []);

  function cancel() {
    reading.current?.abort();
    setStage({ is: "idle" });
  }

  async function read(file: File) {
    const { name } = file;
    reading.current?.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    const onProgress = (done: number) => setStage({ is: "reading", name, done });
    onProgress(0);
    try {
      if (file.size > mostBytes) throw new Error(tooLarge);
      const steps = plan(await readBackup(file, signal, onProgress), await everything());
      if (!signal.aborted) setStage({ is: "preview", name, steps });
    } catch (error) {
      if (!signal.aborted) setStage({ is: "refused", name, reason: (error as Error).message });
    }
  }

  return (
    <Card title="Import">
      <p>You see what a backup holds before anything changes. Importing deletes nothing.</p>
      <FileButton onOpen={read}>Choose a backup file</FileButton>
      <div class="wp-stack" aria-live="polite">
        {stage.is === "reading" && (
          <>
            <p>Checking {stage.name}…</p>
            <div class="wp-row">
              <progress aria-hidden="true" value={stage.done} />
              <Button onClick={cancel}>Cancel</Button>
            </div>
          </>
        )}
        {stage.is === "storing" && <p>Importing {stage.name}…</p>}
        {stage.is === "refused" && (
          <Notice kind="error" title={`Nothing was imported from ${stage.name}`}>
            {stage.reason}
          </Notice>
        )}
        {stage.is === "preview" && (
          <>
            <strong>{stage.name}</strong>
            <Preview
              steps={stage.steps}
              onCancel={cancel}
              onImport={async (prefer) => {
                setStage({ is: "storing", name: stage.name });
                await commit(changes(stage.steps, prefer, nameLimit));
                setStage({ is: "done", name: stage.name });
              }}
            />
          </>
        )}
        {stage.is === "done" && (
          <Notice kind={hasUnsaved() ? "warning" : "info"}>
            Imported {stage.name}.{hasUnsaved() && " It could not be stored, so keep the file."}
          </Notice>
        )}
      </div>
    </Card>
  );
}
