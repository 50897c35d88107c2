import { setFlagsFromString } from 'node:v8';

/** A check is over before most optimised code repays its compilation, which took a third of the CPU on Node 20. */
export function tuneForShortRun(): void {
  setFlagsFromString('--no-turbo-inlining');
  // Later versions of V8 do not have this flag, and wait longer by themselves.
  if (process.versions.v8.startsWith('11.')) setFlagsFromString('--interrupt-budget=500000');
}
