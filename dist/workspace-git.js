import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
const MODES = {
	link: "120000",
	submodule: "160000"
};
const SETTINGS = [
	"-c",
	"core.fsmonitor=",
	"-c",
	"diff.relative=false"
];
let trusted;
function trustCheckoutsIn(folder) {
	trusted = realpathSync.native(folder);
}
function checkoutOf(folder) {
	if (existsSync(join(folder, ".git"))) return folder;
	return dirname(folder) === folder ? void 0 : checkoutOf(dirname(folder));
}
function isInside(folder, path) {
	const way = relative(folder, path);
	return !isAbsolute(way) && !way.split(sep).some((step) => step === ".." || step === ".git");
}
function repositoryOptions(folder) {
	if (trusted === void 0) return [];
	const checkout = checkoutOf(folder);
	return checkout && isInside(trusted, checkout) ? [
		"--git-dir",
		join(checkout, ".git"),
		"--work-tree",
		checkout
	] : [];
}
function git(folder, args, { input, env } = {}) {
	const run = spawnSync("git", [
		"-C",
		resolve(folder),
		...repositoryOptions(folder),
		...SETTINGS,
		...args
	], {
		cwd: dirname(process.execPath),
		input,
		env: {
			...process.env,
			LC_ALL: "C",
			GIT_TERMINAL_PROMPT: "0",
			...env
		},
		maxBuffer: Number.POSITIVE_INFINITY
	});
	if (run.error) return {
		ok: false,
		stdout: Buffer.alloc(0),
		stderr: run.error.message
	};
	return {
		ok: run.status === 0,
		stdout: run.stdout,
		stderr: run.stderr.toString().trim()
	};
}
function pathInRepository(folder) {
	const { ok, stdout } = git(folder, ["rev-parse", "--show-prefix"]);
	return ok ? stdout.toString().replace(/\/?\n$/, "") : "";
}
export { pathInRepository as a, isInside as i, checkoutOf as n, trustCheckoutsIn as o, git as r, MODES as t };
