import { ft as claimsOf } from "./engine.js";
import { Jn as compareText, l as SOURCE_KEYS, t as digestOf, u as withoutManifest, vn as printExpression } from "./model.js";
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
function enforcementOf(tool) {
	return claimsOf(tool).map(({ kind, text, param, by }) => ({
		claim: text,
		param: param ?? null,
		by: by ?? (kind === "approval" ? "host" : null)
	}));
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
export { manifestOf as a, manifestEntry as i, MANIFEST_FORMAT as n, enforcementOf as r, MANIFEST_FILE as t };
