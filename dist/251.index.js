export const id = 251;
export const ids = [251];
export const modules = {

/***/ 80251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readPython: () => (/* binding */ readPython)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/definitions/source/read.js + 1 modules
var read = __webpack_require__(64913);
// EXTERNAL MODULE: ./build/model/json.js
var model_json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/source.js
var source = __webpack_require__(33589);
;// CONCATENATED MODULE: ./build/definitions/python/evaluator/values.js


let clock = 0;
/** Orders the making of containers and the opening of branches. */
function now() {
    return clock++;
}
/** The names of a scope, the attributes of an object or the values of a dict. Change it through `Heap`. */
class Table extends Map {
    born = now();
}
function quote(at) {
    return (0,wording/* code */.aY)((0,wording/* oneLine */.TN)((0,source/* textOf */.b6)({ ...at, end: Math.min(at.end, at.start + 200) })), 60);
}
/** Most of these never reach a message, so the reason is worded late. */
class RunTimeValue {
    at;
    kind = 'unknown';
    constructor(at) {
        this.at = at;
    }
    get reason() {
        return `${quote(this.at)} is known only at run time`;
    }
}
function unknown(at, reason) {
    return reason === undefined ? new RunTimeValue(at) : { kind: 'unknown', reason, at };
}
/** Why a value is not the plain data that was wanted. */
function whyUnknown(value) {
    if (value.kind === 'unknown')
        return value;
    if (value.kind !== 'either')
        return unknown(value.at);
    return (value.options.find((option) => option.kind === 'unknown') ??
        unknown(value.at, `${quote(value.at)} depends on a condition that is known only at run time`));
}
function constant(value, at) {
    return { kind: 'constant', value, at };
}
function external(name, at, args) {
    return { kind: 'external', name, at, args, attributes: args && new Table() };
}
function values_native(at, run) {
    return { kind: 'native', run, at };
}
function list(items, at, type = 'list') {
    return { kind: 'list', type, items, at, born: now() };
}
function given(...positional) {
    return { positional, named: new Map() };
}
function unknownArguments(at) {
    return { ...given(), rest: unknown(at) };
}
function argument({ positional, named, rest }, name, index = -1) {
    return named.get(name) ?? positional[index] ?? rest;
}
function stringOf(value) {
    return value?.kind === 'constant' && typeof value.value === 'string' ? value.value : undefined;
}
function numberOf(value) {
    return value?.kind === 'constant' && typeof value.value === 'number' ? value.value : undefined;
}
function isNone(value) {
    return value?.kind === 'constant' && value.value === null;
}
function unlessNone(value) {
    return isNone(value) ? undefined : value;
}
/** The name of something from outside, without the modules between its package and itself: `pydantic.Field()`. */
function shortName(value) {
    if (value?.kind === 'generic')
        return shortName(value.origin);
    if (value?.kind !== 'external')
        return '';
    if (value.name.startsWith('builtins.'))
        return value.name;
    return value.name
        .replace(/^(typing_extensions|collections\.abc)\./, 'typing.')
        .replace(/^mcp_types\./, 'mcp.')
        .replace(/^(\w+\.)(?:[a-z_]+\.)+(?=[A-Z]|\w+(?:\(\))?$)/, '$1');
}
function optionsOf(value) {
    return value.kind === 'either' ? value.options : [value];
}
function mayBeAbsent(value) {
    return value.kind === 'either' && value.mayBeAbsent;
}
const MOST_OPTIONS = 32;
/** `undefined` stands for absence. */
function either(values, at) {
    const [first] = values;
    if (first && values.every((value) => value === first))
        return first;
    const options = new Map();
    for (const value of values) {
        for (const option of value ? optionsOf(value) : []) {
            const key = option.kind === 'unknown' ? '?' : (hashOf(option) ?? option);
            if (!options.has(key))
                options.set(key, option);
        }
    }
    const absent = values.some((value) => !value || mayBeAbsent(value));
    const kept = options.size > MOST_OPTIONS ? [unknown(at)] : [...options.values()];
    if (absent)
        return { kind: 'either', options: kept, mayBeAbsent: true, at };
    return kept.length > 1 ? { kind: 'either', options: kept, mayBeAbsent: false, at } : (kept[0] ?? unknown(at));
}
function maybe(value) {
    return either([value, undefined], value.at);
}
/** The value on the runs that get to use it. */
function present(value) {
    if (value?.kind !== 'either' || !value.mayBeAbsent)
        return value;
    return value.options.length === 0 ? undefined : either(value.options, value.at);
}
/** Equal for values that Python takes as the same key. Undefined where that cannot be told. */
function hashOf(value) {
    if (value.kind === 'constant')
        return `${typeof value.value} ${value.value}`;
    if (value.kind === 'class')
        return `class ${value.attributes.born}`;
    return value.kind === 'external' && !value.name.includes('(') ? `external ${value.name}` : undefined;
}
function truthOf(value) {
    switch (value.kind) {
        case 'constant':
            return Boolean(value.value);
        case 'list':
        case 'dict': {
            const items = value.kind === 'list' ? value.items : [...value.values.values()];
            return items.length === 0 ? false : items.every(mayBeAbsent) ? undefined : true;
        }
        case 'either':
            return agreed(value.options.map(truthOf));
        case 'external':
            return /^(mcp|fastmcp|pydantic)\.[A-Z]\w+(\.from_function)?\(\)$/.test(shortName(value)) || undefined;
        case 'instance':
            return value.assumed ? undefined : true;
        case 'unknown':
            return undefined;
        default:
            return true;
    }
}
function agreed(answers) {
    return answers.every((answer) => answer === answers[0]) ? answers[0] : undefined;
}
function fromTruth(truth, at) {
    return truth === undefined ? unknown(at) : constant(truth, at);
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/containers.js


/** The entry that says that a dict may hold other keys, or other values. No key hashes to it. */
const REST = '?';
function emptyDict(at) {
    return { kind: 'dict', keys: new Map(), values: new Table(), at };
}
/** Undefined values are left out. Plain values must be scalars. */
function dictOf(fields, at) {
    return withFields(emptyDict(at), fields, at);
}
/** For a dict that the checked code has not seen yet. */
function withFields(dict, fields, at) {
    for (const [name, field] of Object.entries(fields)) {
        if (field === undefined)
            continue;
        const value = typeof field === 'object' && field !== null ? field : constant(field, at);
        const key = constant(name, value.at);
        dict.keys.set(hashOf(key), key);
        dict.values.set(hashOf(key), value);
    }
    return dict;
}
function fromJson(json, at) {
    if ((0,model_json/* isList */.Lv)(json))
        return list(json.map((item) => fromJson(item, at)), at);
    if (!(0,model_json/* isObject */.Gv)(json))
        return constant(json, at);
    return dictOf(Object.fromEntries(Object.entries(json).map(([name, inner]) => [name, fromJson(inner, at)])), at);
}
function field(dict, name) {
    return dict?.kind === 'dict' ? dict.values.get(hashOf(constant(name, dict.at))) : undefined;
}
function restOf(dict) {
    const rest = dict.values.get(REST);
    return rest && whyUnknown(rest);
}
/** A value may be absent. */
function entriesOf({ keys, values }) {
    return [...values].map(([hash, value]) => [keys.get(hash) ?? whyUnknown(value), value]);
}
function put(m, dict, key, value) {
    const hash = hashOf(key);
    m.heap.noteChange(dict.values);
    if (hash === undefined)
        return m.heap.set(dict.values, REST, maybe(whyUnknown(key)));
    dict.keys.set(hash, key);
    m.heap.set(dict.values, hash, value);
}
/** The result may be absent. */
function lookUp(dict, key) {
    const hash = hashOf(key);
    if (hash === undefined)
        return either([...dict.values.values(), undefined], key.at);
    const [value, rest] = [dict.values.get(hash), dict.values.get(REST)];
    return rest ? either([value, value ? present(rest) : rest], key.at) : value;
}
/** `dict.update`, from a dict or from pairs. */
function update(m, dict, source) {
    if (source.kind === 'either') {
        const options = source.options.filter((option) => !isNone(option));
        m.heap.oneOf(options.map((option) => () => update(m, dict, option)));
        return dict;
    }
    const pairs = source.kind === 'dict' ? entriesOf(source) : itemsOf(m, source).map(asPair);
    m.spend(source.at, pairs.length);
    for (const [key, value] of pairs) {
        const old = mayBeAbsent(value) ? lookUp(dict, key) : undefined;
        put(m, dict, key, old ? either([old, present(value)], value.at) : value);
    }
    return dict;
}
function asPair(item) {
    const pair = present(item) ?? item;
    const [key = whyUnknown(pair), value = key] = pair.kind === 'list' ? pair.items : [];
    return [key, mayBeAbsent(item) ? maybe(value) : value];
}
/** Keeps an item's chance of being absent. */
function mapItem(item, change) {
    return mayBeAbsent(item) ? maybe(change(present(item) ?? item)) : change(item);
}
/** What a `for` would visit. */
function itemsOf(m, value) {
    const items = visit(m, value);
    m.spend(value.at, items.length);
    return items;
}
function visit(m, value) {
    if (value.kind === 'list')
        return [...value.items];
    if (value.kind === 'dict')
        return entriesOf(value).map(([key, item]) => mapItem(item, () => key));
    if (value.kind === 'either') {
        const sources = value.options.filter((option) => !isNone(option));
        return [...new Set(sources.flatMap((option) => itemsOf(m, option)))].map(maybe);
    }
    const members = value.kind === 'class' ? membersOf(value) : [];
    const text = stringOf(value);
    if (text !== undefined)
        return Array.from(text, (character) => constant(character, value.at));
    return members.length > 0 ? members : [maybe(whyUnknown(value))];
}
function isEnum(type) {
    return (type.kind === 'class' && type.foreign.some((base) => base.kind === 'external' && /^enum\.\w*Enum$/.test(base.name)));
}
function membersOf(type) {
    if (!isEnum(type))
        return [];
    const members = [...type.attributes].filter(([name, { kind }]) => !name.startsWith('_') && kind !== 'function');
    return [...new Map(members.map(([, member]) => [hashOf(member) ?? member, member])).values()];
}
/** The container was changed in a way that cannot be followed. */
function spoil(m, container, why) {
    if (container.kind === 'dict')
        put(m, container, why, why);
    if (container.kind === 'list' && container.type !== 'tuple')
        container.items.push(maybe(why));
}
function copyOf(m, dict) {
    return update(m, emptyDict(dict.at), dict);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/definitions/python/evaluator/strings.js



const ESCAPES = {
    '\n': '',
    '\\': '\\',
    "'": "'",
    '"': '"',
    a: '\x07',
    b: '\b',
    f: '\f',
    n: '\n',
    r: '\r',
    t: '\t',
    v: '\v',
};
const ESCAPE = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|([^]))/g;
function strings_unescape(text) {
    return text.replace(ESCAPE, (all, octal, hex, character = '') => {
        if (octal)
            return String.fromCodePoint(parseInt(octal, 8));
        return hex ? String.fromCodePoint(parseInt(hex.slice(1), 16)) : (ESCAPES[character] ?? all);
    });
}
function stringLiteral(node, evaluate) {
    if (node.type === 'concatenated_string') {
        return concatenate(node.children.map((part) => stringLiteral(part, evaluate)), node.at);
    }
    const [, prefix = '', quotes = ''] = /^(\w*)("""|'''|"|')/.exec(node.text) ?? [];
    const [isRaw, isFormatted] = [/r/i.test(prefix), /f/i.test(prefix)];
    if (!/^[rfu]*$/i.test(prefix) || (!isRaw && node.text.includes('\\N{')))
        return unknown(node.at);
    const plain = (written) => {
        const text = written.replace(/\r\n?/g, '\n');
        const unbraced = isFormatted ? text.replace(/([{}])\1/g, '$1') : text;
        return constant(isRaw ? unbraced : strings_unescape(unbraced), node.at);
    };
    if (!isFormatted)
        return plain(node.text.slice(prefix.length + quotes.length, -quotes.length));
    const parts = [];
    let start = node.at.start + prefix.length + quotes.length;
    for (const hole of node.children.filter(({ type }) => type === 'interpolation')) {
        const value = evaluate(hole.children[0]);
        const isPlain = hole.children.length === 1 && !/=\s*}$/.test(hole.text);
        parts.push(plain((0,source/* textOf */.b6)({ ...node.at, start, end: hole.at.start })), isPlain ? value : unknown(hole.at));
        start = hole.at.end;
    }
    return concatenate([...parts, plain((0,source/* textOf */.b6)({ ...node.at, start, end: node.at.end - quotes.length }))], node.at);
}
/** What `str()` gives. `1.0` and `1` are one value here, so a whole number counts only if it is not written as a float. */
function printed(value) {
    if (value.kind !== 'constant')
        return undefined;
    if (value.member && !value.member.owner.foreign.some((base) => /^enum\.(Str|Int)Enum$/.test(shortName(base)))) {
        return undefined;
    }
    if (value.value === null)
        return 'None';
    if (typeof value.value === 'boolean')
        return value.value ? 'True' : 'False';
    return Number.isInteger(value.value) && /\d\.|\//.test((0,source/* textOf */.b6)(value.at)) ? `${value.value}.0` : String(value.value);
}
function concatenate(parts, at) {
    let text = '';
    for (const part of parts) {
        const piece = printed(part);
        if (piece === undefined)
            return whyUnknown(part);
        if ((text += piece).length > limits/* LIMITS */.b.pythonStringLength)
            return unknown(at);
    }
    return constant(text, at);
}
/** `str.format`, with fields that only name an argument. */
function format(template, { positional, named }, at) {
    let next = 0;
    const parts = template.split(/({{|}}|{[^{}]*})/).map((piece, index) => {
        if (index % 2 === 0)
            return constant(piece, at);
        if (piece === '{{' || piece === '}}')
            return constant(piece[0], at);
        const name = piece.slice(1, -1);
        return (name === '' ? positional[next++] : (named.get(name) ?? positional[Number(name)])) ?? unknown(at);
    });
    return concatenate(parts, at);
}
function titleCase(text) {
    return text.replace(/\p{Cased}+/gu, ([first = '', ...rest]) => first.toUpperCase() + rest.join('').toLowerCase());
}
function margin(lines) {
    return lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/[^ \t]/)) : least), Infinity);
}
function dedent(text) {
    const lines = text.split('\n');
    const width = margin(lines);
    return lines.map((line) => (line.trim() ? line.slice(width) : '')).join('\n');
}
function unindent(text) {
    const expanded = text.replace(/([^\t\n]*)(\t?)/g, (all, before, tab) => tab ? before.padEnd((Math.floor(before.length / 8) + 1) * 8) : all);
    const [first = '', ...rest] = expanded.split('\n');
    const width = margin(rest);
    return [first.trimStart(), ...rest.map((line) => (width === Infinity ? line : line.slice(width)))].join('\n');
}
/** `inspect.cleandoc` */
function cleanDocstring(doc) {
    const text = stringOf(doc);
    if (text === undefined)
        return doc;
    const lines = unindent(text).split('\n');
    return constant(lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1).join('\n'), doc.at);
}
function docstringOf(definition) {
    const [first] = definition.field('body')?.children ?? [];
    const [literal] = first?.type === 'expression_statement' ? first.children : [];
    if (!literal?.type.endsWith('string') || /^r?f/i.test(literal.text))
        return constant(null, definition.at);
    return stringLiteral(literal, ({ at }) => unknown(at));
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/operators.js



const LARGEST_COMPARED = 32;
const ARITHMETIC = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    '//': (a, b) => Math.floor(a / b),
    '%': (a, b) => a - b * Math.floor(a / b),
    '**': (a, b) => a ** b,
};
const ORDERS = {
    '<': (a, b) => a < b,
    '<=': (a, b) => a <= b,
    '>': (a, b) => a > b,
    '>=': (a, b) => a >= b,
};
function binary(m, operator, left, right, at) {
    const [a, b, text] = [numberOf(left), numberOf(right), stringOf(left)];
    if (a !== undefined && b !== undefined) {
        const result = ARITHMETIC[operator]?.(a, b) ?? NaN;
        return Number.isFinite(result) ? constant(result, at) : unknown(at);
    }
    const kinds = [left, right].flatMap(optionsOf).map(({ kind }) => kind);
    if (operator === '+' && text !== undefined) {
        return concatenate([left, right].map((part) => (part.kind === 'constant' ? constant(part.value, part.at) : part)), at);
    }
    if (operator === '%' && text !== undefined && !/[{}]|%[^sd]/.test(text)) {
        return format(text.replace(/%[sd]/g, '{}'), given(...(right.kind === 'list' ? right.items : [right])), at);
    }
    if ((operator === '+' || operator === '|') && kinds.includes('list')) {
        return list([...itemsOf(m, left), ...itemsOf(m, right)], at, left.kind === 'list' ? left.type : 'list');
    }
    if (operator === '|' && kinds.includes('dict'))
        return update(m, update(m, emptyDict(at), left), right);
    if (operator === '|')
        return { kind: 'generic', origin: external('typing.Union', at), args: [left, right], at };
    // `Path(folder) / name` is still a path.
    if (operator === '/' && left.kind === 'external')
        return external(left.name, at);
    return left.kind === 'unknown' ? left : right.kind === 'unknown' ? right : unknown(at);
}
function isOpaque(value) {
    return truthOf(value) === undefined && value.kind !== 'list' && value.kind !== 'dict';
}
/** Containers are compared by their contents, down to a depth. */
function equal(left, right, depth = 0) {
    if (left.kind === 'either')
        return agreed(left.options.map((option) => equal(option, right)));
    if (right.kind === 'either')
        return equal(right, left);
    if (left.kind === 'constant' && right.kind === 'constant')
        return left.value === right.value;
    if (left.kind === 'external' &&
        right.kind === 'external' &&
        /^builtins\.\w+$/.test(left.name) &&
        hashOf(right)?.includes('builtins.')) {
        return left.name === right.name;
    }
    if (isOpaque(left) || isOpaque(right))
        return undefined;
    if (left === right)
        return true;
    if (depth > 0 && left.kind === right.kind && (left.kind === 'list' || left.kind === 'dict'))
        return sameContents(left, right, depth - 1);
    return left.kind === right.kind && left.kind !== 'class' && left.kind !== 'function' ? undefined : false;
}
function sameContents(left, right, depth) {
    const [a, b] = [left, right].map((value) => new Map(value.kind === 'list' ? value.items.entries() : value.values));
    if ([...a.values(), ...b.values()].some(mayBeAbsent) || a.size > LARGEST_COMPARED)
        return undefined;
    if (a.size !== b.size)
        return false;
    if (left.kind === 'list' && left.type === 'set')
        return undefined;
    const answers = [...a].map(([key, value]) => b.has(key) && equal(value, b.get(key), depth));
    return answers.includes(false) ? false : agreed([true, ...answers]);
}
function contains(container, item) {
    const [text, part] = [stringOf(container), stringOf(item)];
    if (text !== undefined && part !== undefined)
        return text.includes(part);
    if (container.kind === 'dict') {
        const found = lookUp(container, item);
        return found ? !mayBeAbsent(found) || undefined : false;
    }
    if (container.kind !== 'list')
        return undefined;
    const answers = container.items.map((candidate) => {
        const same = equal(candidate, item, 1);
        return same && mayBeAbsent(candidate) ? undefined : same;
    });
    return answers.includes(true) || agreed([false, ...answers]);
}
function compare(m, operator, left, right) {
    const order = ORDERS[operator];
    const [a, b] = [numberOf(left), numberOf(right)];
    if (order)
        return a === undefined || b === undefined ? undefined : order(a, b);
    if (right.kind === 'list')
        m.spend(right.at, right.items.length >> 4);
    const answer = operator.endsWith('in')
        ? contains(right, left)
        : equal(left, right, operator.startsWith('is') ? 0 : 2);
    return answer === undefined ? undefined : answer !== /not|!/.test(operator);
}
function index(container, key, at) {
    if (container.kind === 'either') {
        return either(container.options.filter((option) => !isNone(option)).map((option) => index(option, key, at)), at);
    }
    if (container.kind === 'dict')
        return present(lookUp(container, key)) ?? unknown(at);
    if (container.kind === 'list') {
        const position = numberOf(key);
        const isExact = position !== undefined && !container.items.some(mayBeAbsent);
        return (isExact ? container.items.at(position) : present(either(container.items, at))) ?? unknown(at);
    }
    const character = stringOf(container)?.at(numberOf(key) ?? Infinity);
    if (character !== undefined)
        return constant(character, at);
    const name = stringOf(key);
    const member = container.kind === 'class' && name !== undefined ? container.attributes.get(name) : undefined;
    if (member?.kind === 'constant' && member.member)
        return member;
    if (container.kind !== 'external' && container.kind !== 'class' && container.kind !== 'generic')
        return unknown(at);
    return {
        kind: 'generic',
        origin: container,
        args: key.kind === 'list' && key.type === 'tuple' ? key.items : [key],
        at,
    };
}
/** A missing bound is `undefined`. With unknown bounds, any item may be in the result. */
function slice(m, container, bounds, at) {
    const [start, end] = bounds.map(numberOf);
    const isExact = bounds.every((bound, place) => !bound || (place < 2 && numberOf(bound) !== undefined));
    const text = stringOf(container);
    if (text !== undefined)
        return isExact ? constant(Array.from(text).slice(start, end).join(''), at) : unknown(at);
    if (!optionsOf(container).some(({ kind }) => kind === 'list'))
        return whyUnknown(container);
    const items = itemsOf(m, container);
    return list(isExact && !items.some(mayBeAbsent) ? items.slice(start, end) : items.map(maybe), at);
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/methods.js





const ON_STRINGS = {
    strip: (text, characters) => (characters ? undefined : text.trim()),
    lstrip: (text, characters) => (characters ? undefined : text.trimStart()),
    rstrip: (text, characters) => (characters ? undefined : text.trimEnd()),
    lower: (text) => text.toLowerCase(),
    upper: (text) => text.toUpperCase(),
    title: titleCase,
    capitalize: (text) => text.slice(0, 1).toUpperCase() + text.slice(1).toLowerCase(),
    replace: (text, old = '', fresh = '') => text.length * fresh.length > limits/* LIMITS */.b.pythonStringLength ? undefined : text.replaceAll(old, () => fresh),
    split: (text, separator) => (separator ? text.split(separator) : text.split(/\s+/).filter(Boolean)),
    startswith: (text, start = '') => text.startsWith(start),
    endswith: (text, end = '') => text.endsWith(end),
    removeprefix: (text, start = '') => (text.startsWith(start) ? text.slice(start.length) : text),
    removesuffix: (text, end = '') => (text.endsWith(end) ? text.slice(0, text.length - end.length) : text),
};
function methodOf(m, self, name, place) {
    if (self.kind === 'list')
        return values_native(place, (args, at) => onList(m, self, name, args, at) ?? unknown(at));
    if (self.kind === 'dict')
        return values_native(place, (args, at) => onDict(m, self, name, args, at) ?? unknown(at));
    if (self.member && name === 'value')
        return constant(self.value, self.at);
    if (self.member && name === 'name')
        return constant(self.member.name, self.at);
    if (self.member?.owner.attributes.has(name))
        return unknown(place);
    const text = stringOf(self);
    return text === undefined ? undefined : values_native(place, (args, at) => onString(m, text, name, args, at));
}
function onString(m, text, name, args, at) {
    m.spend(at, text.length >> 6);
    if (name === 'format')
        return format(text, args, at);
    if (name === 'join' && args.positional[0]) {
        // The order of a set changes from run to run.
        if (args.positional[0].kind === 'list' && args.positional[0].type === 'set')
            return unknown(at);
        const items = itemsOf(m, args.positional[0]).map((item) => item.kind === 'constant' ? constant(item.value, item.at) : item);
        return concatenate(items.flatMap((item) => [constant(text, at), item]).slice(1), at);
    }
    const strings = args.positional.map(stringOf).filter((item) => item !== undefined);
    const isPlain = strings.length === args.positional.length && args.named.size === 0 && !args.rest;
    const result = isPlain && Object.hasOwn(ON_STRINGS, name) ? ON_STRINGS[name](text, ...strings) : undefined;
    if (result === undefined)
        return unknown(at);
    return Array.isArray(result)
        ? list(result.map((item) => constant(item, at)), at)
        : constant(result, at);
}
function onList(m, self, name, { positional }, at) {
    const last = positional.at(-1) ?? unknown(at);
    switch (name) {
        case 'append':
        case 'add':
            return m.heap.append(self, last);
        case 'insert':
            m.spend(at, self.items.length);
            self.items = [...self.items.map(maybe), maybe(last)];
            return;
        case 'extend':
        case 'update':
            return itemsOf(m, last).forEach((item) => m.heap.append(self, item));
        case 'copy':
            return list(itemsOf(m, self), at, self.type);
        case 'remove':
        case 'discard':
            self.items = itemsOf(m, self).flatMap((item) => {
                const same = equal(item, last);
                return same === false ? [item] : same && !m.heap.isConditional(self) ? [] : [maybe(item)];
            });
            return;
        case 'pop':
        case 'clear':
        case 'sort':
        case 'reverse':
            self.items = itemsOf(m, self).map(maybe);
            return;
        default:
            if (name.endsWith('_update'))
                spoil(m, self, unknown(at));
    }
}
function onDict(m, self, name, args, at) {
    const [key = unknown(at), fallback = constant(null, at)] = args.positional;
    switch (name) {
        case 'get':
        case 'pop':
        case 'setdefault': {
            const found = lookUp(self, key);
            const result = found && !mayBeAbsent(found) ? found : either([present(found) ?? fallback, fallback], at);
            if (name !== 'get')
                put(m, self, key, name === 'pop' ? undefined : result);
            return result;
        }
        case 'keys':
            return list(itemsOf(m, self), at);
        case 'values':
        case 'items':
            m.spend(at, self.values.size);
            return list(entriesOf(self).map(([entry, value]) => name === 'values' ? value : mapItem(value, (sure) => list([entry, sure], at, 'tuple'))), at);
        case 'copy':
            return copyOf(m, self);
        case 'update':
            return fill(m, self, args);
        default:
            spoil(m, self, unknown(at));
    }
}
/** With the arguments of `dict(...)`. */
function fill(m, dict, { positional, named, rest }) {
    for (const source of [...positional, ...(rest ? [rest] : [])])
        update(m, dict, source);
    for (const [name, value] of named)
        put(m, dict, constant(name, value.at), value);
    return dict;
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/builtins.js







const LONGEST_RANGE = 10_000;
/** Decorators that are known to use `functools.wraps`, or to give the function back. */
const KEEPS_SIGNATURE = /^(functools\.(lru_)?cache|contextlib\.|abc\.|typing\.|warnings\.deprecated|atexit\.|enum\.|pydantic\.validate_call|tenacity\.retry|backoff\.on_|cachetools\.|async_lru\.|beartype\.|typeguard\.|(fast)?mcp\.)/;
function keepsSignature(decorator) {
    return KEEPS_SIGNATURE.test(shortName(decorator));
}
/** The part of the standard library that declarations use. Undefined for the rest. */
function callBuiltin(m, callee, args, at) {
    const name = callee.name.replace(/^builtins\./, '');
    const [first, second, third] = args.positional;
    switch (name) {
        case 'dict':
        case 'collections.OrderedDict':
            return fill(m, emptyDict(at), args);
        case 'list':
        case 'tuple':
        case 'set':
        case 'frozenset':
            return list(first ? itemsOf(m, first) : [], at, name === 'frozenset' ? 'set' : name);
        case 'super': {
            const frame = m.frames.findLast(({ callee: { owner } }) => owner);
            return frame?.self ? { kind: 'super', self: frame.self, after: frame.callee.owner, at } : unknown(at);
        }
        case 'dataclasses.dataclass':
        case 'pydantic.dataclasses.dataclass':
            if (first?.kind === 'class')
                first.isDataclass = true;
            return first ?? callee;
    }
    if (!first)
        return undefined;
    switch (name) {
        case 'str':
            return concatenate([first], at);
        case 'int':
        case 'float':
            return Number.isInteger(numberOf(first)) ? first : unknown(at);
        case 'len': {
            const items = itemsOf(m, first);
            return items.some(mayBeAbsent) ? unknown(at) : constant(items.length, at);
        }
        case 'bool':
            return fromTruth(truthOf(first), at);
        case 'any':
        case 'all': {
            const decisive = name === 'any';
            const answers = itemsOf(m, first).map((item) => mayBeAbsent(item) && truthOf(item) === decisive ? undefined : truthOf(item));
            return fromTruth(answers.includes(decisive) ? decisive : agreed([!decisive, ...answers]), at);
        }
        case 'range':
            return range(m, args, at);
        case 'sorted':
            return sorted(itemsOf(m, first), args, at);
        case 'reversed':
            return list(itemsOf(m, first).toReversed(), at);
        case 'enumerate':
        case 'zip':
            return zipped(m, name, args, at);
        case 'map':
            return (second &&
                list(itemsOf(m, second).map((item) => mapItem(item, (sure) => call(m, first, given(sure), at))), at));
        case 'filter':
            return second && list(itemsOf(m, second).map(maybe), at);
        case 'itertools.chain':
            return list(args.positional.flatMap((source) => itemsOf(m, source)), at);
        case 'getattr':
        case 'hasattr': {
            const key = stringOf(second);
            const found = key === undefined ? unknown(at) : attribute(m, first, key, at);
            if (name === 'getattr')
                return found ?? third ?? unknown(at);
            return fromTruth(found && optionsOf(found).some(isOutOfSight) ? undefined : found !== undefined, at);
        }
        case 'setattr':
            if (second)
                setAttribute(m, first, stringOf(second) ?? '', third);
            return constant(null, at);
        case 'isinstance':
            return second && fromTruth(agreed(optionsOf(first).map((option) => isInstance(option, second))), at);
        case 'type':
            return first.kind === 'instance' && !first.assumed ? first.type : undefined;
        case 'callable':
        case 'inspect.isroutine':
        case 'inspect.isfunction':
            if (first.kind === 'function' || (first.kind === 'bound' && name !== 'inspect.isfunction'))
                return constant(true, at);
            return first.kind === 'constant' ? constant(false, at) : undefined;
        case 'inspect.iscoroutinefunction':
        case 'asyncio.iscoroutinefunction':
            return first.kind === 'function' ? constant(first.node.text.startsWith('async'), at) : undefined;
        case 'staticmethod':
        case 'classmethod':
        case 'property':
        case 'functools.cached_property':
            if (first.kind === 'function')
                first.binding = name === 'functools.cached_property' ? 'property' : name;
            return first;
        case 'functools.partial':
            return { kind: 'bound', callee: first, args: { ...args, positional: args.positional.slice(1) }, at };
        case 'functools.wraps':
            return values_native(at, ({ positional: [wrapper] }) => wrap(m, wrapper ?? unknown(at), first, at));
        case 'functools.update_wrapper':
            return second && wrap(m, first, second, at);
        case 'typing.cast':
        case 'typing.NewType':
            return second;
        case 'asyncio.run':
        case 'asyncio.wait_for':
        case 'types.MappingProxyType':
            return first;
        case 'copy.copy':
        case 'copy.deepcopy':
            return copied(m, first, name === 'copy.deepcopy');
        case 'textwrap.dedent': {
            const text = stringOf(first);
            return text === undefined ? first : constant(dedent(text), at);
        }
        case 'inspect.cleandoc':
            return cleanDocstring(first);
        case 'inspect.getdoc':
            return cleanDocstring(attribute(m, first, '__doc__', at) ?? unknown(at));
        case 'importlib.import_module':
            return importByName(m, first, at);
        default:
            return undefined;
    }
}
function isOutOfSight({ kind }) {
    return kind === 'unknown' || kind === 'external' || kind === 'native';
}
function wrap(m, wrapper, wrapped, at) {
    const inherited = wrapped.kind === 'function' ? [...wrapped.attributes.keys()] : [];
    for (const name of ['__name__', '__doc__', ...inherited])
        setAttribute(m, wrapper, name, attribute(m, wrapped, name, at));
    setAttribute(m, wrapper, '__wrapped__', wrapped);
    return wrapper;
}
function range(m, { positional }, at) {
    const numbers = positional.map((bound) => numberOf(bound) ?? NaN);
    const [start = 0, end = 0, step = 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
    const length = Math.max(0, Math.ceil((end - start) / step));
    if (!(length <= m.turns(LONGEST_RANGE)))
        return unknown(at);
    m.spend(at, length);
    return list(Array.from({ length }, (_, place) => constant(start + place * step, at)), at);
}
/** Where the order cannot be told, no item has a sure place. */
function sorted(items, { named }, at) {
    const plain = items.filter((item) => item.kind === 'constant');
    if (plain.length < items.length || named.size > 0)
        return list(items.map(maybe), at);
    return list(plain.toSorted((a, b) => (a.value < b.value ? -1 : 1)), at);
}
function zipped(m, name, { positional, named }, at) {
    const columns = (name === 'zip' ? positional : positional.slice(0, 1)).map((source) => itemsOf(m, source));
    const isExact = !columns.flat().some(mayBeAbsent);
    if (name === 'zip') {
        const shortest = columns.reduce((a, b) => (b.length < a.length ? b : a));
        return isExact
            ? list(shortest.map((_, row) => list(columns.map((column) => column[row]), at, 'tuple')), at)
            : unknown(at);
    }
    const start = isExact ? numberOf(positional[1] ?? named.get('start') ?? constant(0, at)) : undefined;
    const count = (row) => (start === undefined ? unknown(at) : constant(start + row, at));
    return list(columns[0].map((item, row) => mapItem(item, (sure) => list([count(row), sure], at, 'tuple'))), at);
}
const CONSTANT_TYPES = { string: 'str', boolean: 'bool', object: 'None' };
function isInstance(value, type) {
    if (type.kind === 'list') {
        const answers = type.items.map((item) => (item.kind === 'list' ? undefined : isInstance(value, item)));
        return answers.includes(true) || agreed(answers);
    }
    if (value.kind === 'instance' && type.kind === 'class')
        return value.type?.lineage.includes(type) || (value.assumed ? undefined : false);
    const wanted = /^builtins\.(str|bool|list|tuple|set|dict)$/.exec(shortName(type))?.[1];
    if (!wanted)
        return undefined;
    if (value.kind === 'constant')
        return CONSTANT_TYPES[typeof value.value] === wanted;
    if (value.kind === 'list')
        return value.type === wanted;
    return value.kind === 'dict' || value.kind === 'function' || value.kind === 'bound'
        ? value.kind === wanted
        : undefined;
}
function copied(m, value, isDeep) {
    const inner = (item) => (isDeep ? m.nested(value.at, () => copied(m, item, true)) : item);
    if (value.kind === 'either')
        return { ...value, options: value.options.map((option) => copied(m, option, isDeep)) };
    if (value.kind === 'list')
        return list(itemsOf(m, value).map(inner), value.at, value.type);
    if (value.kind !== 'dict')
        return value.kind === 'constant' || value.kind === 'unknown' ? value : unknown(value.at);
    const dict = emptyDict(value.at);
    m.spend(value.at, value.values.size);
    for (const [key, item] of entriesOf(value))
        put(m, dict, key, inner(item));
    return dict;
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/scopes.js


/** Among a module's names: what `from ... import *` named, when that cannot be read. */
const STAR = '*';
const BUILTINS = /^(str|int|float|bool|bytes|list|dict|set|frozenset|tuple|object|type|range|len|zip|enumerate|sorted|reversed|any|all|map|filter|isinstance|issubclass|callable|[gs]etattr|hasattr|super|open|print|property|staticmethod|classmethod|Ellipsis|[A-Z]\w*(Error|Exception)|Exception)$/;
const IN_TYPING = /^(Annotated|Any|ClassVar|Dict|Final|FrozenSet|Iterable|List|Literal|Mapping|NamedTuple|NewType|NotRequired|Optional|Required|Sequence|Set|Tuple|TypedDict|Union|cast)$/;
function innerScope(parent, kind = 'function') {
    return { kind, names: new Table(), parent, outer: new Map(), fields: kind === 'class' ? new Map() : undefined };
}
function moduleScope(scope) {
    return scope.parent ? moduleScope(scope.parent) : scope;
}
function valueOfName(name, scope, at) {
    for (let current = scope; current; current = current.parent) {
        // A method does not see the names of its class.
        const value = current.kind === 'class' && current !== scope ? undefined : present(current.names.get(name));
        // Messages about something from outside point at its use, not at its import.
        if (value)
            return value.kind === 'external' && !value.name.includes('(') ? external(value.name, at) : value;
    }
    if (BUILTINS.test(name))
        return external(`builtins.${name}`, at);
    const star = moduleScope(scope).names.get(STAR);
    const source = star && starSource(optionsOf(star), name);
    if (source?.kind === 'external')
        return external(`${source.name}.${name}`, at);
    return unknown(at, `what ${(0,wording/* code */.aY)(name)} stands for cannot be told from the source`);
}
/** Which of the modules behind `import *` gives a name. */
function starSource(modules, name) {
    const typing = modules.find((module) => module.kind === 'external' && module.name === 'typing');
    if (typing && (modules.length === 1 || IN_TYPING.test(name)))
        return typing;
    const others = modules.filter((module) => module !== typing);
    return others.length === 1 ? others[0] : undefined;
}
function bindName(m, name, value, scope) {
    m.heap.set((scope.outer?.get(name) ?? scope).names, name, value);
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/assignments.js







/** Without a value, deletes the target. */
function assignments_assign(m, target, value, scope) {
    m.nested(target.at, () => {
        if (target.type === 'identifier')
            return bindName(m, target.text, value, scope);
        if (target.type !== 'attribute' && target.type !== 'subscript')
            return unpack(m, target, value, scope);
        const [object, part] = target.children;
        const containers = optionsOf(evaluate(m, object, scope));
        const key = target.type === 'subscript' ? evaluate(m, part, scope) : undefined;
        const store = (container) => {
            if (!key)
                setAttribute(m, container, part.text, value);
            else if (container.kind === 'dict')
                put(m, container, key, value);
            else
                spoil(m, container, unknown(target.at));
        };
        m.heap.oneOf(containers.map((container) => () => store(container)));
    });
    return value;
}
function unpack(m, pattern, value, scope) {
    const targets = pattern.children;
    const isWrapper = targets.length === 1 && !/[,\]]\s*\)?$/.test(pattern.text);
    const star = targets.findIndex(({ text }) => text.startsWith('*'));
    for (const [place, target] of targets.entries()) {
        if (!value || isWrapper)
            assignments_assign(m, target, value, scope);
        else if (place === star) {
            const items = itemsOf(m, value);
            const middle = items.slice(star, items.length + star + 1 - targets.length);
            assignments_assign(m, target, items.some(mayBeAbsent) ? unknown(target.at) : list(middle, target.at), scope);
        }
        else {
            const item = index(value, constant(star >= 0 && place > star ? place - targets.length : place, target.at), target.at);
            assignments_assign(m, target, value.kind === 'external' ? unknown(value.at) : item, scope);
        }
    }
}
/** An expression, or an assignment of any form. */
function perform(m, node, scope) {
    if (node.type !== 'assignment' && node.type !== 'augmented_assignment')
        return evaluate(m, node, scope);
    const [target, right, annotation] = [node.field('left'), node.field('right'), node.field('type')];
    const value = right && m.nested(node.at, () => perform(m, right, scope));
    if (annotation)
        scope.fields?.set(target.text, {
            name: target.text,
            at: target.at,
            annotation,
            scope,
            initial: value,
            isConditional: m.heap.isConditional(scope.names),
        });
    if (!value)
        return undefined;
    if (node.type === 'assignment')
        return assignments_assign(m, target, orAssumed(m, value, annotation, scope), scope);
    const operator = node.field('operator').type.slice(0, -1);
    const old = evaluate(m, target, scope);
    if (old.kind === 'dict')
        return update(m, old, value);
    if (old.kind !== 'list' || old.type === 'tuple' || !'+|'.includes(operator)) {
        return assignments_assign(m, target, binary(m, operator, old, value, node.at), scope);
    }
    for (const item of itemsOf(m, value))
        m.heap.append(old, item);
    return old;
}

// EXTERNAL MODULE: ./build/workspace/workspace.js
var workspace_workspace = __webpack_require__(31039);
;// CONCATENATED MODULE: ./build/definitions/python/evaluator/modules.js





/** A file of the project that has one of these names, such as `types.py`, is not what `import types` means. */
const NEVER_LOCAL = new Set(`mcp mcp_types fastmcp pydantic typing typing_extensions types enum dataclasses functools collections os shutil pathlib
  io json logging datetime uuid asyncio inspect copy abc contextlib importlib http urllib httpx requests aiohttp`.split(/\s+/));
const DEPENDENCY_LISTS = ['pyproject.toml', 'requirements.txt'];
const globalNames = (0,collections/* memoised */.QC)((file) => {
    const statements = [...file.text.matchAll(/^[ \t]+global[ \t]+([\w, ]+)/gm)];
    return new Set(statements.flatMap(([, names]) => names.split(/[, ]+/)));
});
/** The attributes that a file assigns more than once. */
const reassignedAttributes = (0,collections/* memoised */.QC)((file) => {
    const names = [...file.text.matchAll(/\.(\w+)(?:[ \t]*:[^=\n]{1,100})?[ \t]*=(?!=)/g)].map(([, name]) => name);
    return new Set([...(0,collections/* groupBy */.$z)(names, (name) => name)].flatMap(([name, all]) => (all.length > 1 ? name : [])));
});
/** Finds and parses the project's modules. A module's path has no `.py` or `/__init__.py`. */
class Modules {
    source;
    parser;
    loaded = new Map();
    /** By file. */
    problems = new Map();
    #folders = new Set();
    #packages;
    constructor(source, parser) {
        this.source = source;
        this.parser = parser;
        const files = [...source.paths, ...source.workspace.list().filter((path) => path.endsWith('.py'))];
        for (const file of files)
            for (const folder of ancestorsOf(file))
                this.#folders.add(folder);
        const roots = [...this.#folders].filter((folder) => this.isPackage(folder) && !this.isPackage(external_node_path_.posix.dirname(folder)));
        this.#packages = (0,collections/* groupBy */.$z)(roots, (folder) => external_node_path_.posix.basename(folder));
    }
    fileOf(path) {
        if (path.startsWith('..'))
            return undefined;
        return [external_node_path_.posix.join(path, '__init__.py'), `${path}.py`].find((file) => this.source.workspace.has(file));
    }
    exists(path) {
        return this.#folders.has(path) || this.fileOf(path) !== undefined;
    }
    /** The path of the top-level module that an absolute import starts with, if it is the project's. */
    rootOf([name = '', ...rest], importer) {
        if (NEVER_LOCAL.has(name))
            return undefined;
        const folders = ancestorsOf(importer);
        const outside = folders.filter((folder) => !this.isPackage(folder));
        const elsewhere = this.#packages.get(name) ?? [];
        return [
            ...outside.flatMap((folder) => [external_node_path_.posix.join(folder, name), external_node_path_.posix.join(folder, 'src', name)]),
            // A script inside a package finds its neighbours; a monorepo finds its other packages.
            ...folders.map((folder) => external_node_path_.posix.join(folder, name)),
            ...(elsewhere.length === 1 ? elsewhere : []),
        ].find((root) => this.exists(external_node_path_.posix.join(root, ...rest)) && this.fileOf(root) !== (rest.length === 0 ? importer : ''));
    }
    /** The dotted name under which a module is imported. */
    nameOf(path) {
        const top = ancestorsOf(path).find((folder) => !this.isPackage(folder)) ?? '.';
        return external_node_path_.posix.relative(top, path).replaceAll('/', '.');
    }
    parse(path) {
        const file = this.source.seeds.find((seed) => seed.path === path) ??
            (0,workspace_workspace/* readSource */.o$)(this.source.workspace, path, limits/* LIMITS */.b.sourceFileBytes);
        const root = (0,workspace_workspace/* isProblem */.AN)(file) ? file : this.parser.parse(file);
        if ('children' in root)
            return root;
        this.problems.set(path, 'fault' in root ? (0,read/* sourceProblem */.Nj)(root.at, root.fault) : root);
        return undefined;
    }
    /** Whether a condition reads a flag that some function sets, which may have run by then. */
    readsSetting({ at, text }) {
        const flag = /^(?:not\s+)?(\w+)$/.exec(text)?.[1];
        return flag !== undefined && globalNames(at.file).has(flag);
    }
    /** The lowest major version of a package that the nearest list of dependencies allows, or 0. */
    lowestMajor(name, importer) {
        const { workspace } = this.source;
        const lists = ancestorsOf(importer).flatMap((folder) => DEPENDENCY_LISTS.map((list) => external_node_path_.posix.join(folder, list)));
        const bound = new RegExp(`(?:^|["'])${name}(?:\\[[\\w, -]*\\])? *(?:[>=~]=|= *"[\\^~>=]*) *(\\d+)`, 'm');
        for (const path of lists.filter((list) => workspace.has(list))) {
            const file = (0,workspace_workspace/* readSource */.o$)(workspace, path, limits/* LIMITS */.b.configBytes);
            const major = (0,workspace_workspace/* isProblem */.AN)(file) ? undefined : bound.exec(file.text)?.[1];
            if (major)
                return Number(major);
        }
        return 0;
    }
    isPackage(folder) {
        return this.source.workspace.has(external_node_path_.posix.join(folder, '__init__.py'));
    }
}
/** Nearest first, down to `.`. */
function ancestorsOf(path) {
    const folder = external_node_path_.posix.dirname(path);
    return folder === '.' || folder === path ? ['.'] : [folder, ...ancestorsOf(folder)];
}
function modulePathOf(file) {
    return file.replace(/(^|\/)__init__\.py$|\.py$/, '') || '.';
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/state.js


/**
 * In a handler, the server's state is not what it was at start-up: an empty container may have been filled, and a
 * variable that is assigned in several places, such as a client that starts as `None`, may have been set.
 */
function afterRequests(m, value, isReassigned) {
    const { requestBegan } = m;
    if (requestBegan === undefined)
        return value;
    const isOldAndEmpty = (value.kind === 'list' && value.type !== 'tuple' && value.items.length === 0 && value.born < requestBegan) ||
        (value.kind === 'dict' && value.values.size === 0 && value.values.born < requestBegan);
    if (isOldAndEmpty)
        spoil(m, value, unknown(value.at));
    const isUnset = isNone(value) || (value.kind === 'constant' && value.value === false);
    return isUnset && isReassigned() ? either([value, unknown(value.at)], value.at) : value;
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/expressions.js










function evaluate(m, node, scope) {
    return m.nested(node.at, () => expressions_valueOf(m, node, scope));
}
function expressions_valueOf(m, node, scope) {
    const { at, text } = node;
    const value = (inner) => evaluate(m, inner, scope);
    const part = (name) => value(node.field(name));
    switch (node.type) {
        case 'identifier':
            return afterRequests(m, valueOfName(text, scope, at), () => globalNames(at.file).has(text));
        case 'string':
        case 'concatenated_string':
            return stringLiteral(node, value);
        case 'integer':
        case 'float': {
            const number = Number(text.replaceAll('_', ''));
            return Number.isFinite(number) ? constant(number, at) : unknown(at);
        }
        case 'true':
        case 'false':
            return constant(node.type === 'true', at);
        case 'none':
            return constant(null, at);
        case 'ellipsis':
            return external('builtins.Ellipsis', at);
        case 'type':
        case 'await':
        case 'list_splat':
        case 'parenthesized_expression':
            return value(node.children[0]);
        case 'list':
        case 'set':
            return list(expressions_elements(m, node.children, scope), at, node.type);
        case 'tuple':
        case 'expression_list':
            return list(expressions_elements(m, node.children, scope), at, 'tuple');
        case 'dictionary': {
            const dict = emptyDict(at);
            for (const entry of node.children) {
                if (entry.type === 'pair')
                    put(m, dict, value(entry.field('key')), value(entry.field('value')));
                else
                    update(m, dict, value(entry.children[0]));
            }
            return dict;
        }
        case 'list_comprehension':
        case 'set_comprehension':
        case 'generator_expression':
        case 'dictionary_comprehension':
            return comprehension(m, node, scope);
        case 'attribute':
        case 'member_type': {
            const [object, name] = node.children;
            const found = attribute(m, value(object), name.text, at) ?? unknown(at);
            return afterRequests(m, found, () => reassignedAttributes(found.at.file).has(name.text));
        }
        case 'subscript':
        case 'generic_type': {
            const [object, ...rest] = node.children;
            const keys = node.type === 'subscript' ? rest : rest[0].children;
            const container = value(object);
            if (keys[0]?.type === 'slice')
                return slice(m, container, boundsOf(keys[0]).map((bound) => bound && value(bound)), at);
            const items = expressions_elements(m, keys, scope);
            const key = items.length === 1 ? items[0] : list(items, at, 'tuple');
            const method = container.kind === 'instance' ? attribute(m, container, '__getitem__', at) : undefined;
            return method ? call(m, method, given(key), at) : index(container, key, at);
        }
        case 'call': {
            const callee = part('function');
            const args = argumentsOf(m, node.field('arguments'), scope);
            m.site = node.field('function');
            return call(m, callee, args, at);
        }
        case 'binary_operator':
            return binary(m, node.field('operator').type, part('left'), part('right'), at);
        case 'union_type':
            return binary(m, '|', value(node.children[0]), value(node.children[1]), at);
        case 'unary_operator': {
            const number = numberOf(part('argument'));
            return number === undefined || text.startsWith('~')
                ? unknown(at)
                : constant(text.startsWith('-') ? 0 - number : number, at);
        }
        case 'not_operator': {
            const truth = truthOf(part('argument'));
            return fromTruth(truth === undefined ? undefined : !truth, at);
        }
        case 'boolean_operator':
            return shortCircuit(m, node, scope);
        case 'comparison_operator': {
            const [left, right, ...more] = node.children.map(value);
            return fromTruth(more.length > 0 ? undefined : compare(m, node.field('operators').type, left, right), at);
        }
        case 'conditional_expression': {
            const [whenTrue, condition, whenFalse] = node.children;
            const truth = truthOf(value(condition));
            const sides = truth === undefined ? [whenTrue, whenFalse] : [truth ? whenTrue : whenFalse];
            return either(m.heap.oneOf(sides.map((side) => () => value(side))), at);
        }
        case 'named_expression':
            return assignments_assign(m, node.field('name'), part('value'), scope);
        case 'lambda':
            return defineFunction(m, node, scope);
        case 'yield': {
            const yielded = node.children.map(value);
            const yields = m.frames.at(-1)?.yields;
            for (const item of /^yield\s+from\b/.test(text) ? itemsOf(m, yielded[0]) : yielded) {
                if (yields)
                    m.heap.append(yields, item);
            }
            return unknown(at);
        }
        default:
            return unknown(at);
    }
}
/** The grammar may hang a `*` on the first name of what it spreads, so the text decides. */
function expressions_elements(m, nodes, scope) {
    return nodes.flatMap((node) => {
        const value = evaluate(m, node, scope);
        return node.text.startsWith('*') ? itemsOf(m, value) : [value];
    });
}
function boundsOf(node) {
    const bounds = [];
    let end = node.at.start;
    let place = 0;
    for (const bound of node.children) {
        place += node.at.file.text.slice(end, bound.at.start).split(':').length - 1;
        bounds[place] = bound;
        end = bound.at.end;
    }
    return Array.from(bounds);
}
function shortCircuit(m, node, scope) {
    const stopsAt = node.field('operator').type === 'or';
    const left = evaluate(m, node.field('left'), scope);
    const right = () => evaluate(m, node.field('right'), scope);
    const truth = truthOf(left);
    if (truth !== undefined)
        return truth === stopsAt ? left : right();
    const other = m.heap.perhaps(right);
    // `unknown and name == "other"` is false either way, which is all that a condition asks.
    if (other.kind === 'constant' && other.value === stopsAt && node.field('right').type.endsWith('_operator'))
        return other;
    return either([...optionsOf(left).filter((option) => truthOf(option) !== !stopsAt), other], node.at);
}
function comprehension(m, node, outer) {
    const [body, ...clauses] = node.children;
    const scope = innerScope(outer);
    const results = list([], node.at, node.type === 'set_comprehension' ? 'set' : 'list');
    const visit = (depth) => {
        const clause = clauses[depth];
        const next = (isSure) => m.nested(node.at, () => (isSure ? visit(depth + 1) : m.heap.perhaps(() => visit(depth + 1))));
        if (!clause) {
            const parts = (body.type === 'pair' ? body.children : [body]).map((part) => evaluate(m, part, scope));
            m.heap.append(results, body.type === 'pair' ? list(parts, body.at, 'tuple') : parts[0]);
        }
        else if (clause.type === 'if_clause') {
            const truth = truthOf(evaluate(m, clause.children[0], scope));
            if (truth !== false)
                next(truth === true);
        }
        else {
            for (const item of itemsOf(m, evaluate(m, clause.field('right'), depth === 0 ? outer : scope))) {
                assignments_assign(m, clause.field('left'), present(item) ?? item, scope);
                next(!mayBeAbsent(item));
            }
        }
    };
    visit(0);
    return node.type === 'dictionary_comprehension' ? update(m, emptyDict(node.at), results) : results;
}
function argumentsOf(m, node, scope) {
    const positional = [];
    const named = new Map();
    let rest;
    for (const item of node.type === 'argument_list' ? node.children : [node]) {
        if (item.type === 'keyword_argument') {
            named.set(item.children[0].text, evaluate(m, item.children[1], scope));
        }
        else if (item.type === 'dictionary_splat') {
            for (const [key, value] of entriesOf(update(m, emptyDict(item.at), evaluate(m, item.children[0], scope)))) {
                const name = stringOf(key);
                if (name === undefined)
                    rest = whyUnknown(key);
                else
                    named.set(name, mayBeAbsent(value) ? whyUnknown(value) : value);
            }
        }
        else {
            for (const value of expressions_elements(m, [item], scope)) {
                if (mayBeAbsent(value))
                    rest = whyUnknown(value);
                if (!rest)
                    positional.push(value);
            }
        }
    }
    return { positional, named, rest };
}
/** An annotation, or a part of one. A string is read as the code in it. */
function asType(m, type, scope) {
    const text = stringOf(type);
    if (text === undefined)
        return type;
    const root = m.modules.parser.parse({ path: type.at.file.path, text: `(${text})` }, type.at);
    const expression = 'fault' in root ? undefined : root.children[0]?.children[0];
    return expression ? evaluate(m, expression, scope) : unknown(type.at);
}
function annotated(m, annotation, scope) {
    return asType(m, evaluate(m, annotation, scope), scope);
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/flow.js
const ONWARD = { mayGoOn: true, exits: [] };
function leave(exit) {
    return { mayGoOn: false, exits: [exit] };
}
/** What follows a step that may leave is itself conditional. A loop passes the exit that only ends one turn. */
function sequence(m, steps, endsTurn) {
    const depth = m.heap.depth;
    const exits = new Set();
    let mayGoOn = true;
    for (const step of steps) {
        const flow = step();
        const leaving = flow.exits.filter((exit) => exit !== endsTurn);
        for (const exit of leaving)
            exits.add(exit);
        mayGoOn = flow.mayGoOn || leaving.length < flow.exits.length;
        if (!mayGoOn)
            break;
        if (leaving.some((exit) => exit !== 'raise'))
            m.heap.open();
    }
    m.heap.settle(depth);
    return { mayGoOn, exits: [...exits] };
}
/** Exactly one of the branches runs. One that raises leaves nothing behind, and one that returns no local names. */
function alternatives(m, scope, branches) {
    if (branches.length === 1)
        return branches[0]();
    const outcomes = branches.map((branch) => {
        m.heap.open();
        return [branch(), m.heap.close()];
    });
    const only = (...exits) => ([flow]) => !flow.mayGoOn && flow.exits.every((exit) => exits.includes(exit));
    const survivors = outcomes.filter((outcome) => !only('raise')(outcome));
    const staying = survivors.find((outcome) => !only('raise', 'return')(outcome))?.[1];
    if (staying) {
        for (const [, changes] of survivors.filter(only('raise', 'return'))) {
            changes.set(scope.names, staying.get(scope.names) ?? new Map());
        }
    }
    m.heap.join(survivors.map(([, changes]) => changes));
    return {
        mayGoOn: outcomes.some(([flow]) => flow.mayGoOn),
        exits: [...new Set(outcomes.flatMap(([flow]) => flow.exits))],
    };
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/statements.js











const MOST_TURNS = 1000;
function runBlock(m, block, scope) {
    return sequence(m, (block?.children ?? []).map((statement) => () => run(m, statement, scope)));
}
function run(m, node, scope) {
    return m.nested(node.at, () => flowOf(m, node, scope) ?? ONWARD);
}
function flowOf(m, node, scope) {
    switch (node.type) {
        case 'expression_statement':
            return node.children.forEach((child) => perform(m, child, scope));
        case 'import_statement':
        case 'import_from_statement':
            return importNames(m, node, scope);
        case 'function_definition':
        case 'class_definition':
        case 'decorated_definition':
            return statements_define(m, node, scope);
        case 'type_alias_statement':
            return bindName(m, node.children[0].text, evaluate(m, node.children[1], scope), scope);
        case 'delete_statement':
            return assignments_assign(m, node.children[0], undefined, scope);
        case 'global_statement':
        case 'nonlocal_statement':
            for (const { text } of node.children) {
                let owner = node.type === 'global_statement' ? moduleScope(scope) : scope.parent;
                while (owner?.parent && !owner.names.has(text))
                    owner = owner.parent;
                if (owner)
                    scope.outer?.set(text, owner);
            }
            return;
        case 'return_statement': {
            const [result] = node.children;
            const value = result ? evaluate(m, result, scope) : constant(null, node.at);
            m.frames.at(-1)?.returns.push(value);
            return leave('return');
        }
        case 'raise_statement':
            for (const child of node.children)
                evaluate(m, child, scope);
            return leave('raise');
        case 'break_statement':
            return leave('break');
        case 'continue_statement':
            return leave('continue');
        case 'if_statement':
            return runIf(m, node, scope);
        case 'match_statement':
            return runMatch(m, node, scope);
        case 'for_statement':
        case 'while_statement':
            return runLoop(m, node, scope);
        case 'try_statement':
            return runTry(m, node, scope);
        case 'assert_statement':
            return void evaluate(m, node.children[0], scope);
        case 'with_statement': {
            const items = node.children[0].children.map(({ children }) => children[0]);
            const managers = items.map((item) => enter(m, item, scope));
            const flow = runBlock(m, node.field('body'), scope);
            for (const [place, manager] of managers.entries())
                runHook(m, manager, 'exit', items[place]);
            return flow;
        }
    }
}
function statements_define(m, node, scope) {
    const definition = node.field('definition') ?? node;
    const decorators = node.children.filter(({ type }) => type === 'decorator').map(({ children }) => children[0]);
    const values = decorators.map((decorator) => evaluate(m, decorator, scope));
    const defined = (definition.type === 'class_definition' ? defineClass : defineFunction)(m, definition, scope);
    const decorated = values.reduceRight((inner, decorator, place) => {
        m.site = decorators[place];
        return decorate(m, decorator, inner, node.at);
    }, defined);
    // The setter of a property takes the getter's name.
    if (!decorators.some(({ text }) => /\.(setter|deleter)$/.test(text))) {
        bindName(m, definition.field('name').text, decorated, scope);
    }
}
/** The first arm whose test holds runs. `undefined` is a test that cannot be decided. */
function firstOf(m, scope, arms, test) {
    const branches = [];
    for (const arm of arms) {
        const truth = test(arm);
        if (truth !== false)
            branches.push(() => runBlock(m, arm.field('consequence') ?? arm.field('body'), scope));
        if (truth)
            return alternatives(m, scope, branches);
    }
    return alternatives(m, scope, [...branches, () => ONWARD]);
}
function runIf(m, node, scope) {
    return firstOf(m, scope, [node, ...node.fields('alternative')], (arm) => {
        const condition = arm.field('condition');
        if (!condition)
            return true;
        if (scope.kind === 'module' && /^__name__\s*==\s*["']__main__["']$/.test(condition.text)) {
            m.mainBlocks.push({ block: arm.field('consequence'), scope });
            return false;
        }
        const truth = truthOf(evaluate(m, condition, scope));
        return m.modules.readsSetting(condition) || condition.text.includes('__main__') ? undefined : truth;
    });
}
function runMatch(m, node, scope) {
    const subjects = node.fields('subject').map((subject) => evaluate(m, subject, scope));
    const subject = subjects.length === 1 ? subjects[0] : unknown(node.at);
    const matches = (pattern) => {
        const [first, ...rest] = pattern.children;
        if (/^\w+$/.test(pattern.text) && /^_$|^(?!True$|False$|None$)[a-z]/i.test(pattern.text)) {
            bindName(m, pattern.text, subject, scope);
            return true;
        }
        if (pattern.type === 'case_pattern' && first?.text === pattern.text)
            return matches(first);
        if (pattern.type === 'union_pattern') {
            const answers = pattern.children.map(matches);
            return answers.includes(true) || agreed(answers);
        }
        if (pattern.type !== 'dotted_name')
            return equal(subject, evaluate(m, pattern, scope));
        const step = (owner, { text, at }) => attribute(m, owner, text, at) ?? unknown(at);
        return equal(subject, rest.reduce(step, valueOfName(first.text, scope, pattern.at)));
    };
    return firstOf(m, scope, node.field('body').children, (arm) => {
        const answer = matches(arm.children[0]);
        const guard = arm.field('guard')?.children[0];
        return answer !== false && guard ? truthOf(evaluate(m, guard, scope)) && answer : answer;
    });
}
function runLoop(m, node, scope) {
    const body = () => runBlock(m, node.field('body'), scope);
    const perhaps = (turn) => alternatives(m, scope, [turn, () => ONWARD]);
    function* forTurns() {
        for (const item of itemsOf(m, evaluate(m, node.field('right'), scope))) {
            const turn = () => {
                assignments_assign(m, node.field('left'), present(item) ?? item, scope);
                return body();
            };
            yield mayBeAbsent(item) ? () => perhaps(turn) : turn;
        }
    }
    function* whileTurns() {
        const condition = node.field('condition');
        for (let count = 0; count < m.turns(MOST_TURNS) && condition.children.length > 0; count++) {
            const truth = truthOf(evaluate(m, condition, scope));
            if (truth === false)
                return;
            if (truth === undefined)
                break;
            yield body;
        }
        // The second turn sees whatever the first one changes as undecided.
        yield* [() => perhaps(body), () => perhaps(body)];
    }
    const flow = sequence(m, node.type === 'for_statement' ? forTurns() : whileTurns(), 'continue');
    const otherwise = node.field('alternative')?.field('body');
    const looped = {
        mayGoOn: flow.mayGoOn || flow.exits.includes('break'),
        exits: flow.exits.filter((exit) => exit !== 'break'),
    };
    const ending = () => runBlock(m, otherwise, scope);
    if (!otherwise || !flow.mayGoOn)
        return looped;
    return sequence(m, [() => looped, flow.exits.includes('break') ? () => perhaps(ending) : ending]);
}
function runTry(m, node, scope) {
    const blocks = (type) => node.children
        .filter((clause) => clause.type === type)
        .map((clause) => () => runBlock(m, clause.children.at(-1), scope));
    const body = node.field('body');
    const success = () => sequence(m, [() => runBlock(m, body, scope), ...blocks('else_clause')]);
    // A fallback for a library that is missing would hide what the library does.
    const guardsImports = body.children.some(({ type, text }) => type.startsWith('import') && /^\w+\s+(\w*mcp|typing|pydantic|enum)/.test(text));
    const flow = alternatives(m, scope, [success, ...(guardsImports ? [] : blocks('except_clause'))]);
    for (const cleanup of blocks('finally_clause'))
        cleanup();
    return flow;
}
function enter(m, item, scope) {
    const alias = item.field('alias');
    const manager = evaluate(m, alias ? item.children[0] : item, scope);
    const yielded = manager.kind === 'list' ? (present(either(manager.items, item.at)) ?? unknown(item.at)) : undefined;
    const entered = yielded ?? runHook(m, manager, 'enter', item) ?? manager;
    if (alias)
        assignments_assign(m, alias.children[0] ?? alias, entered, scope);
    return manager;
}
/** Of a context manager whose class is the project's. */
function runHook(m, manager, hook, item) {
    if (manager.kind !== 'instance')
        return undefined;
    const method = [`__${hook}__`, `__a${hook}__`]
        .map((name) => attribute(m, manager, name, item.at))
        .find((found) => found?.kind === 'bound');
    m.site = item;
    return method && call(m, method, unknownArguments(item.at), item.at);
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/classes.js









const ADDS_NOTHING = /^(builtins\.object|abc\.ABC|typing\.(Generic|Protocol))$/;
function defineClass(m, node, outer) {
    const written = node.field('superclasses');
    const { positional, named } = written ? argumentsOf(m, written, outer) : given();
    const bases = positional.map((base) => base.kind === 'generic' && base.origin.kind === 'class' ? base.origin : base);
    const ancestors = bases.flatMap((base) => (base.kind === 'class' ? base.lineage : []));
    m.spend(node.at, ancestors.length);
    const scope = innerScope(outer, 'class');
    const type = {
        kind: 'class',
        name: node.field('name').text,
        node,
        attributes: scope.names,
        fields: scope.fields,
        lineage: [],
        foreign: [
            ...new Set(bases.flatMap((base) => base.kind === 'class' ? base.foreign : ADDS_NOTHING.test(shortName(base)) ? [] : [base])),
        ],
        keywords: named,
        at: node.field('name').at,
    };
    // Keeping the last mention of a shared base gives Python's order for all but contrived hierarchies.
    type.lineage.push(type, ...[...new Set(ancestors.toReversed())].toReversed());
    scope.names.set('__doc__', docstringOf(node));
    const firstMethod = m.defined.length;
    runBlock(m, node.field('body'), scope);
    for (const method of m.defined.slice(firstMethod))
        if (method.scope === scope)
            method.owner = type;
    if (isEnum(type))
        makeMembers(type);
    const hook = declaredIn(type.lineage.slice(1), '__init_subclass__');
    if (hook)
        call(m, hook, { positional: [type], named }, node.at);
    return type;
}
function makeMembers(owner) {
    let last = 0;
    for (const [name, value] of owner.attributes) {
        const automatic = inherits(owner, /^enum\.StrEnum$/) ? name.toLowerCase() : last + 1;
        // With a base such as `str`, a tuple holds the arguments for that base.
        const [only, ...more] = value.kind === 'list' && inherits(owner, /^builtins\.|StrEnum$/) ? value.items : [value];
        const member = shortName(value) === 'enum.auto()' ? constant(automatic, value.at) : only && more.length === 0 ? only : value;
        last = numberOf(member) ?? last;
        if (member.kind === 'constant' && !name.startsWith('_'))
            owner.attributes.set(name, { ...member, member: { name, owner } });
    }
}
function inherits(type, base) {
    return type.foreign.some((value) => base.test(shortName(value)));
}
/** A base's fields come first, and keep their place when they are declared again. */
function fieldsOf({ lineage }) {
    const all = lineage.toReversed().flatMap((owner) => [...owner.fields.values()].map((field) => ({ ...field, owner })));
    return [...new Map(all.map((field) => [field.name, field])).values()].filter(({ annotation }) => !/^["']?(\w+\.)?(ClassVar|KW_ONLY)\b/.test(annotation?.text ?? ''));
}
function instantiate(m, type, args, at) {
    if (isEnum(type))
        return membersOf(type).find((member) => equal(member, args.positional[0] ?? type)) ?? unknown(at);
    const { site } = m;
    const assumed = inherits(type, /Settings$/);
    const self = m.libraries.instantiate(type, at) ?? { kind: 'instance', type, attributes: new Table(), assumed, at };
    const isRecord = type.lineage.some(({ isDataclass }) => isDataclass) || inherits(type, /\.(BaseModel|NamedTuple)$/);
    if (self.kind === 'instance' && isRecord && !declaredIn(type.lineage, '__init__'))
        setFields(m, self, type, args);
    for (const name of ['__init__', '__post_init__']) {
        const method = attribute(m, self, name, at);
        m.site = site;
        if (method && method.kind !== 'unknown')
            call(m, method, name === '__init__' ? args : given(), at);
    }
    return self;
}
function setFields(m, self, type, args) {
    for (const [place, { name, initial, at }] of fieldsOf(type).entries()) {
        const options = /\.field\(\)$/i.test(shortName(initial)) && initial?.kind === 'external' ? initial.args : undefined;
        const factory = options?.named.get('default_factory');
        const fallback = () => factory ? call(m, factory, given(), at) : options ? argument(options, 'default', 0) : initial;
        self.attributes.set(name, argument(args, name, place) ?? fallback() ?? unknown(at));
    }
}
/** For a value that is unknown, an object of the class that its annotation names. */
function orAssumed(m, value, annotation, scope) {
    const isOpaque = value.kind === 'unknown' || (value.kind === 'external' && truthOf(value) === undefined);
    if (!annotation || !isOpaque || /^[a-z]+$/.test(annotation.text))
        return value;
    let type = annotated(m, annotation, scope);
    if (type.kind === 'generic')
        type = /^typing\.(Optional|Union|Annotated)$/.test(shortName(type)) ? (type.args[0] ?? type) : type.origin;
    const [only] = optionsOf(type);
    const isNamed = value.kind === 'external' && !/^(fast)?mcp\.Context\(\)/.test(shortName(value));
    if (only?.kind === 'external' && !isNamed && !/^(typing|builtins)\./.test(shortName(only))) {
        return m.libraries.assume(only, value.at) ?? external(`${only.name}()`, value.at);
    }
    if (only?.kind !== 'class' || isEnum(only) || inherits(only, /TypedDict/))
        return value;
    return (m.libraries.assume(only, value.at) ?? {
        kind: 'instance',
        type: only,
        attributes: new Table(),
        assumed: true,
        at: value.at,
    });
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/calls.js









const MOST_RECURSION = 3;
const MANY_STEPS = 3000;
const LONGEST_EXTERNAL_NAME = 300;
function defineFunction(m, node, scope) {
    const parameters = [];
    let plain = 'positional';
    for (const written of node.field('parameters')?.children ?? []) {
        const [, stars = '', name] = /^(\*{0,2})\s*([^\s:=/]*)/.exec(written.text);
        if (stars)
            plain = 'keyword';
        if (!name)
            continue;
        const initial = written.field('value');
        parameters.push({
            name,
            form: stars === '' ? plain : stars === '*' ? '*' : '**',
            at: (written.children[0] ?? written).at,
            annotation: written.field('type'),
            initial: initial && evaluate(m, initial, scope),
            scope,
        });
    }
    const defined = { kind: 'function', node, scope, parameters, attributes: new Table(), at: node.at };
    if (node.type !== 'lambda')
        m.defined.push(defined);
    return defined;
}
function call(m, callee, args, at) {
    return m.nested(at, () => resultOf(m, callee, args, at));
}
function resultOf(m, callee, args, at) {
    switch (callee.kind) {
        case 'function':
            return m.results ? invoke(m, callee, args, at) : invokeUnlessFruitless(m, callee, args, at);
        case 'class':
            return instantiate(m, callee, args, at);
        case 'generic':
            return call(m, callee.origin, args, at);
        case 'native':
            return callee.run(args, at);
        case 'bound':
            return call(m, callee.callee, withEarlier(callee.args, args), at);
        case 'either': {
            const { site } = m;
            const options = callee.options.filter((option) => !isNone(option));
            const calls = options.map((option) => () => {
                m.site = site;
                return call(m, option, args, at);
            });
            return either(m.heap.oneOf(calls), at);
        }
        case 'instance':
            return call(m, attribute(m, callee, '__call__', at) ?? unknown(at), args, at);
        case 'external': {
            const result = callBuiltin(m, callee, args, at) ?? m.libraries.call(callee, args, at);
            if (result)
                return result;
            unfollowed(m, callee, args, at);
            return callee.name.length > LONGEST_EXTERNAL_NAME ? unknown(at) : external(`${callee.name}()`, at, args);
        }
        default:
            unfollowed(m, callee, args, at);
            return unknown(at);
    }
}
const ONLY_READS = /^(builtins|json|yaml|typing|pydantic|(fast)?mcp|jsonschema)\b|log/i;
function unfollowed(m, callee, args, at) {
    const name = callee.kind === 'external' ? callee.name : (m.site?.text ?? '');
    m.libraries.unfollowed(callee, args, at);
    for (const value of args.positional) {
        if (value.kind === 'dict' && !ONLY_READS.test(name))
            spoil(m, value, unknown(at, `${quote(at)} may change it`));
    }
}
function withEarlier(earlier, args) {
    return {
        positional: [...earlier.positional, ...args.positional],
        named: new Map([...earlier.named, ...args.named]),
        rest: args.rest ?? earlier.rest,
    };
}
/** Start-up code calls into the whole application, where branches multiply but no tool is declared. */
function invokeUnlessFruitless(m, callee, args, at) {
    if (m.fruitless.has(callee)) {
        unfollowed(m, callee, args, at);
        return unknown(at);
    }
    const [started, steps, changedBefore] = [now(), m.steps, m.heap.oldestChanged];
    m.heap.oldestChanged = Infinity;
    const result = invoke(m, callee, args, at);
    const isOpaque = optionsOf(result).some(({ kind }) => kind === 'unknown' || kind === 'external') || isNone(result);
    const wasIdle = isOpaque && m.heap.oldestChanged > started && steps - m.steps > MANY_STEPS;
    // With other arguments, one that speaks of tools might do more.
    if (wasIdle && !/regist|[._]tool\b|Tool\(/.test(callee.node.text))
        m.fruitless.add(callee);
    m.heap.noteChange({ born: changedBefore });
    return result;
}
function invoke(m, callee, args, at) {
    const { node } = callee;
    if (m.frames.filter((frame) => frame.callee === callee).length >= MOST_RECURSION)
        return unknown(at);
    const frame = {
        callee,
        site: m.site,
        self: args.positional[0],
        returns: [],
        yields: list([], at, 'generator'),
    };
    const scope = innerScope(callee.scope);
    // Whatever decorates it, such as a command-line parser, may supply the arguments.
    const values = bind(m, callee, { ...args, rest: args.rest ?? callee.hidden }, at);
    const key = m.results && JSON.stringify([callee, ...values].map(likeness));
    const earlier = m.results?.get(key);
    if (earlier)
        return earlier;
    for (const [place, { name, annotation }] of callee.parameters.entries()) {
        scope.names.set(name, orAssumed(m, values[place], annotation, callee.scope));
    }
    m.called.add(node);
    m.frames.push(frame);
    const body = node.field('body');
    if (node.type === 'lambda')
        frame.returns.push(evaluate(m, body, scope));
    else if (runBlock(m, body, scope).mayGoOn)
        frame.returns.push(constant(null, at));
    m.frames.pop();
    const returned = frame.yields.items.length > 0 ? frame.yields : either(frame.returns, at);
    const result = orAssumed(m, returned, node.field('return_type'), callee.scope);
    m.results?.set(key, result);
    return result;
}
const identityOf = (0,collections/* memoised */.QC)(now);
/** Equal for arguments that lead a function down the same paths. */
function likeness(value) {
    if (value.kind === 'unknown')
        return '?';
    if (value.kind === 'external')
        return value.name;
    if (value.kind === 'either')
        return value.options.map((option) => likeness(option));
    return hashOf(value) ?? identityOf(value);
}
function bind(m, { parameters }, { positional, named, rest }, at) {
    m.spend(at, parameters.length + positional.length);
    return parameters.map(({ name, form, initial, at: declared }, place) => {
        if (form === '*')
            return list([...positional.slice(place), ...(rest ? [maybe(rest)] : [])], at, 'tuple');
        if (form !== '**') {
            const value = (form === 'positional' ? positional[place] : undefined) ?? named.get(name);
            return value ?? (rest ? undefined : initial) ?? unknown(declared);
        }
        const others = emptyDict(at);
        for (const [key, value] of named) {
            if (!parameters.some((parameter) => parameter.name === key))
                put(m, others, constant(key, value.at), value);
        }
        if (rest)
            put(m, others, rest, rest);
        return others;
    });
}
/** A decorator that cannot be followed is taken to give back something that calls the function. */
function decorate(m, decorator, target, at) {
    const result = call(m, decorator, given(target), at);
    if (optionsOf(result).some(({ kind }) => kind !== 'unknown' && kind !== 'external'))
        return result;
    for (const option of optionsOf(target)) {
        if ((option.kind === 'function' || option.kind === 'class') && !keepsSignature(decorator)) {
            option.hidden ??= unknown(decorator.at, `the decorator ${quote(decorator.at)} cannot be read, and may change it`);
        }
    }
    return target;
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/attributes.js







function declaredIn(lineage, name) {
    return present(lineage.find(({ attributes }) => attributes.has(name))?.attributes.get(name));
}
/** Undefined where the value surely has no such attribute. */
function attribute(m, value, name, at) {
    switch (value.kind) {
        case 'either': {
            const options = value.options.filter((option) => !isNone(option));
            return either(options.map((option) => attribute(m, option, name, at) ?? unknown(at)), at);
        }
        case 'module':
            return present(value.attributes.get(name)) ?? submodule(m, value, name) ?? value.unread ?? unknown(at);
        case 'external':
            return (m.libraries.inherited(value, name, at) ?? value.attributes?.get(name) ?? external(`${value.name}.${name}`, at));
        case 'function':
            return functionAttribute(m, value, name, at);
        case 'bound':
            return attribute(m, value.callee, name, at);
        case 'class':
            return name === '__name__' ? constant(value.name, value.at) : fromClass(m, value, value.lineage, name, at);
        case 'instance':
            return instanceAttribute(m, value, name, at);
        case 'super': {
            const { self, after } = value;
            const { lineage } = (self.kind === 'instance' ? self.type : self.kind === 'class' ? self : undefined) ?? after;
            return fromClass(m, self, lineage.slice(lineage.indexOf(after) + 1), name, at) ?? external('builtins.object', at);
        }
        case 'constant':
        case 'list':
        case 'dict':
            return methodOf(m, value, name, at);
        default:
            return unknown(at);
    }
}
function functionAttribute(m, value, name, at) {
    const own = present(value.attributes.get(name));
    if (own)
        return own;
    const written = value.node.field('name');
    if (name === '__name__')
        return constant(written?.text ?? '<lambda>', (written ?? value).at);
    if (name === '__doc__')
        return docstringOf(value.node);
    if (name === '__annotations__') {
        // Kept, so that a change to it shows when the function is registered.
        const annotations = emptyDict(at);
        put(m, annotations, unknown(at), undefined);
        value.attributes.set(name, annotations);
        return annotations;
    }
    return name.startsWith('__') || value.hidden ? unknown(at) : undefined;
}
function instanceAttribute(m, self, name, at) {
    const own = present(self.attributes.get(name));
    if (own)
        return own;
    if (name === '__class__' && self.type)
        return self.type;
    const lineage = self.type?.lineage ?? [];
    const found = fromClass(m, self, lineage, name, at);
    if (!self.assumed || found?.kind === 'bound' || declaredIn(lineage, name)?.kind === 'function')
        return found;
    const initialiser = declaredIn(lineage, '__init__');
    // In a handler, what matters is what kind of thing the attribute is, such as an HTTP client.
    if (initialiser && m.results && self.attributes.size === 0) {
        self.attributes.set('__class__', self.type);
        call(m, initialiser, { ...unknownArguments(at), positional: [self] }, at);
        return instanceAttribute(m, self, name, at);
    }
    const declared = lineage.find(({ fields }) => fields.has(name))?.fields.get(name);
    return declared ? orAssumed(m, unknown(at), declared.annotation, declared.scope) : unknown(at);
}
function fromClass(m, self, lineage, name, at) {
    const type = self.kind === 'instance' ? self.type : self;
    const found = declaredIn(lineage, name);
    if (found)
        return bindTo(m, found, self, type ?? self, at);
    const isComplete = type?.kind === 'class' &&
        type.foreign.length === 0 &&
        !declaredIn(lineage, '__getattr__') &&
        !name.startsWith('__');
    return m.libraries.inherited(self, name, at) ?? (isComplete ? undefined : unknown(at));
}
function bindTo(m, found, self, type, at) {
    if (found.kind === 'either')
        return either(found.options.map((option) => bindTo(m, option, self, type, at)), at);
    if (found.kind !== 'function' || found.binding === 'staticmethod')
        return found;
    if (found.binding === 'classmethod')
        return { kind: 'bound', callee: found, args: given(type), at };
    if (self.kind === 'class')
        return found;
    return found.binding === 'property'
        ? call(m, found, given(self), at)
        : { kind: 'bound', callee: found, args: given(self), at };
}
function setAttribute(m, target, name, value) {
    if ('attributes' in target && target.attributes)
        m.heap.set(target.attributes, name, value);
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/imports.js










/** Runs a module the first time that it is asked for. */
function load(m, path) {
    const { modules } = m;
    const parent = external_node_path_.posix.dirname(path);
    if (!modules.loaded.has(path) && parent !== path && modules.isPackage(parent))
        load(m, parent);
    if (modules.loaded.has(path))
        return modules.loaded.get(path);
    const file = modules.fileOf(path);
    const root = file === undefined ? undefined : modules.parse(file);
    const at = root?.at ?? (0,source/* startOfPath */.dG)(file ?? path);
    const unread = file && !root ? unknown(at, `${(0,wording/* code */.aY)(file)} cannot be read as Python`) : undefined;
    const module = { kind: 'module', path, attributes: new Table(), unread, at };
    modules.loaded.set(path, module);
    m.noteProgress();
    module.attributes.set('__name__', constant(modules.nameOf(path), at));
    m.steps += limits/* LIMITS */.b.pythonStepsPerCharacter * (root?.text.length ?? 0);
    const scope = { kind: 'module', names: module.attributes };
    // A `raise` at the top, as for a missing API key, does not end the reading.
    for (const statement of root?.children ?? [])
        run(m, statement, scope);
    return module;
}
function submodule(m, parent, name) {
    const path = external_node_path_.posix.join(parent.path, name);
    return m.modules.exists(path) ? load(m, path) : undefined;
}
function resolve(m, written, at) {
    const [, dots = '', dotted = ''] = /^(\.*)(.*)$/.exec(written.replace(/[\s\\]/g, ''));
    const names = dotted.split('.').filter(Boolean);
    const importer = at.file.path;
    const root = dots ? external_node_path_.posix.join(importer, '../'.repeat(dots.length), '.') : m.modules.rootOf(names, importer);
    if (root === undefined)
        return external(dotted === 'typing_extensions' ? 'typing' : dotted, at);
    const steps = dots ? names : names.slice(1);
    if (!m.modules.exists(external_node_path_.posix.join(root, ...steps)))
        return unknown(at, `the module ${(0,wording/* code */.aY)(written)} is not in the project`);
    return steps.reduce((parent, name) => load(m, external_node_path_.posix.join(parent.path, name)), load(m, root));
}
function importNames(m, node, scope) {
    const from = node.field('module_name');
    const source = from && resolve(m, from.text, from.at);
    for (const item of node.fields('name')) {
        const [{ text, at }, alias] = [item.field('name') ?? item, item.field('alias')?.text];
        if (source) {
            const value = source.kind === 'unknown' ? source : attribute(m, source, text, at);
            bindName(m, alias ?? text, value, scope);
        }
        else {
            const [module, top = text] = [resolve(m, text, at), text.split('.')[0]];
            bindName(m, alias ?? top, alias ? module : module.kind === 'external' ? external(top, at) : resolve(m, top, at), scope);
        }
    }
    if (source && node.children.at(-1)?.type === 'wildcard_import')
        importAll(m, source, scope);
}
function importAll(m, source, scope) {
    if (source.kind !== 'module')
        return bindName(m, STAR, either([scope.names.get(STAR) ?? source, source], source.at), scope);
    const listed = source.attributes.get('__all__');
    const names = listed ? itemsOf(m, listed).map(stringOf) : [undefined];
    const all = names.includes(undefined) ? [...source.attributes.keys()].filter((name) => !name.startsWith('_')) : names;
    m.spend(source.at, all.length);
    for (const name of all)
        bindName(m, name, attribute(m, source, name, source.at), scope);
}
/** `importlib.import_module`. An unknown name may be any module beside or below the importer, so all of them run. */
function importByName(m, name, at) {
    const text = stringOf(name);
    if (text !== undefined)
        return resolve(m, text, at);
    const folder = external_node_path_.posix.dirname(at.file.path);
    const nearby = m.modules.source.paths.filter((path) => folder === '.' || path.startsWith(`${folder}/`));
    m.spend(at, nearby.length);
    for (const path of nearby)
        m.heap.perhaps(() => load(m, modulePathOf(path)));
    return unknown(at);
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/heap.js

/** Lets both sides of an undecided condition run from the same state, and joins what they leave. */
class Heap {
    spend;
    #branches = [];
    /** When the oldest list or dict was made that has been changed since this was last reset. */
    oldestChanged = Infinity;
    constructor(spend) {
        this.spend = spend;
    }
    noteChange({ born }) {
        this.oldestChanged = Math.min(this.oldestChanged, born);
    }
    get depth() {
        return this.#branches.length;
    }
    /** Whether what is done now to something made at that time may not be done on every run. */
    isConditional({ born }) {
        return born < (this.#branches.at(-1)?.opened ?? 0);
    }
    set(table, key, value) {
        if (this.isConditional(table)) {
            const { before } = this.#branches.at(-1);
            const old = before.get(table) ?? before.set(table, new Map()).get(table);
            if (!old.has(key))
                old.set(key, table.get(key));
        }
        write(table, key, value);
    }
    append(target, item) {
        this.noteChange(target);
        target.items.push(this.isConditional(target) ? maybe(item) : item);
    }
    open() {
        this.#branches.push({ opened: now(), before: new Map() });
    }
    /** Undoes the innermost branch. */
    close() {
        const changes = this.#branches.pop().before;
        for (const [table, values] of changes) {
            for (const [key, old] of values) {
                values.set(key, table.get(key));
                write(table, key, old);
            }
        }
        return changes;
    }
    /** Exactly one of these happened. */
    join(outcomes) {
        for (const table of new Set(outcomes.flatMap((changes) => [...changes.keys()]))) {
            const sides = outcomes.map((changes) => changes.get(table));
            for (const key of new Set(sides.flatMap((side) => [...(side?.keys() ?? [])]))) {
                const values = sides.map((side) => (side?.has(key) ? side : table).get(key));
                const some = values.find((value) => value !== undefined);
                if (some)
                    this.spend(some.at);
                this.set(table, key, some && either(values, some.at));
            }
        }
    }
    /** Closes branches down to a depth, as things that may or may not have happened. */
    settle(depth) {
        while (this.depth > depth)
            this.join([this.close(), new Map()]);
    }
    /** Runs each as the one that happens. */
    oneOf(branches) {
        if (branches.length === 1)
            return [branches[0]()];
        const outcomes = [];
        const results = branches.map((branch) => {
            this.open();
            const result = branch();
            outcomes.push(this.close());
            return result;
        });
        this.join(outcomes);
        return results;
    }
    perhaps(work) {
        this.open();
        const result = work();
        this.settle(this.depth - 1);
        return result;
    }
}
function write(table, key, value) {
    if (value)
        table.set(key, value);
    else
        table.delete(key);
}

;// CONCATENATED MODULE: ./build/definitions/python/evaluator/machine.js


const TURNS_IN_A_HANDLER = 4;
/** Ends an `attempt` that reaches a limit. */
class Stopped extends Error {
    at;
    constructor(at) {
        super('the evaluation was stopped');
        this.at = at;
    }
}
/** The state of one evaluation. */
class Machine {
    modules;
    heap = new Heap((at) => this.spend(at));
    frames = [];
    defined = [];
    called = new Set();
    /** Functions that took many steps and had nothing to show for them. They are not followed again. */
    fruitless = new Set();
    /** The bodies of `if __name__ == "__main__"`, which run once all is imported. */
    mainBlocks = [];
    steps = limits/* LIMITS */.b.pythonSteps;
    depth = 0;
    /** The callee of the call expression that is being made. */
    site;
    /** While set, a call that was already made with the same arguments is not made again. */
    results;
    /** While a handler is followed. What was made before then, earlier requests may have changed. */
    requestBegan;
    libraries;
    constructor(modules) {
        this.modules = modules;
    }
    /** Declarations need every turn of a loop, but a handler's hundredth turn reaches nothing new. */
    turns(most) {
        return this.requestBegan === undefined ? most : TURNS_IN_A_HANDLER;
    }
    spend(at, steps = 1) {
        if ((this.steps -= steps) < 0)
            throw new Stopped(at);
    }
    /** Marks the calls that are under way as ones that matter. */
    noteProgress() {
        this.heap.noteChange({ born: -1 });
    }
    /** One level of anything recursive. */
    nested(at, work) {
        this.spend(at);
        if (++this.depth > limits/* LIMITS */.b.pythonDepth)
            throw new Stopped(at);
        const result = work();
        this.depth--;
        return result;
    }
    /** Gives where the work was stopped, if it was. */
    attempt(work) {
        const [depth, frames, branches] = [this.depth, this.frames.length, this.heap.depth];
        try {
            work();
            return undefined;
        }
        catch (error) {
            if (!(error instanceof Stopped))
                throw error;
            return error.at;
        }
        finally {
            this.depth = depth;
            this.frames.length = frames;
            while (this.heap.depth > branches)
                this.heap.close();
        }
    }
}

// EXTERNAL MODULE: ./build/definitions/source/fact.js
var fact = __webpack_require__(81025);
;// CONCATENATED MODULE: ./build/definitions/python/facts.js




/** A value as the JSON that it is sent as. */
function factOfValue(m, value, depth = 0) {
    const { at } = value;
    m.spend(at);
    if (depth >= limits/* LIMITS */.b.jsonDepth)
        return (0,fact/* unknownFact */.p3)(`it nests deeper than the limit of ${limits/* LIMITS */.b.jsonDepth} levels`, at);
    if (value.kind === 'constant')
        return { kind: 'scalar', value: value.value, at };
    if (value.kind === 'list') {
        const unsure = value.items.find(mayBeAbsent);
        const items = value.items.filter((item) => !mayBeAbsent(item)).map((item) => factOfValue(m, item, depth + 1));
        return { kind: 'list', items, rest: unsure && whyUnknown(unsure), at };
    }
    if (value.kind !== 'dict')
        return whyUnknown(value);
    const entries = new Map();
    let rest;
    for (const [key, item] of entriesOf(value)) {
        if (key.kind === 'constant' && !mayBeAbsent(item)) {
            entries.set(String(key.value), { key: key.at, value: factOfValue(m, item, depth + 1) });
        }
        else if (key.kind === 'constant' && /^(description|title|default|examples|\w+Hint)$/.test(String(key.value))) {
            entries.set(String(key.value), { key: key.at, value: whyUnknown(item) });
        }
        else
            rest ??= whyUnknown(key.kind === 'constant' ? item : key);
    }
    return { kind: 'object', entries, rest, at };
}

;// CONCATENATED MODULE: ./build/definitions/python/schema/annotations.js


const WRAPPERS = /^typing\.(Annotated|Required|NotRequired|ReadOnly|Final)$/;
function unwrap(m, written, scope) {
    const type = asType(m, written, scope);
    const [first, ...attached] = type.kind === 'generic' && WRAPPERS.test(shortName(type)) ? type.args : [];
    if (!first)
        return { type, metadata: [], wrappers: [] };
    const inner = m.nested(type.at, () => unwrap(m, first, scope));
    return {
        type: inner.type,
        metadata: [...inner.metadata, ...attached],
        wrappers: [...inner.wrappers, shortName(type)],
    };
}
/** The members of a union, or the type itself. */
function membersOfUnion(m, written, scope) {
    const type = asType(m, written, scope);
    const name = shortName(type);
    if (type.kind !== 'generic' || (name !== 'typing.Union' && name !== 'typing.Optional'))
        return [type];
    const members = type.args.flatMap((member) => m.nested(type.at, () => membersOfUnion(m, member, scope)));
    return name === 'typing.Union' ? members : [...members, constant(null, type.at)];
}
/** Metadata that leaves the schema of the input as it is. */
const NO_EFFECT = /^(pydantic\.((After|Before|Wrap)Validator|\w+Serializer|Strict|AllowInfNan)\(\)|pydantic\.SkipValidation|typing\.Doc\(\))$/;
const BOUNDS = new Map(Object.entries({ Gt: 'gt', Ge: 'ge', Lt: 'lt', Le: 'le', MinLen: 'min_length', MaxLen: 'max_length' }).map(([name, option]) => [`annotated_types.${name}()`, option]));
function isField(value) {
    return value?.kind === 'external' && /^(pydantic\.Field|dataclasses\.field)\(\)$/.test(shortName(value));
}
/** The arguments of `Field(...)` and its like, merged. A later one wins. */
function optionsFrom(metadata) {
    const options = new Map();
    for (const item of metadata) {
        const name = shortName(item);
        if (item.kind === 'constant' || item.kind === 'dict' || item.kind === 'list')
            continue;
        const args = item.kind === 'external' ? item.args : undefined;
        if (NO_EFFECT.test(name) && !args?.named.has('json_schema_input_type'))
            continue;
        const first = isField(item) ? 'default' : BOUNDS.get(name);
        if (!args || !(first ?? /^pydantic\.(StringConstraints|con[a-z]+)\(\)$/.test(name))) {
            return unknown(item.at, `what ${quote(item.at)} does to the schema cannot be told`);
        }
        if (args.rest)
            return args.rest;
        if (first && args.positional[0])
            options.set(first, args.positional[0]);
        for (const [key, value] of args.named)
            if (key === 'default' || !isNone(value))
                options.set(key, value);
    }
    return options;
}

;// CONCATENATED MODULE: ./build/definitions/python/schema/keywords.js


const NUMERIC = {
    ge: 'minimum',
    gt: 'exclusiveMinimum',
    le: 'maximum',
    lt: 'exclusiveMaximum',
    multiple_of: 'multipleOf',
};
/** Which keyword each argument of `Field` becomes, by the schema's type. */
const CONSTRAINTS = {
    integer: NUMERIC,
    number: NUMERIC,
    string: { min_length: 'minLength', max_length: 'maxLength', pattern: 'pattern' },
    array: { min_length: 'minItems', max_length: 'maxItems', min_items: 'minItems', max_items: 'maxItems' },
    object: { min_length: 'minProperties', max_length: 'maxProperties' },
};
const OWN_ARGUMENTS = new Set(`default default_factory alias alias_priority validation_alias serialization_alias title field_title_generator
  description examples exclude exclude_if discriminator deprecated json_schema_extra frozen validate_default repr init
  init_var kw_only strict coerce_numbers_to_str allow_inf_nan max_digits decimal_places union_mode fail_fast
  strip_whitespace to_upper to_lower hash compare metadata`
    .split(/\s+/)
    .concat(Object.values(CONSTRAINTS).flatMap((table) => Object.keys(table))));
/** The schema with what the arguments of `Field` add to it. */
function withOptions(m, original, options, titles) {
    if (original.kind !== 'dict' || options.size === 0)
        return original;
    const schema = constrained(m, original, options);
    const { at } = schema;
    const deprecated = options.get('deprecated');
    withFields(schema, {
        title: titles ? options.get('title') : undefined,
        description: options.get('description'),
        examples: options.get('examples'),
        deprecated: deprecated?.kind === 'constant' ? Boolean(deprecated.value) : deprecated,
    }, at);
    const extra = options.get('json_schema_extra');
    if (extra)
        return update(m, schema, extra);
    // Arguments that `Field` does not know, such as `enum`, go into the schema as they are.
    return withFields(schema, Object.fromEntries([...options].filter(([name]) => !OWN_ARGUMENTS.has(name))), at);
}
function constrained(m, original, options) {
    const schema = copyOf(m, original);
    const choices = field(schema, 'anyOf');
    const members = choices?.kind === 'list' ? choices.items : [];
    const [only, nothing] = members;
    if (members.length === 2 && stringOf(field(nothing, 'type')) === 'null') {
        const inner = only.kind === 'dict' ? constrained(m, only, options) : only;
        return withFields(schema, { anyOf: list([inner, nothing], choices.at) }, schema.at);
    }
    const tag = options.get('discriminator');
    if (tag && choices) {
        const discriminator = unknown(tag.at, "a discriminator's mapping is not read");
        return withFields(emptyDict(schema.at), { oneOf: choices, discriminator }, schema.at);
    }
    const keywords = CONSTRAINTS[stringOf(field(schema, 'type')) ?? ''];
    for (const [name, value] of options) {
        if (keywords && Object.hasOwn(keywords, name))
            withFields(schema, { [keywords[name]]: value }, value.at);
        else if (!keywords) {
            const why = unknown(value.at, `which keyword ${quote(value.at)} becomes on this type cannot be told`);
            const candidates = Object.values(CONSTRAINTS).filter((table) => Object.hasOwn(table, name));
            withFields(schema, Object.fromEntries(candidates.map((table) => [table[name], why])), value.at);
        }
    }
    return schema;
}

;// CONCATENATED MODULE: ./build/definitions/python/schema/properties.js








function objectSchema(generator, members, at, config = emptyDict(at)) {
    const [properties, required] = [emptyDict(at), list([], at)];
    for (const member of members) {
        const { name, schema, isRequired } = property(generator, member, config);
        put(generator.m, properties, name, schema);
        if (isRequired !== false)
            required.items.push(isRequired === true ? name : maybe(isRequired));
    }
    return dictOf({ type: 'object', properties, required: required.items.length > 0 ? required : undefined }, at);
}
const NO_DEFAULT = /^(builtins\.Ellipsis|pydantic(_core)?\.PydanticUndefined)$/;
function property(generator, member, config) {
    const { m, style } = generator;
    const { at, annotation, initial, scope } = member;
    const written = annotation ? evaluate(m, annotation, scope) : external('typing.Any', at);
    const { type, metadata, wrappers } = unwrap(m, written, scope);
    const options = optionsFrom(isField(initial) ? [...metadata, initial] : metadata);
    // What cannot be read may give the member another name, or a default.
    if (!(options instanceof Map))
        return { name: constant(member.name, at), schema: generator.giveUp(options), isRequired: options };
    if (initial && !isField(initial))
        options.set('default', initial);
    // `fastmcp` takes a lone string in `Annotated` for a description.
    const note = style.compact && member.untyped && metadata.length === 1 && stringOf(metadata[0]) ? metadata[0] : undefined;
    const description = options.get('description') ?? note ?? member.description;
    if (description)
        options.set('description', description);
    const alias = firstChoice(options.get('validation_alias')) ?? options.get('alias') ?? generatedAlias(m, member, config);
    const name = alias && stringOf(alias) === undefined ? whyUnknown(alias) : constant(stringOf(alias) ?? member.name, at);
    const bare = annotation || !member.untyped ? generator.schema(type, scope, annotation?.at ?? at) : member.untyped;
    if (!options.has('title') && !generator.isOfClass(bare) && !field(bare, 'title')) {
        options.set('title', constant(titleCase(stringOf(name) ?? '')
            .replaceAll('_', ' ')
            .trim(), at));
    }
    const schema = withOptions(m, bare, options, !style.compact);
    const fallback = NO_DEFAULT.test(shortName(options.get('default'))) ? undefined : options.get('default');
    if (schema.kind === 'dict')
        withFields(schema, { default: fallback }, at);
    if (member.doubt)
        return { name, schema, isRequired: member.doubt };
    const disguised = fallback && optionsOf(fallback).find(mayBeField);
    if (disguised) {
        return {
            name,
            schema,
            isRequired: unknown(disguised.at, `whether ${quote(disguised.at)} gives a default cannot be told`),
        };
    }
    const isOptional = wrappers.includes('typing.NotRequired') || (member.isOptional && !wrappers.includes('typing.Required'));
    return { name, schema, isRequired: !fallback && !isOptional && !options.has('default_factory') };
}
/** Such as FastAPI's `Query(...)`, which is a `Field` under another name. */
function mayBeField(value) {
    if (value.kind === 'instance')
        return value.type !== undefined && inherits(value.type, /FieldInfo|Dependency/);
    return /\.(\w*Field\w*|Query|Body|Param|Depends)\(\)$|^fastapi\.|^builtins\.Ellipsis$/.test(shortName(value));
}
function firstChoice(alias) {
    return alias?.kind === 'external' && shortName(alias) === 'pydantic.AliasChoices()'
        ? alias.args?.positional[0]
        : alias;
}
function generatedAlias(m, { name, at }, config) {
    const generate = field(config, 'alias_generator');
    if (!generate)
        return undefined;
    const isCamel = shortName(generate) === 'pydantic.to_camel' && /^[a-z]+(_[a-z]+)*$/.test(name);
    return isCamel ? constant(camelCase(name), at) : call(m, generate, given(constant(name, at)), at);
}
function camelCase(name) {
    return name.replace(/(?<=.)_([a-z])/g, (_, letter) => letter.toUpperCase());
}

;// CONCATENATED MODULE: ./build/definitions/python/schema/models.js






const SCHEMA_BASE = /^(pydantic\.(BaseModel|RootModel)|typing\.TypedDict)$/;
const CHANGES_WHAT_IS_SENT = /computed_field|_serializer|alias|exclude/;
function modelSchema(generator, type, scope) {
    const { m, style } = generator;
    const { at, foreign, lineage } = type;
    const cannot = (why) => generator.giveUp(unknown(at, `${quote(at)} ${why}`));
    const strange = foreign.find((base) => !SCHEMA_BASE.test(shortName(base)));
    if (strange)
        return cannot(`inherits from ${quote(strange.at)}, which cannot be read`);
    if (foreign.length === 0 && !lineage.some(({ isDataclass }) => isDataclass)) {
        return cannot('is no pydantic model, dataclass or `TypedDict`');
    }
    if (style.serializing && lineage.some(({ node }) => CHANGES_WHAT_IS_SENT.test(node.text))) {
        return cannot('may be sent in another form than it is received');
    }
    const isPrivate = (name) => name === 'model_config' || (name.startsWith('_') && inherits(type, /^pydantic/));
    const members = fieldsOf(type).filter(({ name }) => !isPrivate(name));
    if (members.some(({ isConditional }) => isConditional))
        return cannot('has a field that depends on a condition');
    const rootModel = foreign.find((base) => shortName(base) === 'pydantic.RootModel');
    if (rootModel) {
        const [root] = members;
        const inner = root ? evaluate(m, root.annotation, root.scope) : rootModel.kind === 'generic' && rootModel.args[0];
        return inner ? generator.schema(inner, root?.scope ?? scope, at) : cannot('has no root type');
    }
    const config = configOf(m, type);
    const unread = restOf(config);
    if (unread)
        return generator.giveUp(unread);
    const readsDocstrings = field(config, 'use_attribute_docstrings');
    const described = members.map((member) => ({
        ...member,
        isOptional: truthOf(member.owner.keywords.get('total') ?? type) === false,
        description: readsDocstrings && unknown(member.at, 'docstrings of attributes are not read'),
    }));
    const schema = objectSchema(generator, described, at, config);
    const extra = field(config, 'extra');
    const policy = stringOf(extra);
    const additionalProperties = policy === undefined ? extra && whyUnknown(extra) : policy === 'ignore' ? undefined : policy === 'allow';
    withFields(schema, { additionalProperties, title: style.compact ? undefined : field(config, 'title') }, at);
    return update(m, schema, field(config, 'json_schema_extra') ?? emptyDict(at));
}
function configOf(m, { lineage, at }) {
    const config = emptyDict(at);
    for (const { attributes, keywords } of lineage.toReversed()) {
        const [modern, old] = [attributes.get('model_config'), attributes.get('Config')];
        if (old?.kind === 'class')
            fill(m, config, { positional: [], named: old.attributes });
        if (modern)
            update(m, config, modern);
        fill(m, config, { positional: [], named: keywords });
    }
    return config;
}

;// CONCATENATED MODULE: ./build/definitions/python/schema/plain-types.js
const plain_types_text = (format, more = {}) => ({ type: 'string', format, ...more });
const url = (more = {}) => plain_types_text('uri', { minLength: 1, ...more });
function bounded(name, type) {
    return [
        [`pydantic.Strict${name}`, { type }],
        [`pydantic.con${name.toLowerCase()}()`, { type }],
        [`pydantic.Positive${name}`, { type, exclusiveMinimum: 0 }],
        [`pydantic.Negative${name}`, { type, exclusiveMaximum: 0 }],
        [`pydantic.NonNegative${name}`, { type, minimum: 0 }],
        [`pydantic.NonPositive${name}`, { type, maximum: 0 }],
    ];
}
/** The schemas that pydantic gives the types that have no parts, by `shortName`. */
const PLAIN_TYPES = new Map([
    ...Object.entries({
        'builtins.str': { type: 'string' },
        'builtins.int': { type: 'integer' },
        'builtins.float': { type: 'number' },
        'builtins.bool': { type: 'boolean' },
        'builtins.bytes': plain_types_text('binary'),
        'builtins.object': {},
        'typing.Any': {},
        'datetime.datetime': plain_types_text('date-time'),
        'datetime.date': plain_types_text('date'),
        'datetime.time': plain_types_text('time'),
        'datetime.timedelta': plain_types_text('duration'),
        'pathlib.Path': plain_types_text('path'),
        'uuid.UUID': plain_types_text('uuid'),
        'ipaddress.IPv4Address': plain_types_text('ipv4'),
        'ipaddress.IPv6Address': plain_types_text('ipv6'),
        'pydantic.AnyUrl': url(),
        'pydantic.AnyHttpUrl': url(),
        'pydantic.HttpUrl': url({ maxLength: 2083 }),
        'pydantic.EmailStr': plain_types_text('email'),
        'pydantic.SecretStr': plain_types_text('password', { writeOnly: true }),
        'pydantic.UUID4': plain_types_text('uuid4'),
        'pydantic.FilePath': plain_types_text('file-path'),
        'pydantic.DirectoryPath': plain_types_text('directory-path'),
        'pydantic.AwareDatetime': plain_types_text('date-time'),
        'pydantic.StrictStr': { type: 'string' },
        'pydantic.StrictBool': { type: 'boolean' },
        'pydantic.constr()': { type: 'string' },
    }),
    ...bounded('Int', 'integer'),
    ...bounded('Float', 'number'),
]);

;// CONCATENATED MODULE: ./build/definitions/python/schema/generator.js








const ARRAY = /^(builtins\.list|typing\.(List|Sequence|MutableSequence|Iterable)|pydantic\.conlist\(\))$/;
const SET = /^(builtins\.(frozen)?set|typing\.(Frozen|Abstract)?Set)$/;
const TUPLE = /^(builtins\.tuple|typing\.Tuple)$/;
const MAP = /^(builtins\.dict|typing\.(Dict|Mapping|MutableMapping))$/;
/** Makes one schema as pydantic would. Schemas are dicts, since the checked code may go on to change them. */
class Generator {
    m;
    style;
    inlines;
    /** Set once a type has had no known schema. */
    unsupported;
    #names = new Map();
    #definitions = new Map();
    #open = new Set();
    #recursive = new Set();
    /** Schemas that stand for a class, and so take no title from their field. */
    #ofClasses = new WeakSet();
    constructor(m, style, inlines) {
        this.m = m;
        this.style = style;
        this.inlines = inlines;
    }
    /** The root that `build` gives, with the definitions that it refers to. */
    static document(m, style, build) {
        let generator = new Generator(m, style, style.compact);
        let root = build(generator);
        if (generator.inlines && generator.#recursive.size > 0)
            root = build((generator = new Generator(m, style, false)));
        if (root.kind !== 'dict' || generator.#definitions.size === 0)
            return root;
        const definitions = emptyDict(root.at);
        for (const [name, schema] of generator.#definitions)
            put(m, definitions, constant(name, schema.at), schema);
        return withFields(copyOf(m, root), { $defs: definitions }, root.at);
    }
    /** As the root of a document, where a class is written in place unless it refers to itself. */
    root(type, scope, at) {
        const schema = this.schema(type, scope, at);
        const name = stringOf(field(schema, '$ref'))?.split('/').at(-1) ?? '';
        const definition = this.#definitions.get(name);
        if (!definition || (this.#recursive.has(name) && !this.style.compact))
            return schema;
        if (!this.#recursive.has(name))
            this.#definitions.delete(name);
        return definition;
    }
    /** `at` is where the type is used: an alias may be written far away. */
    schema(written, scope, at) {
        return this.m.nested(at, () => {
            const { type, metadata } = unwrap(this.m, written, scope);
            const isConstrained = /^pydantic\.con[a-z]+\(\)$/.test(shortName(type));
            const options = optionsFrom(isConstrained ? [type, ...metadata] : metadata);
            if (!(options instanceof Map))
                return this.giveUp(options);
            const bare = this.#bare(type, scope, at);
            const schema = withOptions(this.m, bare, options, !this.style.compact);
            if (this.#ofClasses.has(bare))
                this.#ofClasses.add(schema);
            return schema;
        });
    }
    isOfClass(schema) {
        return this.#ofClasses.has(schema);
    }
    giveUp(why) {
        this.unsupported ??= why;
        return why;
    }
    #bare(type, scope, at) {
        if (isNone(type))
            return dictOf({ type: 'null' }, at);
        if (type.kind === 'class')
            return this.#reference(type, scope, at);
        const name = shortName(type);
        const plain = PLAIN_TYPES.get(name);
        if (plain)
            return fromJson(plain, at);
        const args = type.kind === 'generic' ? type.args : type.kind === 'external' ? (type.args?.positional ?? []) : [];
        const part = (inner) => (inner ? this.schema(inner, scope, at) : emptyDict(at));
        if (type.kind === 'generic' && /^typing\.(Union|Optional)$/.test(name))
            return this.#union(type, scope, at);
        if (name === 'typing.Literal')
            return enumeration(this.#literals(args), at, true);
        const isOpenTuple = TUPLE.test(name) && (args.length === 0 || shortName(args[1]) === 'builtins.Ellipsis');
        if (ARRAY.test(name) || SET.test(name) || isOpenTuple) {
            return dictOf({ type: 'array', items: part(args[0]), uniqueItems: SET.test(name) || undefined }, at);
        }
        if (TUPLE.test(name)) {
            const { length } = args;
            return dictOf({ type: 'array', prefixItems: list(args.map(part), at), minItems: length, maxItems: length }, at);
        }
        if (MAP.test(name)) {
            const values = part(args[1]);
            const isAny = values.kind === 'dict' && values.values.size === 0;
            const hasPlainKeys = !args[0] || /^(builtins\.(str|int)|typing\.Any)$/.test(shortName(args[0]));
            const propertyNames = hasPlainKeys
                ? undefined
                : unknown(at, `the schema of the keys of ${quote(at)} is not read`);
            return dictOf({ type: 'object', additionalProperties: isAny || values, propertyNames }, at);
        }
        if (name === 'decimal.Decimal' && !this.style.serializing) {
            const pattern = unknown(at, "a decimal's pattern depends on pydantic's version");
            return dictOf({ anyOf: list([dictOf({ type: 'number' }, at), dictOf({ type: 'string', pattern }, at)], at) }, at);
        }
        return this.giveUp(name ? unknown(at, `the schema of ${quote(type.at)} is not known`) : whyUnknown(type));
    }
    #literals(args) {
        return args.flatMap((item) => {
            const isNested = item.kind === 'generic' && shortName(item) === 'typing.Literal';
            const parts = item.kind === 'list' ? item.items : isNested ? item.args : undefined;
            return parts ? this.m.nested(item.at, () => this.#literals(parts)) : [item];
        });
    }
    #union(type, scope, at) {
        const members = membersOfUnion(this.m, type, scope);
        const schemas = distinct(members.filter((member) => !isNone(member))).map((member) => this.schema(member, scope, at));
        const choices = schemas.flatMap((schema) => {
            const inner = schema.kind === 'dict' && schema.values.size === 1 ? field(schema, 'anyOf') : undefined;
            return inner?.kind === 'list' ? inner.items : [schema];
        });
        if (members.some(isNone) && !choices.some((choice) => stringOf(field(choice, 'type')) === 'null')) {
            choices.push(dictOf({ type: 'null' }, at));
        }
        const union = choices.length === 1 ? choices[0] : dictOf({ anyOf: list(choices, at) }, at);
        if (schemas.length === 1 && this.#ofClasses.has(schemas[0]))
            this.#ofClasses.add(union);
        return union;
    }
    #reference(type, scope, at) {
        if (this.#open.has(type))
            this.#recursive.add(type.name);
        if (this.inlines)
            return this.#open.has(type) ? emptyDict(at) : this.#definition(type, scope);
        if (!this.#names.has(type)) {
            const isTaken = [...this.#names.values()].includes(type.name);
            const name = isTaken ? `${type.name}${this.#names.size}` : type.name;
            this.#names.set(type, name);
            this.#definitions.set(name, this.#definition(type, scope));
        }
        const reference = dictOf({ $ref: `#/$defs/${this.#names.get(type)}` }, at);
        this.#ofClasses.add(reference);
        return reference;
    }
    #definition(type, scope) {
        const hasHook = ['json', 'core'].some((kind) => declaredIn(type.lineage, `__get_pydantic_${kind}_schema__`));
        const hidden = type.lineage.find((ancestor) => ancestor.hidden)?.hidden;
        if (hidden ?? hasHook)
            return this.giveUp(hidden ?? unknown(type.at, `${quote(type.at)} makes its own schema`));
        this.#open.add(type);
        const schema = isEnum(type) ? enumeration(membersOf(type), type.at, false) : modelSchema(this, type, scope);
        this.#open.delete(type);
        if (schema.kind !== 'dict')
            return schema;
        const doc = unlessNone(type.attributes.get('__doc__'));
        const title = this.style.compact ? undefined : type.name;
        return update(this.m, dictOf({ title, description: doc && cleanDocstring(doc) }, type.at), schema);
    }
}
function distinct(values) {
    return [...new Map(values.map((value) => [hashOf(value) ?? value, value])).values()];
}
function enumeration(members, at, isLiteral) {
    const items = distinct(members);
    const types = new Set(items.map((item) => (item.kind === 'constant' ? typeOf(item.value) : undefined)));
    const strange = items.find((item) => item.kind !== 'constant');
    const type = strange ? whyUnknown(strange) : types.size === 1 ? [...types][0] : undefined;
    const isSingle = isLiteral && items.length === 1 && !strange;
    return dictOf(isSingle ? { const: items[0], type } : { enum: list(items, at), type }, at);
}
function typeOf(value) {
    return value === null ? 'null' : Number.isInteger(value) ? 'integer' : typeof value;
}

;// CONCATENATED MODULE: ./build/definitions/python/schema/signature.js









/** What `inspect.signature` gives. */
function signatureOf(m, callee) {
    if (callee.kind === 'bound') {
        const { positional, named, rest } = callee.args;
        if (named.size > 0 || rest)
            return unknown(callee.at, `the parameters that ${quote(callee.at)} leaves are not read`);
        const inner = m.nested(callee.at, () => signatureOf(m, callee.callee));
        return inner.kind === 'unknown' ? inner : { ...inner, parameters: inner.parameters.slice(positional.length) };
    }
    if (callee.kind !== 'function')
        return whyUnknown(callee);
    const { attributes, hidden, parameters } = callee;
    if (hidden)
        return hidden;
    const annotations = attributes.get('__annotations__');
    const isEdited = annotations && (annotations.kind !== 'dict' || annotations.keys.size > 0);
    const replaced = ['__signature__', '__defaults__', '__kwdefaults__'].map((name) => attributes.get(name)).find(Boolean) ??
        (isEdited ? annotations : undefined);
    if (replaced)
        return unknown(replaced.at, "the function's signature is changed at run time");
    const wrapped = attributes.get('__wrapped__');
    return wrapped
        ? m.nested(callee.at, () => signatureOf(m, wrapped))
        : { kind: 'signature', origin: callee, parameters };
}
/** Whether the library fills the parameter in itself. */
function isInjected(m, library, { annotation, initial, scope }) {
    if (library === 'fastmcp' && /^(fastmcp|docket|uncalled_for)\..*\(\)$/.test(shortName(initial)))
        return true;
    if (!annotation)
        return false;
    const { type, metadata } = unwrap(m, annotated(m, annotation, scope), scope);
    if (metadata.some((item) => shortName(item) === 'mcp.Resolve()'))
        return true;
    const context = new RegExp(`^${library}\\.Context$`);
    return membersOfUnion(m, type, scope).some((member) => {
        const origin = member.kind === 'generic' ? member.origin : member;
        return origin.kind === 'class' ? inherits(origin, context) : context.test(shortName(origin));
    });
}
const DOCUMENTED_NAME = /^[ \t]*(?::param (?:\w+ )?)?(\w+)(?: ?\([^\n:]*\))? ?:/gm;
function inputSchema(m, library, { origin, parameters }, excluded) {
    const { at } = origin.node.field('parameters') ?? origin;
    const compact = library === 'fastmcp';
    const injected = parameters.filter((parameter) => isInjected(m, library, parameter));
    const served = parameters.filter((parameter) => !excluded.has(parameter.name) && !injected.includes(parameter));
    const [, second] = injected.filter(({ annotation }) => /^[^[]*(Optional\[)?Context\b/.test(annotation?.text ?? ''));
    if (!compact && second)
        return unknown(second.at, '`mcp` fills in only the first `Context`');
    const starred = served.find(({ form }) => form.startsWith('*'));
    if (compact && starred)
        return unknown(starred.at, `\`fastmcp\` refuses a function with ${(0,wording/* code */.aY)(starred.form + starred.name)}`);
    const doc = compact ? (stringOf(docstringOf(origin.node)) ?? '') : '';
    const documented = new Set([...doc.matchAll(DOCUMENTED_NAME)].map(([, name]) => name));
    return Generator.document(m, { compact }, (generator) => {
        const members = served.map((parameter) => ({
            ...parameter,
            untyped: dictOf(compact ? {} : { type: 'string', title: parameter.name }, parameter.at),
            doubt: compact && injected.length === 0 && parameter.form === 'keyword' && parameter.initial
                ? lostDefault(m, origin, parameter)
                : undefined,
            description: documented.has(parameter.name)
                ? unknown(parameter.at, "whether the docstring describes it depends on `fastmcp`'s version")
                : undefined,
        }));
        const more = compact ? { additionalProperties: false } : { title: `${nameOf(origin)}Arguments` };
        return withFields(objectSchema(generator, members, at), more, at);
    });
}
const POSTPONES_ANNOTATIONS = /^from __future__ import .*\bannotations\b/m;
/** Before version 4, `fastmcp` copies a function whose annotations it rewrites, and forgets keyword-only defaults. */
function lostDefault(m, { node, parameters, scope }, { name, at }) {
    const isQuoted = (type) => {
        if (type.kind !== 'generic')
            return stringOf(type) !== undefined;
        const [origin, { args }] = [shortName(type), type];
        if (origin === 'typing.Literal')
            return false;
        return (origin === 'typing.Annotated' && args.length > 2 ? args.slice(0, 1) : args).some(isQuoted);
    };
    const annotations = [...parameters.map(({ annotation }) => annotation), node.field('return_type')];
    const isRewritten = POSTPONES_ANNOTATIONS.test(at.file.text) ||
        annotations.some((annotation) => annotation && isQuoted(evaluate(m, annotation, scope)));
    if (!isRewritten || m.modules.lowestMajor('fastmcp', at.file.path) >= 4)
        return undefined;
    return unknown(at, `\`fastmcp\` before version 4 drops the default of the keyword-only ${(0,wording/* code */.aY)(name)}, and the project allows those versions`);
}
function nameOf({ node }) {
    return node.field('name')?.text ?? '<lambda>';
}
const UNSTRUCTURED = {
    mcp: /^(typing\.Any|builtins\.(dict|list|set|tuple|object)|mcp\.(Image|Audio|CallToolResult))$/,
    fastmcp: /^(typing\.Any|fastmcp\.(Image|Audio|File|ToolResult))$/,
};
/** Undefined where the library serves none. */
function outputSchema(m, library, { origin }) {
    const annotation = origin.node.field('return_type');
    if (!annotation)
        return undefined;
    const [{ at }, { scope }] = [annotation, origin];
    const written = annotated(m, annotation, scope);
    const { type } = unwrap(m, written, scope);
    const name = shortName(type);
    const compact = library === 'fastmcp';
    if ((type.kind === 'external' && UNSTRUCTURED[library].test(name)) || (compact && isNone(type)))
        return undefined;
    if (!compact && isEnum(type))
        return undefined;
    if (compact && type.kind === 'external' && /\.(list|tuple|Sequence)$/i.test(name)) {
        return unknown(at, `whether ${quote(at)} gives a schema depends on \`fastmcp\`'s version`);
    }
    return Generator.document(m, { compact, serializing: compact }, (generator) => {
        const isDict = type.kind === 'generic' && name === 'builtins.dict' && shortName(type.args[0]) === 'builtins.str';
        let schema;
        if ((type.kind === 'class' && !isEnum(type)) || isDict || (compact && MAP.test(name))) {
            schema = generator.root(written, scope, at);
            if (!compact && isDict && schema.kind === 'dict')
                withFields(schema, { title: `${nameOf(origin)}DictOutput` }, at);
        }
        else {
            const more = compact ? { 'x-fastmcp-wrap-result': true } : { title: `${nameOf(origin)}Output` };
            schema = withFields(objectSchema(generator, [{ name: 'result', annotation, scope, at }], at), more, at);
        }
        // One part that pydantic cannot handle makes the library serve no schema at all.
        return generator.unsupported ?? schema;
    });
}

;// CONCATENATED MODULE: ./build/definitions/python/libraries/tool-objects.js





const MODEL = /^mcp\.(Tool|ToolAnnotations|Icon|ListToolsResult)(\.model_validate)?\(\)$/;
const SENT_AS = new Map([
    ['meta', '_meta'],
    ['parameters', 'inputSchema'],
]);
function toolObject(fields, at) {
    return external('mcp.Tool()', at, given(fields));
}
function isModel(value) {
    return value.kind === 'external' && value.args !== undefined && MODEL.test(shortName(value));
}
function sentName(name) {
    return SENT_AS.get(name) ?? (/_(hint|schema|type)$/.test(name) ? camelCase(name) : name);
}
/** One of the library's models, or a dict for one, as a dict with the keys that are sent. */
function tool_objects_fieldsOf(m, value) {
    if (value.kind !== 'dict' && !isModel(value))
        return value;
    const sources = value.kind === 'dict' ? [given(value)] : [value.args, { positional: [], named: value.attributes }];
    const fields = emptyDict(value.at);
    for (const source of sources) {
        const renamed = emptyDict(value.at);
        for (const [key, item] of entriesOf(fill(m, emptyDict(value.at), source))) {
            const name = stringOf(key);
            put(m, renamed, name === undefined ? key : constant(sentName(name), key.at), item);
        }
        update(m, fields, renamed);
    }
    return fields;
}
/** The entry of `tools/list`. */
function onTheWire(m, value) {
    const fields = tool_objects_fieldsOf(m, value);
    if (fields.kind !== 'dict')
        return fields;
    const inner = (part) => m.nested(part.at, () => onTheWire(m, part));
    for (const [key, item] of entriesOf(fields)) {
        const name = stringOf(key);
        if (isNone(item) || name === 'fn' || name === 'tags' || name === 'enabled')
            put(m, fields, key, undefined);
        else if (name === 'annotations')
            put(m, fields, key, inner(item));
        else if (name === 'icons' && item.kind === 'list')
            put(m, fields, key, list(item.items.map(inner), item.at));
    }
    return fields;
}
function tool_objects_nameOf(m, tool) {
    return field(tool_objects_fieldsOf(m, tool), 'name');
}
/** A copy that shares nothing which could be changed. */
function toolWith(m, tool, changes) {
    const fields = tool_objects_fieldsOf(m, tool);
    if (fields.kind !== 'dict')
        return tool;
    for (const [key, item] of entriesOf(fields))
        if (item.kind === 'dict')
            put(m, fields, key, copied(m, item, true));
    return toolObject(update(m, fields, tool_objects_fieldsOf(m, changes)), tool.at);
}
function modelAttribute(m, self, name, at) {
    if (name === 'to_mcp_tool' || name === 'model_copy') {
        return values_native(at, (args) => {
            const changes = name === 'model_copy' ? args.named.get('update') : fill(m, emptyDict(at), args);
            return toolWith(m, self, changes ?? emptyDict(at));
        });
    }
    return field(tool_objects_fieldsOf(m, self), sentName(name));
}
/** Every tool that can be in the answer to `tools/list`. */
function toolsIn(m, answer) {
    const pages = optionsOf(answer).filter((option) => !isNone(option));
    const items = pages.flatMap((page) => itemsOf(m, field(tool_objects_fieldsOf(m, page), 'tools') ?? page));
    return [...new Set(items.flatMap((item) => optionsOf(present(item) ?? item)))].filter((tool) => !isNone(tool));
}

;// CONCATENATED MODULE: ./build/definitions/python/libraries/function-tool.js






/** Where `fastmcp`'s own `@tool` keeps its arguments. */
const KEPT_OPTIONS = '__fastmcp__';
/** The tool that a library makes of a function. The options are those of `tool(...)`, with the name first. */
function functionTool(m, library, fn, passed, at) {
    const kept = attribute(m, fn, KEPT_OPTIONS, at);
    const options = kept?.kind === 'external' && kept.args
        ? { ...kept.args, named: new Map([...kept.args.named, ...passed.named]) }
        : passed;
    const option = (name, place) => unlessNone(argument(options, name, place));
    const own = (name) => (fn.kind === 'unknown' ? fn : (attribute(m, fn, name, at) ?? unknown(at)));
    const signature = signatureOf(m, fn);
    const annotations = option('annotations', 3);
    const doc = library === 'mcp' ? orElse(own('__doc__'), constant('', at)) : cleanDocstring(own('__doc__'));
    const fields = {
        name: orElse(option('name', 0), own('__name__')),
        title: option('title', 1) ??
            (library === 'fastmcp' && annotations ? field(tool_objects_fieldsOf(m, annotations), 'title') : undefined),
        description: orElse(option('description', 2), doc),
        inputSchema: input(m, library, signature, options),
        outputSchema: output(m, library, signature, options),
        annotations,
        icons: option('icons'),
        _meta: option('meta'),
        enabled: options.named.get('enabled'),
        fn,
    };
    const written = signature.kind === 'unknown' ? at : signature.origin.at;
    const isDecorated = written.file === at.file && written.start >= at.start && written.end <= at.end;
    return toolObject(dictOf(fields, at), isDecorated ? at : written);
}
function orElse(value, fallback) {
    return value && truthOf(value) !== false ? value : fallback;
}
function input(m, library, signature, { named }) {
    if (signature.kind === 'unknown')
        return signature;
    const excluded = itemsOf(m, unlessNone(named.get('exclude_args')) ?? list([], signature.origin.at));
    const doubt = excluded.find((item) => stringOf(item) === undefined);
    return doubt ? whyUnknown(doubt) : inputSchema(m, library, signature, new Set(excluded.map(stringOf)));
}
function output(m, library, signature, options) {
    const wish = argument(options, library === 'mcp' ? 'structured_output' : 'output_schema');
    if (wish && wish.kind !== 'constant')
        return wish;
    if (wish && (library === 'fastmcp' || wish.value === false))
        return undefined;
    return signature.kind === 'unknown' ? signature : outputSchema(m, library, signature);
}
/** `@tool`, `@tool("name")` and `tool(function, name="name")`. */
function withFunction(args, at, use) {
    const [first, ...others] = args.positional;
    const isFunction = first && optionsOf(first).some(({ kind }) => kind === 'function' || kind === 'bound' || kind === 'instance');
    if (isFunction || (first && !isNone(first) && args.named.has('name'))) {
        use(first, { ...args, positional: others }, at);
        return first;
    }
    // An unknown argument is a function if no function follows, and a name if one does.
    const isAmbiguous = first !== undefined && optionsOf(first).every(({ kind }) => kind !== 'constant');
    if (isAmbiguous)
        use(whyUnknown(first), { ...args, positional: others }, at);
    return values_native(at, ({ positional: [fn = unknown(at)] }, site) => {
        if (!isAmbiguous)
            use(fn, args, site);
        return fn;
    });
}
/** `add_tool(fn, ...)` and `Tool.from_function(fn, ...)`. */
function splitFirst(args, at) {
    const [first, ...positional] = args.positional;
    return [first ?? args.named.get('fn') ?? args.named.get('tool') ?? unknown(at), { ...args, positional }];
}

;// CONCATENATED MODULE: ./build/definitions/python/libraries/served.js






/** The tools of each server that is not mounted on another, as it lists them. */
function servedTools(m, servers) {
    for (const server of servers)
        server.adoptRequestHandlers();
    const mounts = servers.flatMap((server) => server.mounts);
    const mounted = new Set(mounts.map(({ child }) => child));
    const mayHavePrefix = mounts.some(({ prefix }) => prefix);
    const toolsOf = (assumed) => servers
        .filter((server) => !mounted.has(server) && Boolean(server.kind.assumed) === assumed)
        .flatMap((server) => listed(m, server));
    const seen = toolsOf(false);
    // Code that nothing calls may be an older copy of a tool that is seen to be registered.
    const names = new Set(seen.map((tool) => stringOf(tool_objects_nameOf(m, tool))));
    names.delete(undefined);
    const others = toolsOf(true).filter((tool) => !names.has(stringOf(tool_objects_nameOf(m, tool))));
    const unsure = (name) => unknown(name.at, 'its server may be mounted under a prefix');
    return [...seen, ...others.map((tool) => (mayHavePrefix ? renamed(m, tool, unsure) : tool))];
}
function ownAndMounted(m, server) {
    const mounted = server.mounts.flatMap((mount) => {
        const tools = m.nested(server.self.at, () => listed(m, mount.child));
        return tools.map((tool) => renamed(m, tool, (name) => mountedName(mount, name)));
    });
    return [...server.tools, ...mounted];
}
const LISTING_METHODS = ['_list_tools_mcp', '_mcp_list_tools', 'list_tools'];
const EDITS_TOOLS = /\.parameters|input_?schema|Tool\(|\.name\s*=[^=]/i;
/** A subclass or a middleware has the last word on the list. */
function listed(m, server) {
    if (server.kind.isLowLevel)
        return server.listers.flatMap((lister) => lowLevelTools(m, server, lister));
    let tools = ownAndMounted(m, server);
    const through = (owner, names, more) => {
        const lineage = owner.kind === 'instance' ? (owner.type?.lineage ?? []) : [];
        const method = names.map((name) => declaredIn(lineage, name)).find(Boolean);
        if (!method)
            return;
        const args = { ...unknownArguments(method.at), positional: [owner, ...more(tools)] };
        const result = toolsIn(m, call(m, method, args, method.at));
        if (result.every(isModel))
            tools = result;
        // One that cannot be followed is taken to hide tools, unless it shows signs of doing more.
        else if (lineage.some(({ node }) => EDITS_TOOLS.test(node.text))) {
            tools = [...tools, unknown(lineage[0].at, `${quote(lineage[0].at)} changes the list of tools at run time`)];
        }
    };
    through(server.self, LISTING_METHODS, () => []);
    for (const middleware of server.middleware.toReversed()) {
        through(middleware, ['on_list_tools'], (current) => [
            unknown(middleware.at),
            values_native(middleware.at, (_, at) => list(current.map((tool) => toolWith(m, tool, emptyDict(at))), at)),
        ]);
    }
    return tools;
}
/** One handler answers for all of them, so each is given it with its own name. */
function lowLevelTools(m, { caller }, lister) {
    return toolsIn(m, call(m, lister, unknownArguments(lister.at), lister.at)).map((tool) => {
        const name = stringOf(tool_objects_nameOf(m, tool));
        if (!caller || name === undefined)
            return tool;
        const fn = { kind: 'bound', callee: caller, args: given(constant(name, tool.at)), at: tool.at };
        return toolWith(m, tool, dictOf({ fn }, tool.at));
    });
}
function mountedName({ prefix, renames }, name) {
    const hasPrefix = prefix !== undefined && truthOf(prefix) !== false;
    const replacement = renames && (renames.kind === 'dict' ? lookUp(renames, name) : whyUnknown(renames));
    if (!replacement)
        return hasPrefix ? concatenate([prefix, constant('_', name.at), name], name.at) : name;
    return hasPrefix
        ? unknown(replacement.at, "whether a new name keeps the prefix depends on `fastmcp`'s version")
        : replacement;
}
function renamed(m, tool, rename) {
    const name = tool_objects_nameOf(m, tool);
    return name ? toolWith(m, tool, dictOf({ name: rename(name) }, name.at)) : tool;
}

;// CONCATENATED MODULE: ./build/definitions/python/libraries/server-members.js








/** Undefined for a name that has no bearing on tools. */
function serverMethod(m, server, name) {
    const decorator = (use) => (_, at) => withFunction(given(), at, (handler) => use(handler, at));
    switch (name) {
        case '__init__':
            return (args, at) => server.initialise(args, at);
        case 'tool':
            return (args, at) => withFunction(args, at, (fn, options, site) => register(m, server, fn, options, site));
        case 'add_tool':
            return (args, at) => {
                const [tool, options] = splitFirst(args, at);
                server.add(tool, options, at);
                return tool;
            };
        case 'remove_tool':
            return (args, at) => {
                if (m.heap.isConditional(server.self.attributes))
                    return;
                const removed = argument(args, 'name', 0) ?? unknown(at);
                server.tools = server.tools.filter((tool) => !equal(tool_objects_nameOf(m, tool) ?? unknown(at), removed));
            };
        case 'get_tool':
            return (args, at) => present(lookUp(byName(m, server.tools, at), argument(args, 'name', 0) ?? unknown(at)));
        case 'get_tools':
            return (_, at) => byName(m, ownAndMounted(m, server), at);
        case 'list_tools':
            if (server.kind.isLowLevel)
                return decorator((handler, at) => server.handle('tools/list', handler, at));
            return (_, at) => list(ownAndMounted(m, server), at);
        case 'call_tool':
            return server.kind.isLowLevel ? decorator((handler) => (server.caller = handler)) : undefined;
        case 'add_request_handler':
            return ({ positional }, at) => server.handle(stringOf(positional[0]), positional.at(-1) ?? unknown(at), at);
        case 'mount':
        case 'import_server':
            return (args, at) => server.mount(args, at);
        case 'add_middleware':
            return ({ positional }) => void server.middleware.push(...positional);
        case 'add_provider':
        case 'add_transform':
        case 'add_tool_transformation':
            return (_, at) => server.addUnknown(at);
        case 'resource':
        case 'prompt':
        case 'custom_route':
            return decorator(() => { });
        default:
            return undefined;
    }
}
/** The parts inside a server through which code reaches its tools. */
function serverPart(m, server, name, at) {
    if (name === 'request_handlers')
        return (server.requestHandlers ??= emptyDict(at));
    if (name === '_tools')
        return byName(m, server.tools, at);
    if (name !== '_tool_manager' && name !== 'local_provider' && name !== '_local_provider')
        return undefined;
    const attributes = new Table().set('list_tools', values_native(at, () => list([...server.tools], at)));
    return { kind: 'instance', server, attributes, at };
}
function byName(m, tools, at) {
    const dict = emptyDict(at);
    for (const tool of tools)
        put(m, dict, tool_objects_nameOf(m, tool) ?? unknown(at), tool);
    return dict;
}
/** In `mcp`, the decorator goes through `add_tool`, which a subclass may replace. */
function register(m, server, fn, options, at) {
    const override = server.kind.library === 'mcp' ? attribute(m, server.self, 'add_tool', at) : undefined;
    if (override?.kind === 'bound')
        call(m, override, { ...options, positional: [fn, ...options.positional] }, at);
    else
        server.add(fn, options, at);
}

;// CONCATENATED MODULE: ./build/definitions/python/libraries/server.js





/** What the checked code has told one server. A condition does not count: a tool that may be served is declared. */
class Server {
    m;
    kind;
    self;
    tools = [];
    mounts = [];
    middleware = [];
    lifespans = [];
    /** The low-level `request_handlers`, once the code has reached for it. */
    requestHandlers;
    /** Where it is given tools. */
    setups = [];
    /** The low-level handlers of `tools/list` and `tools/call`. The latter takes the tool's name first. */
    listers = [];
    caller;
    /** The low-level server inside it. */
    inner;
    constructor(m, kind, at) {
        this.m = m;
        this.kind = kind;
        this.self = { kind: 'instance', type: kind.type, server: this, attributes: new Table(), at };
    }
    /** With the constructor's arguments. */
    initialise({ named }, at) {
        const passed = (name) => (named.has(name) ? usable(named.get(name)) : []);
        const items = (name) => passed(name).flatMap((value) => itemsOf(this.m, value));
        for (const tool of items('tools'))
            this.add(tool, given(), tool.at);
        this.middleware.push(...items('middleware').flatMap(usable));
        this.lifespans.push(...passed('lifespan'));
        for (const value of ['providers', 'transforms', 'tool_transformations'].flatMap(passed)) {
            if (truthOf(value) !== false)
                this.addUnknown(at);
        }
        for (const lister of passed('on_list_tools'))
            this.handle('tools/list', lister, at);
        for (const caller of passed('on_call_tool'))
            this.handle('tools/call', caller, at);
    }
    add(value, options, at) {
        this.setups.push(at);
        for (const option of usable(value)) {
            const tool = isModel(option) ? option : functionTool(this.m, this.kind.library, option, options, at);
            if (truthOf(field(tool_objects_fieldsOf(this.m, tool), 'enabled') ?? unknown(at)) !== false)
                this.tools.push(tool);
        }
    }
    addUnknown(at) {
        this.tools.push(unknown(at, `${quote(at)} decides on tools at run time`));
    }
    /** Takes up what was put straight into `request_handlers`. Those get the whole request. */
    adoptRequestHandlers() {
        for (const [key, handler] of this.requestHandlers ? entriesOf(this.requestHandlers) : []) {
            const { at } = handler;
            if (shortName(key) === 'mcp.ListToolsRequest')
                this.handle('tools/list', present(handler) ?? handler, at);
            if (shortName(key) !== 'mcp.CallToolRequest')
                continue;
            const unwrapped = values_native(at, ({ positional: [, params = unknown(at)] }) => {
                const request = external('mcp.CallToolRequest()', at, given());
                request.attributes.set('params', params);
                return call(this.m, handler, given(request), at);
            });
            this.handle('tools/call', unwrapped, at);
        }
    }
    /** A handler of SDK 2, which gets a context and the request's parameters. */
    handle(request, handler, at) {
        if (request === 'tools/list') {
            this.setups.push(at);
            this.listers.push(handler);
        }
        else if (request === 'tools/call') {
            this.caller = values_native(handler.at, ({ positional: [name = unknown(at)] }) => {
                const params = external('mcp.CallToolRequestParams()', at, given());
                params.attributes.set('name', name);
                return call(this.m, handler, given(unknown(at), params), at);
            });
        }
    }
    mount({ positional, named, rest }, at) {
        // Early versions of `fastmcp` took the prefix first.
        const [first, second] = stringOf(positional[0]) === undefined ? positional : positional.slice(0, 2).toReversed();
        const prefix = unlessNone(named.get('namespace') ?? named.get('prefix') ?? second ?? rest);
        for (const option of usable(named.get('server') ?? first ?? unknown(at))) {
            const child = option.kind === 'instance' ? option.server : undefined;
            if (!child || child.kind.assumed)
                this.addUnknown(at);
            else
                this.mounts.push({ child, prefix, renames: unlessNone(named.get('tool_names')) });
        }
    }
}
function usable(value) {
    return optionsOf(value).filter((option) => !isNone(option));
}

;// CONCATENATED MODULE: ./build/definitions/python/libraries/index.js










const SERVER_CLASS = /^(mcp|fastmcp)\.(FastMCP|MCPServer|Server)$/;
const FROM_FUNCTION = /^(mcp|fastmcp)\.(?:Function)?Tool\.from_function$/;
const MADE_AT_RUN_TIME = /^fastmcp\.(FastMCP\.(from_openapi|from_fastapi|as_proxy|from_client)|create_proxy|FastMCP(OpenAPI|Proxy))$/;
const REGISTERS_NOTHING = /^(unittest\.|mock\.|(fast)?mcp\.)/;
/** What `mcp`, `fastmcp` and `pydantic` do, as far as it decides which tools are served. */
class McpLibraries {
    m;
    servers = [];
    /** Calls that may register tools, but could not be followed, and calls that could. */
    #doubts = new Map();
    #understood = new Set();
    constructor(m) {
        this.m = m;
    }
    get doubts() {
        return [...this.#doubts].filter(([site]) => !this.#understood.has(site)).map(([, why]) => why);
    }
    call(callee, args, at) {
        const { m } = this;
        const name = shortName(callee);
        if (name === 'pydantic.ConfigDict')
            return fill(m, emptyDict(at), args);
        if (name === 'mcp.ServerResult')
            return args.positional[0] ?? args.named.get('root');
        if (name === 'fastmcp.tool') {
            return withFunction(args, at, (fn, options) => setAttribute(m, fn, KEPT_OPTIONS, external(name, at, options)));
        }
        const library = FROM_FUNCTION.exec(name)?.[1];
        if (library)
            return functionTool(m, library, ...splitFirst(args, at), at);
        const isOpaque = MADE_AT_RUN_TIME.test(name);
        const server = isOpaque ? this.#create({ library: 'fastmcp' }, at) : this.#serverOf(callee, at, false);
        if (isOpaque)
            server?.addUnknown(at);
        else
            server?.initialise(args, at);
        return server?.self;
    }
    instantiate(type, at) {
        return this.#serverOf(type, at, false)?.self;
    }
    assume(type, at) {
        return this.#serverOf(type, at, true)?.self;
    }
    /** For a parameter that is named like a server and that no call fills: one like the project's others. */
    standIn(at) {
        const [first, ...others] = this.servers.map(({ kind }) => kind);
        if (!first ||
            others.some(({ library, isLowLevel }) => library !== first.library || isLowLevel !== first.isLowLevel))
            return undefined;
        return this.#create({ ...first, type: undefined, assumed: true }, at).self;
    }
    inherited(self, name, at) {
        if (self.kind === 'instance' && self.server)
            return this.#serverMember(self.server, name, at);
        return isModel(self) ? modelAttribute(this.m, self, name, at) : schemaMethod(this.m, self, name, at);
    }
    unfollowed(callee, { positional, named }, at) {
        const { site } = this.m;
        if (!site || REGISTERS_NOTHING.test(shortName(callee)))
            return;
        if (/(mcp|server)[^.]*\.(tool|add_tool)$/i.test(site.text)) {
            this.#doubts.set(site, unknown(site.at, `which server ${quote(site.at)} belongs to cannot be told`));
        }
        // The project's own functions are run later even if nothing is seen to call them; a library's cannot be.
        const mayRegister = callee.kind === 'external' ? /(register|tool|mount)[^.]*$/i : /\.register_(all|tools)$/;
        const getsServer = [...positional, ...named.values()].some((value) => value.kind === 'instance' && value.server);
        const isOwn = () => callee.kind !== 'external' &&
            this.m.defined.some(({ node }) => site.text.endsWith(`.${node.field('name').text}`));
        if (getsServer && mayRegister.test(site.text) && !isOwn()) {
            this.#doubts.set(site, unknown(at, `${quote(at)} may add tools, and cannot be read`));
        }
    }
    #serverMember(server, name, place) {
        if (name === '_mcp_server' || name === '_lowlevel_server')
            return (server.inner ??= this.#create({ library: 'mcp', isLowLevel: true }, place)).self;
        const method = serverMethod(this.m, server, name);
        if (!method)
            return serverPart(this.m, server, name, place);
        return values_native(place, (args, at) => {
            this.#understood.add(this.m.site);
            this.m.noteProgress();
            return method(args, at) ?? unknown(at);
        });
    }
    #serverOf(named, at, assumed) {
        const type = named.kind === 'class' ? named : undefined;
        const [, library, name] = (type?.foreign ?? [named]).map((base) => SERVER_CLASS.exec(shortName(base))).find(Boolean) ?? [];
        return library
            ? this.#create({ library: library, isLowLevel: name === 'Server', assumed, type }, at)
            : undefined;
    }
    #create(kind, at) {
        const server = new Server(this.m, kind, at);
        this.servers.push(server);
        return server;
    }
}
/** `Model.model_json_schema` and `TypeAdapter(...).json_schema`. */
function schemaMethod(m, self, name, at) {
    let type;
    if (self.kind === 'class' && /^(model_json_)?schema$/.test(name) && inherits(self, /^pydantic\./))
        type = self;
    if (self.kind === 'external' && name === 'json_schema' && shortName(self) === 'pydantic.TypeAdapter()')
        type = self.args?.positional[0];
    if (!type)
        return undefined;
    return values_native(at, ({ positional, named, rest }, site) => {
        const isDefault = [...named].every(([key, value]) => key === 'by_alias' ? truthOf(value) : stringOf(value) === 'validation');
        if (positional.length > 0 || rest || !isDefault)
            return unknown(site, `the arguments of ${quote(site)} are not read`);
        return Generator.document(m, { compact: false }, (generator) => generator.root(type, { kind: 'module', names: new Table() }, site));
    });
}

// EXTERNAL MODULE: ./node_modules/web-tree-sitter/web-tree-sitter.cjs
var web_tree_sitter = __webpack_require__(10551);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./build/definitions/python/grammar.js

// ncc copies the file intact only if it can parse the module that names it, so this one is kept plain.
const GRAMMAR = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "tree-sitter-python.wasm");

// EXTERNAL MODULE: ./build/definitions/source/trees.js
var trees = __webpack_require__(78610);
;// CONCATENATED MODULE: ./build/definitions/python/syntax.js
var _a;
// @ts-expect-error Only the CommonJS build works in the bundle, and it has no types under its own path.



const treeSitter = web_tree_sitter;
/** A node of tree-sitter-python's grammar. Each part is fetched from WebAssembly once, and only if it is asked for. */
class Node {
    raw;
    file;
    quoted;
    type;
    text;
    at;
    #children;
    #fields;
    constructor(raw, file, 
    /** For code inside a string: the string. */
    quoted) {
        this.raw = raw;
        this.file = file;
        this.quoted = quoted;
        const { startIndex: start, endIndex: end } = raw;
        this.type = raw.type;
        this.text = file.text.slice(start, end);
        this.at = quoted ?? { file, start, end };
    }
    /** The named ones, without comments. */
    get children() {
        return (this.#children ??= this.#wrap(this.raw.namedChildren));
    }
    fields(name) {
        this.#fields ??= new Map();
        if (!this.#fields.has(name))
            this.#fields.set(name, this.#wrap(this.raw.childrenForFieldName(name)));
        return this.#fields.get(name);
    }
    field(name) {
        return this.fields(name)[0];
    }
    #wrap(nodes) {
        return nodes
            .map((raw) => new _a(raw, this.file, this.quoted))
            .filter(({ type }) => type !== 'comment' && type !== 'line_continuation');
    }
}
_a = Node;
/** Recovery from errors can take quadratic time. */
const LONGEST_PARSE_MS = 10_000;
/** So can a run of comments. Blanking a line that holds no delimiter is safe even inside a string. */
const PLAIN_COMMENT = /^[ \t]*#(?!.*(?:'''|"""))[^{}\\\r\n]*$/gm;
let grammar;
async function loadGrammar() {
    await treeSitter.Parser.init();
    return treeSitter.Language.load(GRAMMAR);
}
/** The library frees a tree once nothing refers to its nodes. */
class Parser {
    #parser = new treeSitter.Parser();
    static async create() {
        const language = await (grammar ??= loadGrammar());
        const parser = new Parser();
        parser.#parser.setLanguage(language);
        return parser;
    }
    parse(file, quoted) {
        const text = file.text.replace(PLAIN_COMMENT, (comment) => ' '.repeat(comment.length));
        const deadline = performance.now() + LONGEST_PARSE_MS;
        this.#parser.reset();
        const parse = () => this.#parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
        const tree = quoted ? parse() : (0,trees/* sharedTree */.u)(file, parse);
        if (!tree)
            return { fault: 'it takes too long to parse', at: { file, start: 0, end: 0 } };
        let node = tree.rootNode;
        if (!node.hasError)
            return new Node(node, file, quoted);
        for (let inner = node; inner; inner = node.children.find(({ hasError }) => hasError)) {
            node = inner;
        }
        return { fault: 'it is not valid Python', at: { file, start: node.startIndex, end: node.startIndex } };
    }
}

;// CONCATENATED MODULE: ./build/definitions/python/uncalled.js







/** Code that may give a server tools. A client calls `list_tools` too, but it awaits the result. */
const REGISTERS = /\.(tool\b|add_tool|import_server\(|mount\((?!\s*f?["'](\/|https?:)))|(@|= ?)[\w.]+\.list_tools\b|\.list_tools\(\)\(|request_handlers\[|on_list_tools|["']tools\/list["']|(FastMCP|MCPServer)[.(]|create_proxy\(/;
/**
 * Runs the functions that lead to a registration but that nothing was seen to call, such as a console script's `main`.
 * Callers go first, so that each function gets real arguments if it can.
 */
function runUncalled(m, libraries) {
    for (let seen = 0; seen < m.defined.length;) {
        const handlers = handlersOf(m, libraries);
        const fresh = m.defined
            .slice(seen)
            .filter(({ node, attributes }) => !m.called.has(node) && !attributes.has('__wrapped__') && (!handlers.has(node) || registers(node)));
        seen = m.defined.length;
        if (fresh.length === 0)
            return;
        for (const target of callersFirst(fresh, m.defined)) {
            if (!m.called.has(target.node))
                m.heap.perhaps(() => runAlone(m, libraries, target));
        }
    }
}
/** They answer requests, and so are no part of setting up. */
function handlersOf(m, { servers }) {
    const signatures = servers
        .flatMap(({ tools }) => tools)
        .map((tool) => signatureOf(m, field(tool_objects_fieldsOf(m, tool), 'fn') ?? tool));
    return new Set(signatures.flatMap((signature) => (signature.kind === 'signature' ? signature.origin.node : [])));
}
const registers = (0,collections/* memoised */.QC)((definition) => {
    // HTTP sessions and web applications have a `mount` too.
    const text = definition.field('body').text.replace(/\.mount\([^\n]*adapter/gi, '');
    return REGISTERS.test(text);
});
function uncalled_nameOf({ node, owner }) {
    const name = node.field('name').text;
    return name === '__init__' && owner ? owner.name : name;
}
function callersFirst(candidates, all) {
    const mentions = new Map();
    for (const candidate of candidates) {
        const body = candidate.node.field('body').text;
        for (const name of new Set(body.match(/\b\w+(?=\()/g)))
            (0,collections/* addTo */.DN)(mentions, name, candidate);
    }
    const reached = new Set(all.filter(({ node }) => registers(node)));
    const callersOf = (target) => target.scope.kind === 'function' ? [] : (mentions.get(uncalled_nameOf(target)) ?? []);
    for (const target of reached)
        for (const caller of callersOf(target))
            reached.add(caller);
    const ordered = new Set();
    const visited = new Set();
    const stack = [...reached].toReversed();
    for (let target = stack.at(-1); target; target = stack.at(-1)) {
        if (visited.has(target))
            ordered.add(stack.pop());
        else
            stack.push(...callersOf(target).filter((caller) => !visited.add(target).has(caller)));
        visited.add(target);
    }
    const wanted = new Set(candidates);
    return [
        ...candidates.filter((target) => uncalled_nameOf(target) === 'main'),
        ...[...ordered].filter((target) => wanted.has(target)),
    ];
}
function runAlone(m, libraries, target) {
    const { owner, at } = target;
    const argumentsFor = (callee) => {
        const parameters = callee?.kind === 'function' ? callee.parameters : [];
        const named = parameters
            .filter(({ name, annotation }) => /mcp|server|^app$/i.test(name) && (!annotation || annotation.text.endsWith('Any')))
            .map(({ name, at: declared }) => [name, libraries.standIn(declared) ?? unknown(declared)]);
        return { positional: [], named: new Map(named), rest: unknown(at) };
    };
    m.site = undefined;
    const name = target.node.field('name').text;
    // These only pass on what they are given.
    if (owner && (name === 'tool' || name === 'add_tool'))
        return;
    if (!owner)
        return void call(m, target, argumentsFor(target), at);
    const self = target.binding?.endsWith('method')
        ? owner
        : call(m, owner, argumentsFor(attribute(m, owner, '__init__', at)), at);
    if (!m.called.has(target.node))
        call(m, attribute(m, self, name, at) ?? target, argumentsFor(target), at);
}

;// CONCATENATED MODULE: ./build/definitions/python/writes.js
// Which calls into other packages change a file or a remote resource.


const REMOVES = /^(os|aiofiles\.os)\.(remove|unlink|rmdir|removedirs)$|^shutil\.rmtree$|\.(unlink|rmdir)$/;
const WRITES = /^(os|aiofiles\.os)\.(renames?|replace|truncate|(sym)?link)$|^shutil\.(move|copy|copy2|copyfile|copytree|(un)?pack_archive|make_archive)$|\.write_(text|bytes)$|^(pathlib|anyio)\..*\.(touch|rename|symlink_to)$|^urllib\..*urlretrieve$|^tempfile\.(mkstemp|NamedTemporaryFile)$/;
/** Given a path, these write to it. */
const SAVES = /\.(to_(csv|excel|parquet)|savefig)$/;
const OPENS = /^(builtins|io|codecs|gzip|bz2|lzma|aiofiles|tarfile)\.open$|^anyio\.open_file$|^zipfile\.ZipFile$/;
const NO_FILE = /^(io\.(Bytes|String)IO\(\)|os\.devnull|sys\.std(out|err)\b.*|\/dev\/(null|stdout|stderr|tty))$/;
const HTTP_LIBRARY = /^(httpx2?|requests|aiohttp|urllib3?|http\.client|niquests|curl_cffi)\.(?!.*(json\(\)|cookies|headers))/;
/** For an object of unknown class: `self.client.delete(f"/notes/{id}")`. */
const HTTP_AS_WRITTEN = /(client|session|http|api)\w*\.\w+\(\s*(f?["'](\/|https?:|\{[\w.]*(url|base))|(\w+_)?url\b)/i;
const SENDS = /(^|_)(request|stream|urlopen|send|fetch)$/i;
const CHANGING_METHOD = /^(?:http\.HTTPMethod\.)?(PUT|PATCH|DELETE)$/i;
const ONLY_LOOKS = /^(builtins|logging|loguru|structlog|inspect|typing|functools)\.|\.(debug|info|warning|error|exception)$/;
/** Each string that it may be, or the name of what it is outside the project. */
function texts(value) {
    const options = value ? optionsOf(value) : [];
    return options.flatMap((option) => (option.kind === 'external' ? option.name : (stringOf(option) ?? [])));
}
/** `name` is the callee's full name, or `?.method` where the object is unknown. */
function writeBy(name, args, at) {
    if (REMOVES.test(name))
        return 'removes a file';
    if (writesFile(name, args, at))
        return 'writes a file';
    const [method] = methodsOf(name, args, at).flatMap((text) => CHANGING_METHOD.exec(text)?.[1] ?? []);
    return method && `sends an HTTP ${method.toUpperCase()}`;
}
function writesFile(name, { positional, named }, at) {
    const [target, second] = positional;
    if (target && optionsOf(target).every((option) => NO_FILE.test(texts(option)[0] ?? '')))
        return false;
    if (WRITES.test(name))
        return true;
    if (SAVES.test(name))
        return target !== undefined;
    if (name === 'os.open')
        return /\bO_(WRONLY|RDWR|CREAT|TRUNC|APPEND)\b/.test((0,source/* textOf */.b6)(at));
    // The `replace` of a string takes two arguments.
    if (/^pathlib\..*\.replace$/.test(name))
        return positional.length === 1;
    if (!OPENS.test(name) && !/^(\?|pathlib\..*)\.open$/.test(name))
        return false;
    const mode = named.get('mode') ?? (OPENS.test(name) ? second : target);
    return texts(mode).some((text) => /^[rbt]*[wax+][bt+]*([:|]\w*)?$/.test(text));
}
function methodsOf(name, { positional, named }, at) {
    if (ONLY_LOOKS.test(name))
        return [];
    const verb = name.slice(name.lastIndexOf('.') + 1);
    if (SENDS.test(verb))
        return texts(named.get('method') ?? positional[0]);
    const hasAddress = /^https?:\/\//.test(stringOf(positional[0] ?? named.get('url')) ?? '');
    const isHttp = HTTP_LIBRARY.test(name) || (name.startsWith('?') && hasAddress) || HTTP_AS_WRITTEN.test((0,source/* textOf */.b6)(at));
    // A request helper hands its `method` on to a client, whatever that is called.
    const handedOn = texts(named.get('method')).filter((text) => text === text.toUpperCase());
    return isHttp ? [verb, ...handedOn] : handedOn;
}

;// CONCATENATED MODULE: ./build/definitions/python/trace.js





/** These call the function that they are given, with the arguments that follow it. */
const RUNS_ARGUMENT = /\.(to_thread|run_in_executor|run_sync|submit|start_soon|run_in_threadpool|call_soon|call_later)$/;
/** Calls a handler with unknown arguments, and notes the writes that it can reach. Nothing of the run is kept. */
function traceHandler(m, libraries, handler) {
    const writes = [];
    const contexts = new Map();
    /** What a lifespan does is the server's doing, not the handler's. */
    const contextFrom = (lifespan, at) => {
        if (!contexts.has(lifespan)) {
            const [count, { results, site }] = [writes.length, m];
            m.results = new Map();
            const yielded = call(m, lifespan, unknownArguments(at), at);
            contexts.set(lifespan, present(either(yielded.kind === 'list' ? yielded.items : [], at)) ?? yielded);
            Object.assign(m, { results, site });
            writes.length = count;
        }
        return contexts.get(lifespan);
    };
    m.libraries = {
        call: (...rest) => libraries.call(...rest),
        instantiate: () => undefined,
        assume: () => undefined,
        inherited(_, name, at) {
            const lifespans = name === 'lifespan_context' ? libraries.servers.flatMap((server) => server.lifespans) : [];
            return lifespans.length === 0
                ? undefined
                : either(lifespans.map((lifespan) => contextFrom(lifespan, at)), at);
        },
        unfollowed(callee, args, at) {
            const name = callee.kind === 'external' ? callee.name : `?.${m.site?.field('attribute')?.text}`;
            const what = writeBy(name, args, at);
            if (what && m.site)
                writes.push({ what, calls: callsUnderWay(m) });
            else if (!ONLY_LOOKS.test(name))
                callBack(m, name, args, at);
        },
    };
    Object.assign(m, { steps: limits/* LIMITS */.b.pythonHandlerSteps, results: new Map(), site: undefined, requestBegan: now() });
    m.heap.open();
    const stopped = m.attempt(() => call(m, handler, unknownArguments(handler.at), handler.at));
    m.heap.close();
    m.libraries = libraries;
    return { writes, isCutShort: stopped !== undefined };
}
/** Another package is taken to call the functions that it is handed, as a thread does its `target`. */
function callBack(m, name, args, at) {
    const { positional, named } = args;
    const place = RUNS_ARGUMENT.test(name)
        ? positional.findIndex(({ kind }) => /function|bound|external/.test(kind))
        : -1;
    if (place >= 0)
        return void call(m, positional[place], { ...args, positional: positional.slice(place + 1) }, at);
    const { site } = m;
    for (const value of [...positional, ...named.values()]) {
        m.site = site;
        if (value.kind === 'function' || value.kind === 'bound')
            m.heap.perhaps(() => call(m, value, unknownArguments(at), at));
    }
}
function callsUnderWay({ frames, site }) {
    const own = frames.findIndex((frame, place) => !wraps(frame, frames[place + 1]));
    const sites = [...frames.slice(own + 1).flatMap((frame) => frame.site ?? []), site];
    return [...new Set(sites)].map(({ text, at }) => ({ name: (0,wording/* oneLine */.TN)(text), at }));
}
function wraps(outer, inner) {
    const wrapped = outer.callee.attributes.get('__wrapped__');
    return inner !== undefined && (wrapped?.kind === 'bound' ? wrapped.callee : wrapped) === inner.callee;
}

;// CONCATENATED MODULE: ./build/definitions/python/read.js

















async function readPython(source) {
    const files = startingFiles(source);
    if (files.length === 0)
        return { registrations: [], setups: [], problems: [] };
    return read_read(new Machine(new Modules(source, await Parser.create())), files);
}
/** Those that register tools, and those that import one of these and so may hand it a server. */
function startingFiles({ workspace, paths }) {
    const registering = paths.filter((path) => (0,read/* mentions */.wy)(workspace, path, REGISTERS));
    if (registering.length === 0)
        return [];
    const names = new Set(registering.flatMap((path) => modulePathOf(path).split('/').slice(-2)));
    const choices = [...names].filter((name) => /^\w+$/.test(name)).join('|');
    const imports = new RegExp(`^[ \\t]*(from|import)\\b.*\\b(${choices})\\b`, 'm');
    // Where imports form a circle, the module that makes the server is the one that really runs first.
    const first = registering.filter((path) => (0,read/* mentions */.wy)(workspace, path, /(MCP|Server)\(/));
    return [...new Set([...first, ...registering, ...paths.filter((path) => (0,read/* mentions */.wy)(workspace, path, imports))])];
}
function read_read(m, files) {
    const libraries = new McpLibraries(m);
    m.libraries = libraries;
    const traceOf = (0,collections/* memoised */.QC)((handler) => traceHandler(m, libraries, handler));
    const registrations = [];
    const overLimit = m.attempt(() => {
        for (const file of files)
            load(m, modulePathOf(file));
        for (const { block, scope } of m.mainBlocks)
            m.heap.perhaps(() => runBlock(m, block, scope));
        runUncalled(m, libraries);
        for (const tool of servedTools(m, libraries.servers)) {
            const handler = field(tool_objects_fieldsOf(m, tool), 'fn');
            registrations.push({
                tool: factOfValue(m, onTheWire(m, tool)),
                extent: tool.at,
                get trace() {
                    return handler && traceOf(handler);
                },
            });
        }
    });
    for (const why of libraries.doubts)
        registrations.push({ tool: why, extent: why.at });
    const { workspace } = m.modules.source;
    const problems = [...m.modules.problems].flatMap(([path, problem]) => (0,read/* mentions */.wy)(workspace, path, /tool/i) ? problem : []);
    if (overLimit) {
        const message = `reading ${(0,wording/* code */.aY)(overLimit.file.path)} goes past the limit on steps, or on ${limits/* LIMITS */.b.pythonDepth} levels of nesting`;
        problems.push((0,finding/* fileProblem */.W)('input/limit', overLimit, message, 'commit a snapshot made by `toolcharter snapshot`'));
    }
    return { registrations, setups: libraries.servers.flatMap(({ setups }) => setups), problems };
}


/***/ }),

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


/***/ })

};
