import { spawnSync } from "node:child_process";
function git(folder, args, { input, env } = {}) {
	const run = spawnSync("git", [
		"-c",
		"core.fsmonitor=false",
		...args
	], {
		cwd: folder,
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
export { pathInRepository as n, git as t };
