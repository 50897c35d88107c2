import { present } from '../machine/choices.js';
import type { Machine } from '../machine/machine.js';
import { identityOf } from '../machine/objects.js';
import { ownerOf } from '../machine/paths.js';
import { isFunction, type Item, type List, type Obj, type Value } from '../machine/values.js';

const DEEPEST_SHAPE = 8;

/**
 * A coarse key of what could make code do something else: the code that it is handed, flags, single words, and
 * whether the tool's arguments have a part.
 */
export function shapesOf(m: Machine, values: readonly Value[]): string {
  const ofSome = (items: readonly Item[], depth: number): string =>
    [...new Set(items.map((item) => shapeOf(present(item), depth)))].toSorted().join();
  const ofFresh = (value: List | Obj, depth: number): string => {
    if (value.kind === 'list') return `[${ofSome(value.value, depth)}]`;
    const slots = [...value.slots];
    const held =
      depth > 1
        ? ofSome([value.rest.value, ...slots.map(([, slot]) => slot.value)], depth)
        : slots.reduce(
            (all, [name, slot]) => `${all} ${name}:${shapeOf(slot.value, depth)}`,
            shapeOf(value.rest.value, depth),
          );
    return `${value.type ? identityOf(value.type) : ''}{${held}}`;
  };
  const seen = new Set<Value>();
  const shapeOf = (value: Value, depth: number): string => {
    if (value.kind === 'choice') return ofSome(value.options, depth);
    if (value.kind === 'model' && value.text) return shapeOf(value.text, depth + 1);
    if (value.kind === 'primitive')
      return typeof value.value === 'string' && (depth > 0 || /\s/.test(value.value)) ? '?' : `=${value.value}`;
    if (value.kind === 'unknown') {
      if (value.params.length > 0) return '$';
      return value.type ? identityOf(value.type) : `?${depth > 0 ? '' : (value.origin?.module ?? '')}`;
    }
    if (value.kind !== 'list' && value.kind !== 'object') return '?';
    const isFresh = ownerOf(value.kind === 'list' ? value : value.rest) !== m.root;
    if (!isFresh || isFunction(value) || depth >= DEEPEST_SHAPE) return identityOf(value);
    return seen.size < seen.add(value).size ? ofFresh(value, depth + 1) : '^';
  };
  return values.map((value) => shapeOf(value, 0)).join(' ');
}
