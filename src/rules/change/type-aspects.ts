// What is compared of two versions of a type, and how that is shown.
import type { Level } from '../../model/level.js';
import { valuesMeaning } from '../../model/meaning.js';
import { printBinding, printType } from '../../model/print.js';
import { labelOf, layersOf, membersOf, type Type, unionOf } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { levelChange } from './label-shifts.js';

const LONGEST_TYPE = 100;

/** The type with its constraints, much as a contract would write it. */
export function printConstrained(type: Type): string {
  const bindings = layersOf(type).flatMap((layer) => (layer.bindings ?? []).map(printBinding));
  return [printType(type), ...new Set(bindings)].join(' @ ');
}

export function meaningsOf(type: Type): string[] {
  return layersOf(type).flatMap((layer) => (layer.kind === 'string' && layer.meaning ? [layer.meaning] : []));
}

/** Equal for types with the same constraints of their own. */
export function constraintsMeaning(type: Type): string {
  return valuesMeaning({ kind: 'json', bindings: layersOf(type).flatMap(({ bindings = [] }) => bindings) });
}

/** A union has no label unless all its members do, so those that have one are compared too. */
export function labelChange(old: Type, now: Type): string | undefined {
  const ofLabelled = (type: Type): Level | undefined =>
    labelOf(unionOf(membersOf(type).filter((member) => labelOf(member))));
  return levelChange(labelOf(old), labelOf(now)) ?? levelChange(ofLabelled(old), ofLabelled(now));
}

/** Of a long type, only the members, fields and constraints that differ are shown, each run after the one before it. */
export function fromTo(...texts: readonly [was: string, is: string]): string {
  const sides = texts.map((text) => text.split(/(?= [|@] )|(?<=,)(?= )/));
  const [olds, news] = sides.map((parts) => new Set(parts));
  const differs = (part?: string): boolean => part !== undefined && !(olds!.has(part) && news!.has(part));
  const shown = new Set(sides.flatMap((parts) => parts.filter((part, at) => differs(part) || differs(parts[at + 1]))));
  const isLong = texts.some((text) => text.length > LONGEST_TYPE) && shown.size > 0;
  const shorten = (parts: readonly string[]): string =>
    parts.map((part, at) => (shown.has(part) ? part : at === 0 ? '…' : shown.has(parts[at - 1]!) ? ' …' : '')).join('');
  return sides.map((parts) => code(isLong ? shorten(parts) : parts.join(''), LONGEST_TYPE)).join(' → ');
}
