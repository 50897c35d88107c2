import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DiskWorkspace } from '../src/workspace/disk.js';
import { definition, snapshot } from './support/files.js';
import { CLI, run, ScratchProject } from './support/project.js';

const shell = (project: ScratchProject, line: string) =>
  run('bash', ['-c', line, process.execPath, CLI], { cwd: project.dir, env: project.env });

describe('writing a file', () => {
  it('keeps its mode, and a link to it', () => {
    const project = new ScratchProject({ 'real/a.txt': 'old' });
    chmodSync(join(project.dir, 'real/a.txt'), 0o640);
    symlinkSync('real/a.txt', join(project.dir, 'a.txt'));
    new DiskWorkspace(project.dir).write('a.txt', 'new');
    expect(project.read('real/a.txt')).toBe('new');
    expect(lstatSync(join(project.dir, 'a.txt')).isSymbolicLink()).toBe(true);
    expect(statSync(join(project.dir, 'real/a.txt')).mode & 0o777).toBe(0o640);
  });

  it.each([
    ['../outside/a.txt', 'link'],
    ['../outside', 'link/new/a.txt'],
    ['.git/config', 'link'],
  ])('follows no link to %s', (target, path) => {
    const project = new ScratchProject({ '../outside/a.txt': 'old' });
    symlinkSync(target, join(project.dir, 'link'));
    expect(() => new DiskWorkspace(project.dir).write(path, 'new')).toThrow('leaves the checkout');
    expect([readdirSync(join(project.home, 'outside')), project.read('../outside/a.txt')]).toEqual([['a.txt'], 'old']);
  });
});

describe('when the disk fills up', () => {
  const names = Array.from({ length: 100 }, (_, index) => `t${index}`);
  const text = names.map((name) => `tool ${name} {\neffect read\n}\n`).join('');

  it('`format` leaves the file as it was', async () => {
    const project = new ScratchProject({ 'a.contracts': text });
    const { exit, stderr } = await shell(project, 'ulimit -f 1; "$0" "$1" format');
    expect([exit, stderr]).toEqual([2, 'error: `a.contracts` cannot be written: file too large\n']);
    expect([project.read('a.contracts'), readdirSync(project.dir)]).toEqual([text, ['.git', 'a.contracts']]);
  });

  it.each(['>/dev/full', '>report.json'])('a report sent %s is exit 2', async (redirect) => {
    const project = new ScratchProject(snapshot(...names.map((name) => definition(name))));
    const { exit, stderr } = await shell(project, `ulimit -f 1; "$0" "$1" check --format json ${redirect}`);
    expect([exit, stderr]).toEqual([2, expect.stringContaining('standard output cannot be written')]);
  });

  it('`build` leaves nothing in the way of the next', async () => {
    const project = new ScratchProject({ 'a.contracts': text, ...snapshot(...names.map((name) => definition(name))) });
    expect((await shell(project, 'ulimit -f 0; "$0" "$1" build')).exit).toBe(2);
    project.write({ 'generated/a.contracts.ts': '' });
    expect((await project.cli('build')).exit).toBe(0);
  });
});
