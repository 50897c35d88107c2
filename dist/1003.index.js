export const id = 1003;
export const ids = [1003];
export const modules = {

/***/ 26507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ MemoryWorkspace)
/* harmony export */ });
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65429);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31039);


class MemoryWorkspace {
    #files;
    constructor(files) {
        this.#files = new Map(files);
    }
    list() {
        return [...this.#files.keys()].toSorted();
    }
    match(globs) {
        return this.list().filter((0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .fU)(globs));
    }
    has(path) {
        return this.#files.has(path);
    }
    read(path, maxBytes) {
        const content = this.#files.get(path);
        if (content === undefined)
            throw new Error('it does not exist');
        const bytes = typeof content === 'string' ? Buffer.from(content) : content;
        if (bytes.length > maxBytes)
            throw new _workspace_js__WEBPACK_IMPORTED_MODULE_0__/* .TooLarge */ .MF();
        return bytes;
    }
}


/***/ }),

/***/ 21003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fetchPolicy: () => (/* binding */ fetchPolicy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11267);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32302);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56566);
/* harmony import */ var _memory_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26507);








const SOURCE = /^github:(?<owner>[\w.-]+)\/(?<repo>[\w.-]+)(?:\/(?<path>[^@]*))?(?:@(?<ref>.+))?$/;
const TIMEOUT_MS = 30_000;
const LONGEST_WAIT_SECONDS = 90;
const MOST_RETRIES = 2;
/** One request each, against an allowance of 1,000 an hour. */
const MOST_FILES = 500;
const SYMBOLIC_LINK = '120000';
function clientFor(token) {
    const waitIfShort = (seconds, _request, _client, retries) => seconds <= LONGEST_WAIT_SECONDS && retries < MOST_RETRIES;
    const silent = () => { };
    return new (_octokit_rest__WEBPACK_IMPORTED_MODULE_5__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_6__/* .retry */ .L, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_7__/* .throttling */ .A))({
        auth: token,
        baseUrl: process.env.GITHUB_API_URL?.replace(/\/$/, '') || undefined,
        log: { debug: silent, info: silent, warn: silent, error: silent },
        request: {
            fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
        },
        retry: { retries: MOST_RETRIES },
        throttle: { onRateLimit: waitIfShort, onSecondaryRateLimit: waitIfShort },
    });
}
/** Reads trees and blobs: an archive would hide the files that `export-ignore` names. */
async function fetchPolicy(source, token) {
    const { owner, repo, path = '', ref = 'HEAD' } = SOURCE.exec(source)?.groups ?? {};
    if (!owner || !repo || [owner, repo].some((name) => /^\.+$/.test(name))) {
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`the policy source ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(source)} is malformed`, 'write `github:owner/repo/path@ref`');
    }
    const [client, repository, folder] = [clientFor(token), { owner, repo }, path.replace(/\/+$/, '')];
    try {
        const { data: commit } = await client.rest.repos.getCommit({ ...repository, ref, per_page: 1 });
        const entries = policyFilesAmong(await entriesOf(client, repository, commit.commit.tree.sha, '', folder), folder);
        const files = await Promise.all(entries.map(async (entry) => {
            const { data } = await client.rest.git.getBlob({ ...repository, file_sha: entry.sha });
            return [
                node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${entry.path}`) || node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder),
                Buffer.from(data.content, 'base64'),
            ];
        }));
        return { commit: commit.sha, workspace: new _memory_js__WEBPACK_IMPORTED_MODULE_4__/* .MemoryWorkspace */ .N(files) };
    }
    catch (error) {
        const reason = token ? (0,_model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(error).replaceAll(token, '***') : (0,_model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(error);
        const isUnreachable = error instanceof Error && 'status' in error && error.status !== 404 && error.status !== 422;
        throw new (isUnreachable ? _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreachable */ .LL : _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_)(`the policy source ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(source)} could not be fetched: ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(reason, 400)}`, adviceFor(error));
    }
}
function isUnder(path, folder) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
/** A recursive listing that GitHub cut short is done again a level at a time, towards and under the folder. */
async function entriesOf(client, repository, sha, prefix, folder) {
    const list = async (recursive) => {
        const { data } = await client.rest.git.getTree({ ...repository, tree_sha: sha, recursive });
        return data.truncated ? undefined : data.tree.map((entry) => ({ ...entry, path: prefix + entry.path }));
    };
    const whole = await list('true');
    if (whole)
        return whole;
    const level = await list();
    if (!level)
        throw new Error(`the folder ${prefix || '/'} has too many entries to list`);
    const folders = level.filter(({ type, path }) => type === 'tree' && (isUnder(path, folder) || isUnder(folder, path)));
    const below = await Promise.all(folders.map((entry) => entriesOf(client, repository, entry.sha, `${entry.path}/`, folder)));
    return [...level, ...below.flat()];
}
function policyFilesAmong(entries, folder) {
    const files = entries.filter(({ type, path }) => type === 'blob' && isUnder(path, folder) && path.endsWith('.contracts'));
    if (files.length > MOST_FILES)
        throw new Error(`it has more than the limit of ${MOST_FILES} files`);
    for (const { path, mode, size = 0 } of files) {
        if (mode === SYMBOLIC_LINK)
            throw new Error(`${path} is a symbolic link`);
        if (size > _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.contractsFileBytes)
            throw new Error(`${path} is larger than the limit of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .withCommas */ .rX)(_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.contractsFileBytes / 1024)} KiB`);
    }
    return files;
}
function adviceFor(error) {
    if (!(error instanceof Error && 'status' in error))
        return undefined;
    if (error.status === 429 || /rate limit/i.test(error.message))
        return 'GitHub is limiting requests; run it again later, or give a token with its own allowance';
    if (Number(error.status) >= 500)
        return 'GitHub could not be reached; run it again, and for GitHub Enterprise check GITHUB_API_URL';
    return ('check the name and the ref; a private repository looks missing without a token that can read it (`policy-token` for the Action, ' +
        'TOOLCHARTER_POLICY_TOKEN for the CLI); pull requests from forks get no secrets, so their policy must be public or checked in; ' +
        'Dependabot needs the token as a secret of its own');
}


/***/ })

};
