import { createHash } from "node:crypto";
import { n as compareText } from "./model-collections.js";
function findingsOf(rule, severity, violations) {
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
		return {
			...violation,
			rule,
			severity,
			fingerprint
		};
	});
}
function inReadingOrder(findings) {
	return findings.toSorted((a, b) => compareText(a.at.file.path, b.at.file.path) || a.at.start - b.at.start || compareText(a.rule, b.rule));
}
export { inReadingOrder as n, findingsOf as t };
