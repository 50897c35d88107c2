export const id = 2389;
export const ids = [2389];
export const modules = {

/***/ 35150:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_generated_version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31016);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33589);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10163);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74611);






// Code scanning's limits.
const MOST_RESULTS = 25_000;
const LONGEST_DESCRIPTION = 1000;
const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
/** Waived and baselined findings are left out, since code scanning would open alerts for them. */
function renderSarif(report, { folder = '' }) {
    const errorsFirst = (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error');
    const findings = report.findings.toSorted(errorsFirst).slice(0, MOST_RESULTS);
    const examples = [...new Map(findings.map((finding) => [finding.rule, finding])).values()];
    const indexes = new Map(examples.map(({ rule }, index) => [rule, index]));
    const results = findings.map((finding) => ({
        ruleId: finding.rule,
        ruleIndex: indexes.get(finding.rule),
        level: LEVELS[finding.severity],
        message: { text: withoutLinks((0,_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(finding).join('\n')) },
        locations: [{ physicalLocation: locationOf(finding.at, folder) }],
        relatedLocations: (finding.related ?? [])
            .filter(({ at }) => !at.file.outside)
            .map(({ at, label }, id) => ({ id, physicalLocation: locationOf(at, folder), message: { text: label } })),
        partialFingerprints: { primaryLocationLineHash: `${finding.fingerprint}:1` },
        baselineState: finding.status && (finding.status === 'new' ? 'new' : 'unchanged'),
    }));
    const run = {
        tool: { driver: { name: 'toolcharter', semanticVersion: _model_generated_version_js__WEBPACK_IMPORTED_MODULE_5__/* .VERSION */ .x, rules: examples.map(descriptorOf) } },
        columnKind: 'unicodeCodePoints',
        results,
    };
    return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`;
}
/** `[text](target)` is a link even in SARIF's plain text. */
function withoutLinks(text) {
    return text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text;
}
function descriptorOf({ rule: id, severity, because }) {
    const builtin = _rules_index_js__WEBPACK_IMPORTED_MODULE_3__/* .allRules */ .V.find((rule) => rule.id === id);
    const summary = builtin?.summary ?? `The policy rule ${id} is not met.`;
    const explanation = builtin?.explanation ?? withoutLinks((0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)(because ?? summary));
    return {
        id,
        shortDescription: { text: summary },
        fullDescription: { text: explanation.slice(0, LONGEST_DESCRIPTION) },
        help: { text: explanation },
        defaultConfiguration: { level: LEVELS[builtin?.severity ?? severity] },
        properties: { tags: ['mcp', id.split('/')[0]] },
    };
}
function locationOf({ file, start, end }, folder) {
    const [from, to] = [(0,_model_source_js__WEBPACK_IMPORTED_MODULE_1__/* .positionAt */ .t$)(file, start), (0,_model_source_js__WEBPACK_IMPORTED_MODULE_1__/* .positionAt */ .t$)(file, end)];
    const path = file.outside ? file.path : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, file.path);
    return {
        artifactLocation: { uri: path.split('/').map(encodeURIComponent).join('/') },
        region: { startLine: from.line, startColumn: from.column, endLine: to.line, endColumn: to.column },
    };
}


/***/ }),

/***/ 81110:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ fieldsOfShape),
/* harmony export */   Mi: () => (/* binding */ servedFieldsWithin),
/* harmony export */   W$: () => (/* binding */ expandsPast)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29598);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12510);



/** What a shape is, and all that its lists and maps hold. */
function variantsWithin(shape) {
    const outer = shape.variants();
    if (!outer.some(({ items, entries }) => items ?? entries))
        return outer;
    const variants = new Set(outer);
    for (const { items, entries } of variants) {
        if (variants.size > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.schemaVariants)
            return [_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_COMPLEX */ .kk];
        for (const variant of (items ?? entries)?.variants() ?? [])
            variants.add(variant);
    }
    return [...variants].filter(({ entries }) => !entries);
}
/** The fields of the objects that a shape is or holds in lists and maps, one level deep. */
function fieldsOfShape(shape) {
    const variants = variantsWithin(shape);
    return variants.some(({ type }) => type === 'object') ? (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOfVariants */ .jI)(variants) : [];
}
/** Fields at any depth, each with its dotted name. A recursive schema is followed once round. */
function* servedFieldsWithin(shape, prefix = '', above = []) {
    for (const field of fieldsOfShape(shape)) {
        if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(field.schema) && above.includes(field.schema))
            continue;
        yield [prefix + field.name, field];
        yield* servedFieldsWithin(field, `${prefix}${field.name}.`, [...above, field.schema]);
    }
}
/** Whether a schema passes a limit once `$ref`s and alternatives are expanded. It stops as soon as it does. */
function expandsPast(shape, mostFields, deepest) {
    let count = 0;
    const visit = (outer, above) => above.length > deepest ||
        variantsWithin(outer).includes(_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_COMPLEX */ .kk) ||
        fieldsOfShape(outer).some((field) => ++count > mostFields || (!above.includes(field.schema) && visit(field, [...above, field.schema])));
    return visit(shape, []);
}


/***/ })

};
