import { existsSync } from "node:fs";
import { join } from "node:path";
import { a as Option } from "./commander.js";
import { c as checkProject, m as loadProject } from "./engine.js";
import { t as asBuilt } from "./compile-build-plan.js";
import { t as parseKey } from "./compile-signature.js";
import { ar as code, et as mapTools } from "./model.js";
import { r as renderTerminal } from "./terminal.js";
import { t as DiskWorkspace } from "./workspace.js";
import { i as writeOrRemove, n as planOutput, t as UNSIGNED } from "./cli-build-output.js";
import { t as readNamedFile } from "./cli-named-file.js";
import { i as policyOption, r as folderArgument } from "./cli-options.js";
import { a as printNote, o as printReport, r as printError, s as usesColor, t as EXIT } from "./cli-output.js";
function define(command) {
	command.addArgument(folderArgument()).option("--out <dir>", "where to write (default: generated/ in the folder)").addOption(new Option("--check", "write nothing; fail if what is there is stale").conflicts("sign")).option("--sign <keyfile>", "sign the manifest with this Ed25519 private key (PEM)").addOption(policyOption()).action(build);
}
async function build(folder, flags) {
	const key = flags.sign === void 0 ? void 0 : parseKey("private", readNamedFile(flags.sign), flags.sign);
	const workspace = new DiskWorkspace(folder);
	const project = await loadProject(workspace, {
		root: workspace.root,
		policies: flags.policy
	});
	const report = await checkProject(key ? asBuilt(project) : mapTools(project, (tool) => ({
		...tool,
		isBehindGuard: true
	})));
	if (report.findings.length > 0) printReport(renderTerminal(report, { color: usesColor() }));
	if (report.verdict === "fail") return fail("the check failed, so nothing was built");
	const broken = project.tools.find(({ contract }) => contract?.broken);
	if (broken) return fail(`the contract of ${code(broken.name)} has an error that \`toolcharter.yml\` hides`);
	const out = flags.out ?? join(folder, "generated");
	const { changes, losesSignature } = planOutput(out, project, key);
	if (changes.size === 0) return printNote(`${code(out)} is up to date`);
	if (flags.check) {
		for (const [path, text] of changes) printNote(`${code(path)} ${text === void 0 ? "is left over" : existsSync(path) ? "is stale" : "is missing"}`);
		return fail(`${code(out)} is not up to date`, "run `toolcharter build` and commit the result");
	}
	for (const [path, text] of changes) {
		writeOrRemove(path, text);
		printNote(`${text === void 0 ? "removed" : "wrote"} ${code(path)}`);
	}
	if (losesSignature) printNote(UNSIGNED);
}
function fail(message, help) {
	printError(message, help);
	process.exitCode = EXIT.findings;
}
export { define };
