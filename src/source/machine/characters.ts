// A loop over text meets its characters, where a loop over a list meets values like the whole argument.
import type { Span } from '../../model/source.js';
import { kindOf } from './compute.js';
import { since } from './conditions.js';
import type { Machine } from './machine.js';
import { term } from './terms.js';
import { stringOf, type Unknown, type Value } from './values.js';

const DEEPEST_TEST = 4;

/** Where `source` is text that an argument has a part in, or such text split into characters. */
export function characterOf(m: Machine, source: Unknown, at: Span): Unknown | undefined {
  const { argument, operator, operands, params } = source;
  if (params.length === 0) return undefined;
  if (operator === 'split' && stringOf(operands![1]) === '') return term('character', [operands![0]!], at);
  const isText = argument === undefined ? kindOf(source) === 'string' : m.request?.isText(argument);
  return isText && !isTakenForOther(m, source) ? term('character', [source], at) : undefined;
}

/** Code for any kind of value is followed with text on its path for lists too. */
function isTakenForOther(m: Machine, source: Unknown): boolean {
  const asksKind = (test: Value, depth: number): boolean =>
    test.kind === 'unknown' &&
    depth <= DEEPEST_TEST &&
    (test.operands ?? []).some((part) => (test.operator === 'typeOf' ? part === source : asksKind(part, depth + 1)));
  const tests = since(m.conditions).flatMap(({ last }) => (asksKind(last, 0) ? last : []));
  const findsText = ({ operator, operands }: Unknown): boolean =>
    operator === 'equals' && stringOf(operands![1]) === 'string';
  return tests.length > 0 && !tests.some(findsText);
}
