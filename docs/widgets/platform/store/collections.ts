/** The kinds of record. A new one takes a line here and a reader in `pyrules/records.py`. */

export interface RecordKind {
  /** What the Backup page calls it. */
  label: string;
  /** Worth warning the user about, if it can't be saved. */
  precious?: boolean;
  /** Each record has a `name`. Where an import clashes, both can be kept, under two names. */
  named?: boolean;
  /** An import joins the two sides' keys to this depth. Without it a record is taken whole. */
  depth?: number;
}

const kinds = {
  characters: { label: "Characters", precious: true, named: true },
  parties: { label: "Party lists", depth: 2 },
  creatures: { label: "Creatures", precious: true, named: true },
  encounters: { label: "Encounters", precious: true, named: true },
  adventures: { label: "Adventures", precious: true, named: true },
  fights: { label: "Fights", precious: true, named: true },
  rulings: { label: "Sets of rulings", depth: 1 },
  numbers: { label: "Sets of house numbers", depth: 1 },
  notes: { label: "Sets of house notes", precious: true, depth: 1 },
  titles: { label: "Table title" },
  gear: { label: "Sets of custom gear", precious: true, depth: 2 },
  rolls: { label: "Dice rolls" },
  settings: { label: "Settings and drafts" },
} satisfies Record<string, RecordKind>;

export type CollectionName = keyof typeof kinds;
export const KINDS: Record<CollectionName, RecordKind> = kinds;
export const COLLECTIONS = Object.keys(kinds) as CollectionName[];
