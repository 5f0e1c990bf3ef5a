export { BarChart as default } from "../../kit";
