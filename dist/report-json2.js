import { a as positionAt } from "./model-source.js";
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
	return {
		rule,
		severity,
		message,
		help,
		because,
		server: subject.server,
		tool: subject.tool,
		param: subject.param,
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
		status,
		fingerprint
	};
}
export { renderJson as t };
