import type { Span } from '../../../model/source.js';
import { doubtOf, primitive, unknown, type Value } from '../evaluator/values.js';
import type { Def, Schema } from './zod.js';

const FORMATS = new Map(
  Object.entries({
    url: 'uri',
    email: 'email',
    uuid: 'uuid',
    guid: 'uuid',
    datetime: 'date-time',
    date: 'date',
    time: 'time',
    duration: 'duration',
    ipv4: 'ipv4',
    ipv6: 'ipv6',
  }),
);
/** Checks that each version spells as a pattern of its own. */
const PATTERNED =
  /^(startsWith|endsWith|includes|base64|base64url|cuid2?|ulid|nanoid|emoji|jwt|ip|cidr(v[46])?|lowercase|uppercase|hostname|httpUrl|hex|e164|uuidv[467])$/;

export function isStringFormat(name: string): boolean {
  return FORMATS.has(name) || PATTERNED.test(name);
}

/** The keywords that a check such as `min` or `url` adds. Undefined if it is no check of this type. */
export function checksOf({ type }: Def, name: string, operand: Value, at: Span): Schema['keywords'] | undefined {
  if (type === 'number' || type === 'integer') {
    const zero = primitive(0, at);
    return new Map<string, Schema['keywords']>([
      ['min', { minimum: operand }],
      ['gte', { minimum: operand }],
      ['max', { maximum: operand }],
      ['lte', { maximum: operand }],
      ['gt', { exclusiveMinimum: operand }],
      ['lt', { exclusiveMaximum: operand }],
      ['positive', { exclusiveMinimum: zero }],
      ['nonnegative', { minimum: zero }],
      ['negative', { exclusiveMaximum: zero }],
      ['nonpositive', { maximum: zero }],
      ['multipleOf', { multipleOf: operand }],
      ['step', { multipleOf: operand }],
      ['safe', { minimum: unknown(at), maximum: unknown(at) }],
    ]).get(name);
  }
  if (type !== 'string' && type !== 'array') return undefined;
  const [least, most] = type === 'string' ? ['minLength', 'maxLength'] : ['minItems', 'maxItems'];
  if (name === 'min' || name === 'nonempty') return { [least]: name === 'min' ? operand : primitive(1, at) };
  if (name === 'max') return { [most]: operand };
  if (name === 'length') return { [least]: operand, [most]: operand };
  if (name === 'regex')
    return { pattern: operand.kind === 'pattern' ? primitive(operand.source, operand.at) : doubtOf(operand, at) };
  if (FORMATS.has(name)) return { format: primitive(FORMATS.get(name), at) };
  return PATTERNED.test(name) ? { pattern: unknown(at, 'is spelt differently by each release of zod') } : undefined;
}
