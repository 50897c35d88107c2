import { accessSync, constants, existsSync, lstatSync, readFileSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import { i as reasonOf, t as CannotCheck } from "./model-cannot-check.js";
import { n as code } from "./model-wording.js";
import { t as plainCause } from "./workspace-causes.js";
import { a as pathInRepository, i as isInside, n as checkoutOf, r as git, t as MODES } from "./workspace-git.js";
import { n as globBase, r as globMatcher } from "./workspace-globs.js";
import { t as TooLarge } from "./workspace-workspace.js";
import { t as writeFile } from "./workspace-write-file.js";
function noEntries() {
	return {
		files: new Set(),
		links: new Set(),
		sparse: new Set(),
		unlisted: []
	};
}
function listFolder(root) {
	const entries = listedByGit(root) ?? walk(root, "");
	for (const path of entries.links) {
		const target = targetOf(join(root, path));
		if (target ? !statSync(target).isDirectory() : posix.extname(path) !== "") continue;
		if (!target || !isInside(root, target)) entries.unlisted.push({
			path,
			kind: "link"
		});
	}
	return entries;
}
function targetOf(link) {
	try {
		return realpathSync.native(link);
	} catch {
		return;
	}
}
function listedByGit(root) {
	const { ok, stdout, stderr } = git(root, [
		"ls-files",
		"-z",
		"-t",
		"--stage",
		...[
			"--cached",
			"--deleted",
			"--others",
			"--exclude-standard"
		]
	]);
	if (!ok || stdout.length === 0) return void 0;
	const entries = noEntries();
	const { files, links, sparse, unlisted } = entries;
	for (const line of stdout.toString().split("\0").slice(0, -1)) {
		const [tag, isTracked] = [line[0], line[0] !== "?"];
		const path = line.slice(isTracked ? line.indexOf("	") + 1 : 2);
		const mode = isTracked ? line.slice(2, 8) : untrackedMode(root, path);
		if (tag === "R") {
			if (isDeleted(join(root, path))) for (const set of [files, links]) set.delete(path);
		} else if (mode === MODES.submodule) {
			const folder = join(root, path.replace(/\/$/, ""));
			const kind = checkoutOf(folder) === folder ? "submodule" : "absent submodule";
			unlisted.push({
				path: path.replace(/\/$/, ""),
				kind
			});
		} else {
			files.add(path);
			if (mode === MODES.link) links.add(path);
			if (tag === "S") sparse.add(path);
		}
	}
	for (const [, path] of stderr.matchAll(/^warning: could not open directory '(.+)\/': /gm)) unlisted.push({
		path: posix.relative(`/${pathInRepository(root)}`, `/${path}`),
		kind: "closed"
	});
	return entries;
}
function untrackedMode(root, path) {
	if (path.endsWith("/")) return MODES.submodule;
	return entryAt(join(root, path))?.isSymbolicLink() ? MODES.link : void 0;
}
function isDeleted(path) {
	try {
		return lstatSync(path, { throwIfNoEntry: false }) === void 0;
	} catch (error) {
		return error.code === "ENOTDIR";
	}
}
function entryAt(path) {
	try {
		return lstatSync(path, { throwIfNoEntry: false });
	} catch {
		return;
	}
}
function walk(root, folder, found = noEntries()) {
	let inside;
	try {
		inside = readdirSync(join(root, folder), { withFileTypes: true });
	} catch (error) {
		throw new CannotCheck(`the folder ${code(folder || ".")} cannot be read: ${plainCause(error)}`);
	}
	for (const entry of inside) {
		if (entry.name === ".git" || entry.name === "node_modules") continue;
		const path = folder ? `${folder}/${entry.name}` : entry.name;
		if (entry.isDirectory()) walk(root, path, found);
		else found.files.add(path);
		if (entry.isSymbolicLink()) found.links.add(path);
	}
	return found;
}
const LEAVES = "it is a symbolic link that leaves the checkout";
var DiskWorkspace = class DiskWorkspace {
	root;
	checkout;
	#entries;
	#files;
	constructor(folder) {
		if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new CannotCheck(`${code(folder)} is not a folder`);
		this.root = realpathSync.native(folder);
		this.checkout = checkoutOf(this.root) ?? this.root;
	}
	list() {
		return this.#files ??= [...this.#listing().files].toSorted();
	}
	match(globs) {
		const candidates = globs.map(globBase).flatMap((base) => {
			const entry = entryAt(join(this.root, base));
			if (!entry) return [];
			return entry.isDirectory() ? [...walk(this.root, base === "." ? "" : base).files] : [base];
		});
		return [...new Set(candidates)].filter(globMatcher(globs)).toSorted();
	}
	has(path) {
		return entryAt(join(this.root, path))?.isDirectory() === false;
	}
	unlisted() {
		return this.#listing().unlisted;
	}
	faultOf(path) {
		const { links, sparse } = this.#listing();
		try {
			const real = links.has(path) || sparse.has(path) ? this.#realPath(path) : join(this.root, path);
			withPlainError(() => accessSync(real, constants.R_OK));
			return;
		} catch (error) {
			return reasonOf(error);
		}
	}
	above() {
		const steps = relative(this.checkout, this.root).split(sep).filter(Boolean);
		return steps.map((_, depth) => ({
			workspace: new DiskWorkspace(join(this.checkout, ...steps.slice(0, depth))),
			way: steps.slice(depth).join("/")
		})).toReversed();
	}
	read(path, maxBytes) {
		const real = this.#realPath(path);
		const entry = statSync(real);
		if (!entry.isFile()) throw new Error("it is not a plain file");
		if (entry.size > maxBytes) throw new TooLarge();
		return withPlainError(() => readFileSync(real));
	}
	write(path, text) {
		const target = join(this.root, path);
		let existing = target;
		while (!existsSync(existing)) existing = dirname(existing);
		if (!isInside(this.checkout, realpathSync.native(existing))) throw new CannotCheck(`${code(path)} cannot be written: ${LEAVES}`);
		writeFile(target, text, { shown: path });
	}
	#realPath(path) {
		if (this.#entries?.sparse.has(path) && !this.has(path)) throw new Error("it lies outside the sparse checkout");
		const real = withPlainError(() => realpathSync.native(join(this.root, path)));
		if (!isInside(this.checkout, real)) throw new Error(LEAVES);
		return real;
	}
	#listing() {
		return this.#entries ??= listFolder(this.root);
	}
};
function withPlainError(work) {
	try {
		return work();
	} catch (error) {
		throw new Error(plainCause(error), { cause: error });
	}
}
export { DiskWorkspace as t };
