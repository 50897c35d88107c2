// Regular languages over code points, as minimal automata that are never changed once made.
import type { CharSet, DFA, NFA, NodeFactory, TransitionIterable } from 'refa';
import { lazy } from '../model/lazy.js';
import { refa } from '../model/libraries.js';
import { Budget, cachePerRun, OutOfSteps } from './budget.js';

export type Language = DFA;

export const LAST_CODE_POINT = 0x10ffff;
/** No later code point has a case. */
export const LAST_CASED = 0x1ffff;
const OPTIONS = { maxCharacter: LAST_CODE_POINT };
const STEPS_PER_STATE = 12;
const STEPS_PER_SET = 100_000;
const MOST_CACHED = 1000;

export const charsOf = (codes: Iterable<number>): CharSet =>
  refa().CharSet.fromCharacters(
    LAST_CODE_POINT,
    [...codes].toSorted((a, b) => a - b),
  );
export const codesOf = (text: string): number[] => Array.from(text, (character) => character.codePointAt(0)!);

/** A machine that may have several states at once. */
export interface Machine<State> {
  readonly initial: State;
  readonly isFinal: (state: State) => boolean;
  readonly moves: (state: State) => Iterable<readonly [State, CharSet]>;
}

export const nothing = lazy((): Language => refa().DFA.empty(OPTIONS));
export const everything = lazy((): Language => refa().DFA.all(OPTIONS));

const sharedLanguages = cachePerRun<Language | undefined>();

export class Automata {
  readonly #states: NodeFactory<DFA.Node>;
  readonly #nfaStates: NodeFactory<NFA.Node>;

  constructor(readonly budget: Budget) {
    const counted = <Node>(factory: NodeFactory<Node>): NodeFactory<Node> => ({
      createNode: () => {
        budget.spend(STEPS_PER_STATE);
        return factory.createNode();
      },
    });
    this.#states = counted(refa().DFA.nodeFactory);
    this.#nfaStates = counted(refa().NFA.nodeFactory);
  }

  /**
   * Builds a language once for all questions; undefined if it is too large. The work has its own budget, and every
   * use costs the question the same, whichever question came first.
   */
  shared(key: string, build: (automata: Automata) => Language): Language | undefined {
    const cached = sharedLanguages();
    if (!cached.has(key)) {
      if (cached.size >= MOST_CACHED) cached.clear();
      try {
        cached.set(key, build(new Automata(new Budget(STEPS_PER_SET, 0))));
      } catch (error) {
        if (!(error instanceof OutOfSteps)) throw error;
        cached.set(key, undefined);
      }
    }
    const language = cached.get(key);
    this.budget.spend(language ? language.countNodes() : STEPS_PER_SET);
    return language;
  }

  /** The texts that a JavaScript expression matches as a whole. */
  shape(source: string): Language | undefined {
    return this.shared(source, (automata) => {
      automata.budget.spend(source.length >> 2);
      const { expression } = refa()
        .JS.Parser.fromLiteral({ source: `(?:${source})`, flags: 'u' })
        .parse({
          maxNodes: Infinity,
        });
      return automata.#minimal(refa().NFA.fromRegex(expression, OPTIONS, {}, automata.#nfaStates));
    });
  }

  words(texts: readonly string[]): Language {
    return minimised(refa().DFA.fromWords(texts.map(codesOf), OPTIONS, this.#states));
  }

  run<State>({ initial, isFinal, moves }: Machine<State>): Language {
    const getOut = (state: State): Map<State, CharSet> => {
      const out = new Map<State, CharSet>();
      for (const [next, chars] of moves(state)) {
        this.budget.spend();
        if (!chars.isEmpty) out.set(next, out.get(next)?.union(chars) ?? chars);
      }
      return out;
    };
    return this.#minimal({ ...OPTIONS, transitionIterator: () => ({ initial, isFinal, getOut }) });
  }

  both(a: Language, b: Language): Language {
    if (a === everything() || b.isEmpty) return b;
    return b === everything() || a.isEmpty ? a : minimised(refa().DFA.fromIntersection(a, b, this.#states));
  }

  without(a: Language, b: Language): Language {
    if (a.isEmpty || b.isEmpty) return a;
    const complement = b.copy(this.#states);
    complement.complement(this.#states);
    return this.both(a, minimised(complement));
  }

  either(...languages: Language[]): Language {
    const parts = languages.filter((language) => !language.isEmpty);
    if (parts.length < 2) return parts[0] ?? nothing();
    const union = refa().NFA.empty(OPTIONS);
    for (const part of parts) union.union(part, this.#nfaStates);
    return this.#minimal(union);
  }

  sequence(...languages: Language[]): Language {
    if (languages.some((language) => language.isEmpty)) return nothing();
    const sequence = refa().NFA.emptyWord(OPTIONS);
    for (const language of languages) sequence.append(language, this.#nfaStates);
    return this.#minimal(sequence);
  }

  #minimal<State>(automaton: TransitionIterable<State>): Language {
    return minimised(refa().DFA.fromFA(automaton, this.#states));
  }
}

function minimised(automaton: DFA): Language {
  automaton.removeUnreachable();
  automaton.minimize();
  return automaton;
}

export function movesOf(state: DFA.Node): Map<DFA.Node, CharSet> {
  return state.out.invert(LAST_CODE_POINT);
}
