import { judgeValue, VALUE } from '../../../constraints/values.js';
import { memoised } from '../../../model/collections.js';
import { type Constraint, type Expression, reachableFrom } from '../../../model/expression.js';
import type { Binding, StringMeaning, Type } from '../../../model/type.js';
import { samplesOf } from './samples.js';

/** A string's tests of its text, and what hints at their purpose. */
export interface Guard {
  /** The texts that it looks for. In one from a regular expression, `*` stands for a part that varies. */
  readonly clues: readonly string[];
  /** The words in the names of the parameter, its constraints and their arguments, with spaces between. */
  readonly names: string;
  readonly meaning: StringMeaning | undefined;
  readonly isOfReadTool: boolean;
  readonly admits: (value: string) => boolean;
}

/** A value that the guard admits against its purpose. The evaluator has confirmed it. */
export interface Breach {
  readonly witness: string;
  /** Follows "is meant to". */
  readonly purpose: string;
  /** The type that the built-in needs. */
  readonly meaning: StringMeaning | 'string';
  /** The built-in that does the job, as it is bound. With `...` in it, the author must fill that in. */
  readonly builtin: string;
}

/** These bound the search, whatever the size of the guard. */
const MOST_CLUES = 40;
const LONGEST_CLUE = 500;
const TEXT_MEMBERS = new Set(['starts_with', 'ends_with', 'contains']);

/** The texts that expressions test a string with. None unless one tests it as plain text. */
function cluesIn(roots: readonly Expression[]): readonly string[] {
  const parts = [...reachableFrom(...roots)];
  const patterns = new Set(
    parts.flatMap((part) => (part.kind === 'builtin' && part.name === 'pattern' ? [part.args[1]!] : [])),
  );
  if (patterns.size === 0 && !parts.some((part) => part.kind === 'member' && TEXT_MEMBERS.has(part.member))) return [];
  const hasIndirectPattern = [...patterns].some(({ kind }) => kind !== 'literal');
  return parts.flatMap((part) => {
    if (part.kind !== 'literal' || typeof part.value !== 'string' || part.value.length > LONGEST_CLUE) return [];
    if (patterns.has(part)) return samplesOf(part.value);
    return hasIndirectPattern ? [part.value, ...samplesOf(part.value)] : [part.value];
  });
}

const cluesOfConstraint = memoised(({ body }: Constraint) => cluesIn([body]));

export function cluesOf({ callee, args }: Binding): readonly string[] {
  if (typeof callee === 'string')
    return callee === 'pattern' ? cluesIn([{ kind: 'builtin', name: callee, args: [VALUE, ...args] }]) : [];
  return args.length === 0 ? cluesOfConstraint(callee) : cluesIn([callee.body, ...args]);
}

export function guardOf(
  type: Extract<Type, { kind: 'string' }>,
  bindings: readonly Binding[],
  name: string,
  isOfReadTool: boolean,
): Guard {
  const names = bindings.flatMap(({ callee }) =>
    typeof callee === 'string' ? [] : [callee.name, callee.params[0]!.name],
  );
  return {
    clues: [...new Set(bindings.flatMap(cluesOf))].slice(0, MOST_CLUES),
    names: [name, ...names]
      .join(' ')
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .replace(/[^a-z\d]+/g, ' '),
    meaning: type.meaning,
    isOfReadTool,
    admits: (value) => judgeValue(type, value, {}).kind === 'holds',
  };
}

export function filledIn(clue: string): string {
  return clue.replaceAll('*', 'a');
}

/** The first value that the guard admits and that is as `isBreach` wants. */
export function firstAdmitted(
  guard: Guard,
  values: Iterable<string>,
  isBreach: (value: string) => boolean = () => true,
): string | undefined {
  for (const value of new Set(values)) if (guard.admits(value) && isBreach(value)) return value;
  return undefined;
}
