import type { Span } from '../../../model/source.js';
import type { Node } from '../syntax.js';
import { attribute, declaredIn } from './attributes.js';
import { call } from './calls.js';
import { isEnum, membersOf } from './containers.js';
import { annotated, argumentsOf } from './expressions.js';
import type { Machine } from './machine.js';
import { equal } from './operators.js';
import { innerScope } from './scopes.js';
import { runBlock } from './statements.js';
import { docstringOf } from './strings.js';
import {
  argument,
  type Arguments,
  type Class,
  constant,
  type Declared,
  external,
  given,
  type Instance,
  numberOf,
  optionsOf,
  type Scope,
  shortName,
  Table,
  truthOf,
  unknown,
  type Value,
} from './values.js';

const ADDS_NOTHING = /^(builtins\.object|abc\.ABC|typing\.(Generic|Protocol))$/;

export function defineClass(m: Machine, node: Node, outer: Scope): Class {
  const written = node.field('superclasses');
  const { positional, named } = written ? argumentsOf(m, written, outer) : given();
  const bases = positional.map((base) =>
    base.kind === 'generic' && base.origin.kind === 'class' ? base.origin : base,
  );
  const ancestors = bases.flatMap((base) => (base.kind === 'class' ? base.lineage : []));
  m.spend(node.at, ancestors.length);
  const scope = innerScope(outer, 'class');
  const type: Class = {
    kind: 'class',
    name: node.field('name')!.text,
    node,
    attributes: scope.names,
    fields: scope.fields!,
    lineage: [],
    foreign: [
      ...new Set(
        bases.flatMap((base) =>
          base.kind === 'class' ? base.foreign : ADDS_NOTHING.test(shortName(base)) ? [] : [base],
        ),
      ),
    ],
    keywords: named,
    at: node.field('name')!.at,
  };
  // Keeping the last mention of a shared base gives Python's order for all but contrived hierarchies.
  type.lineage.push(type, ...[...new Set(ancestors.toReversed())].toReversed());
  scope.names.set('__doc__', docstringOf(node));
  const firstMethod = m.defined.length;
  runBlock(m, node.field('body'), scope);
  for (const method of m.defined.slice(firstMethod)) if (method.scope === scope) method.owner = type;
  if (isEnum(type)) makeMembers(type);
  const hook = declaredIn(type.lineage.slice(1), '__init_subclass__');
  if (hook) call(m, hook, { positional: [type], named }, node.at);
  return type;
}

function makeMembers(owner: Class): void {
  let last = 0;
  for (const [name, value] of owner.attributes) {
    const automatic = inherits(owner, /^enum\.StrEnum$/) ? name.toLowerCase() : last + 1;
    // With a base such as `str`, a tuple holds the arguments for that base.
    const [only, ...more] = value.kind === 'list' && inherits(owner, /^builtins\.|StrEnum$/) ? value.items : [value];
    const member =
      shortName(value) === 'enum.auto()' ? constant(automatic, value.at) : only && more.length === 0 ? only : value;
    last = numberOf(member) ?? last;
    if (member.kind === 'constant' && !name.startsWith('_'))
      owner.attributes.set(name, { ...member, member: { name, owner } });
  }
}

export function inherits(type: Class, base: RegExp): boolean {
  return type.foreign.some((value) => base.test(shortName(value)));
}

/** A base's fields come first, and keep their place when they are declared again. */
export function fieldsOf({ lineage }: Class): (Declared & { readonly owner: Class })[] {
  const all = lineage.toReversed().flatMap((owner) => [...owner.fields.values()].map((field) => ({ ...field, owner })));
  return [...new Map(all.map((field) => [field.name, field])).values()].filter(
    ({ annotation }) => !/^["']?(\w+\.)?(ClassVar|KW_ONLY)\b/.test(annotation?.text ?? ''),
  );
}

export function instantiate(m: Machine, type: Class, args: Arguments, at: Span): Value {
  if (isEnum(type)) return membersOf(type).find((member) => equal(member, args.positional[0] ?? type)) ?? unknown(at);
  const { site } = m;
  const assumed = inherits(type, /Settings$/);
  const self = m.libraries.instantiate(type, at) ?? { kind: 'instance', type, attributes: new Table(), assumed, at };
  const isRecord = type.lineage.some(({ isDataclass }) => isDataclass) || inherits(type, /\.(BaseModel|NamedTuple)$/);
  if (self.kind === 'instance' && isRecord && !declaredIn(type.lineage, '__init__')) setFields(m, self, type, args);
  for (const name of ['__init__', '__post_init__']) {
    const method = attribute(m, self, name, at);
    m.site = site;
    if (method && method.kind !== 'unknown') call(m, method, name === '__init__' ? args : given(), at);
  }
  return self;
}

function setFields(m: Machine, self: Instance, type: Class, args: Arguments): void {
  for (const [place, { name, initial, at }] of fieldsOf(type).entries()) {
    const options = /\.field\(\)$/i.test(shortName(initial)) && initial?.kind === 'external' ? initial.args : undefined;
    const factory = options?.named.get('default_factory');
    const fallback = (): Value | undefined =>
      factory ? call(m, factory, given(), at) : options ? argument(options, 'default', 0) : initial;
    self.attributes.set(name, argument(args, name, place) ?? fallback() ?? unknown(at));
  }
}

/** For a value that is unknown, an object of the class that its annotation names. */
export function orAssumed(m: Machine, value: Value, annotation: Node | undefined, scope: Scope): Value {
  const isOpaque = value.kind === 'unknown' || (value.kind === 'external' && truthOf(value) === undefined);
  if (!annotation || !isOpaque || /^[a-z]+$/.test(annotation.text)) return value;
  let type = annotated(m, annotation, scope);
  if (type.kind === 'generic')
    type = /^typing\.(Optional|Union|Annotated)$/.test(shortName(type)) ? (type.args[0] ?? type) : type.origin;
  const [only] = optionsOf(type);
  const isNamed = value.kind === 'external' && !/^(fast)?mcp\.Context\(\)/.test(shortName(value));
  if (only?.kind === 'external' && !isNamed && !/^(typing|builtins)\./.test(shortName(only))) {
    return m.libraries.assume(only, value.at) ?? external(`${only.name}()`, value.at);
  }
  if (only?.kind !== 'class' || isEnum(only) || inherits(only, /TypedDict/)) return value;
  return (
    m.libraries.assume(only, value.at) ?? {
      kind: 'instance',
      type: only,
      attributes: new Table(),
      assumed: true,
      at: value.at,
    }
  );
}
