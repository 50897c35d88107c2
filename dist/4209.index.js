export const id = 4209;
export const ids = [4209];
export const modules = {

/***/ 66590:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   baseline: () => (/* binding */ baseline),
/* harmony export */   noteLeftOut: () => (/* binding */ noteLeftOut)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _engine_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59488);
/* harmony import */ var _engine_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1601);
/* harmony import */ var _model_baseline_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(32607);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32302);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56566);
/* harmony import */ var _workspace_baseline_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29254);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96701);
/* harmony import */ var _engine_excuses_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67841);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38288);











async function baseline(folder, policies) {
    const workspace = new _workspace_disk_js__WEBPACK_IMPORTED_MODULE_7__.DiskWorkspace(folder);
    const { root } = workspace;
    const project = await (0,_engine_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadProject */ .g)(workspace, { root, policies });
    const recorded = await (0,_engine_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .recordBaseline */ .V)(project);
    const blind = recorded.leftOut.find(_engine_excuses_js__WEBPACK_IMPORTED_MODULE_8__/* .hidesSubjects */ .r2);
    if (blind && project.baseline.entries.length > 0) {
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotCheck */ .k_(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(_model_baseline_js__WEBPACK_IMPORTED_MODULE_10__/* .BASELINE_FILE */ .t)} is left as it is, since an error in ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(blind.at.file.path)} may hide findings that it covers`, 'correct what `toolcharter check` reports there, then run this again');
    }
    // A rename replaces a symbolic link instead of writing through it, and leaves no half-written file.
    const temporary = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, `.${_model_baseline_js__WEBPACK_IMPORTED_MODULE_10__/* .BASELINE_FILE */ .t}.${process.pid}`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(temporary, (0,_workspace_baseline_file_js__WEBPACK_IMPORTED_MODULE_6__/* .printBaseline */ .jo)(recorded.entries), { flag: 'wx' });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(temporary, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _model_baseline_js__WEBPACK_IMPORTED_MODULE_10__/* .BASELINE_FILE */ .t));
    (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .printNote */ .cN)(`wrote ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(_model_baseline_js__WEBPACK_IMPORTED_MODULE_10__/* .BASELINE_FILE */ .t)} with ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(recorded.entries.length, 'finding')}`);
    noteLeftOut(recorded);
}
function noteLeftOut({ leftOut }) {
    if (leftOut.length === 0)
        return;
    const rules = (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .codeList */ .E5)([...new Set(leftOut.map(({ rule }) => rule))]);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .printNote */ .cN)(`no baseline covers ${rules}, so \`toolcharter check\` still reports ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(leftOut.length, 'error')}, each with its fix`);
}


/***/ }),

/***/ 59488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ recordBaseline)
/* harmony export */ });
/* harmony import */ var _model_lazy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27862);
/* harmony import */ var _workspace_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29254);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46158);
/* harmony import */ var _excuses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67841);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35041);





/** Today's findings, apart from those that a waiver covers. */
async function recordBaseline(project) {
    const { findings } = await (0,_check_js__WEBPACK_IMPORTED_MODULE_2__.checkProject)({ ...project, baseline: _workspace_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .EMPTY_BASELINE */ .G6 });
    const isRecorded = (finding) => (0,_excuses_js__WEBPACK_IMPORTED_MODULE_3__/* .mayBeBaselined */ .cz)(finding) && !finding.rule.startsWith('waiver/');
    const entries = await (0,_model_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .withLazyParts */ .n)(() => findings
        .filter(isRecorded)
        .map((finding) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .entryOf */ .Ms)(finding, (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .factsOf */ .xS)(finding, project, project.program.policyRules))));
    return { entries, leftOut: findings.filter((finding) => finding.severity === 'error' && !isRecorded(finding)) };
}


/***/ })

};
