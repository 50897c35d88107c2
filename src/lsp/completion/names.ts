import { type CompletionItem, CompletionItemKind } from 'vscode-languageserver';
import { paramTypesOf, resolveCallee } from '../../language/lower/calls.js';
import type { BuiltinKind } from '../../language/lower/observer.js';
import type { Site } from '../../language/lower/site.js';
import { KINDS_BY_KEYWORD } from '../../language/lower/symbols.js';
import { bind, lowerType } from '../../language/lower/types.js';
import { nameIn, spell, type Syntax } from '../../language/syntax.js';
import { type SyntaxNode, touches } from '../../language/walk.js';
import type { Callee } from '../../model/expression.js';
import { builtinDoc } from '../builtins.js';
import { declarationsIn, flattened } from '../declarations.js';
import { describeBuiltin, describeDeclaration } from '../hover.js';
import { LOOKS } from '../kinds.js';
import { declarationOf, unitOf } from '../names.js';
import type { Probe } from './probe.js';

/** The names that the resolver would take at the cursor, less those that the type checker would then refuse. */
export function namesFor(probe: Probe): CompletionItem[] {
  if (!probe.lookup) return [];
  const { site, candidates } = probe.lookup;
  const { nodes } = probe;
  const [, parent] = nodes;
  const isQualified = parent?.$type === 'Reference' && parent.parts.length > 1;
  const boundTo = typeBeingBound(nodes);
  const names = boundTo
    ? [...fittingConstraints(site, nodes, boundTo, candidates), ...(isQualified ? [] : ['sensitivity'])]
    : candidates.filter((name) => fitsPlace(site, nodes, name));
  // A capability's name may qualify a constraint or a field.
  const startsValue = parent?.$type === 'Use' && nodes.some(({ $type }) => $type === 'Constraint');
  const capabilities = startsValue
    ? [...site.lowering.symbols.visibleFrom(site.unit, ['capability'])].map(({ name }) => name)
    : [];
  return [...new Set([...names, ...capabilities])].map((name) => describe(probe, site, name));
}

/** After `@`, and in the braces that follow a parameter's type. */
function typeBeingBound([, parent, grandparent, outer]: readonly SyntaxNode[]): Syntax<'Type'> | undefined {
  if (grandparent?.$type === 'Application' && parent?.$type === 'Reference' && outer?.$type === 'Type')
    return { ...outer, bindings: [] };
  return grandparent?.$type === 'Setting' && outer?.$type === 'Field' ? outer.type : undefined;
}

function calleeNamed(site: Site, [placeholder, parent]: readonly SyntaxNode[], text: string): Callee | undefined {
  const qualifier = parent?.$type === 'Reference' ? parent.parts.slice(0, -1) : [];
  const name = { $type: 'Identifier', text, start: placeholder!.start, end: placeholder!.end } as const;
  return site.attempt(() => resolveCallee(site, [...qualifier, name]));
}

function fittingConstraints(
  site: Site,
  nodes: readonly SyntaxNode[],
  node: Syntax<'Type'>,
  names: readonly string[],
): string[] {
  const type = site.attempt(() => lowerType(site, node));
  return names.filter((name) => {
    const callee = calleeNamed(site, nodes, name);
    const [valueType] = callee ? paramTypesOf(callee) : [];
    return type && callee && valueType && bind(type, { callee, args: [], at: site.span(node) }, valueType);
  });
}

/** A constraint is a type if it has one argument. Tools enforce those with none, and parameters the others. */
function fitsPlace(site: Site, nodes: readonly SyntaxNode[], name: string): boolean {
  const [, , grandparent, outer] = nodes;
  const isType = grandparent?.$type === 'TypeTerm';
  const isEnforced = grandparent?.$type === 'Application' && outer?.$type === 'Statement';
  const callee = isType || isEnforced ? calleeNamed(site, nodes, name) : undefined;
  if (!callee) return true;
  const arity = paramTypesOf(callee).length;
  return isEnforced ? (outer.subjects.text === 'tools') === (arity === 0) : arity === 1;
}

/** The kinds of built-in that a name may be here, likeliest first: `path` is a type and a member, `name` a member and a fact. */
function builtinKinds([, parent, grandparent]: readonly SyntaxNode[]): readonly BuiltinKind[] {
  if (parent?.$type === 'Step') {
    const isOfTool =
      grandparent?.$type === 'Chain' && grandparent.head.$type === 'Use' && grandparent.head.name.text === 'tool';
    return [isOfTool ? 'fact' : 'member'];
  }
  if (parent?.$type === 'Reference' || grandparent?.$type === 'Setting') return ['type', 'constraint'];
  return ['fact', 'constraint', 'effect', 'level', 'subjects', 'type'];
}

function describe(probe: Probe, site: Site, name: string): CompletionItem {
  const { unit, nodes } = probe;
  const item = { label: name, insertText: spell(name) };
  const around = declarationsIn(unit.syntax).filter(({ extent }) => touches(extent, nodes[0]!.start));
  const isMember = nodes[1]?.$type === 'Step';
  const builtin = builtinKinds(nodes).find((kind) => builtinDoc(kind, name));
  const [symbol] = site.lowering.symbols.lookUp(unit, [...KINDS_BY_KEYWORD.values()], name);
  const local =
    nodes[1]?.$type === 'Reference'
      ? undefined
      : flattened(around).find(
          ({ kind, name: { text } }) => kind !== 'tool' && text !== undefined && nameIn({ text }) === name,
        );

  // A project's own names shadow the built-in constraints, and nothing else that is built in.
  const isShadowed = builtin === 'constraint' ? symbol?.kind === 'constraint' : !isMember && local?.kind === 'variable';
  if (builtin && !isShadowed)
    return { ...item, kind: LOOKS[builtin].item, detail: 'built in', documentation: describeBuiltin(builtin, name) };
  const declaration = local ?? (symbol && declarationOf(probe, symbol.at));
  if (!declaration) return { ...item, kind: CompletionItemKind.Field };
  const documentation = describeDeclaration(local ? unit : unitOf(probe, symbol!.at), declaration);
  return { ...item, kind: LOOKS[declaration.kind].item, detail: declaration.kind, documentation };
}
