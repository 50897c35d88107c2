// Edits to a contract's parameters, and to the fields of its objects.
import { layOutField } from '../drafts/draft-contract.js';
import { scan } from '../language/scanner.js';
import { type Extent, nameIn, type Syntax } from '../language/syntax.js';
import { nodesIn } from '../language/walk.js';
import type { ToolContract } from '../model/contract.js';
import type { Edit } from '../model/fix.js';
import { printField, printName, printString } from '../model/print.js';
import type { Program } from '../model/project.js';
import type { Span } from '../model/source.js';
import type { Field } from '../model/type.js';
import { nodeAt, toolNodeOf } from './syntax.js';
import { addEntry, type Entry, insert, removeEntry, replace } from './text-edits.js';

function entryOf(drafted: Field, keyword: string): Entry {
  return {
    onLine: (comma) => layOutField(drafted, '', keyword, comma),
    inline: `${keyword}${printField(drafted)}${drafted.doc === undefined ? '' : ` /* ${drafted.doc} */`}`,
  };
}

/** After a clause, or else first in the tool. */
export function addClause(contract: ToolContract, after: Extent | undefined, entry: Entry): Edit {
  const { file, end } = contract.at;
  const brace = [...scan(file.text.slice(end, contract.extent.end))].find(({ text }) => text === '{')!;
  return addEntry(file, contract.extent, after ?? end + brace.start + 1, entry);
}

export function addParam(contract: ToolContract, drafted: Field): Edit {
  const { clauses } = toolNodeOf(contract);
  const last =
    clauses.findLast(({ $type }) => $type === 'Param') ??
    clauses.findLast(({ $type }) => $type !== 'ReturnsClause' && $type !== 'EnforcesClause');
  return addClause(contract, last, entryOf(drafted, 'param '));
}

export function addField(sibling: Field, drafted: Field): Edit {
  const object = nodeAt(sibling.at, 'ObjectType');
  return addEntry(sibling.at.file, object, object.fields.at(-1)!, entryOf(drafted, ''), ',');
}

export function removeField({ at }: Field): Edit[] {
  const holder = nodeAt(at, 'ObjectType', 'Param');
  if (holder.$type === 'Param') return removeEntry(at.file, holder);
  return holder.fields.length === 1 ? [replace(at.file, holder, '{}')] : removeEntry(at.file, nodeAt(at, 'Field'));
}

export function toggleOptional({ at, optional }: Field): Edit {
  if (!optional) return insert(at.file, at.end, '?');
  const between = at.file.text.slice(at.end, nodeAt(at, 'Field').type.start);
  const start = at.end + [...scan(between)].find(({ text }) => text === '?')!.start;
  return replace(at.file, { start, end: start + 1 }, '');
}

/** Where the contract's `enforces` clauses name a parameter. */
export function mentionsOf(contract: ToolContract, param: Field): Extent[] {
  const written = nodeAt(param.at, 'Field').name.text;
  return toolNodeOf(contract).clauses.flatMap((clause) => {
    if (clause.$type !== 'EnforcesClause') return [];
    const { application, source, destination } = clause;
    const uses = [...nodesIn(application.args)].flatMap((node) =>
      node.$type === 'Use' && !node.called ? [node.name] : [],
    );
    // One that is declared in quotes is passed in quotes.
    const quoted = application.args.filter((node) => node.$type === 'Literal' && node.text === written);
    const names = [...uses, ...(source && destination ? [source, destination] : [])];
    return [...names.filter((name) => nameIn(name) === param.name), ...quoted];
  });
}

/** The `accepts` and `rejects` lines of tests that call a tool. */
export function callsOf({ tests }: Program, { at }: ToolContract): Span[] {
  return tests.flatMap(({ claims }) =>
    claims.flatMap((claim) =>
      'tool' in claim && claim.tool.at.file === at.file && claim.tool.at.start === at.start ? [claim.at] : [],
    ),
  );
}

function keysAt(value: Syntax<'Value'>, [first, ...rest]: readonly string[]): Extent[] {
  if (value.$type === 'ListValue') return value.items.flatMap((item) => keysAt(item, [first!, ...rest]));
  if (value.$type !== 'ObjectValue') return [];
  return value.entries
    .filter(({ key }) => nameIn(key) === first)
    .flatMap((entry) => (rest.length === 0 ? [entry.key] : keysAt(entry.value, rest)));
}

/** Also in `enforces` clauses and in tests. `path` leads to the field in a call's arguments; a result's field has none. */
export function renameField(
  program: Program,
  contract: ToolContract,
  field: Field,
  name: string,
  path: readonly string[] | undefined,
): Edit[] {
  const mentions = contract.params.includes(field) ? mentionsOf(contract, field) : [];
  // As an argument, these words would be read as values.
  const spelling = mentions.length > 0 && /^(not|true|false|null)$/.test(name) ? printString(name) : printName(name);
  const keys = (path ? callsOf(program, contract) : []).flatMap((at) =>
    keysAt(nodeAt(at, 'CallClaim').values, path!).map((key) => replace(at.file, key, spelling)),
  );
  return [...[field.at, ...mentions].map((at) => replace(field.at.file, at, spelling)), ...keys];
}
