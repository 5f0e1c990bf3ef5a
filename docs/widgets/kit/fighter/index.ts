export { Controls, type Fault, problemAt } from "./controls";
export { FighterForm, Fold } from "./fighter-form";
export { chosen, type Form, type Values } from "./form";
export { useForm } from "./use-form";
