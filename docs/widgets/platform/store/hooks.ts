import { useEffect, useState } from "preact/hooks";
import type { Collection } from "./collection";
import type { Entry } from "./envelope";
import { queue } from "./queue";
import { oldestFirst } from "./records";
import { keep, recall } from "./tab";

/** One record, kept current with every tab. `loaded` is false until it has been read. */
export function useRecord<T>(from: Collection<T>, id: string | null) {
  const wanted = `${from.name}/${id}`;
  const [found, setFound] = useState<{ key: string; value: T | undefined }>();
  useEffect(() => {
    if (id === null) return;
    const load = () => from.get(id).then((value) => setFound({ key: wanted, value }));
    void load();
    return from.subscribe((ids) => (!ids || ids.includes(id)) && load());
  }, [wanted]);
  const loaded = found?.key === wanted;
  return { value: loaded ? found.value : undefined, loaded };
}

const NONE: never[] = [];
const MOST_READ_SINGLY = 20;

/** A collection, oldest first, kept current. Entries that didn't change keep their identity. */
export function useRecords<T>(from: Collection<T>, prefix = "") {
  const wanted = `${from.name}/${prefix}`;
  const [found, setFound] = useState<{ key: string; entries: Entry<T>[] }>();
  useEffect(() => {
    let entries: Entry<T>[] = [];
    let whole = false;
    const inTurn = queue();
    async function load(ids: string[] | null) {
      const singly = whole && ids && ids.length <= MOST_READ_SINGLY;
      whole = false;
      if (!singly) entries = await from.list(prefix);
      else {
        const fresh = await Promise.all(ids.filter((id) => id.startsWith(prefix)).map(from.entry));
        const kept = entries.filter(({ id }) => !ids.includes(id));
        entries = [...kept, ...fresh.filter((entry) => entry !== undefined)].sort(oldestFirst);
      }
      whole = true;
      setFound({ key: wanted, entries });
    }
    const refresh = (ids: string[] | null) => void inTurn(() => load(ids));
    refresh(null);
    return from.subscribe(refresh);
  }, [wanted]);
  const loaded = found?.key === wanted;
  return { entries: loaded ? found.entries : NONE, loaded };
}

/** Runs a component's changes one after another, so quick taps and typing each build on the last. */
export const useInOrder = () => useState(queue)[0];

/** State that this tab keeps through Back and reload. The first render has the `opening` value. */
export function useKept<T>(name: string, opening: T) {
  const [value, setValue] = useState(opening);
  useEffect(() => setValue((since) => (since === opening ? (recall(name) ?? since) : since)), []);
  const change = (changed: (before: T) => T) =>
    setValue((before) => {
      const after = changed(before);
      keep(name, after);
      return after;
    });
  return [value, change] as const;
}
