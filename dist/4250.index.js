export const id = 4250;
export const ids = [4250];
export const modules = {

/***/ 34250:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wordsFor: () => (/* binding */ wordsFor)
});

// EXTERNAL MODULE: ./build/constraints/outcome.js
var outcome = __webpack_require__(17279);
// EXTERNAL MODULE: ./build/constraints/regex.js
var constraints_regex = __webpack_require__(73424);
// EXTERNAL MODULE: ./build/constraints/implication/atoms.js
var atoms = __webpack_require__(87977);
// EXTERNAL MODULE: ./node_modules/refa/index.js
var refa = __webpack_require__(55168);
// EXTERNAL MODULE: ./build/constraints/implication/budget.js
var budget = __webpack_require__(6018);
;// CONCATENATED MODULE: ./build/constraints/implication/automata.js
// Regular languages over code points, as minimal automata that are never changed once made.


const LAST_CODE_POINT = 0x10ffff;
/** No later code point has a case. */
const LAST_CASED = 0x1ffff;
const OPTIONS = { maxCharacter: LAST_CODE_POINT };
const STEPS_PER_STATE = 12;
const STEPS_PER_SET = 100_000;
const MOST_CACHED = 1000;
const charsOf = (codes) => refa/* CharSet */.hx.fromCharacters(LAST_CODE_POINT, [...codes].toSorted((a, b) => a - b));
const codesOf = (text) => Array.from(text, (character) => character.codePointAt(0));
const NOTHING = refa/* DFA */.M8.empty(OPTIONS);
const EVERYTHING = refa/* DFA */.M8.all(OPTIONS);
const sharedLanguages = (0,budget/* cachePerRun */.P3)();
class Automata {
    budget;
    #states;
    #nfaStates;
    constructor(budget) {
        this.budget = budget;
        const counted = (factory) => ({
            createNode: () => {
                budget.spend(STEPS_PER_STATE);
                return factory.createNode();
            },
        });
        this.#states = counted(refa/* DFA */.M8.nodeFactory);
        this.#nfaStates = counted(refa/* NFA */.MD.nodeFactory);
    }
    /**
     * Builds a language once for all questions; undefined if it is too large. The work has its own budget, and every
     * use costs the question the same, whichever question came first.
     */
    shared(key, build) {
        const cached = sharedLanguages();
        if (!cached.has(key)) {
            if (cached.size >= MOST_CACHED)
                cached.clear();
            try {
                cached.set(key, build(new Automata(new budget/* Budget */.__(STEPS_PER_SET, 0))));
            }
            catch (error) {
                if (!(error instanceof budget/* OutOfSteps */.rF))
                    throw error;
                cached.set(key, undefined);
            }
        }
        const language = cached.get(key);
        this.budget.spend(language ? language.countNodes() : STEPS_PER_SET);
        return language;
    }
    /** The texts that a JavaScript expression matches as a whole. */
    shape(source) {
        return this.shared(source, (automata) => {
            automata.budget.spend(source.length >> 2);
            const { expression } = refa.JS.Parser.fromLiteral({ source: `(?:${source})`, flags: 'u' }).parse({
                maxNodes: Infinity,
            });
            return automata.#minimal(refa/* NFA */.MD.fromRegex(expression, OPTIONS, {}, automata.#nfaStates));
        });
    }
    words(texts) {
        return minimised(refa/* DFA */.M8.fromWords(texts.map(codesOf), OPTIONS, this.#states));
    }
    run({ initial, isFinal, moves }) {
        const getOut = (state) => {
            const out = new Map();
            for (const [next, chars] of moves(state)) {
                this.budget.spend();
                if (!chars.isEmpty)
                    out.set(next, out.get(next)?.union(chars) ?? chars);
            }
            return out;
        };
        return this.#minimal({ ...OPTIONS, transitionIterator: () => ({ initial, isFinal, getOut }) });
    }
    both(a, b) {
        if (a === EVERYTHING || b.isEmpty)
            return b;
        return b === EVERYTHING || a.isEmpty ? a : minimised(refa/* DFA */.M8.fromIntersection(a, b, this.#states));
    }
    without(a, b) {
        if (a.isEmpty || b.isEmpty)
            return a;
        const complement = b.copy(this.#states);
        complement.complement(this.#states);
        return this.both(a, minimised(complement));
    }
    either(...languages) {
        const parts = languages.filter((language) => !language.isEmpty);
        if (parts.length < 2)
            return parts[0] ?? NOTHING;
        const union = refa/* NFA */.MD.empty(OPTIONS);
        for (const part of parts)
            union.union(part, this.#nfaStates);
        return this.#minimal(union);
    }
    sequence(...languages) {
        if (languages.some((language) => language.isEmpty))
            return NOTHING;
        const sequence = refa/* NFA */.MD.emptyWord(OPTIONS);
        for (const language of languages)
            sequence.append(language, this.#nfaStates);
        return this.#minimal(sequence);
    }
    #minimal(automaton) {
        return minimised(refa/* DFA */.M8.fromFA(automaton, this.#states));
    }
}
function minimised(automaton) {
    automaton.removeUnreachable();
    automaton.minimize();
    return automaton;
}
function movesOf(state) {
    return state.out.invert(LAST_CODE_POINT);
}

// EXTERNAL MODULE: ./build/constraints/implication/numbers.js
var numbers = __webpack_require__(11529);
;// CONCATENATED MODULE: ./build/constraints/implication/re2.js


const OP = { alt: 1, altMatch: 2, capture: 3, assert: 4, fail: 5, match: 6, nop: 7, rune: 8 };
const AT = { lineStart: 1, lineEnd: 2, textStart: 4, textEnd: 8, boundary: 16, noBoundary: 32 };
const FOLDS_CASE = 1;
const NEWLINE = charsOf([10]);
const WORD = charsOf(codesOf('0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'));
const NEIGHBOURS = [
    ['newline', NEWLINE],
    ['word', WORD],
    ['other', NEWLINE.union(WORD).negate()],
];
function assertionsBetween(before, after) {
    return ((before === 'edge' ? AT.textStart | AT.lineStart : before === 'newline' ? AT.lineStart : 0) |
        (after === 'edge' ? AT.textEnd | AT.lineEnd : after === 'newline' ? AT.lineEnd : 0) |
        ((before === 'word') === (after === 'word') ? AT.noBoundary : AT.boundary));
}
const foldings = new Map();
function charsMatchedBy(instruction) {
    const runes = Array.from(instruction.runes);
    if (runes.length !== 1) {
        const ranges = runes.flatMap((min, index) => (index % 2 === 0 ? [{ min, max: runes[index + 1] }] : []));
        return refa/* CharSet */.hx.empty(LAST_CODE_POINT).union(ranges);
    }
    if (instruction.op !== OP.rune || !(instruction.arg & FOLDS_CASE))
        return charsOf(runes);
    if (!foldings.has(runes[0])) {
        const codes = [];
        for (let code = 0; code <= LAST_CASED; code++)
            if (instruction.matchRune(code))
                codes.push(code);
        foldings.set(runes[0], charsOf(codes));
    }
    return foldings.get(runes[0]);
}
const SEARCHING = 'searching';
const MATCHED = 'matched';
/** A state is `MATCHED`, or an instruction (or `SEARCHING`) with the kind of character that came last. */
function machineOf(regex) {
    const { inst, start } = regex.re2().prog;
    const reached = (state, after) => {
        const [at, before] = state.split(' ');
        const assertions = assertionsBetween(before, after);
        const seen = new Set([inst[at === SEARCHING ? start : Number(at)]]);
        for (const { op, out, arg } of seen) {
            if (op === OP.alt || op === OP.altMatch)
                seen.add(inst[out]).add(inst[arg]);
            else if (op === OP.capture || op === OP.nop || (op === OP.assert && (arg & ~assertions) === 0))
                seen.add(inst[out]);
        }
        return [...seen];
    };
    return {
        initial: `${SEARCHING} edge`,
        isFinal: (state) => state === MATCHED || reached(state, 'edge').some(({ op }) => op === OP.match),
        *moves(state) {
            for (const [next, chars] of NEIGHBOURS) {
                const instructions = state === MATCHED ? undefined : reached(state, next);
                if (!instructions || instructions.some(({ op }) => op === OP.match)) {
                    yield [MATCHED, chars];
                    continue;
                }
                if (state.startsWith(SEARCHING))
                    yield [`${SEARCHING} ${next}`, chars];
                for (const instruction of instructions) {
                    if (instruction.op >= OP.rune)
                        yield [`${instruction.out} ${next}`, charsMatchedBy(instruction).intersect(chars)];
                }
            }
        },
    };
}

// EXTERNAL MODULE: ./build/constraints/implication/samples.js
var samples = __webpack_require__(2264);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
;// CONCATENATED MODULE: ./build/constraints/implication/sources.js


const SEGMENT = String.raw `(?:[^/.][^/]*|\.[^/.][^/]*|\.\.[^/]+)`;
const NORMAL_PATH = String.raw `\.|/|(?:/${SEGMENT})+|(?:\.\./)*(?:\.\.|${SEGMENT}(?:/${SEGMENT})*)`;
const LABEL_END = String.raw `[a-z\d]*(?:-[a-z\d]+)*`;
/** One that no URL parser rewrites: not a number, and not Punycode. */
const PLAIN_HOST = String.raw `(?:[a-z\d]${LABEL_END}\.)*[a-z]${LABEL_END}`;
const SCHEME = String.raw `[a-z][a-z\d+.-]*`;
/** What a view can be at all. */
const RANGES = {
    'path.normal': `|${NORMAL_PATH}`,
    'path.slashed': `|${NORMAL_PATH}`,
    'path.name': '[^/]*',
    'path.extension': String.raw `(?:\.[^./A-Z]*)?`,
    'url.scheme': SCHEME,
    'url.host': '[^/A-Z]*',
};
const SPELLINGS = {
    'path.normal': {
        parts: ['', NORMAL_PATH, '/*'],
        respell: withIdleSegments,
        otherwise: [
            ['', ''],
            ['/[^]*', '/[^]*'],
            ['[^/][^]*', '[^/][^]*'],
        ],
    },
    'path.name': {
        parts: ['(?:[^]*/)?', SEGMENT, '/*'],
        otherwise: [
            [String.raw `\.?`, String.raw `\.`],
            ['/', ''],
            [String.raw `(?:\.\./)*\.\.`, String.raw `\.\.`],
        ],
    },
    'url.scheme': {
        parts: ['', SCHEME, ':[^]*'],
        respell: (automata, language) => beforeCasing(automata, language, 'lowercase'),
    },
    'url.host': { parts: ['https?://', PLAIN_HOST, String.raw `(?::\d*)?(?:[/?#][^]*)?`] },
    'url.path': { parts: [String.raw `https?://[a-z\d.:-]+`, String.raw `(?:/(?:[\w~-][\w.~-]*)?)+`, '(?:[?#][^]*)?'] },
};
/** With `isSure`, only texts that surely have such a view; without, all that may. */
function sourcesOf(automata, name, language, isSure) {
    if (language.isEmpty)
        return language;
    if (name === 'lowercase' || name === 'uppercase')
        return beforeCasing(automata, language, name);
    if (name === 'path.extension')
        return namesWith(automata, language);
    const spelling = SPELLINGS[name];
    if (!spelling)
        return EVERYTHING;
    const sure = spelled(automata, spelling, language);
    if (isSure)
        return sure;
    let others = automata.shared(`not spelled ${name}`, (shared) => shared.without(EVERYTHING, spelled(shared, spelling, EVERYTHING)));
    for (const [text, view] of spelling.otherwise ?? []) {
        if (automata.both(language, automata.shape(view)).isEmpty)
            others = automata.without(others, automata.shape(text));
    }
    return automata.either(sure, others);
}
function spelled(automata, { parts, respell }, language) {
    const [before, view, after] = parts.map((part) => automata.shape(part));
    const middle = automata.both(language, view);
    return automata.sequence(before, respell?.(automata, middle) ?? middle, after);
}
function namesWith(automata, extensions) {
    const written = automata.both(beforeCasing(automata, extensions, 'lowercase'), automata.shape(String.raw `\.[^.]*`));
    const dotted = automata.without(automata.sequence(EVERYTHING, written), automata.shape(String.raw `\.\.?`));
    return extensions.test([]) ? automata.either(dotted, automata.shape(String.raw `[^.]*|\.\.?`)) : dotted;
}
const [SLASH, DOT] = [charsOf(codesOf('/')), charsOf(codesOf('.'))];
/** Lets any `/` be followed by more of `/` and `./`. */
function withIdleSegments(automata, paths) {
    const nodes = [...paths.nodes()];
    const indexes = new Map(nodes.map((node, index) => [node, index]));
    // Three states for each: plain, after a slash, and after an idle dot.
    return automata.run({
        initial: indexes.get(paths.initial) * 3,
        isFinal: (state) => paths.finals.has(nodes[Math.floor(state / 3)]),
        *moves(state) {
            const phase = state % 3;
            if (phase > 0)
                yield [state - phase + 1, SLASH];
            if (phase === 1)
                yield [state + 1, DOT];
            if (phase === 2)
                return;
            for (const [next, chars] of movesOf(nodes[Math.floor(state / 3)])) {
                yield [indexes.get(next) * 3, chars.without(SLASH)];
                yield [indexes.get(next) * 3 + 1, chars.intersect(SLASH)];
            }
        },
    });
}
const changes = new Map();
function changesOf(casing) {
    if (!changes.has(casing)) {
        // Only sigma depends on its neighbours, so it may become either of its forms.
        if (casing === 'lowercase')
            (0,collections/* addTo */.DN)(changes, casing, [codesOf('Σ')[0], codesOf('ς')]);
        for (let code = 0; code <= LAST_CASED; code++) {
            const character = String.fromCodePoint(code);
            const cased = casing === 'lowercase' ? character.toLowerCase() : character.toUpperCase();
            if (cased !== character)
                (0,collections/* addTo */.DN)(changes, casing, [code, codesOf(cased)]);
        }
    }
    return changes.get(casing);
}
function beforeCasing(automata, language, casing) {
    const changed = charsOf(changesOf(casing).map(([from]) => from));
    return automata.run({
        initial: language.initial,
        isFinal: (state) => language.finals.has(state),
        *moves(state) {
            automata.budget.spend(20);
            for (const [next, chars] of movesOf(state))
                yield [next, chars.without(changed)];
            const leadingTo = new Map();
            for (const [from, to] of changesOf(casing)) {
                const next = to.reduce((node, code) => node?.out.get(code), state);
                if (next)
                    (0,collections/* addTo */.DN)(leadingTo, next, from);
            }
            for (const [next, codes] of leadingTo)
                yield [next, charsOf(codes)];
        },
    });
}

// EXTERNAL MODULE: ./build/constraints/implication/sql.js
var sql = __webpack_require__(12147);
// EXTERNAL MODULE: ./build/constraints/implication/text-sets.js
var text_sets = __webpack_require__(49876);
;// CONCATENATED MODULE: ./build/constraints/implication/words.js





const PREFERRED = codesOf('abcdefghijklmnopqrstuvwxyz0123456789/-_.ABCDEFGHIJKLMNOPQRSTUVWXYZ !"#$%&\'()*+,:;<=>?@[]^`{|}~\\\né😀');
function bestOf(chars) {
    const rank = PREFERRED.findIndex((code) => chars.has(code));
    return rank < 0 ? { code: chars.ranges[0].min, rank: PREFERRED.length } : { code: PREFERRED[rank], rank };
}
/** The words of a language whose lengths meet the literals on a subject's length. */
class Words {
    language;
    /** For each length, the states from which a word of that length is accepted. They repeat from `#repeatsFrom`. */
    #layers = [];
    #repeatsFrom;
    #moves = (0,collections/* memoised */.QC)((state) => Array.from(movesOf(state), ([next, chars]) => ({ next, ...bestOf(chars) })).toSorted((a, b) => a.rank - b.rank));
    /** Of the shortest such word. Undefined if there is none. */
    length;
    constructor(language, subject, literals, budget) {
        this.language = language;
        const states = [...language.nodes()];
        const indexes = new Map(states.map((state, index) => [state, index]));
        const before = new Map(states.map((state) => [state, []]));
        for (const state of states)
            for (const next of new Set(state.out.values()))
                before.get(next).push(state);
        const seen = new Map();
        for (let layer = language.finals;; layer = new Set([...layer].flatMap((state) => before.get(state)))) {
            budget.spend(1 + (layer.size >> 3));
            const key = Array.from(layer, (state) => indexes.get(state))
                .toSorted((a, b) => a - b)
                .join();
            if (seen.has(key)) {
                this.#repeatsFrom = seen.get(key);
                break;
            }
            seen.set(key, this.#layers.push(layer) - 1);
        }
        this.length = this.#shortest(subject.views.get('length'), literals, budget);
    }
    #layer(length) {
        const from = this.#repeatsFrom;
        return this.#layers[length < from ? length : from + ((length - from) % (this.#layers.length - from))];
    }
    #shortest(view, all, budget) {
        const literals = (0,atoms/* literalsOn */.qW)(view, all);
        const fits = (length) => Number.isInteger(length) &&
            Number(length) >= 0 &&
            this.#layer(Number(length)).has(this.language.initial) &&
            (!view || (0,atoms/* meets */.D)(literals, view, Number(length)));
        const listed = view && (0,atoms/* listedValues */.uz)(view, literals);
        if (listed)
            return listed.find(fits);
        const interval = view && (0,numbers/* intervalOf */.XF)(view, literals);
        const [least, most] = interval ? (0,numbers/* wholeEnds */.Ek)(interval) : [0, Infinity];
        // Each gap can hide one turn of the cycle. Past 2⁵³, where `length` stands still, the budget ends the loop.
        const last = Math.min(most, least + this.#layers.length * ((interval?.gaps ?? 0) + 2));
        for (let length = least; length <= last; length++) {
            budget.spend();
            if (fits(length))
                return length;
        }
        return undefined;
    }
    /** The shortest, in the plainest characters; none if it would be too long. */
    first() {
        if (this.length === undefined || this.length > samples/* LONGEST_WITNESS */.NW)
            return [];
        let word = '';
        for (let [state, left] = [this.language.initial, this.length]; left > 0; left--) {
            const layer = this.#layer(left - 1);
            const move = this.#moves(state).find(({ next }) => layer.has(next));
            word += String.fromCodePoint(move.code);
            state = move.next;
        }
        return [word];
    }
}

;// CONCATENATED MODULE: ./build/constraints/implication/languages.js
// Decides the literals on a text with automata. This module and refa load only when a question gets this far.











const URL_TEXT = String.raw `[^\\\s\0-\x1f\x7f-\x9f]*`;
const MAYBE_URL = String.raw `[A-Za-z][A-Za-z\d+.-]*:${URL_TEXT}`;
const SURELY_URL = String.raw `https?://${PLAIN_HOST}(?::\d{1,4})?(?:[/?#]${URL_TEXT})?`;
const withPort = (scheme, port) => `${scheme}://[^:/?#]*${port}(?:[/?#][^]*)?`;
/** A view's length becomes part of its automaton up to this bound. */
const LONGEST_COUNTED = 256;
const TEXT_STYLES = ['[a-z]+', '[!-~]+', '[ -~]*', '[^]*'];
const PATH_STYLES = [String.raw `(?:/[a-z][\w.-]*)+`];
const URL_STYLES = [
    String.raw `https://[a-z.]+\.example/[\w/.-]*`,
    `https?://(?:user@)?${PLAIN_HOST}(?::\\d{1,4})?/[!-~]*`,
    `[a-z]+://[!-~]+`,
];
function* wordsFor(subject, literals, budget) {
    const automata = new Automata(budget);
    const possible = new Languages(automata, literals, false).of(subject);
    if (possible.isEmpty)
        return true;
    const wordsOf = (language, style) => new Words(automata.both(language, automata.shape(style) ?? NOTHING), subject, literals, budget).first();
    const isPath = (0,samples/* speaksOf */.Tq)('path.', subject, literals);
    const onText = (0,atoms/* literalsOn */.qW)(subject, literals);
    const statements = (0,sql/* sqlSamples */.i)(onText).filter((sql) => (0,atoms/* meets */.D)(onText.filter(({ kind }) => kind === 'sql'), subject, sql));
    const styles = [
        ...statements.map((sql) => String.raw `(?:/\* [ -)+-~]* \*/)? *${(0,text_sets/* quoted */.TL)(sql)};? *(?:-- [ -~]*)?`),
        ...((0,samples/* speaksOf */.Tq)('url.', subject, literals) ? URL_STYLES : []),
        ...(isPath ? PATH_STYLES : []),
        ...TEXT_STYLES,
    ];
    const sure = new Languages(automata, literals, true);
    const likely = sure.of(subject);
    for (const style of styles)
        yield* wordsOf(likely, style);
    if (isPath) {
        const normal = subject.views.get('path.normal');
        const paths = [...(0,samples/* pathSamples */.Bw)(subject, literals), ...new Words(sure.of(normal), normal, literals, budget).first()];
        for (const path of paths)
            for (const style of detoursTo(path))
                yield* wordsOf(possible, style);
    }
    for (const style of styles)
        yield* wordsOf(possible, style);
    return false;
}
/** Ways to write a path that go through other folders. */
function detoursTo(path) {
    const step = String.raw `[^/.][^/]*/`;
    const [root, rest] = path.startsWith('/') ? ['/', (0,text_sets/* quoted */.TL)(path.slice(1))] : [String.raw `(?:\./)?`, (0,text_sets/* quoted */.TL)(path)];
    const there = [0, 1, 2, 3, 4].map((depth) => String.raw `(?:${step}){${depth}}(?:\.\./){${depth}}`).join('|');
    return [`${root}(?:${there})${rest}`, String.raw `${root}(?:${there})${rest}(?:/\.?|/${step}\.\.)?`];
}
/** With `isSure`, texts that are likely to meet the literals. Without, a language that holds every text that does. */
class Languages {
    automata;
    literals;
    isSure;
    #known = new Map();
    constructor(automata, literals, isSure) {
        this.automata = automata;
        this.literals = literals;
        this.isSure = isSure;
    }
    of(subject) {
        const language = this.#known.get(subject) ?? this.#build(subject);
        this.#known.set(subject, language);
        return language;
    }
    #build(subject) {
        const { automata, literals } = this;
        const range = subject.kind === 'view' ? RANGES[subject.name] : undefined;
        let language = range === undefined ? EVERYTHING : automata.shape(range);
        for (const literal of (0,atoms/* literalsOn */.qW)(subject, literals).toSorted((a, b) => Number(b.isTrue) - Number(a.isTrue))) {
            const set = this.#setOf(literal);
            if (set)
                language = literal.isTrue ? automata.both(language, set) : automata.without(language, set);
        }
        if ((0,samples/* speaksOf */.Tq)('url.', subject, literals))
            language = this.#asUrl(subject, language);
        // A path's name shows in its text as well as in its normal form.
        const name = subject.views.get('path.normal')?.views.get('path.name');
        const views = [...subject.views.values()].filter((view) => view.name !== 'length' && !view.name.startsWith('url.'));
        language = this.#narrowed(language, name ? [...views, name] : views);
        const length = subject.views.get('length');
        if (!length || language.isEmpty)
            return language;
        if (new Words(language, subject, literals, automata.budget).length === undefined)
            return NOTHING;
        if (subject.kind === 'place')
            return language;
        const [least, most] = (0,numbers/* wholeEnds */.Ek)((0,numbers/* intervalOf */.XF)(length, literals));
        const counted = `[^]{${Math.min(least, LONGEST_COUNTED)},${most <= LONGEST_COUNTED ? most : ''}}`;
        return automata.both(language, automata.shape(counted));
    }
    #narrowed(language, views) {
        let narrowed = language;
        for (const view of views) {
            if (narrowed.isEmpty || (0,samples/* literalsWithin */.g0)(view, this.literals).length === 0)
                continue;
            narrowed = this.automata.both(narrowed, sourcesOf(this.automata, view.name, this.of(view), this.isSure));
        }
        return narrowed;
    }
    /** The texts of which a literal's atom is true; undefined if that is not known to be regular. */
    #setOf(literal) {
        if (literal.kind === 'is')
            return literal.of === 'string' ? EVERYTHING : NOTHING;
        if (literal.kind === 'in')
            return this.automata.words([...literal.values].filter((value) => typeof value === 'string'));
        if (literal.kind === 'text')
            return this.#languageOf(literal.set);
        return literal.kind === 'sql' ? undefined : NOTHING;
    }
    #languageOf({ key, shape, pattern }) {
        if (pattern === undefined)
            return shape === undefined ? undefined : this.automata.shape(shape);
        const regex = (0,constraints_regex/* compileRegex */.D)(pattern);
        return regex instanceof outcome/* Fault */.vC
            ? undefined
            : this.automata.shared(`RE2 ${key}`, (shared) => shared.run(machineOf(regex)));
    }
    /** Every claim about the parts of a URL is false of a text that is no URL. */
    #asUrl(subject, language) {
        const { automata, literals } = this;
        const views = [...subject.views.values()].filter(({ name }) => name.startsWith('url.'));
        const texts = views.filter(({ name }) => name !== 'url.port');
        const urls = this.#withPorts(subject, this.#narrowed(automata.both(language, automata.shape(MAYBE_URL)), texts));
        if (views.some((view) => (0,samples/* literalsWithin */.g0)(view, literals).some(({ isTrue }) => isTrue)))
            return urls;
        return automata.either(urls, automata.without(language, automata.shape(this.isSure ? MAYBE_URL : SURELY_URL)));
    }
    #withPorts(subject, urls) {
        const { automata, literals } = this;
        const port = subject.views.get('url.port');
        const onPort = (0,atoms/* literalsOn */.qW)(port, literals);
        if (!port || onPort.length === 0)
            return urls;
        const unwritten = (isAllowed) => ['https', 'http']
            .filter((scheme) => (0,atoms/* meets */.D)(onPort, subject, `${scheme}://a`) === isAllowed)
            .map((scheme) => withPort(scheme, ''));
        if (!this.isSure)
            return unwritten(false).reduce((rest, shape) => automata.without(rest, automata.shape(shape)), urls);
        const written = (0,samples/* portsOf */.a5)(subject, literals).map((number) => withPort('[a-z]+', number === null ? '' : `:${number}`));
        return automata.both(urls, automata.shape([...unwritten(true), ...written].join('|')));
    }
}


/***/ })

};
