import { describe, expect, it } from 'vitest';
import { definition, objectSchema, snapshot } from './support/files.js';
import { checkFiles, findingsIn } from './support/memory.js';
import { ScratchProject } from './support/project.js';

const file = objectSchema({ path: 'string', 'note?': { anyOf: [{ type: 'string', maxLength: 9 }, { type: 'null' }] } });
const PROJECT = {
  'toolcharter.yml': 'policies: []\nrules: { drift/no-contract: "off", "contract/*": "off" }',
  ...snapshot(
    definition('copy', { files: { type: 'array', items: file }, 'mode?': { enum: ['fast', 'safe'] } }),
    definition('mail', { to: 'string', body: 'string' }),
    definition('bare', { n: 'integer' }, { description: '' }),
  ),
  'tools.contracts': `
    tool copy {
      effect write  sensitivity Payroll  requires Disk, staff or guest  performs copy
      param files: { path: Path @ within(root), note?: string | null }[]
      param mode?: "fast" | "safe"
    }
    tool mail {
      effect read, send  sensitivity OPEN  requires human_approval
      param to: Address @ sensitivity(OPEN)
      param body: string @ sensitivity(SECRET)
    }`,
  'library.contracts': `
    sensitivity_level SECRET > STAFF > OPEN
    sensitivity Payroll = STAFF
    type Address = string @ max_length(80)
    capability Disk { root: Path }
    scope guest { allows copy }
    scope staff { extends guest  max_sensitivity STAFF }
    constraint cleared { tool_output.sensitivity <= granted_scope.max_sensitivity }`,
  'json-contracts/note.json': {
    schema: { ...objectSchema({ password: 'string' }), additionalProperties: false },
    examples: [{ input: 'x', output: { password: 'x' } }],
  },
};

async function breaking(rule: string) {
  const { findings, policies } = await checkFiles({ ...PROJECT, 'policy.contracts': `policy p { rule r: ${rule} }` });
  expect(policies).toHaveLength(1);
  return findings
    .map(({ rule: id, subject: { server, tool, param, file: path } }) => {
      const subject = [tool, param].filter(Boolean).join('.') || path || server;
      return id === 'policy/p/r' ? subject : `${id} ${subject}`;
    })
    .toSorted((a, b) => String(a).localeCompare(String(b), 'en'));
}

describe('facts', () => {
  it.each([
    ['no tools with name.starts_with("b")', ['bare']],
    ['all tools require description.length > 0', ['bare']],
    ['all tools require contracted', ['bare']],
    ['no tools with effect(send)', ['mail']],
    ['no tools with sensitivity(STAFF)', ['copy']],
    ['no tools with sensitivity(SECRET)', []],
    ['all tools require human_approval', ['copy']],
    ['no tools with capability(Disk)', ['copy']],
    ['no tools with scope(guest)', ['copy']],
    ['all tools with effect(write) require scope(staff)', ['copy']],
    ['no tools with any_param(type(Path))', ['copy']],
    ['no tools with any_param(name = "n")', ['bare']],
    ['all tools enforce cleared', ['copy']],
    ['no params with optional', ['copy.files.note', 'copy.mode']],
    ['no params with schema.maxLength = 9', ['copy.files.note']],
    ['no params with schema.type = "integer"', ['bare.n']],
    ['no params with type(Path)', ['copy.files.path']],
    ['no params with type(Address)', ['mail.to']],
    ['all params with type(string) require constrained', ['copy.files.note', 'mail.body']],
    ['no params with tool.effect(send) and sensitivity(STAFF)', ['mail.body']],
    ['no params with sensitivity(SECRET)', ['mail.body', 'policy/unlabelled copy']],
    ['no servers with any_tool(effect(send)) and name = "."', ['.']],
    ['no servers with any_tool(effect(exec))', []],
    ['all json_contracts require rules.length > 0', ['json-contracts/note.json']],
    ['all json_contracts require name = "note" and description = "" and schema.type = "object"', []],
    ['no json_contracts with any_field(name = "password" and schema.type = "string")', ['json-contracts/note.json']],
  ])('%s', async (rule, subjects) => {
    expect(await breaking(rule)).toEqual(subjects);
  });

  it('does not pass a subject whose condition faults', async () => {
    expect(await breaking('no params with name = "n" and not schema.pattern.starts_with("^")')).toEqual(['bare.n']);
  });

  it('takes a label from another scale as missing', async () => {
    expect(await breaking('no tools with sensitivity(HIGH)')).toEqual([
      'policy/unlabelled copy',
      'policy/unlabelled mail',
    ]);
  });

  it('sees a field even when a parameter has the same dotted name', async () => {
    const files = {
      'toolcharter.yml': 'rules: { drift/no-contract: "off", "definition/*": "off" }',
      ...snapshot(definition('a', { login: objectSchema({ password: 'string' }), 'login.password': 'string' })),
      'p.contracts': 'policy p { rule r: no params with name = "password" }',
    };
    expect(await findingsIn(files)).toEqual(['policy/p/r a.login.password']);
  });

  it('counts matches, names an unnamed rule from its words, and keeps `warn` a warning', async () => {
    const report = await checkFiles({
      ...PROJECT,
      'p.contracts': 'policy p { warn all params with optional /* all */ require constrained because "Why." }',
    });
    expect(report).toMatchObject({
      verdict: 'pass',
      policies: [{ rule: 'policy/p/all_params_with_optional_require_constrained', matched: 2 }],
      findings: [{ severity: 'warning', because: 'Why.' }],
    });
  });
});

describe('sources', () => {
  const SERVER = {
    ...snapshot(definition('run')),
    'a.contracts': 'tool run { effect write, exec requires human_approval }',
  };
  const OUTSIDE = {
    '../org/rules.contracts':
      'sensitivity_level SECRET > OPEN\npolicy org { rule no_shell: no tools with effect(exec) }',
  };
  const rulesOf = (report) => report.findings.map(({ rule }) => rule);

  it('adds a folder or a pack with --policy', async () => {
    const project = new ScratchProject({ ...SERVER, ...OUTSIDE });
    expect(rulesOf(await project.check('--policy', '../org', '--policy', 'strict'))).toEqual([
      'policy/org/no_shell',
      'policy/strict/enforced',
      'policy/strict/labelled',
    ]);
  });

  it('reads a --policy folder inside the checkout once', async () => {
    const project = new ScratchProject({ ...SERVER, 'org/rules.contracts': OUTSIDE['../org/rules.contracts'] });
    expect(rulesOf(await project.check('--policy', 'org'))).toEqual(['policy/org/no_shell']);
  });

  it.each([
    ['an outside rule', SERVER, 'policy/org/no_shell'],
    ['the drift that an outside rule needs', snapshot(definition('run')), 'drift/no-contract'],
    ['a missing label', { ...SERVER, 'a.contracts': 'tool run {}' }, 'policy/unlabelled'],
    ['a broken contract', { ...SERVER, 'a.contracts': 'tool run { effect exek }' }, 'contract/unknown-name'],
  ])('does not let `rules` lower %s', async (_, files, rule) => {
    const project = new ScratchProject({ ...files, ...OUTSIDE, 'toolcharter.yml': 'rules: { "*": "off" }' });
    expect(rulesOf(await project.check('--policy', '../org'))).toEqual([rule]);
  });

  it("refuses a local namesake of an outside source's level", async () => {
    const project = new ScratchProject({
      ...SERVER,
      ...OUTSIDE,
      'levels.contracts': 'sensitivity_level NONE > SECRET',
    });
    expect(rulesOf(await project.check('--policy', '../org'))).toContain('contract/duplicate');
  });

  it("keeps the repository's names from an outside source", async () => {
    const project = new ScratchProject({
      ...SERVER,
      '../org/p.contracts': 'policy org { all tools enforce fine }',
      'lib.contracts': 'constraint fine { true }',
    });
    expect(rulesOf(await project.check('--policy', '../org'))).toEqual(['contract/unknown-name']);
  });
});
