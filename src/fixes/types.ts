// Edits to a written type. Its constraints stay as they are written, so there is no edit where they would not cover the new type.
import { MEANINGS_BY_SINK, textByFlow } from '../drafts/draft-meaning.js';
import { scan } from '../language/scanner.js';
import type { Extent, Syntax } from '../language/syntax.js';
import { BUILTIN_TYPES } from '../language/vocabulary.js';
import { nodesIn } from '../language/walk.js';
import type { Edit, Fix } from '../model/fix.js';
import type { Flow } from '../model/handler.js';
import { printType } from '../model/print.js';
import { soundContract, type Tool } from '../model/project.js';
import { isWithin, lineAt, type SourceFile } from '../model/source.js';
import { type Field, fieldsWithin, layersOf, membersOf, type Type, unionOf } from '../model/type.js';
import { code } from '../model/wording.js';
import { aliasNamed, type ContractFiles } from './aliases.js';
import { nodeAt } from './syntax.js';
import { insert, marginAt, removeKeepingComments, replace } from './text-edits.js';
import { changeBetween, isGuarded, isNull, keyOf, leafKindsOf, type TypeChange } from './type-change.js';

type Term = Syntax<'TypeTerm'>;

/** A type as it is written. `files` are those that may declare the names in it. */
interface Written {
  readonly file: SourceFile;
  readonly node: Syntax<'Type'>;
  readonly files: ContractFiles;
}

/** `part` is the field's type, or the element of a list in it. The `returns` clause counts as a field. */
export function retype(files: ContractFiles, field: Field, part: Type, change: TypeChange): Edit[] | undefined {
  const kinds = leafKindsOf(part);
  const left = unionOf([...membersOf(part).filter((member) => !change.lost.includes(member)), ...change.gained]);
  const kindsLeft = [...leafKindsOf(left)];
  const keepsKinds = kindsLeft.length > 0 && kindsLeft.every((kind) => kinds.has(kind));
  const losesBoundList = change.lost.some(({ kind, bindings }) => kind === 'list' && bindings?.length);
  if ((isGuarded(part) && !keepsKinds) || losesBoundList) return undefined;
  const { type: node } = nodeAt(field.at, 'Field', 'ReturnsClause');
  return changeAtDepth({ file: field.at.file, node, files }, listDepth(field.type, part), change);
}

/** How many lists deep a part of a type lies. */
function listDepth(type: Type, part: Type): number {
  const members = membersOf(type);
  const elements = members.flatMap((member) => (member.kind === 'list' ? [member.element] : []));
  // One member proves nothing: every `string` is the same object.
  const isPart =
    members.length === membersOf(part).length && members.every((member) => membersOf(part).includes(member));
  return isPart || elements.length === 0 ? 0 : 1 + listDepth(unionOf(elements), part);
}

function builtinIn({ reference }: Term): Type | undefined {
  return reference?.parts.length === 1 ? BUILTIN_TYPES.get(reference.parts[0]!.text) : undefined;
}

/** Undefined for a name or a group, which may stand for several members. */
function keyOfTerm(term: Term): string | undefined {
  if (term.dimensions > 0) return 'list';
  if (term.literal) return JSON.stringify(JSON.parse(term.literal.text));
  const builtin = builtinIn(term);
  return term.object ? 'object' : builtin && keyOf(builtin);
}

/** The objects of a union are told apart by where their fields stand. */
function isWrittenAs(type: Type, term: Term, file: SourceFile): boolean {
  if (keyOfTerm(term) !== keyOf(type)) return false;
  if (type.kind !== 'object') return true;
  return type.fields[0] ? isWithin(type.fields[0].at, { ...term, file }) : term.object!.fields.length === 0;
}

/** It holds something that replacing it would lose. */
function holdsMoreThanShape(term: Term): boolean {
  return [...nodesIn([term])].some((node) => {
    if (node.$type !== 'TypeTerm' || !node.reference) return node.$type === 'Application' || node.$type === 'Setting';
    const builtin = builtinIn(node);
    return !builtin || (node !== term && isGuarded(builtin)) || (builtin.kind === 'json' && node.argument);
  });
}

/** What a group holds, or what a name stands for. */
function opened(written: Written, { group, reference }: Term): Written | undefined {
  if (group) return { ...written, node: group };
  const found = reference && aliasNamed(written.files, written.file, reference.parts[0]!.text);
  return found && { ...written, file: found.file, node: found.alias.type };
}

/** A list's term without its last pairs of brackets. */
function elementOf(file: SourceFile, term: Term, depth: number): Term {
  const brackets = [...scan(file.text.slice(term.start, term.end))].filter(({ text }) => text === '[');
  return { ...term, end: term.start + brackets.at(-depth)!.start, dimensions: term.dimensions - depth };
}

function changeAtDepth(written: Written, depth: number, change: TypeChange): Edit[] | undefined {
  const { file, node } = written;
  if (depth === 0) return changeMembers(written, change);
  const [term, other] = node.members.filter((member) => ['list', undefined].includes(keyOfTerm(member)));
  if (!term || other) return undefined;
  const lists = term.dimensions;
  if (lists < depth) {
    const inner = opened(written, term);
    return inner && changeAtDepth(inner, depth - lists, change);
  }
  const element = elementOf(file, term, depth);
  const group = lists === depth ? term.group : undefined;
  const edits = changeMembers({ ...written, node: group ?? { ...node, members: [element], bindings: [] } }, change);
  if (!edits || edits.some(({ at }) => !isWithin(at, { ...term, file }))) return edits;
  const count = (group?.members.length ?? 1) + change.gained.length - change.lost.length;
  if (!group && count > 1) return [insert(file, element.start, '('), ...edits, insert(file, element.end, ')')];
  const isPlain = group?.bindings.length === 0 && element.end - element.start === group.end - group.start + 2;
  if (!isPlain || count > 1 || !group.members.every(keyOfTerm)) return edits;
  const [open, close] = [
    { ...element, end: group.start },
    { ...element, start: group.end },
  ];
  return [replace(file, open, ''), ...edits, replace(file, close, '')];
}

/** Whether a list takes the place of its own element. */
function isListOf(list: readonly Type[], element: readonly Type[]): boolean {
  if (list.length !== 1 || list[0]!.kind !== 'list' || element.length === 0) return false;
  const { lost, gained } = changeBetween(unionOf(element), list[0]!.element);
  return lost.length + gained.length === 0;
}

function changeMembers(written: Written, change: TypeChange): Edit[] | undefined {
  const { file, node } = written;
  const isNullTerm = (term: Term): boolean => keyOfTerm(term) === 'null';
  const terms = node.members.filter((term) => !isNullTerm(term));
  const [lost, gained] = [change.lost.filter((type) => !isNull(type)), change.gained.filter((type) => !isNull(type))];
  const withNull = (brackets: Edit): Edit[] => {
    const removed = change.lost.some(isNull) ? node.members.filter(isNullTerm) : [];
    return [brackets, ...exchange(written, removed, change.gained.filter(isNull).map(printType))];
  };
  // These two keep the element as it is written.
  if (terms.length === 1 && lost.length === 1 && isListOf(gained, lost))
    return withNull(insert(file, terms[0]!.end, '[]'));
  if (terms.length === 1 && terms[0]!.dimensions > 0 && isListOf(lost, gained))
    return withNull(replace(file, { start: elementOf(file, terms[0]!, 1).end, end: terms[0]!.end }, ''));

  const removed = node.members.filter((term) => change.lost.some((type) => isWrittenAs(type, term, file)));
  const [named, ...moreNamed] = terms.filter((term) => keyOfTerm(term) === undefined);
  const isGuardedHere = (term: Term): boolean => term !== named && holdsMoreThanShape(term);
  if ((gained.length > 0 ? terms : removed).some(isGuardedHere)) return undefined;

  const isElsewhere = (type: Type): boolean => !removed.some((term) => isWrittenAs(type, term, file));
  const passedOn = { lost: change.lost.filter(isElsewhere), gained: named ? gained : [] };
  let innerEdits: Edit[] | undefined = [];
  if (passedOn.lost.length + passedOn.gained.length > 0) {
    const inner = named && moreNamed.length === 0 ? opened(written, named) : undefined;
    innerEdits = inner && changeMembers(inner, passedOn);
  }
  const added = (named ? change.gained.filter(isNull) : change.gained).map(printType);
  if (!innerEdits || (removed.length === node.members.length && added.length === 0)) return undefined;
  return [...innerEdits, ...exchange(written, removed, added)];
}

function exchange({ file, node: { members } }: Written, removed: readonly Term[], added: readonly string[]): Edit[] {
  const isDropped = (term: Term): boolean => removed.indexOf(term) >= added.length;
  const firstLeft = members.findIndex((term) => !isDropped(term));
  const edits = removed.flatMap((term, position) => {
    if (!isDropped(term)) return [replace(file, term, added[position]!)];
    const index = members.indexOf(term);
    const withBar: Extent =
      index < firstLeft
        ? { start: term.start, end: members[index + 1]!.start }
        : { start: members[index - 1]!.end, end: term.end };
    return removeKeepingComments(file, withBar);
  });
  const rest = added.slice(removed.length);
  if (rest.length === 0) return edits;
  const last = members.findLast((term) => keyOfTerm(term) !== 'null' || removed.includes(term)) ?? members.at(-1)!;
  const hasOwnLine = /^\s*\|\s*$/.test(file.text.slice(lineAt(file, last.start).start, last.start));
  const text = rest.map((member) => `${hasOwnLine ? '\n' : ' '}| ${member}`).join('');
  return [...edits, insert(file, last.end, text, marginAt(file, last.start))];
}

/** Gives a plain `string` the type that a flow shows. There is none for a value that is only pasted into its sink. */
export function retypeParameter(tool: Tool, { param, sink }: Pick<Flow, 'param' | 'sink'>): Fix[] {
  const [contract, text] = [soundContract(tool), textByFlow(tool, param)];
  const [, field] = [...fieldsWithin(contract?.params ?? [])].find(([name]) => name === param) ?? [];
  if (!field || text?.type.kind !== 'string' || text.type.meaning !== MEANINGS_BY_SINK[sink]) return [];
  const { file } = field.at;
  if (file.outside || layersOf(field.type).some((layer) => layer.kind === 'string' && layer.meaning)) return [];
  const strings = ({ members }: Syntax<'Type'>): Extent[] =>
    members.flatMap((term) =>
      term.group ? strings(term.group) : builtinIn(term)?.kind === 'string' ? [term.reference!] : [],
    );
  const edits = strings(nodeAt(field.at, 'Field').type).map((name) => replace(file, name, printType(text.type)));
  // A field of a named type may be shared with tools that send it elsewhere.
  const isOwn = isWithin(field.at, contract!.extent);
  const title = `retype ${code(param)} of ${code(tool.name)} as ${code(printType(text.type))}`;
  return edits.length === 0 ? [] : [{ title, edits, isAutomatic: isOwn && !text.isGuess }];
}
