import { fileURLToPath as __toPath } from 'node:url';
const __dirname = __toPath(new URL('.', import.meta.url));
export const id = 3853;
export const ids = [3853];
export const modules = {

/***/ 78610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ sharedTree)
/* harmony export */ });
const trees = new Map();
/** Parses a file that base and head share once. A tree is kept only while a reading still uses it, and none may edit it. */
function sharedTree({ path, text }, parse) {
    const known = trees.get(path);
    const shared = known?.text === text ? known.tree.deref() : undefined;
    if (shared)
        return shared;
    const tree = parse();
    if (tree)
        trees.set(path, { text, tree: new WeakRef(tree) });
    return tree;
}


/***/ }),

/***/ 33853:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readTypeScript: () => (/* binding */ readTypeScript)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/source.js
var model_source = __webpack_require__(33589);
// EXTERNAL MODULE: ./build/workspace/workspace.js
var workspace = __webpack_require__(31039);
// EXTERNAL MODULE: ./build/definitions/source/fact.js
var source_fact = __webpack_require__(81025);
// EXTERNAL MODULE: ./build/definitions/source/reader.js
var reader = __webpack_require__(22264);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
;// CONCATENATED MODULE: ./build/definitions/typescript/evaluator/values.js


const NOWHERE = (0,model_source/* startOfPath */.dG)('');
const UNDEFINED = primitive(undefined, NOWHERE);
/** Marks a property that is not there. */
const ABSENT = primitive(undefined, NOWHERE);
const RUN_TIME = 'is known only at run time';
const MOST_OPTIONS = 24;
function primitive(value, at) {
    return { kind: 'primitive', value, at };
}
function unknown(at, why = 'cannot be worked out without running it') {
    return { kind: 'unknown', at, why };
}
function reasonFor({ at, why }) {
    return `${(0,wording/* code */.aY)((0,wording/* oneLine */.TN)((0,model_source/* textOf */.b6)({ ...at, end: Math.min(at.end, at.start + 200) })), 60)} ${why}`;
}
function newObject(owner, at) {
    return { kind: 'object', slots: new Map(), rest: { value: ABSENT, owner }, at };
}
function optionsOf(value) {
    return value.kind === 'choice' ? value.options : [value];
}
function isSame(a, b) {
    if (a === b)
        return true;
    if (a.kind === 'unknown' && b.kind === 'unknown')
        return (a.isFalsy === b.isFalsy &&
            a.isArgument === b.isArgument &&
            a.origin?.module === b.origin?.module &&
            a.origin?.path === b.origin?.path);
    return a.kind === 'primitive' && b.kind === 'primitive' && a.value === b.value && a !== ABSENT && b !== ABSENT;
}
function either(values, cause) {
    if (values.length === 1)
        return values[0];
    const options = [];
    for (const option of values.flatMap(optionsOf)) {
        if (!options.some((other) => isSame(option, other)))
            options.push(option);
        if (options.length > MOST_OPTIONS)
            return unknown(cause.at, cause.why);
    }
    if (options.length <= 1)
        return options[0] ?? unknown(cause.at, cause.why);
    return { kind: 'choice', options, cause, at: cause.at };
}
/** Applies pure work to each option. */
function each(value, work) {
    return value.kind === 'choice' ? either(value.options.map(work), value.cause) : work(value);
}
/** The options that pass a test, if any do. */
function narrowed(value, keep) {
    const options = optionsOf(value).filter(keep);
    return value.kind === 'choice' && options.length > 1 ? { ...value, options } : options[0];
}
/** What to blame when a value is not of the kind that was needed. */
function doubtOf(value, at) {
    if (value.kind === 'choice')
        return value.cause;
    return value.kind === 'unknown' ? unknown(value.at, value.why) : unknown(at);
}
/** Undefined unless all options agree. */
function agreed(value, test) {
    const [first, ...others] = optionsOf(value).map(test);
    return others.every((other) => other === first) ? first : undefined;
}
function truthOf(value) {
    return agreed(value, (option) => {
        if (option.kind === 'primitive')
            return Boolean(option.value);
        if (option.kind === 'unknown' && option.isFalsy)
            return false;
        return option.kind !== 'unknown' || option.origin?.path === '' || undefined;
    });
}
function isNullish(value) {
    return value === undefined || (value.kind === 'primitive' && (value.value ?? null) === null);
}
function stringOf(value) {
    return value?.kind === 'primitive' && typeof value.value === 'string' ? value.value : undefined;
}
function isFunction(value) {
    return value?.kind === 'object' && value.code !== undefined;
}
function closureOf(value) {
    return isFunction(value) && typeof value.code === 'object' ? value.code : undefined;
}
/** It has no properties to read, spread or iterate over. */
function isEmpty(value) {
    return isNullish(value) || (value.kind === 'unknown' && value.isFalsy === true);
}

;// CONCATENATED MODULE: ./build/definitions/typescript/evaluator/heap.js
// Where a condition is unknown, every path is run and undone, and each cell is left holding what any path put in it.

class Branch {
    parent;
    /** What each cell held before this path wrote to it. */
    before = new Map();
    depth;
    isOver = false;
    constructor(parent) {
        this.parent = parent;
        this.depth = parent ? parent.depth + 1 : 0;
    }
}
class Heap {
    root = new Branch();
    branch = this.root;
    write(cell, value) {
        let { owner } = cell;
        while (owner.isOver)
            owner = owner.parent;
        if (owner !== this.branch && !this.branch.before.has(cell))
            this.branch.before.set(cell, cell.value);
        cell.value = value;
    }
    fork(cause, paths, { isDead, repeats } = {}) {
        const runs = paths.map((path) => this.undone(path));
        const live = runs.filter(({ result }) => !isDead?.(result));
        for (const cell of new Set(live.flatMap(({ after }) => [...after.keys()]))) {
            const values = live.map(({ after }) => after.get(cell) ?? cell.value);
            this.write(cell, 'items' in cell.value ? union(values, cause) : join(values));
        }
        return runs.map(({ result }) => result);
        function join(values) {
            const joined = either(values, cause);
            const isCounter = repeats && joined.kind === 'choice' && optionsOf(joined).every(isTextOrNumber);
            return isCounter ? cause : joined;
        }
    }
    maybe(cause, work, repeats = false) {
        this.fork(cause, [work, () => undefined], { repeats });
    }
    undone(work) {
        const branch = (this.branch = new Branch(this.branch));
        const after = new Map();
        try {
            return { result: work(), after };
        }
        finally {
            for (const [cell, value] of branch.before) {
                after.set(cell, cell.value);
                cell.value = value;
            }
            branch.before.clear();
            branch.isOver = true;
            this.branch = branch.parent;
        }
    }
    /** A module is loaded once for all paths, whichever first needs it. */
    onEveryPath(work) {
        const { branch } = this;
        this.branch = this.root;
        try {
            return work();
        }
        finally {
            this.branch = branch;
        }
    }
}
function isTextOrNumber(value) {
    return value.kind === 'primitive' && (typeof value.value === 'string' || typeof value.value === 'number');
}
function union(all, cause) {
    if (all.length === 1)
        return all[0];
    const items = [...new Set(all.flatMap((contents) => contents.items))];
    return { items, loose: cause, rest: all.find(({ rest }) => rest)?.rest };
}

;// CONCATENATED MODULE: ./build/definitions/typescript/libraries/zod-internals.js



/** Left out where the versions differ, or where one model stands for two classes. */
const CLASSES = {
    string: 'ZodString',
    number: 'ZodNumber',
    integer: 'ZodNumber',
    boolean: 'ZodBoolean',
    literal: 'ZodLiteral',
    enum: 'ZodEnum',
    union: 'ZodUnion',
    object: 'ZodObject',
    array: 'ZodArray',
    record: 'ZodRecord',
    optional: 'ZodOptional',
    nullable: 'ZodNullable',
    default: 'ZodDefault',
};
function classOf({ def, version }) {
    return version === 3 && ['refine', 'transform', 'preprocess'].includes(def.type) ? 'ZodEffects' : CLASSES[def.type];
}
function isInstanceOfZod(schema, name) {
    if (name === 'ZodType' || name === 'ZodSchema')
        return true;
    const own = classOf(schema);
    if (own !== undefined)
        return own === name;
    return Object.values(CLASSES).includes(name) && name !== 'ZodUnion' ? false : undefined;
}
/** `_def`, in zod 3. */
function internalsOf(m, schema, at) {
    const hidden = unknown(at, "reads zod's internals");
    const { def, version, keywords } = schema;
    const typeName = classOf(schema);
    if (version !== 3 || typeName === undefined)
        return hidden;
    const inner = 'inner' in def ? def.inner : UNDEFINED;
    const members = 'members' in def ? m.list(at, def.members) : UNDEFINED;
    const internals = m.object(at, {
        typeName: primitive(typeName, at),
        description: keywords.description ?? UNDEFINED,
        innerType: /Optional|Nullable|Default/.test(typeName) ? inner : UNDEFINED,
        schema: typeName === 'ZodEffects' ? inner : UNDEFINED,
        type: def.type === 'array' ? inner : UNDEFINED,
        values: def.type === 'enum' ? members : UNDEFINED,
        options: def.type === 'union' ? members : UNDEFINED,
        shape: def.type === 'object' ? m.native(() => def.shape) : UNDEFINED,
        defaultValue: def.type === 'default'
            ? m.native(() => (isFunction(def.operand) ? apply(m, def.operand, [], at) : def.operand))
            : UNDEFINED,
    });
    objects_open(m, internals, hidden);
    return internals;
}

;// CONCATENATED MODULE: ./build/definitions/typescript/evaluator/operators.js


// The casts let JavaScript's own coercions apply.
const ARITHMETIC = new Map([
    ['+', (a, b) => a + b],
    ['-', (a, b) => a - b],
    ['*', (a, b) => a * b],
    ['/', (a, b) => a / b],
    ['%', (a, b) => a % b],
    ['**', (a, b) => a ** b],
    ['<<', (a, b) => a << b],
    ['<', (a, b) => a < b],
    ['<=', (a, b) => a <= b],
    ['>', (a, b) => a > b],
    ['>=', (a, b) => a >= b],
]);
function answer(truth, about, at) {
    return truth === undefined ? doubtOf(about, at) : primitive(truth, at);
}
function isEqual(left, right) {
    return agreed(left, (a) => agreed(right, (b) => {
        if (a.kind === 'unknown' || b.kind === 'unknown')
            return undefined;
        return a.kind === 'primitive' && b.kind === 'primitive' ? a.value === b.value : a === b;
    }));
}
function has(target, name, isOwn) {
    return agreed(target, (option) => {
        if (option.kind !== 'object')
            return undefined;
        return agreed(option.slots.get(name)?.value ?? ABSENT, (value) => {
            if (value !== ABSENT)
                return true;
            if (option.rest.value !== ABSENT)
                return undefined;
            return option.proto && !isOwn ? has(option.proto, name, false) : false;
        });
    });
}
function isInstance(value, type) {
    if (value.kind === 'primitive')
        return false;
    if (type.kind === 'unknown' && type.origin?.module.startsWith('zod') && value.kind !== 'unknown') {
        return value.kind === 'schema' && isInstanceOfZod(value, type.origin.path.replace(/^z\./, ''));
    }
    if (value.kind !== 'object' || type.kind !== 'object' || !type.slots.has('prototype'))
        return undefined;
    if (!value.proto)
        return false;
    return value.proto === type.slots.get('prototype').value || agreed(value.proto, (proto) => isInstance(proto, type));
}
function binary(m, operator, left, right, at) {
    const culprit = left.kind === 'unknown' || left.kind === 'choice' ? left : right;
    if (operator === 'instanceof')
        return answer(agreed(left, (option) => isInstance(option, right)), culprit, at);
    if (operator === 'in')
        return answer(left.kind === 'primitive' ? has(right, String(left.value), false) : undefined, culprit, at);
    if (/^[=!]==?$/.test(operator)) {
        const equal = operator.length === 2 && isNullish(right)
            ? agreed(left, (option) => (option.kind === 'unknown' ? undefined : isNullish(option)))
            : isEqual(left, right);
        return answer(equal === undefined ? undefined : equal === operator.startsWith('='), culprit, at);
    }
    const apply = ARITHMETIC.get(operator);
    return each(left, (a) => each(right, (b) => {
        if (!apply || a.kind !== 'primitive' || b.kind !== 'primitive')
            return doubtOf(a.kind === 'unknown' ? a : b, at);
        return computed(m, apply(a.value, b.value), at);
    }));
}
/** Long text costs steps, so that doubling it cannot go on. */
function computed(m, value, at) {
    if (typeof value === 'string')
        m.step(value.length >> 8);
    return typeof value === 'string' && value.length > 1_000_000 ? unknown(at, 'is too long') : primitive(value, at);
}
function unary(operator, operand, at) {
    if (operator === 'void')
        return primitive(undefined, at);
    if (operator === '!') {
        const truth = truthOf(operand);
        return answer(truth === undefined ? undefined : !truth, operand, at);
    }
    return each(operand, (option) => {
        if (option.kind === 'unknown')
            return doubtOf(option, at);
        if (operator === 'typeof')
            return primitive(option.kind === 'primitive' ? typeof option.value : isFunction(option) ? 'function' : 'object', at);
        if (option.kind !== 'primitive' || operator === '~')
            return unknown(at);
        return primitive(operator === '-' ? -Number(option.value) : Number(option.value), at);
    });
}

;// CONCATENATED MODULE: ./build/definitions/typescript/builtins/members.js




function allOf({ all, args }) {
    return all ?? { items: args };
}
function spreadOut(all) {
    return { args: all.loose ? [] : all.items, all };
}
function hasOwn(target, key, { at }) {
    const name = keyOf(key);
    return answer(name === undefined ? undefined : has(target, name, true), key, at);
}
/** What functions and promises have. Since a promise is taken for its value, any value has `then`. */
function commonMember(m, target, name) {
    if (name === 'then')
        return m.native(({ args: [next], at }) => apply(m, next, [target], at));
    if (name === 'catch' || name === 'finally')
        return m.native(() => target);
    if (name === 'hasOwnProperty')
        return m.native((given) => hasOwn(target, given.args[0] ?? UNDEFINED, given));
    if (!isFunction(target) && target.kind !== 'unknown')
        return undefined;
    switch (name) {
        case 'prototype':
            return target.kind === 'object' ? target.slots.get('#prototype')?.value : undefined;
        case 'call':
            return m.native(({ args: [self = UNDEFINED, ...args], all, at }) => call(m, target, { args, all: all && { ...all, items: all.items.slice(1) }, self, at }));
        case 'apply':
            return m.native(({ args: [self = UNDEFINED, list], at }) => call(m, target, { ...spreadOut(list ? contentsOf(m, list, at) : { items: [] }), self, at }));
        case 'bind':
            return m.native(({ args: [self = UNDEFINED, ...first] }) => {
                if (target.kind === 'unknown')
                    return target;
                return m.native((later) => call(m, target, { ...spreadOut(concatenated([{ items: first }, allOf(later)])), self, at: later.at }));
            });
        default:
            return undefined;
    }
}

;// CONCATENATED MODULE: ./build/definitions/typescript/builtins/collections.js
// Methods of arrays, sets and maps.







function flattened(value) {
    if (value.kind === 'choice')
        return union(value.options.map(flattened), value.cause);
    if (value.kind === 'unknown')
        return { items: [], rest: value };
    return value.kind === 'list' ? value.value : { items: [value] };
}
/** The callback's result for each known item, and for the unknown ones. */
function mapped(m, list, { args: [callback], at }, stopAt) {
    const results = [];
    const { items, loose, rest } = list.value;
    forEach(m, list.value, (item, index) => {
        results.push(apply(m, callback, [item, index, list], at));
        return stopAt === undefined || truthOf(results.at(-1)) !== stopAt;
    });
    return { items: results.slice(0, items.length), loose, rest };
}
function filtered(m, list, call, stopAt) {
    const { items, loose, rest } = list.value;
    const tests = mapped(m, list, call, stopAt).items;
    const undecided = tests.find((test) => truthOf(test) === undefined);
    // `.filter(Boolean)` keeps only the truthy options of a choice.
    const kept = items.flatMap((item, index) => {
        if (truthOf(tests[index] ?? UNDEFINED) === false)
            return [];
        return item.kind === 'choice' ? (narrowed(item, (option) => truthOf(option) !== false) ?? []) : item;
    });
    return { items: kept, loose: loose ?? (undecided && doubtOf(undecided, call.at)), rest };
}
function some({ items, loose, rest }, test, at) {
    const answers = items.map(test);
    if (!loose && answers.includes(true))
        return primitive(true, at);
    return answer(!rest && answers.every((truth) => truth === false) ? false : undefined, loose ?? rest ?? UNDEFINED, at);
}
function distinct(contents) {
    const seen = new Set();
    const isNew = (key) => !seen.has(key) && Boolean(seen.add(key));
    return { ...contents, items: contents.items.filter((item) => isNew(item.kind === 'primitive' ? item.value : item)) };
}
function makeSet(m, contents, at) {
    return m.list(at, distinct(contents), true);
}
function sorted({ value }, { args, at }) {
    const isPlain = args.length === 0 && value.items.every(({ kind }) => kind === 'primitive');
    if (!isPlain)
        return { ...value, loose: value.loose ?? unknown(at) };
    return { ...value, items: value.items.toSorted((a, b) => (0,collections/* compareText */.n6)(keyOf(a), keyOf(b))) };
}
function changed(m, list, contents) {
    m.write(list, m.counted(list.isSet ? distinct(contents) : contents));
    return list;
}
function itemAt({ value }, index) {
    if (value.loose ?? (index < 0 && value.rest))
        return anyOf(value, (value.loose ?? value.rest));
    return value.items.at(index) ?? value.rest ?? UNDEFINED;
}
const includes = (_, list, { args: [wanted = UNDEFINED], at }) => some(list.value, (item) => isEqual(item, wanted), at);
const push = (m, list, call) => changed(m, list, concatenated([list.value, allOf(call)]));
/** Gives what was removed. Where the place is unknown, any item may have gone. */
function spliced(m, list, start, count, added, at) {
    const { value } = list;
    const isExact = !value.loose && !value.rest && !Number.isNaN(start + count);
    const vague = { ...value, loose: value.loose ?? unknown(at) };
    changed(m, list, isExact ? { items: value.items.toSpliced(start, count, ...added) } : concatenated([vague, { items: added }]));
    return m.list(at, isExact ? { items: value.items.slice(start).slice(0, count) } : vague);
}
/** NaN where it is unknown. */
function indexOf({ value }, wanted = UNDEFINED) {
    const index = value.items.findIndex((item) => isEqual(item, wanted) !== false);
    return value.loose || value.rest || (index >= 0 && !isEqual(value.items[index], wanted)) ? NaN : index;
}
const METHODS = {
    includes,
    has: includes,
    push,
    add: push,
    unshift: (m, list, call) => changed(m, list, concatenated([allOf(call), list.value])),
    pop: (m, list, { at }) => itemAt(spliced(m, list, -1, 1, [], at), 0),
    shift: (m, list, { at }) => itemAt(spliced(m, list, 0, 1, [], at), 0),
    delete: (m, list, { args: [wanted], at }) => {
        const index = indexOf(list, wanted);
        spliced(m, list, index, Number(index !== -1), [], at);
        return unknown(at);
    },
    clear: (m, list) => changed(m, list, { items: [] }),
    splice: (m, list, { args: [start = UNDEFINED, count, ...added], at }) => spliced(m, list, Number(keyOf(start)), count ? Number(keyOf(count)) : Infinity, added, at),
    indexOf: (_, list, { args: [wanted], at }) => {
        const index = indexOf(list, wanted);
        return Number.isNaN(index) ? unknown(at) : primitive(index, at);
    },
    at: (_, list, { args: [index], at }) => index?.kind === 'primitive' ? itemAt(list, Number(index.value)) : unknown(at),
    values: (m, list, { at }) => m.list(at, list.value),
    entries: (m, { value }, { at }) => m.list(at, {
        ...value,
        items: value.items.map((item, index) => m.list(at, { items: [value.loose ?? primitive(index, at), item] })),
    }),
    forEach: (m, list, call) => {
        mapped(m, list, call);
        return UNDEFINED;
    },
    map: (m, list, call) => m.list(call.at, mapped(m, list, call)),
    flatMap: (m, list, call) => METHODS.flat(m, m.list(call.at, mapped(m, list, call)), call),
    flat: (m, { value }, { at }) => m.list(at, concatenated([...value.items.map(flattened), { ...value, items: [] }])),
    concat: (m, list, call) => m.list(call.at, concatenated([list.value, ...allOf(call).items.map(flattened), { ...allOf(call), items: [] }])),
    filter: (m, list, call) => m.list(call.at, filtered(m, list, call)),
    find: (m, list, call) => itemAt(m.list(call.at, filtered(m, list, call, true)), 0),
    some: (m, list, call) => some(mapped(m, list, call, true), truthOf, call.at),
    every: (m, list, call) => {
        const fails = truthOf(some(mapped(m, list, call, false), (test) => (truthOf(test) === undefined ? undefined : !truthOf(test)), call.at));
        return answer(fails === undefined ? undefined : !fails, list, call.at);
    },
    reduce: (m, list, { args: [callback, first], at }) => {
        if (!first)
            return unknown(at);
        const total = { value: first, owner: m.branch };
        forEach(m, list.value, (item, index) => m.write(total, apply(m, callback, [total.value, item, index], at)));
        return total.value;
    },
    slice: (m, { value }, { args, at }) => {
        const bounds = args.map((bound) => Number(keyOf(bound)));
        const isExact = args.length === 0 || (!value.loose && !value.rest && !bounds.some(Number.isNaN));
        return m.list(at, isExact ? { ...value, items: value.items.slice(...bounds) } : { ...value, loose: unknown(at) });
    },
    sort: (m, list, call) => changed(m, list, sorted(list, call)),
    toSorted: (m, list, call) => m.list(call.at, sorted(list, call)),
    reverse: (m, list) => changed(m, list, { ...list.value, items: list.value.items.toReversed() }),
    join: (m, { value }, { args: [separator], at }) => {
        const culprit = value.loose ?? value.rest ?? [...value.items, separator ?? UNDEFINED].find(({ kind }) => kind !== 'primitive');
        if (culprit)
            return doubtOf(culprit, at);
        const texts = value.items.map((item) => (isNullish(item) ? '' : keyOf(item)));
        return computed(m, texts.join(separator && keyOf(separator)), at);
    },
};
function listMember(m, list, name, at) {
    const { items, loose, rest } = list.value;
    if (name === 'length' || name === 'size')
        return (loose ?? rest) ? doubtOf((loose ?? rest), at) : primitive(items.length, at);
    if (/^\d+$/.test(name))
        return itemAt(list, Number(name));
    if (Object.hasOwn(METHODS, name))
        return m.native((call) => METHODS[name](m, call.self.kind === 'list' ? call.self : list, call));
    if (!(name in Array.prototype))
        return undefined;
    return m.native((call) => {
        if (name === 'fill' || name === 'copyWithin')
            objects_open(m, list, unknown(call.at));
        return unknown(call.at);
    });
}
function lookUp(m, table, key, at) {
    const name = keyOf(key);
    if (name === undefined)
        return anyOf(valuesOf(m, table), doubtOf(key, at));
    const missing = either(optionsOf(table.rest.value).map((option) => (option === ABSENT ? UNDEFINED : option)), unknown(at));
    return each(table.slots.get(name)?.value ?? ABSENT, (value) => (value === ABSENT ? missing : resolved(value, table)));
}
function mapMember(m, table, name, at) {
    switch (name) {
        case 'size':
            return listMember(m, m.list(at, keysOf(m, table)), name, at);
        case 'get':
            return m.native(({ args: [key = UNDEFINED], at: site }) => each(key, (option) => lookUp(m, table, option, site)));
        case 'has':
            return m.native((call) => hasOwn(table, call.args[0] ?? UNDEFINED, call));
        case 'set':
        case 'delete':
            return m.native(({ args: [key = UNDEFINED, value = ABSENT], self, at: site }) => {
                set(m, table, key, value, key.kind === 'primitive' ? key.at : site);
                return name === 'set' ? self : unknown(site);
            });
        case 'clear':
            return m.native(() => {
                for (const slot of table.slots.values())
                    m.write(slot, ABSENT);
                return UNDEFINED;
            });
        case 'keys':
        case 'values':
        case 'entries':
            return m.native((call) => m.list(call.at, { keys: keysOf, values: valuesOf, entries: entriesOf }[name](m, table)));
        case 'forEach':
            return m.native(({ args: [callback], at: site }) => {
                forEach(m, keysOf(m, table), (key) => {
                    const value = narrowed(lookUp(m, table, key, site), (option) => option !== UNDEFINED);
                    apply(m, callback, [value ?? UNDEFINED, key], site);
                });
                return UNDEFINED;
            });
        default:
            return undefined;
    }
}
/** A map by identity, which cannot be listed. */
function weakMap(m, at) {
    const table = m.object(at);
    const numbers = new Map();
    const keyed = (name) => m.native((call) => {
        const [key = UNDEFINED, ...others] = call.args;
        if (!numbers.has(key))
            numbers.set(key, numbers.size);
        const number = key.kind === 'unknown' || key.kind === 'choice' ? doubtOf(key, at) : primitive(numbers.get(key), at);
        return apply(m, mapMember(m, table, name, call.at), [number, ...others], call.at);
    });
    return m.object(at, Object.fromEntries(['get', 'set', 'has', 'delete'].map((name) => [name, keyed(name)])));
}

;// CONCATENATED MODULE: ./build/definitions/typescript/builtins/text.js



const PURE = /^(at|charAt|concat|endsWith|includes|indexOf|lastIndexOf|match|replace|replaceAll|slice|split|startsWith|substring|test|toFixed|toLowerCase|toString|toUpperCase|trim|trimEnd|trimStart)$/;
const NOT_PLAIN = Symbol('not plain');
function textMember(m, target, name, at) {
    if (target.kind === 'pattern' && name === 'source')
        return primitive(target.source, at);
    const real = target.kind === 'primitive' ? target.value : /./;
    const member = Reflect.get(Object(real), name);
    if (member === undefined)
        return undefined;
    if (typeof member !== 'function')
        return target.kind === 'primitive' ? primitive(member, at) : unknown(at);
    return m.native((call) => (PURE.test(name) ? pure(m, member, target, call) : unknown(call.at)));
}
/** Calls a real function on plain values. */
function pure(m, fn, self, { args, all, at }) {
    const inputs = [self, ...args];
    const length = Math.max(...inputs.map((input) => (input.kind === 'primitive' ? String(input.value).length : 0)));
    m.step(length >> 6);
    const real = inputs.map((input) => {
        if (input.kind === 'primitive')
            return input.value;
        if (input.kind === 'pattern')
            return regexOf(m, input, length);
        return isFunction(input) ? replacer(input) : NOT_PLAIN;
    });
    const culprit = all?.loose ?? all?.rest ?? inputs[real.indexOf(NOT_PLAIN)];
    // `match` would compile a string, unchecked.
    if (culprit || (fn === String.prototype.match && !(real[1] instanceof RegExp)))
        return doubtOf(culprit ?? self, at);
    let result;
    try {
        result = Reflect.apply(fn, real[0], real.slice(1));
    }
    catch (error) {
        if (error instanceof TypeError || error instanceof RangeError)
            return unknown(at);
        throw error;
    }
    return Array.isArray(result)
        ? m.list(at, { items: result.map((item) => primitive(item, at)) })
        : computed(m, result, at);
    function replacer(callback) {
        return (...parts) => {
            const given = parts.map((part) => (typeof part === 'object' ? unknown(at) : primitive(part, at)));
            const replacement = apply(m, callback, given, at);
            if (replacement.kind !== 'primitive')
                throw new TypeError('the replacement is unknown');
            return replacement.value;
        };
    }
}
/** Only a short pattern without a repeated group is run, and its worst case is paid for first. */
function regexOf(m, { source, flags }, length) {
    const bare = source.replace(/\\.|\[[^\]]*\]/g, '.');
    const count = (pattern) => bare.match(pattern)?.length ?? 0;
    const cost = ((length + 1) ** (count(/[*+{]/g) + 1) * 2 ** count(/[?|]/g)) / 1000;
    if (source.length > 80 || /\)[*+{]/.test(bare) || cost > 5000)
        return NOT_PLAIN;
    m.step(Math.floor(cost));
    try {
        return new RegExp(source, flags);
    }
    catch {
        return NOT_PLAIN;
    }
}

;// CONCATENATED MODULE: ./build/definitions/typescript/libraries/zod-checks.js

const FORMATS = new Map(Object.entries({
    url: 'uri',
    email: 'email',
    uuid: 'uuid',
    guid: 'uuid',
    datetime: 'date-time',
    date: 'date',
    time: 'time',
    duration: 'duration',
    ipv4: 'ipv4',
    ipv6: 'ipv6',
}));
/** Checks that each version spells as a pattern of its own. */
const PATTERNED = /^(startsWith|endsWith|includes|base64|base64url|cuid2?|ulid|nanoid|emoji|jwt|ip|cidr(v[46])?|lowercase|uppercase|hostname|httpUrl|hex|e164|uuidv[467])$/;
function isStringFormat(name) {
    return FORMATS.has(name) || PATTERNED.test(name);
}
/** The keywords that a check such as `min` or `url` adds. Undefined if it is no check of this type. */
function checksOf({ type }, name, operand, at) {
    if (type === 'number' || type === 'integer') {
        const zero = primitive(0, at);
        return new Map([
            ['min', { minimum: operand }],
            ['gte', { minimum: operand }],
            ['max', { maximum: operand }],
            ['lte', { maximum: operand }],
            ['gt', { exclusiveMinimum: operand }],
            ['lt', { exclusiveMaximum: operand }],
            ['positive', { exclusiveMinimum: zero }],
            ['nonnegative', { minimum: zero }],
            ['negative', { exclusiveMaximum: zero }],
            ['nonpositive', { maximum: zero }],
            ['multipleOf', { multipleOf: operand }],
            ['step', { multipleOf: operand }],
            ['safe', { minimum: unknown(at), maximum: unknown(at) }],
        ]).get(name);
    }
    if (type !== 'string' && type !== 'array')
        return undefined;
    const [least, most] = type === 'string' ? ['minLength', 'maxLength'] : ['minItems', 'maxItems'];
    if (name === 'min' || name === 'nonempty')
        return { [least]: name === 'min' ? operand : primitive(1, at) };
    if (name === 'max')
        return { [most]: operand };
    if (name === 'length')
        return { [least]: operand, [most]: operand };
    if (name === 'regex')
        return { pattern: operand.kind === 'pattern' ? primitive(operand.source, operand.at) : doubtOf(operand, at) };
    if (FORMATS.has(name))
        return { format: primitive(FORMATS.get(name), at) };
    return PATTERNED.test(name) ? { pattern: unknown(at, 'is spelt differently by each release of zod') } : undefined;
}

;// CONCATENATED MODULE: ./build/definitions/typescript/libraries/zod-json.js



const DRAFT_7 = 'http://json-schema.org/draft-07/schema#';
const DRAFT_2020 = 'https://json-schema.org/draft/2020-12/schema';
function jsonSchemaOf(m, schema, conversion) {
    return each(new Converter(m, conversion).convert(schema, '#'), (json) => {
        if (json.kind === 'object' && conversion.dialect)
            objects_define(m, json, '$schema', primitive(conversion.dialect, json.at), json.at);
        return json;
    });
}
function acceptsUndefined(m, schema) {
    return new Converter(m, { io: 'input' }).isOptionalIn(3, schema);
}
class Converter {
    m;
    conversion;
    /** The schemas being converted, by their place, for one that holds itself. */
    #open = new Map();
    constructor(m, conversion) {
        this.m = m;
        this.conversion = conversion;
    }
    convert(value, place) {
        return each(value, (schema) => {
            this.m.step(4);
            if (schema.kind !== 'schema')
                return schema.kind === 'unknown' ? schema : unknown(schema.at, 'is not a zod schema');
            const identity = schema.def.type === 'lazy' ? schema.def.inner : schema;
            const earlier = this.#open.get(identity);
            if (earlier !== undefined)
                return this.m.object(schema.at, { $ref: primitive(earlier, schema.at) });
            this.#open.set(identity, place);
            const json = this.#bare(schema, place);
            this.#open.delete(identity);
            return this.#adding(json, schema.keywords);
        });
    }
    #adding(json, keywords) {
        return each(json, (option) => {
            if (option.kind === 'object')
                for (const [name, value] of Object.entries(keywords))
                    objects_define(this.m, option, name, value, value.at);
            return option;
        });
    }
    #versionOf(schema) {
        return schema.version ?? this.conversion.version;
    }
    #bare(schema, place) {
        const { m } = this;
        const { def, at } = schema;
        const version = this.#versionOf(schema);
        const isOutput = version !== 3 && this.conversion.io === 'output';
        const text = (value) => primitive(value, at);
        const typed = (type, more = {}) => m.object(at, { type: text(type), ...more });
        const all = (members, keyword) => m.list(at, {
            ...members,
            items: members.items.map((item, index) => this.convert(item, `${place}/${keyword}/${index}`)),
        });
        switch (def.type) {
            case 'any':
                return m.object(at);
            case 'date':
                return version === 4
                    ? unknown(at, 'has no JSON Schema in zod 4')
                    : typed('string', { format: text('date-time') });
            case 'integer': {
                const bound = (name, value) => version === 4 && !schema.keywords[name] ? text(value) : undefined;
                return typed('integer', {
                    minimum: bound('exclusiveMinimum', Number.MIN_SAFE_INTEGER),
                    maximum: bound('exclusiveMaximum', Number.MAX_SAFE_INTEGER),
                });
            }
            case 'literal':
            case 'enum':
                return this.#values(def.members, def.type === 'literal', at);
            case 'array':
                return typed('array', { items: this.convert(def.inner, `${place}/items`) });
            case 'tuple': {
                const keyword = this.conversion.dialect === DRAFT_2020 ? 'prefixItems' : 'items';
                const length = text(def.members.items.length);
                return typed('array', { [keyword]: all(def.members, keyword), minItems: length, maxItems: length });
            }
            case 'record': {
                const keys = isNullish(def.operand) ? undefined : this.convert(def.operand, `${place}/propertyNames`);
                const additionalProperties = this.convert(def.inner, `${place}/additionalProperties`);
                return typed('object', {
                    propertyNames: version === 3 && bareType(keys) ? undefined : keys,
                    additionalProperties,
                });
            }
            case 'object':
                return this.#object(def, version, at, place);
            case 'nullable':
                return this.#union({ items: [this.convert(def.inner, `${place}/anyOf/0`), typed('null')] }, at);
            case 'union':
                return this.#union(all(def.members, 'anyOf').value, at);
            case 'discriminatedUnion':
            case 'intersection': {
                const keyword = def.type === 'intersection' ? 'allOf' : version === 4 ? 'oneOf' : 'anyOf';
                return m.object(at, { [keyword]: all(def.members, keyword) });
            }
            case 'lazy':
                return this.convert(apply(m, def.inner, [], at), place);
            case 'default':
                return this.#adding(this.convert(def.inner, place), {
                    default: isFunction(def.operand) ? apply(m, def.operand, [], at) : def.operand,
                });
            case 'transform':
                return isOutput ? unknown(at, 'gives a value of no known type') : this.convert(def.inner, place);
            case 'pipe':
                return this.convert(isOutput ? def.operand : def.inner, place);
            default:
                return 'inner' in def ? this.convert(def.inner, place) : typed(def.type);
        }
    }
    #values(members, isLiteral, at) {
        const types = new Set(members.items.flatMap((item) => item.kind === 'primitive' ? [item.value === null ? 'null' : typeof item.value] : []));
        // An enum's members are strings unless they are seen to be something else.
        const [only = isLiteral ? undefined : 'string'] = types;
        const type = only === undefined ? doubtOf(members.items[0], at) : types.size > 1 ? undefined : primitive(only, at);
        return this.m.object(at, isLiteral ? { type, const: members.items[0] } : { type, enum: this.m.list(at, members) });
    }
    #union(members, at) {
        const types = members.items.map(bareType);
        const isPlain = !members.loose && !members.rest && types.every((type) => type !== undefined);
        if (!isPlain)
            return this.m.object(at, { anyOf: this.m.list(at, members) });
        return this.m.object(at, {
            type: this.m.list(at, { items: [...new Set(types)].map((type) => primitive(type, at)) }),
        });
    }
    #object({ shape, extra }, version, at, place) {
        const { m } = this;
        const { properties, rest } = propertiesOf(m, shape);
        const fields = m.object(shape.kind === 'object' ? shape.at : at);
        objects_assign(m, fields, { properties: [], rest });
        const required = [];
        let loose;
        for (const { name, key, value, doubt } of properties) {
            const json = this.convert(value, `${place}/properties/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`);
            objects_define(m, fields, name, doubt ? either([json, ABSENT], doubt) : json, key);
            const isOptional = this.#isOptional(value);
            if (isOptional !== true)
                required.push(primitive(name, key));
            if (isOptional === undefined)
                loose ??=
                    value.kind === 'schema'
                        ? unknown(value.at, 'may or may not be required, by the release of zod or by its functions')
                        : doubtOf(value, at);
        }
        const isClosed = extra === 'strict' || (!extra && (version === 3 || (version === 4 && this.conversion.io === 'output')));
        let additionalProperties = typeof extra === 'object' ? this.convert(extra, `${place}/additionalProperties`) : undefined;
        if (isClosed)
            additionalProperties = primitive(false, at);
        else if (extra === 'loose')
            additionalProperties = version === 3 ? primitive(true, at) : m.object(at);
        else if (!extra && !version)
            additionalProperties = unknown(at, 'depends on the release of zod, which no manifest gives');
        return m.object(at, {
            type: primitive('object', at),
            properties: fields,
            required: required.length > 0 ? m.list(at, { items: required, loose }) : undefined,
            additionalProperties,
        });
    }
    #isOptional(value) {
        return agreed(value, (schema) => {
            if (schema.kind !== 'schema')
                return undefined;
            const version = this.#versionOf(schema);
            if (version)
                return this.isOptionalIn(version, schema);
            const inThree = this.isOptionalIn(3, schema);
            return inThree === this.isOptionalIn(4, schema) ? inThree : undefined;
        });
    }
    /** zod 3 asks whether `undefined` parses. zod 4 looks only at the wrappers. */
    isOptionalIn(version, { def, keywords, at }) {
        const { m } = this;
        m.step();
        const isOutput = version === 4 && this.conversion.io === 'output';
        const within = (inner) => agreed(inner, (schema) => (schema.kind === 'schema' ? this.isOptionalIn(version, schema) : undefined));
        switch (def.type) {
            case 'optional':
                return true;
            case 'default':
                return !isOutput;
            case 'any':
                return version === 3;
            case 'string':
            case 'boolean':
                // Coercion turns `undefined` into `false`, or into text that the checks may refuse.
                return (version === 3 &&
                    def.coerces === true &&
                    (Object.keys(keywords).every((name) => name === 'description') || undefined));
            case 'catch':
                return version === 3 || within(def.inner) || undefined;
            case 'nullable':
            case 'transform':
                return within(def.inner);
            case 'lazy':
                return within(apply(m, def.inner, [], at));
            case 'union': {
                const answers = def.members.items.map(within);
                return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
            }
            case 'refine':
                return (within(def.inner) && (version === 4 || truthOf(apply(m, def.operand, [this.#parsedNothing(def.inner)], at))));
            case 'pipe':
                if (version === 4)
                    return within(isOutput ? def.operand : def.inner);
                return within(def.inner) && (isNullish(this.#parsedNothing(def.inner)) ? within(def.operand) : undefined);
            case 'preprocess':
                // Releases of zod 4 disagree about an optional schema here.
                if (version === 4)
                    return within(def.inner) === false ? false : undefined;
                return isNullish(apply(m, def.operand, [UNDEFINED], at)) ? within(def.inner) : undefined;
            default:
                return false;
        }
    }
    /** What a schema that accepts `undefined` makes of it. */
    #parsedNothing(value) {
        if (value.kind !== 'schema')
            return doubtOf(value, value.at);
        if (value.def.type === 'optional')
            return UNDEFINED;
        return value.def.type === 'default' && !isFunction(value.def.operand) ? value.def.operand : unknown(value.at);
    }
}
/** The type of a schema that says nothing else. */
function bareType(json) {
    return json?.kind === 'object' && json.slots.size === 1 ? stringOf(json.slots.get('type')?.value) : undefined;
}

;// CONCATENATED MODULE: ./build/definitions/typescript/libraries/zod.js








const UNSEEN = /^(trim|toLowerCase|toUpperCase|normalize|finite|brand|readonly|overwrite|clone)$/;
function make(version, def, at, keywords = {}) {
    return { kind: 'schema', version, def, keywords, at };
}
/** `path` follows `z.`: `string`, `coerce.number`, `iso.date`. */
function zodBuilder(m, version, path) {
    const define = definer(m, path.replace(/^coerce\./, ''), path.startsWith('coerce.'));
    const name = path.replace(/^iso\./, '');
    if (!define && !isStringFormat(name))
        return undefined;
    return m.native((call) => {
        if (!define)
            return method(m, make(version, { type: 'string' }, call.at), name, call);
        const options = call.args.at(-1);
        const isOptions = options?.kind === 'object' && call.args.length > Number(/object|enum/i.test(path));
        const description = isOptions && version !== 4 ? get(m, options, 'description', call.at) : UNDEFINED;
        return make(version, define(call), call.at, isNullish(description) ? {} : { description });
    });
}
function definer(m, name, coerces) {
    const first = ({ args, at }) => args[0] ?? unknown(at);
    switch (name) {
        case 'string':
        case 'number':
        case 'boolean':
        case 'null':
        case 'date':
            return () => ({ type: name, coerces });
        case 'int':
            return () => ({ type: 'integer' });
        case 'any':
        case 'unknown':
            return () => ({ type: 'any' });
        case 'object':
        case 'strictObject':
        case 'looseObject': {
            const extra = name === 'object' ? undefined : name === 'strictObject' ? 'strict' : 'loose';
            return ({ args: [shape], at }) => ({ type: 'object', shape: shape ?? m.object(at), extra });
        }
        case 'array':
        case 'optional':
        case 'nullable':
        case 'lazy':
            return (call) => ({ type: name, inner: first(call) });
        case 'literal':
            return (call) => {
                const value = first(call);
                return value.kind === 'list'
                    ? { type: 'enum', members: value.value }
                    : { type: name, members: { items: [value] } };
            };
        case 'enum':
        case 'nativeEnum':
            return (call) => ({ type: 'enum', members: enumMembers(m, first(call), call.at) });
        case 'tuple':
        case 'union':
        case 'discriminatedUnion':
            return ({ args, at }) => ({
                type: name,
                members: contentsOf(m, args[Number(name === 'discriminatedUnion')] ?? UNDEFINED, at),
            });
        case 'intersection':
            return ({ args }) => ({ type: name, members: { items: args.slice(0, 2) } });
        case 'record':
            return (call) => {
                const second = call.args[1];
                return second && second.kind !== 'object'
                    ? { type: name, inner: second, operand: first(call) }
                    : { type: name, inner: first(call), operand: UNDEFINED };
            };
        case 'preprocess':
            return (call) => ({ type: name, inner: call.args[1] ?? unknown(call.at), operand: first(call) });
        default:
            return undefined;
    }
}
/** A numeric enum of TypeScript also maps its numbers back to names. */
function enumMembers(m, source, at) {
    if (source.kind !== 'object')
        return contentsOf(m, source, at);
    const { properties, rest } = propertiesOf(m, source);
    const numbers = new Set(properties.flatMap(({ value }) => value.kind === 'primitive' && typeof value.value === 'number' ? String(value.value) : []));
    const items = properties.filter(({ name }) => !numbers.has(name)).map(({ value }) => value);
    return { items, rest, loose: properties.find(({ doubt }) => doubt)?.doubt };
}
function schemaMember(m, schema, name, at) {
    const { def } = schema;
    // valibot calls it `entries`.
    if (name === 'shape' || name === 'entries')
        return def.type === 'object'
            ? def.shape
            : schema.version === 3 || def.type !== 'refine'
                ? UNDEFINED
                : get(m, def.inner, name, at);
    if (name === 'description')
        return schema.keywords.description ?? UNDEFINED;
    if (name === 'options' && 'members' in def)
        return m.list(at, def.members);
    if (name === 'element' && def.type === 'array')
        return def.inner;
    if ((name === 'enum' || name === 'Enum') && def.type === 'enum')
        return m.object(at, Object.fromEntries(def.members.items.map((item) => [keyOf(item), item])));
    if (name === '_def')
        return internalsOf(m, schema, at);
    if (name === 'isOptional')
        return m.native(() => answer(acceptsUndefined(m, schema), schema, at));
    if (name === 'then')
        return commonMember(m, schema, name);
    if (/^(_|~|def$|type$)/.test(name))
        return unknown(at, "reads zod's internals");
    return m.native((call) => method(m, schema, name, call));
}
function method(m, schema, name, call) {
    const { version, def, keywords } = schema;
    const { args, at } = call;
    const [operand = UNDEFINED] = args;
    const adding = (more) => make(version, def, at, { ...keywords, ...more });
    // zod 3 hands a description on to whatever wraps the schema.
    const inherited = version === 3 && keywords.description ? { description: keywords.description } : {};
    const wrapped = (outer) => make(version, outer, at, inherited);
    switch (name) {
        case 'describe':
            return adding({ description: operand });
        case 'meta': {
            const { properties, rest } = propertiesOf(m, operand);
            return (rest ??
                adding(Object.fromEntries(properties.filter((entry) => entry.name !== 'id').map((entry) => [entry.name, entry.value]))));
        }
        case 'optional':
        case 'nullable':
        case 'nonoptional':
            return wrapped({ type: name, inner: schema });
        case 'array':
            return make(version, { type: name, inner: schema }, at);
        case 'nullish':
            return wrapped({ type: 'optional', inner: wrapped({ type: 'nullable', inner: schema }) });
        case 'default':
        case 'prefault':
        case 'catch':
            return wrapped({ type: name === 'catch' ? name : 'default', inner: schema, operand });
        case 'refine':
        case 'superRefine':
            return version === 4
                ? schema
                : wrapped({ type: 'refine', inner: schema, operand: name === 'refine' ? operand : unknown(at) });
        case 'transform':
        case 'pipe':
            return wrapped({ type: name, inner: schema, operand });
        case 'or':
        case 'and':
            return wrapped({ type: name === 'or' ? 'union' : 'intersection', members: { items: [schema, operand] } });
        case 'unwrap':
        case 'innerType':
        case 'removeDefault':
            return 'inner' in def ? def.inner : unknown(at);
        case 'toJSONSchema':
            return apply(m, get(m, m.host.load('zod/v4', at), name, at), [schema, ...args], at);
        default:
    }
    if (UNSEEN.test(name))
        return schema;
    const notModelled = unknown(at, /parse/i.test(name) ? undefined : 'uses a part of zod that is not modelled');
    if (def.type === 'object') {
        const reshaped = objectMethod(m, schema, def, name, call);
        return reshaped
            ? make(version, reshaped, at, /^(merge|pick|omit|partial|required)$/.test(name) ? {} : inherited)
            : notModelled;
    }
    if (name === 'int' && def.type === 'number')
        return { ...schema, def: { ...def, type: 'integer' }, at };
    if (def.type === 'enum' && (name === 'extract' || name === 'exclude') && operand.kind === 'list') {
        const named = new Set(operand.value.items.map(keyOf));
        const items = def.members.items.filter((item) => named.has(keyOf(item)) === (name === 'extract'));
        return wrapped({
            type: 'enum',
            members: { ...def.members, items, loose: def.members.loose ?? operand.value.loose ?? operand.value.rest },
        });
    }
    // Only zod 4 has checks after `refine`.
    if (def.type === 'refine')
        return each(def.inner, (inner) => inner.kind === 'schema'
            ? method(m, { ...inner, keywords: { ...inner.keywords, ...keywords } }, name, call)
            : inner);
    const checks = checksOf(def, name, operand, at);
    return checks ? adding(checks) : notModelled;
}
function objectMethod(m, { version }, def, name, { args, at }) {
    const [operand] = args;
    const { properties, rest } = propertiesOf(m, def.shape);
    const mask = operand && propertiesOf(m, operand);
    const isMasked = (property) => mask?.properties.some((key) => key.name === property.name) ?? true;
    const doubtIn = (property) => mask?.properties.find((key) => key.name === property.name)?.doubt;
    const reshaped = (kept, added) => {
        const shape = m.object(at);
        objects_assign(m, shape, { properties: kept, rest: rest ?? (added ? undefined : mask?.rest) });
        if (added)
            objects_assign(m, shape, propertiesOf(m, added));
        return { ...def, shape };
    };
    switch (name) {
        case 'strict':
        case 'strip':
            return { ...def, extra: name === 'strict' ? name : undefined };
        case 'passthrough':
        case 'loose':
            return { ...def, extra: 'loose' };
        case 'catchall':
            return { ...def, extra: operand };
        case 'extend':
        case 'safeExtend':
            return reshaped(properties, operand);
        case 'merge': {
            const merged = reshaped(properties, get(m, operand ?? UNDEFINED, 'shape', at));
            return operand?.kind === 'schema' && operand.def.type === 'object'
                ? { ...operand.def, ...merged, extra: operand.def.extra }
                : merged;
        }
        case 'pick':
        case 'omit':
            return reshaped(properties
                .filter((property) => doubtIn(property) ?? isMasked(property) === (name === 'pick'))
                .map((property) => ({ ...property, doubt: property.doubt ?? doubtIn(property) })));
        case 'partial':
        case 'required': {
            const type = name === 'partial' ? 'optional' : 'nonoptional';
            return reshaped(properties.map((property) => {
                if (!isMasked(property))
                    return property;
                const wrapped = make(version, { type, inner: property.value }, property.value.at);
                const doubt = doubtIn(property);
                return { ...property, value: doubt ? either([wrapped, property.value], doubt) : wrapped };
            }));
        }
        case 'keyof':
            return { type: 'enum', members: keysOf(m, def.shape) };
        default:
            return undefined;
    }
}

;// CONCATENATED MODULE: ./build/definitions/typescript/evaluator/objects.js







function resolved(value, self) {
    return each(value, (option) => (option.kind === 'accessor' ? option.read(self) : option));
}
/** An option that is `undefined` would throw, so it is left out. */
function get(m, target, name, at, self) {
    const present = narrowed(target, (option) => !isEmpty(option));
    return present ? each(present, (option) => member(m, option, name, at, self ?? option)) : unknown(at);
}
function member(m, target, name, at, self) {
    m.step();
    switch (target.kind) {
        case 'unknown':
            return name === 'then' || name === 'catch' || name === 'finally' || name === 'bind'
                ? commonMember(m, target, name)
                : partOf(m, target, name, at);
        case 'object':
            return each(target.slots.get(name)?.value ?? ABSENT, (value) => {
                if (value !== ABSENT)
                    return resolved(value, self);
                const [rest] = optionsOf(target.rest.value).filter((option) => option !== ABSENT);
                if (rest)
                    return rest.kind === 'unknown' ? partOf(m, rest, name, at) : rest;
                if (target.proto)
                    return get(m, target.proto, name, at, self);
                return (target.table && mapMember(m, target.table, name, at)) ?? commonMember(m, target, name) ?? UNDEFINED;
            });
        case 'list':
            return listMember(m, target, name, at) ?? commonMember(m, target, name) ?? UNDEFINED;
        case 'schema':
            return schemaMember(m, target, name, at);
        default:
            return textMember(m, target, name, at) ?? commonMember(m, target, name) ?? UNDEFINED;
    }
}
/** A property of an unknown value, or with `()` its result. Blames the whole expression where that begins with the cause. */
function partOf(m, whole, name, at) {
    const isAround = at.file === whole.at.file && at.start <= whole.at.start && whole.at.end <= at.end;
    let { origin } = whole;
    if (origin && (origin.path !== '' || name !== 'default')) {
        const path = origin.path === '' || name === '()' ? origin.path + name : `${origin.path}.${name}`;
        origin = path.length > 200 ? undefined : { module: origin.module, path };
    }
    const part = { ...whole, at: isAround ? at : whole.at, origin };
    return (origin && m.host.model(part)) ?? part;
}
function keyOf(key) {
    return key.kind === 'primitive' ? String(key.value) : undefined;
}
function getComputed(m, target, key, at) {
    return each(key, (option) => {
        const name = keyOf(option);
        if (name !== undefined)
            return get(m, target, name, at);
        if (target.kind !== 'object' && target.kind !== 'list')
            return doubtOf(target, at);
        return anyOf(target.kind === 'list' ? target.value : valuesOf(m, target), doubtOf(option, at));
    });
}
/** Any one item, or none. */
function anyOf({ items, rest }, cause) {
    return either([...items, rest ?? UNDEFINED], cause);
}
function objects_define(m, target, name, value, key) {
    let slot = target.slots.get(name);
    if (!slot)
        target.slots.set(name, (slot = { value: ABSENT, owner: target.rest.owner, key }));
    m.write(slot, value);
}
/** From here on, it may hold anything. */
function objects_open(m, target, cause) {
    for (const option of optionsOf(target)) {
        if (option.kind === 'list')
            m.write(option, { ...option.value, loose: cause, rest: cause });
        if (option.kind === 'object')
            m.write(option.rest, cause);
    }
}
/** Opens a value, and the plain data inside it. */
function openDeeply(m, target, cause) {
    const reached = new Set(optionsOf(target));
    for (const value of reached) {
        m.step();
        objects_open(m, value, cause);
        for (const part of partsOf(value).flatMap(optionsOf))
            if (isData(part))
                reached.add(part);
    }
}
function partsOf(value) {
    if (value.kind === 'list')
        return value.value.items;
    return value.kind === 'object' ? Array.from(value.slots.values(), (slot) => slot.value) : [];
}
function isData(value) {
    return value.kind === 'list' || (value.kind === 'object' && !value.code && !value.proto);
}
/** What `JSON.stringify` puts in a value's place. */
function afterToJson(m, value) {
    return each(value, (self) => {
        const method = self.kind === 'object' ? get(m, self, 'toJSON', self.at) : UNDEFINED;
        if (!optionsOf(method).some(isFunction))
            return self;
        return each(method, (option) => (isFunction(option) ? call(m, option, { args: [], self, at: self.at }) : self));
    });
}
const SETTER = '#set ';
/** A setter is kept beside its getter, under a name that no code can write. */
function setterKey(key) {
    return key.kind === 'primitive' ? primitive(SETTER + key.value, key.at) : key;
}
function setterOf(target, name) {
    if (target?.kind !== 'object')
        return undefined;
    const setter = target.slots.get(SETTER + name)?.value;
    return setter ?? (target.slots.has(name) ? undefined : setterOf(target.proto, name));
}
function settersOf(target) {
    if (target?.kind !== 'object')
        return [];
    const own = [...target.slots].flatMap(([name, { value }]) => (name.startsWith(SETTER) ? value : []));
    return [...own, ...settersOf(target.proto)];
}
function put(m, self, name, value, at) {
    const setter = value.kind === 'accessor' ? undefined : setterOf(self, name);
    if (setter)
        call(m, setter, { args: [value], self, at });
    else
        objects_define(m, self, name, value, at);
}
function set(m, target, key, value, at) {
    const present = narrowed(target, (option) => !isEmpty(option));
    const name = keyOf(key);
    if (present?.kind === 'choice') {
        m.fork(present.cause, present.options.map((option) => () => set(m, option, key, value, at)));
    }
    else if (key.kind === 'choice') {
        m.fork(key.cause, key.options.map((option) => () => set(m, target, option, value, at)));
    }
    else if (present?.kind === 'list') {
        const { items, loose } = present.value;
        if (name === 'length' && keyOf(value) === '0')
            m.write(present, { items: [] });
        else if (!loose && Number(name) >= 0 && Number(name) <= items.length)
            m.write(present, m.counted({ ...present.value, items: items.toSpliced(Number(name), 1, value) }));
        else
            objects_open(m, present, doubtOf(key, at));
    }
    else if (present?.kind === 'object') {
        if (name !== undefined)
            return put(m, present, name, value, at);
        const cause = key.kind === 'unknown' ? { ...key, origin: undefined, isFalsy: undefined } : doubtOf(key, at);
        m.step(present.slots.size);
        for (const setter of settersOf(present))
            m.maybe(cause, () => call(m, setter, { args: [value], self: present, at }));
        for (const slot of cause.isArgument ? [] : present.slots.values())
            m.write(slot, either([slot.value, value], cause));
        objects_open(m, present, cause);
    }
}
/** Own properties, in order. */
function propertiesOf(m, source) {
    if (source.kind === 'choice')
        return propertiesOfAny(source.options.map((option) => propertiesOf(m, option)), source.cause);
    if (source.kind === 'primitive' || isEmpty(source))
        return { properties: [] };
    if (source.kind === 'list' && !source.value.loose) {
        const properties = source.value.items.map((value, index) => ({ name: String(index), key: value.at, value }));
        return { properties, rest: source.value.rest };
    }
    if (source.kind !== 'object')
        return { properties: [], rest: source.kind === 'unknown' ? source : unknown(source.at) };
    m.step(source.slots.size);
    const properties = [...source.slots].flatMap(([name, { key, value: stored }]) => {
        const value = narrowed(stored, (option) => option !== ABSENT);
        if (!value || name === '__esModule' || name.startsWith('#'))
            return [];
        const doubt = stored.kind === 'choice' && stored.options.includes(ABSENT) ? stored.cause : undefined;
        return [{ name, key, value: resolved(value, source), doubt }];
    });
    return { properties, rest: optionsOf(source.rest.value).find((option) => option.kind === 'unknown') };
}
function propertiesOfAny(all, cause) {
    const byName = new Map();
    for (const property of all.flatMap(({ properties }) => properties))
        byName.set(property.name, [...(byName.get(property.name) ?? []), property]);
    const properties = [...byName.values()].map((same) => ({
        ...same[0],
        value: either(same.map(({ value }) => value), cause),
        doubt: same.length < all.length ? cause : same.find(({ doubt }) => doubt)?.doubt,
    }));
    return { properties, rest: all.find(({ rest }) => rest)?.rest };
}
/** `{ ...source }` and `Object.assign`. */
function objects_assign(m, target, { properties, rest }) {
    if (rest) {
        for (const slot of target.slots.values())
            if (slot.value !== ABSENT)
                m.write(slot, either([slot.value, { ...rest, origin: undefined }], rest));
        m.write(target.rest, rest);
    }
    for (const { name, key, value, doubt } of properties)
        put(m, target, name, doubt ? either([value, target.slots.get(name)?.value ?? ABSENT], doubt) : value, key);
}
function listed(m, source, itemOf) {
    const { properties, rest } = propertiesOf(m, source);
    return { items: properties.map(itemOf), loose: properties.find(({ doubt }) => doubt)?.doubt, rest };
}
function keysOf(m, source) {
    return listed(m, source, ({ name, key }) => primitive(name, key));
}
function valuesOf(m, source) {
    return listed(m, source, ({ value }) => value);
}
function entriesOf(m, source) {
    return listed(m, source, ({ name, key, value }) => m.list(key, { items: [primitive(name, key), value] }));
}
/** What iterating over a value gives. */
function contentsOf(m, source, at) {
    const present = narrowed(source, (option) => !isEmpty(option)) ?? source;
    if (present.kind === 'list')
        return present.value;
    if (present.kind === 'object' && present.table)
        return entriesOf(m, present.table);
    if (present.kind !== 'choice')
        return { items: [], rest: present.kind === 'unknown' ? { ...present, origin: undefined } : unknown(at) };
    return union(present.options.map((option) => contentsOf(m, option, at)), present.cause);
}
function concatenated(parts) {
    const rest = parts.find((part) => part.rest)?.rest;
    // Items after an unknown stretch have no known index.
    const loose = parts.find((part) => part.loose)?.loose ?? parts.slice(0, -1).find((part) => part.rest)?.rest;
    return { items: parts.flatMap(({ items }) => items), loose, rest };
}
/** Visits each item, and then a stand-in for the unknown ones. `visit` gives `false` to stop. */
function forEach(m, { items, loose, rest }, visit) {
    for (const [index, item] of items.entries()) {
        if (loose)
            m.maybe(loose, () => visit(item, loose));
        else if (visit(item, primitive(index, item.at)) === false)
            return;
    }
    if (rest)
        m.maybe(doubtOf(rest, rest.at), () => visit(rest, rest), true);
}

;// CONCATENATED MODULE: ./build/definitions/typescript/evaluator/patterns.js



/** Without a kind of declaration, it assigns. */
function bind(m, target, value, scope, kind) {
    const at = scope.span(target);
    switch (target.type) {
        case 'Identifier':
            return store(m, target.name, value, scope, kind);
        case 'MemberExpression':
        case 'OptionalMemberExpression': {
            const object = evaluate(m, target.object, scope);
            return set(m, object, keyAt(m, target.property, target.computed, scope), value, scope.span(target.property));
        }
        case 'AssignmentPattern': {
            const isMissing = (option) => option.kind === 'primitive' && option.value === undefined;
            const mayBeMissing = optionsOf(value).some((option) => isMissing(option) || option.kind === 'unknown');
            const given = narrowed(value, (option) => !isMissing(option));
            const options = [...(given ? [given] : []), ...(mayBeMissing ? [evaluate(m, target.right, scope)] : [])];
            return bind(m, target.left, either(options, doubtOf(value, at)), scope, kind);
        }
        case 'ArrayPattern':
            return bindAll(m, target.elements, contentsOf(m, value, at), scope, kind);
        case 'ObjectPattern':
            return bindProperties(m, target, value, scope, kind);
        case 'TSParameterProperty':
            return bind(m, target.parameter, value, scope, kind);
        case 'TSAsExpression':
        case 'TSNonNullExpression':
            return bind(m, target.expression, value, scope, kind);
        default:
    }
}
function store(m, name, value, scope, kind) {
    if (kind === 'let') {
        scope.cells.set(name, { value, owner: m.branch });
        return;
    }
    if (kind === 'var') {
        const { cells, frame } = scope.outermost();
        if (!cells.has(name))
            cells.set(name, { value: UNDEFINED, owner: frame.branch });
    }
    const cell = scope.find(name);
    if (cell)
        m.write(cell, value);
}
function bindAll(m, targets, contents, scope, kind) {
    const { items, loose, rest } = contents;
    for (const [index, target] of targets.entries()) {
        if (target?.type === 'RestElement')
            bind(m, target.argument, m.list(scope.span(target), { ...contents, items: items.slice(loose ? 0 : index) }), scope, kind);
        else if (target)
            bind(m, target, loose ? anyOf(contents, loose) : (items[index] ?? rest ?? UNDEFINED), scope, kind);
    }
}
function bindProperties(m, pattern, value, scope, kind) {
    const taken = new Set();
    for (const property of pattern.properties) {
        const at = scope.span(property);
        if (property.type === 'RestElement') {
            const others = m.object(value.at);
            const { properties, rest } = propertiesOf(m, value);
            objects_assign(m, others, { properties: properties.filter(({ name }) => !taken.has(name)), rest });
            bind(m, property.argument, others, scope, kind);
        }
        else {
            const key = keyAt(m, property.key, property.computed, scope);
            taken.add(keyOf(key));
            bind(m, property.value, getComputed(m, value, key, at), scope, kind);
        }
    }
}

;// CONCATENATED MODULE: ./build/definitions/typescript/evaluator/scope.js
class Scope {
    file;
    frame;
    parent;
    cells = new Map();
    constructor(file, frame, parent) {
        this.file = file;
        this.frame = frame;
        this.parent = parent;
    }
    inner() {
        return new Scope(this.file, this.frame, this);
    }
    find(name) {
        return this.cells.get(name) ?? this.parent?.find(name);
    }
    /** Where `var` declares. */
    outermost() {
        return this.parent?.frame === this.frame ? this.parent.outermost() : this;
    }
    span({ start, end }) {
        return { file: this.file, start: start, end: end };
    }
}

;// CONCATENATED MODULE: ./build/definitions/typescript/evaluator/statements.js






const NORMAL = 1;
const RETURN = 2;
const BREAK = 4;
const CONTINUE = 8;
const MOST_TURNS = 2000;
/** Compilers' interop helpers copy property descriptors. Their models say what that amounts to. */
const INTEROP = /^__(importStar|importDefault|exportStar|toESM|awaiter)$/;
function statements_anyOf(m, cause, paths, repeats = false) {
    return m.fork(cause, paths, { isDead: (endings) => endings === 0, repeats }).reduce((a, b) => a | b, 0);
}
function declarationIn(node) {
    const isExport = node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration';
    return isExport ? (node.declaration ?? node) : node;
}
function hoist(m, nodes, scope) {
    for (const node of nodes.map(declarationIn))
        if (node.type === 'FunctionDeclaration')
            store(m, node.id?.name ?? 'default', makeFunction(m, node, scope), scope, 'let');
}
function runBlock(m, nodes, scope) {
    hoist(m, nodes, scope);
    return runFrom(m, nodes, 0, scope);
}
function runFrom(m, nodes, first, scope) {
    for (let index = first; index < nodes.length; index++) {
        const endings = run(m, nodes[index], scope);
        if (endings === NORMAL)
            continue;
        if (!(endings & NORMAL))
            return endings;
        // Some path has left, so what follows may not happen.
        const cause = unknown(scope.span(nodes[index]), 'may end the code early');
        return statements_anyOf(m, cause, [() => runFrom(m, nodes, index + 1, scope), () => endings & ~NORMAL]);
    }
    return NORMAL;
}
function run(m, node, scope) {
    m.step();
    switch (node.type) {
        case 'ExpressionStatement': {
            const inner = node.expression.type === 'AwaitExpression' ? node.expression.argument : node.expression;
            const value = inner.type === 'CallExpression' ? evaluateCall(m, inner, scope, true) : evaluate(m, inner, scope);
            return value.kind === 'unknown' && value.origin?.path === 'process.exit()' ? 0 : NORMAL;
        }
        case 'VariableDeclaration':
            for (const { id, init } of node.declare ? [] : node.declarations) {
                const isModelled = id.type === 'Identifier' && INTEROP.test(id.name);
                if (isModelled || (!init && node.kind === 'var' && id.type === 'Identifier' && scope.cells.has(id.name)))
                    continue;
                bind(m, id, init ? evaluate(m, init, scope) : UNDEFINED, scope, node.kind === 'var' ? 'var' : 'let');
            }
            return NORMAL;
        case 'ClassDeclaration':
            store(m, node.id?.name ?? 'default', makeClass(m, node, scope), scope, 'let');
            return NORMAL;
        case 'TSEnumDeclaration':
            declareEnum(m, node, scope);
            return NORMAL;
        case 'BlockStatement':
            return runBlock(m, node.body, scope.inner());
        case 'ReturnStatement':
            scope.frame.results.push(node.argument ? evaluate(m, node.argument, scope) : UNDEFINED);
            return RETURN;
        case 'ThrowStatement':
            m.throws++;
            return 0;
        // Which statement a label names is not tracked, so the code after it may run.
        case 'BreakStatement':
            return node.label ? BREAK | RETURN : BREAK;
        case 'ContinueStatement':
            return node.label ? BREAK | RETURN : CONTINUE;
        case 'LabeledStatement':
            return (run(m, node.body, scope) & RETURN) | NORMAL;
        case 'IfStatement': {
            const truth = truthOf(evaluate(m, node.test, scope));
            const paths = [node.consequent, node.alternate].map((path) => () => (path ? run(m, path, scope) : NORMAL));
            return truth === undefined ? statements_anyOf(m, unknown(scope.span(node.test), RUN_TIME), paths) : paths[truth ? 0 : 1]();
        }
        case 'SwitchStatement':
            return runSwitch(m, node, scope.inner());
        case 'TryStatement':
            return runTry(m, node, scope);
        case 'ForOfStatement':
        case 'ForInStatement':
            return runForEach(m, node, scope);
        case 'ForStatement':
        case 'WhileStatement':
        case 'DoWhileStatement':
            return runLoop(m, node, scope);
        default:
            return NORMAL;
    }
}
function declareEnum(m, node, outer) {
    const scope = outer.inner();
    const object = m.object(scope.span(node));
    let next = 0;
    for (const { id, initializer } of node.members) {
        const at = scope.span(id);
        const name = id.type === 'Identifier' ? id.name : id.value;
        const value = initializer ? evaluate(m, initializer, scope) : primitive(next, at);
        objects_define(m, object, name, value, at);
        store(m, name, value, scope, 'let');
        if (value.kind !== 'primitive' || typeof value.value !== 'number')
            continue;
        objects_define(m, object, String(value.value), primitive(name, at), at);
        next = value.value + 1;
    }
    store(m, node.id.name, object, outer, 'let');
}
function runSwitch(m, { discriminant, cases }, scope) {
    const subject = evaluate(m, discriminant, scope);
    const starts = [];
    const isCertain = cases.some(({ test }, index) => {
        const matches = test ? isEqual(subject, evaluate(m, test, scope)) : false;
        if (matches !== false)
            starts.push(index);
        return matches;
    });
    if (!isCertain)
        starts.push(cases.findIndex(({ test }) => !test));
    const paths = starts.map((start) => () => {
        const body = start < 0 ? [] : cases.slice(start).flatMap(({ consequent }) => consequent);
        const endings = runBlock(m, body, scope);
        return endings & BREAK ? (endings & ~BREAK) | NORMAL : endings;
    });
    return paths.length === 1 ? paths[0]() : statements_anyOf(m, unknown(scope.span(discriminant), RUN_TIME), paths);
}
function runTry(m, { block, handler, finalizer }, outer) {
    const { throws, opaqueCalls } = m;
    const cause = unknown(outer.span(block), 'may throw');
    const caught = () => {
        const scope = outer.inner();
        if (handler?.param)
            bind(m, handler.param, cause, scope, 'let');
        return handler ? run(m, handler.body, scope) : 0;
    };
    // A `throw` may skip any of the block. Unread code is taken to throw only once the block has done its work.
    let hasThrown = false;
    const tried = statements_anyOf(m, cause, [
        () => run(m, block, outer),
        () => {
            hasThrown = m.throws > throws;
            return hasThrown ? caught() : 0;
        },
    ]);
    const endings = !hasThrown && m.opaqueCalls > opaqueCalls ? statements_anyOf(m, cause, [() => tried, caught]) : tried;
    if (finalizer)
        run(m, finalizer, outer);
    return endings;
}
/** Runs the turns of one loop. Once a turn may have left the loop, the later ones may not happen. */
class Turns {
    m;
    cause;
    #left = 0;
    isOver = false;
    constructor(m, cause) {
        this.m = m;
        this.cause = cause;
    }
    take(body, isOptional = false) {
        const turn = () => {
            const endings = body();
            this.#left |= endings & (BREAK | RETURN);
            this.isOver = !(endings & (NORMAL | CONTINUE));
            return endings;
        };
        if (isOptional || this.#left)
            statements_anyOf(this.m, this.cause, [turn, () => NORMAL], isOptional);
        else
            turn();
    }
    endings(isSure) {
        return (this.#left & RETURN) | (isSure && this.isOver && !(this.#left & BREAK) ? 0 : NORMAL);
    }
}
function runForEach(m, node, outer) {
    const at = outer.span(node.right);
    const subject = evaluate(m, node.right, outer);
    const contents = node.type === 'ForInStatement' ? keysOf(m, subject) : contentsOf(m, subject, at);
    const turns = new Turns(m, unknown(at, 'may be left early'));
    const turn = (item) => {
        const scope = outer.inner();
        if (node.left.type === 'VariableDeclaration')
            bind(m, node.left.declarations[0].id, item, scope, 'let');
        else
            bind(m, node.left, item, scope);
        return run(m, node.body, scope);
    };
    forEach(m, contents, (item) => {
        turns.take(() => turn(item));
        return !turns.isOver;
    });
    return turns.endings(!contents.loose && !contents.rest);
}
function runLoop(m, node, outer) {
    let scope = outer.inner();
    const { init, update } = node.type === 'ForStatement' ? node : { init: undefined, update: undefined };
    if (init?.type === 'VariableDeclaration')
        run(m, init, scope);
    else if (init)
        evaluate(m, init, scope);
    const turns = new Turns(m, unknown(scope.span(node.test ?? node), RUN_TIME));
    const { branch } = m;
    const turn = () => {
        const endings = run(m, node.body, scope);
        // Each turn has its own `let`, which a closure may have kept. Turns that may not happen share one.
        if (m.branch === branch) {
            const { cells } = scope;
            scope = outer.inner();
            for (const [name, cell] of cells)
                scope.cells.set(name, { ...cell });
        }
        if (update)
            evaluate(m, update, scope);
        return endings;
    };
    if (node.type === 'DoWhileStatement')
        turns.take(turn);
    // `while (true)` ends by something inside it, and is treated as unknown.
    const isOpen = !node.test || node.test.type === 'BooleanLiteral';
    for (let count = 0; !turns.isOver; count++) {
        const truth = node.test ? truthOf(evaluate(m, node.test, scope)) : true;
        if (truth === false)
            break;
        if (truth && !isOpen && count < MOST_TURNS) {
            turns.take(turn);
            continue;
        }
        // The first turn makes the counters unknown; the second sees them so.
        turns.take(turn, true);
        turns.take(turn, true);
        return turns.endings(false);
    }
    return turns.endings(true);
}

;// CONCATENATED MODULE: ./build/definitions/typescript/evaluator/functions.js







const DEEPEST_CALL = 64;
const STEPS_FOR_A_HELPER = 20_000;
const HIDES_FROM_BUNDLERS = /^(require|__dirname|import\.meta\.url|(require|import)\(['"][^'"]*['"]\))$/;
function makeFunction(m, node, scope, home) {
    const at = scope.span(node);
    const fn = m.object(at);
    fn.code = { node, scope, home };
    if (node.type.startsWith('Function'))
        objects_define(m, fn, '#prototype', m.object(at), at);
    (0,collections/* addTo */.DN)(m.made, node, fn);
    if (!('kind' in node) || node.kind !== 'get')
        return fn;
    return { kind: 'accessor', read: (self) => call(m, fn, { args: [], self, at }), at };
}
function evaluateCall(m, node, scope, isStatement = false) {
    const at = scope.span(node);
    let callee = node.type === 'TaggedTemplateExpression' ? node.tag : node.callee;
    // Compilers write `(0, tools_1.register)(...)`.
    if (callee.type === 'SequenceExpression' && callee.expressions.length === 2)
        callee = callee.expressions[1];
    const { value, self, name } = callee.type === 'MemberExpression' || callee.type === 'OptionalMemberExpression'
        ? readMember(m, callee, scope)
        : { value: evaluate(m, callee, scope), self: UNDEFINED, name: callee.type === 'Identifier' ? callee.name : '' };
    if (node.type === 'OptionalCallExpression' && isNullish(value))
        return UNDEFINED;
    const given = node.type === 'TaggedTemplateExpression'
        ? tagArguments(m, node.quasi, scope)
        : argumentsOf(m, node.arguments, scope);
    const { frame } = scope;
    if (callee.type === 'Import')
        return call(m, scope.find('#import').value, { ...given, self, at });
    if (callee.type === 'Super' && frame.home && frame.self.kind === 'object') {
        initialise(m, frame.home.owner.proto, frame.self, { ...given, self, at });
        initialiseFields(m, frame.home.owner, frame.self, scope);
        return frame.self;
    }
    if (value.kind === 'unknown' && value.origin?.path === 'eval')
        evaluateText(m, given.args[0], scope, at);
    m.calls.push(scope.span(callee));
    try {
        return call(m, value, { ...given, self, at, isStatement }, name);
    }
    finally {
        m.calls.pop();
    }
}
/** `eval` may change whatever is in scope. */
function evaluateText(m, text, inner, at) {
    if (HIDES_FROM_BUNDLERS.test(stringOf(text) ?? ''))
        return;
    const cause = unknown(at, 'runs code that is not read');
    m.host.runsUnread(cause);
    openScope(m, inner, cause);
}
function openScope(m, inner, cause) {
    for (let scope = inner; scope; scope = scope.parent)
        for (const { value } of scope.cells.values())
            for (const data of optionsOf(value).filter(isData))
                openDeeply(m, data, cause);
}
function tagArguments(m, { quasis, expressions }, scope) {
    const items = quasis.map((quasi) => primitive(quasi.value.cooked ?? '', scope.span(quasi)));
    return { args: [m.list(items[0].at, { items }), ...expressions.map((inner) => evaluate(m, inner, scope))] };
}
/** Runs work that has effects once for each function that a value may be. */
function withEachFunction(m, callee, at, work) {
    const callable = narrowed(callee, (option) => isFunction(option) || (option.kind === 'unknown' && !option.isFalsy)) ?? unknown(at);
    if (callable.kind !== 'choice')
        return work(callable);
    const paths = callable.options.map((option) => () => work(option));
    return either(m.fork(callable.cause, paths), callable.cause);
}
function call(m, callee, details, name = '') {
    const { at } = details;
    return withEachFunction(m, callee, at, (fn) => {
        if (fn.kind === 'unknown') {
            m.opaqueCalls++;
            return m.host.opaqueCall(fn, details, name) ?? partOf(m, { ...fn, isArgument: false }, '()', at);
        }
        if (!isFunction(fn))
            return unknown(at);
        const { code } = fn;
        if (typeof code === 'function')
            return code(details);
        if (m.host.isCentral(code.scope.file))
            return m.unhurried(() => enter(m, fn, code, details));
        return m.within(STEPS_FOR_A_HELPER, () => enter(m, fn, code, details)) ?? abandoned(m, code, details);
    });
}
/** A call that is not followed to its end may have changed whatever it can reach. */
function abandoned(m, { scope }, { args, at }) {
    const cause = unknown(at, 'takes too long to work out');
    m.abandonedCalls++;
    openScope(m, scope, cause);
    for (const data of args.flatMap(optionsOf).filter(isData))
        openDeeply(m, data, cause);
    return cause;
}
function apply(m, callee, args, at) {
    return call(m, callee ?? UNDEFINED, { args, self: UNDEFINED, at });
}
function enter(m, fn, closure, details) {
    const { node, scope: outer, home } = closure;
    const { all, self, at, isAwaited } = details;
    let { args } = details;
    const depth = m.active.get(node);
    if (!('params' in node))
        return unknown(at);
    if (m.calls.length > DEEPEST_CALL)
        return abandoned(m, closure, details);
    // Recursion under an unknown condition ends only if it walks down a known object. Other arguments become unknown.
    if (depth !== undefined && m.branch.depth > depth) {
        const kinds = args.flatMap(optionsOf).map(({ kind }) => kind);
        if (kinds.length === 0 || kinds.includes('unknown'))
            return unknown(at);
        if (kinds.every((kind) => kind === 'primitive'))
            args = args.map(() => unknown(at));
    }
    const isArrow = node.type === 'ArrowFunctionExpression';
    const frame = {
        self: isArrow ? outer.frame.self : self,
        home: isArrow ? outer.frame.home : home,
        results: [],
        branch: m.branch,
    };
    const scope = new Scope(outer.file, frame, outer);
    const open = all?.loose ?? all?.rest;
    const params = node.params.filter((param) => param.type !== 'Identifier' || param.name !== 'this');
    const given = open && params[args.length]?.type !== 'RestElement' ? { items: args, rest: open } : open ? all : { items: args };
    m.entered.add(fn);
    m.active.set(node, m.branch.depth);
    try {
        if (node.type === 'FunctionExpression' && node.id)
            store(m, node.id.name, fn, scope, 'let');
        if (!isArrow)
            store(m, 'arguments', m.list(at, given), scope, 'let');
        bindAll(m, params, given, scope, 'let');
        if ('kind' in node && node.kind === 'constructor' && home && !home.owner.proto && self.kind === 'object')
            initialiseFields(m, home.owner, self, scope);
        if (node.body.type !== 'BlockStatement')
            return evaluate(m, node.body, scope);
        const ends = runBlock(m, node.body.body, scope) & NORMAL;
        return node.generator && !isAwaited
            ? unknown(at)
            : either([...frame.results, ...(ends ? [UNDEFINED] : [])], unknown(at, 'has more than one possible result'));
    }
    catch (error) {
        // It was cut short, so it is still to be run.
        m.entered.delete(fn);
        throw error;
    }
    finally {
        if (depth === undefined)
            m.active.delete(node);
        else
            m.active.set(node, depth);
    }
}
function makeClass(m, node, outer) {
    const at = outer.span(node);
    const prototype = m.object(at);
    const type = m.object(at, { prototype, name: primitive(node.id?.name ?? '', at) });
    const scope = new Scope(outer.file, { ...outer.frame, self: type }, outer);
    type.code = { node, scope };
    (0,collections/* addTo */.DN)(m.made, node, type);
    objects_define(m, prototype, 'constructor', type, at);
    if (node.id)
        store(m, node.id.name, type, scope, 'let');
    if (node.superClass) {
        type.proto = evaluate(m, node.superClass, outer);
        prototype.proto = get(m, type.proto, 'prototype', outer.span(node.superClass));
    }
    const decorate = ({ decorators }, ...args) => {
        for (const { expression } of decorators ?? [])
            apply(m, evaluate(m, expression, outer), args, outer.span(expression));
    };
    for (const member of node.body.body) {
        if (member.type !== 'ClassMethod' && member.type !== 'ClassPrivateMethod')
            continue;
        const key = member.kind === 'constructor' ? primitive('#constructor', at) : keyAt(m, member.key, member.computed, scope);
        const value = makeFunction(m, member, scope, { owner: type, isStatic: member.static });
        const holder = member.static || member.kind === 'constructor' ? type : prototype;
        if (key.kind === 'primitive')
            set(m, holder, member.kind === 'set' ? setterKey(key) : key, value, key.at);
        decorate(member, holder, key, m.object(at, { value }));
    }
    defineFields(m, node, type, scope, true);
    decorate(node, type);
    return type;
}
function defineFields(m, node, target, scope, isStatic) {
    for (const member of node.body.body) {
        if (member.type === 'StaticBlock' && isStatic)
            runBlock(m, member.body, scope.inner());
        if ((member.type !== 'ClassProperty' && member.type !== 'ClassPrivateProperty') || member.static !== isStatic)
            continue;
        const key = keyAt(m, member.key, 'computed' in member && member.computed, scope);
        if (member.value && key.kind === 'primitive')
            set(m, target, key, evaluate(m, member.value, scope), key.at);
    }
}
/** `inside` is the constructor's scope, which holds TypeScript's parameter properties. */
function initialiseFields(m, type, self, inside) {
    const { node, scope } = closureOf(type);
    if ('params' in node)
        return;
    for (const param of node.body.body.flatMap((member) => (member.type === 'ClassMethod' ? member.params : []))) {
        if (param.type !== 'TSParameterProperty' || !inside)
            continue;
        const id = param.parameter.type === 'AssignmentPattern' ? param.parameter.left : param.parameter;
        if (id.type === 'Identifier')
            objects_define(m, self, id.name, evaluate(m, id, inside), inside.span(id));
    }
    const frame = { self, home: { owner: type, isStatic: false }, results: [], branch: m.branch };
    defineFields(m, node, self, new Scope(scope.file, frame, scope), false);
}
/** Gives what a constructor returns in place of the instance, if anything. */
function initialise(m, type, self, details) {
    if (!isFunction(type))
        return UNDEFINED;
    m.step();
    const node = closureOf(type)?.node;
    if (!node || 'params' in node)
        return call(m, type, { ...details, self });
    m.entered.add(type);
    m.instances.set(type, self);
    const constructor = type.slots.get('#constructor');
    if (constructor)
        return call(m, constructor.value, { ...details, self });
    initialise(m, type.proto, self, details);
    initialiseFields(m, type, self);
    return UNDEFINED;
}
function construct(m, callee, details) {
    return withEachFunction(m, callee, details.at, (type) => {
        if (type.kind !== 'object')
            return call(m, type, details, 'new');
        const instance = m.object(details.at);
        instance.proto = (type.slots.get('prototype') ?? type.slots.get('#prototype'))?.value;
        const result = initialise(m, type, instance, details);
        return result.kind === 'primitive' || (closureOf(type) && result.kind !== 'object') ? instance : result;
    });
}

;// CONCATENATED MODULE: ./build/definitions/typescript/evaluator/state.js
// In a handler, the server's state is not what it was at start-up, since other requests have run.


/** The variables and properties that a file sets in more than one place. */
const reassignedNames = (0,collections/* memoised */.QC)(({ text }) => {
    const settings = text.matchAll(/\b(?:let|var) (\w+)|\b(\w+)(?:[?!]?: [\w<>[\]| ]{1,80})? ?(?:\?\?|\|\|)?=(?![=>])/g);
    const names = (0,collections/* groupBy */.$z)([...settings], ([, declared, assigned]) => declared ?? assigned);
    return new Set([...names].flatMap(([name, all]) => (all.length > 1 ? name : [])));
});
function predatesRequest({ beforeRequest }, { owner }) {
    if (!beforeRequest)
        return false;
    while (owner.isOver)
        owner = owner.parent;
    return owner.depth <= beforeRequest.depth;
}
/** An empty list may have been filled, and a client that starts as `null` may have been set. */
function afterRequests(m, cell, name, value) {
    if (!cell || !predatesRequest(m, cell))
        return value;
    const cause = unknown(value.at);
    if (value.kind === 'list' && value.value.items.length === 0 && !value.value.rest && predatesRequest(m, value))
        m.write(value, { items: [], rest: cause });
    const isUnset = isNullish(value) || (value.kind === 'primitive' && value.value === false);
    return isUnset && reassignedNames(value.at.file).has(name) ? either([value, cause], cause) : value;
}

;// CONCATENATED MODULE: ./build/definitions/typescript/evaluator/expressions.js






function evaluate(m, node, scope) {
    m.step();
    const at = scope.span(node);
    switch (node.type) {
        case 'StringLiteral':
        case 'NumericLiteral':
        case 'BooleanLiteral':
            return primitive(node.value, at);
        case 'NullLiteral':
            return primitive(null, at);
        case 'RegExpLiteral':
            return { kind: 'pattern', source: node.pattern, flags: node.flags, at };
        case 'TemplateLiteral':
            return node.quasis.reduce((text, { value }, index) => {
                const inserted = node.expressions[index];
                const head = binary(m, '+', text, primitive(value.cooked ?? '', at), at);
                return inserted ? binary(m, '+', head, evaluate(m, inserted, scope), at) : head;
            }, primitive('', at));
        case 'Identifier':
            return expressions_lookUp(m, node, scope);
        case 'ThisExpression':
            return scope.frame.self;
        case 'TSAsExpression':
        case 'TSSatisfiesExpression':
        case 'TSNonNullExpression':
        case 'TSTypeAssertion':
        case 'TSInstantiationExpression':
            return evaluate(m, node.expression, scope);
        // A promise is taken for its value.
        case 'AwaitExpression':
            return evaluate(m, node.argument, scope);
        case 'YieldExpression':
            return node.argument ? evaluate(m, node.argument, scope) : UNDEFINED;
        case 'SequenceExpression':
            return node.expressions.map((inner) => evaluate(m, inner, scope)).at(-1);
        case 'ArrayExpression':
            return m.list(at, evaluateAll(m, node.elements, scope));
        case 'ObjectExpression':
            return objectLiteral(m, node, scope);
        case 'FunctionExpression':
        case 'ArrowFunctionExpression':
            return makeFunction(m, node, scope);
        case 'ClassExpression':
            return makeClass(m, node, scope);
        case 'MemberExpression':
        case 'OptionalMemberExpression':
            return readMember(m, node, scope).value;
        case 'CallExpression':
        case 'OptionalCallExpression':
        case 'TaggedTemplateExpression':
            return evaluateCall(m, node, scope);
        case 'NewExpression': {
            const type = evaluate(m, node.callee, scope);
            return construct(m, type, { ...argumentsOf(m, node.arguments, scope), self: UNDEFINED, at });
        }
        case 'UnaryExpression':
            if (node.operator === 'delete')
                bind(m, node.argument, ABSENT, scope);
            return node.operator === 'delete'
                ? primitive(true, at)
                : unary(node.operator, evaluate(m, node.argument, scope), at);
        case 'BinaryExpression':
            return binary(m, node.operator, evaluate(m, node.left, scope), evaluate(m, node.right, scope), at);
        case 'LogicalExpression':
            return logical(m, node.operator, node.left, () => evaluate(m, node.right, scope), scope);
        case 'ConditionalExpression': {
            const test = evaluate(m, node.test, scope);
            const truth = truthOf(test);
            if (truth !== undefined)
                return evaluate(m, truth ? node.consequent : node.alternate, scope);
            const cause = unknown(scope.span(node.test), RUN_TIME);
            const paths = [node.consequent, node.alternate].map((path) => () => evaluate(m, path, scope));
            return either(m.fork(cause, paths), cause);
        }
        case 'AssignmentExpression':
            return assignment(m, node, scope);
        case 'UpdateExpression': {
            const before = evaluate(m, node.argument, scope);
            const after = binary(m, node.operator[0], before, primitive(1, at), at);
            bind(m, node.argument, after, scope);
            return node.prefix ? after : before;
        }
        default:
            return unknown(at, RUN_TIME);
    }
}
function expressions_lookUp(m, node, scope) {
    const at = scope.span(node);
    const cell = scope.find(node.name);
    if (!cell) {
        const global = { ...unknown(at, RUN_TIME), origin: { module: '', path: node.name } };
        return node.name === 'undefined' ? UNDEFINED : (m.host.model(global) ?? global);
    }
    const value = afterRequests(m, cell, node.name, resolved(cell.value, UNDEFINED));
    // Blame the use of an import, not the import.
    return value.kind === 'unknown' && cell.value.kind === 'accessor' && value.origin?.module ? { ...value, at } : value;
}
function evaluateAll(m, nodes, scope) {
    return concatenated(nodes.map((node) => node?.type === 'SpreadElement'
        ? contentsOf(m, evaluate(m, node.argument, scope), scope.span(node))
        : { items: [node ? evaluate(m, node, scope) : UNDEFINED] }));
}
/** Past a spread of unknown length, no argument has a known position. `all` keeps them for `push` and its like. */
function argumentsOf(m, nodes, scope) {
    const spread = nodes.findIndex(({ type }) => type === 'SpreadElement');
    const all = evaluateAll(m, nodes, scope);
    return { args: all.loose ? all.items.slice(0, spread) : all.items, all };
}
function keyAt(m, key, isComputed, scope) {
    if (key.type === 'PrivateName')
        return primitive(`#${key.id.name}`, scope.span(key));
    return key.type === 'Identifier' && !isComputed ? primitive(key.name, scope.span(key)) : evaluate(m, key, scope);
}
function readMember(m, node, scope) {
    const at = scope.span(node);
    const { self, home } = scope.frame;
    const target = node.object.type === 'Super' ? self : evaluate(m, node.object, scope);
    const key = keyAt(m, node.property, node.computed, scope);
    const name = stringOf(key);
    if (node.object.type === 'Super') {
        const parent = home?.owner.proto ?? unknown(at);
        const holder = home?.isStatic ? parent : get(m, parent, 'prototype', at);
        return { value: get(m, holder, name ?? '', at, self), self, name };
    }
    const isCutShort = node.type === 'OptionalMemberExpression' && optionsOf(target).some(isNullish);
    if (isCutShort && isNullish(target))
        return { value: UNDEFINED, self: target };
    const slot = target.kind === 'object' ? target.slots.get(name ?? '') : undefined;
    const value = afterRequests(m, slot, name ?? '', getComputed(m, target, key, at));
    return { value: isCutShort ? either([value, UNDEFINED], doubtOf(target, at)) : value, self: target, name };
}
function objectLiteral(m, node, scope) {
    const object = m.object(scope.span(node));
    for (const property of node.properties) {
        if (property.type === 'SpreadElement') {
            objects_assign(m, object, propertiesOf(m, evaluate(m, property.argument, scope)));
        }
        else {
            const key = keyAt(m, property.key, property.computed, scope);
            const value = property.type === 'ObjectMethod' ? makeFunction(m, property, scope) : evaluate(m, property.value, scope);
            const isSetter = property.type === 'ObjectMethod' && property.kind === 'set';
            set(m, object, isSetter ? setterKey(key) : key, value, scope.span(property.key));
        }
    }
    if (object.slots.has('tools'))
        m.host.madeToolList(object);
    return object;
}
function logical(m, operator, leftNode, right, scope) {
    const left = evaluate(m, leftNode, scope);
    const settles = (option) => {
        const truth = truthOf(option);
        if (truth === undefined || (operator === '??' && option.kind === 'unknown' && !truth))
            return undefined;
        return operator === '??' ? !isNullish(option) : truth === (operator === '||');
    };
    const isSettled = agreed(left, settles);
    if (isSettled !== undefined)
        return isSettled ? left : right();
    const cause = unknown(scope.span(leftNode), RUN_TIME);
    const kept = narrowed(left, (option) => settles(option) !== false);
    const result = each(kept, (option) => operator === '&&' && option.kind === 'unknown' ? { ...cause, isFalsy: true } : option);
    return either(m.fork(cause, [() => result, right]), cause);
}
function assignment(m, node, scope) {
    const operator = node.operator.slice(0, -1);
    const store = (value) => {
        bind(m, node.left, value, scope);
        return value;
    };
    const right = () => evaluate(m, node.right, scope);
    if (operator === '')
        return store(right());
    if (['||', '&&', '??'].includes(operator))
        return logical(m, operator, node.left, () => store(right()), scope);
    return store(binary(m, operator, evaluate(m, node.left, scope), right(), scope.span(node)));
}

// EXTERNAL MODULE: ./build/definitions/source/trees.js
var trees = __webpack_require__(78610);
// EXTERNAL MODULE: ./node_modules/@babel/parser/lib/index.js
var lib = __webpack_require__(5429);
// EXTERNAL MODULE: ./build/model/cannot-check.js
var cannot_check = __webpack_require__(32302);
// EXTERNAL MODULE: ./build/definitions/source/read.js + 1 modules
var read = __webpack_require__(64913);
;// CONCATENATED MODULE: ./build/definitions/typescript/parse.js




/** A JSON file gives its one expression. */
function parseFile(file) {
    const { path, text } = file;
    const plugins = ['decorators-legacy', 'decoratorAutoAccessors', 'deprecatedImportAssert'];
    if (/\.[cm]?tsx?$/.test(path))
        plugins.push('typescript');
    if (!/\.[cm]?ts$/.test(path))
        plugins.push('jsx');
    try {
        if (path.endsWith('.json'))
            return (0,lib/* parseExpression */.YK)(text, { attachComment: false });
        // What Babel can recover from, such as a repeated declaration, leaves the tree whole.
        return (0,lib/* parse */.qg)(text, { sourceType: 'module', errorRecovery: true, attachComment: false, plugins }).program;
    }
    catch (error) {
        const start = error instanceof SyntaxError && 'pos' in error ? Number(error.pos) : 0;
        const cause = error instanceof RangeError ? 'it is nested too deeply' : (0,wording/* code */.aY)((0,cannot_check/* reasonOf */.A3)(error).replace(/\.? \(\d+:\d+\)$/, ''));
        return (0,read/* sourceProblem */.Nj)({ file, start, end: start }, cause);
    }
}
function childrenOf(node) {
    const children = [];
    for (const field of Object.values(node))
        for (const child of Array.isArray(field) ? field : [field])
            if (typeof child?.type === 'string')
                children.push(child);
    return children;
}

;// CONCATENATED MODULE: ./build/definitions/typescript/libraries/hand-rolled.js




/** A client names the method too, but as `method: ...` or as the argument of a request. */
const ANSWERS_LIST = /(?<!method['"]?: ?|\(\s{0,20})['"`]tools\/list['"`]|\b(on|onRequest|addMethod|handle|(register|set(?!RequestHandler))\w{0,20})\(\s*['"`]tools\/list/;
const TEST_DOUBLE = /(^|[/._-])([Mm]ock|[Ff]ake|[Ss]tub|fixture)s?(?![a-z])|(^|\/)test[-_]?([Hh]elper|[Uu]til)/;
const ANSWERS_INITIALIZE = /(?<![.\w])serverInfo['"]?\s*[:,}]/;
function answersList({ path, text }) {
    return ANSWERS_LIST.test(text) && !TEST_DOUBLE.test(path);
}
function answersInitialize({ text }) {
    return ANSWERS_INITIALIZE.test(text);
}
class HandRolled {
    /** Where the method is named. If no list is found, these make that an error. */
    setups = [];
    branches = new Map();
    #dispatchers = [];
    add(file, tree) {
        const nodes = [[tree]];
        for (const [node, outer] of nodes) {
            // Only in code: a comment may name the method too.
            if (namesList(node))
                this.setups.push({ file, start: node.start, end: node.end });
            const caller = branchOf(node, 'tools/call');
            const dispatcher = caller && (isFunctionNode(caller) ? caller : outer);
            if (dispatcher)
                this.#dispatchers.push(dispatcher);
            const branch = branchOf(node, 'tools/list');
            if (branch)
                this.branches.set(branch, { file, start: branch.start, end: branch.end });
            for (const child of childrenOf(node))
                nodes.push([child, isFunctionNode(node) ? node : outer]);
        }
    }
    /** Hands a `tools/call` request to the functions that answer one. What each argument is, its name tells. */
    dispatch(m, params) {
        const { at } = params;
        const method = primitive('tools/call', at);
        const request = m.object(at, { method, params });
        objects_open(m, request, unknown(at, RUN_TIME));
        for (const node of this.#dispatchers) {
            const [fn] = m.made.get(node) ?? [];
            if (!fn)
                continue;
            const args = node.params.map((param) => {
                const text = fn.at.file.text.slice(param.start, param.end);
                if (/^method\b/.test(text))
                    return method;
                return /^(params\b|\{\s*(name|arguments)\b)/.test(text) ? params : request;
            });
            const { home } = closureOf(fn);
            call(m, fn, { args, self: (home && m.instances.get(home.owner)) ?? unknown(at), at });
        }
    }
    branchAround(places) {
        return [...this.branches.values()].find(({ file, start, end }) => places.some((at) => at.file === file && start <= at.start && at.end <= end));
    }
}
function namesList(node) {
    if (node.type === 'TemplateLiteral')
        return node.quasis.length === 1 && node.quasis[0].value.cooked === 'tools/list';
    return node.type === 'StringLiteral' && node.value === 'tools/list';
}
function isFunctionNode(node) {
    return 'params' in node && 'body' in node;
}
function branchOf(node, method) {
    const isMethod = (part) => part?.type === 'StringLiteral' && part.value === method;
    const testsMethod = (test) => test.type === 'LogicalExpression'
        ? testsMethod(test.left) || testsMethod(test.right)
        : test.type === 'BinaryExpression' && test.operator.startsWith('==') && [test.left, test.right].some(isMethod);
    switch (node.type) {
        case 'SwitchStatement': {
            const first = node.cases.findIndex(({ test }) => isMethod(test));
            return first < 0 ? undefined : node.cases.slice(first).find(({ consequent }) => consequent.length > 0);
        }
        case 'IfStatement':
        case 'ConditionalExpression':
            return testsMethod(node.test) ? node.consequent : undefined;
        case 'ObjectProperty':
            return isMethod(node.key) ? node.value : undefined;
        case 'ObjectMethod':
        case 'ClassMethod':
            return isMethod(node.key) ? node : undefined;
        case 'CallExpression':
            return isMethod(node.arguments[0]) ? node.arguments[1] : undefined;
        default:
            return undefined;
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
;// CONCATENATED MODULE: ./build/definitions/typescript/resolve.js
// From a specifier to a file of the repository. Nothing under node_modules is read.





const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];
const BUILT = /^(\.\/)?(dist|build|lib|out)\/((esm|cjs|src)\/)?/;
class Resolver {
    workspace;
    #listed;
    #texts = new Map();
    #documents = new Map();
    #resolved = new Map();
    #packages;
    constructor(workspace) {
        this.workspace = workspace;
        this.#listed = new Set(workspace.list());
    }
    resolve(specifier, importer) {
        const folder = external_node_path_.posix.dirname(importer);
        const key = `${folder}\0${specifier}`;
        if (!this.#resolved.has(key)) {
            const stems = specifier.startsWith('.')
                ? [external_node_path_.posix.join(folder, specifier)]
                : [...this.#aliases(specifier, folder), ...this.#inPackages(specifier)];
            // Build output that the configuration lists imports more build output.
            const exists = (path) => this.#listed.has(path) || (!this.#listed.has(importer) && !path.startsWith('../') && this.workspace.has(path));
            this.#resolved.set(key, stems.flatMap(candidatesFor).find((path) => exists(path) && !path.includes('node_modules/')));
        }
        return this.#resolved.get(key);
    }
    /** From the nearest manifest that gives one major version, else from a lock file that holds only one. */
    zodVersion(importer) {
        const folders = foldersAbove(external_node_path_.posix.dirname(importer));
        const ranges = folders.flatMap((folder) => ['dependencies', 'devDependencies', 'peerDependencies'].flatMap((key) => (0,json/* own */.ZV)((0,json/* own */.ZV)(this.#json(folder, 'package.json'), key), 'zod') ?? []));
        const declared = majorIn(typeof ranges[0] === 'string' && !ranges[0].includes('>') ? ranges[0] : '', /(?<![\d.])([34])\b/g);
        if (declared)
            return declared;
        return majorIn(this.locks(importer), /(?:\/zod-|[ "/]zod@(?:npm:)?\^?)([34])\.\d+\.\d+(?! \|)/g);
    }
    /** The text of the lock files that apply to a file. */
    locks(importer) {
        const names = ['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock'];
        const paths = foldersAbove(external_node_path_.posix.dirname(importer)).flatMap((folder) => names.map((name) => external_node_path_.posix.join(folder, name)));
        return paths.map((path) => this.#text(path)).find((text) => text !== '') ?? '';
    }
    #text(path) {
        if (!this.#texts.has(path)) {
            const file = this.#listed.has(path) ? (0,workspace/* readSource */.o$)(this.workspace, path, limits/* LIMITS */.b.sourceFileBytes) : undefined;
            this.#texts.set(path, !file || (0,workspace/* isProblem */.AN)(file) ? '' : file.text);
        }
        return this.#texts.get(path);
    }
    #json(folder, name) {
        const path = external_node_path_.posix.join(folder, name);
        if (!this.#documents.has(path))
            this.#documents.set(path, parseLeniently(this.#text(path)));
        return this.#documents.get(path);
    }
    #aliases(specifier, from) {
        return foldersAbove(from).flatMap((folder) => [
            ...['tsconfig.json', 'jsconfig.json'].flatMap((name) => this.#configured(specifier, external_node_path_.posix.join(folder, name))),
            ...['package.json', 'deno.json'].flatMap((name) => resolve_mapped((0,json/* own */.ZV)(this.#json(folder, name), 'imports'), specifier).flatMap((target) => sourcesOf(folder, target))),
        ]);
    }
    #configured(specifier, path, seen = new Set()) {
        if (seen.has(path))
            return [];
        seen.add(path);
        const folder = external_node_path_.posix.dirname(path);
        const config = this.#json('.', path);
        const options = (0,json/* own */.ZV)(config, 'compilerOptions');
        const baseUrl = (0,json/* own */.ZV)(options, 'baseUrl');
        const targets = [...resolve_mapped((0,json/* own */.ZV)(options, 'paths'), specifier), ...(typeof baseUrl === 'string' ? [specifier] : [])];
        const parents = stringsIn((0,json/* own */.ZV)(config, 'extends')).map((parent) => external_node_path_.posix.join(folder, parent.replace(/(\.json)?$/, '.json')));
        return [
            ...targets.map((target) => external_node_path_.posix.join(folder, typeof baseUrl === 'string' ? baseUrl : '.', target)),
            ...parents.flatMap((parent) => this.#configured(specifier, parent, seen)),
        ];
    }
    #inPackages(specifier) {
        this.#packages ??= new Map([...this.#listed]
            .filter((path) => external_node_path_.posix.basename(path) === 'package.json' && !/(^|\/)(node_modules|fixtures)\//.test(path))
            .map((path) => [(0,json/* own */.ZV)(this.#json('.', path), 'name'), external_node_path_.posix.dirname(path)]));
        const [, name, subpath] = /^((?:@[^/]+\/)?[^/]*)(.*)$/s.exec(specifier);
        const folder = this.#packages.get(name);
        if (folder === undefined)
            return [];
        const manifest = this.#json(folder, 'package.json');
        const exports = (0,json/* own */.ZV)(manifest, 'exports');
        const hasSubpaths = (0,json/* isObject */.Gv)(exports) && Object.keys(exports).some((key) => key.startsWith('.'));
        const targets = [
            ...resolve_mapped(hasSubpaths ? exports : { '.': exports ?? null }, `.${subpath}`),
            ...(subpath ? [] : stringsIn([(0,json/* own */.ZV)(manifest, 'module') ?? null, (0,json/* own */.ZV)(manifest, 'main') ?? null])),
            `.${subpath}`,
            `src${subpath}`,
        ];
        return targets.flatMap((target) => sourcesOf(folder, target));
    }
}
function parseLeniently(text) {
    try {
        return (0,main.parse)(text) ?? null;
    }
    catch {
        // Nested past the stack: it is no manifest.
        return null;
    }
}
function majorIn(text, pattern) {
    const majors = new Set(Array.from(text.matchAll(pattern), ([, major]) => major));
    return majors.size === 1 ? (majors.has('3') ? 3 : 4) : undefined;
}
function foldersAbove(folder) {
    return folder === '.' || folder === '/' ? ['.'] : [folder, ...foldersAbove(external_node_path_.posix.dirname(folder))];
}
/** A manifest names build output; its source is what is committed. */
function sourcesOf(folder, target) {
    return [target.replace(BUILT, 'src/'), target].map((path) => external_node_path_.posix.join(folder, path));
}
function candidatesFor(stem) {
    if (/\.(json|[cm]?tsx?)$/.test(stem))
        return [stem];
    const bare = stem.replace(/\.[cm]?jsx?$/, '');
    const exact = bare === stem ? [] : [stem.replace(/j(sx?)$/, 't$1'), stem];
    return [
        ...exact,
        ...[bare, external_node_path_.posix.join(stem, 'index')].flatMap((path) => EXTENSIONS.map((extension) => path + extension)),
    ];
}
function stringsIn(value) {
    if (typeof value === 'string')
        return /\.d\.[cm]?ts$/.test(value) ? [] : [value];
    return (0,json/* isList */.Lv)(value) || (0,json/* isObject */.Gv)(value) ? Object.values(value).flatMap(stringsIn) : [];
}
/** `paths`, `imports` and `exports` all map patterns with one `*` to targets. The longest pattern comes first. */
function resolve_mapped(table, specifier) {
    return Object.entries((0,json/* isObject */.Gv)(table) ? table : {})
        .toSorted(([a], [b]) => b.length - a.length)
        .flatMap(([pattern, targets]) => {
        const [prefix = '', suffix] = pattern.split('*');
        if (suffix === undefined)
            return pattern === specifier ? stringsIn(targets) : [];
        if (!specifier.startsWith(prefix) || !specifier.endsWith(suffix))
            return [];
        const middle = specifier.slice(prefix.length, specifier.length - suffix.length);
        return stringsIn(targets).map((target) => target.replaceAll('*', () => middle));
    });
}

;// CONCATENATED MODULE: ./build/definitions/typescript/files.js







const REGISTERS = /\b(registerTool|registerToolTask|registerAppTool|addTools?|setRequestHandler)\b|\.tool\s*[(<]/;
const NAMES_TOOLS = /(?<!dev)tool(?!tip|bar)/i;
const SERVER_LIBRARY = /@modelcontextprotocol\/(sdk[^/'"]*\/)?server(?!-)|['":](fastmcp|mcp-handler|@vercel\/mcp-adapter)\b|\bListToolsRequestSchema\b|\bnew (MCP|Mcp)\w*Server[(<]/;
const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]{1,300})['"]/g;
const PASSES_ON = /^export (\*|\{[^}]*\} from)|\b__exportStar\(|^module\.exports = \{?\s*(\.\.\.)?require/m;
/** Minified, or with its dependencies inside: too much to run, and not what people edit. */
function isBundle({ text }) {
    return (text.length > 200_000 &&
        /ZodFirstPartyTypeKind|\b__commonJS\b|^\/\/ \S*node_modules\/|function\(\w,\w\)\{|"\$ZodType"/m.test(text));
}
function isMinified({ text }) {
    return text.length > 1000 * text.split('\n').length + 20_000;
}
function specifiersIn({ text }) {
    return Array.from(text.matchAll(SPECIFIER), ([, specifier]) => specifier);
}
function isFramework(specifier) {
    return !specifier.startsWith('.') && specifier.includes('mcp');
}
class Files {
    workspace;
    resolver;
    #files = new Map();
    #withoutLibrary = new Set();
    #trees = new Map();
    constructor(workspace) {
        this.workspace = workspace;
        this.resolver = new Resolver(workspace);
    }
    read(path) {
        if (!this.#files.has(path))
            this.#files.set(path, (0,workspace/* readSource */.o$)(this.workspace, path, limits/* LIMITS */.b.sourceFileBytes));
        return this.#files.get(path);
    }
    tree(file) {
        if (!this.#trees.has(file))
            this.#trees.set(file, (0,trees/* sharedTree */.u)(file, () => parseFile(file)));
        return this.#trees.get(file);
    }
    importsOf(file, isWanted = () => true) {
        return specifiersIn(file)
            .filter(isWanted)
            .flatMap((specifier) => this.resolver.resolve(specifier, file.path) ?? []);
    }
    /** A file, what it imports, and what those re-export. */
    visibleFrom = (0,collections/* memoised */.QC)((start) => {
        const paths = new Set([start.path, ...this.importsOf(start)]);
        for (const path of paths) {
            const file = this.read(path);
            if (!(0,workspace/* isProblem */.AN)(file) && PASSES_ON.test(file.text))
                for (const imported of this.importsOf(file))
                    paths.add(imported);
        }
        return paths;
    });
    /** Whether a file of another package imports a server library, through any number of files. */
    #reachesLibrary(start) {
        const paths = new Set([start]);
        for (const path of paths) {
            const file = this.#withoutLibrary.has(path) ? undefined : this.read(path);
            if (!file || (0,workspace/* isProblem */.AN)(file))
                continue;
            if (SERVER_LIBRARY.test(file.text))
                return true;
            for (const imported of this.importsOf(file))
                paths.add(imported);
        }
        for (const path of paths)
            this.#withoutLibrary.add(path);
        return false;
    }
    /** The files that set up a server with a library. */
    withLibrary({ paths, seeds }) {
        const own = new Set(paths);
        const isServer = (file) => SERVER_LIBRARY.test(file.text) ||
            (REGISTERS.test(file.text) &&
                specifiersIn(file).some((name) => isFramework(name) && !this.resolver.resolve(name, file.path))) ||
            this.importsOf(file, isFramework).some((path) => !own.has(path) && this.#reachesLibrary(path));
        return seeds.filter(isServer);
    }
    /** The files in which a server answers `tools/list` by itself. */
    withoutLibrary({ paths, seeds }) {
        // A minified file that answers it has a library inside.
        const answering = seeds.filter((file) => answersList(file) && !isBundle(file) && !isMinified(file));
        const isServer = answering.length > 0 && this.#readable(paths).some(answersInitialize);
        return isServer ? this.#readable(answering.map(({ path }) => path)) : [];
    }
    #readable(paths) {
        return paths.map((path) => this.read(path)).filter((file) => !(0,workspace/* isProblem */.AN)(file));
    }
    /** The files that set up a server or register with one, and all that import them: importers first. */
    roots(paths, servers) {
        if (servers.length === 0)
            return [];
        const starts = new Set(servers.map(({ path }) => path));
        const files = this.#readable(paths);
        const importers = new Map();
        for (const file of files)
            for (const path of this.importsOf(file))
                (0,collections/* addTo */.DN)(importers, path, file);
        const registering = files.filter(({ path, text }) => starts.has(path) || REGISTERS.test(text));
        const roots = sourcesFirst(registering, ({ path }) => importers.get(path) ?? []);
        // In a cycle of imports, it matters where the program starts.
        const rank = ({ path, text }) => text.startsWith('#!') || !importers.has(path) ? 0 : /^(src\/)?(index|main)\.\w+$/.test(path) ? 1 : 2;
        return roots.toSorted((a, b) => rank(a) - rank(b));
    }
}
/** The items and all that lead to them, each after what leads to it. */
function sourcesFirst(items, sourcesOf) {
    const seen = new Set();
    const ordered = [];
    const stack = [{ sources: items.values() }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
        const next = top.sources.next();
        if (next.done) {
            stack.pop();
            if (top.item)
                ordered.push(top.item);
        }
        else if (!seen.has(next.value)) {
            seen.add(next.value);
            stack.push({ item: next.value, sources: sourcesOf(next.value)[Symbol.iterator]() });
        }
    }
    return ordered;
}

;// CONCATENATED MODULE: ./build/definitions/typescript/entries.js








const MOST_CLOSURES = 16;
/** A name that more functions use, such as `connect`, says nothing about what they call. */
const MOST_STRANGERS = 6;
/** Callers are followed this many calls up, and further while each step adds only a few. */
const NEAR = 5;
const MOST_FAR_CALLERS = 12;
const CALL = /^(\s*[(<]|[!?]|\.(bind|call|apply)\b|\)| as )/;
const IS_UNIT = /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class|ClassPrivate)Method|Class(Declaration|Expression))$/;
/** Callers come before what they call, so that most functions get their real arguments. */
function runEntries(run, own) {
    const m = run.machine;
    const tried = new Set();
    for (let filesSeen = 0; filesSeen < run.programs.size;) {
        filesSeen = run.programs.size;
        const callbacks = [...run.escaped].flatMap((node) => {
            const fn = typeof node === 'string' ? undefined : m.made.get(node)?.[0];
            return fn && NAMES_TOOLS.test((0,model_source/* textOf */.b6)(fn.at))
                ? [{ node: closureOf(fn).node, name: undefined, parent: undefined }]
                : [];
        });
        for (const { node, name, parent } of [...callbacks, ...leadingToRegistrations(run)]) {
            const hasCaller = run.escaped.has(node) || run.escaped.has(name ?? node);
            for (const fn of m.made.get(node)?.slice(0, MOST_CLOSURES) ?? []) {
                const { home } = closureOf(fn);
                // What another package exports, and this server does not use, is not this server's.
                const isInUse = own.has(fn.at.file.path) || (home ? m.instances.has(home.owner) : hasCaller || parent !== undefined);
                if (m.entered.has(fn) || tried.has(fn) || !isInUse)
                    continue;
                tried.add(fn);
                const work = () => m.maybe(unknown(fn.at, 'may never be called'), () => entries_enter(m, fn, !hasCaller));
                run.explore(fn.at, work, REGISTERS.test((0,model_source/* textOf */.b6)(fn.at)));
            }
        }
    }
}
/** By names and imports alone, so it finds too many, which costs only time. */
function leadingToRegistrations({ files, programs, handRolled, escaped }) {
    const users = new Map();
    const registering = new Set();
    const stack = [...programs].map(([file, node]) => [file, node]);
    for (let next = stack.pop(); next; next = stack.pop()) {
        const [file, node, parent, outer] = next;
        const unit = IS_UNIT.test(node.type) ? { node, name: nameOf(node, parent), parent: outer, file } : outer;
        if (unit && handRolled.branches.has(node))
            registering.add(unit);
        if (unit && node.type === 'Identifier') {
            (0,collections/* addTo */.DN)(users, node.name, unit);
            const isMethod = parent?.type === 'MemberExpression' || parent?.type === 'OptionalMemberExpression';
            const isCalled = isMethod && parent.property === node && CALL.test(file.text.slice(node.end, node.end + 8));
            if (REGISTERS.test(isCalled ? `.${node.name}(` : node.name))
                registering.add(unit);
        }
        for (const child of childrenOf(node))
            if (!child.type.startsWith('TSType') || child.type === 'TSTypeAssertion')
                stack.push([file, child, node, unit]);
    }
    const callersOf = (0,collections/* memoised */.QC)(({ name, parent, file }) => {
        const all = [...new Set(users.get(name ?? ''))];
        const importers = all.filter((user) => files.visibleFrom(user.file).has(file.path));
        return [...(parent ? [parent] : []), ...(all.length - importers.length > MOST_STRANGERS ? importers : all)];
    });
    const near = nearest(registering, callersOf);
    for (const unit of near)
        if (callersOf(unit).some((caller) => !near.has(caller)))
            escaped.add(unit.node);
    return sourcesFirst([...registering].toReversed(), (unit) => callersOf(unit).filter((caller) => near.has(caller)));
}
/** In a large application, nearly everything leads to the server in the end. Callers past the limit count as unread code. */
function nearest(units, callersOf) {
    let near = units;
    for (let distance = 0;; distance++) {
        const wider = new Set([...near, ...[...near].flatMap(callersOf)]);
        if (wider.size === near.size || (distance >= NEAR && wider.size - near.size > MOST_FAR_CALLERS))
            return near;
        near = wider;
    }
}
function nameOf(node, parent) {
    const named = [node, parent].flatMap((holder) => {
        if (holder?.type === 'AssignmentExpression')
            return holder.left.type === 'MemberExpression' ? holder.left.property : holder.left;
        return (holder && ('id' in holder ? holder.id : 'key' in holder ? holder.key : undefined)) ?? [];
    });
    const [id] = named.map((key) => (key.type === 'PrivateName' ? key.id : key));
    return id?.type === 'Identifier' && id.name !== 'constructor' ? id.name : undefined;
}
function entries_enter(m, fn, isUncalled) {
    const { node, home } = closureOf(fn);
    if (!('params' in node)) {
        instanceOf(m, fn, isUncalled, 0);
        return;
    }
    const self = home
        ? home.isStatic
            ? home.owner
            : instanceOf(m, home.owner, isUncalled, 0)
        : unknown(fn.at, RUN_TIME);
    call(m, fn, { args: standIns(m, fn, isUncalled, 0), self, at: fn.at });
}
function instanceOf(m, type, isUncalled, depth) {
    const constructor = type.slots.get('#constructor')?.value;
    return (m.instances.get(type) ??
        construct(m, type, {
            args: constructor?.kind === 'object' ? standIns(m, constructor, isUncalled, depth) : [],
            self: UNDEFINED,
            at: type.at,
        }));
}
/** An argument whose declared type is a class gets an instance of it. */
function standIns(m, fn, isUncalled, depth) {
    const { node, scope } = closureOf(fn);
    return ('params' in node ? node.params : []).map((param) => {
        const declared = param.type === 'TSParameterProperty' ? param.parameter : param;
        const target = declared.type === 'AssignmentPattern' ? declared.left : declared;
        const annotation = 'typeAnnotation' in target && target.typeAnnotation?.type === 'TSTypeAnnotation'
            ? target.typeAnnotation.typeAnnotation
            : undefined;
        const at = scope.span(target);
        const type = annotation?.type === 'TSTypeReference' && depth < 3 ? evaluate(m, annotation.typeName, scope) : UNDEFINED;
        if (isFunction(type) && type.slots.has('prototype'))
            return instanceOf(m, type, isUncalled, depth + 1);
        const standIn = { ...unknown(at, 'is an argument that is known only at run time'), isArgument: isUncalled };
        return type.kind === 'unknown' && type.origin?.module
            ? partOf(m, { ...standIn, origin: type.origin }, '()', at)
            : standIn;
    });
}

;// CONCATENATED MODULE: ./build/definitions/typescript/facts.js




function factFor(cause) {
    return (0,source_fact/* unknownFact */.p3)(reasonFor(cause), cause.at);
}
/** What `JSON.stringify` would make of a value; undefined where it would leave it out. */
function factOfValue(m, value, near, depth = 0) {
    m.step();
    const at = value.at === NOWHERE ? near : value.at;
    if (depth > limits/* LIMITS */.b.jsonDepth)
        throw new RangeError('it is nested too deeply, or holds itself');
    const inner = (part) => factOfValue(m, value.kind === 'choice' ? part : afterToJson(m, part), at, depth + 1);
    switch (value.kind) {
        case 'primitive':
            if (value.value === undefined)
                return undefined;
            return {
                kind: 'scalar',
                value: typeof value.value === 'number' && !Number.isFinite(value.value) ? null : value.value,
                at,
            };
        case 'choice': {
            const cause = factFor(value.options.find((option) => option.kind === 'unknown') ?? value.cause);
            return value.options.map(inner).reduce((a, b) => (0,source_fact/* eitherFact */.qj)(a, b, cause));
        }
        case 'list': {
            const { items, loose, rest } = value.value;
            const doubt = rest ?? loose;
            return {
                kind: 'list',
                items: items.map((item) => inner(item) ?? { kind: 'scalar', value: null, at }),
                rest: doubt && factFor(doubt),
                at,
            };
        }
        case 'object': {
            if (value.code)
                return undefined;
            const { properties, rest } = propertiesOf(m, value);
            const entries = new Map();
            for (const { name, key, value: part, doubt } of properties) {
                const fact = inner(part);
                const entry = doubt ? (0,source_fact/* eitherFact */.qj)(fact, undefined, factFor(doubt)) : fact;
                if (entry)
                    entries.set(name, { key: key === NOWHERE ? at : key, value: entry });
            }
            return { kind: 'object', entries, rest: rest && factFor(rest), at };
        }
        default:
            return factFor(value.kind === 'schema' ? unknown(at, 'is a zod schema where JSON Schema belongs') : doubtOf(value, at));
    }
}

;// CONCATENATED MODULE: ./build/definitions/typescript/flags.js
// Flags often take parameters away. Where a server without flags has all that any flag allows, those are its parameters.





/** By tool. Undefined for a tool that may have parameters of unknown names. */
function parametersByTool(m, served) {
    const schemas = new Map();
    for (const { tool } of served)
        for (const name of optionsOf(get(m, tool, 'name', tool.at)).flatMap((option) => stringOf(option) ?? []))
            (0,collections/* addTo */.DN)(schemas, name, get(m, tool, 'inputSchema', tool.at));
    return new Map([...schemas].map(([name, all]) => [name, parametersOf(m, all)]));
}
function parametersOf(m, schemas) {
    const properties = new Map();
    const required = new Map();
    const sizes = new Set();
    let doubt;
    for (const schema of schemas) {
        const fields = propertiesOf(m, get(m, schema, 'properties', schema.at));
        const listed = get(m, schema, 'required', schema.at);
        if (listed.kind === 'choice')
            doubt ??= listed.cause;
        const lists = optionsOf(listed).filter((option) => !isNullish(option));
        const names = lists.map((list) => contentsOf(m, list, schema.at));
        const items = names.flatMap((list) => list.items);
        if (fields.rest || names.some(({ rest }) => rest) || items.some((item) => stringOf(item) === undefined))
            return undefined;
        for (const property of fields.properties)
            (0,collections/* addTo */.DN)(properties, property.name, property);
        for (const item of items)
            required.set(stringOf(item), item);
        doubt ??= fields.properties.find((property) => property.doubt)?.doubt ?? names.find(({ loose }) => loose)?.loose;
        sizes.add(`${fields.properties.length} ${items.length}`);
    }
    const isUneven = [...sizes].some((size) => size !== `${properties.size} ${required.size}`);
    return {
        properties,
        required,
        doubt: doubt ?? (isUneven ? unknown(schemas[0].at, 'is declared in two ways that differ') : undefined),
    };
}
function namesOf({ properties, required }) {
    return JSON.stringify([properties, required].map((names) => [...names.keys()].toSorted()));
}
/** The `properties` and `required` of a tool whose flags can only take parameters away. */
function fullParameters(m, any, usual) {
    if (!any.doubt || usual.doubt || namesOf(any) !== namesOf(usual))
        return undefined;
    const { at } = any.doubt;
    const cause = factFor(any.doubt);
    const entries = new Map();
    for (const [name, same] of any.properties) {
        const value = same.map((property) => factOfValue(m, property.value, at)).reduce((a, b) => (0,source_fact/* eitherFact */.qj)(a, b, cause));
        entries.set(name, { key: same[0].key, value: value ?? cause });
    }
    const items = [...any.required.values()].map((name) => factOfValue(m, name, at));
    return (0,source_fact/* objectFact */.SU)({ properties: { kind: 'object', entries, at }, required: { kind: 'list', items, at } }, at).entries;
}
function withParameters(tool, parameters) {
    const entry = tool.entries.get('inputSchema');
    if (entry?.value.kind !== 'object')
        return tool;
    const value = { ...entry.value, entries: new Map([...entry.value.entries, ...parameters]) };
    return { ...tool, entries: new Map(tool.entries).set('inputSchema', { ...entry, value }) };
}

;// CONCATENATED MODULE: ./build/definitions/typescript/evaluator/machine.js


class OutOfSteps extends Error {
}
const MOST_ITEMS = 20_000;
/** The state of one abstract run of a server's code. */
class Machine extends Heap {
    host;
    /** The calls under way, outermost first, each at its callee. */
    calls = [];
    /** For each function under way, how many paths were open when it was entered. */
    active = new Map();
    entered = new Set();
    /** The functions or classes made from each node. */
    made = new Map();
    /** The latest instance of each class. */
    instances = new Map();
    /** Counted so that a `catch` runs only if it could. */
    throws = 0;
    opaqueCalls = 0;
    /** Calls that went past a limit, while their caller went on. */
    abandonedCalls = 0;
    /** While a handler is followed, the path that it starts from. */
    beforeRequest;
    steps = 0;
    #limit = Infinity;
    #allowance = Infinity;
    constructor(host) {
        super();
        this.host = host;
    }
    /** Undefined if a helper needs more steps, or more stack, than it is given. */
    within(steps, work) {
        const outer = this.#limit;
        this.#limit = Math.min(outer, this.steps + steps);
        const result = this.#attempt(work);
        this.#limit = outer;
        this.step();
        return result;
    }
    #attempt(work) {
        try {
            return work();
        }
        catch (error) {
            if (error instanceof OutOfSteps || error instanceof RangeError)
                return undefined;
            throw error;
        }
    }
    /** Work that has an allowance of its own, and uses none of the caller's. */
    apart(steps, work) {
        const [outer, used] = [this.#allowance, this.steps];
        this.#allowance = this.steps + steps;
        try {
            return this.unhurried(() => this.#attempt(work));
        }
        finally {
            this.#allowance = outer + this.steps - used;
        }
    }
    /** Work that a helper calls back is held only to the allowance of the last `apart`. */
    unhurried(work) {
        const [limit, used] = [this.#limit, this.steps];
        this.#limit = this.#allowance;
        try {
            return work();
        }
        finally {
            this.#limit = limit + this.steps - used;
        }
    }
    step(count = 1) {
        if ((this.steps += count) > Math.min(this.#limit, this.#allowance))
            throw new OutOfSteps();
    }
    /** Undefined fields are left out. */
    object(at, fields = {}) {
        const object = newObject(this.branch, at);
        for (const [name, value] of Object.entries(fields))
            if (value)
                object.slots.set(name, { value, key: value.at, owner: this.branch });
        return object;
    }
    list(at, contents, isSet = false) {
        return { kind: 'list', value: this.counted(contents), owner: this.branch, isSet, at };
    }
    counted(contents) {
        this.step(contents.items.length >> 5);
        if (contents.items.length > MOST_ITEMS)
            throw new OutOfSteps();
        return contents;
    }
    native(code, fields) {
        return Object.assign(this.object(NOWHERE, fields), { code });
    }
}

;// CONCATENATED MODULE: ./build/definitions/typescript/evaluator/module.js







const CHOSEN_LATE = 'comes from a module that is chosen at run time';
/** `module.exports` starts as the namespace, so that a cycle of imports sees it. */
function runModule(m, file, program, module) {
    const at = { file, start: 0, end: 0 };
    const exports = module.slots.get('exports').value;
    const scope = new Scope(file, { self: exports, results: [], branch: m.branch });
    const require = m.native(({ args: [specifier = UNDEFINED], at: site }) => each(specifier, (option) => {
        const name = stringOf(option);
        return name === undefined ? unknown(site, CHOSEN_LATE) : m.host.load(name, site);
    }));
    const dynamicImport = m.native((call) => each(apply(m, require, call.args, call.at), (loaded) => namespaceOf(m, loaded)));
    for (const [name, value] of Object.entries({ module, exports, require, '#import': dynamicImport }))
        store(m, name, value, scope, 'let');
    if (program.body.some(({ type }) => type.startsWith('Export')))
        objects_define(m, exports, '__esModule', primitive(true, at), at);
    hoist(m, program.body, scope);
    for (const node of program.body)
        module_link(m, node, exports, scope);
    for (const node of program.body) {
        if (node.type !== 'ImportDeclaration' &&
            node.type !== 'ExportAllDeclaration' &&
            node.type !== 'ExportNamedDeclaration')
            continue;
        if (!node.source || (node.type === 'ImportDeclaration' ? node.importKind : node.exportKind) === 'type')
            continue;
        if (node.type === 'ExportAllDeclaration')
            exportAll(m, importFrom(m, node.source, scope), exports);
        else if (node.specifiers.length === 0)
            importFrom(m, node.source, scope);
        else
            m.host.loadIfCentral(node.source.value, scope.span(node.source));
    }
    for (const node of program.body) {
        const declaration = declarationIn(node);
        if (node.type === 'TSExportAssignment')
            objects_define(m, module, 'exports', evaluate(m, node.expression, scope), at);
        else if (node.type === 'ExportDefaultDeclaration' && !/Declar/.test(declaration.type))
            store(m, 'default', evaluate(m, declaration, scope), scope, 'let');
        else
            run(m, declaration, scope);
    }
}
function importFrom(m, source, scope) {
    return m.host.load(source.value, scope.span(source));
}
/** The default export of CommonJS is all of it. */
function namespaceOf(m, loaded) {
    if (loaded.kind === 'unknown' || (loaded.kind === 'object' && loaded.slots.has('__esModule')))
        return loaded;
    const namespace = m.object(loaded.at, { default: loaded });
    exportAll(m, loaded, namespace);
    return namespace;
}
function exportAll(m, source, target) {
    if (source.kind === 'unknown')
        objects_open(m, target, source);
    if (source.kind !== 'object')
        return;
    m.step(source.slots.size >> 3);
    for (const [name, { key }] of source.slots) {
        if (name === 'default' || name === '__esModule' || target.slots.has(name))
            continue;
        objects_define(m, target, name, { kind: 'accessor', read: () => get(m, source, name, key), at: key }, key);
    }
    if (!isNullish(source.rest.value))
        objects_open(m, target, source.rest.value.kind === 'unknown' ? source.rest.value : doubtOf(source, source.at));
}
function module_nameOf(node) {
    return node.type === 'Identifier' ? node.name : node.value;
}
/** A file is loaded when one of its names is first used, so that most of a large project is never parsed. */
function imported(m, source, name, at, scope) {
    const read = () => {
        const loaded = importFrom(m, source, scope);
        if (name !== undefined && name !== 'default') {
            // A type has no value, and a name that is missing must not pass for `undefined`.
            const isMissing = loaded.kind === 'object' && !loaded.slots.has(name) && isNullish(loaded.rest.value);
            return isMissing ? unknown(at, 'is not exported by its module') : get(m, loaded, name, at);
        }
        return name === undefined ? namespaceOf(m, loaded) : get(m, namespaceOf(m, loaded), name, at);
    };
    return { kind: 'accessor', read, at };
}
function module_link(m, node, exports, scope) {
    const exportLocal = (name, local, at) => {
        const read = () => resolved(scope.find(local)?.value ?? unknown(at, 'is used before it is set'), UNDEFINED);
        objects_define(m, exports, name, { kind: 'accessor', read, at }, at);
    };
    if (node.type === 'ImportDeclaration') {
        for (const specifier of node.specifiers) {
            const fallback = specifier.type === 'ImportDefaultSpecifier' ? 'default' : undefined;
            const name = specifier.type === 'ImportSpecifier' ? module_nameOf(specifier.imported) : fallback;
            store(m, specifier.local.name, imported(m, node.source, name, scope.span(specifier), scope), scope, 'let');
        }
    }
    else if (node.type === 'TSImportEqualsDeclaration' && node.moduleReference.type === 'TSExternalModuleReference') {
        store(m, node.id.name, importFrom(m, node.moduleReference.expression, scope), scope, 'let');
    }
    else if (node.type === 'ExportDefaultDeclaration') {
        const { declaration } = node;
        const id = declaration.type === 'FunctionDeclaration' || declaration.type === 'ClassDeclaration'
            ? declaration.id
            : undefined;
        exportLocal('default', id?.name ?? 'default', scope.span(node));
    }
    else if (node.type === 'ExportNamedDeclaration' && node.exportKind !== 'type') {
        for (const id of declaredBy(node.declaration))
            exportLocal(id.name, id.name, scope.span(id));
        for (const specifier of node.specifiers) {
            const at = scope.span(specifier);
            if ('exportKind' in specifier && specifier.exportKind === 'type')
                continue;
            const local = specifier.type === 'ExportSpecifier' ? module_nameOf(specifier.local) : undefined;
            if (node.source)
                objects_define(m, exports, module_nameOf(specifier.exported), imported(m, node.source, local, at, scope), at);
            else
                exportLocal(module_nameOf(specifier.exported), local, at);
        }
    }
}
function declaredBy(node) {
    switch (node?.type) {
        case 'Identifier':
            return [node];
        case 'VariableDeclaration':
            return node.declarations.flatMap(({ id }) => declaredBy(id));
        case 'ObjectPattern':
            return node.properties.flatMap((property) => declaredBy('value' in property ? property.value : property.argument));
        case 'ArrayPattern':
            return node.elements.flatMap(declaredBy);
        case 'FunctionDeclaration':
        case 'ClassDeclaration':
        case 'TSEnumDeclaration':
        case 'TSModuleDeclaration':
            return declaredBy(node.id);
        default:
            return [];
    }
}

;// CONCATENATED MODULE: ./build/definitions/typescript/builtins/globals.js








const identity = (_, first) => first;
function fromEntries(m, entries, at) {
    const object = m.object(at);
    if (isNullish(entries))
        return object;
    forEach(m, contentsOf(m, entries, at), (entry) => {
        const key = get(m, entry, '0', at);
        set(m, object, key, get(m, entry, '1', at), key.kind === 'primitive' ? key.at : at);
    });
    return object;
}
function copy(m, value, isJson) {
    return each(isJson ? afterToJson(m, value) : value, (option) => {
        m.step();
        if (option.kind === 'list')
            return m.list(option.at, { ...option.value, items: option.value.items.map((item) => copy(m, item, isJson)) });
        if (option.kind !== 'object')
            return option;
        const { properties, rest } = propertiesOf(m, option);
        const twin = m.object(option.at);
        objects_assign(m, twin, {
            properties: properties.map((property) => ({ ...property, value: copy(m, property.value, isJson) })),
            rest,
        });
        return twin;
    });
}
/** What each result of `JSON.stringify` was made from, so that parsing it again is a copy. */
const serialised = new WeakMap();
const real = (fn) => (m, _, given) => pure(m, fn, UNDEFINED, given);
const FUNCTIONS = {
    'Object.keys': (m, first, { at }) => m.list(at, keysOf(m, first)),
    'Object.values': (m, first, { at }) => m.list(at, valuesOf(m, first)),
    'Object.entries': (m, first, { at }) => m.list(at, entriesOf(m, first)),
    'Object.fromEntries': (m, first, { at }) => fromEntries(m, first, at),
    'Object.freeze': identity,
    'Object.seal': identity,
    'Object.create': (m, first, { at }) => Object.assign(m.object(at), { proto: isNullish(first) ? undefined : first }),
    'Object.hasOwn': (_, first, given) => hasOwn(first, given.args[1] ?? UNDEFINED, given),
    'Object.prototype.hasOwnProperty.call': (m, first, given) => FUNCTIONS['Object.hasOwn'](m, first, given),
    'Object.assign': (m, first, given) => {
        const { items, loose, rest } = allOf(given);
        if (first.kind !== 'object')
            objects_open(m, first, unknown(given.at));
        else
            forEach(m, { items: items.slice(1), loose, rest }, (source) => objects_assign(m, first, propertiesOf(m, source)));
        return first;
    },
    'Object.defineProperty': (m, first, { args: [, key = UNDEFINED, descriptor = UNDEFINED], at }) => {
        const getter = get(m, descriptor, 'get', at);
        const read = (self) => call(m, getter, { args: [], self, at });
        const setter = get(m, descriptor, 'set', at);
        set(m, first, key, isNullish(getter) ? get(m, descriptor, 'value', at) : { kind: 'accessor', read, at }, key.at);
        if (!isNullish(setter))
            set(m, first, setterKey(key), setter, key.at);
        return first;
    },
    'Array.isArray': (_, first, { at }) => answer(agreed(first, (option) => (option.kind === 'unknown' ? undefined : option.kind === 'list' && !option.isSet)), first, at),
    'Array.from': (m, first, { args: [, callback], at }) => {
        const list = m.list(at, contentsOf(m, first, at));
        return callback ? apply(m, get(m, list, 'map', at), [callback], at) : list;
    },
    Map: (m, first, { at }) => Object.assign(m.object(at), { table: fromEntries(m, first, at) }),
    WeakMap: (m, _, { at }) => weakMap(m, at),
    Set: (m, first, { at }) => makeSet(m, isNullish(first) ? { items: [] } : contentsOf(m, first, at), at),
    RegExp: (_, first, { args: [, flags], at }) => {
        const source = stringOf(first);
        return source === undefined ? doubtOf(first, at) : { kind: 'pattern', source, flags: stringOf(flags) ?? '', at };
    },
    Boolean: (_, first, { at }) => answer(truthOf(first), first, at),
    String: real(String),
    Number: real(Number),
    parseInt: real(parseInt),
    'Math.min': real(Math.min),
    'Math.max': real(Math.max),
    'Math.floor': real(Math.floor),
    'Math.round': real(Math.round),
    Promise: (m, executor, { at }) => {
        const results = [];
        const resolve = modelled(m, (_, result) => primitive(results.push(result), at));
        apply(m, executor, [resolve, unknown(at)], at);
        return either(results, unknown(at));
    },
    'Promise.resolve': identity,
    'Promise.all': identity,
    structuredClone: (m, first) => copy(m, first, false),
    'JSON.stringify': (m, first, { args, at }) => {
        if (first.kind === 'primitive')
            return primitive(JSON.stringify(first.value), at);
        const text = doubtOf(first, at);
        if (isNullish(args[1]))
            serialised.set(text, first);
        return text;
    },
    'JSON.parse': (m, first, { args: [, reviver], at }) => {
        const source = serialised.get(first);
        return source && !reviver ? copy(m, source, true) : doubtOf(first, at);
    },
    __awaiter: (m, self, { args: [, , , body = UNDEFINED], at }) => call(m, body, { args: [], self, at, isAwaited: true }),
    __importStar: namespaceOf,
    __importDefault: namespaceOf,
    __toESM: namespaceOf,
    __exportStar: (m, first, { args: [, target] }) => {
        if (target?.kind === 'object')
            exportAll(m, first, target);
        return UNDEFINED;
    },
};
const CONSTANTS = new Map([
    ['Infinity', Infinity],
    ['Number.MAX_SAFE_INTEGER', Number.MAX_SAFE_INTEGER],
    ['Number.MIN_SAFE_INTEGER', Number.MIN_SAFE_INTEGER],
]);
function modelled(m, model) {
    return m.native((given) => model(m, given.args[0] ?? given.all?.loose ?? given.all?.rest ?? UNDEFINED, given));
}
function globalModel(m, path, at) {
    if (CONSTANTS.has(path))
        return primitive(CONSTANTS.get(path), at);
    if (!Object.hasOwn(FUNCTIONS, path))
        return undefined;
    // `Number` is a function and a namespace.
    const fn = modelled(m, FUNCTIONS[path]);
    if (/^[A-Z]\w+$/.test(path))
        fn.proto = { ...unknown(at), origin: { module: '', path } };
    return fn;
}

;// CONCATENATED MODULE: ./build/definitions/typescript/libraries/typebox.js




/** Stands for the symbol that TypeBox marks a schema with. A copy made by other code has none, and is in doubt. */
const OPTIONAL = '#optional';
function schema(m, at, sources, isOptional = false) {
    const json = m.object(at, { [OPTIONAL]: primitive(isOptional, at) });
    for (const source of sources)
        objects_assign(m, json, propertiesOf(m, source ?? UNDEFINED));
    return json;
}
function typed(m, type, at, options, fields = {}) {
    return schema(m, at, [options, m.object(at, { type: primitive(type, at), ...fields })]);
}
function literal(m, value, at, options) {
    return value.kind === 'primitive' ? typed(m, typeof value.value, at, options, { const: value }) : doubtOf(value, at);
}
function typebox_union(m, members, at, options) {
    const isSingle = members.items.length === 1 && !members.loose && !members.rest;
    return schema(m, at, isSingle ? [members.items[0], options] : [options, m.object(at, { anyOf: m.list(at, members) })]);
}
const object = (m, fields, { args: [, options], at }) => {
    const { properties } = propertiesOf(m, fields);
    const marks = properties.map(({ value }) => get(m, value, OPTIONAL, at));
    const isMarked = marks.every((mark) => mark.kind === 'primitive' && mark.value !== undefined);
    const items = properties
        .filter((_, index) => !(marks[index].kind === 'primitive' && marks[index].value))
        .map(({ name, key }) => primitive(name, key));
    const loose = isMarked ? undefined : unknown(at, 'has a field that may or may not be optional');
    return typed(m, 'object', at, options, {
        properties: fields,
        required: items.length > 0 ? m.list(at, { items, loose }) : undefined,
    });
};
const anything = (m, options, { at }) => schema(m, at, [options]);
const BUILDERS = {
    Object: object,
    Any: anything,
    Unknown: anything,
    Unsafe: anything,
    Optional: (m, inner, { args, at }) => args.length > 1 ? unknown(at) : each(inner, (option) => schema(m, at, [option], true)),
    Readonly: (_, inner) => inner,
    Array: (m, items, { args: [, options], at }) => typed(m, 'array', at, options, { items }),
    Literal: (m, value, { args: [, options], at }) => literal(m, value, at, options),
    Union: (m, members, { args: [, options], at }) => typebox_union(m, contentsOf(m, members, at), at, options),
    Enum: (m, source, { args: [, options], at }) => {
        const members = enumMembers(m, source, at);
        return typebox_union(m, { ...members, items: members.items.map((item) => literal(m, item, at)) }, at, options);
    },
    Record: (m, key, { args: [, values, options], at }) => {
        if (stringOf(get(m, key, 'type', at)) !== 'string' || propertiesOf(m, key).properties.length > 1)
            return unknown(at);
        return typed(m, 'object', at, options, { patternProperties: m.object(at, { '^(.*)$': values }) });
    },
};
function typeBoxBuilder(m, path) {
    const name = path.replace(/^Type\./, '');
    if (/^(String|Number|Integer|Boolean|Null)$/.test(name))
        return modelled(m, (_, options, { at }) => typed(m, name.toLowerCase(), at, options));
    return Object.hasOwn(BUILDERS, name) ? modelled(m, BUILDERS[name]) : undefined;
}

;// CONCATENATED MODULE: ./build/definitions/typescript/libraries/valibot.js







const AS_IN_ZOD = /^(string|number|boolean|null|any|unknown|object|strictObject|array|literal|enum|record|lazy)$/;
const RENAMED = new Map([
    ['picklist', 'enum'],
    ['looseObject', 'object'],
    ['variant', 'discriminatedUnion'],
]);
const CHECKS = new Map(Object.entries({
    minLength: 'min',
    maxLength: 'max',
    length: 'length',
    nonEmpty: 'nonempty',
    minValue: 'gte',
    maxValue: 'lte',
    multipleOf: 'multipleOf',
    regex: 'regex',
    url: 'url',
    email: 'email',
    uuid: 'uuid',
    isoDate: 'date',
    isoTimestamp: 'datetime',
}));
function schemaOf(def, at) {
    return { kind: 'schema', version: 4, def, keywords: {}, at };
}
function needingAdapter(value, needsAdapter) {
    return each(value, (schema) => (schema.kind === 'schema' ? { ...schema, needsAdapter } : schema));
}
/** Only the outermost wrapper decides whether a field may be left out. */
function wrapper(isOptional, isNullable) {
    return (_, given, { args: [, operand], at }) => {
        let inner = isNullable ? schemaOf({ type: 'nullable', inner: given }, at) : given;
        if (operand)
            inner = schemaOf({ type: 'default', inner, operand }, at);
        return schemaOf({ type: isOptional ? 'optional' : 'nonoptional', inner }, at);
    };
}
/** An action is a function from a schema to the schema that follows it in a pipe. */
function action(change) {
    return (m, operand, { at }) => modelled(m, (_, before) => each(before, (schema) => (schema.kind === 'schema' ? change(schema, operand, at) : schema)));
}
function adding(schema, keywords) {
    return { ...schema, keywords: { ...schema.keywords, ...keywords } };
}
const valibot_BUILDERS = {
    optional: wrapper(true, false),
    exactOptional: wrapper(true, false),
    nullish: wrapper(true, true),
    nullable: wrapper(false, true),
    union: (m, members, { at }) => schemaOf({ type: 'nonoptional', inner: apply(m, zodBuilder(m, 4, 'union'), [members], at) }, at),
    pipe: (m, first, { args, all, at }) => all?.loose ?? all?.rest ?? args.slice(1).reduce((schema, next) => apply(m, next, [schema], at), first),
    description: action((schema, description) => adding(schema, { description })),
    title: action((schema, title) => adding(schema, { title })),
    // Unlike zod 4, and like zod 3, it adds no bounds.
    integer: action((schema, _, at) => schema.def.type === 'number' ? { ...schema, version: 3, def: { type: 'integer' } } : unknown(at)),
};
function valibotBuilder(m, name) {
    if (Object.hasOwn(valibot_BUILDERS, name))
        return modelled(m, valibot_BUILDERS[name]);
    const check = CHECKS.get(name);
    if (AS_IN_ZOD.test(name) || RENAMED.has(name)) {
        const builder = zodBuilder(m, 4, RENAMED.get(name) ?? name);
        return m.native((given) => needingAdapter(call(m, builder, given), true));
    }
    if (!check)
        return undefined;
    return modelled(m, action((schema, operand, at) => {
        const keywords = checksOf(schema.def, check, operand, at);
        return keywords ? adding(schema, keywords) : unknown(at);
    }));
}
const valibotToJsonSchema = (m, schema, { args: [, options = UNDEFINED], at }) => {
    const { properties, rest } = propertiesOf(m, options);
    return rest || properties.some(({ name }) => name !== 'errorMode')
        ? unknown(at, 'has options that are not modelled')
        : jsonSchemaOf(m, schema, { io: 'input', dialect: DRAFT_7 });
};
const toStandardJsonSchema = (_, schema) => needingAdapter(schema, false);

;// CONCATENATED MODULE: ./build/definitions/typescript/libraries/index.js








/** Stands for the name of a package in what a bundle exports. */
const BUNDLE = 'a bundle';
/** What stands for `path` within a package, or with no `module` for a global. */
function libraryModel(m, servers, module, path, at) {
    if (module === '' || module === 'tslib')
        return globalModel(m, path, at);
    if (module === BUNDLE) {
        if (path === 'McpServer')
            return servers.model('@modelcontextprotocol/sdk/server', path);
        return /^z(od)?\./.test(path) ? libraryModel(m, servers, 'zod', path.replace(/^\w+/, 'z'), at) : undefined;
    }
    if (/^zod($|\/)/.test(module)) {
        const name = path.replace(/^z\./, '');
        if (name === 'toJSONSchema')
            return modelled(m, toJsonSchema);
        return zodBuilder(m, module === 'zod' ? undefined : module === 'zod/v3' ? 3 : 4, name);
    }
    if (module === 'zod-to-json-schema' && path === 'zodToJsonSchema')
        return modelled(m, zodToJsonSchema);
    if (module === '@sinclair/typebox' || module === 'typebox')
        return typeBoxBuilder(m, path);
    if (module === 'valibot')
        return valibotBuilder(m, path);
    if (module === '@valibot/to-json-schema' && path === 'toJsonSchema')
        return modelled(m, valibotToJsonSchema);
    if (module === '@valibot/to-json-schema' && path === 'toStandardJsonSchema')
        return modelled(m, toStandardJsonSchema);
    if (module === 'module' && path === 'createRequire')
        return m.native(() => modelled(m, (_, name, call) => (stringOf(name) ? m.host.load(stringOf(name), call.at) : unknown(call.at))));
    if (module === 'util' && path === 'promisify')
        return modelled(m, identity);
    if (module.startsWith('@sentry/') && path === 'wrapMcpServerWithSentry')
        return modelled(m, identity);
    if (/^(mcp-handler|@vercel\/mcp-adapter)$/.test(module) && path === 'createMcpHandler') {
        return modelled(m, (_, setUp, call) => {
            apply(m, setUp, [servers.make(call.at)], call.at);
            return unknown(call.at);
        });
    }
    return servers.model(module, path);
}
const libraries_option = (m, options, name) => isNullish(options) ? UNDEFINED : get(m, options, name, options.at);
const toJsonSchema = (m, schema, { args: [, options], at }) => {
    const [io, target] = [libraries_option(m, options, 'io'), libraries_option(m, options, 'target')];
    if (io.kind !== 'primitive' || target.kind !== 'primitive' || !isNullish(libraries_option(m, options, 'override')))
        return unknown(at, 'has options that are not modelled');
    const dialect = target.value === undefined || target.value === 'draft-2020-12'
        ? DRAFT_2020
        : /^draft-0?7$/.test(String(target.value))
            ? DRAFT_7
            : undefined;
    return jsonSchemaOf(m, schema, { io: io.value === 'input' ? 'input' : 'output', version: 4, dialect });
};
const zodToJsonSchema = (m, schema, { args: [, options], at }) => {
    if (schema.kind === 'schema' && schema.version === 4)
        return unknown(at, 'gives an empty schema for zod 4');
    const target = libraries_option(m, options, 'target');
    const isUsual = isNullish(target) || stringOf(target) === 'jsonSchema7';
    const changesShape = options?.kind === 'primitive' ||
        ['name', 'override', 'postProcess'].some((name) => !isNullish(libraries_option(m, options, name)));
    if (changesShape || !(isUsual || stringOf(target) === 'openApi3'))
        return unknown(at, 'has options that are not modelled');
    return jsonSchemaOf(m, schema, { io: 'input', version: 3, dialect: isUsual ? DRAFT_7 : undefined });
};

;// CONCATENATED MODULE: ./build/definitions/typescript/libraries/no-flags.js




/** The methods of yargs that give no flag a value. */
const SETS_NOTHING = 'scriptName parserConfiguration showHelpOnFail example wrap help version fail strict strictOptions exitProcess usage check conflicts epilog epilogue group';
const SETS_FLAGS = 'env config pkgConf middleware coerce default defaults command alias';
function withoutFlags(m, module, path, at) {
    const name = module === '' ? path : `${module}.${path}`;
    switch (name) {
        case 'process.argv':
            return m.list(at, { items: [primitive('node', at), primitive('server', at)] });
        case 'fs.existsSync':
            return m.native((call) => primitive(false, call.at));
        case 'fs.statSync':
            return m.native(({ args, at: site }) => (args.length > 1 ? UNDEFINED : unknown(site)));
        case 'util.parseArgs':
            return modelled(m, (_, config, { at: site }) => {
                const options = get(m, config, 'options', site);
                return m.object(site, { values: defaultsOf(m, options, site), positionals: m.list(site, { items: [] }) });
            });
        default:
            return undefined;
    }
}
function defaultsOf(m, options, at) {
    const { properties, rest } = propertiesOf(m, options);
    const defaults = properties.map((option) => ({ ...option, value: get(m, option.value, 'default', at) }));
    const values = m.object(at);
    objects_assign(m, values, { properties: defaults.filter(({ value }) => !isNullish(value)), rest });
    return values;
}
/** The parser that a call gives, if it is a call of yargs. */
function flagParser(m, { origin }, at) {
    if (!origin || !['yargs ', 'yargs/yargs ', `${BUNDLE} yargs`].includes(`${origin.module} ${origin.path}`))
        return undefined;
    const options = m.object(at);
    const parser = Object.assign(m.object(at), { proto: unknown(at) });
    const parse = () => {
        const values = defaultsOf(m, options, at);
        for (const { name, key, value } of propertiesOf(m, values).properties)
            objects_define(m, values, name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()), value, key);
        return values;
    };
    const declare = modelled(m, (_, first, { args: [, option] }) => {
        const name = stringOf(first);
        objects_assign(m, options, propertiesOf(m, name === undefined ? first : m.object(at, { [name]: option })));
        return parser;
    });
    const methods = [
        [SETS_NOTHING, m.native(() => parser)],
        [
            SETS_FLAGS,
            m.native(() => {
                objects_assign(m, options, { properties: [], rest: unknown(at) });
                return parser;
            }),
        ],
        ['option options', declare],
        ['parse parseSync parseAsync', m.native(parse)],
        ['argv', { kind: 'accessor', read: parse, at }],
    ];
    for (const [names, method] of methods)
        for (const name of names.split(' '))
            objects_define(m, parser, name, method, at);
    return parser;
}

;// CONCATENATED MODULE: ./build/definitions/typescript/unseen.js
const NO_SOURCE = 'names no source file of the repository';
const ONLY_LOOKS = /^(log|debug|info|warn|error|trace|print|dir|inspect|assert|ok|validate|check|write|output|emit|capture)|equal$/i;
/** Whether a call to code that is not read can be there only to change what it is given. */
function actsUnseen({ origin, why }, { isStatement }, name) {
    if (origin?.module === 'vm' || (origin?.module === '' && origin.path.startsWith('Function()')))
        return true;
    // Methods of what a package has made, such as a logger or a web app, are left out.
    const isImported = origin ? origin.module !== '' && !origin.path.includes('(') : why === NO_SOURCE;
    const isOfServer = /^(@modelcontextprotocol\/|the server$)/.test(origin?.module ?? '');
    return isStatement === true && isImported && !isOfServer && !ONLY_LOOKS.test(name);
}

;// CONCATENATED MODULE: ./build/definitions/typescript/libraries/served-schema.js



/** What a library serves for the `inputSchema` or `outputSchema` that it was given. */
function servedSchema(m, given, library, io, at) {
    const nothing = () => io === 'output' ? UNDEFINED : m.object(at, { type: primitive('object', at), properties: m.object(at) });
    return each(given, (option) => {
        if (isNullish(option))
            return nothing();
        if (option.kind === 'unknown')
            return option;
        if (option.kind === 'object' && option.slots.has('#json'))
            return option.slots.get('#json').value;
        if (option.kind === 'schema'
            ? option.needsAdapter && typeof library === 'number'
            : option.kind !== 'object' || typeof library === 'string')
            return unknown(option.at, 'is not a zod schema');
        const schema = option.kind === 'schema' ? option : objectOf(m, option);
        if (library === 1 && schema.def.type !== 'object') {
            // SDK 1 serves no schema for anything but an object, and zod 3's `refine` makes it something else.
            const isSure = schema.version !== undefined || schema.def.type !== 'refine';
            return isSure
                ? nothing()
                : unknown(schema.at, 'is served as an empty schema under zod 3, and no manifest gives the release');
        }
        const json = jsonSchemaOf(m, schema, {
            io,
            version: library === 2 ? 4 : undefined,
            dialect: library === 2 ? DRAFT_2020 : DRAFT_7,
        });
        if (library === 2 && json.kind === 'object' && !json.slots.has('type'))
            objects_define(m, json, 'type', primitive('object', at), at);
        if (typeof library === 'string' && json.kind === 'object') {
            if (library === 'older fastmcp' && schema.version !== 3) {
                const given = jsonSchemaOf(m, schema, { io: 'output' });
                const cause = unknown(schema.at, 'has defaults, which some releases of fastmcp list as required');
                objects_define(m, json, 'required', either([json, given].map((side) => get(m, side, 'required', at)), cause), at);
            }
            for (const name of ['$schema', 'additionalProperties'])
                objects_define(m, json, name, unknown(at, 'depends on the release of fastmcp'), at);
        }
        return json;
    });
}
/** A raw shape takes the version of its fields. */
function objectOf(m, shape) {
    const fields = propertiesOf(m, shape).properties.flatMap(({ value }) => optionsOf(value));
    const version = fields.length === 0 ? 4 : fields.find((field) => field.kind === 'schema')?.version;
    return { kind: 'schema', version, def: { type: 'object', shape }, keywords: {}, at: shape.at };
}

;// CONCATENATED MODULE: ./build/definitions/typescript/libraries/servers.js







/** fastmcp converts schemas with xsschema, which once described what a zod 4 schema gives. */
const OLD_CONVERTER = /xsschema[-@](npm:)?0\.([0-3]\.|4\.0-)/;
const ADDS_NO_TOOLS = /^(serve|start|run|listen|connect)|resource|prompt|transport/i;
class Servers {
    m;
    locksFor;
    served = [];
    setups = [];
    /** Tools that were handed to something unknown. If no server lists one, it may still be served. */
    suspects = [];
    #handlers = [];
    #instances = new Set();
    constructor(m, locksFor) {
        this.m = m;
        this.locksFor = locksFor;
    }
    model(module, path) {
        const { m } = this;
        const library = module.startsWith('@modelcontextprotocol/sdk/server')
            ? 1
            : module === '@modelcontextprotocol/server'
                ? 2
                : undefined;
        if (library && path === 'McpServer')
            return this.#highLevel(library);
        if (library && path === 'Server')
            return this.#type({ setRequestHandler: (call) => this.#setHandler(call) });
        if (library && path === 'fromJsonSchema')
            return modelled(m, (_, json, { at }) => m.object(at, { '#json': json }));
        if (library && path === 'normalizeObjectSchema')
            return modelled(m, (_, given) => each(given, (option) => option.kind === 'object'
                ? objectOf(m, option)
                : option.kind === 'schema' && option.def.type !== 'object'
                    ? UNDEFINED
                    : option));
        if (library && path === 'completable')
            return modelled(m, identity);
        if (library && path === 'toJsonSchemaCompat')
            return modelled(m, (_, schema, { at }) => servedSchema(m, schema, 1, 'input', at));
        if (module === 'xsschema' && path === 'toJsonSchema')
            return modelled(m, (_, schema, { at }) => servedSchema(m, schema, 'older fastmcp', 'input', at));
        if (module === 'fastmcp' && path === 'FastMCP') {
            const addTools = ({ args: [tools = UNDEFINED], at }) => this.#addAll(tools, at);
            return this.#type({
                addTools,
                addTool: ({ args, at }) => this.#addAll(m.list(at, { items: args.slice(0, 1) }), at),
            });
        }
        if (module.startsWith('@modelcontextprotocol/ext-apps') && path === 'registerAppTool')
            return modelled(m, (_, self, { args, at }) => call(m, get(m, self, 'registerTool', at), { args: args.slice(1), self, at }, 'registerTool'));
        return undefined;
    }
    /** A server that a framework hands to the code. */
    make(at) {
        return construct(this.m, this.#highLevel(1), { args: [], self: UNDEFINED, at });
    }
    #type(methods, finish) {
        const { m } = this;
        const prototype = m.object(NOWHERE, Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, m.native(method)])));
        const initialise = (call) => {
            const { args: [, options = UNDEFINED], self, at, } = call;
            if (self.kind !== 'object')
                return UNDEFINED;
            this.#instances.add(self);
            prototype.proto ??= {
                ...unknown(at, 'is part of the MCP library'),
                origin: { module: 'the server', path: 'server' },
            };
            if (truthOf(get(m, get(m, options, 'capabilities', at), 'tools', at)))
                this.setups.push(at);
            finish?.(self, call);
            return UNDEFINED;
        };
        return m.native(initialise, { prototype });
    }
    #highLevel(library) {
        const { m } = this;
        const registerTool = (call) => this.#registerTool(call, library);
        return this.#type({ registerTool, tool: (call) => this.#tool(call) }, (self, { at }) => {
            const lowLevel = this.#type({ setRequestHandler: (call) => this.#setHandler(call) });
            objects_define(m, self, 'server', construct(m, lowLevel, { args: [], self: UNDEFINED, at }), at);
            const tasks = m.object(at, { registerToolTask: m.native(registerTool) });
            objects_define(m, self, 'experimental', m.object(at, { tasks }), at);
        });
    }
    #registerTool({ args, all, at }, library, doubt) {
        const { m } = this;
        const missing = all?.loose ?? all?.rest ?? UNDEFINED;
        const [name = missing, config = missing, handler = missing] = args;
        const field = (key) => (isNullish(config) ? UNDEFINED : get(m, config, key, config.at));
        const input = field('inputSchema');
        const output = field('outputSchema');
        const tool = m.object(at, {
            name,
            title: field('title'),
            description: field('description'),
            inputSchema: servedSchema(m, input, library, 'input', at),
            outputSchema: servedSchema(m, output, library, 'output', at),
            annotations: field('annotations'),
        });
        if (doubt)
            objects_open(m, get(m, get(m, tool, 'inputSchema', at), 'properties', at), doubt);
        const argument = unknown(at, RUN_TIME);
        this.served.push({ tool, site: at, handle: () => apply(m, handler, [argument, argument], at) });
        // An update may or may not happen, so it counts as a second declaration.
        const update = m.native(({ args: [changes = UNDEFINED], at: site }) => {
            const changed = m.object(site);
            for (const source of [config, changes])
                objects_assign(m, changed, propertiesOf(m, source));
            const [renamed, shape] = [get(m, changes, 'name', site), get(m, changes, 'paramsSchema', site)];
            if (!isNullish(shape))
                objects_define(m, changed, 'inputSchema', shape, site);
            return this.#registerTool({ args: [isNullish(renamed) ? name : renamed, changed, handler], self: UNDEFINED, at: site }, library);
        });
        return Object.assign(m.object(at, { update }), { proto: unknown(at, 'is part of the MCP library') });
    }
    /** `tool(name, description?, shape?, annotations?, handler)` */
    #tool({ args, all, self, at }, doubt) {
        const { m } = this;
        const missing = all?.loose ?? all?.rest;
        if (missing)
            return this.#registerTool({ args: args.slice(0, 1), all, self, at }, 1);
        const middle = args.slice(1, -1);
        const isText = (value) => value.kind === 'unknown'
            ? middle.length > 1 || /describ|descri|^`/i.test(at.file.text.slice(value.at.start, value.at.end))
            : stringOf(value) !== undefined;
        const description = middle[0] && optionsOf(middle[0]).every(isText) ? middle.shift() : undefined;
        const isHints = (value) => {
            const { properties } = propertiesOf(m, value);
            return properties.length > 0 && properties.every((property) => property.value.kind === 'primitive');
        };
        const shape = middle[0] && !isHints(middle[0]) ? middle.shift() : undefined;
        const inputSchema = shape &&
            each(shape, (option) => option.kind === 'schema' ? unknown(option.at, 'is a schema where `tool` takes a shape') : option);
        const config = m.object(at, { description, inputSchema, annotations: middle[0] });
        return this.#registerTool({ args: [args[0] ?? UNDEFINED, config, args.at(-1) ?? UNDEFINED], self, at }, 1, doubt);
    }
    #addAll(tools, at, doubt) {
        const { m } = this;
        const { items, rest } = contentsOf(m, tools, at);
        const library = OLD_CONVERTER.test(this.locksFor(at)) ? 'older fastmcp' : 'fastmcp';
        for (const tool of [...items.flatMap(optionsOf), ...(rest ? [rest] : [])]) {
            const field = (key) => get(m, tool, key, tool.at);
            const config = m.object(tool.at, {
                description: field('description'),
                inputSchema: field('parameters'),
                outputSchema: field('outputSchema'),
                annotations: field('annotations'),
            });
            this.#registerTool({ args: [field('name'), config, field('execute')], self: UNDEFINED, at }, library, doubt);
        }
        return UNDEFINED;
    }
    #setHandler({ args: [request = UNDEFINED, handler = UNDEFINED], self, at }) {
        const name = stringOf(request) ?? (request.kind === 'unknown' ? request.origin?.path : undefined) ?? '';
        const method = /^tools\/list$|ListToolsRequestSchema$/.test(name)
            ? 'list'
            : /^tools\/call$|CallToolRequestSchema$/.test(name)
                ? 'call'
                : undefined;
        if (method) {
            this.#handlers.push({ method, server: self, handler, at });
            this.setups.push(at);
        }
        return UNDEFINED;
    }
    /** A result of `tools/list` that the code sends by itself. */
    answersWith(result, at, dispatch) {
        const { m } = this;
        const dispatcher = modelled(m, (_, request) => {
            dispatch(get(m, request, 'params', at));
            return UNDEFINED;
        });
        this.#handlers.push({ method: 'list', server: result, handler: m.native(() => result), at }, { method: 'call', server: result, handler: dispatcher, at });
    }
    /** Asks each low-level server for its list. Each piece of work is run by `start`. */
    listTools(start) {
        const { m } = this;
        const dispatchers = this.#handlers.filter(({ method }) => method === 'call');
        for (const { server, handler, at } of this.#handlers.filter(({ method }) => method === 'list')) {
            const argument = unknown(at, RUN_TIME);
            const dispatcher = dispatchers.find((candidate) => candidate.server === server) ?? dispatchers[0];
            const handle = (name) => {
                const params = m.object(at, { name: primitive(name, at), arguments: argument });
                objects_open(m, params, argument);
                if (dispatcher)
                    apply(m, dispatcher.handler, [m.object(at, { params }), argument], at);
            };
            start(at, () => {
                const result = afterToJson(m, apply(m, handler, [argument, argument], at));
                const { items, rest } = contentsOf(m, afterToJson(m, get(m, result, 'tools', at)), at);
                for (const tool of [...items.flatMap((item) => optionsOf(afterToJson(m, item))), ...(rest ? [rest] : [])])
                    if (tool.kind !== 'primitive')
                        this.served.push({ tool, site: at, handle });
            });
        }
    }
    /** A call that looks like a registration, on something that cannot be seen to be a server. */
    opaqueCall(callee, call, name) {
        const { m } = this;
        const { args, at } = call;
        const { origin } = callee;
        const isFramework = origin !== undefined && /mcp/i.test(origin.module);
        if (name === 'setRequestHandler')
            return this.#setHandler(call);
        if (isFramework && name === 'new' && /server$/i.test(origin.path))
            this.setups.push(at);
        if (args.some((argument) => this.#instances.has(argument))) {
            this.setups.push(at);
            const isNamedSo = /tool|^register|plugin/i.test(name) && !/resource|prompt/i.test(name) && !callee.isArgument;
            const mayAdd = isNamedSo || callee.why === CHOSEN_LATE || (actsUnseen(callee, call, name) && !ADDS_NO_TOOLS.test(name));
            if (!mayAdd)
                return unknown(at, 'may wrap the server');
            this.served.push({ tool: unknown(at, 'may register tools, and is not read'), site: at, handle: () => { } });
        }
        if (origin && !isFramework)
            return undefined;
        const doubt = callee.isArgument && !origin
            ? undefined
            : unknown(m.calls.at(-1) ?? at, 'is not known to be the MCP library, and may change the parameters');
        const endsInHandler = args.length > 1 && optionsOf(args.at(-1)).some((last) => isFunction(last) || last.kind === 'unknown');
        if (name === 'registerTool' && args.length === 3)
            return this.#registerTool(call, 1, doubt);
        if (name === 'tool' && endsInHandler)
            return this.#tool(call, doubt);
        const isFastMcp = name === 'addTool' && args[0]?.kind === 'object' && args[0].slots.has('execute');
        if (isFastMcp)
            return this.#addAll(m.list(at, { items: args.slice(0, 1) }), at, doubt);
        const [first = UNDEFINED] = args;
        const isDescribed = first.kind === 'object' && !isNullish(get(m, first, 'description', at));
        const toolName = isDescribed
            ? get(m, first, 'name', at)
            : args.length > 2 && isFunction(args.at(-1))
                ? first
                : UNDEFINED;
        if (/tool$|^register$/i.test(name) && stringOf(toolName))
            this.suspects.push({ name: toolName, cause: unknown(at, 'hands it to code that cannot be followed') });
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/definitions/typescript/writes.js




const FILE_MODULE = /^(fs|fs\/promises|fs-extra|graceful-fs)$/;
const WRITES = /(^|\.)(writeFile|appendFile|createWriteStream|copyFile|cp|copy|rename|move|truncate|symlink|link|outputFile|outputJson|writeJson|writeJSON)(Sync)?$/;
const REMOVES = /(^|\.)(rm|rmdir|unlink|remove|emptyDir)(Sync)?$/;
const HTTP_MODULE = /^(axios|got|ky|superagent|undici|needle|ofetch|openapi-fetch|request|@nestjs\/axios)$/;
const SENDS = /fetch|request|axios|^(got|ky|open|send)$/i;
const writes_ONLY_LOOKS = /^(includes|has|indexOf|startsWith|test|push|new|log|debug|info|warn|error|trace)$/;
const CHANGING_METHOD = /^(PUT|PATCH|DELETE)(?: \/|$)/i;
class WriteTracer {
    m;
    #found;
    constructor(m) {
        this.m = m;
    }
    get isTracing() {
        return this.#found !== undefined;
    }
    /** Every write that the work reaches. It leaves nothing changed. */
    trace(work) {
        const writes = (this.#found = []);
        const { abandonedCalls } = this.m;
        this.m.beforeRequest = this.m.branch;
        const hasEnded = this.m.apart(limits/* LIMITS */.b.stepsPerHandler, () => {
            this.m.undone(work);
            return true;
        });
        this.#found = this.m.beforeRequest = undefined;
        return { writes, isCutShort: !hasEnded || this.m.abandonedCalls > abandonedCalls };
    }
    see(callee, call, name) {
        const what = fileWrite(callee, call) ?? httpWrite(callee, call, name, this.m.calls.length > 1);
        if (what)
            this.#found.push({ what, calls: this.m.calls.map((at) => ({ name: calleeName(at), at })) });
    }
}
/** `fetch(url).then(...).catch` is shown by its last part. */
function calleeName(at) {
    return /[\w$#.?!]*$/.exec((0,wording/* oneLine */.TN)((0,model_source/* textOf */.b6)(at)).slice(-80))[0].replace(/^\./, '') || 'a function';
}
function textsOf(value) {
    return value ? optionsOf(value).flatMap((option) => stringOf(option) ?? []) : [];
}
function fileWrite({ origin }, { args: [target, flags] }) {
    if (!origin)
        return undefined;
    const { module, path } = origin;
    if (/^(rimraf|del)$/.test(module) || (module === '' && path.startsWith('Deno.remove')))
        return 'removes a file';
    if (module === 'write-file-atomic' || (module === '' && /^(Bun\.write|Deno\.write(Text)?File)/.test(path)))
        return 'writes a file';
    if (!FILE_MODULE.test(module))
        return undefined;
    // A number is a descriptor: standard output or standard error.
    if (target?.kind === 'primitive' && (typeof target.value === 'number' || String(target.value).startsWith('/dev/')))
        return undefined;
    if (REMOVES.test(path))
        return 'removes a file';
    const opensForWriting = /(^|\.)open(Sync)?$/.test(path) && textsOf(flags).some((flag) => /^([wa]|rs?\+)/.test(flag));
    return WRITES.test(path) || opensForWriting ? 'writes a file' : undefined;
}
function httpWrite({ origin }, { args, at }, name, isInHelper) {
    const isClient = origin !== undefined && HTTP_MODULE.test(origin.module) && !/\(\).*\(\)|headers|params/i.test(origin.path);
    const methods = isClient ? [name === 'del' ? 'DELETE' : name] : [];
    // A request helper hands its `method` on to a client, whatever that is called.
    const isHandedOn = isInHelper && /\b(http)?(method|verb)\b/i.test((0,model_source/* textOf */.b6)(at).slice(0, 500)) && !writes_ONLY_LOOKS.test(name);
    if (isClient ||
        isHandedOn ||
        SENDS.test(name) ||
        SENDS.test(origin?.path.split('.').at(-1) || origin?.module || '')) {
        const options = args.flatMap(optionsOf).filter((argument) => argument.kind === 'object');
        methods.push(...options.flatMap(({ slots }) => textsOf(slots.get('method')?.value)));
        methods.push(...args
            .slice(0, 2)
            .flatMap(textsOf)
            .filter((text) => /^[A-Z]+\b/.test(text)));
    }
    const [method] = methods.flatMap((text) => CHANGING_METHOD.exec(text)?.[1] ?? []);
    return method && `sends an HTTP ${method.toUpperCase()}`;
}

;// CONCATENATED MODULE: ./build/definitions/typescript/run.js




















const MAY_HOLD_TOOLS = new RegExp(`${NAMES_TOOLS.source}|mcp`, 'i');
const CALLS_BACK_AT_ONCE = /^(forEach|map|flatMap|filter|reduce|find|some|every)$/;
const MAY_CHANGE_ITS_ARGUMENT = /^(assign|merge|extend|defaults|set|unset|add|push|pull|remove|delete|patch|apply|inject|define)/i;
/** One server's code, and the world around it. */
class Run {
    files;
    hasNoFlags;
    machine = new Machine(this);
    servers = new Servers(this.machine, (at) => this.files.resolver.locks(at.file.path));
    tracer = new WriteTracer(this.machine);
    handRolled = new HandRolled();
    problems = [];
    /** The files that were run and may hold tools. */
    programs = new Map();
    /** Bundles that hold an MCP library, and so may be servers. */
    bundles = [];
    /** Where the steps ran out. */
    unfinished = [];
    /** Where code is made at run time. */
    unread = [];
    /** Functions that were handed to unread code, and the names of methods called on unknown values. */
    escaped = new Set();
    #modules = new Map();
    #models = new Map();
    #zodVersionOf = (0,collections/* memoised */.QC)((file) => this.files.resolver.zodVersion(file.path));
    #central = new Map();
    constructor(files, roots, 
    /** Otherwise the flags may be anything. */
    hasNoFlags = false) {
        this.files = files;
        this.hasNoFlags = hasNoFlags;
        for (const root of roots)
            this.#central.set(root, true);
    }
    isCentral(file) {
        if (!this.#central.has(file))
            this.#central.set(file, MAY_HOLD_TOOLS.test(file.path) || MAY_HOLD_TOOLS.test(file.text));
        return this.#central.get(file);
    }
    /** Runs work that must finish for the tools to be known. */
    start(at, work) {
        const m = this.machine;
        const steps = m.steps < limits/* LIMITS */.b.stepsPerServer ? limits/* LIMITS */.b.stepsPerEntry : limits/* LIMITS */.b.stepsPerHandler / 10;
        if (!m.apart(steps, () => [work()]))
            this.unfinished.push(at);
    }
    /** Runs a function that may lead to a registration. Most do not, so one gets few steps until it shows that it does. */
    explore(at, work, registers) {
        const { machine: m, servers } = this;
        const progress = () => servers.served.length + servers.setups.length;
        const before = progress();
        const steps = m.steps < limits/* LIMITS */.b.stepsPerServer ? limits/* LIMITS */.b.stepsPerHandler / 2 : 0;
        if (registers || (!m.apart(steps, () => [work()]) && progress() > before))
            this.start(at, work);
    }
    load(specifier, at) {
        const name = specifier.replace(/^(node|npm|jsr):/, '').replace(/(?<=.)@[^/]*/, '');
        const isModelled = /^(@modelcontextprotocol\/|zod($|\/|-to-json-schema)|fastmcp$)/.test(name);
        const path = isModelled ? undefined : this.files.resolver.resolve(specifier, at.file.path);
        if (path !== undefined)
            return this.module(path, at);
        if (/^[.#~/]|^@\//.test(name))
            return unknown(at, NO_SOURCE);
        const version = name === 'zod' && this.#zodVersionOf(at.file);
        const module = version ? `zod/v${version}` : name.replace(/(\/index)?\.js$/, '');
        return { ...unknown(at, `comes from ${(0,wording/* code */.aY)(name)}, which is not read`), origin: { module, path: '' } };
    }
    loadIfCentral(specifier, at) {
        const path = this.files.resolver.resolve(specifier, at.file.path);
        const file = path === undefined ? undefined : this.files.read(path);
        const isOfThisPackage = /^([.#~]|@\/)/.test(specifier);
        if (file && !(0,workspace/* isProblem */.AN)(file) && isOfThisPackage && this.isCentral(file))
            this.load(specifier, at);
    }
    module(path, at) {
        if (!this.#modules.has(path))
            this.machine.onEveryPath(() => this.#run(path, at));
        const module = this.#modules.get(path);
        return module.kind === 'unknown' ? { ...module, at } : module.slots.get('exports').value;
    }
    #run(path, at) {
        const m = this.machine;
        const file = this.files.read(path);
        if (!(0,workspace/* isProblem */.AN)(file) && isBundle(file)) {
            this.#modules.set(path, {
                ...unknown(at, `comes from the bundle ${(0,wording/* code */.aY)(path)}, which is not read`),
                origin: { module: BUNDLE, path: '' },
            });
            if (file.text.includes('tools/list'))
                this.bundles.push((0,model_source/* startOf */.GH)(file));
            return;
        }
        const tree = (0,workspace/* isProblem */.AN)(file) ? file : this.files.tree(file);
        if ((0,workspace/* isProblem */.AN)(file) || (0,workspace/* isProblem */.AN)(tree)) {
            this.#modules.set(path, unknown(at, `comes from ${(0,wording/* code */.aY)(path)}, which cannot be read`));
            if ((0,workspace/* isProblem */.AN)(tree) && !path.endsWith('.json') && (0,read/* mentions */.wy)(this.files.workspace, path, MAY_HOLD_TOOLS))
                this.problems.push(tree);
            return;
        }
        const start = (0,model_source/* startOf */.GH)(file);
        const module = m.object(start, { exports: m.object(start) });
        this.#modules.set(path, module);
        const work = () => {
            if (tree.type === 'Program')
                runModule(m, file, tree, module);
            else
                module.slots.get('exports').value = evaluate(m, tree, new Scope(file, { self: UNDEFINED, results: [], branch: m.branch }));
        };
        if (tree.type === 'Program' && this.isCentral(file)) {
            this.programs.set(file, tree);
            this.start(start, work);
        }
        else if (!m.apart(limits/* LIMITS */.b.stepsPerEntry / 10, () => [work()])) {
            this.#modules.set(path, unknown(at, 'takes too long to work out'));
        }
    }
    runsUnread(cause) {
        if (this.isCentral(cause.at.file))
            this.unread.push(cause);
    }
    madeToolList(object) {
        const branch = this.handRolled.branchAround([object.at, ...this.machine.calls]);
        if (branch && object.slots.get('tools').value.kind !== 'primitive')
            this.servers.answersWith(object, branch, (params) => this.handRolled.dispatch(this.machine, params));
    }
    model(value) {
        const { module, path } = value.origin;
        const key = `${module} ${path}`;
        if (!this.#models.has(key))
            this.#models.set(key, this.machine.onEveryPath(() => (this.hasNoFlags ? withoutFlags(this.machine, module, path, value.at) : undefined) ??
                libraryModel(this.machine, this.servers, module, path, value.at)));
        return this.#models.get(key);
    }
    opaqueCall(callee, call, name) {
        const m = this.machine;
        const { args, at } = call;
        const { isTracing } = this.tracer;
        if (isTracing)
            this.tracer.see(callee, call, name);
        const result = (this.hasNoFlags ? flagParser(m, callee, at) : undefined) ?? this.servers.opaqueCall(callee, call, name);
        if (result)
            return result;
        if (!callee.origin)
            this.escaped.add(name);
        const isNamedSo = callee.origin && !callee.origin.path.includes('(') && MAY_CHANGE_ITS_ARGUMENT.test(name);
        const changed = actsUnseen(callee, call, name) ? args.flatMap(optionsOf).filter(isData) : [];
        for (const argument of [...(isNamedSo ? args.slice(0, 1) : []), ...changed])
            openDeeply(m, argument, unknown(at, 'may change its argument'));
        for (const callback of args.filter(isFunction)) {
            const cause = call.self.kind === 'unknown' ? call.self : doubtOf(callee, at);
            const item = { ...cause, origin: undefined };
            if (isTracing || CALLS_BACK_AT_ONCE.test(name))
                m.maybe(cause, () => apply(m, callback, [item, item, item], at), true);
            else
                this.escaped.add(closureOf(callback)?.node ?? '');
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/definitions/typescript/read.js














const FIELDS = ['title', 'description', 'inputSchema', 'outputSchema', 'annotations'];
const TOO_LONG = 'the code here takes too many steps to work out';
/** The servers of one load share what is parsed. */
const filesOf = (0,collections/* memoised */.QC)((workspace) => new Files(workspace));
function readTypeScript(source) {
    const files = filesOf(source.workspace);
    const handRolled = files.withoutLibrary(source);
    const roots = files.roots(source.paths, [...files.withLibrary(source), ...handRolled]);
    const run = new Run(files, roots);
    for (const file of handRolled) {
        const tree = files.tree(file);
        if (!(0,workspace/* isProblem */.AN)(tree))
            run.handRolled.add(file, tree);
    }
    for (const root of roots)
        run.module(root.path, (0,model_source/* startOf */.GH)(root));
    runEntries(run, new Set(source.paths));
    const { servers } = run;
    servers.listTools((at, work) => run.start(at, work));
    // Tracing a handler later may add to `served`; that is not read again.
    const served = [...servers.served];
    const full = parametersWithoutFlags(run, roots);
    const registrations = served.flatMap((entry) => registrationsOf(run, entry, full));
    const setups = [...servers.setups, ...run.handRolled.setups, ...served.map(({ site }) => site)];
    for (const at of setups.length > 0 ? run.unfinished.slice(0, 1) : [])
        registrations.push({ tool: (0,source_fact/* unknownFact */.p3)(TOO_LONG, at), extent: at });
    for (const cause of setups.length > 0 ? run.unread : [])
        registrations.push({ tool: factFor(cause), extent: cause.at });
    const named = new Set(registrations.map(reader/* nameOf */.V));
    for (const { name, cause } of setups.length > 0 ? servers.suspects : []) {
        if (!named.has(stringOf(name))) {
            const tool = (0,source_fact/* objectFact */.SU)({ name: factOfValue(run.machine, name, cause.at) }, cause.at);
            registrations.push({ tool: { ...tool, rest: factFor(cause) }, extent: cause.at });
        }
    }
    return { registrations, setups: [...setups, ...run.bundles], problems: run.problems };
}
/** Only a server with a parameter in doubt is run this second time, and only from the top of its files. */
function parametersWithoutFlags({ machine: m, servers, files }, roots) {
    const any = m.apart(limits/* LIMITS */.b.stepsPerEntry, () => [...parametersByTool(m, servers.served)]) ?? [];
    if (!any.some(([, parameters]) => parameters?.doubt))
        return new Map();
    const run = new Run(files, roots, true);
    for (const root of roots)
        run.module(root.path, (0,model_source/* startOf */.GH)(root));
    run.servers.listTools((at, work) => run.start(at, work));
    const usual = run.machine.apart(limits/* LIMITS */.b.stepsPerEntry, () => parametersByTool(run.machine, run.servers.served));
    if (!usual || run.unfinished.length > 0)
        return new Map();
    return new Map(m.apart(limits/* LIMITS */.b.stepsPerEntry, () => any.map(([name, parameters]) => {
        const same = usual.get(name);
        return [name, parameters && same && fullParameters(m, parameters, same)];
    })));
}
/** A list handler can give many variants of one tool, which share its handler. */
const tracesBy = (0,collections/* memoised */.QC)(() => new Map());
function registrationsOf(run, { tool, site, handle }, full) {
    const m = run.machine;
    const facts = m.apart(limits/* LIMITS */.b.stepsPerEntry, () => {
        const fields = Object.fromEntries(FIELDS.map((key) => [key, factOfValue(m, afterToJson(m, get(m, tool, key, tool.at)), site)]));
        // A wrapper that nothing calls registers nothing.
        const names = optionsOf(get(m, tool, 'name', tool.at)).filter((name) => !isNullish(name) && !(name.kind === 'unknown' && name.isArgument));
        return names.map((name) => ({
            name: stringOf(name),
            fact: (0,source_fact/* objectFact */.SU)({ name: factOfValue(m, name, site), ...fields }, site),
        }));
    });
    if (!facts)
        return [{ tool: (0,source_fact/* unknownFact */.p3)(TOO_LONG, site), extent: site }];
    return facts.map(({ name, fact }) => {
        const parameters = full.get(name ?? '');
        return {
            tool: parameters ? withParameters(fact, parameters) : fact,
            extent: extentOf(run, fact.entries.get('description')?.value ?? fact.entries.get('name')?.value, site),
            // Only a tool that promises to read pays for this.
            get trace() {
                if (name === undefined)
                    return undefined;
                const traces = tracesBy(handle);
                return traces.get(name) ?? traces.set(name, traceOf(run, handle, name)).get(name);
            },
        };
    });
}
/** One handler may serve every tool. What it reaches for a name that no tool has is then no evidence about this one. */
function traceOf({ tracer }, handle, name) {
    const trace = tracer.trace(() => handle(name));
    if (trace.writes.length === 0 || handle.length === 0)
        return trace;
    const routeOf = ({ calls }) => calls.map(({ at }) => `${at.file.path}:${at.start}`).join();
    const common = new Set(tracer.trace(() => handle('\0')).writes.map(routeOf));
    return { ...trace, writes: trace.writes.filter((write) => !common.has(routeOf(write))) };
}
/** The registration if it holds the tool's own words, else the object, class or call that does. */
function extentOf({ files }, words, site) {
    const holds = (outer) => outer.start <= words.at.start && words.at.end <= outer.end;
    const isList = /setRequestHandler\b/.test(site.file.text.slice(site.start, site.start + 80));
    if (!words || (!isList && site.file === words.at.file && holds(site)))
        return site;
    const { file } = words.at;
    const tree = files.tree(file);
    let extent = site;
    for (let node = (0,workspace/* isProblem */.AN)(tree) ? undefined : tree; node; node = childrenOf(node).find(holds)) {
        const isWhole = node.start === words.at.start && node.end === words.at.end;
        if (!isWhole && /^(ObjectExpression|Class(Declaration|Expression)|CallExpression)$/.test(node.type))
            extent = { file, start: node.start, end: node.end };
    }
    return extent;
}


/***/ })

};
