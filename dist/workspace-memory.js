import { T as globMatcher, m as TooLarge } from "./workspace.js";
var MemoryWorkspace = class {
	#files;
	constructor(files) {
		this.#files = new Map(files);
	}
	list() {
		return [...this.#files.keys()].toSorted();
	}
	match(globs) {
		return this.list().filter(globMatcher(globs));
	}
	has(path) {
		return this.#files.has(path);
	}
	read(path, maxBytes) {
		const content = this.#files.get(path);
		if (content === void 0) throw new Error("it does not exist");
		const bytes = typeof content === "string" ? Buffer.from(content) : content;
		if (bytes.length > maxBytes) throw new TooLarge();
		return bytes;
	}
};
function withTexts(disk, texts) {
	const open = new MemoryWorkspace(texts);
	const withUnsaved = (saved, edited) => {
		const unsaved = edited.filter((path) => !disk.has(path));
		return unsaved.length === 0 ? saved : [...new Set([...saved, ...unsaved])].toSorted();
	};
	return {
		list: () => withUnsaved(disk.list(), open.list()),
		match: (globs) => withUnsaved(disk.match(globs), open.match(globs)),
		has: (path) => open.has(path) || disk.has(path),
		faultOf: (path) => open.has(path) ? void 0 : disk.faultOf?.(path),
		read: (path, maxBytes) => (open.has(path) ? open : disk).read(path, maxBytes)
	};
}
export { withTexts as n, MemoryWorkspace as t };
