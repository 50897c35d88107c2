import { readFileSync, statSync } from "node:fs";
import { ar as code, hr as CannotCheck, nn as LIMITS, pr as withCommas, vr as reasonOf } from "./model.js";
function readNamedFile(path) {
	try {
		if (statSync(path).size > LIMITS.builtFileBytes) throw new Error(`it is larger than the limit of ${withCommas(LIMITS.builtFileBytes / 1024)} KiB`);
		return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)).replaceAll("\r\n", "\n");
	} catch (error) {
		throw new CannotCheck(`${code(path)} cannot be read: ${reasonOf(error).replace(/^E\w+: ([^,]+),.*/s, "$1")}`);
	}
}
export { readNamedFile as t };
