// Changes only white space. The author chooses where long lines break, and whether a block stands on one line.
import { lineBreakOf } from '../model/source.js';
import { type Lexeme, scan } from './scanner.js';
import { isSpaced } from './spacing.js';
import type { ParsedFile } from './syntax.js';
import { nodesIn, type SyntaxNode } from './walk.js';

export const INDENT = '  ';

/** An open bracket, or the file. */
interface Frame {
  /** The depth of the line on which it opens, and that of its contents. */
  readonly outer: number;
  readonly inner: number;
  /** A block that spans lines has each entry, and its `}`, on a line of its own. */
  readonly isExpanded: boolean;
  /** It holds clauses or fields, so a line that starts none continues one. */
  hasEntries: boolean;
}

/** Undefined for a file with syntax errors, which is left alone. */
export function formatContracts(text: string, syntax: ParsedFile): string | undefined {
  if (syntax.problems.length > 0) return undefined;
  const lexemes = [...scan(text)];
  const tokens = lexemes.filter(({ kind }) => kind !== 'comment');
  const entries = entryStarts(syntax, tokens);
  const expanded = expandedBlocks(text, lexemes);
  const frames: Frame[] = [{ outer: 0, inner: 0, isExpanded: true, hasEntries: true }];

  let output = '';
  let depth = 0;
  let index = 0;
  let brokeSinceToken = false;
  for (const [position, lexeme] of lexemes.entries()) {
    const previous = lexemes[position - 1];
    const frame = frames.at(-1)!;
    // A comment is indented as the token that follows it.
    const token = tokens[index];
    const startsEntry = token !== undefined && entries.has(token.start);
    const closes = isCloser(lexeme);
    const opensBody = tokens[index - 1]?.text === '{';
    frame.hasEntries ||= startsEntry;

    let breaks = previous ? Math.min(2, lineBreaksBetween(text, previous, lexeme)) : 0;
    if (previous && (closes || isOpener(previous))) breaks = Math.min(1, breaks);
    if (previous && lexeme === token) {
      if (previous.kind !== 'comment' && !startsEntry && staysWith(previous, lexeme, entries)) breaks = 0;
      else if (frame.isExpanded && !brokeSinceToken && (startsEntry || closes || opensBody))
        breaks = Math.max(1, breaks);
    }

    if (breaks > 0) {
      const continues = frame.hasEntries && !startsEntry && token !== undefined && !isCloser(token);
      depth = closes ? frame.outer : frame.inner + Number(continues);
      output += '\n'.repeat(breaks) + INDENT.repeat(depth);
      brokeSinceToken = true;
    } else if (lexeme.kind === 'comment' || previous?.kind === 'comment') {
      if (previous) output += ' ';
    } else if (isSpaced(tokens, index)) {
      // Two spaces set apart entries that share a line and have no comma between them.
      output += startsEntry && !['{', ','].includes(previous!.text) ? '  ' : ' ';
    }
    output += lexeme.text.trimEnd();
    if (lexeme !== token) continue;

    if (closes) depth = Math.min(depth, frames.pop()!.outer);
    if (isOpener(lexeme)) {
      frames.push({ outer: depth, inner: depth + 1, isExpanded: expanded.has(lexeme), hasEntries: false });
    }
    brokeSinceToken = false;
    index++;
  }
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  return mark + (output && `${output}\n`).replace(/\r\n?|\n/g, lineBreakOf(text));
}

function isOpener({ text }: Lexeme): boolean {
  return text === '{' || text === '(' || text === '[';
}

function isCloser({ text }: Lexeme): boolean {
  return text === '}' || text === ')' || text === ']';
}

function lineBreaksBetween(text: string, previous: Lexeme, next: Lexeme): number {
  return text.slice(previous.start + previous.text.length, next.start).match(/\r\n?|\n/g)?.length ?? 0;
}

/** Where a line break never helps the reader. */
function staysWith(previous: Lexeme, token: Lexeme, entries: ReadonlySet<number>): boolean {
  if (isCloser(token)) return isOpener(previous);
  if (token.text === '{') return !isOpener(previous) && previous.text !== ',';
  return [',', ':', '?'].includes(token.text) || entries.has(previous.start);
}

/** Each `{` whose block spans lines. */
function expandedBlocks(text: string, lexemes: readonly Lexeme[]): Set<Lexeme> {
  const expanded = new Set<Lexeme>();
  const open: Lexeme[] = [];
  for (const [position, lexeme] of lexemes.entries()) {
    if (open.length > 0 && lineBreaksBetween(text, lexemes[position - 1]!, lexeme) > 0) {
      for (const brace of open) expanded.add(brace);
    }
    if (lexeme.text === '{') open.push(lexeme);
    else if (lexeme.text === '}') open.pop();
  }
  return expanded;
}

/** The offset of each declaration, and of each clause, field or rule in a block. */
function entryStarts({ declarations }: ParsedFile, tokens: readonly Lexeme[]): Set<number> {
  const starts = new Set(declarations.map(({ start }) => start));
  const afterKeyword = new Set<number>();
  for (const node of nodesIn(declarations)) {
    for (const { start } of entriesOf(node)) starts.add(start);
    // `extends` and `max_sensitivity` have no node of their own.
    if (node.$type === 'Scope') for (const { start } of [...node.parents, ...node.ceilings]) afterKeyword.add(start);
  }
  for (const [index, { start }] of tokens.entries()) if (afterKeyword.has(start)) starts.add(tokens[index - 1]!.start);
  return starts;
}

function entriesOf(node: SyntaxNode): readonly SyntaxNode[] {
  switch (node.$type) {
    case 'Tool':
      return node.clauses;
    case 'Capability':
      return [...node.fields, ...node.constraints];
    case 'Scope':
      return node.permissions;
    case 'Policy':
      return node.rules;
    case 'Test':
      return [...node.tools, ...node.claims];
    case 'Field':
      return node.settings;
    case 'ObjectType':
      return node.fields;
    case 'ObjectValue':
      return node.entries;
    default:
      return [];
  }
}
