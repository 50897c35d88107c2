// node bench/schema-suite.mjs CHECKOUT scores `json serve` on a checkout of json-schema-org/JSON-Schema-Test-Suite.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { CLI, scratchFolder } from './measure.mjs';

const DIALECTS = {
  draft7: 'http://json-schema.org/draft-07/schema#',
  'draft2020-12': 'https://json-schema.org/draft/2020-12/schema',
};
// Contracts assert formats, which the required cases forbid, and fetch nothing.
const isWanted = (file) => file.endsWith('.json') && file !== 'format.json' && file !== 'refRemote.json';
const fitsAContract = ({ schema }) => typeof schema === 'object' && !JSON.stringify(schema).includes('localhost:1234');

const [checkout] = process.argv.slice(2);
if (!checkout) throw new Error('name the folder that holds the suite');
const groups = Object.entries(DIALECTS).flatMap(([draft, $schema]) =>
  readdirSync(join(checkout, 'tests', draft))
    .filter(isWanted)
    .flatMap((file) => JSON.parse(readFileSync(join(checkout, 'tests', draft, file), 'utf8')))
    .filter(fitsAContract)
    .map((group) => ({ ...group, draft, schema: { $schema, ...group.schema } })),
);

const folder = scratchFolder();
for (const [index, { schema }] of groups.entries())
  writeFileSync(join(folder, `${index}.json`), JSON.stringify({ schema }));
const client = new Client({ name: 'schema-suite', version: '1' });
const args = [CLI, 'json', 'serve', '--contracts', folder];
await client.connect(
  new StdioClientTransport({ command: process.execPath, args, env: { ALLOW_INVALID_CONTRACTS: 'true' } }),
);

const score = { cases: 0, right: 0, wronglyAccepted: 0 };
for (const [index, { draft, description, tests }] of groups.entries()) {
  for (const test of tests) {
    const result = await client.callTool({
      name: 'validate_json',
      arguments: { contract: String(index), json: test.data },
    });
    const { valid, errors } = result.structuredContent ?? {};
    score.cases++;
    if (valid === test.valid && errors[0]?.keyword !== 'undecided') score.right++;
    else console.log(`wrong: ${draft}: ${description}: ${test.description}`);
    if (valid && !test.valid) score.wronglyAccepted++;
  }
}
await client.close();
console.log(score);
