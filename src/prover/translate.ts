// Turns expressions and types into formulas, with named constraints expanded. It mirrors the evaluator.
import { bodyOf, type Expression, partsOf } from '../model/expression.js';
import { printType } from '../model/print.js';
import { conditionOf, type Type } from '../model/type.js';
import { code } from '../model/wording.js';
import { isKnown } from '../constraints/outcome.js';
import { VALUE } from '../constraints/values.js';
import { builtinTruth } from './builtins.js';
import { comparisonTruth } from './comparisons.js';
import { FALSE, type Formula, not, TRUE } from './formula.js';
import {
  apply,
  asResult,
  asTruth,
  bare,
  FAULTY,
  type Operation,
  type Result,
  resultOf,
  resultOver,
  type Truth,
  truthOver,
} from './meaning.js';
import { isFileTest, memberResult, propertyResult } from './members.js';
import type { Question } from './question.js';
import { constant, constantsOf, itemsOf, keysOf, listTerm, type Place, type Term } from './terms.js';

export type Scope = ReadonlyMap<string, Result>;

/** When a condition evaluates to true. */
export function holds(question: Question, condition: Expression, scope: Scope): Formula {
  const truth = truthOf(question, condition, scope);
  return question.and(truth.holds, truth.ok);
}

function truthOf(question: Question, condition: Expression, scope: Scope): Truth {
  const meaning = meaningOf(question, condition, scope);
  return 'holds' in meaning ? meaning : asTruth(question, meaning);
}

function resultsOf(question: Question, expressions: readonly Expression[], scope: Scope): Result[] {
  return expressions.map((expression) => {
    const meaning = meaningOf(question, expression, scope);
    return 'cases' in meaning ? meaning : asResult(meaning);
  });
}

function meaningOf(question: Question, expression: Expression, scope: Scope): Truth | Result {
  const operands = (): Result[] => resultsOf(question, partsOf(expression), scope);
  switch (expression.kind) {
    case 'literal':
      return resultOf(constant(expression.value));
    case 'level':
      return resultOf(constant(expression.level));
    case 'variable':
      return scope.get(expression.name) ?? resultOf(constant(null));
    case 'field':
      return resultOf(question.place(`field(${JSON.stringify([expression.capability, expression.name])})`, expression));
    case 'fact':
      return resultOver(question, operands(), (args) =>
        resultOf(question.place(`${expression.name}(${keysOf(args)})`, { kind: 'fact', name: expression.name, args })),
      );
    case 'list':
      return resultOver(question, operands(), (items) => resultOf(listTerm(items)));
    case 'not':
      return negated(truthOf(question, expression.operand, scope));
    case 'and':
      return inTurn(
        question,
        expression.operands.map((part) => truthOf(question, part, scope)),
      );
    case 'or':
      return negated(
        inTurn(
          question,
          expression.operands.map((part) => negated(truthOf(question, part, scope))),
        ),
      );
    case 'call': {
      const { params } = expression.constraint;
      const args = operands();
      const truth = truthOf(
        question,
        bodyOf(expression),
        new Map(params.map(({ name }, index) => [name, { ...args[index]!, ok: TRUE }])),
      );
      return { ok: question.all([...args.map(({ ok }) => ok), truth.ok]), holds: truth.holds };
    }
    case 'conforms':
      return truthOver(question, operands(), ([term]) => conformance(question, expression.type, term!));
    case 'any': {
      const inner = truthOf(question, expression.condition, scope);
      const key = `${expression.over} ${inner.ok.id} ${inner.holds.id}`;
      const what = code(`any_${expression.over}`);
      return {
        ok: inner.ok === TRUE ? TRUE : question.opaque(`ok ${key}`, [], what),
        holds: question.opaque(key, [], what),
      };
    }
    case 'member':
    case 'property':
      return resultOver(question, operands(), (terms) => {
        const meaning = operate(question, bare(expression), terms);
        return 'cases' in meaning ? meaning : asResult(meaning);
      });
    default:
      return truthOver(question, operands(), (terms) => {
        const meaning = operate(question, bare(expression), terms);
        return 'holds' in meaning ? meaning : asTruth(question, meaning);
      });
  }
}

function operate(question: Question, operation: Operation, terms: readonly Term[]): Truth | Result {
  const values = constantsOf(terms);
  if (values && !isFileTest(operation)) {
    const value = apply(operation, values);
    return isKnown(value) ? resultOf(constant(value)) : FAULTY;
  }
  if (operation.kind === 'member') return memberResult(question, operation, terms);
  if (operation.kind === 'property') return propertyResult(question, terms[0]!, operation.name);
  return operation.kind === 'builtin'
    ? builtinTruth(question, operation, terms)
    : comparisonTruth(question, operation, terms);
}

function negated({ ok, holds: value }: Truth): Truth {
  return { ok, holds: not(value) };
}

/** `and`, which stops at the first false operand. Halving keeps a long chain shallow. */
function inTurn(question: Question, truths: readonly Truth[]): Truth {
  const all = question.all(truths.map((truth) => truth.holds));
  const ok = truths[0]?.ok ?? TRUE;
  if (truths.every((truth) => truth.ok === ok || truth.ok === TRUE)) return { ok, holds: all };
  const middle = truths.length >> 1;
  const [first, second] = [inTurn(question, truths.slice(0, middle)), inTurn(question, truths.slice(middle))];
  return { ok: question.and(first.ok, question.or(not(first.holds), second.ok)), holds: all };
}

/** Whether a refusal is a fault is left open, but is the same for types whose constraints are the same, in order. */
function conformance(question: Question, type: Type, term: Term): Truth {
  const met: Truth[] = [];
  const admitted = admits(question, type, term, met);
  const key = `${printType(type)} ${admitted.id} ${met.map((truth) => `${truth.ok.id}/${truth.holds.id}`).join()}`;
  const isPlainRefusal = question.opaque(key, [term], `how ${code(printType(type))} refuses a value`);
  return { ok: question.or(admitted, isPlainRefusal), holds: admitted };
}

/** When a type, with its constraints, admits a value. `met` collects the constraints. */
export function admits(question: Question, type: Type, term: Term, met: Truth[] = []): Formula {
  const shape = hasShape(question, type, term, met);
  const scope = new Map([['value', resultOf(term)]]);
  const truths = (type.bindings ?? []).map((binding) => truthOf(question, conditionOf(binding, VALUE), scope));
  for (const truth of truths) met.push(truth);
  return question.all([shape, ...truths.flatMap((truth) => [truth.holds, truth.ok])]);
}

function hasShape(question: Question, type: Type, term: Term, met: Truth[]): Formula {
  switch (type.kind) {
    case 'json':
      if (type.contract === undefined) return TRUE;
      return question.opaque(printType(type), [term], `the JSON contract ${code(type.contract)}`);
    case 'literal':
      return question.among(term, [type.value]);
    case 'union': {
      const isPlain = (member: Type): boolean => member.kind === 'literal' && !member.bindings?.length;
      const values = type.members.flatMap((member) =>
        member.kind === 'literal' && isPlain(member) ? [member.value] : [],
      );
      const others = type.members.filter((member) => !isPlain(member));
      return question.any([
        question.among(term, values),
        ...others.map((member) => admits(question, member, term, met)),
      ]);
    }
    case 'list': {
      const admitsItem = (item: Term): Formula => admits(question, type.element, item, met);
      if (term.kind === 'place') return question.and(question.is(term, 'list'), question.every(term, admitsItem));
      const items = itemsOf(term);
      return items ? question.all(items.map(admitsItem)) : FALSE;
    }
    case 'object':
      // No object can be written in an expression.
      return term.kind === 'place' ? hasFields(question, type, term, met) : FALSE;
    case 'int':
      return question.and(question.is(term, 'number'), question.is(term, 'int'));
    default:
      return question.is(term, type.kind);
  }
}

/** Right only once every property that the question names is known: see `Question.stated`. */
function hasFields(question: Question, { fields }: Type & { kind: 'object' }, place: Place, met: Truth[]): Formula {
  const isObject = question.is(place, 'object');
  if (fields.length === 0) return isObject;
  const declared = fields.map(({ name, optional, type }) => {
    const property = question.property(place, name);
    const [isAbsent, isAdmitted] = [question.is(property, 'absent'), admits(question, type, property, met)];
    return optional ? question.or(isAbsent, isAdmitted) : question.and(not(isAbsent), isAdmitted);
  });
  const names = new Set(fields.map(({ name }) => name));
  const undeclared = [...place.properties].flatMap(([name, property]) =>
    names.has(name) ? [] : [question.is(property, 'absent')],
  );
  return question.all([
    isObject,
    ...declared,
    ...undeclared,
    not(question.claim('', { kind: 'unnamed', subject: place })),
  ]);
}
