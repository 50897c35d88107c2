import { lstatSync, readFileSync, readdirSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { t as CannotCheck } from "./model-cannot-check.js";
import { n as code } from "./model-wording.js";
import { t as git } from "./workspace-git.js";
import { n as globBase, r as globMatcher } from "./workspace-globs.js";
import { t as TooLarge } from "./workspace-workspace.js";
var DiskWorkspace = class {
	root;
	#files;
	#checkout;
	constructor(folder) {
		if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new CannotCheck(`${code(folder)} is not a folder`);
		this.root = realpathSync(folder);
	}
	list() {
		return this.#files ??= (this.#listedByGit() ?? this.#walk("")).toSorted();
	}
	match(globs) {
		const candidates = globs.map(globBase).flatMap((base) => {
			const entry = this.#entry(base);
			if (!entry) return [];
			return entry.isDirectory() ? this.#walk(base === "." ? "" : base) : [base];
		});
		return [...new Set(candidates)].filter(globMatcher(globs)).toSorted();
	}
	has(path) {
		return this.#entry(path)?.isDirectory() === false;
	}
	read(path, maxBytes) {
		const real = withPlainError(() => realpathSync.native(join(this.root, path)));
		if (!isInside(this.root, real) && !isInside(this.#checkoutRoot(), real)) throw new Error("it is a symbolic link that leaves the checkout");
		const entry = statSync(real);
		if (!entry.isFile()) throw new Error("it is not a plain file");
		if (entry.size > maxBytes) throw new TooLarge();
		return withPlainError(() => readFileSync(real));
	}
	#entry(path) {
		try {
			return lstatSync(join(this.root, path), { throwIfNoEntry: false });
		} catch {
			return;
		}
	}
	#checkoutRoot() {
		if (this.#checkout === void 0) {
			const { ok, stdout } = git(this.root, ["rev-parse", "--show-toplevel"]);
			this.#checkout = ok ? realpathSync(stdout.toString().trim()) : this.root;
		}
		return this.#checkout;
	}
	#listedByGit() {
		const { ok, stdout } = git(this.root, [
			"ls-files",
			"-z",
			"-t",
			"--cached",
			"--deleted",
			"--others",
			"--exclude-standard"
		]);
		if (!ok) return void 0;
		const entries = stdout.toString().split("\0").slice(0, -1);
		const files = new Set(entries.map((entry) => entry.slice(2)));
		for (const entry of entries) if (entry.startsWith("R ")) files.delete(entry.slice(2));
		return files.size > 0 ? [...files] : void 0;
	}
	#walk(folder) {
		return readdirSync(join(this.root, folder), { withFileTypes: true }).flatMap((entry) => {
			if (entry.name === ".git" || entry.name === "node_modules") return [];
			const path = folder ? `${folder}/${entry.name}` : entry.name;
			return entry.isDirectory() ? this.#walk(path) : [path];
		});
	}
};
function isInside(folder, path) {
	const way = relative(folder, path);
	return !isAbsolute(way) && !way.split(sep).some((step) => step === ".." || step === ".git");
}
const CAUSES = {
	ENOENT: "it does not exist, or is a symbolic link to nothing",
	ELOOP: "it is a loop of symbolic links",
	EACCES: "permission is denied"
};
function withPlainError(work) {
	try {
		return work();
	} catch (error) {
		const cause = error instanceof Error && "code" in error ? String(error.code) : "unknown error";
		throw new Error(CAUSES[cause] ?? cause, { cause: error });
	}
}
export { DiskWorkspace as t };
