import { c as soundContract, d as readingRules, m as includes, r as parametersOf } from "./rules-contract-index.js";
import { i as configuredPolicySource, s as BASELINE_FILE, t as loadProject } from "./engine-load.js";
import { n as Unreachable, r as configError, t as CannotCheck } from "./model-cannot-check.js";
import { posix } from "node:path";
import { a as memoised, r as groupBy } from "./model-collections.js";
import { n as withLazyParts } from "./model-lazy.js";
import { A as digestOf, C as nameLikeness, D as unpaired, E as pairByScore, F as atBase, I as isWhole, L as whereItWas, M as levelMeaning, N as ruleMeaning, O as meaningsOf, P as valuesMeaning, S as parameterPairsOf, T as pairByKey, _ as forEachSubject, a as noContract, f as comparisonRules, g as applyPolicyRule, h as escapesPolicy, i as unlabelled, j as expressionMeaning, k as contractMeaning, l as factsOfHandler, m as gateWeakened, n as projectRules, r as waiverRules, t as allRules, u as handlerWrites, v as schemaMeaning, w as overlap, x as kindsOf, y as textsIn } from "./rules-index.js";
import { r as globMatcher, t as cleanPath } from "./workspace-globs.js";
import { i as parameterGaps } from "./model-definition.js";
import { a as sameJson, i as own, t as canonicalJson } from "./model-json.js";
import { d as partsOf, r as printField } from "./model-print.js";
import { V as withProofBudget } from "./prover-samples.js";
import { c as textOf, s as startOfPath, t as isSameText } from "./model-source.js";
import { a as NO_VARIABLES, c as truthOf, o as evaluate, x as labelOf } from "./model-contract.js";
import { E as isKnown, T as Unknown } from "./constraints-members.js";
import { n as inReadingOrder, t as findingsOf } from "./engine-findings.js";
import { n as CONFIG_FILE, r as loginOf, t as readConfig } from "./workspace-config.js";
import { i as didYouMean, n as code, r as codeList } from "./model-wording.js";
import { i as isPackageManifest } from "./workspace-discovery.js";
import { t as LIMITS } from "./model-limits.js";
import { n as isProblem, r as readSource } from "./workspace-workspace.js";
function factsReadOf(rule, scope, { param }) {
	const { filter, demand } = rule;
	const subjects = [];
	forEachSubject(rule, scope, (candidate) => subjects.push(candidate));
	const subject = subjects.find((candidate) => candidate.describe().subject.param === param);
	const reads = readsIn([...filter ? [filter] : [], ...demand.kind === "require" ? [demand.condition] : []]);
	return {
		texts: (subject?.views ?? []).flatMap((view) => [reads.filter(({ kind }) => kind !== "any").map((read) => valueText(read, view)).toSorted().join("\0"), ...reads.flatMap((read) => read.kind === "any" ? membersMeeting(read, view) : [])]),
		type: demand.kind === "enforce" ? subject?.type : void 0
	};
}
function isRead(expression) {
	if (expression.kind === "property") return isRead(expression.target);
	return expression.kind === "fact" || expression.kind === "any";
}
function readsIn(roots) {
	const reached = new Set(roots);
	for (const expression of reached) {
		if (isRead(expression)) continue;
		for (const part of partsOf(expression)) reached.add(part);
		if (expression.kind === "call") reached.add(expression.constraint.body);
	}
	return [...reached].filter(isRead);
}
function valueText(read, view) {
	const value = evaluate(read, NO_VARIABLES, view);
	if (!isKnown(value)) return `${expressionMeaning(read)}?`;
	const isLevel = read.kind === "fact" && read.name.endsWith("sensitivity");
	return expressionMeaning(read) + canonicalJson((isLevel ? own(value, "name") : void 0) ?? value);
}
function membersMeeting(read, view) {
	return [...view.each?.(read.over) ?? []].flatMap((member) => {
		if (member instanceof Unknown || truthOf(read.condition, NO_VARIABLES, member) === false) return [];
		const name = evaluate({
			kind: "fact",
			name: `${read.over}.name`,
			args: []
		}, NO_VARIABLES, member);
		return [expressionMeaning(read) + (isKnown(name) ? canonicalJson(name) : "?")];
	});
}
const LONGEST_TYPE = 4e3;
const DEEPEST_TYPE = 100;
function toolKey({ server, tool }) {
	return `${server}\0${tool}`;
}
const toolsByKey = memoised(({ tools }) => new Map(tools.map((tool) => [toolKey({
	server: tool.server,
	tool: tool.name
}), tool])));
function factsOf(finding, project, rules) {
	const { texts, type } = readingOf(finding, project, rules);
	const admits = type && portable(type);
	const facts = (type && !admits ? [...texts, valuesMeaning(type)] : texts).map((fact) => [fact].flat().map(digestOf).join("."));
	return {
		facts: [...new Set(facts)].toSorted(),
		admits
	};
}
async function isCoveredBy(recorded, { facts, admits }) {
	const known = new Set(recorded.facts);
	const isKnown = (fact) => fact.split(".").some((_, last, steps) => known.has(steps.slice(0, last + 1).join(".")));
	if (!facts.every(isKnown)) return false;
	if (!admits || !recorded.admits) return admits === recorded.admits;
	const wide = recorded.admits;
	return withLazyParts(() => valuesMeaning(wide) === valuesMeaning(admits) || includes(wide, admits).kind === "proved").catch(() => false);
}
function entryOf({ rule, subject, key }, facts) {
	return {
		...subject,
		rule,
		key,
		...facts
	};
}
function readingOf(finding, project, rules) {
	const { rule, subject, at, related = [] } = finding;
	if (finding.facts) return { texts: finding.facts };
	const tool = toolsByKey(project).get(toolKey(subject));
	const server = subject.tool === void 0 ? project.servers.find(({ name }) => name === subject.server) : void 0;
	const policyRule = rules.find(({ id }) => id === rule);
	if (policyRule) return factsReadOf(policyRule, {
		servers: tool ? [{
			name: tool.server,
			tools: [tool]
		}] : server ? [server] : [],
		jsonContracts: project.jsonContracts.filter(({ file }) => file.path === subject.file)
	}, subject);
	if (server) return { texts: server.tools.map(({ name }) => name) };
	if (rule === "definition/duplicate-name") {
		const { definitions = [] } = project.servers.find(({ name }) => name === subject.server) ?? {};
		return { texts: definitions.filter(({ name }) => name === subject.tool).map(({ json }) => canonicalJson(json)) };
	}
	if (rule === "drift/no-contract" && tool?.definition) return { texts: signatureOf(tool, tool.definition) };
	if (rule.startsWith("input/") && tool?.definition?.extent) return { texts: [wordsAt(tool.definition.extent)] };
	const parameter = tool && parametersOf(tool).find(({ name }) => name === subject.param);
	if (parameter && rule.startsWith("contract/")) return {
		texts: [],
		type: parameter.field?.type
	};
	if (parameter && rule.startsWith("drift/")) return { texts: [parameterText(parameter), wordsAt(at)] };
	return { texts: [[
		parameter?.served ? schemaMeaning(parameter.served.schema) : "",
		wordsAt(at),
		...related.map((other) => wordsAt(other.at))
	].join("\0")] };
}
function wordsAt(span) {
	return textOf(span).replace(/[ \t\r\n]+/g, "");
}
function parameterText({ field, served }) {
	return JSON.stringify([
		field && printField(field),
		served?.optional,
		served && schemaMeaning(served.schema)
	]);
}
function signatureOf(tool, definition) {
	const annotations = own(definition.json, "annotations");
	const isReadOnly = own(annotations, "readOnlyHint") === true;
	return [
		...parametersOf(tool).flatMap(({ name, served }) => [...served?.optional ? [`optional ${name}`] : [], ...(served?.variants() ?? []).flatMap(({ type, values }) => {
			const steps = [`takes ${name}`, ...type === "any" ? [] : type === "integer" ? ["number", type] : [type]];
			return values?.map((value) => [...steps, canonicalJson(value)]) ?? [steps];
		})]),
		...isReadOnly ? [] : [own(annotations, "destructiveHint") === false ? "writes" : "may destroy"],
		...definition.extent && parameterGaps(definition).length > 0 ? [wordsAt(definition.extent)] : []
	];
}
function portable(type) {
	let [room, depth, deepest] = [
		LONGEST_TYPE,
		0,
		0
	];
	const text = JSON.stringify(type, (key, value) => room-- < 0 || [
		"at",
		"doc",
		"names",
		"label"
	].includes(key) ? void 0 : value);
	for (const [bracket] of text.replace(/"(\\.|[^"\\])*"/g, "").matchAll(/[[\]{}]/g)) deepest = Math.max(deepest, depth += "[{".includes(bracket) ? 1 : -1);
	return room < 0 || text.length > LONGEST_TYPE || deepest > DEEPEST_TYPE ? void 0 : JSON.parse(text);
}
const UNREAD_FILE = /^input\/(unreadable|limit|snapshot|json)$/;
function hidesSubjects({ rule }) {
	return UNREAD_FILE.test(rule) || readingRules.some(({ id }) => id === rule);
}
function mayBeBaselined(finding) {
	const { rule, subject, facts } = finding;
	if (hidesSubjects(finding)) return false;
	if (rule.startsWith("input/")) return subject.tool !== void 0 || facts !== void 0;
	return !rule.startsWith("contract/") || allRules.find(({ id }) => id === rule)?.severity !== "error";
}
const serversByTool = memoised(({ tools }) => groupBy(tools, ({ name }) => name));
function matchWaivers(waivers, findings, project, aliases) {
	if (waivers.length === 0) return new Map();
	const candidates = groupBy(findings.filter((finding) => !hidesSubjects(finding)).flatMap((finding) => namesOf(finding, aliases)), ({ subject }) => subject.tool);
	return new Map(waivers.map((waiver) => {
		const named = (candidates.get(waiver.tool) ?? []).filter((candidate) => isNamedBy(waiver, candidate));
		return [waiver, [...new Set(inItsServer(waiver, named, project).map(({ finding }) => finding))]];
	}));
}
function namesOf(finding, aliases) {
	return aliases(finding.subject).map((subject) => ({
		finding,
		subject
	}));
}
function isNamedBy({ rule, tool, param, file }, { finding, subject }) {
	if (rule !== finding.rule && !(finding.rule === "change/escapes-policy" && rule === finding.key)) return false;
	if (file === void 0) return param === void 0 || param === subject.param;
	return (tool === void 0 ? subject.file : finding.at.file.path) === cleanPath(file);
}
function inItsServer({ server, tool }, named, project) {
	if (tool === void 0) return named.filter(({ subject }) => server === void 0 || server === subject.server);
	const homes = (serversByTool(project).get(tool) ?? []).map((namesake) => namesake.server);
	const exact = named.filter(({ subject }) => subject.server === server);
	if (server !== void 0 && (exact.length > 0 || homes.length === 0 || homes.includes(server))) return exact;
	const followed = named.filter(({ subject }) => homes.length === 0 || homes.includes(subject.server));
	return new Set(followed.map(({ finding }) => finding.subject.server)).size > 1 ? [] : followed;
}
async function coveredBy(entries, items, project) {
	const covered = new Set();
	const used = new Set();
	const match = async (among, place) => {
		const keyOf = ({ rule, key }, subject) => JSON.stringify([
			rule,
			key,
			subject.tool,
			subject.param,
			...place(subject)
		]);
		const byKey = groupBy(among, (entry) => keyOf(entry, entry));
		for (const item of among.length === 0 ? [] : items) for (const entry of item.subjects.flatMap((subject) => byKey.get(keyOf(item, subject)) ?? [])) {
			if (covered.has(item)) break;
			if (used.has(entry) || !await isCoveredBy(entry, await withLazyParts(() => item.facts()))) continue;
			covered.add(item);
			used.add(entry);
		}
	};
	await match(entries, ({ server, file }) => [server, file]);
	await match(entries.filter((entry) => !used.has(entry) && !isIn(project, entry)), ({ file }) => [file && posix.basename(file)]);
	return covered;
}
const pathsOf$1 = memoised(({ files }) => new Set(files.map(({ path }) => path)));
function isIn(project, subject) {
	if (subject.tool !== void 0) return toolsByKey(project).has(toolKey(subject));
	if (subject.file !== void 0) return pathsOf$1(project).has(subject.file);
	return project.servers.some(({ name }) => name === subject.server);
}
function waived(finding, { reason, owner, expires }) {
	return {
		...finding,
		suppressedBy: "waiver",
		justification: `${reason}; ${owner}, until ${expires}`
	};
}
const RANKS = [
	"off",
	"notice",
	"warning",
	"error"
];
function isLower(level, than) {
	return RANKS.indexOf(level) < RANKS.indexOf(than);
}
function names(pattern, id) {
	return pattern.endsWith("*") ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}
function patternFor(id, { rules }) {
	return [...rules.keys()].filter((candidate) => names(candidate, id)).toSorted((a, b) => Number(b === id) - Number(a === id) || b.length - a.length)[0];
}
function levelOf(rule, { config, policyRules }) {
	const pattern = patternFor(rule.id, config);
	const level = (pattern === void 0 ? void 0 : config.rules.get(pattern)) ?? rule.severity;
	if (!isLower(level, rule.severity)) return level;
	const supportsOutsideRule = rule.severity === "error" && /^(drift\/|contract\/|policy\/unlabelled$)/.test(rule.id) && policyRules.some(({ locked, readsContracts }) => locked && readsContracts);
	return rule.locked || rule.id.startsWith("input/") || supportsOutsideRule ? rule.severity : level;
}
function checkRuleNames({ rules, locate }, { policyRules, problems }) {
	const ids = [...allRules, ...policyRules].map(({ id }) => id);
	const settled = problems.length > 0 ? [] : policyRules.filter(({ locked }) => !locked);
	const isOfSettledPolicy = (pattern) => !pattern.endsWith("*") && settled.some(({ id }) => pattern.startsWith(id.replace(/[^/]*$/, "")));
	for (const pattern of rules.keys()) {
		if (ids.some((id) => names(pattern, id))) continue;
		if (/^policy\/[^/]+\/|^policy\/.*\*$/.test(pattern) && !isOfSettledPolicy(pattern)) continue;
		throw configError(locate(["rules", pattern], "key"), `unknown rule ${code(pattern)}`, didYouMean(pattern, ids) ?? "`toolcharter explain` lists the rules");
	}
}
function gateOf({ config, program }) {
	return {
		config,
		policyRules: program.policyRules
	};
}
async function runRule(rule, input, gate) {
	const level = levelOf(rule, gate);
	return level === "off" ? [] : withLazyParts(() => findingsOf(rule.id, level, rule.check(input)));
}
async function judgeProject(project, gate = gateOf(project), isWanted = () => true) {
	const findings = [];
	for (const rule of projectRules) if (isWanted(rule.id)) findings.push(await runRule(rule, project, gate));
	const results = [];
	for (const rule of gate.policyRules) {
		const level = levelOf(rule, gate);
		if (level === "off" || !(isWanted(rule.id) || isWanted(unlabelled.id))) continue;
		const result = await withLazyParts(() => applyPolicyRule(rule, project));
		results.push(result);
		findings.push(findingsOf(rule.id, level, result.violations));
	}
	findings.push(await runRule(unlabelled, results, gate));
	return {
		findings: findings.flat(),
		policies: results.map(({ rule, matched }) => ({
			rule: rule.id,
			matched
		}))
	};
}
function withSourceOnlyTools(head, base) {
	if (!head.servers.some(({ hasSnapshot, source }) => hasSnapshot && source)) return head;
	const servers = head.servers.map((server) => {
		if (!server.hasSnapshot || !server.source) return server;
		const namesake = base.servers.filter(({ name }) => name === server.name);
		const before = namesake.length > 0 ? namesake : base.servers;
		const checked = groupBy(before.flatMap(({ tools }) => tools.filter(({ definition }) => definition)), ({ name }) => name);
		const declared = new Set(before.flatMap(({ source }) => source?.tools.map(({ name }) => name) ?? []));
		const present = new Set(server.tools.map(({ name }) => name));
		const added = server.source.tools.filter(({ name }) => !present.has(name) && (checked.has(name) || !declared.has(name)));
		const tools = [...server.tools.map((tool) => tool.declaration ? {
			...tool,
			former: checked.get(tool.name)?.[0]
		} : tool), ...added.map((definition) => ({
			server: server.name,
			name: definition.name,
			definition,
			declaration: definition
		}))];
		return {
			...server,
			tools,
			definitions: [...server.definitions, ...added]
		};
	});
	return {
		...head,
		servers,
		tools: servers.flatMap(({ tools }) => tools)
	};
}
function withSourcePlace(finding, project) {
	const { subject, at, related = [] } = finding;
	const tool = subject.tool === void 0 ? void 0 : toolsByKey(project).get(toolKey(subject));
	if (!tool?.declaration || tool.declaration === tool.definition) return finding;
	const { declaration, definition } = tool;
	if (![at, ...related.map((other) => other.at)].map(({ file }) => file.path).includes(definition.locate([]).file.path) || finding.rule === "drift/stale-snapshot") return finding;
	const served = parametersOf({
		...tool,
		definition: declaration
	}).find(({ name }) => name === subject.param)?.served;
	const place = served ? declaration.locate(["inputSchema", ...served.path], "key") : declaration.locate(["name"]);
	return {
		...finding,
		related: [...related, {
			at: place,
			label: "declared here"
		}]
	};
}
function factsReader(project, { policyRules }) {
	return memoised((finding) => factsOf(finding, project, policyRules));
}
async function findingsCoveredBy(entries, findings, facts, { owner, aliases }) {
	if (entries.length === 0) return new Set();
	const items = findings.map((finding) => ({
		finding,
		rule: finding.rule,
		key: finding.key,
		subjects: aliases(finding.subject),
		facts: () => facts(finding)
	}));
	return new Set([...await coveredBy(entries, items, owner)].map(({ finding }) => finding));
}
async function excuse(findings, facts, excuses) {
	const { owner, aliases } = excuses;
	const named = matchWaivers(owner.config.waivers, findings, owner, aliases);
	const suppressed = new Map();
	for (const [waiver, matches] of named) for (const finding of matches) if (excuses.isInForce(waiver, finding)) suppressed.set(finding, waived(finding, waiver));
	const rest = findings.filter((finding) => !suppressed.has(finding) && mayBeBaselined(finding) && excuses.mayUseBaseline?.(finding) !== false);
	for (const finding of await findingsCoveredBy(owner.baseline.entries, rest, facts, excuses)) suppressed.set(finding, {
		...finding,
		suppressedBy: "baseline"
	});
	return {
		findings: findings.filter((finding) => !suppressed.has(finding)),
		suppressed: [...suppressed.values()],
		named
	};
}
async function weakeningsOf(pull, options) {
	return [
		...pull.fallbacks.map((fallback) => ({
			kind: "fallback",
			...fallback,
			at: whereItWas(startOfPath(fallback.path), pull.comparison)
		})),
		...changedRules(pull),
		...loweredRules(pull),
		...changedApprovers(pull),
		...newWaivers(pull, options.today),
		...await newEntries(pull),
		...newIgnores(pull, options)
	];
}
function isOn(rule, { baseGate }) {
	return levelOf(rule, baseGate) !== "off";
}
function placeOf({ at }, { headGate }) {
	return at.file.outside ? headGate.config.locate(["policies"], "key") : void 0;
}
function* changedRules(pull) {
	for (const rule of pull.baseGate.policyRules) {
		if (pull.successors.has(rule.id) || !isOn(rule, pull)) continue;
		const now = pull.headGate.policyRules.find(({ id }) => id === rule.id);
		yield now ? {
			kind: "differs",
			rule: rule.id,
			at: placeOf(now, pull) ?? now.at,
			was: atBase(rule.at)
		} : {
			kind: "removed",
			rule: rule.id,
			at: placeOf(rule, pull) ?? whereItWas(rule.at, pull.comparison)
		};
	}
}
function loweredRules(pull) {
	const { baseGate, headGate } = pull;
	const lowered = [...allRules.map((rule) => ({
		old: rule,
		now: rule,
		at: void 0
	})), ...baseGate.policyRules.flatMap((old) => {
		const now = pull.successors.get(old.id);
		return now ? [{
			old,
			now,
			at: placeOf(now, pull) ?? now.at
		}] : [];
	})].flatMap(({ old, now, at }) => {
		const [level, pattern] = [levelOf(now, headGate), patternFor(now.id, headGate.config)];
		if (!isLower(level, levelOf(old, baseGate))) return [];
		const entry = headGate.config.locate(["rules", pattern ?? ""], "key");
		return [{
			id: old.id,
			level,
			at: pattern === void 0 ? at ?? entry : entry
		}];
	});
	return [...groupBy(lowered, ({ level, at }) => `${level} ${at.file.path} ${at.start}`).values()].map((same) => ({
		kind: "lowered",
		rules: same.map(({ id }) => id),
		level: same[0].level,
		at: same[0].at
	}));
}
function* changedApprovers({ baseGate, headGate: { config } }) {
	const [old, now] = [baseGate.config.approvers.map(loginOf), config.approvers.map(loginOf)];
	for (const login of new Set([...old, ...now])) {
		const index = now.indexOf(login);
		if (index >= 0 && old.includes(login)) continue;
		const at = index < 0 ? config.locate(["approvers"], "key") : config.locate(["approvers", index]);
		yield {
			kind: "approver",
			login,
			isAdded: index >= 0,
			at
		};
	}
}
function formerRule(id, pull) {
	const rule = allRules.find((builtin) => builtin.id === id) ?? pull.baseGate.policyRules.find((old) => old.id === id) ?? pull.baseGate.policyRules.find((old) => pull.successorOf(old.id) === id);
	return rule && isOn(rule, pull) ? rule.id : void 0;
}
function* newWaivers(pull, today) {
	const { waivers, locate } = pull.headGate.config;
	for (const [index, waiver] of waivers.entries()) {
		const rule = formerRule(waiver.rule, pull);
		if (rule === void 0 || waiver.expires < today) continue;
		const file = waiver.file === void 0 ? void 0 : cleanPath(waiver.file);
		const former = pull.formerSubject({
			...waiver,
			file
		});
		const homes = pull.base.project.tools.filter(({ name }) => name === waiver.tool).map(({ server }) => server);
		const isOnlyHome = waiver.tool === void 0 || homes.length === 1 && homes[0] === former.server;
		const includesIt = (old) => old.rule === rule && old.expires >= waiver.expires && old.tool === waiver.tool && (old.param === void 0 || old.param === waiver.param) && (old.file === void 0 ? file === void 0 : [file, former.file].includes(cleanPath(old.file))) && (old.server === waiver.server || (old.server === void 0 ? isOnlyHome : old.server === former.server));
		if (!pull.baseGate.config.waivers.some(includesIt)) yield {
			kind: "waived",
			waiver,
			at: locate(["waivers", index])
		};
	}
}
async function newEntries(pull) {
	const { entries, locate } = pull.head.project.baseline;
	const { project } = pull.base;
	if (locate([]).file.text === project.baseline.locate([]).file.text) return [];
	const items = [...groupBy(entries.entries(), ([, { rule }]) => rule)].flatMap(([id, same]) => {
		const rule = formerRule(id, pull);
		if (rule === void 0) return [];
		return same.map(([index, entry]) => {
			const subjects = [entry, pull.formerSubject(entry)];
			return {
				index,
				entry,
				rule,
				key: entry.key,
				subjects,
				facts: () => entry
			};
		});
	});
	const known = await coveredBy(project.baseline.entries, items, project);
	const fresh = items.filter((item) => !known.has(item));
	return [...groupBy(fresh, ({ rule }) => rule)].map(([rule, same]) => ({
		kind: "baselined",
		rule,
		subjects: same.map(({ entry }) => entry.tool ?? entry.file ?? entry.server ?? ""),
		at: locate([
			"findings",
			same[0].index,
			"rule"
		])
	}));
}
function pathsOf({ at, related = [] }) {
	return [at, ...related.map((other) => other.at)].flatMap(({ file }) => file.outside ? [] : [file.path]);
}
function* newIgnores({ baseGate, headGate }, options) {
	const known = new Set(baseGate.config.ignore.map(cleanPath));
	for (const [index, pattern] of headGate.config.ignore.entries()) {
		if (known.has(cleanPath(pattern))) continue;
		const matches = globMatcher([pattern]);
		const findings = options.hidden.filter((finding) => pathsOf(finding).some(matches)).length;
		if (findings > 0 || options.hasApprovers) yield {
			kind: "ignored",
			pattern,
			findings,
			at: headGate.config.locate(["ignore", index])
		};
	}
}
const NEEDS_APPROVAL = /^change\/(widened|unproven|gate-weakened)$/;
function isClearedByApproval({ rule }) {
	return NEEDS_APPROVAL.test(rule) || rule === escapesPolicy.id;
}
async function applyGate(pull, raised, own, options) {
	const { review, today } = options;
	if (options.headGateOnly) return underHeadsGate(pull, own, today);
	const listed = [...new Set([...pull.baseGate.config.approvers, ...review?.approvers ?? []].map(loginOf))];
	const approvers = review ? listed.filter((login) => login !== loginOf(review.author)) : [];
	const hidden = await hiddenFindings(pull, raised, options);
	const objections = [...await objectionsOf(pull, raised, today), ...hidden.changed];
	const rules = pull.baseGate.policyRules.filter((rule) => levelOf(rule, pull.baseGate) !== "off");
	const needsContracts = levelOf(noContract, pull.baseGate) === "error";
	const weakenings = await weakeningsOf(pull, {
		today,
		hidden: hidden.all,
		hasApprovers: listed.length > 0
	});
	const changes = [
		await runStrictly(escapesPolicy, {
			comparison: pull.comparison,
			rules,
			needsContracts
		}, pull),
		await runStrictly(gateWeakened, weakenings, pull),
		...await Promise.all(comparisonRules.map((rule) => runStrictly(rule, pull.comparison, pull)))
	].flat().filter(addsTo(own));
	const judged = await excuse(changes, factsReader(pull.head.project, pull.baseGate), {
		...baseExcuses(pull, today),
		mayUseBaseline: () => false
	});
	const { outcome, overruled } = withObjections(own, objections, pull);
	const findings = [...outcome.findings, ...judged.findings];
	const suppressed = [...outcome.suppressed, ...judged.suppressed];
	const awaiting = judged.findings.filter(isClearedByApproval);
	if (approvers.length === 0 || awaiting.length + overruled === 0) return {
		findings,
		suppressed,
		changes
	};
	const by = await review.approvedBy(approvers);
	if (by === void 0) {
		const ask = `${codeList(approvers, "or", 4)} approves the last commit and the job is run again`;
		const pending = (finding) => isClearedByApproval(finding) ? {
			...finding,
			severity: NEEDS_APPROVAL.test(finding.rule) ? "error" : finding.severity,
			help: `${finding.help}; it passes once ${ask}`
		} : finding;
		return {
			findings: findings.map(pending),
			suppressed,
			changes,
			approval: { approvers }
		};
	}
	const left = await underHeadsGate(pull, own, today);
	const cleared = changes.filter(isClearedByApproval).map((finding) => ({
		...finding,
		suppressedBy: "approval",
		justification: by
	}));
	return {
		findings: left.findings.filter((finding) => !isClearedByApproval(finding)),
		suppressed: [...left.suppressed.filter((finding) => !isClearedByApproval(finding)), ...cleared],
		changes,
		approval: {
			approvers,
			by
		}
	};
}
function addsTo({ findings }) {
	const isBlocked = findings.some((finding) => hidesSubjects(finding) && finding.severity === "error" && finding.status === "new");
	return ({ key }) => !isBlocked || key !== "unread contract";
}
function asNew(findings) {
	return findings.map((finding) => ({
		...finding,
		status: "new"
	}));
}
async function underHeadsGate(pull, own, today) {
	const { head, headGate, comparison } = pull;
	const changes = asNew((await Promise.all(comparisonRules.map((rule) => runRule(rule, comparison, headGate)))).flat()).filter(addsTo(own));
	const { findings, suppressed } = await excuse(changes, factsReader(head.project, headGate), {
		owner: head.project,
		aliases: (subject) => [subject, pull.formerSubject(subject)],
		isInForce: ({ expires }) => expires >= today,
		mayUseBaseline: () => false
	});
	return {
		findings: [...own.findings, ...findings],
		suppressed: [...own.suppressed, ...suppressed],
		changes
	};
}
async function runStrictly(rule, input, pull) {
	const { baseGate, headGate } = pull;
	return asNew(await runRule(rule, input, isLower(levelOf(rule, baseGate), levelOf(rule, headGate)) ? headGate : baseGate));
}
function baseExcuses(pull, today) {
	const { project } = pull.base;
	const isUnknown = ({ subject }) => subject.tool === void 0 ? project.problems.length > 0 : pull.pairOf(subject)?.isBaseUnknown === true;
	const isRenewed = ({ rule, tool, param, file }) => pull.headGate.config.waivers.some((now) => now.rule === rule && now.tool === tool && now.param === param && now.file === file);
	return {
		owner: project,
		aliases: (subject) => [pull.formerSubject(subject)],
		isInForce: (waiver, finding) => waiver.expires >= today || isUnknown(finding) && isRenewed(waiver),
		mayUseBaseline: (finding) => finding.status === "existing" || isUnknown(finding)
	};
}
function isSameGate({ baseGate, headGate, successors }) {
	const isKept = (old) => {
		const now = successors.get(old.id);
		return now?.id === old.id && levelOf(now, headGate) === levelOf(old, baseGate);
	};
	return baseGate.policyRules.length === headGate.policyRules.length && baseGate.policyRules.every(isKept) && allRules.every((rule) => levelOf(rule, baseGate) === levelOf(rule, headGate));
}
async function objectionsOf(pull, raised, today) {
	const { baseGate, head } = pull;
	const findings = isSameGate(pull) ? raised : await pull.withStatus(withBaseRules((await judgeProject(head.project, baseGate)).findings, baseGate), baseGate);
	return (await excuse(await withLazyParts(() => findings.filter((finding) => pull.isAboutChange(finding))), factsReader(head.project, baseGate), baseExcuses(pull, today))).findings;
}
function withBaseRules(findings, { policyRules }) {
	const places = new Set(policyRules.map(({ at }) => at));
	return findings.map((finding) => ({
		...finding,
		related: finding.related?.map((other) => places.has(other.at) ? {
			at: atBase(other.at),
			label: `${other.label}, at the base`
		} : other)
	}));
}
async function hiddenFindings(pull, raised, options) {
	const { base, head, baseGate } = pull;
	const { ignore } = baseGate.config;
	const wasIgnored = globMatcher(ignore);
	const paths = new Set(head.project.passedOver.byIgnore.filter((path) => !wasIgnored(path)));
	if (paths.size === 0) return {
		all: [],
		changed: []
	};
	const project = withSourceOnlyTools(await loadProject(head.workspace, {
		...options,
		config: {
			...head.project.config,
			ignore
		}
	}), base.project);
	const shown = new Set(raised.map(({ fingerprint }) => fingerprint));
	const { findings } = await excuse(asNew(withBaseRules((await judgeProject(project, baseGate)).findings, baseGate).filter((finding) => paths.has(finding.at.file.path) || !shown.has(finding.fingerprint) && pathsOf(finding).some((path) => paths.has(path)))), factsReader(project, baseGate), {
		...baseExcuses(pull, options.today),
		mayUseBaseline: void 0
	});
	return {
		all: findings,
		changed: findings.filter((finding) => pathsOf(finding).some((path) => !head.hasSameFile(path, base)))
	};
}
function withObjections(own, objections, pull) {
	const identityOf = ({ subject: { server, tool, param, file }, key }, rule) => JSON.stringify([
		rule,
		server,
		tool,
		param,
		file,
		key
	]);
	const standing = groupBy(own.findings, (finding) => identityOf(finding, finding.rule));
	const overruling = groupBy(objections, (objection) => identityOf(objection, pull.successorOf(objection.rule)));
	for (const [identity, same] of overruling) if ((standing.get(identity)?.filter(({ severity }) => !isLower(severity, same[0].severity)) ?? []).length >= same.length) overruling.delete(identity);
	const isKept = (finding) => !overruling.has(identityOf(finding, finding.rule));
	const note = "the base's gate judges what a pull request adds or changes, so merge a waiver or a change of policy first";
	const added = [...overruling.values()].flat().map((finding) => ({
		...finding,
		help: `${finding.help}; ${note}`
	}));
	return {
		outcome: {
			findings: [...own.findings.filter(isKept), ...added],
			suppressed: own.suppressed.filter(isKept)
		},
		overruled: added.length
	};
}
const LIKE_A_COPY = .7;
function droppedFiles(base, head) {
	const read = new Set(head.project.files.map(({ path }) => path));
	const unread = base.project.files.filter(({ path, kind }) => kind !== "contracts" && !read.has(path));
	if (unread.length === 0) return [];
	const withTools = new Set(base.project.tools.map(({ definition }) => definition?.locate(["name"]).file.path));
	const known = new Set(base.workspace.list());
	const newcomers = head.workspace.list().filter((path) => !known.has(path) && !read.has(path));
	const headNames = new Set([...head.project.tools.flatMap(({ name, definition }) => definition ? [name] : []), ...head.project.jsonContracts.map(({ name }) => `${name}.json`)]);
	return unread.flatMap(({ path, kind, server }) => {
		if (kind === "source" && !withTools.has(path)) return [];
		const names = kind === "json-contract" ? [posix.basename(path)] : toolsIn(base.server(server), path);
		if (names.length > 0 && names.every((name) => headNames.has(name)) && !head.workspace.has(path)) return [];
		const remains = head.workspace.has(path) ? path : copyOf(path, names, newcomers, base, head) ?? (kind === "snapshot" ? untouchedPackage(server, base, head) : void 0);
		return remains === void 0 ? [] : [{
			path,
			remains,
			...kind !== "json-contract" && { server }
		}];
	});
}
function toolsIn(server, path) {
	return (server?.definitions ?? []).filter(({ locate }) => locate(["name"]).file.path === path).map(({ name }) => name);
}
function copyOf(path, names, newcomers, base, head) {
	const { byFolder, byIgnore } = head.project.passedOver;
	const file = base.file(path);
	const namesake = newcomers.find((other) => posix.basename(other) === posix.basename(path) && (byFolder.includes(other) || byIgnore.includes(other)));
	if (namesake !== void 0 || !file) return namesake;
	return newcomers.find((other) => {
		if (posix.extname(other) !== posix.extname(path) && !posix.basename(other).startsWith(posix.basename(path))) return false;
		const copy = head.file(other);
		if (!copy) return false;
		const likeness = overlap(wordsIn(file), wordsIn(copy));
		return likeness === 1 || likeness >= LIKE_A_COPY && names.some((name) => `${other}\n${copy.text}`.includes(name));
	});
}
const wordsIn = memoised(({ text }) => new Set(text.match(/[\p{L}\p{N}_]+/gu)));
function untouchedPackage(server, base, head) {
	if (head.server(server)?.definitions.length) return void 0;
	const ours = ownFilesOf(base.project);
	const files = base.workspace.list().filter((path) => server === "." || path.startsWith(`${server}/`));
	if (files.some((path) => !ours.has(path) && !/^toolcharter[.-]/.test(path) && !head.workspace.has(path))) return void 0;
	return files.find((path) => posix.dirname(path) === server && isPackageManifest(path));
}
function ownFilesOf({ files }) {
	return new Set(files.filter(({ kind }) => kind !== "source").map(({ path }) => path));
}
const SCHEMAS = ["inputSchema", "outputSchema"];
function unreadText(definition) {
	return definition.extent && parameterGaps(definition).length > 0 ? textOf(definition.extent) : "";
}
function definitionMeaning(definition) {
	if (!definition) return "";
	return [...[...SCHEMAS, "annotations"].map((key) => own(definition.json, key) ?? null).map(schemaMeaning), unreadText(definition)].join();
}
function wordingOf({ json }) {
	const parts = Object.entries(json).map(([key, value]) => [key, SCHEMAS.includes(key) ? textsIn(value).map(({ path, text }) => JSON.stringify([path, text])).toSorted() : value]);
	return canonicalJson(Object.fromEntries(parts));
}
function isSameDefinition(base, head) {
	if (base === head) return true;
	if (!base || !head) return false;
	if (sameJson(base.json, head.json)) return isSameText(unreadText(base), unreadText(head));
	return definitionMeaning(base) === definitionMeaning(head) && wordingOf(base) === wordingOf(head);
}
function isSameTool(pair) {
	if (!isWhole(pair)) return false;
	const [old, now] = [soundContract(pair.base), soundContract(pair.head)];
	const clausesOf = (contract) => contractMeaning({
		...contract,
		params: []
	});
	return old !== void 0 && now !== void 0 && clausesOf(old) === clausesOf(now) && definitionMeaning(pair.base.definition) === definitionMeaning(pair.head.definition) && parameterPairsOf(pair).every(areSame);
}
function isSameParameter(pair, name) {
	return parameterPairsOf(pair).some((parameter) => parameter.head?.name === name && areSame(parameter));
}
function areSame({ base, head }) {
	const outlineOf = ({ name, field, served }) => JSON.stringify([
		name,
		field && [
			field.optional,
			meaningsOf(field.type).toSorted(),
			levelMeaning(labelOf(field.type))
		],
		served && [served.optional, schemaMeaning(served.schema)]
	]);
	if (!base || !head || outlineOf(base) !== outlineOf(head)) return false;
	return !base.field || admitTheSame(base.field, head.field);
}
function admitTheSame({ type: a }, { type: b }) {
	return valuesMeaning(a) === valuesMeaning(b) || includes(a, b).kind === "proved" && includes(b, a).kind === "proved";
}
function compare(base, head) {
	const sides = {
		base,
		head,
		newlyRead: newlyReadSources(base, head)
	};
	return {
		base: base.project,
		head: head.project,
		tools: pairsOf(pairTools(base.project, head.project)).map((pair) => classify(pair, sides)),
		jsonContracts: pairsOf(pairJsonContracts(base.project, head.project)),
		dropped: droppedFiles(base, head),
		headFile: (path) => head.file(path)
	};
}
function pairsOf({ pairs, gone, added }) {
	return [
		...pairs.map(([base, head]) => ({
			base,
			head
		})),
		...added.map((head) => ({ head })),
		...gone.map((base) => ({ base }))
	];
}
function pairTools(base, head) {
	const identity = ({ server, name }) => `${server}\0${name}`;
	const inPlace = pairByKey(unpaired(base.tools, head.tools), identity);
	const moved = pairByKey(inPlace, ({ name }) => name);
	const successors = serverSuccessors(moved.pairs.map(([old, now]) => ({
		base: old,
		head: now
	})));
	const serverAfter = ({ server }) => successors.get(server) ?? server;
	const followed = pairByKey(moved, identity, (tool) => identity({
		...tool,
		server: serverAfter(tool)
	}));
	return pairByScore(followed, (old, now) => {
		const serverLikeness = nameLikeness(old.server, now.server) / 10;
		if (old.name === now.name) return 10 + toolLikeness(old, now) + serverLikeness;
		return toolLikeness(old, now) * (serverAfter(old) === now.server ? 1 : .7) + serverLikeness;
	});
}
function serverSuccessors(pairs) {
	const whole = pairs.filter(({ base, head }) => base && head);
	return new Map([...groupBy(whole, ({ base }) => base.server)].map(([server, own]) => {
		return [server, [...groupBy(own, ({ head }) => head.server)].toSorted(([, a], [, b]) => b.length - a.length)[0][0]];
	}));
}
const traitsOf = memoised((tool) => {
	const parameters = parametersOf(tool);
	const description = own(tool.definition?.json, "description");
	return {
		parameters: new Set(parameters.map(({ name }) => name)),
		words: new Set(typeof description === "string" ? description.toLowerCase().match(/[\p{L}\p{N}]+/gu) : []),
		signature: parameters.map((parameter) => [...kindsOf(parameter)].join()).toSorted().join(";")
	};
});
function toolLikeness(base, head) {
	const [a, b] = [traitsOf(base), traitsOf(head)];
	return overlap(a.parameters, b.parameters) * .8 + overlap(a.words, b.words) * .7 + nameLikeness(base.name, head.name) * .7 + Number(a.signature === b.signature) * .3;
}
function pairJsonContracts(base, head) {
	const inPlace = pairByKey(unpaired(base.jsonContracts, head.jsonContracts), ({ file }) => file.path);
	return pairByScore(inPlace, (old, now) => old.name === now.name ? 1 + nameLikeness(posix.dirname(old.file.path), posix.dirname(now.file.path)) : 0);
}
function classify({ base, head }, sides) {
	if (!head) return {
		base,
		isChanged: true,
		hasSameDefinition: false,
		isNewlySeen: false,
		isBaseUnknown: false
	};
	const unread = sides.base.server(base?.server ?? head.server)?.partlyRead;
	const definition = base?.definition ?? (wasThere(head, sides) ? head.definition : void 0);
	const hasSameDefinition = isSameDefinition(definition, head.definition);
	const isContractUnknown = base?.contract ? base.contract.broken : head.contract !== void 0 && (unread?.contracts === true || sides.head.isBuilt(head.contract.at.file.path));
	const isBaseUnknown = isContractUnknown || !base?.definition && unread?.definitions === true;
	const isNewlySeen = !base?.contract && !isContractUnknown && (head.contract !== void 0 || !base) && definition !== void 0 && hasSameDefinition;
	return {
		base,
		head,
		isChanged: !isNewlySeen && (base?.name !== head.name || !isSameContract(base, head) || !hasSameDefinition && definitionMeaning(definition) !== definitionMeaning(head.definition)),
		hasSameDefinition,
		isNewlySeen,
		isBaseUnknown
	};
}
function wasThere({ definition }, { base, head, newlyRead }) {
	if (!definition) return false;
	const { path } = definition.locate([]).file;
	if (definition.origin !== "snapshot") return newlyRead.has(path);
	return base.project.problems.some(({ subject }) => subject.file === path) ? base.file(path)?.text.includes(JSON.stringify(definition.name)) ?? false : head.hasSameFile(path, base);
}
function newlyReadSources(base, head) {
	const read = new Set(base.project.files.map(({ path }) => path));
	const sources = head.project.files.filter(({ kind }) => kind === "source");
	return new Set([...groupBy(sources, ({ server }) => server).values()].flatMap((files) => {
		const paths = files.map(({ path }) => path);
		const unread = paths.filter((path) => !read.has(path));
		if (unread.length === 0 || !unread.every((path) => base.workspace.has(path))) return [];
		base.workspace.preload?.(unread);
		return paths.every((path) => head.hasSameFile(path, base)) ? unread : [];
	}));
}
function isSameContract(base, head) {
	const [old, now] = [base.contract, head.contract];
	if (!now) return soundContract(base) === void 0;
	if (!old || old.broken !== now.broken) return false;
	if (old === now) return true;
	return now.broken ? isSameText(textOf(old.extent), textOf(now.extent)) : contractMeaning(old) === contractMeaning(now);
}
var Side = class {
	workspace;
	project;
	#files = new Map();
	#servers;
	#listed;
	constructor(workspace, project) {
		this.workspace = workspace;
		this.project = project;
		this.#servers = new Map(project.servers.map((server) => [server.name, server]));
	}
	server(name) {
		return this.#servers.get(name);
	}
	file(path) {
		if (!this.#files.has(path)) {
			const file = readSource(this.workspace, path, LIMITS.snapshotBytes);
			this.#files.set(path, isProblem(file) ? void 0 : file);
		}
		return this.#files.get(path);
	}
	hasSameFile(path, other) {
		const [ours, theirs] = [this.file(path), other.file(path)];
		return ours !== void 0 && theirs !== void 0 && isSameText(ours.text, theirs.text);
	}
	isBuilt(path) {
		return !(this.#listed ??= new Set(this.workspace.list())).has(path) && this.workspace.has(path);
	}
};
const NOT_BUILD_INPUT = /(^|\/)(toolcharter\.yml|toolcharter-baseline\.json|\.gitignore)$|\.contracts$|^\.github\/(workflows\/|CODEOWNERS$)/;
async function loadBase(base, head, options) {
	const fallbacks = [];
	const written = await orFallBack(() => readConfig(base.workspace), head.project.config, fallbacks);
	const workspace = withBuiltFiles(base, head, written);
	const config = await withUsablePolicies(written, workspace, head.project, options, fallbacks);
	const folderAt = (folder) => usableFolder(base.folderAt?.(folder), fallbacks);
	const loaded = await loadProject(workspace, {
		...options,
		config,
		folderAt
	});
	const mayLackRules = fallbacks.length > 0 || loaded.program.problems.length > 0;
	const { fault } = loaded.baseline;
	if (fault !== void 0) fallbacks.push({
		path: BASELINE_FILE,
		reason: fault
	});
	const project = fault === void 0 ? loaded : {
		...loaded,
		baseline: head.project.baseline
	};
	return {
		side: new Side(workspace, project),
		fallbacks: [...fallbacks, ...mendedFiles(project, head)],
		mayLackRules
	};
}
async function orFallBack(read, standIn, fallbacks) {
	try {
		return await read();
	} catch (error) {
		if (!(error instanceof CannotCheck)) throw error;
		fallbacks.push({
			path: CONFIG_FILE,
			reason: error.message
		});
		return standIn;
	}
}
async function withUsablePolicies(config, workspace, head, options, fallbacks) {
	const repositoryOf = (name) => /^github:[^/]+\/[^/@]+/.exec(name)?.[0].toLowerCase();
	const policies = [];
	for (const name of config.policies) try {
		await configuredPolicySource(name, workspace, options);
		policies.push(name);
	} catch (error) {
		if (!(error instanceof CannotCheck)) throw error;
		if (error instanceof Unreachable && !options.headGateOnly) throw new CannotCheck(`at the base, ${error.message}`, error.help);
		const repository = repositoryOf(name);
		const isUnseen = repository !== void 0 && !head.policySources.some((source) => repositoryOf(source.name) === repository);
		fallbacks.push({
			path: CONFIG_FILE,
			reason: error.message,
			isUnseen
		});
	}
	return {
		...config,
		policies
	};
}
function usableFolder(folder, fallbacks) {
	const paths = folder?.match(["**/*.contracts"]) ?? [];
	if (!folder || paths.length === 0) return void 0;
	folder.preload?.(paths);
	const problem = paths.map((path) => readSource(folder, path, LIMITS.contractsFileBytes)).find(isProblem);
	if (problem) fallbacks.push({
		path: problem.at.file.path,
		reason: problem.message
	});
	return problem ? void 0 : folder;
}
function withBuiltFiles(base, head, { policies }) {
	const { workspace } = base;
	const isBuilt = (path) => head.isBuilt(path) && !workspace.has(path);
	const folders = policies.filter((name) => !/^[/\\]|:|\.\./.test(name));
	const policy = head.workspace.match(folders).filter((path) => path.endsWith(".contracts") && isBuilt(path));
	const made = head.project.files.flatMap(({ path, kind }) => kind !== "contracts" && isBuilt(path) ? [path] : []);
	const isSameBuild = made.length > 0 && base.changedPaths?.().every((path) => NOT_BUILD_INPUT.test(path));
	const taken = new Set([...policy, ...isSameBuild ? made : []]);
	if (taken.size === 0) return workspace;
	return {
		list: () => workspace.list(),
		match: (globs) => [...workspace.match(globs), ...[...taken].filter(globMatcher(globs))].toSorted(),
		has: (path) => taken.has(path) || workspace.has(path),
		preload: (paths) => workspace.preload?.(paths),
		read: (path, maxBytes) => (taken.has(path) ? head.workspace : workspace).read(path, maxBytes)
	};
}
function mendedFiles({ problems }, head) {
	const reported = new Set(head.project.problems.map(({ at }) => at.file.path));
	return problems.flatMap(({ rule, at: { file } }) => {
		if (reported.has(file.path) || head.isBuilt(file.path)) return [];
		reported.add(file.path);
		return [{
			path: file.path,
			reason: `it has the error ${code(rule)}`
		}];
	});
}
async function openPullRequest(head, base, options) {
	const { side, fallbacks, mayLackRules } = await loadBase(base, head, options);
	const own = gateOf(side.project);
	const ids = new Set(own.policyRules.map(({ id }) => id));
	const standIns = mayLackRules ? head.project.program.policyRules.filter(({ id }) => !ids.has(id)) : [];
	const baseGate = {
		...own,
		policyRules: [...own.policyRules, ...standIns]
	};
	const pull = new PullRequest(side, new Side(head.workspace, withSourceOnlyTools(head.project, side.project)), baseGate, fallbacks);
	const unseen = fallbacks.find(({ isUnseen }) => isUnseen);
	if (!unseen || options.headGateOnly || leavesSubjectsAlone(pull)) return pull;
	throw new CannotCheck(`at the base, ${unseen.reason}`, "if the repository is gone, correct `policies` in a pull request that changes no tool and no contract; if it is private, give a token that can read it");
}
function leavesSubjectsAlone({ base, head, comparison: { tools, jsonContracts } }) {
	return base.project.files.every(({ path, kind }) => kind === "source" || head.hasSameFile(path, base)) && tools.every((pair) => isWhole(pair) && pair.hasSameDefinition && !pair.base.contract === !pair.head.contract) && jsonContracts.every(isWhole);
}
var PullRequest = class {
	base;
	head;
	baseGate;
	fallbacks;
	comparison;
	headGate;
	successors;
	#pairs;
	#formerServers;
	constructor(base, head, baseGate, fallbacks) {
		this.base = base;
		this.head = head;
		this.baseGate = baseGate;
		this.fallbacks = fallbacks;
		this.comparison = compare(base, head);
		this.headGate = gateOf(head.project);
		const { tools } = this.comparison;
		this.#pairs = new Map(tools.flatMap((pair) => pair.head ? [[toolKey({
			server: pair.head.server,
			tool: pair.head.name
		}), pair]] : []));
		const moves = [...serverSuccessors(tools)].filter(([old, now]) => !head.server(old) && !base.server(now));
		this.#formerServers = new Map(moves.map(([old, now]) => [now, old]));
		this.successors = new Map(baseGate.policyRules.flatMap((rule) => {
			const alike = this.headGate.policyRules.filter((other) => ruleMeaning(other) === ruleMeaning(rule));
			const successor = alike.find(({ id }) => id === rule.id) ?? alike[0];
			return successor ? [[rule.id, successor]] : [];
		}));
	}
	pairOf(subject) {
		return this.#pairs.get(toolKey(subject));
	}
	formerSubject(subject) {
		const { server, tool, file } = subject;
		if (tool !== void 0) {
			const base = this.pairOf(subject)?.base;
			return base?.name === tool ? {
				...subject,
				server: base.server
			} : subject;
		}
		if (file !== void 0) return {
			...subject,
			file: this.#jsonPair(file)?.base?.file.path ?? file
		};
		return {
			...subject,
			server: this.#formerServers.get(server) ?? server
		};
	}
	successorOf(id) {
		return this.successors.get(id)?.id ?? id;
	}
	async withStatus(findings, gate) {
		const { project } = this.base;
		const candidates = findings.filter((finding) => !this.#mayHideChange(finding));
		const subjects = candidates.map(({ subject }) => this.formerSubject(subject));
		const rules = new Set(candidates.map(({ rule }) => rule));
		const idOf = (id) => gate === this.baseGate ? id : this.successorOf(id);
		const old = await judgeProject(narrowedTo(project, subjects), gateOf(project), (id) => rules.has(idOf(id)));
		const oldFacts = factsReader(project, this.baseGate);
		const existing = await findingsCoveredBy(await withLazyParts(() => old.findings.map((finding) => ({
			...entryOf(finding, oldFacts(finding)),
			rule: idOf(finding.rule)
		}))), candidates, factsReader(this.head.project, gate), {
			owner: project,
			aliases: (subject) => [this.formerSubject(subject)]
		});
		return findings.map((finding) => ({
			...finding,
			status: existing.has(finding) ? "existing" : "new"
		}));
	}
	isAboutChange({ rule, subject, status, facts = [] }) {
		const { server, tool, param, file } = subject;
		if (tool === void 0 && file !== void 0) {
			const pair = this.#jsonPair(file);
			return status === "new" || pair !== void 0 && !(pair.base && sameJson(pair.base.json, pair.head.json));
		}
		if (tool === void 0) {
			const pairs = this.comparison.tools.filter(({ head }) => head?.server === server);
			const isOnlyNewlySeen = pairs.some(({ isNewlySeen }) => isNewlySeen) && !pairs.some(({ isChanged }) => isChanged);
			return status === "new" && !isOnlyNewlySeen;
		}
		const pair = this.pairOf(subject);
		if (pair?.isNewlySeen) return false;
		if (rule === handlerWrites.id && pair?.base?.declaration && !pair.base.contract?.effect) {
			const old = factsOfHandler(pair.base.declaration);
			if (facts.every((fact) => old.includes(fact))) return false;
		}
		if (!pair || status === "new") return true;
		return pair.isChanged && !(param === void 0 ? isSameTool(pair) : isSameParameter(pair, param));
	}
	#jsonPair(path) {
		return jsonPairsByPath(this.comparison).get(path);
	}
	#mayHideChange(finding) {
		const { rule, subject, at, facts } = finding;
		if (!hidesSubjects(finding) && (!rule.startsWith("input/") || facts)) return false;
		if (subject.tool !== void 0) return this.pairOf(subject)?.isChanged ?? true;
		if (!hidesSubjects(finding)) return true;
		const { path, text, outside } = at.file;
		if (!outside && (text === "" || !isSameText(text, this.base.file(path)?.text ?? ""))) return true;
		return path.endsWith(".contracts") && changesAnySubject(this.comparison);
	}
};
const jsonPairsByPath = memoised(({ jsonContracts }) => new Map(jsonContracts.map((pair) => [pair.head?.file.path, pair])));
const changesAnySubject = memoised(({ tools, jsonContracts }) => tools.some((pair) => pair.head && (pair.isChanged || pair.isNewlySeen || !pair.hasSameDefinition)) || jsonContracts.some(({ base, head }) => head && !(base && sameJson(base.json, head.json))));
function narrowedTo(project, subjects) {
	const wanted = new Set(subjects.map(toolKey));
	const servers = project.servers.flatMap((server) => {
		if (wanted.has(toolKey({ server: server.name }))) return [server];
		const isWanted = ({ name }) => wanted.has(toolKey({
			server: server.name,
			tool: name
		}));
		const definitions = server.definitions.filter((definition, index) => index === 0 || isWanted(definition));
		return [{
			...server,
			tools: server.tools.filter(isWanted),
			definitions
		}];
	});
	return {
		...project,
		servers,
		tools: servers.flatMap(({ tools }) => tools)
	};
}
const DAY_MS = 864e5;
function todayInUtc() {
	return new Date().toISOString().slice(0, 10);
}
async function judgeWaivers(gate, isUsed, today, atBase) {
	const { waivers, locate } = gate.config;
	const states = waivers.map((waiver, index) => ({
		waiver,
		daysLeft: (Date.parse(waiver.expires) - Date.parse(today)) / DAY_MS,
		isUsed: isUsed(waiver),
		locate: (key) => locate([
			"waivers",
			index,
			key
		])
	}));
	const findings = (await Promise.all(waiverRules.map((rule) => runRule(rule, states, gate)))).flat();
	if (!atBase) return findings;
	return findings.map((finding) => {
		const { tool, param, file } = finding.subject;
		const isOld = atBase.some((old) => old.rule === finding.key && old.tool === tool && old.param === param && old.file === file);
		return {
			...finding,
			status: isOld ? "existing" : "new"
		};
	});
}
async function check(workspace, given = {}) {
	const options = {
		...given.base && {
			parseCache: new Map(),
			loweringCache: {},
			snapshotCache: new Map()
		},
		...given
	};
	const project = await loadProject(workspace, options);
	const pull = options.base && await openPullRequest(new Side(workspace, project), options.base, options);
	return checkProject(pull?.head.project ?? project, options, pull);
}
function checkProject(project, options = {}, pull) {
	return withProofBudget(() => reportOn(project, options, pull));
}
async function reportOn(project, options, pull) {
	const { failOn = "error", today = todayInUtc(), onlyNew, headGateOnly } = options;
	checkRuleNames(project.config, project.program);
	requireBaseline(project);
	const gate = gateOf(project);
	const judgement = await judgeProject(project);
	const raised = pull ? await pull.withStatus(judgement.findings, gate) : judgement.findings;
	const aliases = (subject) => pull ? [subject, pull.formerSubject(subject)] : [subject];
	const own = await excuse(raised, factsReader(project, gate), {
		owner: project,
		aliases,
		isInForce: ({ expires }) => expires >= today
	});
	const gated = pull && await applyGate(pull, raised, own, {
		...options,
		today
	});
	const namedChanges = matchWaivers(project.config.waivers, gated?.changes ?? [], project, aliases);
	const isUsed = (waiver) => {
		if (own.named.get(waiver).length + namedChanges.get(waiver).length > 0) return true;
		return waiver.rule.startsWith("change/") && (!pull || headGateOnly) ? void 0 : false;
	};
	const findings = [...(gated ?? own).findings, ...await judgeWaivers(gate, isUsed, today, pull?.baseGate.config.waivers)];
	const counted = findings.filter((finding) => !(onlyNew && finding.status === "existing") && !(headGateOnly && isClearedByApproval(finding)));
	const counts = countsOf(project);
	requireSomethingChecked(project, counts, counted);
	requireWholePolicy(project, counted);
	return {
		verdict: failOn !== "never" && counted.some(({ severity }) => !isLower(severity, failOn)) ? "fail" : "pass",
		counts,
		passedOver: {
			byFolder: project.passedOver.byFolder.length,
			byIgnore: project.passedOver.byIgnore.length
		},
		policySources: project.policySources,
		policies: judgement.policies,
		findings: inReadingOrder(findings.map((finding) => withSourcePlace(finding, project))),
		suppressed: inReadingOrder((gated ?? own).suppressed),
		base: options.base?.commit,
		onlyNew: pull && onlyNew,
		approval: gated?.approval
	};
}
function requireBaseline({ baseline: { fault } }) {
	if (fault === void 0) return;
	throw new CannotCheck(fault, `correct \`${BASELINE_FILE}\`, or write it again with \`toolcharter baseline\``);
}
function requireWholePolicy({ program }, findings) {
	const problem = program.problems.find(({ locked }) => locked);
	if (!problem || findings.some(({ locked, severity }) => locked && severity === "error")) return;
	throw configError(problem.at, `the policy source has an error: ${problem.message}`, problem.help);
}
function countsOf({ servers, tools, jsonContracts }) {
	return {
		servers: servers.length,
		tools: servers.reduce((count, { definitions }) => count + definitions.length, 0),
		contracts: tools.filter(({ contract }) => contract).length,
		jsonContracts: jsonContracts.length
	};
}
function requireSomethingChecked({ config }, counts, findings) {
	if (counts.tools > 0 || counts.jsonContracts > 0 || config.servers?.size === 0) return;
	if (findings.some(({ rule, severity }) => severity === "error" && /^(input\/|contract\/|drift\/no-definitions|change\/escapes-policy)/.test(rule))) return;
	throw new CannotCheck("no tool and no JSON contract was found, so nothing was checked", "commit a snapshot made by `toolcharter snapshot`; for a repository with policy only, put `servers: {}` in `toolcharter.yml`");
}
export { hidesSubjects as a, factsOf as c, judgeProject as i, checkProject as n, mayBeBaselined as o, gateOf as r, entryOf as s, check as t };
