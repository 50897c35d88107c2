// Which served object each object of a contract's union has become.
import { type Field, fieldsOf, membersOf, type Type } from '../../model/type.js';
import { compareType, type Difference } from '../../schemas/compare.js';
import type { Variant } from '../../schemas/shape.js';
import { overlap, pairByScore, unpaired } from '../change/likeness.js';
import type { Drift } from './differences.js';

/** The objects that a union has lost and gained, and the differences inside those that have only changed. */
export function pairObjects(drift: Drift & { readonly kind: 'type' | 'nullable' }): {
  inside: Drift[][];
  lost: Type[];
  gained: Variant[];
} {
  const { tool, contract, definition, isResult, type, shape, field, name } = drift;
  const between = (object: Type, variant: Variant): Difference[] =>
    compareType(object, { ...shape, variants: () => [variant] }, field, name, () => undefined);
  const olds = membersOf(type).filter(({ kind }) => kind === 'object');
  const news = shape.variants().filter((variant) => variant.type === 'object');
  const { pairs, gone, added } = pairByScore<Type | Variant>(
    unpaired<Type | Variant>(
      olds.filter((old) => news.every((now) => between(old, now).length > 0)),
      news.filter((now) => olds.every((old) => between(old, now).length > 0)),
    ),
    (old, now) => likenessOfObjects(fieldsOf(old as Type), now as Variant),
  );
  const inside = pairs.map(([old, now]) =>
    between(old as Type, now as Variant).map((each) => ({ tool, contract, definition, isResult, ...each })),
  );
  return { inside, lost: gone as Type[], gained: added as Variant[] };
}

/** They share fields, and no tag such as `kind: "read"` tells them apart. */
function likenessOfObjects(fields: readonly Field[], { properties = [] }: Variant): number {
  const served = new Map(properties.map((property) => [property.name, property]));
  const isOther = fields.some(({ name, type }) => {
    const variants = served.get(name)?.variants();
    return type.kind === 'literal' && variants?.every(({ values }) => values && !values.includes(type.value));
  });
  const shared = overlap(new Set(fields.map(({ name }) => name)), new Set(served.keys()));
  return isOther || shared === 0 ? 0 : 1 + shared;
}
