import { useEffect, useRef, useState } from "preact/hooks";
import type { Draft } from "../../platform/pyrules";
import { collection } from "../../platform/store";
import { type Home, inRoster } from "../characters/editing";
import { roster } from "../characters/saved";

const drafts = collection<Draft>("settings");

/** The last draft comes back after a reload or a visit to the duel. Each tab keeps to its own. */
export function useDraft(system: string, opening: Draft) {
  const id = `generator-${system}`;
  const [draft, show] = useState(opening);
  const [restored, setRestored] = useState(false);
  const current = useRef(draft);
  const restoring = useRef<Promise<void> | undefined>(undefined);

  async function latest(): Promise<Draft> {
    restoring.current ??= drafts.get(id).then((stored) => {
      current.current = stored ?? opening;
      show(current.current);
      setRestored(true);
    });
    // A read that failed is tried again next time.
    await restoring.current.catch((error) => {
      restoring.current = undefined;
      throw error;
    });
    return current.current;
  }
  useEffect(() => void latest(), []);

  function setDraft(next: Draft) {
    current.current = next;
    show(next);
    return drafts.put(id, next);
  }

  /** Where the character of this `seed` is kept. It holds nobody once another has been rolled. */
  function home(seed: string): Home {
    async function found(): Promise<Home> {
      const { savedAs } = await latest();
      const here = () => (current.current.seed === seed ? current.current.character : undefined);
      if (here() && savedAs && (await roster.get(savedAs))) return inRoster(savedAs);
      return {
        get: async () => here(),
        async update(change) {
          const character = change(here());
          if (character && character !== here()) {
            await setDraft({ ...current.current, savedAs: undefined, character, edited: true });
          }
          return character;
        },
      };
    }
    return {
      get: async () => (await found()).get(),
      update: async (change) => (await found()).update(change),
    };
  }

  return { draft, latest, setDraft, restored, home };
}
