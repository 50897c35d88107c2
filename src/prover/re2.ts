// An automaton is made from the program that re2js compiled, not from the expression's text, so the prover and the
// evaluator cannot disagree about syntax, flags or classes.
import type { RE2JS } from 're2js';
import type { CharSet } from 'refa';
import { lazy } from '../model/lazy.js';
import { refa } from '../model/libraries.js';
import { charsOf, codesOf, LAST_CASED, LAST_CODE_POINT, type Machine } from './automata.js';

interface Instruction {
  readonly op: number;
  readonly out: number;
  readonly arg: number;
  readonly runes: ArrayLike<number>;
  matchRune(code: number): boolean;
}

const OP = { alt: 1, altMatch: 2, capture: 3, assert: 4, fail: 5, match: 6, nop: 7, rune: 8 };
const AT = { lineStart: 1, lineEnd: 2, textStart: 4, textEnd: 8, boundary: 16, noBoundary: 32 };
const FOLDS_CASE = 1;

type Neighbour = 'newline' | 'word' | 'other' | 'edge';

const neighbours = lazy((): readonly (readonly [Neighbour, CharSet])[] => {
  const newline = charsOf([10]);
  const word = charsOf(codesOf('0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'));
  return [
    ['newline', newline],
    ['word', word],
    ['other', newline.union(word).negate()],
  ];
});

function assertionsBetween(before: Neighbour, after: Neighbour): number {
  return (
    (before === 'edge' ? AT.textStart | AT.lineStart : before === 'newline' ? AT.lineStart : 0) |
    (after === 'edge' ? AT.textEnd | AT.lineEnd : after === 'newline' ? AT.lineEnd : 0) |
    ((before === 'word') === (after === 'word') ? AT.noBoundary : AT.boundary)
  );
}

const foldings = new Map<number, CharSet>();

function charsMatchedBy(instruction: Instruction): CharSet {
  const runes = Array.from(instruction.runes);
  if (runes.length !== 1) {
    const ranges = runes.flatMap((min, index) => (index % 2 === 0 ? [{ min, max: runes[index + 1]! }] : []));
    return refa().CharSet.empty(LAST_CODE_POINT).union(ranges);
  }
  if (instruction.op !== OP.rune || !(instruction.arg & FOLDS_CASE)) return charsOf(runes);
  if (!foldings.has(runes[0]!)) {
    const codes = [];
    for (let code = 0; code <= LAST_CASED; code++) if (instruction.matchRune(code)) codes.push(code);
    foldings.set(runes[0]!, charsOf(codes));
  }
  return foldings.get(runes[0]!)!;
}

const SEARCHING = 'searching';
const MATCHED = 'matched';

/** A state is `MATCHED`, or an instruction (or `SEARCHING`) with the kind of character that came last. */
export function machineOf(regex: RE2JS): Machine<string> {
  const { inst, start } = regex.re2().prog as { inst: readonly Instruction[]; start: number };
  const reached = (state: string, after: Neighbour): Instruction[] => {
    const [at, before] = state.split(' ') as [string, Neighbour];
    const assertions = assertionsBetween(before, after);
    const seen = new Set([inst[at === SEARCHING ? start : Number(at)]!]);
    for (const { op, out, arg } of seen) {
      if (op === OP.alt || op === OP.altMatch) seen.add(inst[out]!).add(inst[arg]!);
      else if (op === OP.capture || op === OP.nop || (op === OP.assert && (arg & ~assertions) === 0))
        seen.add(inst[out]!);
    }
    return [...seen];
  };
  return {
    initial: `${SEARCHING} edge`,
    isFinal: (state) => state === MATCHED || reached(state, 'edge').some(({ op }) => op === OP.match),
    *moves(state) {
      for (const [next, chars] of neighbours()) {
        const instructions = state === MATCHED ? undefined : reached(state, next);
        if (!instructions || instructions.some(({ op }) => op === OP.match)) {
          yield [MATCHED, chars];
          continue;
        }
        if (state.startsWith(SEARCHING)) yield [`${SEARCHING} ${next}`, chars];
        for (const instruction of instructions) {
          if (instruction.op >= OP.rune)
            yield [`${instruction.out} ${next}`, charsMatchedBy(instruction).intersect(chars)];
        }
      }
    },
  };
}
