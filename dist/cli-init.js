import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import { n as noteLeftOut, r as recordBaseline } from "./cli-baseline.js";
import { H as printBaseline, c as checkProject, h as unreadServers, ht as toolFixesOf, lt as onlyAdds, m as loadProject, ot as applyFixes } from "./engine.js";
import { t as changeOf } from "./engine-fix2.js";
import { In as isList, Ln as isObject, Zn as groupBy, ar as code, dr as plural, hr as CannotCheck, mt as BASELINE_FILE, or as codeList, zn as own } from "./model.js";
import { C as cleanPath, E as isWithin, _ as searchableText, c as SNAPSHOT_FILE, l as discover, o as pathInRepository, t as DiskWorkspace } from "./workspace.js";
import { t as require_dist } from "./yaml.js";
import { a as printNote } from "./cli-output.js";
import { r as folderArgument } from "./cli-options.js";
var import_dist = require_dist();
const ACTION_REFERENCE = "OWNER/toolcharter@main";
const WORKFLOW_PATH = ".github/workflows/toolcharter.yml";
const APPROVALS_WORKFLOW_PATH = ".github/workflows/toolcharter-approvals.yml";
function asInput(name) {
	return name.includes("${{") ? `\${{ '${name.replaceAll("'", "''")}' }}` : name;
}
function draftWorkflow(folder, check = "contracts") {
	return `name: toolcharter

# No path filter: a required check that a filter skips stays pending for ever.
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # a change of base is an edit
  pull_request_review:
    types: [submitted, dismissed]
  merge_group:

permissions:
  contents: read
  pull-requests: write # the summary comment
  checks: write # annotations past GitHub's ten for each level

jobs:
  ${check}:
    # Require the check \`${check}\`. After a review, toolcharter-approvals.yml brings it up to date.
    name: \${{ github.event_name == 'pull_request_review' && 'after review' || '${check}' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ${ACTION_REFERENCE}
${folder === "" ? "" : `        with:\n          path: ${JSON.stringify(asInput(folder))}\n`}`;
}
function draftSnapshotJob(steps, name) {
	if (steps.length === 0) return "";
	const command = `npx --yes github:${ACTION_REFERENCE.replace("@", "#")} snapshot --check --timeout 600`;
	const draftStep = ({ folder, server, start }) => `      - run: ${command}${server === void 0 ? "" : " --server \"$SERVER\""} -- ${start}
        working-directory: ${JSON.stringify(asInput(folder))}
${server === void 0 ? "" : `        env:\n          SERVER: ${JSON.stringify(asInput(server))}\n`}`;
	return `
  # Require this check too: the source is not read, so only a current snapshot shows a change.
  # It runs the pull request's code, so it gets no secret and may write nothing.
  ${name}:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Add the steps that build the server, and correct the command after \`--\`.
${steps.map(draftStep).join("")}`;
}
const APPROVALS_WORKFLOW = `name: toolcharter approvals

# Runs the required check again when a review changes its verdict. It checks nothing out.
on:
  workflow_run:
    workflows: [toolcharter]
    types: [completed]

permissions:
  actions: write

jobs:
  rerun:
    if: github.event.workflow_run.event == 'pull_request_review'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    concurrency: toolcharter-\${{ github.event.workflow_run.head_sha }}
    steps:
      - uses: ${ACTION_REFERENCE}
        with:
          rerun: toolcharter
`;
function foldersIn(text) {
	const document = (0, import_dist.parseDocument)(text, { logLevel: "silent" });
	const jobs = document.errors.length > 0 ? void 0 : own(document.toJS(), "jobs");
	return Object.values(isObject(jobs) ? jobs : {}).map((job) => own(job, "steps")).flatMap((steps) => isList(steps) ? steps : []).flatMap((step) => {
		const [uses, inputs] = [own(step, "uses"), own(step, "with")];
		if (typeof uses !== "string" || !/toolcharter/i.test(uses) || own(inputs, "rerun") !== void 0) return [];
		const path = own(inputs, "path");
		return typeof path === "string" ? cleanPath(path) : ".";
	});
}
function planWorkflow(repository, folder) {
	const first = {
		path: WORKFLOW_PATH,
		check: "contracts"
	};
	if (!repository.has(".github/workflows/toolcharter.yml")) return first;
	const workflows = repository.match([`${posix.dirname(WORKFLOW_PATH)}/*.{yml,yaml}`]).map((path) => ({
		path,
		folders: foldersIn(searchableText(repository, path))
	}));
	const covering = workflows.find(({ folders }) => folders.some((other) => isWithin(asInput(folder), other)));
	if (covering) return {
		...first,
		path: covering.path
	};
	const folders = workflows.flatMap((workflow) => workflow.folders);
	if (folders.length === 0 || folders.some((other) => other.includes("${{"))) return {
		...first,
		isInDoubt: true
	};
	const stem = folder.toLowerCase().match(/[a-z0-9_]+/g)?.join("-") ?? "root";
	for (let count = 1;; count++) {
		const name = count === 1 ? stem : `${stem}-${count}`;
		const path = WORKFLOW_PATH.replace(".yml", `-for-${name}.yml`);
		if (!repository.has(path)) return {
			path,
			check: `contracts-${name}`
		};
	}
}
function initWorkflows(workspace, project, create) {
	const prefix = pathInRepository(workspace.root);
	const fromTop = (path) => posix.join(prefix.replace(/[^/]+/g, ".."), path);
	const repository = new DiskWorkspace(join(workspace.root, fromTop(".")));
	const { path, check, isInDoubt } = planWorkflow(repository, prefix);
	const isNew = !repository.has(path);
	const steps = snapshotSteps(workspace, project, prefix);
	create(fromTop(path), draftWorkflow(prefix, check) + draftSnapshotJob(steps, check.replace("contracts", "snapshot")), `for pull requests; in it, replace ${code(ACTION_REFERENCE)} with your copy of the Action, and require the check ${code(check)}`);
	if (isInDoubt) printNote(`make sure that a workflow runs the Action with ${code(`path: ${prefix || "."}`)}`);
	if (steps.length > 0 && isNew) printNote("its second job keeps the snapshot current; make its commands start your server");
	else if (steps.length > 0 && !searchableText(repository, path).includes("snapshot --check")) printNote("the source is not read, so only a job that runs `toolcharter snapshot --check` keeps the snapshot current");
	create(fromTop(APPROVALS_WORKFLOW_PATH), APPROVALS_WORKFLOW, "for approvals; replace it there too");
}
function snapshotSteps(workspace, { config, servers, files }, prefix) {
	const steps = new Map();
	for (const [{ language }, server] of unreadServers(workspace, discover(workspace, config), servers, config)) {
		const file = files.find((other) => other.server === server && other.kind === "snapshot" && (other.listed || other.path.endsWith("mcp-tools.json")));
		if (!file) continue;
		const folder = posix.join(prefix, file.listed ? "." : posix.dirname(file.path));
		steps.set(file.path, {
			folder,
			server: file.listed ? server : void 0,
			start: language.start
		});
	}
	return [...steps.values()];
}
const MOST_SINKS_NAMED = 10;
function define(command) {
	command.addArgument(folderArgument()).action(init);
}
async function init(folder) {
	const workspace = new DiskWorkspace(folder);
	const { root } = workspace;
	const options = {
		root,
		definitionsCache: new Map(),
		policyCache: {}
	};
	const project = await loadProject(workspace, options);
	const { findings } = await checkProject(project);
	const unread = findings.find(({ traits, subject }) => traits.isAboutInput && subject.tool === void 0);
	if (unread && project.servers.every(({ definitions }) => definitions.length === 0)) throw new CannotCheck(unread.message, unread.help);
	const drafts = draftContracts(workspace, project);
	initWorkflows(workspace, project, (path, text, note) => create(workspace, path, text, note));
	const drafted = await loadProject(new DiskWorkspace(folder), options);
	for (const { server, path } of drafts) {
		if (drafted.tools.some((tool) => tool.server === server && tool.contract?.at.file.path === path)) continue;
		printNote(`add ${code(path)} to the \`contracts\` of ${code(server)} under \`servers\` in \`toolcharter.yml\`, or it will not be paired`);
	}
	if (workspace.has("toolcharter-baseline.json")) printNote(`kept ${code(BASELINE_FILE)}; \`toolcharter baseline\` writes it again`);
	else {
		const recorded = await recordBaseline(drafted);
		create(workspace, BASELINE_FILE, printBaseline(recorded.entries), `with ${plural(recorded.entries.length, "finding")}`);
		noteCovered(recorded.covered);
		noteLeftOut(recorded);
	}
	printNote("next: review the drafts; after editing them, run `toolcharter baseline` and `toolcharter check`");
}
function noteCovered(covered) {
	if (covered.length === 0) return;
	const counts = Array.from(groupBy(covered, ({ rule }) => rule), ([rule, { length }]) => `${length} of ${code(rule)}`);
	printNote(`it hides ${counts.join(", ")}; \`toolcharter check --format json\` lists them under \`suppressed\``);
	const open = covered.filter(({ sink, severity }) => sink !== void 0 && severity === "error");
	for (const { message } of open.slice(0, MOST_SINKS_NAMED)) printNote(`  mend soon: ${message}`);
	if (open.length > MOST_SINKS_NAMED) printNote(`  and ${open.length - MOST_SINKS_NAMED} more`);
}
function draftContracts(workspace, project) {
	const uncovered = project.servers.flatMap(({ tools, partlyRead }) => partlyRead.contracts ? [] : tools.filter(({ contract }) => !contract));
	if (uncovered.length === 0) printNote("no contract needed drafting");
	const offers = uncovered.map((tool) => ({
		...tool,
		fix: toolFixesOf(project).get(tool).at(-1)
	}));
	const isDraft = ({ fix }) => fix.isAutomatic && onlyAdds(fix);
	const drafts = offers.filter(isDraft);
	const renamed = offers.filter((offer) => !isDraft(offer)).map(({ name }) => name);
	if (renamed.length > 0) printNote(`${codeList(renamed)} may have a contract under another name or server; run \`toolcharter fix\``);
	return Array.from(groupBy(drafts, ({ fix }) => fix.edits[0].at.file.path), ([path, own]) => {
		const text = applyFixes(own.map(({ fix }) => fix)).get(path);
		const count = plural(own.length, "contract");
		if (own[0].fix.edits[0].createsFile) create(workspace, path, text, `with ${count}`);
		else {
			workspace.write(path, changeOf(workspace, path, text).after);
			printNote(`added ${count} to ${code(path)}`);
		}
		return {
			server: own[0].server,
			path
		};
	});
}
function create(workspace, path, text, note) {
	if (lstatSync(join(workspace.root, path), { throwIfNoEntry: false })) {
		printNote(`kept ${code(path)}`);
		return;
	}
	workspace.write(path, text);
	printNote(`wrote ${code(path)} ${note}`);
}
export { define };
