// 1,000 small JSON contracts, each with its own schema and an example, against the cost of starting Node.
import { equal } from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, measure, paired, printResult, scratchFolder } from './measure.mjs';

const COUNT = 1000;
const MOST_RATIO = 30;

const folder = scratchFolder();
for (let index = 0; index < COUNT; index++) {
  const level = `level_${index}`;
  const properties = {
    summary: { type: 'string', maxLength: 80 + index },
    [level]: { enum: ['low', 'medium', 'high'] },
    due: { type: 'string', format: 'date' },
    tags: { type: 'array', items: { type: 'string', pattern: '^[a-z]+$' } },
  };
  const contract = {
    description: `Ticket ${index}.`,
    rules: ['Keep the summary short.'],
    schema: { type: 'object', additionalProperties: false, required: ['summary', level], properties },
    examples: [
      {
        input: 'Nobody can log in.',
        output: { summary: 'No login', [level]: 'high', due: '2027-03-01', tags: ['login'] },
      },
    ],
  };
  writeFileSync(join(folder, `ticket-${index}.json`), JSON.stringify(contract, null, 2));
}

function validate() {
  const run = measure(process.execPath, [CLI, 'json', 'validate', '--contracts', folder, '--json']);
  equal(run.exit, 0, run.stdout + run.stderr);
  equal(JSON.parse(run.stdout).loaded, COUNT);
  return run;
}

const { ratio, ours, theirs } = paired(validate, () => measure(process.execPath, ['-e', '0']));
printResult(
  '1,000 JSON contracts validated',
  `${ratio.toFixed(1)} × (${ours.toFixed(2)} s against ${theirs.toFixed(2)} s)`,
  `${MOST_RATIO} × \`node -e 0\``,
  ratio <= MOST_RATIO,
);
