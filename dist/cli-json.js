import { t as addCommands } from "./cli-commands.js";
const COMMANDS = {
	validate: ["report the errors of every contract", async () => (await import("./cli-json-check.js")).validateCommand],
	lint: ["report errors and warnings", async () => (await import("./cli-json-check.js")).lintCommand],
	init: ["write starter contracts", () => import("./cli-json-init.js")],
	serve: ["run the stdio MCP server", () => import("./cli-json-serve.js")]
};
function define(command, args) {
	return addCommands(command, COMMANDS, args);
}
export { define };
