export const id = 5010;
export const ids = [5010];
export const modules = {

/***/ 5010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluate: () => (/* binding */ evaluate),
  linearEngine: () => (/* reexport */ linearEngine)
});

// EXTERNAL MODULE: ./node_modules/@cfworker/json-schema/dist/esm/dereference.js
var dereference = __webpack_require__(51176);
// EXTERNAL MODULE: ./node_modules/@cfworker/json-schema/dist/esm/validate.js + 2 modules
var validate = __webpack_require__(31339);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/schemas/subschemas.js
var subschemas = __webpack_require__(49965);
// EXTERNAL MODULE: ./build/schemas/references.js
var references = __webpack_require__(37749);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
;// CONCATENATED MODULE: ./build/schemas/validation/expectations.js


const MOST_LISTED = 30;
function choicesOf(schema, keyword) {
    if (keyword !== 'type' && (schema.const !== undefined || schema.enum !== undefined)) {
        const values = keyword === 'enum' || schema.const === undefined ? schema.enum : [schema.const];
        return values.map((value) => (0,wording/* code */.aY)(JSON.stringify(value)));
    }
    const types = ((0,json/* isList */.Lv)(schema.type) ? schema.type : [schema.type]);
    return types.map((type) => (type === 'null' ? '`null`' : `${/^[aio]/.test(type) ? 'an' : 'a'} ${type}`));
}
/** What any of these schemas allows by its `const`, `enum` or `type`. */
function mustBeOneOf(schemas, keyword) {
    const choices = [...new Set(schemas.flatMap((schema) => choicesOf(schema, keyword)))];
    if (choices.length === 0)
        return 'is not allowed';
    const last = choices.length > MOST_LISTED ? `one of ${choices.splice(MOST_LISTED).length} more` : choices.pop();
    return `must be ${choices.length === 0 ? last : `${choices.join(', ')} or ${last}`}`;
}
const BOUNDS = {
    minimum: (bound) => `must be at least ${bound}`,
    maximum: (bound) => `must be at most ${bound}`,
    exclusiveMinimum: (bound) => `must be more than ${bound}`,
    exclusiveMaximum: (bound) => `must be less than ${bound}`,
    multipleOf: (bound) => `must be a multiple of ${bound}`,
    minLength: (bound) => `must have at least ${(0,wording/* plural */.LS)(bound, 'character')}`,
    maxLength: (bound) => `must have at most ${(0,wording/* plural */.LS)(bound, 'character')}`,
    minItems: (bound) => `must have at least ${(0,wording/* plural */.LS)(bound, 'item')}`,
    maxItems: (bound) => `must have at most ${(0,wording/* plural */.LS)(bound, 'item')}`,
    minProperties: (bound) => `must have at least ${(0,wording/* plural */.LS)(bound, 'property', 'properties')}`,
    maxProperties: (bound) => `must have at most ${(0,wording/* plural */.LS)(bound, 'property', 'properties')}`,
    minContains: (bound) => `must have at least ${(0,wording/* plural */.LS)(bound, 'item')} fitting its \`contains\``,
    maxContains: (bound) => `must have at most ${(0,wording/* plural */.LS)(bound, 'item')} fitting its \`contains\``,
};
/** What a failed keyword of a linked schema asks for, under the keyword that its author wrote. */
function expectation(keyword, schema) {
    const { forbiddenBy, requiredBy, failsAs, expected } = schema;
    if (forbiddenBy)
        return { keyword: forbiddenBy, message: 'is not allowed' };
    if (failsAs)
        return { keyword: failsAs, message: expected };
    if (requiredBy !== undefined)
        return { keyword: 'dependentRequired', message: `is required with ${(0,wording/* code */.aY)(requiredBy)}` };
    return { keyword, message: BOUNDS[keyword]?.(schema[keyword]) ?? expectations_wording(keyword, schema) };
}
function expectations_wording(keyword, schema) {
    switch (keyword) {
        case 'type':
        case 'const':
        case 'enum':
            return mustBeOneOf([schema], keyword);
        case 'required':
            return 'is required';
        case 'contains':
            return 'must have an item fitting its `contains`';
        case 'not':
            return 'must not fit the schema under `not`';
        default:
            return `must fit one of its ${(0,wording/* code */.aY)(keyword)} choices`;
    }
}

;// CONCATENATED MODULE: ./build/schemas/validation/faults.js



/** These fail only because something inside them did. */
const WRAPPERS = new Set([
    '$ref',
    'allOf',
    'if',
    'dependentSchemas',
    'properties',
    'patternProperties',
    'additionalProperties',
    'unevaluatedProperties',
    'items',
    'prefixItems',
    'additionalItems',
    'unevaluatedItems',
    'propertyNames',
]);
/** Empty only if `errors` is: the verdict is the library's, whatever is made of its trace. */
function faultsOf(errors, linked, value) {
    if (errors.length === 0)
        return [];
    const failures = failuresOf(errors, linked, value);
    if (failures.length === 0)
        return [{ path: [], keyword: errors[0].keyword, message: 'must fit its schema' }];
    // A subschema that fails evaluates nothing, which makes its properties look like strays.
    const specific = failures.filter(({ keyword }) => !keyword.startsWith('unevaluated'));
    const faults = (specific.length > 0 ? specific : failures).map(({ path, keyword, message }) => ({
        path,
        keyword,
        message,
    }));
    return [...new Map(faults.map((fault) => [`${(0,references/* pointerTo */.xH)(fault.path)} ${fault.message}`, fault])).values()];
}
function failuresOf(errors, linked, value) {
    const failures = [];
    let previous;
    for (let index = 0; index < errors.length; index++) {
        const error = errors[index];
        const { keyword, keywordLocation, instanceLocation } = error;
        if (WRAPPERS.has(keyword))
            continue;
        if (previous?.keywordLocation === keywordLocation && previous.instanceLocation === instanceLocation)
            continue;
        previous = error;
        const { schema, keywords } = schemaAt(keywordLocation, linked);
        // An item that `contains` passes over is at no fault.
        if (keywords.includes('contains'))
            continue;
        const { path, found } = partAt(instanceLocation, value);
        if (keyword === 'required') {
            const missing = schema.required.filter((name) => (0,json/* own */.ZV)(found, name) === undefined);
            for (const name of missing)
                failures.push({ path: [...path, name], schema, ...expectation(keyword, schema) });
            continue;
        }
        let failed = [{ path, schema, ...expectation(keyword, schema) }];
        if (keyword === 'anyOf' || keyword === 'oneOf') {
            const branches = schema[keyword].map((_, branch) => {
                const start = index + 1;
                while (errors[index + 1]?.keywordLocation.startsWith(`${keywordLocation}/${branch}/`))
                    index++;
                return failuresOf(errors.slice(start, index + 1), linked, value);
            });
            failed = failuresOfChoice(failed[0], branches);
        }
        const isOfName = keywords.includes('propertyNames') && !keywords.includes('anyOf') && !keywords.includes('oneOf');
        for (const failure of failed)
            failures.push(isOfName ? { ...failure, message: `has a name that ${failure.message}` } : failure);
    }
    return failures;
}
/** The faults of the one branch that the value was plainly meant for, else what the branches allow. */
function failuresOfChoice(choice, branches) {
    if (branches.some((branch) => branch.length === 0))
        return [{ ...choice, message: 'must fit only one of its `oneOf` choices' }];
    const depth = choice.path.length;
    const wrongKinds = branches.map((branch) => branch.find(({ path, keyword }) => path.length === depth && ['const', 'enum', 'type'].includes(keyword)));
    const ofKind = branches.filter((_, index) => !wrongKinds[index]);
    if (ofKind.length === 0)
        return [{ ...choice, message: mustBeOneOf(wrongKinds.map((failure) => failure.schema)) }];
    const wrongTags = ofKind.map((branch) => branch.find(({ path, keyword }) => path.length === depth + 1 && keyword === 'const'));
    const meant = ofKind.length === 1 ? ofKind : ofKind.filter((_, index) => !wrongTags[index]);
    if (meant.length > 0)
        return meant.toSorted((a, b) => a.length - b.length)[0];
    const sameTag = wrongTags.filter((tag) => tag.path.at(-1) === wrongTags[0].path.at(-1));
    return [{ ...wrongTags[0], message: mustBeOneOf(sameTag.map((tag) => tag.schema)) }];
}
/** The schema that holds the last keyword of a location, and the keywords on the way to it. */
function schemaAt(location, linked) {
    const steps = (0,references/* stepsOfPointer */.mt)(decodeURIComponent(location)).slice(0, -1);
    const keywords = [];
    let schema = linked;
    for (let index = 0; index < steps.length; index++) {
        const keyword = steps[index];
        keywords.push(keyword);
        let next = schema[keyword];
        if (typeof next === 'string')
            next = (0,json/* own */.ZV)(linked.$defs, next.slice('#/$defs/'.length));
        else if ((0,json/* isList */.Lv)(next))
            next = next[Number(steps[++index])];
        else if (['properties', 'patternProperties', 'dependentSchemas'].includes(keyword))
            next = (0,json/* own */.ZV)(next, steps[++index]);
        schema = next;
    }
    return { schema, keywords };
}
function partAt(location, value) {
    let found = value;
    const path = (0,references/* stepsOfPointer */.mt)(decodeURIComponent(location)).map((step) => {
        const isIndex = !(0,json/* isObject */.Gv)(found);
        found = (0,json/* isList */.Lv)(found) ? found[Number(step)] : (0,json/* own */.ZV)(found, step);
        return isIndex ? Number(step) : step;
    });
    return { path, found };
}

// EXTERNAL MODULE: ./build/schemas/dialects.js
var dialects = __webpack_require__(93120);
// EXTERNAL MODULE: ./node_modules/@cfworker/json-schema/dist/esm/format.js
var esm_format = __webpack_require__(14025);
// EXTERNAL MODULE: ./node_modules/ajv-formats/dist/formats.js
var formats = __webpack_require__(10779);
// EXTERNAL MODULE: ./build/model/lazy.js
var lazy = __webpack_require__(27862);
;// CONCATENATED MODULE: ./build/schemas/validation/strings.js
// `pattern` and `format` both become entries in the validator library's table of formats, its one place to plug in.




const linearEngine = new lazy/* Lazy */.d(async () => (await __webpack_require__.e(/* import() */ 2856).then(__webpack_require__.bind(__webpack_require__, 2856))).RE2JS);
const INTEGER_FORMATS = new Map([
    ['int32', { multipleOf: 1, minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }],
    ['int64', { multipleOf: 1 }],
]);
/** ajv-formats' keywords for dates and times. */
const LIMITS_OF_FORMATS = [
    ['formatMinimum', 'at or after', (order) => order >= 0],
    ['formatMaximum', 'at or before', (order) => order <= 0],
    ['formatExclusiveMinimum', 'after', (order) => order > 0],
    ['formatExclusiveMaximum', 'before', (order) => order < 0],
];
/** ajv's, as in JSON Contracts and the MCP SDK. */
const STRING_FORMATS = new Map(Object.entries(formats/* fullFormats */.U9).flatMap(([name, format]) => {
    if (typeof format === 'function' || format instanceof RegExp)
        return [[name, { validate: format }]];
    return typeof format === 'object' && format.type !== 'number' ? [[name, format]] : [];
}));
/** The standard formats that ajv-formats lacks. Each is an ASCII format in which other scripts count as letters. */
const ASCII_FORMATS = new Map([
    ['iri', 'uri'],
    ['iri-reference', 'uri-reference'],
    ['idn-email', 'email'],
    ['idn-hostname', 'hostname'],
]);
/** A linked schema that calls `check`. `argument` tells it from the keyword's other checks. */
function checkOf(keyword, argument, expected, check) {
    const format = `${keyword} ${argument}`;
    esm_format/* format */.G[format] ??= check;
    return { format, failsAs: keyword, expected };
}
/** An unknown format admits anything. */
function formatChecks(name, schema) {
    const format = STRING_FORMATS.get(ASCII_FORMATS.get(name) ?? name);
    if (!format)
        return [INTEGER_FORMATS.get(name) ?? {}];
    const { validate, compare } = format;
    const fits = validate instanceof RegExp ? (text) => validate.test(text) : validate;
    const test = ASCII_FORMATS.has(name) ? (text) => fits(text.replace(/[\xa0-\u{10ffff}]/gu, 'z')) : fits;
    const limits = LIMITS_OF_FORMATS.flatMap(([keyword, words, holds]) => {
        const limit = schema[keyword];
        if (!compare || typeof limit !== 'string')
            return [];
        return [
            checkOf(keyword, `${name} ${limit}`, `must be ${words} ${(0,wording/* code */.aY)(limit)}`, (text) => holds(compare(text, limit) ?? NaN)),
        ];
    });
    return [checkOf('format', name, `must have the format ${(0,wording/* code */.aY)(name)}`, test), ...limits];
}
function patternCheck(source) {
    let matcher;
    return checkOf('pattern', source, `must match the pattern ${(0,wording/* code */.aY)(source)}`, (text) => (matcher ??= matcherOf(source))(text));
}
/** In linear time if RE2 can say the same. What backtracks is bounded by the time limit on the whole evaluation. */
function matcherOf(source) {
    const engine = linearEngine.get();
    let native;
    try {
        native = new RegExp(source, 'u');
        // RE2 reads a count with a leading zero, as in `a{02}`, as text.
        if (/[{,]0\d/.test(source))
            return native.test.bind(native);
        const linear = engine.compile(engine.translateRegExp(native));
        return (text) => linear.test(text);
    }
    catch {
        const backtracking = native ?? new RegExp(source);
        return (text) => backtracking.test(text);
    }
}

;// CONCATENATED MODULE: ./build/schemas/validation/link.js
// Rewrites a schema of any dialect into the part of 2020-12 that the validator library gets right, with every
// reference resolved to an entry of one `$defs`. The library has no `$dynamicRef`, reads the keywords of all dialects
// at once, and lets `unevaluated*` see what a neighbouring `$ref`, `if` or `dependentSchemas` has evaluated.




/** A schema is linked once for each dynamic scope that reaches it, and those can double at each step. */
const MOST_SCHEMAS = 200_000;
const COPIED = new Set([
    'type',
    'const',
    'enum',
    'required',
    'minProperties',
    'maxProperties',
    'minItems',
    'maxItems',
    'minLength',
    'maxLength',
    'minimum',
    'maximum',
    'exclusiveMinimum',
    'exclusiveMaximum',
    'multipleOf',
    'minContains',
    'maxContains',
]);
const SINCE_2019 = [
    'dependentRequired',
    'dependentSchemas',
    'minContains',
    'maxContains',
    'unevaluatedItems',
    'unevaluatedProperties',
];
const ONLY_2020 = ['prefixItems', '$dynamicRef'];
const IGNORED = {
    '2020-12': ['additionalItems', '$recursiveRef'],
    '2019-09': ONLY_2020,
    'draft-07': [...SINCE_2019, ...ONLY_2020, '$recursiveRef'],
    'draft-04': [...SINCE_2019, ...ONLY_2020, '$recursiveRef', 'const', 'contains', 'propertyNames', 'if'],
};
/** `root` is valid. Throws a `RangeError` if it is too large. Uses a lazy part if it refers to a meta-schema. */
function link_link(schema, root, uniqueItems) {
    const linker = new Linker(uniqueItems);
    const linked = linker.link(schema, scopeOf((0,json/* isObject */.Gv)(root) ? root : {}));
    // Linking one target can add others, which the iterator goes on to.
    const $defs = Array.from(linker.targets.entries(), ([index, target]) => [
        index,
        linker.link(target.schema, target.scope),
    ]);
    return $defs.length === 0 ? linked : { ...linked, $defs: Object.fromEntries($defs) };
}
function scopeOf(root) {
    return { root, dialect: (0,dialects/* dialectOf */.E3)(root), anchors: new Map(), indexes: new Map() };
}
class Linker {
    uniqueItems;
    targets = [];
    #count = 0;
    constructor(uniqueItems) {
        this.uniqueItems = uniqueItems;
    }
    /** `under` names the keyword that holds the schema, to tell a forbidden property from a forbidden value. */
    link(schema, outer, under = 'false schema') {
        if (++this.#count > MOST_SCHEMAS)
            throw new RangeError();
        if (!(0,json/* isObject */.Gv)(schema))
            return schema === false ? { not: {}, forbiddenBy: under } : {};
        const scope = schema === outer.root || '$id' in schema || '$ref' in schema || '$dynamicRef' in schema
            ? entered(outer, schema)
            : outer;
        if ((0,dialects/* hidesSiblings */.F2)(schema, scope.dialect))
            return this.#reference(schema, '$ref', scope);
        const linked = {};
        // Each of these is evaluated without sight of the others.
        const allOf = [];
        const inner = (value, keyword) => this.link(value ?? true, scope, keyword);
        for (const [keyword, value] of Object.entries(schema)) {
            if (IGNORED[scope.dialect].includes(keyword))
                continue;
            if (COPIED.has(keyword))
                linked[keyword] = value;
            switch (keyword) {
                case '$ref':
                case '$dynamicRef':
                case '$recursiveRef':
                    allOf.push(this.#reference(schema, keyword, scope));
                    break;
                case 'allOf':
                    for (const branch of value)
                        allOf.push(inner(branch));
                    break;
                case 'anyOf':
                case 'oneOf':
                case 'prefixItems':
                case 'items':
                    linked[keyword] = (0,json/* isList */.Lv)(value) ? value.map((each) => inner(each)) : inner(value, keyword);
                    break;
                case 'additionalItems':
                    if ((0,json/* isList */.Lv)(schema.items))
                        linked[keyword] = inner(value, keyword);
                    break;
                case 'not':
                case 'contains':
                case 'propertyNames':
                case 'additionalProperties':
                case 'unevaluatedProperties':
                case 'unevaluatedItems':
                    linked[keyword] = inner(value, keyword);
                    break;
                case 'properties':
                case 'patternProperties':
                    linked[keyword] = Object.fromEntries(Object.entries(value).map(([name, each]) => [name, inner(each)]));
                    break;
                case 'dependencies':
                case 'dependentRequired':
                case 'dependentSchemas':
                    for (const [name, each] of Object.entries(value)) {
                        allOf.push({
                            dependentSchemas: { [name]: (0,json/* isList */.Lv)(each) ? { required: each, requiredBy: name } : inner(each) },
                        });
                    }
                    break;
                case 'if': {
                    const condition = this.#define(value, scope);
                    // oxlint-disable-next-line unicorn/no-thenable
                    allOf.push({ if: condition }, { if: { not: condition }, then: inner(schema.else), else: inner(schema.then) });
                    break;
                }
                case 'uniqueItems':
                    if (value)
                        allOf.push(this.uniqueItems.check());
                    break;
                case 'pattern':
                    allOf.push(patternCheck(value));
                    break;
                case 'format':
                    allOf.push(...formatChecks(value, schema));
            }
        }
        if (allOf.length > 0)
            linked.allOf = allOf;
        if (scope.dialect === 'draft-04')
            convertExclusiveBounds(linked);
        // OpenAPI's spelling, which ajv and so most hosts honour.
        if (schema.nullable === true && linked.type !== undefined)
            linked.type = [linked.type, 'null'].flat();
        return linked;
    }
    #reference(from, keyword, scope) {
        const reference = from[keyword];
        const target = (0,references/* resolveReference */.sX)(scope.root, reference, from)?.schema;
        if (target === undefined) {
            const { metaSchema } = dialects/* META_SCHEMAS */.pL[(0,dialects/* dialectAt */.op)(reference) ?? scope.dialect].get();
            return this.#define(metaSchema, scopeOf(metaSchema));
        }
        const anchor = reference.split('#')[1];
        const isDynamic = keyword === '$dynamicRef' && anchor !== undefined && (0,json/* own */.ZV)(target, '$dynamicAnchor') === anchor;
        const schema = (isDynamic ? scope.anchors.get(anchor) : undefined) ?? target;
        return this.#define(schema, entered(scope, schema));
    }
    #define(schema, scope) {
        if (!scope.indexes.has(schema))
            scope.indexes.set(schema, this.targets.push({ schema, scope }) - 1);
        return { $ref: `#/$defs/${scope.indexes.get(schema)}` };
    }
}
function entered(scope, schema) {
    const added = (0,references/* dynamicAnchorsAround */.JU)(scope.root, schema).filter(([name]) => !scope.anchors.has(name));
    return added.length === 0 ? scope : { ...scope, anchors: new Map([...scope.anchors, ...added]), indexes: new Map() };
}
function convertExclusiveBounds(linked) {
    for (const [flag, bound] of [
        ['exclusiveMinimum', linked.minimum],
        ['exclusiveMaximum', linked.maximum],
    ]) {
        if (linked[flag] === true && bound !== undefined)
            linked[flag] = bound;
        else
            delete linked[flag];
    }
}

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
;// CONCATENATED MODULE: ./build/schemas/validation/time-limit.js
// Stops a schema that stalls. It counts processor time, so that a busy or suspended machine changes no result.


class OutOfTime extends Error {
}
const CHARACTERS_PER_SECOND = 1_000_000;
/** How far one attempt's timer may exceed the last one's. */
const MOST_GROWTH = 8;
const call = new external_node_vm_.Script('work()');
let context;
/** Only `vm` can stop synchronous code, and only by the wall clock. Work that did not get its share starts again. */
function inTime(value, work) {
    context ??= (0,external_node_vm_.createContext)();
    context.work = work;
    for (let wallSeconds = 2 * limits/* LIMITS */.b.validationSeconds;;) {
        const start = process.cpuUsage();
        try {
            return call.runInContext(context, { timeout: Math.ceil(wallSeconds * 1000) });
        }
        catch (error) {
            if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
                throw error;
        }
        const { user, system } = process.cpuUsage(start);
        const [used, allowed] = [(user + system) / 1e6, secondsFor(value)];
        if (used >= allowed)
            throw new OutOfTime();
        wallSeconds *= Math.min((1.25 * allowed) / used, MOST_GROWTH);
    }
}
function secondsFor(value) {
    const seconds = limits/* LIMITS */.b.validationSeconds + JSON.stringify(value).length / CHARACTERS_PER_SECOND;
    return Math.min(seconds, limits/* LIMITS */.b.largeValidationSeconds);
}

;// CONCATENATED MODULE: ./build/schemas/validation/unique-items.js
// The validator library compares each pair of a list's items, and has no place to plug in another way. So the long
// lists that repeat an item are found first, in one pass over the value, and the schema then rules out just those.

const MOST_COMPARED_IN_PAIRS = 64;
const FAILURE = { failsAs: 'uniqueItems', expected: 'must not repeat an item' };
class UniqueItems {
    /** The library prints an `enum` for each value that is not in it, so this one prints as nothing. */
    #repeating = Object.assign([], { toJSON: () => null });
    #isUsed = false;
    /** A linked schema that means `uniqueItems: true`, for the value that was last given to `prepareFor`. */
    check() {
        this.#isUsed = true;
        return {
            if: { maxItems: MOST_COMPARED_IN_PAIRS },
            // oxlint-disable-next-line unicorn/no-thenable
            then: { uniqueItems: true, ...FAILURE },
            else: { not: { enum: this.#repeating }, ...FAILURE },
        };
    }
    prepareFor(value) {
        this.#repeating.length = 0;
        if (this.#isUsed)
            this.#collect(value);
    }
    #collect(value) {
        if (typeof value !== 'object' || value === null)
            return;
        const isLong = (0,json/* isList */.Lv)(value) && value.length > MOST_COMPARED_IN_PAIRS;
        if (isLong && new Set(value.map(json/* canonicalJson */.dj)).size < value.length)
            this.#repeating.push(value);
        for (const part of Object.values(value))
            this.#collect(part);
    }
}

;// CONCATENATED MODULE: ./build/schemas/validation/evaluate.js









function prepare(schema, root) {
    const uniqueItems = new UniqueItems();
    const linked = link_link(schema, root, uniqueItems);
    const lookup = (0,dereference/* dereference */.DS)(linked);
    const faultsIn = (value, stopsEarly) => faultsOf((0,validate/* validate */.t)(value, linked, '2020-12', lookup, stopsEarly).errors, linked, value);
    const judge = (value) => {
        uniqueItems.prepareFor(value);
        // The full trace holds a line for every item under every choice that fails, even of a valid value.
        const first = faultsIn(value, true);
        try {
            return first.length === 0 ? first : faultsIn(value, false);
        }
        catch (error) {
            if (error instanceof RangeError)
                return first;
            throw error;
        }
    };
    // Most defaults are judged without a timer, which costs more than they do.
    const canStall = '$defs' in linked || (0,subschemas/* subschemasOf */.m)(linked, (part) => 'format' in part).length > 0;
    return (value) => {
        const hasParts = typeof value === 'object' && Object.keys(value ?? {}).length > 0;
        return canStall || hasParts ? inTime(value, () => judge(value)) : judge(value);
    };
}
const prepareDocument = (0,collections/* memoised */.QC)((root) => prepare(root, root));
/** `root` is a valid schema. */
function evaluate(schema, value, root) {
    try {
        return (schema === root && (0,json/* isObject */.Gv)(root) ? prepareDocument(root) : prepare(schema, root))(value);
    }
    catch (error) {
        return [{ path: [], keyword: 'undecided', message: `cannot be judged: ${obstacleOf(error)}` }];
    }
}
function obstacleOf(error) {
    if (error instanceof RangeError)
        return 'it or its schema is too large, or loops';
    if (error instanceof URIError)
        return 'a property name is not valid Unicode';
    if (error instanceof OutOfTime)
        return 'the check was stopped at its time limit';
    throw error;
}


/***/ })

};
