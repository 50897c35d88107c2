// Edits that make a contract's parameters match the server's.
import { draftParam } from '../../drafts/draft-contract.js';
import { draftField } from '../../drafts/draft-type.js';
import { INDENT } from '../../language/format.js';
import { scan } from '../../language/scanner.js';
import type { Extent, Syntax } from '../../language/syntax.js';
import { nodesAt, type SyntaxNode } from '../../language/walk.js';
import type { Finding } from '../../model/finding.js';
import { printField } from '../../model/print.js';
import { lineAt, type SourceFile, type Span, textOf } from '../../model/source.js';
import { fieldsOf, isNullable, membersOf, type Type, unionOf } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { differencesOf, type Pair } from '../../rules/drift/differences.js';
import { parametersOf } from '../../rules/parameters.js';
import type { ServedField } from '../../schemas/shape.js';
import { unitOf } from '../names.js';
import type { Edit } from '../positions.js';
import type { View } from '../projects.js';
import type { Fix } from './quick-fixes.js';

const KINDS_BY_RULE = new Map([
  ['drift/param', 'undeclared'],
  ['drift/optional', 'optional'],
  ['drift/nullable', 'nullable'],
]);

const insert = (file: SourceFile, offset: number, text: string): Edit => ({
  at: { file, start: offset, end: offset },
  text,
});

export function parameterFix(view: View, { rule, subject }: Finding): Fix | undefined {
  const difference = differencesOf(view.project).find(
    ({ kind, tool, name }) =>
      kind === KINDS_BY_RULE.get(rule) &&
      tool.server === subject.server &&
      tool.name === subject.tool &&
      name === subject.param,
  );
  if (!difference) return undefined;
  const name = code(difference.name);
  if (difference.kind === 'undeclared') {
    const edit = addField(view, difference, difference.name, difference.served);
    return edit && { title: `Add ${name} to the contract`, edits: [edit] };
  }
  const { file } = difference.field.at;
  const node = nodesRound(view, difference.field.at).find((around) => around.$type === 'Field');
  if (!node) return undefined;
  if (difference.kind === 'optional') {
    if (!node.optional) return { title: `Make ${name} optional`, edits: [insert(file, node.name.end, '?')] };
    return {
      title: `Make ${name} required`,
      edits: [removeSymbol(file, '?', { start: node.name.end, end: node.type.start })],
    };
  }
  if (difference.kind !== 'nullable') return undefined;
  const wanted = !isNullable(difference.type);
  const edits = setNullable(file, node.type, listDepth(difference.field.type, difference.type), wanted);
  return edits && { title: wanted ? `Allow \`null\` in ${name}` : `Remove \`null\` from ${name}`, edits };
}

function nodesRound(view: View, at: Span): SyntaxNode[] {
  return nodesAt(unitOf(view, at).syntax.declarations, at.start);
}

function removeSymbol(file: SourceFile, symbol: string, { start, end }: Extent): Edit {
  const offset = start + [...scan(file.text.slice(start, end))].find(({ text }) => text === symbol)!.start;
  return { at: { file, start: offset, end: offset + 1 }, text: '' };
}

function holdsComment(at: Span): boolean {
  return [...scan(textOf(at))].some(({ kind }) => kind === 'comment');
}

function removeKeepingComments(at: Span): Edit[] {
  if (!holdsComment(at)) return [{ at, text: '' }];
  return [...scan(textOf(at))]
    .filter(({ kind }) => kind !== 'comment')
    .map(({ start, text }) => ({
      at: { ...at, start: at.start + start, end: at.start + start + text.length },
      text: '',
    }));
}

function addField(
  view: View,
  { tool, contract, definition }: Pair,
  name: string,
  served: ServedField,
): Edit | undefined {
  const { parent } =
    parametersOf(tool).find((parameter) => parameter.name === name && parameter.served?.name === served.name) ?? {};
  if (!parent) {
    const node = nodesRound(view, contract.at).find((around) => around.$type === 'Tool')!;
    const last = node.clauses.findLast(({ $type }) => $type === 'Param') ?? node.clauses.at(-1);
    return addEntry(contract.at.file, node, last, draftParam(definition, served), '');
  }
  const sibling = parent.field && fieldsOf(parent.field.type).at(-1);
  const object = sibling && nodesRound(view, sibling.at).find((around) => around.$type === 'ObjectType');
  return object && addEntry(sibling.at.file, object, object.fields.at(-1), printField(draftField(served)), ',');
}

/** After an entry of a block, and after the comma and the comment on that entry's line. */
function addEntry(file: SourceFile, block: Extent, last: Extent | undefined, entry: string, separator: string): Edit {
  const indentAt = (offset: number): string => /^[ \t]*/.exec(textOf(lineAt(file, offset)))![0];
  const [outer, brace] = [indentAt(block.start), block.end - 1];
  const line = lineAt(file, last?.end ?? brace);
  const rest = file.text.slice(last?.end ?? brace, line.end);
  if (last && /^\s*,?\s*(\/\/.*)?$/.test(rest)) {
    const indent = lineAt(file, last.start).start > block.start ? indentAt(last.start) : outer + INDENT;
    return insert(file, line.end, `\n${indent}${entry}${rest.trimStart().startsWith(',') ? separator : ''}`);
  }
  if (last && separator) return insert(file, last.end, `${separator} ${entry}`);
  const start = file.text.slice(0, brace).trimEnd().length;
  return { at: { file, start, end: brace }, text: `\n${outer}${INDENT}${entry}\n${outer}` };
}

/** How many lists deep a part of a type lies. */
function listDepth(type: Type, part: Type): number {
  const members = membersOf(type);
  const elements = members.flatMap((member) => (member.kind === 'list' ? [member.element] : []));
  return members.includes(membersOf(part)[0]!) || elements.length === 0 ? 0 : 1 + listDepth(unionOf(elements), part);
}

function isNull({ literal, dimensions }: Syntax<'TypeTerm'>): boolean {
  return literal?.text === 'null' && dimensions.length === 0;
}

/** Undefined where the part is not written out here, but comes from a named type that others may share. */
function setNullable(
  file: SourceFile,
  { members }: Syntax<'Type'>,
  depth: number,
  wanted: boolean,
): Edit[] | undefined {
  if (depth === 0 && wanted) return [insert(file, members.at(-1)!.end, ' | null')];
  const index = depth === 0 ? members.findIndex(isNull) : -1;
  if (index >= 0 && members.length > 1) {
    const [start, end] =
      index > 0 ? [members[index - 1]!.end, members[index]!.end] : [members[0]!.start, members[1]!.start];
    return removeKeepingComments({ file, start, end });
  }
  for (const term of members) {
    const lists = term.dimensions.length;
    const [only, other] = term.group?.members.filter((member) => !isNull(member)) ?? [];
    if (
      !wanted &&
      lists === depth &&
      only &&
      !other &&
      term.group!.bindings.length === 0 &&
      !holdsComment({ ...term, file })
    ) {
      const text = textOf({ ...only, file }) + '[]'.repeat(lists);
      return [{ at: { file, start: term.start, end: term.end }, text }];
    }
    const edits = term.group && lists <= depth && setNullable(file, term.group, depth - lists, wanted);
    if (edits) return edits;
    if (!wanted || lists < depth) continue;
    const brackets = [...scan(file.text.slice(term.start, term.end))].filter(({ text }) => text === '[');
    return [insert(file, term.start, '('), insert(file, term.start + brackets.at(-depth)!.start, ' | null)')];
  }
  return undefined;
}
