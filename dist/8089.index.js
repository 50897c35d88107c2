export const id = 8089;
export const ids = [8089];
export const modules = {

/***/ 56204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ LEVEL),
/* harmony export */   MF: () => (/* binding */ describeType),
/* harmony export */   Yp: () => (/* binding */ isAssignable),
/* harmony export */   ac: () => (/* binding */ sortOf),
/* harmony export */   ti: () => (/* binding */ areComparable)
/* harmony export */ });
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64505);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56566);


const LEVEL = { kind: 'level' };
/** What decides a value's members. A union of several sorts is `json`: its value decides at run time. */
function sortOf(type) {
    switch (type.kind) {
        case 'union': {
            const sorts = new Set(type.members.map(sortOf).filter((sort) => sort !== 'null'));
            // Keeping `Path` keeps `starts_with` a test of whole segments when a literal is mixed in.
            if (sorts.has('Path') !== sorts.has('URL'))
                sorts.delete('string');
            return sorts.size === 1 ? [...sorts][0] : 'json';
        }
        case 'string':
            return type.meaning === 'Path' || type.meaning === 'URL' ? type.meaning : 'string';
        case 'literal':
            return typeof type.value;
        case 'int':
            return 'number';
        default:
            return type.kind;
    }
}
/** With `lenient`, as inside expressions, `json` and nullable values pass: a wrong value is refused at run time. */
function isAssignable(from, to, lenient) {
    if (from.kind === 'level')
        return false;
    if (to.kind === 'json' || (lenient && from.kind === 'json'))
        return true;
    if (from.kind === 'union') {
        return from.members.every((member) => (lenient && member.kind === 'null') || isAssignable(member, to, lenient));
    }
    switch (to.kind) {
        case 'union':
            return to.members.some((member) => isAssignable(from, member, lenient));
        case 'string':
            if (from.kind === 'literal')
                return typeof from.value === 'string';
            return from.kind === 'string' && (to.meaning === undefined || to.meaning === from.meaning);
        case 'int':
            return from.kind === 'int' || (from.kind === 'literal' && Number.isInteger(from.value));
        case 'number':
        case 'boolean':
        case 'null':
            return sortOf(from) === to.kind;
        case 'literal':
            return from.kind === 'literal' && from.value === to.value;
        case 'list':
            return from.kind === 'list' && isAssignable(from.element, to.element, lenient);
        case 'object':
            return (from.kind === 'object' &&
                to.fields.every(({ name, optional, type }) => {
                    const field = from.fields.find((candidate) => candidate.name === name);
                    return field ? isAssignable(field.type, type, lenient) : optional;
                }));
    }
}
/** Whether `=` between the two could ever be true. Anything may be compared with `null`. */
function areComparable(a, b) {
    const [first, second] = [a, b].map((type) => sortOf(type).replace(/Path|URL/, 'string'));
    if (first === 'level' || second === 'level')
        return first === second;
    return first === second || [first, second].some((sort) => sort === 'json' || sort === 'null');
}
function describeType(type) {
    if (type.kind === 'level')
        return 'a sensitivity level';
    return (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(type.kind === 'literal' ? typeof type.value : (0,_model_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printType */ .OC)(type), 60);
}


/***/ }),

/***/ 8972:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ lowerArguments),
/* harmony export */   PX: () => (/* binding */ checkArguments),
/* harmony export */   Td: () => (/* binding */ resolveCallee),
/* harmony export */   iN: () => (/* binding */ paramTypesOf),
/* harmony export */   sd: () => (/* binding */ findCallee),
/* harmony export */   vY: () => (/* binding */ constraintOf)
/* harmony export */ });
/* harmony import */ var _constraints_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52117);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79834);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56566);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95487);
/* harmony import */ var _assignable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56204);
/* harmony import */ var _constants_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77360);
/* harmony import */ var _constraints_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11081);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83289);








function paramTypesOf(callee) {
    return typeof callee === 'string' ? _vocabulary_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILTIN_PARAMS */ .Hq[callee] : callee.params.map(({ type }) => type);
}
function findCallee(site, name) {
    const symbol = site.find(['constraint'], name);
    if (symbol)
        return (0,_constraints_js__WEBPACK_IMPORTED_MODULE_5__/* .declaredConstraint */ .sf)(site, symbol, name);
    if (!(0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_2__/* .isBuiltin */ .iK)(name.text))
        return undefined;
    site.resolved(name, 'constraint');
    return name.text;
}
function resolveCallee(site, [first, second]) {
    if (second)
        return constraintOf(site, site.need(['capability'], first), second);
    return findCallee(site, first) ?? site.unknownSymbol(['constraint'], first, Object.keys(_vocabulary_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILTIN_PARAMS */ .Hq));
}
function constraintOf(site, capability, name) {
    const symbol = site.only(site.constraintsOf(capability, name.text), name);
    if (symbol)
        return (0,_constraints_js__WEBPACK_IMPORTED_MODULE_5__/* .declaredConstraint */ .sf)(site, symbol, name);
    const names = () => site.constraintsOf(capability).map((constraint) => constraint.name);
    site.unknown('constraint', name, names, `declare it in ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(capability.name)}`);
}
/** `implicit` is 1 where the value is the first argument and is not written. */
function lowerArguments(site, callee, call, names, implicit) {
    const args = checkArguments(site, (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_7__/* .nameOf */ .Vb)(callee), paramTypesOf(callee).slice(implicit), call, names);
    (0,_constants_js__WEBPACK_IMPORTED_MODULE_4__/* .noteConstants */ .I)(site, (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_7__/* .callOf */ .C8)(callee, implicit ? [_constraints_values_js__WEBPACK_IMPORTED_MODULE_0__/* .VALUE */ .Qg, ...args] : args), call.args);
    return args;
}
function checkArguments(site, name, params, call, names) {
    if (call.args.length !== params.length) {
        const message = `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)} takes ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(params.length, 'argument')} here, not ${call.args.length}`;
        site.fail('contract/type', call, message, params.length === 0 ? 'remove them' : `give ${params.map(_assignable_js__WEBPACK_IMPORTED_MODULE_3__/* .describeType */ .MF).join(', then ')}`);
    }
    return site.each(call.args, (node, index) => {
        const { expression, type } = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_6__/* .lowerExpression */ .u)(site, node, names);
        const wanted = params[index];
        if (!(0,_assignable_js__WEBPACK_IMPORTED_MODULE_3__/* .isAssignable */ .Yp)(type, wanted, true)) {
            const help = wanted.kind === 'list' && (0,_assignable_js__WEBPACK_IMPORTED_MODULE_3__/* .isAssignable */ .Yp)(type, wanted.element, true)
                ? 'put it in a list: `[...]`'
                : `give a value of the type ${(0,_assignable_js__WEBPACK_IMPORTED_MODULE_3__/* .describeType */ .MF)(wanted)}`;
            site.fail('contract/type', node, `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)} needs ${(0,_assignable_js__WEBPACK_IMPORTED_MODULE_3__/* .describeType */ .MF)(wanted)} here, not ${(0,_assignable_js__WEBPACK_IMPORTED_MODULE_3__/* .describeType */ .MF)(type)}`, help);
        }
        return expression;
    });
}


/***/ }),

/***/ 77360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ noteConstants),
/* harmony export */   f: () => (/* binding */ noteTypedConstant)
/* harmony export */ });
/* harmony import */ var _constraints_constants_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43354);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79834);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7716);
// Records constants where they are written, for the rules that judge them: those need the evaluator and its lazy parts.



/** `nodes` are the syntax of the expression's last parts; a binding does not write its first. */
function noteConstants(site, expression, nodes) {
    const parts = (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(expression);
    for (const [position, node] of nodes.entries()) {
        const index = parts.length - nodes.length + position;
        const part = parts[index];
        if (expression.kind === 'call')
            noteTypedConstant(site, part, expression.constraint.params[index].type, node);
        for (const role of (0,_constraints_constants_js__WEBPACK_IMPORTED_MODULE_0__/* .rolesOfPart */ .c)(expression, index)) {
            for (const [place, item] of (part.kind === 'list' ? part.items : [part]).entries()) {
                if (item.kind !== 'literal')
                    continue;
                const at = site.span(node.$type === 'List' ? node.items[place] : node);
                site.lowering.constants.push({ role, value: item.value, at });
            }
        }
    }
}
function noteTypedConstant(site, value, type, node) {
    if ((value.kind === 'literal' || value.kind === 'list') && (0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .bindingsWithin */ .UF)(type).length > 0)
        site.lowering.typedConstants.push({ type, value, at: site.span(node) });
}


/***/ }),

/***/ 11081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ag: () => (/* binding */ fieldValue),
/* harmony export */   lI: () => (/* binding */ declaredCapability),
/* harmony export */   sf: () => (/* binding */ declaredConstraint),
/* harmony export */   vO: () => (/* binding */ fieldInReach)
/* harmony export */ });
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7716);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56566);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73476);
/* harmony import */ var _assignable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56204);
/* harmony import */ var _constants_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77360);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83289);
/* harmony import */ var _size_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15776);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76824);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(23199);









function declaredConstraint(from, symbol, use) {
    return from.once(symbol, use, (site, node) => {
        site.distinct('argument', node.params.map(({ name }) => name));
        const params = site.each(node.params, ({ name, type }) => ({ name: name.text, type: (0,_types_js__WEBPACK_IMPORTED_MODULE_7__/* .lowerType */ .ge)(site, type) }));
        const written = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_5__/* .lowerCondition */ .T)(site, node.body, {
            variables: new Map(params.map(({ name, type }) => [name, type])),
            declarations: node.params.map(({ name }) => name),
            context: true,
        });
        const inherited = params.flatMap(({ name, type }) => conditionsOfType({ kind: 'variable', name }, type));
        const body = inherited.length === 0 ? written : { kind: 'and', operands: [...inherited, written] };
        (0,_size_js__WEBPACK_IMPORTED_MODULE_6__/* .checkExpressionSize */ .Qv)(site, node.name, body);
        return { name: symbol.name, capability: symbol.owner?.name, params, body, doc: site.doc(node), at: symbol.at };
    });
}
/** An argument declared as a constrained type must meet those constraints, whatever the caller passes. */
function conditionsOfType(value, type) {
    if (type.kind !== 'list' && type.kind !== 'object' && type.kind !== 'union') {
        return (type.bindings ?? []).map((binding) => (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionOf */ .rI)(binding, value));
    }
    return (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .bindingsWithin */ .UF)(type).length === 0 ? [] : [{ kind: 'conforms', target: value, type }];
}
function declaredCapability(from, symbol, use) {
    return from.once(symbol, use, (site, node) => {
        site.distinct('field', node.fields.map(({ name }) => name));
        return {
            name: symbol.name,
            fields: site.each(node.fields, (field) => capabilityField(site, symbol, field)),
            constraints: site.each(site.constraintsOf(symbol), (constraint) => declaredConstraint(site, constraint, constraint.at)),
            doc: site.doc(node),
            at: symbol.at,
        };
    });
}
const fieldSymbols = new WeakMap();
/** Each field is lowered on its own, so that a constraint can use it while the capability is being lowered. */
function capabilityField(from, capability, node) {
    const symbols = fieldSymbols.get(capability) ?? new Map();
    fieldSymbols.set(capability, symbols);
    const symbol = symbols.get(node) ?? { ...capability, name: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .nameIn */ .ZC)(node.name) };
    symbols.set(node, symbol);
    return from.once(symbol, node.name, (declaredAt) => {
        const site = declaredAt.with({ capabilities: [capability] });
        const type = (0,_types_js__WEBPACK_IMPORTED_MODULE_7__/* .lowerType */ .ge)(site, node.type);
        const value = node.value && literalFor(site, type, node.value);
        return { name: symbol.name, optional: false, type, value, doc: site.doc(node), at: site.span(node.name) };
    });
}
function literalFor(site, type, node) {
    if ((0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .layersOf */ .w)(type).some((layer) => layer.kind === 'string' && layer.meaning === 'secret')) {
        // Points at the `=`, and quotes nothing, so that the message does not repeat the secret.
        site.fail('contract/capability', { start: node.start, end: node.start }, 'a `secret` field cannot have a value in a contract', 'remove the value; the host supplies it at run time');
    }
    const value = (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .typedValue */ .iG)(site, node);
    if (!(0,_assignable_js__WEBPACK_IMPORTED_MODULE_3__/* .isAssignable */ .Yp)(value.type, type, false)) {
        site.fail('contract/type', node, `this field is ${(0,_assignable_js__WEBPACK_IMPORTED_MODULE_3__/* .describeType */ .MF)(type)}, but its value is ${(0,_assignable_js__WEBPACK_IMPORTED_MODULE_3__/* .describeType */ .MF)(value.type)}`, `give a value of the type ${(0,_assignable_js__WEBPACK_IMPORTED_MODULE_3__/* .describeType */ .MF)(type)}`);
    }
    (0,_constants_js__WEBPACK_IMPORTED_MODULE_4__/* .noteTypedConstant */ .f)(site, value.expression, type, node);
    return value.expression;
}
/** A capability's field as a value in an expression, if it has one of that name. */
function fieldValue(site, capability, use) {
    const name = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .nameIn */ .ZC)(use);
    const node = capability.node?.fields.find((field) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .nameIn */ .ZC)(field.name) === name);
    if (!node)
        return undefined;
    const { type, value, at } = capabilityField(site, capability, node);
    site.resolved(use, at);
    return { expression: value ?? { kind: 'field', capability: capability.name, name }, type };
}
function fieldInReach(site, node) {
    const values = (site.place.capabilities ?? []).flatMap((capability) => fieldValue(site, capability, node) ?? []);
    if (values.length > 1) {
        site.fail('contract/duplicate', node, `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(node.text)} is a field of more than one capability`, "qualify it with the capability's name");
    }
    return values[0];
}


/***/ }),

/***/ 83289:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ lowerCondition),
  u: () => (/* binding */ lowerExpression)
});

// EXTERNAL MODULE: ./build/model/expression.js
var expression = __webpack_require__(79834);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/language/syntax.js
var syntax = __webpack_require__(73476);
// EXTERNAL MODULE: ./build/language/vocabulary.js
var vocabulary = __webpack_require__(95487);
// EXTERNAL MODULE: ./build/language/lower/assignable.js
var assignable = __webpack_require__(56204);
// EXTERNAL MODULE: ./build/language/lower/calls.js
var calls = __webpack_require__(8972);
// EXTERNAL MODULE: ./build/model/level.js
var level = __webpack_require__(63708);
// EXTERNAL MODULE: ./build/model/type.js
var type = __webpack_require__(7716);
// EXTERNAL MODULE: ./build/language/lower/constants.js
var constants = __webpack_require__(77360);
;// CONCATENATED MODULE: ./build/language/lower/members.js







function lowerMember(site, target, use, names) {
    const name = (0,syntax/* nameIn */.ZC)(use.name);
    const sort = (0,assignable/* sortOf */.ac)(target.type);
    const property = { kind: 'property', target: target.expression, name };
    if (sort === 'json' && !use.called)
        return { expression: property, type: type/* JSON_TYPE */.sR };
    if (sort === 'object' && target.type.kind !== 'level' && !use.called) {
        const fields = (0,type/* membersOf */.lS)(target.type).flatMap((member) => (member.kind === 'object' ? member.fields : []));
        if (fields.length === 0)
            return { expression: property, type: type/* JSON_TYPE */.sR };
        const matches = fields.filter((field) => field.name === name);
        for (const { at } of matches)
            site.resolved(use.name, at);
        if (matches.length > 0)
            return { expression: property, type: (0,type/* unionOf */.Z6)(matches.map(({ type }) => type)) };
        const known = fields.map((field) => field.name);
        site.unknown('field', use.name, () => known, `the fields are ${(0,wording/* codeList */.E5)(known)}`);
    }
    const members = sort in vocabulary/* MEMBERS */.kH ? vocabulary/* MEMBERS */.kH[sort] : undefined;
    const member = members?.get(name);
    if (!member) {
        const owner = sort === 'string' && ['Path', 'URL'].find((meaning) => vocabulary/* MEMBERS */.kH[meaning].has(name));
        const known = [...(members?.keys() ?? [])];
        const listing = known.length > 0 ? `its members are ${(0,wording/* codeList */.E5)(known, 'and', 20)}` : 'it has no members';
        site.unknown(`member of ${(0,assignable/* describeType */.MF)(target.type)}:`, use.name, () => known, owner ? `declare the value as \`${owner}\`` : listing);
    }
    site.resolved(use.name, 'member');
    const args = (0,calls/* checkArguments */.PX)(site, name, member.params, use, names);
    const expression = 'member' in member.lowersTo
        ? { kind: 'member', member: member.lowersTo.member, target: target.expression, args }
        : { kind: 'builtin', name: member.lowersTo.builtin, args: [target.expression, ...args] };
    (0,constants/* noteConstants */.I)(site, expression, use.args);
    return { expression, type: member.result };
}

;// CONCATENATED MODULE: ./build/language/lower/comparisons.js







function lowerComparison(site, node, names) {
    const { operator } = node;
    const left = lowerExpression(site, node.left, names);
    if (operator === 'starts_with' || operator === 'contains') {
        const name = { text: operator, start: node.start, end: node.end };
        return lowerMember(site, left, { ...name, name, called: true, args: [node.right] }, names).expression;
    }
    if (left.type.kind === 'level' && operator === 'in' && node.right.$type === 'List') {
        return {
            kind: 'or',
            operands: node.right.items.map((item) => rank(site, node, '=', left, lowerExpression(site, item, names))),
        };
    }
    const right = lowerExpression(site, node.right, names);
    if (operator !== 'in' && (left.type.kind === 'level' || right.type.kind === 'level'))
        return rank(site, node, operator, left, right);
    const other = operator === 'in' ? elementOf(site, node, right.type) : right.type;
    if (operator === '=' || operator === '!=' || operator === 'in') {
        if (!(0,assignable/* areComparable */.ti)(left.type, other))
            mismatch(site, node, left.type, other);
    }
    else if (![left, right].every(({ type }) => ['number', 'json'].includes((0,assignable/* sortOf */.ac)(type)))) {
        const message = `${(0,wording/* code */.aY)(operator)} cannot order ${(0,assignable/* describeType */.MF)(left.type)} and ${(0,assignable/* describeType */.MF)(right.type)}`;
        site.fail('contract/type', node, message, 'only numbers and sensitivity levels have an order');
    }
    const comparesPaths = (0,assignable/* sortOf */.ac)(left.type) === 'Path' || (0,assignable/* sortOf */.ac)(other) === 'Path';
    const side = ({ expression }) => comparesPaths ? { kind: 'member', member: 'path.normal', target: expression, args: [] } : expression;
    const comparison = { kind: 'compare', operator, left: side(left), right: side(right) };
    (0,constants/* noteConstants */.I)(site, comparison, [node.left, node.right]);
    return comparison;
}
function elementOf(site, node, list) {
    if ((0,assignable/* sortOf */.ac)(list) === 'json')
        return type/* JSON_TYPE */.sR;
    if (list.kind === 'level' || (0,assignable/* sortOf */.ac)(list) !== 'list') {
        site.fail('contract/type', node.right, `\`in\` needs a list, not ${(0,assignable/* describeType */.MF)(list)}`, 'write `[...]`, or use `contains` for a part of a string');
    }
    return (0,type/* unionOf */.Z6)((0,type/* membersOf */.lS)(list).flatMap((member) => (member.kind === 'list' ? [member.element] : [])));
}
function mismatch(site, node, left, right) {
    site.fail('contract/type', node, `${(0,assignable/* describeType */.MF)(left)} cannot be compared with ${(0,assignable/* describeType */.MF)(right)}`, 'compare values of one type');
}
function rank(site, node, operator, left, right) {
    if (!(0,assignable/* areComparable */.ti)(left.type, right.type))
        mismatch(site, node, left.type, right.type);
    const [a, b] = [left.expression, right.expression];
    if (a.kind === 'level' && b.kind === 'level' && (0,level/* orderOf */.mJ)(a.level, b.level) === undefined) {
        site.fail('contract/type', node, `${(0,wording/* code */.aY)(a.level.name)} and ${(0,wording/* code */.aY)(b.level.name)} are on different scales`, 'compare levels of one scale');
    }
    return { kind: 'rank', operator, left: a, right: b };
}

// EXTERNAL MODULE: ./build/language/lower/constraints.js
var constraints = __webpack_require__(11081);
// EXTERNAL MODULE: ./build/language/lower/facts.js
var lower_facts = __webpack_require__(39594);
// EXTERNAL MODULE: ./build/language/lower/levels.js
var levels = __webpack_require__(77698);
// EXTERNAL MODULE: ./build/language/lower/values.js
var values = __webpack_require__(23199);
;// CONCATENATED MODULE: ./build/language/lower/expressions.js












function lowerCondition(site, node, names) {
    const { expression, type } = lowerExpression(site, node, names);
    if (!(0,assignable/* isAssignable */.Yp)(type, vocabulary/* BOOLEAN */.Jx, true)) {
        site.fail('contract/type', node, `expected a condition, found ${(0,assignable/* describeType */.MF)(type)}`, 'compare it with something');
    }
    return expression;
}
function lowerExpression(site, node, names) {
    return site.nested(node, () => {
        switch (node.$type) {
            case 'Literal':
                return (0,values/* typedScalar */.pP)((0,values/* scalarOf */.ol)(site, node));
            case 'List':
                return (0,values/* typedList */.VF)(site, node, site.each(node.items, (item) => lowerExpression(site, item, names)));
            case 'And':
            case 'Or': {
                const operands = site.each(node.operands, (operand) => lowerCondition(site, operand, names));
                return { expression: { kind: node.$type === 'And' ? 'and' : 'or', operands }, type: vocabulary/* BOOLEAN */.Jx };
            }
            case 'Not': {
                const operand = lowerCondition(site, node.operand, names);
                return {
                    expression: node.negations.reduce((inner) => ({ kind: 'not', operand: inner }), operand),
                    type: vocabulary/* BOOLEAN */.Jx,
                };
            }
            case 'Comparison':
                return { expression: lowerComparison(site, node, names), type: vocabulary/* BOOLEAN */.Jx };
            case 'Use':
                return lowerUse(site, node, names);
            case 'Chain':
                return lowerChain(site, node, names);
        }
    });
}
function lowerCall(site, callee, call, names) {
    return { expression: (0,expression/* callOf */.C8)(callee, (0,calls/* lowerArguments */.Iw)(site, callee, call, names, 0)), type: vocabulary/* BOOLEAN */.Jx };
}
function lowerUse(site, node, names) {
    const { name } = node;
    const variable = node.called ? undefined : names.variables.get(name.text);
    if (variable) {
        site.resolved(name, site.span(names.declarations.find((declared) => (0,syntax/* nameIn */.ZC)(declared) === name.text)));
        return { expression: { kind: 'variable', name: name.text }, type: variable };
    }
    const fact = names.facts && (0,lower_facts/* policyFact */.DL)(site, names.facts, node);
    if (fact)
        return fact;
    if (!node.called) {
        const field = (0,constraints/* fieldInReach */.vO)(site, name);
        if (field)
            return field;
        const level = (0,levels/* findLevel */.W8)(site, name);
        if (level)
            return { expression: { kind: 'level', level }, type: assignable/* LEVEL */.Bk };
    }
    const callee = (0,calls/* findCallee */.sd)(site, name);
    if (callee)
        return lowerCall(site, callee, node, names);
    const local = [
        ...names.variables.keys(),
        ...(names.facts ? vocabulary/* POLICY_FACTS */.Tu[names.facts].keys() : []),
        ...(names.facts === 'params' ? ['tool'] : []),
        ...(names.context ? lower_facts/* CONTEXT_NAMES */.pF : []),
        ...(site.place.capabilities ?? []).flatMap((capability) => capability.node?.fields.map((field) => (0,syntax/* nameIn */.ZC)(field.name)) ?? []),
    ];
    const misplaced = names.facts === 'params' && vocabulary/* POLICY_FACTS */.Tu.tools.has(name.text);
    if (misplaced) {
        const replacement = `tool.${name.text}`;
        site.fail('contract/unknown-name', name, `${(0,wording/* code */.aY)(name.text)} is a fact of tools, not of params`, `write ${(0,wording/* code */.aY)(replacement)}`, { replacement });
    }
    site.unknownSymbol(['constraint', 'level'], name, [...local, ...Object.keys(vocabulary/* BUILTIN_PARAMS */.Hq)], names.facts ? 'fact' : 'name');
}
function lowerChain(site, { head, steps }, names) {
    const qualified = head.$type === 'Use' && !head.called ? lowerQualified(site, head.name, steps[0], names) : undefined;
    const follow = (target, index) => {
        const step = steps[index];
        return step ? site.nested(step, () => follow(lowerMember(site, target, step, names), index + 1)) : target;
    };
    return qualified ? follow(qualified, 1) : follow(lowerExpression(site, head, names), 0);
}
/** `user.owns(x)`, `tool.effect(read)` or `Notes.editable(p)`, where the first name is no value. */
function lowerQualified(site, first, step, names) {
    const isLabelOfData = first.text === 'data' && step.name.text === 'sensitivity' && step.called;
    if (!isLabelOfData && (names.variables.has(first.text) || (0,constraints/* fieldInReach */.vO)(site, first)))
        return undefined;
    if (names.context && lower_facts/* CONTEXT_NAMES */.pF.includes(first.text))
        return (0,lower_facts/* contextFact */.af)(site, first, step, names);
    if (names.facts === 'params' && first.text === 'tool') {
        site.resolved(first, 'fact');
        // It would not depend on the parameter in hand, and each layer multiplies the work.
        if (names.inAnyParam && (0,syntax/* nameIn */.ZC)(step.name) === 'any_param')
            site.fail('contract/clause', step, '`any_param` cannot stand inside another', 'join the two with `and` or `or`');
        const facts = () => vocabulary/* POLICY_FACTS */.Tu.tools.keys();
        return ((0,lower_facts/* policyFact */.DL)(site, 'tools', step) ??
            site.unknown('fact of tools', step.name, facts, 'see the facts in docs/policies.md'));
    }
    if (names.facts && vocabulary/* POLICY_FACTS */.Tu[names.facts].has(first.text))
        return undefined;
    const capability = site.find(['capability'], first);
    if (!capability)
        return undefined;
    const field = step.called ? undefined : (0,constraints/* fieldValue */.ag)(site, capability, step.name);
    return field ?? lowerCall(site, (0,calls/* constraintOf */.vY)(site, capability, step.name), step, names);
}


/***/ }),

/***/ 39594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DL: () => (/* binding */ policyFact),
/* harmony export */   af: () => (/* binding */ contextFact),
/* harmony export */   jY: () => (/* binding */ lowerEffect),
/* harmony export */   pF: () => (/* binding */ CONTEXT_NAMES)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(59227);
/* harmony import */ var _model_contract_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66674);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(79834);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64505);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7716);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56566);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73476);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95487);
/* harmony import */ var _assignable_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56204);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8972);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83289);
/* harmony import */ var _levels_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77698);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(754);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(76824);














const CONTEXT_NAMES = ['user', 'tool_output', 'granted_scope', 'data'];
function contextFact(site, owner, step, names) {
    const member = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .nameIn */ .ZC)(step.name);
    site.resolved(owner, 'fact');
    if (owner.text === 'user') {
        const args = (0,_calls_js__WEBPACK_IMPORTED_MODULE_7__/* .checkArguments */ .PX)(site, member, step.args.map(() => _model_type_js__WEBPACK_IMPORTED_MODULE_2__/* .JSON_TYPE */ .sR), step, names);
        return { expression: { kind: 'fact', name: 'user', args: [(0,_model_expression_js__WEBPACK_IMPORTED_MODULE_12__/* .literal */ .eu)(member), ...args] }, type: _model_type_js__WEBPACK_IMPORTED_MODULE_2__/* .JSON_TYPE */ .sR };
    }
    const expected = owner.text === 'granted_scope' ? 'max_sensitivity' : 'sensitivity';
    if (member !== expected)
        site.unknown(`member of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(owner.text)}:`, step.name, () => [expected], `its only member is ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(expected)}`);
    site.resolved(step.name, 'member');
    if (owner.text !== 'data') {
        (0,_calls_js__WEBPACK_IMPORTED_MODULE_7__/* .checkArguments */ .PX)(site, member, [], step, names);
        const name = owner.text === 'tool_output' ? 'tool_output.sensitivity' : 'granted_scope.max_sensitivity';
        return { expression: { kind: 'fact', name, args: [] }, type: _assignable_js__WEBPACK_IMPORTED_MODULE_6__/* .LEVEL */ .Bk };
    }
    const end = (0,_levels_js__WEBPACK_IMPORTED_MODULE_9__/* .nameArgument */ .Dj)(site, step, step.args, 'data.sensitivity(source)');
    const ends = ['source', 'destination'];
    if (!ends.includes(end.text))
        site.unknown('end of a flow', end, () => ends, 'write `source` or `destination`');
    site.resolved(end, 'fact');
    return { expression: { kind: 'fact', name: 'data.sensitivity', args: [(0,_model_expression_js__WEBPACK_IMPORTED_MODULE_12__/* .literal */ .eu)(end.text)] }, type: _assignable_js__WEBPACK_IMPORTED_MODULE_6__/* .LEVEL */ .Bk };
}
function lowerEffect(site, node) {
    if (!(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .isOneOf */ .EK)(_model_contract_js__WEBPACK_IMPORTED_MODULE_0__/* .EFFECTS */ .tQ, node.text))
        site.unknown('effect', node, () => _model_contract_js__WEBPACK_IMPORTED_MODULE_0__/* .EFFECTS */ .tQ, `the effects are ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .codeList */ .E5)(_model_contract_js__WEBPACK_IMPORTED_MODULE_0__/* .EFFECTS */ .tQ)}`);
    site.resolved(node, 'effect');
    return node.text;
}
/** Undefined if the subjects have no fact of that name. */
function policyFact(site, owner, use) {
    const name = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .nameIn */ .ZC)(use.name);
    const fact = _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .POLICY_FACTS */ .Tu[owner].get(name);
    if (!fact)
        return undefined;
    site.resolved(use.name, 'fact');
    if ('fact' in fact)
        return {
            expression: { kind: 'fact', name: fact.fact, args: factArguments(site, name, fact, use) },
            type: fact.type,
        };
    const [condition, ...more] = use.args;
    if (!condition || more.length > 0)
        site.fail('contract/type', use, `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(name)} takes one condition`, `write it as in ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(`${name}(name = "x")`)}`);
    const names = { variables: new Map(), facts: fact.owner, inAnyParam: fact.over === 'param' };
    return {
        expression: { kind: 'any', over: fact.over, condition: (0,_expressions_js__WEBPACK_IMPORTED_MODULE_8__/* .lowerCondition */ .T)(site, condition, names) },
        type: _vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .BOOLEAN */ .Jx,
    };
}
function factArguments(site, name, { argument }, use) {
    switch (argument) {
        case undefined:
            return (0,_calls_js__WEBPACK_IMPORTED_MODULE_7__/* .checkArguments */ .PX)(site, name, [], use, { variables: new Map() });
        case 'effect':
            return [(0,_model_expression_js__WEBPACK_IMPORTED_MODULE_12__/* .literal */ .eu)(lowerEffect(site, (0,_levels_js__WEBPACK_IMPORTED_MODULE_9__/* .nameArgument */ .Dj)(site, use, use.args, 'effect(write)')))];
        case 'level': {
            const levelName = (0,_levels_js__WEBPACK_IMPORTED_MODULE_9__/* .nameArgument */ .Dj)(site, use, use.args, 'sensitivity(HIGH)');
            const level = (0,_levels_js__WEBPACK_IMPORTED_MODULE_9__/* .lowerLevel */ .Ex)(site, levelName);
            forbidNamesakes(site, ['level'], levelName);
            return [{ kind: 'level', level }];
        }
        case 'type': {
            if (use.args.length === 1 && site.text(use.args[0]) === 'null')
                return [(0,_model_expression_js__WEBPACK_IMPORTED_MODULE_12__/* .literal */ .eu)('null')];
            const typeName = (0,_levels_js__WEBPACK_IMPORTED_MODULE_9__/* .nameArgument */ .Dj)(site, use, use.args, 'type(Path)');
            const type = (0,_types_js__WEBPACK_IMPORTED_MODULE_11__/* .lowerTypeName */ .$v)(site, [typeName]);
            if (_vocabulary_js__WEBPACK_IMPORTED_MODULE_5__/* .BUILTIN_TYPES */ .co.has(typeName.text))
                return [(0,_model_expression_js__WEBPACK_IMPORTED_MODULE_12__/* .literal */ .eu)((0,_model_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printType */ .OC)(type))];
            forbidNamesakes(site, ['type', 'constraint'], typeName);
            return [(0,_model_expression_js__WEBPACK_IMPORTED_MODULE_12__/* .literal */ .eu)(typeName.text)];
        }
        default: {
            if (use.args.length === 0)
                return [];
            const [first] = use.args;
            const isQuoted = use.args.length === 1 && first?.$type === 'Literal' && first.text.startsWith('"');
            const node = isQuoted ? first : (0,_levels_js__WEBPACK_IMPORTED_MODULE_9__/* .nameArgument */ .Dj)(site, use, use.args, `${name}(Notes)`);
            const kinds = [argument === 'optional scope' ? 'scope' : 'capability'];
            const symbol = site.need(kinds, node);
            forbidNamesakes(site, kinds, node);
            return [(0,_model_expression_js__WEBPACK_IMPORTED_MODULE_12__/* .literal */ .eu)(symbol.name)];
        }
    }
}
/** These facts go by name, so another declaration of that name could pass for the one that the rule means. */
function forbidNamesakes(site, kinds, node) {
    const { lowering, unit } = site;
    const name = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .nameIn */ .ZC)(node);
    const original = lowering.symbols.lookUp(unit, kinds, name)[0];
    // A repository may extend the default scale, and the other names of outside sources are guarded whether read or not.
    if (!kinds.includes('type') && original?.unit.home.server === undefined)
        return;
    for (const namesake of lowering.symbols.namesakesOf(kinds, name, original)) {
        if (lowering.namesakes.has(namesake))
            continue;
        lowering.namesakes.add(namesake);
        new _site_js__WEBPACK_IMPORTED_MODULE_10__/* .Site */ ._(lowering, namesake.unit).report('contract/duplicate', namesake.at, `this ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(name)} would pass for the one that a policy rule reads`, 'rename this declaration, or remove it and use that one', { related: [{ at: site.span(node), label: 'the rule' }] });
    }
}


/***/ }),

/***/ 77698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dj: () => (/* binding */ nameArgument),
/* harmony export */   Ex: () => (/* binding */ lowerLevel),
/* harmony export */   W8: () => (/* binding */ findLevel),
/* harmony export */   f2: () => (/* binding */ declaredLevel)
/* harmony export */ });
/* harmony import */ var _model_level_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63708);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56566);


function declaredLevel(from, symbol, use) {
    return from.once(symbol, use, (site, node) => {
        if (node.$type === 'Scale') {
            const scale = node.levels.map(({ text }) => text);
            const builtin = scale.filter((name) => _model_level_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SCALE */ .$Y.includes(name));
            // A policy that compares a label with a ceiling would otherwise be turned upside down.
            if (symbol.name === builtin[0] &&
                builtin.join() !== _model_level_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SCALE */ .$Y.filter((name) => builtin.includes(name)).join()) {
                site.fail('contract/clause', node, '`HIGH`, `MEDIUM` and `LOW` are out of order here', 'list a scale from its highest level down');
            }
            return { name: symbol.name, scale };
        }
        if (defaultLevels(site).includes(symbol.name)) {
            site.fail('contract/duplicate', node.name, `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(symbol.name)} is a built-in level`, 'give the class of data another name');
        }
        return lowerLevel(site, node.level);
    });
}
/** The default scale gives way to a declared one that uses any of its names. */
function defaultLevels({ lowering, unit }) {
    const isReplaced = _model_level_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SCALE */ .$Y.some((name) => lowering.symbols.lookUp(unit, ['level'], name).some(({ node }) => node?.$type === 'Scale'));
    return isReplaced ? [] : _model_level_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SCALE */ .$Y;
}
function findLevel(site, node) {
    const symbol = site.find(['level'], node);
    if (symbol)
        return declaredLevel(site, symbol, node);
    if (!defaultLevels(site).includes(node.text))
        return undefined;
    site.resolved(node, 'level');
    return { name: node.text, scale: _model_level_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SCALE */ .$Y };
}
function lowerLevel(site, node) {
    return findLevel(site, node) ?? site.unknownSymbol(['level'], node, defaultLevels(site), 'sensitivity level');
}
/** An argument that is one bare name, as in `sensitivity(STAFF)` or `effect(read)`. */
function nameArgument(site, call, args, example) {
    const [argument] = args;
    if (args.length === 1 && argument?.$type === 'Use' && !argument.called)
        return argument.name;
    site.fail('contract/type', call, 'this takes one name, without quotes', `write it as in ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(example)}`);
}


/***/ }),

/***/ 18089:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lowerProgram: () => (/* binding */ lowerProgram)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/language/lower/constraints.js
var lower_constraints = __webpack_require__(11081);
// EXTERNAL MODULE: ./build/language/lower/levels.js
var lower_levels = __webpack_require__(77698);
// EXTERNAL MODULE: ./build/model/expression.js
var expression = __webpack_require__(79834);
;// CONCATENATED MODULE: ./build/model/policy.js
const SUBJECT_KINDS = ['tools', 'params', 'servers', 'json_contracts'];

// EXTERNAL MODULE: ./build/language/scanner.js
var scanner = __webpack_require__(25077);
// EXTERNAL MODULE: ./build/language/spacing.js
var spacing = __webpack_require__(84926);
// EXTERNAL MODULE: ./build/language/syntax.js
var syntax = __webpack_require__(73476);
// EXTERNAL MODULE: ./build/language/vocabulary.js
var vocabulary = __webpack_require__(95487);
// EXTERNAL MODULE: ./build/language/lower/calls.js
var calls = __webpack_require__(8972);
// EXTERNAL MODULE: ./build/language/lower/expressions.js + 2 modules
var expressions = __webpack_require__(83289);
// EXTERNAL MODULE: ./build/language/lower/size.js
var size = __webpack_require__(15776);
// EXTERNAL MODULE: ./build/language/lower/values.js
var lower_values = __webpack_require__(23199);
;// CONCATENATED MODULE: ./build/language/lower/policies.js












const FACTS_FROM_CONTRACTS = new Set([
    'tool_output.sensitivity',
    'granted_scope.max_sensitivity',
    ...Object.values(vocabulary/* POLICY_FACTS */.Tu).flatMap((facts) => [...facts.values()].flatMap((fact) => ('fact' in fact && fact.fromContract ? [fact.fact] : []))),
]);
function declaredPolicy(from, symbol, use) {
    return from.once(symbol, use, (site, node) => {
        checkIdPart(site, node.name);
        const rules = new Map();
        for (const rule of node.rules) {
            const name = rule.name ? (0,syntax/* nameIn */.ZC)(rule.name) : nameFromWords(site, rule.statement, rules);
            if (rules.has(name))
                site.report('contract/duplicate', rule.name, `the rule ${(0,wording/* code */.aY)(name)} is given twice`, 'remove or rename one');
            else
                rules.set(name, site.attempt(() => lowerRule(site, `policy/${symbol.name}/${name}`, rule)));
        }
        return rules;
    });
}
/** Ids appear in logs, configuration and URLs, so their parts are kept plain. */
function checkIdPart(site, node) {
    if (/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]{0,99}$/u.test((0,syntax/* nameIn */.ZC)(node)))
        return;
    site.fail('contract/clause', node, `${(0,wording/* code */.aY)((0,syntax/* nameIn */.ZC)(node))} cannot be part of a rule id`, 'use up to 100 letters, digits, `_`, `-` and `.`');
}
/** The words of a part of a file, whatever its comments and layout. */
function wordsOf(site, node) {
    const tokens = [...(0,scanner/* scan */.S)(site.text(node))].filter(({ kind }) => kind !== 'comment');
    return tokens.map(({ text }, index) => ((0,spacing/* isSpaced */.r)(tokens, index) ? ` ${text}` : text)).join('');
}
function nameFromWords(site, statement, taken) {
    const words = (wordsOf(site, statement).match(/[\p{L}\p{N}_]+/gu) ?? []).join('_').slice(0, 100);
    let name = words;
    for (let count = 2; taken.has(name); count++)
        name = `${words}_${count}`;
    return name;
}
function lowerRule(site, id, node) {
    const { statement } = node;
    if (node.name)
        checkIdPart(site, node.name);
    const subjects = statement.subjects.text;
    if (!(0,collections/* isOneOf */.EK)(SUBJECT_KINDS, subjects))
        site.unknown('subjects', statement.subjects, () => SUBJECT_KINDS, `use ${(0,wording/* codeList */.E5)(SUBJECT_KINDS, 'or')}`);
    site.resolved(statement.subjects, 'subjects');
    const names = { variables: new Map(), facts: subjects };
    const filter = statement.filter && (0,expressions/* lowerCondition */.T)(site, statement.filter, names);
    const demand = lowerDemand(site, statement, subjects, names);
    const conditions = [filter, demand.kind === 'require' ? demand.condition : undefined].filter((condition) => condition !== undefined);
    (0,size/* checkExpressionSize */.Qv)(site, statement.subjects, { kind: 'and', operands: conditions });
    const facts = [...(0,expression/* factsReadBy */.bn)(...conditions)];
    if (facts.includes('data.sensitivity') || facts.includes('user')) {
        site.fail('contract/type', statement, 'this rule reads `user` or `data`, which only a call has', 'put the constraint in an `enforces` clause or a scope');
    }
    const because = node.because && (0,lower_values/* scalarOf */.ol)(site, node.because);
    if (node.because && typeof because !== 'string')
        site.fail('contract/type', node.because, '`because` takes a string', 'put the reason in double quotes');
    const { home } = site.unit;
    return {
        id,
        severity: node.warn ? 'warning' : 'error',
        subjects,
        filter,
        demand,
        because: typeof because === 'string' ? (0,wording/* oneLine */.TN)(because) : undefined,
        text: wordsOf(site, statement),
        readsContracts: demand.kind === 'enforce' || facts.some((fact) => FACTS_FROM_CONTRACTS.has(fact)),
        locked: home.source !== undefined && home.locked,
        doc: site.doc(node),
        at: site.span(node.name ?? statement),
    };
}
function lowerDemand(site, statement, subjects, names) {
    const { quantifier, filter, requirement, enforced } = statement;
    if (quantifier === 'no') {
        if (filter && !requirement && !enforced)
            return { kind: 'forbid' };
        site.fail('contract/clause', statement, 'a `no` rule has `with` and nothing more', 'write it as in `no tools with effect(exec)`');
    }
    if (requirement)
        return { kind: 'require', condition: (0,expressions/* lowerCondition */.T)(site, requirement, names), text: wordsOf(site, requirement) };
    if (!enforced)
        site.fail('contract/clause', statement, 'an `all` rule needs `require` or `enforce`', 'write it as in `all tools require human_approval`');
    const callee = (0,calls/* resolveCallee */.Td)(site, enforced.reference.parts);
    const text = wordsOf(site, enforced);
    const arity = (0,calls/* paramTypesOf */.iN)(callee).length;
    const plainArguments = (implicit) => (0,calls/* lowerArguments */.Iw)(site, callee, enforced, { variables: new Map() }, implicit);
    if (subjects === 'tools') {
        if (arity > 0 && !enforced.called) {
            site.fail('contract/type', enforced, `${(0,wording/* code */.aY)((0,expression/* nameOf */.Vb)(callee))} judges a value, which a tool is not`, 'write `all params`, or enforce a constraint without arguments');
        }
        return { kind: 'require', condition: (0,expression/* callOf */.C8)(callee, plainArguments(0)), text };
    }
    if (subjects !== 'params')
        site.fail('contract/clause', enforced, `\`enforce\` does not apply to ${subjects}`, 'use `require`');
    if (arity === 0)
        site.fail('contract/type', enforced, `${(0,wording/* code */.aY)((0,expression/* nameOf */.Vb)(callee))} takes no value`, 'write `all tools`, or enforce a constraint with an argument');
    return {
        kind: 'enforce',
        enforcement: { callee, args: enforced.called || arity === 1 ? plainArguments(1) : undefined },
        text,
    };
}

;// CONCATENATED MODULE: ./build/language/lower/reuse.js

function holdsOnlyTools({ syntax }) {
    return syntax.broken.length === 0 && syntax.declarations.every(({ $type }) => $type === 'Tool');
}
function isSameUnit(a, b) {
    return a.syntax === b?.syntax && a.home.server === b.home.server && a.home.source === b.home.source;
}
/**
 * Takes over the tools of files that an earlier program shares with this one. They mean what they did as long as
 * every file that declares anything else is shared too. The two programs then have those very contracts in common.
 */
function reuseTools(lowering, units, earlier) {
    const declaring = (all) => all.filter((unit) => !holdsOnlyTools(unit));
    const [now, before] = [declaring(units), declaring(earlier.units)];
    if (now.length !== before.length || !now.every((unit, index) => isSameUnit(unit, before[index])))
        return;
    const { contracts, problems, constants, typedConstants, jsonReferences } = earlier.program;
    const earlierUnits = new Map(earlier.units.map((unit) => [unit.file, unit]));
    for (const { at } of problems)
        earlierUnits.delete(at.file);
    const shared = units.filter((unit) => holdsOnlyTools(unit) && isSameUnit(unit, earlierUnits.get(unit.file)));
    const toolsByFile = (0,collections/* groupBy */.$z)([...contracts.values()].flat(), ({ at }) => at.file);
    for (const unit of shared) {
        const tools = new Map(toolsByFile.get(unit.file)?.map((tool) => [tool.name, tool]));
        for (const symbol of lowering.symbols.declaredIn(unit)) {
            if (tools.has(symbol.name))
                lowering.results.set(symbol, tools.get(symbol.name));
        }
    }
    const files = new Set(shared.flatMap(({ file }) => (toolsByFile.has(file) ? [file] : [])));
    const carryOver = (from, to) => {
        for (const item of from)
            if (files.has(item.at.file))
                to.push(item);
    };
    carryOver(constants, lowering.constants);
    carryOver(typedConstants, lowering.typedConstants);
    carryOver(jsonReferences, lowering.jsonReferences);
}

// EXTERNAL MODULE: ./build/model/type.js
var model_type = __webpack_require__(7716);
;// CONCATENATED MODULE: ./build/language/lower/scopes.js





function declaredScope(from, symbol, use) {
    return from.once(symbol, use, (site, node) => {
        for (const [keyword, [, second]] of [
            ['extends', node.parents],
            ['max_sensitivity', node.ceilings],
        ]) {
            if (second)
                site.fail('contract/clause', second, `a scope has at most one \`${keyword}\``, 'remove one');
        }
        const own = site.each(node.permissions, (permission) => lowerPermission(site, permission));
        const [parentName] = node.parents;
        const parent = parentName && declaredScope(site, site.need(['scope'], parentName), parentName);
        site.spend(node.name, parent?.permissions.length ?? 0);
        return {
            name: symbol.name,
            ceiling: node.ceilings[0] ? (0,lower_levels/* lowerLevel */.Ex)(site, node.ceilings[0]) : parent?.ceiling,
            permissions: [...(parent?.permissions ?? []), ...own],
            doc: site.doc(node),
            at: symbol.at,
        };
    });
}
function lowerPermission(site, node) {
    const permission = {
        operation: (0,syntax/* nameIn */.ZC)(node.operation),
        variable: node.variable && (0,syntax/* nameIn */.ZC)(node.variable),
        at: site.span(node.operation),
    };
    if (!node.condition)
        return permission;
    const condition = (0,expressions/* lowerCondition */.T)(site, node.condition, {
        variables: new Map([[permission.variable, model_type/* JSON_TYPE */.sR]]),
        declarations: [node.variable],
        context: true,
    });
    (0,size/* checkExpressionSize */.Qv)(site, node.operation, condition);
    return { ...permission, condition };
}

// EXTERNAL MODULE: ./build/language/lower/site.js
var lower_site = __webpack_require__(754);
// EXTERNAL MODULE: ./build/language/lower/symbols.js
var symbols = __webpack_require__(56304);
// EXTERNAL MODULE: ./build/model/contract.js
var contract = __webpack_require__(66674);
// EXTERNAL MODULE: ./build/language/lower/facts.js
var facts = __webpack_require__(39594);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
;// CONCATENATED MODULE: ./build/language/lower/requirements.js







function addRequirement(site, node, requirements) {
    const { alternatives, constraints } = node;
    const targets = site.each(alternatives, (name) => name.text === 'human_approval' ? name.text : site.need(['capability', 'scope'], name, ['human_approval']));
    const [first] = targets;
    const isCapability = typeof first === 'object' && first.kind === 'capability';
    if (constraints[0] && !isCapability)
        site.fail('contract/clause', constraints[0], 'only a capability takes `with`', 'remove it');
    if (targets.length === 1 && first === 'human_approval') {
        site.resolved(alternatives[0], 'fact');
        requirements.approval = true;
    }
    else if (targets.length === 1 && isCapability) {
        if (!requirements.symbols.includes(first)) {
            requirements.symbols.push(first);
            requirements.capabilities.push((0,lower_constraints/* declaredCapability */.lI)(site, first, node));
        }
        for (const name of constraints)
            requirements.promised.push({ constraint: (0,calls/* constraintOf */.vY)(site, first, name), node: name });
    }
    else {
        requirements.scopes.push(site.each(targets, (target, index) => {
            if (typeof target === 'object' && target.kind === 'scope')
                return declaredScope(site, target, node);
            site.fail('contract/clause', alternatives[index], 'only scopes can be joined by `or`', 'use a comma to require both');
        }));
        if (requirements.scopes.reduce((ways, group) => ways * group.length, 1) > limits/* LIMITS */.b.scopeChoices) {
            site.fail('contract/limit', node, `there are more ways to choose this tool's scopes than the limit of ${limits/* LIMITS */.b.scopeChoices}`, 'require fewer groups of alternatives');
        }
    }
    return true;
}
/** A tool binds what it promises after `with`, and requires each capability that it uses. */
function checkCapabilityUse(site, tool, requirements, toolName) {
    const onCall = [...tool.params.flatMap(({ type }) => (0,model_type/* bindingsWithin */.UF)(type)), ...tool.enforces];
    const required = new Set(requirements.capabilities.map(({ name }) => name));
    site.each([...onCall, ...(tool.returns ? (0,model_type/* bindingsWithin */.UF)(tool.returns.type) : [])], ({ callee, args, at }) => {
        if (typeof callee === 'string' && args.every(({ kind }) => kind === 'literal'))
            return true;
        for (const part of (0,expression/* reachableFrom */.im)((0,expression/* callOf */.C8)(callee, args))) {
            const used = part.kind === 'field' ? part.capability : part.kind === 'call' ? part.constraint.capability : undefined;
            if (used === undefined || required.has(used))
                continue;
            const node = at.file === site.unit.file ? at : toolName;
            site.fail('contract/capability', node, `this uses the capability ${(0,wording/* code */.aY)(used)}, which the tool does not require`, `add ${(0,wording/* code */.aY)(`requires ${used}`)}`);
        }
        return true;
    });
    const bound = new Set(onCall.flatMap(({ callee, args }) => alwaysCalledBy((0,expression/* callOf */.C8)(callee, args))));
    site.each(requirements.promised, ({ constraint, node }) => {
        if (bound.has(constraint))
            return true;
        const help = constraint.params.length === 0
            ? `add ${(0,wording/* code */.aY)(`enforces ${constraint.name}`)}`
            : `add ${(0,wording/* code */.aY)(`@ ${constraint.name}`)} to a parameter`;
        site.fail('contract/capability', node, `the tool promises ${(0,wording/* code */.aY)(constraint.name)}, but nothing binds it`, help);
    });
    return true;
}
function alwaysCalledBy(expression) {
    if (expression.kind === 'and')
        return expression.operands.flatMap(alwaysCalledBy);
    return expression.kind === 'call' ? [expression.constraint, ...alwaysCalledBy(expression.constraint.body)] : [];
}

// EXTERNAL MODULE: ./build/language/lower/types.js
var types = __webpack_require__(76824);
;// CONCATENATED MODULE: ./build/language/lower/tools.js











function brokenTool(site, name, extent = name) {
    const nothing = { approval: false, capabilities: [], scopes: [], performs: [], params: [], enforces: [] };
    return { ...nothing, name: (0,syntax/* nameIn */.ZC)(name), broken: true, at: site.span(name), extent: site.span(extent) };
}
function lowerTool(fileSite, node) {
    const name = (0,syntax/* nameIn */.ZC)(node.name);
    const { server } = fileSite.unit.home;
    const requirements = { approval: false, symbols: [], capabilities: [], scopes: [], promised: [] };
    const site = fileSite.with({
        capabilities: requirements.symbols,
        ...(server !== undefined && { subject: { server, tool: name } }),
    });
    const clauses = (kind) => node.clauses.filter((clause) => clause.$type === kind);
    // Every clause is tried, so that one run reports all of a tool's errors.
    let broken = false;
    const lowerAll = (items, lower) => {
        const results = site.attempt(() => site.each(items, lower));
        broken ||= results === undefined;
        return results ?? [];
    };
    const lowerOne = (keyword, items, lower) => lowerAll(items, (item) => item === items[0]
        ? lower(item)
        : site.fail('contract/clause', item, `a tool has at most one \`${keyword}\` clause`, 'merge them, or remove one'))[0];
    lowerAll(clauses('RequiresClause').flatMap((clause) => clause.requirements), (requirement) => addRequirement(site, requirement, requirements));
    const params = lowerAll(clauses('Param'), (param) => (0,types/* lowerField */.oc)(site, param.field, site.doc(param)));
    lowerAll([clauses('Param')], (all) => (site.distinct('parameter', all.map(({ field }) => field.name)),
        true));
    const enforces = broken
        ? []
        : lowerAll(clauses('EnforcesClause'), (clause) => lowerEnforces(site, clause, params, clauses('Param')));
    const effect = lowerOne('effect', clauses('EffectClause'), (clause) => lowerEffects(site, clause));
    const sensitivity = lowerOne('sensitivity', clauses('SensitivityClause'), ({ level }) => (0,lower_levels/* lowerLevel */.Ex)(site, level));
    const returns = lowerOne('returns', clauses('ReturnsClause'), (clause) => {
        const type = (0,types/* lowerType */.ge)(site, clause.type);
        (0,size/* checkTypeSize */.uD)(site, clause, type);
        return { type, at: site.span(clause) };
    });
    if (!broken)
        lowerAll([{ params, enforces, returns }], (parts) => checkCapabilityUse(site, parts, requirements, node.name));
    if (broken)
        return brokenTool(site, node.name, node);
    const operations = clauses('PerformsClause').flatMap((clause) => clause.operations.map(syntax/* nameIn */.ZC));
    const { approval, capabilities, scopes } = requirements;
    const performs = operations.length === 0 ? [name] : [...new Set(operations)];
    const [doc, at, extent] = [site.doc(node), site.span(node.name), site.span(node)];
    return {
        name,
        effect,
        sensitivity,
        approval,
        capabilities,
        scopes,
        performs,
        params,
        enforces,
        returns,
        broken,
        doc,
        at,
        extent,
    };
}
function lowerEffects(site, clause) {
    site.distinct('effect', clause.effects);
    const effects = site.each(clause.effects, (effect) => (0,facts/* lowerEffect */.jY)(site, effect));
    if (effects.filter((effect) => (0,collections/* isOneOf */.EK)(contract/* MAIN_EFFECTS */.rv, effect)).length !== 1) {
        site.fail('contract/clause', clause, `a tool has exactly one of ${(0,wording/* codeList */.E5)(contract/* MAIN_EFFECTS */.rv, 'or')}`, 'name the strongest that applies, as in `effect write, send`');
    }
    return { effects, at: site.span(clause) };
}
/** A parameter that is declared in quotes is passed in quotes. Any other string is a literal. */
function asParameter(argument, declared) {
    if (argument.$type !== 'Literal' || !argument.text.startsWith('"'))
        return argument;
    if (!declared.some(({ field }) => field.name.text === argument.text))
        return argument;
    const { start, end } = argument;
    const name = { $type: 'Identifier', text: (0,syntax/* nameIn */.ZC)(argument), start, end };
    return { $type: 'Use', name, called: false, args: [], start, end };
}
function lowerEnforces(site, clause, params, declared) {
    const { application, source, destination } = clause;
    const callee = (0,calls/* resolveCallee */.Td)(site, application.reference.parts);
    const args = (0,calls/* lowerArguments */.Iw)(site, callee, { ...application, args: application.args.map((argument) => asParameter(argument, declared)) }, {
        variables: new Map(params.map(({ name, type }) => [name, type])),
        declarations: declared.map(({ field }) => field.name),
    }, 0);
    const end = (node) => {
        const param = params.find(({ name }) => name === (0,syntax/* nameIn */.ZC)(node));
        if (!param)
            site.unknown('parameter', node, () => params.map(({ name }) => name), 'name a parameter of this tool');
        site.resolved(node, param.at);
        return param;
    };
    const flow = source && destination && { source: end(source), destination: end(destination) };
    const readsFlow = (0,expression/* factsReadBy */.bn)((0,expression/* callOf */.C8)(callee, args)).has('data.sensitivity');
    if (readsFlow !== (flow !== undefined)) {
        const name = (0,wording/* code */.aY)((0,expression/* nameOf */.Vb)(callee));
        if (readsFlow)
            site.fail('contract/clause', clause, `${name} is about a flow, but names none here`, 'add `between (source, destination)` with two parameters');
        site.fail('contract/clause', clause, `${name} does not read \`data.sensitivity\`, so \`between\` has no effect`, 'remove `between`, or pass the parameters as arguments');
    }
    return { callee, args, flow, at: site.span(clause) };
}

;// CONCATENATED MODULE: ./build/language/lower/tests.js






function declaredTool(from, symbol, use) {
    return from.once(symbol, use, lowerTool);
}
/** Claims about something that has errors are dropped: those errors already fail the check. */
function lowerTest(site, node) {
    site.distinct('tool', node.tools.map(({ name }) => name));
    const name = (0,syntax/* nameIn */.ZC)(node.name);
    if (node.claims.length === 0) {
        site.fail('contract/clause', node.name, `the test ${(0,wording/* code */.aY)(name)} claims nothing`, 'add `accepts`, `rejects`, `violates` or `satisfies`');
    }
    const tools = node.tools.map((tool) => lowerTool(site, tool));
    const claims = node.claims.flatMap((claim) => site.attempt(() => lowerClaim(site, claim, tools)) ?? []);
    return { name, tools, claims, at: site.span(node.name) };
}
function lowerClaim(site, node, tools) {
    const at = site.span(node);
    if (node.$type === 'CallClaim') {
        const local = tools.find(({ name }) => name === (0,syntax/* nameIn */.ZC)(node.tool));
        if (local)
            site.resolved(node.tool, local.at);
        const tool = local ??
            declaredTool(site, site.need(['tool'], node.tool, tools.map(({ name }) => name)), node.tool);
        resolveKeys(site, node.values, tool.params);
        const values = (0,lower_values/* objectOf */.Xy)(site, node.values);
        return tool.broken ? undefined : { kind: node.verb, tool, values, at };
    }
    if (tools.length === 0) {
        site.fail('contract/clause', node, `\`${node.verb}\` is about the tools declared in its test, and there are none`, 'declare a `tool` inside the test');
    }
    // One policy may be spread over several blocks.
    const blocks = site.lowering.symbols.lookUp(site.unit, ['policy'], (0,syntax/* nameIn */.ZC)(node.policy));
    if (blocks.length === 0)
        site.unknownSymbol(['policy'], node.policy, []);
    for (const { at: declaredAt } of blocks)
        site.resolved(node.policy, declaredAt);
    const rules = new Map(blocks.flatMap((block) => [...declaredPolicy(site, block, node.policy)]));
    if (!rules.has((0,syntax/* nameIn */.ZC)(node.rule)))
        site.unknown('rule', node.rule, () => rules.keys(), 'name a rule of this policy');
    const rule = rules.get((0,syntax/* nameIn */.ZC)(node.rule));
    if (rule)
        site.resolved(node.rule, rule.at);
    return rule && !tools.some(({ broken }) => broken) ? { kind: node.verb, rule, at } : undefined;
}
/** A key that names no field is no error: the call is rejected for it. */
function resolveKeys(site, node, fields) {
    if (node.$type === 'ListValue')
        for (const item of node.items)
            resolveKeys(site, item, fields);
    if (node.$type !== 'ObjectValue')
        return;
    for (const { key, value } of node.entries) {
        for (const field of fields.filter(({ name }) => name === (0,syntax/* nameIn */.ZC)(key))) {
            site.resolved(key, field.at);
            resolveKeys(site, value, (0,model_type/* fieldsOf */.Pf)(field.type));
        }
    }
}

;// CONCATENATED MODULE: ./build/language/lower/program.js












/** Resolves names across files, checks types, and gives the plain model. Outside sources come first in `units`. */
function lowerProgram(units, observer, earlier) {
    observer?.started?.(units);
    const lowering = new lower_site/* Lowering */.C(new symbols/* Symbols */.i(units), observer);
    if (earlier)
        reuseTools(lowering, units, earlier);
    const contracts = new Map();
    const constraints = [];
    const policyRules = [];
    const levels = [];
    const tests = [];
    const firstSeen = new Map();
    for (const [index, unit] of units.entries()) {
        const site = new lower_site/* Site */._(lowering, unit);
        const { server } = unit.home;
        const claimName = (identity, what, at) => {
            const first = firstSeen.get(identity);
            if (first)
                site.report('contract/duplicate', at, `${what} is declared twice`, 'remove or rename one', {
                    related: [{ at: first, label: 'first here' }],
                });
            else
                firstSeen.set(identity, at);
            return !first;
        };
        const lower = (symbol) => {
            const { at, name } = symbol;
            if (symbol.kind === 'tool') {
                const tool = symbol.node ? declaredTool(site, symbol, at) : brokenTool(site, { ...at, text: site.text(at) });
                // A policy source may be a whole repository; its tools are not this one's.
                return (server !== undefined &&
                    claimName(`tool\0${server}\0${name}`, `the tool ${(0,wording/* code */.aY)(name)}`, at) &&
                    (0,collections/* addTo */.DN)(contracts, server, tool));
            }
            if (symbol.kind === 'policy') {
                for (const rule of declaredPolicy(site, symbol, at).values()) {
                    if (rule && claimName(rule.id, `the rule ${(0,wording/* code */.aY)(rule.id)}`, rule.at))
                        policyRules.push(rule);
                }
                return undefined;
            }
            claimName(`${index}\0${symbol.kind}\0${symbol.owner?.name}\0${name}`, `the ${symbol.kind} ${(0,wording/* code */.aY)(name)}`, at);
            if (symbol.kind === 'constraint')
                return constraints.push((0,lower_constraints/* declaredConstraint */.sf)(site, symbol, at));
            if (symbol.kind === 'type')
                return (0,types/* declaredType */.t1)(site, symbol, at);
            if (server !== undefined)
                forbidRedefinition(site, symbol);
            if (symbol.kind === 'level')
                return levels.push({ name, level: (0,lower_levels/* declaredLevel */.f2)(site, symbol, at), server, at });
            return symbol.kind === 'scope' ? declaredScope(site, symbol, at) : (0,lower_constraints/* declaredCapability */.lI)(site, symbol, at);
        };
        for (const symbol of lowering.symbols.declaredIn(unit))
            site.attempt(() => lower(symbol));
        for (const node of unit.syntax.declarations)
            if (node.$type === 'Test')
                site.attempt(() => tests.push(lowerTest(site, node)));
    }
    const { constants, typedConstants, jsonReferences } = lowering;
    const problems = [...units.flatMap(({ syntax }) => syntax.problems), ...lowering.problems];
    return { contracts, constraints, policyRules, levels, tests, constants, typedConstants, jsonReferences, problems };
}
/** Policy reads these by name, so a local namesake could pass for the organisation's. */
function forbidRedefinition(site, symbol) {
    const kinds = symbol.kind === 'level' ? ['level'] : ['scope', 'capability'];
    const [original] = site.lowering.symbols.inOutsideSources(kinds, symbol.name);
    if (!original)
        return;
    const message = `${(0,wording/* code */.aY)(symbol.name)} is declared by the policy source ${(0,wording/* code */.aY)(original.unit.home.source)}`;
    site.report('contract/duplicate', symbol.at, message, 'remove this declaration and use that one', {
        related: [{ at: original.at, label: 'declared here' }],
    });
}


/***/ }),

/***/ 754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Lowering),
/* harmony export */   _: () => (/* binding */ Site)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56566);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73476);



/** Abandons the clause or declaration in hand. Its cause has been reported. */
class Invalid extends Error {
}
const INVALID = new Invalid();
/** For "did you mean", nearest first. */
const MOST_CANDIDATES = 2000;
const IN_PROGRESS = Symbol('in progress');
/** The state that the lowering of one program shares. */
class Lowering {
    symbols;
    observer;
    problems = [];
    constants = [];
    typedConstants = [];
    jsonReferences = [];
    results = new Map();
    problemCounts = new Map();
    partsSpent = new Map();
    /** Declarations that were reported for sharing a name that a policy reads. */
    namesakes = new Set();
    depth = 0;
    constructor(symbols, observer) {
        this.symbols = symbols;
        this.observer = observer;
    }
}
/** A place in a file, from which names are looked up and where errors are reported. */
class Site {
    lowering;
    unit;
    place;
    constructor(lowering, unit, place = {}) {
        this.lowering = lowering;
        this.unit = unit;
        this.place = place;
    }
    with(place) {
        return new Site(this.lowering, this.unit, { ...this.place, ...place });
    }
    span({ start, end }) {
        return { file: this.unit.file, start, end };
    }
    text({ start, end }) {
        return this.unit.file.text.slice(start, end);
    }
    doc({ start }) {
        return this.unit.syntax.docs.get(start);
    }
    resolved(name, target) {
        this.lowering.observer?.resolved?.(this.span(name), target);
    }
    get #mayReport() {
        return (this.lowering.problemCounts.get(this.unit) ?? 0) < _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.problemsPerFile;
    }
    report(rule, node, message, help, details = {}) {
        if (!this.#mayReport)
            return;
        const { problems, problemCounts } = this.lowering;
        problemCounts.set(this.unit, (problemCounts.get(this.unit) ?? 0) + 1);
        const subject = this.place.subject ?? { file: this.unit.file.path };
        problems.push({ rule, subject, key: message, at: this.span(node), message, help, ...details });
    }
    fail(rule, node, message, help, details) {
        this.report(rule, node, message, help, details);
        throw INVALID;
    }
    unknown(what, node, candidates, help) {
        this.lowering.observer?.unknown?.(this, node, candidates);
        const match = this.#mayReport ? (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .closest */ .kp)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .nameIn */ .ZC)(node), candidates()) : undefined;
        const message = `unknown ${what} ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .nameIn */ .ZC)(node))}`;
        if (match === undefined)
            this.fail('contract/unknown-name', node, message, help);
        this.fail('contract/unknown-name', node, message, `did you mean ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(match)}?`, { replacement: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)(match) });
    }
    /** Undefined if the work met an error. */
    attempt(work) {
        try {
            return work();
        }
        catch (error) {
            if (error instanceof Invalid)
                return undefined;
            throw error;
        }
    }
    /** Lowers all items, so that each reports its own errors, and gives up after if any failed. */
    each(items, lower) {
        const results = items.map((item, index) => this.attempt(() => lower(item, index)));
        if (results.includes(undefined))
            throw INVALID;
        return results;
    }
    /** Counts what a use of a name expands to, since many small uses of one large declaration add up. */
    spend(node, parts) {
        const before = this.lowering.partsSpent.get(this.unit) ?? 0;
        this.lowering.partsSpent.set(this.unit, before + parts);
        if (before > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.expandedPerFile)
            throw INVALID;
        if (before + parts <= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.expandedPerFile)
            return;
        const message = `this file has more than the limit of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.expandedPerFile)} parts once its names are expanded`;
        this.fail('contract/limit', node, message, 'use fewer layers of types and scopes, or split the file');
    }
    /** Bounds recursion, through names too. */
    nested(node, work) {
        if (this.lowering.depth >= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.expandedDepth) {
            const message = `this nests deeper than the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.expandedDepth} once its names are expanded`;
            this.fail('contract/limit', node, message, 'use fewer layers of constraints and types');
        }
        this.lowering.depth++;
        try {
            return work();
        }
        finally {
            this.lowering.depth--;
        }
    }
    find(kinds, node) {
        const name = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .nameIn */ .ZC)(node);
        const nearest = kinds.includes('constraint')
            ? (this.place.capabilities ?? []).flatMap((capability) => this.constraintsOf(capability, name))
            : [];
        const matches = nearest.length > 0 ? nearest : this.lowering.symbols.lookUp(this.unit, kinds, name);
        return this.only(matches, node);
    }
    constraintsOf(capability, name) {
        const { symbols } = this.lowering;
        const candidates = name === undefined ? symbols.declaredIn(capability.unit) : symbols.lookUp(capability.unit, ['constraint'], name);
        if (!capability.node)
            throw INVALID;
        return candidates.filter((symbol) => symbol.owner === capability);
    }
    only(matches, node) {
        const [match, other] = matches;
        if (match && other) {
            // Two in one place have been reported where they are declared.
            if (match.unit === other.unit && match.owner === other.owner && match.kind === other.kind)
                throw INVALID;
            const qualified = [match, other].find(({ owner }) => owner);
            const help = qualified
                ? `qualify it, as in ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`${qualified.owner.name}.${match.name}`)}, or rename one`
                : 'rename one';
            const related = matches.slice(0, 5).map(({ at }) => ({ at, label: 'declared here' }));
            this.fail('contract/duplicate', node, `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(match.name)} could mean more than one declaration`, help, {
                related,
            });
        }
        if (match)
            this.resolved(node, match.at);
        return match;
    }
    need(kinds, node, builtins = []) {
        return this.find(kinds, node) ?? this.unknownSymbol(kinds, node, builtins);
    }
    unknownSymbol(kinds, node, builtins, what = kinds.join(' or ')) {
        const visible = () => {
            const names = [];
            for (const { name } of this.lowering.symbols.visibleFrom(this.unit, kinds)) {
                if (names.push(name) >= MOST_CANDIDATES)
                    break;
            }
            return names;
        };
        const help = this.unit.home.source === undefined
            ? 'declare it in this server, or in a library file (one with no tools)'
            : 'declare it in this policy source, which sees only itself and the built-ins';
        this.unknown(what, node, () => [...builtins, ...visible()], help);
    }
    /** Lowers a declaration once, at its own site. `use` is where it was asked for, should that close a cycle. */
    once(symbol, use, lower) {
        const { results } = this.lowering;
        if (results.get(symbol) === IN_PROGRESS) {
            const message = `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(symbol.name)} is defined in terms of itself`;
            this.fail('contract/cycle', use, message, 'break the cycle', {
                related: [{ at: symbol.at, label: 'declared here' }],
            });
        }
        const { node } = symbol;
        if (node && !results.has(symbol)) {
            const declared = symbol;
            const owner = declared.kind === 'capability' ? declared : declared.owner;
            const site = new Site(this.lowering, symbol.unit, owner ? { capabilities: [owner] } : {});
            results.set(symbol, IN_PROGRESS);
            results.set(symbol, site.attempt(() => this.nested(use, () => lower(site, node))));
        }
        const result = results.get(symbol);
        if (result === undefined)
            throw INVALID;
        return result;
    }
    /** Fails on a name that an earlier item has. */
    distinct(what, names) {
        const seen = new Map();
        for (const node of names) {
            const name = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .nameIn */ .ZC)(node);
            const first = seen.get(name);
            if (first) {
                const related = [{ at: this.span(first), label: 'first here' }];
                this.fail('contract/duplicate', node, `the ${what} ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)} is given twice`, 'remove or rename one', {
                    related,
                });
            }
            seen.set(name, node);
        }
    }
}


/***/ }),

/***/ 15776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qv: () => (/* binding */ checkExpressionSize),
/* harmony export */   uD: () => (/* binding */ checkTypeSize),
/* harmony export */   uP: () => (/* binding */ spendOn)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79834);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7716);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);





function around(parts) {
    let [nodes, depth] = [0, 0];
    for (const part of parts)
        [nodes, depth] = [nodes + part.nodes, Math.max(depth, part.depth)];
    return { nodes: nodes + 1, depth: depth + 1 };
}
const sizeOfShared = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoised */ .QC)(sizeOfExpression);
function sizeOfExpression(expression) {
    const parts = (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_4__/* .partsOf */ .CI)(expression).map(sizeOfExpression);
    if (expression.kind === 'call')
        parts.push(sizeOfShared(expression.constraint.body));
    if (expression.kind === 'conforms')
        parts.push(sizeOfType(expression.type));
    return around(parts);
}
const sizeOfNamed = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoised */ .QC)(measureType);
function sizeOfType(type) {
    return type.names ? sizeOfNamed(type) : measureType(type);
}
function measureType(type) {
    const parts = (type.bindings ?? []).map((binding) => sizeOfExpression((0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .conditionOf */ .rI)(binding, { kind: 'variable', name: '' })));
    if (type.kind === 'list')
        parts.push(sizeOfType(type.element));
    if (type.kind === 'union')
        for (const member of type.members)
            parts.push(sizeOfType(member));
    if (type.kind === 'object')
        for (const field of type.fields)
            parts.push(sizeOfType(field.type));
    const { nodes, depth } = around(parts);
    return { nodes: nodes + (type.names?.length ?? 0), depth };
}
function check(site, node, { nodes, depth }) {
    if (nodes <= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.expandedSize && depth <= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.expandedDepth)
        return;
    const excess = nodes > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.expandedSize
        ? `has more than the limit of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .withCommas */ .rX)(_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.expandedSize)} parts`
        : `nests deeper than the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.expandedDepth}`;
    site.fail('contract/limit', node, `this ${excess} once its names are expanded`, 'use fewer layers of constraints and types');
}
function checkExpressionSize(site, node, expression) {
    check(site, node, sizeOfExpression(expression));
}
function checkTypeSize(site, node, type) {
    check(site, node, sizeOfType(type));
}
/** Charges a use of a named type to its file. */
function spendOn(site, node, type) {
    site.spend(node, sizeOfType(type).nodes);
    return type;
}


/***/ }),

/***/ 56304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ KINDS_BY_KEYWORD),
/* harmony export */   i: () => (/* binding */ Symbols)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73476);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95487);



const KINDS_BY_KEYWORD = new Map([
    ['tool', 'tool'],
    ['constraint', 'constraint'],
    ['capability', 'capability'],
    ['resource', 'capability'],
    ['type', 'type'],
    ['scope', 'scope'],
    ['sensitivity', 'level'],
    ['sensitivity_level', 'level'],
    ['policy', 'policy'],
]);
function* declaredIn(unit) {
    const declare = (kind, name, node, owner) => ({
        kind,
        name: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nameIn */ .ZC)(name),
        node,
        unit,
        at: { file: unit.file, start: name.start, end: name.end },
        owner,
    });
    for (const node of unit.syntax.declarations) {
        if (node.$type === 'Scale') {
            for (const level of node.levels)
                yield declare('level', level, node);
        }
        else if (node.$type === 'Capability') {
            const capability = declare('capability', node.name, node);
            yield capability;
            for (const constraint of node.constraints)
                yield declare('constraint', constraint.name, constraint, capability);
        }
        else if (node.$type !== 'Test') {
            const kinds = {
                Tool: 'tool',
                Constraint: 'constraint',
                TypeAlias: 'type',
                Scope: 'scope',
                DataClass: 'level',
                Policy: 'policy',
            };
            yield declare(kinds[node.$type], node.name, node);
        }
    }
    for (const { keyword, name } of unit.syntax.broken) {
        const kind = KINDS_BY_KEYWORD.get(keyword);
        if (kind)
            yield declare(kind, name, undefined);
    }
}
/** The names of all files, in one map for each level of the lookup order. */
class Symbols {
    #declared = new Map();
    #levels = new Map();
    #outside = new Map();
    #tools = new Map();
    #libraries = new Set();
    #own = new Map();
    #serversWithTools = new Set();
    constructor(units) {
        const libraries = new Map();
        const groups = new Map();
        for (const unit of units) {
            const declared = [...declaredIn(unit)];
            const { server, source } = unit.home;
            const groupName = source === undefined ? `server ${server}` : `source ${source}`;
            const group = groups.get(groupName) ?? new Map();
            groups.set(groupName, group);
            const file = new Map();
            const shared = source === undefined ? declared.every(({ kind }) => kind !== 'tool') && libraries : this.#outside;
            if (shared === libraries)
                this.#libraries.add(unit);
            for (const symbol of declared) {
                for (const table of [file, group])
                    (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .addTo */ .DN)(table, symbol.name, symbol);
                if (shared)
                    (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .addTo */ .DN)(shared, symbol.name, symbol);
                if (source !== undefined)
                    continue;
                (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .addTo */ .DN)(symbol.kind === 'tool' ? this.#tools : this.#own, symbol.name, symbol);
                if (symbol.kind === 'tool')
                    this.#serversWithTools.add(server);
            }
            this.#declared.set(unit, declared);
            this.#levels.set(unit, source === undefined ? [file, group, libraries, this.#outside] : [file, group]);
        }
    }
    declaredIn(unit) {
        return this.#declared.get(unit);
    }
    /** The matches at the nearest level that has any. More than one is the caller's error to report. */
    lookUp(unit, kinds, name) {
        for (const table of this.#levels.get(unit)) {
            const matches = ofKinds(table.get(name), kinds);
            if (matches.length > 0 && !matches.every((match) => this.#wouldSubvert(unit, match)))
                return matches;
        }
        // A test in a library may be about any server's tool.
        return unit.home.source === undefined ? ofKinds(this.#tools.get(name), kinds) : [];
    }
    /** Policy stands in library files, and a file of tools must not change what `hosts` means to the rules that judge it. */
    #wouldSubvert(reader, { kind, name, unit }) {
        if (kind !== 'constraint' || !this.#libraries.has(reader))
            return false;
        const isAmongTools = unit.home.source === undefined && !this.#libraries.has(unit);
        return isAmongTools && ((0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .isBuiltin */ .iK)(name) || this.inOutsideSources([kind], name).length > 0);
    }
    inOutsideSources(kinds, name) {
        return ofKinds(this.#outside.get(name), kinds);
    }
    /** The repository's declarations that could pass for `original`, or for a built-in. Sibling servers keep their own names. */
    namesakesOf(kinds, name, original) {
        const server = original?.unit.home.server;
        const isShared = server === '.' || !this.#serversWithTools.has(server);
        const namesakes = ofKinds(this.#own.get(name), kinds);
        return namesakes.filter(({ unit }) => unit !== original?.unit && (isShared || unit.home.server === server));
    }
    /** Nearest first; shadowed declarations are included. */
    *visibleFrom(unit, kinds) {
        for (const table of this.#levels.get(unit))
            for (const symbols of table.values())
                yield* ofKinds(symbols, kinds);
    }
}
function ofKinds(symbols, kinds) {
    return (symbols ?? []).filter((symbol) => kinds.includes(symbol.kind));
}


/***/ }),

/***/ 76824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ lowerTypeName),
/* harmony export */   ge: () => (/* binding */ lowerType),
/* harmony export */   oI: () => (/* binding */ bind),
/* harmony export */   oc: () => (/* binding */ lowerField),
/* harmony export */   t1: () => (/* binding */ declaredType)
/* harmony export */ });
/* harmony import */ var _model_level_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63708);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7716);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73476);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95487);
/* harmony import */ var _assignable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56204);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8972);
/* harmony import */ var _constraints_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11081);
/* harmony import */ var _levels_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77698);
/* harmony import */ var _size_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(15776);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(23199);











function declaredType(from, symbol, use) {
    return from.once(symbol, use, (site, node) => {
        if (_vocabulary_js__WEBPACK_IMPORTED_MODULE_4__/* .BUILTIN_TYPES */ .co.has(symbol.name)) {
            site.fail('contract/duplicate', node.name, `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(symbol.name)} is a built-in type`, 'give this type another name');
        }
        const type = lowerType(site, node.type);
        (0,_size_js__WEBPACK_IMPORTED_MODULE_9__/* .checkTypeSize */ .uD)(site, node.name, type);
        return named(type, symbol.name);
    });
}
/** A union's members carry the name, since unions are flattened. */
function named(type, name) {
    return (0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .unionOf */ .Z6)((0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .membersOf */ .lS)(type).map((member) => ({ ...member, names: [...(member.names ?? []), name] })));
}
function lowerField(site, node, doc = site.doc(node)) {
    const type = node.settings
        .map((setting) => appliedBy(site, setting))
        .reduce((bound, applied) => apply(site, bound, applied), lowerType(site, node.type));
    (0,_size_js__WEBPACK_IMPORTED_MODULE_9__/* .checkTypeSize */ .uD)(site, node.name, type);
    return { name: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .nameIn */ .ZC)(node.name), optional: node.optional, type, doc, at: site.span(node.name) };
}
function lowerType(site, node) {
    return site.nested(node, () => {
        const type = (0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .unionOf */ .Z6)(node.members.map((term) => lowerTerm(site, term)));
        return node.bindings.reduce((bound, { reference, args, start, end }) => apply(site, bound, { parts: reference.parts, args, start, end }), type);
    });
}
function lowerTerm(site, node) {
    const wrap = (element, count) => count === 0 ? element : site.nested(node, () => wrap({ kind: 'list', element }, count - 1));
    return wrap(lowerElement(site, node), node.dimensions.length);
}
function lowerElement(site, node) {
    if (node.group)
        return lowerType(site, node.group);
    if (node.literal)
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .typeOfScalar */ .cl)((0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .scalarOf */ .ol)(site, node.literal));
    if (node.object) {
        site.distinct('field', node.object.fields.map(({ name }) => name));
        return { kind: 'object', fields: site.each(node.object.fields, (field) => lowerField(site, field)) };
    }
    const { parts } = node.reference;
    if (!node.argument)
        return lowerTypeName(site, parts);
    const name = (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .scalarOf */ .ol)(site, node.argument);
    if (site.text(node.reference) !== 'json' || typeof name !== 'string') {
        site.fail('contract/type', node, 'only `json("name")` takes an argument in a type', 'bind a constraint with `@`, as in `string @ max_length(10)`');
    }
    site.resolved(node.reference, 'type');
    site.lowering.jsonReferences.push({ name, at: site.span(node.argument) });
    return { kind: 'json', contract: name };
}
const HABITS = new Map([
    ['integer', 'int'],
    ['float', 'number'],
    ['bool', 'boolean'],
    ['str', 'string'],
    ['object', 'json'],
    ['array', 'json[]'],
]);
function lowerTypeName(site, parts) {
    const name = parts.at(-1);
    if (parts.length > 1)
        return constraintAsType(site, (0,_calls_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveCallee */ .Td)(site, parts), name);
    const builtin = _vocabulary_js__WEBPACK_IMPORTED_MODULE_4__/* .BUILTIN_TYPES */ .co.get(name.text);
    if (builtin) {
        site.resolved(name, 'type');
        return builtin;
    }
    const symbol = site.find(['type', 'constraint'], name);
    if (symbol?.kind === 'type')
        return (0,_size_js__WEBPACK_IMPORTED_MODULE_9__/* .spendOn */ .uP)(site, name, declaredType(site, symbol, name));
    if (symbol)
        return constraintAsType(site, (0,_constraints_js__WEBPACK_IMPORTED_MODULE_7__/* .declaredConstraint */ .sf)(site, symbol, name), name);
    if (name.text === 'SelectOnly' || name.text === 'not_option')
        return constraintAsType(site, (0,_calls_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveCallee */ .Td)(site, parts), name);
    const replacement = HABITS.get(name.text);
    if (replacement === undefined)
        site.unknownSymbol(['type', 'constraint'], name, _vocabulary_js__WEBPACK_IMPORTED_MODULE_4__/* .BUILTIN_TYPES */ .co.keys(), 'type');
    site.fail('contract/unknown-name', name, `unknown type ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name.text)}`, `did you mean ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(replacement)}?`, {
        replacement,
    });
}
function constraintAsType(site, callee, name) {
    const [type, ...more] = (0,_calls_js__WEBPACK_IMPORTED_MODULE_6__/* .paramTypesOf */ .iN)(callee);
    if (!type || more.length > 0) {
        site.fail('contract/type', name, `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name.text)} does not take exactly one argument, so it is no type`, 'write a type, and bind the constraint with `@`');
    }
    return named(bind((0,_size_js__WEBPACK_IMPORTED_MODULE_9__/* .spendOn */ .uP)(site, name, type), { callee, args: [], at: site.span(name) }, type), name.text);
}
/** `constraint: c(x)` and `c: x` both mean `@ c(x)`. */
function appliedBy(site, { reference, value, start, end }) {
    if (site.text(reference) !== 'constraint')
        return { parts: reference.parts, args: [value], start, end };
    if (value.$type === 'Use')
        return { parts: [value.name], args: value.args, start, end };
    if (value.$type === 'Chain' && value.head.$type === 'Use' && !value.head.called && value.steps.length === 1) {
        const { name, args } = value.steps[0];
        return { parts: [value.head.name, { ...name, $type: 'Identifier' }], args, start, end };
    }
    site.fail('contract/type', value, 'expected the name of a constraint', 'write it as in `constraint: SelectOnly`');
}
/** A use may raise the label of a named type. Lowering it would take the value out of a rule's reach. */
function labelled(site, type, label, at) {
    for (const { label: own } of (0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .layersOf */ .w)(type)) {
        if (!own || ((0,_model_level_js__WEBPACK_IMPORTED_MODULE_0__/* .orderOf */ .mJ)(label, own) ?? -1) >= 0)
            continue;
        site.fail('contract/type', at, `this type is labelled ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(own.name)} already, and ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(label.name)} is not at or above that`, 'remove this label, or use a type without one');
    }
    return (0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .unionOf */ .Z6)((0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .membersOf */ .lS)(type).map((member) => ({ ...member, label })));
}
function apply(site, type, applied) {
    site.spend(applied, (0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .layersOf */ .w)(type).reduce((copied, { bindings }) => copied + 1 + (bindings?.length ?? 0), 0));
    if (applied.parts.length === 1 && applied.parts[0].text === 'sensitivity') {
        site.resolved(applied.parts[0], 'constraint');
        const label = (0,_levels_js__WEBPACK_IMPORTED_MODULE_8__/* .lowerLevel */ .Ex)(site, (0,_levels_js__WEBPACK_IMPORTED_MODULE_8__/* .nameArgument */ .Dj)(site, applied, applied.args, '@ sensitivity(STAFF)'));
        return labelled(site, type, label, applied);
    }
    const callee = (0,_calls_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveCallee */ .Td)(site, applied.parts);
    const name = (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(applied.parts.at(-1).text);
    const [valueType] = (0,_calls_js__WEBPACK_IMPORTED_MODULE_6__/* .paramTypesOf */ .iN)(callee);
    if (!valueType)
        site.fail('contract/type', applied, `${name} takes no value`, `it is about the whole call: write \`enforces\` and its name`);
    const args = (0,_calls_js__WEBPACK_IMPORTED_MODULE_6__/* .lowerArguments */ .Iw)(site, callee, applied, { variables: new Map() }, 1);
    const bound = bind(type, { callee, args, at: site.span(applied) }, valueType);
    if (bound)
        return bound;
    const wanted = (0,_assignable_js__WEBPACK_IMPORTED_MODULE_5__/* .describeType */ .MF)(valueType);
    site.fail('contract/type', applied, `${name} applies to ${wanted}, not to ${(0,_assignable_js__WEBPACK_IMPORTED_MODULE_5__/* .describeType */ .MF)(type)}`, `declare the value as ${wanted}, or remove the constraint`);
}
/** Puts a binding on each part of a type that it judges; undefined if some part is of another type. */
function bind(type, binding, valueType) {
    if (type.kind === 'null')
        return type;
    if (type.kind === 'union') {
        const members = type.members.map((member) => bind(member, binding, valueType));
        return members.every((member) => member !== undefined) ? { ...type, members } : undefined;
    }
    if ((0,_assignable_js__WEBPACK_IMPORTED_MODULE_5__/* .isAssignable */ .Yp)(type, valueType, false))
        return { ...type, bindings: [...(type.bindings ?? []), binding] };
    if (type.kind !== 'list')
        return undefined;
    const element = bind(type.element, binding, valueType);
    return element && { ...type, element };
}


/***/ }),

/***/ 23199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VF: () => (/* binding */ typedList),
/* harmony export */   Xy: () => (/* binding */ objectOf),
/* harmony export */   cl: () => (/* binding */ typeOfScalar),
/* harmony export */   iG: () => (/* binding */ typedValue),
/* harmony export */   ol: () => (/* binding */ scalarOf),
/* harmony export */   pP: () => (/* binding */ typedScalar)
/* harmony export */ });
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79834);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7716);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56566);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73476);




function scalarOf(site, node) {
    if (!/^[-\d]/.test(node.text))
        return JSON.parse(node.text);
    const value = Number(node.text);
    if (!Number.isFinite(value))
        site.fail('contract/type', node, `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(node.text)} is too large a number`, 'use a smaller one');
    return value;
}
function typeOfScalar(value) {
    return value === null ? { kind: 'null' } : { kind: 'literal', value };
}
function typedScalar(value) {
    return { expression: (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)(value), type: typeOfScalar(value) };
}
/** A list of levels has no type of its own; `in` takes it apart before it gets here. */
function typedList(site, node, items) {
    const types = items.map(({ type }) => {
        if (type.kind === 'level')
            site.fail('contract/type', node, 'a list of levels can only follow `in`', 'compare levels with `<=` or `in`');
        return type;
    });
    return {
        expression: { kind: 'list', items: items.map(({ expression }) => expression) },
        type: { kind: 'list', element: (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .unionOf */ .Z6)(types) },
    };
}
/** The value of a capability's field. */
function typedValue(site, node) {
    if (node.$type === 'Literal')
        return typedScalar(scalarOf(site, node));
    if (node.$type === 'ListValue')
        return typedList(site, node, node.items.map((item) => typedValue(site, item)));
    site.fail('contract/type', node, "a field's value cannot be an object", 'use one field for each value');
}
function objectOf(site, node) {
    site.distinct('key', node.entries.map(({ key }) => key));
    return Object.fromEntries(node.entries.map(({ key, value }) => [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .nameIn */ .ZC)(key), jsonOf(site, value)]));
}
function jsonOf(site, node) {
    if (node.$type === 'Literal')
        return scalarOf(site, node);
    return node.$type === 'ListValue' ? node.items.map((item) => jsonOf(site, item)) : objectOf(site, node);
}


/***/ }),

/***/ 84926:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ isSpaced)
/* harmony export */ });
/** Words that an operand follows. After any other word, a bracket opens its arguments or makes a list type. */
const OPERATORS = new Set([
    'not',
    'and',
    'or',
    'in',
    'contains',
    'starts_with',
    'with',
    'require',
    'where',
    'between',
    'returns',
]);
/** Whether a space goes before a token. It depends on the tokens alone, which hold no comments. */
function isSpaced(tokens, index) {
    const previous = tokens[index - 1];
    const { text } = tokens[index];
    if (!previous || ['(', '[', '.'].includes(previous.text))
        return false;
    if ([')', ']', '.', ',', ':', '?'].includes(text))
        return false;
    if (text === '}')
        return previous.text !== '{';
    if (text !== '(' && text !== '[')
        return true;
    if (previous.kind === 'symbol')
        return !')]}'.includes(previous.text);
    return OPERATORS.has(previous.text) && tokens[index - 2]?.text !== '.';
}


/***/ }),

/***/ 95487:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hq: () => (/* binding */ BUILTIN_PARAMS),
/* harmony export */   Jx: () => (/* binding */ BOOLEAN),
/* harmony export */   Tu: () => (/* binding */ POLICY_FACTS),
/* harmony export */   co: () => (/* binding */ BUILTIN_TYPES),
/* harmony export */   iK: () => (/* binding */ isBuiltin),
/* harmony export */   kH: () => (/* binding */ MEMBERS)
/* harmony export */ });
/* unused harmony export STRING */
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7716);

const STRING = { kind: 'string' };
const BOOLEAN = { kind: 'boolean' };
const INT = { kind: 'int' };
const NUMBER = { kind: 'number' };
const PATH = { kind: 'string', meaning: 'Path' };
const URL_TYPE = { kind: 'string', meaning: 'URL' };
const SQL = { kind: 'string', meaning: 'SqlQuery' };
const listOf = (element) => ({ kind: 'list', element });
const BUILTIN_TYPES = new Map([
    ['string', STRING],
    ['int', INT],
    ['number', NUMBER],
    ['boolean', BOOLEAN],
    ['json', _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .JSON_TYPE */ .sR],
    ['any', _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .JSON_TYPE */ .sR],
    ['Path', PATH],
    ['path', PATH],
    ['URL', URL_TYPE],
    ['url', URL_TYPE],
    ['SqlQuery', SQL],
    ['secret', { kind: 'string', meaning: 'secret' }],
    ['Fingerprint', { kind: 'string', meaning: 'Fingerprint' }],
]);
const SCALAR = { kind: 'union', members: [STRING, NUMBER, BOOLEAN] };
/** The types of each built-in's arguments, the value first. */
const BUILTIN_PARAMS = {
    within: [PATH, STRING],
    hosts: [URL_TYPE, listOf(STRING)],
    SelectOnly: [SQL],
    tables: [SQL, listOf(STRING)],
    forbidden: [SQL, listOf(STRING)],
    not_option: [STRING],
    one_of: [SCALAR, listOf(SCALAR)],
    pattern: [STRING, STRING],
    max_length: [STRING, INT],
    min: [NUMBER, NUMBER],
    max: [NUMBER, NUMBER],
};
function isBuiltin(name) {
    return Object.hasOwn(BUILTIN_PARAMS, name);
}
const member = (name, result, ...params) => ({
    lowersTo: { member: name },
    params,
    result,
});
const test = (builtin) => ({ lowersTo: { builtin }, params: [STRING], result: BOOLEAN });
const STRING_MEMBERS = [
    ['length', member('length', INT)],
    ['lowercase', member('lowercase', STRING)],
    ['uppercase', member('uppercase', STRING)],
    ['starts_with', member('starts_with', BOOLEAN, STRING)],
    ['ends_with', member('ends_with', BOOLEAN, STRING)],
    ['contains', member('contains', BOOLEAN, STRING)],
    ['matches', test('pattern')],
];
/** `json` has the methods of whatever it turns out to be; its other names are its fields. */
const MEMBERS = {
    string: new Map(STRING_MEMBERS),
    Path: new Map([
        ...STRING_MEMBERS,
        ['within', test('within')],
        ['starts_with', test('within')],
        ['name', member('path.name', STRING)],
        ['extension', member('path.extension', STRING)],
        ['exists', member('path.exists', BOOLEAN)],
        ['is_file', member('path.is_file', BOOLEAN)],
        ['is_directory', member('path.is_directory', BOOLEAN)],
    ]),
    URL: new Map([
        ...STRING_MEMBERS,
        ['starts_with', member('url.starts_with', BOOLEAN, STRING)],
        ['scheme', member('url.scheme', STRING)],
        ['host', member('url.host', STRING)],
        ['port', member('url.port', INT)],
        ['path', member('url.path', STRING)],
    ]),
    list: new Map([
        ['length', member('length', INT)],
        ['contains', member('contains', BOOLEAN, _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .JSON_TYPE */ .sR)],
    ]),
    json: new Map([
        ...STRING_MEMBERS.filter(([, { params }]) => params.length > 0),
        ['contains', member('contains', BOOLEAN, _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .JSON_TYPE */ .sR)],
    ]),
};
const POLICY_FACTS = {
    tools: new Map([
        ['name', { fact: 'tool.name', type: STRING }],
        ['description', { fact: 'tool.description', type: STRING }],
        ['contracted', { fact: 'tool.contracted', type: BOOLEAN }],
        ['effect', { fact: 'tool.effect', type: BOOLEAN, argument: 'effect', fromContract: true }],
        ['sensitivity', { fact: 'tool.sensitivity', type: BOOLEAN, argument: 'level', fromContract: true }],
        ['labelled', { fact: 'tool.labelled', type: BOOLEAN, fromContract: true }],
        ['human_approval', { fact: 'tool.human_approval', type: BOOLEAN, fromContract: true }],
        ['capability', { fact: 'tool.capability', type: BOOLEAN, argument: 'optional capability', fromContract: true }],
        ['scope', { fact: 'tool.scope', type: BOOLEAN, argument: 'optional scope', fromContract: true }],
        ['any_param', { over: 'param', owner: 'params' }],
    ]),
    params: new Map([
        ['name', { fact: 'param.name', type: STRING }],
        ['optional', { fact: 'param.optional', type: BOOLEAN }],
        ['schema', { fact: 'param.schema', type: _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .JSON_TYPE */ .sR }],
        ['type', { fact: 'param.type', type: BOOLEAN, argument: 'type', fromContract: true }],
        ['sensitivity', { fact: 'param.sensitivity', type: BOOLEAN, argument: 'level', fromContract: true }],
        ['constrained', { fact: 'param.constrained', type: BOOLEAN, fromContract: true }],
    ]),
    servers: new Map([
        ['name', { fact: 'server.name', type: STRING }],
        ['any_tool', { over: 'tool', owner: 'tools' }],
    ]),
    json_contracts: new Map([
        ['name', { fact: 'json.name', type: STRING }],
        ['description', { fact: 'json.description', type: STRING }],
        ['rules', { fact: 'json.rules', type: listOf(STRING) }],
        ['examples', { fact: 'json.examples', type: listOf(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .JSON_TYPE */ .sR) }],
        ['schema', { fact: 'json.schema', type: _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .JSON_TYPE */ .sR }],
        ['any_field', { over: 'field', owner: 'fields' }],
    ]),
    fields: new Map([
        ['name', { fact: 'field.name', type: STRING }],
        ['schema', { fact: 'field.schema', type: _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .JSON_TYPE */ .sR }],
    ]),
};


/***/ })

};
