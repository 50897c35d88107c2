import type { Problem, Related, Subject } from '../../model/finding.js';
import { LIMITS } from '../../model/limits.js';
import type { Program } from '../../model/project.js';
import type { Span } from '../../model/source.js';
import { closest, code, withCommas } from '../../model/wording.js';
import { type Extent, nameIn, spell } from '../syntax.js';
import type { NameObserver, Target } from './observer.js';
import type { Declared, SymbolKind, Symbols, Unit } from './symbols.js';

export type LoweringRule =
  `contract/${'unknown-name' | 'duplicate' | 'type' | 'cycle' | 'clause' | 'capability' | 'limit'}`;

/** Abandons the clause or declaration in hand. Its cause has been reported. */
class Invalid extends Error {}
const INVALID = new Invalid();
/** For "did you mean", nearest first. */
const MOST_CANDIDATES = 2000;
const IN_PROGRESS = Symbol('in progress');

/** The state that the lowering of one program shares. */
export class Lowering {
  readonly problems: Problem[] = [];
  readonly constants: Program['constants'][number][] = [];
  readonly typedConstants: Program['typedConstants'][number][] = [];
  readonly jsonReferences: Program['jsonReferences'][number][] = [];
  readonly results = new Map<object, unknown>();
  readonly problemCounts = new Map<Unit, number>();
  readonly partsSpent = new Map<Unit, number>();
  /** Declarations that were reported for sharing a name that a policy reads. */
  readonly namesakes = new Set<Declared>();
  depth = 0;

  constructor(
    readonly symbols: Symbols,
    readonly observer: NameObserver | undefined,
  ) {}
}

export interface Place {
  /** The capability being declared, or those that the tool requires. Their constraints are found first. */
  readonly capabilities?: readonly Declared<'capability'>[];
  readonly subject?: Subject;
}

export interface ProblemDetails {
  readonly related?: readonly Related[];
  readonly replacement?: string;
}

/** A place in a file, from which names are looked up and where errors are reported. */
export class Site {
  constructor(
    readonly lowering: Lowering,
    readonly unit: Unit,
    readonly place: Place = {},
  ) {}

  with(place: Place): Site {
    return new Site(this.lowering, this.unit, { ...this.place, ...place });
  }

  span({ start, end }: Extent): Span {
    return { file: this.unit.file, start, end };
  }

  text({ start, end }: Extent): string {
    return this.unit.file.text.slice(start, end);
  }

  doc({ start }: Extent): string | undefined {
    return this.unit.syntax.docs.get(start);
  }

  resolved(name: Extent, target: Target): void {
    this.lowering.observer?.resolved?.(this.span(name), target);
  }

  get #mayReport(): boolean {
    return (this.lowering.problemCounts.get(this.unit) ?? 0) < LIMITS.problemsPerFile;
  }

  report(rule: LoweringRule, node: Extent, message: string, help: string, details: ProblemDetails = {}): void {
    if (!this.#mayReport) return;
    const { problems, problemCounts } = this.lowering;
    problemCounts.set(this.unit, (problemCounts.get(this.unit) ?? 0) + 1);
    const subject = this.place.subject ?? { file: this.unit.file.path };
    problems.push({ rule, subject, key: message, at: this.span(node), message, help, ...details });
  }

  fail(rule: LoweringRule, node: Extent, message: string, help: string, details?: ProblemDetails): never {
    this.report(rule, node, message, help, details);
    throw INVALID;
  }

  unknown(what: string, node: Extent & { text: string }, candidates: () => Iterable<string>, help: string): never {
    this.lowering.observer?.unknown?.(this, node, candidates);
    const match = this.#mayReport ? closest(nameIn(node), candidates()) : undefined;
    const message = `unknown ${what} ${code(nameIn(node))}`;
    if (match === undefined) this.fail('contract/unknown-name', node, message, help);
    this.fail('contract/unknown-name', node, message, `did you mean ${code(match)}?`, { replacement: spell(match) });
  }

  /** Undefined if the work met an error. */
  attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof Invalid) return undefined;
      throw error;
    }
  }

  /** Lowers all items, so that each reports its own errors, and gives up after if any failed. */
  each<Item, T>(items: readonly Item[], lower: (item: Item, index: number) => T): T[] {
    const results = items.map((item, index) => this.attempt(() => lower(item, index)));
    if (results.includes(undefined)) throw INVALID;
    return results as T[];
  }

  /** Counts what a use of a name expands to, since many small uses of one large declaration add up. */
  spend(node: Extent, parts: number): void {
    const before = this.lowering.partsSpent.get(this.unit) ?? 0;
    this.lowering.partsSpent.set(this.unit, before + parts);
    if (before > LIMITS.expandedPerFile) throw INVALID;
    if (before + parts <= LIMITS.expandedPerFile) return;
    const message = `this file has more than the limit of ${withCommas(LIMITS.expandedPerFile)} parts once its names are expanded`;
    this.fail('contract/limit', node, message, 'use fewer layers of types and scopes, or split the file');
  }

  /** Bounds recursion, through names too. */
  nested<T>(node: Extent, work: () => T): T {
    if (this.lowering.depth >= LIMITS.expandedDepth) {
      const message = `this nests deeper than the limit of ${LIMITS.expandedDepth} once its names are expanded`;
      this.fail('contract/limit', node, message, 'use fewer layers of constraints and types');
    }
    this.lowering.depth++;
    try {
      return work();
    } finally {
      this.lowering.depth--;
    }
  }

  find<Kind extends SymbolKind>(kinds: readonly Kind[], node: Extent & { text: string }): Declared<Kind> | undefined {
    const name = nameIn(node);
    const nearest = (kinds as readonly SymbolKind[]).includes('constraint')
      ? (this.place.capabilities ?? []).flatMap((capability) => this.constraintsOf(capability, name))
      : [];
    const matches =
      nearest.length > 0 ? (nearest as Declared<Kind>[]) : this.lowering.symbols.lookUp(this.unit, kinds, name);
    return this.only(matches, node);
  }

  constraintsOf(capability: Declared<'capability'>, name?: string): Declared<'constraint'>[] {
    const { symbols } = this.lowering;
    const candidates =
      name === undefined ? symbols.declaredIn(capability.unit) : symbols.lookUp(capability.unit, ['constraint'], name);
    if (!capability.node) throw INVALID;
    return candidates.filter((symbol): symbol is Declared<'constraint'> => symbol.owner === capability);
  }

  only<T extends Declared>(matches: readonly T[], node: Extent & { text: string }): T | undefined {
    const [match, other] = matches;
    if (match && other) {
      // Two in one place have been reported where they are declared.
      if (match.unit === other.unit && match.owner === other.owner && match.kind === other.kind) throw INVALID;
      const qualified = [match, other].find(({ owner }) => owner);
      const help = qualified
        ? `qualify it, as in ${code(`${qualified.owner!.name}.${match.name}`)}, or rename one`
        : 'rename one';
      const related = matches.slice(0, 5).map(({ at }) => ({ at, label: 'declared here' }));
      this.fail('contract/duplicate', node, `${code(match.name)} could mean more than one declaration`, help, {
        related,
      });
    }
    if (match) this.resolved(node, match.at);
    return match;
  }

  need<Kind extends SymbolKind>(
    kinds: readonly Kind[],
    node: Extent & { text: string },
    builtins: Iterable<string> = [],
  ): Declared<Kind> {
    return this.find(kinds, node) ?? this.unknownSymbol(kinds, node, builtins);
  }

  unknownSymbol(
    kinds: readonly SymbolKind[],
    node: Extent & { text: string },
    builtins: Iterable<string>,
    what = kinds.join(' or '),
  ): never {
    const visible = (): string[] => {
      const names: string[] = [];
      for (const { name } of this.lowering.symbols.visibleFrom(this.unit, kinds)) {
        if (names.push(name) >= MOST_CANDIDATES) break;
      }
      return names;
    };
    const help =
      this.unit.home.source === undefined
        ? 'declare it in this server, or in a library file (one with no tools)'
        : 'declare it in this policy source, which sees only itself and the built-ins';
    const known = [...builtins];
    const offered =
      known.length > 0 && what === 'constraint' ? `; built in are ${known.map((name) => code(name)).join(', ')}` : '';
    this.unknown(what, node, () => [...known, ...visible()], help + offered);
  }

  /** Lowers a declaration once, at its own site. `use` is where it was asked for, should that close a cycle. */
  once<Symbol extends Declared, T>(
    symbol: Symbol,
    use: Extent,
    lower: (site: Site, node: NonNullable<Symbol['node']>) => T,
  ): T {
    const { results } = this.lowering;
    if (results.get(symbol) === IN_PROGRESS) {
      const message = `${code(symbol.name)} is defined in terms of itself`;
      this.fail('contract/cycle', use, message, 'break the cycle', {
        related: [{ at: symbol.at, label: 'declared here' }],
      });
    }
    const { node } = symbol;
    if (node && !results.has(symbol)) {
      const declared: Declared = symbol;
      const owner = declared.kind === 'capability' ? declared : declared.owner;
      const site = new Site(this.lowering, symbol.unit, owner ? { capabilities: [owner] } : {});
      results.set(symbol, IN_PROGRESS);
      results.set(
        symbol,
        site.attempt(() => this.nested(use, () => lower(site, node))),
      );
    }
    const result = results.get(symbol) as T | undefined;
    if (result === undefined) throw INVALID;
    return result;
  }

  /** Fails on a name that an earlier item has. */
  distinct(what: string, names: readonly (Extent & { text: string })[]): void {
    const seen = new Map<string, Extent>();
    for (const node of names) {
      const name = nameIn(node);
      const first = seen.get(name);
      if (first) {
        const related = [{ at: this.span(first), label: 'first here' }];
        this.fail('contract/duplicate', node, `the ${what} ${code(name)} is given twice`, 'remove or rename one', {
          related,
        });
      }
      seen.set(name, node);
    }
  }
}
