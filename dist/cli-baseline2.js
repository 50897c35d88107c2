export { t as define, n as noteLeftOut } from "./cli-baseline.js";
