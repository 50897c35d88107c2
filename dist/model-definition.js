const SNAPSHOT_VARIABLE = "TOOLCHARTER_SNAPSHOT";
function gapOver(definition, path) {
	return definition.gaps.find((gap) => gap.path.every((step, index) => step === path[index]));
}
function gapTouching(definition, path) {
	return definition.gaps.find((gap) => gap.path.every((step, index) => index >= path.length || step === path[index]));
}
const HOLDS_SCHEMAS = new Set([
	"properties",
	"$defs",
	"definitions",
	"anyOf",
	"oneOf",
	"allOf",
	"prefixItems"
]);
const GIVES_STRUCTURE = new Set([
	"type",
	"required",
	"$ref",
	"nullable"
]);
function roleOf(path) {
	if (path.length > 0 && path[0] !== "inputSchema" && path[0] !== "outputSchema") return "detail";
	for (let index = 1; index < path.length; index++) {
		const keyword = path[index];
		if (HOLDS_SCHEMAS.has(keyword)) {
			if (++index === path.length) return "structure";
		} else if (keyword !== "items" && typeof keyword !== "number") {
			if (GIVES_STRUCTURE.has(keyword)) return "structure";
			return keyword === "enum" || keyword === "const" ? "values" : "detail";
		}
	}
	return "schema";
}
function parameterGaps({ gaps }) {
	return gaps.filter(({ path }) => path[0] !== "outputSchema" && ["schema", "structure"].includes(roleOf(path)));
}
export { roleOf as a, parameterGaps as i, gapOver as n, gapTouching as r, SNAPSHOT_VARIABLE as t };
