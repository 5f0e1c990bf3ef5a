/** Tells this tab and the others which records changed. */

import type { CollectionName } from "./collections";
import { namespace } from "./namespace";

export type Key = [CollectionName, string];
/** `ids` is null when anything may have changed. */
export type Listener = (ids: string[] | null) => void;

const listeners = new Set<{ name: CollectionName; listener: Listener }>();
let channel: BroadcastChannel | undefined;

export function tell(keys: Key[] | null): void {
  for (const { name, listener } of [...listeners]) {
    const ids = keys?.filter(([changed]) => changed === name).map(([, id]) => id) ?? null;
    if (ids === null || ids.length) listener(ids);
  }
}

function otherTabs(): BroadcastChannel {
  if (!channel) {
    channel = new BroadcastChannel(namespace());
    channel.onmessage = ({ data }) => tell(data);
    // A frozen tab misses messages.
    document.addEventListener("visibilitychange", () => document.hidden || tell(null));
  }
  return channel;
}

export function announce(keys: Key[]): void {
  tell(keys);
  otherTabs().postMessage(keys);
}

export function listen(name: CollectionName, listener: Listener): () => void {
  const entry = { name, listener };
  otherTabs();
  listeners.add(entry);
  return () => void listeners.delete(entry);
}
