export { BarChart as default } from "../ui";
