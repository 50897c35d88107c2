import type { Span } from '../../../model/source.js';
import { invoke } from '../../machine/calls.js';
import { blameFor, either, orElse } from '../../machine/choices.js';
import { compute, conditionFor, truthOf } from '../../machine/compute.js';
import { descendsFrom } from '../../machine/classes.js';
import type { Machine } from '../../machine/machine.js';
import { inherited, lineageOf } from '../../machine/members.js';
import {
  ABSENT,
  type Call,
  isFunction,
  type Model,
  numberOf,
  type Obj,
  primitive,
  unknown,
  type Value,
} from '../../machine/values.js';
import { inherits, isVisible } from './classes.js';
import { nameOf } from './kit.js';
import { equals } from './operators.js';

export class EnumMember implements Model {
  readonly kind = 'model';
  readonly at: Span;

  constructor(
    readonly owner: Obj,
    readonly name: string,
    readonly text: Value,
  ) {
    this.at = text.at;
  }

  member(m: Machine, name: string, at: Span): Value | undefined {
    if (name === 'value' || name === 'name') return name === 'name' ? primitive(this.name, this.at) : this.text;
    return orElse(inherited(m, this, lineageOf(this.owner), name), () => unknown(at));
  }

  method(m: Machine, name: string, call: Call): Value | undefined {
    const found = inherited(m, this, lineageOf(this.owner), name);
    return found === ABSENT ? undefined : invoke(m, found, call);
  }

  isInstance(type: Value): boolean | undefined {
    return (
      nameOf(type) === 'enum.Enum' ||
      (nameOf(type) === 'builtins.str' ? inherits(this.owner, /\.(str|StrEnum)$/) : descendsFrom(this.owner, type))
    );
  }

  printed(m: Machine, at: Span): Value {
    const own = inherited(m, this, lineageOf(this.owner), '__str__');
    if (own !== ABSENT) return invoke(m, own, { args: [], items: [], at, callee: at });
    if (inherits(this.owner, /^enum\.(Str|Int)Enum$/)) return this.text;
    const isMixed = inherits(this.owner, /^builtins\./);
    return isMixed
      ? unknown(at, "is printed in a way that depends on Python's version")
      : primitive(`${this.owner.class!.code.name}.${this.name}`, at);
  }
}

export function isEnum(type: Value | undefined): type is Obj & { class: object } {
  return type?.kind === 'object' && type.class !== undefined && inherits(type, /^enum\./);
}

export function membersOf(type: Obj): EnumMember[] {
  return [...type.slots.values()].map(({ value }) => value).filter((value) => value instanceof EnumMember);
}

/** Turns what the body of a class assigned into its members. */
export function makeMembers(owner: Obj): void {
  let last = 0;
  for (const [name, slot] of owner.slots) {
    const { value } = slot;
    if (!isVisible(name) || name.startsWith('_') || value === ABSENT || value.kind === 'accessor' || isFunction(value))
      continue;
    const automatic = inherits(owner, /^enum\.StrEnum$/) ? name.toLowerCase() : last + 1;
    // With a base such as `str`, a tuple holds the arguments for that base.
    const first = value.kind === 'list' && inherits(owner, /^builtins\.|StrEnum$/) ? (value.value[0] as Value) : value;
    const held = nameOf(value) === 'enum.auto()' ? primitive(automatic, value.at) : (first ?? value);
    last = numberOf(held) ?? last;
    slot.value = new EnumMember(owner, name, held);
  }
}

/** `Color("red")`, which throws unless some member has that value. */
export function memberFor(m: Machine, type: Obj, value: Value, at: Span): Value {
  const tests = membersOf(type)
    .map((member) => ({ member, test: equals(m, member, value, at) }))
    .filter(({ test }) => truthOf(m, test) !== false);
  const sure = tests.find(({ test }) => truthOf(m, test));
  if (sure) return sure.member;
  m.risks++;
  const members = tests.map(({ member }) => member);
  if (m.request) m.assume(conditionFor(m, compute(m, 'includes', [m.list(at, members), value], at), true));
  return either(
    members,
    blameFor(value, at),
    tests.map(({ test }) => conditionFor(m, test, true)),
  );
}
