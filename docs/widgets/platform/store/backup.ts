/** Files made from the store. They need no Python, so they work even when the runtime doesn't. */

import { saveFile } from "../../kit/save-file";
import { toast } from "../../kit/toast";
import { collection } from "./collection";
import { COLLECTIONS } from "./collections";
import { RECORDS, SET_ASIDE, withDatabase } from "./database";
import { checksum, type Entry, unseal } from "./envelope";

export type Records = Record<string, Entry<unknown>[]>;

/** When this browser last made a backup or put one off. It stays out of the backup itself. */
export const backupTimes = collection<{ made?: number; putOff?: number }>("settings");
export const BACKUP_TIMES = "backup";

const VERSIONS = { backup: 3, recovery: 1 };

/** A record that still has this sum is as the store held it, so an import needn't check it. */
export const sumOf = ({ id, value }: { id: string; value: unknown }) =>
  checksum(JSON.stringify([id, value]));

function downloadAs(kind: keyof typeof VERSIONS, data: object): Promise<boolean> {
  const format = `wound-and-parry-${kind}`;
  const file = { format, version: VERSIONS[kind], made: new Date(), ...data };
  // Swedish writes the local date as year-month-day.
  const name = `${file.format}-${file.made.toLocaleDateString("sv")}.json`;
  return saveFile(new File([JSON.stringify(file)], name, { type: "application/json" }));
}

/** Every readable record, those held only in memory included. */
export async function everything(): Promise<Records> {
  const records: Records = {};
  for (const name of COLLECTIONS) {
    const entries = await collection(name).list();
    records[name] = entries.filter(({ id }) => name !== "settings" || id !== BACKUP_TIMES);
  }
  return records;
}

const notMade = (error: Error) => toast(`No file was made. ${error.message}`);

export const downloadBackup = () => everything().then(backUp).catch(notMade);

async function backUp(records: Records): Promise<void> {
  if (!Object.values(records).flat().length) throw new Error("No saved data was found here.");
  const summed = Object.entries(records).map(([name, entries]) => [
    name,
    entries.map((entry) => ({ ...entry, sum: sumOf(entry) })),
  ]);
  const made = Date.now();
  if (await downloadAs("backup", { records: Object.fromEntries(summed) })) {
    await backupTimes.put(BACKUP_TIMES, { made }).catch(() => undefined);
  }
}

/** Everything set aside or unreadable, exactly as it is stored. */
export function recoverable(): Promise<{ key: unknown; stored: unknown }[]> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(RECORDS);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
    const all = keys.map((key, at) => ({ key, stored: values[at] }));
    const unread = all.filter(({ stored }) => typeof unseal("", stored) === "string");
    return [...unread, ...(await database.getAll(SET_ASIDE))];
  });
}

/** The versions that made way for another tab's, newest first, as a backup would hold them. */
export async function displaced(): Promise<Records> {
  const records: Records = {};
  for (const { key, stored } of await recoverable()) {
    const [name, id] = key as [string, string];
    const entry = unseal(id, stored);
    if (typeof entry !== "string") records[name] = [entry, ...(records[name] ?? [])];
  }
  return records;
}

export const downloadRecoverable = () =>
  recoverable().then((records) => downloadAs("recovery", { records }), notMade);

/** Moves damaged records out of the way, so that they are reported once and still kept. */
export function setDamagedAside(): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction([RECORDS, SET_ASIDE], "readwrite");
    const move = async () => {
      let cursor = await transaction.objectStore(RECORDS).openCursor();
      for (; cursor; cursor = await cursor.continue()) {
        if (unseal("", cursor.value) !== "damaged") continue;
        await transaction.objectStore(SET_ASIDE).add({ key: cursor.key, stored: cursor.value });
        await cursor.delete();
      }
    };
    await Promise.all([move(), transaction.done]);
  }).catch(() => undefined);
}
