import { n as noteLeftOut, t as define } from "./cli-baseline.js";
export { define, noteLeftOut };
