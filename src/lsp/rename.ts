import type { Edit } from '../model/fix.js';
import { LSPErrorCodes, type Range, ResponseError, type WorkspaceEdit } from 'vscode-languageserver';
import type { Target } from '../language/lower/observer.js';
import { lowerProgram } from '../language/lower/program.js';
import { parseContracts } from '../language/parse.js';
import { scan } from '../language/scanner.js';
import { nameIn, spell } from '../language/syntax.js';
import { groupBy } from '../model/collections.js';
import { printString } from '../model/print.js';
import { positionAt, type Span, textOf } from '../model/source.js';
import { code } from '../model/wording.js';
import { looseUseOf, permissionGainedBy } from './loose-ties.js';
import { declarationOf, keyOf, meaningsAt, referencesAt } from './names.js';
import { rangeOf, workspaceEditOf } from './positions.js';
import type { ContractsView } from './projects.js';

function refuse(reason: string): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, reason);
}

function placeOf({ file, start }: Span): string {
  return code(`${file.path}:${positionAt(file, start).line}`);
}

export function prepareRename(view: ContractsView, offset: number): { range: Range; placeholder: string } | null {
  const [meaning] = meaningsAt(view, offset);
  if (!meaning) return null;
  const placeholder = nameIn({ text: textOf(meaning.at) });
  if (typeof meaning.target === 'string') refuse(`${code(placeholder)} is built in`);
  const spans = referencesAt(view, offset, true);
  const outside = spans.find(({ file }) => file.outside);
  if (outside) refuse(`${code(placeholder)} belongs to ${code(outside.file.path)}, which is outside this project`);
  if (
    spans.some((at) => declarationOf(view, at)?.name.text === undefined && nameIn({ text: textOf(at) }) !== placeholder)
  )
    refuse('this rule has no name of its own; give it one with `rule NAME:`');
  requireAllUsesSeen(view, placeholder, spans);
  const loose = looseUseOf(view, placeholder, spans);
  if (loose) refuse(`${code(placeholder)} may also be meant at ${placeOf(loose)}; change that first`);
  return { range: rangeOf(meaning.at), placeholder };
}

export function rename(view: ContractsView, offset: number, newName: string): WorkspaceEdit | null {
  if (!prepareRename(view, offset)) return null;
  const spans = referencesAt(view, offset, true);
  const gained = permissionGainedBy(view, spans, newName);
  if (gained) refuse(`${code(newName)} would bring the tool under the permission at ${placeOf(gained)}`);
  const edits = spans.map((at) => ({
    at,
    text: textOf(at).startsWith('"') ? printString(newName) : spell(newName),
  }));
  requireSameMeaning(view, edits, newName);
  return workspaceEditOf(edits, view.uriOf);
}

/** An error can hide a use from the resolver, and the rename would then leave it behind. */
function requireAllUsesSeen(view: ContractsView, name: string, spans: readonly Span[]): void {
  const { problems, contracts } = view.project.program;
  if (problems.length === 0) return;
  const seen = new Set([...spans, ...view.uses().map(({ at }) => at)].map(keyOf));
  const hasBrokenTool = (path: string): boolean =>
    [...contracts.values()].flat().some(({ broken, at }) => broken && at.file.path === path);
  for (const { file } of view.units) {
    if (!problems.some(({ at }) => at.file === file) && !hasBrokenTool(file.path)) continue;
    for (const { text, start } of scan(file.text)) {
      const at = { file, start, end: start + text.length };
      if ((text !== name && text !== printString(name)) || seen.has(keyOf(at)) || declarationOf(view, at)) continue;
      refuse(`${code(name)} may also be used at ${placeOf(at)}; correct the errors there first`);
    }
  }
}

/** Lowers the renamed text, to see that it has no new error and that every name still means what it did. */
function requireSameMeaning({ units, uses, project }: ContractsView, edits: readonly Edit[], newName: string): void {
  const editsByFile = groupBy(edits, ({ at }) => at.file);
  const renamed = units.map((unit) => {
    const own = editsByFile.get(unit.file);
    if (!own) return unit;
    const text = own.reduceRight(
      (all, { at, text: name }) => all.slice(0, at.start) + name + all.slice(at.end),
      unit.file.text,
    );
    const file = { ...unit.file, text };
    return { ...unit, file, syntax: parseContracts(file, unit) };
  });
  const moved = (span: Span): Span => {
    const before = (editsByFile.get(span.file) ?? []).filter(({ at }) => at.start < span.start);
    return {
      ...span,
      start: before.reduce((start, { at, text }) => start + text.length - textOf(at).length, span.start),
    };
  };
  const link = (at: Span, target: Target): string =>
    `${keyOf(at)}\0${typeof target === 'string' ? target : keyOf(target)}`;

  const links = new Set<string>();
  const { problems } = lowerProgram(renamed, { resolved: (at, target) => void links.add(link(at, target)) });
  const known = new Set(project.program.problems.map(({ at }) => keyOf(moved(at))));
  const problem = problems.find(({ at }) => !known.has(keyOf(at)));
  if (problem) refuse(`${code(newName)} would cause an error at ${placeOf(problem.at)}: ${problem.message}`);
  const captured = uses().find(
    ({ at, target }) => !links.has(link(moved(at), typeof target === 'string' ? target : moved(target))),
  );
  if (captured)
    refuse(`${code(newName)} would change what ${code(textOf(captured.at))} means at ${placeOf(captured.at)}`);
}
