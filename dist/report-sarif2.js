import { posix } from "node:path";
import { Tr as positionAt, Zn as groupBy, fr as visible, nr as fixesOf } from "./model.js";
import { t as VERSION } from "./model-generated-version.js";
import { et as allRules } from "./engine.js";
import { c as wayOf, i as linesOf } from "./terminal.js";
const MOST_RESULTS = 25e3;
const LONGEST_DESCRIPTION = 1e3;
const LEVELS = {
	error: "error",
	warning: "warning",
	notice: "note"
};
function renderSarif(report, { folder = "" }) {
	const errorsFirst = (a, b) => Number(b.severity === "error") - Number(a.severity === "error");
	const findings = report.findings.toSorted(errorsFirst).slice(0, MOST_RESULTS);
	const examples = [...new Map(findings.map((finding) => [finding.rule, finding])).values()];
	const indexes = new Map(examples.map(({ rule }, index) => [rule, index]));
	const results = findings.map((finding) => ({
		ruleId: finding.rule,
		ruleIndex: indexes.get(finding.rule),
		level: LEVELS[finding.severity],
		message: { text: withoutLinks(linesOf(finding).join("\n")) },
		locations: [{ physicalLocation: locationOf(finding.at, folder) }],
		relatedLocations: (finding.related ?? []).filter(({ at }) => !at.file.outside).map(({ at, label }, id) => ({
			id,
			physicalLocation: locationOf(at, folder),
			message: { text: label }
		})),
		codeFlows: codeFlowsOf(finding, folder),
		fixes: sarifFixesOf(finding, folder),
		partialFingerprints: { "toolcharter/v1": finding.fingerprint },
		baselineState: finding.status && (finding.status === "new" ? "new" : "unchanged")
	}));
	const run = {
		tool: { driver: {
			name: "toolcharter",
			semanticVersion: VERSION,
			rules: examples.map(descriptorOf)
		} },
		columnKind: "unicodeCodePoints",
		results
	};
	return `${JSON.stringify({
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [run]
	}, null, 2)}\n`;
}
function withoutLinks(text) {
	return text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text;
}
function descriptorOf({ rule: id, severity, because }) {
	const builtin = allRules.find((rule) => rule.id === id);
	const summary = builtin?.summary ?? `The policy rule ${id} is not met.`;
	const explanation = builtin?.explanation ?? withoutLinks(visible(because ?? summary));
	return {
		id,
		shortDescription: { text: summary },
		fullDescription: { text: explanation.slice(0, LONGEST_DESCRIPTION) },
		help: { text: explanation },
		defaultConfiguration: { level: LEVELS[builtin?.severity ?? severity] },
		properties: { tags: ["mcp", id.split("/")[0]] }
	};
}
function codeFlowsOf(finding, folder) {
	const locations = wayOf(finding).map(({ at, label }) => ({ location: {
		physicalLocation: locationOf(at, folder),
		message: { text: withoutLinks(label) }
	} }));
	return locations.length === 0 ? void 0 : [{ threadFlows: [{ locations }] }];
}
function sarifFixesOf(finding, folder) {
	const fixes = fixesOf(finding).filter(({ edits }) => !edits.some(({ createsFile }) => createsFile)).map(({ title, edits }) => ({
		description: { text: withoutLinks(title) },
		artifactChanges: Array.from(groupBy(edits, ({ at }) => at.file).values(), (own) => ({
			artifactLocation: locationOf(own[0].at, folder).artifactLocation,
			replacements: own.map(({ at, text }) => ({
				deletedRegion: locationOf(at, folder).region,
				insertedContent: { text }
			}))
		}))
	}));
	return fixes.length === 0 ? void 0 : fixes;
}
function locationOf({ file, start, end }, folder) {
	const [from, to] = [positionAt(file, start), positionAt(file, end)];
	return {
		artifactLocation: { uri: (file.outside ? file.path : posix.join(folder, file.path)).split("/").map(encodeURIComponent).join("/") },
		region: {
			startLine: from.line,
			startColumn: from.column,
			endLine: to.line,
			endColumn: to.column
		}
	};
}
export { renderSarif as t };
