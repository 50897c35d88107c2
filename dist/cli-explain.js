import { n as loadProgram, t as loadProject } from "./engine-load.js";
import { t as CannotCheck } from "./model-cannot-check.js";
import { a as positionAt } from "./model-source.js";
import { i as didYouMean, l as visible, n as code } from "./model-wording.js";
import { t as inertInLogs } from "./report-terminal.js";
import { t as allRules } from "./rules-index.js";
import { t as DiskWorkspace } from "./workspace-disk.js";
import { t as MemoryWorkspace } from "./workspace-memory.js";
import { n as builtinPacks } from "./workspace-policy-source.js";
import { o as printReport } from "./cli-output.js";
function define(command) {
	command.argument("[rule]", "a rule id, such as drift/optional or policy/recommended/approval").action(explain);
}
async function explain(id) {
	printReport(inertInLogs(id === void 0 ? listing() : await page(id)));
}
function listing() {
	const width = Math.max(...allRules.map(({ id }) => id.length));
	return allRules.map(({ id, severity, summary }) => `${id.padEnd(width)}  ${severity.padEnd(7)}  ${summary}\n`).join("");
}
async function page(id) {
	const builtin = allRules.find((rule) => rule.id === id);
	if (builtin) return `${id} (${builtin.severity})\n\n${builtin.summary}\n\n${builtin.explanation}\n`;
	const rules = [...(await loadProgram(new MemoryWorkspace([]), [], builtinPacks(), {})).program.policyRules];
	if (id.startsWith("policy/") && !rules.some((rule) => rule.id === id)) {
		const workspace = new DiskWorkspace(".");
		rules.push(...(await loadProject(workspace, { root: workspace.root })).program.policyRules);
	}
	const policyRule = rules.find((rule) => rule.id === id);
	if (policyRule) return policyPage(policyRule);
	const ids = [...allRules, ...rules].map((rule) => rule.id);
	throw new CannotCheck(`unknown rule ${code(id)}`, didYouMean(id, ids) ?? "`toolcharter explain` lists the rules");
}
function policyPage({ id, severity, text, because, doc, at }) {
	const where = `Declared at ${at.file.path}:${positionAt(at.file, at.start).line}.`;
	return `${[
		`${id} (${severity})`,
		`  ${text}`,
		because,
		doc?.replaceAll("\n", " "),
		where
	].flatMap((paragraph) => paragraph === void 0 ? [] : [visible(paragraph)]).join("\n\n")}\n`;
}
export { define };
