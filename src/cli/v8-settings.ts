import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { reads } from '../model/steps.js';

const ALWAYS_NEEDED = ['async_hooks', 'child_process', 'crypto', 'timers/promises'];
/** A run that reads less is over before its first full collection. */
const LARGE_INPUT_BYTES = 200_000;
const ROOM_BYTES = 200 * 2 ** 20;

/** What a server's set-up allocates lives long, and V8 would wrongly expect the same of that code in each handler. */
export function tuneForHandlers(): void {
  setFlagsFromString('--no-allocation-site-pretenuring');
}

/** A check is over before most optimised code repays its compilation, which took a third of the CPU on Node 20. */
export function tuneForShortRun(): void {
  // Node's compiled copies of its own modules are void once a flag changes.
  for (const name of ALWAYS_NEEDED) process.getBuiltinModule(name);
  setFlagsFromString('--no-turbo-inlining');
  tuneForHandlers();
  // Later versions of V8 wait longer by themselves, and lack the first of these.
  if (process.versions.v8.startsWith('11.'))
    setFlagsFromString('--interrupt-budget=500000 --wasm-tiering-budget=1000000000');
  let bytes = 0;
  reads.subscribe(function count(size) {
    if ((bytes += size as number) < LARGE_INPUT_BYTES) return;
    reads.unsubscribe(count);
    leaveRoom();
  });
}

/**
 * A small heap is collected in full again and again, which also drops compiled code. V8 sets its next limit only in
 * such a collection, so one is run while that is cheap.
 */
function leaveRoom(): void {
  setFlagsFromString(`--heap-growing-percent=${Math.ceil((100 * ROOM_BYTES) / getHeapStatistics().used_heap_size)}`);
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
  // A large heap would otherwise grow to four times what is live.
  setFlagsFromString('--heap-growing-percent=50');
}
