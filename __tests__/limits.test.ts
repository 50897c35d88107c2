import { describe, expect, it } from 'vitest';
import { definition, objectSchema, snapshot } from './support/files.js';
import { ScratchProject } from './support/project.js';

const GOOD = { ...snapshot(definition('search')), 'good.contracts': 'tool search { effect read }' };
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

async function checkIn512Megabytes(files) {
  const project = new ScratchProject({ ...GOOD, ...files });
  project.env.NODE_OPTIONS = '--max-old-space-size=512';
  return project.check();
}

describe('a contracts file past a limit', () => {
  it.each<[string, string, () => string]>([
    ['size', 'input/limit', () => '// padding\n'.repeat(1_000_000)],
    ['brackets', 'contract/limit', () => `constraint c(n: int) { ${'('.repeat(5000)}n > 1${')'.repeat(5000)} }`],
    [
      'brackets after stray closing ones',
      'contract/',
      () => `${')'.repeat(5000)} constraint c(n: int) { ${'('.repeat(5000)}n > 1${')'.repeat(5000)} }`,
    ],
    ['negations', 'contract/limit', () => `constraint c(n: int) { ${'not '.repeat(5000)}n > 1 }`],
    ['tokens', 'contract/limit', () => `constraint c(n: int) { ${'n > 1 and '.repeat(700_000)}true }`],
    ['members', 'contract/limit', () => `constraint c(s: string) { s${'.lowercase'.repeat(20_000)} = "" }`],
    ['list dimensions', 'contract/limit', () => `type T = int${'[]'.repeat(20_000)}`],
    [
      'calls, declared inside out',
      'contract/limit',
      () => `constraint c0(n: int) { n > 1 }\n${lines(5000, (i) => `constraint c${i + 1}(n: int) { c${i}(n) }`)}`,
    ],
    [
      'calls, declared outside in',
      'contract/limit',
      () => `${lines(5000, (i) => `constraint c${i}(n: int) { c${i + 1}(n) }`)}\nconstraint c5000(n: int) { n > 1 }`,
    ],
    [
      'types that double',
      'contract/limit',
      () => `type T0 = int\n${lines(60, (i) => `type T${i + 1} = { a: T${i}, b: T${i} }`)}`,
    ],
    [
      'unions that double',
      'contract/limit',
      () => `type T0 = int\n${lines(60, (i) => `type T${i + 1} = T${i} | T${i}`)}`,
    ],
    [
      'one union of many large ones',
      'contract/limit',
      () =>
        `type T0 = int\n${lines(14, (i) => `type T${i + 1} = T${i} | T${i}`)}\ntype U = ${'T14 | '.repeat(20_000)}int`,
    ],
    ['a chain of aliases', 'contract/limit', () => `type T0 = int\n${lines(50_000, (i) => `type T${i + 1} = T${i}`)}`],
    [
      'a chain of scopes',
      'contract/limit',
      () => `scope s0 {}\n${lines(50_000, (i) => `scope s${i + 1} { extends s${i} allows op${i} }`)}`,
    ],
    ['bindings', 'contract/limit', () => `type T = string ${'@ not_option '.repeat(45_000)}`],
    ['choices of scopes', 'contract/limit', () => `scope a {} scope b {} tool t { ${'requires a or b '.repeat(40)} }`],
    ['syntax errors', 'contract/syntax', () => 'tool { }\n'.repeat(200_000)],
    ['unknown names', 'contract/unknown-name', () => lines(50_000, (i) => `type T${i} = Missing${i}`)],
  ])('of %s', async (_, rule, text) => {
    const { exit, findings, stderr } = await checkIn512Megabytes({ 'bad.contracts': text() });
    expect([exit, stderr]).toEqual([1, '']);
    expect(findings).toContainEqual(
      expect.objectContaining({ file: 'bad.contracts', rule: expect.stringContaining(rule) }),
    );
    expect(findings.length).toBeLessThanOrEqual(101);
  });
});

describe('a large file inside the limits', () => {
  it.each<[string, () => string]>([
    ['a long chain of `and`', () => `constraint c(n: int) { ${'n > 1 and '.repeat(10_000)}true }`],
    ['many comments', () => '/// a\n/* b */'.repeat(300_000)],
    ['a long string', () => `constraint c(s: string) { s = "${'\\n'.repeat(3_000_000)}" }`],
    ['many scales', () => lines(40_000, (i) => `sensitivity_level A${i} > B${i}`)],
    ['nesting at the limit', () => `constraint c(n: int) { ${'('.repeat(31)}n > 1${')'.repeat(31)} }`],
  ])('with %s', async (_, text) => {
    expect(await checkIn512Megabytes({ 'large.contracts': text() })).toMatchObject({ exit: 0, findings: [] });
  });
});

describe('a snapshot past a limit', () => {
  const withDefs = (count: number, schemaOf: (next: object) => object) => {
    const $defs = Object.fromEntries(
      Array.from({ length: count }, (_, i) => [`d${i}`, schemaOf({ $ref: `#/$defs/d${i + 1}` })]),
    );
    return {
      tools: [
        definition(
          'search',
          {},
          {
            inputSchema: {
              ...objectSchema({ x: { $ref: '#/$defs/d0' } }),
              $defs: { ...$defs, [`d${count}`]: { type: 'string' } },
            },
          },
        ),
      ],
    };
  };

  it.each<[string, () => string | object]>([
    ['size', () => `{"tools": []${' '.repeat(40_000_000)}}`],
    ['nesting', () => '['.repeat(1_000_000) + ']'.repeat(1_000_000)],
    ['nesting, cut off', () => '['.repeat(1_000_000)],
    ['entries that are no tools', () => `[${'1,'.repeat(1_400_000)}1]`],
    ['values', () => `[${'{},'.repeat(10_000_000)}1]`],
    ['fields that double', () => withDefs(40, (next) => objectSchema({ a: next, b: next }))],
    ['a chain of fields', () => withDefs(5000, (next) => objectSchema({ a: next }))],
    ['a chain of references', () => withDefs(5000, (next) => next)],
    ['a chain of lists', () => withDefs(50_000, (next) => ({ type: 'array', items: next }))],
    [
      'alternatives that double',
      () => withDefs(60, (next) => ({ anyOf: [next, next, objectSchema({ hidden: 'string' })] })),
    ],
  ])('of %s', async (_, content) => {
    const { exit, findings, stderr } = await checkIn512Megabytes({ 'mcp-tools.json': content() });
    expect([exit, stderr]).toEqual([1, '']);
    expect(findings).toContainEqual(
      expect.objectContaining({ file: 'mcp-tools.json', rule: expect.stringMatching(/^input\//) }),
    );
    expect(findings.length).toBeLessThanOrEqual(101);
  });
});

describe('a dense source file', () => {
  const python = (body) => ({
    'notes/pyproject.toml': '[project]\nname = "notes"',
    'notes/server.py': `from mcp.server.fastmcp import FastMCP\nmcp = FastMCP("a")\n@mcp.tool()\ndef find(): pass\n${body}`,
  });
  it.each([
    ['just under the limit is read', 'a=b+c\n'.repeat(165_000), 'drift/no-contract'],
    ['of many classes is refused', 'class a: b\n'.repeat(190_000), 'input/limit'],
    ['of words and few signs is refused', 'a or b or c or d\n'.repeat(400_000), 'input/limit'],
  ])('%s', async (_, body, rule) => {
    const { findings } = await checkIn512Megabytes(python(body));
    expect(findings).toContainEqual(expect.objectContaining({ rule }));
  });
});
