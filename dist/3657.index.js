export const id = 3657;
export const ids = [3657];
export const modules = {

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

/***/ 3657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   baseAt: () => (/* binding */ baseAt),
/* harmony export */   commitOf: () => (/* binding */ commitOf),
/* harmony export */   mergeBase: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32302);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59227);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82090);
/* harmony import */ var _revision_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60253);






/** The full id of a commit that this clone has. */
function commitOf(folder, ref) {
    const { ok, stdout } = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$)(folder, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
    return ok ? stdout.toString().trim() : undefined;
}
function mergeBase(root, ref) {
    const shallow = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$)(root, ['rev-parse', '--is-shallow-repository']);
    if (!shallow.ok) {
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`the base ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(ref)} cannot be read: ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(shallow.stderr)}`, 'a base needs git, and a folder inside a repository');
    }
    const commit = commitOf(root, ref);
    if (commit === undefined) {
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`the base ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(ref)} is not a commit of this clone`, 'fetch it first; after `git fetch origin main`, use `--base origin/main`');
    }
    const { ok, stdout } = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$)(root, ['merge-base', commit, 'HEAD']);
    if (ok)
        return stdout.toString().trim();
    throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`the base ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(ref)} and \`HEAD\` have no commit in common in this clone`, shallow.stdout.toString().trim() === 'true'
        ? 'the clone is shallow; deepen it with `git fetch --unshallow`'
        : 'name the branch that this one started from');
}
/** `root` is the checked folder on disk. */
function baseAt(root, commit) {
    const revision = new _revision_js__WEBPACK_IMPORTED_MODULE_4__/* .Revision */ .A(root, commit);
    const folder = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .pathInRepository */ .z)(root);
    const here = new _revision_js__WEBPACK_IMPORTED_MODULE_4__/* .RevisionWorkspace */ .$(revision, folder);
    const former = folder !== '' && here.list().length === 0 ? formerFolder(root, folder, commit) : undefined;
    return {
        commit,
        workspace: former === undefined ? here : new _revision_js__WEBPACK_IMPORTED_MODULE_4__/* .RevisionWorkspace */ .$(revision, former),
        folderAt(other) {
            const way = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, other);
            const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, way.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).join('/'));
            return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(way) || /^\.\.(\/|$)/.test(path) ? undefined : new _revision_js__WEBPACK_IMPORTED_MODULE_4__/* .RevisionWorkspace */ .$(revision, path);
        },
        changedPaths: () => [
            ...fieldsOf(root, ['diff', '-z', '--name-only', '--no-renames', '--no-relative', commit, '--']),
            ...fieldsOf(root, ['ls-files', '-z', '--others', '--exclude-standard', '--full-name', ':/']),
        ],
    };
}
/** Where most files of a folder came from, if it was moved as a whole. */
function formerFolder(root, folder, commit) {
    const fields = fieldsOf(root, [
        'diff',
        '-z',
        '--name-status',
        '-M',
        '--diff-filter=R',
        '--no-relative',
        commit,
        '--',
    ]);
    const origins = [];
    for (let index = 0; index < fields.length; index += 3) {
        const [from, to] = [`/${fields[index + 1]}`, fields[index + 2]];
        const inside = to.slice(folder.length);
        if (to.startsWith(`${folder}/`) && from.endsWith(inside))
            origins.push(from.slice(1, -inside.length));
    }
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(origins, (origin) => origin)].toSorted(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
function fieldsOf(root, args) {
    const { ok, stdout, stderr } = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$)(root, args);
    if (!ok)
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`the base cannot be compared with the checkout: ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(stderr)}`);
    return stdout.toString().split('\0').slice(0, -1);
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

/***/ 60253:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ RevisionWorkspace),
/* harmony export */   A: () => (/* binding */ Revision)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32302);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56566);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82090);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65429);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31039);







const LINK = '120000';
/** As Linux allows. */
const MOST_LINKS = 40;
/** The files of a whole commit, read from git's object store. Paths start at the repository's root. */
class Revision {
    folder;
    commit;
    entries = new Map();
    #blobs = new Map();
    /** `folder` is any folder of the checkout. */
    constructor(folder, commit) {
        this.folder = folder;
        this.commit = commit;
        for (const line of this.#git(['ls-tree', '-r', '-z', '--full-tree', commit]).toString().split('\0')) {
            const [, mode, id, path] = /^(\d+) blob (\w+)\t(.*)$/s.exec(line) ?? [];
            if (path !== undefined)
                this.entries.set(path, { mode: mode, id: id });
        }
    }
    /** Reads many files with two processes. One that is past `maxBytes` is left where it is. */
    load(paths, maxBytes) {
        const wanted = new Set(paths.flatMap((path) => this.entries.get(path)?.id ?? []));
        const ids = [...wanted].filter((id) => !this.#blobs.has(id));
        if (ids.length === 0)
            return;
        const headers = this.#git(['cat-file', '--batch-check'], ids).toString().trimEnd().split('\n');
        const sized = headers.map((header, index) => ({ id: ids[index], size: Number(header.split(' ')[2]) }));
        if (sized.some(({ size }) => Number.isNaN(size)))
            throw this.#outOfReach('some of its files are not in this clone');
        const blobs = sized.filter(({ size }) => size <= maxBytes);
        const output = this.#git(['cat-file', '--batch'], blobs.map(({ id }) => id));
        let offset = 0;
        for (const { id, size } of blobs) {
            const start = output.indexOf('\n', offset) + 1;
            this.#blobs.set(id, output.subarray(start, start + size));
            offset = start + size + 1;
        }
    }
    read(path, maxBytes) {
        this.load([path], maxBytes);
        const blob = this.#blobs.get(this.entries.get(path).id);
        if (!blob || blob.length > maxBytes)
            throw new _workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .TooLarge */ .MF();
        return blob;
    }
    /** Follows symbolic links as a file system would. What it gives need not exist. */
    realPath(path) {
        const real = [];
        const steps = path.split('/');
        for (let links = 0, step = steps.shift(); step !== undefined; step = steps.shift()) {
            if (step === '' || step === '.')
                continue;
            if (step === '..') {
                if (real.pop() === undefined)
                    throw new Error('it is a symbolic link that leaves the checkout');
                continue;
            }
            const here = [...real, step].join('/');
            if (this.entries.get(here)?.mode !== LINK) {
                real.push(step);
                continue;
            }
            if (++links > MOST_LINKS)
                throw new Error('it is a loop of symbolic links');
            const target = this.read(here, _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.configBytes).toString();
            if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(target))
                throw new Error('it is a symbolic link that leaves the checkout');
            steps.unshift(...target.split('/'));
        }
        return real.join('/');
    }
    #git(args, lines = []) {
        const { ok, stdout, stderr } = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(this.folder, args, { input: lines.map((line) => `${line}\n`).join('') });
        if (!ok)
            throw this.#outOfReach((0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(stderr));
        return stdout;
    }
    #outOfReach(cause) {
        return new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`the commit ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(this.commit)} cannot be read: ${cause}`, 'fetch it in full, without a `--filter`');
    }
}
/** One folder of a commit. A folder that the commit lacks is empty. */
class RevisionWorkspace {
    revision;
    folder;
    #files;
    /** `folder` is relative to the repository's root. */
    constructor(revision, folder) {
        this.revision = revision;
        this.folder = folder;
    }
    list() {
        return (this.#files ??= this.#under('.'));
    }
    match(globs) {
        // As on disk, a glob may start beyond a link to a folder, but never walks through one.
        const candidates = globs.map(_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .globBase */ .EI).flatMap((base) => {
            if (this.has(base))
                return [base];
            return this.#under(base || '.').filter((path) => !/(^|\/)node_modules\//.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${base}`, `/${path}`)));
        });
        return [...new Set(candidates)].filter((0,_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .globMatcher */ .fU)(globs)).toSorted();
    }
    has(path) {
        const folder = this.#realFolder(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path));
        return folder !== undefined && this.revision.entries.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
    }
    preload(paths) {
        this.revision.load(paths.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(this.folder, path)), _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.snapshotBytes);
    }
    read(path, maxBytes) {
        const real = this.revision.realPath(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(this.folder, path));
        if (!this.revision.entries.has(real))
            throw new Error('it does not exist, or is a symbolic link to nothing');
        return this.revision.read(real, maxBytes);
    }
    #realFolder(folder) {
        try {
            return this.revision.realPath(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(this.folder, folder));
        }
        catch (error) {
            if (error instanceof _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_)
                throw error;
            return undefined;
        }
    }
    #under(folder) {
        const real = this.#realFolder(folder);
        if (real === undefined)
            return [];
        const [from, to] = [real === '' ? '' : `${real}/`, folder === '.' ? '' : `${folder}/`];
        return [...this.revision.entries.keys()]
            .filter((path) => path.startsWith(from))
            .map((path) => to + path.slice(from.length))
            .toSorted();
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
