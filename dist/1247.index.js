export const id = 1247;
export const ids = [1247];
export const modules = {

/***/ 11247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findSyntaxError: () => (/* binding */ findSyntaxError)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33589);



const CAUSES = {
    InvalidSymbol: 'unexpected text; strings and keys need straight double quotes',
    PropertyNameExpected: 'expected a key in double quotes; a trailing comma is not allowed',
    ValueExpected: 'expected a value',
    ColonExpected: 'expected `:`',
    CommaExpected: 'expected `,`',
    CloseBraceExpected: 'expected `}`',
    CloseBracketExpected: 'expected `]`',
    EndOfFileExpected: 'text follows the end of the value',
    InvalidCommentToken: 'JSON has no comments',
    UnexpectedEndOfString: 'a string is not closed on its line',
    InvalidEscapeCharacter: 'a backslash starts no valid escape',
    InvalidUnicode: '`\\u` needs four hex digits',
    InvalidCharacter: 'a string holds a raw control character',
};
class Found extends Error {
}
/** `JSON.parse` words its errors differently in each Node version, and not always with a position. */
function findSyntaxError(file) {
    let found = { at: (0,_model_source_js__WEBPACK_IMPORTED_MODULE_2__/* .startOf */ .GH)(file), cause: 'the text is malformed' };
    if (file.text.trim() === '')
        return { ...found, cause: 'the file is empty' };
    const stop = (start, length, cause) => {
        found = { at: { file, start, end: start + length }, cause };
        throw new Found();
    };
    let depth = 0;
    const open = (start) => {
        if (++depth > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.jsonDepth)
            stop(start, 1, `it nests deeper than the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.jsonDepth} levels`);
    };
    const close = () => {
        depth--;
    };
    try {
        (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(file.text, {
            onObjectBegin: open,
            onArrayBegin: open,
            onObjectEnd: close,
            onArrayEnd: close,
            onError: (error, start, length) => stop(start, length, CAUSES[(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(error)] ?? 'malformed number'),
        }, { disallowComments: true });
    }
    catch (error) {
        if (!(error instanceof Found))
            throw error;
    }
    return found;
}


/***/ })

};
