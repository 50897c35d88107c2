// What a baseline has accepted stays accepted through edits that add nothing to it, and those edits are still shown.
import { describe, expect, it } from 'vitest';
import { definition, type Files, snapshot } from '../support/files.js';
import { ScratchProject } from '../support/project.js';
import { baselined, checked, limit, policy, pullRequest, under } from '../support/pull-request.js';
import { SDK } from '../typescript/support.js';
import { fixed } from './support.js';

const CONTRACT = { 'a.contracts': 'tool find { effect read }', 'toolcharter.yml': 'policies: []' };
const server = (code: string, path = 'server.ts') => ({
  'server.ts': null,
  [path]: `${SDK}import { shapeOf, track, extend } from 'notes-kit';\n${code}\n`,
});
const find = (config = '') => `server.registerTool('find', { ${config} }, async () => ({ content: [] }));`;

async function outcome(base: Files, change: Files) {
  const { errors, warnings } = await pullRequest(await baselined({ ...CONTRACT, ...base }), change);
  return [errors, warnings];
}

describe('a server that is handed to a package', () => {
  const tracked = `${find()} track(server, { id: 'a' });`;

  it.each([
    ['is reformatted', server(`${find()}\ntrack(\n  server,\n  { id: "a", },\n)`), [], []],
    ['moves to another file', server(tracked, 'src/main.ts'), [], []],
    ['is handed over with other options', server(`${find()} track(server, { id: 'b' });`), [], ['change/served']],
    ['is handed over twice', server(`${tracked} track(server, { id: 'a' });`), ['input/unknown-name'], []],
    ['goes to another function', server(`${find()} extend(server, { id: 'a' });`), ['input/unknown-name'], []],
  ])('%s', async (_, change, errors, warnings) => {
    expect(await outcome(server(tracked), change)).toEqual([errors, warnings]);
  });
});

describe('a tool with an unknown parameter', () => {
  const config = (text: string, shape: string) => server(find(`description: '${text}', inputSchema: { ${shape} }`));

  it.each([
    ['is reworded', config('Seeks.', `...shapeOf('page')`), [], ['change/description find']],
    ['is reformatted', config('Finds.', `\n...shapeOf(\n"page",\n),\n`), [], []],
    [
      'gets other parameters',
      config('Finds.', `...shapeOf('all')`),
      ['input/unknown-parameters find'],
      ['change/served find'],
    ],
  ])('%s', async (_, change, errors, warnings) => {
    expect(await outcome(config('Finds.', `...shapeOf('page')`), change)).toEqual([errors, warnings]);
  });
});

it.each([
  ['a bound', (n: number) => `inputSchema: { n: z.number().max(Number(process.env.MOST ?? ${n})) }`],
  ['a default', (n: number) => `inputSchema: { n: z.number().default(process.env.FAST ? ${n} : 5) }`],
  ['a hint', (n: number) => `annotations: { openWorldHint: shapeOf(${n}) }`],
  ['a result', (n: number) => `outputSchema: shapeOf(${n})`],
])('an edit to %s that cannot be read is shown', async (_, config) => {
  const { findings } = await pullRequest({ ...CONTRACT, ...server(find(config(10))) }, server(find(config(99))));
  const told = findings.filter(({ rule }) => rule.startsWith('change/'));
  expect(told.map(({ message, snippet }) => `${message}\n${snippet?.text}`)).toEqual([
    expect.stringMatching(/^\+ .*99/m),
  ]);
});

describe('a log that a read tool writes', () => {
  const logging = (name: string, path: string, more = '') => ({
    ...server(`import { ${name} } from './${path}.js';
      server.registerTool('find', {}, async () => { ${name}(); return { content: [] }; });`),
    'log.ts': null,
    [`${path}.ts`]: `import { appendFileSync } from 'node:fs';
      export function ${name}() { appendFileSync('/var/log/notes', 'called'); ${more} }`,
  });

  it.each([
    ['is renamed and moved', '', []],
    ['is renamed and writes elsewhere too', `appendFileSync('/etc/hosts', 'x');`, ['drift/handler-writes find']],
  ])('%s', async (_, more, errors) => {
    expect((await outcome(logging('log', 'log'), logging('record', 'audit', more)))[0]).toEqual(errors);
  });
});

describe('a rename', () => {
  const served = (tool: string, param: string) => snapshot(definition(tool, { [param]: 'integer' }));

  it.each([
    ['of a tool', served('probe_all', 'x')],
    ['of a parameter', served('probe', 'x_count')],
    ['of both', served('probe_all', 'x_count')],
  ])('%s takes its entry along, in the pull request and after it', async (_, change) => {
    const base = await baselined({
      ...policy(),
      ...limit(500),
      'toolcharter.yml': 'policies: [policy.contracts]',
      'probe.contracts': 'tool probe { effect read param x: int }',
    });
    const { files, left } = await fixed({ ...base, ...change });
    const report = await pullRequest(base, files);
    expect([left, report.errors, (await checked(files)).errors]).toEqual([[], [], []]);
    expect(report.findings.map(({ rule }) => rule)).not.toContain('change/gate-weakened');
    expect(report.suppressed).toHaveLength(1);
  });

  it('is compared with the tool whose entry it took, where two became one', async () => {
    const tool = (name: string, description: string) => definition(name, { x: 'integer' }, { description });
    const base = await baselined({
      ...policy(),
      ...snapshot(tool('probe', 'Looks once.'), tool('sweep', 'Goes through every note.')),
      'a.contracts': 'tool probe { effect read param x: int }\ntool sweep { effect read param x: int @ max(5) }',
    });
    const head = await baselined({
      ...base,
      ...snapshot(tool('scan', 'Goes through one.')),
      'a.contracts': 'tool scan { effect read param x: int }',
    });
    const { errors, findings } = await pullRequest(base, head);
    expect([errors, findings.map(({ brief }) => brief)]).toEqual([
      [],
      expect.arrayContaining(['renamed from `probe`']),
    ]);
  });

  it('does not let an entry cover more than it did', async () => {
    const base = await baselined({ ...policy(), ...limit(500) });
    const renamed = (await fixed({ ...base, 'toolcharter.yml': null, ...served('probe_all', 'x') })).files;
    const wider = await baselined({
      ...renamed,
      'probe.contracts': 'tool probe_all { effect read param x: int @ max(900) }',
    });
    expect((await pullRequest(base, wider)).errors).toEqual(['policy/acme/small probe_all.x']);
  });

  it('and a paid-off entry make one change to the baseline', async () => {
    const tools = (name: string, ...more: object[]) => snapshot(definition(name, { x: 'integer' }), ...more);
    const project = new ScratchProject();
    project.write(
      await baselined({
        ...policy(),
        ...tools('probe', definition('other', { y: 'boolean' })),
        'a.contracts': 'tool probe { effect read param x: int }',
      }),
    );
    await project.write(tools('probe_all')).cli('fix');
    expect(JSON.parse(project.read('toolcharter-baseline.json')).findings).toMatchObject([{ tool: 'probe_all' }]);
  });
});

describe('an enum whose values move into a package', () => {
  const after = {
    ...server(find(`inputSchema: { by: z.enum(shapeOf('orders')), all: z.array(z.enum(shapeOf('tags'))) }`)),
    'a.contracts': 'tool find { effect read param by: "name" | "date" param all: ("a" | "b")[] }',
  };

  it('is retyped', async () => {
    const { left, text } = await fixed(after);
    expect([left, text]).toEqual([[], expect.stringMatching(/by: string param all: \(?string\)?\[\]/)]);
  });

  it('is left to a person behind a guard', async () => {
    const guarded = { 'toolcharter.yml': 'policies: []\nguarded: [{ server: ".", reason: The start script }]' };
    expect((await fixed({ ...after, ...guarded })).changes).toEqual([]);
  });
});

describe('the contracts of a deleted package', () => {
  const app = (name: string, contract = '') =>
    under(`apps/${name}`, {
      ...snapshot(definition('find', {}), definition('list', {})),
      'tools.contracts': `tool find { effect read ${contract} }\n\ntool list { effect read }\n`,
    });
  const remains = (name: string, contract = '') => ({ ...app(name, contract), [`apps/${name}/mcp-tools.json`]: null });
  const kept = { ...app('a'), ...app('b'), 'toolcharter.yml': 'policies: []' };

  it('are removed', async () => {
    const { files, left } = await fixed({ ...kept, ...remains('c'), ...remains('d') });
    expect([left, files['apps/c/tools.contracts'], files['apps/d/tools.contracts']]).toEqual([[], '\n', '\n']);
    expect((await pullRequest({ ...kept, ...app('c'), ...app('d') }, files)).errors).toEqual([]);
  });

  it.each([
    ['hold what a person wrote', remains('c', 'requires human_approval')],
    ['have other files beside them', { ...remains('c'), 'apps/c/main.zig': '' }],
  ])('stay if they %s', async (_, files) => {
    const { changes, left } = await fixed({ ...kept, ...files });
    expect([changes, left]).toEqual([[], ['drift/no-definitions']]);
  });
});

it('a hint below the contract is left to a person, who is offered the lower effect', async () => {
  const { changes, report } = await fixed({
    ...snapshot(definition('find', {}, { annotations: { readOnlyHint: true } })),
    'a.contracts': 'tool find { effect write }',
  });
  expect(changes).toEqual([]);
  expect(report.findings).toMatchObject([
    { rule: 'drift/effect', fixes: [{ isAutomatic: false, edits: [{ text: 'read' }] }] },
  ]);
});
