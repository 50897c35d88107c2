import { $n as memoised, D as fileProblem, Dr as startOfPath, Er as startOf, In as isList, Or as textOf, Xn as gather, Zn as groupBy, ar as code, nn as LIMITS, pr as withCommas, qn as addTo, ur as oneLine } from "./model.js";
import { Bt as FOLDER, Ft as deedOfWord, Gt as routesTo, Ht as applied, Jt as UNDECIDED, Kt as takesAllCharacters, Lt as wordsOf, Pt as deedOfName, Qt as Numbering, Rt as NO, Ut as isApplied, Vt as sceneFor, Wt as partsOf$3, Xt as resultKindOf, Yt as operate$1, qt as termsWithin, zt as Trial } from "./engine.js";
import { g as readSource, h as isProblem } from "./workspace.js";
import { posix } from "node:path";
const RETURN = "<return>";
const THROW = "<throw>";
const partsOfEntries = (entries = []) => gather(entries, ({ key, value }) => [key, value]);
function partsOfCode(code) {
	return "params" in code ? [code.body] : [
		...code.bases,
		...partsOfEntries(code.members),
		code.body
	];
}
function partsOf$2(node) {
	switch (node.op) {
		case "let":
		case "alias":
		case "exit":
		case "yield":
		case "spread": return [node.value];
		case "get": return [node.target];
		case "index": return [node.target, node.key];
		case "set": return [node.target, node.value];
		case "call": return [
			node.callee,
			...node.args,
			...partsOfEntries(node.named)
		];
		case "list": return node.items;
		case "object": return partsOfEntries(node.entries);
		case "function":
		case "class": return partsOfCode(node.code);
		case "operate": return node.operands;
		case "if": return [
			node.test,
			node.yes,
			node.no
		];
		case "logical": return [node.left, node.right];
		case "switch": return [
			node.value,
			...gather(node.cases, ({ values, body }) => [...values, body]),
			node.otherwise
		];
		case "each": return [node.source, node.body];
		case "while": return [node.test, node.body];
		case "block": return node.body;
		case "try": return [
			node.body,
			...node.catches,
			node.always
		];
		case "unknown": return node.parts ?? [];
		default: return [];
	}
}
function* nodesIn(root, isWanted) {
	const open = new Set("op" in root ? [root] : partsOfCode(root));
	for (const part of open) {
		if (!part) continue;
		if (part.op !== "spread") yield part;
		if (part.op === "function" && isWanted?.(part) === false) continue;
		for (const inner of partsOf$2(part)) open.add(inner);
	}
}
const variablesIn = memoised((body) => [...new Set(gather([...nodesIn(body)], (node) => node.op === "name" ? node.name : []))]);
var OutOfSteps = class extends Error {
	victim;
	constructor(victim) {
		super();
		this.victim = victim;
	}
};
const STEPS_BETWEEN_CHECKS = 2e3;
var Budget = class {
	fruitless = new Set();
	abandoned = [];
	total = LIMITS.stepsPerServer;
	deadline = 1e400;
	nextCheck = STEPS_BETWEEN_CHECKS;
	progress = 0;
	#patience = LIMITS.fruitlessForks;
	grant(characters) {
		this.#patience = Math.max(this.#patience, characters / 2);
		this.total += characters * LIMITS.stepsPerCharacter;
	}
	reserve(steps) {
		this.total = Math.max(this.total, steps + LIMITS.stepsPerServer / 4);
	}
	check(steps, forks, stack, isEssential) {
		if (steps > Math.min(this.total, this.deadline)) throw new OutOfSteps();
		this.nextCheck = steps + STEPS_BETWEEN_CHECKS;
		if (!stack || forks - this.progress < this.#patience) return;
		const isToBlame = ({ forks: before }) => before >= this.progress && forks - before >= this.#patience / 2;
		const victim = stack.slice(1).findLast(isToBlame);
		this.progress = victim ? this.progress + forks - victim.forks : forks - this.#patience / 2;
		if (!victim || isEssential(victim.fn)) return;
		throw new OutOfSteps(victim);
	}
};
const NO_PARAMS = [];
const RUN_TIME = "is known only at run time";
var Unknown = class {
	at;
	why;
	kind = "unknown";
	params = NO_PARAMS;
	argument = void 0;
	operator = void 0;
	operands = void 0;
	depth = 0;
	isOfCharacter = false;
	origin = void 0;
	receiver = void 0;
	member = void 0;
	call = void 0;
	type = void 0;
	truth = void 0;
	cause = void 0;
	isStandIn = false;
	isUnread = false;
	constructor(at, why) {
		this.at = at;
		this.why = why;
	}
};
var Obj = class {
	at;
	slots;
	kind = "object";
	rest;
	type = void 0;
	closure = void 0;
	native = void 0;
	bound = void 0;
	class = void 0;
	isTable = false;
	isModule = false;
	constructor(at, owner, slots = new Map()) {
		this.at = at;
		this.slots = slots;
		this.rest = {
			value: ABSENT,
			owner
		};
	}
};
const NOWHERE = startOfPath("");
const UNDEFINED = primitive(void 0, NOWHERE);
const ABSENT = primitive(void 0, NOWHERE);
function primitive(value, at) {
	return {
		kind: "primitive",
		value,
		at
	};
}
function unknown(at, why = "cannot be worked out without running it") {
	return new Unknown(at, why);
}
function unknownFrom(source, at) {
	const result = unknown(at);
	const cause = source.kind === "choice" ? source.cause : source;
	if (cause.kind !== "unknown") return result;
	result.cause = cause.cause ?? cause;
	result.isStandIn = source.kind === "unknown" && source.isStandIn;
	return result;
}
function reasonFor(value) {
	const { at, why } = value.cause ?? value;
	return `${code(oneLine(textOf({
		file: at.file,
		start: at.start,
		end: Math.min(at.end, at.start + 200)
	})), 60)} ${why}`;
}
function placeOf({ file, start, end }) {
	return {
		file,
		start,
		end
	};
}
function isNullish(value) {
	return value === void 0 || value.kind === "primitive" && (value.value ?? null) === null;
}
function stringOf(value) {
	return value?.kind === "primitive" && typeof value.value === "string" ? value.value : void 0;
}
function numberOf(value) {
	return value?.kind === "primitive" && typeof value.value === "number" ? value.value : void 0;
}
function isFunction(value) {
	return value?.kind === "object" && (value.closure ?? value.native ?? value.bound ?? value.class) !== void 0;
}
function isData(value) {
	return value.kind === "list" || value.kind === "object" && !value.type && !value.isModule && !isFunction(value);
}
const LEVEL = 8;
const DEEPEST$1 = 768;
const FEW_PARAMS = 12;
const NO_PARTS = [];
function argumentNamed(param, at) {
	const value = unknown(at, RUN_TIME);
	value.argument = param;
	value.params = [param];
	return value;
}
function paramsOf(value) {
	if (value.kind === "unknown") return value.params;
	if (value.kind === "model") return value.text ? paramsOf(value.text) : NO_PARAMS;
	return value.kind === "choice" ? paramsOfAll(value.options) : NO_PARAMS;
}
function paramsOfAll(values) {
	let all = NO_PARAMS;
	for (let index = 0; index < values.length; index++) all = unionOf(all, paramsOf(values[index]));
	return all;
}
function unionOf(some, others) {
	if (some === others || others.length === 0) return some;
	if (some.length === 0) return others;
	if (some.length > FEW_PARAMS && others.length > FEW_PARAMS) return unionsWith(some)(others);
	let all;
	for (let index = 0; index < others.length; index++) if (!some.includes(others[index])) (all ??= some.slice()).push(others[index]);
	return all ?? some;
}
const unionsWith = memoised((some) => memoised((others) => {
	const all = new Set([...some, ...others]);
	return all.size === some.length ? some : [...all];
}));
function depthOf(value) {
	if (value.kind === "unknown") return value.depth;
	if (value.kind !== "choice") return 0;
	let depth = 0;
	for (const option of value.options) if (option.kind === "unknown") depth = Math.max(depth, option.depth);
	for (const guard of value.guards ?? NO_PARTS) if (guard) depth = Math.max(depth, guard.depth);
	return depth + LEVEL;
}
function isOfCharacter(value) {
	if (value?.kind !== "choice") return value?.kind === "unknown" && value.isOfCharacter;
	return value.options.some(isOfCharacter) || value.guards?.some(isOfCharacter) === true;
}
function ofEveryRound(test) {
	return test?.isOfCharacter ? term("every", [test], test.at) : test;
}
function term(operator, operands, at) {
	const result = unknown(at);
	result.params = paramsOfAll(operands);
	result.isOfCharacter = operator === "character";
	const passesCharacters = result.params.length > 0 && !takesAllCharacters(operator);
	const own = operator === "and" || operator === "or" || operator === "not" ? 1 : LEVEL;
	for (const operand of operands) {
		result.depth = Math.max(result.depth, depthOf(operand) + own);
		result.isOfCharacter ||= passesCharacters && isOfCharacter(operand);
		const source = operand.kind === "choice" ? operand.cause : operand;
		if (source.kind !== "unknown") continue;
		result.cause ??= source.cause ?? source;
		result.isStandIn ||= source === operand && source.isStandIn;
	}
	if (result.depth <= DEEPEST$1) {
		result.operator = operator;
		result.operands = operands;
		return result;
	}
	const flat = (part) => term("derive", paramsOf(part).map((param) => argumentNamed(param, at)), at);
	const shallow = operator === "concat" ? term(operator, operands.map((part) => depthOf(part) > DEEPEST$1 / 2 ? flat(part) : part), at) : flat(result);
	return Object.assign(shallow, {
		cause: result.cause,
		isStandIn: result.isStandIn
	});
}
function negation(condition) {
	const inner = partsOf$1(condition, "not")[0];
	return inner?.kind === "unknown" ? inner : term("not", [condition], condition.at);
}
function partsOf$1(condition, operator) {
	return condition.operator === operator ? condition.operands : NO_PARTS;
}
function both(a, b) {
	if (!a || !b || a === b || partsOf$1(a, "and").includes(b)) return a ?? b;
	return partsOf$1(b, "and").includes(a) ? b : term("and", [a, b], a.at);
}
function eitherHolds(a, b) {
	if (!a || !b || partsOf$1(a, "not")[0] === b || partsOf$1(b, "not")[0] === a) return void 0;
	if (a === b || partsOf$1(b, "and").includes(a)) return a;
	if (partsOf$1(a, "and").includes(b)) return b;
	const left = partsOf$1(a, "and");
	const right = partsOf$1(b, "and");
	return left[0] && left[0] === right[0] ? both(left[0], eitherHolds(left[1], right[1])) : term("or", [a, b], a.at);
}
const MOST_OPTIONS = 64;
function optionsOf(value) {
	return value.kind === "choice" ? value.options : [value];
}
function isSame$1(a, b) {
	if (a === b) return true;
	if (a.kind === "primitive" && b.kind === "primitive") return a.value === b.value && a !== ABSENT && b !== ABSENT;
	if (a.kind !== "unknown" || b.kind !== "unknown") return false;
	if (a.params.length + b.params.length > 0) return a.argument !== void 0 && a.argument === b.argument;
	if (a.operator === "concat" || b.operator === "concat" || a.isUnread !== b.isUnread) return false;
	return a.origin === b.origin && a.truth === b.truth && a.isStandIn === b.isStandIn && a.type === b.type;
}
function markOf(option) {
	if (option.kind === "primitive") return Number.isNaN(option.value) ? option : option.value;
	if (option.kind !== "unknown" || option.operator === "concat") return option;
	return option.params.length > 0 ? option.argument ?? option : option.origin;
}
const joinings = [];
const optionOf = ({ option }) => option;
const isGuarded = ({ outer, inner }) => (outer ?? inner) !== void 0;
const guardOf = ({ outer, inner }) => both(outer, inner);
function either(values, cause, guards) {
	if (values.length === 1 || !guards && values.length > 0 && areOne(values)) return values[0];
	let count = 0;
	for (let index = 0; index < values.length && count <= MOST_OPTIONS; index++) {
		const value = values[index];
		const choice = value.kind === "choice" ? value : void 0;
		for (let place = 0; place < (choice?.options.length ?? 1); place++) {
			const option = choice ? choice.options[place] : value;
			let twin = index === 0 || place < count && joinings[place].option === option ? place : 0;
			const mark = markOf(option);
			while (twin < count && (joinings[twin].mark !== mark || !isSame$1(option, joinings[twin].option))) twin++;
			const joining = joinings[twin] ??= {
				option,
				mark,
				outer: void 0,
				inner: void 0,
				alike: 0
			};
			if (twin === count) joinings[count++].mark = mark;
			join(joining, option, guards?.[index], choice?.guards?.[place], values.length);
		}
	}
	const joined = joinings.slice(0, count);
	const options = joined.map(optionOf);
	const held = count > 1 && joined.some(isGuarded) ? joined.map(guardOf) : void 0;
	for (const joining of joined) {
		joining.option = ABSENT;
		joining.mark = joining.outer = joining.inner = void 0;
		joining.alike = 0;
	}
	if (count > MOST_OPTIONS) return tooMany(values, cause);
	if (count <= 1) return options[0] ?? unknownFrom(cause, cause.at);
	return {
		kind: "choice",
		options,
		guards: held,
		cause,
		at: cause.at
	};
}
function join(joining, option, outer, inner, total) {
	if (joining.alike === 0) {
		joining.option = option;
		joining.outer = outer;
		joining.inner = inner;
		joining.alike = 1;
	} else if (joining.inner === inner && joining.alike > 0) joining.outer = ++joining.alike === total ? void 0 : eitherHolds(joining.outer, outer);
	else {
		joining.inner = eitherHolds(both(joining.outer, joining.inner), both(outer, inner));
		joining.outer = void 0;
		joining.alike = -1;
	}
}
function areOne(values) {
	for (let index = 1; index < values.length; index++) if (values[index] !== values[0]) return false;
	return true;
}
function tooMany(values, cause) {
	const options = gather(values, optionsOf);
	const fromArguments = options.filter((option) => option.kind === "unknown" && paramsOf(option).length > 0);
	const result = fromArguments.length > 0 ? term("derive", fromArguments, cause.at) : unknownFrom(cause, cause.at);
	result.isStandIn = false;
	result.isUnread = options.some((option) => option.kind === "object");
	return result;
}
function each(value, work) {
	if (value.kind !== "choice") return work(value) ?? unknownFrom(value, value.at);
	const { options, guards, cause } = value;
	let results;
	for (let index = 0; index < options.length; index++) {
		const result = work(options[index]);
		if (result !== options[index]) (results ??= options.slice())[index] = result;
	}
	if (!results) return value;
	return results.includes(void 0) ? eitherOfSome(results, value) : either(results, cause, guards);
}
function eitherOfSome(results, { guards, cause }) {
	return either(results.filter((result) => result !== void 0), cause, guards?.filter((_, index) => results[index]));
}
function narrowed(value, keep) {
	if (value.kind !== "choice") return keep(value) ? value : void 0;
	const { options, guards, cause } = value;
	let places;
	for (let index = 0; index < options.length; index++) if (keep(options[index])) places?.push(index);
	else places ??= placesBefore(index);
	if (!places) return value;
	if (places.length <= 1) return picked(options, places)[0];
	const held = guards && picked(guards, places);
	return {
		kind: "choice",
		options: picked(options, places),
		guards: held?.some(Boolean) ? held : void 0,
		cause,
		at: cause.at
	};
}
function placesBefore(end) {
	const places = [];
	while (places.length < end) places.push(places.length);
	return places;
}
const picked = (items, places) => places.map((place) => items[place]);
function agreed(value, test) {
	if (value.kind !== "choice") return test(value);
	const [first, ...others] = value.options.map(test);
	return others.every((other) => other === first) ? first : void 0;
}
function doubtAbout(item) {
	return item.kind === "many" || item.kind === "choice" && item.options.includes(ABSENT) ? item.cause : void 0;
}
const isPartOf = (param, { params, operator }) => operator !== "slice" && params.some((whole) => `${param}.`.startsWith(`${whole}.`));
function whereEmpty(items) {
	const lacking = (item) => {
		if (item.kind !== "many") return item.kind === "choice" ? item.guards?.[item.options.indexOf(ABSENT)] : void 0;
		const guard = lacking(item.element);
		return guard?.params.every((param) => isPartOf(param, item.cause)) ? ofEveryRound(guard) : void 0;
	};
	return items.map(lacking).reduce(both, void 0);
}
function present(item) {
	if (item.kind === "many") return item.element;
	return item.kind === "choice" ? narrowed(item, isThere) : item;
}
const isThere = (option) => option !== ABSENT;
function orElse(value, instead) {
	if (value === ABSENT) return instead();
	if (value.kind !== "choice" || !value.options.includes(ABSENT)) return value;
	const options = value.options;
	return either(options.with(options.indexOf(ABSENT), instead()), value.cause, value.guards);
}
function blameFor(value, at = value.at) {
	return value.kind === "choice" || value.kind === "unknown" ? unknownFrom(value, at) : unknown(at);
}
function extended(earlier, last, fork) {
	return last ? {
		last,
		earlier,
		length: (earlier?.length ?? 0) + 1,
		fork
	} : earlier;
}
function since(conditions, base) {
	const later = [];
	for (let link = conditions; link && link.length > (base?.length ?? 0); link = link.earlier) later.push(link);
	return later.toReversed();
}
function shared(a, b) {
	while (a !== b && a && b) if (a.length >= b.length) a = a.earlier;
	else b = b.earlier;
	return a && b;
}
function joinConditions(paths) {
	const base = paths.reduce(shared);
	if (paths.every((path) => path === base)) return {
		joined: base,
		guards: void 0
	};
	const added = paths.map((path) => since(path, base));
	const guards = added.map((links) => links.reduce((all, { last }) => both(all, last), void 0));
	return {
		joined: extended(base, anyOf(added, 0)),
		guards
	};
}
function anyOf(paths, depth) {
	if (paths.some(({ length }) => length === depth)) return void 0;
	const groups = [...groupBy(paths, (path) => path[depth])].map(([head, same]) => ({
		head,
		rest: anyOf(same, depth + 1)
	}));
	const { fork } = groups[0].head;
	if (fork?.length === groups.length && groups.every(({ head, rest }) => head.fork === fork && !rest)) return void 0;
	return groups.map(({ head, rest }) => both(head.last, rest)).reduce(eitherHolds);
}
const DEEPEST_TEST = 4;
function characterOf(m, source, at) {
	const { argument, operator, operands, params } = source;
	if (params.length === 0) return void 0;
	if (operator === "split" && stringOf(operands[1]) === "") return term("character", [operands[0]], at);
	return (argument === void 0 ? kindOf(source) === "string" : m.request?.isText(argument)) && !isTakenForOther(m, source) ? term("character", [source], at) : void 0;
}
function isTakenForOther(m, source) {
	const asksKind = (test, depth) => test.kind === "unknown" && depth <= DEEPEST_TEST && (test.operands ?? []).some((part) => test.operator === "typeOf" ? part === source : asksKind(part, depth + 1));
	const tests = since(m.conditions).flatMap(({ last }) => asksKind(last, 0) ? last : []);
	const findsText = ({ operator, operands }) => operator === "equals" && stringOf(operands[1]) === "string";
	return tests.length > 0 && !tests.some(findsText);
}
function joinValues(values, meeting) {
	if (areOne(values)) return values[0];
	const { cause, guards, repeats } = meeting;
	const any = repeats && afterCharacters(values) || either(values, cause, guards);
	const joined = any.kind === "choice" && any.options.some(isListValue) ? withOneList(any, meeting) : any;
	if (!repeats || joined.kind !== "choice") return joined;
	const isCounted = optionsOf(joined).filter((it) => it.kind === "primitive" && typeof it.value === "number").length > 1;
	const isBuilt = optionsOf(joined).every((it) => it.kind === "primitive" && typeof it.value === "string");
	if (isCounted) return unknownFrom(cause, cause.at);
	return isBuilt ? either([joined, unknownFrom(cause, cause.at)], cause) : joined;
}
function afterCharacters([changed, earlier, ...others]) {
	if (others.length > 0 || changed?.kind !== "choice") return void 0;
	const place = changed.options.findIndex((option) => option === earlier);
	const kept = changed.guards?.[place];
	return kept?.isOfCharacter ? {
		...changed,
		guards: changed.guards.with(place, ofEveryRound(kept))
	} : void 0;
}
const isListValue = (value) => value.kind === "list" && value.isValue === true;
function withOneList(value, { cause, repeats }) {
	const model = value.options.find(isListValue);
	const lists = value.options.filter((option) => option.kind === "list");
	const guards = value.guards && lists.map((list) => value.guards[value.options.indexOf(list)]);
	const versions = lists.map((list) => list.value);
	const one = lists.length > 1 ? {
		...model,
		value: joinItems(versions, {
			cause,
			guards,
			repeats
		})
	} : model;
	return each(value, (option) => option.kind === "list" ? one : option);
}
const ANYTHING = Symbol("anything");
function likenessOf(item) {
	const first = item.kind === "choice" ? item.options.find(isThere) : optionsOf(present(item))[0];
	if (item.kind === "many" && first.kind === "unknown" && first.params.length === 0) return first.type ?? first.origin ?? ANYTHING;
	return first.kind === "primitive" && item.kind !== "many" ? first.value : first;
}
function joinItem(a, b, cause) {
	return a.kind !== "many" && b.kind !== "many" ? either([a, b], cause) : anyNumberOf(a, b, cause);
}
function anyNumberOf(a, b, cause) {
	return {
		kind: "many",
		element: either([present(a), present(b)], cause),
		cause
	};
}
function heldFrom(start, versions, cause) {
	const order = gather(versions, ({ length }, index) => length > start ? index : []);
	if (order.length === 1) return versions[order[0]].slice(start).map((item) => ({
		item,
		holders: order
	}));
	const all = [];
	const places = new Map();
	for (const index of order.toSorted((a, b) => versions[b].length - versions[a].length)) {
		const taken = new Map();
		for (const item of versions[index].slice(start)) {
			const key = likenessOf(item);
			const count = taken.get(key) ?? 0;
			taken.set(key, count + 1);
			const known = places.get(key)?.[count];
			if (known) {
				known.holders.push(index);
				if (known.item !== item) known.item = joinItem(known.item, item, cause);
			} else addTo(places, key, all[all.push({
				item,
				holders: [index]
			}) - 1]);
		}
	}
	return all;
}
function sharedStart(versions, cause) {
	const [longest, ...others] = versions.toSorted((a, b) => b.length - a.length);
	const shared = longest.slice(0, others.at(-1)?.length);
	for (let place = 0; place < shared.length; place++) {
		const item = shared[place];
		for (const version of others) {
			const other = version[place];
			if (other !== item && likenessOf(other) !== likenessOf(item)) return shared.slice(0, place);
			if (other !== shared[place]) shared[place] = joinItem(shared[place], other, cause);
		}
	}
	return shared;
}
function joinItems(versions, { cause, guards, repeats }) {
	const shared = sharedStart(versions, cause);
	if (versions.every(({ length }) => length === shared.length)) return shared;
	const byHolders = new Map();
	const whereHeld = (holders, all) => {
		const key = holders.join();
		if (!byHolders.has(key)) {
			const guard = holders.map((index) => all[index]).reduce(eitherHolds);
			byHolders.set(key, [guard, guard && all.filter((_, index) => !holders.includes(index)).reduce(eitherHolds)]);
		}
		return byHolders.get(key);
	};
	const later = heldFrom(shared.length, versions, cause).map(({ item, holders }) => {
		if (holders.length === versions.length) return item;
		if (item.kind === "many") {
			const [guard] = guards && !repeats && paramsOf(item.element).length > 0 ? whereHeld(holders, guards) : [];
			return guard ? {
				...item,
				element: either([item.element, ABSENT], cause, [guard, void 0])
			} : item;
		}
		const optional = either([item, ABSENT], cause, guards && whereHeld(holders, guards));
		return repeats && optionsOf(present(item)).some(({ kind }) => kind !== "primitive") ? {
			kind: "many",
			element: item,
			cause
		} : optional;
	});
	return shortened(shared.concat(later), cause);
}
const LONGEST_EXACT = 32;
const saysNothing = (option) => option.kind === "unknown" || option === ABSENT;
const isVague = (item) => doubtAbout(item) !== void 0 && optionsOf(item.kind === "many" ? item.element : item).every(saysNothing);
function shortened(items, cause) {
	if (items.length <= LONGEST_EXACT) return items;
	const kept = [];
	let isInRun = false;
	for (const item of items) {
		const goesOn = isInRun;
		isInRun = isVague(item);
		kept.push(goesOn && isInRun ? anyNumberOf(kept.pop(), item, cause) : item);
	}
	return kept;
}
const NO_WRITES = new Map();
const valueOf = ({ value }) => value;
const conditionsOf = ({ conditions }) => conditions;
const throws = ({ exit }) => exit === THROW;
const goesOn = ({ exit }) => !exit;
function areQuiet(outcomes, conditions) {
	for (const it of outcomes) if (it.exit || it.writes !== NO_WRITES || it.conditions !== conditions) return false;
	return true;
}
var Branch = class {
	id;
	parent;
	before = void 0;
	heir = void 0;
	waiting = void 0;
	constructor(id, parent) {
		this.id = id;
		this.parent = parent;
	}
};
function ownerOf({ owner }) {
	let living = owner;
	while (living.heir) living = living.heir;
	if (owner.heir) owner.heir = living;
	return living;
}
function joinOf(cell, written, outcomes, meeting) {
	if (outcomes.length === 1) return written;
	const { id } = cell.owner;
	const versions = outcomes.map(({ writes, fork, first, last }) => {
		const sawIt = id < fork || first <= id && id <= last;
		return writes.get(cell) ?? (sawIt ? cell.value : written);
	});
	return Array.isArray(written) ? joinItems(versions, meeting) : joinValues(versions, meeting);
}
var Paths = class {
	root = new Branch(0, void 0);
	branch = this.root;
	conditions = void 0;
	exit = void 0;
	exitValue = UNDEFINED;
	risks = 0;
	forks = 0;
	undecided = 0;
	#branches = 0;
	write(cell, value) {
		const { branch } = this;
		if (cell.owner !== branch && ownerOf(cell) !== branch) {
			branch.before ??= new Map();
			if (!branch.before.has(cell)) branch.before.set(cell, cell.value);
		}
		cell.value = value;
	}
	assume(condition) {
		if (condition?.params.length) this.conditions = extended(this.conditions, condition);
	}
	leave(label, value = UNDEFINED) {
		if (label === "<throw>") this.risks++;
		this.exit = label;
		return this.exitValue = value;
	}
	fork(cause, paths, guards) {
		const base = this.conditions;
		const fork = this.#branches + 1;
		const outcomes = [];
		for (let index = 0; index < paths.length; index++) {
			this.conditions = extended(base, guards?.[index], paths);
			for (const outcome of this.isolated(paths[index], fork)) outcomes.push(outcome);
		}
		return this.resume(outcomes, cause);
	}
	maybe(cause, work) {
		return this.fork(cause, [work, () => UNDEFINED]);
	}
	repeatedly(cause, work) {
		const base = this.conditions;
		const outcomes = this.isolated(work);
		const passed = outcomes.filter(goesOn);
		this.conditions = passed.length > 0 ? joinConditions(passed.map(conditionsOf)).joined : base;
		const tests = since(this.conditions, base).map(({ last }) => last);
		if (tests.some(({ isOfCharacter }) => isOfCharacter)) {
			this.conditions = extended(base, ofEveryRound(tests.reduce(both, void 0)));
			for (const outcome of passed) outcome.conditions = since(outcome.conditions, base).reduce((all, { last }) => extended(all, last), this.conditions);
		}
		this.resume([...outcomes, ...this.isolated(() => UNDEFINED, outcomes[0].fork)], cause, true);
	}
	isolated(work, fork = this.#branches + 1, isUndecided = true) {
		const { branch, conditions } = this;
		const first = this.open().id;
		this.forks += Number(isUndecided);
		this.undecided += Number(isUndecided);
		const outcomes = this.close(branch, work());
		this.undecided -= Number(isUndecided);
		this.conditions = conditions;
		for (const outcome of outcomes) {
			outcome.fork = fork;
			outcome.first = first;
		}
		return outcomes;
	}
	apart(work) {
		const { branch } = this;
		const own = this.open();
		const outcome = this.close(branch, work())[0];
		for (const [cell, value] of outcome.writes) this.write(cell, value);
		if (outcome.exit) this.leave(outcome.exit, outcome.value);
		return Object.assign(outcome, { own });
	}
	catching(label, work) {
		const { branch } = this;
		const value = work();
		if (this.branch === branch) {
			if (this.exit !== label) return value;
			this.exit = void 0;
			return this.exitValue;
		}
		const { cause } = this.branch.waiting;
		const outcomes = this.close(branch, value);
		for (const outcome of outcomes) if (outcome.exit === label) outcome.exit = void 0;
		return this.resume(outcomes, cause);
	}
	resume(outcomes, cause, repeats = false) {
		const { conditions } = outcomes[0];
		if (areQuiet(outcomes, conditions)) {
			this.conditions = conditions;
			return either(outcomes.map(valueOf), cause);
		}
		const kept = outcomes.some(throws) ? outcomes.filter((outcome) => !throws(outcome)) : outcomes;
		if (kept.length === 0) return this.leave(THROW);
		const label = kept.some(goesOn) ? void 0 : kept[0].exit;
		const going = kept.every(goesOn) ? kept : this.#holdBack(kept, label, cause);
		const { joined, guards } = joinConditions(going.map(conditionsOf));
		this.conditions = joined;
		this.#meet(going, {
			cause,
			guards,
			repeats
		});
		const value = either(going.map(valueOf), cause, guards);
		return label ? this.leave(label, value) : value;
	}
	#holdBack(outcomes, label, cause) {
		const others = outcomes.filter(({ exit }) => exit !== label);
		if (others.length > 0) this.open().waiting = {
			outcomes: others,
			cause
		};
		return outcomes.filter(({ exit }) => exit === label);
	}
	mayHaveWritten(outcomes, cause) {
		const untouched = this.isolated(() => UNDEFINED, outcomes[0].fork, false);
		this.#meet([...outcomes, ...untouched], {
			cause,
			guards: void 0,
			repeats: false
		});
	}
	#meet(outcomes, meeting) {
		for (let index = 0; index < outcomes.length; index++) {
			const { writes } = outcomes[index];
			if (writes === NO_WRITES) continue;
			for (const cell of writes.keys()) {
				let first = 0;
				while (!outcomes[first].writes.has(cell)) first++;
				if (first === index) this.write(cell, joinOf(cell, writes.get(cell), outcomes, meeting));
			}
		}
	}
	open() {
		return this.branch = new Branch(++this.#branches, this.branch);
	}
	close(base, value) {
		const { exit, conditions } = this;
		const last = this.#branches;
		const outcomes = [{
			exit,
			value: exit ? this.exitValue : value,
			writes: NO_WRITES,
			conditions,
			fork: 0,
			first: 0,
			last
		}];
		this.exit = void 0;
		while (this.branch !== base) {
			const { branch } = this;
			if (branch.before) undo(branch.before, outcomes);
			if (branch.waiting) outcomes.push(...branch.waiting.outcomes);
			branch.before = branch.waiting = void 0;
			this.branch = branch.heir = branch.parent;
		}
		return outcomes;
	}
	checkpoint() {
		const { branch, conditions, undecided } = this;
		return () => {
			this.close(branch, UNDEFINED);
			this.conditions = conditions;
			this.undecided = undecided;
		};
	}
	onEveryPath(work) {
		const { branch, conditions, undecided, exit, exitValue } = this;
		Object.assign(this, {
			branch: this.root,
			conditions: void 0,
			undecided: 0,
			exit: void 0
		});
		try {
			return work();
		} finally {
			if (this.branch !== this.root) this.#meet(this.close(this.root, UNDEFINED), LEFT_EARLY);
			Object.assign(this, {
				branch,
				conditions,
				undecided,
				exit,
				exitValue
			});
		}
	}
};
function undo(before, outcomes) {
	for (const outcome of outcomes) if (outcome.writes === NO_WRITES) outcome.writes = new Map();
	before.forEach((earlier, cell) => {
		for (const { writes } of outcomes) if (!writes.has(cell)) writes.set(cell, cell.value);
		cell.value = earlier;
	});
}
const LEFT_EARLY = {
	cause: unknown(NOWHERE),
	guards: void 0,
	repeats: false
};
const LONGEST_PATH = 16;
const IN_PATTERN = {
	"**": ".*",
	"*": "[^.()]*",
	"{": "(?:",
	"}": ")",
	",": "|"
};
function regexOf(pattern) {
	return new RegExp(`^${pattern.replace(/\*\*|[^\w\s/@-]/g, (sign) => IN_PATTERN[sign] ?? `\\${sign}`)}$`);
}
var Origin = class Origin {
	module;
	path;
	why;
	rows;
	isOfLibrary;
	length;
	row;
	#children = new Map();
	constructor(module, path, why, rows, isOfLibrary, length = 0) {
		this.module = module;
		this.path = path;
		this.why = why;
		this.rows = rows;
		this.isOfLibrary = isOfLibrary;
		this.length = length;
		this.row = rows.find(([pattern]) => pattern.test(path))?.[1];
	}
	next(step) {
		let child = this.#children.get(step);
		if (!child) {
			const start = this.length >= LONGEST_PATH && step !== "()" ? this.path.slice(0, this.path.lastIndexOf(".")) : this.path;
			const path = step === "()" || start === "" ? start + step : `${start}.${step}`;
			this.#children.set(step, child = new Origin(this.module, path, this.why, this.rows, this.isOfLibrary, this.length + 1));
		}
		return child;
	}
};
var Packages = class {
	#roots = new Map();
	#libraries;
	constructor(libraries) {
		this.#libraries = libraries.map((library) => [regexOf(`{${library.modules.join()}}`), library]);
	}
	rootOf(module) {
		let root = this.#roots.get(module);
		if (!root) {
			const own = this.#libraries.filter(([names]) => names.test(module));
			const rows = own.flatMap(([, library]) => Object.entries(library.rows));
			root = new Origin(module, "", module === "" ? RUN_TIME : `comes from ${code(module)}, which is not read`, rows.map(([pattern, row]) => [regexOf(pattern), row]), own.some(([, { isPartial }]) => !isPartial));
			this.#roots.set(module, root);
		}
		return root;
	}
};
function symbol(origin, at, receiver) {
	const value = unknown(at, origin.why);
	value.origin = origin;
	value.receiver = receiver;
	if (origin.path === "") value.truth = true;
	return value;
}
function modelOf(m, value) {
	const row = value.origin?.row;
	return (typeof row === "object" ? row.value(m, value) : void 0) ?? value;
}
function callsBehind(value) {
	const results = [];
	for (let link = value; link?.kind === "unknown"; link = link.receiver) if (link.call) results.push(link);
	return results;
}
const LONGEST_SPELT = 200;
function many(element, cause = blameFor(element)) {
	return {
		kind: "many",
		element,
		cause
	};
}
function elementOf(list, at) {
	if (list.argument !== void 0) return list;
	if (list.params.length > 0) return term("element", [list], at);
	return list.origin?.module ? symbol(list.origin.next("[]"), at, list) : unknownFrom(list, at);
}
function itemsOf(m, value, at) {
	switch (value.kind) {
		case "list":
			value.appender = void 0;
			return m.request && value.value.length === 0 && ownerOf(value) === m.root ? [many(unknown(value.at, RUN_TIME))] : regrouped(m, value.value);
		case "choice": {
			const hasList = value.options.some((option) => option.kind === "list" && option.value.length > 0);
			const versions = value.options.map((option) => {
				if (isEmpty(option)) return [];
				return hasList && option.kind === "unknown" ? [many(elementOf(option, at), option)] : itemsOf(m, option, at);
			});
			return joinItems(versions, {
				cause: value.cause,
				guards: value.guards,
				repeats: false
			});
		}
		case "primitive": {
			const text = stringOf(value) ?? "";
			if (m.request && text.length > LONGEST_SPELT) return [many(unknown(at))];
			return Array.from(text, (character) => primitive(character, value.at));
		}
		case "unknown": return value.truth === false ? [] : [many(characterOf(m, value, at) ?? elementOf(value, at), value)];
		default: return value.kind === "object" && m.language.iterate(m, value, at) || [many(unknown(at))];
	}
}
function regrouped(m, items) {
	if (!items.some(({ kind }) => kind === "many")) return items;
	const isFresh = (option) => option.kind === "object" && m.request.made(option);
	const fresh = m.request ? items.filter((item) => item.kind === "many" && optionsOf(item.element).some(isFresh)) : [];
	if (fresh.length === 0 && !items.some(standsForObjects)) return items;
	return gather(items, (item) => {
		if (item.kind !== "many") return [item];
		if (item === fresh[0]) return [many(either(fresh.map(({ element }) => element), item.cause), item.cause)];
		if (fresh.includes(item)) return [];
		return standsForObjects(item) ? optionsOf(present(item.element)).map((one) => many(one, item.cause)) : [item];
	});
}
const isObject = ({ kind }) => kind === "object";
function standsForObjects(item) {
	if (item.kind !== "many" || item.element.kind !== "choice") return false;
	const { options } = item.element;
	return options.findIndex(isObject) !== options.findLastIndex(isObject);
}
function isEmpty(value) {
	return isNullish(value) || value.kind === "unknown" && value.truth === false;
}
function thinned(items, cause) {
	return items.map((item) => {
		if (item.kind !== "many") return either([item, ABSENT], doubtAbout(item) ?? cause);
		return doubtAbout(item.element) ? many(either([item.element, ABSENT], cause), item.cause) : item;
	});
}
function exactly(items) {
	return items.some(doubtAbout) ? void 0 : items;
}
function setItems(m, list, items) {
	m.payFor(items);
	m.request?.noteWrite(list, items.at(-1));
	m.write(list, items);
	list.appender = void 0;
}
function distinct(m, items) {
	const byLikeness = new Map();
	m.step(items.length >> 3);
	for (const item of items) {
		const options = optionsOf(present(item));
		const isSplit = (options.length > 1 || item.kind === "many") && options.every((it) => paramsOf(it).length === 0);
		const cause = doubtAbout(item) ?? blameFor(present(item));
		const parts = isSplit ? options.map((it) => it.kind === "unknown" ? many(it, cause) : either([it, ABSENT], cause)) : [item];
		for (const part of parts) {
			const key = options.length > 1 && !isSplit ? part : likenessOf(part);
			if (!doubtAbout(part) || !byLikeness.has(key)) byLikeness.set(key, part);
		}
	}
	return [...byLikeness.values()];
}
function append(m, list, added) {
	if (list.isSet) return setItems(m, list, distinct(m, [...list.value, ...added]));
	if (list.appender === m.branch && list.value.length < LIMITS.listItems) {
		for (const item of added) list.value.push(item);
		m.request?.noteWrite(list, added.at(-1));
	} else {
		setItems(m, list, list.value.concat(added));
		list.appender = m.branch;
	}
}
function itemAt(items, place, at) {
	if (place === void 0) return items.length === 0 ? UNDEFINED : either(items.map(present), unknown(at));
	const ordered = place < 0 ? items.toReversed() : items;
	const wanted = place < 0 ? -place - 1 : place;
	const candidates = [];
	let sure = 0;
	let doubt;
	for (const [index, item] of ordered.entries()) {
		const own = doubtAbout(item);
		doubt ??= own;
		if (doubt || index === wanted) candidates.push(present(item));
		if (!own && sure++ === wanted) return either(candidates, doubt ?? unknown(at));
	}
	return doubt ? either([...candidates, UNDEFINED], doubt) : UNDEFINED;
}
function forEach(m, items, visit, isWanted) {
	let doubt;
	for (let place = 0; place < items.length && !m.exit; place++) {
		m.step();
		const item = items[place];
		const cause = doubtAbout(item);
		const value = present(item);
		const index = doubt || item.kind === "many" ? unknownFrom(doubt ?? cause, value.at) : primitive(place, value.at);
		doubt ??= cause;
		if (item.kind === "many") m.repeatedly(item.cause, () => visit(value, index));
		else if (item.kind !== "choice" || !cause) visit(item, index);
		else if (isWanted?.(value, index) !== false) {
			const guard = optionsOf(value).length === 1 ? item.guards?.[item.options.indexOf(value)] : void 0;
			m.fork(cause, [() => visit(value, index), () => UNDEFINED], [guard, void 0]);
		}
	}
}
function mapped(m, items, change) {
	const results = [];
	for (const [place, item] of items.entries()) {
		let result = ABSENT;
		const cause = doubtAbout(item);
		forEach(m, [item], (value) => result = change(value, item.kind === "many" ? blameFor(value) : primitive(place, value.at)));
		if (m.exit || !narrowed(result, (option) => option !== ABSENT)) continue;
		if (item.kind === "many") results.push(many(result, item.cause));
		else results.push(cause ? either([result, ABSENT], cause) : result);
	}
	return results;
}
const identities = new WeakMap();
let identified = 0;
const IDENTITY = "";
function identityOf(value) {
	if (!identities.has(value)) identities.set(value, `${""}${++identified}`);
	return identities.get(value);
}
function keyOf(key) {
	if (key.kind === "primitive") return String(key.value);
	if (key.kind === "model" && key.text) return keyOf(key.text);
	if (key.kind !== "unknown") return key.kind === "choice" ? void 0 : identityOf(key);
	return key.origin?.module && !key.origin.path.includes("()") && !/\benviron|^env\b/.test(key.origin.path) ? identityOf(key.origin) : void 0;
}
function slotIn(holder, owner, name, key) {
	let slot = holder.slots.get(name);
	if (!slot) holder.slots.set(name, slot = {
		value: ABSENT,
		key,
		owner
	});
	return slot;
}
function define(m, object, name, value, key = value.at) {
	const slot = slotIn(object, object.rest.owner, name, key);
	m.request?.noteWrite(slot, value);
	m.write(slot, value);
	return slot;
}
function own(m, object, name) {
	return settled(m, object.slots.get(name)?.value ?? ABSENT, object);
}
function settled(m, value, self) {
	if (value.kind === "accessor") return value.read(m, self);
	return value.kind === "choice" && value.options.some(isAccessor$1) ? eachSettled(m, value, self) : value;
}
const isAccessor$1 = ({ kind }) => kind === "accessor";
const eachSettled = (m, value, self) => each(value, (option) => settled(m, option, self));
function open(m, target, value) {
	for (const option of optionsOf(target)) {
		if (option.kind === "list") setItems(m, option, [...option.value, many(value)]);
		if (option.kind !== "object") continue;
		const { rest } = option;
		m.request?.noteWrite(rest, value);
		m.write(rest, rest.value === ABSENT ? value : either([rest.value, value], blameFor(value)));
	}
}
function openDeeply(m, target, cause, seen = new Set()) {
	for (const option of optionsOf(target)) {
		if (!isData(option) || seen.has(option)) continue;
		seen.add(option);
		m.step();
		if (option.kind === "list") for (const item of option.value) openDeeply(m, present(item), cause, seen);
		if (option.kind === "object") for (const { value } of option.slots.values()) openDeeply(m, value, cause, seen);
		open(m, option, cause);
	}
}
function propertiesOf(m, value) {
	if (value.kind === "choice") return propertiesOfChoice(m, value);
	if (isEmpty(value) || value.kind === "primitive") return { properties: [] };
	if (value.kind === "unknown") return {
		properties: [],
		rest: value
	};
	if (value.kind !== "object") return {
		properties: [],
		rest: unknownFrom(value, value.at)
	};
	const properties = [];
	m.step(value.slots.size >> 2);
	for (const [name, { key, keyValue, value: held }] of value.slots) {
		if (held === ABSENT || name.startsWith("\0")) continue;
		const found = settled(m, present(held), value);
		m.request?.noteUse(found);
		properties.push({
			name,
			key,
			keyValue,
			value: found,
			doubt: doubtAbout(held)
		});
	}
	return {
		properties,
		rest: value.rest.value === ABSENT ? void 0 : value.rest.value
	};
}
function propertiesOfChoice(m, { options, guards, cause }) {
	const versions = options.map((option) => propertiesOf(m, option));
	const byName = new Map();
	for (const [index, { properties }] of versions.entries()) for (const property of properties) {
		if (!byName.has(property.name)) byName.set(property.name, versions.map(() => void 0));
		byName.get(property.name)[index] = property;
	}
	const properties = [...byName.values()].map((same) => {
		const joined = either(same.map((property) => property?.value ?? ABSENT), cause, guards);
		const doubt = doubtAbout(joined) ?? same.find((property) => property?.doubt)?.doubt;
		return {
			...same.find(Boolean),
			value: present(joined),
			doubt
		};
	});
	const rests = versions.flatMap(({ rest }) => rest ?? []);
	return {
		properties,
		rest: rests.length > 0 ? either(rests, cause) : void 0
	};
}
function spreadOver(m, target, rest) {
	const argument = narrowed(rest, (it) => it.kind === "unknown" && Boolean(it.argument));
	for (const [name, { value, key }] of argument ? target.slots : []) if (value !== ABSENT && !name.startsWith("\0")) define(m, target, name, either([value, fromRest(argument, name, key)], blameFor(rest)), key);
	const isSettings = (it) => it.kind === "unknown" && !it.origin && !it.isStandIn && it.params.length === 0;
	if (!optionsOf(rest).some(isSettings)) return;
	for (const [name, { value, key }] of target.slots) if (value.kind === "primitive" && value.value === false) define(m, target, name, either([value, present(rest)], blameFor(rest)), key);
}
function assign(m, target, { properties, rest }) {
	if (rest) {
		open(m, target, rest);
		spreadOver(m, target, rest);
	}
	if (m.request && rest?.kind === "unknown" && rest.argument === "") m.request.isSpread = true;
	for (const { name, key, keyValue, value, doubt } of properties) {
		const earlier = target.slots.get(name)?.value ?? ABSENT;
		define(m, target, name, doubt ? either([value, earlier], doubt) : value, key).keyValue = keyValue;
	}
}
function eachProperty(m, source, item) {
	const { properties, rest } = propertiesOf(m, source);
	const items = properties.map(({ name, key, keyValue, value, doubt }) => {
		const made = item(keyValue ?? primitive(name, key), value);
		return doubt ? either([made, ABSENT], doubt) : made;
	});
	const isArgument = rest && optionsOf(rest).some((it) => it.kind === "unknown" && it.argument !== void 0);
	return rest ? [...items, many(item(isArgument ? present(rest) : blameFor(rest), present(rest)), blameFor(rest))] : items;
}
const keysOf = (m, source) => eachProperty(m, source, (key) => key);
const valuesOf = (m, source) => eachProperty(m, source, (_, value) => value);
const entriesOf = (m, source) => eachProperty(m, source, (key, value) => m.list(key.at, [key, value]));
function fromRest(rest, name, at) {
	return each(present(rest), (option) => {
		if (option.kind !== "unknown" || option.argument === void 0) return option;
		return argumentNamed(option.argument === "" ? name : `${option.argument}.${name}`, at);
	});
}
function whereListed({ slots }, rest, key, at) {
	if (paramsOf(key).length === 0 || paramsOf(rest).length > 0) return void 0;
	if (rest !== ABSENT) return term("derive", [key], at);
	const names = [...slots].flatMap(([name, { value }]) => value === ABSENT ? [] : primitive(name, at));
	return term("includes", [term("list", names, at), key], at);
}
function entryOf(m, object, key, at) {
	return each(key, (option) => {
		const name = keyOf(option);
		const rest = m.request?.restOf(object) ?? object.rest.value;
		if (name === void 0) {
			const found = [...valuesOf(m, object).map(present), rest];
			const guard = m.request && whereListed(object, rest, option, at);
			const guards = guard && [...found.map((it) => it === ABSENT ? void 0 : guard), void 0];
			return either([...found, ABSENT], blameFor(option, at), guards);
		}
		const found = own(m, object, name);
		m.request?.noteUse(found);
		if (m.request && object.isTable && found !== ABSENT && !m.request.made(object)) return found;
		return rest === ABSENT ? found : orElse(found, () => either([fromRest(rest, name, at), ABSENT], blameFor(rest)));
	});
}
function setEntry(m, object, key, value) {
	for (const option of optionsOf(key)) {
		const name = keyOf(option);
		if (name === void 0) {
			const held = value.kind === "unknown" && value.argument === "" && option.kind === "unknown" && option.operator ? term("derive", [value], value.at) : value;
			if (value !== ABSENT) open(m, object, either([held, ABSENT], blameFor(option)));
			else for (const known of propertiesOf(m, object).properties) setMaybe(m, object, known.name, ABSENT, option);
		} else if (key.kind === "choice") setMaybe(m, object, name, value, key);
		else if (typeof option.value === "string") define(m, object, name, value, option.at);
		else define(m, object, name, value, option.at).keyValue = object.isTable || option.kind === "unknown" ? option : void 0;
	}
}
function setMaybe(m, object, name, value, key) {
	define(m, object, name, either([object.slots.get(name)?.value ?? ABSENT, value], blameFor(key)), key.at);
}
function deepCopy(m, value, change = (part) => part, name = "") {
	return each(change(value, name), (option) => {
		m.step();
		if (option.kind === "list") {
			const items = itemsOf(m, option, option.at).map((item) => item.kind === "many" ? many(deepCopy(m, item.element, change), item.cause) : deepCopy(m, item, change));
			return m.list(option.at, items, option.isSet);
		}
		if (option.kind !== "object" || isFunction(option) || option.isModule) return option;
		const { properties, rest } = propertiesOf(m, option);
		const twin = Object.assign(m.object(option.at), {
			isTable: option.isTable,
			type: option.type
		});
		assign(m, twin, {
			properties: properties.map((it) => ({
				...it,
				value: deepCopy(m, it.value, change, it.name)
			})),
			rest
		});
		return twin;
	});
}
const DEEPEST_FROZEN = {
	old: 5,
	fresh: 16
};
const MOST_FROZEN = 200;
function frozen(m, value) {
	if (value.kind === "primitive" || value.kind === "unknown") return value;
	return value.kind === "choice" && value.options.every(({ kind }) => kind === "primitive" || kind === "unknown") ? value : freeze(m, value, 0, new Map());
}
function freeze(m, value, depth, done) {
	if (value.kind === "primitive" || value.kind === "unknown") return value;
	if (value.kind === "model") return value.text ? freeze(m, value.text, depth, done) : unknownFrom(value, value.at);
	const cell = value.kind === "list" ? value : value.kind === "object" ? value.rest : void 0;
	const isFresh = m.request && cell && ownerOf(cell) !== m.root;
	if (cell && depth >= DEEPEST_FROZEN[isFresh ? "fresh" : "old"]) return unknownFrom(value, value.at);
	let result = done.get(value);
	if (result) return result;
	if (cell) done.set(value, unknown(value.at));
	else if (value.kind === "choice") m.payForOptions(value);
	result = value.kind === "choice" ? each(value, (option) => freeze(m, option, depth, done)) : termOfData(m, value, (part) => freeze(m, part, depth + 1, done));
	done.set(value, result);
	return result;
}
function termOfData(m, value, inner) {
	m.step();
	if (value.kind === "list" && value.value.length <= MOST_FROZEN) {
		const items = itemsOf(m, value, value.at);
		return term("list", items.map((it) => it.kind === "many" ? term("some", [inner(it.element)], value.at) : inner(it)), value.at);
	}
	if (!(value.kind === "object" && (isData(value) || value.type && m.request?.made(value))) || value.slots.size > MOST_FROZEN) return unknownFrom(value, value.at);
	const { properties, rest } = propertiesOf(m, value);
	const parts = [];
	for (const { name, key, value: part } of properties) parts.push(primitive(name, key), inner(part));
	if (rest) parts.push(blameFor(rest), inner(rest));
	return term("record", parts, value.at);
}
const MOST_COMBINATIONS = 16;
const MOST_PIECES = 1e3;
const DEEPEST_DATA = 32;
function concreteOf(m, value, depth = 0) {
	if (value.kind === "primitive") return value.value;
	if (value.kind === "model" && value.text) return concreteOf(m, value.text, depth);
	if (!isData(value) || depth > DEEPEST_DATA) return UNDECIDED;
	m.step();
	const inner = (part) => concreteOf(m, part, depth + 1);
	if (value.kind === "list") {
		const items = m.request && value.value.length === 0 && ownerOf(value) === m.root ? void 0 : exactly(value.value)?.map(inner);
		return !items || items.includes(UNDECIDED) ? UNDECIDED : items;
	}
	const { properties, rest } = propertiesOf(m, value);
	const entries = [];
	for (const { name, value: part, doubt } of properties) {
		const known = doubt ? UNDECIDED : inner(part);
		if (known === UNDECIDED) return UNDECIDED;
		entries.push([name, known]);
	}
	return rest ? UNDECIDED : Object.fromEntries(entries);
}
function compute(m, operator, operands, at) {
	if (operands.some(isChoice) && isWorthMultiplying(operator, operands)) return multiplied(m, operator, operands, at);
	if (isLongerThanNothing(operator, operands)) return primitive(true, at);
	const result = operands.some(isUndecided) ? UNDECIDED : realResultOf(m, operator, operands);
	if (result !== UNDECIDED) return m.lift(result, at);
	const parts = operands.slice();
	for (let place = 0; place < parts.length; place++) parts[place] = frozen(m, parts[place]);
	const pieces = operator === "concat" ? gather(parts, partsOfText) : parts;
	return term(operator, pieces.length > MOST_PIECES ? parts : pieces, at);
}
const isChoice = ({ kind }) => kind === "choice";
const isUndecided = ({ kind }) => kind === "unknown" || kind === "choice";
function isLongerThanNothing(operator, operands) {
	const length = operands[0];
	if (length?.kind !== "unknown" || !length.truth || length.operator !== "length") return false;
	return operator === ">" && numberOf(operands[1]) === 0 || operator === ">=" && numberOf(operands[1]) === 1;
}
function multiplied(m, operator, operands, at) {
	const place = operands.findIndex(isChoice);
	return each(operands[place], (option) => compute(m, operator, operands.with(place, option), at));
}
function realResultOf(m, operator, operands) {
	const known = [];
	for (const operand of operands) {
		const value = concreteOf(m, operand);
		if (value === UNDECIDED) return UNDECIDED;
		known.push(value);
	}
	return operate$1(operator, known, (cost) => m.step(cost));
}
function isWorthMultiplying(operator, operands) {
	if (operands.reduce((product, operand) => product * optionsOf(operand).length, 1) > MOST_COMBINATIONS) return false;
	const isKnown = (operand) => optionsOf(operand).every(({ kind }) => kind !== "unknown");
	return operator !== "concat" || operands.every(isKnown);
}
function partsOfText(text) {
	if (text.kind === "model" && text.text) return partsOfText(text.text);
	return text.kind === "unknown" && text.operator === "concat" ? text.operands : [text];
}
function kindOf(value) {
	if (value.kind === "primitive") return value.value === null ? "null" : typeof value.value;
	return value.kind === "unknown" ? value.operator && resultKindOf(value.operator) : value.kind;
}
const isText = (part) => part.kind === "primitive" && Boolean(part.value);
function truthOf(m, value) {
	switch (value.kind) {
		case "primitive": return Boolean(value.value);
		case "unknown":
			if (value.operator === "concat" && value.operands.some(isText)) return true;
			return value.truth ?? (value.params.length === 0 ? m.request?.truthOfSetting(value) : void 0);
		case "choice": {
			const { options } = value;
			const first = truthOf(m, options[0]);
			for (let index = 1; index < options.length; index++) if (truthOf(m, options[index]) !== first) return void 0;
			return first;
		}
		case "list":
		case "object": return !m.language.emptyIsFalse || value.kind === "object" && !value.isTable || holdsAny(m, value);
		default: return true;
	}
}
function holdsAny(m, value) {
	const held = value.kind === "list" ? value.value : Array.from(value.slots.values(), (slot) => slot.value);
	if (held.some((item) => item !== ABSENT && !doubtAbout(item))) return true;
	const cell = value.kind === "list" ? value : value.rest;
	return value.kind === "object" && value.rest.value !== ABSENT || m.request && ownerOf(cell) === m.root || held.some(doubtAbout) ? void 0 : false;
}
function conditionFor(m, value, wanted) {
	if (value.kind === "unknown") {
		if (value.params.length === 0 || truthOf(m, value) !== void 0) return void 0;
		return wanted ? value : negation(value);
	}
	if (value.kind === "list" && !wanted) return whereEmpty(value.value);
	return value.kind === "choice" && m.request && (value.guards ?? paramsOf(value).length > 0) ? conditionOfChoice(m, value, wanted) : void 0;
}
function conditionOfChoice(m, value, wanted) {
	const tested = new Set(gather(value.options, (option) => paramsOf(option).length > 0 ? testIn(option) : []));
	return gather(value.options, (option, index) => {
		if (truthOf(m, option) === !wanted) return [];
		const isOfSetting = paramsOf(option).length === 0 && testIn(option).some((test) => tested.has(test));
		return [both(value.guards?.[index], isOfSetting ? SETTING_INSTEAD : conditionFor(m, option, wanted))];
	}).reduce(eitherHolds);
}
const SETTING_INSTEAD = term("settingInstead", [argumentNamed("", NOWHERE)], NOWHERE);
function testIn(value) {
	if (value.kind !== "unknown" || !value.operator) return [];
	return value.operator === "not" ? testIn(value.operands[0]) : [value.operator];
}
function demand(m, text, pattern, at) {
	m.risks++;
	if (m.request && keepsItsText(text)) m.assume(conditionFor(m, compute(m, "matches", [
		text,
		primitive(pattern, at),
		primitive("", at)
	], at), true));
}
function keepsItsText(value) {
	const parts = new Set([value]);
	for (const part of parts) {
		if (paramsOf(part).length === 0) continue;
		if (part.kind === "unknown" && (part.operator === "derive" || /^(number|boolean)$/.test(kindOf(part) ?? ""))) return false;
		for (const inner of part.kind === "unknown" ? part.operands ?? [] : optionsOf(part)) parts.add(inner);
	}
	return true;
}
function causeOf(test) {
	return test.kind === "choice" ? test.cause : unknownFrom(test, test.at);
}
function decide(m, test, yes, no) {
	const truth = truthOf(m, test);
	if (truth !== void 0) return truth ? yes() : no();
	return m.fork(causeOf(test), [yes, no], m.request && [conditionFor(m, test, true), conditionFor(m, test, false)]);
}
function select(m, test, yes, no) {
	const truth = truthOf(m, test);
	if (truth !== void 0) return truth ? yes : no;
	return either([yes, no], causeOf(test), [conditionFor(m, test, true), conditionFor(m, test, false)]);
}
function withTruth(m, value, truth) {
	const kept = narrowed(value, (option) => truthOf(m, option) !== !truth) ?? value;
	return each(kept, (it) => it.kind === "unknown" && kindOf(it) === "boolean" ? primitive(truth, it.at) : it);
}
function not(m, value, at) {
	return each(value, (option) => {
		const truth = truthOf(m, option);
		if (truth !== void 0) return primitive(!truth, at);
		return term("not", [option.kind === "unknown" ? option : unknownFrom(option, at)], at);
	});
}
function isSome(m, value, at) {
	return each(value, (option) => {
		if (option.kind !== "unknown" || option.truth || kindOf(option)) return primitive(!isNullish(option), at);
		return compute(m, "isSome", [option], at);
	});
}
function isSame(m, left, right, at) {
	return left.kind === "choice" || right.kind === "choice" ? isAnySame(m, left, right, at) : areSame(m, left, right, at);
}
function isAnySame(m, left, right, at) {
	return each(left, (a) => each(right, (b) => areSame(m, a, b, at)));
}
function areSame(m, a, b, at) {
	if (a.kind === "primitive" && b.kind === "primitive") return primitive(a.value === b.value, at);
	if (a === b && a.kind !== "unknown") return primitive(true, at);
	const doubtful = a.kind === "unknown" ? a : b;
	const other = doubtful === a ? b : a;
	if (doubtful.kind !== "unknown") return [a, b].every((it) => it.kind === "primitive" || it.kind === "model" && it.text) ? compute(m, "equals", [a, b], at) : primitive(false, at);
	if (isNullish(other)) return not(m, isSome(m, doubtful, at), at);
	if (doubtful.truth && numberOf(other) === 0) return primitive(false, at);
	if (m.request && doubtful.params.length === 0 && doubtful.operator?.startsWith("path.") && other.kind === "primitive" && other.value === "/") return primitive(false, at);
	if (other.kind === "unknown" && other.origin === doubtful.origin && other.origin?.module && !other.origin.path.includes("()")) return primitive(true, at);
	return compute(m, "equals", [a, b], at);
}
var Scope = class {
	frame;
	parent;
	owner;
	slots;
	ofClass = void 0;
	constructor(frame, parent, owner, slots = new Map()) {
		this.frame = frame;
		this.parent = parent;
		this.owner = owner;
		this.slots = slots;
	}
	find(name) {
		const slot = this.slots.get(name);
		return slot && slot.value !== ABSENT ? slot : this.parent?.find(name);
	}
	get ofFrame() {
		return this.parent?.frame === this.frame ? this.parent.ofFrame : this;
	}
	get ofModule() {
		return this.frame.isModule ? this.ofFrame : this.parent.ofModule;
	}
};
const LONGEST_SEARCH = 32;
function runBlock(m, { body, label, isScope }, outer) {
	const scope = isScope ? new Scope(outer.frame, outer, m.branch) : outer;
	return label === void 0 ? runAll(m, body, scope) : m.catching(label, () => runAll(m, body, scope));
}
function runAll(m, body, scope) {
	let last = UNDEFINED;
	for (let index = 0; index < body.length && !m.exit; index++) last = evaluate(m, body[index], scope);
	return last;
}
function runIf(m, first, scope) {
	let node = first;
	while (node?.op === "if") {
		const { test, yes, no } = node;
		const value = evaluate(m, test, scope);
		if (m.exit) return UNDEFINED;
		const truth = truthOf(m, value);
		const path = (wanted, body) => () => {
			narrow(m, test, wanted, scope);
			return body ? runSide(m, body, scope) : UNDEFINED;
		};
		if (truth === void 0) return decide(m, value, path(true, yes), path(false, no));
		node = truth ? yes : no;
	}
	return node ? evaluate(m, node, scope) : UNDEFINED;
}
function runSide(m, body, scope) {
	if (!m.request || body.op !== "block") return evaluate(m, body, scope);
	return m.request.side(body, scope, () => evaluate(m, body, scope));
}
function narrow(m, test, wanted, scope) {
	if (test.op === "logical" && test.operator === (wanted ? "and" : "or")) {
		for (const part of [test.left, test.right]) narrow(m, part, wanted, scope);
		return;
	}
	const [subject, other] = test.op === "operate" ? test.operands : [test];
	const operator = test.op === "operate" ? test.operator : void 0;
	if (operator === "not") return narrow(m, subject, !wanted, scope);
	const slot = subject?.op === "name" ? scope.find(subject.name) : void 0;
	if (slot?.value.kind !== "choice" || operator && operator !== "isSome" && other?.op !== "constant") return;
	const verdictFor = (option) => {
		if (operator === "equals") return isSame(m, option, evaluate(m, other, scope), test);
		return operator === "isSome" ? isSome(m, option, test) : operator ? void 0 : option;
	};
	const kept = narrowed(slot.value, (option) => {
		const verdict = option.kind === "accessor" ? void 0 : verdictFor(option);
		return !verdict || truthOf(m, verdict) !== !wanted;
	});
	if (kept && kept !== slot.value) m.write(slot, kept);
}
function runLogical(m, node, scope) {
	const left = evaluate(m, node.left, scope);
	if (m.exit) return UNDEFINED;
	const right = () => evaluate(m, node.right, scope);
	if (node.operator === "else") return decide(m, isSome(m, left, node.left), () => narrowed(left, (option) => !isNullish(option)), right);
	const truth = truthOf(m, left);
	if (truth !== void 0) return truth === (node.operator === "and") ? right() : left;
	if (node.operator === "or") return decide(m, left, () => withTruth(m, left, true), right);
	const falsy = () => {
		const options = withTruth(m, left, false);
		return optionsOf(options).every(({ kind }) => kind === "primitive") ? options : Object.assign(unknownFrom(left, node.left), { truth: false });
	};
	return decide(m, left, right, falsy);
}
const casesByValue = memoised((cases) => {
	const entries = cases.flatMap(({ values, body }) => values.map((value) => [value, body])).toReversed();
	if (entries.some(([value]) => value.op !== "constant")) return void 0;
	return new Map(entries.map(([value, body]) => [value.value, body]));
});
function runSwitch(m, node, scope) {
	const value = evaluate(m, node.value, scope);
	const path = (body) => () => body && !m.exit ? evaluate(m, body, scope) : UNDEFINED;
	const table = casesByValue(node.cases);
	if (table && value.kind === "primitive") return path(table.get(value.value) ?? node.otherwise)();
	const paths = [];
	const guards = [];
	let unmatched;
	let last = node.otherwise;
	let left = value;
	for (const { values, body } of node.cases) {
		const labels = values.map((label) => evaluate(m, label, scope));
		const matches = (option) => labels.map((label) => isSame(m, option, label, label.at));
		const tests = matches(left).filter((test) => truthOf(m, test) !== false);
		if (tests.length === 0) continue;
		left = narrowed(left, (option) => !matches(option).some((test) => truthOf(m, test)));
		if (!left) {
			last = body;
			break;
		}
		guards[paths.push(path(body)) - 1] = tests.map((test) => conditionFor(m, test, true)).reduce(eitherHolds);
		for (const test of tests) unmatched = both(unmatched, conditionFor(m, test, false));
	}
	return paths.length === 0 ? path(last)() : m.fork(causeOf(value), [...paths, path(last)], [...guards, unmatched]);
}
function runEach(m, { name, source, body, isScope }, outer) {
	const items = itemsOf(m, evaluate(m, source, outer), source);
	const round = (item) => {
		const scope = isScope ? new Scope(outer.frame, outer, m.branch) : outer;
		m.write(slotIn(scope, scope.owner, name, source), item);
		return evaluate(m, body, scope);
	};
	const isCounted = !m.request && items.length > LONGEST_SEARCH && items.every((item) => numberOf(item) !== void 0);
	const { branch, advances } = m;
	forEach(m, isCounted ? items.slice(0, LONGEST_SEARCH) : items, round);
	const isSearch = m.branch !== branch && m.advances === advances;
	if (isCounted) forEach(m, isSearch ? [many(unknown(source))] : items.slice(LONGEST_SEARCH), round);
	return UNDEFINED;
}
function runWhile(m, node, scope) {
	const { branch } = m;
	const body = () => evaluate(m, node.body, scope);
	let test = evaluate(m, node.test, scope);
	for (let rounds = 0; !m.exit && truthOf(m, test) && m.branch === branch && rounds < LIMITS.loopRounds; rounds++) {
		const { risks } = m;
		body();
		if (!m.exit) test = evaluate(m, node.test, scope);
		if (m.risks !== risks && node.test.op === "constant") break;
	}
	if (m.exit || truthOf(m, test) === false) return UNDEFINED;
	const again = () => decide(m, evaluate(m, node.test, scope), body, () => UNDEFINED);
	for (let time = m.branch === branch ? 0 : 1; time < 2 && !m.exit; time++) m.repeatedly(unknownFrom(test, node.test), again);
	return node.test.op === "constant" && m.branch !== branch ? m.leave(THROW) : UNDEFINED;
}
function runTry(m, node, scope) {
	const { risks } = m;
	if (m.request && node.catches.length > 0) m.request.attempts++;
	const tried = m.isolated(() => evaluate(m, node.body, scope), void 0, false);
	if (m.request && node.catches.length > 0) m.request.attempts--;
	const cause = unknown(node.body, "may throw");
	const caught = (m.risks === risks ? [] : node.catches).flatMap((handler) => m.isolated(() => {
		m.mayHaveWritten(tried, cause);
		return runSide(m, handler, scope);
	}, tried[0].fork));
	const outcomes = [...tried, ...caught];
	const value = m.resume(outcomes, cause);
	if (!node.always) return value;
	const { exit, exitValue } = m;
	m.exit = void 0;
	evaluate(m, node.always, scope);
	return exit && !m.exit ? m.leave(exit, exitValue) : value;
}
function callUnread(m, callee, call) {
	return m.request ? m.request.callUnread(callee, call, () => run$1(m, callee, call)) : run$1(m, callee, call);
}
function run$1(m, callee, call) {
	const row = callee.origin?.row;
	if (typeof row === "function") return row(m, call, callee) ?? resultOf(m, callee, call);
	const result = m.host.unreadCall(m, callee, call);
	if (result) return result;
	if (m.request) callBack(m, callee, call);
	return passingOn(m, callee, call) ?? resultOf(m, callee, call);
}
function resultOf(m, callee, call) {
	m.risks++;
	const result = callee.origin ? symbol(callee.origin.next("()"), call.at, callee) : unknownFrom(callee, call.at);
	result.call = call;
	result.isStandIn = callee.isStandIn;
	result.isUnread = callee.isUnread;
	if (call.isNew) result.truth = true;
	return modelOf(m, result);
}
function passingOn(m, callee, call) {
	if (!m.request) return void 0;
	const operands = [...call.items.map((item) => item.kind === "many" ? item.element : item), ...call.named ? [call.named] : []];
	const self = call.self && (call.self.kind !== "object" || isData(call.self)) ? frozen(m, call.self) : void 0;
	const isPlain = callee.origin !== void 0 && !callee.origin.path.includes("()") && !call.isNew && call.use !== "awaited";
	const sources = [...self && paramsOf(self).length > 0 ? [self] : [], ...isPlain || call.self?.kind === "primitive" ? operands.map((operand) => frozen(m, operand)) : []];
	if (paramsOfAll(sources).length === 0) return void 0;
	const derived = term("derive", sources, call.at);
	m.risks++;
	return Object.assign(derived, {
		origin: callee.origin?.next("()"),
		receiver: callee,
		call
	});
}
function callBack(m, callee, call) {
	const given = gather([...call.args, ...call.named ? [call.named] : []], optionsOf);
	const inside = gather(given, (value) => value.kind === "object" && isData(value) && m.request.made(value) ? [...value.slots.values()].map((slot) => slot.value) : []);
	for (const fn of [...given, ...inside]) {
		if (fn === ABSENT || fn.kind !== "object" || !isFunction(fn) || fn.class) continue;
		const handed = callee.origin ? symbol(callee.origin.next("<argument>"), call.at, callee) : unknownFrom(callee, call.at);
		const { conditions } = m;
		m.maybe(handed, () => apply(m, fn, [
			handed,
			handed,
			handed
		], call.at));
		m.conditions = conditions;
	}
}
const DEEPEST_STAND_IN = 3;
var Types = class {
	classes = new Map();
	depth = 0;
};
function classNamedBy(m, type, scope) {
	const { classes } = m.state(Types);
	if (!classes.has(type)) {
		classes.set(type, void 0);
		m.once(() => {
			const value = evaluate(m, type, scope);
			classes.set(type, m.language.classIn ? m.language.classIn(m, value) : value);
		});
	}
	return classes.get(type);
}
function isShapeless(value) {
	return value.kind === "unknown" && !value.type && value.truth !== false && (!value.operator || value.operator === "derive");
}
function typed(m, value, type, scope) {
	const classes = optionsOf(value).some(isShapeless) ? classNamedBy(m, type, scope) : void 0;
	if (!classes) return value;
	return each(value, (option) => option.kind === "unknown" && isShapeless(option) ? each(classes, (one) => asInstance(m, option, one)) : option);
}
function asInstance(m, value, type) {
	if (type.kind === "primitive") return value.params.length > 0 ? value : type;
	if (type.kind === "object" && type.class) {
		if (value.argument !== void 0) return Object.assign(argumentNamed(value.argument, value.at), { type });
		return value.params.length > 0 ? value : instanceOf(m, type, value.isStandIn);
	}
	const module = type.kind === "unknown" ? type.origin?.module : void 0;
	if (type.kind !== "unknown" || !module || module === value.origin?.module || value.params.length > 0) return value;
	const call = callWith([], value.at, { isNew: true });
	const instance = !m.request && type.origin.row ? invoke(m, type, call) : resultOf(m, type, call);
	return instance.kind === "unknown" ? Object.assign(instance, { isStandIn: value.isStandIn }) : instance;
}
function instanceOf(m, type, isUncalled) {
	const types = m.state(Types);
	if (!m.instances.has(type) && types.depth < DEEPEST_STAND_IN) {
		let leaf = type;
		while (m.request && leaf.class?.subclasses.length === 1) leaf = leaf.class.subclasses[0];
		types.depth++;
		m.once(() => invoke(m, leaf, {
			...standInCall(m, initialiserOf(m, leaf), isUncalled, leaf.at, 1),
			isNew: true
		}));
		types.depth--;
	}
	return m.instances.get(type) ?? Object.assign(unknown(type.at, "is known only at run time"), { type });
}
function initialiserOf(m, type) {
	const instance = Object.assign(unknown(type.at), { type });
	const found = inherited(m, instance, lineageOf(type), m.language.initialiser);
	return found.kind === "object" ? found.bound?.fn ?? found : UNDEFINED;
}
function standInCall(m, fn, isUncalled, at, skipped = 0) {
	const closure = fn.kind === "object" ? fn.closure : void 0;
	const args = [];
	const named = m.table(at);
	for (const param of closure?.code.params.slice(m.language.selfIsFirst ? skipped : 0) ?? []) {
		const standIn = unknown(param, "is an argument that is known only at run time");
		standIn.isStandIn = isUncalled;
		const value = param.type ? typed(m, standIn, param.type, closure.scope) : standIn;
		if (param.mode === "named") named.slots.set(param.name, {
			value,
			key: param,
			owner: m.branch
		});
		else if (param.mode !== "namedRest") args.push(value);
	}
	const isOpen = !closure && m.language.selfIsFirst;
	if (isOpen) named.rest.value = unknown(at, RUN_TIME);
	return callWith(args, at, { named: named.slots.size > 0 || isOpen ? named : void 0 });
}
function asItMayBeNow(m, slot, value, isState) {
	if (!m.request) return value;
	const isUnset = value.kind === "primitive" && !value.value && value.value !== "" && (value !== ABSENT || slot.declared);
	const later = isState && isUnset && ownerOf(slot) === m.root && !m.request.hasWritten(slot) ? m.request.laterValueOf(slot) : void 0;
	const now = later ? either([value, later], unknown(slot.key, RUN_TIME)) : value;
	return slot.declared ? typed(m, now, slot.declared.type, slot.declared.scope) : now;
}
const BASE = `${"\0"}base`;
const setterKey = (name) => `${"\0"}set ${name}`;
function lineageOf(type) {
	return type.class?.lineage ?? [type];
}
function sharedOf(m, type) {
	return m.language.selfIsFirst ? type : type.slots.get("prototype")?.value;
}
function bind(fn, self) {
	return each(fn, (option) => {
		if (option.kind !== "object" || !option.closure) return option;
		const bound = new Obj(option.at, option.rest.owner, option.slots);
		bound.bound = {
			fn: option,
			self
		};
		return bound;
	});
}
function inherited(m, self, lineage, name) {
	const isOfClass = self.kind === "object" && self.class !== void 0;
	for (const [index, type] of lineage.entries()) {
		const holder = type.kind !== "object" ? void 0 : isOfClass ? type : sharedOf(m, type);
		const slot = holder?.kind === "object" ? holder.slots.get(name) : void 0;
		if (!slot || slot.value === ABSENT) continue;
		const found = settled(m, asItMayBeNow(m, slot, slot.value, true), self);
		const isMethod = m.language.selfIsFirst && !isOfClass && slot.value.kind !== "accessor";
		return orElse(isMethod ? bind(found, self) : found, () => inherited(m, self, lineage.slice(index + 1), name));
	}
	return ABSENT;
}
function lookUp(m, target, name) {
	const slot = target.isTable ? void 0 : target.slots.get(name);
	const isState = target.type !== void 0 || target.isModule;
	const found = slot && !target.class ? settled(m, asItMayBeNow(m, slot, slot.value, isState), target) : ABSENT;
	const type = target.class ? target : target.type;
	return type ? orElse(found, () => inherited(m, target, lineageOf(type), name)) : found;
}
function baseOf(m, target, at) {
	const base = target.slots.get(BASE)?.value;
	if (base && base !== ABSENT) return orElse(base, () => UNDEFINED);
	const type = target.class ? target : target.type;
	const outside = type && lineageOf(type).find(({ kind }) => kind !== "object");
	if (outside?.kind !== "unknown" || target.class) return outside;
	return outside.origin ? symbol(outside.origin.next("()"), at, outside) : outside;
}
function memberOfUnknown(m, target, name, at) {
	const member = target.origin ? symbol(target.origin.next(name), at, target) : unknownFrom(target, at);
	member.receiver = target;
	member.member = name;
	member.isStandIn = target.isStandIn;
	member.isUnread = target.isUnread;
	return member;
}
function get(m, target, name, at) {
	if (target.kind === "choice") {
		m.payForOptions(target);
		return each(target, (option) => isEmpty(option) ? void 0 : get(m, option, name, at));
	}
	if (target.kind === "object") return orElse(lookUp(m, target, name), () => lacking(m, target, name, at));
	if (target.kind === "unknown") return ofUnknown(m, target, name, at);
	return (target.kind === "model" ? target.member?.(m, name, at) : void 0) ?? m.language.property(m, target, name, at) ?? unboundMethod(target, name, at);
}
function unboundMethod(receiver, member, at) {
	return Object.assign(unknown(at), {
		receiver,
		member
	});
}
function lacking(m, target, name, at) {
	const base = baseOf(m, target, at);
	const rest = target.isTable ? ABSENT : m.request?.restOf(target) ?? target.rest.value;
	if (rest !== ABSENT && !base) return fromRest(rest, name, at);
	const builtIn = base?.kind === "object" || base?.kind === "model" ? void 0 : m.language.property(m, target, name, at);
	if (builtIn || !base) return builtIn ?? unboundMethod(target, name, at);
	const found = get(m, base, name, at);
	if (found.kind === "unknown" && found.member === name && base.kind === "unknown") found.receiver = target;
	return found;
}
function ofUnknown(m, target, name, at) {
	const declared = target.type?.slots.get(name)?.value;
	if (declared && (declared.kind === "accessor" || isFunction(declared))) return inherited(m, target, lineageOf(target.type), name);
	const found = target.origin?.next(name).row ? void 0 : m.language.property(m, target, name, at);
	if (found) return found;
	if (target.argument !== void 0) return fromRest(target, name, at);
	if (target.params.length > 0) {
		const part = compute(m, "index", [target, primitive(name, at)], at);
		return target.origin ? Object.assign(part, {
			origin: target.origin.next(name),
			receiver: target,
			member: name
		}) : part;
	}
	return modelOf(m, memberOfUnknown(m, target, name, at));
}
function isSettings(value) {
	return value.kind === "unknown" && !value.origin && !value.type && value.params.length === 0;
}
function ifListed(key, found, missing, at) {
	return either([found, missing], unknown(at), [term("derive", [key], at), void 0]);
}
function index(m, target, key, at) {
	return each(target, (option) => {
		if (option.kind === "model") return option.index?.(m, key, at) ?? unknown(at);
		if (isEmpty(option)) return void 0;
		if (option.kind === "object" && (option.isTable || optionsOf(key).some((it) => keyOf(it) === void 0))) return orElse(entryOf(m, option, key, at), () => m.language.nothing);
		return each(key, (one) => {
			const name = stringOf(one);
			if (option.kind === "object" || name !== void 0 && !/^\d+$/.test(name)) return get(m, option, keyOf(one), at);
			if (option.kind === "list") return itemAt(itemsOf(m, option, at), name ? Number(name) : numberOf(one), at);
			const isWhole = option.kind === "unknown" && (option.argument === void 0 ? option.params.length === 0 : !m.request?.isText(option.argument));
			if (option.kind === "unknown" && isSettings(option) && paramsOf(one).length > 0) return ifListed(one, elementOf(option, at), m.language.nothing, at);
			return isWhole ? elementOf(option, at) : compute(m, "index", [option, one], at);
		});
	});
}
function set(m, target, name, value, at) {
	onEachTarget(m, target, (option) => {
		if (option.kind === "list" && name === "length") setItems(m, option, option.value.slice(0, numberOf(value)));
		if (option.kind === "unknown" && !option.origin && paramsOf(value).length > 0) m.request?.noteEdit();
		if (option.kind !== "object") return;
		const setter = lookUp(m, option, setterKey(name));
		if (setter === ABSENT || value === ABSENT) define(m, option, name, value, at);
		else apply(m, setter, [value], at, option);
	});
}
function setIndex(m, target, key, value, at) {
	onEachTarget(m, target, (option) => {
		const place = numberOf(key);
		if (option.kind === "object") {
			if (!option.isTable && key.kind === "choice") forEachOption(m, key, (one) => (setIndex(m, option, one, value, at), value));
			else if (option.isTable || stringOf(key) === void 0) setEntry(m, option, key, value);
			else set(m, option, stringOf(key), value, key.at);
			const setters = keyOf(key) === void 0 && key.kind !== "choice" ? [...option.slots].filter(([name]) => name.startsWith(setterKey(""))) : [];
			for (const [, setter] of setters) m.maybe(blameFor(key), () => apply(m, setter.value, [value], at, option));
		} else if (option.kind === "list") {
			if (place !== void 0 && place <= option.value.length && !option.value.some((it) => it.kind === "many")) setItems(m, option, option.value.toSpliced(place, 1, ...value === ABSENT ? [] : [value]));
			else if (value === ABSENT) open(m, option, blameFor(key, at));
			else setItems(m, option, [...option.value, many(value, blameFor(key, at))]);
		}
	});
}
function onEachTarget(m, target, change) {
	const targets = narrowed(target, (option) => !isEmpty(option));
	if (targets?.kind !== "choice") {
		if (targets) change(targets);
		return;
	}
	const owners = targets.options.map((it) => it.kind === "object" ? it.rest.owner : it.kind === "list" ? it.owner : void 0);
	for (const [place, option] of targets.options.entries()) {
		const owner = owners[place];
		if (owner?.heir && owners.indexOf(owner) === owners.lastIndexOf(owner)) change(option);
		else m.maybe(targets.cause, () => (change(option), UNDEFINED));
	}
}
function has(m, target, key, at) {
	return each(target, (option) => {
		if (option.kind !== "object") {
			const isField = option.kind === "unknown" && option.argument !== void 0 && stringOf(key) !== void 0;
			if (isSettings(option) && paramsOf(key).length > 0) return ifListed(key, primitive(true, at), primitive(false, at), at);
			return isField ? compute(m, "isSome", [get(m, option, stringOf(key), at)], at) : blameFor(option, at);
		}
		return each(key, (one) => {
			const name = keyOf(one);
			const isOpen = (m.request?.restOf(option) ?? option.rest.value) !== ABSENT;
			if (name === void 0) {
				const names = [...option.slots].filter(([, slot]) => slot.value !== ABSENT).map(([known]) => primitive(known, at));
				if (names.length === 0 && !isOpen) return primitive(false, at);
				if (isOpen && paramsOf(one).length > 0) return ifListed(one, primitive(true, at), primitive(false, at), at);
				return isOpen ? blameFor(one, at) : compute(m, "includes", [m.list(at, names), one], at);
			}
			return each(option.isTable ? own(m, option, name) : lookUp(m, option, name), (found) => {
				if (found.kind === "unknown" && found.argument !== void 0) return compute(m, "isSome", [found], at);
				return found === ABSENT && (isOpen || baseOf(m, option, at)) ? blameFor(option.rest.value, at) : primitive(found !== ABSENT, at);
			});
		});
	});
}
const isSingle = (element) => element.op !== "spread";
function evaluateItems(m, elements, scope) {
	if (elements.every(isSingle)) return elements.map((element) => evaluate(m, element, scope));
	const items = [];
	for (const element of elements) if (element.op !== "spread") items.push(evaluate(m, element, scope));
	else for (const item of itemsOf(m, evaluate(m, element.value, scope), element.value)) items.push(item);
	return items;
}
function getterOf(fn) {
	const { at } = fn;
	return {
		kind: "accessor",
		at,
		read: (m, self) => m.language.selfIsFirst ? invoke(m, fn, callWith([self], at)) : apply(m, fn, [], at, self)
	};
}
function addEntry(m, object, entry, scope) {
	const key = entry.key && evaluate(m, entry.key, scope);
	const value = evaluate(m, entry.value, scope);
	if (!key) assign(m, object, propertiesOf(m, value));
	else if (entry.accessor === "set") define(m, object, setterKey(keyOf(key) ?? ""), value);
	else setEntry(m, object, key, entry.accessor ? getterOf(value) : value);
}
function evaluateObject(m, object, entries, scope) {
	for (const entry of entries) addEntry(m, object, entry, scope);
	return object;
}
function evaluateNamed(m, entries, at, scope) {
	return entries?.length ? evaluateObject(m, m.table(at), entries, scope) : void 0;
}
function evaluate(m, node, scope) {
	m.step();
	switch (node.op) {
		case "constant": return primitive(node.value, node);
		case "name": return read(m, node, scope);
		case "self": return scope.frame.self;
		case "super": return superOf(m, scope, node);
		case "let": return declare(m, node, scope);
		case "alias":
			m.write(slotIn(scope, scope.owner, node.name, node), aliasOf(node, scope));
			return UNDEFINED;
		case "get": {
			const target = evaluate(m, node.target, scope);
			const value = get(m, target, node.name, node);
			if (m.request && !node.isQuiet) m.request.noteUse(value);
			if (!m.language.hasZeroValues) m.request?.noteDereference(target, node);
			return value;
		}
		case "index": {
			const value = index(m, evaluate(m, node.target, scope), evaluate(m, node.key, scope), node);
			m.request?.noteUse(value);
			return value;
		}
		case "set": return store(m, node, scope);
		case "call": return call(m, node, scope);
		case "list": {
			const items = evaluateItems(m, node.items, scope);
			const list = m.list(node, node.isSet ? [] : items, node.isSet);
			if (node.isSet) append(m, list, items);
			return list;
		}
		case "object": return evaluateObject(m, node.isTable ? m.table(node) : m.object(node), node.entries, scope);
		case "function": {
			const fn = m.object(node);
			fn.closure = {
				code: node.code,
				scope
			};
			return m.remember(node.code, fn);
		}
		case "class": return makeClass(m, node.code, scope);
		case "operate": return operate(m, node, scope);
		case "if": return runIf(m, node, scope);
		case "logical": return runLogical(m, node, scope);
		case "switch": return runSwitch(m, node, scope);
		case "each": return runEach(m, node, scope);
		case "while": return runWhile(m, node, scope);
		case "block": return runBlock(m, node, scope);
		case "try": return runTry(m, node, scope);
		case "exit": {
			const value = node.value ? evaluate(m, node.value, scope) : m.language.nothing;
			return m.exit ? value : m.leave(node.to, value);
		}
		case "yield": {
			const items = evaluateItems(m, [node.value], scope);
			if (scope.frame.yields && !m.exit) append(m, scope.frame.yields, items);
			return node.value.op === "spread" ? unknown(node) : items[0];
		}
		case "unknown": return notUnderstood(m, node, scope);
	}
}
function notUnderstood(m, node, scope) {
	const parts = (node.parts ?? []).map((part) => frozen(m, evaluate(m, part, scope)));
	const derived = term("derive", parts, node);
	return derived.params.length > 0 ? derived : unknown(node, node.why);
}
function read(m, node, scope) {
	const slot = scope.find(node.name);
	if (!slot) return m.language.global?.(m, node.name, node) ?? m.symbol("", [node.name], node);
	const value = settled(m, present(slot.value), UNDEFINED);
	if (!m.request) return value;
	m.request.noteUse(value);
	return asItMayBeNow(m, slot, value, !slot.isConstant);
}
function declare(m, node, scope) {
	const value = node.value && evaluate(m, node.value, scope);
	const holder = node.isHoisted ? scope.ofFrame : scope;
	const slot = slotIn(holder, holder.owner, node.name, node);
	if (node.type) slot.declared = {
		type: node.type,
		scope
	};
	slot.isConstant ??= node.isConstant;
	if (value && !m.exit) m.write(slot, value);
	return value ?? UNDEFINED;
}
function aliasOf(node, scope) {
	let known;
	let isUnderWay = false;
	const work = (m) => {
		if (known) return known;
		if (isUnderWay) return unknown(node, "is defined by itself");
		isUnderWay = true;
		try {
			if (node.isLive) return evaluate(m, node.value, scope);
			if (!m.loadsModules) return unknown(node);
			m.once(() => known = evaluate(m, node.value, scope));
			return known ??= unknown(node, "takes too many steps to work out");
		} finally {
			isUnderWay = false;
		}
	};
	return {
		kind: "accessor",
		read: work,
		at: node
	};
}
function store(m, { target, value: source, type }, scope) {
	const holder = target.op === "get" || target.op === "index" ? evaluate(m, target.target, scope) : void 0;
	const key = target.op === "index" ? evaluate(m, target.key, scope) : void 0;
	const value = source ? evaluate(m, source, scope) : ABSENT;
	if (m.exit) return UNDEFINED;
	if (target.op === "name") {
		const slot = scope.find(target.name) ?? slotIn(scope.ofModule, scope.ofModule.owner, target.name, target);
		m.request?.noteWrite(slot, value);
		m.write(slot, value);
	} else if (target.op === "get") {
		set(m, holder, target.name, value, {
			...target,
			start: Math.max(target.start, target.end - target.name.length)
		});
		const slot = type && holder.kind === "object" ? holder.slots.get(target.name) : void 0;
		if (slot) slot.declared = {
			type,
			scope
		};
	} else if (holder) setIndex(m, holder, key, value, target);
	return source ? value : primitive(true, target);
}
function call(m, node, scope) {
	const { callee, isNew, use, isAwaited } = node;
	const isMember = !isNew && (callee.op === "get" || callee.op === "index");
	const target = evaluate(m, isMember ? callee.target : callee, scope);
	const key = isMember && callee.op === "index" ? evaluate(m, callee.key, scope) : void 0;
	const items = evaluateItems(m, node.args, scope);
	const given = callWith(items, node, {
		named: evaluateNamed(m, node.named, node, scope),
		self: isMember ? target : void 0,
		callee,
		isNew,
		use,
		isAwaited
	});
	if (!isMember) return invoke(m, target, given);
	if (!m.language.hasZeroValues) m.request?.noteDereference(target, callee);
	if (callee.op === "get") return callMethod(m, target, callee.name, given);
	return stringOf(key) !== void 0 && !m.language.selfIsFirst ? callMethod(m, target, stringOf(key), given) : invoke(m, index(m, target, key, callee), given);
}
function operate(m, node, scope) {
	const { operator } = node;
	const operands = node.operands.map((operand) => evaluate(m, operand, scope));
	if (m.exit) return UNDEFINED;
	const intrinsic = m.language.intrinsics[operator];
	if (intrinsic) return intrinsic(m, operands, node);
	if (operator === "not") return not(m, operands[0], node);
	if (operator === "isSome") return isSome(m, operands[0], node);
	return operator === "equals" ? isSame(m, operands[0], operands[1], node) : compute(m, operator, operands, node);
}
function makeClass(m, code, outer) {
	const type = m.object(code);
	const bases = evaluateItems(m, code.bases, outer).map((base) => {
		const value = present(base);
		return value.kind === "choice" ? value.options.find((option) => !isNullish(option)) ?? UNDEFINED : value;
	});
	const ancestors = bases.flatMap((base) => base.kind === "object" ? lineageOf(base) : isNullish(base) ? [] : [base]);
	const lineage = [type, ...ancestors.filter((ancestor, index) => ancestors.lastIndexOf(ancestor) === index)];
	const around = new Scope(outer.frame, outer.ofClass ? outer.parent : outer, m.branch);
	const scope = new Scope({
		self: type,
		home: type
	}, around, m.branch, code.body ? type.slots : void 0);
	scope.ofClass = type;
	type.class = {
		code,
		scope,
		lineage,
		subclasses: []
	};
	for (const base of bases) if (base.kind === "object" && !m.request) base.class?.subclasses.push(type);
	if (!code.body && code.name !== void 0) slotIn(around, m.branch, code.name, code).value = type;
	if (!m.language.selfIsFirst) define(m, type, "prototype", m.object(code));
	const isField = ({ value }) => value?.op !== "function";
	for (const member of code.members.toSorted((a, b) => Number(isField(a)) - Number(isField(b)))) if (member.place !== "instance") addMember(m, member.place === "static" ? type : sharedOf(m, type), member, scope);
	if (code.body) evaluate(m, code.body, scope);
	m.language.defined?.(m, type, evaluateNamed(m, code.named, code, outer));
	return m.remember(code, type);
}
function addMember(m, holder, { key, value, type, accessor }, scope) {
	if (value) addEntry(m, holder, {
		key,
		value,
		accessor
	}, scope);
	const name = type && key.op === "constant" ? keyOf(evaluate(m, key, scope)) : void 0;
	if (name !== void 0) slotIn(holder, holder.rest.owner, name, key).declared = {
		type,
		scope
	};
}
function blankInstance(m, type, { at }) {
	const instance = m.object(at);
	instance.type = type;
	if (m.request) return instance;
	m.entered.add(type);
	for (const ancestor of lineageOf(type)) if (ancestor.kind === "object") m.instances.set(ancestor, instance);
	return instance;
}
function construct(m, type, call) {
	const special = m.language.construct?.(m, type, call);
	if (special) return special;
	const instance = blankInstance(m, type, call);
	const result = initialise(m, instance, lineageOf(type), call);
	return result.kind === "object" && !m.language.selfIsFirst ? result : instance;
}
function initialise(m, instance, lineage, given) {
	const [type, ...ancestors] = lineage;
	const call = withSelf(given, instance, false);
	if (!type) return UNDEFINED;
	if (type.kind !== "object") {
		if (inherited(m, instance, ancestors, m.language.initialiser) !== ABSENT && !(type.kind === "unknown" && type.origin?.row)) return initialise(m, instance, ancestors, call);
		const base = invoke(m, type, {
			...call,
			self: void 0,
			isNew: true,
			subject: instance
		});
		if (base !== instance) define(m, instance, BASE, base);
		return UNDEFINED;
	}
	if (!type.class) return type.closure ? callClosure(m, type, call) : invoke(m, type, call);
	const initialiser = inherited(m, instance, [type], m.language.initialiser);
	if (initialiser === ABSENT) initialise(m, instance, ancestors, call);
	if (initialiser === ABSENT || ancestors.length === 0) addFields(m, instance, type);
	return initialiser === ABSENT ? UNDEFINED : invoke(m, present(initialiser), call);
}
function addFields(m, instance, type) {
	const { code, scope: ofClass } = type.class;
	const scope = new Scope({
		self: instance,
		home: type
	}, ofClass.parent, m.branch);
	for (const member of code.members) if (member.place === "instance") addMember(m, instance, member, scope);
}
function superOf(m, { frame: { self: current, home } }, at) {
	return each(current, (self) => {
		if (self.kind !== "object" || !home) return unknown(at);
		const lineage = lineageOf(self.class ? self : self.type ?? home);
		const later = lineage.slice(lineage.indexOf(home) + 1);
		const member = (_, name) => orElse(inherited(m, self, later, name), () => get(m, baseOf(m, self, at) ?? UNDEFINED, name, at));
		const method = (_, name, given) => {
			const call = withSelf(given, self);
			if (name === m.language.initialiser && !self.class) {
				initialise(m, self, later, call);
				addFields(m, self, home);
				return UNDEFINED;
			}
			const found = inherited(m, self, later, name);
			if (found !== ABSENT) return forEachOption(m, found, (fn) => invoke(m, fn, call));
			const base = baseOf(m, self, at);
			if (base?.kind === "model") return callLacking(m, self, name, call);
			return base ? invoke(m, get(m, base, name, at), call) : UNDEFINED;
		};
		return {
			kind: "model",
			at,
			member,
			method
		};
	});
}
function descendsFrom(type, ancestor) {
	return agreed(ancestor, (wanted) => {
		const lineage = lineageOf(type);
		const origin = wanted.kind === "unknown" ? wanted.origin : void 0;
		if (lineage.some((it) => it === wanted || origin && it.kind === "unknown" && it.origin === origin)) return true;
		return wanted.kind === "object" || origin && lineage.every(({ kind }) => kind === "object") ? false : void 0;
	});
}
function isInstance(value, type) {
	return agreed(value, (option) => {
		if (option.kind === "model") return option.isInstance?.(type) ?? (type.kind === "object" ? false : void 0);
		if (option.kind === "unknown") return option.type && descendsFrom(option.type, type);
		if (option.kind === "object" && option.type) return descendsFrom(option.type, type);
		return type.kind === "object" || option.kind === "primitive" || type.kind === "unknown" && type.origin?.module ? false : void 0;
	});
}
const MOST_APART = 2;
const DEEPEST = 2;
const isPlainInstance = (value) => value instanceof Obj && value.constructor === Obj && value.type !== void 0;
function withOneInstance(m, value, depth = 0) {
	if (value.kind !== "choice" || value.guards || value.options.length <= 2) return value;
	const instances = value.options.filter(isPlainInstance);
	const standIns = new Map();
	for (const alike of groupBy(instances, ({ type }) => type).values()) {
		const one = alike.length > 2 ? joined(m, alike, value.cause, depth) : void 0;
		if (one) for (const instance of alike) standIns.set(instance, one);
	}
	return standIns.size > 0 ? each(value, (option) => standIns.get(option) ?? option) : value;
}
function joined(m, instances, cause, depth) {
	const [{ at, type, isTable }] = instances;
	const one = Object.assign(m.object(at), {
		type,
		isTable
	});
	const join = (held) => either(instances.map(held), cause);
	one.rest.value = join(({ rest }) => rest.value);
	for (const [name, slot] of new Map(instances.flatMap(({ slots }) => [...slots]))) {
		const value = join(({ slots }) => slots.get(name)?.value ?? ABSENT);
		m.step();
		one.slots.set(name, {
			...slot,
			value: depth < DEEPEST ? withOneInstance(m, value, depth + 1) : value,
			owner: m.branch
		});
	}
	return one;
}
const MOST_REENTRIES = {
	settingUp: 10,
	inHandler: 2
};
function callWith(items, at, more = {}) {
	const doubt = items.findIndex(doubtAbout);
	const args = doubt < 0 ? items : items.slice(0, doubt);
	const { named, self, callee = at, use, isAwaited, subject } = more;
	return {
		args,
		items,
		named,
		self,
		at,
		callee,
		isNew: more.isNew,
		use,
		isAwaited,
		isPassedOn: void 0,
		subject
	};
}
function withSelf(call, self, isNew = call.isNew, first) {
	const { named, at, callee, use, isAwaited, isPassedOn, subject } = call;
	if (call.self === self && call.isNew === isNew && !first) return call;
	return {
		args: first ? [first, ...call.args] : call.args,
		items: first ? [first, ...call.items] : call.items,
		named,
		self,
		at,
		callee,
		isNew,
		use,
		isAwaited,
		isPassedOn,
		subject
	};
}
function argumentOf(m, call, place, name) {
	if (place !== void 0 && place < call.args.length) return call.args[place];
	const byName = name !== void 0 && call.named ? entryOf(m, call.named, primitive(name, call.at), call.at) : ABSENT;
	if (byName !== ABSENT) return orElse(byName, () => m.language.nothing);
	return place !== void 0 && call.items.length > call.args.length ? itemAt(call.items, place, call.at) : void 0;
}
function apply(m, fn, args, at, self) {
	return invoke(m, fn, callWith(args, at, { self }));
}
function forEachOption(m, value, work) {
	const usable = narrowed(value, (option) => !isEmpty(option));
	if (!usable) return unknown(value.at);
	if (usable.kind !== "choice") {
		if (value.kind === "choice") m.assume(value.guards?.[value.options.indexOf(usable)]);
		return work(usable);
	}
	return m.fork(usable.cause, usable.options.map((option) => () => work(option)), usable.guards);
}
function invoke(m, fn, call) {
	if (m.exit) return UNDEFINED;
	m.step();
	switch (fn.kind) {
		case "choice": return forEachOption(m, fn, (option) => invoke(m, option, call));
		case "unknown": {
			const { receiver, member, origin } = fn;
			return receiver && member !== void 0 && !origin && receiver.kind !== "unknown" ? callBuiltIn(m, receiver, member, call) : callUnread(m, fn, withSelf(call, call.self ?? receiver));
		}
		case "model": return fn.invoke?.(m, call) ?? unknown(call.at);
		case "object":
			if (fn.bound) return invoke(m, fn.bound.fn, withSelf(call, fn.bound.self, call.isNew, fn.bound.self));
			if (fn.class || fn.closure && call.isNew) return construct(m, fn, call);
			if (fn.closure) return callClosure(m, fn, call);
			return fn.native?.(m, call) ?? m.language.invoke?.(m, fn, call) ?? unknown(call.at);
		default: return unknown(call.at);
	}
}
function callMethod(m, target, name, given) {
	if (m.exit) return UNDEFINED;
	if (target.kind === "choice") return (target.options.length > 2 && target.options.every(({ kind }) => kind === "list") ? m.language.methodOfLists?.(m, target, name, given) : void 0) ?? forEachOption(m, target, (option) => callMethod(m, option, name, given));
	const call = withSelf(given, target);
	if (target.kind === "object") {
		const found = lookUp(m, target, name);
		return found === ABSENT ? callLacking(m, target, name, call) : invoke(m, present(found), call);
	}
	if (target.kind === "model") return target.method?.(m, name, call) ?? m.language.method(m, target, name, call) ?? invoke(m, get(m, target, name, call.callee), call);
	if (target.kind !== "unknown") return callBuiltIn(m, target, name, call);
	const method = target.type ? inherited(m, target, lineageOf(target.type), name) : ABSENT;
	if (method !== ABSENT) return invoke(m, method, call);
	const row = target.origin?.next(name).row;
	if (typeof row === "object") return invoke(m, get(m, target, name, call.callee), call);
	return (row ? void 0 : m.language.method(m, target, name, call)) ?? callUnread(m, memberOfUnknown(m, target, name, call.callee), call);
}
function callLacking(m, target, name, call) {
	const base = baseOf(m, target, call.callee);
	if (base?.kind === "model") return base.method?.(m, name, call) ?? invoke(m, get(m, base, name, call.callee), call);
	if (base?.kind === "list" || base?.kind === "object" && base.isTable) return callMethod(m, base, name, call);
	return (base?.kind === "object" || base?.kind === "unknown" && base.origin?.next(name).row ? void 0 : m.language.method(m, target, name, call)) ?? invoke(m, get(m, target, name, call.callee), call);
}
function callBuiltIn(m, target, name, call) {
	const result = target.kind === "model" ? target.method?.(m, name, call) : void 0;
	const unread = () => Object.assign(unknown(call.callee), { member: name });
	return result ?? m.language.method(m, target, name, call) ?? callUnread(m, unread(), withSelf(call, target));
}
function callClosure(m, fn, given) {
	const { code } = fn.closure;
	const call = isEndless(m, fn, given) ? widened(m, fn, given) : given;
	if (!call) return unknown(given.at, "calls itself");
	if (m.stack.length >= LIMITS.callDepth) throw new OutOfSteps(m.stack.at(-1));
	if (!m.request && m.budget.fruitless.has(code)) return giveUp(m, fn, call);
	if (m.request && m.stack.length > 0) call.isPassedOn = m.language.wrapped?.(m.stack.at(-1).fn) === fn;
	const activation = {
		fn,
		call,
		forks: m.forks,
		undecided: m.undecided,
		branch: m.branch
	};
	const { stack, request } = m;
	const depth = stack.push(activation);
	if (!request) m.entered.add(fn);
	const restore = m.checkpoint();
	try {
		return request ? request.call(fn, call, () => run(m, fn.closure, call)) : run(m, fn.closure, call);
	} catch (error) {
		if (!(error instanceof OutOfSteps) || error.victim !== activation) throw error;
		restore();
		if (!request) m.budget.fruitless.add(code);
	} finally {
		stack.length = depth - 1;
	}
	return giveUp(m, fn, call);
}
function giveUp(m, fn, call) {
	m.budget.abandoned.push(call.at);
	const callee = unknown(call.callee, "takes too many steps to work out");
	callee.isUnread = true;
	const { code, scope } = fn.closure;
	for (const name of m.request ? [] : variablesIn(code.body)) {
		const held = scope.find(name)?.value;
		if (held?.kind === "list" || held?.kind === "object" && held.isTable) open(m, held, callee);
	}
	return callUnread(m, callee, {
		...call,
		use: "discarded"
	});
}
function isUndecidedSince(m, { undecided, branch: start, call }) {
	if (undecided !== m.undecided) return true;
	const counts = m.request !== void 0 || call.args.every(({ kind }) => kind === "unknown");
	for (let { branch } = m; counts && branch.id > start.id; branch = branch.parent) if (branch.waiting) return true;
	return false;
}
function isNew(value, was) {
	return value !== void 0 && value !== was && optionsOf(value).some(({ kind }) => kind !== "primitive" && kind !== "unknown");
}
function isEndless(m, fn, { args, self }) {
	let reentries = 0;
	for (const earlier of m.stack) {
		if (earlier.fn.closure.code !== fn.closure.code || !isUndecidedSince(m, earlier)) continue;
		if (earlier.fn === fn && !isNew(self, earlier.call.self) && !args.some((arg, at) => isNew(arg, earlier.call.args[at]))) return true;
		const isWrapper = earlier.fn !== fn || args.some((arg, at) => isFunction(arg) && arg !== earlier.call.args[at]);
		reentries += isWrapper ? .25 : 1;
	}
	return reentries >= (m.request ? MOST_REENTRIES.inHandler : MOST_REENTRIES.settingUp);
}
function widened(m, fn, call) {
	const earlier = m.stack.findLast((activation) => activation.fn === fn)?.call.args;
	const changes = (arg, place) => arg.kind === "primitive" && earlier?.[place]?.kind === "primitive" && earlier[place].value !== arg.value;
	if (!call.args.some(changes)) return void 0;
	return callWith(call.args.map((arg, place) => changes(arg, place) ? unknown(call.at) : arg), call.at, call);
}
function run(m, closure, call) {
	const { code, scope: outer } = closure;
	const yields = code.isGenerator ? m.list(call.at, []) : void 0;
	const first = m.language.selfIsFirst && outer.ofClass ? call.args[0] : void 0;
	const frame = {
		self: code.sharesSelf ? outer.frame.self : first ?? call.self ?? UNDEFINED,
		home: outer.ofClass ?? outer.frame.home,
		yields
	};
	const scope = new Scope(frame, outer.ofClass ? outer.parent : outer, m.branch);
	bindParams(m, closure, call, scope);
	const result = m.catching(RETURN, () => {
		const last = evaluate(m, code.body, scope);
		return code.isExpression ? last : m.language.nothing;
	});
	if (yields && call.use !== "awaited") return yields;
	if (!m.request) return result;
	return withOneInstance(m, code.returns ? typed(m, result, code.returns, outer) : result);
}
function bindParams(m, { code, scope: outer }, call, scope) {
	const { args, items, named, at } = call;
	let place = 0;
	for (const param of code.params) {
		const { name, mode, fallback, type } = param;
		let value;
		if (mode === "rest") {
			const later = place <= args.length ? items.slice(place) : items.slice(args.length);
			value = m.list(at, later);
			place = 1e400;
		} else if (mode === "namedRest") {
			const { properties, rest } = propertiesOf(m, named ?? UNDEFINED);
			const isTaken = (key) => code.params.some((it) => it.name === key && !it.mode.endsWith("est"));
			assign(m, value = m.table(at), {
				properties: properties.filter((it) => !isTaken(it.name)),
				rest
			});
		} else if (mode !== "named" && place < args.length) value = args[place++];
		else {
			const missing = () => {
				if (mode !== "named" && items.length > args.length) return itemAt(items, place++, at);
				return fallback ? evaluate(m, fallback, outer) : m.language.nothing;
			};
			const rest = named && mode !== "positional" ? named.rest.value : ABSENT;
			const given = mode === "positional" ? ABSENT : named?.slots.get(name)?.value ?? ABSENT;
			value = orElse(given, () => rest === ABSENT ? missing() : orElse(entryOf(m, named, primitive(name, at), at), fallback ? missing : () => unknownFrom(blameFor(rest), at)));
		}
		const declared = type && !mode.endsWith("est") ? {
			type,
			scope: outer
		} : void 0;
		scope.slots.set(name, {
			value,
			key: param,
			owner: scope.owner,
			declared,
			isConstant: true
		});
	}
}
var Servers = class {
	m;
	offers = [];
	instructions = [];
	setups = [];
	gaps = [];
	instances = new Set();
	escaped = new Set();
	handlers = new Set();
	stdio = void 0;
	#suspects = [];
	names = new Set();
	#later = [];
	constructor(m) {
		this.m = m;
	}
	offer(offer) {
		this.m.progress();
		if (this.m.request) return;
		this.offers.push(offer);
		if (offer.entry.kind === "object") this.names.add(stringOf(offer.entry.slots.get("name")?.value));
	}
	offerAll(entries, offer) {
		for (const item of itemsOf(this.m, entries, offer.site)) for (const entry of optionsOf(present(item))) if (entry.kind !== "primitive") this.offer({
			...offer,
			entry
		});
	}
	made(server) {
		this.m.progress();
		this.instances.add(server);
	}
	gap(cause, expression) {
		if (!this.m.request) this.gaps.push({
			reason: reasonFor(cause),
			at: (cause.cause ?? cause).at,
			expression
		});
	}
	suspect(name, cause) {
		if (!this.m.request) this.#suspects.push({
			name,
			cause
		});
	}
	unfinished(at) {
		this.gaps.push({
			reason: "the code here takes too many steps to work out",
			at
		});
	}
	later(at, work) {
		if (!this.m.request) this.#later.push({
			at,
			work
		});
	}
	finish() {
		for (const { at, work } of this.#later) {
			this.m.progress();
			if (!this.m.once(work)) this.unfinished(at);
		}
		for (const { name, cause } of this.offers.length + this.setups.length > 0 ? this.#suspects : []) {
			const entry = this.m.object(cause.at, { name });
			entry.rest.value = cause;
			if (!this.names.has(stringOf(name))) this.offer({
				kind: "tool",
				entry,
				site: cause.at
			});
		}
	}
};
const REPOSITORY = "/<repository>";
function checkedPath(m, place) {
	const text = m.request ? void 0 : stringOf(place?.kind === "model" ? place.text : place);
	const path = text?.startsWith("/<repository>") ? posix.relative("/<repository>", text) || "." : void 0;
	return path?.startsWith("..") ? void 0 : path;
}
const TOKEN = /"[^"\n]{0,500}"|'[^'\n]{0,500}'|[\w\u0080-\uffff]+|[^ \t\r]/g;
function sourceProblem(at, cause) {
	return fileProblem("input/source", at, `${code(at.file.path)} may declare tools, but cannot be read: ${cause}`, "correct it, or commit a snapshot made by `toolcharter snapshot`");
}
const DENSITIES = [[
	TOKEN,
	LIMITS.sourceTokens,
	"words, signs and line breaks"
], [
	/\bclass[ {]/g,
	LIMITS.sourceClasses,
	"classes"
]];
function densityProblem(file) {
	for (const [pattern, most, what] of DENSITIES) {
		let count = 0;
		pattern.lastIndex = 0;
		if (file.text.length > most) while (count <= most && pattern.test(file.text)) count++;
		if (count <= most) continue;
		const message = `${code(file.path)} is past the limit of ${withCommas(most)} ${what}`;
		return fileProblem("input/limit", startOf(file), message, "split the file");
	}
}
const lowered = new Map();
var Sources = class {
	m;
	programs = new Map();
	central = new Set();
	problems = [];
	constructor(m) {
		this.m = m;
	}
	program(workspace, path, lower) {
		const file = readSource(workspace, path, LIMITS.sourceFileBytes);
		const shared = lowered.get(path)?.deref();
		const isShared = !isProblem(file) && shared?.file.text === file.text;
		const program = isProblem(file) ? file : isShared ? shared : densityProblem(file) ?? lower(file);
		if (isProblem(program)) {
			if (this.central.has(path)) this.problems.push(program);
			return;
		}
		if (!isShared) lowered.set(path, new WeakRef(program));
		this.programs.set(path, program);
		this.m.budget.grant(program.file.text.length);
		return program;
	}
	textAt(workspace, path) {
		const file = path !== void 0 && workspace.has(path) ? readSource(workspace, path, LIMITS.builtTextLength) : void 0;
		if (!file || isProblem(file)) return void 0;
		return primitive(file.text.replace(/\r\n?/g, "\n"), {
			file,
			start: 0,
			end: file.text.length
		});
	}
	run({ file }, work) {
		const isDone = this.m.once(work);
		if (!isDone && this.central.has(file.path)) this.m.state(Servers).unfinished(startOf(file));
		return isDone;
	}
};
function sourcesFirst(items, sourcesOf) {
	const seen = new Set();
	const ordered = [];
	const stack = [{ sources: items[Symbol.iterator]() }];
	for (let top = stack.at(-1); top; top = stack.at(-1)) {
		const next = top.sources.next();
		if (next.done) {
			stack.pop();
			if (top.item) ordered.push(top.item);
		} else if (!seen.has(next.value)) {
			seen.add(next.value);
			stack.push({
				item: next.value,
				sources: sourcesOf(next.value)[Symbol.iterator]()
			});
		}
	}
	return ordered;
}
const SETTING = "\uE000";
const ARGUMENT = "\uE001";
const MOST_SPELLINGS = 24;
const MOST_PARTS = 2e3;
const KEEPS_WORDS = /^(trim(Start|End)?|replace(First|All|Pattern)|some|path\.normalize|json|lower|upper)$/;
const SEPARATORS = {
	concat: "",
	"+": "",
	list: " ",
	"path.join": "/",
	"path.append": "/",
	"path.resolve": "/"
};
function spellingsOf(m, given) {
	let parts = 0;
	const spell = (value) => {
		const hole = [paramsOf(value).length > 0 ? "\uE001" : "\uE000"];
		if (++parts > MOST_PARTS) return hole;
		if (value.kind === "primitive") return [String(value.value ?? "")];
		if (value.kind === "choice") return [...new Set(gather(value.options, spell))].slice(0, MOST_SPELLINGS);
		if (value.kind !== "unknown") return hole;
		const { operator = "", operands = [] } = value;
		if (KEEPS_WORDS.test(operator)) return spell(operands[0]);
		if (operator === "url.resolve") {
			const [url, base] = operands.map(spell);
			return url.map((text) => base && !isAbsolute(text) ? `${base[0]}/${text.replace(/^\//, "")}` : text);
		}
		const separator = SEPARATORS[operator];
		if (separator === void 0 || operands.length === 0) return hole;
		return operands.map(spell).reduce((starts, ends) => gather(ends, (end) => starts.map((start) => start + separator + end)).slice(0, MOST_SPELLINGS));
	};
	return given ? spell(frozen(m, given)) : [];
}
function startsOf(m, path) {
	const parts = new Set([frozen(m, path)]);
	const starts = [];
	for (const part of parts) if (part.kind === "choice") for (const option of part.options) parts.add(option);
	else if (part.kind === "unknown" && part.operands?.[0] && part.operator in SEPARATORS) parts.add(part.operands[0]);
	else if (!isNullish(part)) starts.push(part);
	return starts;
}
function isAbsolute(url) {
	return /^([a-z][\w+.-]*:\/\/|\uE001)/i.test(url);
}
function paramsIn(m, ...values) {
	return [...new Set(gather(values, (value) => value ? paramsOf(frozen(m, value)) : []))];
}
function isHandedArguments(m, { named, items }) {
	return paramsIn(m, named, ...items.map(present)).length > 0;
}
function partsOf(m, given) {
	const parts = new Set(given ? [frozen(m, given)] : []);
	for (const part of parts) {
		if (parts.size > MOST_PARTS) break;
		const inner = part.kind === "choice" ? [...part.options, ...part.guards ?? []] : [];
		for (const one of part.kind === "unknown" ? part.operands ?? [] : inner) if (one) parts.add(one);
	}
	return parts;
}
function withSources(m, value) {
	const steps = [...partsOf(m, value)].filter((part) => part.kind === "unknown" && part.operator === "derive");
	return [value, ...gather(steps, (step) => step.operands)];
}
function dependsOnArguments(m, value) {
	return [...partsOf(m, value)].some((part) => paramsOf(part).length > 0);
}
function entriesIn(m, body, names) {
	const known = body && stringOf(body)?.startsWith("{") ? compute(m, "parseJson", [body], body.at) : body;
	return gather([...partsOf(m, known)], (part) => part.kind === "unknown" && part.operator === "record" ? part.operands.filter((_, place, all) => place % 2 === 1 && names.test(stringOf(all[place - 1]) ?? "")) : []);
}
var Prints = class {
	all = new Map();
};
function isOnEveryPath(branch) {
	return !branch || !branch.waiting && isOnEveryPath(branch.parent);
}
function print(m, call) {
	if (m.undecided === 0 && isOnEveryPath(m.branch)) m.state(Prints).all.set(call.callee, m.request ? void 0 : (m.stack[0]?.call ?? call).at.file.path);
}
const PRINTS = (m, call) => {
	print(m, call);
};
function printsOf(m) {
	const { stdio } = m.state(Servers);
	const places = [...m.state(Prints).all].filter(([, start]) => stdio && (start ?? stdio.file.path) === stdio.file.path);
	const redirects = () => [...m.state(Sources).programs.values()].some((program) => [...nodesIn(program)].some((node) => {
		const target = node.op === "set" ? node.target : node.op === "call" ? node.callee : void 0;
		const name = target?.op === "get" || target?.op === "name" ? target.name : "";
		return node.op === "set" ? target.op === "get" && /^(log|stdout|write|console)$/.test(name) : name === "redirect_stdout";
	}));
	return places.length === 0 || redirects() ? [] : places.map(([at]) => placeOf(at));
}
const NOTHING = /^\s*$/;
const SAMPLES = {
	shell: [{
		value: "tool -x ./it",
		before: /(^|&&|;|\n)\s*$/
	}],
	eval: [{
		value: "some.call(1 + 2)",
		before: /(^[\s(]*|[{;\n]|\breturn[\s(]*)\s*$/
	}],
	argument: [{
		value: "tool",
		before: NOTHING
	}],
	file: [{
		value: "some/dir/it.txt",
		kept: "some/dir",
		before: new RegExp(`^(${FOLDER}/)?$`)
	}, {
		value: "some/dir/it.txt",
		before: /\/$/,
		after: NOTHING
	}],
	url: [{
		value: "https://some.example/it",
		kept: "https://some.example",
		before: NOTHING
	}],
	sql: [{
		value: "SELECT it FROM some_table",
		before: /(^|;|\*\/|^\s*explain\b[\w\s(),]*|\b(from|as)\s*\()\s*$/i
	}]
};
function isWhole({ sink, param, value }) {
	if (value.kind === "argument") return true;
	const scene = {
		...sceneFor(param, sink),
		seeksWhole: true,
		...sink === "file" && { setting: "/srv/other" }
	};
	const trials = SAMPLES[sink].map((sample) => new Trial(scene, sample.value));
	return routesTo(param, value).some((route) => SAMPLES[sink].some(({ value: sample, kept = sample, before, after }, place) => {
		const result = trials[place].along(route).run(value).value;
		const text = isList(result) ? result[0] : result;
		if (typeof text !== "string" || !text.includes(kept)) return false;
		const start = text.indexOf(kept);
		return before.test(text.slice(0, start).slice(-200)) && after?.test(text.slice(start + kept.length)) !== false;
	}));
}
const PAST_HOST = /\w[/?#]|^\/\w|^[?#]/;
const MOST_HEADS = 200;
const headsOf = memoised((value) => {
	const heads = [...new Set(ownHeadsOf(value))];
	return heads.length > 0 && heads.length <= MOST_HEADS ? heads : [""];
});
function ownHeadsOf(value) {
	if (value.kind === "choice") return gather(value.options, headsOf);
	if (value.kind !== "unknown" || !value.operands?.[0]) return [stringOf(value) ?? ""];
	const [first, second] = value.operands;
	switch (value.operator) {
		case "concat": {
			const end = value.operands.findIndex((part) => stringOf(part) === void 0);
			const fixed = value.operands.slice(0, end < 0 ? void 0 : end).map(stringOf).join("");
			return end < 0 ? [fixed] : headsOf(value.operands[end]).map((head) => fixed + head);
		}
		case "replaceFirst":
		case "replaceAll": {
			const starts = headsOf(second).map((old) => old.slice(0, 1));
			return headsOf(first).map((head) => starts.reduce((kept, start) => start ? kept.split(start)[0] : "", head));
		}
		case "slice": return second && paramsOf(second).length > 0 ? [] : headsOf(first).map((head) => head.slice(numberOf(second) ?? 0));
		case "derive": return gather(value.operands, headsOf);
		default: return [];
	}
}
const paramsOfHost = memoised((url) => {
	if (url.kind === "choice") return [...new Set(gather(url.options, paramsOfHost))];
	if (url.kind !== "unknown" || url.operands === void 0) return paramsOf(url);
	if (url.operator === "url.resolve" || url.operator === "derive") return [...new Set(gather(url.operands, paramsOfHost))];
	const parts = url.operator === "concat" ? url.operands : [url];
	const end = parts.findIndex((part, place) => {
		const endsInScheme = /[/:]$/.test(stringOf(parts[place - 1]) ?? "");
		return headsOf(part).every((head) => PAST_HOST.test(head) && !(endsInScheme && head.startsWith("/")));
	});
	const before = end < 0 ? parts : parts.slice(0, end);
	return before.length === 1 && before[0] !== url ? paramsOfHost(before[0]) : paramsOfAll(before);
});
var Terms = class {
	#numbering = new Numbering();
	#numbers = new Map();
	#terms = [];
	of = (value) => this.#at(this.numberOf(value));
	#at = (number) => this.#terms[number];
	numberOf = (value) => {
		let number = this.#numbers.get(value);
		if (number === void 0) this.#numbers.set(value, number = this.#make(value));
		return number;
	};
	#make(value) {
		if (value.kind === "primitive") return this.#leaf(`${typeof value.value} ${value.value}`, {
			kind: "constant",
			value: value.value ?? null
		});
		if (value.kind === "choice") {
			const options = value.options.map(this.numberOf);
			for (const [place, guard] of value.guards?.entries() ?? []) if (guard) options[place] = this.#apply("when", [options[place], this.numberOf(guard)]);
			return this.#apply("either", options);
		}
		if (value.kind === "model" && value.text) return this.numberOf(value.text);
		if (value.kind === "unknown" && value.argument !== void 0) return this.#leaf(`$${value.argument}`, {
			kind: "argument",
			param: value.argument
		});
		if (value.kind === "unknown" && value.operator) return this.#apply(value.operator, value.operands.map(this.numberOf));
		const id = this.#numbering.size++;
		this.#terms[id] = {
			kind: "setting",
			id
		};
		return id;
	}
	#apply(operator, operands) {
		const number = this.#numbering.of(operator, operands);
		this.#terms[number] ??= applied(operator, operands.map(this.#at));
		return number;
	}
	#leaf(label, term) {
		const number = this.#numbering.of(label, []);
		this.#terms[number] ??= term;
		return number;
	}
};
const TELLS = /^(log|debug|info|warn(ing)?|error|exception|trace|print)$|^(Debug|Info|Warn|Error|Print)(f|ln|Context)?$|(Error|Exception|Content|Result)$/;
const LOOKS_ON_DISK = /^((access|exists|pathExists|l?stat)(Sync)?|Stat|Lstat|is_?(file|dir|link)|getsize)$/;
const FILLS_FILE = /^((write|append)File(Sync)?|WriteFile)$/;
const FILLS_ITS_FILE = /^write_(text|bytes)$/;
function fieldOf(value, name) {
	return value?.kind === "object" ? value.slots.get(name)?.value : void 0;
}
function afterUnreadCall(m, callee, call, result) {
	const name = callee.member ?? textOf(call.callee);
	if (/^elicit(Input|_form)?$/.test(name) || stringOf(fieldOf(call.args[0], "method")) === "elicitation/create") return term("answer", [argumentNamed("", call.at)], call.at);
	if (LOOKS_ON_DISK.test(name)) return paramsOf(result).length > 0 ? unknown(call.at, RUN_TIME) : result;
	if (!(result.kind === "unknown" && (result.params.length === 0 || call.use === "discarded")) || call.isNew || TELLS.test(name)) return result;
	const contentPlace = !callee.origin?.row ? -1 : FILLS_FILE.test(name) ? 1 : FILLS_ITS_FILE.test(name) ? 0 : -1;
	for (const [place, given] of (call.named ? [...call.items, call.named] : call.items).entries()) {
		const value = frozen(m, present(given));
		if (paramsOf(value).length > 0) m.request.see({
			value,
			isContent: place === contentPlace
		}, call);
	}
	return result;
}
function conditionsOfSuccess(m, result) {
	const guards = optionsOf(result).flatMap((option, index) => {
		const flag = fieldOf(option, "isError");
		return flag?.kind === "primitive" && flag.value ? [] : [result.kind === "choice" ? result.guards?.[index] : void 0];
	});
	const last = guards.length > 0 ? guards.reduce(eitherHolds) : void 0;
	return [...since(m.conditions).map((link) => link.last), ...last ? [last] : []];
}
function needsConsent(conditions) {
	const asked = conditions.filter((condition) => [...termsWithin([condition])].some((part) => isApplied(part, "answer")));
	return asked.length > 0 && new Trial(sceneFor("", "eval"), {}).passes(asked) === NO;
}
function seeOperation(m, call, operation) {
	m.request?.see({ operation }, call);
}
function seeSink(m, call, given, sink) {
	const value = m.request && frozen(m, given);
	if (value && paramsOf(value).length > 0) m.request?.see({
		value,
		sink
	}, call);
}
function seeFile(m, call, seen) {
	m.request?.see(seen, call);
}
function filledByArguments(all) {
	const loaded = new Set();
	const edited = new Set();
	const filled = new Set();
	for (const { seen } of all) if ("loaded" in seen) {
		loaded.add(seen.loaded);
		edited.delete(seen.loaded);
	} else if ("isEdit" in seen) for (const file of loaded) edited.add(file);
	else if ("filled" in seen && (seen.hasArguments || edited.has(seen.file))) filled.add(seen.filled.at);
	return filled;
}
function isNoUse(sighting) {
	const { seen } = sighting;
	return !("value" in seen) || seen.sink !== void 0;
}
function withoutRepeats(sightings) {
	const latest = new Map();
	return sightings.filter((sighting) => {
		const { seen, conditions, coveredBy } = sighting;
		const earlier = latest.get(seen);
		if ("operation" in seen || "value" in seen) latest.set(seen, sighting);
		return !(earlier?.coveredBy === coveredBy && earlier?.conditions.length === conditions.length) || earlier.conditions.some((condition, place) => condition !== conditions[place]);
	});
}
function calleeOf({ callee, at }) {
	const node = callee;
	return callee === at && node.op === "call" ? node.callee : callee;
}
function wayOf({ way }) {
	return way.slice(way.length > 1 ? 1 : 0).filter(({ isPassedOn }) => !isPassedOn).map(calleeOf).map((callee) => ({
		name: oneLine(textOf(callee)),
		at: placeOf(callee)
	}));
}
function evidenceIn({ sightings }, onSuccess) {
	const operations = new Map();
	const all = sightings;
	const filled = filledByArguments(all);
	const written = new Set();
	const coverOf = new Map();
	for (const sighting of all) {
		const { seen, coveredBy } = sighting;
		if ("operation" in seen && (seen.operation.file !== void 0 || coverOf.get(seen) !== (coveredBy ?? ""))) {
			coverOf.set(seen, coveredBy ?? "");
			const { at } = sighting.way.at(-1);
			const { file, ...operation } = seen.operation;
			if (file !== void 0 && written.has(file)) operation.effects = ["write"];
			else if (file !== void 0 && operation.what === "writes a file") written.add(file);
			const key = `${at.file.path}:${at.start} ${coveredBy} ${JSON.stringify(operation)}`;
			const isHousekeeping = operation.isHousekeeping && !filled.has(at);
			if (!operations.has(key)) operations.set(key, {
				...operation,
				isHousekeeping,
				coveredBy,
				way: wayOf(sighting)
			});
		}
	}
	return {
		operations: [...operations.values()],
		...waysOut(all, onSuccess)
	};
}
const mayCheck = memoised((value) => isApplied(value, ["when", "path.basename"]) || partsOf$3(value).some(mayCheck));
const mayBeAnswer = ({ params }) => params.includes("");
function waysOut(all, onSuccess) {
	const terms = new Terms();
	const known = new Set();
	const flows = [];
	const wholes = new Map();
	const uses = [];
	const unchecked = new Set();
	for (const sighting of all) {
		const { seen } = sighting;
		if (!("value" in seen)) continue;
		const flowing = !seen.sink ? [] : seen.sink.sink === "url" ? paramsOfHost(seen.value) : paramsOf(seen.value);
		const params = paramsOf(seen.value).filter((param) => param && (flowing.includes(param) || !unchecked.has(param)));
		if (params.length === 0) continue;
		const value = terms.of(seen.value);
		for (const param of params) {
			const sink = flowing.includes(param) ? seen.sink : void 0;
			const tests = sighting.conditions.filter((it) => it.params.some((other) => param.startsWith(other) || other.startsWith(param)));
			const held = sink ? sighting.conditions : tests;
			const numbers = [seen.value, ...held].map(terms.numberOf);
			const key = `${param} ${JSON.stringify(sink ?? seen.isContent)} ${numbers.join()}`;
			if (known.has(key)) continue;
			known.add(key);
			const conditions = held.map(terms.of);
			if (tests.length === 0 && !seen.isContent && !mayCheck(value)) unchecked.add(param);
			const flow = sink && {
				...sink,
				param,
				value,
				conditions,
				way: wayOf(sighting)
			};
			const form = `${param} ${sink?.sink} ${numbers[0]}`;
			if (flow && !wholes.has(form)) wholes.set(form, isWhole(flow));
			if (flow) flows.push({
				...flow,
				isWhole: wholes.get(form)
			});
			else uses.push({
				param,
				value,
				conditions,
				isContent: seen.isContent
			});
		}
	}
	const used = new Set([...flows, ...uses].map(({ param }) => param));
	for (const param of paramsOfAll(onSuccess).filter((name) => !used.has(name))) uses.push({
		param,
		value: terms.of(argumentNamed(param, NOWHERE)),
		conditions: onSuccess.map(terms.of)
	});
	const acts = all.filter(({ seen }) => "operation" in seen && !seen.operation.isHousekeeping);
	const changes = acts.filter(({ seen }) => "operation" in seen && !seen.operation.effects.includes("read"));
	const waiting = changes.length > 0 ? changes : acts;
	return {
		flows,
		uses,
		asksFirst: waiting.length > 0 && waiting.every(({ conditions }) => needsConsent(conditions.filter(mayBeAnswer).map(terms.of)))
	};
}
function report(m, call, { deed, more = [], params, isGuess = false, ...rest }) {
	const removal = params.length > 0 ? "destructive" : "write";
	const effects = deed === "unknown" ? [] : [deed === "remove" ? removal : deed];
	seeOperation(m, call, {
		isHousekeeping: (deed === "write" || deed === "remove") && params.length === 0,
		...rest,
		effects: [...effects, ...more],
		params: params.filter(Boolean),
		isGuess
	});
}
const RANKS = [
	"read",
	"unknown",
	"write",
	"send",
	"remove"
];
function worstOf(all) {
	return all.toSorted((a, b) => RANKS.indexOf(b.deed) - RANKS.indexOf(a.deed))[0];
}
const NO_FILE = /^(\d+|\/dev\/\w+)$/;
const NAMES_NO_FILE = /(^|\.)(dev[nN]ull|std(out|err)(\.fd|\.buffer)?|(Bytes|String)IO\(\))$/;
const SCRATCH = /(^|\.)(mk[ds]?temp(Sync)?|(Named)?Temporary(File|Directory)|(Create|Mkdir)Temp)\(/;
const openings = new WeakMap();
function isNoFile(m, path) {
	if (path.kind === "unknown" && NAMES_NO_FILE.test(path.origin?.path ?? "")) return true;
	return spellingsOf(m, path).every((text) => NO_FILE.test(text));
}
function isScratch(m, path) {
	const isFresh = (start) => start.kind === "unknown" && SCRATCH.test(start.origin?.path ?? "");
	const starts = startsOf(m, path);
	return starts.length > 0 && starts.every(isFresh) && paramsIn(m, path).length === 0;
}
function touch(m, call, path, what, more) {
	if (!m.request || path && (isNoFile(m, path) || isScratch(m, path))) return;
	if (path) seeSink(m, call, path, {
		sink: "file",
		isGuess: false
	});
	report(m, call, {
		medium: "file",
		what,
		deed: "write",
		params: paramsIn(m, path),
		...more
	});
}
const readFile = (m, call, path) => {
	if (m.request) seeFile(m, call, { loaded: nameOf(m, path) });
	touch(m, call, path, "reads a file", { deed: "read" });
};
const nameOf = (m, path) => [...spellingsOf(m, path), ...paramsIn(m, path)].join();
const writeFile = (m, call, path, content) => {
	touch(m, call, path, "writes a file", { file: m.request && nameOf(m, path) });
	if (m.request && content && content.kind !== "primitive") seeFile(m, call, {
		filled: call,
		file: nameOf(m, path),
		hasArguments: dependsOnArguments(m, content)
	});
};
const appendFile = (m, call, path) => writeFile(m, call, path);
const saveTo = (m, call, path, content) => {
	if (path) writeFile(m, call, path, content);
};
const removeFile = (m, call, path) => touch(m, call, path, "removes a file", {
	deed: "remove",
	file: m.request && nameOf(m, path)
});
const makeFolder = (m, call, path) => {
	if (paramsIn(m, path).length > 0) touch(m, call, path, "makes a folder", {});
};
const changeFile = (m, call, path) => touch(m, call, path, "changes a file's attributes", {});
const copyFile = (m, call, source, target) => {
	readFile(m, call, source);
	writeFile(m, call, target, source);
};
const moveFile = (m, call, source, target) => {
	if (source) seeSink(m, call, source, {
		sink: "file",
		isGuess: false
	});
	writeFile(m, call, target, source);
};
const openFile = (m, call, path, mode) => {
	const modes = spellingsOf(m, mode).filter((text) => /^[rbts]*[wax+][bstx+]*([:|]\w*)?$/.test(text));
	if (modes.length === 0) return readFile(m, call, path);
	if (modes.some((text) => !text.includes("a"))) openings.set(call, nameOf(m, path));
	return writeFile(m, call, path);
};
function fillOpenFiles(m, call, operands) {
	const opened = gather(operands, callsBehind).filter((made) => openings.has(made.call));
	const hasArguments = opened.length > 0 && operands.some((operand) => dependsOnArguments(m, operand));
	for (const made of opened) seeFile(m, call, {
		filled: made.call,
		file: openings.get(made.call),
		hasArguments
	});
}
const INERT = /--[^\n]*|\/\*[^]*?\*\/|'[^']*'|"[^"]*"|\$(\w*)\$[^]*?\$\1\$/g;
const READS = /^(select|with|show|describe|desc|explain|values|table|pragma|begin|start|commit|rollback|savepoint|release|set|reset|use|declare|fetch|close|discard|prepare|deallocate|create\s+temp(orary)?)\b/;
const WRITES = /^(insert|update|upsert|replace|merge|create|alter|grant|revoke|rename|comment|vacuum|reindex)\b/;
const REMOVES = /^(delete|drop|truncate)\b/;
const NESTED = /[()]\s*(insert(?=\s+into\b)|delete(?=\s+from\b)|update(?=\s+\S+\s+set\b))/;
function isSql(text) {
	return /^[\s(]*(select\s[^]*\bfrom\s|with\s[^]*\bas\s*\(|insert\s+(or\s+\w+\s+)?into\s|update\s+\S+\s+set\s|delete\s+from\s|(create|drop|alter|truncate)\s+(\w+\s+){0,2}(table|index|view|schema|database)\s)/i.test(text.replace(INERT, "_").replace(/^[\s_]+/, ""));
}
function judgeSql(text) {
	const judged = text.replace(INERT, " ").toLowerCase().split(";").map((statement) => statement.replace(/^[\s(]+/, "")).filter(Boolean).map((statement) => {
		const start = statement.startsWith("with") && NESTED.exec(statement)?.[1] || statement;
		const deed = READS.test(start) ? "read" : REMOVES.test(start) ? "remove" : WRITES.test(start) ? "write" : "unknown";
		return {
			deed,
			what: deed === "unknown" ? "runs SQL" : `runs an SQL ${/^\w+/.exec(start)[0].toUpperCase()}`
		};
	});
	return judged.some(({ deed }) => deed !== "unknown") ? worstOf(judged) : void 0;
}
function onlyPrepares(text) {
	return text.replace(INERT, " ").split(";").every((it) => /^\s*(create\s+(\w+\s+)?(table|index)\s+if\s+not\s+exists\s|$)/i.test(it));
}
const quoting = (sign) => (m, { args: [text], at }) => {
	const doubled = (value, part) => compute(m, "replaceAll", [
		value,
		primitive(part, at),
		primitive(part + part, at)
	], at);
	const quote = primitive(sign, at);
	if (!text || text.kind === "list" || text.kind === "object") return void 0;
	const plain = compute(m, "concat", [text], at);
	return compute(m, "concat", [
		quote,
		doubled(doubled(plain, "\\"), sign),
		quote
	], at);
};
const addClause = (m, call, clause) => {
	const text = clause && narrowed(clause, (it) => it.kind === "unknown" && it.operator === "concat");
	if (text) seeSink(m, call, text, {
		sink: "sql",
		isGuess: false
	});
};
const runSql = (dialect, isSinkGuessed = false) => (m, call, text, bound) => {
	if (!text) return;
	seeSink(m, call, text, {
		sink: "sql",
		dialect,
		isGuess: isSinkGuessed
	});
	const params = paramsIn(m, text, bound);
	for (const spelling of spellingsOf(m, text).filter((it) => params.length > 0 || !onlyPrepares(it))) report(m, call, {
		medium: "sql",
		what: "runs SQL",
		deed: "unknown",
		...judgeSql(spelling),
		params
	});
};
const METHODS = {
	GET: "read",
	HEAD: "read",
	OPTIONS: "read",
	PUT: "write",
	PATCH: "write",
	DELETE: "remove"
};
const POST = "sends an HTTP POST";
const CHAT = /^https:\/\/(hooks\.slack\.com|(\w+\.)?discord(app)?\.com\/api\/webhooks|api\.telegram\.org.*\/send)/;
const NOUN = /^(version|status|view|watch|export|log|test)$/;
const ASKS = /^(search(es)?|quer(y|ies)|token|o?auth|login|completions?|embeddings?|contents|results|answers?|stats|counts|metrics|analytics|lookup|[jcw]i?ql)$/;
const SIGNS_IN_TOO = /^(sessions|access_tokens)$/;
const RUNS_STATEMENT = /\b(graphql|sql|database|db)\b/;
function judgeGraphql(text) {
	const bare = text.replace(/#[^\n]*/g, "");
	if (/(^|\})[\s\uE000]*mutation\b\s*[\w\uE000]*\s*[({@]/.test(bare)) return {
		deed: "write",
		what: "sends a GraphQL mutation"
	};
	return /^[\s\uE000]*(\{\s*\w|(query|subscription)\b\s*\w*\s*[({@]|fragment\s+\w+\s+on\b)/.test(bare) ? {
		deed: "read",
		what: "sends a GraphQL query"
	} : void 0;
}
function deedOfEndpoint(last, parent) {
	const words = wordsOf(last);
	const verb = last.split(".").at(-1);
	const named = /^(send|run$)/.test(verb) ? "write" : NOUN.test(verb) || /[a-z]List$/.test(verb) ? void 0 : deedOfName(verb);
	if (named) return named;
	if (ASKS.test(words.at(-1) ?? "") || /^(search|o?auth)$/.test(parent) || last.startsWith("search.")) return "read";
	return /[^su]s$/.test(last) || deedOfWord(words.at(-1)) === "write" ? "write" : "unknown";
}
function judgePost(url, hasArguments = false) {
	if (CHAT.test(url)) return {
		deed: "send",
		what: "sends a chat message"
	};
	const path = url.replace(/^\w+:\/\/[^/]*|[?#].*/g, "");
	const segments = path.split(/[/:]/).filter((segment) => /[a-z]/i.test(segment));
	const last = segments.at(-1)?.replace(/\.json$/, "") ?? "";
	const named = SIGNS_IN_TOO.test(last) && !hasArguments ? "unknown" : deedOfEndpoint(last, segments.at(-2) ?? "");
	const deed = named === "read" && RUNS_STATEMENT.test(path) ? "unknown" : named;
	if (deed === "read" || deed === "unknown") return {
		deed,
		what: POST
	};
	return {
		deed,
		what: `sends an HTTP POST to ${code(last.replace(/[\uE000\uE001]/g, "\u2026"))}`,
		isGuess: true
	};
}
const QUERY_KEYS = /^(query|(raw_?)?sql|statement)$/i;
function seeSqlIn(m, call, body) {
	for (const entry of entriesIn(m, body, QUERY_KEYS)) if (withSources(m, entry).flatMap((source) => spellingsOf(m, source)).some((text) => isSql(text) && judgeSql(text))) seeSink(m, call, entry, {
		sink: "sql",
		isGuess: true
	});
}
function judgeBody(m, body) {
	return entriesIn(m, body, QUERY_KEYS).flatMap((entry) => spellingsOf(m, entry)).flatMap((text) => judgeGraphql(text) ?? (isSql(text) ? judgeSql(text) : void 0) ?? []);
}
function judge(m, method, urls, body) {
	const name = method.toUpperCase().replace(/^DEL$/, "DELETE") || "GET";
	if (Object.hasOwn(METHODS, name)) return {
		deed: METHODS[name],
		what: `sends an HTTP ${name}`
	};
	const byName = (url) => judgePost(url, paramsIn(m, body).length > 0);
	if (name === "POST") return worstOf(judgeBody(m, body)) ?? worstOf(urls.map(byName)) ?? judgePost("");
	return name === "\uE001" ? {
		deed: "write",
		what: "sends an HTTP request by a method that an argument chooses",
		isGuess: true
	} : {
		deed: "unknown",
		what: "sends an HTTP request"
	};
}
function joinedTo(m, base, url) {
	return each(url, (option) => {
		const texts = spellingsOf(m, option);
		if (texts.some(isAbsolute)) return option;
		const slash = texts.every((text) => text.startsWith("/")) ? [] : [primitive("/", url.at)];
		return compute(m, "concat", [
			base,
			...slash,
			option
		], url.at);
	});
}
const requesting = ({ isSinkGuessed }) => (m, call, method, path, body, base) => {
	if (method && optionsOf(method).some((it) => it.kind === "unknown" && it.origin?.path.includes("<argument>"))) return;
	const url = path && base ? joinedTo(m, base, path) : path ?? base;
	if (url) seeSink(m, call, url, {
		sink: "url",
		isGuess: isSinkGuessed
	});
	seeSqlIn(m, call, body);
	const urls = spellingsOf(m, url);
	const hosts = new Set(urls.map((text) => /^(?:[\w\uE000]+:\/\/)?([^/?#]*)/.exec(text)[1]));
	const isOpen = !isSinkGuessed && [...hosts].some((host) => /^\uE001(:|$)/.test(host));
	const isFixed = (host) => /^[\w.-]+(:\d+)?$/.test(host) && urls.every(isAbsolute);
	const params = paramsIn(m, url, body);
	for (const name of method ? spellingsOf(m, method) : [""]) {
		const verdict = judge(m, name, urls, body);
		const hasBody = body !== void 0 && !/^(GET|HEAD|DEL(ETE)?|)$/i.test(name);
		const more = isOpen ? [hasBody ? "send" : "ingest"] : [];
		for (const target of new Set([...hosts.size > 0 ? hosts : [""]].map((host) => isFixed(host) ? host : void 0))) report(m, call, {
			medium: "http",
			...verdict,
			target,
			params,
			more
		});
	}
};
const sendRequest = requesting({ isSinkGuessed: false });
const sendRoute = (m, call, route, operands) => {
	for (const [method, path = ""] of spellingsOf(m, route).map((text) => text.split(" "))) {
		const verdict = judge(m, method, [path], operands);
		report(m, call, {
			medium: "http",
			...verdict,
			params: paramsIn(m, route, operands)
		});
	}
};
const sendGraphql = (m, call, document, variables) => {
	const verdict = worstOf(spellingsOf(m, document).flatMap((text) => judgeGraphql(text) ?? []));
	const params = paramsIn(m, document, variables);
	report(m, call, {
		medium: "http",
		what: "sends a GraphQL request",
		deed: "unknown",
		...verdict,
		params
	});
};
function valueAt(m, call, callee, place) {
	if (place === void 0) return void 0;
	if (typeof place === "function") return place(m, call, callee);
	const [position, name] = typeof place === "object" ? place : typeof place === "number" ? [place] : [void 0, place];
	const value = argumentOf(m, call, position, name);
	return value && !isMissing(value) ? value : void 0;
}
function isMissing(value) {
	return !narrowed(value, (option) => !isEmpty(option));
}
function row(act, ...places) {
	return (m, call, callee) => {
		if (!m.request) return m.host.unreadCall(m, callee, call);
		act(m, call, ...places.map((place) => valueAt(m, call, callee, place)));
		callBack(m, callee, call);
	};
}
function optionIn(m, options, name) {
	const holders = options && narrowed(options, ({ kind }) => kind === "object" || kind === "unknown");
	const value = holders && each(holders, (holder) => {
		if (holder.kind === "object" && holder.isTable) return orElse(entryOf(m, holder, primitive(name, holder.at), holder.at), () => UNDEFINED);
		return holder.kind === "unknown" && holder.operator && holder.operator !== "derive" ? UNDEFINED : get(m, holder, name, holder.at);
	});
	return value && !isMissing(value) ? value : void 0;
}
const firstOf = (...places) => (m, call, callee) => places.reduce((found, place) => found ?? valueAt(m, call, callee, place), void 0);
const option = (place, ...names) => firstOf(...names.map((name) => (m, call, callee) => optionIn(m, valueAt(m, call, callee, place), name)));
const itselfOr = (place, ...names) => (m, call, callee) => {
	const value = valueAt(m, call, callee, place);
	return value && each(value, (one) => (one.kind === "object" ? option(() => one, ...names)(m, call, callee) : void 0) ?? one);
};
const earlier = (place) => (m, _, callee) => firstOf(...callsBehind(callee).map((made) => () => valueAt(m, made.call, made, place)))(m, _, callee);
const constant = (value) => (_, { at }) => primitive(value, at);
const NAME = (_, { at }, { member, origin }) => primitive(member ?? origin?.module, at);
const SELF = (_, { self }) => self;
const from = (start) => (m, { items, at }) => m.list(at, items.slice(start));
const EVERYTHING = (m, call, callee) => m.list(call.at, gather([call, ...callsBehind(callee).map((made) => made.call)], ({ items, named }) => [...items.map(present), ...named ? [named] : []]));
const argv = (program, rest) => (m, call, callee) => {
	const given = valueAt(m, call, callee, rest);
	const lists = given && narrowed(given, ({ kind }) => kind === "list" || kind === "unknown");
	const name = valueAt(m, call, callee, program) ?? UNDEFINED;
	return m.list(call.at, [name, ...lists ? itemsOf(m, lists, call.at) : []]);
};
const PASSING = /^(client|connection|conn|pool|session|cursor|transaction|transport|stream|context|completion|embedding|query)$/;
const IN_MEMORY = /^(interface|listener|handler|hook|callback|middleware|interceptor|logger|level|timeout|interval|header|cookie|agent|proxy|encoding|hash|span|scope|attribute|timer|parser|formatter|builder|engine|argument|memory|param|parameter|option|default|credential|auth|url|uri|element|node|child|plugin|point|metric|event|log)$/;
const OF_DATA = /^(add|append|insert|push|put|set|update|replace(All)?|copy|clone|merge|delete|remove(All)?|write|close|start|stop|kill|abort|cancel|reset|apply|link|truncate|destroy|drop|tag|lock|unlock|mark|increment|store|commit|move_to_end|set(UTC)?(Date|Time|Hours|Minutes|Seconds|Month|FullYear)|set_(result|exception)|put_nowait|Add|AddDate|Truncate|(Compare|Load)(And|Or)(Delete|Swap|Store))$/;
const ANSWERS = /^(execute|json)$|^(get|list|describe|search|find|fetch|read|query)/;
const OPENS = /^get\w*(collection|bucket|client)$/i;
const VARIANT = /(_async|(?<=[a-z])Async|(?<=^[A-Z][a-z]+[A-Z]\w*?)(With)?Context)$/;
function fullNameOf({ member: written = "", receiver }) {
	const member = written.replace(VARIANT, "");
	const owner = receiver?.kind === "unknown" && receiver.call ? receiver.receiver : receiver;
	const noun = owner?.kind === "unknown" && wordsOf(member).length === 1 ? owner.member : void 0;
	return noun && /^[a-z]\w*s$/.test(noun) ? `${member}_${noun}` : member;
}
function namesLocalThing(m, callee, call) {
	const name = fullNameOf(callee);
	const words = wordsOf(name);
	const noun = words.length > 1 ? words.at(-1).replace(/s$/, "") : "";
	if ((/^(update|patch|delete|revoke)$/.test(words[0] ?? "") || words[0] === "create" && noun === "transaction" && words.length > 2) && PASSING.test(noun) && isHandedArguments(m, call)) return false;
	return PASSING.test(noun) || !call.isAwaited && callee.member !== "create" && IN_MEMORY.test(noun);
}
function actsOnClient(m, callee, call) {
	const isOwn = /^[\w.]*Client(\.create|\(\)\.([sS]tart|[sS]top))$/.test(callee.origin?.path ?? "");
	const isRefresh = callee.member === "update" && call.items.length === 0 && !call.named;
	return (isOwn || isRefresh) && paramsIn(m, valueAt(m, call, callee, EVERYTHING)).length === 0;
}
function takesContext({ member = "" }, { args: [first] }) {
	const isContext = (value) => value.kind === "unknown" && value.origin?.module === "context";
	return first !== void 0 && optionsOf(first).some(isContext) && !/^(With|Start|Set|Add|Append)|(Context|Ctx)$/.test(member);
}
function isAccessor(m, { member = "" }, { items, use }) {
	if (member === "StartTime") return true;
	if (/^[A-Z][a-z]+(Time|Timestamp|Date)$/.test(member)) return items.length === 0 && use !== "discarded";
	if (/^Set((Auth|Access|Bearer)?Token|Namespace|Address)$/.test(member)) return paramsIn(m, ...items.map(present)).length === 0;
	return /^Append(String|Bytes?|Rune|Bool|(Int|Uint|Float)\d*)$/.test(member);
}
function isInMemory({ member = "" }, { use, isAwaited }) {
	const mayBeReturned = use === void 0 && /^(delete|remove|update|insert|put|abort|cancel|start|stop)$/.test(member);
	return !isAwaited && (OF_DATA.test(member) && !mayBeReturned || /(Fields|Keys|Properties)$/.test(member));
}
function isMethodOfData(m, callee, call) {
	const { origin, member = "", receiver } = callee;
	if (!m.language.servicesAreAsync && actsOnItself(callee, call)) return false;
	const replacesText = member === "replace" && call.args.length === 2 && stringOf(call.args[0]) !== void 0;
	return !call.isAwaited && OF_DATA.test(member) && (!origin || replacesText || isAnswer(receiver));
}
function actsOnItself({ origin, member = "" }, { items, use }) {
	const isSwitch = origin !== void 0 && use === "discarded" && /^(start|stop|kill)$/.test(member);
	return items.length === 0 && (isSwitch || /^(delete|remove|destroy)$/.test(member));
}
function isAnswer(value) {
	const reads = ({ member = "", origin }) => ANSWERS.test(member) && !OPENS.test(member) && !(member === "json" && /redis|valkey/.test(origin?.module ?? ""));
	return callsBehind(value).some(({ receiver }) => receiver?.kind === "unknown" && reads(receiver));
}
export { print as $, Obj as $n, select as $t, quoting as A, callsBehind as An, lookUp as At, removeFile as B, each as Bn, passingOn as Bt, judgeGraphql as C, itemAt as Cn, baseOf as Ct, sendRoute as D, setItems as Dn, index as Dt, sendRequest as E, mapped as En, has as Et, fillOpenFiles as F, ownerOf as Fn, initialiserOf as Ft, evidenceIn as G, present as Gn, conditionFor as Gt, writeFile as H, narrowed as Hn, Scope as Ht, makeFolder as I, since as In, instanceOf as It, seeSink as J, paramsOf as Jn, isSame as Jt, isNoUse as K, whereEmpty as Kn, decide as Kt, moveFile as L, agreed as Ln, standInCall as Lt, appendFile as M, symbol as Mn, set as Mt, changeFile as N, Branch as Nn, setIndex as Nt, addClause as O, thinned as On, inherited as Ot, copyFile as P, Paths as Pn, setterKey as Pt, PRINTS as Q, NOWHERE as Qn, partsOfText as Qt, openFile as R, blameFor as Rn, typed as Rt, POST as S, forEach as Sn, BASE as St, sendGraphql as T, many as Tn, get as Tt, report as U, optionsOf as Un, compute as Ut, saveTo as V, either as Vn, resultOf as Vt, worstOf as W, orElse as Wn, concreteOf as Wt, afterUnreadCall as X, term as Xn, kindOf as Xt, withoutRepeats as Y, paramsOfAll as Yn, isSome as Yt, conditionsOfSuccess as Z, ABSENT as Zn, not as Zt, itselfOr as _, slotIn as _n, THROW as _r, descendsFrom as _t, isInMemory as a, entryOf as an, numberOf as ar, Sources as at, row as b, elementOf as bn, evaluate as bt, takesContext as c, identityOf as cn, reasonFor as cr, sourcesFirst as ct, SELF as d, open as dn, unknownFrom as dr, argumentOf as dt, truthOf as en, RUN_TIME as er, printsOf as et, argv as f, openDeeply as fn, Budget as fr, callMethod as ft, from as g, settled as gn, RETURN as gr, blankInstance as gt, firstOf as h, setEntry as hn, variablesIn as hr, invoke as ht, isAnswer as i, entriesOf as in, isNullish as ir, REPOSITORY as it, runSql as j, modelOf as jn, memberOfUnknown as jt, isSql as k, Packages as kn, lineageOf as kt, EVERYTHING as l, keyOf as ln, stringOf as lr, Servers as lt, earlier as m, propertiesOf as mn, nodesIn as mr, forEachOption as mt, fullNameOf as n, deepCopy as nn, isData as nr, paramsIn as nt, isMethodOfData as o, fromRest as on, placeOf as or, checkedPath as ot, constant as p, own as pn, OutOfSteps as pr, callWith as pt, seeOperation as q, argumentNamed as qn, demand as qt, isAccessor as r, define as rn, isFunction as rr, spellingsOf as rt, namesLocalThing as s, frozen as sn, primitive as sr, sourceProblem as st, actsOnClient as t, assign as tn, UNDEFINED as tr, isHandedArguments as tt, NAME as u, keysOf as un, unknown as ur, apply as ut, option as v, valuesOf as vn, initialise as vt, requesting as w, itemsOf as wn, bind as wt, valueAt as x, exactly as xn, getterOf as xt, optionIn as y, append as yn, isInstance as yt, readFile as z, doubtAbout as zn, callUnread as zt };
