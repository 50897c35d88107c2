import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as Sdk1Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as Sdk1Transport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { objectSchema } from './support/files.js';
import { CLI, ROOT, run, ScratchProject } from './support/project.js';

const ticket = {
  description: 'A ticket.',
  rules: ['Be brief.'],
  schema: {
    ...objectSchema({ summary: { type: 'string', maxLength: 10 }, level: { enum: ['low', 'high'] } }),
    additionalProperties: false,
  },
  operations: { edit: { rules: ['Never lower the level.'] } },
};
const TICKET = { 'json-contracts/ticket.json': ticket };
const valid = { summary: 'No login', level: 'low' };
const SDKS = { 1: [Sdk1Client, Sdk1Transport], 2: [Client, StdioClientTransport] } as const;

async function serve(files, env = {}, sdk: 1 | 2 = 2) {
  const project = new ScratchProject(files);
  const [SdkClient, Transport] = SDKS[sdk];
  const client: any = new SdkClient({ name: 'test', version: '1' });
  const transport = new Transport({
    command: process.execPath,
    args: [CLI, 'json', 'serve'],
    cwd: project.dir,
    env,
    stderr: 'pipe',
  });
  const log: string[] = [];
  transport.stderr!.on('data', (text) => log.push(String(text)));
  await client.connect(transport);
  onTestFinished(() => client.close());
  // Having listed the tools, a client holds each result to its `outputSchema`.
  await client.listTools();
  const call = (name, values = {}) => client.callTool({ name, arguments: values });
  const ask = async (name, values = {}) => {
    const result = await call(name, values);
    return result.isError ? { error: result.content[0].text } : result.structuredContent;
  };
  const names = async () => (await ask('list_contracts')).contracts.map(({ name }) => name);
  return { project, client, call, ask, names, log };
}

describe('json serve', () => {
  it.each([1, 2] as const)('creates, validates, repairs and edits for SDK %i', async (sdk) => {
    const { ask, call } = await serve(TICKET, {}, sdk);
    const contract = 'ticket';
    const [{ contractHash, schemaHash }] = (await ask('list_contracts')).contracts;
    const shared = { contract, contractHash, schemaHash, rules: ticket.rules, schema: ticket.schema, examples: [] };
    expect(await ask('get_json_contract', { contract, input: 'help' })).toEqual({
      ...shared,
      operation: 'create',
      instructions: expect.any(Array),
      description: 'A ticket.',
      operationRules: [],
      operationExamples: [],
      input: 'help',
      context: {},
    });

    const broken = { summary: 'Nobody can log in', team: 'ops' };
    const verdict = await ask('validate_json', { contract, json: broken });
    expect(verdict).toEqual({
      valid: false,
      contract,
      errors: [
        { path: '/level', keyword: 'required', message: 'is required' },
        { path: '/summary', keyword: 'maxLength', message: 'must have at most 10 characters' },
        { path: '/team', keyword: 'additionalProperties', message: 'is not allowed' },
      ],
    });

    const validationErrors = [...verdict.errors, { path: '/summary', keyword: 'rule', message: 'not brief' }];
    const repair = await ask('get_repair_contract', { contract, invalidJson: broken, validationErrors });
    expect(repair).toMatchObject({ ...shared, invalidJson: broken, validationErrors });
    expect(repair.instructions.slice(1, 5)).toEqual([
      '`/level` is required; found nothing. Add it, as `"low"` or `"high"`.',
      '`/summary` must have at most 10 characters; found `"Nobody can log in"`.',
      '`/team` is not allowed; found `"ops"`. Remove it; the fields here are `summary` and `level`.',
      'The caller reports of `/summary`: `not brief`.',
    ]);

    const { content, structuredContent } = await call('validate_json', { contract, json: valid });
    expect(structuredContent).toEqual({ valid: true, contract, errors: [], json: valid });
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);

    const change = { contract, input: 'raise it', context: { by: 'ops' } };
    expect(await ask('get_edit_contract', { ...change, currentJson: valid })).toMatchObject({
      ...shared,
      ...change,
      operation: 'edit',
      currentJson: valid,
      operationRules: ['Never lower the level.'],
    });
    expect((await ask('get_edit_contract', { ...change, currentJson: broken })).error).toContain(
      '`/level` is required',
    );
  });

  it('reads a contract as a tool, as a resource and in its status', async () => {
    const { ask, client, project } = await serve(TICKET, { WATCH_CONTRACTS: 'false' });
    const { contract: name, ...read } = await ask('read_contract', { contract: 'ticket' });
    expect(read.operations).toEqual({
      create: { enabled: true, rules: [], examples: [] },
      edit: { enabled: true, return: 'full_object', rules: ['Never lower the level.'], examples: [] },
    });
    const { resources } = await client.listResources();
    expect(resources).toMatchObject([{ uri: 'json-contract://ticket', name, mimeType: 'application/json' }]);
    expect(JSON.parse((await client.readResource(resources[0])).contents[0].text)).toEqual({ name, ...read });
    await expect(client.readResource({ uri: 'json-contract://none' })).rejects.toMatchObject({ code: -32602 });
    expect(await ask('status')).toMatchObject({
      contractsDir: join(project.dir, 'json-contracts'),
      loaded: 1,
      watchContracts: false,
      allowInvalidContracts: false,
    });
    expect((await ask('read_contract', { contract: 'tickets' })).error).toContain('did you mean `ticket`?');
  });

  it('gives the three prompts', async () => {
    const { client } = await serve(TICKET);
    const text = async (name, values) =>
      (await client.getPrompt({ name, arguments: { contract: 'ticket', ...values } })).messages[0].content.text;
    expect(await text('json_contract_prompt', { input: 'help me', context: '{"by":"ops"}' })).toMatch(
      /Be brief[^]*help me[^]*"by": "ops"/,
    );
    expect(await text('edit_contract_prompt', { input: 'raise it', currentJson: JSON.stringify(valid) })).toContain(
      'No login',
    );
    expect(await text('repair_contract_prompt', { invalidJson: 'Sure!' })).toContain(
      'must be an object; found `"Sure!"`',
    );
    await expect(text('json_contract_prompt', { input: '', context: '1' })).rejects.toThrow('JSON object');
  });

  it('refuses a disabled operation and an edit by patch', async () => {
    const operations = { create: { enabled: false }, edit: { return: 'json_patch' } };
    const { ask } = await serve({ 'json-contracts/ticket.json': { ...ticket, operations } });
    const values = { contract: 'ticket', input: '' };
    expect((await ask('get_json_contract', values)).error).toContain('disabled');
    expect((await ask('get_edit_contract', { ...values, currentJson: valid })).error).toContain('json_patch');
  });

  it('never alters a value', async () => {
    const { call } = await serve({ 'json-contracts/any.json': { schema: { properties: { a: { default: 1 } } } } });
    const value = '{"__proto__":{"x":1},"b":"1"}';
    const text = async (name, values) => (await call(name, { contract: 'any', ...values })).content[0].text;
    expect(await text('validate_json', { json: JSON.parse(value) })).toContain(`"json":${value}`);
    expect(await text('validate_json', { json: null })).toContain('"json":null');
    expect(await text('get_json_contract', { input: '', context: JSON.parse(value) })).toContain(`"context":${value}`);
  });

  it('outlives slow patterns and oversized values', async () => {
    const schema = { properties: { slow: { pattern: '^(?=a)(a+)+$' } }, additionalProperties: { maxLength: 5 } };
    const { ask, names } = await serve({ 'json-contracts/a.json': { schema } });
    const judge = (json) => ask('validate_json', { contract: 'a', json });
    expect(await judge({ slow: `${'a'.repeat(60)}!` })).toMatchObject({
      valid: false,
      errors: [{ keyword: 'undecided' }],
    });
    expect(await judge({ long: 'a'.repeat(12_000_000) })).toMatchObject({ valid: false });
    expect((await judge(JSON.parse('['.repeat(1000) + ']'.repeat(1000)))).error).toContain('deeper than');
    expect(await names()).toEqual(['a']);
  });
});

describe('loading', () => {
  const withBadFile = { ...TICKET, 'json-contracts/bad.json': '{' };

  it('refuses to start on an invalid file, unless told to skip it', async () => {
    expect(await new ScratchProject(withBadFile).cli('json', 'serve')).toMatchObject({
      exit: 1,
      stdout: '',
      stderr: expect.stringContaining('json-contracts/bad.json:1:2'),
    });
    expect(await (await serve(withBadFile, { ALLOW_INVALID_CONTRACTS: '1' })).names()).toEqual(['ticket']);
  });

  it('ends when its input does', async () => {
    expect((await new ScratchProject(TICKET).cli('json', 'serve')).exit).toBe(0);
  });

  it('reloads on request, and keeps the last good set', async () => {
    const { project, ask, names } = await serve(TICKET, { WATCH_CONTRACTS: 'false' });
    project.write({ 'json-contracts/other.json': ticket, 'json-contracts/bad.json': '{' });
    expect((await ask('reload_contracts')).error).toContain('bad.json');
    expect(await names()).toEqual(['ticket']);
    project.write({ 'json-contracts/bad.json': null });
    expect(await ask('reload_contracts')).toEqual({ loaded: 2, contracts: ['other', 'ticket'] });
  });

  it('watches a folder, even one that is made later', async () => {
    const { project, client, names, log } = await serve({});
    const patiently = { timeout: 60_000 };
    const notified = new Promise((resolve) =>
      client.setNotificationHandler('notifications/resources/list_changed', resolve),
    );
    project.write(TICKET);
    await notified;
    await expect.poll(names, patiently).toEqual(['ticket']);
    project.write({ 'json-contracts/ticket.json': '{ "schema": 1 }' });
    await expect.poll(() => log.join(''), patiently).toContain('`/schema` must be an object');
    expect(await names()).toEqual(['ticket']);
    project.write({ 'json-contracts/ticket.json': null });
    await expect.poll(names, patiently).toEqual([]);
  });
});

describe('its own contracts', () => {
  const inRepository = (...args) => run(process.execPath, [CLI, ...args], { cwd: ROOT });
  const REFRESH = 'run `npm run json-server`';

  it('guard it', async () => {
    const { call, client } = await serve(TICKET);
    const refusal = await call('read_contract', { contract: '../package' });
    expect(refusal).toMatchObject({ isError: true, content: [{ text: expect.stringContaining('ContractName') }] });
    expect((await client.listTools()).tools.filter(({ _meta }) => _meta['toolcharter/manifest'])).toHaveLength(8);
  });

  it('pass the check', async () => {
    const { stdout } = await inRepository('check', '--format', 'json');
    expect(JSON.parse(stdout)).toMatchObject({
      verdict: 'pass',
      counts: { servers: 1, tools: 8, contracts: 8 },
      findings: [{ rule: 'handler/not-followed', severity: 'notice' }],
    });
  });

  it('have a fresh snapshot', async () => {
    const result = await inRepository(
      'snapshot',
      'src/json-server',
      '--check',
      '--',
      process.execPath,
      CLI,
      'json',
      'serve',
    );
    expect(result, REFRESH).toMatchObject({ exit: 0 });
  });

  it('have fresh validators', async () => {
    expect(await inRepository('build', '--out', 'src/json-server/generated', '--check'), REFRESH).toMatchObject({
      exit: 0,
    });
  });
});
