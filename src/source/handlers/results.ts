// What a handler answers.
import type { Handler } from '../../model/handler.js';
import { optionsOf } from '../machine/choices.js';
import { truthOf } from '../machine/compute.js';
import type { Machine } from '../machine/machine.js';
import { propertiesOf } from '../machine/objects.js';
import { isNullish, placeOf, type Single, UNDEFINED, type Value } from '../machine/values.js';
import { partialJsonOf } from '../servers/partial-json.js';
import { settle } from '../servers/settle.js';

/** Undefined where that is not known. */
function fieldOf(m: Machine, result: Single, name: string): Value | undefined {
  if (result.kind !== 'object') return undefined;
  const { properties, rest } = propertiesOf(m, result);
  const found = properties.find((property) => property.name === name);
  return found?.doubt ? undefined : (found?.value ?? (rest ? undefined : UNDEFINED));
}

function isError(m: Machine, result: Single): boolean | undefined {
  const flag = fieldOf(m, result, 'isError');
  return flag && truthOf(m, flag);
}

export function alwaysFails(m: Machine, result: Value): boolean {
  return m.exit !== undefined || optionsOf(result).every((option) => isError(m, option));
}

/** Each `structuredContent` of an answer that is surely no error. */
export function structuredIn(m: Machine, result: Value): NonNullable<Handler['results']> {
  return optionsOf(result).flatMap((option) => {
    const content = isError(m, option) === false ? fieldOf(m, option, 'structuredContent') : undefined;
    const variants = content ? optionsOf(content) : [];
    // Beside a service's answer, a known one is a client's fallback, such as `{}` for an empty body.
    if (variants.some((one) => one.kind === 'unknown' && !one.params.length)) return [];
    return variants.flatMap((one) => {
      const partial = isNullish(one) ? undefined : partialJsonOf(m, one, option.at, (value) => value);
      if (partial?.kind !== 'object') return [];
      const { json, gaps } = settle(partial);
      return [{ json, gaps: gaps.map(({ path }) => path), at: placeOf(partial.at) }];
    });
  });
}
