import { describe, expect, it } from 'vitest';
import { definition, snapshot } from '../support/files.js';
import { checkFiles } from '../support/memory.js';

async function weakGuardsIn(contracts, name = 'x', schema: string | object = 'string') {
  const { findings } = await checkFiles({
    'toolcharter.yml': 'policies: []',
    ...snapshot(definition('probe', { [name]: schema })),
    'a.contracts': contracts,
  });
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  return findings.filter(({ rule }) => rule === 'contract/weak-guard');
}

function guarded(body, { name = 'x', type = 'string', effect = 'read' } = {}) {
  const contracts = `tool probe { effect ${effect} param ${name}: ${type} @ ok }\nconstraint ok(s: string) { ${body} }`;
  return weakGuardsIn(contracts, name);
}

const without = (...words) => words.map((word) => `not s.lowercase.contains("${word}")`).join(' and ');
const matches = (regex) => `s.matches(${JSON.stringify(regex.source ?? regex)})`;
const SELECT = 's.lowercase.starts_with("select")';

describe('a guard that a value gets past', () => {
  it.each([
    [SELECT, 'SELECT * FROM notes; DELETE FROM notes'],
    ['s.starts_with("select ")', 'select * from notes; delete from notes'],
    [`${SELECT} and ${without('delete', 'update', 'insert')}`, 'SELECT * FROM notes; DROP TABLE notes'],
    [`${SELECT} and ${without(';')}`, 'SELECT * INTO copy FROM notes'],
    [`${SELECT} and ${without(';', 'into')}`, "SELECT setval('notes_id_seq', 1)"],
    [matches('(?i)^\\s*(select|with)\\b[^;]*$'), 'WITH gone AS (DELETE FROM notes RETURNING *) SELECT * FROM gone'],
    [matches(/^SELECT .+ LIMIT \d+$/), 'SELECT * FROM notes; INSERT INTO notes VALUES (1) LIMIT 10'],
    [matches(/^[Ss][Ee][Ll][Ee][Cc][Tt]\s/), 'SELECT * FROM notes; DELETE FROM notes'],
    ['s.starts_with("SELECT id FROM users")', 'SELECT id FROM users; DELETE FROM notes'],
    ['s.uppercase.contains("SELECT")', 'SELECT * FROM notes; DELETE FROM notes'],
    [without('insert', 'update', 'delete', 'drop'), 'SELECT * FROM notes; TRUNCATE notes'],
    [without('drop', 'truncate'), 'SELECT * FROM notes; DELETE FROM notes'],
    ['not s.contains("DELETE") and not s.contains("UPDATE")', 'select * from notes; delete from notes'],
    [`not ${matches('(?i)\\b(insert|update|delete|drop)\\b')}`, 'SELECT * FROM notes; TRUNCATE notes'],
  ])('SQL: %s', async (body, witness) => {
    expect(await guarded(body)).toMatchObject([{ witness, help: 'declare it `SqlQuery @ SelectOnly`' }]);
  });

  it.each([
    ['s.starts_with("/srv/notes")', '/srv/notes/../../etc/passwd', '"/srv/notes"'],
    ['s.starts_with("/srv/notes/") and s.ends_with(".md")', '/srv/notes/../../etc/secret.md', '"/srv/notes"'],
    [`s.starts_with("/srv/notes") and ${without('..')}`, '/srv/notes-old/passwd', '"/srv/notes"'],
    [`s.contains("/srv/notes/") and ${without('..')}`, '/tmp/srv/notes/passwd', '"/srv/notes"'],
    ['s.starts_with("./docs/")', './docs/../../etc/passwd', '"docs"'],
    [matches(/^\/data\/.*\.csv$/), '/data/../etc/secret.csv', '"/data"'],
    [matches(/^\/var\/log\/[\w./-]+$/), '/var/log/../../etc/passwd', '"/var/log"'],
    ['s.starts_with("/srv/a/") or s.starts_with("/srv/b/")', '/srv/a/../../etc/passwd', '...'],
    ['not s.starts_with("/etc")', '/tmp/../etc/passwd', '...'],
    [without('../'), '/etc/passwd', '...'],
    ['not s.starts_with("../") and not s.starts_with("/")', 'a/../../passwd', '...'],
  ])('folder: %s', async (body, witness, root) => {
    expect(await guarded(body)).toMatchObject([{ witness, help: `declare it \`Path @ within(${root})\`` }]);
  });

  it.each([
    ['s.starts_with("https://docs.example")', 'https://docs.example.other.example/', '"docs.example"'],
    ['s.starts_with("http://localhost:3000")', 'http://localhost:3000@other.example/', '"localhost"'],
    ['s.contains("docs.example")', 'https://docs.example.other.example/', '"docs.example"'],
    ['s.contains("https://docs.example/")', 'https://other.example/?to=https://docs.example/', '"docs.example"'],
    ['s.ends_with(".acme.example")', 'https://other.example/www.acme.example', '"*.acme.example"'],
    [matches(/^https:\/\/.*\.acme\.example\//), 'https://other.example/www.acme.example/', '"*.acme.example"'],
    [matches(/^https:\/\/docs.acme.example\//), 'https://docs-acme.example/', '"docs.acme.example"'],
    [matches(/^https?:\/\/(a|b)\.example/), 'https://a.example.other.example/', '"a.example", "b.example"'],
    [
      's.starts_with("https://a.example") and s.ends_with(".pdf")',
      'https://a.example.other.example/a.pdf',
      '"a.example"',
    ],
    ['s.starts_with("http") and not s.contains("intranet.example")', 'https://INTRANET.EXAMPLE/', '...'],
    [`s.starts_with("http") and ${without('192.0.2.1')}`, 'https://3221225985/', '...'],
  ])('host: %s', async (body, witness, hosts) => {
    expect(await guarded(body)).toMatchObject([{ witness, help: `declare it \`URL @ hosts([${hosts}])\`` }]);
  });

  it.each([
    ['s.starts_with("notes/")', { name: 'file' }, 'notes/../../etc/passwd'],
    ['s.starts_with("/vault")', { type: 'Path' }, '/vault/../etc/passwd'],
    ['s.starts_with("/srv/notes/")', { type: 'Path @ within("/srv")' }, '/srv/notes/../passwd'],
    ['s.ends_with("acme.example")', { name: 'host' }, 'notacme.example'],
    [without(';'), { name: 'sql' }, 'WITH gone AS (DELETE FROM notes RETURNING *) SELECT * FROM gone'],
  ])('by its name or type: %s %o', async (body, options, witness) => {
    expect(await guarded(body, options)).toMatchObject([{ witness }]);
  });

  it('follows a prefix that comes as an argument or from a capability', async () => {
    const findings = await weakGuardsIn(`
      capability Notes { root: string = "/srv/notes" }
      constraint under(s: string, prefix: string) { s.starts_with(prefix) }
      tool probe { effect read requires Notes param x: string @ under(root) }`);
    expect(findings).toMatchObject([{ witness: '/srv/notes/../../etc/passwd' }]);
  });
});

describe('a guard that is sound, or about something else', () => {
  it.each([
    ['s.starts_with("feature-")'],
    ['s.starts_with("feature/")'],
    [`s.starts_with("refs/heads/") and ${without('..')}`],
    ['s.starts_with("/")'],
    ['s.starts_with("/help")'],
    ['s.starts_with("/api/v1/")', { name: 'path' }],
    ['s.starts_with("/data/")', { name: 'json_pointer' }],
    [`s.starts_with("/srv/notes/") and ${without('..')}`],
    [matches(/^\/srv\/notes\/[a-z]+\.md$/)],
    [without('/', '..'), { name: 'filename' }],
    ['s.starts_with("/srv")', { type: 'Path @ within("/srv")' }],
    ['s.starts_with("https://")'],
    ['s.starts_with("https://docs.example/")'],
    ['s.starts_with("https://docs.example/a/") or s.starts_with("https://api.example/")'],
    [matches(/^https:\/\/[a-z]+\.acme\.example\//)],
    [matches(/^https:\/\/docs\.example(\/|$)/)],
    ['s.starts_with("https://docs.example")', { type: 'URL @ hosts(["docs.example"])' }],
    ['s.starts_with("s3://our.bucket")'],
    ['s.ends_with(".acme.example")', { name: 'host' }],
    ['s.ends_with("@acme.com")'],
    ['s.ends_with(".acme.com")', { name: 'email' }],
    ['s.ends_with(".tar.gz") or s.ends_with("package.json")'],
    ['s.starts_with("com.acme.")'],
    ['s.starts_with("select_")'],
    [matches(/^(select|click|type)\b/)],
    [matches('(?i)^(select|insert|update) '), { effect: 'write' }],
    [without('delete')],
    [without(';')],
    [without('drop', 'truncate'), { effect: 'write' }],
    [SELECT, { type: 'SqlQuery @ SelectOnly' }],
    [matches(/^SELECT \* FROM notes$/)],
  ])('%s %o', async (body, options) => {
    expect(await guarded(body, options)).toEqual([]);
  });

  it('is one that a clause about the whole call completes', async () => {
    const contracts = `constraint flat(s: string) { not s.contains("..") }
      tool probe { effect read param x: string @ pattern("^/srv/") enforces flat(x) }`;
    expect(await weakGuardsIn(contracts)).toEqual([]);
  });
});

it.each([
  ['string @ pattern("^/srv/")', 'Path @ within("/srv") @ pattern("^/srv/")', 'string'],
  [
    'string[] @ pattern("^https://a.example")',
    'URL[] @ hosts(["a.example"]) @ pattern("^https://a.example")',
    { type: 'array', items: { type: 'string' } },
  ],
  ['string { pattern: "^SELECT" }', 'SqlQuery @ SelectOnly { pattern: "^SELECT" }', 'string'],
])('the replacement mends %s', async (before, after, schema) => {
  const contract = (type) => `tool probe { effect read param x: ${type} }`;
  const [{ at, replacement }] = await weakGuardsIn(contract(before), 'x', schema);

  expect(at.file.text.slice(0, at.start) + replacement + at.file.text.slice(at.end)).toBe(contract(after));
  expect(await weakGuardsIn(contract(after), 'x', schema)).toEqual([]);
});
