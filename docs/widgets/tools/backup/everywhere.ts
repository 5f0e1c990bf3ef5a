import { onPage } from "../../platform/runtime/site";
import { storedRules } from "../../platform/store/early";

// Only where Python runs anyway, for a table that has numbers of its own.
onPage(() => {
  const own = storedRules().some((each) => each.endsWith(":numbers"));
  if (!own || !document.querySelector(".wp-runtime")) return;
  // Whatever stops this has its own notice.
  import("./mending").then(({ offerToMend }) => offerToMend()).catch(() => undefined);
});
