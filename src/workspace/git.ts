import { spawnSync } from 'node:child_process';

export interface GitResult {
  readonly ok: boolean;
  readonly stdout: Buffer;
  readonly stderr: string;
}

export interface GitOptions {
  readonly input?: string;
  readonly env?: Readonly<Record<string, string>>;
}

export function git(folder: string, args: readonly string[], { input, env }: GitOptions = {}): GitResult {
  // A repository's own configuration could name a program as its file monitor.
  const run = spawnSync('git', ['-c', 'core.fsmonitor=false', ...args], {
    cwd: folder,
    input,
    env: { ...process.env, LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', ...env },
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (run.error) return { ok: false, stdout: Buffer.alloc(0), stderr: run.error.message };
  return { ok: run.status === 0, stdout: run.stdout, stderr: run.stderr.toString().trim() };
}

/** The folder's path inside its repository; empty at the root, and outside git. */
export function pathInRepository(folder: string): string {
  const { ok, stdout } = git(folder, ['rev-parse', '--show-prefix']);
  return ok ? stdout.toString().replace(/\/?\n$/, '') : '';
}
