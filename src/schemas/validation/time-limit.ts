// Stops a schema that stalls. It counts processor time, so that a busy or suspended machine changes no result.
import { createContext, Script } from 'node:vm';
import type { Json } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';

export class OutOfTime extends Error {}

const CHARACTERS_PER_SECOND = 1_000_000;
/** How far one attempt's timer may exceed the last one's. */
const MOST_GROWTH = 8;

const call = new Script('work()');
let context: { work?: () => unknown } | undefined;

/** Only `vm` can stop synchronous code, and only by the wall clock. Work that did not get its share starts again. */
export function inTime<T>(value: Json, work: () => T): T {
  context ??= createContext();
  context.work = work;
  for (let wallSeconds = 2 * LIMITS.validationSeconds; ;) {
    const start = process.cpuUsage();
    try {
      return call.runInContext(context, { timeout: Math.ceil(wallSeconds * 1000) }) as T;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    }
    const { user, system } = process.cpuUsage(start);
    const [used, allowed] = [(user + system) / 1e6, secondsFor(value)];
    if (used >= allowed) throw new OutOfTime();
    wallSeconds *= Math.min((1.25 * allowed) / used, MOST_GROWTH);
  }
}

function secondsFor(value: Json): number {
  const seconds = LIMITS.validationSeconds + JSON.stringify(value).length / CHARACTERS_PER_SECOND;
  return Math.min(seconds, LIMITS.largeValidationSeconds);
}
