import { Cn as DEFAULT_SCALE, o as partsOfTool, y as schemaNamed } from "./model.js";
import { i as manifestEntry } from "./compile-manifest.js";
function isContracted(tool) {
	return tool.contract !== void 0;
}
function guardedTools(project, contracted) {
	const schemas = new Map();
	let readsLabels = false;
	const tools = contracted.map((tool) => {
		const { name, approval, sensitivity, scopes, performs, params, enforces, returns, capabilities } = tool.contract;
		const fields = capabilities.flatMap((capability) => capability.fields.flatMap((field) => field.value ? [] : [{
			capability: capability.name,
			name: field.name,
			type: field.type
		}]));
		const judged = {
			name,
			approval,
			sensitivity,
			scopes,
			performs,
			params,
			enforces,
			returns: returns?.type,
			fields
		};
		const { types, expressions } = partsOfTool(judged);
		readsLabels ||= [...expressions].some((part) => part.kind === "fact" && part.name !== "user");
		const ownSchemas = new Map();
		for (const type of types) {
			if (type.kind !== "json" || type.contract === void 0) continue;
			const schema = schemaNamed(project.jsonContracts, type.contract);
			if (schema !== void 0) for (const map of [schemas, ownSchemas]) map.set(type.contract, schema);
		}
		return {
			...judged,
			manifest: manifestEntry(tool, expressions, ownSchemas)
		};
	});
	return {
		version: 1,
		tools,
		levels: readsLabels ? levelsSeenFrom(project, contracted[0]) : [],
		schemas: Array.from(schemas, ([name, schema]) => ({
			name,
			schema
		}))
	};
}
function levelsSeenFrom({ program }, { server, contract }) {
	const nearestLast = [
		...program.levels,
		...program.levels.filter((declared) => declared.server === server),
		...program.levels.filter(({ at }) => at.file === contract.at.file)
	];
	const levels = new Map(DEFAULT_SCALE.map((name) => [name, {
		name,
		scale: DEFAULT_SCALE
	}]));
	for (const { name, level } of nearestLast) levels.set(name, level);
	return Array.from(levels, ([name, level]) => ({
		name,
		level
	}));
}
export { isContracted as n, guardedTools as t };
