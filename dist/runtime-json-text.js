import { randomUUID } from "node:crypto";
import { In as isList, nn as LIMITS } from "./model.js";
const SEAL = randomUUID();
const SEALED = new RegExp(`"${SEAL}([^"]+)"`, "g");
var JsonText = class JsonText {
	text;
	value;
	#scan;
	constructor(text, value) {
		this.text = text;
		this.value = value;
	}
	static parse(text) {
		try {
			return new JsonText(text, JSON.parse(text));
		} catch {
			return;
		}
	}
	get scan() {
		return this.#scan ??= isPlain(this) ? {
			repeatDepth: void 0,
			isTooDeep: false,
			exact: this.value,
			isPlain: true
		} : scan(this);
	}
};
function writeJson(value) {
	const text = JSON.stringify(value);
	return text.includes(SEAL) ? text.replace(SEALED, "$1") : text;
}
function kindHiddenIn(text) {
	if (!/^\s*([[{]|null\s*$)/.test(text)) return void 0;
	const value = JsonText.parse(text.replace(/NaN|Infinity/g, "0"))?.value;
	if (value === void 0) return void 0;
	return value === null ? "null" : isList(value) ? "list" : "object";
}
function holdsSealedNumber(value) {
	return JSON.stringify(value).includes(SEAL);
}
function isInexact(token) {
	const number = Number(token);
	return /^-?\d+$/.test(token) ? !Number.isSafeInteger(number) && String(number) !== token : !Number.isFinite(number);
}
function isPlain({ text, value }) {
	return (text.length < 2 * LIMITS.jsonDepth || isShallow(value, LIMITS.jsonDepth)) && JSON.stringify(value) === text;
}
function isShallow(value, levels) {
	if (typeof value !== "object" || value === null) return true;
	return levels > 0 && Object.values(value).every((part) => isShallow(part, levels - 1));
}
function scan({ text, value }) {
	const token = /["{}[\]]|-?\d[\d.eE+-]*/g;
	const colon = /\s*:/y;
	const keys = [];
	const pieces = [];
	let copied = 0;
	let repeatDepth;
	let isTooDeep = false;
	for (let match = token.exec(text); match; match = token.exec(text)) {
		const { 0: found, index } = match;
		if (found === "{" || found === "[") {
			if (keys.push(void 0) > LIMITS.jsonDepth) isTooDeep = true;
		} else if (found === "}" || found === "]") keys.pop();
		else if (found === "\"") {
			colon.lastIndex = token.lastIndex = endOfString(text, index);
			if (!colon.test(text)) continue;
			const seen = keys[keys.length - 1] ??= new Set();
			const key = JSON.parse(text.slice(index, token.lastIndex));
			if (seen.has(key)) repeatDepth = Math.min(repeatDepth ?? 1e400, keys.length);
			seen.add(key);
		} else if (isInexact(found)) {
			pieces.push(text.slice(copied, index), `"${SEAL}${found}"`);
			copied = token.lastIndex;
		}
	}
	const exact = copied === 0 ? value : JSON.parse(pieces.join("") + text.slice(copied));
	return {
		repeatDepth,
		isTooDeep,
		exact,
		isPlain: false
	};
}
function endOfString(text, start) {
	let offset = start + 1;
	while (text[offset] !== "\"") offset += text[offset] === "\\" ? 2 : 1;
	return offset + 1;
}
export { writeJson as i, holdsSealedNumber as n, kindHiddenIn as r, JsonText as t };
