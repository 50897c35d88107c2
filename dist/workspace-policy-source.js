import { existsSync } from "node:fs";
import { posix, relative, resolve, sep } from "node:path";
import { t as CannotCheck } from "./model-cannot-check.js";
import { t as LIMITS } from "./model-limits.js";
import { i as didYouMean, n as code, r as codeList } from "./model-wording.js";
import { r as isInSkippedFolder } from "./workspace-discovery.js";
import { t as DiskWorkspace } from "./workspace-disk.js";
import { i as isWithin, n as globBase, t as cleanPath } from "./workspace-globs.js";
import { n as isProblem, r as readSource } from "./workspace-workspace.js";
const PACKS = new Map([["recommended", "// The default pack. Each rule stands for a way in which real MCP servers have been broken.\n\npolicy recommended {\n  /// What cannot be undone, and whatever runs code, waits for a person.\n  rule approval: all tools with effect(destructive) or effect(exec) require human_approval\n    because \"A model can be talked into a call that cannot be undone.\"\n\n  /// Any root will do, short of `/`.\n  rule confined_paths: all params with type(Path) enforce within\n    because \"An open path reaches every file that the server can.\"\n\n  /// A read-only transaction is not enough: a leading `COMMIT;` ends it.\n  rule read_only_sql: all params with type(SqlQuery) and tool.effect(read) enforce SelectOnly\n    because \"Unchecked SQL can write, whatever the tool is called.\"\n\n  /// Credentials belong in a capability's `secret` field, which the host supplies.\n  rule no_secret_params: no params with type(secret)\n    because \"Arguments pass through the model and its logs.\"\n\n  /// Any list of hosts will do.\n  rule listed_hosts: warn all params with type(URL) enforce hosts\n    because \"An open URL reaches internal services and can carry data out.\"\n\n  /// The precondition of prompt injection that leaks data.\n  rule ingest_and_send: warn no servers with any_tool(effect(ingest)) and any_tool(effect(send) and not human_approval)\n    because \"Text that an outsider wrote can tell the model to send data out.\"\n}\n"], ["strict", "// All of `recommended` as errors, and more. Use it in place of that pack, not beside it.\n\npolicy strict {\n  /// What cannot be undone, and whatever runs code, waits for a person.\n  rule approval: all tools with effect(destructive) or effect(exec) require human_approval\n    because \"A model can be talked into a call that cannot be undone.\"\n\n  /// Any root will do, short of `/`.\n  rule confined_paths: all params with type(Path) enforce within\n    because \"An open path reaches every file that the server can.\"\n\n  /// A read-only transaction is not enough: a leading `COMMIT;` ends it.\n  rule read_only_sql: all params with type(SqlQuery) and tool.effect(read) enforce SelectOnly\n    because \"Unchecked SQL can write, whatever the tool is called.\"\n\n  /// Credentials belong in a capability's `secret` field, which the host supplies.\n  rule no_secret_params: no params with type(secret)\n    because \"Arguments pass through the model and its logs.\"\n\n  /// Any list of hosts will do.\n  rule listed_hosts: all params with type(URL) enforce hosts\n    because \"An open URL reaches internal services and can carry data out.\"\n\n  /// The precondition of prompt injection that leaks data.\n  rule ingest_and_send: no servers with any_tool(effect(ingest)) and any_tool(effect(send) and not human_approval)\n    because \"Text that an outsider wrote can tell the model to send data out.\"\n\n  /// Both an `effect` and a `sensitivity`.\n  rule labelled: all tools require labelled\n    because \"Policy selects tools by their labels.\"\n\n  /// The description is all that the model knows of a tool.\n  rule described: all tools require description.matches(\"\\\\S\")\n    because \"A model guesses at a tool that is not described.\"\n\n  /// A capability gives file access a name that reviewers and manifests can show.\n  rule path_capability: all params with type(Path) require tool.capability\n    because \"File access should be granted in one place.\"\n\n  /// The guard refuses the call when what was previewed has changed since.\n  rule previewed: all tools with effect(destructive)\n    require any_param(type(Fingerprint) and not optional and not type(null))\n    because \"A person should approve the state that is really destroyed.\"\n}\n"]]);
function packNamed(name, locked) {
	const text = PACKS.get(name);
	if (text === void 0) return void 0;
	return {
		name,
		locked,
		files: [{
			path: `toolcharter:${name}.contracts`,
			text,
			outside: true
		}]
	};
}
function isPack({ path, outside }) {
	return outside === true && path.startsWith("toolcharter:");
}
function builtinPacks() {
	return [...PACKS.keys()].map((name) => packNamed(name, false));
}
function notFound(name) {
	const packs = [...PACKS.keys()];
	return new CannotCheck(`the policy source ${code(name)} is neither a pack nor a folder with \`.contracts\` files`, didYouMean(name, packs) ?? `the packs are ${codeList(packs)}`);
}
var AbsentSubmodule = class extends CannotCheck {};
const NOT_WHOLE = {
	"absent submodule": ["a submodule whose commit this clone lacks", "check it out; for `actions/checkout`, set `submodules: true`"],
	link: ["a link to a folder elsewhere", "give that folder with `--policy`, or the `policy` input of the Action"],
	closed: ["a folder that cannot be read", "make it readable"]
};
function requireWhole(name, workspace, folder) {
	for (const { path, kind } of workspace.unlisted?.() ?? []) {
		if (kind === "submodule" || !(isWithin(path, folder) || isWithin(folder, path))) continue;
		const [what, help] = NOT_WHOLE[kind];
		throw new (kind === "absent submodule" ? AbsentSubmodule : CannotCheck)(`the policy source ${code(name)} cannot be read whole: ${code(path)} is ${what}`, help);
	}
}
function filesOf(name, workspace, prefix, isOutside) {
	requireWhole(name, workspace, ".");
	const paths = workspace.match(["**/*.contracts"]).filter((path) => !isInSkippedFolder(path));
	if (paths.length === 0) throw new CannotCheck(`the policy source ${code(name)} has no \`.contracts\` files`, "check its path");
	return paths.map((path) => {
		const file = readSource(workspace, path, LIMITS.contractsFileBytes);
		if (isProblem(file)) throw new CannotCheck(`in the policy source ${code(name)}, ${file.message}`, file.help);
		return {
			path: posix.join(prefix, path),
			text: file.text,
			...isOutside && { outside: true }
		};
	});
}
function folderSource(name, { root, folderAt }) {
	if (!existsSync(name)) throw notFound(name);
	const workspace = new DiskWorkspace(resolve(name));
	const prefix = root === void 0 ? name : relative(root, workspace.root).split(sep).join("/");
	const isOutside = root === void 0 || /^(\.\.(\/|$)|[A-Za-z]:)/.test(prefix);
	const files = filesOf(name, folderAt?.(resolve(name)) ?? workspace, prefix, isOutside);
	return {
		name,
		locked: true,
		files,
		ownPaths: isOutside ? [] : files.map(({ path }) => path)
	};
}
const fetched = new Map();
const KEPT_MS = 6e5;
function repositorySource(name, { policyToken }) {
	let source = fetched.get(name);
	if (!source) {
		const token = policyToken || process.env.TOOLCHARTER_POLICY_TOKEN || process.env.GITHUB_TOKEN;
		source = import("./workspace-policy-repository.js").then(async ({ fetchPolicy }) => {
			const { commit, workspace } = await fetchPolicy(name, token);
			return {
				name,
				commit,
				locked: true,
				files: filesOf(name, workspace, name.replace(/@.*/, ""), true)
			};
		});
		fetched.set(name, source);
		setTimeout(() => fetched.delete(name), KEPT_MS).unref();
	}
	return source;
}
async function givenPolicySource(name, access) {
	if (name.startsWith("github:")) return repositorySource(name, access);
	return packNamed(name, true) ?? folderSource(name, access);
}
async function configuredPolicySource(name, workspace, access) {
	if (name.startsWith("github:")) return repositorySource(name, access);
	const pack = packNamed(name, false);
	if (pack) return pack;
	if (/^(\/|[A-Za-z]:[\\/])|(^|\/)\.\.(\/|$)/.test(name)) throw new CannotCheck(`the policy folder ${code(name)} lies outside the checked folder`, "give it with `--policy`, or the `policy` input of the Action");
	requireWhole(name, workspace, globBase(name));
	const paths = workspace.match([cleanPath(name)]).filter((path) => path.endsWith(".contracts"));
	if (paths.length === 0) throw notFound(name);
	return paths;
}
export { isPack as a, givenPolicySource as i, builtinPacks as n, configuredPolicySource as r, AbsentSubmodule as t };
