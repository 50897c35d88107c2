import { r as groupBy } from "./model-collections.js";
const MAIN_EFFECTS = [
	"read",
	"write",
	"destructive"
];
const EFFECTS = [
	...MAIN_EFFECTS,
	"send",
	"ingest",
	"exec"
];
function scopeChoices({ scopes }) {
	return scopes.reduce((choices, group) => choices.flatMap((choice) => group.map((scope) => [...choice, scope])), [[]]);
}
function linesToSatisfy({ performs }, { permissions }) {
	const lines = groupBy(permissions, ({ operation }) => operation);
	const own = performs.map((operation) => lines.get(operation));
	return own.every((alternatives) => alternatives !== void 0) ? own : [...lines.values()];
}
export { scopeChoices as i, MAIN_EFFECTS as n, linesToSatisfy as r, EFFECTS as t };
