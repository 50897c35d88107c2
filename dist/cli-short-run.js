import { setFlagsFromString } from "node:v8";
function tuneForShortRun() {
	setFlagsFromString("--no-turbo-inlining");
	setFlagsFromString("--heap-growing-percent=50");
	if (process.versions.v8.startsWith("11.")) setFlagsFromString("--interrupt-budget=500000");
}
export { tuneForShortRun as t };
