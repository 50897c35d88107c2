import { B as readConfig, _t as parseContracts, gt as formatContracts } from "./engine.js";
import { Tr as positionAt, ar as code, dr as plural, fr as visible, hr as CannotCheck, nn as LIMITS } from "./model.js";
import { t as inertInLogs } from "./terminal.js";
import { g as readSource, h as isProblem, l as discover, t as DiskWorkspace } from "./workspace.js";
import { r as folderArgument } from "./cli-options.js";
import { a as printNote, o as printReport, r as printError, t as EXIT } from "./cli-output.js";
function define(command) {
	command.addArgument(folderArgument()).option("--check", "write nothing; list the files that would change, and fail if there are any").action(format);
}
async function format(folder, { check = false }) {
	const workspace = new DiskWorkspace(folder);
	const { files } = discover(workspace, await readConfig(workspace));
	const paths = new Set(files.filter(({ kind }) => kind === "contracts").map(({ path }) => path));
	if (paths.size === 0) throw new CannotCheck("no `.contracts` file was found", "`toolcharter init` drafts them");
	let changed = 0;
	let skipped = 0;
	for (const path of paths) {
		const texts = layOut(workspace, path);
		if (!texts) skipped++;
		if (!texts || texts.after === texts.before) continue;
		if (!check) workspace.write(path, texts.after);
		printReport(inertInLogs(`${visible(path)}\n`));
		changed++;
	}
	const outcome = check ? "would change" : "changed";
	printNote(`${changed} of ${plural(paths.size, "file")} ${outcome}${skipped > 0 ? `; ${skipped} left alone` : ""}`);
	process.exitCode = skipped > 0 || check && changed > 0 ? EXIT.findings : EXIT.passed;
}
function layOut(workspace, path) {
	const file = readSource(workspace, path, LIMITS.contractsFileBytes);
	if (isProblem(file)) {
		printError(file.message, file.help);
		return;
	}
	const before = Buffer.from(workspace.read(path, LIMITS.contractsFileBytes)).toString();
	const syntax = parseContracts({
		path,
		text: before
	});
	const after = formatContracts(before, syntax);
	if (after !== void 0) return {
		before,
		after
	};
	const { at, message, help } = syntax.problems[0];
	const { line, column } = positionAt(file, Math.max(0, at.start - (before.length - file.text.length)));
	printError(`${code(`${path}:${line}:${column}`)}: ${message}`, help);
}
export { define };
