import type { Environment } from '../../src/constraints/outcome.js';
import { judgeValue } from '../../src/constraints/values.js';
import { typeOf } from '../support/memory.js';

/** `holds`, `depends`, or why a parameter declared as given refuses the value. */
export async function verdict(declaration: string, value, more = '', environment: Environment = {}) {
  return verdictOn(await typeOf(declaration, more), value, environment);
}

export async function verdictOn(type, value, environment: Environment) {
  const outcome = judgeValue(type, value, environment);
  return outcome.kind === 'fails' ? `${outcome.isFault ? 'fault' : 'refused'}: ${outcome.reason}` : outcome.kind;
}
