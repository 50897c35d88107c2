import { chmodSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readConfig } from '../src/workspace/config.js';
import { definition, snapshot } from './support/files.js';
import { checkFiles, workspaceOf } from './support/memory.js';
import { ScratchProject } from './support/project.js';

const TOOLS = { tools: [definition('search')] };
const CONTRACT = 'tool search { effect read }';
const GOOD = { 'mcp-tools.json': TOOLS, 'a.contracts': CONTRACT };

describe('discovery', () => {
  it.each([
    ['a bare array', { 'mcp-tools.json': TOOLS.tools }],
    ['one tool a file', { 'go.mod': '', 'pkg/__toolsnaps__/search.snap': TOOLS.tools[0] }],
    ['a null cursor', { 'mcp-tools.json': { ...TOOLS, nextCursor: null } }],
  ])('reads a snapshot as %s', async (_, files) => {
    expect(await checkFiles({ ...files, 'a.contracts': CONTRACT })).toMatchObject({
      findings: [],
      counts: { tools: 1 },
    });
  });

  it('gives a file to the nearest folder with a snapshot or a manifest', async () => {
    const { findings } = await checkFiles({
      'a/mcp-tools.json': TOOLS,
      'a/deep/x.contracts': CONTRACT,
      'b/mcp-tools.json': TOOLS,
      'b/c/go.mod': '',
      'b/c/x.contracts': CONTRACT,
    });
    expect(findings.map(({ rule, subject }) => [rule, subject.server])).toEqual([
      ['drift/no-definitions', 'b/c'],
      ['drift/no-contract', 'b'],
    ]);
  });

  it('counts what it passes over', async () => {
    const report = await checkFiles({
      ...GOOD,
      'test/fixtures/bad.contracts': '?',
      'legacy/old/bad.contracts': '?',
      'toolcharter.yml': 'ignore: [./legacy/]',
    });
    expect(report).toMatchObject({ findings: [], passedOver: { byFolder: 1, byIgnore: 1 } });
  });

  it('reads untracked files, but not ignored or deleted ones', async () => {
    const project = new ScratchProject({ '.gitignore': 'out', 'gone.contracts': '?' });
    project.commit();
    project.write({ ...GOOD, 'out/bad.contracts': '?', 'gone.contracts': null });
    expect(await project.check()).toMatchObject({ exit: 0, counts: { contracts: 1 } });
  });

  // Windows searches the working directory by itself; here `.` in the PATH stands for that.
  it('runs no `git` that lies in the checked folder', async () => {
    const project = new ScratchProject({ ...GOOD, git: '#!/bin/sh\necho ran >"$HOME/mark"\n', '../mark': '' });
    chmodSync(join(project.dir, 'git'), 0o755);
    project.env.PATH = `.:${project.env.PATH}`;
    expect([(await project.check()).exit, project.read('../mark')]).toEqual([0, '']);
  });

  it('works outside git', async () => {
    const project = new ScratchProject({ ...GOOD, 'node_modules/x/bad.contracts': '?' });
    rmSync(join(project.dir, '.git'), { recursive: true });
    expect(await project.check()).toMatchObject({ exit: 0, counts: { contracts: 1 } });
  });

  it('gives a listed server the files that it names, in ignored build output too', async () => {
    const project = new ScratchProject({
      '.gitignore': 'build',
      'build/tools.json': TOOLS,
      'contracts/a.contracts': CONTRACT,
      'other/mcp-tools.json': TOOLS,
      'toolcharter.yml': 'servers:\n  notes: { contracts: ["contracts/*.contracts"], snapshot: build/tools.json }',
    });
    expect((await project.check()).findings).toMatchObject([{ rule: 'drift/no-contract', server: 'other' }]);
    project.write({ 'build/tools.json': null, 'other/mcp-tools.json': null });
    expect((await project.check()).findings).toMatchObject([{ rule: 'input/unreadable', file: 'build/tools.json' }]);
  });

  it.each(['../outside', '.git/config'])('does not follow a link to %s', async (target) => {
    const project = new ScratchProject({ ...GOOD, '../outside': 'hunter2 hunter2' });
    symlinkSync(target, join(project.dir, 'link.contracts'));
    const report = await project.check();
    expect(report.findings).toMatchObject([
      { rule: 'input/unreadable', message: expect.stringContaining('leaves the checkout') },
    ]);
  });

  it('follows a link inside the checkout, also out of the checked folder', async () => {
    const project = new ScratchProject({ 'server/mcp-tools.json': TOOLS, 'common/a.txt': CONTRACT });
    symlinkSync('../common/a.txt', join(project.dir, 'server/a.contracts'));
    expect((await project.check('server')).exit).toBe(0);
  });

  it("lets one broken file hide no other file's findings", async () => {
    const { findings } = await checkFiles({
      ...snapshot(definition('search'), definition('other')),
      'a.contracts': CONTRACT,
      'b.contracts': 'tool {',
      'b/mcp-tools.json': '{',
    });
    expect(findings.map(({ rule }) => rule)).toEqual(['contract/syntax', 'input/snapshot', 'drift/no-contract']);
  });
});

describe('configuration', () => {
  it.each([
    ['polices: []', 'toolcharter.yml:1:1: unknown key `polices`'],
    ['servers:\n  a: { snapshots: x }', 'toolcharter.yml:2:8: unknown key `snapshots`'],
    ['rules: { drift/type: warn }', 'must be `error`, `warning`, `notice` or `off`'],
    ['rules: { drift/typo: "off" }', 'unknown rule `drift/typo`'],
    ['ignore: legacy', '`ignore` must be a list'],
    ['ignore: [a]\nignore: [b]', 'toolcharter.yml:2:1: not valid YAML'],
    ['servers: { a: { snapshot: ../tools.json } }', '`servers.a.snapshot` is not valid'],
    ['policies: [recomended]', 'neither a pack nor a folder'],
    ['policies: [../org]', 'outside the checked folder'],
    ['waivers: [{ rule: drift/type, tool: a, reason: b, owner: c }]', 'lacks `expires`'],
    ['waivers: [{ rule: drift/type, tool: a, reason: b, owner: c, expires: 2027-02-30 }]', 'not a day of the calendar'],
    ['functions: [{ name: saveToken, effect: none }]', '`functions.0.name` is not valid'],
    ['functions: [{ name: "../a.ts#f", effect: none }]', '`functions.0.name` is not valid'],
    ['functions: [{ name: "a.ts#f()", effect: none }]', '`functions.0.name` is not valid'],
    ['functions: [{ name: "a.ts#f" }]', 'lacks `effect`'],
    ['functions: [{ name: "a.ts#f", checks: file }]', 'lacks `reason`'],
    ['functions: [{ name: "a.ts#f", checks: path, reason: r }]', 'must be `shell`, `argument`, `file`'],
    ['functions: [{ name: "a.ts#f", effect: none }, { name: "./a.ts#f", effect: exec }]', 'already has an `effect`'],
    ['guarded: [{ server: "." }]', 'lacks `reason`'],
    ['guarded: [{ server: ".", reason: " " }]', '`guarded.0.reason` is not valid'],
    ['servers: { 1: {}, "1": {} }', '`1` is repeated'],
  ])('refuses %s', async (text, message) => {
    await expect(checkFiles({ ...GOOD, 'toolcharter.yml': text })).rejects.toThrow(message);
  });

  it('names a no-break space as the cause', async () => {
    const text = 'guarded:\n  - server: a\n    reason:\u00A0b\nignore: []';
    await expect(readConfig(workspaceOf({ 'toolcharter.yml': text }))).rejects.toMatchObject({
      help: expect.stringContaining('no-break'),
    });
  });

  it.each(['', '# nothing yet\n', '\uFEFFrules:\r\n  drift/type: off\r\n'])('accepts %j', async (text) => {
    expect((await checkFiles({ ...GOOD, 'toolcharter.yml': text })).verdict).toBe('pass');
  });

  it('reads `functions` and `guarded`, with the place of each entry', async () => {
    const entries = ['{ name: "./src/a.ts#Store.save", effect: none }', '{ server: ".", reason: run.sh }'];
    const text = `functions:\n  - ${entries[0]}\nguarded:\n  - ${entries[1]}\n`;
    const { functions, guarded } = await readConfig(workspaceOf({ 'toolcharter.yml': text }));
    expect(functions).toMatchObject([{ module: 'src/a.ts', member: 'Store.save', effect: 'none' }]);
    expect([...functions, ...guarded].map(({ at }) => text.slice(at.start, at.end))).toEqual(entries);
  });

  it('prefers an exact rule id to a pattern, and cannot lower `input/`', async () => {
    const { findings } = await checkFiles({
      'mcp-tools.json': TOOLS,
      'b/mcp-tools.json': '',
      'toolcharter.yml': 'rules: { drift/no-contract: notice, "*": warning }',
    });
    expect(findings.map(({ rule, severity }) => [rule, severity])).toEqual([
      ['input/snapshot', 'error'],
      ['drift/no-contract', 'notice'],
    ]);
  });

  it('passes a repository with policy only when it says so', async () => {
    const policy = { 'p.contracts': 'policy p { no tools with effect(exec) }' };
    await expect(checkFiles(policy)).rejects.toThrow('nothing was checked');
    expect((await checkFiles({ ...policy, 'toolcharter.yml': 'servers: {}' })).verdict).toBe('pass');
  });
});
