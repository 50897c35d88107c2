import { isList, type Json, type JsonObject } from '../../model/json.js';
import { code, plural } from '../../model/wording.js';
import type { SchemaFault } from '../validate.js';

const MOST_LISTED = 30;

function choicesOf(schema: JsonObject, keyword?: string): string[] {
  if (keyword !== 'type' && (schema.const !== undefined || schema.enum !== undefined)) {
    const values = keyword === 'enum' || schema.const === undefined ? (schema.enum as readonly Json[]) : [schema.const];
    return values.map((value) => code(JSON.stringify(value)));
  }
  const types = (isList(schema.type) ? schema.type : [schema.type]) as readonly string[];
  return types.map((type) => (type === 'null' ? '`null`' : `${/^[aio]/.test(type) ? 'an' : 'a'} ${type}`));
}

/** What any of these schemas allows by its `const`, `enum` or `type`. */
export function mustBeOneOf(schemas: readonly JsonObject[], keyword?: string): string {
  const choices = [...new Set(schemas.flatMap((schema) => choicesOf(schema, keyword)))];
  if (choices.length === 0) return 'is not allowed';
  const last = choices.length > MOST_LISTED ? `one of ${choices.splice(MOST_LISTED).length} more` : choices.pop()!;
  return `must be ${choices.length === 0 ? last : `${choices.join(', ')} or ${last}`}`;
}

const BOUNDS: Readonly<Record<string, (bound: number) => string>> = {
  minimum: (bound) => `must be at least ${bound}`,
  maximum: (bound) => `must be at most ${bound}`,
  exclusiveMinimum: (bound) => `must be more than ${bound}`,
  exclusiveMaximum: (bound) => `must be less than ${bound}`,
  multipleOf: (bound) => `must be a multiple of ${bound}`,
  minLength: (bound) => `must have at least ${plural(bound, 'character')}`,
  maxLength: (bound) => `must have at most ${plural(bound, 'character')}`,
  minItems: (bound) => `must have at least ${plural(bound, 'item')}`,
  maxItems: (bound) => `must have at most ${plural(bound, 'item')}`,
  minProperties: (bound) => `must have at least ${plural(bound, 'property', 'properties')}`,
  maxProperties: (bound) => `must have at most ${plural(bound, 'property', 'properties')}`,
  minContains: (bound) => `must have at least ${plural(bound, 'item')} fitting its \`contains\``,
  maxContains: (bound) => `must have at most ${plural(bound, 'item')} fitting its \`contains\``,
};

/** What a failed keyword of a linked schema asks for, under the keyword that its author wrote. */
export function expectation(keyword: string, schema: JsonObject): Omit<SchemaFault, 'path'> {
  const { forbiddenBy, requiredBy, failsAs, expected } = schema as Readonly<Record<string, string>>;
  if (forbiddenBy) return { keyword: forbiddenBy, message: 'is not allowed' };
  if (failsAs) return { keyword: failsAs, message: expected! };
  if (requiredBy !== undefined)
    return { keyword: 'dependentRequired', message: `is required with ${code(requiredBy)}` };
  return { keyword, message: BOUNDS[keyword]?.(schema[keyword] as number) ?? wording(keyword, schema) };
}

function wording(keyword: string, schema: JsonObject): string {
  switch (keyword) {
    case 'type':
    case 'const':
    case 'enum':
      return mustBeOneOf([schema], keyword);
    case 'required':
      return 'is required';
    case 'contains':
      return 'must have an item fitting its `contains`';
    case 'not':
      return 'must not fit the schema under `not`';
    default:
      return `must fit one of its ${code(keyword)} choices`;
  }
}
