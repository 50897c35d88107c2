import { D as fileProblem, Dr as startOfPath, Er as startOf, Gn as plainCause, In as isList, Un as reads, an as picomatch, ar as code, hr as CannotCheck, in as atomicFiles, nn as LIMITS, pr as withCommas, vr as reasonOf } from "./model.js";
import { spawnSync } from "node:child_process";
import { dirname, isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { accessSync, constants, existsSync, lstatSync, mkdirSync, readFileSync, readdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
function globMatcher(globs) {
	if (globs.length === 0) return () => false;
	const patterns = globs.map(cleanPath).flatMap((glob) => glob === "." ? ["**"] : [glob, `${glob}/**`]);
	const matches = picomatch()(patterns, {
		dot: true,
		nonegate: true
	});
	return (path) => matches(path);
}
function globBase(glob) {
	return picomatch().scan(cleanPath(glob), { unescape: true }).base;
}
function cleanPath(path) {
	return path.replace(/^(\.\/)+/, "").replace(/\/+$/, "") || ".";
}
function isWithin(path, folder) {
	return folder === "." || folder === "" || path === folder || path.startsWith(`${folder}/`);
}
function ancestorsOf(path) {
	const folder = posix.dirname(path);
	return folder === "." || folder === path ? ["."] : [folder, ...ancestorsOf(folder)];
}
function createScanner(text, ignoreTrivia = false) {
	const len = text.length;
	let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
	function scanHexDigits(count, exact) {
		let digits = 0;
		let value = 0;
		while (digits < count || !exact) {
			let ch = text.charCodeAt(pos);
			if (ch >= 48 && ch <= 57) value = value * 16 + ch - 48;
			else if (ch >= 65 && ch <= 70) value = value * 16 + ch - 65 + 10;
			else if (ch >= 97 && ch <= 102) value = value * 16 + ch - 97 + 10;
			else break;
			pos++;
			digits++;
		}
		if (digits < count) value = -1;
		return value;
	}
	function setPosition(newPosition) {
		pos = newPosition;
		value = "";
		tokenOffset = 0;
		token = 16;
		scanError = 0;
	}
	function scanNumber() {
		let start = pos;
		if (text.charCodeAt(pos) === 48) pos++;
		else {
			pos++;
			while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
		}
		if (pos < text.length && text.charCodeAt(pos) === 46) {
			pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
			} else {
				scanError = 3;
				return text.substring(start, pos);
			}
		}
		let end = pos;
		if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
			pos++;
			if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
				end = pos;
			} else scanError = 3;
		}
		return text.substring(start, end);
	}
	function scanString() {
		let result = "", start = pos;
		while (true) {
			if (pos >= len) {
				result += text.substring(start, pos);
				scanError = 2;
				break;
			}
			const ch = text.charCodeAt(pos);
			if (ch === 34) {
				result += text.substring(start, pos);
				pos++;
				break;
			}
			if (ch === 92) {
				result += text.substring(start, pos);
				pos++;
				if (pos >= len) {
					scanError = 2;
					break;
				}
				switch (text.charCodeAt(pos++)) {
					case 34:
						result += "\"";
						break;
					case 92:
						result += "\\";
						break;
					case 47:
						result += "/";
						break;
					case 98:
						result += "\b";
						break;
					case 102:
						result += "\f";
						break;
					case 110:
						result += "\n";
						break;
					case 114:
						result += "\r";
						break;
					case 116:
						result += "	";
						break;
					case 117:
						const ch3 = scanHexDigits(4, true);
						if (ch3 >= 0) result += String.fromCharCode(ch3);
						else scanError = 4;
						break;
					default: scanError = 5;
				}
				start = pos;
				continue;
			}
			if (ch >= 0 && ch <= 31) {
				if (isLineBreak(ch)) {
					result += text.substring(start, pos);
					scanError = 2;
					break;
				} else scanError = 6;
			}
			pos++;
		}
		return result;
	}
	function scanNext() {
		value = "";
		scanError = 0;
		tokenOffset = pos;
		lineStartOffset = lineNumber;
		prevTokenLineStartOffset = tokenLineStartOffset;
		if (pos >= len) {
			tokenOffset = len;
			return token = 17;
		}
		let code = text.charCodeAt(pos);
		if (isWhiteSpace(code)) {
			do {
				pos++;
				value += String.fromCharCode(code);
				code = text.charCodeAt(pos);
			} while (isWhiteSpace(code));
			return token = 15;
		}
		if (isLineBreak(code)) {
			pos++;
			value += String.fromCharCode(code);
			if (code === 13 && text.charCodeAt(pos) === 10) {
				pos++;
				value += "\n";
			}
			lineNumber++;
			tokenLineStartOffset = pos;
			return token = 14;
		}
		switch (code) {
			case 123:
				pos++;
				return token = 1;
			case 125:
				pos++;
				return token = 2;
			case 91:
				pos++;
				return token = 3;
			case 93:
				pos++;
				return token = 4;
			case 58:
				pos++;
				return token = 6;
			case 44:
				pos++;
				return token = 5;
			case 34:
				pos++;
				value = scanString();
				return token = 10;
			case 47:
				const start = pos - 1;
				if (text.charCodeAt(pos + 1) === 47) {
					pos += 2;
					while (pos < len) {
						if (isLineBreak(text.charCodeAt(pos))) break;
						pos++;
					}
					value = text.substring(start, pos);
					return token = 12;
				}
				if (text.charCodeAt(pos + 1) === 42) {
					pos += 2;
					const safeLength = len - 1;
					let commentClosed = false;
					while (pos < safeLength) {
						const ch = text.charCodeAt(pos);
						if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
							pos += 2;
							commentClosed = true;
							break;
						}
						pos++;
						if (isLineBreak(ch)) {
							if (ch === 13 && text.charCodeAt(pos) === 10) pos++;
							lineNumber++;
							tokenLineStartOffset = pos;
						}
					}
					if (!commentClosed) {
						pos++;
						scanError = 1;
					}
					value = text.substring(start, pos);
					return token = 13;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
			case 45:
				value += String.fromCharCode(code);
				pos++;
				if (pos === len || !isDigit(text.charCodeAt(pos))) return token = 16;
			case 48:
			case 49:
			case 50:
			case 51:
			case 52:
			case 53:
			case 54:
			case 55:
			case 56:
			case 57:
				value += scanNumber();
				return token = 11;
			default:
				while (pos < len && isUnknownContentCharacter(code)) {
					pos++;
					code = text.charCodeAt(pos);
				}
				if (tokenOffset !== pos) {
					value = text.substring(tokenOffset, pos);
					switch (value) {
						case "true": return token = 8;
						case "false": return token = 9;
						case "null": return token = 7;
					}
					return token = 16;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
		}
	}
	function isUnknownContentCharacter(code) {
		if (isWhiteSpace(code) || isLineBreak(code)) return false;
		switch (code) {
			case 125:
			case 93:
			case 123:
			case 91:
			case 34:
			case 58:
			case 44:
			case 47: return false;
		}
		return true;
	}
	function scanNextNonTrivia() {
		let result;
		do
			result = scanNext();
		while (result >= 12 && result <= 15);
		return result;
	}
	return {
		setPosition,
		getPosition: () => pos,
		scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
		getToken: () => token,
		getTokenValue: () => value,
		getTokenOffset: () => tokenOffset,
		getTokenLength: () => pos - tokenOffset,
		getTokenStartLine: () => lineStartOffset,
		getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
		getTokenError: () => scanError
	};
}
function isWhiteSpace(ch) {
	return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
	return ch === 10 || ch === 13;
}
function isDigit(ch) {
	return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes) {
	CharacterCodes[CharacterCodes["lineFeed"] = 10] = "lineFeed";
	CharacterCodes[CharacterCodes["carriageReturn"] = 13] = "carriageReturn";
	CharacterCodes[CharacterCodes["space"] = 32] = "space";
	CharacterCodes[CharacterCodes["_0"] = 48] = "_0";
	CharacterCodes[CharacterCodes["_1"] = 49] = "_1";
	CharacterCodes[CharacterCodes["_2"] = 50] = "_2";
	CharacterCodes[CharacterCodes["_3"] = 51] = "_3";
	CharacterCodes[CharacterCodes["_4"] = 52] = "_4";
	CharacterCodes[CharacterCodes["_5"] = 53] = "_5";
	CharacterCodes[CharacterCodes["_6"] = 54] = "_6";
	CharacterCodes[CharacterCodes["_7"] = 55] = "_7";
	CharacterCodes[CharacterCodes["_8"] = 56] = "_8";
	CharacterCodes[CharacterCodes["_9"] = 57] = "_9";
	CharacterCodes[CharacterCodes["a"] = 97] = "a";
	CharacterCodes[CharacterCodes["b"] = 98] = "b";
	CharacterCodes[CharacterCodes["c"] = 99] = "c";
	CharacterCodes[CharacterCodes["d"] = 100] = "d";
	CharacterCodes[CharacterCodes["e"] = 101] = "e";
	CharacterCodes[CharacterCodes["f"] = 102] = "f";
	CharacterCodes[CharacterCodes["g"] = 103] = "g";
	CharacterCodes[CharacterCodes["h"] = 104] = "h";
	CharacterCodes[CharacterCodes["i"] = 105] = "i";
	CharacterCodes[CharacterCodes["j"] = 106] = "j";
	CharacterCodes[CharacterCodes["k"] = 107] = "k";
	CharacterCodes[CharacterCodes["l"] = 108] = "l";
	CharacterCodes[CharacterCodes["m"] = 109] = "m";
	CharacterCodes[CharacterCodes["n"] = 110] = "n";
	CharacterCodes[CharacterCodes["o"] = 111] = "o";
	CharacterCodes[CharacterCodes["p"] = 112] = "p";
	CharacterCodes[CharacterCodes["q"] = 113] = "q";
	CharacterCodes[CharacterCodes["r"] = 114] = "r";
	CharacterCodes[CharacterCodes["s"] = 115] = "s";
	CharacterCodes[CharacterCodes["t"] = 116] = "t";
	CharacterCodes[CharacterCodes["u"] = 117] = "u";
	CharacterCodes[CharacterCodes["v"] = 118] = "v";
	CharacterCodes[CharacterCodes["w"] = 119] = "w";
	CharacterCodes[CharacterCodes["x"] = 120] = "x";
	CharacterCodes[CharacterCodes["y"] = 121] = "y";
	CharacterCodes[CharacterCodes["z"] = 122] = "z";
	CharacterCodes[CharacterCodes["A"] = 65] = "A";
	CharacterCodes[CharacterCodes["B"] = 66] = "B";
	CharacterCodes[CharacterCodes["C"] = 67] = "C";
	CharacterCodes[CharacterCodes["D"] = 68] = "D";
	CharacterCodes[CharacterCodes["E"] = 69] = "E";
	CharacterCodes[CharacterCodes["F"] = 70] = "F";
	CharacterCodes[CharacterCodes["G"] = 71] = "G";
	CharacterCodes[CharacterCodes["H"] = 72] = "H";
	CharacterCodes[CharacterCodes["I"] = 73] = "I";
	CharacterCodes[CharacterCodes["J"] = 74] = "J";
	CharacterCodes[CharacterCodes["K"] = 75] = "K";
	CharacterCodes[CharacterCodes["L"] = 76] = "L";
	CharacterCodes[CharacterCodes["M"] = 77] = "M";
	CharacterCodes[CharacterCodes["N"] = 78] = "N";
	CharacterCodes[CharacterCodes["O"] = 79] = "O";
	CharacterCodes[CharacterCodes["P"] = 80] = "P";
	CharacterCodes[CharacterCodes["Q"] = 81] = "Q";
	CharacterCodes[CharacterCodes["R"] = 82] = "R";
	CharacterCodes[CharacterCodes["S"] = 83] = "S";
	CharacterCodes[CharacterCodes["T"] = 84] = "T";
	CharacterCodes[CharacterCodes["U"] = 85] = "U";
	CharacterCodes[CharacterCodes["V"] = 86] = "V";
	CharacterCodes[CharacterCodes["W"] = 87] = "W";
	CharacterCodes[CharacterCodes["X"] = 88] = "X";
	CharacterCodes[CharacterCodes["Y"] = 89] = "Y";
	CharacterCodes[CharacterCodes["Z"] = 90] = "Z";
	CharacterCodes[CharacterCodes["asterisk"] = 42] = "asterisk";
	CharacterCodes[CharacterCodes["backslash"] = 92] = "backslash";
	CharacterCodes[CharacterCodes["closeBrace"] = 125] = "closeBrace";
	CharacterCodes[CharacterCodes["closeBracket"] = 93] = "closeBracket";
	CharacterCodes[CharacterCodes["colon"] = 58] = "colon";
	CharacterCodes[CharacterCodes["comma"] = 44] = "comma";
	CharacterCodes[CharacterCodes["dot"] = 46] = "dot";
	CharacterCodes[CharacterCodes["doubleQuote"] = 34] = "doubleQuote";
	CharacterCodes[CharacterCodes["minus"] = 45] = "minus";
	CharacterCodes[CharacterCodes["openBrace"] = 123] = "openBrace";
	CharacterCodes[CharacterCodes["openBracket"] = 91] = "openBracket";
	CharacterCodes[CharacterCodes["plus"] = 43] = "plus";
	CharacterCodes[CharacterCodes["slash"] = 47] = "slash";
	CharacterCodes[CharacterCodes["formFeed"] = 12] = "formFeed";
	CharacterCodes[CharacterCodes["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));
const cachedSpaces = new Array(20).fill(0).map((_, index) => {
	return " ".repeat(index);
});
const maxCachedValues = 200;
const cachedBreakLinesWithSpaces = {
	" ": {
		"\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\n" + " ".repeat(index);
		}),
		"\r": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r" + " ".repeat(index);
		}),
		"\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r\n" + " ".repeat(index);
		})
	},
	"	": {
		"\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\n" + "	".repeat(index);
		}),
		"\r": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r" + "	".repeat(index);
		}),
		"\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r\n" + "	".repeat(index);
		})
	}
};
var ParseOptions;
(function(ParseOptions) {
	ParseOptions.DEFAULT = { allowTrailingComma: false };
})(ParseOptions || (ParseOptions = {}));
function parse$1(text, errors = [], options = ParseOptions.DEFAULT) {
	let currentProperty = null;
	let currentParent = [];
	const previousParents = [];
	function onValue(value) {
		if (Array.isArray(currentParent)) currentParent.push(value);
		else if (currentProperty !== null) currentParent[currentProperty] = value;
	}
	visit$1(text, {
		onObjectBegin: () => {
			const object = {};
			onValue(object);
			previousParents.push(currentParent);
			currentParent = object;
			currentProperty = null;
		},
		onObjectProperty: (name) => {
			currentProperty = name;
		},
		onObjectEnd: () => {
			currentParent = previousParents.pop();
		},
		onArrayBegin: () => {
			const array = [];
			onValue(array);
			previousParents.push(currentParent);
			currentParent = array;
			currentProperty = null;
		},
		onArrayEnd: () => {
			currentParent = previousParents.pop();
		},
		onLiteralValue: onValue,
		onError: (error, offset, length) => {
			errors.push({
				error,
				offset,
				length
			});
		}
	}, options);
	return currentParent[0];
}
function visit$1(text, visitor, options = ParseOptions.DEFAULT) {
	const _scanner = createScanner(text, false);
	const _jsonPath = [];
	let suppressedCallbacks = 0;
	function toNoArgVisit(visitFunction) {
		return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisit(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisitWithPath(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
	}
	function toBeginVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks++;
			else if (visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) === false) suppressedCallbacks = 1;
		} : () => true;
	}
	function toEndVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks--;
			if (suppressedCallbacks === 0) visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
		} : () => true;
	}
	const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
	const disallowComments = options && options.disallowComments;
	const allowTrailingComma = options && options.allowTrailingComma;
	function scanNext() {
		while (true) {
			const token = _scanner.scan();
			switch (_scanner.getTokenError()) {
				case 4:
					handleError(14);
					break;
				case 5:
					handleError(15);
					break;
				case 3:
					handleError(13);
					break;
				case 1:
					if (!disallowComments) handleError(11);
					break;
				case 2:
					handleError(12);
					break;
				case 6: handleError(16);
			}
			switch (token) {
				case 12:
				case 13:
					if (disallowComments) handleError(10);
					else onComment();
					break;
				case 16:
					handleError(1);
					break;
				case 15:
				case 14: break;
				default: return token;
			}
		}
	}
	function handleError(error, skipUntilAfter = [], skipUntil = []) {
		onError(error);
		if (skipUntilAfter.length + skipUntil.length > 0) {
			let token = _scanner.getToken();
			while (token !== 17) {
				if (skipUntilAfter.indexOf(token) !== -1) {
					scanNext();
					break;
				} else if (skipUntil.indexOf(token) !== -1) break;
				token = scanNext();
			}
		}
	}
	function parseString(isValue) {
		const value = _scanner.getTokenValue();
		if (isValue) onLiteralValue(value);
		else {
			onObjectProperty(value);
			_jsonPath.push(value);
		}
		scanNext();
		return true;
	}
	function parseLiteral() {
		switch (_scanner.getToken()) {
			case 11:
				const tokenValue = _scanner.getTokenValue();
				let value = Number(tokenValue);
				if (isNaN(value)) {
					handleError(2);
					value = 0;
				}
				onLiteralValue(value);
				break;
			case 7:
				onLiteralValue(null);
				break;
			case 8:
				onLiteralValue(true);
				break;
			case 9:
				onLiteralValue(false);
				break;
			default: return false;
		}
		scanNext();
		return true;
	}
	function parseProperty() {
		if (_scanner.getToken() !== 10) {
			handleError(3, [], [2, 5]);
			return false;
		}
		parseString(false);
		if (_scanner.getToken() === 6) {
			onSeparator(":");
			scanNext();
			if (!parseValue()) handleError(4, [], [2, 5]);
		} else handleError(5, [], [2, 5]);
		_jsonPath.pop();
		return true;
	}
	function parseObject() {
		onObjectBegin();
		scanNext();
		let needsComma = false;
		while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 2 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (!parseProperty()) handleError(4, [], [2, 5]);
			needsComma = true;
		}
		onObjectEnd();
		if (_scanner.getToken() !== 2) handleError(7, [2], []);
		else scanNext();
		return true;
	}
	function parseArray() {
		onArrayBegin();
		scanNext();
		let isFirstElement = true;
		let needsComma = false;
		while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 4 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (isFirstElement) {
				_jsonPath.push(0);
				isFirstElement = false;
			} else _jsonPath[_jsonPath.length - 1]++;
			if (!parseValue()) handleError(4, [], [4, 5]);
			needsComma = true;
		}
		onArrayEnd();
		if (!isFirstElement) _jsonPath.pop();
		if (_scanner.getToken() !== 4) handleError(8, [4], []);
		else scanNext();
		return true;
	}
	function parseValue() {
		switch (_scanner.getToken()) {
			case 3: return parseArray();
			case 1: return parseObject();
			case 10: return parseString(true);
			default: return parseLiteral();
		}
	}
	scanNext();
	if (_scanner.getToken() === 17) {
		if (options.allowEmptyContent) return true;
		handleError(4, [], []);
		return false;
	}
	if (!parseValue()) {
		handleError(4, [], []);
		return false;
	}
	if (_scanner.getToken() !== 17) handleError(9, [], []);
	return true;
}
var ScanError;
(function(ScanError) {
	ScanError[ScanError["None"] = 0] = "None";
	ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
	ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
	ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
	ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
	ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
	ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind) {
	SyntaxKind[SyntaxKind["OpenBraceToken"] = 1] = "OpenBraceToken";
	SyntaxKind[SyntaxKind["CloseBraceToken"] = 2] = "CloseBraceToken";
	SyntaxKind[SyntaxKind["OpenBracketToken"] = 3] = "OpenBracketToken";
	SyntaxKind[SyntaxKind["CloseBracketToken"] = 4] = "CloseBracketToken";
	SyntaxKind[SyntaxKind["CommaToken"] = 5] = "CommaToken";
	SyntaxKind[SyntaxKind["ColonToken"] = 6] = "ColonToken";
	SyntaxKind[SyntaxKind["NullKeyword"] = 7] = "NullKeyword";
	SyntaxKind[SyntaxKind["TrueKeyword"] = 8] = "TrueKeyword";
	SyntaxKind[SyntaxKind["FalseKeyword"] = 9] = "FalseKeyword";
	SyntaxKind[SyntaxKind["StringLiteral"] = 10] = "StringLiteral";
	SyntaxKind[SyntaxKind["NumericLiteral"] = 11] = "NumericLiteral";
	SyntaxKind[SyntaxKind["LineCommentTrivia"] = 12] = "LineCommentTrivia";
	SyntaxKind[SyntaxKind["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
	SyntaxKind[SyntaxKind["LineBreakTrivia"] = 14] = "LineBreakTrivia";
	SyntaxKind[SyntaxKind["Trivia"] = 15] = "Trivia";
	SyntaxKind[SyntaxKind["Unknown"] = 16] = "Unknown";
	SyntaxKind[SyntaxKind["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
const parse = parse$1;
const visit = visit$1;
var ParseErrorCode;
(function(ParseErrorCode) {
	ParseErrorCode[ParseErrorCode["InvalidSymbol"] = 1] = "InvalidSymbol";
	ParseErrorCode[ParseErrorCode["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
	ParseErrorCode[ParseErrorCode["PropertyNameExpected"] = 3] = "PropertyNameExpected";
	ParseErrorCode[ParseErrorCode["ValueExpected"] = 4] = "ValueExpected";
	ParseErrorCode[ParseErrorCode["ColonExpected"] = 5] = "ColonExpected";
	ParseErrorCode[ParseErrorCode["CommaExpected"] = 6] = "CommaExpected";
	ParseErrorCode[ParseErrorCode["CloseBraceExpected"] = 7] = "CloseBraceExpected";
	ParseErrorCode[ParseErrorCode["CloseBracketExpected"] = 8] = "CloseBracketExpected";
	ParseErrorCode[ParseErrorCode["EndOfFileExpected"] = 9] = "EndOfFileExpected";
	ParseErrorCode[ParseErrorCode["InvalidCommentToken"] = 10] = "InvalidCommentToken";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
	ParseErrorCode[ParseErrorCode["InvalidUnicode"] = 14] = "InvalidUnicode";
	ParseErrorCode[ParseErrorCode["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
	ParseErrorCode[ParseErrorCode["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
	switch (code) {
		case 1: return "InvalidSymbol";
		case 2: return "InvalidNumberFormat";
		case 3: return "PropertyNameExpected";
		case 4: return "ValueExpected";
		case 5: return "ColonExpected";
		case 6: return "CommaExpected";
		case 7: return "CloseBraceExpected";
		case 8: return "CloseBracketExpected";
		case 9: return "EndOfFileExpected";
		case 10: return "InvalidCommentToken";
		case 11: return "UnexpectedEndOfComment";
		case 12: return "UnexpectedEndOfString";
		case 13: return "UnexpectedEndOfNumber";
		case 14: return "InvalidUnicode";
		case 15: return "InvalidEscapeCharacter";
		case 16: return "InvalidCharacter";
	}
	return "<unknown ParseErrorCode>";
}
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
	if (depth === 0) return true;
	if (isList(value)) {
		for (const item of value) if (nestsDeeperThan(item, depth - 1)) return true;
	} else for (const key in value) if (nestsDeeperThan(value[key], depth - 1)) return true;
	return false;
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
const STRUCTURE = /(?:[^"{}[\]]*"[^"\\]*"){0,100}[^"{}[\]]*./sy;
function endOfValue(text, start) {
	let offset = start;
	if (!"\"{[".includes(text[start])) {
		while (!" 	\r\n,]}".includes(text[offset])) offset++;
		return offset;
	}
	if (text[start] === "\"") return endOfString(text, start + 1);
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
var TooLarge = class extends Error {};
function largerThan(maxBytes) {
	return `is larger than the limit of ${withCommas(maxBytes / 1024)} KiB`;
}
function isProblem(value) {
	return "rule" in value;
}
const utf8 = new TextDecoder("utf-8", { fatal: true });
function searchableText(workspace, path) {
	try {
		return new TextDecoder().decode(workspace.read(path, LIMITS.searchedFileBytes)).replaceAll("\0", "");
	} catch {
		return "";
	}
}
function readSource(workspace, path, maxBytes) {
	const problem = (rule, message, help) => fileProblem(rule, startOfPath(path), `${code(path)} ${message}`, help);
	let bytes;
	try {
		bytes = workspace.read(path, maxBytes);
	} catch (error) {
		return error instanceof TooLarge ? problem("input/limit", largerThan(maxBytes), "split the file") : problem("input/unreadable", `cannot be read: ${reasonOf(error)}`, "put a plain file in its place");
	}
	try {
		if (!bytes.includes(0)) return {
			path,
			text: utf8.decode(bytes)
		};
	} catch {}
	return problem("input/unreadable", "is not UTF-8 text", "save it with the UTF-8 encoding");
}
const BY_HAND = {
	declares: /(?:\b(?:case|when) |==\s?)["']tools\/list["']|["']tools\/list["'] ?(?:=>|->)/,
	beside: /inputSchema|serverInfo/i
};
const JVM = [
	{ declares: /@McpTool\b|\b(?:Sync|Async)ToolSpecification\b/ },
	{
		declares: /\.(?:addTools?|toolCall|tools?) ?\(/,
		beside: /\bMcp(?:Stateless)?(?:Sync|Async)?Server\b|kotlin\.sdk\.server/
	},
	{
		declares: /@Tool\b/,
		beside: /mcp[.-]server/
	},
	BY_HAND
];
const UNREAD_LANGUAGES = [
	{
		name: "Go with a library other than go-sdk and mcp-go",
		extension: ".go",
		signs: [{
			declares: /\.(?:AddTools?|Register(?:Typed)?Tools?|New(?:Server)?Tool|NewMCPServer|DefineTool)[([]|\b\w+\.Tool\("/,
			beside: /^\s*(?:require |import )?(?:\w+ )?"?[\w.-]+\/[\w./-]*(?:mcp|modelcontextprotocol|foxy-contexts)/im
		}, BY_HAND],
		read: /"github\.com\/(?:modelcontextprotocol\/go-sdk|mark3labs\/mcp-go)\/(?:mcp|server)"/,
		start: "go run ."
	},
	{
		name: "C#",
		extension: ".cs",
		signs: [
			{ declares: /\bMcpServerTool(?:Type|Attribute)?\b|\bMcpToolTrigger\b|\b(?:With)?ListToolsHandler\b/ },
			{
				declares: /\.WithTools(?:FromAssembly)?\b/,
				beside: /\bAddMcpServer\b/
			},
			BY_HAND
		],
		start: "dotnet run"
	},
	{
		name: "Java",
		extension: ".java",
		signs: JVM,
		start: "java -jar server.jar"
	},
	{
		name: "Kotlin",
		extension: ".kt",
		signs: JVM,
		start: "java -jar server.jar"
	},
	{
		name: "Rust",
		extension: ".rs",
		signs: [
			{
				declares: /#\[(?:\w{1,40}::)?(?:mcp_)?tool(?:_router|_box|_handler)?[(\]]|\bToolBase for\b/,
				beside: /\brmcp\b|mcp[-_](?:sdk|macros|core|attr)|turbomcp/
			},
			{
				declares: /\bfn (?:list_tools|handle_list_tools_request)\b/,
				beside: /\bServerHandler(?:Core)? for\b/
			},
			BY_HAND
		],
		start: "cargo run --quiet"
	},
	{
		name: "Ruby",
		extension: ".rb",
		signs: [
			{ declares: /< ?(?:::)?(?:(?:MCP|FastMcp|ActionMCP)::Tool|ActionTool::Base)\b|\bMCP::Tool\.define\b/ },
			{
				declares: /\.(?:define_tool|register_tools?|tools_list_handler)\b/,
				beside: /\b(?:MCP|FastMcp)(?:::Server|\.mount)/
			},
			BY_HAND
		],
		start: "bundle exec ruby server.rb"
	},
	{
		name: "PHP",
		extension: ".php",
		signs: [
			{ declares: /#\[\s?[\w\\]{0,60}McpTool\b|\bLaravel\\Mcp\\Server\\Tool\b/ },
			{
				declares: /->(?:addTool|withTool)\(|\bMcp::tool\(/,
				beside: /Mcp\\(?:Server|Laravel)\b/
			},
			BY_HAND
		],
		start: "php server.php"
	},
	{
		name: "Swift",
		extension: ".swift",
		signs: [{ declares: /\bwithMethodHandler\(\s{0,40}(?:MCP\.)?(?:ListTools|CallTool)\.self|@MCPTool\b/ }, BY_HAND],
		start: "swift run"
	}
];
const NOT_OWN_SOURCE = /(^|\/)(tests?|spec|vendor|\.build|[^/]*Tests?)\/|_test\.go$|(^|\/)tests\.rs$/;
const byExtension = new Map(UNREAD_LANGUAGES.map((language) => [language.extension, language]));
function unreadLanguageOf(path) {
	const language = byExtension.get(path.slice(path.lastIndexOf(".")));
	return language && !NOT_OWN_SOURCE.test(path) ? language : void 0;
}
const SNAPSHOT_FILE = "mcp-tools.json";
const SERVER_MARKER = /(^|\/)(mcp-tools\.json|package\.json|deno\.jsonc?|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|composer\.json|Gemfile|Package\.swift|[^/]+\.(csproj|gemspec))$/;
const SOURCE = /\.([cm]?[jt]s|[jt]sx|py|go)$/;
const SKIPPED_FOLDER = /(^|\/)(node_modules|fixtures|__fixtures__|testdata)\//;
const NOT_TOOL_FOLDER = /(^|\/)(tests?|__tests__|__mocks__|e2e|(unit|integration|e2e|smoke|eval|accuracy)-tests|dist|\.?venv|site-packages)\//;
const NOT_TOOL_FILE = /\.(test|spec|d|min)\.[cm]?[jt]sx?$|(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$|_test\.go$|(^|\/)vendor\/.*\.go$/;
const OUTPUT_FOLDER = /(^|\/)(build|out|coverage|evals)\//;
const DEPENDENCY_FOLDER = /(^|\/)(\.?venv|site-packages|vendor)\//;
function isPackageManifest(path) {
	return SERVER_MARKER.test(path) && posix.basename(path) !== "mcp-tools.json";
}
function isInSkippedFolder(path) {
	return SKIPPED_FOLDER.test(path);
}
function isSourceByName(path) {
	return SOURCE.test(path) && !NOT_TOOL_FILE.test(path);
}
function isEditorLock(workspace, path) {
	return /(^|\/)\.#[^/]+$/.test(path) && /^([\w.-]+@[\w.-]+\.\d+(:\d+)?)?$/.test(searchableText(workspace, path));
}
function kindOf(path, jsonFolders, packageOf) {
	if (path.endsWith(".contracts")) return "contracts";
	if (/(^|\/)(mcp-tools\.json|__toolsnaps__\/[^/]+\.snap)$/.test(path)) return "snapshot";
	if (path.endsWith(".json")) {
		const folder = posix.dirname(path);
		return posix.basename(folder) === "json-contracts" || jsonFolders.has(folder) ? "json-contract" : void 0;
	}
	if (!isSourceByName(path) || NOT_TOOL_FOLDER.test(path)) return void 0;
	return OUTPUT_FOLDER.test(path) && OUTPUT_FOLDER.test(posix.relative(`/${packageOf(path)}`, `/${path}`)) ? void 0 : "source";
}
function discover(workspace, config, policyPaths = []) {
	const paths = workspace.list().filter((path) => !isEditorLock(workspace, path));
	const markers = paths.filter((path) => SERVER_MARKER.test(path));
	const manifests = markers.filter(isPackageManifest);
	const [serverOf, packageOf] = [nearestOf(markers), nearestOf(manifests)];
	const jsonFolders = new Set(config.jsonContracts.map(cleanPath));
	const listed = [...listedFiles(workspace, config)].filter(({ path }) => !isEditorLock(workspace, path));
	const listedPaths = new Set(listed.map(({ path }) => path));
	const files = [...listed];
	const byFolder = [];
	for (const path of new Set([...paths, ...policyPaths.filter((own) => !isEditorLock(workspace, own))])) {
		const kind = listedPaths.has(path) ? void 0 : kindOf(path, jsonFolders, packageOf);
		if (kind === void 0) continue;
		if (!isInSkippedFolder(path) || policyPaths.includes(path)) files.push({
			path,
			kind,
			server: serverOf(path),
			listed: false
		});
		else if (kind !== "source") byFolder.push(path);
	}
	const claims = [...config.servers ?? []].map(([server, { source = [] }]) => ({
		server,
		has: globMatcher(source)
	}));
	const unread = paths.filter((path) => unreadLanguageOf(path) && !isInSkippedFolder(path) && !DEPENDENCY_FOLDER.test(path)).map((path) => ({
		path,
		server: claims.find(({ has }) => has(path))?.server ?? serverOf(path)
	}));
	const own = manifests.filter((path) => !/(^|\/)node_modules\//.test(path) && !DEPENDENCY_FOLDER.test(path));
	const isIgnored = globMatcher(config.ignore);
	return {
		unread: unread.filter(({ path }) => !isIgnored(path)),
		manifests: own.filter((path) => !isInSkippedFolder(path)),
		testPackages: own.filter((path) => NOT_TOOL_FOLDER.test(path)),
		files: files.filter(({ path }) => !isIgnored(path)).toSorted((a, b) => a.path < b.path ? -1 : 1),
		passedOver: {
			byFolder: [...byFolder, ...own.filter((path) => isInSkippedFolder(path) || NOT_TOOL_FOLDER.test(path))],
			byIgnore: [...files, ...unread].map(({ path }) => path).filter(isIgnored)
		}
	};
}
function* listedFiles(workspace, config) {
	for (const [server, { contracts = [], snapshot, source = [] }] of config.servers ?? []) {
		for (const path of workspace.match(contracts)) if (path.endsWith(".contracts")) yield {
			path,
			kind: "contracts",
			server,
			listed: true
		};
		for (const path of workspace.match(source)) if (SOURCE.test(path)) yield {
			path,
			kind: "source",
			server,
			listed: true
		};
		if (snapshot !== void 0) yield {
			path: cleanPath(snapshot),
			kind: "snapshot",
			server,
			listed: true
		};
	}
	for (const folder of config.jsonContracts.map(cleanPath)) for (const path of workspace.match([folder])) {
		if (posix.dirname(path) !== folder || !path.endsWith(".json")) continue;
		yield {
			path,
			kind: "json-contract",
			server: ".",
			listed: true
		};
	}
}
function nearestOf(markers) {
	const roots = new Set(markers.map((path) => posix.dirname(path)));
	return (path) => {
		let folder = posix.dirname(path);
		while (folder !== "." && !roots.has(folder)) folder = posix.dirname(folder);
		return folder;
	};
}
const MODES = {
	link: "120000",
	submodule: "160000"
};
const SETTINGS = [
	"-c",
	"core.fsmonitor=",
	"-c",
	"diff.relative=false"
];
let trusted;
function trustCheckoutsIn(folder) {
	trusted = realpathSync.native(folder);
}
function checkoutOf(folder) {
	if (existsSync(join(folder, ".git"))) return folder;
	return dirname(folder) === folder ? void 0 : checkoutOf(dirname(folder));
}
function isInside(folder, path) {
	const way = relative(folder, path);
	return !isAbsolute(way) && !way.split(sep).some((step) => step === ".." || step === ".git");
}
function repositoryOptions(folder) {
	if (trusted === void 0) return [];
	const checkout = checkoutOf(folder);
	return checkout && isInside(trusted, checkout) ? [
		"--git-dir",
		join(checkout, ".git"),
		"--work-tree",
		checkout
	] : [];
}
function git(folder, args, { input, env } = {}) {
	const run = spawnSync("git", [
		"-C",
		resolve(folder),
		...repositoryOptions(folder),
		...SETTINGS,
		...args
	], {
		cwd: dirname(process.execPath),
		input,
		env: {
			...process.env,
			LC_ALL: "C",
			GIT_TERMINAL_PROMPT: "0",
			...env
		},
		maxBuffer: Number.POSITIVE_INFINITY
	});
	if (run.error) return {
		ok: false,
		stdout: Buffer.alloc(0),
		stderr: run.error.message
	};
	return {
		ok: run.status === 0,
		stdout: run.stdout,
		stderr: run.stderr.toString().trim()
	};
}
function pathInRepository(folder) {
	const { ok, stdout } = git(folder, ["rev-parse", "--show-prefix"]);
	return ok ? stdout.toString().replace(/\/?\n$/, "") : "";
}
function noEntries() {
	return {
		files: new Set(),
		links: new Set(),
		sparse: new Set(),
		unlisted: []
	};
}
function listFolder(root) {
	const entries = listedByGit(root) ?? walk(root, "");
	for (const path of entries.links) {
		const target = targetOf(join(root, path));
		if (target ? !statSync(target).isDirectory() : posix.extname(path) !== "") continue;
		if (!target || !isInside(root, target)) entries.unlisted.push({
			path,
			kind: "link"
		});
	}
	return entries;
}
function targetOf(link) {
	try {
		return realpathSync.native(link);
	} catch {
		return;
	}
}
function listedByGit(root) {
	const { ok, stdout, stderr } = git(root, [
		"ls-files",
		"-z",
		"-t",
		"--stage",
		...[
			"--cached",
			"--deleted",
			"--others",
			"--exclude-standard"
		]
	]);
	if (!ok || stdout.length === 0) return void 0;
	const entries = noEntries();
	const { files, links, sparse, unlisted } = entries;
	for (const line of stdout.toString().split("\0").slice(0, -1)) {
		const [tag, isTracked] = [line[0], line[0] !== "?"];
		const path = line.slice(isTracked ? line.indexOf("	") + 1 : 2);
		const mode = isTracked ? line.slice(2, 8) : untrackedMode(root, path);
		if (tag === "R") {
			if (isDeleted(join(root, path))) for (const set of [files, links]) set.delete(path);
		} else if (mode === MODES.submodule) {
			const folder = join(root, path.replace(/\/$/, ""));
			const kind = checkoutOf(folder) === folder ? "submodule" : "absent submodule";
			unlisted.push({
				path: path.replace(/\/$/, ""),
				kind
			});
		} else {
			files.add(path);
			if (mode === MODES.link) links.add(path);
			if (tag === "S") sparse.add(path);
		}
	}
	for (const [, path] of stderr.matchAll(/^warning: could not open directory '(.+)\/': /gm)) unlisted.push({
		path: posix.relative(`/${pathInRepository(root)}`, `/${path}`),
		kind: "closed"
	});
	return entries;
}
function untrackedMode(root, path) {
	if (path.endsWith("/")) return MODES.submodule;
	return entryAt(join(root, path))?.isSymbolicLink() ? MODES.link : void 0;
}
function isDeleted(path) {
	try {
		return lstatSync(path, { throwIfNoEntry: false }) === void 0;
	} catch (error) {
		return error.code === "ENOTDIR";
	}
}
function entryAt(path) {
	try {
		return lstatSync(path, { throwIfNoEntry: false });
	} catch {
		return;
	}
}
function walk(root, folder, found = noEntries()) {
	let inside;
	try {
		inside = readdirSync(join(root, folder), { withFileTypes: true });
	} catch (error) {
		throw new CannotCheck(`the folder ${code(folder || ".")} cannot be read: ${plainCause(error)}`);
	}
	for (const entry of inside) {
		if (entry.name === ".git" || entry.name === "node_modules") continue;
		const path = folder ? `${folder}/${entry.name}` : entry.name;
		if (entry.isDirectory()) walk(root, path, found);
		else found.files.add(path);
		if (entry.isSymbolicLink()) found.links.add(path);
	}
	return found;
}
function writeFile(path, text, { shown = path, help } = {}) {
	try {
		mkdirSync(dirname(path), { recursive: true });
		atomicFiles().sync(path, "", { tmpfileCreated: (draft) => writeFileSync(draft, text) });
	} catch (error) {
		throw new CannotCheck(`${code(shown)} cannot be written: ${plainCause(error)}`, help);
	}
}
const NOT_PLAIN = "it is not a plain file";
const LEAVES = "it is a symbolic link that leaves the checkout";
var DiskWorkspace = class DiskWorkspace {
	root;
	checkout;
	#entries;
	#files;
	constructor(folder) {
		if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new CannotCheck(`${code(folder)} is not a folder`);
		this.root = realpathSync.native(folder);
		this.checkout = checkoutOf(this.root) ?? this.root;
	}
	list() {
		return this.#files ??= [...this.#listing().files].toSorted();
	}
	match(globs) {
		const candidates = globs.map(globBase).flatMap((base) => {
			const entry = entryAt(join(this.root, base));
			if (!entry) return [];
			return entry.isDirectory() ? [...walk(this.root, base === "." ? "" : base).files] : [base];
		});
		return [...new Set(candidates)].filter(globMatcher(globs)).toSorted();
	}
	has(path) {
		return entryAt(join(this.root, path))?.isDirectory() === false;
	}
	unlisted() {
		return this.#listing().unlisted;
	}
	faultOf(path) {
		const { links, sparse } = this.#listing();
		try {
			const real = links.has(path) || sparse.has(path) ? this.#realPath(path) : join(this.root, path);
			withPlainError(() => accessSync(real, constants.R_OK));
			const entry = statSync(real);
			if (!entry.isFile() && !entry.isDirectory()) return NOT_PLAIN;
			return entry.size > LIMITS.searchedFileBytes ? `it ${largerThan(LIMITS.searchedFileBytes)}` : void 0;
		} catch (error) {
			return reasonOf(error);
		}
	}
	above() {
		const steps = relative(this.checkout, this.root).split(sep).filter(Boolean);
		return steps.map((_, depth) => ({
			workspace: new DiskWorkspace(join(this.checkout, ...steps.slice(0, depth))),
			way: steps.slice(depth).join("/")
		})).toReversed();
	}
	read(path, maxBytes) {
		const real = this.#realPath(path);
		const entry = statSync(real);
		if (!entry.isFile()) throw new Error(NOT_PLAIN);
		if (entry.size > maxBytes) throw new TooLarge();
		reads.publish(entry.size);
		return withPlainError(() => readFileSync(real));
	}
	write(path, text) {
		const target = join(this.root, path);
		let existing = target;
		while (!existsSync(existing)) existing = dirname(existing);
		if (!isInside(this.checkout, realpathSync.native(existing))) throw new CannotCheck(`${code(path)} cannot be written: ${LEAVES}`);
		writeFile(target, text, { shown: path });
	}
	#realPath(path) {
		if (this.#entries?.sparse.has(path) && !this.has(path)) throw new Error("it lies outside the sparse checkout");
		const real = withPlainError(() => realpathSync.native(join(this.root, path)));
		if (!isInside(this.checkout, real)) throw new Error(LEAVES);
		return real;
	}
	#listing() {
		return this.#entries ??= listFolder(this.root);
	}
};
function withPlainError(work) {
	try {
		return work();
	} catch (error) {
		throw new Error(plainCause(error), { cause: error });
	}
}
export { cleanPath as C, isWithin as E, ancestorsOf as S, globMatcher as T, searchableText as _, git as a, parse as b, SNAPSHOT_FILE as c, isPackageManifest as d, isSourceByName as f, readSource as g, isProblem as h, checkoutOf as i, discover as l, TooLarge as m, writeFile as n, pathInRepository as o, unreadLanguageOf as p, MODES as r, trustCheckoutsIn as s, DiskWorkspace as t, isInSkippedFolder as u, nestsDeeperThan as v, globBase as w, visit as x, parseJson as y };
