export const id = 6701;
export const ids = [6701];
export const modules = {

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
