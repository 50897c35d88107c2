export const id = 8186;
export const ids = [8186];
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

/***/ 12510:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ eitherOf),
/* harmony export */   F5: () => (/* binding */ shapeOf),
/* harmony export */   KY: () => (/* binding */ itemsOfVariants),
/* harmony export */   aO: () => (/* binding */ flattened),
/* harmony export */   jI: () => (/* binding */ fieldsOfVariants),
/* harmony export */   kk: () => (/* binding */ TOO_COMPLEX)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29598);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37749);
// What a schema advertises, with `$ref`, `anyOf`, `oneOf`, `allOf`, type arrays and enums brought to one form.




const JSON_TYPES = ['string', 'integer', 'number', 'boolean', 'null', 'array', 'object'];
const ANY = [{ type: 'any' }];
/** Stands for a schema past a limit. Only `json` matches it, and a reader refuses the file. */
const TOO_COMPLEX = { type: 'any' };
const PLAIN = new Map(['string', 'integer', 'number', 'boolean'].map((type) => [type, [{ type }]]));
function shapeOf(root) {
    return new Normaliser(root).shape(root, []);
}
class Normaliser {
    root;
    #known = new Map();
    #depth = 0;
    constructor(root) {
        this.root = root;
    }
    shape(schema, path) {
        return { schema, path, variants: () => this.#variants(schema, path) };
    }
    #variants(schema, path) {
        if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(schema))
            return schema === false ? [] : ANY;
        const { type, enum: values, const: value, $ref, allOf, anyOf, oneOf, nullable } = schema;
        const isPlain = value === undefined && (values ?? $ref ?? allOf ?? anyOf ?? oneOf ?? nullable) === undefined;
        let variants = (isPlain ? PLAIN.get(type) : undefined) ?? this.#known.get(schema);
        if (variants)
            return variants;
        if (this.#depth >= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.jsonDepth)
            return [TOO_COMPLEX];
        // A reference back to a schema that is still being worked out adds nothing to it.
        this.#known.set(schema, ANY);
        this.#depth++;
        variants = this.#combined(schema, path);
        this.#depth--;
        this.#known.set(schema, variants);
        return variants;
    }
    #combined(schema, path) {
        let variants = this.#own(schema, path);
        const target = typeof schema.$ref === 'string' ? (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveReference */ .sX)(this.root, schema.$ref, schema) : undefined;
        if (target)
            variants = intersection(variants, this.#variants(target.schema, target.path));
        for (const keyword of ['allOf', 'anyOf', 'oneOf']) {
            const branches = schema[keyword];
            if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)(branches))
                continue;
            const each = branches.map((branch, index) => this.#variants(branch, [...path, keyword, index]));
            variants = keyword === 'allOf' ? each.reduce(intersection, variants) : intersection(variants, each.flat());
        }
        variants = this.#withConditional(variants, schema, path);
        // OpenAPI's spelling, which servers generated from it keep.
        return schema.nullable === true ? [...variants, { type: 'null' }] : variants;
    }
    /** A property that only `then`, `else` or a dependent schema names is served all the same, as an optional one. */
    #withConditional(variants, schema, path) {
        if ((schema.if ?? schema.dependentSchemas ?? schema.dependencies) === undefined)
            return variants;
        const dependent = ['dependentSchemas', 'dependencies'].flatMap((keyword) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(schema[keyword]) ? Object.keys(schema[keyword]).map((name) => [keyword, name]) : []);
        const branches = [['then'], ['else'], ...dependent].flatMap((steps) => this.#variants(steps.reduce(_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV, schema) ?? true, [...path, ...steps]));
        if (branches.includes(TOO_COMPLEX) || variants.includes(TOO_COMPLEX))
            return [TOO_COMPLEX];
        const conditional = fieldsOfVariants(branches);
        if (conditional.length === 0)
            return variants;
        return variants.map((variant) => {
            if (variant.type !== 'object' && variant.type !== 'any')
                return variant;
            const { properties = [] } = variant;
            const named = new Set(properties.map(({ name }) => name));
            return {
                ...variant,
                type: 'object',
                properties: [...properties, ...conditional.filter(({ name }) => !named.has(name))],
            };
        });
    }
    #own(schema, path) {
        const values = schema.const === undefined ? schema.enum : [schema.const];
        if (schema.type === 'string' &&
            (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)(values) &&
            values.length > 0 &&
            values.every((value) => typeof value === 'string'))
            return [{ type: 'string', values }];
        const required = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)(schema.required) ? schema.required.filter((name) => typeof name === 'string') : undefined;
        const variants = typesOf(schema).map((type) => {
            if (type === 'array')
                return { type, items: this.#items(schema, path) };
            if (type !== 'object')
                return type === 'any' ? { type, required } : { type };
            const entries = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(schema.properties) ? Object.entries(schema.properties) : [];
            const properties = entries.map(([name, inner]) => {
                const innerPath = [...path, 'properties', name];
                return { name, schema: inner, path: innerPath, variants: () => this.#variants(inner, innerPath) };
            });
            return { type, properties, required, entries: entries.length === 0 ? this.#entries(schema, path) : undefined };
        });
        if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)(values))
            return variants;
        return intersection(variants, [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(values, typeOfValue)].map(([type, group]) => ({ type, values: group })));
    }
    #entries({ additionalProperties, patternProperties }, path) {
        const shapes = Object.entries((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(patternProperties) ? patternProperties : {}).map(([pattern, inner]) => this.shape(inner, [...path, 'patternProperties', pattern]));
        if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(additionalProperties))
            shapes.push(this.shape(additionalProperties, [...path, 'additionalProperties']));
        return shapes.length === 0 ? undefined : eitherOf(shapes);
    }
    /** A tuple counts as a list of any of its members. */
    #items(schema, path) {
        const shapes = ['prefixItems', 'items'].flatMap((keyword) => {
            const items = schema[keyword];
            if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)(items))
                return items.map((item, index) => this.shape(item, [...path, keyword, index]));
            return items === undefined ? [] : [this.shape(items, [...path, keyword])];
        });
        return shapes.length === 0 ? undefined : eitherOf(shapes);
    }
}
function typesOf(schema) {
    const named = ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)(schema.type) ? schema.type : [schema.type]).filter((type) => typeof type === 'string' && (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isOneOf */ .EK)(JSON_TYPES, type));
    if (named.length > 0)
        return named;
    if (schema.properties !== undefined)
        return ['object'];
    return schema.items === undefined && schema.prefixItems === undefined ? ['any'] : ['array'];
}
function typeOfValue(value) {
    if (value === null)
        return 'null';
    if (Number.isInteger(value))
        return 'integer';
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)(value) ? 'array' : typeof value;
}
function intersection(left, right) {
    const isTooComplex = left.length * right.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.schemaVariants || [left, right].some((side) => side.includes(TOO_COMPLEX));
    if (isTooComplex)
        return [TOO_COMPLEX];
    return left.flatMap((a) => right.flatMap((b) => meet(a, b) ?? []));
}
function meet(a, b) {
    const isWider = (wide, narrow) => wide.type === 'any' || (wide.type === 'number' && narrow.type === 'integer');
    if (a.type !== b.type && !isWider(a, b) && !isWider(b, a))
        return undefined;
    const values = a.values && b.values
        ? a.values.filter((value) => b.values.some((other) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .Vk)(value, other)))
        : (a.values ?? b.values);
    if (values?.length === 0)
        return undefined;
    const properties = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)([...(a.properties ?? []), ...(b.properties ?? [])], ({ name }) => name);
    return {
        type: isWider(a, b) ? b.type : a.type,
        values,
        items: a.items && b.items ? bothOf(a.items, b.items) : (a.items ?? b.items),
        entries: properties.size === 0 ? (a.entries ?? b.entries) : undefined,
        properties: [...properties.values()].map((same) => same.reduce(bothOf)),
        required: [...new Set([...(a.required ?? []), ...(b.required ?? [])])],
    };
}
function bothOf(a, b) {
    let variants;
    return a.schema === b.schema ? a : { ...a, variants: () => (variants ??= intersection(a.variants(), b.variants())) };
}
function eitherOf(shapes) {
    const [first] = shapes;
    return shapes.length === 1
        ? first
        : { ...first, variants: () => [...new Set(shapes.flatMap((shape) => shape.variants()))] };
}
/** The fields of the object variants. One that some variant does not require is optional. */
function fieldsOfVariants(variants) {
    const objects = variants.filter(({ type }) => type === 'object');
    const requiredSets = objects.map(({ required }) => new Set(required));
    const properties = objects.length === 1
        ? (objects[0].properties ?? [])
        : [
            ...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(objects.flatMap((object) => object.properties ?? []), ({ name }) => name).values(),
        ].map(eitherOf);
    return properties.map(({ name, schema, path, variants: inner }) => ({
        name,
        schema,
        path,
        variants: inner,
        optional: !requiredSets.every((required) => required.has(name)),
    }));
}
/** The shape of what the array variants hold. */
function itemsOfVariants(shape, variants) {
    const untyped = { schema: true, path: shape.path, variants: () => ANY };
    return eitherOf(variants.filter(({ type }) => type === 'array').map(({ items }) => items ?? untyped));
}
/** A schema's own keywords, over those that a `$ref`, or the one branch that is not `null`, brings. */
function flattened(root, schema, steps = 0) {
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(schema) || steps > 8)
        return schema;
    const branches = [schema.anyOf, schema.oneOf, schema.allOf]
        .find(_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)
        ?.filter((branch) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(branch, 'type') !== 'null');
    const inner = typeof schema.$ref === 'string'
        ? (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveReference */ .sX)(root, schema.$ref, schema)?.schema
        : branches?.length === 1
            ? branches[0]
            : undefined;
    const inherited = inner === undefined ? undefined : flattened(root, inner, steps + 1);
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(inherited) ? { ...inherited, ...schema } : schema;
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
