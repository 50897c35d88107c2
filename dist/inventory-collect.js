import { c as checkProject, ft as claimsOf, m as loadProject, n as commitOf, pt as isEnforced } from "./engine.js";
import { Kn as countOf, P as evidenceOf, Tr as positionAt, Zn as groupBy, cr as inUrl, dr as plural, hr as CannotCheck, it as toolKey, rt as subjectOf, tt as soundContract, vr as reasonOf } from "./model.js";
import { a as git, o as pathInRepository, t as DiskWorkspace } from "./workspace.js";
import { n as unchecked } from "./inventory-inventory.js";
import { basename, isAbsolute, posix, relative, resolve, sep } from "node:path";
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
function stateOf({ verdict, findings, suppressed, passedOver: { byIgnore } }) {
	const unread = [...findings, ...suppressed].filter(({ traits }) => traits.isAboutInput || traits.hidesSubjects);
	const ignored = byIgnore > 0 ? [`\`ignore\` hides ${plural(byIgnore, "file")}`] : [];
	return {
		status: verdict === "pass" ? "passed" : "failed",
		gaps: [...new Set(unread.map(({ message }) => message)), ...ignored],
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
			claims: claimTexts(tool),
			enforced: isEnforced(tool),
			errors: errors(tool),
			baselined: baselined(tool),
			waived: waived(tool),
			source: definition ? placeOf(definition.locate(["name"])) : null,
			contract: tool.contract ? placeOf(tool.contract.at) : null
		};
	});
}
function claimTexts(tool) {
	return claimsOf(tool).map(({ kind, text, param }) => {
		if (param === void 0) return text.replace(/^requires /, "");
		return kind === "fingerprint" ? `${param}: ${text}` : `${param} @ ${text}`;
	});
}
function waiversOf(repository, { config: { waivers, locate } }) {
	return waivers.map((waiver, index) => {
		const { rule, server = null, tool = null, param = null, file = null, reason, owner, expires } = waiver;
		const { prompt, resource } = waiver;
		return {
			repository,
			rule,
			server,
			tool,
			param,
			file,
			prompt,
			resource,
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
