export const id = 6158;
export const ids = [6158];
export const modules = {

/***/ 46158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check),
  checkProject: () => (/* binding */ checkProject)
});

// EXTERNAL MODULE: ./build/constraints/implication/index.js + 17 modules
var implication = __webpack_require__(17394);
// EXTERNAL MODULE: ./build/model/baseline.js
var baseline = __webpack_require__(32607);
// EXTERNAL MODULE: ./build/model/cannot-check.js
var cannot_check = __webpack_require__(32302);
// EXTERNAL MODULE: ./build/engine/excuses.js
var engine_excuses = __webpack_require__(67841);
// EXTERNAL MODULE: ./build/engine/findings.js
var engine_findings = __webpack_require__(81673);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/comparison.js
var comparison = __webpack_require__(50201);
// EXTERNAL MODULE: ./build/model/config.js
var model_config = __webpack_require__(69102);
// EXTERNAL MODULE: ./build/model/lazy.js
var lazy = __webpack_require__(27862);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/rules/change/escapes-policy.js + 1 modules
var escapes_policy = __webpack_require__(33565);
// EXTERNAL MODULE: ./build/rules/change/gate-weakened.js
var gate_weakened = __webpack_require__(65673);
// EXTERNAL MODULE: ./build/rules/change/index.js + 8 modules
var change = __webpack_require__(6432);
// EXTERNAL MODULE: ./build/rules/change/shifts.js + 2 modules
var shifts = __webpack_require__(19965);
// EXTERNAL MODULE: ./build/rules/drift/no-contract.js
var no_contract = __webpack_require__(15428);
// EXTERNAL MODULE: ./build/rules/index.js + 33 modules
var rules = __webpack_require__(10163);
// EXTERNAL MODULE: ./build/workspace/globs.js
var workspace_globs = __webpack_require__(65429);
// EXTERNAL MODULE: ./build/engine/judge.js
var judge = __webpack_require__(96576);
// EXTERNAL MODULE: ./build/engine/load.js + 3 modules
var load = __webpack_require__(1601);
// EXTERNAL MODULE: ./build/rules/parameters.js
var rules_parameters = __webpack_require__(85994);
// EXTERNAL MODULE: ./build/engine/facts.js + 1 modules
var facts = __webpack_require__(35041);
;// CONCATENATED MODULE: ./build/engine/source-tools.js
// What a server's source adds beside its snapshot.



/**
 * Head, with each tool that only the source declares if it is new or was checked at the base, so that leaving it out
 * of the snapshot hides nothing. Tools in both a snapshot and source also learn what they were at the base.
 */
function withSourceOnlyTools(head, base) {
    if (!head.servers.some(({ hasSnapshot, source }) => hasSnapshot && source))
        return head;
    const servers = head.servers.map((server) => {
        if (!server.hasSnapshot || !server.source)
            return server;
        // A server that is not at the base may have moved.
        const namesake = base.servers.filter(({ name }) => name === server.name);
        const before = namesake.length > 0 ? namesake : base.servers;
        const checked = (0,collections/* groupBy */.$z)(before.flatMap(({ tools }) => tools.filter(({ definition }) => definition)), ({ name }) => name);
        const declared = new Set(before.flatMap(({ source }) => source?.tools.map(({ name }) => name) ?? []));
        const present = new Set(server.tools.map(({ name }) => name));
        const added = server.source.tools.filter(({ name }) => !present.has(name) && (checked.has(name) || !declared.has(name)));
        const tools = [
            ...server.tools.map((tool) => (tool.declaration ? { ...tool, former: checked.get(tool.name)?.[0] } : tool)),
            ...added.map((definition) => ({
                server: server.name,
                name: definition.name,
                definition,
                declaration: definition,
            })),
        ];
        return { ...server, tools, definitions: [...server.definitions, ...added] };
    });
    return { ...head, servers, tools: servers.flatMap(({ tools }) => tools) };
}
/** A snapshot is generated, so a finding about one also shows the source to edit. */
function withSourcePlace(finding, project) {
    const { subject, at, related = [] } = finding;
    const tool = subject.tool === undefined ? undefined : (0,facts/* toolsByKey */.qi)(project).get((0,facts/* toolKey */._H)(subject));
    if (!tool?.declaration || tool.declaration === tool.definition)
        return finding;
    const { declaration, definition } = tool;
    const files = [at, ...related.map((other) => other.at)].map(({ file }) => file.path);
    if (!files.includes(definition.locate([]).file.path) || finding.rule === 'drift/stale-snapshot')
        return finding;
    const served = (0,rules_parameters/* parametersOf */.mC)({ ...tool, definition: declaration }).find(({ name }) => name === subject.param)?.served;
    const place = served ? declaration.locate(['inputSchema', ...served.path], 'key') : declaration.locate(['name']);
    return { ...finding, related: [...related, { at: place, label: 'declared here' }] };
}

;// CONCATENATED MODULE: ./build/engine/outcome.js



/** Looks up what the rules of a gate read of a revision. Uses lazy parts. */
function factsReader(project, { policyRules }) {
    return (0,collections/* memoised */.QC)((finding) => (0,facts/* factsOf */.xS)(finding, project, policyRules));
}
async function findingsCoveredBy(entries, findings, facts, { owner, aliases }) {
    if (entries.length === 0)
        return new Set();
    const items = findings.map((finding) => ({
        finding,
        rule: finding.rule,
        key: finding.key,
        subjects: aliases(finding.subject),
        facts: () => facts(finding),
    }));
    return new Set([...(await (0,engine_excuses/* coveredBy */.UJ)(entries, items, owner))].map(({ finding }) => finding));
}
/** Applies waivers, then the baseline. Also gives what each waiver names, in force or not. */
async function excuse(findings, facts, excuses) {
    const { owner, aliases } = excuses;
    const named = (0,engine_excuses/* matchWaivers */.zS)(owner.config.waivers, findings, owner, aliases);
    const suppressed = new Map();
    for (const [waiver, matches] of named) {
        for (const finding of matches) {
            if (excuses.isInForce(waiver, finding))
                suppressed.set(finding, (0,engine_excuses/* waived */.rg)(finding, waiver));
        }
    }
    const rest = findings.filter((finding) => !suppressed.has(finding) && (0,engine_excuses/* mayBeBaselined */.cz)(finding) && excuses.mayUseBaseline?.(finding) !== false);
    for (const finding of await findingsCoveredBy(owner.baseline.entries, rest, facts, excuses))
        suppressed.set(finding, { ...finding, suppressedBy: 'baseline' });
    return {
        findings: findings.filter((finding) => !suppressed.has(finding)),
        suppressed: [...suppressed.values()],
        named,
    };
}

// EXTERNAL MODULE: ./build/engine/severities.js
var severities = __webpack_require__(52408);
// EXTERNAL MODULE: ./build/model/source.js
var source = __webpack_require__(33589);
;// CONCATENATED MODULE: ./build/engine/pull-request/weakenings.js
// Where head's gate asks less than the base's.








async function weakeningsOf(pull, options) {
    return [
        ...pull.fallbacks.map((fallback) => ({
            kind: 'fallback',
            ...fallback,
            at: (0,comparison/* whereItWas */.mV)((0,source/* startOfPath */.dG)(fallback.path), pull.comparison),
        })),
        ...changedRules(pull),
        ...loweredRules(pull),
        ...changedApprovers(pull),
        ...newWaivers(pull, options.today),
        ...(await newEntries(pull)),
        ...newIgnores(pull, options),
    ];
}
function isOn(rule, { baseGate }) {
    return (0,severities/* levelOf */.In)(rule, baseGate) !== 'off';
}
/** A rule from outside the checkout came through `policies`. */
function placeOf({ at }, { headGate }) {
    return at.file.outside ? headGate.config.locate(['policies'], 'key') : undefined;
}
function* changedRules(pull) {
    for (const rule of pull.baseGate.policyRules) {
        if (pull.successors.has(rule.id) || !isOn(rule, pull))
            continue;
        const now = pull.headGate.policyRules.find(({ id }) => id === rule.id);
        yield now
            ? { kind: 'differs', rule: rule.id, at: placeOf(now, pull) ?? now.at, was: (0,comparison/* atBase */.rX)(rule.at) }
            : { kind: 'removed', rule: rule.id, at: placeOf(rule, pull) ?? (0,comparison/* whereItWas */.mV)(rule.at, pull.comparison) };
    }
}
function loweredRules(pull) {
    const { baseGate, headGate } = pull;
    const lowered = [
        ...rules/* allRules */.V.map((rule) => ({ old: rule, now: rule, at: undefined })),
        ...baseGate.policyRules.flatMap((old) => {
            const now = pull.successors.get(old.id);
            return now ? [{ old, now, at: placeOf(now, pull) ?? now.at }] : [];
        }),
    ].flatMap(({ old, now, at }) => {
        const [level, pattern] = [(0,severities/* levelOf */.In)(now, headGate), (0,severities/* patternFor */.uG)(now.id, headGate.config)];
        if (!(0,severities/* isLower */.cs)(level, (0,severities/* levelOf */.In)(old, baseGate)))
            return [];
        const entry = headGate.config.locate(['rules', pattern ?? ''], 'key');
        return [{ id: old.id, level, at: pattern === undefined ? (at ?? entry) : entry }];
    });
    return [...(0,collections/* groupBy */.$z)(lowered, ({ level, at }) => `${level} ${at.file.path} ${at.start}`).values()].map((same) => ({
        kind: 'lowered',
        rules: same.map(({ id }) => id),
        level: same[0].level,
        at: same[0].at,
    }));
}
function* changedApprovers({ baseGate, headGate: { config } }) {
    const [old, now] = [baseGate.config.approvers.map(model_config/* loginOf */.D), config.approvers.map(model_config/* loginOf */.D)];
    for (const login of new Set([...old, ...now])) {
        const index = now.indexOf(login);
        if (index >= 0 && old.includes(login))
            continue;
        const at = index < 0 ? config.locate(['approvers'], 'key') : config.locate(['approvers', index]);
        yield { kind: 'approver', login, isAdded: index >= 0, at };
    }
}
/** The base's id for a rule of head, if the base's gate has that rule and it is on. */
function formerRule(id, pull) {
    const rule = rules/* allRules */.V.find((builtin) => builtin.id === id) ??
        pull.baseGate.policyRules.find((old) => old.id === id) ??
        pull.baseGate.policyRules.find((old) => pull.successorOf(old.id) === id);
    return rule && isOn(rule, pull) ? rule.id : undefined;
}
/** One that covers nothing yet counts too: it would let a later change through unseen. */
function* newWaivers(pull, today) {
    const { waivers, locate } = pull.headGate.config;
    for (const [index, waiver] of waivers.entries()) {
        const rule = formerRule(waiver.rule, pull);
        if (rule === undefined || waiver.expires < today)
            continue;
        const file = waiver.file === undefined ? undefined : (0,workspace_globs/* cleanPath */.ts)(waiver.file);
        const former = pull.formerSubject({ ...waiver, file });
        // One without `server` covers a single server's tool, so it cannot be parted into one for each server.
        const homes = pull.base.project.tools.filter(({ name }) => name === waiver.tool).map(({ server }) => server);
        const isOnlyHome = waiver.tool === undefined || (homes.length === 1 && homes[0] === former.server);
        const includesIt = (old) => old.rule === rule &&
            old.expires >= waiver.expires &&
            old.tool === waiver.tool &&
            (old.param === undefined || old.param === waiver.param) &&
            (old.file === undefined ? file === undefined : [file, former.file].includes((0,workspace_globs/* cleanPath */.ts)(old.file))) &&
            (old.server === waiver.server || (old.server === undefined ? isOnlyHome : old.server === former.server));
        if (!pull.baseGate.config.waivers.some(includesIt))
            yield { kind: 'waived', waiver, at: locate(['waivers', index]) };
    }
}
async function newEntries(pull) {
    const { entries, locate } = pull.head.project.baseline;
    const { project } = pull.base;
    if (locate([]).file.text === project.baseline.locate([]).file.text)
        return [];
    const items = [...(0,collections/* groupBy */.$z)(entries.entries(), ([, { rule }]) => rule)].flatMap(([id, same]) => {
        const rule = formerRule(id, pull);
        if (rule === undefined)
            return [];
        return same.map(([index, entry]) => {
            const subjects = [entry, pull.formerSubject(entry)];
            return { index, entry, rule, key: entry.key, subjects, facts: () => entry };
        });
    });
    const known = await (0,engine_excuses/* coveredBy */.UJ)(project.baseline.entries, items, project);
    const fresh = items.filter((item) => !known.has(item));
    return [...(0,collections/* groupBy */.$z)(fresh, ({ rule }) => rule)].map(([rule, same]) => ({
        kind: 'baselined',
        rule,
        subjects: same.map(({ entry }) => entry.tool ?? entry.file ?? entry.server ?? ''),
        at: locate(['findings', same[0].index, 'rule']),
    }));
}
/** The checkout's files that a finding points at. */
function pathsOf({ at, related = [] }) {
    return [at, ...related.map((other) => other.at)].flatMap(({ file }) => (file.outside ? [] : [file.path]));
}
/** With approvers, a pattern that hides nothing yet counts too: it would let a later server past them. */
function* newIgnores({ baseGate, headGate }, options) {
    const known = new Set(baseGate.config.ignore.map(workspace_globs/* cleanPath */.ts));
    for (const [index, pattern] of headGate.config.ignore.entries()) {
        if (known.has((0,workspace_globs/* cleanPath */.ts)(pattern)))
            continue;
        const matches = (0,workspace_globs/* globMatcher */.fU)([pattern]);
        const findings = options.hidden.filter((finding) => pathsOf(finding).some(matches)).length;
        if (findings > 0 || options.hasApprovers)
            yield { kind: 'ignored', pattern, findings, at: headGate.config.locate(['ignore', index]) };
    }
}

;// CONCATENATED MODULE: ./build/engine/pull-request/gate.js
// What a base adds to head's own verdict: the changes, and the say of the base's gate in them.



















const NEEDS_APPROVAL = /^change\/(widened|unproven|gate-weakened)$/;
function isClearedByApproval({ rule }) {
    return NEEDS_APPROVAL.test(rule) || rule === escapes_policy/* escapesPolicy */.B.id;
}
/** `raised` is all that head's gate raises, and `own` what is left of that after head's waivers and baseline. */
async function applyGate(pull, raised, own, options) {
    const { review, today } = options;
    if (options.headGateOnly)
        return underHeadsGate(pull, own, today);
    const listed = [...new Set([...pull.baseGate.config.approvers, ...(review?.approvers ?? [])].map(model_config/* loginOf */.D))];
    const approvers = review ? listed.filter((login) => login !== (0,model_config/* loginOf */.D)(review.author)) : [];
    const hidden = await hiddenFindings(pull, raised, options);
    const objections = [...(await objectionsOf(pull, raised, today)), ...hidden.changed];
    const rules = pull.baseGate.policyRules.filter((rule) => (0,severities/* levelOf */.In)(rule, pull.baseGate) !== 'off');
    const needsContracts = (0,severities/* levelOf */.In)(no_contract/* noContract */.y, pull.baseGate) === 'error';
    const weakenings = await weakeningsOf(pull, { today, hidden: hidden.all, hasApprovers: listed.length > 0 });
    const changes = [
        await runStrictly(escapes_policy/* escapesPolicy */.B, { comparison: pull.comparison, rules, needsContracts }, pull),
        await runStrictly(gate_weakened/* gateWeakened */.i, weakenings, pull),
        ...(await Promise.all(change/* comparisonRules */.h.map((rule) => runStrictly(rule, pull.comparison, pull)))),
    ]
        .flat()
        .filter(addsTo(own));
    const judged = await excuse(changes, factsReader(pull.head.project, pull.baseGate), {
        ...baseExcuses(pull, today),
        mayUseBaseline: () => false,
    });
    const { outcome, overruled } = withObjections(own, objections, pull);
    const findings = [...outcome.findings, ...judged.findings];
    const suppressed = [...outcome.suppressed, ...judged.suppressed];
    const awaiting = judged.findings.filter(isClearedByApproval);
    if (approvers.length === 0 || awaiting.length + overruled === 0)
        return { findings, suppressed, changes };
    const by = await review.approvedBy(approvers);
    if (by === undefined) {
        const ask = `${(0,wording/* codeList */.E5)(approvers, 'or', 4)} approves the last commit and the job is run again`;
        const pending = (finding) => isClearedByApproval(finding)
            ? {
                ...finding,
                severity: NEEDS_APPROVAL.test(finding.rule) ? 'error' : finding.severity,
                help: `${finding.help}; it passes once ${ask}`,
            }
            : finding;
        return { findings: findings.map(pending), suppressed, changes, approval: { approvers } };
    }
    const left = await underHeadsGate(pull, own, today);
    const cleared = changes
        .filter(isClearedByApproval)
        .map((finding) => ({ ...finding, suppressedBy: 'approval', justification: by }));
    return {
        findings: left.findings.filter((finding) => !isClearedByApproval(finding)),
        suppressed: [...left.suppressed.filter((finding) => !isClearedByApproval(finding)), ...cleared],
        changes,
        approval: { approvers, by },
    };
}
/** While an error in a contract fails the check, the tools that it breaks need no finding each. */
function addsTo({ findings }) {
    const isBlocked = findings.some((finding) => (0,engine_excuses/* hidesSubjects */.r2)(finding) && finding.severity === 'error' && finding.status === 'new');
    return ({ key }) => !isBlocked || key !== shifts/* UNREAD_CONTRACT */.X;
}
function asNew(findings) {
    return findings.map((finding) => ({ ...finding, status: 'new' }));
}
async function underHeadsGate(pull, own, today) {
    const { head, headGate, comparison } = pull;
    const changes = asNew((await Promise.all(change/* comparisonRules */.h.map((rule) => (0,judge/* runRule */.OA)(rule, comparison, headGate)))).flat()).filter(addsTo(own));
    const { findings, suppressed } = await excuse(changes, factsReader(head.project, headGate), {
        owner: head.project,
        aliases: (subject) => [subject, pull.formerSubject(subject)],
        isInForce: ({ expires }) => expires >= today,
        mayUseBaseline: () => false,
    });
    return { findings: [...own.findings, ...findings], suppressed: [...own.suppressed, ...suppressed], changes };
}
/** At the higher of the two gates' levels. */
async function runStrictly(rule, input, pull) {
    const { baseGate, headGate } = pull;
    const gate = (0,severities/* isLower */.cs)((0,severities/* levelOf */.In)(rule, baseGate), (0,severities/* levelOf */.In)(rule, headGate)) ? headGate : baseGate;
    return asNew(await (0,judge/* runRule */.OA)(rule, input, gate));
}
function baseExcuses(pull, today) {
    const { project } = pull.base;
    // Where the base cannot be read, nothing can show that a finding is old, so the record of it has to do.
    const isUnknown = ({ subject }) => subject.tool === undefined ? project.problems.length > 0 : pull.pairOf(subject)?.isBaseUnknown === true;
    const isRenewed = ({ rule, tool, param, file }) => pull.headGate.config.waivers.some((now) => now.rule === rule && now.tool === tool && now.param === param && now.file === file);
    return {
        owner: project,
        aliases: (subject) => [pull.formerSubject(subject)],
        isInForce: (waiver, finding) => waiver.expires >= today || (isUnknown(finding) && isRenewed(waiver)),
        // An entry that outlived its finding must not cover its return.
        mayUseBaseline: (finding) => finding.status === 'existing' || isUnknown(finding),
    };
}
function isSameGate({ baseGate, headGate, successors }) {
    const isKept = (old) => {
        const now = successors.get(old.id);
        return now?.id === old.id && (0,severities/* levelOf */.In)(now, headGate) === (0,severities/* levelOf */.In)(old, baseGate);
    };
    return (baseGate.policyRules.length === headGate.policyRules.length &&
        baseGate.policyRules.every(isKept) &&
        rules/* allRules */.V.every((rule) => (0,severities/* levelOf */.In)(rule, baseGate) === (0,severities/* levelOf */.In)(rule, headGate)));
}
/** What the base's gate holds against the subjects that head adds or changes. */
async function objectionsOf(pull, raised, today) {
    const { baseGate, head } = pull;
    const findings = isSameGate(pull)
        ? raised
        : await pull.withStatus(withBaseRules((await (0,judge/* judgeProject */.T1)(head.project, baseGate)).findings, baseGate), baseGate);
    const aboutChanges = await (0,lazy/* withLazyParts */.n)(() => findings.filter((finding) => pull.isAboutChange(finding)));
    return (await excuse(aboutChanges, factsReader(head.project, baseGate), baseExcuses(pull, today))).findings;
}
function withBaseRules(findings, { policyRules }) {
    const places = new Set(policyRules.map(({ at }) => at));
    return findings.map((finding) => ({
        ...finding,
        related: finding.related?.map((other) => places.has(other.at) ? { at: (0,comparison/* atBase */.rX)(other.at), label: `${other.label}, at the base` } : other),
    }));
}
/** What the base's gate raises about the files that head newly ignores, and the part of it in files that head changes. */
async function hiddenFindings(pull, raised, options) {
    const { base, head, baseGate } = pull;
    const { ignore } = baseGate.config;
    const wasIgnored = (0,workspace_globs/* globMatcher */.fU)(ignore);
    const paths = new Set(head.project.passedOver.byIgnore.filter((path) => !wasIgnored(path)));
    if (paths.size === 0)
        return { all: [], changed: [] };
    const loaded = await (0,load/* loadProject */.g)(head.workspace, { ...options, config: { ...head.project.config, ignore } });
    const project = withSourceOnlyTools(loaded, base.project);
    const shown = new Set(raised.map(({ fingerprint }) => fingerprint));
    const hidden = withBaseRules((await (0,judge/* judgeProject */.T1)(project, baseGate)).findings, baseGate).filter((finding) => paths.has(finding.at.file.path) ||
        (!shown.has(finding.fingerprint) && pathsOf(finding).some((path) => paths.has(path))));
    const { findings } = await excuse(asNew(hidden), factsReader(project, baseGate), {
        ...baseExcuses(pull, options.today),
        mayUseBaseline: undefined,
    });
    const changed = findings.filter((finding) => pathsOf(finding).some((path) => !head.hasSameFile(path, base)));
    return { all: findings, changed };
}
/** An objection takes the place of head's own finding where head's gate lowers or excuses that. */
function withObjections(own, objections, pull) {
    const identityOf = ({ subject: { server, tool, param, file }, key }, rule) => JSON.stringify([rule, server, tool, param, file, key]);
    const standing = (0,collections/* groupBy */.$z)(own.findings, (finding) => identityOf(finding, finding.rule));
    const overruling = (0,collections/* groupBy */.$z)(objections, (objection) => identityOf(objection, pull.successorOf(objection.rule)));
    for (const [identity, same] of overruling) {
        const asStrict = standing.get(identity)?.filter(({ severity }) => !(0,severities/* isLower */.cs)(severity, same[0].severity)) ?? [];
        if (asStrict.length >= same.length)
            overruling.delete(identity);
    }
    const isKept = (finding) => !overruling.has(identityOf(finding, finding.rule));
    const note = "the base's gate judges what a pull request adds or changes, so merge a waiver or a change of policy first";
    const added = [...overruling.values()].flat().map((finding) => ({ ...finding, help: `${finding.help}; ${note}` }));
    return {
        outcome: { findings: [...own.findings.filter(isKept), ...added], suppressed: own.suppressed.filter(isKept) },
        overruled: added.length,
    };
}

// EXTERNAL MODULE: ./build/model/json.js
var model_json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/meaning.js
var meaning = __webpack_require__(80057);
// EXTERNAL MODULE: ./build/rules/drift/handler-writes.js
var handler_writes = __webpack_require__(54305);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/project.js
var project = __webpack_require__(13411);
// EXTERNAL MODULE: ./build/rules/change/likeness.js
var change_likeness = __webpack_require__(61029);
// EXTERNAL MODULE: ./build/rules/change/parameter-pairs.js
var parameter_pairs = __webpack_require__(15178);
// EXTERNAL MODULE: ./build/workspace/discovery.js
var discovery = __webpack_require__(3056);
;// CONCATENATED MODULE: ./build/engine/pull-request/dropped.js




/** The share of their words that a file and its edited copy have in common. */
const LIKE_A_COPY = 0.7;
/** What the base checked and head does not, though it has not gone away. */
function droppedFiles(base, head) {
    const read = new Set(head.project.files.map(({ path }) => path));
    const unread = base.project.files.filter(({ path, kind }) => kind !== 'contracts' && !read.has(path));
    if (unread.length === 0)
        return [];
    const withTools = new Set(base.project.tools.map(({ definition }) => definition?.locate(['name']).file.path));
    const known = new Set(base.workspace.list());
    const newcomers = head.workspace.list().filter((path) => !known.has(path) && !read.has(path));
    const headNames = new Set([
        ...head.project.tools.flatMap(({ name, definition }) => (definition ? [name] : [])),
        ...head.project.jsonContracts.map(({ name }) => `${name}.json`),
    ]);
    return unread.flatMap(({ path, kind, server }) => {
        if (kind === 'source' && !withTools.has(path))
            return [];
        const names = kind === 'json-contract' ? [external_node_path_.posix.basename(path)] : toolsIn(base.server(server), path);
        if (names.length > 0 && names.every((name) => headNames.has(name)) && !head.workspace.has(path))
            return [];
        const remains = head.workspace.has(path)
            ? path
            : (copyOf(path, names, newcomers, base, head) ??
                (kind === 'snapshot' ? untouchedPackage(server, base, head) : undefined));
        return remains === undefined ? [] : [{ path, remains, ...(kind !== 'json-contract' && { server }) }];
    });
}
function toolsIn(server, path) {
    return (server?.definitions ?? [])
        .filter(({ locate }) => locate(['name']).file.path === path)
        .map(({ name }) => name);
}
/** It was moved into a folder that is passed over, or renamed so that discovery misses it, perhaps with edits. */
function copyOf(path, names, newcomers, base, head) {
    const { byFolder, byIgnore } = head.project.passedOver;
    const file = base.file(path);
    const namesake = newcomers.find((other) => external_node_path_.posix.basename(other) === external_node_path_.posix.basename(path) && (byFolder.includes(other) || byIgnore.includes(other)));
    if (namesake !== undefined || !file)
        return namesake;
    return newcomers.find((other) => {
        if (external_node_path_.posix.extname(other) !== external_node_path_.posix.extname(path) && !external_node_path_.posix.basename(other).startsWith(external_node_path_.posix.basename(path)))
            return false;
        const copy = head.file(other);
        if (!copy)
            return false;
        const likeness = (0,change_likeness/* overlap */.EF)(wordsIn(file), wordsIn(copy));
        return likeness === 1 || (likeness >= LIKE_A_COPY && names.some((name) => `${other}\n${copy.text}`.includes(name)));
    });
}
const wordsIn = (0,collections/* memoised */.QC)(({ text }) => new Set(text.match(/[\p{L}\p{N}_]+/gu)));
/** The manifest of a server that lost its last definitions and nothing else. */
function untouchedPackage(server, base, head) {
    if (head.server(server)?.definitions.length)
        return undefined;
    const ours = ownFilesOf(base.project);
    const files = base.workspace.list().filter((path) => server === '.' || path.startsWith(`${server}/`));
    if (files.some((path) => !ours.has(path) && !/^toolcharter[.-]/.test(path) && !head.workspace.has(path)))
        return undefined;
    return files.find((path) => external_node_path_.posix.dirname(path) === server && (0,discovery/* isPackageManifest */.ub)(path));
}
function ownFilesOf({ files }) {
    return new Set(files.filter(({ kind }) => kind !== 'source').map(({ path }) => path));
}

// EXTERNAL MODULE: ./build/model/definition.js
var model_definition = __webpack_require__(66061);
// EXTERNAL MODULE: ./build/model/type.js
var type = __webpack_require__(7716);
// EXTERNAL MODULE: ./build/rules/change/parameter-shifts.js
var parameter_shifts = __webpack_require__(54378);
// EXTERNAL MODULE: ./build/schemas/texts.js
var texts = __webpack_require__(6715);
;// CONCATENATED MODULE: ./build/engine/pull-request/sameness.js
// Whether a tool means what it meant, however its definition is ordered and its constraints are named or worded.











const SCHEMAS = ['inputSchema', 'outputSchema'];
/** Where parameters are unknown, only the declaration's text can show a change. */
function unreadText(definition) {
    return definition.extent && (0,model_definition/* parameterGaps */.lE)(definition).length > 0 ? (0,source/* textOf */.b6)(definition.extent) : '';
}
/** Its schemas and hints, without their wording. */
function definitionMeaning(definition) {
    if (!definition)
        return '';
    const parts = [...SCHEMAS, 'annotations'].map((key) => (0,model_json/* own */.ZV)(definition.json, key) ?? null);
    return [...parts.map(texts/* schemaMeaning */.B), unreadText(definition)].join();
}
/** All that `definitionMeaning` leaves out. */
function wordingOf({ json }) {
    const parts = Object.entries(json).map(([key, value]) => [
        key,
        SCHEMAS.includes(key)
            ? (0,texts/* textsIn */.E)(value)
                .map(({ path, text }) => JSON.stringify([path, text]))
                .toSorted()
            : value,
    ]);
    return (0,model_json/* canonicalJson */.dj)(Object.fromEntries(parts));
}
/** Down to its wording. */
function isSameDefinition(base, head) {
    if (base === head)
        return true;
    if (!base || !head)
        return false;
    if ((0,model_json/* sameJson */.Vk)(base.json, head.json))
        return (0,source/* isSameText */.cZ)(unreadText(base), unreadText(head));
    return definitionMeaning(base) === definitionMeaning(head) && wordingOf(base) === wordingOf(head);
}
/** Uses lazy parts. */
function isSameTool(pair) {
    if (!(0,comparison/* isWhole */.wP)(pair))
        return false;
    const [old, now] = [(0,project/* soundContract */.EM)(pair.base), (0,project/* soundContract */.EM)(pair.head)];
    const clausesOf = (contract) => (0,meaning/* contractMeaning */.co)({ ...contract, params: [] });
    return (old !== undefined &&
        now !== undefined &&
        clausesOf(old) === clausesOf(now) &&
        definitionMeaning(pair.base.definition) === definitionMeaning(pair.head.definition) &&
        (0,parameter_pairs/* parameterPairsOf */.U3)(pair).every(areSame));
}
/** Uses lazy parts. */
function isSameParameter(pair, name) {
    return (0,parameter_pairs/* parameterPairsOf */.U3)(pair).some((parameter) => parameter.head?.name === name && areSame(parameter));
}
function areSame({ base, head }) {
    const outlineOf = ({ name, field, served }) => JSON.stringify([
        name,
        field && [field.optional, (0,parameter_shifts/* meaningsOf */.k1)(field.type).toSorted(), (0,meaning/* levelMeaning */.y6)((0,type/* labelOf */.Wy)(field.type))],
        served && [served.optional, (0,texts/* schemaMeaning */.B)(served.schema)],
    ]);
    if (!base || !head || outlineOf(base) !== outlineOf(head))
        return false;
    return !base.field || admitTheSame(base.field, head.field);
}
function admitTheSame({ type: a }, { type: b }) {
    return ((0,meaning/* valuesMeaning */.cY)(a) === (0,meaning/* valuesMeaning */.cY)(b) || ((0,implication/* includes */.mK)(a, b).kind === 'proved' && (0,implication/* includes */.mK)(b, a).kind === 'proved'));
}

;// CONCATENATED MODULE: ./build/engine/pull-request/compare.js
// Pairs the base's tools and JSON contracts with head's.











function compare(base, head) {
    const sides = { base, head, newlyRead: newlyReadSources(base, head) };
    return {
        base: base.project,
        head: head.project,
        tools: pairsOf(pairTools(base.project, head.project)).map((pair) => classify(pair, sides)),
        jsonContracts: pairsOf(pairJsonContracts(base.project, head.project)),
        dropped: droppedFiles(base, head),
        headFile: (path) => head.file(path),
    };
}
function pairsOf({ pairs, gone, added }) {
    return [
        ...pairs.map(([base, head]) => ({ base, head })),
        ...added.map((head) => ({ head })),
        ...gone.map((base) => ({ base })),
    ];
}
function pairTools(base, head) {
    const identity = ({ server, name }) => `${server}\0${name}`;
    const inPlace = (0,change_likeness/* pairByKey */.vK)((0,change_likeness/* unpaired */.ZL)(base.tools, head.tools), identity);
    const moved = (0,change_likeness/* pairByKey */.vK)(inPlace, ({ name }) => name);
    // Namesakes in several moved servers each follow their own server.
    const successors = serverSuccessors(moved.pairs.map(([old, now]) => ({ base: old, head: now })));
    const serverAfter = ({ server }) => successors.get(server) ?? server;
    const followed = (0,change_likeness/* pairByKey */.vK)(moved, identity, (tool) => identity({ ...tool, server: serverAfter(tool) }));
    return (0,change_likeness/* pairByScore */.iL)(followed, (old, now) => {
        const serverLikeness = (0,change_likeness/* nameLikeness */.oS)(old.server, now.server) / 10;
        if (old.name === now.name)
            return 10 + toolLikeness(old, now) + serverLikeness;
        return toolLikeness(old, now) * (serverAfter(old) === now.server ? 1 : 0.7) + serverLikeness;
    });
}
/** For each server of the base, the one that has most of its tools now. */
function serverSuccessors(pairs) {
    const whole = pairs.filter(({ base, head }) => base && head);
    return new Map([...(0,collections/* groupBy */.$z)(whole, ({ base }) => base.server)].map(([server, own]) => {
        const homes = [...(0,collections/* groupBy */.$z)(own, ({ head }) => head.server)];
        return [server, homes.toSorted(([, a], [, b]) => b.length - a.length)[0][0]];
    }));
}
const traitsOf = (0,collections/* memoised */.QC)((tool) => {
    const parameters = (0,rules_parameters/* parametersOf */.mC)(tool);
    const description = (0,model_json/* own */.ZV)(tool.definition?.json, 'description');
    return {
        parameters: new Set(parameters.map(({ name }) => name)),
        words: new Set(typeof description === 'string' ? description.toLowerCase().match(/[\p{L}\p{N}]+/gu) : []),
        signature: parameters
            .map((parameter) => [...(0,parameter_pairs/* kindsOf */.tG)(parameter)].join())
            .toSorted()
            .join(';'),
    };
});
/** The same parameters are enough for a likely rename, and so is the same description on the same types. */
function toolLikeness(base, head) {
    const [a, b] = [traitsOf(base), traitsOf(head)];
    return ((0,change_likeness/* overlap */.EF)(a.parameters, b.parameters) * 0.8 +
        (0,change_likeness/* overlap */.EF)(a.words, b.words) * 0.7 +
        (0,change_likeness/* nameLikeness */.oS)(base.name, head.name) * 0.7 +
        Number(a.signature === b.signature) * 0.3);
}
function pairJsonContracts(base, head) {
    const inPlace = (0,change_likeness/* pairByKey */.vK)((0,change_likeness/* unpaired */.ZL)(base.jsonContracts, head.jsonContracts), ({ file }) => file.path);
    return (0,change_likeness/* pairByScore */.iL)(inPlace, (old, now) => old.name === now.name ? 1 + (0,change_likeness/* nameLikeness */.oS)(external_node_path_.posix.dirname(old.file.path), external_node_path_.posix.dirname(now.file.path)) : 0);
}
function classify({ base, head }, sides) {
    if (!head)
        return { base, isChanged: true, hasSameDefinition: false, isNewlySeen: false, isBaseUnknown: false };
    const unread = sides.base.server(base?.server ?? head.server)?.partlyRead;
    const definition = base?.definition ?? (wasThere(head, sides) ? head.definition : undefined);
    const hasSameDefinition = isSameDefinition(definition, head.definition);
    // A contract that git ignores is absent at every base, so its absence says nothing.
    const isContractUnknown = base?.contract
        ? base.contract.broken
        : head.contract !== undefined && (unread?.contracts === true || sides.head.isBuilt(head.contract.at.file.path));
    const isBaseUnknown = isContractUnknown || (!base?.definition && unread?.definitions === true);
    const isFirstContract = !base?.contract && !isContractUnknown && (head.contract !== undefined || !base);
    const isNewlySeen = isFirstContract && definition !== undefined && hasSameDefinition;
    const isChanged = !isNewlySeen &&
        (base?.name !== head.name ||
            !isSameContract(base, head) ||
            (!hasSameDefinition && definitionMeaning(definition) !== definitionMeaning(head.definition)));
    return { base, head, isChanged, hasSameDefinition, isNewlySeen, isBaseUnknown };
}
/** The base has the very files that define it, though its check did not read them; or a broken snapshot that names it. */
function wasThere({ definition }, { base, head, newlyRead }) {
    if (!definition)
        return false;
    const { path } = definition.locate([]).file;
    if (definition.origin !== 'snapshot')
        return newlyRead.has(path);
    const isBroken = base.project.problems.some(({ subject }) => subject.file === path);
    return isBroken
        ? (base.file(path)?.text.includes(JSON.stringify(definition.name)) ?? false)
        : head.hasSameFile(path, base);
}
/** The source files that only head's check reads, of the servers whose source is all as it was. */
function newlyReadSources(base, head) {
    const read = new Set(base.project.files.map(({ path }) => path));
    const sources = head.project.files.filter(({ kind }) => kind === 'source');
    return new Set([...(0,collections/* groupBy */.$z)(sources, ({ server }) => server).values()].flatMap((files) => {
        const paths = files.map(({ path }) => path);
        const unread = paths.filter((path) => !read.has(path));
        if (unread.length === 0 || !unread.every((path) => base.workspace.has(path)))
            return [];
        base.workspace.preload?.(unread);
        return paths.every((path) => head.hasSameFile(path, base)) ? unread : [];
    }));
}
function isSameContract(base, head) {
    const [old, now] = [base.contract, head.contract];
    // Giving up a contract that never worked leaves the tool as unjudged as it was.
    if (!now)
        return (0,project/* soundContract */.EM)(base) === undefined;
    if (!old || old.broken !== now.broken)
        return false;
    if (old === now)
        return true;
    return now.broken
        ? (0,source/* isSameText */.cZ)((0,source/* textOf */.b6)(old.extent), (0,source/* textOf */.b6)(now.extent))
        : (0,meaning/* contractMeaning */.co)(old) === (0,meaning/* contractMeaning */.co)(now);
}

// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/workspace/config.js
var workspace_config = __webpack_require__(5922);
// EXTERNAL MODULE: ./build/workspace/policy-source.js + 1 modules
var policy_source = __webpack_require__(5767);
// EXTERNAL MODULE: ./build/workspace/workspace.js
var workspace = __webpack_require__(31039);
;// CONCATENATED MODULE: ./build/engine/pull-request/side.js



/** The base or head: what its check read, and the files round that. */
class Side {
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
    /** Undefined if it is missing or is not text. */
    file(path) {
        if (!this.#files.has(path)) {
            const file = (0,workspace/* readSource */.o$)(this.workspace, path, limits/* LIMITS */.b.snapshotBytes);
            this.#files.set(path, (0,workspace/* isProblem */.AN)(file) ? undefined : file);
        }
        return this.#files.get(path);
    }
    hasSameFile(path, other) {
        const [ours, theirs] = [this.file(path), other.file(path)];
        return ours !== undefined && theirs !== undefined && (0,source/* isSameText */.cZ)(ours.text, theirs.text);
    }
    /** It is there, but git ignores it, so no commit has it. */
    isBuilt(path) {
        return !(this.#listed ??= new Set(this.workspace.list())).has(path) && this.workspace.has(path);
    }
}

;// CONCATENATED MODULE: ./build/engine/pull-request/load-base.js
// The base may be broken, and lacks what git ignores. Neither may stop a check, nor switch the gate off.











/** Changing these leaves what a build makes as it was. */
const NOT_BUILD_INPUT = /(^|\/)(toolcharter\.yml|toolcharter-baseline\.json|\.gitignore)$|\.contracts$|^\.github\/(workflows\/|CODEOWNERS$)/;
async function loadBase(base, head, options) {
    const fallbacks = [];
    const written = await orFallBack(() => (0,workspace_config/* readConfig */.X)(base.workspace), head.project.config, fallbacks);
    const workspace = withBuiltFiles(base, head, written);
    const config = await withUsablePolicies(written, workspace, head.project, options, fallbacks);
    const folderAt = (folder) => usableFolder(base.folderAt?.(folder), fallbacks);
    const loaded = await (0,load/* loadProject */.g)(workspace, { ...options, config, folderAt });
    const mayLackRules = fallbacks.length > 0 || loaded.program.problems.length > 0;
    const { fault } = loaded.baseline;
    if (fault !== undefined)
        fallbacks.push({ path: baseline/* BASELINE_FILE */.t, reason: fault });
    const project = fault === undefined ? loaded : { ...loaded, baseline: head.project.baseline };
    return { side: new Side(workspace, project), fallbacks: [...fallbacks, ...mendedFiles(project, head)], mayLackRules };
}
async function orFallBack(read, standIn, fallbacks) {
    try {
        return await read();
    }
    catch (error) {
        if (!(error instanceof cannot_check/* CannotCheck */.k_))
            throw error;
        fallbacks.push({ path: model_config/* CONFIG_FILE */.g, reason: error.message });
        return standIn;
    }
}
/** Leaves out the sources that are gone. One that does not answer stays an error where the base's gate has a say. */
async function withUsablePolicies(config, workspace, head, options, fallbacks) {
    const repositoryOf = (name) => /^github:[^/]+\/[^/@]+/.exec(name)?.[0].toLowerCase();
    const policies = [];
    for (const name of config.policies) {
        try {
            await (0,policy_source/* configuredPolicySource */.q5)(name, workspace, options);
            policies.push(name);
        }
        catch (error) {
            if (!(error instanceof cannot_check/* CannotCheck */.k_))
                throw error;
            if (error instanceof cannot_check/* Unreachable */.LL && !options.headGateOnly)
                throw new cannot_check/* CannotCheck */.k_(`at the base, ${error.message}`, error.help);
            const repository = repositoryOf(name);
            const isUnseen = repository !== undefined && !head.policySources.some((source) => repositoryOf(source.name) === repository);
            fallbacks.push({ path: model_config/* CONFIG_FILE */.g, reason: error.message, isUnseen });
        }
    }
    return { ...config, policies };
}
/** The base's version of a `--policy` folder, unless it has none that can be read. */
function usableFolder(folder, fallbacks) {
    const paths = folder?.match(['**/*.contracts']) ?? [];
    if (!folder || paths.length === 0)
        return undefined;
    folder.preload?.(paths);
    const problem = paths.map((path) => (0,workspace/* readSource */.o$)(folder, path, limits/* LIMITS */.b.contractsFileBytes)).find(workspace/* isProblem */.AN);
    if (problem)
        fallbacks.push({ path: problem.at.file.path, reason: problem.message });
    return problem ? undefined : folder;
}
/**
 * Adds head's copies of files that git ignores. Policy is always taken, since no pull request holds it. A built
 * snapshot is taken only where nothing that a build reads has changed; otherwise the base's tools are unknown.
 */
function withBuiltFiles(base, head, { policies }) {
    const { workspace } = base;
    const isBuilt = (path) => head.isBuilt(path) && !workspace.has(path);
    const folders = policies.filter((name) => !/^[/\\]|:|\.\./.test(name));
    const policy = head.workspace.match(folders).filter((path) => path.endsWith('.contracts') && isBuilt(path));
    const made = head.project.files.flatMap(({ path, kind }) => (kind !== 'contracts' && isBuilt(path) ? [path] : []));
    const isSameBuild = made.length > 0 && base.changedPaths?.().every((path) => NOT_BUILD_INPUT.test(path));
    const taken = new Set([...policy, ...(isSameBuild ? made : [])]);
    if (taken.size === 0)
        return workspace;
    return {
        list: () => workspace.list(),
        match: (globs) => [...workspace.match(globs), ...[...taken].filter((0,workspace_globs/* globMatcher */.fU)(globs))].toSorted(),
        has: (path) => taken.has(path) || workspace.has(path),
        preload: (paths) => workspace.preload?.(paths),
        read: (path, maxBytes) => (taken.has(path) ? head.workspace : workspace).read(path, maxBytes),
    };
}
/** The base's files with errors that head does not have. While both have them, head's own check says so. */
function mendedFiles({ problems }, head) {
    const reported = new Set(head.project.problems.map(({ at }) => at.file.path));
    return problems.flatMap(({ rule, at: { file } }) => {
        if (reported.has(file.path) || head.isBuilt(file.path))
            return [];
        reported.add(file.path);
        return [{ path: file.path, reason: `it has the error ${(0,wording/* code */.aY)(rule)}` }];
    });
}

;// CONCATENATED MODULE: ./build/engine/pull-request/pull-request.js

















async function openPullRequest(head, base, options) {
    const { side, fallbacks, mayLackRules } = await loadBase(base, head, options);
    const own = (0,judge/* gateOf */.Rv)(side.project);
    const ids = new Set(own.policyRules.map(({ id }) => id));
    const standIns = mayLackRules ? head.project.program.policyRules.filter(({ id }) => !ids.has(id)) : [];
    const baseGate = { ...own, policyRules: [...own.policyRules, ...standIns] };
    const pull = new PullRequest(side, new Side(head.workspace, withSourceOnlyTools(head.project, side.project)), baseGate, fallbacks);
    const unseen = fallbacks.find(({ isUnseen }) => isUnseen);
    if (!unseen || options.headGateOnly || leavesSubjectsAlone(pull))
        return pull;
    throw new cannot_check/* CannotCheck */.k_(`at the base, ${unseen.reason}`, 'if the repository is gone, correct `policies` in a pull request that changes no tool and no contract; if it is private, give a token that can read it');
}
/** Then no policy of the base has anything to judge. It goes by text, since the base may have lost its libraries. */
function leavesSubjectsAlone({ base, head, comparison: { tools, jsonContracts } }) {
    return (base.project.files.every(({ path, kind }) => kind === 'source' || head.hasSameFile(path, base)) &&
        tools.every((pair) => (0,comparison/* isWhole */.wP)(pair) && pair.hasSameDefinition && !pair.base.contract === !pair.head.contract) &&
        jsonContracts.every(comparison/* isWhole */.wP));
}
/** Head beside its base: what became of each subject and each rule. */
class PullRequest {
    base;
    head;
    baseGate;
    fallbacks;
    comparison;
    headGate;
    /** For each policy rule of the base, head's that means the same. */
    successors;
    #pairs;
    #formerServers;
    constructor(base, head, baseGate, fallbacks) {
        this.base = base;
        this.head = head;
        this.baseGate = baseGate;
        this.fallbacks = fallbacks;
        this.comparison = compare(base, head);
        this.headGate = (0,judge/* gateOf */.Rv)(head.project);
        const { tools } = this.comparison;
        this.#pairs = new Map(tools.flatMap((pair) => (pair.head ? [[(0,facts/* toolKey */._H)({ server: pair.head.server, tool: pair.head.name }), pair]] : [])));
        const moves = [...serverSuccessors(tools)].filter(([old, now]) => !head.server(old) && !base.server(now));
        this.#formerServers = new Map(moves.map(([old, now]) => [now, old]));
        this.successors = new Map(baseGate.policyRules.flatMap((rule) => {
            const alike = this.headGate.policyRules.filter((other) => (0,meaning/* ruleMeaning */.aP)(other) === (0,meaning/* ruleMeaning */.aP)(rule));
            const successor = alike.find(({ id }) => id === rule.id) ?? alike[0];
            return successor ? [[rule.id, successor]] : [];
        }));
    }
    pairOf(subject) {
        return this.#pairs.get((0,facts/* toolKey */._H)(subject));
    }
    /** What the base called a subject that has moved. A renamed tool is a new subject. */
    formerSubject(subject) {
        const { server, tool, file } = subject;
        if (tool !== undefined) {
            const base = this.pairOf(subject)?.base;
            return base?.name === tool ? { ...subject, server: base.server } : subject;
        }
        if (file !== undefined)
            return { ...subject, file: this.#jsonPair(file)?.base?.file.path ?? file };
        return { ...subject, server: this.#formerServers.get(server) ?? server };
    }
    /** Head's id for a rule of the base. */
    successorOf(id) {
        return this.successors.get(id)?.id ?? id;
    }
    /** Marks findings of one of the two gates. One is existing if the base has it, with the same facts or wider ones. */
    async withStatus(findings, gate) {
        const { project } = this.base;
        const candidates = findings.filter((finding) => !this.#mayHideChange(finding));
        const subjects = candidates.map(({ subject }) => this.formerSubject(subject));
        const rules = new Set(candidates.map(({ rule }) => rule));
        const idOf = (id) => (gate === this.baseGate ? id : this.successorOf(id));
        const old = await (0,judge/* judgeProject */.T1)(narrowedTo(project, subjects), (0,judge/* gateOf */.Rv)(project), (id) => rules.has(idOf(id)));
        const oldFacts = factsReader(project, this.baseGate);
        const entries = await (0,lazy/* withLazyParts */.n)(() => old.findings.map((finding) => ({ ...(0,facts/* entryOf */.Ms)(finding, oldFacts(finding)), rule: idOf(finding.rule) })));
        const existing = await findingsCoveredBy(entries, candidates, factsReader(this.head.project, gate), {
            owner: project,
            aliases: (subject) => [this.formerSubject(subject)],
        });
        return findings.map((finding) => ({ ...finding, status: existing.has(finding) ? 'existing' : 'new' }));
    }
    /** Whether the base's gate has a say in one of its own findings on head. Uses lazy parts. */
    isAboutChange({ rule, subject, status, facts = [] }) {
        const { server, tool, param, file } = subject;
        if (tool === undefined && file !== undefined) {
            const pair = this.#jsonPair(file);
            return status === 'new' || (pair !== undefined && !(pair.base && (0,model_json/* sameJson */.Vk)(pair.base.json, pair.head.json)));
        }
        if (tool === undefined) {
            const pairs = this.comparison.tools.filter(({ head }) => head?.server === server);
            const isOnlyNewlySeen = pairs.some(({ isNewlySeen }) => isNewlySeen) && !pairs.some(({ isChanged }) => isChanged);
            return status === 'new' && !isOnlyNewlySeen;
        }
        const pair = this.pairOf(subject);
        if (pair?.isNewlySeen)
            return false;
        // A first effect for an unchanged handler only brings old debt to light.
        if (rule === handler_writes/* handlerWrites */.B.id && pair?.base?.declaration && !pair.base.contract?.effect) {
            const old = (0,handler_writes/* factsOfHandler */.z)(pair.base.declaration);
            if (facts.every((fact) => old.includes(fact)))
                return false;
        }
        if (!pair || status === 'new')
            return true;
        return pair.isChanged && !(param === undefined ? isSameTool(pair) : isSameParameter(pair, param));
    }
    #jsonPair(path) {
        return jsonPairsByPath(this.comparison).get(path);
    }
    /** Later rules skip what has such an error, so it is an old one only where the change cannot lie behind it. */
    #mayHideChange(finding) {
        const { rule, subject, at, facts } = finding;
        if (!(0,engine_excuses/* hidesSubjects */.r2)(finding) && (!rule.startsWith('input/') || facts))
            return false;
        if (subject.tool !== undefined)
            return this.pairOf(subject)?.isChanged ?? true;
        // Source that does not show its tools may take them from any file.
        if (!(0,engine_excuses/* hidesSubjects */.r2)(finding))
            return true;
        const { path, text, outside } = at.file;
        if (!outside && (text === '' || !(0,source/* isSameText */.cZ)(text, this.base.file(path)?.text ?? '')))
            return true;
        // A declaration that is no tool may be a policy rule, or a library that one needs.
        return path.endsWith('.contracts') && changesAnySubject(this.comparison);
    }
}
const jsonPairsByPath = (0,collections/* memoised */.QC)(({ jsonContracts }) => new Map(jsonContracts.map((pair) => [pair.head?.file.path, pair])));
const changesAnySubject = (0,collections/* memoised */.QC)(({ tools, jsonContracts }) => tools.some((pair) => pair.head && (pair.isChanged || pair.isNewlySeen || !pair.hasSameDefinition)) ||
    jsonContracts.some(({ base, head }) => head && !(base && (0,model_json/* sameJson */.Vk)(base.json, head.json))));
/** Only the tools that some finding is about, so that judging the base costs little. */
function narrowedTo(project, subjects) {
    const wanted = new Set(subjects.map(facts/* toolKey */._H));
    const servers = project.servers.flatMap((server) => {
        if (wanted.has((0,facts/* toolKey */._H)({ server: server.name })))
            return [server];
        const isWanted = ({ name }) => wanted.has((0,facts/* toolKey */._H)({ server: server.name, tool: name }));
        const definitions = server.definitions.filter((definition, index) => index === 0 || isWanted(definition));
        return [{ ...server, tools: server.tools.filter(isWanted), definitions }];
    });
    return { ...project, servers, tools: servers.flatMap(({ tools }) => tools) };
}

// EXTERNAL MODULE: ./build/rules/waiver/index.js + 3 modules
var waiver = __webpack_require__(46392);
;// CONCATENATED MODULE: ./build/engine/waivers.js


const DAY_MS = 86_400_000;
/** The UTC day, as `YYYY-MM-DD`. */
function todayInUtc() {
    return new Date().toISOString().slice(0, 10);
}
/** Findings about the waivers themselves. With the base's waivers, each is marked new or existing. */
async function judgeWaivers(gate, isUsed, today, atBase) {
    const { waivers, locate } = gate.config;
    const states = waivers.map((waiver, index) => ({
        waiver,
        daysLeft: (Date.parse(waiver.expires) - Date.parse(today)) / DAY_MS,
        isUsed: isUsed(waiver),
        locate: (key) => locate(['waivers', index, key]),
    }));
    const findings = (await Promise.all(waiver/* waiverRules */.o.map((rule) => (0,judge/* runRule */.OA)(rule, states, gate)))).flat();
    if (!atBase)
        return findings;
    return findings.map((finding) => {
        const { tool, param, file } = finding.subject;
        const isOld = atBase.some((old) => old.rule === finding.key && old.tool === tool && old.param === param && old.file === file);
        return { ...finding, status: isOld ? 'existing' : 'new' };
    });
}

;// CONCATENATED MODULE: ./build/engine/check.js














/** The main job, for the CLI, the Action and the editor alike. Throws `CannotCheck` when there can be no verdict. */
async function check(workspace, given = {}) {
    const shared = given.base && { parseCache: new Map(), loweringCache: {}, snapshotCache: new Map() };
    const options = { ...shared, ...given };
    const project = await (0,load/* loadProject */.g)(workspace, options);
    const pull = options.base && (await openPullRequest(new Side(workspace, project), options.base, options));
    return checkProject(pull?.head.project ?? project, options, pull);
}
function checkProject(project, options = {}, pull) {
    return (0,implication/* withProofBudget */.kb)(() => reportOn(project, options, pull));
}
async function reportOn(project, options, pull) {
    const { failOn = 'error', today = todayInUtc(), onlyNew, headGateOnly } = options;
    (0,severities/* checkRuleNames */.tj)(project.config, project.program);
    requireBaseline(project);
    const gate = (0,judge/* gateOf */.Rv)(project);
    const judgement = await (0,judge/* judgeProject */.T1)(project);
    const raised = pull ? await pull.withStatus(judgement.findings, gate) : judgement.findings;
    const aliases = (subject) => (pull ? [subject, pull.formerSubject(subject)] : [subject]);
    const own = await excuse(raised, factsReader(project, gate), {
        owner: project,
        aliases,
        isInForce: ({ expires }) => expires >= today,
    });
    const gated = pull && (await applyGate(pull, raised, own, { ...options, today }));
    const namedChanges = (0,engine_excuses/* matchWaivers */.zS)(project.config.waivers, gated?.changes ?? [], project, aliases);
    const isUsed = (waiver) => {
        if (own.named.get(waiver).length + namedChanges.get(waiver).length > 0)
            return true;
        return waiver.rule.startsWith('change/') && (!pull || headGateOnly) ? undefined : false;
    };
    const findings = [
        ...(gated ?? own).findings,
        ...(await judgeWaivers(gate, isUsed, today, pull?.baseGate.config.waivers)),
    ];
    const counted = findings.filter((finding) => !(onlyNew && finding.status === 'existing') && !(headGateOnly && isClearedByApproval(finding)));
    const counts = countsOf(project);
    requireSomethingChecked(project, counts, counted);
    requireWholePolicy(project, counted);
    return {
        verdict: failOn !== 'never' && counted.some(({ severity }) => !(0,severities/* isLower */.cs)(severity, failOn)) ? 'fail' : 'pass',
        counts,
        passedOver: { byFolder: project.passedOver.byFolder.length, byIgnore: project.passedOver.byIgnore.length },
        policySources: project.policySources,
        policies: judgement.policies,
        findings: (0,engine_findings/* inReadingOrder */.g)(findings.map((finding) => withSourcePlace(finding, project))),
        suppressed: (0,engine_findings/* inReadingOrder */.g)((gated ?? own).suppressed),
        base: options.base?.commit,
        onlyNew: pull && onlyNew,
        approval: gated?.approval,
    };
}
function requireBaseline({ baseline: { fault } }) {
    if (fault === undefined)
        return;
    throw new cannot_check/* CannotCheck */.k_(fault, `correct \`${baseline/* BASELINE_FILE */.t}\`, or write it again with \`toolcharter baseline\``);
}
/** An error in an outside source fails the check, even where `rules` or `--only-new` would let the finding pass. */
function requireWholePolicy({ program }, findings) {
    const problem = program.problems.find(({ locked }) => locked);
    if (!problem || findings.some(({ locked, severity }) => locked && severity === 'error'))
        return;
    throw (0,cannot_check/* configError */.Fj)(problem.at, `the policy source has an error: ${problem.message}`, problem.help);
}
function countsOf({ servers, tools, jsonContracts }) {
    return {
        servers: servers.length,
        tools: servers.reduce((count, { definitions }) => count + definitions.length, 0),
        contracts: tools.filter(({ contract }) => contract).length,
        jsonContracts: jsonContracts.length,
    };
}
function requireSomethingChecked({ config }, counts, findings) {
    if (counts.tools > 0 || counts.jsonContracts > 0 || config.servers?.size === 0)
        return;
    if (findings.some(({ rule, severity }) => severity === 'error' && /^(input\/|contract\/|drift\/no-definitions|change\/escapes-policy)/.test(rule)))
        return;
    throw new cannot_check/* CannotCheck */.k_('no tool and no JSON contract was found, so nothing was checked', 'commit a snapshot made by `toolcharter snapshot`; for a repository with policy only, put `servers: {}` in `toolcharter.yml`');
}


/***/ }),

/***/ 67841:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UJ: () => (/* binding */ coveredBy),
/* harmony export */   cz: () => (/* binding */ mayBeBaselined),
/* harmony export */   r2: () => (/* binding */ hidesSubjects),
/* harmony export */   rg: () => (/* binding */ waived),
/* harmony export */   zS: () => (/* binding */ matchWaivers)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59227);
/* harmony import */ var _model_lazy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27862);
/* harmony import */ var _rules_contract_reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44367);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10163);
/* harmony import */ var _workspace_globs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65429);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35041);
// Which findings a waiver or a baseline entry covers.







const UNREAD_FILE = /^input\/(unreadable|limit|snapshot|json)$/;
/** Later rules skip what has such an error, so excusing it would excuse whatever it hides. */
function hidesSubjects({ rule }) {
    return UNREAD_FILE.test(rule) || _rules_contract_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .readingRules */ .S.some(({ id }) => id === rule);
}
function mayBeBaselined(finding) {
    const { rule, subject, facts } = finding;
    if (hidesSubjects(finding))
        return false;
    if (rule.startsWith('input/'))
        return subject.tool !== undefined || facts !== undefined;
    return !rule.startsWith('contract/') || _rules_index_js__WEBPACK_IMPORTED_MODULE_3__/* .allRules */ .V.find(({ id }) => id === rule)?.severity !== 'error';
}
const serversByTool = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoised */ .QC)(({ tools }) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(tools, ({ name }) => name));
/** The findings that each waiver names, expired or not. `project` is the revision that holds the waivers. */
function matchWaivers(waivers, findings, project, aliases) {
    if (waivers.length === 0)
        return new Map();
    const candidates = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(findings.filter((finding) => !hidesSubjects(finding)).flatMap((finding) => namesOf(finding, aliases)), ({ subject }) => subject.tool);
    return new Map(waivers.map((waiver) => {
        const named = (candidates.get(waiver.tool) ?? []).filter((candidate) => isNamedBy(waiver, candidate));
        return [waiver, [...new Set(inItsServer(waiver, named, project).map(({ finding }) => finding))]];
    }));
}
function namesOf(finding, aliases) {
    return aliases(finding.subject).map((subject) => ({ finding, subject }));
}
function isNamedBy({ rule, tool, param, file }, { finding, subject }) {
    // To waive a rule is also to waive escaping it.
    if (rule !== finding.rule && !(finding.rule === 'change/escapes-policy' && rule === finding.key))
        return false;
    if (file === undefined)
        return param === undefined || param === subject.param;
    return (tool === undefined ? subject.file : finding.at.file.path) === (0,_workspace_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .cleanPath */ .ts)(file);
}
/** A waiver follows a tool that left its server. It never covers namesakes in two servers. */
function inItsServer({ server, tool }, named, project) {
    if (tool === undefined)
        return named.filter(({ subject }) => server === undefined || server === subject.server);
    const homes = (serversByTool(project).get(tool) ?? []).map((namesake) => namesake.server);
    const exact = named.filter(({ subject }) => subject.server === server);
    if (server !== undefined && (exact.length > 0 || homes.length === 0 || homes.includes(server)))
        return exact;
    const followed = named.filter(({ subject }) => homes.length === 0 || homes.includes(subject.server));
    return new Set(followed.map(({ finding }) => finding.subject.server)).size > 1 ? [] : followed;
}
/** Each entry covers one item. `project` is the revision that the entries were written for. */
async function coveredBy(entries, items, project) {
    const covered = new Set();
    const used = new Set();
    const match = async (among, place) => {
        const keyOf = ({ rule, key }, subject) => JSON.stringify([rule, key, subject.tool, subject.param, ...place(subject)]);
        const byKey = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(among, (entry) => keyOf(entry, entry));
        for (const item of among.length === 0 ? [] : items) {
            for (const entry of item.subjects.flatMap((subject) => byKey.get(keyOf(item, subject)) ?? [])) {
                if (covered.has(item))
                    break;
                if (used.has(entry) || !(await (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .isCoveredBy */ .ID)(entry, await (0,_model_lazy_js__WEBPACK_IMPORTED_MODULE_1__/* .withLazyParts */ .n)(() => item.facts()))))
                    continue;
                covered.add(item);
                used.add(entry);
            }
        }
    };
    await match(entries, ({ server, file }) => [server, file]);
    // An entry whose subject is no longer where it says follows that subject.
    await match(entries.filter((entry) => !used.has(entry) && !isIn(project, entry)), ({ file }) => [file && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file)]);
    return covered;
}
const pathsOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoised */ .QC)(({ files }) => new Set(files.map(({ path }) => path)));
function isIn(project, subject) {
    if (subject.tool !== undefined)
        return (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .toolsByKey */ .qi)(project).has((0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .toolKey */ ._H)(subject));
    if (subject.file !== undefined)
        return pathsOf(project).has(subject.file);
    return project.servers.some(({ name }) => name === subject.server);
}
function waived(finding, { reason, owner, expires }) {
    return { ...finding, suppressedBy: 'waiver', justification: `${reason}; ${owner}, until ${expires}` };
}


/***/ }),

/***/ 35041:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ms: () => (/* binding */ entryOf),
  xS: () => (/* binding */ factsOf),
  ID: () => (/* binding */ isCoveredBy),
  _H: () => (/* binding */ toolKey),
  qi: () => (/* binding */ toolsByKey)
});

// EXTERNAL MODULE: ./build/constraints/implication/index.js + 17 modules
var implication = __webpack_require__(17394);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/definition.js
var model_definition = __webpack_require__(66061);
// EXTERNAL MODULE: ./build/model/json.js
var model_json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/lazy.js
var lazy = __webpack_require__(27862);
// EXTERNAL MODULE: ./build/model/meaning.js
var meaning = __webpack_require__(80057);
// EXTERNAL MODULE: ./build/model/print.js
var print = __webpack_require__(64505);
// EXTERNAL MODULE: ./build/model/source.js
var source = __webpack_require__(33589);
// EXTERNAL MODULE: ./build/rules/parameters.js
var rules_parameters = __webpack_require__(85994);
// EXTERNAL MODULE: ./build/constraints/evaluate.js
var evaluate = __webpack_require__(23644);
// EXTERNAL MODULE: ./build/constraints/outcome.js
var outcome = __webpack_require__(17279);
// EXTERNAL MODULE: ./build/model/expression.js
var model_expression = __webpack_require__(79834);
// EXTERNAL MODULE: ./build/rules/policy/subjects.js
var policy_subjects = __webpack_require__(13578);
;// CONCATENATED MODULE: ./build/rules/policy/read-facts.js






/** Every fact that a rule names, as one subject has it, and the type that `enforce` judges. Uses lazy parts. */
function factsReadOf(rule, scope, { param }) {
    const { filter, demand } = rule;
    const subjects = [];
    (0,policy_subjects/* forEachSubject */.f)(rule, scope, (candidate) => subjects.push(candidate));
    const subject = subjects.find((candidate) => candidate.describe().subject.param === param);
    const reads = readsIn([...(filter ? [filter] : []), ...(demand.kind === 'require' ? [demand.condition] : [])]);
    const texts = (subject?.views ?? []).flatMap((view) => [
        reads
            .filter(({ kind }) => kind !== 'any')
            .map((read) => valueText(read, view))
            .toSorted()
            .join('\0'),
        ...reads.flatMap((read) => (read.kind === 'any' ? membersMeeting(read, view) : [])),
    ]);
    return { texts, type: demand.kind === 'enforce' ? subject?.type : undefined };
}
/** `schema.pattern` reads that keyword, and not the whole schema. */
function isRead(expression) {
    if (expression.kind === 'property')
        return isRead(expression.target);
    return expression.kind === 'fact' || expression.kind === 'any';
}
function readsIn(roots) {
    const reached = new Set(roots);
    for (const expression of reached) {
        if (isRead(expression))
            continue;
        for (const part of (0,model_expression/* partsOf */.CI)(expression))
            reached.add(part);
        if (expression.kind === 'call')
            reached.add(expression.constraint.body);
    }
    return [...reached].filter(isRead);
}
function valueText(read, view) {
    const value = (0,evaluate/* evaluate */._3)(read, evaluate/* NO_VARIABLES */.s9, view);
    if (!(0,outcome/* isKnown */.qE)(value))
        return `${(0,meaning/* expressionMeaning */.Ui)(read)}?`;
    // A level is the same level when its scale grows.
    const isLevel = read.kind === 'fact' && read.name.endsWith('sensitivity');
    return (0,meaning/* expressionMeaning */.Ui)(read) + (0,model_json/* canonicalJson */.dj)((isLevel ? (0,model_json/* own */.ZV)(value, 'name') : undefined) ?? value);
}
/** Each is a fact of its own: one more tool that sends data out is a new finding, and one fewer is not. */
function membersMeeting(read, view) {
    return [...(view.each?.(read.over) ?? [])].flatMap((member) => {
        if (member instanceof outcome/* Unknown */.$r || (0,evaluate/* truthOf */.D)(read.condition, evaluate/* NO_VARIABLES */.s9, member) === false)
            return [];
        const name = (0,evaluate/* evaluate */._3)({ kind: 'fact', name: `${read.over}.name`, args: [] }, evaluate/* NO_VARIABLES */.s9, member);
        return [(0,meaning/* expressionMeaning */.Ui)(read) + ((0,outcome/* isKnown */.qE)(name) ? (0,model_json/* canonicalJson */.dj)(name) : '?')];
    });
}

// EXTERNAL MODULE: ./build/schemas/texts.js
var texts = __webpack_require__(6715);
;// CONCATENATED MODULE: ./build/engine/facts.js
// What a rule read when it raised a finding. While that stays the same or narrows, it is the same finding.











/** A type that is longer or deeper than this is kept as a digest, which no narrower one matches. */
const LONGEST_TYPE = 4000;
const DEEPEST_TYPE = 100;
function toolKey({ server, tool }) {
    return `${server}\0${tool}`;
}
const toolsByKey = (0,collections/* memoised */.QC)(({ tools }) => new Map(tools.map((tool) => [toolKey({ server: tool.server, tool: tool.name }), tool])));
/** Uses lazy parts. */
function factsOf(finding, project, rules) {
    const { texts, type } = readingOf(finding, project, rules);
    const admits = type && portable(type);
    const all = type && !admits ? [...texts, (0,meaning/* valuesMeaning */.cY)(type)] : texts;
    const facts = all.map((fact) => [fact].flat().map(meaning/* digestOf */.ol).join('.'));
    return { facts: [...new Set(facts)].toSorted(), admits };
}
/** Whether a finding with these facts is still the one that was recorded. */
async function isCoveredBy(recorded, { facts, admits }) {
    const known = new Set(recorded.facts);
    const isKnown = (fact) => fact.split('.').some((_, last, steps) => known.has(steps.slice(0, last + 1).join('.')));
    if (!facts.every(isKnown))
        return false;
    if (!admits || !recorded.admits)
        return admits === recorded.admits;
    const wide = recorded.admits;
    // The recorded type comes from a file that anyone can edit. One that makes no sense covers nothing.
    return (0,lazy/* withLazyParts */.n)(() => (0,meaning/* valuesMeaning */.cY)(wide) === (0,meaning/* valuesMeaning */.cY)(admits) || (0,implication/* includes */.mK)(wide, admits).kind === 'proved').catch(() => false);
}
function entryOf({ rule, subject, key }, facts) {
    return { ...subject, rule, key, ...facts };
}
function readingOf(finding, project, rules) {
    const { rule, subject, at, related = [] } = finding;
    if (finding.facts)
        return { texts: finding.facts };
    const tool = toolsByKey(project).get(toolKey(subject));
    const server = subject.tool === undefined ? project.servers.find(({ name }) => name === subject.server) : undefined;
    const policyRule = rules.find(({ id }) => id === rule);
    if (policyRule) {
        const servers = tool ? [{ name: tool.server, tools: [tool] }] : server ? [server] : [];
        const jsonContracts = project.jsonContracts.filter(({ file }) => file.path === subject.file);
        return factsReadOf(policyRule, { servers, jsonContracts }, subject);
    }
    if (server)
        return { texts: server.tools.map(({ name }) => name) };
    if (rule === 'definition/duplicate-name') {
        // Other rules see only the first of them.
        const { definitions = [] } = project.servers.find(({ name }) => name === subject.server) ?? {};
        return { texts: definitions.filter(({ name }) => name === subject.tool).map(({ json }) => (0,model_json/* canonicalJson */.dj)(json)) };
    }
    if (rule === 'drift/no-contract' && tool?.definition)
        return { texts: signatureOf(tool, tool.definition) };
    if (rule.startsWith('input/') && tool?.definition?.extent)
        return { texts: [wordsAt(tool.definition.extent)] };
    const parameter = tool && (0,rules_parameters/* parametersOf */.mC)(tool).find(({ name }) => name === subject.param);
    if (parameter && rule.startsWith('contract/'))
        return { texts: [], type: parameter.field?.type };
    if (parameter && rule.startsWith('drift/'))
        return { texts: [parameterText(parameter), wordsAt(at)] };
    const schema = parameter?.served ? (0,texts/* schemaMeaning */.B)(parameter.served.schema) : '';
    return { texts: [[schema, wordsAt(at), ...related.map((other) => wordsAt(other.at))].join('\0')] };
}
function wordsAt(span) {
    return (0,source/* textOf */.b6)(span).replace(/[ \t\r\n]+/g, '');
}
function parameterText({ field, served }) {
    return JSON.stringify([field && (0,print/* printField */.aQ)(field), served?.optional, served && (0,texts/* schemaMeaning */.B)(served.schema)]);
}
/** What a contract would have to declare. Each parameter and each listed value is a fact, so that fewer are covered. */
function signatureOf(tool, definition) {
    const annotations = (0,model_json/* own */.ZV)(definition.json, 'annotations');
    const isReadOnly = (0,model_json/* own */.ZV)(annotations, 'readOnlyHint') === true;
    const parameters = (0,rules_parameters/* parametersOf */.mC)(tool).flatMap(({ name, served }) => [
        ...(served?.optional ? [`optional ${name}`] : []),
        ...(served?.variants() ?? []).flatMap(({ type, values }) => {
            const steps = [`takes ${name}`, ...(type === 'any' ? [] : type === 'integer' ? ['number', type] : [type])];
            return values?.map((value) => [...steps, (0,model_json/* canonicalJson */.dj)(value)]) ?? [steps];
        }),
    ]);
    return [
        ...parameters,
        ...(isReadOnly ? [] : [(0,model_json/* own */.ZV)(annotations, 'destructiveHint') === false ? 'writes' : 'may destroy']),
        ...(definition.extent && (0,model_definition/* parameterGaps */.lE)(definition).length > 0 ? [wordsAt(definition.extent)] : []),
    ];
}
/** The type as plain JSON, without its places and comments. */
function portable(type) {
    let [room, depth, deepest] = [LONGEST_TYPE, 0, 0];
    const text = JSON.stringify(type, (key, value) => room-- < 0 || ['at', 'doc', 'names', 'label'].includes(key) ? undefined : value);
    for (const [bracket] of text.replace(/"(\\.|[^"\\])*"/g, '').matchAll(/[[\]{}]/g))
        deepest = Math.max(deepest, (depth += '[{'.includes(bracket) ? 1 : -1));
    return room < 0 || text.length > LONGEST_TYPE || deepest > DEEPEST_TYPE ? undefined : JSON.parse(text);
}


/***/ }),

/***/ 81673:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ findingsOf),
/* harmony export */   g: () => (/* binding */ inReadingOrder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);


/** Gives each violation its rule, level and fingerprint. Equal ones are numbered, so that no two share a fingerprint. */
function findingsOf(rule, severity, violations) {
    const counts = new Map();
    return Array.from(violations, (violation) => {
        const { server, tool, param, file } = violation.subject;
        const identity = JSON.stringify([rule, server, tool, param, file, violation.key]);
        const count = counts.get(identity) ?? 0;
        counts.set(identity, count + 1);
        const fingerprint = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${identity}${count}`).digest('hex').slice(0, 32);
        return { ...violation, rule, severity, fingerprint };
    });
}
function inReadingOrder(findings) {
    return findings.toSorted((a, b) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.at.file.path, b.at.file.path) || a.at.start - b.at.start || (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.rule, b.rule));
}


/***/ }),

/***/ 96576:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OA: () => (/* binding */ runRule),
/* harmony export */   Rv: () => (/* binding */ gateOf),
/* harmony export */   T1: () => (/* binding */ judgeProject)
/* harmony export */ });
/* harmony import */ var _model_lazy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27862);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10163);
/* harmony import */ var _rules_policy_apply_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42707);
/* harmony import */ var _rules_policy_unlabelled_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34107);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81673);
/* harmony import */ var _severities_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52408);






function gateOf({ config, program }) {
    return { config, policyRules: program.policyRules };
}
/** Runs a rule at the level that the gate gives it. */
async function runRule(rule, input, gate) {
    const level = (0,_severities_js__WEBPACK_IMPORTED_MODULE_5__/* .levelOf */ .In)(rule, gate);
    return level === 'off' ? [] : (0,_model_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .withLazyParts */ .n)(() => (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .findingsOf */ .W)(rule.id, level, rule.check(input)));
}
/** Judges a revision by a gate, which need not be its own. `isWanted` picks rules by their ids. */
async function judgeProject(project, gate = gateOf(project), isWanted = () => true) {
    const findings = [];
    for (const rule of _rules_index_js__WEBPACK_IMPORTED_MODULE_1__/* .projectRules */ .d)
        if (isWanted(rule.id))
            findings.push(await runRule(rule, project, gate));
    const results = [];
    for (const rule of gate.policyRules) {
        const level = (0,_severities_js__WEBPACK_IMPORTED_MODULE_5__/* .levelOf */ .In)(rule, gate);
        if (level === 'off' || !(isWanted(rule.id) || isWanted(_rules_policy_unlabelled_js__WEBPACK_IMPORTED_MODULE_3__/* .unlabelled */ .h.id)))
            continue;
        const result = await (0,_model_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .withLazyParts */ .n)(() => (0,_rules_policy_apply_js__WEBPACK_IMPORTED_MODULE_2__/* .applyPolicyRule */ .L)(rule, project));
        results.push(result);
        findings.push((0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .findingsOf */ .W)(rule.id, level, result.violations));
    }
    findings.push(await runRule(_rules_policy_unlabelled_js__WEBPACK_IMPORTED_MODULE_3__/* .unlabelled */ .h, results, gate));
    return { findings: findings.flat(), policies: results.map(({ rule, matched }) => ({ rule: rule.id, matched })) };
}


/***/ }),

/***/ 52408:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   cs: () => (/* binding */ isLower),
/* harmony export */   tj: () => (/* binding */ checkRuleNames),
/* harmony export */   uG: () => (/* binding */ patternFor)
/* harmony export */ });
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32302);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56566);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10163);



const RANKS = ['off', 'notice', 'warning', 'error'];
function isLower(level, than) {
    return RANKS.indexOf(level) < RANKS.indexOf(than);
}
function names(pattern, id) {
    return pattern.endsWith('*') ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}
/** The key of `rules` that sets a rule's level. An exact id wins over a pattern, and a longer pattern over a shorter. */
function patternFor(id, { rules }) {
    return [...rules.keys()]
        .filter((candidate) => names(candidate, id))
        .toSorted((a, b) => Number(b === id) - Number(a === id) || b.length - a.length)[0];
}
/** A rule's level under a gate. */
function levelOf(rule, { config, policyRules }) {
    const pattern = patternFor(rule.id, config);
    const level = (pattern === undefined ? undefined : config.rules.get(pattern)) ?? rule.severity;
    if (!isLower(level, rule.severity))
        return level;
    // An outside rule that reads contracts means nothing unless they exist, are sound and match the server.
    const supportsOutsideRule = rule.severity === 'error' &&
        /^(drift\/|contract\/|policy\/unlabelled$)/.test(rule.id) &&
        policyRules.some(({ locked, readsContracts }) => locked && readsContracts);
    return rule.locked || rule.id.startsWith('input/') || supportsOutsideRule ? rule.severity : level;
}
/** A misspelt id would quietly do nothing. A policy that is not loaded is left alone: `--policy` may bring it elsewhere. */
function checkRuleNames({ rules, locate }, { policyRules, problems }) {
    const ids = [..._rules_index_js__WEBPACK_IMPORTED_MODULE_2__/* .allRules */ .V, ...policyRules].map(({ id }) => id);
    // A rule with an error is missing from the program, and an outside source may drop one at any time.
    const settled = problems.length > 0 ? [] : policyRules.filter(({ locked }) => !locked);
    const isOfSettledPolicy = (pattern) => !pattern.endsWith('*') && settled.some(({ id }) => pattern.startsWith(id.replace(/[^/]*$/, '')));
    for (const pattern of rules.keys()) {
        if (ids.some((id) => names(pattern, id)))
            continue;
        if (/^policy\/[^/]+\/|^policy\/.*\*$/.test(pattern) && !isOfSettledPolicy(pattern))
            continue;
        throw (0,_model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(locate(['rules', pattern], 'key'), `unknown rule ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(pattern)}`, (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(pattern, ids) ?? '`toolcharter explain` lists the rules');
    }
}


/***/ })

};
