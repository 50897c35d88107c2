import { spawnSync } from "node:child_process";
const HAS_GROUPS = process.platform !== "win32";
function signalGroup(leader, signal) {
	try {
		if (HAS_GROUPS) process.kill(-leader, signal);
		else spawnSync("taskkill", [
			"/pid",
			String(leader),
			"/t",
			"/f"
		]);
	} catch {}
}
export { signalGroup as n, HAS_GROUPS as t };
