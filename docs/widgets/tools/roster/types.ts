import type { Control, SheetChoices } from "../../platform/pyrules";

export interface SystemInfo {
  id: string;
  title: string;
  choices: SheetChoices;
  hazard: Control[];
}
