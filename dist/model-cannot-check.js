import { a as positionAt } from "./model-source.js";
var CannotCheck = class extends Error {
	help;
	at;
	constructor(message, help, at) {
		super(message);
		this.help = help;
		this.at = at;
	}
};
var Unreachable = class extends CannotCheck {};
function configError(at, message, help) {
	const { line, column } = positionAt(at.file, at.start);
	return new CannotCheck(`${at.file.path}:${line}:${column}: ${message}`, help, at);
}
function reasonOf(error) {
	return error instanceof Error ? error.message : String(error);
}
export { reasonOf as i, Unreachable as n, configError as r, CannotCheck as t };
