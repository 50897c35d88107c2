import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { collect } from '../src/inventory/collect.js';
import { renderCsv } from '../src/inventory/csv.js';
import { renderHtml } from '../src/inventory/html.js';
import { originOf } from '../src/inventory/origin.js';
import { parseInventory } from '../src/inventory/parse.js';
import { totalsOf } from '../src/inventory/questions.js';
import { renderMarkdown, renderText } from '../src/inventory/tables.js';
import { definition, snapshot } from './support/files.js';
import { ScratchProject } from './support/project.js';
import { baselined, config, probe, TODAY, under, waiver } from './support/pull-request.js';

const CONFINED = 'policy/recommended/confined_paths';
const crm = {
  ...snapshot(definition('purge', { days: 'integer' }), definition('mail'), definition('bare')),
  'crm.contracts':
    'tool purge {\n effect destructive\n requires human_approval\n param days: int @ min(30)\n}\ntool mail { effect write, send }',
};
const notes = { ...probe('Path'), ...config({ waivers: [waiver({ rule: CONFINED })] }) };

describe('a checkout', () => {
  it('gives what each tool declares, what stops it, and its debt', async () => {
    const { repositories, tools } = await collect(new ScratchProject(await baselined(crm)).dir, undefined);
    expect(repositories).toEqual([
      { repository: 'repo', url: null, status: 'passed', gaps: [], errors: 0, baselined: expect.any(Number) },
    ]);
    expect(Object.fromEntries(tools.map((tool) => [tool.name, tool]))).toMatchObject({
      purge: {
        effects: ['destructive'],
        approval: true,
        claims: ['human_approval', 'days @ min(30)'],
        enforced: false,
        handler: 'not read',
        contract: { file: 'crm.contracts', line: 1 },
      },
      mail: { effects: ['write', 'send'], claims: [] },
      bare: { effects: [], enforced: false, contract: null, baselined: ['drift/no-contract'] },
    });
  });

  it('counts a tool as stopped only if it has limits and they are enforced', async () => {
    const exposed = async (files) =>
      totalsOf(await collect(new ScratchProject(files).dir, undefined), TODAY).find(({ label }) =>
        label.startsWith('Of those'),
      )!.count;
    expect(await exposed(crm)).toBe(2);
    expect(await exposed({ ...crm, ...config({ guarded: [{ server: '.', reason: 'See deploy.sh' }] }) })).toBe(1);
  });

  it.each([
    [
      'a broken configuration',
      { ...crm, 'toolcharter.yml': 'polices: []' },
      'unchecked',
      'did you mean `policies`?',
      0,
    ],
    ['a broken baseline', { ...crm, 'toolcharter-baseline.json': '{' }, 'unchecked', 'toolcharter-baseline.json', 3],
    ['no tools', { 'README.md': 'Hello' }, 'unchecked', 'no tool', 0],
    [
      'an ignored server',
      { ...under('a', probe('Path')), ...under('b', crm), ...config({ ignore: ['a'] }) },
      'failed',
      '`ignore` hides 2 files',
      3,
    ],
    ['one unreadable server', { ...under('a', crm), 'b/mcp-tools.json': '{' }, 'failed', 'b/mcp-tools.json', 3],
  ])('with %s says so, and keeps what was read', async (_, files, status, why, count) => {
    const { repositories, tools } = await collect(new ScratchProject(files).dir, undefined);
    expect([repositories, tools.length]).toMatchObject([[{ status, gaps: [expect.stringContaining(why)] }], count]);
  });

  it.each([
    ['https://x-access-token:HUSH@github.com/acme/notes.git', 'https://github.com'],
    ['git@github.com:acme/notes.git', 'https://github.com'],
    ['ssh://git@git.acme.example:2222/acme/notes', 'https://git.acme.example'],
    ['https://git.acme.example:8443/acme/notes/', 'https://git.acme.example:8443'],
  ])('is named and linked by its origin %s', (remote, site) => {
    const project = new ScratchProject(under('my (new) server', notes));
    project.git('remote', 'add', 'origin', remote);
    const commit = project.commit();
    expect(originOf(project.dir)).toEqual({ repository: 'acme/notes', url: `${site}/acme/notes/blob/${commit}/` });
    expect(originOf(join(project.dir, 'my (new) server')).url).toBe(
      `${site}/acme/notes/blob/${commit}/my%20%28new%29%20server/`,
    );
    expect(originOf(join(project.write(under('copied', notes)).dir, 'copied'))).toEqual({
      repository: 'copied',
      url: null,
    });
  });
});

describe('the command', () => {
  const organisation = () => new ScratchProject({ ...under('crm', crm), ...under('notes', notes) });

  it('merges its own JSON into what one run gives, and has a row for a part that never came', async () => {
    const project = organisation();
    const json = async (...inputs: string[]) => (await project.cli('inventory', ...inputs, '--format', 'json')).stdout;
    project.write({ 'a.json': `\uFEFF${(await json('notes')).replaceAll('\n', '\r\n')}`, 'died.json': '' });
    expect(await json('a.json', 'crm')).toBe(await json('crm', 'notes'));
    expect(JSON.parse(await json('a.json', 'died.json', 'lost.json', 'gone'))).toMatchObject({
      repositories: ['died', 'gone', 'lost', 'notes'].map((repository) => ({
        repository,
        status: repository === 'notes' ? 'passed' : 'unchecked',
      })),
      waivers: [{ repository: 'notes', rule: CONFINED, tool: 'probe', owner: 'octocat' }],
    });
  });

  it.each([
    [['crm', './crm'], 'both hold `crm`'],
    [['crm/mcp-tools.json'], '`crm/mcp-tools.json` is not an inventory'],
    [['nowhere'], '`nowhere` does not exist'],
    [['crm', '--policy', 'stritc'], 'did you mean `strict`?'],
  ])('refuses %j', async (args, message) => {
    expect(await organisation().cli('inventory', ...args)).toEqual({
      exit: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('checked text', () => {
  const names = [
    '=cmd()',
    ' @SUM(1)',
    'a;+1',
    '</script><img src=x>',
    'a|b\n::error::x ##[group] \u001B[2J',
    '[a](b) @everyone `',
  ];
  const odd = () => {
    const waivers = names.map((text) => waiver({ tool: text, reason: text, owner: text }));
    return collect(
      new ScratchProject({ ...snapshot(...names.map((name) => definition(name))), ...config({ waivers }) }).dir,
      undefined,
    );
  };

  it('starts no formula in CSV', async () => {
    const csv = renderCsv(await odd());
    expect(csv).not.toMatch(/(^|[,;])[" ]*[=+@-]/m);
    expect(csv.split('\r\n')).toHaveLength(2 + 2 * names.length);
  });

  it('steers no terminal and no runner', async () => {
    const inventory = await odd();
    for (const render of [renderText, renderMarkdown, renderCsv, renderHtml])
      expect(render(inventory, TODAY)).not.toMatch(/^\s*::|##\[|\u001B/m);
  });

  it('is only in code spans in Markdown, and ends no cell', async () => {
    const markdown = renderMarkdown(await odd(), TODAY);
    expect(markdown).toContain('a\\|b');
    expect(markdown.replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, '')).not.toMatch(/<img|@everyone|\[a\]/);
  });

  it('is only data in the page, which may run its own script and load nothing', async () => {
    const inventory = await odd();
    const html = renderHtml(inventory, TODAY);
    const [data, script, ...others] = [...html.matchAll(/<script[^>]*>([^]*?)<\/script>/g)].map(([, text]) => text);
    expect([JSON.parse(data).inventory, data.includes('<'), others]).toEqual([inventory, false, []]);
    expect(html).toContain(
      `default-src 'none'; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}';`,
    );
    expect(script).not.toMatch(/innerHTML|insertAdjacentHTML/);
  });

  it.each(['javascript:alert(1)//', 'https://a.example/) <img src=x>'])(
    'in a merged file cannot make the link %s',
    async (url) => {
      const inventory = await odd();
      const json = JSON.stringify({ ...inventory, repositories: [{ ...inventory.repositories[0], url }] });
      expect(() => parseInventory('a.json', json)).toThrow('repositories.0.url');
    },
  );
});
