export const id = 7250;
export const ids = [7250];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 32302:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Fj: () => (/* binding */ configError),
/* harmony export */   LL: () => (/* binding */ Unreachable),
/* harmony export */   k_: () => (/* binding */ CannotCheck)
/* harmony export */ });
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33589);

/** The run cannot give a verdict: exit code 2. The message is for the user and names the cause. */
class CannotCheck extends Error {
    help;
    at;
    constructor(message, help, at) {
        super(message);
        this.help = help;
        this.at = at;
    }
}
/** A remote source did not answer, or refused to. Nothing is known of what it holds. */
class Unreachable extends CannotCheck {
}
function configError(at, message, help) {
    const { line, column } = (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .positionAt */ .t$)(at.file, at.start);
    return new CannotCheck(`${at.file.path}:${line}:${column}: ${message}`, help, at);
}
function reasonOf(error) {
    return error instanceof Error ? error.message : String(error);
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

/***/ 66061:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J6: () => (/* binding */ gapOver),
/* harmony export */   eV: () => (/* binding */ gapTouching),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   lE: () => (/* binding */ parameterGaps),
/* harmony export */   qj: () => (/* binding */ SNAPSHOT_VARIABLE)
/* harmony export */ });
/** Set for a server that `snapshot` starts. Its guard then lists the tools that it refuses, so the check sees them. */
const SNAPSHOT_VARIABLE = 'TOOLCHARTER_SNAPSHOT';
/** The gap that hides all of a path, if any. */
function gapOver(definition, path) {
    return definition.gaps.find((gap) => gap.path.every((step, index) => step === path[index]));
}
/** A gap that hides all of a path, or some part of it. */
function gapTouching(definition, path) {
    return definition.gaps.find((gap) => gap.path.every((step, index) => index >= path.length || step === path[index]));
}
const HOLDS_SCHEMAS = new Set([
    'properties',
    '$defs',
    'definitions',
    'anyOf',
    'oneOf',
    'allOf',
    'prefixItems',
]);
const GIVES_STRUCTURE = new Set(['type', 'required', '$ref', 'nullable']);
/**
 * What a path into a definition ends at: a schema, a keyword that gives names or types, the values of an enum, or a
 * detail such as a description, a default or a bound. A parameter may itself be named `description` or `properties`.
 */
function roleOf(path) {
    if (path.length > 0 && path[0] !== 'inputSchema' && path[0] !== 'outputSchema')
        return 'detail';
    for (let index = 1; index < path.length; index++) {
        const keyword = path[index];
        if (HOLDS_SCHEMAS.has(keyword)) {
            if (++index === path.length)
                return 'structure';
        }
        else if (keyword !== 'items' && typeof keyword !== 'number') {
            if (GIVES_STRUCTURE.has(keyword))
                return 'structure';
            return keyword === 'enum' || keyword === 'const' ? 'values' : 'detail';
        }
    }
    return 'schema';
}
/** The gaps that leave the name, type or presence of a parameter unknown. */
function parameterGaps({ gaps }) {
    return gaps.filter(({ path }) => path[0] !== 'outputSchema' && ['schema', 'structure'].includes(roleOf(path)));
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

/***/ 33589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GH: () => (/* binding */ startOf),
/* harmony export */   Y5: () => (/* binding */ lengthOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   cZ: () => (/* binding */ isSameText),
/* harmony export */   dG: () => (/* binding */ startOfPath),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   n_: () => (/* binding */ lineBreakOf),
/* harmony export */   t$: () => (/* binding */ positionAt)
/* harmony export */ });
function startOf(file) {
    return { file, start: 0, end: 0 };
}
/** For a file whose text could not be read. */
function startOfPath(path) {
    return startOf({ path, text: '' });
}
function textOf({ file, start, end }) {
    return file.text.slice(start, end);
}
/** Git may check a file out with other line breaks than it stores. */
function isSameText(a, b) {
    return a === b || a.replaceAll('\r\n', '\n') === b.replaceAll('\r\n', '\n');
}
/** The kind of line break that a text uses first. */
function lineBreakOf(text) {
    return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}
const lineStartsByFile = new WeakMap();
function lineStarts(file) {
    let starts = lineStartsByFile.get(file);
    if (!starts) {
        starts = [0];
        const lineBreak = /\r\n?|\n/g;
        while (lineBreak.test(file.text))
            starts.push(lineBreak.lastIndex);
        lineStartsByFile.set(file, starts);
    }
    return starts;
}
/** The line that holds an offset, without its line break. */
function lineAt(file, offset) {
    const starts = lineStarts(file);
    let low = 0;
    for (let high = starts.length - 1; low < high;) {
        const middle = (low + high + 1) >> 1;
        if (starts[middle] <= offset)
            low = middle;
        else
            high = middle - 1;
    }
    const start = starts[low];
    let end = starts[low + 1] ?? file.text.length;
    while (end > start && '\r\n'.includes(file.text[end - 1]))
        end--;
    return { file, start, end, line: low + 1 };
}
function positionAt(file, offset) {
    const { line, start } = lineAt(file, offset);
    return { line, column: lengthOf(file.text.slice(start, offset)) + 1 };
}
/** In code points, as JSON Schema and our columns count. */
function lengthOf(text) {
    return text.length - (text.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0);
}


/***/ }),

/***/ 56566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ longestBacktickRun),
/* harmony export */   E5: () => (/* binding */ codeList),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   kp: () => (/* binding */ closest),
/* harmony export */   rX: () => (/* binding */ withCommas)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const LONGEST_CODE = 200;
/** Spells out characters that would be invisible, break the line or steer a terminal. */
function visible(text) {
    return text.replace(UNSEEN, (character) => {
        if (character === '\n')
            return '\\n';
        return `\\u{${character.codePointAt(0).toString(16).toUpperCase()}}`;
    });
}
/** Text from a checked file, as a Markdown code span that it cannot break out of. */
function code(text, longest = LONGEST_CODE) {
    const shown = visible(text.length > longest ? `${text.slice(0, longest)}…` : text) || '""';
    const fence = '`'.repeat(longestBacktickRun(shown) + 1);
    return fence.length > 1 ? `${fence} ${shown} ${fence}` : `\`${shown}\``;
}
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
/** "`a`, `b` or `c`" */
function codeList(texts, conjunction = 'and', most = 12) {
    const shown = texts.slice(0, most).map((text) => code(text));
    if (texts.length > most)
        shown.push(`${texts.length - most} more`);
    const last = shown.pop() ?? '';
    return shown.length === 0 ? last : `${shown.join(', ')} ${conjunction} ${last}`;
}
function plural(count, noun, nouns = `${noun}s`) {
    return `${withCommas(count)} ${count === 1 ? noun : nouns}`;
}
function withCommas(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Two letters that changed places are one slip, not two. */
function editsBetween(a, b) {
    const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b);
    return edits === 2 && a.split('').toSorted().join('') === b.split('').toSorted().join('') ? 1 : edits;
}
/** The candidate that a name is most likely a misspelling of. */
function closest(name, candidates) {
    let best;
    let bestDistance = Math.min(3, Math.floor(name.length / 3)) + 1;
    for (const candidate of candidates) {
        if (candidate === name || Math.abs(candidate.length - name.length) >= bestDistance)
            continue;
        const edits = editsBetween(name.toLowerCase(), candidate.toLowerCase());
        if (edits < bestDistance)
            [best, bestDistance] = [candidate, edits];
    }
    return best;
}
function didYouMean(name, candidates) {
    const match = closest(name, candidates);
    return match === undefined ? undefined : `did you mean ${code(match)}?`;
}


/***/ }),

/***/ 88863:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CONTRACT_VIOLATION: () => (/* reexport */ violation/* CONTRACT_VIOLATION */.Bt),
  fingerprint: () => (/* reexport */ fingerprint/* fingerprint */.R),
  guardServer: () => (/* reexport */ guardServer),
  guardedFetch: () => (/* reexport */ fetch/* guardedFetch */.x),
  loadContracts: () => (/* reexport */ contracts/* loadContracts */.Y)
});

// EXTERNAL MODULE: ./build/runtime/contracts.js + 3 modules
var contracts = __webpack_require__(81613);
// EXTERNAL MODULE: ./build/runtime/fetch.js
var fetch = __webpack_require__(84219);
// EXTERNAL MODULE: ./build/runtime/fingerprint.js
var fingerprint = __webpack_require__(93199);
// EXTERNAL MODULE: ./build/model/definition.js
var definition = __webpack_require__(66061);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/runtime/approval.js
var approval = __webpack_require__(3564);
// EXTERNAL MODULE: ./build/runtime/guard.js
var runtime_guard = __webpack_require__(96122);
;// CONCATENATED MODULE: ./build/runtime/server.js




const FIRST_REVISION_WITH_ROUNDS = '2026-07-28';
/** Puts every tool of a server behind its contract, whether the tool is registered before or after this call. */
function guardServer(server, contracts, options = {}) {
    const sdk = ('setRequestHandler' in server ? server : server.server);
    // SDK 1 has no middleware. Both look up a request's handler in this table, last of all, so no route avoids it.
    const handlers = sdk?._requestHandlers;
    if (!sdk || !(handlers instanceof Map)) {
        throw new TypeError('guardServer needs an McpServer or a Server of the MCP TypeScript SDK, version 1 or 2');
    }
    if (Object.hasOwn(handlers, 'get'))
        throw new Error('the server is guarded already; pass all its contracts in one list');
    const guard = new runtime_guard/* Guard */.w([contracts].flat(), { onError: (error) => sdk.onerror?.(error), ...options });
    const lookUp = handlers.get.bind(handlers);
    handlers.get = (method) => {
        const isGuarded = method === 'tools/call' || (method === 'tools/list' && !process.env[definition/* SNAPSHOT_VARIABLE */.qj]);
        if (!isGuarded)
            return lookUp(method);
        const handler = lookUp(method) ?? sdk.fallbackRequestHandler;
        if (!handler)
            return undefined;
        return method === 'tools/list'
            ? async (request, context) => guard.list(await handler(request, context))
            : (request, context) => guard.call(exchangeOf(sdk, handler, request, context));
    };
    return server;
}
function exchangeOf(sdk, handler, request, context) {
    const { name, arguments: values = {}, task } = request.params ?? {};
    const { mcpReq } = context;
    const signal = (mcpReq ?? context).signal;
    const hasRounds = mcpReq && (sdk.getNegotiatedProtocolVersion?.() ?? '') >= FIRST_REVISION_WITH_ROUNDS;
    return {
        call: {
            tool: name,
            arguments: values,
            authInfo: (context.http ?? context).authInfo,
            context,
        },
        isTask: task !== undefined,
        signal,
        clientCapabilities: hasRounds ? (0,json/* own */.ZV)(mcpReq.envelope, runtime_guard/* CLIENT_CAPABILITIES_KEY */.X) : sdk.getClientCapabilities(),
        round: hasRounds ? { inputResponses: mcpReq.inputResponses, requestState: mcpReq.requestState() } : undefined,
        elicit: (params) => sdk.elicitInput(params, { relatedRequestId: request.id, signal, timeout: approval/* APPROVAL_MILLISECONDS */.X1 }),
        run: (withoutAnswers) => handler(request, withoutAnswers && mcpReq ? { ...context, mcpReq: { ...mcpReq, inputResponses: undefined } } : context),
    };
}

// EXTERNAL MODULE: ./build/runtime/violation.js
var violation = __webpack_require__(62524);
;// CONCATENATED MODULE: ./build/runtime/index.js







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


/***/ })

};
