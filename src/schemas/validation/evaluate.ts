import { createContext, Script } from 'node:vm';
import { Validator } from '@cfworker/json-schema';
import { memoised } from '../../model/collections.js';
import { isObject, type Json, type JsonObject } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { subschemasOf } from '../subschemas.js';
import type { SchemaFault } from '../validate.js';
import { faultsOf } from './faults.js';
import { link } from './link.js';

export { linearEngine } from './strings.js';

function prepare(schema: Json, root: Json): (value: Json) => SchemaFault[] {
  const linked = link(schema, root);
  const validator = new Validator(linked, '2020-12', false);
  // Most defaults are judged without a timer, which costs more than they do.
  const canStall = '$defs' in linked || subschemasOf(linked, (part) => 'format' in part).length > 0;
  return (value) => {
    const work = (): SchemaFault[] => faultsOf(validator.validate(value).errors, linked, value);
    const hasParts = typeof value === 'object' && Object.keys(value ?? {}).length > 0;
    return canStall || hasParts ? inTime(work) : work();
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

const call = new Script('work()');
let context: { work?: () => unknown } | undefined;

/** Only `vm` can stop synchronous code, a regular expression included. */
function inTime<T>(work: () => T): T {
  context ??= createContext();
  context.work = work;
  return call.runInContext(context, { timeout: LIMITS.validationSeconds * 1000 }) as T;
}

function obstacleOf(error: unknown): string {
  if (error instanceof RangeError) return 'it or its schema is too large, or loops';
  if (error instanceof URIError) return 'a property name is not valid Unicode';
  if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  return `the check was stopped after ${LIMITS.validationSeconds} seconds`;
}
