const OPERATORS = new Set([
	"not",
	"and",
	"or",
	"in",
	"contains",
	"starts_with",
	"with",
	"require",
	"where",
	"between",
	"returns"
]);
function isSpaced(tokens, index) {
	const previous = tokens[index - 1];
	const { text } = tokens[index];
	if (!previous || [
		"(",
		"[",
		"."
	].includes(previous.text)) return false;
	if ([
		")",
		"]",
		".",
		",",
		":",
		"?"
	].includes(text)) return false;
	if (text === "}") return previous.text !== "{";
	if (text !== "(" && text !== "[") return true;
	if (previous.kind === "symbol") return !")]}".includes(previous.text);
	return OPERATORS.has(previous.text) && tokens[index - 2]?.text !== ".";
}
export { isSpaced as t };
