// Handlers are given as plain data, so these hold for every language.
import { describe, expect, it } from 'vitest';
import { draftContract } from '../../src/drafts/draft-contract.js';
import { checkProject } from '../../src/engine/check.js';
import { gateOf } from '../../src/engine/judge.js';
import { loadProject } from '../../src/engine/load.js';
import { PullRequest } from '../../src/engine/pull-request/pull-request.js';
import { Side } from '../../src/engine/pull-request/side.js';
import { applyFixes } from '../../src/fixes/apply.js';
import { raiseEffect } from '../../src/fixes/effects.js';
import { retypeParameter } from '../../src/fixes/types.js';
import { startOf } from '../../src/model/source.js';
import { definition, objectSchema, snapshot } from '../support/files.js';
import { workspaceOf } from '../support/memory.js';
import { baselined, checked } from '../support/pull-request.js';

const at = startOf({ path: 'server.py', text: 'pass' });
const does = (...effects: string[]) => ({ effects, medium: 'file', params: [], way: [] });
const flow = (param: string, sink: string, more = {}) => ({
  param,
  sink,
  isWhole: true,
  conditions: [],
  way: [{ name: 'open', at }],
  ...more,
});

async function sideWith(handler, { params = {}, annotations = {}, contract = '', declared = {} } = {}) {
  const workspace = workspaceOf({ ...snapshot(definition('t', params, { annotations })), 'a.contracts': contract });
  const project = await loadProject(workspace);
  const [tool] = project.tools;
  const declaration = {
    ...tool.definition,
    handler: handler && { at, operations: [], flows: [], uses: [], texts: [], isCutShort: false, ...handler },
    ...declared,
  };
  const tools = [{ ...tool, definition: declaration, declaration }];
  return new Side(workspace, { ...project, tools, servers: [{ ...project.servers[0], tools }] });
}

const toolWith = async (handler, more?) => (await sideWith(handler, more)).project.tools[0];

describe('a draft', () => {
  it.each([
    [undefined, {}, undefined],
    [{}, {}, 'read'],
    [{ isCutShort: true }, {}, undefined],
    [{ operations: [does()] }, {}, undefined],
    [{ operations: [does('exec')] }, {}, undefined],
    [{ operations: [does('write', 'exec')] }, {}, 'write'],
    [{ operations: [does('read', 'ingest')] }, {}, 'read, ingest'],
    [{ operations: [{ ...does('read', 'ingest'), medium: 'http', way: [{ name: 'get', at }] }] }, {}, 'read'],
    [{ operations: [does('send'), does('destructive')] }, {}, 'destructive, send'],
    [{ operations: [{ ...does('write'), isHousekeeping: true }] }, {}, 'read'],
    [{ operations: [does('write')] }, { readOnlyHint: true }, 'read'],
    [{ operations: [does('destructive')] }, { destructiveHint: false }, 'write'],
    [{ operations: [does('destructive')] }, { readOnlyHint: false }, 'destructive'],
    [{}, { readOnlyHint: false }, 'write'],
    [{}, { destructiveHint: true }, 'destructive'],
  ])('of a handler with %j under the hints %j has the effect %s', async (handler, annotations, effect) => {
    expect(/^ {2}effect (.*)/m.exec(draftContract(await toolWith(handler, { annotations })))?.[1]).toBe(effect);
  });

  it.each([
    [undefined, 'path: Path // type guessed'],
    [{ isCutShort: true }, 'path: Path // type guessed'],
    [{}, 'path: string'],
    [{ flows: [flow('path', 'file')] }, 'path: Path'],
    [{ flows: [flow('path', 'url')] }, 'path: URL'],
    [{ flows: [flow('path', 'url', { isWhole: false })] }, 'path: string'],
    [{ flows: [flow('path', 'sql', { dialect: 'mysql' })] }, 'path: SqlQuery("mysql")'],
    [
      { flows: [flow('path', 'sql', { dialect: 'mysql' }), flow('path', 'sql', { dialect: 'sqlite' })] },
      'path: SqlQuery',
    ],
    [{ flows: [flow('path', 'sql', { isGuess: true })] }, 'path: SqlQuery // type guessed'],
  ])('of a handler with %j has `%s`', async (handler, line) => {
    expect(draftContract(await toolWith(handler, { params: { path: 'string' } }))).toContain(`  param ${line}\n`);
  });

  it('types a field by where it goes', async () => {
    const params = { jobs: { type: 'array', items: objectSchema({ to: 'string' }) } };
    expect(draftContract(await toolWith({ flows: [flow('jobs.to', 'file')] }, { params }))).toContain(
      'jobs: { to: Path }[]',
    );
  });
});

describe('a fix from evidence', () => {
  const outcome = ([fix]) => fix && [applyFixes([fix]).get('a.contracts'), fix.isAutomatic];

  it.each([
    ['read', 'write', {}, ['tool t { effect write }', true]],
    ['read', 'write', { readOnlyHint: true }, ['tool t { effect write }', false]],
    ['write', 'send', {}, ['tool t { effect write, send }', true]],
    ['write', 'exec', {}, ['tool t { effect write, exec }', false]],
    ['destructive', 'write', {}, undefined],
  ])('raises `%s` by `%s` under %j', async (declared, wanted, annotations, expected) => {
    const tool = await toolWith({}, { annotations, contract: `tool t { effect ${declared} }` });
    expect(outcome(raiseEffect(tool, wanted))).toEqual(expected);
  });

  it.each([
    ['string | null @ max_length(9)', {}, ['tool t { param x: Path | null @ max_length(9) }', true]],
    ['string', { isGuess: true }, ['tool t { param x: Path }', false]],
    ['string', { isWhole: false }, undefined],
    ['secret', {}, undefined],
  ])('retypes `%s` for a flow with %j', async (type, more, expected) => {
    const toFile = flow('x', 'file', more);
    const tool = await toolWith(
      { flows: [toFile] },
      { params: { x: 'string' }, contract: `tool t { param x: ${type} }` },
    );
    expect(outcome(retypeParameter(tool, toFile))).toEqual(expected);
  });
});

it.each([
  ['Path', undefined, ['change/widened', 'contract/untyped-param']],
  ['Path', {}, ['change/widened']],
  ['Path @ within("/srv")', {}, ['change/escapes-policy', 'change/widened']],
  [
    'Path',
    { flows: [flow('path', 'file', { value: { kind: 'argument', param: 'path' } })] },
    ['change/escapes-policy', 'change/widened'],
  ],
])('`%s` becomes `string` beside the handler %j', async (type, handler, rules) => {
  const [base, head] = await Promise.all(
    [type, 'string'].map((declared) =>
      sideWith(handler, { params: { path: 'string' }, contract: `tool t { effect read  param path: ${declared} }` }),
    ),
  );
  const { findings } = await checkProject(head.project, {}, new PullRequest(base, head, gateOf(base.project), []));
  expect(
    findings
      .map(({ rule }) => rule)
      .filter((rule) => /^(change|contract)\//.test(rule))
      .toSorted(),
  ).toEqual(rules);
});

it("a baseline entry about a definition outlives an edit to its handler's body, and not one to the unknown part", async () => {
  const server = (type: string, result: number) => ({
    'server.py': `from mcp.server.fastmcp import FastMCP
import notes_kit
mcp = FastMCP("notes")
@mcp.tool()
def t(a: notes_kit.${type}):
    return ${result}
`,
    'a.contracts': 'tool t { effect read param a: json }',
  });
  const before = await baselined(server('Page', 1));
  expect((await checked({ ...before, ...server('Page', 2) })).errors).toEqual([]);
  expect((await checked({ ...before, ...server('Query', 1) })).errors).toEqual(['input/unknown-parameters t']);
});
