import { l as withCommas } from "./model-wording.js";
import { a as memoised } from "./model-collections.js";
import { n as isList, r as isObject, t as canonicalJson } from "./model-json.js";
import { C as Fault, E as isKnown, _ as compileRegex, a as BUILTINS, n as normalPaths, t as MEMBERS } from "./constraints-members.js";
import { AsyncLocalStorage } from "node:async_hooks";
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
function placeOf(subject) {
	return subject.kind === "place" ? subject : placeOf(subject.of);
}
function placesIn(term) {
	if (term.kind === "constant") return [];
	return term.kind === "list" ? term.items.flatMap(placesIn) : [placeOf(term)];
}
function isWithin(subject, outer) {
	return subject === outer || subject.kind === "view" && isWithin(subject.of, outer);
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
			if (claim.name === "judged") return !(BUILTINS.SelectOnly(value, void 0) instanceof Fault);
			return BUILTINS[claim.name](value, claim.name === "SelectOnly" ? void 0 : claim.entries) === void 0;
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
function listedValues(subject, literals) {
	const listing = literalsOn(subject, literals).find(({ kind, isTrue }) => kind === "in" && isTrue);
	return listing?.kind === "in" ? [...listing.values] : void 0;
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
	const listed = listedValues(subject, literals);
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
		"SELECT pg_sleep(1)",
		"not SQL"
	];
	return [...statements, ...statements.map((statement) => statement.replace(/\b[A-Z]+\b/g, (word) => word.toLowerCase()))];
}
const LONGEST_WITNESS = 2 ** 20;
const FEW = 3;
function literalsWithin(subject, literals) {
	return subject ? literals.filter((literal) => isWithin(literal.subject, subject)) : [];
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
function* samplesOf(subject, literals) {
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
export { isSupplied as A, cachePerRun as B, startingWith as C, constantsOf as D, constant as E, placesIn as F, withSpareBudget as H, read as I, viewOf as L, keysOf as M, listTerm as N, elementAround as O, placeOf as P, Budget as R, shaped as S, under as T, withProofBudget as V, endingWith as _, samplesOf as a, plainlyExcludes as b, sqlSamples as c, wholeEnds as d, kindOf as f, containing as g, meets as h, portsOf as i, itemsOf as j, isSubject as k, intervalOf as l, literalsOn as m, literalsWithin as n, speaksOf as o, listedValues as p, pathSamples as r, isImpossibleSql as s, LONGEST_WITNESS as t, numbersFor as u, matching as v, subdomainsOf as w, quoted as x, plainlyCovers as y, OutOfSteps as z };
