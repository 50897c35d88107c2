import { posix } from "node:path";
import { Tr as positionAt } from "./model.js";
import { i as linesOf } from "./terminal.js";
const SEVERITIES = {
	error: "major",
	warning: "minor",
	notice: "info"
};
function renderGitLab({ findings }, { folder = "" }) {
	const items = findings.map((finding) => {
		const { file, start } = finding.at;
		return {
			description: linesOf(finding).join("; "),
			check_name: finding.rule,
			fingerprint: finding.fingerprint,
			severity: SEVERITIES[finding.severity],
			location: {
				path: file.outside ? file.path : posix.join(folder, file.path),
				lines: { begin: positionAt(file, start).line }
			}
		};
	});
	return `${JSON.stringify(items, null, 2)}\n`;
}
export { renderGitLab };
