import { gather } from '../../../model/collections.js';
import { evaluate } from '../../machine/evaluate.js';
import { blameFor } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { propertiesOf } from '../../machine/objects.js';
import { isNullish, stringOf, UNDEFINED, type Unknown, unknown, type Value } from '../../machine/values.js';
import { isProblem } from '../../../workspace/workspace.js';
import { lowerQuoted } from '../lower/statements.js';
import { Modules } from '../modules/load.js';
import { Applied, isTable, nameOf, NONE, rowOf } from '../values/kit.js';

/** A type in quotes is read in the module that it is written in. */
function unquoted(m: Machine, written: Value): Value {
  const [text, scope] = [stringOf(written), m.state(Modules).scopes.get(written.at.file.path)];
  m.step();
  if (text === undefined) return written;
  const node = lowerQuoted(text, written.at);
  return scope && !isProblem(node) ? unquoted(m, evaluate(m, node, scope)) : unknown(written.at, 'is not a type');
}

export interface Unwrapped {
  readonly type: Value;
  /** What `Annotated` attaches, innermost first. */
  readonly metadata: readonly Value[];
  readonly wrappers: readonly string[];
}

export function unwrap(m: Machine, written: Value): Unwrapped {
  const type = unquoted(m, written);
  const isWrapper =
    type instanceof Applied &&
    /^(typing\.(Annotated|Required|NotRequired|ReadOnly|Final)|pydantic\.SkipValidation)$/.test(nameOf(type));
  const [first, ...attached] = isWrapper ? type.args : [];
  if (!first) return { type, metadata: [], wrappers: [] };
  const inner = unwrap(m, first);
  return { type: inner.type, metadata: [...inner.metadata, ...attached], wrappers: [...inner.wrappers, nameOf(type)] };
}

/** The members of a union, or the type itself. */
export function membersOfUnion(m: Machine, written: Value): Value[] {
  const type = unquoted(m, written);
  const name = nameOf(type);
  if (!(type instanceof Applied) || (name !== 'typing.Union' && name !== 'typing.Optional')) return [type];
  const members = gather(type.args, (member) => membersOfUnion(m, member));
  return name === 'typing.Union' ? members : [...members, NONE];
}

/** The classes that a value of this type may be an instance of. */
export function classesIn(m: Machine, written: Value): Value[] {
  return gather(membersIn(m, written), (type) => (isNullish(type) ? [] : type instanceof Applied ? type.origin : type));
}

export function admitsNone(m: Machine, written: Value): boolean {
  return membersIn(m, written).some(isNullish);
}

function membersIn(m: Machine, written: Value): Value[] {
  return membersOfUnion(m, unwrap(m, written).type).map((member) => unwrap(m, member).type);
}

/** Metadata that leaves the schema of the input as it is. */
const NO_EFFECT =
  /^(pydantic\.((After|Before|Wrap)Validator|\w+Serializer|Strict|AllowInfNan)\(\)|pydantic\.SkipValidation|typing\.Doc\(\))$/;
const BOUNDS: Readonly<Record<string, string>> = {
  Gt: 'gt',
  Ge: 'ge',
  Lt: 'lt',
  Le: 'le',
  MinLen: 'min_length',
  MaxLen: 'max_length',
};

/** FastAPI's `Query` and its kin are a `Field` under other names. */
export function isField(value: Value | undefined): value is Applied {
  return value instanceof Applied && /^(pydantic\.Field|dataclasses\.field|fastapi\.\w+)\(\)$/.test(nameOf(value));
}

export type Options = Map<string, Value>;

/** The arguments of `Field(...)` and its like, merged. A later one wins. */
export function optionsFrom(m: Machine, metadata: readonly Value[]): Options | Unknown {
  const options: Options = new Map();
  for (const item of metadata) {
    const name = nameOf(item);
    if (item.kind === 'primitive' || item.kind === 'list' || isTable(item)) continue;
    const call = item instanceof Applied ? item.call : undefined;
    if (NO_EFFECT.test(name) && !call?.named?.slots.has('json_schema_input_type')) continue;
    const first = isField(item) ? 'default' : rowOf(BOUNDS, name.replace(/^annotated_types\.|\(\)$/g, ''));
    if (!call || !(first ?? /^pydantic\.(StringConstraints|con[a-z]+)\(\)$/.test(name)))
      return unknown(item.at, 'may do anything to the schema');
    const { properties, rest } = propertiesOf(m, call.named ?? UNDEFINED);
    if (rest) return blameFor(rest);
    if (first && call.args[0]) options.set(first, call.args[0]);
    for (const { name: key, value, doubt } of properties)
      if (key === 'default' || !isNullish(value)) options.set(key, doubt ?? value);
  }
  return options;
}
