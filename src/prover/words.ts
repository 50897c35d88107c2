// Lengths are kept out of the automata, where a bound of 20,000 would take as many states.
import type { CharSet, DFA } from 'refa';
import { memoised } from '../model/collections.js';
import { listedValues, type Literal, literalsOn, meets } from './atoms.js';
import { codesOf, type Language, movesOf } from './automata.js';
import type { Budget } from './budget.js';
import { intervalOf, wholeEnds } from './numbers.js';
import { LONGEST_WITNESS } from './samples.js';
import type { Subject } from './terms.js';

const PREFERRED = codesOf(
  'abcdefghijklmnopqrstuvwxyz0123456789/-_.ABCDEFGHIJKLMNOPQRSTUVWXYZ !"#$%&\'()*+,:;<=>?@[]^`{|}~\\\né😀',
);

function bestOf(chars: CharSet): { code: number; rank: number } {
  const rank = PREFERRED.findIndex((code) => chars.has(code));
  return rank < 0 ? { code: chars.ranges[0]!.min, rank: PREFERRED.length } : { code: PREFERRED[rank]!, rank };
}

/** The words of a language whose lengths meet the literals on a subject's length. */
export class Words {
  /** For each length, the states from which a word of that length is accepted. They repeat from `#repeatsFrom`. */
  readonly #layers: ReadonlySet<DFA.Node>[] = [];
  readonly #repeatsFrom: number;
  readonly #moves = memoised((state: DFA.Node) =>
    Array.from(movesOf(state), ([next, chars]) => ({ next, ...bestOf(chars) })).toSorted((a, b) => a.rank - b.rank),
  );
  /** Of the shortest such word. Undefined if there is none. */
  readonly length: number | undefined;

  constructor(
    private readonly language: Language,
    subject: Subject,
    literals: readonly Literal[],
    budget: Budget,
  ) {
    const states = [...language.nodes()];
    const indexes = new Map(states.map((state, index) => [state, index]));
    const before = new Map(states.map((state) => [state, [] as DFA.Node[]]));
    for (const state of states) for (const next of new Set(state.out.values())) before.get(next)!.push(state);
    const seen = new Map<string, number>();
    for (let layer = language.finals; ; layer = new Set([...layer].flatMap((state) => before.get(state)!))) {
      budget.spend(1 + (layer.size >> 3));
      const key = Array.from(layer, (state) => indexes.get(state)!)
        .toSorted((a, b) => a - b)
        .join();
      if (seen.has(key)) {
        this.#repeatsFrom = seen.get(key)!;
        break;
      }
      seen.set(key, this.#layers.push(layer) - 1);
    }
    this.length = this.#shortest(subject.views.get('length'), literals, budget);
  }

  #layer(length: number): ReadonlySet<DFA.Node> {
    const from = this.#repeatsFrom;
    return this.#layers[length < from ? length : from + ((length - from) % (this.#layers.length - from))]!;
  }

  #shortest(view: Subject | undefined, all: readonly Literal[], budget: Budget): number | undefined {
    const literals = literalsOn(view, all);
    const fits = (length: unknown): length is number =>
      Number.isInteger(length) &&
      Number(length) >= 0 &&
      this.#layer(Number(length)).has(this.language.initial) &&
      (!view || meets(literals, view, Number(length)));
    const listed = view && listedValues(view, literals);
    if (listed) return listed.find(fits);
    const interval = view && intervalOf(view, literals);
    const [least, most] = interval ? wholeEnds(interval) : [0, Infinity];
    // Each gap can hide one turn of the cycle. Past 2⁵³, where `length` stands still, the budget ends the loop.
    const last = Math.min(most, least + this.#layers.length * ((interval?.gaps ?? 0) + 2));
    for (let length = least; length <= last; length++) {
      budget.spend();
      if (fits(length)) return length;
    }
    return undefined;
  }

  /** The shortest, in the plainest characters; none if it would be too long. */
  first(): string[] {
    if (this.length === undefined || this.length > LONGEST_WITNESS) return [];
    let word = '';
    for (let [state, left] = [this.language.initial, this.length]; left > 0; left--) {
      const layer = this.#layer(left - 1);
      const move = this.#moves(state).find(({ next }) => layer.has(next))!;
      word += String.fromCodePoint(move.code);
      state = move.next;
    }
    return [word];
  }
}
