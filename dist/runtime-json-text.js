import { n as compareText } from "./model-collections.js";
import { n as printExpression } from "./model-print.js";
import { t as LIMITS } from "./model-limits.js";
import { n as SOURCE_KEYS, r as withoutManifest } from "./runtime-compiled.js";
import { t as digestOf } from "./model-digest.js";
import { randomUUID } from "node:crypto";
const MANIFEST_FILE = "manifest.json";
const MANIFEST_FORMAT = "toolcharter-manifest";
function manifestOf(entries) {
	const tools = entries.toSorted((a, b) => compareText(a.server, b.server) || compareText(a.name, b.name));
	return {
		format: MANIFEST_FORMAT,
		version: 1,
		tools
	};
}
function manifestEntry({ server, contract, definition }, reached, schemas) {
	return {
		server,
		name: contract.name,
		description: contract.doc ?? null,
		effects: contract.effect?.effects ?? [],
		sensitivity: contract.sensitivity?.name ?? null,
		scopes: contract.scopes.map((group) => group.map(({ name }) => name)),
		approval: contract.approval,
		capabilities: contract.capabilities.map((capability) => ({
			name: capability.name,
			description: capability.doc ?? null,
			constraints: capability.constraints.map(({ name, doc, body }) => ({
				name,
				description: doc ?? null,
				condition: printExpression(body),
				applied: reached.has(body)
			}))
		})),
		digest: {
			contract: digestOf([withoutSource(contract), Object.fromEntries(schemas)]),
			definition: definition ? digestOf(withoutManifest(definition.json)) : null
		}
	};
}
function withoutSource(contract) {
	const dropped = new Set([...SOURCE_KEYS, "extent"]);
	return JSON.parse(JSON.stringify(contract, (key, value) => dropped.has(key) ? void 0 : value));
}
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
		return this.#scan ??= scan(this);
	}
};
function writeJson(value) {
	return JSON.stringify(value).replace(SEALED, "$1");
}
function holdsSealedNumber(value) {
	return JSON.stringify(value).includes(SEAL);
}
function isInexact(token) {
	const number = Number(token);
	return /^-?\d+$/.test(token) ? !Number.isSafeInteger(number) && String(number) !== token : !Number.isFinite(number);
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
		exact
	};
}
function endOfString(text, start) {
	let offset = start + 1;
	while (text[offset] !== "\"") offset += text[offset] === "\\" ? 2 : 1;
	return offset + 1;
}
export { MANIFEST_FORMAT as a, MANIFEST_FILE as i, holdsSealedNumber as n, manifestEntry as o, writeJson as r, manifestOf as s, JsonText as t };
