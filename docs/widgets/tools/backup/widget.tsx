import { useEffect, useState } from "preact/hooks";
import { Button, Card, FigureTable, Notice } from "../../kit";
import { RuntimeStatus } from "../../platform/runtime";
import { type CollectionName, collection, useRecord } from "../../platform/store";
import {
  BACKUP_TIMES,
  backupTimes,
  downloadBackup,
  downloadRecoverable,
  recoverable,
} from "../../platform/store/backup";
import { COLLECTIONS, KINDS } from "../../platform/store/collections";
import { count } from "../../platform/store/records";
import { Import, type Limits } from "./import";

function Holding({ name }: { name: CollectionName }) {
  const [held, setHeld] = useState<number>();
  useEffect(() => {
    const recount = () => count(name).then(setHeld, () => setHeld(undefined));
    void recount();
    return collection(name).subscribe(recount);
  }, []);
  return held?.toLocaleString() ?? "…";
}

export default function Backup(limits: Limits) {
  const [unreadable, setUnreadable] = useState(0);
  const [persistent, setPersistent] = useState(false);
  useEffect(() => {
    void recoverable().then(
      ({ length }) => setUnreadable(length),
      () => undefined,
    );
    navigator.storage?.persisted?.().then(setPersistent, () => undefined);
  }, []);
  const { value: { made } = {}, loaded } = useRecord(backupTimes, BACKUP_TIMES);
  const when =
    made && new Date(made).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <div class="wp-stack">
      <div class="wp-columns">
        <Card title="Export">
          <Button variant="primary" onClick={downloadBackup}>
            Download a backup
          </Button>
          <p aria-live="polite">
            {when ? `Last backup: ${when}.` : loaded ? "No backup made here yet." : "…"}
          </p>
          <FigureTable
            columns={["In this browser", "Saved"]}
            rows={COLLECTIONS.map((name) => [
              KINDS[name].label,
              <Holding key={name} name={name} />,
            ])}
          />
          <p class="wp-hint">
            {persistent
              ? "This browser has agreed to keep your data until you clear it."
              : "This browser hasn't promised to keep your data, so make backups."}
          </p>
        </Card>
        <Import {...limits} />
      </div>
      {unreadable > 0 && (
        <Notice
          kind="warning"
          title="Kept for recovery"
          actions={<Button onClick={downloadRecoverable}>Download it as it is</Button>}
        >
          Records that are not in use: {unreadable}. They are damaged, come from a newer version, or
          clashed with another tab's. A backup leaves them out.
        </Notice>
      )}
      <RuntimeStatus />
    </div>
  );
}
