import { expect, it } from 'vitest';
import { definition, snapshot } from './support/files.js';
import { checkFiles, findingsIn, programOf } from './support/memory.js';

it.each([
  ['tool t { param x: string? }', 'put the `?` after the name'],
  ['tool t { param x: int = 3 }', 'a default belongs to the server'],
  ['tool t { param x: List<string> }', 'write a list as `string[]`'],
  ['tool t { effect read  x: string }', 'put `param` before the name'],
  ['tool a.b {}', 'goes in double quotes'],
  ['policy p { no tools with any_param(tool.any_param(optional)) }', 'join the two'],
  ['tool t { effect raed }', 'did you mean `read`?'],
])('says how to mend %s', async (text, help) => {
  expect((await programOf(text)).problems.map((problem) => problem.help)).toEqual([expect.stringContaining(help)]);
});

it('reports a name that lacks its quotes once', async () => {
  const files = { ...snapshot(definition('get-sum')), 'a.contracts': 'tool get-sum { effect read }' };
  expect(await findingsIn(files)).toEqual(['contract/syntax']);
});

it('says that a compared keyword is absent', async () => {
  const { findings } = await checkFiles({
    ...snapshot(definition('t', { x: 'string' })),
    'a.contracts': 'tool t { effect read  param x: string } policy p { all params require schema.maxLength <= 9 }',
  });
  expect(findings[0]!.message).toContain('a value to compare is absent or `null`');
});

const configured = (config: string, more = {}) => ({
  ...snapshot(definition('t')),
  'a.contracts': 'tool t { effect read }',
  'toolcharter.yml': config,
  ...more,
});

it.each([
  ['servers: { b: { source: ["scr/**"] } }', ['input/unreadable']],
  ['servers: { b: { source: ["src/**"] } }', ['input/unreadable']],
  ['servers: { b: { source: ["src/**"] } }\nignore: [src]', []],
  ['policies: []\rignore: [src]\r', []],
  ['json-contracts: [shemas]', ['input/unreadable']],
  ['servers: { notes: { contracts: [a.contracts] } }', []],
  ['rules: { policy/elsewhere/rule: error, policy/recommended/listed_hosts: error }', []],
])('judges the configuration %s', async (config, findings) => {
  expect(await findingsIn(configured(config, { 'src/a.ts': 'export const a = 1;' }))).toEqual(findings);
});

it.each([
  ['rules: { policy/recommended/listed_host: error }', 'unknown rule `policy/recommended/listed_host`'],
  [`ignore: ["${'*a'.repeat(14)}"]`, 'limit of 5 wildcards'],
  ['policies: []\n---\npolicies: [strict]', 'a second YAML document'],
])('refuses the configuration %s', async (config, message) => {
  await expect(checkFiles(configured(config))).rejects.toThrow(message);
});
