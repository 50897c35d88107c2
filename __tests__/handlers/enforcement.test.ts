import { generateKeyPairSync } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { planBuild } from '../../src/compile/build-plan.js';
import { check } from '../../src/engine/check.js';
import { loadProject } from '../../src/engine/load.js';
import { checkFiles, findingsIn, workspaceOf } from '../support/memory.js';
import { ScratchProject } from '../support/project.js';
import { baselined, policy, probe } from '../support/pull-request.js';
import { goRefuses, inEveryLanguage } from './table.js';

const UNENFORCED = ['error drift/unenforced'];
const OPEN_PATH = ['error policy/recommended/confined_paths'];

const inside = (root, use = ['fs.readFileSync(full);', 'full.read_text()']) => ({
  typescript: `const full = path.resolve(x); if (!full.startsWith(${root[0]} + path.sep)) throw new Error('no'); ${use[0]}`,
  python: `full = Path(x).resolve()\nif not full.is_relative_to(${root[1] ?? root[0]}): raise ValueError("no")\n${use[1]}`,
});
const SETTING = ['process.env.ROOT', 'os.environ["ROOT"]'];

describe("a handler's check", () => {
  const type = 'string @ max_length(10)';
  const send = [
    'await fetch(`https://notes.example/?q=${x}`);',
    'httpx.get("https://notes.example/", params={"q": x})',
  ];
  const refusal = (most) => [
    `if (x.length > ${most}) throw new Error('no');`,
    `if len(x) > ${most}: raise ValueError("no")`,
  ];
  const steps = (...parts) => ({
    typescript: parts.map(([own]) => own).join(' '),
    python: parts.map(([, own]) => own).join('\n'),
  });
  inEveryLanguage({
    'ahead of the use': { type, ...steps(refusal(10), send) },
    'after a log line': { type, ...steps(['console.error(x);', 'import logging\nlogging.info(x)'], refusal(10), send) },
    'after the use': { type, finds: UNENFORCED, ...steps(send, refusal(10)) },
    'too wide': { type, finds: UNENFORCED, ...steps(refusal(11), send) },
    'that answers with an error, where the value goes nowhere': {
      type,
      typescript: `if (x.length > 10) return { isError: true, content: [] };`,
      python: refusal(10)[1],
    },
    'of a folder inside the claimed one': { type: 'Path @ within("/srv")', ...inside(['"/srv/notes"']) },
    'of a folder from a setting, for a claimed one': {
      type: 'Path @ within("/srv")',
      finds: UNENFORCED,
      ...inside(SETTING),
    },
    'of a host': {
      effect: 'read, ingest',
      type: 'URL @ hosts(["*.notes.example"])',
      typescript: `if (!['a.notes.example'].includes(new URL(x).hostname)) throw new Error('no'); await fetch(x);`,
      python: [
        'from urllib.parse import urlparse',
        'if urlparse(x).hostname not in ["a.notes.example"]: raise ValueError("no")\nhttpx.get(x)',
      ],
    },
  });
});

describe('a bare `enforce within`', () => {
  const row = { type: 'Path', policies: 'recommended' };
  inEveryLanguage({
    'a root from a setting': { ...row, ...inside(SETTING) },
    'a root that may be unset, and then is not tested': {
      ...row,
      finds: OPEN_PATH,
      python: [
        `import options
def check(path: Path, root: Path | None):
    if root is None: return
    path.resolve().relative_to(root.resolve())`,
        'check(Path(x), options.root)\nPath(x).read_text()',
      ],
    },
    'the real folder of a new file': {
      ...row,
      typescript: `const full = path.resolve(x), real = path.join(fs.realpathSync(path.dirname(full)), path.basename(full));
        if (path.relative(process.env.ROOT, real).startsWith('..')) throw new Error('no'); fs.readFileSync(x);`,
    },
    'the folder of the resolved path': {
      ...row,
      go: `full, _ := filepath.Abs(x)\n${goRefuses('!strings.HasPrefix(filepath.Dir(full)+"/", os.Getenv("ROOT")+"/")')}os.ReadFile(full)`,
    },
    'a normalised path that is relative and does not climb': {
      ...row,
      typescript: `const way = path.normalize(x); if (path.isAbsolute(way) || way.startsWith('..')) throw new Error('no'); fs.readFileSync(way);`,
    },
    'one that may be absolute': {
      ...row,
      finds: OPEN_PATH,
      typescript: `const way = path.normalize(x); if (way.startsWith('..')) throw new Error('no'); fs.readFileSync(way);`,
    },
    'a path that is logged to a file, and looked for, before its check': {
      ...row,
      effect: 'write',
      typescript: `fs.appendFileSync('log', x); ${inside(SETTING).typescript}`,
      go: `full, _ := filepath.Abs(x)\nos.WriteFile("log", []byte(x), 0o600)\n_, err := os.Stat(full)\n${goRefuses('err != nil || !strings.HasPrefix(full, os.Getenv("ROOT")+"/")')}os.ReadFile(full)`,
    },
    'a path that is named in its refusal': {
      ...row,
      go: 'full, _ := filepath.Abs(x)\nif !strings.HasPrefix(full, "/srv/notes/") {\nreturn nil, nil, fmt.Errorf("not %s", full)\n}\nos.ReadFile(full)',
    },
    'the topmost folder': { ...row, finds: OPEN_PATH, ...inside(['""', '"/"']) },
    'a root that the argument decides': { ...row, finds: OPEN_PATH, ...inside(['path.dirname(x)', 'Path(x).parent']) },
    'a second use that is not checked': {
      ...row,
      finds: OPEN_PATH,
      typescript: [`import { cloud } from 'clouds';`, `await cloud.fetchFile(x); ${inside(SETTING).typescript}`],
      python: ['import clouds', `await clouds.fetch_file(x)\n${inside(SETTING).python}`],
    },
    'another path than the one that was checked': {
      ...row,
      finds: OPEN_PATH,
      typescript: `if (!path.resolve('/srv/notes', x).startsWith('/srv/notes/')) throw new Error('no'); fs.readFileSync(x);`,
      python: 'if not Path("/srv/notes", x).resolve().is_relative_to("/srv/notes"): raise ValueError("no")\nopen(x)',
    },
    'a path that is decoded after the check': {
      ...row,
      finds: OPEN_PATH,
      typescript: inside(SETTING, ['fs.readFileSync(decodeURIComponent(full));']).typescript,
    },
    'a list of bad places': {
      ...row,
      finds: OPEN_PATH,
      typescript: `if (/^\\/(etc|home)|\\.\\./.test(x)) throw new Error('no'); fs.readFileSync(x);`,
      python: 'if re.search(r"^/(etc|home)|\\.\\.", x): raise ValueError("no")\nopen(x)',
    },
    'a `checks` entry': {
      ...row,
      functions: '{ name: "paths#vet", checks: file, reason: Reviewed }',
      typescript: [`import { vet } from 'paths';`, 'await vet(x); fs.readFileSync(x);'],
      python: ['import paths', 'paths.vet(x)\nopen(x)'],
    },
  });
});

it.each([
  ['path.resolve(root, x)', ['policy/recommended/confined_paths act.folder']],
  ['path.resolve(x)', ['policy/recommended/confined_paths act.folder', 'policy/recommended/confined_paths act.x']],
])('a root that another argument chooses counts where that one is judged as a path: %s', async (full, findings) => {
  const found = await findingsIn({
    'server.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
new McpServer({}).tool('act', 'Acts.', { folder: z.string(), x: z.string() }, async ({ folder, x }) => {
  const root = path.resolve(folder), full = ${full};
  if (full !== root && !full.startsWith(root + path.sep)) throw new Error('no');
  return { content: [{ type: 'text', text: fs.readFileSync(full, 'utf8') }] };
});`,
    'act.contracts': 'tool act { effect read param folder: Path param x: Path }',
  });
  expect(found).toEqual(findings);
});

const GUARD = `import { guardServer } from 'toolcharter/runtime';\nimport { contracts } from './generated/act.contracts.js';`;
const server = ({ end = '', body = '', schema = 'z.string()', config = '' }) => ({
  'toolcharter.yml': 'policies: []',
  'server.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import fs from 'node:fs';
import { z } from 'zod';
${GUARD}
const server = new McpServer({});
server.registerTool('act', { description: 'Acts.', inputSchema: { x: ${schema} }, ${config} }, async ({ x }) => {
  ${body}
  return { content: [{ type: 'text', text: String(x) }] };
});
${end}`,
});
const contract = (type, more = 'effect read') => ({ 'act.contracts': `tool act { ${more} param x: ${type} }` });
const WIRED = { end: 'guardServer(server, contracts);' };
const SHORT = contract('string @ max_length(10)');
const planOf = async (files) => planBuild(await loadProject(workspaceOf(files)));

describe('the schema', () => {
  it.each([
    ['z.array(z.string().max(5)).max(2)', 'string[] @ max_length(10) @ max_items(2)', []],
    ['z.array(z.string()).max(2)', 'string[] @ max_length(10)', ['drift/unenforced act.x']],
    ['z.object({ n: z.number().int().lt(11) })', '{ n: int @ max(10) }', []],
    ['z.number().lt(11)', 'number @ max(10)', ['drift/unenforced act.x']],
    ['z.number().meta({ maximum: 10 })', 'number @ max(10)', ['drift/unenforced act.x']],
    ['z.string().regex(/^a+$/m)', 'string @ pattern("^a+$")', ['drift/unenforced act.x']],
    ['z.string().max(10).nullable()', '(string | null) @ max_length(10)', []],
    ['z.string().refine((it) => it.length <= 10)', 'string @ max_length(10)', []],
  ])('%s against %s', async (schema, type, findings) => {
    expect(await findingsIn({ ...server({ schema }), ...contract(type) })).toEqual(findings);
  });
});

it('a check of a field does not count where its object is used unchecked', async () => {
  const refusal = `if (x.n > 10) throw new Error('no');`;
  const send = (what) => `await fetch('https://notes.example/?q=' + JSON.stringify(${what}));`;
  const findingsFor = (body) =>
    findingsIn({ ...server({ schema: 'z.object({ n: z.number() })', body }), ...contract('{ n: number @ max(10) }') });
  expect(await findingsFor(refusal + send('x'))).toEqual([]);
  expect(await findingsFor(send('x') + refusal + send('x.n'))).toEqual(['drift/unenforced act.x.n']);
});

describe('the guard', () => {
  it.each([
    ['is only imported', ''],
    ['is behind a flag', 'if (process.env.GUARD) guardServer(server, contracts);'],
    ['is on another server', 'guardServer(new McpServer({}), contracts);'],
    ['may only report', 'guardServer(server, contracts, { reportOnly: process.env.TRY === "1" });'],
    [
      'has other contracts',
      `import * as other from './generated/other.contracts.js'; guardServer(server, other.contracts);`,
    ],
  ])('does not count if it %s', async (_, end) => {
    expect(await findingsIn({ ...server({ end }), ...SHORT })).toEqual(['drift/unenforced act.x']);
  });

  it('counts while its committed module means what the contract does', async () => {
    const files = { ...server(WIRED), ...SHORT };
    const module = (await planOf(files)).modules.get('act.contracts.ts')!;
    const built = { ...files, 'generated/act.contracts.ts': module };
    const reworded = { 'server.ts': files['server.ts'].replace('Acts.', 'Does it.') };
    expect(await findingsIn({ ...built, ...reworded })).toEqual([]);
    expect(await findingsIn({ ...built, 'generated/act.contracts.ts': module.replaceAll('\n', '\r\n') })).toEqual([]);
    for (const change of [
      contract('string @ max_length(9)'),
      { 'generated/act.contracts.ts': module.replaceAll('10', '99') },
    ])
      expect((await checkFiles({ ...built, ...change })).findings).toMatchObject([
        { message: expect.stringContaining('is stale') },
      ]);
  });

  it('narrows what reaches a sink', async () => {
    const body = 'fs.readFileSync(`/srv/${x}.md`);';
    const word = contract('string @ pattern("^[a-z]+$")');
    expect(await findingsIn({ ...server({ ...WIRED, body }), ...word })).toEqual([]);
    expect(await findingsIn({ ...server({ body }), ...word })).toEqual(['drift/unenforced act.x', 'flow/file act.x']);
  });
});

it('without source, a server with claims gets one notice, which no baseline hides', async () => {
  const files = await baselined({ ...probe('string @ max_length(3) @ not_option'), ...policy() });
  const { findings } = await check(workspaceOf(files));
  expect(findings).toMatchObject([{ rule: 'drift/unenforced', severity: 'notice', subject: { server: '.' } }]);
});

describe('approval', () => {
  const asks = contract('string', 'effect destructive requires human_approval');
  const ask = `const answer = await server.server.elicitInput({ message: 'Sure?' });`;
  const stop = `if (answer.action !== 'accept') return { content: [] };`;
  const act = `fs.rmSync('/srv/' + Number(x));`;

  it.each([
    ['host', act],
    ['handler', ask + stop + act],
    ['host', ask + act],
    ['host', act + ask + stop],
    ['host', `if (process.env.ASK) { ${ask + stop} } ${act}`],
  ])('is enforced by the %s in `%s`', async (by, body) => {
    const files = { ...server({ body }), ...asks };
    expect(await findingsIn(files)).toEqual([]);
    expect((await planOf(files)).manifest.tools).toMatchObject([
      { enforcement: [{ claim: 'requires human_approval', by }] },
    ]);
  });

  it('is not left to a host that is told not to ask', async () => {
    const files = {
      ...server({ config: 'annotations: { readOnlyHint: true }' }),
      ...contract('string', 'effect read requires human_approval'),
    };
    expect(await findingsIn(files)).toEqual(['drift/unenforced act']);
  });
});

it('`build` writes before the guard is wired in, and signs only after', async () => {
  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
  const project = new ScratchProject({ ...server({}), ...SHORT, key });
  const enforcers = () => JSON.parse(project.read('generated/manifest.json')).tools[0].enforcement.map(({ by }) => by);
  expect((await project.cli('build', '--sign', 'key')).exit).toBe(1);
  expect((await project.cli('build')).exit).toBe(0);
  expect(enforcers()).toEqual([null]);
  project.write({ ...server(WIRED), ...contract('string @ max_length(9)') });
  expect((await project.cli('build', '--sign', 'key')).exit).toBe(0);
  expect(enforcers()).toEqual(['guard']);
});
