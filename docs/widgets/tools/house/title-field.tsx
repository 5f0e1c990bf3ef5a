import { LiveField } from "../../kit/live-field";
import { site } from "../../platform/runtime";
import { tableTitle, useRecord } from "../../platform/store";
import { TITLE } from "./table";

export function Title({ limit }: { limit: number }) {
  const stored = useRecord(tableTitle, TITLE).value?.title ?? "";
  const save = (words: string) => {
    const title = words.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
    return tableTitle.update(TITLE, () => (title ? { version: 1, title } : undefined));
  };
  const control = { label: "Your table's title", value: stored, blank: site().title, limit };
  return <LiveField control={control} hint="It heads every page." save={save} />;
}
