// All that one tab has of the store. Each time that this bundle is loaded, it is another tab.
export { collection, commit, hasUnsaved } from "../../docs/widgets/platform/store";
export {
  backupTimes,
  downloadBackup,
  everything,
  recoverable,
} from "../../docs/widgets/platform/store/backup";
export { RECORDS, SET_ASIDE, withDatabase } from "../../docs/widgets/platform/store/database";
export { count, tryAgain } from "../../docs/widgets/platform/store/records";
export { troubles } from "../../docs/widgets/platform/store/trouble";
export { bringIn, isDifferent, plan } from "../../docs/widgets/tools/backup/merge";
export { addCharacters } from "../../docs/widgets/tools/characters/saved";
export { saveStep } from "../../docs/widgets/tools/fight/saved";
