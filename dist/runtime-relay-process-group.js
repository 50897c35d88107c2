import { spawnSync } from "node:child_process";
const HAS_GROUPS = process.platform !== "win32";
const STOP_SIGNALS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP"
];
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
export { STOP_SIGNALS as n, signalGroup as r, HAS_GROUPS as t };
