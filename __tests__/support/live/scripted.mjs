// A stdio server that lists `served.json` one tool a page, or goes wrong in the way that its argument names.
// It and a child both ignore SIGTERM, and it writes their ids to `pids.json`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [behaviour] = process.argv.slice(2);
const modern = behaviour === '2026';
if (!['2025', '2026'].includes(behaviour)) {
  const stubborn = 'process.on("SIGTERM", () => {}); console.log(); setTimeout(() => {}, 60_000)';
  const child = spawn(process.execPath, ['-e', stubborn], { stdio: ['ignore', 'pipe', 'inherit'] });
  await once(child.stdout, 'data');
  process.on('SIGTERM', () => {});
  writeFileSync('pids.json', JSON.stringify([process.pid, child.pid]));
}
console.error('::error::no API_KEY');
console.log('starting\n{"level":"info"}');

const pages = {
  dies: () => process.exit(3),
  hangs: () => new Promise(() => {}),
  floods: async () => {
    for (;;) if (!process.stdout.write('x'.repeat(1 << 20))) await once(process.stdout, 'drain');
  },
  repeats: () => ({ tools: [], nextCursor: 'same' }),
  endless: (cursor) => ({ tools: [], nextCursor: String(Number(cursor ?? 0) + 1) }),
  listless: () => ({ tools: 'none' }),
  nests: () => ({ tools: [JSON.parse('['.repeat(200) + ']'.repeat(200))] }),
};

// The second page's cursor is the empty string.
function page(cursor) {
  const tools = JSON.parse(readFileSync('served.json', 'utf8'));
  const index = cursor === undefined ? 0 : cursor.length + 1;
  return { tools: tools.slice(index, index + 1), ...(index + 1 < tools.length && { nextCursor: '.'.repeat(index) }) };
}

// `offers.json` holds its other answers by method.
const offers = existsSync('offers.json') && JSON.parse(readFileSync('offers.json', 'utf8'));
const capabilities = { tools: {}, ...(offers && { prompts: {}, resources: {} }) };
const { instructions } = offers;
const envelope = modern ? { resultType: 'complete', ttlMs: 0, cacheScope: 'private' } : {};
const methods = {
  ...(modern
    ? { 'server/discover': () => ({ supportedVersions: ['2026-07-28'], capabilities, instructions }) }
    : {
        initialize: () => ({
          protocolVersion: '2025-06-18',
          capabilities,
          instructions,
          serverInfo: { name: 's', version: '1' },
        }),
      }),
  ...Object.fromEntries(Object.entries(offers).map(([method, result]) => [method, () => result])),
  'tools/list': (params) => (pages[behaviour] ?? page)(params?.cursor),
};
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  const answer = methods[method]
    ? { result: { ...envelope, ...(await methods[method](params)) } }
    : { error: { code: -32601, message: 'Method not found' } };
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
}
