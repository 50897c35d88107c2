import { describe, expect, it } from 'vitest';
import { Editor } from '../support/editor.js';
import { definition, objectSchema, snapshot } from '../support/files.js';

async function actionsAt(editor: Editor, name: string, text?: string) {
  const position = await editor.type(name, text);
  return editor.ask('codeAction', name, { range: { start: position, end: position }, context: { diagnostics: [] } });
}

/** Without it, a claim beside a snapshot is a notice. */
const GUARDED = { 'toolcharter.yml': { guarded: [{ server: '.', reason: 'Deployed so' }] } };
const list = (items: object) => ({ type: 'array', items });
const NULLABLE = { type: ['string', 'null'] };

describe('a quick fix', () => {
  it.each([
    [
      'adds a parameter',
      { a: 'integer', 'b?': 'boolean' },
      'tool ‸t {\r\n  param a: int // why\r\n  effect read\r\n}',
      'tool t {\r\n  param a: int // why\r\n  param b?: boolean\r\n  effect read\r\n}',
    ],
    [
      'adds a parameter to a tool on one line',
      { b: 'boolean' },
      'tool ‸t { effect read }',
      'tool t { effect read  param b: boolean }',
    ],
    [
      'adds a field',
      { o: objectSchema({ x: 'integer', y: 'integer' }) },
      'tool ‸t { effect read  param o: { x: int } }',
      'tool t { effect read  param o: { x: int, y: int } }',
    ],
    [
      'adds a field to a named type',
      { o: objectSchema({ x: 'integer', y: 'integer' }) },
      'type O = {\n  x: int,\n}\ntool ‸t { effect read  param o: O }',
      'type O = {\n  x: int,\n  y: int,\n}\ntool t { effect read  param o: O }',
    ],
    [
      "takes the server's name for a parameter",
      { count: 'integer' },
      'tool t {\n  effect read\n  param ‸cont: int\n}',
      'tool t {\n  effect read\n  param count: int\n}',
    ],
    ['takes the suggested keyword', {}, 'tool t { ‸efect read }', 'tool t { effect read }'],
    [
      'takes the suggested type',
      { a: 'string' },
      'tool t { effect read  param a: ‸strng }',
      'tool t { effect read  param a: string }',
    ],
  ])('%s', async (_, params, before, after) => {
    const editor = await Editor.on(snapshot(definition('t', params)));
    const actions = await actionsAt(editor, 'a.contracts', before);
    expect(actions[0]).toMatchObject({ kind: 'quickfix', diagnostics: [{ source: 'toolcharter' }] });
    await editor.apply(actions[0].edit);
    expect(editor.text('a.contracts')).toBe(after);
    expect(await editor.checked('a.contracts')).toEqual([]);
  });

  it.each([
    [{ 'a?': 'string' }, 'a: string', 'a?: string'],
    [{ a: 'string' }, 'a /* ? */?: string', 'a /* ? */: string'],
    [{ a: NULLABLE }, 'a: string @ not_option', 'a: string | null @ not_option'],
    [{ a: 'string' }, 'a: string | null', 'a: string'],
    [{ a: 'string' }, 'a: null | string', 'a: string'],
    [{ a: 'string' }, 'a: string // why\n| null', 'a: string // why\n '],
    [{ a: list({ type: 'string' }) }, 'a: (string /* why */|null)[]', 'a: string /* why */[]'],
    [{ a: list(list(NULLABLE)) }, 'a: string[][]', 'a: (string | null)[][]'],
    [{ a: list({ type: 'string' }) }, 'a: (string | null)[]', 'a: string[]'],
  ])('matches %j from `%s`', async (params, before, after) => {
    const editor = await Editor.on({ ...snapshot(definition('t', params)), ...GUARDED });
    const [{ edit }] = await actionsAt(editor, 'a.contracts', `tool t {\n  effect read\n  param ‸${before}\n}`);
    await editor.apply(edit);
    expect(editor.text('a.contracts')).toBe(`tool t {\n  effect read\n  param ${after}\n}`);
    expect(await editor.checked('a.contracts')).toEqual([]);
  });

  it("takes the server's name for a tool, in quotes if need be", async () => {
    const editor = await Editor.on(snapshot(definition('get-sum')));
    const [{ title, edit }] = await actionsAt(editor, 'a.contracts', 'tool ‸get_sum { effect read }');
    await editor.apply(edit);
    expect([title, editor.text('a.contracts')]).toEqual([
      'Rename `get_sum` to `get-sum`',
      'tool "get-sum" { effect read }',
    ]);
  });

  it('puts the built-in in place of a weak guard', async () => {
    const editor = await Editor.on({ ...snapshot(definition('t', { note: 'string' })), ...GUARDED });
    const [{ diagnostics, edit }] = await actionsAt(
      editor,
      'a.contracts',
      'tool t {\n  effect read\n  param note: ‸string @ pattern("^/srv/")\n}',
    );
    expect(diagnostics).toMatchObject([
      { code: 'contract/weak-guard', message: expect.stringContaining('for example: ') },
    ]);
    await editor.apply(edit);
    expect(editor.text('a.contracts')).toContain('param note: Path @ within("/srv")');
    expect(await editor.checked('a.contracts')).toEqual([]);
  });

  const SERVED = snapshot(definition('a'), definition('b', { n: 'integer' }, { annotations: { readOnlyHint: true } }));
  const DRAFTED = 'tool a { effect read }\n\ntool b {\n  effect read\n  param n: int\n}\n';

  it('adds a missing contract from between declarations', async () => {
    const editor = await Editor.on(SERVED);
    const [{ title, edit }] = await actionsAt(editor, 'a.contracts', 'tool a { effect read }\n‸');
    await editor.apply(edit);
    expect([title, editor.text('a.contracts')]).toEqual(['Add a contract for `b`', DRAFTED]);
  });

  it('adds a missing contract from the snapshot', async () => {
    const editor = await Editor.on({ ...SERVED, 'a.contracts': 'tool a { effect read }\n' });
    const [{ edit }] = await actionsAt(editor, 'mcp-tools.json', editor.text('mcp-tools.json').replace('"b"', '‸"b"'));
    await editor.apply(edit);
    expect(editor.text('a.contracts')).toBe(DRAFTED);
  });

  it("creates a server's first file", async () => {
    const editor = await Editor.on(SERVED, {
      capabilities: { workspace: { workspaceEdit: { resourceOperations: ['create'] } } },
    });
    const [{ edit }] = await actionsAt(editor, 'mcp-tools.json', editor.text('mcp-tools.json').replace('"b"', '‸"b"'));
    expect(edit.documentChanges[0]).toEqual({ kind: 'create', uri: editor.uriOf('tools.contracts') });
    await editor.apply(edit);
    expect(editor.text('tools.contracts')).toMatch(/tool a \{[^]*tool b \{/);
  });
});
