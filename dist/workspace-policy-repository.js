import { posix } from "node:path";
import { a as legacyRestEndpointMethods, i as paginateRest, n as adviceFor, r as patientOptions, s as Octokit$1, t as PLUGINS } from "./workspace-github-requests.js";
import { ar as code, gr as Unreachable, hr as CannotCheck, nn as LIMITS, pr as withCommas, vr as reasonOf } from "./model.js";
import { E as isWithin, r as MODES, u as isInSkippedFolder } from "./workspace.js";
import { t as MemoryWorkspace } from "./workspace-memory.js";
const VERSION$1 = "6.0.0";
function requestLog(octokit) {
	octokit.hook.wrap("request", (request, options) => {
		octokit.log.debug("request", options);
		const start = Date.now();
		const requestOptions = octokit.request.endpoint.parse(options);
		const path = requestOptions.url.replace(options.baseUrl, "");
		return request(options).then((response) => {
			const requestId = response.headers["x-github-request-id"];
			octokit.log.info(`${requestOptions.method} ${path} - ${response.status} with id ${requestId} in ${Date.now() - start}ms`);
			return response;
		}).catch((error) => {
			const requestId = error.response?.headers["x-github-request-id"] || "UNKNOWN";
			octokit.log.error(`${requestOptions.method} ${path} - ${error.status} with id ${requestId} in ${Date.now() - start}ms`);
			throw error;
		});
	});
}
requestLog.VERSION = VERSION$1;
const VERSION = "22.0.1";
const Octokit = Octokit$1.plugin(requestLog, legacyRestEndpointMethods, paginateRest).defaults({ userAgent: `octokit-rest.js/${VERSION}` });
var DEFAULT_PORTS = {
	ftp: 21,
	gopher: 70,
	http: 80,
	https: 443,
	ws: 80,
	wss: 443
};
function parseUrl(urlString) {
	try {
		return new URL(urlString);
	} catch {
		return null;
	}
}
function getProxyForUrl(url) {
	var parsedUrl = (typeof url === "string" ? parseUrl(url) : url) || {};
	var proto = parsedUrl.protocol;
	var hostname = parsedUrl.host;
	var port = parsedUrl.port;
	if (typeof hostname !== "string" || !hostname || typeof proto !== "string") return "";
	proto = proto.split(":", 1)[0];
	hostname = hostname.replace(/:\d*$/, "");
	port = parseInt(port) || DEFAULT_PORTS[proto] || 0;
	if (!shouldProxy(hostname, port)) return "";
	var proxy = getEnv(proto + "_proxy") || getEnv("all_proxy");
	if (proxy && proxy.indexOf("://") === -1) proxy = proto + "://" + proxy;
	return proxy;
}
function shouldProxy(hostname, port) {
	var NO_PROXY = getEnv("no_proxy").toLowerCase();
	if (!NO_PROXY) return true;
	if (NO_PROXY === "*") return false;
	return NO_PROXY.split(/[,\s]/).every(function(proxy) {
		if (!proxy) return true;
		var parsedProxy = proxy.match(/^(.+):(\d+)$/);
		var parsedProxyHostname = parsedProxy ? parsedProxy[1] : proxy;
		var parsedProxyPort = parsedProxy ? parseInt(parsedProxy[2]) : 0;
		if (parsedProxyPort && parsedProxyPort !== port) return true;
		if (!/^[.*]/.test(parsedProxyHostname)) return hostname !== parsedProxyHostname;
		if (parsedProxyHostname.charAt(0) === "*") parsedProxyHostname = parsedProxyHostname.slice(1);
		return !hostname.endsWith(parsedProxyHostname);
	});
}
function getEnv(key) {
	return process.env[key.toLowerCase()] || process.env[key.toUpperCase()] || "";
}
const SOURCE = /^github:(?<owner>[\w.-]+)\/(?<repo>[\w.-]+)(?:\/(?<path>[^@]*))?(?:@(?<ref>.+))?$/;
const MOST_FILES = 500;
const IF_REFUSED = "check the name and the ref; a private repository looks missing without a token that can read it (`policy-token` for the Action, TOOLCHARTER_POLICY_TOKEN for the CLI); pull requests from forks get no secrets, so their policy must be public or checked in; Dependabot needs the token as a secret of its own";
async function fetchThroughProxy(url, init) {
	const proxy = getProxyForUrl(url);
	return proxy === "" ? fetch(url, init) : (await import("./workspace-proxy.js")).fetchThrough(proxy, url, init);
}
function clientFor(token) {
	const silent = () => {};
	return new (Octokit.plugin(...PLUGINS))({
		auth: token,
		baseUrl: process.env.GITHUB_API_URL?.replace(/\/$/, "") || void 0,
		log: {
			debug: silent,
			info: silent,
			warn: silent,
			error: silent
		},
		...patientOptions(fetchThroughProxy)
	});
}
async function fetchPolicy(source, token) {
	const { owner, repo, path = "", ref = "HEAD" } = SOURCE.exec(source)?.groups ?? {};
	if (!owner || !repo || [owner, repo].some((name) => /^\.+$/.test(name))) throw new CannotCheck(`the policy source ${code(source)} is malformed`, "write `github:owner/repo/path@ref`");
	const [client, repository, folder] = [
		clientFor(token),
		{
			owner,
			repo
		},
		path.replace(/\/+$/, "")
	];
	try {
		const { data: commit } = await client.rest.repos.getCommit({
			...repository,
			ref,
			per_page: 1
		});
		const entries = policyFilesAmong(await entriesOf(client, repository, commit.commit.tree.sha, "", folder), folder);
		const files = await Promise.all(entries.map(async (entry) => {
			const { data } = await client.rest.git.getBlob({
				...repository,
				file_sha: entry.sha
			});
			return [posix.relative(`/${folder}`, `/${entry.path}`) || posix.basename(folder), Buffer.from(data.content, "base64")];
		}));
		return {
			commit: commit.sha,
			workspace: new MemoryWorkspace(files)
		};
	} catch (error) {
		const reason = token ? reasonOf(error).replaceAll(token, "***") : reasonOf(error);
		throw new (error instanceof Error && "status" in error && error.status !== 404 && error.status !== 422 ? Unreachable : CannotCheck)(`the policy source ${code(source)} could not be fetched: ${code(reason, 400)}`, adviceFor(error, IF_REFUSED));
	}
}
async function entriesOf(client, repository, sha, prefix, folder) {
	const list = async (recursive) => {
		const { data } = await client.rest.git.getTree({
			...repository,
			tree_sha: sha,
			recursive
		});
		return data.truncated ? void 0 : data.tree.map((entry) => ({
			...entry,
			path: prefix + entry.path
		}));
	};
	const whole = await list("true");
	if (whole) return whole;
	const level = await list();
	if (!level) throw new Error(`the folder ${prefix || "/"} has too many entries to list`);
	const folders = level.filter(({ type, path }) => type === "tree" && (isWithin(path, folder) || isWithin(folder, path)));
	const below = await Promise.all(folders.map((entry) => entriesOf(client, repository, entry.sha, `${entry.path}/`, folder)));
	return [...level, ...below.flat()];
}
function policyFilesAmong(entries, folder) {
	const files = entries.filter(({ type, path }) => type === "blob" && isWithin(path, folder) && path.endsWith(".contracts"));
	for (const { path, mode } of entries.filter((entry) => isWithin(entry.path, folder) || isWithin(folder, entry.path))) {
		if (mode === MODES.submodule) throw new Error(`${path} is a submodule`);
		if (mode === MODES.link && ["", ".contracts"].includes(posix.extname(path)) && !isInSkippedFolder(path)) throw new Error(`${path} is a symbolic link`);
	}
	if (files.length > MOST_FILES) throw new Error(`it has more than the limit of ${MOST_FILES} files`);
	for (const { path, size = 0 } of files) if (size > LIMITS.contractsFileBytes) throw new Error(`${path} is larger than the limit of ${withCommas(LIMITS.contractsFileBytes / 1024)} KiB`);
	return files;
}
export { fetchPolicy };
