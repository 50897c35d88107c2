import { t as secretMaskIn } from "./engine-secret-mask2.js";
export { secretMaskIn };
