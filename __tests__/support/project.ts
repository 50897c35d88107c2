import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { contentOf, type Files } from './files.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');

export function run(command, args, options = {}): Promise<{ exit: number | null; stdout: string; stderr: string }> {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
    child.on('error', reject).on('close', (exit) => resolve({ ...output, exit }));
  });
}

/** A real git repository in a temporary folder, on which the bundled CLI runs. It is removed when the test ends. */
export class ScratchProject {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), 'toolcharter-test-')));
  readonly dir = join(this.home, 'repo');
  readonly env: Record<string, string | undefined> = { PATH: process.env.PATH, HOME: this.home, NO_COLOR: '1' };

  constructor(files: Files = {}) {
    onTestFinished(() => rmSync(this.home, { recursive: true, force: true }));
    mkdirSync(this.dir);
    this.git('init', '-q', '-b', 'main');
    this.write(files);
  }

  /** `null` deletes a file. */
  write(files: Files) {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.dir, name);
      mkdirSync(dirname(path), { recursive: true });
      if (content === null) rmSync(path);
      else writeFileSync(path, contentOf(content));
    }
    return this;
  }

  read(name: string) {
    return readFileSync(join(this.dir, name), 'utf8');
  }

  git(...args: string[]) {
    const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
    return execFileSync('git', [...identity, ...args], {
      cwd: this.dir,
      env: this.env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  }

  commit() {
    this.git('add', '-A');
    this.git('commit', '-q', '--allow-empty', '-m', 'change');
    return this.git('rev-parse', 'HEAD');
  }

  cli(...args: string[]) {
    return run(process.execPath, [CLI, ...args], { cwd: this.dir, env: this.env });
  }

  /** The JSON report, with the exit code. */
  async check(...args: string[]) {
    const { exit, stdout, stderr } = await this.cli('check', '--format', 'json', ...args);
    return { exit, stderr, ...(stdout && JSON.parse(stdout)) };
  }
}
