export { n as planFix } from "./engine-fix2.js";
