import { t as fileProblem } from "./model-finding.js";
import { t as LIMITS } from "./model-limits.js";
import { o as startOf } from "./model-source.js";
import { n as code, u as withCommas } from "./model-wording.js";
import { n as printParseErrorCode, r as visit } from "./jsonc-parser.js";
const CAUSES = {
	InvalidSymbol: "unexpected text; strings and keys need straight double quotes",
	PropertyNameExpected: "expected a key in double quotes; a trailing comma is not allowed",
	ValueExpected: "expected a value",
	ColonExpected: "expected `:`",
	CommaExpected: "expected `,`",
	CloseBraceExpected: "expected `}`",
	CloseBracketExpected: "expected `]`",
	EndOfFileExpected: "text follows the end of the value",
	InvalidCommentToken: "JSON has no comments",
	UnexpectedEndOfString: "a string is not closed on its line",
	InvalidEscapeCharacter: "a backslash starts no valid escape",
	InvalidUnicode: "`\\u` needs four hex digits",
	InvalidCharacter: "a string holds a raw control character"
};
var Found = class extends Error {};
function findSyntaxError(file) {
	let found = {
		at: startOf(file),
		cause: "the text is malformed"
	};
	if (file.text.trim() === "") return {
		...found,
		cause: "the file is empty"
	};
	const stop = (start, length, cause) => {
		found = {
			at: {
				file,
				start,
				end: start + length
			},
			cause
		};
		throw new Found();
	};
	let depth = 0;
	const open = (start) => {
		if (++depth > LIMITS.jsonDepth) stop(start, 1, `it nests deeper than the limit of ${LIMITS.jsonDepth} levels`);
	};
	const close = () => {
		depth--;
	};
	try {
		visit(file.text, {
			onObjectBegin: open,
			onArrayBegin: open,
			onObjectEnd: close,
			onArrayEnd: close,
			onError: (error, start, length) => stop(start, length, CAUSES[printParseErrorCode(error)] ?? "malformed number")
		}, { disallowComments: true });
	} catch (error) {
		if (!(error instanceof Found)) throw error;
	}
	return found;
}
function parseJson(file, syntaxRule) {
	if (holdsMoreValuesThan(file.text, LIMITS.jsonValues)) {
		const message = `${code(file.path)} holds more than the limit of ${withCommas(LIMITS.jsonValues)} values`;
		return fileProblem("input/limit", startOf(file), message, "split the file");
	}
	let value;
	try {
		value = JSON.parse(file.text);
	} catch {
		const { at, cause } = findSyntaxError(file);
		return fileProblem(syntaxRule, at, `${code(file.path)} is not valid JSON: ${cause}`, "correct the syntax here");
	}
	if (nestsDeeperThan(value, LIMITS.jsonDepth)) {
		const message = `${code(file.path)} nests deeper than the limit of ${LIMITS.jsonDepth} levels`;
		return fileProblem("input/limit", startOf(file), message, "flatten it, with `$ref` if it is a schema");
	}
	return {
		file,
		value,
		locate: locator(file)
	};
}
function holdsMoreValuesThan(text, most) {
	const valueStart = /[,[{]/g;
	let count = 0;
	if (text.length > most) while (count <= most && valueStart.test(text)) count++;
	return count > most;
}
function nestsDeeperThan(value, depth) {
	if (typeof value !== "object" || value === null) return false;
	return depth === 0 || Object.values(value).some((child) => nestsDeeperThan(child, depth - 1));
}
function locator(file) {
	const root = { value: {
		file,
		start: file.text.search(/\S/),
		end: file.text.trimEnd().length
	} };
	return (path, part = "value") => {
		let entry = root;
		for (const step of path) {
			const child = (entry.children ??= childrenOf(entry.value)).get(step);
			if (!child) return entry.key ?? entry.value;
			entry = child;
		}
		return part === "key" ? entry.key ?? entry.value : entry.value;
	};
}
function childrenOf({ file, start }) {
	const { text } = file;
	const children = new Map();
	if (!"{[".includes(text[start])) return children;
	let offset = start + 1;
	const next = () => {
		while (" 	\r\n,:".includes(text[offset])) offset++;
		if ("}]".includes(text[offset])) return void 0;
		const from = offset;
		offset = endOfValue(text, from);
		return {
			file,
			start: from,
			end: offset
		};
	};
	for (let first = next(); first; first = next()) if (text[start] === "[") children.set(children.size, { value: first });
	else children.set(JSON.parse(text.slice(first.start, first.end)), {
		key: first,
		value: next()
	});
	return children;
}
const STRUCTURE = /["{}[\]]/g;
function endOfValue(text, start) {
	let offset = start;
	if (!"\"{[".includes(text[start])) {
		while (!" 	\r\n,]}".includes(text[offset])) offset++;
		return offset;
	}
	let depth = 0;
	do {
		STRUCTURE.lastIndex = offset;
		STRUCTURE.test(text);
		offset = STRUCTURE.lastIndex;
		const character = text[offset - 1];
		if (character === "\"") offset = endOfString(text, offset);
		else depth += character === "{" || character === "[" ? 1 : -1;
	} while (depth > 0);
	return offset;
}
function endOfString(text, inside) {
	for (let quote = text.indexOf("\"", inside);; quote = text.indexOf("\"", quote + 1)) {
		let backslashes = 0;
		while (text[quote - backslashes - 1] === "\\") backslashes++;
		if (backslashes % 2 === 0) return quote + 1;
	}
}
export { parseJson as n, nestsDeeperThan as t };
