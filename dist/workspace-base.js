import { isAbsolute, join, posix, relative, sep } from "node:path";
import { t as CannotCheck } from "./model-cannot-check.js";
import { r as groupBy } from "./model-collections.js";
import { n as code } from "./model-wording.js";
import { a as pathInRepository, n as checkoutOf, r as git, t as MODES } from "./workspace-git.js";
import { t as LIMITS } from "./model-limits.js";
import { i as isWithin, n as globBase, r as globMatcher } from "./workspace-globs.js";
import { t as TooLarge } from "./workspace-workspace.js";
const LIST_TREE = [
	"ls-tree",
	"-r",
	"-z",
	"--full-tree"
];
const MOST_LINKS = 40;
var Revision = class {
	folder;
	commit;
	entries = new Map();
	submodules = [];
	#blobs = new Map();
	constructor(folder, commit) {
		this.folder = folder;
		this.commit = commit;
		this.#add(this.#git(folder, [...LIST_TREE, commit]), "");
	}
	#add(tree, prefix, store) {
		for (const line of tree.toString().split("\0").slice(0, -1)) {
			const [, mode, id, name] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(line);
			const path = prefix + name;
			if (mode !== MODES.submodule) {
				this.entries.set(path, {
					mode,
					id,
					store
				});
				continue;
			}
			const folder = join(checkoutOf(this.folder) ?? this.folder, path);
			const inner = checkoutOf(folder) === folder ? git(folder, [...LIST_TREE, id]) : void 0;
			this.submodules.push({
				path,
				kind: inner?.ok ? "submodule" : "absent submodule"
			});
			if (inner?.ok) this.#add(inner.stdout, `${path}/`, folder);
		}
	}
	load(paths, maxBytes) {
		const wanted = paths.flatMap((path) => this.entries.get(path) ?? []).filter(({ id }) => !this.#blobs.has(id));
		for (const [store = this.folder, entries] of groupBy(wanted, (entry) => entry.store)) this.#loadFrom(store, [...new Set(entries.map(({ id }) => id))], maxBytes);
	}
	#loadFrom(store, ids, maxBytes) {
		const sized = this.#git(store, ["cat-file", "--batch-check"], ids).toString().trimEnd().split("\n").map((header, index) => ({
			id: ids[index],
			size: Number(header.split(" ")[2])
		}));
		if (sized.some(({ size }) => Number.isNaN(size))) throw this.#outOfReach("some of its files are not in this clone");
		const blobs = sized.filter(({ size }) => size <= maxBytes);
		const output = this.#git(store, ["cat-file", "--batch"], blobs.map(({ id }) => id));
		let offset = 0;
		for (const { id, size } of blobs) {
			const start = output.indexOf("\n", offset) + 1;
			this.#blobs.set(id, output.subarray(start, start + size));
			offset = start + size + 1;
		}
	}
	read(path, maxBytes) {
		this.load([path], maxBytes);
		const blob = this.#blobs.get(this.entries.get(path).id);
		if (!blob || blob.length > maxBytes) throw new TooLarge();
		return blob;
	}
	realPath(path) {
		const real = [];
		const steps = path.split("/");
		for (let links = 0, step = steps.shift(); step !== void 0; step = steps.shift()) {
			if (step === "" || step === ".") continue;
			if (step === "..") {
				if (real.pop() === void 0) throw new Error("it is a symbolic link that leaves the checkout");
				continue;
			}
			const here = [...real, step].join("/");
			if (this.entries.get(here)?.mode !== MODES.link) {
				real.push(step);
				continue;
			}
			if (++links > MOST_LINKS) throw new Error("it is a loop of symbolic links");
			const target = this.read(here, LIMITS.configBytes).toString();
			if (posix.isAbsolute(target)) throw new Error("it is a symbolic link that leaves the checkout");
			steps.unshift(...target.split("/"));
		}
		return real.join("/");
	}
	#git(store, args, lines = []) {
		const { ok, stdout, stderr } = git(store, args, { input: lines.map((line) => `${line}\n`).join("") });
		if (!ok) throw this.#outOfReach(code(stderr));
		return stdout;
	}
	#outOfReach(cause) {
		return new CannotCheck(`the commit ${code(this.commit)} cannot be read: ${cause}`, "fetch it in full, without a `--filter`");
	}
};
var RevisionWorkspace = class {
	revision;
	folder;
	#files;
	constructor(revision, folder) {
		this.revision = revision;
		this.folder = folder;
	}
	list() {
		return this.#files ??= this.#under(".", ({ store }) => store === void 0);
	}
	unlisted() {
		const here = this.#realFolder(".") ?? this.folder;
		return this.revision.submodules.filter(({ path }) => isWithin(path, here) || isWithin(here, path)).map(({ path, kind }) => ({
			path: isWithin(here, path) ? "." : posix.relative(`/${here}`, `/${path}`),
			kind
		}));
	}
	match(globs) {
		const candidates = globs.map(globBase).flatMap((base) => {
			if (this.has(base)) return [base];
			return this.#under(base || ".").filter((path) => !/(^|\/)node_modules\//.test(posix.relative(`/${base}`, `/${path}`)));
		});
		return [...new Set(candidates)].filter(globMatcher(globs)).toSorted();
	}
	has(path) {
		const folder = this.#realFolder(posix.dirname(path));
		return folder !== void 0 && this.revision.entries.has(posix.join(folder, posix.basename(path)));
	}
	preload(paths) {
		this.revision.load(paths.map((path) => posix.join(this.folder, path)), LIMITS.snapshotBytes);
	}
	read(path, maxBytes) {
		const real = this.revision.realPath(posix.join(this.folder, path));
		if (!this.revision.entries.has(real)) throw new Error("it does not exist, or is a symbolic link to nothing");
		return this.revision.read(real, maxBytes);
	}
	#realFolder(folder) {
		try {
			return this.revision.realPath(posix.join(this.folder, folder));
		} catch (error) {
			if (error instanceof CannotCheck) throw error;
			return;
		}
	}
	#under(folder, isWanted = (_) => true) {
		const real = this.#realFolder(folder);
		if (real === void 0) return [];
		const [from, to] = [real === "" ? "" : `${real}/`, folder === "." ? "" : `${folder}/`];
		return [...this.revision.entries].filter(([path, entry]) => path.startsWith(from) && isWanted(entry)).map(([path]) => to + path.slice(from.length)).toSorted();
	}
};
function commitOf(folder, ref) {
	if (ref.startsWith("-")) return void 0;
	const { ok, stdout } = git(folder, [
		"rev-parse",
		"--verify",
		"--quiet",
		`${ref}^{commit}`
	]);
	return ok ? stdout.toString().trim() : void 0;
}
function mergeBase(root, ref) {
	const shallow = git(root, ["rev-parse", "--is-shallow-repository"]);
	if (!shallow.ok) throw new CannotCheck(`the base ${code(ref)} cannot be read: ${code(shallow.stderr)}`, "a base needs git, and a folder inside a repository");
	const commit = commitOf(root, ref);
	if (commit === void 0) throw new CannotCheck(`the base ${code(ref)} is not a commit of this clone`, "fetch it first; after `git fetch origin main`, use `--base origin/main`");
	const { ok, stdout } = git(root, [
		"merge-base",
		commit,
		"HEAD"
	]);
	if (ok) return stdout.toString().trim();
	throw new CannotCheck(`the base ${code(ref)} and \`HEAD\` have no commit in common in this clone`, shallow.stdout.toString().trim() === "true" ? "the clone is shallow; deepen it with `git fetch --unshallow`" : "name the branch that this one started from");
}
function baseAt(root, commit) {
	const revision = new Revision(root, commit);
	const folder = pathInRepository(root);
	const here = new RevisionWorkspace(revision, folder);
	const former = folder !== "" && here.list().length === 0 ? formerFolder(root, folder, commit) : void 0;
	return {
		commit,
		workspace: former === void 0 ? here : new RevisionWorkspace(revision, former),
		folderAt(other) {
			const way = relative(root, other);
			const path = posix.join(folder, way.split(sep).join("/"));
			return isAbsolute(way) || /^\.\.(\/|$)/.test(path) ? void 0 : new RevisionWorkspace(revision, path);
		},
		changedPaths: () => [...fieldsOf(root, [
			"diff",
			"-z",
			"--name-only",
			"--no-renames",
			commit,
			"--"
		]), ...fieldsOf(root, [
			"ls-files",
			"-z",
			"--others",
			"--exclude-standard",
			"--full-name",
			":/"
		])]
	};
}
function formerFolder(root, folder, commit) {
	const fields = fieldsOf(root, [
		"diff",
		"-z",
		"--name-status",
		"-M",
		"--diff-filter=R",
		commit,
		"--"
	]);
	const origins = [];
	for (let index = 0; index < fields.length; index += 3) {
		const [from, to] = [`/${fields[index + 1]}`, fields[index + 2]];
		const inside = to.slice(folder.length);
		if (to.startsWith(`${folder}/`) && from.endsWith(inside)) origins.push(from.slice(1, -inside.length));
	}
	return [...groupBy(origins, (origin) => origin)].toSorted(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
function fieldsOf(root, args) {
	const { ok, stdout, stderr } = git(root, args);
	if (!ok) throw new CannotCheck(`the base cannot be compared with the checkout: ${code(stderr)}`);
	return stdout.toString().split("\0").slice(0, -1);
}
export { RevisionWorkspace as a, Revision as i, commitOf as n, mergeBase as r, baseAt as t };
