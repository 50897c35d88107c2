import { T as builtinPacks, et as allRules, g as loadProgram, m as loadProject } from "./engine.js";
import { Tr as positionAt, ar as code, fr as visible, hr as CannotCheck, sr as didYouMean } from "./model.js";
import { t as inertInLogs } from "./terminal.js";
import { t as DiskWorkspace } from "./workspace.js";
import { t as MemoryWorkspace } from "./workspace-memory.js";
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
