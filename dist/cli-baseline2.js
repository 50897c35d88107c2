export { t as baseline } from "./cli-baseline.js";
