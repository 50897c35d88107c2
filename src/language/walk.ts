import type { Extent, Syntax } from './syntax.js';
import type { NodeName } from './grammar/nodes.js';

export type SyntaxNode = Syntax<NodeName>;

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  return Object.values(node)
    .flat()
    .filter((value): value is SyntaxNode => typeof value === 'object');
}

export function* nodesIn(nodes: readonly SyntaxNode[]): Generator<SyntaxNode> {
  for (const node of nodes) {
    yield node;
    yield* nodesIn(childrenOf(node));
  }
}

/** Either end counts, as a cursor there touches the text. */
export function touches({ start, end }: Extent, offset: number): boolean {
  return start <= offset && offset <= end;
}

/** The nodes that hold the character at an offset, innermost first. */
export function nodesAt(nodes: readonly SyntaxNode[], offset: number): SyntaxNode[] {
  const node = nodes.find(({ start, end }) => start <= offset && offset < end);
  return node ? [...nodesAt(childrenOf(node), offset), node] : [];
}

/** Keywords are soft, so a word is one only where it is in a declaration and is no name. */
export function isKeywordAt(declarations: readonly SyntaxNode[], wordStart: number): boolean {
  const [innermost] = nodesAt(declarations, wordStart);
  return innermost !== undefined && innermost.$type !== 'Name' && innermost.$type !== 'Identifier';
}
