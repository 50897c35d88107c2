export const id = 6848;
export const ids = [6848];
export const modules = {

/***/ 66848:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderGitLab: () => (/* binding */ renderGitLab)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33589);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74611);



const SEVERITIES = { error: 'major', warning: 'minor', notice: 'info' };
/** GitLab's Code Quality report. */
function renderGitLab({ findings }, { folder = '' }) {
    const items = findings.map((finding) => {
        const { file, start } = finding.at;
        return {
            description: (0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(finding).join('; '),
            check_name: finding.rule,
            fingerprint: finding.fingerprint,
            severity: SEVERITIES[finding.severity],
            location: {
                path: file.outside ? file.path : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, file.path),
                lines: { begin: (0,_model_source_js__WEBPACK_IMPORTED_MODULE_1__/* .positionAt */ .t$)(file, start).line },
            },
        };
    });
    return `${JSON.stringify(items, null, 2)}\n`;
}


/***/ })

};
