import { n as code } from "./model-wording.js";
import { a as memoised, r as groupBy } from "./model-collections.js";
import { a as sameJson, i as own, n as isList, r as isObject } from "./model-json.js";
import { n as printExpression, o as printType, s as callOf, t as printBinding } from "./model-print.js";
import { C as Fault, D as unknown, E as isKnown, T as Unknown, a as BUILTINS, i as realPathOf, o as WRONG_TYPE, r as propertyOf, t as MEMBERS, w as HOLDS } from "./constraints-members.js";
const DEFAULT_SCALE = [
	"HIGH",
	"MEDIUM",
	"LOW"
];
const LOWEST = {
	name: "the lowest level",
	scale: []
};
function rankIn(scale, level) {
	if (level.scale.length === 0) return 0;
	const index = scale.indexOf(level.name);
	return index < 0 ? void 0 : scale.length - 1 - index;
}
function orderIn(scale, a, b) {
	const [rankA, rankB] = [rankIn(scale, a), rankIn(scale, b)];
	return rankA === void 0 || rankB === void 0 ? void 0 : Math.sign(rankA - rankB);
}
function orderOf(a, b) {
	const order = orderIn(a.scale.length > 0 ? a.scale : b.scale, a, b);
	return b.scale.length === 0 || order === orderIn(b.scale, a, b) ? order : void 0;
}
const JSON_TYPE = { kind: "json" };
function membersOf(type) {
	return type.kind === "union" ? type.members : [type];
}
function unionOf(types) {
	if (types.length === 1) return types[0];
	const members = types.some(({ kind }) => kind === "union") ? types.flatMap(membersOf) : types;
	return members.length === 1 ? members[0] : {
		kind: "union",
		members
	};
}
function isNullable(type) {
	return membersOf(type).some((member) => member.kind === "null");
}
function layersOf(type) {
	const layers = [type];
	for (const layer of layers) if (layer.kind === "list") layers.push(layer.element);
	else if (layer.kind === "union") for (const member of layer.members) layers.push(member);
	return layers;
}
function fieldsOf(type) {
	const fields = [];
	for (const layer of layersOf(type)) if (layer.kind === "object") for (const field of layer.fields) fields.push(field);
	return fields;
}
function* fieldsWithin(fields, prefix = "") {
	for (const field of fields) {
		yield [prefix + field.name, field];
		const inner = fieldsOf(field.type);
		if (inner.length > 0) yield* fieldsWithin(inner, `${prefix}${field.name}.`);
	}
}
function bindingsWithin(type) {
	const bindings = [];
	for (const layer of layersOf(type)) {
		for (const binding of layer.bindings ?? []) bindings.push(binding);
		if (layer.kind !== "object") continue;
		for (const field of layer.fields) for (const binding of bindingsWithin(field.type)) bindings.push(binding);
	}
	return bindings;
}
function labelsOf(type) {
	if (type.label) return [type.label];
	if (type.kind === "list") return labelsOf(type.element);
	return type.kind === "union" ? type.members.filter(({ kind }) => kind !== "null").flatMap(labelsOf) : [void 0];
}
function outermost(end, [first, ...rest]) {
	return rest.reduce((best, label) => {
		const order = best && label && orderOf(label, best);
		if (order === void 0) return void 0;
		return order > 0 === (end === "highest") ? label : best;
	}, first);
}
function labelOf(type, inherited) {
	return outermost("highest", labelsOf(type).map((label) => label ?? inherited));
}
function labelInFlow({ type }, end) {
	const inner = [...fieldsWithin(fieldsOf(type))].flatMap(([, field]) => labelsOf(field.type).filter(Boolean));
	return outermost(end === "source" ? "highest" : "lowest", [...labelsOf(type), ...inner]);
}
function conditionOf({ callee, args }, value) {
	return callOf(callee, [value, ...args]);
}
function isAboutShape({ constraint }) {
	return constraint === "type" || constraint === "required" || constraint === "undeclared";
}
const VALUE = {
	kind: "variable",
	name: "value"
};
const conditionOnValue = memoised((binding) => conditionOf(binding, VALUE));
function judgeValue(type, value, environment) {
	return outcomeOf(objectionsTo(type, value, environment, ""));
}
function outcomeOf(objections) {
	const outcomes = objections.map(({ outcome }) => outcome);
	const on = outcomes.flatMap((outcome) => outcome.kind === "depends" ? outcome.on : []);
	return outcomes.find(({ kind }) => kind === "fails") ?? (outcomes.length > 0 ? {
		kind: "depends",
		on
	} : HOLDS);
}
function refusal(param, constraint, reason) {
	return {
		param,
		constraint,
		outcome: {
			kind: "fails",
			reason,
			isFault: false
		}
	};
}
function hasKindOf(type, value) {
	switch (type.kind) {
		case "string":
		case "boolean": return typeof value === type.kind;
		case "number": return Number.isFinite(value);
		case "int": return Number.isInteger(value);
		case "null": return value === null;
		case "literal": return value === type.value;
		case "list": return isList(value);
		case "object": return isObject(value);
		case "json": return true;
		case "union": return type.members.some((member) => hasKindOf(member, value));
	}
}
function objectionsTo(type, value, environment, param) {
	if (!hasKindOf(type, value)) return [refusal(param, "type", `the value is not ${code(printType(type))}`)];
	const objections = objectionsInside(type, value, environment, param);
	if (objections.some(({ outcome }) => outcome.kind === "fails")) return objections;
	for (const binding of type.bindings ?? []) {
		const outcome = judge(conditionOnValue(binding), new Map([["value", value]]), environment);
		if (outcome.kind !== "holds") objections.push({
			param,
			constraint: printBinding(binding),
			outcome
		});
	}
	return objections;
}
function objectionsInside(type, value, environment, param) {
	if (type.kind === "list" && isList(value)) return value.flatMap((item, index) => objectionsTo(type.element, item, environment, `${param}[${index}]`));
	if (type.kind === "object" && type.fields.length > 0 && isObject(value)) return objectionsToFields(type.fields, value, environment, param && `${param}.`);
	if (type.kind === "union") {
		const tries = type.members.filter((member) => hasKindOf(member, value)).map((member) => objectionsTo(member, value, environment, param));
		const refusals = (objections) => objections.filter(({ outcome }) => outcome.kind === "fails").length;
		return tries.toSorted((a, b) => refusals(a) - refusals(b) || a.length - b.length)[0];
	}
	if (type.kind === "json" && type.contract !== void 0) {
		const fault = environment.documentFault?.(type.contract, value);
		if (fault === null) return [];
		if (fault !== void 0) return [refusal(param, printType(type), fault)];
		return [{
			param,
			constraint: printType(type),
			outcome: {
				kind: "depends",
				on: [{ what: `the JSON contract ${code(type.contract)}` }]
			}
		}];
	}
	return [];
}
function objectionsToFields(fields, values, environment, prefix = "") {
	const objections = [];
	let declared = 0;
	for (const { name, optional, type } of fields) {
		const value = own(values, name);
		if (value !== void 0) {
			declared++;
			for (const objection of objectionsTo(type, value, environment, prefix + name)) objections.push(objection);
		} else if (!optional) objections.push(refusal(prefix + name, "required", "it is missing"));
	}
	const names = Object.keys(values);
	if (names.length === declared) return objections;
	const undeclared = names.filter((key) => !fields.some(({ name }) => name === key));
	return [...objections, ...undeclared.map((key) => refusal(prefix + key, "undeclared", "the contract does not declare it"))];
}
const NO_VARIABLES = new Map();
function judge(condition, variables, environment) {
	const value = truthOf(condition, variables, environment);
	if (value === true) return HOLDS;
	if (value instanceof Unknown) return {
		kind: "depends",
		on: value.on
	};
	if (value instanceof Fault) return {
		kind: "fails",
		reason: value.reason,
		isFault: true
	};
	return {
		kind: "fails",
		reason: whyFalse(condition, variables, environment),
		isFault: false
	};
}
function truthOf(condition, variables, environment) {
	const value = evaluate(condition, variables, environment);
	return typeof value === "boolean" || !isKnown(value) ? value : WRONG_TYPE;
}
function evaluate(expression, variables, environment) {
	switch (expression.kind) {
		case "literal": return expression.value;
		case "level": return expression.level;
		case "variable": return variables.get(expression.name) ?? null;
		case "field": return orUnknown(environment.field?.(expression.capability, expression.name), expression);
		case "list": return evaluateAll(expression.items, variables, environment);
		case "and":
		case "or": return connect(expression, variables, environment);
		case "any": return holdsForAny(expression, variables, environment);
		case "not": {
			const value = truthOf(expression.operand, variables, environment);
			return typeof value === "boolean" ? !value : value;
		}
		case "call": {
			const inner = argumentsOf(expression, variables, environment);
			return inner instanceof Fault ? inner : truthOf(expression.constraint.body, inner, environment);
		}
		case "compare":
		case "rank": {
			const values = evaluateAll([expression.left, expression.right], variables, environment);
			if (!isKnown(values)) return values;
			return expression.kind === "rank" ? rank(expression.operator, values[0], values[1]) : compare(expression.operator, values[0], values[1]);
		}
		case "member": {
			const values = evaluateAll([expression.target, ...expression.args], variables, environment);
			return isKnown(values) ? MEMBERS[expression.member](values[0], values[1], environment) : values;
		}
		case "property": {
			const target = evaluate(expression.target, variables, environment);
			return isKnown(target) ? propertyOf(target, expression.name) : target;
		}
		case "builtin": {
			const reason = builtinReason(expression, variables, environment);
			return typeof reason === "object" ? reason : reason === void 0;
		}
		case "conforms": {
			const target = evaluate(expression.target, variables, environment);
			if (!isKnown(target)) return target;
			const outcome = judgeValue(expression.type, target, environment);
			if (outcome.kind === "depends") return new Unknown(outcome.on);
			return outcome.kind === "fails" && outcome.isFault ? new Fault(outcome.reason) : outcome.kind === "holds";
		}
		case "fact": {
			const args = evaluateAll(expression.args, variables, environment);
			return isKnown(args) ? orUnknown(environment.fact?.(expression.name, args), expression) : args;
		}
	}
}
function orUnknown(value, expression) {
	return value === void 0 ? unknown(code(printExpression(expression))) : value;
}
function evaluateAll(expressions, variables, environment) {
	const values = new Array(expressions.length);
	let on;
	for (let index = 0; index < expressions.length; index++) {
		const value = evaluate(expressions[index], variables, environment);
		if (isKnown(value)) values[index] = value;
		else if (value instanceof Fault) return value;
		else on = [...on ?? [], ...value.on];
	}
	return on ? new Unknown(on) : values;
}
function settle(decisive, items, truth) {
	let on;
	for (const item of items) {
		const value = truth(item);
		if (value === decisive) return decisive;
		if (value instanceof Unknown) (on ??= []).push(...value.on);
		else if (value instanceof Fault) return on ? new Unknown(on) : value;
	}
	return on ? new Unknown(on) : !decisive;
}
function connect({ kind, operands }, variables, environment) {
	return settle(kind === "or", operands, (operand) => truthOf(operand, variables, environment));
}
function holdsForAny({ over, condition }, variables, environment) {
	return settle(true, environment.each?.(over) ?? [unknown("the subjects")], (inner) => inner instanceof Unknown ? inner : truthOf(condition, variables, inner));
}
function argumentsOf({ constraint, args }, variables, environment) {
	const inner = new Map();
	for (const [index, { name }] of constraint.params.entries()) {
		const value = evaluate(args[index], variables, environment);
		if (value instanceof Fault) return value;
		inner.set(name, value);
	}
	return inner;
}
function builtinReason({ name, args }, variables, environment) {
	const values = evaluateAll(args, variables, environment);
	if (!isKnown(values)) return values;
	const [value, argument] = name === "within" ? values.map((path) => realPathOf(path, environment)) : values;
	return BUILTINS[name](value, argument);
}
function holdsFor(operator, order) {
	if (order === 0) return operator === "=" || operator === "<=" || operator === ">=";
	return operator === "!=" || operator.startsWith(order < 0 ? "<" : ">");
}
const NOTHING_TO_COMPARE = new Fault("a value to compare is absent or `null`");
function compare(operator, left, right) {
	if (operator === "in") return isList(right) ? right.some((item) => sameJson(item, left)) : WRONG_TYPE;
	if (operator === "=" || operator === "!=") return sameJson(left, right) === (operator === "=");
	if (left === null || right === null) return NOTHING_TO_COMPARE;
	return typeof left === "number" && typeof right === "number" ? holdsFor(operator, left === right ? 0 : left - right) : WRONG_TYPE;
}
function rank(operator, left, right) {
	const order = orderOf(left, right);
	return order === void 0 ? new Fault(`${code(left.name)} and ${code(right.name)} are not on one scale`) : holdsFor(operator, order);
}
function whyFalse(condition, variables, environment) {
	if (condition.kind === "and") {
		const culprit = condition.operands.find((operand) => truthOf(operand, variables, environment) === false);
		if (culprit) return whyFalse(culprit, variables, environment);
	} else if (condition.kind === "call") {
		const inner = argumentsOf(condition, variables, environment);
		if (!(inner instanceof Fault)) return whyFalse(condition.constraint.body, inner, environment);
	} else if (condition.kind === "builtin") {
		const reason = builtinReason(condition, variables, environment);
		if (typeof reason === "string") return reason;
	} else if (condition.kind === "rank") {
		const levels = evaluateAll([condition.left, condition.right], variables, environment);
		if (isKnown(levels)) {
			const [left, right] = levels.map(({ name, scale }) => scale.length > 0 ? code(name) : name);
			return `${code(printExpression(condition))} is false for ${left} and ${right}`;
		}
	}
	return `${code(printExpression(condition))} is false`;
}
const MAIN_EFFECTS = [
	"read",
	"write",
	"destructive"
];
const EFFECTS = [
	...MAIN_EFFECTS,
	"send",
	"ingest",
	"exec"
];
function scopeChoices({ scopes }) {
	return scopes.reduce((choices, group) => choices.flatMap((choice) => group.map((scope) => [...choice, scope])), [[]]);
}
function linesToSatisfy({ performs }, { permissions }) {
	const lines = groupBy(permissions, ({ operation }) => operation);
	const own = performs.map((operation) => lines.get(operation));
	return own.every((alternatives) => alternatives !== void 0) ? own : [...lines.values()];
}
export { membersOf as C, orderIn as D, LOWEST as E, orderOf as O, layersOf as S, DEFAULT_SCALE as T, fieldsOf as _, NO_VARIABLES as a, labelInFlow as b, truthOf as c, judgeValue as d, objectionsTo as f, conditionOf as g, bindingsWithin as h, scopeChoices as i, VALUE as l, JSON_TYPE as m, MAIN_EFFECTS as n, evaluate as o, objectionsToFields as p, linesToSatisfy as r, judge as s, EFFECTS as t, isAboutShape as u, fieldsWithin as v, unionOf as w, labelOf as x, isNullable as y };
