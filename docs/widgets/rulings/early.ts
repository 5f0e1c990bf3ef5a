import { storedRulings } from "../store/early";
import { showRulings } from "./show";

showRulings(storedRulings());
