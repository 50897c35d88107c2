import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, it } from 'vitest';
import { definition, snapshot } from './support/files.js';
import { CLI, run, ScratchProject } from './support/project.js';

const STARTED_LONG_AGO = `Object.defineProperty(performance, 'timeOrigin', { value: Date.now() - 60_000 });`;
const ON_A_TERMINAL = `require('node:tty').isatty = () => true;`;
// As long work does, it keeps the event loop from turning.
const BUSY_UNTIL_INPUT = `require('node:diagnostics_channel').subscribe('toolcharter:step', (step) => {
  if (step === 'reading the contracts') require('node:fs').readSync(0, Buffer.alloc(1));
});`;

const projectWith = (preload: string) =>
  new ScratchProject({
    'notes/mcp-tools.json': snapshot(definition('a'))['mcp-tools.json'],
    '../preload.cjs': preload,
  });
const ARGS = ['-r', '../preload.cjs', CLI, 'check'];

it('a long run shows a terminal what it is at, and wipes that line', async () => {
  const { dir, env } = projectWith(STARTED_LONG_AGO + ON_A_TERMINAL + BUSY_UNTIL_INPUT);
  const child = spawn(process.execPath, ARGS, { cwd: dir, env, stdio: ['pipe', 'ignore', 'pipe'] });
  let stderr = '';
  child.stderr.on('data', (text) => /\d+ s reading the tools of `notes`/.test((stderr += text)) && child.stdin.end());
  expect((await once(child, 'close'))[0]).toBe(1);
  expect(stderr.endsWith('\r\u001b[K')).toBe(true);
});

it('a long run shows a log nothing', async () => {
  const { dir, env } = projectWith(STARTED_LONG_AGO);
  expect(await run(process.execPath, ARGS, { cwd: dir, env })).toMatchObject({ exit: 1, stderr: '' });
});
