// The parts of a definition that a contract makes a claim about, but that the source does not show.
import { type Gap, gapOver, roleOf, type ToolDefinition } from '../../model/definition.js';
import type { JsonPath } from '../../model/json.js';

export function hintGap(definition: ToolDefinition): Gap | undefined {
  return (
    gapOver(definition, ['annotations', 'readOnlyHint']) ?? gapOver(definition, ['annotations', 'destructiveHint'])
  );
}

export function resultGap({ gaps }: ToolDefinition): Gap | undefined {
  return gaps.find(({ path }) => path[0] === 'outputSchema' && roleOf(path) !== 'detail');
}

/** The unknown values of an enum in this parameter or field, and not in a field inside it. */
export function valuesGap({ gaps }: ToolDefinition, served: JsonPath): Gap | undefined {
  const start = ['inputSchema', ...served];
  return gaps.find(
    ({ path }) =>
      roleOf(path) === 'values' &&
      start.every((step, index) => step === path[index]) &&
      !path.includes('properties', start.length),
  );
}
