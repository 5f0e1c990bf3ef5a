/** Reads a backup file. Python checks, a batch at a time, whatever the site didn't write itself. */

import { base64 } from "../../kit/open-file";
import type { BackupRecord } from "../../platform/pyrules";
import { CallError, call } from "../../platform/runtime";
import { sumOf } from "../../platform/store/backup";
import type { FileRecords, Judge } from "./merge";

type Unchecked = Record<string, unknown[]>;

/** Python forgives an editor's encodings and slips, but is too slow for anything much larger. */
const SMALL_BYTES = 1_000_000;
const BATCH_CHARACTERS = 200_000;

/** The file's lists of records, and the file with those lists emptied. */
async function split(file: Blob): Promise<[Unchecked, Blob]> {
  const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  const whole = JSON.parse(text);
  const lists = Object.entries(whole.records).filter(([, list]) => Array.isArray(list));
  const emptied = Object.fromEntries(lists.map(([name]) => [name, []]));
  const rest = JSON.stringify({ ...whole, records: { ...whole.records, ...emptied } });
  return [Object.fromEntries(lists) as Unchecked, new Blob([rest])];
}

async function unpacked(file: Blob, signal: AbortSignal): Promise<Unchecked> {
  const parts = file.size > SMALL_BYTES ? await split(file).catch(() => undefined) : undefined;
  const [lists, rest] = parts ?? [{}, file];
  const records = await call("backup.open", { file: await base64(rest) }, { signal });
  return { ...records, ...lists };
}

function isIntact(entry: unknown): entry is BackupRecord {
  const { id, value, sum, created, updated } = (entry ?? {}) as BackupRecord & { sum?: number };
  const dated = Number.isFinite(created) && Number.isFinite(updated);
  return sum !== undefined && dated && sum === sumOf({ id, value });
}

export const judge: Judge = (kind, record) =>
  call("backup.check", { kind, entries: JSON.stringify([[1, record]]) }).then(
    () => undefined,
    (error) => {
      if (error instanceof CallError && !error.runtime) return error.problem;
      throw error;
    },
  );

export async function readBackup(
  file: Blob,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<FileRecords> {
  const lists = Object.entries(await unpacked(file, signal));
  const total = lists.reduce((sum, [, entries]) => sum + entries.length, 0);
  const found: FileRecords = {};
  let done = 0;
  for (const [kind, entries] of lists) {
    const records: BackupRecord[] = [];
    let batch: string[] = [];
    let size = 0;
    for (const [at, entry] of entries.entries()) {
      if (isIntact(entry)) records.push(entry);
      else {
        const text = JSON.stringify([at + 1, entry]);
        batch.push(text);
        size += text.length;
      }
      done++;
      if (!batch.length || (size < BATCH_CHARACTERS && at < entries.length - 1)) continue;
      const checked = await call("backup.check", { kind, entries: `[${batch}]` }, { signal });
      records.push(...checked);
      [batch, size] = [[], 0];
      onProgress(done / total);
    }
    if (new Set(records.map(({ id }) => id)).size < records.length) {
      throw new Error(`Two of the ${kind} in this file have the same id. Remove or change one.`);
    }
    found[kind] = records;
  }
  return found;
}
