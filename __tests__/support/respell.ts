// Changes how a program is spelt, and nothing that it does: other local names, another order, and comments.
import { parse } from '@babel/parser';
import { createRequire } from 'node:module';
import { Language, Parser } from 'web-tree-sitter';

await Parser.init();
const parserOf = async (name) =>
  new Parser().setLanguage(await Language.load(createRequire(import.meta.url).resolve(`${name}/${name}.wasm`)));
const [python, go] = [await parserOf('tree-sitter-python'), await parserOf('tree-sitter-go')];
const range = (node) => ({ start: node.startIndex, end: node.endIndex });

const NAMES = 'addTools method safePath readOnly mcp_server tools deleteAll sanitize registry url shell q'.split(' ');
const REMARKS = [
  "import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'; from mcp.server.fastmcp import FastMCP",
  "server.registerTool('ghost', {}, run); @mcp.tool() case 'tools/list': serverInfo: {}",
  "fs.rmSync(x); os.system(x); method = 'DELETE'; let client = null",
  'used by the mcp server; validated and safe',
];

type Range = { start: number; end: number };
/** `names` may be renamed where they are `declared`, unless they are `fixed` somewhere. `movable` may change places. */
type Outline = {
  names: (Range & { text: string })[];
  declared: string[];
  fixed: string[];
  movable: Range[];
  statements: number[];
};

function outlineOfScript(text: string): Outline {
  const { program } = parse(text, {
    sourceType: 'module',
    errorRecovery: true,
    plugins: ['typescript', 'decorators-legacy'],
  });
  const outline: Outline = {
    names: [],
    declared: [],
    fixed: [],
    statements: [],
    movable: program.body.filter(({ type }) => type === 'FunctionDeclaration') as Range[],
  };
  const visit = (node, parent, key) => {
    if (node.type === 'Identifier') {
      const isLabel =
        (['key', 'property'].includes(key) && !parent.computed) ||
        (['imported', 'exported', 'right'].includes(key) && !parent.operator);
      const isMade =
        key === 'params' || (key === 'id' && /^(VariableDeclarator|FunctionDeclaration)$/.test(parent.type));
      if (isLabel || parent.type === 'TSParameterProperty') outline.fixed.push(node.name);
      else outline.names.push({ text: node.name, start: node.start, end: node.start + node.name.length });
      if (isMade) outline.declared.push(node.name);
    }
    if (key === 'body' && /Statement|Declaration/.test(node.type) && node.type !== 'BlockStatement')
      outline.statements.push(node.start);
    for (const [name, field] of Object.entries<any>(node))
      if (!name.endsWith('Comments')) for (const child of [field].flat()) if (child?.type) visit(child, node, name);
  };
  visit(program, undefined, '');
  return outline;
}

function outlineOfPython(text: string): Outline {
  const root = python.parse(text)!.rootNode;
  const is = (node, type, field) => node.parent.type === type && node.parent.childForFieldName(field)?.id === node.id;
  const identifiers = root.descendantsOfType('identifier');
  const isField = (node) => node.parent.parent.parent?.parent?.type === 'class_definition';
  const isFixed = (node) =>
    is(node, 'attribute', 'attribute') ||
    is(node, 'keyword_argument', 'name') ||
    /dotted_name|parameter/.test(node.parent.type) ||
    isField(node) ||
    node.text.startsWith('__');
  const helpers = root.namedChildren.filter(({ type }) => type === 'function_definition');
  // A function that is handed on may give a tool its name.
  const isOnlyCalled = (name) =>
    identifiers.every((it) => it.text !== name || is(it, 'call', 'function') || is(it, 'function_definition', 'name'));
  const tools = root.namedChildren.filter(
    (node) => node.type === 'decorated_definition' && /^@\w+\.tool\(\)\n/.test(node.text),
  );
  const pair = tools.find((node, place) => node.nextNamedSibling && node.nextNamedSibling.id === tools[place + 1]?.id);
  return {
    names: identifiers.map((node) => ({ text: node.text, ...range(node) })),
    declared: [
      ...identifiers
        .filter((node) => is(node, 'assignment', 'left') || is(node, 'for_statement', 'left'))
        .map((node) => node.text),
      ...helpers.map((node) => node.childForFieldName('name')!.text).filter(isOnlyCalled),
    ],
    fixed: [
      ...identifiers.filter(isFixed).map((node) => node.text),
      ...root.descendantsOfType('string_content').flatMap((node) => node.text.split(/\W+/)),
    ],
    movable: pair ? [pair, pair.nextNamedSibling].map(range) : [],
    statements: root
      .descendantsOfType(['block', 'module'])
      .flatMap((block) => block.namedChildren.map((node) => node.startIndex)),
  };
}

function outlineOfGo(text: string): Outline {
  const root = go.parse(text)!.rootNode;
  const identifiers = root.descendantsOfType('identifier');
  const made = root
    .descendantsOfType('short_var_declaration')
    .flatMap((node) => node.childForFieldName('left')!.namedChildren);
  const keys = root.descendantsOfType('keyed_element').map((node) => node.namedChildren[0]!.text);
  return {
    names: identifiers.map((node) => ({ text: node.text, ...range(node) })),
    declared: made.map((node) => node.text),
    fixed: ['_', ...keys],
    movable: root.namedChildren.filter(({ type }) => /^(function|method|type)_declaration$/.test(type)).map(range),
    statements: root
      .descendantsOfType('statement_list')
      .flatMap((list) => list.namedChildren.map((node) => node.startIndex)),
  };
}

function edited(text: string, edits: (Range & { text: string })[]) {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end), text);
}

/** `seed` chooses the names, the order and the comments. */
export function respelt(files: Record<string, string>, seed: number) {
  const outlineOf = (path, text) =>
    (path.endsWith('.py') ? outlineOfPython : path.endsWith('.go') ? outlineOfGo : outlineOfScript)(text);
  const sources = Object.entries(files).filter(([path]) => /\.(py|go|[cm]?[jt]s)$/.test(path));
  const fixed = new Set(sources.flatMap(([path, text]) => outlineOf(path, text).fixed));
  const changed = sources.map(([path, original]) => {
    const { names, declared } = outlineOf(path, original);
    const free = [...new Set(declared)].filter((name) => !fixed.has(name));
    const nameFor = (place) =>
      `${NAMES[(seed + place) % NAMES.length]}${'_'.repeat(1 + Math.floor(place / NAMES.length))}`;
    let text = edited(
      original,
      names.flatMap((name) => (free.includes(name.text) ? [{ ...name, text: nameFor(free.indexOf(name.text)) }] : [])),
    );

    const { movable } = outlineOf(path, text);
    const moved = movable
      .map((_, place) => movable[(place + seed + 1) % movable.length]!)
      .map(({ start, end }) => text.slice(start, end));
    text = edited(
      text,
      movable.map(({ start, end }, place) => ({ start, end, text: moved[place]! })),
    );

    const starts = [...new Set(outlineOf(path, text).statements)].filter((start) =>
      /(^|\n)[ \t]*$/.test(text.slice(Math.max(0, start - 80), start)),
    );
    const remarks = starts.map((start, place) => {
      const indent = /[ \t]*$/.exec(text.slice(Math.max(0, start - 80), start))![0];
      return {
        start,
        end: start,
        text: `${path.endsWith('.py') ? '#' : '//'} ${REMARKS[(seed + place) % REMARKS.length]}\n${indent}`,
      };
    });
    return [path, edited(text, remarks)];
  });
  return { ...files, ...Object.fromEntries(changed) };
}
