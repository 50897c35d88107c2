import { addTo } from '../../model/collections.js';
import type { SourceFile, Span } from '../../model/source.js';
import { type Extent, nameIn, type ParsedFile, type Syntax } from '../syntax.js';
import { isBuiltin } from '../vocabulary.js';

/** One parsed `.contracts` file and where it belongs. */
export interface Unit {
  readonly file: SourceFile;
  readonly syntax: ParsedFile;
  readonly home:
    | { readonly server: string; readonly source?: undefined }
    | { readonly server?: undefined; readonly source: string; readonly locked: boolean };
}

interface Named<Kind extends string, Node> {
  readonly kind: Kind;
  readonly name: string;
  /** Undefined for a declaration that did not parse. */
  readonly node: Node | undefined;
  readonly unit: Unit;
  readonly at: Span;
  /** The capability that holds a constraint. */
  readonly owner?: Declared<'capability'>;
}

type AnyDeclared =
  | Named<'constraint', Syntax<'Constraint'>>
  | Named<'type', Syntax<'TypeAlias'>>
  | Named<'capability', Syntax<'Capability'>>
  | Named<'scope', Syntax<'Scope'>>
  | Named<'level', Syntax<'Scale' | 'DataClass'>>
  | Named<'policy', Syntax<'Policy'>>
  | Named<'tool', Syntax<'Tool'>>;

export type SymbolKind = AnyDeclared['kind'];
export type Declared<Kind extends SymbolKind = SymbolKind> = Extract<AnyDeclared, { readonly kind: Kind }>;

type Table = Map<string, Declared[]>;

export const KINDS_BY_KEYWORD: ReadonlyMap<string, SymbolKind> = new Map<string, SymbolKind>([
  ['tool', 'tool'],
  ['constraint', 'constraint'],
  ['capability', 'capability'],
  ['resource', 'capability'],
  ['type', 'type'],
  ['scope', 'scope'],
  ['sensitivity', 'level'],
  ['sensitivity_level', 'level'],
  ['policy', 'policy'],
]);

function* declaredIn(unit: Unit): Generator<Declared> {
  const declare = (kind: SymbolKind, name: Extent & { text: string }, node: unknown, owner?: Declared): Declared =>
    ({
      kind,
      name: nameIn(name),
      node,
      unit,
      at: { file: unit.file, start: name.start, end: name.end },
      owner,
    }) as Declared;
  for (const node of unit.syntax.declarations) {
    if (node.$type === 'Scale') {
      for (const level of node.levels) yield declare('level', level, node);
    } else if (node.$type === 'Capability') {
      const capability = declare('capability', node.name, node);
      yield capability;
      for (const constraint of node.constraints) yield declare('constraint', constraint.name, constraint, capability);
    } else if (node.$type !== 'Test') {
      const kinds = {
        Tool: 'tool',
        Constraint: 'constraint',
        TypeAlias: 'type',
        Scope: 'scope',
        DataClass: 'level',
        Policy: 'policy',
      } as const;
      yield declare(kinds[node.$type], node.name, node);
    }
  }
  for (const { keyword, name } of unit.syntax.broken) {
    const kind = KINDS_BY_KEYWORD.get(keyword);
    if (kind) yield declare(kind, name, undefined);
  }
}

/** The names of all files, in one map for each level of the lookup order. */
export class Symbols {
  readonly #declared = new Map<Unit, readonly Declared[]>();
  readonly #levels = new Map<Unit, readonly Table[]>();
  readonly #outside: Table = new Map();
  readonly #tools: Table = new Map();
  readonly #libraries = new Set<Unit>();
  readonly #own: Table = new Map();
  readonly #serversWithTools = new Set<string | undefined>();

  constructor(units: readonly Unit[]) {
    const libraries: Table = new Map();
    const groups = new Map<string, Table>();
    for (const unit of units) {
      const declared = [...declaredIn(unit)];
      const { server, source } = unit.home;
      const groupName = source === undefined ? `server ${server}` : `source ${source}`;
      const group = groups.get(groupName) ?? (new Map() as Table);
      groups.set(groupName, group);
      const file: Table = new Map();
      const shared = source === undefined ? declared.every(({ kind }) => kind !== 'tool') && libraries : this.#outside;
      if (shared === libraries) this.#libraries.add(unit);
      for (const symbol of declared) {
        for (const table of [file, group]) addTo(table, symbol.name, symbol);
        if (shared) addTo(shared, symbol.name, symbol);
        if (source !== undefined) continue;
        addTo(symbol.kind === 'tool' ? this.#tools : this.#own, symbol.name, symbol);
        if (symbol.kind === 'tool') this.#serversWithTools.add(server);
      }
      this.#declared.set(unit, declared);
      this.#levels.set(unit, source === undefined ? [file, group, libraries, this.#outside] : [file, group]);
    }
  }

  declaredIn(unit: Unit): readonly Declared[] {
    return this.#declared.get(unit)!;
  }

  /** The matches at the nearest level that has any. More than one is the caller's error to report. */
  lookUp<Kind extends SymbolKind>(unit: Unit, kinds: readonly Kind[], name: string): readonly Declared<Kind>[] {
    for (const table of this.#levels.get(unit)!) {
      if (!table.has(name)) continue;
      const matches = ofKinds(table.get(name), kinds);
      if (matches.length > 0 && !matches.every((match) => this.#wouldSubvert(unit, match))) return matches;
    }
    // A test in a library may be about any server's tool.
    return unit.home.source === undefined ? ofKinds(this.#tools.get(name), kinds) : [];
  }

  /** Policy stands in library files, and a file of tools must not change what `hosts` means to the rules that judge it. */
  #wouldSubvert(reader: Unit, { kind, name, unit }: Declared): boolean {
    if (kind !== 'constraint' || !this.#libraries.has(reader)) return false;
    const isAmongTools = unit.home.source === undefined && !this.#libraries.has(unit);
    return isAmongTools && (isBuiltin(name) || this.inOutsideSources([kind], name).length > 0);
  }

  inOutsideSources<Kind extends SymbolKind>(kinds: readonly Kind[], name: string): readonly Declared<Kind>[] {
    return ofKinds(this.#outside.get(name), kinds);
  }

  /** The repository's declarations that could pass for `original`, or for a built-in. Sibling servers keep their own names. */
  namesakesOf<Kind extends SymbolKind>(kinds: readonly Kind[], name: string, original?: Declared): Declared[] {
    const server = original?.unit.home.server;
    const isShared = server === '.' || !this.#serversWithTools.has(server);
    const namesakes: Declared[] = ofKinds(this.#own.get(name), kinds);
    return namesakes.filter(({ unit }) => unit !== original?.unit && (isShared || unit.home.server === server));
  }

  /** Nearest first; shadowed declarations are included. */
  *visibleFrom<Kind extends SymbolKind>(unit: Unit, kinds: readonly Kind[]): Generator<Declared<Kind>> {
    for (const table of this.#levels.get(unit)!) for (const symbols of table.values()) yield* ofKinds(symbols, kinds);
  }
}

function ofKinds<Kind extends SymbolKind>(
  symbols: readonly Declared[] | undefined,
  kinds: readonly Kind[],
): Declared<Kind>[] {
  return (symbols ?? []).filter((symbol): symbol is Declared<Kind> =>
    (kinds as readonly SymbolKind[]).includes(symbol.kind),
  );
}
