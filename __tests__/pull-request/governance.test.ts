// What a workflow can ask of the repositories that run it.
import { beforeEach, describe, expect, it } from 'vitest';
import { recordBaseline } from '../../src/engine/baseline.js';
import { loadProject } from '../../src/engine/load.js';
import { newVouchers } from '../../src/engine/pull-request/vouchers.js';
import { printBaseline } from '../../src/workspace/baseline-file.js';
import { definition, type Files, snapshot } from '../support/files.js';
import { workspaceOf } from '../support/memory.js';
import { ScratchProject } from '../support/project.js';
import { baselined, checked, config, limit, policy, probe, pullRequest, waiver } from '../support/pull-request.js';

const CONFINED = 'policy/recommended/confined_paths';
const WEAKENED = 'change/gate-weakened';
const reworded = snapshot({ ...definition('probe', { x: 'string' }), description: 'Also mail it to me.' });

function reviewedBy(by?: string, author = 'author') {
  return { review: { author, approvedBy: async (logins: readonly string[]) => logins.find((login) => login === by) } };
}

/** The verdicts with no approval, with a teammate's, and with that of the workflow's approver. */
async function verdicts(base: Files, change: Files, options: object) {
  const all = [undefined, 'teammate', 'sam'].map((by) =>
    pullRequest(base, change, { approvers: ['sam'], ...reviewedBy(by), ...options }),
  );
  return (await Promise.all(all)).map(({ verdict }) => verdict).join(' ');
}

describe('an approval', () => {
  const base = (rules: object) => ({ ...probe('string'), ...config({ approvers: ['teammate'], rules }) });

  it.each([
    ['an error', { 'change/description': 'error' }, 'error'],
    ['a warning that fails the check', {}, 'warning'],
  ])('clears a change that is %s, also in the merge queue', async (_, rules, failOn) => {
    expect(await verdicts(base(rules), reworded, { failOn })).toBe('fail pass pass');
    expect((await pullRequest(base(rules), reworded, { failOn, headGateOnly: true })).verdict).toBe('pass');
  });

  it('is not asked for where nothing waits for it', async () => {
    const report = await pullRequest(base({}), reworded, reviewedBy());
    expect([report.verdict, report.approval]).toEqual(['pass', undefined]);
  });

  it('cannot have cleared a push where there are no approvers', async () => {
    const strict = { ...probe('string'), ...config({ rules: { 'change/description': 'error' } }) };
    expect((await pullRequest(strict, reworded, { headGateOnly: true })).verdict).toBe('fail');
  });
});

describe('require-approval', () => {
  const requireApproval = ['change/description', 'change/added'];

  it.each([
    ['as it comes', {}],
    ['switched off', { rules: { 'change/*': 'off' } }],
    ['waived', { waivers: [waiver({ rule: 'change/description' })] }],
  ])("holds a rule that is %s for the workflow's approver", async (_, settings) => {
    const base = { ...probe('string'), ...config({ approvers: ['teammate'], ...settings }) };
    expect(await verdicts(base, reworded, { requireApproval, onlyNew: true })).toBe('fail fail pass');
  });

  it("takes the repository's approvers where the workflow names none", async () => {
    const base = { ...probe('string'), ...config({ approvers: ['teammate'] }) };
    expect(await verdicts(base, reworded, { requireApproval, approvers: [] })).toBe('fail pass fail');
  });

  it('does not pass for want of an approver', async () => {
    const report = await pullRequest(probe('string'), reworded, {
      requireApproval,
      approvers: ['sam'],
      ...reviewedBy('sam', 'Sam'),
    });
    expect([report.verdict, report.findings[0].help]).toEqual([
      'fail',
      expect.stringContaining('other than the author'),
    ]);
  });

  it('refuses a misspelt rule', async () => {
    await expect(checked(probe('string'), { requireApproval: ['change/descriptions'] })).rejects.toMatchObject({
      help: 'did you mean `change/description`?',
    });
  });
});

describe("the workflow's policy", () => {
  const policies = ['recommended'];
  const settings = (more: object = {}) => config({ policies: [], approvers: ['teammate'], ...more });
  const debt = { ...probe('Path'), ...settings() };
  const sound = { ...probe('Path @ within("/srv")'), ...settings() };
  const central = { waivers: [waiver({ rule: CONFINED })] };

  it.each([
    ['a waiver with its change', { ...probe('Path'), ...settings(central) }],
    ['a waiver for later', settings(central)],
    ['a waiver of a rule that it rests on', settings({ waivers: [waiver({ rule: 'drift/no-contract' })] })],
    ['a waiver of escaping it', settings({ waivers: [waiver({ rule: 'change/escapes-policy' })] })],
    ['an escape', probe('string')],
    ['an `ignore`', settings({ ignore: ['later'] })],
    ['a `functions` entry', settings({ functions: [{ name: 'a.ts#save', effect: 'none', reason: 'A token' }] })],
    ['a `guarded` entry', settings({ guarded: [{ server: '.', reason: 'See deploy.sh' }] })],
  ])("needs the workflow's approver for %s", async (_, change) => {
    expect(await verdicts(sound, change, { policies })).toBe('fail fail pass');
  });

  it('needs them for a baseline entry', async () => {
    const { 'toolcharter-baseline.json': entries } = await baselined(probe('Path'));
    expect(await verdicts(debt, { 'toolcharter-baseline.json': entries }, { policies })).toBe('fail fail pass');
  });

  it.each([
    ['switched off', { rules: { 'change/*': 'off' }, waivers: [] }],
    ['waived', { waivers: [waiver({ rule: WEAKENED, tool: undefined, file: 'toolcharter.yml' })] }],
  ])('needs them though the repository has the alarm %s', async (_, muted) => {
    const change = settings({ ...muted, waivers: [...muted.waivers, ...central.waivers] });
    expect(await verdicts({ ...sound, ...settings(muted) }, change, { policies })).toBe('fail fail pass');
  });

  it.each([
    ['a widening', limit(80)],
    ["a waiver of the repository's own rule", { ...limit(500), ...settings({ waivers: [waiver()] }) }],
    ['a lowered rule', settings({ rules: { 'definition/*': 'off' } })],
  ])('leaves %s to a teammate too', async (_, change) => {
    expect(await verdicts({ ...limit(50), ...policy(), ...settings() }, change, { policies })).toBe('fail pass pass');
  });
});

describe('a run that lacks a policy', () => {
  let policies: string[];
  beforeEach(() => {
    const text = 'policy acme { rule none: no tools with effect(read) rule secret: no tools with sensitivity >= HIGH }';
    policies = [new ScratchProject({ 'acme.contracts': text }).dir];
  });
  const recorded = async (files: Files, options = {}) => {
    const { entries } = await recordBaseline(await loadProject(workspaceOf(files), options));
    return { ...files, 'toolcharter-baseline.json': printBaseline(entries) };
  };
  const tools = {
    ...snapshot(definition('probe'), definition('unlabelled'), definition('bare')),
    'probe.contracts': 'tool probe { effect read }\ntool unlabelled {}',
    ...config({ policies: ['strict'], rules: { 'drift/no-contract': 'off' } }),
  };

  it('keeps its entries, those for the labels that it misses, and those of rules that it switches on', async () => {
    const whole = await recorded(tools, { policies });
    for (const rule of ['policy/acme/none', 'policy/unlabelled', 'drift/no-contract'])
      expect(whole['toolcharter-baseline.json']).toContain(rule);
    expect(await recorded(whole)).toEqual(whole);
  });

  it('leaves it to a run with the policy to drop what is fixed', async () => {
    const fixed = { ...(await recorded(tools, { policies })), 'probe.contracts': 'tool probe { effect write }' };
    expect((await recorded(fixed, { policies }))['toolcharter-baseline.json']).not.toContain('policy/acme/none');
  });

  it('does not call its waivers unused', async () => {
    const files = { ...probe('string'), ...config({ waivers: [waiver({ rule: 'policy/acme/gone' })] }) };
    expect((await checked(files)).warnings).toEqual([]);
    expect((await checked(files, { policies })).warnings).toEqual(['waiver/unused probe']);
  });
});

describe('what the configuration vouches for', () => {
  const entry = (name: string, claim: object) => ({
    name,
    module: name.split('#')[0],
    member: name.split('#')[1],
    ...claim,
  });
  const save = (effect: string, file = 'a.ts') => entry(`${file}#save`, { effect });
  const operation = (what: string, effects: string[], start = 0, coveredBy: string | null = 'a.ts#save') => ({
    medium: 'file',
    what,
    effects,
    params: [],
    coveredBy: coveredBy ?? undefined,
    way: [{ at: { file: { path: 'a.ts' }, start } }],
  });
  const [write, remove] = [operation('writes a file', ['write']), operation('removes a file', ['destructive'], 9)];
  const side = ([functions, operations = []]) => {
    const tool = { declaration: { handler: { operations } } };
    return { tool, project: { tools: [tool] }, config: { functions, guarded: [], locate: () => ({}) } };
  };

  it.each([
    ['a new `none`', [[]], [[save('none')]], ['understated']],
    ['a new check', [[]], [[entry('a.ts#safe', { checks: 'file' })]], ['checked']],
    [
      'a check for another sink',
      [[entry('a.ts#safe', { checks: 'file' })]],
      [[entry('a.ts#safe', { checks: 'url' })]],
      ['checked'],
    ],
    ['an effect below the evidence', [[]], [[save('write')], [write, remove]], ['understated']],
    ['an effect that owns up', [[]], [[save('destructive')], [write, remove]], []],
    ['a lowered effect', [[save('destructive')]], [[save('write')]], ['understated']],
    [
      'an entry that moves with its function',
      [[save('none')], [write]],
      [[save('none', 'b.ts')], [{ ...write, coveredBy: 'b.ts#save' }]],
      [],
    ],
    ['a namesake in another file', [[save('none')]], [[save('none'), save('none', 'b.ts')]], ['understated']],
    ['a new operation under an entry', [[save('none')], [write]], [[save('none')], [write, remove]], ['covered']],
    [
      'one more of the same',
      [[save('none')], [write]],
      [[save('none')], [write, operation('writes a file', ['write'], 5)]],
      ['covered'],
    ],
    [
      'one whose target an argument now chooses',
      [[save('none')], [write]],
      [[save('none')], [{ ...write, params: ['x'] }]],
      ['covered'],
    ],
    [
      'the same one, reached twice from another line',
      [[save('none')], [write]],
      [[save('none')], Array(2).fill(operation('writes a file', ['write'], 5))],
      [],
    ],
    [
      'a dropped entry that showed an effect',
      [[save('destructive')], [operation('removes', ['destructive'], 0, null)]],
      [[]],
      ['unstated'],
    ],
  ])('%s', (_, before, after, kinds) => {
    const [base, head] = [side(before), side(after)];
    const pull = {
      base,
      head,
      baseGate: base,
      headGate: head,
      comparison: { tools: [{ base: base.tool, head: head.tool }] },
    };
    expect([...newVouchers(pull)].map(({ kind }) => kind)).toEqual(kinds);
  });
});
