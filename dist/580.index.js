export const id = 580;
export const ids = [580,6701];
export const modules = {

/***/ 27649:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ partsOf),
/* harmony export */   R: () => (/* binding */ readSnapshot)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36939);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29598);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56566);
/* harmony import */ var _schemas_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81110);
/* harmony import */ var _schemas_shape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12510);
/* harmony import */ var _workspace_json_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86934);
/* harmony import */ var _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31039);








const REMAKE = 'make it again with `toolcharter snapshot`';
/** A `tools/list` result, its JSON-RPC reply, a bare array, or one tool in a `.snap` file. Uses a lazy part. */
function readSnapshot(file) {
    const document = (0,_workspace_json_document_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(file, 'input/snapshot');
    if ((0,_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .isProblem */ .AN)(document))
        return { definitions: [], problems: [document] };
    const { value, locate } = document;
    const problems = [];
    const complain = (path, message, help = REMAKE) => {
        problems.push((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .fileProblem */ .W)('input/snapshot', locate(path, 'key'), message, help));
    };
    const { result, resultPath, tools, listPath } = partsOf(value);
    const isOneTool = !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isList */ .Lv)(tools) && file.path.endsWith('.snap');
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isList */ .Lv)(tools) && !isOneTool)
        complain(listPath, `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(file.path)} holds no list of tools`, `it must be a \`tools/list\` result; ${REMAKE}`);
    // An empty string is a cursor too.
    if (((0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .own */ .ZV)(result, 'nextCursor') ?? null) !== null) {
        complain([...resultPath, 'nextCursor'], `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(file.path)} is only one page of a longer list`, `${REMAKE}, which follows every page`);
    }
    const mayExpand = /(ref|Of)"|\\u/.test(file.text);
    const definitions = [];
    for (const [index, json] of ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isList */ .Lv)(tools) ? tools : isOneTool ? [value] : []).entries()) {
        if (problems.length >= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.problemsPerFile)
            break;
        const path = isOneTool ? [] : [...listPath, index];
        const name = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .own */ .ZV)(json, 'name');
        if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(json) || typeof name !== 'string') {
            complain(path, `entry ${index + 1} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(file.path)} is not a tool with a \`name\``);
            continue;
        }
        const definition = definitionAt(document, path, name, json);
        const problem = mayExpand ? expansionProblem(definition) : undefined;
        if (problem)
            problems.push(problem);
        else
            definitions.push(definition);
    }
    return { definitions, problems };
}
/** Where each form of snapshot keeps the `tools/list` result and its list. */
function partsOf(value) {
    const resultPath = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .own */ .ZV)(value, 'tools') === undefined && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .own */ .ZV)(value, 'result')) ? ['result'] : [];
    const result = resultPath.length > 0 ? (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .own */ .ZV)(value, 'result') : value;
    const tools = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isList */ .Lv)(value) ? value : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .own */ .ZV)(result, 'tools');
    const listPath = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isList */ .Lv)(value) ? [] : [...resultPath, 'tools'];
    return { result, resultPath, tools, listPath };
}
function definitionAt({ locate }, path, name, json) {
    return { name, json, origin: 'snapshot', gaps: [], locate: (inner, part) => locate([...path, ...inner], part) };
}
/** A few `$ref`s can stand for billions of fields. */
function expansionProblem({ name, json, locate }) {
    const key = ['inputSchema', 'outputSchema'].find((schema) => (0,_schemas_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .expandsPast */ .W$)((0,_schemas_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .shapeOf */ .F5)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .own */ .ZV)(json, schema) ?? {}), _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.parametersPerTool, _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.jsonDepth));
    if (key === undefined)
        return undefined;
    const limits = `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.parametersPerTool)} fields or alternatives, or ${_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.jsonDepth} levels`;
    return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .fileProblem */ .W)('input/limit', locate([key], 'key'), `the \`${key}\` of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)} expands past the limit of ${limits}`, 'simplify the schema');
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

/***/ 81110:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ fieldsOfShape),
/* harmony export */   Mi: () => (/* binding */ servedFieldsWithin),
/* harmony export */   W$: () => (/* binding */ expandsPast)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29598);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12510);



/** What a shape is, and all that its lists and maps hold. */
function variantsWithin(shape) {
    const outer = shape.variants();
    if (!outer.some(({ items, entries }) => items ?? entries))
        return outer;
    const variants = new Set(outer);
    for (const { items, entries } of variants) {
        if (variants.size > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.schemaVariants)
            return [_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_COMPLEX */ .kk];
        for (const variant of (items ?? entries)?.variants() ?? [])
            variants.add(variant);
    }
    return [...variants].filter(({ entries }) => !entries);
}
/** The fields of the objects that a shape is or holds in lists and maps, one level deep. */
function fieldsOfShape(shape) {
    const variants = variantsWithin(shape);
    return variants.some(({ type }) => type === 'object') ? (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOfVariants */ .jI)(variants) : [];
}
/** Fields at any depth, each with its dotted name. A recursive schema is followed once round. */
function* servedFieldsWithin(shape, prefix = '', above = []) {
    for (const field of fieldsOfShape(shape)) {
        if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(field.schema) && above.includes(field.schema))
            continue;
        yield [prefix + field.name, field];
        yield* servedFieldsWithin(field, `${prefix}${field.name}.`, [...above, field.schema]);
    }
}
/** Whether a schema passes a limit once `$ref`s and alternatives are expanded. It stops as soon as it does. */
function expandsPast(shape, mostFields, deepest) {
    let count = 0;
    const visit = (outer, above) => above.length > deepest ||
        variantsWithin(outer).includes(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_COMPLEX */ .kk) ||
        fieldsOfShape(outer).some((field) => ++count > mostFields || (!above.includes(field.schema) && visit(field, [...above, field.schema])));
    return visit(shape, []);
}


/***/ }),

/***/ 3056:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QX: () => (/* binding */ SNAPSHOT_FILE),
/* harmony export */   U6: () => (/* binding */ isInSkippedFolder),
/* harmony export */   k4: () => (/* binding */ discover),
/* harmony export */   ub: () => (/* binding */ isPackageManifest)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65429);


const SNAPSHOT_FILE = 'mcp-tools.json';
const SERVER_MARKER = /(^|\/)(mcp-tools\.json|package\.json|deno\.jsonc?|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|composer\.json|Gemfile|[^/]+\.csproj)$/;
const SKIPPED_FOLDER = /(^|\/)(node_modules|fixtures|__fixtures__|testdata)\//;
const NOT_TOOL_SOURCE = /(^|\/)(tests?|__tests__|__mocks__|e2e|evals|(unit|integration|e2e|smoke|eval|accuracy)-tests|dist|build|out|coverage|\.?venv|site-packages)\/|\.(test|spec|d|min)\.[cm]?[jt]sx?$|(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$/;
function isPackageManifest(path) {
    return SERVER_MARKER.test(path) && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) !== SNAPSHOT_FILE;
}
function isInSkippedFolder(path) {
    return SKIPPED_FOLDER.test(path);
}
function kindOf(path, jsonFolders) {
    if (path.endsWith('.contracts'))
        return 'contracts';
    if (/(^|\/)(mcp-tools\.json|__toolsnaps__\/[^/]+\.snap)$/.test(path))
        return 'snapshot';
    if (path.endsWith('.json')) {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder) === 'json-contracts' || jsonFolders.has(folder) ? 'json-contract' : undefined;
    }
    return /\.([cm]?[jt]s|[jt]sx|py)$/.test(path) && !NOT_TOOL_SOURCE.test(path) ? 'source' : undefined;
}
/** `policyPaths` are read wherever they lie. */
function discover(workspace, config, policyPaths = []) {
    const paths = workspace.list();
    const serverOf = serverFinder(paths);
    const jsonFolders = new Set(config.jsonContracts.map(_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .cleanPath */ .ts));
    const listed = [...listedFiles(workspace, config)];
    const listedPaths = new Set(listed.map(({ path }) => path));
    const files = [...listed];
    const byFolder = [];
    for (const path of new Set([...paths, ...policyPaths])) {
        const kind = listedPaths.has(path) ? undefined : kindOf(path, jsonFolders);
        if (kind === undefined)
            continue;
        if (!isInSkippedFolder(path) || policyPaths.includes(path))
            files.push({ path, kind, server: serverOf(path), listed: false });
        else if (kind !== 'source')
            byFolder.push(path);
    }
    const isIgnored = (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .fU)(config.ignore);
    return {
        files: files.filter(({ path }) => !isIgnored(path)).toSorted((a, b) => (a.path < b.path ? -1 : 1)),
        passedOver: { byFolder, byIgnore: files.map(({ path }) => path).filter(isIgnored) },
    };
}
function* listedFiles(workspace, config) {
    for (const [server, { contracts = [], snapshot, source = [] }] of config.servers ?? []) {
        for (const path of workspace.match(contracts)) {
            if (path.endsWith('.contracts'))
                yield { path, kind: 'contracts', server, listed: true };
        }
        for (const path of workspace.match(source)) {
            if (/\.([cm]?[jt]s|[jt]sx|py)$/.test(path))
                yield { path, kind: 'source', server, listed: true };
        }
        // Listed even if it is missing, so that reading it reports that.
        if (snapshot !== undefined)
            yield { path: (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .cleanPath */ .ts)(snapshot), kind: 'snapshot', server, listed: true };
    }
    for (const folder of config.jsonContracts.map(_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .cleanPath */ .ts)) {
        for (const path of workspace.match([folder])) {
            if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) !== folder || !path.endsWith('.json'))
                continue;
            yield { path, kind: 'json-contract', server: '.', listed: true };
        }
    }
}
function serverFinder(paths) {
    const roots = new Set(paths.filter((path) => SERVER_MARKER.test(path)).map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
    return (path) => {
        let folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
        while (folder !== '.' && !roots.has(folder))
            folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);
        return folder;
    };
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
