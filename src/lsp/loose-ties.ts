// Some names meet only at run time, or as text. Lowering does not see a rename that parts or joins them.
import { nameIn } from '../language/syntax.js';
import { nodesIn, type SyntaxNode } from '../language/walk.js';
import type { Span } from '../model/source.js';
import { declarationOf, keyOf } from './names.js';
import type { ContractsView } from './projects.js';

/** A place that may mean the renamed declaration: a field read from `json`, or a name that a policy compares. */
export function looseUseOf(view: ContractsView, name: string, spans: readonly Span[]): Span | undefined {
  const kinds = new Set(spans.map((at) => declarationOf(view, at)?.kind));
  const isSubject = kinds.has('tool') || kinds.has('parameter') || kinds.has('field');
  const resolved = new Set(view.uses().map(({ at }) => keyOf(at)));
  for (const { file, syntax } of view.units.filter((unit) => !unit.file.outside)) {
    for (const declaration of syntax.declarations) {
      for (const node of nodesIn([declaration])) {
        const word =
          (kinds.has('field') && node.$type === 'Step' && node.name) ||
          (isSubject && declaration.$type === 'Policy' && isString(node) && node);
        if (!word || nameIn(word) !== name) continue;
        const at = { file, start: word.start, end: word.end };
        if (!resolved.has(keyOf(at))) return at;
      }
    }
  }
  return undefined;
}

function isString(node: SyntaxNode): node is Extract<SyntaxNode, { $type: 'Literal' }> {
  return node.$type === 'Literal' && node.text.startsWith('"');
}

/** An `allows` line that would come to apply to a tool, were the tool given this name. */
export function permissionGainedBy(
  { project }: ContractsView,
  spans: readonly Span[],
  newName: string,
): Span | undefined {
  const renamed = new Set(spans.map(keyOf));
  return project.tools
    .flatMap(({ contract }) =>
      contract && renamed.has(keyOf(contract.at)) && contract.performs.includes(contract.name)
        ? contract.scopes.flat()
        : [],
    )
    .flatMap(({ permissions }) => permissions)
    .find(({ operation, at }) => operation === newName && !renamed.has(keyOf(at)))?.at;
}
