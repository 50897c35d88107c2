import { t as CannotCheck } from "./model-cannot-check.js";
import { t as CONFIG_FILE } from "./model-config.js";
import { t as LIMITS } from "./model-limits.js";
import { s as startOfPath } from "./model-source.js";
import { n as code } from "./model-wording.js";
import { r as isInSkippedFolder } from "./workspace-discovery.js";
import { r as globMatcher } from "./workspace-globs.js";
import { n as isProblem, r as readSource } from "./workspace-workspace.js";
const DEFAULT_CONFIG = {
	policies: ["recommended"],
	servers: void 0,
	jsonContracts: [],
	ignore: [],
	rules: new Map(),
	functions: [],
	guarded: [],
	approvers: [],
	waivers: [],
	locate: () => startOfPath(CONFIG_FILE)
};
const CONFIG_NAME = /^(\.github\/|\.config\/)?\.?tool-?charter(\.config|rc)?\.ya?ml$/i;
async function readConfig(workspace) {
	const named = workspace.list().filter((path) => CONFIG_NAME.test(path));
	const misnamed = named.find((path) => path !== CONFIG_FILE);
	if (misnamed !== void 0) throw new CannotCheck(`${code(misnamed)} is not read`, `the configuration is \`${CONFIG_FILE}\`, in the checked folder`);
	return named.length > 0 || workspace.has("toolcharter.yml") ? parsed(workspace) : DEFAULT_CONFIG;
}
async function configAbove(folder) {
	const upper = folder.above?.().find(({ workspace }) => workspace.has(CONFIG_FILE));
	if (!upper || isInSkippedFolder(`${upper.way}/`)) return void 0;
	const config = await parsed(upper.workspace).catch(() => void 0);
	return config && globMatcher(config.ignore)(upper.way) ? void 0 : {
		...upper,
		config
	};
}
async function parsed(workspace) {
	const file = readSource(workspace, CONFIG_FILE, LIMITS.configBytes);
	if (isProblem(file)) throw new CannotCheck(file.message, file.help);
	const { parseConfig } = await import("./workspace-config-file.js");
	return parseConfig(file, DEFAULT_CONFIG);
}
export { readConfig as n, configAbove as t };
