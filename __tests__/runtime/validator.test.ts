import { describe, expect, it } from 'vitest';
import { fingerprint, loadContracts } from '../../src/runtime/index.js';
import { briefly, contractsOf } from './support.js';

async function checker(text, files?) {
  const validator = (await contractsOf(text, files)).validator('t');
  return Object.assign((values, context?) => briefly(validator.check(values, context)), { validator });
}

describe('a validator', () => {
  it('names the parameter and the constraint of each violation', async () => {
    const { validator } = await checker('tool t { param a: int @ max(3)  param b: { c: string }[]  param d: string }');
    expect(validator.check({ a: 4, b: [{ c: 1 }], e: 0 })).toEqual([
      { parameter: 'a', constraint: 'max(3)', message: 'the number is above 3' },
      { parameter: 'b[0].c', constraint: 'type', message: 'the value is not `string`' },
      { parameter: 'd', constraint: 'required', message: 'it is missing' },
      { parameter: 'e', constraint: 'undeclared', message: 'the contract does not declare it' },
    ]);
  });

  it.each([null, [], 'text', 1])('refuses %j as the arguments', async (values) => {
    expect((await checker('tool t { }'))(values)).toEqual(['type']);
  });

  it.each(['other', 'constructor', '__proto__'])('refuses the tool %s, which has no contract', async (name) => {
    expect(briefly((await contractsOf('tool t { }')).validator(name).check({}))).toEqual(['contract']);
  });

  it('refuses a value too deep to judge', async () => {
    const check = await checker('constraint c(v: json) { v != [1] }  tool t { param a: json @ c }');
    expect(check({ a: JSON.parse('['.repeat(100_000) + ']'.repeat(100_000)) })).toEqual(['undecided']);
  });

  it('holds a `json("name")` value to its schema', async () => {
    const schema = { type: 'object', required: ['id'] };
    const check = await checker('tool t { param a: json("ticket") }', { 'json-contracts/ticket.json': { schema } });
    expect([check({ a: { id: 1 } }), check({ a: {} })]).toEqual([[], ['a: json("ticket")']]);
  });

  it('does not load a module of another version', async () => {
    await expect(loadContracts({ version: 0, tools: [], levels: [], schemas: [] })).rejects.toThrow(
      'toolcharter build',
    );
  });
});

describe('capability fields', () => {
  const LIMITED = `capability C { most: int  constraint small(n: int) { not n > most } }
    tool t { requires C  param n: small }`;

  it('come from the host, as values or from a function', async () => {
    const check = await checker(LIMITED);
    expect(check({ n: 2 }, { capabilities: { C: { most: 2 } } })).toEqual([]);
    expect(check({ n: 3 }, { capabilities: () => ({ C: { most: 2 } }) })).toEqual(['n: small']);
  });

  it.each([
    ['missing', undefined],
    ['of another type', { C: { most: '9' } }],
    ['from a callback that throws', () => JSON.parse('{')],
    ['promised, since `check` cannot wait', async () => ({ C: { most: 9 } })],
    ['rejected later', () => Promise.reject(new Error('late'))],
  ])('refuse the call when %s', async (_, capabilities) => {
    expect((await checker(LIMITED))({ n: 1 }, { capabilities })).toEqual(['n: small']);
  });

  it('cannot replace a value that the contract fixes', async () => {
    const check = await checker(LIMITED.replace('most: int', 'most: int = 2'));
    expect(check({ n: 3 }, { capabilities: { C: { most: 9 } } })).toEqual(['n: small']);
  });
});

describe('scopes', () => {
  const SCOPES = `
    scope team { allows t(note where note.visibility = "team")  allows archive(note where note.old = true) }
    scope all { extends team  allows t(note where user.owns(note)) }
    scope audit { }`;
  const own = { note: { visibility: 'private', owner: 'ada' } };
  const user = { owns: (note) => note.owner === 'ada' };

  it('are left aside unless the context has them', async () => {
    const check = await checker(`${SCOPES} tool t { requires team or all  param note: json }`);
    expect([check(own), check(own, { scopes: undefined })]).toEqual([[], ['team or all']]);
  });

  it('admit a call under any line of a granted scope', async () => {
    const check = await checker(`${SCOPES} tool t { requires team or all  param note: json }`);
    expect(check({ note: { visibility: 'team' } }, { scopes: ['all'] })).toEqual([]);
    expect(check(own, { scopes: ['team', 'all'], user })).toEqual([]);
    expect(check(own, { scopes: ['team'], user })).toEqual(['note: team']);
    expect(check(own, { scopes: ['all'] })).toEqual(['note: all', 'note: all']);
    expect(check(own, { scopes: 'all team', user })).toEqual(['team or all']);
  });

  it('need one of each group', async () => {
    const check = await checker(`${SCOPES} tool t { requires all, audit  param note: json }`);
    expect(check(own, { scopes: ['all'], user })).toEqual(['audit']);
    expect(check(own, { scopes: ['all', 'audit'], user })).toEqual([]);
  });

  it.each(['performs t, archive', 'performs unlisted'])('must allow every operation under `%s`', async (clause) => {
    const check = await checker(`${SCOPES} tool t { requires team  ${clause}  param note: json }`);
    expect(check({ note: { visibility: 'team' } }, { scopes: ['team'] })).toEqual(['note: team']);
    expect(check({ note: { visibility: 'team', old: true } }, { scopes: ['team'] })).toEqual([]);
  });

  it('cannot be met through a parameter that the tool lacks', async () => {
    const check = await checker('scope s { allows t(note where note.owner != "root") }  tool t { requires s }');
    expect(check({}, { scopes: ['s'] })).toEqual(['note: s']);
  });
});

describe('facts of the host', () => {
  it('takes a long key beside a root that reaches `within` as an argument', async () => {
    const check = await checker(`
      capability C { root: Path  key: secret  constraint ours(p: Path) { under(p, root) and key != "" } }
      constraint under(p: Path, top: Path) { p.within(top) }
      tool t { requires C  param p: ours }`);
    const under = (root) => check({ p: '/srv/a' }, { capabilities: { C: { root, key: 'k'.repeat(900) } } });
    expect([under('/srv'), under('/'), under(`/${'x'.repeat(900)}`)]).toEqual([[], ['p: ours'], ['p: ours']]);
  });

  it('reads members and methods of a class instance, but none of Object', async () => {
    class User {
      role = 'admin';
      isAdmin() {
        return this.role === 'admin';
      }
    }
    const context = { user: new User() };
    const under = async (condition) =>
      (await checker(`constraint c { ${condition} } tool t { enforces c }`))({}, context);
    expect(await under('user.role = "admin" and user.isAdmin()')).toEqual([]);
    expect(await under('user.team != "sales"')).toEqual(['c']);
    expect(await under('user.toString() != ""')).toEqual(['c']);
    expect(await under('user.role')).toEqual(['c']);
  });

  it('asks for the label of an unlabelled end of a flow, by parameter', async () => {
    const check = await checker(`
      sensitivity_level SECRET > STAFF > OPEN
      sensitivity Payroll = SECRET
      constraint upwards { data.sensitivity(source) <= data.sensitivity(destination) }
      tool t { param a: string  param b: string  enforces upwards between (a, b) }`);
    const label = (call, parameter) => call.arguments[parameter];
    expect(check({ a: 'STAFF', b: 'Payroll' }, { label })).toEqual([]);
    for (const a of ['Payroll', 'LOW', 'unheard of']) expect(check({ a, b: 'STAFF' }, { label })).toEqual(['upwards']);
    expect(check({ a: 'OPEN', b: 'OPEN' })).toEqual(['upwards']);
  });

  it("asks for an unlabelled tool's label, and never in place of a declared one", async () => {
    const text = `constraint low { tool_output.sensitivity <= LOW }  tool t { enforces low }`;
    expect((await checker(text))({}, { label: () => 'LOW' })).toEqual([]);
    expect((await checker(text.replace('enforces', 'sensitivity HIGH enforces')))({}, { label: () => 'LOW' })).toEqual([
      'low',
    ]);
  });
});

describe('fingerprint', () => {
  it('ignores the order of keys and nothing else', () => {
    expect(fingerprint({ a: 1, b: 2 })).toBe(fingerprint({ b: 2, a: 1 }));
    const values = [1, '1', [1], 1n, null, '', Buffer.from('1'), Buffer.from('2'), new Date(0), new Date(1)];
    expect(new Set(values.map(fingerprint)).size).toBe(values.length);
  });

  class Note {
    #text = 'a';
    get text() {
      return this.#text;
    }
  }

  it.each([new Map([[1, 2]]), { tags: new Set([1]) }, Promise.resolve(1), new Note(), [/a/]])(
    'refuses %o, which JSON empties',
    (value) => {
      expect(() => fingerprint(value)).toThrow('has no fingerprint');
    },
  );
});
