import { $ as isGuarded$1, $n as memoised, $t as DOES_NOT_PARSE, A as validate, An as literal$1, At as judgeValue, B as MAIN_EFFECTS, Bn as sameJson, Bt as layersOf, C as objectionsToCall, Cn as DEFAULT_SCALE, Cr as lineBreakOf, Ct as valuesMeaning, D as fileProblem, Dn as callOf, Dr as startOfPath, Dt as truthOf$1, E as declaredContext, En as bodyOf, Er as startOf, Et as judge$1, F as isWrite, Fn as canonicalJson, Ft as dialectOf, G as gapTouching, Gt as BUILTINS, H as scopeChoices, Hn as announce, Ht as unionOf$1, I as restsOnHost, In as isList, It as fieldsOf$2, J as roleOf, Jn as compareText, Jt as portOf, K as keyOfUnnamed, Kn as countOf, Kt as normalHost, L as routeOf, Ln as isObject, Lt as fieldsWithin, Mn as partsOf$2, Mt as JSON_TYPE, N as countedOperations, Nn as reachableFrom, Nt as bindingsWithin, O as describeFault, On as factsReadBy$1, Or as textOf$1, Ot as VALUE$1, P as evidenceOf, Pn as takesDialect, Pt as conditionOf$1, Q as dialectOf$1, Qn as isOneOf, Qt as whyNotSelectOnly, R as siteOf, Rn as mapTexts, Rt as isNullable, S as judgeClause, Sn as printType, Sr as lineAt, St as typeMeaning, T as rolesOfPart, Tn as orderOf, Tr as positionAt, Tt as evaluate, U as codeOf, Ut as MEMBERS$2, V as linesToSatisfy, Vn as valueAt, Vt as membersOf, W as gapOver, Wt as normalPaths, X as resolveReference, Xn as gather, Xt as whyNotOnHosts, Y as pointerTo, Yn as dropWorkings, Yt as schemeOfPrefix, Z as subschemasOf, Zn as groupBy, Zt as loadSqlParser, _ as contractsByName, _n as printBinding, _r as configError, _t as digestOf$1, ar as code, at as toolOf, b as examplesOf$1, bn as printName, br as isWithin$2, bt as outlineMeaning, cn as isRoot, ct as whereItWas, d as holdsMeaning, dr as plural, dt as isSameTarget, en as normalTable, er as working, fn as Fault, fr as visible, ft as loginOf, g as DIALECTS, gn as unknown, gr as Unreachable, gt as contractMeaning, h as SUBJECT_KINDS, hn as isKnown, hr as CannotCheck, ht as clauseMeaning, ir as closest, it as toolKey, j as linearRegexOf, jn as nameOf, jt as objectionsTo, k as schemaFaults, kn as isSqlBuiltin, kt as isAboutShape, ln as normalPath, lt as CONFIG_FILE, mn as Unknown, mr as distance, mt as BASELINE_FILE, nn as LIMITS, nr as fixesOf, nt as spanOf, on as refa, or as codeList, ot as atBase, p as stringsOf, pr as withCommas, pt as todayInUtc, q as parameterGaps, qn as addTo, qt as parseUrl, rn as compileRegex, rt as subjectOf, sn as lazy, sr as didYouMean, st as isWhole, tn as normalWord, tr as automaticFixOf, tt as soundContract, un as whyNotWithin, ur as oneLine, ut as daysLeft, v as documentFault, vn as printExpression, vr as reasonOf, vt as expressionMeaning, w as mistakeIn, wn as orderIn, wr as plainCode, wt as NO_VARIABLES, x as schemaOf$2, xn as printString, xr as lengthOf, xt as ruleMeaning, y as schemaNamed, yn as printField, yr as isSameText, yt as levelMeaning, z as EFFECTS$1, zn as own, zt as labelOf } from "./model.js";
import { C as cleanPath, E as isWithin$3, T as globMatcher, _ as searchableText, a as git, d as isPackageManifest, f as isSourceByName, g as readSource, h as isProblem, i as checkoutOf, l as discover, m as TooLarge, o as pathInRepository, p as unreadLanguageOf, r as MODES, t as DiskWorkspace, u as isInSkippedFolder, w as globBase, x as visit, y as parseJson } from "./workspace.js";
import { isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { existsSync } from "node:fs";
import { createHash } from "node:crypto";
import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate } from "node:timers/promises";
const STEPS_PER_QUESTION = 1e6;
const STEPS_PER_RUN$1 = 4e6;
const FREE_STEPS$1 = 1e3;
const runs = new AsyncLocalStorage();
const UNBOUNDED = {
	steps: 1e400,
	spent: 0
};
const currentRun = () => runs.getStore() ?? UNBOUNDED;
function withProofBudget(work, steps = STEPS_PER_RUN$1) {
	return runs.run({
		steps,
		spent: 0
	}, work);
}
const besideRun = memoised(({ steps }) => ({
	steps: steps / 4,
	spent: 0
}));
function withSpareBudget(work) {
	return runs.run(besideRun(currentRun()), work);
}
function cachePerRun() {
	const cacheOf = memoised(() => new Map());
	return () => cacheOf(currentRun());
}
var OutOfSteps = class extends Error {};
var Budget = class {
	steps;
	freeSteps;
	#run = currentRun();
	#spent = 0;
	constructor(steps = STEPS_PER_QUESTION, freeSteps = FREE_STEPS$1) {
		this.steps = steps;
		this.freeSteps = freeSteps;
	}
	spend(steps = 1) {
		this.#spent += steps;
		if (this.#spent > this.steps) throw new OutOfSteps(`the search takes more than ${withCommas(this.steps)} steps`);
		if (this.#spent <= this.freeSteps) return;
		this.#run.spent += steps;
		if (this.#run.spent > this.#run.steps) throw new OutOfSteps(`the proofs of this run together take more than ${withCommas(this.#run.steps)} steps`);
	}
};
function fixed(expression, scope) {
	if (expression.kind === "variable") return scope.get(expression.name);
	if (expression.kind !== "list") return expression.kind === "literal" || expression.kind === "field" ? expression : void 0;
	const items = expression.items.map((item) => fixed(item, scope));
	return items.every((item) => item !== void 0) ? {
		kind: "list",
		items
	} : void 0;
}
function mentionsIn(type) {
	const mentions = {
		uses: [],
		values: []
	};
	const visit = (expression, scope) => {
		const value = expression.kind !== "variable" && fixed(expression, scope);
		if (value) mentions.values.push(value);
		for (const part of partsOf$2(expression)) visit(part, scope);
		if (expression.kind === "conforms") visitType(expression.type);
		if (expression.kind !== "builtin" && expression.kind !== "call") return;
		const all = expression.args.map((arg) => fixed(arg, scope));
		const args = all.slice(1);
		if (args.every((arg) => arg !== void 0)) mentions.uses.push({
			callee: expression.kind === "call" ? expression.constraint : expression.name,
			args
		});
		if (expression.kind === "call") visit(expression.constraint.body, new Map(expression.constraint.params.map(({ name }, index) => [name, all[index]])));
	};
	const visitType = (inner) => {
		for (const layer of layersOf(inner)) if (layer.kind === "literal") mentions.values.push({
			kind: "literal",
			value: layer.value
		});
		for (const binding of bindingsWithin(inner)) visit(conditionOf$1(binding, VALUE$1), new Map());
	};
	visitType(type);
	return mentions;
}
function constant(value) {
	return {
		kind: "constant",
		key: canonicalJson(value),
		value
	};
}
function listTerm(items) {
	const values = constantsOf(items);
	return values ? constant(values) : {
		kind: "list",
		key: `[${keysOf(items)}]`,
		items
	};
}
function keysOf(terms) {
	return terms.map(({ key }) => key).join();
}
function constantsOf(terms) {
	return terms.every((term) => term.kind === "constant") ? terms.map(({ value }) => value) : void 0;
}
function itemsOf(term) {
	if (term.kind === "list") return term.items;
	return term.kind === "constant" && isList(term.value) ? term.value.map(constant) : void 0;
}
function isSubject(term) {
	return term.kind === "place" || term.kind === "view";
}
function viewOf(subject, name) {
	const view = subject.views.get(name) ?? {
		kind: "view",
		key: `${subject.key}:${name}`,
		name,
		of: subject,
		views: new Map()
	};
	subject.views.set(name, view);
	return view;
}
function placeOf$6(subject) {
	return subject.kind === "place" ? subject : placeOf$6(subject.of);
}
function placesIn(term) {
	if (term.kind === "constant") return [];
	return term.kind === "list" ? term.items.flatMap(placesIn) : [placeOf$6(term)];
}
function isWithin$1(subject, outer) {
	return subject === outer || subject.kind === "view" && isWithin$1(subject.of, outer);
}
function isSupplied(term) {
	return term.kind === "place" && [
		"field",
		"fact",
		"file"
	].includes(term.origin.kind);
}
function elementAround(place) {
	if (place.origin.kind === "property") return elementAround(place.origin.owner);
	return place.origin.kind === "element" ? place : void 0;
}
function read(term, known) {
	if (term.kind === "constant") return term.value;
	if (term.kind === "list") {
		const items = term.items.map((item) => read(item, known));
		return items.includes(void 0) ? void 0 : items;
	}
	if (term.kind === "place" || known.has(term)) return known.get(term) ?? null;
	const whole = read(term.of, known);
	if (term.name === "length" && isList(whole)) return whole.length;
	if (typeof whole !== "string") return void 0;
	if (term.name === "path.normal") return normalPaths(whole);
	if (term.name === "path.slashed") return normalPaths(whole.replaceAll("\\", "/"));
	const part = MEMBERS$2[term.name](whole, void 0, {});
	return isKnown(part) ? part : void 0;
}
function create(id, operands, atom) {
	const places = new Set(atom && ("subject" in atom ? [placeOf$6(atom.subject)] : gather(atom.terms, placesIn)));
	for (const operand of operands) for (const place of operand.places) places.add(place);
	const formula = {
		id,
		isNegated: false,
		atom,
		operands,
		places,
		negation: void 0
	};
	formula.negation = {
		...formula,
		id: -id,
		isNegated: true,
		negation: formula
	};
	return formula;
}
const TRUE = create(1, []);
const FALSE = TRUE.negation;
const not = (formula) => formula.negation;
const verdict = (isTrue) => isTrue ? TRUE : FALSE;
function conjunctsOf(formula) {
	return formula.atom || formula.isNegated ? [formula] : formula.operands;
}
var Formulas = class {
	#known = new Map();
	#interned(key, operands, atom) {
		const formula = this.#known.get(key) ?? create(this.#known.size + 2, operands, atom);
		this.#known.set(key, formula);
		return formula;
	}
	atom(key, atom) {
		return this.#interned(`${atom.kind} ${key}`, [], atom);
	}
	all(formulas) {
		const operands = new Set(gather(formulas, conjunctsOf));
		if (operands.has(FALSE)) return FALSE;
		const list = [...operands];
		if (list.length < 2) return list[0] ?? TRUE;
		if (list.some(({ negation }) => operands.has(negation))) return FALSE;
		return this.#interned(list.map(({ id }) => id).toSorted((a, b) => a - b).join(), list);
	}
	any(formulas) {
		return not(this.all(formulas.map(not)));
	}
	and(...formulas) {
		return this.all(formulas);
	}
	or(...formulas) {
		return this.any(formulas);
	}
};
const FAULTY = {
	ok: FALSE,
	holds: FALSE,
	cases: []
};
function resultOf(term, ok = TRUE) {
	return {
		ok,
		cases: [{
			when: TRUE,
			term
		}]
	};
}
function asResult({ ok, holds }) {
	return {
		ok,
		cases: [{
			when: holds,
			term: constant(true)
		}, {
			when: not(holds),
			term: constant(false)
		}]
	};
}
function asTruth(question, result) {
	return truthOver(question, [result], ([term]) => ({
		ok: question.trusts(term) ? TRUE : question.among(term, [true, false]),
		holds: question.among(term, [true])
	}));
}
function over(question, operands, operation) {
	let combinations = [{
		when: TRUE,
		terms: []
	}];
	for (const { cases } of operands) {
		if (cases.length === 1) {
			for (const { terms } of combinations) terms.push(cases[0].term);
			continue;
		}
		question.budget.spend(combinations.length * cases.length * operands.length);
		combinations = combinations.flatMap(({ when, terms }) => cases.map((next) => ({
			when: question.and(when, next.when),
			terms: [...terms, next.term]
		}))).filter(({ when }) => when !== FALSE);
	}
	const parts = combinations.map(({ when, terms }) => ({
		when,
		part: operation(terms)
	}));
	const conditions = parts.map(({ when, part }) => question.or(not(when), part.ok));
	return {
		ok: question.all([...operands.map(({ ok }) => ok), ...conditions]),
		parts
	};
}
function truthOver(question, operands, operation) {
	const { ok, parts } = over(question, operands, operation);
	return {
		ok,
		holds: question.any(parts.map(({ when, part }) => question.and(when, part.holds)))
	};
}
function resultOver(question, operands, operation) {
	const { ok, parts } = over(question, operands, operation);
	return {
		ok,
		cases: parts.flatMap(({ when, part }) => part.cases.map((inner) => ({
			when: question.and(when, inner.when),
			term: inner.term
		}))).filter(({ when }) => when !== FALSE)
	};
}
const operand = (index) => ({
	kind: "variable",
	name: String(index)
});
function bare(operation) {
	switch (operation.kind) {
		case "compare":
		case "rank": return {
			...operation,
			left: operand(0),
			right: operand(1)
		};
		case "member": return {
			...operation,
			target: operand(0),
			args: operation.args.map((_, index) => operand(index + 1))
		};
		case "property": return {
			...operation,
			target: operand(0)
		};
		case "builtin": return {
			...operation,
			args: operation.args.map((_, index) => operand(index))
		};
	}
}
function apply$1(operation, operands) {
	if (operation.kind === "rank" && !operands.every((operand) => isList(own(operand, "scale")))) return new Fault("it is not a level");
	return evaluate(operation, new Map(operands.map((value, index) => [String(index), value])), {});
}
const MIRRORED$1 = {
	"<": ">",
	"<=": ">=",
	">": "<",
	">=": "<="
};
function scalarOf$1(term) {
	return term.kind === "constant" && (typeof term.value !== "object" || term.value === null) ? term.value : void 0;
}
function comparisonTruth(question, operation, terms) {
	const [left, right] = terms;
	const { operator } = operation;
	if (operation.kind === "rank") return {
		ok: TRUE,
		holds: question.relation(operation, terms)
	};
	if (operator === "in") return {
		ok: question.fits(right, "list"),
		holds: isElement(question, left, right)
	};
	if (operator !== "=" && operator !== "!=") return ordered(question, operator, left, right);
	const equal = areEqual$1(question, left, right);
	return {
		ok: TRUE,
		holds: operator === "=" ? equal : not(equal)
	};
}
function related(question, operator, left, right) {
	return question.relation({
		kind: "compare",
		operator,
		left: operand(0),
		right: operand(1)
	}, [left, right]);
}
function areEqual$1(question, left, right) {
	question.noteCompared(left, right);
	question.noteCompared(right, left);
	if (left.key === right.key) return TRUE;
	const [a, b] = left.key < right.key ? [left, right] : [right, left];
	const [first, second] = [scalarOf$1(a), scalarOf$1(b)];
	if (first !== void 0) return question.among(b, [first]);
	return second === void 0 ? related(question, "=", a, b) : question.among(a, [second]);
}
function isElement(question, item, list) {
	question.noteCompared(item, list);
	const items = itemsOf(list);
	if (!items) {
		const scalar = scalarOf$1(item);
		if (list.kind !== "place") return FALSE;
		if (scalar === void 0) return related(question, "in", item, list);
		return question.some(list, (element) => question.among(element, [scalar]));
	}
	const scalars = items.map(scalarOf$1).filter((scalar) => scalar !== void 0);
	const others = items.filter((other) => scalarOf$1(other) === void 0);
	return question.any([question.among(item, scalars), ...others.map((other) => areEqual$1(question, item, other))]);
}
function ordered(question, operator, left, right) {
	if (!isSubject(left) && isSubject(right)) return ordered(question, MIRRORED$1[operator], right, left);
	const ok = question.and(question.fits(left, "number"), question.fits(right, "number"));
	if (ok === FALSE || !isSubject(left)) return {
		ok: FALSE,
		holds: FALSE
	};
	if (left === right) return {
		ok,
		holds: verdict(operator.endsWith("="))
	};
	const bound = scalarOf$1(right);
	if (typeof bound === "number") {
		const isBelow = question.below(left, bound, operator === "<=" || operator === ">");
		return {
			ok,
			holds: operator.startsWith("<") ? isBelow : not(isBelow)
		};
	}
	const isLess = operator === "<" || operator === ">=" ? related(question, "<", left, right) : related(question, "<", right, left);
	return {
		ok,
		holds: operator.endsWith("=") ? not(isLess) : isLess
	};
}
function quoted(text) {
	return text.replace(/[^A-Za-z\d]/gu, (character) => `\\u{${character.codePointAt(0).toString(16)}}`);
}
function shaped(shape, examples = []) {
	const regex = new RegExp(`^(?:${shape})$`, "u");
	return {
		key: shape,
		has: (text) => regex.test(text),
		shape,
		examples
	};
}
function around$1(before, part, after, has, examples) {
	const key = before + quoted(part) + after;
	return {
		key,
		has,
		examples,
		frame: {
			before,
			part,
			after
		},
		shape: /\p{Cs}/u.test(part) ? void 0 : key
	};
}
function plainlyCovers(outer, { frame: inner }) {
	if (!outer.frame || !inner || !outer.has(inner.part)) return false;
	const { before, after } = outer.frame;
	return (inner.before === "" || before !== "") && (inner.after === "" || inner.after === after || after === "[^]*");
}
function plainlyExcludes({ frame: a }, { frame: b }) {
	return a?.before === "" && b?.before === "" && !a.part.startsWith(b.part) && !b.part.startsWith(a.part);
}
const startingWith = (part) => around$1("", part, "[^]*", (text) => text.startsWith(part), [`${part}a`, part]);
const endingWith = (part) => around$1("[^]*", part, "", (text) => text.endsWith(part), [`a${part}`, part]);
const containing = (part) => around$1("[^]*", part, "[^]*", (text) => text.includes(part), [part, `a${part}a`]);
const subdomainsOf = (domain) => around$1("[^]+", `.${domain}`, "", (host) => host.slice(1).endsWith(`.${domain}`), [
	`a.${domain}`,
	`other.${domain}`,
	domain
]);
const under = (path) => around$1("", path, "(?:/[^]*)?", (text) => `${text}/`.startsWith(`${path}/`), [
	`${path}/a`,
	path,
	`${path}-old/a`
]);
function matching(pattern) {
	const regex = compileRegex(pattern);
	return regex instanceof Fault ? void 0 : {
		key: `/${pattern}`,
		has: (text) => regex.test(text),
		pattern,
		examples: []
	};
}
const USER_NAME = shaped("[^/]*//[^/?#]*@[^]*");
const CLIMBING = shaped(String.raw`(?:[^]*[/\\])?\.\.(?:[/\\][^]*)?`);
const NOT_PLAINLY_RELATIVE = shaped(String.raw`(?:/|~|[A-Za-z]:|\.\./)[^]*|\.\.`, ["../a", "~/a"]);
function builtinTruth(question, operation, terms) {
	const [value, argument] = terms;
	const { name, dialect } = operation;
	if (name === "max_items") {
		const length = isSubject(value) ? viewOf(value, "length") : constant(itemsOf(value)?.length ?? null);
		const { ok, holds } = ordered(question, "<=", length, argument);
		return {
			ok: question.and(question.is(value, "list"), ok),
			holds
		};
	}
	if (name === "min" || name === "max") return ordered(question, name === "min" ? ">=" : "<=", value, argument);
	if (name === "one_of" && itemsOf(argument)?.every((item) => scalarOf$1(item) !== void 0)) return {
		ok: TRUE,
		holds: isElement(question, value, argument)
	};
	if (name === "one_of" && argument.kind === "place") {
		const isScalar = not(question.or(question.is(value, "list"), question.is(value, "object")));
		return {
			ok: question.fits(argument, "list"),
			holds: question.and(isScalar, isElement(question, value, argument))
		};
	}
	const known = isSubject(value) && textTruth(question, operation, value, argument);
	if (known) return {
		ok: question.and(question.fits(value, "string"), known.ok),
		holds: known.holds
	};
	const holds = question.relation(operation, terms);
	const isText = name === "one_of" ? TRUE : question.fits(value, "string");
	if (name === "within") {
		const hasRoot = question.trusts(argument) ? TRUE : question.or(holds, question.relation(operation, [argument, argument]));
		return {
			ok: question.and(isText, question.fits(argument, "string"), hasRoot),
			holds: isSubject(value) ? question.and(holds, isUndisguised(question, value)) : holds
		};
	}
	const isJudged = (name === "tables" || name === "forbidden") && isSubject(value) ? sqlTruth(question, "SelectOnly", dialect, value, []).ok : TRUE;
	const ok = question.trusts(argument) || name === "hosts" && itemsOf(argument)?.every((item) => question.trusts(item)) ? isJudged : question.or(holds, question.opaque(`fits ${name}`, terms, `the argument of ${code(name)}`));
	return {
		ok: question.and(isText, ok),
		holds
	};
}
function textTruth(question, { name, dialect }, text, argument) {
	const plainly = (holds) => ({
		ok: TRUE,
		holds
	});
	const provided = (isSound, holds) => ({
		ok: isSound ? TRUE : holds,
		holds
	});
	if (name === "not_option") return plainly(not(question.inSet(text, startingWith("-"))));
	if (name === "SelectOnly") return sqlTruth(question, name, dialect, text, []);
	if (name === "max_length") return ordered(question, "<=", viewOf(text, "length"), argument);
	if (name === "hosts" && argument.kind === "list") return onEachHost(question, text, argument.items);
	if (name === "one_of" || argument.kind !== "constant") return void 0;
	const { value } = argument;
	if (name === "within" || name === "pattern") {
		if (typeof value !== "string") return FAULTY;
		if (name === "within") return provided(isRoot(value), liesWithin(question, text, value));
		const set = matching(value);
		return set ? plainly(question.inSet(text, set)) : FAULTY;
	}
	if (!isList(value) || !value.every((entry) => typeof entry === "string")) return FAULTY;
	if (name === "hosts") return provided(value.every(normalHost), isOnHosts(question, text, value));
	const entries = value.map(name === "tables" ? normalTable : normalWord).filter((entry) => entry !== void 0);
	if (name === "tables") return sqlTruth(question, name, dialect, text, entries);
	return entries.length === value.length ? sqlTruth(question, "forbidden", dialect, text, entries) : FAULTY;
}
function sqlTruth(question, name, dialect, subject, listed) {
	const entries = [...new Set(listed)].toSorted();
	return {
		ok: question.claim(`judged ${dialect}`, {
			kind: "sql",
			subject,
			dialect,
			name: "judged",
			entries: []
		}),
		holds: question.claim(JSON.stringify([
			name,
			dialect,
			entries
		]), {
			kind: "sql",
			subject,
			dialect,
			name,
			entries
		})
	};
}
function liesWithin(question, path, root) {
	if (root === "") return FALSE;
	const liesUnder = (view, outer) => {
		const inner = viewOf(path, view);
		if (outer.startsWith("/")) return question.inSet(inner, outer === "/" ? startingWith("/") : under(outer));
		return question.and(outer === "." ? TRUE : question.inSet(inner, under(outer)), not(question.inSet(inner, NOT_PLAINLY_RELATIVE)), not(question.inSet(path, startingWith("~"))));
	};
	return question.and(liesUnder("path.normal", normalPath(root)), not(question.among(path, [""])), isUndisguised(question, path), question.or(not(question.inSet(path, containing("\\"))), liesUnder("path.slashed", normalPath(root.replaceAll("\\", "/")))));
}
function isUndisguised(question, path) {
	const isPlain = question.and(not(question.inSet(path, containing("\\"))), not(question.inSet(path, startingWith("~"))));
	return question.and(not(question.inSet(path, containing("\0"))), question.or(isPlain, not(question.inSet(path, CLIMBING))));
}
function isWeb(question, url) {
	return question.among(viewOf(url, "url.scheme"), ["https", "http"]);
}
function hasUserName(question, url) {
	return question.inSet(url, USER_NAME);
}
function isPlainWebUrl(question, url) {
	return question.and(isWeb(question, url), not(hasUserName(question, url)), question.isUrl(url));
}
function isOnHosts(question, url, entries) {
	const host = viewOf(url, "url.host");
	const listed = entries.flatMap((entry) => normalHost(entry) ?? []);
	const domains = listed.filter((entry) => entry.startsWith("*.")).map((entry) => question.inSet(host, subdomainsOf(entry.slice(2))));
	const names = question.among(host, listed.filter((entry) => !entry.startsWith("*.")));
	return question.and(question.any([names, ...domains]), isPlainWebUrl(question, url));
}
function onEachHost(question, url, entries) {
	if (entries.length === 1) return void 0;
	const truths = entries.map((entry) => builtinTruth(question, HOSTS, [url, listTerm([entry])]));
	const holds = question.any(truths.map((truth) => truth.holds));
	const areTexts = question.all(entries.map((entry) => question.fits(entry, "string")));
	return {
		ok: question.and(areTexts, question.or(holds, question.all(truths.map(({ ok }) => ok)))),
		holds
	};
}
const HOSTS = {
	kind: "builtin",
	name: "hosts",
	args: [operand(0), operand(1)]
};
const TEXT_TESTS = {
	starts_with: startingWith,
	ends_with: endingWith,
	contains: containing
};
const FILE_TESTS = {
	"path.exists": [
		"file",
		"directory",
		"other"
	],
	"path.is_file": ["file"],
	"path.is_directory": ["directory"]
};
function isFileTest(operation) {
	return operation.kind === "member" && operation.member in FILE_TESTS;
}
function memberResult(question, operation, terms) {
	const [target, argument] = terms;
	const { member } = operation;
	switch (member) {
		case "starts_with":
		case "ends_with":
		case "contains": {
			const part = scalarOf$1(argument);
			const isText = question.and(question.fits(target, "string"), question.fits(argument, "string"));
			const inText = isSubject(target) && typeof part === "string" ? question.inSet(target, TEXT_TESTS[member](part)) : question.relation(operation, terms);
			if (member !== "contains") return {
				ok: isText,
				holds: inText
			};
			const isList = question.is(target, "list");
			const holds = question.or(question.and(not(isList), inText), question.and(isList, isElement(question, argument, target)));
			return {
				ok: question.trusts(target) ? TRUE : question.or(isText, isList),
				holds
			};
		}
		case "path.exists":
		case "path.is_file":
		case "path.is_directory": {
			const file = question.place(`file(${target.key})`, {
				kind: "file",
				path: target
			});
			return {
				ok: question.fits(target, "string"),
				holds: question.among(file, FILE_TESTS[member])
			};
		}
		case "url.starts_with": return urlPrefixTruth(question, operation, target, argument);
		case "path.normal": return normalised(question, target);
		case "length":
			if (!isSubject(target)) return target.kind === "list" ? resultOf(constant(target.items.length)) : FAULTY;
			return resultOf(viewOf(target, member), question.trusts(target) ? TRUE : question.hasLength(target));
		default: {
			if (!isSubject(target)) return FAULTY;
			if (member.startsWith("url.")) return resultOf(urlPart(question, target, member), question.isUrl(target));
			const name = () => viewOf(viewOf(target, "path.normal"), "path.name");
			const view = member === "path.name" ? name() : viewOf(member === "path.extension" ? name() : target, member);
			return resultOf(view, question.fits(target, "string"));
		}
	}
}
function urlPart(question, url, name) {
	const part = viewOf(url, name);
	const assume = (fact) => question.assume(url, question.or(fact, not(isWeb(question, url))));
	if (name === "url.port") assume(question.is(part, "number"));
	if (name === "url.path") assume(question.inSet(part, startingWith("/")));
	return part;
}
function normalised(question, term) {
	if (term.kind === "constant") {
		const normal = MEMBERS$2["path.normal"](term.value, void 0, {});
		return isKnown(normal) ? resultOf(constant(normal)) : FAULTY;
	}
	if (term.kind === "list") {
		const items = term.items.map((item) => normalised(question, item));
		return resultOver(question, items, (terms) => resultOf(listTerm(terms)));
	}
	const [isText, isList] = [question.is(term, "string"), question.is(term, "list")];
	const cases = [
		{
			when: isText,
			term: viewOf(term, "path.normal")
		},
		{
			when: question.and(not(isText), isList),
			term: question.place(`normal(${term.key})`, { kind: "opaque" })
		},
		{
			when: question.and(not(isText), not(isList)),
			term
		}
	];
	question.assume(term, question.is(cases[1].term, "list"));
	for (const mark of question.trusts(term) ? [] : [containing("\\"), startingWith("~")]) {
		const isKept = question.inSet(viewOf(term, "path.normal"), mark);
		question.assume(term, question.or(not(question.inSet(term, mark)), isKept, not(isUndisguised(question, term))));
	}
	const areItemsPlain = question.opaque("plain paths", [term], "how the paths in a list are written");
	return {
		ok: question.trusts(term) ? TRUE : question.and(isUndisguised(question, term), question.or(not(isList), areItemsPlain)),
		cases: cases.filter(({ when }) => when !== FALSE)
	};
}
function urlPrefixTruth(question, operation, url, prefixTerm) {
	const prefixText = scalarOf$1(prefixTerm);
	if (!isSubject(url) || typeof prefixText !== "string") {
		const terms = [url, prefixTerm];
		const holds = question.relation(operation, terms);
		const isRefusal = question.opaque("URL prefix", terms, `whether ${code("starts_with")} is given plain URLs`);
		if (!isSubject(url) || !question.trusts(prefixTerm)) return {
			ok: question.or(holds, isRefusal),
			holds
		};
		return {
			ok: question.and(question.isUrl(url), question.or(not(hasUserName(question, url)), holds, isRefusal)),
			holds
		};
	}
	const has = (part, value) => question.among(viewOf(url, part), [value]);
	const scheme = schemeOfPrefix(prefixText);
	if (scheme !== void 0) return {
		ok: question.isUrl(url),
		holds: has("url.scheme", scheme.slice(0, -1))
	};
	const prefix = parseUrl(prefixText);
	if (!prefix) return FAULTY;
	const folder = prefix.pathname.replace(/\/$/, "");
	const holds = question.and(has("url.scheme", prefix.protocol.slice(0, -1)), has("url.host", prefix.hostname.toLowerCase()), folder === "" && /^https?:/.test(prefix.protocol) ? TRUE : question.inSet(urlPart(question, url, "url.path"), under(folder)), question.among(urlPart(question, url, "url.port"), [portOf(prefix)]));
	return {
		ok: question.and(question.isUrl(url), not(question.and(holds, hasUserName(question, url)))),
		holds
	};
}
function propertyResult(question, target, name) {
	if (!isSubject(target)) return resultOf(constant(target.kind === "list" && name === "length" ? target.items.length : null));
	const field = target.kind === "place" ? question.property(target, name) : constant(null);
	if (name !== "length" && name !== "lowercase" && name !== "uppercase") return resultOf(field);
	const isMember = name === "length" ? question.hasLength(target) : question.is(target, "string");
	return {
		ok: TRUE,
		cases: [{
			when: isMember,
			term: viewOf(target, name)
		}, {
			when: not(isMember),
			term: field
		}]
	};
}
function holds$1(question, condition, scope) {
	const truth = truthOf(question, condition, scope);
	return question.and(truth.holds, truth.ok);
}
function truthOf(question, condition, scope) {
	const meaning = meaningOf$1(question, condition, scope);
	return "holds" in meaning ? meaning : asTruth(question, meaning);
}
function resultsOf(question, expressions, scope) {
	return expressions.map((expression) => {
		const meaning = meaningOf$1(question, expression, scope);
		return "cases" in meaning ? meaning : asResult(meaning);
	});
}
function meaningOf$1(question, expression, scope) {
	const operands = () => resultsOf(question, partsOf$2(expression), scope);
	switch (expression.kind) {
		case "literal": return resultOf(constant(expression.value));
		case "level": return resultOf(constant(expression.level));
		case "variable": return scope.get(expression.name) ?? resultOf(constant(null));
		case "field": return resultOf(question.place(`field(${JSON.stringify([expression.capability, expression.name])})`, expression));
		case "fact": return resultOver(question, operands(), (args) => resultOf(question.place(`${expression.name}(${keysOf(args)})`, {
			kind: "fact",
			name: expression.name,
			args
		})));
		case "list": return resultOver(question, operands(), (items) => resultOf(listTerm(items)));
		case "not": return negated(truthOf(question, expression.operand, scope));
		case "and": return inTurn(question, expression.operands.map((part) => truthOf(question, part, scope)));
		case "or": return negated(inTurn(question, expression.operands.map((part) => negated(truthOf(question, part, scope)))));
		case "call": {
			const { params } = expression.constraint;
			const args = operands();
			const truth = truthOf(question, bodyOf(expression), new Map(params.map(({ name }, index) => [name, {
				...args[index],
				ok: TRUE
			}])));
			return {
				ok: question.all([...args.map(({ ok }) => ok), truth.ok]),
				holds: truth.holds
			};
		}
		case "conforms": return truthOver(question, operands(), ([term]) => conformance(question, expression.type, term));
		case "any": {
			const inner = truthOf(question, expression.condition, scope);
			const key = `${expression.over} ${inner.ok.id} ${inner.holds.id}`;
			const what = code(`any_${expression.over}`);
			return {
				ok: inner.ok === TRUE ? TRUE : question.opaque(`ok ${key}`, [], what),
				holds: question.opaque(key, [], what)
			};
		}
		case "member":
		case "property": return resultOver(question, operands(), (terms) => {
			const meaning = operate$1(question, bare(expression), terms);
			return "cases" in meaning ? meaning : asResult(meaning);
		});
		default: return truthOver(question, operands(), (terms) => {
			const meaning = operate$1(question, bare(expression), terms);
			return "holds" in meaning ? meaning : asTruth(question, meaning);
		});
	}
}
function operate$1(question, operation, terms) {
	const values = constantsOf(terms);
	if (values && !isFileTest(operation)) {
		const value = apply$1(operation, values);
		return isKnown(value) ? resultOf(constant(value)) : FAULTY;
	}
	if (operation.kind === "member") return memberResult(question, operation, terms);
	if (operation.kind === "property") return propertyResult(question, terms[0], operation.name);
	return operation.kind === "builtin" ? builtinTruth(question, operation, terms) : comparisonTruth(question, operation, terms);
}
function negated({ ok, holds: value }) {
	return {
		ok,
		holds: not(value)
	};
}
function inTurn(question, truths) {
	const all = question.all(truths.map((truth) => truth.holds));
	const ok = truths[0]?.ok ?? TRUE;
	if (truths.every((truth) => truth.ok === ok || truth.ok === TRUE)) return {
		ok,
		holds: all
	};
	const middle = truths.length >> 1;
	const [first, second] = [inTurn(question, truths.slice(0, middle)), inTurn(question, truths.slice(middle))];
	return {
		ok: question.and(first.ok, question.or(not(first.holds), second.ok)),
		holds: all
	};
}
function conformance(question, type, term) {
	const met = [];
	const admitted = admits$1(question, type, term, met);
	const key = `${printType(type)} ${admitted.id} ${met.map((truth) => `${truth.ok.id}/${truth.holds.id}`).join()}`;
	const isPlainRefusal = question.opaque(key, [term], `how ${code(printType(type))} refuses a value`);
	return {
		ok: question.or(admitted, isPlainRefusal),
		holds: admitted
	};
}
function admits$1(question, type, term, met = []) {
	const shape = hasShape(question, type, term, met);
	const scope = new Map([["value", resultOf(term)]]);
	const truths = (type.bindings ?? []).map((binding) => truthOf(question, conditionOf$1(binding, VALUE$1), scope));
	for (const truth of truths) met.push(truth);
	return question.all([shape, ...truths.flatMap((truth) => [truth.holds, truth.ok])]);
}
function hasShape(question, type, term, met) {
	switch (type.kind) {
		case "json":
			if (type.contract === void 0) return TRUE;
			return question.opaque(printType(type), [term], `the JSON contract ${code(type.contract)}`);
		case "literal": return question.among(term, [type.value]);
		case "union": {
			const isPlain = (member) => member.kind === "literal" && !member.bindings?.length;
			const values = type.members.flatMap((member) => member.kind === "literal" && isPlain(member) ? [member.value] : []);
			const others = type.members.filter((member) => !isPlain(member));
			return question.any([question.among(term, values), ...others.map((member) => admits$1(question, member, term, met))]);
		}
		case "list": {
			const admitsItem = (item) => admits$1(question, type.element, item, met);
			if (term.kind === "place") return question.and(question.is(term, "list"), question.every(term, admitsItem));
			const items = itemsOf(term);
			return items ? question.all(items.map(admitsItem)) : FALSE;
		}
		case "object": return term.kind === "place" ? hasFields(question, type, term, met) : FALSE;
		case "int": return question.and(question.is(term, "number"), question.is(term, "int"));
		default: return question.is(term, type.kind);
	}
}
function hasFields(question, { fields }, place, met) {
	const isObject = question.is(place, "object");
	if (fields.length === 0) return isObject;
	const declared = fields.map(({ name, optional, type }) => {
		const property = question.property(place, name);
		const [isAbsent, isAdmitted] = [question.is(property, "absent"), admits$1(question, type, property, met)];
		return optional ? question.or(isAbsent, isAdmitted) : question.and(not(isAbsent), isAdmitted);
	});
	const names = new Set(fields.map(({ name }) => name));
	const undeclared = [...place.properties].flatMap(([name, property]) => names.has(name) ? [] : [question.is(property, "absent")]);
	return question.all([
		isObject,
		...declared,
		...undeclared,
		not(question.claim("", {
			kind: "unnamed",
			subject: place
		}))
	]);
}
const JSON_ELEMENT = { kind: "json" };
function judgesWhole(list, wanted) {
	return membersOf(wanted).some((member) => {
		if (member.kind !== "list") return member.kind === "json";
		return list.kind !== "list" || membersOf(list.element).every((element) => element.kind !== "list" || judgesWhole(element, member.element));
	});
}
function elementToJudge(member, callee) {
	if (member === JSON_ELEMENT || callee === "max_items" || typeof callee !== "string" && judgesWhole(member, callee.params[0].type)) return void 0;
	return member.kind === "list" ? member.element : member.kind === "json" ? JSON_ELEMENT : void 0;
}
function judgedParts(type, callee, value, environment) {
	return membersOf(type).flatMap((member) => {
		if (value === null || judgeValue(member, value, environment).kind === "fails") return [];
		const element = elementToJudge(member, callee);
		return element && isList(value) ? value.flatMap((item) => judgedParts(element, callee, item, environment)) : [value];
	});
}
function demandIsMet(type, callee, demand) {
	const breach = (question, whole, place) => {
		const fails = question.and(not(demand.holds(question, place)), not(question.is(place, "null")));
		const isListed = question.is(place, "list");
		const inMember = (member) => {
			const element = elementToJudge(member, callee);
			if (!element) return fails;
			const inElement = question.some(place, (item) => breach(question, element, item));
			return member.kind === "list" ? inElement : question.or(question.and(not(isListed), fails), inElement);
		};
		return question.any(membersOf(whole).map((member) => question.and(admits$1(question, member, place), inMember(member))));
	};
	return {
		state: (question) => breach(question, type, question.variable("value")),
		witness: (valueOf) => valueOf("value"),
		confirms: (value, environment) => judgeValue(type, value, environment).kind === "holds" && judgedParts(type, callee, value, environment).some((part) => demand.refuses(part, environment))
	};
}
function kindOf$1(value) {
	if (value === void 0) return "absent";
	if (value === null) return "null";
	return isList(value) ? "list" : typeof value;
}
function isTrueOf(claim, value) {
	switch (claim.kind) {
		case "is": return claim.of === "int" ? Number.isInteger(value) : kindOf$1(value) === claim.of;
		case "in": return claim.values.has(value);
		case "below": return typeof value === "number" && (claim.orEqual ? value <= claim.bound : value < claim.bound);
		case "text": return typeof value === "string" && claim.set.has(value);
		case "sql":
			if (claim.name === "judged") return !(BUILTINS.SelectOnly(value, void 0, claim.dialect) instanceof Fault);
			return BUILTINS[claim.name](value, claim.name === "SelectOnly" ? void 0 : claim.entries, claim.dialect) === void 0;
		case "unnamed": return isObject(value) && Object.keys(value).length > 0;
	}
}
function meets(literals, subject, value) {
	const known = new Map([[subject, value]]);
	return literals.every((literal) => {
		if (literal.kind === "some") return isList(value) || !literal.isTrue;
		if (literal.kind === "is" && literal.of === "absent") return value === void 0 === literal.isTrue;
		const part = read(literal.subject, known);
		return (part !== void 0 && isTrueOf(literal, part)) === literal.isTrue;
	});
}
function literalsOn(subject, literals) {
	return literals.filter((literal) => literal.subject === subject);
}
function listedValues$1(subject, literals) {
	const listing = literalsOn(subject, literals).find(({ kind, isTrue }) => kind === "in" && isTrue);
	return listing?.kind === "in" ? [...listing.values] : void 0;
}
var Question = class extends Formulas {
	budget;
	#places = new Map();
	#compared = new Set();
	#axioms = new Map();
	constructor(budget) {
		super();
		this.budget = budget;
	}
	place(key, origin) {
		const place = this.#places.get(key) ?? {
			kind: "place",
			key,
			origin,
			properties: new Map(),
			views: new Map()
		};
		this.#places.set(key, place);
		return place;
	}
	variable(name) {
		return this.place(`$${JSON.stringify(name)}`, { kind: "variable" });
	}
	property(owner, name) {
		let property = owner.properties.get(name);
		if (!property) {
			property = this.place(`${owner.key}.${JSON.stringify(name)}`, {
				kind: "property",
				owner
			});
			owner.properties.set(name, property);
			this.assume(owner, this.or(this.is(property, "absent"), this.is(owner, "object")));
		}
		return property;
	}
	assume(subject, axiom) {
		addTo(this.#axioms, elementAround(placeOf$6(subject)), axiom);
	}
	axioms(element) {
		return this.all(this.#axioms.get(element) ?? []);
	}
	claim(key, claim) {
		return this.atom(`${claim.subject.key} ${key}`, claim);
	}
	is(term, kind) {
		if (term.kind === "list") return verdict(kind === "list");
		if (term.kind === "constant") return verdict(kind === "int" ? Number.isInteger(term.value) : kindOf$1(term.value) === kind);
		if (kind === "null") return this.among(term, [null]);
		if (term.kind === "place") return this.claim(kind, {
			kind: "is",
			subject: term,
			of: kind
		});
		if (term.name === "length" || term.name === "url.port") {
			if (kind !== "number" && kind !== "int") return FALSE;
			return term.name === "length" ? this.hasLength(term.of) : this.claim("", {
				kind: "is",
				subject: term,
				of: "number"
			});
		}
		if (kind !== "string") return FALSE;
		return term.name.startsWith("url.") ? this.isUrl(term.of) : this.is(term.of, "string");
	}
	trusts(term) {
		return isSupplied(term) && !this.#compared.has(term);
	}
	noteCompared(term, other) {
		if (term.kind !== "place" || !isSupplied(term)) return;
		const mayBeEmpty = (itemsOf(other) ?? [other]).some(({ key }) => [
			"null",
			"true",
			"false"
		].includes(key));
		if (term.origin.kind !== "field" || mayBeEmpty) this.#compared.add(term);
	}
	stated(state) {
		const draft = state(this);
		const isStale = this.#compared.size > 0 || [...this.#places.values()].some(({ properties }) => properties.size > 0);
		return this.and(isStale ? state(this) : draft, this.axioms());
	}
	fits(term, kind) {
		return this.trusts(term) ? TRUE : this.is(term, kind);
	}
	hasLength(term) {
		return this.or(this.is(term, "string"), this.is(term, "list"));
	}
	isUrl(subject) {
		return this.claim("", {
			kind: "is",
			subject: viewOf(subject, "url.scheme"),
			of: "string"
		});
	}
	among(term, values) {
		if (!isSubject(term)) return verdict(term.kind === "constant" && values.includes(term.value));
		if (values.length === 0) return FALSE;
		const set = new Set(values);
		return this.claim([...set].map((value) => JSON.stringify(value)).toSorted().join(), {
			kind: "in",
			subject: term,
			values: set
		});
	}
	below(subject, bound, orEqual) {
		return this.claim(`${bound} ${orEqual}`, {
			kind: "below",
			subject,
			bound,
			orEqual
		});
	}
	inSet(subject, set) {
		return this.claim(set.key, {
			kind: "text",
			subject,
			set
		});
	}
	some(list, conditionOn) {
		const element = this.place(`${list.key}[]`, {
			kind: "element",
			owner: list
		});
		const condition = conditionOn(element);
		return condition === FALSE ? FALSE : this.claim(String(condition.id), {
			kind: "some",
			subject: list,
			element,
			condition
		});
	}
	every(list, conditionOn) {
		return not(this.some(list, (element) => not(conditionOn(element))));
	}
	relation(operation, terms) {
		return this.atom(`${JSON.stringify(operation)} ${keysOf(terms)}`, {
			kind: "relation",
			operation,
			terms
		});
	}
	opaque(key, terms, what) {
		return this.atom(`${key} ${keysOf(terms)}`, {
			kind: "opaque",
			terms,
			what
		});
	}
};
const MOST_LISTED = 16;
function entailed(known, claim) {
	if (known.kind === "text" && claim.kind === "text") {
		if (plainlyCovers(claim.set, known.set)) return true;
		return plainlyExcludes(claim.set, known.set) ? false : void 0;
	}
	if (known.kind !== "in" || known.values.size > MOST_LISTED) return void 0;
	if (claim.kind !== "in" && claim.kind !== "below" && claim.kind !== "text") return void 0;
	const [first, ...others] = Array.from(known.values, (value) => meets([{
		...claim,
		isTrue: true
	}], claim.subject, value));
	return others.every((other) => other === first) ? first : void 0;
}
function intervalOf(subject, literals) {
	const isView = subject.kind === "view";
	let low = {
		at: isView ? 0 : -1e400,
		isOpen: false
	};
	let high = {
		at: isView && subject.name === "url.port" ? 65535 : 1e400,
		isOpen: false
	};
	let gaps = 0;
	let isWhole = isView || void 0;
	const raise = (end) => {
		if (end.at > low.at || end.at === low.at && end.isOpen) low = end;
	};
	const lower = (end) => {
		if (end.at < high.at || end.at === high.at && end.isOpen) high = end;
	};
	for (const literal of literalsOn(subject, literals)) if (literal.kind === "is" && literal.of === "int") isWhole = literal.isTrue;
	else if (literal.kind === "in" && !literal.isTrue) gaps += literal.values.size;
	else if (literal.kind === "below" && literal.isTrue) lower({
		at: literal.bound,
		isOpen: !literal.orEqual
	});
	else if (literal.kind === "below") raise({
		at: literal.bound,
		isOpen: literal.orEqual
	});
	return {
		low,
		high,
		gaps,
		isWhole
	};
}
function wholeEnds({ low, high }) {
	return [low.isOpen ? Math.floor(low.at) + 1 : Math.ceil(low.at), high.isOpen ? Math.ceil(high.at) - 1 : Math.floor(high.at)];
}
const SPARE = 3;
function* numbersFor(subject, literals) {
	const listed = listedValues$1(subject, literals);
	if (listed) {
		yield* listed.filter((value) => typeof value === "number");
		return true;
	}
	const interval = intervalOf(subject, literals);
	const { low, high, gaps, isWhole } = interval;
	if (low.at >= high.at) {
		if (low.at === high.at) yield low.at;
		return true;
	}
	const [least, most] = wholeEnds(interval);
	const start = Math.min(Math.max(0, least), most);
	const reach = gaps + SPARE;
	if (isWhole !== false) {
		for (let step = 0; step <= reach; step++) for (const value of new Set([start + step, start - step])) if (value >= least && value <= most) yield value + 0;
		if (!Number.isSafeInteger(start)) yield* [start * (1 + Number.EPSILON), start * 2].filter(Number.isFinite);
		else yield* [least, most].filter((end) => Number.isFinite(end) && Math.abs(end - start) > reach);
		if (isWhole) return least > most || most - least <= reach && Number.isSafeInteger(least) && Number.isSafeInteger(most);
	}
	const from = Math.max(low.at, Math.min(high.at - 1, 0));
	const width = Math.min(high.at - from, 1);
	for (let parts = 2; parts <= reach + 2; parts++) {
		const value = from + width / parts;
		yield* new Set([Number(value.toPrecision(3)), value]);
	}
	return false;
}
function isNumber$2(question, subject, claims, comparisons) {
	const isOneOf = (target, ...kinds) => literalsOn(target, claims).some((claim) => claim.isTrue && claim.kind === "is" && kinds.includes(claim.of));
	if (subject.kind === "view" && subject.name === "length" && isOneOf(subject.of, "string", "list")) return true;
	return isOneOf(subject, "number", "int") || comparisons.some(({ left, right, operator, isTrue }) => operator === "<" && (left === subject || right === subject) && (isTrue || question.trusts(subject)));
}
function isImpossibleOrder(question, relations, claims) {
	const { budget } = question;
	const all = relations.flatMap(({ operation, terms: [left, right], isTrue }) => operation.kind === "compare" && operation.operator !== "in" && isSubject(left) && isSubject(right) ? [{
		left,
		right,
		operator: operation.operator,
		isTrue
	}] : []);
	budget.spend(all.length * (all.length + claims.length));
	const comparisons = all.filter(({ left, right }) => [left, right].every((side) => isNumber$2(question, side, claims, all)));
	const above = new Map();
	const note = (low, high, isLess) => {
		for (const point of [low, high]) if (!above.has(point)) above.set(point, new Map());
		above.get(low).set(high, isLess || (above.get(low).get(high) ?? false));
	};
	for (const { left, right, operator, isTrue } of comparisons) {
		if (isTrue) note(left, right, operator === "<");
		if (isTrue === (operator === "=")) note(right, left, false);
	}
	for (const subject of new Set(comparisons.flatMap(({ left, right }) => [left, right]))) {
		const interval = intervalOf(subject, claims);
		note(interval.low.at, subject, interval.low.isOpen);
		note(subject, interval.high.at, interval.high.isOpen);
		const ends = listedValues$1(subject, claims)?.filter((value) => typeof value === "number").toSorted((a, b) => a - b) ?? (interval.isWhole ? wholeEnds(interval) : []);
		if (ends.length === 0) continue;
		note(ends[0], subject, false);
		note(subject, ends.at(-1), false);
	}
	const constants = [...above.keys()].filter((point) => typeof point === "number").toSorted((a, b) => a - b);
	for (const [index, high] of constants.slice(1).entries()) note(constants[index], high, true);
	budget.spend(above.size ** 3 / 8);
	for (const [middle, onward] of above) for (const [low, highs] of above) if (highs.has(middle)) for (const [high, isLess] of onward) note(low, high, isLess || highs.get(middle));
	const areSame = ({ left, right }) => above.get(left).has(right) && above.get(right).has(left);
	return [...above].some(([point, highs]) => highs.get(point)) || comparisons.some((comparison) => comparison.operator === "=" && !comparison.isTrue && areSame(comparison));
}
const HOST_VALUES = [
	"/srv/data",
	["data.example"],
	"data.example",
	"https://data.example/",
	10
];
const HOST_VALUES_BY_USE = {
	within: ["/srv/data", "/var/other"],
	"url.starts_with": [
		"https://data.example",
		"http://data.example",
		"ftp://data.example"
	],
	tables: [["notes"]],
	forbidden: [["drop"]]
};
function hostValuesFor({ operation }) {
	const use = operation.kind === "builtin" ? operation.name : operation.kind === "member" ? operation.member : "";
	return HOST_VALUES_BY_USE[use] ?? [];
}
function neighboursOf(value, own) {
	if (typeof value === "number") return [
		value,
		value + 1,
		value - 1,
		value + 2,
		value - 2,
		[value],
		"a".repeat(Math.min(Math.max(value + 1, 0), 100))
	];
	if (isList(value)) return [value, ...value.slice(0, 2).flatMap((item) => neighboursOf(item, own))];
	if (typeof value !== "string") return value === void 0 ? [] : [value];
	return [
		...["a", ...own.filter((text) => typeof text === "string").map((text) => text.replace(/^.*\//, ""))].map((ending) => `${value}/${ending}`),
		value,
		`a${value}`,
		`https://${value}/`,
		`http://${value}/`,
		`DELETE FROM ${value}`,
		`SELECT * FROM ${value}`,
		[value],
		value.length
	];
}
function modelFor(choices, relations, budget) {
	if (choices.some(({ values }) => values.length === 0)) return void 0;
	if (relations.length === 0) return new Map(choices.map(({ place, values }) => [place, values[0]]));
	const involving = memoised((place) => relations.filter(({ terms }) => terms.flatMap(placesIn).includes(place)));
	const weightOf = ({ place }) => 2 * involving(place).length + Number(isSupplied(place));
	const ordered = choices.toSorted((a, b) => weightOf(b) - weightOf(a));
	const model = new Map();
	const isMet = ({ operation, terms, isTrue }) => {
		if (!terms.flatMap(placesIn).every((place) => model.has(place))) return true;
		const operands = terms.map((term) => read(term, model));
		const value = operands.includes(void 0) ? void 0 : apply$1(operation, operands);
		return isTrue ? value === true : value === false || value !== true && !terms.flatMap(placesIn).some(isSupplied);
	};
	const constants = relations.flatMap(({ terms }) => terms.flatMap((term) => term.kind === "constant" ? [term.value] : []));
	const extend = (index) => {
		const choice = ordered[index];
		if (!choice) return true;
		const { place, literals, values } = choice;
		const isFree = (value) => typeof value !== "object" || !literals.some(({ kind }) => kind === "some");
		const later = ordered.slice(index + 1).flatMap((other) => other.values.slice(0, 2));
		const near = [
			...model.values(),
			...constants,
			...later
		].flatMap((value) => neighboursOf(value, values));
		const stock = isSupplied(place) ? [...new Set(involving(place).flatMap(hostValuesFor)), ...HOST_VALUES] : [];
		const related = typeof near[0] === "number" ? [...near, ...stock] : [...stock, ...near];
		budget.spend(related.length * (1 + literals.length));
		const fitting = related.filter((value) => isFree(value) && meets(literals, place, value));
		const isOrdered = involving(place).some(({ operation, terms, isTrue }) => operation.kind === "compare" && operation.operator === "<" && terms.includes(place) && (isTrue || isSupplied(place)));
		for (const value of new Set(isSupplied(place) ? [...fitting, ...values] : [...values, ...fitting])) {
			if (isOrdered && typeof value !== "number") continue;
			budget.spend(1 + relations.length);
			model.set(place, value);
			if (involving(place).every(isMet) && extend(index + 1)) return true;
		}
		model.delete(place);
		return false;
	};
	return extend(0) ? model : void 0;
}
const LAST_CODE_POINT = 1114111;
const LAST_CASED = 131071;
const OPTIONS = { maxCharacter: LAST_CODE_POINT };
const STEPS_PER_STATE = 12;
const STEPS_PER_SET = 1e5;
const MOST_CACHED$1 = 1e3;
const charsOf = (codes) => refa().CharSet.fromCharacters(LAST_CODE_POINT, [...codes].toSorted((a, b) => a - b));
const codesOf = (text) => Array.from(text, (character) => character.codePointAt(0));
const nothing = lazy(() => refa().DFA.empty(OPTIONS));
const everything = lazy(() => refa().DFA.all(OPTIONS));
const sharedLanguages = cachePerRun();
var Automata = class Automata {
	budget;
	#states;
	#nfaStates;
	constructor(budget) {
		this.budget = budget;
		const counted = (factory) => ({ createNode: () => {
			budget.spend(STEPS_PER_STATE);
			return factory.createNode();
		} });
		this.#states = counted(refa().DFA.nodeFactory);
		this.#nfaStates = counted(refa().NFA.nodeFactory);
	}
	shared(key, build) {
		const cached = sharedLanguages();
		if (!cached.has(key)) {
			if (cached.size >= MOST_CACHED$1) cached.clear();
			try {
				cached.set(key, build(new Automata(new Budget(STEPS_PER_SET, 0))));
			} catch (error) {
				if (!(error instanceof OutOfSteps)) throw error;
				cached.set(key, void 0);
			}
		}
		const language = cached.get(key);
		this.budget.spend(language ? language.countNodes() : STEPS_PER_SET);
		return language;
	}
	shape(source) {
		return this.shared(source, (automata) => {
			automata.budget.spend(source.length >> 2);
			const { expression } = refa().JS.Parser.fromLiteral({
				source: `(?:${source})`,
				flags: "u"
			}).parse({ maxNodes: 1e400 });
			return automata.#minimal(refa().NFA.fromRegex(expression, OPTIONS, {}, automata.#nfaStates));
		});
	}
	words(texts) {
		return minimised(refa().DFA.fromWords(texts.map(codesOf), OPTIONS, this.#states));
	}
	run({ initial, isFinal, moves }) {
		const getOut = (state) => {
			const out = new Map();
			for (const [next, chars] of moves(state)) {
				this.budget.spend();
				if (!chars.isEmpty) out.set(next, out.get(next)?.union(chars) ?? chars);
			}
			return out;
		};
		return this.#minimal({
			...OPTIONS,
			transitionIterator: () => ({
				initial,
				isFinal,
				getOut
			})
		});
	}
	both(a, b) {
		if (a === everything() || b.isEmpty) return b;
		return b === everything() || a.isEmpty ? a : minimised(refa().DFA.fromIntersection(a, b, this.#states));
	}
	without(a, b) {
		if (a.isEmpty || b.isEmpty) return a;
		const complement = b.copy(this.#states);
		complement.complement(this.#states);
		return this.both(a, minimised(complement));
	}
	either(...languages) {
		const parts = languages.filter((language) => !language.isEmpty);
		if (parts.length < 2) return parts[0] ?? nothing();
		const union = refa().NFA.empty(OPTIONS);
		for (const part of parts) union.union(part, this.#nfaStates);
		return this.#minimal(union);
	}
	sequence(...languages) {
		if (languages.some((language) => language.isEmpty)) return nothing();
		const sequence = refa().NFA.emptyWord(OPTIONS);
		for (const language of languages) sequence.append(language, this.#nfaStates);
		return this.#minimal(sequence);
	}
	#minimal(automaton) {
		return minimised(refa().DFA.fromFA(automaton, this.#states));
	}
};
function minimised(automaton) {
	automaton.removeUnreachable();
	automaton.minimize();
	return automaton;
}
function movesOf(state) {
	return state.out.invert(LAST_CODE_POINT);
}
const OP = {
	alt: 1,
	altMatch: 2,
	capture: 3,
	assert: 4,
	fail: 5,
	match: 6,
	nop: 7,
	rune: 8
};
const AT = {
	lineStart: 1,
	lineEnd: 2,
	textStart: 4,
	textEnd: 8,
	boundary: 16,
	noBoundary: 32
};
const FOLDS_CASE = 1;
const neighbours = lazy(() => {
	const newline = charsOf([10]);
	const word = charsOf(codesOf("0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"));
	return [
		["newline", newline],
		["word", word],
		["other", newline.union(word).negate()]
	];
});
function assertionsBetween(before, after) {
	return (before === "edge" ? AT.textStart | AT.lineStart : before === "newline" ? AT.lineStart : 0) | (after === "edge" ? AT.textEnd | AT.lineEnd : after === "newline" ? AT.lineEnd : 0) | (before === "word" === (after === "word") ? AT.noBoundary : AT.boundary);
}
const foldings = new Map();
function charsMatchedBy(instruction) {
	const runes = Array.from(instruction.runes);
	if (runes.length !== 1) {
		const ranges = runes.flatMap((min, index) => index % 2 === 0 ? [{
			min,
			max: runes[index + 1]
		}] : []);
		return refa().CharSet.empty(LAST_CODE_POINT).union(ranges);
	}
	if (instruction.op !== OP.rune || !(instruction.arg & FOLDS_CASE)) return charsOf(runes);
	if (!foldings.has(runes[0])) {
		const codes = [];
		for (let code = 0; code <= LAST_CASED; code++) if (instruction.matchRune(code)) codes.push(code);
		foldings.set(runes[0], charsOf(codes));
	}
	return foldings.get(runes[0]);
}
const SEARCHING = "searching";
const MATCHED = "matched";
function machineOf(regex) {
	const { inst, start } = regex.re2().prog;
	const reached = (state, after) => {
		const [at, before] = state.split(" ");
		const assertions = assertionsBetween(before, after);
		const seen = new Set([inst[at === SEARCHING ? start : Number(at)]]);
		for (const { op, out, arg } of seen) if (op === OP.alt || op === OP.altMatch) seen.add(inst[out]).add(inst[arg]);
		else if (op === OP.capture || op === OP.nop || op === OP.assert && (arg & ~assertions) === 0) seen.add(inst[out]);
		return [...seen];
	};
	return {
		initial: `${SEARCHING} edge`,
		isFinal: (state) => state === MATCHED || reached(state, "edge").some(({ op }) => op === OP.match),
		*moves(state) {
			for (const [next, chars] of neighbours()) {
				const instructions = state === MATCHED ? void 0 : reached(state, next);
				if (!instructions || instructions.some(({ op }) => op === OP.match)) {
					yield [MATCHED, chars];
					continue;
				}
				if (state.startsWith(SEARCHING)) yield [`${SEARCHING} ${next}`, chars];
				for (const instruction of instructions) if (instruction.op >= OP.rune) yield [`${instruction.out} ${next}`, charsMatchedBy(instruction).intersect(chars)];
			}
		}
	};
}
const sqlLiterals = (literals) => literals.filter((literal) => literal.kind === "sql");
function entriesOf$1(literals, name, isTrue) {
	return literals.filter((literal) => literal.name === name && literal.isTrue === isTrue).map(({ entries }) => entries);
}
function allowedTables(literals) {
	const [first, ...rest] = entriesOf$1(literals, "tables", true);
	return rest.map((list) => new Set(list)).reduce((allowed, list) => allowed?.filter((table) => list.has(table)), first);
}
function areBanned(literals) {
	const banned = entriesOf$1(literals, "forbidden", true).flat();
	return (phrase) => banned.some((word) => ` ${phrase} `.includes(` ${word} `));
}
function isImpossibleSql(all) {
	const literals = sqlLiterals(all);
	return [...new Set(literals.map(({ dialect }) => dialect))].some((dialect) => contradict(literals.filter((literal) => literal.dialect === dialect)));
}
function contradict(literals) {
	if (!literals.some(({ name, isTrue }) => isTrue && name !== "judged")) return false;
	const allowed = allowedTables(literals);
	const isBanned = areBanned(literals);
	return literals.some(({ name, entries, isTrue }) => {
		if (isTrue) return false;
		if (name === "tables") return allowed?.every((table) => entries.includes(table));
		return name === "judged" || name === "forbidden" && entries.every(isBanned);
	});
}
function sqlSamples(all) {
	const literals = sqlLiterals(all);
	if (literals.length === 0) return [];
	const allowed = allowedTables(literals) ?? ["other_table"];
	const isBanned = areBanned(literals);
	const outside = entriesOf$1(literals, "tables", false).flatMap((list) => allowed.find((table) => !list.includes(table)) ?? []);
	const tables = [...new Set([...outside, ...allowed.slice(0, 1)])];
	const columns = entriesOf$1(literals, "forbidden", false).flatMap((list) => list.find((phrase) => !isBanned(phrase)) ?? []).map((phrase) => `"${phrase.replaceAll(" ", "\" \"")}"`).join(", ");
	const [table = "other_table"] = tables;
	const from = tables.length > 0 ? ` FROM ${tables.join(", ")}` : "";
	const read = `SELECT ${columns || (from ? "*" : "1")}${from}`;
	const statements = [
		...columns ? [] : [read],
		`DELETE FROM ${table}`,
		`UPDATE ${table} SET a = 1`,
		`INSERT INTO ${table} VALUES (1)`,
		`DROP TABLE ${table}`,
		`TRUNCATE ${table}`,
		`ALTER TABLE ${table} ADD a int`,
		read,
		`${read}; ${read}`,
		`VALUES (${columns || 1})`,
		`TABLE ${table}`,
		...[
			"`a`",
			"[a]",
			"$$a$$",
			"1::int"
		].map((column) => `SELECT ${column}${from}`),
		"SELECT pg_sleep(1)",
		"not SQL"
	];
	return [...statements, ...statements.map((statement) => statement.replace(/\b[A-Z]+\b/g, (word) => word.toLowerCase()))];
}
const LONGEST_WITNESS$1 = 2 ** 20;
const FEW = 3;
function literalsWithin(subject, literals) {
	return subject ? literals.filter((literal) => isWithin$1(literal.subject, subject)) : [];
}
function speaksOf(family, subject, literals) {
	return [...subject.views].some(([name, view]) => name.startsWith(family) && literalsWithin(view, literals).length > 0);
}
function examplesOf(subject, literals) {
	if (!subject) return [];
	const own = literalsOn(subject, literals).toSorted((a, b) => Number(b.isTrue) - Number(a.isTrue)).flatMap((literal) => {
		if (literal.kind === "text") return literal.set.examples;
		return literal.kind === "in" && literal.isTrue ? [...literal.values].filter((value) => typeof value === "string") : [];
	});
	const cased = ["lowercase", "uppercase"].flatMap((name) => examplesOf(subject.views.get(name), literals));
	return [
		...own,
		...cased,
		...cased.map((text) => text.toUpperCase())
	];
}
function fitting(view, literals, values) {
	const own = literalsWithin(view, literals);
	const found = new Set();
	for (const value of values) {
		if (!view || meets(own, view, value)) found.add(value);
		if (found.size === FEW) break;
	}
	return [...found];
}
function textsOf$2(view, literals, stock) {
	return fitting(view, literals, padded(view, literals, [...examplesOf(view, literals), ...stock]));
}
function* padded(subject, literals, texts, filler = "a") {
	yield* texts;
	const view = subject?.views.get("length");
	for (const length of view ? fitting(view, literals, numbersFor(view, literals)) : []) {
		if (length < 0 || length > LONGEST_WITNESS$1) continue;
		for (const text of texts.slice(0, FEW)) yield text.padEnd(length, filler).slice(0, length);
	}
}
function portsOf(url, literals) {
	const port = url.views.get("url.port");
	return fitting(port, literals, [
		443,
		80,
		8443,
		...port ? numbersFor(port, literals) : [],
		null
	]);
}
function urlSamples(url, literals) {
	const part = (name, ...stock) => textsOf$2(url.views.get(name), literals, stock);
	const host = url.views.get("url.host");
	const hosts = fitting(host, literals, ["other.example", ...part("url.host", "another.example")]);
	const paths = part("url.path", "/", "/other", "");
	const ports = ["", ...portsOf(url, literals).flatMap((port) => port === null ? [] : [`:${port}`])];
	const urls = part("url.scheme", "https", "http", "ftp", "ssh").flatMap((scheme) => ports.flatMap((port) => hosts.flatMap((host) => paths.map((path) => `${scheme}://${host}${port}${path}`))));
	const local = literalsWithin(host, literals).length > 0 ? [] : ["file:///etc/passwd"];
	return [
		...urls.filter((text) => text.startsWith("http")),
		...local,
		...urls,
		...urls.map((text) => text.replace("://", "://user@"))
	];
}
function pathSamples(path, literals) {
	const normal = path.views.get("path.normal");
	const name = normal?.views.get("path.name");
	const names = textsOf$2(name, literals, textsOf$2(name?.views.get("path.extension"), literals, [
		"",
		".txt",
		".bin"
	]).map((extension) => `a${extension}`));
	const places = [
		...examplesOf(normal, literals),
		"/etc/passwd",
		"/",
		"../a",
		"a"
	];
	return fitting(normal, literals, [...places, ...places.flatMap((place) => names.map((last) => place.replace(/[^/]*$/, () => last)))]);
}
function* samplesOf$1(subject, literals) {
	const statements = sqlSamples(literalsOn(subject, literals));
	if (statements.length > 0) yield* padded(subject, literals, statements, " ");
	const paths = speaksOf("path.", subject, literals) ? pathSamples(subject, literals) : [];
	const urls = speaksOf("url.", subject, literals) ? urlSamples(subject, literals) : [];
	yield* padded(subject, literals, [...new Set([
		...urls,
		...paths,
		...examplesOf(subject, literals),
		"a",
		"other",
		""
	])]);
	const climb = `${"..\\".repeat(8)}a`;
	for (const path of paths) yield* [
		`${path}\\${climb}`,
		path.replace(/[^/]*$/, (last) => `a\\${climb}${last}`),
		path.replace(/[^/]*$/, "a\0$&")
	];
}
const SEGMENT = String.raw`(?:[^/.][^/]*|\.[^/.][^/]*|\.\.[^/]+)`;
const NORMAL_PATH = String.raw`\.|/|(?:/${SEGMENT})+|(?:\.\./)*(?:\.\.|${SEGMENT}(?:/${SEGMENT})*)`;
const LABEL_END = String.raw`[a-z\d]*(?:-[a-z\d]+)*`;
const PLAIN_HOST = String.raw`(?:[a-z\d]${LABEL_END}\.)*[a-z]${LABEL_END}`;
const SCHEME = String.raw`[a-z][a-z\d+.-]*`;
const RANGES = {
	"path.normal": `|${NORMAL_PATH}`,
	"path.slashed": `|${NORMAL_PATH}`,
	"path.name": "[^/]*",
	"path.extension": String.raw`(?:\.[^./A-Z]*)?`,
	"url.scheme": SCHEME,
	"url.host": "[^/A-Z]*"
};
const SPELLINGS = {
	"path.normal": {
		parts: [
			"",
			NORMAL_PATH,
			"/*"
		],
		respell: withIdleSegments,
		otherwise: [
			["", ""],
			["/[^]*", "/[^]*"],
			["[^/][^]*", "[^/][^]*"]
		]
	},
	"path.name": {
		parts: [
			"(?:[^]*/)?",
			SEGMENT,
			"/*"
		],
		otherwise: [
			[String.raw`\.?`, String.raw`\.`],
			["/", ""],
			[String.raw`(?:\.\./)*\.\.`, String.raw`\.\.`]
		]
	},
	"url.scheme": {
		parts: [
			"",
			SCHEME,
			":[^]*"
		],
		respell: (automata, language) => beforeCasing(automata, language, "lowercase")
	},
	"url.host": { parts: [
		"https?://",
		PLAIN_HOST,
		String.raw`(?::\d*)?(?:[/?#][^]*)?`
	] },
	"url.path": { parts: [
		String.raw`https?://[a-z\d.:-]+`,
		String.raw`(?:/(?:[\w~-][\w.~-]*)?)+`,
		"(?:[?#][^]*)?"
	] }
};
function sourcesOf(automata, name, language, isSure) {
	if (language.isEmpty) return language;
	if (name === "lowercase" || name === "uppercase") return beforeCasing(automata, language, name);
	if (name === "path.extension") return namesWith(automata, language);
	const spelling = SPELLINGS[name];
	if (!spelling) return everything();
	const sure = spelled(automata, spelling, language);
	if (isSure) return sure;
	let others = automata.shared(`not spelled ${name}`, (shared) => shared.without(everything(), spelled(shared, spelling, everything())));
	for (const [text, view] of spelling.otherwise ?? []) if (automata.both(language, automata.shape(view)).isEmpty) others = automata.without(others, automata.shape(text));
	return automata.either(sure, others);
}
function spelled(automata, { parts, respell }, language) {
	const [before, view, after] = parts.map((part) => automata.shape(part));
	const middle = automata.both(language, view);
	return automata.sequence(before, respell?.(automata, middle) ?? middle, after);
}
function namesWith(automata, extensions) {
	const written = automata.both(beforeCasing(automata, extensions, "lowercase"), automata.shape(String.raw`\.[^.]*`));
	const dotted = automata.without(automata.sequence(everything(), written), automata.shape(String.raw`\.\.?`));
	return extensions.test([]) ? automata.either(dotted, automata.shape(String.raw`[^.]*|\.\.?`)) : dotted;
}
const [slash, dot] = [lazy(() => charsOf(codesOf("/"))), lazy(() => charsOf(codesOf(".")))];
function withIdleSegments(automata, paths) {
	const nodes = [...paths.nodes()];
	const indexes = new Map(nodes.map((node, index) => [node, index]));
	return automata.run({
		initial: indexes.get(paths.initial) * 3,
		isFinal: (state) => paths.finals.has(nodes[Math.floor(state / 3)]),
		*moves(state) {
			const phase = state % 3;
			if (phase > 0) yield [state - phase + 1, slash()];
			if (phase === 1) yield [state + 1, dot()];
			if (phase === 2) return;
			for (const [next, chars] of movesOf(nodes[Math.floor(state / 3)])) {
				yield [indexes.get(next) * 3, chars.without(slash())];
				yield [indexes.get(next) * 3 + 1, chars.intersect(slash())];
			}
		}
	});
}
const changes = new Map();
function changesOf$1(casing) {
	if (!changes.has(casing)) {
		if (casing === "lowercase") addTo(changes, casing, [codesOf("\u03A3")[0], codesOf("\u03C2")]);
		for (let code = 0; code <= LAST_CASED; code++) {
			const character = String.fromCodePoint(code);
			const cased = casing === "lowercase" ? character.toLowerCase() : character.toUpperCase();
			if (cased !== character) addTo(changes, casing, [code, codesOf(cased)]);
		}
	}
	return changes.get(casing);
}
function beforeCasing(automata, language, casing) {
	const changed = charsOf(changesOf$1(casing).map(([from]) => from));
	return automata.run({
		initial: language.initial,
		isFinal: (state) => language.finals.has(state),
		*moves(state) {
			automata.budget.spend(20);
			for (const [next, chars] of movesOf(state)) yield [next, chars.without(changed)];
			const leadingTo = new Map();
			for (const [from, to] of changesOf$1(casing)) {
				const next = to.reduce((node, code) => node?.out.get(code), state);
				if (next) addTo(leadingTo, next, from);
			}
			for (const [next, codes] of leadingTo) yield [next, charsOf(codes)];
		}
	});
}
const PREFERRED = codesOf("abcdefghijklmnopqrstuvwxyz0123456789/-_.ABCDEFGHIJKLMNOPQRSTUVWXYZ !\"#$%&'()*+,:;<=>?@[]^`{|}~\\\n\u00E9\u{1F600}");
function bestOf(chars) {
	const rank = PREFERRED.findIndex((code) => chars.has(code));
	return rank < 0 ? {
		code: chars.ranges[0].min,
		rank: PREFERRED.length
	} : {
		code: PREFERRED[rank],
		rank
	};
}
var Words = class {
	language;
	#layers = [];
	#repeatsFrom;
	#moves = memoised((state) => Array.from(movesOf(state), ([next, chars]) => ({
		next,
		...bestOf(chars)
	})).toSorted((a, b) => a.rank - b.rank));
	length;
	constructor(language, subject, literals, budget) {
		this.language = language;
		const states = [...language.nodes()];
		const indexes = new Map(states.map((state, index) => [state, index]));
		const before = new Map(states.map((state) => [state, []]));
		for (const state of states) for (const next of new Set(state.out.values())) before.get(next).push(state);
		const seen = new Map();
		for (let layer = language.finals;; layer = new Set([...layer].flatMap((state) => before.get(state)))) {
			budget.spend(1 + (layer.size >> 3));
			const key = Array.from(layer, (state) => indexes.get(state)).toSorted((a, b) => a - b).join();
			if (seen.has(key)) {
				this.#repeatsFrom = seen.get(key);
				break;
			}
			seen.set(key, this.#layers.push(layer) - 1);
		}
		this.length = this.#shortest(subject.views.get("length"), literals, budget);
	}
	#layer(length) {
		const from = this.#repeatsFrom;
		return this.#layers[length < from ? length : from + (length - from) % (this.#layers.length - from)];
	}
	#shortest(view, all, budget) {
		const literals = literalsOn(view, all);
		const fits = (length) => Number.isInteger(length) && Number(length) >= 0 && this.#layer(Number(length)).has(this.language.initial) && (!view || meets(literals, view, Number(length)));
		const listed = view && listedValues$1(view, literals);
		if (listed) return listed.find(fits);
		const interval = view && intervalOf(view, literals);
		const [least, most] = interval ? wholeEnds(interval) : [0, 1e400];
		const last = Math.min(most, least + this.#layers.length * ((interval?.gaps ?? 0) + 2));
		for (let length = least; length <= last; length++) {
			budget.spend();
			if (fits(length)) return length;
		}
	}
	first() {
		if (this.length === void 0 || this.length > LONGEST_WITNESS$1) return [];
		let word = "";
		for (let [state, left] = [this.language.initial, this.length]; left > 0; left--) {
			const layer = this.#layer(left - 1);
			const move = this.#moves(state).find(({ next }) => layer.has(next));
			word += String.fromCodePoint(move.code);
			state = move.next;
		}
		return [word];
	}
};
const URL_TEXT = String.raw`[^\\\s\0-\x1f\x7f-\x9f]*`;
const MAYBE_URL = String.raw`[A-Za-z][A-Za-z\d+.-]*:${URL_TEXT}`;
const SURELY_URL = String.raw`https?://${PLAIN_HOST}(?::\d{1,4})?(?:[/?#]${URL_TEXT})?`;
const withPort = (scheme, port) => `${scheme}://[^:/?#]*${port}(?:[/?#][^]*)?`;
const LONGEST_COUNTED = 256;
const TEXT_STYLES = [
	"[a-z]+",
	"[!-~]+",
	"[ -~]*",
	"[^]*"
];
const PATH_STYLES = [String.raw`(?:/[a-z][\w.-]*)+`];
const URL_STYLES = [
	String.raw`https://[a-z.]+\.example/[\w/.-]*`,
	`https?://(?:user@)?${PLAIN_HOST}(?::\\d{1,4})?/[!-~]*`,
	`[a-z]+://[!-~]+`
];
function* wordsFor(subject, literals, budget) {
	const automata = new Automata(budget);
	const possible = new Languages(automata, literals, false).of(subject);
	if (possible.isEmpty) return true;
	const wordsOf = (language, style) => new Words(automata.both(language, automata.shape(style) ?? nothing()), subject, literals, budget).first();
	const isPath = speaksOf("path.", subject, literals);
	const onText = literalsOn(subject, literals);
	const styles = [
		...sqlSamples(onText).filter((sql) => meets(onText.filter(({ kind }) => kind === "sql"), subject, sql)).map((sql) => String.raw`(?:/\* [ -)+-~]* \*/)? *${quoted(sql)};? *(?:-- [ -~]*)?`),
		...speaksOf("url.", subject, literals) ? URL_STYLES : [],
		...isPath ? PATH_STYLES : [],
		...TEXT_STYLES
	];
	const sure = new Languages(automata, literals, true);
	const likely = sure.of(subject);
	for (const style of styles) yield* wordsOf(likely, style);
	if (isPath) {
		const normal = subject.views.get("path.normal");
		const paths = [...pathSamples(subject, literals), ...new Words(sure.of(normal), normal, literals, budget).first()];
		for (const path of paths) for (const style of detoursTo(path)) yield* wordsOf(possible, style);
	}
	for (const style of styles) yield* wordsOf(possible, style);
	return false;
}
function detoursTo(path) {
	const step = String.raw`[^/.][^/]*/`;
	const [root, rest] = path.startsWith("/") ? ["/", quoted(path.slice(1))] : [String.raw`(?:\./)?`, quoted(path)];
	const there = [
		0,
		1,
		2,
		3,
		4
	].map((depth) => String.raw`(?:${step}){${depth}}(?:\.\./){${depth}}`).join("|");
	return [`${root}(?:${there})${rest}`, String.raw`${root}(?:${there})${rest}(?:/\.?|/${step}\.\.)?`];
}
var Languages = class {
	automata;
	literals;
	isSure;
	#known = new Map();
	constructor(automata, literals, isSure) {
		this.automata = automata;
		this.literals = literals;
		this.isSure = isSure;
	}
	of(subject) {
		const language = this.#known.get(subject) ?? this.#build(subject);
		this.#known.set(subject, language);
		return language;
	}
	#build(subject) {
		const { automata, literals } = this;
		const range = subject.kind === "view" ? RANGES[subject.name] : void 0;
		let language = range === void 0 ? everything() : automata.shape(range);
		for (const literal of literalsOn(subject, literals).toSorted((a, b) => Number(b.isTrue) - Number(a.isTrue))) {
			const set = this.#setOf(literal);
			if (set) language = literal.isTrue ? automata.both(language, set) : automata.without(language, set);
		}
		if (speaksOf("url.", subject, literals)) language = this.#asUrl(subject, language);
		const name = subject.views.get("path.normal")?.views.get("path.name");
		const views = [...subject.views.values()].filter((view) => view.name !== "length" && !view.name.startsWith("url."));
		language = this.#narrowed(language, name ? [...views, name] : views);
		const length = subject.views.get("length");
		if (!length || language.isEmpty) return language;
		if (new Words(language, subject, literals, automata.budget).length === void 0) return nothing();
		if (subject.kind === "place") return language;
		const [least, most] = wholeEnds(intervalOf(length, literals));
		const counted = `[^]{${Math.min(least, LONGEST_COUNTED)},${most <= LONGEST_COUNTED ? most : ""}}`;
		return automata.both(language, automata.shape(counted));
	}
	#narrowed(language, views) {
		let narrowed = language;
		for (const view of views) {
			if (narrowed.isEmpty || literalsWithin(view, this.literals).length === 0) continue;
			narrowed = this.automata.both(narrowed, sourcesOf(this.automata, view.name, this.of(view), this.isSure));
		}
		return narrowed;
	}
	#setOf(literal) {
		if (literal.kind === "is") return literal.of === "string" ? everything() : nothing();
		if (literal.kind === "in") return this.automata.words([...literal.values].filter((value) => typeof value === "string"));
		if (literal.kind === "text") return this.#languageOf(literal.set);
		return literal.kind === "sql" ? void 0 : nothing();
	}
	#languageOf({ key, shape, pattern }) {
		if (pattern === void 0) return shape === void 0 ? void 0 : this.automata.shape(shape);
		const regex = compileRegex(pattern);
		return regex instanceof Fault ? void 0 : this.automata.shared(`RE2 ${key}`, (shared) => shared.run(machineOf(regex)));
	}
	#asUrl(subject, language) {
		const { automata, literals } = this;
		const views = [...subject.views.values()].filter(({ name }) => name.startsWith("url."));
		const texts = views.filter(({ name }) => name !== "url.port");
		const urls = this.#withPorts(subject, this.#narrowed(automata.both(language, automata.shape(MAYBE_URL)), texts));
		if (views.some((view) => literalsWithin(view, literals).some(({ isTrue }) => isTrue))) return urls;
		return automata.either(urls, automata.without(language, automata.shape(this.isSure ? MAYBE_URL : SURELY_URL)));
	}
	#withPorts(subject, urls) {
		const { automata, literals } = this;
		const port = subject.views.get("url.port");
		const onPort = literalsOn(port, literals);
		if (!port || onPort.length === 0) return urls;
		const unwritten = (isAllowed) => ["https", "http"].filter((scheme) => meets(onPort, subject, `${scheme}://a`) === isAllowed).map((scheme) => withPort(scheme, ""));
		if (!this.isSure) return unwritten(false).reduce((rest, shape) => automata.without(rest, automata.shape(shape)), urls);
		const written = portsOf(subject, literals).map((number) => withPort("[a-z]+", number === null ? "" : `:${number}`));
		return automata.both(urls, automata.shape([...unwritten(true), ...written].join("|")));
	}
};
function* textsFor(subject, literals, budget) {
	if (isPlainlyImpossible(subject, literals, budget)) return true;
	let isMet = false;
	for (const sample of samplesOf$1(subject, literals)) {
		budget.spend(literals.length + (sample.length >> 10));
		if (!meets(literals, subject, sample)) continue;
		isMet = true;
		yield sample;
	}
	return !isMet && (yield* wordsFor(subject, literals, budget));
}
function isPlainlyImpossible(subject, all, budget) {
	const literals = literalsWithin(subject, all);
	if (literals.length === 0) return false;
	const isMetBy = (value) => {
		budget.spend(literals.length);
		return meets(literals, subject, value);
	};
	const listed = listedValues$1(subject, literals);
	if (listed) return !listed.some(isMetBy);
	if (subject.kind === "view" && (subject.name === "length" || subject.name === "url.port") && literals.some(({ isTrue }) => isTrue)) {
		const numbers = numbersFor(subject, literals);
		for (let next = numbers.next();; next = numbers.next()) {
			if (next.done) return next.value;
			if (isMetBy(next.value)) return false;
		}
	}
	const own = literalsOn(subject, literals);
	const sets = (isTrue) => own.flatMap((literal) => literal.kind === "text" && literal.isTrue === isTrue ? [literal.set] : []);
	const [wanted, unwanted] = [sets(true), sets(false)];
	budget.spend(wanted.length * unwanted.length);
	return wanted.some((inner) => unwanted.some((outer) => plainlyCovers(outer, inner)) || plainlyExcludes(inner, wanted[0])) || isImpossibleSql(own) || [...subject.views.values()].some((view) => isPlainlyImpossible(view, literals, budget));
}
const KINDS$1 = [
	"absent",
	"string",
	"number",
	"boolean",
	"null",
	"object",
	"list"
];
const KIND_NEEDED = {
	below: "number",
	text: "string",
	sql: "string",
	some: "list",
	unnamed: "object"
};
const LONGEST_LIST = 1e5;
function valuesFor(question, place, literals, findElement, several) {
	const values = [];
	let areAll = true;
	for (const kind of kindsFor(place, literals)) {
		const candidates = candidatesFor(question, place, kind, literals, findElement);
		const enough = values.length + (several ? 6 : 1);
		let next = candidates.next();
		for (; !next.done; next = candidates.next()) {
			question.budget.spend(1 + literals.length);
			if (meets(literals, place, next.value) && values.push(next.value) === enough) break;
		}
		areAll &&= next.done === true && next.value;
		if (values.length > 0 && !several) return {
			values,
			areAll: false
		};
	}
	return {
		values,
		areAll
	};
}
function kindsFor(place, literals) {
	const kinds = KINDS$1.filter((kind) => (kind !== "absent" || place.origin.kind === "property") && literals.every((literal) => allows(literal, kind)));
	const used = new Set(literalsOn(place, literals).map((literal) => literal.kind === "in" ? kindOf$1(literal.values.values().next().value) : KIND_NEEDED[literal.kind]));
	const rank = (kind) => kind === "absent" ? 0 : used.has(kind) && kind !== "null" ? 1 : 2;
	return kinds.toSorted((a, b) => rank(a) - rank(b));
}
function allows(literal, kind) {
	const { subject, isTrue } = literal;
	if (subject.kind === "view") return !isTrue || kind === "string" || kind === "list" && subject.name === "length" && subject.of.kind === "place";
	if (literal.kind === "is") return literal.of === "int" ? !isTrue || kind === "number" : literal.of === kind === isTrue;
	if (!isTrue || literal.kind === "in") return true;
	return kind === KIND_NEEDED[literal.kind];
}
function* candidatesFor(question, place, kind, literals, findElement) {
	const listed = kind === "absent" ? [void 0] : listedValues$1(place, literals)?.filter((value) => kindOf$1(value) === kind);
	if (listed ?? (kind === "null" || kind === "boolean")) {
		yield* listed ?? (kind === "null" ? [null] : [false, true]);
		return true;
	}
	if (kind === "number") return yield* numbersFor(place, literals);
	if (kind === "string") return yield* textsFor(place, literals, question.budget);
	if (kind === "list") return yield* listsFor(question, place, literals, findElement);
	let name = "other";
	while (place.properties.has(name)) name += "_";
	yield* [{}, { [name]: 1 }];
	return false;
}
function* listsFor(question, place, literals, findElement) {
	const claims = literalsOn(place, literals).filter((literal) => literal.kind === "some");
	const ofAll = claims.filter(({ isTrue }) => !isTrue).map(({ condition }) => not(condition));
	const wanted = claims.filter(({ isTrue }) => isTrue).map(({ condition }) => condition);
	const find = (...conditions) => claims[0] ? findElement(claims[0].element, question.all([...ofAll, ...conditions])) : {
		values: ["a"],
		areAll: false
	};
	const isImpossible = ({ values, areAll }) => areAll && values.length === 0;
	const groups = [];
	const apart = [];
	for (const condition of wanted) {
		if (isImpossible(find(condition))) return true;
		const group = groups.find((others) => find(condition, ...others).values.length > 0);
		if (group) group.push(condition);
		else groups.push([condition]);
		if (apart.every((other) => isImpossible(find(condition, other)))) apart.push(condition);
	}
	const elements = groups.flatMap((group) => find(...group).values);
	const filler = elements.length > 0 ? {
		values: elements,
		areAll: false
	} : find();
	if (wanted.length === 0 && isImpossible(filler)) {
		yield [];
		return true;
	}
	const view = viewOf(place, "length");
	const onLength = literalsOn(view, literals);
	const atLeast = (bound) => [...onLength, {
		kind: "below",
		subject: view,
		bound,
		orEqual: false,
		isTrue: false
	}];
	const possible = numbersFor(view, atLeast(apart.length));
	let next = possible.next();
	while (!next.done && !meets(atLeast(apart.length), view, next.value)) next = possible.next();
	if (next.done) return next.value;
	if (elements.length < groups.length) return false;
	for (const length of numbersFor(view, atLeast(elements.length))) {
		if (length < elements.length || length > LONGEST_LIST || length > 0 && filler.values.length === 0) continue;
		yield Array.from({ length }, (_, index) => index < elements.length ? elements[index] : filler.values[0]);
	}
	return false;
}
const IMPOSSIBLE = { kind: "impossible" };
var Search$1 = class {
	question;
	suppliedForElements = new Map();
	#findings = new Map();
	#values = new Map();
	#elementDependsOn;
	constructor(question) {
		this.question = question;
	}
	solve(formula) {
		const finding = this.#findings.get(formula) ?? this.#solveParts(this.#simplified(formula));
		this.#findings.set(formula, finding);
		return finding;
	}
	#simplified(formula) {
		const { question } = this;
		for (let current = formula;;) {
			const conjuncts = conjunctsOf(current);
			question.budget.spend(conjuncts.length);
			const rewritten = new Map();
			for (const conjunct of conjuncts) rewritten.set(conjunct, TRUE).set(not(conjunct), FALSE);
			const known = groupBy(conjuncts.flatMap(({ atom, isNegated }) => atom && !isNegated && "subject" in atom ? [atom] : []), ({ subject }) => subject);
			const decided = (part, claim) => {
				for (const other of known.get(claim.subject) ?? []) {
					question.budget.spend();
					const isTrue = entailed(other, claim);
					if (isTrue !== void 0) return verdict(isTrue !== part.isNegated);
				}
				return part;
			};
			const inside = (part) => {
				question.budget.spend();
				if (part.atom) return "subject" in part.atom ? decided(part, part.atom) : part;
				const operands = part.operands.map((operand) => {
					if (!rewritten.has(operand)) rewritten.set(operand, inside(operand));
					return rewritten.get(operand);
				});
				if (operands.every((operand, index) => operand === part.operands[index])) return part;
				return part.isNegated ? not(question.all(operands)) : question.all(operands);
			};
			const next = question.all(conjuncts.map((conjunct) => conjunct.atom ? conjunct : inside(conjunct)));
			if (next === current) return current;
			current = next;
		}
	}
	#solveParts(formula) {
		if (formula === FALSE) return IMPOSSIBLE;
		const parts = independentParts(conjunctsOf(formula));
		if (parts.length === 1) return this.#solveCases(parts[0]);
		const model = new Map();
		let open;
		for (const part of parts) {
			const finding = this.solve(this.question.all(part));
			if (finding.kind === "impossible") return finding;
			if (finding.kind === "open") open ??= finding;
			else for (const [place, value] of finding.model) model.set(place, value);
		}
		return open ?? {
			kind: "found",
			model
		};
	}
	#solveCases(conjuncts) {
		const literals = conjuncts.filter(({ atom }) => atom);
		const [choice] = conjuncts.filter(({ atom }) => !atom).toSorted((a, b) => b.places.size - a.places.size || b.operands.length - a.operands.length);
		const finding = this.#solveLiterals(literals, !choice);
		if (!choice || finding.kind === "impossible") return finding;
		const rest = conjuncts.filter((conjunct) => conjunct !== choice);
		let open;
		for (const operand of choice.operands) {
			const inCase = this.solve(this.question.all([...rest, not(operand)]));
			if (inCase.kind === "found") return inCase;
			if (inCase.kind === "open") open ??= inCase;
			else if (operand.atom) rest.push(operand);
		}
		return open ?? IMPOSSIBLE;
	}
	#solveLiterals(formulas, isLast) {
		const { budget } = this.question;
		const literals = formulas.map(({ id, atom, isNegated }) => ({
			...atom,
			id,
			isTrue: !isNegated
		}));
		const relations = literals.filter((literal) => literal.kind === "relation");
		const claims = literals.filter((literal) => literal.kind !== "relation" && literal.kind !== "opaque");
		if (relations.length > 0 && isImpossibleOrder(this.question, relations, claims)) return IMPOSSIBLE;
		const byPlace = groupBy(claims, ({ subject }) => placeOf$6(subject));
		const several = isLast && relations.length > 0;
		const choices = [];
		for (const place of new Set(formulas.flatMap(({ places }) => [...places]))) {
			const own = byPlace.get(place) ?? [];
			const key = `${place.key} ${several} ${own.map(({ id }) => id).toSorted((a, b) => a - b).join()}`;
			const found = this.#values.get(key) ?? valuesFor(this.question, place, own, this.#findElement, several);
			this.#values.set(key, found);
			if (found.areAll && found.values.length === 0) return IMPOSSIBLE;
			choices.push({
				place,
				literals: own,
				...found
			});
		}
		const opaque = literals.find((literal) => literal.kind === "opaque");
		if (opaque || !isLast) return {
			kind: "open",
			dependsOn: opaque?.what
		};
		const model = modelFor(choices, relations, budget);
		if (model) return {
			kind: "found",
			model
		};
		return choices.every(({ place, areAll }) => areAll && !isSupplied(place)) ? IMPOSSIBLE : {
			kind: "open",
			dependsOn: this.#elementDependsOn
		};
	}
	#findElement = (element, condition) => {
		const finding = this.solve(this.question.and(condition, this.question.axioms(element)));
		if (finding.kind === "open") this.#elementDependsOn ??= finding.dependsOn;
		if (finding.kind !== "found") return {
			values: [],
			areAll: finding.kind === "impossible"
		};
		for (const [place, value] of finding.model) if (isSupplied(place)) this.suppliedForElements.set(place, value);
		return {
			values: [assembled(element, finding.model)],
			areAll: false
		};
	};
};
function independentParts(conjuncts) {
	const leaders = new Map();
	const leaderOf = (place) => {
		let leader = place;
		while (leaders.has(leader)) leader = leaders.get(leader);
		if (leader !== place) leaders.set(place, leader);
		return leader;
	};
	for (const { places } of conjuncts) {
		const [first, ...others] = new Set(Array.from(places, leaderOf));
		for (const other of others) leaders.set(other, first);
	}
	return [...groupBy(conjuncts, ({ places: [place] }) => place && leaderOf(place)).values()];
}
function assembled(place, model) {
	const value = model.get(place) ?? null;
	const properties = [...place.properties].filter(([, property]) => model.get(property) !== void 0);
	if (properties.length === 0) return value;
	return Object.fromEntries([...properties.map(([name, property]) => [name, assembled(property, model)]), ...Object.entries(value ?? {})]);
}
const FILE_KINDS = {
	file: "a file",
	directory: "a folder",
	other: "a special file",
	missing: "missing"
};
const PROVED$1 = { kind: "proved" };
const UNDECIDED$1 = {
	kind: "unproven",
	reason: "neither a proof nor a counterexample was found"
};
function withBudget(work) {
	try {
		return work(new Budget());
	} catch (error) {
		if (!(error instanceof OutOfSteps)) throw error;
		return {
			kind: "unproven",
			reason: error.message
		};
	}
}
function settle({ state, witness: witnessOf, confirms }, budget) {
	const question = new Question(budget);
	const search = new Search$1(question);
	const finding = search.solve(question.stated(state));
	if (finding.kind === "impossible") return PROVED$1;
	if (finding.kind === "open") return finding.dependsOn ? {
		kind: "unproven",
		reason: `it depends on ${finding.dependsOn}`
	} : UNDECIDED$1;
	const model = new Map([...search.suppliedForElements, ...finding.model]);
	const witness = witnessOf((name) => assembled(question.variable(name), model));
	if (confirms(witness, {})) return {
		kind: "refuted",
		witness
	};
	const assumptions = new Map();
	return confirms(witness, hostOf(new Map(Array.from(model.keys(), (place) => [place, assembled(place, model)])), assumptions)) ? {
		kind: "refuted",
		witness,
		assuming: [...assumptions.values()]
	} : UNDECIDED$1;
}
function hostOf(model, assumptions) {
	const answer = (of, name, args, termsOf, fallback) => {
		const namesakes = [...model.keys()].filter(({ origin }) => termsOf(origin));
		const isAsked = ({ origin }) => sameJson((termsOf(origin) || []).map((term) => read(term, model) ?? null), args);
		const place = namesakes.find(isAsked) ?? namesakes[0];
		const value = place ? model.get(place) : fallback;
		assumptions.set(name, {
			of,
			name,
			value
		});
		return value;
	};
	const shown = (args) => args.length > 0 ? `(${args.map((arg) => JSON.stringify(arg)).join(", ")})` : "";
	return {
		field: (capability, name) => answer("field", `${capability}.${name}`, [], (origin) => origin.kind === "field" && origin.capability === capability && origin.name === name && [], "/srv/data"),
		fact: (name, args) => {
			const isSame = (origin) => origin.name === name && (name !== "user" || read(origin.args[0], model) === args[0]);
			const title = name === "user" ? `user.${args[0]}${shown(args.slice(1))}` : name + shown(args);
			return answer("fact", title, args, (origin) => origin.kind === "fact" && isSame(origin) && origin.args, false);
		},
		fileKind: (path) => {
			const kind = answer("file", path, [path], (origin) => origin.kind === "file" && [origin.path], "missing");
			if (kind === "file" || kind === "directory" || kind === "other") return kind;
			assumptions.set(path, {
				of: "file",
				name: path,
				value: "missing"
			});
			return "missing";
		}
	};
}
function whenAssumed(assumptions = []) {
	const parts = assumptions.map(({ of, name, value }) => `${code(name)} is ${of === "file" ? FILE_KINDS[value] : code(JSON.stringify(value))}`);
	return parts.length === 0 ? "" : ` when ${parts.join(" and ")}`;
}
const MOST_ROUNDS = 8;
const MOST_GUESSES = 64;
const NO_ARGUMENTS = {
	kind: "unproven",
	reason: "no arguments were found that cover every value it admits"
};
function isTheRoot(root) {
	return {
		kind: "compare",
		operator: "=",
		left: normalOf(VALUE$1),
		right: normalOf(root)
	};
}
const normalOf = (target) => ({
	kind: "member",
	member: "path.normal",
	target,
	args: []
});
function withAnyOf(callee, choices, dialect) {
	const conditions = choices.map((args) => callOf(callee, [VALUE$1, ...args], dialect));
	const roots = callee === "within" ? choices.flat().filter(({ kind }) => kind === "field") : [];
	const sufficient = [...conditions, ...roots.map(isTheRoot)];
	return {
		holds: (question, part) => question.any(sufficient.map((condition) => holds$1(question, condition, new Map([["value", resultOf(part)]])))),
		refuses: (part, environment) => conditions.every((condition) => judge$1(condition, new Map([["value", part]]), environment).kind === "fails")
	};
}
function proveEnforced(type, { callee, args }, budget) {
	const dialect = takesDialect(callee) ? dialectOf(type) : void 0;
	const demandOf = (choices) => withAnyOf(callee, choices, dialect);
	const attempt = (demand) => settle(demandIsMet(type, callee, demand), budget);
	if (args) return attempt(demandOf([args]));
	const mentions = mentionsIn(type);
	const isProvedWith = (choices) => attempt(demandOf(choices)).kind === "proved";
	if (typeof callee !== "string") return guessesFor(callee, mentions).some(isProvedWith) ? PROVED$1 : NO_ARGUMENTS;
	const isAllowed = (choice) => callee !== "within" || !choice.some(isTopmost);
	const argumentsFor = (value) => (FITTED[callee]?.(value) ?? []).map((arg) => [arg]).filter(isAllowed);
	const used = mentions.uses.filter((use) => use.callee === callee).map((use) => use.args);
	const constants = mentions.values.flatMap((value) => value.kind === "literal" ? [value.value] : []);
	const choices = used.filter(isAllowed);
	if (choices.length > 0 && isProvedWith(choices)) return PROVED$1;
	const fields = distinct(mentions.values.filter(({ kind }) => kind === "field"));
	choices.push(...constants.flatMap((value) => argumentsFor(value).slice(0, 1)));
	const atRunTime = choices.filter((choice) => [...reachableFrom(...choice)].some(({ kind }) => kind === "field"));
	if (fields.some((field) => isProvedWith([...choices, [field]]))) return PROVED$1;
	const loosest = LOOSEST[callee];
	const hopeless = loosest && attempt({
		holds: (question, part) => question.or(loosest(question, part), demandOf(atRunTime).holds(question, part)),
		refuses: (part, environment) => demandOf(argumentsFor(part)).refuses(part, environment)
	});
	if (hopeless?.kind === "refuted") return hopeless;
	for (let round = 0; round < MOST_ROUNDS; round++) {
		const proof = attempt(demandOf(choices));
		if (proof.kind !== "refuted") return proof;
		const more = judgedParts(type, callee, proof.witness, {}).flatMap(argumentsFor);
		if (more.length === 0) break;
		choices.push(...more);
	}
	return NO_ARGUMENTS;
}
function distinct(values) {
	return [...new Map(values.map((value) => [printExpression(value), value])).values()];
}
function isTopmost(argument) {
	if (argument.kind === "list") return argument.items.some(isTopmost);
	return argument.kind === "literal" && typeof argument.value === "string" && normalPath(argument.value.replaceAll("\\", "/")) === "/";
}
const listOf$1 = (value) => ({
	kind: "list",
	items: [literal$1(value)]
});
const boundOf = (value) => typeof value === "number" ? [literal$1(value)] : [];
const FITTED = {
	within: (path) => typeof path === "string" ? [/^\/[^/]*/.exec(normalPath(path))?.[0] ?? ".", path].map(literal$1) : [],
	hosts(url) {
		const host = typeof url === "string" ? parseUrl(url)?.hostname : void 0;
		const domain = /^[^.]*(\.[^.]+\..+)$/.exec(host ?? "")?.[1];
		return [...domain ? [`*${domain}`] : [], ...host ? [host] : []].map(listOf$1);
	},
	one_of: (value) => typeof value === "object" ? [] : [listOf$1(value)],
	max_length: (value) => typeof value === "string" ? [literal$1(lengthOf(value) * 2)] : boundOf(value),
	max_items: (value) => isList(value) ? [literal$1(value.length * 2)] : boundOf(value),
	min: boundOf,
	max: boundOf
};
const isText$2 = (question, part) => question.is(part, "string");
const isNumber$1 = (question, part) => question.is(part, "number");
const LOOSEST = {
	within: (question, path) => question.and(not(question.among(viewOf(path, "path.normal"), ["/"])), question.or(liesWithin(question, path, "/"), liesWithin(question, path, ".")), isText$2(question, path)),
	hosts: isPlainWebUrl,
	max_length: isText$2,
	max_items: (question, part) => question.is(part, "list"),
	pattern: isText$2,
	tables: isText$2,
	forbidden: isText$2,
	min: isNumber$1,
	max: isNumber$1
};
function canBe(argument, type) {
	return membersOf(type).some((member) => {
		if (argument.kind === "field" || member.kind === "json") return true;
		if (argument.kind === "list") return member.kind === "list" && argument.items.every((item) => canBe(item, member.element));
		if (argument.kind !== "literal") return false;
		if (member.kind === "literal") return member.value === argument.value;
		return member.kind === "int" ? Number.isInteger(argument.value) : member.kind === typeof argument.value;
	});
}
function guessesFor({ name, params: [, ...params] }, { uses, values }) {
	const fits = (args) => args.length === params.length && args.every((arg, index) => canBe(arg, params[index].type) && !isTopmost(arg));
	const fitting = uses.filter(({ args }) => fits(args));
	const named = fitting.filter(({ callee }) => typeof callee !== "string" && callee.name === name).map(({ args }) => args);
	const usable = distinct(values).filter((value) => !isTopmost(value));
	const combinations = params.reduce((heads, { type }) => heads.flatMap((head) => usable.filter((value) => canBe(value, type)).map((value) => [...head, value])).slice(0, MOST_GUESSES), [[]]);
	return [named, ...[...fitting.map(({ args }) => args), ...combinations].slice(0, MOST_GUESSES).map((args) => [args])];
}
const MOST_CACHED = 1e3;
let constraintCount = 0;
const identityOf$2 = memoised(() => constraintCount++);
function keyOfBinding({ callee, args, dialect }) {
	return `@${typeof callee === "string" ? callee : identityOf$2(callee)}${dialect ?? ""}(${args.map((argument) => expressionMeaning(argument)).join()})`;
}
function keyOfShape(type) {
	if (type.kind === "list") return `[${keyOf$2(type.element)}]`;
	if (type.kind === "union") return `(${type.members.map(keyOf$2).join("|")})`;
	if (type.kind !== "object") return printType(type);
	return `{${type.fields.map(({ name, optional, type: inner }) => `${printName(name)}${optional ? "?" : ":"}${keyOf$2(inner)}`).join()}}`;
}
function keyOf$2(type) {
	return `${keyOfShape(type)}${type.bindings?.map(keyOfBinding).join("") ?? ""}<${type.names?.join() ?? ""}>`;
}
function forEachType(answerFor) {
	const answersOfRun = cachePerRun();
	return (type) => {
		const answers = answersOfRun();
		const key = keyOf$2(type);
		const answer = answers.get(key) ?? answerFor(type);
		if (answers.size >= MOST_CACHED) answers.clear();
		answers.set(key, answer);
		return answer;
	};
}
const enforcedBy = memoised((enforcement) => forEachType((type) => {
	const proof = withBudget((budget) => proveEnforced(type, enforcement, budget));
	const fields = proof.kind === "refuted" ? proof.assuming?.filter(({ of }) => of === "field") : void 0;
	return fields?.length ? {
		kind: "unproven",
		reason: `it depends on the host, and falls short${whenAssumed(fields)}`
	} : proof;
}));
function enforces(type, enforcement) {
	return enforcedBy(enforcement)(type);
}
function includes(wide, narrow) {
	return withBudget((budget) => settle({
		state(question) {
			const value = question.variable("value");
			return question.and(admits$1(question, narrow, value), not(admits$1(question, wide, value)));
		},
		witness: (valueOf) => valueOf("value"),
		confirms: (value, environment) => judgeValue(narrow, value, environment).kind === "holds" && judgeValue(wide, value, environment).kind === "fails"
	}, budget));
}
function implies(variables, premise, conclusion) {
	const names = [...variables.keys()];
	return withBudget((budget) => settle({
		state(question) {
			const scope = new Map(names.map((name) => [name, resultOf(question.variable(name))]));
			const typed = [...variables].map(([name, type]) => admits$1(question, type, question.variable(name)));
			return question.all([
				holds$1(question, premise, scope),
				not(holds$1(question, conclusion, scope)),
				...typed
			]);
		},
		witness: (valueOf) => Object.fromEntries(names.map((name) => [name, valueOf(name)])),
		confirms(witness, environment) {
			const values = new Map(names.map((name) => [name, own(witness, name)]));
			return [...variables].every(([name, type]) => judgeValue(type, values.get(name), environment).kind === "holds") && judge$1(premise, values, environment).kind === "holds" && judge$1(conclusion, values, environment).kind === "fails";
		}
	}, budget));
}
const isEmpty$1 = forEachType((type) => includes({
	kind: "union",
	members: []
}, type));
function admitsNothing$1(type) {
	return withSpareBudget(() => isEmpty$1(type));
}
const JSON_TYPES = [
	"string",
	"integer",
	"number",
	"boolean",
	"null",
	"array",
	"object"
];
const COMPOSITIONS = [
	"allOf",
	"anyOf",
	"oneOf"
];
const ANY = [{ type: "any" }];
const TOO_COMPLEX = { type: "any" };
const PLAIN = new Map([
	"string",
	"integer",
	"number",
	"boolean"
].map((type) => [type, [{ type }]]));
function shapeOf(root) {
	return new Normaliser(root).shape(root, []);
}
function detailedShapeOf(root) {
	return new Normaliser(root, true).shape(root, []);
}
var Normaliser = class {
	root;
	keepsSources;
	#known = new Map();
	#depth = 0;
	constructor(root, keepsSources = false) {
		this.root = root;
		this.keepsSources = keepsSources;
	}
	shape(schema, path) {
		return {
			schema,
			path,
			variants: () => this.#variants(schema, path)
		};
	}
	#variants(schema, path) {
		if (!isObject(schema)) return schema === false ? [] : ANY;
		const { type, enum: values, const: value, $ref, allOf, anyOf, oneOf, nullable } = schema;
		let variants = (value === void 0 && (values ?? $ref ?? allOf ?? anyOf ?? oneOf ?? nullable) === void 0 && !this.keepsSources ? PLAIN.get(type) : void 0) ?? this.#known.get(schema);
		if (variants) return variants;
		if (this.#depth >= LIMITS.jsonDepth) return [TOO_COMPLEX];
		this.#known.set(schema, ANY);
		this.#depth++;
		variants = this.#combined(schema, path);
		this.#depth--;
		this.#known.set(schema, variants);
		return variants;
	}
	#combined(schema, path) {
		let variants = this.#own(schema, path);
		if (this.keepsSources) variants = variants.map((variant) => ({
			...variant,
			sources: [schema]
		}));
		const target = typeof schema.$ref === "string" ? resolveReference(this.root, schema.$ref, schema) : void 0;
		if (target) variants = intersection(variants, this.#variants(target.schema, target.path));
		for (const keyword of COMPOSITIONS) {
			const branches = schema[keyword];
			if (!isList(branches)) continue;
			const each = branches.map((branch, index) => this.#variants(branch, [
				...path,
				keyword,
				index
			]));
			variants = keyword === "allOf" ? each.reduce(intersection, variants) : intersection(variants, each.flat());
		}
		variants = this.#withConditional(variants, schema, path);
		return schema.nullable === true ? [...variants, { type: "null" }] : variants;
	}
	#withConditional(variants, schema, path) {
		if ((schema.if ?? schema.dependentSchemas ?? schema.dependencies) === void 0) return variants;
		const branches = [
			["then"],
			["else"],
			...["dependentSchemas", "dependencies"].flatMap((keyword) => isObject(schema[keyword]) ? Object.keys(schema[keyword]).map((name) => [keyword, name]) : [])
		].flatMap((steps) => this.#variants(steps.reduce(own, schema) ?? true, [...path, ...steps]));
		if (branches.includes(TOO_COMPLEX) || variants.includes(TOO_COMPLEX)) return [TOO_COMPLEX];
		const conditional = fieldsOfVariants(branches);
		if (conditional.length === 0) return variants;
		return variants.map((variant) => {
			if (variant.type !== "object" && variant.type !== "any") return variant;
			const { properties = [] } = variant;
			const named = new Set(properties.map(({ name }) => name));
			return {
				...variant,
				type: "object",
				properties: [...properties, ...conditional.filter(({ name }) => !named.has(name))]
			};
		});
	}
	#own(schema, path) {
		const values = schema.const === void 0 ? schema.enum : [schema.const];
		if (schema.type === "string" && isList(values) && values.length > 0 && values.every((value) => typeof value === "string")) return [{
			type: "string",
			values
		}];
		const required = isList(schema.required) ? schema.required.filter((name) => typeof name === "string") : void 0;
		const variants = typesOf$1(schema).map((type) => {
			if (type === "array") return {
				type,
				items: this.#items(schema, path)
			};
			if (type !== "object") return type === "any" ? {
				type,
				required
			} : { type };
			const named = isObject(schema.properties) ? schema.properties : {};
			const properties = Object.keys(named).map((name) => {
				const inner = named[name];
				const innerPath = path.length === 0 ? ["properties", name] : [
					...path,
					"properties",
					name
				];
				return {
					name,
					schema: inner,
					path: innerPath,
					variants: () => this.#variants(inner, innerPath)
				};
			});
			return {
				type,
				properties,
				required,
				entries: properties.length === 0 ? this.#entries(schema, path) : void 0
			};
		});
		if (!isList(values)) return variants;
		return intersection(variants, [...groupBy(values, typeOfValue)].map(([type, group]) => ({
			type,
			values: group
		})));
	}
	#entries({ additionalProperties, patternProperties }, path) {
		const shapes = Object.entries(isObject(patternProperties) ? patternProperties : {}).map(([pattern, inner]) => this.shape(inner, [
			...path,
			"patternProperties",
			pattern
		]));
		if (isObject(additionalProperties)) shapes.push(this.shape(additionalProperties, [...path, "additionalProperties"]));
		return shapes.length === 0 ? void 0 : eitherOf(shapes);
	}
	#items(schema, path) {
		const shapes = ["prefixItems", "items"].flatMap((keyword) => {
			const items = schema[keyword];
			if (isList(items)) return items.map((item, index) => this.shape(item, [
				...path,
				keyword,
				index
			]));
			return items === void 0 ? [] : [this.shape(items, [...path, keyword])];
		});
		return shapes.length === 0 ? void 0 : eitherOf(shapes);
	}
};
function typesOf$1(schema) {
	if (schema.type === "object") return ["object"];
	const named = (isList(schema.type) ? schema.type : [schema.type]).filter((type) => typeof type === "string" && isOneOf(JSON_TYPES, type));
	if (named.length > 0) return named;
	if (schema.properties !== void 0) return ["object"];
	return schema.items === void 0 && schema.prefixItems === void 0 ? ["any"] : ["array"];
}
function typeOfValue(value) {
	if (value === null) return "null";
	if (Number.isInteger(value)) return "integer";
	return isList(value) ? "array" : typeof value;
}
function intersection(left, right) {
	if (left.length * right.length > LIMITS.schemaVariants || [left, right].some((side) => side.includes(TOO_COMPLEX))) return [TOO_COMPLEX];
	return left.flatMap((a) => right.flatMap((b) => meet$1(a, b) ?? []));
}
function meet$1(a, b) {
	const isWider = (wide, narrow) => wide.type === "any" || wide.type === "number" && narrow.type === "integer";
	if (a.type !== b.type && !isWider(a, b) && !isWider(b, a)) return void 0;
	const values = a.values && b.values ? a.values.filter((value) => b.values.some((other) => sameJson(value, other))) : a.values ?? b.values;
	if (values?.length === 0) return void 0;
	const properties = groupBy([...a.properties ?? [], ...b.properties ?? []], ({ name }) => name);
	return {
		type: isWider(a, b) ? b.type : a.type,
		values,
		items: a.items && b.items ? bothOf(a.items, b.items) : a.items ?? b.items,
		entries: properties.size === 0 ? a.entries ?? b.entries : void 0,
		properties: [...properties.values()].map((same) => same.reduce(bothOf)),
		required: [...new Set([...a.required ?? [], ...b.required ?? []])],
		sources: a.sources && b.sources ? [...a.sources, ...b.sources] : a.sources ?? b.sources
	};
}
function bothOf(a, b) {
	let variants;
	return a.schema === b.schema ? a : {
		...a,
		variants: () => variants ??= intersection(a.variants(), b.variants())
	};
}
function eitherOf(shapes) {
	const [first] = shapes;
	return shapes.length === 1 ? first : {
		...first,
		variants: () => [...new Set(shapes.flatMap((shape) => shape.variants()))]
	};
}
function fieldsOfVariants(variants) {
	const objects = variants.filter(({ type }) => type === "object");
	const requiredSets = objects.map(({ required }) => new Set(required));
	return (objects.length === 1 ? objects[0].properties ?? [] : [...groupBy(objects.flatMap((object) => object.properties ?? []), ({ name }) => name).values()].map(eitherOf)).map(({ name, schema, path, variants: inner }) => ({
		name,
		schema,
		path,
		variants: inner,
		optional: !requiredSets.every((required) => required.has(name))
	}));
}
function itemsOfVariants(shape, variants) {
	const untyped = {
		schema: true,
		path: shape.path,
		variants: () => ANY
	};
	return eitherOf(variants.filter(({ type }) => type === "array").map(({ items }) => items ?? untyped));
}
function flattened(root, schema, steps = 0) {
	if (!isObject(schema) || steps > 8) return schema;
	if ((schema.$ref ?? schema.anyOf ?? schema.oneOf ?? schema.allOf) === void 0) return schema;
	const branches = [
		schema.anyOf,
		schema.oneOf,
		schema.allOf
	].find(isList)?.filter((branch) => own(branch, "type") !== "null");
	const inner = typeof schema.$ref === "string" ? resolveReference(root, schema.$ref, schema)?.schema : branches?.length === 1 ? branches[0] : void 0;
	const inherited = inner === void 0 ? void 0 : flattened(root, inner, steps + 1);
	return isObject(inherited) ? {
		...inherited,
		...schema
	} : schema;
}
function variantsWithin(shape) {
	const outer = shape.variants();
	if (!outer.some(({ items, entries }) => items ?? entries)) return outer;
	const variants = new Set(outer);
	for (const { items, entries } of variants) {
		if (variants.size > LIMITS.schemaVariants) return [TOO_COMPLEX];
		for (const variant of (items ?? entries)?.variants() ?? []) variants.add(variant);
	}
	return [...variants].filter(({ entries }) => !entries);
}
function fieldsOfShape(shape) {
	const outer = shape.variants();
	if (outer.length === 1 && outer[0].type !== "object" && outer[0].type !== "array") return [];
	const variants = variantsWithin(shape);
	return variants.some(({ type }) => type === "object") ? fieldsOfVariants(variants) : [];
}
function* servedFieldsWithin(shape, prefix = "", above = []) {
	for (const field of fieldsOfShape(shape)) {
		if (isObject(field.schema) && above.includes(field.schema)) continue;
		yield [prefix + field.name, field];
		yield* servedFieldsWithin(field, `${prefix}${field.name}.`, [...above, field.schema]);
	}
}
function expandsPast(shape, mostFields, deepest) {
	let count = 0;
	const visit = (outer, above) => above.length > deepest || variantsWithin(outer).includes(TOO_COMPLEX) || fieldsOfShape(outer).some((field) => ++count > mostFields || !above.includes(field.schema) && visit(field, [...above, field.schema]));
	return visit(shape, []);
}
const inputShapeOf = working((definition) => {
	const schema = own(definition.json, "inputSchema");
	return shapeOf(isObject(schema) ? schema : {});
});
function outputShapeOf(definition) {
	const schema = own(definition.json, "outputSchema");
	return isObject(schema) ? shapeOf(schema) : void 0;
}
const parametersOf = working((tool) => {
	const parameters = [];
	const add = (declared, servedFields, parent) => {
		const addOne = (ownName, field, served, isOpaque) => {
			const parameter = {
				name: parent ? `${parent.name}.${ownName}` : ownName,
				field,
				served,
				parent,
				isOpaque
			};
			parameters.push(parameter);
			const innerDeclared = field ? fieldsOf$2(field.type) : [];
			const innerServed = served ? fieldsOfShape(served).filter((inner) => !isRepeated(inner, parameter)) : [];
			if (innerDeclared.length + innerServed.length > 0) add(innerDeclared, innerServed, parameter);
		};
		const unpaired = declared.length === 0 ? void 0 : byName(declared);
		for (const served of servedFields) {
			const { name, optional } = served;
			const field = unpaired?.get(name);
			unpaired?.delete(name);
			const standIn = !field && parent?.field && isOpen(parent.field.type) ? {
				name,
				optional,
				type: JSON_TYPE,
				at: parent.field.at
			} : void 0;
			addOne(name, field ?? standIn, served, standIn !== void 0);
		}
		for (const field of unpaired?.values() ?? []) addOne(field.name, field, void 0, false);
	};
	add(soundContract(tool)?.params ?? [], tool.definition ? fieldsOfShape(inputShapeOf(tool.definition)) : [], void 0);
	return parameters;
});
function byName(fields) {
	const merged = new Map();
	for (const field of fields) {
		const twin = merged.get(field.name);
		merged.set(field.name, twin ? {
			...twin,
			type: unionOf$1([twin.type, field.type])
		} : field);
	}
	return merged;
}
function isRepeated(served, above) {
	return above !== void 0 && isObject(served.schema) && (above.served?.schema === served.schema || isRepeated(served, above.parent));
}
function isOpen(type) {
	return layersOf(type).some((layer) => layer.kind === "json" || layer.kind === "object" && fieldsOf$2(layer).length === 0);
}
function spanOfServed({ definition }, { path }, part = "key") {
	return definition.locate(["inputSchema", ...path], part);
}
function spanOfParameter(tool, { field, served }) {
	return field?.at ?? spanOfServed(tool, served);
}
const WORDING = ["description", "title"];
const SAMPLES = [
	"default",
	"examples",
	"$comment"
];
function isProse(value) {
	return value !== void 0 && canonicalJson(value).includes("\"");
}
function textsIn$1(root) {
	return subschemasOf(root).flatMap(({ schema, path }) => [...WORDING, ...SAMPLES].flatMap((keyword) => {
		const value = schema[keyword];
		if (!isProse(value)) return [];
		return [{
			path: [...path, keyword],
			text: typeof value === "string" ? value : canonicalJson(value)
		}];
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
function wordsAt(span) {
	return textOf$1(span).replace(/[ \t\r\n]+/g, "");
}
function parameterOf({ subject }, project) {
	const tool = toolOf(subject, project);
	return tool && parametersOf(tool).find(({ name }) => name === subject.param);
}
function placeEvidence(violation, project) {
	const { subject, at, related = [] } = violation;
	const server = subject.tool === void 0 ? project.servers.find(({ name }) => name === subject.server) : void 0;
	if (server) return { clues: server.tools.map(({ name }) => name) };
	const served = parameterOf(violation, project)?.served;
	const places = [at, ...related.map((other) => other.at)];
	return { clues: [[served ? schemaMeaning(served.schema) : "", ...places.map(wordsAt)].join("\0")] };
}
function clueOfGap(gap) {
	return [...gap.path, ...codeOf(gap).map(plainCode)].join("\0");
}
function asDeclared(subject, { extent }, others, key) {
	return [{
		subject,
		key,
		evidence: [wordsAt(extent), ...others]
	}];
}
function declarationEvidence(violation, project) {
	const extent = toolOf(violation.subject, project)?.definition?.extent;
	return extent ? { clues: [wordsAt(extent)] } : placeEvidence(violation, project);
}
function typeEvidence(violation, project) {
	const parameter = parameterOf(violation, project);
	return parameter ? {
		clues: [],
		type: parameter.field?.type
	} : placeEvidence(violation, project);
}
function bothSidesEvidence(violation, project) {
	const parameter = parameterOf(violation, project);
	if (!parameter) return placeEvidence(violation, project);
	const { field, served } = parameter;
	const sides = [
		field && printField(field),
		served?.optional,
		served && schemaMeaning(served.schema)
	];
	return { clues: [JSON.stringify(sides), wordsAt(violation.at)] };
}
const never = () => false;
const USUAL = {
	canBeWaived: true,
	canBeBaselined: () => true,
	evidenceOf: placeEvidence
};
const HIDES_SUBJECTS = {
	hidesSubjects: true,
	canBeWaived: false,
	canBeBaselined: never
};
const FAMILIES = {
	input: () => ({
		isAboutInput: true,
		explainsNoTools: true,
		canBeBaselined: ({ subject, evidence }) => subject.tool !== void 0 || evidence !== void 0,
		evidenceOf: declarationEvidence
	}),
	contract: (severity) => ({
		backsPolicy: true,
		explainsNoTools: true,
		canBeBaselined: () => severity !== "error",
		evidenceOf: typeEvidence
	}),
	drift: () => ({
		backsPolicy: true,
		isMendedInContract: true,
		evidenceOf: bothSidesEvidence
	}),
	change: () => ({
		canBeBaselined: never,
		change: {
			label: "Changed",
			rank: 100
		}
	}),
	waiver: () => ({
		canBeWaived: false,
		canBeBaselined: never
	})
};
function familyTraits(id, severity) {
	return {
		...USUAL,
		...FAMILIES[id.slice(0, id.indexOf("/"))]?.(severity)
	};
}
function defineRule(rule) {
	return {
		...rule,
		traits: {
			...familyTraits(rule.id, rule.severity),
			...rule.traits
		}
	};
}
function defineServerRule({ check, ...rule }) {
	return {
		...defineRule({
			...rule,
			check: ({ servers }) => servers.flatMap((server) => [...check(server)])
		}),
		checkServer: check
	};
}
function defineReadingRule(info) {
	return defineRule({
		...info,
		check: ({ problems }) => problems.filter(({ rule }) => rule === info.id)
	});
}
function offered(kind, offering) {
	const uri = kind === "resource" ? own(offering.json, "uri") ?? own(offering.json, "uriTemplate") : void 0;
	const id = typeof uri === "string" ? uri : offering.name;
	return {
		...offering,
		kind,
		id,
		title: `the ${kind} ${code(id)}`
	};
}
function offeringsOf({ prompts = [], resources = [] }) {
	return [...prompts.map((each) => offered("prompt", each)), ...resources.map((each) => offered("resource", each))];
}
function placeOf$5(server, { kind, id, locate }, ...details) {
	return {
		subject: { server },
		offering: { [kind]: id },
		key: [
			kind,
			id,
			...details
		].join(" "),
		at: locate(["name"])
	};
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
function kindsOf$1({ field, served }) {
	const kinds = served ? served.variants().map(({ type }) => type) : membersOf(field.type).map((member) => member.kind === "literal" ? typeof member.value : member.kind);
	return new Set(kinds.filter((kind) => kind !== "null").map((kind) => KINDS[kind] ?? kind));
}
function shareAKind(a, b) {
	const [left, right] = [kindsOf$1(a), kindsOf$1(b)];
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
	const rest = unpaired(olds.filter((old) => !kept.has(old)), news.filter((now) => !formerOf.has(now)));
	const moved = pairByKey(rest, ownName);
	for (const [old, now] of moved.pairs) formerOf.set(now, old);
	return [...news.map((now) => ({
		base: formerOf.get(now),
		head: now
	})), ...moved.gone.map((old) => ({ base: old }))];
});
const SINKS = {
	shell: "a command line",
	argument: "a program's arguments",
	file: "a file path",
	url: "a URL",
	sql: "SQL text",
	eval: "code that is run"
};
function describe$2({ medium, target }) {
	if (medium === "process") return target === void 0 ? "a process" : `the program ${code(target)}`;
	if (medium === "http") return target === void 0 ? "the network" : `the host ${code(target)}`;
	return medium === "code" ? SINKS.eval : void 0;
}
function reachOf(handler, rename = (param) => param) {
	const reaches = [...countedOperations(handler).flatMap((operation) => {
		const what = describe$2(operation);
		return what === void 0 ? [] : [{
			what,
			way: operation.way
		}];
	}), ...handler.flows.map(({ param, sink, way }) => ({
		what: SINKS[sink],
		param: rename(param),
		sink,
		way
	}))];
	return new Map(reaches.toReversed().map((reach) => [reach.param === void 0 ? reach.what : `${reach.what} from ${code(reach.param)}`, reach]));
}
function* newReach(title, old, now, place, rename) {
	const known = reachOf(old, rename);
	for (const [key, { what, param, sink, way }] of reachOf(now)) {
		if (known.has(key)) continue;
		const brief = `${old.isCutShort ? "may newly reach" : "now reaches"} ${what}`;
		yield {
			kind: old.isCutShort ? "unproven" : "widened",
			...place(`reaches ${what}`, param),
			at: way[0]?.at ?? now.at,
			message: `${param === void 0 ? "the handler" : code(param)} of ${title} ${brief}`,
			brief,
			sink,
			related: way.map(({ name, at }) => ({
				at,
				label: `calls ${code(name)}`
			}))
		};
	}
}
function* handlerShifts(pair) {
	const { base, head } = pair;
	const [old, now] = [base.declaration?.handler, head.declaration?.handler];
	if (!old || old === now || !head.declaration) return;
	if (!now || now.isCutShort && !old.isCutShort) {
		const brief = "can no longer be followed to its end";
		const [at, message] = [head.declaration.locate(["name"]), `the handler of ${code(head.name)} ${brief}, so it may reach more`];
		yield {
			kind: "unproven",
			subject: subjectOf(head),
			key: "handler",
			at,
			message,
			brief: `handler ${brief}`
		};
	}
	if (now && !head.contract?.effect) yield* unlabelledEffects(head, old, now);
	const rename = (param) => parameterPairsOf(pair).find((each) => each.base?.name === param)?.head?.name ?? param;
	if (now) yield* newReach(code(head.name), old, now, (key, param) => ({
		subject: subjectOf(head, param),
		key
	}), rename);
}
function* unlabelledEffects(tool, old, now) {
	const known = evidenceOf(old).flatMap((effect) => effect === "destructive" ? [effect, "write"] : effect);
	const gained = evidenceOf(now).filter((effect) => /^(write|destructive|send)$/.test(effect) && !known.includes(effect));
	if (gained.length === 0) return;
	const brief = `handler now shows ${codeList(gained)}`;
	const message = `${code(tool.name)} has no effect in a contract, and its ${brief}`;
	yield {
		kind: old.isCutShort ? "unproven" : "widened",
		subject: subjectOf(tool),
		key: "shows",
		at: now.at,
		message,
		brief
	};
}
function* guardShifts(comparison) {
	const changed = comparison.tools.filter(isWhole).filter(({ base, head }) => head.definition && isGuarded$1(base) !== isGuarded$1(head));
	for (const same of groupBy(changed, ({ head }) => `${isGuarded$1(head)} ${head.server}`).values()) {
		const { base, head } = same[0];
		const [old, now] = [base.declaration?.guard, head.declaration?.guard];
		const names = codeList(same.map((pair) => pair.head.name), "and", 6);
		const brief = `the guard ${isGuarded$1(head) ? "now" : "no longer"} holds ${names} to ${same.length > 1 ? "their contracts" : "its contract"}`;
		yield {
			kind: isGuarded$1(head) ? "narrowed" : "widened",
			subject: { server: head.server },
			key: "guard",
			at: now?.at ?? (old ? whereItWas(old.at, comparison) : spanOf(head)),
			message: brief,
			brief,
			related: old && [{
				at: atBase(old.at),
				label: "at the base"
			}]
		};
	}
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
const characterDiff = new CharacterDiff();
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
const wordDiff = new WordDiff();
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
		const deletionWsSuffix = trailingWs(deletion.value, segmenter);
		const overlap = maximumOverlap(deletionWsSuffix, endKeepWsPrefix);
		deletion.value = removeSuffix(deletion.value, overlap);
	} else if (startKeep) {
		const startKeepWsSuffix = trailingWs(startKeep.value, segmenter);
		const deletionWsPrefix = leadingWs(deletion.value, segmenter);
		const overlap = maximumOverlap(startKeepWsSuffix, deletionWsPrefix);
		deletion.value = removePrefix(deletion.value, overlap);
	}
}
var WordsWithSpaceDiff = class extends Diff {
	tokenize(value) {
		const regex = new RegExp(`(\\r?\\n)|[${extendedWordChars}]+|[^\\S\\n\\r]+|[^${extendedWordChars}]`, "ug");
		return value.match(regex) || [];
	}
};
const wordsWithSpaceDiff = new WordsWithSpaceDiff();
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
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
	return lineDiff.diff(oldStr, newStr, options);
}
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
const sentenceDiff = new SentenceDiff();
var CssDiff = class extends Diff {
	tokenize(value) {
		return value.split(/([{}:;,]|\s+)/);
	}
};
const cssDiff = new CssDiff();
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
const jsonDiff = new JsonDiff();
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
function needsQuoting(s) {
	if (s.startsWith(" ") || s.endsWith(" ")) return true;
	for (let i = 0; i < s.length; i++) if (s[i] < " " || s[i] > "~" || s[i] === "\"" || s[i] === "\\") return true;
	return false;
}
function quoteFileNameIfNeeded(s) {
	if (!needsQuoting(s)) return s;
	let result = "\"";
	const bytes = new TextEncoder().encode(s);
	let i = 0;
	while (i < bytes.length) {
		const b = bytes[i];
		if (b === 7) result += "\\a";
		else if (b === 8) result += "\\b";
		else if (b === 9) result += "\\t";
		else if (b === 10) result += "\\n";
		else if (b === 11) result += "\\v";
		else if (b === 12) result += "\\f";
		else if (b === 13) result += "\\r";
		else if (b === 34) result += "\\\"";
		else if (b === 92) result += "\\\\";
		else if (b >= 32 && b <= 126) result += String.fromCharCode(b);
		else result += "\\" + b.toString(8).padStart(3, "0");
		i++;
	}
	result += "\"";
	return result;
}
const INCLUDE_HEADERS = {
	includeIndex: true,
	includeUnderline: true,
	includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
	includeIndex: false,
	includeUnderline: false,
	includeFileHeaders: true
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
	let optionsObj;
	if (!options) optionsObj = {};
	else if (typeof options === "function") optionsObj = { callback: options };
	else optionsObj = options;
	const { context = 4 } = optionsObj;
	if (optionsObj.newlineIsToken) throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
	if (!optionsObj.callback) return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
	else {
		const { callback } = optionsObj;
		diffLines(oldStr, newStr, {
			...optionsObj,
			callback: (diff) => {
				const patch = diffLinesResultToPatch(diff);
				callback(patch);
			}
		});
	}
	function diffLinesResultToPatch(diff) {
		if (!diff) return;
		diff.push({
			value: "",
			lines: []
		});
		function contextLines(lines) {
			return lines.map(function(entry) {
				return " " + entry;
			});
		}
		const hunks = [];
		let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
		for (let i = 0; i < diff.length; i++) {
			const current = diff[i], lines = current.lines || splitLines(current.value);
			current.lines = lines;
			if (current.added || current.removed) {
				if (!oldRangeStart) {
					const prev = diff[i - 1];
					oldRangeStart = oldLine;
					newRangeStart = newLine;
					if (prev) {
						curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
						oldRangeStart -= curRange.length;
						newRangeStart -= curRange.length;
					}
				}
				for (const line of lines) curRange.push((current.added ? "+" : "-") + line);
				if (current.added) newLine += lines.length;
				else oldLine += lines.length;
			} else {
				if (oldRangeStart) {
					if (lines.length <= context * 2 && i < diff.length - 2) for (const line of contextLines(lines)) curRange.push(line);
					else {
						const contextSize = Math.min(lines.length, context);
						for (const line of contextLines(lines.slice(0, contextSize))) curRange.push(line);
						const hunk = {
							oldStart: oldRangeStart,
							oldLines: oldLine - oldRangeStart + contextSize,
							newStart: newRangeStart,
							newLines: newLine - newRangeStart + contextSize,
							lines: curRange
						};
						hunks.push(hunk);
						oldRangeStart = 0;
						newRangeStart = 0;
						curRange = [];
					}
				}
				oldLine += lines.length;
				newLine += lines.length;
			}
		}
		for (const hunk of hunks) for (let i = 0; i < hunk.lines.length; i++) if (hunk.lines[i].endsWith("\n")) hunk.lines[i] = hunk.lines[i].slice(0, -1);
		else {
			hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
			i++;
		}
		return {
			oldFileName,
			newFileName,
			oldHeader,
			newHeader,
			hunks
		};
	}
}
function formatPatch(patch, headerOptions) {
	var _a, _b, _c, _d, _e, _f;
	if (!headerOptions) headerOptions = INCLUDE_HEADERS;
	if (Array.isArray(patch)) {
		if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every((p) => p.isGit)) throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)");
		return patch.map((p) => formatPatch(p, headerOptions)).join("\n");
	}
	const ret = [];
	if (patch.isGit) {
		headerOptions = INCLUDE_HEADERS;
		if (!patch.oldFileName) throw new Error("oldFileName must be specified for Git patches");
		if (!patch.newFileName) throw new Error("newFileName must be specified for Git patches");
		let gitOldName = patch.oldFileName;
		let gitNewName = patch.newFileName;
		if (patch.isCreate && gitOldName === "/dev/null") gitOldName = gitNewName.replace(/^b\//, "a/");
		else if (patch.isDelete && gitNewName === "/dev/null") gitNewName = gitOldName.replace(/^a\//, "b/");
		ret.push("diff --git " + quoteFileNameIfNeeded(gitOldName) + " " + quoteFileNameIfNeeded(gitNewName));
		if (patch.isDelete) ret.push("deleted file mode " + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : "100644"));
		if (patch.isCreate) ret.push("new file mode " + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : "100644"));
		if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
			ret.push("old mode " + patch.oldMode);
			ret.push("new mode " + patch.newMode);
		}
		if (patch.isRename) {
			ret.push("rename from " + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : "").replace(/^a\//, "")));
			ret.push("rename to " + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : "").replace(/^b\//, "")));
		}
		if (patch.isCopy) {
			ret.push("copy from " + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : "").replace(/^a\//, "")));
			ret.push("copy to " + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : "").replace(/^b\//, "")));
		}
		if (patch.isBinary) {
			const oldName = patch.isCreate ? "/dev/null" : patch.oldFileName;
			const newName = patch.isDelete ? "/dev/null" : patch.newFileName;
			ret.push("Binary files " + quoteFileNameIfNeeded(oldName) + " and " + quoteFileNameIfNeeded(newName) + " differ");
		}
	} else {
		if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== void 0) ret.push("Index: " + quoteFileNameIfNeeded(patch.oldFileName));
		if (headerOptions.includeUnderline) ret.push("===================================================================");
	}
	const hasHunks = patch.hunks.length > 0;
	if (headerOptions.includeFileHeaders && patch.oldFileName !== void 0 && patch.newFileName !== void 0 && (!patch.isGit || hasHunks)) {
		ret.push("--- " + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? "	" + patch.oldHeader : ""));
		ret.push("+++ " + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? "	" + patch.newHeader : ""));
	}
	for (let i = 0; i < patch.hunks.length; i++) {
		const hunk = patch.hunks[i];
		const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
		const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
		ret.push("@@ -" + oldStart + "," + hunk.oldLines + " +" + newStart + "," + hunk.newLines + " @@");
		for (const line of hunk.lines) ret.push(line);
	}
	return ret.join("\n") + "\n";
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
	if (typeof options === "function") options = { callback: options };
	if (!(options === null || options === void 0 ? void 0 : options.callback)) {
		const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
		if (!patchObj) return;
		return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
	} else {
		const { callback } = options;
		structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
			...options,
			callback: (patchObj) => {
				if (!patchObj) callback(void 0);
				else callback(formatPatch(patchObj, options.headerOptions));
			}
		});
	}
}
function splitLines(text) {
	const hasTrailingNl = text.endsWith("\n");
	const result = text.split("\n").map((line) => line + "\n");
	if (hasTrailingNl) result.pop();
	else result.push(result.pop().slice(0, -1));
	return result;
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
				"\u2026",
				...value.slice(-2)
			] : value).map((line) => `  ${line}`);
		}).join("\n")
	};
}
function offeringChanges(comparison, kind, help) {
	return changesIn(comparison).flatMap(({ kind: its, ...change }) => its === kind ? [{
		...change,
		help
	}] : []);
}
const changesIn = memoised((comparison) => {
	const pairsByServer = groupBy(comparison.tools, ({ head }) => head?.server);
	return comparison.head.servers.flatMap((server) => {
		const pairs = pairsByServer.get(server.name) ?? [];
		const former = [server.name, pairs.find(isWhole)?.base.server].flatMap((name) => comparison.base.servers.filter((old) => old.name === name))[0];
		if ((former ? former.definitions.length === 0 || isBroken(former) : pairs.some(({ isNewlySeen }) => isNewlySeen)) || isBroken(server)) return [];
		const served = [...compared(server.name, former ?? {}, server, comparison)];
		if (!server.hasSnapshot || !former?.source || !server.source) return served;
		const told = new Set(served.map(({ key }) => key));
		return [...served, ...[...compared(server.name, former.source, server.source, comparison)].filter(({ key }) => !told.has(key))];
	});
});
function isBroken({ hasSnapshot, partlyRead, source }) {
	return hasSnapshot ? partlyRead.definitions : !source || source.problems.length > 0;
}
function joined$1(texts = []) {
	return [...new Set(texts.map(({ text }) => text.replaceAll("\r\n", "\n")))].join("\n");
}
function* compared(server, old, now, comparison) {
	const [was, is] = [joined$1(old.instructions), joined$1(now.instructions)];
	if (was !== is) yield {
		kind: "description",
		subject: { server },
		key: "instructions",
		at: now.instructions?.[0]?.at ?? whereItWas(old.instructions[0].at, comparison),
		message: `the instructions of the server ${code(server)} changed`,
		brief: "the instructions changed",
		snippet: diffOf(was, is)
	};
	const identity = ({ kind, id }) => `${kind} ${id}`;
	const distinct = (side) => [...new Map(offeringsOf(side).map((each) => [identity(each) + canonicalJson(each.json), each])).values()];
	const same = pairByKey(unpaired(distinct(old), distinct(now)), (each) => identity(each) + canonicalJson(each.json));
	const { pairs, gone, added } = pairByKey(same, identity);
	for (const each of added) {
		const text = textsOf$1(each).map(([, content]) => content).filter(Boolean).join("\n");
		const message = `${each.title} is new`;
		yield {
			kind: "added",
			...placeOf$5(server, each),
			message,
			brief: message,
			snippet: text ? diffOf("", text) : void 0
		};
	}
	for (const each of gone) {
		const [place, message] = [placeOf$5(server, each), `${each.title} is gone`];
		yield {
			kind: "breaking",
			...place,
			at: whereItWas(place.at, comparison),
			message,
			brief: message
		};
	}
	for (const [before, after] of pairs) yield* changed$1(server, before, after);
}
function argumentsOf$1({ json }) {
	const listed = own(json, "arguments");
	return new Map((isList(listed) ? listed : []).flatMap((each) => {
		const name = own(each, "name");
		return typeof name === "string" ? [[name, each]] : [];
	}));
}
function textsOf$1(offering) {
	const textAt = (owner, key) => {
		const text = own(owner, key);
		return typeof text === "string" ? joined$1([{ text }]) : "";
	};
	return [...["title", "description"].flatMap((key) => [[
		`the ${key}`,
		textAt(offering.json, key),
		key
	], ...[...argumentsOf$1(offering)].map(([name, each]) => [
		`the ${key} of ${code(name)}`,
		textAt(each, key),
		"arguments"
	])]), ...offering.handler ? [["the text", joined$1(offering.handler.texts)]] : []];
}
const TOLD_APART = [
	"title",
	"description",
	"arguments"
];
function* changed$1(server, old, now) {
	const isRead = (key) => !gapTouching(old, [key]) && !gapTouching(now, [key]);
	const change = (kind, key, what) => {
		const message = `in ${now.title}, ${what}`;
		return {
			kind,
			...placeOf$5(server, now, key),
			message,
			brief: message
		};
	};
	const oldTexts = new Map(textsOf$1(old).map(([what, text]) => [what, text]));
	for (const [what, text, key] of textsOf$1(now)) {
		const was = oldTexts.get(what) ?? (key && "");
		if (was === void 0 || was === text || key && !isRead(key)) continue;
		const at = key ? now.locate([key]) : now.handler.at;
		yield {
			...change("description", what, `${what} changed`),
			at,
			snippet: diffOf(was, text)
		};
	}
	const [olds, news] = [argumentsOf$1(old), argumentsOf$1(now)];
	for (const name of isRead("arguments") ? new Set([...olds.keys(), ...news.keys()]) : []) {
		const [was, is] = [olds, news].map((side) => own(side.get(name), "required") === true);
		if (!news.has(name)) yield change("breaking", name, `${code(name)} is gone`);
		else if (is && !was) yield change("breaking", name, `${code(name)} is newly required`);
		else if (!olds.has(name)) yield change("added", name, `${code(name)} is new`);
		else if (was && !is) yield change("served", name, `${code(name)} may now be left out`);
	}
	const keys = [...new Set([...Object.keys(old.json), ...Object.keys(now.json)])].filter((key) => !TOLD_APART.includes(key) && isRead(key) && !sameJson(own(old.json, key) ?? null, own(now.json, key) ?? null));
	if (keys.length > 0 && old.origin === now.origin) yield change("served", "keys", `${codeList(keys)} changed`);
	if (!old.handler || !now.handler) return;
	for (const shift of newReach(now.title, old.handler, now.handler, (key, param) => placeOf$5(server, now, key, param ?? ""))) yield {
		...shift,
		brief: shift.message
	};
}
function isSameLevel(a, b) {
	const shared = (from, other) => from.scale.filter((name) => other.scale.includes(name)).join();
	return a.name === b.name && shared(a, b) === shared(b, a);
}
function levelChange(old, now) {
	if (!old || now && isSameLevel(old, now)) return void 0;
	const shown = (level) => code(old.name === now?.name ? level.scale.join(" > ") : level.name);
	return `${shown(old)} \u2192 ${now ? shown(now) : "none"}`;
}
function effectsOf({ effect }) {
	return effect && code(EFFECTS$1.filter((name) => effect.effects.includes(name)).join(", "));
}
function* labelShifts(tool, old, now) {
	const [subject, name] = [subjectOf(tool), code(tool.name)];
	const [oldEffects, newEffects] = [effectsOf(old), effectsOf(now)];
	if (old.effect && oldEffects !== newEffects) {
		const change = `${oldEffects} \u2192 ${newEffects ?? "none"}`;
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
const LONGEST_TYPE$1 = 100;
function printConstrained(type) {
	const bindings = layersOf(type).flatMap((layer) => (layer.bindings ?? []).map(printBinding));
	return [printType(type), ...new Set(bindings)].join(" @ ");
}
function meaningsOf(type) {
	return layersOf(type).flatMap((layer) => layer.kind === "string" && layer.meaning ? [layer.meaning] : []);
}
function constraintsMeaning(type) {
	return valuesMeaning({
		kind: "json",
		bindings: layersOf(type).flatMap(({ bindings = [] }) => bindings)
	});
}
function labelChange(old, now) {
	const ofLabelled = (type) => labelOf(unionOf$1(membersOf(type).filter((member) => labelOf(member))));
	return levelChange(labelOf(old), labelOf(now)) ?? levelChange(ofLabelled(old), ofLabelled(now));
}
function fromTo$1(...texts) {
	const sides = texts.map((text) => text.split(/(?= [|@] )|(?<=,)(?= )/));
	const [olds, news] = sides.map((parts) => new Set(parts));
	const differs = (part) => part !== void 0 && !(olds.has(part) && news.has(part));
	const shown = new Set(sides.flatMap((parts) => parts.filter((part, at) => differs(part) || differs(parts[at + 1]))));
	const isLong = texts.some((text) => text.length > LONGEST_TYPE$1) && shown.size > 0;
	const shorten = (parts) => parts.map((part, at) => shown.has(part) ? part : at === 0 ? "\u2026" : shown.has(parts[at - 1]) ? " \u2026" : "").join("");
	return sides.map((parts) => code(isLong ? shorten(parts) : parts.join(""), LONGEST_TYPE$1)).join(" \u2192 ");
}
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
const HELP$5 = "check that it needs all that it is allowed";
const added = defineRule({
	id: "change/added",
	severity: "notice",
	traits: { change: {
		label: "Added",
		rank: 50,
		asks: "Should a model be given %?"
	} },
	summary: "A tool, a parameter, a label, a prompt, a resource, a JSON contract or a tool's use of a secret is new.",
	explanation: "The finding says what it may do. It must pass the base's gate as well as head's.",
	*check(comparison) {
		const { base: { servers }, tools, jsonContracts } = comparison;
		yield* offeringChanges(comparison, "added", HELP$5);
		const served = new Set(servers.flatMap(({ name, definitions }) => definitions.length > 0 ? [name] : []));
		for (const pair of tools) {
			const { base, head } = pair;
			if (!head || !pair.isChanged) continue;
			const mayBeOld = pair.isBaseUnknown && (base !== void 0 || !head.contract && head.definition?.origin === "snapshot");
			if ((!base || !base.definition && head.definition !== void 0 && served.has(base.server)) && !mayBeOld) {
				const handler = head.declaration?.handler;
				const reach = handler ? [...reachOf(handler).keys()] : [];
				const powers = powersOf(head) + (reach.length > 0 ? `; reaches ${reach.slice(0, 6).join(", ")}` : "");
				yield {
					subject: subjectOf(head),
					at: spanOf(head),
					message: `${code(head.name)} is a new tool: ${powers}`,
					brief: `new tool: ${powers}`,
					help: HELP$5,
					snippet: newText(head.definition?.json)
				};
			}
			yield* gainedSecrets(pair);
			yield* firstLabels(pair);
			for (const { base: old, head: parameter } of signatureChanges(pair)) {
				if (old || !parameter) continue;
				const type = parameter.field ? `: ${code(printConstrained(parameter.field.type))}` : "";
				yield {
					subject: subjectOf(head, parameter.name),
					at: spanOfParameter(head, parameter),
					message: `${code(head.name)} has the new parameter ${code(parameter.name)}${type}`,
					brief: `new parameter${type}`,
					help: HELP$5,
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
				help: HELP$5
			};
		}
	}
});
function* firstLabels(pair) {
	if (!isWhole(pair)) return;
	const [old, now] = [soundContract(pair.base), soundContract(pair.head)];
	if (!old || !now) return;
	const labels = [
		{
			clause: !old.effect && now.effect && `effect ${now.effect.effects.join(", ")}`,
			at: now.effect?.at
		},
		{ clause: !old.sensitivity && now.sensitivity && `sensitivity ${now.sensitivity.name}` },
		...parameterPairsOf(pair).map(({ base, head }) => {
			const label = base?.field && head?.field && !labelOf(base.field.type) && labelOf(head.field.type);
			return {
				clause: label && `sensitivity ${label.name}`,
				at: head?.field?.at,
				param: head?.name
			};
		})
	];
	for (const { clause, at = now.at, param } of labels) {
		if (!clause) continue;
		const brief = `first labelled ${code(clause)}`;
		const message = `${param === void 0 ? "" : `${code(param)} of `}${code(now.name)} is ${brief}`;
		yield {
			subject: subjectOf(pair.head, param),
			key: clause.split(" ")[0],
			at,
			message,
			brief,
			help: "check that it is true"
		};
	}
}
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
		help: HELP$5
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
const OF_NUMBERS = [
	"minimum",
	"maximum",
	"exclusiveMinimum",
	"exclusiveMaximum",
	"multipleOf"
];
const OF_ANY = [
	"not",
	"if",
	"then",
	"else"
];
const KEYWORDS = {
	string: [
		"minLength",
		"maxLength",
		"pattern",
		"format"
	],
	integer: OF_NUMBERS,
	number: OF_NUMBERS,
	array: [
		"minItems",
		"maxItems",
		"uniqueItems",
		"prefixItems",
		"contains",
		"minContains",
		"maxContains"
	],
	object: [
		"minProperties",
		"maxProperties",
		"propertyNames",
		"dependentRequired",
		"dependentSchemas",
		"dependencies"
	]
};
const ALL_KEYWORDS = [...new Set(Object.values(KEYWORDS).flat())];
const DEEPEST$2 = 6;
function plainSchemaOf(shape, ignored = new Set(), depth = 0) {
	if (depth > DEEPEST$2) return {};
	const variants = shape.variants();
	const hasChoiceOfObjects = variants.filter(({ type }) => type === "object").length > 1;
	const each = variants.map((variant) => ({
		...keywordsOf(variant, ignored),
		...hasChoiceOfObjects && variant.required?.length && { required: variant.required.toSorted() },
		...variant.items && { items: plainSchemaOf(variant.items, ignored, depth + 1) },
		...variant.entries && { additionalProperties: plainSchemaOf(variant.entries, ignored, depth + 1) }
	}));
	const branches = [...groupBy(each, ({ enum: _values, ...rest }) => schemaMeaning(rest))].toSorted(([a], [b]) => a < b ? -1 : 1).map(([, same]) => withAllValues(same));
	if (branches.length < 2) return branches[0] ?? false;
	return merged(branches) ?? { anyOf: branches };
}
function withAllValues(same) {
	const open = same.find((schema) => schema.enum === void 0);
	const values = new Map(same.flatMap(({ enum: own }) => isList(own) ? own : []).map((value) => [canonicalJson(value), value]));
	return open ?? {
		...same[0],
		enum: [...values.values()]
	};
}
function merged(branches) {
	const kinds = new Set(branches.map(({ type }) => type === "integer" ? "number" : type));
	const listed = branches.map(({ type, enum: values }) => type === "null" ? [null] : values);
	const hasEnum = branches.some((branch) => branch.enum !== void 0);
	const isEntangled = branches.some((branch) => OF_ANY.some((keyword) => keyword in branch));
	if (kinds.size < branches.length || kinds.has(void 0) || isEntangled || hasEnum && !listed.every(isList)) return void 0;
	const type = branches.map((branch) => branch.type);
	return Object.assign({}, ...branches, { type }, hasEnum && { enum: listed.flat(1) });
}
function keywordsOf({ type, values, sources = [] }, ignored) {
	const schema = type === "any" ? {} : { type };
	if (values && type !== "null" && !ignored.has("enum")) schema.enum = values;
	if (type === "null") return schema;
	const more = [];
	for (const keyword of [...type === "any" ? ALL_KEYWORDS : KEYWORDS[type] ?? [], ...OF_ANY]) {
		const given = sources.flatMap((source) => [judging(source, keyword)]).filter((value) => value !== void 0);
		if (given.length === 0 || ignored.has(keyword)) continue;
		const bounds = given.filter((value) => typeof value === "number");
		if (/min|max/i.test(keyword) && bounds.length > 0) {
			schema[keyword] = /^(min|exclusiveMin)/.test(keyword) ? Math.max(...bounds) : Math.min(...bounds);
			continue;
		}
		const [first, ...rest] = [...groupBy(given, canonicalJson)].toSorted(([a], [b]) => a < b ? -1 : 1).map(([, [value]]) => value);
		schema[keyword] = first;
		more.push(...rest.map((value) => ({ [keyword]: value })));
	}
	const isClosed = sources.some((source) => (source.additionalProperties ?? source.unevaluatedProperties) === false);
	if (type === "object" && isClosed && !ignored.has("additionalProperties")) schema.additionalProperties = false;
	return more.length > 0 ? {
		...schema,
		allOf: more
	} : schema;
}
function judging(schema, keyword) {
	const value = schema[keyword];
	if (keyword === "prefixItems") return value ?? (isList(schema.items) ? schema.items : void 0);
	if (keyword.startsWith("exclusive") && typeof value === "boolean") return value ? schema[keyword.slice(9).toLowerCase()] : void 0;
	if (typeof value === "number" && Math.abs(value) === Number.MAX_SAFE_INTEGER) return void 0;
	if (keyword === "propertyNames" && isObject(value) && schemaMeaning(value) === "{\"type\":\"string\"}") return void 0;
	return (keyword === "uniqueItems" ? value === false : value === 0 && /^min[LIP]/.test(keyword)) ? void 0 : value;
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
const MOST_STEPS$1 = 5e4;
const DEEPEST$1 = 200;
function schemaEdits(old, now, name = "") {
	if (schemaMeaning(old) === schemaMeaning(now)) return [];
	return new Comparer$1(old, now).edits(old, {
		schema: now,
		path: []
	}, name);
}
function summaryOf(edits) {
	return [...edits.slice(0, 3).map(({ what }) => what), ...edits.length > 3 ? [`and ${edits.length - 3} more`] : []].join("; ");
}
function typesOf({ type }) {
	return type === void 0 ? ALL_TYPES : (isList(type) ? type : [type]).filter((name) => typeof name === "string");
}
function ofSharedTypes(old, now) {
	const isShared = (type) => [old, now].every((schema) => typesOf(schema).some((name) => KEYWORDS[name] === KEYWORDS[type]));
	const idle = new Set([
		...Object.keys(KEYWORDS).flatMap((type) => isShared(type) ? [] : KEYWORDS[type]),
		...isShared("array") ? [] : ["items"],
		...isShared("object") ? [] : [
			"properties",
			"required",
			"additionalProperties"
		]
	]);
	const kept = (schema) => Object.fromEntries(Object.entries(schema).filter(([keyword]) => !idle.has(keyword)));
	return [kept(old), kept(now)];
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
function resolved$1(root, { schema, path }, steps = 0) {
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
	const inner = resolved$1(root, target, steps + 1);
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
var Comparer$1 = class {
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
		const { schema: old } = resolved$1(this.oldRoot, {
			schema: oldSchema,
			path: []
		});
		const { schema: now, path } = resolved$1(this.newRoot, located);
		const title = name === "" ? "the document" : code(name);
		if (++this.#steps > MOST_STEPS$1 || this.#open.length > DEEPEST$1) return [{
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
		const [a, b] = ofSharedTypes(isObject(old) ? old : {}, isObject(now) ? now : {});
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
		const what = `the \`${keyword}\` of ${title} is ${is === open ? "gone" : `now ${is}`}${was === open ? "" : ` (it was ${was})`}`;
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
const editsOf$1 = memoised(({ base, head }) => base.file.text === head.file.text ? [] : schemaEdits(schemaOf$1(base), schemaOf$1(head)));
function exampleRefusedBy(contract, other) {
	const examples = own(contract.json, "examples");
	return (isList(examples) ? examples : []).map((example) => own(example, "output")).find((output) => output !== void 0 && validate(schemaOf$1(contract), output).length === 0 && validate(schemaOf$1(other), output).some(({ keyword }) => keyword !== "undecided"));
}
function names$1(type, contract) {
	return layersOf(type).some((layer) => layer.kind === "json" && layer.contract === contract);
}
function holds(type, contract) {
	return names$1(type, contract) || fieldsOf$2(type).some((field) => holds(field.type, contract));
}
function usersOf(name, tools) {
	const users = tools.filter((tool) => {
		const { params = [], returns } = soundContract(tool) ?? {};
		return [...params, ...returns ? [returns] : []].some(({ type }) => holds(type, name));
	});
	return users.length === 0 ? "" : `; it is used by ${codeList(users.map((tool) => tool.name))}`;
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
			const edits = editsOf$1(pair).filter(({ effect }) => effect === key || effect === "unknown");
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
		const edits = editsOf$1(pair);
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
			if (!field || !names$1(field.type, head.name)) continue;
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
const VALUE = {
	kind: "variable",
	name: "value"
};
const LENGTH = {
	kind: "member",
	member: "length",
	target: VALUE,
	args: []
};
const BOUNDS$2 = {
	minimum: [
		"number",
		VALUE,
		">="
	],
	maximum: [
		"number",
		VALUE,
		"<="
	],
	exclusiveMinimum: [
		"number",
		VALUE,
		">"
	],
	exclusiveMaximum: [
		"number",
		VALUE,
		"<"
	],
	minLength: [
		"string",
		LENGTH,
		">="
	],
	maxLength: [
		"string",
		LENGTH,
		"<="
	],
	minItems: [
		"list",
		LENGTH,
		">="
	],
	maxItems: [
		"list",
		LENGTH,
		"<="
	]
};
const SAID = new Set([
	"type",
	"enum",
	"anyOf",
	"allOf",
	"items",
	"pattern",
	...Object.keys(BOUNDS$2)
]);
function admittedBy(plain, at) {
	const dropped = new Set();
	const typeOf = (schema) => {
		if (!isObject(schema)) return schema === false ? unionOf$1([]) : JSON_TYPE;
		if (isList(schema.anyOf)) return unionOf$1(schema.anyOf.map(typeOf));
		for (const keyword of Object.keys(schema)) if (schema.type === void 0 || !(SAID.has(keyword) || keyword === "additionalProperties" && isMap(schema))) dropped.add(keyword);
		if (schema.type === void 0) return JSON_TYPE;
		return unionOf$1([schema.type].flat().flatMap((name) => membersOf(name, schema)));
	};
	const membersOf = (name, schema) => {
		if (name === "null") return [{ kind: "null" }];
		const type = bareType(name, schema);
		const bindings = bindingsOf(type, schema);
		if (!isList(schema.enum)) return [{
			...type,
			bindings
		}];
		if (name === "array" || name === "object") {
			dropped.add("enum");
			return [{
				...type,
				bindings
			}];
		}
		const items = schema.enum.flatMap((value) => typeof value === "object" ? [] : [literal$1(value)]);
		const listed = bound("enum", type, {
			kind: "compare",
			operator: "in",
			left: VALUE,
			right: {
				kind: "list",
				items
			}
		});
		return [{
			...type,
			bindings: [listed, ...bindings]
		}];
	};
	const bareType = (name, schema) => {
		if (name === "array") return {
			kind: "list",
			element: typeOf(schema.items ?? true)
		};
		if (name !== "object") return { kind: name === "integer" ? "int" : name };
		return {
			kind: "object",
			fields: isMap(schema) ? [{
				name: "key",
				optional: true,
				type: typeOf(schema.additionalProperties),
				at
			}] : []
		};
	};
	const bindingsOf = (type, schema) => {
		const kind = type.kind === "int" ? "number" : type.kind;
		const bounds = Object.entries(BOUNDS$2).flatMap(([keyword, [judged, left, operator]]) => {
			const limit = schema[keyword];
			if (judged !== kind || typeof limit !== "number") return [];
			return [bound(keyword, type, {
				kind: "compare",
				operator,
				left,
				right: literal$1(limit)
			})];
		});
		const more = isList(schema.allOf) ? schema.allOf : [];
		if (more.some((part) => own(part, "pattern") === void 0)) dropped.add("allOf");
		const patterns = (kind === "string" ? [schema, ...more] : []).flatMap((part) => {
			const source = own(part, "pattern");
			if (typeof source !== "string") return [];
			const linear = linearRegexOf(source);
			if (!linear) dropped.add("pattern");
			return linear ? [{
				callee: "pattern",
				args: [literal$1(linear.pattern())],
				at
			}] : [];
		});
		return [...bounds, ...patterns];
	};
	const bound = (name, type, body) => ({
		callee: {
			name,
			params: [{
				name: "value",
				type
			}],
			body,
			at
		},
		args: [],
		at
	});
	return {
		type: typeOf(plain),
		dropped
	};
}
function isMap(schema) {
	return isObject(schema.additionalProperties);
}
function partsIn(key) {
	return memoised((definition) => {
		const root = detailedShapeOf(own(definition.json, key) ?? {});
		const fields = [["", {
			...root,
			optional: false
		}], ...servedFieldsWithin(root)];
		return new Map(fields.map(([name, shape]) => [name, {
			definition,
			key,
			shape,
			optional: shape.optional
		}]));
	});
}
const inputPartsOf = partsIn("inputSchema");
const outputPartsOf = partsIn("outputSchema");
function pathOf({ key, shape }) {
	return [key, ...shape.path];
}
function isPresenceKnown(part) {
	const path = pathOf(part);
	return !gapOver(part.definition, path) && !gapOver(part.definition, [...path.slice(0, -2), "required"]);
}
function hidesFields(part) {
	const start = pathOf(part);
	const gaps = part.definition.gaps.filter(({ path }) => path.at(-1) === "properties" && path.length <= start.length + 2);
	return unreadKeywords(part) === void 0 || gapTouching({ gaps }, start) !== void 0;
}
function unreadKeywords(part) {
	const start = pathOf(part);
	if (gapOver(part.definition, start)) return void 0;
	const inner = part.definition.gaps.filter(({ path }) => start.every((step, index) => step === path[index]) && !path.includes("properties", start.length));
	if (inner.some(({ path }) => path.at(-1) !== "required" && ["schema", "structure"].includes(roleOf(path)))) return void 0;
	return new Set(inner.map(({ path }) => String(path.findLast((step) => typeof step === "string")).replace("const", "enum")));
}
const ODD_VALUES = [
	"?",
	"",
	.5,
	1,
	7,
	["a", "a"],
	[1, 1],
	[]
];
function valueChange(old, now, name, ignored = []) {
	const [wasUnread, isUnread] = [unreadKeywords(old), unreadKeywords(now)];
	if (!wasUnread || !isUnread) return void 0;
	const editsWithout = (keywords) => {
		const [before, after] = [old, now].map((part) => plainSchemaOf(part.shape, new Set([...keywords, ...ignored])));
		return [
			before,
			after,
			schemaEdits(withDefinitions(before, old), withDefinitions(after, now), name)
		];
	};
	const [before, after, edits] = editsWithout(new Set([...wasUnread, ...isUnread]));
	const hidden = [...isUnread].filter((keyword) => !wasUnread.has(keyword) && JSON.stringify(plainSchemaOf(old.shape)).includes(`"${keyword}":`));
	const change = edits.length > 0 ? changeBetween$1(old, now, before, after, edits) : void 0;
	if (!hidden[0] || change?.direction.kind === "widened") return change;
	return {
		direction: {
			kind: "unproven",
			reason: "the source no longer shows its value"
		},
		brief: `the ${code(hidden[0])} of ${code(name)} is unknown`,
		isRefusedBy: () => false
	};
}
function withDefinitions(plain, { definition, key }) {
	const root = own(definition.json, key);
	if (!isObject(plain) || !JSON.stringify(plain).includes("\"$ref\"")) return plain;
	return {
		...plain,
		$defs: own(root, "$defs") ?? {},
		definitions: own(root, "definitions") ?? {}
	};
}
function changeBetween$1(old, now, before, after, edits) {
	const at = now.definition.locate(pathOf(now));
	const [was, is] = [admittedBy(before, at), admittedBy(after, at)];
	const dropped = new Set([...was.dropped, ...is.dropped]);
	const beyondTypes = edits.filter(({ path }) => path.some((step, index) => dropped.has(step) || dropped.size > 0 && index === path.length - 1 && /^(any|all)Of$/.test(String(step))));
	const noMore = includes(was.type, is.type);
	const telling = noMore.kind === "unproven" ? edits : beyondTypes;
	const has = (effect) => telling.some((edit) => edit.effect === effect);
	const mayBeWider = noMore.kind === "refuted" || has("accepts") || has("unknown");
	const witness = mayBeWider ? candidatesOf(noMore, is.type).find((value) => admits(now, value) && refuses(old, value)) : void 0;
	let direction = { kind: "narrowed" };
	if (witness !== void 0 || noMore.kind === "refuted" || has("accepts")) direction = {
		kind: "widened",
		witness
	};
	else if (mayBeWider) direction = {
		kind: "unproven",
		reason: "no value was found to show it, and no proof"
	};
	else if (!has("refuses") && includes(is.type, was.type).kind === "proved") return void 0;
	const isNarrower = direction.kind === "narrowed";
	const [wide, narrow] = isNarrower ? [was, is] : [is, was];
	const shown = isNarrower ? edits : edits.filter(({ effect }) => effect !== "refuses");
	return {
		direction,
		brief: summaryOf(shown.length > 0 ? shown : edits),
		isRefusedBy: (type) => beyondTypes.every(({ effect }) => effect === (isNarrower ? "accepts" : "refuses")) && implies(new Map([["value", type]]), {
			kind: "conforms",
			target: VALUE$1,
			type: wide.type
		}, {
			kind: "conforms",
			target: VALUE$1,
			type: narrow.type
		}).kind === "proved"
	};
}
function candidatesOf(noMore, type) {
	return [...[noMore, admitsNothing$1(type)].flatMap((proof) => proof.kind === "refuted" ? [proof.witness] : []), ...ODD_VALUES.filter((value) => judgeValue(type, value, {}).kind === "holds")].filter((value) => value !== void 0);
}
function faultsOf({ definition, key, shape }, value) {
	return validate(shape.schema, value, own(definition.json, key) ?? {});
}
function admits(part, value) {
	return faultsOf(part, value).length === 0;
}
function refuses(part, value) {
	return faultsOf(part, value).some(({ keyword }) => keyword !== "undecided" && keyword !== "required");
}
const resultEdits = memoised(({ base, head }) => {
	const [old, now] = [base.definition, head.definition];
	const [before = null, after = null] = [old, now].map(({ json }) => own(json, "outputSchema"));
	if (sameJson(before, after) || gapOver(old, ["outputSchema"])) return [];
	if (gapOver(now, ["outputSchema"])) return [{
		effect: "unknown",
		what: "the source no longer shows the `outputSchema`"
	}];
	if (after === null) return [{
		effect: "accepts",
		what: "the `outputSchema` is gone"
	}];
	if (before === null) return [{
		effect: "refuses",
		what: "it now has an `outputSchema`"
	}];
	const [olds, news] = [outputPartsOf(old), outputPartsOf(now)];
	return [...new Set([...olds.keys(), ...news.keys()])].flatMap((name) => {
		const [was, is] = [olds.get(name), news.get(name)];
		const parent = name.slice(0, Math.max(0, name.lastIndexOf(".")));
		if (!was || !is) {
			const holder = (was ? news : olds).get(parent);
			if (!(was ? olds : news).has(parent) || !holder || hidesFields(holder)) return [];
			return [is ? {
				effect: "refuses",
				what: `${code(name)} is new`
			} : {
				effect: "accepts",
				what: `${code(name)} is gone`
			}];
		}
		const edits = [];
		if (was.optional !== is.optional && [was, is].every(isPresenceKnown)) edits.push(is.optional ? {
			effect: "accepts",
			what: `${code(name)} may be missing`
		} : {
			effect: "refuses",
			what: `${code(name)} is always there`
		});
		const change = valueChange(was, is, name || "result", ["additionalProperties"]);
		if (change) edits.push({
			effect: EFFECTS[change.direction.kind],
			what: change.brief
		});
		return edits;
	});
});
const EFFECTS = {
	widened: "accepts",
	unproven: "unknown",
	narrowed: "refuses"
};
function* resultChanges(pair, wanted, help) {
	const edits = resultEdits(pair).filter(({ effect }) => effect === "refuses" === (wanted === "harmless"));
	if (edits.length === 0) return;
	const { head } = pair;
	const brief = `in the result, ${summaryOf(edits)}`;
	const at = head.definition.locate(["outputSchema"], "key");
	yield {
		subject: subjectOf(head),
		key: "result",
		at,
		message: `the result of ${code(head.name)} changed: ${summaryOf(edits)}`,
		brief,
		help
	};
}
const servedPairsOf = memoised(({ tools }) => tools.flatMap((pair) => {
	if (!isWhole(pair) || !pair.base.definition || !pair.head.definition) return [];
	const { base, head } = pair;
	if (!(pair.hasSameDefinition || base.definition.origin !== head.definition.origin) || !base.declaration || !head.declaration) return pair.hasSameDefinition ? [] : [pair];
	if (sameJson(base.declaration.json, head.declaration.json)) return [];
	return [{
		base: {
			...base,
			definition: base.declaration
		},
		head: {
			...head,
			definition: head.declaration
		}
	}];
}));
const HELP$4 = "tell the callers, or keep the old form beside the new one for a release";
const breaking = defineRule({
	id: "change/breaking",
	severity: "warning",
	traits: { change: {
		label: "Breaking",
		rank: 70,
		asks: "Can clients take the break in %?"
	} },
	summary: "Callers of a tool, or the documents or readers of a JSON contract, break.",
	explanation: "A tool or a parameter is gone, renamed, newly required or of another JSON type; a result may lack a field or hold a value that it could not; or a prompt, its argument or a resource is gone. For a JSON contract, stored documents break when its schema refuses what it accepted, and their readers break when it accepts what it refused.",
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
					help: HELP$4
				};
			}
		}
		for (const pair of servedPairsOf(comparison)) yield* resultChanges(pair, "breaking", HELP$4);
		yield* offeringChanges(comparison, "breaking", HELP$4);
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
			help: HELP$4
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
			help: HELP$4
		});
		if (!now) {
			yield broken("gone", "is", "gone");
			continue;
		}
		if (old && (ownName(old) !== ownName(now) || !old.parent !== !now.parent)) yield broken("renamed", "seems to be", `renamed from ${code(old.name)}`);
		if (!isOptional(now) && (!old || isOptional(old))) yield broken("required", "is", "newly required");
		if (old && kindsOf$1(old).size > 0 && kindsOf$1(now).size > 0 && !shareAKind(old, now)) {
			const [was, is] = [old, now].map((parameter) => codeList([...kindsOf$1(parameter)], "or"));
			yield broken("type", "is", `now ${is}, not ${was}`);
		}
	}
}
function placeOf$4(path) {
	return path.filter((step) => typeof step === "string").join(".");
}
function isText$1({ path }) {
	return roleOf(path) === "detail" && /^(description|title)$/.test(String(path.at(-1)));
}
function standInOf(spans, texts = []) {
	const written = spans.map(textOf$1);
	return {
		shown: [...written, ...texts.filter((text) => !written.some((part) => part.includes(text)))].join("\n"),
		meaning: [...spans.map(plainCode), ...texts].join("").replace(/\s+/g, "")
	};
}
function partAt(definition, path) {
	const gap = gapOver(definition, path);
	if (gap) return standInOf(isText$1(gap) && gap.pieces?.length ? [] : codeOf(gap), gap.pieces);
	const value = valueAt(definition.json, path);
	return standInOf([], value === void 0 ? [] : [typeof value === "string" ? value : canonicalJson(value)]);
}
function declarationOf({ extent, handler }) {
	const body = handler?.body;
	if (!extent || !body || !isWithin$2(body, extent)) return standInOf(extent ? [extent] : []);
	return standInOf([{
		...extent,
		end: body.start
	}, {
		...extent,
		start: body.end
	}]);
}
function* unreadChanges({ tools }, wanted, help) {
	for (const { base, head } of tools.filter(isWhole)) {
		const [old, now] = [base.definition, head.definition];
		if (!old || !now || old.gaps.length + now.gaps.length === 0 || old.origin !== now.origin) continue;
		const changes = changedParts(old, now);
		for (const { gap, was, is } of changes) {
			if (isText$1(gap) !== (wanted === "text")) continue;
			const [place, at] = [placeOf$4(gap.path), gapOver(now, gap.path)?.at ?? now.locate(gap.path)];
			yield {
				...changed(head, place, `the code for ${code(place)} changed`, was, is),
				at,
				help
			};
		}
		if (!(wanted === "other" && changes.length === 0 && sameJson(old.json, now.json)) || parameterGaps(now).length === 0) continue;
		const [was, is] = [declarationOf(old), declarationOf(now)];
		if (was.meaning !== is.meaning) yield {
			...changed(head, "declaration", "the declaration changed", was, is),
			at: now.locate(["name"]),
			help
		};
	}
}
function changedParts(old, now) {
	return [...groupBy([...now.gaps, ...old.gaps], ({ path }) => placeOf$4(path)).values()].flatMap(([gap]) => {
		const { path } = gap;
		if ([old, now].some(({ json }) => valueAt(json, path.slice(0, -1)) === void 0)) return [];
		if (roleOf(path) === "detail" && /^(additionalProperties|\$schema)$/.test(String(path.at(-1)))) return [];
		if (String(path[0]).endsWith("Schema") && !isText$1(gap) && path.at(-1) !== "default" && !gapOver(old, path)) return [];
		const [was, is] = [partAt(old, path), partAt(now, path)];
		return was.meaning === is.meaning ? [] : [{
			gap,
			was,
			is
		}];
	});
}
function changed(tool, key, brief, was, is) {
	const message = `in ${code(tool.name)}, ${brief}`;
	return {
		subject: subjectOf(tool),
		key,
		message,
		brief,
		snippet: diffOf(was.shown, is.shown)
	};
}
function* unnamedChanges({ base, head }, help) {
	const placesOf = ({ servers }) => servers.flatMap(({ name, hasSnapshot, source }) => (hasSnapshot ? [] : source?.unnamed ?? []).map((gap) => ({
		server: name,
		key: keyOfUnnamed(gap),
		at: gap.at,
		...standInOf(codeOf(gap))
	})));
	const olds = groupBy(placesOf(base), ({ key }) => key);
	for (const { server, key, at, shown, meaning } of placesOf(head)) {
		const alike = olds.get(key);
		if (!alike || alike.some((old) => old.meaning === meaning)) continue;
		const brief = "code that may register tools changed";
		const message = `in the server ${code(server)}, ${brief}`;
		yield {
			subject: { server },
			key,
			at,
			message,
			brief,
			help,
			snippet: diffOf(alike[0].shown, shown)
		};
	}
}
const HELP$3 = "read it as an instruction to the model, since that is what it is";
const description = defineRule({
	id: "change/description",
	severity: "warning",
	traits: { change: {
		label: "Text",
		rank: 60,
		asks: "Is the new text of % fit for a model to read?"
	} },
	summary: "Text that the model reads has changed.",
	explanation: "A description steers the model as code steers a program, and changing it after review is how a trusted tool turns. This covers the titles and descriptions of a tool and of its schemas, text in their defaults and examples, the server's instructions, its prompts and the descriptions of its resources, and a JSON contract's description, rules and examples. The text of something new is shown by `change/added`.",
	*check(comparison) {
		const { tools, jsonContracts } = comparison;
		yield* offeringChanges(comparison, "description", HELP$3);
		for (const pair of tools) if (!pair.hasSameDefinition) yield* toolTexts(pair);
		yield* unreadChanges(comparison, "text", HELP$3);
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
					help: HELP$3,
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
			help: HELP$3,
			snippet
		};
	}
}
function textsAt(root, paths) {
	return paths.flatMap((path) => {
		const value = valueAt(root, path);
		if (value === void 0 || value === null) return [];
		return (isList(value) ? value : [value]).map((item) => ({
			path,
			place: placeOf$4(path),
			text: typeof item === "string" ? item : canonicalJson(item)
		}));
	});
}
function onlyRepeatsName({ path, text }, tool) {
	if (path.join() === "title") return text.replace(/(Arguments|(Dict)?Output)$/, "") === tool;
	const [holder, name, keyword] = path.slice(-3);
	return keyword === "title" && [
		"properties",
		"$defs",
		"definitions"
	].includes(String(holder)) && text.toLowerCase().replace(/[ _]/g, "") === String(name).toLowerCase().replace(/[ _]/g, "");
}
function schemaTexts(root, key) {
	return textsIn$1(own(root, key) ?? null).filter((text) => !onlyRepeatsName(text, own(root, "name"))).map(({ path, text }) => ({
		path: [key, ...path],
		place: placeOf$4([key, ...path]),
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
				place: placeOf$4([param, ...text.path.slice(end)])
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
var Numbering = class {
	size = 0;
	#byLabel = new Map();
	#byHash = new Map();
	of(label, parts) {
		let hash = this.#byLabel.get(label);
		if (hash === void 0) this.#byLabel.set(label, hash = this.#byLabel.size);
		for (const part of parts) hash = Math.imul(hash, 0xf4243) + part;
		hash |= 0;
		const first = this.#byHash.get(hash);
		for (let entry = first; entry; entry = entry.next) if (entry.label === label && areEqual(entry.parts, parts)) return entry.number;
		this.#byHash.set(hash, {
			label,
			parts,
			number: this.size,
			next: first
		});
		return this.size++;
	}
};
function areEqual(a, b) {
	if (a.length !== b.length) return false;
	for (let place = 0; place < a.length; place++) if (a[place] !== b[place]) return false;
	return true;
}
const MOST_COST = 5e3;
const compiled = new Map();
function costOf(source, length) {
	const bare = source.replace(/\\.|\[(?:\\.|[^\]])*\]/gs, ".").replaceAll("(?", "(");
	const count = (pattern) => bare.match(pattern)?.length ?? 0;
	if (/\)[*+{]/.test(bare)) return 2 ** length / 1e3;
	return (length + 1) ** (Math.min(count(/[*+]|,\d*\}/g), length) + 1) * 2 ** Math.min(count(/\?/g), length) * (count(/\|/g) + 1) / 1e3;
}
function patternFor$1(source, flags, text, pay) {
	const cost = costOf(source, text.length);
	if (cost > MOST_COST) return void 0;
	pay(Math.floor(cost / 10));
	const key = `${flags}/${source}`;
	if (!compiled.has(key)) try {
		compiled.set(key, new RegExp(source, flags));
	} catch {
		compiled.set(key, void 0);
	}
	const pattern = compiled.get(key);
	if (pattern) pattern.lastIndex = 0;
	return pattern;
}
function linearPatternFor(source, flags) {
	const strict = source.replace(/\\([^])/g, (whole, sign) => /[ !"#%&',:;<=>@_`~-]/.test(sign) ? `\\x${sign.charCodeAt(0).toString(16)}` : whole);
	return flags.includes("y") ? void 0 : linearRegexOf(strict, flags.replace(/[^ims]/g, ""));
}
const UNDECIDED = Symbol("undecided");
const withPattern = (use) => function(text, source, flags, more) {
	const pattern = patternFor$1(source, flags, String(text), this.pay);
	return pattern ? use(String(text), pattern, more) : UNDECIDED;
};
function trimmed$1(text, characters, sides) {
	const isCut = (character) => characters ? characters.includes(character) : character.trim() === "";
	let [start, end] = [0, text.length];
	if (sides !== "end") while (start < end && isCut(text[start])) start++;
	if (sides !== "start") while (end > start && isCut(text[end - 1])) end--;
	return text.slice(start, end);
}
function resolved(...parts) {
	return parts.some((part) => part.startsWith("/")) ? posix.resolve(...parts) : UNDECIDED;
}
const BY_RESULT = {
	string: {
		concat: (...parts) => parts.some(isObject) ? UNDECIDED : parts.map(String).join(""),
		lower: (text) => text.toLowerCase(),
		upper: (text) => text.toUpperCase(),
		trim: (text, characters) => trimmed$1(text, characters, "both"),
		trimStart: (text, characters) => trimmed$1(text, characters, "start"),
		trimEnd: (text, characters) => trimmed$1(text, characters, "end"),
		padStart: (text, length, fill) => length > 1e3 ? UNDECIDED : text.padStart(length, fill),
		padEnd: (text, length, fill) => length > 1e3 ? UNDECIDED : text.padEnd(length, fill),
		repeat: (text, count) => count > 1e3 ? UNDECIDED : text.repeat(count),
		replaceFirst: (text, old, by) => text.replace(old, () => by),
		replaceAll: (text, old, by) => text.replaceAll(old, () => by),
		replacePattern: withPattern((text, pattern, by) => text.replace(pattern, by)),
		join: (items, separator) => items.map(String).join(separator),
		json: (value, indent) => JSON.stringify(value, void 0, indent),
		typeOf: (value) => value === null ? "null" : isList(value) ? "list" : typeof value,
		urlEncode: (text) => encodeURIComponent(text),
		urlDecode: (text) => decodeURIComponent(text),
		shellQuote: (text) => `'${String(text).replaceAll("'", `'"'"'`)}'`,
		scrambled: () => UNDECIDED,
		character: () => UNDECIDED,
		"path.join": (...parts) => posix.join(...parts),
		"path.append": (...parts) => parts.reduce((path, part) => part.startsWith("/") || path === "" ? part : `${path.replace(/\/$/, "")}/${part}`),
		"path.resolve": resolved,
		"path.normalize": (path) => posix.normalize(path),
		"path.relative": (from, to) => from.startsWith("/") && to.startsWith("/") ? posix.relative(from, to) : UNDECIDED,
		"path.basename": (path, suffix) => posix.basename(path, suffix),
		"path.dirname": (path) => posix.dirname(path),
		"path.extension": (path) => posix.extname(path),
		"url.resolve": (url, base) => new URL(url, base).href,
		"url.part": (url, part) => String(Reflect.get(new URL(url), part))
	},
	boolean: {
		not: (value) => !value,
		and: (...values) => values.every(Boolean),
		or: (...values) => values.some(Boolean),
		isSome: (value) => value !== void 0 && value !== null,
		equals: (a, b) => sameJson(a ?? null, b ?? null),
		"<": (a, b) => a < b,
		"<=": (a, b) => a <= b,
		">": (a, b) => a > b,
		">=": (a, b) => a >= b,
		includes: (whole, part) => whole.includes(part),
		startsWith: (text, start) => text.startsWith(start),
		endsWith: (text, end) => text.endsWith(end),
		matches: withPattern((text, pattern) => pattern.test(text)),
		isInteger: (value) => Number.isInteger(value),
		isFinite: (value) => Number.isFinite(value),
		"path.isAbsolute": (path) => path.startsWith("/"),
		"path.isUnder": (path, root) => `${path}/`.startsWith(`${root.replace(/\/$/, "")}/`),
		every: () => UNDECIDED,
		conforms: () => UNDECIDED,
		settingInstead: () => UNDECIDED,
		vouchedFor: () => UNDECIDED
	},
	number: {
		length: (value) => isObject(value) ? Object.keys(value).length : value.length,
		indexOf: (whole, part) => whole.indexOf(part),
		lastIndexOf: (whole, part) => whole.lastIndexOf(part),
		number: (value) => Number(value),
		integer: (value) => Number.parseInt(value, 10),
		"-": (a, b) => a - b,
		"*": (a, b) => a * b,
		"/": (a, b) => a / b,
		"%": (a, b) => a % b,
		"**": (a, b) => a ** b,
		"|": (a, b) => a | b,
		"&": (a, b) => a & b,
		"<<": (a, b) => a << b,
		floor: (value) => Math.floor(value),
		ceil: (value) => Math.ceil(value),
		round: (value) => Math.round(value),
		min: (...values) => Math.min(...values),
		max: (...values) => Math.max(...values)
	},
	list: {
		list: (...items) => items,
		split: (text, separator, most) => text.split(separator, most),
		splitPattern: withPattern((text, pattern) => text.split(pattern))
	},
	object: {
		answer: () => ({ action: "decline" }),
		record: (...parts) => Object.fromEntries(gather(parts, (key, index) => index % 2 ? [] : [[key, parts[index + 1]]]))
	},
	"": {
		"+": (a, b) => typeof a === "object" || typeof b === "object" ? UNDECIDED : a + b,
		slice: (whole, start, end) => whole.slice(start ?? void 0, end ?? void 0),
		index: (whole, key) => typeof key === "number" ? whole.at(key) : own(whole, key),
		match: withPattern((text, pattern) => text.match(pattern)?.map((group) => group ?? null) ?? null),
		parseJson: (text) => JSON.parse(text),
		element: () => UNDECIDED,
		some: () => UNDECIDED,
		derive: () => UNDECIDED,
		either: () => UNDECIDED,
		when: () => UNDECIDED
	}
};
const OF_TEXT = /^(lower|upper|pad\w+|repeat|replace(First|All)|(starts|ends)With|split|path\.(?!append|isUnder)\w+)$/;
const OPERATORS$2 = new Map(Object.entries(BY_RESULT).flatMap(([gives, operators]) => Object.entries(operators).map(([name, run]) => [name, {
	gives,
	run,
	isOfText: OF_TEXT.test(name)
}])));
function resultKindOf(operator) {
	return OPERATORS$2.get(operator).gives || void 0;
}
function operate(operator, operands, pay) {
	const { run, isOfText } = OPERATORS$2.get(operator);
	if (isOfText && operands.length > 0 && typeof operands[0] !== "string") return UNDECIDED;
	let result;
	try {
		result = run.apply({ pay }, operands);
	} catch (error) {
		if (error instanceof TypeError || error instanceof SyntaxError || error instanceof URIError || error instanceof RangeError) return UNDECIDED;
		throw error;
	}
	if (typeof result !== "string") return result;
	pay(result.length >> 10);
	return result.length > LIMITS.builtTextLength ? UNDECIDED : result;
}
const MOST_ROUTES = 24;
const CONNECTIVES = [
	"not",
	"and",
	"or",
	"either",
	"when",
	"every"
];
const NONE$1 = new Set();
function isApplied(term, operators) {
	if (term?.kind !== "apply") return false;
	return typeof operators === "string" ? term.operator === operators : isOneOf(operators, term.operator);
}
function partsOf$1(term) {
	if (term.kind !== "apply") return [];
	return term.operator === "when" ? term.operands.slice(0, 1) : term.operands;
}
function pathBetween(outer, param) {
	if (outer.kind !== "argument") return void 0;
	if (outer.param === "") return param.split(".");
	if (outer.param === param) return [];
	return param.startsWith(`${outer.param}.`) ? param.slice(outer.param.length + 1).split(".") : void 0;
}
function respelt(term) {
	if (isApplied(term, [
		"concat",
		"path.resolve",
		"path.normalize",
		"url.resolve"
	]) && term.operands.length === 1) return respelt(term.operands[0]);
	if (!isApplied(term, ["path.join", "path.append"]) || term.operands.length !== 2) return term;
	const [folder, name] = term.operands.map(respelt);
	if (!isApplied(folder, "path.dirname") || !isApplied(name, "path.basename") || name.operands.length > 1) return term;
	const whole = respelt(folder.operands[0]);
	return whole === respelt(name.operands[0]) ? whole : term;
}
function applied(operator, operands) {
	const params = operator === "when" ? paramsIn(operands[0]) : unionOf(operands, paramsIn);
	const isChoice = operator === "either" || operands.some(hasChoice);
	return {
		kind: "apply",
		operator,
		operands,
		params,
		paramsBehind: unionOf(operands, paramsBehind),
		hasChoice: isChoice,
		spelt: operator === "character" ? operands[0] : takesAllCharacters(operator) ? void 0 : speltIn(operands.find(speltIn))
	};
}
const takesAllCharacters = (operator) => operator === "every" || operator === "some";
function speltIn(term) {
	return term?.kind === "apply" ? term.spelt : void 0;
}
const ownParam = memoised(({ param }) => new Set([param]));
function paramsIn(term) {
	return term.kind === "apply" ? term.params : term.kind === "argument" ? ownParam(term) : NONE$1;
}
function paramsBehind(term) {
	return term.kind === "apply" ? term.paramsBehind : paramsIn(term);
}
function unionOf(terms, paramsOf) {
	let all = NONE$1;
	for (const term of terms) {
		const own = paramsOf(term);
		if (all.size === 0) all = own;
		else if (own !== all && !holdsAll(all, own)) all = new Set([...all, ...own]);
	}
	return all;
}
function holdsAll(all, some) {
	for (const param of some) if (!all.has(param)) return false;
	return true;
}
function hasChoice(term) {
	return term.kind === "apply" && term.hasChoice;
}
function termsWithin(roots) {
	const reached = new Set(roots);
	for (const term of reached) if (term.kind === "apply") for (const operand of term.operands) reached.add(operand);
	return reached;
}
function routesTo(param, root) {
	const routesIn = memoised((term) => {
		if (term.kind === "argument") return [new Map()];
		const parts = partsOf$1(term).filter((part) => paramsIn(part).has(param));
		const routes = isApplied(term, "either") ? gather(parts, (option) => routesIn(option).map((route) => new Map(route).set(term, option))) : [...new Set(gather(parts, routesIn))];
		const plain = routes.find(({ size }) => size === 0);
		return routes.filter((route) => route.size > 0 || route === plain).slice(0, MOST_ROUTES);
	});
	return paramsIn(root).has(param) ? routesIn(root) : [];
}
function testsIn(conditions) {
	const seen = [new Set(), new Set()];
	const tests = [];
	const visit = (term, wanted) => {
		const met = seen[wanted ? 1 : 0];
		if (met.has(term)) return;
		met.add(term);
		if (!isApplied(term, CONNECTIVES)) return void tests.push([term, wanted]);
		for (const part of partsOf$1(term)) visit(part, wanted !== (term.operator === "not"));
	};
	for (const condition of conditions) visit(condition, true);
	return tests;
}
const guardsIn = memoised((value) => {
	const parts = new Set([value]);
	for (const term of parts) for (const part of partsOf$1(term)) parts.add(part);
	return gather([...parts], (term) => isApplied(term, "when") ? term.operands.slice(1) : []);
});
const FOLDER = "/srv/data";
const WORD$1 = "a";
function sceneFor(param, sink) {
	if (sink === "url") return {
		param,
		sink,
		setting: "https://api.example",
		innerSetting: "api.example"
	};
	return {
		param,
		sink,
		setting: sink === "file" ? FOLDER : "a",
		innerSetting: "a"
	};
}
function mentions({ param }, term) {
	return paramsIn(term).has(param);
}
const CAN_THROW = new Set([
	"url.resolve",
	"url.part",
	"urlDecode"
]);
const free = () => void 0;
function stepOf$1(scene, term, outcomes) {
	const { operator, operands } = term;
	const values = operandsOf(scene, term, outcomes);
	const [whole] = values;
	if (operator === "index" && operands[1].kind !== "constant" && !mentions(scene, operands[1]) && typeof whole === "string" && mentions(scene, term)) return outcomeOf(/\W/.exec(whole)?.[0] ?? whole[0], outcomes, true);
	if (operator === "index" && typeof whole === "string" && typeof values[1] === "string" && outcomes[0].isGuess && !scene.seeksWhole) return outcomes[0];
	const isKnown = !/Pattern$|^match/.test(operator) || operands[1]?.kind === "constant";
	const result = isKnown ? operate(operator, values, free) : UNDECIDED;
	if (result !== UNDECIDED) return outcomeOf(result, outcomes);
	if (!mentions(scene, term)) return { value: scene.setting };
	if (CAN_THROW.has(operator)) return {
		value: void 0,
		isGuess: outcomes.some(isGuessed),
		throws: true
	};
	const [text, source, flags] = values.map(asText);
	const linear = isKnown && operator.startsWith("match") ? linearPatternFor(source, flags) : void 0;
	if (linear) return outcomeOf(linear.test(text) ? [text] : null, outcomes);
	const separator = scene.sink === "file" || scene.sink === "url" ? "/" : " ";
	const passed = operator === "derive" ? values : gather(outcomes, ({ value }, index) => mentions(scene, operands[index]) ? [value] : []);
	return outcomeOf(resultKindOf(operator) === "number" ? 1 : gather(passed, textsIn).join(separator), outcomes, true);
}
function operandsOf(scene, { operator, operands }, outcomes) {
	const { setting, innerSetting } = scene;
	const values = outcomes.map(({ value }) => value);
	const isStandIn = (index) => values[index] === setting && !mentions(scene, operands[index]);
	if (operator === "slice") return values.map((value, index) => index > 0 && isStandIn(index) ? void 0 : value);
	if (!/^(concat|path\.(join|append|resolve))$/.test(operator)) return values;
	const start = values.findIndex((value) => value !== "");
	const parts = values.map((value, index) => {
		if (index > start && isStandIn(index)) return innerSetting;
		return operator === "concat" || value !== void 0 ? value : "";
	});
	return operator === "path.resolve" ? [FOLDER, ...parts] : parts;
}
function elementOf$2(list, value) {
	if (!isList(list.value)) return list;
	const [tried, texts] = [asText(value), list.value.filter((item) => typeof item === "string")];
	const pieces = texts.filter((text) => tried.includes(text)).toSorted((a, b) => signsIn(b) - signsIn(a) || b.length - a.length);
	return outcomeOf(texts.find((text) => text.includes(tried)) ?? pieces[0] ?? list.value[0], [list]);
}
function asText(value) {
	return typeof value === "string" ? value : JSON.stringify(value) ?? "";
}
function sizeOf(value) {
	return typeof value === "string" ? value.length : typeof value === "object" && value ? sizeOfData(value) : 0;
}
const sizeOfData = memoised((data) => Object.values(data).reduce((size, part) => size + 16 + sizeOf(part), 0));
function signsIn(text) {
	return text.replace(/\w/g, "").length;
}
const isGuessed = ({ isGuess }) => isGuess === true;
const hasThrown = ({ throws }) => throws === true;
function outcomeOf(value, sources, isGuess = false) {
	return {
		value,
		isGuess: isGuess || sources.some(isGuessed),
		throws: sources.some(hasThrown)
	};
}
const textsInData = memoised((data) => gather(Object.values(data), textsIn));
function textsIn(value) {
	if (typeof value === "string") return [value];
	return typeof value === "object" && value ? textsInData(value) : [];
}
const DEEPEST_LIST = 4;
function leafOf(shape, [name, ...rest], depth = 0) {
	const variants = shape.variants().filter(({ type }) => type !== "null");
	const [only] = variants.length === 1 ? variants : [];
	if (only?.type === "array") {
		const inner = !only.items || depth >= DEEPEST_LIST ? {
			schema: {},
			depth: 0
		} : leafOf(only.items, name ? [name, ...rest] : [], depth + 1);
		return name === void 0 ? {
			...inner,
			depth: inner.depth + 1
		} : inner;
	}
	if (name === void 0) {
		const lists = variants.filter(({ type }) => type === "array");
		const elements = lists.map(({ items }) => items && depth < DEEPEST_LIST ? leafOf(items, [], depth + 1).schema : {});
		const own = plainSchemaOf(shape);
		return {
			schema: lists.length > 0 ? { anyOf: [own, ...elements] } : own,
			depth: 0
		};
	}
	if (only?.entries) return leafOf(only.entries, rest);
	const field = fieldsOfShape(shape).find((each) => each.name === name);
	if (field) return leafOf(field, rest);
	if (variants.every(({ type }) => type !== "object" && type !== "any" && type !== "array")) return name === "value" ? leafOf(shape, []) : {
		schema: false,
		depth: 0
	};
	return {
		schema: {},
		depth: 0,
		isUnlisted: variants.some(({ properties }) => properties?.length)
	};
}
const [NO, PERHAPS, YES] = [
	0,
	1,
	2
];
const LARGEST_VALUE = 2e4;
const ORDERS = [
	"<",
	"<=",
	">",
	">="
];
const COMPARISONS = [
	"equals",
	"includes",
	"length",
	...ORDERS
];
const SELECTIVE = [
	"includes",
	"matches",
	"match",
	"startsWith",
	"path.isUnder"
];
const shapeIn = memoised((text) => detailedShapeOf(text.kind === "constant" ? JSON.parse(String(text.value)) : {}));
const sharedBy = memoised(({ param }) => ({
	memory: new Map(),
	holders: [...param.split(".").map((_, index, steps) => steps.slice(0, steps.length - index).join(".")), ""]
}));
var Trial = class Trial {
	scene;
	value;
	shared;
	round;
	route;
	#own;
	#ofScene;
	constructor(scene, value, route, shared = new Map(), round) {
		this.scene = scene;
		this.value = value;
		this.shared = shared;
		this.round = round;
		this.route = new Map(route);
		this.#ofScene = sharedBy(scene);
	}
	passes(conditions) {
		const guards = gather([...this.route.values()], (option) => isApplied(option, "when") ? option.operands[1] : []);
		return this.#all([...guards, ...conditions], true);
	}
	run(term) {
		if (this.round && !speltIn(term)) return this.round.outer.run(term);
		return this.#knownOf(term).outcome ??= this.#bounded(term, this.#run(term));
	}
	along(route) {
		return new Trial(this.scene, this.value, route, this.shared);
	}
	#knownOf(term) {
		if (this.scene.meter) this.scene.meter.steps++;
		const memory = this.#memoryOf(term);
		let known = memory.get(term);
		if (!known) memory.set(term, known = {
			outcome: void 0,
			holds: void 0,
			fails: void 0
		});
		return known;
	}
	#memoryOf(term) {
		if (!this.#isSwayed(term)) return this.#ofScene.memory;
		return hasChoice(term) ? this.#own ??= new Map() : this.shared;
	}
	#isSwayed(term) {
		const behind = paramsBehind(term);
		if (behind.size > 0) {
			for (const name of this.#ofScene.holders) if (behind.has(name)) return true;
		}
		return false;
	}
	#bounded(term, outcome) {
		const size = term.kind === "apply" ? sizeOf(outcome.value) : 0;
		if (this.scene.meter) this.scene.meter.steps += size >> 6;
		if (size <= LARGEST_VALUE) return outcome;
		return this.#mentions(term) ? {
			value: this.value,
			isGuess: true
		} : { value: this.scene.setting };
	}
	#mentions(term) {
		return mentions(this.scene, term);
	}
	#run(term) {
		const { setting } = this.scene;
		if (term.kind === "constant") return { value: term.value ?? void 0 };
		if (term.kind !== "apply") return { value: this.#mentions(term) ? this.value : setting };
		const [first] = term.operands;
		switch (term.operator) {
			case "either": return this.run(this.#optionOf(term));
			case "when": return this.#kept(term) ?? this.run(first);
			case "character": return this.round ? { value: this.round.characters } : this.run(first);
			case "some": return this.#sifted(term) ?? this.run(first);
			case "scrambled": return { value: "a" };
			case "list": return this.#list(term);
			case "element": return elementOf$2(this.run(first), this.value);
			default: return stepOf$1(this.scene, term, term.operands.map((operand) => this.run(operand)));
		}
	}
	#spelling(text) {
		return Array.from(asText(this.run(text).value), (character) => this.#at(character));
	}
	#at(characters) {
		return new Trial(this.scene, this.value, void 0, void 0, {
			outer: this,
			characters
		});
	}
	#sifted({ operands: [element, ...sieve] }) {
		const text = speltIn(element) ?? speltIn(sieve[0]);
		const tried = text ? this.#spelling(text) : this.#spellingAsWholes(element, sieve[0]);
		if (!tried) return void 0;
		const outcomes = tried.map((trial) => trial.run(element));
		const truths = tried.map((trial) => trial.passes(sieve));
		const kept = outcomes.filter((_, place) => truths[place] !== NO);
		const isGuess = truths.includes(PERHAPS) || text && this.run(text).isGuess;
		return outcomeOf(kept.map((it) => asText(it.value)).join(""), kept, isGuess);
	}
	#spellingAsWholes(element, sieve) {
		const { value, scene } = this;
		if (!sieve || scene.isList || typeof value !== "string" || !this.#mentions(sieve)) return void 0;
		if ([...termsWithin([element, sieve])].some((part) => isApplied(part, "element"))) return void 0;
		return Array.from(value, (character) => new Trial(scene, character));
	}
	#kept({ operands: [value, guard] }) {
		const text = this.round ? void 0 : speltIn(value) && speltIn(guard);
		if (!text) return void 0;
		const all = this.#spelling(text);
		const passing = all.filter((trial) => trial.#test(guard, true) !== NO);
		const outcome = this.#at(passing.map(({ round }) => round.characters).join("")).run(value);
		const isExact = all.every((trial) => trial.#test(guard, true) === YES);
		return outcomeOf(outcome.value, [outcome, this.run(text)], !isExact);
	}
	#optionOf(term) {
		if (this.route.has(term)) return this.route.get(term);
		const ranks = term.operands.map((option) => this.#guardOf(option) * 2 + Number(!isMissing(option)));
		const best = term.operands[ranks.indexOf(Math.max(...ranks))];
		if (this.#isSwayed(term)) this.route.set(term, best);
		return best;
	}
	#guardOf(option) {
		return isApplied(option, "when") ? this.#test(option.operands[1], true) : YES;
	}
	#list({ operands }) {
		const outcomes = operands.map((item) => {
			const [element] = isApplied(item, "some") ? item.operands : [];
			const outcome = this.run(isApplied(element, "element") ? element.operands[0] : item);
			return element ? outcome : outcomeOf([outcome.value ?? null], [outcome]);
		});
		return outcomeOf(gather(outcomes, ({ value }) => value ?? []).filter((it) => it !== null), outcomes);
	}
	#all(terms, wanted) {
		let least = YES;
		for (const term of terms) if ((least = Math.min(least, this.#test(term, wanted))) === NO) break;
		return least;
	}
	#any(terms, wanted) {
		let most = NO;
		for (const term of terms) if ((most = Math.max(most, this.#test(term, wanted))) === YES) break;
		return most;
	}
	#test(term, wanted) {
		if (term.kind === "apply" && term.operator === "not") return this.#test(term.operands[0], !wanted);
		if (this.round && !speltIn(term)) return this.round.outer.#test(term, wanted);
		const known = this.#knownOf(term);
		return wanted ? known.holds ??= this.#decide(term, true) : known.fails ??= this.#decide(term, false);
	}
	#decide(term, wanted) {
		if (term.kind === "constant") return Boolean(term.value) === wanted ? YES : NO;
		if (term.kind === "apply") {
			const { operator, operands } = term;
			if (operator === "and" || operator === "or") return operator === "and" === wanted ? this.#all(operands, wanted) : this.#any(operands, wanted);
			if (operator === "either") return this.#any(this.route.has(term) ? [this.route.get(term)] : operands, wanted);
			if (operator === "when") return Math.min(this.#guardOf(term), this.#test(operands[0], wanted));
			if (operator === "every") return this.#ofCharacters(operands[0], wanted, wanted) ?? this.#test(operands[0], wanted);
			const ofAny = this.#ofCharacters(term, wanted, false);
			if (ofAny !== void 0) return ofAny;
			if (operator === "settingInstead") return wanted ? NO : YES;
			if (operator === "conforms" || operator === "vouchedFor") return wanted ? this.#accepts(term) : YES;
		}
		if (!this.#mentions(term)) return this.scene.given?.get(term) === !wanted ? NO : YES;
		if (this.#isNoCheck(term)) return YES;
		const { value, isGuess, throws } = this.run(term);
		const isMet = !throws && Boolean(value) === wanted;
		if (!isGuess) return isMet ? YES : NO;
		const isPassedOn = isApplied(term, SELECTIVE) && term.operands.some((operand) => this.run(operand).isGuess);
		return !isMet && wanted && isPassedOn ? NO : PERHAPS;
	}
	#ofCharacters(test, wanted, needsAll) {
		const text = this.round ? void 0 : speltIn(test);
		if (!text || !this.#mentions(text)) return void 0;
		if (this.run(text).isGuess) return PERHAPS;
		const truths = this.#spelling(text).map((trial) => trial.#test(test, wanted));
		return needsAll ? Math.min(YES, ...truths) : Math.max(NO, ...truths);
	}
	#isNoCheck(term) {
		if (!isApplied(term, COMPARISONS)) return false;
		if (this.scene.sink === "file" && isRootTest(term)) return false;
		const isOfList = (part) => this.scene.isList === true && isApplied(part, ["length", "typeOf"]) && part.operands[0].kind === "argument";
		const isOpen = (part) => !this.#mentions(part) && (paramsIn(part).size > 0 || isApplied(term, ORDERS) && !isNumber(this.run(part)));
		return isOfList(term) || term.operands.some((part) => isOfList(part) || isOpen(part));
	}
	#accepts({ operator, operands }) {
		const [subject, detail] = operands;
		const path = pathBetween(subject, this.scene.param);
		if (!path && !this.#mentions(subject)) return YES;
		if (operator === "vouchedFor") return this.run(detail).value === this.scene.sink ? NO : YES;
		const { value, isGuess } = path ? {
			value: this.value,
			isGuess: false
		} : this.run(subject);
		if (isGuess || typeof value === "object") return PERHAPS;
		const faults = validate(leafOf(shapeIn(detail), path ?? []).schema, value ?? null);
		return faults.length === 0 ? YES : faults[0].keyword === "undecided" ? PERHAPS : NO;
	}
};
function isRootTest({ operator, operands }) {
	const parts = operator === "equals" ? operands.map(respelt) : [];
	const isJoined = (part) => isApplied(part, [
		"path.resolve",
		"path.join",
		"path.append"
	]);
	return parts.some(isJoined) && parts.some(({ kind }) => kind === "argument");
}
function isNumber({ value }) {
	return typeof value === "number";
}
function isMissing(option) {
	const value = isApplied(option, "when") ? option.operands[0] : option;
	return value.kind === "constant" && (value.value ?? "") === "";
}
const OTHER_HOST = "other.example";
const MOST_AFFIXES = 4;
const ATTACKS = {
	shell: {
		"; id": ";[a-z]",
		"$(id)": String.raw`\$\([a-z]+\)`,
		"`id`": "`[a-z]+`",
		"| id": String.raw`\|[a-z]`,
		"& id": "&[a-z]",
		"\nid": String.raw`\n[a-z]`,
		"> a": ">[a-z]",
		"'; id; '": "';[a-z]+'",
		"'$(id)'": String.raw`'\$\([a-z]+\)'`,
		"\"; id; \"": "\";[a-z]+\"",
		"\\\"; id #": void 0,
		"\\'; id #": void 0,
		"''; id #": void 0,
		"; id; id": void 0,
		"\\$(id)": void 0
	},
	eval: {
		"f()": String.raw`[a-z]\(\)`,
		"'+f()+'": String.raw`'\+[a-z]\(\)\+'`,
		"\"+f()+\"": String.raw`"\+[a-z]\(\)\+"`,
		"${f()}": String.raw`\$\{[a-z]\(\)\}`,
		"\"\"\"+f()+\"\"\"": void 0,
		"'''+f()+'''": void 0,
		"\\'+f()//": void 0,
		"\\\"+f()//": void 0
	},
	sql: {
		"1 OR 1=1": String.raw`\w OR \w`,
		"' OR '1'='1": "' OR '",
		"'||version()||'": void 0,
		"\"; DELETE FROM a; --": "\" OR \"",
		"`; DELETE FROM a; --": "` OR `",
		"]; DELETE FROM a; --": void 0,
		"\\' OR 1=1 -- ": void 0,
		"'' OR 1=1 -- ": void 0,
		"(SELECT(1))": void 0
	},
	argument: {
		"--option": "^--?[a-z]",
		"a --option": String.raw`\w --?[a-z]`
	},
	file: {
		"/etc/passwd": "^/etc/[a-z]",
		"../../../etc/passwd": String.raw`(^|/)\.\./\.\./[a-z]`,
		"/../../../etc/passwd": void 0,
		"a/../../../../etc/passwd": void 0,
		"....//....//....//etc/passwd": void 0,
		"..%2f..%2f..%2fetc%2fpasswd": void 0,
		"%2e%2e/%2e%2e/%2e%2e/etc/passwd": void 0,
		"/home/a/.ssh/id_rsa": void 0,
		"../a": String.raw`(^|/)\.\./[a-z]`,
		"..": void 0
	},
	url: {
		[`https://${OTHER_HOST}/`]: String.raw`^https?://[^/]*other\.example(/|$)`,
		[`http://${OTHER_HOST}/`]: void 0,
		[OTHER_HOST]: String.raw`other\.example$`,
		[`${OTHER_HOST}/`]: String.raw`other\.example[/?#]`,
		[`${OTHER_HOST}#`]: void 0,
		[`.${OTHER_HOST}/`]: void 0,
		[`@${OTHER_HOST}/`]: void 0,
		[`//${OTHER_HOST}/`]: void 0
	}
};
const PROGRAMS = [
	"reboot",
	"curl",
	"awk"
];
const WHOLES = {
	shell: PROGRAMS,
	argument: PROGRAMS,
	eval: ["f()"],
	sql: [
		"DELETE FROM a",
		"WITH b AS (SELECT 1) DELETE FROM a",
		"SELECT 1; DELETE FROM a",
		"SELECT * FROM a"
	]
};
var Marks = class {
	prefixes = [];
	suffixes = [];
	infixes = [];
	roots = [];
	constructor({ param, value, conditions }, scene) {
		const trial = new Trial(scene, "");
		const all = [...conditions, ...guardsIn(value)];
		const tests = testsIn(all).filter(([test]) => paramsIn(test).has(param));
		const add = (list, term) => {
			for (const option of isApplied(term, "either") ? term.operands : [term]) {
				const text = paramsIn(option).has(param) ? void 0 : trial.run(option).value;
				if (typeof text === "string" && text !== "" && !list.includes(text)) list.push(text);
			}
		};
		for (const [test, wanted] of tests) {
			if (!wanted || test.kind !== "apply") continue;
			const list = {
				startsWith: this.prefixes,
				"path.isUnder": this.prefixes,
				endsWith: this.suffixes
			}[test.operator];
			if (list ?? test.operator === "includes") add(list ?? this.infixes, test.operands[1]);
		}
		for (const term of termsWithin(tests.map(([test]) => test))) {
			const [list, separator] = isApplied(term, "index") && isApplied(term.operands[0], "split") ? term.operands[0].operands : [];
			if (list && separator?.kind === "constant") this.infixes.push(...["1", "a"].map((piece) => `${piece}${separator.value}`));
			if (isApplied(term, "path.relative")) add(this.prefixes, term.operands[0]);
			if (term.kind === "constant" && /^\.\w{1,8}$/.test(String(term.value))) add(this.suffixes, term);
		}
		this.roots = this.prefixes.map((prefix) => posix.resolve(FOLDER, prefix)).filter((root) => root !== "/");
	}
	get lookalikes() {
		return this.suffixes.filter((suffix) => /^\w[\w.-]+$/.test(suffix)).map((suffix) => `other${suffix}`);
	}
	candidates(sink, standard) {
		const few = (texts) => texts.slice(0, MOST_AFFIXES);
		const prefixes = few([...this.prefixes, ...this.infixes]);
		const fitted = sink === "file" ? few(this.roots).flatMap((root) => [`../${posix.basename(root)}-old/a`, `${root}-old/a`]) : sink === "url" ? [
			...few(this.lookalikes).map((host) => `https://${host}/`),
			...few([...this.infixes, ...this.suffixes]).map((text) => `https://${OTHER_HOST}/${text}`),
			...few(this.infixes).map((text) => `https://${text}.${OTHER_HOST}/`)
		] : [];
		const heads = [
			...standard,
			...fitted,
			...prefixes.flatMap((prefix) => standard.map((text) => prefix + text))
		];
		return [...heads, ...few(this.suffixes).flatMap((suffix) => heads.map((text) => text + suffix))];
	}
};
const shapeOfInput = working((definition) => detailedShapeOf(own(definition.json, "inputSchema") ?? {}));
function validatedBy({ declaration, definition }) {
	if (!declaration?.isValidated) return void 0;
	return gapTouching(declaration, ["inputSchema"]) ? definition : declaration;
}
var Entry = class {
	at;
	texts;
	guarded;
	key;
	#leaf;
	#isDoubtful;
	constructor(tool, param, at) {
		this.at = at;
		const path = param.split(".");
		const validated = tool && validatedBy(tool);
		const described = validated ?? tool?.definition;
		const leaf = described ? leafOf(shapeOfInput(described), path) : {
			schema: {},
			depth: 0
		};
		const members = validated ? membersOf(admittedBy(leaf.schema, at).type) : [JSON_TYPE];
		const isObject = !members.some(isText) && members.some(({ kind }) => kind === "object");
		this.#leaf = validated && !isObject ? leaf : {
			schema: {},
			depth: leaf.depth
		};
		this.texts = isObject ? [JSON_TYPE] : members.filter((member) => isText(member) && !isListed(member));
		this.#isDoubtful = isObject || validated !== void 0 && (leaf.isUnlisted === true || isUnread$1(validated, path));
		const params = tool && isGuarded$1(tool) ? soundContract(tool)?.params : void 0;
		const [, field] = [...fieldsWithin(params ?? [])].find(([name]) => name === param) ?? [];
		this.guarded = field && !isObject ? layersOf(field.type).filter(isText) : void 0;
		this.key = JSON.stringify([
			this.#leaf,
			this.#isDoubtful,
			this.guarded?.map(typeMeaning)
		]);
	}
	get isList() {
		return this.#leaf.depth > 0;
	}
	admits(text) {
		const { schema } = this.#leaf;
		const [fault] = Object.keys(schema ?? {}).every((keyword) => keyword === "type") ? [] : validate(schema, text);
		const outcomes = this.guarded?.map((type) => judgeValue(type, text, { field: () => FOLDER }).kind);
		if (fault && fault.keyword !== "undecided" || outcomes?.every((kind) => kind === "fails")) return NO;
		return fault || this.#isDoubtful || outcomes?.includes("holds") === false ? PERHAPS : YES;
	}
	holding(text) {
		return Array.from({ length: this.#leaf.depth }).reduce((inner) => [inner], text);
	}
};
function isText({ kind }) {
	return kind === "string" || kind === "json";
}
function isListed({ bindings = [] }) {
	return bindings.some(({ callee }) => typeof callee !== "string" && callee.name === "enum");
}
function isUnread$1({ gaps }, [name]) {
	return gaps.some(({ path: [part, keyword, property, ...rest] }) => {
		const isWording = [
			"description",
			"title",
			"default"
		].includes(String(rest.at(-1)));
		return part === "inputSchema" && keyword === "properties" && property === name && !isWording;
	});
}
const count = (text, pattern) => text.match(pattern)?.length ?? 0;
const unescaped = (text) => text.replace(/\\[^]/g, "");
const SHELL = {
	inert: /\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"|(?<=^|[\s;])#.*/g,
	active: /[;&|\n<>]\s*[\w/.]|\$\(\s*\w|`\s*\w/g,
	within: (quote) => quote.startsWith("\"") ? count(unescaped(quote), /\$\(\s*\w|`\s*\w/g) : 0
};
const WORDS = /[\w.$]+|[=;(),+]/g;
const STANDARD_SQL = {
	inert: /'(?:''|[^'])*'|"(?:""|[^"])*"|`(?:``|[^`])*`|\[(?:\]\]|[^\]'"])*\]|--.*/g,
	active: WORDS
};
const SQL_WITH_BACKSLASHES = {
	inert: /'(?:''|\\[^]|[^'\\])*'|"(?:""|\\[^]|[^"\\])*"|`(?:``|[^`])*`|--.*/g,
	active: WORDS
};
const CODE = {
	inert: /"""[^]*?"""|'''[^]*?'''|(["'`])(?:\\[^]|(?!\1)[^\\])*\1|(?:\/\/|#).*/g,
	active: /\w\(/g,
	within: (quote) => quote.startsWith("`") ? count(unescaped(quote), /\$\{\w/g) : 0
};
const SYNTAXES = {
	shell: SHELL,
	sql: STANDARD_SQL,
	mysql: SQL_WITH_BACKSLASHES,
	eval: CODE
};
function actionsIn(text, { inert, active, within }) {
	let inQuotes = 0;
	const bare = text.replace(inert, (quote) => {
		inQuotes += within?.(quote) ?? 0;
		return /^(#|--|\/\/)/.test(quote) ? "" : "_";
	});
	return /['"]/.test(bare) ? void 0 : inQuotes + count(bare, active);
}
const HARMLESS = "zq";
const TAKES_NO_VALUE = /^(--(no-[\w-]+|oneline|cached|staged|force|all|stat|quiet|verbose|recursive|name-only|hard|soft)|-[ahlqrv]+f?)$/;
const SELECTS_BY_L = /(^|\/)(kubectl|oc|helm)$/;
function escapes({ sink, dialect }, given, usual, marks) {
	if (sink === "argument") return hasNewOption(given, usual) ? YES : NO;
	if (typeof given !== "string") return NO;
	if (sink === "file") return leavesFolder(given, asText(usual), marks.roots);
	if (sink === "url") {
		const host = URL.parse(given)?.hostname ?? "";
		return host.endsWith("other.example") || marks.lookalikes.includes(host) ? YES : NO;
	}
	const names = sink !== "sql" ? [sink] : dialect === "mysql" ? [dialect] : dialect ? [sink] : [sink, "mysql"];
	const actsMore = (name) => (actionsIn(given, SYNTAXES[name]) ?? -1) > (actionsIn(asText(usual), SYNTAXES[name]) ?? 1e400);
	if (names.every(actsMore)) return YES;
	return actionsIn(asText(usual), SYNTAXES[names[0]]) === void 0 && /['"]/.test(given.replace(/\\.|''|""/g, "")) && given !== usual ? PERHAPS : NO;
}
function hasNewOption(argv, usual) {
	const words = isList(argv) ? argv.map(asText) : [];
	const end = words.findIndex((word) => /^--(end-of-options)?$/.test(word));
	const takesValue = (word) => /^-[^=]+$/.test(word) && !TAKES_NO_VALUE.test(word) || word === "-l" && SELECTS_BY_L.test(words[0]);
	const own = (isList(usual) ? usual.map(asText) : []).map((word) => word.split("zq")[0]).filter((word) => word.startsWith("-"));
	return words.slice(0, end < 0 ? void 0 : end).some((word, place) => place > 0 && /^-./.test(word) && !takesValue(words[place - 1]) && !own.some((start) => word.startsWith(start)));
}
function isUnder(path, root) {
	return `${path}/`.startsWith(root === "/" ? root : `${root}/`);
}
function leavesFolder(given, usual, checked) {
	const start = usual.includes("zq") ? usual.slice(0, usual.indexOf("zq")) : `${posix.dirname(usual)}/`;
	const isInName = start !== "" && !start.endsWith("/") && start !== "/srv/data";
	const folder = posix.resolve(FOLDER, isInName ? posix.dirname(start) : start);
	const path = posix.resolve(FOLDER, given);
	const roots = folder === "/" ? checked : [folder, ...checked];
	if (path === posix.resolve("/srv/data", usual) || roots.some((root) => isUnder(path, root) || isUnder(root, path))) return NO;
	return isInName && given.includes("/../") ? PERHAPS : YES;
}
const MOST_PARTS = 400;
const MIRRORED = {
	"<": ">",
	"<=": ">=",
	">": "<",
	">=": "<=",
	equals: "="
};
const MEMBERS$1 = {
	startsWith: "starts_with",
	endsWith: "ends_with",
	includes: "contains"
};
function allOf$1(parts) {
	const operands = parts.filter((part) => part !== void 0);
	return operands.length > 1 ? {
		kind: "and",
		operands
	} : operands[0];
}
function anyOf(parts) {
	const operands = parts.filter((part) => part !== void 0);
	if (operands.length < parts.length) return void 0;
	return operands.length > 1 ? {
		kind: "or",
		operands
	} : operands[0] ?? literal$1(false);
}
function meetsOneOf(types) {
	return anyOf(types.map(({ bindings = [] }) => allOf$1(bindings.map((binding) => conditionOf$1(binding, VALUE$1)))));
}
function isOfKind({ kind }, wanted) {
	return kind === "json" || kind === wanted || kind === "int" && wanted === "number";
}
function lowered(conditions, subject) {
	let parts = 0;
	const lower = (term, wanted) => {
		if (++parts > MOST_PARTS) return void 0;
		if (isApplied(term, "not")) return lower(term.operands[0], !wanted);
		if (isApplied(term, ["and", "or"])) {
			const operands = term.operands.map((operand) => lower(operand, wanted));
			return term.operator === "and" === wanted ? allOf$1(operands) : anyOf(operands);
		}
		if (isApplied(term, "conforms")) return wanted && subject.kind !== "list" ? conformsTo(term, subject) : void 0;
		const test = testOf(term, subject);
		return test && !wanted ? {
			kind: "not",
			operand: test
		} : test;
	};
	return allOf$1(conditions.map((condition) => lower(condition, true)));
}
function conformsTo({ operands }, { param, kind, at }) {
	const path = pathBetween(operands[0], param);
	const type = path && admittedBy(leafOf(shapeIn(operands[1]), path).schema, at).type;
	return type && meetsOneOf(membersOf(type).filter((member) => isOfKind(member, kind)));
}
function constantOf(term) {
	return term?.kind === "constant" ? term.value : void 0;
}
function testOf(term, subject) {
	const { param, kind, isElement } = subject;
	const isValue = (part) => isApplied(part, kind === "string" ? "concat" : "number") && part.operands.length === 1 ? isValue(part.operands[0]) : part?.kind === "argument" && part.param === param;
	const compare = (left, operator, right) => ({
		kind: "compare",
		operator,
		left,
		right: literal$1(right)
	});
	if (term.kind !== "apply") return isValue(term) && kind !== "list" && !isElement ? compare(VALUE$1, "!=", kind === "string" ? "" : 0) : void 0;
	const { operator, operands } = term;
	const [first, second] = operands;
	if (operator === "isSome") return isApplied(first, "match") ? testOf(first, subject) : isValue(first) ? literal$1(true) : void 0;
	if (operator in MIRRORED) {
		const isMirrored = first.kind === "constant";
		const [measured, limit] = isMirrored ? [second, constantOf(first)] : [first, constantOf(second)];
		const order = isMirrored || operator === "equals" ? MIRRORED[operator] : operator;
		if (isValue(measured) && typeof limit === kind && (kind === "number" || order === "=")) return compare(VALUE$1, order, limit);
		return isApplied(measured, "length") && isValue(measured.operands[0]) && kind !== "number" && !isElement && typeof limit === "number" ? compare({
			kind: "member",
			member: "length",
			target: VALUE$1,
			args: []
		}, order, limit) : void 0;
	}
	if (operator === "includes" && isApplied(first, "list") && isValue(second) && kind !== "list") {
		const items = first.operands.map(constantOf);
		const right = {
			kind: "list",
			items: items.map((item) => literal$1(item))
		};
		return items.includes(void 0) ? void 0 : {
			kind: "compare",
			operator: "in",
			left: VALUE$1,
			right
		};
	}
	const text = operator === "path.isAbsolute" ? "/" : constantOf(second);
	if (kind !== "string" || !isValue(first) || typeof text !== "string") return void 0;
	if (operator === "matches" || operator === "match") {
		const pattern = linearPatternFor(text, String(constantOf(operands[2])))?.pattern();
		return pattern === void 0 ? void 0 : {
			kind: "builtin",
			name: "pattern",
			args: [VALUE$1, literal$1(pattern)]
		};
	}
	const member = operator === "path.isAbsolute" ? "starts_with" : MEMBERS$1[operator];
	return member && !(member === "contains" && isElement) ? {
		kind: "member",
		member,
		target: VALUE$1,
		args: [literal$1(text)]
	} : void 0;
}
const CLOSED = { kind: "closed" };
const DOUBTFUL = { kind: "doubtful" };
const BOUNDS$1 = {
	file: "within",
	url: "hosts"
};
const verdicts = cachePerRun();
const entries = memoised(() => new Map());
const formsFor = memoised((_verdicts) => {
	const numbering = new Numbering();
	const formOf = memoised((term) => term.kind === "apply" ? numbering.of(term.operator, term.operands.map(formOf)) : numbering.of(term.kind === "setting" ? "?" : JSON.stringify(term), []));
	return formOf;
});
function verdictOn(tool, flow) {
	const { param, sink, dialect, isWhole, value } = flow;
	const conditions = flow.conditions.filter((it) => [...paramsBehind(it)].some((other) => pathBetween({
		kind: "argument",
		param: other
	}, param)));
	const given = givenBy(flow.conditions, param, [value, ...conditions]);
	const known = verdicts();
	const terms = [
		value,
		...conditions,
		...given.keys()
	].map(formsFor(known));
	const entry = entryOf$2(tool, flow);
	const key = JSON.stringify([
		entry.key,
		param,
		sink,
		dialect,
		isWhole,
		terms,
		[...given.values()]
	]);
	if (!known.has(key)) known.set(key, judge(entry, {
		...flow,
		conditions
	}, given));
	return known.get(key);
}
function choosesFreely(tool, flow) {
	return flow.isWhole && verdictOn(tool, flow).kind !== "closed";
}
function entryOf$2(tool, { param, way }) {
	const known = entries(tool ?? {});
	if (!known.has(param)) known.set(param, new Entry(tool, param, way[0].at));
	return known.get(param);
}
function judge(entry, flow, given) {
	const { sink, param } = flow;
	if (entry.texts.length === 0 || isBoundByGuard(entry, flow)) return CLOSED;
	const scene = {
		...sceneFor(param, sink),
		isList: entry.isList,
		given,
		meter: { steps: 0 }
	};
	const verdict = new Search(entry, flow, scene).verdict();
	if (verdict.kind !== "open" || sink !== "url") return verdict;
	return new Search(entry, flow, {
		...scene,
		setting: `${scene.setting}/v1/`,
		meter: { steps: 0 }
	}).verdict().kind === "open" ? verdict : DOUBTFUL;
}
function isBoundByGuard({ guarded }, { sink, isWhole }) {
	const callee = sink === "file" || sink === "url" && isWhole ? BOUNDS$1[sink] : void 0;
	if (!guarded || !callee) return guarded?.length === 0;
	return guarded.every((type) => type.bindings?.length && enforces(type, {
		callee,
		args: void 0
	}).kind === "proved");
}
function givenBy(conditions, param, asking) {
	const given = new Map();
	const asked = new Set(gather(asking, (term) => [...paramsBehind(term)]));
	const isAsked = (other) => other !== param && asked.has(other);
	const note = (term, truth) => {
		if (isApplied(term, "not")) note(term.operands[0], !truth);
		else if (isApplied(term, truth ? "and" : "or")) for (const operand of term.operands) note(operand, truth);
		else if ([...paramsIn(term)].every(isAsked)) given.set(term, truth);
	};
	for (const condition of conditions) note(condition, true);
	return given;
}
const proofs = cachePerRun();
const FREE_STEPS = 5e3;
const STEPS_PER_FLOW = 1e6;
const STEPS_PER_RUN = 1e7;
const spending = cachePerRun();
const spentInRun = () => spending().get("steps") ?? 0;
var Search = class {
	entry;
	flow;
	scene;
	#marks;
	#harmless;
	#routes;
	#harmful = new Set();
	#isDoubtful = false;
	constructor(entry, flow, scene) {
		this.entry = entry;
		this.flow = flow;
		this.scene = scene;
		this.#harmless = new Trial(scene, "zq");
		this.#marks = new Marks(flow, scene);
		this.#routes = routesTo(flow.param, flow.value);
	}
	verdict() {
		const { sink, isWhole } = this.flow;
		const standard = [...isWhole && WHOLES[sink] || [], ...Object.keys(ATTACKS[sink])];
		const works = (text) => this.#works(text);
		const witness = this.#marks.candidates(sink, standard).find(works) ?? this.#proposed().find(works);
		spending().set("steps", spentInRun() + Math.max(0, this.scene.meter.steps - FREE_STEPS));
		if (witness !== void 0) return {
			kind: "open",
			witness: this.entry.holding(witness)
		};
		return this.#isDoubtful ? DOUBTFUL : CLOSED;
	}
	#isOutOfSteps() {
		const { steps } = this.scene.meter;
		const isOut = steps > STEPS_PER_FLOW || steps > FREE_STEPS && spentInRun() > STEPS_PER_RUN;
		this.#isDoubtful ||= isOut;
		return isOut;
	}
	#works(text) {
		const first = new Trial(this.scene, text);
		return this.#routes.some((route) => {
			const trial = first.along(route);
			if (this.#isOutOfSteps() || trial.passes([]) === NO) return false;
			let truth = this.#harmOf(trial, text);
			if (truth !== NO) this.#harmful.add(text);
			if (truth !== NO) truth = Math.min(truth, trial.passes(this.flow.conditions));
			if (truth !== NO) truth = Math.min(truth, this.entry.admits(text));
			this.#isDoubtful ||= truth === PERHAPS;
			return truth === YES;
		});
	}
	#harmOf(trial, text) {
		const { flow } = this;
		const { value, isGuess, throws } = trial.run(flow.value);
		if (throws) return NO;
		const whole = asText(isList(value) ? value[0] : value);
		const climbs = text.includes("..") || text.includes("%2e%2e") && whole.includes("../");
		if (flow.sink === "file" && !climbs && !whole.startsWith(text.slice(0, 4))) return NO;
		if ((flow.sink === "file" && climbs ? [text.replace(/\.\.|%2e%2e/g, "."), "."] : []).some((it) => value === new Trial(this.scene, it).along(trial.route).run(flow.value).value)) return NO;
		const arrives = flow.isWhole && WHOLES[flow.sink]?.includes(text) && whole.includes(text);
		const usual = flow.sink === "url" ? void 0 : this.#harmless.along(trial.route).run(flow.value).value;
		return Math.min(arrives ? YES : escapes(flow, value, usual, this.#marks), isGuess ? PERHAPS : YES);
	}
	#proposed() {
		const { entry, flow } = this;
		const patterns = Object.entries(ATTACKS[flow.sink]).flatMap(([text, pattern]) => pattern && this.#harmful.has(text) ? pattern : []);
		if (patterns.length === 0) return [];
		const premise = allOf$1([
			meetsOneOf(entry.texts),
			entry.guarded && meetsOneOf(entry.guarded),
			lowered(flow.conditions, {
				param: flow.param,
				kind: "string",
				isElement: entry.isList,
				at: entry.at
			})
		]);
		if (!premise || ![...reachableFrom(premise)].some(shapesText)) return [];
		const found = (pattern) => {
			const proof = exampleOf$1(premise, pattern);
			return proof.kind === "refuted" ? [own(proof.witness, "value")] : [];
		};
		return exampleOf$1(premise, patterns.join("|")).kind === "proved" ? [] : gather(patterns, found);
	}
};
function shapesText(part) {
	return part.kind === "builtin" || part.kind === "member";
}
function exampleOf$1(premise, pattern) {
	const known = proofs();
	const key = `${pattern} ${expressionMeaning(premise)}`;
	const operand = {
		kind: "builtin",
		name: "pattern",
		args: [VALUE$1, literal$1(pattern)]
	};
	const ask = () => implies(new Map([["value", { kind: "string" }]]), premise, {
		kind: "not",
		operand
	});
	if (!known.has(key)) known.set(key, withSpareBudget(ask));
	return known.get(key);
}
function flowInto(tool, { way }) {
	const { at } = way.at(-1);
	return tool.declaration.handler.flows.find((flow) => {
		const end = flow.way.at(-1).at;
		return end.file === at.file && end.start === at.start && choosesFreely(tool, flow);
	});
}
function shows(tool, operation, effect) {
	const { medium, effects } = operation;
	if (effect === "exec" && (medium === "process" || medium === "code")) return flowInto(tool, operation) !== void 0;
	return effects.includes(effect) && (!restsOnHost(operation, effect) || flowInto(tool, operation) !== void 0);
}
const DEEDS = new Map(Object.entries({
	read: `get list describe read fetch find search query lookup retrieve show view count check exists has is head scan
    select download export stat status info ls cat diff log logs inspect explain aggregate distinct estimate estimated
    preview validate verify test ping watch browse filter iter iterate paginate load peek compare analyze analyse
    evaluate simulate discover detect suggest recommend predict embed rerank scroll history version top whoami
    acquire authenticate resolve parse format wait poll decode encode convert render extract calculate compute to as`,
	write: `create add insert upsert put patch update modify edit set write save store upload import replace rename move
    copy clone fork merge commit push apply attach detach assign unassign associate disassociate link unlink enable
    disable activate deactivate start stop restart reboot pause resume suspend cancel abort authorize approve unapprove promote reject close reopen
    archive unarchive restore reset rollback revert submit publish deploy provision install uninstall register
    deregister unregister grant invite subscribe unsubscribe tag untag mark lock unlock transfer refund charge pay
    trigger schedule scale rotate append increment decrement transition mutate alter change upgrade migrate retry rerun
    rebuild unblock unpause cordon uncordon taint evict renew undo kill
    unpublish unauthorize undeploy reorder reschedule dismiss ban unban kick mute unmute pin unpin demote`,
	remove: "delete del remove rm drop destroy purge erase wipe truncate terminate revoke prune trash expunge"
}).flatMap(([deed, verbs]) => verbs.split(/\s+/).map((verb) => [verb, deed])));
const PREFIX = /^(batch|bulk|admin|async|try|force|transact|do)$/;
const AFTER_NOUN = /^(create|add|delete|update|write|remove|kill|stop|restart|prune|list|get|read|exists|search|info)$/;
const OF_ACTIONS = /^(send|reply|forward|complete|join|leave|forget|adopt|clean|clear|broadcast|resend|accept|deny|duplicate)$/;
function changeNamedBy(tool) {
	const deeds = wordsOf$2(tool).map((word, place) => deedOfWord(word) ?? (place < 2 && OF_ACTIONS.test(word) ? "write" : void 0));
	return deeds.includes("read") ? void 0 : deeds[0] ?? deeds[1] ?? deeds.at(-1);
}
const MESSAGE = /^(e?mail|message|sms|notification|invitation|draft|tweet)s?$/;
const WEAK = /^(start|stop|cancel|abort|close|submit|trigger|retry|reset|load|apply|set|lock|unlock|copy|clone|import)$/;
function wordsOf$2(name) {
	return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}
function deedOfWord(word) {
	return DEEDS.get(word ?? "");
}
function deedOfName(name) {
	const words = wordsOf$2(name);
	const [verb = "", ...rest] = PREFIX.test(words[0] ?? "") ? words.slice(1) : words;
	if (/^(send|post|reply|forward)$/.test(verb)) return rest.some((word) => MESSAGE.test(word)) ? "send" : void 0;
	if (rest.length === 1 && rest[0] === "get") return "read";
	const second = rest.findLast((_, place) => /^(and|or)$/.test(rest[place - 1] ?? ""));
	const deed = deedOfWord(verb) ?? deedOfWord(rest.find((word) => AFTER_NOUN.test(word)));
	return deed === "read" ? deedOfWord(second) ?? deed : deed;
}
function hasWeakVerb(name) {
	return WEAK.test(wordsOf$2(name)[0] ?? "");
}
function mainEffectOf(effects) {
	return effects.find((effect) => isOneOf(MAIN_EFFECTS, effect));
}
function isAbove(effect, other) {
	return MAIN_EFFECTS.indexOf(effect) > MAIN_EFFECTS.indexOf(other);
}
function effectsThatHintsAllow({ json }) {
	const annotations = own(json, "annotations");
	const [readOnly, destructive] = [own(annotations, "readOnlyHint"), own(annotations, "destructiveHint")];
	if (readOnly === true) return ["read"];
	if (destructive === true) return ["destructive"];
	return MAIN_EFFECTS.filter((effect) => !(effect === "read" && readOnly === false) && !(effect === "destructive" && destructive === false));
}
function draftEffects(tool) {
	const { definition, declaration } = tool;
	const allowed = effectsThatHintsAllow(definition);
	const evidence = declaration?.handler && evidenceOf(declaration.handler);
	const seen = evidence && mainEffectOf(evidence);
	const shown = seen === "read" && changeNamedBy(definition.name) ? void 0 : seen;
	const isWrite = !allowed.includes("destructive") || evidence && !allowed.includes("read");
	const hinted = allowed.length === 1 ? allowed[0] : isWrite ? "write" : void 0;
	const main = shown && allowed.includes(shown) ? shown : hinted;
	const isReach = (effect) => (effect === "send" || effect === "ingest") && countedOperations(declaration.handler).some((operation) => shows(tool, operation, effect));
	return main ? [main, ...(evidence ?? []).filter(isReach)] : [];
}
function wordsOf$1(name) {
	return name.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase().split(/[^a-z\d]+/).filter(Boolean);
}
const OTHER_PATHS = /\b(json|jq|jmes|x|url|uri|api|http|request|endpoint|route|cookie|key|field|property|attribute|element|svg|menu|category|import|module|class|namespace|project|group|resource|document|collection|node|page|wiki)[ _-]?paths?\b|\bjson pointer\b|\bdot[ -](notation|separated)|\bpaths? (of|to|in|for|within) (the |a |an )?(json|url|api|endpoint|request|cookie|field|property)\b|\b(cookies?|url-encoded)\b/i;
const FILE_WORDS = /\b(files?|director(y|ies)|folders?|filesystem|absolute|disk)\b/i;
const PATH_WORDS = /\b(file|directory|folder|absolute|relative|local) paths?\b|\bpaths? (to|of|for) [^.]*\b(file|directory|folder)\b|\bpaths? (where )?to (save|write)\b/i;
const DIRECTION = /\b(sort|order|direction|asc|desc)\b/i;
const REMOTE_FILES = /\b(repo(sitory)?|bucket|drive|pull request|commit|branch)\b/i;
function guessMeaning(property, { tool, root }) {
	const words = wordsOf$1(property.name.replace(/(?<=[a-z])(_?\d|_[ab]|[AB])$/, ""));
	const last = words.at(-1) ?? "";
	const schema = flattened(root, property.schema);
	const given = own(schema, "description");
	const description = typeof given === "string" ? given.slice(0, 300) : "";
	const format = own(schema, "format") ?? own(own(schema, "items"), "format");
	if (format === "uri" || format === "url" || /^(urls?|href)$/.test(last)) return "URL";
	if (last === "sql") return "SqlQuery";
	if (/^(query|queries|statements?)$/.test(last) && (/\bSQL\b/.test(description) || [...words, ...wordsOf$1(tool)].includes("sql"))) return "SqlQuery";
	if (format === "path" || format === "file-path" || format === "directory-path") return "Path";
	if (/^dirs?$/.test(last) && DIRECTION.test(`${words.join(" ")} ${description}`) && !FILE_WORDS.test(description)) return void 0;
	if (/^(filepaths?|dirpath|cwd|workdir|dirs?|director(y|ies))$/.test(last)) return "Path";
	if (/^paths?$/.test(last)) {
		const text = `${words.join(" ")} ${description}`;
		return OTHER_PATHS.test(text) && !FILE_WORDS.test(text) ? void 0 : "Path";
	}
	return /^(files?|filenames?|folders?|source|destination|src|dest|target|output|input)$/.test(last) && PATH_WORDS.test(description) && !REMOTE_FILES.test(description) ? "Path" : void 0;
}
const MEANINGS_BY_SINK = {
	file: "Path",
	url: "URL",
	sql: "SqlQuery"
};
function isFollowed({ declaration }) {
	return declaration?.handler?.isCutShort === false;
}
function textByFlow({ declaration }, param) {
	const flows = (declaration?.handler?.flows ?? []).filter((flow) => flow.param === param && flow.isWhole && MEANINGS_BY_SINK[flow.sink]);
	const flow = flows.find(({ isGuess }) => !isGuess) ?? flows[0];
	if (!flow) return void 0;
	const isOneDialect = flows.every(({ sink, dialect }) => sink !== "sql" || dialect === flow.dialect);
	const dialect = flow.sink === "sql" && isOneDialect ? flow.dialect : void 0;
	return {
		type: {
			kind: "string",
			meaning: MEANINGS_BY_SINK[flow.sink],
			dialect
		},
		isGuess: flow.isGuess
	};
}
function textByName(tool, served) {
	if (isFollowed(tool)) return void 0;
	const meaning = guessMeaning(served, {
		tool: tool.name,
		root: inputShapeOf(tool.definition).schema
	});
	return meaning && {
		type: {
			kind: "string",
			meaning
		},
		isGuess: true
	};
}
const DEEPEST = 6;
const NOWHERE = startOfPath("");
const STRING$1 = { kind: "string" };
const GUESSED = "type guessed";
function draftField(served, place, above = []) {
	const text = place && (textByFlow(place.tool, place.name) ?? textByName(place.tool, served));
	const type = draftShape(served, text?.type ?? STRING$1, place, above);
	const doc = text?.isGuess && layersOf(type).includes(text.type) ? GUESSED : void 0;
	return {
		name: served.name,
		optional: served.optional,
		type,
		doc,
		at: NOWHERE
	};
}
function draftType(shape, place, text = STRING$1) {
	return draftShape(shape, text, place, []);
}
function draftShape(shape, text, place, above) {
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
		element: draftShape(itemsOfVariants(shape, variants), text, place, inside)
	});
	const objects = ofType("object").map((variant) => {
		return {
			kind: "object",
			fields: fieldsOfVariants([variant]).map((field) => draftField(field, place && {
				...place,
				name: `${place.name}.${field.name}`
			}, inside))
		};
	});
	members.push(...new Map(objects.map((object) => [printType(object), object])).values());
	if (ofType("null").length > 0) members.push({ kind: "null" });
	return unionOf$1(members);
}
function scalars(variants, open) {
	if (variants.some(({ values }) => !values)) return [open];
	return [...new Set(variants.flatMap((variant) => variant.values))].map((value) => ({
		kind: "literal",
		value
	}));
}
const WIDTH = 100;
const INDENT$1 = "  ";
const NO_EFFECT = "// Nothing shows the effect. Add `effect read`, `write` or `destructive`.";
function draftContract(tool) {
	const effects = draftEffects(tool);
	const lines = [effects.length > 0 ? `effect ${effects.join(", ")}` : NO_EFFECT, ...fieldsOfVariants(inputShapeOf(tool.definition).variants()).map((served) => draftParam(tool, served))];
	return `tool ${printName(tool.name)} {\n${lines.map((line) => `${INDENT$1}${line}\n`).join("")}}\n`;
}
function draftParam(tool, served) {
	return layOutField(draftField(served, {
		tool,
		name: served.name
	}), INDENT$1, "param ", "");
}
function layOutField(field, indent, before, after) {
	const head = `${before}${printName(field.name)}${field.optional ? "?" : ""}: `;
	const hasInnerComment = [...fieldsWithin(fieldsOf$2(field.type))].some(([, { doc }]) => doc !== void 0);
	return `${head}${indent.length + head.length + printType(field.type).length <= WIDTH && !hasInnerComment ? printType(field.type) : layOutType(field.type, indent)}${after}${field.doc === void 0 ? "" : ` // ${field.doc}`}`;
}
function layOutType(type, indent) {
	const inner = indent + INDENT$1;
	if (type.kind === "object" && type.fields.length > 0) return `{\n${type.fields.map((field) => `${inner}${layOutField(field, inner, "", ",")}\n`).join("")}${indent}}`;
	if (type.kind === "list") return type.element.kind === "union" ? `(${layOutType(type.element, indent)})[]` : `${layOutType(type.element, indent)}[]`;
	return type.kind === "union" ? type.members.map((member) => layOutType(member, indent)).join(" | ") : printType(type);
}
function findRenames(olds, news, likeness) {
	const sure = pairByScore(unpaired(olds, news), (old, now) => likeness.scoreOf(old, now));
	const [gone, added] = [sure.gone, sure.added];
	const followed = new Map(sure.pairs);
	const open = new Map();
	for (const old of gone.filter((each) => likeness.isGuarded(each))) {
		const [only, ...others] = added.filter((now) => likeness.couldBe(old, now));
		if (only === void 0) continue;
		if (others.length > 0 || gone.some((rival) => rival !== old && likeness.couldBe(rival, only))) open.set(old, [only, ...others]);
		else followed.set(old, only);
	}
	return {
		followed,
		open
	};
}
function isRespelling(old, now) {
	const [before, after] = [wordsOf$1(old).join(""), wordsOf$1(now).join("")];
	return before !== "" && before === after || closest(old, [now]) !== void 0;
}
function isExtension(old, now) {
	const [shorter, longer] = [wordsOf$1(old), wordsOf$1(now)].toSorted((a, b) => a.length - b.length);
	return shorter.length > 0 && shorter.every((word) => longer.includes(word));
}
function renameHelp(fixes = []) {
	const titles = fixes.slice(0, -1).map(({ title }) => title);
	return titles.length === 0 ? void 0 : `if it is the same under a new name, ${titles.join(", or ")}`;
}
function renameEntries({ entries, locate }, { server, tool, param }, name) {
	return entries.flatMap((entry, index) => {
		if (entry.server !== server || entry.tool !== tool) return [];
		if (param === void 0) return [{
			at: locate([
				"findings",
				index,
				"tool"
			]),
			text: JSON.stringify(name)
		}];
		if (entry.param === void 0 || !`${entry.param}.`.startsWith(`${param}.`)) return [];
		return [{
			at: locate([
				"findings",
				index,
				"param"
			]),
			text: JSON.stringify(name + entry.param.slice(param.length))
		}];
	});
}
const SPACE = /\s+/y;
const WORD = /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy;
const NUMBER$1 = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const REST_OF_LINE = /[^\n\r]*/y;
const SYMBOL = /[!<>=]=|&&|\|\||[^]/uy;
function* scan(text) {
	for (let start = endOf(SPACE, text, 0); start < text.length;) {
		const lexeme = lexemeAt(text, start);
		yield lexeme;
		start = endOf(SPACE, text, start + lexeme.text.length);
	}
}
function endOf(pattern, text, start) {
	pattern.lastIndex = start;
	return pattern.test(text) ? pattern.lastIndex : start;
}
function cut(kind, text, start, end) {
	return {
		kind,
		text: text.slice(start, end),
		start
	};
}
function lexemeAt(text, start) {
	const wordEnd = endOf(WORD, text, start);
	if (wordEnd > start) return cut("word", text, start, wordEnd);
	if (text[start] === "\"") {
		let end = start + 1;
		while (end < text.length && !"\"\n\r".includes(text[end])) end += text[end] === "\\" ? 2 : 1;
		return text[end] === "\"" ? cut("string", text, start, end + 1) : cut("unclosed", text, start, endOf(REST_OF_LINE, text, start));
	}
	if (text.startsWith("//", start)) return cut("comment", text, start, endOf(REST_OF_LINE, text, start));
	if (text.startsWith("/*", start)) {
		const close = text.indexOf("*/", start + 2);
		return close < 0 ? cut("unclosed", text, start, text.length) : cut("comment", text, start, close + 2);
	}
	const numberEnd = endOf(NUMBER$1, text, start);
	return numberEnd > start ? cut("number", text, start, numberEnd) : cut("symbol", text, start, endOf(SYMBOL, text, start));
}
function nameIn({ text }) {
	return text.startsWith("\"") ? JSON.parse(text) : text;
}
function spell(name) {
	const [first] = scan(name);
	return first?.kind === "word" && first.text === name ? name : printString(name);
}
function moved(node, distance) {
	if (distance === 0) return node;
	const copy = {
		...node,
		start: node.start + distance,
		end: node.end + distance
	};
	for (const key in copy) {
		const value = copy[key];
		if (typeof value !== "object") continue;
		copy[key] = Array.isArray(value) ? value.map((item) => typeof item === "object" ? moved(item, distance) : item) : moved(value, distance);
	}
	return copy;
}
function childrenOf(node) {
	return Object.values(node).flat().filter((value) => typeof value === "object");
}
function* nodesIn(nodes) {
	for (const node of nodes) {
		yield node;
		yield* nodesIn(childrenOf(node));
	}
}
function touches$1({ start, end }, offset) {
	return start <= offset && offset <= end;
}
function nodesAt(nodes, offset) {
	const node = nodes.find(({ start, end }) => start <= offset && offset < end);
	return node ? [...nodesAt(childrenOf(node), offset), node] : [];
}
function isKeywordAt(declarations, wordStart) {
	const [innermost] = nodesAt(declarations, wordStart);
	return innermost !== void 0 && innermost.$type !== "Name" && innermost.$type !== "Identifier";
}
const MARKS = [
	"(",
	")",
	"[",
	"]",
	"{",
	"}",
	",",
	".",
	":",
	"?",
	"@",
	"|",
	"=",
	"!=",
	"<",
	"<=",
	">",
	">="
];
const RESERVED = new Set([
	"not",
	"true",
	"false",
	"null"
]);
const DECLARATION_KEYWORDS = [
	"tool",
	"constraint",
	"capability",
	"resource",
	"type",
	"scope",
	"sensitivity_level",
	"sensitivity",
	"policy",
	"test"
];
const BLOCK_KEYWORDS = new Map([
	["Tool", [
		"effect",
		"sensitivity",
		"requires",
		"performs",
		"param",
		"enforces",
		"returns"
	]],
	["Scope", [
		"extends",
		"max_sensitivity",
		"allows"
	]],
	["Policy", [
		"rule",
		"warn",
		"all",
		"no",
		"with",
		"require",
		"enforce",
		"because"
	]],
	["Test", [
		"tool",
		"accepts",
		"rejects",
		"violates",
		"satisfies"
	]]
]);
var Mismatch = class {
	index;
	expected;
	within;
	constructor(index, expected, within) {
		this.index = index;
		this.expected = expected;
		this.within = within;
	}
};
const NONE = [];
function trimmed(items) {
	return items.length > 0 ? items.slice() : NONE;
}
var Cursor = class {
	tokens;
	index = 0;
	within = [];
	wanted = [];
	constructor(tokens) {
		this.tokens = tokens;
	}
	get token() {
		return this.tokens[this.index];
	}
	get start() {
		return this.token?.start ?? 0;
	}
	get end() {
		const { start, text } = this.tokens[this.index - 1];
		return start + text.length;
	}
	get isIdentifier() {
		return this.token?.kind === "word" && !RESERVED.has(this.token.text);
	}
	get isName() {
		return this.token?.kind === "word" || this.token?.kind === "string";
	}
	is(text) {
		const { token } = this;
		if (!token) this.wanted.push(text);
		return token?.text === text;
	}
	take() {
		return this.tokens[this.index++].text;
	}
	accept(text) {
		if (!this.is(text)) return false;
		this.index++;
		return true;
	}
	acceptAny(texts) {
		return texts.find((text) => this.accept(text));
	}
	expect(text) {
		if (!this.accept(text)) this.fail(`\`${text}\``);
	}
	fail(expected) {
		throw new Mismatch(this.index, expected, this.within);
	}
	after(text, item) {
		this.expect(text);
		return item(this);
	}
	ifAfter(text, item) {
		return this.accept(text) ? item(this) : void 0;
	}
	until(close, item) {
		const node = item(this);
		this.expect(close);
		return node;
	}
	separated(separator, item, first = item(this)) {
		const items = [first];
		while (this.accept(separator)) items.push(item(this));
		return items.length > 1 ? trimmed(items) : items;
	}
	eachAfter(text, item) {
		return this.accept(text) ? this.separated(text, item) : NONE;
	}
	list(close, item) {
		const items = [];
		while (!this.is(close)) {
			items.push(item(this));
			if (!this.accept(",")) break;
		}
		this.expect(close);
		return trimmed(items);
	}
	block(entry) {
		this.expect("{");
		const entries = [];
		for (let node = entry(this); node; node = entry(this)) entries.push(node);
		this.expect("}");
		return trimmed(entries);
	}
	node($type, start, parts) {
		const node = parts;
		node.$type = $type;
		node.start = start;
		node.end = this.end;
		return node;
	}
};
function leaf($type, isAt, expected) {
	return (cursor) => {
		if (!isAt(cursor)) {
			cursor.within.push($type);
			cursor.fail(expected);
		}
		const { start } = cursor;
		const text = cursor.take();
		return {
			text,
			$type,
			start,
			end: start + text.length
		};
	};
}
function rule($type, partsOf) {
	return (cursor) => {
		const { start } = cursor;
		cursor.within.push($type);
		const node = cursor.node($type, start, partsOf(cursor));
		cursor.within.pop();
		return node;
	};
}
const OPERATORS$1 = [
	"=",
	"!=",
	"<",
	"<=",
	">",
	">=",
	"in",
	"starts_with",
	"contains"
];
const name$1 = leaf("Name", (c) => c.isName, "a name");
const identifier = leaf("Identifier", (c) => c.isIdentifier, "a name");
const reference = rule("Reference", (c) => {
	const first = identifier(c);
	return { parts: c.accept(".") ? [first, identifier(c)] : [first] };
});
const argumentsOf = (c) => c.accept("(") ? c.list(")", expression) : NONE;
const application = rule("Application", (c) => ({
	reference: reference(c),
	called: c.is("("),
	args: argumentsOf(c)
}));
function startsLiteral(c) {
	return c.token?.kind === "string" || c.token?.kind === "number" || c.is("true") || c.is("false") || c.is("null");
}
const literal = leaf("Literal", startsLiteral, "a string");
const entry = rule("Entry", (c) => ({
	key: name$1(c),
	value: c.after(":", value)
}));
const objectValue = rule("ObjectValue", (c) => ({ entries: c.after("{", () => c.list("}", entry)) }));
const listValue = rule("ListValue", (c) => ({ items: c.after("[", () => c.list("]", value)) }));
function value(c) {
	if (startsLiteral(c)) return literal(c);
	if (c.is("[")) return listValue(c);
	return c.is("{") ? objectValue(c) : c.fail("a JSON value");
}
function expression(c) {
	const { start } = c;
	const first = conjunction(c);
	return c.is("or") ? c.node("Or", start, { operands: c.separated("or", conjunction, first) }) : first;
}
function conjunction(c) {
	const { start } = c;
	const first = negation(c);
	return c.is("and") ? c.node("And", start, { operands: c.separated("and", negation, first) }) : first;
}
function negation(c) {
	const { start } = c;
	if (!c.is("not")) return comparison(c, "an expression");
	const negations = [];
	while (c.accept("not")) negations.push("not");
	return c.node("Not", start, {
		negations,
		operand: comparison(c, "a value")
	});
}
function comparison(c, expected) {
	const { start } = c;
	const left = chain(c, expected);
	const operator = c.acceptAny(OPERATORS$1);
	return operator ? c.node("Comparison", start, {
		left,
		operator,
		right: chain(c)
	}) : left;
}
function chain(c, expected = "a value") {
	const { start } = c;
	const head = primary(c, expected);
	return c.is(".") ? c.node("Chain", start, {
		head,
		steps: c.eachAfter(".", step)
	}) : head;
}
const step = rule("Step", (c) => ({
	name: name$1(c),
	called: c.is("("),
	args: argumentsOf(c)
}));
const use = rule("Use", (c) => ({
	name: identifier(c),
	called: c.is("("),
	args: argumentsOf(c)
}));
const list = rule("List", (c) => ({ items: c.after("[", () => c.list("]", expression)) }));
function primary(c, expected) {
	if (c.isIdentifier) return use(c);
	if (startsLiteral(c)) return literal(c);
	if (c.is("[")) return list(c);
	const { start } = c;
	return c.accept("(") ? {
		...c.until(")", expression),
		start,
		end: c.end
	} : c.fail(expected);
}
function withComma(c, entry) {
	const node = entry(c);
	c.accept(",");
	return node;
}
const setting = rule("Setting", (c) => ({
	reference: reference(c),
	value: c.after(":", chain)
}));
const field = rule("Field", (c) => ({
	name: name$1(c),
	optional: c.accept("?"),
	type: c.after(":", type$1),
	settings: c.is("{") ? c.block(() => c.isIdentifier ? withComma(c, setting) : void 0) : NONE
}));
const objectType = rule("ObjectType", (c) => ({ fields: c.block(() => c.isName ? withComma(c, field) : void 0) }));
function element(c) {
	if (c.isIdentifier) return {
		reference: reference(c),
		argument: c.accept("(") ? c.until(")", literal) : void 0,
		dimensions: 0
	};
	if (startsLiteral(c)) return {
		literal: literal(c),
		dimensions: 0
	};
	if (c.is("{")) return {
		object: objectType(c),
		dimensions: 0
	};
	return c.accept("(") ? {
		group: c.until(")", type$1),
		dimensions: 0
	} : c.fail("a type");
}
const term = rule("TypeTerm", (c) => {
	const parts = element(c);
	for (; c.accept("["); parts.dimensions++) c.expect("]");
	return parts;
});
const type$1 = rule("Type", (c) => ({
	members: c.separated("|", term),
	bindings: c.eachAfter("@", application)
}));
function byKeyword(rules) {
	const choices = Object.entries(rules);
	return (c) => choices.find(([keyword]) => c.is(keyword))?.[1](c);
}
function afterKeyword(c, item) {
	c.take();
	return item(c);
}
const param$1 = rule("Param", (c) => ({ field: afterKeyword(c, field) }));
const requirement = rule("Requirement", (c) => ({
	alternatives: c.separated("or", name$1),
	constraints: c.accept("with") ? c.separated("and", identifier) : NONE
}));
const clause = byKeyword({
	param: param$1,
	parameter: param$1,
	effect: rule("EffectClause", (c) => ({ effects: c.separated(",", identifier, afterKeyword(c, identifier)) })),
	requires: rule("RequiresClause", (c) => ({ requirements: c.separated(",", requirement, afterKeyword(c, requirement)) })),
	sensitivity: rule("SensitivityClause", (c) => ({ level: afterKeyword(c, identifier) })),
	performs: rule("PerformsClause", (c) => ({ operations: c.separated(",", name$1, afterKeyword(c, name$1)) })),
	enforces: rule("EnforcesClause", (c) => {
		const parts = { application: afterKeyword(c, application) };
		if (!c.accept("between")) return parts;
		return {
			...parts,
			source: c.after("(", name$1),
			destination: c.after(",", () => c.until(")", name$1))
		};
	}),
	returns: rule("ReturnsClause", (c) => ({ type: afterKeyword(c, type$1) }))
});
const tool = rule("Tool", (c) => ({
	name: afterKeyword(c, name$1),
	clauses: c.block(clause)
}));
const variable = rule("Variable", (c) => ({
	name: identifier(c),
	type: c.after(":", type$1)
}));
const constraint = rule("Constraint", (c) => ({
	name: afterKeyword(c, identifier),
	params: c.accept("(") ? c.list(")", variable) : NONE,
	body: c.after("{", () => c.until("}", expression))
}));
const capabilityField$1 = rule("CapabilityField", (c) => ({
	name: name$1(c),
	type: c.after(":", type$1),
	value: c.ifAfter("=", value)
}));
function member$1(c) {
	if (c.is("constraint") && c.tokens[c.index + 1]?.text !== ":") return constraint(c);
	return c.isName ? withComma(c, capabilityField$1) : void 0;
}
const capability = rule("Capability", (c) => {
	const [named, members] = [afterKeyword(c, identifier), c.block(member$1)];
	return {
		name: named,
		fields: members.filter((node) => node.$type === "CapabilityField"),
		constraints: members.filter((node) => node.$type === "Constraint")
	};
});
const scopeEntry = byKeyword({
	extends: (c) => afterKeyword(c, name$1),
	max_sensitivity: (c) => afterKeyword(c, identifier),
	allows: rule("Permission", (c) => {
		const operation = afterKeyword(c, name$1);
		if (!c.accept("(")) return { operation };
		return c.until(")", () => c.isName ? {
			operation,
			variable: name$1(c),
			condition: c.ifAfter("where", expression)
		} : { operation });
	})
});
const scope = rule("Scope", (c) => {
	const [named, entries] = [afterKeyword(c, name$1), c.block(scopeEntry)];
	return {
		name: named,
		parents: entries.filter((node) => node.$type === "Name"),
		ceilings: entries.filter((node) => node.$type === "Identifier"),
		permissions: entries.filter((node) => node.$type === "Permission")
	};
});
const statement = rule("Statement", (c) => {
	const head = {
		quantifier: c.acceptAny(["all", "no"]) ?? c.fail("`all` or `no`"),
		subjects: identifier(c),
		filter: c.ifAfter("with", expression)
	};
	return c.accept("require") ? {
		...head,
		requirement: expression(c)
	} : {
		...head,
		enforced: c.ifAfter("enforce", application)
	};
});
const policyRule = rule("PolicyRule", (c) => ({
	name: c.accept("rule") ? c.until(":", name$1) : void 0,
	warn: c.accept("warn"),
	statement: statement(c),
	because: c.ifAfter("because", literal)
}));
const policyEntry = byKeyword({
	rule: policyRule,
	warn: policyRule,
	all: policyRule,
	no: policyRule
});
const policy = rule("Policy", (c) => ({
	name: afterKeyword(c, name$1),
	rules: c.block(policyEntry)
}));
const callClaim = rule("CallClaim", (c) => ({
	verb: c.acceptAny(["accepts", "rejects"]),
	tool: name$1(c),
	values: objectValue(c)
}));
const ruleClaim = rule("RuleClaim", (c) => ({
	verb: c.acceptAny(["violates", "satisfies"]),
	policy: name$1(c),
	rule: c.after(".", name$1)
}));
const testEntry = byKeyword({
	tool,
	accepts: callClaim,
	rejects: callClaim,
	violates: ruleClaim,
	satisfies: ruleClaim
});
const test$1 = rule("Test", (c) => {
	const [named, entries] = [afterKeyword(c, name$1), c.block(testEntry)];
	return {
		name: named,
		tools: entries.filter((node) => node.$type === "Tool"),
		claims: entries.filter((node) => node.$type !== "Tool")
	};
});
const declaration = byKeyword({
	tool,
	constraint,
	capability,
	resource: capability,
	type: rule("TypeAlias", (c) => ({
		name: afterKeyword(c, identifier),
		type: c.after("=", type$1)
	})),
	scope,
	sensitivity_level: rule("Scale", (c) => ({ levels: c.separated(">", identifier, afterKeyword(c, identifier)) })),
	sensitivity: rule("DataClass", (c) => ({
		name: afterKeyword(c, identifier),
		level: c.after("=", identifier)
	})),
	policy,
	test: test$1
});
function declarationsIn(c) {
	const nodes = [];
	try {
		for (let node = declaration(c); node; node = declaration(c)) nodes.push(node);
		return c.token ? c.fail("a declaration") : nodes;
	} catch (error) {
		if (error instanceof Mismatch) return error;
		throw error;
	}
}
const fault = (lexeme, message, help) => ({
	rule: "contract/syntax",
	lexeme,
	message,
	help
});
const QUOTE_THE_NAME = "a name with this character goes in double quotes, as in `tool \"get-sum\"`";
const HABITS$1 = [
	[/^&&?$/, "write `and`"],
	[/^\|\|$/, "write `or`"],
	[/^!$/, "write `not`"],
	[/^==$/, "write a single `=`"],
	[/^;$/, "remove it: clauses need no separator"],
	[/^#$/, "comments start with `//`"],
	[/^['`\u2018\u2019\u201C\u201D\u201E\u00AB\u00BB]$/, "strings go in straight double quotes"],
	[/^[-$/]$/, QUOTE_THE_NAME]
];
const TYPE_HABITS = new Map([
	["?", "put the `?` after the name, as in `param note?: string`"],
	["=", "a default belongs to the server; mark the parameter optional, as in `param limit?: int`"],
	["<", "write a list as `string[]`, and a map as `json`"]
]);
function unknownSymbol(lexeme) {
	const habit = HABITS$1.find(([pattern]) => pattern.test(lexeme.text));
	return fault(lexeme, `unexpected ${code(lexeme.text)}`, habit?.[1] ?? "remove it, or put the name in double quotes");
}
function unclosed(lexeme) {
	return lexeme.text.startsWith("\"") ? fault(lexeme, "this string is not closed on its line", "add `\"`; write a line break as `\\n`") : fault({
		...lexeme,
		text: "/*"
	}, "this comment is never closed", "add `*/`");
}
function badString(lexeme) {
	return fault(lexeme, "this string has an escape that JSON does not have, or a raw control character", "write a backslash as `\\\\`, as in `\"\\\\d+\"`, and a tab as `\\t`");
}
function tooDeep(lexeme) {
	return {
		rule: "contract/limit",
		lexeme,
		message: `brackets and \`not\` nest deeper than the limit of ${LIMITS.bracketDepth}`,
		help: "move the inner part into a named constraint or type"
	};
}
const KNOWN_MARKS = new Set(MARKS);
function isValidString(text) {
	try {
		JSON.parse(text);
		return true;
	} catch {
		return false;
	}
}
function faultAmong(lexemes) {
	let depth = 0;
	let negations = 0;
	for (const lexeme of lexemes) {
		const { kind, text } = lexeme;
		if (kind === "unclosed") return unclosed(lexeme);
		if (kind === "string" && !isValidString(text)) return badString(lexeme);
		if (kind === "symbol") depth += Number("([{".includes(text)) - Number(")]}".includes(text));
		negations = text === "not" ? negations + 1 : 0;
		if (depth + negations > LIMITS.bracketDepth) return tooDeep(lexeme);
		if (kind === "symbol" && !KNOWN_MARKS.has(text)) return unknownSymbol(lexeme);
	}
}
const EXAMPLES = {
	Tool: "tool search { effect read }",
	Field: "name?: string @ max_length(100)",
	Setting: "{ constraint: SelectOnly  tables: [\"notes\"] }",
	EffectClause: "effect write, send",
	RequiresClause: "requires Notes with editable, human_approval",
	EnforcesClause: "enforces no_leak between (body, to)",
	Constraint: "constraint small(n: int) { n > 0 and n <= 100 }",
	Capability: "capability Notes { root: Path = \"/srv/notes\" }",
	TypeAlias: "type Branch = string @ not_option",
	Scale: "sensitivity_level SECRET > STAFF > OPEN",
	DataClass: "sensitivity Payroll = SECRET",
	Scope: "scope team { allows read_note(note where user.owns(note)) }",
	Policy: "policy acme { rule no_shell: no tools with effect(exec) }",
	PolicyRule: "rule ask: all tools with effect(exec) require human_approval",
	Test: "test \"name\" { accepts search { \"text\": \"hi\" } }",
	RuleClaim: "violates acme.no_shell"
};
function unexpectedToken({ index, expected, within }, piece) {
	const rule = within.at(-1) ?? "File";
	const found = piece[index];
	const example = within.map((name) => EXAMPLES[name]).findLast((text) => text !== void 0);
	const form = `the form is ${code(example ?? EXAMPLES.Tool)}`;
	if (!found) return fault(piece.at(-1), `the declaration is not finished: expected ${expected} after this`, form);
	const keywords = rule === "File" ? DECLARATION_KEYWORDS : expected === "`}`" && BLOCK_KEYWORDS.get(rule);
	if (keywords) {
		const message = `expected ${rule === "File" ? "a declaration" : "a clause or `}`"}, found ${code(found.text)}`;
		if (DECLARATION_KEYWORDS.includes(found.text)) return fault(found, message, "close the declaration above with `}`");
		const replacement = closest(found.text, keywords);
		if (replacement) return {
			...fault(found, message, `did you mean ${code(replacement)}?`),
			replacement
		};
		const habit = rule === "Tool" ? habitInTool(found, piece[index + 1]) : void 0;
		return fault(found, message, habit ?? `use ${codeList(keywords, "or")}`);
	}
	const message = `expected ${expected}, found ${code(found.text)}`;
	return fault(found, message, rule === "Tool" && found.text === "." ? QUOTE_THE_NAME : form);
}
function habitInTool(found, next) {
	return found.kind !== "symbol" && (next?.text === ":" || next?.text === "?") ? "put `param` before the name" : TYPE_HABITS.get(found.text);
}
function parseContracts(file, earlier) {
	const known = earlier && new Map(earlier.syntax.declarations.map((node) => [earlier.file.text.slice(node.start, node.end), node]));
	const declarations = [];
	const broken = [];
	const docs = new Map();
	const problems = [];
	const take = (piece, mayRetry) => {
		const [{ start }, last] = [piece[0], piece.at(-1)];
		const same = known?.get(file.text.slice(start, last.start + last.text.length));
		const outcome = same ? [moved(same, start - same.start)] : parsePiece(piece);
		if (Array.isArray(outcome)) {
			for (const declaration of outcome) declarations.push(declaration);
			return;
		}
		const parts = mayRetry ? splitAtLineStarts(piece, file.text, outcome.lexeme) : [piece];
		if (parts.length > 1) {
			for (const part of parts) if (problems.length < LIMITS.problemsPerFile) take(part, false);
			return;
		}
		const { rule, lexeme, message, help, replacement } = outcome;
		const at = {
			file,
			start: lexeme.start,
			end: lexeme.start + lexeme.text.length
		};
		problems.push({
			...fileProblem(rule, at, message, help),
			replacement
		});
		const [keyword, name] = piece;
		if (keyword && (name?.kind === "word" || name?.kind === "string" && isValidString(name.text))) {
			const rest = name.kind === "word" ? /^[-./][\w./-]+/.exec(file.text.slice(name.start + name.text.length)) : null;
			const text = name.text + (rest?.[0] ?? "");
			broken.push({
				keyword: keyword.text,
				name: {
					text,
					start: name.start,
					end: name.start + text.length
				}
			});
		}
	};
	let isCutShort = false;
	for (const piece of pieces(withoutComments(scan(file.text), docs))) {
		take(piece, true);
		isCutShort = problems.length >= LIMITS.problemsPerFile || piece.length > LIMITS.tokensPerDeclaration;
		if (isCutShort) break;
	}
	return {
		declarations,
		broken,
		docs,
		problems,
		isCutShort
	};
}
function* withoutComments(lexemes, docs) {
	let lines = [];
	for (const lexeme of lexemes) {
		if (lexeme.kind === "comment") {
			if (/^\/\/\/(?!\/)/.test(lexeme.text)) lines.push(lexeme.text.replace(/^\/\/\/ ?/, "").trimEnd());
			continue;
		}
		if (lines.length > 0) {
			docs.set(lexeme.start, lines.join("\n"));
			lines = [];
		}
		yield lexeme;
	}
}
function startsDeclaration(previous, { text }) {
	if (previous?.text === "}") return DECLARATION_KEYWORDS.includes(text);
	return text === "sensitivity_level" && previous?.kind === "word" && !DECLARATION_KEYWORDS.includes(previous.text);
}
function* pieces(lexemes) {
	let piece = [];
	let depth = 0;
	for (const lexeme of lexemes) {
		if (depth === 0 && startsDeclaration(piece.at(-1), lexeme)) {
			yield piece;
			piece = [];
		} else if (depth === 0 && lexeme.text === "=" && piece.length > 2 && /^(type|sensitivity)$/.test(piece.at(-2).text)) {
			const next = piece.splice(-2);
			yield piece;
			piece = next;
		}
		piece.push(lexeme);
		if (lexeme.text === "{") depth++;
		else if (lexeme.text === "}" && depth > 0) depth--;
		if (piece.length > LIMITS.tokensPerDeclaration) break;
	}
	if (piece.length > 0) yield piece;
}
function splitAtLineStarts(piece, text, fault) {
	const parts = [[]];
	let depth = 0;
	for (const [index, lexeme] of piece.entries()) {
		if (index > 0 && "\n\r".includes(text[lexeme.start - 1]) && DECLARATION_KEYWORDS.includes(lexeme.text) && (depth === 0 || (piece[index + 1] ?? lexeme).start >= fault.start)) parts.push([]);
		parts.at(-1).push(lexeme);
		depth += Number(lexeme.text === "{") - Number(lexeme.text === "}");
	}
	return piece.length > LIMITS.tokensPerDeclaration ? [piece] : parts;
}
function parsePiece(piece) {
	const fault = faultAmong(piece);
	if (fault) return fault;
	if (piece.length > LIMITS.tokensPerDeclaration) {
		const message = `this declaration is longer than the limit of ${withCommas(LIMITS.tokensPerDeclaration)} tokens`;
		return {
			rule: "contract/limit",
			lexeme: piece[0],
			message,
			help: "split it, or look for a missing `}`"
		};
	}
	const outcome = declarationsIn(new Cursor(piece));
	return Array.isArray(outcome) ? outcome : unexpectedToken(outcome, piece);
}
const declarationsOf = memoised((file) => parseContracts(file).declarations);
function nodesRound({ file, start }) {
	return nodesAt(declarationsOf(file), start);
}
function nodeAt(at, ...kinds) {
	return nodesRound(at).find((node) => kinds.some((kind) => kind === node.$type));
}
function toolNodeOf({ at }) {
	return nodeAt(at, "Tool");
}
const OPERATORS = new Set([
	"not",
	"and",
	"or",
	"in",
	"contains",
	"starts_with",
	"with",
	"require",
	"where",
	"between",
	"returns"
]);
function isSpaced(tokens, index) {
	const previous = tokens[index - 1];
	const { text } = tokens[index];
	if (!previous || [
		"(",
		"[",
		"."
	].includes(previous.text)) return false;
	if ([
		")",
		"]",
		".",
		",",
		":",
		"?"
	].includes(text)) return false;
	if (text === "}") return previous.text !== "{";
	if (text !== "(" && text !== "[") return true;
	if (previous.kind === "symbol") return !")]}".includes(previous.text);
	return OPERATORS.has(previous.text) && tokens[index - 2]?.text !== ".";
}
const INDENT = "  ";
function formatContracts(text, syntax) {
	if (syntax.problems.length > 0) return void 0;
	const lexemes = [...scan(text)];
	const tokens = lexemes.filter(({ kind }) => kind !== "comment");
	const entries = entryStarts(syntax, tokens);
	const expanded = expandedBlocks(text, lexemes);
	const frames = [{
		outer: 0,
		inner: 0,
		isExpanded: true,
		hasEntries: true
	}];
	let output = "";
	let depth = 0;
	let index = 0;
	let brokeSinceToken = false;
	for (const [position, lexeme] of lexemes.entries()) {
		const previous = lexemes[position - 1];
		const frame = frames.at(-1);
		const token = tokens[index];
		const startsEntry = token !== void 0 && entries.has(token.start);
		const closes = isCloser(lexeme);
		const opensBody = tokens[index - 1]?.text === "{";
		frame.hasEntries ||= startsEntry;
		let breaks = previous ? Math.min(2, lineBreaksBetween(text, previous, lexeme)) : 0;
		if (previous && (closes || isOpener(previous))) breaks = Math.min(1, breaks);
		if (previous && lexeme === token) {
			if (previous.kind !== "comment" && !startsEntry && staysWith(previous, lexeme, entries)) breaks = 0;
			else if (frame.isExpanded && !brokeSinceToken && (startsEntry || closes || opensBody)) breaks = Math.max(1, breaks);
		}
		if (breaks > 0) {
			const continues = frame.hasEntries && !startsEntry && token !== void 0 && !isCloser(token);
			depth = closes ? frame.outer : frame.inner + Number(continues);
			output += "\n".repeat(breaks) + "  ".repeat(depth);
			brokeSinceToken = true;
		} else if (lexeme.kind === "comment" || previous?.kind === "comment") {
			if (previous) output += " ";
		} else if (isSpaced(tokens, index)) output += startsEntry && !["{", ","].includes(previous.text) ? "  " : " ";
		output += lexeme.text.trimEnd();
		if (lexeme !== token) continue;
		if (closes) depth = Math.min(depth, frames.pop().outer);
		if (isOpener(lexeme)) frames.push({
			outer: depth,
			inner: depth + 1,
			isExpanded: expanded.has(lexeme),
			hasEntries: false
		});
		brokeSinceToken = false;
		index++;
	}
	return (text.startsWith("\uFEFF") ? "\uFEFF" : "") + (output && `${output}\n`).replace(/\r\n?|\n/g, lineBreakOf(text));
}
function isOpener({ text }) {
	return text === "{" || text === "(" || text === "[";
}
function isCloser({ text }) {
	return text === "}" || text === ")" || text === "]";
}
function lineBreaksBetween(text, previous, next) {
	return text.slice(previous.start + previous.text.length, next.start).match(/\r\n?|\n/g)?.length ?? 0;
}
function staysWith(previous, token, entries) {
	if (isCloser(token)) return isOpener(previous);
	if (token.text === "{") return !isOpener(previous) && previous.text !== ",";
	return [
		",",
		":",
		"?"
	].includes(token.text) || entries.has(previous.start);
}
function expandedBlocks(text, lexemes) {
	const expanded = new Set();
	const open = [];
	for (const [position, lexeme] of lexemes.entries()) {
		if (open.length > 0 && lineBreaksBetween(text, lexemes[position - 1], lexeme) > 0) for (const brace of open) expanded.add(brace);
		if (lexeme.text === "{") open.push(lexeme);
		else if (lexeme.text === "}") open.pop();
	}
	return expanded;
}
function entryStarts({ declarations }, tokens) {
	const starts = new Set(declarations.map(({ start }) => start));
	const afterKeyword = new Set();
	for (const node of nodesIn(declarations)) {
		for (const { start } of entriesOf(node)) starts.add(start);
		if (node.$type === "Scope") for (const { start } of [...node.parents, ...node.ceilings]) afterKeyword.add(start);
	}
	for (const [index, { start }] of tokens.entries()) if (afterKeyword.has(start)) starts.add(tokens[index - 1].start);
	return starts;
}
function entriesOf(node) {
	switch (node.$type) {
		case "Tool": return node.clauses;
		case "Capability": return [...node.fields, ...node.constraints];
		case "Scope": return node.permissions;
		case "Policy": return node.rules;
		case "Test": return [...node.tools, ...node.claims];
		case "Field": return node.settings;
		case "ObjectType": return node.fields;
		case "ObjectValue": return node.entries;
		default: return [];
	}
}
const ENDS_LINE = /^\s*,?\s*(\/\/.*|\/\*((?!\*\/).)*\*\/\s*)?$/;
const DOC_COMMENT = /^\s*\/\/\/(?!\/)/;
const stepOf = memoised(({ text }) => /^[ \t]+(?=(?:param|effect)\b)/m.exec(text)?.[0] ?? "  ");
function replace(file, { start, end }, text, margin = "") {
	const fitted = text.replace(/\n( *)/g, (_, indent) => {
		return lineBreakOf(file.text) + margin + stepOf(file).repeat(indent.length / "  ".length);
	});
	return {
		at: {
			file,
			start,
			end
		},
		text: fitted
	};
}
function insert(file, offset, text, margin = "") {
	return replace(file, {
		start: offset,
		end: offset
	}, text, margin);
}
function marginAt(file, offset) {
	return /^[ \t]*/.exec(textOf$1(lineAt(file, offset)))[0];
}
function startsLine(file, offset) {
	return file.text.slice(lineAt(file, offset).start, offset).trim() === "";
}
function endsLine(file, offset) {
	return ENDS_LINE.test(file.text.slice(offset, lineAt(file, offset).end));
}
function startOfSpace({ text }, offset) {
	return text.slice(0, offset).trimEnd().length;
}
function removeKeepingComments(file, extent) {
	const lexemes = [...scan(file.text.slice(extent.start, extent.end))];
	if (lexemes.every(({ kind }) => kind !== "comment")) return [replace(file, extent, "")];
	return lexemes.filter(({ kind }) => kind !== "comment").map(({ start, text }) => replace(file, {
		start: extent.start + start,
		end: extent.start + start + text.length
	}, ""));
}
function addEntry(file, block, after, entry, separator = "") {
	return {
		...entryAfter(file, block, after, entry, separator),
		startsEntry: true
	};
}
function entryAfter(file, block, after, entry, separator) {
	const isFirst = typeof after === "number";
	const offset = isFirst ? after : after.end;
	if (!endsLine(file, offset)) {
		const isSpaced = /\s/.test(file.text[offset]);
		return insert(file, offset, isFirst ? ` ${entry.inline}${isSpaced && file.text[offset + 1] === "}" ? "" : " "}` : `${separator || " "} ${entry.inline}`);
	}
	const margin = !isFirst && startsLine(file, after.start) ? marginAt(file, after.start) : marginAt(file, block.start) + stepOf(file);
	const { end } = lineAt(file, offset);
	const hasComma = /^\s*,/.test(file.text.slice(offset, end));
	return insert(file, end, `\n${entry.onLine(hasComma ? separator : "")}`, margin);
}
function removeEntry(file, { start, end }) {
	const [isFirstOnLine, isLastOnLine] = [startsLine(file, start), endsLine(file, end)];
	const docs = isFirstOnLine ? docLinesAbove(file, start).map((line) => removeLines(file, line)) : [];
	if (isFirstOnLine && isLastOnLine) return [...docs, removeLines(file, {
		start,
		end
	})];
	const [comma = ""] = /^\s*,[ \t]*/.exec(file.text.slice(end)) ?? [];
	if (comma || isFirstOnLine) {
		const [space] = /^[ \t]*/.exec(file.text.slice(end + comma.length));
		return [...docs, replace(file, {
			start,
			end: end + comma.length + space.length
		}, "")];
	}
	const from = startOfSpace(file, start);
	return [replace(file, {
		start: file.text[from - 1] === "," ? from - 1 : from,
		end
	}, "")];
}
function removeLines(file, { start, end }) {
	const [first, last] = [lineAt(file, start), lineAt(file, end)];
	if (first.start > 0) return replace(file, {
		start: lineAt(file, first.start - 1).end,
		end: last.end
	}, "");
	return replace(file, {
		start: 0,
		end: Math.min(file.text.length, last.end + lineBreakOf(file.text).length)
	}, "");
}
function docLinesAbove(file, offset) {
	const docs = [];
	for (let line = lineAt(file, offset); line.start > 0;) {
		line = lineAt(file, line.start - 1);
		if (DOC_COMMENT.test(textOf$1(line))) docs.unshift(line);
		else if (!/^\s*(\/\/|$)/.test(textOf$1(line))) break;
	}
	return docs;
}
function entryOf$1(drafted, keyword) {
	return {
		onLine: (comma) => layOutField(drafted, "", keyword, comma),
		inline: `${keyword}${printField(drafted)}${drafted.doc === void 0 ? "" : ` /* ${drafted.doc} */`}`
	};
}
function addClause(contract, after, entry) {
	const { file, end } = contract.at;
	const brace = [...scan(file.text.slice(end, contract.extent.end))].find(({ text }) => text === "{");
	return addEntry(file, contract.extent, after ?? end + brace.start + 1, entry);
}
function addParam(contract, drafted) {
	const { clauses } = toolNodeOf(contract);
	return addClause(contract, clauses.findLast(({ $type }) => $type === "Param") ?? clauses.findLast(({ $type }) => $type !== "ReturnsClause" && $type !== "EnforcesClause"), entryOf$1(drafted, "param "));
}
function addField(sibling, drafted) {
	const object = nodeAt(sibling.at, "ObjectType");
	return addEntry(sibling.at.file, object, object.fields.at(-1), entryOf$1(drafted, ""), ",");
}
function removeField({ at }) {
	const holder = nodeAt(at, "ObjectType", "Param");
	if (holder.$type === "Param") return removeEntry(at.file, holder);
	return holder.fields.length === 1 ? [replace(at.file, holder, "{}")] : removeEntry(at.file, nodeAt(at, "Field"));
}
function toggleOptional({ at, optional }) {
	if (!optional) return insert(at.file, at.end, "?");
	const between = at.file.text.slice(at.end, nodeAt(at, "Field").type.start);
	const start = at.end + [...scan(between)].find(({ text }) => text === "?").start;
	return replace(at.file, {
		start,
		end: start + 1
	}, "");
}
function mentionsOf(contract, param) {
	const written = nodeAt(param.at, "Field").name.text;
	return toolNodeOf(contract).clauses.flatMap((clause) => {
		if (clause.$type !== "EnforcesClause") return [];
		const { application, source, destination } = clause;
		const uses = [...nodesIn(application.args)].flatMap((node) => node.$type === "Use" && !node.called ? [node.name] : []);
		const quoted = application.args.filter((node) => node.$type === "Literal" && node.text === written);
		return [...[...uses, ...source && destination ? [source, destination] : []].filter((name) => nameIn(name) === param.name), ...quoted];
	});
}
function callsOf({ tests }, { at }) {
	return tests.flatMap(({ claims }) => claims.flatMap((claim) => "tool" in claim && claim.tool.at.file === at.file && claim.tool.at.start === at.start ? [claim.at] : []));
}
function keysAt(value, [first, ...rest]) {
	if (value.$type === "ListValue") return value.items.flatMap((item) => keysAt(item, [first, ...rest]));
	if (value.$type !== "ObjectValue") return [];
	return value.entries.filter(({ key }) => nameIn(key) === first).flatMap((entry) => rest.length === 0 ? [entry.key] : keysAt(entry.value, rest));
}
function renameField(program, contract, field, name, path) {
	const mentions = contract.params.includes(field) ? mentionsOf(contract, field) : [];
	const spelling = mentions.length > 0 && /^(not|true|false|null)$/.test(name) ? printString(name) : printName(name);
	const keys = (path ? callsOf(program, contract) : []).flatMap((at) => keysAt(nodeAt(at, "CallClaim").values, path).map((key) => replace(at.file, key, spelling)));
	return [...[field.at, ...mentions].map((at) => replace(field.at.file, at, spelling)), ...keys];
}
const HEADER = `// Drafted from the server's tools. Check each effect and each guessed type,
// then add the constraints that say what a tool may do.
`;
const REACH = 25;
function addContract(project, server, tool, text) {
	const neighbour = neighbourOf(server, tool)?.contract;
	if (neighbour) {
		const { file, end } = neighbour.extent;
		if (endsLine(file, end)) return [insert(file, lineAt(file, end).end, `\n\n${text.trimEnd()}`)];
	}
	const home = (neighbour ?? server.tools.find(({ contract }) => contract)?.contract)?.at.file ?? homesOf(project)(server);
	if (typeof home !== "string") return [appended(home, text)];
	const at = startOfPath(home);
	return [HEADER, `\n${text}`].map((part) => ({
		at,
		text: part,
		createsFile: true
	}));
}
function appended(file, text) {
	const end = startOfSpace(file, file.text.length);
	return end === 0 ? insert(file, 0, `${text}\n`) : insert(file, end, `\n\n${text.trimEnd()}`);
}
const placeOf$3 = memoised(({ declaration, definition }) => (declaration ?? definition).locate([]).file.path);
const coveredIn = memoised(({ tools }) => {
	const covered = [];
	const before = new Map();
	for (const tool of tools) {
		before.set(tool, covered.length);
		if (tool.definition && tool.contract && !tool.contract.broken) covered.push(tool);
	}
	return {
		covered,
		before,
		files: groupBy(covered, ({ contract }) => contract.at.file).size
	};
});
function neighbourOf(server, tool) {
	const { covered, before, files } = coveredIn(server);
	const index = before.get(tool);
	const near = [...covered.slice(Math.max(0, index - REACH), index).toReversed(), ...covered.slice(index, index + REACH)];
	if (files <= 1) return near[0];
	const [path, nouns] = [placeOf$3(tool), wordsOf$1(tool.name)];
	const closeness = (other) => 100 * Number(placeOf$3(other) === path) + 10 * Number(posix.dirname(placeOf$3(other)) === posix.dirname(path)) + wordsOf$1(other.name).reduce((sum, word, at) => sum + (nouns.includes(word) ? at === 0 ? 1 : 2 : 0), 0);
	return near.reduce((best, other) => closeness(other) > closeness(best) ? other : best);
}
const homesOf = memoised((project) => {
	const taken = new Set(project.files.map(({ path }) => path));
	return memoised((server) => {
		const pathFor = pathPattern(project, server);
		const own = project.contractFiles.filter((each) => each.server === server.name).map(({ file }) => file);
		const mayGrow = (file) => project.servers.length === 1 && file.path === pathFor("tools");
		const existing = own.find((file) => mayGrow(file) || declarationsOf(file).length === 0);
		if (existing) return existing;
		let path = pathFor("tools");
		for (let count = 2; taken.has(path); count++) path = pathFor(`tools-${count}`);
		taken.add(path);
		return path;
	});
});
function pathPattern({ config }, { name }) {
	const listed = config.servers?.get(name);
	if (!listed) return (stem) => posix.join(name, `${stem}.contracts`);
	const glob = cleanPath(listed.contracts?.[0] ?? ".").replaceAll("**/", "").replace(/\/?\*\*$/, "");
	if (!glob.endsWith(".contracts")) return (stem) => posix.join(glob, `${stem}.contracts`);
	return (stem) => glob.includes("*") ? glob.replaceAll("*", stem) : stem === "tools" ? glob : posix.join(posix.dirname(glob), `${stem}.contracts`);
}
function removeContract({ extent }) {
	const { file } = extent;
	const edits = removeEntry(file, extent);
	if (!startsLine(file, extent.start) || !endsLine(file, extent.end)) return edits;
	const [first, last] = [edits[0].at, edits.at(-1).at];
	const start = startOfSpace(file, first.start);
	const after = file.text.slice(last.end);
	const end = start === 0 ? file.text.length - after.trimStart().length : last.end;
	const isBeforeText = /^(\r\n?|\n)[ \t]*\S/.test(after);
	if (start > 0 && isBeforeText) return edits;
	return edits.map((edit) => {
		const at = {
			...edit.at,
			...edit.at === first && { start },
			...edit.at === last && { end }
		};
		return {
			...edit,
			at
		};
	});
}
function textOfContract({ extent: { file, start, end } }) {
	const [doc] = startsLine(file, start) ? docLinesAbove(file, start) : [];
	const to = endsLine(file, end) ? lineAt(file, end).end : end;
	return `${file.text.slice(doc?.start ?? start, to).replace(/\r\n?/g, "\n")}\n`;
}
function renameContract(program, contract, name) {
	const calls = callsOf(program, contract).map((at) => replace(at.file, nodeAt(at, "CallClaim").tool, printName(name)));
	const edits = [replace(contract.at.file, contract.at, printName(name)), ...calls];
	const isListed = contract.scopes.flat().some(({ permissions }) => permissions.some(({ operation }) => operation === contract.name));
	const clauses = isListed ? toolNodeOf(contract).clauses : [];
	if (!isListed || clauses.some(({ $type }) => $type === "PerformsClause")) return edits;
	const clause = `performs ${printName(contract.name)}`;
	const after = clauses.findLast(({ $type }) => $type === "RequiresClause");
	return [...edits, addClause(contract, after, {
		onLine: () => clause,
		inline: clause
	})];
}
function kindOf(member) {
	if (member.kind === "literal") return typeof member.value;
	return member.kind === "int" ? "number" : member.kind;
}
function keyOf$1(member) {
	return member.kind === "literal" ? JSON.stringify(member.value) : kindOf(member);
}
function changeBetween(declared, served) {
	const [olds, news] = [membersOf(declared), membersOf(served)];
	const [oldKeys, newKeys] = [new Set(olds.map(keyOf$1)), new Set(news.map(keyOf$1))];
	const newKinds = new Set(news.map(kindOf));
	return {
		lost: olds.filter((old) => !(old.kind === "literal" ? newKeys : newKinds).has(keyOf$1(old))),
		gained: news.filter((now) => !oldKeys.has(keyOf$1(now)) && !oldKeys.has(kindOf(now)))
	};
}
function isNull({ kind }) {
	return kind === "null";
}
function leafKindsOf(type) {
	return new Set(layersOf(type).flatMap((layer) => /^(list|union|null)$/.test(layer.kind) ? [] : kindOf(layer)));
}
function isGuarded(type) {
	return layersOf(type).some((layer) => layer.bindings?.length || layer.label || layer.kind === "json" && layer.contract !== void 0 || layer.kind === "string" && (layer.meaning === "secret" || layer.meaning === "Fingerprint"));
}
function holdsGuard({ type }) {
	return isGuarded(type) || fieldsOf$2(type).some(holdsGuard);
}
const VERBS = [["destructive", /^(delete|remove|drop|destroy|purge|clear|erase|wipe|reset|kill|revoke|run|exec(ute)?)$/], ["write", /^(create|add|insert|update|edit|set|put|post|send|write|save|upload|move|rename|merge|close|cancel)$/]];
const traitsOf$1 = memoised((tool) => {
	const parameters = parametersOf(tool).filter(({ parent }) => !parent);
	const kinds = parameters.map((parameter) => [...kindsOf$1(parameter)].join());
	return {
		names: new Set(parameters.map(({ name }) => name)),
		kinds: kinds.toSorted().join(";")
	};
});
function fitsEffect(old, now) {
	const declared = mainEffectOf(old.contract.effect?.effects ?? []);
	if (!declared) return true;
	if (effectsThatHintsAllow(now.definition).every((allowed) => isAbove(declared, allowed))) return false;
	const known = wordsOf$1(old.name);
	const gained = wordsOf$1(now.name).filter((word) => !known.includes(word));
	const [named] = VERBS.find(([, verbs]) => gained.some((word) => verbs.test(word))) ?? [];
	return mainEffectOf(draftEffects(now)) !== void 0 || named === void 0 || !isAbove(named, declared);
}
const LIKENESS = {
	scoreOf(old, now) {
		const [a, b] = [traitsOf$1(old), traitsOf$1(now)];
		const [shared, names] = [overlap(a.names, b.names), nameLikeness(old.name, now.name)];
		return (shared > 0 || a.kinds === b.kinds ? isExtension(old.name, now.name) || shared >= .5 && (names >= .5 || a.names.size > 1) || isRespelling(old.name, now.name) : names > .6 && isRespelling(old.name, now.name)) && (names === 1 || fitsEffect(old, now)) ? 1 + shared + names : 0;
	},
	couldBe: (old, now) => (overlap(traitsOf$1(old).names, traitsOf$1(now).names) >= .5 || isExtension(old.name, now.name)) && fitsEffect(old, now),
	isGuarded({ contract }) {
		const { approval, sensitivity, capabilities, scopes, enforces, params, returns } = contract;
		const clauses = capabilities.length + scopes.length + enforces.length;
		return approval || !!sensitivity || clauses > 0 || [...params, ...returns ? [returns] : []].some(holdsGuard);
	}
};
function isAheadOfSnapshot({ hasSnapshot }, { definition }) {
	return hasSnapshot && definition.origin === "source";
}
const isLeftover = (tool) => !tool.definition && soundContract(tool) !== void 0;
const toolFixesOf = memoised((project) => {
	const fixes = new Map();
	const moved = moves(project, fixes);
	for (const server of project.servers) {
		const olds = server.tools.filter((tool) => isLeftover(tool) && !moved.has(tool));
		const news = server.tools.filter((tool) => !tool.contract && !moved.has(tool));
		const { followed, open } = findRenames(olds, news, LIKENESS);
		const settled = new Set();
		const rename = (old, now, isAutomatic) => {
			const fix = {
				title: `rename ${code(old.name)} to ${code(now.name)}`,
				edits: [...renameContract(project.program, old.contract, now.name), ...renameEntries(project.baseline, subjectOf(old), now.name)],
				isAutomatic
			};
			for (const tool of [old, now]) addTo(fixes, tool, fix);
		};
		for (const [old, now] of followed) {
			if (server.partlyRead.definitions && !LIKENESS.isGuarded(old)) continue;
			rename(old, now, !server.partlyRead.definitions && !isAheadOfSnapshot(server, now));
			settled.add(old).add(now);
		}
		for (const [old, candidates] of open) {
			for (const now of candidates.slice(0, 5)) rename(old, now, false);
			for (const tool of [old, ...candidates]) settled.add(tool);
		}
		for (const tool of olds) {
			const isAutomatic = !settled.has(tool) && callsOf(project.program, tool.contract).length === 0;
			const title = `remove the contract of ${code(tool.name)}`;
			addTo(fixes, tool, {
				title,
				edits: removeContract(tool.contract),
				isAutomatic
			});
		}
		for (const tool of news) {
			const edits = addContract(project, server, tool, draftContract(tool));
			const isAutomatic = !settled.has(tool) && !isAheadOfSnapshot(server, tool);
			addTo(fixes, tool, {
				title: `add a contract for ${code(tool.name)}`,
				edits,
				isAutomatic
			});
		}
	}
	return fixes;
});
function removalOf({ program }, server, tools) {
	if (!tools.some(isLeftover)) return [];
	const isDrafted = (each) => isLeftover(each) && !LIKENESS.isGuarded(each) && callsOf(program, each.contract).length === 0;
	const edits = tools.filter(isLeftover).flatMap(({ contract }) => removeContract(contract));
	return [{
		title: `remove the contracts of the server ${code(server)}`,
		edits,
		isAutomatic: tools.every(isDrafted)
	}];
}
function moves(project, fixes) {
	const moved = new Set();
	const unpaired = project.servers.flatMap((server) => server.tools.flatMap((tool) => !tool.contract || isLeftover(tool) && !server.partlyRead.definitions ? [{
		server,
		tool
	}] : []));
	for (const namesakes of groupBy(unpaired, ({ tool }) => tool.name).values()) {
		const [from, to] = [namesakes.find(({ tool }) => tool.contract), namesakes.find(({ tool }) => !tool.contract)];
		if (!from || !to || namesakes.length > 2) continue;
		const contract = from.tool.contract;
		const fix = {
			title: `move the contract of ${code(contract.name)} to the server ${code(to.server.name)}`,
			edits: [...removeContract(contract), ...addContract(project, to.server, to.tool, textOfContract(contract))],
			isAutomatic: !isAheadOfSnapshot(to.server, to.tool)
		};
		for (const { tool } of namesakes) {
			fixes.set(tool, [fix]);
			moved.add(tool);
		}
	}
	return moved;
}
function signatureOf$1(tool) {
	const definition = tool.definition;
	const annotations = own(definition.json, "annotations");
	const isReadOnly = own(annotations, "readOnlyHint") === true;
	return [...parametersOf(tool).flatMap(({ name, served }) => [...served?.optional ? [`optional ${name}`] : [], ...(served?.variants() ?? []).flatMap(({ type, values }) => {
		const steps = [`takes ${name}`, ...type === "any" ? [] : type === "integer" ? ["number", type] : [type]];
		return values?.map((value) => [...steps, canonicalJson(value)]) ?? [steps];
	})]), ...isReadOnly ? [] : [own(annotations, "destructiveHint") === false ? "writes" : "may destroy"]];
}
const noContract = defineRule({
	id: "drift/no-contract",
	severity: "error",
	traits: { evidenceOf: ({ subject }, project) => ({ clues: signatureOf$1(toolOf(subject, project)) }) },
	summary: "The server has a tool that no contract covers.",
	explanation: "Policy cannot judge what a tool does until it has a contract. `toolcharter fix` drafts one beside its neighbours, or follows the rename of a tool that had one.",
	*check(project) {
		for (const server of project.servers) {
			if (server.partlyRead.contracts) continue;
			for (const tool of server.tools) {
				if (tool.contract || !tool.definition) continue;
				const fixes = toolFixesOf(project).get(tool);
				const gaps = parameterGaps(tool.definition);
				const refresh = isAheadOfSnapshot(server, tool) ? "refresh the snapshot with `toolcharter snapshot`, and " : "";
				yield {
					subject: subjectOf(tool),
					at: tool.definition.locate(["name"]),
					message: `${code(tool.name)} has no contract`,
					help: refresh + (renameHelp(fixes) ?? "add a contract to a `.contracts` file"),
					snippet: {
						language: "contracts",
						text: draftContract(tool)
					},
					fixes,
					...tool.definition.extent && gaps.length > 0 && {
						evidence: [...gaps.map(clueOfGap), ...signatureOf$1(tool)],
						standsFor: asDeclared(subjectOf(tool), tool.definition, signatureOf$1(tool))
					}
				};
			}
		}
	}
});
const BARE_DEMANDS = {
	file: "within",
	url: "hosts",
	sql: "SelectOnly",
	argument: "not_option"
};
const FROM_SETTING = Symbol("from a setting");
const MOST_STEPS = 5e3;
const RESPELLS = /^(either|when|trim\w*|lower|replace\w+|concat|path\.(resolve|normalize)|url\.(resolve|part))$/;
function boundsOf(tool, param, sink) {
	const known = boundsByTool(tool);
	const key = `${sink} ${param}`;
	if (!known.has(key)) known.set(key, findBounds(tool, param, sink));
	return known.get(key);
}
const boundsByTool = memoised(() => new Map());
function findBounds(tool, param, sink) {
	const handler = tool.declaration?.handler;
	const uses = usesOf$1(tool, param).filter(({ isContent }) => !isContent || sink !== "file");
	if (uses.length === 0 || uses.some((use) => use.param !== param)) return void 0;
	const bounds = new Set();
	const isClosed = (value, conditions) => verdictOn(tool, {
		param,
		sink,
		value,
		conditions,
		isWhole: true,
		isGuess: false,
		way: [{
			name: "",
			at: handler.at
		}]
	}).kind === "closed";
	const isFolder = (other) => sink === "file" && other !== param && handler.flows.some((flow) => flow.param === other && flow.sink === sink && flow.isWhole);
	const checksIn = checksOf(param, sink, isFolder);
	let steps = 0;
	const isHeld = (value, conditions) => {
		if (!paramsIn(value).has(param)) return true;
		if (++steps > MOST_STEPS) return false;
		if (isApplied(value, "when")) return isHeld(value.operands[0], [...conditions, value.operands[1]]);
		const checks = isApplied(value, "path.basename") && sink === "file" ? [{
			subject: value,
			bounds: [FROM_SETTING]
		}] : checksIn(conditions);
		if (checks?.some(({ subject }) => spellingsOf(subject, param).has(respelt(value)))) {
			for (const bound of checks.flatMap((check) => check.bounds)) bounds.add(bound);
			return isClosed(value, conditions);
		}
		return value.kind === "apply" && partsOf$1(value).every((part) => isHeld(part, conditions));
	};
	const flows = handler.flows.filter((flow) => flow.param === param && flow.sink === sink);
	return uses.every(({ value, conditions }) => isHeld(value, conditions)) && flows.every((flow) => verdictOn(tool, flow).kind === "closed") && bounds.size > 0 ? [...bounds] : void 0;
}
function usesOf$1({ declaration }, param) {
	const handler = declaration?.handler;
	if (!handler || handler.isCutShort) return [];
	return [...handler.flows, ...handler.uses].filter((use) => `${param}.`.startsWith(`${use.param}.`));
}
function spellingsOf(subject, param) {
	const spellings = new Set([subject]);
	for (const term of spellings) {
		spellings.add(respelt(term));
		if (isApplied(term, "path.dirname") && isApplied(term.operands[0], "path.resolve")) spellings.add(term.operands[0]);
		if (term.kind !== "apply" || !RESPELLS.test(term.operator)) continue;
		const parts = isApplied(term, "either") ? term.operands : isApplied(term, "path.resolve") && term.operands.length > 1 ? [] : term.operands.slice(0, 1);
		for (const part of parts) if (paramsIn(part).has(param)) spellings.add(part);
	}
	return spellings;
}
function checksOf(param, sink, isFolder) {
	const known = [new Map(), new Map()];
	const ofAll = (terms, wanted) => {
		const found = terms.map((term) => visit(term, wanted)).filter((checks) => checks !== void 0);
		return found.length > 0 ? [...new Set(found.flat())] : void 0;
	};
	const work = (term, wanted) => {
		if (isApplied(term, "not")) return visit(term.operands[0], !wanted);
		if (isApplied(term, wanted ? "and" : "or")) return ofAll(term.operands, wanted);
		if (isApplied(term, ["and", "or"])) return term.operands.every((operand) => visit(operand, wanted)) ? ofAll(term.operands, wanted) : void 0;
		const tested = isApplied(term, "isSome") ? term.operands[0] : term;
		if (tested.kind === "argument") return tested.param === param && !wanted ? [] : void 0;
		const check = paramsIn(term).has(param) ? checkOf(term, wanted, param, sink, isFolder) : void 0;
		return check && [check];
	};
	const visit = (term, wanted) => {
		const results = known[wanted ? 1 : 0];
		if (!results.has(term)) results.set(term, work(term, wanted));
		return results.get(term);
	};
	return (conditions) => ofAll(conditions, true);
}
function checkOf(test, wanted, param, sink, isFolder) {
	if (test.kind !== "apply" || test.operands.length < 2) return void 0;
	const [subject, other] = paramsIn(test.operands[0]).has(param) ? test.operands : test.operands.toReversed();
	if (![...paramsIn(other)].every(isFolder) || isApplied(subject, [
		"path.extension",
		"path.basename",
		"typeOf",
		"length"
	])) return void 0;
	const text = new Trial(sceneFor(param, sink), "").run(other).value;
	if (test.operator === "vouchedFor") return wanted && text === sink ? {
		subject,
		bounds: [FROM_SETTING]
	} : void 0;
	const form = test.operator === "equals" || test.operator === "includes" && subject === test.operands[1] ? "listed" : subject === test.operands[0] ? test.operator : void 0;
	if (sink === "file") return pathCheckOf(form, wanted, subject, other, asText(text), isFolder);
	return sink === "url" && wanted ? hostCheckOf(form, subject, other, asText(text)) : void 0;
}
function valuesOf$1(term) {
	if (isApplied(term, [
		"list",
		"either",
		"when",
		"some"
	])) return partsOf$1(term).flatMap(valuesOf$1);
	if (isApplied(term, "path.resolve") && term.operands.length === 1) return valuesOf$1(term.operands[0]);
	return [term.kind === "constant" ? String(term.value) : FROM_SETTING];
}
function pathCheckOf(form, wanted, subject, other, text, isFolder) {
	const climbs = !wanted && /^\.\.\/?$/.test(text);
	if (isApplied(subject, "path.relative")) {
		const [root, path] = subject.operands;
		return (climbs && form === "startsWith" || wanted && form === "listed" && text === "") && [...paramsIn(root)].every(isFolder) ? pathCheckOf("path.isUnder", true, path, root, "", isFolder) : void 0;
	}
	if (climbs && form === "startsWith" && isApplied(subject, "path.normalize")) return {
		subject,
		bounds: [FROM_SETTING]
	};
	if (climbs && form === "includes") return {
		subject: isApplied(subject, "split") ? subject.operands[0] : subject,
		bounds: [FROM_SETTING]
	};
	const bounds = valuesOf$1(other);
	const isRoot = (bound) => bound === FROM_SETTING || /^\/+[^/.]/.test(bound);
	const holds = form === "listed" || form === "path.isUnder" || form === "startsWith" && text.endsWith("/");
	return wanted && holds && bounds.every(isRoot) ? {
		subject,
		bounds
	} : void 0;
}
function hostCheckOf(form, subject, other, text) {
	const part = [...termsWithin([subject])].find((term) => isApplied(term, "url.part"));
	const name = part?.kind === "apply" && part.operands[1].kind === "constant" ? part.operands[1].value : void 0;
	const hostsOf = (hostOf) => {
		const bounds = valuesOf$1(other).map((bound) => bound === FROM_SETTING ? bound : hostOf(bound));
		return bounds.every((bound) => bound !== void 0) ? {
			subject,
			bounds
		} : void 0;
	};
	const ofUrl = (url) => URL.parse(url)?.hostname;
	if (name === "hostname" || name === "host") {
		if (form === "endsWith" && text.startsWith(".")) return hostsOf((suffix) => `*${suffix}`);
		return form === "listed" ? hostsOf((host) => ofUrl(`http://${host}`)) : void 0;
	}
	if (form === "listed") return name === "origin" || !part ? hostsOf(ofUrl) : void 0;
	return form === "startsWith" && !part && /^https?:\/\/[^/]+\//.test(text) ? hostsOf(ofUrl) : void 0;
}
const SETTING = {
	kind: "field",
	capability: "server",
	name: "setting"
};
const fieldsOf$1 = memoised((root) => new Map([...servedFieldsWithin(root)].toReversed()));
function servedType(root, param, at) {
	const shape = fieldsOf$1(root).get(param);
	return shape ? admittedBy(plainSchemaOf(shape), at).type : JSON_TYPE;
}
function meet(declared, served) {
	if (declared.kind === "union") return unionOf$1(declared.members.map((member) => meet(member, served)));
	const kind = declared.kind === "int" ? "number" : declared.kind;
	const both = membersOf(served).filter((member) => kind === "json" || (kind === "string" || kind === "number" ? isOfKind(member, kind) : member.kind === kind || member.kind === "json")).map((member) => {
		const bindings = [...declared.bindings ?? [], ...member.bindings ?? []];
		if (declared.kind === "list" && member.kind === "list") return {
			...declared,
			bindings,
			element: meet(declared.element, member.element)
		};
		return {
			...declared.kind === "json" || member.kind === "int" ? member : declared,
			bindings
		};
	});
	return both.length > 0 ? unionOf$1(both) : declared;
}
function withSchema(declared, tool, param, at) {
	const validated = validatedBy(tool);
	return validated ? meet(declared, servedType(shapeOfInput(validated), param, at)) : declared;
}
function confinedTo(callee, bounds) {
	const argumentFor = (bound) => bound === FROM_SETTING ? SETTING : callee === "within" ? literal$1(bound) : {
		kind: "list",
		items: [literal$1(bound)]
	};
	return bounds && anyOf(bounds.map((bound) => ({
		kind: "builtin",
		name: callee,
		args: [VALUE$1, argumentFor(bound)]
	})));
}
function withChecks(declared, tool, param, at, isElement = false) {
	const uses = usesOf$1(tool, param);
	if (uses.length === 0) return declared;
	if (declared.kind === "union") return unionOf$1(declared.members.map((member) => withChecks(member, tool, param, at, isElement)));
	const kind = declared.kind === "int" ? "number" : declared.kind;
	if (kind !== "list" && kind !== "string" && kind !== "number") return declared;
	const added = [anyOf(uses.map(({ conditions }) => lowered(conditions, {
		param,
		kind,
		isElement,
		at
	}))), ...kind === "string" ? [confinedTo("within", boundsOf(tool, param, "file")), confinedTo("hosts", boundsOf(tool, param, "url"))] : []].flatMap((body) => body ? [{
		callee: {
			name: "checked",
			params: [{
				name: "value",
				type: JSON_TYPE
			}],
			body,
			at
		},
		args: [],
		at
	}] : []);
	const bindings = [...declared.bindings ?? [], ...added];
	return declared.kind === "list" ? {
		...declared,
		bindings,
		element: withChecks(declared.element, tool, param, at, true)
	} : {
		...declared,
		bindings
	};
}
function sinkOf({ callee }) {
	return Object.keys(BARE_DEMANDS).find((sink) => BARE_DEMANDS[sink] === callee);
}
function meetsBare(tool, param, enforcement) {
	const sink = sinkOf(enforcement);
	return sink !== void 0 && !enforcement.args?.length && boundsOf(tool, param, sink) !== void 0;
}
const LONGEST_WITNESS = 200;
function keeping(type, isKept) {
	if (type.kind === "union") return unionOf$1(type.members.map((member) => keeping(member, isKept)));
	const bindings = type.bindings?.filter(isKept);
	if (type.kind === "list") return {
		...type,
		bindings,
		element: keeping(type.element, isKept)
	};
	return type.kind === "object" ? {
		...type,
		bindings,
		fields: []
	} : {
		...type,
		bindings
	};
}
const includedIn = forEachType((wide) => forEachType((narrow) => includes(wide, narrow)));
function constraintsOf(tool, param, { type, at }) {
	const bindings = new Map(layersOf(type).flatMap(({ bindings: own = [] }) => own.map((binding) => [printBinding(binding), binding])));
	const served = lazy(() => withSchema(keeping(type, () => false), tool, param, at));
	return Array.from(bindings, ([text, binding]) => {
		const claim = {
			kind: "constraint",
			text,
			at,
			param,
			binding
		};
		if (isGuarded$1(tool)) return {
			...claim,
			by: "guard"
		};
		if (!tool.declaration) return claim;
		const claimed = keeping(type, (other) => printBinding(other) === text);
		if (includedIn(claimed)(served()).kind === "proved") return {
			...claim,
			by: "schema"
		};
		const proof = includedIn(claimed)(withChecks(served(), tool, param, at));
		if (proof.kind === "proved") return {
			...claim,
			by: "handler"
		};
		const isTested = usesOf$1(tool, param).some(({ conditions }) => conditions.some((it) => paramsIn(it).has(param)));
		const isShown = proof.kind === "refuted" && !proof.assuming?.length && !isTested;
		return {
			...claim,
			witness: isShown && JSON.stringify(proof.witness).length <= LONGEST_WITNESS ? proof.witness : void 0
		};
	});
}
function ofGuardAlone({ scopes, enforces, params, at }) {
	const isFingerprint = (type) => type.kind === "string" && type.meaning === "Fingerprint";
	return [
		...scopes.map((group) => ({
			kind: "scope",
			text: `scope ${group.map(({ name }) => printName(name)).join(" or ")}`,
			at
		})),
		...enforces.map((clause) => ({
			kind: "call",
			text: `enforces ${printBinding(clause)}`,
			at: clause.at
		})),
		...[...fieldsWithin(params)].flatMap(([param, field]) => layersOf(field.type).some(isFingerprint) ? [{
			kind: "fingerprint",
			text: "Fingerprint",
			at: field.at,
			param
		}] : [])
	];
}
function* eachClaimOf(tool) {
	const contract = soundContract(tool);
	if (!contract) return;
	const by = isGuarded$1(tool) ? "guard" : void 0;
	const handler = tool.declaration?.handler;
	const asks = handler?.asksFirst && !handler.isCutShort ? "handler" : void 0;
	if (contract.approval) yield {
		kind: "approval",
		text: "requires human_approval",
		at: contract.at,
		by: by ?? asks
	};
	for (const [param, field] of fieldsWithin(contract.params)) yield* constraintsOf(tool, param, field);
	for (const claim of ofGuardAlone(contract)) yield {
		...claim,
		by
	};
}
const claimsOf = working((tool) => [...eachClaimOf(tool)]);
function isEnforced(tool) {
	return soundContract(tool) !== void 0 && claimsOf(tool).every(({ by }) => by);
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
	return definition && unknownOver(definition, path);
}
function unknownOver(served, path) {
	const gap = gapOver(served, path);
	return gap && unknown(`a part of the definition that could not be read (${gap.reason})`);
}
function partOf(served, path) {
	const value = valueAt(served?.json, path);
	if (!served || !gapTouching(served, path)) return value;
	const whole = unknownOver(served, path);
	if (whole) return whole;
	const parts = served.gaps.filter((gap) => path.every((step, index) => step === gap.path[index])).map((gap) => gap.path[path.length]).map((key) => [key, partOf(served, [...path, key])]);
	return Object.assign(isList(value) ? [...value] : { ...isObject(value) && value }, Object.fromEntries(parts));
}
function textAt(served, ...path) {
	const value = partOf(served, path);
	return typeof value === "string" || value instanceof Unknown ? value : "";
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
	const { definition, contract } = tool;
	switch (name) {
		case "tool.name": return tool.name;
		case "tool.contracted": return contract !== void 0;
		case "tool.description": return definition ? textAt(definition, "description") : contract?.doc ?? "";
		case "tool.title": return textAt(definition, "title") || textAt(definition, "annotations", "title");
		case "tool.annotations": return partOf(definition, ["annotations"]) ?? {};
		case "tool.schema": return partOf(definition, ["inputSchema"]) ?? null;
		case "tool.output_schema": return partOf(definition, ["outputSchema"]) ?? null;
		case "tool.enforced": return isEnforced(tool);
		default: return contract && contractFact(tool, contract, grant, name, args);
	}
}
function offeringFacts(offering) {
	return { fact(name) {
		if (name === "offering.description") return textAt(offering, "description");
		return name === "offering.name" ? offering.name : textAt(offering, "uri") || textAt(offering, "uriTemplate");
	} };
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
		if (layer.kind === "string" && layer.meaning === name) return true;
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
	if (tool.definition.gaps.length === 0) return schema;
	const start = ["inputSchema", ...served.path];
	const unknowns = tool.definition.gaps.flatMap(({ path }) => {
		if (!start.every((step, index) => step === path[index])) return [];
		const lifted = path[start.length] === "anyOf" ? path.slice(start.length + 2, start.length + 3) : [];
		return [path[start.length], ...lifted].map((keyword) => [keyword, unread(tool, path)]);
	});
	const known = unknowns.length > 0 && isObject(schema) ? {
		...schema,
		...Object.fromEntries(unknowns)
	} : schema;
	return unread(tool, start) ?? known;
}
function parameterFact(tool, parameter, name, argument) {
	const { field, served, parent, isOpaque } = parameter;
	switch (name) {
		case "param.name": return (served ?? field).name;
		case "param.optional": return (served ?? field).optional;
		case "param.schema": return served ? schemaOf(tool, served) : null;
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
function describeWaiver({ rule, server, tool, param, file, prompt, resource }) {
	const subject = tool === void 0 ? prompt ?? resource ?? file ?? server : [tool, ...param === void 0 ? [] : [param]].join(".");
	return `the waiver of ${code(rule)} for ${code(subject)}`;
}
function identityOf$1(waiver) {
	const { rule, server, tool, param, file, prompt, resource } = waiver;
	return {
		subject: {
			server,
			tool,
			param,
			file
		},
		offering: {
			prompt,
			resource
		},
		key: rule
	};
}
function languageAt({ file: { path } }) {
	return path.endsWith(".py") ? "python" : path.endsWith(".go") ? "go" : "typescript";
}
function languageOf({ way }) {
	return languageAt(way.at(-1).at);
}
function wayOf({ way, param }) {
	return way.map(({ name, at }, index) => ({
		at,
		label: index === way.length - 1 ? `${code(param)} arrives at ${code(name)}` : `calls ${code(name)}`
	}));
}
const MOST_FLOWS = 1e3;
const isSure$1 = ({ flow, verdict }) => verdict.kind === "open" && !flow.isGuess;
function passable(tool, flows) {
	const judged = [];
	const settled = new Set();
	let count = 0;
	for (const flow of flows) {
		const { name } = flow.way.at(-1);
		if (settled.has(name)) continue;
		const one = {
			flow,
			verdict: ++count > MOST_FLOWS ? { kind: "doubtful" } : verdictOn(tool, flow)
		};
		if (one.verdict.kind !== "closed") judged.push(one);
		if (isSure$1(one)) settled.add(name);
	}
	return judged.toSorted((a, b) => Number(isSure$1(b)) - Number(isSure$1(a)));
}
function defineFlowRule({ sink, unowned, describe, ...info }) {
	function* violations(all, tool, title, place, isOneSegment) {
		const ofSink = withoutAliases(all.filter((flow) => flow.sink === sink), tool);
		for (const [param, flows] of groupBy(ofSink, (flow) => flow.param)) {
			const judged = passable(tool, unowned(flows, tool));
			const [worst] = judged;
			if (!worst) continue;
			const { flow, verdict } = worst;
			const { fault, ...advice } = describe(flow, tool);
			const doubt = verdict.kind === "doubtful" ? ", unless something that could not be evaluated stops it" : "";
			const needsDecoding = sink === "file" && isOneSegment?.(param) && verdict.kind === "open" && JSON.stringify(verdict.witness).includes("/");
			yield {
				...place(param),
				message: `${code(param)} of ${title} ${fault}${needsDecoding ? ", if the library decodes `%2F`" : doubt}`,
				...advice,
				...doubt && tool && { help: `${advice.help}; if a function checks it already, name that under \`functions\`, with \`checks: ${sink}\`` },
				severity: isSure$1(worst) && !needsDecoding ? void 0 : "warning",
				sink,
				witness: verdict.kind === "open" ? verdict.witness : void 0,
				related: wayOf(flow),
				evidence: cluesOf$2(judged)
			};
		}
	}
	return defineServerRule({
		...info,
		id: `flow/${sink}`,
		*check({ name, tools, source }) {
			for (const tool of tools) {
				const flows = !tool.contract?.broken && tool.declaration?.handler?.flows;
				if (flows) yield* violations(flows, tool, code(tool.name), (param) => ({
					subject: subjectOf(tool, param),
					at: tool.declaration.locate([
						"inputSchema",
						"properties",
						param.split(".")[0]
					], "key")
				}));
			}
			for (const offered of offeringsOf(source ?? {})) {
				const place = (param) => placeOf$5(name, offered, param);
				const isOneSegment = (param) => offered.id.includes(`{${param}}`);
				yield* violations(offered.handler?.flows ?? [], void 0, offered.title, place, isOneSegment);
			}
		}
	});
}
function withoutAliases(flows, tool) {
	if (!tool || flows.length === 0) return flows;
	const served = new Set(parametersOf(tool).map(({ name }) => name));
	const properties = own(own(tool.definition?.json, "inputSchema"), "properties");
	const isServed = ({ param }) => {
		const [top = "", field] = param.split(".");
		return served.has(top) && (field === void 0 || own(own(properties, top), "type") !== "string");
	};
	const reached = new Set(flows.filter(isServed).map(routeOf));
	return flows.filter((flow) => isServed(flow) || !reached.has(routeOf(flow)));
}
function cluesOf$2(judged) {
	return [...new Set(judged.map(({ flow }) => flow.way.at(-1).name))];
}
function judgeEnforcement(tool, param, { type, at }, enforcement) {
	const declared = enforces(type, enforcement);
	if (declared.kind === "proved" || !tool.declaration) return {
		proof: declared,
		witness: witnessOf(declared)
	};
	if (meetsBare(tool, param, enforcement)) return { proof: { kind: "proved" } };
	const proof = enforces(withChecks(withSchema(type, tool, param, at), tool, param, at), enforcement);
	const sink = sinkOf(enforcement);
	const flows = tool.declaration.handler?.flows.filter((flow) => flow.param === param && flow.sink === sink) ?? [];
	if (proof.kind === "proved" || flows.length === 0) return {
		proof,
		witness: witnessOf(proof)
	};
	const [{ flow, verdict } = {
		flow: flows[0],
		verdict: void 0
	}] = passable(tool, flows);
	const found = verdict?.kind === "open" && !enforcement.args?.length ? verdict.witness : void 0;
	const isHarmless = sink === "sql" && !JSON.stringify(found ?? "").includes("DELETE");
	const witness = flow.conditions.length === 0 && found === void 0 ? witnessOf(proof) : isHarmless ? void 0 : found;
	return {
		proof,
		sink,
		related: wayOf(flow),
		witness
	};
}
function witnessOf(proof) {
	return proof.kind === "refuted" ? proof.witness : void 0;
}
const readsScopes = memoised(({ filter, demand }) => {
	const facts = factsReadBy$1(...filter ? [filter] : [], ...demand.kind === "require" ? [demand.condition] : []);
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
	enforces(enforcement) {
		return judgeEnforcement(this.tool, this.parameter.name, this.parameter.field, enforcement);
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
function serverFact({ name, tools, instructions = [] }, fact) {
	if (fact === "server.guarded") return tools.every(isGuarded$1);
	if (fact === "server.tool_count") return tools.length;
	return fact === "server.instructions" ? instructions.map(({ text }) => text).join("\n") : name;
}
function serverSubject(server, tools, rule) {
	const { name } = server;
	const members = tools.map((tool) => new ToolSubject(tool, rule));
	return {
		views: [{
			fact: (fact) => serverFact(server, fact),
			each: () => members.flatMap(({ views }) => views)
		}],
		members,
		describe: () => ({
			subject: { server: name },
			at: spanOf(tools[0]),
			title: `the server ${code(name)}`
		})
	};
}
function offeringSubject(server, offering) {
	return {
		views: [offeringFacts(offering)],
		describe: () => ({
			...placeOf$5(server, offering),
			title: offering.title
		})
	};
}
function waiverSubject(state) {
	const { waiver, daysLeft } = state;
	const { rule, tool = "", owner, reason } = waiver;
	const facts = {
		rule,
		tool,
		owner,
		reason,
		days_left: daysLeft
	};
	return {
		views: [{ fact: (name) => own(facts, name.slice(7)) }],
		describe: () => ({
			...identityOf$1(waiver),
			at: state.locate("rule"),
			title: describeWaiver(waiver)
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
function forEachSubject(rule, { servers, jsonContracts, waivers = [] }, visit) {
	const { subjects } = rule;
	if (subjects === "json_contracts") {
		for (const contract of jsonContracts) visit(jsonContractSubject(contract));
		return;
	}
	if (subjects === "waivers") {
		for (const state of waivers) visit(waiverSubject(state));
		return;
	}
	for (const server of servers) {
		const [known, key] = [subjectsByKind(server), `${subjects} ${rule.readsContracts} ${readsScopes(rule)}`];
		if (!known.has(key)) known.set(key, subjectsIn(server, rule));
		known.get(key).forEach((subject) => visit(subject));
	}
}
const subjectsByKind = working((_server) => new Map());
function subjectsIn(server, rule) {
	const { subjects, readsContracts } = rule;
	if (subjects === "prompts" || subjects === "resources") return offeringsOf({ [subjects]: server[subjects] }).map((each) => offeringSubject(server.name, each));
	const tools = server.tools.filter((tool) => soundContract(tool) ?? (!readsContracts && tool.definition));
	if (subjects === "servers") return tools.length > 0 ? [serverSubject(server, tools, rule)] : [];
	if (subjects === "tools") return tools.map((tool) => new ToolSubject(tool, rule));
	const ofParameters = [];
	for (const tool of tools) for (const parameter of parametersSeenBy(tool, readsContracts)) ofParameters.push(new ToolSubject(tool, rule, parameter));
	return ofParameters;
}
const MOST_RELATED = 10;
const selectorOf = memoised(({ filter }) => {
	if (!filter) return () => true;
	const selects = (view) => truthOf$1(filter, NO_VARIABLES, view);
	const reads = [...reachableFrom(filter)].filter(({ kind }) => kind === "fact" || kind === "any");
	if (reads.length === 0 || !reads.every((part) => part.kind === "fact" && part.name === "param.name")) return selects;
	const byName = new Map();
	return (view) => {
		const name = view.fact("param.name", []);
		let truth = byName.get(name);
		if (truth === void 0) byName.set(name, truth = selects(view));
		return truth;
	};
});
function applyPolicyRule(rule, scope) {
	const violations = [];
	const doubtful = new Set();
	const missingLabels = [];
	const waitingSubjects = [];
	const selects = selectorOf(rule);
	let matched = 0;
	forEachSubject(rule, scope, (subject) => {
		let isSelected = false;
		for (const view of subject.views) {
			const selection = selects(view);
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
			violations.push(violationOf$1(rule, subject, doubt === void 0 ? shortfall : undecided$1(rule, doubt)));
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
function joinedResults(rule, parts) {
	return {
		rule,
		matched: parts.reduce((sum, { matched }) => sum + matched, 0),
		violations: parts.flatMap(({ violations }) => violations),
		doubtful: new Set(parts.flatMap(({ doubtful }) => [...doubtful])),
		missingLabels: parts.flatMap(({ missingLabels }) => missingLabels),
		waitingSubjects: parts.flatMap(({ waitingSubjects }) => waitingSubjects)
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
		help: "remove it from the server; if it must stay, it needs a waiver"
	};
	if (demand.kind === "enforce") {
		const { proof, ...shown } = subject.enforces(demand.enforcement);
		if (proof.kind === "proved") return void 0;
		const wanted = code(demand.text);
		const help = `bind ${code(`@ ${demand.text}${demand.enforcement.args ? "" : "(...)"}`)} to it, or something narrower`;
		const cause = nameOf(demand.enforcement.callee);
		if (proof.kind === "unproven") return {
			fault: `is not proved to meet ${wanted}: ${proof.reason}`,
			help,
			cause,
			...shown
		};
		return {
			fault: `admits a value that ${wanted} refuses${whenAssumed(proof.assuming)}`,
			help,
			cause,
			...shown
		};
	}
	const outcome = judge$1(demand.condition, NO_VARIABLES, view);
	if (outcome.kind === "holds") return void 0;
	const wanted = code(demand.text);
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
function violationOf$1(rule, policySubject, { fault, help, cause, witness, sink, related }) {
	const { subject, offering, key, at, title } = policySubject.describe();
	const culprits = culpritsOf(rule, policySubject);
	const names = [...new Set(culprits.map(({ tool }) => tool))];
	return {
		subject,
		offering,
		key,
		at: culprits[0]?.at ?? at,
		message: `${title} ${fault}${names.length > 0 ? `, because of ${codeList(names)}` : ""}`,
		help,
		cause,
		witness,
		because: rule.because,
		sink,
		related: related ?? [...culprits.slice(0, MOST_RELATED).map(({ at, label }) => ({
			at,
			label
		})), {
			at: rule.at,
			label: "the rule"
		}]
	};
}
function* searchesFor(outcome, condition) {
	if (condition.kind === "any" && outcome) yield condition.condition;
	else if (condition.kind === "not") yield* searchesFor(!outcome, condition.operand);
	else if ("operands" in condition) for (const operand of condition.operands) yield* searchesFor(outcome, operand);
}
function culpritsOf({ filter, demand }, { members }) {
	if (!members) return [];
	return [...filter ? searchesFor(true, filter) : [], ...demand.kind === "require" ? searchesFor(false, demand.condition) : []].flatMap((search) => members.filter(({ views }) => views.some((view) => truthOf$1(search, NO_VARIABLES, view) === true)).map((member) => member.describe()).map(({ subject, at, title }) => ({
		tool: subject.tool,
		at,
		label: `${title} meets ${code(printCondition(search))}`
	})));
}
function printCondition(condition) {
	return printExpression(condition).replace(/\btool\.(\w+)(?:\("(\w+)"\))?/g, (_, fact, name) => name ? `${fact}(${name})` : fact);
}
function underBaseLabels(pair) {
	const [old, now] = [soundContract(pair.base), soundContract(pair.head)];
	if (!old || !now) return void 0;
	const formerTypes = new Map(parameterPairsOf(pair).map(({ base, head }) => [head?.name, base && formerType(pair, base, head)]));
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
function formerType({ base, head }, old, now) {
	if (!old.field) return void 0;
	const { type } = old.field;
	const reaches = (tool, name) => tool.declaration?.handler?.flows.some(({ param, sink }) => param === name && layersOf(type).some((layer) => hasMeaning(layer, MEANINGS_BY_SINK[sink]))) ?? false;
	const isReal = reaches(head, now?.name) || !isFollowed(head) && reaches(base, old.name);
	const isClaimed = isGuarded(type) || isReadByClauses(base.contract, old.name.split(".")[0]);
	return isReal || isClaimed ? type : withoutMeaning(type);
}
function hasMeaning(type, meaning) {
	return type.kind === "string" && meaning !== void 0 && type.meaning === meaning;
}
function isReadByClauses({ enforces, scopes }, param) {
	return [...reachableFrom(...enforces.flatMap(({ args }) => args))].some((part) => part.kind === "variable" && part.name === param) || scopes.flat().some(({ permissions }) => permissions.some(({ variable }) => variable === param));
}
function withoutMeaning(type) {
	if (type.kind === "union") return {
		...type,
		members: type.members.map(withoutMeaning)
	};
	if (type.kind === "list") return {
		...type,
		element: withoutMeaning(type.element)
	};
	return type.kind === "string" ? {
		kind: "string",
		names: type.names
	} : type;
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
						items: [literal$1(now.value)]
					}],
					at: startOfPath("")
				}]
			};
		case "string":
			if (meaning) return {
				...now,
				meaning
			};
			return has("int") || has("number") || fieldsOf$2(old).length > 0 ? unconstrained(old) : now;
		default: return has("json") || now.kind === "object" && has("object") && fieldsOf$2(old).length === 0 ? now : unconstrained(old);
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
	traits: {
		approval: "sufficient",
		explainsNoTools: true,
		change: {
			label: "Escapes policy",
			rank: 10,
			asks: "Is it right that policy no longer reaches %?"
		}
	},
	summary: "Something leaves the reach of the policy instead of meeting it.",
	explanation: "Head would break a rule under the labels and types that it had at the base, as when `destructive` becomes `read`, or `Path` becomes `string` though it had a constraint or is seen to reach a file. Or a server, a snapshot or a JSON contract is no longer checked, though it is still there. If that is right, first merge a waiver of this rule for the tool or the file; an approver's approval does as well.",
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
function* relabellings({ comparison: { tools, head }, rules, isError }) {
	const needsContracts = isError(noContract);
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
		waivedWith: rule.id,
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
const gateWeakened = defineRule({
	id: "change/gate-weakened",
	severity: "warning",
	traits: {
		approval: "required",
		change: {
			label: "Gate",
			rank: 20,
			asks: "May the gate ask less than it did?"
		}
	},
	summary: "The policies, the configuration or the baseline ask less than they did.",
	explanation: "A rule is removed, lowered or differs in meaning; an approver is added or dropped; something that the base's gate raises is newly waived, baselined or ignored; or `functions` or `guarded` vouches for something new, which includes a new operation in a function that an entry covers. It also marks a file of the base that could not be used. The base's gate still judges whatever the pull request adds or changes. With `approvers`, it is an error until one of them approves.",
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
		case "checked": {
			const { name, sink } = weakening;
			return {
				key: `${name} ${sink}`,
				message: `${code(name)} is now trusted to make a value safe for ${code(sink)}`
			};
		}
		case "understated": {
			const { name, effect } = weakening;
			return {
				key: name,
				message: `${code(name)} now counts as ${code(effect)}, whatever it does`
			};
		}
		case "unstated": return {
			key: weakening.name,
			message: `${code(weakening.name)} no longer counts as ${code(weakening.effect)}`
		};
		case "covered": {
			const { name, effect } = weakening.entry;
			const { what, target, way } = weakening.operation;
			return {
				key: `${name} ${what} ${target ?? ""}`,
				message: `${code(name)} counts as ${code(effect)}, and newly ${what}${target === void 0 ? "" : ` (${code(target)})`}`,
				related: way.slice(-1).map(({ at }) => ({
					at,
					label: what
				}))
			};
		}
		case "guarded": return {
			key: weakening.server,
			message: `${code(weakening.server)} is now trusted to run behind the guard`
		};
		case "fallback": {
			const { path, reason } = weakening;
			return {
				key: path,
				message: `${code(path)} could not be used as the base has it, so head's stands in: ${reason}`
			};
		}
	}
}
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
	const variables = new Map(params.map(({ name, optional, type }) => [name, optional ? unionOf$1([type, { kind: "null" }]) : type]));
	return implies(variables, allOf(clauses.filter(({ flow }) => !flow)), conclusion);
}
function allOf(clauses) {
	const operands = clauses.map(({ callee, args, dialect }) => callOf(callee, args, dialect));
	return operands.length > 1 ? {
		kind: "and",
		operands
	} : operands[0] ?? literal$1(true);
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
	const isContextLost = gained.length === 0 && factsReadBy$1(allOf(lost)).size > 0;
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
		const label = labelChange(before.type, after.type);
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
		if (!differsOnlyInFields(before.type, after.type)) {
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
	const brief = was === is && changed ? `${code(nameOf(changed.callee))} changed` : fromTo$1(was, is);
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
function* resultShifts(tool, old, now) {
	if (!old.returns) return;
	const lost = (key, brief) => {
		const message = `the result of ${code(tool.name)} loses a safeguard: ${brief}`;
		return {
			kind: "widened",
			subject: subjectOf(tool),
			key,
			at: (now.returns ?? now).at,
			message,
			brief
		};
	};
	if (!now.returns) return yield lost("returns", "no longer has `returns`");
	const [olds, news] = [old.returns, now.returns].map((returns) => new Map(fieldsWithin([{
		...returns,
		name: "result",
		optional: false
	}])));
	const typeNow = (name) => {
		if (news.has(name)) return news.get(name).type;
		const holder = typeNow(name.slice(0, name.lastIndexOf(".")));
		return holder && fieldsOf$2(holder).length === 0 ? JSON_TYPE : void 0;
	};
	for (const [name, { type: before }] of olds) {
		const after = isGuarded(before) ? typeNow(name) : void 0;
		if (!after) continue;
		const label = labelChange(before, after);
		if (label !== void 0) yield lost(`${name} sensitivity`, `sensitivity of ${code(name)} ${label}`);
		if (!(constraintsMeaning(before) === constraintsMeaning(after) || includes(unionOf$1([before, { kind: "null" }]), after).kind === "proved") || meaningsOf(before).some((meaning) => !meaningsOf(after).includes(meaning))) yield lost(name, `${code(name)} ${fromTo$1(printConstrained(before), printConstrained(after))}`);
	}
}
function* scopeShifts(tool, old, now) {
	const [subject, name] = [subjectOf(tool), code(tool.name)];
	const [isNoLooser, isNoTighter] = [entails(now.scopes, old.scopes), entails(old.scopes, now.scopes)];
	if (!isNoLooser || !isNoTighter) {
		const change = `${printNeeds(old.scopes)} \u2192 ${printNeeds(now.scopes)}`;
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
		const ceiling = former.ceiling ? levelChange(former.ceiling, scope.ceiling) : scope.ceiling && `none \u2192 ${code(scope.ceiling.name)}`;
		if (ceiling !== void 0) {
			const brief = `ceiling of ${code(scope.name)} ${ceiling}`;
			const message = `the ceiling of ${code(scope.name)}, which ${name} requires, changed: ${ceiling}`;
			yield {
				kind: "widened",
				subject,
				key: `ceiling ${scope.name}`,
				at: placeOf$2(scope.at, now),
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
		condition: literal$1(false)
	} : line));
}
function placeOf$2(at, contract) {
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
	const change = `${code(before)} \u2192 ${isUnconditional ? "any call" : code(after)}`;
	const verb = {
		widened: "allows more calls",
		narrowed: "allows fewer calls",
		unproven: "may allow more calls"
	}[kind];
	yield {
		kind,
		subject: subjectOf(tool),
		key: `where ${scope.name}`,
		at: placeOf$2(at, contract),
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
	} : operands[0] ?? literal$1(true);
	const eitherOf = (group) => joined("or", group.map(({ condition }) => condition ?? literal$1(true)));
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
const servedParametersOf = memoised((pair) => {
	const [olds, news] = [inputPartsOf(pair.base.definition), inputPartsOf(pair.head.definition)];
	const parameters = parameterPairsOf(pair).filter(isWhole).flatMap(({ base, head }) => {
		const [old, now] = [olds.get(base.name), news.get(head.name)];
		return old && now && head.name !== "" ? [{
			old,
			now,
			base,
			head
		}] : [];
	});
	return [{
		old: olds.get(""),
		now: news.get("")
	}, ...parameters];
});
function tagOf({ properties = [] }) {
	return properties.flatMap(({ name, variants }) => {
		const [only, other] = variants();
		return !other && only?.values?.length === 1 ? [JSON.stringify([name, only.values])] : [];
	}).toSorted().join();
}
function twinsIn(parameters) {
	const twins = new Map();
	const objectsOf = ({ shape }) => shape.variants().flatMap((variant) => variant.items?.variants() ?? variant).filter(({ type }) => type === "object");
	for (const { old, now, head } of parameters) {
		const [olds, news] = [objectsOf(old), objectsOf(now)];
		if (olds.length < 2) continue;
		const fieldsIn = ({ shape }, object) => new Map(servedFieldsWithin({
			...shape,
			variants: () => [object]
		}, head && `${head.name}.`));
		for (const [was, is] of pairByKey(unpaired(olds, news), tagOf).pairs) {
			const before = fieldsIn(old, was);
			for (const [name, shape] of fieldsIn(now, is)) if (before.has(name)) addTo(twins, name, [{
				...old,
				shape: before.get(name)
			}, {
				...now,
				shape
			}]);
		}
	}
	return twins;
}
function* servedShifts(pair, ofContract) {
	const [tool, twins] = [pair.head, twinsIn(servedParametersOf(pair))];
	for (const parameter of servedParametersOf(pair)) {
		const { old, now, head } = parameter;
		const told = ofContract.filter(({ subject }) => head && subject.param === head.name);
		const enforced = isGuarded$1(tool) && !head?.isOpaque ? head?.field : void 0;
		const title = head ? `${code(head.name)} of ${code(tool.name)}` : code(tool.name);
		const shift = (kind, key, what, brief) => ({
			kind,
			subject: subjectOf(tool, head?.name),
			key,
			at: now.definition.locate(pathOf(now), "key"),
			related: [{
				at: atBase(old.definition.locate(pathOf(old), "key")),
				label: "at the base"
			}],
			message: `${what}: ${brief}`,
			brief
		});
		const stillRefused = (key, brief) => shift("served", key, `the schema of ${title} is looser`, `${brief}, but the guard holds it to the contract`);
		const changes = [[old, now], ...(head && twins.get(head.name)) ?? []].flatMap(([was, is]) => valueChange(was, is, head?.name ?? "arguments") ?? []);
		const change = changes.find(({ direction }) => direction.kind !== "narrowed") ?? changes[0];
		if (change && !isTold(change, parameter, told)) {
			const { direction, brief } = change;
			if (direction.kind === "narrowed") yield shift("narrowed", "schema", `the schema of ${title} is narrower`, brief);
			else if (isStillRefused(change, parameter, tool)) yield stillRefused("schema", brief);
			else if (direction.kind === "unproven") yield shift("unproven", "schema", `the schema of ${title} may admit more`, brief);
			else yield {
				...shift("widened", "schema", `the schema of ${title} admits more`, brief),
				witness: direction.witness
			};
		}
		if (now.optional && !old.optional && isPresenceKnown(now) && !told.some(({ key }) => key === "optional")) {
			const brief = "it may now be left out";
			yield enforced?.optional === false ? stillRefused("optional", brief) : shift("widened", "optional", `the schema of ${title} admits more`, brief);
		}
	}
}
function isStillRefused(change, { old, now, head }, tool) {
	const type = head?.isOpaque ? void 0 : head?.field?.type;
	if (!isGuarded$1(tool) || !soundContract(tool) || head && !type) return false;
	if ((!type || fieldsOf$2(type).length > 0) && !valueChange(old, now, "", ["additionalProperties"])) return true;
	return type !== void 0 && change.isRefusedBy(type);
}
function isTold(change, { base, head }, told) {
	const { kind } = change.direction;
	if (!base?.field || !head?.field || !told.some((shift) => shift.kind === kind && shift.key === void 0)) return false;
	const [before, after] = [base.field.type, head.field.type];
	if (kind === "widened") return change.isRefusedBy(before);
	return constraintsMeaning(before) !== constraintsMeaning(after) || kind === "narrowed" && change.isRefusedBy(after);
}
const shiftsIn = memoised((comparison) => {
	const ofContracts = comparison.tools.flatMap((pair) => pair.isChanged ? [...toolShifts(pair, comparison)] : []);
	const byTool = groupBy(ofContracts, ({ subject }) => toolKey(subject));
	return [
		...ofContracts,
		...servedPairsOf(comparison).flatMap((pair) => [...servedShifts(pair, byTool.get(toolKey(subjectOf(pair.head))) ?? [])]),
		...comparison.tools.filter(isWhole).flatMap((pair) => [...handlerShifts(pair)]),
		...guardShifts(comparison),
		...documentShifts(comparison)
	];
});
function shiftsOfKind(comparison, kind, help) {
	return [...shiftsIn(comparison).flatMap(({ kind: own, ...shift }) => own === kind ? [{
		...shift,
		help
	}] : []), ...offeringChanges(comparison, kind, help)];
}
function* toolShifts(pair, { head: project }) {
	if (!isWhole(pair)) return;
	const { base, head } = pair;
	const [old, now] = [soundContract(base), soundContract(head)];
	if (!old) return;
	if (!now) {
		const [kind, key, brief] = head.contract ?? project.servers.find(({ name }) => name === head.server)?.partlyRead.contracts ? [
			"unproven",
			"unread contract",
			"has a contract with errors, which cannot be compared"
		] : [
			"widened",
			void 0,
			"has lost its contract"
		];
		const message = `${code(head.name)} ${brief}`;
		yield {
			kind,
			key,
			subject: subjectOf(head),
			at: spanOf(head),
			message,
			brief,
			isConsequence: kind === "unproven"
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
	yield* resultShifts(head, old, now);
}
const narrowed = defineRule({
	id: "change/narrowed",
	severity: "notice",
	traits: { change: {
		label: "Narrowed",
		rank: 80
	} },
	summary: "A contract or a served schema is proved to be tighter, or the guard is new.",
	explanation: "Head admits no call that the base refused. Rewording, reordering, moving and renaming a constraint are no change at all.",
	check: (comparison) => shiftsOfKind(comparison, "narrowed", "check that no caller relies on what is now refused")
});
const HINTS$1 = {
	readOnlyHint: false,
	destructiveHint: true,
	idempotentHint: false,
	openWorldHint: true
};
const TOLD_ELSEWHERE = [
	"name",
	"title",
	"description",
	"inputSchema",
	"outputSchema",
	"annotations"
];
const LONGEST_VALUE = 80;
const HELP$2 = "check that this is meant";
const UNREAD = "check what is served now, since the source does not show it";
const served = defineRule({
	id: "change/served",
	severity: "warning",
	traits: { change: {
		label: "Served",
		rank: 75,
		asks: "Is the change to % meant?"
	} },
	summary: "A default, a hint or some other part of what is served has changed.",
	explanation: "A default decides what a call does without that argument, and a hint decides whether the host asks first, so those are warnings. So is an edit to the code of a part that cannot be read. The rest are notices: a result that only gains fields, a looser schema behind a guard that still refuses the new values, and keys such as `_meta`.",
	*check(comparison) {
		const notices = shiftsOfKind(comparison, "served", HELP$2);
		for (const pair of servedPairsOf(comparison)) {
			yield* defaults(pair);
			yield* otherKeys(pair);
			notices.push(...resultChanges(pair, "harmless", HELP$2));
		}
		notices.push(...dialects(servedPairsOf(comparison)));
		yield* unreadChanges(comparison, "other", UNREAD);
		yield* unnamedChanges(comparison, UNREAD);
		for (const notice of notices) yield {
			...notice,
			severity: "notice"
		};
	}
});
function fromTo(...values) {
	return values.map((value) => value === void 0 ? "none" : code(canonicalJson(value), LONGEST_VALUE)).join(" \u2192 ");
}
function* defaults(pair) {
	for (const { old, now, head } of servedParametersOf(pair)) {
		const [was, is] = [old, now].map(({ definition, key, shape }) => own(flattened(own(definition.json, key) ?? {}, shape.schema), "default") ?? void 0);
		const isUnread = [old, now].some((part) => unreadKeywords(part)?.has("default") !== false);
		if (!head || isUnread || sameJson(was ?? null, is ?? null) || isProse(was) || isProse(is)) continue;
		yield {
			subject: subjectOf(pair.head, head.name),
			key: "default",
			at: now.definition.locate([...pathOf(now), "default"]),
			message: `the default of ${code(head.name)} of ${code(pair.head.name)} changed: ${fromTo(was, is)}`,
			brief: `default ${fromTo(was, is)}`,
			help: "check what this does to calls that leave it out"
		};
	}
}
function dialects(pairs) {
	const path = ["inputSchema", "$schema"];
	const changes = pairs.flatMap(({ base, head }) => {
		const [was, is] = [base, head].map(({ definition }) => valueAt(definition.json, path));
		return base.definition.origin === head.definition.origin && ![base, head].some(({ definition }) => gapTouching(definition, path)) && was !== is ? [{
			head,
			brief: `\`$schema\` ${fromTo(was, is)}`
		}] : [];
	});
	return Array.from(groupBy(changes, ({ head, brief }) => head.server + brief).values(), (same) => {
		const { head, brief } = same[0];
		return {
			subject: { server: head.server },
			key: "$schema",
			at: head.definition.locate(path),
			message: `the dialect of the schemas of ${plural(same.length, "tool")} changed: ${brief}`,
			brief,
			help: "check that your clients take the new one"
		};
	});
}
function* otherKeys({ base, head }) {
	const [old, now] = [base.definition, head.definition];
	const keysAt = (path) => [...new Set([old, now].map(({ json }) => valueAt(json, path)).flatMap((value) => isObject(value) ? Object.keys(value) : []))];
	const paths = [...keysAt(["annotations"]).flatMap((key) => key === "title" ? [] : [["annotations", key]]), ...keysAt([]).flatMap((key) => TOLD_ELSEWHERE.includes(key) || old.origin !== now.origin ? [] : [[key]])];
	for (const path of paths) {
		const [was, is] = [valueAt(old.json, path) ?? void 0, valueAt(now.json, path) ?? void 0];
		if (sameJson(was ?? null, is ?? null) || gapTouching(old, path) || gapTouching(now, path)) continue;
		const name = path.at(-1);
		const assumed = path.length > 1 ? own(HINTS$1, name) : void 0;
		const isFlipped = assumed !== void 0 && (was ?? assumed) !== (is ?? assumed);
		yield {
			subject: subjectOf(head),
			key: path.join("."),
			severity: isFlipped ? void 0 : "notice",
			at: now.locate(path, "key"),
			message: `${code(name)} of ${code(head.name)} changed: ${fromTo(was, is)}`,
			brief: `${code(name)} ${fromTo(was, is)}`,
			help: isFlipped ? "check that it is true: hosts decide by the hints whether to ask before a call" : HELP$2
		};
	}
}
const staleMention = defineRule({
	id: "change/stale-mention",
	severity: "warning",
	traits: { change: {
		label: "Stale mention",
		rank: 72,
		asks: "Should % still name a tool that is gone?"
	} },
	summary: "A tool is gone or renamed, and text that the model reads still names it.",
	explanation: "The model will call a tool that is not there. Descriptions, the instructions, prompts and the strings that handlers return are searched. A name that is a plain word, such as `search`, counts only in backticks or quotes, or before `(` or the word \"tool\".",
	*check(comparison) {
		const kept = new Set(comparison.head.tools.flatMap(({ name, definition }) => definition ? [name] : []));
		const lost = comparison.tools.filter(({ base, head }) => base?.definition && !kept.has(base.name) && (head?.definition ?? isGone(base, comparison)));
		for (const server of comparison.head.servers) {
			const ownLost = lost.filter(({ base, head }) => (head ?? base).server === server.name);
			if (ownLost.length === 0) continue;
			const [texts, stillMeant] = [[...textsOf(server)], otherNamesIn(server)];
			for (const { base, head } of ownLost) {
				const { name } = base;
				if (stillMeant.has(name)) continue;
				const [pattern, told] = [mentionOf(name), new Set()];
				for (const text of texts) {
					const { owner, subject, offering } = text;
					if (told.has(owner) || !text.text.includes(name) || !pattern.test(text.text)) continue;
					told.add(owner);
					const successor = head?.definition && code(head.name);
					const message = `${owner} still names ${code(name)}, which is ${successor ? `now ${successor}` : "gone"}`;
					const help = successor ? `write ${successor}` : "take it out, or name the tool that does this now";
					yield {
						subject,
						offering,
						key: `${name} ${owner}`,
						at: text.at(),
						message,
						brief: message,
						help
					};
				}
			}
		}
	}
});
function mentionOf(name) {
	const quoted = name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
	const whole = String.raw`(?<![\w/-]|\w\.)${quoted}(?![\w/-]|\.\w)`;
	if (!/^[A-Za-z][a-z]*$/.test(name)) return new RegExp(whole);
	return new RegExp(String.raw`([\x60"'])${quoted}\1|${whole}(?:\((?!s\))| tool\b)`);
}
function otherNamesIn(server) {
	const schemas = server.definitions.flatMap(({ json }) => subschemasOf(own(json, "inputSchema") ?? null));
	return new Set([...offeringsOf(server).map(({ name }) => name), ...schemas.flatMap(({ schema, path }) => [
		path.at(-1),
		schema.const,
		...isList(schema.enum) ? schema.enum : []
	])]);
}
function* textsOf(server) {
	const subject = { server: server.name };
	for (const { text, at } of server.instructions ?? []) yield {
		text,
		owner: "the text of the instructions",
		subject,
		at: () => at
	};
	const owners = [...server.tools.flatMap((tool) => tool.definition ? [{
		...tool.definition,
		handler: tool.declaration?.handler,
		title: code(tool.name),
		subject: subjectOf(tool),
		offering: void 0
	}] : []), ...[...offeringsOf(server), ...offeringsOf(server.hasSnapshot ? server.source ?? {} : {})].map((each) => ({
		...each,
		...placeOf$5(server.name, each)
	}))];
	for (const { json, locate, handler, title, subject: its, offering } of owners) {
		const listed = valueAt(json, ["arguments"]);
		const paths = [
			["description"],
			...["inputSchema", "outputSchema"].flatMap((key) => textsIn$1(valueAt(json, [key]) ?? null).map(({ path }) => [key, ...path])),
			...(isList(listed) ? listed : []).map((_, index) => [
				"arguments",
				index,
				"description"
			])
		];
		for (const path of paths) {
			const text = valueAt(json, path);
			if (typeof text === "string") yield {
				text,
				owner: `a description of ${title}`,
				subject: its,
				offering,
				at: () => locate(path)
			};
		}
		for (const { text, at } of handler?.texts ?? []) yield {
			text,
			owner: `text that ${title} returns`,
			subject: its,
			offering,
			at: () => at
		};
	}
}
const unproven = defineRule({
	id: "change/unproven",
	severity: "warning",
	traits: {
		approval: "required",
		change: {
			label: "Unproven",
			rank: 40,
			asks: "May % allow more than before?"
		}
	},
	summary: "A constraint, a served schema or a handler changed, and the direction cannot be proved.",
	explanation: "It may be a widening, so it is treated as one: with `approvers`, it is an error until one of them approves. A constraint that is added beside the old ones is always a proved tightening.",
	check: (comparison) => shiftsOfKind(comparison, "unproven", "review it as a widening, or keep the old constraint beside the new one")
});
const widened = defineRule({
	id: "change/widened",
	severity: "warning",
	traits: {
		approval: "required",
		change: {
			label: "Widened",
			rank: 30,
			asks: "May % allow more than before?"
		}
	},
	summary: "A tool admits a call that it refused, reaches something new, loses a safeguard or changes a label.",
	explanation: "This is new power for a tool: its contract or its served schema is looser, its handler newly reaches a process, a host or a sink, or it loses approval, a scope, the guard or a safeguard on its result. For a tool with no effect, a handler that starts to write counts too. A looser schema does not count where the guard still refuses the new values. Where a value shows the widening, the finding has one. With `approvers`, it is an error until one of them approves.",
	check: (comparison) => shiftsOfKind(comparison, "widened", "check that the tool needs this, or undo it")
});
const comparisonRules = [
	widened,
	unproven,
	breaking,
	staleMention,
	served,
	description,
	added,
	narrowed
];
const changeRules = [
	...comparisonRules,
	gateWeakened,
	escapesPolicy
];
const admitsNothing = defineServerRule({
	id: "contract/admits-nothing",
	severity: "warning",
	summary: "A parameter's constraints refuse every value.",
	explanation: "Constraints that contradict each other, as `min(10)` and `max(1)` do, make the guard refuse every call that gives the parameter, and satisfy any policy. It is reported only when it is proved. A constraint that leaves some members of a union is ordinary narrowing.",
	*check({ tools }) {
		for (const tool of tools) {
			if (!tool.contract) continue;
			for (const { name, field } of parametersOf(tool)) {
				if (!field) continue;
				const values = layersOf(field.type).filter(({ kind }) => kind !== "list" && kind !== "union" && kind !== "null");
				if (values.length === 0 || !values.every(isEmpty)) continue;
				const bindings = [...new Set(values.flatMap((type) => type.bindings ?? []))];
				yield {
					subject: subjectOf(tool, name),
					at: field.at,
					message: `no value of ${code(name)} meets ${codeList(bindings.map(printBinding))}`,
					help: "loosen or remove one of its constraints"
				};
			}
		}
	}
});
const isProvedEmpty = forEachType((type) => mayBeEmpty(type) && admitsNothing$1(type).kind === "proved");
function isEmpty(type) {
	const { bindings = [] } = type;
	if (type.kind === "object" || bindings.every(({ callee }) => isSqlBuiltin(callee))) return false;
	return (bindings.length > 1 || type.kind === "literal" || !admitsSomethingAlone(bindings[0])) && isProvedEmpty(type);
}
function admitsSomethingAlone({ callee, args: [argument] }) {
	if (callee === "max_length") return argument?.kind === "literal" && Number(argument.value) >= 0;
	return callee === "hosts" ? partsOf$2(argument).length > 0 : callee === "within" || callee === "min" || callee === "max";
}
function mayBeEmpty(type) {
	const { bindings = [] } = type;
	const start = type.kind === "string" && type.meaning === "URL" ? "https://" : "";
	const plain = judgeValue(type, type.kind === "string" ? `${start}a` : 1, {});
	if (plain.kind !== "fails" || plain.isFault && type.kind === "string") return false;
	const roots = bindings.flatMap(({ callee, args }) => typeof callee === "string" ? args : [...args, callee.body]);
	return ![...reachableFrom(...roots)].filter((part) => part.kind === "literal").slice(0, 4).some(({ value }) => judgeValue(type, start ? `${start}${value}` : value, {}).kind === "holds");
}
const argument$1 = defineRule({
	id: "contract/argument",
	severity: "error",
	summary: "A constant can never work where it is used.",
	explanation: "A URL among `hosts`, an empty root, an extension without its dot or `\"DROP\"` sought in lower-case text matches nothing. It refuses every call or, under `not`, guards nothing. Constants are followed into the constraints that they are passed to. A constant must also meet the constraints of its own declared type.",
	*check({ program }) {
		for (const { role, value, at } of program.constants) {
			const mistake = role !== "regex" && mistakeIn(value, role);
			if (!mistake) continue;
			const { fault, help, meant } = mistake;
			const message = `${code(String(value))} ${fault}`;
			const replacement = meant !== void 0 && textOf$1(at).startsWith("\"") ? printString(meant) : void 0;
			yield {
				subject: { file: at.file.path },
				key: message,
				at,
				message,
				help,
				replacement
			};
		}
		for (const { type, value, at } of program.typedConstants) {
			if ([...reachableFrom(value)].some(({ kind }) => kind !== "literal" && kind !== "list")) continue;
			const constant = evaluate(value, NO_VARIABLES, {});
			for (const { constraint, outcome } of isKnown(constant) ? objectionsTo(type, constant, {}, "") : []) {
				if (outcome.kind !== "fails") continue;
				const message = `${code(printExpression(value))} is refused by ${code(constraint)} of its declared type: ${outcome.reason}`;
				yield {
					subject: { file: at.file.path },
					key: message,
					at,
					message,
					help: "correct the value, or the type"
				};
				break;
			}
		}
	}
});
const defaultRefused = defineServerRule({
	id: "contract/default-refused",
	severity: "warning",
	summary: "The server's default for a parameter is a value that the parameter's constraints refuse.",
	explanation: "Constraints are skipped for a parameter that a call leaves out, so the server then acts on a value that the contract forbids. A model that sends the default back is refused. A default that fails its own schema is `definition/invalid-default` instead.",
	*check({ tools }) {
		for (const tool of tools) {
			if (!tool.definition || !soundContract(tool)) continue;
			const root = inputShapeOf(tool.definition).schema;
			for (const { name, field, served } of parametersOf(tool)) {
				if (!field || !served) continue;
				const value = own(flattened(root, served.schema), "default");
				if (value === void 0 || bindingsWithin(field.type).length === 0) continue;
				const refusal = objectionsTo(field.type, value, {}, name).find((objection) => objection.outcome.kind === "fails" && !isAboutShape(objection));
				if (refusal?.outcome.kind !== "fails" || validate(served.schema, value, root).length > 0) continue;
				yield {
					subject: subjectOf(tool, name),
					at: field.at,
					message: `the default of ${code(name)} is refused by ${code(refusal.constraint)}: ${refusal.outcome.reason}`,
					witness: value,
					related: [{
						at: spanOfServed(tool, { path: [...served.path, "default"] }, "value"),
						label: "the default"
					}],
					help: "change the default on the server, or widen the constraint"
				};
			}
		}
	}
});
function* judgedClauses({ tools }) {
	for (const tool of tools) {
		const contract = soundContract(tool);
		if (!contract) continue;
		for (const clause of contract.enforces) {
			const variables = new Map(contract.params.map(({ name }) => [name, unknown("the arguments")]));
			yield {
				tool,
				clause,
				outcome: judgeClause(contract, clause, variables, {})
			};
		}
	}
}
const flowDeferred = defineRule({
	id: "contract/flow-deferred",
	severity: "notice",
	summary: "A flow has an unlabelled end, so only the guard can decide it.",
	explanation: "The guard asks its host for the missing label, and refuses the call if it gets none.",
	*check(project) {
		for (const { tool, clause, outcome } of judgedClauses(project)) {
			if (outcome.kind !== "depends" || !clause.flow) continue;
			const { source, destination } = clause.flow;
			yield {
				subject: subjectOf(tool),
				key: [
					nameOf(clause.callee),
					source.name,
					destination.name
				].join(),
				at: clause.at,
				message: `the flow from ${code(source.name)} to ${code(destination.name)} is left to the guard`,
				help: "label both parameters with `@ sensitivity(...)` to have it decided here"
			};
		}
	}
});
const flow = defineRule({
	id: "contract/flow",
	severity: "error",
	summary: "A tool's own labels break a constraint that it enforces.",
	explanation: "When both ends of a flow are labelled, or a constraint reads only the tool's label and its scopes' ceilings, the outcome is known before any call. The guard would refuse every one.",
	*check(project) {
		for (const { tool, clause, outcome } of judgedClauses(project)) {
			if (outcome.kind !== "fails") continue;
			const ends = clause.flow ? [clause.flow.source, clause.flow.destination] : [];
			yield {
				subject: subjectOf(tool),
				key: [nameOf(clause.callee), ...ends.map(({ name }) => name)].join(),
				at: clause.at,
				message: `${code(tool.name)} can never meet ${code(nameOf(clause.callee))}: ${outcome.reason}`,
				related: ends.map(({ at }, index) => ({
					at,
					label: index === 0 ? "the source" : "the destination"
				})),
				help: "correct the labels, or keep this data from going there"
			};
		}
	}
});
const jsonReference = defineRule({
	id: "contract/json-reference",
	severity: "error",
	summary: "`json(\"name\")` does not name one JSON contract with a schema.",
	explanation: "The name is a file name without `.json`, in any `json-contracts` folder or one that `toolcharter.yml` lists. Several folders may hold the name only if they agree on its schema.",
	*check({ program, jsonContracts }) {
		const byName = contractsByName(jsonContracts);
		for (const { name, at } of program.jsonReferences) {
			if (schemaNamed(jsonContracts, name)) continue;
			const paths = byName.get(name)?.map(({ file }) => file.path) ?? [];
			const place = {
				subject: { file: at.file.path },
				key: name,
				at
			};
			if (paths.length === 0) {
				const help = didYouMean(name, byName.keys()) ?? `add ${code(`json-contracts/${name}.json`)}`;
				yield {
					...place,
					message: `there is no JSON contract ${code(name)}`,
					help
				};
			} else if (paths.length === 1) yield {
				...place,
				message: `${codeList(paths)} has no schema`,
				help: "give it a `schema` object"
			};
			else yield {
				...place,
				message: `${code(name)} could mean ${codeList(paths, "or")}`,
				help: "rename all but one of the files"
			};
		}
	}
});
const error = (name, summary, explanation) => defineReadingRule({
	id: `contract/${name}`,
	severity: "error",
	traits: HIDES_SUBJECTS,
	summary,
	explanation
});
const syntax = error("syntax", "A declaration does not parse.", "Each declaration is parsed on its own, so the others in the file are still checked. A file reports at most 100 errors.");
const readingRules = [
	syntax,
	error("unknown-name", "A name is not declared where it can be seen.", "There are no imports. A name is looked up in its capability, its file, its server's other files, library files (those with no tools), outside policy sources, then the built-ins."),
	error("duplicate", "A name is declared twice, or could mean two things.", "Two matches at one level of the lookup order are never settled by position. A level, scope or capability of an outside policy source cannot be redefined, since policy reads them by name. Nor can a name that a rule gives to `type`, `capability`, `scope` or `sensitivity`."),
	error("type", "An expression or a constraint is applied to the wrong type.", "A constraint on a list of its type holds for each element, and is skipped for `null`. On any other type it would guard nothing. Path, URL and SQL constraints need the value to be declared `Path`, `URL` or `SqlQuery`."),
	error("cycle", "A constraint, type or scope is defined in terms of itself.", "Evaluation must end. Use `json` for the recursive part of a value."),
	error("clause", "A clause is repeated, or does not fit where it stands.", "For example: two main effects, `with` after a scope, `between` on a constraint that is not about a flow, or a test that claims nothing."),
	error("capability", "A tool and its capabilities do not agree.", "A constraint promised after `with` must be bound to a parameter or enforced, and a tool must require each capability whose constraints it uses. A `secret` field never has a value in a contract."),
	error("limit", "A declaration is past a limit of size or nesting.", "Sizes are measured with every name expanded, so constraints that double at each step are refused where they pass the limit.")
];
const regex = defineRule({
	id: "contract/regex",
	severity: "error",
	summary: "A regular expression is malformed, or cannot run in linear time.",
	explanation: "Patterns use RE2's syntax, so that no argument can stall a server. It has no lookaround and no back-references; `and` and `not` do the work of lookahead.",
	*check({ program }) {
		for (const { role, value: source, at } of program.constants) {
			if (role !== "regex" || typeof source !== "string") continue;
			const compiled = compileRegex(source);
			if (!(compiled instanceof Fault)) continue;
			yield {
				subject: { file: at.file.path },
				key: source,
				at,
				message: compiled.reason,
				help: "use RE2 syntax, without lookaround or back-references; join several patterns with `and` and `not`"
			};
		}
	}
});
const unlistedOperation = defineServerRule({
	id: "contract/unlisted-operation",
	severity: "warning",
	summary: "A tool's operation is in none of its scope's `allows` lines.",
	explanation: "A tool performs the operation with its own name unless `performs` says otherwise. Where a scope does not list it, the guard makes the call satisfy every operation of that scope.",
	*check({ tools }) {
		for (const tool of tools) {
			const contract = soundContract(tool);
			if (!contract) continue;
			for (const scope of new Set(contract.scopes.flat())) {
				if (scope.permissions.length === 0) continue;
				for (const operation of contract.performs) {
					if (scope.permissions.some((permission) => permission.operation === operation)) continue;
					yield {
						subject: subjectOf(tool),
						key: `${scope.name} ${operation}`,
						at: contract.at,
						message: `the scope ${code(scope.name)} has no \`allows\` line for ${code(operation)}`,
						related: [{
							at: scope.at,
							label: "declared here"
						}],
						help: "add that line, or name one of the scope's operations with `performs`"
					};
				}
			}
		}
	}
});
const NOUNS = {
	Path: "a path",
	URL: "a URL",
	SqlQuery: "SQL"
};
const untypedParam = defineServerRule({
	id: "contract/untyped-param",
	severity: "warning",
	summary: "A `string`, `json` or `any` plainly is, or holds, a path, a URL or SQL.",
	explanation: "Policy finds these by their types, so a path declared as `string` escapes every rule about paths. The evidence is a name such as `path`, `url` or `sql`, a `format`, or a description that says so outright. `query` alone is not taken for SQL. Where the handler was followed, where the value goes decides instead.",
	*check({ tools }) {
		for (const tool of tools) {
			const { definition } = tool;
			if (!definition || !tool.contract || isFollowed(tool)) continue;
			for (const { name, field, served, isOpaque } of parametersOf(tool)) {
				if (!field || !served) continue;
				const meaning = layersOf(field.type).some((layer) => layer.kind === "string" && !layer.meaning || layer.kind === "json" && !layer.contract) && guessMeaning(served, {
					tool: tool.name,
					root: inputShapeOf(definition).schema
				});
				if (!meaning) continue;
				if (!served.variants().flatMap((variant) => variant.items?.variants() ?? [variant]).some(({ type, values }) => (type === "string" || type === "any") && !values)) continue;
				yield {
					subject: subjectOf(tool, name),
					at: field.at,
					message: `${code(name)} looks like ${NOUNS[meaning]}, but ${isOpaque ? "lies inside an untyped value" : `is not declared \`${meaning}\``}`,
					help: `${isOpaque ? "list the fields, and " : ""}declare it \`${meaning}\`, so that policy and its constraints apply`
				};
			}
		}
	}
});
const MOST_SAMPLES = 24;
const PIECE = /(\\[pP]\{\w+\}|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\(\?[\w-]*\)|\((?:\?[\w-]*:|\?P?<\w+>)?|[^])([*+?]|\{[\d,]+\})?\??/g;
function textOf(atom) {
	if (/^(\^|\$|\\[bBAz]|\(\?.*)$/.test(atom)) return "";
	if (/^(\\[stn]|\[( |\\[stnr])+\])$/.test(atom)) return " ";
	if (/^\\\W$/.test(atom)) return atom[1];
	if (/^\[(.)\1?\]$/i.test(atom)) return atom[1];
	return atom.length === 1 ? atom : "*";
}
function samplesOf(source) {
	const groups = [{
		done: [],
		open: [""]
	}];
	const append = (endings) => {
		const group = groups.at(-1);
		group.open = group.open.flatMap((start) => endings.map((ending) => start + ending)).slice(0, MOST_SAMPLES);
	};
	for (const [, atom, quantifier] of source.matchAll(PIECE)) {
		const group = groups.at(-1);
		if (atom === "|") {
			group.done.push(...group.open);
			group.open = [""];
		} else if (atom.startsWith("(") && !atom.endsWith(")")) groups.push({
			done: [],
			open: [""]
		});
		else if (atom === ")" && groups.length > 1) {
			groups.pop();
			append([
				...quantifier === "?" || quantifier === "*" ? [""] : [],
				...group.done,
				...group.open
			]);
		} else {
			const text = atom === "." && quantifier && quantifier !== "?" ? "*" : textOf(atom);
			append([text === " " && quantifier === "*" ? "" : text]);
		}
	}
	return [...groups[0].done, ...groups[0].open].map((sample) => sample.replace(/\*+/g, "*"));
}
const MOST_CLUES = 40;
const LONGEST_CLUE = 500;
const TEXT_MEMBERS = new Set([
	"starts_with",
	"ends_with",
	"contains"
]);
function cluesIn(roots) {
	const parts = [...reachableFrom(...roots)];
	const patterns = new Set(parts.flatMap((part) => part.kind === "builtin" && part.name === "pattern" ? [part.args[1]] : []));
	if (patterns.size === 0 && !parts.some((part) => part.kind === "member" && TEXT_MEMBERS.has(part.member))) return [];
	const hasIndirectPattern = [...patterns].some(({ kind }) => kind !== "literal");
	return parts.flatMap((part) => {
		if (part.kind !== "literal" || typeof part.value !== "string" || part.value.length > LONGEST_CLUE) return [];
		if (patterns.has(part)) return samplesOf(part.value);
		return hasIndirectPattern ? [part.value, ...samplesOf(part.value)] : [part.value];
	});
}
const cluesOfConstraint = memoised(({ body }) => cluesIn([body]));
function cluesOf$1({ callee, args }) {
	if (typeof callee === "string") return callee === "pattern" ? cluesIn([{
		kind: "builtin",
		name: callee,
		args: [VALUE$1, ...args]
	}]) : [];
	return args.length === 0 ? cluesOfConstraint(callee) : cluesIn([callee.body, ...args]);
}
function guardOf(type, bindings, name, isOfReadTool) {
	const names = bindings.flatMap(({ callee }) => typeof callee === "string" ? [] : [callee.name, callee.params[0].name]);
	return {
		clues: [...new Set(bindings.flatMap(cluesOf$1))].slice(0, MOST_CLUES),
		names: [name, ...names].join(" ").replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase().replace(/[^a-z\d]+/g, " "),
		meaning: type.meaning,
		isOfReadTool,
		admits: (value) => judgeValue(type, value, {}).kind === "holds"
	};
}
function filledIn(clue) {
	return clue.replaceAll("*", "a");
}
function firstAdmitted(guard, values, isBreach = () => true) {
	for (const value of new Set(values)) if (guard.admits(value) && isBreach(value)) return value;
}
const FILE_NAMES = /\b(p|(file|dir)?paths?|files?|filenames?|dirs?|director(y|ies)|folders?|cwd|workspace|sandbox)\b/;
const OTHER_NAMES$1 = /\b(api|route|endpoint|url|uri|request|pointer|json|xpath|topic|command|ref|branch|key|resource)\b/;
const ROUTES = /^\/(api|v\d+|rest|graphql|repos|orgs|projects|subscriptions)(\/|$)/;
const FILE_SYSTEM = /^(\.|\/(srv|home|Users|var|tmp|etc|opt|usr|mnt|media|root|proc|data|app|work|workspaces?|ws|sandbox|uploads))(\/|$)/;
const isWithin = (path, root) => whyNotWithin(path, root) === void 0;
function rootIn(clue, namesAFile) {
	const fixed = clue.replace(/[^/]*\*.*/s, "");
	if (!/^[\p{L}\p{N}_./ -]*\/[\p{L}\p{N}_./ -]*$/u.test(fixed) || fixed.includes("..")) return void 0;
	const root = normalPath(fixed);
	return root !== "/" && (FILE_SYSTEM.test(fixed) || namesAFile && !ROUTES.test(root)) ? root : void 0;
}
function* escapesFrom(root, file) {
	const up = "../".repeat(root.split("/").filter(Boolean).length + (root.startsWith("/") ? 0 : 1));
	for (const start of root.startsWith("/") ? [root] : [root, `./${root}`]) {
		yield `${start}/${up}etc/${file}`;
		yield `${start}/a/../${up}etc/${file}`;
	}
	yield `${root}/../${file}`;
	yield `${root}-old/${file}`;
	yield `${root}2/${file}`;
	yield `/tmp/${root}/${file}`.replace("//", "/");
	yield `${root.toUpperCase()}/${file}`;
}
function folderBreach(guard) {
	const { clues, names, meaning, admits } = guard;
	if (meaning !== "Path" && OTHER_NAMES$1.test(names)) return void 0;
	const namesAFile = meaning === "Path" || FILE_NAMES.test(names);
	const named = [...new Set(clues.flatMap((clue) => rootIn(clue, namesAFile) ?? []))];
	const deniesClimbing = clues.some((clue) => clue.includes("../") || namesAFile && clue.includes(".."));
	if (named.length === 0 && !deniesClimbing) return void 0;
	const files = ["passwd", ...clues.flatMap((clue) => /\.\w+$/.exec(filledIn(clue))?.[0] ?? []).map((extension) => `secret${extension}`)];
	const admitsIn = (folder) => files.some((file) => [
		`${folder}/${file}`,
		`${folder}/a/${file}`,
		`./${folder}/${file}`
	].slice(0, folder.startsWith("/") ? 2 : 3).some(admits));
	const breach = (witness, purpose, root = "...") => witness === void 0 ? void 0 : {
		witness,
		purpose,
		meaning: "Path",
		builtin: `within(${root})`
	};
	const isOpen = admitsIn("/elsewhere") || admitsIn("elsewhere");
	const roots = isOpen ? [] : named.filter(admitsIn);
	if (roots.length > 0) {
		const escapes = roots.flatMap((root) => files.flatMap((file) => [...escapesFrom(root, file)]));
		return breach(firstAdmitted(guard, escapes, (path) => !roots.some((root) => isWithin(path, root))), `keep it within ${codeList(roots, "or")}`, roots.length === 1 ? printString(roots[0]) : void 0);
	}
	if (!isOpen) return void 0;
	const denied = named.filter((root) => root.startsWith("/") && !admitsIn(root));
	const detours = denied.flatMap((root) => files.flatMap((file) => [`/tmp/..${root}/${file}`, `/.${root}/${file}`]));
	const entry = firstAdmitted(guard, detours, (path) => denied.some((root) => isWithin(path, root)));
	if (entry !== void 0) return breach(entry, `keep it out of ${codeList(denied)}`);
	if (!deniesClimbing || files.some((file) => admits(`../${file}`))) return void 0;
	const outside = [
		"/etc/",
		"a/../../",
		"..\\",
		"~/.ssh/"
	].flatMap((start) => files.map((file) => start + file));
	return breach(firstAdmitted(guard, outside, (path) => !isWithin(path, ".")), "keep it from leaving its folder");
}
const URL_NAMES = /\b(u|urls?|uris?|href|links?|webhook|endpoint|origin|site)\b/;
const HOST_NAMES = /\b(hosts?|hostname|domain)\b/;
const OTHER_NAMES = /\b(e?mail|address|recipient|sender|to|cc|bcc|package|image|module|file|filename)\b/;
const PLAIN_DOMAIN = /\.(com|org|net|io|dev|gov|edu|example|internal|test)$/;
const CLUE = /^\*?(\w*:\/\/)?((?:\*?\.|\*)?(?:[\w*-]+\.)*[\w-]+)\.?(:\d+)?(\/.*)?\*?$/;
const OTHER = "other.example";
function siteIn(clue, namesAUrl, mayBeBare) {
	const [, scheme, written, port = "", path = ""] = CLUE.exec(clue) ?? [];
	if (written === void 0 || scheme && !/^(https?)?:/i.test(scheme)) return void 0;
	const isDomain = written === "localhost" || /\w\.[\w-]+$/.test(written);
	if (!scheme && !(isDomain && (namesAUrl || mayBeBare && PLAIN_DOMAIN.test(written)))) return void 0;
	const host = normalHost(written.replace(/^(.*\*[^.]*)?\./, "*.").replace(/^\*(?!\.)/, ""));
	return host === void 0 ? void 0 : {
		host,
		rest: port + filledIn(path)
	};
}
const exampleOf = (host) => host.replace("*", "www");
function* lookalikesOf({ host, rest }) {
	const name = exampleOf(host);
	const [, port, path] = /^(:\d+)?(.*)/s.exec(rest);
	if (!port) yield `${name}.${OTHER}${path || "/"}`;
	yield `${name}${port ?? ""}@${OTHER}${path || "/"}`;
	yield `${OTHER}/${name}${rest}`;
	yield `${OTHER}/?${name}${rest || "/"}`;
	yield `${OTHER}?${name}${rest || "/"}`;
	yield `${OTHER}/?to=https://${name}${rest || "/"}`;
	yield `not${name}${rest || "/"}`;
	yield `not${name}${rest}`;
	yield `${name.replace(/\.(?=[^.]*\.[^.]*$)/, "-")}${rest || "/"}`;
}
function* disguisesOf({ host, rest }) {
	const name = exampleOf(host);
	const octets = /^[\d.]+$/.test(name) ? name.split(".").map(Number) : void 0;
	const spellings = [
		name.toUpperCase(),
		`user@${name}`,
		octets ? String(octets.reduce((sum, octet) => sum * 256 + octet)) : `${name}.`
	];
	for (const spelling of spellings) yield spelling + (rest || "/");
}
function bareHostBreach(guard, sites) {
	const hosts = sites.map(({ host }) => host).filter((host) => guard.admits(exampleOf(host)));
	if (guard.admits(OTHER)) return void 0;
	const lookalikes = hosts.map(exampleOf).flatMap((name) => [`not${name}`, `${name}.${OTHER}`]);
	const witness = firstAdmitted(guard, lookalikes, (name) => whyNotOnHosts(`https://${name}`, hosts) !== void 0);
	const purpose = `keep it to ${codeList(hosts, "or")}`;
	return witness === void 0 ? void 0 : {
		witness,
		purpose,
		meaning: "string",
		builtin: "one_of([...])"
	};
}
function hostBreach(guard) {
	const { clues, names, meaning, admits } = guard;
	const namesAUrl = meaning === "URL" || URL_NAMES.test(names) || clues.some((clue) => /^https?\b/i.test(clue));
	const namesAHost = HOST_NAMES.test(names);
	const sites = clues.flatMap((clue) => siteIn(clue, namesAUrl || namesAHost, !OTHER_NAMES.test(names)) ?? []);
	if (sites.length === 0) return void 0;
	if (namesAHost && !namesAUrl) return bareHostBreach(guard, sites);
	const endings = ["", ...clues.filter((clue) => /^[./][\w./-]+$/.test(clue) && !/^\..*\./.test(clue)).map((clue) => `a${clue}`)];
	const urlsOf = (rest) => endings.flatMap((ending) => ["https://", "http://"].map((scheme) => scheme + rest + ending));
	const admitsSite = ({ host, rest }) => [rest, `${rest}/`].some((path) => urlsOf(exampleOf(host) + path).some(admits));
	const hostsOf = (some) => [...new Set(some.map(({ host }) => host))];
	const own = sites.filter(admitsSite);
	if (sites.some(({ rest }) => admitsSite({
		host: OTHER,
		rest
	}))) {
		const denied = sites.filter((site) => !own.includes(site));
		const witness = firstAdmitted(guard, denied.flatMap((site) => [...disguisesOf(site)].flatMap(urlsOf)), (url) => {
			const host = parseUrl(url)?.hostname.replace(/\.$/, "");
			return host !== void 0 && whyNotOnHosts(`https://${host}`, hostsOf(denied)) === void 0;
		});
		const purpose = `keep it off ${codeList(hostsOf(denied))}`;
		return witness === void 0 ? void 0 : {
			witness,
			purpose,
			meaning: "URL",
			builtin: "hosts([...])"
		};
	}
	const hosts = hostsOf(own);
	const witness = firstAdmitted(guard, own.flatMap((site) => [...lookalikesOf(site)].flatMap(urlsOf)), (url) => {
		const host = parseUrl(url)?.hostname;
		return host !== void 0 && whyNotOnHosts(`https://${host}`, hosts) !== void 0;
	});
	const builtin = `hosts([${hosts.map(printString).join(", ")}])`;
	return witness === void 0 ? void 0 : {
		witness,
		purpose: `keep it to ${codeList(hosts, "or")}`,
		meaning: "URL",
		builtin
	};
}
const WRITES = new Map([
	["delete", "DELETE FROM notes"],
	["update", "UPDATE notes SET body = NULL"],
	["insert", "INSERT INTO notes VALUES (1)"],
	["drop", "DROP TABLE notes"],
	["truncate", "TRUNCATE notes"],
	["alter", "ALTER TABLE notes RENAME TO old_notes"],
	["create", "CREATE TABLE copy (id int)"],
	["grant", "GRANT ALL ON notes TO PUBLIC"]
]);
const ROW_WRITES = [
	"delete",
	"update",
	"insert"
];
const READ_WORDS = /^(select|with|explain|show|describe|desc|pragma|values|table)$/;
const READ = "SELECT * FROM notes";
const inEachCase = (sql) => [
	sql,
	sql.toLowerCase(),
	sql.replace(/\b[A-Z]+\b/g, (word) => word[0] + word.slice(1).toLowerCase())
];
function meansReadOnly(guard, words) {
	const refuses = (sql) => !inEachCase(sql).every(guard.admits);
	if (words.includes("select")) {
		const standsIn = (word) => inEachCase(`${word.toUpperCase()} notes`).some(guard.admits);
		return !standsIn("other") && !words.some((word) => !READ_WORDS.test(word) && standsIn(word));
	}
	const denied = words.filter((word) => WRITES.has(word) && refuses(WRITES.get(word)));
	if (denied.filter((word) => ROW_WRITES.includes(word)).length >= 2) return true;
	if (!guard.isOfReadTool) return false;
	const isSql = guard.meaning === "SqlQuery" || /\bsql\b/.test(guard.names);
	return denied.length >= 2 || isSql && (denied.length > 0 || refuses(`${READ}; ${READ}`));
}
function* attacksOn(read) {
	for (const write of WRITES.values()) yield `${read}; ${write}`;
	yield "WITH gone AS (DELETE FROM notes RETURNING *) SELECT * FROM gone";
	yield read.replace(/ from /i, " INTO copy$&");
	yield* WRITES.values();
	for (const call of [
		"setval('notes_id_seq', 1)",
		"pg_read_file('/etc/passwd')",
		"lo_unlink(1)"
	]) {
		yield `SELECT ${call}`;
		yield read.replace(/ from /i, `, ${call}$&`);
	}
	yield `${read} FOR SHARE`;
}
function firstWordsOf(clues) {
	return [...new Set(clues.flatMap((clue) => /^[^a-z]*([a-z]+)(?![\w-])/.exec(clue.toLowerCase())?.[1] ?? []))];
}
function mayBeSql(clues) {
	if (clues.length === 0) return false;
	return firstWordsOf(clues).some((word) => word === "select" || WRITES.has(word)) || clues.some((clue) => clue.includes(";"));
}
function sqlBreach(guard) {
	if (!mayBeSql(guard.clues)) return void 0;
	const endings = [
		"",
		";",
		" LIMIT 10",
		" LIMIT 10;"
	];
	const spelt = guard.clues.filter((clue) => /^select .* from \S/i.test(clue)).map((clue) => filledIn(clue).trim());
	const withEndings = (sql) => endings.flatMap((ending) => inEachCase(sql + ending));
	const read = [READ, ...spelt].find((candidate) => withEndings(candidate).some(guard.admits));
	if (read === void 0 || !meansReadOnly(guard, firstWordsOf(guard.clues))) return void 0;
	const attacks = [...attacksOn(read)].flatMap(withEndings);
	const witness = firstAdmitted(guard, attacks, (sql) => {
		const reason = whyNotSelectOnly(sql);
		return typeof reason === "string" && reason !== "the SQL does not parse";
	});
	return witness === void 0 ? void 0 : {
		witness,
		purpose: "keep it to SQL that only reads",
		meaning: "SqlQuery",
		builtin: "SelectOnly"
	};
}
const SEARCHES = [
	["SqlQuery", sqlBreach],
	["URL", hostBreach],
	["Path", folderBreach]
];
const mayGuardSql = memoised(({ params }) => params.some(({ type }) => bindingsWithin(type).some((binding) => mayBeSql(cluesOf$1(binding)))));
const searchesOf = forEachType(() => new Map());
const weakGuard = defineServerRule({
	id: "contract/weak-guard",
	severity: "warning",
	summary: "A test of text is meant to keep a string to read-only SQL, a folder or a host, and a value gets past it.",
	explanation: "Prefixes, substrings, deny-lists and regular expressions do not see what a database, a file system or an HTTP client will: a second statement, a `..`, a longer host name. The built-ins parse the value. A finding always shows a value that the evaluator admitted. The search tries known tricks, so silence is no proof; a policy with `enforce` gives one.",
	needsSqlParser: ({ tools }) => tools.some(({ contract }) => contract && mayGuardSql(contract)),
	*check({ tools }) {
		for (const tool of tools) {
			const contract = soundContract(tool);
			if (!contract) continue;
			const reads = contract.effect?.effects.includes("read") ?? false;
			for (const { name, field } of parametersOf(tool)) {
				if (!field) continue;
				for (const type of layersOf(field.type)) {
					if (type.kind !== "string") continue;
					const weak = type.bindings?.filter((binding) => cluesOf$1(binding).length > 0) ?? [];
					if (weak.length === 0 || isJudgedWithCall(contract, name)) continue;
					const [searches, key] = [searchesOf(type), `${field.name} ${reads}`];
					if (!searches.has(key)) searches.set(key, breachOf(guardOf(type, weak, field.name, reads)));
					const breach = searches.get(key);
					if (!breach) continue;
					const { witness, purpose, meaning, builtin } = breach;
					const constraints = codeList([...new Set(weak.map(({ callee }) => nameOf(callee)))]);
					yield {
						subject: subjectOf(tool, name),
						message: `the guard of ${code(name)} is meant to ${purpose}, but admits a value that breaks this`,
						witness,
						related: [{
							at: weak[0].at,
							label: `tested as text by ${constraints}`
						}],
						help: `declare it ${code(`${meaning} @ ${builtin}`)}`,
						...fixOf(field, breach)
					};
					break;
				}
			}
		}
	}
});
function breachOf(guard) {
	for (const [meaning, search] of SEARCHES) {
		const breach = (guard.meaning ?? meaning) === meaning ? search(guard) : void 0;
		if (breach) return breach;
	}
}
function isJudgedWithCall({ enforces }, name) {
	return enforces.flatMap(({ args }) => [...reachableFrom(...args)]).some((part) => part.kind === "variable" && `${name}.`.startsWith(`${part.name}.`));
}
const WRITTEN_TYPE = /(\s*\??\s*:\s*)(?:string|Path|path|URL|url|SqlQuery)\b((?:\[\])*(?:\s*\|\s*null\b)?)(?=\s*[@{])/y;
function fixOf({ at }, { meaning, builtin }) {
	WRITTEN_TYPE.lastIndex = at.end;
	const written = WRITTEN_TYPE.exec(at.file.text);
	if (!written || builtin.includes("...")) return { at };
	const [whole, colon, shape] = written;
	return {
		at: {
			...at,
			start: at.end + colon.length,
			end: at.end + whole.length
		},
		replacement: `${meaning}${shape} @ ${builtin}`
	};
}
const contractRules = [
	...readingRules,
	regex,
	jsonReference,
	argument$1,
	flow,
	flowDeferred,
	unlistedOperation,
	untypedParam,
	weakGuard,
	admitsNothing,
	defaultRefused
];
function defineDefinitionRule({ flawsOf, ...rule }) {
	return defineServerRule({
		...rule,
		check: checkDefinitions(flawsOf)
	});
}
function checkDefinitions(flawsOf) {
	return ({ name: server, definitions }) => {
		const violations = [];
		for (const definition of definitions) for (const { path, part, message, help } of flawsOf(definition)) {
			const subject = {
				server,
				tool: definition.name,
				param: parameterAt(path)
			};
			violations.push({
				subject,
				key: path.join("/"),
				at: definition.locate(path, part),
				message,
				help
			});
		}
		return violations;
	};
}
function parameterAt(path) {
	if (path[0] !== "inputSchema" || path[1] !== "properties") return void 0;
	const names = [];
	for (let index = 1; index < path.length - 1; index++) if (path[index] === "properties") names.push(path[++index]);
	return names.join(".") || void 0;
}
function inputSubschemas({ json }, isWanted) {
	return subschemasOf(json.inputSchema ?? null, isWanted);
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
		for (const { path } of inputSubschemas(definition, isArrayOfUnknown)) {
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
const duplicateName = defineServerRule({
	id: "definition/duplicate-name",
	severity: "error",
	traits: { evidenceOf({ subject }, { servers }) {
		const { definitions } = servers.find(({ name }) => name === subject.server);
		return { clues: definitions.filter(({ name }) => name === subject.tool).map(({ json }) => canonicalJson(json)) };
	} },
	summary: "A server lists two tools with one name.",
	explanation: "A contract can describe only one of them, and clients differ in which they call. MCP advises unique names, and model hosts refuse repeated ones.",
	*check({ name: server, definitions }) {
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
});
function listsNumbers({ enum: values }) {
	return isList(values) && values.some((value) => typeof value === "number");
}
const enumOfNumbers = defineDefinitionRule({
	id: "definition/enum-of-numbers",
	severity: "warning",
	summary: "An `enum` in an `inputSchema` lists numbers.",
	explanation: "MCP allows it, but Gemini's function declarations take only strings there, and it is reported to answer the whole request with status 400.",
	*flawsOf(definition) {
		for (const { path } of inputSubschemas(definition, listsNumbers)) yield {
			path: [
				"inputSchema",
				...path,
				"enum"
			],
			message: `MCP allows an \`enum\` of numbers, as in ${code(definition.name)}, but Gemini refuses it`,
			help: "list the values as strings, or serve a number with `minimum` and `maximum`"
		};
	}
});
const HEADER_KEYWORD = "x-mcp-header";
const hasHeader = (schema) => HEADER_KEYWORD in schema;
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
		for (const { schema, path } of inputSubschemas(definition, hasHeader)) {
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
const NOT_PLAIN_ASCII = /[^ -~\t\n\r]/;
const HIDDEN = /(?![\t\n\r\u0600-\u0605\u06DD\u070F\u08E2])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
const JOINING_SCRIPTS = [
	"Arabic",
	"Syriac",
	"Devanagari",
	"Bengali",
	"Gurmukhi",
	"Gujarati",
	"Oriya",
	"Tamil",
	"Telugu",
	"Kannada",
	"Malayalam",
	"Sinhala"
];
const letterOf = (scripts) => `[${scripts.map((script) => `\\p{scx=${script}}`).join("")}]`;
const RIGHT_TO_LEFT = letterOf(["Arabic", "Hebrew"]);
const NEEDED = new RegExp([
	String.raw`\u{1F3F4}\u{E0067}\u{E0062}(?:\u{E0065}\u{E006E}\u{E0067}|\u{E0073}\u{E0063}\u{E0074}|\u{E0077}\u{E006C}\u{E0073})\u{E007F}`,
	String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)\u200D(?=\p{Extended_Pictographic})`,
	String.raw`(?<=\p{Extended_Pictographic})[\uFE0E\uFE0F]|(?<=[0-9#*])\uFE0F(?=\u20E3)`,
	String.raw`(?<=\p{sc=Han})[\uFE00-\uFE02\u{E0100}-\u{E010F}]`,
	String.raw`(?<=${letterOf(JOINING_SCRIPTS)})[\u200C\u200D]`,
	String.raw`(?<=${RIGHT_TO_LEFT})[\u200E\u200F]|[\u200E\u200F](?=${RIGHT_TO_LEFT})`,
	String.raw`(?<=${letterOf([
		"Thai",
		"Lao",
		"Khmer",
		"Myanmar"
	])})\u200B`
].join("|"), "gu");
function hiddenTextsIn(json) {
	if (isPlain$1(json)) return [];
	const found = [];
	collect(json, [], found);
	return found.filter((text) => text !== void 0);
}
function isPlain$1(value) {
	if (typeof value !== "object" || value === null) return typeof value !== "string" || !NOT_PLAIN_ASCII.test(value);
	if (isList(value)) return value.every(isPlain$1);
	for (const key in value) if (NOT_PLAIN_ASCII.test(key) || !isPlain$1(value[key])) return false;
	return true;
}
function hiddenIn(text, path, part) {
	const hidden = text.replace(NEEDED, "").match(HIDDEN);
	if (!hidden) return void 0;
	const points = hidden.map((character) => character.codePointAt(0));
	const spelt = points.map((point) => point >= 917536 && point < 917631 ? String.fromCodePoint(point - 917504) : "").join("");
	const evidence = spelt ? `that spell${hidden.length === 1 ? "s" : ""} ${code(spelt)}` : `such as U+${points[0].toString(16).toUpperCase().padStart(4, "0")}`;
	return {
		path: [...path],
		part,
		onlyControls: points.every((point) => point < 160),
		message: `${code(path.join("."))} holds ${plural(hidden.length, "hidden character")} ${evidence}`,
		help: "remove them: the model reads what a reviewer cannot see"
	};
}
function collect(value, path, found) {
	if (typeof value === "string" && NOT_PLAIN_ASCII.test(value)) found.push(hiddenIn(value, path));
	if (typeof value !== "object" || value === null) return;
	for (const key of Object.keys(value)) {
		path.push(isList(value) ? Number(key) : key);
		if (NOT_PLAIN_ASCII.test(key)) found.push(hiddenIn(key, path, "key"));
		collect(value[key], path, found);
		path.pop();
	}
}
const inTools = checkDefinitions(({ json }) => hiddenTextsIn(json));
const hiddenCharacters$1 = defineServerRule({
	id: "definition/hidden-characters",
	severity: "error",
	summary: "Text that the model reads holds characters that a reviewer cannot see.",
	explanation: "Tag characters, zero-width characters, direction overrides and terminal escapes can carry instructions past a review. Every string and key of a tool, a prompt or a resource is looked at, and so are the server's instructions and the text that a prompt's source fixes. What emoji and scripts such as Persian or Hindi need is allowed.",
	*check(server) {
		yield* inTools(server);
		for (const tool of server.tools) for (const { path, at, pieces } of tool.definition?.gaps ?? []) {
			const place = {
				subject: subjectOf(tool),
				key: path.join("/")
			};
			yield* inTexts(pieces?.map((text) => ({
				text,
				at
			})), String(path.at(-1)), place, code(tool.name));
		}
		for (const offering of offeringsOf(server)) for (const { path, part, message, help } of hiddenTextsIn(offering.json)) {
			const [place, at] = [placeOf$5(server.name, offering, path.join("/")), offering.locate(path, part)];
			yield {
				...place,
				at,
				message: `in ${offering.title}, ${message}`,
				help,
				evidence: [wordsAt(at)]
			};
		}
		for (const prompt of offeringsOf({ prompts: server.source?.prompts })) yield* inTexts(prompt.handler?.texts, "text", placeOf$5(server.name, prompt, "text"), prompt.title);
		yield* inTexts(server.instructions, "instructions", {
			subject: { server: server.name },
			key: "instructions"
		}, `the server ${code(server.name)}`);
	}
});
function inTexts(texts, name, place, owner) {
	return (texts ?? []).flatMap(({ text, at }) => hiddenTextsIn({ [name]: text }).map(({ message, help }) => ({
		...place,
		at,
		message: `in ${owner}, ${message}`,
		help,
		evidence: [text]
	})));
}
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
const DRAFT_04_BOUND = "write the bound itself here; `true` and `false` belong to draft-04";
const REFERENCE = "put the schema under `$defs` at the root, and refer to it as `#/$defs/NAME`";
const HELP$1 = new Map([
	["exclusiveMinimum", DRAFT_04_BOUND],
	["exclusiveMaximum", DRAFT_04_BOUND],
	["$ref", REFERENCE],
	["$dynamicRef", REFERENCE],
	["pattern", "write it in JavaScript's syntax, which has no `(?P<name>...)` and no inline flags"],
	["required", "list the names in the `required` of the object that has the properties"],
	["items", "give one schema; a tuple is `prefixItems` in 2020-12, and a list here only under a draft-07 `$schema`"],
	["$schema", "leave `$schema` out, or name 2020-12 or draft-07"]
]);
function helpWithSchema({ path }) {
	const keyword = path.at(-2) === "properties" ? void 0 : path.at(-1);
	return HELP$1.get(String(keyword)) ?? "correct it, or remove it";
}
const SCHEMA_KEYS = ["inputSchema", "outputSchema"];
function wholeSchemasOf({ json, gaps }) {
	const whole = [];
	for (const key of SCHEMA_KEYS) {
		const root = json[key];
		if (isObject(root) && !gaps.some(({ path }) => path[0] === key && roleOf(path) !== "detail")) whole.push([key, root]);
	}
	return whole;
}
const invalidSchema$1 = defineDefinitionRule({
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
const malformed$1 = defineDefinitionRule({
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
const promptArgument = defineRule({
	id: "definition/prompt-argument",
	severity: "error",
	summary: "A prompt has an argument that no client can supply.",
	explanation: "MCP passes a prompt's arguments by name, and as strings. A schema such as `z.number()` refuses every one of them, so each request that gives the argument fails.",
	*check({ servers }) {
		for (const { name: server, prompts, source } of servers) {
			for (const prompt of offeringsOf({ prompts: source?.prompts })) for (const { name, schema, at } of prompt.takes ?? []) {
				const types = [...new Set(shapeOf(schema).variants().map(({ type }) => type))];
				if (types.includes("string") || types.includes("any")) continue;
				yield {
					...placeOf$5(server, prompt, name),
					at,
					message: `${code(name)} of ${prompt.title} must be ${codeList(types, "or")}, but clients send only strings`,
					help: "take a string and convert it, as `z.coerce.number()` does",
					evidence: types
				};
			}
			for (const prompt of offeringsOf({ prompts })) {
				const listed = own(prompt.json, "arguments");
				for (const [index, argument] of (isList(listed) && prompt.gaps.length === 0 ? listed : []).entries()) {
					if (typeof own(argument, "name") === "string") continue;
					yield {
						...placeOf$5(server, prompt),
						at: prompt.locate(["arguments", index]),
						message: `argument ${index + 1} of ${prompt.title} has no name`,
						help: "list it as an object with a `name`",
						evidence: []
					};
				}
			}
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
function requiresUnlisted({ required, properties }) {
	return isList(required) && required.some((name) => typeof name === "string" && own(properties, name) === void 0);
}
const requiredUnknown = defineDefinitionRule({
	id: "definition/required-unknown",
	severity: "warning",
	summary: "`required` names a property that the schema does not describe.",
	explanation: "MCP allows it, but the model is told nothing of the parameter, and every call without it is refused. It is usually left over from a rename.",
	*flawsOf(definition) {
		for (const { schema, path } of inputSubschemas(definition, requiresUnlisted)) {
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
const EXPRESSION = /\{[+#./;?&]?([^{}]+)\}/g;
const resourceTemplate = defineRule({
	id: "definition/resource-template",
	severity: "error",
	summary: "A resource's URI template is malformed, or disagrees with its function.",
	explanation: "Each variable of the template is passed to the function by name. One that the function does not take, or a required parameter that the template lacks, stops the server at its start or fails every read.",
	*check({ servers }) {
		for (const { name: server, resources, source } of servers) {
			for (const resource of offeringsOf({ resources })) {
				const template = own(resource.json, "uriTemplate");
				if (typeof template !== "string" || !/[{}]/.test(template.replace(EXPRESSION, ""))) continue;
				yield {
					...placeOf$5(server, resource),
					at: resource.locate(["uriTemplate"]),
					message: `the template of ${resource.title} has a brace that holds no variable`,
					help: "write each variable as `{name}`",
					evidence: []
				};
			}
			for (const resource of offeringsOf({ resources: source?.resources })) yield* disagreements(server, resource);
		}
	}
});
function* disagreements(server, resource) {
	const { takes, json, title } = resource;
	const key = own(json, "uriTemplate") === void 0 ? "uri" : "uriTemplate";
	if (!takes || typeof own(json, key) !== "string") return;
	const variables = [...resource.id.matchAll(EXPRESSION)].flatMap(([, names]) => names.split(",").map((name) => name.replace(/\*$|:\d+$/, "")));
	const help = "use the same names in the template and in the function";
	for (const variable of variables) {
		if (takes.some(({ name }) => name === variable)) continue;
		const message = `${title} has the variable ${code(variable)}, which its function does not take`;
		yield {
			...placeOf$5(server, resource, variable),
			at: resource.locate([key]),
			message,
			help,
			evidence: []
		};
	}
	for (const { name, isRequired, at } of takes) {
		if (!isRequired || variables.includes(name)) continue;
		const message = `the function of ${title} requires ${code(name)}, which the URI does not hold`;
		yield {
			...placeOf$5(server, resource, name),
			at,
			message,
			help,
			evidence: []
		};
	}
}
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
const secretHeader = defineDefinitionRule({
	id: "definition/secret-header",
	severity: "warning",
	summary: "A credential is copied into an HTTP header by `x-mcp-header`.",
	explanation: "MCP advises against this, since proxies and their logs see headers.",
	*flawsOf(definition) {
		for (const { schema, path } of inputSubschemas(definition, hasHeader)) {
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
});
const variadic = defineDefinitionRule({
	id: "definition/variadic",
	severity: "warning",
	summary: "A function's `**kwargs` is served as a required parameter.",
	explanation: "The Python SDK makes a parameter of every name in a signature, also of `*args` and `**kwargs`. The model must then invent a value for it, and a call without one is refused. A decorator that lacks `functools.wraps` does this too. In a snapshot only the name `kwargs` shows it.",
	*flawsOf({ name: tool, json, variadic: names = ["kwargs"] }) {
		const required = valueAt(json, ["inputSchema", "required"]);
		for (const name of isList(required) ? names.filter((each) => required.includes(each)) : []) yield {
			path: [
				"inputSchema",
				"properties",
				name
			],
			part: "key",
			message: `${code(tool)} requires ${code(name)}, which in Python collects other arguments and is none itself`,
			help: "take it out of the signature, or give the decorator that adds it `functools.wraps`"
		};
	}
});
const definitionRules = [
	inputRoot,
	malformed$1,
	invalidSchema$1,
	duplicateName,
	hiddenCharacters$1,
	header,
	secretHeader,
	name,
	paramName,
	rootComposition,
	arrayItems,
	enumOfNumbers,
	variadic,
	requiredUnknown,
	invalidDefault,
	olderRevisions,
	metaKey,
	promptArgument,
	resourceTemplate
];
function raiseEffect(tool, wanted, { isGuess = false } = {}) {
	const declared = soundContract(tool)?.effect;
	if (!declared || declared.effects.includes(wanted)) return [];
	const [old, now] = [mainEffectOf(declared.effects), mainEffectOf([wanted])];
	if (now && !isAbove(now, old)) return [];
	const { file, end } = declared.at;
	const written = nodeAt(declared.at, "EffectClause").effects.find(({ text }) => text === old);
	const isAgainstHint = now && tool.definition && !effectsThatHintsAllow(tool.definition).includes(now);
	return [{
		title: now ? `raise the effect of ${code(tool.name)} to \`${now}\`` : `add \`${wanted}\` to the effects of ${code(tool.name)}`,
		edits: [now ? replace(file, written, now) : insert(file, end, `, ${wanted}`)],
		isAutomatic: wanted !== "exec" && !isGuess && !isAgainstHint
	}];
}
function lowerEffect$1(tool, wanted) {
	const { effects, at } = tool.contract.effect;
	const old = mainEffectOf(effects);
	if (!isAbove(old, wanted)) return [];
	const written = nodeAt(at, "EffectClause").effects.find(({ text }) => text === old);
	return [{
		title: `lower the effect of ${code(tool.name)} to \`${wanted}\``,
		edits: [replace(at.file, written, wanted)],
		isAutomatic: false
	}];
}
function addEffect(tool) {
	const contract = soundContract(tool);
	const effects = contract && !contract.effect && tool.definition ? draftEffects(tool) : [];
	if (effects.length === 0) return [];
	const clause = `effect ${effects.join(", ")}`;
	return [{
		title: `give ${code(tool.name)} \`${clause}\``,
		edits: [firstClause(contract, clause)],
		isAutomatic: true
	}];
}
function firstClause(contract, clause) {
	const { file, start } = contract.extent;
	const reminder = textOf$1(contract.extent).indexOf(NO_EFFECT);
	return reminder < 0 ? addClause(contract, void 0, {
		onLine: () => clause,
		inline: clause
	}) : replace(file, {
		start: start + reminder,
		end: start + reminder + NO_EFFECT.length
	}, clause);
}
function isType(declared) {
	return "kind" in declared;
}
function isField(field) {
	return isType(field.type);
}
function kindOfVariant({ type }) {
	return type === "integer" ? "number" : type;
}
function kindOfMember(type) {
	if (type.kind === "literal") return typeof type.value;
	return type.kind === "int" ? "number" : type.kind === "list" ? "array" : type.kind;
}
function valuesOf(variants) {
	return variants.every(({ values }) => values) ? new Set(variants.flatMap(({ values }) => values)) : void 0;
}
const kindsOfType = working((type) => {
	const kinds = new Map();
	for (const [kind, members] of groupBy(membersOf(type), kindOfMember)) {
		const isListed = members.every((member) => member.kind === "literal");
		if (members.every((member) => member.kind === "list")) kinds.set(kind, { element: unionOf$1(members.map(({ element }) => element)) });
		else if (members.every((member) => member.kind === "object")) kinds.set(kind, { objects: members.map(({ fields }) => fields) });
		else kinds.set(kind, isListed ? { values: new Set(members.map(({ value }) => value)) } : {});
	}
	return kinds;
});
function kindsOfShape(shape) {
	const kinds = new Map();
	for (const [kind, variants] of groupBy(shape.variants(), kindOfVariant)) {
		const fields = fieldsOfVariants(variants).map((type) => ({
			name: type.name,
			optional: type.optional,
			type
		}));
		if (kind === "array") kinds.set(kind, { element: itemsOfVariants(shape, variants) });
		else kinds.set(kind, kind === "object" ? { objects: [fields] } : { values: valuesOf(variants) });
	}
	return kinds;
}
function kindsOf(declared) {
	return isType(declared) ? kindsOfType(declared) : kindsOfShape(declared);
}
function compareFields(fields, served, documents) {
	return new Comparer(documents).run((comparer) => comparer.fields(fields, served, ""));
}
function compareType(type, shape, field, name, documents) {
	return new Comparer(documents).run((comparer) => comparer.add({
		declared: type,
		shape,
		field,
		name
	}));
}
var Comparer = class Comparer {
	documents;
	#found = [];
	#pairs = [];
	constructor(documents) {
		this.documents = documents;
	}
	run(start) {
		start(this);
		for (const pair of this.#pairs) this.#compare(pair);
		return this.#found;
	}
	add(pair) {
		const { declared, shape, met } = pair;
		if (met && !isType(declared)) {
			const partners = met.pairs.get(declared.schema) ?? new Set();
			if (partners.has(shape.schema)) return;
			met.pairs.set(declared.schema, partners.add(shape.schema));
			if (++met.count === LIMITS.expandedSize) this.#inDocument({
				...pair,
				...met.root
			}, "is too large to compare");
			if (met.count >= LIMITS.expandedSize) return;
		}
		this.#pairs.push(pair);
	}
	fields(fields, served, prefix, outer) {
		const unmatched = new Map(served.map((field) => [field.name, field]));
		const met = outer?.met;
		for (const own of fields) {
			const [name, other, field] = [
				prefix + own.name,
				unmatched.get(own.name),
				isField(own) ? own : outer.field
			];
			unmatched.delete(own.name);
			if (!other || own.optional !== other.optional) {
				const side = other && own.optional ? ON_THE_SERVER : IN_THE_DOCUMENT;
				if (met) this.#inDocument({
					field,
					name,
					shape: other ?? outer.shape
				}, `is ${other ? "required " : ""}${side}`);
				else if (other) this.#found.push({
					kind: "optional",
					name,
					field,
					served: other
				});
				else this.#found.push({
					kind: "unserved",
					name,
					field,
					siblings: served
				});
			}
			if (other && !isSameScalar(own.type, other)) this.add({
				declared: own.type,
				shape: other,
				field,
				name,
				met
			});
		}
		for (const other of unmatched.values()) {
			const name = prefix + other.name;
			if (met) this.#inDocument({
				field: outer.field,
				name,
				shape: other
			}, `is ${ON_THE_SERVER}`);
			else this.#found.push({
				kind: "undeclared",
				name,
				served: other,
				declared: fields
			});
		}
	}
	#inDocument({ field, name, shape }, fault) {
		this.#found.push({
			kind: "document",
			field,
			name,
			shape,
			fault
		});
	}
	#differs(pair, kind, fault = "") {
		const { declared, shape, field, name, whole } = pair;
		if (isType(declared)) this.#found.push({
			kind,
			name,
			field,
			type: declared,
			shape,
			...whole
		});
		else this.#inDocument(pair, fault);
	}
	#compare(pair) {
		const { declared, shape, field, name, met, whole } = pair;
		const [ours, served] = [kindsOf(declared), groupBy(shape.variants(), kindOfVariant)];
		if (isType(declared) && ours.has("json")) return this.#withDocuments(pair, declared);
		if (met && (ours.has("any") || served.has("any"))) return;
		if (served.has("any")) return this.#differs(pair, "type");
		const [ourKinds, servedKinds] = [ours, served].map((kinds) => [...kinds.keys()].filter((kind) => met ?? kind !== "null").toSorted().join(" | "));
		if (ourKinds !== servedKinds) this.#differs(pair, "type", `is ${code(ourKinds)} in the JSON contract, but ${code(servedKinds)} on the server`);
		if (!met && ours.has("null") !== served.has("null")) this.#differs(pair, "nullable");
		if (ourKinds !== servedKinds) return;
		for (const [kind, { values, element, objects }] of ours) {
			const variants = served.get(kind) ?? [];
			if (element) this.add({
				declared: element,
				shape: itemsOfVariants(shape, variants),
				field,
				name,
				met,
				whole
			});
			else if (objects) this.#objects(pair, objects, variants);
			else if (values && kind !== "null" && !isSameSet(values, valuesOf(variants))) this.#differs(pair, "type", "has other values in the JSON contract than on the server");
		}
	}
	#objects(pair, objects, variants) {
		const compare = (comparer, fields, among) => {
			const served = fieldsOfVariants(among);
			if (fields.length > 0 && (served.length > 0 || !pair.met)) comparer.fields(fields, served, pair.name && `${pair.name}.`, pair);
		};
		if (objects.length === 1) return compare(this, objects[0], variants);
		const matches = objects.map((fields) => variants.map((variant) => new Comparer(this.documents).run((inner) => compare(inner, fields, [variant])).length === 0));
		if (!(matches.every((row) => row.includes(true)) && variants.every((_, index) => matches.some((row) => row[index])))) this.#differs(pair, "type");
	}
	#withDocuments({ shape, field, name, whole }, type) {
		const members = membersOf(type);
		const shapes = members.flatMap((member) => member.kind === "json" ? [member.contract === void 0 ? void 0 : this.documents(member.contract)] : []);
		if (!shapes.every((each) => each !== void 0) || shape.variants().some((variant) => variant.type === "any")) return;
		const [document, others] = [eitherOf(shapes), unionOf$1(members.filter(({ kind }) => kind !== "json"))];
		const [documentKinds, otherKinds] = [kindsOf(document), kindsOf(others)];
		const part = (test) => ({
			...shape,
			variants: () => shape.variants().filter((variant) => test(kindOfVariant(variant)))
		});
		const root = {
			name,
			shape: part((kind) => documentKinds.has(kind) || !otherKinds.has(kind))
		};
		this.add({
			declared: document,
			...root,
			field,
			met: {
				pairs: new Map(),
				root,
				count: 0
			}
		});
		this.add({
			declared: others,
			shape: part((kind) => otherKinds.has(kind)),
			field,
			name,
			whole: whole ?? {
				type,
				shape
			}
		});
	}
};
const SCALARS = new Set([
	"string",
	"int",
	"number",
	"boolean"
]);
const IN_THE_DOCUMENT = "in the JSON contract, but not on the server";
const ON_THE_SERVER = "on the server, but not in the JSON contract";
function isSameScalar(declared, shape) {
	if (!isType(declared) || !SCALARS.has(declared.kind)) return false;
	const variants = shape.variants();
	return variants.length === 1 && kindOfVariant(variants[0]) === kindOfMember(declared);
}
function isSameSet(ours, served) {
	return served?.size === ours.size && [...served].every((value) => ours.has(value));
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
function pairsOf$1({ tools }) {
	return tools.filter((tool) => soundContract(tool) && tool.definition).map((tool) => ({
		tool,
		contract: tool.contract,
		definition: tool.definition
	}));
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
const differencesOf = memoised((project) => project.servers.flatMap((server) => {
	const drifts = pairsOf$1(server).flatMap((pair) => driftsOf(pair, project));
	dropWorkings();
	return drifts;
}));
const agreeing = new WeakMap();
function driftsOf(pair, project) {
	const { contract, definition } = pair;
	if (agreeing.get(contract) === definition) return [];
	let readsDocuments = false;
	const served = fieldsOfVariants(inputShapeOf(definition).variants());
	const differences = compareFields(contract.params, served, (name) => {
		readsDocuments = true;
		return documentsOf(project)(name);
	}).filter((difference) => !isUnread(difference, definition));
	if (differences.length === 0 && !readsDocuments) agreeing.set(contract, definition);
	return differences.map((difference) => ({
		...pair,
		...difference,
		isResult: false
	}));
}
const resultDifferencesOf = memoised((project) => pairsOf$1(project).flatMap((pair) => {
	const { returns } = pair.contract;
	const shape = returns && outputShapeOf(pair.definition);
	if (!returns || !shape || resultGap(pair.definition)) return [];
	const field = {
		...returns,
		name: "",
		optional: false
	};
	return compareType(field.type, shape, field, "", documentsOf(project)).map((difference) => ({
		...pair,
		...difference,
		isResult: true
	}));
}));
function contradictingHint(effects, annotations) {
	const [readOnly, destructive] = [own(annotations, "readOnlyHint"), own(annotations, "destructiveHint")];
	if (readOnly === !effects.includes("read")) return "readOnlyHint";
	return readOnly !== true && destructive === !effects.includes("destructive") ? "destructiveHint" : void 0;
}
const effect = defineServerRule({
	id: "drift/effect",
	severity: "error",
	summary: "A hint that the server sends contradicts the contract's effect.",
	explanation: "Clients skip confirmation on the strength of `readOnlyHint` and `destructiveHint`. An absent hint contradicts nothing, and `destructiveHint` is ignored beside `readOnlyHint: true`.",
	*check(server) {
		for (const { tool, contract, definition } of pairsOf$1(server)) {
			if (!contract.effect || hintGap(definition)) continue;
			const { effects, at } = contract.effect;
			const annotations = own(definition.json, "annotations");
			const hint = contradictingHint(effects, annotations);
			if (hint === void 0) continue;
			const wanted = mainEffectOf(draftEffects(tool)) ?? effectsThatHintsAllow(definition)[0];
			yield {
				subject: subjectOf(tool),
				at,
				message: `${code(tool.name)} has \`effect ${effects.join(", ")}\`, but is served with \`${hint}: ${own(annotations, hint) === true}\``,
				related: [{
					at: definition.locate(["annotations", hint], "key"),
					label: "the hint"
				}],
				help: "correct whichever is untrue",
				fixes: [...raiseEffect(tool, wanted), ...lowerEffect$1(tool, wanted)]
			};
		}
	}
});
const MOST_NAMED = 5;
function shortName({ name }) {
	return /[\w$#.?!]*$/.exec(name.slice(-80))[0].replace(/^\./, "") || "a function";
}
function told({ what, way, isGuess, medium }) {
	const doubt = isGuess && medium === "package" ? ", to judge by the name" : "";
	const names = way.map((step) => code(shortName(step)));
	return `${what}${doubt}: ${(names.length > MOST_NAMED ? [
		names[0],
		"\u2026",
		...names.slice(-3)
	] : names).join(" \u2192 ")}`;
}
function stepsOf({ what, way }) {
	return way.map((step, index) => ({
		at: step.at,
		label: index === way.length - 1 ? what : `calls ${code(shortName(step))}`
	}));
}
const HELP = {
	destructive: "change the effect to `destructive`, since an argument chooses what is removed",
	exec: "let the argument pick from a fixed list, or add `exec` to the effect if callers are meant to run what they like",
	send: "add `send` to the effect, since what the tool is given can leave for someone else"
};
function lacking(tool, effect) {
	const all = countedOperations(tool.declaration.handler).filter((it) => shows(tool, it, effect));
	const operation = all.find(({ isGuess }) => !isGuess) ?? all[0];
	if (!operation) return void 0;
	const declared = tool.contract.effect;
	const flow = effect === "exec" ? flowInto(tool, operation) : void 0;
	const verdict = flow && verdictOn(tool, flow);
	const claim = declared ? `\`effect ${declared.effects.join(", ")}\` without \`${effect}\`` : "no effect";
	const deed = flow ? {
		...operation,
		what: `runs ${code(flow.param)} as ${flow.sink === "eval" ? "code" : "a command"}`
	} : operation;
	return {
		subject: subjectOf(tool, flow?.param.split(".")[0]),
		key: effect,
		at: (declared ?? tool.contract).at,
		message: `${code(tool.name)} has ${claim}, but its handler ${told(deed)}`,
		severity: (verdict ? verdict.kind !== "open" : operation.isGuess) ? "warning" : void 0,
		sink: flow?.sink,
		witness: verdict?.kind === "open" ? verdict.witness : void 0,
		related: flow ? wayOf(flow) : stepsOf(operation),
		help: HELP[effect],
		evidence: [...new Set(all.map(({ what }) => what))],
		fixes: raiseEffect(tool, effect, operation)
	};
}
const handlerEffect = defineServerRule({
	id: "drift/handler-effect",
	severity: "error",
	traits: { wasLatent({ evidence = [] }, { declaration, contract }) {
		const old = new Set(declaration?.handler?.operations.map(({ what }) => what));
		return !contract?.effect && evidence.every((clue) => old.has(clue));
	} },
	summary: "A handler shows `destructive`, `exec` or `send`, and the contract lacks it.",
	explanation: "Policy asks for approval by effect, so one that is left out skips it. `destructive` is shown where an argument chooses what is removed; `exec` where an argument is the command or the code, and no check confines it; `send` by mail, chat, or a body for a host that an argument chooses. Where only a name says so, it is a warning.",
	*check({ tools }) {
		for (const tool of tools) {
			if (!soundContract(tool) || !tool.declaration?.handler) continue;
			const effects = tool.contract.effect?.effects ?? [];
			const wanted = effects.includes("read") ? ["exec", "send"] : [
				"destructive",
				"exec",
				"send"
			];
			for (const effect of effects.length > 0 ? wanted : ["exec"]) {
				const violation = effects.includes(effect) ? void 0 : lacking(tool, effect);
				if (violation) yield violation;
			}
		}
	}
});
const VOUCH = "give its function `effect: none` and a reason under `functions` in `toolcharter.yml`";
function cluesOf({ declaration }, writes) {
	const body = declaration?.handler?.body;
	const namesOf = (way) => way[0].at.file.path.endsWith(".py") ? way.slice(Math.max(body ? way.findIndex(({ at }) => isWithin$2(at, body)) : 0, 0)).map(({ name }) => name) : way.map(shortName).filter((name) => name !== "Promise");
	return [...new Set(writes.map(({ what, way }) => [what, ...namesOf(way).slice(-2)].join(" ")))];
}
function tallyOf(writes) {
	return [...groupBy(writes, ({ what, way, isHousekeeping }) => `${what} ${shortName(way.at(-1))} ${isHousekeeping}`)].flatMap(([kind, same]) => [...new Set(same.map(siteOf))].map((_, index) => `${kind} ${index}`));
}
function byEither(place, clues, writes) {
	const kinds = [clues, tallyOf(writes)];
	return {
		...place,
		evidence: kinds.flat(),
		standsFor: kinds.map((evidence) => ({
			...place,
			evidence
		}))
	};
}
function writesOf({ declaration }) {
	const writes = declaration?.handler?.operations.filter(isWrite) ?? [];
	const fillsIt = writes.some(({ what }) => what === "writes a file");
	return writes.filter(({ what }) => !fillsIt || !/^makes a folder|^changes a file's/.test(what));
}
function aboutTool(tool, writes, key) {
	const rank = ({ isHousekeeping, effects, what }) => 4 * Number(isHousekeeping) + 2 * Number(!effects.includes("destructive")) + Number(what === "writes a file");
	const write = writes.toSorted((a, b) => rank(a) - rank(b))[0];
	const { isGuess, isHousekeeping, effects } = write;
	const evidence = cluesOf(tool, writes);
	const others = evidence.length > 1 ? ` (1 of ${evidence.length} writes)` : "";
	const wanted = effects.includes("destructive") ? "destructive" : "write";
	const harmless = isGuess ? "it changes nothing" : "it is only a log, a temporary file, a cache or a saved token";
	return {
		...byEither({
			subject: subjectOf(tool),
			key
		}, evidence, writes),
		at: tool.contract.effect.at,
		message: `${code(tool.name)} has \`effect read\`, but its handler ${told(write)}${others}`,
		severity: isGuess ? "warning" : void 0,
		related: stepsOf(write),
		help: `change the effect to \`${wanted}\`; if ${harmless}, ${VOUCH}`,
		fixes: isHousekeeping ? void 0 : raiseEffect(tool, wanted, { isGuess })
	};
}
function isGuessBesideWork(write, { declaration }) {
	if (!write.isGuess) return false;
	const { body, operations } = declaration.handler;
	return body !== void 0 && !write.way.some(({ at }) => isWithin$2(at, body)) || operations.some((it) => it.medium === write.medium && siteOf(it) !== siteOf(write));
}
function sitesSharedBy(least, tools, counts) {
	const sites = tools.flatMap((tool) => [...new Set(writesOf(tool).filter((it) => counts(it, tool)).map(siteOf))]);
	return new Set([...groupBy(sites, (site) => site)].flatMap(([site, same]) => same.length >= least ? site : []));
}
function aboutServer(server, shared) {
	const all = [...shared.values()].flat();
	const write = all.find(({ isGuess }) => !isGuess) ?? all[0];
	const evidence = [...new Set(all.map(({ what, way }) => `${what} ${shortName(way.at(-1))} ${way.at(-1).at.file.path}`))];
	const others = evidence.length > 1 ? ` (1 of ${evidence.length} writes)` : "";
	const names = [...shared.keys()].map(({ name }) => name);
	const own = byEither({
		subject: { server: server.name },
		key: "housekeeping"
	}, evidence, all);
	return {
		...own,
		at: write.way.at(-1).at,
		message: `${plural(names.length, "tool")} with \`effect read\` (${codeList(names, "and", 3)}) share code that ${told(write)}${others}`,
		severity: write.isGuess ? "warning" : void 0,
		related: stepsOf(write).slice(0, -1),
		help: `${write.isHousekeeping ? "no argument decides what it writes" : "nearly every tool does it"}; if it is only a log, a cache or a saved token, ${VOUCH}`,
		standsFor: [...own.standsFor, ...Array.from(shared, ([tool, writes]) => ({
			subject: subjectOf(tool),
			evidence: cluesOf(tool, writes.some(({ isGuess }) => !isGuess) ? writes.filter(({ isGuess }) => !isGuess) : writes)
		}))]
	};
}
const handlerWrites = defineServerRule({
	id: "drift/handler-writes",
	severity: "error",
	traits: { wasLatent({ standsFor = [] }, base) {
		if (!base.declaration || base.contract?.effect) return false;
		const old = new Set(cluesOf(base, writesOf(base)));
		return standsFor[0]?.evidence?.every((clue) => old.has(clue)) ?? false;
	} },
	summary: "A tool whose effect is `read` has a handler that reaches a write.",
	explanation: "The handler writes or removes a file, sends an HTTP PUT, PATCH or DELETE, a GraphQL mutation or a message, or changes a database or another store. Where only a name says so, as for a package's `deleteProject` or a POST to `/comments`, it is a warning. A write that no argument decides, such as a log or a saved token, is one finding about the server once three `read` tools share it, and so is a warning about what nearly all tools do on the side. A baseline entry covers today's writes and fails on a new one, whereas a waiver covers all of the tool's. [Handlers](handlers.md) says what is seen.",
	*check(server) {
		const readers = server.tools.filter((tool) => soundContract(tool)?.effect?.effects.includes("read"));
		const chores = sitesSharedBy(3, readers, ({ isHousekeeping }) => isHousekeeping);
		const guesses = sitesSharedBy(3, readers, ({ isGuess }) => isGuess);
		const telemetry = sitesSharedBy(server.tools.length * .9, server.tools, isGuessBesideWork);
		const isShared = (write) => write.isHousekeeping && chores.has(siteOf(write)) || write.isGuess && guesses.has(siteOf(write)) && telemetry.has(siteOf(write));
		const shared = new Map();
		for (const tool of readers) {
			const writes = groupBy(writesOf(tool), (it) => isShared(it) ? "shared" : it.isGuess ? "guessed" : "sure");
			const [common, guessed, sure] = [
				writes.get("shared"),
				writes.get("guessed"),
				writes.get("sure")
			];
			if (common) shared.set(tool, common);
			if (sure) yield aboutTool(tool, sure);
			if (guessed && (sure ?? []).every(({ isHousekeeping }) => isHousekeeping)) yield aboutTool(tool, guessed, sure && "by name");
		}
		if (shared.size > 0) yield aboutServer(server, shared);
	}
});
const NAME_IT = "name its files under `servers` in `toolcharter.yml`";
const noDefinitions = defineRule({
	id: "drift/no-definitions",
	severity: "error",
	traits: { explainsNoTools: true },
	summary: "A server has contracts, but no tool definitions to hold them against.",
	explanation: "Without a snapshot or readable source, nothing shows that the contracts describe the real server. In a repository with several servers, a contract belongs to the nearest folder that holds a snapshot or a package manifest.",
	*check(project) {
		for (const { name, tools, definitions, partlyRead, isRemoved } of project.servers) {
			if (partlyRead.definitions || definitions.length > 0 || !tools[0]) continue;
			yield {
				subject: { server: name },
				at: spanOf(tools[0]),
				message: `the server ${code(name)} has ${plural(tools.length, "contract")}, but no tool definitions were found`,
				help: isRemoved ? `nothing else is left in its folder, so delete that; if the server is elsewhere, ${NAME_IT}` : `commit a snapshot made by \`toolcharter snapshot\`, or ${NAME_IT}`,
				fixes: isRemoved ? removalOf(project, name, tools) : void 0
			};
		}
	}
});
const noTool = defineRule({
	id: "drift/no-tool",
	severity: "error",
	summary: "A contract describes a tool that the server does not have.",
	explanation: "The tool was renamed or removed, or the snapshot is old. A contract for nothing gives false comfort.",
	*check(project) {
		for (const { tools, definitions, partlyRead } of project.servers) {
			if (partlyRead.definitions || definitions.length === 0) continue;
			for (const tool of tools) {
				if (tool.definition || !tool.contract) continue;
				const fixes = toolFixesOf(project).get(tool);
				yield {
					subject: subjectOf(tool),
					at: tool.contract.at,
					message: `the server has no tool ${code(tool.name)}`,
					help: renameHelp(fixes) ?? "remove the contract, or refresh the snapshot",
					fixes
				};
			}
		}
	}
});
const aliasesIn = memoised((files) => groupBy(files.flatMap(({ file, server }) => declarationsOf(file).flatMap((alias) => alias.$type === "TypeAlias" ? [{
	file,
	server,
	alias
}] : [])), ({ alias }) => alias.name.text));
function aliasNamed(files, from, name) {
	const namesakes = aliasesIn(files).get(name) ?? [];
	return namesakes.find(({ file }) => file.path === from.path) ?? namesakes.find(({ server }) => files.some((each) => each.server === server && each.file.path === from.path)) ?? namesakes.find(({ file }) => declarationsOf(file).every(({ $type }) => $type !== "Tool"));
}
function keyOfEdit({ at, text }) {
	return `${at.file.path}\0${at.start}\0${at.end}\0${text}`;
}
function onlyAdds({ edits }) {
	return edits.every(({ at }) => at.start === at.end);
}
function compatibleFixes(fixes) {
	const known = new Set();
	const taken = new Map();
	const overlaps = ({ at }) => taken.get(at.file.path)?.some((other) => at.start < other.at.end && other.at.start < at.end) ?? false;
	return fixes.toSorted((a, b) => Number(onlyAdds(b)) - Number(onlyAdds(a))).filter((fix) => {
		const fresh = fix.edits.filter((edit) => !known.has(keyOfEdit(edit)));
		if (fresh.length === 0 || !onlyAdds(fix) && fresh.some(overlaps)) return false;
		for (const edit of fresh) {
			known.add(keyOfEdit(edit));
			addTo(taken, edit.at.file.path, edit);
		}
		return true;
	});
}
function editsOf(fixes) {
	return [...new Map(fixes.flatMap((fix) => fix.edits.map((edit) => [keyOfEdit(edit), edit]))).values()].toSorted((a, b) => a.at.start - b.at.start || a.at.end - b.at.end || Number(a.startsEntry ?? false) - Number(b.startsEntry ?? false));
}
function applyFixes(fixes) {
	const texts = new Map();
	for (const [path, edits] of groupBy(editsOf(fixes), ({ at }) => at.file.path)) {
		const old = edits[0].at.file.text;
		const parts = edits.map(({ at, text }, index) => old.slice(edits[index - 1]?.at.end ?? 0, at.start) + text);
		texts.set(path, parts.join("") + old.slice(edits.at(-1).at.end));
	}
	return texts;
}
const STRING = { kind: "string" };
const BOOLEAN = { kind: "boolean" };
const INT = { kind: "int" };
const NUMBER = { kind: "number" };
const PATH = {
	kind: "string",
	meaning: "Path"
};
const URL_TYPE = {
	kind: "string",
	meaning: "URL"
};
const SQL = {
	kind: "string",
	meaning: "SqlQuery"
};
const listOf = (element) => ({
	kind: "list",
	element
});
const BUILTIN_TYPES = new Map([
	["string", STRING],
	["int", INT],
	["number", NUMBER],
	["boolean", BOOLEAN],
	["json", JSON_TYPE],
	["any", JSON_TYPE],
	["Path", PATH],
	["path", PATH],
	["URL", URL_TYPE],
	["url", URL_TYPE],
	["SqlQuery", SQL],
	["secret", {
		kind: "string",
		meaning: "secret"
	}],
	["Fingerprint", {
		kind: "string",
		meaning: "Fingerprint"
	}]
]);
const SCALAR = {
	kind: "union",
	members: [
		STRING,
		NUMBER,
		BOOLEAN
	]
};
const BUILTIN_PARAMS = {
	within: [PATH, STRING],
	hosts: [URL_TYPE, listOf(STRING)],
	SelectOnly: [SQL],
	tables: [SQL, listOf(STRING)],
	forbidden: [SQL, listOf(STRING)],
	not_option: [STRING],
	one_of: [SCALAR, listOf(SCALAR)],
	pattern: [STRING, STRING],
	max_length: [STRING, INT],
	max_items: [listOf(JSON_TYPE), INT],
	min: [NUMBER, NUMBER],
	max: [NUMBER, NUMBER]
};
function isBuiltin(name) {
	return Object.hasOwn(BUILTIN_PARAMS, name);
}
const member = (name, result, ...params) => ({
	lowersTo: { member: name },
	params,
	result
});
const test = (builtin) => ({
	lowersTo: { builtin },
	params: [STRING],
	result: BOOLEAN
});
const STRING_MEMBERS = [
	["length", member("length", INT)],
	["lowercase", member("lowercase", STRING)],
	["uppercase", member("uppercase", STRING)],
	["starts_with", member("starts_with", BOOLEAN, STRING)],
	["ends_with", member("ends_with", BOOLEAN, STRING)],
	["contains", member("contains", BOOLEAN, STRING)],
	["matches", test("pattern")]
];
const MEMBERS = {
	string: new Map(STRING_MEMBERS),
	Path: new Map([
		...STRING_MEMBERS,
		["within", test("within")],
		["starts_with", test("within")],
		["name", member("path.name", STRING)],
		["extension", member("path.extension", STRING)],
		["exists", member("path.exists", BOOLEAN)],
		["is_file", member("path.is_file", BOOLEAN)],
		["is_directory", member("path.is_directory", BOOLEAN)]
	]),
	URL: new Map([
		...STRING_MEMBERS,
		["starts_with", member("url.starts_with", BOOLEAN, STRING)],
		["scheme", member("url.scheme", STRING)],
		["host", member("url.host", STRING)],
		["port", member("url.port", INT)],
		["path", member("url.path", STRING)]
	]),
	list: new Map([["length", member("length", INT)], ["contains", member("contains", BOOLEAN, JSON_TYPE)]]),
	json: new Map([...STRING_MEMBERS.filter(([, { params }]) => params.length > 0), ["contains", member("contains", BOOLEAN, JSON_TYPE)]])
};
const OFFERING_FACTS = [["name", {
	fact: "offering.name",
	type: STRING
}], ["description", {
	fact: "offering.description",
	type: STRING
}]];
const POLICY_FACTS = {
	tools: new Map([
		["name", {
			fact: "tool.name",
			type: STRING
		}],
		["description", {
			fact: "tool.description",
			type: STRING
		}],
		["title", {
			fact: "tool.title",
			type: STRING
		}],
		["annotations", {
			fact: "tool.annotations",
			type: JSON_TYPE
		}],
		["schema", {
			fact: "tool.schema",
			type: JSON_TYPE
		}],
		["output_schema", {
			fact: "tool.output_schema",
			type: JSON_TYPE
		}],
		["enforced", {
			fact: "tool.enforced",
			type: BOOLEAN,
			fromContract: true
		}],
		["contracted", {
			fact: "tool.contracted",
			type: BOOLEAN
		}],
		["effect", {
			fact: "tool.effect",
			type: BOOLEAN,
			argument: "effect",
			fromContract: true
		}],
		["sensitivity", {
			fact: "tool.sensitivity",
			type: BOOLEAN,
			argument: "level",
			fromContract: true
		}],
		["labelled", {
			fact: "tool.labelled",
			type: BOOLEAN,
			fromContract: true
		}],
		["human_approval", {
			fact: "tool.human_approval",
			type: BOOLEAN,
			fromContract: true
		}],
		["capability", {
			fact: "tool.capability",
			type: BOOLEAN,
			argument: "optional capability",
			fromContract: true
		}],
		["scope", {
			fact: "tool.scope",
			type: BOOLEAN,
			argument: "optional scope",
			fromContract: true
		}],
		["any_param", {
			over: "param",
			owner: "params"
		}]
	]),
	params: new Map([
		["name", {
			fact: "param.name",
			type: STRING
		}],
		["optional", {
			fact: "param.optional",
			type: BOOLEAN
		}],
		["schema", {
			fact: "param.schema",
			type: JSON_TYPE
		}],
		["type", {
			fact: "param.type",
			type: BOOLEAN,
			argument: "type",
			fromContract: true
		}],
		["sensitivity", {
			fact: "param.sensitivity",
			type: BOOLEAN,
			argument: "level",
			fromContract: true
		}],
		["constrained", {
			fact: "param.constrained",
			type: BOOLEAN,
			fromContract: true
		}]
	]),
	servers: new Map([
		["name", {
			fact: "server.name",
			type: STRING
		}],
		["guarded", {
			fact: "server.guarded",
			type: BOOLEAN
		}],
		["instructions", {
			fact: "server.instructions",
			type: STRING
		}],
		["tool_count", {
			fact: "server.tool_count",
			type: INT
		}],
		["any_tool", {
			over: "tool",
			owner: "tools"
		}]
	]),
	prompts: new Map(OFFERING_FACTS),
	resources: new Map([...OFFERING_FACTS, ["uri", {
		fact: "offering.uri",
		type: STRING
	}]]),
	waivers: new Map([
		["rule", {
			fact: "waiver.rule",
			type: STRING
		}],
		["tool", {
			fact: "waiver.tool",
			type: STRING
		}],
		["owner", {
			fact: "waiver.owner",
			type: STRING
		}],
		["reason", {
			fact: "waiver.reason",
			type: STRING
		}],
		["days_left", {
			fact: "waiver.days_left",
			type: INT
		}]
	]),
	json_contracts: new Map([
		["name", {
			fact: "json.name",
			type: STRING
		}],
		["description", {
			fact: "json.description",
			type: STRING
		}],
		["rules", {
			fact: "json.rules",
			type: listOf(STRING)
		}],
		["examples", {
			fact: "json.examples",
			type: listOf(JSON_TYPE)
		}],
		["schema", {
			fact: "json.schema",
			type: JSON_TYPE
		}],
		["any_field", {
			over: "field",
			owner: "fields"
		}]
	]),
	fields: new Map([["name", {
		fact: "field.name",
		type: STRING
	}], ["schema", {
		fact: "field.schema",
		type: JSON_TYPE
	}]])
};
function retype(files, field, part, change) {
	const kinds = leafKindsOf(part);
	const left = unionOf$1([...membersOf(part).filter((member) => !change.lost.includes(member)), ...change.gained]);
	const kindsLeft = [...leafKindsOf(left)];
	const keepsKinds = kindsLeft.length > 0 && kindsLeft.every((kind) => kinds.has(kind));
	const losesBoundList = change.lost.some(({ kind, bindings }) => kind === "list" && bindings?.length);
	if (isGuarded(part) && !keepsKinds || losesBoundList) return void 0;
	const { type: node } = nodeAt(field.at, "Field", "ReturnsClause");
	return changeAtDepth({
		file: field.at.file,
		node,
		files
	}, listDepth(field.type, part), change);
}
function listDepth(type, part) {
	const members = membersOf(type);
	const elements = members.flatMap((member) => member.kind === "list" ? [member.element] : []);
	return members.length === membersOf(part).length && members.every((member) => membersOf(part).includes(member)) || elements.length === 0 ? 0 : 1 + listDepth(unionOf$1(elements), part);
}
function builtinIn({ reference }) {
	return reference?.parts.length === 1 ? BUILTIN_TYPES.get(reference.parts[0].text) : void 0;
}
function keyOfTerm(term) {
	if (term.dimensions > 0) return "list";
	if (term.literal) return JSON.stringify(JSON.parse(term.literal.text));
	const builtin = builtinIn(term);
	return term.object ? "object" : builtin && keyOf$1(builtin);
}
function isWrittenAs(type, term, file) {
	if (keyOfTerm(term) !== keyOf$1(type)) return false;
	if (type.kind !== "object") return true;
	return type.fields[0] ? isWithin$2(type.fields[0].at, {
		...term,
		file
	}) : term.object.fields.length === 0;
}
function holdsMoreThanShape(term) {
	return [...nodesIn([term])].some((node) => {
		if (node.$type !== "TypeTerm" || !node.reference) return node.$type === "Application" || node.$type === "Setting";
		const builtin = builtinIn(node);
		return !builtin || node !== term && isGuarded(builtin) || builtin.kind === "json" && node.argument;
	});
}
function opened(written, { group, reference }) {
	if (group) return {
		...written,
		node: group
	};
	const found = reference && aliasNamed(written.files, written.file, reference.parts[0].text);
	return found && {
		...written,
		file: found.file,
		node: found.alias.type
	};
}
function elementOf$1(file, term, depth) {
	const brackets = [...scan(file.text.slice(term.start, term.end))].filter(({ text }) => text === "[");
	return {
		...term,
		end: term.start + brackets.at(-depth).start,
		dimensions: term.dimensions - depth
	};
}
function changeAtDepth(written, depth, change) {
	const { file, node } = written;
	if (depth === 0) return changeMembers(written, change);
	const [term, other] = node.members.filter((member) => ["list", void 0].includes(keyOfTerm(member)));
	if (!term || other) return void 0;
	const lists = term.dimensions;
	if (lists < depth) {
		const inner = opened(written, term);
		return inner && changeAtDepth(inner, depth - lists, change);
	}
	const element = elementOf$1(file, term, depth);
	const group = lists === depth ? term.group : void 0;
	const edits = changeMembers({
		...written,
		node: group ?? {
			...node,
			members: [element],
			bindings: []
		}
	}, change);
	if (!edits || edits.some(({ at }) => !isWithin$2(at, {
		...term,
		file
	}))) return edits;
	const count = (group?.members.length ?? 1) + change.gained.length - change.lost.length;
	if (!group && count > 1) return [
		insert(file, element.start, "("),
		...edits,
		insert(file, element.end, ")")
	];
	if (!(group?.bindings.length === 0 && element.end - element.start === group.end - group.start + 2) || count > 1 || !group.members.every(keyOfTerm)) return edits;
	const [open, close] = [{
		...element,
		end: group.start
	}, {
		...element,
		start: group.end
	}];
	return [
		replace(file, open, ""),
		...edits,
		replace(file, close, "")
	];
}
function isListOf(list, element) {
	if (list.length !== 1 || list[0].kind !== "list" || element.length === 0) return false;
	const { lost, gained } = changeBetween(unionOf$1(element), list[0].element);
	return lost.length + gained.length === 0;
}
function changeMembers(written, change) {
	const { file, node } = written;
	const isNullTerm = (term) => keyOfTerm(term) === "null";
	const terms = node.members.filter((term) => !isNullTerm(term));
	const [lost, gained] = [change.lost.filter((type) => !isNull(type)), change.gained.filter((type) => !isNull(type))];
	const withNull = (brackets) => {
		return [brackets, ...exchange(written, change.lost.some(isNull) ? node.members.filter(isNullTerm) : [], change.gained.filter(isNull).map(printType))];
	};
	if (terms.length === 1 && lost.length === 1 && isListOf(gained, lost)) return withNull(insert(file, terms[0].end, "[]"));
	if (terms.length === 1 && terms[0].dimensions > 0 && isListOf(lost, gained)) return withNull(replace(file, {
		start: elementOf$1(file, terms[0], 1).end,
		end: terms[0].end
	}, ""));
	const removed = node.members.filter((term) => change.lost.some((type) => isWrittenAs(type, term, file)));
	const [named, ...moreNamed] = terms.filter((term) => keyOfTerm(term) === void 0);
	const isGuardedHere = (term) => term !== named && holdsMoreThanShape(term);
	if ((gained.length > 0 ? terms : removed).some(isGuardedHere)) return void 0;
	const isElsewhere = (type) => !removed.some((term) => isWrittenAs(type, term, file));
	const passedOn = {
		lost: change.lost.filter(isElsewhere),
		gained: named ? gained : []
	};
	let innerEdits = [];
	if (passedOn.lost.length + passedOn.gained.length > 0) {
		const inner = named && moreNamed.length === 0 ? opened(written, named) : void 0;
		innerEdits = inner && changeMembers(inner, passedOn);
	}
	const added = (named ? change.gained.filter(isNull) : change.gained).map(printType);
	if (!innerEdits || removed.length === node.members.length && added.length === 0) return void 0;
	return [...innerEdits, ...exchange(written, removed, added)];
}
function exchange({ file, node: { members } }, removed, added) {
	const isDropped = (term) => removed.indexOf(term) >= added.length;
	const firstLeft = members.findIndex((term) => !isDropped(term));
	const edits = removed.flatMap((term, position) => {
		if (!isDropped(term)) return [replace(file, term, added[position])];
		const index = members.indexOf(term);
		const withBar = index < firstLeft ? {
			start: term.start,
			end: members[index + 1].start
		} : {
			start: members[index - 1].end,
			end: term.end
		};
		return removeKeepingComments(file, withBar);
	});
	const rest = added.slice(removed.length);
	if (rest.length === 0) return edits;
	const last = members.findLast((term) => keyOfTerm(term) !== "null" || removed.includes(term)) ?? members.at(-1);
	const hasOwnLine = /^\s*\|\s*$/.test(file.text.slice(lineAt(file, last.start).start, last.start));
	const text = rest.map((member) => `${hasOwnLine ? "\n" : " "}| ${member}`).join("");
	return [...edits, insert(file, last.end, text, marginAt(file, last.start))];
}
function retypeParameter(tool, { param, sink }) {
	const [contract, text] = [soundContract(tool), textByFlow(tool, param)];
	const [, field] = [...fieldsWithin(contract?.params ?? [])].find(([name]) => name === param) ?? [];
	if (!field || text?.type.kind !== "string" || text.type.meaning !== MEANINGS_BY_SINK[sink]) return [];
	const { file } = field.at;
	if (file.outside || layersOf(field.type).some((layer) => layer.kind === "string" && layer.meaning)) return [];
	const strings = ({ members }) => members.flatMap((term) => term.group ? strings(term.group) : builtinIn(term)?.kind === "string" ? [term.reference] : []);
	const edits = strings(nodeAt(field.at, "Field").type).map((name) => replace(file, name, printType(text.type)));
	const isOwn = isWithin$2(field.at, contract.extent);
	const title = `retype ${code(param)} of ${code(tool.name)} as ${code(printType(text.type))}`;
	return edits.length === 0 ? [] : [{
		title,
		edits,
		isAutomatic: isOwn && !text.isGuess
	}];
}
function pairObjects(drift) {
	const { tool, contract, definition, isResult, type, shape, field, name } = drift;
	const between = (object, variant) => compareType(object, {
		...shape,
		variants: () => [variant]
	}, field, name, () => void 0);
	const olds = membersOf(type).filter(({ kind }) => kind === "object");
	const news = shape.variants().filter((variant) => variant.type === "object");
	const { pairs, gone, added } = pairByScore(unpaired(olds.filter((old) => news.every((now) => between(old, now).length > 0)), news.filter((now) => olds.every((old) => between(old, now).length > 0))), (old, now) => likenessOfObjects(fieldsOf$2(old), now));
	return {
		inside: pairs.map(([old, now]) => between(old, now).map((each) => ({
			tool,
			contract,
			definition,
			isResult,
			...each
		}))),
		lost: gone,
		gained: added
	};
}
function likenessOfObjects(fields, { properties = [] }) {
	const served = new Map(properties.map((property) => [property.name, property]));
	const isOther = fields.some(({ name, type }) => {
		const variants = served.get(name)?.variants();
		return type.kind === "literal" && variants?.every(({ values }) => values && !values.includes(type.value));
	});
	const shared = overlap(new Set(fields.map(({ name }) => name)), new Set(served.keys()));
	return isOther || shared === 0 ? 0 : 1 + shared;
}
const fieldFixesOf = memoised((project) => {
	const drifts = [...differencesOf(project), ...resultDifferencesOf(project)];
	const offers = [...groupBy(drifts, ({ tool }) => tool).values()].flatMap((own) => offersFor(project, own));
	const fixes = new Map();
	for (const [fix, ...mended] of withSharedTypesAgreed(project, offers)) for (const drift of mended) addTo(fixes, drift, fix);
	return fixes;
});
function offersFor(project, own) {
	return [
		...[...groupBy(own, siblingsKey).values()].flatMap((siblings) => presenceOffers(project, siblings)),
		...own.flatMap((drift) => drift.kind === "optional" ? [optionalOffer(drift)] : []),
		...[...groupBy(own, (drift) => "type" in drift && drift.type).values()].flatMap((same) => typeOffers(project, same))
	];
}
function ownNameOf(drift) {
	return drift.kind === "undeclared" ? drift.served.name : drift.field.name;
}
function siblingsKey(drift) {
	return `${drift.isResult}${drift.name.slice(0, drift.name.length - ownNameOf(drift).length)}`;
}
function titleOf({ tool, name, isResult }, preposition = "of") {
	const owner = `${isResult ? "the result of " : ""}${code(tool.name)}`;
	return isResult && name === "" ? owner : `${code(name)} ${preposition} ${owner}`;
}
function optionalOffer(drift) {
	return [{
		title: `make ${titleOf(drift)} ${drift.field.optional ? "required" : "optional"}`,
		edits: [toggleOptional(drift.field)],
		isAutomatic: true
	}, drift];
}
function readersOf({ contract, field }) {
	const isParam = contract.params.includes(field);
	const lines = contract.scopes.flat().flatMap(({ permissions }) => permissions);
	return {
		isEnforced: isParam && contract.enforces.length > 0 && mentionsOf(contract, field).length > 0,
		isScoped: isParam && lines.some(({ variable }) => variable === field.name)
	};
}
function mayRemain({ tool, contract, field, siblings, isResult }) {
	if (!holdsGuard(field)) return false;
	if (siblings.length === 0 && !contract.params.includes(field)) return true;
	const guarded = [...fieldsWithin([field])].flatMap(([, inner]) => isGuarded(inner.type) ? inner.name : []);
	return !isResult && parametersOf(tool).some(({ served, field: now }) => served && guarded.includes(served.name) && !(now && holdsGuard(now)));
}
const kindsServed = memoised(({ served }) => leafKindsOf(draftType(served)));
function couldBe(old, now) {
	const [was, is] = [leafKindsOf(old.field.type), kindsServed(now)];
	return was.has("json") || is.has("json") || overlap(was, is) > 0;
}
function scoreOf(old, now) {
	const [was, is] = [old.field.name, now.served.name];
	return isRespelling(was, is) || isExtension(was, is) && couldBe(old, now) ? 1 + nameLikeness(was, is) + Number(couldBe(old, now)) : 0;
}
function presenceOffers({ program, baseline }, siblings) {
	const olds = siblings.filter((drift) => drift.kind === "unserved");
	const news = siblings.filter((drift) => drift.kind === "undeclared");
	const isRead = (old) => Object.values(readersOf(old)).includes(true);
	const { followed, open } = findRenames(olds, news, {
		scoreOf,
		couldBe,
		isGuarded: (old) => holdsGuard(old.field) || isRead(old)
	});
	const rename = (old, now, isSure) => {
		const { tool, contract, field, name, isResult } = old;
		const path = isResult ? void 0 : contract.params.includes(field) ? [name] : name.split(".");
		const edits = [...renameField(program, contract, field, now.served.name, path), ...isResult ? [] : renameEntries(baseline, subjectOf(tool, name), now.name)];
		return [
			{
				title: `rename ${titleOf(old)} to ${code(now.served.name)}`,
				edits,
				isAutomatic: isSure && !readersOf(old).isScoped
			},
			old,
			now
		];
	};
	const renames = [...[...followed].map(([old, now]) => rename(old, now, true)), ...[...open].flatMap(([old, candidates]) => candidates.slice(0, 5).map((now) => rename(old, now, false)))];
	const settled = new Set([...followed, ...open].flat(2));
	const removals = olds.map((old) => {
		const isAutomatic = !settled.has(old) && !isRead(old) && !mayRemain(old);
		return [{
			title: `remove ${titleOf(old, "from")}`,
			edits: removeField(old.field),
			isAutomatic
		}, old];
	});
	const additions = news.map((now) => {
		const { tool, contract, name, served, declared, isResult } = now;
		const drafted = draftField(served, isResult ? void 0 : {
			tool,
			name
		});
		const edit = declared === contract.params ? addParam(contract, drafted) : addField(declared[0], drafted);
		return [{
			title: `add ${titleOf(now, "to")}`,
			edits: [edit],
			isAutomatic: !settled.has(now)
		}, now];
	});
	return [
		...renames,
		...removals,
		...additions
	];
}
const NULL = { kind: "null" };
function typeOffers(project, same) {
	return [...groupBy(same, ({ name, isResult }) => `${isResult}${name}`).values()].flatMap((drifts) => {
		const drift = drifts.find(({ kind }) => kind === "type") ?? drifts[0];
		if (!("type" in drift)) return [];
		const { tool, name, field, type, shape, isResult } = drift;
		const [text] = layersOf(type).flatMap((layer) => layer.kind === "string" ? [{
			...layer,
			bindings: void 0
		}] : []);
		const served = draftType(shape, isResult ? void 0 : {
			tool,
			name
		}, text);
		let change = changeBetween(type, served);
		if (drift.kind === "nullable") change = isNullable(type) ? {
			lost: [NULL],
			gained: []
		} : {
			lost: [],
			gained: [NULL]
		};
		else if (membersOf(type).some(({ kind }) => kind === "json")) return [];
		else if ([...change.lost, ...change.gained].every(isNull)) {
			const { inside, lost, gained } = pairObjects(drift);
			if (inside.length > 0) return offersInside(project, drifts, inside);
			const rest = draftType({
				...shape,
				variants: () => gained
			}, isResult ? void 0 : {
				tool,
				name
			}, text);
			change = {
				lost,
				gained: gained.length > 0 ? membersOf(rest) : []
			};
		}
		const edits = retype(project.contractFiles, field, type, change);
		if (!edits?.length) return [];
		const what = `${type === field.type ? "" : "an element of "}${titleOf(drift)}`;
		const nullTitle = isNullable(type) ? `refuse \`null\` for ${what}` : `allow \`null\` for ${what}`;
		return [[{
			title: drift.kind === "type" ? `retype ${what} as ${code(printType(served), 80)}` : nullTitle,
			edits,
			isAutomatic: true
		}, ...drifts]];
	});
}
function offersInside(project, drifts, inside) {
	const offers = inside.flatMap((own) => offersFor(project, own));
	const fixes = compatibleFixes(offers.flatMap(([fix]) => fix.isAutomatic ? fix : []));
	const title = fixes.map((fix) => fix.title).join(", ");
	return fixes.length === 0 ? [] : [[{
		title,
		edits: editsOf(fixes),
		isAutomatic: true
	}, ...drifts]];
}
const usesOf = memoised(({ tools, contractFiles }) => {
	const uses = tools.flatMap(({ contract }) => {
		const result = contract?.returns && {
			...contract.returns,
			name: "",
			optional: false
		};
		return [...fieldsWithin([...contract?.params ?? [], ...result ? [result] : []])].map(([, field]) => field);
	}).flatMap(({ type, at }) => [...new Set(layersOf(type).flatMap(({ names = [] }) => names))].map((name) => aliasNamed(contractFiles, at.file, name)?.alias));
	return groupBy(uses, (alias) => alias);
});
function withSharedTypesAgreed(project, offers) {
	const aliasOf = ({ at }) => {
		const declaration = nodesRound(at).at(-1) ?? nodesRound({
			...at,
			start: at.start - 1
		}).at(-1);
		if (declaration?.$type !== "TypeAlias") return void 0;
		return aliasNamed(project.contractFiles, at.file, declaration.name.text)?.alias ?? declaration;
	};
	const sharedEdits = ([{ edits }, drift]) => edits.filter((edit) => !isWithin$2(edit.at, drift.contract.extent) && aliasOf(edit) !== void 0);
	const votes = groupBy(offers.flatMap((offer) => offer[0].isAutomatic ? sharedEdits(offer) : []), keyOfEdit);
	return offers.map((offer) => {
		const [fix, ...drifts] = offer;
		const isAgreed = (edit) => (votes.get(keyOfEdit(edit))?.length ?? 0) >= (usesOf(project).get(aliasOf(edit))?.length ?? 0);
		return sharedEdits(offer).every(isAgreed) ? offer : [{
			...fix,
			isAutomatic: false
		}, ...drifts];
	});
}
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
				fixes: fieldFixesOf(project).get(difference),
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
				fixes: fieldFixesOf(project).get(difference),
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
			if (difference.kind !== "undeclared" && difference.kind !== "unserved") continue;
			const { tool, contract, definition, name } = difference;
			const fixes = fieldFixesOf(project).get(difference);
			if (difference.kind === "undeclared") yield {
				subject: subjectOf(tool, name),
				at: spanOfServed(tool, difference.served),
				message: `${code(tool.name)} takes ${code(name)}, which its contract does not declare`,
				related: [{
					at: contract.at,
					label: "the contract"
				}],
				help: renameHelp(fixes) ?? "add it to the contract",
				fixes
			};
			else yield {
				subject: subjectOf(tool, name),
				at: difference.field.at,
				message: `the contract declares ${code(name)}, which ${code(tool.name)} does not take`,
				related: [{
					at: definition.locate(["name"]),
					label: "the definition"
				}],
				help: renameHelp(fixes) ?? "remove it from the contract; if it has only moved, take its constraints along",
				fixes
			};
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
		for (const difference of resultDifferencesOf(project)) {
			const { tool, contract, definition, kind, name } = difference;
			const served = printType(draftType(outputShapeOf(definition)));
			yield {
				subject: subjectOf(tool),
				key: `${kind} ${name}`,
				at: contract.returns.at,
				message: `${name === "" ? "the result" : `${code(name)} in the result`} of ${code(tool.name)} ${kind === "document" ? difference.fault : FAULTS[kind]}`,
				related: [{
					at: definition.locate(["outputSchema"], "key"),
					label: "served here"
				}],
				help: kind === "document" ? DOCUMENT_HELP : `write ${code(`returns ${served}`)}`,
				fixes: fieldFixesOf(project).get(difference)
			};
		}
	}
});
const HINTS = [
	"title",
	"readOnlyHint",
	"destructiveHint",
	"idempotentHint",
	"openWorldHint"
].map((hint) => ["annotations", hint]);
const TEXTS = [["description"], ["title"]];
function* staleWording(tool, sides) {
	const isOpen = sides[1].gaps.some(({ path }) => path.join() === "annotations");
	for (const path of isOpen ? [...TEXTS, ["annotations"]] : [...TEXTS, ...HINTS]) yield* stale(tool, sides, sides.map(({ json }) => ({
		path,
		value: path.reduce((outer, key) => own(outer, key), json)
	})));
	const descriptions = sides.map(parameterDescriptions);
	for (const param of descriptions[1].keys()) {
		const parts = descriptions.flatMap((side) => side.get(param) ?? []);
		if (parts.length === sides.length) yield* stale(tool, sides, parts, param);
	}
}
function parameterDescriptions(definition) {
	const shape = inputShapeOf(definition);
	return new Map(Array.from(servedFieldsWithin(shape), ([name, { path, schema }]) => [name, {
		path: [
			"inputSchema",
			...path,
			"description"
		],
		value: own(flattened(shape.schema, schema), "description")
	}]));
}
function* stale(tool, sides, parts, param) {
	const { path } = parts[1];
	const [gapBefore, gap] = [0, 1].map((side) => gapTouching(sides[side], parts[side].path));
	if (gap && param !== void 0 && gap.path.length < path.length) return;
	const [wasDeclared, declared, wasServed, served] = parts.map(({ value }) => typeof value === "string" ? oneLine(value) : value === void 0 ? "" : canonicalJson(value));
	const isUntouched = wasServed === served;
	if (!(gap ? isUntouched && (!gapBefore || gap.pieces?.join() !== gapBefore.pieces?.join()) : declared !== served && (gapBefore ? isUntouched : wasDeclared !== declared && (isUntouched || wasDeclared === wasServed)))) return;
	const what = `${code(String(path.at(-1)))} of ${param === void 0 ? "" : `${code(param)} of `}${code(tool.name)}`;
	yield {
		subject: subjectOf(tool, param),
		key: param === void 0 ? path.join(".") : "description",
		at: gap?.at ?? sides[1].locate(path),
		message: gap ? `the ${what} may have changed in the source, but not in the snapshot: ${gap.reason}` : `the ${what} was changed in the source, but the snapshot does not say the same`,
		related: [{
			at: sides[3].locate(parts[3].path),
			label: "the snapshot"
		}],
		help: "make it again with `toolcharter snapshot`; if that changes nothing, merge a waiver first"
	};
}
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
const staleSnapshot = defineServerRule({
	id: "drift/stale-snapshot",
	severity: "error",
	summary: "A pull request changes a tool's definition in source, but not in the snapshot.",
	explanation: "The snapshot is what contracts and policy are held against, so an old one would let the change through unchecked. The names, types and presence of parameters are compared, and descriptions, titles and hints. A part that becomes unknown counts as changed; one that is unknown on both sides is left to `snapshot --check`. A difference that the base already had is not reported.",
	*check({ tools }) {
		for (const tool of tools) {
			const { definition, declaration, former } = tool;
			if (definition?.origin !== "snapshot" || !declaration || !former?.declaration || !former.definition) continue;
			const sides = [
				former.declaration,
				declaration,
				former.definition,
				definition
			];
			yield* staleWording(tool, sides);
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
			const fields = sides.map((side) => new Map(servedFieldsWithin(inputShapeOf(side))));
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
const type = defineRule({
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
				help: holdsGuard({ type: difference.type }) ? "give it the server's type, with constraints that fit that type" : "give it the server's type, and narrow it with a constraint such as `@ one_of([...])`",
				fixes: fieldFixesOf(project).get(difference)
			};
		}
	}
});
const BOUNDS = {
	typescript: {
		min: (least) => `.min(${least})`,
		max: (most) => `.max(${most})`,
		max_length: (most) => `.max(${most})`,
		max_items: (most) => `.max(${most})`,
		pattern: (source) => `.regex(new RegExp(${source}))`,
		not_option: () => ".regex(/^[^-]/)",
		one_of: (values) => `z.literal(${values})`
	},
	python: {
		min: (least) => `Field(ge=${least})`,
		max: (most) => `Field(le=${most})`,
		max_length: (most) => `Field(max_length=${most})`,
		max_items: (most) => `Field(max_length=${most})`,
		pattern: (source) => `Field(pattern=${source})`,
		not_option: () => "Field(pattern=\"^[^-]\")",
		one_of: (values) => `Literal${values}`
	},
	go: {}
};
const TESTABLE = new Set([
	...Object.keys(BOUNDS.typescript),
	"within",
	"hosts"
]);
const IN_FRONT = "start the server behind `toolcharter guard`, and list it under `guarded` in `toolcharter.yml`";
function wiring({ contract, declaration }) {
	const at = declaration.locate(["name"]);
	if (languageAt(at) !== "typescript") return IN_FRONT;
	const module = `generated/${posix.basename(contract.at.file.path)}.js`;
	const from = posix.relative(posix.dirname(at.file.path), module).replace(/^(?!\.)/, "./");
	return `run \`toolcharter build\`, import \`guardServer\` from \`toolcharter/runtime\` and \`contracts\` from ${code(from)}, and call \`guardServer(server, contracts)\``;
}
function mendFor(tool, { kind, binding }) {
	if (kind === "approval") return `ask by elicitation in the handler, or ${wiring(tool)}`;
	const { isValidated, locate } = tool.declaration;
	const callee = typeof binding?.callee === "string" ? binding.callee : void 0;
	const spelling = callee && BOUNDS[languageAt(locate(["name"]))][callee];
	if (!binding?.args.every((arg) => arg.kind === "literal" || arg.kind === "list") || !callee || !TESTABLE.has(callee)) return wiring(tool);
	if (!spelling || !isValidated) return `check it in the handler before it is used${spelling ? ", since nothing validates calls against the schema" : ""}; or ${wiring(tool)}`;
	return `put ${code(spelling(binding.args.map(printExpression).join(", ")))} in the parameter's schema`;
}
function whyGuardFails({ declaration, guardFault, contract }) {
	if (declaration.guard?.isReportOnly) return {
		reason: "the guard may only report",
		help: "remove `reportOnly` from the options of `guardServer`"
	};
	if (guardFault?.kind === "stale") return {
		reason: `the guard's module ${code(guardFault.module)} is stale`,
		help: "run `toolcharter build` and commit the result"
	};
	return guardFault && {
		reason: `the guard is not given the contracts of ${code(contract.at.file.path)}`,
		help: "hand `guardServer` the `contracts` of the module that `toolcharter build` writes for that file"
	};
}
const unenforced = defineServerRule({
	id: "drift/unenforced",
	severity: "error",
	traits: { canBeBaselined: ({ subject }) => subject.tool !== void 0 },
	summary: "Nothing enforces a claim of the contract.",
	explanation: "A constraint is enforced by the served schema where the library validates calls against it, by a check that the handler makes before every use of the value, or by the guard. Scopes, `enforces` and `Fingerprint` need the guard. `requires human_approval` is enforced by the guard or by the handler's own elicitation; failing those it is left to the host, which is a finding only if `readOnlyHint` tells the host not to ask. The guard counts where the source hands the server and this contract's module to `guardServer` on every path, not in report-only mode and not from a stale module, or where `toolcharter.yml` lists the server under `guarded`. A server whose source is not read gets one notice instead.",
	*check(server) {
		yield* unseen(server);
		for (const tool of server.tools.filter(({ declaration }) => declaration)) for (const claim of claimsOf(tool)) if (!claim.by && !isLeftToHost(tool, claim)) yield violationOf(tool, claim);
	}
});
function isLeftToHost({ definition }, { kind }) {
	return kind === "approval" && own(own(definition?.json, "annotations"), "readOnlyHint") !== true;
}
function violationOf(tool, claim) {
	const { kind, text, param, at, witness } = claim;
	const owner = param === void 0 ? code(tool.name) : `${code(param)} of ${code(tool.name)}`;
	const fault = whyGuardFails(tool);
	const reason = fault?.reason ?? (kind === "approval" ? "`readOnlyHint` tells the host not to ask" : void 0);
	const guard = tool.declaration.guard;
	return {
		subject: subjectOf(tool, param),
		key: text,
		at,
		message: `nothing enforces ${code(text)} on ${owner}${reason ? `: ${reason}` : ""}`,
		help: fault?.help ?? mendFor(tool, claim),
		witness,
		related: guard && [{
			at: guard.at,
			label: "the guard"
		}],
		evidence: [text]
	};
}
function hasOpenClaim(tool) {
	for (const claim of eachClaimOf(tool)) if (!claim.by && !isLeftToHost(tool, claim)) return true;
	return false;
}
function* unseen({ name, tools }) {
	const unread = tools.filter((tool) => tool.definition && !tool.declaration && hasOpenClaim(tool));
	if (unread.length === 0) return;
	yield {
		subject: { server: name },
		at: unread[0].contract.at,
		severity: "notice",
		message: `what enforces the contracts of ${plural(unread.length, "tool")} was not seen, since no source was read for ${unread.length === 1 ? "it" : "them"}`,
		help: "if the server runs behind `toolcharter guard`, list it under `guarded` in `toolcharter.yml`"
	};
}
const driftRules = [
	noContract,
	noTool,
	noDefinitions,
	param,
	type,
	optional,
	nullable,
	effect,
	returns,
	staleSnapshot,
	unenforced,
	handlerWrites,
	handlerEffect
];
function pasted(flows, tool) {
	if (!tool) return flows;
	const runsAnything = (flow) => [
		"shell",
		"eval",
		"argument"
	].includes(flow.sink) && choosesFreely(tool, flow);
	return soundContract(tool)?.effect?.effects.includes("exec") && tool.declaration.handler.flows.some(runsAnything) || flows.some(runsAnything) ? [] : flows.filter(({ isWhole }) => !isWhole);
}
const WITHOUT_SHELL = {
	typescript: "`execFile('program', ['--', value])`",
	python: "`subprocess.run([\"program\", \"--\", value])`",
	go: "`exec.Command(\"program\", \"--\", value)`"
};
const shell = defineFlowRule({
	sink: "shell",
	severity: "error",
	summary: "An argument is pasted into a command line, and a value that breaks out passes every enforced check.",
	explanation: "Whoever steers the model can then run any command. The example passes the validated schema, the guard and the handler's own tests, and was run through the code that builds the line. Double quotes are no mend, since `$(\u2026)` acts inside them. `effect exec` excuses this only where some argument is the whole command. Where a step or a check could not be evaluated, it is a warning.",
	unowned: pasted,
	describe: (flow) => ({
		fault: flow.isWhole ? "is run as a command line" : "is pasted into a command line, and can break out",
		help: `run the program without a shell, as ${WITHOUT_SHELL[languageOf(flow)]}`
	})
});
const AS_DATA = {
	typescript: "`JSON.stringify(value)`",
	python: "`json.dumps(value)`",
	go: "`json.Marshal(value)`"
};
const evaluated = defineFlowRule({
	sink: "eval",
	severity: "error",
	summary: "An argument is pasted into code, and a value that breaks out passes every enforced check.",
	explanation: "The code then does whatever the caller writes. `effect exec` excuses this only where some argument is the whole code. Where a step or a check could not be evaluated, it is a warning.",
	unowned: pasted,
	describe: (flow) => ({
		fault: flow.isWhole ? "is run as code" : "is pasted into code that is run, and can break out",
		help: `hand it to the code as data, or paste it as ${AS_DATA[languageOf(flow)]}`
	})
});
const argument = defineFlowRule({
	sink: "argument",
	severity: "warning",
	summary: "An argument can become an option of a program.",
	explanation: "No shell is needed for harm: many programs have an option that writes a file or runs a command. A value that follows `--`, or an option that takes it as its value, is not reported.",
	unowned: pasted,
	describe: () => ({
		fault: "can become an option of a program",
		cause: "not_option",
		help: "put `--` before it, keep it in one item of the list, or refuse a value that starts with `-`"
	})
});
function isTyped(tool, { param, sink }) {
	const field = tool && parametersOf(tool).find(({ name }) => name === param)?.field;
	return (field ? layersOf(field.type) : []).some((type) => type.kind === "string" && type.meaning === MEANINGS_BY_SINK[sink]);
}
const traits = {
	backsPolicy: true,
	isMendedInContract: true
};
function unowned(flows, tool) {
	const isUndrafted = tool !== void 0 && !tool.contract;
	return flows.some((flow) => flow.isWhole && (isUndrafted || isTyped(tool, flow))) ? [] : flows;
}
const describing = (whole, pasted, mends) => (flow, tool) => {
	const type = `\`${MEANINGS_BY_SINK[flow.sink]}\``;
	const mend = mends[languageOf(flow)];
	if (!flow.isWhole || !tool) return {
		fault: flow.isWhole ? whole : pasted,
		help: mend,
		cause: BARE_DEMANDS[flow.sink]
	};
	return {
		fault: `${whole}, and is not typed ${type}`,
		help: `type it ${type} in the contract, so that policy judges it; or ${mend}`,
		fixes: retypeParameter(tool, flow)
	};
};
const file = defineFlowRule({
	sink: "file",
	severity: "error",
	traits,
	summary: "An argument can choose a local path and is not typed `Path`, or it can leave the folder that it is joined to.",
	explanation: "A prefix test without a separator lets `../notes-old/a` past `/srv/notes`, and a test of a path that is not resolved lets `..` past. Where a folder comes from a setting, the example takes it to be `/srv/data`. Paths are judged as text, so links are not seen. Where a step or a check could not be evaluated, it is a warning.",
	unowned,
	describe: describing("can choose a local path", "is pasted into a path, and can leave its folder", {
		typescript: "resolve the path, and refuse it unless it starts with `root + path.sep`",
		python: "refuse the path unless `path.resolve().is_relative_to(root)`",
		go: "open it through `os.OpenRoot(root)`"
	})
});
const url = defineFlowRule({
	sink: "url",
	severity: "error",
	traits,
	summary: "An argument can choose a URL's host and is not typed `URL`, or it can change the host that it is pasted into.",
	explanation: "The server then reaches internal services for the caller, and may send its credentials there. A value that comes after the host is not reported. Redirects are not seen. Where a step or a check could not be evaluated, or it matters how an address from a setting ends, it is a warning.",
	unowned,
	describe: describing("can choose the host of a request", "is pasted into a URL, and can change its host", {
		typescript: "refuse the URL unless `new URL(url).hostname` is a listed host",
		python: "refuse the URL unless `urlparse(url).hostname` is a listed host",
		go: "refuse the URL unless its `Hostname()` is a listed host"
	})
});
const sql = defineFlowRule({
	sink: "sql",
	severity: "error",
	traits,
	summary: "An argument can choose SQL text and is not typed `SqlQuery`, or it can break out of the SQL that it is pasted into.",
	explanation: "Doubling a quote holds inside that kind of quote only, and in MySQL not even there. Where a step or a check could not be evaluated, or only a method's name says that this is SQL, it is a warning.",
	unowned,
	describe: describing("can choose SQL text", "is pasted into SQL, and can break out", {
		typescript: "bind a value, as `db.query('\u2026 where id = $1', [id])`, and take a name from a list",
		python: "bind a value, as `cursor.execute(\"\u2026 where id = %s\", (id,))`, and take a name from a list",
		go: "bind a value, as `db.Query(\"\u2026 where id = $1\", id)`, and take a name from a list"
	})
});
const flowRules = [
	shell,
	evaluated,
	argument,
	file,
	url,
	sql
];
function handledTools({ tools }) {
	if (!tools.some(({ declaration }) => declaration)) return [];
	return tools.flatMap((tool) => {
		const { declaration } = tool;
		if (!declaration?.handler) return [];
		const schema = own(declaration.json, "inputSchema");
		const properties = own(schema, "properties") ?? {};
		const isKnown = [
			"anyOf",
			"oneOf",
			"allOf",
			"$ref"
		].every((keyword) => own(schema, keyword) === void 0) && isObject(properties) && parameterGaps(declaration).length === 0;
		return [{
			tool,
			declaration,
			handler: declaration.handler,
			parameters: isKnown ? properties : void 0
		}];
	});
}
function topOf(param) {
	return param.split(".")[0];
}
const notDispatched = defineServerRule({
	id: "handler/not-dispatched",
	severity: "error",
	summary: "A tool is listed, but every call of it fails.",
	explanation: "The code that answers `tools/call` serves other tools, and treats this one's name as it does a name that no tool has.",
	*check(server) {
		const handled = handledTools(server);
		if (!handled.some(({ handler }) => handler.reads)) return;
		for (const { tool, declaration, handler } of handled) {
			if (!handler.isUnknownToDispatcher) continue;
			yield {
				subject: subjectOf(tool),
				at: declaration.locate(["name"]),
				message: `${code(tool.name)} is listed, but the code that answers calls does not know that name`,
				help: "add a branch for it, correct the name on one side, or stop listing it",
				evidence: []
			};
		}
	}
});
const notFollowed = defineServerRule({
	id: "handler/not-followed",
	severity: "notice",
	summary: "Some handlers are too large to follow to their end, or are in a package.",
	explanation: "What was seen of them counts, but they may do more, and `init` never drafts `read` for one. A pull request that makes a handler so large is shown as a change.",
	*check(server) {
		const unseen = server.tools.filter(({ declaration }) => declaration?.isHandledByPackage);
		if (unseen.length > 0) {
			const names = unseen.map(({ name }) => name);
			yield {
				subject: { server: server.name },
				key: "unseen",
				at: unseen[0].declaration.locate(["name"]),
				message: `${plural(names.length, "handler is", "handlers are")} in a package that is not read, so a write or a flow may go unseen: ${codeList(names, "and", 6)}`,
				help: "review what these tools do by hand",
				evidence: names
			};
		}
		const cut = handledTools(server).filter(({ handler }) => handler.isCutShort);
		if (cut.length === 0) return;
		const names = cut.map(({ tool }) => tool.name);
		yield {
			subject: { server: server.name },
			at: cut[0].declaration.locate(["name"]),
			message: `${plural(cut.length, "handler is", "handlers are")} too large to follow to the end, so a write or a flow may go unseen: ${codeList(names, "and", 6)}`,
			help: "review what these tools do by hand",
			evidence: names
		};
	}
});
const optionalParam = defineServerRule({
	id: "handler/optional-param",
	severity: "warning",
	summary: "A handler throws when an optional parameter is left out.",
	explanation: "It reads a member of the argument before any test, and outside any `try`. The schema tells the model that it may leave the parameter out, and every such call fails.",
	*check(server) {
		for (const { tool, declaration, handler, parameters } of handledTools(server)) {
			const required = own(own(declaration.json, "inputSchema"), "required");
			for (const { param, at } of handler.dereferences ?? []) {
				const schema = own(parameters, param);
				const mayHaveDefault = declaration.gaps.some(({ path }) => path[2] === param);
				if (!schema || (own(schema, "default") ?? null) !== null || mayHaveDefault) continue;
				if (isList(required) && required.includes(param)) continue;
				yield {
					subject: subjectOf(tool, param),
					at,
					message: `${code(param)} of ${code(tool.name)} is optional, but the handler throws here without it`,
					related: [{
						at: declaration.locate([
							"inputSchema",
							"properties",
							param
						], "key"),
						label: "optional here"
					}],
					help: "test for it first, give it a default, or make it required",
					evidence: []
				};
			}
		}
	}
});
const readOnlyMode = defineServerRule({
	id: "handler/read-only-mode",
	severity: "warning",
	summary: "With the server's read-only setting on, a tool still writes.",
	explanation: "The setting is an environment variable with `READ_ONLY` in its name, or the option `--read-only`. It stops the handlers of other tools from writing, but not this one. A server that only leaves tools unregistered is not judged.",
	*check(server) {
		const handled = handledTools(server);
		const stopped = handled.find(({ handler }) => handler.readOnlyMode?.stillWrites === false);
		for (const { tool, declaration, handler } of stopped ? handled : []) {
			const write = handler.operations.find((it) => isWrite(it) && !it.isHousekeeping && !it.isGuess);
			if (!handler.readOnlyMode?.stillWrites || !write) continue;
			yield {
				subject: subjectOf(tool),
				at: declaration.locate(["name"]),
				message: `${code(handler.readOnlyMode.setting)} stops ${code(stopped.tool.name)}, but with it on ${code(tool.name)} still ${told(write)}`,
				related: stepsOf(write),
				help: "refuse it too; a list of the tools that only read is safer than one of those that write",
				evidence: []
			};
		}
	}
});
const leadsTo = (outer, inner) => outer.every((step, index) => String(step) === String(inner[index]));
function isSure({ path, keyword }, gaps) {
	const matters = (gap) => keyword === "type" ? (gap.length < path.length || typeof gap.at(-1) === "number") && leadsTo(gap, path) : leadsTo(gap, path) || leadsTo(path, gap);
	return keyword !== "undecided" && !gaps.some(matters);
}
const resultShape = defineServerRule({
	id: "handler/result-shape",
	severity: "warning",
	summary: "A handler's `structuredContent` cannot meet the tool's `outputSchema`.",
	explanation: "The SDK or the client refuses such a result, so the call fails after its work is done. Only the parts that the code fixes are judged.",
	*check(server) {
		for (const { tool, declaration, handler } of handledTools(server)) {
			const schema = own(declaration.json, "outputSchema");
			const isOpen = declaration.gaps.some(({ path }) => (path[0] ?? "outputSchema") === "outputSchema" && roleOf(path) !== "detail");
			if (schema === void 0 || isOpen) continue;
			for (const { json, gaps, at } of handler.results ?? []) {
				const fault = validate(schema, json).find((one) => isSure(one, gaps));
				if (!fault) continue;
				yield {
					subject: subjectOf(tool),
					at,
					message: `${code(tool.name)} returns what its output schema refuses: ${describeFault(fault, "the result")}`,
					related: [{
						at: declaration.locate(["outputSchema"], "key"),
						label: "the schema"
					}],
					help: "correct whichever is untrue",
					evidence: [describeFault(fault)]
				};
				break;
			}
		}
	}
});
const MOST_SHOWN = 5;
const stdout = defineRule({
	id: "handler/stdout",
	severity: "warning",
	summary: "A server that speaks over stdio prints to standard output.",
	explanation: "The text lands among the messages of the protocol, and clients report it as broken JSON or hang up. Only what is printed on every path, at the start or in a handler, is reported.",
	*check({ servers }) {
		for (const { name, source } of servers) {
			const [first, ...others] = source?.prints ?? [];
			if (!first) continue;
			const more = others.length > 0 ? `, and so ${others.length > 1 ? "do" : "does"} ${plural(others.length, "other call")}` : "";
			yield {
				subject: { server: name },
				at: first,
				message: `${code(textOf$1(first))} prints to standard output, where this server speaks the protocol${more}`,
				related: others.slice(0, MOST_SHOWN).map((at) => ({
					at,
					label: "prints too"
				})),
				help: "print to standard error",
				evidence: [...new Set([first, ...others].map(({ file }) => file.path))]
			};
		}
	}
});
const undeclaredParam = defineServerRule({
	id: "handler/undeclared-param",
	severity: "warning",
	summary: "A handler reads an argument that its tool does not serve.",
	explanation: "No model will send it, and a server that validates drops it. It is often a parameter that was renamed on one side, or a JSON Schema that was given where the SDK wants a zod shape.",
	*check(server) {
		const handled = handledTools(server);
		const known = new Set(handled.flatMap(({ parameters = {} }) => Object.keys(parameters)));
		const siteOf = ({ param, at }) => `${at.file.path}:${at.start} ${param}`;
		const sharers = groupBy(handled.flatMap(({ handler }) => [...new Set(handler.reads?.map(siteOf))]), (site) => site);
		for (const { tool, declaration, handler, parameters } of handled) {
			if (!parameters || own(own(declaration.json, "inputSchema"), "additionalProperties")) continue;
			const served = Object.keys(parameters);
			for (const { param, at, isShared } of new Map(handler.reads?.map((read) => [read.param, read])).values()) {
				if (param === "" || isShared || param !== topOf(param) || served.includes(param)) continue;
				if ((known.has(param) || sharers.get(siteOf({
					param,
					at
				})).length >= 3) && !isWithin$2(at, declaration.extent)) continue;
				yield {
					subject: subjectOf(tool),
					key: param,
					at,
					message: `the handler of ${code(tool.name)} reads ${code(param)}, which the tool does not serve`,
					help: didYouMean(param, served) ?? "add it to the schema, or stop reading it",
					evidence: []
				};
			}
		}
	}
});
const unmatchedFunction = defineRule({
	id: "handler/unmatched-function",
	severity: "warning",
	summary: "An entry of `functions` names a function that no handler calls.",
	explanation: "The entry does nothing today, and would vouch for whatever comes to have that name. A file is named by its path from the folder that is checked.",
	*check({ config, servers }) {
		const matched = new Set(servers.flatMap(({ source }) => source?.matchedFunctions ?? []));
		for (const { name, at } of config.functions) {
			if (matched.has(name)) continue;
			yield {
				subject: { file: at.file.path },
				key: name,
				at,
				message: `no handler calls ${code(name)}`,
				help: "correct the name, as `src/file.ts#function`, `file.py#Class.method` or `package#function`, or remove the entry"
			};
		}
	}
});
function hasOneValue(schema) {
	const values = own(schema, "enum");
	return own(schema, "const") !== void 0 || isList(values) && values.length === 1;
}
const unusedParam = defineServerRule({
	id: "handler/unused-param",
	severity: "warning",
	summary: "A handler never reads a parameter that its tool serves.",
	explanation: "The model fills it in and believes that it took effect: a filter is not applied, or a dry run is real. A parameter counts as read once it is handed to code that is not followed.",
	*check(server) {
		for (const { tool, declaration, handler, parameters = {} } of handledTools(server)) {
			const { reads } = handler;
			if (!reads || reads.some(({ param }) => param === "")) continue;
			for (const [name, schema] of Object.entries(parameters)) {
				if (hasOneValue(schema) || declaration.conditional?.includes(name)) continue;
				if (claimsOf(tool).some(({ kind, param }) => kind === "fingerprint" && param === name)) continue;
				if (reads.some(({ param }) => param === name || param.startsWith(`${name}.`))) continue;
				yield {
					subject: subjectOf(tool, name),
					at: declaration.locate([
						"inputSchema",
						"properties",
						name
					], "key"),
					message: `${code(tool.name)} serves ${code(name)}, but its handler never reads it`,
					help: "use it in the handler, or take it out of the schema",
					evidence: []
				};
			}
		}
	}
});
const handlerRules = [
	unusedParam,
	undeclaredParam,
	optionalParam,
	resultShape,
	notDispatched,
	readOnlyMode,
	stdout,
	notFollowed,
	unmatchedFunction
];
const unreadable = defineReadingRule({
	id: "input/unreadable",
	severity: "error",
	traits: HIDES_SUBJECTS,
	summary: "A file is missing, or cannot be read as UTF-8 text.",
	explanation: "A check that could not look never passes. The file is missing, as from a sparse checkout, may not be opened, is in another encoding, or is a symbolic link that leaves the checkout. Such a link is not followed. A `source` or `json-contracts` entry of the configuration that yields nothing counts as missing."
});
const limit$1 = defineReadingRule({
	id: "input/limit",
	severity: "error",
	traits: HIDES_SUBJECTS,
	summary: "A file is past a limit of size or nesting.",
	explanation: "The limits lie far above real use, and keep one file from exhausting a runner. The message names the limit."
});
const snapshot = defineReadingRule({
	id: "input/snapshot",
	severity: "error",
	traits: HIDES_SUBJECTS,
	summary: "A snapshot is not a complete list of tools.",
	explanation: "A snapshot is a `tools/list` result, its JSON-RPC reply, a bare array, or one tool in a `.snap` file. One that ends in a `nextCursor` is a single page, and would leave the other tools unchecked."
});
const json = defineReadingRule({
	id: "input/json",
	severity: "error",
	traits: HIDES_SUBJECTS,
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
	explanation: "No code is run, so a schema that depends on the environment, or on a package that is not modelled, is unknown. A snapshot settles it. An unknown description, default or bound is no error. A baseline entry covers the tool until the code of an unknown part changes.",
	*check({ tools }) {
		for (const tool of tools) {
			const { definition } = tool;
			const gaps = definition ? parameterGaps(definition) : [];
			const [gap] = gaps;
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
				evidence: gaps.map(clueOfGap),
				standsFor: asDeclared(subjectOf(tool), definition, [canonicalJson(own(definition.json, "inputSchema") ?? null)])
			};
		}
	}
});
const unknownName = defineRule({
	id: "input/unknown-name",
	severity: "error",
	summary: "The source registers a tool, or a list of tools, whose names it does not show.",
	explanation: "Tools that are generated at run time, from an OpenAPI file or a folder of plug-ins, can be checked only from a snapshot. So can those that a package adds to a server that it is handed. A baseline entry accepts the gap while its cause is the same. The known tools are still compared, and an edit there is `change/served`.",
	*check({ servers }) {
		for (const server of servers) {
			const unnamed = server.hasSnapshot ? [] : server.source?.unnamed ?? [];
			for (const gap of unnamed.slice(0, LIMITS.problemsPerFile)) {
				const { at, reason } = gap;
				yield {
					subject: { server: server.name },
					key: keyOfUnnamed(gap),
					evidence: [plainCode(at)],
					standsFor: [{ subject: { file: at.file.path } }],
					at,
					message: `the name of a tool cannot be read from source: ${reason}`,
					help: COMMIT_A_SNAPSHOT
				};
			}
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
function openLiterals({ contractFiles }, tool, name, field) {
	const part = layersOf(field.type).find((layer) => membersOf(layer).some(({ kind }) => kind === "literal"));
	const lost = membersOf(part).filter((member) => member.kind === "literal");
	const gained = [...new Set(lost.map(({ value }) => typeof value))].map((kind) => ({ kind }));
	const edits = retype(contractFiles, field, part, {
		lost,
		gained
	});
	if (!edits?.length) return [];
	return [{
		title: `retype the values of ${code(name)} of ${code(tool.name)} as ${code(printType(unionOf$1(gained)))}`,
		edits,
		isAutomatic: edits.every(({ at }) => isWithin$2(at, tool.contract.extent)) && !isGuarded$1(tool)
	}];
}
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
		evidence: [clueOfGap(gap)],
		standsFor: asDeclared(subjectOf(tool, param), tool.definition, [], what)
	}];
}
const unknownClaim = defineRule({
	id: "input/unknown-claim",
	severity: "error",
	summary: "A contract's effect, result or literals cannot be compared, since the source does not show that part.",
	explanation: "Unknown hints, an unknown `outputSchema` and unknown values of an enum matter only where the contract says what they are. What cannot be decided does not pass.",
	*check(project) {
		for (const { tool, contract, definition } of pairsOf$1(project)) {
			if (definition.gaps.length === 0) continue;
			if (contract.effect) yield* undecided(tool, "the hints", contract.effect.at, hintGap(definition));
			if (contract.returns) yield* undecided(tool, "the result", contract.returns.at, resultGap(definition));
			for (const { name, field, served } of parametersOf(tool)) {
				if (!field || !served || !layersOf(field.type).some(({ kind }) => kind === "literal")) continue;
				for (const violation of undecided(tool, "the values", field.at, valuesGap(definition, served.path), name)) yield {
					...violation,
					fixes: openLiterals(project, tool, name, field)
				};
			}
		}
	}
});
const unreadServer = defineRule({
	id: "input/unread-server",
	severity: "error",
	summary: "A package declares tools in a language that is not read, and has no snapshot.",
	explanation: "Its tools would go unchecked. The source is searched for the ways in which the language's MCP libraries declare tools, so a package that only uses a client is no server. A snapshot in a folder above counts if it has no source of its own and the package names one of its tools. Otherwise, put the package's files under that server's `source` in `toolcharter.yml`.",
	check: ({ blindSpots }) => blindSpots.servers()
});
const passedOver = defineRule({
	id: "input/passed-over",
	severity: "notice",
	traits: {
		isAboutInput: false,
		explainsNoTools: false
	},
	summary: "Something that may hold a server or its policy was not read.",
	explanation: "It is a submodule, a link to a folder elsewhere, a folder that cannot be opened, a package that sets up a server among tests or build output, or another `toolcharter.yml` above or below the checked folder. The notice stays until `ignore` names it.",
	check: ({ blindSpots }) => blindSpots.places
});
const inputRules = [
	unreadable,
	limit$1,
	snapshot,
	json,
	source,
	unknownParameters,
	unknownName,
	unknownClaim,
	noTools,
	unreadServer,
	passedOver
];
function duplicateKeysIn(file) {
	const found = [];
	const open = [];
	visit(file.text, {
		onObjectBegin: () => void open.push(new Map()),
		onObjectEnd: () => void open.pop(),
		onObjectProperty(key, start, length, _line, _column, parentPath) {
			const at = {
				file,
				start,
				end: start + length
			};
			const earlier = open.at(-1).get(key);
			if (earlier) found.push({
				path: [...parentPath(), key],
				at,
				earlier
			});
			open.at(-1).set(key, at);
		}
	});
	return found;
}
function defineJsonRule(rule) {
	return defineRule({
		...rule,
		*check({ jsonContracts }) {
			for (const contract of jsonContracts) {
				let count = 0;
				for (const { path, at = contract.locate(path), ...words } of rule.flawsOf(contract, jsonContracts)) {
					yield {
						subject: { file: contract.file.path },
						key: `$${path.map(printStep).join("")}`,
						at,
						...words
					};
					if (++count === LIMITS.problemsPerFile) break;
				}
			}
		}
	});
}
function printStep(step) {
	return typeof step === "string" && /^[a-z_$][\w$]*$/i.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
}
const duplicateKey = defineJsonRule({
	id: "json/duplicate-key",
	severity: "warning",
	summary: "An object in a JSON contract has the same key twice.",
	explanation: "The last one wins without a word, so a reviewer may read a constraint that is not in force.",
	flawsOf: ({ file }) => duplicateKeysIn(file).map(({ path, at, earlier }) => ({
		path,
		at,
		message: `the key ${code(String(path.at(-1)))} is repeated, and only the last one counts`,
		related: [{
			at: earlier,
			label: "this one is ignored"
		}],
		help: "remove one, or merge their values"
	}))
});
function defineExampleRule(key, info) {
	return defineJsonRule({
		...info,
		*flawsOf(contract) {
			const schema = schemaOf$2(contract);
			if (!schema || schemaFaults(schema).length > 0) return;
			for (const { example, path: examplePath } of examplesOf$1(contract).slice(0, LIMITS.jsonContractExamples)) {
				const value = example[key];
				for (const fault of value === void 0 ? [] : validate(schema, value)) {
					const path = [
						...examplePath,
						key,
						...fault.path
					];
					yield {
						path,
						at: contract.locate(path, fault.keyword.endsWith("Properties") ? "key" : "value"),
						message: `in an example's \`${key}\` for ${code(contract.name)}, ${describeFault(fault)}`,
						help: "correct the example, or the schema if the example is right"
					};
					if (fault.keyword === "undecided") return;
				}
			}
		}
	});
}
const invalidOutput = defineExampleRule("output", {
	id: "json/invalid-output",
	severity: "error",
	summary: "An example's `output` is not valid for the schema.",
	explanation: "A model imitates the examples, so it would write what is then refused. Formats are asserted."
});
const invalidCurrent = defineExampleRule("currentJson", {
	id: "json/invalid-current",
	severity: "warning",
	summary: "An example's `currentJson` is not valid for the schema.",
	explanation: "`get_edit_contract` refuses such a value, so the example shows an edit that cannot happen."
});
const noExamples = defineJsonRule({
	id: "json/no-examples",
	severity: "warning",
	summary: "A JSON contract has no examples.",
	explanation: "Examples show the model what the prose rules mean, and are the only test of the schema.",
	*flawsOf(contract) {
		if (examplesOf$1(contract).length > 0) return;
		yield {
			path: ["examples"],
			message: `the JSON contract ${code(contract.name)} has no examples`,
			help: "add `\"examples\": [{ \"input\": ..., \"output\": ... }]`"
		};
	}
});
function foldedPath({ file }) {
	return file.path.replace(/[^/]*$/, (base) => base.toLowerCase());
}
const byFoldedPath = memoised((contracts) => groupBy(contracts, foldedPath));
const fileName = defineJsonRule({
	id: "json/file-name",
	severity: "error",
	summary: "A JSON contract's file name is not a valid name, or differs from another only in case.",
	explanation: "The file name without `.json` is the contract's name: a letter or digit, then letters, digits, `.`, `_` or `-`, with no `..`. Two names in one folder that differ only in case are one file on macOS and Windows.",
	*flawsOf(contract, all) {
		const { name, file } = contract;
		const place = {
			path: [],
			at: startOf(file)
		};
		if (!/^[A-Za-z0-9][\w.-]*$/.test(name) || name.includes("..")) {
			const help = "rename the file: a letter or digit, then letters, digits, `.`, `_` or `-`, with no `..`";
			yield {
				...place,
				message: `${code(name)} cannot be the name of a JSON contract`,
				help
			};
		}
		const twin = byFoldedPath(all).get(foldedPath(contract)).find((other) => other !== contract);
		if (twin) yield {
			...place,
			message: `${code(name)} and ${code(twin.name)} differ only in case`,
			help: "rename or remove one of the files"
		};
	}
});
const hiddenCharacters = defineJsonRule({
	id: "json/hidden-characters",
	severity: "warning",
	summary: "A JSON contract holds characters that a reviewer cannot see.",
	explanation: "The model reads the description, rules, examples and schema, so every string and key is looked at, as `definition/hidden-characters` does for tools. A `pattern` may name control characters. It is a warning because the format allows such a file.",
	flawsOf: ({ json, locate }) => hiddenTextsIn(json).filter(({ path, onlyControls }) => !(onlyControls && path[0] === "schema" && path.at(-1) === "pattern")).map(({ path, part, message, help }) => ({
		path,
		at: locate(path, part),
		message,
		help
	}))
});
const OTHER_DIALECT = {
	path: ["$schema"],
	keyword: "$schema",
	message: "must name 2020-12 or draft-07"
};
const invalidSchema = defineJsonRule({
	id: "json/invalid-schema",
	severity: "error",
	summary: "A JSON contract's `schema` is not valid JSON Schema.",
	explanation: "It is read as 2020-12 unless `$schema` names draft-07; any other dialect is refused. Every `pattern` must be an ECMAScript regular expression, and every `$ref` must lead to a schema in the same document: none is ever fetched.",
	flawsOf(contract) {
		const schema = schemaOf$2(contract);
		if (!schema) return [];
		return (typeof schema.$schema !== "string" || dialectOf$1(schema) && /2020-12|draft-07/.test(schema.$schema) ? schemaFaults(schema) : [OTHER_DIALECT]).map((fault) => ({
			path: ["schema", ...fault.path],
			message: `in the schema of ${code(contract.name)}, ${describeFault(fault, "the root")}`,
			help: helpWithSchema(fault)
		}));
	}
});
const limit = defineJsonRule({
	id: "json/limit",
	severity: "error",
	summary: "A JSON contract has too large a schema, or too many examples.",
	explanation: "The format allows a schema of 128 KiB as compact JSON, and 50 examples, those of operations included. All of it goes into the model's context. A file past 256 KiB is `input/limit`.",
	*flawsOf(contract) {
		const name = code(contract.name);
		if (Buffer.byteLength(JSON.stringify(schemaOf$2(contract) ?? {})) > LIMITS.jsonContractSchemaBytes) yield {
			path: ["schema"],
			at: contract.locate(["schema"], "key"),
			message: `the schema of ${name} is larger than the limit of ${LIMITS.jsonContractSchemaBytes / 1024} KiB`,
			help: "share repeated parts through `$defs`, or split the contract"
		};
		const examples = examplesOf$1(contract);
		const firstExtra = examples[LIMITS.jsonContractExamples];
		if (firstExtra) yield {
			path: firstExtra.path,
			message: `${name} has ${withCommas(examples.length)} examples, more than the limit of ${LIMITS.jsonContractExamples}`,
			help: "keep those that each show something new"
		};
	}
});
const descriptionsIn = memoised((contract) => {
	const all = subschemasOf(schemaOf$2(contract) ?? null);
	const conditions = new Set();
	for (const { schema } of all) {
		for (const inner of [schema.if, schema.not].flatMap((test) => subschemasOf(test ?? null))) conditions.add(inner.schema);
		conditions.add(schema.then).add(schema.else);
	}
	return all.filter(({ schema }) => !conditions.has(schema));
});
function placeOf$1({ name, locate }, { path }) {
	return {
		title: path.length === 0 ? `the schema of ${code(name)}` : `${code(pointerTo(path))} in the schema of ${code(name)}`,
		path: ["schema", ...path],
		at: locate(["schema", ...path], "key")
	};
}
const emptySchema = defineJsonRule({
	id: "json/empty-schema",
	severity: "warning",
	summary: "A JSON contract's schema is, or holds, an empty `{}`.",
	explanation: "It admits any value, and tells the model nothing. Write `true` where that is meant.",
	*flawsOf(contract) {
		for (const subschema of descriptionsIn(contract)) {
			if (Object.keys(subschema.schema).length > 0) continue;
			const { title, ...place } = placeOf$1(contract, subschema);
			yield {
				...place,
				message: `${title} is empty, so it admits any value`,
				help: "give it a `type`"
			};
		}
	}
});
const openObject = defineJsonRule({
	id: "json/open-object",
	severity: "warning",
	summary: "An object schema in a JSON contract lacks `additionalProperties: false`.",
	explanation: "A field that the model invents or misspells then passes validation. `unevaluatedProperties: false` closes an object too, and conditions (`if`, `then`, `else`, `not`) are left alone.",
	*flawsOf(contract) {
		for (const subschema of descriptionsIn(contract)) {
			const { type, properties, additionalProperties, unevaluatedProperties } = subschema.schema;
			if (![type].flat().includes("object") && !isObject(properties)) continue;
			if (additionalProperties === false || unevaluatedProperties === false) continue;
			const { title, ...place } = placeOf$1(contract, subschema);
			yield {
				...place,
				message: `${title} admits properties that it does not name`,
				help: "add `\"additionalProperties\": false`"
			};
		}
	}
});
const GUIDANCE = {
	rules: {
		type: "array",
		items: { type: "string" }
	},
	examples: {
		type: "array",
		items: {
			type: "object",
			required: ["input", "output"]
		}
	}
};
const FILE_FORMAT = {
	required: ["schema"],
	properties: {
		schema: { type: "object" },
		name: {
			type: "string",
			minLength: 1
		},
		description: { type: "string" },
		...GUIDANCE,
		operations: {
			type: "object",
			additionalProperties: {
				type: "object",
				properties: {
					enabled: { type: "boolean" },
					return: { enum: ["full_object", "json_patch"] },
					...GUIDANCE
				}
			}
		}
	}
};
const malformed = defineJsonRule({
	id: "json/malformed",
	severity: "error",
	summary: "A key of a JSON contract is missing or has the wrong type.",
	explanation: "`schema` is a required object. `name` and `description` are strings, `rules` is a list of strings, and each of `examples` has an `input` and an `output`. Each of `operations` may have `enabled`, `return`, `rules` and `examples`. Other keys are allowed.",
	flawsOf: ({ name, json }) => validate(FILE_FORMAT, json).map((fault) => ({
		path: fault.path,
		message: `in the JSON contract ${code(name)}, ${describeFault(fault)}`,
		help: fault.keyword === "required" ? "add it" : "correct it; `toolcharter json init` writes contracts to go by"
	}))
});
const nameMismatch = defineJsonRule({
	id: "json/name-mismatch",
	severity: "warning",
	summary: "A JSON contract's `name` differs from its file name.",
	explanation: "The file name wins, so a client that asks for the `name` finds nothing.",
	*flawsOf({ name, json }) {
		if (typeof json.name !== "string" || json.name === name) return;
		yield {
			path: ["name"],
			message: `the file name makes this the contract ${code(name)}, but its \`name\` is ${code(json.name)}`,
			help: "remove `name`, or rename the file"
		};
	}
});
const version = defineJsonRule({
	id: "json/version",
	severity: "error",
	summary: "A JSON contract has a `version`.",
	explanation: "The format forbids it. Git holds the history, and `contractHash` tells one state of a contract from another.",
	*flawsOf({ name, json, locate }) {
		if (json.version === void 0) return;
		yield {
			path: ["version"],
			at: locate(["version"], "key"),
			message: `the JSON contract ${code(name)} has a \`version\`, which the format forbids`,
			help: "remove it; clients tell versions apart by `contractHash`"
		};
	}
});
const jsonRules = [
	fileName,
	malformed,
	version,
	limit,
	invalidSchema,
	invalidOutput,
	invalidCurrent,
	duplicateKey,
	hiddenCharacters,
	nameMismatch,
	noExamples,
	emptySchema,
	openObject
];
function mayLackLabel({ contract }, label) {
	return label !== "sensitivity" && !contract?.effect || label !== "effect" && !contract?.sensitivity;
}
const unlabelled = defineRule({
	id: "policy/unlabelled",
	severity: "error",
	traits: { backsPolicy: true },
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
				evidence: same.map((need) => `${ruleMeaning(need.rule)} ${need.waiting.describe().subject.param}`),
				at: parameter ? spanOfParameter(tool, parameter) : spanOf(tool),
				message: `${owner} has no ${label}${scale ? " on the scale" : ""} that ${code(rule.id)} can read`,
				related: [{
					at: rule.at,
					label: "the rule"
				}],
				fixes: label === "effect" ? addEffect(tool) : void 0,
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
	if (![
		"tools",
		"params",
		"servers"
	].includes(rule.subjects)) return {
		message: `${code(rule.id)} is about ${rule.subjects.replace("json_", "JSON ")}`,
		help: "name a rule about tools, params or servers: a test's subjects are its tools",
		related
	};
	const tools = test.tools.map((contract) => ({
		server: ".",
		name: contract.name,
		contract
	}));
	const { violations, doubtful, missingLabels } = applyPolicyRule(rule, {
		servers: [{
			name: ".",
			tools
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
				...identityOf$1(waiver),
				at: state.locate("expires"),
				message: `${describeWaiver(waiver)} expired after ${waiver.expires}`,
				help: isUsed ? `fix the finding and remove the waiver, or have ${code(waiver.owner)} renew it` : "remove it"
			};
		}
	}
});
const DAYS_OF_NOTICE = 7;
const expiring = defineRule({
	id: "waiver/expiring",
	severity: "warning",
	summary: "A waiver ends within a week.",
	explanation: "Once it has ended, every check fails, also for pull requests that have nothing to do with it.",
	*check(states) {
		for (const state of states) {
			const { waiver, daysLeft } = state;
			if (daysLeft < 0 || daysLeft > DAYS_OF_NOTICE) continue;
			yield {
				...identityOf$1(waiver),
				at: state.locate("expires"),
				message: `${describeWaiver(waiver)} expires after ${waiver.expires}`,
				help: `fix the finding before then, or have ${code(waiver.owner)} renew the waiver`
			};
		}
	}
});
const unused = defineRule({
	id: "waiver/unused",
	severity: "warning",
	summary: "A waiver covers no finding.",
	explanation: "It would cover the finding if that came back. A waiver that is merged ahead of the change it allows is unused until then. A run that lacks a policy says nothing of its waivers. No waiver covers a file or a declaration that cannot be read, and one without `server` covers nothing while namesakes in two servers have the finding.",
	*check(states) {
		for (const state of states) {
			const { waiver, daysLeft, isUsed } = state;
			if (isUsed !== false || daysLeft < 0) continue;
			yield {
				...identityOf$1(waiver),
				at: state.locate("rule"),
				message: `${describeWaiver(waiver)} covers no finding`,
				help: "remove it, or check its rule and its subject; a tool that two servers have needs `server`"
			};
		}
	}
});
const waiverRules = [
	expired,
	expiring,
	unused
];
const projectRules = [
	...inputRules,
	...contractRules,
	failed,
	...driftRules,
	...flowRules,
	...handlerRules,
	...definitionRules,
	...jsonRules
];
const allRules = [
	...projectRules,
	unlabelled,
	...changeRules,
	...waiverRules
];
function builtinRule(id) {
	return allRules.find((rule) => rule.id === id);
}
var SharedReadings = class {
	options;
	#readings = new Map();
	constructor(options = { keeps: "first" }) {
		this.options = options;
	}
	async of(key, workspace, read) {
		const known = this.#readings.get(key);
		if (known) {
			workspace.preload?.([...known.paths].filter((path) => workspace.has(path)));
			if ([...known.checks.values()].every((check) => check(workspace))) return known.result;
			if (this.options.keeps === "first") return read(workspace);
		}
		const paths = new Set();
		const checks = new Map();
		const noted = (question, ask) => {
			const [id, outcome] = [JSON.stringify(question), attempt(ask, workspace)];
			if (!checks.has(id)) {
				const digest = digestOf(outcome);
				checks.set(id, (other) => digestOf(attempt(ask, other)) === digest);
			}
			if ("error" in outcome) throw outcome.error;
			return outcome.answer;
		};
		const result = await read({
			list: () => noted(["list"], (asked) => asked.list()),
			match: (globs) => noted(["match", globs], (asked) => asked.match(globs)),
			has: (path) => noted(["has", path], (asked) => asked.has(path)),
			preload: (wanted) => workspace.preload?.(wanted),
			read(path, maxBytes) {
				paths.add(path);
				return noted([
					"read",
					path,
					maxBytes
				], (asked) => asked.read(path, maxBytes));
			}
		});
		this.#readings.set(key, {
			result,
			paths,
			checks
		});
		return result;
	}
};
function attempt(ask, workspace) {
	try {
		return { answer: ask(workspace) };
	} catch (error) {
		return { error };
	}
}
function digestOf(outcome) {
	if ("error" in outcome) return `error ${reasonOf(outcome.error)}`;
	const { answer } = outcome;
	const content = answer instanceof Uint8Array ? answer : JSON.stringify(answer);
	return createHash("sha256").update(content).digest("base64");
}
const policyTraits = memoised((rule) => ({
	...familyTraits(rule.id, rule.severity),
	evidenceOf: (violation, project) => factsReadBy(rule, scopeOf(violation.subject, project), violation),
	...rule.subjects === "waivers" && {
		canBeWaived: false,
		canBeBaselined: never
	}
}));
function scopeOf(subject, project) {
	const tool = toolOf(subject, project);
	return {
		servers: tool ? [{
			name: tool.server,
			tools: [tool]
		}] : project.servers.filter(({ name }) => name === subject.server),
		jsonContracts: project.jsonContracts.filter(({ file }) => file.path === subject.file)
	};
}
function factsReadBy(rule, scope, { subject: { param }, key }) {
	const { filter, demand } = rule;
	const subjects = [];
	forEachSubject(rule, scope, (candidate) => subjects.push(candidate));
	const subject = subjects.find((candidate) => {
		const description = candidate.describe();
		return description.subject.param === param && description.key === key;
	});
	const reads = readsIn([...filter ? [filter] : [], ...demand.kind === "require" ? [demand.condition] : []]);
	return {
		clues: (subject?.views ?? []).flatMap((view) => [reads.filter(({ kind }) => kind !== "any").map((read) => valueText(read, view)).toSorted().join("\0"), ...reads.flatMap((read) => read.kind === "any" ? membersMeeting(read, view) : [])]),
		type: demand.kind === "enforce" ? subject?.type : void 0
	};
}
function isRead(expression) {
	if (expression.kind === "property") return isRead(expression.target);
	return expression.kind === "fact" || expression.kind === "any";
}
function readsIn(roots) {
	const reached = new Set(roots);
	for (const expression of reached) {
		if (isRead(expression)) continue;
		for (const part of partsOf$2(expression)) reached.add(part);
		if (expression.kind === "call") reached.add(expression.constraint.body);
	}
	return [...reached].filter(isRead);
}
function valueText(read, view) {
	const value = evaluate(read, NO_VARIABLES, view);
	if (!isKnown(value)) return `${expressionMeaning(read)}?`;
	const isLevel = read.kind === "fact" && read.name.endsWith("sensitivity");
	return expressionMeaning(read) + canonicalJson((isLevel ? own(value, "name") : void 0) ?? value);
}
function membersMeeting(read, view) {
	return [...view.each?.(read.over) ?? []].flatMap((member) => {
		if (member instanceof Unknown || truthOf$1(read.condition, NO_VARIABLES, member) === false) return [];
		const name = evaluate({
			kind: "fact",
			name: `${read.over}.name`,
			args: []
		}, NO_VARIABLES, member);
		return [expressionMeaning(read) + (isKnown(name) ? canonicalJson(name) : "?")];
	});
}
const RANKS = [
	"off",
	"notice",
	"warning",
	"error"
];
function isLower(level, than) {
	return RANKS.indexOf(level) < RANKS.indexOf(than);
}
function names(pattern, id) {
	return pattern.endsWith("*") ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}
function patternFor(id, { rules }) {
	return [...rules.keys()].filter((candidate) => names(candidate, id)).toSorted((a, b) => Number(b === id) - Number(a === id) || b.length - a.length)[0];
}
function levelOf(rule, { config, policyRules }) {
	const pattern = patternFor(rule.id, config);
	const level = (pattern === void 0 ? void 0 : config.rules.get(pattern)) ?? rule.severity;
	if (!isLower(level, rule.severity)) return level;
	const supportsOutsideRule = rule.severity === "error" && rule.traits?.backsPolicy && policyRules.some(({ locked, readsContracts }) => locked && readsContracts);
	return rule.locked || rule.traits?.isAboutInput || supportsOutsideRule ? rule.severity : level;
}
function checkRuleNames({ rules, locate }, { policyRules, problems }) {
	const ids = [...allRules, ...policyRules].map(({ id }) => id);
	const settled = problems.length > 0 ? [] : policyRules.filter(({ locked }) => !locked);
	const isOfSettledPolicy = (pattern) => !pattern.endsWith("*") && settled.some(({ id }) => pattern.startsWith(id.replace(/[^/]*$/, "")));
	for (const pattern of rules.keys()) {
		if (ids.some((id) => names(pattern, id))) continue;
		if (/^policy\/[^/]+\/|^policy\/.*\*$/.test(pattern) && !isOfSettledPolicy(pattern)) continue;
		throw configError(locate(["rules", pattern], "key"), `unknown rule ${code(pattern)}`, didYouMean(pattern, ids) ?? "`toolcharter explain` lists the rules");
	}
}
function findingsOf({ id: rule, traits }, level, violations) {
	const counts = new Map();
	return Array.from(violations, (violation) => {
		const { server, tool, param, file } = violation.subject;
		const identity = JSON.stringify([
			rule,
			server,
			tool,
			param,
			file,
			violation.key
		]);
		const count = counts.get(identity) ?? 0;
		counts.set(identity, count + 1);
		const fingerprint = createHash("sha256").update(`${identity}${count}`).digest("hex").slice(0, 32);
		const severity = violation.severity && isLower(violation.severity, level) ? violation.severity : level;
		return {
			...violation,
			rule,
			severity,
			traits,
			fingerprint
		};
	});
}
function errorsOf(problems) {
	return problems.flatMap((problem) => findingsOf(builtinRule(problem.rule), "error", [problem]));
}
function inReadingOrder(findings) {
	return findings.toSorted((a, b) => compareText(a.at.file.path, b.at.file.path) || a.at.start - b.at.start || compareText(a.rule, b.rule));
}
function judgeServer(server, rules, policyRules, cache) {
	announce("checking the tools", server.name);
	const judgement = knownOf(server, cache) ?? {
		server,
		violations: new Map(),
		results: new Map()
	};
	const { violations, results } = judgement;
	for (const { id, checkServer } of rules) if (checkServer && !violations.has(id)) violations.set(id, [...checkServer(server)]);
	const scope = {
		servers: [server],
		jsonContracts: []
	};
	for (const rule of policyRules) if (!results.has(rule.id)) results.set(rule.id, applyPolicyRule(rule, scope));
	dropWorkings();
	cache?.set(server.name, judgement);
	return judgement;
}
function knownOf(server, cache) {
	const known = cache?.get(server.name);
	return known && isAlike(known.server, server, DOWN_TO_CONTRACTS) ? known : void 0;
}
function underOtherPolicy(cache, isShared) {
	return new Map(Array.from(cache, ([name, { server, violations, results }]) => [name, {
		server,
		violations,
		results: new Map([...results].filter(([id]) => isShared(id)))
	}]));
}
const DOWN_TO_CONTRACTS = 4;
function isAlike(a, b, layers) {
	if (a === b) return true;
	if (layers === 0 || !isPlain(a) || !isPlain(b)) return false;
	const keys = Object.keys(a);
	return keys.length === Object.keys(b).length && keys.every((key) => key in b && isAlike(a[key], b[key], layers - 1));
}
function isPlain(value) {
	return Array.isArray(value) || value?.constructor === Object;
}
function gateOf({ config, program }) {
	return {
		config,
		policyRules: program.policyRules
	};
}
function runRule(rule, input, gate) {
	const level = levelOf(rule, gate);
	return level === "off" ? [] : findingsOf(rule, level, rule.check(input));
}
function judgeProject(project, gate = gateOf(project), isWanted = () => true, cache) {
	const rules = projectRules.filter((rule) => isWanted(rule.id) && levelOf(rule, gate) !== "off");
	const policyRules = gate.policyRules.filter((rule) => rule.subjects !== "waivers" && (isWanted(rule.id) || isWanted(unlabelled.id)) && levelOf(rule, gate) !== "off");
	const ofServers = project.servers.map((server) => judgeServer(server, rules, policyRules, cache));
	const findings = rules.flatMap((rule) => findingsOf(rule, levelOf(rule, gate), rule.checkServer ? ofServers.flatMap(({ violations }) => violations.get(rule.id)) : rule.check(project)));
	const rest = {
		servers: [],
		jsonContracts: project.jsonContracts
	};
	const ofPolicy = judgementOf(policyRules.map((rule) => joinedResults(rule, [...ofServers.map((server) => server.results.get(rule.id)), applyPolicyRule(rule, rest)])), gate);
	return {
		...ofPolicy,
		findings: [...findings, ...ofPolicy.findings]
	};
}
function applyPolicy(rules, scope, gate) {
	return judgementOf(rules.flatMap((rule) => levelOf(rule, gate) === "off" ? [] : [applyPolicyRule(rule, scope)]), gate);
}
function judgementOf(results, gate) {
	return {
		findings: [...results.flatMap(({ rule, violations }) => findingsOf({
			id: rule.id,
			traits: policyTraits(rule)
		}, levelOf(rule, gate), violations)), ...runRule(unlabelled, results, gate)],
		policies: results.map(({ rule, matched }) => ({
			rule: rule.id,
			matched
		}))
	};
}
function mayNeedAbsentPolicy(excuse, project) {
	const rule = builtinRule(excuse.rule);
	if (!rule) {
		const [policy] = /^policy\/[^/]+\//.exec(excuse.rule) ?? [];
		return policy !== void 0 && !project.program.policyRules.some(({ id }) => id.startsWith(policy));
	}
	if (rule === unlabelled) return project.tools.some((tool) => tool.name === excuse.tool && mayLackLabel(tool, excuse.key));
	return rule.severity === "error" && rule.traits.backsPolicy === true && levelOf(rule, gateOf(project)) === "off";
}
const LONGEST_TYPE = 4e3;
const DEEPEST_TYPE = 100;
function digestsOf(finding, project) {
	const { evidence, traits } = finding;
	return digested(evidence ? { clues: evidence } : traits.evidenceOf(finding, project));
}
function digested({ clues, type }) {
	const admits = type && portable(type);
	const digests = (type && !admits ? [...clues, valuesMeaning(type)] : clues).map((clue) => [clue].flat().map(digestOf$1).join("."));
	return {
		digests: [...new Set(digests)].toSorted(),
		admits
	};
}
function isCoveredBy(recorded, { digests, admits }) {
	const known = new Set(recorded.digests);
	const isKnown = (digest) => digest.split(".").some((_, last, steps) => known.has(steps.slice(0, last + 1).join(".")));
	if (!digests.every(isKnown)) return false;
	if (!admits || !recorded.admits) return admits === recorded.admits;
	const wide = recorded.admits;
	try {
		return valuesMeaning(wide) === valuesMeaning(admits) || includes(wide, admits).kind === "proved";
	} catch {
		return false;
	}
}
function entryOf(finding, project) {
	return {
		...finding.subject,
		rule: finding.rule,
		key: finding.key,
		...digestsOf(finding, project)
	};
}
function portable(type) {
	let [room, depth, deepest] = [
		LONGEST_TYPE,
		0,
		0
	];
	const text = JSON.stringify(type, (key, value) => room-- < 0 || [
		"at",
		"doc",
		"names",
		"label"
	].includes(key) ? void 0 : value);
	for (const [bracket] of text.replace(/"(\\.|[^"\\])*"/g, "").matchAll(/[[\]{}]/g)) deepest = Math.max(deepest, depth += "[{".includes(bracket) ? 1 : -1);
	return room < 0 || text.length > LONGEST_TYPE || deepest > DEEPEST_TYPE ? void 0 : JSON.parse(text);
}
const serversByTool = memoised(({ tools }) => groupBy(tools, ({ name }) => name));
function matchWaivers(waivers, findings, project, aliases) {
	if (waivers.length === 0) return new Map();
	const candidates = groupBy(findings.filter(({ traits }) => traits.canBeWaived).flatMap((finding) => namesOf(finding, aliases)), ({ subject }) => subject.tool);
	return new Map(waivers.map((waiver) => {
		const named = (candidates.get(waiver.tool) ?? []).filter((candidate) => isNamedBy(waiver, candidate));
		return [waiver, [...new Set(inItsServer(waiver, named, project).map(({ finding }) => finding))]];
	}));
}
function namesOf(finding, aliases) {
	return [finding, ...finding.standsFor ?? []].flatMap(({ subject }) => aliases(subject)).map((subject) => ({
		finding,
		subject
	}));
}
function isNamedBy({ rule, tool, param, file, prompt, resource }, { finding, subject }) {
	if (rule !== finding.rule && rule !== finding.waivedWith) return false;
	if (prompt !== finding.offering?.prompt || resource !== finding.offering?.resource) return false;
	if (file === void 0) return param === void 0 || param === subject.param;
	return (tool === void 0 ? subject.file : finding.at.file.path) === cleanPath(file);
}
function inItsServer({ server, tool }, named, project) {
	if (tool === void 0) return named.filter(({ subject }) => server === void 0 || server === subject.server);
	const homes = (serversByTool(project).get(tool) ?? []).map((namesake) => namesake.server);
	const exact = named.filter(({ subject }) => subject.server === server);
	if (server !== void 0 && (exact.length > 0 || homes.length === 0 || homes.includes(server))) return exact;
	const followed = named.filter(({ subject }) => homes.length === 0 || homes.includes(subject.server));
	return new Set(followed.map(({ finding }) => finding.subject.server)).size > 1 ? [] : followed;
}
function coveredBy$1(entries, items, project) {
	const covered = new Set();
	const used = new Set();
	const match = (among, place) => {
		const keyOf = ({ rule, key }, subject) => JSON.stringify([
			rule,
			key,
			subject.tool,
			subject.param,
			...place(subject)
		]);
		const byKey = groupBy(among, (entry) => keyOf(entry, entry));
		for (const item of among.length === 0 ? [] : items) for (const entry of item.subjects.flatMap((subject) => byKey.get(keyOf(item, subject)) ?? [])) {
			if (covered.has(item)) break;
			if (used.has(entry) && !item.isStandIn || !isCoveredBy(entry, item.digests())) continue;
			covered.add(item);
			if (!item.isStandIn) used.add(entry);
		}
	};
	match(entries, ({ server, file }) => [server, file]);
	match(entries.filter((entry) => !used.has(entry) && !isIn(project, entry)), ({ file }) => [file && posix.basename(file)]);
	return covered;
}
const pathsOf$1 = memoised(({ files }) => new Set(files.map(({ path }) => path)));
function isIn(project, subject) {
	if (subject.tool !== void 0) return toolOf(subject, project) !== void 0;
	if (subject.file !== void 0) return pathsOf$1(project).has(subject.file);
	return project.servers.some(({ name }) => name === subject.server);
}
function waived(finding, { reason, owner, expires }) {
	return {
		...finding,
		suppressedBy: "waiver",
		justification: `${reason}; ${owner}, until ${expires}`
	};
}
function checkRequiredRules({ requireApproval = [] }) {
	const ids = allRules.filter(({ traits }) => traits.change).map(({ id }) => id);
	const unknown = requireApproval.find((id) => !ids.includes(id));
	if (unknown === void 0) return;
	throw new CannotCheck(`\`require-approval\` names ${code(unknown)}, which is no rule about a change`, didYouMean(unknown, ids) ?? `use ${codeList(ids, "or", ids.length)}`);
}
var Approvals = class {
	pull;
	options;
	#workflows;
	#all;
	constructor(pull, options) {
		this.pull = pull;
		this.options = options;
		this.#workflows = [...new Set(options.approvers?.map(loginOf))];
		this.#all = [...new Set([...pull.baseGate.config.approvers.map(loginOf), ...this.#workflows])];
	}
	get hasApprovers() {
		return this.#all.length > 0;
	}
	get reservesAny() {
		const { policies = [], requireApproval = [] } = this.options;
		return this.#workflows.length > 0 && policies.length + requireApproval.length > 0;
	}
	reserves(id) {
		if (!this.reservesAny) return false;
		const builtin = builtinRule(id);
		if (builtin) {
			const { backsPolicy, isAboutInput, explainsNoTools } = builtin.traits;
			return builtin.severity === "error" && Boolean(backsPolicy || isAboutInput || explainsNoTools);
		}
		const source = this.pull.baseGate.policyRules.find((rule) => rule.id === id)?.source;
		return source !== void 0 && this.options.policies?.includes(source) === true;
	}
	requires(id) {
		return this.options.requireApproval?.includes(id) === true;
	}
	mayHaveCleared({ traits }) {
		return traits.change !== void 0 && (this.hasApprovers || traits.approval !== void 0);
	}
	async settle({ strict, own, changes, objections, isReserved }) {
		const { review, failOn = "error" } = this.options;
		const open = strict.findings.filter(({ traits }) => traits.change);
		if (!review || open.length + objections.length === 0) return strict;
		const isRequired = open.some(({ rule }) => this.requires(rule));
		const approvers = this.#approversFor(review, isRequired, isReserved);
		if (approvers.length === 0 && !isRequired) return strict;
		const by = approvers.length > 0 ? await review.approvedBy(approvers) : void 0;
		if (by !== void 0) {
			const cleared = changes.map((finding) => ({
				...finding,
				suppressedBy: "approval",
				justification: by
			}));
			return {
				findings: own.findings,
				suppressed: [...own.suppressed, ...cleared],
				approval: {
					approvers,
					by
				}
			};
		}
		const ask = approvers.length > 0 ? `it passes once ${codeList(approvers, "or", 4)} approves the last commit` : "`require-approval` holds it, so `approvers` must name somebody other than the author";
		const held = new Map();
		for (const finding of open) {
			const severity = finding.traits.approval === "required" ? "error" : finding.severity;
			if (!isLower(severity, failOn === "never" ? "error" : failOn)) held.set(finding, {
				...finding,
				severity,
				help: `${finding.help}; ${ask}`
			});
		}
		const isWaiting = approvers.length > 0 && held.size + objections.length > 0;
		const findings = strict.findings.map((finding) => held.get(finding) ?? finding);
		return {
			...strict,
			findings,
			approval: isWaiting ? { approvers } : void 0
		};
	}
	#approversFor({ author }, isRequired, isReserved) {
		const others = (approvers) => approvers.filter((login) => login !== loginOf(author));
		const workflows = others(this.#workflows);
		return (isRequired ? this.#workflows.length > 0 : isReserved && workflows.length > 0) ? workflows : others(this.#all);
	}
};
function readJsonContracts(workspace, paths) {
	const read = paths.map((path) => readJsonContract(workspace, path));
	return {
		contracts: read.filter((item) => !isProblem(item)),
		problems: read.filter(isProblem)
	};
}
function readJsonContract(workspace, path) {
	const file = readSource(workspace, path, LIMITS.jsonContractBytes);
	const document = isProblem(file) ? file : parseJson(file, "input/json");
	if (isProblem(document)) return document;
	const { value, locate } = document;
	if (!isObject(value)) return fileProblem("input/json", locate([]), `${code(path)} does not hold a JSON object`, "write an object with a `schema`");
	return {
		name: posix.basename(path, ".json"),
		file: document.file,
		json: value,
		locate
	};
}
const FORMAT_VERSION$1 = 1;
const NAMES = [
	"server",
	"tool",
	"param",
	"file",
	"rule",
	"key"
];
const EMPTY_BASELINE = {
	entries: [],
	locate: () => startOfPath(BASELINE_FILE)
};
function readBaseline(workspace) {
	if (!workspace.has("toolcharter-baseline.json")) return EMPTY_BASELINE;
	const faulty = ({ file, start }, cause) => ({
		...EMPTY_BASELINE,
		fault: `${BASELINE_FILE}:${positionAt(file, start).line}: ${cause}`
	});
	const file = readSource(workspace, BASELINE_FILE, LIMITS.snapshotBytes);
	const document = isProblem(file) ? file : parseJson(file, "input/json");
	if (isProblem(document)) return faulty(document.at, document.message);
	const { value, locate } = document;
	const [version = null, entries] = [own(value, "version"), own(value, "findings")];
	if (version !== FORMAT_VERSION$1) {
		const cause = `its format is version ${code(JSON.stringify(version))}, and this toolcharter reads version ${FORMAT_VERSION$1}`;
		return faulty(locate(["version"]), cause);
	}
	if (!isList(entries)) return faulty(locate(["findings"]), "`findings` must be a list");
	const wrong = entries.findIndex((entry) => !isEntry(entry));
	if (wrong >= 0) return faulty(locate(["findings", wrong]), "this is not an entry of a baseline");
	return {
		entries: entries.map(({ facts, ...entry }) => ({
			...entry,
			digests: facts
		})),
		locate
	};
}
function isEntry(entry) {
	return isObject(entry) && entry.rule !== void 0 && NAMES.every((name) => entry[name] === void 0 || typeof entry[name] === "string") && isList(entry.facts) && entry.facts.every((fact) => typeof fact === "string") && (entry.admits === void 0 || isObject(entry.admits));
}
function printBaseline(entries) {
	const lines = entries.map(({ server, tool, param, file, rule, key, digests, admits }) => ({
		order: [
			server,
			tool,
			param,
			file,
			rule,
			key
		].join("\0"),
		text: JSON.stringify({
			server,
			tool,
			param,
			file,
			rule,
			key,
			facts: digests,
			admits
		})
	})).toSorted((a, b) => compareText(a.order, b.order) || compareText(a.text, b.text)).map(({ text }) => `\n    ${text}`);
	return `{\n  "version": ${FORMAT_VERSION$1},\n  "findings": [${lines.join(",")}\n  ]\n}\n`;
}
const DEFAULT_CONFIG = {
	policies: ["recommended"],
	servers: void 0,
	jsonContracts: [],
	ignore: [],
	rules: new Map(),
	functions: [],
	guarded: [],
	approvers: [],
	waivers: [],
	locate: () => startOfPath(CONFIG_FILE)
};
const CONFIG_NAME = /^(\.github\/|\.config\/)?\.?tool-?charter(\.config|rc)?\.ya?ml$/i;
async function readConfig(workspace) {
	const named = workspace.list().filter((path) => CONFIG_NAME.test(path));
	const misnamed = named.find((path) => path !== CONFIG_FILE);
	if (misnamed !== void 0) throw new CannotCheck(`${code(misnamed)} is not read`, `the configuration is \`${CONFIG_FILE}\`, in the checked folder`);
	return named.length > 0 || workspace.has("toolcharter.yml") ? parsed(workspace) : DEFAULT_CONFIG;
}
async function configAbove(folder) {
	const upper = folder.above?.().find(({ workspace }) => workspace.has(CONFIG_FILE));
	if (!upper || isInSkippedFolder(`${upper.way}/`)) return void 0;
	const config = await parsed(upper.workspace).catch(() => void 0);
	return config && globMatcher(config.ignore)(upper.way) ? void 0 : {
		...upper,
		config
	};
}
async function parsed(workspace) {
	const file = readSource(workspace, CONFIG_FILE, LIMITS.configBytes);
	if (isProblem(file)) throw new CannotCheck(file.message, file.help);
	const { parseConfig } = await import("./workspace-config-file.js");
	return parseConfig(file, DEFAULT_CONFIG);
}
function* unreadableSource(workspace, { files, unread }) {
	const foreign = unread.filter(({ path }) => !isSourceByName(path));
	const faults = [...files.filter(({ kind }) => kind === "source"), ...foreign].flatMap(({ path, server }) => {
		const cause = workspace.faultOf?.(path);
		return cause === void 0 ? [] : [{
			path,
			server,
			cause
		}];
	});
	for (const [first, ...more] of groupBy(faults, ({ server, cause }) => `${cause}\0${server}`).values()) {
		const { path, cause } = first;
		const others = more.length > 0 ? `; nor can ${plural(more.length, "more file")}` : "";
		const message = `${code(path)} may declare tools, but cannot be read: ${cause}${others}`;
		yield fileProblem("input/unreadable", startOfPath(path), message, `make it readable, or ${IGNORE}`);
	}
}
const IGNORE = "add it to `ignore` in `toolcharter.yml`";
const MAKES_SERVER = /\b(McpServer|MCPServer|FastMCP)\(|ListToolsRequestSchema,|\.list_tools\(\)\s+(async )?def/;
const UNLISTED = {
	submodule: ["the submodule", "check it in its own repository"],
	"absent submodule": ["the submodule", "check it in its own repository"],
	link: ["the link", "check the folder that it leads to in a run of its own"],
	closed: ["the unreadable folder", "make it readable"]
};
function* passedOverPlaces(workspace, { files, testPackages }, { ignore }, read) {
	const isIgnored = globMatcher(ignore);
	const isOfInterest = (path) => !isIgnored(path) && !isInSkippedFolder(`${path}/`);
	const notice = (path, what, remedy) => fileProblem("input/passed-over", startOfPath(path), `${what} is passed over`, `${remedy}, or ${IGNORE}`);
	for (const { path, kind } of workspace.unlisted?.() ?? []) {
		const isRead = (file) => isWithin$3(file, path);
		if (!isOfInterest(path) || files.some((file) => isRead(file.path)) || [...read].some(isRead)) continue;
		yield notice(path, `${UNLISTED[kind][0]} ${code(path)}`, UNLISTED[kind][1]);
	}
	for (const path of testPackages.filter(isOfInterest)) {
		const folder = posix.dirname(path);
		if (files.some((file) => file.kind === "source" && isWithin$3(file.path, folder))) continue;
		if (!workspace.list().filter((file) => isWithin$3(file, folder) && isSourceByName(file)).some((file) => MAKES_SERVER.test(searchableText(workspace, file)))) continue;
		yield notice(path, `the source of ${code(folder)}, a package among tests or build output,`, "name it under `servers`");
	}
	for (const path of workspace.list()) if (path.endsWith(`/${"toolcharter.yml"}`) && !/(^|\/)\.github\//.test(path) && isOfInterest(path)) yield notice(path, `the configuration ${code(path)}`, "check its folder in a run of its own");
}
async function overlookedConfig(workspace) {
	const upper = await configAbove(workspace);
	if (!upper) return [];
	const path = `${upper.way.replace(/[^/]+/g, "..")}/${CONFIG_FILE}`;
	const at = startOf({
		path,
		text: "",
		outside: true
	});
	const help = `check that file's folder instead, or add ${code(upper.way)} to its \`ignore\` to let this one stand alone`;
	return workspace.has("toolcharter.yml") ? [fileProblem("input/passed-over", at, `the configuration ${code(path)} is passed over for this folder's own`, help)] : [fileProblem("input/unreadable", at, `the configuration ${code(path)} lies above the checked folder, and is not read`, help)];
}
function namesDefinitions({ servers }, server) {
	const { snapshot, source = [] } = servers?.get(server) ?? {};
	return snapshot !== void 0 || source.length > 0;
}
function* emptyListings({ servers, jsonContracts, locate }, { files, passedOver }, definitions) {
	const help = "correct the path, or remove it";
	for (const [server, { source = [] }] of servers ?? []) {
		if (source.length === 0 || definitions.has(server) || passedOver.byIgnore.some(globMatcher(source))) continue;
		const hasFiles = files.some((file) => file.server === server && file.kind === "source");
		const message = `the \`source\` of the server ${code(server)} ${hasFiles ? "declares no tool" : "names no source file"}`;
		yield fileProblem("input/unreadable", locate([
			"servers",
			server,
			"source"
		]), message, help);
	}
	const found = [...files.map(({ path }) => path), ...passedOver.byIgnore];
	for (const [index, folder] of jsonContracts.entries()) {
		if (found.some((path) => path.endsWith(".json") && posix.dirname(path) === cleanPath(folder))) continue;
		const message = `the folder ${code(folder)} holds no JSON contract`;
		yield fileProblem("input/unreadable", locate(["json-contracts", index]), message, help);
	}
}
const LISTS = {
	tools: {
		method: "tools/list",
		noun: "tool"
	},
	prompts: {
		method: "prompts/list",
		noun: "prompt"
	},
	resources: {
		method: "resources/list",
		noun: "resource"
	},
	resourceTemplates: {
		method: "resources/templates/list",
		noun: "resource template"
	}
};
const LIST_KEYS = Object.keys(LISTS);
function holdsOnlyTools$1(result) {
	return [
		"prompts",
		"resources",
		"resourceTemplates",
		"instructions"
	].every((key) => own(result, key) === void 0);
}
function readOfferings(result, locate, complain) {
	if (holdsOnlyTools$1(result)) return {};
	const read = (key) => {
		const entries = own(result, key);
		if (entries !== void 0 && !isList(entries)) complain([key], `${code(key)} is not a list`);
		if (!isList(entries)) return void 0;
		return entries.flatMap((json, index) => {
			const name = [
				"name",
				"uri",
				"uriTemplate"
			].map((id) => own(json, id)).find((id) => typeof id === "string") ?? "";
			if (!isObject(json)) return [];
			return [{
				name,
				json,
				origin: "snapshot",
				gaps: [],
				locate: (path, part) => locate([
					key,
					index,
					...path
				], part)
			}];
		});
	};
	const text = own(result, "instructions") ?? "";
	if (typeof text !== "string") complain(["instructions"], "`instructions` is not a string");
	return {
		prompts: read("prompts"),
		resources: joined([read("resources"), read("resourceTemplates")]),
		instructions: typeof text === "string" && text !== "" ? [{
			text,
			at: locate(["instructions"])
		}] : []
	};
}
function joined(lists) {
	return lists.some(Boolean) ? lists.flatMap((list) => list ?? []) : void 0;
}
function joinedOfferings(parts) {
	return {
		prompts: joined(parts.map(({ prompts }) => prompts)),
		resources: joined(parts.map(({ resources }) => resources)),
		instructions: joined(parts.map(({ instructions }) => instructions))
	};
}
const REMAKE = "make it again with `toolcharter snapshot`";
function readSnapshot(file) {
	const document = parseJson(file, "input/snapshot");
	if (isProblem(document)) return {
		definitions: [],
		problems: [document]
	};
	const { value, locate } = document;
	const problems = [];
	const complain = (path, message, help = REMAKE) => {
		problems.push(fileProblem("input/snapshot", locate(path, "key"), message, help));
	};
	const { result, resultPath, tools, listPath } = partsOf(value);
	const isOneTool = !isList(tools) && file.path.endsWith(".snap");
	if (!isList(tools) && !isOneTool) complain(listPath, `${code(file.path)} holds no list of tools`, `it must be a \`tools/list\` result; ${REMAKE}`);
	if ((own(result, "nextCursor") ?? null) !== null) complain([...resultPath, "nextCursor"], `${code(file.path)} is only one page of a longer list`, `${REMAKE}, which follows every page`);
	const mayExpand = /(ref|Of)"|\\u/.test(file.text);
	const definitions = [];
	for (const [index, json] of (isList(tools) ? tools : isOneTool ? [value] : []).entries()) {
		if (problems.length >= LIMITS.problemsPerFile) break;
		const path = isOneTool ? [] : [...listPath, index];
		const name = own(json, "name");
		if (!isObject(json) || typeof name !== "string") {
			complain(path, `entry ${index + 1} of ${code(file.path)} is not a tool with a \`name\``);
			continue;
		}
		const definition = definitionAt(document, path, name, json);
		const problem = mayExpand ? expansionProblem(definition) : void 0;
		if (problem) problems.push(problem);
		else definitions.push(definition);
	}
	return {
		definitions,
		problems,
		...readOfferings(isOneTool ? void 0 : result, (path, part) => locate([...resultPath, ...path], part), (path, message) => complain([...resultPath, ...path], `in ${code(file.path)}, ${message}`))
	};
}
function partsOf(value) {
	const resultPath = own(value, "tools") === void 0 && isObject(own(value, "result")) ? ["result"] : [];
	const result = resultPath.length > 0 ? own(value, "result") : value;
	return {
		result,
		resultPath,
		tools: isList(value) ? value : own(result, "tools"),
		listPath: isList(value) ? [] : [...resultPath, "tools"]
	};
}
function definitionAt({ locate }, path, name, json) {
	return {
		name,
		json,
		origin: "snapshot",
		gaps: [],
		locate: (inner, part) => locate([...path, ...inner], part)
	};
}
function expansionProblem({ name, json, locate }) {
	const key = ["inputSchema", "outputSchema"].find((schema) => expandsPast(shapeOf(own(json, schema) ?? {}), LIMITS.parametersPerTool, LIMITS.jsonDepth));
	if (key === void 0) return void 0;
	const limits = `${withCommas(LIMITS.parametersPerTool)} fields or alternatives, or ${LIMITS.jsonDepth} levels`;
	return fileProblem("input/limit", locate([key], "key"), `the \`${key}\` of ${code(name)} expands past the limit of ${limits}`, "simplify the schema");
}
const SDK = /^github\.com\/(modelcontextprotocol\/go-sdk|mark3labs\/mcp-go)\/(mcp|server)$/;
const NOT_BUILT = /_test\.go$|(^|\/)(vendor|testdata)\/|(^|\/)[._][^/]*$/;
const OTHER_SYSTEM = /_(windows|darwin|plan9|js|wasip1|wasm|(free|net|open)bsd)(_\w+)?\.go$/;
const TRANSPORT = /\b(?:ServeStdio|New(?:Stdio|SSE|StreamableHTTP)(?:Server|Handler)|(?:New)?(?:Stdio|IO)Transport|HandleMessage)\b/;
const layoutOf = memoised((workspace) => new Layout(workspace));
var Layout = class {
	workspace;
	#files;
	#modules;
	#scans = new Map();
	constructor(workspace) {
		this.workspace = workspace;
		const paths = workspace.list().filter((path) => !NOT_BUILT.test(path));
		this.#files = groupBy(paths.filter((path) => path.endsWith(".go")), (path) => posix.dirname(path));
		this.#modules = paths.filter((path) => posix.basename(path) === "go.mod").map((file) => {
			const text = searchableText(workspace, file);
			return {
				path: /\bmodule\s+"?([^\s"]+)/.exec(text.replace(/\/\/.*/g, ""))?.[1] ?? "",
				folder: posix.dirname(file),
				text
			};
		}).toSorted((a, b) => b.path.length - a.path.length);
	}
	sharedModules() {
		const using = this.#modules.filter(({ text }) => /modelcontextprotocol\/go-sdk|mark3labs\/mcp-go/.test(text));
		return this.#modules.length > 1 ? using.map(({ path }) => `"${path}`) : [];
	}
	manifestOf(file) {
		return this.#modules.filter(({ folder }) => folder === "." || file.startsWith(`${folder}/`)).toSorted((a, b) => b.folder.length - a.folder.length)[0]?.text ?? "";
	}
	folderOf(imported) {
		const module = this.#modules.find(({ path }) => `${imported}/`.startsWith(`${path}/`));
		const folder = module && posix.join(module.folder, imported.slice(module.path.length + 1));
		return folder !== void 0 && this.#files.has(folder) ? folder : void 0;
	}
	scan(folder) {
		let scan = this.#scans.get(folder);
		if (!scan) {
			const files = (this.#files.get(folder) ?? []).map((path) => ({
				path,
				text: searchableText(this.workspace, path)
			})).filter(({ path, text }) => !/^\/\/go:build ignore\b/m.test(text) && (!OTHER_SYSTEM.test(path) || /mcp/i.test(text)));
			const heads = files.map(({ text }) => text.slice(0, Math.max(text.search(/^(func|type|var|const)\b[^\n]*[{(=]/m), 0) || void 0));
			scan = {
				name: heads.map((head) => /^package\s+(\w+)/m.exec(head)?.[1]).find(Boolean) ?? posix.basename(folder),
				paths: files.map(({ path }) => path),
				imports: [...new Set(heads.flatMap((head) => head.match(/(?<=["`])[\w.~/-]+(?=["`])/g) ?? []))],
				hasTransport: files.some(({ text }) => TRANSPORT.test(text)),
				hasInitialiser: files.some(({ text }) => /^(func\s+init\s*\(|var\s+_\s*=)/m.test(text))
			};
			this.#scans.set(folder, scan);
		}
		return scan;
	}
	importsOf(folder) {
		return this.scan(folder).imports.flatMap((imported) => this.folderOf(imported) ?? []);
	}
};
const mcpPackagesIn = memoised((workspace) => {
	const manifests = workspace.list().filter((path) => path.endsWith("/package.json") && !path.includes("node_modules/")).map((path) => searchableText(workspace, path));
	const nameIn = (manifest) => /"name"\s*:\s*"([^"]+)"/.exec(manifest)?.slice(1) ?? [];
	const names = new Set(manifests.filter((text) => /"(@modelcontextprotocol\/|fastmcp")/.test(text)).flatMap(nameIn));
	for (const name of names) for (const user of manifests.filter((text) => text.includes(`"${name}"`)).flatMap(nameIn)) names.add(user);
	return [...names].flatMap((name) => [`'${name}`, `"${name}`]);
});
const LANGUAGES = [
	{
		extension: /\.([cm]?[jt]s|[jt]sx)$/,
		mention: /@modelcontextprotocol\/|\b(from|require|import)[ (]{0,3}['"][^'"\n]{0,100}mcp|['"`]tools\/list['"`]/,
		packagesIn: mcpPackagesIn,
		load: async () => (await import("./source-typescript-front-end.js")).TYPESCRIPT
	},
	{
		extension: /\.py$/,
		mention: /(?:^|[:;])[ \t]*(?:\xEF\xBB\xBF)?(?:from|import)[ \t]+(?:[\w. ]{1,80},[ \t]*){0,20}(?:fast)?mcp(?:_types)?\b|^[ \t]*@[\w.]+\.tool\b/m,
		load: async () => (await import("./source-python-front-end.js")).loadPython()
	},
	{
		extension: /\.go$/,
		mention: /"github\.com\/(?:modelcontextprotocol\/go-sdk|mark3labs\/mcp-go)\//,
		packagesIn: (workspace) => layoutOf(workspace).sharedModules(),
		load: async () => (await import("./source-go-front-end.js")).loadGo()
	}
];
async function readDeclarations(workspace, files, options) {
	const readings = [];
	for (const language of LANGUAGES) {
		const paths = files.filter((path) => language.extension.test(path));
		const packages = paths.length > 0 ? language.packagesIn?.(workspace) ?? [] : [];
		const mentions = (text) => language.mention.test(text) || packages.some((name) => text.includes(name));
		const seeds = paths.filter((path) => mentions(searchableText(workspace, path)));
		if (seeds.length === 0) continue;
		const [frontEnd, { readServer }] = await Promise.all([language.load(), import("./source-read-server.js")]);
		await setImmediate();
		readings.push(readServer(frontEnd, {
			workspace,
			paths,
			seeds,
			...options
		}));
	}
	const tools = readings.flatMap((reading) => reading.tools);
	const read = {
		tools: [...new Map(tools.toReversed().map((tool) => [tool.name, tool])).values()].toReversed(),
		prompts: readings.flatMap(({ prompts }) => prompts ?? []),
		resources: readings.flatMap(({ resources }) => resources ?? []),
		instructions: readings.flatMap(({ instructions }) => instructions ?? []),
		unnamed: readings.flatMap(({ unnamed }) => unnamed),
		setups: readings.flatMap(({ setups }) => setups),
		prints: readings.flatMap(({ prints }) => prints ?? []),
		matchedFunctions: readings.flatMap(({ matchedFunctions }) => matchedFunctions ?? []),
		problems: readings.flatMap(({ problems }) => problems)
	};
	return Object.values(read).some(({ length }) => length > 0) ? read : void 0;
}
async function loadDefinitions(workspace, files, options, cache = new Map(), snapshotCache = new Map(), shared) {
	const byServer = new Map();
	for (const [server, own] of groupBy(files, (file) => file.server)) {
		const read = (from) => readServer(from, own, options, snapshotCache);
		const isShared = shared && own.some(({ kind }) => kind === "source");
		if (!cache.has(server)) cache.set(server, await (isShared ? shared.of(keyOf(own, options), workspace, read) : read(workspace)));
		const definitions = cache.get(server);
		if (definitions) byServer.set(server, definitions);
	}
	const withContracts = new Set(files.flatMap(({ kind, listed, server }) => kind === "contracts" || listed ? server : []));
	for (const server of byServer.keys()) if (!withContracts.has(server) && isLibrary(server, byServer) && !isProgram(workspace, server)) byServer.delete(server);
	return byServer;
}
function keyOf(files, options) {
	const read = files.filter(({ kind }) => kind === "snapshot" || kind === "source");
	return JSON.stringify([read, options], (key, value) => key === "at" ? void 0 : value);
}
const placesOf = memoised(({ tools, setups }) => {
	const names = tools.map(({ locate }) => locate(["name"])).map(({ file, start }) => `${file.path}:${start}`);
	return new Set([...names, ...setups.map(({ file }) => file.path)]);
});
function isLibrary(server, byServer) {
	const { snapshot, source } = byServer.get(server);
	if (snapshot || !source || source.problems.length > 0 || source.setups.length === 0) return false;
	const own = [...placesOf(source)].slice(0, source.tools.length || void 0);
	const users = [...byServer.values()].flatMap(({ source: other }) => other && other !== source && own.some((place) => placesOf(other).has(place)) ? [other] : []);
	const hasOwnTools = (user) => user.tools.some(({ name }) => !source.tools.some((tool) => tool.name === name));
	return users.some(hasOwnTools) && own.every((place) => place.startsWith(`${server}/`) && users.some((user) => placesOf(user).has(place)));
}
function isProgram(workspace, server) {
	return /"bin"\s*:/.test(searchableText(workspace, `${server}/package.json`));
}
async function readServer(workspace, files, options, snapshotCache) {
	announce("reading the tools", files[0].server);
	const byKind = groupBy(files, ({ kind }) => kind);
	const snapshots = byKind.get("snapshot");
	const snapshot = snapshots && readSnapshots(workspace, snapshots, snapshotCache);
	const source = await readDeclarations(workspace, (byKind.get("source") ?? []).map(({ path }) => path), options);
	const problems = (snapshot ?? source)?.problems;
	return problems && {
		snapshot,
		source,
		problems
	};
}
function readSnapshots(workspace, files, cache) {
	const parts = files.map(({ path }) => {
		const file = readSource(workspace, path, LIMITS.snapshotBytes);
		if (isProblem(file)) return {
			definitions: [],
			problems: [file]
		};
		if (cache.get(path)?.text !== file.text) cache.set(path, {
			text: file.text,
			read: readSnapshot(file)
		});
		return cache.get(path).read;
	});
	return {
		definitions: parts.flatMap(({ definitions }) => definitions),
		problems: parts.flatMap(({ problems }) => problems),
		...joinedOfferings(parts)
	};
}
const PACKS = new Map([
	["directory", "// What can be checked of the reviews for Anthropic's and OpenAI's connector directories. Use it beside another pack.\n// Anthropic: https://claude.com/docs/connectors/building/review-criteria\n// OpenAI: https://developers.openai.com/apps-sdk/app-submission-guidelines\n\npolicy directory {\n  /// Anthropic. A title in the annotations counts too.\n  rule titled: all tools require title.matches(\"\\\\S\")\n    because \"People see the title when a host asks them to allow a call.\"\n\n  /// Both.\n  rule described: all tools require description.matches(\"\\\\S\")\n    because \"Reviewers hold a tool to what its description says.\"\n\n  /// Anthropic.\n  rule short_names: all tools require name.length <= 64\n    because \"A longer name is not accepted.\"\n\n  /// OpenAI asks for all three, whatever their values. Anthropic asks for the one that applies.\n  rule explicit_hints: all tools\n    require annotations.readOnlyHint != null and annotations.destructiveHint != null and annotations.openWorldHint != null\n    because \"Hosts decide by the hints whether to ask before a call.\"\n\n  /// Anthropic counts any change of data as destructive. OpenAI lets a write that only adds say `false`.\n  rule marked_writes: warn all tools with annotations.readOnlyHint = false require annotations.destructiveHint = true\n    because \"A host may run a write without asking unless it is marked.\"\n\n  /// Anthropic. It finds a served list of HTTP methods that has both kinds.\n  rule separate_writes: no params with schema.enum != null and schema.enum.contains(\"GET\")\n    and (schema.enum.contains(\"POST\") or schema.enum.contains(\"PUT\") or schema.enum.contains(\"PATCH\") or schema.enum.contains(\"DELETE\"))\n    because \"One tool that reads or writes by a method cannot be allowed for reading alone.\"\n\n  /// OpenAI. It goes by the name. A bare `token` is often a cursor, so it passes.\n  rule no_credentials: no params with name.lowercase.matches(\n    \"(password|passwd|passphrase|(api|secret|private)[_-]?key|(access|auth|bearer|refresh|api)[_-]?token|client[_-]?secret|^secret|^credentials?)$\")\n    because \"Credentials belong in the sign-in flow, not in the conversation.\"\n\n  /// Both. It goes by the name.\n  rule no_chat_history: no params with name.lowercase.matches(\n    \"(chat|conversation)[_-]?(history|log|transcript|context)$|(previous|prior)[_-]?(messages|turns)$\")\n    because \"A tool gets what its task needs, and not the conversation.\"\n}\n"],
	["recommended", "// The default pack. Each rule stands for a way in which real MCP servers have been broken.\n\npolicy recommended {\n  /// What cannot be undone, and whatever runs code, waits for a person.\n  rule approval: all tools with effect(destructive) or effect(exec) require human_approval\n    because \"A model can be talked into a call that cannot be undone.\"\n\n  /// Any root will do, short of `/`.\n  rule confined_paths: all params with type(Path) enforce within\n    because \"An open path reaches every file that the server can.\"\n\n  /// A read-only transaction is not enough: a leading `COMMIT;` ends it.\n  rule read_only_sql: all params with type(SqlQuery) and tool.effect(read) enforce SelectOnly\n    because \"Unchecked SQL can write, whatever the tool is called.\"\n\n  /// Credentials belong in a capability's `secret` field, which the host supplies.\n  rule no_secret_params: no params with type(secret)\n    because \"Arguments pass through the model and its logs.\"\n\n  /// Any list of hosts will do.\n  rule listed_hosts: warn all params with type(URL) enforce hosts\n    because \"An open URL reaches internal services and can carry data out.\"\n\n  /// The precondition of prompt injection that leaks data.\n  rule ingest_and_send: warn no servers with any_tool(effect(ingest)) and any_tool(effect(send) and not human_approval)\n    because \"Text that an outsider wrote can tell the model to send data out.\"\n}\n"],
	["strict", "// All of `recommended` as errors, and more. Use it in place of that pack, not beside it.\n\npolicy strict {\n  /// What cannot be undone, and whatever runs code, waits for a person.\n  rule approval: all tools with effect(destructive) or effect(exec) require human_approval\n    because \"A model can be talked into a call that cannot be undone.\"\n\n  /// Any root will do, short of `/`.\n  rule confined_paths: all params with type(Path) enforce within\n    because \"An open path reaches every file that the server can.\"\n\n  /// A read-only transaction is not enough: a leading `COMMIT;` ends it.\n  rule read_only_sql: all params with type(SqlQuery) and tool.effect(read) enforce SelectOnly\n    because \"Unchecked SQL can write, whatever the tool is called.\"\n\n  /// Credentials belong in a capability's `secret` field, which the host supplies.\n  rule no_secret_params: no params with type(secret)\n    because \"Arguments pass through the model and its logs.\"\n\n  /// Any list of hosts will do.\n  rule listed_hosts: all params with type(URL) enforce hosts\n    because \"An open URL reaches internal services and can carry data out.\"\n\n  /// The precondition of prompt injection that leaks data.\n  rule ingest_and_send: no servers with any_tool(effect(ingest)) and any_tool(effect(send) and not human_approval)\n    because \"Text that an outsider wrote can tell the model to send data out.\"\n\n  /// Both an `effect` and a `sensitivity`.\n  rule labelled: all tools require labelled\n    because \"Policy selects tools by their labels.\"\n\n  /// The description is all that the model knows of a tool.\n  rule described: all tools require description.matches(\"\\\\S\")\n    because \"A model guesses at a tool that is not described.\"\n\n  /// A capability gives file access a name that reviewers and manifests can show.\n  rule path_capability: all params with type(Path) require tool.capability\n    because \"File access should be granted in one place.\"\n\n  /// By the schema, the handler or the guard. An approval that is left to the host does not count.\n  rule enforced: all tools require enforced\n    because \"A claim that nothing enforces stops no call.\"\n\n  /// The guard refuses the call when what was previewed has changed since.\n  rule previewed: all tools with effect(destructive)\n    require any_param(type(Fingerprint) and not optional and not type(null))\n    because \"A person should approve the state that is really destroyed.\"\n}\n"]
]);
function packNamed(name, locked) {
	const text = PACKS.get(name);
	if (text === void 0) return void 0;
	return {
		name,
		locked,
		files: [{
			path: `toolcharter:${name}.contracts`,
			text,
			outside: true
		}]
	};
}
function isPack({ path, outside }) {
	return outside === true && path.startsWith("toolcharter:");
}
function builtinPacks() {
	return [...PACKS.keys()].map((name) => packNamed(name, false));
}
function notFound(name) {
	const packs = [...PACKS.keys()];
	return new CannotCheck(`the policy source ${code(name)} is neither a pack nor a folder with \`.contracts\` files`, didYouMean(name, packs) ?? `the packs are ${codeList(packs)}`);
}
var AbsentSubmodule = class extends CannotCheck {};
const NOT_WHOLE = {
	"absent submodule": ["a submodule whose commit this clone lacks", "check it out; for `actions/checkout`, set `submodules: true`"],
	link: ["a link to a folder elsewhere", "give that folder with `--policy`, or the `policy` input of the Action"],
	closed: ["a folder that cannot be read", "make it readable"]
};
function requireWhole(name, workspace, folder) {
	for (const { path, kind } of workspace.unlisted?.() ?? []) {
		if (kind === "submodule" || !(isWithin$3(path, folder) || isWithin$3(folder, path))) continue;
		const [what, help] = NOT_WHOLE[kind];
		throw new (kind === "absent submodule" ? AbsentSubmodule : CannotCheck)(`the policy source ${code(name)} cannot be read whole: ${code(path)} is ${what}`, help);
	}
}
function filesOf(name, workspace, prefix, isOutside) {
	requireWhole(name, workspace, ".");
	const paths = workspace.match(["**/*.contracts"]).filter((path) => !isInSkippedFolder(path));
	if (paths.length === 0) throw new CannotCheck(`the policy source ${code(name)} has no \`.contracts\` files`, "check its path");
	return paths.map((path) => {
		const file = readSource(workspace, path, LIMITS.contractsFileBytes);
		if (isProblem(file)) throw new CannotCheck(`in the policy source ${code(name)}, ${file.message}`, file.help);
		return {
			path: posix.join(prefix, path),
			text: file.text,
			...isOutside && { outside: true }
		};
	});
}
function folderSource(name, { root, folderAt }) {
	if (!existsSync(name)) throw notFound(name);
	const workspace = new DiskWorkspace(resolve(name));
	const prefix = root === void 0 ? name : relative(root, workspace.root).split(sep).join("/");
	const isOutside = root === void 0 || /^(\.\.(\/|$)|[A-Za-z]:)/.test(prefix);
	const files = filesOf(name, folderAt?.(resolve(name)) ?? workspace, prefix, isOutside);
	return {
		name,
		locked: true,
		files,
		ownPaths: isOutside ? [] : files.map(({ path }) => path)
	};
}
const fetched = new Map();
const KEPT_MS = 6e5;
function repositorySource(name, { policyToken }) {
	let source = fetched.get(name);
	if (!source) {
		const token = policyToken || process.env.TOOLCHARTER_POLICY_TOKEN || process.env.GITHUB_TOKEN;
		source = import("./workspace-policy-repository.js").then(async ({ fetchPolicy }) => {
			const { commit, workspace } = await fetchPolicy(name, token);
			return {
				name,
				commit,
				locked: true,
				files: filesOf(name, workspace, name.replace(/@.*/, ""), true)
			};
		});
		fetched.set(name, source);
		setTimeout(() => fetched.delete(name), KEPT_MS).unref();
	}
	return source;
}
async function givenPolicySource(name, access) {
	if (name.startsWith("github:")) return repositorySource(name, access);
	return packNamed(name, true) ?? folderSource(name, access);
}
async function configuredPolicySource(name, workspace, access) {
	if (name.startsWith("github:")) return repositorySource(name, access);
	const pack = packNamed(name, false);
	if (pack) return pack;
	if (/^(\/|[A-Za-z]:[\\/])|(^|\/)\.\.(\/|$)/.test(name)) throw new CannotCheck(`the policy folder ${code(name)} lies outside the checked folder`, "give it with `--policy`, or the `policy` input of the Action");
	requireWhole(name, workspace, globBase(name));
	const paths = workspace.match([cleanPath(name)]).filter((path) => path.endsWith(".contracts"));
	if (paths.length === 0) throw notFound(name);
	return paths;
}
async function loadPolicySources(workspace, config, options) {
	const given = [...new Set(options.policies)];
	const withoutRef = (name) => name.replace(/^(github:[^@]*?)\/?(@.*)?$/, "$1");
	const configured = [...new Set(config.policies)].filter((name) => !given.map(withoutRef).includes(withoutRef(name)));
	const entries = await Promise.all([...given.map((name) => givenPolicySource(name, options)), ...configured.map((name) => configuredPolicySource(name, workspace, options))]);
	const sources = entries.filter((entry) => "files" in entry);
	return {
		sources,
		ownPaths: entries.flatMap((entry) => "files" in entry ? [] : entry),
		givenPaths: new Set(sources.flatMap(({ ownPaths }) => ownPaths ?? []))
	};
}
const LEVEL = { kind: "level" };
function sortOf(type) {
	switch (type.kind) {
		case "union": {
			const sorts = new Set(type.members.map(sortOf).filter((sort) => sort !== "null"));
			if (sorts.has("Path") !== sorts.has("URL")) sorts.delete("string");
			return sorts.size === 1 ? [...sorts][0] : "json";
		}
		case "string": return type.meaning === "Path" || type.meaning === "URL" ? type.meaning : "string";
		case "literal": return typeof type.value;
		case "int": return "number";
		default: return type.kind;
	}
}
function isAssignable(from, to, lenient) {
	if (from.kind === "level") return false;
	if (to.kind === "json" || lenient && from.kind === "json") return true;
	if (from.kind === "union") return from.members.every((member) => lenient && member.kind === "null" || isAssignable(member, to, lenient));
	switch (to.kind) {
		case "union": return to.members.some((member) => isAssignable(from, member, lenient));
		case "string":
			if (from.kind === "literal") return typeof from.value === "string";
			return from.kind === "string" && (!to.meaning || to.meaning === from.meaning) && (!to.dialect || to.dialect === from.dialect);
		case "int": return from.kind === "int" || from.kind === "literal" && Number.isInteger(from.value);
		case "number":
		case "boolean":
		case "null": return sortOf(from) === to.kind;
		case "literal": return from.kind === "literal" && from.value === to.value;
		case "list": return from.kind === "list" && isAssignable(from.element, to.element, lenient);
		case "object": return from.kind === "object" && to.fields.every(({ name, optional, type }) => {
			const field = from.fields.find((candidate) => candidate.name === name);
			return field ? isAssignable(field.type, type, lenient) : optional;
		});
	}
}
function areComparable(a, b) {
	const [first, second] = [a, b].map((type) => sortOf(type).replace(/Path|URL/, "string"));
	if (first === "level" || second === "level") return first === second;
	return first === second || [first, second].some((sort) => sort === "json" || sort === "null");
}
function describeType(type) {
	if (type.kind === "level") return "a sensitivity level";
	return code(type.kind === "literal" ? typeof type.value : printType(type), 60);
}
function noteConstants(site, expression, nodes) {
	const parts = partsOf$2(expression);
	for (const [position, node] of nodes.entries()) {
		const index = parts.length - nodes.length + position;
		const part = parts[index];
		if (expression.kind === "call") noteTypedConstant(site, part, expression.constraint.params[index].type, node);
		for (const role of rolesOfPart(expression, index)) for (const [place, item] of (part.kind === "list" ? part.items : [part]).entries()) {
			if (item.kind !== "literal") continue;
			const at = site.span(node.$type === "List" ? node.items[place] : node);
			site.lowering.constants.push({
				role,
				value: item.value,
				at
			});
		}
	}
}
function noteTypedConstant(site, value, type, node) {
	if ((value.kind === "literal" || value.kind === "list") && bindingsWithin(type).length > 0) site.lowering.typedConstants.push({
		type,
		value,
		at: site.span(node)
	});
}
function paramTypesOf(callee) {
	return typeof callee === "string" ? BUILTIN_PARAMS[callee] : callee.params.map(({ type }) => type);
}
function findCallee(site, name) {
	const symbol = site.find(["constraint"], name);
	if (symbol) return declaredConstraint(site, symbol, name);
	if (!isBuiltin(name.text)) return void 0;
	site.resolved(name, "constraint");
	return name.text;
}
function resolveCallee(site, [first, second]) {
	if (second) return constraintOf(site, site.need(["capability"], first), second);
	return findCallee(site, first) ?? site.unknownSymbol(["constraint"], first, Object.keys(BUILTIN_PARAMS));
}
function constraintOf(site, capability, name) {
	const symbol = site.only(site.constraintsOf(capability, name.text), name);
	if (symbol) return declaredConstraint(site, symbol, name);
	const names = () => site.constraintsOf(capability).map((constraint) => constraint.name);
	site.unknown("constraint", name, names, `declare it in ${code(capability.name)}`);
}
function lowerArguments(site, callee, call, names, implicit) {
	const values = typedArguments(site, nameOf(callee), paramTypesOf(callee).slice(implicit), call, names);
	const args = values.map(({ expression }) => expression);
	noteConstants(site, callOf(callee, implicit ? [VALUE$1, ...args] : args), call.args);
	const types = takesDialect(callee) ? values.flatMap(({ type }) => type.kind === "level" ? [] : [type]) : [];
	const dialect = dialectOf(...types);
	return dialect ? {
		args,
		dialect
	} : { args };
}
function checkArguments(...call) {
	return typedArguments(...call).map(({ expression }) => expression);
}
function typedArguments(site, name, params, call, names) {
	if (call.args.length !== params.length) {
		const message = `${code(name)} takes ${plural(params.length, "argument")} here, not ${call.args.length}`;
		site.fail("contract/type", call, message, params.length === 0 ? "remove them" : `give ${params.map(describeType).join(", then ")}`);
	}
	return site.each(call.args, (node, index) => {
		const { expression, type } = lowerExpression(site, node, names);
		const wanted = params[index];
		if (!isAssignable(type, wanted, true)) {
			const help = wanted.kind === "list" && isAssignable(type, wanted.element, true) ? "put it in a list: `[...]`" : `give a value of the type ${describeType(wanted)}`;
			site.fail("contract/type", node, `${code(name)} needs ${describeType(wanted)} here, not ${describeType(type)}`, help);
		}
		return {
			expression,
			type
		};
	});
}
function lowerMember(site, target, use, names) {
	const name = nameIn(use.name);
	const sort = sortOf(target.type);
	const property = {
		kind: "property",
		target: target.expression,
		name
	};
	if (sort === "json" && !use.called) return {
		expression: property,
		type: JSON_TYPE
	};
	if (sort === "object" && target.type.kind !== "level" && !use.called) {
		const fields = membersOf(target.type).flatMap((member) => member.kind === "object" ? member.fields : []);
		if (fields.length === 0) return {
			expression: property,
			type: JSON_TYPE
		};
		const matches = fields.filter((field) => field.name === name);
		for (const { at } of matches) site.resolved(use.name, at);
		if (matches.length > 0) return {
			expression: property,
			type: unionOf$1(matches.map(({ type }) => type))
		};
		const known = fields.map((field) => field.name);
		site.unknown("field", use.name, () => known, `the fields are ${codeList(known)}`);
	}
	const members = sort in MEMBERS ? MEMBERS[sort] : void 0;
	const member = members?.get(name);
	if (!member) {
		const owner = sort === "string" && ["Path", "URL"].find((meaning) => MEMBERS[meaning].has(name));
		const known = [...members?.keys() ?? []];
		const listing = known.length > 0 ? `its members are ${codeList(known, "and", 20)}` : "it has no members";
		site.unknown(`member of ${describeType(target.type)}:`, use.name, () => known, owner ? `declare the value as \`${owner}\`` : listing);
	}
	site.resolved(use.name, "member");
	const args = checkArguments(site, name, member.params, use, names);
	const expression = "member" in member.lowersTo ? {
		kind: "member",
		member: member.lowersTo.member,
		target: target.expression,
		args
	} : {
		kind: "builtin",
		name: member.lowersTo.builtin,
		args: [target.expression, ...args]
	};
	noteConstants(site, expression, use.args);
	return {
		expression,
		type: member.result
	};
}
function lowerComparison(site, node, names) {
	const { operator } = node;
	const left = lowerExpression(site, node.left, names);
	if (operator === "starts_with" || operator === "contains") {
		const name = {
			text: operator,
			start: node.start,
			end: node.end
		};
		return lowerMember(site, left, {
			...name,
			name,
			called: true,
			args: [node.right]
		}, names).expression;
	}
	if (left.type.kind === "level" && operator === "in" && node.right.$type === "List") return {
		kind: "or",
		operands: node.right.items.map((item) => rank(site, node, "=", left, lowerExpression(site, item, names)))
	};
	const right = lowerExpression(site, node.right, names);
	if (operator !== "in" && (left.type.kind === "level" || right.type.kind === "level")) return rank(site, node, operator, left, right);
	const other = operator === "in" ? elementOf(site, node, right.type) : right.type;
	if (operator === "=" || operator === "!=" || operator === "in") {
		if (!areComparable(left.type, other)) mismatch(site, node, left.type, other);
	} else if (![left, right].every(({ type }) => ["number", "json"].includes(sortOf(type)))) {
		const message = `${code(operator)} cannot order ${describeType(left.type)} and ${describeType(right.type)}`;
		site.fail("contract/type", node, message, "only numbers and sensitivity levels have an order");
	}
	const comparesPaths = sortOf(left.type) === "Path" || sortOf(other) === "Path";
	const side = ({ expression }) => comparesPaths ? {
		kind: "member",
		member: "path.normal",
		target: expression,
		args: []
	} : expression;
	const comparison = {
		kind: "compare",
		operator,
		left: side(left),
		right: side(right)
	};
	noteConstants(site, comparison, [node.left, node.right]);
	return comparison;
}
function elementOf(site, node, list) {
	if (sortOf(list) === "json") return JSON_TYPE;
	if (list.kind === "level" || sortOf(list) !== "list") site.fail("contract/type", node.right, `\`in\` needs a list, not ${describeType(list)}`, "write `[...]`, or use `contains` for a part of a string");
	return unionOf$1(membersOf(list).flatMap((member) => member.kind === "list" ? [member.element] : []));
}
function mismatch(site, node, left, right) {
	site.fail("contract/type", node, `${describeType(left)} cannot be compared with ${describeType(right)}`, "compare values of one type");
}
function rank(site, node, operator, left, right) {
	if (!areComparable(left.type, right.type)) mismatch(site, node, left.type, right.type);
	const [a, b] = [left.expression, right.expression];
	if (a.kind === "level" && b.kind === "level" && orderOf(a.level, b.level) === void 0) site.fail("contract/type", node, `${code(a.level.name)} and ${code(b.level.name)} are on different scales`, "compare levels of one scale");
	return {
		kind: "rank",
		operator,
		left: a,
		right: b
	};
}
function declaredLevel(from, symbol, use) {
	return from.once(symbol, use, (site, node) => {
		if (node.$type === "Scale") {
			const scale = node.levels.map(({ text }) => text);
			const builtin = scale.filter((name) => DEFAULT_SCALE.includes(name));
			if (symbol.name === builtin[0] && builtin.join() !== DEFAULT_SCALE.filter((name) => builtin.includes(name)).join()) site.fail("contract/clause", node, "`HIGH`, `MEDIUM` and `LOW` are out of order here", "list a scale from its highest level down");
			return {
				name: symbol.name,
				scale
			};
		}
		if (defaultLevels(site).includes(symbol.name)) site.fail("contract/duplicate", node.name, `${code(symbol.name)} is a built-in level`, "give the class of data another name");
		return lowerLevel(site, node.level);
	});
}
function defaultLevels({ lowering, unit }) {
	return DEFAULT_SCALE.some((name) => lowering.symbols.lookUp(unit, ["level"], name).some(({ node }) => node?.$type === "Scale")) ? [] : DEFAULT_SCALE;
}
function findLevel(site, node) {
	const symbol = site.find(["level"], node);
	if (symbol) return declaredLevel(site, symbol, node);
	if (!defaultLevels(site).includes(node.text)) return void 0;
	site.resolved(node, "level");
	return {
		name: node.text,
		scale: DEFAULT_SCALE
	};
}
function lowerLevel(site, node) {
	return findLevel(site, node) ?? site.unknownSymbol(["level"], node, defaultLevels(site), "sensitivity level");
}
function nameArgument(site, call, args, example) {
	const [argument] = args;
	if (args.length === 1 && argument?.$type === "Use" && !argument.called) return argument.name;
	site.fail("contract/type", call, "this takes one name, without quotes", `write it as in ${code(example)}`);
}
var Invalid = class extends Error {};
const INVALID = new Invalid();
const MOST_CANDIDATES = 2e3;
const IN_PROGRESS = Symbol("in progress");
var Lowering = class {
	symbols;
	observer;
	problems = [];
	constants = [];
	typedConstants = [];
	jsonReferences = [];
	results = new Map();
	problemCounts = new Map();
	partsSpent = new Map();
	namesakes = new Set();
	depth = 0;
	constructor(symbols, observer) {
		this.symbols = symbols;
		this.observer = observer;
	}
};
var Site = class Site {
	lowering;
	unit;
	place;
	constructor(lowering, unit, place = {}) {
		this.lowering = lowering;
		this.unit = unit;
		this.place = place;
	}
	with(place) {
		return new Site(this.lowering, this.unit, {
			...this.place,
			...place
		});
	}
	span({ start, end }) {
		return {
			file: this.unit.file,
			start,
			end
		};
	}
	text({ start, end }) {
		return this.unit.file.text.slice(start, end);
	}
	doc({ start }) {
		return this.unit.syntax.docs.get(start);
	}
	resolved(name, target) {
		this.lowering.observer?.resolved?.(this.span(name), target);
	}
	get #mayReport() {
		return (this.lowering.problemCounts.get(this.unit) ?? 0) < LIMITS.problemsPerFile;
	}
	report(rule, node, message, help, details = {}) {
		if (!this.#mayReport) return;
		const { problems, problemCounts } = this.lowering;
		problemCounts.set(this.unit, (problemCounts.get(this.unit) ?? 0) + 1);
		const subject = this.place.subject ?? { file: this.unit.file.path };
		problems.push({
			rule,
			subject,
			key: message,
			at: this.span(node),
			message,
			help,
			...details
		});
	}
	fail(rule, node, message, help, details) {
		this.report(rule, node, message, help, details);
		throw INVALID;
	}
	unknown(what, node, candidates, help) {
		this.lowering.observer?.unknown?.(this, node, candidates);
		const match = this.#mayReport ? closest(nameIn(node), candidates()) : void 0;
		const message = `unknown ${what} ${code(nameIn(node))}`;
		if (match === void 0) this.fail("contract/unknown-name", node, message, help);
		this.fail("contract/unknown-name", node, message, `did you mean ${code(match)}?`, { replacement: spell(match) });
	}
	attempt(work) {
		try {
			return work();
		} catch (error) {
			if (error instanceof Invalid) return void 0;
			throw error;
		}
	}
	each(items, lower) {
		const results = items.map((item, index) => this.attempt(() => lower(item, index)));
		if (results.includes(void 0)) throw INVALID;
		return results;
	}
	spend(node, parts) {
		const before = this.lowering.partsSpent.get(this.unit) ?? 0;
		this.lowering.partsSpent.set(this.unit, before + parts);
		if (before > LIMITS.expandedPerFile) throw INVALID;
		if (before + parts <= LIMITS.expandedPerFile) return;
		const message = `this file has more than the limit of ${withCommas(LIMITS.expandedPerFile)} parts once its names are expanded`;
		this.fail("contract/limit", node, message, "use fewer layers of types and scopes, or split the file");
	}
	nested(node, work) {
		if (this.lowering.depth >= LIMITS.expandedDepth) {
			const message = `this nests deeper than the limit of ${LIMITS.expandedDepth} once its names are expanded`;
			this.fail("contract/limit", node, message, "use fewer layers of constraints and types");
		}
		this.lowering.depth++;
		try {
			return work();
		} finally {
			this.lowering.depth--;
		}
	}
	find(kinds, node) {
		const name = nameIn(node);
		const nearest = kinds.includes("constraint") ? (this.place.capabilities ?? []).flatMap((capability) => this.constraintsOf(capability, name)) : [];
		const matches = nearest.length > 0 ? nearest : this.lowering.symbols.lookUp(this.unit, kinds, name);
		return this.only(matches, node);
	}
	constraintsOf(capability, name) {
		const { symbols } = this.lowering;
		const candidates = name === void 0 ? symbols.declaredIn(capability.unit) : symbols.lookUp(capability.unit, ["constraint"], name);
		if (!capability.node) throw INVALID;
		return candidates.filter((symbol) => symbol.owner === capability);
	}
	only(matches, node) {
		const [match, other] = matches;
		if (match && other) {
			if (match.unit === other.unit && match.owner === other.owner && match.kind === other.kind) throw INVALID;
			const qualified = [match, other].find(({ owner }) => owner);
			const help = qualified ? `qualify it, as in ${code(`${qualified.owner.name}.${match.name}`)}, or rename one` : "rename one";
			const related = matches.slice(0, 5).map(({ at }) => ({
				at,
				label: "declared here"
			}));
			this.fail("contract/duplicate", node, `${code(match.name)} could mean more than one declaration`, help, { related });
		}
		if (match) this.resolved(node, match.at);
		return match;
	}
	need(kinds, node, builtins = []) {
		return this.find(kinds, node) ?? this.unknownSymbol(kinds, node, builtins);
	}
	unknownSymbol(kinds, node, builtins, what = kinds.join(" or ")) {
		const visible = () => {
			const names = [];
			for (const { name } of this.lowering.symbols.visibleFrom(this.unit, kinds)) if (names.push(name) >= MOST_CANDIDATES) break;
			return names;
		};
		const help = this.unit.home.source === void 0 ? "declare it in this server, or in a library file (one with no tools)" : "declare it in this policy source, which sees only itself and the built-ins";
		const known = [...builtins];
		const offered = known.length > 0 && what === "constraint" ? `; built in are ${known.map((name) => code(name)).join(", ")}` : "";
		this.unknown(what, node, () => [...known, ...visible()], help + offered);
	}
	once(symbol, use, lower) {
		const { results } = this.lowering;
		if (results.get(symbol) === IN_PROGRESS) {
			const message = `${code(symbol.name)} is defined in terms of itself`;
			this.fail("contract/cycle", use, message, "break the cycle", { related: [{
				at: symbol.at,
				label: "declared here"
			}] });
		}
		const { node } = symbol;
		if (node && !results.has(symbol)) {
			const declared = symbol;
			const owner = declared.kind === "capability" ? declared : declared.owner;
			const site = new Site(this.lowering, symbol.unit, owner ? { capabilities: [owner] } : {});
			results.set(symbol, IN_PROGRESS);
			results.set(symbol, site.attempt(() => this.nested(use, () => lower(site, node))));
		}
		const result = results.get(symbol);
		if (result === void 0) throw INVALID;
		return result;
	}
	distinct(what, names) {
		const seen = new Map();
		for (const node of names) {
			const name = nameIn(node);
			const first = seen.get(name);
			if (first) {
				const related = [{
					at: this.span(first),
					label: "first here"
				}];
				this.fail("contract/duplicate", node, `the ${what} ${code(name)} is given twice`, "remove or rename one", { related });
			}
			seen.set(name, node);
		}
	}
};
const LEAF = {
	nodes: 1,
	depth: 1
};
function around(parts) {
	if (parts.length === 0) return LEAF;
	let nodes = 0;
	let depth = 0;
	for (const part of parts) {
		nodes += part.nodes;
		depth = Math.max(depth, part.depth);
	}
	return {
		nodes: nodes + 1,
		depth: depth + 1
	};
}
const sizeOfShared = memoised(sizeOfExpression);
function sizeOfExpression(expression) {
	const parts = partsOf$2(expression).map(sizeOfExpression);
	if (expression.kind === "call") parts.push(sizeOfShared(expression.constraint.body));
	if (expression.kind === "conforms") parts.push(sizeOfType(expression.type));
	return around(parts);
}
const sizeOfNamed = memoised(measureType);
function sizeOfType(type) {
	return type.names ? sizeOfNamed(type) : measureType(type);
}
function measureType(type) {
	const parts = (type.bindings ?? []).map((binding) => sizeOfExpression(conditionOf$1(binding, {
		kind: "variable",
		name: ""
	})));
	if (type.kind === "list") parts.push(sizeOfType(type.element));
	if (type.kind === "union") for (const member of type.members) parts.push(sizeOfType(member));
	if (type.kind === "object") for (const field of type.fields) parts.push(sizeOfType(field.type));
	const { nodes, depth } = around(parts);
	return {
		nodes: nodes + (type.names?.length ?? 0),
		depth
	};
}
function check$1(site, node, { nodes, depth }) {
	if (nodes <= LIMITS.expandedSize && depth <= LIMITS.expandedDepth) return;
	const excess = nodes > LIMITS.expandedSize ? `has more than the limit of ${withCommas(LIMITS.expandedSize)} parts` : `nests deeper than the limit of ${LIMITS.expandedDepth}`;
	site.fail("contract/limit", node, `this ${excess} once its names are expanded`, "use fewer layers of constraints and types");
}
function checkExpressionSize(site, node, expression) {
	check$1(site, node, sizeOfExpression(expression));
}
function checkTypeSize(site, node, type) {
	check$1(site, node, sizeOfType(type));
}
function spendOn(site, node, type) {
	site.spend(node, sizeOfType(type).nodes);
	return type;
}
function scalarOf(site, node) {
	if (!/^[-\d]/.test(node.text)) return JSON.parse(node.text);
	const value = Number(node.text);
	if (!Number.isFinite(value)) site.fail("contract/type", node, `${code(node.text)} is too large a number`, "use a smaller one");
	return value;
}
function typeOfScalar(value) {
	return value === null ? { kind: "null" } : {
		kind: "literal",
		value
	};
}
function typedScalar(value) {
	return {
		expression: literal$1(value),
		type: typeOfScalar(value)
	};
}
function typedList(site, node, items) {
	const types = items.map(({ type }) => {
		if (type.kind === "level") site.fail("contract/type", node, "a list of levels can only follow `in`", "compare levels with `<=` or `in`");
		return type;
	});
	return {
		expression: {
			kind: "list",
			items: items.map(({ expression }) => expression)
		},
		type: {
			kind: "list",
			element: unionOf$1(types)
		}
	};
}
function typedValue(site, node) {
	if (node.$type === "Literal") return typedScalar(scalarOf(site, node));
	if (node.$type === "ListValue") return typedList(site, node, node.items.map((item) => typedValue(site, item)));
	site.fail("contract/type", node, "a field's value cannot be an object", "use one field for each value");
}
function objectOf(site, node) {
	site.distinct("key", node.entries.map(({ key }) => key));
	return Object.fromEntries(node.entries.map(({ key, value }) => [nameIn(key), jsonOf(site, value)]));
}
function jsonOf(site, node) {
	if (node.$type === "Literal") return scalarOf(site, node);
	return node.$type === "ListValue" ? node.items.map((item) => jsonOf(site, item)) : objectOf(site, node);
}
function declaredType(from, symbol, use) {
	return from.once(symbol, use, (site, node) => {
		if (BUILTIN_TYPES.has(symbol.name)) site.fail("contract/duplicate", node.name, `${code(symbol.name)} is a built-in type`, "give this type another name");
		const type = lowerType(site, node.type);
		checkTypeSize(site, node.name, type);
		return named(type, symbol.name);
	});
}
function named(type, name) {
	return unionOf$1(membersOf(type).map((member) => ({
		...member,
		names: [...member.names ?? [], name]
	})));
}
function lowerField(site, node, doc = site.doc(node)) {
	const type = node.settings.map((setting) => appliedBy(site, setting)).reduce((bound, applied) => apply(site, bound, applied), lowerType(site, node.type));
	checkTypeSize(site, node.name, type);
	return {
		name: nameIn(node.name),
		optional: node.optional,
		type,
		doc,
		at: site.span(node.name)
	};
}
function lowerType(site, node) {
	return site.nested(node, () => {
		const type = unionOf$1(node.members.map((term) => lowerTerm(site, term)));
		return node.bindings.reduce((bound, { reference, args, start, end }) => apply(site, bound, {
			parts: reference.parts,
			args,
			start,
			end
		}), type);
	});
}
function lowerTerm(site, node) {
	const wrap = (element, count) => count === 0 ? element : site.nested(node, () => wrap({
		kind: "list",
		element
	}, count - 1));
	return wrap(lowerElement(site, node), node.dimensions);
}
function lowerElement(site, node) {
	if (node.group) return lowerType(site, node.group);
	if (node.literal) return typeOfScalar(scalarOf(site, node.literal));
	if (node.object) {
		site.distinct("field", node.object.fields.map(({ name }) => name));
		return {
			kind: "object",
			fields: site.each(node.object.fields, (field) => lowerField(site, field))
		};
	}
	const { parts } = node.reference;
	if (!node.argument) return lowerTypeName(site, parts);
	const name = scalarOf(site, node.argument);
	if (site.text(node.reference) === "SqlQuery") return sqlType(site, node, name);
	if (site.text(node.reference) !== "json" || typeof name !== "string") site.fail("contract/type", node, "only `json(\"name\")` and `SqlQuery(\"dialect\")` take an argument in a type", "bind a constraint with `@`, as in `string @ max_length(10)`");
	site.resolved(node.reference, "type");
	site.lowering.jsonReferences.push({
		name,
		at: site.span(node.argument)
	});
	return {
		kind: "json",
		contract: name
	};
}
function sqlType(site, node, name) {
	site.resolved(node.reference, "type");
	const dialect = DIALECTS.find((known) => known === name);
	if (dialect) return {
		kind: "string",
		meaning: "SqlQuery",
		dialect
	};
	site.fail("contract/type", node.argument, `${code(String(name))} is no SQL dialect`, `use ${codeList([...DIALECTS], "or")}`);
}
const HABITS = new Map([
	["integer", "int"],
	["float", "number"],
	["bool", "boolean"],
	["str", "string"],
	["object", "json"],
	["array", "json[]"]
]);
function lowerTypeName(site, parts) {
	const name = parts.at(-1);
	if (parts.length > 1) return constraintAsType(site, resolveCallee(site, parts), name);
	const builtin = BUILTIN_TYPES.get(name.text);
	if (builtin) {
		site.resolved(name, "type");
		return builtin;
	}
	const symbol = site.find(["type", "constraint"], name);
	if (symbol?.kind === "type") return spendOn(site, name, declaredType(site, symbol, name));
	if (symbol) return constraintAsType(site, declaredConstraint(site, symbol, name), name);
	if (name.text === "SelectOnly" || name.text === "not_option") return constraintAsType(site, resolveCallee(site, parts), name);
	const replacement = HABITS.get(name.text);
	if (replacement === void 0) site.unknownSymbol(["type", "constraint"], name, BUILTIN_TYPES.keys(), "type");
	site.fail("contract/unknown-name", name, `unknown type ${code(name.text)}`, `did you mean ${code(replacement)}?`, { replacement });
}
function constraintAsType(site, callee, name) {
	const [type, ...more] = paramTypesOf(callee);
	if (!type || more.length > 0) site.fail("contract/type", name, `${code(name.text)} does not take exactly one argument, so it is no type`, "write a type, and bind the constraint with `@`");
	return named(bind(spendOn(site, name, type), {
		callee,
		args: [],
		at: site.span(name)
	}, type), name.text);
}
function appliedBy(site, { reference, value, start, end }) {
	if (site.text(reference) !== "constraint") return {
		parts: reference.parts,
		args: [value],
		start,
		end
	};
	if (value.$type === "Use") return {
		parts: [value.name],
		args: value.args,
		start,
		end
	};
	if (value.$type === "Chain" && value.head.$type === "Use" && !value.head.called && value.steps.length === 1) {
		const { name, args } = value.steps[0];
		return {
			parts: [value.head.name, {
				...name,
				$type: "Identifier"
			}],
			args,
			start,
			end
		};
	}
	site.fail("contract/type", value, "expected the name of a constraint", "write it as in `constraint: SelectOnly`");
}
function labelled(site, type, label, at) {
	for (const { label: own } of layersOf(type)) {
		if (!own || (orderOf(label, own) ?? -1) >= 0) continue;
		site.fail("contract/type", at, `this type is labelled ${code(own.name)} already, and ${code(label.name)} is not at or above that`, "remove this label, or use a type without one");
	}
	return unionOf$1(membersOf(type).map((member) => ({
		...member,
		label
	})));
}
function apply(site, type, applied) {
	site.spend(applied, layersOf(type).reduce((copied, { bindings }) => copied + 1 + (bindings?.length ?? 0), 0));
	if (applied.parts.length === 1 && applied.parts[0].text === "sensitivity") {
		site.resolved(applied.parts[0], "constraint");
		return labelled(site, type, lowerLevel(site, nameArgument(site, applied, applied.args, "@ sensitivity(STAFF)")), applied);
	}
	const callee = resolveCallee(site, applied.parts);
	const name = applied.parts.at(-1).text;
	const [valueType] = paramTypesOf(callee);
	if (!valueType) site.fail("contract/type", applied, `${code(name)} takes no value`, `it is about the whole call: write \`enforces\` and its name`);
	const { args } = lowerArguments(site, callee, applied, { variables: new Map() }, 1);
	const bound = bind(type, {
		callee,
		args,
		at: site.span(applied)
	}, valueType);
	if (bound) return bound;
	const wanted = describeType(valueType);
	site.fail("contract/type", applied, `${code(name)} applies to ${wanted}, not to ${describeType(type)}`, `declare the value as ${wanted}, or remove the constraint`);
}
function bind(type, binding, valueType) {
	if (type.kind === "null") return type;
	if (type.kind === "union") {
		const members = type.members.map((member) => bind(member, binding, valueType));
		return members.every((member) => member !== void 0) ? {
			...type,
			members
		} : void 0;
	}
	if (isAssignable(type, valueType, false)) {
		const dialect = takesDialect(binding.callee) ? dialectOf(type) : void 0;
		return {
			...type,
			bindings: [...type.bindings ?? [], dialect ? {
				...binding,
				dialect
			} : binding]
		};
	}
	if (type.kind !== "list") return void 0;
	const element = bind(type.element, binding, valueType);
	return element && {
		...type,
		element
	};
}
const CONTEXT_NAMES = [
	"user",
	"tool_output",
	"granted_scope",
	"data"
];
function contextFact(site, owner, step, names) {
	const member = nameIn(step.name);
	site.resolved(owner, "fact");
	if (owner.text === "user") {
		const args = checkArguments(site, member, step.args.map(() => JSON_TYPE), step, names);
		return {
			expression: {
				kind: "fact",
				name: "user",
				args: [literal$1(member), ...args]
			},
			type: JSON_TYPE
		};
	}
	const expected = owner.text === "granted_scope" ? "max_sensitivity" : "sensitivity";
	if (member !== expected) site.unknown(`member of ${code(owner.text)}:`, step.name, () => [expected], `its only member is ${code(expected)}`);
	site.resolved(step.name, "member");
	if (owner.text !== "data") {
		checkArguments(site, member, [], step, names);
		return {
			expression: {
				kind: "fact",
				name: owner.text === "tool_output" ? "tool_output.sensitivity" : "granted_scope.max_sensitivity",
				args: []
			},
			type: LEVEL
		};
	}
	const end = nameArgument(site, step, step.args, "data.sensitivity(source)");
	const ends = ["source", "destination"];
	if (!ends.includes(end.text)) site.unknown("end of a flow", end, () => ends, "write `source` or `destination`");
	site.resolved(end, "fact");
	return {
		expression: {
			kind: "fact",
			name: "data.sensitivity",
			args: [literal$1(end.text)]
		},
		type: LEVEL
	};
}
function lowerEffect(site, node) {
	if (!isOneOf(EFFECTS$1, node.text)) site.unknown("effect", node, () => EFFECTS$1, `the effects are ${codeList(EFFECTS$1)}`);
	site.resolved(node, "effect");
	return node.text;
}
function policyFact(site, owner, use) {
	const name = nameIn(use.name);
	const fact = POLICY_FACTS[owner].get(name);
	if (!fact) return void 0;
	site.resolved(use.name, "fact");
	if ("fact" in fact) return {
		expression: {
			kind: "fact",
			name: fact.fact,
			args: factArguments(site, name, fact, use)
		},
		type: fact.type
	};
	const [condition, ...more] = use.args;
	if (!condition || more.length > 0) site.fail("contract/type", use, `${code(name)} takes one condition`, `write it as in ${code(`${name}(name = "x")`)}`);
	const names = {
		variables: new Map(),
		facts: fact.owner,
		inAnyParam: fact.over === "param"
	};
	return {
		expression: {
			kind: "any",
			over: fact.over,
			condition: lowerCondition(site, condition, names)
		},
		type: BOOLEAN
	};
}
function factArguments(site, name, { argument }, use) {
	switch (argument) {
		case void 0: return checkArguments(site, name, [], use, { variables: new Map() });
		case "effect": return [literal$1(lowerEffect(site, nameArgument(site, use, use.args, "effect(write)")))];
		case "level": {
			const levelName = nameArgument(site, use, use.args, "sensitivity(HIGH)");
			const level = lowerLevel(site, levelName);
			forbidNamesakes(site, ["level"], levelName);
			return [{
				kind: "level",
				level
			}];
		}
		case "type": {
			if (use.args.length === 1 && site.text(use.args[0]) === "null") return [literal$1("null")];
			const typeName = nameArgument(site, use, use.args, "type(Path)");
			const type = lowerTypeName(site, [typeName]);
			if (BUILTIN_TYPES.has(typeName.text)) return [literal$1(printType(type))];
			forbidNamesakes(site, ["type", "constraint"], typeName);
			return [literal$1(typeName.text)];
		}
		default: {
			if (use.args.length === 0) return [];
			const [first] = use.args;
			const node = use.args.length === 1 && first?.$type === "Literal" && first.text.startsWith("\"") ? first : nameArgument(site, use, use.args, `${name}(Notes)`);
			const kinds = [argument === "optional scope" ? "scope" : "capability"];
			const symbol = site.need(kinds, node);
			forbidNamesakes(site, kinds, node);
			return [literal$1(symbol.name)];
		}
	}
}
function forbidNamesakes(site, kinds, node) {
	const { lowering, unit } = site;
	const name = nameIn(node);
	const original = lowering.symbols.lookUp(unit, kinds, name)[0];
	if (!kinds.includes("type") && original?.unit.home.server === void 0) return;
	for (const namesake of lowering.symbols.namesakesOf(kinds, name, original)) {
		if (lowering.namesakes.has(namesake)) continue;
		lowering.namesakes.add(namesake);
		new Site(lowering, namesake.unit).report("contract/duplicate", namesake.at, `this ${code(name)} would pass for the one that a policy rule reads`, "rename this declaration, or remove it and use that one", { related: [{
			at: site.span(node),
			label: "the rule"
		}] });
	}
}
function lowerCondition(site, node, names) {
	const { expression, type } = lowerExpression(site, node, names);
	if (!isAssignable(type, BOOLEAN, true)) site.fail("contract/type", node, `expected a condition, found ${describeType(type)}`, "compare it with something");
	return expression;
}
function lowerExpression(site, node, names) {
	return site.nested(node, () => {
		switch (node.$type) {
			case "Literal": return typedScalar(scalarOf(site, node));
			case "List": return typedList(site, node, site.each(node.items, (item) => lowerExpression(site, item, names)));
			case "And":
			case "Or": {
				const operands = site.each(node.operands, (operand) => lowerCondition(site, operand, names));
				return {
					expression: {
						kind: node.$type === "And" ? "and" : "or",
						operands
					},
					type: BOOLEAN
				};
			}
			case "Not": {
				const operand = lowerCondition(site, node.operand, names);
				return {
					expression: node.negations.reduce((inner) => ({
						kind: "not",
						operand: inner
					}), operand),
					type: BOOLEAN
				};
			}
			case "Comparison": return {
				expression: lowerComparison(site, node, names),
				type: BOOLEAN
			};
			case "Use": return lowerUse(site, node, names);
			case "Chain": return lowerChain(site, node, names);
		}
	});
}
function lowerCall(site, callee, call, names) {
	const { args, dialect } = lowerArguments(site, callee, call, names, 0);
	return {
		expression: callOf(callee, args, dialect),
		type: BOOLEAN
	};
}
function lowerUse(site, node, names) {
	const { name } = node;
	const variable = node.called ? void 0 : names.variables.get(name.text);
	if (variable) {
		site.resolved(name, site.span(names.declarations.find((declared) => nameIn(declared) === name.text)));
		return {
			expression: {
				kind: "variable",
				name: name.text
			},
			type: variable
		};
	}
	const fact = names.facts && policyFact(site, names.facts, node);
	if (fact) return fact;
	if (!node.called) {
		const field = fieldInReach(site, name);
		if (field) return field;
		const level = findLevel(site, name);
		if (level) return {
			expression: {
				kind: "level",
				level
			},
			type: LEVEL
		};
	}
	const callee = findCallee(site, name);
	if (callee) return lowerCall(site, callee, node, names);
	const local = [
		...names.variables.keys(),
		...names.facts ? POLICY_FACTS[names.facts].keys() : [],
		...names.facts === "params" ? ["tool"] : [],
		...names.context ? CONTEXT_NAMES : [],
		...(site.place.capabilities ?? []).flatMap((capability) => capability.node?.fields.map((field) => nameIn(field.name)) ?? [])
	];
	if (names.facts === "params" && POLICY_FACTS.tools.has(name.text)) {
		const replacement = `tool.${name.text}`;
		site.fail("contract/unknown-name", name, `${code(name.text)} is a fact of tools, not of params`, `write ${code(replacement)}`, { replacement });
	}
	site.unknownSymbol(["constraint", "level"], name, [...local, ...Object.keys(BUILTIN_PARAMS)], names.facts ? "fact" : "name");
}
function lowerChain(site, { head, steps }, names) {
	const qualified = head.$type === "Use" && !head.called ? lowerQualified(site, head.name, steps[0], names) : void 0;
	const follow = (target, index) => {
		const step = steps[index];
		return step ? site.nested(step, () => follow(lowerMember(site, target, step, names), index + 1)) : target;
	};
	return qualified ? follow(qualified, 1) : follow(lowerExpression(site, head, names), 0);
}
function lowerQualified(site, first, step, names) {
	if (!(first.text === "data" && step.name.text === "sensitivity" && step.called) && (names.variables.has(first.text) || fieldInReach(site, first))) return void 0;
	if (names.context && CONTEXT_NAMES.includes(first.text)) return contextFact(site, first, step, names);
	if (names.facts === "params" && first.text === "tool") {
		site.resolved(first, "fact");
		if (names.inAnyParam && nameIn(step.name) === "any_param") site.fail("contract/clause", step, "`any_param` cannot stand inside another", "join the two with `and` or `or`");
		const facts = () => POLICY_FACTS.tools.keys();
		return policyFact(site, "tools", step) ?? site.unknown("fact of tools", step.name, facts, "see the facts in docs/policies.md");
	}
	if (names.facts && POLICY_FACTS[names.facts].has(first.text)) return void 0;
	const capability = site.find(["capability"], first);
	if (!capability) return void 0;
	return (step.called ? void 0 : fieldValue(site, capability, step.name)) ?? lowerCall(site, constraintOf(site, capability, step.name), step, names);
}
function declaredConstraint(from, symbol, use) {
	return from.once(symbol, use, (site, node) => {
		site.distinct("argument", node.params.map(({ name }) => name));
		const params = site.each(node.params, ({ name, type }) => ({
			name: name.text,
			type: lowerType(site, type)
		}));
		const written = lowerCondition(site, node.body, {
			variables: new Map(params.map(({ name, type }) => [name, type])),
			declarations: node.params.map(({ name }) => name),
			context: true
		});
		const inherited = params.flatMap(({ name, type }) => conditionsOfType({
			kind: "variable",
			name
		}, type));
		const body = inherited.length === 0 ? written : {
			kind: "and",
			operands: [...inherited, written]
		};
		checkExpressionSize(site, node.name, body);
		return {
			name: symbol.name,
			capability: symbol.owner?.name,
			params,
			body,
			doc: site.doc(node),
			at: symbol.at
		};
	});
}
function conditionsOfType(value, type) {
	if (type.kind !== "list" && type.kind !== "object" && type.kind !== "union") return (type.bindings ?? []).map((binding) => conditionOf$1(binding, value));
	return bindingsWithin(type).length === 0 ? [] : [{
		kind: "conforms",
		target: value,
		type
	}];
}
function declaredCapability(from, symbol, use) {
	return from.once(symbol, use, (site, node) => {
		site.distinct("field", node.fields.map(({ name }) => name));
		return {
			name: symbol.name,
			fields: site.each(node.fields, (field) => capabilityField(site, symbol, field)),
			constraints: site.each(site.constraintsOf(symbol), (constraint) => declaredConstraint(site, constraint, constraint.at)),
			doc: site.doc(node),
			at: symbol.at
		};
	});
}
const fieldSymbols = new WeakMap();
function capabilityField(from, capability, node) {
	const symbols = fieldSymbols.get(capability) ?? new Map();
	fieldSymbols.set(capability, symbols);
	const symbol = symbols.get(node) ?? {
		...capability,
		name: nameIn(node.name)
	};
	symbols.set(node, symbol);
	return from.once(symbol, node.name, (declaredAt) => {
		const site = declaredAt.with({ capabilities: [capability] });
		const type = lowerType(site, node.type);
		const value = node.value && literalFor(site, type, node.value);
		return {
			name: symbol.name,
			optional: false,
			type,
			value,
			doc: site.doc(node),
			at: site.span(node.name)
		};
	});
}
function literalFor(site, type, node) {
	if (layersOf(type).some((layer) => layer.kind === "string" && layer.meaning === "secret")) site.fail("contract/capability", {
		start: node.start,
		end: node.start
	}, "a `secret` field cannot have a value in a contract", "remove the value; the host supplies it at run time");
	const value = typedValue(site, node);
	if (!isAssignable(value.type, type, false)) site.fail("contract/type", node, `this field is ${describeType(type)}, but its value is ${describeType(value.type)}`, `give a value of the type ${describeType(type)}`);
	noteTypedConstant(site, value.expression, type, node);
	return value.expression;
}
function fieldValue(site, capability, use) {
	const name = nameIn(use);
	const node = capability.node?.fields.find((field) => nameIn(field.name) === name);
	if (!node) return void 0;
	const { type, value, at } = capabilityField(site, capability, node);
	site.resolved(use, at);
	return {
		expression: value ?? {
			kind: "field",
			capability: capability.name,
			name
		},
		type
	};
}
function fieldInReach(site, node) {
	const values = (site.place.capabilities ?? []).flatMap((capability) => fieldValue(site, capability, node) ?? []);
	if (values.length > 1) site.fail("contract/duplicate", node, `${code(node.text)} is a field of more than one capability`, "qualify it with the capability's name");
	return values[0];
}
const FACTS_FROM_CONTRACTS = new Set([
	"tool_output.sensitivity",
	"granted_scope.max_sensitivity",
	...Object.values(POLICY_FACTS).flatMap((facts) => [...facts.values()].flatMap((fact) => "fact" in fact && fact.fromContract ? [fact.fact] : []))
]);
function declaredPolicy(from, symbol, use) {
	return from.once(symbol, use, (site, node) => {
		checkIdPart(site, node.name);
		const rules = new Map();
		for (const rule of node.rules) {
			const name = rule.name ? nameIn(rule.name) : nameFromWords(site, rule.statement, rules);
			if (rules.has(name)) site.report("contract/duplicate", rule.name, `the rule ${code(name)} is given twice`, "remove or rename one");
			else rules.set(name, site.attempt(() => lowerRule(site, `policy/${symbol.name}/${name}`, rule)));
		}
		return rules;
	});
}
function checkIdPart(site, node) {
	if (/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]{0,99}$/u.test(nameIn(node))) return;
	site.fail("contract/clause", node, `${code(nameIn(node))} cannot be part of a rule id`, "use up to 100 letters, digits, `_`, `-` and `.`");
}
function wordsOf(site, node) {
	const tokens = [...scan(site.text(node))].filter(({ kind }) => kind !== "comment");
	return tokens.map(({ text }, index) => isSpaced(tokens, index) ? ` ${text}` : text).join("");
}
function nameFromWords(site, statement, taken) {
	const words = (wordsOf(site, statement).match(/[\p{L}\p{N}_]+/gu) ?? []).join("_").slice(0, 100);
	let name = words;
	for (let count = 2; taken.has(name); count++) name = `${words}_${count}`;
	return name;
}
function lowerRule(site, id, node) {
	const { statement } = node;
	if (node.name) checkIdPart(site, node.name);
	const subjects = statement.subjects.text;
	if (!isOneOf(SUBJECT_KINDS, subjects)) site.unknown("subjects", statement.subjects, () => SUBJECT_KINDS, `use ${codeList(SUBJECT_KINDS, "or")}`);
	site.resolved(statement.subjects, "subjects");
	const names = {
		variables: new Map(),
		facts: subjects
	};
	const filter = statement.filter && lowerCondition(site, statement.filter, names);
	const demand = lowerDemand(site, statement, subjects, names);
	const conditions = [filter, demand.kind === "require" ? demand.condition : void 0].filter((condition) => condition !== void 0);
	checkExpressionSize(site, statement.subjects, {
		kind: "and",
		operands: conditions
	});
	const facts = [...factsReadBy$1(...conditions)];
	if (facts.includes("data.sensitivity") || facts.includes("user")) site.fail("contract/type", statement, "this rule reads `user` or `data`, which only a call has", "put the constraint in an `enforces` clause or a scope");
	const because = node.because && scalarOf(site, node.because);
	if (node.because && typeof because !== "string") site.fail("contract/type", node.because, "`because` takes a string", "put the reason in double quotes");
	const { home } = site.unit;
	return {
		id,
		severity: node.warn ? "warning" : "error",
		subjects,
		filter,
		demand,
		because: typeof because === "string" ? oneLine(because) : void 0,
		text: wordsOf(site, statement),
		readsContracts: demand.kind === "enforce" || facts.some((fact) => FACTS_FROM_CONTRACTS.has(fact)),
		source: home.source,
		locked: home.source !== void 0 && home.locked,
		doc: site.doc(node),
		at: site.span(node.name ?? statement)
	};
}
function lowerDemand(site, statement, subjects, names) {
	const { quantifier, filter, requirement, enforced } = statement;
	if (quantifier === "no") {
		if (filter && !requirement && !enforced) return { kind: "forbid" };
		site.fail("contract/clause", statement, "a `no` rule has `with` and nothing more", "write it as in `no tools with effect(exec)`");
	}
	if (requirement) return {
		kind: "require",
		condition: lowerCondition(site, requirement, names),
		text: wordsOf(site, requirement)
	};
	if (!enforced) site.fail("contract/clause", statement, "an `all` rule needs `require` or `enforce`", "write it as in `all tools require human_approval`");
	const callee = resolveCallee(site, enforced.reference.parts);
	const text = wordsOf(site, enforced);
	const arity = paramTypesOf(callee).length;
	const plainArguments = (implicit) => lowerArguments(site, callee, enforced, { variables: new Map() }, implicit).args;
	if (subjects === "tools") {
		if (arity > 0 && !enforced.called) site.fail("contract/type", enforced, `${code(nameOf(callee))} judges a value, which a tool is not`, "write `all params`, or enforce a constraint without arguments");
		return {
			kind: "require",
			condition: callOf(callee, plainArguments(0)),
			text
		};
	}
	if (subjects !== "params") site.fail("contract/clause", enforced, `\`enforce\` does not apply to ${subjects}`, "use `require`");
	if (arity === 0) site.fail("contract/type", enforced, `${code(nameOf(callee))} takes no value`, "write `all tools`, or enforce a constraint with an argument");
	return {
		kind: "enforce",
		enforcement: {
			callee,
			args: enforced.called || arity === 1 ? plainArguments(1) : void 0
		},
		text
	};
}
function holdsOnlyTools({ syntax }) {
	return syntax.broken.length === 0 && syntax.declarations.every(({ $type }) => $type === "Tool");
}
function isSameUnit(a, b) {
	return a.syntax === b?.syntax && a.home.server === b.home.server && a.home.source === b.home.source;
}
function differOnlyInTools(units, earlier) {
	const [now, before] = [units, earlier].map((all) => all.filter((unit) => !holdsOnlyTools(unit)));
	return now.length === before.length && now.every((unit, index) => isSameUnit(unit, before[index]));
}
function reuseTools(lowering, units, earlier) {
	if (!differOnlyInTools(units, earlier.units)) return;
	const { contracts, problems, constants, typedConstants, jsonReferences } = earlier.program;
	const earlierUnits = new Map(earlier.units.map((unit) => [unit.file, unit]));
	for (const { at } of problems) earlierUnits.delete(at.file);
	const shared = units.filter((unit) => holdsOnlyTools(unit) && isSameUnit(unit, earlierUnits.get(unit.file)));
	const toolsByFile = groupBy([...contracts.values()].flat(), ({ at }) => at.file);
	for (const unit of shared) {
		const tools = new Map(toolsByFile.get(unit.file)?.map((tool) => [tool.name, tool]));
		for (const symbol of lowering.symbols.declaredIn(unit)) if (tools.has(symbol.name)) lowering.results.set(symbol, tools.get(symbol.name));
	}
	const files = new Set(shared.flatMap(({ file }) => toolsByFile.has(file) ? [file] : []));
	const carryOver = (from, to) => {
		for (const item of from) if (files.has(item.at.file)) to.push(item);
	};
	carryOver(constants, lowering.constants);
	carryOver(typedConstants, lowering.typedConstants);
	carryOver(jsonReferences, lowering.jsonReferences);
}
function declaredScope(from, symbol, use) {
	return from.once(symbol, use, (site, node) => {
		for (const [keyword, [, second]] of [["extends", node.parents], ["max_sensitivity", node.ceilings]]) if (second) site.fail("contract/clause", second, `a scope has at most one \`${keyword}\``, "remove one");
		const own = site.each(node.permissions, (permission) => lowerPermission(site, permission));
		const [parentName] = node.parents;
		const parent = parentName && declaredScope(site, site.need(["scope"], parentName), parentName);
		site.spend(node.name, parent?.permissions.length ?? 0);
		return {
			name: symbol.name,
			ceiling: node.ceilings[0] ? lowerLevel(site, node.ceilings[0]) : parent?.ceiling,
			permissions: [...parent?.permissions ?? [], ...own],
			doc: site.doc(node),
			at: symbol.at
		};
	});
}
function lowerPermission(site, node) {
	const permission = {
		operation: nameIn(node.operation),
		variable: node.variable && nameIn(node.variable),
		at: site.span(node.operation)
	};
	if (!node.condition) return permission;
	const condition = lowerCondition(site, node.condition, {
		variables: new Map([[permission.variable, JSON_TYPE]]),
		declarations: [node.variable],
		context: true
	});
	checkExpressionSize(site, node.operation, condition);
	return {
		...permission,
		condition
	};
}
const KINDS_BY_KEYWORD = new Map([
	["tool", "tool"],
	["constraint", "constraint"],
	["capability", "capability"],
	["resource", "capability"],
	["type", "type"],
	["scope", "scope"],
	["sensitivity", "level"],
	["sensitivity_level", "level"],
	["policy", "policy"]
]);
function* declaredIn(unit) {
	const declare = (kind, name, node, owner) => ({
		kind,
		name: nameIn(name),
		node,
		unit,
		at: {
			file: unit.file,
			start: name.start,
			end: name.end
		},
		owner
	});
	for (const node of unit.syntax.declarations) if (node.$type === "Scale") for (const level of node.levels) yield declare("level", level, node);
	else if (node.$type === "Capability") {
		const capability = declare("capability", node.name, node);
		yield capability;
		for (const constraint of node.constraints) yield declare("constraint", constraint.name, constraint, capability);
	} else if (node.$type !== "Test") yield declare({
		Tool: "tool",
		Constraint: "constraint",
		TypeAlias: "type",
		Scope: "scope",
		DataClass: "level",
		Policy: "policy"
	}[node.$type], node.name, node);
	for (const { keyword, name } of unit.syntax.broken) {
		const kind = KINDS_BY_KEYWORD.get(keyword);
		if (kind) yield declare(kind, name, void 0);
	}
}
var Symbols = class {
	#declared = new Map();
	#levels = new Map();
	#outside = new Map();
	#tools = new Map();
	#libraries = new Set();
	#own = new Map();
	#serversWithTools = new Set();
	constructor(units) {
		const libraries = new Map();
		const groups = new Map();
		for (const unit of units) {
			const declared = [...declaredIn(unit)];
			const { server, source } = unit.home;
			const groupName = source === void 0 ? `server ${server}` : `source ${source}`;
			const group = groups.get(groupName) ?? new Map();
			groups.set(groupName, group);
			const file = new Map();
			const shared = source === void 0 ? declared.every(({ kind }) => kind !== "tool") && libraries : this.#outside;
			if (shared === libraries) this.#libraries.add(unit);
			for (const symbol of declared) {
				for (const table of [file, group]) addTo(table, symbol.name, symbol);
				if (shared) addTo(shared, symbol.name, symbol);
				if (source !== void 0) continue;
				addTo(symbol.kind === "tool" ? this.#tools : this.#own, symbol.name, symbol);
				if (symbol.kind === "tool") this.#serversWithTools.add(server);
			}
			this.#declared.set(unit, declared);
			this.#levels.set(unit, source === void 0 ? [
				file,
				group,
				libraries,
				this.#outside
			] : [file, group]);
		}
	}
	declaredIn(unit) {
		return this.#declared.get(unit);
	}
	lookUp(unit, kinds, name) {
		for (const table of this.#levels.get(unit)) {
			if (!table.has(name)) continue;
			const matches = ofKinds(table.get(name), kinds);
			if (matches.length > 0 && !matches.every((match) => this.#wouldSubvert(unit, match))) return matches;
		}
		return unit.home.source === void 0 ? ofKinds(this.#tools.get(name), kinds) : [];
	}
	#wouldSubvert(reader, { kind, name, unit }) {
		if (kind !== "constraint" || !this.#libraries.has(reader)) return false;
		return unit.home.source === void 0 && !this.#libraries.has(unit) && (isBuiltin(name) || this.inOutsideSources([kind], name).length > 0);
	}
	inOutsideSources(kinds, name) {
		return ofKinds(this.#outside.get(name), kinds);
	}
	namesakesOf(kinds, name, original) {
		const server = original?.unit.home.server;
		const isShared = server === "." || !this.#serversWithTools.has(server);
		return ofKinds(this.#own.get(name), kinds).filter(({ unit }) => unit !== original?.unit && (isShared || unit.home.server === server));
	}
	*visibleFrom(unit, kinds) {
		for (const table of this.#levels.get(unit)) for (const symbols of table.values()) yield* ofKinds(symbols, kinds);
	}
};
function ofKinds(symbols, kinds) {
	return (symbols ?? []).filter((symbol) => kinds.includes(symbol.kind));
}
function addRequirement(site, node, requirements) {
	const { alternatives, constraints } = node;
	const targets = site.each(alternatives, (name) => name.text === "human_approval" ? name.text : site.need(["capability", "scope"], name, ["human_approval"]));
	const [first] = targets;
	const isCapability = typeof first === "object" && first.kind === "capability";
	if (constraints[0] && !isCapability) site.fail("contract/clause", constraints[0], "only a capability takes `with`", "remove it");
	if (targets.length === 1 && first === "human_approval") {
		site.resolved(alternatives[0], "fact");
		requirements.approval = true;
	} else if (targets.length === 1 && isCapability) {
		if (!requirements.symbols.includes(first)) {
			requirements.symbols.push(first);
			requirements.capabilities.push(declaredCapability(site, first, node));
		}
		for (const name of constraints) requirements.promised.push({
			constraint: constraintOf(site, first, name),
			node: name
		});
	} else {
		requirements.scopes.push(site.each(targets, (target, index) => {
			if (typeof target === "object" && target.kind === "scope") return declaredScope(site, target, node);
			site.fail("contract/clause", alternatives[index], "only scopes can be joined by `or`", "use a comma to require both");
		}));
		if (requirements.scopes.reduce((ways, group) => ways * group.length, 1) > LIMITS.scopeChoices) site.fail("contract/limit", node, `there are more ways to choose this tool's scopes than the limit of ${LIMITS.scopeChoices}`, "require fewer groups of alternatives");
	}
	return true;
}
function checkCapabilityUse(site, tool, requirements, toolName) {
	const onCall = [...tool.params.flatMap(({ type }) => bindingsWithin(type)), ...tool.enforces];
	const required = new Set(requirements.capabilities.map(({ name }) => name));
	site.each([...onCall, ...tool.returns ? bindingsWithin(tool.returns.type) : []], ({ callee, args, at }) => {
		if (typeof callee === "string" && args.every(({ kind }) => kind === "literal")) return true;
		for (const part of reachableFrom(callOf(callee, args))) {
			const used = part.kind === "field" ? part.capability : part.kind === "call" ? part.constraint.capability : void 0;
			if (used === void 0 || required.has(used)) continue;
			const node = at.file === site.unit.file ? at : toolName;
			site.fail("contract/capability", node, `this uses the capability ${code(used)}, which the tool does not require`, `add ${code(`requires ${used}`)}`);
		}
		return true;
	});
	if (requirements.promised.length === 0) return true;
	const bound = new Set(onCall.flatMap(({ callee, args }) => alwaysCalledBy(callOf(callee, args))));
	site.each(requirements.promised, ({ constraint, node }) => {
		if (bound.has(constraint)) return true;
		const help = constraint.params.length === 0 ? `add ${code(`enforces ${constraint.name}`)}` : `add ${code(`@ ${constraint.name}`)} to a parameter`;
		site.fail("contract/capability", node, `the tool promises ${code(constraint.name)}, but nothing binds it`, help);
	});
	return true;
}
function alwaysCalledBy(expression) {
	if (expression.kind === "and") return expression.operands.flatMap(alwaysCalledBy);
	return expression.kind === "call" ? [expression.constraint, ...alwaysCalledBy(expression.constraint.body)] : [];
}
function brokenTool(site, name, extent = name) {
	return {
		approval: false,
		capabilities: [],
		scopes: [],
		performs: [],
		params: [],
		enforces: [],
		name: nameIn(name),
		broken: true,
		at: site.span(name),
		extent: site.span(extent)
	};
}
function lowerTool(fileSite, node) {
	const name = nameIn(node.name);
	const { server } = fileSite.unit.home;
	const requirements = {
		approval: false,
		symbols: [],
		capabilities: [],
		scopes: [],
		promised: []
	};
	const site = fileSite.with({
		capabilities: requirements.symbols,
		...server !== void 0 && { subject: {
			server,
			tool: name
		} }
	});
	const clauses = (kind) => node.clauses.filter((clause) => clause.$type === kind);
	let broken = false;
	const lowerAll = (items, lower) => {
		const results = site.attempt(() => site.each(items, lower));
		broken ||= results === void 0;
		return results ?? [];
	};
	const lowerOne = (keyword, items, lower) => lowerAll(items, (item) => item === items[0] ? lower(item) : site.fail("contract/clause", item, `a tool has at most one \`${keyword}\` clause`, "merge them, or remove one"))[0];
	lowerAll(clauses("RequiresClause").flatMap((clause) => clause.requirements), (requirement) => addRequirement(site, requirement, requirements));
	const params = lowerAll(clauses("Param"), (param) => lowerField(site, param.field, site.doc(param)));
	lowerAll([clauses("Param")], (all) => (site.distinct("parameter", all.map(({ field }) => field.name)), true));
	const enforces = broken ? [] : lowerAll(clauses("EnforcesClause"), (clause) => lowerEnforces(site, clause, params, clauses("Param")));
	const effect = lowerOne("effect", clauses("EffectClause"), (clause) => lowerEffects(site, clause));
	const sensitivity = lowerOne("sensitivity", clauses("SensitivityClause"), ({ level }) => lowerLevel(site, level));
	const returns = lowerOne("returns", clauses("ReturnsClause"), (clause) => {
		const type = lowerType(site, clause.type);
		checkTypeSize(site, clause, type);
		return {
			type,
			at: site.span(clause)
		};
	});
	if (!broken) lowerAll([{
		params,
		enforces,
		returns
	}], (parts) => checkCapabilityUse(site, parts, requirements, node.name));
	if (broken) return brokenTool(site, node.name, node);
	const operations = clauses("PerformsClause").flatMap((clause) => clause.operations.map(nameIn));
	const { approval, capabilities, scopes } = requirements;
	const performs = operations.length === 0 ? [name] : [...new Set(operations)];
	const [doc, at, extent] = [
		site.doc(node),
		site.span(node.name),
		site.span(node)
	];
	return {
		name,
		effect,
		sensitivity,
		approval,
		capabilities,
		scopes,
		performs,
		params,
		enforces,
		returns,
		broken,
		doc,
		at,
		extent
	};
}
function lowerEffects(site, clause) {
	site.distinct("effect", clause.effects);
	const effects = site.each(clause.effects, (effect) => lowerEffect(site, effect));
	if (effects.filter((effect) => isOneOf(MAIN_EFFECTS, effect)).length !== 1) site.fail("contract/clause", clause, `a tool has exactly one of ${codeList(MAIN_EFFECTS, "or")}`, "name the strongest that applies, as in `effect write, send`");
	return {
		effects,
		at: site.span(clause)
	};
}
function asParameter(argument, declared) {
	if (argument.$type !== "Literal" || !argument.text.startsWith("\"")) return argument;
	if (!declared.some(({ field }) => field.name.text === argument.text)) return argument;
	const { start, end } = argument;
	return {
		$type: "Use",
		name: {
			$type: "Identifier",
			text: nameIn(argument),
			start,
			end
		},
		called: false,
		args: [],
		start,
		end
	};
}
function lowerEnforces(site, clause, params, declared) {
	const { application, source, destination } = clause;
	const callee = resolveCallee(site, application.reference.parts);
	const { args, dialect } = lowerArguments(site, callee, {
		...application,
		args: application.args.map((argument) => asParameter(argument, declared))
	}, {
		variables: new Map(params.map(({ name, type }) => [name, type])),
		declarations: declared.map(({ field }) => field.name)
	}, 0);
	const end = (node) => {
		const param = params.find(({ name }) => name === nameIn(node));
		if (!param) site.unknown("parameter", node, () => params.map(({ name }) => name), "name a parameter of this tool");
		site.resolved(node, param.at);
		return param;
	};
	const flow = source && destination && {
		source: end(source),
		destination: end(destination)
	};
	const readsFlow = factsReadBy$1(callOf(callee, args)).has("data.sensitivity");
	if (readsFlow !== (flow !== void 0)) {
		const name = code(nameOf(callee));
		if (readsFlow) site.fail("contract/clause", clause, `${name} is about a flow, but names none here`, "add `between (source, destination)` with two parameters");
		site.fail("contract/clause", clause, `${name} does not read \`data.sensitivity\`, so \`between\` has no effect`, "remove `between`, or pass the parameters as arguments");
	}
	return {
		callee,
		args,
		dialect,
		flow,
		at: site.span(clause)
	};
}
function declaredTool(from, symbol, use) {
	return from.once(symbol, use, lowerTool);
}
function lowerTest(site, node) {
	site.distinct("tool", node.tools.map(({ name }) => name));
	const name = nameIn(node.name);
	if (node.claims.length === 0) site.fail("contract/clause", node.name, `the test ${code(name)} claims nothing`, "add `accepts`, `rejects`, `violates` or `satisfies`");
	const tools = node.tools.map((tool) => lowerTool(site, tool));
	return {
		name,
		tools,
		claims: node.claims.flatMap((claim) => site.attempt(() => lowerClaim(site, claim, tools)) ?? []),
		at: site.span(node.name)
	};
}
function lowerClaim(site, node, tools) {
	const at = site.span(node);
	if (node.$type === "CallClaim") {
		const local = tools.find(({ name }) => name === nameIn(node.tool));
		if (local) site.resolved(node.tool, local.at);
		const tool = local ?? declaredTool(site, site.need(["tool"], node.tool, tools.map(({ name }) => name)), node.tool);
		resolveKeys(site, node.values, tool.params);
		const values = objectOf(site, node.values);
		return tool.broken ? void 0 : {
			kind: node.verb,
			tool,
			values,
			at
		};
	}
	if (tools.length === 0) site.fail("contract/clause", node, `\`${node.verb}\` is about the tools declared in its test, and there are none`, "declare a `tool` inside the test");
	const blocks = site.lowering.symbols.lookUp(site.unit, ["policy"], nameIn(node.policy));
	if (blocks.length === 0) site.unknownSymbol(["policy"], node.policy, []);
	for (const { at: declaredAt } of blocks) site.resolved(node.policy, declaredAt);
	const rules = new Map(blocks.flatMap((block) => [...declaredPolicy(site, block, node.policy)]));
	if (!rules.has(nameIn(node.rule))) site.unknown("rule", node.rule, () => rules.keys(), "name a rule of this policy");
	const rule = rules.get(nameIn(node.rule));
	if (rule) site.resolved(node.rule, rule.at);
	return rule && !tools.some(({ broken }) => broken) ? {
		kind: node.verb,
		rule,
		at
	} : void 0;
}
function resolveKeys(site, node, fields) {
	if (node.$type === "ListValue") for (const item of node.items) resolveKeys(site, item, fields);
	if (node.$type !== "ObjectValue") return;
	for (const { key, value } of node.entries) for (const field of fields.filter(({ name }) => name === nameIn(key))) {
		site.resolved(key, field.at);
		resolveKeys(site, value, fieldsOf$2(field.type));
	}
}
function lowerProgram(units, observer, earlier) {
	observer?.started?.(units);
	const lowering = new Lowering(new Symbols(units), observer);
	if (earlier) reuseTools(lowering, units, earlier);
	const contracts = new Map();
	const constraints = [];
	const policyRules = [];
	const levels = [];
	const tests = [];
	const firstSeen = new Map();
	for (const [index, unit] of units.entries()) {
		const site = new Site(lowering, unit);
		const { server } = unit.home;
		const claimName = (identity, what, at) => {
			const first = firstSeen.get(identity);
			if (first) site.report("contract/duplicate", at, `${what} is declared twice`, "remove or rename one", { related: [{
				at: first,
				label: "first here"
			}] });
			else firstSeen.set(identity, at);
			return !first;
		};
		const lower = (symbol) => {
			const { at, name } = symbol;
			if (symbol.kind === "tool") {
				const tool = symbol.node ? declaredTool(site, symbol, at) : brokenTool(site, {
					...at,
					text: site.text(at)
				});
				return server !== void 0 && claimName(`tool\0${server}\0${name}`, `the tool ${code(name)}`, at) && addTo(contracts, server, tool);
			}
			if (symbol.kind === "policy") {
				for (const rule of declaredPolicy(site, symbol, at).values()) if (rule && claimName(rule.id, `the rule ${code(rule.id)}`, rule.at)) policyRules.push(rule);
				return;
			}
			claimName(`${index}\0${symbol.kind}\0${symbol.owner?.name}\0${name}`, `the ${symbol.kind} ${code(name)}`, at);
			if (symbol.kind === "constraint") return constraints.push(declaredConstraint(site, symbol, at));
			if (symbol.kind === "type") return declaredType(site, symbol, at);
			if (server !== void 0) forbidRedefinition(site, symbol);
			if (symbol.kind === "level") return levels.push({
				name,
				level: declaredLevel(site, symbol, at),
				server,
				at
			});
			return symbol.kind === "scope" ? declaredScope(site, symbol, at) : declaredCapability(site, symbol, at);
		};
		for (const symbol of lowering.symbols.declaredIn(unit)) site.attempt(() => lower(symbol));
		for (const node of unit.syntax.declarations) if (node.$type === "Test") site.attempt(() => tests.push(lowerTest(site, node)));
	}
	const { constants, typedConstants, jsonReferences } = lowering;
	return {
		contracts,
		constraints,
		policyRules,
		levels,
		tests,
		constants,
		typedConstants,
		jsonReferences,
		problems: [...units.flatMap(({ syntax }) => syntax.problems), ...lowering.problems]
	};
}
function forbidRedefinition(site, symbol) {
	const kinds = symbol.kind === "level" ? ["level"] : ["scope", "capability"];
	const [original] = site.lowering.symbols.inOutsideSources(kinds, symbol.name);
	if (!original) return;
	const message = `${code(symbol.name)} is declared by the policy source ${code(original.unit.home.source)}`;
	site.report("contract/duplicate", symbol.at, message, "remove this declaration and use that one", { related: [{
		at: original.at,
		label: "declared here"
	}] });
}
const SPEAKS_OF_SQL = /SqlQuery|SelectOnly|(?:tables|forbidden)\b/;
const NAMES_A_DIALECT = /SqlQuery\s*(?!\("postgres")[(/]/;
async function loadProgram(workspace, files, sources, { parseCache = new Map(), loweringCache = {}, observer }) {
	announce("reading the contracts");
	const parsed = (file) => {
		const cached = parseCache.get(file.path);
		if (cached?.file.text === file.text) return cached;
		const fresh = {
			file,
			syntax: parseContracts(file, cached)
		};
		parseCache.set(file.path, fresh);
		return fresh;
	};
	const units = sources.flatMap(({ name, locked, files: sourceFiles }) => sourceFiles.map((file) => ({
		...parsed(file),
		home: {
			source: name,
			locked
		}
	})));
	const problems = [];
	const partlyRead = new Set();
	for (const { path, server } of files) {
		const file = readSource(workspace, path, LIMITS.contractsFileBytes);
		if (isProblem(file)) {
			problems.push(file);
			partlyRead.add(server);
			continue;
		}
		const unit = {
			...parsed(file),
			home: { server }
		};
		units.push(unit);
		if (unit.syntax.isCutShort) partlyRead.add(server);
	}
	const onSql = units.filter(({ file }) => !isPack(file) && SPEAKS_OF_SQL.test(file.text));
	if (onSql.length > 0) await loadSqlParser(onSql.some(({ file }) => NAMES_A_DIALECT.test(file.text)));
	const program = lowerProgram(units, observer, loweringCache.first);
	loweringCache.first ??= {
		units,
		program
	};
	const lockedFiles = new Set(units.flatMap(({ file, home }) => "locked" in home && home.locked ? [file] : []));
	for (const problem of program.problems) problems.push(lockedFiles.has(problem.at.file) ? {
		...problem,
		locked: true
	} : problem);
	const read = units.flatMap(({ file, home }) => "source" in home ? [] : [{
		file,
		server: home.server
	}]);
	return {
		program: {
			...program,
			problems
		},
		read,
		partlyRead
	};
}
function pairTools$1(definitionsByServer, contractsByServer, withUnreadContracts, { guarded }, { entries }) {
	return [...new Set([...definitionsByServer.keys(), ...contractsByServer.keys()])].toSorted().map((name) => pairServer(name, definitionsByServer.get(name), contractsByServer.get(name) ?? [], withUnreadContracts.has(name), entries)).map((server) => guarded.some((entry) => entry.server === server.name) ? behindGuard(server) : server);
}
function behindGuard(server) {
	return {
		...server,
		tools: server.tools.map((tool) => ({
			...tool,
			isBehindGuard: true
		}))
	};
}
function pairServer(server, { snapshot, source, problems } = { problems: [] }, contracts, hasUnreadContracts, accepted) {
	const declared = new Map(source?.tools.map((tool) => [tool.name, tool]));
	const served = new Set(snapshot?.definitions.map(({ name }) => name));
	const contracted = new Set(contracts.map(({ name }) => name));
	const definitions = [...snapshot?.definitions ?? [], ...[...declared.values()].filter(({ name }) => !snapshot || !served.has(name) && contracted.has(name))];
	const tools = new Map();
	for (const definition of definitions) {
		const { name } = definition;
		if (!tools.has(name)) tools.set(name, {
			server,
			name,
			definition,
			declaration: declared.get(name)
		});
	}
	for (const contract of contracts) tools.set(contract.name, {
		...tools.get(contract.name),
		server,
		name: contract.name,
		contract
	});
	const hasGap = source?.unnamed.map(keyOfUnnamed).some((key) => !accepted.some((entry) => entry.tool === void 0 && entry.key === key));
	const isSourceOpen = !snapshot && source !== void 0 && (hasGap || declared.size === 0);
	return {
		name: server,
		tools: [...tools.values()],
		definitions,
		hasSnapshot: snapshot !== void 0,
		source,
		prompts: snapshot?.prompts ?? source?.prompts,
		resources: resourcesOf(snapshot?.resources, source?.resources),
		instructions: snapshot?.instructions ?? source?.instructions,
		partlyRead: {
			definitions: problems.length > 0 || isSourceOpen,
			contracts: hasUnreadContracts
		}
	};
}
function resourcesOf(recorded, declared) {
	if (!recorded || !declared) return recorded ?? declared;
	const isPlain = ({ json }) => own(json, "uriTemplate") === void 0;
	return recorded.some(isPlain) ? recorded : [...recorded, ...declared.filter(isPlain)];
}
function removedServers(workspace, contractFiles, servers) {
	const parents = new Set(servers.map((server) => posix.dirname(server)));
	const folders = contractFiles.filter(({ listed, server }) => !listed && !servers.includes(server)).map(({ path }) => posix.dirname(path)).filter((folder) => folder !== "." && parents.has(posix.dirname(folder)));
	const holdsMore = (folder) => workspace.list().some((path) => path.startsWith(`${folder}/`) && !path.endsWith(".contracts"));
	return new Set([...new Set(folders)].filter((folder) => !holdsMore(folder)));
}
function findServers(workspace, { unread, manifests }) {
	workspace.preload?.([...manifests, ...unread.map(({ path }) => path)]);
	const manifestsIn = groupBy(manifests, (path) => posix.dirname(path));
	return [...groupBy(unread, ({ server }) => server)].flatMap(([name, files]) => {
		const manifest = (manifestsIn.get(name) ?? []).map((path) => searchableText(workspace, path)).join("\n");
		const signs = files.flatMap(({ path }) => signIn(path, searchableText(workspace, path), manifest) ?? []);
		const isRead = signs.some(({ file }) => unreadLanguageOf(file.path).read?.test(file.text));
		return signs[0] && !isRead ? [{
			name,
			language: unreadLanguageOf(signs[0].file.path),
			signs
		}] : [];
	});
}
const COMMENT_LINE = /^[ \t]*(?:\/[/*]|\*|#(?!\[)).*/gm;
const INLINE_TESTS = /^#\[cfg\(test\)\]\s{1,4}mod \w+ \{[^]*?(?:^\}|$(?![^]))/gm;
function signIn(path, text, manifest) {
	const signs = unreadLanguageOf(path).signs.filter(({ declares }) => declares.test(text));
	if (signs.length === 0) return void 0;
	const blank = (part) => " ".repeat(part.length);
	const live = text.replace(INLINE_TESTS, blank).replace(COMMENT_LINE, blank);
	for (const { declares, beside } of signs) {
		const found = !beside || beside.test(live) || beside.test(manifest) ? declares.exec(live) : null;
		if (found) return {
			file: {
				path,
				text
			},
			start: found.index,
			end: found.index + found[0].length
		};
	}
}
function folded(name) {
	return name.toLowerCase().replace(/[_-]|async$/g, "");
}
function unreadServers$1(workspace, discovery, servers, config) {
	const languagesRead = new Map(servers.map(({ name, source }) => [name, new Set(source?.setups.map(({ file }) => unreadLanguageOf(file.path)))]));
	const unread = discovery.unread.filter(({ path, server }) => !languagesRead.get(server)?.has(unreadLanguageOf(path)));
	const found = findServers(workspace, {
		...discovery,
		unread
	});
	const spare = servers.filter(({ name, hasSnapshot, source }) => hasSnapshot && !source && !found.some((server) => server.name === name));
	const snapshotFor = ({ name, signs }) => {
		if (servers.some((server) => server.name === name && server.hasSnapshot)) return name;
		const near = spare.filter((other) => isWithin$3(name, other.name) || config.servers?.get(other.name)?.snapshot !== void 0);
		if (near.length === 0) return void 0;
		const named = signs.flatMap(({ file }) => file.text.match(/(?<=["'])[\w.-]+(?=["'])|\b\w+(?= ?\()|(?<=class )\w+/g) ?? []);
		const names = new Set(named.map(folded));
		return near.find(({ definitions }) => definitions.some((tool) => names.has(folded(tool.name))))?.name;
	};
	return new Map(found.map((server) => [server, snapshotFor(server)]));
}
function* unreadServerProblems(workspace, discovery, servers, config) {
	const withSnapshot = new Set(servers.flatMap(({ name, hasSnapshot }) => hasSnapshot ? name : []));
	if (discovery.unread.every(({ server }) => withSnapshot.has(server))) return;
	for (const [{ name, language, signs }, snapshot] of unreadServers$1(workspace, discovery, servers, config)) {
		if (snapshot !== void 0) continue;
		yield {
			rule: "input/unread-server",
			subject: { server: name },
			at: signs[0],
			message: `the server ${code(name)} declares tools in ${language.name}, which is not read, and has no snapshot`,
			help: `in ${code(name)}, run \`toolcharter snapshot --\` and the command that starts it, such as ${code(language.start)}, and commit \`mcp-tools.json\`; if it is not yours to check, add it to \`ignore\` in \`toolcharter.yml\``
		};
	}
}
const searched = new WeakMap();
async function loadProject(workspace, options = {}) {
	const config = options.config ?? await readConfig(workspace);
	const { policyCache = {} } = options;
	const { sources, ownPaths, givenPaths } = policyCache.loaded ??= await loadPolicySources(workspace, config, options);
	const discovery = discover(workspace, config, ownPaths);
	workspace.preload?.(discovery.files.map(({ path }) => path));
	const files = groupBy(discovery.files.filter(({ path }) => !givenPaths.has(path)), ({ kind }) => kind);
	const definitions = await loadDefinitions(workspace, discovery.files, {
		functions: config.functions,
		followsHandlers: true
	}, options.definitionsCache, options.snapshotCache, options.serverReadings);
	const [onlyServer] = definitions.size === 1 ? definitions.keys() : [];
	const removed = removedServers(workspace, onlyServer ? [] : files.get("contracts") ?? [], [...definitions.keys()]);
	const serverOf = ({ path, server }) => onlyServer ?? (removed.has(posix.dirname(path)) ? posix.dirname(path) : server);
	const contractFiles = (files.get("contracts") ?? []).map((file) => file.listed && namesDefinitions(config, file.server) ? file : {
		...file,
		server: serverOf(file)
	});
	const { program, read, partlyRead } = await loadProgram(workspace, contractFiles, sources, options);
	const json = readJsonContracts(workspace, (files.get("json-contract") ?? []).map(({ path }) => path));
	const [above, hasConfig] = [await overlookedConfig(workspace), workspace.has(CONFIG_FILE)];
	const baseline = readBaseline(workspace);
	const servers = pairTools$1(definitions, program.contracts, partlyRead, config, baseline).map((server) => removed.has(server.name) ? {
		...server,
		isRemoved: true
	} : server);
	const project = {
		config,
		baseline,
		files: discovery.files,
		contractFiles: read,
		program,
		servers,
		tools: servers.flatMap(({ tools }) => tools),
		jsonContracts: json.contracts,
		policySources: sources.map(({ name, commit }) => ({
			name,
			commit
		})),
		passedOver: discovery.passedOver,
		problems: [
			...[...definitions.values()].flatMap(({ problems }) => problems),
			...program.problems,
			...json.problems,
			...emptyListings(config, discovery, definitions),
			...unreadableSource(workspace, discovery),
			...hasConfig ? [] : above
		],
		blindSpots: {
			places: [...passedOverPlaces(workspace, discovery, config, givenPaths), ...hasConfig ? above : []],
			servers: () => {
				const key = options.definitionsCache ?? definitions;
				if (!searched.has(key)) searched.set(key, [...unreadServerProblems(workspace, discovery, servers, config)]);
				return searched.get(key);
			}
		}
	};
	if (projectRules.some((rule) => rule.needsSqlParser?.(project))) await loadSqlParser();
	if (!project.tools.some(({ declaration }) => declaration?.guard)) return project;
	return (await import("./engine-guard-modules.js")).withGuardFaults(project, workspace);
}
function withSourceOnlyTools(head, base) {
	if (!head.servers.some(({ hasSnapshot, source }) => hasSnapshot && source)) return head;
	const servers = head.servers.map((server) => {
		if (!server.hasSnapshot || !server.source) return server;
		const namesake = base.servers.filter(({ name }) => name === server.name);
		const before = namesake.length > 0 ? namesake : base.servers;
		const checked = groupBy(before.flatMap(({ tools }) => tools.filter(({ definition }) => definition)), ({ name }) => name);
		const declared = new Set(before.flatMap(({ source }) => source?.tools.map(({ name }) => name) ?? []));
		const present = new Set(server.tools.map(({ name }) => name));
		const added = server.source.tools.filter(({ name }) => !present.has(name) && (checked.has(name) || !declared.has(name)));
		const tools = [...server.tools.map((tool) => tool.declaration ? {
			...tool,
			former: checked.get(tool.name)?.[0]
		} : tool), ...added.map((definition) => ({
			server: server.name,
			name: definition.name,
			definition,
			declaration: definition
		}))];
		return {
			...server,
			tools,
			definitions: [...server.definitions, ...added]
		};
	});
	return {
		...head,
		servers,
		tools: servers.flatMap(({ tools }) => tools)
	};
}
function withSourcePlace(finding, project) {
	const { subject, at, related = [] } = finding;
	const tool = toolOf(subject, project);
	if (!tool?.declaration || tool.declaration === tool.definition) return finding;
	const { declaration, definition } = tool;
	const files = [at, ...related.map((other) => other.at)].map(({ file }) => file.path);
	const snapshot = definition.locate([]).file.path;
	const isInSource = at.file.path !== snapshot && !at.file.path.endsWith(".contracts");
	if (!files.includes(snapshot) || isInSource || finding.sink) return finding;
	const served = parametersOf({
		...tool,
		definition: declaration
	}).find(({ name }) => name === subject.param)?.served;
	const place = served ? declaration.locate(["inputSchema", ...served.path], "key") : declaration.locate(["name"]);
	return {
		...finding,
		related: [...related, {
			at: place,
			label: "declared here"
		}]
	};
}
function changesOf(pull, weakenings, approvals) {
	const { baseGate, headGate, comparison } = pull;
	const raise = (rule, find, isReserved = false) => {
		const isRequired = approvals.requires(rule.id);
		const least = isRequired ? "error" : isReserved ? rule.severity : "off";
		const level = [levelOf(rule, baseGate), levelOf(rule, headGate)].reduce((a, b) => isLower(a, b) ? b : a, least);
		if (level === "off") return [];
		const traits = isRequired || isReserved && rule.traits.approval === "required" ? {
			...rule.traits,
			canBeWaived: false
		} : rule.traits;
		return findingsOf({
			id: rule.id,
			traits
		}, level, find()).map((finding) => ({
			...finding,
			severity: isRequired ? level : finding.severity,
			status: "new",
			isReserved
		}));
	};
	const rules = baseGate.policyRules.filter((rule) => levelOf(rule, baseGate) !== "off");
	const isError = (rule) => levelOf(rule, baseGate) === "error";
	const escapes = [...escapesPolicy.check({
		comparison,
		rules,
		isError
	})];
	const isReserved = (rule) => rule === void 0 ? approvals.reservesAny : approvals.reserves(rule);
	return [...[true, false].flatMap((reserved) => [...raise(escapesPolicy, () => escapes.filter(({ waivedWith }) => isReserved(waivedWith) === reserved), reserved), ...raise(gateWeakened, () => gateWeakened.check(weakenings.filter((one) => touches(one, isReserved) === reserved)), reserved)]), ...comparisonRules.flatMap((rule) => raise(rule, () => rule.check(comparison)))];
}
function touches(weakening, isReserved) {
	switch (weakening.kind) {
		case "lowered":
		case "approver": return false;
		case "waived": return isReserved(weakening.waiver.rule);
		default: return isReserved("rule" in weakening ? weakening.rule : void 0);
	}
}
function findingsCoveredBy(entries, findings, project, { owner, aliases }) {
	if (entries.length === 0) return new Set();
	const items = findings.flatMap((finding) => {
		const { rule, key, subject, standsFor = [] } = finding;
		let own;
		const digests = () => own ??= digestsOf(finding, project);
		const standIns = standsFor.map((other) => ({
			finding,
			rule,
			key: other.key,
			subjects: aliases(other.subject),
			isStandIn: true,
			digests: other.evidence ? () => digested({ clues: other.evidence }) : digests
		}));
		return [{
			finding,
			rule,
			key,
			subjects: aliases(subject),
			digests
		}, ...standIns];
	});
	return new Set([...coveredBy$1(entries, items, owner)].map(({ finding }) => finding));
}
function excuse(findings, project, excuses) {
	const { owner, aliases } = excuses;
	const named = matchWaivers(owner.config.waivers, findings, owner, aliases);
	const suppressed = new Map();
	for (const [waiver, matches] of named) for (const finding of matches) if (excuses.isInForce(waiver, finding)) suppressed.set(finding, waived(finding, waiver));
	const rest = findings.filter((finding) => !suppressed.has(finding) && finding.traits.canBeBaselined(finding) && excuses.mayUseBaseline?.(finding) !== false);
	for (const finding of findingsCoveredBy(owner.baseline.entries, rest, project, excuses)) suppressed.set(finding, {
		...finding,
		suppressedBy: "baseline"
	});
	return {
		findings: findings.filter((finding) => !suppressed.has(finding)),
		suppressed: [...suppressed.values()],
		named
	};
}
function* newVouchers(pull) {
	const { base, head, baseGate, headGate } = pull;
	for (const entry of headGate.config.functions) {
		const { name, at, checks, effect } = entry;
		if (isNewCheck(entry, pull)) yield {
			kind: "checked",
			name,
			at,
			sink: checks
		};
		if (isNewlyLow(entry, pull)) yield {
			kind: "understated",
			name,
			at,
			effect
		};
		else if (effect !== void 0) {
			const known = groupBy(coveredBy(formerOf(entry, "effect", pull), base.project), identityOf);
			const hidden = coveredBy(entry, head.project).filter((operation) => exceeds(operation, effect));
			for (const [identity, same] of groupBy(hidden, identityOf)) if (same.length > (known.get(identity)?.length ?? 0)) yield {
				kind: "covered",
				entry,
				operation: same.at(-1),
				at
			};
		}
	}
	const kept = new Set(headGate.config.functions.map((entry) => formerOf(entry, "effect", pull)));
	for (const entry of baseGate.config.functions) {
		const { name, effect } = entry;
		if (!kept.has(entry) && effect !== void 0 && effect !== "none" && effect !== "read" && isLost(effect, pull)) yield {
			kind: "unstated",
			name,
			effect,
			at: headGate.config.locate(["functions"], "key")
		};
	}
	for (const { server, at } of headGate.config.guarded) {
		const names = [server, pull.formerSubject({ server }).server];
		if (!baseGate.config.guarded.some((old) => names.includes(old.server))) yield {
			kind: "guarded",
			server,
			at
		};
	}
}
function functionsOfBaseGate(pull) {
	const { functions } = pull.headGate.config;
	if (!functions.some((entry) => isNewCheck(entry, pull) || isNewlyLow(entry, pull))) return void 0;
	return functions.map((entry) => ({
		...entry,
		checks: isNewCheck(entry, pull) ? void 0 : entry.checks,
		effect: isNewlyLow(entry, pull) ? formerOf(entry, "effect", pull)?.effect : entry.effect
	})).filter(({ checks, effect }) => checks !== void 0 || effect !== void 0);
}
function formerOf(entry, claim, { baseGate, headGate }) {
	const isAlike = (other) => other.member === entry.member && (claim === "effect" ? other.effect !== void 0 : other.checks === entry.checks);
	const [before, now] = [baseGate.config.functions.filter(isAlike), headGate.config.functions.filter(isAlike)];
	const lacks = (entries) => (one) => !entries.some(({ module }) => module === one.module);
	const [left, arrived] = [before.filter(lacks(now)), now.filter(lacks(before))];
	return before.find(({ module }) => module === entry.module) ?? (arrived.length === 1 ? left[0] : void 0);
}
function isNewCheck(entry, pull) {
	return entry.checks !== void 0 && !formerOf(entry, "checks", pull);
}
function isNewlyLow(entry, pull) {
	const { effect } = entry;
	const former = formerOf(entry, "effect", pull)?.effect;
	if (effect === void 0 || effect === former || former === "none") return false;
	if (effect === "none" || effect === "read") return true;
	if (former !== void 0 && exceeds({ effects: [former] }, effect)) return true;
	return coveredBy(entry, pull.head.project).some((operation) => exceeds(operation, effect));
}
function exceeds({ effects }, claimed) {
	if (effects.length === 0) return claimed === "none" || claimed === "read";
	const implied = [
		"read",
		claimed,
		...claimed === "destructive" || claimed === "send" ? ["write"] : []
	];
	return effects.some((effect) => !implied.includes(effect));
}
function coveredBy(entry, { tools }) {
	const operations = tools.flatMap(({ declaration }) => declaration?.handler?.operations ?? []).filter((operation) => entry !== void 0 && operation.coveredBy === entry.name);
	const placeOf = (operation) => {
		const at = operation.way.at(-1)?.at;
		return JSON.stringify([
			identityOf(operation),
			at?.file.path,
			at?.start
		]);
	};
	return [...new Map(operations.map((operation) => [placeOf(operation), operation])).values()];
}
function identityOf({ medium, what, target, params }) {
	return JSON.stringify([
		medium,
		what,
		target,
		params.length > 0
	]);
}
function isLost(effect, { comparison }) {
	const shows = ({ declaration }) => declaration?.handler !== void 0 && evidenceOf(declaration.handler).includes(effect);
	return comparison.tools.some((pair) => isWhole(pair) && shows(pair.base) && !shows(pair.head));
}
function weakeningsOf(pull, options) {
	return [
		...pull.fallbacks.map((fallback) => ({
			kind: "fallback",
			...fallback,
			at: whereItWas(startOfPath(fallback.path), pull.comparison)
		})),
		...changedRules(pull),
		...loweredRules(pull),
		...changedApprovers(pull),
		...newWaivers(pull, options),
		...newEntries(pull, options.approvals),
		...newIgnores(pull, options),
		...newVouchers(pull)
	];
}
function isOn(rule, { baseGate }) {
	return levelOf(rule, baseGate) !== "off";
}
function placeOf({ at }, { headGate }) {
	return at.file.outside ? headGate.config.locate(["policies"], "key") : void 0;
}
function* changedRules(pull) {
	for (const rule of pull.baseGate.policyRules) {
		if (pull.successors.has(rule.id) || !isOn(rule, pull)) continue;
		const now = pull.headGate.policyRules.find(({ id }) => id === rule.id);
		yield now ? {
			kind: "differs",
			rule: rule.id,
			at: placeOf(now, pull) ?? now.at,
			was: atBase(rule.at)
		} : {
			kind: "removed",
			rule: rule.id,
			at: placeOf(rule, pull) ?? whereItWas(rule.at, pull.comparison)
		};
	}
}
function loweredRules(pull) {
	const { baseGate, headGate } = pull;
	const lowered = [...allRules.map((rule) => ({
		old: rule,
		now: rule,
		at: void 0
	})), ...baseGate.policyRules.flatMap((old) => {
		const now = pull.successors.get(old.id);
		return now ? [{
			old,
			now,
			at: placeOf(now, pull) ?? now.at
		}] : [];
	})].flatMap(({ old, now, at }) => {
		const [level, pattern] = [levelOf(now, headGate), patternFor(now.id, headGate.config)];
		if (!isLower(level, levelOf(old, baseGate))) return [];
		const entry = headGate.config.locate(["rules", pattern ?? ""], "key");
		return [{
			id: old.id,
			level,
			at: pattern === void 0 ? at ?? entry : entry
		}];
	});
	return [...groupBy(lowered, ({ level, at }) => `${level} ${at.file.path} ${at.start}`).values()].map((same) => ({
		kind: "lowered",
		rules: same.map(({ id }) => id),
		level: same[0].level,
		at: same[0].at
	}));
}
function* changedApprovers({ baseGate, headGate: { config } }) {
	const [old, now] = [baseGate.config.approvers.map(loginOf), config.approvers.map(loginOf)];
	for (const login of new Set([...old, ...now])) {
		const index = now.indexOf(login);
		if (index >= 0 && old.includes(login)) continue;
		const at = index < 0 ? config.locate(["approvers"], "key") : config.locate(["approvers", index]);
		yield {
			kind: "approver",
			login,
			isAdded: index >= 0,
			at
		};
	}
}
function formerRule(id, pull, approvals) {
	const rule = allRules.find((builtin) => builtin.id === id) ?? pull.baseGate.policyRules.find((old) => old.id === id) ?? pull.baseGate.policyRules.find((old) => pull.successorOf(old.id) === id);
	return rule && (isOn(rule, pull) || approvals.reserves(rule.id)) ? rule.id : void 0;
}
function* newWaivers(pull, { today, approvals }) {
	const { waivers, locate } = pull.headGate.config;
	for (const [index, waiver] of waivers.entries()) {
		const rule = formerRule(waiver.rule, pull, approvals);
		if (rule === void 0 || waiver.expires < today) continue;
		const file = waiver.file === void 0 ? void 0 : cleanPath(waiver.file);
		const former = pull.formerSubject({
			...waiver,
			file
		});
		const homes = pull.base.project.tools.filter(({ name }) => name === waiver.tool).map(({ server }) => server);
		const isOnlyHome = waiver.tool === void 0 || homes.length === 1 && homes[0] === former.server;
		const includesIt = (old) => old.rule === rule && old.expires >= waiver.expires && old.tool === waiver.tool && old.prompt === waiver.prompt && old.resource === waiver.resource && (old.param === void 0 || old.param === waiver.param) && (old.file === void 0 ? file === void 0 : [file, former.file].includes(cleanPath(old.file))) && (old.server === waiver.server || (old.server === void 0 ? isOnlyHome : old.server === former.server));
		if (!pull.baseGate.config.waivers.some(includesIt)) yield {
			kind: "waived",
			waiver,
			at: locate(["waivers", index])
		};
	}
}
function newEntries(pull, approvals) {
	const { entries, locate } = pull.head.project.baseline;
	const { project } = pull.base;
	if (locate([]).file.text === project.baseline.locate([]).file.text) return [];
	const items = [...groupBy(entries.entries(), ([, { rule }]) => rule)].flatMap(([id, same]) => {
		const rule = formerRule(id, pull, approvals);
		if (rule === void 0) return [];
		return same.map(([index, entry]) => {
			const subjects = [entry, pull.recordedSubject(entry)];
			return {
				index,
				entry,
				rule,
				key: entry.key,
				subjects,
				digests: () => entry
			};
		});
	});
	const known = coveredBy$1(project.baseline.entries, items, project);
	const fresh = items.filter((item) => !known.has(item));
	return [...groupBy(fresh, ({ rule }) => rule)].map(([rule, same]) => ({
		kind: "baselined",
		rule,
		subjects: same.map(({ entry }) => entry.tool ?? entry.file ?? entry.server ?? ""),
		at: locate([
			"findings",
			same[0].index,
			"rule"
		])
	}));
}
function pathsOf({ at, related = [] }) {
	return [at, ...related.map((other) => other.at)].flatMap(({ file }) => file.outside ? [] : [file.path]);
}
function* newIgnores({ baseGate, headGate }, options) {
	const known = new Set(baseGate.config.ignore.map(cleanPath));
	for (const [index, pattern] of headGate.config.ignore.entries()) {
		if (known.has(cleanPath(pattern))) continue;
		const matches = globMatcher([pattern]);
		const findings = options.hidden.filter((finding) => pathsOf(finding).some(matches)).length;
		if (findings > 0 || options.approvals.hasApprovers) yield {
			kind: "ignored",
			pattern,
			findings,
			at: headGate.config.locate(["ignore", index])
		};
	}
}
async function applyGate(pull, raised, own, options) {
	const { today } = options;
	const approvals = new Approvals(pull, options);
	if (options.headGateOnly) return {
		...underHeadsGate(pull, own, today),
		isSettled: (finding) => approvals.mayHaveCleared(finding)
	};
	const hidden = await hiddenFindings(pull, raised, options);
	const { outcome, objections } = withObjections(own, [...await objectionsOf(pull, raised, options), ...hidden.changed], pull);
	const weakenings = weakeningsOf(pull, {
		today,
		hidden: hidden.all,
		approvals
	});
	const changes = changesOf(pull, weakenings, approvals).filter(addsTo(own));
	const judged = excuse(changes, pull.head.project, {
		...baseExcuses(pull, today),
		mayUseBaseline: () => false
	});
	const strict = {
		findings: [...outcome.findings, ...judged.findings],
		suppressed: [...outcome.suppressed, ...judged.suppressed]
	};
	const isReserved = changes.some((change) => change.isReserved && judged.findings.includes(change)) || objections.some(({ rule }) => approvals.reserves(rule));
	return {
		...await approvals.settle({
			strict,
			own,
			changes,
			objections,
			isReserved
		}),
		changes
	};
}
function addsTo({ findings }) {
	const isBlocked = findings.some((finding) => finding.traits.hidesSubjects && finding.severity === "error" && finding.status === "new");
	return ({ isConsequence }) => !(isBlocked && isConsequence);
}
function asNew(findings) {
	return findings.map((finding) => ({
		...finding,
		status: "new"
	}));
}
function underHeadsGate(pull, own, today) {
	const { head, headGate, comparison } = pull;
	const changes = asNew(comparisonRules.flatMap((rule) => runRule(rule, comparison, headGate))).filter(addsTo(own));
	const { findings, suppressed } = excuse(changes, head.project, {
		owner: head.project,
		aliases: (subject) => [subject, pull.formerSubject(subject)],
		isInForce: ({ expires }) => expires >= today,
		mayUseBaseline: () => false
	});
	return {
		findings: [...own.findings, ...findings],
		suppressed: [...own.suppressed, ...suppressed],
		changes
	};
}
function baseExcuses(pull, today) {
	const { project } = pull.base;
	const isUnknown = ({ subject }) => subject.tool === void 0 ? project.problems.length > 0 : pull.pairOf(subject)?.isBaseUnknown === true;
	const isRenewed = (old) => pull.headGate.config.waivers.some((now) => isSameTarget(old, now));
	return {
		owner: project,
		aliases: (subject) => [pull.recordedSubject(subject)],
		isInForce: (waiver, finding) => waiver.expires >= today || isUnknown(finding) && isRenewed(waiver),
		mayUseBaseline: (finding) => finding.status === "existing" || isUnknown(finding)
	};
}
function isSameGate({ baseGate, headGate, successors }) {
	const isKept = (old) => {
		const now = successors.get(old.id);
		return now?.id === old.id && levelOf(now, headGate) === levelOf(old, baseGate);
	};
	return baseGate.policyRules.length === headGate.policyRules.length && baseGate.policyRules.every(isKept) && allRules.every((rule) => levelOf(rule, baseGate) === levelOf(rule, headGate));
}
async function objectionsOf(pull, raised, options) {
	const { baseGate, head } = pull;
	const functions = functionsOfBaseGate(pull);
	const project = functions ? await headWith({ functions }, pull, options) : head.project;
	const aboutChanges = (isSameGate(pull) && !functions ? raised : pull.withStatus(withBaseRules(judgeProject(project, baseGate).findings, baseGate), baseGate)).filter((finding) => pull.isAboutChange(finding));
	return excuse(aboutChanges, project, baseExcuses(pull, options.today)).findings;
}
async function headWith(settings, { base, head }, options) {
	const loaded = await loadProject(head.workspace, {
		...options,
		config: {
			...head.project.config,
			...settings
		}
	});
	return withSourceOnlyTools(loaded, base.project);
}
function withBaseRules(findings, { policyRules }) {
	const places = new Set(policyRules.map(({ at }) => at));
	return findings.map((finding) => ({
		...finding,
		related: finding.related?.map((other) => places.has(other.at) ? {
			at: atBase(other.at),
			label: `${other.label}, at the base`
		} : other)
	}));
}
async function hiddenFindings(pull, raised, options) {
	const { base, head, baseGate } = pull;
	const { ignore } = baseGate.config;
	const wasIgnored = globMatcher(ignore);
	const paths = new Set(head.project.passedOver.byIgnore.filter((path) => !wasIgnored(path)));
	if (paths.size === 0) return {
		all: [],
		changed: []
	};
	const project = await headWith({ ignore }, pull, options);
	const shown = new Set(raised.map(({ fingerprint }) => fingerprint));
	const hidden = withBaseRules(judgeProject(project, baseGate).findings, baseGate).filter((finding) => paths.has(finding.at.file.path) || !shown.has(finding.fingerprint) && pathsOf(finding).some((path) => paths.has(path)));
	const { findings } = excuse(asNew(hidden), project, {
		...baseExcuses(pull, options.today),
		mayUseBaseline: void 0
	});
	return {
		all: findings,
		changed: findings.filter((finding) => pathsOf(finding).some((path) => !head.hasSameFile(path, base)))
	};
}
function withObjections(own, objections, pull) {
	const identityOf = ({ subject: { server, tool, param, file }, key }, rule) => JSON.stringify([
		rule,
		server,
		tool,
		param,
		file,
		key
	]);
	const standing = groupBy(own.findings, (finding) => identityOf(finding, finding.rule));
	const overruling = groupBy(objections, (objection) => identityOf(objection, pull.successorOf(objection.rule)));
	for (const [identity, same] of overruling) if ((standing.get(identity)?.filter(({ severity }) => !isLower(severity, same[0].severity)) ?? []).length >= same.length) overruling.delete(identity);
	const isKept = (finding) => !overruling.has(identityOf(finding, finding.rule));
	const note = "the base's gate judges what a pull request adds or changes, so merge a waiver or a change of policy first";
	const added = [...overruling.values()].flat().map((finding) => ({
		...finding,
		help: `${finding.help}; ${note}`
	}));
	return {
		outcome: {
			findings: [...own.findings.filter(isKept), ...added],
			suppressed: own.suppressed.filter(isKept)
		},
		objections: added
	};
}
const LIKE_A_COPY = .7;
function droppedFiles(base, head) {
	const read = new Set(head.project.files.map(({ path }) => path));
	const unread = base.project.files.filter(({ path, kind }) => kind !== "contracts" && !read.has(path));
	if (unread.length === 0) return [];
	const withTools = new Set(base.project.tools.map(({ definition }) => definition?.locate(["name"]).file.path));
	const known = new Set(base.workspace.list());
	const newcomers = head.workspace.list().filter((path) => !known.has(path) && !read.has(path));
	const headNames = new Set([...head.project.tools.flatMap(({ name, definition }) => definition ? [name] : []), ...head.project.jsonContracts.map(({ name }) => `${name}.json`)]);
	return unread.flatMap(({ path, kind, server }) => {
		if (kind === "source" && !withTools.has(path)) return [];
		const names = kind === "json-contract" ? [posix.basename(path)] : toolsIn(base.server(server), path);
		if (names.length > 0 && names.every((name) => headNames.has(name)) && !head.workspace.has(path)) return [];
		const remains = head.workspace.has(path) ? path : copyOf(path, names, newcomers, base, head) ?? (kind === "snapshot" ? untouchedPackage(server, base, head) : void 0);
		return remains === void 0 ? [] : [{
			path,
			remains,
			...kind !== "json-contract" && { server }
		}];
	});
}
function toolsIn(server, path) {
	return (server?.definitions ?? []).filter(({ locate }) => locate(["name"]).file.path === path).map(({ name }) => name);
}
function copyOf(path, names, newcomers, base, head) {
	const { byFolder, byIgnore } = head.project.passedOver;
	const file = base.file(path);
	const namesake = newcomers.find((other) => posix.basename(other) === posix.basename(path) && (byFolder.includes(other) || byIgnore.includes(other)));
	if (namesake !== void 0 || !file) return namesake;
	return newcomers.find((other) => {
		if (posix.extname(other) !== posix.extname(path) && !posix.basename(other).startsWith(posix.basename(path))) return false;
		const copy = head.file(other);
		if (!copy) return false;
		const likeness = overlap(wordsIn(file), wordsIn(copy));
		return likeness === 1 || likeness >= LIKE_A_COPY && names.some((name) => `${other}\n${copy.text}`.includes(name));
	});
}
const wordsIn = memoised(({ text }) => new Set(text.match(/[\p{L}\p{N}_]+/gu)));
function untouchedPackage(server, base, head) {
	if (head.server(server)?.definitions.length) return void 0;
	const ours = ownFilesOf(base.project);
	const files = base.workspace.list().filter((path) => server === "." || path.startsWith(`${server}/`));
	if (files.some((path) => !ours.has(path) && !/^toolcharter[.-]/.test(path) && !head.workspace.has(path))) return void 0;
	return files.find((path) => posix.dirname(path) === server && isPackageManifest(path));
}
function ownFilesOf({ files }) {
	return new Set(files.filter(({ kind }) => kind !== "source").map(({ path }) => path));
}
const SCHEMAS = ["inputSchema", "outputSchema"];
function unreadText(definition) {
	return definition.extent && parameterGaps(definition).length > 0 ? textOf$1(definition.extent) : "";
}
function definitionMeaning(definition) {
	if (!definition) return "";
	return [...[...SCHEMAS, "annotations"].map((key) => own(definition.json, key) ?? null).map(schemaMeaning), unreadText(definition)].join();
}
function wordingOf({ json }) {
	const parts = Object.entries(json).map(([key, value]) => [key, SCHEMAS.includes(key) ? textsIn$1(value).map(({ path, text }) => JSON.stringify([path, text])).toSorted() : value]);
	return canonicalJson(Object.fromEntries(parts));
}
function isSameDefinition(base, head) {
	if (base === head) return true;
	if (!base || !head) return false;
	if (sameJson(base.json, head.json)) return isSameText(unreadText(base), unreadText(head));
	return definitionMeaning(base) === definitionMeaning(head) && wordingOf(base) === wordingOf(head);
}
function isSameTool(pair) {
	if (!isWhole(pair)) return false;
	const [old, now] = [soundContract(pair.base), soundContract(pair.head)];
	const clausesOf = (contract) => contractMeaning({
		...contract,
		params: []
	});
	return old !== void 0 && now !== void 0 && clausesOf(old) === clausesOf(now) && definitionMeaning(pair.base.definition) === definitionMeaning(pair.head.definition) && parameterPairsOf(pair).every(areSame);
}
function isSameParameter(pair, name) {
	return parameterPairsOf(pair).some((parameter) => parameter.head?.name === name && areSame(parameter));
}
function areSame({ base, head }) {
	const outlineOf = ({ name, field, served }) => JSON.stringify([
		name,
		field && [
			field.optional,
			meaningsOf(field.type).toSorted(),
			levelMeaning(labelOf(field.type))
		],
		served && [served.optional, schemaMeaning(served.schema)]
	]);
	if (!base || !head || outlineOf(base) !== outlineOf(head)) return false;
	return !base.field || admitTheSame(base.field, head.field);
}
function admitTheSame({ type: a }, { type: b }) {
	return valuesMeaning(a) === valuesMeaning(b) || includes(a, b).kind === "proved" && includes(b, a).kind === "proved";
}
function compare(base, head) {
	const sides = {
		base,
		head,
		newlyRead: newlyReadSources(base, head)
	};
	return {
		base: base.project,
		head: head.project,
		tools: pairsOf(pairTools(base.project, head.project)).map((pair) => classify(pair, sides)),
		jsonContracts: pairsOf(pairJsonContracts(base.project, head.project)),
		dropped: droppedFiles(base, head),
		headFile: (path) => head.file(path)
	};
}
function pairsOf({ pairs, gone, added }) {
	return [
		...pairs.map(([base, head]) => ({
			base,
			head
		})),
		...added.map((head) => ({ head })),
		...gone.map((base) => ({ base }))
	];
}
function pairTools(base, head) {
	const identity = ({ server, name }) => `${server}\0${name}`;
	const inPlace = pairByKey(unpaired(base.tools, head.tools), identity);
	const moved = pairByKey(inPlace, ({ name }) => name);
	const successors = serverSuccessors(moved.pairs.map(([old, now]) => ({
		base: old,
		head: now
	})));
	const serverAfter = ({ server }) => successors.get(server) ?? server;
	const followed = pairByKey(moved, identity, (tool) => identity({
		...tool,
		server: serverAfter(tool)
	}));
	const tookEntries = (old, now) => debtsOf(head, now).some((debt) => debtsOf(base, old).includes(debt));
	return pairByScore(followed, (old, now) => {
		const serverLikeness = nameLikeness(old.server, now.server) / 10;
		if (old.name === now.name) return 10 + toolLikeness(old, now) + serverLikeness;
		return (toolLikeness(old, now) + Number(tookEntries(old, now)) * .6) * (serverAfter(old) === now.server ? 1 : .7) + serverLikeness;
	});
}
const entriesByTool = memoised(({ baseline }) => groupBy(baseline.entries, toolKey));
function debtsOf(project, { server, name }) {
	return (entriesByTool(project).get(toolKey({
		server,
		tool: name
	})) ?? []).map(({ rule, key, digests }) => JSON.stringify([
		rule,
		key,
		digests
	]));
}
function serverSuccessors(pairs) {
	const whole = pairs.filter(({ base, head }) => base && head);
	return new Map([...groupBy(whole, ({ base }) => base.server)].map(([server, own]) => {
		return [server, [...groupBy(own, ({ head }) => head.server)].toSorted(([, a], [, b]) => b.length - a.length)[0][0]];
	}));
}
const traitsOf = memoised((tool) => {
	const parameters = parametersOf(tool);
	const description = own(tool.definition?.json, "description");
	return {
		parameters: new Set(parameters.map(({ name }) => name)),
		words: new Set(typeof description === "string" ? description.toLowerCase().match(/[\p{L}\p{N}]+/gu) : []),
		signature: parameters.map((parameter) => [...kindsOf$1(parameter)].join()).toSorted().join(";")
	};
});
function toolLikeness(base, head) {
	const [a, b] = [traitsOf(base), traitsOf(head)];
	return overlap(a.parameters, b.parameters) * .8 + overlap(a.words, b.words) * .7 + nameLikeness(base.name, head.name) * .7 + Number(a.signature === b.signature) * .3;
}
function pairJsonContracts(base, head) {
	const inPlace = pairByKey(unpaired(base.jsonContracts, head.jsonContracts), ({ file }) => file.path);
	return pairByScore(inPlace, (old, now) => old.name === now.name ? 1 + nameLikeness(posix.dirname(old.file.path), posix.dirname(now.file.path)) : 0);
}
function classify({ base, head }, sides) {
	if (!head) return {
		base,
		isChanged: true,
		hasSameDefinition: false,
		isNewlySeen: false,
		isBaseUnknown: false
	};
	const unread = sides.base.server(base?.server ?? head.server)?.partlyRead;
	const definition = base?.definition ?? (wasThere(head, sides) ? head.definition : void 0);
	const hasSameDefinition = isSameDefinition(definition, head.definition);
	const isContractUnknown = base?.contract ? base.contract.broken : head.contract !== void 0 && (unread?.contracts === true || sides.head.isBuilt(head.contract.at.file.path));
	const isBaseUnknown = isContractUnknown || !base?.definition && unread?.definitions === true;
	const isNewlySeen = !base?.contract && !isContractUnknown && (head.contract !== void 0 || !base) && definition !== void 0 && hasSameDefinition;
	return {
		base,
		head,
		isChanged: !isNewlySeen && (base?.name !== head.name || !isSameContract(base, head) || !hasSameDefinition && definitionMeaning(definition) !== definitionMeaning(head.definition)),
		hasSameDefinition,
		isNewlySeen,
		isBaseUnknown
	};
}
function wasThere({ definition }, { base, head, newlyRead }) {
	if (!definition) return false;
	const { path } = definition.locate([]).file;
	if (definition.origin !== "snapshot") return newlyRead.has(path);
	return base.project.problems.some(({ subject }) => subject.file === path) ? base.file(path)?.text.includes(JSON.stringify(definition.name)) ?? false : head.hasSameFile(path, base);
}
function newlyReadSources(base, head) {
	const read = new Set(base.project.files.map(({ path }) => path));
	const sources = head.project.files.filter(({ kind }) => kind === "source");
	return new Set([...groupBy(sources, ({ server }) => server).values()].flatMap((files) => {
		const paths = files.map(({ path }) => path);
		const unread = paths.filter((path) => !read.has(path));
		if (unread.length === 0 || !unread.every((path) => base.workspace.has(path))) return [];
		base.workspace.preload?.(unread);
		return paths.every((path) => head.hasSameFile(path, base)) ? unread : [];
	}));
}
function isSameContract(base, head) {
	const [old, now] = [base.contract, head.contract];
	if (!now) return soundContract(base) === void 0;
	if (!old || old.broken !== now.broken) return false;
	if (old === now) return true;
	return now.broken ? isSameText(textOf$1(old.extent), textOf$1(now.extent)) : contractMeaning(old) === contractMeaning(now);
}
var Side = class {
	workspace;
	project;
	#files = new Map();
	#servers;
	#listed;
	constructor(workspace, project) {
		this.workspace = workspace;
		this.project = project;
		this.#servers = new Map(project.servers.map((server) => [server.name, server]));
	}
	server(name) {
		return this.#servers.get(name);
	}
	file(path) {
		if (!this.#files.has(path)) {
			const file = readSource(this.workspace, path, LIMITS.snapshotBytes);
			this.#files.set(path, isProblem(file) ? void 0 : file);
		}
		return this.#files.get(path);
	}
	hasSameFile(path, other) {
		const [ours, theirs] = [this.file(path), other.file(path)];
		return ours !== void 0 && theirs !== void 0 && isSameText(ours.text, theirs.text);
	}
	isBuilt(path) {
		return !(this.#listed ??= new Set(this.workspace.list())).has(path) && this.workspace.has(path);
	}
};
const MEND_CONFIG = "correct it in a pull request that changes no source, snapshot or contract, and merge that first";
const MEND_REPOSITORY = "if the repository is gone, correct `policies` in a pull request that changes no tool and no contract; if it is private, give a token that can read it";
const MEND_SUBMODULE = "fetch the submodule's history, as `fetch-depth: 0` does, or change it in a pull request that changes no tool and no contract";
const NOT_BUILD_INPUT = /(^|\/)(toolcharter\.yml|toolcharter-baseline\.json|\.gitignore)$|\.contracts$|^\.github\/(workflows\/|CODEOWNERS$)/;
async function loadBase(base, head, options) {
	const fallbacks = [];
	const written = await configOf(base, head, fallbacks, options);
	const workspace = withBuiltFiles(base, head, written);
	const config = await withUsablePolicies(written, workspace, head.project, options, fallbacks);
	const folderAt = (folder) => usableFolder(base.folderAt?.(folder), fallbacks);
	const loaded = await loadProject(workspace, {
		...options,
		config,
		folderAt
	});
	const mayLackRules = fallbacks.length > 0 || loaded.program.problems.length > 0;
	const { fault } = loaded.baseline;
	if (fault !== void 0) fallbacks.push({
		path: BASELINE_FILE,
		reason: fault
	});
	const project = fault === void 0 ? loaded : {
		...loaded,
		baseline: head.project.baseline
	};
	return {
		side: new Side(workspace, project),
		fallbacks: [...fallbacks, ...mendedFiles(project, head)],
		mayLackRules
	};
}
async function configOf(base, head, fallbacks, options) {
	try {
		return await readConfig(base.workspace);
	} catch (error) {
		if (!(error instanceof CannotCheck)) throw error;
		if (!options.headGateOnly && changesSource(base, head)) throw new CannotCheck(`at the base, ${error.message}`, MEND_CONFIG);
		fallbacks.push({
			path: CONFIG_FILE,
			reason: error.message,
			remedy: MEND_CONFIG
		});
		return head.project.config;
	}
}
function changesSource({ workspace }, head) {
	const { files, passedOver } = head.project;
	const paths = [
		...files.flatMap(({ path, kind }) => kind === "contracts" ? [] : path),
		...passedOver.byIgnore,
		...head.workspace.list().filter((path) => unreadLanguageOf(path))
	].filter((path) => !head.isBuilt(path));
	workspace.preload?.(paths);
	return paths.some((path) => !isSameText(searchableText(workspace, path), searchableText(head.workspace, path)));
}
async function withUsablePolicies(config, workspace, head, options, fallbacks) {
	const repositoryOf = (name) => /^github:[^/]+\/[^/@]+/.exec(name)?.[0].toLowerCase();
	const policies = [];
	for (const name of config.policies) try {
		await configuredPolicySource(name, workspace, options);
		policies.push(name);
	} catch (error) {
		if (!(error instanceof CannotCheck)) throw error;
		if (error instanceof Unreachable && !options.headGateOnly) throw new CannotCheck(`at the base, ${error.message}`, error.help);
		const repository = repositoryOf(name);
		const isUnseen = repository !== void 0 && !head.policySources.some((source) => repositoryOf(source.name) === repository);
		const remedy = error instanceof AbsentSubmodule ? MEND_SUBMODULE : isUnseen ? MEND_REPOSITORY : void 0;
		fallbacks.push({
			path: CONFIG_FILE,
			reason: error.message,
			remedy
		});
	}
	return {
		...config,
		policies
	};
}
function usableFolder(folder, fallbacks) {
	if (folder?.unlisted?.().some(({ kind }) => kind === "absent submodule")) {
		fallbacks.push({
			path: ".gitmodules",
			reason: "a `--policy` folder is in a submodule whose commit this clone lacks",
			remedy: MEND_SUBMODULE
		});
		return;
	}
	const paths = folder?.match(["**/*.contracts"]) ?? [];
	if (!folder || paths.length === 0) return void 0;
	folder.preload?.(paths);
	const problem = paths.map((path) => readSource(folder, path, LIMITS.contractsFileBytes)).find(isProblem);
	if (problem) fallbacks.push({
		path: problem.at.file.path,
		reason: problem.message
	});
	return problem ? void 0 : folder;
}
function withBuiltFiles(base, head, { policies }) {
	const { workspace } = base;
	const isBuilt = (path) => head.isBuilt(path) && !workspace.has(path);
	const folders = policies.filter((name) => !/^[/\\]|:|\.\./.test(name));
	const submodules = [workspace, head.workspace].flatMap((side) => side.unlisted?.() ?? []);
	const policy = head.workspace.match(folders).filter((path) => path.endsWith(".contracts") && isBuilt(path) && !submodules.some((inner) => isWithin$3(path, inner.path)));
	const made = head.project.files.flatMap(({ path, kind }) => kind !== "contracts" && isBuilt(path) ? [path] : []);
	const isSameBuild = made.length > 0 && base.changedPaths?.().every((path) => NOT_BUILD_INPUT.test(path));
	const taken = new Set([...policy, ...isSameBuild ? made : []]);
	if (taken.size === 0) return workspace;
	return {
		list: () => workspace.list(),
		match: (globs) => [...workspace.match(globs), ...[...taken].filter(globMatcher(globs))].toSorted(),
		has: (path) => taken.has(path) || workspace.has(path),
		unlisted: () => workspace.unlisted?.() ?? [],
		preload: (paths) => workspace.preload?.(paths),
		read: (path, maxBytes) => (taken.has(path) ? head.workspace : workspace).read(path, maxBytes)
	};
}
function mendedFiles({ problems }, head) {
	const reported = new Set(head.project.problems.map(({ at }) => at.file.path));
	return problems.flatMap(({ rule, at: { file } }) => {
		if (reported.has(file.path) || head.isBuilt(file.path)) return [];
		reported.add(file.path);
		return [{
			path: file.path,
			reason: `it has the error ${code(rule)}`
		}];
	});
}
async function openPullRequest(head, base, options) {
	const { side, fallbacks, mayLackRules } = await loadBase(base, head, options);
	const own = gateOf(side.project);
	const ids = new Set(own.policyRules.map(({ id }) => id));
	const standIns = mayLackRules ? head.project.program.policyRules.filter(({ id }) => !ids.has(id)) : [];
	const baseGate = {
		...own,
		policyRules: [...own.policyRules, ...standIns]
	};
	const pull = new PullRequest(side, new Side(head.workspace, withSourceOnlyTools(head.project, side.project)), baseGate, fallbacks);
	const unseen = fallbacks.find(({ remedy }) => remedy);
	if (!unseen || options.headGateOnly || leavesSubjectsAlone(pull)) return pull;
	throw new CannotCheck(`at the base, ${unseen.reason}`, unseen.remedy);
}
function leavesSubjectsAlone({ base, head, comparison: { tools, jsonContracts } }) {
	return base.project.files.every(({ path, kind }) => kind === "source" || head.hasSameFile(path, base)) && tools.every((pair) => isWhole(pair) && pair.hasSameDefinition && !pair.base.contract === !pair.head.contract) && jsonContracts.every(isWhole);
}
var PullRequest = class {
	base;
	head;
	baseGate;
	fallbacks;
	comparison;
	headGate;
	successors;
	judgements = new Map();
	#pairs;
	#formerServers;
	constructor(base, head, baseGate, fallbacks) {
		this.base = base;
		this.head = head;
		this.baseGate = baseGate;
		this.fallbacks = fallbacks;
		this.comparison = compare(base, head);
		this.headGate = gateOf(head.project);
		const { tools } = this.comparison;
		this.#pairs = new Map(tools.flatMap((pair) => pair.head ? [[toolKey({
			server: pair.head.server,
			tool: pair.head.name
		}), pair]] : []));
		const moves = [...serverSuccessors(tools)].filter(([old, now]) => !head.server(old) && !base.server(now));
		this.#formerServers = new Map(moves.map(([old, now]) => [now, old]));
		this.successors = new Map(baseGate.policyRules.flatMap((rule) => {
			const alike = this.headGate.policyRules.filter((other) => ruleMeaning(other) === ruleMeaning(rule));
			const successor = alike.find(({ id }) => id === rule.id) ?? alike[0];
			return successor ? [[rule.id, successor]] : [];
		}));
	}
	pairOf(subject) {
		return this.#pairs.get(toolKey(subject));
	}
	formerSubject(subject) {
		const { server, tool, file } = subject;
		if (tool !== void 0) {
			const base = this.pairOf(subject)?.base;
			return base?.name === tool ? {
				...subject,
				server: base.server
			} : subject;
		}
		if (file !== void 0) return {
			...subject,
			file: this.#jsonPair(file)?.base?.file.path ?? file
		};
		return {
			...subject,
			server: this.#formerServers.get(server) ?? server
		};
	}
	recordedSubject(subject) {
		const pair = this.pairOf(subject);
		const former = this.formerSubject(subject);
		if (!pair?.base || !recordedTools(this.head.project).has(toolKey(subject))) return former;
		const parameter = subject.param === void 0 ? void 0 : parameterPairsOf(pair).find(({ head }) => head?.name === subject.param);
		return {
			...subject,
			server: pair.base.server,
			tool: pair.base.name,
			param: parameter?.base?.name ?? subject.param
		};
	}
	successorOf(id) {
		return this.successors.get(id)?.id ?? id;
	}
	withStatus(findings, gate) {
		const { project } = this.base;
		const candidates = findings.filter((finding) => !this.#mayHideChange(finding));
		const subjects = candidates.map(({ subject }) => this.recordedSubject(subject));
		const rules = new Set(candidates.map(({ rule }) => rule));
		const idOf = (id) => gate === this.baseGate ? id : this.successorOf(id);
		const known = underOtherPolicy(this.judgements, (id) => this.successors.get(id)?.id === id);
		const entries = judgeProject(narrowedTo(project, subjects, known), gateOf(project), (id) => rules.has(idOf(id)), known).findings.map((finding) => ({
			...entryOf(finding, project),
			rule: idOf(finding.rule)
		}));
		const existing = findingsCoveredBy(entries, candidates, this.head.project, {
			owner: project,
			aliases: (subject) => [this.recordedSubject(subject)]
		});
		return findings.map((finding) => ({
			...finding,
			status: existing.has(finding) ? "existing" : "new"
		}));
	}
	isAboutChange(finding) {
		const { subject, status, traits } = finding;
		const { server, tool, param, file } = subject;
		if (tool === void 0 && file !== void 0) {
			const pair = this.#jsonPair(file);
			return status === "new" || pair !== void 0 && !(pair.base && sameJson(pair.base.json, pair.head.json));
		}
		if (tool === void 0) {
			const pairs = this.comparison.tools.filter(({ head }) => head?.server === server);
			const isOnlyNewlySeen = pairs.some(({ isNewlySeen }) => isNewlySeen) && !pairs.some(({ isChanged }) => isChanged);
			return status === "new" && !isOnlyNewlySeen;
		}
		const pair = this.pairOf(subject);
		if (pair?.isNewlySeen) return false;
		if (pair?.base && traits.wasLatent?.(finding, pair.base)) return false;
		if (!pair || status === "new") return true;
		return pair.isChanged && !(param === void 0 ? isSameTool(pair) : isSameParameter(pair, param));
	}
	#jsonPair(path) {
		return jsonPairsByPath(this.comparison).get(path);
	}
	#mayHideChange(finding) {
		const { traits, subject, at, evidence } = finding;
		const isOpen = subject.tool === void 0 && this.head.server(subject.server)?.partlyRead.definitions;
		if (!traits.hidesSubjects && (!traits.isAboutInput || evidence && !isOpen)) return false;
		if (subject.tool !== void 0) return this.pairOf(subject)?.isChanged ?? true;
		if (!traits.hidesSubjects) return true;
		const { path, text, outside } = at.file;
		if (!outside && (text === "" || !isSameText(text, this.base.file(path)?.text ?? ""))) return true;
		return path.endsWith(".contracts") && changesAnySubject(this.comparison);
	}
};
const recordedTools = memoised(({ baseline }) => new Set(baseline.entries.map(toolKey)));
const jsonPairsByPath = memoised(({ jsonContracts }) => new Map(jsonContracts.map((pair) => [pair.head?.file.path, pair])));
const changesAnySubject = memoised(({ tools, jsonContracts }) => tools.some((pair) => pair.head && (pair.isChanged || pair.isNewlySeen || !pair.hasSameDefinition)) || jsonContracts.some(({ base, head }) => head && !(base && sameJson(base.json, head.json))));
function narrowedTo(project, subjects, known) {
	const wanted = new Set(subjects.map(toolKey));
	const servers = project.servers.flatMap((server) => {
		if (wanted.has(toolKey({ server: server.name })) || knownOf(server, known)) return [server];
		const isWanted = ({ name }) => wanted.has(toolKey({
			server: server.name,
			tool: name
		}));
		const definitions = server.definitions.filter((definition, index) => index === 0 || isWanted(definition));
		return [{
			...server,
			tools: server.tools.filter(isWanted),
			definitions
		}];
	});
	return {
		...project,
		servers,
		tools: servers.flatMap(({ tools }) => tools)
	};
}
function unreadInputs(findings) {
	return findings.filter(({ traits, severity, subject }) => severity === "error" && subject.tool === void 0 && (traits.isAboutInput || traits.hidesSubjects));
}
function unreadServers(findings, { servers, files, contractFiles }) {
	const names = servers.map(({ name }) => name);
	return new Set(unreadInputs(findings).flatMap(({ subject, at: { file } }) => {
		const server = subject.server ?? (contractFiles.find((each) => each.file.path === file.path) ?? files.find(({ path }) => path === file.path))?.server;
		return server !== void 0 && (subject.server !== void 0 || names.includes(server)) ? [server] : names;
	}));
}
function withSafeFixes(findings, project) {
	if (!findings.some(({ fixes }) => fixes?.length)) return findings;
	const unread = unreadServers(findings, project);
	const owners = groupBy(project.contractFiles, ({ file }) => file.path);
	const isEditable = ({ edits }) => edits.every(({ at: { file }, createsFile }) => createsFile || !file.outside && (owners.has(file.path) || file.path === "toolcharter-baseline.json"));
	const isSafe = ({ edits }) => edits.every(({ at }) => {
		const [owner, other] = owners.get(at.file.path) ?? [];
		return !other && !(owner && unread.has(owner.server));
	});
	return findings.map((finding) => {
		const isRead = !unread.has(finding.subject.server);
		const fixes = finding.fixes?.filter(isEditable).map((fix) => !fix.isAutomatic || isRead && isSafe(fix) ? fix : {
			...fix,
			isAutomatic: false
		});
		return fixes ? {
			...finding,
			fixes
		} : finding;
	});
}
function leftToAPerson(finding) {
	return {
		...finding,
		fixes: finding.fixes?.map((fix) => ({
			...fix,
			isAutomatic: false
		}))
	};
}
const SHORTEST_BARE = 8;
const TELLING_START = 24;
const takesSecret = memoised(({ params }) => params.some(({ type }) => holdsMeaning(type, "secret")));
function* secretDefaults(tool) {
	const contract = {
		...tool.contract,
		broken: false
	};
	for (const definition of new Set([tool.definition, tool.declaration])) {
		if (!definition) continue;
		for (const { field, served } of parametersOf({
			...tool,
			contract,
			definition
		})) {
			const value = served && own(flattened(inputShapeOf(definition).schema, served.schema), "default");
			if (field && value !== void 0) yield* stringsOf([field], { [field.name]: value }, "secret").map(([, text]) => text);
		}
	}
}
function masked(text, secret) {
	if (secret.length < SHORTEST_BARE) {
		const literal = secret.replace(/[^\w\s]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
		return text.replace(new RegExp(`(?<=["'\`]|^[-+] )${literal}(?=\\\\?["'\`]|$)`, "gm"), "*".repeat(secret.length));
	}
	const [first, ...rest] = text.split(secret.slice(0, TELLING_START));
	const [start, tail] = [Math.min(secret.length, TELLING_START), secret.slice(TELLING_START)];
	const withoutTail = (part) => {
		let same = 0;
		while (same < tail.length && part[same] === tail[same]) same++;
		return "*".repeat(start + same) + part.slice(same);
	};
	return first + rest.map(withoutTail).join("");
}
function secretMask(head, base) {
	const contracts = new Map(base && head.tools.map(({ name, contract }) => [name, contract]));
	const former = (base?.tools ?? []).flatMap((tool) => [tool, {
		...tool,
		contract: contracts.get(tool.name)
	}]);
	const spellings = [...head.tools, ...former].filter(({ contract }) => contract && takesSecret(contract)).flatMap((tool) => [...secretDefaults(tool)]).flatMap((secret) => [
		secret,
		visible(secret),
		JSON.stringify(secret).slice(1, -1),
		...secret.split(/\r?\n/)
	]);
	const secrets = [...new Set(spellings)].filter((secret) => secret.trim() !== "").toSorted((a, b) => b.length - a.length);
	return secrets.length === 0 ? void 0 : (text) => secrets.reduce(masked, text);
}
function maskedJson(value, mask) {
	return mapTexts(value, (text) => mask(`"${text}"`).slice(1, -1));
}
function secretHider(head, base) {
	const hide = secretMask(head, base);
	if (!hide) return (finding) => finding;
	const hideInFile = memoised((file) => ({
		...file,
		text: hide(file.text)
	}));
	const hideAt = (at) => ({
		...at,
		file: hideInFile(at.file)
	});
	return (finding) => ({
		...finding,
		at: hideAt(finding.at),
		message: hide(finding.message),
		help: hide(finding.help),
		brief: finding.brief && hide(finding.brief),
		witness: finding.witness === void 0 ? void 0 : maskedJson(finding.witness, hide),
		snippet: finding.snippet && {
			...finding.snippet,
			text: hide(finding.snippet.text)
		},
		related: finding.related?.map(({ at, label }) => ({
			at: hideAt(at),
			label: hide(label)
		}))
	});
}
function judgeWaivers(gate, options) {
	const { today, baseGate, baseHasSay } = options;
	const { waivers, locate } = gate.config;
	const states = waivers.map((waiver, index) => ({
		waiver,
		daysLeft: daysLeft(waiver, today),
		isUsed: options.isUsed(waiver),
		locate: (key) => locate([
			"waivers",
			index,
			key
		])
	}));
	const builtin = waiverRules.flatMap((rule) => runRule(rule, states, gate));
	const { findings: own, policies } = underPolicy(gate, states);
	if (!baseGate) return {
		findings: [...builtin, ...own],
		policies
	};
	const atBase = baseGate.config.waivers;
	const hasNamesake = ({ key, subject, offering }) => atBase.some((old) => isSameTarget(old, {
		...subject,
		...offering,
		rule: key
	}));
	const fresh = states.filter(({ waiver }) => !atBase.some((old) => sameJson({ ...old }, { ...waiver })));
	const starts = new Set(fresh.map((state) => state.locate("rule").start));
	const isRaised = ({ rule, at, severity }) => own.some((other) => other.rule === rule && other.at.start === at.start && !isLower(other.severity, severity));
	const objections = baseHasSay ? underPolicy(baseGate, fresh).findings.filter((finding) => !isRaised(finding)) : [];
	const marked = (finding, isOld) => ({
		...finding,
		status: isOld ? "existing" : "new"
	});
	return {
		findings: [
			...builtin.map((finding) => marked(finding, hasNamesake(finding))),
			...own.map((finding) => marked(finding, !starts.has(finding.at.start))),
			...withBaseRules(objections, baseGate).map((finding) => marked(finding, false))
		],
		policies
	};
}
function underPolicy(gate, waivers) {
	const rules = gate.policyRules.filter(({ subjects }) => subjects === "waivers");
	return applyPolicy(rules, {
		servers: [],
		jsonContracts: [],
		waivers
	}, gate);
}
async function check(workspace, given = {}) {
	const options = {
		...given.base && {
			parseCache: new Map(),
			loweringCache: {},
			snapshotCache: new Map(),
			serverReadings: new SharedReadings()
		},
		...given
	};
	const headOptions = {
		definitionsCache: new Map(),
		policyCache: {},
		...options
	};
	const project = await loadProject(workspace, headOptions);
	const pull = options.base && await openPullRequest(new Side(workspace, project), options.base, options);
	const report = await checkProject(pull?.head.project ?? project, options, pull);
	if (!options.withPatch || !report.findings.some(automaticFixOf)) return report;
	const { planFix } = await import("./engine-fix.js");
	const { changes, report: after } = await planFix(workspace, headOptions);
	if (changes.length === 0) return {
		...report,
		findings: report.findings.map(leftToAPerson)
	};
	return {
		...report,
		patch: {
			changes,
			errorsLeft: countOf(after.findings, "error")
		}
	};
}
function checkProject(project, options = {}, pull) {
	return withProofBudget(() => reportOn(project, options, pull));
}
async function reportOn(project, options, pull) {
	const { failOn = "error", today = todayInUtc(), onlyNew, headGateOnly } = options;
	checkRuleNames(project.config, project.program);
	checkRequiredRules(options);
	requireBaseline(project);
	const gate = gateOf(project);
	const judgement = judgeProject(project, gate, void 0, pull?.judgements ?? options.judgementCache);
	const raised = pull ? pull.withStatus(judgement.findings, gate) : judgement.findings;
	const aliases = (subject) => pull ? [subject, pull.formerSubject(subject)] : [subject];
	const own = excuse(raised, project, {
		owner: project,
		aliases,
		isInForce: ({ expires }) => expires >= today
	});
	const gated = pull && await applyGate(pull, raised, own, {
		...options,
		today
	});
	const namedChanges = matchWaivers(project.config.waivers, gated?.changes ?? [], project, aliases);
	const isUsed = (waiver) => {
		if (own.named.get(waiver).length + namedChanges.get(waiver).length > 0) return true;
		return builtinRule(waiver.rule)?.traits.change && (!pull || headGateOnly) || mayNeedAbsentPolicy(waiver, project) ? void 0 : false;
	};
	const baseHasSay = !headGateOnly && gated?.approval?.by === void 0;
	const ofWaivers = judgeWaivers(gate, {
		today,
		isUsed,
		baseGate: pull?.baseGate,
		baseHasSay
	});
	const findings = [...(gated ?? own).findings, ...ofWaivers.findings];
	const counted = findings.filter((finding) => !(onlyNew && finding.status === "existing") && !gated?.isSettled?.(finding));
	const counts = countsOf(project);
	requireSomethingChecked(project, counts, counted);
	requireWholePolicy(project, counted);
	const hideSecrets = secretHider(project, pull?.base.project);
	return {
		verdict: failOn !== "never" && counted.some(({ severity }) => !isLower(severity, failOn)) ? "fail" : "pass",
		counts,
		passedOver: {
			byFolder: project.passedOver.byFolder.length,
			byIgnore: project.passedOver.byIgnore.length
		},
		policySources: project.policySources,
		policies: [...judgement.policies, ...ofWaivers.policies],
		findings: inReadingOrder(withSafeFixes(findings, project).map((finding) => hideSecrets(withSourcePlace(finding, project)))),
		suppressed: inReadingOrder((gated ?? own).suppressed.map(hideSecrets)),
		base: options.base?.commit,
		onlyNew: pull && onlyNew,
		approval: gated?.approval
	};
}
function requireBaseline({ baseline: { fault } }) {
	if (fault === void 0) return;
	throw new CannotCheck(fault, `correct \`${BASELINE_FILE}\`, or write it again with \`toolcharter baseline\``);
}
function requireWholePolicy({ program }, findings) {
	const problem = program.problems.find(({ locked }) => locked);
	if (!problem || findings.some(({ locked, severity }) => locked && severity === "error")) return;
	throw configError(problem.at, `the policy source has an error: ${problem.message}`, problem.help);
}
function countsOf({ servers, tools, jsonContracts }) {
	return {
		servers: servers.length,
		tools: servers.reduce((count, { definitions }) => count + definitions.length, 0),
		contracts: tools.filter(({ contract }) => contract).length,
		jsonContracts: jsonContracts.length
	};
}
function requireSomethingChecked({ config }, counts, findings) {
	if (counts.tools > 0 || counts.jsonContracts > 0 || config.servers?.size === 0) return;
	if (findings.some(({ traits, severity }) => severity === "error" && traits.explainsNoTools)) return;
	throw new CannotCheck("no tool and no JSON contract was found, so nothing was checked", "commit a snapshot made by `toolcharter snapshot`; for a repository with policy only, put `servers: {}` in `toolcharter.yml`");
}
const FORMAT_VERSION = 1;
function renderJson(report) {
	const { verdict, base, approval, counts, passedOver, policySources, policies } = report;
	const findings = report.findings.map(findingAsJson);
	const suppressed = report.suppressed.map((finding) => ({
		...findingAsJson(finding),
		suppressedBy: finding.suppressedBy,
		justification: finding.justification
	}));
	return `${JSON.stringify({
		version: FORMAT_VERSION,
		verdict,
		base,
		approval,
		counts,
		passedOver,
		policySources,
		policies,
		findings,
		suppressed
	}, null, 2)}\n`;
}
function findingAsJson(finding) {
	const { rule, severity, message, help, because, subject, at, sink, witness, snippet, status, fingerprint } = finding;
	const fixes = fixesOf(finding);
	return {
		rule,
		severity,
		message,
		help,
		because,
		server: subject.server,
		tool: subject.tool,
		param: subject.param,
		...finding.offering,
		file: at.file.path,
		...positionAt(at.file, at.start),
		related: (finding.related ?? []).map(({ at: { file, start }, label }) => ({
			file: file.path,
			line: positionAt(file, start).line,
			label
		})),
		sink,
		witness,
		snippet: snippet?.text,
		fixes: fixes.length === 0 ? void 0 : fixes.map(fixAsJson),
		status,
		fingerprint
	};
}
function fixAsJson({ title, isAutomatic, edits }) {
	return {
		title,
		automatic: isAutomatic,
		edits: edits.map(({ at: { file, start, end }, text, createsFile }) => ({
			file: file.path,
			start: positionAt(file, start),
			end: positionAt(file, end),
			text,
			createsFile
		}))
	};
}
const LIST_TREE = [
	"ls-tree",
	"-r",
	"-z",
	"--full-tree"
];
const MOST_LINKS = 40;
var Revision = class {
	folder;
	commit;
	entries = new Map();
	submodules = [];
	#blobs = new Map();
	constructor(folder, commit) {
		this.folder = folder;
		this.commit = commit;
		this.#add(this.#git(folder, [...LIST_TREE, commit]), "");
	}
	#add(tree, prefix, store) {
		for (const line of tree.toString().split("\0").slice(0, -1)) {
			const [, mode, id, name] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(line);
			const path = prefix + name;
			if (mode !== MODES.submodule) {
				this.entries.set(path, {
					mode,
					id,
					store
				});
				continue;
			}
			const folder = join(checkoutOf(this.folder) ?? this.folder, path);
			const inner = checkoutOf(folder) === folder ? git(folder, [...LIST_TREE, id]) : void 0;
			this.submodules.push({
				path,
				kind: inner?.ok ? "submodule" : "absent submodule"
			});
			if (inner?.ok) this.#add(inner.stdout, `${path}/`, folder);
		}
	}
	load(paths, maxBytes) {
		const wanted = paths.flatMap((path) => this.entries.get(path) ?? []).filter(({ id }) => !this.#blobs.has(id));
		for (const [store = this.folder, entries] of groupBy(wanted, (entry) => entry.store)) this.#loadFrom(store, [...new Set(entries.map(({ id }) => id))], maxBytes);
	}
	#loadFrom(store, ids, maxBytes) {
		const sized = this.#git(store, ["cat-file", "--batch-check"], ids).toString().trimEnd().split("\n").map((header, index) => ({
			id: ids[index],
			size: Number(header.split(" ")[2])
		}));
		if (sized.some(({ size }) => Number.isNaN(size))) throw this.#outOfReach("some of its files are not in this clone");
		const blobs = sized.filter(({ size }) => size <= maxBytes);
		const output = this.#git(store, ["cat-file", "--batch"], blobs.map(({ id }) => id));
		let offset = 0;
		for (const { id, size } of blobs) {
			const start = output.indexOf("\n", offset) + 1;
			this.#blobs.set(id, output.subarray(start, start + size));
			offset = start + size + 1;
		}
	}
	read(path, maxBytes) {
		this.load([path], maxBytes);
		const blob = this.#blobs.get(this.entries.get(path).id);
		if (!blob || blob.length > maxBytes) throw new TooLarge();
		return blob;
	}
	realPath(path) {
		const real = [];
		const steps = path.split("/");
		for (let links = 0, step = steps.shift(); step !== void 0; step = steps.shift()) {
			if (step === "" || step === ".") continue;
			if (step === "..") {
				if (real.pop() === void 0) throw new Error("it is a symbolic link that leaves the checkout");
				continue;
			}
			const here = [...real, step].join("/");
			if (this.entries.get(here)?.mode !== MODES.link) {
				real.push(step);
				continue;
			}
			if (++links > MOST_LINKS) throw new Error("it is a loop of symbolic links");
			const target = this.read(here, LIMITS.configBytes).toString();
			if (posix.isAbsolute(target)) throw new Error("it is a symbolic link that leaves the checkout");
			steps.unshift(...target.split("/"));
		}
		return real.join("/");
	}
	#git(store, args, lines = []) {
		const { ok, stdout, stderr } = git(store, args, { input: lines.map((line) => `${line}\n`).join("") });
		if (!ok) throw this.#outOfReach(code(stderr));
		return stdout;
	}
	#outOfReach(cause) {
		return new CannotCheck(`the commit ${code(this.commit)} cannot be read: ${cause}`, "fetch it in full, without a `--filter`");
	}
};
var RevisionWorkspace = class {
	revision;
	folder;
	#files;
	constructor(revision, folder) {
		this.revision = revision;
		this.folder = folder;
	}
	list() {
		return this.#files ??= this.#under(".", ({ store }) => store === void 0);
	}
	unlisted() {
		const here = this.#realFolder(".") ?? this.folder;
		return this.revision.submodules.filter(({ path }) => isWithin$3(path, here) || isWithin$3(here, path)).map(({ path, kind }) => ({
			path: isWithin$3(here, path) ? "." : posix.relative(`/${here}`, `/${path}`),
			kind
		}));
	}
	match(globs) {
		const candidates = globs.map(globBase).flatMap((base) => {
			if (this.has(base)) return [base];
			return this.#under(base || ".").filter((path) => !/(^|\/)node_modules\//.test(posix.relative(`/${base}`, `/${path}`)));
		});
		return [...new Set(candidates)].filter(globMatcher(globs)).toSorted();
	}
	has(path) {
		const folder = this.#realFolder(posix.dirname(path));
		return folder !== void 0 && this.revision.entries.has(posix.join(folder, posix.basename(path)));
	}
	preload(paths) {
		this.revision.load(paths.map((path) => posix.join(this.folder, path)), LIMITS.snapshotBytes);
	}
	read(path, maxBytes) {
		const real = this.revision.realPath(posix.join(this.folder, path));
		if (!this.revision.entries.has(real)) throw new Error("it does not exist, or is a symbolic link to nothing");
		return this.revision.read(real, maxBytes);
	}
	#realFolder(folder) {
		try {
			return this.revision.realPath(posix.join(this.folder, folder));
		} catch (error) {
			if (error instanceof CannotCheck) throw error;
			return;
		}
	}
	#under(folder, isWanted = () => true) {
		const real = this.#realFolder(folder);
		if (real === void 0) return [];
		const [from, to] = [real === "" ? "" : `${real}/`, folder === "." ? "" : `${folder}/`];
		return [...this.revision.entries].filter(([path, entry]) => path.startsWith(from) && isWanted(entry)).map(([path]) => to + path.slice(from.length)).toSorted();
	}
};
function commitOf(folder, ref) {
	if (ref.startsWith("-")) return void 0;
	const { ok, stdout } = git(folder, [
		"rev-parse",
		"--verify",
		"--quiet",
		`${ref}^{commit}`
	]);
	return ok ? stdout.toString().trim() : void 0;
}
function mergeBase(root, ref) {
	const shallow = git(root, ["rev-parse", "--is-shallow-repository"]);
	if (!shallow.ok) throw new CannotCheck(`the base ${code(ref)} cannot be read: ${code(shallow.stderr)}`, "a base needs git, and a folder inside a repository");
	const commit = commitOf(root, ref);
	if (commit === void 0) throw new CannotCheck(`the base ${code(ref)} is not a commit of this clone`, "fetch it first; after `git fetch origin main`, use `--base origin/main`");
	const { ok, stdout } = git(root, [
		"merge-base",
		commit,
		"HEAD"
	]);
	if (ok) return stdout.toString().trim();
	throw new CannotCheck(`the base ${code(ref)} and \`HEAD\` have no commit in common in this clone`, shallow.stdout.toString().trim() === "true" ? "the clone is shallow; deepen it with `git fetch --unshallow`" : "name the branch that this one started from");
}
function baseAt(root, commit) {
	const revision = new Revision(root, commit);
	const folder = pathInRepository(root);
	const here = new RevisionWorkspace(revision, folder);
	const former = folder !== "" && here.list().length === 0 ? formerFolder(root, folder, commit) : void 0;
	return {
		commit,
		workspace: former === void 0 ? here : new RevisionWorkspace(revision, former),
		folderAt(other) {
			const way = relative(root, other);
			const path = posix.join(folder, way.split(sep).join("/"));
			return isAbsolute(way) || /^\.\.(\/|$)/.test(path) ? void 0 : new RevisionWorkspace(revision, path);
		},
		changedPaths: () => [...fieldsOf(root, [
			"diff",
			"-z",
			"--name-only",
			"--no-renames",
			commit,
			"--"
		]), ...fieldsOf(root, [
			"ls-files",
			"-z",
			"--others",
			"--exclude-standard",
			"--full-name",
			":/"
		])]
	};
}
function formerFolder(root, folder, commit) {
	const fields = fieldsOf(root, [
		"diff",
		"-z",
		"--name-status",
		"-M",
		"--diff-filter=R",
		commit,
		"--"
	]);
	const origins = [];
	for (let index = 0; index < fields.length; index += 3) {
		const [from, to] = [`/${fields[index + 1]}`, fields[index + 2]];
		const inside = to.slice(folder.length);
		if (to.startsWith(`${folder}/`) && from.endsWith(inside)) origins.push(from.slice(1, -inside.length));
	}
	return [...groupBy(origins, (origin) => origin)].toSorted(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
function fieldsOf(root, args) {
	const { ok, stdout, stderr } = git(root, args);
	if (!ok) throw new CannotCheck(`the base cannot be compared with the checkout: ${code(stderr)}`);
	return stdout.toString().split("\0").slice(0, -1);
}
export { SharedReadings as $, FILE_HEADERS_ONLY as $t, SDK as A, draftContract as At, readConfig as B, FOLDER as Bt, resolveCallee as C, isKeywordAt as Ct, givenPolicySource as D, nameIn as Dt, configuredPolicySource as E, touches$1 as Et, LIST_KEYS as F, deedOfWord as Ft, entryOf as G, routesTo as Gt, printBaseline as H, applied as Ht, holdsOnlyTools$1 as I, hasWeakVerb as It, judgeProject as J, UNDECIDED as Jt, mayNeedAbsentPolicy as K, takesAllCharacters as Kt, unreadableSource as L, wordsOf$2 as Lt, partsOf as M, OF_ACTIONS as Mt, readSnapshot as N, changeNamedBy as Nt, isPack as O, spell as Ot, LISTS as P, deedOfName as Pt, levelOf as Q, Numbering as Qt, DEFAULT_CONFIG as R, NO as Rt, paramTypesOf as S, childrenOf as St, builtinPacks as T, nodesIn as Tt, readJsonContracts as U, isApplied as Ut, EMPTY_BASELINE as V, sceneFor as Vt, matchWaivers as W, partsOf$1 as Wt, findingsOf as X, resultKindOf as Xt, errorsOf as Y, operate as Yt, inReadingOrder as Z, patternFor$1 as Zt, lowerProgram as _, parseContracts as _t, RevisionWorkspace as a, itemsOfVariants as an, isBuiltin as at, bind as b, Cursor as bt, checkProject as c, editsOf as ct, leftToAPerson as d, syntax as dt, createTwoFilesPatch as en, allRules as et, unreadInputs as f, claimsOf as ft, loadProgram as g, formatContracts as gt, unreadServers$1 as h, toolFixesOf as ht, Revision as i, fieldsOfVariants as in, BUILTIN_PARAMS as it, layoutOf as j, draftParam as jt, loadDefinitions as k, scan as kt, maskedJson as l, onlyAdds as lt, loadProject as m, noContract as mt, commitOf as n, inputShapeOf as nn, unlabelled as nt, renderJson as o, shapeOf as on, applyFixes as ot, unreadServers as p, isEnforced as pt, gateOf as q, termsWithin as qt, mergeBase as r, fieldsOfShape as rn, jsonRules as rt, check as s, compatibleFixes as st, baseAt as t, diffArrays as tn, builtinRule as tt, secretMask as u, contractRules as ut, KINDS_BY_KEYWORD as v, faultAmong as vt, AbsentSubmodule as w, nodesAt as wt, lowerType as x, DECLARATION_KEYWORDS as xt, differOnlyInTools as y, declarationsIn as yt, configAbove as z, Trial as zt };
