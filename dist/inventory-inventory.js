import { Jn as compareText } from "./model.js";
function merge(parts) {
	const sorted = (rows, ...keys) => rows.toSorted((a, b) => keys.reduce((order, key) => order || compareText(key(a), key(b)), 0));
	const home = ({ repository }) => repository;
	return {
		version: 1,
		repositories: sorted(parts.flatMap(({ repositories }) => repositories), home),
		tools: sorted(parts.flatMap(({ tools }) => tools), home, ({ server }) => server, ({ name }) => name),
		waivers: sorted(parts.flatMap(({ waivers }) => waivers), ({ expires }) => expires, home)
	};
}
function unchecked(repository, url, reason) {
	return {
		version: 1,
		repositories: [{
			repository,
			url,
			status: "unchecked",
			gaps: [reason],
			errors: 0,
			baselined: 0
		}],
		tools: [],
		waivers: []
	};
}
export { unchecked as n, merge as t };
