import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { KEYWORDS } from '../src/language/keywords.js';
import { printBinding, printExpression, printType } from '../src/model/print.js';
import { textOf } from '../src/model/source.js';
import { bindingsWithin } from '../src/model/type.js';
import { definition, snapshot } from './support/files.js';
import { checkFiles, findingsIn, programOf, typeOf } from './support/memory.js';

async function problemsIn(text: string) {
  return (await programOf(text)).problems.map(({ rule, at, help }) => ({ rule, at: textOf(at), help }));
}

describe('syntax', () => {
  it('is highlighted by the same keywords', () => {
    const { patterns } = JSON.parse(readFileSync('editors/vscode/contracts.tmLanguage.json', 'utf8'));
    expect(new Set(patterns[1].match.match(/(?<!\\)\b\w+/g))).toEqual(new Set(KEYWORDS));
  });

  it.each(KEYWORDS)('`%s` can name a tool, a parameter and a field', async (word) => {
    const { contracts, problems } = await programOf(`tool ${word} { param ${word}: { ${word}?: int } effect read }`);
    expect(problems).toEqual([]);
    expect(contracts.get('.')).toMatchObject([
      { name: word, params: [{ name: word, type: { fields: [{ name: word }] } }] },
    ]);
  });

  it.each(KEYWORDS.filter((word) => !['not', 'true', 'false', 'null'].includes(word)))(
    '`%s` can name a variable',
    async (word) => {
      expect(
        await problemsIn(`constraint c(${word}: string) { ${word} contains ${word} and ${word}.length > 0 }`),
      ).toEqual([]);
    },
  );

  it.each([
    ['not n in [1] or n > 2 and n < 4', 'not n in [1] or n > 2 and n < 4'],
    ['(n = 1 or n = 2) and not (n = -1.5e1 and true)', '(n = 1 or n = 2) and not (n = -15 and true)'],
    ['((n >= 0))', 'n >= 0'],
  ])('keeps the precedence of %s', async (written, lowered) => {
    const { constraints } = await programOf(`constraint c(n: number) { ${written} }`);
    expect(printExpression(constraints[0].body)).toBe(lowered);
  });

  it('reads the three spellings of a binding alike', async () => {
    const library = 'constraint reads(q: SqlQuery) { SelectOnly(q) }';
    const spellings = [
      'SqlQuery @ reads @ tables(["a"])',
      'SqlQuery { constraint: reads  tables: ["a"] }',
      'reads { constraint: tables(["a"]) }',
    ];
    for (const spelling of spellings) {
      expect(bindingsWithin(await typeOf(spelling, library)).map(printBinding)).toEqual(['reads', 'tables(["a"])']);
    }
  });

  it.each(['("a" | "b")[] | null', '{ id: int, "x-y"?: string[][] }', '1 | true | Path'])(
    'reads the type %s',
    async (type) => {
      expect(printType(await typeOf(type))).toBe(type);
    },
  );

  it('gives `///` comments to the next declaration', async () => {
    const { contracts } = await programOf('/// One.\r\n/// Two.\r\ntool a { // no\n /// Size.\n param n: int }');
    expect(contracts.get('.')).toMatchObject([{ doc: 'One.\nTwo.', params: [{ doc: 'Size.' }] }]);
  });

  it.each([
    ['tool get-sum {}', '-', 'double quotes'],
    ['constraint c(n: int) { n == 1 }', '==', 'single `=`'],
    ['constraint c(n: int) { n > 1 && n < 3 }', '&&', '`and`'],
    ['tool “a” {}', '“', 'straight double quotes'],
    ['tool a { param x: string @ pattern("\\d") }', '"\\d"', 'backslash'],
    ['tool "a {}', '"a {}', 'add `"`'],
    ['tool a {} /* rest', '/*', '`*/`'],
    ['tol a {}', 'tol', 'did you mean `tool`?'],
  ])('words the error in %s', async (text, at, help) => {
    expect(await problemsIn(text)).toEqual([{ rule: 'contract/syntax', at, help: expect.stringContaining(help) }]);
  });

  it('keeps the declarations round a broken one, and raises nothing for its uses', async () => {
    const { contracts, problems } = await programOf(
      'tool a { param x: short }\nconstraint short(s: string) { s. }\ntool b { effect read }',
    );
    expect(problems.map(({ rule }) => rule)).toEqual(['contract/syntax']);
    expect(contracts.get('.')).toMatchObject([
      { name: 'a', broken: true },
      { name: 'b', broken: false },
    ]);
  });
});

describe('types', () => {
  it.each([
    ['tool a { param x: string @ within("/srv") }', 'within("/srv")'],
    ['tool a { param x: json @ max_length(1) }', 'max_length(1)'],
    ['tool a { param x: string | int @ min(1) }', 'min(1)'],
    ['tool a { param x: URL @ hosts("a.example") }', '"a.example"'],
    ['tool a { param x: string @ max_length(1.5) }', '1.5'],
    ['tool a { param x: Path @ within }', 'within'],
    ['constraint c(n: int) { n }', 'n'],
    ['constraint c(n: int) { n = "1" }', 'n = "1"'],
    ['constraint c(s: string) { s < "b" }', 's < "b"'],
    ['constraint c(s: string) { "a" in s }', 's'],
    ['constraint c { tool_output.sensitivity = "HIGH" }', 'tool_output.sensitivity = "HIGH"'],
    ['sensitivity_level A > B\nconstraint c { A > LOW }', 'A > LOW'],
    ['capability C { root: Path = 1 }', '1'],
    ['policy p { all tools enforce not_option }', 'not_option'],
  ])('refuses %s', async (text, at) => {
    expect(await problemsIn(text)).toMatchObject([{ rule: 'contract/type', at }]);
  });

  it.each([
    ['constraint c(s: string) { s.host = "a" }', 'declare the value as `URL`'],
    ['constraint c(s: string) { s.lenght > 1 }', 'did you mean `length`?'],
    ['constraint c(o: { id: int, name: string }) { o.nane = "" }', 'did you mean `name`?'],
    ['tool a { param x: integer }', 'did you mean `int`?'],
    ['tool a { requires human_aproval }', 'did you mean `human_approval`?'],
    ['policy p { all params require effect(read) }', 'write `tool.effect`'],
    ['policy p { all tool require true }', 'did you mean `tools`?'],
  ])('helps with %s', async (text, help) => {
    expect(await problemsIn(text)).toMatchObject([{ rule: 'contract/unknown-name', help }]);
  });

  it("reports all of a tool's errors at once", async () => {
    const problems = await problemsIn('tool a { effect reed  param x: strng  param y: nt  sensitivity HIHG }');
    expect(problems.map(({ at }) => at).toSorted()).toEqual(['HIHG', 'nt', 'reed', 'strng']);
  });
});

describe('names', () => {
  const limit = (n: number) => `constraint limit(n: int) { n <= ${n} }`;
  const TOOL =
    'tool a { effect read param n: int @ limit }\ntest "which" { accepts a { "n": 1 } rejects a { "n": 2 } }';
  const SERVERS = {
    'one/mcp-tools.json': { tools: [definition('a', { n: 'integer' })] },
    'two/mcp-tools.json': { tools: [] },
  };

  it.each([
    ['its file before its server', { 'one/a.contracts': `${TOOL}\n${limit(1)}`, 'one/b.contracts': limit(9) }],
    [
      'its server before a library',
      { 'one/a.contracts': TOOL, 'one/b.contracts': limit(1), 'lib.contracts': limit(9) },
    ],
    ['a library from anywhere', { 'one/a.contracts': TOOL, 'two/lib.contracts': limit(1) }],
    [
      'a required capability before another',
      {
        'one/a.contracts': `${TOOL.replace('read', 'read requires Small')}\ncapability Small { ${limit(1)} }\ncapability Large { ${limit(9)} }`,
      },
    ],
  ])('finds %s', async (_, files) => {
    expect(await findingsIn({ ...SERVERS, ...files })).toEqual([]);
  });

  it("does not see into another server's file that has tools", async () => {
    const files = {
      ...SERVERS,
      'one/a.contracts': TOOL,
      'two/mcp-tools.json': { tools: [definition('b')] },
      'two/b.contracts': `tool b { effect read }\n${limit(1)}`,
    };
    expect(await findingsIn(files)).toEqual(['contract/unknown-name a']);
  });

  it('refuses a scale that reverses the default one', async () => {
    expect(await problemsIn('sensitivity_level LOW > X > HIGH')).toMatchObject([{ rule: 'contract/clause' }]);
  });

  it('lets a declared scale replace the default one whole', async () => {
    expect(await problemsIn('sensitivity_level HIGH > NONE\ntool a { sensitivity LOW }')).toMatchObject([
      { rule: 'contract/unknown-name', at: 'LOW' },
    ]);
    expect(await problemsIn('sensitivity_level A > B\ntool a { sensitivity LOW }')).toEqual([]);
  });

  it.each([
    'sensitivity HIGH = LOW',
    'type Path = string',
    'type A = int\ntype A = int',
    'tool a {}\ntool "a" {}',
    'tool a { param x: int param x: int }',
  ])('refuses the redefinition in %s', async (text) => {
    expect(await problemsIn(text)).toMatchObject([{ rule: 'contract/duplicate' }]);
  });

  it("holds a constraint's argument to the constraints of its declared type", async () => {
    const text = `type Branch = string @ not_option
      constraint short(b: Branch) { b.length < 5 }
      tool a { effect read param b: string @ short }
      test "t" { accepts a { "b": "x" } rejects a { "b": "-x" } }`;
    expect((await checkFiles({ ...snapshot(definition('a', { b: 'string' })), 'a.contracts': text })).findings).toEqual(
      [],
    );
  });
});
