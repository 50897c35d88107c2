import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import { n as noteLeftOut, r as recordBaseline } from "./cli-baseline.js";
import { n as checkProject } from "./engine-check.js";
import { a as BASELINE_FILE, i as printBaseline, t as loadProject } from "./engine-load.js";
import { t as draftsFor } from "./drafts-drafts.js";
import { t as CannotCheck } from "./model-cannot-check.js";
import { c as plural, n as code } from "./model-wording.js";
import { t as DiskWorkspace } from "./workspace-disk.js";
import { a as pathInRepository } from "./workspace-git.js";
import { r as folderArgument } from "./cli-options.js";
import { a as printNote } from "./cli-output.js";
const ACTION_REFERENCE = "OWNER/toolcharter@main";
const WORKFLOW_PATH = ".github/workflows/toolcharter.yml";
const APPROVALS_WORKFLOW_PATH = ".github/workflows/toolcharter-approvals.yml";
function draftWorkflow(folder) {
	const path = folder.includes("${{") ? `\${{ '${folder.replaceAll("'", "''")}' }}` : folder;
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
  contracts:
    # Require the check \`contracts\`. After a review, toolcharter-approvals.yml brings it up to date.
    name: \${{ github.event_name == 'pull_request_review' && 'after review' || 'contracts' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ${ACTION_REFERENCE}
${folder === "" ? "" : `        with:\n          path: ${JSON.stringify(path)}\n`}`;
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
function define(command) {
	command.addArgument(folderArgument()).action(init);
}
async function init(folder) {
	const workspace = new DiskWorkspace(folder);
	const { root } = workspace;
	const project = await loadProject(workspace, { root });
	const { findings } = await checkProject(project);
	const unread = findings.find(({ traits, subject }) => traits.isAboutInput && subject.tool === void 0);
	if (unread && project.servers.every(({ definitions }) => definitions.length === 0)) throw new CannotCheck(unread.message, unread.help);
	const drafts = draftsFor(project, workspace);
	for (const { path, text, tools } of drafts) create(workspace, path, text, `with ${plural(tools, "contract")}`);
	if (drafts.length === 0) printNote("no contract needed drafting");
	const prefix = pathInRepository(root);
	const fromTop = (path) => posix.join(prefix.replace(/[^/]+/g, ".."), path);
	create(workspace, fromTop(WORKFLOW_PATH), draftWorkflow(prefix), `for pull requests; in it, replace ${code(ACTION_REFERENCE)} with your copy of the Action`);
	create(workspace, fromTop(APPROVALS_WORKFLOW_PATH), APPROVALS_WORKFLOW, "for approvals; replace it there too");
	const drafted = await loadProject(new DiskWorkspace(folder), { root });
	for (const { server, path } of drafts) {
		if (drafted.tools.some((tool) => tool.server === server && tool.contract?.at.file.path === path)) continue;
		printNote(`add ${code(path)} to the \`contracts\` of ${code(server)} under \`servers\` in \`toolcharter.yml\`, or it will not be paired`);
	}
	if (workspace.has("toolcharter-baseline.json")) printNote(`kept ${code(BASELINE_FILE)}; \`toolcharter baseline\` writes it again`);
	else {
		const recorded = await recordBaseline(drafted);
		create(workspace, BASELINE_FILE, printBaseline(recorded.entries), `with ${plural(recorded.entries.length, "finding")}`);
		noteLeftOut(recorded);
	}
	printNote("next: review the drafts; after editing them, run `toolcharter baseline` and `toolcharter check`");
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
