// How long diagnostics take after an edit in a workspace of 1,000 tools, against a cold check of that workspace.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { CLI, median, printResult } from './measure.mjs';
import { toolcharter, workload } from './workload.mjs';

const ROUNDS = 11;
const TARGET = 0.1;

async function elapsed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Each edit makes one more parameter drift, so that a stale answer is caught. */
async function time(name, from, file, before, after) {
  const work = workload(1000, { from, contracts: true });
  const uriOf = (own) => pathToFileURL(join(work.folder, 's0', own)).href;
  const [uri, saved] = [uriOf(file), readFileSync(join(work.folder, 's0', file), 'utf8')];
  const server = spawn(process.execPath, [CLI, 'lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createMessageConnection(server.stdout, server.stdin);
  connection.listen();

  const untilDrifts = (count) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`the editor never showed ${count} of drift/optional`)), 60_000).unref();
      connection.onNotification('textDocument/publishDiagnostics', (params) => {
        const drifts = params.diagnostics.filter(({ code }) => code === 'drift/optional');
        if (params.uri === uriOf('tools.contracts') && drifts.length === count) resolve();
      });
    });
  const edit = async (version) => {
    let left = version;
    const text = saved.replaceAll(before, () => (left-- > 0 ? after : before));
    const shown = untilDrifts(version);
    await (version === 1
      ? connection.sendNotification('textDocument/didOpen', {
          textDocument: { uri, languageId: file.split('.')[1], version, text },
        })
      : connection.sendNotification('textDocument/didChange', {
          textDocument: { uri, version },
          contentChanges: [{ text }],
        }));
    await shown;
  };

  const rootUri = pathToFileURL(work.folder).href;
  await connection.sendRequest('initialize', { processId: process.pid, rootUri, capabilities: {} });
  await connection.sendNotification('initialized', {});
  await edit(1);
  // Alternated, so that a busy machine slows both.
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push({ cold: await elapsed(toolcharter(work)), warm: await elapsed(() => edit(round + 2)) });
  server.kill();

  const ratio = median(rounds.map(({ warm, cold }) => warm / cold));
  const [warm, cold] = ['warm', 'cold'].map((key) => Math.round(median(rounds.map((round) => round[key]))));
  const measured = `${ratio.toFixed(2)} × (${warm} ms against ${cold} ms)`;
  printResult(`Diagnostics after an edit of ${name}`, measured, `${TARGET} × a cold check`, ratio <= TARGET);
}

await time('a contract, beside snapshots', 'snapshot', 'tools.contracts', 'param limit?:', 'param limit:');
await time('a contract, beside TypeScript', 'TypeScript', 'tools.contracts', 'param limit?:', 'param limit:');
await time('TypeScript', 'TypeScript', 'server.ts', '.min(1).max(100).optional()', '.min(1).max(100)');
