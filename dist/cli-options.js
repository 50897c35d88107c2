import { statSync } from "node:fs";
import { a as Option, t as Argument } from "./commander.js";
function folderArgument() {
	return new Argument("[dir]", "the folder to work in").default(".");
}
function policyOption() {
	return new Option("--policy <source>", "also apply a pack, a folder or github:owner/repo/path@ref; may repeat").argParser(repeated);
}
function repeated(value, earlier) {
	return [...earlier ?? [], value];
}
function withSeparator(program, args) {
	const command = program.commands.find((other) => other.name() === args[0]);
	if (command?.registeredArguments.at(-1)?.name() !== "command") return args;
	if (args.some((word) => /^--(url(=|$)|$)/.test(word))) return args;
	let hasFolder = false;
	for (let index = 1; index < args.length; index++) {
		const word = args[index];
		if (command.options.some(({ required, long, short }) => required && (word === long || word === short))) index++;
		else if (word.startsWith("-")) continue;
		else if (!hasFolder && statSync(word, { throwIfNoEntry: false })?.isDirectory()) hasFolder = true;
		else return args.toSpliced(index, 0, "--");
	}
	return args;
}
function splitAtCommand({ args: operands, parent }) {
	const { args } = parent;
	const command = args.includes("--") ? args.slice(args.indexOf("--") + 1) : [];
	return {
		folders: operands.slice(0, operands.length - command.length),
		command
	};
}
const AS_JSON = ["--json", "print the result as JSON"];
function contractsOption() {
	return new Option("-c, --contracts <dir>", "the folder of contracts").env("JSON_CONTRACTS_DIR").default("json-contracts");
}
export { repeated as a, policyOption as i, contractsOption as n, splitAtCommand as o, folderArgument as r, withSeparator as s, AS_JSON as t };
