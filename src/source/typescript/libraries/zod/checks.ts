import type { Span } from '../../../../model/source.js';
import { blameFor } from '../../../machine/choices.js';
import { compute } from '../../../machine/compute.js';
import type { Machine } from '../../../machine/machine.js';
import { primitive, stringOf, unknown, type Value } from '../../../machine/values.js';
import { Pattern } from '../../builtins/text.js';
import type { Keywords, Schema } from './schema.js';
import { onPaper } from './on-paper.js';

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
export function checksOf(
  m: Machine,
  { def, keywords }: Schema,
  name: string,
  operand: Value,
  at: Span,
): Keywords | undefined {
  const added = keywordsFor(def.type, name, operand, at);
  // Every check counts, so the tightest bound stands, and each further pattern joins `allOf`.
  const all = Object.entries(added ?? {}).map(([keyword, value]): [string, Value] => {
    const earlier = keywords[keyword];
    const bound = /min|max/i.exec(keyword)?.[0].toLowerCase();
    if (!earlier || (!bound && keyword !== 'pattern')) return [keyword, value];
    if (bound) return [keyword, compute(m, bound === 'min' ? 'max' : 'min', [earlier, value], value.at)];
    const others = keywords.allOf?.kind === 'list' ? keywords.allOf.value : [];
    return ['allOf', m.list(at, [...others, m.object(at, { pattern: value })])];
  });
  return added && Object.fromEntries(all);
}

function patternOf(name: string, operand: Value, at: Span): Value {
  if (operand instanceof Pattern && operand.flags.includes('m')) onPaper.add(operand.source);
  if (name === 'regex') return operand instanceof Pattern ? operand.source : blameFor(operand, at);
  const text = stringOf(operand)?.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const spelt = new Map([
    ['startsWith', `^${text}`],
    ['endsWith', `${text}$`],
    ['includes', text],
  ]).get(name);
  return text === undefined || spelt === undefined
    ? unknown(at, 'is spelt differently by each release of zod')
    : primitive(spelt, at);
}

function keywordsFor(type: string, name: string, operand: Value, at: Span): Keywords | undefined {
  if (type === 'number' || type === 'integer') {
    const zero = primitive(0, at);
    return new Map<string, Keywords>([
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
  if (FORMATS.has(name)) return { format: primitive(FORMATS.get(name), at) };
  return name === 'regex' || PATTERNED.test(name) ? { pattern: patternOf(name, operand, at) } : undefined;
}
