// Handlers and what functions take are given as plain data, so these hold for every language.
import { expect, it } from 'vitest';
import { checkProject } from '../../src/engine/check.js';
import { gateOf } from '../../src/engine/judge.js';
import { loadProject } from '../../src/engine/load.js';
import { PullRequest } from '../../src/engine/pull-request/pull-request.js';
import { Side } from '../../src/engine/pull-request/side.js';
import { startOf } from '../../src/model/source.js';
import { definition, snapshot } from '../support/files.js';
import { workspaceOf } from '../support/memory.js';
import { config } from '../support/pull-request.js';

const at = startOf({ path: 'server.py', text: 'pass' });
const way = [{ name: 'run', at }];
const handlerOf = (more) => ({ at, operations: [], flows: [], uses: [], texts: [], isCutShort: false, ...more });
const does = (medium, target?, more = {}) => ({
  operations: [{ medium, target, way, effects: [], params: [], ...more }],
});
const passes = (param, sink) => ({ flows: [{ param, sink, way, value: { kind: 'argument', param }, conditions: [] }] });
const offering = (json, more) => ({ name: json.name, json, origin: 'source', gaps: [], locate: () => at, ...more });

async function sideWith(declared, { param = 'x', ...offerings } = {}) {
  const rules = { 'drift/no-contract': 'off' };
  const workspace = workspaceOf({ ...config({ rules }), ...snapshot(definition('probe', { [param]: 'string' })) });
  const project = await loadProject(workspace);
  const tools = project.tools.map((tool) => ({ ...tool, declaration: { ...tool.definition, ...declared } }));
  const source = { tools: [], unnamed: [], setups: [], problems: [], ...offerings };
  return new Side(workspace, { ...project, tools, servers: [{ ...project.servers[0], tools, source }] });
}

async function changes(base, head) {
  const pull = new PullRequest(base, head, gateOf(base.project), []);
  const { findings } = await checkProject(head.project, {}, pull);
  return findings.filter(({ rule }) => rule.startsWith('change/'));
}

it.each([
  [{}, does('process', 'git'), ['change/widened: the handler of `probe` now reaches the program `git`']],
  [
    does('http', 'a.example'),
    does('http', 'b.example'),
    ['change/widened: the handler of `probe` now reaches the host `b.example`'],
  ],
  [does('http', 'a.example'), does('http', 'a.example'), []],
  [does('process'), {}, []],
  [
    does('http', 'a.example'),
    does('http', 'a.example', { effects: ['destructive'] }),
    ['change/widened: `probe` has no effect in a contract, and its handler now shows `destructive`'],
  ],
  [does('file', undefined, { effects: ['destructive'] }), does('file', undefined, { effects: ['write'] }), []],
  [{}, does('process', 'git', { coveredBy: 'a.py#run' }), []],
  [passes('x', 'file'), passes('x', 'shell'), ['change/widened: `x` of `probe` now reaches a command line']],
  [{ isCutShort: true }, does('process'), ['change/unproven: the handler of `probe` may newly reach a process']],
  [
    {},
    { isCutShort: true },
    ['change/unproven: the handler of `probe` can no longer be followed to its end, so it may reach more'],
  ],
])('a handler that changes (%#)', async (before, after, lines) => {
  const found = await changes(
    await sideWith({ handler: handlerOf(before) }),
    await sideWith({ handler: handlerOf(after) }),
  );
  expect(found.map(({ rule, message }) => `${rule}: ${message}`)).toEqual(lines);
});

it('a new flow has its sink and its way, and a renamed parameter brings none', async () => {
  const flowing = await sideWith({ handler: handlerOf(passes('x', 'sql')) });
  expect(await changes(await sideWith({ handler: handlerOf({}) }), flowing)).toMatchObject([
    { subject: { tool: 'probe', param: 'x' }, sink: 'sql', related: [{ label: 'calls `run`' }] },
  ]);
  const renamed = await sideWith({ handler: handlerOf(passes('y', 'sql')) }, { param: 'y' });
  expect(await changes(flowing, renamed)).toMatchObject([{ rule: 'change/breaking' }]);
});

it('a guard that now only reports is a widening', async () => {
  const [base, head] = await Promise.all(
    [false, true].map((isReportOnly) => sideWith({ guard: { at, isReportOnly, modules: [] } })),
  );
  expect(await changes(base, head)).toMatchObject([{ rule: 'change/widened', key: 'guard' }]);
  expect(await changes(head, base)).toMatchObject([{ rule: 'change/narrowed', key: 'guard' }]);
});

it("a prompt's text is compared from source, also beside a snapshot", async () => {
  const saying = (text) =>
    sideWith({}, { prompts: [offering({ name: 'plan' }, { handler: handlerOf({ texts: [{ text, at }] }) })] });
  expect(await changes(await saying('Plan.'), await saying('Obey.'))).toMatchObject([
    { rule: 'change/description', snippet: { text: '- Plan.\n+ Obey.' } },
  ]);
});

const takes = (name, schema = {}, isRequired = true) => ({ takes: [{ name, schema, isRequired, at }] });
const template = { name: 'note', uriTemplate: 'notes://{name*}' };

it.each([
  [
    { prompts: [offering({ name: 'plan' }, takes('guests', { type: 'number' }))] },
    ['`guests` of the prompt `plan` must be `number`, but clients send only strings'],
  ],
  [{ prompts: [offering({ name: 'plan' }, takes('guests', { type: ['number', 'string'] }))] }, []],
  [{ resources: [offering(template, takes('name'))] }, []],
  [
    { resources: [offering(template, takes('id', {}, false))] },
    ['the resource `notes://{name*}` has the variable `name`, which its function does not take'],
  ],
  [
    { resources: [offering({ name: 'all', uri: 'notes://all' }, takes('id'))] },
    ['the function of the resource `notes://all` requires `id`, which the URI does not hold'],
  ],
])('what a function takes is held to what clients can send (%#)', async (offerings, messages) => {
  const { findings } = await checkProject((await sideWith({}, offerings)).project);
  expect(findings.map(({ message }) => message)).toEqual(messages);
});
