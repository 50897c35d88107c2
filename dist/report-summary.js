import { t as countOf } from "./model-report.js";
import { c as plural, l as visible, n as code, r as codeList, u as withCommas } from "./model-wording.js";
function tally({ findings, suppressed }) {
	const counts = [
		"error",
		"warning",
		"notice"
	].flatMap((severity) => {
		const count = countOf(findings, severity);
		return count > 0 ? [plural(count, severity)] : [];
	});
	if (counts.length === 0) counts.push("no findings");
	const approved = suppressed.filter(({ suppressedBy }) => suppressedBy === "approval").length;
	if (suppressed.length > approved) counts.push(`${suppressed.length - approved} waived or baselined`);
	if (approved > 0) counts.push(`${approved} approved`);
	return counts.join(", ");
}
function termsOf({ findings, onlyNew, approval }) {
	const existing = onlyNew ? findings.filter(({ status }) => status === "existing").length : 0;
	const terms = existing > 0 ? [`only new findings count, which leaves out ${withCommas(existing)}`] : [];
	if (approval?.by !== void 0) terms.push(`approved by ${code(approval.by)}`);
	else if (approval) terms.push(`needs the approval of ${codeList(approval.approvers, "or")}`);
	return terms;
}
function whatWasChecked({ counts }) {
	const parts = [];
	if (counts.servers > 0 || counts.jsonContracts === 0) parts.push(`${plural(counts.tools, "tool")} and ${plural(counts.contracts, "contract")} in ${plural(counts.servers, "server")}`);
	if (counts.jsonContracts > 0) parts.push(plural(counts.jsonContracts, "JSON contract"));
	return parts.join(", and ");
}
function whatWasPassedOver({ passedOver: { byFolder, byIgnore } }) {
	const parts = [];
	if (byFolder > 0) parts.push(`${plural(byFolder, "file")} in fixture or dependency folders`);
	if (byIgnore > 0) parts.push(`${plural(byIgnore, "file")} under \`ignore\``);
	return parts.length > 0 ? parts.join(" and ") : void 0;
}
function policySourceNames({ policySources }) {
	return policySources.map(({ name, commit }) => commit === void 0 ? code(name) : `${code(name)} at ${code(commit)}`);
}
function notesOf({ witness, because, help }) {
	return [
		...witness === void 0 ? [] : [["example", visible(JSON.stringify(witness))]],
		...because === void 0 ? [] : [["because", visible(because)]],
		["help", help]
	];
}
function linesOf(finding) {
	return [finding.message, ...notesOf(finding).map(([label, text]) => `${label}: ${text}`)];
}
export { termsOf as a, tally as i, notesOf as n, whatWasChecked as o, policySourceNames as r, whatWasPassedOver as s, linesOf as t };
