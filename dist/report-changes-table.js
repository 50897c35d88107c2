import { n as code } from "./model-wording.js";
const LONGEST_EXAMPLE = 80;
const TABLE_HEAD = "| Kind | Where | Change | Example |\n|---|---|---|---|\n";
function changesIn({ findings, suppressed }) {
	return [...findings, ...suppressed].filter(({ traits }) => traits.change).toSorted((a, b) => a.traits.change.rank - b.traits.change.rank);
}
function changeRow(change, icon, linked) {
	const { traits, subject, at, brief, message, witness } = change;
	const { server, tool, param, file } = subject;
	const name = tool === void 0 ? file ?? server : param === void 0 ? tool : `${tool}.${param}`;
	const home = tool !== void 0 && server !== "." ? ` in ${code(server)}` : "";
	const kind = traits.change.label;
	return `| ${[
		"suppressedBy" in change ? `${kind} (${change.suppressedBy === "approval" ? "approved" : "waived"})` : `${icon} ${kind}`,
		linked(code(name), at) + home,
		brief ?? message,
		witness === void 0 ? "" : code(JSON.stringify(witness), LONGEST_EXAMPLE)
	].map(withoutPipes).join(" | ")} |\n`;
}
function withoutPipes(cell) {
	return cell.replace(/(\\?)\|/g, (_, backslash) => backslash ? "\\\\u{7C}" : "\\|");
}
export { withoutPipes as i, changeRow as n, changesIn as r, TABLE_HEAD as t };
