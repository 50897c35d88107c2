import { n as checkProject, r as evidenceOf } from "./engine-check.js";
import { t as loadProject } from "./engine-load.js";
import { i as reasonOf, t as CannotCheck } from "./model-cannot-check.js";
import { r as groupBy } from "./model-collections.js";
import { t as printBinding } from "./model-print.js";
import { B as subjectOf, V as toolKey, z as soundContract } from "./rules-index.js";
import { t as countOf } from "./model-report.js";
import { a as positionAt } from "./model-source.js";
import { h as fieldsWithin, y as layersOf } from "./constraints-evaluate.js";
import { t as DiskWorkspace } from "./workspace-disk.js";
import { n as unchecked } from "./inventory-inventory.js";
import { basename, isAbsolute, posix, relative, resolve, sep } from "node:path";
import { a as inUrl } from "./model-wording.js";
import { n as commitOf } from "./workspace-base.js";
import { a as pathInRepository, r as git } from "./workspace-git.js";
const REMOTE = /^(?:(?<scheme>\w+):\/\/)?(?:[^/]*@)?(?<host>\w[\w.-]+)(?<port>:\d+(?=\/))?[:/]\/?(?<path>.+?)(?:\.git)?\/?$/;
function originOf(folder) {
	const remote = git(folder, [
		"config",
		"--get",
		"remote.origin.url"
	]).stdout.toString().trim();
	const { scheme, host, port = "", path } = remote.includes(":") && REMOTE.exec(remote)?.groups || {};
	const commit = path === void 0 ? void 0 : commitOf(folder, "HEAD");
	if (path === void 0 || commit === void 0 || !git(folder, [
		"cat-file",
		"-e",
		"HEAD:./"
	]).ok) {
		const way = relative(".", folder);
		return {
			repository: way !== "" && !way.startsWith("..") && !isAbsolute(way) ? way.split(sep).join("/") : basename(resolve(folder)),
			url: null
		};
	}
	const prefix = pathInRepository(folder);
	const site = scheme?.startsWith("http") ? `${scheme}://${host}${port}` : `https://${host}`;
	return {
		repository: posix.join(path, prefix),
		url: `${site}/${inUrl(posix.join(path, "blob", commit, prefix))}/`
	};
}
async function collect(folder, policies) {
	const { repository, url } = originOf(folder);
	let project;
	try {
		const workspace = new DiskWorkspace(folder);
		project = await loadProject(workspace, {
			root: workspace.root,
			policies
		});
		const report = await checkProject(project);
		return {
			version: 1,
			repositories: [{
				repository,
				url,
				...stateOf(report)
			}],
			tools: toolsOf(repository, project, report),
			waivers: waiversOf(repository, project)
		};
	} catch (error) {
		const help = error instanceof CannotCheck && error.help !== void 0 ? `; ${error.help}` : "";
		return {
			...unchecked(repository, url, reasonOf(error) + help),
			...project && {
				tools: toolsOf(repository, project),
				waivers: waiversOf(repository, project)
			}
		};
	}
}
function stateOf({ verdict, findings, suppressed }) {
	const unread = [...findings, ...suppressed].filter(({ traits, severity }) => severity === "error" && (traits.isAboutInput || traits.hidesSubjects));
	return {
		status: verdict === "pass" ? "passed" : "failed",
		gaps: [...new Set(unread.map(({ message }) => message))],
		errors: countOf(findings, "error"),
		baselined: suppressed.filter(({ suppressedBy }) => suppressedBy === "baseline").length
	};
}
function toolsOf(repository, project, report) {
	const rulesBy = (findings = []) => {
		const byTool = groupBy(findings, ({ subject }) => toolKey(subject));
		return (tool) => [...new Set(byTool.get(toolKey(subjectOf(tool)))?.map(({ rule }) => rule))].toSorted();
	};
	const errors = rulesBy(report?.findings.filter(({ severity }) => severity === "error"));
	const baselined = rulesBy(report?.suppressed.filter(({ suppressedBy }) => suppressedBy === "baseline"));
	const waived = rulesBy(report?.suppressed.filter(({ suppressedBy }) => suppressedBy === "waiver"));
	return project.tools.map((tool) => {
		const contract = soundContract(tool);
		const handler = tool.declaration?.handler;
		const definition = tool.declaration ?? tool.definition;
		return {
			repository,
			server: tool.server,
			name: tool.name,
			effects: contract?.effect?.effects ?? [],
			evidence: handler ? evidenceOf(handler) : [],
			handler: handler ? handler.isCutShort ? "partly followed" : "followed" : "not read",
			sensitivity: contract?.sensitivity?.name ?? null,
			approval: contract?.approval ?? false,
			claims: contract ? claimsOf(contract) : [],
			enforced: isEnforced(tool, project),
			errors: errors(tool),
			baselined: baselined(tool),
			waived: waived(tool),
			source: definition ? placeOf(definition.locate(["name"])) : null,
			contract: tool.contract ? placeOf(tool.contract.at) : null
		};
	});
}
function claimsOf({ approval, scopes, capabilities, params, enforces }) {
	const constraints = [...fieldsWithin(params)].flatMap(([name, { type }]) => layersOf(type).flatMap((layer) => [...layer.kind === "string" && layer.meaning === "Fingerprint" ? [`${name}: Fingerprint`] : [], ...(layer.bindings ?? []).map((binding) => `${name} @ ${printBinding(binding)}`)]));
	return [
		...approval ? ["human_approval"] : [],
		...scopes.map((group) => `scope ${group.map(({ name }) => name).join(" or ")}`),
		...capabilities.filter((capability) => capability.constraints.length > 0).map(({ name }) => `capability ${name}`),
		...new Set(constraints),
		...enforces.map((call) => `enforces ${printBinding(call)}`)
	];
}
function isEnforced(tool, { config }) {
	const contract = soundContract(tool);
	if (!contract) return false;
	return claimsOf(contract).length === 0 || config.guarded.some(({ server }) => server === tool.server);
}
function waiversOf(repository, { config: { waivers, locate } }) {
	return waivers.map(({ rule, server = null, tool = null, param = null, file = null, reason, owner, expires }, index) => {
		return {
			repository,
			rule,
			server,
			tool,
			param,
			file,
			reason,
			owner,
			expires,
			source: placeOf(locate([
				"waivers",
				index,
				"rule"
			]))
		};
	});
}
function placeOf({ file, start }) {
	return {
		file: file.path,
		line: positionAt(file, start).line
	};
}
export { collect };
