/** The one store: versioned, namespaced, shared between tabs. Failures show their own notice. */

export { collection, newId } from "./collection";
export type { CollectionName } from "./collections";
export { BOTH } from "./early";
export { byId, type Entry } from "./envelope";
export { useInOrder, useKept, useRecord, useRecords } from "./hooks";
export { merged } from "./merging";
export { type Change, commit, hasUnsaved } from "./records";

export {
  type Gear,
  type Numbers,
  type Ruleset,
  type Rulings,
  readRuleset,
  tableGear,
  tableNotes,
  tableNumbers,
  tableRulings,
  tableTitle,
  useRuleset,
} from "./ruleset";
