import { a as Option, i as InvalidArgumentError } from "./commander.js";
import { X as findingsOf, Y as errorsOf, Z as inReadingOrder, m as loadProject, ut as contractRules } from "./engine.js";
import { n as isContracted, t as guardedTools } from "./compile-guarded-tools.js";
import { Sn as printType, Tr as positionAt, Vt as membersOf, Zn as groupBy, ar as code, d as holdsMeaning, dr as plural, hr as CannotCheck, or as codeList, sr as didYouMean, vr as reasonOf } from "./model.js";
import { n as CONFINES_NOTHING, r as fileKindOf, t as loadContracts } from "./runtime-contracts.js";
import { d as callViolation, i as appendToLog, n as Guard } from "./runtime-guard.js";
import { t as DiskWorkspace } from "./workspace.js";
import { t as JsonText } from "./runtime-json-text.js";
import { a as repeated, i as policyOption, o as splitAtCommand, r as folderArgument } from "./cli-options.js";
import { a as printNote, r as printError, t as EXIT } from "./cli-output.js";
function hostFromFlags(tools, flags, note) {
	const { field = [], fieldEnv = [], scope: scopes = [], relativeTo } = flags;
	const required = [...new Set(tools.flatMap((tool) => tool.scopes.flat().map(({ name }) => name)))];
	for (const scope of scopes.filter((name) => !required.includes(name))) note([`no tool requires the scope ${code(scope)}`, didYouMean(scope, required)].filter(Boolean).join("; "));
	const fields = new Map(tools.flatMap((tool) => tool.fields).map((one) => [`${one.capability}.${one.name}`, one]));
	const assign = (assignment, fromEnvironment) => {
		const [, key, given] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
		if (key === void 0 || given === void 0) throw new CannotCheck("a field is given as `Capability.field=value`");
		const declared = fields.get(key);
		if (!declared) throw unknownField(key, [...fields.keys()]);
		if (!fromEnvironment && holdsMeaning(declared.type, "secret")) throw new CannotCheck(`${code(key)} is a secret, and other users can see a command line`, "use `--field-env`");
		const text = fromEnvironment ? process.env[given] : given;
		if (text === void 0) throw new CannotCheck(`the environment variable given for ${code(key)} is not set`);
		return {
			...declared,
			value: valueOf(key, declared.type, text)
		};
	};
	const assigned = [...field.map((text) => assign(text, false)), ...fieldEnv.map((text) => assign(text, true))];
	const capabilities = Object.fromEntries(Array.from(groupBy(assigned, ({ capability }) => capability), ([capability, values]) => [capability, Object.fromEntries(values.map(({ name, value }) => [name, value]))]));
	if (relativeTo !== void 0 && fileKindOf(".", relativeTo) !== "directory") throw new CannotCheck(`${code(relativeTo)}, given for \`--relative-to\`, is no folder`);
	return {
		capabilities,
		relativeTo,
		...flags.jwks === void 0 && { scopes }
	};
}
function checkRoots({ judges }, host, note) {
	const facts = [...judges.values()].map((judge) => judge.facts);
	const [fault] = facts.flatMap((one) => one.rootFaults(host));
	if (fault !== void 0) throw new CannotCheck(fault, "give the full path of the folder that holds the files");
	for (const root of new Set(facts.flatMap((one) => one.rootsAtTop(host)))) note(`warning: the root ${code(root)} ${CONFINES_NOTHING}, so its paths are refused; give \`--relative-to\``);
}
function valueOf(key, type, text) {
	const value = membersOf(type).some((member) => member.kind === "string" || member.kind === "literal" && member.value === text) ? text : JsonText.parse(text)?.value;
	if (value === void 0) throw new CannotCheck(`${code(key)} takes ${code(printType(type))}, written as JSON`);
	return value;
}
function unknownField(name, known) {
	const listing = known.length > 0 ? `the choices are ${codeList(known)}` : void 0;
	return new CannotCheck(`no tool takes the field ${code(name)} from the host`, didYouMean(name, known) ?? listing);
}
const note = (text) => printNote(`toolcharter: ${text}`);
function define(command) {
	command.usage("[dir] [options] (-- COMMAND... | --url UPSTREAM --listen [HOST:]PORT)").addArgument(folderArgument()).argument("[command...]", "after `--`: starts a stdio server").option("--report-only", "judge each call, and let it through").option("--log <file>", "append a JSON line for each call").option("--field <Capability.field=value>", "give a capability's field its value; may repeat", repeated).option("--field-env <Capability.field=NAME>", "the same, from an environment variable; may repeat", repeated).addOption(new Option("--scope <name>", "grant a scope; may repeat").argParser(repeated).conflicts("jwks")).option("--relative-to <dir>", "where the server opens relative paths; without it they are refused").option("--server <name>", "whose contracts apply, if the folder holds several servers").addOption(policyOption()).option("--timeout <seconds>", "how long the server may be silent about a request; 0 for ever", seconds, 600).optionsGroup("For a Streamable HTTP server:").option("--url <upstream>", "the server's endpoint").option("--listen <[host:]port>", "where clients reach the guard; the host defaults to 127.0.0.1").option("--allow-host <name>", "a name by which clients know the guard; may repeat", repeated).option("--allow-origin <origin>", "a site whose pages may call; may repeat", repeated).option("--jwks <url|file>", "verify bearer tokens with these keys, and take the scopes and the caller from them").option("--issuer <iss>", "the issuer that a token must name").option("--audience <aud>", "the audience that a token must name").action(async (_folder, _command, flags) => {
		const { folders, command: server } = splitAtCommand(command);
		await guard(folders, server, flags);
	});
}
function seconds(text) {
	if (/^\d{1,6}(\.\d+)?$/.test(text)) return Number(text);
	throw new InvalidArgumentError("It must be a number of seconds, below a million.");
}
async function guard(folders, [program, ...args], flags) {
	checkUsage(folders, program, flags);
	const loaded = await loadGuard(folders[0] ?? ".", flags);
	if (!loaded) {
		printError("the guard was not started, since the contracts cannot be enforced");
		process.exitCode = EXIT.findings;
		return;
	}
	const mode = flags.reportOnly ? "report-only, refusing nothing" : "enforcing";
	const log = flags.log === void 0 ? "" : `; logging to ${code(flags.log)}`;
	const announce = (what) => note(`guarding ${plural(loaded.toolCount, "tool")} of ${what}; ${mode}${log}`);
	const options = {
		guard: loaded.guard,
		timeoutSeconds: flags.timeout,
		note
	};
	if (program === void 0) return (await import("./cli-guard-http.js")).guardHttp(flags, options, announce);
	const { relayStdio } = await import("./runtime-relay-stdio.js");
	announce(`${code(program)} on stdio`);
	process.exitCode = await relayStdio([program, ...args], options);
}
function checkUsage(folders, program, flags) {
	const { url, listen, allowHost, allowOrigin, jwks, issuer, audience } = flags;
	const isHttp = (url ?? listen ?? allowHost ?? allowOrigin ?? jwks ?? issuer ?? audience) !== void 0;
	const help = "use `toolcharter guard -- node server.js`, or `toolcharter guard --url http://127.0.0.1:8000/mcp --listen 8080`";
	if (isHttp && program !== void 0) throw new CannotCheck("the options for an HTTP server do not go with a command", help);
	if (isHttp && (url === void 0 || listen === void 0)) throw new CannotCheck("an HTTP server needs both `--url` and `--listen`", help);
	if (folders.length > 1 || !isHttp && !program) throw new CannotCheck("the command that starts the server must follow `--`", help);
}
async function loadGuard(folder, flags) {
	const workspace = new DiskWorkspace(folder);
	const project = await loadProject(workspace, {
		root: workspace.root,
		policies: flags.policy
	});
	const tools = toolsOfServer(project, flags.server);
	const errors = contractErrors(project, tools[0]?.server);
	for (const { rule, at, message, help } of errors) printError(`${at.file.path}:${positionAt(at.file, at.start).line}: ${message} (${rule})`, help);
	if (errors.length > 0) return void 0;
	if (tools.length === 0) note(`${code(folder)} has no tool contract, so no call is admitted`);
	const compiled = guardedTools(project, tools);
	const contracts = await loadContracts(compiled);
	const host = {
		...hostFromFlags(compiled.tools, flags, note),
		...recording(flags)
	};
	checkRoots(contracts, host, note);
	const barred = tools[0] && flags.policy ? await barredTools(project, tools[0].server, flags) : void 0;
	return {
		guard: new Guard([contracts], host, barred),
		toolCount: tools.length
	};
}
function recording({ log, reportOnly }) {
	try {
		if (log !== void 0) appendToLog(log, "");
	} catch (error) {
		throw new CannotCheck(`the log ${code(log)} cannot be written (${error.code})`);
	}
	const verb = reportOnly ? "would refuse" : "refused";
	return {
		log,
		reportOnly,
		onViolation: (tool, [first]) => note(`${verb} ${code(tool)} by ${code(first.constraint)}: ${first.message}`),
		onError: (error) => note(reasonOf(error))
	};
}
async function barredTools(project, server, flags) {
	const { policyErrors } = await import("./cli-guard-policy.js");
	const barred = new Map();
	for (const { rule, subject, message } of policyErrors(project, server, flags.policy)) {
		const { tool } = subject;
		const consequence = tool === void 0 ? "warning" : `${flags.reportOnly ? "would hide" : "hiding"} ${code(tool)}`;
		note(`${consequence}: ${message} (${rule})`);
		if (tool !== void 0 && !barred.has(tool)) barred.set(tool, callViolation(rule, "the tool breaks this policy rule"));
	}
	return barred;
}
function toolsOfServer({ program, tools }, named) {
	const names = [...program.contracts.keys()];
	const server = named ?? names.find((name) => name === ".");
	if (server === void 0 ? names.length > 1 : !names.includes(server)) throw new CannotCheck(server === void 0 ? "several servers have contracts here" : `the server ${code(server)} has no contracts`, names.length > 0 ? `give \`--server\` one of ${codeList(names, "or")}` : void 0);
	return tools.filter(isContracted).filter((tool) => server === void 0 || tool.server === server);
}
function contractErrors(project, server) {
	const errors = [...errorsOf(project.problems).filter(({ traits, at }) => traits.isAboutInput && at.file.path.endsWith(".contracts")), ...contractRules.flatMap((rule) => rule.severity === "error" ? findingsOf(rule, "error", rule.check(project)) : [])];
	const isOwn = ({ subject }) => !server || (subject.server ?? server) === server;
	const own = errors.filter(isOwn);
	const isBroken = project.tools.some((tool) => tool.server === server && tool.contract?.broken);
	return inReadingOrder(own.length === 0 && isBroken ? errors : own);
}
export { define };
