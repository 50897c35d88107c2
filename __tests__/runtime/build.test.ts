import { generateKeyPairSync, verify } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { canonicalJson } from '../../src/model/json.js';
import { definition, snapshot } from '../support/files.js';
import { ROOT, ScratchProject } from '../support/project.js';
import { CONTRACTS_ONLY, installedProject, node, tsc } from './support.js';

const NOTES = `
/// The notes folder.
capability Notes {
  root: Path = "/srv/notes"
  /// Under the root.
  constraint inside(p: Path) { p.within(root) }
  constraint shallow(p: Path) { p.length < 40 }
}
scope team { }
scope admin { }
/// Removes a note.
tool remove { effect destructive  sensitivity HIGH  requires Notes, team or admin, human_approval  param path: inside }
`;
const SERVER = { 'notes.contracts': NOTES, ...snapshot(definition('remove', { path: 'string' })) };
const STRICT = [
  '--strict --noUnusedLocals --noUnusedParameters --exactOptionalPropertyTypes --noUncheckedIndexedAccess',
  '--verbatimModuleSyntax --erasableSyntaxOnly --isolatedDeclarations --declaration --skipLibCheck false',
  '--module nodenext --target es2022 --rootDir . --outDir build',
].flatMap((flags) => flags.split(' '));

const builtFiles = ({ dir }, out = 'generated') =>
  readdirSync(join(dir, out), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.includes('.'))
    .toSorted();
const manifestOf = (project) => JSON.parse(project.read('generated/manifest.json'));

function keys(type = 'ed25519') {
  const { privateKey, publicKey } = generateKeyPairSync(type as 'ed25519');
  return {
    'key.pem': privateKey.export({ type: 'pkcs8', format: 'pem' }),
    'key.pub': publicKey.export({ type: 'spki', format: 'pem' }),
  };
}

describe('a generated module', () => {
  it('passes strict tsc for every form of the language, and types the arguments', async () => {
    const project = installedProject({
      ...CONTRACTS_ONLY,
      'json-contracts/ticket.json': { description: 'A ticket.', schema: { type: 'object' } },
      'a.contracts': `${NOTES}
        type File = { name: string, mode?: "r" | "w" }
        constraint flows { data.sensitivity(source) <= data.sensitivity(destination) and user.may("copy") }
        tool "put-files" {
          param files: (File | null)[]  param ticket: json("ticket")  param n?: int @ min(-1.5)  param meta?: {}
          enforces flows between (files, ticket)
          returns File
        }
        tool ping { }`,
      'use.ts': `
        import { type ArgumentsByTool, createContractValidator, type PutFilesArguments } from './generated/a.contracts.js';
        export const good: PutFilesArguments = { files: [{ name: 'a', mode: 'r' }, null], ticket: {} };
        // @ts-expect-error
        export const bad: ArgumentsByTool['put-files'] = { files: [{ name: 'a', mode: 'x' }], ticket: {} };
        createContractValidator('ping').check({}, { user: (call) => ({ id: call.tool }), capabilities: { A: { b: 1 } } });
        createContractValidator('ping').check({}, { user: { owns: (note) => note.id === 1 } });
        class User { may(_action: string) { return true; } }
        export const message: string | undefined = createContractValidator('ping').check({}, { user: new User() })[0]?.message;`,
    });
    expect((await project.cli('build')).exit).toBe(0);
    expect(await tsc(project, ...STRICT, 'use.ts')).toMatchObject({ exit: 0, stdout: '' });
    expect(project.read('generated/a.contracts.ts').match(/^import .*/gm)).toEqual([
      'import * as runtime from "toolcharter/runtime";',
    ]);
  });

  it("keeps users' names and text as text", async () => {
    const TEXT = '*/ process.exit(9) /* \u2028process.exit(9)\n`${process.exit(9)}` "\\ \ud800 </script>';
    const names = [TEXT, '__proto__', 'class', 'a-b', 'a_b', 'a b', '9', '\u65e5\u672c', 'contracts'];
    const quoted = JSON.stringify(TEXT);
    const tools = names.map(
      (name) => `/// @ts-expect-error */ process.exit(9) /* \u2028process.exit(9)
        tool ${JSON.stringify(name)} { param ${JSON.stringify(name)}: ${quoted} | (${quoted})[] @ one_of([${quoted}]) }`,
    );
    const project = installedProject({
      ...CONTRACTS_ONLY,
      'json-contracts/odd.json':
        '{"description":"Odd.","schema":{"type":"object","properties":{"__proto__":{"type":"null"},"at":{"type":"null"}}}}',
      'a.contracts': `${tools.join('\n')}\ntool doc { param at: json("odd") }`,
      '*"`.contracts': 'tool other { }',
      'run.mjs': `
        import { createContractValidator } from './build/generated/a.contracts.js';
        const count = (name, values) => createContractValidator(name).check(values).length;
        console.log(JSON.stringify([
          ...${JSON.stringify(names)}.map((name) => [count(name, { [name]: ${quoted} }), count(name, { [name]: 'x' })]),
          ...['__proto__', 'at'].map((key) => [count('doc', { at: { [key]: null } }), count('doc', { at: { [key]: 1 } })]),
        ]));`,
    });
    const built = await project.cli('build');
    expect(built.exit, built.stdout).toBe(0);
    expect(await tsc(project, ...STRICT, 'generated/a.contracts.ts')).toMatchObject({ exit: 0, stdout: '' });
    expect(JSON.parse((await node(project, 'run.mjs')).stdout)).toEqual([...names, 1, 2].map(() => [0, 1]));
    expect((await project.cli('build', '--check')).exit).toBe(0);
  });

  it.each([
    ['string @ max_length(3)', []],
    ['string @ pattern("^a")', ['regex']],
    ['SqlQuery @ SelectOnly', ['sql']],
  ])('for `%s` loads only %j, and never the parser of contracts', async (declaration, expected) => {
    const project = installedProject({
      ...CONTRACTS_ONLY,
      'a.contracts': `tool t { param x: ${declaration} }`,
      'run.mjs': `import { createContractValidator } from './build/generated/a.contracts.js';
        createContractValidator('t').check({ x: 'select 1' });`,
    });
    await project.cli('build');
    await tsc(project, ...STRICT, 'generated/a.contracts.ts');
    project.env.NODE_V8_COVERAGE = join(project.home, 'coverage');
    expect((await node(project, 'run.mjs')).exit).toBe(0);
    const [report] = readdirSync(project.env.NODE_V8_COVERAGE);
    const loaded = JSON.parse(readFileSync(join(project.env.NODE_V8_COVERAGE, report!), 'utf8'))
      .result.filter(({ url }) => url.startsWith(`file://${ROOT}`))
      .map(({ url }) => readFileSync(new URL(url), 'utf8'))
      .join();
    const marks = {
      tokens: 'function jwtVerify',
      proxy: 'UND_ERR',
      regex: 'class RE2JS',
      sql: 'libpg-query.wasm',
      parser: 'function declarationsIn',
    };
    expect(Object.keys(marks).filter((part) => loaded.includes(marks[part]))).toEqual(expected);
  });
});

describe('build', () => {
  it('gives the same bytes in any folder and for a file saved on Windows', async () => {
    const plain = new ScratchProject(SERVER);
    const saved = new ScratchProject({ ...SERVER, 'notes.contracts': `\ufeff${NOTES.replaceAll('\n', '\r\n')}` });
    await Promise.all([plain.cli('build'), saved.cli('build', saved.dir, '--out', 'src/made')]);
    expect(builtFiles(plain)).toEqual(['manifest.json', 'notes.contracts.ts']);
    for (const name of builtFiles(plain)) expect(saved.read(`src/made/${name}`)).toBe(plain.read(`generated/${name}`));
    for (const name of builtFiles(plain))
      plain.write({ [`generated/${name}`]: plain.read(`generated/${name}`).replaceAll('\n', '\r\n') });
    expect((await plain.cli('build', '--check')).exit).toBe(0);
  });

  it('says with --check what is missing, stale or left over, and writes nothing', async () => {
    const project = new ScratchProject(SERVER);
    expect(await project.cli('build', '--check')).toMatchObject({
      exit: 1,
      stderr: expect.stringContaining('is missing'),
    });
    expect(existsSync(join(project.dir, 'generated'))).toBe(false);
    await project.cli('build');
    project.write({ 'notes.contracts': null, 'new.contracts': NOTES.replace('/srv', '/var') });
    const { exit, stderr } = await project.cli('build', '--check');
    expect([exit, ...stderr.split('\n').slice(0, 3)]).toEqual([
      1,
      '`generated/notes.contracts.ts` is left over',
      '`generated/new.contracts.ts` is missing',
      '`generated/manifest.json` is stale',
    ]);
    expect(builtFiles(project)).toEqual(['manifest.json', 'notes.contracts.ts']);
  });

  it('keeps apart two files with one base name, and removes only its own left-overs', async () => {
    const project = new ScratchProject({
      ...CONTRACTS_ONLY,
      'a/tools.contracts': 'tool one { }',
      'b/Tools.contracts': 'tool two { }',
      'library.contracts': 'type Id = int',
      'generated/mine.contracts.ts': 'export {};',
    });
    await project.cli('build');
    expect(builtFiles(project)).toEqual([
      'a/tools.contracts.ts',
      'b/Tools.contracts.ts',
      'manifest.json',
      'mine.contracts.ts',
    ]);
    project.write({ 'generated/other/build/tools.contracts.ts': project.read('generated/a/tools.contracts.ts') });
    await project.write({ 'b/Tools.contracts': null }).cli('build');
    expect(builtFiles(project)).toEqual([
      'manifest.json',
      'mine.contracts.ts',
      'other/build/tools.contracts.ts',
      'tools.contracts.ts',
    ]);
  });

  it.each(['manifest.json', 'notes.contracts.ts'])(
    "does not overwrite someone else's %s, or write through a link",
    async (name) => {
      const project = new ScratchProject({ ...SERVER, '.gitignore': 'generated', [`generated/${name}`]: '{}' });
      expect(await project.cli('build')).toMatchObject({
        exit: 2,
        stderr: expect.stringContaining('was not written by'),
      });
      expect([builtFiles(project), project.read(`generated/${name}`)]).toEqual([[name], '{}']);
      symlinkSync('../elsewhere', join(project.write({ [`generated/${name}`]: null }).dir, 'generated', name));
      expect((await project.cli('build')).exit).toBe(2);
      expect(existsSync(join(project.dir, 'elsewhere'))).toBe(false);
    },
  );

  it.each([
    ['a failed check', { 'notes.contracts': NOTES.replace(', human_approval', '') }],
    [
      'an error that the configuration hides',
      { 'notes.contracts': NOTES.replace(': inside', ': Nope'), 'toolcharter.yml': 'rules: { "contract/*": "off" }' },
    ],
  ])('writes nothing after %s', async (_, files) => {
    const project = new ScratchProject({ ...SERVER, ...files });
    expect((await project.cli('build')).exit).toBe(1);
    expect(existsSync(join(project.dir, 'generated'))).toBe(false);
  });
});

describe('the manifest', () => {
  it("gives each tool's powers", async () => {
    const project = new ScratchProject(SERVER);
    await project.cli('build');
    const digest = expect.stringMatching(/^sha256:[\da-f]{64}$/);
    const constraints = [
      { name: 'inside', description: 'Under the root.', condition: 'within(p, "/srv/notes")', applied: true },
      { name: 'shallow', description: null, condition: 'p.length < 40', applied: false },
    ];
    expect(manifestOf(project)).toEqual({
      format: 'toolcharter-manifest',
      version: 1,
      tools: [
        {
          server: '.',
          name: 'remove',
          description: 'Removes a note.',
          effects: ['destructive'],
          sensitivity: 'HIGH',
          scopes: [['team', 'admin']],
          approval: true,
          enforcement: [
            { claim: 'requires human_approval', param: null, by: 'host' },
            { claim: 'inside', param: 'path', by: null },
            { claim: 'scope team or admin', param: null, by: null },
          ],
          capabilities: [{ name: 'Notes', description: 'The notes folder.', constraints }],
          digest: { contract: digest, definition: digest },
        },
      ],
    });
  });

  it('has digests that follow the contract and the definition, but not layout', async () => {
    const digestWith = async (files) => {
      const project = new ScratchProject({ ...SERVER, ...files });
      await project.cli('build');
      return manifestOf(project).tools[0].digest;
    };
    const served = (more) => snapshot(definition('remove', { path: 'string' }, more));
    const [first, laidOut, moved, reworded] = await Promise.all([
      digestWith({}),
      digestWith({
        'notes.contracts': `// more\n${NOTES.replaceAll('  ', '\n')}`,
        ...served({ _meta: { 'toolcharter/manifest': {} } }),
      }),
      digestWith({ 'notes.contracts': NOTES.replace('/srv', '/var') }),
      digestWith(served({ description: 'Also mails the note.' })),
    ]);
    expect(laidOut).toEqual(first);
    expect([moved.contract === first.contract, moved.definition === first.definition]).toEqual([false, true]);
    expect([reworded.contract === first.contract, reworded.definition === first.definition]).toEqual([true, false]);
  });
});

describe('a signature', () => {
  const verified = (project, key = 'key.pub') => project.cli('verify', 'generated/manifest.json', '--key', key);

  it('is Ed25519 over canonical JSON, and stands until the manifest changes', async () => {
    const project = new ScratchProject({ ...SERVER, ...keys() });
    await project.cli('build', '--sign', 'key.pem');
    const { signature, ...body } = manifestOf(project);
    expect(body).toMatchObject({
      verifiedAt: expect.stringMatching(/^\d{4}-.*Z$/),
      policies: [{ name: 'recommended' }],
    });
    expect(
      verify(null, Buffer.from(canonicalJson(body)), project.read('key.pub'), Buffer.from(signature.value, 'base64')),
    ).toBe(true);

    project.write({ 'generated/manifest.json': `\ufeff${JSON.stringify({ signature, ...body })}\r\n` });
    expect([(await project.cli('build', '--check')).exit, (await project.cli('build')).exit]).toEqual([0, 0]);
    expect((await verified(project)).exit).toBe(0);
    const rebuilt = await project.write({ 'notes.contracts': NOTES.replace('/srv', '/var') }).cli('build');
    expect(rebuilt.stderr).toContain('no longer signed');
    expect(await verified(project)).toMatchObject({ exit: 1, stderr: expect.stringContaining('it is not signed') });
  });

  it('covers every part of the file', async () => {
    const project = new ScratchProject({ ...SERVER, ...keys(), 'other.pub': keys()['key.pub'] });
    await project.cli('build', '--sign', 'key.pem');
    expect((await verified(project, 'other.pub')).exit).toBe(1);
    const text = project.read('generated/manifest.json');
    for (const [from, to] of [
      ['"approval": true', '"approval": false'],
      ['"verifiedAt": "2', '"verifiedAt": "3'],
      ['"approval": true', '"approval": false, "approval": true'],
      ['"commit": null', '"commit": 1e999'],
      ['"algorithm"', '"signedBy": "security", "algorithm"'],
      ['"value": "', '"value": "!'],
      ['{', ''],
    ]) {
      project.write({ 'generated/manifest.json': text.replace(from!, to!) });
      expect((await verified(project)).exit, to).toBe(1);
    }
  });

  it.each([
    ['missing.pem', 'cannot be read: no such file or directory'],
    ['key.pub', 'is not a private key'],
    ['key.pem', 'is not an Ed25519 key'],
  ])('is not made with %s', async (key, message) => {
    const project = new ScratchProject({ ...SERVER, ...keys('ed448') });
    expect(await project.cli('build', '--sign', key)).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining(message),
    });
    expect(existsSync(join(project.dir, 'generated'))).toBe(false);
  });
});
