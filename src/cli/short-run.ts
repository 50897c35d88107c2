import { setFlagsFromString } from 'node:v8';

const ALWAYS_NEEDED = ['async_hooks', 'child_process', 'crypto', 'timers/promises', 'vm'];

/** A check is over before most optimised code repays its compilation, which took a third of the CPU on Node 20. */
export function tuneForShortRun(): void {
  // Node's compiled copies of its own modules are void once a flag changes.
  for (const name of ALWAYS_NEEDED) process.getBuiltinModule(name);
  setFlagsFromString('--no-turbo-inlining');
  // On a machine with memory to spare, the heap would grow to four times what is live before it is collected.
  setFlagsFromString('--heap-growing-percent=50');
  // Later versions of V8 do not have this flag, and wait longer by themselves.
  if (process.versions.v8.startsWith('11.')) setFlagsFromString('--interrupt-budget=500000');
}
