import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { Gn as plainCause, Wn as steps, fr as visible } from "./model.js";
import { t as inertInLogs } from "./terminal.js";
const FIRST_MILLISECONDS = 2e3;
const EVERY_MILLISECONDS = 250;
const CELLS = {
	lock: 0,
	isShown: 1
};
const CLEAR = "\r\x1B[K";
let cells;
let isHidden = false;
let part = "";
function draw({ lock, isShown }, clear, first, every) {
	const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
	const { cells: shared, columns, startedAt } = workerData;
	let step = "";
	parentPort.on("message", (text) => step = text);
	setInterval(() => {
		const elapsed = Date.now() - startedAt;
		if (elapsed < first || Atomics.compareExchange(shared, lock, 0, 1) !== 0) return;
		try {
			const line = `${Math.floor(elapsed / 1e3)} s ${step}`.slice(0, columns - 1);
			process.getBuiltinModule("node:fs").writeSync(2, clear + line);
			Atomics.store(shared, isShown, 1);
		} finally {
			Atomics.store(shared, lock, 0);
			Atomics.notify(shared, lock);
		}
	}, every);
}
function startProgress() {
	if (!process.getBuiltinModule("node:tty").isatty(2) || process.env.TERM === "dumb") return;
	cells = new Int32Array(new SharedArrayBuffer(8));
	const workerData = {
		cells,
		columns: process.stderr.columns || 80,
		startedAt: performance.timeOrigin
	};
	const args = JSON.stringify([
		CELLS,
		CLEAR,
		FIRST_MILLISECONDS,
		EVERY_MILLISECONDS
	]);
	const worker = new (process.getBuiltinModule("node:worker_threads")).Worker(`(${draw.toString()})(...${args})`, {
		eval: true,
		workerData
	});
	worker.on("error", () => {}).unref();
	steps.subscribe((text) => {
		worker.postMessage(visible(part + text), []);
		if (isHidden) Atomics.store(cells, CELLS.lock, 0);
		isHidden = false;
	});
	process.once("exit", hideProgress);
}
function startPart(name) {
	part = `${name}: `;
	steps.publish("");
}
function hideProgress() {
	if (!cells || isHidden) return;
	while (Atomics.compareExchange(cells, CELLS.lock, 0, 1) !== 0) Atomics.wait(cells, CELLS.lock, 1);
	isHidden = true;
	if (Atomics.exchange(cells, CELLS.isShown, 0) === 1) process.stderr.write(CLEAR);
}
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
	hideProgress();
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
	hideProgress();
	process.stderr.write(inertInLogs(`${text.split("\n").map(visible).join("\n")}\n`));
}
function printJson(value) {
	printReport(`${JSON.stringify(value, null, 2)}\n`.replaceAll("##[", "##\\u005b"));
}
function printError(message, help) {
	printNote(`error: ${message}${help === void 0 ? "" : `\n  = help: ${help}`}`);
}
export { printNote as a, startPart as c, printJson as i, startProgress as l, failToPrint as n, printReport as o, printError as r, usesColor as s, EXIT as t };
