import { memoised } from '../../model/collections.js';
import { isObject, type Json, type JsonObject } from '../../model/json.js';
import { validator } from '../../model/libraries.js';
import { subschemasOf } from '../subschemas.js';
import type { SchemaFault } from '../validate.js';
import { faultsOf } from './faults.js';
import { link } from './link.js';
import { inTime, OutOfTime } from './time-limit.js';
import { UniqueItems } from './unique-items.js';

function prepare(schema: Json, root: Json): (value: Json) => SchemaFault[] {
  const { dereference, validate } = validator();
  const uniqueItems = new UniqueItems();
  const linked = link(schema, root, uniqueItems);
  const lookup = dereference(linked);
  const faultsIn = (value: Json, stopsEarly: boolean): SchemaFault[] =>
    faultsOf(validate(value, linked, '2020-12', lookup, stopsEarly).errors, linked, value);
  const judge = (value: Json): SchemaFault[] => {
    uniqueItems.prepareFor(value);
    // The full trace holds a line for every item under every choice that fails, even of a valid value.
    const first = faultsIn(value, true);
    try {
      return first.length === 0 ? first : faultsIn(value, false);
    } catch (error) {
      if (error instanceof RangeError) return first;
      throw error;
    }
  };
  // Most defaults are judged without a timer, which costs more than they do.
  const canStall = '$defs' in linked || subschemasOf(linked, (part) => 'format' in part).length > 0;
  return (value) => {
    const hasParts = typeof value === 'object' && Object.keys(value ?? {}).length > 0;
    return canStall || hasParts ? inTime(value, () => judge(value)) : judge(value);
  };
}

const prepareDocument = memoised((root: JsonObject) => prepare(root, root));

/** `root` is a valid schema. */
export function evaluate(schema: Json, value: Json, root: Json): readonly SchemaFault[] {
  try {
    return (schema === root && isObject(root) ? prepareDocument(root) : prepare(schema, root))(value);
  } catch (error) {
    return [{ path: [], keyword: 'undecided', message: `cannot be judged: ${obstacleOf(error)}` }];
  }
}

function obstacleOf(error: unknown): string {
  if (error instanceof RangeError) return 'it or its schema is too large, or loops';
  if (error instanceof URIError) return 'a property name is not valid Unicode';
  if (error instanceof OutOfTime) return 'the check was stopped at its time limit';
  throw error;
}
