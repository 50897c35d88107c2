import { a as memoised, r as groupBy, t as addTo } from "./model-collections.js";
import { c as textOf$1, n as lengthOf, o as startOf, s as startOfPath } from "./model-source.js";
import { a as sameJson, i as own, n as isList, r as isObject, t as canonicalJson } from "./model-json.js";
import { a as printString, c as callOf, d as literal, f as nameOf, h as takesDialect, i as printName, l as factsReadBy, m as reachableFrom, n as printExpression, o as printType, p as partsOf, r as printField, s as bodyOf, t as printBinding, u as isSqlBuiltin } from "./model-print.js";
import { c as plural, d as distance, i as didYouMean, n as code, r as codeList, t as closest, u as withCommas } from "./model-wording.js";
import { B as normalPath, C as normalPaths, D as portOf, E as parseUrl, F as compileRegex, G as Unknown, H as whyNotWithin, I as refa, K as isKnown, M as whyNotSelectOnly, N as normalTable, O as schemeOfPrefix, P as normalWord, S as MEMBERS, T as normalHost, U as Fault, X as orderIn, a as VALUE, b as membersOf, c as objectionsTo, d as bindingsWithin, f as conditionOf$1, g as isNullable, h as fieldsWithin, i as truthOf$1, k as whyNotOnHosts, m as fieldsOf, n as evaluate, o as isAboutShape, p as dialectOf, q as unknown, r as judge, s as judgeValue, t as NO_VARIABLES, u as JSON_TYPE, v as labelOf, w as BUILTINS, x as unionOf, y as layersOf, z as isRoot } from "./constraints-evaluate.js";
import { a as fieldsOfVariants, c as shapeOf, i as eitherOf, n as fieldsOfShape, o as flattened, r as servedFieldsWithin, s as itemsOfVariants, t as expandsPast } from "./schemas-fields.js";
import { a as subschemasOf, c as dialectOf$1, n as pointerTo, r as resolveReference } from "./schemas-references.js";
import { AsyncLocalStorage } from "node:async_hooks";
import { t as lazy } from "./model-lazy.js";
import { createHash } from "node:crypto";
import { i as scopeChoices, r as linesToSatisfy, t as EFFECTS } from "./model-contract.js";
import { a as roleOf, i as parameterGaps, n as gapOver, r as gapTouching } from "./model-definition.js";
import { a as schemaOf$2, c as declaredContext, d as validate, i as examplesOf$1, l as describeFault, n as documentFault, o as judgeClause, r as schemaNamed, s as objectionsToCall, t as contractsByName, u as schemaFaults } from "./json-contracts-documents.js";
import { t as LIMITS } from "./model-limits.js";
import { t as mistakeIn } from "./constraints-constants.js";
import { r as visit } from "./jsonc-parser.js";
const STEPS_PER_QUESTION = 1e6;
const STEPS_PER_RUN = 4e6;
const FREE_STEPS = 1e3;
const runs = new AsyncLocalStorage();
const UNBOUNDED = {
	steps: 1e400,
	spent: 0
};
const currentRun = () => runs.getStore() ?? UNBOUNDED;
function withProofBudget(work, steps = STEPS_PER_RUN) {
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
	constructor(steps = STEPS_PER_QUESTION, freeSteps = FREE_STEPS) {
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
		for (const part of partsOf(expression)) visit(part, scope);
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
		for (const binding of bindingsWithin(inner)) visit(conditionOf$1(binding, VALUE), new Map());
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
function placeOf$3(subject) {
	return subject.kind === "place" ? subject : placeOf$3(subject.of);
}
function placesIn(term) {
	if (term.kind === "constant") return [];
	return term.kind === "list" ? term.items.flatMap(placesIn) : [placeOf$3(term)];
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
	const part = MEMBERS[term.name](whole, void 0, {});
	return isKnown(part) ? part : void 0;
}
function create(id, operands, atom) {
	const places = new Set(atom && ("subject" in atom ? [placeOf$3(atom.subject)] : atom.terms.flatMap(placesIn)));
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
		const operands = new Set(formulas.flatMap(conjunctsOf));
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
function apply(operation, operands) {
	if (operation.kind === "rank" && !operands.every((operand) => isList(own(operand, "scale")))) return new Fault("it is not a level");
	return evaluate(operation, new Map(operands.map((value, index) => [String(index), value])), {});
}
const MIRRORED = {
	"<": ">",
	"<=": ">=",
	">": "<",
	">=": "<="
};
function scalarOf(term) {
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
	const equal = areEqual(question, left, right);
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
function areEqual(question, left, right) {
	question.noteCompared(left, right);
	question.noteCompared(right, left);
	if (left.key === right.key) return TRUE;
	const [a, b] = left.key < right.key ? [left, right] : [right, left];
	const [first, second] = [scalarOf(a), scalarOf(b)];
	if (first !== void 0) return question.among(b, [first]);
	return second === void 0 ? related(question, "=", a, b) : question.among(a, [second]);
}
function isElement(question, item, list) {
	question.noteCompared(item, list);
	const items = itemsOf(list);
	if (!items) {
		const scalar = scalarOf(item);
		if (list.kind !== "place") return FALSE;
		if (scalar === void 0) return related(question, "in", item, list);
		return question.some(list, (element) => question.among(element, [scalar]));
	}
	const scalars = items.map(scalarOf).filter((scalar) => scalar !== void 0);
	const others = items.filter((other) => scalarOf(other) === void 0);
	return question.any([question.among(item, scalars), ...others.map((other) => areEqual(question, item, other))]);
}
function ordered(question, operator, left, right) {
	if (!isSubject(left) && isSubject(right)) return ordered(question, MIRRORED[operator], right, left);
	const ok = question.and(question.fits(left, "number"), question.fits(right, "number"));
	if (ok === FALSE || !isSubject(left)) return {
		ok: FALSE,
		holds: FALSE
	};
	if (left === right) return {
		ok,
		holds: verdict(operator.endsWith("="))
	};
	const bound = scalarOf(right);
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
function around(before, part, after, has, examples) {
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
const startingWith = (part) => around("", part, "[^]*", (text) => text.startsWith(part), [`${part}a`, part]);
const endingWith = (part) => around("[^]*", part, "", (text) => text.endsWith(part), [`a${part}`, part]);
const containing = (part) => around("[^]*", part, "[^]*", (text) => text.includes(part), [part, `a${part}a`]);
const subdomainsOf = (domain) => around("[^]+", `.${domain}`, "", (host) => host.slice(1).endsWith(`.${domain}`), [
	`a.${domain}`,
	`other.${domain}`,
	domain
]);
const under = (path) => around("", path, "(?:/[^]*)?", (text) => `${text}/`.startsWith(`${path}/`), [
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
		const { ok, holds } = ordered(question, "<=", isSubject(value) ? viewOf(value, "length") : constant(itemsOf(value)?.length ?? null), argument);
		return {
			ok: question.and(question.is(value, "list"), ok),
			holds
		};
	}
	if (name === "min" || name === "max") return ordered(question, name === "min" ? ">=" : "<=", value, argument);
	if (name === "one_of" && itemsOf(argument)?.every((item) => scalarOf(item) !== void 0)) return {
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
			const part = scalarOf(argument);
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
			return resultOf(member === "path.name" ? name() : viewOf(member === "path.extension" ? name() : target, member), question.fits(target, "string"));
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
		const normal = MEMBERS["path.normal"](term.value, void 0, {});
		return isKnown(normal) ? resultOf(constant(normal)) : FAULTY;
	}
	if (term.kind === "list") return resultOver(question, term.items.map((item) => normalised(question, item)), (terms) => resultOf(listTerm(terms)));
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
	const prefixText = scalarOf(prefixTerm);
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
	const operands = () => resultsOf(question, partsOf(expression), scope);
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
			const meaning = operate(question, bare(expression), terms);
			return "cases" in meaning ? meaning : asResult(meaning);
		});
		default: return truthOver(question, operands(), (terms) => {
			const meaning = operate(question, bare(expression), terms);
			return "holds" in meaning ? meaning : asTruth(question, meaning);
		});
	}
}
function operate(question, operation, terms) {
	const values = constantsOf(terms);
	if (values && !isFileTest(operation)) {
		const value = apply(operation, values);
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
	const admitted = admits(question, type, term, met);
	const key = `${printType(type)} ${admitted.id} ${met.map((truth) => `${truth.ok.id}/${truth.holds.id}`).join()}`;
	const isPlainRefusal = question.opaque(key, [term], `how ${code(printType(type))} refuses a value`);
	return {
		ok: question.or(admitted, isPlainRefusal),
		holds: admitted
	};
}
function admits(question, type, term, met = []) {
	const shape = hasShape(question, type, term, met);
	const scope = new Map([["value", resultOf(term)]]);
	const truths = (type.bindings ?? []).map((binding) => truthOf(question, conditionOf$1(binding, VALUE), scope));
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
			return question.any([question.among(term, values), ...others.map((member) => admits(question, member, term, met))]);
		}
		case "list": {
			const admitsItem = (item) => admits(question, type.element, item, met);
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
		const [isAbsent, isAdmitted] = [question.is(property, "absent"), admits(question, type, property, met)];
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
		return question.any(membersOf(whole).map((member) => question.and(admits(question, member, place), inMember(member))));
	};
	return {
		state: (question) => breach(question, type, question.variable("value")),
		witness: (valueOf) => valueOf("value"),
		confirms: (value, environment) => judgeValue(type, value, environment).kind === "holds" && judgedParts(type, callee, value, environment).some((part) => demand.refuses(part, environment))
	};
}
function kindOf(value) {
	if (value === void 0) return "absent";
	if (value === null) return "null";
	return isList(value) ? "list" : typeof value;
}
function isTrueOf(claim, value) {
	switch (claim.kind) {
		case "is": return claim.of === "int" ? Number.isInteger(value) : kindOf(value) === claim.of;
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
		addTo(this.#axioms, elementAround(placeOf$3(subject)), axiom);
	}
	axioms(element) {
		return this.all(this.#axioms.get(element) ?? []);
	}
	claim(key, claim) {
		return this.atom(`${claim.subject.key} ${key}`, claim);
	}
	is(term, kind) {
		if (term.kind === "list") return verdict(kind === "list");
		if (term.kind === "constant") return verdict(kind === "int" ? Number.isInteger(term.value) : kindOf(term.value) === kind);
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
function isNumber$1(question, subject, claims, comparisons) {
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
	const comparisons = all.filter(({ left, right }) => [left, right].every((side) => isNumber$1(question, side, claims, all)));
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
		const value = operands.includes(void 0) ? void 0 : apply(operation, operands);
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
function entriesOf(literals, name, isTrue) {
	return literals.filter((literal) => literal.name === name && literal.isTrue === isTrue).map(({ entries }) => entries);
}
function allowedTables(literals) {
	const [first, ...rest] = entriesOf(literals, "tables", true);
	return rest.map((list) => new Set(list)).reduce((allowed, list) => allowed?.filter((table) => list.has(table)), first);
}
function areBanned(literals) {
	const banned = entriesOf(literals, "forbidden", true).flat();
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
	const outside = entriesOf(literals, "tables", false).flatMap((list) => allowed.find((table) => !list.includes(table)) ?? []);
	const tables = [...new Set([...outside, ...allowed.slice(0, 1)])];
	const columns = entriesOf(literals, "forbidden", false).flatMap((list) => list.find((phrase) => !isBanned(phrase)) ?? []).map((phrase) => `"${phrase.replaceAll(" ", "\" \"")}"`).join(", ");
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
const LONGEST_WITNESS = 2 ** 20;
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
function textsOf(view, literals, stock) {
	return fitting(view, literals, padded(view, literals, [...examplesOf(view, literals), ...stock]));
}
function* padded(subject, literals, texts, filler = "a") {
	yield* texts;
	const view = subject?.views.get("length");
	for (const length of view ? fitting(view, literals, numbersFor(view, literals)) : []) {
		if (length < 0 || length > LONGEST_WITNESS) continue;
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
	const part = (name, ...stock) => textsOf(url.views.get(name), literals, stock);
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
	const names = textsOf(name, literals, textsOf(name?.views.get("path.extension"), literals, [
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
function changesOf(casing) {
	if (!changes.has(casing)) {
		if (casing === "lowercase") addTo(changes, casing, [codesOf("Σ")[0], codesOf("ς")]);
		for (let code = 0; code <= LAST_CASED; code++) {
			const character = String.fromCodePoint(code);
			const cased = casing === "lowercase" ? character.toLowerCase() : character.toUpperCase();
			if (cased !== character) addTo(changes, casing, [code, codesOf(cased)]);
		}
	}
	return changes.get(casing);
}
function beforeCasing(automata, language, casing) {
	const changed = charsOf(changesOf(casing).map(([from]) => from));
	return automata.run({
		initial: language.initial,
		isFinal: (state) => language.finals.has(state),
		*moves(state) {
			automata.budget.spend(20);
			for (const [next, chars] of movesOf(state)) yield [next, chars.without(changed)];
			const leadingTo = new Map();
			for (const [from, to] of changesOf(casing)) {
				const next = to.reduce((node, code) => node?.out.get(code), state);
				if (next) addTo(leadingTo, next, from);
			}
			for (const [next, codes] of leadingTo) yield [next, charsOf(codes)];
		}
	});
}
const PREFERRED = codesOf("abcdefghijklmnopqrstuvwxyz0123456789/-_.ABCDEFGHIJKLMNOPQRSTUVWXYZ !\"#$%&'()*+,:;<=>?@[]^`{|}~\\\né😀");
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
		if (this.length === void 0 || this.length > LONGEST_WITNESS) return [];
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
	const used = new Set(literalsOn(place, literals).map((literal) => literal.kind === "in" ? kindOf(literal.values.values().next().value) : KIND_NEEDED[literal.kind]));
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
	const listed = kind === "absent" ? [void 0] : listedValues$1(place, literals)?.filter((value) => kindOf(value) === kind);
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
var Search = class {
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
		const byPlace = groupBy(claims, ({ subject }) => placeOf$3(subject));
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
const UNDECIDED = {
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
	const search = new Search(question);
	const finding = search.solve(question.stated(state));
	if (finding.kind === "impossible") return PROVED$1;
	if (finding.kind === "open") return finding.dependsOn ? {
		kind: "unproven",
		reason: `it depends on ${finding.dependsOn}`
	} : UNDECIDED;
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
	} : UNDECIDED;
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
		left: normalOf(VALUE),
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
	const conditions = choices.map((args) => callOf(callee, [VALUE, ...args], dialect));
	const roots = callee === "within" ? choices.flat().filter(({ kind }) => kind === "field") : [];
	const sufficient = [...conditions, ...roots.map(isTheRoot)];
	return {
		holds: (question, part) => question.any(sufficient.map((condition) => holds$1(question, condition, new Map([["value", resultOf(part)]])))),
		refuses: (part, environment) => conditions.every((condition) => judge(condition, new Map([["value", part]]), environment).kind === "fails")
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
const listOf = (value) => ({
	kind: "list",
	items: [literal(value)]
});
const boundOf = (value) => typeof value === "number" ? [literal(value)] : [];
const FITTED = {
	within: (path) => typeof path === "string" ? [/^\/[^/]*/.exec(normalPath(path))?.[0] ?? ".", path].map(literal) : [],
	hosts(url) {
		const host = typeof url === "string" ? parseUrl(url)?.hostname : void 0;
		const domain = /^[^.]*(\.[^.]+\..+)$/.exec(host ?? "")?.[1];
		return [...domain ? [`*${domain}`] : [], ...host ? [host] : []].map(listOf);
	},
	one_of: (value) => typeof value === "object" ? [] : [listOf(value)],
	max_length: (value) => typeof value === "string" ? [literal(lengthOf(value) * 2)] : boundOf(value),
	max_items: (value) => isList(value) ? [literal(value.length * 2)] : boundOf(value),
	min: boundOf,
	max: boundOf
};
const isText = (question, part) => question.is(part, "string");
const isNumber = (question, part) => question.is(part, "number");
const LOOSEST = {
	within: (question, path) => question.and(not(question.among(viewOf(path, "path.normal"), ["/"])), question.or(liesWithin(question, path, "/"), liesWithin(question, path, ".")), isText(question, path)),
	hosts: isPlainWebUrl,
	max_length: isText,
	max_items: (question, part) => question.is(part, "list"),
	pattern: isText,
	tables: isText,
	forbidden: isText,
	min: isNumber,
	max: isNumber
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
const identityOf$1 = memoised(() => constraintCount++);
function keyOf(type) {
	return JSON.stringify(type, (key, value) => {
		if ((key === "callee" || key === "constraint") && typeof value === "object") return identityOf$1(value);
		return key === "at" || key === "doc" ? void 0 : value;
	});
}
function forEachType(answerFor) {
	const answersOfRun = cachePerRun();
	return (type) => {
		const answers = answersOfRun();
		const key = keyOf(type);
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
			return question.and(admits(question, narrow, value), not(admits(question, wide, value)));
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
			const typed = [...variables].map(([name, type]) => admits(question, type, question.variable(name)));
			return question.all([
				holds$1(question, premise, scope),
				not(holds$1(question, conclusion, scope)),
				...typed
			]);
		},
		witness: (valueOf) => Object.fromEntries(names.map((name) => [name, valueOf(name)])),
		confirms(witness, environment) {
			const values = new Map(names.map((name) => [name, own(witness, name)]));
			return [...variables].every(([name, type]) => judgeValue(type, values.get(name), environment).kind === "holds") && judge(premise, values, environment).kind === "holds" && judge(conclusion, values, environment).kind === "fails";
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
function subjectOf({ server, name }, param) {
	return param === void 0 ? {
		server,
		tool: name
	} : {
		server,
		tool: name,
		param
	};
}
function toolKey({ server, tool }) {
	return `${server}\0${tool}`;
}
const toolsByKey = memoised(({ tools }) => new Map(tools.map((tool) => [toolKey({
	server: tool.server,
	tool: tool.name
}), tool])));
function toolOf(subject, project) {
	return subject.tool === void 0 ? void 0 : toolsByKey(project).get(toolKey(subject));
}
function soundContract({ contract }) {
	return contract?.broken ? void 0 : contract;
}
function spanOf({ contract, definition }) {
	return contract?.at ?? definition.locate(["name"]);
}
const inputShapeOf = memoised((definition) => {
	const schema = own(definition.json, "inputSchema");
	return shapeOf(isObject(schema) ? schema : {});
});
function outputShapeOf(definition) {
	const schema = own(definition.json, "outputSchema");
	return isObject(schema) ? shapeOf(schema) : void 0;
}
const parametersOf = memoised((tool) => {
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
			const innerDeclared = field ? fieldsOf(field.type) : [];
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
			type: unionOf([twin.type, field.type])
		} : field);
	}
	return merged;
}
function isRepeated(served, above) {
	return above !== void 0 && isObject(served.schema) && (above.served?.schema === served.schema || isRepeated(served, above.parent));
}
function isOpen(type) {
	return layersOf(type).some((layer) => layer.kind === "json" || layer.kind === "object" && fieldsOf(layer).length === 0);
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
function defineReadingRule(info) {
	return defineRule({
		...info,
		check: ({ problems }) => problems.filter(({ rule }) => rule === info.id)
	});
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
		case "builtin": return `${expression.name}${expression.dialect ?? ""}(${expression.args.map(unordered).join()})`;
		case "call": return applied(constraintMeaning(expression.constraint) + (expression.dialect ?? ""));
		case "member": return applied(`.${expression.member}`);
		case "property":
		case "fact": return applied(expression.kind + JSON.stringify(expression.name));
		case "conforms": return applied(`conforms${valuesMeaning(expression.type)}`);
		case "any": return applied(`any_${expression.over}`);
		case "list":
		case "not": return applied(expression.kind);
	}
}
function bindingMeaning({ callee, args, dialect }) {
	return expressionMeaning(callOf(callee, args, dialect));
}
function layerMeaning(type, inner) {
	const bindings = type.bindings ? setOf(type.bindings.map(bindingMeaning)) : "{}";
	switch (type.kind) {
		case "string": return (type.meaning ?? "string") + (type.dialect ?? "") + bindings;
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
function clauseMeaning({ callee, args, dialect, flow }, naming = AS_WRITTEN) {
	const ends = flow ? [flow.source, flow.destination].map(({ name }) => naming(name)) : [];
	return expressionMeaning(callOf(callee, args, dialect), naming) + JSON.stringify(ends);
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
	return implies(new Map(params.map(({ name, optional, type }) => [name, optional ? unionOf([type, { kind: "null" }]) : type])), allOf(clauses.filter(({ flow }) => !flow)), conclusion);
}
function allOf(clauses) {
	const operands = clauses.map(({ callee, args, dialect }) => callOf(callee, args, dialect));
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
const HELP$3 = "check that it needs all that it is allowed";
const added = defineRule({
	id: "change/added",
	severity: "notice",
	traits: { change: {
		label: "Added",
		rank: 50
	} },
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
					help: HELP$3,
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
					help: HELP$3,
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
				help: HELP$3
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
		help: HELP$3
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
const HELP$2 = "tell the callers, or keep the old form beside the new one for a release";
const breaking = defineRule({
	id: "change/breaking",
	severity: "warning",
	traits: { change: {
		label: "Breaking",
		rank: 70
	} },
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
					help: HELP$2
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
			help: HELP$2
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
			help: HELP$2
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
const HELP$1 = "read it as an instruction to the model, since that is what it is";
const description = defineRule({
	id: "change/description",
	severity: "warning",
	traits: { change: {
		label: "Text",
		rank: 60
	} },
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
					help: HELP$1,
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
			help: HELP$1,
			snippet
		};
	}
}
function placeOf$2(path) {
	return path.filter((step) => typeof step === "string").join(".");
}
function textsAt(root, paths) {
	return paths.flatMap((path) => {
		const value = path.reduce((outer, key) => own(outer, String(key)), root);
		if (value === void 0 || value === null) return [];
		return (isList(value) ? value : [value]).map((item) => ({
			path,
			place: placeOf$2(path),
			text: typeof item === "string" ? item : canonicalJson(item)
		}));
	});
}
function schemaTexts(root, key) {
	return textsIn(own(root, key) ?? null).map(({ path, text }) => ({
		path: [key, ...path],
		place: placeOf$2([key, ...path]),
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
				place: placeOf$2([param, ...text.path.slice(end)])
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
function wordsOf(name) {
	return name.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase().split(/[^a-z\d]+/).filter(Boolean);
}
const OTHER_PATHS = /\b(json|jq|jmes|x|url|uri|api|http|request|endpoint|route|cookie|key|field|property|attribute|element|svg|menu|category|import|module|class|namespace|project|group|resource|document|collection|node|page|wiki)[ _-]?paths?\b|\bjson pointer\b|\bdot[ -](notation|separated)|\bpaths? (of|to|in|for|within) (the |a |an )?(json|url|api|endpoint|request|cookie|field|property)\b|\b(cookies?|url-encoded)\b/i;
const FILE_WORDS = /\b(files?|director(y|ies)|folders?|filesystem|absolute|disk)\b/i;
const PATH_WORDS = /\b(file|directory|folder|absolute|relative|local) paths?\b|\bpaths? (to|of|for) [^.]*\b(file|directory|folder)\b|\bpaths? (where )?to (save|write)\b/i;
const DIRECTION = /\b(sort|order|direction|asc|desc)\b/i;
const REMOTE_FILES = /\b(repo(sitory)?|bucket|drive|pull request|commit|branch)\b/i;
function guessMeaning(property, { tool, root }) {
	const words = wordsOf(property.name.replace(/(?<=[a-z])(_?\d|_[ab]|[AB])$/, ""));
	const last = words.at(-1) ?? "";
	const schema = flattened(root, property.schema);
	const given = own(schema, "description");
	const description = typeof given === "string" ? given.slice(0, 300) : "";
	const format = own(schema, "format") ?? own(own(schema, "items"), "format");
	if (format === "uri" || format === "url" || /^(urls?|href)$/.test(last)) return "URL";
	if (last === "sql") return "SqlQuery";
	if (/^(query|queries|statements?)$/.test(last) && (/\bSQL\b/.test(description) || [...words, ...wordsOf(tool)].includes("sql"))) return "SqlQuery";
	if (format === "path" || format === "file-path" || format === "directory-path") return "Path";
	if (/^dirs?$/.test(last) && DIRECTION.test(`${words.join(" ")} ${description}`) && !FILE_WORDS.test(description)) return void 0;
	if (/^(filepaths?|dirpath|cwd|workdir|dirs?|director(y|ies))$/.test(last)) return "Path";
	if (/^paths?$/.test(last)) {
		const text = `${words.join(" ")} ${description}`;
		return OTHER_PATHS.test(text) && !FILE_WORDS.test(text) ? void 0 : "Path";
	}
	return /^(files?|filenames?|folders?|source|destination|src|dest|target|output|input)$/.test(last) && PATH_WORDS.test(description) && !REMOTE_FILES.test(description) ? "Path" : void 0;
}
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
function signatureOf$1(tool) {
	const definition = tool.definition;
	const annotations = own(definition.json, "annotations");
	const isReadOnly = own(annotations, "readOnlyHint") === true;
	return [
		...parametersOf(tool).flatMap(({ name, served }) => [...served?.optional ? [`optional ${name}`] : [], ...(served?.variants() ?? []).flatMap(({ type, values }) => {
			const steps = [`takes ${name}`, ...type === "any" ? [] : type === "integer" ? ["number", type] : [type]];
			return values?.map((value) => [...steps, canonicalJson(value)]) ?? [steps];
		})]),
		...isReadOnly ? [] : [own(annotations, "destructiveHint") === false ? "writes" : "may destroy"],
		...definition.extent && parameterGaps(definition).length > 0 ? [wordsAt(definition.extent)] : []
	];
}
const noContract = defineRule({
	id: "drift/no-contract",
	severity: "error",
	traits: { evidenceOf: ({ subject }, project) => ({ clues: signatureOf$1(toolOf(subject, project)) }) },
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
			const selection = rule.filter ? truthOf$1(rule.filter, NO_VARIABLES, view) : true;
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
	traits: {
		approval: "sufficient",
		explainsNoTools: true,
		change: {
			label: "Escapes policy",
			rank: 10
		}
	},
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
	traits: {
		approval: "required",
		change: {
			label: "Gate",
			rank: 20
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
				at: placeOf$1(scope.at, now),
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
function placeOf$1(at, contract) {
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
		at: placeOf$1(at, contract),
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
}
const narrowed = defineRule({
	id: "change/narrowed",
	severity: "notice",
	traits: { change: {
		label: "Narrowed",
		rank: 80
	} },
	summary: "A contract is proved to be tighter.",
	explanation: "Head admits no call that the base refused. Rewording, reordering, moving and renaming a constraint are no change at all.",
	check: (comparison) => shiftsOfKind(comparison, "narrowed", "check that no caller relies on what is now refused")
});
const unproven = defineRule({
	id: "change/unproven",
	severity: "warning",
	traits: {
		approval: "required",
		change: {
			label: "Unproven",
			rank: 40
		}
	},
	summary: "A constraint changed, and the direction cannot be proved.",
	explanation: "It may be a widening, so it is treated as one: with `approvers`, it is an error until one of them approves. A constraint that is added beside the old ones is always a proved tightening.",
	check: (comparison) => shiftsOfKind(comparison, "unproven", "review it as a widening, or keep the old constraint beside the new one")
});
const comparisonRules = [
	defineRule({
		id: "change/widened",
		severity: "warning",
		traits: {
			approval: "required",
			change: {
				label: "Widened",
				rank: 30
			}
		},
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
const admitsNothing = defineRule({
	id: "contract/admits-nothing",
	severity: "warning",
	summary: "A parameter's constraints refuse every value.",
	explanation: "Constraints that contradict each other, as `min(10)` and `max(1)` do, make the guard refuse every call that gives the parameter, and satisfy any policy. It is reported only when it is proved. A constraint that leaves some members of a union is ordinary narrowing.",
	*check({ tools }) {
		for (const tool of tools) for (const { name, field } of parametersOf(tool)) {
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
});
const answersFor = memoised(() => new Map());
function isEmpty(type) {
	const [first, second] = type.bindings ?? [];
	if (!first) return false;
	const decide = () => mayBeEmpty(type) && admitsNothing$1(type).kind === "proved";
	if (second || first.args.length > 0 || typeof first.callee === "string") return decide();
	const [answers, key] = [answersFor(first.callee), printType(type)];
	if (!answers.has(key)) answers.set(key, decide());
	return answers.get(key);
}
function mayBeEmpty(type) {
	const { bindings = [] } = type;
	if (type.kind === "object" || bindings.every(({ callee }) => isSqlBuiltin(callee))) return false;
	const [{ callee: only, args: [argument] }] = bindings;
	if (bindings.length === 1 && (only === "within" || only === "hosts" && partsOf(argument).length > 0)) return false;
	const start = type.kind === "string" && type.meaning === "URL" ? "https://" : "";
	const plain = judgeValue(type, type.kind === "string" ? `${start}a` : 1, {});
	if (plain.kind !== "fails" || plain.isFault && type.kind === "string") return false;
	const roots = bindings.flatMap(({ callee, args }) => typeof callee === "string" ? args : [...args, callee.body]);
	return ![...reachableFrom(...roots)].filter((part) => part.kind === "literal").slice(0, 4).some(({ value }) => judgeValue(type, start ? `${start}${value}` : value, {}).kind === "holds");
}
const argument = defineRule({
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
const defaultRefused = defineRule({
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
		for (const clause of contract?.enforces ?? []) {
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
const unlistedOperation = defineRule({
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
const untypedParam = defineRule({
	id: "contract/untyped-param",
	severity: "warning",
	summary: "A `string`, `json` or `any` plainly is, or holds, a path, a URL or SQL.",
	explanation: "Policy finds these by their types, so a path declared as `string` escapes every rule about paths. The evidence is a name such as `path`, `url` or `sql`, a `format`, or a description that says so outright. `query` alone is not taken for SQL.",
	*check({ tools }) {
		for (const tool of tools) {
			const { definition } = tool;
			if (!definition) continue;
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
		args: [VALUE, ...args]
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
	if (roots.length > 0) return breach(firstAdmitted(guard, roots.flatMap((root) => files.flatMap((file) => [...escapesFrom(root, file)])), (path) => !roots.some((root) => isWithin(path, root))), `keep it within ${codeList(roots, "or")}`, roots.length === 1 ? printString(roots[0]) : void 0);
	if (!isOpen) return void 0;
	const denied = named.filter((root) => root.startsWith("/") && !admitsIn(root));
	const entry = firstAdmitted(guard, denied.flatMap((root) => files.flatMap((file) => [`/tmp/..${root}/${file}`, `/.${root}/${file}`])), (path) => denied.some((root) => isWithin(path, root)));
	if (entry !== void 0) return breach(entry, `keep it out of ${codeList(denied)}`);
	if (!deniesClimbing || files.some((file) => admits(`../${file}`))) return void 0;
	return breach(firstAdmitted(guard, [
		"/etc/",
		"a/../../",
		"..\\",
		"~/.ssh/"
	].flatMap((start) => files.map((file) => start + file)), (path) => !isWithin(path, ".")), "keep it from leaving its folder");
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
	const witness = firstAdmitted(guard, hosts.map(exampleOf).flatMap((name) => [`not${name}`, `${name}.${OTHER}`]), (name) => whyNotOnHosts(`https://${name}`, hosts) !== void 0);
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
	const witness = firstAdmitted(guard, [...attacksOn(read)].flatMap(withEndings), (sql) => {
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
const mayGuardSql = memoised((type) => bindingsWithin(type).some((binding) => mayBeSql(cluesOf$1(binding))));
const weakGuard = defineRule({
	id: "contract/weak-guard",
	severity: "warning",
	summary: "A test of text is meant to keep a string to read-only SQL, a folder or a host, and a value gets past it.",
	explanation: "Prefixes, substrings, deny-lists and regular expressions do not see what a database, a file system or an HTTP client will: a second statement, a `..`, a longer host name. The built-ins parse the value. A finding always shows a value that the evaluator admitted. The search tries known tricks, so silence is no proof; a policy with `enforce` gives one.",
	needsSqlParser: ({ tools }) => tools.some(({ contract }) => contract?.params.some(({ type }) => mayGuardSql(type))),
	*check({ tools }) {
		const searchesOf = forEachType(() => new Map());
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
	argument,
	flow,
	flowDeferred,
	unlistedOperation,
	untypedParam,
	weakGuard,
	admitsNothing,
	defaultRefused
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
	traits: { evidenceOf({ subject }, { servers }) {
		const { definitions } = servers.find(({ name }) => name === subject.server);
		return { clues: definitions.filter(({ name }) => name === subject.tool).map(({ json }) => canonicalJson(json)) };
	} },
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
	const found = [];
	collect(json, [], found);
	return found.filter((text) => text !== void 0);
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
const hiddenCharacters$1 = defineDefinitionRule({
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
const DRAFT_04_BOUND = "write the bound itself here; `true` and `false` belong to draft-04";
const REFERENCE = "put the schema under `$defs` at the root, and refer to it as `#/$defs/NAME`";
const HELP = new Map([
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
	return HELP.get(String(keyword)) ?? "correct it, or remove it";
}
function wholeSchemasOf({ json, gaps }) {
	return ["inputSchema", "outputSchema"].flatMap((key) => {
		const root = own(json, key);
		return isObject(root) && !gaps.some(({ path }) => path[0] === key && roleOf(path) !== "detail") ? [[key, root]] : [];
	});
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
	malformed$1,
	invalidSchema$1,
	duplicateName,
	hiddenCharacters$1,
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
function cluesOf({ trace, extent }) {
	const writes = trace.writes.map(({ what, calls }) => [what, ...calls.slice(-2).map(({ name }) => name)].join(" "));
	return writes.length > 0 ? [...new Set(writes)] : [textOf$1(extent).replace(/\s+/g, "")];
}
const handlerWrites = defineRule({
	id: "drift/handler-writes",
	severity: "error",
	traits: { wasLatent({ evidence = [] }, { declaration, contract }) {
		if (!declaration || contract?.effect) return false;
		const old = new Set(cluesOf(declaration));
		return evidence.every((clue) => old.has(clue));
	} },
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
			const evidence = cluesOf(tool.declaration);
			const write = trace.writes.find(({ what }) => what !== "writes a file") ?? trace.writes[0];
			if (write) {
				const names = write.calls.map(({ name }) => name);
				const others = evidence.length > 1 ? ` (1 of ${evidence.length} writes)` : "";
				yield {
					...place,
					message: `${claim} ${write.what}: ${names.map((name) => code(name)).join(" → ")}${others}`,
					related: write.calls.map(({ name, at }, index) => ({
						at,
						label: index === names.length - 1 ? write.what : `calls ${code(name)}`
					})),
					help: `change the effect to \`write\` or \`destructive\`; if it is only a log, a temporary file, a cache or a saved token, ${ACCEPT}`,
					evidence
				};
			} else if (trace.isCutShort) yield {
				...place,
				message: `${claim} is too large to follow to its end, so a write may go unseen`,
				help: `if it only reads, ${ACCEPT}`,
				evidence
			};
		}
	}
});
const noDefinitions = defineRule({
	id: "drift/no-definitions",
	severity: "error",
	traits: { explainsNoTools: true },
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
				evidence: [textOf$1(definition.extent).replace(/\s+/g, ""), canonicalJson(own(definition.json, "inputSchema") ?? null)]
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
		evidence: [textOf$1(tool.definition.extent).replace(/\s+/g, "")]
	}];
}
const inputRules = [
	unreadable,
	limit$1,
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
	noTools,
	defineRule({
		id: "input/unread-server",
		severity: "error",
		summary: "A package declares tools in a language that is not read, and has no snapshot.",
		explanation: "Its tools would go unchecked. The source is searched for the ways in which the language's MCP libraries declare tools, so a package that only uses a client is no server. A snapshot in a folder above counts if it has no source of its own and the package names one of its tools. Otherwise, put the package's files under that server's `source` in `toolcharter.yml`.",
		check: ({ blindSpots }) => blindSpots.servers()
	}),
	defineRule({
		id: "input/passed-over",
		severity: "notice",
		traits: {
			isAboutInput: false,
			explainsNoTools: false
		},
		summary: "Something that may hold a server or its policy was not read.",
		explanation: "It is a submodule, a link to a folder elsewhere, a folder that cannot be opened, a package that uses MCP among tests or build output, or another `toolcharter.yml` above or below the checked folder. The notice stays until `ignore` names it.",
		check: ({ blindSpots }) => blindSpots.places
	})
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
function placeOf({ name, locate }, { path }) {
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
			const { title, ...place } = placeOf(contract, subschema);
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
			const { title, ...place } = placeOf(contract, subschema);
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
const jsonRules = [
	fileName,
	malformed,
	defineJsonRule({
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
	}),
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
		explanation: "It would cover the finding if that came back. A waiver that is merged ahead of the change it allows is unused until then. A run that lacks a policy says nothing of its waivers. No waiver covers a file or a declaration that cannot be read, and one without `server` covers nothing while namesakes in two servers have the finding.",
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
function builtinRule(id) {
	return allRules.find((rule) => rule.id === id);
}
export { expressionMeaning as A, subjectOf as B, overlap as C, meaningsOf as D, unpaired as E, schemaMeaning as F, whereItWas as G, toolOf as H, textsIn as I, includes as K, parametersOf as L, ruleMeaning as M, valuesMeaning as N, contractMeaning as O, familyTraits as P, inputShapeOf as R, nameLikeness as S, pairByScore as T, atBase as U, toolKey as V, isWhole as W, draftParam as _, mayLackLabel as a, kindsOf as b, differencesOf as c, comparisonRules as d, gateWeakened as f, draftContract as g, forEachSubject as h, waiverRules as i, levelMeaning as j, digestOf as k, contractRules as l, applyPolicyRule as m, builtinRule as n, unlabelled as o, escapesPolicy as p, withProofBudget as q, projectRules as r, jsonRules as s, allRules as t, syntax as u, draftField as v, pairByKey as w, parameterPairsOf as x, diffArrays as y, soundContract as z };
