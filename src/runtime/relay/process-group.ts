import { spawnSync } from 'node:child_process';

/** Where this holds, a `detached` child leads a process group of its own. */
export const HAS_GROUPS = process.platform !== 'win32';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Reaches what `npx` or `sh` started, too. */
export function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    if (HAS_GROUPS) process.kill(-leader, signal);
    else spawnSync('taskkill', ['/pid', String(leader), '/t', '/f']);
  } catch {
    // The whole group has already ended.
  }
}
