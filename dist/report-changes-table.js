import { Tr as positionAt, Zn as groupBy, ar as code, dr as plural, fr as visible, lr as longestBacktickRun, or as codeList, pr as withCommas, rr as capitalised } from "./model.js";
import { c as wayOf } from "./terminal.js";
const ICONS = {
	error: "\u274C",
	warning: "\u26A0\uFE0F",
	notice: "\u2139\uFE0F"
};
const MENDED = "\u{1F527}";
const LONGEST_SNIPPET = 4e3;
const LONGEST_WAY = 8;
function linked(label, { file, start }, linkTo) {
	return linkTo && !file.outside ? `[${label}](${linkTo(file.path, positionAt(file, start).line)})` : label;
}
function place(at, linkTo) {
	return linked(code(`${at.file.path}:${positionAt(at.file, at.start).line}`), at, linkTo);
}
function wayThrough(findings, linkTo) {
	const steps = findings.map(wayOf).find((way) => way.length > 0)?.map(({ at, label }) => `${place(at, linkTo)} ${label}`);
	if (steps && steps.length > LONGEST_WAY) steps.splice(LONGEST_WAY / 2, steps.length - LONGEST_WAY, "\u2026");
	return steps && `The way: ${steps.join(" \u2192 ")}`;
}
function folded(title, entries, open = "") {
	return {
		open: `<details><summary>${title}</summary>\n\n${open}`,
		entries,
		close: "</details>\n\n"
	};
}
function fenced(language, text, longest = LONGEST_SNIPPET) {
	const body = (text.length > longest ? `${text.slice(0, longest)}\n\u2026` : text).trimEnd().split(/\r?\n/).map((line) => line.split("	").map(visible).join("	")).join("\n");
	const fence = "`".repeat(Math.max(3, longestBacktickRun(body) + 1));
	return `${fence}${language}\n${body}\n${fence}`;
}
function fitted(sections, maxBytes) {
	const more = (count) => `\n\u2026 and ${plural(count, "more", "more")}; the job's log and report file have them all.\n`;
	const RESERVED = 2 * more(0).length;
	const texts = new Map();
	let room = maxBytes - RESERVED;
	let leftOut = 0;
	const admitted = sections.filter(({ open, entries, close = "" }) => {
		const frame = Buffer.byteLength(open + close) + RESERVED;
		const fits = entries.length > 0 && !(room - frame < maxBytes / 2);
		if (fits) room -= frame;
		else leftOut += entries.length;
		return fits;
	});
	for (const [done, section] of admitted.toSorted((a, b) => a.entries.length - b.entries.length).entries()) {
		const { open, entries, close = "" } = section;
		const share = Math.max(room / (admitted.length - done), room / 4);
		let [body, used] = ["", 0];
		for (const [index, entry] of entries.entries()) {
			const rendered = entry();
			if (used + Buffer.byteLength(rendered) > share) {
				body += more(entries.length - index);
				break;
			}
			used += Buffer.byteLength(rendered);
			body += rendered;
		}
		room -= used;
		texts.set(section, `${open}${body}\n${close}`);
	}
	return admitted.map((section) => texts.get(section)).join("") + (leftOut > 0 ? `${more(leftOut)}\n` : "");
}
const LONGEST_EXAMPLE = 80;
const TABLE_HEAD = "| Kind | Where | Change | Example |\n|---|---|---|---|\n";
const MOST_NOTICES = 8;
const TEXTS_SHOWN = 3;
function changesIn({ findings, suppressed }) {
	return [...findings, ...suppressed].filter(({ traits }) => traits.change).toSorted((a, b) => a.traits.change.rank - b.traits.change.rank);
}
function keyOfSubject({ server, tool, param, file }) {
	return JSON.stringify([
		server,
		tool,
		param,
		file
	]);
}
function nameOf({ server, tool, param, file }) {
	return tool === void 0 ? file ?? server : param === void 0 ? tool : `${tool}.${param}`;
}
function questionsOf(report) {
	const open = changesIn(report).filter((change) => !("suppressedBy" in change));
	return [...groupBy(open, ({ traits }) => traits.change.asks)].flatMap(([asks, same]) => {
		const names = [...new Set(same.map(({ subject }) => nameOf(subject)))];
		return asks === void 0 ? [] : asks.replace("%", () => codeList(names, "and", 3));
	});
}
function changeSections(report, linkTo) {
	const changes = changesIn(report);
	const rows = [...groupBy(changes, (change) => change.subject.tool === void 0 ? change : keyOfSubject(change.subject) + stateOf(change)).values()];
	const notices = new Set(rows.filter((row) => row.every(({ severity }) => severity === "notice")));
	if (notices.size <= MOST_NOTICES) notices.clear();
	const entriesOf = (some) => Array.from(some, (row) => () => rowOf(row, linkTo));
	const shown = rows.filter((row) => !notices.has(row));
	const kinds = [...new Set([...notices].flat().map(({ traits }) => traits.change.label.toLowerCase()))];
	const rest = folded(`${capitalised(kinds.join(" or "))} (${withCommas(notices.size)})`, entriesOf(notices), TABLE_HEAD);
	const urgent = changes.filter((change) => change.severity !== "notice" && !("suppressedBy" in change));
	const advice = [...new Set(urgent.map(({ traits, help }) => `- **${traits.change.label}:** ${help}\n`))];
	const texts = changes.filter(({ snippet }) => snippet);
	const open = new Set(urgent.filter(({ snippet }) => snippet).slice(0, TEXTS_SHOWN));
	const textsOf = (some) => Array.from(some, ({ subject, snippet }) => () => `${code(nameOf(subject))}\n\n${fenced(snippet.language, snippet.text)}\n\n`);
	return [
		{
			open: `### Changes\n\n${TABLE_HEAD}`,
			entries: entriesOf(shown)
		},
		{
			open: "",
			entries: advice.map((line) => () => line)
		},
		{
			open: "",
			entries: textsOf(open)
		},
		{
			...rest,
			open: (shown.length === 0 ? "### Changes\n\n" : "") + rest.open
		},
		folded(`${open.size > 0 ? "More text" : "Text"} that the model reads (${withCommas(texts.length - open.size)})`, textsOf(texts.filter((change) => !open.has(change))))
	];
}
function stateOf(change) {
	if (!("suppressedBy" in change)) return "";
	return change.suppressedBy === "approval" ? " (approved)" : " (waived)";
}
function rowOf(row, linkTo) {
	const [{ subject, at }] = row;
	const state = stateOf(row[0]);
	const severity = ["error", "warning"].find((level) => row.some((each) => each.severity === level));
	const kinds = [...new Set(row.map(({ traits }) => traits.change.label))].join(", ");
	const witness = row.find((change) => change.witness !== void 0)?.witness;
	const way = wayThrough(row, linkTo);
	return `| ${[
		state ? kinds + state : `${ICONS[severity ?? "notice"]}&nbsp;${kinds}`,
		linked(code(nameOf(subject)), at, linkTo) + (subject.tool !== void 0 && subject.server !== "." ? ` in ${code(subject.server)}` : ""),
		[...new Set(row.map(({ brief, message }) => brief ?? message))].join("; ") + (way ? `<br>${way}` : ""),
		witness === void 0 ? "" : code(JSON.stringify(witness), LONGEST_EXAMPLE)
	].map(withoutPipes).join(" | ")} |\n`;
}
function withoutPipes(cell) {
	return cell.replace(/(\\?)\|/g, (_, backslash) => backslash ? "\\\\u{7C}" : "\\|");
}
export { ICONS as a, fitted as c, wayThrough as d, withoutPipes as i, folded as l, keyOfSubject as n, MENDED as o, questionsOf as r, fenced as s, changeSections as t, place as u };
