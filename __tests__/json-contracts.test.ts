import { createHash } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { InMemoryTransport, McpServer } from '@modelcontextprotocol/server';
import { describe, expect, it } from 'vitest';
import { loadProject } from '../src/engine/load.js';
import { guardedTools, isContracted } from '../src/compile/guarded-tools.js';
import { guardServer, loadContracts } from '../src/runtime/index.js';
import { definition, objectSchema, snapshot } from './support/files.js';
import { checkFiles, findingsIn, workspaceOf } from './support/memory.js';
import { ScratchProject } from './support/project.js';

const schema = {
  ...objectSchema({ level: { enum: ['low', 'high'] }, 'tags?': { type: 'array', items: { type: 'string' } } }),
  additionalProperties: false,
};
const ticket = { schema, examples: [{ input: 'It is down.', output: { level: 'high' } }] };
const messagesIn = async (files) => (await checkFiles(files)).findings.map(({ message }) => message);

describe('the json/ rules', () => {
  it("report all of a file's faults in one run", async () => {
    const broken = { version: 1, name: 'other', rules: [1], schema, examples: [{ input: '', output: {} }] };
    expect(await findingsIn({ 'json-contracts/a.json': broken, 'json-contracts/b.json': '{' })).toEqual([
      'json/version',
      'json/name-mismatch',
      'json/malformed',
      'json/invalid-output',
      'input/json',
    ]);
  });

  it('refuse names that differ only in case, within one folder', async () => {
    const files = {
      'json-contracts/a.json': ticket,
      'json-contracts/A.json': ticket,
      'x/json-contracts/a.json': ticket,
    };
    expect(await findingsIn(files)).toEqual(['json/file-name', 'json/file-name']);
  });

  it('hold a schema to 128 KiB and a file to 256', async () => {
    const padded = (size) => ({
      'json-contracts/a.json': { ...ticket, schema: { ...schema, title: 'é'.repeat(size * 512) } },
    });
    expect(await findingsIn(padded(127))).toEqual([]);
    expect(await findingsIn(padded(128))).toEqual(['json/limit']);
    expect(await findingsIn(padded(256))).toEqual(['input/limit']);
  });

  it('fail a policy on the fields of a schema that expands without bound', async () => {
    const pair = (index) => ({
      ...objectSchema({ a: { $ref: `#/$defs/${index + 1}` }, b: { $ref: `#/$defs/${index + 1}` } }),
      additionalProperties: false,
    });
    const $defs = {
      ...Object.fromEntries(Array.from({ length: 50 }, (_, index) => [index, pair(index)])),
      50: { type: 'string' },
    };
    const files = {
      'json-contracts/a.json': { schema: { $ref: '#/$defs/0', $defs } },
      'policy.contracts': 'policy acme { rule no_ssn: no json_contracts with any_field(name = "ssn") }',
    };
    expect(await findingsIn(files)).toEqual(['json/no-examples', 'policy/acme/no_ssn']);
  });
});

describe('json("name")', () => {
  const project = (type, served, more = '') => ({
    'json-contracts/ticket.json': ticket,
    'a.contracts': `tool file { effect write param ticket: ${type} }\n${more}`,
    ...snapshot(definition('file', { ticket: served })),
  });

  it.each<[string, string, object, string[]]>([
    ['its own schema', 'json("ticket")', schema, []],
    ['an untyped schema', 'json("ticket")', {}, []],
    ['a list', 'json("ticket")[]', { type: 'array', items: schema }, []],
    ['a nullable one', 'json("ticket") | null', { anyOf: [schema, { type: 'null' }] }, []],
    ['a union', 'json("ticket") | string', { anyOf: [schema, { type: 'string' }] }, []],
    [
      'a string',
      'json("ticket")',
      { type: 'string' },
      ['`ticket` is `object` in the JSON contract, but `string` on the server'],
    ],
    ['no null', 'json("ticket") | null', schema, ['`ticket` may be `null` in the contract, but not on the server']],
    [
      'a missing field',
      'json("ticket")',
      objectSchema({ level: schema.properties.level }),
      ['`ticket.tags` is in the JSON contract, but not on the server'],
    ],
    [
      'a required field',
      'json("ticket")',
      { ...schema, required: ['level', 'tags'] },
      ['`ticket.tags` is required on the server, but not in the JSON contract'],
    ],
    [
      'other elements',
      'json("ticket")',
      { ...schema, properties: { ...schema.properties, tags: { type: 'array', items: { type: 'integer' } } } },
      ['`ticket.tags` is `string` in the JSON contract, but `number` on the server'],
    ],
  ])('against %s', async (_, type, served, messages) => {
    expect(await messagesIn(project(type, served))).toEqual(messages);
  });

  it('compares recursive schemas', async () => {
    const tree = (ref) => ({ ...objectSchema({ 'next?': { $ref: ref } }), additionalProperties: false });
    const files = {
      ...project('json("ticket")', tree('#/properties/ticket')),
      'json-contracts/ticket.json': { schema: tree('#'), examples: [{ input: '', output: {} }] },
    };
    expect(await messagesIn(files)).toEqual([]);
  });

  it('is compared as a return type', async () => {
    const files = {
      'json-contracts/ticket.json': ticket,
      'a.contracts': 'tool file { effect write returns json("ticket") }',
      ...snapshot(definition('file', {}, { outputSchema: { ...schema, required: [] } })),
    };
    expect(await messagesIn(files)).toEqual([
      '`level` in the result of `file` is required in the JSON contract, but not on the server',
    ]);
  });

  it('is enforced by tests', async () => {
    const claims = (verb) =>
      `test "t" { ${verb} file { "ticket": { "level": "low" } } ${verb} file { "ticket": { "level": "huge" } } }`;
    expect(await messagesIn(project('json("ticket")', schema, claims('accepts')))).toEqual([
      expect.stringContaining('`/level` must be `"low"` or `"high"`'),
    ]);
    expect(await messagesIn(project('json("ticket")', schema, claims('rejects')))).toEqual([
      expect.stringContaining('accepts the call'),
    ]);
  });

  it('is enforced by the guard on a result, as that will be sent', async () => {
    const loaded = await loadProject(
      workspaceOf({
        'json-contracts/ticket.json': ticket,
        'a.contracts': 'tool file { returns json("ticket") }',
        ...snapshot(definition('file')),
      }),
    );
    const contracts = await loadContracts(guardedTools(loaded, loaded.tools.filter(isContracted)));
    const server = guardServer(new McpServer({ name: 'tickets', version: '1' }), contracts);
    const results = [{ level: 'low', tags: undefined }, { level: 'huge' }];
    server.registerTool('file', {}, () => ({ content: [], structuredContent: results.shift() }));
    const client = new Client({ name: 'test', version: '1' });
    const [near, far] = InMemoryTransport.createLinkedPair();
    await Promise.all([server.connect(far), client.connect(near)]);
    expect(await client.callTool({ name: 'file' })).toMatchObject({ structuredContent: { level: 'low' } });
    expect(await client.callTool({ name: 'file' })).toMatchObject({ isError: true });
  });

  it('is named, with its tools, when a pull request changes the JSON contract', async () => {
    const repository = new ScratchProject(project('json("ticket")', { type: 'object' }));
    const base = repository.commit();
    repository.write({ 'json-contracts/ticket.json': { ...ticket, schema: { ...schema, required: [] } } }).commit();
    const { findings } = await repository.check('--base', base);
    expect(findings).toMatchObject([
      { rule: 'change/widened', tool: 'file', param: 'ticket' },
      { rule: 'change/breaking', message: expect.stringContaining('used by `file`') },
    ]);
  });

  it('is an error when two folders disagree on the name', async () => {
    const files = project('json("ticket")', schema);
    expect(await findingsIn({ ...files, 'x/json-contracts/ticket.json': ticket })).toEqual([]);
    const other = { ...ticket, schema: { ...schema, required: [] } };
    expect(await findingsIn({ ...files, 'x/json-contracts/ticket.json': other })).toEqual(['contract/json-reference']);
  });
});

describe('the json command', () => {
  const asJson = async (project, ...args) => {
    const { exit, stdout } = await project.cli('json', ...args, '--json');
    return { exit, ...JSON.parse(stdout) };
  };

  it('validates, and gives the hashes of the format', async () => {
    const project = new ScratchProject({
      'json-contracts/a.json': '\uFEFF{\r\n"schema": {"type": "null", "$comment": ""}, "owner": "me"}',
    });
    const operations =
      '{"create":{"enabled":true,"examples":[],"rules":[]},"edit":{"enabled":true,"examples":[],"return":"full_object","rules":[]}}';
    const sorted = '{"$comment":"","type":"null"}';
    const hash = (text) => `sha256:${createHash('sha256').update(text).digest('hex')}`;
    const contractHash = hash(`{"examples":[],"name":"a","operations":${operations},"rules":[],"schema":${sorted}}`);
    expect(await asJson(project, 'validate')).toEqual({
      exit: 0,
      valid: true,
      contractsDir: join(project.dir, 'json-contracts'),
      loaded: 1,
      contracts: [{ name: 'a', contractHash, schemaHash: hash(sorted) }],
    });
  });

  it('names the line of each error, in the folder of the flag or the environment', async () => {
    const project = new ScratchProject({
      'bad/a.json': { ...ticket, version: 1 },
      'good/a.json': ticket,
      'good/deep/b.json': '{',
    });
    project.env.JSON_CONTRACTS_DIR = 'bad';
    expect(await asJson(project, 'validate')).toMatchObject({
      exit: 1,
      valid: false,
      errors: [expect.stringMatching(/^bad\/a\.json:\d+:3: /)],
    });
    expect(await project.cli('json', 'lint')).toMatchObject({
      exit: 1,
      stdout: expect.stringContaining('error[json/version]'),
    });
    expect(await project.cli('json', 'validate', '-c', 'good')).toMatchObject({
      exit: 0,
      stdout: 'pass: no findings; 1 valid JSON contract\n',
    });
  });

  it('fails on warnings only when strict', async () => {
    const project = new ScratchProject({ 'json-contracts/a.json': { ...ticket, schema: { type: 'object' } } });
    const warnings = [
      { contract: 'a', path: '$.schema', rule: 'json/open-object', file: 'json-contracts/a.json', line: 2 },
    ];
    expect(await asJson(project, 'lint')).toMatchObject({ exit: 0, valid: true, ok: true, warnings });
    expect(await asJson(project, 'lint', '--strict')).toMatchObject({ exit: 1, valid: true, ok: false, warnings });
  });

  it('never passes a folder that is missing or empty', async () => {
    const project = new ScratchProject({ 'empty/notes.txt': '' });
    expect(await asJson(project, 'validate')).toMatchObject({ exit: 2, valid: false });
    expect(await project.cli('json', 'lint', '-c', 'empty')).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('holds no JSON contract'),
    });
    expect((await project.cli('json', 'validate', '--nonsense')).exit).toBe(2);
  });

  it('starts a folder that passes strict lint, and overwrites only by force', async () => {
    const project = new ScratchProject({ 'mine.txt': 'mine', 'json-contracts/notes.txt': '' });
    symlinkSync('../mine.txt', join(project.dir, 'json-contracts/bug-report.json'));
    expect(await asJson(project, 'init')).toMatchObject({
      exit: 0,
      copied: ['calendar-event.json'],
      skipped: ['bug-report.json'],
    });
    expect(await asJson(project, 'init', '--force')).toMatchObject({ exit: 0, skipped: [] });
    expect(await new ScratchProject({ file: '' }).cli('json', 'init', '-c', 'file')).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('`file` is not a folder'),
    });
    expect(project.read('mine.txt')).toBe('mine');
    expect(await asJson(project, 'lint', '--strict')).toMatchObject({ exit: 0, loaded: 2, warnings: [] });
  });
});
