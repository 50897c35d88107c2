import { o as __toESM, t as __commonJSMin } from "./bundler-helpers.js";
import { a as positionAt, r as lineAt } from "./model-source.js";
import { c as plural, l as visible } from "./model-wording.js";
import { a as termsOf, i as tally, n as notesOf, o as whatWasChecked, r as policySourceNames, s as whatWasPassedOver } from "./report-summary.js";
var import_picocolors = __toESM(__commonJSMin(((exports, module) => {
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
}))(), 1);
const CONTEXT = 60;
const LONGEST_MARK = 80;
function renderTerminal(report, { color }) {
	const colors = import_picocolors.default.createColors(color);
	const blocks = report.findings.map((finding) => renderFinding(finding, colors));
	const waived = report.suppressed.filter(({ suppressedBy }) => suppressedBy !== "baseline");
	if (waived.length > 0) blocks.push(waived.map(({ rule, message, suppressedBy, justification = "" }) => colors.dim(`${suppressedBy === "waiver" ? "waived" : "approved"}[${rule}]: ${message} (${visible(justification)})`)).join("\n"));
	const passedOver = whatWasPassedOver(report);
	const sources = policySourceNames(report).join(", ");
	const verdict = report.verdict === "pass" ? colors.green("pass") : colors.red("fail");
	const rules = `${plural(report.policies.length, "policy rule")}${sources && ` (with ${sources})`}`;
	blocks.push([`${colors.bold(verdict)}: ${[tally(report), ...termsOf(report)].join("; ")}`, colors.dim(`checked ${whatWasChecked(report)} against ${rules}${passedOver ? `; passed over ${passedOver}` : ""}`)].join("\n"));
	return inertInLogs(`${blocks.join("\n\n")}\n`);
}
function renderFindings(findings, { color }) {
	const colors = import_picocolors.default.createColors(color);
	return inertInLogs(findings.map((finding) => `${renderFinding(finding, colors)}\n\n`).join(""));
}
function inertInLogs(text) {
	return text.replaceAll("##[", "##\\[").replace(/^([^\S\n]*)::/gm, "$1\\::");
}
function renderFinding(finding, colors) {
	const paint = {
		error: colors.red,
		warning: colors.yellow,
		notice: colors.cyan
	}[finding.severity];
	const places = [{
		at: finding.at,
		label: ""
	}, ...finding.related ?? []];
	const width = Math.max(...places.map(({ at }) => String(lineAt(at.file, at.start).line).length));
	const margin = " ".repeat(width);
	const status = finding.status === "existing" ? colors.dim(" (existing)") : "";
	const lines = [`${colors.bold(paint(`${finding.severity}[${finding.rule}]`))}: ${colors.bold(finding.message)}${status}`];
	for (const [index, { at, label }] of places.entries()) {
		const { line, column } = positionAt(at.file, at.start);
		lines.push(`${margin}${colors.blue(index === 0 ? "-->" : "...")} ${visible(at.file.path)}:${line}:${column}`);
		if (at.end === at.start) continue;
		const { text, indent, marks } = excerptOf(at);
		const underline = (index === 0 ? paint : colors.blue)(`${"^".repeat(marks)} ${label}`.trimEnd());
		lines.push(`${colors.blue(`${String(line).padStart(width)} |`)} ${text}`, `${margin} ${colors.blue("|")} ${" ".repeat(indent)}${underline}`);
	}
	for (const [label, text] of notesOf(finding)) lines.push(`${margin} ${colors.blue("=")} ${colors.bold(label)}: ${text}`);
	for (const line of finding.snippet?.text.trimEnd().split("\n") ?? []) lines.push(`${margin}     ${shown(line)}`);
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
	const before = `${from > line.start ? "…" : ""}${shown(file.text.slice(from, start))}`;
	const marked = shown(file.text.slice(start, markEnd));
	return {
		text: `${before}${marked}${`${shown(file.text.slice(markEnd, to))}${to < line.end ? "…" : ""}`}`.trimEnd(),
		indent: cellsOf(before),
		marks: Math.max(1, cellsOf(marked))
	};
}
export { renderFindings as n, renderTerminal as r, inertInLogs as t };
