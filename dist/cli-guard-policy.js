import { J as judgeProject, W as matchWaivers, nt as unlabelled } from "./engine.js";
import { et as mapTools, pt as todayInUtc } from "./model.js";
function policyErrors(loaded, server, sources) {
	const policyRules = loaded.program.policyRules.filter(({ source }) => source !== void 0 && sources.includes(source));
	if (policyRules.length === 0) return [];
	const project = mapTools(loaded, (tool) => tool.server === server ? {
		...tool,
		isBehindGuard: true
	} : tool);
	const { config } = project;
	const isWanted = (id) => id === unlabelled.id || policyRules.some((rule) => rule.id === id);
	const errors = judgeProject(project, {
		config,
		policyRules
	}, isWanted).findings.filter(({ severity, subject }) => severity === "error" && (subject.server ?? server) === server);
	const inForce = config.waivers.filter(({ expires }) => expires >= todayInUtc());
	const waived = new Set([...matchWaivers(inForce, errors, project, (subject) => [subject]).values()].flat());
	return errors.filter((finding) => !waived.has(finding));
}
export { policyErrors };
