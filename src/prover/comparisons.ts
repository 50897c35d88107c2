import type { Order } from '../model/expression.js';
import type { Scalar } from '../model/json.js';
import { FALSE, type Formula, not, TRUE, verdict } from './formula.js';
import { type Operation, operand, type Truth } from './meaning.js';
import type { Question } from './question.js';
import { isSubject, itemsOf, type Term } from './terms.js';

const MIRRORED = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

export function scalarOf(term: Term): Scalar | undefined {
  return term.kind === 'constant' && (typeof term.value !== 'object' || term.value === null) ? term.value : undefined;
}

export function comparisonTruth(
  question: Question,
  operation: Operation & { kind: 'compare' | 'rank' },
  terms: readonly Term[],
): Truth {
  const [left, right] = terms as [Term, Term];
  const { operator } = operation;
  if (operation.kind === 'rank') return { ok: TRUE, holds: question.relation(operation, terms) };
  if (operator === 'in') return { ok: question.fits(right, 'list'), holds: isElement(question, left, right) };
  if (operator !== '=' && operator !== '!=') return ordered(question, operator, left, right);
  const equal = areEqual(question, left, right);
  return { ok: TRUE, holds: operator === '=' ? equal : not(equal) };
}

function related(question: Question, operator: Order | 'in', left: Term, right: Term): Formula {
  return question.relation({ kind: 'compare', operator, left: operand(0), right: operand(1) }, [left, right]);
}

function areEqual(question: Question, left: Term, right: Term): Formula {
  question.noteCompared(left, right);
  question.noteCompared(right, left);
  if (left.key === right.key) return TRUE;
  const [a, b] = left.key < right.key ? [left, right] : [right, left];
  const [first, second] = [scalarOf(a), scalarOf(b)];
  if (first !== undefined) return question.among(b, [first]);
  return second === undefined ? related(question, '=', a, b) : question.among(a, [second]);
}

export function isElement(question: Question, item: Term, list: Term): Formula {
  question.noteCompared(item, list);
  const items = itemsOf(list);
  if (!items) {
    const scalar = scalarOf(item);
    if (list.kind !== 'place') return FALSE;
    if (scalar === undefined) return related(question, 'in', item, list);
    return question.some(list, (element) => question.among(element, [scalar]));
  }
  const scalars = items.map(scalarOf).filter((scalar) => scalar !== undefined);
  const others = items.filter((other) => scalarOf(other) === undefined);
  return question.any([question.among(item, scalars), ...others.map((other) => areEqual(question, item, other))]);
}

export function ordered(question: Question, operator: keyof typeof MIRRORED, left: Term, right: Term): Truth {
  if (!isSubject(left) && isSubject(right)) return ordered(question, MIRRORED[operator], right, left);
  const ok = question.and(question.fits(left, 'number'), question.fits(right, 'number'));
  if (ok === FALSE || !isSubject(left)) return { ok: FALSE, holds: FALSE };
  if (left === right) return { ok, holds: verdict(operator.endsWith('=')) };
  const bound = scalarOf(right);
  if (typeof bound === 'number') {
    const isBelow = question.below(left, bound, operator === '<=' || operator === '>');
    return { ok, holds: operator.startsWith('<') ? isBelow : not(isBelow) };
  }
  const isLess =
    operator === '<' || operator === '>=' ? related(question, '<', left, right) : related(question, '<', right, left);
  return { ok, holds: operator.endsWith('=') ? not(isLess) : isLess };
}
