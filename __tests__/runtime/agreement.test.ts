import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CONTRACTS_ONLY, installedProject, node, tsc } from './support.js';

const LIBRARY = `
  constraint short(s: string) { s.length < 3 or s.lowercase.starts_with("select") }
  constraint note(p: Path) { p.within("/toolcharter-test/notes") and not p.extension in [".sh"] }
  constraint pair(v: json) { v.length = 2 or v.id = 1 }
  constraint differ(a: json, b: json) { a != b }
  type Branch = string @ not_option @ max_length(4)
  constraint branches(all: Branch[]) { all.length > 0 }`;

const TEXTS = ['', 'a', '-a', 'abcde', '\u{1F600}\u{1F600}', '__proto__'];
const NUMBERS = [0, -1, 2, 3, 1.5, 1e21];
const PATHS = ['a.md', 'a.SH', '../x', 'b/../a', 'b//c/', '..\\x', 'a\0'].map(
  (end) => `/toolcharter-test/notes/${end}`,
);
const URLS = ['https://a.example/x', 'http://b.a.example', 'https://a.example@evil.example', 'file:///a.example', 'a'];
const QUERIES = ['select 1', 'select * from notes', 'select * from keys', 'commit; drop table notes', 'selec'];
const DOCUMENTS = [{ id: 1 }, { id: 'a' }, {}, [1, 2], null, true];

/** A declaration, and values near the edge of what it admits. */
const declared = (values, ...declarations) =>
  fc.constantFrom(...declarations).map((text) => ({ text, value: fc.constantFrom(...values) }));
const leaf = fc.oneof(
  declared(
    TEXTS,
    'string',
    'secret',
    'short',
    'Branch',
    '"a" | "-a"',
    'string @ pattern("^[a-z]+$")',
    'string @ one_of(["", "a"])',
  ),
  declared(NUMBERS, 'int', 'number @ min(0) @ max(2)'),
  declared(PATHS, 'Path', 'note', 'Path @ within("/toolcharter-test/notes/b")'),
  declared(['a/b', 'a/../../b', '~/a', '/a', 'a'], 'Path @ within("a")', 'Path @ within(".")'),
  declared(URLS, 'URL @ hosts(["a.example"])', 'URL @ hosts(["*.a.example"])'),
  declared(QUERIES, 'SqlQuery @ SelectOnly', 'SqlQuery @ tables(["notes"])', 'SqlQuery @ forbidden(["drop"])'),
  declared(DOCUMENTS, 'json', 'pair', 'json("ticket")', 'boolean'),
  declared([[], ['a'], ['-a']], 'branches'),
);
const stray = fc.constantFrom<unknown>(null, 1, 'a', [], {});
const mostly = (value) => fc.oneof({ arbitrary: value, weight: 12 }, stray);

function fields(type) {
  return fc.array(fc.tuple(type, fc.boolean()), { minLength: 1, maxLength: 2 }).map((members: any[]) => ({
    texts: members.map(([{ text }, optional], index) => `f${index}${optional ? '?' : ''}: ${text}`),
    value: fc.tuple(fc.tuple(...members.map(([{ value }]) => mostly(value))), fc.nat(9)).map(([values, change]) => ({
      ...Object.fromEntries(values.map((value, index) => [`f${index}`, value]).slice(change === 8 ? 1 : 0)),
      ...(change === 9 && { more: 1 }),
    })),
  }));
}

const { type } = fc.letrec<any>((tie) => ({
  type: fc.oneof({ maxDepth: 2 }, { arbitrary: leaf, weight: 4 }, tie('list'), tie('nullable'), tie('object')),
  list: tie('object').map(({ text, value }) => ({ text: `${text}[]`, value: fc.array(value, { maxLength: 2 }) })),
  nullable: tie('object').map(({ text, value }) => ({ text: `${text} | null`, value: fc.option(value) })),
  object: fields(tie('type')).map(({ texts, value }) => ({ text: `{ ${texts.join(', ')} }`, value })),
}));

const tool = fc.tuple(fields(type), fc.boolean()).chain(([{ texts, value }, isEnforced]) =>
  fc.array(value, { minLength: 8, maxLength: 8 }).map((calls) => ({
    body: [
      ...texts.map((text) => `param ${text}`),
      ...(isEnforced && texts[1] ? ['enforces differ(f0, f1)'] : []),
    ].join('  '),
    calls,
  })),
);

it('generated validators admit exactly the calls that test blocks accept', async () => {
  const tools = fc.sample(tool, { numRuns: 150, seed: 1 });
  const calls = tools.flatMap(({ calls }, index) => calls.map((values) => [`t${index}`, values]));
  const schema = { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] };
  const project = installedProject({
    ...CONTRACTS_ONLY,
    'json-contracts/ticket.json': { description: 'A ticket.', schema },
    'a.contracts': [LIBRARY, ...tools.map(({ body }, index) => `tool t${index} { ${body} }`)].join('\n'),
    'run.mjs': `
      import { createContractValidator } from './build/a.contracts.js';
      const calls = ${JSON.stringify(calls)};
      console.log(JSON.stringify(calls.map(([name, values]) => createContractValidator(name).check(values, { relativeTo: 'elsewhere' }).length === 0)));`,
  });
  expect(await project.cli('build')).toMatchObject({ exit: 0 });
  const compiled = await tsc(
    project,
    '--strict',
    '--module',
    'nodenext',
    '--outDir',
    'build',
    'generated/a.contracts.ts',
  );
  expect(compiled).toMatchObject({ exit: 0, stdout: '' });
  const verdicts: boolean[] = JSON.parse((await node(project, 'run.mjs')).stdout);
  for (const verdict of [true, false])
    expect(verdicts.filter((other) => other === verdict).length).toBeGreaterThan(200);

  const failuresWith = async (claims) => {
    const tests = calls.map(
      ([name, values], at) => `test "${at}" { ${claims[Number(verdicts[at])]} ${name} ${JSON.stringify(values)} }`,
    );
    const { findings } = await project.write({ 'tests.contracts': tests.join('\n') }).check();
    return findings.filter(({ severity }) => severity === 'error');
  };
  expect(await failuresWith(['rejects', 'accepts'])).toEqual([]);
  expect(await failuresWith(['accepts', 'rejects'])).toHaveLength(calls.length);
});
