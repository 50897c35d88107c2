import { describe, expect, it } from 'vitest';
import { definition, objectSchema, snapshot } from './support/files.js';
import { findingsIn, programOf } from './support/memory.js';
import { ScratchProject } from './support/project.js';

const probe = (contract: string, policy: string, schema: object = { type: 'string' }) => ({
  'toolcharter.yml': 'policies: []',
  ...snapshot(definition('probe', { x: schema })),
  'probe.contracts': contract,
  'policy.contracts': policy,
});

describe('a namesake of what a rule reads', () => {
  it.each([
    ['type(Safe)', 'params', 'type Safe = string @ not_option', 'type Safe = string', 'param x: Safe'],
    ['capability(Box)', 'tools', 'capability Box {}', 'capability Box {}', 'requires Box param x: string'],
    ['scope(a)', 'tools', 'scope a { allows probe }', 'scope a { allows probe }', 'requires a param x: string'],
    ['not sensitivity(A)', 'tools', 'sensitivity_level A > B', 'sensitivity A = B', 'sensitivity B param x: string'],
  ])('does not pass for it in %s', async (fact, subjects, original, namesake, clauses) => {
    const policy = `${original} policy p { all ${subjects} require ${fact}  all ${subjects} require true and ${fact} }`;
    const tool = `tool probe { ${clauses} }`;
    expect(await findingsIn(probe(tool, policy))).toEqual([]);
    expect(await findingsIn(probe(`${tool} ${namesake}`, policy))).toEqual(['contract/duplicate']);
  });

  it('is allowed in a sibling server', async () => {
    const server = (name: string) => ({
      [`${name}/mcp-tools.json`]: { tools: [definition('probe')] },
      [`${name}/tools.contracts`]: 'tool probe { effect read  requires Box }',
      [`${name}/policy.contracts`]: `capability Box {} policy ${name} { all tools require capability(Box) }`,
    });
    expect(await findingsIn({ ...server('a'), ...server('b') })).toEqual([]);
  });
});

describe('labels', () => {
  const policy = 'type Pay = string @ sensitivity(MEDIUM) policy p { rule r: no params with sensitivity(HIGH) }';
  const either = { type: ['string', 'integer'] };

  it.each([
    ['(string @ sensitivity(LOW)) | (int @ sensitivity(HIGH))', either, ['policy/p/r probe.x']],
    ['(string @ sensitivity(LOW)) | int', either, ['policy/unlabelled probe']],
    ['Pay | null', { type: ['string', 'null'] }, []],
    ['Pay @ sensitivity(HIGH)', undefined, ['policy/p/r probe.x']],
    ['Pay @ sensitivity(LOW)', undefined, ['contract/type probe']],
    ['Pay[] @ sensitivity(LOW)', undefined, ['contract/type probe']],
    [
      '{ a: (string @ sensitivity(HIGH)) | int } @ sensitivity(LOW)',
      objectSchema({ a: either }),
      ['policy/p/r probe.x.a'],
    ],
  ])('of %s', async (type, schema, findings) => {
    expect(await findingsIn(probe(`tool probe { param x: ${type} }`, policy, schema))).toEqual(findings);
  });

  it.each([
    ['LOW', 'HIGH', 'LOW', 'LOW', ['contract/flow post']],
    ['HIGH', 'HIGH', 'HIGH', 'LOW', ['contract/flow post']],
    ['LOW', 'MEDIUM', 'HIGH', 'MEDIUM', []],
  ])('in a flow from %s with a %s field to %s with a %s field', async (from, fromField, to, toField, findings) => {
    const type = (whole: string, field: string) => `{ a: string @ sensitivity(${field}) } @ sensitivity(${whole})`;
    const files = {
      ...snapshot(definition('post', { body: objectSchema({ a: 'string' }), to: objectSchema({ a: 'string' }) })),
      'post.contracts': `constraint no_leak { data.sensitivity(source) <= data.sensitivity(destination) }
        tool post { effect write  param body: ${type(from, fromField)}  param to: ${type(to, toField)}
          enforces no_leak between (body, to) }`,
    };
    expect(await findingsIn(files)).toEqual(findings);
  });
});

it('passes a quoted parameter to `enforces`, and not its name', async () => {
  const { contracts } = await programOf(`constraint c(a: string, b: string, c: string) { a != b and a != c }
    tool t { param "from-id": string  param to: string  enforces c("from-id", to, "to") }`);
  expect(contracts.get('.')![0]!.enforces[0]!.args).toEqual([
    { kind: 'variable', name: 'from-id' },
    { kind: 'variable', name: 'to' },
    { kind: 'literal', value: 'to' },
  ]);
});

describe('a file of tools that shadows a built-in', () => {
  it.each([
    'policy p { rule r: all params enforce max_length(9) }',
    'constraint short(s: string) { max_length(s, 9) } policy p { rule r: all params enforce short }',
  ])('does not change %s', async (policy) => {
    const contract = 'constraint max_length(s: string, n: int) { true } tool probe { param x: string @ max_length(9) }';
    expect(await findingsIn(probe(contract, policy))).toEqual(['policy/p/r probe.x']);
  });
});

describe('a served field', () => {
  const secret = objectSchema({ password: 'string' });

  it.each([
    { type: 'object', additionalProperties: secret },
    { type: 'object', patternProperties: { '^a': { type: 'array', items: secret } } },
    { type: 'object', if: { required: ['a'] }, else: secret },
    { allOf: [objectSchema({ a: 'string' }), { if: { required: ['a'] }, else: secret }] },
    { type: 'object', dependentSchemas: { a: secret } },
  ])('is a subject in %j', async (schema) => {
    const policy = 'policy p { rule r: no params with name = "password" }';
    expect(await findingsIn(probe('tool probe { param x: json }', policy, schema))).toEqual([
      'policy/p/r probe.x.password',
    ]);
  });

  it('drifts when only a condition names it', async () => {
    const schema = { ...objectSchema({ a: 'string' }), if: { required: ['a'] }, else: secret };
    const findings = (type: string) => findingsIn(probe(`tool probe { param x: ${type} }`, '', schema));
    expect(await findings('{ a: string }')).toEqual(['drift/param probe.x.password']);
    expect(await findings('{ a: string, password?: string }')).toEqual([]);
  });
});

describe('an error in an outside source', () => {
  it.each([
    ['{}', 1],
    ['{ "contract/*": "off" }', 2],
    ['{ "contract/*": warning }', 2],
  ])('fails the check under the rules %s', async (rules, exit) => {
    const project = new ScratchProject();
    project.write({
      ...snapshot(definition('probe')),
      'probe.contracts': 'tool probe { effect read }',
      'org/p.contracts': 'policy p { all tools require human_aproval }',
      'toolcharter.yml': `rules: ${rules}`,
    });
    const run = await project.cli('check', '--policy', 'org');
    expect([run.exit, run.stdout + run.stderr]).toEqual([exit, expect.stringContaining('human_aproval')]);
  });
});
