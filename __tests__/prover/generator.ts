// Random types with constraints, and values to try them on. The grammar follows the language, not the prover: it uses
// every member and built-in, nests `and`, `or` and `not` freely, and keeps the pairs that are hard.
import fc from 'fast-check';

const pick = <T>(...values: T[]) => fc.constantFrom(...values);
const quote = (value: unknown) => JSON.stringify(value);
const listOf = (values: fc.Arbitrary<unknown>) => fc.uniqueArray(values, { minLength: 1, maxLength: 3 }).map(quote);
const joined = (parts: string[], maxLength: number, separator = '') =>
  fc.array(pick(...parts), { maxLength }).map((chosen) => chosen.join(separator));

/** Fills a template with one value of each arbitrary. */
function text(fixed: TemplateStringsArray, ...holes: (fc.Arbitrary<unknown> | string)[]) {
  const parts = holes.map((hole) => (typeof hole === 'string' ? fc.constant(hole) : hole));
  return fc.tuple(...parts).map((values) => String.raw({ raw: fixed }, ...values));
}

const order = pick('<', '<=', '>', '>=', '=', '!=');
const size = pick(0, 1, 2, 3, 5, 8, 20, 40);
const whole = pick(-5, 0, 1, 2, 3, 10, 11, 100);
const real = fc.oneof(whole, pick(-0.5, 0.25, 0.5, 2.5, 99.9));
const word = pick('a', 'b', 'ab', 'ba', '-', 'A', 'x-', '0', 'k', 'é', '😀', 'i', 'σ');

const regexPiece = text`${pick('a', 'b', 'k', '-', '[a-z]', '[^a]', '\\d', '\\w', '\\s', '.', '(a|b)', '(ab)', '\\pL', '😀')}${pick('', '', '*', '+', '?', '{2}', '{1,3}')}`;
const regexBody = fc.array(regexPiece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(''));
export const regex = text`${pick('', '', '', '(?i)', '(?m)', '(?s)')}${pick('^', '^', '', '\\b')}${regexBody}${pick('$', '$', '', '\\b', '|^b')}`;

const numberTests = (x: string, bound: fc.Arbitrary<number>) => [
  text`${x} ${order} ${bound}`,
  text`${bound} ${order} ${x}`,
  text`${pick('min', 'max')}(${x}, ${bound})`,
  text`${x} in ${listOf(bound)}`,
];

const textTests = (x: string, part = word, pattern = regex) => [
  text`${x}.${pick('ends_with', 'contains')}(${part.map(quote)})`,
  text`${x}.lowercase.${pick('starts_with', 'ends_with', 'contains')}(${part.map((value) => quote(value.toLowerCase()))})`,
  text`${x}.length ${order} ${size}`,
  text`${x}.matches(${pattern.map(quote)})`,
];

const stringTests = (x: string) => [
  ...textTests(x),
  text`${x}.starts_with(${word.map(quote)})`,
  text`${x}.uppercase = ${word.map((value) => quote(value.toUpperCase()))}`,
  text`one_of(${x}, ${listOf(word)})`,
  text`max_length(${x}, ${size})`,
  text`not_option(${x})`,
];

const root = pick('/srv', '/srv/notes', '/srv/notes/', '/srv/a/..', '/tmp', '/', '.', 'docs', '..');
const pathTests = (x: string) => [
  ...Array.from({ length: 3 }, () => text`${x}.within(${root.map(quote)})`),
  text`${x}.extension in ${listOf(pick('.md', '.sh', '.txt', ''))}`,
  text`${x}.name ${pick('=', '!=', 'starts_with', 'contains')} ${pick('a.md', '.', 'notes', '.env').map(quote)}`,
  text`${x} ${pick('=', '!=')} ${pick('/srv/a.md', '/srv/notes', 'docs/a').map(quote)}`,
  fc.oneof(
    ...textTests(x, pick('..', '.md', '/', 'notes', '\\'), pick('^/srv/', '^/srv/[a-z/]+$', '^[\\w.]+$', '\\.md$')),
  ),
];

const host = pick('a.example', 'b.example', 'api.a.example', 'x.api.a.example');
const urlTests = (x: string) => [
  ...Array.from(
    { length: 2 },
    () =>
      text`hosts(${x}, ${listOf(fc.oneof(host, pick('*.a.example', '*.api.a.example', '*.a.example', 'no/host')))})`,
  ),
  text`${x}.scheme ${pick('=', '!=')} ${pick('https', 'http', 'ftp').map(quote)}`,
  text`${x}.host ${pick('=', '!=', 'contains')} ${host.map(quote)}`,
  text`${x}.host.ends_with(${pick('.a.example', 'a.example', '.example').map(quote)})`,
  text`${x}.port ${order} ${pick(80, 443, 1024, 8443)}`,
  text`${x}.path ${pick('=', 'starts_with')} ${pick('/', '/x', '/x/y').map(quote)}`,
  text`${x} starts_with "${fc.oneof(pick('https://'), text`${pick('https', 'http')}://${host}${pick('', '/x', '/x/y/', ':8443')}`)}"`,
  fc.oneof(...textTests(x, pick('@', '?', 'a.example'), pick('^https://', '^https://a\\.example/[a-z]*$'))),
];

const sqlTests = (x: string) => [
  text`SelectOnly(${x})`,
  text`tables(${x}, ${listOf(pick('notes', 'users', 'Notes', 'app.logs'))})`,
  text`forbidden(${x}, ${listOf(pick('drop', 'DELETE', 'union', 'drop table'))})`,
  fc.oneof(
    text`max_length(${x}, ${pick(30, 100)})`,
    text`${x}.lowercase.starts_with("select")`,
    text`${x}.contains(";")`,
  ),
];

export const anyText = joined(
  ['a', 'b', 'A', 'B', 'x', '-', '0', ' ', '\n', 'k', 'K', '\u212a', 'é', 'İ', 'Σ', '😀', '\ud83d', 'aaaaaaaaaa'],
  4,
);
const anyNumber = fc.tuple(real, pick(0, 0, 1, -1, 0.01, -0.01, 1000)).map(([value, step]) => value + step);
const anyPath = text`${pick('/', '/', '/srv/', '/srv/notes/', '', 'docs/', '~')}${joined(
  ['srv', 'notes', 'docs', 'tmp', 'a', 'a.md', 'b.SH', '.env', '..', '..', '.', '', 'notes-old', 'x\\..\\..', 'n\0'],
  3,
  '/',
)}`;
const anyUrl = text`${pick('https://', 'https://', 'https://', 'http://', 'HTTPS://', 'ftp://', 'x://', 'https:/', '')}${pick('', '', '', '', 'u@', 'a.example@')}${fc.oneof(
  host,
  pick('A.example', 'xa.example', 'c.a.example', 'a.example.', '1.2'),
)}${pick('', '', '', ':443', ':80', ':8443', ':22')}${pick('', '/', '/x', '/x/y', '/xy', '/x/../z', '/x?q', '/a b')}`;
const table = pick('notes', 'users', 'app.logs', 'other');
const anySql = fc.oneof(
  text`${pick('SELECT', 'select')} ${pick('*', '1 AS drop', 'pg_sleep(1)')} FROM ${table}${pick('', ';', ', users', ' UNION SELECT 1', '; SELECT 1')}`,
  text`${pick('DELETE FROM', 'DROP TABLE', 'DROP VIEW', 'TABLE')} ${table}`,
  pick('select 1', '', 'select nothing at all', "DO 'x'"),
);
const anyScalar = fc.oneof(anyText, anyNumber, pick(null, true, false));

export const CAPABILITY = 'capability Host { limit: int floor: int }';

/** What a host might supply, by the names that the conditions use. */
export const hosts = fc.record({
  'Host.limit': whole,
  'Host.floor': whole,
  'user.level': real,
  'user.admin': fc.boolean(),
  'user.owns': fc.boolean(),
  'user.ids': fc.array(whole),
  'user.role': pick('a', 'b', 'c'),
});

interface Family {
  /** As a constraint declares its argument. */
  readonly argument: string;
  /** As a parameter is declared. `#` is where the constraint is bound. */
  readonly types: string[];
  readonly tests: fc.Arbitrary<string>[];
  readonly values: fc.Arbitrary<unknown>;
}

const alone = (type: string) => [`${type} #`, `${type} #`, `${type} #`, `${type} | null #`];
const lists = (values: fc.Arbitrary<unknown>) => fc.array(values, { maxLength: 3 });
const record = (n: fc.Arbitrary<unknown>, s: fc.Arbitrary<unknown>) =>
  fc.record({ n, s }, { requiredKeys: [], noNullPrototype: true });

export const FAMILIES: Record<string, Family> = {
  integers: {
    argument: 'int',
    types: [...alone('int'), '1 | 2 | 3 #'],
    tests: numberTests('x', real),
    values: fc.option(anyNumber),
  },
  reals: {
    argument: 'number',
    types: [...alone('number'), 'int #'],
    tests: numberTests('x', real),
    values: fc.option(anyNumber),
  },
  strings: {
    argument: 'string',
    types: [...alone('string'), '"a" | "ab" | "-" #'],
    tests: stringTests('x'),
    values: fc.option(anyText),
  },
  paths: { argument: 'Path', types: alone('Path'), tests: pathTests('x'), values: fc.option(anyPath) },
  URLs: { argument: 'URL', types: alone('URL'), tests: urlTests('x'), values: fc.option(anyUrl) },
  SQL: { argument: 'SqlQuery', types: alone('SqlQuery'), tests: sqlTests('x'), values: fc.option(anySql) },
  lists: {
    argument: 'string[]',
    types: [
      'string[] #',
      'string[] @ not_option #',
      'string[] @ max_length(2) #',
      'string[] @ max_items(1) #',
      '("a" | "b")[] #',
    ],
    tests: [
      text`x.length ${order} ${pick(0, 1, 2, 3)}`,
      text`x.contains(${word.map(quote)})`,
      text`max_items(x, ${pick(0, 1, 2)})`,
      text`${word.map(quote)} in x`,
    ],
    values: lists(fc.oneof(word, anyText)),
  },
  objects: {
    argument: '{ n?: number, s?: string }',
    types: [
      '{ n: int, s: string } #',
      '{ n?: int, s: string } #',
      '{ n?: number @ min(0), s?: string } #',
      '{ n: int } #',
    ],
    tests: [
      ...numberTests('x.n', whole),
      fc.oneof(...stringTests('x.s')),
      text`x.${pick('n', 's')} ${pick('=', '!=')} null`,
    ],
    values: record(anyNumber, anyText),
  },
  'run-time values': {
    argument: 'int',
    types: ['int #'],
    tests: [
      fc.oneof(...numberTests('x', whole)),
      text`${pick('x', 'Host.floor', '3')} ${order} Host.limit`,
      text`x ${order} ${pick('Host.floor', 'user.level')}`,
      pick('user.admin', 'user.owns(x)', 'x in user.ids', 'user.role = "a"', 'user.role.starts_with("b")'),
    ],
    values: anyNumber,
  },
  json: {
    argument: 'json',
    types: ['json #', 'json #', '{} #', 'string | int #'],
    tests: [
      text`${pick('x', 'x.n', 'x.length')} ${order} ${whole}`,
      text`${pick('x', 'x.s', 'x.n.s')} ${pick('=', '!=', 'starts_with', 'contains')} ${word.map(quote)}`,
      text`${pick('x', 'x.s', 'x.n')} in ${listOf(pick<unknown>(null, true, 1, 'a'))}`,
      text`x.n ${order} x.s`,
      pick('x.s'),
    ],
    values: fc.oneof(
      anyScalar,
      lists(word),
      record(fc.oneof(anyScalar, record(anyNumber, word)), fc.oneof(anyScalar, word)),
    ),
  },
};

export function conditionOver(tests: fc.Arbitrary<string>[], depth: number): fc.Arbitrary<string> {
  const test = fc.oneof(...tests);
  if (depth === 0) return test;
  const inner = conditionOver(tests, depth - 1);
  return fc.oneof(
    test,
    text`not (${inner})`,
    text`(${inner} and ${inner})`,
    text`(${inner} and ${inner})`,
    text`(${inner} or ${inner})`,
  );
}

export interface Side {
  readonly type: string;
  readonly condition: string;
}

/** Half the pairs are unrelated. In the others, as in a pull request, one side is the other with a part added. */
export function pairsOf({ types, tests }: Family): fc.Arbitrary<[Side, Side]> {
  const side = fc.record({ type: pick(...types), condition: conditionOver(tests, 2) });
  const edited = fc.tuple(side, conditionOver(tests, 1), pick('and', 'or'), fc.boolean(), fc.boolean());
  return fc.oneof(
    fc.tuple(side, side),
    edited.map(([before, more, operator, isFirst, isUndone]): [Side, Side] => {
      const parts = isFirst ? [more, before.condition] : [before.condition, more];
      const after = { ...before, condition: parts.join(` ${operator} `) };
      return isUndone ? [after, before] : [before, after];
    }),
  );
}
