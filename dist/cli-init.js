import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { n as noteLeftOut, r as recordBaseline } from "./cli-baseline.js";
import { n as checkProject } from "./engine-check.js";
import { o as printBaseline, s as BASELINE_FILE, t as loadProject } from "./engine-load.js";
import { t as draftsFor } from "./drafts-drafts.js";
import { t as CannotCheck } from "./model-cannot-check.js";
import { n as code, s as plural } from "./model-wording.js";
import { t as DiskWorkspace } from "./workspace-disk2.js";
import { n as pathInRepository } from "./workspace-git.js";
import { i as printNote } from "./cli-output.js";
const ACTION_REFERENCE = "OWNER/toolcharter@main";
const WORKFLOW_PATH = ".github/workflows/toolcharter.yml";
function draftWorkflow(folder) {
	const path = folder.includes("${{") ? `\${{ '${folder.replaceAll("'", "''")}' }}` : folder;
	return `name: toolcharter

# No path filter: a required check that a filter skips stays pending for ever.
on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write # the summary comment
  checks: write # annotations past GitHub's ten for each level

jobs:
  contracts:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ${ACTION_REFERENCE}
${folder === "" ? "" : `        with:\n          path: ${JSON.stringify(path)}\n`}`;
}
async function init(folder) {
	const workspace = new DiskWorkspace(folder);
	const { root } = workspace;
	const project = await loadProject(workspace, { root });
	const { findings } = await checkProject(project);
	const unread = findings.find(({ rule, subject }) => rule.startsWith("input/") && subject.tool === void 0);
	if (unread && project.servers.every(({ definitions }) => definitions.length === 0)) throw new CannotCheck(unread.message, unread.help);
	const drafts = draftsFor(project, workspace);
	for (const { path, text, tools } of drafts) create(root, path, text, `with ${plural(tools, "contract")}`);
	if (drafts.length === 0) printNote("no contract needed drafting");
	const prefix = pathInRepository(root);
	create(root, posix.join(prefix.replace(/[^/]+/g, ".."), WORKFLOW_PATH), draftWorkflow(prefix), `for pull requests; in it, replace ${code(ACTION_REFERENCE)} with your copy of the Action`);
	const drafted = await loadProject(new DiskWorkspace(folder), { root });
	for (const { server, path } of drafts) {
		if (drafted.tools.some((tool) => tool.server === server && tool.contract?.at.file.path === path)) continue;
		printNote(`add ${code(path)} to the \`contracts\` of ${code(server)} under \`servers\` in \`toolcharter.yml\`, or it will not be paired`);
	}
	if (workspace.has("toolcharter-baseline.json")) printNote(`kept ${code(BASELINE_FILE)}; \`toolcharter baseline\` writes it again`);
	else {
		const recorded = await recordBaseline(drafted);
		create(root, BASELINE_FILE, printBaseline(recorded.entries), `with ${plural(recorded.entries.length, "finding")}`);
		noteLeftOut(recorded);
	}
	printNote("next: review the drafts; after editing them, run `toolcharter baseline` and `toolcharter check`");
}
function create(root, path, text, note) {
	const target = join(root, path);
	if (lstatSync(target, { throwIfNoEntry: false })) {
		printNote(`kept ${code(path)}`);
		return;
	}
	mkdirSync(dirname(target), { recursive: true });
	writeFileSync(target, text, { flag: "wx" });
	printNote(`wrote ${code(path)} ${note}`);
}
export { init };
