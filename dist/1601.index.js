export const id = 1601;
export const ids = [1601];
export const modules = {

/***/ 81025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G9: () => (/* binding */ settle),
/* harmony export */   SU: () => (/* binding */ objectFact),
/* harmony export */   ek: () => (/* binding */ locatorOf),
/* harmony export */   p3: () => (/* binding */ unknownFact),
/* harmony export */   qj: () => (/* binding */ eitherFact)
/* harmony export */ });
/* unused harmony export factOf */
/* harmony import */ var _model_definition_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66061);
// JSON as it is read from source: each part is known, with its span, or unknown, with the reason.


function unknownFact(reason, at) {
    return { kind: 'unknown', reason, at };
}
function factOf(value, at) {
    if (isList(value))
        return { kind: 'list', items: value.map((item) => factOf(item, at)), at };
    if (!isObject(value))
        return { kind: 'scalar', value, at };
    return objectFact(Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, factOf(inner, at)])), at);
}
/** Each name is placed where its value is. Undefined values are left out. */
function objectFact(fields, at) {
    const entries = new Map();
    for (const [name, value] of Object.entries(fields))
        if (value)
            entries.set(name, { key: value.at, value });
    return { kind: 'object', entries, at };
}
/** The known part as JSON. An unknown field is left out, but a parameter of unknown type keeps its name, as `{}`. */
function settle(root) {
    const gaps = [];
    const visit = (fact, path) => {
        const missing = fact.kind === 'unknown' ? fact : fact.kind === 'scalar' ? undefined : fact.rest;
        if (missing)
            gaps.push({ path, reason: missing.reason, at: missing.at });
        switch (fact.kind) {
            case 'unknown':
                return undefined;
            case 'scalar':
                return fact.value;
            case 'list': {
                const hole = fact.items.find((item) => item.kind === 'unknown');
                if (hole && !missing)
                    gaps.push({ path, reason: hole.reason, at: hole.at });
                // Some of an enum's values would pass for all of them.
                if ((hole ?? missing) && (0,_model_definition_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .kp)(path) === 'values')
                    return undefined;
                return fact.items.filter(({ kind }) => kind !== 'unknown').map((item, index) => visit(item, [...path, index]));
            }
            default:
                return Object.fromEntries([...fact.entries].flatMap(([name, { value }]) => {
                    const json = visit(value, [...path, name]);
                    if (json !== undefined)
                        return [[name, json]];
                    return (0,_model_definition_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .kp)([...path, name]) === 'schema' && path.at(-1) === 'properties' ? [[name, {}]] : [];
                }));
        }
    };
    return { json: visit(root, []) ?? null, gaps };
}
function locatorOf(root) {
    return (path, part) => {
        let found = { key: root.at, value: root };
        for (const step of path) {
            const { value } = found;
            const item = value.kind === 'list' ? value.items[Number(step)] : undefined;
            const next = value.kind === 'object' ? value.entries.get(String(step)) : item && { key: item.at, value: item };
            if (!next)
                break;
            found = next;
        }
        return part === 'key' ? found.key : found.value.at;
    };
}
/** What is known of a value that is one of two. Undefined stands for a value that is not there. */
function eitherFact(a, b, cause) {
    if (!a && !b)
        return undefined;
    if (a?.kind === 'scalar' && b?.kind === 'scalar' && a.value === b.value)
        return a;
    if (a?.kind === 'object' && b?.kind === 'object') {
        const entries = new Map();
        for (const [name, { key }] of [...a.entries, ...[...b.entries].filter(([other]) => !a.entries.has(other))])
            entries.set(name, { key, value: eitherFact(a.entries.get(name)?.value, b.entries.get(name)?.value, cause) });
        return { ...a, entries, rest: a.rest ?? b.rest };
    }
    if (a?.kind === 'list' && b?.kind === 'list' && a.items.length === b.items.length) {
        const items = a.items.map((item, index) => eitherFact(item, b.items[index], cause));
        return { ...a, items, rest: a.rest ?? b.rest };
    }
    const blamed = [a, b].find((fact) => fact?.kind === 'unknown') ?? cause;
    const known = [a, b].find((fact) => fact?.kind === 'object' || fact?.kind === 'list');
    return known ? { ...known, rest: blamed } : blamed;
}


/***/ }),

/***/ 64913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wy: () => (/* binding */ mentions),
  m2: () => (/* binding */ readDeclarations),
  Nj: () => (/* binding */ sourceProblem)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/workspace/workspace.js
var workspace_workspace = __webpack_require__(31039);
// EXTERNAL MODULE: ./build/definitions/source/fact.js
var source_fact = __webpack_require__(81025);
;// CONCATENATED MODULE: ./build/definitions/source/languages.js
const LANGUAGES = [
    {
        extension: /\.([cm]?[jt]s|[jt]sx)$/,
        mention: /@modelcontextprotocol\/|\b(from|require|import)[ (]{0,3}['"][^'"\n]{0,100}mcp|['"`]tools\/list['"`]/,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(5429), __webpack_require__.e(3853)]).then(__webpack_require__.bind(__webpack_require__, 33853))).readTypeScript,
    },
    {
        extension: /\.py$/,
        mention: /(?:^|[:;])[ \t]*(?:\xEF\xBB\xBF)?(?:from|import)[ \t]+(?:[\w. ]{1,80},[ \t]*){0,20}(?:fast)?mcp(?:_types)?\b/m,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(551), __webpack_require__.e(251)]).then(__webpack_require__.bind(__webpack_require__, 80251))).readPython,
    },
];

// EXTERNAL MODULE: ./build/definitions/source/reader.js
var reader = __webpack_require__(22264);
;// CONCATENATED MODULE: ./build/definitions/source/read.js








/** What one server's source declares. Undefined where it shows no sign of serving tools. */
async function readDeclarations(workspace, files) {
    const readings = [];
    const problems = [];
    for (const language of LANGUAGES) {
        const paths = files.map(({ path }) => path).filter((path) => language.extension.test(path));
        const seeds = [];
        for (const path of paths.filter((candidate) => mentions(workspace, candidate, language.mention))) {
            const file = (0,workspace_workspace/* readSource */.o$)(workspace, path, limits/* LIMITS */.b.sourceFileBytes);
            if ((0,workspace_workspace/* isProblem */.AN)(file))
                problems.push(file);
            else
                seeds.push(file);
        }
        if (seeds.length > 0)
            readings.push(await (await language.load())({ workspace, paths, seeds }));
    }
    problems.push(...readings.flatMap((reading) => reading.problems));
    const byName = (0,collections/* groupBy */.$z)(readings.flatMap(({ registrations }) => registrations), reader/* nameOf */.V);
    const setups = readings.flatMap(({ setups }) => setups);
    if (byName.size === 0 && problems.length === 0 && setups.length === 0)
        return undefined;
    const unnamed = (0,collections/* groupBy */.$z)((byName.get(undefined) ?? []).map(unnamedOf), ({ at }) => `${at.file.path}:${at.start}`);
    return {
        tools: [...byName].flatMap(([name, same]) => (name === undefined ? [] : definitionOf(name, same))),
        unnamed: [...unnamed.values()].map(([first]) => first),
        setups,
        problems,
    };
}
/** For a file that may hold tools, but does not parse. */
function sourceProblem(at, cause) {
    return (0,finding/* fileProblem */.W)('input/source', at, `${(0,wording/* code */.aY)(at.file.path)} may declare tools, but cannot be read: ${cause}`, 'correct it, or commit a snapshot made by `toolcharter snapshot`');
}
/** Looks at the bytes, so that a file which has nothing to do with MCP raises no error, whatever its encoding. */
function mentions(workspace, path, pattern) {
    try {
        const { buffer, byteOffset, length } = workspace.read(path, limits/* LIMITS */.b.searchedFileBytes);
        const bytes = Buffer.from(buffer, byteOffset, length);
        const text = bytes.toString('latin1');
        return pattern.test(bytes.includes(0) ? text.replaceAll('\0', '') : text);
    }
    catch {
        return false;
    }
}
function unnamedOf({ tool, extent }) {
    const gap = (0,source_fact/* settle */.G9)(tool).gaps.find(({ path }) => path.length === 0 || path[0] === 'name');
    return { reason: gap?.reason ?? 'it is not a string', at: gap?.at ?? tool.at, extent };
}
/** Two entry points, or two branches, can each declare a tool. Where they disagree, either may be served. */
function definitionOf(name, same) {
    const fact = same
        .map(({ tool }) => tool)
        .reduce((first, other) => {
        const at = (0,source_fact/* locatorOf */.ek)(other)(['name']);
        return (0,source_fact/* eitherFact */.qj)(first, other, (0,source_fact/* unknownFact */.p3)(`${(0,wording/* code */.aY)(name)} is declared in two ways that differ`, at));
    });
    const { json, gaps } = (0,source_fact/* settle */.G9)(fact);
    return {
        name,
        json: json,
        origin: 'source',
        gaps,
        locate: (0,source_fact/* locatorOf */.ek)(fact),
        extent: same[0].extent,
        get trace() {
            const traces = same.flatMap(({ trace }) => trace ?? []);
            return {
                writes: traces.flatMap(({ writes }) => writes),
                isCutShort: traces.some(({ isCutShort }) => isCutShort),
            };
        },
    };
}


/***/ }),

/***/ 22264:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ nameOf)
/* harmony export */ });
function nameOf({ tool }) {
    const name = tool.kind === 'object' ? tool.entries.get('name')?.value : undefined;
    return name?.kind === 'scalar' && typeof name.value === 'string' ? name.value : undefined;
}


/***/ }),

/***/ 3920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ loadDefinitions)
/* harmony export */ });
/* harmony import */ var _definitions_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27649);
/* harmony import */ var _definitions_source_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64913);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59227);
/* harmony import */ var _model_lazy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27862);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69688);
/* harmony import */ var _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31039);






/** For each server that has a snapshot, or source that serves tools. */
async function loadDefinitions(workspace, files, cache = new Map(), snapshotCache = new Map()) {
    const byServer = new Map();
    for (const [server, own] of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(files, (file) => file.server)) {
        if (!cache.has(server))
            cache.set(server, await readServer(workspace, own, snapshotCache));
        const definitions = cache.get(server);
        if (definitions)
            byServer.set(server, definitions);
    }
    const withContracts = new Set(files.flatMap(({ kind, listed, server }) => (kind === 'contracts' || listed ? server : [])));
    for (const server of byServer.keys())
        if (!withContracts.has(server) && isLibrary(server, byServer) && !isProgram(workspace, server))
            byServer.delete(server);
    return byServer;
}
const placesOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoised */ .QC)(({ tools, setups }) => {
    const spans = [...tools.map(({ locate }) => locate(['name'])), ...setups];
    return new Set(spans.map(({ file, start }) => `${file.path}:${start}`));
});
/** A package of a monorepo is no server if all its MCP code is its own, and servers with more tools run it. */
function isLibrary(server, byServer) {
    const { snapshot, source } = byServer.get(server);
    if (snapshot || !source || source.problems.length > 0 || source.setups.length === 0)
        return false;
    const larger = [...byServer.values()].flatMap(({ source: other }) => other && other.tools.length > source.tools.length ? [placesOf(other)] : []);
    return [...placesOf(source)].every((place) => place.startsWith(`${server}/`) && larger.some((places) => places.has(place)));
}
function isProgram(workspace, server) {
    return (0,_definitions_source_read_js__WEBPACK_IMPORTED_MODULE_1__/* .mentions */ .wy)(workspace, `${server}/package.json`, /"bin"\s*:/);
}
async function readServer(workspace, files, snapshotCache) {
    const byKind = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(files, ({ kind }) => kind);
    const snapshots = byKind.get('snapshot');
    const snapshot = snapshots && (await (0,_model_lazy_js__WEBPACK_IMPORTED_MODULE_2__/* .withLazyParts */ .n)(() => readSnapshots(workspace, snapshots, snapshotCache)));
    const source = await (0,_definitions_source_read_js__WEBPACK_IMPORTED_MODULE_1__/* .readDeclarations */ .m2)(workspace, byKind.get('source') ?? []);
    const problems = (snapshot ?? source)?.problems;
    return problems && { snapshot, source, problems };
}
function readSnapshots(workspace, files, cache) {
    const parts = files.map(({ path }) => {
        const file = (0,_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .readSource */ .o$)(workspace, path, _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.snapshotBytes);
        if ((0,_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .isProblem */ .AN)(file))
            return { definitions: [], problems: [file] };
        if (cache.get(path)?.text !== file.text)
            cache.set(path, { text: file.text, read: (0,_definitions_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .readSnapshot */ .R)(file) });
        return cache.get(path).read;
    });
    return {
        definitions: parts.flatMap(({ definitions }) => definitions),
        problems: parts.flatMap(({ problems }) => problems),
    };
}


/***/ }),

/***/ 24786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ loadProgram)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31039);


async function loadProgram(workspace, files, sources, { parseCache = new Map(), loweringCache = {}, observer }) {
    const [{ parseContracts }, { lowerProgram }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(9904), __webpack_require__.e(3476), __webpack_require__.e(8334)]).then(__webpack_require__.bind(__webpack_require__, 98334)),
        Promise.all(/* import() */[__webpack_require__.e(3476), __webpack_require__.e(8089), __webpack_require__.e(982)]).then(__webpack_require__.bind(__webpack_require__, 18089)),
    ]);
    const parsed = (file) => {
        const cached = parseCache.get(file.path);
        if (cached?.file.text === file.text)
            return cached;
        const fresh = { file, syntax: parseContracts(file, cached) };
        parseCache.set(file.path, fresh);
        return fresh;
    };
    const units = sources.flatMap(({ name, locked, files: sourceFiles }) => sourceFiles.map((file) => ({ ...parsed(file), home: { source: name, locked } })));
    const problems = [];
    const partlyRead = new Set();
    for (const { path, server } of files) {
        const file = (0,_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .readSource */ .o$)(workspace, path, _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.contractsFileBytes);
        if ((0,_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .isProblem */ .AN)(file)) {
            problems.push(file);
            partlyRead.add(server);
            continue;
        }
        const unit = { ...parsed(file), home: { server } };
        units.push(unit);
        if (unit.syntax.isCutShort)
            partlyRead.add(server);
    }
    const program = lowerProgram(units, observer, loweringCache.first);
    loweringCache.first ??= { units, program };
    const lockedFiles = new Set(units.flatMap(({ file, home }) => ('locked' in home && home.locked ? [file] : [])));
    for (const problem of program.problems)
        problems.push(lockedFiles.has(problem.at.file) ? { ...problem, locked: true } : problem);
    return { program: { ...program, problems }, partlyRead };
}


/***/ }),

/***/ 1601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ loadProject)
});

// EXTERNAL MODULE: ./build/json-contracts/read.js
var read = __webpack_require__(96653);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/lazy.js
var lazy = __webpack_require__(27862);
// EXTERNAL MODULE: ./build/workspace/baseline-file.js
var baseline_file = __webpack_require__(29254);
// EXTERNAL MODULE: ./build/workspace/config.js
var workspace_config = __webpack_require__(5922);
// EXTERNAL MODULE: ./build/workspace/discovery.js
var workspace_discovery = __webpack_require__(3056);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/workspace/globs.js
var globs = __webpack_require__(65429);
;// CONCATENATED MODULE: ./build/engine/listings.js
// What `servers` and `json-contracts` name in the configuration.




function namesDefinitions({ servers }, server) {
    const { snapshot, source = [] } = servers?.get(server) ?? {};
    return snapshot !== undefined || source.length > 0;
}
/** A misspelt or outdated path would leave a whole server or folder unchecked, and nothing would say so. */
function* emptyListings({ servers, jsonContracts, locate }, { files, passedOver }, definitions) {
    const help = 'correct the path, or remove it';
    for (const [server, { source = [] }] of servers ?? []) {
        if (source.length === 0 || definitions.has(server) || passedOver.byIgnore.some((0,globs/* globMatcher */.fU)(source)))
            continue;
        const hasFiles = files.some((file) => file.server === server && file.kind === 'source');
        const message = `the \`source\` of the server ${(0,wording/* code */.aY)(server)} ${hasFiles ? 'declares no tool' : 'names no source file'}`;
        yield (0,finding/* fileProblem */.W)('input/unreadable', locate(['servers', server, 'source']), message, help);
    }
    const found = [...files.map(({ path }) => path), ...passedOver.byIgnore];
    for (const [index, folder] of jsonContracts.entries()) {
        if (found.some((path) => path.endsWith('.json') && external_node_path_.posix.dirname(path) === (0,globs/* cleanPath */.ts)(folder)))
            continue;
        const message = `the folder ${(0,wording/* code */.aY)(folder)} holds no JSON contract`;
        yield (0,finding/* fileProblem */.W)('input/unreadable', locate(['json-contracts', index]), message, help);
    }
}

// EXTERNAL MODULE: ./build/engine/load-definitions.js
var load_definitions = __webpack_require__(3920);
// EXTERNAL MODULE: ./build/workspace/policy-source.js + 1 modules
var policy_source = __webpack_require__(5767);
;// CONCATENATED MODULE: ./build/engine/load-policies.js

async function loadPolicySources(workspace, config, options) {
    const given = [...new Set(options.policies)];
    // Two refs of one policy would declare each rule twice. The given one wins.
    const withoutRef = (name) => name.replace(/^(github:[^@]*?)\/?(@.*)?$/, '$1');
    const configured = [...new Set(config.policies)].filter((name) => !given.map(withoutRef).includes(withoutRef(name)));
    const entries = await Promise.all([
        ...given.map((name) => (0,policy_source/* givenPolicySource */.TN)(name, options)),
        ...configured.map((name) => (0,policy_source/* configuredPolicySource */.q5)(name, workspace, options)),
    ]);
    const sources = entries.filter((entry) => 'files' in entry);
    return {
        sources,
        ownPaths: entries.flatMap((entry) => ('files' in entry ? [] : entry)),
        givenPaths: new Set(sources.flatMap(({ ownPaths }) => ownPaths ?? [])),
    };
}

// EXTERNAL MODULE: ./build/engine/load-program.js
var load_program = __webpack_require__(24786);
;// CONCATENATED MODULE: ./build/engine/pair.js
/** A tool's identity is its server and its name. */
function pairTools(definitionsByServer, contractsByServer, withUnreadContracts) {
    return [...new Set([...definitionsByServer.keys(), ...contractsByServer.keys()])]
        .toSorted()
        .map((name) => pairServer(name, definitionsByServer.get(name), contractsByServer.get(name) ?? [], withUnreadContracts.has(name)));
}
function pairServer(server, { snapshot, source, problems } = { problems: [] }, contracts, hasUnreadContracts) {
    const declared = new Map(source?.tools.map((tool) => [tool.name, tool]));
    const served = new Set(snapshot?.definitions.map(({ name }) => name));
    const contracted = new Set(contracts.map(({ name }) => name));
    // Beside a snapshot, a tool that only the source declares is likely behind a flag. A contract asks for its check.
    const definitions = [
        ...(snapshot?.definitions ?? []),
        ...[...declared.values()].filter(({ name }) => !snapshot || (!served.has(name) && contracted.has(name))),
    ];
    const tools = new Map();
    for (const definition of definitions) {
        const { name } = definition;
        if (!tools.has(name))
            tools.set(name, { server, name, definition, declaration: declared.get(name) });
    }
    for (const contract of contracts) {
        tools.set(contract.name, { ...tools.get(contract.name), server, name: contract.name, contract });
    }
    const isSourceOpen = !snapshot && source !== undefined && (source.unnamed.length > 0 || declared.size === 0);
    return {
        name: server,
        tools: [...tools.values()],
        definitions,
        hasSnapshot: snapshot !== undefined,
        source,
        partlyRead: { definitions: problems.length > 0 || isSourceOpen, contracts: hasUnreadContracts },
    };
}

;// CONCATENATED MODULE: ./build/engine/load.js











/** Gathers every fact of one revision. */
async function loadProject(workspace, options = {}) {
    const config = options.config ?? (await (0,workspace_config/* readConfig */.X)(workspace));
    const { sources, ownPaths, givenPaths } = await loadPolicySources(workspace, config, options);
    const discovery = (0,workspace_discovery/* discover */.k4)(workspace, config, ownPaths);
    workspace.preload?.(discovery.files.map(({ path }) => path));
    const files = (0,collections/* groupBy */.$z)(discovery.files.filter(({ path }) => !givenPaths.has(path)), ({ kind }) => kind);
    const definitions = await (0,load_definitions/* loadDefinitions */.J)(workspace, discovery.files, options.definitionsCache, options.snapshotCache);
    // Where only one server has definitions, all contracts are its.
    const [onlyServer] = definitions.size === 1 ? definitions.keys() : [];
    const contractFiles = (files.get('contracts') ?? []).map((file) => file.listed && namesDefinitions(config, file.server) ? file : { ...file, server: onlyServer ?? file.server });
    const { program, partlyRead } = await (0,load_program/* loadProgram */.L)(workspace, contractFiles, sources, options);
    const json = await (0,read/* readJsonContracts */.q)(workspace, (files.get('json-contract') ?? []).map(({ path }) => path));
    const servers = pairTools(definitions, program.contracts, partlyRead);
    return {
        config,
        baseline: await (0,lazy/* withLazyParts */.n)(() => (0,baseline_file/* readBaseline */.mF)(workspace)),
        files: discovery.files,
        program,
        servers,
        tools: servers.flatMap(({ tools }) => tools),
        jsonContracts: json.contracts,
        policySources: sources.map(({ name, commit }) => ({ name, commit })),
        passedOver: discovery.passedOver,
        problems: [
            ...[...definitions.values()].flatMap(({ problems }) => problems),
            ...program.problems,
            ...json.problems,
            ...emptyListings(config, discovery, definitions),
        ],
    };
}


/***/ }),

/***/ 96653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ readJsonContracts)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36939);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29598);
/* harmony import */ var _model_lazy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27862);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56566);
/* harmony import */ var _workspace_json_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86934);
/* harmony import */ var _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31039);








async function readJsonContracts(workspace, paths) {
    const read = await (0,_model_lazy_js__WEBPACK_IMPORTED_MODULE_1__/* .withLazyParts */ .n)(() => paths.map((path) => readJsonContract(workspace, path)));
    return { contracts: read.filter((item) => !(0,_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .isProblem */ .AN)(item)), problems: read.filter(_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .isProblem */ .AN) };
}
function readJsonContract(workspace, path) {
    const file = (0,_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .readSource */ .o$)(workspace, path, _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.jsonContractBytes);
    const document = (0,_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .isProblem */ .AN)(file) ? file : (0,_workspace_json_document_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(file, 'input/json');
    if ((0,_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .isProblem */ .AN)(document))
        return document;
    const { value, locate } = document;
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value))
        return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_7__/* .fileProblem */ .W)('input/json', locate([]), `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(path)} does not hold a JSON object`, 'write an object with a `schema`');
    return { name: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path, '.json'), file: document.file, json: value, locate };
}


/***/ }),

/***/ 32607:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ BASELINE_FILE)
/* harmony export */ });
const BASELINE_FILE = 'toolcharter-baseline.json';


/***/ }),

/***/ 69102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ loginOf),
/* harmony export */   g: () => (/* binding */ CONFIG_FILE)
/* harmony export */ });
const CONFIG_FILE = 'toolcharter.yml';
/** GitHub's logins ignore case, and people write them with `@`. */
function loginOf(name) {
    return name.trim().replace(/^@/, '').toLowerCase();
}


/***/ }),

/***/ 29254:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G6: () => (/* binding */ EMPTY_BASELINE),
/* harmony export */   jo: () => (/* binding */ printBaseline),
/* harmony export */   mF: () => (/* binding */ readBaseline)
/* harmony export */ });
/* harmony import */ var _model_baseline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32607);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59227);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29598);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33589);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);
/* harmony import */ var _json_document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86934);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31039);








const FORMAT_VERSION = 1;
const NAMES = ['server', 'tool', 'param', 'file', 'rule', 'key'];
const EMPTY_BASELINE = { entries: [], locate: () => (0,_model_source_js__WEBPACK_IMPORTED_MODULE_1__/* .startOfPath */ .dG)(_model_baseline_js__WEBPACK_IMPORTED_MODULE_5__/* .BASELINE_FILE */ .t) };
/** Uses a lazy part. */
function readBaseline(workspace) {
    if (!workspace.has(_model_baseline_js__WEBPACK_IMPORTED_MODULE_5__/* .BASELINE_FILE */ .t))
        return EMPTY_BASELINE;
    const faulty = ({ file, start }, cause) => ({
        ...EMPTY_BASELINE,
        fault: `${_model_baseline_js__WEBPACK_IMPORTED_MODULE_5__/* .BASELINE_FILE */ .t}:${(0,_model_source_js__WEBPACK_IMPORTED_MODULE_1__/* .positionAt */ .t$)(file, start).line}: ${cause}`,
    });
    const file = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .readSource */ .o$)(workspace, _model_baseline_js__WEBPACK_IMPORTED_MODULE_5__/* .BASELINE_FILE */ .t, _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.snapshotBytes);
    const document = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .isProblem */ .AN)(file) ? file : (0,_json_document_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q)(file, 'input/json');
    if ((0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .isProblem */ .AN)(document))
        return faulty(document.at, document.message);
    const { value, locate } = document;
    const [version = null, entries] = [(0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .own */ .ZV)(value, 'version'), (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .own */ .ZV)(value, 'findings')];
    if (version !== FORMAT_VERSION) {
        const cause = `its format is version ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(JSON.stringify(version))}, and this toolcharter reads version ${FORMAT_VERSION}`;
        return faulty(locate(['version']), cause);
    }
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isList */ .Lv)(entries))
        return faulty(locate(['findings']), '`findings` must be a list');
    const wrong = entries.findIndex((entry) => !isEntry(entry));
    if (wrong >= 0)
        return faulty(locate(['findings', wrong]), 'this is not an entry of a baseline');
    return { entries: entries, locate };
}
function isEntry(entry) {
    return ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(entry) &&
        entry.rule !== undefined &&
        NAMES.every((name) => entry[name] === undefined || typeof entry[name] === 'string') &&
        (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isList */ .Lv)(entry.facts) &&
        entry.facts.every((fact) => typeof fact === 'string') &&
        (entry.admits === undefined || (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(entry.admits)));
}
/** One entry a line, sorted by subject, so that a diff shows whole entries and branches seldom conflict. */
function printBaseline(entries) {
    const lines = entries
        .map(({ server, tool, param, file, rule, key, facts, admits }) => ({
        order: [server, tool, param, file, rule, key].join('\0'),
        text: JSON.stringify({ server, tool, param, file, rule, key, facts, admits }),
    }))
        .toSorted((a, b) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .compareText */ .n6)(a.order, b.order) || (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .compareText */ .n6)(a.text, b.text))
        .map(({ text }) => `\n    ${text}`);
    return `{\n  "version": ${FORMAT_VERSION},\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}


/***/ }),

/***/ 5922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ readConfig)
/* harmony export */ });
/* unused harmony export DEFAULT_CONFIG */
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32302);
/* harmony import */ var _model_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69102);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33589);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31039);





const DEFAULT_CONFIG = {
    policies: ['recommended'],
    servers: undefined,
    jsonContracts: [],
    ignore: [],
    rules: new Map(),
    approvers: [],
    waivers: [],
    locate: () => (0,_model_source_js__WEBPACK_IMPORTED_MODULE_2__/* .startOfPath */ .dG)(_model_config_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIG_FILE */ .g),
};
async function readConfig(workspace) {
    if (workspace.has('toolcharter.yaml')) {
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotCheck */ .k_('`toolcharter.yaml` is not read', `rename it to \`${_model_config_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIG_FILE */ .g}\``);
    }
    if (!workspace.has(_model_config_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIG_FILE */ .g))
        return DEFAULT_CONFIG;
    const file = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .readSource */ .o$)(workspace, _model_config_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIG_FILE */ .g, _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.configBytes);
    if ((0,_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .isProblem */ .AN)(file))
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotCheck */ .k_(file.message, file.help);
    const { parseConfig } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8752)]).then(__webpack_require__.bind(__webpack_require__, 28752));
    return parseConfig(file, DEFAULT_CONFIG);
}


/***/ }),

/***/ 5767:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ih: () => (/* binding */ builtinPacks),
  q5: () => (/* binding */ configuredPolicySource),
  TN: () => (/* binding */ givenPolicySource)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/cannot-check.js
var cannot_check = __webpack_require__(32302);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/workspace/discovery.js
var discovery = __webpack_require__(3056);
// EXTERNAL MODULE: ./build/workspace/disk.js
var disk = __webpack_require__(96701);
;// CONCATENATED MODULE: ./build/workspace/generated/packs.js
// Written by `npm run generate`. Do not edit.
const PACKS = new Map([
    [
        "recommended",
        "// The default pack. Each rule stands for a way in which real MCP servers have been broken.\n\npolicy recommended {\n  /// What cannot be undone, and whatever runs code, waits for a person.\n  rule approval: all tools with effect(destructive) or effect(exec) require human_approval\n    because \"A model can be talked into a call that cannot be undone.\"\n\n  /// Any root will do, short of `/`.\n  rule confined_paths: all params with type(Path) enforce within\n    because \"An open path reaches every file that the server can.\"\n\n  /// A read-only transaction is not enough: a leading `COMMIT;` ends it.\n  rule read_only_sql: all params with type(SqlQuery) and tool.effect(read) enforce SelectOnly\n    because \"Unchecked SQL can write, whatever the tool is called.\"\n\n  /// Credentials belong in a capability's `secret` field, which the host supplies.\n  rule no_secret_params: no params with type(secret)\n    because \"Arguments pass through the model and its logs.\"\n\n  /// Any list of hosts will do.\n  rule listed_hosts: warn all params with type(URL) enforce hosts\n    because \"An open URL reaches internal services and can carry data out.\"\n\n  /// The precondition of prompt injection that leaks data.\n  rule ingest_and_send: warn no servers with any_tool(effect(ingest)) and any_tool(effect(send) and not human_approval)\n    because \"Text that an outsider wrote can tell the model to send data out.\"\n}\n"
    ],
    [
        "strict",
        "// All of `recommended` as errors, and more. Use it in place of that pack, not beside it.\n\npolicy strict {\n  /// What cannot be undone, and whatever runs code, waits for a person.\n  rule approval: all tools with effect(destructive) or effect(exec) require human_approval\n    because \"A model can be talked into a call that cannot be undone.\"\n\n  /// Any root will do, short of `/`.\n  rule confined_paths: all params with type(Path) enforce within\n    because \"An open path reaches every file that the server can.\"\n\n  /// A read-only transaction is not enough: a leading `COMMIT;` ends it.\n  rule read_only_sql: all params with type(SqlQuery) and tool.effect(read) enforce SelectOnly\n    because \"Unchecked SQL can write, whatever the tool is called.\"\n\n  /// Credentials belong in a capability's `secret` field, which the host supplies.\n  rule no_secret_params: no params with type(secret)\n    because \"Arguments pass through the model and its logs.\"\n\n  /// Any list of hosts will do.\n  rule listed_hosts: all params with type(URL) enforce hosts\n    because \"An open URL reaches internal services and can carry data out.\"\n\n  /// The precondition of prompt injection that leaks data.\n  rule ingest_and_send: no servers with any_tool(effect(ingest)) and any_tool(effect(send) and not human_approval)\n    because \"Text that an outsider wrote can tell the model to send data out.\"\n\n  /// Both an `effect` and a `sensitivity`.\n  rule labelled: all tools require labelled\n    because \"Policy selects tools by their labels.\"\n\n  /// The description is all that the model knows of a tool.\n  rule described: all tools require description.matches(\"\\\\S\")\n    because \"A model guesses at a tool that is not described.\"\n\n  /// A capability gives file access a name that reviewers and manifests can show.\n  rule path_capability: all params with type(Path) require tool.capability\n    because \"File access should be granted in one place.\"\n\n  /// The guard refuses the call when what was previewed has changed since.\n  rule previewed: all tools with effect(destructive)\n    require any_param(type(Fingerprint) and not optional and not type(null))\n    because \"A person should approve the state that is really destroyed.\"\n}\n"
    ]
]);

// EXTERNAL MODULE: ./build/workspace/globs.js
var globs = __webpack_require__(65429);
// EXTERNAL MODULE: ./build/workspace/workspace.js
var workspace_workspace = __webpack_require__(31039);
;// CONCATENATED MODULE: ./build/workspace/policy-source.js










function packNamed(name, locked) {
    const text = PACKS.get(name);
    if (text === undefined)
        return undefined;
    return { name, locked, files: [{ path: `toolcharter:${name}.contracts`, text, outside: true }] };
}
function builtinPacks() {
    return [...PACKS.keys()].map((name) => packNamed(name, false));
}
function notFound(name) {
    const packs = [...PACKS.keys()];
    return new cannot_check/* CannotCheck */.k_(`the policy source ${(0,wording/* code */.aY)(name)} is neither a pack nor a folder with \`.contracts\` files`, (0,wording/* didYouMean */.au)(name, packs) ?? `the packs are ${(0,wording/* codeList */.E5)(packs)}`);
}
function filesOf(name, workspace, prefix, isOutside) {
    const paths = workspace.match(['**/*.contracts']).filter((path) => !(0,discovery/* isInSkippedFolder */.U6)(path));
    if (paths.length === 0)
        throw new cannot_check/* CannotCheck */.k_(`the policy source ${(0,wording/* code */.aY)(name)} has no \`.contracts\` files`, 'check its path');
    return paths.map((path) => {
        const file = (0,workspace_workspace/* readSource */.o$)(workspace, path, limits/* LIMITS */.b.contractsFileBytes);
        if ((0,workspace_workspace/* isProblem */.AN)(file))
            throw new cannot_check/* CannotCheck */.k_(`in the policy source ${(0,wording/* code */.aY)(name)}, ${file.message}`, file.help);
        return { path: external_node_path_.posix.join(prefix, path), text: file.text, ...(isOutside && { outside: true }) };
    });
}
function folderSource(name, { root, folderAt }) {
    if (!(0,external_node_fs_.existsSync)(name))
        throw notFound(name);
    const workspace = new disk.DiskWorkspace((0,external_node_path_.resolve)(name));
    const prefix = root === undefined ? name : (0,external_node_path_.relative)(root, workspace.root).split(external_node_path_.sep).join('/');
    const isOutside = root === undefined || /^(\.\.(\/|$)|[A-Za-z]:)/.test(prefix);
    const files = filesOf(name, folderAt?.((0,external_node_path_.resolve)(name)) ?? workspace, prefix, isOutside);
    return { name, locked: true, files, ownPaths: isOutside ? [] : files.map(({ path }) => path) };
}
/** Base and head must see one commit of a moving ref, and an editor must not fetch at each keystroke. */
const fetched = new Map();
const KEPT_MS = 10 * 60_000;
function repositorySource(name, { policyToken }) {
    let source = fetched.get(name);
    if (!source) {
        const token = policyToken || process.env.TOOLCHARTER_POLICY_TOKEN || process.env.GITHUB_TOKEN;
        source = Promise.all(/* import() */[__webpack_require__.e(3436), __webpack_require__.e(56), __webpack_require__.e(1003)]).then(__webpack_require__.bind(__webpack_require__, 21003)).then(async ({ fetchPolicy }) => {
            const { commit, workspace } = await fetchPolicy(name, token);
            // Without the ref, so that a bumped pin leaves the files' names as they were.
            return { name, commit, locked: true, files: filesOf(name, workspace, name.replace(/@.*/, ''), true) };
        });
        fetched.set(name, source);
        setTimeout(() => fetched.delete(name), KEPT_MS).unref();
    }
    return source;
}
/** A source given by `--policy`. A folder is relative to the working directory. */
async function givenPolicySource(name, access) {
    if (name.startsWith('github:'))
        return repositorySource(name, access);
    return packNamed(name, true) ?? folderSource(name, access);
}
/** An entry of `policies`. A folder of the repository gives its files' paths, since they are the repository's own. */
async function configuredPolicySource(name, workspace, access) {
    if (name.startsWith('github:'))
        return repositorySource(name, access);
    const pack = packNamed(name, false);
    if (pack)
        return pack;
    if (/^(\/|[A-Za-z]:[\\/])|(^|\/)\.\.(\/|$)/.test(name)) {
        throw new cannot_check/* CannotCheck */.k_(`the policy folder ${(0,wording/* code */.aY)(name)} lies outside the checked folder`, 'give it with `--policy`, or the `policy` input of the Action');
    }
    const paths = workspace.match([(0,globs/* cleanPath */.ts)(name)]).filter((path) => path.endsWith('.contracts'));
    if (paths.length === 0)
        throw notFound(name);
    return paths;
}


/***/ })

};
