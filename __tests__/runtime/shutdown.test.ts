import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CLI, ScratchProject } from '../support/project.js';

// It ignores the end of its input and SIGTERM, and answers `slow` later than the guard's grace. It outlasts a test's timeout.
const STUBBORN = `
  process.on('SIGTERM', () => {});
  setTimeout(() => process.exit(), 150_000);
  require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method } = JSON.parse(line);
    if (method === 'quit') process.kill(process.ppid, 'SIGUSR2');
    else if (id !== undefined) setTimeout(() => console.log(JSON.stringify({ id, result: {} })), { slow: 4500, stuck: 30_000 }[method]);
  });`;

/** The server is a shell's child, as under `npx`. It shares the guard's standard error, so `close` waits for it. */
async function guardedBehindShell() {
  const { dir, env } = new ScratchProject({ 'a.contracts': 'tool t { }' });
  const command = ['sh', '-c', '"$0" -e "$1"; exit', process.execPath, STUBBORN];
  const child = spawn(process.execPath, [CLI, 'guard', '--', ...command], { cwd: dir, env });
  onTestFinished(() => void child.kill());
  child.stderr.resume();
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (id, method) => child.stdin.write(`${JSON.stringify({ id, method })}\n`);
  send(1, 'ping');
  await lines.next();
  return { child, send, lines, allEnded: once(child, 'close') };
}

describe('the guard leaves no process behind', () => {
  it.each([
    ['the client closes its input', ({ child }) => child.stdin.end(), 143],
    ['it is signalled', ({ child }) => child.kill('SIGTERM'), 143],
    ['it is killed', ({ child }) => child.kill('SIGKILL'), null],
    ['the wrapper of the server ends', ({ send }) => send(2, 'quit'), expect.any(Number)],
  ])('when %s', async (_, end, exit) => {
    const guarded = await guardedBehindShell();
    end(guarded);
    expect((await guarded.allEnded)[0]).toEqual(exit);
  });

  it('and does not wait for the answer to a cancelled request', async () => {
    const { child, send, lines, allEnded } = await guardedBehindShell();
    send(2, 'stuck');
    child.stdin.end('{"method":"notifications/cancelled","params":{"requestId":2}}\n');
    expect((await lines.next()).done).toBe(true);
    await allEnded;
  });

  it('but waits for the answer to a request that came before the end of input', async () => {
    const { child, send, lines, allEnded } = await guardedBehindShell();
    send(2, 'slow');
    child.stdin.end();
    expect((await lines.next()).value).toBe('{"id":2,"result":{}}');
    await allEnded;
  });
});
