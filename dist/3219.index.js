export const id = 3219;
export const ids = [3219];
export const modules = {

/***/ 3219:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  build: () => (/* binding */ build)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/engine/check.js + 11 modules
var check = __webpack_require__(46158);
// EXTERNAL MODULE: ./build/engine/load.js + 3 modules
var load = __webpack_require__(1601);
// EXTERNAL MODULE: ./build/model/cannot-check.js
var cannot_check = __webpack_require__(32302);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/generate/guarded-tools.js
var guarded_tools = __webpack_require__(60432);
// EXTERNAL MODULE: ./build/generate/manifest.js
var manifest = __webpack_require__(17821);
// EXTERNAL MODULE: ./build/model/print.js
var print = __webpack_require__(64505);
// EXTERNAL MODULE: ./build/model/type.js
var type = __webpack_require__(7716);
// EXTERNAL MODULE: ./build/runtime/compiled.js
var compiled = __webpack_require__(876);
;// CONCATENATED MODULE: ./build/generate/typescript-text.js
// Names and text from contracts enter generated code only through these.


const WIDTH = 116;
const flatOf = (code) => (typeof code === 'string' ? code : code.flat);
function group(open, items, close, separator = ',') {
    if (items.length === 0)
        return open + close;
    const parts = items.map(flatOf);
    const pad = open.endsWith('{') ? ' ' : '';
    const flat = parts.includes(undefined) ? undefined : `${open}${pad}${parts.join(`${separator} `)}${pad}${close}`;
    return { open, items, close, separator, flat: flat !== undefined && flat.length <= WIDTH ? flat : undefined };
}
function prefixed(prefix, code) {
    if (typeof code === 'string')
        return prefix + code;
    return { ...code, open: prefix + code.open, flat: code.flat && prefix + code.flat };
}
function layOut(code, indent = '') {
    if (typeof code === 'string')
        return code;
    if (code.flat !== undefined && indent.length + code.flat.length <= WIDTH)
        return code.flat;
    const lines = code.items.map((item) => `${indent}  ${layOut(item, `${indent}  `)}${code.separator}\n`);
    return `${code.open}\n${lines.join('')}${indent}${code.close}`;
}
/** `special` may write an object itself, or drop one of its keys. */
function literalOf(value, special) {
    if (typeof value === 'string')
        return (0,print/* printString */.Tz)(value);
    if (typeof value !== 'object' || value === null)
        return String(value);
    if (Array.isArray(value)) {
        const items = value.map((item) => special?.('', item) ?? literalOf(item, special));
        return group('[', items, ']');
    }
    const members = Object.entries(value).flatMap(([key, member]) => {
        const written = member === undefined ? null : special?.(key, member);
        // Without the brackets, it would set the object's prototype.
        const name = key === '__proto__' ? '["__proto__"]' : (0,print/* printName */.To)(key);
        return written === null ? [] : [prefixed(`${name}: `, written ?? literalOf(member, special))];
    });
    return group('{', members, '}');
}
/** One line that can neither end the comment nor give the compiler or a bundler a directive. */
function docComment(text) {
    const inert = (0,wording/* visible */.RK)((0,wording/* oneLine */.TN)(text))
        .replaceAll('*/', '*\\/')
        .replace(/@(?=\w)|#(?=_| ?source)/g, '$&\\');
    return `/** ${inert} */`;
}
/** Hands out identifiers, each once. */
class Identifiers {
    #counts = new Map();
    /** The suffix keeps a name apart from every keyword and global. */
    next(name, suffix) {
        const words = name.match(/[A-Za-z0-9]+/g) ?? [];
        const stem = words.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
        const base = `${/^[A-Z]/.test(stem) ? '' : 'The'}${stem}${suffix}`;
        const count = (this.#counts.get(base) ?? 0) + 1;
        this.#counts.set(base, count);
        return count === 1 ? base : `${base}${count}`;
    }
}

;// CONCATENATED MODULE: ./build/generate/argument-types.js


/** The TypeScript type of a tool's arguments. `runtime` must be in scope. */
function argumentsType(params, indent = '') {
    if (params.length === 0)
        return 'Record<string, never>';
    const inner = `${indent}  `;
    const lines = params.flatMap(({ name, optional, type, doc }) => [
        ...(doc === undefined ? [] : [docComment(doc)]),
        `${(0,print/* printName */.To)(name)}${optional ? '?' : ''}: ${typeOf(type, inner)};`,
    ]);
    return `{\n${lines.map((line) => `${inner}${line}\n`).join('')}${indent}}`;
}
function typeOf(type, indent) {
    switch (type.kind) {
        case 'int':
            return 'number';
        case 'json':
            return 'runtime.Json';
        case 'literal':
            return layOut(literalOf(type.value));
        case 'list':
            return type.element.kind === 'union'
                ? `(${typeOf(type.element, indent)})[]`
                : `${typeOf(type.element, indent)}[]`;
        case 'object':
            return type.fields.length === 0 ? 'Record<string, runtime.Json>' : argumentsType(type.fields, indent);
        case 'union':
            return [...new Set(type.members.map((member) => typeOf(member, indent)))].join(' | ');
        default:
            return type.kind;
    }
}

;// CONCATENATED MODULE: ./build/generate/validator-module.js







const HEADER = '// Written by `toolcharter build`. Do not edit.\n// Source: ';
/** The contracts file that a module was generated from; undefined if it was not generated. */
function sourceOfModule(text) {
    const path = text.startsWith(HEADER)
        ? /^"(?:[^"\\\n]|\\["\\bfnrt]|\\u[\da-f]{4})*"/.exec(text.slice(HEADER.length))
        : null;
    return path ? JSON.parse(path[0]) : undefined;
}
/** The model as plain data: the one evaluator runs it, so the module cannot disagree with the check. */
function validatorModule(source, { version, tools, levels, schemas }) {
    const identifiers = new Identifiers();
    const model = new Declarations(identifiers);
    const names = tools.map((tool) => model.tool(tool));
    const types = tools.map((tool) => ({ tool, name: identifiers.next(tool.name, 'Arguments') }));
    const compiled = [
        `version: ${version}`,
        group('tools: [', names, ']'),
        prefixed('levels: ', literalOf(levels)),
        prefixed('schemas: ', literalOf(schemas)),
    ];
    const sections = [
        `${HEADER}${(0,print/* printString */.Tz)(source)}\nimport * as runtime from "toolcharter/runtime";`,
        ...types.map(({ tool, name }) => {
            const comment = docComment(tool.manifest.description ?? `The arguments of ${(0,print/* printName */.To)(tool.name)}.`);
            return `${comment}\nexport type ${name} = ${argumentsType(tool.params)};`;
        }),
        `export type ArgumentsByTool = {\n${types.map(({ tool, name }) => `  ${(0,print/* printName */.To)(tool.name)}: ${name};\n`).join('')}};`,
        ...model.written,
        `/** For \`guardServer\`. */\n${layOut(group('export const contracts: runtime.Contracts = await runtime.loadContracts({', compiled, '});'))}`,
        [
            '/** A tool without a contract in this file gets a validator that refuses every call. */',
            'export function createContractValidator(toolName: string): runtime.ContractValidator {',
            '  return contracts.validator(toolName);',
            '}',
        ].join('\n'),
    ];
    return `${sections.join('\n\n')}\n`;
}
/** One constant for each tool, and before it one for each constraint, scope and named object type that it uses. */
class Declarations {
    identifiers;
    written = [];
    #names = new Map();
    constructor(identifiers) {
        this.identifiers = identifiers;
    }
    tool(tool) {
        const params = tool.params.map((param) => [`param ${(0,print/* printField */.aQ)(param)}`, ...(0,type/* bindingsWithin */.UF)(param.type).slice(0, 20).map(print/* printBinding */.r3)].join(' @ '));
        const enforces = tool.enforces.map((clause) => `enforces ${(0,print/* printBinding */.r3)(clause)}`);
        return this.#declare(tool, 'Tool', tool.name, () => [`tool ${(0,print/* printName */.To)(tool.name)}`, ...params, ...enforces]);
    }
    #special = (key, value) => {
        if ((0,collections/* isOneOf */.EK)(compiled/* SOURCE_KEYS */.F8, key))
            return null;
        if (typeof value !== 'object' || value === null)
            return undefined;
        if ('body' in value) {
            const { name, params, body } = value;
            const heading = `constraint ${name}(${params.map((param) => param.name).join(', ')})`;
            return this.#declare(value, 'Constraint', name, () => [`${heading} { ${(0,print/* printExpression */.W9)(body)} }`]);
        }
        if ('permissions' in value) {
            const { name, permissions } = value;
            return this.#declare(value, 'Scope', name, () => [
                `scope ${name}`,
                ...permissions.map(({ operation, condition }) => [`allows ${(0,print/* printName */.To)(operation)}`, ...(condition ? [(0,print/* printExpression */.W9)(condition)] : [])].join(' where ')),
            ]);
        }
        const { kind, names: [name] = [] } = value;
        return kind === 'object' && name !== undefined ? this.#declare(value, 'Type', name, () => []) : undefined;
    };
    #declare(value, kind, name, describe) {
        let identifier = this.#names.get(value);
        if (identifier === undefined) {
            const literal = literalOf(value, this.#special);
            identifier = this.identifiers.next(name, kind).replace(/^./, (first) => first.toLowerCase());
            this.#names.set(value, identifier);
            // Each line starts with a keyword, so none can be a directive.
            const comments = describe().map((line) => `// ${(0,wording/* visible */.RK)(line)}\n`);
            this.written.push(`${comments.join('')}${layOut(prefixed(`const ${identifier}: runtime.Compiled${kind} = `, literal))};`);
        }
        return identifier;
    }
}

;// CONCATENATED MODULE: ./build/generate/build-plan.js







/** A file system may ignore case and Unicode form. */
const folded = (path) => path.normalize().toLowerCase();
/** Where a module goes when another contracts file has its base name. */
function folderOfModule(source) {
    return external_node_path_.posix.dirname(source).replace(/(^|\/)\.\.(?=\/|$)/g, '$1_');
}
function planBuild(project) {
    const tools = project.tools
        .filter(guarded_tools/* isContracted */.E)
        .toSorted((a, b) => (0,collections/* compareText */.n6)(a.contract.at.file.path, b.contract.at.file.path) || a.contract.at.start - b.contract.at.start);
    const bySource = (0,collections/* groupBy */.$z)(tools, ({ contract }) => contract.at.file.path);
    const namesakes = (0,collections/* groupBy */.$z)(bySource.keys(), (source) => folded(external_node_path_.posix.basename(source)));
    const modules = new Map();
    const sources = new Map();
    const entries = [];
    for (const [source, sourceTools] of bySource) {
        const folder = namesakes.get(folded(external_node_path_.posix.basename(source))).length > 1 ? folderOfModule(source) : '.';
        const byServer = (0,collections/* groupBy */.$z)(sourceTools, ({ server }) => server);
        for (const [server, serverTools] of byServer) {
            // The configuration may give one file to several servers, whose definitions differ.
            const qualifier = byServer.size > 1 ? `.${server.replace(/[^\w-]/g, '_')}` : '';
            const path = external_node_path_.posix.join(folder, `${external_node_path_.posix.basename(source, '.contracts')}${qualifier}.contracts.ts`);
            const rival = sources.get(folded(path));
            if (rival !== undefined) {
                throw new cannot_check/* CannotCheck */.k_(`${(0,wording/* code */.aY)(rival)} and ${(0,wording/* code */.aY)(source)} would both become ${(0,wording/* code */.aY)(path)}`, 'rename one');
            }
            sources.set(folded(path), source);
            const compiled = (0,guarded_tools/* guardedTools */.O)(project, serverTools);
            modules.set(path, validatorModule(source, compiled));
            for (const { manifest } of compiled.tools)
                entries.push(manifest);
        }
    }
    return { modules, manifest: (0,manifest/* manifestOf */.$V)(entries) };
}

// EXTERNAL MODULE: ./build/generate/signature.js
var signature = __webpack_require__(25584);
// EXTERNAL MODULE: ./build/model/json.js
var model_json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(63299);
// EXTERNAL MODULE: ./build/runtime/json-text.js
var json_text = __webpack_require__(56581);
// EXTERNAL MODULE: ./build/workspace/disk.js
var disk = __webpack_require__(96701);
// EXTERNAL MODULE: ./build/cli/named-file.js
var named_file = __webpack_require__(96775);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(38288);
;// CONCATENATED MODULE: ./build/cli/build.js
















async function build(folder, flags) {
    const key = flags.sign === undefined ? undefined : (0,signature/* parseKey */.Do)('private', (0,named_file/* readNamedFile */.w)(flags.sign), flags.sign);
    const workspace = new disk.DiskWorkspace(folder);
    const project = await (0,load/* loadProject */.g)(workspace, { root: workspace.root, policies: flags.policy });
    const report = await (0,check.checkProject)(project);
    if (report.findings.length > 0)
        process.stdout.write((0,terminal.renderTerminal)(report, { color: (0,output/* usesColor */.cr)() }));
    if (report.verdict === 'fail')
        return fail('the check failed, so nothing was built');
    const broken = project.tools.find(({ contract }) => contract?.broken);
    if (broken)
        return fail(`the contract of ${(0,wording/* code */.aY)(broken.name)} has an error that \`toolcharter.yml\` hides`);
    const out = flags.out ?? (0,external_node_path_.join)(folder, 'generated');
    const plan = planBuild(project);
    const changes = moduleChanges(out, plan);
    const manifestPath = (0,external_node_path_.join)(out, manifest/* MANIFEST_FILE */.h1);
    const oldManifest = manifestAt(manifestPath);
    // A signature stands for as long as what it signed does.
    if (key || !oldManifest || !(0,model_json/* sameJson */.Vk)((0,signature/* unsigned */.ad)(oldManifest), plan.manifest)) {
        const manifest = key ? (0,signature/* signed */.x8)(plan.manifest, key, new Date(), project.policySources) : plan.manifest;
        changes.set(manifestPath, `${JSON.stringify(manifest, null, 2)}\n`);
    }
    if (changes.size === 0)
        return (0,output/* printNote */.cN)(`${(0,wording/* code */.aY)(out)} is up to date`);
    if (flags.check) {
        for (const [path, text] of changes) {
            (0,output/* printNote */.cN)(`${(0,wording/* code */.aY)(path)} ${text === undefined ? 'is left over' : (0,external_node_fs_.existsSync)(path) ? 'is stale' : 'is missing'}`);
        }
        return fail(`${(0,wording/* code */.aY)(out)} is not up to date`, 'run `toolcharter build` and commit the result');
    }
    for (const [path, text] of changes) {
        if (text === undefined)
            (0,external_node_fs_.rmSync)(path);
        else {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
            (0,external_node_fs_.writeFileSync)(path, text);
        }
        (0,output/* printNote */.cN)(`${text === undefined ? 'removed' : 'wrote'} ${(0,wording/* code */.aY)(path)}`);
    }
    if (!key && oldManifest?.signature && changes.has(manifestPath)) {
        (0,output/* printNote */.cN)('the manifest has changed and is no longer signed; sign it again with `--sign`');
    }
}
function fail(message, help) {
    (0,output/* printError */.yJ)(message, help);
    process.exitCode = output/* EXIT */.dc.findings;
}
/** Removals come first: where case is ignored, a left-over name may be a new module's. */
function moduleChanges(out, { modules }) {
    const changes = new Map();
    for (const path of (0,external_node_fs_.existsSync)(out) ? new disk.DiskWorkspace(out).match(['**/*.contracts.ts']) : []) {
        const target = (0,external_node_path_.join)(out, path);
        const source = !modules.has(path) && (0,external_node_fs_.lstatSync)(target).isFile() ? sourceOfModule((0,named_file/* readNamedFile */.w)(target)) : undefined;
        // A module in any other folder belongs to another build.
        if (source !== undefined && ['.', folderOfModule(source)].includes(external_node_path_.posix.dirname(path)))
            changes.set(target, undefined);
    }
    const removed = new Set(Array.from(changes.keys(), folded));
    for (const [path, text] of modules) {
        const target = (0,external_node_path_.join)(out, path);
        const old = textAt(target);
        if (old !== undefined && sourceOfModule(old) === undefined)
            refuseToOverwrite(target);
        if (old !== text || removed.has(folded(target)))
            changes.set(target, text);
    }
    return changes;
}
function manifestAt(path) {
    const text = textAt(path);
    if (text === undefined)
        return undefined;
    // By its text, so that one with a merge conflict in it can be built again.
    if (!text.includes(`"${manifest/* MANIFEST_FORMAT */.Sn}"`))
        refuseToOverwrite(path);
    const json = json_text/* JsonText */.kB.parse(text);
    return json && (0,model_json/* isObject */.Gv)(json.value) && !json.scan.isTooDeep && json.scan.repeatDepth === undefined ? json.value : {};
}
function textAt(path) {
    const entry = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
    if (entry && !entry.isFile())
        refuseToOverwrite(path);
    return entry && (0,named_file/* readNamedFile */.w)(path);
}
function refuseToOverwrite(path) {
    throw new cannot_check/* CannotCheck */.k_(`${(0,wording/* code */.aY)(path)} was not written by \`toolcharter build\``, 'move it, or choose another `--out`');
}


/***/ }),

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

/***/ 60432:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ isContracted),
/* harmony export */   O: () => (/* binding */ guardedTools)
/* harmony export */ });
/* harmony import */ var _json_contracts_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76107);
/* harmony import */ var _model_level_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63708);
/* harmony import */ var _runtime_compiled_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(876);
/* harmony import */ var _runtime_needs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95866);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17821);





function isContracted(tool) {
    return tool.contract !== undefined;
}
/** All that the guard needs for some tools of one server. Their contracts have no errors. */
function guardedTools(project, contracted) {
    const schemas = new Map();
    let readsLabels = false;
    const tools = contracted.map((tool) => {
        const { name, approval, sensitivity, scopes, performs, params, enforces, returns, capabilities } = tool.contract;
        const fields = capabilities.flatMap((capability) => capability.fields.flatMap((field) => field.value ? [] : [{ capability: capability.name, name: field.name, type: field.type }]));
        const judged = { name, approval, sensitivity, scopes, performs, params, enforces, returns: returns?.type, fields };
        const { types, expressions } = (0,_runtime_needs_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOfTool */ .ul)(judged);
        readsLabels ||= [...expressions].some((part) => part.kind === 'fact' && part.name !== 'user');
        const ownSchemas = new Map();
        for (const type of types) {
            if (type.kind !== 'json' || type.contract === undefined)
                continue;
            const schema = (0,_json_contracts_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaNamed */ .NJ)(project.jsonContracts, type.contract);
            if (schema !== undefined)
                for (const map of [schemas, ownSchemas])
                    map.set(type.contract, schema);
        }
        return { ...judged, manifest: (0,_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestEntry */ .m6)(tool, expressions, ownSchemas) };
    });
    return {
        version: _runtime_compiled_js__WEBPACK_IMPORTED_MODULE_4__/* .MODULE_VERSION */ .e$,
        tools,
        levels: readsLabels ? levelsSeenFrom(project, contracted[0]) : [],
        schemas: Array.from(schemas, ([name, schema]) => ({ name, schema })),
    };
}
/** Of two declarations of a name, the nearer counts, as in a contract. */
function levelsSeenFrom({ program }, { server, contract }) {
    const nearestLast = [
        ...program.levels,
        ...program.levels.filter((declared) => declared.server === server),
        ...program.levels.filter(({ at }) => at.file === contract.at.file),
    ];
    const levels = new Map(_model_level_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SCALE */ .$Y.map((name) => [name, { name, scale: _model_level_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SCALE */ .$Y }]));
    for (const { name, level } of nearestLast)
        levels.set(name, level);
    return Array.from(levels, ([name, level]) => ({ name, level }));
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


/***/ })

};
