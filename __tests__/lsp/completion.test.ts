import { describe, expect, it } from 'vitest';
import { parseContracts } from '../../src/language/parse.js';
import { scan } from '../../src/language/scanner.js';
import { isKeywordAt } from '../../src/language/walk.js';
import { keywordsAfter } from '../../src/lsp/completion/keywords.js';
import { Editor } from '../support/editor.js';
import { EVERY_FORM } from '../support/every-form.js';
import { definition, snapshot } from '../support/files.js';

const FILES = {
  ...snapshot(
    definition('save', { path: 'string', 'tags?': { type: 'array', items: { type: 'string' } } }),
    definition('get-sum'),
    definition('done'),
  ),
  'lib.contracts': `sensitivity_level SECRET > OPEN
capability Notes {
  root: Path = "/srv"
  /// Under the root.
  constraint inside(p: Path) { p.within(root) }
}
constraint small(n: int) { n < 9 }
constraint cleared { tool_output.sensitivity <= OPEN }
type Branch = string
scope team {}
policy acme { rule no_shell: no tools with effect(exec) }`,
  'done.contracts': 'tool done { effect read  param id: int  param note?: string }',
};

async function itemsAt(editor: Editor, text: string) {
  return editor.ask('completion', 'a.contracts', { position: await editor.type('a.contracts', text) });
}

/** Each case is a text, then the labels that must be offered and, after `|`, some that must not. */
async function mismatchesIn(cases: string[][]) {
  const editor = await Editor.on(FILES);
  const mismatches: string[] = [];
  for (const [text, expected] of cases) {
    const labels = (await itemsAt(editor, text)).map(({ label }) => label);
    const [present, absent = []] = expected.split('|').map((names) => names.split(',').map((name) => name.trim()));
    const isRight =
      expected === ''
        ? labels.length === 0
        : present.every((name) => labels.includes(name)) && !absent.some((name) => labels.includes(name));
    if (!isRight) mismatches.push(`${text} gave ${labels.join(', ')}`);
  }
  return mismatches;
}

describe('completion offers', () => {
  it('each keyword of the sample of every form, where it stands', () => {
    const { declarations } = parseContracts({ path: 'a.contracts', text: EVERY_FORM });
    const tokens = [...scan(EVERY_FORM)].filter(({ kind }) => kind !== 'comment');
    const keywords = tokens.filter(({ kind, start }) => kind === 'word' && isKeywordAt(declarations, start));
    expect(keywords.length).toBeGreaterThan(50);
    expect(
      keywords.filter((token) => !keywordsAfter(tokens.slice(0, tokens.indexOf(token))).includes(token.text)),
    ).toEqual([]);
  });

  it('the keywords that the grammar allows', async () => {
    expect(
      await mismatchesIn([
        ['‸', 'tool, policy, constraint | param, and'],
        ['type A = int\npo‸\ntool save {}', 'policy | effect'],
        ['tool save {\n  effect read\n  ‸\n}', 'param, requires, returns | policy, with, not'],
        ['tool save {\n  par‸', 'param | tool'],
        ['tool save { requires Notes ‸ }', 'with, or | between'],
        [`constraint c { ${'not ('.repeat(30)}‸`, 'not'],
        ['scope s { ‸ }', 'allows, extends | param'],
        ['policy p {\n  ‸', 'rule, all, no, warn | require'],
        ['policy p { all tools ‸ }', 'with, require, enforce'],
        ['constraint c(n: int) { n > 0 ‸ }', 'and, or | param'],
        ['test "t" { ‸ }', 'accepts, violates, tool | effect, tool save'],
      ]),
    ).toEqual([]);
  });

  it('types, and the constraints that fit a type', async () => {
    expect(
      await mismatchesIn([
        ['tool save {\n  param path: ‸\n  effect read\n}', 'string, Path, Branch, small, null | cleared, hosts, read'],
        ['constraint c(p: Pa‸', 'Path, int'],
        ['type A = { x: int | ‸', 'string, null'],
        [
          'tool save {\n  param path: Path @ ‸\n}',
          'within, inside, max_length, sensitivity | hosts, small, min, cleared',
        ],
        ['tool save { param n?: int[] | null @ min(1) @ s‸ }', 'small, max | within, max_length'],
        ['tool save { param u: URL @‸', 'hosts | within, SelectOnly'],
        ['tool save { param q: SqlQuery { ‸ } }', 'tables, SelectOnly, constraint | hosts'],
        ['tool save { param q: SqlQuery { constraint: ‸ } }', 'SelectOnly | min'],
        ['tool save { param p: Path @ Notes.‸ }', 'inside | within, sensitivity'],
      ]),
    ).toEqual([]);
  });

  it('the names that a clause or an expression takes', async () => {
    expect(
      await mismatchesIn([
        ['tool save { effect write, ‸ }', 'send, exec | string'],
        ['tool save { sensitivity ‸ }', 'SECRET, HIGH | Notes'],
        ['tool save { requires ‸ }', 'Notes, team, human_approval | small'],
        ['tool save { requires Notes with ‸ }', 'inside | small'],
        ['tool save {\n  enforces small(‸\n  param n: int\n}', 'n'],
        ['tool save { param a: int  enforces cleared between (‸', 'a'],
        ['constraint c(p: Path) { p.‸ }', 'within, extension | host'],
        ['constraint c(u: URL) {\n  u.ho‸\n', 'host, scheme | extension'],
        ['constraint c(value: int) { ‸ }', 'value, small, user, Notes, not'],
        ['constraint c { granted_scope.‸ }', 'max_sensitivity | length'],
        ['scope s { allows ‸ }', 'save, done'],
        ['test t { accepts ‸ }', 'done'],
        ['test t { accepts done { "id": 1, "‸" } }', 'note | id'],
        ['test t { tool x {}  violates ‸ }', 'acme, recommended'],
        ['test t { tool x {}  violates acme.‸ }', 'no_shell'],
      ]),
    ).toEqual([]);
  });

  it("the facts of a rule's subjects", async () => {
    expect(
      await mismatchesIn([
        ['policy p { all ‸ }', 'tools, params, servers, json_contracts'],
        ['policy p { all tools with ‸ require human_approval }', 'effect, any_param | optional'],
        ['policy p {\n  all params with ‸\n}', 'type, optional, tool | any_param'],
        ['policy p { all params require tool.‸ }', 'effect, capability | optional'],
        ['policy p { no tools with any_param(‸', 'type, constrained | effect'],
        ['policy p { no tools with effect(‸) }', 'exec | name'],
        ['policy p { no params with type(‸) }', 'secret, Branch'],
        ['policy p { all tools enforce ‸ }', 'cleared | within'],
        ['policy p { all params enforce ‸ }', 'within, small | cleared'],
      ]),
    ).toEqual([]);
  });

  it('what is served and has no contract yet', async () => {
    expect(
      await mismatchesIn([
        ['tool ‸', 'save, get-sum | done'],
        ['tool "get‸" {}', 'get-sum | done'],
        ['‸', 'tool save | tool done'],
        ['tool save {\n  param ‸\n  param path: Path\n}', 'tags | path'],
        ['tool save {\n  param path: Path\n  ‸\n}', 'param tags | param path'],
      ]),
    ).toEqual([]);
  });

  it('nothing in a comment, a string, a new name or brackets past the limit', async () => {
    expect(
      await mismatchesIn(
        ['// to‸', 'type A = URL @ hosts(["a‸"])', 'type ‸ = int', `type A = ${'('.repeat(5000)}‸`].map((text) => [
          text,
          '',
        ]),
      ),
    ).toEqual([]);
  });

  it.each([
    ['tool save {\r\n  param ta‸\r\n}', 'tags', 'tool save {\r\n  param tags?: string[]\r\n}'],
    ['tool g‸ {}', 'get-sum', 'tool "get-sum" {}'],
    ['tool "g‸', 'get-sum', expect.stringMatching(/^tool "get-sum" \{\n.*\n\}$/)],
  ])('an edit that finishes %j', async (text, label, expected) => {
    const editor = await Editor.on(FILES);
    const { textEdit } = (await itemsAt(editor, text)).find((item) => item.label === label);
    expect(editor.edited('a.contracts', [textEdit])).toEqual(expected);
  });

  it('the documentation of each name', async () => {
    const items = await itemsAt(await Editor.on(FILES), 'type A = Path @ ‸');
    const docs = Object.fromEntries(items.map(({ label, documentation }) => [label, documentation.value]));
    expect(docs).toMatchObject({
      inside: expect.stringContaining('Under the root.'),
      within: expect.stringContaining('Path @ within(string)'),
    });
  });
});
