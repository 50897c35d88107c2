import { ar as code, dr as plural, or as codeList, pr as withCommas, rr as capitalised, tr as automaticFixOf } from "./model.js";
import { a as ICONS, c as fitted, d as wayThrough, l as folded, n as keyOfSubject, o as MENDED, r as questionsOf, s as fenced, t as changeSections, u as place } from "./report-changes-table.js";
import { a as policySourceNames, d as whatWasPassedOver, f as groupsOf, l as whatFixMends, o as tally, p as otherRulesOf, s as termsOf, u as whatWasChecked } from "./terminal.js";
import { t as renderPatch } from "./report-patch.js";
const ITEMS_SHOWN = 5;
const LONGEST_PATCH = 12e3;
function renderMarkdown(report, { linkTo, maxBytes = 1e400, footnotes = [] } = {}) {
	const [head, foot] = [opening(report), footer(report, footnotes)];
	const excused = report.suppressed.filter(({ suppressedBy }) => suppressedBy !== "approval");
	const sections = [
		...changeSections(report, linkTo),
		...findingSections(report, linkTo),
		folded("The patch that <code>toolcharter fix</code> makes", (report.patch?.changes ?? []).map((change) => () => `${fenced("diff", renderPatch([change], 2), LONGEST_PATCH)}\n\n`)),
		folded(`Waived or baselined (${withCommas(excused.length)})`, excused.map(({ rule, message, suppressedBy, justification }) => () => {
			return `- ${code(rule)}: ${message} (${suppressedBy}${justification === void 0 ? "" : `: ${code(justification)}`})\n`;
		})),
		folded(`Policy rules (${withCommas(report.policies.length)})`, report.policies.map(({ rule, matched }) => () => `- ${code(rule)} matched ${plural(matched, "subject")}\n`))
	];
	return head + fitted(sections, maxBytes - Buffer.byteLength(head + foot)) + foot;
}
function renderFailure(message, help) {
	return `## \u274C toolcharter could not check\n\n${fenced("text", help === void 0 ? message : `${message}\nhelp: ${help}`)}\n`;
}
function newFirst(findings) {
	return findings.toSorted((a, b) => Number(a.status === "existing") - Number(b.status === "existing"));
}
function opening(report) {
	const verdict = report.verdict === "pass" ? "\u2705 toolcharter passed" : "\u274C toolcharter failed";
	const [questions, mends] = [questionsOf(report), whatFixMends(report)];
	return `${[
		`## ${verdict}: ${tally(report)}`,
		...termsOf(report).map((term) => `${capitalised(term)}.`),
		...questions.length === 0 ? [] : [`**For the reviewer to decide**\n\n${questions.map((question) => `- ${question}`).join("\n")}`],
		...mends === void 0 ? [] : [`${MENDED} **For the author:** ${mends}.`]
	].join("\n\n")}\n\n`;
}
function findingSections({ findings }, linkTo) {
	const rank = ({ first, isMended }) => [
		"error",
		"warning",
		"notice"
	].indexOf(first.severity) + Number(isMended) / 2;
	const groups = groupsOf(newFirst(findings.filter(({ traits }) => !traits.change))).toSorted((a, b) => rank(a) - rank(b));
	const changed = new Set(findings.flatMap(({ traits, subject }) => traits.change ? keyOfSubject(subject) : []));
	return groups.flatMap((group) => groupSections(group, changed, linkTo)).map((section, index) => index === 0 ? {
		...section,
		open: `### Findings\n\n${section.open}`
	} : section);
}
function groupSections({ items, first, isMended }, changed, linkTo) {
	const { rule, severity, because, help } = first;
	const title = `${isMended ? MENDED : ICONS[severity]} **${code(rule)}**`;
	const own = items.filter((item) => !isMended || !item.some(({ subject }) => changed.has(keyOfSubject(subject))));
	const lagging = items.length - own.length;
	const lag = `${lagging === 1 ? "a contract lags behind one" : `contracts lag behind ${withCommas(lagging)}`} of the changes above`;
	if (own.length === 0) return [{
		open: "",
		entries: [() => `${title}: ${lag}\n`]
	}];
	const notes = [...because === void 0 ? [] : [`Why: ${code(because)}`], ...isMended ? [] : [`Help: ${help}`]];
	const open = `${[title + (lagging > 0 ? `: ${lag}, and` : ""), ...notes].join("\\\n")}\n\n`;
	const entries = own.map((item) => () => entryOf(item, linkTo));
	if (entries.length <= 7) return [{
		open,
		entries
	}];
	return [{
		open,
		entries: entries.slice(0, ITEMS_SHOWN)
	}, folded(`${withCommas(entries.length - ITEMS_SHOWN)} more`, entries.slice(ITEMS_SHOWN))];
}
function entryOf(item, linkTo) {
	const [finding] = item;
	const { message, witness, snippet, at, status } = finding;
	const way = wayThrough(item, linkTo);
	const others = otherRulesOf(item);
	const lines = [
		[
			message,
			place(at, linkTo),
			...status === "existing" ? [status] : []
		].join(" \u00B7 "),
		...witness === void 0 ? [] : [`Example: ${code(JSON.stringify(witness))}`],
		...way ? [way] : [],
		...others.length === 0 ? [] : [`Also fails ${codeList(others)}`]
	];
	const block = snippet && !automaticFixOf(finding) ? `\n\n${fenced(snippet.language, snippet.text).replace(/^/gm, "  ")}` : "";
	return `- ${lines.join("\\\n  ")}${block}\n`;
}
function footer(report, footnotes) {
	const sources = policySourceNames(report).slice(0, 20).join(", ");
	const passedOver = whatWasPassedOver(report);
	return `---\n\n${[
		`Checked ${whatWasChecked(report)} against ${plural(report.policies.length, "policy rule")}${sources && ` (with ${sources})`}.`,
		...report.base === void 0 ? [] : [`Compared with ${code(report.base.slice(0, 12))}.`],
		...passedOver === void 0 ? [] : [`Passed over ${passedOver}.`],
		...footnotes
	].join(" ")}\n`;
}
export { renderFailure as n, renderMarkdown as r, newFirst as t };
