#!/usr/bin/env node
import { n as Command, r as CommanderError } from "./commander.js";
import { hr as CannotCheck, vr as reasonOf } from "./model.js";
import { t as VERSION } from "./model-generated-version.js";
import { t as addCommands } from "./cli-commands.js";
import { s as withSeparator } from "./cli-options.js";
import { l as startProgress, n as failToPrint, r as printError, t as EXIT } from "./cli-output.js";
import { n as tuneForShortRun } from "./cli-v8-settings.js";
const COMMANDS = {
	check: ["check contracts against policy and the real tool definitions", () => import("./cli-check.js")],
	init: ["draft contracts for the tools that have none, a workflow and a baseline; only adds", () => import("./cli-init.js")],
	fix: ["bring the contracts in line with the code; loosens no constraint", () => import("./cli-fix.js")],
	baseline: ["record today's findings in toolcharter-baseline.json, so that only new ones fail", () => import("./cli-baseline2.js")],
	inventory: ["list the tools and waivers of checkouts, or merge such lists", () => import("./cli-inventory.js")],
	explain: ["print a rule's page, or list the rules", () => import("./cli-explain.js")],
	snapshot: ["write mcp-tools.json from a running server, or check that it is current", () => import("./cli-snapshot.js")],
	tools: ["print the tool definitions that were read, as JSON", () => import("./cli-tools.js")],
	build: ["run the check, then write validators and a manifest", () => import("./cli-build.js")],
	verify: ["check a manifest's signature", () => import("./cli-verify.js")],
	guard: ["hold the calls of a stdio or HTTP server to its contracts", () => import("./cli-guard.js")],
	json: ["validate, lint, start and serve a folder of JSON Contracts", () => import("./cli-json.js")],
	format: ["lay out the .contracts files; comments are kept", () => import("./cli-format.js")],
	lsp: ["run the language server for an editor", () => import("./cli-lsp.js")]
};
const LONG_RUNNING = new Set([
	"guard",
	"json",
	"lsp"
]);
const WITH_PROGRESS = new Set([
	"check",
	"init",
	"fix",
	"baseline",
	"tools",
	"build",
	"inventory"
]);
async function main(args) {
	const program = new Command("toolcharter").description("Contracts for MCP tools: checked in pull requests, enforced at run time.").version(VERSION).enablePositionalOptions().exitOverride().addHelpText("after", "\nExit codes: 0 passed, 1 findings, 2 could not check.");
	process.stdout.on("error", (error) => {
		if (error.code !== "EPIPE") failToPrint(error);
	});
	if (WITH_PROGRESS.has(args[0] ?? "")) startProgress();
	if (!LONG_RUNNING.has(args[0] ?? "")) tuneForShortRun();
	try {
		await addCommands(program, COMMANDS, args);
		await program.parseAsync(withSeparator(program, args), { from: "user" });
	} catch (error) {
		process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.passed : EXIT.couldNotCheck;
		if (error instanceof CannotCheck) printError(error.message, error.help);
		else if (!(error instanceof CommanderError)) printError(reasonOf(error), "set TOOLCHARTER_DEBUG=1 to see where this arose");
		if (process.env.TOOLCHARTER_DEBUG) console.error(error);
	}
}
main(process.argv.slice(2));
export {};
