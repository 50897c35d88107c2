import { $n as memoised, Zn as groupBy, cr as inUrl, dr as plural, ut as daysLeft } from "./model.js";
const REACHES = [
	"exec",
	"destructive",
	"send",
	"write",
	"unknown",
	"read"
];
const SOON_DAYS = 30;
function has({ effects, evidence }, effect) {
	if (effect === "unknown") return effects.length + evidence.length === 0;
	return effects.includes(effect) || evidence.includes(effect);
}
function reachOf(tool) {
	return REACHES.find((effect) => has(tool, effect)) ?? "unknown";
}
function canDeleteOrSend(tool) {
	return has(tool, "destructive") || has(tool, "send") || has(tool, "exec");
}
function enforcementOf({ claims, enforced }) {
	if (claims.length === 0) return "no limits";
	return enforced ? "enforced" : "not enforced";
}
function isExposed(tool) {
	return canDeleteOrSend(tool) && enforcementOf(tool) !== "enforced";
}
function undeclaredOf({ effects, evidence }) {
	const isImplied = (effect) => effect === "read" || effect === "write" && effects.includes("destructive");
	return evidence.filter((effect) => !effects.includes(effect) && !isImplied(effect));
}
function evidenceText({ evidence, handler }) {
	if (handler === "not read") return handler;
	return `${evidence.join(", ") || "nothing certain"}${handler === "followed" ? "" : ` (${handler})`}`;
}
function waivedSubject({ server, tool, param, file, prompt, resource }) {
	if (tool === null) return prompt ?? resource ?? file ?? server ?? "";
	return param === null ? tool : `${tool}.${param}`;
}
function timeLeft(waiver, today) {
	const days = daysLeft(waiver, today);
	if (days < 0) return "expired";
	return days === 0 ? "last day" : plural(days, "day");
}
function endsSoon(waiver, today) {
	return daysLeft(waiver, today) <= SOON_DAYS;
}
function totalsOf({ repositories, tools, waivers }, today) {
	const incomplete = repositories.filter(({ gaps }) => gaps.length > 0);
	return [
		{
			label: "Repositories",
			count: repositories.length
		},
		{
			label: "Not fully checked",
			count: incomplete.length,
			isConcern: true
		},
		{
			label: "Tools",
			count: tools.length
		},
		{
			label: "Can delete or send",
			count: tools.filter(canDeleteOrSend).length
		},
		{
			label: "Of those, limits absent or not enforced",
			count: tools.filter(isExposed).length,
			isConcern: true
		},
		{
			label: "Do more than declared",
			count: tools.filter((tool) => undeclaredOf(tool).length > 0).length,
			isConcern: true
		},
		{
			label: "Handler not followed",
			count: tools.filter(({ handler }) => handler !== "followed").length
		},
		{
			label: "Effect unknown",
			count: tools.filter((tool) => reachOf(tool) === "unknown").length,
			isConcern: true
		},
		{
			label: "Findings in baselines",
			count: repositories.reduce((sum, { baselined }) => sum + baselined, 0)
		},
		{
			label: "Waivers",
			count: waivers.length
		},
		{
			label: `Expired, or end within ${SOON_DAYS} days`,
			count: waivers.filter((waiver) => endsSoon(waiver, today)).length,
			isConcern: true
		}
	];
}
const toolsByRepository = memoised(({ tools }) => groupBy(tools, ({ repository }) => repository));
const urls = memoised(({ repositories }) => new Map(repositories.map((row) => [row.repository, row.url])));
function linkTo(inventory, repository, place) {
	const url = urls(inventory).get(repository);
	return url && place ? `${url}${inUrl(place.file)}#L${place.line}` : void 0;
}
export { linkTo as a, toolsByRepository as c, isExposed as i, totalsOf as l, enforcementOf as n, reachOf as o, evidenceText as r, timeLeft as s, REACHES as t, waivedSubject as u };
