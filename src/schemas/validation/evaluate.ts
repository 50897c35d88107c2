import { createContext, Script } from 'node:vm';
import { Validator } from '@cfworker/json-schema';
import { memoised } from '../../model/collections.js';
import { isObject, type Json, type JsonObject } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import type { SchemaFault } from '../validate.js';
import { faultsOf } from './faults.js';
import { link, TooManyDefinitions } from './link.js';

export { linearEngine } from './strings.js';

interface Prepared {
  readonly linked: JsonObject;
  readonly validator: Validator;
  /** Whether even a scalar can take long. */
  readonly canStall: boolean;
}

const preparedIn = memoised((_root: object) => new Map<Json, Prepared>());

function prepare(schema: Json, root: Json): Prepared {
  const known = preparedIn(isObject(root) ? root : {});
  let prepared = known.get(schema);
  if (!prepared) {
    const linked = link(schema, root);
    const canStall = ['$defs', 'allOf', 'anyOf', 'oneOf', 'not'].some((keyword) => keyword in linked);
    prepared = { linked, validator: new Validator(linked, '2020-12', false), canStall };
    known.set(schema, prepared);
  }
  return prepared;
}

/** `root` is a valid schema. */
export function evaluate(schema: Json, value: Json, root: Json): readonly SchemaFault[] {
  try {
    const { linked, validator, canStall } = prepare(schema, root);
    const work = (): SchemaFault[] => faultsOf(validator.validate(value).errors, linked, value);
    return canStall || (typeof value === 'object' && value !== null) ? inTime(work) : work();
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
  if (error instanceof RangeError || error instanceof TooManyDefinitions)
    return 'it or its schema is too large, or loops';
  if (error instanceof URIError) return 'a property name is not valid Unicode';
  if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  return `the check was stopped after ${LIMITS.validationSeconds} seconds`;
}
