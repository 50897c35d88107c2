import { t as CannotCheck } from "./model-cannot-check.js";
import { t as LIMITS } from "./model-limits.js";
import { s as startOfPath } from "./model-source.js";
import { n as isProblem, r as readSource } from "./workspace-workspace.js";
const CONFIG_FILE = "toolcharter.yml";
function loginOf(name) {
	return name.trim().replace(/^@/, "").toLowerCase();
}
const DEFAULT_CONFIG = {
	policies: ["recommended"],
	servers: void 0,
	jsonContracts: [],
	ignore: [],
	rules: new Map(),
	approvers: [],
	waivers: [],
	locate: () => startOfPath(CONFIG_FILE)
};
async function readConfig(workspace) {
	if (workspace.has("toolcharter.yaml")) throw new CannotCheck("`toolcharter.yaml` is not read", `rename it to \`${CONFIG_FILE}\``);
	if (!workspace.has("toolcharter.yml")) return DEFAULT_CONFIG;
	const file = readSource(workspace, CONFIG_FILE, LIMITS.configBytes);
	if (isProblem(file)) throw new CannotCheck(file.message, file.help);
	const { parseConfig } = await import("./workspace-config-file.js");
	return parseConfig(file, DEFAULT_CONFIG);
}
export { CONFIG_FILE as n, loginOf as r, readConfig as t };
