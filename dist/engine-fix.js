import { n as planFix, t as changeOf } from "./engine-fix2.js";
export { planFix };
