import { c as visible } from "./model-wording.js";
import { t as inertInLogs } from "./report-terminal.js";
const EXIT = {
	passed: 0,
	findings: 1,
	couldNotCheck: 2
};
function usesColor() {
	const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
	if (FORCE_COLOR) return FORCE_COLOR !== "0";
	return !NO_COLOR && process.stdout.isTTY && TERM !== "dumb";
}
function printNote(text) {
	process.stderr.write(inertInLogs(`${text.split("\n").map(visible).join("\n")}\n`));
}
function printJson(value) {
	process.stdout.write(`${JSON.stringify(value, null, 2)}\n`.replaceAll("##[", "##\\u005b"));
}
function printError(message, help) {
	printNote(`error: ${message}${help === void 0 ? "" : `\n  = help: ${help}`}`);
}
export { usesColor as a, printNote as i, printError as n, printJson as r, EXIT as t };
