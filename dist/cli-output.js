import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { Rn as plainCause, nr as visible } from "./model.js";
import { t as inertInLogs } from "./terminal.js";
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
function printReport(text) {
	try {
		if (process.stdout instanceof Socket) process.stdout.write(text);
		else writeFileSync(1, text);
	} catch (error) {
		failToPrint(error);
	}
}
function failToPrint(error) {
	printError(`standard output cannot be written: ${plainCause(error)}`);
	process.once("exit", () => process.exitCode = EXIT.couldNotCheck);
}
function printNote(text) {
	process.stderr.write(inertInLogs(`${text.split("\n").map(visible).join("\n")}\n`));
}
function printJson(value) {
	printReport(`${JSON.stringify(value, null, 2)}\n`.replaceAll("##[", "##\\u005b"));
}
function printError(message, help) {
	printNote(`error: ${message}${help === void 0 ? "" : `\n  = help: ${help}`}`);
}
export { printNote as a, printJson as i, failToPrint as n, printReport as o, printError as r, usesColor as s, EXIT as t };
