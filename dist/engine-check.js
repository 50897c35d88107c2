import { A as expressionMeaning, C as overlap, D as meaningsOf, E as unpaired, F as schemaMeaning, G as whereItWas, H as toolOf, I as textsIn, K as includes, L as parametersOf, M as ruleMeaning, N as valuesMeaning, O as contractMeaning, P as familyTraits, S as nameLikeness, T as pairByScore, U as atBase, V as toolKey, W as isWhole, a as mayLackLabel, b as kindsOf, d as comparisonRules, f as gateWeakened, h as forEachSubject, i as waiverRules, j as levelMeaning, k as digestOf, m as applyPolicyRule, n as builtinRule, o as unlabelled, p as escapesPolicy, q as withProofBudget, r as projectRules, t as allRules, w as pairByKey, x as parameterPairsOf, z as soundContract } from "./rules-index.js";
import { a as BASELINE_FILE, t as loadProject } from "./engine-load.js";
import { n as Unreachable, r as configError, t as CannotCheck } from "./model-cannot-check.js";
import { i as todayInUtc, n as daysLeft, r as loginOf, t as CONFIG_FILE } from "./model-config.js";
import { G as Unknown, K as isKnown, i as truthOf, n as evaluate, t as NO_VARIABLES, v as labelOf } from "./constraints-evaluate.js";
import { a as memoised, r as groupBy } from "./model-collections.js";
import { p as partsOf } from "./model-print.js";
import { a as sameJson, i as own, t as canonicalJson } from "./model-json.js";
import { a as isLower, i as checkRuleNames, n as findingsOf, o as levelOf, r as inReadingOrder, s as patternFor } from "./engine-findings.js";
import { posix } from "node:path";
import { i as isWithin, r as globMatcher, t as cleanPath } from "./workspace-globs.js";
import { i as didYouMean, n as code, r as codeList } from "./model-wording.js";
import { t as EFFECTS } from "./model-contract.js";
import { c as textOf, s as startOfPath, t as isSameText } from "./model-source.js";
import { a as unreadLanguageOf, i as isPackageManifest } from "./workspace-discovery.js";
import { i as parameterGaps } from "./model-definition.js";
import { t as LIMITS } from "./model-limits.js";
import { n as readConfig } from "./workspace-config.js";
import { r as configuredPolicySource, t as AbsentSubmodule } from "./workspace-policy-source.js";
import { i as searchableText, n as isProblem, r as readSource } from "./workspace-workspace.js";
const policyTraits = memoised((rule) => ({
	...familyTraits(rule.id, rule.severity),
	evidenceOf: ({ subject }, project) => factsReadBy(rule, scopeOf(subject, project), subject)
}));
function scopeOf(subject, project) {
	const tool = toolOf(subject, project);
	return {
		servers: tool ? [{
			name: tool.server,
			tools: [tool]
		}] : project.servers.filter(({ name }) => name === subject.server),
		jsonContracts: project.jsonContracts.filter(({ file }) => file.path === subject.file)
	};
}
function factsReadBy(rule, scope, { param }) {
	const { filter, demand } = rule;
	const subjects = [];
	forEachSubject(rule, scope, (candidate) => subjects.push(candidate));
	const subject = subjects.find((candidate) => candidate.describe().subject.param === param);
	const reads = readsIn([...filter ? [filter] : [], ...demand.kind === "require" ? [demand.condition] : []]);
	return {
		clues: (subject?.views ?? []).flatMap((view) => [reads.filter(({ kind }) => kind !== "any").map((read) => valueText(read, view)).toSorted().join("\0"), ...reads.flatMap((read) => read.kind === "any" ? membersMeeting(read, view) : [])]),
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
function gateOf({ config, program }) {
	return {
		config,
		policyRules: program.policyRules
	};
}
function runRule(rule, input, gate) {
	const level = levelOf(rule, gate);
	return level === "off" ? [] : findingsOf(rule, level, rule.check(input));
}
function judgeProject(project, gate = gateOf(project), isWanted = () => true) {
	const findings = [];
	for (const rule of projectRules) if (isWanted(rule.id)) findings.push(runRule(rule, project, gate));
	const results = [];
	for (const rule of gate.policyRules) {
		const level = levelOf(rule, gate);
		if (level === "off" || !(isWanted(rule.id) || isWanted(unlabelled.id))) continue;
		const result = applyPolicyRule(rule, project);
		results.push(result);
		findings.push(findingsOf({
			id: rule.id,
			traits: policyTraits(rule)
		}, level, result.violations));
	}
	findings.push(runRule(unlabelled, results, gate));
	return {
		findings: findings.flat(),
		policies: results.map(({ rule, matched }) => ({
			rule: rule.id,
			matched
		}))
	};
}
function mayNeedAbsentPolicy(excuse, project) {
	const rule = builtinRule(excuse.rule);
	if (!rule) {
		const [policy] = /^policy\/[^/]+\//.exec(excuse.rule) ?? [];
		return policy !== void 0 && !project.program.policyRules.some(({ id }) => id.startsWith(policy));
	}
	if (rule === unlabelled) return project.tools.some((tool) => tool.name === excuse.tool && mayLackLabel(tool, excuse.key));
	return rule.severity === "error" && rule.traits.backsPolicy === true && levelOf(rule, gateOf(project)) === "off";
}
const LONGEST_TYPE = 4e3;
const DEEPEST_TYPE = 100;
function digestsOf(finding, project) {
	const { evidence, traits } = finding;
	return digested(evidence ? { clues: evidence } : traits.evidenceOf(finding, project));
}
function digested({ clues, type }) {
	const admits = type && portable(type);
	const digests = (type && !admits ? [...clues, valuesMeaning(type)] : clues).map((clue) => [clue].flat().map(digestOf).join("."));
	return {
		digests: [...new Set(digests)].toSorted(),
		admits
	};
}
function isCoveredBy(recorded, { digests, admits }) {
	const known = new Set(recorded.digests);
	const isKnown = (digest) => digest.split(".").some((_, last, steps) => known.has(steps.slice(0, last + 1).join(".")));
	if (!digests.every(isKnown)) return false;
	if (!admits || !recorded.admits) return admits === recorded.admits;
	const wide = recorded.admits;
	try {
		return valuesMeaning(wide) === valuesMeaning(admits) || includes(wide, admits).kind === "proved";
	} catch {
		return false;
	}
}
function entryOf(finding, project) {
	return {
		...finding.subject,
		rule: finding.rule,
		key: finding.key,
		...digestsOf(finding, project)
	};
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
const serversByTool = memoised(({ tools }) => groupBy(tools, ({ name }) => name));
function matchWaivers(waivers, findings, project, aliases) {
	if (waivers.length === 0) return new Map();
	const candidates = groupBy(findings.filter(({ traits }) => traits.canBeWaived).flatMap((finding) => namesOf(finding, aliases)), ({ subject }) => subject.tool);
	return new Map(waivers.map((waiver) => {
		const named = (candidates.get(waiver.tool) ?? []).filter((candidate) => isNamedBy(waiver, candidate));
		return [waiver, [...new Set(inItsServer(waiver, named, project).map(({ finding }) => finding))]];
	}));
}
function namesOf(finding, aliases) {
	return [finding, ...finding.standsFor ?? []].flatMap(({ subject }) => aliases(subject)).map((subject) => ({
		finding,
		subject
	}));
}
function isNamedBy({ rule, tool, param, file }, { finding, subject }) {
	if (rule !== finding.rule && rule !== finding.waivedWith) return false;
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
function coveredBy$1(entries, items, project) {
	const covered = new Set();
	const used = new Set();
	const match = (among, place) => {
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
			if (used.has(entry) && !item.isStandIn || !isCoveredBy(entry, item.digests())) continue;
			covered.add(item);
			if (!item.isStandIn) used.add(entry);
		}
	};
	match(entries, ({ server, file }) => [server, file]);
	match(entries.filter((entry) => !used.has(entry) && !isIn(project, entry)), ({ file }) => [file && posix.basename(file)]);
	return covered;
}
const pathsOf$1 = memoised(({ files }) => new Set(files.map(({ path }) => path)));
function isIn(project, subject) {
	if (subject.tool !== void 0) return toolOf(subject, project) !== void 0;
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
function checkRequiredRules({ requireApproval = [] }) {
	const ids = allRules.filter(({ traits }) => traits.change).map(({ id }) => id);
	const unknown = requireApproval.find((id) => !ids.includes(id));
	if (unknown === void 0) return;
	throw new CannotCheck(`\`require-approval\` names ${code(unknown)}, which is no rule about a change`, didYouMean(unknown, ids) ?? `use ${codeList(ids, "or", ids.length)}`);
}
var Approvals = class {
	pull;
	options;
	#workflows;
	#all;
	constructor(pull, options) {
		this.pull = pull;
		this.options = options;
		this.#workflows = [...new Set(options.approvers?.map(loginOf))];
		this.#all = [...new Set([...pull.baseGate.config.approvers.map(loginOf), ...this.#workflows])];
	}
	get hasApprovers() {
		return this.#all.length > 0;
	}
	get reservesAny() {
		const { policies = [], requireApproval = [] } = this.options;
		return this.#workflows.length > 0 && policies.length + requireApproval.length > 0;
	}
	reserves(id) {
		if (!this.reservesAny) return false;
		const builtin = builtinRule(id);
		if (builtin) {
			const { backsPolicy, isAboutInput, explainsNoTools } = builtin.traits;
			return builtin.severity === "error" && Boolean(backsPolicy || isAboutInput || explainsNoTools);
		}
		const source = this.pull.baseGate.policyRules.find((rule) => rule.id === id)?.source;
		return source !== void 0 && this.options.policies?.includes(source) === true;
	}
	requires(id) {
		return this.options.requireApproval?.includes(id) === true;
	}
	mayHaveCleared({ traits }) {
		return traits.change !== void 0 && (this.hasApprovers || traits.approval !== void 0);
	}
	async settle({ strict, own, changes, objections, isReserved }) {
		const { review, failOn = "error" } = this.options;
		const open = strict.findings.filter(({ traits }) => traits.change);
		if (!review || open.length + objections.length === 0) return strict;
		const isRequired = open.some(({ rule }) => this.requires(rule));
		const approvers = this.#approversFor(review, isRequired, isReserved);
		if (approvers.length === 0 && !isRequired) return strict;
		const by = approvers.length > 0 ? await review.approvedBy(approvers) : void 0;
		if (by !== void 0) {
			const cleared = changes.map((finding) => ({
				...finding,
				suppressedBy: "approval",
				justification: by
			}));
			return {
				findings: own.findings,
				suppressed: [...own.suppressed, ...cleared],
				approval: {
					approvers,
					by
				}
			};
		}
		const ask = approvers.length > 0 ? `it passes once ${codeList(approvers, "or", 4)} approves the last commit` : "`require-approval` holds it, so `approvers` must name somebody other than the author";
		const held = new Map();
		for (const finding of open) {
			const severity = finding.traits.approval === "required" ? "error" : finding.severity;
			if (!isLower(severity, failOn === "never" ? "error" : failOn)) held.set(finding, {
				...finding,
				severity,
				help: `${finding.help}; ${ask}`
			});
		}
		const isWaiting = approvers.length > 0 && held.size + objections.length > 0;
		const findings = strict.findings.map((finding) => held.get(finding) ?? finding);
		return {
			...strict,
			findings,
			approval: isWaiting ? { approvers } : void 0
		};
	}
	#approversFor({ author }, isRequired, isReserved) {
		const others = (approvers) => approvers.filter((login) => login !== loginOf(author));
		const workflows = others(this.#workflows);
		return (isRequired ? this.#workflows.length > 0 : isReserved && workflows.length > 0) ? workflows : others(this.#all);
	}
};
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
	const tool = toolOf(subject, project);
	if (!tool?.declaration || tool.declaration === tool.definition) return finding;
	const { declaration, definition } = tool;
	const files = [at, ...related.map((other) => other.at)].map(({ file }) => file.path);
	const snapshot = definition.locate([]).file.path;
	const isInSource = at.file.path !== snapshot && !at.file.path.endsWith(".contracts");
	if (!files.includes(snapshot) || isInSource || finding.sink) return finding;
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
function changesOf(pull, weakenings, approvals) {
	const { baseGate, headGate, comparison } = pull;
	const raise = (rule, find, isReserved = false) => {
		const isRequired = approvals.requires(rule.id);
		const least = isRequired ? "error" : isReserved ? rule.severity : "off";
		const level = [levelOf(rule, baseGate), levelOf(rule, headGate)].reduce((a, b) => isLower(a, b) ? b : a, least);
		if (level === "off") return [];
		const traits = isRequired || isReserved && rule.traits.approval === "required" ? {
			...rule.traits,
			canBeWaived: false
		} : rule.traits;
		return findingsOf({
			id: rule.id,
			traits
		}, level, find()).map((finding) => ({
			...finding,
			severity: isRequired ? level : finding.severity,
			status: "new",
			isReserved
		}));
	};
	const rules = baseGate.policyRules.filter((rule) => levelOf(rule, baseGate) !== "off");
	const isError = (rule) => levelOf(rule, baseGate) === "error";
	const escapes = [...escapesPolicy.check({
		comparison,
		rules,
		isError
	})];
	const isReserved = (rule) => rule === void 0 ? approvals.reservesAny : approvals.reserves(rule);
	return [...[true, false].flatMap((reserved) => [...raise(escapesPolicy, () => escapes.filter(({ waivedWith }) => isReserved(waivedWith) === reserved), reserved), ...raise(gateWeakened, () => gateWeakened.check(weakenings.filter((one) => touches(one, isReserved) === reserved)), reserved)]), ...comparisonRules.flatMap((rule) => raise(rule, () => rule.check(comparison)))];
}
function touches(weakening, isReserved) {
	switch (weakening.kind) {
		case "lowered":
		case "approver": return false;
		case "waived": return isReserved(weakening.waiver.rule);
		default: return isReserved("rule" in weakening ? weakening.rule : void 0);
	}
}
function findingsCoveredBy(entries, findings, project, { owner, aliases }) {
	if (entries.length === 0) return new Set();
	const items = findings.flatMap((finding) => {
		const { rule, key, subject, standsFor = [] } = finding;
		let own;
		const digests = () => own ??= digestsOf(finding, project);
		const standIns = standsFor.map((other) => ({
			finding,
			rule,
			key: other.key,
			subjects: aliases(other.subject),
			isStandIn: true,
			digests: other.evidence ? () => digested({ clues: other.evidence }) : digests
		}));
		return [{
			finding,
			rule,
			key,
			subjects: aliases(subject),
			digests
		}, ...standIns];
	});
	return new Set([...coveredBy$1(entries, items, owner)].map(({ finding }) => finding));
}
function excuse(findings, project, excuses) {
	const { owner, aliases } = excuses;
	const named = matchWaivers(owner.config.waivers, findings, owner, aliases);
	const suppressed = new Map();
	for (const [waiver, matches] of named) for (const finding of matches) if (excuses.isInForce(waiver, finding)) suppressed.set(finding, waived(finding, waiver));
	const rest = findings.filter((finding) => !suppressed.has(finding) && finding.traits.canBeBaselined(finding) && excuses.mayUseBaseline?.(finding) !== false);
	for (const finding of findingsCoveredBy(owner.baseline.entries, rest, project, excuses)) suppressed.set(finding, {
		...finding,
		suppressedBy: "baseline"
	});
	return {
		findings: findings.filter((finding) => !suppressed.has(finding)),
		suppressed: [...suppressed.values()],
		named
	};
}
function countedOperations({ operations }) {
	return operations.filter(({ coveredBy }) => coveredBy === void 0);
}
function evidenceOf(handler) {
	const operations = countedOperations(handler).filter(({ isHousekeeping }) => !isHousekeeping);
	const shown = new Set(operations.flatMap(({ effects }) => effects));
	const onlyReads = !handler.isCutShort && operations.every(({ effects }) => effects.includes("read"));
	const writes = shown.has("write") || shown.has("send");
	const main = shown.has("destructive") ? "destructive" : writes ? "write" : onlyReads ? "read" : void 0;
	return EFFECTS.filter((effect) => effect === main || [
		"send",
		"ingest",
		"exec"
	].includes(effect) && shown.has(effect));
}
function* newVouchers(pull) {
	const { base, head, baseGate, headGate } = pull;
	for (const entry of headGate.config.functions) {
		const { name, at, checks, effect } = entry;
		if (isNewCheck(entry, pull)) yield {
			kind: "checked",
			name,
			at,
			sink: checks
		};
		if (isNewlyLow(entry, pull)) yield {
			kind: "understated",
			name,
			at,
			effect
		};
		else if (effect !== void 0) {
			const known = groupBy(coveredBy(formerOf(entry, "effect", pull), base.project), identityOf);
			const hidden = coveredBy(entry, head.project).filter((operation) => exceeds(operation, effect));
			for (const [identity, same] of groupBy(hidden, identityOf)) if (same.length > (known.get(identity)?.length ?? 0)) yield {
				kind: "covered",
				entry,
				operation: same.at(-1),
				at
			};
		}
	}
	const kept = new Set(headGate.config.functions.map((entry) => formerOf(entry, "effect", pull)));
	for (const entry of baseGate.config.functions) {
		const { name, effect } = entry;
		if (!kept.has(entry) && effect !== void 0 && effect !== "none" && effect !== "read" && isLost(effect, pull)) yield {
			kind: "unstated",
			name,
			effect,
			at: headGate.config.locate(["functions"], "key")
		};
	}
	for (const { server, at } of headGate.config.guarded) {
		const names = [server, pull.formerSubject({ server }).server];
		if (!baseGate.config.guarded.some((old) => names.includes(old.server))) yield {
			kind: "guarded",
			server,
			at
		};
	}
}
function functionsOfBaseGate(pull) {
	const { functions } = pull.headGate.config;
	if (!functions.some((entry) => isNewCheck(entry, pull) || isNewlyLow(entry, pull))) return void 0;
	return functions.map((entry) => ({
		...entry,
		checks: isNewCheck(entry, pull) ? void 0 : entry.checks,
		effect: isNewlyLow(entry, pull) ? formerOf(entry, "effect", pull)?.effect : entry.effect
	})).filter(({ checks, effect }) => checks !== void 0 || effect !== void 0);
}
function formerOf(entry, claim, { baseGate, headGate }) {
	const isAlike = (other) => other.member === entry.member && (claim === "effect" ? other.effect !== void 0 : other.checks === entry.checks);
	const [before, now] = [baseGate.config.functions.filter(isAlike), headGate.config.functions.filter(isAlike)];
	const lacks = (entries) => (one) => !entries.some(({ module }) => module === one.module);
	const [left, arrived] = [before.filter(lacks(now)), now.filter(lacks(before))];
	return before.find(({ module }) => module === entry.module) ?? (arrived.length === 1 ? left[0] : void 0);
}
function isNewCheck(entry, pull) {
	return entry.checks !== void 0 && !formerOf(entry, "checks", pull);
}
function isNewlyLow(entry, pull) {
	const { effect } = entry;
	const former = formerOf(entry, "effect", pull)?.effect;
	if (effect === void 0 || effect === former || former === "none") return false;
	if (effect === "none" || effect === "read") return true;
	return [{ effects: former === void 0 ? [] : [former] }, ...coveredBy(entry, pull.head.project)].some((operation) => exceeds(operation, effect) && operation.effects.length > 0);
}
function exceeds({ effects }, claimed) {
	if (effects.length === 0) return claimed === "none" || claimed === "read";
	const implied = [
		"read",
		claimed,
		...claimed === "destructive" || claimed === "send" ? ["write"] : []
	];
	return effects.some((effect) => !implied.includes(effect));
}
function coveredBy(entry, { tools }) {
	const operations = tools.flatMap(({ declaration }) => declaration?.handler?.operations ?? []).filter((operation) => entry !== void 0 && operation.coveredBy === entry.name);
	const placeOf = (operation) => {
		const at = operation.way.at(-1)?.at;
		return JSON.stringify([
			identityOf(operation),
			at?.file.path,
			at?.start
		]);
	};
	return [...new Map(operations.map((operation) => [placeOf(operation), operation])).values()];
}
function identityOf({ medium, what, target, params }) {
	return JSON.stringify([
		medium,
		what,
		target,
		params.length > 0
	]);
}
function isLost(effect, { comparison }) {
	const shows = ({ declaration }) => declaration?.handler !== void 0 && evidenceOf(declaration.handler).includes(effect);
	return comparison.tools.some((pair) => isWhole(pair) && shows(pair.base) && !shows(pair.head));
}
function weakeningsOf(pull, options) {
	return [
		...pull.fallbacks.map((fallback) => ({
			kind: "fallback",
			...fallback,
			at: whereItWas(startOfPath(fallback.path), pull.comparison)
		})),
		...changedRules(pull),
		...loweredRules(pull),
		...changedApprovers(pull),
		...newWaivers(pull, options),
		...newEntries(pull, options.approvals),
		...newIgnores(pull, options),
		...newVouchers(pull)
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
function formerRule(id, pull, approvals) {
	const rule = allRules.find((builtin) => builtin.id === id) ?? pull.baseGate.policyRules.find((old) => old.id === id) ?? pull.baseGate.policyRules.find((old) => pull.successorOf(old.id) === id);
	return rule && (isOn(rule, pull) || approvals.reserves(rule.id)) ? rule.id : void 0;
}
function* newWaivers(pull, { today, approvals }) {
	const { waivers, locate } = pull.headGate.config;
	for (const [index, waiver] of waivers.entries()) {
		const rule = formerRule(waiver.rule, pull, approvals);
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
function newEntries(pull, approvals) {
	const { entries, locate } = pull.head.project.baseline;
	const { project } = pull.base;
	if (locate([]).file.text === project.baseline.locate([]).file.text) return [];
	const items = [...groupBy(entries.entries(), ([, { rule }]) => rule)].flatMap(([id, same]) => {
		const rule = formerRule(id, pull, approvals);
		if (rule === void 0) return [];
		return same.map(([index, entry]) => {
			const subjects = [entry, pull.formerSubject(entry)];
			return {
				index,
				entry,
				rule,
				key: entry.key,
				subjects,
				digests: () => entry
			};
		});
	});
	const known = coveredBy$1(project.baseline.entries, items, project);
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
		if (findings > 0 || options.approvals.hasApprovers) yield {
			kind: "ignored",
			pattern,
			findings,
			at: headGate.config.locate(["ignore", index])
		};
	}
}
async function applyGate(pull, raised, own, options) {
	const { today } = options;
	const approvals = new Approvals(pull, options);
	if (options.headGateOnly) return {
		...underHeadsGate(pull, own, today),
		isSettled: (finding) => approvals.mayHaveCleared(finding)
	};
	const hidden = await hiddenFindings(pull, raised, options);
	const { outcome, objections } = withObjections(own, [...await objectionsOf(pull, raised, options), ...hidden.changed], pull);
	const changes = changesOf(pull, weakeningsOf(pull, {
		today,
		hidden: hidden.all,
		approvals
	}), approvals).filter(addsTo(own));
	const judged = excuse(changes, pull.head.project, {
		...baseExcuses(pull, today),
		mayUseBaseline: () => false
	});
	const strict = {
		findings: [...outcome.findings, ...judged.findings],
		suppressed: [...outcome.suppressed, ...judged.suppressed]
	};
	const isReserved = changes.some((change) => change.isReserved && judged.findings.includes(change)) || objections.some(({ rule }) => approvals.reserves(rule));
	return {
		...await approvals.settle({
			strict,
			own,
			changes,
			objections,
			isReserved
		}),
		changes
	};
}
function addsTo({ findings }) {
	const isBlocked = findings.some((finding) => finding.traits.hidesSubjects && finding.severity === "error" && finding.status === "new");
	return ({ isConsequence }) => !(isBlocked && isConsequence);
}
function asNew(findings) {
	return findings.map((finding) => ({
		...finding,
		status: "new"
	}));
}
function underHeadsGate(pull, own, today) {
	const { head, headGate, comparison } = pull;
	const changes = asNew(comparisonRules.flatMap((rule) => runRule(rule, comparison, headGate))).filter(addsTo(own));
	const { findings, suppressed } = excuse(changes, head.project, {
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
async function objectionsOf(pull, raised, options) {
	const { baseGate, head } = pull;
	const functions = functionsOfBaseGate(pull);
	const project = functions ? await headWith({ functions }, pull, options) : head.project;
	return excuse((isSameGate(pull) && !functions ? raised : pull.withStatus(withBaseRules(judgeProject(project, baseGate).findings, baseGate), baseGate)).filter((finding) => pull.isAboutChange(finding)), project, baseExcuses(pull, options.today)).findings;
}
async function headWith(settings, { base, head }, options) {
	return withSourceOnlyTools(await loadProject(head.workspace, {
		...options,
		config: {
			...head.project.config,
			...settings
		}
	}), base.project);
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
	const project = await headWith({ ignore }, pull, options);
	const shown = new Set(raised.map(({ fingerprint }) => fingerprint));
	const { findings } = excuse(asNew(withBaseRules(judgeProject(project, baseGate).findings, baseGate).filter((finding) => paths.has(finding.at.file.path) || !shown.has(finding.fingerprint) && pathsOf(finding).some((path) => paths.has(path)))), project, {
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
		objections: added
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
const MEND_CONFIG = "correct it in a pull request that changes no source, snapshot or contract, and merge that first";
const MEND_REPOSITORY = "if the repository is gone, correct `policies` in a pull request that changes no tool and no contract; if it is private, give a token that can read it";
const MEND_SUBMODULE = "fetch the submodule's history, as `fetch-depth: 0` does, or change it in a pull request that changes no tool and no contract";
const NOT_BUILD_INPUT = /(^|\/)(toolcharter\.yml|toolcharter-baseline\.json|\.gitignore)$|\.contracts$|^\.github\/(workflows\/|CODEOWNERS$)/;
async function loadBase(base, head, options) {
	const fallbacks = [];
	const written = await configOf(base, head, fallbacks, options);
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
async function configOf(base, head, fallbacks, options) {
	try {
		return await readConfig(base.workspace);
	} catch (error) {
		if (!(error instanceof CannotCheck)) throw error;
		if (!options.headGateOnly && changesSource(base, head)) throw new CannotCheck(`at the base, ${error.message}`, MEND_CONFIG);
		fallbacks.push({
			path: CONFIG_FILE,
			reason: error.message,
			remedy: MEND_CONFIG
		});
		return head.project.config;
	}
}
function changesSource({ workspace }, head) {
	const { files, passedOver } = head.project;
	const paths = [
		...files.flatMap(({ path, kind }) => kind === "contracts" ? [] : path),
		...passedOver.byIgnore,
		...head.workspace.list().filter((path) => unreadLanguageOf(path))
	].filter((path) => !head.isBuilt(path));
	workspace.preload?.(paths);
	return paths.some((path) => !isSameText(searchableText(workspace, path), searchableText(head.workspace, path)));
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
		const remedy = error instanceof AbsentSubmodule ? MEND_SUBMODULE : isUnseen ? MEND_REPOSITORY : void 0;
		fallbacks.push({
			path: CONFIG_FILE,
			reason: error.message,
			remedy
		});
	}
	return {
		...config,
		policies
	};
}
function usableFolder(folder, fallbacks) {
	if (folder?.unlisted?.().some(({ kind }) => kind === "absent submodule")) {
		fallbacks.push({
			path: ".gitmodules",
			reason: "a `--policy` folder is in a submodule whose commit this clone lacks",
			remedy: MEND_SUBMODULE
		});
		return;
	}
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
	const submodules = [workspace, head.workspace].flatMap((side) => side.unlisted?.() ?? []);
	const policy = head.workspace.match(folders).filter((path) => path.endsWith(".contracts") && isBuilt(path) && !submodules.some((inner) => isWithin(path, inner.path)));
	const made = head.project.files.flatMap(({ path, kind }) => kind !== "contracts" && isBuilt(path) ? [path] : []);
	const isSameBuild = made.length > 0 && base.changedPaths?.().every((path) => NOT_BUILD_INPUT.test(path));
	const taken = new Set([...policy, ...isSameBuild ? made : []]);
	if (taken.size === 0) return workspace;
	return {
		list: () => workspace.list(),
		match: (globs) => [...workspace.match(globs), ...[...taken].filter(globMatcher(globs))].toSorted(),
		has: (path) => taken.has(path) || workspace.has(path),
		unlisted: () => workspace.unlisted?.() ?? [],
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
	const unseen = fallbacks.find(({ remedy }) => remedy);
	if (!unseen || options.headGateOnly || leavesSubjectsAlone(pull)) return pull;
	throw new CannotCheck(`at the base, ${unseen.reason}`, unseen.remedy);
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
	withStatus(findings, gate) {
		const { project } = this.base;
		const candidates = findings.filter((finding) => !this.#mayHideChange(finding));
		const subjects = candidates.map(({ subject }) => this.formerSubject(subject));
		const rules = new Set(candidates.map(({ rule }) => rule));
		const idOf = (id) => gate === this.baseGate ? id : this.successorOf(id);
		const existing = findingsCoveredBy(judgeProject(narrowedTo(project, subjects), gateOf(project), (id) => rules.has(idOf(id))).findings.map((finding) => ({
			...entryOf(finding, project),
			rule: idOf(finding.rule)
		})), candidates, this.head.project, {
			owner: project,
			aliases: (subject) => [this.formerSubject(subject)]
		});
		return findings.map((finding) => ({
			...finding,
			status: existing.has(finding) ? "existing" : "new"
		}));
	}
	isAboutChange(finding) {
		const { subject, status, traits } = finding;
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
		if (pair?.base && traits.wasLatent?.(finding, pair.base)) return false;
		if (!pair || status === "new") return true;
		return pair.isChanged && !(param === void 0 ? isSameTool(pair) : isSameParameter(pair, param));
	}
	#jsonPair(path) {
		return jsonPairsByPath(this.comparison).get(path);
	}
	#mayHideChange(finding) {
		const { traits, subject, at, evidence } = finding;
		if (!traits.hidesSubjects && (!traits.isAboutInput || evidence)) return false;
		if (subject.tool !== void 0) return this.pairOf(subject)?.isChanged ?? true;
		if (!traits.hidesSubjects) return true;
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
function judgeWaivers(gate, isUsed, today, atBase) {
	const { waivers, locate } = gate.config;
	const states = waivers.map((waiver, index) => ({
		waiver,
		daysLeft: daysLeft(waiver, today),
		isUsed: isUsed(waiver),
		locate: (key) => locate([
			"waivers",
			index,
			key
		])
	}));
	const findings = waiverRules.flatMap((rule) => runRule(rule, states, gate));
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
	checkRequiredRules(options);
	requireBaseline(project);
	const gate = gateOf(project);
	const judgement = judgeProject(project);
	const raised = pull ? pull.withStatus(judgement.findings, gate) : judgement.findings;
	const aliases = (subject) => pull ? [subject, pull.formerSubject(subject)] : [subject];
	const own = excuse(raised, project, {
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
		return builtinRule(waiver.rule)?.traits.change && (!pull || headGateOnly) || mayNeedAbsentPolicy(waiver, project) ? void 0 : false;
	};
	const findings = [...(gated ?? own).findings, ...judgeWaivers(gate, isUsed, today, pull?.baseGate.config.waivers)];
	const counted = findings.filter((finding) => !(onlyNew && finding.status === "existing") && !gated?.isSettled?.(finding));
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
	if (findings.some(({ traits, severity }) => severity === "error" && traits.explainsNoTools)) return;
	throw new CannotCheck("no tool and no JSON contract was found, so nothing was checked", "commit a snapshot made by `toolcharter snapshot`; for a repository with policy only, put `servers: {}` in `toolcharter.yml`");
}
export { mayNeedAbsentPolicy as a, entryOf as i, checkProject as n, gateOf as o, evidenceOf as r, judgeProject as s, check as t };
