import { THROW } from '../../ir/nodes.js';
import { blameFor, optionsOf } from '../../machine/choices.js';
import { setItems } from '../../machine/lists.js';
import { setIndex } from '../../machine/members.js';
import type { Library } from '../../machine/packages.js';
import { ABSENT, numberOf, type Value } from '../../machine/values.js';
import { blanks, itemsIn, length as lengthOf } from '../values/elements.js';
import { pointerTo, zeroOf } from '../values/structs.js';
import { asType, NIL, Type, typeOf, withType } from '../values/types.js';
import { computing, nothing, taking } from './kit.js';

const LONGEST_MADE = 10_000;

export const BUILT_INS: Library = {
  modules: [''],
  rows: {
    '{len,cap}': taking((m, { at }, value) => lengthOf(m, value, at)),
    append: taking((m, { items, at }, list) =>
      withType({ ...m.list(at, [...itemsIn(m, list, at), ...items.slice(1)]), isValue: true }, typeOf(m, list)),
    ),
    make: taking((m, { at }, written, size) => {
      const type = asType(written);
      if (type.form !== 'slice' && type.form !== 'chan') return withType(m.table(at), type);
      const length = type.form === 'chan' ? 0 : (numberOf(size) ?? Infinity);
      const zero = (): Value => zeroOf(m, type.shape.element!, at);
      const items = length > LONGEST_MADE ? [blanks(zero(), blameFor(size, at))] : Array.from({ length }, zero);
      return withType(m.list(at, items), type);
    }),
    new: taking((m, { at }, given) => {
      const isType =
        given instanceof Type || (given.kind === 'unknown' && given.origin && !given.origin.path.includes('('));
      return pointerTo(m, isType ? zeroOf(m, asType(given), at) : given);
    }),
    copy: taking((m, { at }, target, source) => {
      const items = itemsIn(m, source, at);
      for (const list of optionsOf(target))
        if (list.kind === 'list') setItems(m, list, [...items, ...list.value.slice(items.length)]);
      return blameFor(source, at);
    }),
    delete: taking((m, { at }, table, key) => (setIndex(m, table, key, ABSENT, at), NIL)),
    min: computing('min'),
    max: computing('max'),
    panic: (m) => m.leave(THROW),
    '{recover,close,clear,print,println}': nothing,
  },
};
