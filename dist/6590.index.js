export const id = 6590;
export const ids = [6590];
export const modules = {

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

/***/ 56372:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CW: () => (/* binding */ Answers),
/* harmony export */   Qy: () => (/* binding */ isAnswered),
/* harmony export */   qz: () => (/* binding */ tell)
/* harmony export */ });
/* harmony import */ var _constraints_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17279);

function isAnswered(answer) {
    return !(answer instanceof _constraints_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .Unknown */ .$r || answer instanceof _constraints_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC);
}
function isPromise(value) {
    return typeof value?.then === 'function';
}
/**
 * What the host has said about one call; each question is put once. Evaluation is synchronous, so an answer that
 * comes as a promise is unknown at first, and `settled` evaluates again when it has come.
 */
class Answers {
    call;
    host;
    #known;
    #awaited = [];
    constructor(call, host) {
        this.call = call;
        this.host = host;
    }
    /** `callback` names the host's function in messages. `detail` tells apart the questions put to it. */
    ask(callback, detail, question) {
        const known = (this.#known ??= new Map());
        const key = `${callback} ${detail}`;
        if (!known.has(key)) {
            const fail = (error) => {
                known.set(key, new _constraints_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`the host's \`${callback}\` callback failed`));
                tell(() => this.host.onError?.(error));
            };
            try {
                const answer = question();
                known.set(key, isPromise(answer) ? (0,_constraints_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(`a synchronous answer from \`${callback}\``) : answer);
                if (isPromise(answer))
                    this.#awaited.push(answer.then((value) => known.set(key, value), fail));
            }
            catch (error) {
                fail(error);
            }
        }
        return known.get(key);
    }
    supplied(name, source) {
        if (typeof source !== 'function')
            return source;
        return this.ask(name, '', () => source(this.call));
    }
    async settled(work) {
        for (;;) {
            const result = work();
            if (this.#awaited.length === 0)
                return result;
            await Promise.all(this.#awaited.splice(0));
        }
    }
}
/** Calls a listener of the host. One that fails, at once or later, changes no verdict. */
function tell(listener) {
    new Promise((resolve) => resolve(listener())).catch(() => { });
}


/***/ }),

/***/ 3564:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ke: () => (/* binding */ answerIn),
/* harmony export */   Oz: () => (/* binding */ continuesApproved),
/* harmony export */   Uw: () => (/* binding */ isApproval),
/* harmony export */   X1: () => (/* binding */ APPROVAL_MILLISECONDS),
/* harmony export */   YG: () => (/* binding */ summaryOf),
/* harmony export */   g7: () => (/* binding */ askInNextRound),
/* harmony export */   sv: () => (/* binding */ approvalForm),
/* harmony export */   u8: () => (/* binding */ showsForms),
/* harmony export */   yf: () => (/* binding */ extendApproval)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13836);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29598);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64505);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56566);
/* harmony import */ var _typed_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56782);






const APPROVAL_MILLISECONDS = 10 * 60_000;
const MOST_OPEN = 10_000;
/** The call as a person should see it: whole, with nothing invisible, and without its secrets. */
function summaryOf({ name, params }, values) {
    const shown = Object.entries((0,_typed_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mapStrings */ .to)(params, values, 'secret', () => '(secret)'));
    const lines = shown.map(([key, value]) => `${(0,_model_print_js__WEBPACK_IMPORTED_MODULE_2__/* .printName */ .To)(key)}: ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)(JSON.stringify(value))}`);
    return [`Allow this call to ${(0,_model_print_js__WEBPACK_IMPORTED_MODULE_2__/* .printName */ .To)(name)}?`, ...lines].join('\n');
}
/** The params of `elicitation/create`. Some clients accept an empty form without asking anyone, so it has a field. */
function approvalForm(summary) {
    const properties = { approve: { type: 'boolean', title: 'Approve' } };
    return { mode: 'form', message: summary, requestedSchema: { type: 'object', properties, required: ['approve'] } };
}
function isApproval(answer) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .own */ .ZV)(answer, 'action') === 'accept' && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .own */ .ZV)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .own */ .ZV)(answer, 'content'), 'approve') === true;
}
function showsForms(clientCapabilities) {
    const elicitation = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .own */ .ZV)(clientCapabilities, 'elicitation');
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(elicitation) && ('form' in elicitation || !('url' in elicitation));
}
// When each open question ends. For the whole process, since the repeated call may reach another guard.
const open = new Map();
function ticketFor({ tool, arguments: values, authInfo }, question) {
    return (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([tool, values, authInfo?.token ?? null, question]);
}
function issue(ticket) {
    for (const [oldest, ends] of open) {
        if (ends > Date.now() && open.size < MOST_OPEN)
            break;
        open.delete(oldest);
    }
    open.set(ticket, Date.now() + APPROVAL_MILLISECONDS);
}
function redeem(ticket) {
    const isOpen = (open.get(ticket) ?? 0) > Date.now();
    open.delete(ticket);
    return isOpen;
}
const keysOf = (value) => ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(value) ? Object.keys(value).toSorted() : []);
/** The answer counts once, for this caller and these arguments only. */
function askInNextRound(call, summary) {
    const key = `toolcharter-approval-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    issue(ticketFor(call, key));
    const request = { method: 'elicitation/create', params: approvalForm(summary) };
    return { resultType: 'input_required', inputRequests: { [key]: request } };
}
function answerIn({ inputResponses }, call) {
    const [key, ...more] = keysOf(inputResponses);
    return key !== undefined && more.length === 0 && redeem(ticketFor(call, key)) ? (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .own */ .ZV)(inputResponses, key) : undefined;
}
/** An approved handler has a question of its own. The round that answers it is the same call, and is approved. */
function extendApproval(call, inputRequired) {
    issue(ticketFor(call, [keysOf(inputRequired.inputRequests), inputRequired.requestState ?? null]));
}
function continuesApproved({ inputResponses, requestState }, call) {
    return redeem(ticketFor(call, [keysOf(inputResponses), requestState ?? null]));
}


/***/ }),

/***/ 876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ SOURCE_KEYS),
/* harmony export */   Iq: () => (/* binding */ withoutManifest),
/* harmony export */   e$: () => (/* binding */ MODULE_VERSION),
/* harmony export */   hh: () => (/* binding */ MANIFEST_VERSION),
/* harmony export */   mk: () => (/* binding */ MANIFEST_KEY)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);

/** Raised when the shape of generated modules changes, so that an old module fails to load and is not misread. */
const MODULE_VERSION = 1;
const MANIFEST_VERSION = 1;
/** The key of a tool's `_meta` under which a guarded server publishes its manifest entry. */
const MANIFEST_KEY = 'toolcharter/manifest';
/** A definition as it was before a guard published its entry, which holds that definition's digest. */
function withoutManifest(definition) {
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(definition))
        return definition;
    const { _meta: meta, ...rest } = definition;
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(meta))
        return definition;
    const { [MANIFEST_KEY]: _, ...others } = meta;
    return Object.keys(others).length === 0 ? rest : { ...definition, _meta: others };
}
/** The keys of the model that judging a call never reads. */
const SOURCE_KEYS = ['at', 'doc', 'names'];


/***/ }),

/***/ 81613:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ loadContracts)
});

// UNUSED EXPORTS: Contracts

// EXTERNAL MODULE: ./build/constraints/regex.js
var regex = __webpack_require__(73424);
// EXTERNAL MODULE: ./build/constraints/sql/index.js + 3 modules
var sql = __webpack_require__(64009);
// EXTERNAL MODULE: ./build/json-contracts/documents.js
var documents = __webpack_require__(76107);
// EXTERNAL MODULE: ./build/schemas/validate.js
var validate = __webpack_require__(82161);
// EXTERNAL MODULE: ./build/runtime/answers.js
var runtime_answers = __webpack_require__(56372);
// EXTERNAL MODULE: ./build/runtime/compiled.js
var runtime_compiled = __webpack_require__(876);
// EXTERNAL MODULE: ./build/runtime/needs.js
var needs = __webpack_require__(95866);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/constraints/calls.js
var calls = __webpack_require__(90566);
// EXTERNAL MODULE: ./build/constraints/outcome.js
var constraints_outcome = __webpack_require__(17279);
// EXTERNAL MODULE: ./build/constraints/values.js
var values = __webpack_require__(52117);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/type.js
var type = __webpack_require__(7716);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./build/runtime/links.js



/** Linux's own bounds. */
const MOST_LINKS = 40;
const LONGEST_PATH = 4096;
const HOME = /^~(?=\/|$)/;
const namesNoFile = (path) => path === '' || path.includes('\0');
/** Where a path leads cannot be told. */
class Unresolvable extends Error {
    constructor(cause) {
        super(`the path cannot be resolved (${cause})`);
    }
}
/** Undefined where there is no such file. Node's own message would repeat the path. */
function ifPresent(look) {
    try {
        return look();
    }
    catch (error) {
        const { code = 'unknown error' } = error;
        if (code === 'ENOENT' || code === 'ENOTDIR')
            return undefined;
        throw new Unresolvable(code);
    }
}
/** Unlike `resolve`, it keeps `..`, which means something else after a link. */
function from(folder, path) {
    return (0,external_node_path_.isAbsolute)(path) ? path : `${folder}${external_node_path_.sep}${path}`;
}
/** Follows every link, dangling ones too, and keeps the part that does not exist yet. */
function followLinks(start, spell) {
    let links = 0;
    const follow = (path) => {
        if (path.length > LONGEST_PATH)
            throw new Unresolvable('ENAMETOOLONG');
        const real = ifPresent(() => external_node_fs_.realpathSync.native(path));
        if (real !== undefined)
            return decoded(real);
        if ((0,external_node_path_.dirname)(path) === path)
            return path;
        const folder = follow((0,external_node_path_.dirname)(path));
        const place = (0,external_node_path_.join)(folder, spell(folder, (0,external_node_path_.basename)(path)));
        if (!ifPresent(() => (0,external_node_fs_.lstatSync)(place, { throwIfNoEntry: false }))?.isSymbolicLink())
            return place;
        if (++links > MOST_LINKS)
            throw new Unresolvable('ELOOP');
        return follow(from((0,external_node_path_.dirname)(place), decoded(ifPresent(() => (0,external_node_fs_.readlinkSync)(place)) ?? '.')));
    };
    return follow(start);
}
/** A name that is not UTF-8 would be looked up again as another name. */
function decoded(path) {
    if (path.includes('\uFFFD'))
        throw new Unresolvable('EILSEQ');
    return path;
}
const equivalentName = (folder, name) => {
    const names = ifPresent(() => (0,external_node_fs_.readdirSync)(folder)) ?? [];
    if (names.includes(name))
        return name;
    const wanted = name.normalize();
    return names.find((other) => other.normalize() === wanted) ?? name;
};
/** One way in which a tool may come to a file from a path. It remembers what it saw, so it serves one call. */
class PathReading {
    folder;
    tidied;
    #real = new Map();
    /**
     * Untidied, a path is read as the operating system reads it. Many servers tidy it first: they expand `~`, remove
     * `..` before any link is followed, and take a name in another Unicode form for the same.
     */
    constructor(folder, tidied) {
        this.folder = folder;
        this.tidied = tidied;
    }
    /** Whether tidying could lead elsewhere. Three ASCII characters have a second Unicode form. */
    static isUntidy(path) {
        return /^~|\.\.|[K;`]|[^\0-\x7f]/.test(path);
    }
    realPath = (path) => {
        if (namesNoFile(path))
            return path;
        let real = this.#real.get(path);
        if (real === undefined) {
            real = this.tidied
                ? followLinks((0,external_node_path_.resolve)(this.folder, path.replace(HOME, external_node_os_.homedir)), equivalentName)
                : followLinks(from(this.folder, path), (_, name) => name);
            this.#real.set(path, real);
        }
        return real;
    };
    /** The real path, starting from where the written one does, so that one pattern can match both. */
    respell(path) {
        if (namesNoFile(path))
            return path;
        const real = this.realPath(path);
        const end = path.endsWith('/') && !real.endsWith('/') ? '/' : '';
        if ((0,external_node_path_.isAbsolute)(path))
            return real + end;
        const start = this.tidied && HOME.test(path) ? '~' : '.';
        const steps = (0,external_node_path_.relative)(this.realPath(start), real).split(external_node_path_.sep).filter(Boolean);
        return ([...(start === '~' ? [start] : []), ...steps].join('/') || '.') + end;
    }
}
function fileKindOf(folder, path) {
    const entry = path === '' ? undefined : ifPresent(() => (0,external_node_fs_.statSync)(from(folder, path), { throwIfNoEntry: false }));
    if (!entry)
        return 'missing';
    return entry.isFile() ? 'file' : entry.isDirectory() ? 'directory' : 'other';
}
/** Text that cannot be resolved, such as a long key, may be no path at all. If it is one, its use refuses the call. */
function leadsToTop(folder, path) {
    const top = (0,external_node_path_.resolve)('/');
    try {
        return (0,external_node_path_.resolve)(folder, path) === top || new PathReading(folder, false).realPath(path) === top;
    }
    catch (error) {
        if (error instanceof Unresolvable)
            return false;
        throw error;
    }
}

// EXTERNAL MODULE: ./build/constraints/evaluate.js
var evaluate = __webpack_require__(23644);
// EXTERNAL MODULE: ./build/model/contract.js
var contract = __webpack_require__(66674);
;// CONCATENATED MODULE: ./build/runtime/scopes.js





/** A call needs, of each group, one granted scope that allows all that the tool performs. */
function objectionsToScopes(tool, values, granted, environment) {
    const judgeLine = ({ variable = '', condition }) => {
        if (!condition)
            return constraints_outcome/* HOLDS */.t;
        // As `null`, a parameter that the tool lacks would pass a condition such as `note.owner != "root"`.
        const isDeclared = tool.params.some(({ name }) => name === variable);
        const value = isDeclared ? ((0,json/* own */.ZV)(values, variable) ?? null) : (0,constraints_outcome/* unknown */.L5)(`a parameter ${(0,wording/* code */.aY)(variable)}`);
        return (0,evaluate/* judge */.S4)(condition, new Map([[variable, value]]), environment);
    };
    const objectionsUnder = (scope) => (0,contract/* linesToSatisfy */.gK)(tool, scope).flatMap((lines) => {
        const objections = [];
        for (const line of lines) {
            const outcome = judgeLine(line);
            if (outcome.kind === 'holds')
                return [];
            objections.push({ param: line.variable ?? '', constraint: scope.name, outcome });
        }
        return objections;
    });
    return tool.scopes.flatMap((group) => {
        const objections = [];
        for (const scope of group.filter(({ name }) => granted.includes(name))) {
            const underScope = objectionsUnder(scope);
            if (underScope.length === 0)
                return [];
            objections.push(...underScope);
        }
        if (objections.length > 0)
            return objections;
        const names = group.map(({ name }) => name);
        const reason = `the call needs the scope ${(0,wording/* codeList */.E5)(names, 'or')}`;
        return [{ param: '', constraint: names.join(' or '), outcome: { kind: 'fails', reason, isFault: false } }];
    });
}

// EXTERNAL MODULE: ./build/runtime/typed-values.js
var typed_values = __webpack_require__(56782);
// EXTERNAL MODULE: ./build/runtime/violation.js
var violation = __webpack_require__(62524);
;// CONCATENATED MODULE: ./build/runtime/tool-judge.js













/** Holds one tool's calls and results to its contract, with the host's facts and the real file system. */
class ToolJudge {
    tool;
    levels;
    documentFault;
    #paths;
    #readsPaths;
    #roots;
    constructor(tool, levels, documentFault) {
        this.tool = tool;
        this.levels = levels;
        this.documentFault = documentFault;
        const { expressions } = (0,needs/* partsOfTool */.ul)(tool);
        this.#paths = (0,needs/* judgedPaths */.Id)(tool);
        this.#readsPaths = this.#paths.length > 0 || [...expressions].some(needs/* isAboutPaths */.mp);
        this.#roots = new Set(tool.fields.filter((field) => (0,needs/* mayBeRoot */.Bh)(field, expressions)));
    }
    judgeCall(answers, withScopes) {
        return refusingFaults(answers, () => {
            const values = answers.call.arguments;
            if (!(0,json/* isObject */.Gv)(values))
                return [(0,violation/* callViolation */.GI)('type', 'the arguments are not an object')];
            const granted = withScopes && this.tool.scopes.length > 0 ? grantedScopes(answers) : undefined;
            if (granted instanceof constraints_outcome/* Fault */.vC)
                return [(0,violation/* callViolation */.GI)('scope', granted.reason)];
            const objectionsIn = (reading, environment) => {
                const objections = (0,calls/* objectionsToCall */.q)(this.tool, reading, environment);
                return granted && objections.length === 0
                    ? objectionsToScopes(this.tool, reading, granted, environment)
                    : objections;
            };
            const environment = this.#environment(answers);
            const asWritten = objectionsIn(values, environment);
            if (asWritten.length > 0 || !this.#readsPaths)
                return (0,violation/* violationsOf */.Sq)(asWritten);
            return this.#judgeRealPaths(answers, (reading, realPath) => objectionsIn(reading, { ...environment, realPath }));
        });
    }
    /** `result` is a complete result that is no error. */
    judgeResult(answers, result) {
        const { returns } = this.tool;
        if (!returns)
            return [];
        return refusingFaults(answers, () => {
            const environment = this.#environment(answers);
            const objectionsToValue = (value) => (0,values/* objectionsTo */.uC)(returns, value, environment, 'result');
            const given = (0,json/* own */.ZV)(result, 'structuredContent');
            if (given === undefined) {
                const admitsText = (0,type/* membersOf */.lS)(returns).some(({ kind }) => ['string', 'literal', 'json'].includes(kind));
                return admitsText
                    ? (0,violation/* violationsOf */.Sq)(objectionsToValue(textOf(result)))
                    : [(0,violation/* callViolation */.GI)('returns', 'the result has no `structuredContent`')];
            }
            // What the client will get: a handler may leave an `undefined` or a `Date` in it.
            const value = JSON.parse(JSON.stringify(given));
            // Before 2026-07-28 it had to be an object, so SDKs send any other value as `{ result }`.
            const wrapped = (0,json/* isObject */.Gv)(value) && Object.keys(value).length === 1 ? (0,json/* own */.ZV)(value, 'result') : undefined;
            const objections = objectionsToValue(value);
            const isWrapper = objections.length > 0 && wrapped !== undefined && !(0,json/* isObject */.Gv)(wrapped);
            return isWrapper && objectionsToValue(wrapped).length === 0 ? [] : (0,violation/* violationsOf */.Sq)(objections);
        });
    }
    #judgeRealPaths(answers, objectionsIn) {
        let isUntidy = false;
        for (const tidied of [false, true]) {
            if (tidied && !isUntidy)
                break;
            const reading = new PathReading(folderOf(answers), tidied);
            let parameter = '';
            try {
                const values = (0,typed_values/* mapStrings */.to)(this.#paths, answers.call.arguments, 'Path', (path, place) => {
                    parameter = place;
                    isUntidy ||= PathReading.isUntidy(path);
                    return reading.respell(path);
                });
                parameter = '';
                const objections = objectionsIn(values, (path) => {
                    isUntidy ||= PathReading.isUntidy(path);
                    return reading.realPath(path);
                });
                if (objections.length === 0)
                    continue;
                return (0,violation/* violationsOf */.Sq)(objections).map((violation) => ({
                    ...violation,
                    message: `where the path really leads, ${violation.message}`,
                }));
            }
            catch (error) {
                if (!(error instanceof Unresolvable))
                    throw error;
                return [{ parameter, constraint: 'Path', message: error.message }];
            }
        }
        return [];
    }
    #environment(answers) {
        return {
            documentFault: this.documentFault,
            fileKind: (path) => fileKindOf(folderOf(answers), path),
            field: (capability, name) => this.#field(answers, capability, name),
            fact: (name, args) => (name === 'user' ? userFact(answers, args) : this.#label(answers, name, args)),
        };
    }
    #field(answers, capability, name) {
        const supplied = answers.supplied('capabilities', answers.host.capabilities);
        if (!(0,runtime_answers/* isAnswered */.Qy)(supplied))
            return supplied;
        const value = (0,json/* own */.ZV)((0,json/* own */.ZV)(supplied, capability), name);
        const field = this.tool.fields.find((other) => other.capability === capability && other.name === name);
        if (value === undefined || !field)
            return undefined;
        return answers.ask('capabilities', JSON.stringify([capability, name]), () => {
            const what = `the host's value for ${(0,wording/* code */.aY)(`${capability}.${name}`)}`;
            const outcome = (0,values/* judgeValue */.hy)(field.type, value, this.#environment(answers));
            if (outcome.kind === 'depends')
                return new constraints_outcome/* Unknown */.$r(outcome.on);
            if (outcome.kind === 'fails')
                return new constraints_outcome/* Fault */.vC(`${what} is refused: ${outcome.reason}`);
            const isTop = (part) => typeof part === 'string'
                ? leadsToTop(folderOf(answers), part)
                : typeof part === 'object' && part !== null && Object.values(part).some(isTop);
            const isRoot = this.#roots.has(field) && (!(0,json/* isObject */.Gv)(value) || (0,typed_values/* holdsMeaning */.yC)(field.type, 'Path'));
            return isRoot && isTop(value) ? new constraints_outcome/* Fault */.vC(`${what} is \`/\`, which confines nothing`) : value;
        });
    }
    #label(answers, fact, [, end]) {
        const parameter = fact === 'data.sensitivity' ? end : undefined;
        const name = answers.ask('label', JSON.stringify([parameter]), () => answers.host.label?.(answers.call, parameter));
        if (name === undefined || !(0,runtime_answers/* isAnswered */.Qy)(name))
            return name;
        return this.levels.get(name) ?? new constraints_outcome/* Fault */.vC("the host's label is not a sensitivity level");
    }
}
function folderOf({ host }) {
    return (0,external_node_path_.resolve)(host.relativeTo ?? '.');
}
/** Arguments that nest too deeply, or a disk that does not answer, leave the call undecided. */
function refusingFaults(answers, work) {
    try {
        return work();
    }
    catch (error) {
        if (error instanceof Unresolvable)
            return [(0,violation/* callViolation */.GI)('Path', error.message)];
        (0,runtime_answers/* tell */.qz)(() => answers.host.onError?.(error));
        return [(0,violation/* callViolation */.GI)('undecided', 'the guard could not judge the call')];
    }
}
function grantedScopes(answers) {
    const { host, call } = answers;
    const scopes = 'scopes' in host ? answers.supplied('scopes', host.scopes) : call.authInfo?.scopes;
    if (scopes instanceof constraints_outcome/* Fault */.vC)
        return scopes;
    // `includes` on a string such as "notes:read_all" would grant every part of it.
    return Array.isArray(scopes) ? scopes : [];
}
function userFact(answers, [name, ...args]) {
    const user = answers.supplied('user', answers.host.user);
    if (!(0,runtime_answers/* isAnswered */.Qy)(user))
        return user;
    const key = name;
    if (!user || (key in Object.prototype && !Object.hasOwn(user, key)))
        return undefined;
    return answers.ask('user', (0,json/* canonicalJson */.dj)([key, args]), () => {
        const member = user[key];
        if (typeof member === 'function')
            return Reflect.apply(member, user, args);
        return args.length === 0 ? member : undefined;
    });
}
function textOf(result) {
    const content = (0,json/* own */.ZV)(result, 'content');
    return ((0,json/* isList */.Lv)(content) ? content : [])
        .map((block) => (0,json/* own */.ZV)(block, 'text'))
        .filter((text) => typeof text === 'string')
        .join('\n');
}

;// CONCATENATED MODULE: ./build/runtime/contracts.js









/** The tools of one contracts file, ready to judge calls. */
class Contracts {
    /** @internal */
    judges;
    /** @internal */
    constructor({ tools, levels, schemas }) {
        const levelsByName = new Map(levels.map(({ name, level }) => [name, level]));
        const schemasByName = new Map(schemas.map(({ name, schema }) => [name, schema]));
        const whyInvalid = (name, value) => (0,documents/* documentFault */.Kk)(schemasByName.get(name), value);
        this.judges = new Map(tools.map((tool) => [tool.name, new ToolJudge(tool, levelsByName, whyInvalid)]));
    }
    /** For a tool without a contract, it refuses every call. */
    validator(toolName) {
        const judge = this.judges.get(toolName);
        return {
            check: (args = {}, context = {}) => judge?.judgeCall(new runtime_answers/* Answers */.CW({ tool: toolName, arguments: args }, context), 'scopes' in context) ?? [{ ...violation/* NO_CONTRACT */.Ng }],
        };
    }
}
/** For generated modules. It awaits the heavy parts that these contracts use, so that no check has to. */
async function loadContracts(compiled) {
    if (compiled.version !== runtime_compiled/* MODULE_VERSION */.e$) {
        throw new Error('this module was generated for another version of toolcharter; run `toolcharter build` again');
    }
    // The evaluator reads nothing that `Compiled` leaves out.
    const model = compiled;
    const builtins = new Set(model.tools.flatMap((tool) => [...(0,needs/* partsOfTool */.ul)(tool).expressions].flatMap((part) => (part.kind === 'builtin' ? [part.name] : []))));
    await Promise.all([
        builtins.has('pattern') ? regex/* regexEngine */.y.load() : undefined,
        builtins.has('SelectOnly') || builtins.has('tables') || builtins.has('forbidden') ? sql/* sqlParser */.Ul.load() : undefined,
        model.schemas.length > 0 ? (0,validate/* loadValidation */.AG)() : undefined,
    ]);
    return new Contracts(model);
}


/***/ }),

/***/ 84219:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ guardedFetch),
/* harmony export */   y: () => (/* binding */ runningCall)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);
/* harmony import */ var _violation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62524);


/** @internal */
const runningCall = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
const METHOD_OVERRIDES = ['x-http-method-override', 'x-http-method', 'x-method-override'];
/**
 * `fetch` for handlers. Unless the running call's contract says `write` or `destructive`, it refuses any method but
 * GET and HEAD, and any body.
 */
const guardedFetch = async (input, init) => {
    const call = runningCall.getStore();
    if (call?.mayWrite)
        return fetch(input, init);
    // The request that is judged is the one that is sent.
    const request = (init?.body ?? null) === null ? new Request(input, init) : undefined;
    const onlyReads = request?.body === null &&
        ['GET', 'HEAD'].includes(request.method) &&
        !METHOD_OVERRIDES.some((name) => request.headers.has(name));
    if (onlyReads)
        return fetch(request);
    const violation = (0,_violation_js__WEBPACK_IMPORTED_MODULE_1__/* .callViolation */ .GI)('effect read', 'a tool that only reads may send GET or HEAD, without a body');
    if (call)
        call.refused = violation;
    throw Object.assign(new Error(violation.message), { code: _violation_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTRACT_VIOLATION */ .Bt });
};


/***/ }),

/***/ 93199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ fingerprint),
/* harmony export */   l: () => (/* binding */ inTurn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29598);


/** The SHA-256 of bytes, or of a value as canonical JSON. A preview returns it, and the write takes it back. */
function fingerprint(value) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    if (value instanceof Uint8Array)
        hash.update('bytes:').update(value);
    else
        hash.update((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(JSON.parse(JSON.stringify(value ?? null, onlyJson))));
    return `sha256:${hash.digest('hex')}`;
}
/** JSON writes a `Map`, or an instance with only private fields, as `{}`, so that no change in one would show. */
function onlyJson(_, value) {
    if (typeof value === 'bigint')
        return { bigint: String(value) };
    if (typeof value !== 'object' || value === null || Array.isArray(value))
        return value;
    const prototype = Object.getPrototypeOf(value);
    const isInstance = prototype !== null && Object.getPrototypeOf(prototype) !== null;
    if (Symbol.toStringTag in value || (isInstance && Object.keys(value).length === 0)) {
        throw new TypeError(`a ${value.constructor?.name ?? 'module'} has no fingerprint; pass JSON data or bytes`);
    }
    return value;
}
// For the whole process, since an HTTP server may make a new guard for each request.
const lastInLine = new Map();
/** Writes that quote one fingerprint take turns. Else both would see it match, and the second would undo the first. */
async function inTurn(fingerprints, write) {
    const result = Promise.all(fingerprints.flatMap((key) => lastInLine.get(key) ?? [])).then(write);
    const ended = result.catch(() => { });
    for (const key of fingerprints)
        lastInLine.set(key, ended);
    await ended;
    for (const key of fingerprints)
        if (lastInLine.get(key) === ended)
            lastInLine.delete(key);
    return result;
}


/***/ }),

/***/ 96122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ CLIENT_CAPABILITIES_KEY),
/* harmony export */   w: () => (/* binding */ Guard)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29598);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56566);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56372);
/* harmony import */ var _approval_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3564);
/* harmony import */ var _compiled_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(876);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84219);
/* harmony import */ var _fingerprint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93199);
/* harmony import */ var _typed_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56782);
/* harmony import */ var _violation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62524);









const CLIENT_CAPABILITIES_KEY = 'io.modelcontextprotocol/clientCapabilities';
class Refused extends Error {
    violations;
    constructor(violations) {
        super();
        this.violations = violations;
    }
}
function refuseIf(violations) {
    if (violations.length > 0)
        throw new Refused(violations);
}
function refuse(constraint, message) {
    throw new Refused([(0,_violation_js__WEBPACK_IMPORTED_MODULE_6__/* .callViolation */ .GI)(constraint, message)]);
}
/** All that is enforced at run time, whatever carries the messages. */
class Guard {
    host;
    #judges = new Map();
    constructor(contracts, host) {
        this.host = host;
        for (const [name, judge] of contracts.flatMap(({ judges }) => [...judges])) {
            if (this.#judges.has(name))
                throw new Error(`the tool ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)} has two contracts`);
            this.#judges.set(name, judge);
        }
    }
    /** A page of `tools/list` without the tools that have no contract, and with the manifest entries of the rest. */
    list(result) {
        const tools = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .own */ .ZV)(result, 'tools');
        if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(result) || tools === undefined)
            return result;
        return {
            ...result,
            tools: ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isList */ .Lv)(tools) ? tools : []).filter(_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv).flatMap((definition) => {
                const judge = this.#judges.get(definition.name);
                if (!judge)
                    return [];
                const entry = { version: _compiled_js__WEBPACK_IMPORTED_MODULE_8__/* .MANIFEST_VERSION */ .hh, ...judge.tool.manifest };
                const meta = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(definition._meta) ? definition._meta : {};
                return [{ ...definition, _meta: { ...meta, [_compiled_js__WEBPACK_IMPORTED_MODULE_8__/* .MANIFEST_KEY */ .mk]: entry } }];
            }),
        };
    }
    /** The handler's result, a refusal, or a request for approval. What the handler throws is passed on. */
    async call(exchange) {
        try {
            return await this.#admit(exchange);
        }
        catch (error) {
            if (!(error instanceof Refused))
                throw error;
            return this.refusal(exchange.call.tool, error.violations);
        }
    }
    refusal(tool, violations) {
        (0,_answers_js__WEBPACK_IMPORTED_MODULE_1__/* .tell */ .qz)(() => this.host.onViolation?.(tool, violations));
        return (0,_violation_js__WEBPACK_IMPORTED_MODULE_6__/* .refusal */ .x5)(violations);
    }
    async #admit(exchange) {
        const { call, round, isTask, signal } = exchange;
        const judge = this.#judges.get(call.tool);
        if (!judge)
            throw new Refused([_violation_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_CONTRACT */ .Ng]);
        const { tool } = judge;
        await this.#judgeCall(judge, call);
        const quoted = (0,_typed_values_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsOf */ .iw)(tool.params, call.arguments, 'Fingerprint');
        if (isTask && (tool.returns || quoted.length > 0))
            refuse('task', 'this tool cannot be guarded as a task');
        const answer = tool.approval && round ? (0,_approval_js__WEBPACK_IMPORTED_MODULE_2__/* .answerIn */ .Ke)(round, call) : undefined;
        const needsAsking = tool.approval && answer === undefined && !(round && (0,_approval_js__WEBPACK_IMPORTED_MODULE_2__/* .continuesApproved */ .Oz)(round, call));
        if (answer !== undefined && !(0,_approval_js__WEBPACK_IMPORTED_MODULE_2__/* .isApproval */ .Uw)(answer))
            refuse('human_approval', 'the call was not approved');
        if (needsAsking) {
            await this.#compareFingerprints(call, quoted);
            const question = await this.#ask(exchange, tool);
            if (question)
                return question;
        }
        return (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_4__/* .inTurn */ .l)(quoted.map(([, text]) => text), async () => {
            // Links, facts and data may have changed while the call waited for a person or for its turn.
            if (needsAsking || quoted.length > 0)
                await this.#judgeCall(judge, call);
            await this.#compareFingerprints(call, quoted);
            signal.throwIfAborted();
            return this.#judgeResult(judge, call, await run(tool, () => exchange.run(answer !== undefined)));
        });
    }
    async #judgeCall(judge, call) {
        const answers = new _answers_js__WEBPACK_IMPORTED_MODULE_1__/* .Answers */ .CW(call, this.host);
        refuseIf(await answers.settled(() => judge.judgeCall(answers, true)));
    }
    /** Returns once the call is approved, or with the question that the client must answer first. */
    async #ask(exchange, tool) {
        const { call, round, clientCapabilities } = exchange;
        const { approve } = this.host;
        const summary = (0,_approval_js__WEBPACK_IMPORTED_MODULE_2__/* .summaryOf */ .YG)(tool, call.arguments);
        if (!approve && !(0,_approval_js__WEBPACK_IMPORTED_MODULE_2__/* .showsForms */ .u8)(clientCapabilities)) {
            refuse('human_approval', 'a person must approve this call, and the client does not support elicitation');
        }
        if (!approve && round)
            return (0,_approval_js__WEBPACK_IMPORTED_MODULE_2__/* .askInNextRound */ .g7)(call, summary);
        const answers = new _answers_js__WEBPACK_IMPORTED_MODULE_1__/* .Answers */ .CW(call, this.host);
        const isApproved = await answers.settled(() => answers.ask('approve', '', async () => approve ? approve(call, summary) : (0,_approval_js__WEBPACK_IMPORTED_MODULE_2__/* .isApproval */ .Uw)(await exchange.elicit((0,_approval_js__WEBPACK_IMPORTED_MODULE_2__/* .approvalForm */ .sv)(summary)))));
        if (isApproved === true)
            return undefined;
        refuse('human_approval', (0,_answers_js__WEBPACK_IMPORTED_MODULE_1__/* .isAnswered */ .Qy)(isApproved) ? 'the call was not approved' : 'asking for approval failed');
    }
    async #compareFingerprints(call, quoted) {
        const answers = new _answers_js__WEBPACK_IMPORTED_MODULE_1__/* .Answers */ .CW(call, this.host);
        const compare = () => quoted.flatMap(([parameter, text]) => {
            const current = answers.ask('fingerprint', parameter, () => this.host.fingerprint?.(call, parameter));
            if (current === text)
                return [];
            const message = typeof current === 'string'
                ? 'the data has changed since the preview; preview it again'
                : 'the host gave no current fingerprint to compare with';
            return [{ parameter, constraint: 'Fingerprint', message }];
        });
        refuseIf(await answers.settled(compare));
    }
    async #judgeResult(judge, call, result) {
        const fields = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(result) ? result : {};
        if (fields.resultType === 'input_required') {
            if (judge.tool.approval)
                (0,_approval_js__WEBPACK_IMPORTED_MODULE_2__/* .extendApproval */ .yf)(call, fields);
        }
        else if (fields.isError !== true) {
            const answers = new _answers_js__WEBPACK_IMPORTED_MODULE_1__/* .Answers */ .CW(call, this.host);
            const violations = await answers.settled(() => judge.judgeResult(answers, fields));
            // Without this, a model would take the call for undone and repeat it.
            const preface = 'the tool ran, but its result is withheld';
            refuseIf(violations.map((violation) => ({ ...violation, message: `${preface}: ${violation.message}` })));
        }
        return result;
    }
}
/** A handler that failed because `guardedFetch` refused it is reported as a violation. */
async function run({ manifest: { effects } }, handler) {
    const running = { mayWrite: effects.includes('write') || effects.includes('destructive') };
    try {
        const result = await _fetch_js__WEBPACK_IMPORTED_MODULE_3__/* .runningCall */ .y.run(running, handler);
        if (!running.refused || (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .own */ .ZV)(result, 'isError') !== true)
            return result;
    }
    catch (error) {
        if (!running.refused)
            throw error;
    }
    throw new Refused([running.refused]);
}


/***/ }),

/***/ 95866:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bh: () => (/* binding */ mayBeRoot),
/* harmony export */   Id: () => (/* binding */ judgedPaths),
/* harmony export */   mp: () => (/* binding */ isAboutPaths),
/* harmony export */   ul: () => (/* binding */ partsOfTool)
/* harmony export */ });
/* harmony import */ var _constraints_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52117);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79834);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7716);
/* harmony import */ var _typed_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56782);




/** Every type and every part of an expression that judging the tool can reach. */
function partsOfTool(tool) {
    const types = new Set();
    const expressions = new Set();
    const addExpression = (root) => {
        for (const part of (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .reachableFrom */ .im)(root)) {
            if (expressions.has(part))
                continue;
            expressions.add(part);
            if (part.kind === 'conforms')
                addType(part.type);
        }
    };
    const addType = (type) => {
        for (const layer of (0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .layersOf */ .w)(type)) {
            if (types.has(layer))
                continue;
            types.add(layer);
            for (const { callee, args } of layer.bindings ?? [])
                addExpression((0,_model_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .callOf */ .C8)(callee, [_constraints_values_js__WEBPACK_IMPORTED_MODULE_0__/* .VALUE */ .Qg, ...args]));
            if (layer.kind === 'object')
                for (const field of layer.fields)
                    addType(field.type);
        }
    };
    for (const { type } of [...tool.params, ...tool.fields])
        addType(type);
    if (tool.returns)
        addType(tool.returns);
    for (const { callee, args } of tool.enforces)
        addExpression((0,_model_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .callOf */ .C8)(callee, args));
    for (const { condition } of tool.scopes.flat().flatMap(({ permissions }) => permissions)) {
        if (condition)
            addExpression(condition);
    }
    return { types, expressions };
}
/** The parameters that hold a `Path` on which some constraint may bear. */
function judgedPaths({ params, enforces, scopes }) {
    const readByCall = enforces.length > 0 || scopes.length > 0;
    return params.filter(({ type }) => (0,_typed_values_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsMeaning */ .yC)(type, 'Path') && (readByCall || (0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .bindingsWithin */ .UF)(type).length > 0));
}
function isAboutPaths(part) {
    return part.kind === 'builtin' ? part.name === 'within' : part.kind === 'member' && part.member.startsWith('path.');
}
/** Whether a field may become the root of a `within`, directly or through a constraint's argument. */
function mayBeRoot(field, expressions) {
    if ((0,_typed_values_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsMeaning */ .yC)(field.type, 'Path'))
        return true;
    return [...expressions].some((part) => {
        const root = part.kind === 'builtin' && part.name === 'within' ? part.args[1] : undefined;
        if (root?.kind === 'field')
            return root.capability === field.capability && root.name === field.name;
        return root !== undefined && root.kind !== 'literal';
    });
}


/***/ }),

/***/ 56782:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iw: () => (/* binding */ stringsOf),
/* harmony export */   to: () => (/* binding */ mapStrings),
/* harmony export */   yC: () => (/* binding */ holdsMeaning)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29598);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7716);


function holdsMeaning(type, meaning) {
    return ((0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .layersOf */ .w)(type).some((layer) => layer.kind === 'string' && layer.meaning === meaning) ||
        (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(type).some((field) => holdsMeaning(field.type, meaning)));
}
/** Copies arguments, passing each string through `change` that has the meaning under any member of a union. */
function mapStrings(params, values, meaning, change) {
    const inFields = (fields, object, prefix) => Object.fromEntries(Object.entries(object).map(([key, value]) => {
        const types = fields.flatMap(({ name, type }) => (name === key ? (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .membersOf */ .lS)(type) : []));
        return [key, inValue(types, value, prefix + key)];
    }));
    const inValue = (types, value, parameter) => {
        if (typeof value === 'string') {
            return types.some((type) => type.kind === 'string' && type.meaning === meaning)
                ? change(value, parameter)
                : value;
        }
        if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isList */ .Lv)(value)) {
            const elements = types.flatMap((type) => (type.kind === 'list' ? (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .membersOf */ .lS)(type.element) : []));
            return elements.length === 0 ? value : value.map((item, at) => inValue(elements, item, `${parameter}[${at}]`));
        }
        const fields = types.flatMap((type) => (type.kind === 'object' ? type.fields : []));
        return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) && fields.length > 0 ? inFields(fields, value, `${parameter}.`) : value;
    };
    return inFields(params, values, '');
}
/** Each such string, by the name of its place. */
function stringsOf(params, values, meaning) {
    const found = [];
    mapStrings(params, values, meaning, (text, parameter) => {
        found.push([parameter, text]);
        return text;
    });
    return found;
}


/***/ }),

/***/ 62524:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ CONTRACT_VIOLATION),
/* harmony export */   GI: () => (/* binding */ callViolation),
/* harmony export */   Ng: () => (/* binding */ NO_CONTRACT),
/* harmony export */   Sq: () => (/* binding */ violationsOf),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
const CONTRACT_VIOLATION = 'CONTRACT_VIOLATION';
const MOST_VIOLATIONS = 50;
function violationsOf(objections) {
    return objections.slice(0, MOST_VIOLATIONS).map(({ param, constraint, outcome }) => ({
        parameter: param,
        constraint,
        message: outcome.kind === 'fails'
            ? outcome.reason
            : `it depends on ${[...new Set(outcome.on.map(({ what }) => what))].join(' and ')}, which the host did not supply`,
    }));
}
function callViolation(constraint, message) {
    return { parameter: '', constraint, message };
}
const NO_CONTRACT = callViolation('contract', 'the tool has no contract');
/** The result of a refused call. It has no `structuredContent`, which clients would hold to the tool's own schema. */
function refusal(violations) {
    const report = { code: CONTRACT_VIOLATION, violations };
    return {
        content: [{ type: 'text', text: JSON.stringify(report) }],
        isError: true,
        _meta: { 'toolcharter/violation': report },
    };
}


/***/ })

};
