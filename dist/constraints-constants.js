import { a as memoised } from "./model-collections.js";
import { p as partsOf } from "./model-print.js";
import { n as code } from "./model-wording.js";
import { E as parseUrl, N as normalTable, O as schemeOfPrefix, P as normalWord, T as normalHost, V as pathExtension, z as isRoot } from "./constraints-evaluate.js";
const AS_ARGUMENT = {
	within: "root",
	hosts: "listed host",
	tables: "table",
	forbidden: "word",
	pattern: "regex",
	"url.starts_with": "URL prefix"
};
const COMPARED_WITH = {
	"path.extension": "extension",
	"url.scheme": "scheme",
	"url.host": "host",
	lowercase: "lowercase",
	uppercase: "uppercase"
};
function rolesOfPart(expression, index) {
	if (expression.kind === "call") return rolesOfParams(expression.constraint)[index];
	const role = directRole(expression, index);
	return role ? [role] : [];
}
function directRole(expression, index) {
	if (expression.kind === "compare") {
		const other = index === 0 ? expression.right : expression.left;
		return other.kind === "member" ? COMPARED_WITH[other.member] : void 0;
	}
	if (index !== 1) return void 0;
	if (expression.kind === "builtin") return AS_ARGUMENT[expression.name];
	if (expression.kind !== "member") return void 0;
	const { member, target } = expression;
	return target.kind === "member" && (target.member === "lowercase" || target.member === "uppercase") ? COMPARED_WITH[target.member] : AS_ARGUMENT[member];
}
const rolesOfParams = memoised(({ params, body }) => {
	const roles = new Map(params.map(({ name }) => [name, new Set()]));
	const written = [body];
	for (const expression of written) for (const [index, part] of partsOf(expression).entries()) {
		written.push(part);
		for (const item of part.kind === "list" ? part.items : [part]) if (item.kind === "variable") for (const role of rolesOfPart(expression, index)) roles.get(item.name)?.add(role);
	}
	return [...roles.values()].map((set) => [...set]);
});
function mended(fault, meant, help) {
	return meant ? {
		fault,
		help: `write ${code(JSON.stringify(meant))}`,
		meant
	} : {
		fault,
		help
	};
}
function hostIn(text) {
	const host = text.trim().replace(/^\w+:\/\/|(:\d+)?([/?#].*)?$/g, "");
	return normalHost(host.startsWith(".") ? `*${host}` : host);
}
function unlessSame(text, right, fault, help) {
	return text === right ? void 0 : mended(fault, right, help);
}
const CHECKS = {
	root: (text) => {
		if (/(^|\/)\*+(\/|$)/.test(text)) return mended("is a glob, but a root is a folder", text.replace(/\/?\*.*/, ""), "name the folder itself");
		if (isRoot(text)) return void 0;
		return {
			fault: "is no root that a path could lie within",
			help: "give an absolute folder, or a relative one that neither climbs out nor starts with `~`; `.` is the working folder"
		};
	},
	"listed host": (text) => normalHost(text) === void 0 ? mended("is no host name", hostIn(text), "give a bare host, as `a.example`, or its subdomains, as `*.a.example`") : void 0,
	table: (text) => normalTable(text) === void 0 ? {
		fault: "is no table name",
		help: "write it as SQL does: `notes`, `app.notes`, or `\"\\\"Odd Name\\\"\"`"
	} : void 0,
	word: (text) => normalWord(text) === void 0 ? {
		fault: "is no SQL word",
		help: "list words only; `SelectOnly` refuses a second statement"
	} : void 0,
	"URL prefix": (text) => {
		const url = parseUrl(text);
		if (schemeOfPrefix(text) !== void 0 || url && url.search + url.hash + url.username === "") return void 0;
		return {
			fault: "is no prefix that a `URL` can be compared with",
			help: "give a scheme, a host and perhaps a path, as `https://a.example/docs`, or a scheme alone, as `https://`"
		};
	},
	extension: (text) => {
		return unlessSame(text, text && pathExtension(`a.${text}`), "is no extension: they are in lower case and start at the last dot", "correct it");
	},
	scheme: (text) => unlessSame(text, /^[a-z][a-z\d+.-]*/.exec(text.toLowerCase())?.[0], "is no scheme: they are in lower case, without `:`", "correct it"),
	host: (text) => {
		if (text.includes("*")) return {
			fault: "is no host: a comparison knows no wildcard",
			help: "use `hosts([...])`"
		};
		return unlessSame(text, text && hostIn(text), "is no host as a parsed URL spells it", "give a bare host");
	},
	lowercase: (text) => unlessSame(text, text.toLowerCase(), "never occurs in lower-case text", "correct it"),
	uppercase: (text) => unlessSame(text, text.toUpperCase(), "never occurs in upper-case text", "correct it")
};
function mistakeIn(value, role) {
	return typeof value === "string" ? CHECKS[role](value) : void 0;
}
export { rolesOfPart as n, mistakeIn as t };
