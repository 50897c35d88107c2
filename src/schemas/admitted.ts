// A served schema as a type with constraints, so that the prover can judge it.
import { type Expression, literal, type Order } from '../model/expression.js';
import { isList, isObject, type Json, type JsonObject, own } from '../model/json.js';
import type { Span } from '../model/source.js';
import { type Binding, JSON_TYPE, type Type, unionOf } from '../model/type.js';
import { linearRegexOf } from './validation/strings.js';

export interface Admitted {
  /** It admits all that the schema does. Any object stands for one with listed fields. */
  readonly type: Type;
  /** The keywords that the type cannot say, by which it admits more. */
  readonly dropped: ReadonlySet<string>;
}

const VALUE: Expression = { kind: 'variable', name: 'value' };
const LENGTH: Expression = { kind: 'member', member: 'length', target: VALUE, args: [] };

const BOUNDS: Readonly<Record<string, readonly [kind: string, measure: Expression, operator: Order]>> = {
  minimum: ['number', VALUE, '>='],
  maximum: ['number', VALUE, '<='],
  exclusiveMinimum: ['number', VALUE, '>'],
  exclusiveMaximum: ['number', VALUE, '<'],
  minLength: ['string', LENGTH, '>='],
  maxLength: ['string', LENGTH, '<='],
  minItems: ['list', LENGTH, '>='],
  maxItems: ['list', LENGTH, '<='],
};
const SAID = new Set(['type', 'enum', 'anyOf', 'allOf', 'items', 'pattern', ...Object.keys(BOUNDS)]);

/** `plain` comes from `plainSchemaOf`. */
export function admittedBy(plain: Json, at: Span): Admitted {
  const dropped = new Set<string>();

  const typeOf = (schema: Json): Type => {
    if (!isObject(schema)) return schema === false ? unionOf([]) : JSON_TYPE;
    if (isList(schema.anyOf)) return unionOf(schema.anyOf.map(typeOf));
    for (const keyword of Object.keys(schema)) {
      if (schema.type === undefined || !(SAID.has(keyword) || (keyword === 'additionalProperties' && isMap(schema))))
        dropped.add(keyword);
    }
    if (schema.type === undefined) return JSON_TYPE;
    return unionOf([schema.type].flat().flatMap((name) => membersOf(name, schema)));
  };

  const membersOf = (name: unknown, schema: JsonObject): Type[] => {
    if (name === 'null') return [{ kind: 'null' }];
    const type = bareType(name, schema);
    const bindings = bindingsOf(type, schema);
    if (!isList(schema.enum)) return [{ ...type, bindings }];
    if (name === 'array' || name === 'object') {
      dropped.add('enum');
      return [{ ...type, bindings }];
    }
    const items = schema.enum.flatMap((value) => (typeof value === 'object' ? [] : [literal(value)]));
    const listed = bound('enum', type, {
      kind: 'compare',
      operator: 'in',
      left: VALUE,
      right: { kind: 'list', items },
    });
    return [{ ...type, bindings: [listed, ...bindings] }];
  };

  const bareType = (name: unknown, schema: JsonObject): Type => {
    if (name === 'array') return { kind: 'list', element: typeOf(schema.items ?? true) };
    if (name !== 'object') return { kind: name === 'integer' ? 'int' : (name as 'string' | 'number' | 'boolean') };
    // One entry stands for all of a map's.
    const fields = isMap(schema)
      ? [{ name: 'key', optional: true, type: typeOf(schema.additionalProperties!), at }]
      : [];
    return { kind: 'object', fields };
  };

  const bindingsOf = (type: Type, schema: JsonObject): Binding[] => {
    const kind = type.kind === 'int' ? 'number' : type.kind;
    const bounds = Object.entries(BOUNDS).flatMap(([keyword, [judged, left, operator]]) => {
      const limit = schema[keyword];
      if (judged !== kind || typeof limit !== 'number') return [];
      return [bound(keyword, type, { kind: 'compare', operator, left, right: literal(limit) })];
    });
    const more = isList(schema.allOf) ? schema.allOf : [];
    if (more.some((part) => own(part, 'pattern') === undefined)) dropped.add('allOf');
    const patterns = (kind === 'string' ? [schema, ...more] : []).flatMap((part): Binding[] => {
      const source = own(part, 'pattern');
      if (typeof source !== 'string') return [];
      const linear = linearRegexOf(source);
      if (!linear) dropped.add('pattern');
      return linear ? [{ callee: 'pattern', args: [literal(linear.pattern())], at }] : [];
    });
    return [...bounds, ...patterns];
  };

  const bound = (name: string, type: Type, body: Expression): Binding => ({
    callee: { name, params: [{ name: 'value', type }], body, at },
    args: [],
    at,
  });

  return { type: typeOf(plain), dropped };
}

function isMap(schema: JsonObject): boolean {
  return isObject(schema.additionalProperties);
}
