import { readFileSync, statSync } from "node:fs";
import { _r as reasonOf, fr as withCommas, ir as code, mr as CannotCheck, tn as LIMITS } from "./model.js";
function readNamedFile(path) {
	try {
		if (statSync(path).size > LIMITS.builtFileBytes) throw new Error(`it is larger than the limit of ${withCommas(LIMITS.builtFileBytes / 1024)} KiB`);
		return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)).replaceAll("\r\n", "\n");
	} catch (error) {
		throw new CannotCheck(`${code(path)} cannot be read: ${reasonOf(error).replace(/^E\w+: ([^,]+),.*/s, "$1")}`);
	}
}
export { readNamedFile as t };
