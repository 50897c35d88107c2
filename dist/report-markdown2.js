import { a as positionAt } from "./model-source.js";
import { c as plural, l as visible, n as code, o as longestBacktickRun } from "./model-wording.js";
import { n as changeRow, r as changesIn, t as TABLE_HEAD } from "./report-changes-table.js";
import { a as termsOf, i as tally, o as whatWasChecked, r as policySourceNames, s as whatWasPassedOver } from "./report-summary.js";
const ICONS = {
	error: "❌",
	warning: "⚠️",
	notice: "ℹ️"
};
const LONGEST_SNIPPET = 4e3;
function renderMarkdown(report, options = {}) {
	const terms = termsOf(report).map((term) => `${term[0].toUpperCase()}${term.slice(1)}.\n\n`);
	const head = `## ${report.verdict === "pass" ? "✅ toolcharter passed" : "❌ toolcharter failed"}: ${tally(report)}\n\n${terms.join("")}`;
	const foot = footer(report, options.footnotes ?? []);
	const ofLevel = (severity) => newFirst(report.findings.filter((finding) => finding.severity === severity)).map((finding) => () => findingEntry(finding, options));
	return head + fitted([
		{
			open: `### Changes\n\n${TABLE_HEAD}`,
			entries: changesIn(report).map((change) => () => changeRow(change, ICONS[change.severity], (label, at) => linked(label, at, options))),
			share: .5
		},
		{
			open: "### Errors\n\n",
			entries: ofLevel("error")
		},
		{
			open: "### Warnings\n\n",
			entries: ofLevel("warning")
		},
		folded("Notices", ofLevel("notice")),
		folded("Waived or baselined", report.suppressed.filter(({ suppressedBy }) => suppressedBy !== "approval").map(({ rule, message, suppressedBy, justification }) => () => {
			return `- ${code(rule)}: ${message} (${suppressedBy}${justification === void 0 ? "" : `: ${code(justification)}`})\n`;
		})),
		folded("Policy rules", report.policies.map(({ rule, matched }) => () => `- ${code(rule)} matched ${plural(matched, "subject")}\n`))
	], (options.maxBytes ?? Number.POSITIVE_INFINITY) - Buffer.byteLength(head + foot)) + foot;
}
function renderFailure(message, help) {
	return `## ❌ toolcharter could not check\n\n${fenced("text", help === void 0 ? message : `${message}\nhelp: ${help}`)}\n`;
}
function newFirst(findings) {
	return findings.toSorted((a, b) => Number(a.status === "existing") - Number(b.status === "existing"));
}
function folded(title, entries) {
	return {
		open: `<details><summary>${title} (${entries.length})</summary>\n\n`,
		entries,
		close: "</details>\n\n"
	};
}
function fitted(sections, maxBytes) {
	let room = maxBytes - sections.length * 250;
	let text = "";
	for (const { open, entries, close = "", share = 1 } of sections) {
		if (entries.length === 0) continue;
		const keptBack = Number.isFinite(room) ? room * (1 - share) : 0;
		text += open;
		for (const [index, entry] of entries.entries()) {
			const rendered = entry();
			if (Buffer.byteLength(rendered) > room - keptBack) {
				text += `\n… and ${plural(entries.length - index, "more", "more")}; the job's log and report file have them all.\n`;
				break;
			}
			room -= Buffer.byteLength(rendered);
			text += rendered;
		}
		text += `\n${close}`;
	}
	return text;
}
function linked(label, { file, start }, { linkTo }) {
	return linkTo && !file.outside ? `[${label}](${linkTo(file.path, positionAt(file, start).line)})` : label;
}
function place(at, options) {
	return linked(code(`${at.file.path}:${positionAt(at.file, at.start).line}`), at, options);
}
function findingEntry(finding, options) {
	const { rule, severity, message, help, because, witness, snippet, at, status } = finding;
	const lines = [
		`${ICONS[severity]} **${message}**`,
		[
			place(at, options),
			code(rule),
			...status ? [status] : []
		].join(" · "),
		...witness === void 0 ? [] : [`Example: ${code(JSON.stringify(witness))}`],
		...because === void 0 ? [] : [`Why: ${code(because)}`],
		`Fix: ${help}`
	];
	const block = snippet ? `\n\n${fenced(snippet.language, snippet.text).replace(/^/gm, "  ")}` : "";
	return `- ${lines.join("\\\n  ")}${block}\n`;
}
function fenced(language, text) {
	const body = (text.length > LONGEST_SNIPPET ? `${text.slice(0, LONGEST_SNIPPET)}\n…` : text).trimEnd().split("\n").map(visible).join("\n");
	const fence = "`".repeat(Math.max(3, longestBacktickRun(body) + 1));
	return `${fence}${language}\n${body}\n${fence}`;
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
