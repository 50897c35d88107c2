function defineRule(rule) {
	return rule;
}
function defineReadingRule(info) {
	return {
		...info,
		check: ({ problems }) => problems.filter(({ rule }) => rule === info.id)
	};
}
export { defineRule as n, defineReadingRule as t };
