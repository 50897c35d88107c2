import { posix } from "node:path";
import { t as cleanPath } from "./workspace-globs.js";
import { g as draftContract } from "./rules-index.js";
const HEADER = `// Drafted from the server's tool definitions. Check each effect and each guessed type,
// then add the constraints that say what a tool may do.
`;
function draftsFor(project, workspace) {
	const taken = new Set();
	return project.servers.flatMap((server) => {
		const uncovered = server.tools.flatMap(({ contract, definition }) => contract || !definition ? [] : [definition]);
		if (uncovered.length === 0 || server.partlyRead.contracts) return [];
		const pathFor = pathPattern(project, server);
		let path = pathFor("tools");
		for (let count = 2; workspace.has(path) || taken.has(path); count++) path = pathFor(`tools-${count}`);
		taken.add(path);
		return [{
			server: server.name,
			path,
			text: [HEADER, ...uncovered.map(draftContract)].join("\n"),
			tools: uncovered.length
		}];
	});
}
function pathPattern({ config }, { name }) {
	const listed = config.servers?.get(name);
	if (!listed) return (stem) => posix.join(name, `${stem}.contracts`);
	const glob = cleanPath(listed.contracts?.[0] ?? ".").replaceAll("**/", "").replace(/\/?\*\*$/, "");
	if (!glob.endsWith(".contracts")) return (stem) => posix.join(glob, `${stem}.contracts`);
	return (stem) => glob.includes("*") ? glob.replaceAll("*", stem) : stem === "tools" ? glob : posix.join(posix.dirname(glob), `${stem}.contracts`);
}
export { draftsFor as t };
