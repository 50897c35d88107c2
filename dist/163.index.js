export const id = 163;
export const ids = [163];
export const modules = {

/***/ 17696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J2: () => (/* binding */ draftParam),
/* harmony export */   it: () => (/* binding */ draftContract)
/* harmony export */ });
/* unused harmony export hintedEffect */
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29598);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64505);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7716);
/* harmony import */ var _schemas_shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12510);
/* harmony import */ var _schemas_tool_shapes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26060);
/* harmony import */ var _draft_type_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69942);






const WIDTH = 100;
const INDENT = '  ';
/** Only what a hint says outright: MCP's defaults are no statement about the tool. */
function hintedEffect({ json }) {
    const annotations = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .own */ .ZV)(json, 'annotations');
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .own */ .ZV)(annotations, 'readOnlyHint') === true)
        return 'read';
    const destructive = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .own */ .ZV)(annotations, 'destructiveHint');
    return typeof destructive === 'boolean' ? (destructive ? 'destructive' : 'write') : undefined;
}
/** A contract that matches a definition. It never invents a label, a constraint or an approval. */
function draftContract(definition) {
    const effect = hintedEffect(definition);
    const lines = [
        effect ? `effect ${effect}` : '// No hint gives the effect. Add `effect read`, `write` or `destructive`.',
        ...(0,_schemas_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOfVariants */ .jI)((0,_schemas_tool_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .inputShapeOf */ .x)(definition).variants()).map((served) => draftParam(definition, served)),
    ];
    return `tool ${(0,_model_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printName */ .To)(definition.name)} {\n${lines.map((line) => `${INDENT}${line}\n`).join('')}}\n`;
}
/** A `param` clause, laid out to stand one level deep. */
function draftParam(definition, served) {
    const field = (0,_draft_type_js__WEBPACK_IMPORTED_MODULE_4__/* .draftField */ .c)(served, { guess: { tool: definition.name, root: (0,_schemas_tool_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .inputShapeOf */ .x)(definition).schema } });
    return layOutField(field, INDENT, 'param ', '');
}
function isGuessed(type) {
    return (0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .layersOf */ .w)(type).some((layer) => layer.kind === 'string' && layer.meaning !== undefined);
}
function layOutField(field, indent, before, after) {
    const head = `${before}${(0,_model_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printName */ .To)(field.name)}${field.optional ? '?' : ''}: `;
    const hasInnerGuess = [...(0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsWithin */ .Nh)([field])].slice(1).some(([, inner]) => isGuessed(inner.type));
    const fits = indent.length + head.length + (0,_model_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printType */ .OC)(field.type).length <= WIDTH;
    const type = fits && !hasInnerGuess ? (0,_model_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printType */ .OC)(field.type) : layOutType(field.type, indent);
    return `${head}${type}${after}${isGuessed(field.type) ? ' // type guessed' : ''}`;
}
function layOutType(type, indent) {
    const inner = indent + INDENT;
    if (type.kind === 'object' && type.fields.length > 0) {
        return `{\n${type.fields.map((field) => `${inner}${layOutField(field, inner, '', ',')}\n`).join('')}${indent}}`;
    }
    if (type.kind === 'list') {
        return type.element.kind === 'union'
            ? `(${layOutType(type.element, indent)})[]`
            : `${layOutType(type.element, indent)}[]`;
    }
    return type.kind === 'union' ? type.members.map((member) => layOutType(member, indent)).join(' | ') : (0,_model_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printType */ .OC)(type);
}


/***/ }),

/***/ 69942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ draftType),
/* harmony export */   c: () => (/* binding */ draftField)
/* harmony export */ });
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64505);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33589);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7716);
/* harmony import */ var _schemas_shape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12510);
/* harmony import */ var _guess_meaning_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80917);





/** Deeper than this a draft says `json`, to stay readable and inside the parser's limits. */
const DEEPEST = 6;
const NOWHERE = (0,_model_source_js__WEBPACK_IMPORTED_MODULE_1__/* .startOfPath */ .dG)('');
/** The field that matches a served one. It has no constraints. */
function draftField(served, options = {}, above = []) {
    const meaning = options.guess && (0,_guess_meaning_js__WEBPACK_IMPORTED_MODULE_4__/* .guessMeaning */ .X)(served, options.guess);
    const type = draftShape(served, { kind: 'string', meaning }, options, above);
    return { name: served.name, optional: served.optional, type, at: NOWHERE };
}
/** The type that matches a schema, without guesses. */
function draftType(shape) {
    return draftShape(shape, { kind: 'string' }, {}, []);
}
function draftShape(shape, text, options, above) {
    const variants = shape.variants();
    if (above.length > DEEPEST || above.includes(shape.schema))
        return _model_type_js__WEBPACK_IMPORTED_MODULE_2__/* .JSON_TYPE */ .sR;
    if (variants.length === 0 || variants.some(({ type }) => type === 'any'))
        return _model_type_js__WEBPACK_IMPORTED_MODULE_2__/* .JSON_TYPE */ .sR;
    const inside = [...above, shape.schema];
    const ofType = (...types) => variants.filter(({ type }) => types.includes(type));
    const numbers = ofType('integer', 'number');
    const members = [
        ...scalars(ofType('string'), text),
        ...scalars(numbers, { kind: numbers.every(({ type }) => type === 'integer') ? 'int' : 'number' }),
        ...scalars(ofType('boolean'), { kind: 'boolean' }),
    ];
    if (ofType('array').length > 0)
        members.push({ kind: 'list', element: draftShape((0,_schemas_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOfVariants */ .KY)(shape, variants), text, options, inside) });
    const objects = ofType('object').map((variant) => {
        return { kind: 'object', fields: (0,_schemas_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOfVariants */ .jI)([variant]).map((field) => draftField(field, options, inside)) };
    });
    members.push(...new Map(objects.map((object) => [(0,_model_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printType */ .OC)(object), object])).values());
    if (ofType('null').length > 0)
        members.push({ kind: 'null' });
    return (0,_model_type_js__WEBPACK_IMPORTED_MODULE_2__/* .unionOf */ .Z6)(members);
}
function scalars(variants, open) {
    if (variants.some(({ values }) => !values))
        return [open];
    const values = new Set(variants.flatMap((variant) => variant.values));
    return [...values].map((value) => ({ kind: 'literal', value }));
}


/***/ }),

/***/ 50201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mV: () => (/* binding */ whereItWas),
/* harmony export */   rX: () => (/* binding */ atBase),
/* harmony export */   wP: () => (/* binding */ isWhole)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33589);


function isWhole(pair) {
    return pair.base !== undefined && pair.head !== undefined;
}
const asOutside = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .QC)((file) => ({ ...file, outside: true }));
/** A place in one of the base's files. Its line means nothing at head, so nothing may link to it. */
function atBase(span) {
    return { ...span, file: asOutside(span.file) };
}
/** Where to report something that is gone: the file that held it, if head still has that. */
function whereItWas(span, { headFile }) {
    const file = span.file.outside ? undefined : headFile(span.file.path);
    return file ? (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .startOf */ .GH)(file) : atBase(span);
}


/***/ }),

/***/ 80057:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ clauseMeaning),
/* harmony export */   Ui: () => (/* binding */ expressionMeaning),
/* harmony export */   Uz: () => (/* binding */ outlineMeaning),
/* harmony export */   aP: () => (/* binding */ ruleMeaning),
/* harmony export */   cY: () => (/* binding */ valuesMeaning),
/* harmony export */   co: () => (/* binding */ contractMeaning),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   y6: () => (/* binding */ levelMeaning)
/* harmony export */ });
/* unused harmony export typeMeaning */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79834);
// Texts that are equal where two parts of the model mean the same, whatever their names, order and place.



const AS_WRITTEN = (variable) => variable;
function digestOf(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('base64url').slice(0, 16);
}
function setOf(meanings) {
    return `{${[...new Set(meanings)].toSorted().join()}}`;
}
function levelMeaning(level) {
    return level ? JSON.stringify([level.name, level.scale]) : '';
}
const constraintMeaning = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .QC)(({ params, body }) => digestOf(expressionMeaning(body, (variable) => String(params.findIndex(({ name }) => name === variable)))));
function expressionMeaning(expression, naming = AS_WRITTEN) {
    const of = (part) => expressionMeaning(part, naming);
    const unordered = (part) => (part.kind === 'list' ? setOf(part.items.map(of)) : of(part));
    const applied = (name) => `${name}(${(0,_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(expression).map(of).join()})`;
    switch (expression.kind) {
        case 'literal':
            return JSON.stringify(expression.value);
        case 'level':
            return levelMeaning(expression.level);
        case 'variable':
            return `$${JSON.stringify(naming(expression.name))}`;
        case 'field':
            return `field${JSON.stringify([expression.capability, expression.name])}`;
        case 'and':
        case 'or':
            return expression.kind + setOf(expression.operands.map(of));
        case 'compare':
            return expression.operator === 'in'
                ? `in(${of(expression.left)},${unordered(expression.right)})`
                : applied(expression.operator);
        case 'rank':
            return applied(`rank${expression.operator}`);
        case 'builtin':
            return `${expression.name}(${expression.args.map(unordered).join()})`;
        case 'call':
            return applied(constraintMeaning(expression.constraint));
        case 'member':
            return applied(`.${expression.member}`);
        case 'property':
        case 'fact':
            return applied(expression.kind + JSON.stringify(expression.name));
        case 'conforms':
            return applied(`conforms${valuesMeaning(expression.type)}`);
        case 'any':
            return applied(`any_${expression.over}`);
        case 'list':
        case 'not':
            return applied(expression.kind);
    }
}
function bindingMeaning({ callee, args }) {
    return expressionMeaning((0,_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(callee, args));
}
/** One layer of a type. `inner` gives the types that it holds. */
function layerMeaning(type, inner) {
    const bindings = type.bindings ? setOf(type.bindings.map(bindingMeaning)) : '{}';
    switch (type.kind) {
        case 'string':
            return (type.meaning ?? 'string') + bindings;
        case 'json':
            return `json${JSON.stringify(type.contract ?? null)}${bindings}`;
        case 'literal':
            return JSON.stringify(type.value) + bindings;
        case 'list':
            return `[${inner(type.element)}]${bindings}`;
        case 'union':
            return `union${setOf(type.members.map(inner))}${bindings}`;
        case 'object':
            return `object${fieldsMeaning(type.fields, inner)}${bindings}`;
        default:
            return type.kind + bindings;
    }
}
function fieldsMeaning(fields, of) {
    return setOf(fields.map(({ name, optional, type }) => `${JSON.stringify(name)}${optional ? '?' : ':'}${of(type)}`));
}
/** The values that a type admits. */
function valuesMeaning(type) {
    return layerMeaning(type, valuesMeaning);
}
/** The values that a type admits, leaving out the fields of its objects. */
function outlineMeaning(type) {
    return layerMeaning(type.kind === 'object' ? { ...type, fields: [] } : type, outlineMeaning);
}
/** Its values, and the labels and names that policy selects it by. */
function typeMeaning(type) {
    return layerMeaning(type, typeMeaning) + levelMeaning(type.label) + (type.names ? setOf(type.names) : '');
}
function clauseMeaning({ callee, args, flow }, naming = AS_WRITTEN) {
    const ends = flow ? [flow.source, flow.destination].map(({ name }) => naming(name)) : [];
    return expressionMeaning((0,_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(callee, args), naming) + JSON.stringify(ends);
}
function permissionMeaning({ operation, condition }) {
    return JSON.stringify(operation) + (condition ? expressionMeaning(condition) : '');
}
const scopeMeaning = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .QC)(({ name, ceiling, permissions }) => digestOf(JSON.stringify(name) + levelMeaning(ceiling) + setOf(permissions.map(permissionMeaning))));
const contractMeaning = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .QC)((contract) => [
    setOf(contract.effect?.effects ?? []),
    levelMeaning(contract.sensitivity),
    contract.approval,
    setOf(contract.capabilities.map(({ name }) => name)),
    setOf(contract.scopes.map((group) => setOf(group.map(scopeMeaning)))),
    setOf(contract.performs.map((operation) => JSON.stringify(operation))),
    fieldsMeaning(contract.params, typeMeaning),
    setOf(contract.enforces.map((clause) => clauseMeaning(clause))),
    contract.returns ? typeMeaning(contract.returns.type) : '',
].join(';'));
/** What a rule selects and demands, leaving out its id, its level and its reason. */
const ruleMeaning = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoised */ .QC)(({ subjects, filter, demand }) => {
    const parts = [subjects, filter ? expressionMeaning(filter) : '', demand.kind];
    if (demand.kind === 'require')
        parts.push(expressionMeaning(demand.condition));
    if (demand.kind === 'enforce') {
        const { callee, args } = demand.enforcement;
        parts.push(bindingMeaning({ callee, args: args ?? [] }));
    }
    return parts.join(';');
});


/***/ }),

/***/ 1768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ clauseShifts),
/* harmony export */   C1: () => (/* binding */ clausesImply)
/* harmony export */ });
/* unused harmony export allOf */
/* harmony import */ var _constraints_implication_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17394);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79834);
/* harmony import */ var _model_meaning_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80057);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64505);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13411);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7716);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56566);
/* harmony import */ var _shift_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69705);








/** Whether the calls that a contract's types and these clauses admit all meet a condition. */
function clausesImply({ params }, clauses, conclusion) {
    const variables = new Map(params.map(({ name, optional, type }) => [name, optional ? (0,_model_type_js__WEBPACK_IMPORTED_MODULE_3__/* .unionOf */ .Z6)([type, { kind: 'null' }]) : type]));
    return (0,_constraints_implication_index_js__WEBPACK_IMPORTED_MODULE_0__/* .implies */ .M0)(variables, allOf(clauses.filter(({ flow }) => !flow)), conclusion);
}
function allOf(clauses) {
    const operands = clauses.map(({ callee, args }) => (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_6__/* .callOf */ .C8)(callee, args));
    return operands.length > 1 ? { kind: 'and', operands } : (operands[0] ?? (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .eu)(true));
}
function without(clauses, others) {
    const meanings = new Set(others.map((clause) => (0,_model_meaning_js__WEBPACK_IMPORTED_MODULE_1__/* .clauseMeaning */ .BF)(clause)));
    return clauses.filter((clause) => !meanings.has((0,_model_meaning_js__WEBPACK_IMPORTED_MODULE_1__/* .clauseMeaning */ .BF)(clause)));
}
/** `old` has head's names for the parameters. */
function* clauseShifts(tool, old, now) {
    const [lost, gained] = [without(old.enforces, now.enforces), without(now.enforces, old.enforces)];
    if (lost.length === 0 && gained.length === 0)
        return;
    const keeps = (contract, missing) => {
        if (missing.length === 0)
            return _shift_js__WEBPACK_IMPORTED_MODULE_5__/* .PROVED */ .jS;
        if (missing.some(({ flow }) => flow))
            return { kind: 'unproven', reason: 'it is about a flow between parameters' };
        return clausesImply(contract, contract.enforces, allOf(missing));
    };
    const direction = (0,_shift_js__WEBPACK_IMPORTED_MODULE_5__/* .directionOf */ .FR)(keeps(now, lost), () => keeps(old, gained));
    if (!direction)
        return;
    // No value can show the loss of a constraint on the call's context, but nothing else can stand in for it.
    const isContextLost = gained.length === 0 && (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_6__/* .factsReadBy */ .bn)(allOf(lost)).size > 0;
    const kind = direction.kind === 'unproven' && isContextLost ? 'widened' : direction.kind;
    const [before, after] = [lost, gained].map((clauses) => (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .codeList */ .E5)(clauses.map(_model_print_js__WEBPACK_IMPORTED_MODULE_2__/* .printBinding */ .r3)) || 'nothing');
    const change = before === after ? `${after}, which changed` : `${after} in place of ${before}`;
    const verb = {
        widened: 'admits calls that it refused',
        narrowed: 'admits fewer calls',
        unproven: 'may admit more calls',
    };
    yield {
        kind,
        subject: (0,_model_project_js__WEBPACK_IMPORTED_MODULE_7__/* .subjectOf */ .et)(tool),
        key: 'enforces',
        at: gained[0]?.at ?? now.at,
        message: `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(tool.name)} ${verb[kind]}: it enforces ${change}${(0,_shift_js__WEBPACK_IMPORTED_MODULE_5__/* .proviso */ .Jj)(direction)}`,
        brief: `enforces ${change}`,
        witness: direction.kind === 'widened' ? direction.witness : undefined,
    };
}


/***/ }),

/***/ 33565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ escapesPolicy)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/comparison.js
var model_comparison = __webpack_require__(50201);
// EXTERNAL MODULE: ./build/model/project.js
var project = __webpack_require__(13411);
// EXTERNAL MODULE: ./build/model/source.js
var source = __webpack_require__(33589);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/rules/parameters.js
var parameters = __webpack_require__(85994);
// EXTERNAL MODULE: ./build/rules/policy/apply.js
var apply = __webpack_require__(42707);
// EXTERNAL MODULE: ./build/rules/rule.js
var rule = __webpack_require__(96616);
// EXTERNAL MODULE: ./build/model/expression.js
var expression = __webpack_require__(79834);
// EXTERNAL MODULE: ./build/model/type.js
var type = __webpack_require__(7716);
// EXTERNAL MODULE: ./build/rules/change/parameter-pairs.js
var parameter_pairs = __webpack_require__(15178);
;// CONCATENATED MODULE: ./build/rules/change/relabelled.js





/** Head's contract with its own constraints, under the labels and types that the base gave it. */
function underBaseLabels(pair) {
    const [old, now] = [(0,project/* soundContract */.EM)(pair.base), (0,project/* soundContract */.EM)(pair.head)];
    if (!old || !now)
        return undefined;
    const formerTypes = new Map((0,parameter_pairs/* parameterPairsOf */.U3)(pair).map(({ base, head }) => [head?.name, base?.field?.type]));
    const retypeFields = (fields, prefix) => fields.map((field) => {
        const name = prefix + field.name;
        return { ...field, type: retyped(formerTypes.get(name), field.type, (inner) => retypeFields(inner, `${name}.`)) };
    });
    return {
        ...now,
        effect: old.effect ?? now.effect,
        sensitivity: old.sensitivity ?? now.sensitivity,
        capabilities: [...now.capabilities, ...old.capabilities],
        params: retypeFields(now.params, ''),
    };
}
/** What is left of a tool whose contract is deleted: its labels and types, with nothing to restrain them. */
function labelsAlone(base) {
    const old = (0,project/* soundContract */.EM)(base);
    if (!old)
        return undefined;
    const params = old.params.map((field) => ({ ...field, type: unconstrained(field.type) }));
    return { ...old, approval: false, scopes: [], enforces: [], params };
}
function retyped(old, now, retypeFields) {
    const within = (type) => {
        if (type.kind === 'union')
            return { ...type, members: type.members.map(within) };
        if (type.kind === 'list')
            return { ...type, element: within(type.element) };
        if (type.kind === 'object' && type.fields.length > 0)
            return { ...type, fields: retypeFields(type.fields) };
        return old ? retypedLeaf(old, type) : type;
    };
    if (!old)
        return within(now);
    const names = [...(now.names ?? []), ...(0,type/* layersOf */.w)(old).flatMap((layer) => layer.names ?? [])];
    return { ...within(now), names, label: (0,type/* labelOf */.Wy)(old) ?? now.label };
}
function retypedLeaf(old, now) {
    const layers = (0,type/* layersOf */.w)(old);
    const meaning = layers.flatMap((layer) => (layer.kind === 'string' && layer.meaning ? [layer.meaning] : []))[0];
    const has = (kind) => layers.some((layer) => layer.kind === kind);
    switch (now.kind) {
        case 'null':
        case 'boolean':
        case 'int':
            return now;
        case 'number':
            return has('int') && !has('number') ? { ...now, kind: 'int' } : now;
        case 'literal': {
            if (!meaning || typeof now.value !== 'string')
                return now;
            const args = [{ kind: 'list', items: [(0,expression/* literal */.eu)(now.value)] }];
            return { kind: 'string', meaning, bindings: [{ callee: 'one_of', args, at: (0,source/* startOfPath */.dG)('') }] };
        }
        case 'string':
            if (meaning)
                return { ...now, meaning };
            // A string can spell out a number or an object, and no constraint on those applies to it.
            return has('int') || has('number') || (0,type/* fieldsOf */.Pf)(old).length > 0 ? unconstrained(old) : now;
        default:
            return has('json') || (now.kind === 'object' && has('object') && (0,type/* fieldsOf */.Pf)(old).length === 0)
                ? now
                : unconstrained(old);
    }
}
function unconstrained(type) {
    const bare = { ...type, bindings: undefined };
    if (bare.kind === 'union')
        return { ...bare, members: bare.members.map(unconstrained) };
    if (bare.kind === 'list')
        return { ...bare, element: unconstrained(bare.element) };
    if (bare.kind !== 'object')
        return bare;
    return { ...bare, fields: bare.fields.map((field) => ({ ...field, type: unconstrained(field.type) })) };
}

;// CONCATENATED MODULE: ./build/rules/change/escapes-policy.js









const escapesPolicy = (0,rule/* defineRule */.K)({
    id: 'change/escapes-policy',
    severity: 'error',
    summary: 'Something leaves the reach of the policy instead of meeting it.',
    explanation: "Head would break a rule under the labels and types that it had at the base, as when `Path` becomes `string` or `destructive` becomes `read`. Or a server, a snapshot or a JSON contract is no longer checked, though it is still there. If that is right, first merge a waiver of this rule for the tool or the file; an approver's approval does as well.",
    *check(escapes) {
        const { comparison } = escapes;
        yield* relabellings(escapes);
        for (const { path, server, remains } of comparison.dropped) {
            const where = remains === path ? 'it is still there' : `${(0,wording/* code */.aY)(remains)} is there`;
            yield {
                subject: { server, file: path },
                at: (0,model_comparison/* whereItWas */.mV)((0,source/* startOfPath */.dG)(remains), comparison),
                message: `${(0,wording/* code */.aY)(path)} is no longer checked, though ${where}`,
                brief: 'no longer checked',
                help: `keep it in the check, or first merge a waiver of \`change/escapes-policy\` with ${(0,wording/* code */.aY)(`file: ${path}`)}`,
            };
        }
    },
});
function* relabellings({ comparison: { tools, head }, rules, needsContracts }) {
    const relabelled = new Map();
    for (const pair of tools) {
        if (!pair.isChanged || !(0,model_comparison/* isWhole */.wP)(pair))
            continue;
        const contract = pair.head.contract || needsContracts ? underBaseLabels(pair) : labelsAlone(pair.base);
        if (contract)
            relabelled.set(pair.head, { ...pair.head, contract });
    }
    const changed = (0,collections/* groupBy */.$z)(relabelled.keys(), ({ server }) => server);
    const identityOf = ({ subject }) => JSON.stringify([subject.tool, subject.param]);
    for (const { name, tools: all } of head.servers.filter((server) => changed.has(server.name))) {
        for (const rule of rules.filter(({ readsContracts }) => readsContracts)) {
            const judged = rule.subjects === 'servers' ? all : changed.get(name);
            const violationsOf = (own) => (0,apply/* applyPolicyRule */.L)(rule, { servers: [{ name, tools: own }], jsonContracts: [] }).violations;
            const escaped = violationsOf(judged.map((tool) => relabelled.get(tool) ?? tool));
            const open = new Set(escaped.length === 0 ? [] : violationsOf(judged).map(identityOf));
            for (const violation of escaped) {
                if (!open.has(identityOf(violation)))
                    yield escapeFrom(rule, violation, changed.get(name));
            }
        }
    }
}
function escapeFrom(rule, { subject, witness, because }, changed) {
    const tool = changed.find(({ name }) => name === subject.tool) ?? changed[0];
    const parameter = (0,parameters/* parametersOf */.mC)(tool).find(({ name }) => name === subject.param);
    const owner = subject.tool === undefined ? `the server ${(0,wording/* code */.aY)(tool.server)}` : (0,wording/* code */.aY)(tool.name);
    const title = subject.param === undefined ? owner : `${(0,wording/* code */.aY)(subject.param)} of ${owner}`;
    const named = subject.tool === undefined ? `server: ${tool.server}` : `tool: ${tool.name}`;
    const brief = `escapes ${(0,wording/* code */.aY)(rule.id)}`;
    return {
        subject,
        key: rule.id,
        at: parameter ? (0,parameters/* spanOfParameter */.Jn)(tool, parameter) : (tool.contract?.effect?.at ?? (0,project/* spanOf */.ee)(tool)),
        message: `${title} ${brief}, which it would break under the labels and types that it had at the base`,
        brief,
        help: `restore the label or the type; if the new one is right, first merge a waiver of \`change/escapes-policy\` with ${(0,wording/* code */.aY)(named)}`,
        because,
        witness,
        related: [{ at: (0,model_comparison/* atBase */.rX)(rule.at), label: 'the rule, at the base' }],
    };
}


/***/ }),

/***/ 65673:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ gateWeakened)
/* harmony export */ });
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56566);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96616);
/* harmony import */ var _waiver_waivers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95196);



const gateWeakened = (0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .defineRule */ .K)({
    id: 'change/gate-weakened',
    severity: 'warning',
    summary: 'The policies, the configuration or the baseline ask less than they did.',
    explanation: "A rule is removed, lowered or differs in meaning; an approver is added or dropped; or something that the base's gate raises is newly waived, baselined or ignored. It also marks a file of the base that could not be used. The base's gate still judges whatever the pull request adds or changes. With `approvers`, it is an error until one of them approves.",
    *check(weakenings) {
        for (const weakening of weakenings) {
            const { at, kind } = weakening;
            const { key, ...words } = describe(weakening);
            yield {
                subject: { file: at.file.path },
                key: `${kind} ${key}`,
                at,
                help: 'check that this is meant: once merged, it holds for every later change',
                ...words,
            };
        }
    },
});
function describe(weakening) {
    switch (weakening.kind) {
        case 'removed':
            return { key: weakening.rule, message: `the rule ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(weakening.rule)} is removed` };
        case 'differs': {
            const { rule, was } = weakening;
            const message = `the rule ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(rule)}, or a constraint that it uses, has changed`;
            return { key: rule, message, related: [{ at: was, label: 'at the base' }] };
        }
        case 'lowered': {
            const { rules, level } = weakening;
            const change = level === 'off' ? 'switched off' : `lowered to ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(level)}`;
            return { key: rules[0], message: `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .codeList */ .E5)(rules, 'and', 4)} ${rules.length > 1 ? 'are' : 'is'} ${change}` };
        }
        case 'approver': {
            const { login, isAdded } = weakening;
            return { key: login, message: `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(login)} is ${isAdded ? 'now' : 'no longer'} an approver` };
        }
        case 'waived': {
            const { waiver } = weakening;
            const key = (0,_waiver_waivers_js__WEBPACK_IMPORTED_MODULE_1__/* .describeWaiver */ .k)(waiver);
            return { key, message: `${key} is new or extended, until ${waiver.expires}` };
        }
        case 'baselined': {
            const { rule, subjects } = weakening;
            const count = (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(subjects.length, 'finding');
            const message = `the baseline newly covers ${count} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(rule)}: ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .codeList */ .E5)([...new Set(subjects)], 'and', 6)}`;
            return { key: rule, message };
        }
        case 'ignored': {
            const { pattern, findings } = weakening;
            const hidden = findings > 0 ? (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(findings, 'finding') : 'whatever is put there later';
            return { key: pattern, message: `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(pattern)} is newly ignored, which hides ${hidden}` };
        }
        case 'fallback': {
            const { path, reason } = weakening;
            return {
                key: path,
                message: `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} could not be used as the base has it, so head's stands in: ${reason}`,
            };
        }
    }
}


/***/ }),

/***/ 6432:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ changeRules),
  h: () => (/* binding */ comparisonRules)
});

// EXTERNAL MODULE: ./build/model/comparison.js
var model_comparison = __webpack_require__(50201);
// EXTERNAL MODULE: ./build/model/json.js
var model_json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/print.js
var print = __webpack_require__(64505);
// EXTERNAL MODULE: ./build/model/project.js
var project = __webpack_require__(13411);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/rules/parameters.js
var parameters = __webpack_require__(85994);
// EXTERNAL MODULE: ./build/rules/rule.js
var rule = __webpack_require__(96616);
// EXTERNAL MODULE: ./build/rules/change/parameter-shifts.js
var parameter_shifts = __webpack_require__(54378);
// EXTERNAL MODULE: ./build/model/definition.js
var model_definition = __webpack_require__(66061);
// EXTERNAL MODULE: ./build/rules/change/parameter-pairs.js
var parameter_pairs = __webpack_require__(15178);
;// CONCATENATED MODULE: ./build/rules/change/signatures.js




/**
 * The parameters that callers see, as far as both sides can tell. A field of a new or removed parameter is left
 * out, since it comes and goes with that.
 */
function signatureChanges(pair) {
    if (!pair.isChanged || !(0,model_comparison/* isWhole */.wP)(pair))
        return [];
    const sides = [pair.base, pair.head];
    const byDefinition = sides.every(({ definition }) => definition && (0,model_definition/* parameterGaps */.lE)(definition).length === 0);
    if (!byDefinition && !sides.every(project/* soundContract */.EM))
        return [];
    const seen = (parameter) => (byDefinition ? parameter?.served : parameter?.field && !parameter.isOpaque) ? parameter : undefined;
    const pairs = (0,parameter_pairs/* parameterPairsOf */.U3)(pair).map(({ base, head }) => ({ base: seen(base), head: seen(head) }));
    const kept = new Set(pairs.filter(model_comparison/* isWhole */.wP).flatMap(({ base, head }) => [base, head]));
    // An object that lists no fields takes any, so none is gone from it.
    const holders = new Set(pairs.map(({ head }) => head?.parent));
    const stillLists = new Set(pairs.flatMap(({ base, head }) => (head && holders.has(head) ? [base] : [])));
    return pairs.filter(({ base, head }) => {
        if (!head)
            return base !== undefined && (!base.parent || stillLists.has(base.parent));
        return base !== undefined || !head.parent || kept.has(head.parent);
    });
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(77551);
;// CONCATENATED MODULE: ./build/rules/change/text-diff.js

const LINES_OF_CONTEXT = 2;
/** Past this the whole text is shown as replaced, which keeps the work bounded. */
const MOST_EDITS = 200;
/** A sentence a line: descriptions are often one long line, and a reviewer must not have to scroll for the change. */
function linesOf(text) {
    return text === '' ? [] : text.split(/\r?\n|(?<=[.!?]) (?=\S)/);
}
function diffOf(before, after) {
    const [old, now] = [linesOf(before), linesOf(after)];
    const parts = (0,array/* diffArrays */.E)(old, now, { maxEditLength: MOST_EDITS }) ?? [
        { value: old, added: false, removed: true },
        { value: now, added: true, removed: false },
    ];
    const lines = parts.flatMap(({ value, added, removed }) => {
        if (added || removed)
            return value.map((line) => `${added ? '+' : '-'} ${line}`);
        const isLong = value.length > 2 * LINES_OF_CONTEXT + 1;
        const shown = isLong ? [...value.slice(0, LINES_OF_CONTEXT), '…', ...value.slice(-LINES_OF_CONTEXT)] : value;
        return shown.map((line) => `  ${line}`);
    });
    return { language: 'diff', text: lines.join('\n') };
}

;// CONCATENATED MODULE: ./build/rules/change/added.js










const HELP = 'check that it needs all that it is allowed';
const added = (0,rule/* defineRule */.K)({
    id: 'change/added',
    severity: 'notice',
    summary: "A tool, a parameter, a JSON contract or a tool's use of a secret is new.",
    explanation: "The finding says what it may do. It must pass the base's gate as well as head's.",
    *check({ base: { servers }, tools, jsonContracts }) {
        const served = new Set(servers.flatMap(({ name, definitions }) => (definitions.length > 0 ? [name] : [])));
        for (const pair of tools) {
            const { base, head } = pair;
            if (!head || !pair.isChanged)
                continue;
            // Where the base's snapshot is unknown, every tool without a contract would look new.
            const mayBeOld = pair.isBaseUnknown && (base !== undefined || (!head.contract && head.definition?.origin === 'snapshot'));
            const isNew = !base || (!base.definition && head.definition !== undefined && served.has(base.server));
            if (isNew && !mayBeOld) {
                const powers = powersOf(head);
                yield {
                    subject: (0,project/* subjectOf */.et)(head),
                    at: (0,project/* spanOf */.ee)(head),
                    message: `${(0,wording/* code */.aY)(head.name)} is a new tool: ${powers}`,
                    brief: `new tool: ${powers}`,
                    help: HELP,
                    snippet: newText(head.definition?.json),
                };
            }
            yield* gainedSecrets(pair);
            for (const { base: old, head: parameter } of signatureChanges(pair)) {
                if (old || !parameter)
                    continue;
                const type = parameter.field ? `: ${(0,wording/* code */.aY)((0,parameter_shifts/* printConstrained */.Oq)(parameter.field.type))}` : '';
                yield {
                    subject: (0,project/* subjectOf */.et)(head, parameter.name),
                    at: (0,parameters/* spanOfParameter */.Jn)(head, parameter),
                    message: `${(0,wording/* code */.aY)(head.name)} has the new parameter ${(0,wording/* code */.aY)(parameter.name)}${type}`,
                    brief: `new parameter${type}`,
                    help: HELP,
                    snippet: newText(parameter.served?.schema),
                };
            }
        }
        for (const { base, head } of jsonContracts) {
            if (base || !head)
                continue;
            const [subject, at, brief] = [{ file: head.file.path }, head.locate([]), 'new JSON contract'];
            yield { subject, at, message: `${(0,wording/* code */.aY)(head.name)} is a ${brief}`, brief, help: HELP };
        }
    },
});
/** A capability that is only renamed brings no secret that the tool lacked. */
function* gainedSecrets(pair) {
    if (!(0,model_comparison/* isWhole */.wP)(pair))
        return;
    const [old, now] = [(0,project/* soundContract */.EM)(pair.base), (0,project/* soundContract */.EM)(pair.head)];
    if (!old || !now)
        return;
    const [had, has] = [secretsOf(old), secretsOf(now)];
    const isKept = (capability) => now.capabilities.some(({ name }) => name === capability);
    const gained = has.filter(({ capability, name }) => !had.some((secret) => secret.name === name && (secret.capability === capability || !isKept(secret.capability))));
    if (gained.length === 0)
        return;
    const brief = `now uses ${(0,wording/* codeList */.E5)(gained.map(({ capability, name }) => `${capability}.${name}`))}`;
    const message = `${(0,wording/* code */.aY)(now.name)} ${brief}, which ${gained.length > 1 ? 'are secrets' : 'is a secret'}`;
    yield { subject: (0,project/* subjectOf */.et)(pair.head), key: 'secrets', at: now.at, message, brief, help: HELP };
}
function secretsOf({ capabilities }) {
    return capabilities.flatMap(({ name: capability, fields }) => fields.filter(({ type }) => (0,parameter_shifts/* meaningsOf */.k1)(type).includes('secret')).map(({ name }) => ({ capability, name })));
}
function newText(owner) {
    const description = (0,model_json/* own */.ZV)(owner, 'description');
    return typeof description === 'string' && description !== '' ? diffOf('', description) : undefined;
}
function printParameter({ name, optional, type }) {
    return `${(0,print/* printName */.To)(name)}${optional ? '?' : ''}: ${(0,parameter_shifts/* printConstrained */.Oq)(type)}`;
}
function powersOf(tool) {
    const contract = (0,project/* soundContract */.EM)(tool);
    if (!contract) {
        const names = (0,parameters/* parametersOf */.mC)(tool).flatMap(({ name, parent }) => (parent ? [] : [name]));
        return `no ${tool.contract ? 'usable ' : ''}contract; takes ${(0,wording/* codeList */.E5)(names, 'and', 6) || 'nothing'}`;
    }
    const { effect, sensitivity, approval, capabilities, scopes, params } = contract;
    return [
        effect ? (0,wording/* code */.aY)(effect.effects.join(', ')) : 'no declared effect',
        ...(sensitivity ? [`returns ${(0,wording/* code */.aY)(sensitivity.name)} data`] : []),
        ...(approval ? ['needs approval'] : []),
        ...(capabilities.length > 0 ? [`uses ${(0,wording/* codeList */.E5)(capabilities.map(({ name }) => name))}`] : []),
        ...scopes.slice(0, 3).map((group) => `needs ${(0,wording/* code */.aY)(group.map(({ name }) => name).join(' or '))}`),
        `takes ${(0,wording/* codeList */.E5)(params.map(printParameter), 'and', 6) || 'nothing'}`,
    ].join('; ');
}

// EXTERNAL MODULE: ./build/rules/change/json-contracts.js + 1 modules
var json_contracts = __webpack_require__(21732);
;// CONCATENATED MODULE: ./build/rules/change/breaking.js








const breaking_HELP = 'tell the callers, or keep the old form beside the new one for a release';
const breaking = (0,rule/* defineRule */.K)({
    id: 'change/breaking',
    severity: 'warning',
    summary: 'Callers of a tool, or the documents or readers of a JSON contract, break.',
    explanation: 'A tool or a parameter is gone, renamed, newly required or of another JSON type. For a JSON contract, stored documents break when its schema refuses what it accepted, and their readers break when it accepts what it refused.',
    *check(comparison) {
        for (const pair of comparison.tools) {
            const { base, head } = pair;
            if (!base || !pair.isChanged)
                continue;
            if (head)
                yield* changedTool(pair, base, head);
            else if (isGone(base, comparison)) {
                const at = (0,model_comparison/* whereItWas */.mV)(base.definition?.locate(['name']) ?? (0,project/* spanOf */.ee)(base), comparison);
                yield { subject: (0,project/* subjectOf */.et)(base), at, message: `${(0,wording/* code */.aY)(base.name)} is gone`, brief: 'removed', help: breaking_HELP };
            }
        }
        yield* (0,json_contracts/* documentBreaks */.w)(comparison);
    },
});
/** Not merely unread, and not a contract that never had a tool. */
function isGone({ server, definition }, { base, head, dropped }) {
    const isUnread = ({ servers }) => servers.some(({ name, partlyRead }) => name === server && partlyRead.definitions);
    if (!definition)
        return isUnread(base);
    const { path } = definition.locate(['name']).file;
    return !isUnread(head) && !dropped.some((file) => file.path === path);
}
function* changedTool(pair, base, head) {
    const tool = (0,wording/* code */.aY)(head.name);
    if (base.name !== head.name) {
        const brief = `renamed from ${(0,wording/* code */.aY)(base.name)}`;
        yield { subject: (0,project/* subjectOf */.et)(head), at: (0,project/* spanOf */.ee)(head), message: `${tool} seems to be ${brief}`, brief, help: breaking_HELP };
    }
    for (const { base: old, head: now } of signatureChanges(pair)) {
        const { name } = (now ?? old);
        const broken = (key, verb, brief) => ({
            subject: (0,project/* subjectOf */.et)(head, name),
            key,
            at: now ? (0,parameters/* spanOfParameter */.Jn)(head, now) : (0,project/* spanOf */.ee)(head),
            message: `${(0,wording/* code */.aY)(name)} of ${tool} ${verb} ${brief}`,
            brief,
            help: breaking_HELP,
        });
        if (!now) {
            yield broken('gone', 'is', 'gone');
            continue;
        }
        if (old && ((0,parameter_pairs/* ownName */.qU)(old) !== (0,parameter_pairs/* ownName */.qU)(now) || !old.parent !== !now.parent))
            yield broken('renamed', 'seems to be', `renamed from ${(0,wording/* code */.aY)(old.name)}`);
        if (!(0,parameter_pairs/* isOptional */.dK)(now) && (!old || (0,parameter_pairs/* isOptional */.dK)(old)))
            yield broken('required', 'is', 'newly required');
        if (old && (0,parameter_pairs/* kindsOf */.tG)(old).size > 0 && (0,parameter_pairs/* kindsOf */.tG)(now).size > 0 && !(0,parameter_pairs/* shareAKind */.R8)(old, now)) {
            const [was, is] = [old, now].map((parameter) => (0,wording/* codeList */.E5)([...(0,parameter_pairs/* kindsOf */.tG)(parameter)], 'or'));
            yield broken('type', 'is', `now ${is}, not ${was}`);
        }
    }
}

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/schemas/texts.js
var texts = __webpack_require__(6715);
;// CONCATENATED MODULE: ./build/rules/change/description.js










const description_HELP = 'read it as an instruction to the model, since that is what it is';
const description = (0,rule/* defineRule */.K)({
    id: 'change/description',
    severity: 'warning',
    summary: 'Text that the model reads has changed.',
    explanation: "A description steers the model as code steers a program, and changing it after review is how a trusted tool turns. This covers the titles and descriptions of a tool and of its schemas, text in their defaults and examples, and a JSON contract's description, rules and examples. The text of something new is shown by `change/added`.",
    *check({ tools, jsonContracts }) {
        for (const pair of tools)
            if (!pair.hasSameDefinition)
                yield* toolTexts(pair);
        for (const { base, head } of jsonContracts.filter(model_comparison/* isWhole */.wP)) {
            if (base.file.text === head.file.text)
                continue;
            for (const { path, place, snippet } of changedTexts(contractTexts(base), contractTexts(head))) {
                const brief = `${(0,wording/* code */.aY)(place)} changed`;
                const [subject, at] = [{ file: head.file.path }, head.locate(path)];
                const message = `in the JSON contract ${(0,wording/* code */.aY)(head.name)}, ${brief}`;
                yield { subject, key: place, at, message, brief, help: description_HELP, snippet };
            }
        }
    },
});
function* toolTexts(pair) {
    const [old, now] = [pair.base?.definition, pair.head?.definition];
    if (!old || !now)
        return;
    const tool = pair.head;
    // A parameter's text goes by the name that head gives it, wherever its schema is written.
    const owners = { base: new Map(), head: new Map() };
    for (const { base, head } of (0,parameter_pairs/* parameterPairsOf */.U3)(pair)) {
        const name = base?.served && head?.served ? head.name : null;
        if (base?.served)
            owners.base.set(JSON.stringify(base.served.path), name);
        if (head?.served)
            owners.head.set(JSON.stringify(head.served.path), name);
    }
    for (const { path, place, param, snippet } of changedTexts(definitionTexts(old.json, owners.base), definitionTexts(now.json, owners.head))) {
        if ((0,model_definition/* gapTouching */.eV)(old, path) ?? (0,model_definition/* gapTouching */.eV)(now, path))
            continue;
        const what = param === undefined && path.length > 1 ? (0,wording/* code */.aY)(place) : `the ${path.at(-1)}`;
        const owner = param === undefined ? (0,wording/* code */.aY)(tool.name) : `${(0,wording/* code */.aY)(param)} of ${(0,wording/* code */.aY)(tool.name)}`;
        const [subject, at] = [(0,project/* subjectOf */.et)(tool, param), now.locate(path)];
        yield {
            subject,
            key: place,
            at,
            message: `${what} of ${owner} changed`,
            brief: `${what} changed`,
            help: description_HELP,
            snippet,
        };
    }
}
function placeOf(path) {
    return path.filter((step) => typeof step === 'string').join('.');
}
/** Each item of a list is a text of its own, so that their order does not count. */
function textsAt(root, paths) {
    return paths.flatMap((path) => {
        const value = path.reduce((outer, key) => (0,model_json/* own */.ZV)(outer, String(key)), root);
        if (value === undefined || value === null)
            return [];
        return ((0,model_json/* isList */.Lv)(value) ? value : [value]).map((item) => ({
            path,
            place: placeOf(path),
            text: typeof item === 'string' ? item : (0,model_json/* canonicalJson */.dj)(item),
        }));
    });
}
function schemaTexts(root, key) {
    return (0,texts/* textsIn */.E)((0,model_json/* own */.ZV)(root, key) ?? null).map(({ path, text }) => ({
        path: [key, ...path],
        place: placeOf([key, ...path]),
        text,
    }));
}
/** `owners` names the parameter at each path, or has `null` for one that only this side has. */
function definitionTexts(json, owners) {
    const ofParameters = schemaTexts(json, 'inputSchema').flatMap((text) => {
        for (let end = text.path.length - 1; end > 1; end--) {
            const param = owners.get(JSON.stringify(text.path.slice(1, end)));
            if (param === null && end === text.path.length - 1)
                return [];
            if (param)
                return [{ ...text, param, place: placeOf([param, ...text.path.slice(end)]) }];
        }
        return [text];
    });
    return [
        ...textsAt(json, [['description'], ['title'], ['annotations', 'title']]),
        ...ofParameters,
        ...schemaTexts(json, 'outputSchema'),
    ];
}
function contractTexts({ json }) {
    const operations = (0,model_json/* isObject */.Gv)(json.operations) ? Object.keys(json.operations) : [];
    const owners = [[], ...operations.map((name) => ['operations', name])];
    const lists = owners.flatMap((owner) => ['rules', 'examples'].map((key) => [...owner, key]));
    return [...textsAt(json, [['description'], ...lists]), ...schemaTexts(json, 'schema')];
}
function changedTexts(old, now) {
    const [before, after] = [(0,collections/* groupBy */.$z)(old, ({ place }) => place), (0,collections/* groupBy */.$z)(now, ({ place }) => place)];
    const joined = (texts = []) => texts
        .map(({ text }) => text.replaceAll('\r\n', '\n'))
        .toSorted()
        .join('\n');
    // A text that only moved, as into `$defs`, is at a place that one side lacks.
    const [oldTexts, newTexts] = [new Set([...before.values()].map(joined)), new Set([...after.values()].map(joined))];
    return [...new Set([...after.keys(), ...before.keys()])].flatMap((place) => {
        const [was, is] = [joined(before.get(place)), joined(after.get(place))];
        const hasMoved = (!before.has(place) && oldTexts.has(is)) || (!after.has(place) && newTexts.has(was));
        return was === is || hasMoved
            ? []
            : [{ ...(after.get(place) ?? before.get(place))[0], snippet: diffOf(was, is) }];
    });
}

// EXTERNAL MODULE: ./build/rules/change/escapes-policy.js + 1 modules
var escapes_policy = __webpack_require__(33565);
// EXTERNAL MODULE: ./build/rules/change/gate-weakened.js
var gate_weakened = __webpack_require__(65673);
// EXTERNAL MODULE: ./build/rules/change/shifts.js + 2 modules
var shifts = __webpack_require__(19965);
;// CONCATENATED MODULE: ./build/rules/change/narrowed.js


const narrowed = (0,rule/* defineRule */.K)({
    id: 'change/narrowed',
    severity: 'notice',
    summary: 'A contract is proved to be tighter.',
    explanation: 'Head admits no call that the base refused. Rewording, reordering, moving and renaming a constraint are no change at all.',
    check: (comparison) => (0,shifts/* shiftsOfKind */.n)(comparison, 'narrowed', 'check that no caller relies on what is now refused'),
});

;// CONCATENATED MODULE: ./build/rules/change/unproven.js


const unproven = (0,rule/* defineRule */.K)({
    id: 'change/unproven',
    severity: 'warning',
    summary: 'A constraint changed, and the direction cannot be proved.',
    explanation: 'It may be a widening, so it is treated as one: with `approvers`, it is an error until one of them approves. A constraint that is added beside the old ones is always a proved tightening.',
    check: (comparison) => (0,shifts/* shiftsOfKind */.n)(comparison, 'unproven', 'review it as a widening, or keep the old constraint beside the new one'),
});

;// CONCATENATED MODULE: ./build/rules/change/widened.js


const widened = (0,rule/* defineRule */.K)({
    id: 'change/widened',
    severity: 'warning',
    summary: 'A contract admits a call that it refused, drops approval or a scope, or changes a label.',
    explanation: 'This is new power for a tool, whether its own contract changed or a library that it uses. Where a value shows the widening, the finding has one. With `approvers`, it is an error until one of them approves.',
    check: (comparison) => (0,shifts/* shiftsOfKind */.n)(comparison, 'widened', 'check that the tool needs this, or undo it'),
});

;// CONCATENATED MODULE: ./build/rules/change/index.js








/** The rules that need nothing but the two sides. */
const comparisonRules = [widened, unproven, breaking, description, added, narrowed];
const changeRules = [...comparisonRules, gate_weakened/* gateWeakened */.i, escapes_policy/* escapesPolicy */.B];


/***/ }),

/***/ 21732:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ documentBreaks),
  x: () => (/* binding */ documentShifts)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/comparison.js
var model_comparison = __webpack_require__(50201);
// EXTERNAL MODULE: ./build/model/json.js
var model_json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/project.js
var project = __webpack_require__(13411);
// EXTERNAL MODULE: ./build/model/source.js
var source = __webpack_require__(33589);
// EXTERNAL MODULE: ./build/model/type.js
var model_type = __webpack_require__(7716);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/schemas/references.js
var references = __webpack_require__(37749);
// EXTERNAL MODULE: ./build/schemas/subschemas.js
var subschemas = __webpack_require__(49965);
// EXTERNAL MODULE: ./build/schemas/texts.js
var texts = __webpack_require__(6715);
;// CONCATENATED MODULE: ./build/schemas/edits.js
// How the documents that a schema accepts changed, keyword by keyword.





const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
/** Adding one of these can only refuse more, and removing one can only accept more. */
const CONDITIONS = [
    'pattern',
    'format',
    'multipleOf',
    'uniqueItems',
    'propertyNames',
    'not',
    'allOf',
    'anyOf',
    'oneOf',
    'then',
    'else',
    'contains',
    'dependencies',
    'dependentRequired',
    'dependentSchemas',
    'additionalItems',
    '$ref',
    'unevaluatedItems',
    'unevaluatedProperties',
    '$dynamicRef',
    '$recursiveRef',
];
/** These change what other keywords mean. */
const ENTANGLED = ['if', 'prefixItems', 'patternProperties', 'minContains', 'maxContains', '$schema'];
/** What `unevaluatedProperties` and `unevaluatedItems` judge is what these leave. */
const IN_PLACE = ['allOf', 'anyOf', 'oneOf', 'if', 'then', 'else', 'dependentSchemas', '$ref', '$dynamicRef'];
const EVALUATING = [...IN_PLACE, 'additionalProperties', 'items', 'contains'];
const ALL_TYPES = ['string', 'number', 'boolean', 'null', 'array', 'object'];
const MOST_STEPS = 50_000;
const DEEPEST = 200;
function schemaEdits(old, now) {
    if ((0,texts/* schemaMeaning */.B)(old) === (0,texts/* schemaMeaning */.B)(now))
        return [];
    return new Comparer(old, now).edits(old, { schema: now, path: [] }, '');
}
function typesOf({ type }) {
    return type === undefined ? ALL_TYPES : ((0,model_json/* isList */.Lv)(type) ? type : [type]).filter((name) => typeof name === 'string');
}
function listedValues(schema) {
    const listed = (0,model_json/* isList */.Lv)(schema.enum) ? schema.enum.map(model_json/* canonicalJson */.dj) : undefined;
    if (schema.const === undefined)
        return listed;
    return [(0,model_json/* canonicalJson */.dj)(schema.const)].filter((value) => listed?.includes(value) ?? true);
}
function requiredOf({ required }) {
    return (0,model_json/* isList */.Lv)(required) ? required.filter((name) => typeof name === 'string') : [];
}
function judgesUnlistedElsewhere(schema) {
    if (schema.patternProperties !== undefined)
        return true;
    return schema.unevaluatedProperties !== undefined && IN_PLACE.some((keyword) => schema[keyword] !== undefined);
}
function missingFrom(these, others) {
    const known = new Set(others);
    return these.filter((item) => !known.has(item));
}
/** The schema with what a `$ref` brings, where the two share no keyword that judges. */
function resolved(root, { schema, path }, steps = 0) {
    if (!(0,model_json/* isObject */.Gv)(schema) || typeof schema.$ref !== 'string' || steps > 8)
        return { schema, path };
    const { $ref, description: _description, title: _title, ...rest } = schema;
    const target = (0,references/* resolveReference */.sX)(root, $ref, schema);
    if (!target)
        return { schema, path };
    const inner = resolved(root, target, steps + 1);
    if (Object.keys(rest).length === 0)
        return inner;
    const judges = (key) => /^(properties|additionalProperties|items)$/.test(key);
    if (!(0,model_json/* isObject */.Gv)(inner.schema) || Object.keys(rest).some((key) => judges(key) || (0,model_json/* own */.ZV)(inner.schema, key) !== undefined))
        return { schema, path };
    return { schema: { ...inner.schema, ...rest }, path: inner.path };
}
class Comparer {
    oldRoot;
    newRoot;
    /** The pairs being compared further up, since schemas can be recursive. */
    #open = [];
    #steps = 0;
    constructor(oldRoot, newRoot) {
        this.oldRoot = oldRoot;
        this.newRoot = newRoot;
    }
    /** `name` is the dotted name of the part of a document that the schemas judge. */
    edits(oldSchema, located, name) {
        if (this.#open.some(([a, b]) => a === oldSchema && b === located.schema))
            return [];
        const { schema: old } = resolved(this.oldRoot, { schema: oldSchema, path: [] });
        const { schema: now, path } = resolved(this.newRoot, located);
        const title = name === '' ? 'the document' : (0,wording/* code */.aY)(name);
        if (++this.#steps > MOST_STEPS || this.#open.length > DEEPEST)
            return [{ effect: 'unknown', path, what: `${title} is too large to compare` }];
        if (old === false || now === false) {
            if (old === now)
                return [];
            const [effect, what] = now === false ? ['refuses', 'no longer'] : ['accepts', 'now'];
            return [{ effect, path, what: `${title} is ${what} allowed` }];
        }
        if (!(0,model_json/* isObject */.Gv)(old) && !(0,model_json/* isObject */.Gv)(now))
            return [];
        this.#open.push([oldSchema, located.schema]);
        const [a, b] = [(0,model_json/* isObject */.Gv)(old) ? old : {}, (0,model_json/* isObject */.Gv)(now) ? now : {}];
        const edits = [
            ...valueEdits(a, b, path, title),
            ...this.#inner(a, b, path, name),
            ...this.#others(a, b, path, name),
        ];
        this.#open.pop();
        return edits;
    }
    *#inner(old, now, path, name) {
        const nameOf = (key) => (name === '' ? key : `${name}.${key}`);
        for (const key of missingFrom(requiredOf(now), requiredOf(old)))
            yield { effect: 'refuses', path: [...path, 'required'], what: `${(0,wording/* code */.aY)(nameOf(key))} is newly required` };
        for (const key of missingFrom(requiredOf(old), requiredOf(now)))
            yield { effect: 'accepts', path: [...path, 'required'], what: `${(0,wording/* code */.aY)(nameOf(key))} may be left out` };
        const othersOf = (schema) => schema.additionalProperties ?? schema.unevaluatedProperties ?? true;
        const keysOf = ({ properties }) => ((0,model_json/* isObject */.Gv)(properties) ? Object.keys(properties) : []);
        for (const key of new Set([...keysOf(now), ...keysOf(old)])) {
            const [before, after] = [(0,model_json/* own */.ZV)(old.properties, key), (0,model_json/* own */.ZV)(now.properties, key)];
            const located = { schema: after ?? othersOf(now), path: [...path, 'properties', key] };
            const edits = this.edits(before ?? othersOf(old), located, nameOf(key));
            if (before !== undefined && after !== undefined)
                yield* edits;
            else if ([old, now].some(judgesUnlistedElsewhere))
                yield { effect: 'unknown', path: located.path, what: `${(0,wording/* code */.aY)(nameOf(key))} is listed on one side only` };
            else {
                const what = `${(0,wording/* code */.aY)(nameOf(key))} is ${after === undefined ? 'no longer' : 'now'} a listed field`;
                for (const effect of new Set(edits.map((edit) => edit.effect)))
                    yield { effect, path: located.path, what };
            }
        }
        const others = { schema: now.additionalProperties ?? true, path: [...path, 'additionalProperties'] };
        yield* this.edits(old.additionalProperties ?? true, others, nameOf('*'));
        if ((0,model_json/* isList */.Lv)(old.items) || (0,model_json/* isList */.Lv)(now.items))
            yield* this.#opaque(old, now, path, name, 'items');
        else
            yield* this.edits(old.items ?? true, { schema: now.items ?? true, path: [...path, 'items'] }, `${name}[]`);
    }
    *#others(old, now, path, name) {
        const title = name === '' ? 'the document' : (0,wording/* code */.aY)(name);
        const has = (schema, keyword) => schema[keyword] !== undefined && !(keyword === 'uniqueItems' && schema[keyword] === false);
        for (const keyword of CONDITIONS) {
            const [had, hasNow] = [has(old, keyword), has(now, keyword)];
            if (had !== hasNow) {
                const what = `${title} ${hasNow ? 'gained' : 'lost'} \`${keyword}\``;
                // Branches often restate what other keywords said before.
                const effect = /Of$|ref$/i.test(keyword) && keyword !== 'multipleOf' ? 'unknown' : hasNow ? 'refuses' : 'accepts';
                yield { effect, path: [...path, keyword], what };
            }
            else if (had && (keyword === 'anyOf' || keyword === 'allOf')) {
                yield* this.#branches(old, now, path, name, keyword);
            }
            else if (had) {
                yield* this.#opaque(old, now, path, name, keyword);
            }
        }
        const hasUnevaluated = [old, now].some((schema) => has(schema, 'unevaluatedProperties') || has(schema, 'unevaluatedItems'));
        for (const keyword of new Set([...ENTANGLED, ...(hasUnevaluated ? EVALUATING : [])]))
            yield* this.#opaque(old, now, path, name, keyword);
    }
    *#branches(old, now, path, name, keyword) {
        const branchesOf = (schema) => {
            const branches = schema[keyword];
            return ((0,model_json/* isList */.Lv)(branches) ? branches : []).map((branch, index) => ({
                schema: branch,
                path: [...path, keyword, index],
            }));
        };
        const [gone, added] = [branchesOf(old), []];
        for (const branch of branchesOf(now)) {
            const index = gone.findIndex(({ schema }) => this.edits(schema, branch, name).length === 0);
            if (index < 0)
                added.push(branch);
            else
                gone.splice(index, 1);
        }
        if (gone.length === added.length) {
            for (const [index, branch] of added.entries())
                yield* this.edits(gone[index].schema, branch, name);
            return;
        }
        const what = `the branches of \`${keyword}\` changed for ${name === '' ? 'the document' : (0,wording/* code */.aY)(name)}`;
        const isMixed = gone.length > 0 && added.length > 0;
        const effect = isMixed ? 'unknown' : added.length > 0 === (keyword === 'anyOf') ? 'accepts' : 'refuses';
        yield { effect, path: [...path, keyword], what };
    }
    /** Any change counts, also in what the keyword may refer to. */
    *#opaque(old, now, path, name, keyword) {
        const meaningOf = (schema, root) => {
            const meaning = (0,texts/* schemaMeaning */.B)({ [keyword]: schema[keyword] ?? null });
            return /"\$(dynamicRef|recursiveRef|ref)":/.test(meaning)
                ? meaning + this.#referred(schema[keyword], keyword, root)
                : meaning;
        };
        if (meaningOf(old, this.oldRoot) === meaningOf(now, this.newRoot))
            return;
        const what = `\`${keyword}\` changed for ${name === '' ? 'the document' : (0,wording/* code */.aY)(name)}`;
        yield { effect: 'unknown', path: [...path, keyword], what };
    }
    /** The meaning of all that a keyword's references reach. */
    #referred(value, keyword, root) {
        const reached = new Set([{ [keyword]: value }]);
        for (const schema of reached) {
            for (const { schema: inner } of (0,subschemas/* subschemasOf */.m)(schema)) {
                const reference = inner.$ref ?? inner.$dynamicRef ?? inner.$recursiveRef;
                if (typeof reference !== 'string')
                    continue;
                reached.add((inner.$ref === reference && (0,references/* resolveReference */.sX)(root, reference, inner)?.schema) || root);
            }
        }
        return [...reached].map(texts/* schemaMeaning */.B).join();
    }
}
function* valueEdits(old, now, path, title) {
    const beyond = (schema, other) => missingFrom(typesOf(schema), [...typesOf(other), ...(typesOf(other).includes('number') ? ['integer'] : [])]);
    const [before, after] = [listedValues(old), listedValues(now)];
    for (const [effect, words, types, values, others] of [
        ['refuses', 'may no longer be', beyond(old, now), before, after],
        ['accepts', 'may now be', beyond(now, old), after, before],
    ]) {
        const extra = values && others ? missingFrom(values, others) : [];
        if (extra.length > 0)
            yield { effect, path: [...path, 'enum'], what: `${title} ${words} ${(0,wording/* codeList */.E5)(extra, 'or', 4)}` };
        else if (!values && others)
            yield { effect, path: [...path, 'enum'], what: `${title} ${words} any value` };
        else if (types.length > 0)
            yield { effect, path: [...path, 'type'], what: `${title} ${words} of type ${(0,wording/* codeList */.E5)(types, 'or')}` };
    }
    for (const keyword of [...LOWER_BOUNDS, ...UPPER_BOUNDS]) {
        const isLower = LOWER_BOUNDS.includes(keyword);
        const open = isLower ? (/^min[A-Z]/.test(keyword) ? 0 : -Infinity) : Infinity;
        const [was, is] = [old[keyword], now[keyword]].map((bound) => (typeof bound === 'number' ? bound : open));
        if (was === is)
            continue;
        const what = `the \`${keyword}\` of ${title} is ${is === open ? 'gone' : `now ${is}`}`;
        yield { effect: is > was === isLower ? 'refuses' : 'accepts', path: [...path, keyword], what };
    }
}

// EXTERNAL MODULE: ./build/schemas/validate.js
var validate = __webpack_require__(82161);
// EXTERNAL MODULE: ./build/rules/parameters.js
var parameters = __webpack_require__(85994);
;// CONCATENATED MODULE: ./build/rules/change/json-contracts.js
// What a changed JSON contract does to its documents, their readers, and the tools that take them.










function schemaOf({ json }) {
    return (0,model_json/* own */.ZV)(json, 'schema') ?? true;
}
const editsOf = (0,collections/* memoised */.QC)(({ base, head }) => base.file.text === head.file.text ? [] : schemaEdits(schemaOf(base), schemaOf(head)));
/** One of a contract's own examples that the other's schema refuses. Uses lazy parts. */
function exampleRefusedBy(contract, other) {
    const examples = (0,model_json/* own */.ZV)(contract.json, 'examples');
    return ((0,model_json/* isList */.Lv)(examples) ? examples : [])
        .map((example) => (0,model_json/* own */.ZV)(example, 'output'))
        .find((output) => output !== undefined &&
        (0,validate/* validate */.tf)(schemaOf(contract), output).length === 0 &&
        (0,validate/* validate */.tf)(schemaOf(other), output).some(({ keyword }) => keyword !== 'undecided'));
}
function names(type, contract) {
    return (0,model_type/* layersOf */.w)(type).some((layer) => layer.kind === 'json' && layer.contract === contract);
}
function holds(type, contract) {
    return names(type, contract) || (0,model_type/* fieldsOf */.Pf)(type).some((field) => holds(field.type, contract));
}
function usersOf(name, tools) {
    const users = tools.filter((tool) => {
        const { params = [], returns } = (0,project/* soundContract */.EM)(tool) ?? {};
        return [...params, ...(returns ? [returns] : [])].some(({ type }) => holds(type, name));
    });
    return users.length === 0 ? '' : `; it is used by ${(0,wording/* codeList */.E5)(users.map((tool) => tool.name))}`;
}
function summaryOf(edits) {
    const shown = edits.slice(0, 3).map(({ what }) => what);
    return [...shown, ...(edits.length > 3 ? [`and ${edits.length - 3} more`] : [])].join('; ');
}
function* documentBreaks(comparison) {
    const { jsonContracts, head: project, dropped } = comparison;
    for (const pair of jsonContracts) {
        if (!(0,model_comparison/* isWhole */.wP)(pair)) {
            const { base } = pair;
            if (!base || [...dropped, ...project.files].some(({ path }) => path === base.file.path))
                continue;
            yield {
                subject: { file: base.file.path },
                at: (0,model_comparison/* whereItWas */.mV)((0,source/* startOf */.GH)(base.file), comparison),
                message: `the JSON contract ${(0,wording/* code */.aY)(base.name)} is gone${usersOf(base.name, comparison.base.tools)}`,
                brief: 'removed',
                help: 'tell those who ask for it by name',
            };
            continue;
        }
        const { base, head } = pair;
        for (const [key, victims, help, witness] of [
            ['refuses', 'stored documents', 'migrate the stored documents', () => exampleRefusedBy(base, head)],
            [
                'accepts',
                'readers',
                'update the readers before any such document is written',
                () => exampleRefusedBy(head, base),
            ],
        ]) {
            const edits = editsOf(pair).filter(({ effect }) => effect === key || effect === 'unknown');
            if (edits.length === 0)
                continue;
            const example = witness();
            const isCertain = example !== undefined || edits.some(({ effect }) => effect === key);
            const brief = `${victims} ${isCertain ? 'break' : 'may break'}: ${summaryOf(edits)}${usersOf(head.name, project.tools)}`;
            yield {
                subject: { file: head.file.path },
                key,
                at: head.locate(['schema', ...edits[0].path], 'key'),
                message: `the JSON contract ${(0,wording/* code */.aY)(head.name)} changed, so ${brief}`,
                brief,
                help: `${help}, or give the new form a contract of its own`,
                witness: example,
            };
        }
    }
}
/** A parameter of the type `json("name")` widens and narrows with that contract. */
function* documentShifts({ jsonContracts, tools }) {
    for (const pair of jsonContracts.filter(model_comparison/* isWhole */.wP)) {
        const edits = editsOf(pair);
        if (edits.length === 0)
            continue;
        const { base, head } = pair;
        const looser = edits.filter(({ effect }) => effect !== 'refuses');
        const witness = looser.length > 0 ? exampleRefusedBy(head, base) : undefined;
        const isWider = witness !== undefined || looser.some(({ effect }) => effect === 'accepts');
        const kind = isWider ? 'widened' : looser.length > 0 ? 'unproven' : 'narrowed';
        const verb = { widened: 'admits more', unproven: 'may admit more', narrowed: 'is narrower' }[kind];
        const brief = `in the JSON contract ${(0,wording/* code */.aY)(head.name)}, ${summaryOf(looser.length > 0 ? looser : edits)}`;
        for (const { head: tool } of tools.filter(model_comparison/* isWhole */.wP)) {
            for (const { name, field } of (0,parameters/* parametersOf */.mC)(tool)) {
                if (!field || !names(field.type, head.name))
                    continue;
                yield {
                    kind,
                    subject: (0,project/* subjectOf */.et)(tool, name),
                    key: head.name,
                    at: field.at,
                    message: `${(0,wording/* code */.aY)(name)} of ${(0,wording/* code */.aY)(tool.name)} ${verb}: ${brief}`,
                    brief,
                    related: [{ at: head.locate(['schema', ...(looser[0] ?? edits[0]).path], 'key'), label: 'changed here' }],
                    witness: field.type.kind === 'json' && !field.type.bindings?.length ? witness : undefined,
                };
            }
        }
    }
}


/***/ }),

/***/ 18929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ labelShifts),
/* harmony export */   n: () => (/* binding */ levelChange)
/* harmony export */ });
/* harmony import */ var _model_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50201);
/* harmony import */ var _model_contract_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66674);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13411);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);




/** A scale may gain and lose levels. Putting those that stay in another order changes what each means. */
function isSameLevel(a, b) {
    const shared = (from, other) => from.scale.filter((name) => other.scale.includes(name)).join();
    return a.name === b.name && shared(a, b) === shared(b, a);
}
/** "`HIGH` → `LOW`", or undefined for the same level. A first label replaces none, so it is no change. */
function levelChange(old, now) {
    if (!old || (now && isSameLevel(old, now)))
        return undefined;
    const shown = (level) => (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(old.name === now?.name ? level.scale.join(' > ') : level.name);
    return `${shown(old)} → ${now ? shown(now) : 'none'}`;
}
function effectsOf({ effect }) {
    return effect && (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(_model_contract_js__WEBPACK_IMPORTED_MODULE_1__/* .EFFECTS */ .tQ.filter((name) => effect.effects.includes(name)).join(', '));
}
function* labelShifts(tool, old, now) {
    const [subject, name] = [(0,_model_project_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(tool), (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(tool.name)];
    const [oldEffects, newEffects] = [effectsOf(old), effectsOf(now)];
    if (old.effect && oldEffects !== newEffects) {
        const change = `${oldEffects} → ${newEffects ?? 'none'}`;
        yield {
            kind: 'widened',
            subject,
            key: 'effect',
            at: now.effect?.at ?? now.at,
            message: `the effect of ${name} changed: ${change}`,
            brief: `effect ${change}`,
            related: [{ at: (0,_model_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .atBase */ .rX)(old.effect.at), label: 'at the base' }],
        };
    }
    const sensitivity = levelChange(old.sensitivity, now.sensitivity);
    if (sensitivity !== undefined) {
        const message = `the sensitivity of ${name} changed: ${sensitivity}`;
        yield { kind: 'widened', subject, key: 'sensitivity', at: now.at, message, brief: `sensitivity ${sensitivity}` };
    }
    if (old.approval !== now.approval) {
        const brief = `${now.approval ? 'now' : 'no longer'} needs a person's approval`;
        const kind = now.approval ? 'narrowed' : 'widened';
        yield { kind, subject, key: 'approval', at: now.at, message: `${name} ${brief}`, brief };
    }
}


/***/ }),

/***/ 61029:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   ZL: () => (/* binding */ unpaired),
/* harmony export */   iL: () => (/* binding */ pairByScore),
/* harmony export */   oS: () => (/* binding */ nameLikeness),
/* harmony export */   vK: () => (/* binding */ pairByKey)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** Past this many candidates for a rename, only neighbours in the two lists are tried. */
const MOST_COMPARISONS = 250_000;
function unpaired(gone, added) {
    return { pairs: [], gone, added };
}
function withPairs({ pairs, gone, added }, found) {
    const [olds, news] = [new Set(found.map(([old]) => old)), new Set(found.map(([, now]) => now))];
    return {
        pairs: [...pairs, ...found],
        gone: gone.filter((item) => !olds.has(item)),
        added: added.filter((item) => !news.has(item)),
    };
}
/** Pairs what is left and shares a key. A key that several have on one side pairs nothing. */
function pairByKey(pairing, keyOf, baseKeyOf = keyOf) {
    const index = (items, key) => {
        const byKey = new Map();
        for (const item of items) {
            const own = key(item);
            byKey.set(own, byKey.has(own) ? undefined : item);
        }
        return byKey;
    };
    if (pairing.gone.length === 0 || pairing.added.length === 0)
        return pairing;
    const news = index(pairing.added, keyOf);
    const found = [...index(pairing.gone, baseKeyOf)].flatMap(([key, old]) => {
        const now = news.get(key);
        return old && now ? [[old, now]] : [];
    });
    return withPairs(pairing, found);
}
/** Pairs what is left, the most alike first. A score of 1 is enough. */
function pairByScore(pairing, scoreOf) {
    const { gone, added } = pairing;
    const reach = Math.ceil(MOST_COMPARISONS / gone.length);
    const candidates = gone.flatMap((old, index) => added
        .slice(Math.max(0, index - reach), index + reach)
        .map((now) => ({ old, now, score: scoreOf(old, now) }))
        .filter(({ score }) => score >= 1));
    const [olds, news] = [new Set(), new Set()];
    const found = [];
    for (const { old, now } of candidates.toSorted((a, b) => b.score - a.score)) {
        if (olds.has(old) || news.has(now))
            continue;
        olds.add(old);
        news.add(now);
        found.push([old, now]);
    }
    return withPairs(pairing, found);
}
/** From 0 to 1. */
function overlap(a, b) {
    let shared = 0;
    for (const item of a)
        if (b.has(item))
            shared++;
    return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}
/** From 0 to 1, whatever the case and the separators. */
function nameLikeness(a, b) {
    const [left = '', right = ''] = [a, b].map((name) => name.slice(0, 64).toLowerCase().replace(/[-_.]/g, ''));
    return 1 - (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(left, right) / Math.max(left.length, right.length, 1);
}


/***/ }),

/***/ 15178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ shareAKind),
/* harmony export */   U3: () => (/* binding */ parameterPairsOf),
/* harmony export */   dK: () => (/* binding */ isOptional),
/* harmony export */   qU: () => (/* binding */ ownName),
/* harmony export */   tG: () => (/* binding */ kindsOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29598);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7716);
/* harmony import */ var _parameters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85994);
/* harmony import */ var _likeness_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61029);





function ownName({ field, served }) {
    return (served ?? field).name;
}
function isOptional({ field, served }) {
    return (served ?? field).optional;
}
const KINDS = { int: 'number', integer: 'number', list: 'array', json: 'any' };
/** The JSON types that it takes, apart from `null`. */
function kindsOf({ field, served }) {
    const kinds = served
        ? served.variants().map(({ type }) => type)
        : (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .membersOf */ .lS)(field.type).map((member) => (member.kind === 'literal' ? typeof member.value : member.kind));
    return new Set(kinds.filter((kind) => kind !== 'null').map((kind) => KINDS[kind] ?? kind));
}
function shareAKind(a, b) {
    const [left, right] = [kindsOf(a), kindsOf(b)];
    return left.has('any') || right.has('any') || (0,_likeness_js__WEBPACK_IMPORTED_MODULE_2__/* .overlap */ .EF)(left, right) > 0;
}
/** Any newcomer that can hold the same values may be the old parameter, so that a rename hides no widening. */
function likeness(base, head) {
    const description = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(base.served?.schema, 'description');
    const names = (0,_likeness_js__WEBPACK_IMPORTED_MODULE_2__/* .nameLikeness */ .oS)(ownName(base), ownName(head));
    const isDescribedAlike = description !== undefined && description === (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .own */ .ZV)(head.served?.schema, 'description');
    if (!shareAKind(base, head) && names < 0.7 && !isDescribedAlike)
        return 0;
    return 1 + names + Number(isDescribedAlike) + Number(isOptional(base) === isOptional(head)) / 4;
}
/** Parameters and fields at any depth, outer ones first. Likely renames and moves are paired. */
const parameterPairsOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoised */ .QC)(({ base, head }) => {
    const [olds, news] = [base ? (0,_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .parametersOf */ .mC)(base) : [], head ? (0,_parameters_js__WEBPACK_IMPORTED_MODULE_1__/* .parametersOf */ .mC)(head) : []];
    const [oldChildren, newChildren] = [(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(olds, ({ parent }) => parent), (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(news, ({ parent }) => parent)];
    const formerOf = new Map();
    const pairWithin = (oldParent, newParent) => {
        const siblings = (0,_likeness_js__WEBPACK_IMPORTED_MODULE_2__/* .unpaired */ .ZL)(oldChildren.get(oldParent) ?? [], newChildren.get(newParent) ?? []);
        for (const [old, now] of (0,_likeness_js__WEBPACK_IMPORTED_MODULE_2__/* .pairByScore */ .iL)((0,_likeness_js__WEBPACK_IMPORTED_MODULE_2__/* .pairByKey */ .vK)(siblings, ownName), likeness).pairs) {
            formerOf.set(now, old);
            pairWithin(old, now);
        }
    };
    pairWithin();
    const kept = new Set(formerOf.values());
    const rest = (0,_likeness_js__WEBPACK_IMPORTED_MODULE_2__/* .unpaired */ .ZL)(olds.filter((old) => !kept.has(old)), news.filter((now) => !formerOf.has(now)));
    const moved = (0,_likeness_js__WEBPACK_IMPORTED_MODULE_2__/* .pairByKey */ .vK)(rest, ownName);
    for (const [old, now] of moved.pairs)
        formerOf.set(now, old);
    return [...news.map((now) => ({ base: formerOf.get(now), head: now })), ...moved.gone.map((old) => ({ base: old }))];
});


/***/ }),

/***/ 54378:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oq: () => (/* binding */ printConstrained),
/* harmony export */   j5: () => (/* binding */ parameterShifts),
/* harmony export */   k1: () => (/* binding */ meaningsOf)
/* harmony export */ });
/* harmony import */ var _constraints_implication_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17394);
/* harmony import */ var _model_comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50201);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(79834);
/* harmony import */ var _model_meaning_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80057);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64505);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(13411);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7716);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56566);
/* harmony import */ var _clause_shifts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1768);
/* harmony import */ var _label_shifts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18929);
/* harmony import */ var _shift_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69705);











const LONGEST_TYPE = 100;
/** The type with its constraints, much as a contract would write it. */
function printConstrained(type) {
    const bindings = (0,_model_type_js__WEBPACK_IMPORTED_MODULE_4__/* .layersOf */ .w)(type).flatMap((layer) => (layer.bindings ?? []).map(_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printBinding */ .r3));
    return [(0,_model_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printType */ .OC)(type), ...new Set(bindings)].join(' @ ');
}
function meaningsOf(type) {
    return (0,_model_type_js__WEBPACK_IMPORTED_MODULE_4__/* .layersOf */ .w)(type).flatMap((layer) => (layer.kind === 'string' && layer.meaning ? [layer.meaning] : []));
}
/** One object with listed fields, in the same lists and under the same constraints: its fields can be compared. */
function differsOnlyInFields(old, now) {
    const isOneObject = (type) => {
        const objects = (0,_model_type_js__WEBPACK_IMPORTED_MODULE_4__/* .layersOf */ .w)(type).filter((layer) => layer.kind === 'object');
        return objects.length === 1 && objects[0].fields.length > 0;
    };
    return isOneObject(old) && isOneObject(now) && (0,_model_meaning_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineMeaning */ .Uz)(old) === (0,_model_meaning_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineMeaning */ .Uz)(now);
}
/** `old` has head's names for the parameters. */
function* parameterShifts(tool, pairs, old, now) {
    const comparedWhole = new Set();
    for (const pair of pairs) {
        if (!pair.head && pair.base?.field && meaningsOf(pair.base.field.type).includes('Fingerprint')) {
            const brief = 'no longer refuses a call whose preview is stale';
            const message = `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(tool.name)} ${brief}: its fingerprint ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(pair.base.name)} is gone`;
            yield { kind: 'widened', subject: (0,_model_project_js__WEBPACK_IMPORTED_MODULE_9__/* .subjectOf */ .et)(tool, pair.base.name), key: 'meaning', at: now.at, message, brief };
        }
        const isInsideWhole = comparedWhole.has(pair.head?.parent);
        if (isInsideWhole)
            comparedWhole.add(pair.head);
        if (!(0,_model_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .isWhole */ .wP)(pair) || !pair.base.field || !pair.head.field || pair.base.isOpaque)
            continue;
        const { head } = pair;
        const [before, after] = [pair.base.field, pair.head.field];
        const title = `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(head.name)} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(tool.name)}`;
        const place = {
            subject: (0,_model_project_js__WEBPACK_IMPORTED_MODULE_9__/* .subjectOf */ .et)(tool, head.name),
            at: after.at,
            related: [{ at: (0,_model_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .atBase */ .rX)(before.at), label: 'at the base' }],
        };
        const label = (0,_label_shifts_js__WEBPACK_IMPORTED_MODULE_7__/* .levelChange */ .n)((0,_model_type_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(before.type), (0,_model_type_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(after.type));
        if (label !== undefined) {
            const message = `the sensitivity of ${title} changed: ${label}`;
            yield { ...place, kind: 'widened', key: 'sensitivity', message, brief: `sensitivity ${label}` };
        }
        let valueShift;
        if (!isInsideWhole && !differsOnlyInFields(before.type, after.type)) {
            comparedWhole.add(head);
            valueShift = shiftOfValues(title, before, after, head.parent ? undefined : [old, now]);
        }
        const lost = meaningsOf(before.type).filter((meaning) => !meaningsOf(after.type).includes(meaning));
        if (lost.length > 0 && valueShift?.kind !== 'widened') {
            const brief = `no longer declared ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .codeList */ .E5)(lost)}`;
            yield { ...place, kind: 'widened', key: 'meaning', message: `${title} is ${brief}`, brief };
        }
        if (valueShift)
            yield { ...place, ...valueShift };
        if (!isInsideWhole && after.optional && !before.optional) {
            const brief = 'may now be left out';
            yield { ...place, kind: 'widened', key: 'optional', message: `${title} ${brief}`, brief };
        }
    }
}
function shiftOfValues(title, before, after, contracts) {
    if ((0,_model_meaning_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesMeaning */ .cY)(before.type) === (0,_model_meaning_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesMeaning */ .cY)(after.type))
        return undefined;
    // A constraint can move between a parameter and an `enforces` clause.
    const within = (wide, narrow, contract) => {
        const proof = (0,_constraints_implication_index_js__WEBPACK_IMPORTED_MODULE_0__/* .includes */ .mK)(wide, narrow);
        if (proof.kind === 'proved' || !contract?.enforces.length)
            return proof;
        const target = { kind: 'variable', name: after.name };
        const byClauses = (0,_clause_shifts_js__WEBPACK_IMPORTED_MODULE_6__/* .clausesImply */ .C1)(contract, contract.enforces, { kind: 'conforms', target, type: wide });
        return byClauses.kind === 'proved' ? _shift_js__WEBPACK_IMPORTED_MODULE_8__/* .PROVED */ .jS : proof;
    };
    const direction = (0,_shift_js__WEBPACK_IMPORTED_MODULE_8__/* .directionOf */ .FR)(within(before.type, after.type, contracts?.[1]), () => within(after.type, before.type, contracts?.[0]));
    if (!direction)
        return undefined;
    const changed = changedBinding(before.type, after.type);
    const [was, is] = [printConstrained(before.type), printConstrained(after.type)];
    const brief = was === is && changed
        ? `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)((0,_model_expression_js__WEBPACK_IMPORTED_MODULE_10__/* .nameOf */ .Vb)(changed.callee))} changed`
        : `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(was, LONGEST_TYPE)} → ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(is, LONGEST_TYPE)}`;
    const at = changed && !changed.at.file.outside && changed.at.file === after.at.file ? changed.at : after.at;
    if (direction.kind === 'narrowed')
        return { kind: 'narrowed', at, brief, message: `${title} is narrower: ${brief}` };
    if (direction.kind === 'unproven')
        return { kind: 'unproven', at, brief, message: `${title} may admit more (${brief}): ${direction.reason}` };
    const message = `${title} admits a value that it refused: ${brief}${(0,_shift_js__WEBPACK_IMPORTED_MODULE_8__/* .proviso */ .Jj)(direction)}`;
    return { kind: 'widened', at, brief, message, witness: direction.witness };
}
function changedBinding(old, now) {
    const meaningOf = (binding) => (0,_model_meaning_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesMeaning */ .cY)({ kind: 'json', bindings: [binding] });
    const known = new Set((0,_model_type_js__WEBPACK_IMPORTED_MODULE_4__/* .bindingsWithin */ .UF)(old).map(meaningOf));
    return (0,_model_type_js__WEBPACK_IMPORTED_MODULE_4__/* .bindingsWithin */ .UF)(now).find((binding) => !known.has(meaningOf(binding)));
}


/***/ }),

/***/ 69705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FR: () => (/* binding */ directionOf),
/* harmony export */   Jj: () => (/* binding */ proviso),
/* harmony export */   jS: () => (/* binding */ PROVED)
/* harmony export */ });
/* harmony import */ var _constraints_implication_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17394);

/** From proofs that head admits no more than the base, and no less. Undefined where both hold. */
function directionOf(noMore, noLess) {
    if (noMore.kind === 'refuted')
        return { kind: 'widened', witness: noMore.witness, assuming: noMore.assuming };
    if (noMore.kind === 'unproven')
        return noMore;
    return noLess().kind === 'proved' ? undefined : { kind: 'narrowed' };
}
/** Ends a message whose witness needs the host to answer in a certain way. */
function proviso(direction) {
    const when = direction.kind === 'widened' ? (0,_constraints_implication_index_js__WEBPACK_IMPORTED_MODULE_0__/* .whenAssumed */ .v7)(direction.assuming) : '';
    return when && `; the value shown gets through${when}`;
}
const PROVED = { kind: 'proved' };


/***/ }),

/***/ 19965:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ UNREAD_CONTRACT),
  n: () => (/* binding */ shiftsOfKind)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/comparison.js
var comparison = __webpack_require__(50201);
// EXTERNAL MODULE: ./build/model/project.js
var model_project = __webpack_require__(13411);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/rules/change/clause-shifts.js
var clause_shifts = __webpack_require__(1768);
// EXTERNAL MODULE: ./build/rules/change/json-contracts.js + 1 modules
var json_contracts = __webpack_require__(21732);
// EXTERNAL MODULE: ./build/rules/change/label-shifts.js
var label_shifts = __webpack_require__(18929);
// EXTERNAL MODULE: ./build/rules/change/parameter-pairs.js
var parameter_pairs = __webpack_require__(15178);
// EXTERNAL MODULE: ./build/rules/change/parameter-shifts.js
var parameter_shifts = __webpack_require__(54378);
;// CONCATENATED MODULE: ./build/rules/change/renamed.js
/** The base's contract, with its parameters called what head calls them. */
function renamed(contract, naming) {
    return {
        ...contract,
        params: contract.params.map((field) => ({ ...field, name: naming(field.name) })),
        enforces: contract.enforces.map((clause) => renamedClause(clause, naming)),
        scopes: contract.scopes.map((group) => group.map((scope) => renamedScope(scope, naming))),
    };
}
function renamedClause(clause, naming) {
    const { args, flow } = clause;
    return {
        ...clause,
        args: args.map((argument) => renamedExpression(argument, naming)),
        flow: flow && {
            source: { ...flow.source, name: naming(flow.source.name) },
            destination: { ...flow.destination, name: naming(flow.destination.name) },
        },
    };
}
function renamedScope(scope, naming) {
    const permissions = scope.permissions.map((line) => {
        const { variable, condition } = line;
        if (variable === undefined || naming(variable) === variable)
            return line;
        return { ...line, variable: naming(variable), condition: condition && renamedExpression(condition, naming) };
    });
    return { ...scope, permissions };
}
function renamedExpression(root, naming) {
    const visit = (value) => {
        if (typeof value !== 'object' || value === null)
            return value;
        if (Array.isArray(value))
            return value.map(visit);
        const expression = value;
        if (expression.kind === 'variable')
            return { ...expression, name: naming(expression.name) };
        const isOwn = (key) => key !== 'constraint' && key !== 'type';
        return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, isOwn(key) ? visit(part) : part]));
    };
    return visit(root);
}

// EXTERNAL MODULE: ./build/constraints/implication/index.js + 17 modules
var implication = __webpack_require__(17394);
// EXTERNAL MODULE: ./build/model/contract.js
var model_contract = __webpack_require__(66674);
// EXTERNAL MODULE: ./build/model/expression.js
var expression = __webpack_require__(79834);
// EXTERNAL MODULE: ./build/model/meaning.js
var meaning = __webpack_require__(80057);
// EXTERNAL MODULE: ./build/model/print.js
var print = __webpack_require__(64505);
// EXTERNAL MODULE: ./build/model/type.js
var type = __webpack_require__(7716);
// EXTERNAL MODULE: ./build/rules/change/shift.js
var shift = __webpack_require__(69705);
;// CONCATENATED MODULE: ./build/rules/change/scope-shifts.js










/** `old` has head's names for the parameters. */
function* scopeShifts(tool, old, now) {
    const [subject, name] = [(0,model_project/* subjectOf */.et)(tool), (0,wording/* code */.aY)(tool.name)];
    const [isNoLooser, isNoTighter] = [entails(now.scopes, old.scopes), entails(old.scopes, now.scopes)];
    if (!isNoLooser || !isNoTighter) {
        const change = `${printNeeds(old.scopes)} → ${printNeeds(now.scopes)}`;
        const message = `${name} ${isNoLooser ? 'needs more scopes' : 'can be called without a scope that it needed'}: ${change}`;
        const kind = isNoLooser ? 'narrowed' : 'widened';
        yield { kind, subject, key: 'scopes', at: now.at, message, brief: `scopes ${change}` };
    }
    const oldScopes = new Map(old.scopes.flat().map((scope) => [scope.name, scope]));
    for (const scope of new Set(now.scopes.flat())) {
        const former = oldScopes.get(scope.name);
        if (!former)
            continue;
        const ceiling = former.ceiling
            ? (0,label_shifts/* levelChange */.n)(former.ceiling, scope.ceiling)
            : scope.ceiling && `none → ${(0,wording/* code */.aY)(scope.ceiling.name)}`;
        if (ceiling !== undefined) {
            const brief = `ceiling of ${(0,wording/* code */.aY)(scope.name)} ${ceiling}`;
            const message = `the ceiling of ${(0,wording/* code */.aY)(scope.name)}, which ${name} requires, changed: ${ceiling}`;
            yield { kind: 'widened', subject, key: `ceiling ${scope.name}`, at: placeOf(scope.at, now), message, brief };
        }
        // Where neither side has the parameters, the conditions are compared as they stand, so that an edit still shows.
        const linesOf = hasParameters(old, former) || hasParameters(now, scope) ? usableLines : model_contract/* linesToSatisfy */.gK;
        yield* lineShift(tool, now, scope, linesOf(old, former), linesOf(now, scope));
    }
}
/** A condition on a parameter that the tool lacks allows no call. */
function isStray({ variable, condition }, { params }) {
    return condition !== undefined && !params.some(({ name }) => name === variable);
}
function hasParameters(contract, scope) {
    return (0,model_contract/* linesToSatisfy */.gK)(contract, scope).every((group) => group.every((line) => !isStray(line, contract)));
}
function usableLines(contract, scope) {
    return (0,model_contract/* linesToSatisfy */.gK)(contract, scope).map((group) => group.map((line) => (isStray(line, contract) ? { ...line, condition: (0,expression/* literal */.eu)(false) } : line)));
}
function placeOf(at, contract) {
    return at.file.outside ? contract.at : at;
}
/** Whether holding one scope of each of these groups is enough for the others. */
function entails(needs, others) {
    return others.every((other) => needs.some((group) => group.every(({ name }) => other.some((scope) => scope.name === name))));
}
function printNeeds(needs) {
    if (needs.length === 0)
        return 'none';
    return (0,wording/* code */.aY)(needs.map((group) => group.map(({ name }) => name).join(' or ')).join(', '));
}
function* lineShift(tool, contract, scope, old, now) {
    const direction = (0,shift/* directionOf */.FR)(allowsNoMore(now, old), () => allowsNoMore(old, now));
    if (!direction)
        return;
    const known = new Set(old.flat().map(meaningOf));
    const at = now.flat().find((line) => !known.has(meaningOf(line)))?.at ?? scope.at;
    const [before, after] = [old, now].map((lines) => (0,print/* printExpression */.W9)(conditionOf(lines)));
    const isUnconditional = now.every((group) => group.some(({ condition }) => !condition));
    // Only the host can show a call that a further line allows, but nothing was taken away to make up for it.
    const hasOnlyGained = isUnconditional || keepsAll(old, now);
    const kind = direction.kind === 'unproven' && hasOnlyGained ? 'widened' : direction.kind;
    const change = `${(0,wording/* code */.aY)(before)} → ${isUnconditional ? 'any call' : (0,wording/* code */.aY)(after)}`;
    const verb = { widened: 'allows more calls', narrowed: 'allows fewer calls', unproven: 'may allow more calls' }[kind];
    yield {
        kind,
        subject: (0,model_project/* subjectOf */.et)(tool),
        key: `where ${scope.name}`,
        at: placeOf(at, contract),
        message: `the scope ${(0,wording/* code */.aY)(scope.name)} ${verb} of ${(0,wording/* code */.aY)(tool.name)}: ${change}${(0,shift/* proviso */.Jj)(direction)}`,
        brief: `under ${(0,wording/* code */.aY)(scope.name)}: ${change}`,
        witness: direction.kind === 'widened' ? direction.witness : undefined,
    };
}
function meaningOf({ condition }) {
    return condition ? (0,meaning/* expressionMeaning */.Ui)(condition) : '';
}
function conditionOf(lines) {
    const joined = (kind, operands) => operands.length > 1 ? { kind, operands } : (operands[0] ?? (0,expression/* literal */.eu)(true));
    const eitherOf = (group) => joined('or', group.map(({ condition }) => condition ?? (0,expression/* literal */.eu)(true)));
    return joined('and', lines.map(eitherOf));
}
/** Whether each wide group has all the lines of some narrow one. */
function keepsAll(narrow, wide) {
    return wide.every((lines) => {
        const meanings = new Set(lines.map(meaningOf));
        return meanings.has('') || narrow.some((group) => group.every((line) => meanings.has(meaningOf(line))));
    });
}
function allowsNoMore(lines, than) {
    if (keepsAll(lines, than))
        return shift/* PROVED */.jS;
    const variables = [...lines, ...than].flat().flatMap(({ variable }) => variable ?? []);
    return (0,implication/* implies */.M0)(new Map(variables.map((name) => [name, type/* JSON_TYPE */.sR])), conditionOf(lines), conditionOf(than));
}

;// CONCATENATED MODULE: ./build/rules/change/shifts.js











/** The key of a shift that only says that head's contract could not be read. */
const UNREAD_CONTRACT = 'unread contract';
/** Compared once, for the three rules about direction. */
const shiftsIn = (0,collections/* memoised */.QC)((comparison) => [
    ...comparison.tools.flatMap((pair) => (pair.isChanged ? [...toolShifts(pair, comparison)] : [])),
    ...(0,json_contracts/* documentShifts */.x)(comparison),
]);
function shiftsOfKind(comparison, kind, help) {
    return shiftsIn(comparison).flatMap(({ kind: own, ...shift }) => (own === kind ? [{ ...shift, help }] : []));
}
function* toolShifts(pair, { head: project }) {
    if (!(0,comparison/* isWhole */.wP)(pair))
        return;
    const { base, head } = pair;
    const [old, now] = [(0,model_project/* soundContract */.EM)(base), (0,model_project/* soundContract */.EM)(head)];
    if (!old)
        return;
    if (!now) {
        const isUnread = head.contract ?? project.servers.find(({ name }) => name === head.server)?.partlyRead.contracts;
        const [kind, key, brief] = isUnread
            ? ['unproven', UNREAD_CONTRACT, 'has a contract with errors, which cannot be compared']
            : ['widened', undefined, 'has lost its contract'];
        yield { kind, key, subject: (0,model_project/* subjectOf */.et)(head), at: (0,model_project/* spanOf */.ee)(head), message: `${(0,wording/* code */.aY)(head.name)} ${brief}`, brief };
        return;
    }
    const parameters = (0,parameter_pairs/* parameterPairsOf */.U3)(pair);
    const names = new Map(parameters.filter(comparison/* isWhole */.wP).map((parameter) => [parameter.base.name, parameter.head.name]));
    const inHeadsNames = renamed(old, (name) => names.get(name) ?? name);
    yield* (0,label_shifts/* labelShifts */.W)(head, old, now);
    yield* scopeShifts(head, inHeadsNames, now);
    yield* (0,parameter_shifts/* parameterShifts */.j5)(head, parameters, inHeadsNames, now);
    yield* (0,clause_shifts/* clauseShifts */.$t)(head, inHeadsNames, now);
}


/***/ }),

/***/ 51636:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fq: () => (/* binding */ pairsOf),
/* harmony export */   g6: () => (/* binding */ differencesOf),
/* harmony export */   m5: () => (/* binding */ DOCUMENT_HELP),
/* harmony export */   uo: () => (/* binding */ documentsOf)
/* harmony export */ });
/* harmony import */ var _json_contracts_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76107);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59227);
/* harmony import */ var _model_definition_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66061);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13411);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7716);
/* harmony import */ var _schemas_compare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87636);
/* harmony import */ var _schemas_shape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12510);
/* harmony import */ var _schemas_tool_shapes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26060);
/* harmony import */ var _unread_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87553);









/** The tools that have both sides. */
function pairsOf({ tools }) {
    return tools.flatMap((tool) => {
        const contract = (0,_model_project_js__WEBPACK_IMPORTED_MODULE_7__/* .soundContract */ .EM)(tool);
        return contract && tool.definition ? [{ tool, contract, definition: tool.definition }] : [];
    });
}
const DOCUMENT_HELP = "serve the JSON contract's schema for it, or bring the JSON contract up to date";
function documentsOf({ jsonContracts }) {
    return (name) => {
        const schema = (0,_json_contracts_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaNamed */ .NJ)(jsonContracts, name);
        return schema && (0,_schemas_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .shapeOf */ .F5)(schema);
    };
}
/** A difference that a gap could explain is left to the `input/` rules. */
function isUnread(difference, definition) {
    if (definition.gaps.length === 0)
        return false;
    const gaps = (0,_model_definition_js__WEBPACK_IMPORTED_MODULE_1__/* .parameterGaps */ .lE)(definition);
    if (difference.kind === 'unserved' || difference.kind === 'optional')
        return gaps.length > 0;
    const { path } = difference.kind === 'undeclared' ? difference.served : difference.shape;
    if ((0,_model_definition_js__WEBPACK_IMPORTED_MODULE_1__/* .gapTouching */ .eV)({ gaps }, ['inputSchema', ...path]))
        return true;
    const hasLiterals = difference.kind === 'type' && (0,_model_type_js__WEBPACK_IMPORTED_MODULE_2__/* .membersOf */ .lS)(difference.type).some(({ kind }) => kind === 'literal');
    return hasLiterals && (0,_unread_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesGap */ .BY)(definition, path) !== undefined;
}
/** Compared once, for all the rules about parameters. */
const differencesOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoised */ .QC)((project) => pairsOf(project).flatMap((pair) => {
    const served = (0,_schemas_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOfVariants */ .jI)((0,_schemas_tool_shapes_js__WEBPACK_IMPORTED_MODULE_5__/* .inputShapeOf */ .x)(pair.definition).variants());
    return (0,_schemas_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .compareFields */ .z)(pair.contract.params, served, documentsOf(project))
        .filter((difference) => !isUnread(difference, pair.definition))
        .map((difference) => ({
        ...pair,
        ...difference,
    }));
}));


/***/ }),

/***/ 54305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ handlerWrites),
/* harmony export */   z: () => (/* binding */ factsOfHandler)
/* harmony export */ });
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13411);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33589);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56566);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96616);




const ACCEPT = 'record it with `toolcharter baseline`, or waive it in `toolcharter.yml`';
/** Its writes, where the last two calls tell a logger's `open` from another. Without any, the text that was followed. */
function factsOfHandler({ trace, extent }) {
    const writes = trace.writes.map(({ what, calls }) => [what, ...calls.slice(-2).map(({ name }) => name)].join(' '));
    return writes.length > 0 ? [...new Set(writes)] : [(0,_model_source_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(extent).replace(/\s+/g, '')];
}
const handlerWrites = (0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .defineRule */ .K)({
    id: 'drift/handler-writes',
    severity: 'error',
    summary: 'A tool whose effect is `read` has a handler that reaches a write.',
    explanation: "The handler is followed through the project's own functions to a file write or removal, or an HTTP PUT, PATCH or DELETE. A POST or a subprocess alone is no evidence, since many searches use them. Finding no write proves nothing, and a handler that is too large to follow to its end is reported too. Logs, temporary files, caches and saved tokens count like any other file. To accept them, run `toolcharter baseline`: its entry covers today's writes and fails on a new one, whereas a waiver covers all of the tool's writes.",
    *check({ tools }) {
        for (const tool of tools) {
            const effect = (0,_model_project_js__WEBPACK_IMPORTED_MODULE_3__/* .soundContract */ .EM)(tool)?.effect;
            const trace = effect?.effects.includes('read') ? tool.declaration?.trace : undefined;
            if (!effect || !trace)
                continue;
            const place = { subject: (0,_model_project_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(tool), at: effect.at };
            const claim = `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(tool.name)} has \`effect read\`, but its handler`;
            const facts = factsOfHandler(tool.declaration);
            // A log line must not hide a removal.
            const write = trace.writes.find(({ what }) => what !== 'writes a file') ?? trace.writes[0];
            if (write) {
                const names = write.calls.map(({ name }) => name);
                const others = facts.length > 1 ? ` (1 of ${facts.length} writes)` : '';
                yield {
                    ...place,
                    message: `${claim} ${write.what}: ${names.map((name) => (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)).join(' → ')}${others}`,
                    related: write.calls.map(({ name, at }, index) => ({
                        at,
                        label: index === names.length - 1 ? write.what : `calls ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)}`,
                    })),
                    help: `change the effect to \`write\` or \`destructive\`; if it is only a log, a temporary file, a cache or a saved token, ${ACCEPT}`,
                    facts,
                };
            }
            else if (trace.isCutShort) {
                yield {
                    ...place,
                    message: `${claim} is too large to follow to its end, so a write may go unseen`,
                    help: `if it only reads, ${ACCEPT}`,
                    facts,
                };
            }
        }
    },
});


/***/ }),

/***/ 15428:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ noContract)
/* harmony export */ });
/* harmony import */ var _generate_draft_contract_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17696);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13411);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56566);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96616);




const noContract = (0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .defineRule */ .K)({
    id: 'drift/no-contract',
    severity: 'error',
    summary: 'The server has a tool that no contract covers.',
    explanation: 'Policy cannot judge what a tool does until it has a contract. The finding prints one to paste, and `toolcharter init` drafts them all.',
    *check({ servers }) {
        for (const { tools, partlyRead } of servers) {
            if (partlyRead.contracts)
                continue;
            for (const tool of tools) {
                if (tool.contract || !tool.definition)
                    continue;
                yield {
                    subject: (0,_model_project_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(tool),
                    at: tool.definition.locate(['name']),
                    message: `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(tool.name)} has no contract`,
                    help: 'add this to a `.contracts` file, or run `toolcharter init`',
                    snippet: { language: 'contracts', text: (0,_generate_draft_contract_js__WEBPACK_IMPORTED_MODULE_0__/* .draftContract */ .it)(tool.definition) },
                };
            }
        }
    },
});


/***/ }),

/***/ 87553:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BY: () => (/* binding */ valuesGap),
/* harmony export */   YH: () => (/* binding */ resultGap),
/* harmony export */   uy: () => (/* binding */ hintGap)
/* harmony export */ });
/* harmony import */ var _model_definition_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66061);
// The parts of a definition that a contract makes a claim about, but that the source does not show.

function hintGap(definition) {
    return ((0,_model_definition_js__WEBPACK_IMPORTED_MODULE_0__/* .gapOver */ .J6)(definition, ['annotations', 'readOnlyHint']) ?? (0,_model_definition_js__WEBPACK_IMPORTED_MODULE_0__/* .gapOver */ .J6)(definition, ['annotations', 'destructiveHint']));
}
function resultGap({ gaps }) {
    return gaps.find(({ path }) => path[0] === 'outputSchema' && (0,_model_definition_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .kp)(path) !== 'detail');
}
/** The unknown values of an enum in this parameter or field, and not in a field inside it. */
function valuesGap({ gaps }, served) {
    const start = ['inputSchema', ...served];
    return gaps.find(({ path }) => (0,_model_definition_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .kp)(path) === 'values' &&
        start.every((step, index) => step === path[index]) &&
        !path.includes('properties', start.length));
}


/***/ }),

/***/ 10163:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ allRules),
  d: () => (/* binding */ projectRules)
});

// EXTERNAL MODULE: ./build/rules/change/index.js + 8 modules
var change = __webpack_require__(6432);
// EXTERNAL MODULE: ./build/rules/contract/index.js + 16 modules
var contract = __webpack_require__(77878);
// EXTERNAL MODULE: ./build/model/definition.js
var model_definition = __webpack_require__(66061);
// EXTERNAL MODULE: ./build/model/json.js
var model_json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/schemas/subschemas.js
var subschemas = __webpack_require__(49965);
// EXTERNAL MODULE: ./build/rules/rule.js
var rules_rule = __webpack_require__(96616);
;// CONCATENATED MODULE: ./build/rules/definition/definitions.js



/** A rule that looks at each definition in itself. */
function defineDefinitionRule(rule) {
    return (0,rules_rule/* defineRule */.K)({
        ...rule,
        *check({ servers }) {
            for (const { name: server, definitions } of servers) {
                for (const definition of definitions) {
                    for (const { path, part, message, help } of rule.flawsOf(definition)) {
                        const subject = { server, tool: definition.name, param: parameterAt(path) };
                        yield { subject, key: path.join('/'), at: definition.locate(path, part), message, help };
                    }
                }
            }
        },
    });
}
/** The dotted name of the parameter that a path leads into, if it does. */
function parameterAt(path) {
    if (path[0] !== 'inputSchema' || path[1] !== 'properties')
        return undefined;
    const names = [];
    for (let index = 1; index < path.length - 1; index++)
        if (path[index] === 'properties')
            names.push(path[++index]);
    return names.join('.') || undefined;
}
/** The parts of the `inputSchema` that have a keyword. Their paths start inside it. */
function inputSubschemasWith(keyword, { json }) {
    return (0,subschemas/* subschemasOf */.m)((0,model_json/* own */.ZV)(json, 'inputSchema') ?? null, (schema) => schema[keyword] !== undefined);
}

;// CONCATENATED MODULE: ./build/rules/definition/array-items.js





function isArrayOfUnknown({ type, items, prefixItems, $ref }) {
    return (type === 'array' || ((0,model_json/* isList */.Lv)(type) && type.includes('array'))) && (items ?? prefixItems ?? $ref) === undefined;
}
const arrayItems = defineDefinitionRule({
    id: 'definition/array-items',
    severity: 'warning',
    summary: 'An array in an `inputSchema` does not say what it holds.',
    explanation: 'MCP allows it, but OpenAI and Gemini are reported to answer the whole request with status 400.',
    *flawsOf(definition) {
        for (const { path } of (0,subschemas/* subschemasOf */.m)((0,model_json/* own */.ZV)(definition.json, 'inputSchema') ?? null, isArrayOfUnknown)) {
            if ((0,model_definition/* gapOver */.J6)(definition, ['inputSchema', ...path, 'items']))
                continue;
            yield {
                path: ['inputSchema', ...path],
                part: 'key',
                message: `MCP allows an array without \`items\`, as in ${(0,wording/* code */.aY)(definition.name)}, but OpenAI and Gemini refuse it`,
                help: 'add `items` with the type of the elements',
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/definition/duplicate-name.js


const duplicateName = (0,rules_rule/* defineRule */.K)({
    id: 'definition/duplicate-name',
    severity: 'error',
    summary: 'A server lists two tools with one name.',
    explanation: 'A contract can describe only one of them, and clients differ in which they call. MCP advises unique names, and model hosts refuse repeated ones.',
    *check({ servers }) {
        for (const { name: server, definitions } of servers) {
            const seen = new Map();
            for (const definition of definitions) {
                const first = seen.get(definition.name);
                if (!first) {
                    seen.set(definition.name, definition);
                    continue;
                }
                yield {
                    subject: { server, tool: definition.name },
                    at: definition.locate(['name']),
                    message: `the server lists ${(0,wording/* code */.aY)(definition.name)} twice; MCP advises against this, and hosts refuse it`,
                    related: [{ at: first.locate(['name']), label: 'first here' }],
                    help: 'rename or remove one',
                };
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/definition/header.js



const HEADER_KEYWORD = 'x-mcp-header';
const HTTP_TOKEN = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;
const HEADER_TYPES = ['string', 'integer', 'boolean'];
function faultOf(header, { type }, path, taken) {
    if (typeof header !== 'string' || !HTTP_TOKEN.test(header))
        return ['is not the name of an HTTP header', 'use letters, digits and `-`'];
    if (taken.has(header.toLowerCase()))
        return ['is used twice, ignoring case', 'give each parameter its own header'];
    taken.add(header.toLowerCase());
    if (path.length === 0 || path.some((step, index) => index % 2 === 0 && step !== 'properties')) {
        return [
            'is not reached through `properties` alone',
            'move it out of `items`, `$ref`, compositions and conditionals',
        ];
    }
    const types = (0,model_json/* isList */.Lv)(type) ? type.filter((name) => name !== 'null') : [type];
    return types.length > 0 && types.every((name) => HEADER_TYPES.includes(name))
        ? undefined
        : ['is on a value that is not a string, an integer or a boolean', 'change the type, or remove the header'];
}
const header = defineDefinitionRule({
    id: 'definition/header',
    severity: 'error',
    summary: 'An `x-mcp-header` breaks the rules that MCP sets for it.',
    explanation: 'Its value must be an HTTP token, unique ignoring case, on a string, integer or boolean that is reached through `properties` alone. Clients over HTTP must drop a tool that breaks this.',
    *flawsOf(definition) {
        const taken = new Set();
        for (const { schema, path } of inputSubschemasWith(HEADER_KEYWORD, definition)) {
            const value = schema[HEADER_KEYWORD];
            const fault = faultOf(value, schema, path, taken);
            if (!fault)
                continue;
            yield {
                path: ['inputSchema', ...path, HEADER_KEYWORD],
                message: `MCP forbids this: the \`${HEADER_KEYWORD}\` ${(0,wording/* code */.aY)(JSON.stringify(value))} ${fault[0]}`,
                help: fault[1],
            };
        }
    },
});

// EXTERNAL MODULE: ./build/rules/hidden-text.js
var hidden_text = __webpack_require__(96016);
;// CONCATENATED MODULE: ./build/rules/definition/hidden-characters.js


const hiddenCharacters = defineDefinitionRule({
    id: 'definition/hidden-characters',
    severity: 'error',
    summary: 'Text that the model reads holds characters that a reviewer cannot see.',
    explanation: 'Tag characters, zero-width characters, direction overrides and terminal escapes can carry instructions past a review. Every string and key of a definition is looked at. What emoji and scripts such as Persian or Hindi need is allowed.',
    flawsOf: ({ json }) => (0,hidden_text/* hiddenTextsIn */.W)(json),
});

;// CONCATENATED MODULE: ./build/rules/definition/input-root.js




const inputRoot = defineDefinitionRule({
    id: 'definition/input-root',
    severity: 'error',
    summary: 'A tool has no `inputSchema`, or its root is not `"type": "object"`.',
    explanation: 'Every revision of MCP forbids this, and the official clients then reject the whole list. The usual cause is a schema library of another major version than the converter expects, which leaves only `$schema`.',
    *flawsOf(definition) {
        const schema = (0,model_json/* own */.ZV)(definition.json, 'inputSchema');
        if ((0,model_json/* own */.ZV)(schema, 'type') === 'object' || (0,model_definition/* gapOver */.J6)(definition, ['inputSchema', 'type']))
            return;
        const isEmptied = (0,model_json/* isObject */.Gv)(schema) && Object.keys(schema).every((key) => key === '$schema');
        yield {
            path: schema === undefined ? ['name'] : ['inputSchema'],
            part: 'key',
            message: `MCP forbids this: ${(0,wording/* code */.aY)(definition.name)} has ${schema === undefined ? 'no `inputSchema`' : 'an `inputSchema` whose root is not `"type": "object"`'}`,
            help: isEmptied
                ? 'the schema is empty; check that the version of zod suits the library that converts it'
                : 'serve an object schema; for no parameters, `{ "type": "object" }`',
        };
    },
});

// EXTERNAL MODULE: ./build/schemas/validate.js
var validate = __webpack_require__(82161);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/rules/schema-help.js
var schema_help = __webpack_require__(14265);
;// CONCATENATED MODULE: ./build/rules/definition/invalid-schema.js







/** The schemas whose structure was read whole: a part left out can look like a fault. */
function wholeSchemasOf({ json, gaps }) {
    return ['inputSchema', 'outputSchema'].flatMap((key) => {
        const root = (0,model_json/* own */.ZV)(json, key);
        return (0,model_json/* isObject */.Gv)(root) && !gaps.some(({ path }) => path[0] === key && (0,model_definition/* roleOf */.kp)(path) !== 'detail')
            ? [[key, root]]
            : [];
    });
}
const invalidSchema = defineDefinitionRule({
    id: 'definition/invalid-schema',
    severity: 'error',
    summary: 'An `inputSchema` or `outputSchema` is not valid JSON Schema.',
    explanation: 'MCP requires a schema to be valid for the dialect that its `$schema` names, by default 2020-12. Every `pattern` must be an ECMAScript regular expression, and every `$ref` must lead to a schema in the same document, since clients fetch none.',
    *flawsOf(definition) {
        for (const [key, root] of wholeSchemasOf(definition)) {
            for (const fault of (0,validate/* schemaFaults */.d9)(root).slice(0, limits/* LIMITS */.b.problemsPerFile)) {
                yield {
                    path: [key, ...fault.path],
                    message: `MCP forbids this: in the \`${key}\` of ${(0,wording/* code */.aY)(definition.name)}, ${(0,validate/* describeFault */.Qx)(fault, 'the root')}`,
                    help: (0,schema_help/* helpWithSchema */.b)(fault),
                };
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/definition/invalid-default.js





const invalidDefault = defineDefinitionRule({
    id: 'definition/invalid-default',
    severity: 'warning',
    summary: 'A `default` is not valid for its own schema.',
    explanation: 'MCP allows it, but models and forms send the default back, and the call is then refused. In Python it comes from `room: str = None`; `room: str | None = None` is right.',
    *flawsOf(definition) {
        for (const [key, root] of wholeSchemasOf(definition)) {
            for (const { schema, path } of (0,subschemas/* subschemasOf */.m)(root, (part) => part.default !== undefined)) {
                const value = schema.default;
                if ((0,validate/* schemaFaults */.d9)(root).length > 0)
                    continue;
                const [fault] = (0,validate/* validate */.tf)(schema, value, root);
                if (!fault)
                    continue;
                const isUndecided = fault.keyword === 'undecided';
                yield {
                    path: [key, ...path, 'default'],
                    message: `the default ${(0,wording/* code */.aY)(JSON.stringify(value))} in ${(0,wording/* code */.aY)(definition.name)} ${isUndecided ? fault.message : `fails its own schema: ${(0,validate/* describeFault */.Qx)(fault, 'it')}`}`,
                    help: isUndecided
                        ? 'simplify the schema; a pattern with lookaround or back-references can take exponential time'
                        : value === null
                            ? 'allow `null` too (in Python, add `| None` to the type), or remove the default'
                            : 'correct the default or the schema',
                };
                // Each may have used up the time limit.
                if (isUndecided)
                    return;
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/definition/malformed.js



const TEXT = { what: 'a string', test: (value) => typeof value === 'string' };
const FLAG = { what: '`true` or `false`', test: (value) => typeof value === 'boolean' };
const OBJECT = { what: 'an object', test: model_json/* isObject */.Gv };
const FIELDS = {
    title: TEXT,
    description: TEXT,
    outputSchema: OBJECT,
    _meta: OBJECT,
    annotations: {
        ...OBJECT,
        fields: { title: TEXT, readOnlyHint: FLAG, destructiveHint: FLAG, idempotentHint: FLAG, openWorldHint: FLAG },
    },
    icons: {
        what: 'a list of objects that each have a `src`',
        test: (value) => (0,model_json/* isList */.Lv)(value) && value.every((icon) => typeof (0,model_json/* own */.ZV)(icon, 'src') === 'string'),
    },
    execution: {
        ...OBJECT,
        fields: {
            taskSupport: {
                what: '`forbidden`, `optional` or `required`',
                test: (value) => value === 'forbidden' || value === 'optional' || value === 'required',
            },
        },
    },
};
function* flawsIn(tool, parent, fields, above) {
    for (const name in fields) {
        const value = (0,model_json/* own */.ZV)(parent, name);
        // Python's `model_dump` writes `null` for what the wire leaves out.
        if (value === undefined || value === null)
            continue;
        const { what, test, fields: inner } = fields[name];
        const path = [...above, name];
        if (!test(value))
            yield {
                path,
                message: `MCP forbids this: \`${path.join('.')}\` of ${(0,wording/* code */.aY)(tool)} is not ${what}`,
                help: `make it ${what}, or leave it out`,
            };
        else if (inner)
            yield* flawsIn(tool, value, inner, path);
    }
}
const malformed = defineDefinitionRule({
    id: 'definition/malformed',
    severity: 'error',
    summary: 'A field of a tool has a type that MCP forbids.',
    explanation: 'The official clients reject the whole list for one such tool. A hint given as the string `"false"` is read as true by clients that do not.',
    flawsOf: ({ name, json }) => flawsIn(name, json, FIELDS, []),
});

;// CONCATENATED MODULE: ./build/rules/definition/meta-key.js



const LABEL = /^[A-Za-z]([A-Za-z0-9-]*[A-Za-z0-9])?$/;
const NAME = /^([A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?)?$/;
/** MCP Apps' own key, and the one that FastMCP 2 adds to every tool, which its users cannot rename. */
const ESTABLISHED = new Set(['io.modelcontextprotocol/ui', '_fastmcp']);
function meta_key_faultOf(key) {
    const slash = key.indexOf('/');
    const labels = slash < 0 ? [] : key.slice(0, slash).split('.');
    if (!labels.every((label) => LABEL.test(label)) || !NAME.test(key.slice(slash + 1)))
        return 'has a form that MCP forbids since 2025-06-18';
    return labels[1] === 'mcp' || labels[1] === 'modelcontextprotocol'
        ? 'has a prefix that MCP reserves for itself'
        : undefined;
}
const metaKey = defineDefinitionRule({
    id: 'definition/meta-key',
    severity: 'warning',
    summary: "A key in a tool's `_meta` is malformed or reserved.",
    explanation: 'A key is an optional prefix of dotted labels and a `/`, then a name that starts and ends with a letter or digit. A prefix whose second label is `mcp` or `modelcontextprotocol` belongs to MCP.',
    *flawsOf({ json }) {
        const meta = (0,model_json/* own */.ZV)(json, '_meta');
        for (const key of (0,model_json/* isObject */.Gv)(meta) ? Object.keys(meta) : []) {
            const fault = ESTABLISHED.has(key) ? undefined : meta_key_faultOf(key);
            if (fault)
                yield {
                    path: ['_meta', key],
                    part: 'key',
                    message: `the \`_meta\` key ${(0,wording/* code */.aY)(key)} ${fault}`,
                    help: 'use your own domain reversed, as in `com.example/name`',
                };
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/definition/name.js


const ACCEPTED_EVERYWHERE = /^[A-Za-z_][A-Za-z0-9_-]{0,63}$/;
function objectionTo(name) {
    if (!/^[A-Za-z0-9_.-]{1,128}$/.test(name))
        return 'MCP advises 1 to 128 of `A-Z a-z 0-9 _ . -`, and hosts refuse others';
    if (name.includes('.'))
        return 'MCP allows a dot, but Anthropic and OpenAI refuse it';
    return name.length > 64
        ? 'MCP allows it, but OpenAI refuses more than 64 characters'
        : 'MCP allows it, but Gemini refuses a name that starts with a digit or `-`';
}
const name_name = defineDefinitionRule({
    id: 'definition/name',
    severity: 'warning',
    summary: "A tool's name is one that MCP advises against, or that a model host refuses.",
    explanation: 'One refused name fails the whole request to the model. Anthropic, OpenAI and Gemini all accept `^[A-Za-z_][A-Za-z0-9_-]{0,63}$`.',
    *flawsOf(definition) {
        if (ACCEPTED_EVERYWHERE.test(definition.name))
            return;
        yield {
            path: ['name'],
            message: `the name ${(0,wording/* code */.aY)(definition.name)} is not portable: ${objectionTo(definition.name)}`,
            help: 'use up to 64 letters, digits, `_` and `-`, starting with a letter; put the readable name in `title`',
        };
    },
});

;// CONCATENATED MODULE: ./build/rules/definition/older-revisions.js




const olderRevisions = defineDefinitionRule({
    id: 'definition/older-revisions',
    severity: 'warning',
    summary: 'A schema has a form that MCP forbids before its revision 2026-07-28.',
    explanation: 'Until then, the root of an `outputSchema` must be `"type": "object"`, and a property cannot be the schema `true` or `false`. Clients of those revisions reject the whole list.',
    *flawsOf(definition) {
        const { name, json } = definition;
        const output = (0,model_json/* own */.ZV)(json, 'outputSchema');
        if ((0,model_json/* isObject */.Gv)(output) && output.type !== 'object' && !(0,model_definition/* gapOver */.J6)(definition, ['outputSchema', 'type'])) {
            yield {
                path: ['outputSchema'],
                part: 'key',
                message: `the \`outputSchema\` of ${(0,wording/* code */.aY)(name)} has no object root, which MCP forbids before 2026-07-28`,
                help: 'wrap the result in an object',
            };
        }
        const properties = (0,model_json/* own */.ZV)((0,model_json/* own */.ZV)(json, 'inputSchema'), 'properties');
        if (!(0,model_json/* isObject */.Gv)(properties))
            return;
        for (const property in properties) {
            if (typeof properties[property] !== 'boolean')
                continue;
            yield {
                path: ['inputSchema', 'properties', property],
                message: `${(0,wording/* code */.aY)(property)} has a boolean schema, which MCP forbids before 2026-07-28`,
                help: 'write `{}` for `true`; for `false`, remove the property',
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/definition/param-name.js



const paramName = defineDefinitionRule({
    id: 'definition/param-name',
    severity: 'warning',
    summary: "A parameter's name is one that a model host refuses.",
    explanation: "MCP allows any name. Gemini's `parameters` form takes up to 64 letters, digits and `_`; clients that send `parametersJsonSchema` are not affected.",
    *flawsOf({ json }) {
        const properties = (0,model_json/* own */.ZV)((0,model_json/* own */.ZV)(json, 'inputSchema'), 'properties');
        for (const name of (0,model_json/* isObject */.Gv)(properties) ? Object.keys(properties) : []) {
            if (/^\w{1,64}$/.test(name))
                continue;
            yield {
                path: ['inputSchema', 'properties', name],
                part: 'key',
                message: `MCP allows the parameter name ${(0,wording/* code */.aY)(name)}, but Gemini refuses it`,
                help: 'use up to 64 letters, digits and `_`',
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/definition/required-unknown.js




const BRINGS_PROPERTIES = ['$ref', 'allOf', 'anyOf', 'oneOf', 'patternProperties'];
/** A branch of `allOf` or `if`, say, often requires what its parent declares. */
function standsAlone(schema, path) {
    const isWholeValue = path.length === 0 ||
        path.at(-1) === 'items' ||
        ['properties', '$defs', 'definitions'].includes(String(path.at(-2)));
    return (isWholeValue &&
        !(0,model_json/* isObject */.Gv)(schema.additionalProperties) &&
        BRINGS_PROPERTIES.every((keyword) => schema[keyword] === undefined));
}
const requiredUnknown = defineDefinitionRule({
    id: 'definition/required-unknown',
    severity: 'warning',
    summary: '`required` names a property that the schema does not describe.',
    explanation: 'MCP allows it, but the model is told nothing of the parameter, and every call without it is refused. It is usually left over from a rename.',
    *flawsOf(definition) {
        for (const { schema, path } of inputSubschemasWith('required', definition)) {
            if (!(0,model_json/* isList */.Lv)(schema.required))
                continue;
            const properties = (0,model_json/* isObject */.Gv)(schema.properties) ? schema.properties : {};
            for (const [index, name] of schema.required.entries()) {
                if (typeof name !== 'string' || Object.hasOwn(properties, name) || !standsAlone(schema, path))
                    continue;
                if ((0,model_definition/* gapOver */.J6)(definition, ['inputSchema', ...path, 'properties', name]))
                    continue;
                yield {
                    path: ['inputSchema', ...path, 'required', index],
                    message: `${(0,wording/* code */.aY)(definition.name)} requires ${(0,wording/* code */.aY)(name)}, which is not among its \`properties\`; MCP allows this, but the model cannot supply it`,
                    help: (0,wording/* didYouMean */.au)(name, Object.keys(properties)) ?? 'describe it under `properties`, or remove it from `required`',
                };
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/definition/root-composition.js



const rootComposition = defineDefinitionRule({
    id: 'definition/root-composition',
    severity: 'warning',
    summary: 'An `inputSchema` has `oneOf`, `anyOf` or `allOf` at its root.',
    explanation: "MCP allows it, but Anthropic's API is reported to fail the whole request, for every tool in it.",
    *flawsOf({ name, json }) {
        for (const keyword of ['oneOf', 'anyOf', 'allOf']) {
            if ((0,model_json/* own */.ZV)((0,model_json/* own */.ZV)(json, 'inputSchema'), keyword) === undefined)
                continue;
            yield {
                path: ['inputSchema', keyword],
                part: 'key',
                message: `MCP allows \`${keyword}\` at the root of the \`inputSchema\` of ${(0,wording/* code */.aY)(name)}, but Anthropic refuses it`,
                help: 'move the choice into one parameter, or check it in the handler',
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/definition/secret-header.js



/** Not `key` or `token` alone: those are mostly Redis keys and page tokens. */
const CREDENTIAL = /password|passphrase|secret|authorization|credential|(api|access|private)[_-]?key|(api|access|auth|bearer|refresh)[_-]?token/i;
const secretHeader = defineDefinitionRule({
    id: 'definition/secret-header',
    severity: 'warning',
    summary: 'A credential is copied into an HTTP header by `x-mcp-header`.',
    explanation: 'MCP advises against this, since proxies and their logs see headers.',
    *flawsOf(definition) {
        for (const { schema, path } of inputSubschemasWith(HEADER_KEYWORD, definition)) {
            const header = schema[HEADER_KEYWORD];
            if (typeof header !== 'string')
                continue;
            const name = String(path.at(-1));
            if (schema.format !== 'password' && !CREDENTIAL.test(`${name} ${header}`))
                continue;
            yield {
                path: ['inputSchema', ...path, HEADER_KEYWORD],
                message: `MCP advises against sending a credential such as ${(0,wording/* code */.aY)(name)} in a header`,
                help: `remove \`${HEADER_KEYWORD}\`, and have the host supply the credential`,
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/definition/index.js















const definitionRules = [
    inputRoot,
    malformed,
    invalidSchema,
    duplicateName,
    hiddenCharacters,
    header,
    secretHeader,
    name_name,
    paramName,
    rootComposition,
    arrayItems,
    requiredUnknown,
    invalidDefault,
    olderRevisions,
    metaKey,
];

// EXTERNAL MODULE: ./build/model/project.js
var model_project = __webpack_require__(13411);
// EXTERNAL MODULE: ./build/rules/drift/differences.js
var differences = __webpack_require__(51636);
// EXTERNAL MODULE: ./build/rules/drift/unread.js
var unread = __webpack_require__(87553);
;// CONCATENATED MODULE: ./build/rules/drift/effect.js






function contradictingHint(effects, annotations) {
    const [readOnly, destructive] = [(0,model_json/* own */.ZV)(annotations, 'readOnlyHint'), (0,model_json/* own */.ZV)(annotations, 'destructiveHint')];
    if (readOnly === !effects.includes('read'))
        return 'readOnlyHint';
    return readOnly !== true && destructive === !effects.includes('destructive') ? 'destructiveHint' : undefined;
}
const effect = (0,rules_rule/* defineRule */.K)({
    id: 'drift/effect',
    severity: 'error',
    summary: "A hint that the server sends contradicts the contract's effect.",
    explanation: 'Clients skip confirmation on the strength of `readOnlyHint` and `destructiveHint`. An absent hint contradicts nothing, and `destructiveHint` is ignored beside `readOnlyHint: true`.',
    *check(project) {
        for (const { tool, contract, definition } of (0,differences/* pairsOf */.fq)(project)) {
            if (!contract.effect || (0,unread/* hintGap */.uy)(definition))
                continue;
            const { effects, at } = contract.effect;
            const annotations = (0,model_json/* own */.ZV)(definition.json, 'annotations');
            const hint = contradictingHint(effects, annotations);
            if (hint === undefined)
                continue;
            yield {
                subject: (0,model_project/* subjectOf */.et)(tool),
                at,
                message: `${(0,wording/* code */.aY)(tool.name)} has \`effect ${effects.join(', ')}\`, but is served with \`${hint}: ${(0,model_json/* own */.ZV)(annotations, hint) === true}\``,
                related: [{ at: definition.locate(['annotations', hint], 'key'), label: 'the hint' }],
                help: 'correct whichever is untrue',
            };
        }
    },
});

// EXTERNAL MODULE: ./build/rules/drift/handler-writes.js
var handler_writes = __webpack_require__(54305);
// EXTERNAL MODULE: ./build/rules/drift/no-contract.js
var no_contract = __webpack_require__(15428);
;// CONCATENATED MODULE: ./build/rules/drift/no-definitions.js



const noDefinitions = (0,rules_rule/* defineRule */.K)({
    id: 'drift/no-definitions',
    severity: 'error',
    summary: 'A server has contracts, but no tool definitions to hold them against.',
    explanation: 'Without a snapshot or readable source, nothing shows that the contracts describe the real server. In a repository with several servers, a contract belongs to the nearest folder that holds a snapshot or a package manifest.',
    *check({ servers }) {
        for (const { name, tools, definitions, partlyRead } of servers) {
            if (partlyRead.definitions || definitions.length > 0 || !tools[0])
                continue;
            yield {
                subject: { server: name },
                at: (0,model_project/* spanOf */.ee)(tools[0]),
                message: `the server ${(0,wording/* code */.aY)(name)} has ${(0,wording/* plural */.LS)(tools.length, 'contract')}, but no tool definitions were found`,
                help: 'commit a snapshot made by `toolcharter snapshot`, or name its files under `servers` in `toolcharter.yml`',
            };
        }
    },
});

// EXTERNAL MODULE: ./build/model/print.js
var print = __webpack_require__(64505);
;// CONCATENATED MODULE: ./build/rules/drift/suggestion.js


/** Advice on a name that the server does not have: the served name that it most resembles, if any. */
function suggestion(name, served, otherwise) {
    const match = (0,wording/* closest */.kp)(name, served);
    return match === undefined
        ? { help: otherwise }
        : { help: `did you mean ${(0,wording/* code */.aY)(match)}?`, replacement: (0,print/* printName */.To)(match) };
}

;// CONCATENATED MODULE: ./build/rules/drift/no-tool.js




const noTool = (0,rules_rule/* defineRule */.K)({
    id: 'drift/no-tool',
    severity: 'error',
    summary: 'A contract describes a tool that the server does not have.',
    explanation: 'The tool was renamed or removed, or the snapshot is old. A contract for nothing gives false comfort.',
    *check({ servers }) {
        for (const { tools, definitions, partlyRead } of servers) {
            if (partlyRead.definitions || definitions.length === 0)
                continue;
            const uncovered = tools
                .filter(({ contract }) => !contract)
                .slice(0, 200)
                .map(({ name }) => name);
            for (const tool of tools) {
                if (tool.definition || !tool.contract)
                    continue;
                yield {
                    subject: (0,model_project/* subjectOf */.et)(tool),
                    at: tool.contract.at,
                    message: `the server has no tool ${(0,wording/* code */.aY)(tool.name)}`,
                    ...suggestion(tool.name, uncovered, 'remove the contract, or refresh the snapshot'),
                };
            }
        }
    },
});

// EXTERNAL MODULE: ./build/model/type.js
var model_type = __webpack_require__(7716);
// EXTERNAL MODULE: ./build/rules/parameters.js
var parameters = __webpack_require__(85994);
;// CONCATENATED MODULE: ./build/rules/drift/nullable.js






const nullable = (0,rules_rule/* defineRule */.K)({
    id: 'drift/nullable',
    severity: 'error',
    summary: 'A parameter accepts `null` on one side only.',
    explanation: 'Clients send what the schema allows. In Python, `tags: list[str] = None` is optional but does not accept `null`; `list[str] | None` does.',
    *check(project) {
        for (const difference of (0,differences/* differencesOf */.g6)(project)) {
            if (difference.kind !== 'nullable')
                continue;
            const { tool, name, field, type, shape } = difference;
            const what = type === field.type ? (0,wording/* code */.aY)(name) : `an element of ${(0,wording/* code */.aY)(name)}`;
            yield {
                subject: (0,model_project/* subjectOf */.et)(tool, name),
                at: field.at,
                related: [{ at: (0,parameters/* spanOfServed */.t)(tool, shape), label: 'served here' }],
                ...((0,model_type/* isNullable */.wD)(type)
                    ? {
                        message: `${what} may be \`null\` in the contract, but not on the server`,
                        help: 'accept `null` on the server, or remove `| null` from the contract',
                    }
                    : {
                        message: `${what} may be \`null\` on the server, but not in the contract`,
                        help: 'add `| null` to its type in the contract',
                    }),
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/drift/optional.js





const optional = (0,rules_rule/* defineRule */.K)({
    id: 'drift/optional',
    severity: 'error',
    summary: 'A parameter is optional on one side and required on the other.',
    explanation: 'Optional (`?`: it may be left out) and nullable (`| null`) are different claims. In Python, `Optional[str]` without a default is nullable, and still required.',
    *check(project) {
        for (const difference of (0,differences/* differencesOf */.g6)(project)) {
            if (difference.kind !== 'optional')
                continue;
            const { tool, name, field, served } = difference;
            yield {
                subject: (0,model_project/* subjectOf */.et)(tool, name),
                at: field.at,
                related: [{ at: (0,parameters/* spanOfServed */.t)(tool, served), label: served.optional ? 'optional here' : 'required here' }],
                ...(field.optional
                    ? {
                        message: `${(0,wording/* code */.aY)(name)} is optional in the contract, but the server requires it`,
                        help: 'give it a default on the server, or remove the `?` from the contract',
                    }
                    : {
                        message: `${(0,wording/* code */.aY)(name)} is required in the contract, but optional on the server`,
                        help: 'require it on the server, or add `?` to its name in the contract',
                    }),
            };
        }
    },
});

// EXTERNAL MODULE: ./build/generate/draft-type.js
var draft_type = __webpack_require__(69942);
// EXTERNAL MODULE: ./build/schemas/tool-shapes.js
var tool_shapes = __webpack_require__(26060);
;// CONCATENATED MODULE: ./build/rules/drift/param.js









const param = (0,rules_rule/* defineRule */.K)({
    id: 'drift/param',
    severity: 'error',
    summary: 'One side has a parameter or field that the other lacks.',
    explanation: 'A parameter that the contract does not declare is one that no policy has seen. Fields are compared wherever the contract lists fields.',
    *check(project) {
        for (const difference of (0,differences/* differencesOf */.g6)(project)) {
            const { tool, contract, definition, name } = difference;
            if (difference.kind === 'undeclared') {
                const { served } = difference;
                const field = (0,print/* printField */.aQ)((0,draft_type/* draftField */.c)(served, { guess: { tool: tool.name, root: (0,tool_shapes/* inputShapeOf */.x)(definition).schema } }));
                yield {
                    subject: (0,model_project/* subjectOf */.et)(tool, name),
                    at: (0,parameters/* spanOfServed */.t)(tool, served),
                    message: `${(0,wording/* code */.aY)(tool.name)} takes ${(0,wording/* code */.aY)(name)}, which its contract does not declare`,
                    related: [{ at: contract.at, label: 'the contract' }],
                    help: `add ${(0,wording/* code */.aY)(name === served.name ? `param ${field}` : field)} to the contract`,
                };
            }
            else if (difference.kind === 'unserved') {
                const { field, siblings } = difference;
                yield {
                    subject: (0,model_project/* subjectOf */.et)(tool, name),
                    at: field.at,
                    message: `the contract declares ${(0,wording/* code */.aY)(name)}, which ${(0,wording/* code */.aY)(tool.name)} does not take`,
                    related: [{ at: definition.locate(['name']), label: 'the definition' }],
                    ...suggestion(field.name, siblings.map((sibling) => sibling.name), 'remove it from the contract'),
                };
            }
        }
    },
});

// EXTERNAL MODULE: ./build/schemas/compare.js + 1 modules
var compare = __webpack_require__(87636);
;// CONCATENATED MODULE: ./build/rules/drift/returns.js









const FAULTS = {
    undeclared: 'is missing from the contract',
    unserved: 'is missing from the `outputSchema`',
    optional: 'is optional on one side only',
    nullable: 'may be `null` on one side only',
    type: 'has another type in the `outputSchema`',
};
const returns = (0,rules_rule/* defineRule */.K)({
    id: 'drift/returns',
    severity: 'error',
    summary: "A contract's `returns` differs from the server's `outputSchema`.",
    explanation: 'They are compared as parameters are, when both are there. The guard holds `structuredContent` to `returns`.',
    *check(project) {
        for (const { tool, contract, definition } of (0,differences/* pairsOf */.fq)(project)) {
            const shape = contract.returns && (0,tool_shapes/* outputShapeOf */.U)(definition);
            if (!contract.returns || !shape || (0,unread/* resultGap */.YH)(definition))
                continue;
            const { type, at } = contract.returns;
            const field = { name: '', optional: false, type, at };
            for (const difference of (0,compare/* compareType */.g)(type, shape, field, '', (0,differences/* documentsOf */.uo)(project))) {
                const { kind, name } = difference;
                yield {
                    subject: (0,model_project/* subjectOf */.et)(tool),
                    key: `${kind} ${name}`,
                    at,
                    message: `${name === '' ? 'the result' : `${(0,wording/* code */.aY)(name)} in the result`} of ${(0,wording/* code */.aY)(tool.name)} ${kind === 'document' ? difference.fault : FAULTS[kind]}`,
                    related: [{ at: definition.locate(['outputSchema'], 'key'), label: 'served here' }],
                    help: kind === 'document' ? differences/* DOCUMENT_HELP */.m5 : `write ${(0,wording/* code */.aY)(`returns ${(0,print/* printType */.OC)((0,draft_type/* draftType */.U)(shape))}`)}`,
                };
            }
        }
    },
});

// EXTERNAL MODULE: ./build/schemas/fields.js
var schemas_fields = __webpack_require__(81110);
;// CONCATENATED MODULE: ./build/rules/drift/stale-snapshot.js








function typeText(shape, withValues, depth = 0) {
    const kinds = shape.variants().flatMap(({ type, values, items }) => {
        if (type === 'array')
            return `[${items && depth < 8 ? typeText(items, withValues, depth + 1) : 'any'}]`;
        return withValues && values ? values.map(model_json/* canonicalJson */.dj) : type;
    });
    return [...new Set(kinds)].toSorted().join('|');
}
/** What a contract would have to say of a parameter. */
function signatureOf(field, withValues) {
    return field ? `${field.optional} ${typeText(field, withValues)}` : '';
}
function gapPaths(definition) {
    return (0,model_json/* canonicalJson */.dj)((0,model_definition/* parameterGaps */.lE)(definition).map(({ path }) => path));
}
function inputOf({ json }) {
    return (0,model_json/* canonicalJson */.dj)(json.inputSchema ?? null);
}
const staleSnapshot = (0,rules_rule/* defineRule */.K)({
    id: 'drift/stale-snapshot',
    severity: 'error',
    summary: "A pull request changes a tool's parameters in source, but not in the snapshot.",
    explanation: 'The snapshot is what contracts and policy are held against, so an old one would let the change through unchecked. Names, types and presence are compared. A part that becomes unknown counts as changed. A difference that the base already had is not reported.',
    *check({ tools }) {
        for (const tool of tools) {
            const { definition, declaration, former } = tool;
            if (definition?.origin !== 'snapshot' || !declaration || !former?.declaration || !former.definition)
                continue;
            // Where other parts are unknown on each side, the known parts cannot be compared.
            if (gapPaths(declaration) !== gapPaths(former.declaration) && (0,model_definition/* parameterGaps */.lE)(declaration).length > 0) {
                const [gap] = (0,model_definition/* parameterGaps */.lE)(declaration);
                if (inputOf(definition) !== inputOf(former.definition))
                    continue;
                yield {
                    subject: (0,model_project/* subjectOf */.et)(tool),
                    at: gap.at,
                    message: `the parameters of ${(0,wording/* code */.aY)(tool.name)} may have changed in the source, but not in the snapshot: ${gap.reason}`,
                    related: [{ at: definition.locate(['name']), label: 'the snapshot' }],
                    help: 'make it again with `toolcharter snapshot`; if that changes nothing, merge a waiver first',
                };
                continue;
            }
            const sides = [former.declaration, declaration, former.definition, definition];
            const fields = sides.map((side) => new Map((0,schemas_fields/* servedFieldsWithin */.Mi)((0,tool_shapes/* inputShapeOf */.x)(side))));
            const reported = [];
            for (const name of new Set([...fields[1].keys(), ...fields[0].keys()])) {
                const [old, now, , served] = fields.map((side) => side.get(name));
                if (reported.some((parent) => name.startsWith(`${parent}.`)))
                    continue;
                const gap = now &&
                    (0,model_definition/* gapTouching */.eV)({ gaps: (0,model_definition/* parameterGaps */.lE)(declaration).filter(({ path }) => path.length > 2) }, [
                        'inputSchema',
                        ...now.path,
                    ]);
                const withValues = !now || !(0,unread/* valuesGap */.BY)(declaration, now.path);
                const [wasDeclared, declared, wasServed, isServed] = fields.map((side) => signatureOf(side.get(name), withValues));
                if (gap || wasDeclared === declared || wasServed !== isServed || declared === isServed)
                    continue;
                reported.push(name);
                yield {
                    subject: (0,model_project/* subjectOf */.et)(tool, name),
                    at: declaration.locate(now ? ['inputSchema', ...now.path] : ['name'], now && 'key'),
                    message: `${(0,wording/* code */.aY)(name)} of ${(0,wording/* code */.aY)(tool.name)} was ${old ? (now ? 'changed' : 'removed') : 'added'} in the source, but not in the snapshot`,
                    related: [
                        {
                            at: definition.locate(served ? ['inputSchema', ...served.path] : ['name'], served && 'key'),
                            label: 'the snapshot',
                        },
                    ],
                    help: 'make it again with `toolcharter snapshot`',
                };
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/drift/type.js







const type = (0,rules_rule/* defineRule */.K)({
    id: 'drift/type',
    severity: 'error',
    summary: 'A parameter has one type in the contract and another on the server.',
    explanation: 'Types describe what the server advertises; constraints narrow it. `string` and its kinds match any string schema, `int` and `number` match each other, literals must be the same set as the `enum`, and `json` matches anything. `json("name")` is compared likewise at any depth, as far as the server describes the value.',
    *check(project) {
        for (const difference of (0,differences/* differencesOf */.g6)(project)) {
            if (difference.kind !== 'type' && difference.kind !== 'document')
                continue;
            const { tool, name, field, shape } = difference;
            const place = {
                subject: (0,model_project/* subjectOf */.et)(tool, name),
                at: field.at,
                related: [{ at: (0,parameters/* spanOfServed */.t)(tool, shape), label: 'served here' }],
            };
            if (difference.kind === 'document') {
                yield { ...place, message: `${(0,wording/* code */.aY)(name)} ${difference.fault}`, help: differences/* DOCUMENT_HELP */.m5 };
                continue;
            }
            const what = difference.type === field.type ? (0,wording/* code */.aY)(name) : `an element of ${(0,wording/* code */.aY)(name)}`;
            yield {
                ...place,
                message: `${what} is ${(0,wording/* code */.aY)((0,print/* printType */.OC)(difference.type))} in the contract, but ${(0,wording/* code */.aY)((0,print/* printType */.OC)((0,draft_type/* draftType */.U)(shape)))} on the server`,
                help: "give it the server's type, and narrow it with a constraint such as `@ one_of([...])`",
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/drift/index.js











const driftRules = [
    no_contract/* noContract */.y,
    noTool,
    noDefinitions,
    param,
    type,
    optional,
    nullable,
    effect,
    returns,
    staleSnapshot,
    handler_writes/* handlerWrites */.B,
];

;// CONCATENATED MODULE: ./build/rules/input/reading.js

const unreadable = (0,rules_rule/* defineReadingRule */.a)({
    id: 'input/unreadable',
    severity: 'error',
    summary: 'A file is missing, or cannot be read as UTF-8 text.',
    explanation: 'A check that could not look never passes. The file is missing, is in another encoding, or is a symbolic link that leaves the checkout. Such a link is not followed. A `source` or `json-contracts` entry of the configuration that yields nothing counts as missing.',
});
const limit = (0,rules_rule/* defineReadingRule */.a)({
    id: 'input/limit',
    severity: 'error',
    summary: 'A file is past a limit of size or nesting.',
    explanation: 'The limits lie far above real use, and keep one file from exhausting a runner. The message names the limit.',
});
const snapshot = (0,rules_rule/* defineReadingRule */.a)({
    id: 'input/snapshot',
    severity: 'error',
    summary: 'A snapshot is not a complete list of tools.',
    explanation: 'A snapshot is a `tools/list` result, its JSON-RPC reply, a bare array, or one tool in a `.snap` file. One that ends in a `nextCursor` is a single page, and would leave the other tools unchecked.',
});
const json = (0,rules_rule/* defineReadingRule */.a)({
    id: 'input/json',
    severity: 'error',
    summary: 'A JSON contract is not a JSON object.',
    explanation: 'Nothing else in the file can be checked until it parses. JSON has no comments and no trailing commas.',
});

// EXTERNAL MODULE: ./build/model/source.js
var source = __webpack_require__(33589);
;// CONCATENATED MODULE: ./build/rules/input/source.js







const COMMIT_A_SNAPSHOT = 'commit a snapshot made by `toolcharter snapshot`';
const source_source = (0,rules_rule/* defineReadingRule */.a)({
    id: 'input/source',
    severity: 'error',
    summary: 'A source file that may declare tools does not parse.',
    explanation: 'Its tools would go unchecked. Where a snapshot says what is served, the source need not parse.',
});
const unknownParameters = (0,rules_rule/* defineRule */.K)({
    id: 'input/unknown-parameters',
    severity: 'error',
    summary: "The source does not show the names, types or presence of a tool's parameters.",
    explanation: 'No code is run, so a schema that depends on the environment, or on a package that is not modelled, is unknown. A snapshot settles it. An unknown description, default or bound is no error. A baseline entry covers the tool until its declaration changes.',
    *check({ tools }) {
        for (const tool of tools) {
            const { definition } = tool;
            const [gap] = definition ? (0,model_definition/* parameterGaps */.lE)(definition) : [];
            if (!definition || !gap)
                continue;
            const [, keyword, param] = gap.path;
            const what = keyword === 'properties' && param !== undefined ? `${(0,wording/* code */.aY)(String(param))} of` : 'the parameters of';
            yield {
                subject: (0,model_project/* subjectOf */.et)(tool),
                at: gap.at,
                message: `${what} ${(0,wording/* code */.aY)(tool.name)} cannot be read from source: ${gap.reason}`,
                related: [{ at: definition.locate(['name']), label: 'the tool' }],
                help: COMMIT_A_SNAPSHOT,
                facts: [
                    (0,source/* textOf */.b6)(definition.extent).replace(/\s+/g, ''),
                    (0,model_json/* canonicalJson */.dj)((0,model_json/* own */.ZV)(definition.json, 'inputSchema') ?? null),
                ],
            };
        }
    },
});
const unknownName = (0,rules_rule/* defineRule */.K)({
    id: 'input/unknown-name',
    severity: 'error',
    summary: 'The source registers a tool, or a list of tools, whose names it does not show.',
    explanation: 'Tools that are generated at run time, from an OpenAPI file or a folder of plug-ins, can be checked only from a snapshot.',
    *check({ servers }) {
        for (const server of servers) {
            const unnamed = server.hasSnapshot ? [] : (server.source?.unnamed ?? []);
            for (const { at, reason } of unnamed.slice(0, limits/* LIMITS */.b.problemsPerFile)) {
                yield {
                    subject: { file: at.file.path },
                    key: reason,
                    at,
                    message: `the name of a tool cannot be read from source: ${reason}`,
                    help: COMMIT_A_SNAPSHOT,
                };
            }
        }
    },
});
const noTools = (0,rules_rule/* defineRule */.K)({
    id: 'input/no-tools',
    severity: 'error',
    summary: 'The source sets up a server with tools, but none could be found.',
    explanation: 'The tools come from a framework or a package that is not read. A check that could not look never passes.',
    *check({ servers }) {
        for (const { name, hasSnapshot, source: read } of servers) {
            const [at] = read?.setups ?? [];
            if (hasSnapshot || !read || !at || read.tools.length + read.unnamed.length + read.problems.length > 0)
                continue;
            yield {
                subject: { file: at.file.path },
                key: name,
                at,
                message: `the server ${(0,wording/* code */.aY)(name)} is set up to serve tools, but its source shows none`,
                help: `${COMMIT_A_SNAPSHOT}; if this is no server, add it to \`ignore\` in \`toolcharter.yml\``,
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/input/unknown-claim.js









function undecided(tool, what, claim, gap, param) {
    if (!gap)
        return [];
    return [
        {
            subject: (0,model_project/* subjectOf */.et)(tool, param),
            key: what,
            at: gap.at,
            message: `the contract cannot be held against ${what} of ${(0,wording/* code */.aY)(param ?? tool.name)}: ${gap.reason}`,
            related: [{ at: claim, label: 'the claim' }],
            help: param === undefined
                ? COMMIT_A_SNAPSHOT
                : `${COMMIT_A_SNAPSHOT}, or declare it as a \`string\` with \`@ one_of([...])\``,
            facts: [(0,source/* textOf */.b6)(tool.definition.extent).replace(/\s+/g, '')],
        },
    ];
}
const unknownClaim = (0,rules_rule/* defineRule */.K)({
    id: 'input/unknown-claim',
    severity: 'error',
    summary: "A contract's effect, result or literals cannot be compared, since the source does not show that part.",
    explanation: 'Unknown hints, an unknown `outputSchema` and unknown values of an enum matter only where the contract says what they are. What cannot be decided does not pass.',
    *check(project) {
        for (const { tool, contract, definition } of (0,differences/* pairsOf */.fq)(project)) {
            if (definition.gaps.length === 0)
                continue;
            if (contract.effect)
                yield* undecided(tool, 'the hints', contract.effect.at, (0,unread/* hintGap */.uy)(definition));
            if (contract.returns)
                yield* undecided(tool, 'the result', contract.returns.at, (0,unread/* resultGap */.YH)(definition));
            for (const { name, field, served } of (0,parameters/* parametersOf */.mC)(tool)) {
                if (!field || !served || !(0,model_type/* layersOf */.w)(field.type).some(({ kind }) => kind === 'literal'))
                    continue;
                yield* undecided(tool, 'the values', field.at, (0,unread/* valuesGap */.BY)(definition, served.path), name);
            }
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/input/index.js



const inputRules = [
    unreadable,
    limit,
    snapshot,
    json,
    source_source,
    unknownParameters,
    unknownName,
    unknownClaim,
    noTools,
];

// EXTERNAL MODULE: ./build/rules/json/index.js + 11 modules
var rules_json = __webpack_require__(40270);
// EXTERNAL MODULE: ./build/rules/policy/unlabelled.js
var unlabelled = __webpack_require__(34107);
// EXTERNAL MODULE: ./build/constraints/calls.js
var calls = __webpack_require__(90566);
// EXTERNAL MODULE: ./build/constraints/values.js
var values = __webpack_require__(52117);
// EXTERNAL MODULE: ./build/json-contracts/documents.js
var documents = __webpack_require__(76107);
// EXTERNAL MODULE: ./build/rules/policy/apply.js
var apply = __webpack_require__(42707);
;// CONCATENATED MODULE: ./build/rules/test/failed.js







const failed = (0,rules_rule/* defineRule */.K)({
    id: 'test/failed',
    severity: 'error',
    summary: 'A claim in a `test` block does not hold.',
    explanation: "`accepts` and `rejects` judge a call by its contract's types and constraints; approval and scopes are left aside. `violates` and `satisfies` apply one policy rule to the tools declared in the test. An outcome that hangs on a run-time fact, or on a label that the tool lacks, fails either claim.",
    *check({ program, jsonContracts }) {
        const environment = {
            documentFault: (name, value) => (0,documents/* documentFault */.Kk)((0,documents/* schemaNamed */.NJ)(jsonContracts, name), value),
        };
        for (const test of program.tests) {
            for (const claim of test.claims) {
                const failure = 'rule' in claim ? policyFailure(claim, test) : callFailure(claim, environment);
                if (!failure)
                    continue;
                const about = 'rule' in claim ? claim.rule.id : `${claim.tool.name} ${(0,model_json/* canonicalJson */.dj)(claim.values)}`;
                yield {
                    ...failure,
                    subject: { file: claim.at.file.path },
                    key: `${test.name} ${claim.kind} ${about}`,
                    at: claim.at,
                    message: `the test ${(0,wording/* code */.aY)(test.name)} fails: ${failure.message}`,
                };
            }
        }
    },
});
function describe(objection) {
    const { param, constraint, outcome } = objection;
    const detail = outcome.kind === 'fails' ? outcome.reason : `it depends on ${outcome.on[0].what}`;
    if ((0,values/* isAboutShape */.LA)(objection))
        return `${(0,wording/* code */.aY)(param)}: ${detail}`;
    return `${(0,wording/* code */.aY)(constraint)}${param && ` on ${(0,wording/* code */.aY)(param)}`}: ${detail}`;
}
function callFailure({ kind, tool, values }, environment) {
    const objections = (0,calls/* objectionsToCall */.q)(tool, values, environment);
    const refusal = objections.find(({ outcome }) => outcome.kind === 'fails');
    const name = (0,wording/* code */.aY)(tool.name);
    const related = [{ at: tool.at, label: 'the contract' }];
    if (refusal) {
        if (kind === 'rejects')
            return undefined;
        const help = 'correct the call, or widen the contract if it should pass';
        return { message: `${name} rejects the call, by ${describe(refusal)}`, help, related };
    }
    if (objections[0]) {
        const help = 'a test knows no run-time fact; claim only what the contract alone decides';
        return { message: `${name} cannot judge the call, by ${describe(objections[0])}`, help, related };
    }
    if (kind === 'accepts')
        return undefined;
    return {
        message: `${name} accepts the call`,
        help: 'add a constraint that refuses it, or correct the call',
        related,
    };
}
function policyFailure({ kind, rule }, test) {
    const related = [{ at: rule.at, label: 'the rule' }];
    if (rule.subjects === 'json_contracts') {
        const help = "name a rule about tools, params or servers: a test's subjects are its tools";
        return { message: `${(0,wording/* code */.aY)(rule.id)} is about JSON contracts`, help, related };
    }
    const tools = test.tools.map((contract) => ({ server: '.', name: contract.name, contract }));
    const { violations, doubtful, missingLabels } = (0,apply/* applyPolicyRule */.L)(rule, {
        servers: [{ name: '.', tools }],
        jsonContracts: [],
    });
    const violation = violations.find((candidate) => !doubtful.has(candidate));
    if (violation) {
        if (kind === 'violates')
            return undefined;
        return { message: violation.message, help: violation.help, witness: violation.witness, related };
    }
    if (violations[0])
        return { message: violations[0].message, help: violations[0].help, related };
    if (missingLabels[0]) {
        const { what, label } = missingLabels[0];
        return { message: `${(0,wording/* code */.aY)(rule.id)} depends on ${what}`, help: `declare the ${label} in the test's tool`, related };
    }
    if (kind === 'satisfies')
        return undefined;
    const help = 'change the tool so that it breaks the rule, or tighten the rule';
    return { message: `no tool in it violates ${(0,wording/* code */.aY)(rule.id)}`, help, related };
}

// EXTERNAL MODULE: ./build/rules/waiver/index.js + 3 modules
var waiver = __webpack_require__(46392);
;// CONCATENATED MODULE: ./build/rules/index.js









/** The rules that judge one revision. A project's own `policy/` rules come from its program. */
const projectRules = [
    ...inputRules,
    ...contract/* contractRules */.k,
    failed,
    ...driftRules,
    ...definitionRules,
    ...rules_json/* jsonRules */.e,
];
/** Every built-in rule. */
const allRules = [...projectRules, unlabelled/* unlabelled */.h, ...change/* changeRules */.g, ...waiver/* waiverRules */.o];


/***/ }),

/***/ 42707:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ applyPolicyRule)
/* harmony export */ });
/* harmony import */ var _constraints_evaluate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23644);
/* harmony import */ var _constraints_implication_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17394);
/* harmony import */ var _constraints_outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17279);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56566);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81252);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13578);






/** Uses lazy parts. */
function applyPolicyRule(rule, scope) {
    const violations = [];
    const doubtful = new Set();
    const missingLabels = [];
    const waitingSubjects = [];
    let matched = 0;
    (0,_subjects_js__WEBPACK_IMPORTED_MODULE_5__/* .forEachSubject */ .f)(rule, scope, (subject) => {
        let isSelected = false;
        for (const view of subject.views) {
            const selection = rule.filter ? (0,_constraints_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .truthOf */ .D)(rule.filter, _constraints_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_VARIABLES */ .s9, view) : true;
            isSelected ||= selection === true;
            // A subject that meets the demand passes whether or not it is selected.
            const shortfall = selection === false ? undefined : shortfallOf(rule, subject, view);
            if (!shortfall)
                continue;
            const on = [...(selection instanceof _constraints_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .Unknown */ .$r ? selection.on : []), ...(shortfall.on ?? [])];
            const labels = on.filter((dependency) => dependency instanceof _facts_js__WEBPACK_IMPORTED_MODULE_4__/* .MissingLabel */ .JN);
            if (labels.length > 0) {
                missingLabels.push(...labels);
                waitingSubjects.push(...labels.map(() => subject));
                continue;
            }
            const doubt = selection instanceof _constraints_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC ? selection.reason : on[0] && `it depends on ${on[0].what}`;
            violations.push(violationOf(rule, subject, doubt === undefined ? shortfall : undecided(rule, doubt)));
            if (doubt !== undefined)
                doubtful.add(violations.at(-1));
            break;
        }
        if (isSelected)
            matched++;
    });
    return { rule, matched, violations, doubtful, missingLabels, waitingSubjects };
}
function undecided(rule, doubt) {
    return {
        fault: `cannot be judged by ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(rule.text)}: ${doubt}`,
        help: 'what cannot be decided does not pass; supply the fact, or guard the condition',
    };
}
function shortfallOf(rule, subject, view) {
    const { demand } = rule;
    if (demand.kind === 'forbid')
        return { fault: `is forbidden by ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(rule.text)}`, help: 'change it so that the rule no longer selects it' };
    const wanted = (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(demand.text);
    if (demand.kind === 'enforce') {
        const proof = (0,_constraints_implication_index_js__WEBPACK_IMPORTED_MODULE_1__/* .enforces */ .g6)(subject.type, demand.enforcement);
        if (proof.kind === 'proved')
            return undefined;
        const help = `bind ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(`@ ${demand.text}${demand.enforcement.args ? '' : '(...)'}`)} to it, or something narrower`;
        if (proof.kind === 'unproven')
            return { fault: `is not proved to meet ${wanted}: ${proof.reason}`, help };
        return {
            fault: `admits a value that ${wanted} refuses${(0,_constraints_implication_index_js__WEBPACK_IMPORTED_MODULE_1__/* .whenAssumed */ .v7)(proof.assuming)}`,
            help,
            witness: proof.witness,
        };
    }
    const outcome = (0,_constraints_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .judge */ .S4)(demand.condition, _constraints_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_VARIABLES */ .s9, view);
    if (outcome.kind === 'holds')
        return undefined;
    const needsApproval = demand.condition.kind === 'fact' && demand.condition.name === 'tool.human_approval';
    const help = needsApproval ? 'add `requires human_approval` to the contract' : `change it so that ${wanted} holds`;
    if (outcome.kind === 'depends')
        return { fault: `may not meet ${wanted}`, help, on: outcome.on };
    const addsDetail = outcome.isFault || demand.condition.kind === 'call';
    return { fault: `does not meet ${wanted}${addsDetail ? `: ${outcome.reason}` : ''}`, help };
}
function violationOf(rule, policySubject, { fault, help, witness }) {
    const { subject, at, title } = policySubject.describe();
    return {
        subject,
        at,
        message: `${title} ${fault}`,
        help,
        witness,
        because: rule.because,
        related: [{ at: rule.at, label: 'the rule' }],
    };
}


/***/ }),

/***/ 81252:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ MissingLabel),
/* harmony export */   LS: () => (/* binding */ parametersSeenBy),
/* harmony export */   iA: () => (/* binding */ jsonContractFacts),
/* harmony export */   qd: () => (/* binding */ ToolFacts)
/* harmony export */ });
/* harmony import */ var _constraints_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20124);
/* harmony import */ var _constraints_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17279);
/* harmony import */ var _model_definition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66061);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(29598);
/* harmony import */ var _model_level_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63708);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69688);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64505);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7716);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56566);
/* harmony import */ var _schemas_fields_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(81110);
/* harmony import */ var _schemas_shape_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(12510);
/* harmony import */ var _schemas_tool_shapes_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(26060);
/* harmony import */ var _parameters_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(85994);
// The facts that a policy's conditions read, for each kind of subject.













class MissingLabel {
    tool;
    label;
    parameter;
    scale;
    what;
    constructor(tool, label, 
    /** Set when the label is a parameter's. */
    parameter, 
    /** The scale that the rule uses, when the label is there but on another. */
    scale) {
        this.tool = tool;
        this.label = label;
        this.parameter = parameter;
        this.scale = scale;
        this.what = `the ${label} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(parameter?.name ?? tool.name)}`;
    }
}
function isAtLeast(label, threshold, tool, parameter) {
    const order = label && (0,_model_level_js__WEBPACK_IMPORTED_MODULE_3__/* .orderIn */ .q_)(threshold.scale, label, threshold);
    return order === undefined
        ? new _constraints_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .Unknown */ .$r([new MissingLabel(tool, 'sensitivity', parameter, label && threshold.scale)])
        : order >= 0;
}
function unread({ definition }, path) {
    const gap = definition && (0,_model_definition_js__WEBPACK_IMPORTED_MODULE_2__/* .gapOver */ .J6)(definition, path);
    return gap && (0,_constraints_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(`a part of the definition that could not be read (${gap.reason})`);
}
function contractFact(tool, contract, grant, name, args) {
    const [argument] = args;
    const isNamed = (named) => argument === undefined || named.name === argument;
    switch (name) {
        case 'tool.effect':
            return contract.effect?.effects.includes(argument) ?? new _constraints_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .Unknown */ .$r([new MissingLabel(tool, 'effect')]);
        case 'tool.sensitivity':
            return isAtLeast(contract.sensitivity, argument, tool);
        case 'tool_output.sensitivity':
            return contract.sensitivity ?? new _constraints_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .Unknown */ .$r([new MissingLabel(tool, 'sensitivity')]);
        case 'tool.labelled':
            return contract.effect !== undefined && contract.sensitivity !== undefined;
        case 'tool.human_approval':
            return contract.approval;
        case 'tool.capability':
            return contract.capabilities.some(isNamed);
        case 'tool.scope':
            return grant.held.some(isNamed);
        default:
            return (0,_constraints_context_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredContext */ .Q)(contract, grant.tested)(name, args);
    }
}
function toolFact(tool, grant, name, args) {
    if (name === 'tool.name')
        return tool.name;
    if (name === 'tool.contracted')
        return tool.contract !== undefined;
    if (name !== 'tool.description')
        return tool.contract && contractFact(tool, tool.contract, grant, name, args);
    // A tool inside a test has no definition; its `///` comment stands in.
    const description = tool.definition ? (0,_model_json_js__WEBPACK_IMPORTED_MODULE_12__/* .own */ .ZV)(tool.definition.json, 'description') : tool.contract?.doc;
    return unread(tool, ['description']) ?? (typeof description === 'string' ? description : '');
}
/** A rule that reads contracts skips what has none: that is an error already. */
function parametersSeenBy(tool, readsContracts) {
    const parameters = (0,_parameters_js__WEBPACK_IMPORTED_MODULE_11__/* .parametersOf */ .mC)(tool);
    return readsContracts && parameters.some(({ field }) => !field)
        ? parameters.filter(({ field }) => field)
        : parameters;
}
/** The facts of a tool, or of one of its parameters. */
class ToolFacts {
    tool;
    grant;
    readsContracts;
    parameter;
    constructor(tool, grant, readsContracts, parameter) {
        this.tool = tool;
        this.grant = grant;
        this.readsContracts = readsContracts;
        this.parameter = parameter;
    }
    fact(name, args) {
        const value = this.parameter && parameterFact(this.tool, this.parameter, name, args[0]);
        return value === undefined ? toolFact(this.tool, this.grant, name, args) : value;
    }
    *each() {
        const { tool, grant, readsContracts } = this;
        for (const parameter of parametersSeenBy(tool, readsContracts))
            yield new ToolFacts(tool, grant, readsContracts, parameter);
        const more = unread(tool, ['inputSchema', 'properties']);
        if (more)
            yield more;
    }
}
function hasType(type, name) {
    return (0,_model_type_js__WEBPACK_IMPORTED_MODULE_6__/* .layersOf */ .w)(type).some((layer) => {
        if (layer.names?.includes(name))
            return true;
        if (layer.kind === 'literal')
            return name === typeof layer.value || (name === 'int' && Number.isInteger(layer.value));
        if (layer.kind === 'list' || layer.kind === 'union' || layer.kind === 'object')
            return false;
        return name === layer.kind || name === (0,_model_print_js__WEBPACK_IMPORTED_MODULE_5__/* .printType */ .OC)(layer) || (name === 'number' && layer.kind === 'int');
    });
}
/** Every kind of value that it admits is narrowed. An object is narrowed by listing its fields, which are subjects too. */
function isConstrained(type) {
    if (type.bindings?.length)
        return true;
    if (type.kind === 'union')
        return type.members.every(isConstrained);
    if (type.kind === 'list')
        return isConstrained(type.element);
    if (type.kind === 'object')
        return type.fields.length > 0 && type.fields.every((field) => isConstrained(field.type));
    return type.kind === 'literal' || type.kind === 'null' || (type.kind === 'json' && type.contract !== undefined);
}
function inheritedLabel({ field, parent }) {
    const inherited = parent && inheritedLabel(parent);
    return field ? (0,_model_type_js__WEBPACK_IMPORTED_MODULE_6__/* .labelOf */ .Wy)(field.type, inherited) : inherited;
}
/** A keyword that could not be read is unknown, and the others stay known. */
function schemaOf(tool, served) {
    const schema = (0,_schemas_shape_js__WEBPACK_IMPORTED_MODULE_9__/* .flattened */ .aO)((0,_schemas_tool_shapes_js__WEBPACK_IMPORTED_MODULE_10__/* .inputShapeOf */ .x)(tool.definition).schema, served.schema);
    const start = ['inputSchema', ...served.path];
    const unknowns = tool.definition.gaps.flatMap(({ path }) => {
        if (!start.every((step, index) => step === path[index]))
            return [];
        // `flattened` lifts the keywords of the one branch that is not `null`.
        const lifted = path[start.length] === 'anyOf' ? path.slice(start.length + 2, start.length + 3) : [];
        return [path[start.length], ...lifted].map((keyword) => [keyword, unread(tool, path)]);
    });
    return unknowns.length > 0 && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_12__/* .isObject */ .Gv)(schema) ? { ...schema, ...Object.fromEntries(unknowns) } : schema;
}
function parameterFact(tool, parameter, name, argument) {
    const { field, served, parent, isOpaque } = parameter;
    switch (name) {
        case 'param.name':
            return (served ?? field).name;
        case 'param.optional':
            return (served ?? field).optional;
        case 'param.schema':
            return served ? (unread(tool, ['inputSchema', ...served.path]) ?? schemaOf(tool, served)) : null;
        case 'param.type':
            return field && hasType(field.type, argument);
        case 'param.sensitivity':
            return isAtLeast(inheritedLabel(parameter), argument, tool, parameter);
        case 'param.constrained':
            return isOpaque ? parameterFact(tool, parent, name) : field && isConstrained(field.type);
        default:
            return undefined;
    }
}
const JSON_DEFAULTS = { description: '', rules: [], examples: [], schema: null };
function jsonContractFacts({ name: contractName, json }) {
    const root = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_12__/* .own */ .ZV)(json, 'schema') ?? null;
    return {
        fact: (name) => name === 'json.name'
            ? contractName
            : ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_12__/* .own */ .ZV)(json, name.slice('json.'.length)) ?? JSON_DEFAULTS[name.slice('json.'.length)]),
        *each() {
            const shape = (0,_schemas_shape_js__WEBPACK_IMPORTED_MODULE_9__/* .shapeOf */ .F5)(root);
            if ((0,_schemas_fields_js__WEBPACK_IMPORTED_MODULE_8__/* .expandsPast */ .W$)(shape, _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.parametersPerTool, _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.jsonDepth)) {
                yield (0,_constraints_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(`the fields of a schema that expands past ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .withCommas */ .rX)(_model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.parametersPerTool)} of them`);
                return;
            }
            for (const [, field] of (0,_schemas_fields_js__WEBPACK_IMPORTED_MODULE_8__/* .servedFieldsWithin */ .Mi)(shape)) {
                yield { fact: (name) => (name === 'field.name' ? field.name : (0,_schemas_shape_js__WEBPACK_IMPORTED_MODULE_9__/* .flattened */ .aO)(root, field.schema)) };
            }
        },
    };
}


/***/ }),

/***/ 13578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ forEachSubject)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_contract_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66674);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79834);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13411);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56566);
/* harmony import */ var _parameters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85994);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81252);







const readsScopes = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoised */ .QC)(({ filter, demand }) => {
    const facts = (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_5__/* .factsReadBy */ .bn)(...(filter ? [filter] : []), ...(demand.kind === 'require' ? [demand.condition] : []));
    return facts.has('tool.scope') || facts.has('granted_scope.max_sensitivity');
});
const NO_SCOPES = [{ held: [] }];
function grantsOf({ contract }, rule) {
    if (!contract || contract.scopes.length === 0 || !readsScopes(rule))
        return NO_SCOPES;
    return (0,_model_contract_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeChoices */ .dW)(contract).flatMap((held) => held.map((tested) => ({ held, tested })));
}
class ToolSubject {
    tool;
    parameter;
    views;
    type;
    constructor(tool, rule, parameter) {
        this.tool = tool;
        this.parameter = parameter;
        this.views = grantsOf(tool, rule).map((grant) => new _facts_js__WEBPACK_IMPORTED_MODULE_3__/* .ToolFacts */ .qd(tool, grant, rule.readsContracts, parameter));
        this.type = parameter?.field?.type;
    }
    describe() {
        const { tool, parameter } = this;
        if (!parameter)
            return { subject: (0,_model_project_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)(tool), at: (0,_model_project_js__WEBPACK_IMPORTED_MODULE_6__/* .spanOf */ .ee)(tool), title: (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(tool.name) };
        return {
            subject: (0,_model_project_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)(tool, parameter.name),
            at: (0,_parameters_js__WEBPACK_IMPORTED_MODULE_2__/* .spanOfParameter */ .Jn)(tool, parameter),
            title: `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(parameter.name)} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(tool.name)}`,
        };
    }
}
function serverSubject(name, tools, rule) {
    return {
        views: [{ fact: () => name, each: () => tools.flatMap((tool) => new ToolSubject(tool, rule).views) }],
        describe: () => ({ subject: { server: name }, at: (0,_model_project_js__WEBPACK_IMPORTED_MODULE_6__/* .spanOf */ .ee)(tools[0]), title: `the server ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)}` }),
    };
}
function jsonContractSubject(contract) {
    return {
        views: [(0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonContractFacts */ .iA)(contract)],
        describe: () => ({
            subject: { file: contract.file.path },
            at: contract.locate([]),
            title: `the JSON contract ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(contract.name)}`,
        }),
    };
}
function forEachSubject(rule, { servers, jsonContracts }, visit) {
    const { subjects, readsContracts } = rule;
    if (subjects === 'json_contracts') {
        for (const contract of jsonContracts)
            visit(jsonContractSubject(contract));
        return;
    }
    for (const server of servers) {
        const tools = server.tools.filter((tool) => (0,_model_project_js__WEBPACK_IMPORTED_MODULE_6__/* .soundContract */ .EM)(tool) ?? (!readsContracts && tool.definition));
        if (subjects === 'servers') {
            if (tools.length > 0)
                visit(serverSubject(server.name, tools, rule));
            continue;
        }
        for (const tool of tools) {
            if (subjects === 'tools')
                visit(new ToolSubject(tool, rule));
            else
                for (const parameter of (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .parametersSeenBy */ .LS)(tool, readsContracts))
                    visit(new ToolSubject(tool, rule, parameter));
        }
    }
}


/***/ }),

/***/ 34107:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ unlabelled)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_meaning_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80057);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13411);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56566);
/* harmony import */ var _parameters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85994);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96616);






const unlabelled = (0,_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .defineRule */ .K)({
    id: 'policy/unlabelled',
    severity: 'error',
    summary: "A policy rule's outcome depends on a label that the tool does not declare.",
    explanation: 'Leaving out `effect` or `sensitivity` is no way past a rule that selects by it. A label from another scale than the rule uses counts as missing. It is reported once for each tool and label, and only where the label would change an outcome.',
    *check(results) {
        const needs = results.flatMap(({ rule, missingLabels, waitingSubjects }) => missingLabels.map((missing, index) => ({ rule, missing, waiting: waitingSubjects[index] })));
        const byLabel = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(needs, ({ missing: { tool, label } }) => JSON.stringify([tool.server, tool.name, label]));
        for (const same of byLabel.values()) {
            const { rule, missing } = same[0];
            const { tool, label, parameter, scale } = missing;
            const owner = parameter ? `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(parameter.name)} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(tool.name)}` : (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(tool.name);
            const clause = parameter ? '`@ sensitivity(LEVEL)`' : '`sensitivity LEVEL`';
            yield {
                subject: (0,_model_project_js__WEBPACK_IMPORTED_MODULE_5__/* .subjectOf */ .et)(tool),
                key: label,
                // One more outcome that hangs on the label is a new finding.
                facts: same.map((need) => `${(0,_model_meaning_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleMeaning */ .aP)(need.rule)} ${need.waiting.describe().subject.param}`),
                at: parameter ? (0,_parameters_js__WEBPACK_IMPORTED_MODULE_2__/* .spanOfParameter */ .Jn)(tool, parameter) : (0,_model_project_js__WEBPACK_IMPORTED_MODULE_5__/* .spanOf */ .ee)(tool),
                message: `${owner} has no ${label}${scale ? ' on the scale' : ''} that ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(rule.id)} can read`,
                related: [{ at: rule.at, label: 'the rule' }],
                help: label === 'effect'
                    ? 'add `effect read`, `effect write` or `effect destructive`'
                    : `add ${clause}${scale ? `, with ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .codeList */ .E5)(scale, 'or')}` : ''}`,
            };
        }
    },
});


/***/ }),

/***/ 46392:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ waiverRules)
});

// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/rules/rule.js
var rule = __webpack_require__(96616);
// EXTERNAL MODULE: ./build/rules/waiver/waivers.js
var waivers = __webpack_require__(95196);
;// CONCATENATED MODULE: ./build/rules/waiver/expired.js



const expired = (0,rule/* defineRule */.K)({
    id: 'waiver/expired',
    severity: 'error',
    summary: 'A waiver is past its last day.',
    explanation: 'A waiver holds through the UTC day that `expires` names. After that the finding is back. A pull request that only renews a waiver passes.',
    *check(states) {
        for (const state of states) {
            const { waiver, daysLeft, isUsed } = state;
            if (daysLeft >= 0)
                continue;
            yield {
                ...(0,waivers/* identityOf */.c)(waiver),
                at: state.locate('expires'),
                message: `${(0,waivers/* describeWaiver */.k)(waiver)} expired after ${waiver.expires}`,
                help: isUsed ? `fix the finding and remove the waiver, or have ${(0,wording/* code */.aY)(waiver.owner)} renew it` : 'remove it',
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/waiver/expiring.js



const DAYS_OF_NOTICE = 7;
const expiring = (0,rule/* defineRule */.K)({
    id: 'waiver/expiring',
    severity: 'warning',
    summary: 'A waiver ends within a week.',
    explanation: 'Once it has ended, every check fails, also for pull requests that have nothing to do with it.',
    *check(states) {
        for (const state of states) {
            const { waiver, daysLeft } = state;
            if (daysLeft < 0 || daysLeft > DAYS_OF_NOTICE)
                continue;
            yield {
                ...(0,waivers/* identityOf */.c)(waiver),
                at: state.locate('expires'),
                message: `${(0,waivers/* describeWaiver */.k)(waiver)} expires after ${waiver.expires}`,
                help: `fix the finding before then, or have ${(0,wording/* code */.aY)(waiver.owner)} renew the waiver`,
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/waiver/unused.js


const unused = (0,rule/* defineRule */.K)({
    id: 'waiver/unused',
    severity: 'warning',
    summary: 'A waiver covers no finding.',
    explanation: 'It would cover the finding if that came back. A waiver that is merged ahead of the change it allows is unused until then. No waiver covers a file or a declaration that cannot be read, and one without `server` covers nothing while namesakes in two servers have the finding.',
    *check(states) {
        for (const state of states) {
            const { waiver, daysLeft, isUsed } = state;
            if (isUsed !== false || daysLeft < 0)
                continue;
            yield {
                ...(0,waivers/* identityOf */.c)(waiver),
                at: state.locate('rule'),
                message: `${(0,waivers/* describeWaiver */.k)(waiver)} covers no finding`,
                help: 'remove it, or check its rule and its subject; a tool that two servers have needs `server`',
            };
        }
    },
});

;// CONCATENATED MODULE: ./build/rules/waiver/index.js



const waiverRules = [expired, expiring, unused];


/***/ }),

/***/ 95196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ identityOf),
/* harmony export */   k: () => (/* binding */ describeWaiver)
/* harmony export */ });
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56566);

function describeWaiver({ rule, server, tool, param, file }) {
    const subject = tool === undefined ? (file ?? server) : [tool, ...(param === undefined ? [] : [param])].join('.');
    return `the waiver of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(rule)} for ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(subject)}`;
}
/** A finding about a waiver has the waiver's own subject. */
function identityOf({ rule, server, tool, param, file }) {
    return { subject: { server, tool, param, file }, key: rule };
}


/***/ }),

/***/ 87636:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ compareFields),
  g: () => (/* binding */ compareType)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/type.js
var model_type = __webpack_require__(7716);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/schemas/shape.js
var schemas_shape = __webpack_require__(12510);
;// CONCATENATED MODULE: ./build/schemas/compare-document.js
// Where a JSON contract's schema and a served schema differ, by the same table as a contract's types.




function kindOfVariant({ type }) {
    return type === 'integer' ? 'number' : type;
}
/** Where the server says nothing (no type, or an object without properties), the JSON contract only narrows it. */
function compareDocument(document, served, rootName) {
    const mismatches = [];
    const compared = new Map();
    const pairs = [{ ours: document, shape: served, name: rootName }];
    for (const { ours, shape, name } of pairs) {
        // Either side can be recursive.
        const partners = compared.get(ours.schema) ?? new Set();
        if (partners.has(shape.schema))
            continue;
        compared.set(ours.schema, partners.add(shape.schema));
        if (pairs.length > limits/* LIMITS */.b.expandedSize)
            return [{ name: rootName, fault: 'is too large to compare', shape: served }];
        const [declaredKinds, servedKinds] = [
            (0,collections/* groupBy */.$z)(ours.variants(), kindOfVariant),
            (0,collections/* groupBy */.$z)(shape.variants(), kindOfVariant),
        ];
        if (declaredKinds.has('any') || servedKinds.has('any'))
            continue;
        const [declaredType, servedType] = [declaredKinds, servedKinds].map((kinds) => [...kinds.keys()].toSorted().join(' | '));
        if (declaredType !== servedType) {
            mismatches.push({
                name,
                shape,
                fault: `is ${(0,wording/* code */.aY)(declaredType)} in the JSON contract, but ${(0,wording/* code */.aY)(servedType)} on the server`,
            });
            continue;
        }
        for (const [kind, declared] of declaredKinds) {
            const variants = servedKinds.get(kind);
            if (kind === 'array') {
                pairs.push({ ours: (0,schemas_shape/* itemsOfVariants */.KY)(ours, declared), shape: (0,schemas_shape/* itemsOfVariants */.KY)(shape, variants), name });
            }
            else if (kind !== 'object') {
                if (kind !== 'null' && !valuesMatch(declared, variants)) {
                    mismatches.push({ name, shape, fault: 'has other values in the JSON contract than on the server' });
                }
            }
            else {
                const fields = (0,schemas_shape/* fieldsOfVariants */.jI)(declared);
                const unmatched = new Map((0,schemas_shape/* fieldsOfVariants */.jI)(variants).map((field) => [field.name, field]));
                if (fields.length === 0 || unmatched.size === 0)
                    continue;
                const prefix = name && `${name}.`;
                for (const field of fields) {
                    const other = unmatched.get(field.name);
                    unmatched.delete(field.name);
                    const place = { name: prefix + field.name, shape: other ?? shape };
                    if (other)
                        pairs.push({ ...place, ours: field });
                    if (!other)
                        mismatches.push({ ...place, fault: 'is in the JSON contract, but not on the server' });
                    else if (field.optional !== other.optional) {
                        mismatches.push({
                            ...place,
                            fault: `is required ${field.optional ? 'on the server, but not in the JSON contract' : 'in the JSON contract, but not on the server'}`,
                        });
                    }
                }
                for (const other of unmatched.values()) {
                    mismatches.push({
                        name: prefix + other.name,
                        shape: other,
                        fault: 'is on the server, but not in the JSON contract',
                    });
                }
            }
        }
    }
    return mismatches;
}
function valuesMatch(declared, served) {
    if (declared.some(({ values }) => !values))
        return true;
    return servesExactly(served, new Set(declared.flatMap(({ values }) => values)));
}
/** Whether the variants list these scalars and no others. */
function servesExactly(variants, scalars) {
    if (variants.some(({ values }) => !values))
        return false;
    const values = new Set(variants.flatMap((variant) => variant.values));
    return values.size === scalars.size && [...values].every((value) => scalars.has(value));
}

;// CONCATENATED MODULE: ./build/schemas/compare.js
// Where a contract's types and a served schema differ. The table in docs/language.md says what matches.




function compareFields(fields, served, documents, prefix = '') {
    const unmatched = new Map(served.map((field) => [field.name, field]));
    const differences = [];
    for (const field of fields) {
        const name = prefix + field.name;
        const other = unmatched.get(field.name);
        unmatched.delete(field.name);
        if (!other) {
            differences.push({ kind: 'unserved', name, field, siblings: served });
            continue;
        }
        if (field.optional !== other.optional)
            differences.push({ kind: 'optional', name, field, served: other });
        differences.push(...compareType(field.type, other, field, name, documents));
    }
    for (const other of unmatched.values())
        differences.push({ kind: 'undeclared', name: prefix + other.name, served: other });
    return differences;
}
function kindOfMember(type) {
    if (type.kind === 'literal')
        return typeof type.value;
    return type.kind === 'int' ? 'number' : type.kind === 'list' ? 'array' : type.kind;
}
function compareType(type, shape, field, name, documents) {
    const declared = (0,collections/* groupBy */.$z)((0,model_type/* membersOf */.lS)(type), kindOfMember);
    if (declared.has('json'))
        return compareWithDocuments(type, shape, field, name, documents);
    const served = (0,collections/* groupBy */.$z)(shape.variants(), kindOfVariant);
    const differs = (kind) => [{ kind, name, field, type, shape }];
    if (served.has('any'))
        return differs('type');
    const differences = (0,model_type/* isNullable */.wD)(type) === served.has('null') ? [] : differs('nullable');
    declared.delete('null');
    served.delete('null');
    if (declared.size !== served.size || [...declared.keys()].some((kind) => !served.has(kind)))
        return [...differs('type'), ...differences];
    for (const [kind, members] of declared) {
        const variants = served.get(kind);
        if (kind === 'array') {
            const element = (0,model_type/* unionOf */.Z6)(members.flatMap((member) => (member.kind === 'list' ? [member.element] : [])));
            differences.push(...compareType(element, (0,schemas_shape/* itemsOfVariants */.KY)(shape, variants), field, name, documents));
        }
        else if (kind === 'object') {
            differences.push(...(compareObjects(members, variants, name, documents) ?? differs('type')));
        }
        else if (!literalsMatch(members, variants)) {
            differences.push(...differs('type'));
        }
    }
    return differences;
}
/** In a union such as `json("ticket") | null`, the other members take the served kinds that they declare. */
function compareWithDocuments(type, shape, field, name, documents) {
    const members = (0,model_type/* membersOf */.lS)(type);
    const shapes = members.flatMap((member) => member.kind === 'json' ? [member.contract === undefined ? undefined : documents(member.contract)] : []);
    if (!shapes.every((each) => each !== undefined) || shape.variants().some((variant) => variant.type === 'any'))
        return [];
    const document = (0,schemas_shape/* eitherOf */.BU)(shapes);
    const others = members.filter(({ kind }) => kind !== 'json');
    const [documentKinds, otherKinds] = [
        new Set(document.variants().map(kindOfVariant)),
        new Set(others.map(kindOfMember)),
    ];
    const served = (test) => ({
        ...shape,
        variants: () => shape.variants().filter((variant) => test(kindOfVariant(variant))),
    });
    const mismatches = compareDocument(document, served((kind) => documentKinds.has(kind) || !otherKinds.has(kind)), name);
    const rest = compareType((0,model_type/* unionOf */.Z6)(others), served((kind) => otherKinds.has(kind)), field, name, documents);
    return [
        ...mismatches.map((mismatch) => ({ kind: 'document', field, ...mismatch })),
        ...rest.map((difference) => 'type' in difference && difference.name === name ? { ...difference, type, shape } : difference),
    ];
}
function literalsMatch(members, variants) {
    const literals = new Set();
    for (const member of members) {
        if (member.kind !== 'literal')
            return true;
        literals.add(member.value);
    }
    return servesExactly(variants, literals);
}
/** Undefined when several declared objects do not pair off with the served ones. */
function compareObjects(members, variants, name, documents) {
    const compare = (member, among) => member.kind === 'object' && member.fields.length > 0
        ? compareFields(member.fields, (0,schemas_shape/* fieldsOfVariants */.jI)(among), documents, name && `${name}.`)
        : [];
    if (members.length === 1)
        return compare(members[0], variants);
    const matches = members.map((member) => variants.map((variant) => compare(member, [variant]).length === 0));
    const pairOff = matches.every((row) => row.includes(true)) && variants.every((_, index) => matches.some((row) => row[index]));
    return pairOff ? [] : undefined;
}


/***/ }),

/***/ 6715:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ schemaMeaning),
/* harmony export */   E: () => (/* binding */ textsIn)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29598);
/* harmony import */ var _subschemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49965);
// The wording in a schema, apart from what it accepts.


const WORDING = ['description', 'title'];
/** These can hold prose too, though they are also part of what a schema means. */
const SAMPLES = ['default', 'examples', '$comment'];
function textsIn(root) {
    return (0,_subschemas_js__WEBPACK_IMPORTED_MODULE_0__/* .subschemasOf */ .m)(root).flatMap(({ schema, path }) => [...WORDING, ...SAMPLES].flatMap((keyword) => {
        const value = schema[keyword];
        if (value === undefined)
            return [];
        const text = typeof value === 'string' ? value : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(value);
        const isProse = typeof value === 'string' || text.includes('"');
        return isProse ? [{ path: [...path, keyword], text }] : [];
    }));
}
/** Equal for schemas that differ only in wording and in order. */
function schemaMeaning(root) {
    const schemas = new Set((0,_subschemas_js__WEBPACK_IMPORTED_MODULE_0__/* .subschemasOf */ .m)(root).map(({ schema }) => schema));
    const meaningOf = (value, isOrdered) => {
        if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isList */ .Lv)(value)) {
            const items = value.map((item) => meaningOf(item, true));
            return `[${(isOrdered ? items : items.toSorted()).join()}]`;
        }
        if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
            return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(value);
        const isSchema = schemas.has(value);
        const keys = Object.keys(value).filter((key) => !isSchema || !WORDING.includes(key));
        const isSet = (key) => isSchema && /^(required|enum|type|anyOf|oneOf|allOf)$/.test(key);
        return `{${keys
            .toSorted()
            .map((key) => `${JSON.stringify(key)}:${meaningOf(value[key], !isSet(key))}`)
            .join()}}`;
    };
    return meaningOf(root, true);
}


/***/ })

};
