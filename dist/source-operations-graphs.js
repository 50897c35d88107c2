import { U as report, nt as paramsIn, rt as spellingsOf } from "./source-operations-callees.js";
import { f as uses } from "./source-operations-processes.js";
const KEPT = "**.{files,vector_stores,vectorStores,assistants,batches,jobs}";
const MODELS = {
	modules: [
		"openai",
		"anthropic",
		"@anthropic-ai/sdk"
	],
	rows: {
		[`${KEPT}.{create,update,upload}*`]: uses("a model's service", "write"),
		[`${KEPT}.{del,delete}`]: uses("a model's service", "remove")
	}
};
const INERT = /\/\/[^\n]*|\/\*[^]*?\*\/|'[^']*'|"[^"]*"|`[^`]*`|\bas\s+\w+/gi;
const CLAUSES = [
	[
		/^\s*explain\s/i,
		"read",
		"reads from a graph"
	],
	[
		/(?<![$.:])\b(delete\s+\w|drop\s+(index|constraint|database)\b)/i,
		"remove",
		"removes from a graph"
	],
	[
		/(?<![$.:])\b((create|merge)\s*(\(|\w+\s*=|\s(index|constraint)\b)|(set|remove)\s+\w+\s*[.:=+[])/i,
		"write",
		"writes to a graph"
	],
	[
		/\bcall\s|[\uE000\uE001]/i,
		"unknown",
		"runs Cypher"
	],
	[
		/^/,
		"read",
		"reads from a graph"
	]
];
const runCypher = (m, call, text, bound) => {
	for (const spelling of spellingsOf(m, text)) {
		const bare = spelling.replace(INERT, " ");
		const [, deed, what] = CLAUSES.find(([pattern]) => pattern.test(bare));
		report(m, call, {
			medium: "store",
			what,
			deed,
			params: paramsIn(m, text, bound)
		});
	}
};
export { MODELS as n, runCypher as t };
