export const id = 9665;
export const ids = [9665];
export const modules = {

/***/ 9665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33589);

const FORMAT_VERSION = 1;
function renderJson(report) {
    const { verdict, base, approval, counts, passedOver, policySources, policies } = report;
    const findings = report.findings.map(findingAsJson);
    const suppressed = report.suppressed.map((finding) => ({
        ...findingAsJson(finding),
        suppressedBy: finding.suppressedBy,
        justification: finding.justification,
    }));
    return `${JSON.stringify({ version: FORMAT_VERSION, verdict, base, approval, counts, passedOver, policySources, policies, findings, suppressed }, null, 2)}\n`;
}
function findingAsJson(finding) {
    const { rule, severity, message, help, because, subject, at, witness, snippet, status, fingerprint } = finding;
    return {
        rule,
        severity,
        message,
        help,
        because,
        server: subject.server,
        tool: subject.tool,
        param: subject.param,
        file: at.file.path,
        ...(0,_model_source_js__WEBPACK_IMPORTED_MODULE_0__/* .positionAt */ .t$)(at.file, at.start),
        related: (finding.related ?? []).map(({ at: { file, start }, label }) => ({
            file: file.path,
            line: (0,_model_source_js__WEBPACK_IMPORTED_MODULE_0__/* .positionAt */ .t$)(file, start).line,
            label,
        })),
        witness,
        snippet: snippet?.text,
        status,
        fingerprint,
    };
}


/***/ })

};
