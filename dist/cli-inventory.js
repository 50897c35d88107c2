import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { a as Option } from "./commander.js";
import { n as unchecked, t as merge } from "./inventory-inventory.js";
import { ar as code, dr as plural, hr as CannotCheck, pt as todayInUtc } from "./model.js";
import { t as readNamedFile } from "./cli-named-file.js";
import { i as policyOption } from "./cli-options.js";
import { a as printNote, c as startPart, i as printJson, o as printReport } from "./cli-output.js";
const FORMATS = {
	text: async () => (await import("./inventory-tables.js")).renderText,
	csv: async () => (await import("./inventory-csv.js")).renderCsv,
	markdown: async () => (await import("./inventory-tables.js")).renderMarkdown,
	html: async () => (await import("./inventory-html.js")).renderHtml
};
function define(command) {
	command.argument("[inputs...]", "checkouts, and .json files that this command wrote", ["."]).addOption(policyOption()).addOption(new Option("--format <format>", "how to print it").choices([...Object.keys(FORMATS), "json"]).default("text")).action(run);
}
async function run(inputs, { policy, format }) {
	if (!inputs.some((input) => existsSync(input))) throw new CannotCheck(`${code(inputs[0])} does not exist`, "name a checkout, or a file that this command wrote");
	for (const name of policy ?? []) await (await import("./workspace-policy-source.js")).givenPolicySource(name, {});
	const parts = new Map();
	for (const [index, input] of inputs.entries()) {
		startPart(`${index + 1}/${inputs.length} ${input}`);
		parts.set(input, await inventoryOf(input, policy));
	}
	requireDistinct(parts);
	const inventory = merge([...parts.values()]);
	if (format === "json") printJson(inventory);
	else printReport((await FORMATS[format]())(inventory, todayInUtc()));
	const incomplete = inventory.repositories.filter(({ gaps }) => gaps.length > 0).length;
	if (incomplete > 0) printNote(`${plural(incomplete, "repository", "repositories")} could not be fully checked; the inventory says why`);
}
async function inventoryOf(input, policies) {
	const stats = statSync(input, { throwIfNoEntry: false });
	if (stats ? stats.isDirectory() : !input.endsWith(".json")) return (await import("./inventory-collect.js")).collect(input, policies);
	const text = stats ? readNamedFile(input) : "";
	if (text === "") return unchecked(basename(input, ".json"), null, `${code(input)} is ${stats ? "empty" : "missing"}`);
	return (await import("./inventory-parse.js")).parseInventory(input, text);
}
function requireDistinct(parts) {
	const inputs = new Map();
	for (const [input, { repositories }] of parts) for (const { repository } of repositories) {
		const other = inputs.get(repository);
		if (other !== void 0) throw new CannotCheck(`${code(other)} and ${code(input)} both hold ${code(repository)}`, "leave one out, or its tools count twice");
		inputs.set(repository, input);
	}
}
export { define };
