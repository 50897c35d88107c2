import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { CLI, ScratchProject } from '../support/project.js';

export const SERVER = ['--', process.execPath, join(import.meta.dirname, 'echo-server.mjs')];
export const CONTRACTS = `
  tool t { param n?: int @ max(3)  param any?: json }
  tool wipe { requires human_approval }
  tool typed { returns { id: int } }`;

export function guarded(contracts: any = CONTRACTS, ...flags) {
  const { dir, env } = new ScratchProject(typeof contracts === 'string' ? { 'a.contracts': contracts } : contracts);
  const child = spawn(process.execPath, [CLI, 'guard', ...flags, ...SERVER], {
    cwd: dir,
    env: { ...env, KEY: 'hunter2' },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  onTestFinished(() => void child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (line) =>
    child.stdin.write(`${typeof line === 'string' ? line : JSON.stringify({ jsonrpc: '2.0', ...line })}\n`);
  const next = async () => (await lines.next()).value;
  const ask = async (line) => (send(line), JSON.parse(await next()));
  /** Everything that a line brings about, up to the answer to a ping sent after it. */
  const outputFor = async (line) => {
    send(line);
    send({ id: 'last', method: 'ping' });
    const output: string[] = [];
    for (let text = await next(); JSON.parse(text).id !== 'last'; text = await next()) output.push(text);
    return output;
  };
  return { child, send, next, ask, outputFor };
}

export const call = (id, name, values = {}, more = {}) => ({
  id,
  method: 'tools/call',
  params: { name, arguments: values, ...more },
});
