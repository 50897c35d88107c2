import { r as visit } from "./jsonc-parser.js";
function duplicateKeysIn(file) {
	const found = [];
	const open = [];
	visit(file.text, {
		onObjectBegin: () => void open.push(new Map()),
		onObjectEnd: () => void open.pop(),
		onObjectProperty(key, start, length, _line, _column, parentPath) {
			const at = {
				file,
				start,
				end: start + length
			};
			const earlier = open.at(-1).get(key);
			if (earlier) found.push({
				path: [...parentPath(), key],
				at,
				earlier
			});
			open.at(-1).set(key, at);
		}
	});
	return found;
}
export { duplicateKeysIn };
