export const id = 3925;
export const ids = [3925];
export const modules = {

/***/ 73925:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadParser: () => (/* binding */ loadParser)
/* harmony export */ });
/* harmony import */ var libpg_query__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2627);
// A dynamic import of a CommonJS package loses its named exports in the bundle, so this module imports it statically.

async function loadParser() {
    await (0,libpg_query__WEBPACK_IMPORTED_MODULE_0__.loadModule)();
    return libpg_query__WEBPACK_IMPORTED_MODULE_0__.parseSync;
}


/***/ })

};
