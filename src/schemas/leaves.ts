// What a schema asks of the value that a handler knows by a dotted name. An element of a list has its list's name.
import type { Json } from '../model/json.js';
import { fieldsOfShape } from './fields.js';
import { plainSchemaOf } from './plain.js';
import type { Shape } from './shape.js';

const DEEPEST_LIST = 4;

export interface Leaf {
  /** Plain, and of an element where the value is a list. */
  readonly schema: Json;
  /** How many lists lie round it. */
  readonly depth: number;
  /** The schema does not name this field. */
  readonly isUnlisted?: boolean;
}

/** `shape` comes from `detailedShapeOf`, and `path` starts inside it. */
export function leafOf(shape: Shape, [name, ...rest]: readonly string[], depth = 0): Leaf {
  const variants = shape.variants().filter(({ type }) => type !== 'null');
  const [only] = variants.length === 1 ? variants : [];
  if (only?.type === 'array') {
    const isDeep = !only.items || depth >= DEEPEST_LIST;
    const inner = isDeep ? { schema: {}, depth: 0 } : leafOf(only.items, name ? [name, ...rest] : [], depth + 1);
    return name === undefined ? { ...inner, depth: inner.depth + 1 } : inner;
  }
  if (name === undefined) {
    // Text is tried, so among several kinds a list counts by its elements too.
    const lists = variants.filter(({ type }) => type === 'array');
    const elements = lists.map(({ items }) =>
      items && depth < DEEPEST_LIST ? leafOf(items, [], depth + 1).schema : {},
    );
    const own = plainSchemaOf(shape);
    return { schema: lists.length > 0 ? { anyOf: [own, ...elements] } : own, depth: 0 };
  }
  if (only?.entries) return leafOf(only.entries, rest);
  const field = fieldsOfShape(shape).find((each) => each.name === name);
  if (field) return leafOf(field, rest);
  // A plain value has no fields, but the `value` of an enum's member stands for it.
  if (variants.every(({ type }) => type !== 'object' && type !== 'any' && type !== 'array'))
    return name === 'value' ? leafOf(shape, []) : { schema: false, depth: 0 };
  return { schema: {}, depth: 0, isUnlisted: variants.some(({ properties }) => properties?.length) };
}
