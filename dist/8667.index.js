export const id = 8667;
export const ids = [8667];
export const modules = {

/***/ 86191:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ BUILTINS),
/* harmony export */   V: () => (/* binding */ WRONG_TYPE)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29598);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33589);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17279);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93911);
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73424);
/* harmony import */ var _sql_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64009);
/* harmony import */ var _urls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57205);







const WRONG_TYPE = new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('a value has the wrong type');
const isText = (value) => typeof value === 'string';
const isNumber = (value) => typeof value === 'number';
const isTextList = (value) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isList */ .Lv)(value) && value.every(isText);
const isAbsent = (value) => value === undefined;
function typed(isValue, isArgument, whyNot) {
    return (value, argument) => (isValue(value) && isArgument(argument) ? whyNot(value, argument) : WRONG_TYPE);
}
// A bad argument can arrive at run time. Were that a plain refusal, `not` would turn it into a pass.
const NO_ROOT = new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('no path can lie within the root');
const NO_HOST = new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('an entry of `hosts` is no host name');
const BUILTINS = {
    within: typed(isText, isText, (path, root) => {
        const reason = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .whyNotWithin */ .Vy)(path, root);
        return reason === undefined || (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRoot */ .jX)(root) ? reason : NO_ROOT;
    }),
    hosts: typed(isText, isTextList, (url, hosts) => {
        const reason = (0,_urls_js__WEBPACK_IMPORTED_MODULE_5__/* .whyNotOnHosts */ .ON)(url, hosts);
        return reason === undefined || hosts.every(_urls_js__WEBPACK_IMPORTED_MODULE_5__/* .normalHost */ .CS) ? reason : NO_HOST;
    }),
    SelectOnly: typed(isText, isAbsent, _sql_index_js__WEBPACK_IMPORTED_MODULE_4__/* .whyNotSelectOnly */ .Gy),
    tables: typed(isText, isTextList, _sql_index_js__WEBPACK_IMPORTED_MODULE_4__/* .whyNotOnTables */ .MM),
    forbidden: typed(isText, isTextList, _sql_index_js__WEBPACK_IMPORTED_MODULE_4__/* .whyNotFreeOfWords */ .m3),
    not_option: typed(isText, isAbsent, (text) => (text.startsWith('-') ? 'the text starts with `-`' : undefined)),
    one_of: (value, choices) => {
        if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isList */ .Lv)(choices))
            return WRONG_TYPE;
        return choices.includes(value) ? undefined : 'the value is not one of those listed';
    },
    pattern: typed(isText, isText, (text, source) => {
        const regex = (0,_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .compileRegex */ .D)(source);
        if (regex instanceof _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC)
            return regex;
        return regex.test(text) ? undefined : 'the text does not match the pattern';
    }),
    max_length: typed(isText, isNumber, (text, most) => text.length <= most || (0,_model_source_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y5)(text) <= most ? undefined : `the text is longer than ${most} characters`),
    min: typed(isNumber, isNumber, (value, least) => (value >= least ? undefined : `the number is below ${least}`)),
    max: typed(isNumber, isNumber, (value, most) => (value <= most ? undefined : `the number is above ${most}`)),
};


/***/ }),

/***/ 90566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ judgeClause),
/* harmony export */   q: () => (/* binding */ objectionsToCall)
/* harmony export */ });
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79834);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64505);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20124);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23644);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17279);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52117);






/** Judges a call by its contract's types and constraints. Approval and scopes are left aside. Uses lazy parts. */
function objectionsToCall(tool, values, environment) {
    const objections = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .objectionsToFields */ .bR)(tool.params, values, environment);
    if (tool.enforces.length === 0 ||
        objections.some(({ constraint }) => constraint === 'type' || constraint === 'required'))
        return objections;
    const variables = new Map(Object.entries(values));
    for (const clause of tool.enforces) {
        const outcome = judgeClause(tool, clause, variables, environment);
        if (outcome.kind !== 'holds')
            objections.push({ param: '', constraint: (0,_model_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printBinding */ .r3)(clause), outcome });
    }
    return objections;
}
/** An `enforces` clause must hold under each of the tool's scopes. An absent parameter is `null` in it. */
function judgeClause(tool, clause, variables, environment) {
    const condition = (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_5__/* .callOf */ .C8)(clause.callee, clause.args);
    const outcomes = (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .scopesToClear */ .K)(tool).map((scope) => {
        const declared = (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredContext */ .Q)(tool, scope, clause.flow);
        return (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S4)(condition, variables, {
            ...environment,
            fact: (name, args) => declared(name, args) ?? environment.fact?.(name, withParameter(name, args, clause)),
        });
    });
    return outcomes.find(({ kind }) => kind === 'fails') ?? outcomes.find(({ kind }) => kind === 'depends') ?? _outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .HOLDS */ .t;
}
/** A host knows parameters, not the ends of a flow, so `data.sensitivity` also gives it the parameter's name. */
function withParameter(fact, args, { flow }) {
    if (fact !== 'data.sensitivity' || !flow)
        return args;
    return [...args, (args[0] === 'source' ? flow.source : flow.destination).name];
}


/***/ }),

/***/ 20124:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ scopesToClear),
/* harmony export */   Q: () => (/* binding */ declaredContext)
/* harmony export */ });
/* harmony import */ var _model_level_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63708);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7716);


/** The scopes under each of which a context constraint must hold. A tool without scopes is judged once. */
function scopesToClear({ scopes }) {
    return scopes.length === 0 ? [undefined] : scopes.flat();
}
/** The facts of a call's context that its contract fixes. The others are undefined. */
function declaredContext(tool, scope, flow) {
    return (name, [end]) => {
        if (name === 'tool_output.sensitivity')
            return tool.sensitivity;
        if (name === 'granted_scope.max_sensitivity')
            return scope?.ceiling ?? _model_level_js__WEBPACK_IMPORTED_MODULE_0__/* .LOWEST */ .dL;
        if (name !== 'data.sensitivity' || !flow)
            return undefined;
        return end === 'source' ? (0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .labelInFlow */ ._Z)(flow.source, end) : (0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .labelInFlow */ ._Z)(flow.destination, 'destination');
    };
}


/***/ }),

/***/ 23644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   s9: () => (/* binding */ NO_VARIABLES)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29598);
/* harmony import */ var _model_level_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63708);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64505);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);
/* harmony import */ var _builtins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86191);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51180);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17279);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52117);








const NO_VARIABLES = new Map();
/** The one evaluator: tests, policy, witnesses and the guard all come here. Uses lazy parts. */
function judge(condition, variables, environment) {
    const value = truthOf(condition, variables, environment);
    if (value === true)
        return _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .HOLDS */ .t;
    if (value instanceof _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Unknown */ .$r)
        return { kind: 'depends', on: value.on };
    if (value instanceof _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Fault */ .vC)
        return { kind: 'fails', reason: value.reason, isFault: true };
    return { kind: 'fails', reason: whyFalse(condition, variables, environment), isFault: false };
}
function truthOf(condition, variables, environment) {
    const value = evaluate(condition, variables, environment);
    return typeof value === 'boolean' || !(0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(value) ? value : _builtins_js__WEBPACK_IMPORTED_MODULE_3__/* .WRONG_TYPE */ .V;
}
function evaluate(expression, variables, environment) {
    switch (expression.kind) {
        case 'literal':
            return expression.value;
        case 'level':
            return expression.level;
        case 'variable':
            return variables.get(expression.name) ?? null;
        case 'field':
            return orUnknown(environment.field?.(expression.capability, expression.name), expression);
        case 'list':
            return evaluateAll(expression.items, variables, environment);
        case 'and':
        case 'or':
            return connect(expression, variables, environment);
        case 'any':
            return holdsForAny(expression, variables, environment);
        case 'not': {
            const value = truthOf(expression.operand, variables, environment);
            return typeof value === 'boolean' ? !value : value;
        }
        case 'call': {
            const inner = argumentsOf(expression, variables, environment);
            return inner instanceof _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Fault */ .vC ? inner : truthOf(expression.constraint.body, inner, environment);
        }
        case 'compare':
        case 'rank': {
            const values = evaluateAll([expression.left, expression.right], variables, environment);
            if (!(0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(values))
                return values;
            return expression.kind === 'rank'
                ? rank(expression.operator, values[0], values[1])
                : compare(expression.operator, values[0], values[1]);
        }
        case 'member': {
            const values = evaluateAll([expression.target, ...expression.args], variables, environment);
            return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(values) ? _members_js__WEBPACK_IMPORTED_MODULE_4__/* .MEMBERS */ .kH[expression.member](values[0], values[1], environment) : values;
        }
        case 'property': {
            const target = evaluate(expression.target, variables, environment);
            return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(target) ? (0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .propertyOf */ .$r)(target, expression.name) : target;
        }
        case 'builtin': {
            const reason = builtinReason(expression, variables, environment);
            return typeof reason === 'object' ? reason : reason === undefined;
        }
        case 'conforms': {
            const target = evaluate(expression.target, variables, environment);
            if (!(0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(target))
                return target;
            const outcome = (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .judgeValue */ .hy)(expression.type, target, environment);
            if (outcome.kind === 'depends')
                return new _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Unknown */ .$r(outcome.on);
            return outcome.kind === 'fails' && outcome.isFault ? new _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Fault */ .vC(outcome.reason) : outcome.kind === 'holds';
        }
        case 'fact': {
            const args = evaluateAll(expression.args, variables, environment);
            return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(args) ? orUnknown(environment.fact?.(expression.name, args), expression) : args;
        }
    }
}
function orUnknown(value, expression) {
    return value === undefined ? (0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5)((0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_model_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printExpression */ .W9)(expression))) : value;
}
function evaluateAll(expressions, variables, environment) {
    // oxlint-disable-next-line no-new-array -- an array grown by `push` reserves 17 slots, and this is the hottest path
    const values = new Array(expressions.length);
    let on;
    for (let index = 0; index < expressions.length; index++) {
        const value = evaluate(expressions[index], variables, environment);
        if ((0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(value))
            values[index] = value;
        else if (value instanceof _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Fault */ .vC)
            return value;
        else
            on = [...(on ?? []), ...value.on];
    }
    return on ? new _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Unknown */ .$r(on) : values;
}
/** `or` when `decisive` is true, `and` when it is false. Left to right, stopping at the first decisive answer. */
function settle(decisive, items, truth) {
    let on;
    for (const item of items) {
        const value = truth(item);
        if (value === decisive)
            return decisive;
        if (value instanceof _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Unknown */ .$r)
            (on ??= []).push(...value.on);
        // Whether a fault is reached hangs on the unknown before it.
        else if (value instanceof _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Fault */ .vC)
            return on ? new _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Unknown */ .$r(on) : value;
    }
    return on ? new _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Unknown */ .$r(on) : !decisive;
}
function connect({ kind, operands }, variables, environment) {
    return settle(kind === 'or', operands, (operand) => truthOf(operand, variables, environment));
}
function holdsForAny({ over, condition }, variables, environment) {
    const subjects = environment.each?.(over) ?? [(0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5)('the subjects')];
    return settle(true, subjects, (inner) => (inner instanceof _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Unknown */ .$r ? inner : truthOf(condition, variables, inner)));
}
function argumentsOf({ constraint, args }, variables, environment) {
    const inner = new Map();
    for (const [index, { name }] of constraint.params.entries()) {
        const value = evaluate(args[index], variables, environment);
        if (value instanceof _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Fault */ .vC)
            return value;
        inner.set(name, value);
    }
    return inner;
}
function builtinReason({ name, args }, variables, environment) {
    const values = evaluateAll(args, variables, environment);
    if (!(0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(values))
        return values;
    const [value, argument] = name === 'within' ? values.map((path) => (0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .realPathOf */ .dN)(path, environment)) : values;
    return _builtins_js__WEBPACK_IMPORTED_MODULE_3__/* .BUILTINS */ .H[name](value, argument);
}
function holdsFor(operator, order) {
    if (order === 0)
        return operator === '=' || operator === '<=' || operator === '>=';
    return operator === '!=' || operator.startsWith(order < 0 ? '<' : '>');
}
const NOTHING_TO_COMPARE = new _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Fault */ .vC('a value to compare is absent or `null`');
function compare(operator, left, right) {
    if (operator === 'in')
        return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isList */ .Lv)(right) ? right.some((item) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .sameJson */ .Vk)(item, left)) : _builtins_js__WEBPACK_IMPORTED_MODULE_3__/* .WRONG_TYPE */ .V;
    if (operator === '=' || operator === '!=')
        return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .sameJson */ .Vk)(left, right) === (operator === '=');
    if (left === null || right === null)
        return NOTHING_TO_COMPARE;
    return typeof left === 'number' && typeof right === 'number'
        ? holdsFor(operator, left === right ? 0 : left - right)
        : _builtins_js__WEBPACK_IMPORTED_MODULE_3__/* .WRONG_TYPE */ .V;
}
function rank(operator, left, right) {
    const order = (0,_model_level_js__WEBPACK_IMPORTED_MODULE_0__/* .orderOf */ .mJ)(left, right);
    return order === undefined
        ? new _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Fault */ .vC(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(left.name)} and ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(right.name)} are not on one scale`)
        : holdsFor(operator, order);
}
/** Finds the innermost part to blame. Only a refusal pays for this second pass. */
function whyFalse(condition, variables, environment) {
    if (condition.kind === 'and') {
        const culprit = condition.operands.find((operand) => truthOf(operand, variables, environment) === false);
        if (culprit)
            return whyFalse(culprit, variables, environment);
    }
    else if (condition.kind === 'call') {
        const inner = argumentsOf(condition, variables, environment);
        if (!(inner instanceof _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .Fault */ .vC))
            return whyFalse(condition.constraint.body, inner, environment);
    }
    else if (condition.kind === 'builtin') {
        const reason = builtinReason(condition, variables, environment);
        if (typeof reason === 'string')
            return reason;
    }
    else if (condition.kind === 'rank') {
        const levels = evaluateAll([condition.left, condition.right], variables, environment);
        if ((0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(levels)) {
            const [left, right] = levels.map(({ name, scale }) => (scale.length > 0 ? (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name) : name));
            return `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_model_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printExpression */ .W9)(condition))} is false for ${left} and ${right}`;
        }
    }
    return `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_model_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printExpression */ .W9)(condition))} is false`;
}


/***/ }),

/***/ 51180:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ propertyOf),
/* harmony export */   dN: () => (/* binding */ realPathOf),
/* harmony export */   kH: () => (/* binding */ MEMBERS),
/* harmony export */   qB: () => (/* binding */ normalPaths)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29598);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33589);
/* harmony import */ var _builtins_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86191);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17279);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93911);
/* harmony import */ var _urls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57205);






const NOT_A_URL = new _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('the text is not a plain URL');
// A fault, so that `!=` refuses it as `=` does.
const DISGUISED = new _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('the path holds a NUL, or `..` together with `\\` or a leading `~`');
const ofText = (read) => (target, _, environment) => typeof target === 'string' ? read(target, environment) : _builtins_js__WEBPACK_IMPORTED_MODULE_1__/* .WRONG_TYPE */ .V;
const ofTexts = (read) => (target, argument) => typeof target === 'string' && typeof argument === 'string' ? read(target, argument) : _builtins_js__WEBPACK_IMPORTED_MODULE_1__/* .WRONG_TYPE */ .V;
const ofUrl = (read) => ofText((text) => {
    const url = (0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .parseUrl */ .Dl)(text);
    return url ? read(url) : NOT_A_URL;
});
const ofFile = (test) => ofText((path, { fileKind }) => (fileKind ? test(fileKind(path)) : (0,_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)('the file system')));
function realPathOf(value, environment) {
    if (!environment.realPath)
        return value;
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv)(value))
        return value.map((item) => realPathOf(item, environment));
    return typeof value === 'string' ? environment.realPath(value) : value;
}
const ofPath = (member) => (target, argument, environment) => member(realPathOf(target, environment), argument, environment);
function normalPaths(value) {
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv)(value))
        return value.map(normalPaths);
    return typeof value === 'string' && value !== '' ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .normalPath */ .FE)(value) : value;
}
function holdsDisguise(value) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv)(value) ? value.some(holdsDisguise) : typeof value === 'string' && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isDisguised */ .GX)(value);
}
const textContains = ofTexts((text, part) => text.includes(part));
const MEMBERS = {
    length: (target) => ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv)(target) ? target.length : typeof target === 'string' ? (0,_model_source_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y5)(target) : _builtins_js__WEBPACK_IMPORTED_MODULE_1__/* .WRONG_TYPE */ .V),
    lowercase: ofText((text) => text.toLowerCase()),
    uppercase: ofText((text) => text.toUpperCase()),
    starts_with: ofTexts((text, prefix) => text.startsWith(prefix)),
    ends_with: ofTexts((text, suffix) => text.endsWith(suffix)),
    contains: (target, argument, environment) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv)(target)
        ? target.some((item) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .sameJson */ .Vk)(item, argument ?? null))
        : textContains(target, argument, environment),
    'path.normal': (target, _, environment) => holdsDisguise(target) ? DISGUISED : normalPaths(realPathOf(target, environment)),
    'path.name': ofPath(ofText(_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathName */ .Dt)),
    'path.extension': ofPath(ofText(_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathExtension */ .Vf)),
    'path.exists': ofFile((kind) => kind !== 'missing'),
    'path.is_file': ofFile((kind) => kind === 'file'),
    'path.is_directory': ofFile((kind) => kind === 'directory'),
    'url.scheme': ofUrl((url) => url.protocol.slice(0, -1)),
    'url.host': ofUrl((url) => url.hostname.toLowerCase()),
    'url.port': ofUrl(_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .portOf */ .HM),
    'url.path': ofUrl((url) => url.pathname),
    'url.starts_with': ofTexts((text, prefix) => {
        const url = (0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .parseUrl */ .Dl)(text);
        return (url && (0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .urlStartsWith */ .Dy)(text, url, prefix)) ?? NOT_A_URL;
    }),
};
/** A `json` value that turns out to be a string or a list has their members. A missing field is `null`. */
function propertyOf(target, name) {
    const isMember = typeof target === 'string' ? /^(length|lowercase|uppercase)$/.test(name) : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv)(target) && name === 'length';
    return isMember ? MEMBERS[name](target, undefined, {}) : ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .own */ .ZV)(target, name) ?? null);
}


/***/ }),

/***/ 17279:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ Unknown),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   t: () => (/* binding */ HOLDS),
/* harmony export */   vC: () => (/* binding */ Fault)
/* harmony export */ });
class Unknown {
    on;
    constructor(on) {
        this.on = on;
    }
}
function unknown(what) {
    return new Unknown([{ what }]);
}
/** The evaluation went wrong. No `not` or `or` turns this into a pass. */
class Fault {
    reason;
    constructor(reason) {
        this.reason = reason;
    }
}
function isKnown(value) {
    return typeof value !== 'object' || !(value instanceof Unknown || value instanceof Fault);
}
const HOLDS = { kind: 'holds' };


/***/ }),

/***/ 93911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dt: () => (/* binding */ pathName),
/* harmony export */   FE: () => (/* binding */ normalPath),
/* harmony export */   GX: () => (/* binding */ isDisguised),
/* harmony export */   Vf: () => (/* binding */ pathExtension),
/* harmony export */   Vy: () => (/* binding */ whyNotWithin),
/* harmony export */   jX: () => (/* binding */ isRoot)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

function normalPath(path) {
    const normal = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path);
    return normal.length > 1 && normal.endsWith('/') ? normal.slice(0, -1) : normal;
}
/** The steps of normalising could hide a NUL, a `\` or a leading `~`, each of which makes a system open another file. */
function isDisguised(path) {
    return path.includes('\0') || (/^~|\\/.test(path) && /(?:^|[/\\])\.\.(?:[/\\]|$)/.test(path));
}
function pathName(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(normalPath(path));
}
/** From the last dot, so that `.env` has the extension `.env`. */
function pathExtension(path) {
    const name = pathName(path);
    const dot = name.lastIndexOf('.');
    return dot < 0 || name === '.' || name === '..' ? '' : name.slice(dot).toLowerCase();
}
function liesUnder(path, root) {
    const [inner, outer] = [normalPath(path), normalPath(root)];
    if (inner.startsWith('/') !== outer.startsWith('/'))
        return false;
    if (!outer.startsWith('/') && (path.startsWith('~') || /^(~|\.\.(\/|$)|[A-Za-z]:)/.test(inner)))
        return false;
    return outer === '.' || outer === '/' || inner === outer || inner.startsWith(`${outer}/`);
}
/** Whether any path could lie within it. */
function isRoot(root) {
    return whyNotWithin(root, root) === undefined;
}
function whyNotWithin(path, root) {
    if (path === '' || root === '')
        return 'an empty path names no place';
    if (path.includes('\0'))
        return 'the path holds a NUL';
    if (!liesUnder(path, root))
        return 'the path is outside the root';
    const escapesOnWindows = path.includes('\\') && !liesUnder(path.replaceAll('\\', '/'), root.replaceAll('\\', '/'));
    if (escapesOnWindows)
        return 'the path leaves the root where `\\` separates folders';
    return isDisguised(path) ? 'the path has both `..` and `\\`, so where it leads depends on the system' : undefined;
}


/***/ }),

/***/ 73424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ compileRegex),
/* harmony export */   y: () => (/* binding */ regexEngine)
/* harmony export */ });
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32302);
/* harmony import */ var _model_lazy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27862);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17279);




const regexEngine = new _model_lazy_js__WEBPACK_IMPORTED_MODULE_1__/* .Lazy */ .d(async () => (await __webpack_require__.e(/* import() */ 2856).then(__webpack_require__.bind(__webpack_require__, 2856))).RE2JS);
const MOST_CACHED = 1000;
const compiled = new Map();
/** RE2's syntax and linear-time matching. Uses a lazy part. */
function compileRegex(source) {
    let regex = compiled.get(source);
    if (!regex) {
        const engine = regexEngine.get();
        try {
            regex = engine.compile(source);
        }
        catch (error) {
            regex = new _outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`the regular expression cannot be used: ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__/* .reasonOf */ .A3)(error).replace('error parsing regexp: ', ''))}`);
        }
        if (compiled.size >= MOST_CACHED)
            compiled.clear();
        compiled.set(source, regex);
    }
    return regex;
}


/***/ }),

/***/ 64009:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CR: () => (/* binding */ DOES_NOT_PARSE),
  Ul: () => (/* binding */ sqlParser),
  m3: () => (/* binding */ whyNotFreeOfWords),
  MM: () => (/* binding */ whyNotOnTables),
  Gy: () => (/* binding */ whyNotSelectOnly)
});

// EXTERNAL MODULE: ./build/model/lazy.js
var lazy = __webpack_require__(27862);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/constraints/outcome.js
var outcome = __webpack_require__(17279);
// EXTERNAL MODULE: ./build/constraints/sql/names.js
var names = __webpack_require__(49612);
;// CONCATENATED MODULE: ./build/constraints/sql/tokens.js
// The parser is Postgres's, but the database may be MySQL or SQLite. What one reads as a string or a comment, another
// may run, so only text that all three cut into the same strings, comments and code gets as far as the parser.

const TOKEN = new RegExp([
    String.raw `[ \t\n\r\f]+`,
    String.raw `--[^\n]*`,
    String.raw `/\*[^]*?(?:\*/|$)`,
    `'(?:[^']|'')*'?`,
    `"(?:[^"]|"")*"?`,
    names/* WORD */.f7,
    String.raw `\$?\d[\w.]*`,
    '::|[^]',
].join('|'), 'gu');
const STARTS_WORD = new RegExp(`^${names/* WORD */.f7}`, 'u');
const SQLITE_VARIABLE = /[\w$\P{ASCII}]+(?:\(|::)/uy;
const isComment = (token) => token.startsWith('--') || token.startsWith('/*');
const isQuoted = (token) => token.startsWith("'") || token.startsWith('"');
function commentTrap(comment) {
    if (/^--[^ \t\r]/.test(comment))
        return '`--` without a space after it, which MySQL runs';
    if (/^--.*\r./s.test(comment))
        return 'a carriage return in a comment, which ends it only in Postgres';
    if (/^\/\*(?:[MT]?!|\+)/.test(comment))
        return 'a comment that MySQL runs';
    return comment.startsWith('/*') && comment.includes('/*', 2)
        ? 'a comment inside a comment, which only Postgres nests'
        : undefined;
}
function quoteTrap(token) {
    const escapesQuote = token.match(/\\[^]/g)?.includes(`\\${token[0]}`);
    return escapesQuote ? 'a backslash before a quote, which escapes it only in some databases' : undefined;
}
function codeTrap(token, sql, end) {
    const next = sql.slice(end, end + 2);
    if (token === '`')
        return 'a backtick, which Postgres does not read as a quote';
    if (token === '$')
        return 'a dollar quote, which only Postgres reads';
    if (/^u$/i.test(token) && /^&['"]/.test(next))
        return 'a `U&` quote, which only Postgres reads';
    if (/^straight_join$/i.test(token))
        return '`STRAIGHT_JOIN`, which Postgres takes for an alias';
    if (/^[\p{C}\p{Z}]/u.test(token))
        return 'a character that cannot be seen';
    // At the last line MySQL sees less than Postgres does. Before it, MySQL would join what Postgres keeps apart.
    if (token === '#' && (!next.startsWith('>') || sql.trimEnd().includes('\n', end)))
        return '`#`, which starts a comment in MySQL';
    if (token === '@' && /^[\w$\P{ASCII}]/u.test(next))
        return 'a variable, which Postgres takes for an operator';
    // SQLite reads on from `:name(` to the next `)`, through any quote.
    SQLITE_VARIABLE.lastIndex = end;
    const opensVariable = token === ':' ? SQLITE_VARIABLE.test(sql) : token.startsWith('$') && next.startsWith('(');
    return opensVariable ? 'text that SQLite takes for a variable' : undefined;
}
/**
 * The text's tokens in lower case, less its comments and white space. A quoted name is its word; any token that is no
 * word is empty. A string is given in their place when databases would disagree: what they disagree about.
 */
function wordsOf(sql) {
    const words = [];
    let inBrackets = false;
    for (const { 0: token, index } of sql.matchAll(TOKEN)) {
        if (/^[ \t\n\r\f]/.test(token))
            continue;
        const isCode = !isComment(token) && !isQuoted(token);
        if (inBrackets && !isCode && token.includes(']'))
            return 'a quoted `]` after `[`, which ends a name in SQLite';
        if (token === '[' || token === ']')
            inBrackets = token === '[';
        const trap = isCode
            ? codeTrap(token, sql, index + token.length)
            : (isQuoted(token) ? quoteTrap : commentTrap)(token);
        if (trap !== undefined)
            return trap;
        if (!isComment(token))
            words.push(token.startsWith('"') || STARTS_WORD.test(token) ? (0,names/* unquoted */.qZ)(token).toLowerCase() : '');
    }
    return words;
}

// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
;// CONCATENATED MODULE: ./build/constraints/sql/harmless.js
// Built-in functions, types and operators that only compute on their arguments. None writes, waits, takes a lock, reads
// a file or a setting, or runs SQL that it is given as text.
const setOf = (names) => new Set(names.trim().split(/\s+/));
const AGGREGATES = `
  any_value array_agg avg bit_and bit_or bit_xor bool_and bool_or corr count covar_pop covar_samp every group_concat max
  median min mode percentile_cont percentile_disc range_agg regr_avgx regr_avgy regr_count regr_intercept regr_r2
  regr_slope regr_sxx regr_sxy regr_syy std stddev stddev_pop stddev_samp string_agg sum total var_pop var_samp variance
  cume_dist dense_rank first_value lag last_value lead nth_value ntile percent_rank rank row_number`;
const NUMBERS = `
  abs acos acosh asin asinh atan atan2 atanh cbrt ceil ceiling cos cosh cot degrees div exp floor gcd lcm ln log log10
  log2 mod pi pow power radians rand random round scale sign sin sinh sqrt tan tanh trim_scale trunc truncate width_bucket`;
const TEXT = `
  ascii bit_length btrim casefold char_length character_length chr concat concat_ws decode encode find_in_set format glob
  hex initcap instr is_normalized lcase left length like_escape locate lower lpad ltrim md5 mid normalize octet_length
  overlay position printf quote quote_ident quote_literal quote_nullable regexp_count regexp_instr regexp_like
  regexp_match regexp_matches regexp_replace regexp_split_to_array regexp_split_to_table regexp_substr repeat replace
  reverse right rpad rtrim sha1 sha2 sha224 sha256 sha384 sha512 similar_to_escape split_part starts_with strpos substr
  substring substring_index to_hex translate ucase unhex unicode upper
  phraseto_tsquery plainto_tsquery setweight to_tsquery to_tsvector ts_headline ts_rank ts_rank_cd websearch_to_tsquery`;
const TIME = `
  age clock_timestamp convert_tz curdate curtime date date_add date_bin date_format date_part date_sub date_subtract
  date_trunc datediff datetime day dayname dayofmonth dayofweek dayofyear extract from_unixtime hour isfinite julianday
  justify_days justify_hours justify_interval last_day make_date make_interval make_time make_timestamp make_timestamptz
  minute month monthname now overlaps quarter second statement_timestamp str_to_date strftime timediff timestampadd
  timestampdiff timezone to_char to_date to_number to_timestamp transaction_timestamp unix_timestamp unixepoch
  utc_timestamp week weekday weekofyear year yearweek`;
const COLLECTIONS = `
  array_append array_cat array_dims array_length array_lower array_ndims array_position array_positions array_prepend
  array_remove array_replace array_reverse array_sort array_to_string array_upper cardinality generate_series
  generate_subscripts string_to_array string_to_table trim_array unnest
  daterange int4range int8range isempty lower_inc lower_inf numrange tsrange tstzrange upper_inc upper_inf`;
const JSON_AND_JSONB = `
  agg array_elements array_elements_text array_length build_array build_object each each_text extract extract_path
  extract_path_text group_array group_object insert object object_agg object_keys pretty set strip_nulls to_record
  to_recordset typeof`.replace(/\w+/g, 'json_$& jsonb_$&');
const OTHERS = `
  array_to_json json_contains json_keys json_length json_tree json_type json_unquote json_valid jsonb_path_exists
  jsonb_path_match jsonb_path_query jsonb_path_query_array jsonb_path_query_first row_to_json to_json to_jsonb
  gen_random_uuid if ifnull iif num_nonnulls num_nulls pg_size_pretty pg_typeof typeof
  current_database current_schema sqlite_version version`;
const HARMLESS_FUNCTIONS = setOf(AGGREGATES + NUMBERS + TEXT + TIME + COLLECTIONS + JSON_AND_JSONB + OTHERS);
/** A cast to any other type runs that type's functions, and `f(1) 'a'`, a cast to Postgres, is a call to MySQL. */
const HARMLESS_TYPES = setOf(`
  bit blob bool bpchar bytea char cidr citext date daterange datetime double float4 float8 inet int2 int4 int4range int8
  int8range interval json jsonb jsonpath macaddr money name numeric numrange point regconfig signed text time timestamp
  timestamptz timetz tsquery tsrange tstzrange tsvector unsigned uuid varbit varchar vector`);
const HARMLESS_OPERATORS = setOf(`
  = <> < <= > >= <=> + - * / % ^ |/ ||/ @ & | ~ << >> <<= >>= || ~* !~ !~* ~~ ~~* !~~ !~~* ^@
  -> ->> #> #>> @> <@ ? ?| ?& @? @@ && &< &> -|- <->`);
const HARMLESS_SAMPLERS = setOf('bernoulli system');
/** The columns that the harmless functions give when they return rows. */
const RESULT_COLUMNS = setOf('key value ordinality type atom id parent fullkey path');

;// CONCATENATED MODULE: ./build/constraints/sql/tree.js
// Reads Postgres's parse tree. Every node is visited, so a clause that this file does not know cannot hide anything.




/** Where a name is looked up as a CTE. Elsewhere, as in `DELETE FROM t`, it is always a table. */
const READ_POSITIONS = new Set(['fromClause', 'usingClause', 'sourceRelation', 'larg', 'rarg', 'relation']);
const listOf = (value) => ((0,json/* isList */.Lv)(value) ? value : []);
const textsOf = (value) => listOf(value).flatMap((item) => (0,json/* own */.ZV)((0,json/* own */.ZV)(item, 'String'), 'sval') ?? []);
function isListed(name, harmless) {
    const parts = textsOf(name);
    const bare = parts[0] === 'pg_catalog' ? parts.slice(1) : parts;
    return bare.length === 1 && harmless.has(bare[0]);
}
const isHarmlessField = (name) => RESULT_COLUMNS.has(name) || HARMLESS_FUNCTIONS.has(name);
/** Undefined if it is too deep. */
function readTree(tree, sql) {
    return new TreeReader(sql).read(tree);
}
class TreeReader {
    #reading = { statements: new Set(), clauses: new Set(), tables: new Set(), unlisted: new Set() };
    /** The next level of the tree. Each entry is a node, its kind, its field and its scope. */
    #pending = [];
    /** For each name of a function in `FROM`, the columns that all of that name declare. */
    #functionColumns = new Map();
    #qualifiedColumns = [];
    #bytes;
    constructor(sql) {
        this.#bytes = Buffer.from(sql);
    }
    read(tree) {
        this.#enqueue(tree, '', '', undefined);
        for (let depth = 0; this.#pending.length > 0; depth++) {
            if (depth > limits/* LIMITS */.b.sqlDepth)
                return undefined;
            for (const [node, kind, field, outer] of this.#pending.splice(0)) {
                const scope = this.#enterCtes((0,json/* own */.ZV)(node, 'withClause'), outer);
                this.#note(node, kind, field, scope);
                for (const key in node)
                    if (key !== 'withClause')
                        this.#enqueue(node[key], key, kind, scope);
            }
        }
        // To Postgres `f.pg_sleep` is `pg_sleep(f)` when `f` has no such column, and a function's row can be a plain value.
        for (const [owner, column] of this.#qualifiedColumns) {
            if (this.#functionColumns.get(owner)?.has(column) === false && !isHarmlessField(column))
                this.#reading.unlisted.add('a field or call');
        }
        return this.#reading;
    }
    #enqueue(value, key, parentKey, scope) {
        if ((0,json/* isList */.Lv)(value))
            for (const item of value)
                this.#enqueue(item, key, parentKey, scope);
        else if ((0,json/* isObject */.Gv)(value))
            this.#pending.push([value, key, parentKey, scope]);
    }
    /** As written: Postgres folds a name's case, but to MySQL `Totals` and `totals` are two tables. */
    #spelling(node) {
        const start = Number((0,json/* own */.ZV)(node, 'location'));
        return (0,names/* leadingName */.gO)(this.#bytes.toString('utf8', start, start + 256)) ?? '';
    }
    /** A CTE sees those before it, and itself if recursive. MySQL takes the name of a later one for a table. */
    #enterCtes(clause, outer) {
        let scope = outer;
        for (const item of listOf((0,json/* own */.ZV)(clause, 'ctes'))) {
            const cte = (0,json/* own */.ZV)(item, 'CommonTableExpr');
            const inner = { name: `${(0,json/* own */.ZV)(cte, 'ctename')}\0${this.#spelling(cte)}`, outer: scope };
            this.#enqueue(item, 'ctes', 'withClause', (0,json/* own */.ZV)(clause, 'recursive') ? inner : scope);
            scope = inner;
        }
        return scope;
    }
    #note(node, kind, field, scope) {
        const { statements, clauses, tables, unlisted } = this.#reading;
        if (/^[A-Z]\w*Stmt$/.test(kind))
            statements.add(kind);
        if (node.intoClause)
            clauses.add('INTO');
        if (node.lockingClause)
            clauses.add('locking');
        if (node.behavior === 'DROP_CASCADE')
            clauses.add('CASCADE');
        if (node.relname && field !== 'lockedRels')
            this.#noteRelation(node, kind === 'RangeVar' && READ_POSITIONS.has(field) ? scope : undefined);
        if (kind === 'DropStmt') {
            if (node.removeType !== 'OBJECT_TABLE' && node.removeType !== 'OBJECT_VIEW')
                statements.add('DropOtherStmt');
            for (const object of listOf(node.objects))
                tables.add((0,names/* tableName */.Cm)(textsOf((0,json/* own */.ZV)((0,json/* own */.ZV)(object, 'List'), 'items'))));
        }
        if (node.funcname && !isListed(node.funcname, HARMLESS_FUNCTIONS))
            unlisted.add('a function');
        if (kind === 'RangeTableSample' && !isListed(node.method, HARMLESS_SAMPLERS))
            unlisted.add('a function');
        // The type of a new table's column runs nothing now.
        const declaresColumn = field === 'ColumnDef' && statements.has('CreateStmt');
        if (node.names && !declaresColumn && !isListed(node.names, HARMLESS_TYPES))
            unlisted.add('a type');
        const isOperation = kind === 'A_Expr' && !node.kind.includes('BETWEEN');
        const operator = isOperation ? node.name : (node.operName ?? node.useOp);
        if (operator && !isListed(operator, HARMLESS_OPERATORS))
            unlisted.add('an operator');
        // `('/etc/passwd').pg_read_file` is a call.
        if (!textsOf(node.indirection).every(isHarmlessField))
            unlisted.add('a field or call');
        if (kind === 'ColumnRef' && textsOf(node.fields).length === 2)
            this.#qualifiedColumns.push(textsOf(node.fields));
        if (kind === 'RangeFunction')
            this.#noteFunctionInFrom(node);
    }
    #noteRelation(node, visible) {
        const parts = [node.catalogname, node.schemaname, node.relname].filter((part) => typeof part === 'string');
        if (parts.length === 1 && visible) {
            const name = `${parts[0]}\0${this.#spelling(node)}`;
            for (let scope = visible; scope; scope = scope.outer)
                if (scope.name === name)
                    return;
        }
        this.#reading.tables.add((0,names/* tableName */.Cm)(parts));
    }
    #noteFunctionInFrom({ alias, functions, coldeflist }) {
        const [call] = listOf((0,json/* own */.ZV)((0,json/* own */.ZV)(listOf(functions)[0], 'List'), 'items'));
        const name = (0,json/* own */.ZV)(alias, 'aliasname') ?? textsOf((0,json/* own */.ZV)((0,json/* own */.ZV)(call, 'FuncCall'), 'funcname')).at(-1);
        if (name === undefined) {
            this.#reading.unlisted.add('a function');
            return;
        }
        const declared = [
            ...textsOf((0,json/* own */.ZV)(alias, 'colnames')),
            ...listOf(coldeflist).map((column) => (0,json/* own */.ZV)((0,json/* own */.ZV)(column, 'ColumnDef'), 'colname')),
        ];
        const namesake = this.#functionColumns.get(name);
        const columns = declared.length > 0 ? declared : [name];
        this.#functionColumns.set(name, new Set(columns.filter((column) => namesake?.has(column) ?? true)));
    }
}

;// CONCATENATED MODULE: ./build/constraints/sql/index.js







const sqlParser = new lazy/* Lazy */.d(async () => (await Promise.all(/* import() */[__webpack_require__.e(2627), __webpack_require__.e(3925)]).then(__webpack_require__.bind(__webpack_require__, 73925))).loadParser());
const DOES_NOT_PARSE = 'the SQL does not parse';
const TOO_DEEP = new outcome/* Fault */.vC('the SQL nests too deeply');
const READS = new Set(['SelectStmt', 'ExplainStmt']);
/** Statements that name every table they touch. */
const NAMES_ITS_TABLES = /^(Select|Explain|Insert|Update|Delete|Merge|Truncate|Create|CreateTableAs|AlterTable|Index|Drop|Lock|Transaction)Stmt$/;
const RUNS_TEXT = ['DoStmt', 'CreateFunctionStmt'];
function parse(sql) {
    if (sql.length > limits/* LIMITS */.b.sqlLength)
        return new outcome/* Fault */.vC(`the SQL is longer than the limit of ${(0,wording/* withCommas */.rX)(limits/* LIMITS */.b.sqlLength)} characters`);
    if (sql.includes('\0'))
        return 'the SQL holds a NUL';
    const words = wordsOf(sql);
    if (typeof words === 'string')
        return `the SQL has ${words}`;
    if (words.length === 0)
        return 'the SQL has no statement';
    const parseSync = sqlParser.get();
    let statements;
    try {
        statements = (parseSync(sql).stmts ?? []);
    }
    catch (error) {
        const isTooDeep = error instanceof Error && /^(stack depth|memory exhausted)/.test(error.message);
        return isTooDeep ? TOO_DEEP : DOES_NOT_PARSE;
    }
    if (statements.length === 0)
        return 'the SQL has no statement';
    const reading = readTree(statements, sql);
    return reading ? { ...reading, statementCount: statements.length, words } : TOO_DEEP;
}
/** A parameter's constraints come one after another, so they share a parse. */
let last;
function judging(sql, whyNot) {
    if (last?.sql !== sql)
        last = { sql, query: parse(sql) };
    const { query } = last;
    return typeof query === 'string' || query instanceof outcome/* Fault */.vC ? query : whyNot(query);
}
function whyUnlisted({ unlisted: [first] }) {
    return first && `the SQL uses ${first} that is not known to be harmless`;
}
function whyNotSelectOnly(sql) {
    return judging(sql, (query) => {
        if (query.statementCount > 1)
            return 'the SQL has more than one statement';
        if (![...query.statements].every((kind) => READS.has(kind)))
            return 'the SQL has a statement that is not a `SELECT`';
        if (query.clauses.has('INTO'))
            return 'the SQL writes a table with `INTO`';
        return query.clauses.has('locking') ? 'the SQL locks rows' : whyUnlisted(query);
    });
}
function whyNotOnTables(sql, entries) {
    return judging(sql, (query) => {
        if (query.clauses.has('CASCADE') || ![...query.statements].every((kind) => NAMES_ITS_TABLES.test(kind)))
            return 'the SQL has a statement that may touch tables without naming them';
        const listed = new Set(entries.map(names/* normalTable */.ku));
        if (![...query.tables].every((table) => listed.has(table)))
            return 'the SQL touches a table that is not listed';
        // A function can read any table.
        return whyUnlisted(query);
    });
}
function whyNotFreeOfWords(sql, entries) {
    const phrases = entries.map(names/* normalWord */.Y4);
    if (phrases.includes(undefined))
        return new outcome/* Fault */.vC('an entry of `forbidden` is not a word');
    return judging(sql, ({ words, statements }) => {
        if (RUNS_TEXT.some((kind) => statements.has(kind)))
            return 'the SQL holds code in a string, which could hide any word';
        const text = `\0${words.join('\0')}\0`;
        const found = phrases.find((phrase) => text.includes(`\0${phrase.replaceAll(' ', '\0')}\0`));
        return found && `the SQL has the forbidden word ${(0,wording/* code */.aY)(found)}`;
    });
}


/***/ }),

/***/ 49612:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cm: () => (/* binding */ tableName),
/* harmony export */   Y4: () => (/* binding */ normalWord),
/* harmony export */   f7: () => (/* binding */ WORD),
/* harmony export */   gO: () => (/* binding */ leadingName),
/* harmony export */   ku: () => (/* binding */ normalTable),
/* harmony export */   qZ: () => (/* binding */ unquoted)
/* harmony export */ });
/** Postgres, MySQL and SQLite all take any character past ASCII as a letter. Those that cannot be seen are left out. */
const LETTER = String.raw `(?:[A-Za-z_]|[^\0-\x7f\p{Z}\p{C}])`;
const WORD = String.raw `${LETTER}(?:${LETTER}|[\d$])*`;
const NAME = String.raw `(?:${WORD}|"(?:[^"]|"")+")`;
const LEADING_NAME = new RegExp(`^${NAME}`, 'u');
const EACH_NAME = new RegExp(NAME, 'gu');
const TABLE = new RegExp(String.raw `^${NAME}(?:\.${NAME}){0,2}$`, 'u');
const PHRASE = new RegExp(`^${WORD}(?: ${WORD})*$`, 'u');
function unquoted(name) {
    return name.startsWith('"') ? name.slice(1, -1).replaceAll('""', '"') : name;
}
/** The name that the text starts with, in the case that it is written in. */
function leadingName(text) {
    const name = LEADING_NAME.exec(text)?.[0];
    return name && unquoted(name);
}
/** One spelling for each table, from its catalogue, schema and name as the database stores them. */
function tableName(parts) {
    return parts.map((part) => (/^[a-z_][a-z\d_$]*$/.test(part) ? part : `"${part.replaceAll('"', '""')}"`)).join('.');
}
/** An entry of `tables`, read as SQL reads it: `Notes` and `"notes"` are `notes`. Undefined if it names no table. */
function normalTable(entry) {
    if (!TABLE.test(entry))
        return undefined;
    const stored = (name) => name.startsWith('"') ? unquoted(name) : name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
    return tableName(entry.match(EACH_NAME).map(stored));
}
/** An entry of `forbidden`: a word, or several with a space between. Undefined if it is anything else. */
function normalWord(entry) {
    const phrase = entry.trim().replace(/\s+/g, ' ').toLowerCase();
    return PHRASE.test(phrase) ? phrase : undefined;
}


/***/ }),

/***/ 57205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ normalHost),
/* harmony export */   Dl: () => (/* binding */ parseUrl),
/* harmony export */   Dy: () => (/* binding */ urlStartsWith),
/* harmony export */   HM: () => (/* binding */ portOf),
/* harmony export */   ON: () => (/* binding */ whyNotOnHosts),
/* harmony export */   Zl: () => (/* binding */ schemeOfPrefix)
/* harmony export */ });
const WEB_AUTHORITY = /^https?:\/\/(?:[^/?#]*@)?(?:[\w.\P{ASCII}-]+|\[[\da-f:.]+\])(?::\d*)?(?:[/?#]|$)/iu;
/** Text that URL parsers disagree about is no URL here. */
function parseUrl(text) {
    const url = /[\\\s\p{Cc}]/u.test(text) ? null : URL.parse(text);
    if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
        return url ?? undefined;
    // WHATWG parsers mend `https:/host` and read on past a `;` or `%` in the host. Others stop there.
    return WEB_AUTHORITY.test(text) ? url : undefined;
}
function hasUserName(text) {
    return /^[^/]*\/\/[^/?#]*@/.test(text);
}
/** A listed host as a parsed URL would spell it. */
function normalHost(host) {
    const bare = host.replace(/^\*\./, '');
    if (/^\.|[/?#@*]|:[^\]]*$/.test(bare))
        return undefined;
    const parsed = parseUrl(`http://${bare}`)?.hostname;
    return parsed && host.slice(0, host.length - bare.length) + parsed;
}
function isListed(host, entry) {
    const listed = entry === host && !host.includes('*') ? entry : normalHost(entry);
    if (listed === undefined)
        return false;
    return listed.startsWith('*.') ? host.length >= listed.length && host.endsWith(listed.slice(1)) : host === listed;
}
function whyNotOnHosts(text, hosts) {
    const url = parseUrl(text);
    if (!url)
        return 'the text is not a plain URL';
    if (url.protocol !== 'http:' && url.protocol !== 'https:')
        return 'the URL is not http or https';
    if (hasUserName(text))
        return 'the URL has a user name';
    const { hostname } = url;
    return hosts.some((entry) => isListed(hostname, entry)) ? undefined : "the URL's host is not listed";
}
const DEFAULT_PORTS = {
    'http:': 80,
    'https:': 443,
    'ws:': 80,
    'wss:': 443,
    'ftp:': 21,
};
function portOf(url) {
    return url.port === '' ? (DEFAULT_PORTS[url.protocol] ?? null) : Number(url.port);
}
/** The `https:` of a prefix that is only a scheme, as `https://`. */
function schemeOfPrefix(prefix) {
    return /^([a-z][a-z\d+.-]*:)\/\/$/i.exec(prefix)?.[1].toLowerCase();
}
/** Compares the origin, then whole path segments. Undefined where neither answer is safe, since `not` may follow. */
function urlStartsWith(text, url, prefixText) {
    const scheme = schemeOfPrefix(prefixText);
    if (scheme !== undefined)
        return url.protocol === scheme;
    const prefix = parseUrl(prefixText);
    if (!prefix)
        return undefined;
    if (url.protocol !== prefix.protocol || url.host.toLowerCase() !== prefix.host.toLowerCase())
        return false;
    if (!`${url.pathname}/`.startsWith(prefix.pathname.replace(/\/?$/, '/')))
        return false;
    return hasUserName(text) ? undefined : true;
}


/***/ }),

/***/ 52117:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LA: () => (/* binding */ isAboutShape),
/* harmony export */   Qg: () => (/* binding */ VALUE),
/* harmony export */   bR: () => (/* binding */ objectionsToFields),
/* harmony export */   hy: () => (/* binding */ judgeValue),
/* harmony export */   uC: () => (/* binding */ objectionsTo)
/* harmony export */ });
/* unused harmony export outcomeOf */
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29598);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64505);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7716);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59227);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23644);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17279);







/** It comes from the type's shape, and not from a constraint. */
function isAboutShape({ constraint }) {
    return constraint === 'type' || constraint === 'required' || constraint === 'undeclared';
}
const VALUE = { kind: 'variable', name: 'value' };
const conditionOnValue = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoised */ .QC)((binding) => (0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .conditionOf */ .rI)(binding, VALUE));
/** Whether a type, with its constraints, admits a value. Uses lazy parts. */
function judgeValue(type, value, environment) {
    return outcomeOf(objectionsTo(type, value, environment, ''));
}
/** One refusal settles it, whatever else is unknown. */
function outcomeOf(objections) {
    const outcomes = objections.map(({ outcome }) => outcome);
    const on = outcomes.flatMap((outcome) => (outcome.kind === 'depends' ? outcome.on : []));
    return outcomes.find(({ kind }) => kind === 'fails') ?? (outcomes.length > 0 ? { kind: 'depends', on } : _outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .HOLDS */ .t);
}
function refusal(param, constraint, reason) {
    return { param, constraint, outcome: { kind: 'fails', reason, isFault: false } };
}
/** Whether the value is of the type's JSON kind; what it holds is not looked at. */
function hasKindOf(type, value) {
    switch (type.kind) {
        case 'string':
        case 'boolean':
            return typeof value === type.kind;
        case 'number':
            return Number.isFinite(value);
        case 'int':
            return Number.isInteger(value);
        case 'null':
            return value === null;
        case 'literal':
            return value === type.value;
        case 'list':
            return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isList */ .Lv)(value);
        case 'object':
            return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value);
        case 'json':
            return true;
        case 'union':
            return type.members.some((member) => hasKindOf(member, value));
    }
}
function objectionsTo(type, value, environment, param) {
    if (!hasKindOf(type, value))
        return [refusal(param, 'type', `the value is not ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_model_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printType */ .OC)(type))}`)];
    const objections = objectionsInside(type, value, environment, param);
    if (objections.some(({ outcome }) => outcome.kind === 'fails'))
        return objections;
    for (const binding of type.bindings ?? []) {
        const outcome = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .judge */ .S4)(conditionOnValue(binding), new Map([['value', value]]), environment);
        if (outcome.kind !== 'holds')
            objections.push({ param, constraint: (0,_model_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printBinding */ .r3)(binding), outcome });
    }
    return objections;
}
function objectionsInside(type, value, environment, param) {
    if (type.kind === 'list' && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isList */ .Lv)(value)) {
        return value.flatMap((item, index) => objectionsTo(type.element, item, environment, `${param}[${index}]`));
    }
    if (type.kind === 'object' && type.fields.length > 0 && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value)) {
        return objectionsToFields(type.fields, value, environment, param && `${param}.`);
    }
    if (type.kind === 'union') {
        const tries = type.members
            .filter((member) => hasKindOf(member, value))
            .map((member) => objectionsTo(member, value, environment, param));
        const refusals = (objections) => objections.filter(({ outcome }) => outcome.kind === 'fails').length;
        return tries.toSorted((a, b) => refusals(a) - refusals(b) || a.length - b.length)[0];
    }
    if (type.kind === 'json' && type.contract !== undefined) {
        const fault = environment.documentFault?.(type.contract, value);
        if (fault === null)
            return [];
        if (fault !== undefined)
            return [refusal(param, (0,_model_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printType */ .OC)(type), fault)];
        return [
            {
                param,
                constraint: (0,_model_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printType */ .OC)(type),
                outcome: { kind: 'depends', on: [{ what: `the JSON contract ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(type.contract)}` }] },
            },
        ];
    }
    return [];
}
function objectionsToFields(fields, values, environment, prefix = '') {
    const objections = [];
    let declared = 0;
    for (const { name, optional, type } of fields) {
        const value = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .own */ .ZV)(values, name);
        if (value !== undefined) {
            declared++;
            for (const objection of objectionsTo(type, value, environment, prefix + name))
                objections.push(objection);
        }
        else if (!optional) {
            objections.push(refusal(prefix + name, 'required', 'it is missing'));
        }
    }
    const names = Object.keys(values);
    if (names.length === declared)
        return objections;
    const undeclared = names.filter((key) => !fields.some(({ name }) => name === key));
    return [
        ...objections,
        ...undeclared.map((key) => refusal(prefix + key, 'undeclared', 'the contract does not declare it')),
    ];
}


/***/ }),

/***/ 76107:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kk: () => (/* binding */ documentFault),
/* harmony export */   NJ: () => (/* binding */ schemaNamed),
/* harmony export */   Wh: () => (/* binding */ contractsByName)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29598);
/* harmony import */ var _schemas_validate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82161);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87647);
// What a `json("name")` type stands for.




/** Folders are apart, so several contracts can have one name. */
const contractsByName = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .QC)((contracts) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(contracts, ({ name }) => name));
/** Undefined unless the contracts of that name all have one schema. */
function schemaNamed(contracts, name) {
    const [first, ...others] = contractsByName(contracts).get(name)?.map(_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaOf */ .p) ?? [];
    return first && others.every((other) => other && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .sameJson */ .Vk)(first, other)) ? first : undefined;
}
/** Why a value is not valid for a schema: `null` if it is, undefined if that cannot be told. Uses lazy parts. */
function documentFault(schema, value) {
    if (schema === undefined)
        return undefined;
    const [fault] = (0,_schemas_validate_js__WEBPACK_IMPORTED_MODULE_0__/* .validate */ .tf)(schema, value);
    if (!fault)
        return null;
    return fault.keyword === 'undecided' ? undefined : (0,_schemas_validate_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFault */ .Qx)(fault, 'it');
}


/***/ }),

/***/ 87647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ examplesOf),
/* harmony export */   p: () => (/* binding */ schemaOf)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);

function schemaOf({ json }) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json.schema) ? json.schema : undefined;
}
/** The contract's own, then each operation's. */
function examplesOf({ json }) {
    const operations = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json.operations) ? Object.entries(json.operations) : [];
    const holders = [
        { holder: json, path: [] },
        ...operations.map(([name, holder]) => ({ holder, path: ['operations', name] })),
    ];
    return holders.flatMap(({ holder, path }) => {
        const examples = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(holder, 'examples');
        return ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isList */ .Lv)(examples) ? examples : []).flatMap((example, index) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(example) ? [{ example, path: [...path, 'examples', index] }] : []);
    });
}


/***/ }),

/***/ 66674:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dW: () => (/* binding */ scopeChoices),
/* harmony export */   gK: () => (/* binding */ linesToSatisfy),
/* harmony export */   rv: () => (/* binding */ MAIN_EFFECTS),
/* harmony export */   tQ: () => (/* binding */ EFFECTS)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59227);

const MAIN_EFFECTS = ['read', 'write', 'destructive'];
const EFFECTS = [...MAIN_EFFECTS, 'send', 'ingest', 'exec'];
/** Each way to hold one scope of every group. A tool without scopes has one way: none. */
function scopeChoices({ scopes }) {
    return scopes.reduce((choices, group) => choices.flatMap((choice) => group.map((scope) => [...choice, scope])), [[]]);
}
/** The alternative lines for each operation. An operation that the scope does not list must satisfy them all. */
function linesToSatisfy({ performs }, { permissions }) {
    const lines = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(permissions, ({ operation }) => operation);
    const own = performs.map((operation) => lines.get(operation));
    return own.every((alternatives) => alternatives !== undefined) ? own : [...lines.values()];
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

/***/ 63708:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ DEFAULT_SCALE),
/* harmony export */   dL: () => (/* binding */ LOWEST),
/* harmony export */   mJ: () => (/* binding */ orderOf),
/* harmony export */   q_: () => (/* binding */ orderIn)
/* harmony export */ });
const DEFAULT_SCALE = ['HIGH', 'MEDIUM', 'LOW'];
/** The ceiling of a scope that declares none: the bottom of whichever scale it meets. */
const LOWEST = { name: 'the lowest level', scale: [] };
function rankIn(scale, level) {
    if (level.scale.length === 0)
        return 0;
    const index = scale.indexOf(level.name);
    return index < 0 ? undefined : scale.length - 1 - index;
}
/** Positive if `a` is above `b` in the scale; undefined if either is not in it. */
function orderIn(scale, a, b) {
    const [rankA, rankB] = [rankIn(scale, a), rankIn(scale, b)];
    return rankA === undefined || rankB === undefined ? undefined : Math.sign(rankA - rankB);
}
/** Base and head each declare their own scales, so two levels compare only where both scales agree. */
function orderOf(a, b) {
    const order = orderIn(a.scale.length > 0 ? a.scale : b.scale, a, b);
    return b.scale.length === 0 || order === orderIn(b.scale, a, b) ? order : undefined;
}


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

/***/ 7716:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nh: () => (/* binding */ fieldsWithin),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   UF: () => (/* binding */ bindingsWithin),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   Z6: () => (/* binding */ unionOf),
/* harmony export */   _Z: () => (/* binding */ labelInFlow),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   rI: () => (/* binding */ conditionOf),
/* harmony export */   sR: () => (/* binding */ JSON_TYPE),
/* harmony export */   w: () => (/* binding */ layersOf),
/* harmony export */   wD: () => (/* binding */ isNullable)
/* harmony export */ });
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79834);
/* harmony import */ var _level_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63708);


const JSON_TYPE = { kind: 'json' };
function membersOf(type) {
    return type.kind === 'union' ? type.members : [type];
}
function unionOf(types) {
    if (types.length === 1)
        return types[0];
    const members = types.some(({ kind }) => kind === 'union') ? types.flatMap(membersOf) : types;
    return members.length === 1 ? members[0] : { kind: 'union', members };
}
function isNullable(type) {
    return membersOf(type).some((member) => member.kind === 'null');
}
/** The type, and all that lists and unions hold in it. Objects are not entered. */
function layersOf(type) {
    const layers = [type];
    // Loops here and below: these run for every parameter, and `flatMap` is many times slower.
    for (const layer of layers) {
        if (layer.kind === 'list')
            layers.push(layer.element);
        else if (layer.kind === 'union')
            for (const member of layer.members)
                layers.push(member);
    }
    return layers;
}
/** The fields of the objects that a type is or holds, one level deep. */
function fieldsOf(type) {
    const fields = [];
    for (const layer of layersOf(type))
        if (layer.kind === 'object')
            for (const field of layer.fields)
                fields.push(field);
    return fields;
}
/** Fields at any depth, each with its dotted name. */
function* fieldsWithin(fields, prefix = '') {
    for (const field of fields) {
        yield [prefix + field.name, field];
        const inner = fieldsOf(field.type);
        if (inner.length > 0)
            yield* fieldsWithin(inner, `${prefix}${field.name}.`);
    }
}
/** Every binding in a type, at any depth. */
function bindingsWithin(type) {
    const bindings = [];
    for (const layer of layersOf(type)) {
        for (const binding of layer.bindings ?? [])
            bindings.push(binding);
        if (layer.kind !== 'object')
            continue;
        for (const field of layer.fields)
            for (const binding of bindingsWithin(field.type))
                bindings.push(binding);
    }
    return bindings;
}
/** The label of each kind of value that a type admits. */
function labelsOf(type) {
    if (type.label)
        return [type.label];
    if (type.kind === 'list')
        return labelsOf(type.element);
    return type.kind === 'union' ? type.members.filter(({ kind }) => kind !== 'null').flatMap(labelsOf) : [undefined];
}
/** Undefined if one is missing, or they are not on one scale. */
function outermost(end, [first, ...rest]) {
    return rest.reduce((best, label) => {
        const order = best && label && (0,_level_js__WEBPACK_IMPORTED_MODULE_0__/* .orderOf */ .mJ)(label, best);
        if (order === undefined)
            return undefined;
        return order > 0 === (end === 'highest') ? label : best;
    }, first);
}
/** A union is as sensitive as its most sensitive member. `inherited` stands in where there is no label. */
function labelOf(type, inherited) {
    return outermost('highest', labelsOf(type).map((label) => label ?? inherited));
}
/** A value flows with all its fields: a source is as high as its highest part, a destination as low as its lowest. */
function labelInFlow({ type }, end) {
    const inner = [...fieldsWithin(fieldsOf(type))].flatMap(([, field]) => labelsOf(field.type).filter(Boolean));
    return outermost(end === 'source' ? 'highest' : 'lowest', [...labelsOf(type), ...inner]);
}
function conditionOf({ callee, args }, value) {
    return (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .callOf */ .C8)(callee, [value, ...args]);
}


/***/ }),

/***/ 82161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AG: () => (/* binding */ loadValidation),
/* harmony export */   Qx: () => (/* binding */ describeFault),
/* harmony export */   d9: () => (/* binding */ schemaFaults),
/* harmony export */   tf: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32302);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59227);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29598);
/* harmony import */ var _model_lazy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27862);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);
/* harmony import */ var _dialects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93120);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37749);
/* harmony import */ var _subschemas_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49965);
// JSON Schema validation. All of it is synchronous and uses lazy parts: run it through `withLazyParts`.








const evaluator = new _model_lazy_js__WEBPACK_IMPORTED_MODULE_1__/* .Lazy */ .d(() => Promise.all(/* import() */[__webpack_require__.e(529), __webpack_require__.e(5010)]).then(__webpack_require__.bind(__webpack_require__, 5010)));
const REFERENCES = ['$ref', '$dynamicRef', '$recursiveRef'];
const BEYOND_META_SCHEMA = [...REFERENCES, 'pattern', 'patternProperties'];
const LONGEST_LOOP = 100;
/** Why a value is not valid for a schema; empty if it is. `root` is the document that `schema` is part of. */
function validate(schema, value, root = schema) {
    if (schemaFaults(root).length === 0)
        return evaluator.get().evaluate(schema, value, root);
    return [{ path: [], keyword: 'undecided', message: 'cannot be judged, since the schema is not valid' }];
}
/** Why a document is not a usable JSON Schema of its dialect; empty if it is. */
function schemaFaults(root) {
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(root))
        return faultsOfDocument(root);
    return typeof root === 'boolean' ? [] : [{ path: [], keyword: 'type', message: 'must be an object' }];
}
/** "`/tags/0` must be a string". `whole` stands for the empty path. */
function describeFault({ path, message }, whole = 'the value') {
    return `${path.length === 0 ? whole : (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .pointerTo */ .xH)(path))} ${message}`;
}
/** Loads all that `validate` can need, for a caller that cannot be started again. */
async function loadValidation() {
    const [{ linearEngine }] = await Promise.all([
        evaluator.load(),
        ...Object.values(_dialects_js__WEBPACK_IMPORTED_MODULE_3__/* .META_SCHEMAS */ .pL).map((part) => part.load()),
    ]);
    await linearEngine.load();
}
const faultsOfDocument = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoised */ .QC)((root) => {
    const dialect = (0,_dialects_js__WEBPACK_IMPORTED_MODULE_3__/* .dialectOf */ .E3)(root);
    if (!dialect) {
        const message = 'must name a known dialect: 2020-12, 2019-09, draft-07, draft-06 or draft-04';
        return [{ path: ['$schema'], keyword: '$schema', message }];
    }
    const { isValid, oneLevel } = _dialects_js__WEBPACK_IMPORTED_MODULE_3__/* .META_SCHEMAS */ .pL[dialect].get();
    const faults = [];
    const needsLook = (schema) => !isValid(schema) || BEYOND_META_SCHEMA.some((keyword) => keyword in schema);
    const subschemas = (0,_subschemas_js__WEBPACK_IMPORTED_MODULE_5__/* .subschemasOf */ .m)(root, needsLook);
    let seen;
    for (const { schema, path } of subschemas) {
        const found = isValid(schema) ? [] : [...evaluator.get().evaluate(oneLevel, schema, oneLevel)];
        for (const fault of patternFaults(schema))
            found.push(fault);
        for (const keyword of REFERENCES) {
            const reference = schema[keyword];
            if (typeof reference !== 'string')
                continue;
            const target = (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveReference */ .sX)(root, reference, schema);
            const message = target ? loopFault(root, schema) : unresolvedFault(reference);
            if (message)
                found.push({ path: [keyword], keyword, message });
            // A reference can lead under a keyword that is not JSON Schema's, such as OpenAPI's `components`.
            seen ??= new Set((0,_subschemas_js__WEBPACK_IMPORTED_MODULE_5__/* .subschemasOf */ .m)(root).map((subschema) => subschema.schema));
            if (!target || seen.has(target.schema))
                continue;
            for (const inner of (0,_subschemas_js__WEBPACK_IMPORTED_MODULE_5__/* .subschemasOf */ .m)(target.schema)) {
                if (!seen.has(inner.schema))
                    subschemas.push({ schema: inner.schema, path: [...target.path, ...inner.path] });
                seen.add(inner.schema);
            }
        }
        for (const fault of found)
            faults.push({ ...fault, path: [...path, ...fault.path] });
    }
    return faults;
});
function unresolvedFault(reference) {
    if ((0,_dialects_js__WEBPACK_IMPORTED_MODULE_3__/* .dialectAt */ .op)(reference))
        return undefined;
    return reference.startsWith('#')
        ? `must lead to a schema, but there is none at ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(reference)}`
        : `must lead to one schema in the same document; ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(reference)} does not, and is never fetched`;
}
function loopFault(root, start) {
    let schema = start;
    for (let step = 0; step < LONGEST_LOOP; step++) {
        const reference = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .own */ .ZV)(schema, '$ref');
        if (typeof reference !== 'string')
            break;
        schema = (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveReference */ .sX)(root, reference, schema)?.schema;
        if (schema === start)
            return 'must not lead straight back to itself';
    }
    return undefined;
}
function* patternFaults({ pattern, patternProperties }) {
    // Python's servers escape more than Unicode mode allows, and the specification only recommends that mode.
    const message = typeof pattern === 'string' && regexFault(pattern, 'u') && regexFault(pattern, '');
    if (message)
        yield { path: ['pattern'], keyword: 'pattern', message };
    for (const source of (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(patternProperties) ? Object.keys(patternProperties) : []) {
        const fault = regexFault(source, 'u');
        if (fault)
            yield { path: ['patternProperties', source], keyword: 'patternProperties', message: fault };
    }
}
function regexFault(source, flags) {
    try {
        RegExp(source, flags);
        return undefined;
    }
    catch (error) {
        return `must be an ECMAScript regular expression: ${(0,_model_cannot_check_js__WEBPACK_IMPORTED_MODULE_0__/* .reasonOf */ .A3)(error).split(': ').at(-1).toLowerCase()}`;
    }
}


/***/ })

};
