import { createHash } from "node:crypto";
import { n as compareText } from "./model-collections.js";
import { n as builtinRule, t as allRules } from "./rules-index.js";
import { r as configError } from "./model-cannot-check.js";
import { i as didYouMean, n as code } from "./model-wording.js";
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
export { isLower as a, checkRuleNames as i, findingsOf as n, levelOf as o, inReadingOrder as r, patternFor as s, errorsOf as t };
