export const id = 5993;
export const ids = [5993];
export const modules = {

/***/ 55993:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   duplicateKeysIn: () => (/* binding */ duplicateKeysIn)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);

/** The text is valid JSON. `JSON.parse` keeps the last of repeated keys and says nothing. */
function duplicateKeysIn(file) {
    const found = [];
    const open = [];
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(file.text, {
        onObjectBegin: () => void open.push(new Map()),
        onObjectEnd: () => void open.pop(),
        onObjectProperty(key, start, length, _line, _column, parentPath) {
            const at = { file, start, end: start + length };
            const earlier = open.at(-1).get(key);
            if (earlier)
                found.push({ path: [...parentPath(), key], at, earlier });
            open.at(-1).set(key, at);
        },
    });
    return found;
}


/***/ })

};
