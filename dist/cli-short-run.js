import { setFlagsFromString } from "node:v8";
const ALWAYS_NEEDED = [
	"async_hooks",
	"child_process",
	"crypto",
	"timers/promises",
	"vm"
];
function tuneForShortRun() {
	for (const name of ALWAYS_NEEDED) process.getBuiltinModule(name);
	setFlagsFromString("--no-turbo-inlining");
	setFlagsFromString("--heap-growing-percent=50");
	if (process.versions.v8.startsWith("11.")) setFlagsFromString("--interrupt-budget=500000");
}
export { tuneForShortRun as t };
