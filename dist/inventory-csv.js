import { fr as visible } from "./model.js";
import { t as inertInLogs } from "./terminal.js";
import { a as linkTo, u as waivedSubject } from "./inventory-questions.js";
const COLUMNS = [...[
	"kind",
	"repository",
	"server",
	"name",
	"effects",
	"evidence",
	"handler",
	"sensitivity",
	"approval"
], ...[
	"claims",
	"enforced",
	"errors",
	"baselined",
	"waived",
	"rule",
	"owner",
	"expires",
	"reason",
	"link"
]];
function renderCsv(inventory) {
	const link = (repository, place) => linkTo(inventory, repository, place) ?? (place && `${place.file}:${place.line}`);
	const rows = [
		...inventory.repositories.flatMap(({ repository, gaps }) => gaps.map((reason) => ({
			kind: "gap",
			repository,
			reason
		}))),
		...inventory.tools.map((tool) => ({
			...tool,
			kind: "tool",
			link: link(tool.repository, tool.source ?? tool.contract)
		})),
		...inventory.waivers.map((waiver) => ({
			...waiver,
			kind: "waiver",
			name: waivedSubject(waiver),
			link: link(waiver.repository, waiver.source)
		}))
	];
	const lines = [COLUMNS, ...rows.map((row) => COLUMNS.map((column) => cellOf(row[column])))];
	return inertInLogs(lines.map((cells) => `${cells.join(",")}\r\n`).join(""));
}
function cellOf(value) {
	const text = visible([value ?? []].flat().join("; ")).replace(/(^|;)(?=[\s"]*[=+\-@\uFF1D\uFF0B\uFF0D\uFF20])/g, "$1'");
	return /[",;]/.test(text) ? `"${text.replaceAll("\"", "\"\"")}"` : text;
}
export { renderCsv };
