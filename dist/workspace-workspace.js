import { i as reasonOf } from "./model-cannot-check.js";
import { t as fileProblem } from "./model-finding.js";
import { t as LIMITS } from "./model-limits.js";
import { s as startOfPath } from "./model-source.js";
import { n as code, u as withCommas } from "./model-wording.js";
var TooLarge = class extends Error {};
function isProblem(value) {
	return "rule" in value;
}
const utf8 = new TextDecoder("utf-8", { fatal: true });
function searchableText(workspace, path) {
	try {
		return new TextDecoder().decode(workspace.read(path, LIMITS.searchedFileBytes)).replaceAll("\0", "");
	} catch {
		return "";
	}
}
function readSource(workspace, path, maxBytes) {
	const problem = (rule, message, help) => fileProblem(rule, startOfPath(path), `${code(path)} ${message}`, help);
	let bytes;
	try {
		bytes = workspace.read(path, maxBytes);
	} catch (error) {
		return error instanceof TooLarge ? problem("input/limit", `is larger than the limit of ${withCommas(maxBytes / 1024)} KiB`, "split the file") : problem("input/unreadable", `cannot be read: ${reasonOf(error)}`, "put a plain file in its place");
	}
	try {
		if (!bytes.includes(0)) return {
			path,
			text: utf8.decode(bytes)
		};
	} catch {}
	return problem("input/unreadable", "is not UTF-8 text", "save it with the UTF-8 encoding");
}
export { searchableText as i, isProblem as n, readSource as r, TooLarge as t };
