var NotLoaded = class extends Error {
	part;
	constructor(part) {
		super("a part was used before it was loaded; run the work through withLazyParts");
		this.part = part;
	}
};
var Lazy = class {
	loader;
	#value;
	#loading;
	constructor(loader) {
		this.loader = loader;
	}
	async load() {
		this.#value = await (this.#loading ??= this.loader());
		return this.#value;
	}
	get() {
		if (this.#value === void 0) throw new NotLoaded(this);
		return this.#value;
	}
};
async function withLazyParts(work) {
	try {
		return work();
	} catch (error) {
		if (!(error instanceof NotLoaded)) throw error;
		await error.part.load();
		return withLazyParts(work);
	}
}
export { withLazyParts as n, Lazy as t };
