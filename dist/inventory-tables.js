import { ar as code, fr as visible, pr as withCommas } from "./model.js";
import { i as withoutPipes } from "./report-changes-table.js";
import { t as inertInLogs } from "./terminal.js";
import { a as linkTo, c as toolsByRepository, i as isExposed, l as totalsOf, n as enforcementOf, o as reachOf, r as evidenceText, s as timeLeft, t as REACHES, u as waivedSubject } from "./inventory-questions.js";
const LONGEST_CELL = 400;
const WIDEST_COLUMN = 44;
function tablesOf(inventory, today) {
	const { repositories, tools, waivers } = inventory;
	const checked = (text, link) => ({
		checked: [text],
		link
	});
	return [
		{
			title: `Inventory of ${today}`,
			head: ["Total", "Count"],
			rows: totalsOf(inventory, today).map(({ label, count }) => [label, withCommas(count)])
		},
		{
			title: "Not fully checked",
			head: ["Repository", "Why"],
			rows: repositories.flatMap(({ repository, gaps }) => gaps.map((gap) => [checked(repository), checked(gap.replaceAll("`", ""))]))
		},
		{
			title: "Repositories",
			head: [
				"Repository",
				"Check",
				"Tools",
				"Delete or send, unenforced",
				"Errors",
				"Baselined"
			],
			rows: repositories.map(({ repository, status, errors, baselined }) => {
				const own = toolsByRepository(inventory).get(repository) ?? [];
				const counts = [
					own.length,
					own.filter(isExposed).length,
					errors,
					baselined
				];
				return [
					checked(repository),
					status,
					...status === "unchecked" ? counts.map(() => "?") : counts.map(withCommas)
				];
			})
		},
		{
			title: "Tools",
			head: [
				"Repository",
				"Tool",
				"Declared",
				"Handler shows",
				"Enforcement",
				"Limits"
			],
			rows: tools.toSorted((a, b) => REACHES.indexOf(reachOf(a)) - REACHES.indexOf(reachOf(b))).map((tool) => [
				checked(tool.server === "." ? tool.repository : `${tool.repository} (${tool.server})`),
				checked(tool.name, linkTo(inventory, tool.repository, tool.source ?? tool.contract)),
				tool.effects.join(", ") || "nothing",
				evidenceText(tool),
				enforcementOf(tool),
				{ checked: tool.claims }
			])
		},
		{
			title: "Waivers",
			head: [
				"Expires",
				"Left",
				"Repository",
				"Subject",
				"Rule",
				"Owner",
				"Reason"
			],
			rows: waivers.map((waiver) => [
				waiver.expires,
				timeLeft(waiver, today),
				checked(waiver.repository),
				checked(waivedSubject(waiver), linkTo(inventory, waiver.repository, waiver.source)),
				...[
					waiver.rule,
					waiver.owner,
					waiver.reason
				].map((text) => checked(text))
			])
		}
	].filter(({ rows }) => rows.length > 0);
}
function renderText(inventory, today) {
	const blocks = tablesOf(inventory, today).map(({ title, head, rows }) => {
		const lines = [head, ...rows].map((row) => row.map((cell) => typeof cell === "string" ? cell : visible(cell.checked.join("; "))));
		const widths = head.map((_, column) => lines.reduce((widest, line) => Math.max(widest, Math.min(WIDEST_COLUMN, line[column].length)), 0));
		return `${title}\n${lines.map((line) => `  ${line.map((cell, column) => cell.padEnd(widths[column])).join("  ")}`).map((line) => line.trimEnd()).join("\n")}\n`;
	});
	return inertInLogs(blocks.join("\n"));
}
function renderMarkdown(inventory, today) {
	const cellOf = (cell) => {
		if (typeof cell === "string") return cell;
		const spans = withoutPipes(cell.checked.map((text) => code(text, LONGEST_CELL)).join(", "));
		return cell.link === void 0 ? spans : `[${spans}](${cell.link})`;
	};
	const blocks = tablesOf(inventory, today).map(({ title, head, rows }) => {
		return `## ${title}\n\n${[
			head,
			head.map(() => "---"),
			...rows
		].map((row) => `| ${row.map(cellOf).join(" | ")} |\n`).join("")}`;
	});
	return inertInLogs(blocks.join("\n"));
}
export { renderMarkdown, renderText };
