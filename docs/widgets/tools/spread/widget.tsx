export { BarChart as default } from "../../kit/bar-chart";
