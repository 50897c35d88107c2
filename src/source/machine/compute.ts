// Operators on values. Known operands give the real result; any other gives a term that remembers them.
import { gather } from '../../model/collections.js';
import type { Json } from '../../model/json.js';
import type { Span } from '../../model/source.js';
import { type Concrete, operate, resultKindOf, UNDECIDED } from '../../terms/operators.js';
import { doubtAbout, each, either, narrowed, optionsOf, whereEmpty } from './choices.js';
import { exactly } from './lists.js';
import type { Machine } from './machine.js';
import { frozen, propertiesOf } from './objects.js';
import { ownerOf } from './paths.js';
import { argumentNamed, both, eitherHolds, negation, paramsOf, term } from './terms.js';
import {
  ABSENT,
  type Choice,
  type Guard,
  isData,
  isNullish,
  type List,
  NOWHERE,
  numberOf,
  type Obj,
  primitive,
  type Single,
  type Unknown,
  unknownFrom,
  type Value,
} from './values.js';

/** Choices of known operands are multiplied out up to this many results. */
const MOST_COMBINATIONS = 16;
/** Past this, text is kept in the parts that it was given as, since text that doubles would double its pieces. */
const MOST_PIECES = 1000;
const DEEPEST_DATA = 32;

/** The real value, if all of it is known. */
export function concreteOf(m: Machine, value: Value, depth = 0): Concrete | typeof UNDECIDED {
  if (value.kind === 'primitive') return value.value;
  if (value.kind === 'model' && value.text) return concreteOf(m, value.text, depth);
  if (!isData(value) || depth > DEEPEST_DATA) return UNDECIDED;
  m.step();
  const inner = (part: Value): Concrete | typeof UNDECIDED => concreteOf(m, part, depth + 1);
  if (value.kind === 'list') {
    const isUnfilled = m.request && value.value.length === 0 && ownerOf(value) === m.root;
    const items = isUnfilled ? undefined : exactly(value.value)?.map(inner);
    return !items || items.includes(UNDECIDED) ? UNDECIDED : (items as Json[]);
  }
  const { properties, rest } = propertiesOf(m, value);
  const entries: [string, Concrete][] = [];
  for (const { name, value: part, doubt } of properties) {
    const known = doubt ? UNDECIDED : inner(part);
    if (known === UNDECIDED) return UNDECIDED;
    entries.push([name, known]);
  }
  return rest ? UNDECIDED : (Object.fromEntries(entries) as Json);
}

export function compute(m: Machine, operator: string, operands: readonly Value[], at: Span): Value {
  if (operands.some(isChoice) && isWorthMultiplying(operator, operands)) return multiplied(m, operator, operands, at);
  if (isLongerThanNothing(operator, operands)) return primitive(true, at);
  const result = operands.some(isUndecided) ? UNDECIDED : realResultOf(m, operator, operands);
  if (result !== UNDECIDED) return m.lift(result, at);
  const parts = operands.slice();
  for (let place = 0; place < parts.length; place++) parts[place] = frozen(m, parts[place]!);
  const pieces = operator === 'concat' ? gather(parts, partsOfText) : parts;
  return term(operator, pieces.length > MOST_PIECES ? parts : pieces, at);
}

const isChoice = ({ kind }: Value): boolean => kind === 'choice';
const isUndecided = ({ kind }: Value): boolean => kind === 'unknown' || kind === 'choice';

function isLongerThanNothing(operator: string, operands: readonly Value[]): boolean {
  const length = operands[0];
  if (length?.kind !== 'unknown' || !length.truth || length.operator !== 'length') return false;
  return (operator === '>' && numberOf(operands[1]) === 0) || (operator === '>=' && numberOf(operands[1]) === 1);
}

function multiplied(m: Machine, operator: string, operands: readonly Value[], at: Span): Value {
  const place = operands.findIndex(isChoice);
  return each(operands[place]!, (option) => compute(m, operator, operands.with(place, option), at));
}

function realResultOf(m: Machine, operator: string, operands: readonly Value[]): Concrete | typeof UNDECIDED {
  const known: Concrete[] = [];
  for (const operand of operands) {
    const value = concreteOf(m, operand);
    if (value === UNDECIDED) return UNDECIDED;
    known.push(value);
  }
  return operate(operator, known, (cost) => m.step(cost));
}

/** Built text keeps its choices in place, so that many of them cost no more than their number. */
function isWorthMultiplying(operator: string, operands: readonly Value[]): boolean {
  const count = operands.reduce((product, operand) => product * optionsOf(operand).length, 1);
  if (count > MOST_COMBINATIONS) return false;
  const isKnown = (operand: Value): boolean => optionsOf(operand).every(({ kind }) => kind !== 'unknown');
  return operator !== 'concat' || operands.every(isKnown);
}

/** The pieces that a text was built from. */
export function partsOfText(text: Value): readonly Value[] {
  if (text.kind === 'model' && text.text) return partsOfText(text.text);
  return text.kind === 'unknown' && text.operator === 'concat' ? text.operands! : [text];
}

/** Whether a value is surely text, a number, a boolean or a list, by how it was computed. */
export function kindOf(value: Single): string | undefined {
  if (value.kind === 'primitive') return value.value === null ? 'null' : typeof value.value;
  return value.kind === 'unknown' ? value.operator && resultKindOf(value.operator) : value.kind;
}

const isText = (part: Value): boolean => part.kind === 'primitive' && Boolean(part.value);

export function truthOf(m: Machine, value: Value): boolean | undefined {
  switch (value.kind) {
    case 'primitive':
      return Boolean(value.value);
    case 'unknown':
      if (value.operator === 'concat' && value.operands!.some(isText)) return true;
      return value.truth ?? (value.params.length === 0 ? m.request?.truthOfSetting(value) : undefined);
    case 'choice': {
      const { options } = value;
      const first = truthOf(m, options[0]!);
      for (let index = 1; index < options.length; index++) if (truthOf(m, options[index]!) !== first) return undefined;
      return first;
    }
    case 'list':
    case 'object':
      return !m.language.emptyIsFalse || (value.kind === 'object' && !value.isTable) || holdsAny(m, value);
    default:
      return true;
  }
}

function holdsAny(m: Machine, value: List | Obj): boolean | undefined {
  const held = value.kind === 'list' ? value.value : Array.from(value.slots.values(), (slot) => slot.value);
  if (held.some((item) => item !== ABSENT && !doubtAbout(item))) return true;
  const cell = value.kind === 'list' ? value : value.rest;
  const isOpen = (value.kind === 'object' && value.rest.value !== ABSENT) || (m.request && ownerOf(cell) === m.root);
  return isOpen || held.some(doubtAbout) ? undefined : false;
}

/** What holds of the arguments where a value is truthy, or where it is not. */
export function conditionFor(m: Machine, value: Value, wanted: boolean): Guard {
  if (value.kind === 'unknown') {
    if (value.params.length === 0 || truthOf(m, value) !== undefined) return undefined;
    return wanted ? value : negation(value);
  }
  if (value.kind === 'list' && !wanted) return whereEmpty(value.value);
  const isOfArguments = value.kind === 'choice' && m.request && (value.guards ?? paramsOf(value).length > 0);
  return isOfArguments ? conditionOfChoice(m, value, wanted) : undefined;
}

function conditionOfChoice(m: Machine, value: Choice, wanted: boolean): Guard {
  const tested = new Set(gather(value.options, (option) => (paramsOf(option).length > 0 ? testIn(option) : [])));
  return gather(value.options, (option, index) => {
    if (truthOf(m, option) === !wanted) return [];
    // One test, of a value that is an argument or else a setting, is still a test of the argument.
    const isOfSetting = paramsOf(option).length === 0 && testIn(option).some((test) => tested.has(test));
    return [both(value.guards?.[index], isOfSetting ? SETTING_INSTEAD : conditionFor(m, option, wanted))];
  }).reduce(eitherHolds);
}

const SETTING_INSTEAD = term('settingInstead', [argumentNamed('', NOWHERE)], NOWHERE);

function testIn(value: Value): string[] {
  if (value.kind !== 'unknown' || !value.operator) return [];
  return value.operator === 'not' ? testIn(value.operands![0]!) : [value.operator];
}

/** For a conversion that throws unless its text has this form. */
export function demand(m: Machine, text: Value, pattern: string, at: Span): void {
  m.risks++;
  if (m.request && keepsItsText(text))
    m.assume(conditionFor(m, compute(m, 'matches', [text, primitive(pattern, at), primitive('', at)], at), true));
}

/** A number or a package's result may have the form, whatever the argument behind it is. */
function keepsItsText(value: Value): boolean {
  const parts = new Set([value]);
  for (const part of parts) {
    if (paramsOf(part).length === 0) continue;
    if (part.kind === 'unknown' && (part.operator === 'derive' || /^(number|boolean)$/.test(kindOf(part) ?? '')))
      return false;
    for (const inner of part.kind === 'unknown' ? (part.operands ?? []) : optionsOf(part)) parts.add(inner);
  }
  return true;
}

export function causeOf(test: Value): Unknown {
  return test.kind === 'choice' ? test.cause : unknownFrom(test, test.at);
}

/** Takes one path, or both where the test is not known. */
export function decide(m: Machine, test: Value, yes: () => Value, no: () => Value): Value {
  const truth = truthOf(m, test);
  if (truth !== undefined) return truth ? yes() : no();
  return m.fork(causeOf(test), [yes, no], m.request && [conditionFor(m, test, true), conditionFor(m, test, false)]);
}

/** One value or the other, for results that cost nothing to make. */
export function select(m: Machine, test: Value, yes: Value, no: Value): Value {
  const truth = truthOf(m, test);
  if (truth !== undefined) return truth ? yes : no;
  return either([yes, no], causeOf(test), [conditionFor(m, test, true), conditionFor(m, test, false)]);
}

/** The options of a value that may have this truth. */
export function withTruth(m: Machine, value: Value, truth: boolean): Value {
  const kept = narrowed(value, (option) => truthOf(m, option) !== !truth) ?? value;
  return each(kept, (it) => (it.kind === 'unknown' && kindOf(it) === 'boolean' ? primitive(truth, it.at) : it));
}

export function not(m: Machine, value: Value, at: Span): Value {
  return each(value, (option) => {
    const truth = truthOf(m, option);
    if (truth !== undefined) return primitive(!truth, at);
    return term('not', [option.kind === 'unknown' ? option : unknownFrom(option, at)], at);
  });
}

/** Whether a value is neither null nor undefined. */
export function isSome(m: Machine, value: Value, at: Span): Value {
  return each(value, (option) => {
    if (option.kind !== 'unknown' || option.truth || kindOf(option)) return primitive(!isNullish(option), at);
    return compute(m, 'isSome', [option], at);
  });
}

/** The same primitive, or the very same object. */
export function isSame(m: Machine, left: Value, right: Value, at: Span): Value {
  return left.kind === 'choice' || right.kind === 'choice'
    ? isAnySame(m, left, right, at)
    : areSame(m, left, right, at);
}

function isAnySame(m: Machine, left: Value, right: Value, at: Span): Value {
  return each(left, (a) => each(right, (b) => areSame(m, a, b, at)));
}

function areSame(m: Machine, a: Single, b: Single, at: Span): Value {
  if (a.kind === 'primitive' && b.kind === 'primitive') return primitive(a.value === b.value, at);
  if (a === b && a.kind !== 'unknown') return primitive(true, at);
  const doubtful = a.kind === 'unknown' ? a : b;
  const other = doubtful === a ? b : a;
  if (doubtful.kind !== 'unknown') {
    const hasText = [a, b].every((it) => it.kind === 'primitive' || (it.kind === 'model' && it.text));
    return hasText ? compute(m, 'equals', [a, b], at) : primitive(false, at);
  }
  if (isNullish(other)) return not(m, isSome(m, doubtful, at), at);
  if (doubtful.truth && numberOf(other) === 0) return primitive(false, at);
  // A folder from a setting is taken not to be the topmost one, which would confine nothing.
  const isFolder = m.request && doubtful.params.length === 0 && doubtful.operator?.startsWith('path.');
  if (isFolder && other.kind === 'primitive' && other.value === '/') return primitive(false, at);
  const isConstant = other.kind === 'unknown' && other.origin === doubtful.origin && other.origin?.module;
  if (isConstant && !other.origin!.path.includes('()')) return primitive(true, at);
  return compute(m, 'equals', [a, b], at);
}
