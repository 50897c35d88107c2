import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { n as withLazyParts } from "./model-lazy.js";
import { a as EMPTY_BASELINE, o as printBaseline, s as BASELINE_FILE, t as loadProject } from "./engine-load.js";
import { a as hidesSubjects, c as factsOf, n as checkProject, o as mayBeBaselined, s as entryOf } from "./engine-check.js";
import { t as CannotCheck } from "./model-cannot-check.js";
import { n as code, r as codeList, s as plural } from "./model-wording.js";
import { t as DiskWorkspace } from "./workspace-disk2.js";
import { i as printNote } from "./cli-output.js";
async function recordBaseline(project) {
	const { findings } = await checkProject({
		...project,
		baseline: EMPTY_BASELINE
	});
	const isRecorded = (finding) => mayBeBaselined(finding) && !finding.rule.startsWith("waiver/");
	return {
		entries: await withLazyParts(() => findings.filter(isRecorded).map((finding) => entryOf(finding, factsOf(finding, project, project.program.policyRules)))),
		leftOut: findings.filter((finding) => finding.severity === "error" && !isRecorded(finding))
	};
}
async function baseline(folder, policies) {
	const workspace = new DiskWorkspace(folder);
	const { root } = workspace;
	const project = await loadProject(workspace, {
		root,
		policies
	});
	const recorded = await recordBaseline(project);
	const blind = recorded.leftOut.find(hidesSubjects);
	if (blind && project.baseline.entries.length > 0) throw new CannotCheck(`${code(BASELINE_FILE)} is left as it is, since an error in ${code(blind.at.file.path)} may hide findings that it covers`, "correct what `toolcharter check` reports there, then run this again");
	const temporary = join(root, `.${BASELINE_FILE}.${process.pid}`);
	writeFileSync(temporary, printBaseline(recorded.entries), { flag: "wx" });
	renameSync(temporary, join(root, BASELINE_FILE));
	printNote(`wrote ${code(BASELINE_FILE)} with ${plural(recorded.entries.length, "finding")}`);
	noteLeftOut(recorded);
}
function noteLeftOut({ leftOut }) {
	if (leftOut.length === 0) return;
	const rules = codeList([...new Set(leftOut.map(({ rule }) => rule))]);
	printNote(`no baseline covers ${rules}, so \`toolcharter check\` still reports ${plural(leftOut.length, "error")}, each with its fix`);
}
export { noteLeftOut as n, recordBaseline as r, baseline as t };
