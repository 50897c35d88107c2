import type { SchemaFault } from '../schemas/validate.js';

const DRAFT_04_BOUND = 'write the bound itself here; `true` and `false` belong to draft-04';
const REFERENCE = 'put the schema under `$defs` at the root, and refer to it as `#/$defs/NAME`';
const PATTERN = "write it in JavaScript's syntax, which has no `(?P<name>...)` and no inline flags";

/** The usual causes, by the keyword at fault. */
const HELP = new Map([
  ['exclusiveMinimum', DRAFT_04_BOUND],
  ['exclusiveMaximum', DRAFT_04_BOUND],
  ['$ref', REFERENCE],
  ['$dynamicRef', REFERENCE],
  ['pattern', PATTERN],
  ['required', 'list the names in the `required` of the object that has the properties'],
  ['items', 'give one schema; a tuple is `prefixItems` in 2020-12, and a list here only under a draft-07 `$schema`'],
  ['$schema', 'leave `$schema` out, or name 2020-12 or draft-07'],
]);

/** For one of `schemaFaults`. */
export function helpWithSchema({ path }: SchemaFault): string {
  const keyword = path.at(-2) === 'properties' ? undefined : path.at(-1);
  return HELP.get(String(keyword)) ?? 'correct it, or remove it';
}
