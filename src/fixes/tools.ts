// Edits to whole contracts.
import type { ToolContract } from '../model/contract.js';
import type { Edit } from '../model/fix.js';
import { printName } from '../model/print.js';
import type { Program } from '../model/project.js';
import { lineAt } from '../model/source.js';
import { addClause, callsOf } from './fields.js';
import { nodeAt, toolNodeOf } from './syntax.js';
import { docLinesAbove, endsLine, removeEntry, replace, startOfSpace, startsLine } from './text-edits.js';

/** With the blank line that set it apart. A plain comment above it may head a section or the file, so it stays. */
export function removeContract({ extent }: ToolContract): Edit[] {
  const { file } = extent;
  const edits = removeEntry(file, extent);
  if (!startsLine(file, extent.start) || !endsLine(file, extent.end)) return edits;
  const [first, last] = [edits[0]!.at, edits.at(-1)!.at];
  const start = startOfSpace(file, first.start);
  const after = file.text.slice(last.end);
  const end = start === 0 ? file.text.length - after.trimStart().length : last.end;
  const isBeforeText = /^(\r\n?|\n)[ \t]*\S/.test(after);
  if (start > 0 && isBeforeText) return edits;
  return edits.map((edit) => {
    const at = { ...edit.at, ...(edit.at === first && { start }), ...(edit.at === last && { end }) };
    return { ...edit, at };
  });
}

/** As it is written, with its `///` comments, and with the line ends of a draft. */
export function textOfContract({ extent: { file, start, end } }: ToolContract): string {
  const [doc] = startsLine(file, start) ? docLinesAbove(file, start) : [];
  const to = endsLine(file, end) ? lineAt(file, end).end : end;
  return `${file.text.slice(doc?.start ?? start, to).replace(/\r\n?/g, '\n')}\n`;
}

/** Also in tests. A scope's lines name an operation, which is the tool's name unless `performs` gives another. */
export function renameContract(program: Program, contract: ToolContract, name: string): Edit[] {
  const calls = callsOf(program, contract).map((at) => replace(at.file, nodeAt(at, 'CallClaim').tool, printName(name)));
  const edits = [replace(contract.at.file, contract.at, printName(name)), ...calls];
  const isListed = contract.scopes
    .flat()
    .some(({ permissions }) => permissions.some(({ operation }) => operation === contract.name));
  const clauses = isListed ? toolNodeOf(contract).clauses : [];
  if (!isListed || clauses.some(({ $type }) => $type === 'PerformsClause')) return edits;
  const clause = `performs ${printName(contract.name)}`;
  const after = clauses.findLast(({ $type }) => $type === 'RequiresClause');
  return [...edits, addClause(contract, after, { onLine: () => clause, inline: clause })];
}
