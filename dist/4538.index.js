export const id = 4538;
export const ids = [4538];
export const modules = {

/***/ 64538:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explain: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _engine_load_program_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24786);
/* harmony import */ var _engine_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1601);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32302);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33589);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56566);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63299);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10163);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96701);
/* harmony import */ var _workspace_memory_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26507);
/* harmony import */ var _workspace_policy_source_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5767);










async function explain(id) {
    process.stdout.write((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_5__.inertInLogs)(id === undefined ? listing() : await page(id)));
}
function listing() {
    const width = Math.max(..._rules_index_js__WEBPACK_IMPORTED_MODULE_6__/* .allRules */ .V.map(({ id }) => id.length));
    return _rules_index_js__WEBPACK_IMPORTED_MODULE_6__/* .allRules */ .V
        .map(({ id, severity, summary }) => `${id.padEnd(width)}  ${severity.padEnd(7)}  ${summary}\n`)
        .join('');
}
async function page(id) {
    const builtin = _rules_index_js__WEBPACK_IMPORTED_MODULE_6__/* .allRules */ .V.find((rule) => rule.id === id);
    if (builtin)
        return `${id} (${builtin.severity})\n\n${builtin.summary}\n\n${builtin.explanation}\n`;
    const rules = [...(await (0,_engine_load_program_js__WEBPACK_IMPORTED_MODULE_0__/* .loadProgram */ .L)(new _workspace_memory_js__WEBPACK_IMPORTED_MODULE_8__/* .MemoryWorkspace */ .N([]), [], (0,_workspace_policy_source_js__WEBPACK_IMPORTED_MODULE_9__/* .builtinPacks */ .ih)(), {})).program.policyRules];
    if (id.startsWith('policy/') && !rules.some((rule) => rule.id === id)) {
        const workspace = new _workspace_disk_js__WEBPACK_IMPORTED_MODULE_7__.DiskWorkspace('.');
        rules.push(...(await (0,_engine_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadProject */ .g)(workspace, { root: workspace.root })).program.policyRules);
    }
    const policyRule = rules.find((rule) => rule.id === id);
    if (policyRule)
        return policyPage(policyRule);
    const ids = [..._rules_index_js__WEBPACK_IMPORTED_MODULE_6__/* .allRules */ .V, ...rules].map((rule) => rule.id);
    throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`unknown rule ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(id)}`, (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .didYouMean */ .au)(id, ids) ?? '`toolcharter explain` lists the rules');
}
function policyPage({ id, severity, text, because, doc, at }) {
    const where = `Declared at ${at.file.path}:${(0,_model_source_js__WEBPACK_IMPORTED_MODULE_3__/* .positionAt */ .t$)(at.file, at.start).line}.`;
    const paragraphs = [`${id} (${severity})`, `  ${text}`, because, doc?.replaceAll('\n', ' '), where];
    return `${paragraphs.flatMap((paragraph) => (paragraph === undefined ? [] : [(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK)(paragraph)])).join('\n\n')}\n`;
}


/***/ }),

/***/ 26507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ MemoryWorkspace)
/* harmony export */ });
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65429);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31039);


class MemoryWorkspace {
    #files;
    constructor(files) {
        this.#files = new Map(files);
    }
    list() {
        return [...this.#files.keys()].toSorted();
    }
    match(globs) {
        return this.list().filter((0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .fU)(globs));
    }
    has(path) {
        return this.#files.has(path);
    }
    read(path, maxBytes) {
        const content = this.#files.get(path);
        if (content === undefined)
            throw new Error('it does not exist');
        const bytes = typeof content === 'string' ? Buffer.from(content) : content;
        if (bytes.length > maxBytes)
            throw new _workspace_js__WEBPACK_IMPORTED_MODULE_0__/* .TooLarge */ .MF();
        return bytes;
    }
}


/***/ })

};
