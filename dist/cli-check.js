import { a as Option } from "./commander.js";
import { hr as CannotCheck } from "./model.js";
import { o as pathInRepository } from "./workspace.js";
import { i as policyOption, r as folderArgument } from "./cli-options.js";
import { o as printReport, s as usesColor, t as EXIT } from "./cli-output.js";
const FORMATS = {
	text: async () => (await import("./terminal2.js")).renderTerminal,
	json: async () => (await import("./report-json.js")).renderJson,
	markdown: async () => {
		const { renderMarkdown } = await import("./report-markdown.js");
		return (report) => renderMarkdown(report);
	},
	sarif: async () => (await import("./report-sarif.js")).renderSarif,
	gitlab: async () => (await import("./report-gitlab.js")).renderGitLab
};
function define(command) {
	command.addArgument(folderArgument()).option("--base <ref>", "compare with the merge base of this branch or commit, and apply its gate too").option("--only-new", "let findings that the base already has pass").addOption(policyOption()).addOption(new Option("--format <format>", "how to print the report").choices(Object.keys(FORMATS)).default("text")).addOption(new Option("--fail-on <level>", "the lowest level that fails the check").choices([
		"error",
		"warning",
		"never"
	]).default("error")).action(run);
}
async function run(folder, { base: ref, onlyNew, policy, format, failOn }) {
	if (onlyNew && ref === void 0) throw new CannotCheck("`--only-new` needs a base", "add `--base REF`");
	const [{ check }, { DiskWorkspace }, { baseAt, mergeBase }, render] = await Promise.all([
		import("./engine-check.js"),
		import("./workspace-disk.js"),
		import("./workspace-base.js"),
		FORMATS[format]()
	]);
	const workspace = new DiskWorkspace(folder);
	const { root } = workspace;
	const report = await check(workspace, {
		root,
		policies: policy,
		failOn,
		base: ref === void 0 ? void 0 : baseAt(root, mergeBase(root, ref)),
		onlyNew,
		withPatch: format === "markdown"
	});
	printReport(render(report, {
		color: usesColor(),
		folder: /sarif|gitlab/.test(format) ? pathInRepository(root) : void 0
	}));
	process.exitCode = report.verdict === "pass" ? EXIT.passed : EXIT.findings;
}
export { define };
