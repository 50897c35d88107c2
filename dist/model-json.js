function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function isList(value) {
	return Array.isArray(value);
}
function own(value, key) {
	return isObject(value) && Object.hasOwn(value, key) ? value[key] : void 0;
}
function canonicalJson(value) {
	if (isList(value)) return `[${value.map(canonicalJson).join(",")}]`;
	if (!isObject(value)) return JSON.stringify(value);
	return `{${Object.keys(value).toSorted().map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`).join(",")}}`;
}
function sameJson(a, b) {
	return a === b || typeof a === "object" && typeof b === "object" && canonicalJson(a) === canonicalJson(b);
}
export { sameJson as a, own as i, isList as n, isObject as r, canonicalJson as t };
