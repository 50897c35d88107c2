function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) addTo(groups, keyOf(item), item);
	return groups;
}
function addTo(groups, key, item) {
	const group = groups.get(key);
	if (group) group.push(item);
	else groups.set(key, [item]);
}
function memoised(compute) {
	const values = new WeakMap();
	return (key) => {
		if (!values.has(key)) values.set(key, compute(key));
		return values.get(key);
	};
}
function compareText(a, b) {
	return a < b ? -1 : Number(a > b);
}
function isOneOf(choices, text) {
	return choices.some((choice) => choice === text);
}
export { memoised as a, isOneOf as i, compareText as n, groupBy as r, addTo as t };
