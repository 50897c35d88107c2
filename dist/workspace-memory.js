import { r as globMatcher } from "./workspace-globs.js";
import { t as TooLarge } from "./workspace-workspace.js";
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
export { MemoryWorkspace as t };
