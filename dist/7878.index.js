export const id = 7878;
export const ids = [7878];
export const modules = {

/***/ 43354:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ rolesOfPart),
/* harmony export */   o: () => (/* binding */ mistakeIn)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79834);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56566);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93911);
/* harmony import */ var _sql_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49612);
/* harmony import */ var _urls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57205);
// What a constant is used as, and why it could never work as that. Left alone, such a mistake refuses every call or,
// under `not`, guards nothing.






const AS_ARGUMENT = {
    within: 'root',
    hosts: 'listed host',
    tables: 'table',
    forbidden: 'word',
    pattern: 'regex',
    'url.starts_with': 'URL prefix',
};
const COMPARED_WITH = {
    'path.extension': 'extension',
    'url.scheme': 'scheme',
    'url.host': 'host',
    lowercase: 'lowercase',
    uppercase: 'uppercase',
};
/** What an expression uses one of its parts as, directly or inside the constraint that it calls. */
function rolesOfPart(expression, index) {
    if (expression.kind === 'call')
        return rolesOfParams(expression.constraint)[index];
    const role = directRole(expression, index);
    return role ? [role] : [];
}
function directRole(expression, index) {
    if (expression.kind === 'compare') {
        const other = index === 0 ? expression.right : expression.left;
        return other.kind === 'member' ? COMPARED_WITH[other.member] : undefined;
    }
    if (index !== 1)
        return undefined;
    if (expression.kind === 'builtin')
        return AS_ARGUMENT[expression.name];
    if (expression.kind !== 'member')
        return undefined;
    const { member, target } = expression;
    const isCased = target.kind === 'member' && (target.member === 'lowercase' || target.member === 'uppercase');
    return isCased ? COMPARED_WITH[target.member] : AS_ARGUMENT[member];
}
const rolesOfParams = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoised */ .QC)(({ params, body }) => {
    const roles = new Map(params.map(({ name }) => [name, new Set()]));
    const written = [body];
    for (const expression of written) {
        for (const [index, part] of (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(expression).entries()) {
            written.push(part);
            for (const item of part.kind === 'list' ? part.items : [part]) {
                if (item.kind === 'variable')
                    for (const role of rolesOfPart(expression, index))
                        roles.get(item.name)?.add(role);
            }
        }
    }
    return [...roles.values()].map((set) => [...set]);
});
function mended(fault, meant, help) {
    return meant ? { fault, help: `write ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(JSON.stringify(meant))}`, meant } : { fault, help };
}
function hostIn(text) {
    const host = text.trim().replace(/^\w+:\/\/|(:\d+)?([/?#].*)?$/g, '');
    return (0,_urls_js__WEBPACK_IMPORTED_MODULE_3__/* .normalHost */ .CS)(host.startsWith('.') ? `*${host}` : host);
}
function unlessSame(text, right, fault, help) {
    return text === right ? undefined : mended(fault, right, help);
}
const CHECKS = {
    root: (text) => {
        if (/(^|\/)\*+(\/|$)/.test(text))
            return mended('is a glob, but a root is a folder', text.replace(/\/?\*.*/, ''), 'name the folder itself');
        if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isRoot */ .jX)(text))
            return undefined;
        const help = 'give an absolute folder, or a relative one that neither climbs out nor starts with `~`; `.` is the working folder';
        return { fault: 'is no root that a path could lie within', help };
    },
    'listed host': (text) => (0,_urls_js__WEBPACK_IMPORTED_MODULE_3__/* .normalHost */ .CS)(text) === undefined
        ? mended('is no host name', hostIn(text), 'give a bare host, as `a.example`, or its subdomains, as `*.a.example`')
        : undefined,
    table: (text) => (0,_sql_names_js__WEBPACK_IMPORTED_MODULE_2__/* .normalTable */ .ku)(text) === undefined
        ? { fault: 'is no table name', help: 'write it as SQL does: `notes`, `app.notes`, or `"\\"Odd Name\\""`' }
        : undefined,
    word: (text) => (0,_sql_names_js__WEBPACK_IMPORTED_MODULE_2__/* .normalWord */ .Y4)(text) === undefined
        ? { fault: 'is no SQL word', help: 'list words only; `SelectOnly` refuses a second statement' }
        : undefined,
    'URL prefix': (text) => {
        const url = (0,_urls_js__WEBPACK_IMPORTED_MODULE_3__/* .parseUrl */ .Dl)(text);
        if ((0,_urls_js__WEBPACK_IMPORTED_MODULE_3__/* .schemeOfPrefix */ .Zl)(text) !== undefined || (url && url.search + url.hash + url.username === ''))
            return undefined;
        const help = 'give a scheme, a host and perhaps a path, as `https://a.example/docs`, or a scheme alone, as `https://`';
        return { fault: 'is no prefix that a `URL` can be compared with', help };
    },
    extension: (text) => {
        const right = text && (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathExtension */ .Vf)(`a.${text}`);
        return unlessSame(text, right, 'is no extension: they are in lower case and start at the last dot', 'correct it');
    },
    scheme: (text) => unlessSame(text, /^[a-z][a-z\d+.-]*/.exec(text.toLowerCase())?.[0], 'is no scheme: they are in lower case, without `:`', 'correct it'),
    host: (text) => {
        if (text.includes('*'))
            return { fault: 'is no host: a comparison knows no wildcard', help: 'use `hosts([...])`' };
        return unlessSame(text, text && hostIn(text), 'is no host as a parsed URL spells it', 'give a bare host');
    },
    lowercase: (text) => unlessSame(text, text.toLowerCase(), 'never occurs in lower-case text', 'correct it'),
    uppercase: (text) => unlessSame(text, text.toUpperCase(), 'never occurs in upper-case text', 'correct it'),
};
function mistakeIn(value, role) {
    return typeof value === 'string' ? CHECKS[role](value) : undefined;
}


/***/ }),

/***/ 87977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ meets),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   qW: () => (/* binding */ literalsOn),
/* harmony export */   uz: () => (/* binding */ listedValues)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29598);
/* harmony import */ var _builtins_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86191);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17279);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48984);




function kindOf(value) {
    if (value === undefined)
        return 'absent';
    if (value === null)
        return 'null';
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv)(value) ? 'list' : typeof value;
}
function isTrueOf(claim, value) {
    switch (claim.kind) {
        case 'is':
            return claim.of === 'int' ? Number.isInteger(value) : kindOf(value) === claim.of;
        case 'in':
            return claim.values.has(value);
        case 'below':
            return typeof value === 'number' && (claim.orEqual ? value <= claim.bound : value < claim.bound);
        case 'text':
            return typeof value === 'string' && claim.set.has(value);
        case 'sql':
            if (claim.name === 'judged')
                return !(_builtins_js__WEBPACK_IMPORTED_MODULE_0__/* .BUILTINS */ .H.SelectOnly(value, undefined) instanceof _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC);
            return _builtins_js__WEBPACK_IMPORTED_MODULE_0__/* .BUILTINS */ .H[claim.name](value, claim.name === 'SelectOnly' ? undefined : claim.entries) === undefined;
        case 'unnamed':
            return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value) && Object.keys(value).length > 0;
    }
}
/**
 * Whether a value of `subject` meets literals that are about it or its views. An object stands for its unnamed fields
 * alone, and what a list holds is left to whoever built it.
 */
function meets(literals, subject, value) {
    const known = new Map([[subject, value]]);
    return literals.every((literal) => {
        if (literal.kind === 'some')
            return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv)(value) || !literal.isTrue;
        if (literal.kind === 'is' && literal.of === 'absent')
            return (value === undefined) === literal.isTrue;
        const part = (0,_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .read */ .LF)(literal.subject, known);
        return (part !== undefined && isTrueOf(literal, part)) === literal.isTrue;
    });
}
function literalsOn(subject, literals) {
    return literals.filter((literal) => literal.subject === subject);
}
/** All the values that a subject can have, if a literal lists them. */
function listedValues(subject, literals) {
    const listing = literalsOn(subject, literals).find(({ kind, isTrue }) => kind === 'in' && isTrue);
    return listing?.kind === 'in' ? [...listing.values] : undefined;
}


/***/ }),

/***/ 6018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ withSpareBudget),
/* harmony export */   P3: () => (/* binding */ cachePerRun),
/* harmony export */   __: () => (/* binding */ Budget),
/* harmony export */   kb: () => (/* binding */ withProofBudget),
/* harmony export */   rF: () => (/* binding */ OutOfSteps)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56566);
// Steps are counted, not timed, so that every machine gives the same answer.



const STEPS_PER_QUESTION = 1_000_000;
/** Shared by the questions of one run, each of which first has some steps free: easy ones never run short. */
const STEPS_PER_RUN = 4_000_000;
const FREE_STEPS = 1000;
const runs = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
const UNBOUNDED = { steps: Infinity, spent: 0 };
const currentRun = () => runs.getStore() ?? UNBOUNDED;
/** Bounds all the proofs that `work` asks for, together. */
function withProofBudget(work, steps = STEPS_PER_RUN) {
    return runs.run({ steps, spent: 0 }, work);
}
const besideRun = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoised */ .QC)(({ steps }) => ({ steps: steps / 4, spent: 0 }));
/** For questions that only give advice. They share steps of their own, so that they take none from those that must pass. */
function withSpareBudget(work) {
    return runs.run(besideRun(currentRun()), work);
}
/** A cache for each run, so that what one run can afford never depends on an earlier one. */
function cachePerRun() {
    const cacheOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoised */ .QC)(() => new Map());
    return () => cacheOf(currentRun());
}
/** Its message says which bound was reached. */
class OutOfSteps extends Error {
}
class Budget {
    steps;
    freeSteps;
    #run = currentRun();
    #spent = 0;
    constructor(steps = STEPS_PER_QUESTION, freeSteps = FREE_STEPS) {
        this.steps = steps;
        this.freeSteps = freeSteps;
    }
    spend(steps = 1) {
        this.#spent += steps;
        if (this.#spent > this.steps)
            throw new OutOfSteps(`the search takes more than ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(this.steps)} steps`);
        if (this.#spent <= this.freeSteps)
            return;
        this.#run.spent += steps;
        if (this.#run.spent > this.#run.steps)
            throw new OutOfSteps(`the proofs of this run together take more than ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(this.#run.steps)} steps`);
    }
}


/***/ }),

/***/ 17394:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mW: () => (/* binding */ admitsNothing),
  g6: () => (/* binding */ enforces),
  M0: () => (/* binding */ implies),
  mK: () => (/* binding */ includes),
  v7: () => (/* reexport */ whenAssumed),
  kb: () => (/* reexport */ budget/* withProofBudget */.kb)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/constraints/evaluate.js
var evaluate = __webpack_require__(23644);
// EXTERNAL MODULE: ./build/constraints/values.js
var constraints_values = __webpack_require__(52117);
// EXTERNAL MODULE: ./build/constraints/implication/budget.js
var budget = __webpack_require__(6018);
// EXTERNAL MODULE: ./build/model/expression.js
var model_expression = __webpack_require__(79834);
// EXTERNAL MODULE: ./build/model/print.js
var print = __webpack_require__(64505);
// EXTERNAL MODULE: ./build/model/type.js
var model_type = __webpack_require__(7716);
// EXTERNAL MODULE: ./build/model/source.js
var source = __webpack_require__(33589);
// EXTERNAL MODULE: ./build/constraints/paths.js
var paths = __webpack_require__(93911);
// EXTERNAL MODULE: ./build/constraints/urls.js
var urls = __webpack_require__(57205);
;// CONCATENATED MODULE: ./build/constraints/implication/arguments.js
// The arguments that a type's constraints mention. `enforce` without arguments tries these.



function fixed(expression, scope) {
    if (expression.kind === 'variable')
        return scope.get(expression.name);
    if (expression.kind !== 'list')
        return expression.kind === 'literal' || expression.kind === 'field' ? expression : undefined;
    const items = expression.items.map((item) => fixed(item, scope));
    return items.every((item) => item !== undefined) ? { kind: 'list', items } : undefined;
}
function mentionsIn(type) {
    const mentions = { uses: [], values: [] };
    const visit = (expression, scope) => {
        const value = expression.kind !== 'variable' && fixed(expression, scope);
        if (value)
            mentions.values.push(value);
        for (const part of (0,model_expression/* partsOf */.CI)(expression))
            visit(part, scope);
        if (expression.kind === 'conforms')
            visitType(expression.type);
        if (expression.kind !== 'builtin' && expression.kind !== 'call')
            return;
        const all = expression.args.map((arg) => fixed(arg, scope));
        const args = all.slice(1);
        if (args.every((arg) => arg !== undefined))
            mentions.uses.push({ callee: expression.kind === 'call' ? expression.constraint : expression.name, args });
        if (expression.kind === 'call')
            visit(expression.constraint.body, new Map(expression.constraint.params.map(({ name }, index) => [name, all[index]])));
    };
    const visitType = (inner) => {
        for (const layer of (0,model_type/* layersOf */.w)(inner))
            if (layer.kind === 'literal')
                mentions.values.push({ kind: 'literal', value: layer.value });
        for (const binding of (0,model_type/* bindingsWithin */.UF)(inner))
            visit((0,model_type/* conditionOf */.rI)(binding, constraints_values/* VALUE */.Qg), new Map());
    };
    visitType(type);
    return mentions;
}

// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/constraints/sql/names.js
var names = __webpack_require__(49612);
// EXTERNAL MODULE: ./build/constraints/implication/terms.js
var implication_terms = __webpack_require__(48984);
;// CONCATENATED MODULE: ./build/constraints/implication/formula.js

function create(id, operands, atom) {
    const places = new Set(atom && ('subject' in atom ? [(0,implication_terms/* placeOf */.$t)(atom.subject)] : atom.terms.flatMap(implication_terms/* placesIn */.yN)));
    for (const operand of operands)
        for (const place of operand.places)
            places.add(place);
    const formula = { id, isNegated: false, atom, operands, places, negation: undefined };
    formula.negation = { ...formula, id: -id, isNegated: true, negation: formula };
    return formula;
}
const TRUE = create(1, []);
const FALSE = TRUE.negation;
const not = (formula) => formula.negation;
const verdict = (isTrue) => (isTrue ? TRUE : FALSE);
function conjunctsOf(formula) {
    return formula.atom || formula.isNegated ? [formula] : formula.operands;
}
class Formulas {
    #known = new Map();
    #interned(key, operands, atom) {
        const formula = this.#known.get(key) ?? create(this.#known.size + 2, operands, atom);
        this.#known.set(key, formula);
        return formula;
    }
    /** Atoms with one key must mean the same. */
    atom(key, atom) {
        return this.#interned(`${atom.kind} ${key}`, [], atom);
    }
    all(formulas) {
        const operands = new Set(formulas.flatMap(conjunctsOf));
        if (operands.has(FALSE))
            return FALSE;
        const list = [...operands];
        if (list.length < 2)
            return list[0] ?? TRUE;
        if (list.some(({ negation }) => operands.has(negation)))
            return FALSE;
        return this.#interned(list
            .map(({ id }) => id)
            .toSorted((a, b) => a - b)
            .join(), list);
    }
    any(formulas) {
        return not(this.all(formulas.map(not)));
    }
    and(...formulas) {
        return this.all(formulas);
    }
    or(...formulas) {
        return this.any(formulas);
    }
}

// EXTERNAL MODULE: ./build/constraints/outcome.js
var outcome = __webpack_require__(17279);
;// CONCATENATED MODULE: ./build/constraints/implication/meaning.js





const FAULTY = { ok: FALSE, holds: FALSE, cases: [] };
function resultOf(term, ok = TRUE) {
    return { ok, cases: [{ when: TRUE, term }] };
}
function asResult({ ok, holds }) {
    return {
        ok,
        cases: [
            { when: holds, term: (0,implication_terms/* constant */.dY)(true) },
            { when: not(holds), term: (0,implication_terms/* constant */.dY)(false) },
        ],
    };
}
function asTruth(question, result) {
    return truthOver(question, [result], ([term]) => ({
        ok: question.trusts(term) ? TRUE : question.among(term, [true, false]),
        holds: question.among(term, [true]),
    }));
}
/** Applies an operation to each combination of its operands' cases. */
function over(question, operands, operation) {
    let combinations = [{ when: TRUE, terms: [] }];
    for (const { cases } of operands) {
        if (cases.length === 1) {
            for (const { terms } of combinations)
                terms.push(cases[0].term);
            continue;
        }
        question.budget.spend(combinations.length * cases.length * operands.length);
        combinations = combinations
            .flatMap(({ when, terms }) => cases.map((next) => ({ when: question.and(when, next.when), terms: [...terms, next.term] })))
            .filter(({ when }) => when !== FALSE);
    }
    const parts = combinations.map(({ when, terms }) => ({ when, part: operation(terms) }));
    const conditions = parts.map(({ when, part }) => question.or(not(when), part.ok));
    return { ok: question.all([...operands.map(({ ok }) => ok), ...conditions]), parts };
}
function truthOver(question, operands, operation) {
    const { ok, parts } = over(question, operands, operation);
    return { ok, holds: question.any(parts.map(({ when, part }) => question.and(when, part.holds))) };
}
function resultOver(question, operands, operation) {
    const { ok, parts } = over(question, operands, operation);
    const cases = parts.flatMap(({ when, part }) => part.cases.map((inner) => ({ when: question.and(when, inner.when), term: inner.term })));
    return { ok, cases: cases.filter(({ when }) => when !== FALSE) };
}
const operand = (index) => ({ kind: 'variable', name: String(index) });
/** The operation alone, with the variables `0`, `1` and so on for its operands. */
function bare(operation) {
    switch (operation.kind) {
        case 'compare':
        case 'rank':
            return { ...operation, left: operand(0), right: operand(1) };
        case 'member':
            return { ...operation, target: operand(0), args: operation.args.map((_, index) => operand(index + 1)) };
        case 'property':
            return { ...operation, target: operand(0) };
        case 'builtin':
            return { ...operation, args: operation.args.map((_, index) => operand(index)) };
    }
}
/** Evaluates a bare operation. */
function apply(operation, operands) {
    // The search tries plain values for whatever the host supplies, and only levels have ranks.
    if (operation.kind === 'rank' && !operands.every((operand) => (0,json/* isList */.Lv)((0,json/* own */.ZV)(operand, 'scale'))))
        return new outcome/* Fault */.vC('it is not a level');
    return (0,evaluate/* evaluate */._3)(operation, new Map(operands.map((value, index) => [String(index), value])), {});
}

;// CONCATENATED MODULE: ./build/constraints/implication/comparisons.js



const MIRRORED = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };
function scalarOf(term) {
    return term.kind === 'constant' && (typeof term.value !== 'object' || term.value === null) ? term.value : undefined;
}
function comparisonTruth(question, operation, terms) {
    const [left, right] = terms;
    const { operator } = operation;
    if (operation.kind === 'rank')
        return { ok: TRUE, holds: question.relation(operation, terms) };
    if (operator === 'in')
        return { ok: question.fits(right, 'list'), holds: isElement(question, left, right) };
    if (operator !== '=' && operator !== '!=')
        return ordered(question, operator, left, right);
    const equal = areEqual(question, left, right);
    return { ok: TRUE, holds: operator === '=' ? equal : not(equal) };
}
function related(question, operator, left, right) {
    return question.relation({ kind: 'compare', operator, left: operand(0), right: operand(1) }, [left, right]);
}
function areEqual(question, left, right) {
    question.noteCompared(left, right);
    question.noteCompared(right, left);
    if (left.key === right.key)
        return TRUE;
    const [a, b] = left.key < right.key ? [left, right] : [right, left];
    const [first, second] = [scalarOf(a), scalarOf(b)];
    if (first !== undefined)
        return question.among(b, [first]);
    return second === undefined ? related(question, '=', a, b) : question.among(a, [second]);
}
function isElement(question, item, list) {
    question.noteCompared(item, list);
    const items = (0,implication_terms/* itemsOf */.S3)(list);
    if (!items) {
        const scalar = scalarOf(item);
        if (list.kind !== 'place')
            return FALSE;
        if (scalar === undefined)
            return related(question, 'in', item, list);
        return question.some(list, (element) => question.among(element, [scalar]));
    }
    const scalars = items.map(scalarOf).filter((scalar) => scalar !== undefined);
    const others = items.filter((other) => scalarOf(other) === undefined);
    return question.any([question.among(item, scalars), ...others.map((other) => areEqual(question, item, other))]);
}
function ordered(question, operator, left, right) {
    if (!(0,implication_terms/* isSubject */.hr)(left) && (0,implication_terms/* isSubject */.hr)(right))
        return ordered(question, MIRRORED[operator], right, left);
    const ok = question.and(question.fits(left, 'number'), question.fits(right, 'number'));
    if (ok === FALSE || !(0,implication_terms/* isSubject */.hr)(left))
        return { ok: FALSE, holds: FALSE };
    if (left === right)
        return { ok, holds: verdict(operator.endsWith('=')) };
    const bound = scalarOf(right);
    if (typeof bound === 'number') {
        const isBelow = question.below(left, bound, operator === '<=' || operator === '>');
        return { ok, holds: operator.startsWith('<') ? isBelow : not(isBelow) };
    }
    const isLess = operator === '<' || operator === '>=' ? related(question, '<', left, right) : related(question, '<', right, left);
    return { ok, holds: operator.endsWith('=') ? not(isLess) : isLess };
}

// EXTERNAL MODULE: ./build/constraints/implication/text-sets.js
var text_sets = __webpack_require__(49876);
;// CONCATENATED MODULE: ./build/constraints/implication/builtins.js
// Each built-in constraint as a formula over the views of its value. The property tests hold these to the evaluator.










const USER_NAME = (0,text_sets/* shaped */.e9)('[^/]*//[^/?#]*@[^]*');
const CLIMBING = (0,text_sets/* shaped */.e9)(String.raw `(?:[^]*[/\\])?\.\.(?:[/\\][^]*)?`);
const NOT_PLAINLY_RELATIVE = (0,text_sets/* shaped */.e9)(String.raw `(?:/|~|[A-Za-z]:|\.\./)[^]*|\.\.`, ['../a', '~/a']);
/** Some operand is not a constant. */
function builtinTruth(question, operation, terms) {
    const [value, argument] = terms;
    const { name } = operation;
    if (name === 'min' || name === 'max')
        return ordered(question, name === 'min' ? '>=' : '<=', value, argument);
    if (name === 'one_of' && (0,implication_terms/* itemsOf */.S3)(argument)?.every((item) => scalarOf(item) !== undefined))
        return { ok: TRUE, holds: isElement(question, value, argument) };
    if (name === 'one_of' && argument.kind === 'place') {
        const isScalar = not(question.or(question.is(value, 'list'), question.is(value, 'object')));
        return { ok: question.fits(argument, 'list'), holds: question.and(isScalar, isElement(question, value, argument)) };
    }
    const known = (0,implication_terms/* isSubject */.hr)(value) && textTruth(question, name, value, argument);
    if (known)
        return { ok: question.and(question.fits(value, 'string'), known.ok), holds: known.holds };
    const holds = question.relation(operation, terms);
    const isText = name === 'one_of' ? TRUE : question.fits(value, 'string');
    if (name === 'within') {
        // A root lies within itself.
        const hasRoot = question.trusts(argument)
            ? TRUE
            : question.or(holds, question.relation(operation, [argument, argument]));
        return {
            ok: question.and(isText, question.fits(argument, 'string'), hasRoot),
            holds: (0,implication_terms/* isSubject */.hr)(value) ? question.and(holds, isUndisguised(question, value)) : holds,
        };
    }
    const isJudged = (name === 'tables' || name === 'forbidden') && (0,implication_terms/* isSubject */.hr)(value)
        ? sqlTruth(question, 'SelectOnly', value, []).ok
        : TRUE;
    const isFit = question.trusts(argument) || (name === 'hosts' && (0,implication_terms/* itemsOf */.S3)(argument)?.every((item) => question.trusts(item)));
    const ok = isFit
        ? isJudged
        : question.or(holds, question.opaque(`fits ${name}`, terms, `the argument of ${(0,wording/* code */.aY)(name)}`));
    return { ok: question.and(isText, ok), holds };
}
/** Undefined if the argument is not known well enough. */
function textTruth(question, name, text, argument) {
    const plainly = (holds) => ({ ok: TRUE, holds });
    /** With a bad argument, what would be a refusal is a fault. */
    const provided = (isSound, holds) => ({ ok: isSound ? TRUE : holds, holds });
    if (name === 'not_option')
        return plainly(not(question.inSet(text, (0,text_sets/* startingWith */.JM)('-'))));
    if (name === 'SelectOnly')
        return sqlTruth(question, name, text, []);
    if (name === 'max_length')
        return ordered(question, '<=', (0,implication_terms/* viewOf */.du)(text, 'length'), argument);
    if (name === 'hosts' && argument.kind === 'list')
        return onEachHost(question, text, argument.items);
    if (name === 'one_of' || argument.kind !== 'constant')
        return undefined;
    const { value } = argument;
    if (name === 'within' || name === 'pattern') {
        if (typeof value !== 'string')
            return FAULTY;
        if (name === 'within')
            return provided((0,paths/* isRoot */.jX)(value), liesWithin(question, text, value));
        const set = (0,text_sets/* matching */.wC)(value);
        return set ? plainly(question.inSet(text, set)) : FAULTY;
    }
    if (!(0,json/* isList */.Lv)(value) || !value.every((entry) => typeof entry === 'string'))
        return FAULTY;
    if (name === 'hosts')
        return provided(value.every(urls/* normalHost */.CS), isOnHosts(question, text, value));
    const entries = value.map(name === 'tables' ? names/* normalTable */.ku : names/* normalWord */.Y4).filter((entry) => entry !== undefined);
    if (name === 'tables')
        return sqlTruth(question, name, text, entries);
    return entries.length === value.length ? sqlTruth(question, 'forbidden', text, entries) : FAULTY;
}
function sqlTruth(question, name, subject, listed) {
    const entries = [...new Set(listed)].toSorted();
    return {
        ok: question.claim('judged', { kind: 'sql', subject, name: 'judged', entries: [] }),
        holds: question.claim(name + JSON.stringify(entries), { kind: 'sql', subject, name, entries }),
    };
}
function liesWithin(question, path, root) {
    if (root === '')
        return FALSE;
    const liesUnder = (view, outer) => {
        const inner = (0,implication_terms/* viewOf */.du)(path, view);
        if (outer.startsWith('/'))
            return question.inSet(inner, outer === '/' ? (0,text_sets/* startingWith */.JM)('/') : (0,text_sets/* under */.hG)(outer));
        return question.and(outer === '.' ? TRUE : question.inSet(inner, (0,text_sets/* under */.hG)(outer)), not(question.inSet(inner, NOT_PLAINLY_RELATIVE)), not(question.inSet(path, (0,text_sets/* startingWith */.JM)('~'))));
    };
    return question.and(liesUnder('path.normal', (0,paths/* normalPath */.FE)(root)), not(question.among(path, [''])), isUndisguised(question, path), question.or(not(question.inSet(path, (0,text_sets/* containing */.tw)('\\'))), liesUnder('path.slashed', (0,paths/* normalPath */.FE)(root.replaceAll('\\', '/')))));
}
function isUndisguised(question, path) {
    const isPlain = question.and(not(question.inSet(path, (0,text_sets/* containing */.tw)('\\'))), not(question.inSet(path, (0,text_sets/* startingWith */.JM)('~'))));
    return question.and(not(question.inSet(path, (0,text_sets/* containing */.tw)('\0'))), question.or(isPlain, not(question.inSet(path, CLIMBING))));
}
function isWeb(question, url) {
    return question.among((0,implication_terms/* viewOf */.du)(url, 'url.scheme'), ['https', 'http']);
}
function hasUserName(question, url) {
    return question.inSet(url, USER_NAME);
}
/** What `hosts` asks whatever its list. */
function isPlainWebUrl(question, url) {
    return question.and(isWeb(question, url), not(hasUserName(question, url)), question.isUrl(url));
}
function isOnHosts(question, url, entries) {
    const host = (0,implication_terms/* viewOf */.du)(url, 'url.host');
    const listed = entries.flatMap((entry) => (0,urls/* normalHost */.CS)(entry) ?? []);
    const domains = listed
        .filter((entry) => entry.startsWith('*.'))
        .map((entry) => question.inSet(host, (0,text_sets/* subdomainsOf */.jI)(entry.slice(2))));
    const names = question.among(host, listed.filter((entry) => !entry.startsWith('*.')));
    return question.and(question.any([names, ...domains]), isPlainWebUrl(question, url));
}
/** A list with run-time entries means the same as an `or` of each alone. */
function onEachHost(question, url, entries) {
    if (entries.length === 1)
        return undefined;
    const truths = entries.map((entry) => builtinTruth(question, HOSTS, [url, (0,implication_terms/* listTerm */.RH)([entry])]));
    const holds = question.any(truths.map((truth) => truth.holds));
    const areTexts = question.all(entries.map((entry) => question.fits(entry, 'string')));
    return { ok: question.and(areTexts, question.or(holds, question.all(truths.map(({ ok }) => ok)))), holds };
}
const HOSTS = { kind: 'builtin', name: 'hosts', args: [operand(0), operand(1)] };

// EXTERNAL MODULE: ./build/constraints/members.js
var members = __webpack_require__(51180);
;// CONCATENATED MODULE: ./build/constraints/implication/members.js










const TEXT_TESTS = { starts_with: text_sets/* startingWith */.JM, ends_with: text_sets/* endingWith */["in"], contains: text_sets/* containing */.tw };
const FILE_TESTS = {
    'path.exists': ['file', 'directory', 'other'],
    'path.is_file': ['file'],
    'path.is_directory': ['directory'],
};
function isFileTest(operation) {
    return operation.kind === 'member' && operation.member in FILE_TESTS;
}
/** Some operand is not a constant, unless it asks the file system. */
function memberResult(question, operation, terms) {
    const [target, argument] = terms;
    const { member } = operation;
    switch (member) {
        case 'starts_with':
        case 'ends_with':
        case 'contains': {
            const part = scalarOf(argument);
            const isText = question.and(question.fits(target, 'string'), question.fits(argument, 'string'));
            const inText = (0,implication_terms/* isSubject */.hr)(target) && typeof part === 'string'
                ? question.inSet(target, TEXT_TESTS[member](part))
                : question.relation(operation, terms);
            if (member !== 'contains')
                return { ok: isText, holds: inText };
            const isList = question.is(target, 'list');
            const holds = question.or(question.and(not(isList), inText), question.and(isList, isElement(question, argument, target)));
            return { ok: question.trusts(target) ? TRUE : question.or(isText, isList), holds };
        }
        case 'path.exists':
        case 'path.is_file':
        case 'path.is_directory': {
            const file = question.place(`file(${target.key})`, { kind: 'file', path: target });
            return { ok: question.fits(target, 'string'), holds: question.among(file, FILE_TESTS[member]) };
        }
        case 'url.starts_with':
            return urlPrefixTruth(question, operation, target, argument);
        case 'path.normal':
            return normalised(question, target);
        case 'length':
            if (!(0,implication_terms/* isSubject */.hr)(target))
                return target.kind === 'list' ? resultOf((0,implication_terms/* constant */.dY)(target.items.length)) : FAULTY;
            return resultOf((0,implication_terms/* viewOf */.du)(target, member), question.trusts(target) ? TRUE : question.hasLength(target));
        default: {
            if (!(0,implication_terms/* isSubject */.hr)(target))
                return FAULTY;
            if (member.startsWith('url.'))
                return resultOf(urlPart(question, target, member), question.isUrl(target));
            const name = () => (0,implication_terms/* viewOf */.du)((0,implication_terms/* viewOf */.du)(target, 'path.normal'), 'path.name');
            const view = member === 'path.name' ? name() : (0,implication_terms/* viewOf */.du)(member === 'path.extension' ? name() : target, member);
            return resultOf(view, question.fits(target, 'string'));
        }
    }
}
/** A web URL always has a port, and a path that starts with `/`. */
function urlPart(question, url, name) {
    const part = (0,implication_terms/* viewOf */.du)(url, name);
    const assume = (fact) => question.assume(url, question.or(fact, not(isWeb(question, url))));
    if (name === 'url.port')
        assume(question.is(part, 'number'));
    if (name === 'url.path')
        assume(question.inSet(part, (0,text_sets/* startingWith */.JM)('/')));
    return part;
}
function normalised(question, term) {
    if (term.kind === 'constant') {
        const normal = members/* MEMBERS */.kH['path.normal'](term.value, undefined, {});
        return (0,outcome/* isKnown */.qE)(normal) ? resultOf((0,implication_terms/* constant */.dY)(normal)) : FAULTY;
    }
    if (term.kind === 'list') {
        const items = term.items.map((item) => normalised(question, item));
        return resultOver(question, items, (terms) => resultOf((0,implication_terms/* listTerm */.RH)(terms)));
    }
    const [isText, isList] = [question.is(term, 'string'), question.is(term, 'list')];
    const cases = [
        { when: isText, term: (0,implication_terms/* viewOf */.du)(term, 'path.normal') },
        { when: question.and(not(isText), isList), term: question.place(`normal(${term.key})`, { kind: 'opaque' }) },
        { when: question.and(not(isText), not(isList)), term },
    ];
    question.assume(term, question.is(cases[1].term, 'list'));
    // Only `..` removes a segment, so the normal form of an undisguised path keeps these.
    for (const mark of question.trusts(term) ? [] : [(0,text_sets/* containing */.tw)('\\'), (0,text_sets/* startingWith */.JM)('~')]) {
        const isKept = question.inSet((0,implication_terms/* viewOf */.du)(term, 'path.normal'), mark);
        question.assume(term, question.or(not(question.inSet(term, mark)), isKept, not(isUndisguised(question, term))));
    }
    const areItemsPlain = question.opaque('plain paths', [term], 'how the paths in a list are written');
    const ok = question.trusts(term)
        ? TRUE
        : question.and(isUndisguised(question, term), question.or(not(isList), areItemsPlain));
    return { ok, cases: cases.filter(({ when }) => when !== FALSE) };
}
function urlPrefixTruth(question, operation, url, prefixTerm) {
    const prefixText = scalarOf(prefixTerm);
    if (!(0,implication_terms/* isSubject */.hr)(url) || typeof prefixText !== 'string') {
        const terms = [url, prefixTerm];
        const holds = question.relation(operation, terms);
        const isRefusal = question.opaque('URL prefix', terms, `whether ${(0,wording/* code */.aY)('starts_with')} is given plain URLs`);
        if (!(0,implication_terms/* isSubject */.hr)(url) || !question.trusts(prefixTerm))
            return { ok: question.or(holds, isRefusal), holds };
        return {
            ok: question.and(question.isUrl(url), question.or(not(hasUserName(question, url)), holds, isRefusal)),
            holds,
        };
    }
    const has = (part, value) => question.among((0,implication_terms/* viewOf */.du)(url, part), [value]);
    const scheme = (0,urls/* schemeOfPrefix */.Zl)(prefixText);
    if (scheme !== undefined)
        return { ok: question.isUrl(url), holds: has('url.scheme', scheme.slice(0, -1)) };
    const prefix = (0,urls/* parseUrl */.Dl)(prefixText);
    if (!prefix)
        return FAULTY;
    const folder = prefix.pathname.replace(/\/$/, '');
    const holds = question.and(has('url.scheme', prefix.protocol.slice(0, -1)), has('url.host', prefix.hostname.toLowerCase()), folder === '' && /^https?:/.test(prefix.protocol)
        ? TRUE
        : question.inSet(urlPart(question, url, 'url.path'), (0,text_sets/* under */.hG)(folder)), question.among(urlPart(question, url, 'url.port'), [(0,urls/* portOf */.HM)(prefix)]));
    return { ok: question.and(question.isUrl(url), not(question.and(holds, hasUserName(question, url)))), holds };
}
/** A `json` value that turns out to be a string or a list has their members. */
function propertyResult(question, target, name) {
    if (!(0,implication_terms/* isSubject */.hr)(target))
        return resultOf((0,implication_terms/* constant */.dY)(target.kind === 'list' && name === 'length' ? target.items.length : null));
    const field = target.kind === 'place' ? question.property(target, name) : (0,implication_terms/* constant */.dY)(null);
    if (name !== 'length' && name !== 'lowercase' && name !== 'uppercase')
        return resultOf(field);
    const isMember = name === 'length' ? question.hasLength(target) : question.is(target, 'string');
    return {
        ok: TRUE,
        cases: [
            { when: isMember, term: (0,implication_terms/* viewOf */.du)(target, name) },
            { when: not(isMember), term: field },
        ],
    };
}

;// CONCATENATED MODULE: ./build/constraints/implication/translate.js
// Turns expressions and types into formulas, with named constraints expanded. It mirrors the evaluator.












/** When a condition evaluates to true. */
function holds(question, condition, scope) {
    const truth = truthOf(question, condition, scope);
    return question.and(truth.holds, truth.ok);
}
function truthOf(question, condition, scope) {
    const meaning = meaningOf(question, condition, scope);
    return 'holds' in meaning ? meaning : asTruth(question, meaning);
}
function resultsOf(question, expressions, scope) {
    return expressions.map((expression) => {
        const meaning = meaningOf(question, expression, scope);
        return 'cases' in meaning ? meaning : asResult(meaning);
    });
}
function meaningOf(question, expression, scope) {
    const operands = () => resultsOf(question, (0,model_expression/* partsOf */.CI)(expression), scope);
    switch (expression.kind) {
        case 'literal':
            return resultOf((0,implication_terms/* constant */.dY)(expression.value));
        case 'level':
            return resultOf((0,implication_terms/* constant */.dY)(expression.level));
        case 'variable':
            return scope.get(expression.name) ?? resultOf((0,implication_terms/* constant */.dY)(null));
        case 'field':
            return resultOf(question.place(`field(${JSON.stringify([expression.capability, expression.name])})`, expression));
        case 'fact':
            return resultOver(question, operands(), (args) => resultOf(question.place(`${expression.name}(${(0,implication_terms/* keysOf */.YD)(args)})`, { kind: 'fact', name: expression.name, args })));
        case 'list':
            return resultOver(question, operands(), (items) => resultOf((0,implication_terms/* listTerm */.RH)(items)));
        case 'not':
            return negated(truthOf(question, expression.operand, scope));
        case 'and':
            return inTurn(question, expression.operands.map((part) => truthOf(question, part, scope)));
        case 'or':
            return negated(inTurn(question, expression.operands.map((part) => negated(truthOf(question, part, scope)))));
        case 'call': {
            const { params, body } = expression.constraint;
            const args = operands();
            const truth = truthOf(question, body, new Map(params.map(({ name }, index) => [name, { ...args[index], ok: TRUE }])));
            return { ok: question.all([...args.map(({ ok }) => ok), truth.ok]), holds: truth.holds };
        }
        case 'conforms':
            return truthOver(question, operands(), ([term]) => conformance(question, expression.type, term));
        case 'any': {
            const inner = truthOf(question, expression.condition, scope);
            const key = `${expression.over} ${inner.ok.id} ${inner.holds.id}`;
            const what = (0,wording/* code */.aY)(`any_${expression.over}`);
            return {
                ok: inner.ok === TRUE ? TRUE : question.opaque(`ok ${key}`, [], what),
                holds: question.opaque(key, [], what),
            };
        }
        case 'member':
        case 'property':
            return resultOver(question, operands(), (terms) => {
                const meaning = operate(question, bare(expression), terms);
                return 'cases' in meaning ? meaning : asResult(meaning);
            });
        default:
            return truthOver(question, operands(), (terms) => {
                const meaning = operate(question, bare(expression), terms);
                return 'holds' in meaning ? meaning : asTruth(question, meaning);
            });
    }
}
function operate(question, operation, terms) {
    const values = (0,implication_terms/* constantsOf */.Lg)(terms);
    if (values && !isFileTest(operation)) {
        const value = apply(operation, values);
        return (0,outcome/* isKnown */.qE)(value) ? resultOf((0,implication_terms/* constant */.dY)(value)) : FAULTY;
    }
    if (operation.kind === 'member')
        return memberResult(question, operation, terms);
    if (operation.kind === 'property')
        return propertyResult(question, terms[0], operation.name);
    return operation.kind === 'builtin'
        ? builtinTruth(question, operation, terms)
        : comparisonTruth(question, operation, terms);
}
function negated({ ok, holds: value }) {
    return { ok, holds: not(value) };
}
/** `and`, which stops at the first false operand. Halving keeps a long chain shallow. */
function inTurn(question, truths) {
    const all = question.all(truths.map((truth) => truth.holds));
    const ok = truths[0]?.ok ?? TRUE;
    if (truths.every((truth) => truth.ok === ok || truth.ok === TRUE))
        return { ok, holds: all };
    const middle = truths.length >> 1;
    const [first, second] = [inTurn(question, truths.slice(0, middle)), inTurn(question, truths.slice(middle))];
    return { ok: question.and(first.ok, question.or(not(first.holds), second.ok)), holds: all };
}
/** Whether a refusal is a fault is left open, but is the same for types whose constraints are the same, in order. */
function conformance(question, type, term) {
    const met = [];
    const admitted = admits(question, type, term, met);
    const key = `${(0,print/* printType */.OC)(type)} ${admitted.id} ${met.map((truth) => `${truth.ok.id}/${truth.holds.id}`).join()}`;
    const isPlainRefusal = question.opaque(key, [term], `how ${(0,wording/* code */.aY)((0,print/* printType */.OC)(type))} refuses a value`);
    return { ok: question.or(admitted, isPlainRefusal), holds: admitted };
}
/** When a type, with its constraints, admits a value. `met` collects the constraints. */
function admits(question, type, term, met = []) {
    const shape = hasShape(question, type, term, met);
    const scope = new Map([['value', resultOf(term)]]);
    const truths = (type.bindings ?? []).map((binding) => truthOf(question, (0,model_type/* conditionOf */.rI)(binding, constraints_values/* VALUE */.Qg), scope));
    for (const truth of truths)
        met.push(truth);
    return question.all([shape, ...truths.flatMap((truth) => [truth.holds, truth.ok])]);
}
function hasShape(question, type, term, met) {
    switch (type.kind) {
        case 'json':
            if (type.contract === undefined)
                return TRUE;
            return question.opaque((0,print/* printType */.OC)(type), [term], `the JSON contract ${(0,wording/* code */.aY)(type.contract)}`);
        case 'literal':
            return question.among(term, [type.value]);
        case 'union': {
            const isPlain = (member) => member.kind === 'literal' && !member.bindings?.length;
            const values = type.members.flatMap((member) => member.kind === 'literal' && isPlain(member) ? [member.value] : []);
            const others = type.members.filter((member) => !isPlain(member));
            return question.any([
                question.among(term, values),
                ...others.map((member) => admits(question, member, term, met)),
            ]);
        }
        case 'list': {
            const admitsItem = (item) => admits(question, type.element, item, met);
            if (term.kind === 'place')
                return question.and(question.is(term, 'list'), question.every(term, admitsItem));
            const items = (0,implication_terms/* itemsOf */.S3)(term);
            return items ? question.all(items.map(admitsItem)) : FALSE;
        }
        case 'object':
            // No object can be written in an expression.
            return term.kind === 'place' ? hasFields(question, type, term, met) : FALSE;
        case 'int':
            return question.and(question.is(term, 'number'), question.is(term, 'int'));
        default:
            return question.is(term, type.kind);
    }
}
/** Right only once every property that the question names is known: see `Question.stated`. */
function hasFields(question, { fields }, place, met) {
    const isObject = question.is(place, 'object');
    if (fields.length === 0)
        return isObject;
    const declared = fields.map(({ name, optional, type }) => {
        const property = question.property(place, name);
        const [isAbsent, isAdmitted] = [question.is(property, 'absent'), admits(question, type, property, met)];
        return optional ? question.or(isAbsent, isAdmitted) : question.and(not(isAbsent), isAdmitted);
    });
    const names = new Set(fields.map(({ name }) => name));
    const undeclared = [...place.properties].flatMap(([name, property]) => names.has(name) ? [] : [question.is(property, 'absent')]);
    return question.all([
        isObject,
        ...declared,
        ...undeclared,
        not(question.claim('', { kind: 'unnamed', subject: place })),
    ]);
}

;// CONCATENATED MODULE: ./build/constraints/implication/demand.js





/** An element of a `json` list. It is judged whole, even if it is a list again. */
const JSON_ELEMENT = { kind: 'json' };
function judgesWhole(list, wanted) {
    return (0,model_type/* membersOf */.lS)(wanted).some((member) => {
        if (member.kind !== 'list')
            return member.kind === 'json';
        return (list.kind !== 'list' ||
            (0,model_type/* membersOf */.lS)(list.element).every((element) => element.kind !== 'list' || judgesWhole(element, member.element)));
    });
}
/** Undefined where the value has no elements, or the constraint takes the list itself. */
function elementToJudge(member, callee) {
    if (member === JSON_ELEMENT || (typeof callee !== 'string' && judgesWhole(member, callee.params[0].type)))
        return undefined;
    return member.kind === 'list' ? member.element : member.kind === 'json' ? JSON_ELEMENT : undefined;
}
function judgedParts(type, callee, value, environment) {
    return (0,model_type/* membersOf */.lS)(type).flatMap((member) => {
        if (value === null || (0,constraints_values/* judgeValue */.hy)(member, value, environment).kind === 'fails')
            return [];
        const element = elementToJudge(member, callee);
        return element && (0,json/* isList */.Lv)(value)
            ? value.flatMap((item) => judgedParts(element, callee, item, environment))
            : [value];
    });
}
function demandIsMet(type, callee, demand) {
    const breach = (question, whole, place) => {
        const fails = question.and(not(demand.holds(question, place)), not(question.is(place, 'null')));
        const isListed = question.is(place, 'list');
        const inMember = (member) => {
            const element = elementToJudge(member, callee);
            if (!element)
                return fails;
            const inElement = question.some(place, (item) => breach(question, element, item));
            return member.kind === 'list' ? inElement : question.or(question.and(not(isListed), fails), inElement);
        };
        return question.any((0,model_type/* membersOf */.lS)(whole).map((member) => question.and(admits(question, member, place), inMember(member))));
    };
    return {
        state: (question) => breach(question, type, question.variable('value')),
        witness: (valueOf) => valueOf('value'),
        confirms: (value, environment) => (0,constraints_values/* judgeValue */.hy)(type, value, environment).kind === 'holds' &&
            judgedParts(type, callee, value, environment).some((part) => demand.refuses(part, environment)),
    };
}

// EXTERNAL MODULE: ./build/constraints/implication/atoms.js
var atoms = __webpack_require__(87977);
;// CONCATENATED MODULE: ./build/constraints/implication/question.js




/** The places and formulas of one question. Both of its sides use them, so what they have in common is one object. */
class Question extends Formulas {
    budget;
    #places = new Map();
    #compared = new Set();
    #axioms = new Map();
    constructor(budget) {
        super();
        this.budget = budget;
    }
    place(key, origin) {
        const place = this.#places.get(key) ?? { kind: 'place', key, origin, properties: new Map(), views: new Map() };
        this.#places.set(key, place);
        return place;
    }
    variable(name) {
        return this.place(`$${JSON.stringify(name)}`, { kind: 'variable' });
    }
    /** Absent unless the owner is an object. */
    property(owner, name) {
        let property = owner.properties.get(name);
        if (!property) {
            property = this.place(`${owner.key}.${JSON.stringify(name)}`, { kind: 'property', owner });
            owner.properties.set(name, property);
            this.assume(owner, this.or(this.is(property, 'absent'), this.is(owner, 'object')));
        }
        return property;
    }
    /** Records what is true of every value of a subject. */
    assume(subject, axiom) {
        (0,collections/* addTo */.DN)(this.#axioms, (0,implication_terms/* elementAround */.OL)((0,implication_terms/* placeOf */.$t)(subject)), axiom);
    }
    /** Those about one list element, or about what lies in no list. */
    axioms(element) {
        return this.all(this.#axioms.get(element) ?? []);
    }
    claim(key, claim) {
        return this.atom(`${claim.subject.key} ${key}`, claim);
    }
    is(term, kind) {
        if (term.kind === 'list')
            return verdict(kind === 'list');
        if (term.kind === 'constant')
            return verdict(kind === 'int' ? Number.isInteger(term.value) : (0,atoms/* kindOf */.I)(term.value) === kind);
        if (kind === 'null')
            return this.among(term, [null]);
        if (term.kind === 'place')
            return this.claim(kind, { kind: 'is', subject: term, of: kind });
        if (term.name === 'length' || term.name === 'url.port') {
            if (kind !== 'number' && kind !== 'int')
                return FALSE;
            return term.name === 'length'
                ? this.hasLength(term.of)
                : this.claim('', { kind: 'is', subject: term, of: 'number' });
        }
        if (kind !== 'string')
            return FALSE;
        return term.name.startsWith('url.') ? this.isUrl(term.of) : this.is(term.of, 'string');
    }
    /**
     * The host is taken to supply values of the kind that their use needs, or `a or b` could never be `b or a`. That is
     * not assumed of a value that is also compared as it stands, as in `user.banned != true` or `root = null`.
     */
    trusts(term) {
        return (0,implication_terms/* isSupplied */.DO)(term) && !this.#compared.has(term);
    }
    /** A field has a declared type, so only a test for `null` or a boolean suggests that it may be left empty. */
    noteCompared(term, other) {
        if (term.kind !== 'place' || !(0,implication_terms/* isSupplied */.DO)(term))
            return;
        const mayBeEmpty = ((0,implication_terms/* itemsOf */.S3)(other) ?? [other]).some(({ key }) => ['null', 'true', 'false'].includes(key));
        if (term.origin.kind !== 'field' || mayBeEmpty)
            this.#compared.add(term);
    }
    /** An object type rules out the properties that the other side names, so a first draft finds those. So for trust. */
    stated(state) {
        const draft = state(this);
        const isStale = this.#compared.size > 0 || [...this.#places.values()].some(({ properties }) => properties.size > 0);
        return this.and(isStale ? state(this) : draft, this.axioms());
    }
    /** What an operation needs so as not to fault. */
    fits(term, kind) {
        return this.trusts(term) ? TRUE : this.is(term, kind);
    }
    hasLength(term) {
        return this.or(this.is(term, 'string'), this.is(term, 'list'));
    }
    isUrl(subject) {
        return this.claim('', { kind: 'is', subject: (0,implication_terms/* viewOf */.du)(subject, 'url.scheme'), of: 'string' });
    }
    among(term, values) {
        if (!(0,implication_terms/* isSubject */.hr)(term))
            return verdict(term.kind === 'constant' && values.includes(term.value));
        if (values.length === 0)
            return FALSE;
        const set = new Set(values);
        return this.claim([...set]
            .map((value) => JSON.stringify(value))
            .toSorted()
            .join(), { kind: 'in', subject: term, values: set });
    }
    below(subject, bound, orEqual) {
        return this.claim(`${bound} ${orEqual}`, { kind: 'below', subject, bound, orEqual });
    }
    inSet(subject, set) {
        return this.claim(set.key, { kind: 'text', subject, set });
    }
    some(list, conditionOn) {
        const element = this.place(`${list.key}[]`, { kind: 'element', owner: list });
        const condition = conditionOn(element);
        return condition === FALSE
            ? FALSE
            : this.claim(String(condition.id), { kind: 'some', subject: list, element, condition });
    }
    every(list, conditionOn) {
        return not(this.some(list, (element) => not(conditionOn(element))));
    }
    relation(operation, terms) {
        return this.atom(`${JSON.stringify(operation)} ${(0,implication_terms/* keysOf */.YD)(terms)}`, { kind: 'relation', operation, terms });
    }
    opaque(key, terms, what) {
        return this.atom(`${key} ${(0,implication_terms/* keysOf */.YD)(terms)}`, { kind: 'opaque', terms, what });
    }
}

;// CONCATENATED MODULE: ./build/constraints/implication/entailment.js
// What one true claim says of another about the same subject. This spares the search most of its cases.


const MOST_LISTED = 16;
/** Whether `claim` is true wherever `known` is, or false; undefined if that is not plain. */
function entailed(known, claim) {
    if (known.kind === 'text' && claim.kind === 'text') {
        if ((0,text_sets/* plainlyCovers */.qO)(claim.set, known.set))
            return true;
        return (0,text_sets/* plainlyExcludes */.p3)(claim.set, known.set) ? false : undefined;
    }
    if (known.kind !== 'in' || known.values.size > MOST_LISTED)
        return undefined;
    if (claim.kind !== 'in' && claim.kind !== 'below' && claim.kind !== 'text')
        return undefined;
    const [first, ...others] = Array.from(known.values, (value) => (0,atoms/* meets */.D)([{ ...claim, isTrue: true }], claim.subject, value));
    return others.every((other) => other === first) ? first : undefined;
}

// EXTERNAL MODULE: ./build/constraints/implication/numbers.js
var implication_numbers = __webpack_require__(11529);
;// CONCATENATED MODULE: ./build/constraints/implication/order.js
// Contradictions among comparisons of several numbers, as `a < b`, `b <= 10` and `a > 20`.



function isNumber(question, subject, claims, comparisons) {
    const isOneOf = (target, ...kinds) => (0,atoms/* literalsOn */.qW)(target, claims).some((claim) => claim.isTrue && claim.kind === 'is' && kinds.includes(claim.of));
    if (subject.kind === 'view' && subject.name === 'length' && isOneOf(subject.of, 'string', 'list'))
        return true;
    return (isOneOf(subject, 'number', 'int') ||
        comparisons.some(({ left, right, operator, isTrue }) => operator === '<' && (left === subject || right === subject) && (isTrue || question.trusts(subject))));
}
function isImpossibleOrder(question, relations, claims) {
    const { budget } = question;
    const all = relations.flatMap(({ operation, terms: [left, right], isTrue }) => operation.kind === 'compare' && operation.operator !== 'in' && (0,implication_terms/* isSubject */.hr)(left) && (0,implication_terms/* isSubject */.hr)(right)
        ? [{ left, right, operator: operation.operator, isTrue }]
        : []);
    budget.spend(all.length * (all.length + claims.length));
    const comparisons = all.filter(({ left, right }) => [left, right].every((side) => isNumber(question, side, claims, all)));
    /** For each point, those that it is known to be at most, and whether it is less. */
    const above = new Map();
    const note = (low, high, isLess) => {
        for (const point of [low, high])
            if (!above.has(point))
                above.set(point, new Map());
        above.get(low).set(high, isLess || (above.get(low).get(high) ?? false));
    };
    for (const { left, right, operator, isTrue } of comparisons) {
        if (isTrue)
            note(left, right, operator === '<');
        if (isTrue === (operator === '='))
            note(right, left, false);
    }
    for (const subject of new Set(comparisons.flatMap(({ left, right }) => [left, right]))) {
        const interval = (0,implication_numbers/* intervalOf */.XF)(subject, claims);
        note(interval.low.at, subject, interval.low.isOpen);
        note(subject, interval.high.at, interval.high.isOpen);
        const listed = (0,atoms/* listedValues */.uz)(subject, claims)
            ?.filter((value) => typeof value === 'number')
            .toSorted((a, b) => a - b);
        const ends = listed ?? (interval.isWhole ? (0,implication_numbers/* wholeEnds */.Ek)(interval) : []);
        if (ends.length === 0)
            continue;
        note(ends[0], subject, false);
        note(subject, ends.at(-1), false);
    }
    const constants = [...above.keys()].filter((point) => typeof point === 'number').toSorted((a, b) => a - b);
    for (const [index, high] of constants.slice(1).entries())
        note(constants[index], high, true);
    budget.spend(above.size ** 3 / 8);
    for (const [middle, onward] of above) {
        for (const [low, highs] of above) {
            if (highs.has(middle))
                for (const [high, isLess] of onward)
                    note(low, high, isLess || highs.get(middle));
        }
    }
    const areSame = ({ left, right }) => above.get(left).has(right) && above.get(right).has(left);
    return ([...above].some(([point, highs]) => highs.get(point)) ||
        comparisons.some((comparison) => comparison.operator === '=' && !comparison.isTrue && areSame(comparison)));
}

;// CONCATENATED MODULE: ./build/constraints/implication/relations.js
// Literals that relate several unknown values, such as a path and a run-time root.





const HOST_VALUES = ['/srv/data', ['data.example'], 'data.example', 'https://data.example/', 10];
/** Tried before those, so that a run-time argument looks like what it is used as. */
const HOST_VALUES_BY_USE = {
    within: ['/srv/data', '/var/other'],
    'url.starts_with': ['https://data.example', 'http://data.example', 'ftp://data.example'],
    tables: [['notes']],
    forbidden: [['drop']],
};
function hostValuesFor({ operation }) {
    const use = operation.kind === 'builtin' ? operation.name : operation.kind === 'member' ? operation.member : '';
    return HOST_VALUES_BY_USE[use] ?? [];
}
/** Values that are likely to stand in some relation to a given one. */
function neighboursOf(value, own) {
    if (typeof value === 'number')
        return [
            value,
            value + 1,
            value - 1,
            value + 2,
            value - 2,
            [value],
            'a'.repeat(Math.min(Math.max(value + 1, 0), 100)),
        ];
    if ((0,json/* isList */.Lv)(value))
        return [value, ...value.slice(0, 2).flatMap((item) => neighboursOf(item, own))];
    if (typeof value !== 'string')
        return value === undefined ? [] : [value];
    const endings = own.filter((text) => typeof text === 'string').map((text) => text.replace(/^.*\//, ''));
    return [
        ...['a', ...endings].map((ending) => `${value}/${ending}`),
        value,
        `a${value}`,
        `https://${value}/`,
        `http://${value}/`,
        `DELETE FROM ${value}`,
        `SELECT * FROM ${value}`,
        [value],
        value.length,
    ];
}
/** Tries each place's values in turn. Undefined if none of their combinations meets the relations. */
function modelFor(choices, relations, budget) {
    if (choices.some(({ values }) => values.length === 0))
        return undefined;
    if (relations.length === 0)
        return new Map(choices.map(({ place, values }) => [place, values[0]]));
    const involving = (0,collections/* memoised */.QC)((place) => relations.filter(({ terms }) => terms.flatMap(implication_terms/* placesIn */.yN).includes(place)));
    // Others are fitted to what is most involved, and then to what the host supplies.
    const weightOf = ({ place }) => 2 * involving(place).length + Number((0,implication_terms/* isSupplied */.DO)(place));
    const ordered = choices.toSorted((a, b) => weightOf(b) - weightOf(a));
    const model = new Map();
    const isMet = ({ operation, terms, isTrue }) => {
        if (!terms.flatMap(implication_terms/* placesIn */.yN).every((place) => model.has(place)))
            return true;
        const operands = terms.map((term) => (0,implication_terms/* read */.LF)(term, model));
        const value = operands.includes(undefined) ? undefined : apply(operation, operands);
        // A fault makes the atom false, but the host supplies nothing that would cause one.
        return isTrue ? value === true : value === false || (value !== true && !terms.flatMap(implication_terms/* placesIn */.yN).some(implication_terms/* isSupplied */.DO));
    };
    const constants = relations.flatMap(({ terms }) => terms.flatMap((term) => (term.kind === 'constant' ? [term.value] : [])));
    const extend = (index) => {
        const choice = ordered[index];
        if (!choice)
            return true;
        const { place, literals, values } = choice;
        // `meets` does not look inside lists or at an object's named fields.
        const isFree = (value) => typeof value !== 'object' || !literals.some(({ kind }) => kind === 'some');
        const later = ordered.slice(index + 1).flatMap((other) => other.values.slice(0, 2));
        const near = [...model.values(), ...constants, ...later].flatMap((value) => neighboursOf(value, values));
        const stock = (0,implication_terms/* isSupplied */.DO)(place) ? [...new Set(involving(place).flatMap(hostValuesFor)), ...HOST_VALUES] : [];
        const related = typeof near[0] === 'number' ? [...near, ...stock] : [...stock, ...near];
        budget.spend(related.length * (1 + literals.length));
        const fitting = related.filter((value) => isFree(value) && (0,atoms/* meets */.D)(literals, place, value));
        const isOrdered = involving(place).some(({ operation, terms, isTrue }) => operation.kind === 'compare' &&
            operation.operator === '<' &&
            terms.includes(place) &&
            (isTrue || (0,implication_terms/* isSupplied */.DO)(place)));
        for (const value of new Set((0,implication_terms/* isSupplied */.DO)(place) ? [...fitting, ...values] : [...values, ...fitting])) {
            if (isOrdered && typeof value !== 'number')
                continue;
            budget.spend(1 + relations.length);
            model.set(place, value);
            if (involving(place).every(isMet) && extend(index + 1))
                return true;
        }
        model.delete(place);
        return false;
    };
    return extend(0) ? model : undefined;
}

// EXTERNAL MODULE: ./build/model/lazy.js
var lazy = __webpack_require__(27862);
// EXTERNAL MODULE: ./build/constraints/implication/samples.js
var samples = __webpack_require__(2264);
// EXTERNAL MODULE: ./build/constraints/implication/sql.js
var sql = __webpack_require__(12147);
;// CONCATENATED MODULE: ./build/constraints/implication/texts.js






const languages = new lazy/* Lazy */.d(() => Promise.all(/* import() */[__webpack_require__.e(5168), __webpack_require__.e(4250)]).then(__webpack_require__.bind(__webpack_require__, 34250)));
/** Uses a lazy part when neither a list of values nor a sample settles the matter. */
function* textsFor(subject, literals, budget) {
    if (isPlainlyImpossible(subject, literals, budget))
        return true;
    let isMet = false;
    for (const sample of (0,samples/* samplesOf */.lc)(subject, literals)) {
        budget.spend(literals.length + (sample.length >> 10));
        if (!(0,atoms/* meets */.D)(literals, subject, sample))
            continue;
        isMet = true;
        yield sample;
    }
    return !isMet && (yield* languages.get().wordsFor(subject, literals, budget));
}
function isPlainlyImpossible(subject, all, budget) {
    const literals = (0,samples/* literalsWithin */.g0)(subject, all);
    if (literals.length === 0)
        return false;
    const isMetBy = (value) => {
        budget.spend(literals.length);
        return (0,atoms/* meets */.D)(literals, subject, value);
    };
    const listed = (0,atoms/* listedValues */.uz)(subject, literals);
    if (listed)
        return !listed.some(isMetBy);
    // A length or port may be missing unless something is claimed of it.
    const isNumber = subject.kind === 'view' && (subject.name === 'length' || subject.name === 'url.port');
    if (isNumber && literals.some(({ isTrue }) => isTrue)) {
        const numbers = (0,implication_numbers/* numbersFor */.y6)(subject, literals);
        for (let next = numbers.next();; next = numbers.next()) {
            if (next.done)
                return next.value;
            if (isMetBy(next.value))
                return false;
        }
    }
    const own = (0,atoms/* literalsOn */.qW)(subject, literals);
    const sets = (isTrue) => own.flatMap((literal) => (literal.kind === 'text' && literal.isTrue === isTrue ? [literal.set] : []));
    const [wanted, unwanted] = [sets(true), sets(false)];
    budget.spend(wanted.length * unwanted.length);
    return (wanted.some((inner) => unwanted.some((outer) => (0,text_sets/* plainlyCovers */.qO)(outer, inner)) || (0,text_sets/* plainlyExcludes */.p3)(inner, wanted[0])) ||
        (0,sql/* isImpossibleSql */.o)(own) ||
        [...subject.views.values()].some((view) => isPlainlyImpossible(view, literals, budget)));
}

;// CONCATENATED MODULE: ./build/constraints/implication/values.js





const KINDS = ['absent', 'string', 'number', 'boolean', 'null', 'object', 'list'];
const KIND_NEEDED = {
    below: 'number',
    text: 'string',
    sql: 'string',
    some: 'list',
    unnamed: 'object',
};
const LONGEST_LIST = 100_000;
/** Stops at the first value, or with `several` at the first few of each kind. */
function valuesFor(question, place, literals, findElement, several) {
    const values = [];
    let areAll = true;
    for (const kind of kindsFor(place, literals)) {
        const candidates = candidatesFor(question, place, kind, literals, findElement);
        const enough = values.length + (several ? 6 : 1);
        let next = candidates.next();
        for (; !next.done; next = candidates.next()) {
            question.budget.spend(1 + literals.length);
            if ((0,atoms/* meets */.D)(literals, place, next.value) && values.push(next.value) === enough)
                break;
        }
        areAll &&= next.done === true && next.value;
        if (values.length > 0 && !several)
            return { values, areAll: false };
    }
    return { values, areAll };
}
function kindsFor(place, literals) {
    const kinds = KINDS.filter((kind) => (kind !== 'absent' || place.origin.kind === 'property') && literals.every((literal) => allows(literal, kind)));
    // What is not `true` is best shown as `false`, and what is not below 5 as a number.
    const used = new Set((0,atoms/* literalsOn */.qW)(place, literals).map((literal) => literal.kind === 'in' ? (0,atoms/* kindOf */.I)(literal.values.values().next().value) : KIND_NEEDED[literal.kind]));
    const rank = (kind) => (kind === 'absent' ? 0 : used.has(kind) && kind !== 'null' ? 1 : 2);
    return kinds.toSorted((a, b) => rank(a) - rank(b));
}
/** False only if no value of the kind meets the literal. */
function allows(literal, kind) {
    const { subject, isTrue } = literal;
    if (subject.kind === 'view')
        return (!isTrue || kind === 'string' || (kind === 'list' && subject.name === 'length' && subject.of.kind === 'place'));
    if (literal.kind === 'is')
        return literal.of === 'int' ? !isTrue || kind === 'number' : (literal.of === kind) === isTrue;
    if (!isTrue || literal.kind === 'in')
        return true;
    return kind === KIND_NEEDED[literal.kind];
}
function* candidatesFor(question, place, kind, literals, findElement) {
    const listed = kind === 'absent' ? [undefined] : (0,atoms/* listedValues */.uz)(place, literals)?.filter((value) => (0,atoms/* kindOf */.I)(value) === kind);
    if (listed ?? (kind === 'null' || kind === 'boolean')) {
        yield* listed ?? (kind === 'null' ? [null] : [false, true]);
        return true;
    }
    if (kind === 'number')
        return yield* (0,implication_numbers/* numbersFor */.y6)(place, literals);
    if (kind === 'string')
        return yield* textsFor(place, literals, question.budget);
    if (kind === 'list')
        return yield* listsFor(question, place, literals, findElement);
    let name = 'other';
    while (place.properties.has(name))
        name += '_';
    yield* [{}, { [name]: 1 }];
    return false;
}
function* listsFor(question, place, literals, findElement) {
    const claims = (0,atoms/* literalsOn */.qW)(place, literals).filter((literal) => literal.kind === 'some');
    const ofAll = claims.filter(({ isTrue }) => !isTrue).map(({ condition }) => not(condition));
    const wanted = claims.filter(({ isTrue }) => isTrue).map(({ condition }) => condition);
    const find = (...conditions) => claims[0]
        ? findElement(claims[0].element, question.all([...ofAll, ...conditions]))
        : { values: ['a'], areAll: false };
    const isImpossible = ({ values, areAll }) => areAll && values.length === 0;
    // One element serves as many of the wanted conditions as it can.
    const groups = [];
    /** Conditions of which no two can hold of one element. */
    const apart = [];
    for (const condition of wanted) {
        if (isImpossible(find(condition)))
            return true;
        const group = groups.find((others) => find(condition, ...others).values.length > 0);
        if (group)
            group.push(condition);
        else
            groups.push([condition]);
        if (apart.every((other) => isImpossible(find(condition, other))))
            apart.push(condition);
    }
    const elements = groups.flatMap((group) => find(...group).values);
    const filler = elements.length > 0 ? { values: elements, areAll: false } : find();
    if (wanted.length === 0 && isImpossible(filler)) {
        yield [];
        return true;
    }
    const view = (0,implication_terms/* viewOf */.du)(place, 'length');
    const onLength = (0,atoms/* literalsOn */.qW)(view, literals);
    const atLeast = (bound) => [
        ...onLength,
        { kind: 'below', subject: view, bound, orEqual: false, isTrue: false },
    ];
    const possible = (0,implication_numbers/* numbersFor */.y6)(view, atLeast(apart.length));
    let next = possible.next();
    while (!next.done && !(0,atoms/* meets */.D)(atLeast(apart.length), view, next.value))
        next = possible.next();
    if (next.done)
        return next.value;
    if (elements.length < groups.length)
        return false;
    for (const length of (0,implication_numbers/* numbersFor */.y6)(view, atLeast(elements.length))) {
        if (length < elements.length || length > LONGEST_LIST || (length > 0 && filler.values.length === 0))
            continue;
        yield Array.from({ length }, (_, index) => (index < elements.length ? elements[index] : filler.values[0]));
    }
    return false;
}

;// CONCATENATED MODULE: ./build/constraints/implication/search.js
// Looks for values that make a formula true, by splitting it into cases until each is a set of literals.







const IMPOSSIBLE = { kind: 'impossible' };
class Search {
    question;
    /** What the host must supply for the list elements that were found. */
    suppliedForElements = new Map();
    #findings = new Map();
    #values = new Map();
    #elementDependsOn;
    constructor(question) {
        this.question = question;
    }
    solve(formula) {
        const finding = this.#findings.get(formula) ?? this.#solveParts(this.#simplified(formula));
        this.#findings.set(formula, finding);
        return finding;
    }
    /** Takes each conjunct as true inside the others, until nothing changes. */
    #simplified(formula) {
        const { question } = this;
        for (let current = formula;;) {
            const conjuncts = conjunctsOf(current);
            question.budget.spend(conjuncts.length);
            const rewritten = new Map();
            for (const conjunct of conjuncts)
                rewritten.set(conjunct, TRUE).set(not(conjunct), FALSE);
            const known = (0,collections/* groupBy */.$z)(conjuncts.flatMap(({ atom, isNegated }) => (atom && !isNegated && 'subject' in atom ? [atom] : [])), ({ subject }) => subject);
            const decided = (part, claim) => {
                for (const other of known.get(claim.subject) ?? []) {
                    question.budget.spend();
                    const isTrue = entailed(other, claim);
                    if (isTrue !== undefined)
                        return verdict(isTrue !== part.isNegated);
                }
                return part;
            };
            const inside = (part) => {
                question.budget.spend();
                if (part.atom)
                    return 'subject' in part.atom ? decided(part, part.atom) : part;
                const operands = part.operands.map((operand) => {
                    if (!rewritten.has(operand))
                        rewritten.set(operand, inside(operand));
                    return rewritten.get(operand);
                });
                if (operands.every((operand, index) => operand === part.operands[index]))
                    return part;
                return part.isNegated ? not(question.all(operands)) : question.all(operands);
            };
            const next = question.all(conjuncts.map((conjunct) => (conjunct.atom ? conjunct : inside(conjunct))));
            if (next === current)
                return current;
            current = next;
        }
    }
    /** Conjuncts that share no place are solved apart, so that their cases do not multiply. */
    #solveParts(formula) {
        if (formula === FALSE)
            return IMPOSSIBLE;
        const parts = independentParts(conjunctsOf(formula));
        if (parts.length === 1)
            return this.#solveCases(parts[0]);
        const model = new Map();
        let open;
        for (const part of parts) {
            const finding = this.solve(this.question.all(part));
            if (finding.kind === 'impossible')
                return finding;
            if (finding.kind === 'open')
                open ??= finding;
            else
                for (const [place, value] of finding.model)
                    model.set(place, value);
        }
        return open ?? { kind: 'found', model };
    }
    #solveCases(conjuncts) {
        const literals = conjuncts.filter(({ atom }) => atom);
        // The choice that ties most places together comes first, so that the rest falls apart; then the widest.
        const [choice] = conjuncts
            .filter(({ atom }) => !atom)
            .toSorted((a, b) => b.places.size - a.places.size || b.operands.length - a.operands.length);
        const finding = this.#solveLiterals(literals, !choice);
        if (!choice || finding.kind === 'impossible')
            return finding;
        const rest = conjuncts.filter((conjunct) => conjunct !== choice);
        let open;
        for (const operand of choice.operands) {
            const inCase = this.solve(this.question.all([...rest, not(operand)]));
            if (inCase.kind === 'found')
                return inCase;
            if (inCase.kind === 'open')
                open ??= inCase;
            else if (operand.atom)
                rest.push(operand);
        }
        return open ?? IMPOSSIBLE;
    }
    /** Without `isLast`, more literals will follow, so only a contradiction is looked for. */
    #solveLiterals(formulas, isLast) {
        const { budget } = this.question;
        const literals = formulas.map(({ id, atom, isNegated }) => ({
            ...atom,
            id,
            isTrue: !isNegated,
        }));
        const relations = literals.filter((literal) => literal.kind === 'relation');
        const claims = literals.filter((literal) => literal.kind !== 'relation' && literal.kind !== 'opaque');
        if (relations.length > 0 && isImpossibleOrder(this.question, relations, claims))
            return IMPOSSIBLE;
        const byPlace = (0,collections/* groupBy */.$z)(claims, ({ subject }) => (0,implication_terms/* placeOf */.$t)(subject));
        const several = isLast && relations.length > 0;
        const choices = [];
        for (const place of new Set(formulas.flatMap(({ places }) => [...places]))) {
            const own = byPlace.get(place) ?? [];
            const key = `${place.key} ${several} ${own
                .map(({ id }) => id)
                .toSorted((a, b) => a - b)
                .join()}`;
            const found = this.#values.get(key) ?? valuesFor(this.question, place, own, this.#findElement, several);
            this.#values.set(key, found);
            if (found.areAll && found.values.length === 0)
                return IMPOSSIBLE;
            choices.push({ place, literals: own, ...found });
        }
        const opaque = literals.find((literal) => literal.kind === 'opaque');
        if (opaque || !isLast)
            return { kind: 'open', dependsOn: opaque?.what };
        const model = modelFor(choices, relations, budget);
        if (model)
            return { kind: 'found', model };
        const triedAll = choices.every(({ place, areAll }) => areAll && !(0,implication_terms/* isSupplied */.DO)(place));
        return triedAll ? IMPOSSIBLE : { kind: 'open', dependsOn: this.#elementDependsOn };
    }
    #findElement = (element, condition) => {
        const finding = this.solve(this.question.and(condition, this.question.axioms(element)));
        if (finding.kind === 'open')
            this.#elementDependsOn ??= finding.dependsOn;
        if (finding.kind !== 'found')
            return { values: [], areAll: finding.kind === 'impossible' };
        for (const [place, value] of finding.model)
            if ((0,implication_terms/* isSupplied */.DO)(place))
                this.suppliedForElements.set(place, value);
        return { values: [assembled(element, finding.model)], areAll: false };
    };
}
function independentParts(conjuncts) {
    const leaders = new Map();
    const leaderOf = (place) => {
        let leader = place;
        while (leaders.has(leader))
            leader = leaders.get(leader);
        if (leader !== place)
            leaders.set(place, leader);
        return leader;
    };
    for (const { places } of conjuncts) {
        const [first, ...others] = new Set(Array.from(places, leaderOf));
        for (const other of others)
            leaders.set(other, first);
    }
    return [...(0,collections/* groupBy */.$z)(conjuncts, ({ places: [place] }) => place && leaderOf(place)).values()];
}
/** A place's whole value: an object gets the properties that the model gives it. */
function assembled(place, model) {
    const value = model.get(place) ?? null;
    const properties = [...place.properties].filter(([, property]) => model.get(property) !== undefined);
    if (properties.length === 0)
        return value;
    return Object.fromEntries([
        ...properties.map(([name, property]) => [name, assembled(property, model)]),
        ...Object.entries(value ?? {}),
    ]);
}

;// CONCATENATED MODULE: ./build/constraints/implication/proof.js






const FILE_KINDS = { file: 'a file', directory: 'a folder', other: 'a special file', missing: 'missing' };
const PROVED = { kind: 'proved' };
const UNDECIDED = { kind: 'unproven', reason: 'neither a proof nor a counterexample was found' };
function withBudget(work) {
    try {
        return work(new budget/* Budget */.__());
    }
    catch (error) {
        if (!(error instanceof budget/* OutOfSteps */.rF))
            throw error;
        return { kind: 'unproven', reason: error.message };
    }
}
function settle({ state, witness: witnessOf, confirms }, budget) {
    const question = new Question(budget);
    const search = new Search(question);
    const finding = search.solve(question.stated(state));
    if (finding.kind === 'impossible')
        return PROVED;
    if (finding.kind === 'open')
        return finding.dependsOn ? { kind: 'unproven', reason: `it depends on ${finding.dependsOn}` } : UNDECIDED;
    const model = new Map([...search.suppliedForElements, ...finding.model]);
    const witness = witnessOf((name) => assembled(question.variable(name), model));
    if (confirms(witness, {}))
        return { kind: 'refuted', witness };
    const assumptions = new Map();
    const environment = hostOf(new Map(Array.from(model.keys(), (place) => [place, assembled(place, model)])), assumptions);
    return confirms(witness, environment) ? { kind: 'refuted', witness, assuming: [...assumptions.values()] } : UNDECIDED;
}
/** A host that answers as the model says, and notes what it was asked. One question always gets one answer. */
function hostOf(model, assumptions) {
    const answer = (of, name, args, termsOf, fallback) => {
        const namesakes = [...model.keys()].filter(({ origin }) => termsOf(origin));
        const isAsked = ({ origin }) => (0,json/* sameJson */.Vk)((termsOf(origin) || []).map((term) => (0,implication_terms/* read */.LF)(term, model) ?? null), args);
        const place = namesakes.find(isAsked) ?? namesakes[0];
        const value = place ? model.get(place) : fallback;
        assumptions.set(name, { of, name, value });
        return value;
    };
    const shown = (args) => args.length > 0 ? `(${args.map((arg) => JSON.stringify(arg)).join(', ')})` : '';
    return {
        field: (capability, name) => answer('field', `${capability}.${name}`, [], (origin) => origin.kind === 'field' && origin.capability === capability && origin.name === name && [], '/srv/data'),
        fact: (name, args) => {
            const isSame = (origin) => origin.name === name && (name !== 'user' || (0,implication_terms/* read */.LF)(origin.args[0], model) === args[0]);
            const title = name === 'user' ? `user.${args[0]}${shown(args.slice(1))}` : name + shown(args);
            return answer('fact', title, args, (origin) => origin.kind === 'fact' && isSame(origin) && origin.args, false);
        },
        fileKind: (path) => {
            const kind = answer('file', path, [path], (origin) => origin.kind === 'file' && [origin.path], 'missing');
            if (kind === 'file' || kind === 'directory' || kind === 'other')
                return kind;
            assumptions.set(path, { of: 'file', name: path, value: 'missing' });
            return 'missing';
        },
    };
}
/** To end a message, as " when `user.admin` is `false`". Empty if nothing is assumed. */
function whenAssumed(assumptions = []) {
    const parts = assumptions.map(({ of, name, value }) => `${(0,wording/* code */.aY)(name)} is ${of === 'file' ? FILE_KINDS[value] : (0,wording/* code */.aY)(JSON.stringify(value))}`);
    return parts.length === 0 ? '' : ` when ${parts.join(' and ')}`;
}

;// CONCATENATED MODULE: ./build/constraints/implication/enforcement.js
















/** How often arguments are fitted to a value that got through, and how many guesses a project's constraint gets. */
const MOST_ROUNDS = 8;
const MOST_GUESSES = 64;
const NO_ARGUMENTS = { kind: 'unproven', reason: 'no arguments were found that cover every value it admits' };
/** `value = root`, as it is lowered for paths. A root lies within itself, which the search cannot see of an unknown one. */
function isTheRoot(root) {
    return { kind: 'compare', operator: '=', left: normalOf(constraints_values/* VALUE */.Qg), right: normalOf(root) };
}
const normalOf = (target) => ({ kind: 'member', member: 'path.normal', target, args: [] });
/** The constraint must hold with one of these sets of arguments. */
function withAnyOf(callee, choices) {
    const conditions = choices.map((args) => (0,model_expression/* callOf */.C8)(callee, [constraints_values/* VALUE */.Qg, ...args]));
    const roots = callee === 'within' ? choices.flat().filter(({ kind }) => kind === 'field') : [];
    const sufficient = [...conditions, ...roots.map(isTheRoot)];
    return {
        holds: (question, part) => question.any(sufficient.map((condition) => holds(question, condition, new Map([['value', resultOf(part)]])))),
        refuses: (part, environment) => conditions.every((condition) => (0,evaluate/* judge */.S4)(condition, new Map([['value', part]]), environment).kind === 'fails'),
    };
}
function proveEnforced(type, { callee, args }, budget) {
    const attempt = (demand) => settle(demandIsMet(type, callee, demand), budget);
    if (args)
        return attempt(withAnyOf(callee, [args]));
    const mentions = mentionsIn(type);
    const isProvedWith = (choices) => attempt(withAnyOf(callee, choices)).kind === 'proved';
    if (typeof callee !== 'string')
        return guessesFor(callee, mentions).some(isProvedWith) ? PROVED : NO_ARGUMENTS;
    const isAllowed = (choice) => callee !== 'within' || !choice.some(isTopmost);
    const argumentsFor = (value) => (FITTED[callee]?.(value) ?? []).map((arg) => [arg]).filter(isAllowed);
    const used = mentions.uses.filter((use) => use.callee === callee).map((use) => use.args);
    const constants = mentions.values.flatMap((value) => (value.kind === 'literal' ? [value.value] : []));
    const choices = used.filter(isAllowed);
    if (choices.length > 0 && isProvedWith(choices))
        return PROVED;
    const fields = distinct(mentions.values.filter(({ kind }) => kind === 'field'));
    choices.push(...constants.flatMap((value) => argumentsFor(value).slice(0, 1)));
    const atRunTime = choices.filter((choice) => [...(0,model_expression/* reachableFrom */.im)(...choice)].some(({ kind }) => kind === 'field'));
    if (fields.some((field) => isProvedWith([...choices, [field]])))
        return PROVED;
    // Only a value that no arguments would admit refutes it. Run-time arguments count, whatever the host makes them.
    const loosest = LOOSEST[callee];
    const hopeless = loosest &&
        attempt({
            holds: (question, part) => question.or(loosest(question, part), withAnyOf(callee, atRunTime).holds(question, part)),
            refuses: (part, environment) => withAnyOf(callee, argumentsFor(part)).refuses(part, environment),
        });
    if (hopeless?.kind === 'refuted')
        return hopeless;
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const proof = attempt(withAnyOf(callee, choices));
        if (proof.kind !== 'refuted')
            return proof;
        const more = judgedParts(type, callee, proof.witness, {}).flatMap(argumentsFor);
        if (more.length === 0)
            break;
        choices.push(...more);
    }
    return NO_ARGUMENTS;
}
function distinct(values) {
    return [...new Map(values.map((value) => [(0,print/* printExpression */.W9)(value), value])).values()];
}
function isTopmost(argument) {
    if (argument.kind === 'list')
        return argument.items.some(isTopmost);
    return (argument.kind === 'literal' &&
        typeof argument.value === 'string' &&
        (0,paths/* normalPath */.FE)(argument.value.replaceAll('\\', '/')) === '/');
}
const listOf = (value) => ({ kind: 'list', items: [(0,model_expression/* literal */.eu)(value)] });
const boundOf = (value) => (typeof value === 'number' ? [(0,model_expression/* literal */.eu)(value)] : []);
/** Arguments that admit a value if any do, the widest first. */
const FITTED = {
    within: (path) => typeof path === 'string' ? [/^\/[^/]*/.exec((0,paths/* normalPath */.FE)(path))?.[0] ?? '.', path].map(model_expression/* literal */.eu) : [],
    hosts(url) {
        const host = typeof url === 'string' ? (0,urls/* parseUrl */.Dl)(url)?.hostname : undefined;
        // One label up, but never a whole top-level domain.
        const domain = /^[^.]*(\.[^.]+\..+)$/.exec(host ?? '')?.[1];
        return [...(domain ? [`*${domain}`] : []), ...(host ? [host] : [])].map(listOf);
    },
    one_of: (value) => (typeof value === 'object' ? [] : [listOf(value)]),
    max_length: (value) => (typeof value === 'string' ? [(0,model_expression/* literal */.eu)((0,source/* lengthOf */.Y5)(value) * 2)] : boundOf(value)),
    min: boundOf,
    max: boundOf,
};
const isText = (question, part) => question.is(part, 'string');
const enforcement_isNumber = (question, part) => question.is(part, 'number');
/** What some argument admits. */
const LOOSEST = {
    within: (question, path) => question.and(not(question.among((0,implication_terms/* viewOf */.du)(path, 'path.normal'), ['/'])), question.or(liesWithin(question, path, '/'), liesWithin(question, path, '.')), isText(question, path)),
    hosts: isPlainWebUrl,
    max_length: isText,
    pattern: isText,
    tables: isText,
    forbidden: isText,
    min: enforcement_isNumber,
    max: enforcement_isNumber,
};
function canBe(argument, type) {
    return (0,model_type/* membersOf */.lS)(type).some((member) => {
        if (argument.kind === 'field' || member.kind === 'json')
            return true;
        if (argument.kind === 'list')
            return member.kind === 'list' && argument.items.every((item) => canBe(item, member.element));
        if (argument.kind !== 'literal')
            return false;
        if (member.kind === 'literal')
            return member.value === argument.value;
        return member.kind === 'int' ? Number.isInteger(argument.value) : member.kind === typeof argument.value;
    });
}
/** What the type passes to a constraint of that name, all together; then each combination of its constants, alone. */
function guessesFor({ name, params: [, ...params] }, { uses, values }) {
    const fits = (args) => args.length === params.length && args.every((arg, index) => canBe(arg, params[index].type) && !isTopmost(arg));
    const fitting = uses.filter(({ args }) => fits(args));
    const named = fitting
        .filter(({ callee }) => typeof callee !== 'string' && callee.name === name)
        .map(({ args }) => args);
    const usable = distinct(values).filter((value) => !isTopmost(value));
    const combinations = params.reduce((heads, { type }) => heads
        .flatMap((head) => usable.filter((value) => canBe(value, type)).map((value) => [...head, value]))
        .slice(0, MOST_GUESSES), [[]]);
    return [named, ...[...fitting.map(({ args }) => args), ...combinations].slice(0, MOST_GUESSES).map((args) => [args])];
}

// EXTERNAL MODULE: ./build/constraints/implication/type-cache.js
var type_cache = __webpack_require__(71288);
;// CONCATENATED MODULE: ./build/constraints/implication/index.js
// Decides whether one constraint admits only what another does. docs/proofs.md says what that covers.
// Everything here uses lazy parts.













const enforcedBy = (0,collections/* memoised */.QC)((enforcement) => (0,type_cache/* forEachType */.R)((type) => {
    const proof = withBudget((budget) => proveEnforced(type, enforcement, budget));
    // The host may never give a field that value, so this shows only that the contract does not settle the matter.
    const fields = proof.kind === 'refuted' ? proof.assuming?.filter(({ of }) => of === 'field') : undefined;
    return fields?.length
        ? { kind: 'unproven', reason: `it depends on the host, and falls short${whenAssumed(fields)}` }
        : proof;
}));
/** Whether every value that a type admits meets a constraint. `null` is skipped, and a list is judged by its elements. */
function enforces(type, enforcement) {
    return enforcedBy(enforcement)(type);
}
/** Whether `wide` admits every value that `narrow` does. A witness is a whole value that only `narrow` admits. */
function includes(wide, narrow) {
    return withBudget((budget) => settle({
        state(question) {
            const value = question.variable('value');
            return question.and(admits(question, narrow, value), not(admits(question, wide, value)));
        },
        witness: (valueOf) => valueOf('value'),
        confirms: (value, environment) => (0,constraints_values/* judgeValue */.hy)(narrow, value, environment).kind === 'holds' &&
            (0,constraints_values/* judgeValue */.hy)(wide, value, environment).kind === 'fails',
    }, budget));
}
/**
 * Whether a conclusion holds wherever a premise does, over variables of the given types: a tool's parameters, or a
 * scope's variable. A witness is an object with a value for each variable.
 */
function implies(variables, premise, conclusion) {
    const names = [...variables.keys()];
    return withBudget((budget) => settle({
        state(question) {
            const scope = new Map(names.map((name) => [name, resultOf(question.variable(name))]));
            const typed = [...variables].map(([name, type]) => admits(question, type, question.variable(name)));
            return question.all([holds(question, premise, scope), not(holds(question, conclusion, scope)), ...typed]);
        },
        witness: (valueOf) => Object.fromEntries(names.map((name) => [name, valueOf(name)])),
        confirms(witness, environment) {
            const values = new Map(names.map((name) => [name, (0,json/* own */.ZV)(witness, name)]));
            return ([...variables].every(([name, type]) => (0,constraints_values/* judgeValue */.hy)(type, values.get(name), environment).kind === 'holds') &&
                (0,evaluate/* judge */.S4)(premise, values, environment).kind === 'holds' &&
                (0,evaluate/* judge */.S4)(conclusion, values, environment).kind === 'fails');
        },
    }, budget));
}
const isEmpty = (0,type_cache/* forEachType */.R)((type) => includes({ kind: 'union', members: [] }, type));
/** Whether a type admits no value at all. A witness is a value that it admits. */
function admitsNothing(type) {
    return (0,budget/* withSpareBudget */.$J)(() => isEmpty(type));
}


/***/ }),

/***/ 11529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ek: () => (/* binding */ wholeEnds),
/* harmony export */   XF: () => (/* binding */ intervalOf),
/* harmony export */   y6: () => (/* binding */ numbersFor)
/* harmony export */ });
/* harmony import */ var _atoms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87977);

function intervalOf(subject, literals) {
    // The views that are numbers are lengths and ports.
    const isView = subject.kind === 'view';
    let low = { at: isView ? 0 : -Infinity, isOpen: false };
    let high = { at: isView && subject.name === 'url.port' ? 65_535 : Infinity, isOpen: false };
    let gaps = 0;
    let isWhole = isView || undefined;
    const raise = (end) => {
        if (end.at > low.at || (end.at === low.at && end.isOpen))
            low = end;
    };
    const lower = (end) => {
        if (end.at < high.at || (end.at === high.at && end.isOpen))
            high = end;
    };
    for (const literal of (0,_atoms_js__WEBPACK_IMPORTED_MODULE_0__/* .literalsOn */ .qW)(subject, literals)) {
        if (literal.kind === 'is' && literal.of === 'int')
            isWhole = literal.isTrue;
        else if (literal.kind === 'in' && !literal.isTrue)
            gaps += literal.values.size;
        else if (literal.kind === 'below' && literal.isTrue)
            lower({ at: literal.bound, isOpen: !literal.orEqual });
        else if (literal.kind === 'below')
            raise({ at: literal.bound, isOpen: literal.orEqual });
    }
    return { low, high, gaps, isWhole };
}
/** The least and the greatest whole number. Past 2⁵³ an open end may be among them. */
function wholeEnds({ low, high }) {
    return [
        low.isOpen ? Math.floor(low.at) + 1 : Math.ceil(low.at),
        high.isOpen ? Math.ceil(high.at) - 1 : Math.floor(high.at),
    ];
}
const SPARE = 3;
/** Whole numbers first, from the one nearest to zero. */
function* numbersFor(subject, literals) {
    const listed = (0,_atoms_js__WEBPACK_IMPORTED_MODULE_0__/* .listedValues */ .uz)(subject, literals);
    if (listed) {
        yield* listed.filter((value) => typeof value === 'number');
        return true;
    }
    const interval = intervalOf(subject, literals);
    const { low, high, gaps, isWhole } = interval;
    if (low.at >= high.at) {
        if (low.at === high.at)
            yield low.at;
        return true;
    }
    const [least, most] = wholeEnds(interval);
    const start = Math.min(Math.max(0, least), most);
    const reach = gaps + SPARE;
    if (isWhole !== false) {
        for (let step = 0; step <= reach; step++) {
            for (const value of new Set([start + step, start - step]))
                if (value >= least && value <= most)
                    yield value + 0;
        }
        if (!Number.isSafeInteger(start))
            yield* [start * (1 + Number.EPSILON), start * 2].filter(Number.isFinite);
        else
            yield* [least, most].filter((end) => Number.isFinite(end) && Math.abs(end - start) > reach);
        if (isWhole)
            return least > most || (most - least <= reach && Number.isSafeInteger(least) && Number.isSafeInteger(most));
    }
    const from = Math.max(low.at, Math.min(high.at - 1, 0));
    const width = Math.min(high.at - from, 1);
    for (let parts = 2; parts <= reach + 2; parts++) {
        const value = from + width / parts;
        yield* new Set([Number(value.toPrecision(3)), value]);
    }
    return false;
}


/***/ }),

/***/ 2264:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ pathSamples),
/* harmony export */   NW: () => (/* binding */ LONGEST_WITNESS),
/* harmony export */   Tq: () => (/* binding */ speaksOf),
/* harmony export */   a5: () => (/* binding */ portsOf),
/* harmony export */   g0: () => (/* binding */ literalsWithin),
/* harmony export */   lc: () => (/* binding */ samplesOf)
/* harmony export */ });
/* harmony import */ var _atoms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87977);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11529);
/* harmony import */ var _sql_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12147);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48984);
// Strings that read naturally, made from the constants of the literals. They are tried before any automaton is built.




/** A longer witness is not built. */
const LONGEST_WITNESS = 2 ** 20;
const FEW = 3;
function literalsWithin(subject, literals) {
    return subject ? literals.filter((literal) => (0,_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(literal.subject, subject)) : [];
}
function speaksOf(family, subject, literals) {
    return [...subject.views].some(([name, view]) => name.startsWith(family) && literalsWithin(view, literals).length > 0);
}
/** Those from what must hold come first. */
function examplesOf(subject, literals) {
    if (!subject)
        return [];
    const own = (0,_atoms_js__WEBPACK_IMPORTED_MODULE_0__/* .literalsOn */ .qW)(subject, literals)
        .toSorted((a, b) => Number(b.isTrue) - Number(a.isTrue))
        .flatMap((literal) => {
        if (literal.kind === 'text')
            return literal.set.examples;
        return literal.kind === 'in' && literal.isTrue
            ? [...literal.values].filter((value) => typeof value === 'string')
            : [];
    });
    const cased = ['lowercase', 'uppercase'].flatMap((name) => examplesOf(subject.views.get(name), literals));
    return [...own, ...cased, ...cased.map((text) => text.toUpperCase())];
}
/** The first few values that a view can have. */
function fitting(view, literals, values) {
    const own = literalsWithin(view, literals);
    const found = new Set();
    for (const value of values) {
        if (!view || (0,_atoms_js__WEBPACK_IMPORTED_MODULE_0__/* .meets */ .D)(own, view, value))
            found.add(value);
        if (found.size === FEW)
            break;
    }
    return [...found];
}
function textsOf(view, literals, stock) {
    return fitting(view, literals, padded(view, literals, [...examplesOf(view, literals), ...stock]));
}
function* padded(subject, literals, texts, filler = 'a') {
    yield* texts;
    const view = subject?.views.get('length');
    for (const length of view ? fitting(view, literals, (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .numbersFor */ .y6)(view, literals)) : []) {
        if (length < 0 || length > LONGEST_WITNESS)
            continue;
        for (const text of texts.slice(0, FEW))
            yield text.padEnd(length, filler).slice(0, length);
    }
}
function portsOf(url, literals) {
    const port = url.views.get('url.port');
    return fitting(port, literals, [443, 80, 8443, ...(port ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .numbersFor */ .y6)(port, literals) : []), null]);
}
function urlSamples(url, literals) {
    const part = (name, ...stock) => textsOf(url.views.get(name), literals, stock);
    const host = url.views.get('url.host');
    const hosts = fitting(host, literals, ['other.example', ...part('url.host', 'another.example')]);
    const paths = part('url.path', '/', '/other', '');
    const ports = ['', ...portsOf(url, literals).flatMap((port) => (port === null ? [] : [`:${port}`]))];
    const urls = part('url.scheme', 'https', 'http', 'ftp', 'ssh').flatMap((scheme) => ports.flatMap((port) => hosts.flatMap((host) => paths.map((path) => `${scheme}://${host}${port}${path}`))));
    const local = literalsWithin(host, literals).length > 0 ? [] : ['file:///etc/passwd'];
    return [
        ...urls.filter((text) => text.startsWith('http')),
        ...local,
        ...urls,
        ...urls.map((text) => text.replace('://', '://user@')),
    ];
}
/** Normal paths. */
function pathSamples(path, literals) {
    const normal = path.views.get('path.normal');
    const name = normal?.views.get('path.name');
    const extensions = textsOf(name?.views.get('path.extension'), literals, ['', '.txt', '.bin']);
    const names = textsOf(name, literals, extensions.map((extension) => `a${extension}`));
    const places = [...examplesOf(normal, literals), '/etc/passwd', '/', '../a', 'a'];
    return fitting(normal, literals, [
        ...places,
        ...places.flatMap((place) => names.map((last) => place.replace(/[^/]*$/, () => last))),
    ]);
}
function* samplesOf(subject, literals) {
    const statements = (0,_sql_js__WEBPACK_IMPORTED_MODULE_3__/* .sqlSamples */ .i)((0,_atoms_js__WEBPACK_IMPORTED_MODULE_0__/* .literalsOn */ .qW)(subject, literals));
    if (statements.length > 0)
        yield* padded(subject, literals, statements, ' ');
    const paths = speaksOf('path.', subject, literals) ? pathSamples(subject, literals) : [];
    const urls = speaksOf('url.', subject, literals) ? urlSamples(subject, literals) : [];
    yield* padded(subject, literals, [
        ...new Set([...urls, ...paths, ...examplesOf(subject, literals), 'a', 'other', '']),
    ]);
    const climb = `${'..\\'.repeat(8)}a`;
    for (const path of paths)
        yield* [
            `${path}\\${climb}`,
            path.replace(/[^/]*$/, (last) => `a\\${climb}${last}`),
            path.replace(/[^/]*$/, 'a\0$&'),
        ];
}


/***/ }),

/***/ 12147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ sqlSamples),
/* harmony export */   o: () => (/* binding */ isImpossibleSql)
/* harmony export */ });
const sqlLiterals = (literals) => literals.filter((literal) => literal.kind === 'sql');
function entriesOf(literals, name, isTrue) {
    return literals.filter((literal) => literal.name === name && literal.isTrue === isTrue).map(({ entries }) => entries);
}
/** The tables that every `tables` allows; undefined if there is no such constraint. */
function allowedTables(literals) {
    const [first, ...rest] = entriesOf(literals, 'tables', true);
    return rest
        .map((list) => new Set(list))
        .reduce((allowed, list) => allowed?.filter((table) => list.has(table)), first);
}
function areBanned(literals) {
    const banned = entriesOf(literals, 'forbidden', true).flat();
    return (phrase) => banned.some((word) => ` ${phrase} `.includes(` ${word} `));
}
/** For the literals on one text. Each built-in admits only SQL that parses and runs no code from a string. */
function isImpossibleSql(all) {
    const literals = sqlLiterals(all);
    if (!literals.some(({ name, isTrue }) => isTrue && name !== 'judged'))
        return false;
    const allowed = allowedTables(literals);
    const isBanned = areBanned(literals);
    return literals.some(({ name, entries, isTrue }) => {
        if (isTrue)
            return false;
        if (name === 'tables')
            return allowed?.every((table) => entries.includes(table));
        return name === 'judged' || (name === 'forbidden' && entries.every(isBanned));
    });
}
/** Statements that are likely to meet the literals on one text. */
function sqlSamples(all) {
    const literals = sqlLiterals(all);
    if (literals.length === 0)
        return [];
    const allowed = allowedTables(literals) ?? ['other_table'];
    const isBanned = areBanned(literals);
    const outside = entriesOf(literals, 'tables', false).flatMap((list) => allowed.find((table) => !list.includes(table)) ?? []);
    const tables = [...new Set([...outside, ...allowed.slice(0, 1)])];
    const phrases = entriesOf(literals, 'forbidden', false).flatMap((list) => list.find((phrase) => !isBanned(phrase)) ?? []);
    const columns = phrases.map((phrase) => `"${phrase.replaceAll(' ', '" "')}"`).join(', ');
    const [table = 'other_table'] = tables;
    const from = tables.length > 0 ? ` FROM ${tables.join(', ')}` : '';
    const read = `SELECT ${columns || (from ? '*' : '1')}${from}`;
    const statements = [
        ...(columns ? [] : [read]),
        `DELETE FROM ${table}`,
        `UPDATE ${table} SET a = 1`,
        `INSERT INTO ${table} VALUES (1)`,
        `DROP TABLE ${table}`,
        `TRUNCATE ${table}`,
        `ALTER TABLE ${table} ADD a int`,
        read,
        `${read}; ${read}`,
        `VALUES (${columns || 1})`,
        `TABLE ${table}`,
        'SELECT pg_sleep(1)',
        'not SQL',
    ];
    return [
        ...statements,
        ...statements.map((statement) => statement.replace(/\b[A-Z]+\b/g, (word) => word.toLowerCase())),
    ];
}


/***/ }),

/***/ 48984:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   DO: () => (/* binding */ isSupplied),
/* harmony export */   LF: () => (/* binding */ read),
/* harmony export */   Lg: () => (/* binding */ constantsOf),
/* harmony export */   OL: () => (/* binding */ elementAround),
/* harmony export */   RH: () => (/* binding */ listTerm),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   dY: () => (/* binding */ constant),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   hr: () => (/* binding */ isSubject),
/* harmony export */   yN: () => (/* binding */ placesIn)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29598);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51180);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17279);



function constant(value) {
    return { kind: 'constant', key: (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalJson */ .dj)(value), value };
}
function listTerm(items) {
    const values = constantsOf(items);
    return values ? constant(values) : { kind: 'list', key: `[${keysOf(items)}]`, items };
}
function keysOf(terms) {
    return terms.map(({ key }) => key).join();
}
function constantsOf(terms) {
    return terms.every((term) => term.kind === 'constant') ? terms.map(({ value }) => value) : undefined;
}
/** The items of a list that is written out. */
function itemsOf(term) {
    if (term.kind === 'list')
        return term.items;
    return term.kind === 'constant' && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)(term.value) ? term.value.map(constant) : undefined;
}
function isSubject(term) {
    return term.kind === 'place' || term.kind === 'view';
}
function viewOf(subject, name) {
    const view = subject.views.get(name) ?? {
        kind: 'view',
        key: `${subject.key}:${name}`,
        name,
        of: subject,
        views: new Map(),
    };
    subject.views.set(name, view);
    return view;
}
function placeOf(subject) {
    return subject.kind === 'place' ? subject : placeOf(subject.of);
}
function placesIn(term) {
    if (term.kind === 'constant')
        return [];
    return term.kind === 'list' ? term.items.flatMap(placesIn) : [placeOf(term)];
}
function isWithin(subject, outer) {
    return subject === outer || (subject.kind === 'view' && isWithin(subject.of, outer));
}
/** A capability's run-time field or a fact. */
function isSupplied(term) {
    return term.kind === 'place' && ['field', 'fact', 'file'].includes(term.origin.kind);
}
/** The list element that a place is part of, if any. */
function elementAround(place) {
    if (place.origin.kind === 'property')
        return elementAround(place.origin.owner);
    return place.origin.kind === 'element' ? place : undefined;
}
/** The value of a term, given those of some subjects. Undefined where evaluation would fault. */
function read(term, known) {
    if (term.kind === 'constant')
        return term.value;
    if (term.kind === 'list') {
        const items = term.items.map((item) => read(item, known));
        return items.includes(undefined) ? undefined : items;
    }
    if (term.kind === 'place' || known.has(term))
        return known.get(term) ?? null;
    const whole = read(term.of, known);
    if (term.name === 'length' && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)(whole))
        return whole.length;
    if (typeof whole !== 'string')
        return undefined;
    if (term.name === 'path.normal')
        return (0,_members_js__WEBPACK_IMPORTED_MODULE_0__/* .normalPaths */ .qB)(whole);
    if (term.name === 'path.slashed')
        return (0,_members_js__WEBPACK_IMPORTED_MODULE_0__/* .normalPaths */ .qB)(whole.replaceAll('\\', '/'));
    const part = _members_js__WEBPACK_IMPORTED_MODULE_0__/* .MEMBERS */ .kH[term.name](whole, undefined, {});
    return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(part) ? part : undefined;
}


/***/ }),

/***/ 49876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JM: () => (/* binding */ startingWith),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   e9: () => (/* binding */ shaped),
/* harmony export */   hG: () => (/* binding */ under),
/* harmony export */   "in": () => (/* binding */ endingWith),
/* harmony export */   jI: () => (/* binding */ subdomainsOf),
/* harmony export */   p3: () => (/* binding */ plainlyExcludes),
/* harmony export */   qO: () => (/* binding */ plainlyCovers),
/* harmony export */   tw: () => (/* binding */ containing),
/* harmony export */   wC: () => (/* binding */ matching)
/* harmony export */ });
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73424);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17279);
// Sets of strings. Each can be tested directly; only a comparison of sets needs automata.


function quoted(text) {
    return text.replace(/[^A-Za-z\d]/gu, (character) => `\\u{${character.codePointAt(0).toString(16)}}`);
}
function shaped(shape, examples = []) {
    const regex = new RegExp(`^(?:${shape})$`, 'u');
    return { key: shape, has: (text) => regex.test(text), shape, examples };
}
function around(before, part, after, has, examples) {
    const key = before + quoted(part) + after;
    // Half a surrogate pair can match inside a code point, which no expression over code points says.
    return { key, has, examples, frame: { before, part, after }, shape: /\p{Cs}/u.test(part) ? undefined : key };
}
/** True only if every member of `inner` is in `outer`. It sees the plain cases, such as a longer prefix. */
function plainlyCovers(outer, { frame: inner }) {
    if (!outer.frame || !inner || !outer.has(inner.part))
        return false;
    const { before, after } = outer.frame;
    return (inner.before === '' || before !== '') && (inner.after === '' || inner.after === after || after === '[^]*');
}
/** True only if no text is in both. It sees prefixes that differ. */
function plainlyExcludes({ frame: a }, { frame: b }) {
    return a?.before === '' && b?.before === '' && !a.part.startsWith(b.part) && !b.part.startsWith(a.part);
}
const startingWith = (part) => around('', part, '[^]*', (text) => text.startsWith(part), [`${part}a`, part]);
const endingWith = (part) => around('[^]*', part, '', (text) => text.endsWith(part), [`a${part}`, part]);
const containing = (part) => around('[^]*', part, '[^]*', (text) => text.includes(part), [part, `a${part}a`]);
const subdomainsOf = (domain) => around('[^]+', `.${domain}`, '', (host) => host.slice(1).endsWith(`.${domain}`), [
    `a.${domain}`,
    `other.${domain}`,
    domain,
]);
/** The path itself, and what lies under it by whole segments. */
const under = (path) => around('', path, '(?:/[^]*)?', (text) => `${text}/`.startsWith(`${path}/`), [`${path}/a`, path, `${path}-old/a`]);
/** Undefined if the expression cannot be used. Uses a lazy part. */
function matching(pattern) {
    const regex = (0,_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .compileRegex */ .D)(pattern);
    return regex instanceof _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC
        ? undefined
        : { key: `/${pattern}`, has: (text) => regex.test(text), pattern, examples: [] };
}


/***/ }),

/***/ 71288:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ forEachType)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6018);


const MOST_CACHED = 1000;
let constraintCount = 0;
/** Base and head may give one name to different constraints. */
const identityOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .QC)(() => constraintCount++);
function keyOf(type) {
    return JSON.stringify(type, (key, value) => {
        if ((key === 'callee' || key === 'constraint') && typeof value === 'object')
            return identityOf(value);
        return key === 'at' || key === 'doc' ? undefined : value;
    });
}
/** Answers once for all the parameters whose types are written alike. */
function forEachType(answerFor) {
    const answersOfRun = (0,_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .cachePerRun */ .P3)();
    return (type) => {
        const answers = answersOfRun();
        const key = keyOf(type);
        const answer = answers.get(key) ?? answerFor(type);
        if (answers.size >= MOST_CACHED)
            answers.clear();
        answers.set(key, answer);
        return answer;
    };
}


/***/ }),

/***/ 80917:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ guessMeaning)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29598);
/* harmony import */ var _schemas_shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12510);


function wordsOf(name) {
    return name
        .replace(/([a-z\d])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .split(/[^a-z\d]+/)
        .filter(Boolean);
}
/** What `path` names when it is not a file: `json_path`, "API path", "dot-separated path". */
const OTHER_PATHS = /\b(json|jq|jmes|x|url|uri|api|http|request|endpoint|route|cookie|key|field|property|attribute|element|svg|menu|category|import|module|class|namespace|project|group|resource|document|collection|node|page|wiki)[ _-]?paths?\b|\bjson pointer\b|\bdot[ -](notation|separated)|\bpaths? (of|to|in|for|within) (the |a |an )?(json|url|api|endpoint|request|cookie|field|property)\b|\b(cookies?|url-encoded)\b/i;
const FILE_WORDS = /\b(files?|director(y|ies)|folders?|filesystem|absolute|disk)\b/i;
const PATH_WORDS = /\b(file|directory|folder|absolute|relative|local) paths?\b|\bpaths? (to|of|for) [^.]*\b(file|directory|folder)\b|\bpaths? (where )?to (save|write)\b/i;
const DIRECTION = /\b(sort|order|direction|asc|desc)\b/i;
/** Files that a service holds, not the server's own disk. */
const REMOTE_FILES = /\b(repo(sitory)?|bucket|drive|pull request|commit|branch)\b/i;
/**
 * A meaning only where it is plain, since a wrong guess is a false alarm: `query` is mostly search text, and
 * `key` and `token` are rarely secrets.
 */
function guessMeaning(property, { tool, root }) {
    // `file_path_a` and `url2` are one of a pair.
    const words = wordsOf(property.name.replace(/(?<=[a-z])(_?\d|_[ab]|[AB])$/, ''));
    const last = words.at(-1) ?? '';
    const schema = (0,_schemas_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .flattened */ .aO)(root, property.schema);
    const given = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(schema, 'description');
    const description = typeof given === 'string' ? given.slice(0, 300) : '';
    const format = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(schema, 'format') ?? (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(schema, 'items'), 'format');
    if (format === 'uri' || format === 'url' || /^(urls?|href)$/.test(last))
        return 'URL';
    if (last === 'sql')
        return 'SqlQuery';
    if (/^(query|queries|statements?)$/.test(last) &&
        (/\bSQL\b/.test(description) || [...words, ...wordsOf(tool)].includes('sql')))
        return 'SqlQuery';
    if (format === 'path' || format === 'file-path' || format === 'directory-path')
        return 'Path';
    // `sort_dir` is a direction.
    if (/^dirs?$/.test(last) && DIRECTION.test(`${words.join(' ')} ${description}`) && !FILE_WORDS.test(description))
        return undefined;
    if (/^(filepaths?|dirpath|cwd|workdir|dirs?|director(y|ies))$/.test(last))
        return 'Path';
    if (/^paths?$/.test(last)) {
        const text = `${words.join(' ')} ${description}`;
        return OTHER_PATHS.test(text) && !FILE_WORDS.test(text) ? undefined : 'Path';
    }
    const namesAFile = /^(files?|filenames?|folders?|source|destination|src|dest|target|output|input)$/.test(last);
    return namesAFile && PATH_WORDS.test(description) && !REMOTE_FILES.test(description) ? 'Path' : undefined;
}


/***/ }),

/***/ 13411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EM: () => (/* binding */ soundContract),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   et: () => (/* binding */ subjectOf)
/* harmony export */ });
function subjectOf({ server, name }, param) {
    return param === undefined ? { server, tool: name } : { server, tool: name, param };
}
/** The contract, unless it has errors. */
function soundContract({ contract }) {
    return contract?.broken ? undefined : contract;
}
/** The contract's name, else the definition's. */
function spanOf({ contract, definition }) {
    return contract?.at ?? definition.locate(['name']);
}


/***/ }),

/***/ 77878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ contractRules)
});

// EXTERNAL MODULE: ./build/constraints/implication/index.js + 17 modules
var implication = __webpack_require__(17394);
// EXTERNAL MODULE: ./build/constraints/values.js
var values = __webpack_require__(52117);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/expression.js
var expression = __webpack_require__(79834);
// EXTERNAL MODULE: ./build/model/print.js
var print = __webpack_require__(64505);
// EXTERNAL MODULE: ./build/model/project.js
var model_project = __webpack_require__(13411);
// EXTERNAL MODULE: ./build/model/type.js
var model_type = __webpack_require__(7716);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/rules/parameters.js
var parameters = __webpack_require__(85994);
// EXTERNAL MODULE: ./build/rules/rule.js
var rule = __webpack_require__(96616);
;// CONCATENATED MODULE: ./build/rules/contract/admits-nothing.js










const admitsNothing = (0,rule/* defineRule */.K)({
    id: 'contract/admits-nothing',
    severity: 'warning',
    summary: "A parameter's constraints refuse every value.",
    explanation: 'Constraints that contradict each other, as `min(10)` and `max(1)` do, make the guard refuse every call that gives the parameter, and satisfy any policy. It is reported only when it is proved. A constraint that leaves some members of a union is ordinary narrowing.',
    *check({ tools }) {
        for (const tool of tools) {
            for (const { name, field } of (0,parameters/* parametersOf */.mC)(tool)) {
                if (!field)
                    continue;
                const values = (0,model_type/* layersOf */.w)(field.type).filter(({ kind }) => kind !== 'list' && kind !== 'union' && kind !== 'null');
                if (values.length === 0 || !values.every(isEmpty))
                    continue;
                const bindings = [...new Set(values.flatMap((type) => type.bindings ?? []))];
                yield {
                    subject: (0,model_project/* subjectOf */.et)(tool, name),
                    at: field.at,
                    message: `no value of ${(0,wording/* code */.aY)(name)} meets ${(0,wording/* codeList */.E5)(bindings.map(print/* printBinding */.r3))}`,
                    help: 'loosen or remove one of its constraints',
                };
            }
        }
    },
});
/** For a constraint that is bound alone, as a library's are on many tools. */
const answersFor = (0,collections/* memoised */.QC)(() => new Map());
function isEmpty(type) {
    const [first, second] = type.bindings ?? [];
    if (!first)
        return false;
    const decide = () => mayBeEmpty(type) && (0,implication/* admitsNothing */.mW)(type).kind === 'proved';
    if (second || first.args.length > 0 || typeof first.callee === 'string')
        return decide();
    const [answers, key] = [answersFor(first.callee), (0,print/* printType */.OC)(type)];
    if (!answers.has(key))
        answers.set(key, decide());
    return answers.get(key);
}
/** Lists of tables and words leave `VALUES (1)` or `SELECT 1`, and finding that out would load the SQL parser. */
const isAboutSql = ({ callee }) => callee === 'SelectOnly' || callee === 'tables' || callee === 'forbidden';
/** Spares ordinary parameters a proof: a plain value, or one of the constants that they name, is nearly always admitted. */
function mayBeEmpty(type) {
    const { bindings = [] } = type;
    if (type.kind === 'object' || bindings.every(isAboutSql))
        return false;
    const [{ callee: only, args: [argument], },] = bindings;
    if (bindings.length === 1 && (only === 'within' || (only === 'hosts' && (0,expression/* partsOf */.CI)(argument).length > 0)))
        return false;
    const start = type.kind === 'string' && type.meaning === 'URL' ? 'https://' : '';
    const plain = (0,values/* judgeValue */.hy)(type, type.kind === 'string' ? `${start}a` : 1, {});
    // A string faults on a constant that can never work, which is an error of its own.
    if (plain.kind !== 'fails' || (plain.isFault && type.kind === 'string'))
        return false;
    const roots = bindings.flatMap(({ callee, args }) => (typeof callee === 'string' ? args : [...args, callee.body]));
    return ![...(0,expression/* reachableFrom */.im)(...roots)]
        .filter((part) => part.kind === 'literal')
        .slice(0, 4)
        .some(({ value }) => (0,values/* judgeValue */.hy)(type, start ? `${start}${value}` : value, {}).kind === 'holds');
}

// EXTERNAL MODULE: ./build/constraints/constants.js
var constants = __webpack_require__(43354);
// EXTERNAL MODULE: ./build/constraints/evaluate.js
var evaluate = __webpack_require__(23644);
// EXTERNAL MODULE: ./build/constraints/outcome.js
var constraints_outcome = __webpack_require__(17279);
// EXTERNAL MODULE: ./build/model/source.js
var source = __webpack_require__(33589);
;// CONCATENATED MODULE: ./build/rules/contract/argument.js









const argument = (0,rule/* defineRule */.K)({
    id: 'contract/argument',
    severity: 'error',
    summary: 'A constant can never work where it is used.',
    explanation: 'A URL among `hosts`, an empty root, an extension without its dot or `"DROP"` sought in lower-case text matches nothing. It refuses every call or, under `not`, guards nothing. Constants are followed into the constraints that they are passed to. A constant must also meet the constraints of its own declared type.',
    *check({ program }) {
        for (const { role, value, at } of program.constants) {
            const mistake = role !== 'regex' && (0,constants/* mistakeIn */.o)(value, role);
            if (!mistake)
                continue;
            const { fault, help, meant } = mistake;
            const message = `${(0,wording/* code */.aY)(String(value))} ${fault}`;
            // The constant may be a capability's field, written elsewhere.
            const replacement = meant !== undefined && (0,source/* textOf */.b6)(at).startsWith('"') ? (0,print/* printString */.Tz)(meant) : undefined;
            yield { subject: { file: at.file.path }, key: message, at, message, help, replacement };
        }
        for (const { type, value, at } of program.typedConstants) {
            if ([...(0,expression/* reachableFrom */.im)(value)].some(({ kind }) => kind !== 'literal' && kind !== 'list'))
                continue;
            const constant = (0,evaluate/* evaluate */._3)(value, evaluate/* NO_VARIABLES */.s9, {});
            for (const { constraint, outcome } of (0,constraints_outcome/* isKnown */.qE)(constant) ? (0,values/* objectionsTo */.uC)(type, constant, {}, '') : []) {
                if (outcome.kind !== 'fails')
                    continue;
                const message = `${(0,wording/* code */.aY)((0,print/* printExpression */.W9)(value))} is refused by ${(0,wording/* code */.aY)(constraint)} of its declared type: ${outcome.reason}`;
                yield { subject: { file: at.file.path }, key: message, at, message, help: 'correct the value, or the type' };
                break;
            }
        }
    },
});

// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/schemas/shape.js
var shape = __webpack_require__(12510);
// EXTERNAL MODULE: ./build/schemas/tool-shapes.js
var tool_shapes = __webpack_require__(26060);
// EXTERNAL MODULE: ./build/schemas/validate.js
var validate = __webpack_require__(82161);
;// CONCATENATED MODULE: ./build/rules/contract/default-refused.js










const defaultRefused = (0,rule/* defineRule */.K)({
    id: 'contract/default-refused',
    severity: 'warning',
    summary: "The server's default for a parameter is a value that the parameter's constraints refuse.",
    explanation: 'Constraints are skipped for a parameter that a call leaves out, so the server then acts on a value that the contract forbids. A model that sends the default back is refused. A default that fails its own schema is `definition/invalid-default` instead.',
    *check({ tools }) {
        for (const tool of tools) {
            if (!tool.definition || !(0,model_project/* soundContract */.EM)(tool))
                continue;
            const root = (0,tool_shapes/* inputShapeOf */.x)(tool.definition).schema;
            for (const { name, field, served } of (0,parameters/* parametersOf */.mC)(tool)) {
                if (!field || !served)
                    continue;
                const value = (0,json/* own */.ZV)((0,shape/* flattened */.aO)(root, served.schema), 'default');
                if (value === undefined || (0,model_type/* bindingsWithin */.UF)(field.type).length === 0)
                    continue;
                const refusal = (0,values/* objectionsTo */.uC)(field.type, value, {}, name).find((objection) => objection.outcome.kind === 'fails' && !(0,values/* isAboutShape */.LA)(objection));
                if (refusal?.outcome.kind !== 'fails' || (0,validate/* validate */.tf)(served.schema, value, root).length > 0)
                    continue;
                yield {
                    subject: (0,model_project/* subjectOf */.et)(tool, name),
                    at: field.at,
                    message: `the default of ${(0,wording/* code */.aY)(name)} is refused by ${(0,wording/* code */.aY)(refusal.constraint)}: ${refusal.outcome.reason}`,
                    witness: value,
                    related: [{ at: (0,parameters/* spanOfServed */.t)(tool, { path: [...served.path, 'default'] }, 'value'), label: 'the default' }],
                    help: 'change the default on the server, or widen the constraint',
                };
            }
        }
    },
});

// EXTERNAL MODULE: ./build/constraints/calls.js
var calls = __webpack_require__(90566);
;// CONCATENATED MODULE: ./build/rules/contract/call-constraints.js



/** Each `enforces` clause, judged by its contract's labels alone. */
function* judgedClauses({ tools }) {
    for (const tool of tools) {
        const contract = (0,model_project/* soundContract */.EM)(tool);
        for (const clause of contract?.enforces ?? []) {
            const variables = new Map(contract.params.map(({ name }) => [name, (0,constraints_outcome/* unknown */.L5)('the arguments')]));
            yield { tool, clause, outcome: (0,calls/* judgeClause */.$)(contract, clause, variables, {}) };
        }
    }
}

;// CONCATENATED MODULE: ./build/rules/contract/flow-deferred.js





const flowDeferred = (0,rule/* defineRule */.K)({
    id: 'contract/flow-deferred',
    severity: 'notice',
    summary: 'A flow has an unlabelled end, so only the guard can decide it.',
    explanation: 'The guard asks its host for the missing label, and refuses the call if it gets none.',
    *check(project) {
        for (const { tool, clause, outcome } of judgedClauses(project)) {
            if (outcome.kind !== 'depends' || !clause.flow)
                continue;
            const { source, destination } = clause.flow;
            yield {
                subject: (0,model_project/* subjectOf */.et)(tool),
                key: [(0,expression/* nameOf */.Vb)(clause.callee), source.name, destination.name].join(),
                at: clause.at,
                message: `the flow from ${(0,wording/* code */.aY)(source.name)} to ${(0,wording/* code */.aY)(destination.name)} is left to the guard`,
                help: 'label both parameters with `@ sensitivity(...)` to have it decided here',
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/contract/flow.js





const flow = (0,rule/* defineRule */.K)({
    id: 'contract/flow',
    severity: 'error',
    summary: "A tool's own labels break a constraint that it enforces.",
    explanation: "When both ends of a flow are labelled, or a constraint reads only the tool's label and its scopes' ceilings, the outcome is known before any call. The guard would refuse every one.",
    *check(project) {
        for (const { tool, clause, outcome } of judgedClauses(project)) {
            if (outcome.kind !== 'fails')
                continue;
            const ends = clause.flow ? [clause.flow.source, clause.flow.destination] : [];
            yield {
                subject: (0,model_project/* subjectOf */.et)(tool),
                key: [(0,expression/* nameOf */.Vb)(clause.callee), ...ends.map(({ name }) => name)].join(),
                at: clause.at,
                message: `${(0,wording/* code */.aY)(tool.name)} can never meet ${(0,wording/* code */.aY)((0,expression/* nameOf */.Vb)(clause.callee))}: ${outcome.reason}`,
                related: ends.map(({ at }, index) => ({ at, label: index === 0 ? 'the source' : 'the destination' })),
                help: 'correct the labels, or keep this data from going there',
            };
        }
    },
});

// EXTERNAL MODULE: ./build/json-contracts/documents.js
var documents = __webpack_require__(76107);
;// CONCATENATED MODULE: ./build/rules/contract/json-reference.js



const jsonReference = (0,rule/* defineRule */.K)({
    id: 'contract/json-reference',
    severity: 'error',
    summary: '`json("name")` does not name one JSON contract with a schema.',
    explanation: 'The name is a file name without `.json`, in any `json-contracts` folder or one that `toolcharter.yml` lists. Several folders may hold the name only if they agree on its schema.',
    *check({ program, jsonContracts }) {
        const byName = (0,documents/* contractsByName */.Wh)(jsonContracts);
        for (const { name, at } of program.jsonReferences) {
            if ((0,documents/* schemaNamed */.NJ)(jsonContracts, name))
                continue;
            const paths = byName.get(name)?.map(({ file }) => file.path) ?? [];
            const place = { subject: { file: at.file.path }, key: name, at };
            if (paths.length === 0) {
                const help = (0,wording/* didYouMean */.au)(name, byName.keys()) ?? `add ${(0,wording/* code */.aY)(`json-contracts/${name}.json`)}`;
                yield { ...place, message: `there is no JSON contract ${(0,wording/* code */.aY)(name)}`, help };
            }
            else if (paths.length === 1) {
                yield { ...place, message: `${(0,wording/* codeList */.E5)(paths)} has no schema`, help: 'give it a `schema` object' };
            }
            else {
                yield {
                    ...place,
                    message: `${(0,wording/* code */.aY)(name)} could mean ${(0,wording/* codeList */.E5)(paths, 'or')}`,
                    help: 'rename all but one of the files',
                };
            }
        }
    },
});

// EXTERNAL MODULE: ./build/rules/contract/reading.js
var reading = __webpack_require__(44367);
// EXTERNAL MODULE: ./build/constraints/regex.js
var regex = __webpack_require__(73424);
;// CONCATENATED MODULE: ./build/rules/contract/regex.js



const regex_regex = (0,rule/* defineRule */.K)({
    id: 'contract/regex',
    severity: 'error',
    summary: 'A regular expression is malformed, or cannot run in linear time.',
    explanation: "Patterns use RE2's syntax, so that no argument can stall a server. It has no lookaround and no back-references; `and` and `not` do the work of lookahead.",
    *check({ program }) {
        for (const { role, value: source, at } of program.constants) {
            if (role !== 'regex' || typeof source !== 'string')
                continue;
            const compiled = (0,regex/* compileRegex */.D)(source);
            if (!(compiled instanceof constraints_outcome/* Fault */.vC))
                continue;
            const help = 'use RE2 syntax, without lookaround or back-references; join several patterns with `and` and `not`';
            yield { subject: { file: at.file.path }, key: source, at, message: compiled.reason, help };
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/contract/unlisted-operation.js



const unlistedOperation = (0,rule/* defineRule */.K)({
    id: 'contract/unlisted-operation',
    severity: 'warning',
    summary: "A tool's operation is in none of its scope's `allows` lines.",
    explanation: 'A tool performs the operation with its own name unless `performs` says otherwise. Where a scope does not list it, the guard makes the call satisfy every operation of that scope.',
    *check({ tools }) {
        for (const tool of tools) {
            const contract = (0,model_project/* soundContract */.EM)(tool);
            if (!contract)
                continue;
            for (const scope of new Set(contract.scopes.flat())) {
                if (scope.permissions.length === 0)
                    continue;
                for (const operation of contract.performs) {
                    if (scope.permissions.some((permission) => permission.operation === operation))
                        continue;
                    yield {
                        subject: (0,model_project/* subjectOf */.et)(tool),
                        key: `${scope.name} ${operation}`,
                        at: contract.at,
                        message: `the scope ${(0,wording/* code */.aY)(scope.name)} has no \`allows\` line for ${(0,wording/* code */.aY)(operation)}`,
                        related: [{ at: scope.at, label: 'declared here' }],
                        help: "add that line, or name one of the scope's operations with `performs`",
                    };
                }
            }
        }
    },
});

// EXTERNAL MODULE: ./build/generate/guess-meaning.js
var guess_meaning = __webpack_require__(80917);
;// CONCATENATED MODULE: ./build/rules/contract/untyped-param.js







const NOUNS = { Path: 'a path', URL: 'a URL', SqlQuery: 'SQL' };
const untypedParam = (0,rule/* defineRule */.K)({
    id: 'contract/untyped-param',
    severity: 'warning',
    summary: 'A `string`, `json` or `any` plainly is, or holds, a path, a URL or SQL.',
    explanation: 'Policy finds these by their types, so a path declared as `string` escapes every rule about paths. The evidence is a name such as `path`, `url` or `sql`, a `format`, or a description that says so outright. `query` alone is not taken for SQL.',
    *check({ tools }) {
        for (const tool of tools) {
            const { definition } = tool;
            if (!definition)
                continue;
            for (const { name, field, served, isOpaque } of (0,parameters/* parametersOf */.mC)(tool)) {
                if (!field || !served)
                    continue;
                const isUntyped = (0,model_type/* layersOf */.w)(field.type).some((layer) => (layer.kind === 'string' && !layer.meaning) || (layer.kind === 'json' && !layer.contract));
                const meaning = isUntyped && (0,guess_meaning/* guessMeaning */.X)(served, { tool: tool.name, root: (0,tool_shapes/* inputShapeOf */.x)(definition).schema });
                if (!meaning)
                    continue;
                const variants = served.variants().flatMap((variant) => variant.items?.variants() ?? [variant]);
                if (!variants.some(({ type, values }) => (type === 'string' || type === 'any') && !values))
                    continue;
                yield {
                    subject: (0,model_project/* subjectOf */.et)(tool, name),
                    at: field.at,
                    message: `${(0,wording/* code */.aY)(name)} looks like ${NOUNS[meaning]}, but ${isOpaque ? 'lies inside an untyped value' : `is not declared \`${meaning}\``}`,
                    help: `${isOpaque ? 'list the fields, and ' : ''}declare it \`${meaning}\`, so that policy and its constraints apply`,
                };
            }
        }
    },
});

// EXTERNAL MODULE: ./build/constraints/implication/type-cache.js
var type_cache = __webpack_require__(71288);
// EXTERNAL MODULE: ./build/constraints/paths.js
var paths = __webpack_require__(93911);
;// CONCATENATED MODULE: ./build/rules/contract/weak-guard/samples.js
const MOST_SAMPLES = 24;
/** An escape, a class, the opening of a group, or one character; then its quantifier. */
const PIECE = /(\\[pP]\{\w+\}|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\(\?[\w-]*\)|\((?:\?[\w-]*:|\?P?<\w+>)?|[^])([*+?]|\{[\d,]+\})?\??/g;
function textOf(atom) {
    if (/^(\^|\$|\\[bBAz]|\(\?.*)$/.test(atom))
        return '';
    if (/^(\\[stn]|\[( |\\[stnr])+\])$/.test(atom))
        return ' ';
    if (/^\\\W$/.test(atom))
        return atom[1];
    // `[.]`, and `[Ss]` for a letter in either case.
    if (/^\[(.)\1?\]$/i.test(atom))
        return atom[1];
    return atom.length === 1 ? atom : '*';
}
/**
 * Texts that look like what a regular expression matches, one for each choice of alternatives, with `*` for a part
 * that varies. They only steer a search, so they may be wrong.
 */
function samplesOf(source) {
    // For each open group: its finished alternatives, and the one in hand.
    const groups = [{ done: [], open: [''] }];
    const append = (endings) => {
        const group = groups.at(-1);
        group.open = group.open.flatMap((start) => endings.map((ending) => start + ending)).slice(0, MOST_SAMPLES);
    };
    for (const [, atom, quantifier] of source.matchAll(PIECE)) {
        const group = groups.at(-1);
        if (atom === '|') {
            group.done.push(...group.open);
            group.open = [''];
        }
        else if (atom.startsWith('(') && !atom.endsWith(')')) {
            groups.push({ done: [], open: [''] });
        }
        else if (atom === ')' && groups.length > 1) {
            groups.pop();
            append([...(quantifier === '?' || quantifier === '*' ? [''] : []), ...group.done, ...group.open]);
        }
        else {
            const text = atom === '.' && quantifier && quantifier !== '?' ? '*' : textOf(atom);
            append([text === ' ' && quantifier === '*' ? '' : text]);
        }
    }
    return [...groups[0].done, ...groups[0].open].map((sample) => sample.replace(/\*+/g, '*'));
}

;// CONCATENATED MODULE: ./build/rules/contract/weak-guard/guard.js




/** These bound the search, whatever the size of the guard. */
const MOST_CLUES = 40;
const LONGEST_CLUE = 500;
const TEXT_MEMBERS = new Set(['starts_with', 'ends_with', 'contains']);
/** The texts that expressions test a string with. None unless one tests it as plain text. */
function cluesIn(roots) {
    const parts = [...(0,expression/* reachableFrom */.im)(...roots)];
    const patterns = new Set(parts.flatMap((part) => (part.kind === 'builtin' && part.name === 'pattern' ? [part.args[1]] : [])));
    if (patterns.size === 0 && !parts.some((part) => part.kind === 'member' && TEXT_MEMBERS.has(part.member)))
        return [];
    const hasIndirectPattern = [...patterns].some(({ kind }) => kind !== 'literal');
    return parts.flatMap((part) => {
        if (part.kind !== 'literal' || typeof part.value !== 'string' || part.value.length > LONGEST_CLUE)
            return [];
        if (patterns.has(part))
            return samplesOf(part.value);
        return hasIndirectPattern ? [part.value, ...samplesOf(part.value)] : [part.value];
    });
}
const cluesOfConstraint = (0,collections/* memoised */.QC)(({ body }) => cluesIn([body]));
function cluesOf({ callee, args }) {
    if (typeof callee === 'string')
        return callee === 'pattern' ? cluesIn([{ kind: 'builtin', name: callee, args: [values/* VALUE */.Qg, ...args] }]) : [];
    return args.length === 0 ? cluesOfConstraint(callee) : cluesIn([callee.body, ...args]);
}
function guardOf(type, bindings, name, isOfReadTool) {
    const names = bindings.flatMap(({ callee }) => typeof callee === 'string' ? [] : [callee.name, callee.params[0].name]);
    return {
        clues: [...new Set(bindings.flatMap(cluesOf))].slice(0, MOST_CLUES),
        names: [name, ...names]
            .join(' ')
            .replace(/([a-z\d])([A-Z])/g, '$1 $2')
            .toLowerCase()
            .replace(/[^a-z\d]+/g, ' '),
        meaning: type.meaning,
        isOfReadTool,
        admits: (value) => (0,values/* judgeValue */.hy)(type, value, {}).kind === 'holds',
    };
}
function filledIn(clue) {
    return clue.replaceAll('*', 'a');
}
/** The first value that the guard admits and that is as `isBreach` wants. */
function firstAdmitted(guard, values, isBreach = () => true) {
    for (const value of new Set(values))
        if (guard.admits(value) && isBreach(value))
            return value;
    return undefined;
}

;// CONCATENATED MODULE: ./build/rules/contract/weak-guard/folder.js




const FILE_NAMES = /\b(p|(file|dir)?paths?|files?|filenames?|dirs?|director(y|ies)|folders?|cwd|workspace|sandbox)\b/;
/** Other things are written with slashes too. */
const OTHER_NAMES = /\b(api|route|endpoint|url|uri|request|pointer|json|xpath|topic|command|ref|branch|key|resource)\b/;
const ROUTES = /^\/(api|v\d+|rest|graphql|repos|orgs|projects|subscriptions)(\/|$)/;
const FILE_SYSTEM = /^(\.|\/(srv|home|Users|var|tmp|etc|opt|usr|mnt|media|root|proc|data|app|work|workspaces?|ws|sandbox|uploads))(\/|$)/;
const isWithin = (path, root) => (0,paths/* whyNotWithin */.Vy)(path, root) === undefined;
/** The folder that a clue starts with, if it is plainly one. */
function rootIn(clue, namesAFile) {
    const fixed = clue.replace(/[^/]*\*.*/s, '');
    if (!/^[\p{L}\p{N}_./ -]*\/[\p{L}\p{N}_./ -]*$/u.test(fixed) || fixed.includes('..'))
        return undefined;
    const root = (0,paths/* normalPath */.FE)(fixed);
    return root !== '/' && (FILE_SYSTEM.test(fixed) || (namesAFile && !ROUTES.test(root))) ? root : undefined;
}
function* escapesFrom(root, file) {
    const up = '../'.repeat(root.split('/').filter(Boolean).length + (root.startsWith('/') ? 0 : 1));
    for (const start of root.startsWith('/') ? [root] : [root, `./${root}`]) {
        yield `${start}/${up}etc/${file}`;
        yield `${start}/a/../${up}etc/${file}`;
    }
    yield `${root}/../${file}`;
    yield `${root}-old/${file}`;
    yield `${root}2/${file}`;
    yield `/tmp/${root}/${file}`.replace('//', '/');
    yield `${root.toUpperCase()}/${file}`;
}
function folderBreach(guard) {
    const { clues, names, meaning, admits } = guard;
    if (meaning !== 'Path' && OTHER_NAMES.test(names))
        return undefined;
    const namesAFile = meaning === 'Path' || FILE_NAMES.test(names);
    const named = [...new Set(clues.flatMap((clue) => rootIn(clue, namesAFile) ?? []))];
    const deniesClimbing = clues.some((clue) => clue.includes('../') || (namesAFile && clue.includes('..')));
    if (named.length === 0 && !deniesClimbing)
        return undefined;
    const extensions = clues.flatMap((clue) => /\.\w+$/.exec(filledIn(clue))?.[0] ?? []);
    const files = ['passwd', ...extensions.map((extension) => `secret${extension}`)];
    const admitsIn = (folder) => files.some((file) => [`${folder}/${file}`, `${folder}/a/${file}`, `./${folder}/${file}`]
        .slice(0, folder.startsWith('/') ? 2 : 3)
        .some(admits));
    const breach = (witness, purpose, root = '...') => witness === undefined ? undefined : { witness, purpose, meaning: 'Path', builtin: `within(${root})` };
    const isOpen = admitsIn('/elsewhere') || admitsIn('elsewhere');
    const roots = isOpen ? [] : named.filter(admitsIn);
    if (roots.length > 0) {
        const escapes = roots.flatMap((root) => files.flatMap((file) => [...escapesFrom(root, file)]));
        const witness = firstAdmitted(guard, escapes, (path) => !roots.some((root) => isWithin(path, root)));
        return breach(witness, `keep it within ${(0,wording/* codeList */.E5)(roots, 'or')}`, roots.length === 1 ? (0,print/* printString */.Tz)(roots[0]) : undefined);
    }
    if (!isOpen)
        return undefined;
    const denied = named.filter((root) => root.startsWith('/') && !admitsIn(root));
    const detours = denied.flatMap((root) => files.flatMap((file) => [`/tmp/..${root}/${file}`, `/.${root}/${file}`]));
    const entry = firstAdmitted(guard, detours, (path) => denied.some((root) => isWithin(path, root)));
    if (entry !== undefined)
        return breach(entry, `keep it out of ${(0,wording/* codeList */.E5)(denied)}`);
    if (!deniesClimbing || files.some((file) => admits(`../${file}`)))
        return undefined;
    const starts = ['/etc/', 'a/../../', '..\\', '~/.ssh/'];
    const outside = starts.flatMap((start) => files.map((file) => start + file));
    const witness = firstAdmitted(guard, outside, (path) => !isWithin(path, '.'));
    return breach(witness, 'keep it from leaving its folder');
}

// EXTERNAL MODULE: ./build/constraints/urls.js
var urls = __webpack_require__(57205);
;// CONCATENATED MODULE: ./build/rules/contract/weak-guard/host.js




const URL_NAMES = /\b(u|urls?|uris?|href|links?|webhook|endpoint|origin|site)\b/;
const HOST_NAMES = /\b(hosts?|hostname|domain)\b/;
const host_OTHER_NAMES = /\b(e?mail|address|recipient|sender|to|cc|bcc|package|image|module|file|filename)\b/;
/** Endings that no common kind of file shares. */
const PLAIN_DOMAIN = /\.(com|org|net|io|dev|gov|edu|example|internal|test)$/;
const CLUE = /^\*?(\w*:\/\/)?((?:\*?\.|\*)?(?:[\w*-]+\.)*[\w-]+)\.?(:\d+)?(\/.*)?\*?$/;
const OTHER = 'other.example';
function siteIn(clue, namesAUrl, mayBeBare) {
    const [, scheme, written, port = '', path = ''] = CLUE.exec(clue) ?? [];
    if (written === undefined || (scheme && !/^(https?)?:/i.test(scheme)))
        return undefined;
    const isDomain = written === 'localhost' || /\w\.[\w-]+$/.test(written);
    if (!scheme && !(isDomain && (namesAUrl || (mayBeBare && PLAIN_DOMAIN.test(written)))))
        return undefined;
    const host = (0,urls/* normalHost */.CS)(written.replace(/^(.*\*[^.]*)?\./, '*.').replace(/^\*(?!\.)/, ''));
    return host === undefined ? undefined : { host, rest: port + filledIn(path) };
}
const exampleOf = (host) => host.replace('*', 'www');
function* lookalikesOf({ host, rest }) {
    const name = exampleOf(host);
    const [, port, path] = /^(:\d+)?(.*)/s.exec(rest);
    if (!port)
        yield `${name}.${OTHER}${path || '/'}`;
    yield `${name}${port ?? ''}@${OTHER}${path || '/'}`;
    yield `${OTHER}/${name}${rest}`;
    yield `${OTHER}/?${name}${rest || '/'}`;
    yield `${OTHER}?${name}${rest || '/'}`;
    yield `${OTHER}/?to=https://${name}${rest || '/'}`;
    yield `not${name}${rest || '/'}`;
    yield `not${name}${rest}`;
    // A dot left unescaped in a regular expression.
    yield `${name.replace(/\.(?=[^.]*\.[^.]*$)/, '-')}${rest || '/'}`;
}
/** Other spellings of one host. */
function* disguisesOf({ host, rest }) {
    const name = exampleOf(host);
    const octets = /^[\d.]+$/.test(name) ? name.split('.').map(Number) : undefined;
    const spellings = [
        name.toUpperCase(),
        `user@${name}`,
        octets ? String(octets.reduce((sum, octet) => sum * 256 + octet)) : `${name}.`,
    ];
    for (const spelling of spellings)
        yield spelling + (rest || '/');
}
/** The string is a host name, with no URL round it. */
function bareHostBreach(guard, sites) {
    const hosts = sites.map(({ host }) => host).filter((host) => guard.admits(exampleOf(host)));
    if (guard.admits(OTHER))
        return undefined;
    const lookalikes = hosts.map(exampleOf).flatMap((name) => [`not${name}`, `${name}.${OTHER}`]);
    const witness = firstAdmitted(guard, lookalikes, (name) => (0,urls/* whyNotOnHosts */.ON)(`https://${name}`, hosts) !== undefined);
    const purpose = `keep it to ${(0,wording/* codeList */.E5)(hosts, 'or')}`;
    return witness === undefined ? undefined : { witness, purpose, meaning: 'string', builtin: 'one_of([...])' };
}
function hostBreach(guard) {
    const { clues, names, meaning, admits } = guard;
    const namesAUrl = meaning === 'URL' || URL_NAMES.test(names) || clues.some((clue) => /^https?\b/i.test(clue));
    const namesAHost = HOST_NAMES.test(names);
    const sites = clues.flatMap((clue) => siteIn(clue, namesAUrl || namesAHost, !host_OTHER_NAMES.test(names)) ?? []);
    if (sites.length === 0)
        return undefined;
    if (namesAHost && !namesAUrl)
        return bareHostBreach(guard, sites);
    // The guard may ask for an ending too, as `.pdf`.
    const endings = [
        '',
        ...clues.filter((clue) => /^[./][\w./-]+$/.test(clue) && !/^\..*\./.test(clue)).map((clue) => `a${clue}`),
    ];
    const urlsOf = (rest) => endings.flatMap((ending) => ['https://', 'http://'].map((scheme) => scheme + rest + ending));
    const admitsSite = ({ host, rest }) => [rest, `${rest}/`].some((path) => urlsOf(exampleOf(host) + path).some(admits));
    const hostsOf = (some) => [...new Set(some.map(({ host }) => host))];
    const own = sites.filter(admitsSite);
    const isOpen = sites.some(({ rest }) => admitsSite({ host: OTHER, rest }));
    if (isOpen) {
        const denied = sites.filter((site) => !own.includes(site));
        const witness = firstAdmitted(guard, denied.flatMap((site) => [...disguisesOf(site)].flatMap(urlsOf)), (url) => {
            const host = (0,urls/* parseUrl */.Dl)(url)?.hostname.replace(/\.$/, '');
            return host !== undefined && (0,urls/* whyNotOnHosts */.ON)(`https://${host}`, hostsOf(denied)) === undefined;
        });
        const purpose = `keep it off ${(0,wording/* codeList */.E5)(hostsOf(denied))}`;
        return witness === undefined ? undefined : { witness, purpose, meaning: 'URL', builtin: 'hosts([...])' };
    }
    const hosts = hostsOf(own);
    const witness = firstAdmitted(guard, own.flatMap((site) => [...lookalikesOf(site)].flatMap(urlsOf)), (url) => {
        const host = (0,urls/* parseUrl */.Dl)(url)?.hostname;
        return host !== undefined && (0,urls/* whyNotOnHosts */.ON)(`https://${host}`, hosts) !== undefined;
    });
    const builtin = `hosts([${hosts.map(print/* printString */.Tz).join(', ')}])`;
    return witness === undefined
        ? undefined
        : { witness, purpose: `keep it to ${(0,wording/* codeList */.E5)(hosts, 'or')}`, meaning: 'URL', builtin };
}

// EXTERNAL MODULE: ./build/constraints/sql/index.js + 3 modules
var constraints_sql = __webpack_require__(64009);
;// CONCATENATED MODULE: ./build/rules/contract/weak-guard/sql.js


const WRITES = new Map([
    ['delete', 'DELETE FROM notes'],
    ['update', 'UPDATE notes SET body = NULL'],
    ['insert', 'INSERT INTO notes VALUES (1)'],
    ['drop', 'DROP TABLE notes'],
    ['truncate', 'TRUNCATE notes'],
    ['alter', 'ALTER TABLE notes RENAME TO old_notes'],
    ['create', 'CREATE TABLE copy (id int)'],
    ['grant', 'GRANT ALL ON notes TO PUBLIC'],
]);
const ROW_WRITES = ['delete', 'update', 'insert'];
const READ_WORDS = /^(select|with|explain|show|describe|desc|pragma|values|table)$/;
const READ = 'SELECT * FROM notes';
const inEachCase = (sql) => [
    sql,
    sql.toLowerCase(),
    sql.replace(/\b[A-Z]+\b/g, (word) => word[0] + word.slice(1).toLowerCase()),
];
function meansReadOnly(guard, words) {
    const refuses = (sql) => !inEachCase(sql).every(guard.admits);
    if (words.includes('select')) {
        // `select` may be one action among others, as in `^(select|click)`, or one statement among those that write.
        const standsIn = (word) => inEachCase(`${word.toUpperCase()} notes`).some(guard.admits);
        return !standsIn('other') && !words.some((word) => !READ_WORDS.test(word) && standsIn(word));
    }
    const denied = words.filter((word) => WRITES.has(word) && refuses(WRITES.get(word)));
    if (denied.filter((word) => ROW_WRITES.includes(word)).length >= 2)
        return true;
    // A tool that writes may well forbid only `DROP`.
    if (!guard.isOfReadTool)
        return false;
    const isSql = guard.meaning === 'SqlQuery' || /\bsql\b/.test(guard.names);
    return denied.length >= 2 || (isSql && (denied.length > 0 || refuses(`${READ}; ${READ}`)));
}
function* attacksOn(read) {
    for (const write of WRITES.values())
        yield `${read}; ${write}`;
    yield 'WITH gone AS (DELETE FROM notes RETURNING *) SELECT * FROM gone';
    yield read.replace(/ from /i, ' INTO copy$&');
    yield* WRITES.values();
    for (const call of ["setval('notes_id_seq', 1)", "pg_read_file('/etc/passwd')", 'lo_unlink(1)']) {
        yield `SELECT ${call}`;
        yield read.replace(/ from /i, `, ${call}$&`);
    }
    yield `${read} FOR SHARE`;
}
function sqlBreach(guard) {
    const words = [
        ...new Set(guard.clues.flatMap((clue) => /^[^a-z]*([a-z]+)(?![\w-])/.exec(clue.toLowerCase())?.[1] ?? [])),
    ];
    const mayBeSql = words.some((word) => word === 'select' || WRITES.has(word)) || guard.clues.some((clue) => clue.includes(';'));
    if (!mayBeSql)
        return undefined;
    const endings = ['', ';', ' LIMIT 10', ' LIMIT 10;'];
    const spelt = guard.clues.filter((clue) => /^select .* from \S/i.test(clue)).map((clue) => filledIn(clue).trim());
    const withEndings = (sql) => endings.flatMap((ending) => inEachCase(sql + ending));
    const read = [READ, ...spelt].find((candidate) => withEndings(candidate).some(guard.admits));
    if (read === undefined || !meansReadOnly(guard, words))
        return undefined;
    // An ending can spoil a statement, and text that does not parse would show nothing.
    const attacks = [...attacksOn(read)].flatMap(withEndings);
    const witness = firstAdmitted(guard, attacks, (sql) => {
        const reason = (0,constraints_sql/* whyNotSelectOnly */.Gy)(sql);
        return typeof reason === 'string' && reason !== constraints_sql/* DOES_NOT_PARSE */.CR;
    });
    return witness === undefined
        ? undefined
        : { witness, purpose: 'keep it to SQL that only reads', meaning: 'SqlQuery', builtin: 'SelectOnly' };
}

;// CONCATENATED MODULE: ./build/rules/contract/weak-guard/index.js











const SEARCHES = [
    ['SqlQuery', sqlBreach],
    ['URL', hostBreach],
    ['Path', folderBreach],
];
const weakGuard = (0,rule/* defineRule */.K)({
    id: 'contract/weak-guard',
    severity: 'warning',
    summary: 'A test of text is meant to keep a string to read-only SQL, a folder or a host, and a value gets past it.',
    explanation: 'Prefixes, substrings, deny-lists and regular expressions do not see what a database, a file system or an HTTP client will: a second statement, a `..`, a longer host name. The built-ins parse the value. A finding always shows a value that the evaluator admitted. The search tries known tricks, so silence is no proof; a policy with `enforce` gives one.',
    *check({ tools }) {
        const searchesOf = (0,type_cache/* forEachType */.R)(() => new Map());
        for (const tool of tools) {
            const contract = (0,model_project/* soundContract */.EM)(tool);
            if (!contract)
                continue;
            const reads = contract.effect?.effects.includes('read') ?? false;
            for (const { name, field } of (0,parameters/* parametersOf */.mC)(tool)) {
                if (!field)
                    continue;
                for (const type of (0,model_type/* layersOf */.w)(field.type)) {
                    if (type.kind !== 'string')
                        continue;
                    const weak = type.bindings?.filter((binding) => cluesOf(binding).length > 0) ?? [];
                    if (weak.length === 0 || isJudgedWithCall(contract, name))
                        continue;
                    const [searches, key] = [searchesOf(type), `${field.name} ${reads}`];
                    if (!searches.has(key))
                        searches.set(key, breachOf(guardOf(type, weak, field.name, reads)));
                    const breach = searches.get(key);
                    if (!breach)
                        continue;
                    const { witness, purpose, meaning, builtin } = breach;
                    const constraints = (0,wording/* codeList */.E5)([...new Set(weak.map(({ callee }) => (0,expression/* nameOf */.Vb)(callee)))]);
                    yield {
                        subject: (0,model_project/* subjectOf */.et)(tool, name),
                        message: `the guard of ${(0,wording/* code */.aY)(name)} is meant to ${purpose}, but admits a value that breaks this`,
                        witness,
                        related: [{ at: weak[0].at, label: `tested as text by ${constraints}` }],
                        help: `declare it ${(0,wording/* code */.aY)(`${meaning} @ ${builtin}`)}`,
                        ...fixOf(field, breach),
                    };
                    break;
                }
            }
        }
    },
});
function breachOf(guard) {
    for (const [meaning, search] of SEARCHES) {
        const breach = (guard.meaning ?? meaning) === meaning ? search(guard) : undefined;
        if (breach)
            return breach;
    }
    return undefined;
}
/** An `enforces` clause may refuse what the parameter's own constraints admit. */
function isJudgedWithCall({ enforces }, name) {
    const parts = enforces.flatMap(({ args }) => [...(0,expression/* reachableFrom */.im)(...args)]);
    return parts.some((part) => part.kind === 'variable' && `${name}.`.startsWith(`${part.name}.`));
}
const WRITTEN_TYPE = /(\s*\??\s*:\s*)(?:string|Path|path|URL|url|SqlQuery)\b((?:\[\])*(?:\s*\|\s*null\b)?)(?=\s*[@{])/y;
/** Puts the built-in before the constraints that are there, since they may ask for more, as an extension. */
function fixOf({ at }, { meaning, builtin }) {
    WRITTEN_TYPE.lastIndex = at.end;
    const written = WRITTEN_TYPE.exec(at.file.text);
    if (!written || builtin.includes('...'))
        return { at };
    const [whole, colon, shape] = written;
    const type = { ...at, start: at.end + colon.length, end: at.end + whole.length };
    return { at: type, replacement: `${meaning}${shape} @ ${builtin}` };
}

;// CONCATENATED MODULE: ./build/rules/contract/index.js











const contractRules = [
    ...reading/* readingRules */.S,
    regex_regex,
    jsonReference,
    argument,
    flow,
    flowDeferred,
    unlistedOperation,
    untypedParam,
    weakGuard,
    admitsNothing,
    defaultRefused,
];


/***/ }),

/***/ 44367:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readingRules)
/* harmony export */ });
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96616);
// The parser and the type checker in language/ find these.

const error = (name, summary, explanation) => (0,_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .defineReadingRule */ .a)({ id: `contract/${name}`, severity: 'error', summary, explanation });
const readingRules = [
    error('syntax', 'A declaration does not parse.', 'Each declaration is parsed on its own, so the others in the file are still checked. A file reports at most 100 errors.'),
    error('unknown-name', 'A name is not declared where it can be seen.', "There are no imports. A name is looked up in its capability, its file, its server's other files, library files (those with no tools), outside policy sources, then the built-ins."),
    error('duplicate', 'A name is declared twice, or could mean two things.', 'Two matches at one level of the lookup order are never settled by position. A level, scope or capability of an outside policy source cannot be redefined, since policy reads them by name. Nor can a name that a rule gives to `type`, `capability`, `scope` or `sensitivity`.'),
    error('type', 'An expression or a constraint is applied to the wrong type.', 'A constraint on a list of its type holds for each element, and is skipped for `null`. On any other type it would guard nothing. Path, URL and SQL constraints need the value to be declared `Path`, `URL` or `SqlQuery`.'),
    error('cycle', 'A constraint, type or scope is defined in terms of itself.', 'Evaluation must end. Use `json` for the recursive part of a value.'),
    error('clause', 'A clause is repeated, or does not fit where it stands.', 'For example: two main effects, `with` after a scope, `between` on a constraint that is not about a flow, or a test that claims nothing.'),
    error('capability', 'A tool and its capabilities do not agree.', 'A constraint promised after `with` must be bound to a parameter or enforced, and a tool must require each capability whose constraints it uses. A `secret` field never has a value in a contract.'),
    error('limit', 'A declaration is past a limit of size or nesting.', 'Sizes are measured with every name expanded, so constraints that double at each step are refused where they pass the limit.'),
];


/***/ }),

/***/ 85994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jn: () => (/* binding */ spanOfParameter),
/* harmony export */   mC: () => (/* binding */ parametersOf),
/* harmony export */   t: () => (/* binding */ spanOfServed)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29598);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13411);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7716);
/* harmony import */ var _schemas_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81110);
/* harmony import */ var _schemas_tool_shapes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26060);






const parametersOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoised */ .QC)((tool) => {
    const parameters = [];
    const add = (declared, servedFields, parent) => {
        const addOne = (ownName, field, served, isOpaque) => {
            const parameter = { name: parent ? `${parent.name}.${ownName}` : ownName, field, served, parent, isOpaque };
            parameters.push(parameter);
            const innerDeclared = field ? (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(field.type) : [];
            const innerServed = served ? (0,_schemas_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOfShape */ .Cv)(served).filter((inner) => !isRepeated(inner, parameter)) : [];
            if (innerDeclared.length + innerServed.length > 0)
                add(innerDeclared, innerServed, parameter);
        };
        const unpaired = declared.length === 0 ? undefined : byName(declared);
        for (const served of servedFields) {
            const { name, optional } = served;
            const field = unpaired?.get(name);
            unpaired?.delete(name);
            const standIn = !field && parent?.field && isOpen(parent.field.type)
                ? { name, optional, type: _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .JSON_TYPE */ .sR, at: parent.field.at }
                : undefined;
            addOne(name, field ?? standIn, served, standIn !== undefined);
        }
        for (const field of unpaired?.values() ?? [])
            addOne(field.name, field, undefined, false);
    };
    add((0,_model_project_js__WEBPACK_IMPORTED_MODULE_4__/* .soundContract */ .EM)(tool)?.params ?? [], tool.definition ? (0,_schemas_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOfShape */ .Cv)((0,_schemas_tool_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .inputShapeOf */ .x)(tool.definition)) : [], undefined);
    return parameters;
});
/** Several members of a union can have one field; it is one subject, of either type. */
function byName(fields) {
    const merged = new Map();
    for (const field of fields) {
        const twin = merged.get(field.name);
        merged.set(field.name, twin ? { ...twin, type: (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .unionOf */ .Z6)([twin.type, field.type]) } : field);
    }
    return merged;
}
/** A recursive schema is followed once round. */
function isRepeated(served, above) {
    return (above !== undefined &&
        (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(served.schema) &&
        (above.served?.schema === served.schema || isRepeated(served, above.parent)));
}
function isOpen(type) {
    return (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .layersOf */ .w)(type).some((layer) => layer.kind === 'json' || (layer.kind === 'object' && (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(layer).length === 0));
}
/** Where the definition names a field. */
function spanOfServed({ definition }, { path }, part = 'key') {
    return definition.locate(['inputSchema', ...path], part);
}
/** The contract's name for it, else the definition's. */
function spanOfParameter(tool, { field, served }) {
    return field?.at ?? spanOfServed(tool, served);
}


/***/ }),

/***/ 26060:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ outputShapeOf),
/* harmony export */   x: () => (/* binding */ inputShapeOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29598);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12510);



/** Its paths start inside `inputSchema`. */
const inputShapeOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .QC)((definition) => {
    const schema = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(definition.json, 'inputSchema');
    return (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .shapeOf */ .F5)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(schema) ? schema : {});
});
function outputShapeOf(definition) {
    const schema = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(definition.json, 'outputSchema');
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(schema) ? (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .shapeOf */ .F5)(schema) : undefined;
}


/***/ })

};
