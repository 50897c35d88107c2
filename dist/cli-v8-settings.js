import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Un as reads } from "./model.js";
const ALWAYS_NEEDED = [
	"async_hooks",
	"child_process",
	"crypto",
	"timers/promises"
];
const LARGE_INPUT_BYTES = 2e5;
const ROOM_BYTES = 200 * 2 ** 20;
function tuneForHandlers() {
	setFlagsFromString("--no-allocation-site-pretenuring");
}
function tuneForShortRun() {
	for (const name of ALWAYS_NEEDED) process.getBuiltinModule(name);
	setFlagsFromString("--no-turbo-inlining");
	tuneForHandlers();
	if (process.versions.v8.startsWith("11.")) setFlagsFromString("--interrupt-budget=500000 --wasm-tiering-budget=1000000000");
	let bytes = 0;
	reads.subscribe(function count(size) {
		if ((bytes += size) < LARGE_INPUT_BYTES) return;
		reads.unsubscribe(count);
		leaveRoom();
	});
}
function leaveRoom() {
	setFlagsFromString(`--heap-growing-percent=${Math.ceil(100 * ROOM_BYTES / getHeapStatistics().used_heap_size)}`);
	setFlagsFromString("--expose-gc");
	runInNewContext("gc()");
	setFlagsFromString("--heap-growing-percent=50");
}
export { tuneForShortRun as n, tuneForHandlers as t };
