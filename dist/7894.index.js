export const id = 7894;
export const ids = [7894];
export const modules = {

/***/ 37894:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tools: () => (/* binding */ tools)
/* harmony export */ });
/* harmony import */ var _engine_load_definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3920);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32302);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29598);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33589);
/* harmony import */ var _workspace_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5922);
/* harmony import */ var _workspace_discovery_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3056);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96701);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38288);








async function tools(folder) {
    const workspace = new _workspace_disk_js__WEBPACK_IMPORTED_MODULE_5__.DiskWorkspace(folder);
    const servers = await (0,_engine_load_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .loadDefinitions */ .J)(workspace, (0,_workspace_discovery_js__WEBPACK_IMPORTED_MODULE_4__/* .discover */ .k4)(workspace, await (0,_workspace_config_js__WEBPACK_IMPORTED_MODULE_3__/* .readConfig */ .X)(workspace)).files);
    const entries = [];
    const faults = [];
    for (const [server, { snapshot, source, problems }] of servers) {
        for (const definition of snapshot?.definitions ?? source.tools)
            entries.push(entryOf(definition, servers.size > 1 ? server : undefined));
        faults.push(...problems.map(({ at, message }) => `${placeOf(at)}: ${message}`));
        for (const { at, reason } of snapshot ? [] : source.unnamed)
            faults.push(`${placeOf(at)}: the name of a tool is unknown: ${reason}`);
    }
    if (entries.length === 0 && faults.length === 0)
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_('no tool was found', 'commit a snapshot made by `toolcharter snapshot`');
    process.stdout.write(`${JSON.stringify({ tools: entries }, undefined, 2)}\n`);
    for (const fault of faults)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .printError */ .yJ)(fault);
    if (faults.length > 0)
        process.exitCode = _output_js__WEBPACK_IMPORTED_MODULE_6__/* .EXIT */ .dc.findings;
}
function entryOf({ json, gaps }, server) {
    const unknown = gaps.map(({ path, reason, at }) => ({ path, reason, at: placeOf(at) }));
    const notes = {
        ...(server !== undefined && { 'toolcharter/server': server }),
        ...(unknown.length > 0 && { 'toolcharter/unknown': unknown }),
    };
    const meta = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .own */ .ZV)(json, '_meta');
    return Object.keys(notes).length === 0 ? json : { ...json, _meta: { ...((0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(meta) && meta), ...notes } };
}
function placeOf({ file, start }) {
    return `${file.path}:${(0,_model_source_js__WEBPACK_IMPORTED_MODULE_2__/* .positionAt */ .t$)(file, start).line}`;
}


/***/ }),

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


/***/ })

};
