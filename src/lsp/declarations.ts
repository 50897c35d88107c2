import { KINDS_BY_KEYWORD, type SymbolKind } from '../language/lower/symbols.js';
import type { Extent, ParsedFile } from '../language/syntax.js';
import { childrenOf, type SyntaxNode } from '../language/walk.js';
import { memoised } from '../model/collections.js';

export type DeclarationKind = SymbolKind | 'parameter' | 'field' | 'variable' | 'rule' | 'test';

/** Anything that a file gives a name to, at any depth. */
export interface Declaration {
  readonly kind: DeclarationKind;
  /** A rule without a name has its statement here, with no text. */
  readonly name: Extent & { readonly text?: string };
  readonly extent: Extent;
  readonly children: readonly Declaration[];
}

const KINDS = {
  Tool: 'tool',
  Constraint: 'constraint',
  Capability: 'capability',
  TypeAlias: 'type',
  Scope: 'scope',
  DataClass: 'level',
  Policy: 'policy',
  Test: 'test',
  Field: 'field',
  CapabilityField: 'field',
  Variable: 'variable',
} as const;

function declaredBy(node: SyntaxNode): Declaration[] {
  const inside = (outer: SyntaxNode): Declaration[] =>
    childrenOf(outer)
      .flatMap(declaredBy)
      .toSorted((a, b) => a.extent.start - b.extent.start);
  const declare = (kind: DeclarationKind, name: Declaration['name'], children: Declaration[] = []): Declaration => ({
    kind,
    name,
    extent: node,
    children,
  });
  switch (node.$type) {
    case 'Param':
      return [declare('parameter', node.field.name, inside(node.field))];
    case 'Scale':
      return node.levels.map((level) => declare('level', level));
    case 'PolicyRule':
      return [declare('rule', node.name ?? node.statement)];
    case 'Permission':
      return node.variable ? [declare('variable', node.variable)] : [];
    default:
      return isNamed(node) ? [declare(KINDS[node.$type], node.name, inside(node))] : inside(node);
  }
}

function isNamed(node: SyntaxNode): node is Extract<SyntaxNode, { $type: keyof typeof KINDS }> {
  return node.$type in KINDS;
}

/** Those at the top level, in the order of the text. One that does not parse is still there, by its name. */
export const declarationsIn = memoised(({ declarations, broken }: ParsedFile): readonly Declaration[] =>
  [
    ...declarations.flatMap(declaredBy),
    ...broken.flatMap(({ keyword, name }) => {
      const kind = KINDS_BY_KEYWORD.get(keyword);
      return kind ? [{ kind, name, extent: name, children: [] }] : [];
    }),
  ].toSorted((a, b) => a.name.start - b.name.start),
);

export function flattened(declarations: readonly Declaration[]): Declaration[] {
  return declarations.flatMap((declaration) => [declaration, ...flattened(declaration.children)]);
}

export const declarationsByStart = memoised(
  (syntax: ParsedFile): ReadonlyMap<number, Declaration> =>
    new Map(flattened(declarationsIn(syntax)).map((declaration) => [declaration.name.start, declaration])),
);
