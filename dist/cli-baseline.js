import { G as entryOf, H as printBaseline, K as mayNeedAbsentPolicy, V as EMPTY_BASELINE, c as checkProject, m as loadProject } from "./engine.js";
import { ar as code, dr as plural, hr as CannotCheck, mt as BASELINE_FILE, or as codeList } from "./model.js";
import { t as DiskWorkspace } from "./workspace.js";
import { i as policyOption, r as folderArgument } from "./cli-options.js";
import { a as printNote } from "./cli-output.js";
async function recordBaseline(project) {
	const { findings } = await checkProject({
		...project,
		baseline: EMPTY_BASELINE
	});
	const isRecorded = (finding) => finding.traits.canBeBaselined(finding);
	const old = project.baseline.entries.filter((entry) => mayNeedAbsentPolicy(entry, project));
	const unjudged = new Map(old.map((entry) => [identityOf(entry), entry]));
	const covered = findings.filter(isRecorded);
	const fresh = covered.map((finding) => {
		const entry = entryOf(finding, project);
		const former = unjudged.get(identityOf(entry));
		unjudged.delete(identityOf(entry));
		return former ? {
			...entry,
			digests: [...new Set([...entry.digests, ...former.digests])].toSorted()
		} : entry;
	});
	const kept = old.filter((entry) => unjudged.has(identityOf(entry)));
	const leftOut = findings.filter((finding) => finding.severity === "error" && !isRecorded(finding));
	return {
		entries: [...fresh, ...kept],
		kept,
		covered,
		leftOut
	};
}
function identityOf({ rule, server, tool, param, file, key }) {
	return JSON.stringify([
		rule,
		server,
		tool,
		param,
		file,
		key
	]);
}
function define(command) {
	command.addArgument(folderArgument()).addOption(policyOption()).action((folder, { policy }) => baseline(folder, policy));
}
async function baseline(folder, policies) {
	const workspace = new DiskWorkspace(folder);
	const { root } = workspace;
	const project = await loadProject(workspace, {
		root,
		policies
	});
	const recorded = await recordBaseline(project);
	const blind = recorded.leftOut.find(({ traits }) => traits.hidesSubjects);
	if (blind && project.baseline.entries.length > 0) throw new CannotCheck(`${code(BASELINE_FILE)} is left as it is, since an error in ${code(blind.at.file.path)} may hide findings that it covers`, "correct what `toolcharter check` reports there, then run this again");
	workspace.write(BASELINE_FILE, printBaseline(recorded.entries));
	printNote(`wrote ${code(BASELINE_FILE)} with ${plural(recorded.entries.length, "finding")}`);
	if (recorded.kept.length > 0) {
		const rules = codeList([...new Set(recorded.kept.map(({ rule }) => rule))], "and", 4);
		printNote(`kept the entries of ${rules}, which need a policy that this run lacks; give it with \`--policy\`, or delete their lines if it is gone`);
	}
	noteLeftOut(recorded);
}
function noteLeftOut({ leftOut }) {
	if (leftOut.length === 0) return;
	const rules = codeList([...new Set(leftOut.map(({ rule }) => rule))]);
	printNote(`no baseline covers ${rules}, so \`toolcharter check\` still reports ${plural(leftOut.length, "error")}, each with its fix`);
}
export { noteLeftOut as n, recordBaseline as r, define as t };
