import { onPage } from "../runtime/site";
import { markLinked } from "./address";

onPage(markLinked);
