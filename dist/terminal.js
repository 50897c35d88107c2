import { o as __toESM, t as __commonJSMin } from "./bundler-helpers.js";
import { Kn as countOf, Sr as lineAt, Tr as positionAt, Zn as groupBy, ar as code, dr as plural, fr as visible, or as codeList, pr as withCommas, tr as automaticFixOf } from "./model.js";
var require_picocolors = __commonJSMin(((exports, module) => {
	let p = process || {}, argv = p.argv || [], env = p.env || {};
	let isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
	let formatter = (open, close, replace = open) => (input) => {
		let string = "" + input, index = string.indexOf(close, open.length);
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
	};
	let replaceClose = (string, close, replace, index) => {
		let result = "", cursor = 0;
		do {
			result += string.substring(cursor, index) + replace;
			cursor = index + close.length;
			index = string.indexOf(close, cursor);
		} while (~index);
		return result + string.substring(cursor);
	};
	let createColors = (enabled = isColorSupported) => {
		let f = enabled ? formatter : () => String;
		return {
			isColorSupported: enabled,
			reset: f("\x1B[0m", "\x1B[0m"),
			bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
			dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
			italic: f("\x1B[3m", "\x1B[23m"),
			underline: f("\x1B[4m", "\x1B[24m"),
			inverse: f("\x1B[7m", "\x1B[27m"),
			hidden: f("\x1B[8m", "\x1B[28m"),
			strikethrough: f("\x1B[9m", "\x1B[29m"),
			black: f("\x1B[30m", "\x1B[39m"),
			red: f("\x1B[31m", "\x1B[39m"),
			green: f("\x1B[32m", "\x1B[39m"),
			yellow: f("\x1B[33m", "\x1B[39m"),
			blue: f("\x1B[34m", "\x1B[39m"),
			magenta: f("\x1B[35m", "\x1B[39m"),
			cyan: f("\x1B[36m", "\x1B[39m"),
			white: f("\x1B[37m", "\x1B[39m"),
			gray: f("\x1B[90m", "\x1B[39m"),
			bgBlack: f("\x1B[40m", "\x1B[49m"),
			bgRed: f("\x1B[41m", "\x1B[49m"),
			bgGreen: f("\x1B[42m", "\x1B[49m"),
			bgYellow: f("\x1B[43m", "\x1B[49m"),
			bgBlue: f("\x1B[44m", "\x1B[49m"),
			bgMagenta: f("\x1B[45m", "\x1B[49m"),
			bgCyan: f("\x1B[46m", "\x1B[49m"),
			bgWhite: f("\x1B[47m", "\x1B[49m"),
			blackBright: f("\x1B[90m", "\x1B[39m"),
			redBright: f("\x1B[91m", "\x1B[39m"),
			greenBright: f("\x1B[92m", "\x1B[39m"),
			yellowBright: f("\x1B[93m", "\x1B[39m"),
			blueBright: f("\x1B[94m", "\x1B[39m"),
			magentaBright: f("\x1B[95m", "\x1B[39m"),
			cyanBright: f("\x1B[96m", "\x1B[39m"),
			whiteBright: f("\x1B[97m", "\x1B[39m"),
			bgBlackBright: f("\x1B[100m", "\x1B[49m"),
			bgRedBright: f("\x1B[101m", "\x1B[49m"),
			bgGreenBright: f("\x1B[102m", "\x1B[49m"),
			bgYellowBright: f("\x1B[103m", "\x1B[49m"),
			bgBlueBright: f("\x1B[104m", "\x1B[49m"),
			bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
			bgCyanBright: f("\x1B[106m", "\x1B[49m"),
			bgWhiteBright: f("\x1B[107m", "\x1B[49m")
		};
	};
	module.exports = createColors();
	module.exports.createColors = createColors;
}));
var import_picocolors = __toESM(require_picocolors(), 1);
const GRAVITY = [
	"error",
	"warning",
	"notice"
];
function itemsOf(findings) {
	return [...groupBy(findings, (finding) => {
		const { server, tool, param, file } = finding.subject;
		const fix = automaticFixOf(finding);
		return JSON.stringify(fix ? [fix.edits[0].at.file.path, fix.title] : [
			server,
			tool,
			param,
			file,
			finding.cause ?? [finding.help, finding.at.start]
		]);
	}).values()].flatMap((same) => {
		const isOne = automaticFixOf(same[0]) || new Set(same.map(({ rule }) => rule)).size === same.length;
		const rank = ({ severity, status }) => 2 * GRAVITY.indexOf(severity) + Number(status === "existing");
		const [first, ...rest] = same.toSorted((a, b) => rank(a) - rank(b));
		return isOne ? [[first, ...rest]] : same.map((finding) => [finding]);
	});
}
function groupsOf(findings) {
	return [...groupBy(itemsOf(findings), ([{ rule }]) => rule).values()].flatMap((ofRule) => {
		const byAdvice = groupBy(ofRule, ([first]) => JSON.stringify([
			first.severity,
			first.because,
			automaticFixOf(first) ? null : first.help
		]));
		return Array.from(byAdvice.values(), (items) => {
			const [first] = items[0];
			return {
				items,
				first,
				isMended: automaticFixOf(first) !== void 0
			};
		});
	});
}
function otherRulesOf([first, ...rest]) {
	return [...new Set(rest.map(({ rule }) => rule))].filter((rule) => rule !== first.rule);
}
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
function whatFixMends({ findings, patch }) {
	const mended = findings.filter(automaticFixOf);
	if (mended.length === 0) return void 0;
	const left = Math.max(countOf(findings, "error") - countOf(mended, "error"), patch?.errorsLeft ?? 0);
	const rest = left > 0 ? `; ${plural(left, "error then needs", "errors then need")} a person` : "";
	return `run \`toolcharter fix\`, which mends ${tally({
		findings: mended,
		suppressed: []
	})}${rest}`;
}
function wayOf({ sink, related = [] }) {
	return sink ? related.filter(({ at: { file } }) => !file.outside && !file.path.endsWith(".contracts")) : [];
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
function exampleOf({ witness }) {
	return witness === void 0 ? [] : [["example", visible(JSON.stringify(witness))]];
}
function adviceOf({ because, help }) {
	return [...because === void 0 ? [] : [["because", visible(because)]], ["help", help]];
}
function linesOf(finding) {
	const fix = automaticFixOf(finding);
	const notes = [...exampleOf(finding), ...adviceOf(finding)].map(([label, text]) => `${label}: ${text}`);
	return [
		finding.message,
		...notes,
		...fix ? [`fix: run \`toolcharter fix\` to ${fix.title}`] : []
	];
}
const CONTEXT = 60;
const LONGEST_MARK = 80;
const MOST_MENDED_IN_FULL = 3;
function renderTerminal(report, { color }) {
	const colors = import_picocolors.default.createColors(color);
	const blocks = groupsOf(report.findings).map((group) => renderGroup(group, colors));
	const waived = report.suppressed.filter(({ suppressedBy }) => suppressedBy !== "baseline");
	if (waived.length > 0) blocks.push(waived.map(({ rule, message, suppressedBy, justification = "" }) => colors.dim(`${suppressedBy === "waiver" ? "waived" : "approved"}[${rule}]: ${message} (${visible(justification)})`)).join("\n"));
	const mends = whatFixMends(report);
	const passedOver = whatWasPassedOver(report);
	const sources = policySourceNames(report).join(", ");
	const verdict = report.verdict === "pass" ? colors.green("pass") : colors.red("fail");
	const rules = `${plural(report.policies.length, "policy rule")}${sources && ` (with ${sources})`}`;
	blocks.push([
		`${colors.bold(verdict)}: ${[tally(report), ...termsOf(report)].join("; ")}`,
		...mends === void 0 ? [] : [mends],
		colors.dim(`checked ${whatWasChecked(report)} against ${rules}${passedOver ? `; passed over ${passedOver}` : ""}`)
	].join("\n"));
	return inertInLogs(`${blocks.join("\n\n")}\n`);
}
function renderFindings(findings, { color }) {
	const colors = import_picocolors.default.createColors(color);
	return inertInLogs(groupsOf(findings).map((group) => `${renderGroup(group, colors)}\n\n`).join(""));
}
function inertInLogs(text) {
	return text.replaceAll("##[", "##\\[").replace(/^([^\S\n]*)::/gm, "$1\\::");
}
function renderGroup({ items, first, isMended }, colors) {
	if (isMended && items.length > MOST_MENDED_IN_FULL) {
		const rule = colors.bold(paintOf(first, colors)(`${first.severity}[${first.rule}]`));
		const lines = items.map(([finding]) => {
			return `  ${colors.blue("-->")} ${placeOf(finding.at)}: ${finding.message}`;
		});
		return [`${rule}: ${colors.bold(`${plural(items.length, "finding")}, each with a fix`)}`, ...lines].join("\n");
	}
	const keyOf = ({ at, label }) => `${at.file.path} ${at.start} ${label}`;
	const isShared = (place) => items.every(([{ related }]) => related?.some((other) => keyOf(other) === keyOf(place)));
	const shared = new Set(first.sink ? [] : first.related?.filter(isShared).map(keyOf));
	return items.map((item, index) => {
		const [finding] = item;
		const isLast = index === items.length - 1;
		return renderItem(item, finding.related?.filter((place) => isLast || !shared.has(keyOf(place))) ?? [], isLast && !isMended ? adviceOf(finding) : [], colors);
	}).join("\n");
}
function paintOf({ severity }, colors) {
	return {
		error: colors.red,
		warning: colors.yellow,
		notice: colors.cyan
	}[severity];
}
function placeOf({ file, start }) {
	const { line, column } = positionAt(file, start);
	return `${visible(file.path)}:${line}:${column}`;
}
function renderItem(item, related, advice, colors) {
	const [finding] = item;
	const [fix, others] = [automaticFixOf(finding), otherRulesOf(item)];
	const paint = paintOf(finding, colors);
	const places = [{
		at: finding.at,
		label: ""
	}, ...related];
	const width = Math.max(...places.map(({ at }) => String(lineAt(at.file, at.start).line).length));
	const margin = " ".repeat(width);
	const status = finding.status === "existing" ? colors.dim(" (existing)") : "";
	const lines = [`${colors.bold(paint(`${finding.severity}[${finding.rule}]`))}: ${colors.bold(finding.message)}${status}`];
	for (const [index, { at, label }] of places.entries()) {
		const { line } = lineAt(at.file, at.start);
		lines.push(`${margin}${colors.blue(index === 0 ? "-->" : "...")} ${placeOf(at)}`);
		if (at.end === at.start) continue;
		const { text, indent, marks } = excerptOf(at);
		const underline = (index === 0 ? paint : colors.blue)(`${"^".repeat(marks)} ${label}`.trimEnd());
		lines.push(`${colors.blue(`${String(line).padStart(width)} |`)} ${text}`, `${margin} ${colors.blue("|")} ${" ".repeat(indent)}${underline}`);
	}
	const notes = [
		...exampleOf(finding),
		...others.length === 0 ? [] : [["also fails", codeList(others)]],
		...fix ? [["fix", fix.title]] : [],
		...advice
	];
	for (const [label, text] of notes) lines.push(`${margin} ${colors.blue("=")} ${colors.bold(label)}: ${text}`);
	const snippet = fix ? void 0 : finding.snippet;
	for (const line of snippet?.text.trimEnd().split("\n") ?? []) lines.push(`${margin}     ${shown(line)}`);
	return lines.join("\n");
}
function shown(text) {
	return visible(text.replaceAll("	", "  "));
}
function cellsOf(text) {
	return text.replace(/\p{M}/gu, "").replace(/[\p{sc=Han}\p{sc=Hangul}\u3000-\u30FF\uFF01-\uFF60\p{Emoji_Presentation}]/gu, "..").replace(/[^]/gu, ".").length;
}
function excerptOf({ file, start, end }) {
	const line = lineAt(file, start);
	const markEnd = Math.max(start, Math.min(end, line.end, start + LONGEST_MARK));
	const [from, to] = [Math.max(line.start, start - CONTEXT), Math.min(line.end, markEnd + 120)];
	const before = `${from > line.start ? "\u2026" : ""}${shown(file.text.slice(from, start))}`;
	const marked = shown(file.text.slice(start, markEnd));
	return {
		text: `${before}${marked}${`${shown(file.text.slice(markEnd, to))}${to < line.end ? "\u2026" : ""}`}`.trimEnd(),
		indent: cellsOf(before),
		marks: Math.max(1, cellsOf(marked))
	};
}
export { policySourceNames as a, wayOf as c, whatWasPassedOver as d, groupsOf as f, linesOf as i, whatFixMends as l, renderFindings as n, tally as o, otherRulesOf as p, renderTerminal as r, termsOf as s, inertInLogs as t, whatWasChecked as u };
