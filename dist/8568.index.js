export const id = 8568;
export const ids = [8568,6701];
export const modules = {

/***/ 63686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lint: () => (/* binding */ lint),
/* harmony export */   validate: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _engine_json_folder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52418);
/* harmony import */ var _json_contracts_published_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92711);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32302);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33589);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56566);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74611);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63299);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38288);









async function validate(flags) {
    const { valid, findings } = await checkFolder(flags);
    const errors = findings.filter(_engine_json_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ);
    conclude(flags, { valid, findings: errors }, errors.length === 0, () => ({
        contracts: valid.map(_json_contracts_published_js__WEBPACK_IMPORTED_MODULE_2__/* .publish */ .m).map(_json_contracts_published_js__WEBPACK_IMPORTED_MODULE_2__/* .summaryOf */ .Y),
    }));
}
async function lint(flags) {
    const checked = await checkFolder(flags);
    const { strict = false } = flags;
    const ok = strict ? checked.findings.length === 0 : !checked.findings.some(_engine_json_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ);
    conclude(flags, checked, ok, () => ({
        ok,
        strict,
        warnings: checked.findings.filter((finding) => !(0,_engine_json_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ)(finding)).map(warningOf),
    }));
}
async function checkFolder({ contracts: folder, json }) {
    try {
        const checked = await (0,_engine_json_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .checkJsonFolder */ .RA)(folder);
        if (checked.valid.length > 0 || checked.findings.length > 0)
            return checked;
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotCheck */ .k_(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(folder)} holds no JSON contract, so nothing was checked`, '`toolcharter json init` writes some');
    }
    catch (error) {
        if (json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printJson */ .Q2)({ valid: false, contractsDir: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder), loaded: 0, errors: [(0,_model_cannot_check_js__WEBPACK_IMPORTED_MODULE_3__/* .reasonOf */ .A3)(error)] });
        throw error;
    }
}
function conclude({ contracts, json }, { valid, findings }, passes, fields) {
    process.exitCode = passes ? _output_js__WEBPACK_IMPORTED_MODULE_8__/* .EXIT */ .dc.passed : _output_js__WEBPACK_IMPORTED_MODULE_8__/* .EXIT */ .dc.findings;
    const errors = findings.filter(_engine_json_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ).map(_engine_json_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFinding */ .jb);
    if (json) {
        const isValid = errors.length === 0;
        (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printJson */ .Q2)({
            valid: isValid,
            contractsDir: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(contracts),
            loaded: valid.length,
            ...fields(),
            ...(!isValid && { errors }),
        });
        return;
    }
    const verdict = `${passes ? 'pass' : 'fail'}: ${(0,_report_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .tally */ .N4)({ findings, suppressed: [] })}; ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(valid.length, 'valid JSON contract')}`;
    process.stdout.write(`${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__.renderFindings)(findings, { color: (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .usesColor */ .cr)() })}${verdict}\n`);
}
function warningOf({ rule, key, at, message }) {
    const { path } = at.file;
    return {
        contract: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path, '.json'),
        path: key,
        message,
        rule,
        file: path,
        ...(0,_model_source_js__WEBPACK_IMPORTED_MODULE_4__/* .positionAt */ .t$)(at.file, at.start),
    };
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

/***/ 52418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RA: () => (/* binding */ checkJsonFolder),
/* harmony export */   XL: () => (/* binding */ jsonFilesIn),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   jb: () => (/* binding */ describeFinding)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_lazy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27862);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33589);
/* harmony import */ var _json_contracts_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96653);
/* harmony import */ var _rules_json_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40270);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96701);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81673);








/** The folder may lie anywhere. Its files are named from the working directory, so that a terminal can link to them. */
class ContractsFolder extends _workspace_disk_js__WEBPACK_IMPORTED_MODULE_6__.DiskWorkspace {
    read(path, maxBytes) {
        return super.read(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(path), maxBytes);
    }
}
/** The `.json` files directly in a folder, sorted. */
function jsonFilesIn(folder) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
        .filter((entry) => entry.name.endsWith('.json') && !entry.isDirectory())
        .map(({ name }) => name)
        .toSorted();
}
/** Runs the `json/` rules of `check` on one folder, with no configuration or policy. */
async function checkJsonFolder(folder) {
    const workspace = new ContractsFolder(folder);
    const shownFolder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)('.', folder).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
    const paths = jsonFilesIn(folder).map((name) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(shownFolder, name));
    const { contracts, problems } = await (0,_json_contracts_read_js__WEBPACK_IMPORTED_MODULE_4__/* .readJsonContracts */ .q)(workspace, paths);
    const found = problems.map((problem) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .findingsOf */ .W)(problem.rule, 'error', [problem]));
    for (const rule of _rules_json_index_js__WEBPACK_IMPORTED_MODULE_5__/* .jsonRules */ .e) {
        found.push(await (0,_model_lazy_js__WEBPACK_IMPORTED_MODULE_2__/* .withLazyParts */ .n)(() => (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .findingsOf */ .W)(rule.id, rule.severity, rule.check({ jsonContracts: contracts }))));
    }
    const findings = (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .inReadingOrder */ .g)(found.flat());
    const invalid = new Set(findings.filter(isError).map(({ subject }) => subject.file));
    const valid = contracts.filter(({ file }) => !invalid.has(file.path));
    return { valid: valid.toSorted((a, b) => a.name.localeCompare(b.name, 'en')), findings };
}
function isError({ severity }) {
    return severity === 'error';
}
/** One line, with the place. */
function describeFinding({ at, message }) {
    const { line, column } = (0,_model_source_js__WEBPACK_IMPORTED_MODULE_3__/* .positionAt */ .t$)(at.file, at.start);
    return `${at.file.path}:${line}:${column}: ${message}`;
}


/***/ }),

/***/ 87647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ examplesOf),
/* harmony export */   p: () => (/* binding */ schemaOf)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);

function schemaOf({ json }) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json.schema) ? json.schema : undefined;
}
/** The contract's own, then each operation's. */
function examplesOf({ json }) {
    const operations = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json.operations) ? Object.entries(json.operations) : [];
    const holders = [
        { holder: json, path: [] },
        ...operations.map(([name, holder]) => ({ holder, path: ['operations', name] })),
    ];
    return holders.flatMap(({ holder, path }) => {
        const examples = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(holder, 'examples');
        return ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isList */ .Lv)(examples) ? examples : []).flatMap((example, index) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(example) ? [{ example, path: [...path, 'examples', index] }] : []);
    });
}


/***/ }),

/***/ 92711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ summaryOf),
/* harmony export */   m: () => (/* binding */ publish)
/* harmony export */ });
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13836);

/** The `json/` rules have found no error in the contract. */
function publish({ name, json }) {
    const { description, rules = [], examples = [], schema, operations: given, } = json;
    const entries = Object.entries({ create: {}, edit: {}, ...given }).map(([key, operation]) => [
        key,
        { enabled: true, ...(key === 'edit' && { return: 'full_object' }), rules: [], examples: [], ...operation },
    ]);
    const operations = Object.fromEntries(entries);
    const body = { name, ...(description ? { description } : {}), rules, operations, schema: schema, examples };
    return { ...body, contractHash: (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(body), schemaHash: (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(body.schema) };
}
function summaryOf({ name, description, contractHash, schemaHash }) {
    return { name, ...(description ? { description } : {}), contractHash, schemaHash };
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

/***/ 59227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   DN: () => (/* binding */ addTo),
/* harmony export */   EK: () => (/* binding */ isOneOf),
/* harmony export */   QC: () => (/* binding */ memoised),
/* harmony export */   n6: () => (/* binding */ compareText)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        addTo(groups, keyOf(item), item);
    return groups;
}
function addTo(groups, key, item) {
    const group = groups.get(key);
    if (group)
        group.push(item);
    else
        groups.set(key, [item]);
}
/** Computes once for each object, for as long as that object lives. */
function memoised(compute) {
    const values = new WeakMap();
    return (key) => {
        if (!values.has(key))
            values.set(key, compute(key));
        return values.get(key);
    };
}
/** The same order in every locale. */
function compareText(a, b) {
    return a < b ? -1 : Number(a > b);
}
function isOneOf(choices, text) {
    return choices.some((choice) => choice === text);
}


/***/ }),

/***/ 13836:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29598);


function digestOf(value) {
    return `sha256:${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(value)).digest('hex')}`;
}


/***/ }),

/***/ 36939:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ fileProblem)
/* harmony export */ });
/** A problem with a file as a whole, or with a part of it that is no tool. */
function fileProblem(rule, at, message, help) {
    return { rule, subject: { file: at.file.path }, key: message, at, message, help };
}


/***/ }),

/***/ 29598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Lv: () => (/* binding */ isList),
/* harmony export */   Vk: () => (/* binding */ sameJson),
/* harmony export */   ZV: () => (/* binding */ own),
/* harmony export */   dj: () => (/* binding */ canonicalJson)
/* harmony export */ });
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function isList(value) {
    return Array.isArray(value);
}
/** A field that the value itself has: users' names include `constructor` and `__proto__`. */
function own(value, key) {
    return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
/** Compact JSON with sorted keys. */
function canonicalJson(value) {
    if (isList(value))
        return `[${value.map(canonicalJson).join(',')}]`;
    if (!isObject(value))
        return JSON.stringify(value);
    const keys = Object.keys(value).toSorted();
    return `{${keys.map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`).join(',')}}`;
}
function sameJson(a, b) {
    return a === b || (typeof a === 'object' && typeof b === 'object' && canonicalJson(a) === canonicalJson(b));
}


/***/ }),

/***/ 27862:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ Lazy),
/* harmony export */   n: () => (/* binding */ withLazyParts)
/* harmony export */ });
class NotLoaded extends Error {
    part;
    constructor(part) {
        super('a part was used before it was loaded; run the work through withLazyParts');
        this.part = part;
    }
}
/** A heavy dependency that synchronous code uses, and that only the runs which reach it pay for. */
class Lazy {
    loader;
    #value;
    #loading;
    constructor(loader) {
        this.loader = loader;
    }
    async load() {
        this.#value = await (this.#loading ??= this.loader());
        return this.#value;
    }
    /** Call it outside any `try` that swallows errors: `withLazyParts` must see the throw. */
    get() {
        if (this.#value === undefined)
            throw new NotLoaded(this);
        return this.#value;
    }
}
/** Runs pure work, starting it again each time it meets a part that has yet to load. */
async function withLazyParts(work) {
    try {
        return work();
    }
    catch (error) {
        if (!(error instanceof NotLoaded))
            throw error;
        await error.part.load();
        return withLazyParts(work);
    }
}


/***/ }),

/***/ 69688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
const MEGABYTE = 1024 * 1024;
/** Input past one of these is refused by name. docs/security.md lists them. */
const LIMITS = {
    contractsFileBytes: 8 * MEGABYTE,
    snapshotBytes: 32 * MEGABYTE,
    snapshotPages: 10_000,
    configBytes: MEGABYTE,
    /** In one glob of the configuration, where each can multiply the work of a match. */
    globWildcards: 5,
    /** Of the TypeScript evaluator: for all of a server's code, for one file or entry point, and for one handler. */
    stepsPerServer: 8_000_000,
    stepsPerEntry: 2_000_000,
    stepsPerHandler: 200_000,
    /** Of a source file that is parsed, and of one that is searched for a mention of MCP. */
    sourceFileBytes: 8 * MEGABYTE,
    searchedFileBytes: 128 * MEGABYTE,
    jsonContractBytes: 256 * 1024,
    jsonContractSchemaBytes: 128 * 1024,
    jsonContractExamples: 50,
    /** Of a line that `guard` relays, and of a file that `build` or `verify` reads back. */
    messageBytes: 64 * MEGABYTE,
    builtFileBytes: 256 * MEGABYTE,
    /** Of processor time, for judging one value by one JSON Schema: for a small value, and for the largest. */
    validationSeconds: 1,
    largeValidationSeconds: 8,
    /** Of the Python evaluator: for one server, more for each character that it reads, and for following one handler. */
    pythonSteps: 1_000_000,
    pythonStepsPerCharacter: 2,
    pythonHandlerSteps: 100_000,
    pythonDepth: 400,
    pythonStringLength: 1_000_000,
    jsonDepth: 128,
    jsonValues: 1_500_000,
    /** The kinds of value that one schema's `anyOf`, `oneOf` and `allOf` multiply out to. */
    schemaVariants: 10_000,
    bracketDepth: 32,
    tokensPerDeclaration: 100_000,
    problemsPerFile: 100,
    /** Of an expression or a type, once every name in it is expanded. */
    expandedSize: 50_000,
    expandedDepth: 200,
    /** Summed over all uses of named types and scopes. */
    expandedPerFile: 3_000_000,
    scopeChoices: 256,
    /** In UTF-16 units, of a value that an SQL constraint judges. */
    sqlLength: 100_000,
    /** Of its parse tree. The parser's own limit differs from one version of Node to the next. */
    sqlDepth: 1000,
    /** Of one tool, nested fields included, once `$ref`s are expanded. */
    parametersPerTool: 10_000,
};


/***/ }),

/***/ 93120:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E3: () => (/* binding */ dialectOf),
/* harmony export */   F2: () => (/* binding */ hidesSiblings),
/* harmony export */   op: () => (/* binding */ dialectAt),
/* harmony export */   pL: () => (/* binding */ META_SCHEMAS)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29598);
/* harmony import */ var _model_lazy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27862);


const BY_PATH = new Map([
    ['schema', '2020-12'],
    ['draft/2020-12/schema', '2020-12'],
    ['draft/2019-09/schema', '2019-09'],
    ['draft-07/schema', 'draft-07'],
    ['draft-06/schema', 'draft-07'],
    ['draft-04/schema', 'draft-04'],
]);
/** The dialect whose meta-schema has this address. */
function dialectAt(address) {
    return BY_PATH.get(/^https?:\/\/json-schema\.org\/(.*?)#?$/.exec(address)?.[1] ?? '');
}
/** Undefined when `$schema` names one that is not known. */
function dialectOf(root) {
    const address = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(root, '$schema');
    return typeof address === 'string' ? dialectAt(address) : '2020-12';
}
/** Before 2019-09, `$ref` hides the keywords beside it. */
function hidesSiblings(schema, dialect) {
    return typeof schema.$ref === 'string' && (dialect === 'draft-07' || dialect === 'draft-04');
}
const META_SCHEMAS = {
    '2020-12': new _model_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .Lazy */ .d(() => __webpack_require__.e(/* import() */ 7033).then(__webpack_require__.bind(__webpack_require__, 57033))),
    '2019-09': new _model_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .Lazy */ .d(() => __webpack_require__.e(/* import() */ 2549).then(__webpack_require__.bind(__webpack_require__, 22549))),
    'draft-07': new _model_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .Lazy */ .d(() => __webpack_require__.e(/* import() */ 9854).then(__webpack_require__.bind(__webpack_require__, 59854))),
    'draft-04': new _model_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .Lazy */ .d(() => __webpack_require__.e(/* import() */ 1067).then(__webpack_require__.bind(__webpack_require__, 61067))),
};


/***/ }),

/***/ 37749:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JU: () => (/* binding */ dynamicAnchorsAround),
/* harmony export */   mt: () => (/* binding */ stepsOfPointer),
/* harmony export */   sX: () => (/* binding */ resolveReference),
/* harmony export */   xH: () => (/* binding */ pointerTo)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29598);
/* harmony import */ var _dialects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93120);
/* harmony import */ var _subschemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49965);




const ROOT_ADDRESS = 'schema://document/';
function absolute(address, base) {
    return URL.canParse(address, base) ? new URL(address, base).href : undefined;
}
const resourcesOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoised */ .QC)((root) => {
    const dialect = (0,_dialects_js__WEBPACK_IMPORTED_MODULE_0__/* .dialectOf */ .E3)(root);
    const byAddress = new Map();
    const around = new Map();
    const open = [];
    for (const subschema of (0,_subschemas_js__WEBPACK_IMPORTED_MODULE_1__/* .subschemasOf */ .m)(root)) {
        const { schema, path } = subschema;
        while (open.at(-1)?.path.some((step, index) => step !== path[index]))
            open.pop();
        const id = schema !== root && (0,_dialects_js__WEBPACK_IMPORTED_MODULE_0__/* .hidesSiblings */ .F2)(schema, dialect) ? undefined : schema[dialect === 'draft-04' ? 'id' : '$id'];
        const [relative, fragment] = typeof id === 'string' ? id.split('#') : [];
        if (relative || schema === root) {
            const address = relative ? (absolute(relative, open.at(-1)?.address ?? ROOT_ADDRESS) ?? relative) : ROOT_ADDRESS;
            const resource = { ...subschema, address, anchors: new Map() };
            if (!byAddress.has(address))
                byAddress.set(address, resource);
            else if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .sameJson */ .Vk)(byAddress.get(address)?.schema ?? null, schema))
                byAddress.set(address, undefined);
            open.push(resource);
        }
        const resource = open.at(-1);
        around.set(schema, resource);
        for (const name of [fragment, schema.$anchor, schema.$dynamicAnchor]) {
            if (typeof name === 'string')
                resource.anchors.set(name, subschema);
        }
    }
    return { byAddress, around };
});
function resourceAround(root, schema) {
    const { around } = resourcesOf(root);
    return around.get(schema) ?? around.get(root);
}
/** Follows a reference that the subschema `from` holds, inside its own document. Nothing is ever fetched. */
function resolveReference(root, reference, from = root) {
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(root))
        return undefined;
    const [address = '', encoded = ''] = reference.split('#');
    const here = resourceAround(root, from);
    const base = address === '' ? here : resourcesOf(root).byAddress.get(absolute(address, here.address) ?? address);
    if (!base)
        return undefined;
    const fragment = decoded(encoded);
    if (fragment !== '' && !fragment.startsWith('/'))
        return base.anchors.get(fragment);
    let { schema } = base;
    const path = [...base.path];
    for (const key of stepsOfPointer(fragment)) {
        path.push((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv)(schema) ? Number(key) : key);
        schema = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv)(schema) ? schema[Number(key)] : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(schema, key);
    }
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(schema) || typeof schema === 'boolean' ? { schema, path } : undefined;
}
/** The `$dynamicAnchor`s that come into scope with a subschema. */
function dynamicAnchorsAround(root, schema) {
    return [...resourceAround(root, schema).anchors]
        .filter(([name, anchor]) => anchor.schema.$dynamicAnchor === name)
        .map(([name, anchor]) => [name, anchor.schema]);
}
function stepsOfPointer(pointer) {
    const [, ...steps] = pointer.split('/');
    return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}
function pointerTo(path) {
    return path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}
function decoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}


/***/ }),

/***/ 49965:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ subschemasOf)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);

const HOLD_SCHEMAS = new Set([
    'items',
    'prefixItems',
    'additionalItems',
    'unevaluatedItems',
    'contains',
    'contentSchema',
    'additionalProperties',
    'unevaluatedProperties',
    'propertyNames',
    'allOf',
    'anyOf',
    'oneOf',
    'not',
    'if',
    'then',
    'else',
]);
const NAME_SCHEMAS = new Set([
    'properties',
    'patternProperties',
    'dependentSchemas',
    'dependencies',
    '$defs',
    'definitions',
]);
/**
 * A schema and all that are written inside it, or only those that `isWanted` picks. It goes by keyword, since
 * properties are often named `type` or `items`.
 */
function subschemasOf(root, isWanted) {
    const found = [];
    const path = [];
    const visitAt = (step, schema) => {
        path.push(step);
        visit(schema);
        path.pop();
    };
    const visit = (schema) => {
        if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(schema))
            return;
        if (!isWanted || isWanted(schema))
            found.push({ schema, path: path.slice() });
        for (const keyword in schema) {
            const value = schema[keyword];
            if (typeof value !== 'object')
                continue;
            path.push(keyword);
            if (NAME_SCHEMAS.has(keyword) && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value)) {
                for (const name in value)
                    visitAt(name, value[name]);
            }
            else if (HOLD_SCHEMAS.has(keyword)) {
                if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isList */ .Lv)(value))
                    value.forEach((item, index) => visitAt(index, item));
                else
                    visit(value);
            }
            path.pop();
        }
    };
    visit(root);
    return found;
}


/***/ }),

/***/ 82161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AG: () => (/* binding */ loadValidation),
/* harmony export */   Qx: () => (/* binding */ describeFault),
/* harmony export */   d9: () => (/* binding */ schemaFaults),
/* harmony export */   tf: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32302);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59227);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29598);
/* harmony import */ var _model_lazy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27862);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);
/* harmony import */ var _dialects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93120);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37749);
/* harmony import */ var _subschemas_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49965);
// JSON Schema validation. All of it is synchronous and uses lazy parts: run it through `withLazyParts`.








const evaluator = new _model_lazy_js__WEBPACK_IMPORTED_MODULE_1__/* .Lazy */ .d(() => Promise.all(/* import() */[__webpack_require__.e(529), __webpack_require__.e(5010)]).then(__webpack_require__.bind(__webpack_require__, 5010)));
const REFERENCES = ['$ref', '$dynamicRef', '$recursiveRef'];
const BEYOND_META_SCHEMA = [...REFERENCES, 'pattern', 'patternProperties'];
const LONGEST_LOOP = 100;
/** Why a value is not valid for a schema; empty if it is. `root` is the document that `schema` is part of. */
function validate(schema, value, root = schema) {
    if (schemaFaults(root).length === 0)
        return evaluator.get().evaluate(schema, value, root);
    return [{ path: [], keyword: 'undecided', message: 'cannot be judged, since the schema is not valid' }];
}
/** Why a document is not a usable JSON Schema of its dialect; empty if it is. */
function schemaFaults(root) {
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(root))
        return faultsOfDocument(root);
    return typeof root === 'boolean' ? [] : [{ path: [], keyword: 'type', message: 'must be an object' }];
}
/** "`/tags/0` must be a string". `whole` stands for the empty path. */
function describeFault({ path, message }, whole = 'the value') {
    return `${path.length === 0 ? whole : (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .pointerTo */ .xH)(path))} ${message}`;
}
/** Loads all that `validate` can need, for a caller that cannot be started again. */
async function loadValidation() {
    const [{ linearEngine }] = await Promise.all([
        evaluator.load(),
        ...Object.values(_dialects_js__WEBPACK_IMPORTED_MODULE_3__/* .META_SCHEMAS */ .pL).map((part) => part.load()),
    ]);
    await linearEngine.load();
}
const faultsOfDocument = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoised */ .QC)((root) => {
    const dialect = (0,_dialects_js__WEBPACK_IMPORTED_MODULE_3__/* .dialectOf */ .E3)(root);
    if (!dialect) {
        const message = 'must name a known dialect: 2020-12, 2019-09, draft-07, draft-06 or draft-04';
        return [{ path: ['$schema'], keyword: '$schema', message }];
    }
    const { isValid, oneLevel } = _dialects_js__WEBPACK_IMPORTED_MODULE_3__/* .META_SCHEMAS */ .pL[dialect].get();
    const faults = [];
    const needsLook = (schema) => !isValid(schema) || BEYOND_META_SCHEMA.some((keyword) => keyword in schema);
    const subschemas = (0,_subschemas_js__WEBPACK_IMPORTED_MODULE_5__/* .subschemasOf */ .m)(root, needsLook);
    let seen;
    for (const { schema, path } of subschemas) {
        const found = isValid(schema) ? [] : [...evaluator.get().evaluate(oneLevel, schema, oneLevel)];
        for (const fault of patternFaults(schema))
            found.push(fault);
        for (const keyword of REFERENCES) {
            const reference = schema[keyword];
            if (typeof reference !== 'string')
                continue;
            const target = (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveReference */ .sX)(root, reference, schema);
            const message = target ? loopFault(root, schema) : unresolvedFault(reference);
            if (message)
                found.push({ path: [keyword], keyword, message });
            // A reference can lead under a keyword that is not JSON Schema's, such as OpenAPI's `components`.
            seen ??= new Set((0,_subschemas_js__WEBPACK_IMPORTED_MODULE_5__/* .subschemasOf */ .m)(root).map((subschema) => subschema.schema));
            if (!target || seen.has(target.schema))
                continue;
            for (const inner of (0,_subschemas_js__WEBPACK_IMPORTED_MODULE_5__/* .subschemasOf */ .m)(target.schema)) {
                if (!seen.has(inner.schema))
                    subschemas.push({ schema: inner.schema, path: [...target.path, ...inner.path] });
                seen.add(inner.schema);
            }
        }
        for (const fault of found)
            faults.push({ ...fault, path: [...path, ...fault.path] });
    }
    return faults;
});
function unresolvedFault(reference) {
    if ((0,_dialects_js__WEBPACK_IMPORTED_MODULE_3__/* .dialectAt */ .op)(reference))
        return undefined;
    return reference.startsWith('#')
        ? `must lead to a schema, but there is none at ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(reference)}`
        : `must lead to one schema in the same document; ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(reference)} does not, and is never fetched`;
}
function loopFault(root, start) {
    let schema = start;
    for (let step = 0; step < LONGEST_LOOP; step++) {
        const reference = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .own */ .ZV)(schema, '$ref');
        if (typeof reference !== 'string')
            break;
        schema = (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveReference */ .sX)(root, reference, schema)?.schema;
        if (schema === start)
            return 'must not lead straight back to itself';
    }
    return undefined;
}
function* patternFaults({ pattern, patternProperties }) {
    // Python's servers escape more than Unicode mode allows, and the specification only recommends that mode.
    const message = typeof pattern === 'string' && regexFault(pattern, 'u') && regexFault(pattern, '');
    if (message)
        yield { path: ['pattern'], keyword: 'pattern', message };
    for (const source of (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(patternProperties) ? Object.keys(patternProperties) : []) {
        const fault = regexFault(source, 'u');
        if (fault)
            yield { path: ['patternProperties', source], keyword: 'patternProperties', message: fault };
    }
}
function regexFault(source, flags) {
    try {
        RegExp(source, flags);
        return undefined;
    }
    catch (error) {
        return `must be an ECMAScript regular expression: ${(0,_model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__/* .reasonOf */ .A3)(error).split(': ').at(-1).toLowerCase()}`;
    }
}


/***/ }),

/***/ 96701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DiskWorkspace: () => (/* binding */ DiskWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32302);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56566);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82090);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65429);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31039);







class DiskWorkspace {
    root;
    #files;
    #checkout;
    constructor(folder) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder, { throwIfNoEntry: false })?.isDirectory()) {
            throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(folder)} is not a folder`);
        }
        this.root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
    }
    list() {
        return (this.#files ??= (this.#listedByGit() ?? this.#walk('')).toSorted());
    }
    match(globs) {
        const candidates = globs.map(_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .globBase */ .EI).flatMap((base) => {
            const entry = this.#entry(base);
            if (!entry)
                return [];
            return entry.isDirectory() ? this.#walk(base === '.' ? '' : base) : [base];
        });
        return [...new Set(candidates)].filter((0,_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .globMatcher */ .fU)(globs)).toSorted();
    }
    has(path) {
        return this.#entry(path)?.isDirectory() === false;
    }
    read(path, maxBytes) {
        const real = withPlainError(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path)));
        if (!isInside(this.root, real) && !isInside(this.#checkoutRoot(), real)) {
            throw new Error('it is a symbolic link that leaves the checkout');
        }
        const entry = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(real);
        if (!entry.isFile())
            throw new Error('it is not a plain file');
        if (entry.size > maxBytes)
            throw new _workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .TooLarge */ .MF();
        return withPlainError(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(real));
    }
    #entry(path) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path), { throwIfNoEntry: false });
        }
        catch {
            // A parent that is a file, or a name that is too long: either way, no such entry.
            return undefined;
        }
    }
    #checkoutRoot() {
        if (this.#checkout === undefined) {
            const { ok, stdout } = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(this.root, ['rev-parse', '--show-toplevel']);
            this.#checkout = ok ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(stdout.toString().trim()) : this.root;
        }
        return this.#checkout;
    }
    #listedByGit() {
        const { ok, stdout } = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(this.root, [
            'ls-files',
            '-z',
            '-t',
            '--cached',
            '--deleted',
            '--others',
            '--exclude-standard',
        ]);
        if (!ok)
            return undefined;
        const entries = stdout.toString().split('\0').slice(0, -1);
        const files = new Set(entries.map((entry) => entry.slice(2)));
        for (const entry of entries)
            if (entry.startsWith('R '))
                files.delete(entry.slice(2));
        // A folder that the enclosing repository ignores was still asked for by name.
        return files.size > 0 ? [...files] : undefined;
    }
    #walk(folder) {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder), { withFileTypes: true }).flatMap((entry) => {
            if (entry.name === '.git' || entry.name === 'node_modules')
                return [];
            const path = folder ? `${folder}/${entry.name}` : entry.name;
            return entry.isDirectory() ? this.#walk(path) : [path];
        });
    }
}
/** `.git` holds credentials, so it counts as outside. */
function isInside(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path);
    return !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way) && !way.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).some((step) => step === '..' || step === '.git');
}
const CAUSES = {
    ENOENT: 'it does not exist, or is a symbolic link to nothing',
    ELOOP: 'it is a loop of symbolic links',
    EACCES: 'permission is denied',
};
/** Node's messages hold absolute paths, which do not belong in a report. */
function withPlainError(work) {
    try {
        return work();
    }
    catch (error) {
        const cause = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
        throw new Error(CAUSES[cause] ?? cause, { cause: error });
    }
}


/***/ }),

/***/ 65429:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: () => (/* binding */ globBase),
/* harmony export */   fU: () => (/* binding */ globMatcher),
/* harmony export */   ts: () => (/* binding */ cleanPath)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);

/** A glob names files, or folders with all that they hold. */
function globMatcher(globs) {
    if (globs.length === 0)
        return () => false;
    const patterns = globs.map(cleanPath).flatMap((glob) => (glob === '.' ? ['**'] : [glob, `${glob}/**`]));
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_0__(patterns, { dot: true, nonegate: true });
    return (path) => matches(path);
}
/** The folder or file below which all of a glob's matches lie. */
function globBase(glob) {
    return picomatch__WEBPACK_IMPORTED_MODULE_0__.scan(cleanPath(glob), { unescape: true }).base;
}
/** `./schemas/` is `schemas`. */
function cleanPath(path) {
    return path.replace(/^(\.\/)+/, '').replace(/\/+$/, '') || '.';
}


/***/ }),

/***/ 86934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ nestsDeeperThan),
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36939);
/* harmony import */ var _model_lazy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27862);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33589);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56566);





const syntaxErrors = new _model_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .Lazy */ .d(() => Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(1247)]).then(__webpack_require__.bind(__webpack_require__, 11247)));
/** `syntaxRule` is the id under which text that is not JSON is reported. Uses a lazy part. */
function parseJson(file, syntaxRule) {
    if (holdsMoreValuesThan(file.text, _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.jsonValues)) {
        const message = `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(file.path)} holds more than the limit of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .withCommas */ .rX)(_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.jsonValues)} values`;
        return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .fileProblem */ .W)('input/limit', (0,_model_source_js__WEBPACK_IMPORTED_MODULE_2__/* .startOf */ .GH)(file), message, 'split the file');
    }
    let value;
    try {
        value = JSON.parse(file.text);
    }
    catch {
        const { at, cause } = syntaxErrors.get().findSyntaxError(file);
        return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .fileProblem */ .W)(syntaxRule, at, `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(file.path)} is not valid JSON: ${cause}`, 'correct the syntax here');
    }
    if (nestsDeeperThan(value, _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.jsonDepth)) {
        const message = `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(file.path)} nests deeper than the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.jsonDepth} levels`;
        return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .fileProblem */ .W)('input/limit', (0,_model_source_js__WEBPACK_IMPORTED_MODULE_2__/* .startOf */ .GH)(file), message, 'flatten it, with `$ref` if it is a schema');
    }
    return { file, value, locate: locator(file) };
}
/** An estimate made before parsing, which can take twenty times the text's size in memory. */
function holdsMoreValuesThan(text, most) {
    const valueStart = /[,[{]/g;
    let count = 0;
    if (text.length > most)
        while (count <= most && valueStart.test(text))
            count++;
    return count > most;
}
function nestsDeeperThan(value, depth) {
    if (typeof value !== 'object' || value === null)
        return false;
    return depth === 0 || Object.values(value).some((child) => nestsDeeperThan(child, depth - 1));
}
/** Indexes only the containers on the way to what is asked for, since most values never get a finding. */
function locator(file) {
    const root = { value: { file, start: file.text.search(/\S/), end: file.text.trimEnd().length } };
    return (path, part = 'value') => {
        let entry = root;
        for (const step of path) {
            const child = (entry.children ??= childrenOf(entry.value)).get(step);
            if (!child)
                return entry.key ?? entry.value;
            entry = child;
        }
        return part === 'key' ? (entry.key ?? entry.value) : entry.value;
    };
}
/** The text is known to be valid JSON. Of repeated keys the last wins, as in `JSON.parse`. */
function childrenOf({ file, start }) {
    const { text } = file;
    const children = new Map();
    if (!'{['.includes(text[start]))
        return children;
    let offset = start + 1;
    const next = () => {
        while (' \t\r\n,:'.includes(text[offset]))
            offset++;
        if ('}]'.includes(text[offset]))
            return undefined;
        const from = offset;
        offset = endOfValue(text, from);
        return { file, start: from, end: offset };
    };
    for (let first = next(); first; first = next()) {
        if (text[start] === '[')
            children.set(children.size, { value: first });
        else
            children.set(JSON.parse(text.slice(first.start, first.end)), { key: first, value: next() });
    }
    return children;
}
const STRUCTURE = /["{}[\]]/g;
function endOfValue(text, start) {
    let offset = start;
    if (!'"{['.includes(text[start])) {
        while (!' \t\r\n,]}'.includes(text[offset]))
            offset++;
        return offset;
    }
    let depth = 0;
    do {
        STRUCTURE.lastIndex = offset;
        STRUCTURE.test(text);
        offset = STRUCTURE.lastIndex;
        const character = text[offset - 1];
        if (character === '"')
            offset = endOfString(text, offset);
        else
            depth += character === '{' || character === '[' ? 1 : -1;
    } while (depth > 0);
    return offset;
}
function endOfString(text, inside) {
    for (let quote = text.indexOf('"', inside);; quote = text.indexOf('"', quote + 1)) {
        let backslashes = 0;
        while (text[quote - backslashes - 1] === '\\')
            backslashes++;
        if (backslashes % 2 === 0)
            return quote + 1;
    }
}


/***/ }),

/***/ 31039:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ isProblem),
/* harmony export */   MF: () => (/* binding */ TooLarge),
/* harmony export */   o$: () => (/* binding */ readSource)
/* harmony export */ });
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32302);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36939);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33589);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);




class TooLarge extends Error {
}
function isProblem(value) {
    return 'rule' in value;
}
const utf8 = new TextDecoder('utf-8', { fatal: true });
function readSource(workspace, path, maxBytes) {
    const problem = (rule, message, help) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .fileProblem */ .W)(rule, (0,_model_source_js__WEBPACK_IMPORTED_MODULE_1__/* .startOfPath */ .dG)(path), `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)} ${message}`, help);
    let bytes;
    try {
        bytes = workspace.read(path, maxBytes);
    }
    catch (error) {
        return error instanceof TooLarge
            ? problem('input/limit', `is larger than the limit of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .withCommas */ .rX)(maxBytes / 1024)} KiB`, 'split the file')
            : problem('input/unreadable', `cannot be read: ${(0,_model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__/* .reasonOf */ .A3)(error)}`, 'put a plain file in its place');
    }
    try {
        // NUL is valid UTF-8, but in a text file it means UTF-16.
        if (!bytes.includes(0))
            return { path, text: utf8.decode(bytes) };
    }
    catch {
        // Reported below.
    }
    return problem('input/unreadable', 'is not UTF-8 text', 'save it with the UTF-8 encoding');
}


/***/ })

};
