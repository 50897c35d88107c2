// A generated validator beside ajv, on the same five arguments under the same constraints.
import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Ajv } from 'ajv';
import { ARGUMENTS, CONTRACT } from './create-issue.mjs';
import { CLI, median, printResult, scratchFolder } from './measure.mjs';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const CALLS = 100_000;
const ROUNDS = 7;

const SCHEMA = {
  type: 'object',
  properties: {
    repo: { type: 'string', pattern: '^[a-z0-9-]+/[a-z0-9-]+$' },
    title: { type: 'string', pattern: '^([^-]|$)', maxLength: 200 },
    priority: { type: 'integer', minimum: 1, maximum: 5 },
    state: { type: 'string', enum: ['open', 'draft'] },
    labels: { type: 'array', items: { type: 'string', enum: ['bug', 'docs', 'feature'] } },
  },
  required: ['repo', 'title', 'priority', 'state'],
  additionalProperties: false,
};

const folder = scratchFolder();
const write = (name, text) => writeFileSync(join(folder, name), text);
write('package.json', '{"type":"module"}');
write('issues.contracts', CONTRACT);
write(
  'mcp-tools.json',
  JSON.stringify([{ name: 'create_issue', description: 'Opens an issue.', inputSchema: SCHEMA }]),
);
mkdirSync(join(folder, 'node_modules'));
symlinkSync(ROOT, join(folder, 'node_modules/toolcharter'));
const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, stdio: 'pipe' });
node(CLI, 'build');
node(join(ROOT, 'node_modules/typescript/bin/tsc'), '--module', 'nodenext', 'generated/issues.contracts.ts');

const { createContractValidator } = await import(pathToFileURL(join(folder, 'generated/issues.contracts.js')).href);
const validator = createContractValidator('create_issue');
const admitsByContract = (values) => validator.check(values).length === 0;
const admitsBySchema = new Ajv().compile(SCHEMA);

/** CPU time, so that other work on the machine counts for less. */
function microseconds(admits) {
  if (admits({ ...ARGUMENTS[0], repo: '../x' })) throw new Error('a bad call was admitted');
  const start = process.cpuUsage();
  for (let call = 0; call < CALLS; call++) {
    if (!admits(ARGUMENTS[call % ARGUMENTS.length])) throw new Error('a good call was refused');
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / CALLS;
}

const rounds = Array.from({ length: ROUNDS }, () => [microseconds(admitsByContract), microseconds(admitsBySchema)]);
const [ours, ajv] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
printResult(
  'Guard: one check of five parameters',
  `${ours.toFixed(1)} µs; ajv ${ajv.toFixed(2)} µs`,
  '10 µs or 10 times ajv, whichever is larger',
  ours <= Math.max(10, 10 * ajv),
);
