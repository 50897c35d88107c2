import { a as memoised, r as groupBy } from "./model-collections.js";
import { c as textOf, o as startOf, s as startOfPath } from "./model-source.js";
import { i as own, n as isList, r as isObject, t as canonicalJson } from "./model-json.js";
import { c as factsReadBy, d as partsOf, i as printName, l as literal, n as printExpression, o as printType, r as printField, s as callOf, t as printBinding, u as nameOf } from "./model-print.js";
import { a as spanOfServed, c as soundContract, f as enforces, h as whenAssumed, i as spanOfParameter, l as spanOf, m as includes, n as guessMeaning, o as inputShapeOf, p as implies, r as parametersOf, s as outputShapeOf, t as contractRules, u as subjectOf } from "./rules-contract-index.js";
import { i as didYouMean, l as withCommas, n as code, r as codeList, s as plural, t as closest, u as distance } from "./model-wording.js";
import { n as defineRule, t as defineReadingRule } from "./rules-rule.js";
import { createHash } from "node:crypto";
import { C as membersOf, D as orderIn, S as layersOf, _ as fieldsOf, a as NO_VARIABLES, c as truthOf, h as bindingsWithin, i as scopeChoices, m as JSON_TYPE, r as linesToSatisfy, s as judge, t as EFFECTS, u as isAboutShape, v as fieldsWithin, w as unionOf, x as labelOf, y as isNullable } from "./model-contract.js";
import { a as roleOf, i as parameterGaps, n as gapOver, r as gapTouching } from "./model-definition.js";
import { a as subschemasOf, r as resolveReference } from "./schemas-references.js";
import { a as schemaFaults, o as validate, r as describeFault } from "./json-contracts-parts.js";
import { C as Fault, D as unknown, T as Unknown } from "./constraints-members.js";
import { a as objectionsToCall, n as documentFault, o as declaredContext, r as schemaNamed } from "./json-contracts-documents.js";
import { t as LIMITS } from "./model-limits.js";
import { r as servedFieldsWithin, t as expandsPast } from "./schemas-fields.js";
import { a as itemsOfVariants, i as flattened, n as eitherOf, o as shapeOf, r as fieldsOfVariants } from "./schemas-shape.js";
import { n as helpWithSchema, r as hiddenTextsIn, t as jsonRules } from "./rules-json-index.js";
function isWhole(pair) {
	return pair.base !== void 0 && pair.head !== void 0;
}
const asOutside = memoised((file) => ({
	...file,
	outside: true
}));
function atBase(span) {
	return {
		...span,
		file: asOutside(span.file)
	};
}
function whereItWas(span, { headFile }) {
	const file = span.file.outside ? void 0 : headFile(span.file.path);
	return file ? startOf(file) : atBase(span);
}
const AS_WRITTEN = (variable) => variable;
function digestOf(text) {
	return createHash("sha256").update(text).digest("base64url").slice(0, 16);
}
function setOf(meanings) {
	return `{${[...new Set(meanings)].toSorted().join()}}`;
}
function levelMeaning(level) {
	return level ? JSON.stringify([level.name, level.scale]) : "";
}
const constraintMeaning = memoised(({ params, body }) => digestOf(expressionMeaning(body, (variable) => String(params.findIndex(({ name }) => name === variable)))));
function expressionMeaning(expression, naming = AS_WRITTEN) {
	const of = (part) => expressionMeaning(part, naming);
	const unordered = (part) => part.kind === "list" ? setOf(part.items.map(of)) : of(part);
	const applied = (name) => `${name}(${partsOf(expression).map(of).join()})`;
	switch (expression.kind) {
		case "literal": return JSON.stringify(expression.value);
		case "level": return levelMeaning(expression.level);
		case "variable": return `$${JSON.stringify(naming(expression.name))}`;
		case "field": return `field${JSON.stringify([expression.capability, expression.name])}`;
		case "and":
		case "or": return expression.kind + setOf(expression.operands.map(of));
		case "compare": return expression.operator === "in" ? `in(${of(expression.left)},${unordered(expression.right)})` : applied(expression.operator);
		case "rank": return applied(`rank${expression.operator}`);
		case "builtin": return `${expression.name}(${expression.args.map(unordered).join()})`;
		case "call": return applied(constraintMeaning(expression.constraint));
		case "member": return applied(`.${expression.member}`);
		case "property":
		case "fact": return applied(expression.kind + JSON.stringify(expression.name));
		case "conforms": return applied(`conforms${valuesMeaning(expression.type)}`);
		case "any": return applied(`any_${expression.over}`);
		case "list":
		case "not": return applied(expression.kind);
	}
}
function bindingMeaning({ callee, args }) {
	return expressionMeaning(callOf(callee, args));
}
function layerMeaning(type, inner) {
	const bindings = type.bindings ? setOf(type.bindings.map(bindingMeaning)) : "{}";
	switch (type.kind) {
		case "string": return (type.meaning ?? "string") + bindings;
		case "json": return `json${JSON.stringify(type.contract ?? null)}${bindings}`;
		case "literal": return JSON.stringify(type.value) + bindings;
		case "list": return `[${inner(type.element)}]${bindings}`;
		case "union": return `union${setOf(type.members.map(inner))}${bindings}`;
		case "object": return `object${fieldsMeaning(type.fields, inner)}${bindings}`;
		default: return type.kind + bindings;
	}
}
function fieldsMeaning(fields, of) {
	return setOf(fields.map(({ name, optional, type }) => `${JSON.stringify(name)}${optional ? "?" : ":"}${of(type)}`));
}
function valuesMeaning(type) {
	return layerMeaning(type, valuesMeaning);
}
function outlineMeaning(type) {
	return layerMeaning(type.kind === "object" ? {
		...type,
		fields: []
	} : type, outlineMeaning);
}
function typeMeaning(type) {
	return layerMeaning(type, typeMeaning) + levelMeaning(type.label) + (type.names ? setOf(type.names) : "");
}
function clauseMeaning({ callee, args, flow }, naming = AS_WRITTEN) {
	const ends = flow ? [flow.source, flow.destination].map(({ name }) => naming(name)) : [];
	return expressionMeaning(callOf(callee, args), naming) + JSON.stringify(ends);
}
function permissionMeaning({ operation, condition }) {
	return JSON.stringify(operation) + (condition ? expressionMeaning(condition) : "");
}
const scopeMeaning = memoised(({ name, ceiling, permissions }) => digestOf(JSON.stringify(name) + levelMeaning(ceiling) + setOf(permissions.map(permissionMeaning))));
const contractMeaning = memoised((contract) => [
	setOf(contract.effect?.effects ?? []),
	levelMeaning(contract.sensitivity),
	contract.approval,
	setOf(contract.capabilities.map(({ name }) => name)),
	setOf(contract.scopes.map((group) => setOf(group.map(scopeMeaning)))),
	setOf(contract.performs.map((operation) => JSON.stringify(operation))),
	fieldsMeaning(contract.params, typeMeaning),
	setOf(contract.enforces.map((clause) => clauseMeaning(clause))),
	contract.returns ? typeMeaning(contract.returns.type) : ""
].join(";"));
const ruleMeaning = memoised(({ subjects, filter, demand }) => {
	const parts = [
		subjects,
		filter ? expressionMeaning(filter) : "",
		demand.kind
	];
	if (demand.kind === "require") parts.push(expressionMeaning(demand.condition));
	if (demand.kind === "enforce") {
		const { callee, args } = demand.enforcement;
		parts.push(bindingMeaning({
			callee,
			args: args ?? []
		}));
	}
	return parts.join(";");
});
function directionOf(noMore, noLess) {
	if (noMore.kind === "refuted") return {
		kind: "widened",
		witness: noMore.witness,
		assuming: noMore.assuming
	};
	if (noMore.kind === "unproven") return noMore;
	return noLess().kind === "proved" ? void 0 : { kind: "narrowed" };
}
function proviso(direction) {
	const when = direction.kind === "widened" ? whenAssumed(direction.assuming) : "";
	return when && `; the value shown gets through${when}`;
}
const PROVED = { kind: "proved" };
function clausesImply({ params }, clauses, conclusion) {
	const variables = new Map(params.map(({ name, optional, type }) => [name, optional ? unionOf([type, { kind: "null" }]) : type]));
	return implies(variables, allOf(clauses.filter(({ flow }) => !flow)), conclusion);
}
function allOf(clauses) {
	const operands = clauses.map(({ callee, args }) => callOf(callee, args));
	return operands.length > 1 ? {
		kind: "and",
		operands
	} : operands[0] ?? literal(true);
}
function without(clauses, others) {
	const meanings = new Set(others.map((clause) => clauseMeaning(clause)));
	return clauses.filter((clause) => !meanings.has(clauseMeaning(clause)));
}
function* clauseShifts(tool, old, now) {
	const [lost, gained] = [without(old.enforces, now.enforces), without(now.enforces, old.enforces)];
	if (lost.length === 0 && gained.length === 0) return;
	const keeps = (contract, missing) => {
		if (missing.length === 0) return PROVED;
		if (missing.some(({ flow }) => flow)) return {
			kind: "unproven",
			reason: "it is about a flow between parameters"
		};
		return clausesImply(contract, contract.enforces, allOf(missing));
	};
	const direction = directionOf(keeps(now, lost), () => keeps(old, gained));
	if (!direction) return;
	const isContextLost = gained.length === 0 && factsReadBy(allOf(lost)).size > 0;
	const kind = direction.kind === "unproven" && isContextLost ? "widened" : direction.kind;
	const [before, after] = [lost, gained].map((clauses) => codeList(clauses.map(printBinding)) || "nothing");
	const change = before === after ? `${after}, which changed` : `${after} in place of ${before}`;
	yield {
		kind,
		subject: subjectOf(tool),
		key: "enforces",
		at: gained[0]?.at ?? now.at,
		message: `${code(tool.name)} ${{
			widened: "admits calls that it refused",
			narrowed: "admits fewer calls",
			unproven: "may admit more calls"
		}[kind]}: it enforces ${change}${proviso(direction)}`,
		brief: `enforces ${change}`,
		witness: direction.kind === "widened" ? direction.witness : void 0
	};
}
function isSameLevel(a, b) {
	const shared = (from, other) => from.scale.filter((name) => other.scale.includes(name)).join();
	return a.name === b.name && shared(a, b) === shared(b, a);
}
function levelChange(old, now) {
	if (!old || now && isSameLevel(old, now)) return void 0;
	const shown = (level) => code(old.name === now?.name ? level.scale.join(" > ") : level.name);
	return `${shown(old)} → ${now ? shown(now) : "none"}`;
}
function effectsOf({ effect }) {
	return effect && code(EFFECTS.filter((name) => effect.effects.includes(name)).join(", "));
}
function* labelShifts(tool, old, now) {
	const [subject, name] = [subjectOf(tool), code(tool.name)];
	const [oldEffects, newEffects] = [effectsOf(old), effectsOf(now)];
	if (old.effect && oldEffects !== newEffects) {
		const change = `${oldEffects} → ${newEffects ?? "none"}`;
		yield {
			kind: "widened",
			subject,
			key: "effect",
			at: now.effect?.at ?? now.at,
			message: `the effect of ${name} changed: ${change}`,
			brief: `effect ${change}`,
			related: [{
				at: atBase(old.effect.at),
				label: "at the base"
			}]
		};
	}
	const sensitivity = levelChange(old.sensitivity, now.sensitivity);
	if (sensitivity !== void 0) {
		const message = `the sensitivity of ${name} changed: ${sensitivity}`;
		yield {
			kind: "widened",
			subject,
			key: "sensitivity",
			at: now.at,
			message,
			brief: `sensitivity ${sensitivity}`
		};
	}
	if (old.approval !== now.approval) {
		const brief = `${now.approval ? "now" : "no longer"} needs a person's approval`;
		yield {
			kind: now.approval ? "narrowed" : "widened",
			subject,
			key: "approval",
			at: now.at,
			message: `${name} ${brief}`,
			brief
		};
	}
}
const LONGEST_TYPE = 100;
function printConstrained(type) {
	const bindings = layersOf(type).flatMap((layer) => (layer.bindings ?? []).map(printBinding));
	return [printType(type), ...new Set(bindings)].join(" @ ");
}
function meaningsOf(type) {
	return layersOf(type).flatMap((layer) => layer.kind === "string" && layer.meaning ? [layer.meaning] : []);
}
function differsOnlyInFields(old, now) {
	const isOneObject = (type) => {
		const objects = layersOf(type).filter((layer) => layer.kind === "object");
		return objects.length === 1 && objects[0].fields.length > 0;
	};
	return isOneObject(old) && isOneObject(now) && outlineMeaning(old) === outlineMeaning(now);
}
function* parameterShifts(tool, pairs, old, now) {
	const comparedWhole = new Set();
	for (const pair of pairs) {
		if (!pair.head && pair.base?.field && meaningsOf(pair.base.field.type).includes("Fingerprint")) {
			const brief = "no longer refuses a call whose preview is stale";
			const message = `${code(tool.name)} ${brief}: its fingerprint ${code(pair.base.name)} is gone`;
			yield {
				kind: "widened",
				subject: subjectOf(tool, pair.base.name),
				key: "meaning",
				at: now.at,
				message,
				brief
			};
		}
		const isInsideWhole = comparedWhole.has(pair.head?.parent);
		if (isInsideWhole) comparedWhole.add(pair.head);
		if (!isWhole(pair) || !pair.base.field || !pair.head.field || pair.base.isOpaque) continue;
		const { head } = pair;
		const [before, after] = [pair.base.field, pair.head.field];
		const title = `${code(head.name)} of ${code(tool.name)}`;
		const place = {
			subject: subjectOf(tool, head.name),
			at: after.at,
			related: [{
				at: atBase(before.at),
				label: "at the base"
			}]
		};
		const label = levelChange(labelOf(before.type), labelOf(after.type));
		if (label !== void 0) {
			const message = `the sensitivity of ${title} changed: ${label}`;
			yield {
				...place,
				kind: "widened",
				key: "sensitivity",
				message,
				brief: `sensitivity ${label}`
			};
		}
		let valueShift;
		if (!isInsideWhole && !differsOnlyInFields(before.type, after.type)) {
			comparedWhole.add(head);
			valueShift = shiftOfValues(title, before, after, head.parent ? void 0 : [old, now]);
		}
		const lost = meaningsOf(before.type).filter((meaning) => !meaningsOf(after.type).includes(meaning));
		if (lost.length > 0 && valueShift?.kind !== "widened") {
			const brief = `no longer declared ${codeList(lost)}`;
			yield {
				...place,
				kind: "widened",
				key: "meaning",
				message: `${title} is ${brief}`,
				brief
			};
		}
		if (valueShift) yield {
			...place,
			...valueShift
		};
		if (!isInsideWhole && after.optional && !before.optional) {
			const brief = "may now be left out";
			yield {
				...place,
				kind: "widened",
				key: "optional",
				message: `${title} ${brief}`,
				brief
			};
		}
	}
}
function shiftOfValues(title, before, after, contracts) {
	if (valuesMeaning(before.type) === valuesMeaning(after.type)) return void 0;
	const within = (wide, narrow, contract) => {
		const proof = includes(wide, narrow);
		if (proof.kind === "proved" || !contract?.enforces.length) return proof;
		const target = {
			kind: "variable",
			name: after.name
		};
		return clausesImply(contract, contract.enforces, {
			kind: "conforms",
			target,
			type: wide
		}).kind === "proved" ? PROVED : proof;
	};
	const direction = directionOf(within(before.type, after.type, contracts?.[1]), () => within(after.type, before.type, contracts?.[0]));
	if (!direction) return void 0;
	const changed = changedBinding(before.type, after.type);
	const [was, is] = [printConstrained(before.type), printConstrained(after.type)];
	const brief = was === is && changed ? `${code(nameOf(changed.callee))} changed` : `${code(was, LONGEST_TYPE)} → ${code(is, LONGEST_TYPE)}`;
	const at = changed && !changed.at.file.outside && changed.at.file === after.at.file ? changed.at : after.at;
	if (direction.kind === "narrowed") return {
		kind: "narrowed",
		at,
		brief,
		message: `${title} is narrower: ${brief}`
	};
	if (direction.kind === "unproven") return {
		kind: "unproven",
		at,
		brief,
		message: `${title} may admit more (${brief}): ${direction.reason}`
	};
	return {
		kind: "widened",
		at,
		brief,
		message: `${title} admits a value that it refused: ${brief}${proviso(direction)}`,
		witness: direction.witness
	};
}
function changedBinding(old, now) {
	const meaningOf = (binding) => valuesMeaning({
		kind: "json",
		bindings: [binding]
	});
	const known = new Set(bindingsWithin(old).map(meaningOf));
	return bindingsWithin(now).find((binding) => !known.has(meaningOf(binding)));
}
const MOST_COMPARISONS = 25e4;
function unpaired(gone, added) {
	return {
		pairs: [],
		gone,
		added
	};
}
function withPairs({ pairs, gone, added }, found) {
	const [olds, news] = [new Set(found.map(([old]) => old)), new Set(found.map(([, now]) => now))];
	return {
		pairs: [...pairs, ...found],
		gone: gone.filter((item) => !olds.has(item)),
		added: added.filter((item) => !news.has(item))
	};
}
function pairByKey(pairing, keyOf, baseKeyOf = keyOf) {
	const index = (items, key) => {
		const byKey = new Map();
		for (const item of items) {
			const own = key(item);
			byKey.set(own, byKey.has(own) ? void 0 : item);
		}
		return byKey;
	};
	if (pairing.gone.length === 0 || pairing.added.length === 0) return pairing;
	const news = index(pairing.added, keyOf);
	return withPairs(pairing, [...index(pairing.gone, baseKeyOf)].flatMap(([key, old]) => {
		const now = news.get(key);
		return old && now ? [[old, now]] : [];
	}));
}
function pairByScore(pairing, scoreOf) {
	const { gone, added } = pairing;
	const reach = Math.ceil(MOST_COMPARISONS / gone.length);
	const candidates = gone.flatMap((old, index) => added.slice(Math.max(0, index - reach), index + reach).map((now) => ({
		old,
		now,
		score: scoreOf(old, now)
	})).filter(({ score }) => score >= 1));
	const [olds, news] = [new Set(), new Set()];
	const found = [];
	for (const { old, now } of candidates.toSorted((a, b) => b.score - a.score)) {
		if (olds.has(old) || news.has(now)) continue;
		olds.add(old);
		news.add(now);
		found.push([old, now]);
	}
	return withPairs(pairing, found);
}
function overlap(a, b) {
	let shared = 0;
	for (const item of a) if (b.has(item)) shared++;
	return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}
function nameLikeness(a, b) {
	const [left = "", right = ""] = [a, b].map((name) => name.slice(0, 64).toLowerCase().replace(/[-_.]/g, ""));
	return 1 - distance(left, right) / Math.max(left.length, right.length, 1);
}
function ownName({ field, served }) {
	return (served ?? field).name;
}
function isOptional({ field, served }) {
	return (served ?? field).optional;
}
const KINDS = {
	int: "number",
	integer: "number",
	list: "array",
	json: "any"
};
function kindsOf({ field, served }) {
	const kinds = served ? served.variants().map(({ type }) => type) : membersOf(field.type).map((member) => member.kind === "literal" ? typeof member.value : member.kind);
	return new Set(kinds.filter((kind) => kind !== "null").map((kind) => KINDS[kind] ?? kind));
}
function shareAKind(a, b) {
	const [left, right] = [kindsOf(a), kindsOf(b)];
	return left.has("any") || right.has("any") || overlap(left, right) > 0;
}
function likeness(base, head) {
	const description = own(base.served?.schema, "description");
	const names = nameLikeness(ownName(base), ownName(head));
	const isDescribedAlike = description !== void 0 && description === own(head.served?.schema, "description");
	if (!shareAKind(base, head) && names < .7 && !isDescribedAlike) return 0;
	return 1 + names + Number(isDescribedAlike) + Number(isOptional(base) === isOptional(head)) / 4;
}
const parameterPairsOf = memoised(({ base, head }) => {
	const [olds, news] = [base ? parametersOf(base) : [], head ? parametersOf(head) : []];
	const [oldChildren, newChildren] = [groupBy(olds, ({ parent }) => parent), groupBy(news, ({ parent }) => parent)];
	const formerOf = new Map();
	const pairWithin = (oldParent, newParent) => {
		const siblings = unpaired(oldChildren.get(oldParent) ?? [], newChildren.get(newParent) ?? []);
		for (const [old, now] of pairByScore(pairByKey(siblings, ownName), likeness).pairs) {
			formerOf.set(now, old);
			pairWithin(old, now);
		}
	};
	pairWithin();
	const kept = new Set(formerOf.values());
	const moved = pairByKey(unpaired(olds.filter((old) => !kept.has(old)), news.filter((now) => !formerOf.has(now))), ownName);
	for (const [old, now] of moved.pairs) formerOf.set(now, old);
	return [...news.map((now) => ({
		base: formerOf.get(now),
		head: now
	})), ...moved.gone.map((old) => ({ base: old }))];
});
function signatureChanges(pair) {
	if (!pair.isChanged || !isWhole(pair)) return [];
	const sides = [pair.base, pair.head];
	const byDefinition = sides.every(({ definition }) => definition && parameterGaps(definition).length === 0);
	if (!byDefinition && !sides.every(soundContract)) return [];
	const seen = (parameter) => (byDefinition ? parameter?.served : parameter?.field && !parameter.isOpaque) ? parameter : void 0;
	const pairs = parameterPairsOf(pair).map(({ base, head }) => ({
		base: seen(base),
		head: seen(head)
	}));
	const kept = new Set(pairs.filter(isWhole).flatMap(({ base, head }) => [base, head]));
	const holders = new Set(pairs.map(({ head }) => head?.parent));
	const stillLists = new Set(pairs.flatMap(({ base, head }) => head && holders.has(head) ? [base] : []));
	return pairs.filter(({ base, head }) => {
		if (!head) return base !== void 0 && (!base.parent || stillLists.has(base.parent));
		return base !== void 0 || !head.parent || kept.has(head.parent);
	});
}
let enqueueTaskCalls = 0;
let lastSetTimeoutTime = 0;
function enqueueTask(callback) {
	if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
		lastSetTimeoutTime = Date.now();
		setTimeout(callback, 0);
		return;
	}
	const { port1, port2 } = new MessageChannel();
	port1.onmessage = () => {
		port1.close();
		callback();
	};
	port2.postMessage(void 0);
}
var Diff = class Diff {
	diff(oldStr, newStr, options = {}) {
		let callback;
		if (typeof options === "function") {
			callback = options;
			options = {};
		} else if ("callback" in options) callback = options.callback;
		const oldString = this.castInput(oldStr, options);
		const newString = this.castInput(newStr, options);
		const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
		const newTokens = this.removeEmpty(this.tokenize(newString, options));
		return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
	}
	diffWithOptionsObj(oldTokens, newTokens, options, callback) {
		var _a;
		const done = (lastComponent) => {
			let components = [];
			for (let component = lastComponent; component;) {
				const previous = component.previousComponent;
				delete component.previousComponent;
				components.push(component);
				component = previous;
			}
			components.reverse();
			if (plan) components = this.expandDiscarded(components, plan, options);
			let value = this.buildValues(components, newTokens, oldTokens);
			value = this.postProcess(value, options);
			if (callback) {
				enqueueTask(function() {
					callback(value);
				});
				return;
			} else return value;
		};
		let editLength = 1;
		let maxEditLength = oldTokens.length + newTokens.length;
		if (options.maxEditLength != null) maxEditLength = Math.min(maxEditLength, options.maxEditLength);
		const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : 1e400;
		const abortAfterTimestamp = Date.now() + maxExecutionTime;
		const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
		const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
		const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
		const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
		const newLen = newNormalized.length, oldLen = oldNormalized.length;
		if (plan) maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
		if (maxEditLength < 0) {
			if (callback) enqueueTask(function() {
				callback(void 0);
			});
			return;
		}
		const initialPath = {
			oldPos: -1,
			lastComponent: void 0
		};
		let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
		if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(initialPath.lastComponent);
		const offset = newLen + 1;
		const bestPath = new Array(oldLen + newLen + 3);
		bestPath[offset] = initialPath;
		let minDiagonalToConsider = -1e400, maxDiagonalToConsider = 1e400;
		if (initialPath.oldPos + 1 >= oldLen) maxDiagonalToConsider = -1;
		if (newPos + 1 >= newLen) minDiagonalToConsider = 1;
		const execEditLength = () => {
			for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
				let basePath;
				const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
				if (removePath) bestPath[offset + k - 1] = void 0;
				const canAdd = addPath && addPath.oldPos - k < newLen;
				const canRemove = removePath && removePath.oldPos + 1 < oldLen;
				if (!canAdd && !canRemove) {
					bestPath[offset + k] = void 0;
					continue;
				}
				if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) basePath = this.addToPath(addPath, true, false, 0, options);
				else basePath = this.addToPath(removePath, false, true, 1, options);
				newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
				if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(basePath.lastComponent) || true;
				else {
					bestPath[offset + k] = basePath;
					if (basePath.oldPos + 1 >= oldLen) maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
					if (newPos + 1 >= newLen) minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
				}
			}
			editLength++;
		};
		if (callback) (function exec() {
			enqueueTask(function() {
				if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) return callback(void 0);
				if (!execEditLength()) exec();
			});
		})();
		else while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
			const ret = execEditLength();
			if (ret) return ret;
		}
	}
	addToPath(path, added, removed, oldPosInc, options) {
		const last = path.lastComponent;
		if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: last.count + 1,
				added,
				removed,
				previousComponent: last.previousComponent
			}
		};
		else return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: 1,
				added,
				removed,
				previousComponent: last
			}
		};
	}
	extractCommon(basePath, newTokens, oldTokens, k, options) {
		const newLen = newTokens.length, oldLen = oldTokens.length;
		let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
		while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
			newPos++;
			oldPos++;
			commonCount++;
			if (options.oneChangePerToken) basePath.lastComponent = {
				count: 1,
				previousComponent: basePath.lastComponent,
				added: false,
				removed: false
			};
		}
		if (commonCount && !options.oneChangePerToken) basePath.lastComponent = {
			count: commonCount,
			previousComponent: basePath.lastComponent,
			added: false,
			removed: false
		};
		basePath.oldPos = oldPos;
		return newPos;
	}
	equals(left, right, options) {
		if (options.comparator) return options.comparator(left, right);
		else return left === right;
	}
	normalizeToken(token, options) {
		if (options.ignoreCase && typeof token === "string") return token.toLowerCase();
		return token;
	}
	buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
		if (options.comparator) return;
		if (this.equals !== Diff.prototype.equals) return;
		const minLen = Math.min(oldNormalized.length, newNormalized.length);
		let prefixLen = 0;
		while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) prefixLen++;
		const oldValues = new Set();
		for (let i = prefixLen; i < oldNormalized.length; i++) oldValues.add(oldNormalized[i]);
		const newValues = new Set();
		for (let i = prefixLen; i < newNormalized.length; i++) newValues.add(newNormalized[i]);
		function buildSkeleton(norm, otherValues) {
			const skNorm = [];
			const skToOrig = [];
			for (let i = prefixLen; i < norm.length; i++) if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
				skNorm.push(norm[i]);
				skToOrig.push(i);
			}
			return {
				skNorm,
				skToOrig
			};
		}
		const oldS = buildSkeleton(oldNormalized, newValues);
		const newS = buildSkeleton(newNormalized, oldValues);
		return {
			prefixLen,
			discard: {
				oldSkNorm: oldS.skNorm,
				newSkNorm: newS.skNorm,
				oldSkToOrig: oldS.skToOrig,
				newSkToOrig: newS.skToOrig,
				discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
				discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
			}
		};
	}
	expandDiscarded(components, plan, options) {
		const { prefixLen, discard } = plan;
		const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
		const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
		const out = [];
		function emit(count, added, removed) {
			if (options.oneChangePerToken) for (let i = 0; i < count; i++) out.push({
				added,
				removed,
				count: 1
			});
			else if (count) out.push({
				added,
				removed,
				count
			});
		}
		emit(prefixLen, false, false);
		let skOld = 0, skNew = 0;
		let oldGapStart = prefixLen, newGapStart = prefixLen;
		for (const component of components) if (component.added) skNew += component.count;
		else if (component.removed) skOld += component.count;
		else {
			let equalCount = 0;
			for (let i = 0; i < component.count; i++) {
				const oldGapEnd = discard.oldSkToOrig[skOld++];
				const newGapEnd = discard.newSkToOrig[skNew++];
				if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
					emit(equalCount, false, false);
					equalCount = 0;
					emit(oldGapEnd - oldGapStart, false, true);
					emit(newGapEnd - newGapStart, true, false);
				}
				equalCount++;
				oldGapStart = oldGapEnd + 1;
				newGapStart = newGapEnd + 1;
			}
			emit(equalCount, false, false);
		}
		emit(endOld - oldGapStart, false, true);
		emit(endNew - newGapStart, true, false);
		return out;
	}
	removeEmpty(array) {
		const ret = [];
		for (let i = 0; i < array.length; i++) if (array[i]) ret.push(array[i]);
		return ret;
	}
	castInput(value, options) {
		return value;
	}
	tokenize(value, options) {
		return Array.from(value);
	}
	join(chars) {
		return chars.join("");
	}
	postProcess(changeObjects, options) {
		return changeObjects;
	}
	get useLongestToken() {
		return false;
	}
	buildValues(components, newTokens, oldTokens) {
		const componentLen = components.length;
		let componentPos = 0, newPos = 0, oldPos = 0;
		for (; componentPos < componentLen; componentPos++) {
			const component = components[componentPos];
			if (!component.removed) {
				if (!component.added && this.useLongestToken) {
					let value = newTokens.slice(newPos, newPos + component.count);
					value = value.map(function(value, i) {
						const oldValue = oldTokens[oldPos + i];
						return oldValue.length > value.length ? oldValue : value;
					});
					component.value = this.join(value);
				} else component.value = this.join(newTokens.slice(newPos, newPos + component.count));
				newPos += component.count;
				if (!component.added) oldPos += component.count;
			} else {
				component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
				oldPos += component.count;
			}
		}
		return components;
	}
};
var CharacterDiff = class extends Diff {};
new CharacterDiff();
function longestCommonPrefix(str1, str2) {
	let i = 0;
	for (; i < str1.length && i < str2.length; i++) if (str1[i] != str2[i]) return str1.slice(0, i);
	return str1.slice(0, i);
}
function longestCommonSuffix(str1, str2) {
	let i;
	if (!str1 || !str2 || str1[str1.length - 1] != str2[str2.length - 1]) return "";
	for (i = 0; i < str1.length && i < str2.length; i++) if (str1[str1.length - (i + 1)] != str2[str2.length - (i + 1)]) return str1.slice(-i);
	return str1.slice(-i);
}
function replacePrefix(string, oldPrefix, newPrefix) {
	if (string.slice(0, oldPrefix.length) != oldPrefix) throw Error(`string ${JSON.stringify(string)} doesn't start with prefix ${JSON.stringify(oldPrefix)}; this is a bug`);
	return newPrefix + string.slice(oldPrefix.length);
}
function replaceSuffix(string, oldSuffix, newSuffix) {
	if (!oldSuffix) return string + newSuffix;
	if (string.slice(-oldSuffix.length) != oldSuffix) throw Error(`string ${JSON.stringify(string)} doesn't end with suffix ${JSON.stringify(oldSuffix)}; this is a bug`);
	return string.slice(0, -oldSuffix.length) + newSuffix;
}
function removePrefix(string, oldPrefix) {
	return replacePrefix(string, oldPrefix, "");
}
function removeSuffix(string, oldSuffix) {
	return replaceSuffix(string, oldSuffix, "");
}
function maximumOverlap(string1, string2) {
	return string2.slice(0, overlapCount(string1, string2));
}
function overlapCount(a, b) {
	let startA = 0;
	if (a.length > b.length) startA = a.length - b.length;
	let endB = b.length;
	if (a.length < b.length) endB = a.length;
	const map = Array(endB);
	let k = 0;
	map[0] = 0;
	for (let j = 1; j < endB; j++) {
		if (b[j] == b[k]) map[j] = map[k];
		else map[j] = k;
		while (k > 0 && b[j] != b[k]) k = map[k];
		if (b[j] == b[k]) k++;
	}
	k = 0;
	for (let i = startA; i < a.length; i++) {
		while (k > 0 && a[i] != b[k]) k = map[k];
		if (a[i] == b[k]) k++;
	}
	return k;
}
function segment(string, segmenter) {
	const parts = [];
	for (const segmentObj of Array.from(segmenter.segment(string))) {
		const segment = segmentObj.segment;
		if (parts.length && /\s/.test(parts[parts.length - 1]) && /\s/.test(segment)) parts[parts.length - 1] += segment;
		else parts.push(segment);
	}
	return parts;
}
function trailingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[1];
	let i;
	for (i = string.length - 1; i >= 0; i--) if (!string[i].match(/\s/)) break;
	return string.substring(i + 1);
}
function leadingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[0];
	const match = string.match(/^\s*/);
	return match ? match[0] : "";
}
function leadingAndTrailingWs(string, segmenter) {
	if (!segmenter) return [leadingWs(string), trailingWs(string)];
	if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
	const segments = segment(string, segmenter);
	const firstSeg = segments[0];
	const lastSeg = segments[segments.length - 1];
	return [/\s/.test(firstSeg) ? firstSeg : "", /\s/.test(lastSeg) ? lastSeg : ""];
}
const extendedWordChars = "a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}";
const tokenizeIncludingWhitespace = new RegExp(`[${extendedWordChars}]+|\\s+|[^${extendedWordChars}]`, "ug");
var WordDiff = class extends Diff {
	normalizeToken(token, options) {
		return super.normalizeToken(token, options).trim();
	}
	tokenize(value, options = {}) {
		let parts;
		if (options.intlSegmenter) {
			const segmenter = options.intlSegmenter;
			if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
			parts = segment(value, segmenter);
		} else parts = value.match(tokenizeIncludingWhitespace) || [];
		const tokens = [];
		let prevPart = null;
		parts.forEach((part) => {
			if (/\s/.test(part)) {
				if (prevPart == null) tokens.push(part);
				else tokens.push(tokens.pop() + part);
			} else if (prevPart != null && /\s/.test(prevPart)) {
				if (tokens[tokens.length - 1] == prevPart) tokens.push(tokens.pop() + part);
				else tokens.push(prevPart + part);
			} else tokens.push(part);
			prevPart = part;
		});
		return tokens;
	}
	join(tokens) {
		return tokens.map((token, i) => {
			if (i == 0) return token;
			else return token.replace(/^\s+/, "");
		}).join("");
	}
	postProcess(changes, options) {
		if (!changes.length) return changes;
		if (!options.oneChangePerToken) {
			dedupeWhitespaceInDiff(changes, options.intlSegmenter);
			return changes;
		}
		const groupedChanges = [];
		let currentGroup = [changes.shift()];
		for (const change of changes) if (change.added == currentGroup[0].added && change.removed == currentGroup[0].removed) currentGroup.push(change);
		else {
			groupedChanges.push({
				added: currentGroup[0].added,
				removed: currentGroup[0].removed,
				value: this.join(currentGroup.map((change) => change.value)),
				count: currentGroup.length
			});
			currentGroup = [change];
		}
		groupedChanges.push({
			added: currentGroup[0].added,
			removed: currentGroup[0].removed,
			value: this.join(currentGroup.map((change) => change.value)),
			count: currentGroup.length
		});
		dedupeWhitespaceInDiff(groupedChanges, options.intlSegmenter);
		const result = [];
		for (const change of groupedChanges) for (const [i, token] of this.tokenize(change.value, options).entries()) result.push({
			added: change.added,
			removed: change.removed,
			value: i == 0 ? token : token.substring(leadingWs(token, options.intlSegmenter).length),
			count: 1
		});
		return result;
	}
};
new WordDiff();
function dedupeWhitespaceInDiff(changes, segmenter) {
	let lastKeep = null;
	let insertion = null;
	let deletion = null;
	changes.forEach((change) => {
		if (change.added) insertion = change;
		else if (change.removed) deletion = change;
		else {
			if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, change, segmenter);
			lastKeep = change;
			insertion = null;
			deletion = null;
		}
	});
	if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, null, segmenter);
}
function dedupeWhitespaceInChangeObjects(startKeep, deletion, insertion, endKeep, segmenter) {
	if (deletion && insertion) {
		const [oldWsPrefix, oldWsSuffix] = leadingAndTrailingWs(deletion.value, segmenter);
		const [newWsPrefix, newWsSuffix] = leadingAndTrailingWs(insertion.value, segmenter);
		if (startKeep) {
			const commonWsPrefix = longestCommonPrefix(oldWsPrefix, newWsPrefix);
			startKeep.value = replaceSuffix(startKeep.value, newWsPrefix, commonWsPrefix);
			deletion.value = removePrefix(deletion.value, commonWsPrefix);
			insertion.value = removePrefix(insertion.value, commonWsPrefix);
		}
		if (endKeep) {
			const commonWsSuffix = longestCommonSuffix(oldWsSuffix, newWsSuffix);
			endKeep.value = replacePrefix(endKeep.value, newWsSuffix, commonWsSuffix);
			deletion.value = removeSuffix(deletion.value, commonWsSuffix);
			insertion.value = removeSuffix(insertion.value, commonWsSuffix);
		}
	} else if (insertion) {
		if (startKeep) {
			const ws = leadingWs(insertion.value, segmenter);
			insertion.value = insertion.value.substring(ws.length);
		}
		if (endKeep) {
			const ws = leadingWs(endKeep.value, segmenter);
			endKeep.value = endKeep.value.substring(ws.length);
		}
	} else if (startKeep && endKeep) {
		const newWsFull = leadingWs(endKeep.value, segmenter), [delWsStart, delWsEnd] = leadingAndTrailingWs(deletion.value, segmenter);
		const newWsStart = longestCommonPrefix(newWsFull, delWsStart);
		deletion.value = removePrefix(deletion.value, newWsStart);
		const newWsEnd = longestCommonSuffix(removePrefix(newWsFull, newWsStart), delWsEnd);
		deletion.value = removeSuffix(deletion.value, newWsEnd);
		endKeep.value = replacePrefix(endKeep.value, newWsFull, newWsEnd);
		startKeep.value = replaceSuffix(startKeep.value, newWsFull, newWsFull.slice(0, newWsFull.length - newWsEnd.length));
	} else if (endKeep) {
		const endKeepWsPrefix = leadingWs(endKeep.value, segmenter);
		const overlap = maximumOverlap(trailingWs(deletion.value, segmenter), endKeepWsPrefix);
		deletion.value = removeSuffix(deletion.value, overlap);
	} else if (startKeep) {
		const overlap = maximumOverlap(trailingWs(startKeep.value, segmenter), leadingWs(deletion.value, segmenter));
		deletion.value = removePrefix(deletion.value, overlap);
	}
}
var WordsWithSpaceDiff = class extends Diff {
	tokenize(value) {
		const regex = new RegExp(`(\\r?\\n)|[${extendedWordChars}]+|[^\\S\\n\\r]+|[^${extendedWordChars}]`, "ug");
		return value.match(regex) || [];
	}
};
new WordsWithSpaceDiff();
var LineDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	normalizeToken(token, options) {
		token = super.normalizeToken(token, options);
		if (options.ignoreWhitespace) {
			if (!options.newlineIsToken || !token.includes("\n")) token = token.trim();
		} else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
			if (token.endsWith("\n")) token = token.slice(0, -1);
		}
		return token;
	}
};
new LineDiff();
function tokenize(value, options) {
	if (options.stripTrailingCr) value = value.replace(/\r\n/g, "\n");
	if (options.newlineIsToken) {
		const tokens = value.split(/(\n|\r\n)/);
		if (!tokens[tokens.length - 1]) tokens.pop();
		return tokens;
	}
	return value.match(/.*?\n|.+$/gs) || [];
}
var SentenceDiff = class extends Diff {
	tokenize(value) {
		const result = [], sentenceBreak = /[.!?](\s+)/g;
		let tokenStartI = 0, match;
		while (match = sentenceBreak.exec(value)) {
			result.push(value.slice(tokenStartI, match.index + 1));
			result.push(match[1]);
			tokenStartI = sentenceBreak.lastIndex;
		}
		if (tokenStartI < value.length) result.push(value.slice(tokenStartI));
		return result;
	}
};
new SentenceDiff();
var CssDiff = class extends Diff {
	tokenize(value) {
		return value.split(/([{}:;,]|\s+)/);
	}
};
new CssDiff();
var JsonDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	get useLongestToken() {
		return true;
	}
	castInput(value, options) {
		const { undefinedReplacement, stringifyReplacer = (k, v) => typeof v === "undefined" ? undefinedReplacement : v } = options;
		return typeof value === "string" ? value : JSON.stringify(canonicalize(value, null, null, stringifyReplacer), null, "  ");
	}
	normalizeToken(token, options) {
		return super.normalizeToken(token, options).replace(/,([\r\n])/g, "$1");
	}
};
new JsonDiff();
function canonicalize(obj, stack, replacementStack, replacer, key, holder = { "": obj }) {
	stack = stack || [];
	replacementStack = replacementStack || [];
	if (typeof obj === "object" && obj !== null || typeof obj === "function" || typeof obj === "bigint") {
		const toJSON = obj.toJSON;
		if (typeof toJSON === "function") obj = Reflect.apply(toJSON, obj, [key === void 0 ? "" : key]);
	}
	if (replacer) obj = Reflect.apply(replacer, holder, [key === void 0 ? "" : key, obj]);
	if ("isRawJSON" in JSON) {
		if ((0, JSON.isRawJSON)(obj)) return obj;
	}
	obj = unboxJsonPrimitiveWrapper(obj);
	if (typeof obj === "bigint") throw new TypeError("Do not know how to serialize a BigInt");
	if (key === void 0 && isUnrepresentableInJson(obj)) return;
	let i = 0;
	for (; i < stack.length; i += 1) if (stack[i] === obj) return replacementStack[i];
	let canonicalizedObj;
	if ("[object Array]" === Object.prototype.toString.call(obj)) {
		stack.push(obj);
		const length = obj.length;
		canonicalizedObj = new Array(length);
		replacementStack.push(canonicalizedObj);
		for (i = 0; i < length; i += 1) {
			const canonicalizedValue = canonicalize(obj[i], stack, replacementStack, replacer, String(i), obj);
			canonicalizedObj[i] = isUnrepresentableInJson(canonicalizedValue) ? null : canonicalizedValue;
		}
		stack.pop();
		replacementStack.pop();
		return canonicalizedObj;
	}
	if (typeof obj === "object" && obj !== null) {
		stack.push(obj);
		canonicalizedObj = Object.create(null);
		replacementStack.push(canonicalizedObj);
		const sortedKeys = [];
		let key;
		for (key in obj) if (Object.prototype.hasOwnProperty.call(obj, key)) sortedKeys.push(key);
		sortedKeys.sort();
		for (i = 0; i < sortedKeys.length; i += 1) {
			key = sortedKeys[i];
			const canonicalizedValue = canonicalize(obj[key], stack, replacementStack, replacer, key, obj);
			if (!isUnrepresentableInJson(canonicalizedValue)) canonicalizedObj[key] = canonicalizedValue;
		}
		stack.pop();
		replacementStack.pop();
	} else canonicalizedObj = obj;
	return canonicalizedObj;
}
function isUnrepresentableInJson(value) {
	return typeof value === "undefined" || typeof value === "function" || typeof value === "symbol";
}
function unboxJsonPrimitiveWrapper(value) {
	if (typeof value !== "object" || value === null) return value;
	const objectTag = Object.prototype.toString.call(value);
	try {
		switch (objectTag) {
			case "[object String]": return String.prototype.valueOf.call(value);
			case "[object Number]": return Number.prototype.valueOf.call(value);
			case "[object Boolean]": return Boolean.prototype.valueOf.call(value);
			case "[object BigInt]": return BigInt.prototype.valueOf.call(value);
			default: return value;
		}
	} catch (_a) {
		return value;
	}
}
var ArrayDiff = class extends Diff {
	tokenize(value) {
		return value.slice();
	}
	join(value) {
		return value;
	}
	removeEmpty(value) {
		return value;
	}
};
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
	return arrayDiff.diff(oldArr, newArr, options);
}
const LINES_OF_CONTEXT = 2;
const MOST_EDITS = 200;
function linesOf(text) {
	return text === "" ? [] : text.split(/\r?\n|(?<=[.!?]) (?=\S)/);
}
function diffOf(before, after) {
	const [old, now] = [linesOf(before), linesOf(after)];
	return {
		language: "diff",
		text: (diffArrays(old, now, { maxEditLength: MOST_EDITS }) ?? [{
			value: old,
			added: false,
			removed: true
		}, {
			value: now,
			added: true,
			removed: false
		}]).flatMap(({ value, added, removed }) => {
			if (added || removed) return value.map((line) => `${added ? "+" : "-"} ${line}`);
			return (value.length > 5 ? [
				...value.slice(0, LINES_OF_CONTEXT),
				"…",
				...value.slice(-2)
			] : value).map((line) => `  ${line}`);
		}).join("\n")
	};
}
const HELP$2 = "check that it needs all that it is allowed";
const added = defineRule({
	id: "change/added",
	severity: "notice",
	summary: "A tool, a parameter, a JSON contract or a tool's use of a secret is new.",
	explanation: "The finding says what it may do. It must pass the base's gate as well as head's.",
	*check({ base: { servers }, tools, jsonContracts }) {
		const served = new Set(servers.flatMap(({ name, definitions }) => definitions.length > 0 ? [name] : []));
		for (const pair of tools) {
			const { base, head } = pair;
			if (!head || !pair.isChanged) continue;
			const mayBeOld = pair.isBaseUnknown && (base !== void 0 || !head.contract && head.definition?.origin === "snapshot");
			if ((!base || !base.definition && head.definition !== void 0 && served.has(base.server)) && !mayBeOld) {
				const powers = powersOf(head);
				yield {
					subject: subjectOf(head),
					at: spanOf(head),
					message: `${code(head.name)} is a new tool: ${powers}`,
					brief: `new tool: ${powers}`,
					help: HELP$2,
					snippet: newText(head.definition?.json)
				};
			}
			yield* gainedSecrets(pair);
			for (const { base: old, head: parameter } of signatureChanges(pair)) {
				if (old || !parameter) continue;
				const type = parameter.field ? `: ${code(printConstrained(parameter.field.type))}` : "";
				yield {
					subject: subjectOf(head, parameter.name),
					at: spanOfParameter(head, parameter),
					message: `${code(head.name)} has the new parameter ${code(parameter.name)}${type}`,
					brief: `new parameter${type}`,
					help: HELP$2,
					snippet: newText(parameter.served?.schema)
				};
			}
		}
		for (const { base, head } of jsonContracts) {
			if (base || !head) continue;
			const [subject, at, brief] = [
				{ file: head.file.path },
				head.locate([]),
				"new JSON contract"
			];
			yield {
				subject,
				at,
				message: `${code(head.name)} is a ${brief}`,
				brief,
				help: HELP$2
			};
		}
	}
});
function* gainedSecrets(pair) {
	if (!isWhole(pair)) return;
	const [old, now] = [soundContract(pair.base), soundContract(pair.head)];
	if (!old || !now) return;
	const [had, has] = [secretsOf(old), secretsOf(now)];
	const isKept = (capability) => now.capabilities.some(({ name }) => name === capability);
	const gained = has.filter(({ capability, name }) => !had.some((secret) => secret.name === name && (secret.capability === capability || !isKept(secret.capability))));
	if (gained.length === 0) return;
	const brief = `now uses ${codeList(gained.map(({ capability, name }) => `${capability}.${name}`))}`;
	const message = `${code(now.name)} ${brief}, which ${gained.length > 1 ? "are secrets" : "is a secret"}`;
	yield {
		subject: subjectOf(pair.head),
		key: "secrets",
		at: now.at,
		message,
		brief,
		help: HELP$2
	};
}
function secretsOf({ capabilities }) {
	return capabilities.flatMap(({ name: capability, fields }) => fields.filter(({ type }) => meaningsOf(type).includes("secret")).map(({ name }) => ({
		capability,
		name
	})));
}
function newText(owner) {
	const description = own(owner, "description");
	return typeof description === "string" && description !== "" ? diffOf("", description) : void 0;
}
function printParameter({ name, optional, type }) {
	return `${printName(name)}${optional ? "?" : ""}: ${printConstrained(type)}`;
}
function powersOf(tool) {
	const contract = soundContract(tool);
	if (!contract) {
		const names = parametersOf(tool).flatMap(({ name, parent }) => parent ? [] : [name]);
		return `no ${tool.contract ? "usable " : ""}contract; takes ${codeList(names, "and", 6) || "nothing"}`;
	}
	const { effect, sensitivity, approval, capabilities, scopes, params } = contract;
	return [
		effect ? code(effect.effects.join(", ")) : "no declared effect",
		...sensitivity ? [`returns ${code(sensitivity.name)} data`] : [],
		...approval ? ["needs approval"] : [],
		...capabilities.length > 0 ? [`uses ${codeList(capabilities.map(({ name }) => name))}`] : [],
		...scopes.slice(0, 3).map((group) => `needs ${code(group.map(({ name }) => name).join(" or "))}`),
		`takes ${codeList(params.map(printParameter), "and", 6) || "nothing"}`
	].join("; ");
}
const WORDING = ["description", "title"];
const SAMPLES = [
	"default",
	"examples",
	"$comment"
];
function textsIn(root) {
	return subschemasOf(root).flatMap(({ schema, path }) => [...WORDING, ...SAMPLES].flatMap((keyword) => {
		const value = schema[keyword];
		if (value === void 0) return [];
		const text = typeof value === "string" ? value : canonicalJson(value);
		return typeof value === "string" || text.includes("\"") ? [{
			path: [...path, keyword],
			text
		}] : [];
	}));
}
function schemaMeaning(root) {
	const schemas = new Set(subschemasOf(root).map(({ schema }) => schema));
	const meaningOf = (value, isOrdered) => {
		if (isList(value)) {
			const items = value.map((item) => meaningOf(item, true));
			return `[${(isOrdered ? items : items.toSorted()).join()}]`;
		}
		if (!isObject(value)) return canonicalJson(value);
		const isSchema = schemas.has(value);
		const keys = Object.keys(value).filter((key) => !isSchema || !WORDING.includes(key));
		const isSet = (key) => isSchema && /^(required|enum|type|anyOf|oneOf|allOf)$/.test(key);
		return `{${keys.toSorted().map((key) => `${JSON.stringify(key)}:${meaningOf(value[key], !isSet(key))}`).join()}}`;
	};
	return meaningOf(root, true);
}
const LOWER_BOUNDS = [
	"minimum",
	"exclusiveMinimum",
	"minLength",
	"minItems",
	"minProperties"
];
const UPPER_BOUNDS = [
	"maximum",
	"exclusiveMaximum",
	"maxLength",
	"maxItems",
	"maxProperties"
];
const CONDITIONS = [
	"pattern",
	"format",
	"multipleOf",
	"uniqueItems",
	"propertyNames",
	"not",
	"allOf",
	"anyOf",
	"oneOf",
	"then",
	"else",
	"contains",
	"dependencies",
	"dependentRequired",
	"dependentSchemas",
	"additionalItems",
	"$ref",
	"unevaluatedItems",
	"unevaluatedProperties",
	"$dynamicRef",
	"$recursiveRef"
];
const ENTANGLED = [
	"if",
	"prefixItems",
	"patternProperties",
	"minContains",
	"maxContains",
	"$schema"
];
const IN_PLACE = [
	"allOf",
	"anyOf",
	"oneOf",
	"if",
	"then",
	"else",
	"dependentSchemas",
	"$ref",
	"$dynamicRef"
];
const EVALUATING = [
	...IN_PLACE,
	"additionalProperties",
	"items",
	"contains"
];
const ALL_TYPES = [
	"string",
	"number",
	"boolean",
	"null",
	"array",
	"object"
];
const MOST_STEPS = 5e4;
const DEEPEST$1 = 200;
function schemaEdits(old, now) {
	if (schemaMeaning(old) === schemaMeaning(now)) return [];
	return new Comparer(old, now).edits(old, {
		schema: now,
		path: []
	}, "");
}
function typesOf({ type }) {
	return type === void 0 ? ALL_TYPES : (isList(type) ? type : [type]).filter((name) => typeof name === "string");
}
function listedValues(schema) {
	const listed = isList(schema.enum) ? schema.enum.map(canonicalJson) : void 0;
	if (schema.const === void 0) return listed;
	return [canonicalJson(schema.const)].filter((value) => listed?.includes(value) ?? true);
}
function requiredOf({ required }) {
	return isList(required) ? required.filter((name) => typeof name === "string") : [];
}
function judgesUnlistedElsewhere(schema) {
	if (schema.patternProperties !== void 0) return true;
	return schema.unevaluatedProperties !== void 0 && IN_PLACE.some((keyword) => schema[keyword] !== void 0);
}
function missingFrom(these, others) {
	const known = new Set(others);
	return these.filter((item) => !known.has(item));
}
function resolved(root, { schema, path }, steps = 0) {
	if (!isObject(schema) || typeof schema.$ref !== "string" || steps > 8) return {
		schema,
		path
	};
	const { $ref, description: _description, title: _title, ...rest } = schema;
	const target = resolveReference(root, $ref, schema);
	if (!target) return {
		schema,
		path
	};
	const inner = resolved(root, target, steps + 1);
	if (Object.keys(rest).length === 0) return inner;
	const judges = (key) => /^(properties|additionalProperties|items)$/.test(key);
	if (!isObject(inner.schema) || Object.keys(rest).some((key) => judges(key) || own(inner.schema, key) !== void 0)) return {
		schema,
		path
	};
	return {
		schema: {
			...inner.schema,
			...rest
		},
		path: inner.path
	};
}
var Comparer = class {
	oldRoot;
	newRoot;
	#open = [];
	#steps = 0;
	constructor(oldRoot, newRoot) {
		this.oldRoot = oldRoot;
		this.newRoot = newRoot;
	}
	edits(oldSchema, located, name) {
		if (this.#open.some(([a, b]) => a === oldSchema && b === located.schema)) return [];
		const { schema: old } = resolved(this.oldRoot, {
			schema: oldSchema,
			path: []
		});
		const { schema: now, path } = resolved(this.newRoot, located);
		const title = name === "" ? "the document" : code(name);
		if (++this.#steps > MOST_STEPS || this.#open.length > DEEPEST$1) return [{
			effect: "unknown",
			path,
			what: `${title} is too large to compare`
		}];
		if (old === false || now === false) {
			if (old === now) return [];
			const [effect, what] = now === false ? ["refuses", "no longer"] : ["accepts", "now"];
			return [{
				effect,
				path,
				what: `${title} is ${what} allowed`
			}];
		}
		if (!isObject(old) && !isObject(now)) return [];
		this.#open.push([oldSchema, located.schema]);
		const [a, b] = [isObject(old) ? old : {}, isObject(now) ? now : {}];
		const edits = [
			...valueEdits(a, b, path, title),
			...this.#inner(a, b, path, name),
			...this.#others(a, b, path, name)
		];
		this.#open.pop();
		return edits;
	}
	*#inner(old, now, path, name) {
		const nameOf = (key) => name === "" ? key : `${name}.${key}`;
		for (const key of missingFrom(requiredOf(now), requiredOf(old))) yield {
			effect: "refuses",
			path: [...path, "required"],
			what: `${code(nameOf(key))} is newly required`
		};
		for (const key of missingFrom(requiredOf(old), requiredOf(now))) yield {
			effect: "accepts",
			path: [...path, "required"],
			what: `${code(nameOf(key))} may be left out`
		};
		const othersOf = (schema) => schema.additionalProperties ?? schema.unevaluatedProperties ?? true;
		const keysOf = ({ properties }) => isObject(properties) ? Object.keys(properties) : [];
		for (const key of new Set([...keysOf(now), ...keysOf(old)])) {
			const [before, after] = [own(old.properties, key), own(now.properties, key)];
			const located = {
				schema: after ?? othersOf(now),
				path: [
					...path,
					"properties",
					key
				]
			};
			const edits = this.edits(before ?? othersOf(old), located, nameOf(key));
			if (before !== void 0 && after !== void 0) yield* edits;
			else if ([old, now].some(judgesUnlistedElsewhere)) yield {
				effect: "unknown",
				path: located.path,
				what: `${code(nameOf(key))} is listed on one side only`
			};
			else {
				const what = `${code(nameOf(key))} is ${after === void 0 ? "no longer" : "now"} a listed field`;
				for (const effect of new Set(edits.map((edit) => edit.effect))) yield {
					effect,
					path: located.path,
					what
				};
			}
		}
		const others = {
			schema: now.additionalProperties ?? true,
			path: [...path, "additionalProperties"]
		};
		yield* this.edits(old.additionalProperties ?? true, others, nameOf("*"));
		if (isList(old.items) || isList(now.items)) yield* this.#opaque(old, now, path, name, "items");
		else yield* this.edits(old.items ?? true, {
			schema: now.items ?? true,
			path: [...path, "items"]
		}, `${name}[]`);
	}
	*#others(old, now, path, name) {
		const title = name === "" ? "the document" : code(name);
		const has = (schema, keyword) => schema[keyword] !== void 0 && !(keyword === "uniqueItems" && schema[keyword] === false);
		for (const keyword of CONDITIONS) {
			const [had, hasNow] = [has(old, keyword), has(now, keyword)];
			if (had !== hasNow) {
				const what = `${title} ${hasNow ? "gained" : "lost"} \`${keyword}\``;
				yield {
					effect: /Of$|ref$/i.test(keyword) && keyword !== "multipleOf" ? "unknown" : hasNow ? "refuses" : "accepts",
					path: [...path, keyword],
					what
				};
			} else if (had && (keyword === "anyOf" || keyword === "allOf")) yield* this.#branches(old, now, path, name, keyword);
			else if (had) yield* this.#opaque(old, now, path, name, keyword);
		}
		const hasUnevaluated = [old, now].some((schema) => has(schema, "unevaluatedProperties") || has(schema, "unevaluatedItems"));
		for (const keyword of new Set([...ENTANGLED, ...hasUnevaluated ? EVALUATING : []])) yield* this.#opaque(old, now, path, name, keyword);
	}
	*#branches(old, now, path, name, keyword) {
		const branchesOf = (schema) => {
			const branches = schema[keyword];
			return (isList(branches) ? branches : []).map((branch, index) => ({
				schema: branch,
				path: [
					...path,
					keyword,
					index
				]
			}));
		};
		const [gone, added] = [branchesOf(old), []];
		for (const branch of branchesOf(now)) {
			const index = gone.findIndex(({ schema }) => this.edits(schema, branch, name).length === 0);
			if (index < 0) added.push(branch);
			else gone.splice(index, 1);
		}
		if (gone.length === added.length) {
			for (const [index, branch] of added.entries()) yield* this.edits(gone[index].schema, branch, name);
			return;
		}
		const what = `the branches of \`${keyword}\` changed for ${name === "" ? "the document" : code(name)}`;
		yield {
			effect: gone.length > 0 && added.length > 0 ? "unknown" : added.length > 0 === (keyword === "anyOf") ? "accepts" : "refuses",
			path: [...path, keyword],
			what
		};
	}
	*#opaque(old, now, path, name, keyword) {
		const meaningOf = (schema, root) => {
			const meaning = schemaMeaning({ [keyword]: schema[keyword] ?? null });
			return /"\$(dynamicRef|recursiveRef|ref)":/.test(meaning) ? meaning + this.#referred(schema[keyword], keyword, root) : meaning;
		};
		if (meaningOf(old, this.oldRoot) === meaningOf(now, this.newRoot)) return;
		const what = `\`${keyword}\` changed for ${name === "" ? "the document" : code(name)}`;
		yield {
			effect: "unknown",
			path: [...path, keyword],
			what
		};
	}
	#referred(value, keyword, root) {
		const reached = new Set([{ [keyword]: value }]);
		for (const schema of reached) for (const { schema: inner } of subschemasOf(schema)) {
			const reference = inner.$ref ?? inner.$dynamicRef ?? inner.$recursiveRef;
			if (typeof reference !== "string") continue;
			reached.add(inner.$ref === reference && resolveReference(root, reference, inner)?.schema || root);
		}
		return [...reached].map(schemaMeaning).join();
	}
};
function* valueEdits(old, now, path, title) {
	const beyond = (schema, other) => missingFrom(typesOf(schema), [...typesOf(other), ...typesOf(other).includes("number") ? ["integer"] : []]);
	const [before, after] = [listedValues(old), listedValues(now)];
	for (const [effect, words, types, values, others] of [[
		"refuses",
		"may no longer be",
		beyond(old, now),
		before,
		after
	], [
		"accepts",
		"may now be",
		beyond(now, old),
		after,
		before
	]]) {
		const extra = values && others ? missingFrom(values, others) : [];
		if (extra.length > 0) yield {
			effect,
			path: [...path, "enum"],
			what: `${title} ${words} ${codeList(extra, "or", 4)}`
		};
		else if (!values && others) yield {
			effect,
			path: [...path, "enum"],
			what: `${title} ${words} any value`
		};
		else if (types.length > 0) yield {
			effect,
			path: [...path, "type"],
			what: `${title} ${words} of type ${codeList(types, "or")}`
		};
	}
	for (const keyword of [...LOWER_BOUNDS, ...UPPER_BOUNDS]) {
		const isLower = LOWER_BOUNDS.includes(keyword);
		const open = isLower ? /^min[A-Z]/.test(keyword) ? 0 : -1e400 : 1e400;
		const [was, is] = [old[keyword], now[keyword]].map((bound) => typeof bound === "number" ? bound : open);
		if (was === is) continue;
		const what = `the \`${keyword}\` of ${title} is ${is === open ? "gone" : `now ${is}`}`;
		yield {
			effect: is > was === isLower ? "refuses" : "accepts",
			path: [...path, keyword],
			what
		};
	}
}
function schemaOf$1({ json }) {
	return own(json, "schema") ?? true;
}
const editsOf = memoised(({ base, head }) => base.file.text === head.file.text ? [] : schemaEdits(schemaOf$1(base), schemaOf$1(head)));
function exampleRefusedBy(contract, other) {
	const examples = own(contract.json, "examples");
	return (isList(examples) ? examples : []).map((example) => own(example, "output")).find((output) => output !== void 0 && validate(schemaOf$1(contract), output).length === 0 && validate(schemaOf$1(other), output).some(({ keyword }) => keyword !== "undecided"));
}
function names(type, contract) {
	return layersOf(type).some((layer) => layer.kind === "json" && layer.contract === contract);
}
function holds(type, contract) {
	return names(type, contract) || fieldsOf(type).some((field) => holds(field.type, contract));
}
function usersOf(name, tools) {
	const users = tools.filter((tool) => {
		const { params = [], returns } = soundContract(tool) ?? {};
		return [...params, ...returns ? [returns] : []].some(({ type }) => holds(type, name));
	});
	return users.length === 0 ? "" : `; it is used by ${codeList(users.map((tool) => tool.name))}`;
}
function summaryOf(edits) {
	return [...edits.slice(0, 3).map(({ what }) => what), ...edits.length > 3 ? [`and ${edits.length - 3} more`] : []].join("; ");
}
function* documentBreaks(comparison) {
	const { jsonContracts, head: project, dropped } = comparison;
	for (const pair of jsonContracts) {
		if (!isWhole(pair)) {
			const { base } = pair;
			if (!base || [...dropped, ...project.files].some(({ path }) => path === base.file.path)) continue;
			yield {
				subject: { file: base.file.path },
				at: whereItWas(startOf(base.file), comparison),
				message: `the JSON contract ${code(base.name)} is gone${usersOf(base.name, comparison.base.tools)}`,
				brief: "removed",
				help: "tell those who ask for it by name"
			};
			continue;
		}
		const { base, head } = pair;
		for (const [key, victims, help, witness] of [[
			"refuses",
			"stored documents",
			"migrate the stored documents",
			() => exampleRefusedBy(base, head)
		], [
			"accepts",
			"readers",
			"update the readers before any such document is written",
			() => exampleRefusedBy(head, base)
		]]) {
			const edits = editsOf(pair).filter(({ effect }) => effect === key || effect === "unknown");
			if (edits.length === 0) continue;
			const example = witness();
			const brief = `${victims} ${example !== void 0 || edits.some(({ effect }) => effect === key) ? "break" : "may break"}: ${summaryOf(edits)}${usersOf(head.name, project.tools)}`;
			yield {
				subject: { file: head.file.path },
				key,
				at: head.locate(["schema", ...edits[0].path], "key"),
				message: `the JSON contract ${code(head.name)} changed, so ${brief}`,
				brief,
				help: `${help}, or give the new form a contract of its own`,
				witness: example
			};
		}
	}
}
function* documentShifts({ jsonContracts, tools }) {
	for (const pair of jsonContracts.filter(isWhole)) {
		const edits = editsOf(pair);
		if (edits.length === 0) continue;
		const { base, head } = pair;
		const looser = edits.filter(({ effect }) => effect !== "refuses");
		const witness = looser.length > 0 ? exampleRefusedBy(head, base) : void 0;
		const kind = witness !== void 0 || looser.some(({ effect }) => effect === "accepts") ? "widened" : looser.length > 0 ? "unproven" : "narrowed";
		const verb = {
			widened: "admits more",
			unproven: "may admit more",
			narrowed: "is narrower"
		}[kind];
		const brief = `in the JSON contract ${code(head.name)}, ${summaryOf(looser.length > 0 ? looser : edits)}`;
		for (const { head: tool } of tools.filter(isWhole)) for (const { name, field } of parametersOf(tool)) {
			if (!field || !names(field.type, head.name)) continue;
			yield {
				kind,
				subject: subjectOf(tool, name),
				key: head.name,
				at: field.at,
				message: `${code(name)} of ${code(tool.name)} ${verb}: ${brief}`,
				brief,
				related: [{
					at: head.locate(["schema", ...(looser[0] ?? edits[0]).path], "key"),
					label: "changed here"
				}],
				witness: field.type.kind === "json" && !field.type.bindings?.length ? witness : void 0
			};
		}
	}
}
const HELP$1 = "tell the callers, or keep the old form beside the new one for a release";
const breaking = defineRule({
	id: "change/breaking",
	severity: "warning",
	summary: "Callers of a tool, or the documents or readers of a JSON contract, break.",
	explanation: "A tool or a parameter is gone, renamed, newly required or of another JSON type. For a JSON contract, stored documents break when its schema refuses what it accepted, and their readers break when it accepts what it refused.",
	*check(comparison) {
		for (const pair of comparison.tools) {
			const { base, head } = pair;
			if (!base || !pair.isChanged) continue;
			if (head) yield* changedTool(pair, base, head);
			else if (isGone(base, comparison)) {
				const at = whereItWas(base.definition?.locate(["name"]) ?? spanOf(base), comparison);
				yield {
					subject: subjectOf(base),
					at,
					message: `${code(base.name)} is gone`,
					brief: "removed",
					help: HELP$1
				};
			}
		}
		yield* documentBreaks(comparison);
	}
});
function isGone({ server, definition }, { base, head, dropped }) {
	const isUnread = ({ servers }) => servers.some(({ name, partlyRead }) => name === server && partlyRead.definitions);
	if (!definition) return isUnread(base);
	const { path } = definition.locate(["name"]).file;
	return !isUnread(head) && !dropped.some((file) => file.path === path);
}
function* changedTool(pair, base, head) {
	const tool = code(head.name);
	if (base.name !== head.name) {
		const brief = `renamed from ${code(base.name)}`;
		yield {
			subject: subjectOf(head),
			at: spanOf(head),
			message: `${tool} seems to be ${brief}`,
			brief,
			help: HELP$1
		};
	}
	for (const { base: old, head: now } of signatureChanges(pair)) {
		const { name } = now ?? old;
		const broken = (key, verb, brief) => ({
			subject: subjectOf(head, name),
			key,
			at: now ? spanOfParameter(head, now) : spanOf(head),
			message: `${code(name)} of ${tool} ${verb} ${brief}`,
			brief,
			help: HELP$1
		});
		if (!now) {
			yield broken("gone", "is", "gone");
			continue;
		}
		if (old && (ownName(old) !== ownName(now) || !old.parent !== !now.parent)) yield broken("renamed", "seems to be", `renamed from ${code(old.name)}`);
		if (!isOptional(now) && (!old || isOptional(old))) yield broken("required", "is", "newly required");
		if (old && kindsOf(old).size > 0 && kindsOf(now).size > 0 && !shareAKind(old, now)) {
			const [was, is] = [old, now].map((parameter) => codeList([...kindsOf(parameter)], "or"));
			yield broken("type", "is", `now ${is}, not ${was}`);
		}
	}
}
const HELP = "read it as an instruction to the model, since that is what it is";
const description = defineRule({
	id: "change/description",
	severity: "warning",
	summary: "Text that the model reads has changed.",
	explanation: "A description steers the model as code steers a program, and changing it after review is how a trusted tool turns. This covers the titles and descriptions of a tool and of its schemas, text in their defaults and examples, and a JSON contract's description, rules and examples. The text of something new is shown by `change/added`.",
	*check({ tools, jsonContracts }) {
		for (const pair of tools) if (!pair.hasSameDefinition) yield* toolTexts(pair);
		for (const { base, head } of jsonContracts.filter(isWhole)) {
			if (base.file.text === head.file.text) continue;
			for (const { path, place, snippet } of changedTexts(contractTexts(base), contractTexts(head))) {
				const brief = `${code(place)} changed`;
				const [subject, at] = [{ file: head.file.path }, head.locate(path)];
				yield {
					subject,
					key: place,
					at,
					message: `in the JSON contract ${code(head.name)}, ${brief}`,
					brief,
					help: HELP,
					snippet
				};
			}
		}
	}
});
function* toolTexts(pair) {
	const [old, now] = [pair.base?.definition, pair.head?.definition];
	if (!old || !now) return;
	const tool = pair.head;
	const owners = {
		base: new Map(),
		head: new Map()
	};
	for (const { base, head } of parameterPairsOf(pair)) {
		const name = base?.served && head?.served ? head.name : null;
		if (base?.served) owners.base.set(JSON.stringify(base.served.path), name);
		if (head?.served) owners.head.set(JSON.stringify(head.served.path), name);
	}
	for (const { path, place, param, snippet } of changedTexts(definitionTexts(old.json, owners.base), definitionTexts(now.json, owners.head))) {
		if (gapTouching(old, path) ?? gapTouching(now, path)) continue;
		const what = param === void 0 && path.length > 1 ? code(place) : `the ${path.at(-1)}`;
		const owner = param === void 0 ? code(tool.name) : `${code(param)} of ${code(tool.name)}`;
		const [subject, at] = [subjectOf(tool, param), now.locate(path)];
		yield {
			subject,
			key: place,
			at,
			message: `${what} of ${owner} changed`,
			brief: `${what} changed`,
			help: HELP,
			snippet
		};
	}
}
function placeOf$1(path) {
	return path.filter((step) => typeof step === "string").join(".");
}
function textsAt(root, paths) {
	return paths.flatMap((path) => {
		const value = path.reduce((outer, key) => own(outer, String(key)), root);
		if (value === void 0 || value === null) return [];
		return (isList(value) ? value : [value]).map((item) => ({
			path,
			place: placeOf$1(path),
			text: typeof item === "string" ? item : canonicalJson(item)
		}));
	});
}
function schemaTexts(root, key) {
	return textsIn(own(root, key) ?? null).map(({ path, text }) => ({
		path: [key, ...path],
		place: placeOf$1([key, ...path]),
		text
	}));
}
function definitionTexts(json, owners) {
	const ofParameters = schemaTexts(json, "inputSchema").flatMap((text) => {
		for (let end = text.path.length - 1; end > 1; end--) {
			const param = owners.get(JSON.stringify(text.path.slice(1, end)));
			if (param === null && end === text.path.length - 1) return [];
			if (param) return [{
				...text,
				param,
				place: placeOf$1([param, ...text.path.slice(end)])
			}];
		}
		return [text];
	});
	return [
		...textsAt(json, [
			["description"],
			["title"],
			["annotations", "title"]
		]),
		...ofParameters,
		...schemaTexts(json, "outputSchema")
	];
}
function contractTexts({ json }) {
	return [...textsAt(json, [["description"], ...[[], ...(isObject(json.operations) ? Object.keys(json.operations) : []).map((name) => ["operations", name])].flatMap((owner) => ["rules", "examples"].map((key) => [...owner, key]))]), ...schemaTexts(json, "schema")];
}
function changedTexts(old, now) {
	const [before, after] = [groupBy(old, ({ place }) => place), groupBy(now, ({ place }) => place)];
	const joined = (texts = []) => texts.map(({ text }) => text.replaceAll("\r\n", "\n")).toSorted().join("\n");
	const [oldTexts, newTexts] = [new Set([...before.values()].map(joined)), new Set([...after.values()].map(joined))];
	return [...new Set([...after.keys(), ...before.keys()])].flatMap((place) => {
		const [was, is] = [joined(before.get(place)), joined(after.get(place))];
		const hasMoved = !before.has(place) && oldTexts.has(is) || !after.has(place) && newTexts.has(was);
		return was === is || hasMoved ? [] : [{
			...(after.get(place) ?? before.get(place))[0],
			snippet: diffOf(was, is)
		}];
	});
}
var MissingLabel = class {
	tool;
	label;
	parameter;
	scale;
	what;
	constructor(tool, label, parameter, scale) {
		this.tool = tool;
		this.label = label;
		this.parameter = parameter;
		this.scale = scale;
		this.what = `the ${label} of ${code(parameter?.name ?? tool.name)}`;
	}
};
function isAtLeast(label, threshold, tool, parameter) {
	const order = label && orderIn(threshold.scale, label, threshold);
	return order === void 0 ? new Unknown([new MissingLabel(tool, "sensitivity", parameter, label && threshold.scale)]) : order >= 0;
}
function unread({ definition }, path) {
	const gap = definition && gapOver(definition, path);
	return gap && unknown(`a part of the definition that could not be read (${gap.reason})`);
}
function contractFact(tool, contract, grant, name, args) {
	const [argument] = args;
	const isNamed = (named) => argument === void 0 || named.name === argument;
	switch (name) {
		case "tool.effect": return contract.effect?.effects.includes(argument) ?? new Unknown([new MissingLabel(tool, "effect")]);
		case "tool.sensitivity": return isAtLeast(contract.sensitivity, argument, tool);
		case "tool_output.sensitivity": return contract.sensitivity ?? new Unknown([new MissingLabel(tool, "sensitivity")]);
		case "tool.labelled": return contract.effect !== void 0 && contract.sensitivity !== void 0;
		case "tool.human_approval": return contract.approval;
		case "tool.capability": return contract.capabilities.some(isNamed);
		case "tool.scope": return grant.held.some(isNamed);
		default: return declaredContext(contract, grant.tested)(name, args);
	}
}
function toolFact(tool, grant, name, args) {
	if (name === "tool.name") return tool.name;
	if (name === "tool.contracted") return tool.contract !== void 0;
	if (name !== "tool.description") return tool.contract && contractFact(tool, tool.contract, grant, name, args);
	const description = tool.definition ? own(tool.definition.json, "description") : tool.contract?.doc;
	return unread(tool, ["description"]) ?? (typeof description === "string" ? description : "");
}
function parametersSeenBy(tool, readsContracts) {
	const parameters = parametersOf(tool);
	return readsContracts && parameters.some(({ field }) => !field) ? parameters.filter(({ field }) => field) : parameters;
}
var ToolFacts = class ToolFacts {
	tool;
	grant;
	readsContracts;
	parameter;
	constructor(tool, grant, readsContracts, parameter) {
		this.tool = tool;
		this.grant = grant;
		this.readsContracts = readsContracts;
		this.parameter = parameter;
	}
	fact(name, args) {
		const value = this.parameter && parameterFact(this.tool, this.parameter, name, args[0]);
		return value === void 0 ? toolFact(this.tool, this.grant, name, args) : value;
	}
	*each() {
		const { tool, grant, readsContracts } = this;
		for (const parameter of parametersSeenBy(tool, readsContracts)) yield new ToolFacts(tool, grant, readsContracts, parameter);
		const more = unread(tool, ["inputSchema", "properties"]);
		if (more) yield more;
	}
};
function hasType(type, name) {
	return layersOf(type).some((layer) => {
		if (layer.names?.includes(name)) return true;
		if (layer.kind === "literal") return name === typeof layer.value || name === "int" && Number.isInteger(layer.value);
		if (layer.kind === "list" || layer.kind === "union" || layer.kind === "object") return false;
		return name === layer.kind || name === printType(layer) || name === "number" && layer.kind === "int";
	});
}
function isConstrained(type) {
	if (type.bindings?.length) return true;
	if (type.kind === "union") return type.members.every(isConstrained);
	if (type.kind === "list") return isConstrained(type.element);
	if (type.kind === "object") return type.fields.length > 0 && type.fields.every((field) => isConstrained(field.type));
	return type.kind === "literal" || type.kind === "null" || type.kind === "json" && type.contract !== void 0;
}
function inheritedLabel({ field, parent }) {
	const inherited = parent && inheritedLabel(parent);
	return field ? labelOf(field.type, inherited) : inherited;
}
function schemaOf(tool, served) {
	const schema = flattened(inputShapeOf(tool.definition).schema, served.schema);
	const start = ["inputSchema", ...served.path];
	const unknowns = tool.definition.gaps.flatMap(({ path }) => {
		if (!start.every((step, index) => step === path[index])) return [];
		const lifted = path[start.length] === "anyOf" ? path.slice(start.length + 2, start.length + 3) : [];
		return [path[start.length], ...lifted].map((keyword) => [keyword, unread(tool, path)]);
	});
	return unknowns.length > 0 && isObject(schema) ? {
		...schema,
		...Object.fromEntries(unknowns)
	} : schema;
}
function parameterFact(tool, parameter, name, argument) {
	const { field, served, parent, isOpaque } = parameter;
	switch (name) {
		case "param.name": return (served ?? field).name;
		case "param.optional": return (served ?? field).optional;
		case "param.schema": return served ? unread(tool, ["inputSchema", ...served.path]) ?? schemaOf(tool, served) : null;
		case "param.type": return field && hasType(field.type, argument);
		case "param.sensitivity": return isAtLeast(inheritedLabel(parameter), argument, tool, parameter);
		case "param.constrained": return isOpaque ? parameterFact(tool, parent, name) : field && isConstrained(field.type);
		default: return;
	}
}
const JSON_DEFAULTS = {
	description: "",
	rules: [],
	examples: [],
	schema: null
};
function jsonContractFacts({ name: contractName, json }) {
	const root = own(json, "schema") ?? null;
	return {
		fact: (name) => name === "json.name" ? contractName : own(json, name.slice(5)) ?? JSON_DEFAULTS[name.slice(5)],
		*each() {
			const shape = shapeOf(root);
			if (expandsPast(shape, LIMITS.parametersPerTool, LIMITS.jsonDepth)) {
				yield unknown(`the fields of a schema that expands past ${withCommas(LIMITS.parametersPerTool)} of them`);
				return;
			}
			for (const [, field] of servedFieldsWithin(shape)) yield { fact: (name) => name === "field.name" ? field.name : flattened(root, field.schema) };
		}
	};
}
const readsScopes = memoised(({ filter, demand }) => {
	const facts = factsReadBy(...filter ? [filter] : [], ...demand.kind === "require" ? [demand.condition] : []);
	return facts.has("tool.scope") || facts.has("granted_scope.max_sensitivity");
});
const NO_SCOPES = [{ held: [] }];
function grantsOf({ contract }, rule) {
	if (!contract || contract.scopes.length === 0 || !readsScopes(rule)) return NO_SCOPES;
	return scopeChoices(contract).flatMap((held) => held.map((tested) => ({
		held,
		tested
	})));
}
var ToolSubject = class {
	tool;
	parameter;
	views;
	type;
	constructor(tool, rule, parameter) {
		this.tool = tool;
		this.parameter = parameter;
		this.views = grantsOf(tool, rule).map((grant) => new ToolFacts(tool, grant, rule.readsContracts, parameter));
		this.type = parameter?.field?.type;
	}
	describe() {
		const { tool, parameter } = this;
		if (!parameter) return {
			subject: subjectOf(tool),
			at: spanOf(tool),
			title: code(tool.name)
		};
		return {
			subject: subjectOf(tool, parameter.name),
			at: spanOfParameter(tool, parameter),
			title: `${code(parameter.name)} of ${code(tool.name)}`
		};
	}
};
function serverSubject(name, tools, rule) {
	return {
		views: [{
			fact: () => name,
			each: () => tools.flatMap((tool) => new ToolSubject(tool, rule).views)
		}],
		describe: () => ({
			subject: { server: name },
			at: spanOf(tools[0]),
			title: `the server ${code(name)}`
		})
	};
}
function jsonContractSubject(contract) {
	return {
		views: [jsonContractFacts(contract)],
		describe: () => ({
			subject: { file: contract.file.path },
			at: contract.locate([]),
			title: `the JSON contract ${code(contract.name)}`
		})
	};
}
function forEachSubject(rule, { servers, jsonContracts }, visit) {
	const { subjects, readsContracts } = rule;
	if (subjects === "json_contracts") {
		for (const contract of jsonContracts) visit(jsonContractSubject(contract));
		return;
	}
	for (const server of servers) {
		const tools = server.tools.filter((tool) => soundContract(tool) ?? (!readsContracts && tool.definition));
		if (subjects === "servers") {
			if (tools.length > 0) visit(serverSubject(server.name, tools, rule));
			continue;
		}
		for (const tool of tools) if (subjects === "tools") visit(new ToolSubject(tool, rule));
		else for (const parameter of parametersSeenBy(tool, readsContracts)) visit(new ToolSubject(tool, rule, parameter));
	}
}
function applyPolicyRule(rule, scope) {
	const violations = [];
	const doubtful = new Set();
	const missingLabels = [];
	const waitingSubjects = [];
	let matched = 0;
	forEachSubject(rule, scope, (subject) => {
		let isSelected = false;
		for (const view of subject.views) {
			const selection = rule.filter ? truthOf(rule.filter, NO_VARIABLES, view) : true;
			isSelected ||= selection === true;
			const shortfall = selection === false ? void 0 : shortfallOf(rule, subject, view);
			if (!shortfall) continue;
			const on = [...selection instanceof Unknown ? selection.on : [], ...shortfall.on ?? []];
			const labels = on.filter((dependency) => dependency instanceof MissingLabel);
			if (labels.length > 0) {
				missingLabels.push(...labels);
				waitingSubjects.push(...labels.map(() => subject));
				continue;
			}
			const doubt = selection instanceof Fault ? selection.reason : on[0] && `it depends on ${on[0].what}`;
			violations.push(violationOf(rule, subject, doubt === void 0 ? shortfall : undecided$1(rule, doubt)));
			if (doubt !== void 0) doubtful.add(violations.at(-1));
			break;
		}
		if (isSelected) matched++;
	});
	return {
		rule,
		matched,
		violations,
		doubtful,
		missingLabels,
		waitingSubjects
	};
}
function undecided$1(rule, doubt) {
	return {
		fault: `cannot be judged by ${code(rule.text)}: ${doubt}`,
		help: "what cannot be decided does not pass; supply the fact, or guard the condition"
	};
}
function shortfallOf(rule, subject, view) {
	const { demand } = rule;
	if (demand.kind === "forbid") return {
		fault: `is forbidden by ${code(rule.text)}`,
		help: "change it so that the rule no longer selects it"
	};
	const wanted = code(demand.text);
	if (demand.kind === "enforce") {
		const proof = enforces(subject.type, demand.enforcement);
		if (proof.kind === "proved") return void 0;
		const help = `bind ${code(`@ ${demand.text}${demand.enforcement.args ? "" : "(...)"}`)} to it, or something narrower`;
		if (proof.kind === "unproven") return {
			fault: `is not proved to meet ${wanted}: ${proof.reason}`,
			help
		};
		return {
			fault: `admits a value that ${wanted} refuses${whenAssumed(proof.assuming)}`,
			help,
			witness: proof.witness
		};
	}
	const outcome = judge(demand.condition, NO_VARIABLES, view);
	if (outcome.kind === "holds") return void 0;
	const help = demand.condition.kind === "fact" && demand.condition.name === "tool.human_approval" ? "add `requires human_approval` to the contract" : `change it so that ${wanted} holds`;
	if (outcome.kind === "depends") return {
		fault: `may not meet ${wanted}`,
		help,
		on: outcome.on
	};
	return {
		fault: `does not meet ${wanted}${outcome.isFault || demand.condition.kind === "call" ? `: ${outcome.reason}` : ""}`,
		help
	};
}
function violationOf(rule, policySubject, { fault, help, witness }) {
	const { subject, at, title } = policySubject.describe();
	return {
		subject,
		at,
		message: `${title} ${fault}`,
		help,
		witness,
		because: rule.because,
		related: [{
			at: rule.at,
			label: "the rule"
		}]
	};
}
function underBaseLabels(pair) {
	const [old, now] = [soundContract(pair.base), soundContract(pair.head)];
	if (!old || !now) return void 0;
	const formerTypes = new Map(parameterPairsOf(pair).map(({ base, head }) => [head?.name, base?.field?.type]));
	const retypeFields = (fields, prefix) => fields.map((field) => {
		const name = prefix + field.name;
		return {
			...field,
			type: retyped(formerTypes.get(name), field.type, (inner) => retypeFields(inner, `${name}.`))
		};
	});
	return {
		...now,
		effect: old.effect ?? now.effect,
		sensitivity: old.sensitivity ?? now.sensitivity,
		capabilities: [...now.capabilities, ...old.capabilities],
		params: retypeFields(now.params, "")
	};
}
function labelsAlone(base) {
	const old = soundContract(base);
	if (!old) return void 0;
	const params = old.params.map((field) => ({
		...field,
		type: unconstrained(field.type)
	}));
	return {
		...old,
		approval: false,
		scopes: [],
		enforces: [],
		params
	};
}
function retyped(old, now, retypeFields) {
	const within = (type) => {
		if (type.kind === "union") return {
			...type,
			members: type.members.map(within)
		};
		if (type.kind === "list") return {
			...type,
			element: within(type.element)
		};
		if (type.kind === "object" && type.fields.length > 0) return {
			...type,
			fields: retypeFields(type.fields)
		};
		return old ? retypedLeaf(old, type) : type;
	};
	if (!old) return within(now);
	const names = [...now.names ?? [], ...layersOf(old).flatMap((layer) => layer.names ?? [])];
	return {
		...within(now),
		names,
		label: labelOf(old) ?? now.label
	};
}
function retypedLeaf(old, now) {
	const layers = layersOf(old);
	const meaning = layers.flatMap((layer) => layer.kind === "string" && layer.meaning ? [layer.meaning] : [])[0];
	const has = (kind) => layers.some((layer) => layer.kind === kind);
	switch (now.kind) {
		case "null":
		case "boolean":
		case "int": return now;
		case "number": return has("int") && !has("number") ? {
			...now,
			kind: "int"
		} : now;
		case "literal":
			if (!meaning || typeof now.value !== "string") return now;
			return {
				kind: "string",
				meaning,
				bindings: [{
					callee: "one_of",
					args: [{
						kind: "list",
						items: [literal(now.value)]
					}],
					at: startOfPath("")
				}]
			};
		case "string":
			if (meaning) return {
				...now,
				meaning
			};
			return has("int") || has("number") || fieldsOf(old).length > 0 ? unconstrained(old) : now;
		default: return has("json") || now.kind === "object" && has("object") && fieldsOf(old).length === 0 ? now : unconstrained(old);
	}
}
function unconstrained(type) {
	const bare = {
		...type,
		bindings: void 0
	};
	if (bare.kind === "union") return {
		...bare,
		members: bare.members.map(unconstrained)
	};
	if (bare.kind === "list") return {
		...bare,
		element: unconstrained(bare.element)
	};
	if (bare.kind !== "object") return bare;
	return {
		...bare,
		fields: bare.fields.map((field) => ({
			...field,
			type: unconstrained(field.type)
		}))
	};
}
const escapesPolicy = defineRule({
	id: "change/escapes-policy",
	severity: "error",
	summary: "Something leaves the reach of the policy instead of meeting it.",
	explanation: "Head would break a rule under the labels and types that it had at the base, as when `Path` becomes `string` or `destructive` becomes `read`. Or a server, a snapshot or a JSON contract is no longer checked, though it is still there. If that is right, first merge a waiver of this rule for the tool or the file; an approver's approval does as well.",
	*check(escapes) {
		const { comparison } = escapes;
		yield* relabellings(escapes);
		for (const { path, server, remains } of comparison.dropped) {
			const where = remains === path ? "it is still there" : `${code(remains)} is there`;
			yield {
				subject: {
					server,
					file: path
				},
				at: whereItWas(startOfPath(remains), comparison),
				message: `${code(path)} is no longer checked, though ${where}`,
				brief: "no longer checked",
				help: `keep it in the check, or first merge a waiver of \`change/escapes-policy\` with ${code(`file: ${path}`)}`
			};
		}
	}
});
function* relabellings({ comparison: { tools, head }, rules, needsContracts }) {
	const relabelled = new Map();
	for (const pair of tools) {
		if (!pair.isChanged || !isWhole(pair)) continue;
		const contract = pair.head.contract || needsContracts ? underBaseLabels(pair) : labelsAlone(pair.base);
		if (contract) relabelled.set(pair.head, {
			...pair.head,
			contract
		});
	}
	const changed = groupBy(relabelled.keys(), ({ server }) => server);
	const identityOf = ({ subject }) => JSON.stringify([subject.tool, subject.param]);
	for (const { name, tools: all } of head.servers.filter((server) => changed.has(server.name))) for (const rule of rules.filter(({ readsContracts }) => readsContracts)) {
		const judged = rule.subjects === "servers" ? all : changed.get(name);
		const violationsOf = (own) => applyPolicyRule(rule, {
			servers: [{
				name,
				tools: own
			}],
			jsonContracts: []
		}).violations;
		const escaped = violationsOf(judged.map((tool) => relabelled.get(tool) ?? tool));
		const open = new Set(escaped.length === 0 ? [] : violationsOf(judged).map(identityOf));
		for (const violation of escaped) if (!open.has(identityOf(violation))) yield escapeFrom(rule, violation, changed.get(name));
	}
}
function escapeFrom(rule, { subject, witness, because }, changed) {
	const tool = changed.find(({ name }) => name === subject.tool) ?? changed[0];
	const parameter = parametersOf(tool).find(({ name }) => name === subject.param);
	const owner = subject.tool === void 0 ? `the server ${code(tool.server)}` : code(tool.name);
	const title = subject.param === void 0 ? owner : `${code(subject.param)} of ${owner}`;
	const named = subject.tool === void 0 ? `server: ${tool.server}` : `tool: ${tool.name}`;
	const brief = `escapes ${code(rule.id)}`;
	return {
		subject,
		key: rule.id,
		at: parameter ? spanOfParameter(tool, parameter) : tool.contract?.effect?.at ?? spanOf(tool),
		message: `${title} ${brief}, which it would break under the labels and types that it had at the base`,
		brief,
		help: `restore the label or the type; if the new one is right, first merge a waiver of \`change/escapes-policy\` with ${code(named)}`,
		because,
		witness,
		related: [{
			at: atBase(rule.at),
			label: "the rule, at the base"
		}]
	};
}
function describeWaiver({ rule, server, tool, param, file }) {
	const subject = tool === void 0 ? file ?? server : [tool, ...param === void 0 ? [] : [param]].join(".");
	return `the waiver of ${code(rule)} for ${code(subject)}`;
}
function identityOf({ rule, server, tool, param, file }) {
	return {
		subject: {
			server,
			tool,
			param,
			file
		},
		key: rule
	};
}
const gateWeakened = defineRule({
	id: "change/gate-weakened",
	severity: "warning",
	summary: "The policies, the configuration or the baseline ask less than they did.",
	explanation: "A rule is removed, lowered or differs in meaning; an approver is added or dropped; or something that the base's gate raises is newly waived, baselined or ignored. It also marks a file of the base that could not be used. The base's gate still judges whatever the pull request adds or changes. With `approvers`, it is an error until one of them approves.",
	*check(weakenings) {
		for (const weakening of weakenings) {
			const { at, kind } = weakening;
			const { key, ...words } = describe$1(weakening);
			yield {
				subject: { file: at.file.path },
				key: `${kind} ${key}`,
				at,
				help: "check that this is meant: once merged, it holds for every later change",
				...words
			};
		}
	}
});
function describe$1(weakening) {
	switch (weakening.kind) {
		case "removed": return {
			key: weakening.rule,
			message: `the rule ${code(weakening.rule)} is removed`
		};
		case "differs": {
			const { rule, was } = weakening;
			return {
				key: rule,
				message: `the rule ${code(rule)}, or a constraint that it uses, has changed`,
				related: [{
					at: was,
					label: "at the base"
				}]
			};
		}
		case "lowered": {
			const { rules, level } = weakening;
			const change = level === "off" ? "switched off" : `lowered to ${code(level)}`;
			return {
				key: rules[0],
				message: `${codeList(rules, "and", 4)} ${rules.length > 1 ? "are" : "is"} ${change}`
			};
		}
		case "approver": {
			const { login, isAdded } = weakening;
			return {
				key: login,
				message: `${code(login)} is ${isAdded ? "now" : "no longer"} an approver`
			};
		}
		case "waived": {
			const { waiver } = weakening;
			const key = describeWaiver(waiver);
			return {
				key,
				message: `${key} is new or extended, until ${waiver.expires}`
			};
		}
		case "baselined": {
			const { rule, subjects } = weakening;
			return {
				key: rule,
				message: `the baseline newly covers ${plural(subjects.length, "finding")} of ${code(rule)}: ${codeList([...new Set(subjects)], "and", 6)}`
			};
		}
		case "ignored": {
			const { pattern, findings } = weakening;
			const hidden = findings > 0 ? plural(findings, "finding") : "whatever is put there later";
			return {
				key: pattern,
				message: `${code(pattern)} is newly ignored, which hides ${hidden}`
			};
		}
		case "fallback": {
			const { path, reason } = weakening;
			return {
				key: path,
				message: `${code(path)} could not be used as the base has it, so head's stands in: ${reason}`
			};
		}
	}
}
function renamed(contract, naming) {
	return {
		...contract,
		params: contract.params.map((field) => ({
			...field,
			name: naming(field.name)
		})),
		enforces: contract.enforces.map((clause) => renamedClause(clause, naming)),
		scopes: contract.scopes.map((group) => group.map((scope) => renamedScope(scope, naming)))
	};
}
function renamedClause(clause, naming) {
	const { args, flow } = clause;
	return {
		...clause,
		args: args.map((argument) => renamedExpression(argument, naming)),
		flow: flow && {
			source: {
				...flow.source,
				name: naming(flow.source.name)
			},
			destination: {
				...flow.destination,
				name: naming(flow.destination.name)
			}
		}
	};
}
function renamedScope(scope, naming) {
	const permissions = scope.permissions.map((line) => {
		const { variable, condition } = line;
		if (variable === void 0 || naming(variable) === variable) return line;
		return {
			...line,
			variable: naming(variable),
			condition: condition && renamedExpression(condition, naming)
		};
	});
	return {
		...scope,
		permissions
	};
}
function renamedExpression(root, naming) {
	const visit = (value) => {
		if (typeof value !== "object" || value === null) return value;
		if (Array.isArray(value)) return value.map(visit);
		const expression = value;
		if (expression.kind === "variable") return {
			...expression,
			name: naming(expression.name)
		};
		const isOwn = (key) => key !== "constraint" && key !== "type";
		return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, isOwn(key) ? visit(part) : part]));
	};
	return visit(root);
}
function* scopeShifts(tool, old, now) {
	const [subject, name] = [subjectOf(tool), code(tool.name)];
	const [isNoLooser, isNoTighter] = [entails(now.scopes, old.scopes), entails(old.scopes, now.scopes)];
	if (!isNoLooser || !isNoTighter) {
		const change = `${printNeeds(old.scopes)} → ${printNeeds(now.scopes)}`;
		const message = `${name} ${isNoLooser ? "needs more scopes" : "can be called without a scope that it needed"}: ${change}`;
		yield {
			kind: isNoLooser ? "narrowed" : "widened",
			subject,
			key: "scopes",
			at: now.at,
			message,
			brief: `scopes ${change}`
		};
	}
	const oldScopes = new Map(old.scopes.flat().map((scope) => [scope.name, scope]));
	for (const scope of new Set(now.scopes.flat())) {
		const former = oldScopes.get(scope.name);
		if (!former) continue;
		const ceiling = former.ceiling ? levelChange(former.ceiling, scope.ceiling) : scope.ceiling && `none → ${code(scope.ceiling.name)}`;
		if (ceiling !== void 0) {
			const brief = `ceiling of ${code(scope.name)} ${ceiling}`;
			const message = `the ceiling of ${code(scope.name)}, which ${name} requires, changed: ${ceiling}`;
			yield {
				kind: "widened",
				subject,
				key: `ceiling ${scope.name}`,
				at: placeOf(scope.at, now),
				message,
				brief
			};
		}
		const linesOf = hasParameters(old, former) || hasParameters(now, scope) ? usableLines : linesToSatisfy;
		yield* lineShift(tool, now, scope, linesOf(old, former), linesOf(now, scope));
	}
}
function isStray({ variable, condition }, { params }) {
	return condition !== void 0 && !params.some(({ name }) => name === variable);
}
function hasParameters(contract, scope) {
	return linesToSatisfy(contract, scope).every((group) => group.every((line) => !isStray(line, contract)));
}
function usableLines(contract, scope) {
	return linesToSatisfy(contract, scope).map((group) => group.map((line) => isStray(line, contract) ? {
		...line,
		condition: literal(false)
	} : line));
}
function placeOf(at, contract) {
	return at.file.outside ? contract.at : at;
}
function entails(needs, others) {
	return others.every((other) => needs.some((group) => group.every(({ name }) => other.some((scope) => scope.name === name))));
}
function printNeeds(needs) {
	if (needs.length === 0) return "none";
	return code(needs.map((group) => group.map(({ name }) => name).join(" or ")).join(", "));
}
function* lineShift(tool, contract, scope, old, now) {
	const direction = directionOf(allowsNoMore(now, old), () => allowsNoMore(old, now));
	if (!direction) return;
	const known = new Set(old.flat().map(meaningOf));
	const at = now.flat().find((line) => !known.has(meaningOf(line)))?.at ?? scope.at;
	const [before, after] = [old, now].map((lines) => printExpression(conditionOf(lines)));
	const isUnconditional = now.every((group) => group.some(({ condition }) => !condition));
	const hasOnlyGained = isUnconditional || keepsAll(old, now);
	const kind = direction.kind === "unproven" && hasOnlyGained ? "widened" : direction.kind;
	const change = `${code(before)} → ${isUnconditional ? "any call" : code(after)}`;
	const verb = {
		widened: "allows more calls",
		narrowed: "allows fewer calls",
		unproven: "may allow more calls"
	}[kind];
	yield {
		kind,
		subject: subjectOf(tool),
		key: `where ${scope.name}`,
		at: placeOf(at, contract),
		message: `the scope ${code(scope.name)} ${verb} of ${code(tool.name)}: ${change}${proviso(direction)}`,
		brief: `under ${code(scope.name)}: ${change}`,
		witness: direction.kind === "widened" ? direction.witness : void 0
	};
}
function meaningOf({ condition }) {
	return condition ? expressionMeaning(condition) : "";
}
function conditionOf(lines) {
	const joined = (kind, operands) => operands.length > 1 ? {
		kind,
		operands
	} : operands[0] ?? literal(true);
	const eitherOf = (group) => joined("or", group.map(({ condition }) => condition ?? literal(true)));
	return joined("and", lines.map(eitherOf));
}
function keepsAll(narrow, wide) {
	return wide.every((lines) => {
		const meanings = new Set(lines.map(meaningOf));
		return meanings.has("") || narrow.some((group) => group.every((line) => meanings.has(meaningOf(line))));
	});
}
function allowsNoMore(lines, than) {
	if (keepsAll(lines, than)) return PROVED;
	const variables = [...lines, ...than].flat().flatMap(({ variable }) => variable ?? []);
	return implies(new Map(variables.map((name) => [name, JSON_TYPE])), conditionOf(lines), conditionOf(than));
}
const UNREAD_CONTRACT = "unread contract";
const shiftsIn = memoised((comparison) => [...comparison.tools.flatMap((pair) => pair.isChanged ? [...toolShifts(pair, comparison)] : []), ...documentShifts(comparison)]);
function shiftsOfKind(comparison, kind, help) {
	return shiftsIn(comparison).flatMap(({ kind: own, ...shift }) => own === kind ? [{
		...shift,
		help
	}] : []);
}
function* toolShifts(pair, { head: project }) {
	if (!isWhole(pair)) return;
	const { base, head } = pair;
	const [old, now] = [soundContract(base), soundContract(head)];
	if (!old) return;
	if (!now) {
		const [kind, key, brief] = head.contract ?? project.servers.find(({ name }) => name === head.server)?.partlyRead.contracts ? [
			"unproven",
			UNREAD_CONTRACT,
			"has a contract with errors, which cannot be compared"
		] : [
			"widened",
			void 0,
			"has lost its contract"
		];
		yield {
			kind,
			key,
			subject: subjectOf(head),
			at: spanOf(head),
			message: `${code(head.name)} ${brief}`,
			brief
		};
		return;
	}
	const parameters = parameterPairsOf(pair);
	const names = new Map(parameters.filter(isWhole).map((parameter) => [parameter.base.name, parameter.head.name]));
	const inHeadsNames = renamed(old, (name) => names.get(name) ?? name);
	yield* labelShifts(head, old, now);
	yield* scopeShifts(head, inHeadsNames, now);
	yield* parameterShifts(head, parameters, inHeadsNames, now);
	yield* clauseShifts(head, inHeadsNames, now);
}
const narrowed = defineRule({
	id: "change/narrowed",
	severity: "notice",
	summary: "A contract is proved to be tighter.",
	explanation: "Head admits no call that the base refused. Rewording, reordering, moving and renaming a constraint are no change at all.",
	check: (comparison) => shiftsOfKind(comparison, "narrowed", "check that no caller relies on what is now refused")
});
const unproven = defineRule({
	id: "change/unproven",
	severity: "warning",
	summary: "A constraint changed, and the direction cannot be proved.",
	explanation: "It may be a widening, so it is treated as one: with `approvers`, it is an error until one of them approves. A constraint that is added beside the old ones is always a proved tightening.",
	check: (comparison) => shiftsOfKind(comparison, "unproven", "review it as a widening, or keep the old constraint beside the new one")
});
const comparisonRules = [
	defineRule({
		id: "change/widened",
		severity: "warning",
		summary: "A contract admits a call that it refused, drops approval or a scope, or changes a label.",
		explanation: "This is new power for a tool, whether its own contract changed or a library that it uses. Where a value shows the widening, the finding has one. With `approvers`, it is an error until one of them approves.",
		check: (comparison) => shiftsOfKind(comparison, "widened", "check that the tool needs this, or undo it")
	}),
	unproven,
	breaking,
	description,
	added,
	narrowed
];
const changeRules = [
	...comparisonRules,
	gateWeakened,
	escapesPolicy
];
function defineDefinitionRule(rule) {
	return defineRule({
		...rule,
		*check({ servers }) {
			for (const { name: server, definitions } of servers) for (const definition of definitions) for (const { path, part, message, help } of rule.flawsOf(definition)) yield {
				subject: {
					server,
					tool: definition.name,
					param: parameterAt(path)
				},
				key: path.join("/"),
				at: definition.locate(path, part),
				message,
				help
			};
		}
	});
}
function parameterAt(path) {
	if (path[0] !== "inputSchema" || path[1] !== "properties") return void 0;
	const names = [];
	for (let index = 1; index < path.length - 1; index++) if (path[index] === "properties") names.push(path[++index]);
	return names.join(".") || void 0;
}
function inputSubschemasWith(keyword, { json }) {
	return subschemasOf(own(json, "inputSchema") ?? null, (schema) => schema[keyword] !== void 0);
}
function isArrayOfUnknown({ type, items, prefixItems, $ref }) {
	return (type === "array" || isList(type) && type.includes("array")) && (items ?? prefixItems ?? $ref) === void 0;
}
const arrayItems = defineDefinitionRule({
	id: "definition/array-items",
	severity: "warning",
	summary: "An array in an `inputSchema` does not say what it holds.",
	explanation: "MCP allows it, but OpenAI and Gemini are reported to answer the whole request with status 400.",
	*flawsOf(definition) {
		for (const { path } of subschemasOf(own(definition.json, "inputSchema") ?? null, isArrayOfUnknown)) {
			if (gapOver(definition, [
				"inputSchema",
				...path,
				"items"
			])) continue;
			yield {
				path: ["inputSchema", ...path],
				part: "key",
				message: `MCP allows an array without \`items\`, as in ${code(definition.name)}, but OpenAI and Gemini refuse it`,
				help: "add `items` with the type of the elements"
			};
		}
	}
});
const duplicateName = defineRule({
	id: "definition/duplicate-name",
	severity: "error",
	summary: "A server lists two tools with one name.",
	explanation: "A contract can describe only one of them, and clients differ in which they call. MCP advises unique names, and model hosts refuse repeated ones.",
	*check({ servers }) {
		for (const { name: server, definitions } of servers) {
			const seen = new Map();
			for (const definition of definitions) {
				const first = seen.get(definition.name);
				if (!first) {
					seen.set(definition.name, definition);
					continue;
				}
				yield {
					subject: {
						server,
						tool: definition.name
					},
					at: definition.locate(["name"]),
					message: `the server lists ${code(definition.name)} twice; MCP advises against this, and hosts refuse it`,
					related: [{
						at: first.locate(["name"]),
						label: "first here"
					}],
					help: "rename or remove one"
				};
			}
		}
	}
});
const HEADER_KEYWORD = "x-mcp-header";
const HTTP_TOKEN = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;
const HEADER_TYPES = [
	"string",
	"integer",
	"boolean"
];
function faultOf$1(header, { type }, path, taken) {
	if (typeof header !== "string" || !HTTP_TOKEN.test(header)) return ["is not the name of an HTTP header", "use letters, digits and `-`"];
	if (taken.has(header.toLowerCase())) return ["is used twice, ignoring case", "give each parameter its own header"];
	taken.add(header.toLowerCase());
	if (path.length === 0 || path.some((step, index) => index % 2 === 0 && step !== "properties")) return ["is not reached through `properties` alone", "move it out of `items`, `$ref`, compositions and conditionals"];
	const types = isList(type) ? type.filter((name) => name !== "null") : [type];
	return types.length > 0 && types.every((name) => HEADER_TYPES.includes(name)) ? void 0 : ["is on a value that is not a string, an integer or a boolean", "change the type, or remove the header"];
}
const header = defineDefinitionRule({
	id: "definition/header",
	severity: "error",
	summary: "An `x-mcp-header` breaks the rules that MCP sets for it.",
	explanation: "Its value must be an HTTP token, unique ignoring case, on a string, integer or boolean that is reached through `properties` alone. Clients over HTTP must drop a tool that breaks this.",
	*flawsOf(definition) {
		const taken = new Set();
		for (const { schema, path } of inputSubschemasWith(HEADER_KEYWORD, definition)) {
			const value = schema[HEADER_KEYWORD];
			const fault = faultOf$1(value, schema, path, taken);
			if (!fault) continue;
			yield {
				path: [
					"inputSchema",
					...path,
					HEADER_KEYWORD
				],
				message: `MCP forbids this: the \`${HEADER_KEYWORD}\` ${code(JSON.stringify(value))} ${fault[0]}`,
				help: fault[1]
			};
		}
	}
});
const hiddenCharacters = defineDefinitionRule({
	id: "definition/hidden-characters",
	severity: "error",
	summary: "Text that the model reads holds characters that a reviewer cannot see.",
	explanation: "Tag characters, zero-width characters, direction overrides and terminal escapes can carry instructions past a review. Every string and key of a definition is looked at. What emoji and scripts such as Persian or Hindi need is allowed.",
	flawsOf: ({ json }) => hiddenTextsIn(json)
});
const inputRoot = defineDefinitionRule({
	id: "definition/input-root",
	severity: "error",
	summary: "A tool has no `inputSchema`, or its root is not `\"type\": \"object\"`.",
	explanation: "Every revision of MCP forbids this, and the official clients then reject the whole list. The usual cause is a schema library of another major version than the converter expects, which leaves only `$schema`.",
	*flawsOf(definition) {
		const schema = own(definition.json, "inputSchema");
		if (own(schema, "type") === "object" || gapOver(definition, ["inputSchema", "type"])) return;
		const isEmptied = isObject(schema) && Object.keys(schema).every((key) => key === "$schema");
		yield {
			path: schema === void 0 ? ["name"] : ["inputSchema"],
			part: "key",
			message: `MCP forbids this: ${code(definition.name)} has ${schema === void 0 ? "no `inputSchema`" : "an `inputSchema` whose root is not `\"type\": \"object\"`"}`,
			help: isEmptied ? "the schema is empty; check that the version of zod suits the library that converts it" : "serve an object schema; for no parameters, `{ \"type\": \"object\" }`"
		};
	}
});
function wholeSchemasOf({ json, gaps }) {
	return ["inputSchema", "outputSchema"].flatMap((key) => {
		const root = own(json, key);
		return isObject(root) && !gaps.some(({ path }) => path[0] === key && roleOf(path) !== "detail") ? [[key, root]] : [];
	});
}
const invalidSchema = defineDefinitionRule({
	id: "definition/invalid-schema",
	severity: "error",
	summary: "An `inputSchema` or `outputSchema` is not valid JSON Schema.",
	explanation: "MCP requires a schema to be valid for the dialect that its `$schema` names, by default 2020-12. Every `pattern` must be an ECMAScript regular expression, and every `$ref` must lead to a schema in the same document, since clients fetch none.",
	*flawsOf(definition) {
		for (const [key, root] of wholeSchemasOf(definition)) for (const fault of schemaFaults(root).slice(0, LIMITS.problemsPerFile)) yield {
			path: [key, ...fault.path],
			message: `MCP forbids this: in the \`${key}\` of ${code(definition.name)}, ${describeFault(fault, "the root")}`,
			help: helpWithSchema(fault)
		};
	}
});
const invalidDefault = defineDefinitionRule({
	id: "definition/invalid-default",
	severity: "warning",
	summary: "A `default` is not valid for its own schema.",
	explanation: "MCP allows it, but models and forms send the default back, and the call is then refused. In Python it comes from `room: str = None`; `room: str | None = None` is right.",
	*flawsOf(definition) {
		for (const [key, root] of wholeSchemasOf(definition)) for (const { schema, path } of subschemasOf(root, (part) => part.default !== void 0)) {
			const value = schema.default;
			if (schemaFaults(root).length > 0) continue;
			const [fault] = validate(schema, value, root);
			if (!fault) continue;
			const isUndecided = fault.keyword === "undecided";
			yield {
				path: [
					key,
					...path,
					"default"
				],
				message: `the default ${code(JSON.stringify(value))} in ${code(definition.name)} ${isUndecided ? fault.message : `fails its own schema: ${describeFault(fault, "it")}`}`,
				help: isUndecided ? "simplify the schema; a pattern with lookaround or back-references can take exponential time" : value === null ? "allow `null` too (in Python, add `| None` to the type), or remove the default" : "correct the default or the schema"
			};
			if (isUndecided) return;
		}
	}
});
const TEXT = {
	what: "a string",
	test: (value) => typeof value === "string"
};
const FLAG = {
	what: "`true` or `false`",
	test: (value) => typeof value === "boolean"
};
const OBJECT = {
	what: "an object",
	test: isObject
};
const FIELDS = {
	title: TEXT,
	description: TEXT,
	outputSchema: OBJECT,
	_meta: OBJECT,
	annotations: {
		...OBJECT,
		fields: {
			title: TEXT,
			readOnlyHint: FLAG,
			destructiveHint: FLAG,
			idempotentHint: FLAG,
			openWorldHint: FLAG
		}
	},
	icons: {
		what: "a list of objects that each have a `src`",
		test: (value) => isList(value) && value.every((icon) => typeof own(icon, "src") === "string")
	},
	execution: {
		...OBJECT,
		fields: { taskSupport: {
			what: "`forbidden`, `optional` or `required`",
			test: (value) => value === "forbidden" || value === "optional" || value === "required"
		} }
	}
};
function* flawsIn(tool, parent, fields, above) {
	for (const name in fields) {
		const value = own(parent, name);
		if (value === void 0 || value === null) continue;
		const { what, test, fields: inner } = fields[name];
		const path = [...above, name];
		if (!test(value)) yield {
			path,
			message: `MCP forbids this: \`${path.join(".")}\` of ${code(tool)} is not ${what}`,
			help: `make it ${what}, or leave it out`
		};
		else if (inner) yield* flawsIn(tool, value, inner, path);
	}
}
const malformed = defineDefinitionRule({
	id: "definition/malformed",
	severity: "error",
	summary: "A field of a tool has a type that MCP forbids.",
	explanation: "The official clients reject the whole list for one such tool. A hint given as the string `\"false\"` is read as true by clients that do not.",
	flawsOf: ({ name, json }) => flawsIn(name, json, FIELDS, [])
});
const LABEL = /^[A-Za-z]([A-Za-z0-9-]*[A-Za-z0-9])?$/;
const NAME = /^([A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?)?$/;
const ESTABLISHED = new Set(["io.modelcontextprotocol/ui", "_fastmcp"]);
function faultOf(key) {
	const slash = key.indexOf("/");
	const labels = slash < 0 ? [] : key.slice(0, slash).split(".");
	if (!labels.every((label) => LABEL.test(label)) || !NAME.test(key.slice(slash + 1))) return "has a form that MCP forbids since 2025-06-18";
	return labels[1] === "mcp" || labels[1] === "modelcontextprotocol" ? "has a prefix that MCP reserves for itself" : void 0;
}
const metaKey = defineDefinitionRule({
	id: "definition/meta-key",
	severity: "warning",
	summary: "A key in a tool's `_meta` is malformed or reserved.",
	explanation: "A key is an optional prefix of dotted labels and a `/`, then a name that starts and ends with a letter or digit. A prefix whose second label is `mcp` or `modelcontextprotocol` belongs to MCP.",
	*flawsOf({ json }) {
		const meta = own(json, "_meta");
		for (const key of isObject(meta) ? Object.keys(meta) : []) {
			const fault = ESTABLISHED.has(key) ? void 0 : faultOf(key);
			if (fault) yield {
				path: ["_meta", key],
				part: "key",
				message: `the \`_meta\` key ${code(key)} ${fault}`,
				help: "use your own domain reversed, as in `com.example/name`"
			};
		}
	}
});
const ACCEPTED_EVERYWHERE = /^[A-Za-z_][A-Za-z0-9_-]{0,63}$/;
function objectionTo(name) {
	if (!/^[A-Za-z0-9_.-]{1,128}$/.test(name)) return "MCP advises 1 to 128 of `A-Z a-z 0-9 _ . -`, and hosts refuse others";
	if (name.includes(".")) return "MCP allows a dot, but Anthropic and OpenAI refuse it";
	return name.length > 64 ? "MCP allows it, but OpenAI refuses more than 64 characters" : "MCP allows it, but Gemini refuses a name that starts with a digit or `-`";
}
const name = defineDefinitionRule({
	id: "definition/name",
	severity: "warning",
	summary: "A tool's name is one that MCP advises against, or that a model host refuses.",
	explanation: "One refused name fails the whole request to the model. Anthropic, OpenAI and Gemini all accept `^[A-Za-z_][A-Za-z0-9_-]{0,63}$`.",
	*flawsOf(definition) {
		if (ACCEPTED_EVERYWHERE.test(definition.name)) return;
		yield {
			path: ["name"],
			message: `the name ${code(definition.name)} is not portable: ${objectionTo(definition.name)}`,
			help: "use up to 64 letters, digits, `_` and `-`, starting with a letter; put the readable name in `title`"
		};
	}
});
const olderRevisions = defineDefinitionRule({
	id: "definition/older-revisions",
	severity: "warning",
	summary: "A schema has a form that MCP forbids before its revision 2026-07-28.",
	explanation: "Until then, the root of an `outputSchema` must be `\"type\": \"object\"`, and a property cannot be the schema `true` or `false`. Clients of those revisions reject the whole list.",
	*flawsOf(definition) {
		const { name, json } = definition;
		const output = own(json, "outputSchema");
		if (isObject(output) && output.type !== "object" && !gapOver(definition, ["outputSchema", "type"])) yield {
			path: ["outputSchema"],
			part: "key",
			message: `the \`outputSchema\` of ${code(name)} has no object root, which MCP forbids before 2026-07-28`,
			help: "wrap the result in an object"
		};
		const properties = own(own(json, "inputSchema"), "properties");
		if (!isObject(properties)) return;
		for (const property in properties) {
			if (typeof properties[property] !== "boolean") continue;
			yield {
				path: [
					"inputSchema",
					"properties",
					property
				],
				message: `${code(property)} has a boolean schema, which MCP forbids before 2026-07-28`,
				help: "write `{}` for `true`; for `false`, remove the property"
			};
		}
	}
});
const paramName = defineDefinitionRule({
	id: "definition/param-name",
	severity: "warning",
	summary: "A parameter's name is one that a model host refuses.",
	explanation: "MCP allows any name. Gemini's `parameters` form takes up to 64 letters, digits and `_`; clients that send `parametersJsonSchema` are not affected.",
	*flawsOf({ json }) {
		const properties = own(own(json, "inputSchema"), "properties");
		for (const name of isObject(properties) ? Object.keys(properties) : []) {
			if (/^\w{1,64}$/.test(name)) continue;
			yield {
				path: [
					"inputSchema",
					"properties",
					name
				],
				part: "key",
				message: `MCP allows the parameter name ${code(name)}, but Gemini refuses it`,
				help: "use up to 64 letters, digits and `_`"
			};
		}
	}
});
const BRINGS_PROPERTIES = [
	"$ref",
	"allOf",
	"anyOf",
	"oneOf",
	"patternProperties"
];
function standsAlone(schema, path) {
	return (path.length === 0 || path.at(-1) === "items" || [
		"properties",
		"$defs",
		"definitions"
	].includes(String(path.at(-2)))) && !isObject(schema.additionalProperties) && BRINGS_PROPERTIES.every((keyword) => schema[keyword] === void 0);
}
const requiredUnknown = defineDefinitionRule({
	id: "definition/required-unknown",
	severity: "warning",
	summary: "`required` names a property that the schema does not describe.",
	explanation: "MCP allows it, but the model is told nothing of the parameter, and every call without it is refused. It is usually left over from a rename.",
	*flawsOf(definition) {
		for (const { schema, path } of inputSubschemasWith("required", definition)) {
			if (!isList(schema.required)) continue;
			const properties = isObject(schema.properties) ? schema.properties : {};
			for (const [index, name] of schema.required.entries()) {
				if (typeof name !== "string" || Object.hasOwn(properties, name) || !standsAlone(schema, path)) continue;
				if (gapOver(definition, [
					"inputSchema",
					...path,
					"properties",
					name
				])) continue;
				yield {
					path: [
						"inputSchema",
						...path,
						"required",
						index
					],
					message: `${code(definition.name)} requires ${code(name)}, which is not among its \`properties\`; MCP allows this, but the model cannot supply it`,
					help: didYouMean(name, Object.keys(properties)) ?? "describe it under `properties`, or remove it from `required`"
				};
			}
		}
	}
});
const rootComposition = defineDefinitionRule({
	id: "definition/root-composition",
	severity: "warning",
	summary: "An `inputSchema` has `oneOf`, `anyOf` or `allOf` at its root.",
	explanation: "MCP allows it, but Anthropic's API is reported to fail the whole request, for every tool in it.",
	*flawsOf({ name, json }) {
		for (const keyword of [
			"oneOf",
			"anyOf",
			"allOf"
		]) {
			if (own(own(json, "inputSchema"), keyword) === void 0) continue;
			yield {
				path: ["inputSchema", keyword],
				part: "key",
				message: `MCP allows \`${keyword}\` at the root of the \`inputSchema\` of ${code(name)}, but Anthropic refuses it`,
				help: "move the choice into one parameter, or check it in the handler"
			};
		}
	}
});
const CREDENTIAL = /password|passphrase|secret|authorization|credential|(api|access|private)[_-]?key|(api|access|auth|bearer|refresh)[_-]?token/i;
const definitionRules = [
	inputRoot,
	malformed,
	invalidSchema,
	duplicateName,
	hiddenCharacters,
	header,
	defineDefinitionRule({
		id: "definition/secret-header",
		severity: "warning",
		summary: "A credential is copied into an HTTP header by `x-mcp-header`.",
		explanation: "MCP advises against this, since proxies and their logs see headers.",
		*flawsOf(definition) {
			for (const { schema, path } of inputSubschemasWith(HEADER_KEYWORD, definition)) {
				const header = schema[HEADER_KEYWORD];
				if (typeof header !== "string") continue;
				const name = String(path.at(-1));
				if (schema.format !== "password" && !CREDENTIAL.test(`${name} ${header}`)) continue;
				yield {
					path: [
						"inputSchema",
						...path,
						HEADER_KEYWORD
					],
					message: `MCP advises against sending a credential such as ${code(name)} in a header`,
					help: `remove \`${HEADER_KEYWORD}\`, and have the host supply the credential`
				};
			}
		}
	}),
	name,
	paramName,
	rootComposition,
	arrayItems,
	requiredUnknown,
	invalidDefault,
	olderRevisions,
	metaKey
];
function kindOfVariant({ type }) {
	return type === "integer" ? "number" : type;
}
function compareDocument(document, served, rootName) {
	const mismatches = [];
	const compared = new Map();
	const pairs = [{
		ours: document,
		shape: served,
		name: rootName
	}];
	for (const { ours, shape, name } of pairs) {
		const partners = compared.get(ours.schema) ?? new Set();
		if (partners.has(shape.schema)) continue;
		compared.set(ours.schema, partners.add(shape.schema));
		if (pairs.length > LIMITS.expandedSize) return [{
			name: rootName,
			fault: "is too large to compare",
			shape: served
		}];
		const [declaredKinds, servedKinds] = [groupBy(ours.variants(), kindOfVariant), groupBy(shape.variants(), kindOfVariant)];
		if (declaredKinds.has("any") || servedKinds.has("any")) continue;
		const [declaredType, servedType] = [declaredKinds, servedKinds].map((kinds) => [...kinds.keys()].toSorted().join(" | "));
		if (declaredType !== servedType) {
			mismatches.push({
				name,
				shape,
				fault: `is ${code(declaredType)} in the JSON contract, but ${code(servedType)} on the server`
			});
			continue;
		}
		for (const [kind, declared] of declaredKinds) {
			const variants = servedKinds.get(kind);
			if (kind === "array") pairs.push({
				ours: itemsOfVariants(ours, declared),
				shape: itemsOfVariants(shape, variants),
				name
			});
			else if (kind !== "object") {
				if (kind !== "null" && !valuesMatch(declared, variants)) mismatches.push({
					name,
					shape,
					fault: "has other values in the JSON contract than on the server"
				});
			} else {
				const fields = fieldsOfVariants(declared);
				const unmatched = new Map(fieldsOfVariants(variants).map((field) => [field.name, field]));
				if (fields.length === 0 || unmatched.size === 0) continue;
				const prefix = name && `${name}.`;
				for (const field of fields) {
					const other = unmatched.get(field.name);
					unmatched.delete(field.name);
					const place = {
						name: prefix + field.name,
						shape: other ?? shape
					};
					if (other) pairs.push({
						...place,
						ours: field
					});
					if (!other) mismatches.push({
						...place,
						fault: "is in the JSON contract, but not on the server"
					});
					else if (field.optional !== other.optional) mismatches.push({
						...place,
						fault: `is required ${field.optional ? "on the server, but not in the JSON contract" : "in the JSON contract, but not on the server"}`
					});
				}
				for (const other of unmatched.values()) mismatches.push({
					name: prefix + other.name,
					shape: other,
					fault: "is on the server, but not in the JSON contract"
				});
			}
		}
	}
	return mismatches;
}
function valuesMatch(declared, served) {
	if (declared.some(({ values }) => !values)) return true;
	return servesExactly(served, new Set(declared.flatMap(({ values }) => values)));
}
function servesExactly(variants, scalars) {
	if (variants.some(({ values }) => !values)) return false;
	const values = new Set(variants.flatMap((variant) => variant.values));
	return values.size === scalars.size && [...values].every((value) => scalars.has(value));
}
function compareFields(fields, served, documents, prefix = "") {
	const unmatched = new Map(served.map((field) => [field.name, field]));
	const differences = [];
	for (const field of fields) {
		const name = prefix + field.name;
		const other = unmatched.get(field.name);
		unmatched.delete(field.name);
		if (!other) {
			differences.push({
				kind: "unserved",
				name,
				field,
				siblings: served
			});
			continue;
		}
		if (field.optional !== other.optional) differences.push({
			kind: "optional",
			name,
			field,
			served: other
		});
		differences.push(...compareType(field.type, other, field, name, documents));
	}
	for (const other of unmatched.values()) differences.push({
		kind: "undeclared",
		name: prefix + other.name,
		served: other
	});
	return differences;
}
function kindOfMember(type) {
	if (type.kind === "literal") return typeof type.value;
	return type.kind === "int" ? "number" : type.kind === "list" ? "array" : type.kind;
}
function compareType(type, shape, field, name, documents) {
	const declared = groupBy(membersOf(type), kindOfMember);
	if (declared.has("json")) return compareWithDocuments(type, shape, field, name, documents);
	const served = groupBy(shape.variants(), kindOfVariant);
	const differs = (kind) => [{
		kind,
		name,
		field,
		type,
		shape
	}];
	if (served.has("any")) return differs("type");
	const differences = isNullable(type) === served.has("null") ? [] : differs("nullable");
	declared.delete("null");
	served.delete("null");
	if (declared.size !== served.size || [...declared.keys()].some((kind) => !served.has(kind))) return [...differs("type"), ...differences];
	for (const [kind, members] of declared) {
		const variants = served.get(kind);
		if (kind === "array") {
			const element = unionOf(members.flatMap((member) => member.kind === "list" ? [member.element] : []));
			differences.push(...compareType(element, itemsOfVariants(shape, variants), field, name, documents));
		} else if (kind === "object") differences.push(...compareObjects(members, variants, name, documents) ?? differs("type"));
		else if (!literalsMatch(members, variants)) differences.push(...differs("type"));
	}
	return differences;
}
function compareWithDocuments(type, shape, field, name, documents) {
	const members = membersOf(type);
	const shapes = members.flatMap((member) => member.kind === "json" ? [member.contract === void 0 ? void 0 : documents(member.contract)] : []);
	if (!shapes.every((each) => each !== void 0) || shape.variants().some((variant) => variant.type === "any")) return [];
	const document = eitherOf(shapes);
	const others = members.filter(({ kind }) => kind !== "json");
	const [documentKinds, otherKinds] = [new Set(document.variants().map(kindOfVariant)), new Set(others.map(kindOfMember))];
	const served = (test) => ({
		...shape,
		variants: () => shape.variants().filter((variant) => test(kindOfVariant(variant)))
	});
	const mismatches = compareDocument(document, served((kind) => documentKinds.has(kind) || !otherKinds.has(kind)), name);
	const rest = compareType(unionOf(others), served((kind) => otherKinds.has(kind)), field, name, documents);
	return [...mismatches.map((mismatch) => ({
		kind: "document",
		field,
		...mismatch
	})), ...rest.map((difference) => "type" in difference && difference.name === name ? {
		...difference,
		type,
		shape
	} : difference)];
}
function literalsMatch(members, variants) {
	const literals = new Set();
	for (const member of members) {
		if (member.kind !== "literal") return true;
		literals.add(member.value);
	}
	return servesExactly(variants, literals);
}
function compareObjects(members, variants, name, documents) {
	const compare = (member, among) => member.kind === "object" && member.fields.length > 0 ? compareFields(member.fields, fieldsOfVariants(among), documents, name && `${name}.`) : [];
	if (members.length === 1) return compare(members[0], variants);
	const matches = members.map((member) => variants.map((variant) => compare(member, [variant]).length === 0));
	return matches.every((row) => row.includes(true)) && variants.every((_, index) => matches.some((row) => row[index])) ? [] : void 0;
}
function hintGap(definition) {
	return gapOver(definition, ["annotations", "readOnlyHint"]) ?? gapOver(definition, ["annotations", "destructiveHint"]);
}
function resultGap({ gaps }) {
	return gaps.find(({ path }) => path[0] === "outputSchema" && roleOf(path) !== "detail");
}
function valuesGap({ gaps }, served) {
	const start = ["inputSchema", ...served];
	return gaps.find(({ path }) => roleOf(path) === "values" && start.every((step, index) => step === path[index]) && !path.includes("properties", start.length));
}
function pairsOf({ tools }) {
	return tools.flatMap((tool) => {
		const contract = soundContract(tool);
		return contract && tool.definition ? [{
			tool,
			contract,
			definition: tool.definition
		}] : [];
	});
}
const DOCUMENT_HELP = "serve the JSON contract's schema for it, or bring the JSON contract up to date";
function documentsOf({ jsonContracts }) {
	return (name) => {
		const schema = schemaNamed(jsonContracts, name);
		return schema && shapeOf(schema);
	};
}
function isUnread(difference, definition) {
	if (definition.gaps.length === 0) return false;
	const gaps = parameterGaps(definition);
	if (difference.kind === "unserved" || difference.kind === "optional") return gaps.length > 0;
	const { path } = difference.kind === "undeclared" ? difference.served : difference.shape;
	if (gapTouching({ gaps }, ["inputSchema", ...path])) return true;
	return difference.kind === "type" && membersOf(difference.type).some(({ kind }) => kind === "literal") && valuesGap(definition, path) !== void 0;
}
const differencesOf = memoised((project) => pairsOf(project).flatMap((pair) => {
	const served = fieldsOfVariants(inputShapeOf(pair.definition).variants());
	return compareFields(pair.contract.params, served, documentsOf(project)).filter((difference) => !isUnread(difference, pair.definition)).map((difference) => ({
		...pair,
		...difference
	}));
}));
function contradictingHint(effects, annotations) {
	const [readOnly, destructive] = [own(annotations, "readOnlyHint"), own(annotations, "destructiveHint")];
	if (readOnly === !effects.includes("read")) return "readOnlyHint";
	return readOnly !== true && destructive === !effects.includes("destructive") ? "destructiveHint" : void 0;
}
const effect = defineRule({
	id: "drift/effect",
	severity: "error",
	summary: "A hint that the server sends contradicts the contract's effect.",
	explanation: "Clients skip confirmation on the strength of `readOnlyHint` and `destructiveHint`. An absent hint contradicts nothing, and `destructiveHint` is ignored beside `readOnlyHint: true`.",
	*check(project) {
		for (const { tool, contract, definition } of pairsOf(project)) {
			if (!contract.effect || hintGap(definition)) continue;
			const { effects, at } = contract.effect;
			const annotations = own(definition.json, "annotations");
			const hint = contradictingHint(effects, annotations);
			if (hint === void 0) continue;
			yield {
				subject: subjectOf(tool),
				at,
				message: `${code(tool.name)} has \`effect ${effects.join(", ")}\`, but is served with \`${hint}: ${own(annotations, hint) === true}\``,
				related: [{
					at: definition.locate(["annotations", hint], "key"),
					label: "the hint"
				}],
				help: "correct whichever is untrue"
			};
		}
	}
});
const ACCEPT = "record it with `toolcharter baseline`, or waive it in `toolcharter.yml`";
function factsOfHandler({ trace, extent }) {
	const writes = trace.writes.map(({ what, calls }) => [what, ...calls.slice(-2).map(({ name }) => name)].join(" "));
	return writes.length > 0 ? [...new Set(writes)] : [textOf(extent).replace(/\s+/g, "")];
}
const handlerWrites = defineRule({
	id: "drift/handler-writes",
	severity: "error",
	summary: "A tool whose effect is `read` has a handler that reaches a write.",
	explanation: "The handler is followed through the project's own functions to a file write or removal, or an HTTP PUT, PATCH or DELETE. A POST or a subprocess alone is no evidence, since many searches use them. Finding no write proves nothing, and a handler that is too large to follow to its end is reported too. Logs, temporary files, caches and saved tokens count like any other file. To accept them, run `toolcharter baseline`: its entry covers today's writes and fails on a new one, whereas a waiver covers all of the tool's writes.",
	*check({ tools }) {
		for (const tool of tools) {
			const effect = soundContract(tool)?.effect;
			const trace = effect?.effects.includes("read") ? tool.declaration?.trace : void 0;
			if (!effect || !trace) continue;
			const place = {
				subject: subjectOf(tool),
				at: effect.at
			};
			const claim = `${code(tool.name)} has \`effect read\`, but its handler`;
			const facts = factsOfHandler(tool.declaration);
			const write = trace.writes.find(({ what }) => what !== "writes a file") ?? trace.writes[0];
			if (write) {
				const names = write.calls.map(({ name }) => name);
				const others = facts.length > 1 ? ` (1 of ${facts.length} writes)` : "";
				yield {
					...place,
					message: `${claim} ${write.what}: ${names.map((name) => code(name)).join(" → ")}${others}`,
					related: write.calls.map(({ name, at }, index) => ({
						at,
						label: index === names.length - 1 ? write.what : `calls ${code(name)}`
					})),
					help: `change the effect to \`write\` or \`destructive\`; if it is only a log, a temporary file, a cache or a saved token, ${ACCEPT}`,
					facts
				};
			} else if (trace.isCutShort) yield {
				...place,
				message: `${claim} is too large to follow to its end, so a write may go unseen`,
				help: `if it only reads, ${ACCEPT}`,
				facts
			};
		}
	}
});
const DEEPEST = 6;
const NOWHERE = startOfPath("");
function draftField(served, options = {}, above = []) {
	const type = draftShape(served, {
		kind: "string",
		meaning: options.guess && guessMeaning(served, options.guess)
	}, options, above);
	return {
		name: served.name,
		optional: served.optional,
		type,
		at: NOWHERE
	};
}
function draftType(shape) {
	return draftShape(shape, { kind: "string" }, {}, []);
}
function draftShape(shape, text, options, above) {
	const variants = shape.variants();
	if (above.length > DEEPEST || above.includes(shape.schema)) return JSON_TYPE;
	if (variants.length === 0 || variants.some(({ type }) => type === "any")) return JSON_TYPE;
	const inside = [...above, shape.schema];
	const ofType = (...types) => variants.filter(({ type }) => types.includes(type));
	const numbers = ofType("integer", "number");
	const members = [
		...scalars(ofType("string"), text),
		...scalars(numbers, { kind: numbers.every(({ type }) => type === "integer") ? "int" : "number" }),
		...scalars(ofType("boolean"), { kind: "boolean" })
	];
	if (ofType("array").length > 0) members.push({
		kind: "list",
		element: draftShape(itemsOfVariants(shape, variants), text, options, inside)
	});
	const objects = ofType("object").map((variant) => {
		return {
			kind: "object",
			fields: fieldsOfVariants([variant]).map((field) => draftField(field, options, inside))
		};
	});
	members.push(...new Map(objects.map((object) => [printType(object), object])).values());
	if (ofType("null").length > 0) members.push({ kind: "null" });
	return unionOf(members);
}
function scalars(variants, open) {
	if (variants.some(({ values }) => !values)) return [open];
	return [...new Set(variants.flatMap((variant) => variant.values))].map((value) => ({
		kind: "literal",
		value
	}));
}
const WIDTH = 100;
const INDENT = "  ";
function hintedEffect({ json }) {
	const annotations = own(json, "annotations");
	if (own(annotations, "readOnlyHint") === true) return "read";
	const destructive = own(annotations, "destructiveHint");
	return typeof destructive === "boolean" ? destructive ? "destructive" : "write" : void 0;
}
function draftContract(definition) {
	const effect = hintedEffect(definition);
	const lines = [effect ? `effect ${effect}` : "// No hint gives the effect. Add `effect read`, `write` or `destructive`.", ...fieldsOfVariants(inputShapeOf(definition).variants()).map((served) => draftParam(definition, served))];
	return `tool ${printName(definition.name)} {\n${lines.map((line) => `${INDENT}${line}\n`).join("")}}\n`;
}
function draftParam(definition, served) {
	return layOutField(draftField(served, { guess: {
		tool: definition.name,
		root: inputShapeOf(definition).schema
	} }), INDENT, "param ", "");
}
function isGuessed(type) {
	return layersOf(type).some((layer) => layer.kind === "string" && layer.meaning !== void 0);
}
function layOutField(field, indent, before, after) {
	const head = `${before}${printName(field.name)}${field.optional ? "?" : ""}: `;
	const hasInnerGuess = [...fieldsWithin([field])].slice(1).some(([, inner]) => isGuessed(inner.type));
	return `${head}${indent.length + head.length + printType(field.type).length <= WIDTH && !hasInnerGuess ? printType(field.type) : layOutType(field.type, indent)}${after}${isGuessed(field.type) ? " // type guessed" : ""}`;
}
function layOutType(type, indent) {
	const inner = indent + INDENT;
	if (type.kind === "object" && type.fields.length > 0) return `{\n${type.fields.map((field) => `${inner}${layOutField(field, inner, "", ",")}\n`).join("")}${indent}}`;
	if (type.kind === "list") return type.element.kind === "union" ? `(${layOutType(type.element, indent)})[]` : `${layOutType(type.element, indent)}[]`;
	return type.kind === "union" ? type.members.map((member) => layOutType(member, indent)).join(" | ") : printType(type);
}
const noContract = defineRule({
	id: "drift/no-contract",
	severity: "error",
	summary: "The server has a tool that no contract covers.",
	explanation: "Policy cannot judge what a tool does until it has a contract. The finding prints one to paste, and `toolcharter init` drafts them all.",
	*check({ servers }) {
		for (const { tools, partlyRead } of servers) {
			if (partlyRead.contracts) continue;
			for (const tool of tools) {
				if (tool.contract || !tool.definition) continue;
				yield {
					subject: subjectOf(tool),
					at: tool.definition.locate(["name"]),
					message: `${code(tool.name)} has no contract`,
					help: "add this to a `.contracts` file, or run `toolcharter init`",
					snippet: {
						language: "contracts",
						text: draftContract(tool.definition)
					}
				};
			}
		}
	}
});
const noDefinitions = defineRule({
	id: "drift/no-definitions",
	severity: "error",
	summary: "A server has contracts, but no tool definitions to hold them against.",
	explanation: "Without a snapshot or readable source, nothing shows that the contracts describe the real server. In a repository with several servers, a contract belongs to the nearest folder that holds a snapshot or a package manifest.",
	*check({ servers }) {
		for (const { name, tools, definitions, partlyRead } of servers) {
			if (partlyRead.definitions || definitions.length > 0 || !tools[0]) continue;
			yield {
				subject: { server: name },
				at: spanOf(tools[0]),
				message: `the server ${code(name)} has ${plural(tools.length, "contract")}, but no tool definitions were found`,
				help: "commit a snapshot made by `toolcharter snapshot`, or name its files under `servers` in `toolcharter.yml`"
			};
		}
	}
});
function suggestion(name, served, otherwise) {
	const match = closest(name, served);
	return match === void 0 ? { help: otherwise } : {
		help: `did you mean ${code(match)}?`,
		replacement: printName(match)
	};
}
const noTool = defineRule({
	id: "drift/no-tool",
	severity: "error",
	summary: "A contract describes a tool that the server does not have.",
	explanation: "The tool was renamed or removed, or the snapshot is old. A contract for nothing gives false comfort.",
	*check({ servers }) {
		for (const { tools, definitions, partlyRead } of servers) {
			if (partlyRead.definitions || definitions.length === 0) continue;
			const uncovered = tools.filter(({ contract }) => !contract).slice(0, 200).map(({ name }) => name);
			for (const tool of tools) {
				if (tool.definition || !tool.contract) continue;
				yield {
					subject: subjectOf(tool),
					at: tool.contract.at,
					message: `the server has no tool ${code(tool.name)}`,
					...suggestion(tool.name, uncovered, "remove the contract, or refresh the snapshot")
				};
			}
		}
	}
});
const nullable = defineRule({
	id: "drift/nullable",
	severity: "error",
	summary: "A parameter accepts `null` on one side only.",
	explanation: "Clients send what the schema allows. In Python, `tags: list[str] = None` is optional but does not accept `null`; `list[str] | None` does.",
	*check(project) {
		for (const difference of differencesOf(project)) {
			if (difference.kind !== "nullable") continue;
			const { tool, name, field, type, shape } = difference;
			const what = type === field.type ? code(name) : `an element of ${code(name)}`;
			yield {
				subject: subjectOf(tool, name),
				at: field.at,
				related: [{
					at: spanOfServed(tool, shape),
					label: "served here"
				}],
				...isNullable(type) ? {
					message: `${what} may be \`null\` in the contract, but not on the server`,
					help: "accept `null` on the server, or remove `| null` from the contract"
				} : {
					message: `${what} may be \`null\` on the server, but not in the contract`,
					help: "add `| null` to its type in the contract"
				}
			};
		}
	}
});
const optional = defineRule({
	id: "drift/optional",
	severity: "error",
	summary: "A parameter is optional on one side and required on the other.",
	explanation: "Optional (`?`: it may be left out) and nullable (`| null`) are different claims. In Python, `Optional[str]` without a default is nullable, and still required.",
	*check(project) {
		for (const difference of differencesOf(project)) {
			if (difference.kind !== "optional") continue;
			const { tool, name, field, served } = difference;
			yield {
				subject: subjectOf(tool, name),
				at: field.at,
				related: [{
					at: spanOfServed(tool, served),
					label: served.optional ? "optional here" : "required here"
				}],
				...field.optional ? {
					message: `${code(name)} is optional in the contract, but the server requires it`,
					help: "give it a default on the server, or remove the `?` from the contract"
				} : {
					message: `${code(name)} is required in the contract, but optional on the server`,
					help: "require it on the server, or add `?` to its name in the contract"
				}
			};
		}
	}
});
const param = defineRule({
	id: "drift/param",
	severity: "error",
	summary: "One side has a parameter or field that the other lacks.",
	explanation: "A parameter that the contract does not declare is one that no policy has seen. Fields are compared wherever the contract lists fields.",
	*check(project) {
		for (const difference of differencesOf(project)) {
			const { tool, contract, definition, name } = difference;
			if (difference.kind === "undeclared") {
				const { served } = difference;
				const field = printField(draftField(served, { guess: {
					tool: tool.name,
					root: inputShapeOf(definition).schema
				} }));
				yield {
					subject: subjectOf(tool, name),
					at: spanOfServed(tool, served),
					message: `${code(tool.name)} takes ${code(name)}, which its contract does not declare`,
					related: [{
						at: contract.at,
						label: "the contract"
					}],
					help: `add ${code(name === served.name ? `param ${field}` : field)} to the contract`
				};
			} else if (difference.kind === "unserved") {
				const { field, siblings } = difference;
				yield {
					subject: subjectOf(tool, name),
					at: field.at,
					message: `the contract declares ${code(name)}, which ${code(tool.name)} does not take`,
					related: [{
						at: definition.locate(["name"]),
						label: "the definition"
					}],
					...suggestion(field.name, siblings.map((sibling) => sibling.name), "remove it from the contract")
				};
			}
		}
	}
});
const FAULTS = {
	undeclared: "is missing from the contract",
	unserved: "is missing from the `outputSchema`",
	optional: "is optional on one side only",
	nullable: "may be `null` on one side only",
	type: "has another type in the `outputSchema`"
};
const returns = defineRule({
	id: "drift/returns",
	severity: "error",
	summary: "A contract's `returns` differs from the server's `outputSchema`.",
	explanation: "They are compared as parameters are, when both are there. The guard holds `structuredContent` to `returns`.",
	*check(project) {
		for (const { tool, contract, definition } of pairsOf(project)) {
			const shape = contract.returns && outputShapeOf(definition);
			if (!contract.returns || !shape || resultGap(definition)) continue;
			const { type, at } = contract.returns;
			const field = {
				name: "",
				optional: false,
				type,
				at
			};
			for (const difference of compareType(type, shape, field, "", documentsOf(project))) {
				const { kind, name } = difference;
				yield {
					subject: subjectOf(tool),
					key: `${kind} ${name}`,
					at,
					message: `${name === "" ? "the result" : `${code(name)} in the result`} of ${code(tool.name)} ${kind === "document" ? difference.fault : FAULTS[kind]}`,
					related: [{
						at: definition.locate(["outputSchema"], "key"),
						label: "served here"
					}],
					help: kind === "document" ? DOCUMENT_HELP : `write ${code(`returns ${printType(draftType(shape))}`)}`
				};
			}
		}
	}
});
function typeText(shape, withValues, depth = 0) {
	const kinds = shape.variants().flatMap(({ type, values, items }) => {
		if (type === "array") return `[${items && depth < 8 ? typeText(items, withValues, depth + 1) : "any"}]`;
		return withValues && values ? values.map(canonicalJson) : type;
	});
	return [...new Set(kinds)].toSorted().join("|");
}
function signatureOf(field, withValues) {
	return field ? `${field.optional} ${typeText(field, withValues)}` : "";
}
function gapPaths(definition) {
	return canonicalJson(parameterGaps(definition).map(({ path }) => path));
}
function inputOf({ json }) {
	return canonicalJson(json.inputSchema ?? null);
}
const staleSnapshot = defineRule({
	id: "drift/stale-snapshot",
	severity: "error",
	summary: "A pull request changes a tool's parameters in source, but not in the snapshot.",
	explanation: "The snapshot is what contracts and policy are held against, so an old one would let the change through unchecked. Names, types and presence are compared. A part that becomes unknown counts as changed. A difference that the base already had is not reported.",
	*check({ tools }) {
		for (const tool of tools) {
			const { definition, declaration, former } = tool;
			if (definition?.origin !== "snapshot" || !declaration || !former?.declaration || !former.definition) continue;
			if (gapPaths(declaration) !== gapPaths(former.declaration) && parameterGaps(declaration).length > 0) {
				const [gap] = parameterGaps(declaration);
				if (inputOf(definition) !== inputOf(former.definition)) continue;
				yield {
					subject: subjectOf(tool),
					at: gap.at,
					message: `the parameters of ${code(tool.name)} may have changed in the source, but not in the snapshot: ${gap.reason}`,
					related: [{
						at: definition.locate(["name"]),
						label: "the snapshot"
					}],
					help: "make it again with `toolcharter snapshot`; if that changes nothing, merge a waiver first"
				};
				continue;
			}
			const fields = [
				former.declaration,
				declaration,
				former.definition,
				definition
			].map((side) => new Map(servedFieldsWithin(inputShapeOf(side))));
			const reported = [];
			for (const name of new Set([...fields[1].keys(), ...fields[0].keys()])) {
				const [old, now, , served] = fields.map((side) => side.get(name));
				if (reported.some((parent) => name.startsWith(`${parent}.`))) continue;
				const gap = now && gapTouching({ gaps: parameterGaps(declaration).filter(({ path }) => path.length > 2) }, ["inputSchema", ...now.path]);
				const withValues = !now || !valuesGap(declaration, now.path);
				const [wasDeclared, declared, wasServed, isServed] = fields.map((side) => signatureOf(side.get(name), withValues));
				if (gap || wasDeclared === declared || wasServed !== isServed || declared === isServed) continue;
				reported.push(name);
				yield {
					subject: subjectOf(tool, name),
					at: declaration.locate(now ? ["inputSchema", ...now.path] : ["name"], now && "key"),
					message: `${code(name)} of ${code(tool.name)} was ${old ? now ? "changed" : "removed" : "added"} in the source, but not in the snapshot`,
					related: [{
						at: definition.locate(served ? ["inputSchema", ...served.path] : ["name"], served && "key"),
						label: "the snapshot"
					}],
					help: "make it again with `toolcharter snapshot`"
				};
			}
		}
	}
});
const driftRules = [
	noContract,
	noTool,
	noDefinitions,
	param,
	defineRule({
		id: "drift/type",
		severity: "error",
		summary: "A parameter has one type in the contract and another on the server.",
		explanation: "Types describe what the server advertises; constraints narrow it. `string` and its kinds match any string schema, `int` and `number` match each other, literals must be the same set as the `enum`, and `json` matches anything. `json(\"name\")` is compared likewise at any depth, as far as the server describes the value.",
		*check(project) {
			for (const difference of differencesOf(project)) {
				if (difference.kind !== "type" && difference.kind !== "document") continue;
				const { tool, name, field, shape } = difference;
				const place = {
					subject: subjectOf(tool, name),
					at: field.at,
					related: [{
						at: spanOfServed(tool, shape),
						label: "served here"
					}]
				};
				if (difference.kind === "document") {
					yield {
						...place,
						message: `${code(name)} ${difference.fault}`,
						help: DOCUMENT_HELP
					};
					continue;
				}
				const what = difference.type === field.type ? code(name) : `an element of ${code(name)}`;
				yield {
					...place,
					message: `${what} is ${code(printType(difference.type))} in the contract, but ${code(printType(draftType(shape)))} on the server`,
					help: "give it the server's type, and narrow it with a constraint such as `@ one_of([...])`"
				};
			}
		}
	}),
	optional,
	nullable,
	effect,
	returns,
	staleSnapshot,
	handlerWrites
];
const unreadable = defineReadingRule({
	id: "input/unreadable",
	severity: "error",
	summary: "A file is missing, or cannot be read as UTF-8 text.",
	explanation: "A check that could not look never passes. The file is missing, is in another encoding, or is a symbolic link that leaves the checkout. Such a link is not followed. A `source` or `json-contracts` entry of the configuration that yields nothing counts as missing."
});
const limit = defineReadingRule({
	id: "input/limit",
	severity: "error",
	summary: "A file is past a limit of size or nesting.",
	explanation: "The limits lie far above real use, and keep one file from exhausting a runner. The message names the limit."
});
const snapshot = defineReadingRule({
	id: "input/snapshot",
	severity: "error",
	summary: "A snapshot is not a complete list of tools.",
	explanation: "A snapshot is a `tools/list` result, its JSON-RPC reply, a bare array, or one tool in a `.snap` file. One that ends in a `nextCursor` is a single page, and would leave the other tools unchecked."
});
const json = defineReadingRule({
	id: "input/json",
	severity: "error",
	summary: "A JSON contract is not a JSON object.",
	explanation: "Nothing else in the file can be checked until it parses. JSON has no comments and no trailing commas."
});
const COMMIT_A_SNAPSHOT = "commit a snapshot made by `toolcharter snapshot`";
const source = defineReadingRule({
	id: "input/source",
	severity: "error",
	summary: "A source file that may declare tools does not parse.",
	explanation: "Its tools would go unchecked. Where a snapshot says what is served, the source need not parse."
});
const unknownParameters = defineRule({
	id: "input/unknown-parameters",
	severity: "error",
	summary: "The source does not show the names, types or presence of a tool's parameters.",
	explanation: "No code is run, so a schema that depends on the environment, or on a package that is not modelled, is unknown. A snapshot settles it. An unknown description, default or bound is no error. A baseline entry covers the tool until its declaration changes.",
	*check({ tools }) {
		for (const tool of tools) {
			const { definition } = tool;
			const [gap] = definition ? parameterGaps(definition) : [];
			if (!definition || !gap) continue;
			const [, keyword, param] = gap.path;
			const what = keyword === "properties" && param !== void 0 ? `${code(String(param))} of` : "the parameters of";
			yield {
				subject: subjectOf(tool),
				at: gap.at,
				message: `${what} ${code(tool.name)} cannot be read from source: ${gap.reason}`,
				related: [{
					at: definition.locate(["name"]),
					label: "the tool"
				}],
				help: COMMIT_A_SNAPSHOT,
				facts: [textOf(definition.extent).replace(/\s+/g, ""), canonicalJson(own(definition.json, "inputSchema") ?? null)]
			};
		}
	}
});
const unknownName = defineRule({
	id: "input/unknown-name",
	severity: "error",
	summary: "The source registers a tool, or a list of tools, whose names it does not show.",
	explanation: "Tools that are generated at run time, from an OpenAPI file or a folder of plug-ins, can be checked only from a snapshot.",
	*check({ servers }) {
		for (const server of servers) {
			const unnamed = server.hasSnapshot ? [] : server.source?.unnamed ?? [];
			for (const { at, reason } of unnamed.slice(0, LIMITS.problemsPerFile)) yield {
				subject: { file: at.file.path },
				key: reason,
				at,
				message: `the name of a tool cannot be read from source: ${reason}`,
				help: COMMIT_A_SNAPSHOT
			};
		}
	}
});
const noTools = defineRule({
	id: "input/no-tools",
	severity: "error",
	summary: "The source sets up a server with tools, but none could be found.",
	explanation: "The tools come from a framework or a package that is not read. A check that could not look never passes.",
	*check({ servers }) {
		for (const { name, hasSnapshot, source: read } of servers) {
			const [at] = read?.setups ?? [];
			if (hasSnapshot || !read || !at || read.tools.length + read.unnamed.length + read.problems.length > 0) continue;
			yield {
				subject: { file: at.file.path },
				key: name,
				at,
				message: `the server ${code(name)} is set up to serve tools, but its source shows none`,
				help: `${COMMIT_A_SNAPSHOT}; if this is no server, add it to \`ignore\` in \`toolcharter.yml\``
			};
		}
	}
});
function undecided(tool, what, claim, gap, param) {
	if (!gap) return [];
	return [{
		subject: subjectOf(tool, param),
		key: what,
		at: gap.at,
		message: `the contract cannot be held against ${what} of ${code(param ?? tool.name)}: ${gap.reason}`,
		related: [{
			at: claim,
			label: "the claim"
		}],
		help: param === void 0 ? COMMIT_A_SNAPSHOT : `${COMMIT_A_SNAPSHOT}, or declare it as a \`string\` with \`@ one_of([...])\``,
		facts: [textOf(tool.definition.extent).replace(/\s+/g, "")]
	}];
}
const inputRules = [
	unreadable,
	limit,
	snapshot,
	json,
	source,
	unknownParameters,
	unknownName,
	defineRule({
		id: "input/unknown-claim",
		severity: "error",
		summary: "A contract's effect, result or literals cannot be compared, since the source does not show that part.",
		explanation: "Unknown hints, an unknown `outputSchema` and unknown values of an enum matter only where the contract says what they are. What cannot be decided does not pass.",
		*check(project) {
			for (const { tool, contract, definition } of pairsOf(project)) {
				if (definition.gaps.length === 0) continue;
				if (contract.effect) yield* undecided(tool, "the hints", contract.effect.at, hintGap(definition));
				if (contract.returns) yield* undecided(tool, "the result", contract.returns.at, resultGap(definition));
				for (const { name, field, served } of parametersOf(tool)) {
					if (!field || !served || !layersOf(field.type).some(({ kind }) => kind === "literal")) continue;
					yield* undecided(tool, "the values", field.at, valuesGap(definition, served.path), name);
				}
			}
		}
	}),
	noTools
];
const unlabelled = defineRule({
	id: "policy/unlabelled",
	severity: "error",
	summary: "A policy rule's outcome depends on a label that the tool does not declare.",
	explanation: "Leaving out `effect` or `sensitivity` is no way past a rule that selects by it. A label from another scale than the rule uses counts as missing. It is reported once for each tool and label, and only where the label would change an outcome.",
	*check(results) {
		const needs = results.flatMap(({ rule, missingLabels, waitingSubjects }) => missingLabels.map((missing, index) => ({
			rule,
			missing,
			waiting: waitingSubjects[index]
		})));
		const byLabel = groupBy(needs, ({ missing: { tool, label } }) => JSON.stringify([
			tool.server,
			tool.name,
			label
		]));
		for (const same of byLabel.values()) {
			const { rule, missing } = same[0];
			const { tool, label, parameter, scale } = missing;
			const owner = parameter ? `${code(parameter.name)} of ${code(tool.name)}` : code(tool.name);
			const clause = parameter ? "`@ sensitivity(LEVEL)`" : "`sensitivity LEVEL`";
			yield {
				subject: subjectOf(tool),
				key: label,
				facts: same.map((need) => `${ruleMeaning(need.rule)} ${need.waiting.describe().subject.param}`),
				at: parameter ? spanOfParameter(tool, parameter) : spanOf(tool),
				message: `${owner} has no ${label}${scale ? " on the scale" : ""} that ${code(rule.id)} can read`,
				related: [{
					at: rule.at,
					label: "the rule"
				}],
				help: label === "effect" ? "add `effect read`, `effect write` or `effect destructive`" : `add ${clause}${scale ? `, with ${codeList(scale, "or")}` : ""}`
			};
		}
	}
});
const failed = defineRule({
	id: "test/failed",
	severity: "error",
	summary: "A claim in a `test` block does not hold.",
	explanation: "`accepts` and `rejects` judge a call by its contract's types and constraints; approval and scopes are left aside. `violates` and `satisfies` apply one policy rule to the tools declared in the test. An outcome that hangs on a run-time fact, or on a label that the tool lacks, fails either claim.",
	*check({ program, jsonContracts }) {
		const environment = { documentFault: (name, value) => documentFault(schemaNamed(jsonContracts, name), value) };
		for (const test of program.tests) for (const claim of test.claims) {
			const failure = "rule" in claim ? policyFailure(claim, test) : callFailure(claim, environment);
			if (!failure) continue;
			const about = "rule" in claim ? claim.rule.id : `${claim.tool.name} ${canonicalJson(claim.values)}`;
			yield {
				...failure,
				subject: { file: claim.at.file.path },
				key: `${test.name} ${claim.kind} ${about}`,
				at: claim.at,
				message: `the test ${code(test.name)} fails: ${failure.message}`
			};
		}
	}
});
function describe(objection) {
	const { param, constraint, outcome } = objection;
	const detail = outcome.kind === "fails" ? outcome.reason : `it depends on ${outcome.on[0].what}`;
	if (isAboutShape(objection)) return `${code(param)}: ${detail}`;
	return `${code(constraint)}${param && ` on ${code(param)}`}: ${detail}`;
}
function callFailure({ kind, tool, values }, environment) {
	const objections = objectionsToCall(tool, values, environment);
	const refusal = objections.find(({ outcome }) => outcome.kind === "fails");
	const name = code(tool.name);
	const related = [{
		at: tool.at,
		label: "the contract"
	}];
	if (refusal) {
		if (kind === "rejects") return void 0;
		return {
			message: `${name} rejects the call, by ${describe(refusal)}`,
			help: "correct the call, or widen the contract if it should pass",
			related
		};
	}
	if (objections[0]) return {
		message: `${name} cannot judge the call, by ${describe(objections[0])}`,
		help: "a test knows no run-time fact; claim only what the contract alone decides",
		related
	};
	if (kind === "accepts") return void 0;
	return {
		message: `${name} accepts the call`,
		help: "add a constraint that refuses it, or correct the call",
		related
	};
}
function policyFailure({ kind, rule }, test) {
	const related = [{
		at: rule.at,
		label: "the rule"
	}];
	if (rule.subjects === "json_contracts") return {
		message: `${code(rule.id)} is about JSON contracts`,
		help: "name a rule about tools, params or servers: a test's subjects are its tools",
		related
	};
	const { violations, doubtful, missingLabels } = applyPolicyRule(rule, {
		servers: [{
			name: ".",
			tools: test.tools.map((contract) => ({
				server: ".",
				name: contract.name,
				contract
			}))
		}],
		jsonContracts: []
	});
	const violation = violations.find((candidate) => !doubtful.has(candidate));
	if (violation) {
		if (kind === "violates") return void 0;
		return {
			message: violation.message,
			help: violation.help,
			witness: violation.witness,
			related
		};
	}
	if (violations[0]) return {
		message: violations[0].message,
		help: violations[0].help,
		related
	};
	if (missingLabels[0]) {
		const { what, label } = missingLabels[0];
		return {
			message: `${code(rule.id)} depends on ${what}`,
			help: `declare the ${label} in the test's tool`,
			related
		};
	}
	if (kind === "satisfies") return void 0;
	return {
		message: `no tool in it violates ${code(rule.id)}`,
		help: "change the tool so that it breaks the rule, or tighten the rule",
		related
	};
}
const expired = defineRule({
	id: "waiver/expired",
	severity: "error",
	summary: "A waiver is past its last day.",
	explanation: "A waiver holds through the UTC day that `expires` names. After that the finding is back. A pull request that only renews a waiver passes.",
	*check(states) {
		for (const state of states) {
			const { waiver, daysLeft, isUsed } = state;
			if (daysLeft >= 0) continue;
			yield {
				...identityOf(waiver),
				at: state.locate("expires"),
				message: `${describeWaiver(waiver)} expired after ${waiver.expires}`,
				help: isUsed ? `fix the finding and remove the waiver, or have ${code(waiver.owner)} renew it` : "remove it"
			};
		}
	}
});
const DAYS_OF_NOTICE = 7;
const waiverRules = [
	expired,
	defineRule({
		id: "waiver/expiring",
		severity: "warning",
		summary: "A waiver ends within a week.",
		explanation: "Once it has ended, every check fails, also for pull requests that have nothing to do with it.",
		*check(states) {
			for (const state of states) {
				const { waiver, daysLeft } = state;
				if (daysLeft < 0 || daysLeft > DAYS_OF_NOTICE) continue;
				yield {
					...identityOf(waiver),
					at: state.locate("expires"),
					message: `${describeWaiver(waiver)} expires after ${waiver.expires}`,
					help: `fix the finding before then, or have ${code(waiver.owner)} renew the waiver`
				};
			}
		}
	}),
	defineRule({
		id: "waiver/unused",
		severity: "warning",
		summary: "A waiver covers no finding.",
		explanation: "It would cover the finding if that came back. A waiver that is merged ahead of the change it allows is unused until then. No waiver covers a file or a declaration that cannot be read, and one without `server` covers nothing while namesakes in two servers have the finding.",
		*check(states) {
			for (const state of states) {
				const { waiver, daysLeft, isUsed } = state;
				if (isUsed !== false || daysLeft < 0) continue;
				yield {
					...identityOf(waiver),
					at: state.locate("rule"),
					message: `${describeWaiver(waiver)} covers no finding`,
					help: "remove it, or check its rule and its subject; a tool that two servers have needs `server`"
				};
			}
		}
	})
];
const projectRules = [
	...inputRules,
	...contractRules,
	failed,
	...driftRules,
	...definitionRules,
	...jsonRules
];
const allRules = [
	...projectRules,
	unlabelled,
	...changeRules,
	...waiverRules
];
export { digestOf as A, nameLikeness as C, unpaired as D, pairByScore as E, atBase as F, isWhole as I, whereItWas as L, levelMeaning as M, ruleMeaning as N, meaningsOf as O, valuesMeaning as P, parameterPairsOf as S, pairByKey as T, forEachSubject as _, noContract as a, diffArrays as b, draftField as c, differencesOf as d, comparisonRules as f, applyPolicyRule as g, escapesPolicy as h, unlabelled as i, expressionMeaning as j, contractMeaning as k, factsOfHandler as l, gateWeakened as m, projectRules as n, draftContract as o, UNREAD_CONTRACT as p, waiverRules as r, draftParam as s, allRules as t, handlerWrites as u, schemaMeaning as v, overlap as w, kindsOf as x, textsIn as y };
