import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

export interface GitResult {
  readonly ok: boolean;
  readonly stdout: Buffer;
  readonly stderr: string;
}

export interface GitOptions {
  readonly input?: string;
  readonly env?: Readonly<Record<string, string>>;
}

export const MODES = { link: '120000', submodule: '160000' } as const;

/** A repository's own configuration could name a program as its file monitor, or make paths relative. */
const SETTINGS = ['-c', 'core.fsmonitor=', '-c', 'diff.relative=false'];

let trusted: string | undefined;

/** Git will read the checkouts in this folder whoever owns them, as a job in a container needs. */
export function trustCheckoutsIn(folder: string): void {
  trusted = realpathSync.native(folder);
}

/** The nearest folder with a `.git`, starting from a real path. */
export function checkoutOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : checkoutOf(dirname(folder));
}

/** `.git` holds credentials, so it counts as outside. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && !way.split(sep).some((step) => step === '..' || step === '.git');
}

/** Git asks who owns only a repository that it had to search for. `-c safe.directory` counts only from 2.38. */
function repositoryOptions(folder: string): string[] {
  if (trusted === undefined) return [];
  const checkout = checkoutOf(folder);
  return checkout && isInside(trusted, checkout) ? ['--git-dir', join(checkout, '.git'), '--work-tree', checkout] : [];
}

export function git(folder: string, args: readonly string[], { input, env }: GitOptions = {}): GitResult {
  const run = spawnSync('git', ['-C', resolve(folder), ...repositoryOptions(folder), ...SETTINGS, ...args], {
    // Windows looks for a program in the working directory first, and a checkout may hold a `git.exe`.
    cwd: dirname(process.execPath),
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
