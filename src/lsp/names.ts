import type { Unit } from '../language/lower/symbols.js';
import { nameIn } from '../language/syntax.js';
import { nodesAt, touches } from '../language/walk.js';
import { addTo, compareText, groupBy, memoised } from '../model/collections.js';
import type { ToolContract } from '../model/contract.js';
import { type Span, textOf } from '../model/source.js';
import type { Analysis, Use } from './analysis.js';
import { builtinDoc } from './builtins.js';
import { type Declaration, declarationsByStart } from './declarations.js';
import type { ContractsView } from './projects.js';

export function keyOf({ file, start }: Span): string {
  return `${start} ${file.path}`;
}

export function unitOf({ units }: Pick<Analysis, 'units'>, { file }: Span): Unit {
  return units.find((unit) => unit.file === file)!;
}

export function declarationOf(analysis: Pick<Analysis, 'units'>, at: Span): Declaration | undefined {
  return declarationsByStart(unitOf(analysis, at).syntax).get(at.start);
}

/** A scope names a tool's operation and parameter, but they meet only when the tool is called, not when it is lowered. */
function* usesByScopes(analysis: Analysis, tool: ToolContract): Generator<Use> {
  const enclosing = (at: Span): ReturnType<typeof nodesAt> =>
    nodesAt(unitOf(analysis, at).syntax.declarations, at.start);
  for (const { operation, variable, at } of tool.scopes.flat().flatMap(({ permissions }) => permissions)) {
    if (!tool.performs.includes(operation)) continue;
    const clauses = enclosing(tool.at).find((node) => node.$type === 'Tool')!.clauses;
    if (!clauses.some((clause) => clause.$type === 'PerformsClause')) yield { at, target: tool.at };
    const param = tool.params.find(({ name }) => name === variable);
    const written = enclosing(at).find((node) => node.$type === 'Permission')!.variable;
    if (param && written) yield { at: { file: at.file, start: written.start, end: written.end }, target: param.at };
  }
}

/** One policy may be spread over several blocks. The later ones count as uses of the first. */
function* usesByPolicyBlocks({ units }: Analysis): Generator<Use> {
  const firsts = new Map<string, Span>();
  for (const { file, syntax } of units.filter((unit) => !unit.file.outside)) {
    for (const node of syntax.declarations) {
      if (node.$type !== 'Policy') continue;
      const at = { file, start: node.name.start, end: node.name.end };
      const target = firsts.get(nameIn(node.name));
      if (target) yield { at, target };
      else firsts.set(nameIn(node.name), at);
    }
  }
}

const cache = memoised((_uses: readonly Use[]): { byFile?: Map<Span['file'], Use[]> } => ({}));

function usesByFile(analysis: Analysis): ReadonlyMap<Span['file'], readonly Use[]> {
  return (cache(analysis.uses()).byFile ??= groupBy(
    [
      // An infix member has no span of its own, and so no entry among the built-ins.
      ...analysis.uses().filter(({ at, target }) => typeof target !== 'string' || builtinDoc(target, textOf(at))),
      ...usesByPolicyBlocks(analysis),
      ...analysis.project.tools.flatMap(({ contract }) => (contract ? [...usesByScopes(analysis, contract)] : [])),
    ],
    ({ at }) => at.file,
  ));
}

export function usesIn(view: ContractsView): readonly Use[] {
  return usesByFile(view).get(view.unit.file) ?? [];
}

/** What the name at the cursor stands for. A declaration's name stands for itself; a union's field, for several. */
export function meaningsAt(view: ContractsView, offset: number): Use[] {
  const uses = usesIn(view).filter(({ at }) => touches(at, offset));
  if (uses.length > 0) return uses;
  const { file, syntax } = view.unit;
  const declared = [...declarationsByStart(syntax).values()].find(({ name }) => name.text && touches(name, offset));
  const at = declared && { file, start: declared.name.start, end: declared.name.end };
  return at ? [{ at, target: at }] : [];
}

/** From a tool's own name, it leads on to where the server defines the tool. */
export function definitionsAt(view: ContractsView, offset: number): Span[] {
  const spans = meaningsAt(view, offset).flatMap(({ at, target }) => {
    if (typeof target === 'string') return [];
    const tool =
      at === target
        ? view.project.tools.find(({ contract }) => contract && keyOf(contract.at) === keyOf(at))
        : undefined;
    return [(tool?.declaration ?? tool?.definition)?.locate(['name']) ?? target];
  });
  return [...new Map(spans.map((at) => [keyOf(at), at])).values()];
}

/** Every name that is tied to the one at the cursor, and so would have to change with it. */
export function referencesAt(view: ContractsView, offset: number, withDeclarations: boolean): Span[] {
  const [meaning] = meaningsAt(view, offset);
  if (!meaning) return [];
  const uses = [...usesByFile(view).values()].flat();
  const links = new Map<string, Span[]>();
  for (const { at, target } of uses) {
    if (typeof target !== 'string') {
      addTo(links, keyOf(at), target);
      addTo(links, keyOf(target), at);
    } else if (target === meaning.target && textOf(at) === textOf(meaning.at)) {
      addTo(links, keyOf(meaning.at), at);
    }
  }
  const found = new Map([[keyOf(meaning.at), meaning.at]]);
  for (const key of found.keys()) for (const at of links.get(key) ?? []) found.set(keyOf(at), at);
  return [...found.values()]
    .filter((at) => withDeclarations || !declarationOf(view, at))
    .toSorted((a, b) => compareText(a.file.path, b.file.path) || a.start - b.start);
}
