import { $t as FILE_HEADERS_ONLY, en as createTwoFilesPatch } from "./engine.js";
function renderPatch(changes, context = 3) {
	return changes.map(({ path, before, after }) => createTwoFilesPatch(before === void 0 ? "/dev/null" : `a/${path}`, after === void 0 ? "/dev/null" : `b/${path}`, before ?? "", after ?? "", void 0, void 0, {
		context,
		headerOptions: FILE_HEADERS_ONLY
	})).join("");
}
export { renderPatch as t };
