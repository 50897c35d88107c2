import { asType } from '../evaluator/expressions.js';
import type { Machine } from '../evaluator/machine.js';
import {
  constant,
  type External,
  isNone,
  quote,
  type Scope,
  shortName,
  unknown,
  type Unknown,
  type Value,
} from '../evaluator/values.js';

const WRAPPERS = /^typing\.(Annotated|Required|NotRequired|ReadOnly|Final)$/;

export interface Unwrapped {
  readonly type: Value;
  /** What `Annotated` attaches, innermost first. */
  readonly metadata: readonly Value[];
  readonly wrappers: readonly string[];
}

export function unwrap(m: Machine, written: Value, scope: Scope): Unwrapped {
  const type = asType(m, written, scope);
  const [first, ...attached] = type.kind === 'generic' && WRAPPERS.test(shortName(type)) ? type.args : [];
  if (!first) return { type, metadata: [], wrappers: [] };
  const inner = m.nested(type.at, () => unwrap(m, first, scope));
  return {
    type: inner.type,
    metadata: [...inner.metadata, ...attached],
    wrappers: [...inner.wrappers, shortName(type)],
  };
}

/** The members of a union, or the type itself. */
export function membersOfUnion(m: Machine, written: Value, scope: Scope): Value[] {
  const type = asType(m, written, scope);
  const name = shortName(type);
  if (type.kind !== 'generic' || (name !== 'typing.Union' && name !== 'typing.Optional')) return [type];
  const members = type.args.flatMap((member) => m.nested(type.at, () => membersOfUnion(m, member, scope)));
  return name === 'typing.Union' ? members : [...members, constant(null, type.at)];
}

/** Metadata that leaves the schema of the input as it is. */
const NO_EFFECT =
  /^(pydantic\.((After|Before|Wrap)Validator|\w+Serializer|Strict|AllowInfNan)\(\)|pydantic\.SkipValidation|typing\.Doc\(\))$/;
const BOUNDS: ReadonlyMap<string, string> = new Map(
  Object.entries({ Gt: 'gt', Ge: 'ge', Lt: 'lt', Le: 'le', MinLen: 'min_length', MaxLen: 'max_length' }).map(
    ([name, option]) => [`annotated_types.${name}()`, option],
  ),
);

export function isField(value: Value | undefined): value is External & Required<Pick<External, 'args'>> {
  return value?.kind === 'external' && /^(pydantic\.Field|dataclasses\.field)\(\)$/.test(shortName(value));
}

/** The arguments of `Field(...)` and its like, merged. A later one wins. */
export function optionsFrom(metadata: readonly Value[]): Map<string, Value> | Unknown {
  const options = new Map<string, Value>();
  for (const item of metadata) {
    const name = shortName(item);
    if (item.kind === 'constant' || item.kind === 'dict' || item.kind === 'list') continue;
    const args = item.kind === 'external' ? item.args : undefined;
    if (NO_EFFECT.test(name) && !args?.named.has('json_schema_input_type')) continue;
    const first = isField(item) ? 'default' : BOUNDS.get(name);
    if (!args || !(first ?? /^pydantic\.(StringConstraints|con[a-z]+)\(\)$/.test(name))) {
      return unknown(item.at, `what ${quote(item.at)} does to the schema cannot be told`);
    }
    if (args.rest) return args.rest;
    if (first && args.positional[0]) options.set(first, args.positional[0]);
    for (const [key, value] of args.named) if (key === 'default' || !isNone(value)) options.set(key, value);
  }
  return options;
}
