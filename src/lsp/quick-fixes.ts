import { type CodeAction, CodeActionKind, type Range, type WorkspaceEdit } from 'vscode-languageserver';
import { editsOf } from '../fixes/apply.js';
import { nodesAt } from '../language/walk.js';
import { automaticFixOf, type Fix, fixesOf } from '../model/fix.js';
import type { Span } from '../model/source.js';
import { capitalised, code, plural } from '../model/wording.js';
import { noContract } from '../rules/drift/no-contract.js';
import { diagnosticOf, placesOf } from './diagnostics.js';
import { offsetIn, rangeOf, workspaceEditOf } from './positions.js';
import type { FileView } from './projects.js';

/** The fixes of the findings on the lines of a range. */
export function quickFixes(view: FileView, range: Range, mayCreateFiles: boolean): CodeAction[] {
  const isInRange = (at: Span): boolean => {
    if (at.file.path !== view.path) return false;
    const { start, end } = rangeOf(at);
    return start.line <= range.end.line && range.start.line <= end.line;
  };
  // A missing contract has no place in a `.contracts` file, so it is offered between the declarations.
  const { unit } = view;
  const isBetweenDeclarations =
    unit && nodesAt(unit.syntax.declarations, offsetIn(unit.file, range.start)).length === 0;

  const actions = view.findings.flatMap((finding) => {
    const at = placesOf(finding).find(isInRange);
    if (
      !at &&
      !(finding.rule === noContract.id && isBetweenDeclarations && unit.home.server === finding.subject.server)
    )
      return [];
    return fixesOf(finding).flatMap((fix): CodeAction[] => {
      const created = createdPath(fix);
      // A move into a server's first file would need both kinds of edit at once.
      if (fix.edits.some(({ createsFile }) => createsFile) && !(created !== undefined && mayCreateFiles)) return [];
      const { title, edit } =
        created === undefined ? { ...fix, edit: workspaceEditOf(fix.edits, view.uriOf) } : creation(view, created, fix);
      const diagnostics = at && [diagnosticOf(finding, at, view.uriOf)];
      return [
        { title: capitalised(title), kind: CodeActionKind.QuickFix, isPreferred: fix.isAutomatic, diagnostics, edit },
      ];
    });
  });
  // Both sides of a rename offer it.
  return [...new Map(actions.map((action) => [JSON.stringify([action.title, action.edit]), action])).values()];
}

function createdPath({ edits }: Fix): string | undefined {
  return edits.every(({ createsFile }) => createsFile) ? edits[0]!.at.file.path : undefined;
}

/** A server's first file gets all of its contracts at once. */
function creation(view: FileView, path: string, chosen: Fix): { title: string; edit: WorkspaceEdit } {
  const fixes = view.findings
    .flatMap((finding) => (finding.fixes?.includes(chosen) ? chosen : (automaticFixOf(finding) ?? [])))
    .filter((fix) => createdPath(fix) === path);
  const uri = view.uriOf({ path })!;
  const edits = editsOf(fixes).map(({ at, text }) => ({ range: rangeOf(at), newText: text }));
  return {
    title: `create ${code(path)} with ${plural(fixes.length, 'contract')}`,
    edit: {
      documentChanges: [
        { kind: 'create', uri },
        { textDocument: { uri, version: null }, edits },
      ],
    },
  };
}
