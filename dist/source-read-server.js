import { $n as memoised, F as isWrite, In as isList, L as routeOf, Ln as isObject, M as Recent, Or as textOf, R as siteOf, Xn as gather, Zn as groupBy, ar as code, br as isWithin, nn as LIMITS, qn as addTo, sn as lazy, zn as own } from "./model.js";
import { Ft as deedOfWord, Lt as wordsOf$1, Nt as changeNamedBy, Pt as deedOfName, Qt as Numbering, on as shapeOf, rn as fieldsOfShape } from "./engine.js";
import { $n as Obj, An as callsBehind, C as judgeGraphql, D as sendRoute, F as fillOpenFiles, Fn as ownerOf, G as evidenceIn, Gn as present, Hn as narrowed, In as since, It as instanceOf, J as seeSink, Jn as paramsOf, K as isNoUse, Lt as standInCall, Mn as symbol, Pn as Paths, Qn as NOWHERE, Qt as partsOfText, Rn as blameFor, S as POST, T as sendGraphql, U as report, Un as optionsOf, V as saveTo, X as afterUnreadCall, Xn as term, Y as withoutRepeats, Yn as paramsOfAll, Z as conditionsOfSuccess, Zn as ABSENT, _ as itselfOr, _r as THROW, a as isInMemory, at as Sources, c as takesContext, cn as identityOf, cr as reasonFor, ct as sourcesFirst, dn as open, en as truthOf, er as RUN_TIME, et as printsOf, fn as openDeeply, fr as Budget, h as firstOf, hr as variablesIn, ht as invoke, i as isAnswer, ir as isNullish, j as runSql, jn as modelOf, k as isSql, l as EVERYTHING, lr as stringOf, lt as Servers, mn as propertiesOf, mr as nodesIn, n as fullNameOf, nr as isData, nt as paramsIn, o as isMethodOfData, or as placeOf, pr as OutOfSteps, pt as callWith, q as seeOperation, qn as argumentNamed, r as isAccessor, rr as isFunction, rt as spellingsOf, s as namesLocalThing, sn as frozen, sr as primitive, t as actsOnClient, tr as UNDEFINED, tt as isHandedArguments, ur as unknown, v as option, w as requesting, x as valueAt } from "./source-operations-callees.js";
import { a as partialJsonOf, n as locatorOf, r as settle, t as Merger } from "./source-servers-merge.js";
var Stored = class {
	values = new Map();
	missed = new Set();
};
var States = class {
	#numbering = new Numbering();
	after(state, change) {
		return this.#numbering.of(change, [state]) + 1;
	}
};
const EDIT = {
	seen: { isEdit: true },
	way: [],
	conditions: []
};
const DEEPEST_HANDED_ON = 4;
var Request = class {
	m;
	sightings = [];
	used = new Map();
	isSpread = false;
	dereferences = new Map();
	bodies = new Set();
	attempts = 0;
	coveredBy = void 0;
	changes = 0;
	writes = 0;
	unset = [];
	#written = new Set();
	constructor(m) {
		this.m = m;
	}
	callUnread(_callee, call, run) {
		for (const item of call.items) this.noteHandedOn(present(item));
		if (call.named) this.noteHandedOn(call.named);
		return run();
	}
	see(seen, call) {
		const { stack, conditions, exit } = this.m;
		const way = [...stack.map((activation) => activation.call), call];
		if (!exit) this.sightings.push({
			seen,
			way,
			conditions: since(conditions).map(({ last }) => last),
			coveredBy: this.coveredBy
		});
	}
	noteEdit() {
		if (this.sightings.at(-1) !== EDIT) this.sightings.push(EDIT);
	}
	made(object) {
		return ownerOf(object.rest) !== this.m.root;
	}
	noteUse(value) {
		if (value.kind === "choice") for (const option of value.options) this.noteUse(option);
		else if (value.kind === "unknown" && value.argument !== void 0 && !this.used.has(value.argument)) this.used.set(value.argument, value.at);
	}
	noteHandedOn(value, depth = 0) {
		for (const option of optionsOf(value)) {
			if (option.kind === "unknown") {
				for (const param of option.params) if (!this.used.has(param)) this.used.set(param, option.at);
			}
			if (!(option.kind === "list" ? ownerOf(option) !== this.m.root : option.kind === "object" && this.made(option)) || depth >= DEEPEST_HANDED_ON) continue;
			if (option.kind === "list") for (const item of option.value) this.noteHandedOn(present(item), depth + 1);
			else if (option.kind === "object") for (const slot of option.slots.values()) this.noteHandedOn(slot.value, depth + 1);
		}
	}
	noteDereference(target, at) {
		const param = target.kind === "unknown" ? target.argument : void 0;
		if (!param || this.attempts > 0 || this.dereferences.has(param)) return;
		if (!this.m.conditions && this.m.undecided === 0) this.dereferences.set(param, at);
	}
	noteWrite(cell, item) {
		if (!item || ownerOf(cell) !== this.m.root) return;
		const value = present(item);
		this.noteHandedOn(value);
		const { value: earlier } = cell;
		const isTurnedOff = earlier.kind === "primitive" && earlier.value === true && !this.#written.has(cell);
		this.#written.add(cell);
		this.writes++;
		const change = (isTurnedOff ? identityOf(cell) : "") + this.keyOfChange(value, Array.isArray(earlier));
		if (change) this.changes = this.m.state(States).after(this.changes, change);
		const isThing = optionsOf(value).some((it) => it.kind === "object" || it.kind === "model" || it.kind === "unknown" && it.origin?.module);
		const { values } = this.m.state(Stored);
		if (isThing && "key" in cell && !values.has(cell) && this.changes === 0) values.set(cell, value);
	}
	hasWritten(cell) {
		return this.#written.has(cell);
	}
	laterValueOf(slot) {
		const known = this.m.state(Stored).values.get(slot);
		if (!known) this.unset.push(slot);
		return known ?? unknown(slot.key, "is known only at run time");
	}
	restOf(object) {
		if (object.rest.value !== ABSENT || object.type || object.closure || this.made(object)) return void 0;
		for (const slot of object.slots.values()) if (slot.value !== ABSENT && !this.#written.has(slot)) return void 0;
		return unknown(object.at, RUN_TIME);
	}
	finish() {
		for (const slot of this.unset) if (!this.#written.has(slot)) this.m.state(Stored).missed.add(slot);
	}
};
const singular = (word) => word.replace(/ies$/, "y").replace(/s$/, "");
function asksForItsNoun({ what }, tool) {
	const words = wordsOf$1(tool);
	const noun = singular(words.at(-1) ?? "");
	return words.slice(0, -1).map(deedOfWord).find(Boolean) === "read" && [`${noun}s`, noun.replace(/y$/, "ies")].some((it) => what === `${"sends an HTTP POST"} to ${code(it)}` && it !== noun);
}
function withNameOfTool(operations, tool) {
	const change = changeNamedBy(tool);
	const showsJob = operations.some((operation) => isWrite(operation) && !operation.isHousekeeping);
	return operations.map((operation) => {
		const { what, effects, params, isGuess } = operation;
		if (isGuess && asksForItsNoun(operation, tool)) return {
			...operation,
			effects: effects.filter((effect) => effect !== "write"),
			isHousekeeping: false
		};
		const isUntold = what === "sends an HTTP POST" ? !effects.includes("read") : effects.length === 0 && params.length > 0 && !showsJob;
		if (!change || !isUntold) return operation;
		return {
			...operation,
			what: `${what}, in a tool that is named for a write`,
			effects: [change === "remove" && params.length > 0 ? "destructive" : "write", ...effects],
			isGuess: true
		};
	});
}
function valuesNamedBy(body, scope) {
	return [scope.frame.self, ...variablesIn(body).map((name) => scope.find(name)?.value ?? UNDEFINED)];
}
function holdsPart(values, isWanted) {
	const parts = new Set(values.map(present));
	for (const part of parts) {
		if (isWanted(part)) return true;
		if (part.kind === "choice") for (const option of optionsOf(part)) parts.add(option);
		else if (part.kind === "list") for (const item of part.value) parts.add(present(item));
		else if (part.kind === "object" && !isFunction(part) && !part.isModule) for (const { value } of part.slots.values()) parts.add(value);
	}
	return false;
}
const DEEPEST = 4;
const MOST_PARTS$1 = 40;
const keyOfResult = memoised((value) => {
	if (!isAnswer(value)) return identityOf(value);
	const given = callsBehind(value).flatMap(({ call }) => [...call.args, ...Array.from(call.named?.slots.values() ?? [], (slot) => slot.value)]);
	return `${identityOf(value.origin ?? value.type)}${paramsOfAll(given).join("+")}`;
});
function keyOfSetting(value) {
	if (!value.origin?.module && !value.type) return `?${value.truth ?? ""}`;
	return value.call ? keyOfResult(value) : identityOf(value.origin ?? value.type);
}
const readsSelf = memoised((code) => !code.sharesSelf && [...nodesIn(code.body)].some(({ op }) => op === "self" || op === "super"));
function givenTo({ closure }, { self, named, items }) {
	return [
		self && readsSelf(closure.code) ? self : void 0,
		named,
		...items
	];
}
var Keys = class {
	m;
	fresh = new Set();
	constructor(m) {
		this.m = m;
	}
	ofAll(parts, depth = -1, sign = "") {
		if (depth >= DEEPEST || parts.length > MOST_PARTS$1) return void 0;
		let key = `${sign}(`;
		for (const part of parts) {
			const own = part ? this.of(part, depth + 1) : "";
			if (own === void 0) return void 0;
			key += `${own},`;
		}
		return `${key})`;
	}
	of(value, depth = 0) {
		switch (value.kind) {
			case "primitive": return value === ABSENT ? "-" : String(JSON.stringify(value.value));
			case "unknown":
				if (value.argument !== void 0) return `$${value.argument}`;
				if (value.params.length === 0 && value.operator !== "concat") return keyOfSetting(value);
				return this.ofAll(value.operands, depth, value.operator) ?? identityOf(value);
			case "choice": return this.ofAll(value.guards ? [...value.options, ...value.guards] : value.options, depth, "|");
			case "many": return this.ofAll([value.element], depth, "*");
			case "list":
				if (ownerOf(value) === this.m.root) return identityOf(value);
				this.fresh.add(value);
				return this.ofAll(value.value, depth, "[");
			case "object": {
				if (ownerOf(value.rest) === this.m.root) return identityOf(value);
				const isArguments = value.rest.value.kind === "unknown" && value.rest.value.argument === "";
				if (isFunction(value) || isArguments) return void 0;
				this.fresh.add(value);
				const sign = `${value.type ? identityOf(value.type) : ""}{${[...value.slots.keys()].join()}}`;
				return this.ofAll([value.rest.value, ...Array.from(value.slots.values(), (slot) => slot.value)], depth, sign);
			}
			default: return identityOf(value);
		}
	}
};
const LEAST_STEPS$1 = 60;
const MOST_KEPT = 48;
function mayHoldAny(result, fresh) {
	const isOpaque = (part) => isFunction(part) || part.kind === "model" || part.kind === "accessor";
	return fresh.size > 0 && holdsPart([result], (part) => fresh.has(part) || isOpaque(part));
}
function sightingsSince(m, count, atEntry) {
	return withoutRepeats(m.request.sightings.slice(count)).map(({ seen, way, conditions, coveredBy }) => ({
		seen,
		way: way.slice(m.stack.length),
		conditions: conditions.slice(atEntry?.length ?? 0),
		coveredBy
	}));
}
function playSightings(m, sightings) {
	if (sightings.length === 0) return;
	m.step(sightings.length);
	const way = m.stack.map(({ call }) => call);
	const held = since(m.conditions).map(({ last }) => last);
	for (const { seen, way: inner, conditions: own, coveredBy } of sightings) m.request.sightings.push({
		seen,
		way: [...way, ...inner],
		conditions: [...held, ...own],
		coveredBy
	});
}
var Summaries = class {
	m;
	#byFunction = new Map();
	constructor(m) {
		this.m = m;
	}
	call(fn, call, run) {
		const { m } = this;
		const request = m.request;
		const known = this.#byFunction.get(fn);
		if (!known) {
			const { steps } = m;
			const result = run();
			if (m.steps - steps >= LEAST_STEPS$1 && !request.made(fn)) this.#byFunction.set(fn, new Recent(MOST_KEPT));
			return result;
		}
		const keys = new Keys(m);
		const given = keys.ofAll(givenTo(fn, call));
		if (given === void 0) return run();
		const key = `${request.changes}|${request.coveredBy}|${call.use}|${given}`;
		const summary = known.get(key);
		if (!summary) return this.#record(run, keys.fresh, (made) => known.set(key, made));
		known.set(key, summary);
		return this.#playBack(summary);
	}
	#record(run, fresh, keep) {
		const { m } = this;
		const request = m.request;
		const { sightings, used: earlier } = request;
		const used = request.used = new Map();
		const { conditions, risks } = m;
		const before = {
			sightings: sightings.length,
			unset: request.unset.length,
			abandoned: m.budget.abandoned.length
		};
		let outcome;
		try {
			outcome = m.apart(run);
		} finally {
			for (const [param, at] of used) if (!earlier.has(param)) earlier.set(param, at);
			request.used = earlier;
		}
		const { value: result, exit, writes, own } = outcome;
		if (![...writes.keys()].every((cell) => ownerOf(cell) === m.root) || m.budget.abandoned.length > before.abandoned || mayHoldAny(result, fresh)) return result;
		own.heir = m.root;
		keep({
			result,
			throws: exit === THROW,
			isRisky: m.risks > risks,
			writes,
			used,
			unset: [...new Set(request.unset.slice(before.unset))],
			conditions: since(m.conditions, conditions).map(({ last }) => last),
			sightings: sightingsSince(m, before.sightings, conditions)
		});
		return result;
	}
	#playBack({ result, throws, isRisky, writes, conditions, used, unset, sightings }) {
		const { m } = this;
		const request = m.request;
		m.step(writes.size);
		playSightings(m, sightings);
		for (const [cell, value] of writes) {
			request.noteWrite(cell, Array.isArray(value) ? value.at(-1) : value);
			m.write(cell, value);
		}
		for (const [param, at] of used) if (!request.used.has(param)) request.used.set(param, at);
		request.unset.push(...unset);
		for (const condition of conditions) m.assume(condition);
		m.risks += Number(isRisky);
		return throws ? m.leave(THROW) : result;
	}
};
const FAR_MORE = 1.1;
var Heavy = class {
	m;
	#givenUp = new Map();
	constructor(m) {
		this.m = m;
	}
	call(fn, call, run) {
		const { m } = this;
		const { steps, conditions, budget, stack } = m;
		const request = m.request;
		const { changes, sightings } = request;
		const { length } = sightings;
		const known = this.#givenUp.get(fn)?.get(this.#keyOf(fn, call, changes));
		if (known && budget.deadline - steps < known.steps * FAR_MORE) {
			playSightings(m, known.sightings);
			throw new OutOfSteps(stack.at(-1));
		}
		try {
			return run();
		} catch (error) {
			const spent = m.steps - steps;
			if (!(error instanceof OutOfSteps && !error.victim && spent > LIMITS.stepsPerRequest / 2) || m.steps > budget.total || stack.length < 2 || request.made(fn)) throw error;
			const key = this.#keyOf(fn, call, changes);
			if (key === void 0) throw error;
			const shown = {
				steps: spent,
				sightings: sightingsSince(m, length, conditions)
			};
			this.#givenUp.set(fn, new Map(this.#givenUp.get(fn)).set(key, shown));
			budget.deadline += spent;
			throw new OutOfSteps(stack.at(-1));
		}
	}
	#keyOf(fn, call, changes) {
		const given = new Keys(this.m).ofAll(givenTo(fn, call));
		return given === void 0 || given.includes("$") ? void 0 : `${changes}|${this.m.request.coveredBy}|${given}`;
	}
};
const DEEPEST_SHAPE = 8;
function shapesOf(m, values) {
	const ofSome = (items, depth) => [...new Set(items.map((item) => shapeOf(present(item), depth)))].toSorted().join();
	const ofFresh = (value, depth) => {
		if (value.kind === "list") return `[${ofSome(value.value, depth)}]`;
		const slots = [...value.slots];
		const held = depth > 1 ? ofSome([value.rest.value, ...slots.map(([, slot]) => slot.value)], depth) : slots.reduce((all, [name, slot]) => `${all} ${name}:${shapeOf(slot.value, depth)}`, shapeOf(value.rest.value, depth));
		return `${value.type ? identityOf(value.type) : ""}{${held}}`;
	};
	const seen = new Set();
	const shapeOf = (value, depth) => {
		if (value.kind === "choice") return ofSome(value.options, depth);
		if (value.kind === "model" && value.text) return shapeOf(value.text, depth + 1);
		if (value.kind === "primitive") return typeof value.value === "string" && (depth > 0 || /\s/.test(value.value)) ? "?" : `=${value.value}`;
		if (value.kind === "unknown") {
			if (value.params.length > 0) return "$";
			return value.type ? identityOf(value.type) : `?${depth > 0 ? "" : value.origin?.module ?? ""}`;
		}
		if (value.kind !== "list" && value.kind !== "object") return "?";
		if (!(ownerOf(value.kind === "list" ? value : value.rest) !== m.root) || isFunction(value) || depth >= DEEPEST_SHAPE) return identityOf(value);
		return seen.size < seen.add(value).size ? ofFresh(value, depth + 1) : "^";
	};
	return values.map((value) => shapeOf(value, 0)).join(" ");
}
const LEAST_STEPS = 40;
const LEAST_STEPS_OF_FORMATTER = 1500;
var Idle = class {
	m;
	#historyOf = memoised(() => ({
		steps: 0,
		acts: false,
		idleFor: new Set()
	}));
	constructor(m) {
		this.m = m;
	}
	call(fn, call, run) {
		const { m } = this;
		const request = m.request;
		const history = this.#historyOf(fn);
		const isDiscarded = call.use === "discarded";
		const least = isDiscarded ? LEAST_STEPS : LEAST_STEPS_OF_FORMATTER;
		if (history.acts || history.steps < least || request.made(fn)) return this.#noting(history, run);
		const given = [
			call.self,
			call.named,
			...call.items.map(present)
		].filter((it) => it !== void 0);
		const shape = `${isDiscarded} ${request.changes} ${shapesOf(m, given)}`;
		if (history.idleFor.has(shape)) return this.#skip(given, call, isDiscarded);
		const { conditions, steps } = m;
		const { writes } = request;
		const { value, exit, writes: outside } = m.apart(() => this.#noting(history, run));
		const changesNothing = isDiscarded ? outside.size === 0 : request.writes === writes;
		if (!history.acts && !exit && m.conditions === conditions && changesNothing && (isDiscarded || m.steps - steps >= least && isOnlyData(value, given))) history.idleFor.add(shape);
		return value;
	}
	side(body, scope, run) {
		const { m } = this;
		const history = this.#historyOf(body);
		const { branch, steps } = m;
		const isWorthIt = !history.acts && history.steps >= LEAST_STEPS;
		const given = isWorthIt ? valuesNamedBy(body, scope) : [];
		const shape = isWorthIt ? `${m.request.changes} ${shapesOf(m, given)}` : void 0;
		if (shape !== void 0 && history.idleFor.has(shape)) {
			for (const value of given) m.request.noteHandedOn(value);
			return m.leave(THROW);
		}
		const before = history.steps;
		const value = this.#noting(history, run);
		const onlyThrows = m.exit === "<throw>" && m.branch === branch;
		history.steps = onlyThrows ? Math.max(before, m.steps - steps) : before;
		if (onlyThrows && shape !== void 0 && !history.acts) history.idleFor.add(shape);
		return value;
	}
	#noting(history, run) {
		const { m } = this;
		const { steps, budget } = m;
		const { sightings } = m.request;
		const before = sightings.length + budget.abandoned.length;
		const value = run();
		history.steps = Math.max(history.steps, m.steps - steps);
		history.acts ||= sightings.length + budget.abandoned.length > before;
		return value;
	}
	#skip(given, { at }, isDiscarded) {
		const { m } = this;
		for (const value of given) m.request.noteHandedOn(value);
		m.risks++;
		if (isDiscarded) return UNDEFINED;
		const parts = given.map((value) => frozen(m, value));
		const derived = term("derive", parts, at);
		const result = derived.params.length > 0 ? derived : unknown(at);
		for (const value of given) if (value.kind === "list" && ownerOf(value) !== m.root) open(m, value, result);
		return result;
	}
};
function isOnlyData(result, given) {
	const isHanded = memoised(({ module }) => holdsPart(given, (part) => part.kind === "unknown" && part.origin?.module === module));
	return !holdsPart([result], (part) => part.kind === "unknown" ? part.type !== void 0 || Boolean(part.origin?.module) && !isHanded(part.origin) : part.kind === "object" && !isData(part));
}
const SETTING = /\b[A-Z\d_]*READ_?ONLY(_MODE)?\b|--read-?only\b/;
const ON = /^(1|true|yes|on)$/i;
const LONGEST_READING = 120;
function isOn(value) {
	if (value.kind === "primitive") return ON.test(String(value.value));
	return value.kind === "unknown" && value.operator === "list" && value.operands.some(isOn);
}
function switchNamedIn(text = "") {
	const name = SETTING.exec(text)?.[0];
	return name === void 0 ? void 0 : {
		name,
		truth: true
	};
}
const switchAt = memoised((at) => at.end - at.start < LONGEST_READING ? switchNamedIn(textOf(at)) : void 0);
function switchInPart(part) {
	const found = part?.kind === "choice" ? part.options.find(isUnknown) : part;
	return found?.kind === "unknown" ? switchIn(found) : void 0;
}
const isUnknown = ({ kind }) => kind === "unknown";
const isNotOn = (value) => !isOn(value);
function switchIn({ operator, operands, at, member, call }) {
	switch (operator) {
		case void 0: {
			const name = member ?? stringOf(call?.args[0]);
			return name === void 0 ? switchAt(at) : switchNamedIn(name);
		}
		case "not": {
			const found = switchInPart(operands[0]);
			return found && {
				...found,
				truth: !found.truth
			};
		}
		case "equals":
		case "includes": return operands.some(isOn) ? switchInPart(operands.find(isNotOn)) : switchNamedIn(stringOf(operands[1]));
		case "lower":
		case "upper":
		case "trim":
		case "concat":
		case "isSome": return switchInPart(operands[0]);
		default: return;
	}
}
function names({ module, member }, callee) {
	if (callee.kind === "unknown") {
		const dotted = (start, path) => `${start}.${path.replaceAll("()", "")}`.replaceAll("/", ".");
		const { origin } = callee;
		return origin !== void 0 && dotted(origin.module, origin.path || "default") === dotted(module, member);
	}
	const { code, scope } = callee.closure;
	const owner = (scope.ofClass ?? scope.frame.home)?.class?.code.name;
	return code.file.path === module && (member === code.name || member === `${owner}.${code.name}`);
}
var Vouchers = class {
	m;
	entries = [];
	matched = new Set();
	#handed = new Map();
	constructor(m) {
		this.m = m;
	}
	around(callee, call, run) {
		if (this.entries.length === 0) return run();
		const request = this.m.request;
		const own = this.entries.filter((entry) => names(entry, callee));
		const outer = request.coveredBy;
		if (this.#handed.has(callee)) request.coveredBy = this.#handed.get(callee);
		const given = [...call.items.map(present), ...Array.from(call.named?.slots.values() ?? [], (slot) => slot.value)];
		const cover = own.find(({ effect }) => effect !== void 0);
		const handed = cover ? given.flatMap(optionsOf).filter((it) => isFunction(it) && !this.#handed.has(it)) : [];
		for (const { name } of own) this.matched.add(name);
		for (const fn of handed) this.#handed.set(fn, request.coveredBy);
		if (cover) this.#standIn(cover, call, given);
		request.coveredBy ??= cover?.name;
		try {
			const { length } = request.sightings;
			const result = run();
			if (own.some(({ checks }) => checks)) request.sightings.push(...request.sightings.splice(length).filter(isNoUse));
			for (const { checks } of own) if (checks) this.#vouch([...given, result], checks);
			return result;
		} finally {
			request.coveredBy = outer;
			for (const fn of handed) this.#handed.delete(fn);
		}
	}
	#standIn({ effect }, call, given) {
		if (effect === void 0 || effect === "none") return;
		seeOperation(this.m, call, {
			medium: "package",
			what: `has \`effect: ${effect}\` in the configuration`,
			effects: effect === "ingest" ? ["read", effect] : [effect],
			params: paramsIn(this.m, ...given).filter(Boolean),
			isGuess: false,
			isHousekeeping: false
		});
	}
	#vouch(values, sink) {
		const { m } = this;
		for (const value of values.flatMap((one) => optionsOf(frozen(m, one)))) m.assume(term("vouchedFor", [value, primitive(sink, value.at)], value.at));
	}
};
var FollowedRequest = class extends Request {
	isReadOnly;
	inputSchema;
	readOnlySetting = void 0;
	#shape = lazy(() => shapeOf(this.inputSchema));
	#vouchers = this.m.state(Vouchers);
	#summaries = this.m.state(Summaries);
	#heavy = this.m.state(Heavy);
	#idle = this.m.state(Idle);
	constructor(m, isReadOnly, inputSchema) {
		super(m);
		this.isReadOnly = isReadOnly;
		this.inputSchema = inputSchema;
	}
	call(fn, call, run) {
		this.bodies.add(fn.closure.code.body);
		const follow = () => this.#idle.call(fn, call, () => this.#summaries.call(fn, call, run));
		const guarded = () => this.#vouchers.around(fn, call, () => this.#heavy.call(fn, call, follow));
		return fn.closure.code.isAsync && !call.isAwaited && (call.use === "discarded" || call.use === "tested") ? this.#unawaited(call, guarded) : guarded();
	}
	#unawaited({ at }, run) {
		const { m } = this;
		const { conditions } = m;
		m.maybe(unknown(at), run);
		m.conditions = conditions;
		return Object.assign(unknown(at), { truth: true });
	}
	isText(param) {
		if (this.inputSchema === void 0) return param !== "";
		let shape = this.#shape();
		for (const step of param.split(".")) shape &&= fieldsOfShape(shape).find(({ name }) => name === step);
		const kinds = shape?.variants().filter(({ type }) => type !== "null") ?? [];
		return kinds.length > 0 && kinds.every(({ type }) => type === "string");
	}
	side(body, scope, run) {
		return this.#idle.side(body, scope, run);
	}
	keyOfChange(value, isInList) {
		const isWork = (part) => part.kind === "object" && isFunction(part) && this.made(part);
		if (isInList && holdsPart([value], isWork)) return identityOf(value);
		return paramsOf(value).length > 0 || stringOf(value) !== void 0 ? new Keys(this.m).of(value) ?? identityOf(value) : "";
	}
	callUnread(callee, call, run) {
		return this.#vouchers.around(callee, call, () => afterUnreadCall(this.m, callee, call, super.callUnread(callee, call, run)));
	}
	truthOfSetting(value) {
		const found = this.isReadOnly || this.readOnlySetting === void 0 ? switchIn(value) : void 0;
		this.readOnlySetting ??= found?.name;
		return this.isReadOnly ? found?.truth : void 0;
	}
};
function fieldOf(m, result, name) {
	if (result.kind !== "object") return void 0;
	const { properties, rest } = propertiesOf(m, result);
	const found = properties.find((property) => property.name === name);
	return found?.doubt ? void 0 : found?.value ?? (rest ? void 0 : UNDEFINED);
}
function isError(m, result) {
	const flag = fieldOf(m, result, "isError");
	return flag && truthOf(m, flag);
}
function alwaysFails(m, result) {
	return m.exit !== void 0 || optionsOf(result).every((option) => isError(m, option));
}
function structuredIn(m, result) {
	return optionsOf(result).flatMap((option) => {
		const content = isError(m, option) === false ? fieldOf(m, option, "structuredContent") : void 0;
		const variants = content ? optionsOf(content) : [];
		if (variants.some((one) => one.kind === "unknown" && !one.params.length)) return [];
		return variants.flatMap((one) => {
			const partial = isNullish(one) ? void 0 : partialJsonOf(m, one, option.at, (value) => value);
			if (partial?.kind !== "object") return [];
			const { json, gaps } = settle(partial);
			return [{
				json,
				gaps: gaps.map(({ path }) => path),
				at: placeOf(partial.at)
			}];
		});
	});
}
const MOST_PARTS = 500;
function textsIn(m, result) {
	const texts = [];
	const parts = new Set([result]);
	for (const part of parts) {
		if (parts.size > MOST_PARTS) break;
		m.request?.noteUse(part);
		if (part.kind === "primitive" && typeof part.value === "string" && part.at !== NOWHERE) texts.push({
			text: part.value,
			at: placeOf(part.at)
		});
		else if (part.kind === "choice") for (const option of part.options) parts.add(option);
		else if (part.kind === "unknown") for (const operand of part.operands ?? []) parts.add(operand);
		else if (part.kind === "list") for (const item of part.value) parts.add(present(item));
		else if (part.kind === "object" && (isData(part) || m.request?.made(part))) for (const { value } of part.slots.values()) parts.add(value);
	}
	return texts;
}
const NO_TOOL = "\0";
function parametersOf(json) {
	const properties = own(own(json, "inputSchema"), "properties");
	const listed = own(json, "arguments");
	const template = own(json, "uriTemplate");
	if (isObject(properties)) return Object.keys(properties);
	if (isList(listed)) return listed.map((argument) => own(argument, "name")).filter((name) => typeof name === "string");
	return typeof template === "string" ? Array.from(template.matchAll(/[{,][+#./;?&]?(\w+)/g), ([, name]) => name) : [];
}
function wordsOf({ entry }) {
	return entry.kind === "object" ? stringOf(entry.slots.get("description")?.value) : void 0;
}
const namesIn = memoised((body) => new Set([...nodesIn(body)].flatMap((node) => node.op === "name" || node.op === "get" && !node.isQuiet ? node.name : [])));
function codeOf$1({ handler }) {
	if (handler?.kind !== "object" || !handler.closure) return void 0;
	const { code, scope } = handler.closure;
	const near = valuesNamedBy(code.body, scope).flatMap(optionsOf);
	const held = near.flatMap((value) => value.kind === "object" ? [...value.slots.values()].flatMap((slot) => optionsOf(slot.value)) : []);
	const types = near.flatMap((value) => value.kind === "object" && value.type || []);
	const constants = near.flatMap((value) => value.kind === "primitive" ? [value.value] : []);
	return JSON.stringify([[
		code,
		...types,
		...[...near, ...held].filter(isFunction)
	].map(identityOf), constants]);
}
var Follower = class {
	m;
	isReadOnly;
	readOnlySetting = void 0;
	#common = new Map();
	constructor(m, isReadOnly = false) {
		this.m = m;
		this.isReadOnly = isReadOnly;
	}
	handlerOf({ definition, offers }) {
		const byAnswer = new Map(offers.flatMap((offer) => offer.answer ? [[offer.answer, offer]] : []));
		const bySite = new Map([...byAnswer.values()].map((offer) => [`${offer.site.file.path}:${offer.site.start} ${wordsOf(offer)}`, offer]));
		const all = [...new Map([...bySite].map(([site, offer]) => [codeOf$1(offer) ?? site, offer])).values()].map((offer) => this.#handlerOf(definition, offer));
		const [first, second] = all;
		if (!second) return first;
		return {
			...first,
			operations: all.flatMap(({ operations }) => operations),
			flows: all.flatMap(({ flows }) => flows),
			uses: all.flatMap(({ uses }) => uses),
			asksFirst: all.every(({ asksFirst }) => asksFirst),
			texts: all.flatMap(({ texts }) => texts),
			isCutShort: all.some(({ isCutShort }) => isCutShort),
			reads: all.every(({ reads }) => reads) ? all.flatMap(({ reads }) => reads) : void 0,
			isUnknownToDispatcher: all.every(({ isUnknownToDispatcher }) => isUnknownToDispatcher)
		};
	}
	commonTo(answer) {
		return new Set(this.#common.get(answer)?.operations.map(routeOf));
	}
	#handlerOf({ name, json, extent }, { answer, site, isDispatched }) {
		const { request, fails, ...found } = this.#follow(answer, name, json, site);
		if (isDispatched && !this.#common.has(answer)) this.#common.set(answer, this.#follow(answer, NO_TOOL, {}, site));
		const common = this.#common.get(answer);
		const routes = new Set(common?.operations.map(routeOf));
		const operations = withNameOfTool(found.operations, name);
		const doesMore = operations.some((operation) => !routes.has(routeOf(operation)));
		const served = parametersOf(json);
		const names = [...request.used].filter(([param]) => !request.isSpread || ["", ...served].includes(param.split(".")[0]));
		const reads = names.map(([param, at]) => ({
			param,
			at: placeOf(at),
			isShared: common?.request.used.has(param) === true
		}));
		const named = served.filter((param) => !names.some(([used]) => used.split(".")[0] === param)).filter((param) => [...request.bodies].some((body) => namesIn(body).has(param)));
		reads.push(...named.map((param) => ({
			param,
			at: placeOf(site),
			isShared: true
		})));
		const body = [...request.bodies].find((one) => isWithin(one, extent));
		return {
			...found,
			at: placeOf(site),
			body: body && placeOf(body),
			operations,
			reads: fails || found.isCutShort ? void 0 : reads,
			dereferences: Array.from(request.dereferences, ([param, at]) => ({
				param,
				at: placeOf(at)
			})),
			isUnknownToDispatcher: fails && common?.fails && !doesMore && reads.every((it) => it.isShared)
		};
	}
	#follow(answer, name, json, at) {
		const { m } = this;
		const abandoned = m.budget.abandoned.length;
		const restore = m.checkpoint();
		const request = m.request = new FollowedRequest(m, this.isReadOnly, own(json, "inputSchema"));
		m.open();
		const args = m.object(at);
		for (const param of parametersOf(json)) args.slots.set(param, {
			value: argumentNamed(param, at),
			key: at,
			owner: m.branch
		});
		args.rest.value = argumentNamed("", at);
		const answered = {
			texts: [],
			results: [],
			fails: false
		};
		let onSuccess = [];
		const isDone = m.attempt(() => {
			const result = answer(args, name);
			onSuccess = conditionsOfSuccess(m, result);
			answered.fails = alwaysFails(m, result);
			answered.texts = textsIn(m, result);
			if (own(json, "outputSchema") !== void 0 && !m.exit) answered.results = structuredIn(m, result);
		}, LIMITS.stepsPerRequest);
		const evidence = evidenceIn(request, onSuccess);
		this.readOnlySetting ??= request.readOnlySetting;
		request.finish();
		restore();
		m.request = void 0;
		return {
			...evidence,
			...answered,
			request,
			isCutShort: !isDone || m.budget.abandoned.length > abandoned
		};
	}
};
function followAll(m, declared, functions) {
	m.state(Vouchers).entries = functions;
	const follower = new Follower(m);
	const { values, missed } = m.state(Stored);
	const first = declared.map((one) => {
		missed.clear();
		return {
			handler: follower.handlerOf(one),
			needed: [...missed]
		};
	});
	const isStale = first.map(({ needed }) => needed.some((slot) => values.has(slot)));
	if (isStale.includes(true)) m.forget(Summaries, Idle);
	const settled = withSharedHousekeeping(withoutCommonWork(follower, declared, declared.map((one, index) => isStale[index] ? follower.handlerOf(one) : first[index].handler)));
	const setting = follower.readOnlySetting;
	return setting === void 0 ? settled : withReadOnlyMode(m, setting, declared, settled);
}
const isJob = (operation) => isWrite(operation) && !operation.isHousekeeping;
const isGuessedCall = (operation) => operation.isGuess && operation.medium === "package" && isWrite(operation);
function withoutCommonWork(follower, declared, handlers) {
	const result = [...handlers];
	const answerOf = (index) => declared[index].offers.find(({ isDispatched }) => isDispatched)?.answer;
	for (const [answer, indexes] of groupBy([...handlers.keys()], answerOf)) {
		if (!answer || indexes.length < 2) continue;
		const own = indexes.map((index) => new Set(handlers[index].operations.map(routeOf)));
		const common = new Set([...follower.commonTo(answer)].filter((route) => own.every((routes) => routes.has(route))));
		const guesses = indexes.map((index) => new Set(handlers[index].operations.filter(isGuessedCall).map(routeOf)));
		if (indexes.length >= 3) {
			for (const route of guesses[0]) if (guesses.every((routes) => routes.has(route))) common.add(route);
		}
		for (const index of indexes) {
			const operations = handlers[index].operations.flatMap((operation) => {
				if (!common.has(routeOf(operation))) return [operation];
				return isJob(operation) ? [{
					...operation,
					effects: []
				}] : [];
			});
			result[index] = {
				...handlers[index],
				operations
			};
		}
	}
	return result;
}
function withSharedHousekeeping(handlers) {
	const chores = handlers.flatMap((handler) => [...new Set(handler?.operations.filter(({ isHousekeeping }) => isHousekeeping).map(siteOf))]);
	const sharers = groupBy(chores, (site) => site);
	const settled = (operation) => operation.isHousekeeping && operation.what !== "writes a file" ? {
		...operation,
		isHousekeeping: sharers.get(siteOf(operation)).length >= 3
	} : operation;
	return handlers.map((handler) => handler && {
		...handler,
		operations: handler.operations.map(settled)
	});
}
function withReadOnlyMode(m, setting, declared, handlers) {
	m.forget(Summaries, Idle);
	const follower = new Follower(m, true);
	return handlers.map((handler, index) => {
		const routes = new Set(handler?.operations.filter(isJob).map(routeOf));
		if (!handler || routes.size === 0) return handler;
		const { operations } = follower.handlerOf(declared[index]);
		const stillWrites = operations.some((operation) => isWrite(operation) && routes.has(routeOf(operation)));
		return {
			...handler,
			readOnlyMode: {
				setting,
				stillWrites
			}
		};
	});
}
const ONLY_TELLS = /^(log|debug|info|warn(ing)?|error|exception|trace|includes|has|json|text|a?close|a?read|sleep|wait|acquire|connect|disconnect|(array)?[bB]uffer|blob|next|flush)$/;
const DOES_ANYTHING = /^(request|invoke|run|send|post|perform|rpc|command)/;
const CHANGES_DATA = /^(push|unshift|splice|append|extend|insert|add|set|update|delete|remove|pop)$/;
const SAVES = /^(to_(csv|excel|parquet)|savefig)$/;
const LOADS_FILE = /^(readFile(Sync)?|from_?[fF]ile)$/;
const LOADS_URL = /(^fetch_url|\(\)\.parseURL)$/;
const HTTP_METHOD = /^(get|head|post|put|patch|delete)$/i;
const ENDS_IN_METHOD = /^(?:[a-z]|(?:http|api|do)_?)?(get|head|post|put|patch|delete)$/i;
const RUNS_SQL = /quer(y|ies)|exec|sql|statement|^(run|prepare|all|raw|fetch\w*)$/i;
const sendRequest = requesting({ isSinkGuessed: true });
const OPTIONS = [
	0,
	1,
	(_, { named }) => named
];
const inOptions = (...names) => firstOf(...OPTIONS.map((place) => {
	const data = (m, call, callee) => {
		const value = valueAt(m, call, callee, place);
		return value && narrowed(value, ({ kind }) => kind === "object");
	};
	return option(data, ...names);
}));
const [METHOD, ADDRESS] = [inOptions("method"), inOptions("url", "path", "uri", "endpoint")];
const BODY = inOptions("body", "json", "data");
const TEXT = firstOf(inOptions("sql", "sqlText", "query", "Sql", "QueryString"), itselfOr(0));
function unmodelledCall(m, callee, call) {
	const { origin, member = "" } = callee;
	const operands = [
		call.self,
		call.named,
		...call.items.map(present)
	].filter((it) => it !== void 0);
	fillOpenFiles(m, call, operands);
	if (CHANGES_DATA.test(member) && (!origin || origin.module !== "" && origin.isOfLibrary) && paramsIn(m, ...call.items.map(present)).length > 0) m.request.noteEdit();
	if (origin?.isOfLibrary && !origin.path.includes("lifespan_context") || origin?.module === "" || call.isNew || ONLY_TELLS.test(member)) return;
	const [first] = call.args;
	if (origin && first && LOADS_FILE.test(member)) seeSink(m, call, first, {
		sink: "file",
		isGuess: true
	});
	if (origin && SAVES.test(member)) saveTo(m, call, first, call.self);
	else if (origin && LOADS_URL.test(origin.path)) sendRequest(m, call, void 0, first);
	else if (!isRequest(m, callee, call) && !isQuery(m, callee, call)) judgeName(m, callee, call);
}
function isRequest(m, callee, call) {
	const at = (place) => valueAt(m, call, callee, place);
	const all = (value, pattern) => value !== void 0 && spellingsOf(m, value).every((text) => pattern.test(text));
	const member = callee.member ?? "";
	const named = ENDS_IN_METHOD.exec(member)?.[1];
	const [first, second] = call.args;
	if (/^(GET|POST|PUT|PATCH|DELETE) \//.test(stringOf(first) ?? "")) sendRoute(m, call, first, at(1));
	else if (all(at(METHOD), HTTP_METHOD)) sendRequest(m, call, at(METHOD), at(firstOf(ADDRESS, itselfOr(0))), at(BODY));
	else if (/request|send|fetch|stream|open|call/i.test(member) && all(first, HTTP_METHOD)) sendRequest(m, call, first, at(firstOf(1, ADDRESS)), at(firstOf(BODY, 2)));
	else if (/request|send|fetch|call/i.test(member) && all(second, HTTP_METHOD)) sendRequest(m, call, second, first, at(2));
	else if (named && all(at(firstOf(ADDRESS, 0)), /^(\/|https?:|\uE000\/|\w+(\/[\w\uE000\uE001]+)+)/)) sendRequest(m, call, primitive(named, call.at), at(firstOf(ADDRESS, 0)), at(firstOf(BODY, 1)));
	else return false;
	return true;
}
function isQuery(m, callee, call) {
	const member = callee.member ?? "";
	if (!RUNS_SQL.test(member) && !/request|graphql|mutat/i.test(member)) return false;
	const text = valueAt(m, call, callee, TEXT);
	const texts = spellingsOf(m, text);
	const act = valueAt(m, call, callee, inOptions("sql", "Sql")) !== void 0 || texts.some(isSql) ? runSql(void 0, true) : texts.some(judgeGraphql) ? sendGraphql : void 0;
	act?.(m, call, text, valueAt(m, call, callee, EVERYTHING));
	return act !== void 0;
}
function mayAct(m, callee, call) {
	const { origin, receiver, member, isUnread } = callee;
	if (origin && /[^su]s$/.test(member ?? "") && !member.includes("_")) return false;
	if (isUnread || call.isAwaited) return isUnread || origin !== void 0 || member !== void 0;
	const isOfClient = origin?.path.includes("()") === true && !isAnswer(receiver);
	if (member !== void 0 && DOES_ANYTHING.test(member)) return isOfClient || !origin;
	if (m.language.servicesAreAsync) return false;
	if (!isOfClient && takesContext(callee, call)) return isHandedArguments(m, call);
	return isOfClient ? call.use === "discarded" || isHandedArguments(m, call) : !origin && !member && isHandedArguments(m, call);
}
function deedOf(m, callee, call) {
	const { origin, receiver } = callee;
	const { isAwaited } = call;
	const named = deedOfName(fullNameOf(callee));
	if (!named) return mayAct(m, callee, call) ? "unknown" : void 0;
	if (m.language.servicesAreAsync && isInMemory(callee, call)) return void 0;
	if (named === "read") return origin && isAwaited ? named : void 0;
	if (actsOnClient(m, callee, call)) return void 0;
	if (namesLocalThing(m, callee, call) || isMethodOfData(m, callee, call) || call.args.some(isFunction)) return void 0;
	if (isAwaited) return named;
	if (isAccessor(m, callee, call)) return void 0;
	if (!origin) return receiver?.kind === "unknown" && receiver.operator ? void 0 : named;
	return origin.path.includes("()") || call.use === "discarded" || takesContext(callee, call) ? named : void 0;
}
function judgeName(m, callee, call) {
	const deed = deedOf(m, callee, call);
	if (!deed) return;
	const name = [callee.member, callee.origin?.module].flatMap((part) => part ? code(part) : []).join(" of ");
	report(m, call, {
		medium: "package",
		what: `calls ${name || "code that is not read"}`,
		deed,
		params: paramsIn(m, valueAt(m, call, callee, EVERYTHING)),
		isGuess: true
	});
}
function costOfJoining(held) {
	return "kind" in held ? held.kind === "choice" ? held.options.length >> 1 : 0 : held.length >> 3;
}
var Machine = class extends Paths {
	language;
	host;
	budget = new Budget();
	steps = 0;
	advances = 0;
	stack = [];
	request = void 0;
	loadsModules = true;
	made = new Map();
	entered = new Set();
	instances = new Map();
	#states = new Map();
	constructor(language, host) {
		super();
		this.language = language;
		this.host = host;
	}
	state(State) {
		return this.#states.get(State) ?? this.#states.set(State, new State(this)).get(State);
	}
	forget(...states) {
		for (const State of states) this.#states.delete(State);
	}
	step(count = 1) {
		if ((this.steps += count) > this.budget.nextCheck) this.budget.check(this.steps, this.forks, this.request ? void 0 : this.stack, this.host.isEssential);
	}
	resume(outcomes, cause, repeats) {
		for (const { writes } of outcomes) if (writes.size > 0) for (const held of writes.values()) this.steps += costOfJoining(held);
		return super.resume(outcomes, cause, repeats);
	}
	progress() {
		this.budget.progress = this.forks;
		this.advances++;
	}
	attempt(work, allowance = 1e400) {
		const { budget, stack } = this;
		const { deadline } = budget;
		const restore = this.checkpoint();
		budget.deadline = this.steps + allowance;
		this.stack = [];
		try {
			work();
			this.exit = void 0;
			return true;
		} catch (error) {
			if (!(error instanceof OutOfSteps || error instanceof RangeError)) throw error;
			restore();
			return false;
		} finally {
			budget.deadline = deadline;
			this.stack = stack;
		}
	}
	once(work) {
		const { request, steps, forks, risks, budget } = this;
		const { progress } = budget;
		this.request = void 0;
		try {
			return this.onEveryPath(() => this.attempt(work));
		} finally {
			Object.assign(this, {
				request,
				forks,
				risks
			});
			budget.progress = budget.progress === progress ? progress : forks;
			budget.deadline += this.steps - steps;
		}
	}
	object(at, fields) {
		const owner = this.branch;
		const object = new Obj(at, owner);
		for (const name in fields) {
			const value = fields[name];
			if (value) object.slots.set(name, {
				value,
				key: value.at,
				owner
			});
		}
		return object;
	}
	table(at, fields) {
		const table = this.object(at, fields);
		table.isTable = true;
		return table;
	}
	payFor({ length }) {
		if (length > LIMITS.listItems) throw new OutOfSteps();
		this.step(length >> 5);
	}
	payForOptions({ options: { length } }) {
		this.step(length * length >> 3);
	}
	list(at, items, isSet = false) {
		this.payFor(items);
		return {
			kind: "list",
			value: items,
			owner: this.branch,
			isSet,
			appender: void 0,
			at
		};
	}
	native(native, at = NOWHERE) {
		const fn = this.object(at);
		fn.native = native;
		return fn;
	}
	lift(json, at) {
		if (isList(json)) return this.list(at, json.map((item) => this.lift(item, at)));
		if (!isObject(json)) return primitive(json, at);
		const object = this.object(at);
		object.isTable = this.language.selfIsFirst;
		for (const [name, value] of Object.entries(json)) object.slots.set(name, {
			value: this.lift(value, at),
			key: at,
			owner: this.branch
		});
		return object;
	}
	symbol(module, path, at) {
		const origin = path.reduce((outer, name) => outer.next(name), this.language.packages.rootOf(module));
		const value = symbol(origin, at);
		value.member = path.at(-1);
		return modelOf(this, value);
	}
	remember(code, made) {
		if (!this.request) addTo(this.made, code, made);
		return made;
	}
};
const MOST_STRANGERS = 12;
const usesOf = memoised((code) => {
	const uses = {
		variables: new Set(),
		members: new Set(),
		methods: new Set(),
		calls: []
	};
	for (const node of nodesIn(code)) if (node.op === "name") uses.variables.add(node.name);
	else if (node.op === "get") uses.members.add(node.name);
	else if (node.op === "call" && node.callee.op === "get") {
		uses.methods.add(node.callee.name);
		uses.calls.push(node);
	} else if (node.op === "constant" && typeof node.value === "string" && node.value.includes("/")) uses.methods.add(node.value);
	return uses;
});
const scopeOf = (made) => (made.closure ?? made.class).scope;
const codeOf = (made) => (made.closure ?? made.class)?.code;
function ownerTypeOf({ callee }, made) {
	const owner = callee.op === "get" && callee.target.op === "name" ? callee.target.name : void 0;
	const type = made.closure?.code.params.find(({ name }) => name === owner)?.type;
	const written = type?.op === "get" ? type.target : type;
	return written?.op === "name" ? scopeOf(made).find(written.name)?.value : void 0;
}
var CallGraph = class {
	m;
	frontEnd;
	registering = new Set();
	#callers = new Map();
	#users = new Map();
	#seen = new Set();
	#namesakes = new Map();
	#size = 0;
	constructor(m, frontEnd) {
		this.m = m;
		this.frontEnd = frontEnd;
	}
	isBehind() {
		const before = this.registering.size;
		this.#update();
		return this.registering.size > before;
	}
	leadingToRegistrations() {
		this.#update();
		return sourcesFirst([...this.registering].toReversed(), (code) => {
			const users = this.#users.get(code.name ?? "") ?? [];
			const isAmbiguous = this.#namesakes.get(code.name) > 1 || users.length > MOST_STRANGERS;
			const isReached = this.m.made.get(code)?.some((made) => this.m.entered.has(made));
			const near = isAmbiguous && (isReached || users.length > MOST_STRANGERS) ? users.filter(({ file }) => file === code.file) : users;
			return [...this.#callers.get(code) ?? [], ...near];
		}).toSorted((a, b) => Number(!("params" in a)) - Number(!("params" in b)));
	}
	#update() {
		const { m } = this;
		const { central } = m.state(Sources);
		if (m.made.size === this.#size) return;
		this.#size = m.made.size;
		for (const [code, [made]] of m.made) {
			if (this.#seen.has(code)) continue;
			this.#seen.add(code);
			this.#namesakes.set(code.name, (this.#namesakes.get(code.name) ?? 0) + 1);
			if (!central.has(code.file.path) || made.class && m.language.selfIsFirst) continue;
			const { variables, members, methods, calls } = usesOf(code);
			for (const name of members) if (name !== m.language.initialiser) addTo(this.#users, name, code);
			for (const name of methods) if (this.frontEnd.registers.has(name)) this.registering.add(code);
			if (calls.some((call) => this.frontEnd.mayRegister?.(call, () => ownerTypeOf(call, made)))) this.registering.add(code);
			for (const name of variables) {
				const held = scopeOf(made).find(name)?.value;
				for (const value of held ? optionsOf(held).flatMap((option) => this.#peek(option)) : []) {
					const callee = value.kind === "object" ? codeOf(value.bound?.fn.kind === "object" ? value.bound.fn : value) : void 0;
					if (callee && callee !== code) addTo(this.#callers, callee, code);
					if (value.kind === "unknown" && value.origin?.row && this.frontEnd.registers.has(value.member ?? "")) this.registering.add(code);
				}
			}
		}
	}
	#peek(value) {
		if (value.kind === "object" && value.class && this.m.language.selfIsFirst) return value.class.lineage.flatMap((type) => optionsOf(type.kind === "object" ? type.slots.get(this.m.language.initialiser)?.value ?? type : type));
		if (value.kind !== "accessor") return [value];
		const { m } = this;
		let found;
		m.loadsModules = false;
		m.once(() => found = value.read(m, value));
		m.loadsModules = true;
		return found ? optionsOf(found) : [];
	}
};
const FIELDS = {
	tool: [
		"title",
		"description",
		"inputSchema",
		"outputSchema",
		"annotations"
	],
	prompt: [
		"title",
		"description",
		"arguments"
	],
	resource: [
		"uri",
		"uriTemplate",
		"title",
		"description",
		"mimeType"
	]
};
function declare(m, asJson) {
	const servers = m.state(Servers);
	const byName = new Map();
	const known = new Map();
	const seen = new Set();
	for (const offer of servers.offers.slice()) {
		if (offer.entry.kind === "object" && seen.has(offer.entry)) continue;
		seen.add(offer.entry);
		if (!m.once(() => {
			for (const variant of variantsOf(m, offer, asJson, known)) addTo(byName, `${offer.kind} ${variant.name}`, variant);
		})) servers.unfinished(offer.site);
	}
	const declared = [];
	for (const variants of byName.values()) if (!m.once(() => declared.push(definitionOf(m, variants)))) servers.unfinished(variants[0].offer.site);
	return declared;
}
function variantsOf(m, offer, asJson, known) {
	const { kind, entry, site } = offer;
	const { properties, rest } = propertiesOf(m, asJson(entry));
	const given = properties.find(({ name }) => name === "name");
	const wanted = new Set(FIELDS[kind]);
	const variants = [];
	for (const option of optionsOf(given?.value ?? (rest ? blameFor(rest) : UNDEFINED))) {
		const value = asJson(option);
		const name = stringOf(value.kind === "model" ? value.text : value);
		if (isNullish(value) || value.kind === "unknown" && value.isStandIn || rest?.kind === "unknown" && rest.isStandIn && !given) continue;
		if (name === "" && given.value.kind === "choice") continue;
		if (name === void 0) {
			const cause = blameFor(value);
			const reason = value.kind === "unknown" ? reasonFor(cause) : "it is not a string";
			if (kind === "tool") m.state(Servers).gaps.push({
				reason,
				at: (cause.cause ?? cause).at,
				expression: cause.cause && cause.at
			});
			continue;
		}
		const fields = m.object(site, { name: value });
		for (const field of wanted) {
			const property = properties.find((it) => it.name === field);
			const part = (property?.doubt ? {
				kind: "choice",
				options: [...optionsOf(property.value), UNDEFINED],
				guards: void 0,
				cause: property.doubt,
				at: property.key
			} : property?.value) ?? (rest && blameFor(rest));
			if (part && !isNullish(part)) fields.slots.set(field, {
				value: part,
				key: property?.key ?? site,
				owner: m.branch
			});
		}
		variants.push({
			name,
			offer,
			json: partialJsonOf(m, fields, site, asJson, known)
		});
	}
	return variants;
}
function definitionOf(m, variants) {
	const [{ name, offer }] = variants;
	const offers = [...new Set(variants.map((variant) => variant.offer))];
	const merger = new Merger(m);
	const at = locatorOf(variants.at(-1).json)(["name"]);
	const cause = {
		kind: "unknown",
		reason: `${code(name)} is declared in two ways that differ`,
		at
	};
	const merged = merger.merge(variants.map(({ json }) => json), [], cause);
	const { json, gaps } = settle(merged);
	const locate = locatorOf(merged);
	const words = locate([Object.hasOwn(json, "description") ? "description" : "name"]);
	const guards = offers.map((one) => one.guard?.());
	const definition = {
		name,
		json,
		origin: "source",
		gaps,
		locate,
		extent: placeOf(offer.extent ?? (gaps.length > 0 ? extentOf(m, words, offer) : offer.site)),
		conditional: merger.conditional.size > 0 ? [...merger.conditional] : void 0,
		requiredWhereServed: [...merger.conditional].filter((param) => !merger.optional.has(param)),
		isHandledByPackage: offers.some(({ isHandledByPackage }) => isHandledByPackage),
		isValidated: offers.every(({ isValidated }) => isValidated),
		guard: guards.every(Boolean) ? guards.find((guard) => guard.isReportOnly) ?? guards[0] : void 0
	};
	return {
		kind: offer.kind,
		definition,
		offers
	};
}
function extentOf(m, words, { site, isDispatched }) {
	const holds = (outer) => outer.file === words.file && outer.start <= words.start && words.end <= outer.end;
	const program = m.state(Sources).programs.get(words.file.path);
	if (!isDispatched && holds(site) || !program) return site;
	let extent;
	const length = ({ start, end }) => end - start;
	for (const node of nodesIn(program, holds)) if ((node.op === "object" || node.op === "class" || node.op === "call") && holds(node) && length(node) > length(words) && (!extent || length(node) < length(extent))) extent = node;
	return extent ?? site;
}
function gapsOf({ gaps }) {
	return [...new Map(gaps.toReversed().map(({ reason, at, expression }) => [`${at.file.path}:${at.start}`, {
		reason,
		at: placeOf(at),
		expression: expression && placeOf(expression)
	}])).values()].toReversed();
}
const DEAR = 2e4;
function runEntries(m, graph, own) {
	const servers = m.state(Servers);
	const exhausted = new Set();
	const tried = new Set();
	for (let count = -1; count < tried.size;) {
		count = tried.size;
		for (const code of graph.leadingToRegistrations()) {
			for (const made of m.made.get(code).slice()) {
				if (m.entered.has(made) || tried.has(made) || exhausted.has(code)) continue;
				if (servers.handlers.has(made) && !graph.registering.has(code)) continue;
				const { ofClass, frame } = scopeOf(made);
				const hasCaller = servers.escaped.has(made) || servers.escaped.has(code.name ?? made);
				const isUsed = made.closure && ofClass ? m.instances.has(ofClass) : hasCaller || !frame.isModule;
				if (!own.has(code.file.path) && (!isUsed || made.class)) continue;
				tried.add(made);
				m.progress();
				const work = () => m.maybe(unknown(code, "may never be called"), () => enter(m, made, !hasCaller));
				const before = {
					steps: m.steps,
					offers: servers.offers.length,
					names: servers.names.size
				};
				if (!m.once(work)) servers.unfinished(code);
				if (servers.offers.length > before.offers && servers.names.size === before.names && m.steps - before.steps > DEAR) exhausted.add(code);
			}
			if (graph.isBehind()) break;
		}
	}
}
function enter(m, made, isUncalled) {
	if (made.class) return instanceOf(m, made, isUncalled);
	const type = scopeOf(made).ofClass;
	const isStatic = type && !m.language.selfIsFirst && [...type.slots.values()].some(({ value }) => value === made);
	const self = !type ? unknown(made.at, RUN_TIME) : isStatic ? type : instanceOf(m, type, isUncalled);
	if (m.entered.has(made)) return self;
	const isFirst = type !== void 0 && m.language.selfIsFirst;
	const { args, named } = standInCall(m, made, isUncalled, made.at, Number(isFirst));
	return invoke(m, made, callWith(isFirst ? [self, ...args] : args, made.at, {
		self,
		named
	}));
}
const ONLY_LOOKS = /^(log|debug|info|warn|error|trace|print|dir|inspect|assert|ok|validate|check|write|output|emit|capture)|equal$/i;
const MAY_CHANGE_ITS_ARGUMENT = /^(assign|merge|extend|defaults|set|unset|add|push|pull|remove|delete|patch|apply|inject|define)/i;
const ONLY_SERVES = /^(serve|start|run|listen|connect)|transport/i;
function partsOf(value) {
	if (!isData(value) && !(value.kind === "object" && value.type)) return [value];
	const parts = value.kind === "list" ? value.value : value.kind === "object" ? [...value.slots.values()].map((slot) => slot.value) : [];
	return [value, ...gather(parts, (part) => optionsOf(present(part)))];
}
function noteEscapes(m, callee, call) {
	const servers = m.state(Servers);
	const { origin, isUnread } = callee;
	const name = callee.member ?? callee.origin?.module ?? "";
	const named = call.named ? [...call.named.slots.values()].map(({ value }) => value) : [];
	const given = gather([...call.items, ...named], (item) => optionsOf(present(item)));
	const held = gather(given, partsOf);
	if (!origin) servers.escaped.add(name);
	for (const value of held) if (value.kind === "object" && isFunction(value)) servers.escaped.add(value.bound?.fn.kind === "object" ? value.bound.fn : value);
	const isImported = isUnread || origin !== void 0 && origin.module !== "" && !origin.path.includes("()");
	const onlyLooks = !isUnread && ONLY_LOOKS.test(name);
	const actsUnseen = isImported && call.use === "discarded" && !onlyLooks;
	const isNamedSo = origin && isImported && MAY_CHANGE_ITS_ARGUMENT.test(name);
	for (const value of actsUnseen ? given : isNamedSo ? given.slice(0, 1) : []) openDeeply(m, value, unknown(call.at, "may change its argument"));
	if (!held.some((value) => servers.instances.has(value))) return false;
	servers.setups.push(call.at);
	const isOfPackage = origin !== void 0 && origin.module !== "";
	const isDirect = given.some((value) => servers.instances.has(value));
	if (isUnread || isOfPackage && (isImported || isDirect) && !onlyLooks && !ONLY_SERVES.test(name)) servers.gap(unknown(call.callee, "may register tools, and is not read"), call.at);
	return true;
}
function readServer(frontEnd, source) {
	const unreadCall = (m, callee, call) => {
		if (m.request) return unmodelledCall(m, callee, call);
		const result = frontEnd.unreadCall?.(m, callee, call);
		if (!result) noteEscapes(m, callee, call);
		return result;
	};
	const m = new Machine(frontEnd.semantics, {
		unreadCall,
		isEssential: (fn) => m.language.selfIsFirst && fn.closure.code.name === m.language.initialiser || graph.leadingToRegistrations().includes(fn.closure.code)
	});
	const graph = new CallGraph(m, frontEnd);
	const servers = m.state(Servers);
	frontEnd.start(m, source);
	const own = new Set(source.paths);
	runEntries(m, graph, own);
	m.budget.reserve(m.steps);
	servers.finish();
	m.budget.reserve(m.steps);
	const declared = declare(m, (value) => frontEnd.asJson?.(m, value) ?? value);
	const counted = new Set(declared.flatMap(({ offers }) => offers));
	const offers = servers.offers.filter((it) => it.kind === "tool" && (counted.has(it) || servers.gaps.length > 0 || own.has(it.site.file.path)));
	const setups = [...servers.setups, ...offers.map(({ site }) => site)];
	const unnamed = setups.length + servers.instances.size > 0 ? gapsOf(servers) : [];
	const problems = m.state(Sources).problems.slice();
	const handlers = source.followsHandlers ? followAll(m, declared, source.functions) : [];
	const ofKind = (wanted) => declared.flatMap(({ kind, definition, offers: [offer] }, index) => kind === wanted ? [{
		...definition,
		handler: handlers[index],
		takes: offer.takes,
		variadic: offer.variadic
	}] : []);
	const pieces = servers.instructions.flatMap(optionsOf).flatMap(partsOfText).flatMap(optionsOf);
	const instructions = new Map(pieces.map((piece) => [stringOf(piece), piece.at]));
	return {
		tools: ofKind("tool"),
		prompts: ofKind("prompt"),
		resources: ofKind("resource"),
		instructions: [...instructions].flatMap(([text, at]) => text ? [{
			text,
			at: placeOf(at)
		}] : []),
		unnamed,
		setups: setups.map(placeOf),
		prints: printsOf(m),
		matchedFunctions: [...m.state(Vouchers).matched],
		problems
	};
}
export { readServer };
