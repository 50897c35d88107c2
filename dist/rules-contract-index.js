import { a as memoised, r as groupBy, t as addTo } from "./model-collections.js";
import { a as sameJson, i as own, n as isList, r as isObject } from "./model-json.js";
import { C as membersOf, S as layersOf, _ as fieldsOf, a as NO_VARIABLES, d as judgeValue, f as objectionsTo, g as conditionOf, h as bindingsWithin, l as VALUE, m as JSON_TYPE, o as evaluate, s as judge, u as isAboutShape, w as unionOf } from "./model-contract.js";
import { A as isSupplied, B as cachePerRun, C as startingWith, D as constantsOf, E as constant, F as placesIn, H as withSpareBudget, I as read, L as viewOf, M as keysOf, N as listTerm, O as elementAround, P as placeOf, R as Budget, S as shaped, T as under, _ as endingWith, a as samplesOf$1, b as plainlyExcludes, d as wholeEnds, f as kindOf, g as containing, h as meets, j as itemsOf, k as isSubject, l as intervalOf, m as literalsOn, n as literalsWithin, p as listedValues, s as isImpossibleSql, u as numbersFor, v as matching, w as subdomainsOf, y as plainlyCovers, z as OutOfSteps } from "./prover-samples.js";
import { a as printString, d as partsOf, f as reachableFrom, l as literal, n as printExpression, o as printType, s as callOf, t as printBinding, u as nameOf } from "./model-print.js";
import { c as textOf$1, n as lengthOf } from "./model-source.js";
import { C as Fault, D as unknown, E as isKnown, S as whyNotWithin, _ as compileRegex, b as normalPath, c as parseUrl, d as whyNotOnHosts, g as normalWord, h as normalTable, l as portOf, m as whyNotSelectOnly, s as normalHost, t as MEMBERS, u as schemeOfPrefix, y as isRoot } from "./constraints-members.js";
import { i as didYouMean, n as code, r as codeList } from "./model-wording.js";
import { t as Lazy } from "./model-lazy.js";
import { n as fieldsOfShape } from "./schemas-fields.js";
import { i as flattened, o as shapeOf } from "./schemas-shape.js";
import { n as defineRule, t as defineReadingRule } from "./rules-rule.js";
import { t as mistakeIn } from "./constraints-constants.js";
import { o as validate } from "./json-contracts-parts.js";
import { i as judgeClause, r as schemaNamed, t as contractsByName } from "./json-contracts-documents.js";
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
		for (const binding of bindingsWithin(inner)) visit(conditionOf(binding, VALUE), new Map());
	};
	visitType(type);
	return mentions;
}
function create(id, operands, atom) {
	const places = new Set(atom && ("subject" in atom ? [placeOf(atom.subject)] : atom.terms.flatMap(placesIn)));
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
const USER_NAME = shaped("[^/]*//[^/?#]*@[^]*");
const CLIMBING = shaped(String.raw`(?:[^]*[/\\])?\.\.(?:[/\\][^]*)?`);
const NOT_PLAINLY_RELATIVE = shaped(String.raw`(?:/|~|[A-Za-z]:|\.\./)[^]*|\.\.`, ["../a", "~/a"]);
function builtinTruth(question, operation, terms) {
	const [value, argument] = terms;
	const { name } = operation;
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
	const known = isSubject(value) && textTruth(question, name, value, argument);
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
	const isJudged = (name === "tables" || name === "forbidden") && isSubject(value) ? sqlTruth(question, "SelectOnly", value, []).ok : TRUE;
	const ok = question.trusts(argument) || name === "hosts" && itemsOf(argument)?.every((item) => question.trusts(item)) ? isJudged : question.or(holds, question.opaque(`fits ${name}`, terms, `the argument of ${code(name)}`));
	return {
		ok: question.and(isText, ok),
		holds
	};
}
function textTruth(question, name, text, argument) {
	const plainly = (holds) => ({
		ok: TRUE,
		holds
	});
	const provided = (isSound, holds) => ({
		ok: isSound ? TRUE : holds,
		holds
	});
	if (name === "not_option") return plainly(not(question.inSet(text, startingWith("-"))));
	if (name === "SelectOnly") return sqlTruth(question, name, text, []);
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
	if (name === "tables") return sqlTruth(question, name, text, entries);
	return entries.length === value.length ? sqlTruth(question, "forbidden", text, entries) : FAULTY;
}
function sqlTruth(question, name, subject, listed) {
	const entries = [...new Set(listed)].toSorted();
	return {
		ok: question.claim("judged", {
			kind: "sql",
			subject,
			name: "judged",
			entries: []
		}),
		holds: question.claim(name + JSON.stringify(entries), {
			kind: "sql",
			subject,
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
function holds(question, condition, scope) {
	const truth = truthOf(question, condition, scope);
	return question.and(truth.holds, truth.ok);
}
function truthOf(question, condition, scope) {
	const meaning = meaningOf(question, condition, scope);
	return "holds" in meaning ? meaning : asTruth(question, meaning);
}
function resultsOf(question, expressions, scope) {
	return expressions.map((expression) => {
		const meaning = meaningOf(question, expression, scope);
		return "cases" in meaning ? meaning : asResult(meaning);
	});
}
function meaningOf(question, expression, scope) {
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
			const { params, body } = expression.constraint;
			const args = operands();
			const truth = truthOf(question, body, new Map(params.map(({ name }, index) => [name, {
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
	const truths = (type.bindings ?? []).map((binding) => truthOf(question, conditionOf(binding, VALUE), scope));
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
	if (member === JSON_ELEMENT || typeof callee !== "string" && judgesWhole(member, callee.params[0].type)) return void 0;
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
		addTo(this.#axioms, elementAround(placeOf(subject)), axiom);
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
		const ends = listedValues(subject, claims)?.filter((value) => typeof value === "number").toSorted((a, b) => a - b) ?? (interval.isWhole ? wholeEnds(interval) : []);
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
const languages = new Lazy(() => import("./prover-languages.js"));
function* textsFor(subject, literals, budget) {
	if (isPlainlyImpossible(subject, literals, budget)) return true;
	let isMet = false;
	for (const sample of samplesOf$1(subject, literals)) {
		budget.spend(literals.length + (sample.length >> 10));
		if (!meets(literals, subject, sample)) continue;
		isMet = true;
		yield sample;
	}
	return !isMet && (yield* languages.get().wordsFor(subject, literals, budget));
}
function isPlainlyImpossible(subject, all, budget) {
	const literals = literalsWithin(subject, all);
	if (literals.length === 0) return false;
	const isMetBy = (value) => {
		budget.spend(literals.length);
		return meets(literals, subject, value);
	};
	const listed = listedValues(subject, literals);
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
const KINDS = [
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
	const kinds = KINDS.filter((kind) => (kind !== "absent" || place.origin.kind === "property") && literals.every((literal) => allows(literal, kind)));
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
	const listed = kind === "absent" ? [void 0] : listedValues(place, literals)?.filter((value) => kindOf(value) === kind);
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
		const byPlace = groupBy(claims, ({ subject }) => placeOf(subject));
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
const PROVED = { kind: "proved" };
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
	if (finding.kind === "impossible") return PROVED;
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
function withAnyOf(callee, choices) {
	const conditions = choices.map((args) => callOf(callee, [VALUE, ...args]));
	const roots = callee === "within" ? choices.flat().filter(({ kind }) => kind === "field") : [];
	const sufficient = [...conditions, ...roots.map(isTheRoot)];
	return {
		holds: (question, part) => question.any(sufficient.map((condition) => holds(question, condition, new Map([["value", resultOf(part)]])))),
		refuses: (part, environment) => conditions.every((condition) => judge(condition, new Map([["value", part]]), environment).kind === "fails")
	};
}
function proveEnforced(type, { callee, args }, budget) {
	const attempt = (demand) => settle(demandIsMet(type, callee, demand), budget);
	if (args) return attempt(withAnyOf(callee, [args]));
	const mentions = mentionsIn(type);
	const isProvedWith = (choices) => attempt(withAnyOf(callee, choices)).kind === "proved";
	if (typeof callee !== "string") return guessesFor(callee, mentions).some(isProvedWith) ? PROVED : NO_ARGUMENTS;
	const isAllowed = (choice) => callee !== "within" || !choice.some(isTopmost);
	const argumentsFor = (value) => (FITTED[callee]?.(value) ?? []).map((arg) => [arg]).filter(isAllowed);
	const used = mentions.uses.filter((use) => use.callee === callee).map((use) => use.args);
	const constants = mentions.values.flatMap((value) => value.kind === "literal" ? [value.value] : []);
	const choices = used.filter(isAllowed);
	if (choices.length > 0 && isProvedWith(choices)) return PROVED;
	const fields = distinct(mentions.values.filter(({ kind }) => kind === "field"));
	choices.push(...constants.flatMap((value) => argumentsFor(value).slice(0, 1)));
	const atRunTime = choices.filter((choice) => [...reachableFrom(...choice)].some(({ kind }) => kind === "field"));
	if (fields.some((field) => isProvedWith([...choices, [field]]))) return PROVED;
	const loosest = LOOSEST[callee];
	const hopeless = loosest && attempt({
		holds: (question, part) => question.or(loosest(question, part), withAnyOf(callee, atRunTime).holds(question, part)),
		refuses: (part, environment) => withAnyOf(callee, argumentsFor(part)).refuses(part, environment)
	});
	if (hopeless?.kind === "refuted") return hopeless;
	for (let round = 0; round < MOST_ROUNDS; round++) {
		const proof = attempt(withAnyOf(callee, choices));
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
	min: boundOf,
	max: boundOf
};
const isText = (question, part) => question.is(part, "string");
const isNumber = (question, part) => question.is(part, "number");
const LOOSEST = {
	within: (question, path) => question.and(not(question.among(viewOf(path, "path.normal"), ["/"])), question.or(liesWithin(question, path, "/"), liesWithin(question, path, ".")), isText(question, path)),
	hosts: isPlainWebUrl,
	max_length: isText,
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
const identityOf = memoised(() => constraintCount++);
function keyOf(type) {
	return JSON.stringify(type, (key, value) => {
		if ((key === "callee" || key === "constraint") && typeof value === "object") return identityOf(value);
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
				holds(question, premise, scope),
				not(holds(question, conclusion, scope)),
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
const error = (name, summary, explanation) => defineReadingRule({
	id: `contract/${name}`,
	severity: "error",
	summary,
	explanation
});
const readingRules = [
	error("syntax", "A declaration does not parse.", "Each declaration is parsed on its own, so the others in the file are still checked. A file reports at most 100 errors."),
	error("unknown-name", "A name is not declared where it can be seen.", "There are no imports. A name is looked up in its capability, its file, its server's other files, library files (those with no tools), outside policy sources, then the built-ins."),
	error("duplicate", "A name is declared twice, or could mean two things.", "Two matches at one level of the lookup order are never settled by position. A level, scope or capability of an outside policy source cannot be redefined, since policy reads them by name. Nor can a name that a rule gives to `type`, `capability`, `scope` or `sensitivity`."),
	error("type", "An expression or a constraint is applied to the wrong type.", "A constraint on a list of its type holds for each element, and is skipped for `null`. On any other type it would guard nothing. Path, URL and SQL constraints need the value to be declared `Path`, `URL` or `SqlQuery`."),
	error("cycle", "A constraint, type or scope is defined in terms of itself.", "Evaluation must end. Use `json` for the recursive part of a value."),
	error("clause", "A clause is repeated, or does not fit where it stands.", "For example: two main effects, `with` after a scope, `between` on a constraint that is not about a flow, or a test that claims nothing."),
	error("capability", "A tool and its capabilities do not agree.", "A constraint promised after `with` must be bound to a parameter or enforced, and a tool must require each capability whose constraints it uses. A `secret` field never has a value in a contract."),
	error("limit", "A declaration is past a limit of size or nesting.", "Sizes are measured with every name expanded, so constraints that double at each step are refused where they pass the limit.")
];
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
const isAboutSql = ({ callee }) => callee === "SelectOnly" || callee === "tables" || callee === "forbidden";
function mayBeEmpty(type) {
	const { bindings = [] } = type;
	if (type.kind === "object" || bindings.every(isAboutSql)) return false;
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
function cluesOf({ callee, args }) {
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
		clues: [...new Set(bindings.flatMap(cluesOf))].slice(0, MOST_CLUES),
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
function sqlBreach(guard) {
	const words = [...new Set(guard.clues.flatMap((clue) => /^[^a-z]*([a-z]+)(?![\w-])/.exec(clue.toLowerCase())?.[1] ?? []))];
	if (!(words.some((word) => word === "select" || WRITES.has(word)) || guard.clues.some((clue) => clue.includes(";")))) return void 0;
	const endings = [
		"",
		";",
		" LIMIT 10",
		" LIMIT 10;"
	];
	const spelt = guard.clues.filter((clue) => /^select .* from \S/i.test(clue)).map((clue) => filledIn(clue).trim());
	const withEndings = (sql) => endings.flatMap((ending) => inEachCase(sql + ending));
	const read = [READ, ...spelt].find((candidate) => withEndings(candidate).some(guard.admits));
	if (read === void 0 || !meansReadOnly(guard, words)) return void 0;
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
const weakGuard = defineRule({
	id: "contract/weak-guard",
	severity: "warning",
	summary: "A test of text is meant to keep a string to read-only SQL, a folder or a host, and a value gets past it.",
	explanation: "Prefixes, substrings, deny-lists and regular expressions do not see what a database, a file system or an HTTP client will: a second statement, a `..`, a longer host name. The built-ins parse the value. A finding always shows a value that the evaluator admitted. The search tries known tricks, so silence is no proof; a policy with `enforce` gives one.",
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
					const weak = type.bindings?.filter((binding) => cluesOf(binding).length > 0) ?? [];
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
export { spanOfServed as a, soundContract as c, readingRules as d, enforces as f, whenAssumed as h, spanOfParameter as i, spanOf as l, includes as m, guessMeaning as n, inputShapeOf as o, implies as p, parametersOf as r, outputShapeOf as s, contractRules as t, subjectOf as u };
