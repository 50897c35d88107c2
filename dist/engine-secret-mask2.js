import { B as readConfig, m as loadProject, u as secretMask } from "./engine.js";
import { l as discover } from "./workspace.js";
async function secretMaskIn([head, other], options) {
	const config = await readConfig(head);
	if (!discover(head, config).files.some(({ kind }) => kind === "contracts")) return String;
	const load = async (workspace) => {
		const alone = await loadProject(workspace, {
			...options,
			config: {
				...config,
				policies: []
			}
		});
		return alone.program.problems.length > 0 ? loadProject(workspace, options) : alone;
	};
	return secretMask(await load(head), other && await load(other)) ?? String;
}
export { secretMaskIn as t };
