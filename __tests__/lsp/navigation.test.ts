import { describe, expect, it } from 'vitest';
import { BUILTIN_PARAMS, BUILTIN_TYPES, MEMBERS, POLICY_FACTS } from '../../src/language/vocabulary.js';
import { builtinDoc } from '../../src/lsp/builtins.js';
import { Editor } from '../support/editor.js';
import { EVERY_FORM } from '../support/every-form.js';
import { definition, snapshot } from '../support/files.js';

const split = EVERY_FORM.indexOf('/* Saves');
const FILES = {
  'lib.contracts': EVERY_FORM.slice(0, split),
  'a.contracts': EVERY_FORM.slice(split),
  ...snapshot(definition('save_note')),
};
const lineOf = (editor: Editor, { uri, range }) => editor.text(editor.nameOf(uri)).split('\n')[range.start.line].trim();

describe('hover', () => {
  it('shows declarations with their comments, built-ins, facts and keywords', async () => {
    const editor = await Editor.on(FILES);
    for (const [file, place, ...texts] of [
      ['a.contracts', 'requires No‸tes', 'capability Notes {', 'Files under the notes folder.'],
      ['lib.contracts', '{ ‸inside(p)', 'constraint inside(p: Path) { p.within(root) }', 'Stays under the root.'],
      ['lib.contracts', 'within(root‸)', 'root: Path = "/srv/notes"', 'Where the notes live.'],
      ['a.contracts', 'acme.‸our_hosts', 'rule our_hosts', 'Agents stay at home.'],
      ['a.contracts', '@ max_‸length', 'string @ max_length(int)', 'at most this length'],
      ['a.contracts', 'path: P‸ath', 'names a file'],
      ['lib.contracts', 'p.ext‸ension', 'with its dot'],
      ['a.contracts', 'tool.eff‸ect', 'whether the tool declares that effect'],
      ['lib.contracts', 'granted_‸scope', 'The scope of the call'],
      ['a.contracts', 'write, se‸nd', 'passes data outside'],
      ['a.contracts', 'enfor‸ces', 'the whole call'],
    ]) {
      const { contents } = await editor.askAt('hover', file, place);
      for (const text of texts) expect(contents.value, place).toContain(text);
    }
    expect(await editor.askAt('hover', 'a.contracts', '/* Sa‸ves')).toBeNull();
  });

  it('keeps images and HTML in a comment as text', async () => {
    const editor = await Editor.on({ 'a.contracts': '/// ![x](https://a.example) <b> `a[0]`\ntype A = int' });
    const { contents } = await editor.askAt('hover', 'a.contracts', 'type ‸A');
    expect(contents.value).toContain('!\\[x\\](https://a.example) \\<b> `a[0]`');
  });

  it('has words for everything that is built in', () => {
    const names = {
      constraint: Object.keys(BUILTIN_PARAMS),
      type: [...BUILTIN_TYPES.keys()],
      member: Object.values(MEMBERS).flatMap((members) => [...members.keys()]),
      fact: Object.values(POLICY_FACTS).flatMap((facts) => [...facts.keys()]),
    };
    expect(Object.entries(names).flatMap(([kind, all]) => all.filter((name) => !builtinDoc(kind, name)))).toEqual([]);
  });
});

describe('go to definition', () => {
  it('finds each kind of name', async () => {
    const editor = await Editor.on(FILES);
    for (const [file, place, line] of [
      ['a.contracts', '@ edit‸able', 'constraint editable'],
      ['a.contracts', '‸Branch[]', 'type Branch'],
      ['a.contracts', '(‸Payroll)', 'sensitivity Payroll'],
      ['a.contracts', 'or ‸team_all', 'scope team_all'],
      ['a.contracts', 'between (‸text', 'param text'],
      ['a.contracts', 'ordered(0, ‸last)', 'param last'],
      ['a.contracts', '{ "pa‸th": "/srv', 'param path'],
      ['a.contracts', '"‸branches": []', 'branches: Branch'],
      ['a.contracts', 'accepts ‸save_note', 'tool save_note'],
      ['a.contracts', 'accepts ‸run', 'tool run'],
      ['a.contracts', 'violates ‸acme', 'policy acme'],
      ['a.contracts', 'acme.‸no_shell', 'rule no_shell'],
      ['a.contracts', 'tool ‸save_note', '"name": "save_note"'],
      ['lib.contracts', '<= ‸high', 'constraint ordered'],
      ['lib.contracts', 'range.‸from', 'type Range'],
      ['lib.contracts', 'allows ‸read_note', 'tool read_note'],
    ]) {
      const found = await editor.askAt('definition', file, place);
      expect(
        found.map((location) => lineOf(editor, location).slice(0, line.length)),
        place,
      ).toEqual([line]);
    }
    expect(await editor.askAt('definition', 'a.contracts', '‸max_length')).toEqual([]);
  });
});

describe('references', () => {
  it('cross files, and tell namesakes apart', async () => {
    const editor = await Editor.on({
      'lib.contracts': 'constraint small(n: int) { n < 9 }\nconstraint tiny(n: int) { small(n) }',
      'a.contracts': 'tool a {\n param small: int @ small\n}',
      'b/b.contracts': 'constraint small(n: int) { n < 5 }\ntool b { param x: small }',
      'b/package.json': '{}',
    });
    const find = async (includeDeclaration: boolean) =>
      (await editor.askAt('references', 'a.contracts', '@ ‸small', { context: { includeDeclaration } })).map(
        (location) => editor.describe(location),
      );
    expect(await find(true)).toEqual(['a.contracts:2 small', 'lib.contracts:1 small', 'lib.contracts:2 small']);
    expect(await find(false)).toEqual(['a.contracts:2 small', 'lib.contracts:2 small']);
  });
});

describe('rename', () => {
  it.each([
    ['a.contracts', '@ ‸editable', /\beditable\b/g],
    ['lib.contracts', 'capability ‸Notes', /\bNotes\b/g],
    ['lib.contracts', '> ‸STAFF', /\bSTAFF\b/g],
    ['lib.contracts', '‸root: Path', /\broot(?=[:)])/g],
    ['a.contracts', 'param ‸text', /\btext\b/g],
    ['a.contracts', 'tool ‸read_note', /\bread_note\b/g],
    ['a.contracts', 'param ‸note', /\bnote(?=:|\.v| where|\))/g],
    ['a.contracts', 'acme.‸no_shell', /\bno_shell\b/g],
  ])('changes every use from %s: %s', async (file, place, uses) => {
    const editor = await Editor.on(FILES);
    await editor.apply(await editor.askAt('rename', file, place, { newName: 'fresh' }));
    for (const name of ['lib.contracts', 'a.contracts'])
      expect(editor.text(name)).toBe(FILES[name].replace(uses, 'fresh'));
  });

  it('changes every block of a policy', async () => {
    const editor = await Editor.on({ 'a.contracts': 'policy p {}', 'b.contracts': 'policy p {}' });
    await editor.apply(await editor.askAt('rename', 'a.contracts', 'policy ‸p', { newName: 'q' }));
    expect([editor.text('a.contracts'), editor.text('b.contracts')]).toEqual(['policy q {}', 'policy q {}']);
  });

  it('quotes a name that needs it', async () => {
    const editor = await Editor.on({ 'a.contracts': 'tool a {}\ntest t { accepts a {} }' });
    expect(await editor.askAt('prepareRename', 'a.contracts', 'tool ‸a')).toMatchObject({ placeholder: 'a' });
    await editor.apply(await editor.askAt('rename', 'a.contracts', 'tool ‸a', { newName: 'get-a' }));
    expect(editor.text('a.contracts')).toBe('tool "get-a" {}\ntest t { accepts "get-a" {} }');
  });

  it('refuses what would silently loosen a scope or a policy', async () => {
    const editor = await Editor.on({
      'a.contracts': `tool t { requires s  param note: { owner: string, size: int } }
scope s { allows t(note where note.owner != "root")  allows anything }
tool wipe { }
policy p { all tools with name = "wipe" require human_approval }`,
    });
    const rename = (place, newName) => editor.askAt('rename', 'a.contracts', place, { newName });
    await expect(rename('{ ‸owner', 'x')).rejects.toThrow('may also be meant at `a.contracts:2`');
    await expect(rename('tool ‸wipe', 'x')).rejects.toThrow('may also be meant at `a.contracts:4`');
    await expect(rename('tool ‸t', 'anything')).rejects.toThrow('under the permission at `a.contracts:2`');
    await editor.apply(await rename('‸size', 'bytes'));
    expect(editor.text('a.contracts')).toContain('bytes: int');
  });

  it('refuses what would break the files or change their meaning', async () => {
    const editor = await Editor.on({
      'a.contracts': `constraint short(s: string) { s.length < 9 }
type A = string @ short @ not_option
type B = int
test t { tool x {}  satisfies recommended.approval }`,
      'b.contracts': 'type C = B @ @',
    });
    for (const [place, newName, reason] of [
      ['@ ‸not_option', 'x', 'is built in'],
      ['recommended.‸approval', 'x', 'outside this project'],
      ['type ‸A', 'B', 'is declared twice'],
      ['type ‸A', 'two words', 'would cause an error'],
      ['@ ‸short', 'not_option', 'would change what `not_option` means'],
      ['type ‸B', 'D', 'may also be used at `b.contracts:1`'],
    ])
      await expect(editor.askAt('rename', 'a.contracts', place, { newName })).rejects.toThrow(reason);
  });
});

it('outlines a file, a declaration that does not parse included', async () => {
  const text = `sensitivity_level A > B
capability C { root: Path  constraint c(p: Path) { true } }
tool "a-b" { param o: { x: int } }
tool half { param
policy p { rule r: no tools with contracted  all tools require contracted }
test "t" { tool x {} }`;
  const editor = await Editor.on({ 'a.contracts': text });
  const names = (symbols) =>
    symbols.map(({ name, children }) => (children.length > 0 ? `${name}(${names(children)})` : name)).join(', ');
  expect(names(await editor.ask('documentSymbol', 'a.contracts'))).toBe(
    'A, B, C(root, c), a-b(o(x)), half, p(r, all tools require contracted), t(x)',
  );
});

it('gives semantic tokens that tell keywords from names', async () => {
  const editor = await Editor.on({
    'a.contracts': '/* 😀\r\nb */ type T = int\r\ntool type { param tool: T @ min(1) }\r\ntool "open',
  });
  const { tokenTypes, tokenModifiers } = editor.capabilities.semanticTokensProvider.legend;
  const { data } = await editor.ask('semanticTokens/full', 'a.contracts');
  const lines = editor.text('a.contracts').split('\r\n');
  const tokens: string[] = [];
  for (let [index, line, column] = [0, 0, 0]; index < data.length; index += 5) {
    const [down, across, length, type, bits] = data.slice(index, index + 5);
    [line, column] = [line + down, down > 0 ? across : column + across];
    tokens.push(
      [
        lines[line].slice(column, column + length),
        tokenTypes[type],
        ...tokenModifiers.filter((_, bit) => bits & (1 << bit)),
      ].join(':'),
    );
  }
  expect(tokens.join('  ')).toBe(
    '/* 😀:comment  b */:comment  type:keyword  T:type:declaration  int:type:defaultLibrary  tool:keyword  type:class:declaration  ' +
      'param:keyword  tool:parameter:declaration  T:type  min:function:defaultLibrary  1:number  tool:keyword  "open:string',
  );
});

it('formats unsaved text, unless it has a syntax error', async () => {
  const editor = await Editor.on({});
  const options = { tabSize: 2, insertSpaces: true };
  await editor.type('a.contracts', 'tool a{// why\r\neffect read}');
  expect(editor.edited('a.contracts', await editor.ask('formatting', 'a.contracts', { options }))).toBe(
    'tool a { // why\r\n  effect read\r\n}\r\n',
  );
  await editor.type('a.contracts', 'tool  a {');
  expect(await editor.ask('formatting', 'a.contracts', { options })).toEqual([]);
});

it('answers every request at any point of half-typed text', async () => {
  const editor = await Editor.on(snapshot(definition('save_note', { path: 'string' })));
  for (let end = 0; end < EVERY_FORM.length; end += 37) {
    // Once with nothing after the cursor, once with a hole before the rest.
    const rest = end % 2 === 0 ? '' : EVERY_FORM.slice(end + 11);
    const position = await editor.type('a.contracts', `${EVERY_FORM.slice(0, end)}‸${rest}`);
    const params = {
      position,
      range: { start: position, end: position },
      context: { includeDeclaration: true, diagnostics: [] },
    };
    for (const method of [
      'completion',
      'hover',
      'definition',
      'references',
      'documentSymbol',
      'semanticTokens/full',
      'codeAction',
      'formatting',
    ])
      await editor.ask(method, 'a.contracts', params);
  }
  await editor.checked('a.contracts');
  expect(editor.messages).toEqual([]);
});
