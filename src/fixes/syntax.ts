// From the model's spans back to what is written there.
import { parseContracts } from '../language/parse.js';
import type { Syntax } from '../language/syntax.js';
import { nodesAt, type SyntaxNode } from '../language/walk.js';
import { memoised } from '../model/collections.js';
import type { ToolContract } from '../model/contract.js';
import type { SourceFile, Span } from '../model/source.js';

export const declarationsOf = memoised((file: SourceFile) => parseContracts(file).declarations);

/** Innermost first. */
export function nodesRound({ file, start }: Span): SyntaxNode[] {
  return nodesAt(declarationsOf(file), start);
}

/** The innermost node of one of these kinds that holds a span of the model. */
export function nodeAt<Kind extends SyntaxNode['$type']>(
  at: Span,
  ...kinds: readonly Kind[]
): Extract<SyntaxNode, { readonly $type: Kind }> {
  return nodesRound(at).find((node): node is Extract<SyntaxNode, { readonly $type: Kind }> =>
    kinds.some((kind) => kind === node.$type),
  )!;
}

export function toolNodeOf({ at }: ToolContract): Syntax<'Tool'> {
  return nodeAt(at, 'Tool');
}
