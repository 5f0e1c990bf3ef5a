/** The IndexedDB connection. Records are keyed `[collection, id]`, so new kinds need no upgrade. */

import { type IDBPDatabase, openDB } from "idb";
import { namespace } from "./namespace";

export const RECORDS = "records";
/** What could not be read or had to make way, kept for recovery. */
export const SET_ASIDE = "set-aside";

let connection: Promise<IDBPDatabase> | undefined;
let everOpened = false;

/** Whether the browser allows this site no storage at all, which isn't a failure to read it. */
export const isBlocked = (error: unknown) =>
  !everOpened && ["SecurityError", "ReferenceError", "TypeError"].includes((error as Error)?.name);

async function connect(): Promise<IDBPDatabase> {
  return openDB(namespace(), 1, {
    upgrade(database) {
      database.createObjectStore(RECORDS);
      database.createObjectStore(SET_ASIDE, { autoIncrement: true });
    },
    // A newer release in another tab must be able to upgrade.
    blocking: disconnect,
    terminated: disconnect,
  });
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

/** Phones drop the connection of a tab in the background, so a failure gets one fresh try. */
export async function withDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      connection ??= connect();
      const database = await connection;
      everOpened = true;
      return await use(database);
    } catch (error) {
      disconnect();
      const dropped = ["InvalidStateError", "UnknownError"].includes((error as Error)?.name);
      if (!dropped || tries > 1) throw error;
    }
  }
}
