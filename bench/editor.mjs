// How long diagnostics take after an edit in a workspace of 1,000 tools, against a cold check of that workspace.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { CLI, median, printResult, scratchFolder } from './measure.mjs';

const ROUNDS = 11;
const folder = scratchFolder();
execFileSync(process.execPath, [
  fileURLToPath(new URL('generate.mjs', import.meta.url)),
  folder,
  '1000',
  '--contracts',
]);
const path = join(folder, 's0/tools.contracts');
const [uri, saved] = [pathToFileURL(path).href, readFileSync(path, 'utf8')];

const server = spawn(process.execPath, [CLI, 'lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
const connection = createMessageConnection(server.stdout, server.stdin);
connection.listen();

function diagnosticsFor(version) {
  return new Promise((resolve) => {
    connection.onNotification('textDocument/publishDiagnostics', (params) => {
      if (params.uri === uri && params.version === version) resolve(params.diagnostics);
    });
  });
}

/** Each edit makes one more parameter drift, so that a stale answer is caught. */
async function edit(round) {
  let left = round;
  const text = saved.replaceAll('param limit?:', (clause) => (left-- > 0 ? 'param limit:' : clause));
  const start = performance.now();
  const published = diagnosticsFor(round);
  await connection.sendNotification('textDocument/didChange', {
    textDocument: { uri, version: round },
    contentChanges: [{ text }],
  });
  const drifts = (await published).filter(({ code }) => code === 'drift/optional').length;
  if (drifts !== round) throw new Error(`expected ${round} findings of drift/optional, not ${drifts}`);
  return performance.now() - start;
}

function coldCheck() {
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, [CLI, 'check', folder, '--format', 'json'], { maxBuffer: 2 ** 30 });
  const elapsed = performance.now() - start;
  if (JSON.parse(stdout).counts.contracts !== 1000) throw new Error('the check did not read 1,000 contracts');
  return elapsed;
}

const opened = diagnosticsFor(0);
await connection.sendRequest('initialize', {
  processId: process.pid,
  rootUri: pathToFileURL(folder).href,
  capabilities: {},
});
await connection.sendNotification('initialized', {});
await connection.sendNotification('textDocument/didOpen', {
  textDocument: { uri, languageId: 'contracts', version: 0, text: saved },
});
await opened;

// Alternated, so that a busy machine slows both.
const rounds = [];
for (let round = 1; round <= ROUNDS; round++) rounds.push({ cold: coldCheck(), warm: await edit(round) });
server.kill();

const ratio = median(rounds.map(({ warm, cold }) => warm / cold));
const [warm, cold] = ['warm', 'cold'].map((key) => Math.round(median(rounds.map((round) => round[key]))));
printResult(
  'Diagnostics after an edit, 1,000 tools',
  `${warm} ms elapsed, against ${cold} ms for a cold check: ${ratio.toFixed(2)} of it`,
  'under 0.25 of a cold check',
  ratio < 0.25,
);
