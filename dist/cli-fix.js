import { rmSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { n as planFix, t as changeOf } from "./engine-fix2.js";
import { Cr as lineBreakOf, Zn as groupBy, ar as code, dr as plural, fr as visible, mt as BASELINE_FILE, nn as LIMITS, or as codeList, yr as isSameText } from "./model.js";
import { H as printBaseline, K as mayNeedAbsentPolicy, Q as levelOf, f as unreadInputs, p as unreadServers, q as gateOf, tt as builtinRule } from "./engine.js";
import { t as renderPatch } from "./report-patch.js";
import { n as renderFindings, t as inertInLogs } from "./terminal.js";
import { g as readSource, h as isProblem, t as DiskWorkspace } from "./workspace.js";
import { n as planOutput, r as textAt, t as UNSIGNED } from "./cli-build-output.js";
import { t as MANIFEST_FILE } from "./compile-manifest.js";
import { o as sourceOfModule } from "./compile-build-plan.js";
import { i as policyOption, r as folderArgument } from "./cli-options.js";
import { a as printNote, o as printReport, s as usesColor, t as EXIT } from "./cli-output.js";
function paidOffEntries(project, { findings, suppressed }) {
	const nameOf = (rule, { tool, param, file }) => JSON.stringify([
		rule,
		tool,
		param,
		file?.split("/").at(-1)
	]);
	const raised = groupBy([...findings, ...suppressed].flatMap((finding) => [finding, ...finding.standsFor ?? []].map(({ subject }) => ({
		...subject,
		rule: finding.rule
	}))), (each) => nameOf(each.rule, each));
	const unread = unreadServers(findings, project);
	const namesakes = groupBy(project.tools, ({ name }) => name);
	return project.baseline.entries.filter((entry) => {
		const { rule, server, tool } = entry;
		if (server === void 0 ? unread.size > 0 : unread.has(server)) return false;
		const all = tool === void 0 ? [] : namesakes.get(tool) ?? [];
		const own = all.filter((each) => each.server === server);
		const tools = own.length > 0 ? own : all;
		if (raised.get(nameOf(rule, entry))?.some((each) => own.length === 0 || each.server === server)) return false;
		if (tool !== void 0 && all.length === 0) return !project.servers.some(({ name, partlyRead }) => name === server && partlyRead.definitions);
		if (tools.some(({ contract, definition }) => !contract || contract.broken || !definition)) return false;
		if (mayNeedAbsentPolicy(entry, project)) return false;
		const builtin = builtinRule(rule);
		return builtin ? levelOf(builtin, gateOf(project)) !== "off" : tools.every(({ contract }) => contract.effect);
	});
}
function committedBuilds(workspace, { contractFiles }) {
	const sources = new Set(contractFiles.map(({ file }) => file.path));
	const [outs, innerFolders] = [new Set(), new Map()];
	for (const path of workspace.list()) {
		const file = path.endsWith(".contracts.ts") ? readSource(workspace, path, LIMITS.snapshotBytes) : void 0;
		const source = file && !isProblem(file) ? sourceOfModule(file.text) : void 0;
		if (source === void 0) continue;
		const folders = path.split("/").slice(0, -1).map((_, last, steps) => steps.slice(0, last + 1).join("/"));
		const inner = folders.findLast((folder) => workspace.has(posix.join(folder, source)));
		const out = [".", ...folders].findLast((folder) => workspace.has(posix.join(folder, MANIFEST_FILE)));
		if (inner !== void 0) innerFolders.set(posix.join(inner, source), inner);
		else if (out !== void 0 && sources.has(source)) outs.add(out);
	}
	return {
		outs: [...outs],
		innerFolders
	};
}
function rebuild({ root }, out, project) {
	const { changes, losesSignature } = planOutput(join(root, out), project);
	return {
		changes: [...changes].map(([target, after]) => ({
			path: relative(root, target).split(sep).join("/"),
			before: textAt(target),
			after
		})).filter(({ before, after }) => !before || !after || !isSameText(before, after)),
		losesSignature
	};
}
function define(command) {
	command.addArgument(folderArgument()).option("--check", "write nothing; print the diff, and fail if there is one").addOption(policyOption()).action(fix);
}
async function fix(folder, { check, policy }) {
	const workspace = new DiskWorkspace(folder);
	const plan = await planFix(workspace, {
		root: workspace.root,
		policies: policy
	});
	const dropped = dropPaidOff(workspace, plan);
	const edited = plan.changes.filter(({ path }) => path !== "toolcharter-baseline.json" || dropped.length === 0);
	const steps = [
		{
			titles: plan.fixes.map(({ title }) => title),
			changes: edited.toSorted((a, b) => growthOf(b) - growthOf(a))
		},
		...dropped,
		...rebuildAll(workspace, plan)
	];
	const changes = steps.flatMap((step) => step.changes);
	const errors = plan.report.findings.filter(({ severity }) => severity === "error");
	if (check) {
		const unread = unreadInputs(errors);
		printReport(inertInLogs(renderPatch(changes).replace(/[^\t\r\n\uFEFF]+/g, visible)));
		if (unread.length > 0) printNote(renderFindings(unread, { color: false }).trimEnd());
		printNote(changes.length > 0 ? `\`toolcharter fix\` would change ${plural(changes.length, "file")}` : "nothing to fix");
		process.exitCode = changes.length + unread.length > 0 ? EXIT.findings : EXIT.passed;
		return;
	}
	for (const { path, after } of changes) if (after === void 0) rmSync(join(workspace.root, path));
	else workspace.write(path, after);
	const done = steps.flatMap(({ titles }) => titles.map((title) => `fixed: ${title}\n`)).join("");
	printReport(inertInLogs(done) + (done && errors.length > 0 ? "\n" : "") + renderFindings(errors, { color: usesColor() }));
	for (const { note } of steps) if (note) printNote(note);
	const outcome = changes.length > 0 ? `changed ${codeList(changes.map(({ path }) => path))}` : "changed nothing";
	printNote(`${outcome}; ${errors.length > 0 ? `${plural(errors.length, "error")} left for a person` : "no error is left"}`);
	process.exitCode = errors.length > 0 ? EXIT.findings : EXIT.passed;
}
function growthOf({ before = "", after = "" }) {
	return after.length - before.length;
}
function dropPaidOff(workspace, { project, report }) {
	const paid = new Set(paidOffEntries(project, report));
	if (paid.size === 0) return [];
	const text = printBaseline(project.baseline.entries.filter((entry) => !paid.has(entry)));
	const change = changeOf(workspace, BASELINE_FILE, text);
	return [{
		titles: [`drop ${plural(paid.size, "entry", "entries")} from the baseline, as paid off`],
		changes: [{
			...change,
			after: change.after.replaceAll("\n", lineBreakOf(change.before))
		}]
	}];
}
function rebuildAll(workspace, { project, report, changes: edited }) {
	const mayBuild = report.verdict === "pass" && !project.tools.some(({ contract }) => contract?.broken);
	const { outs, innerFolders } = committedBuilds(workspace, project);
	const stale = [...new Set(edited.flatMap(({ path }) => innerFolders.get(path) ?? []))].map((folder) => ({
		titles: [],
		changes: [],
		note: `${code(folder)} has a build of its own, which is now out of date; run \`toolcharter fix\` there too`
	}));
	return [...outs.flatMap((out) => {
		if (!mayBuild) return [{
			titles: [],
			changes: [],
			note: `${code(out)} is built again only once the check passes`
		}];
		const { changes, losesSignature } = rebuild(workspace, out, project);
		return changes.length === 0 ? [] : [{
			titles: [`build ${code(out)} again`],
			changes,
			note: losesSignature ? UNSIGNED : void 0
		}];
	}), ...stale];
}
export { define };
