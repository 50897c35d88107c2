import { n as printParseErrorCode, r as visit } from "./jsonc-parser.js";
import { t as LIMITS } from "./model-limits.js";
import { o as startOf } from "./model-source.js";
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
export { findSyntaxError };
