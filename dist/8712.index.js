export const id = 8712;
export const ids = [8712];
export const modules = {

/***/ 96775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ readNamedFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32302);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56566);




/** The text of a file, or a pipe, that the command line names. A byte order mark and CRLF are taken away. */
function readNamedFile(path) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size > _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.builtFileBytes) {
            throw new Error(`it is larger than the limit of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .withCommas */ .rX)(_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.builtFileBytes / 1024)} KiB`);
        }
        return new TextDecoder('utf-8', { fatal: true }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)).replaceAll('\r\n', '\n');
    }
    catch (error) {
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(path)} cannot be read: ${(0,_model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(error).replace(/^E\w+: ([^,]+),.*/s, '$1')}`);
    }
}


/***/ }),

/***/ 58712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   verify: () => (/* binding */ verify)
/* harmony export */ });
/* harmony import */ var _generate_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17821);
/* harmony import */ var _generate_signature_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25584);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32302);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29598);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56566);
/* harmony import */ var _runtime_compiled_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(876);
/* harmony import */ var _runtime_json_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56581);
/* harmony import */ var _named_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96775);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38288);









function verify(path, keyPath) {
    const key = (0,_generate_signature_js__WEBPACK_IMPORTED_MODULE_1__/* .parseKey */ .Do)('public', (0,_named_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readNamedFile */ .w)(keyPath), keyPath);
    const reject = (reason) => {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .printError */ .yJ)(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(path)} is not verified: ${reason}`);
        process.exitCode = _output_js__WEBPACK_IMPORTED_MODULE_6__/* .EXIT */ .dc.findings;
    };
    const text = _runtime_json_text_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonText */ .kB.parse((0,_named_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readNamedFile */ .w)(path));
    if (!text)
        return reject('it is not valid JSON');
    const manifest = text.value;
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(manifest) || manifest.format !== _generate_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .MANIFEST_FORMAT */ .Sn)
        return reject('it is not a manifest');
    if (text.scan.isTooDeep)
        return reject('it nests too deeply');
    // The signature covers only the last of them, and another reader may take the first.
    if (text.scan.repeatDepth !== undefined)
        return reject('it repeats a key');
    // Canonical JSON writes `1e999` as `null`.
    if ((0,_runtime_json_text_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsSealedNumber */ .AT)(text.scan.exact))
        return reject('it holds a number that is too large');
    const reason = (0,_generate_signature_js__WEBPACK_IMPORTED_MODULE_1__/* .whyNotSignedBy */ .HC)(manifest, key);
    if (reason !== undefined)
        return reject(reason);
    const { version, tools, verifiedAt } = manifest;
    if (version !== _runtime_compiled_js__WEBPACK_IMPORTED_MODULE_8__/* .MANIFEST_VERSION */ .hh || !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isList */ .Lv)(tools) || typeof verifiedAt !== 'string') {
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(path)} is not a manifest of version ${_runtime_compiled_js__WEBPACK_IMPORTED_MODULE_8__/* .MANIFEST_VERSION */ .hh}`, 'upgrade toolcharter');
    }
    (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .printNote */ .cN)(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(path)} is signed by this key: ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(tools.length, 'tool')}, checked at ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(verifiedAt)}`);
}


/***/ }),

/***/ 17821:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ manifestOf),
/* harmony export */   Sn: () => (/* binding */ MANIFEST_FORMAT),
/* harmony export */   h1: () => (/* binding */ MANIFEST_FILE),
/* harmony export */   m6: () => (/* binding */ manifestEntry)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13836);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64505);
/* harmony import */ var _runtime_compiled_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(876);




const MANIFEST_FILE = 'manifest.json';
const MANIFEST_FORMAT = 'toolcharter-manifest';
function manifestOf(entries) {
    const tools = entries.toSorted((a, b) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.server, b.server) || (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.name, b.name));
    return { format: MANIFEST_FORMAT, version: _runtime_compiled_js__WEBPACK_IMPORTED_MODULE_3__/* .MANIFEST_VERSION */ .hh, tools };
}
/** `reached` is all that judging the tool can evaluate, and `schemas` those of its `json("name")` types. */
function manifestEntry({ server, contract, definition }, reached, schemas) {
    return {
        server,
        name: contract.name,
        description: contract.doc ?? null,
        effects: contract.effect?.effects ?? [],
        sensitivity: contract.sensitivity?.name ?? null,
        scopes: contract.scopes.map((group) => group.map(({ name }) => name)),
        approval: contract.approval,
        capabilities: contract.capabilities.map((capability) => ({
            name: capability.name,
            description: capability.doc ?? null,
            constraints: capability.constraints.map(({ name, doc, body }) => ({
                name,
                description: doc ?? null,
                condition: (0,_model_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printExpression */ .W9)(body),
                applied: reached.has(body),
            })),
        })),
        digest: {
            contract: (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)([withoutSource(contract), Object.fromEntries(schemas)]),
            definition: definition ? (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)((0,_runtime_compiled_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutManifest */ .Iq)(definition.json)) : null,
        },
    };
}
function withoutSource(contract) {
    const dropped = new Set([..._runtime_compiled_js__WEBPACK_IMPORTED_MODULE_3__/* .SOURCE_KEYS */ .F8, 'extent']);
    return JSON.parse(JSON.stringify(contract, (key, value) => (dropped.has(key) ? undefined : value)));
}


/***/ }),

/***/ 25584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Do: () => (/* binding */ parseKey),
/* harmony export */   HC: () => (/* binding */ whyNotSignedBy),
/* harmony export */   ad: () => (/* binding */ unsigned),
/* harmony export */   x8: () => (/* binding */ signed)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32302);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29598);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);




const ALGORITHM = 'Ed25519';
/** `path` is for messages, which never show the key. */
function parseKey(kind, pem, path) {
    const help = 'make a pair with `openssl genpkey -algorithm ed25519 -out key.pem` and `openssl pkey -in key.pem -pubout -out key.pub`';
    let key;
    try {
        // With a passphrase given, OpenSSL does not stop to ask for one.
        key = kind === 'private' ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)({ key: pem, passphrase: '' }) : (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(pem);
    }
    catch {
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)} is not a ${kind} key in PEM form, without a passphrase`, help);
    }
    if (key.asymmetricKeyType !== 'ed25519')
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)} is not an ${ALGORITHM} key`, help);
    return key;
}
/** Attests that the check passed, when, and under which policy. */
function signed(manifest, key, time, sources) {
    const policies = sources.map(({ name, commit }) => ({ name, commit: commit ?? null }));
    const body = { ...manifest, verifiedAt: time.toISOString(), policies };
    const value = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.sign)(null, Buffer.from((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonicalJson */ .dj)(body)), key).toString('base64');
    return { ...body, signature: { algorithm: ALGORITHM, value } };
}
function unsigned({ verifiedAt: _time, policies: _policies, signature: _signature, ...rest }) {
    return rest;
}
function whyNotSignedBy({ signature, ...body }, key) {
    if (signature === undefined)
        return 'it is not signed';
    const value = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(signature, 'value');
    const bytes = Buffer.from(typeof value === 'string' ? value : '', 'base64');
    // Nothing signs the signature's own fields, so it may hold nothing else.
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonicalJson */ .dj)(signature) !== (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonicalJson */ .dj)({ algorithm: ALGORITHM, value: bytes.toString('base64') })) {
        return `its signature is not an ${ALGORITHM} signature in base64`;
    }
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.verify)(null, Buffer.from((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonicalJson */ .dj)(body)), key, bytes)
        ? undefined
        : 'it was changed after it was signed, or another key signed it';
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

/***/ 79834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   bn: () => (/* binding */ factsReadBy),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   im: () => (/* binding */ reachableFrom)
/* harmony export */ });
function nameOf(callee) {
    return typeof callee === 'string' ? callee : callee.name;
}
function callOf(callee, args) {
    return typeof callee === 'string'
        ? { kind: 'builtin', name: callee, args }
        : { kind: 'call', constraint: callee, args };
}
function literal(value) {
    return { kind: 'literal', value };
}
/** The parts written inside an expression; the body of a called constraint is not among them. */
function partsOf(expression) {
    switch (expression.kind) {
        case 'list':
            return expression.items;
        case 'and':
        case 'or':
            return expression.operands;
        case 'not':
            return [expression.operand];
        case 'compare':
        case 'rank':
            return [expression.left, expression.right];
        case 'member':
            return [expression.target, ...expression.args];
        case 'property':
        case 'conforms':
            return [expression.target];
        case 'builtin':
        case 'call':
        case 'fact':
            return expression.args;
        case 'any':
            return [expression.condition];
        default:
            return [];
    }
}
/** Every part of an expression and of the constraints that it calls, each once. */
function reachableFrom(...roots) {
    const reached = new Set(roots);
    for (const expression of reached) {
        for (const part of partsOf(expression))
            reached.add(part);
        if (expression.kind === 'call')
            reached.add(expression.constraint.body);
    }
    return reached;
}
function factsReadBy(...roots) {
    return new Set([...reachableFrom(...roots)].flatMap((part) => (part.kind === 'fact' ? [part.name] : [])));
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

/***/ 64505:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OC: () => (/* binding */ printType),
/* harmony export */   To: () => (/* binding */ printName),
/* harmony export */   Tz: () => (/* binding */ printString),
/* harmony export */   W9: () => (/* binding */ printExpression),
/* harmony export */   aQ: () => (/* binding */ printField),
/* harmony export */   r3: () => (/* binding */ printBinding)
/* harmony export */ });
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79834);

/** A name as the language writes it: quoted unless it is an identifier. */
function printName(name) {
    return /^[A-Za-z_][A-Za-z0-9_]*$/.test(name) ? name : printString(name);
}
/** A string literal in which every character can be seen. */
function printString(text) {
    return JSON.stringify(text).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu, (character) => character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`));
}
function printField({ name, optional, type }) {
    return `${printName(name)}${optional ? '?' : ''}: ${printType(type)}`;
}
/** The type's shape, without its constraints. */
function printType(type) {
    switch (type.kind) {
        case 'string':
            return type.meaning ?? 'string';
        case 'json':
            return type.contract === undefined ? 'json' : `json(${printString(type.contract)})`;
        case 'literal':
            return typeof type.value === 'string' ? printString(type.value) : String(type.value);
        case 'list':
            return type.element.kind === 'union' ? `(${printType(type.element)})[]` : `${printType(type.element)}[]`;
        case 'object':
            return type.fields.length === 0 ? '{}' : `{ ${type.fields.map(printField).join(', ')} }`;
        case 'union':
            return type.members.map(printType).join(' | ');
        default:
            return type.kind;
    }
}
function printBinding({ callee, args }) {
    return printCall((0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(callee), args);
}
function printCall(name, args) {
    return args.length === 0 ? name : `${name}(${args.map(printExpression).join(', ')})`;
}
const LOOSENESS = { or: 4, and: 3, not: 2, compare: 1, rank: 1 };
function printExpression(expression) {
    const inner = (part) => (LOOSENESS[part.kind] ?? -1) >= (LOOSENESS[expression.kind] ?? 0)
        ? `(${printExpression(part)})`
        : printExpression(part);
    switch (expression.kind) {
        case 'literal':
            return typeof expression.value === 'string' ? printString(expression.value) : String(expression.value);
        case 'list':
            return `[${expression.items.map(printExpression).join(', ')}]`;
        case 'level':
            return expression.level.name;
        case 'variable':
            return expression.name;
        case 'field':
            return `${expression.capability}.${expression.name}`;
        case 'and':
        case 'or':
            return expression.operands.map(inner).join(` ${expression.kind} `);
        case 'not':
            return `not ${inner(expression.operand)}`;
        case 'compare':
        case 'rank':
            return `${inner(expression.left)} ${expression.operator} ${inner(expression.right)}`;
        case 'member':
            if (expression.member === 'path.normal')
                return inner(expression.target);
            return `${inner(expression.target)}.${printCall(expression.member.replace(/^\w+\./, ''), expression.args)}`;
        case 'property':
            return `${inner(expression.target)}.${printName(expression.name)}`;
        case 'builtin':
            return printCall(expression.name, expression.args);
        case 'call':
            return printCall(expression.constraint.name, expression.args);
        case 'conforms':
            return `${inner(expression.target)}: ${printType(expression.type)}`;
        case 'fact': {
            const [first, ...rest] = expression.args;
            if (expression.name === 'user' && first?.kind === 'literal')
                return printCall(`user.${first.value}`, rest);
            return printCall(expression.name, expression.args);
        }
        case 'any':
            return printCall(`any_${expression.over}`, [expression.condition]);
    }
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

/***/ 56581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ holdsSealedNumber),
/* harmony export */   GF: () => (/* binding */ writeJson),
/* harmony export */   kB: () => (/* binding */ JsonText)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);


/** A number that JavaScript would change travels as a string that starts with this, which no peer can guess. */
const SEAL = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
const SEALED = new RegExp(`"${SEAL}([^"]+)"`, 'g');
/** JSON text, with what `JSON.parse` hides and another parser may read differently. */
class JsonText {
    text;
    value;
    #scan;
    constructor(text, value) {
        this.text = text;
        this.value = value;
    }
    static parse(text) {
        try {
            return new JsonText(text, JSON.parse(text));
        }
        catch {
            return undefined;
        }
    }
    get scan() {
        return (this.#scan ??= scan(this));
    }
}
function writeJson(value) {
    return JSON.stringify(value).replace(SEALED, '$1');
}
function holdsSealedNumber(value) {
    return JSON.stringify(value).includes(SEAL);
}
/** A fraction is a double to nearly every parser. An integer is not, so it must come back with the same digits. */
function isInexact(token) {
    const number = Number(token);
    return /^-?\d+$/.test(token) ? !Number.isSafeInteger(number) && String(number) !== token : !Number.isFinite(number);
}
/** The text is valid JSON. Nothing here recurses, so no depth and no length of string overflows the stack. */
function scan({ text, value }) {
    const token = /["{}[\]]|-?\d[\d.eE+-]*/g;
    const colon = /\s*:/y;
    const keys = [];
    const pieces = [];
    let copied = 0;
    let repeatDepth;
    let isTooDeep = false;
    for (let match = token.exec(text); match; match = token.exec(text)) {
        const { 0: found, index } = match;
        if (found === '{' || found === '[') {
            if (keys.push(undefined) > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.jsonDepth)
                isTooDeep = true;
        }
        else if (found === '}' || found === ']') {
            keys.pop();
        }
        else if (found === '"') {
            colon.lastIndex = token.lastIndex = endOfString(text, index);
            if (!colon.test(text))
                continue;
            const seen = (keys[keys.length - 1] ??= new Set());
            const key = JSON.parse(text.slice(index, token.lastIndex));
            if (seen.has(key))
                repeatDepth = Math.min(repeatDepth ?? Infinity, keys.length);
            seen.add(key);
        }
        else if (isInexact(found)) {
            pieces.push(text.slice(copied, index), `"${SEAL}${found}"`);
            copied = token.lastIndex;
        }
    }
    const exact = copied === 0 ? value : JSON.parse(pieces.join('') + text.slice(copied));
    return { repeatDepth, isTooDeep, exact };
}
function endOfString(text, start) {
    let offset = start + 1;
    while (text[offset] !== '"')
        offset += text[offset] === '\\' ? 2 : 1;
    return offset + 1;
}


/***/ })

};
