import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PACKS } from '../../src/workspace/generated/packs.js';
import { definition, snapshot } from '../support/files.js';
import { checkFiles, programOf } from '../support/memory.js';
import { ROOT, ScratchProject } from '../support/project.js';

const POLICY_ONLY = { 'toolcharter.yml': 'policies: []\nservers: {}' };

async function found(rule, text, files = {}) {
  const { findings } = await checkFiles({ ...POLICY_ONLY, 'a.contracts': text, ...files });
  return findings.filter((finding) => finding.rule.match(rule));
}

const textAt = ({ at }) => at.file.text.slice(at.start, at.end);

describe('contract/argument', () => {
  it.each([
    ['Path', 'v.within("")', '""', undefined],
    ['Path', 'v.within("~/notes")', '"~/notes"', undefined],
    ['Path', 'v starts_with "../notes"', '"../notes"', undefined],
    ['Path', 'within(v, "/srv/**")', '"/srv/**"', '"/srv"'],
    ['Path', 'not v.extension in [".exe", ".SH"]', '".SH"', '".sh"'],
    ['Path', '".tar.gz" != v.extension', '".tar.gz"', '".gz"'],
    ['URL', 'hosts(v, ["a.example:8080"])', '"a.example:8080"', '"a.example"'],
    ['URL', 'hosts(v, [".a.example"])', '".a.example"', '"*.a.example"'],
    ['URL', 'hosts(v, ["*"])', '"*"', undefined],
    ['URL', 'v.scheme != "HTTP:"', '"HTTP:"', '"http"'],
    ['URL', 'v.host != "A.example"', '"A.example"', '"a.example"'],
    ['URL', 'v.host = "*.a.example"', '"*.a.example"', undefined],
    ['URL', 'v starts_with "a.example"', '"a.example"', undefined],
    ['URL', 'v starts_with "https://a.example/?team=1"', '"https://a.example/?team=1"', undefined],
    ['SqlQuery', 'tables(v, ["notes", "notes, users"])', '"notes, users"', undefined],
    ['SqlQuery', 'forbidden(v, ["drop", ";"])', '";"', undefined],
    ['string', 'not v.lowercase.contains("DROP")', '"DROP"', '"drop"'],
    ['URL', 'outer(v, "https://a.example")', '"https://a.example"', '"a.example"'],
    ['int', 'below(v, 500)', '500', undefined],
  ])('%s: %s', async (type, body, culprit, replacement) => {
    const findings = await found(
      'contract/',
      `constraint c(v: ${type}) { ${body} }
      constraint outer(u: URL, host: string) { inner(u, [host, "b.example"]) }
      constraint inner(u: URL, list: string[]) { hosts(u, list) }
      constraint below(n: int, most: int @ max(100)) { n < most }`,
    );
    expect(findings.map((finding) => [finding.rule, textAt(finding), finding.replacement])).toEqual([
      ['contract/argument', culprit, replacement],
    ]);
  });

  it('covers the arguments of a policy', async () => {
    const findings = await found('contract/', 'policy p { all params with type(URL) enforce hosts(["a.example/"]) }');
    expect(findings.map(textAt)).toEqual(['"a.example/"']);
  });

  it('leaves working constants alone', async () => {
    const text = `constraint a(v: Path) { v.within(".") or v.within("/") or v.extension in ["", ".md"] or v.name = "A" }
      constraint b(v: URL) { v starts_with "https://" or v starts_with "s3://a/b" or v.host in ["", "[::1]", "localhost"] }
      constraint c(v: SqlQuery) { tables(v, ["App.Notes", "\\"a b\\""]) and forbidden(v, ["INTO OUTFILE"]) and v.lowercase != null }`;
    expect(await found('contract/', text)).toEqual([]);
  });
});

describe('test/failed', () => {
  const CONSTRAINTS = `constraint there(p: Path) { p.exists() }
    constraint ordered(a: int, b: int) { a <= b }`;
  const TOOL = `tool t { requires human_approval param a: int param b: int param p?: Path @ within("/srv") @ there enforces ordered(a, b) }`;

  it.each([
    ['{ "a": 1, "b": 2 }', ['rejects']],
    ['{ "a": 2, "b": 1 }', ['accepts']],
    ['{ "a": 1 }', ['accepts']],
    ['{ "a": 1, "b": 2, "c": 3 }', ['accepts']],
    ['{ "a": 1, "b": 2, "p": "/etc" }', ['accepts']],
    ['{ "a": 1, "b": 2, "p": "/srv/a" }', ['accepts', 'rejects']],
  ])('with %s fails %s', async (call, failing) => {
    const findings = await found('.', `test "t" { ${TOOL} accepts t ${call} rejects t ${call} }\n${CONSTRAINTS}`);
    expect(findings.map((finding) => textAt(finding).split(' ')[0])).toEqual(failing);
  });

  it.each([
    ['no tools with effect(exec)', 'tool t { effect write, exec }', ['satisfies']],
    ['warn no tools with effect(exec)', 'tool t { effect write, exec }', ['satisfies']],
    ['no tools with effect(exec)', 'tool t { effect read }', ['violates']],
    ['no tools with effect(exec)', 'tool t { }', ['violates', 'satisfies']],
    ['no tools with effect(exec)', 'tool t { } tool u { effect write, exec }', ['satisfies']],
    ['all tools require description.matches(name)', 'tool "(" { }', ['satisfies']],
    ['all tools with description.matches(name) require human_approval', 'tool "(" { }', ['violates', 'satisfies']],
    ['all json_contracts require name != ""', 'tool t { }', ['violates', 'satisfies']],
  ])('`%s` on %s fails %s', async (rule, tools, failing) => {
    const text = `policy p { rule r: ${rule} } test "t" { ${tools} violates p.r satisfies p.r }`;
    expect((await found('.', text)).map((finding) => textAt(finding).split(' ')[0])).toEqual(failing);
  });

  it('runs the tests of a policy source', async () => {
    const project = new ScratchProject({
      ...POLICY_ONLY,
      '../org/org.contracts':
        'policy org { rule r: no tools with effect(exec) } test "t" { tool t { effect read } violates org.r }',
    });
    expect(await project.check('--policy', '../org')).toMatchObject({ exit: 1, findings: [{ rule: 'test/failed' }] });
  });
});

describe.each([...PACKS])('the pack %s', (name, embedded) => {
  const text = readFileSync(join(ROOT, `policies/${name}.contracts`), 'utf8');

  it('passes its own tests', async () => {
    expect(await found('.', text)).toEqual([]);
  });

  it('has a test of each outcome for each rule', async () => {
    const { policyRules, tests } = await programOf(text);
    const claims = tests
      .flatMap((test) => test.claims)
      .map((claim) => 'rule' in claim && `${claim.kind} ${claim.rule.id}`);
    // A test's tools have contracts and no definitions, so policy-facts.test.ts has the rules that read one.
    const ids = policyRules.filter((rule) => !/\b(annotations|title|schema)\./.test(rule.text)).map(({ id }) => id);
    expect(claims).toEqual(expect.arrayContaining(ids.flatMap((id) => [`violates ${id}`, `satisfies ${id}`])));
  });

  it('is embedded with every rule and no test', async () => {
    const [whole, shipped] = [await programOf(text), await programOf(embedded)];
    expect(shipped.policyRules.map((rule) => rule.text)).toEqual(whole.policyRules.map((rule) => rule.text));
    expect(shipped.tests).toEqual([]);
  });
});

describe('contract/default-refused', () => {
  const served = (schema) => snapshot(definition('t', { 'x?': schema }));

  it.each([
    ['Path @ within("/srv")', { type: 'string', default: '.' }, ['x']],
    ['string[] @ not_option', { type: 'array', items: { type: 'string' }, default: ['a', '-b'] }, ['x']],
    ['{ n?: int @ max(1) }', { type: 'object', properties: { n: { type: 'integer', default: 2 } } }, ['x.n']],
    ['int | null @ max(1)', { anyOf: [{ type: 'integer' }, { type: 'null' }], default: null }, []],
    ['int @ max(1)', { type: 'integer', default: null }, []],
    ['Path @ there', { type: 'string', default: '.' }, []],
  ])('%s with %j', async (type, schema, params) => {
    const text = `constraint there(p: Path) { p.exists() } tool t { param x?: ${type} }`;
    expect((await found('contract/', text, served(schema))).map(({ subject }) => subject.param)).toEqual(params);
  });
});

describe('contract/admits-nothing', () => {
  it.each([
    ['int @ min(0.2) @ max(0.8)', 1],
    ['number @ min(0.2) @ max(0.8)', 0],
    ['string @ max_length(-1)', 1],
    ['string @ pattern("^abc") @ max_length(2)', 1],
    ['string @ pattern("^-") @ not_option', 1],
    ['string[] | null @ one_of([])', 1],
    ['Path @ within("/a") @ within("/b")', 1],
    ['Path @ within("/a") @ within("/a/b")', 0],
    ['URL @ hosts([])', 1],
    ['URL @ hosts(["a.example"]) @ hosts(["*.a.example"])', 1],
    ['URL @ hosts(["b.a.example"]) @ hosts(["*.a.example"])', 0],
    ['"a" | "b" @ one_of(["a"])', 0],
    ['"a" | "b" @ one_of(["c"])', 1],
    ['{ n: int @ min(2) @ max(1) }', 1],
    ['SqlQuery @ SelectOnly @ tables([])', 0],
    ['Path @ there', 0],
  ])('%s: %i', async (type, count) => {
    const text = `constraint there(p: Path) { p.exists() } tool t { param x: ${type} }`;
    expect((await found('contract/', text)).map(({ rule }) => rule)).toEqual(
      Array(count).fill('contract/admits-nothing'),
    );
  });
});
