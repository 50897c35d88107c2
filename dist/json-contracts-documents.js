import { a as memoised, r as groupBy } from "./model-collections.js";
import { a as sameJson } from "./model-json.js";
import { E as LOWEST, b as labelInFlow, p as objectionsToFields, s as judge } from "./model-contract.js";
import { s as callOf, t as printBinding } from "./model-print.js";
import { w as HOLDS } from "./constraints-members.js";
import { n as schemaOf, o as validate, r as describeFault } from "./json-contracts-parts.js";
function scopesToClear({ scopes }) {
	return scopes.length === 0 ? [void 0] : scopes.flat();
}
function declaredContext(tool, scope, flow) {
	return (name, [end]) => {
		if (name === "tool_output.sensitivity") return tool.sensitivity;
		if (name === "granted_scope.max_sensitivity") return scope?.ceiling ?? LOWEST;
		if (name !== "data.sensitivity" || !flow) return void 0;
		return end === "source" ? labelInFlow(flow.source, end) : labelInFlow(flow.destination, "destination");
	};
}
function objectionsToCall(tool, values, environment) {
	const objections = objectionsToFields(tool.params, values, environment);
	if (tool.enforces.length === 0 || objections.some(({ constraint }) => constraint === "type" || constraint === "required")) return objections;
	const variables = new Map(Object.entries(values));
	for (const clause of tool.enforces) {
		const outcome = judgeClause(tool, clause, variables, environment);
		if (outcome.kind !== "holds") objections.push({
			param: "",
			constraint: printBinding(clause),
			outcome
		});
	}
	return objections;
}
function judgeClause(tool, clause, variables, environment) {
	const condition = callOf(clause.callee, clause.args);
	const outcomes = scopesToClear(tool).map((scope) => {
		const declared = declaredContext(tool, scope, clause.flow);
		return judge(condition, variables, {
			...environment,
			fact: (name, args) => declared(name, args) ?? environment.fact?.(name, withParameter(name, args, clause))
		});
	});
	return outcomes.find(({ kind }) => kind === "fails") ?? outcomes.find(({ kind }) => kind === "depends") ?? HOLDS;
}
function withParameter(fact, args, { flow }) {
	if (fact !== "data.sensitivity" || !flow) return args;
	return [...args, (args[0] === "source" ? flow.source : flow.destination).name];
}
const contractsByName = memoised((contracts) => groupBy(contracts, ({ name }) => name));
function schemaNamed(contracts, name) {
	const [first, ...others] = contractsByName(contracts).get(name)?.map(schemaOf) ?? [];
	return first && others.every((other) => other && sameJson(first, other)) ? first : void 0;
}
function documentFault(schema, value) {
	if (schema === void 0) return void 0;
	const [fault] = validate(schema, value);
	if (!fault) return null;
	return fault.keyword === "undecided" ? void 0 : describeFault(fault, "it");
}
export { objectionsToCall as a, judgeClause as i, documentFault as n, declaredContext as o, schemaNamed as r, contractsByName as t };
