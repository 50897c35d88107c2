import { n as loadProgram, r as builtinPacks, t as loadProject } from "./engine-load.js";
import { t as CannotCheck } from "./model-cannot-check.js";
import { a as positionAt } from "./model-source.js";
import { c as visible, i as didYouMean, n as code } from "./model-wording.js";
import { t as inertInLogs } from "./report-terminal.js";
import { t as allRules } from "./rules-index.js";
import { t as DiskWorkspace } from "./workspace-disk2.js";
import { t as MemoryWorkspace } from "./workspace-memory.js";
async function explain(id) {
	process.stdout.write(inertInLogs(id === void 0 ? listing() : await page(id)));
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
export { explain };
