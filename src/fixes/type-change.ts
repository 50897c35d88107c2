// How a declared type must change to match a served one, member by member.
import { type Field, fieldsOf, layersOf, membersOf, type Type } from '../model/type.js';

export interface TypeChange {
  readonly lost: readonly Type[];
  readonly gained: readonly Type[];
}

function kindOf(member: Type): string {
  if (member.kind === 'literal') return typeof member.value;
  return member.kind === 'int' ? 'number' : member.kind;
}

/** Equal for the members of a union that one served variant matches. */
export function keyOf(member: Type): string {
  return member.kind === 'literal' ? JSON.stringify(member.value) : kindOf(member);
}

/** Lists and objects count as alike, since their insides are compared on their own. An open `string` matches any enum. */
export function changeBetween(declared: Type, served: Type): TypeChange {
  const [olds, news] = [membersOf(declared), membersOf(served)];
  const [oldKeys, newKeys] = [new Set(olds.map(keyOf)), new Set(news.map(keyOf))];
  const newKinds = new Set(news.map(kindOf));
  return {
    lost: olds.filter((old) => !(old.kind === 'literal' ? newKeys : newKinds).has(keyOf(old))),
    gained: news.filter((now) => !oldKeys.has(keyOf(now)) && !oldKeys.has(kindOf(now))),
  };
}

export function isNull({ kind }: Type): boolean {
  return kind === 'null';
}

/** The JSON types of its values, and of the elements of its lists. */
export function leafKindsOf(type: Type): Set<string> {
  return new Set(layersOf(type).flatMap((layer) => (/^(list|union|null)$/.test(layer.kind) ? [] : kindOf(layer))));
}

/** A constraint, a label or a meaning that no draft gives, so a person put it there. Fields are not entered. */
export function isGuarded(type: Type): boolean {
  return layersOf(type).some(
    (layer) =>
      layer.bindings?.length ||
      layer.label ||
      (layer.kind === 'json' && layer.contract !== undefined) ||
      (layer.kind === 'string' && (layer.meaning === 'secret' || layer.meaning === 'Fingerprint')),
  );
}

export function holdsGuard({ type }: Pick<Field, 'type'>): boolean {
  return isGuarded(type) || fieldsOf(type).some(holdsGuard);
}
