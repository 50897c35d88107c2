// What one step of a trial comes to, with a guess where it cannot be evaluated.
import { gather, memoised } from '../model/collections.js';
import { isList, type Json } from '../model/json.js';
import { type Concrete, operate, resultKindOf, UNDECIDED } from './operators.js';
import { linearPatternFor } from './patterns.js';
import { FOLDER, mentions, type Scene } from './scene.js';
import type { Applied } from './walk.js';

export interface Outcome {
  readonly value: Concrete;
  /** A step could not be evaluated, and was taken to pass its operands on. */
  readonly isGuess?: boolean;
  readonly throws?: boolean;
}

const CAN_THROW = new Set(['url.resolve', 'url.part', 'urlDecode']);
const free = (): void => undefined;

/** `outcomes` are those of the operands. */
export function stepOf(scene: Scene, term: Applied, outcomes: readonly Outcome[]): Outcome {
  const { operator, operands } = term;
  const values = operandsOf(scene, term, outcomes);
  const [whole] = values;
  const isAnywhere = operator === 'index' && operands[1]!.kind !== 'constant' && !mentions(scene, operands[1]!);
  // A loop looks at each sign in turn, and a check must refuse the oddest.
  if (isAnywhere && typeof whole === 'string' && mentions(scene, term))
    return outcomeOf(/\W/.exec(whole)?.[0] ?? whole[0], outcomes, true);
  // A field of what a package made from the value may hold any of it.
  const isField = operator === 'index' && typeof whole === 'string' && typeof values[1] === 'string';
  if (isField && outcomes[0]!.isGuess && !scene.seeksWhole) return outcomes[0]!;
  const isKnown = !/Pattern$|^match/.test(operator) || operands[1]?.kind === 'constant';
  const result = isKnown ? operate(operator, values, free) : UNDECIDED;
  if (result !== UNDECIDED) return outcomeOf(result, outcomes);
  if (!mentions(scene, term)) return { value: scene.setting };
  if (CAN_THROW.has(operator)) return { value: undefined, isGuess: outcomes.some(isGuessed), throws: true };
  const [text, source, flags] = values.map(asText) as [string, string, string];
  const linear = isKnown && operator.startsWith('match') ? linearPatternFor(source, flags) : undefined;
  if (linear) return outcomeOf(linear.test(text) ? [text] : null, outcomes);
  const separator = scene.sink === 'file' || scene.sink === 'url' ? '/' : ' ';
  const passed =
    operator === 'derive'
      ? values
      : gather(outcomes, ({ value }, index) => (mentions(scene, operands[index]!) ? [value] : []));
  const value = resultKindOf(operator) === 'number' ? 1 : gather(passed, textsIn).join(separator);
  return outcomeOf(value, outcomes, true);
}

function operandsOf(scene: Scene, { operator, operands }: Applied, outcomes: readonly Outcome[]): Concrete[] {
  const { setting, innerSetting } = scene;
  const values = outcomes.map(({ value }) => value);
  const isStandIn = (index: number): boolean => values[index] === setting && !mentions(scene, operands[index]!);
  if (operator === 'slice') return values.map((value, index) => (index > 0 && isStandIn(index) ? undefined : value));
  if (!/^(concat|path\.(join|append|resolve))$/.test(operator)) return values;
  const start = values.findIndex((value) => value !== '');
  const parts = values.map((value, index) => {
    if (index > start && isStandIn(index)) return innerSetting;
    return operator === 'concat' || value !== undefined ? value : '';
  });
  return operator === 'path.resolve' ? [FOLDER, ...parts] : parts;
}

/** The one that holds the value, or else the piece of it with most signs, since a test of each must refuse that one. */
export function elementOf(list: Outcome, value: Json): Outcome {
  if (!isList(list.value)) return list;
  const [tried, texts] = [asText(value), list.value.filter((item) => typeof item === 'string')];
  const pieces = texts
    .filter((text) => tried.includes(text))
    .toSorted((a, b) => signsIn(b) - signsIn(a) || b.length - a.length);
  return outcomeOf(texts.find((text) => text.includes(tried)) ?? pieces[0] ?? list.value[0], [list]);
}

export function asText(value: Concrete): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

/** In characters, with some for each part. */
export function sizeOf(value: Concrete): number {
  return typeof value === 'string' ? value.length : typeof value === 'object' && value ? sizeOfData(value) : 0;
}

const sizeOfData = memoised((data: object): number =>
  Object.values(data).reduce((size: number, part: Concrete) => size + 16 + sizeOf(part), 0),
);

function signsIn(text: string): number {
  return text.replace(/\w/g, '').length;
}

const isGuessed = ({ isGuess }: Outcome): boolean => isGuess === true;
const hasThrown = ({ throws }: Outcome): boolean => throws === true;

export function outcomeOf(value: Concrete, sources: readonly Outcome[], isGuess = false): Outcome {
  return { value, isGuess: isGuess || sources.some(isGuessed), throws: sources.some(hasThrown) };
}

const textsInData = memoised((data: object): readonly string[] => gather(Object.values(data), textsIn));

function textsIn(value: Concrete): readonly string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? textsInData(value) : [];
}
