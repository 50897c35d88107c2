import { type CodeAction, CodeActionKind, type Range, type WorkspaceEdit } from 'vscode-languageserver';
import { draftContract } from '../../drafts/draft-contract.js';
import { draftsFor } from '../../drafts/drafts.js';
import { nodesAt } from '../../language/walk.js';
import type { Finding } from '../../model/finding.js';
import { lineBreakOf, type SourceFile, type Span, startOfPath } from '../../model/source.js';
import { code, plural } from '../../model/wording.js';
import { diagnosticOf, placesOf } from '../diagnostics.js';
import { type Edit, offsetIn, rangeOf, workspaceEditOf } from '../positions.js';
import type { FileView } from '../projects.js';
import { parameterFix } from './parameters.js';

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
}

/** For the findings on the lines of a range. */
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

  return view.findings.flatMap((finding) => {
    const at = placesOf(finding).find(isInRange);
    const lacksContract = finding.rule === 'drift/no-contract';
    if (!at && !(lacksContract && isBetweenDeclarations && unit.home.server === finding.subject.server)) return [];
    const action = (title: string, edit: WorkspaceEdit): CodeAction[] => [
      { title, kind: CodeActionKind.QuickFix, diagnostics: at && [diagnosticOf(finding, at, view.uriOf)], edit },
    ];
    const fix = lacksContract ? contractFix(view, finding) : (replacementFix(finding) ?? parameterFix(view, finding));
    if (fix?.edits.every((edit) => !edit.at.file.outside)) {
      const edits = fix.edits.map((edit) => ({
        ...edit,
        text: edit.text.replaceAll('\n', lineBreakOf(edit.at.file.text)),
      }));
      return action(fix.title, workspaceEditOf(edits, view.uriOf));
    }
    const draft =
      lacksContract &&
      mayCreateFiles &&
      draftsFor(view.project, view.workspace).find(({ server }) => server === finding.subject.server);
    if (!draft) return [];
    const uri = view.uriOf(draft)!;
    const edits = [{ range: rangeOf(startOfPath(draft.path)), newText: draft.text }];
    return action(`Create ${code(draft.path)} with ${plural(draft.tools, 'contract')}`, {
      documentChanges: [
        { kind: 'create', uri },
        { textDocument: { uri, version: null }, edits },
      ],
    });
  });
}

/** A suggested name, or the built-in that a weak guard should be. */
function replacementFix({ at, replacement }: Finding): Fix | undefined {
  return replacement === undefined
    ? undefined
    : { title: `Replace with ${code(replacement)}`, edits: [{ at, text: replacement }] };
}

/** At the end of the file in hand, else of the server's first file with tools. A library must not gain one: it would be a library no more. */
function contractFix({ project, units, unit }: FileView, { subject }: Finding): Fix | undefined {
  const { definition, name } = project.tools.find(
    (tool) => tool.server === subject.server && tool.name === subject.tool,
  )!;
  const withTools = new Set<SourceFile | undefined>(
    project.program.contracts.get(subject.server!)?.map(({ at }) => at.file),
  );
  const hasOtherServers = project.servers.length > 1;
  const { file } =
    [...(unit ? [unit] : []), ...units.filter((other) => withTools.has(other.file))].find(
      (other) =>
        other.home.server === subject.server &&
        (withTools.has(other.file) || !hasOtherServers || other.syntax.declarations.length === 0),
    ) ?? {};
  if (!file) return undefined;
  const kept = file.text.trimEnd().length;
  return {
    title: `Add a contract for ${code(name)}`,
    edits: [
      {
        at: { file, start: kept, end: file.text.length },
        text: `${kept > 0 ? '\n\n' : ''}${draftContract(definition!)}`,
      },
    ],
  };
}
