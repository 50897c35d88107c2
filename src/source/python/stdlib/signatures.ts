// `inspect.signature`, which is also what the MCP libraries go by.
import type { Span } from '../../../model/source.js';
import type { Param } from '../../ir/nodes.js';
import { argumentOf } from '../../machine/calls.js';
import { blameFor, doubtAbout, each, either, orElse, present } from '../../machine/choices.js';
import { evaluate } from '../../machine/evaluate.js';
import { itemsOf } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { lookUp } from '../../machine/members.js';
import { define, entryOf, open } from '../../machine/objects.js';
import type { Row } from '../../machine/packages.js';
import {
  ABSENT,
  type Call,
  type Item,
  type Model,
  NOWHERE,
  numberOf,
  type Obj,
  primitive,
  stringOf,
  unknown,
  type Value,
} from '../../machine/values.js';
import type { PythonFunction } from '../lower/definitions.js';
import { DOUBT } from '../values/classes.js';
import { field, isTable, NONE, taking, usable } from '../values/kit.js';

/** By the function that `functools.partial` made, the call that made it. */
export const partials = new WeakMap<Value, Call>();

const EMPTY: Model = { kind: 'model', at: NOWHERE };
const KINDS = {
  POSITIONAL_ONLY: 'positional',
  POSITIONAL_OR_KEYWORD: 'either',
  VAR_POSITIONAL: 'rest',
  KEYWORD_ONLY: 'named',
  VAR_KEYWORD: 'namedRest',
} as const;
const MODES: readonly Param['mode'][] = Object.values(KINDS);

export class Parameter implements Model {
  readonly kind = 'model';

  constructor(
    readonly name: string,
    readonly mode: Param['mode'],
    readonly annotation: Value | undefined,
    readonly initial: Value | undefined,
    readonly at: Span,
    /** Where its annotation is written. */
    readonly typeAt: Span = at,
  ) {}

  member(_: Machine, name: string, at: Span): Value | undefined {
    if (name === 'annotation' || name === 'default')
      return (name === 'default' ? this.initial : this.annotation) ?? EMPTY;
    if (name === 'name') return primitive(this.name, this.at);
    const kind = name === 'kind' ? MODES.indexOf(this.mode) : Object.keys(KINDS).indexOf(name);
    return kind >= 0 ? primitive(kind, at) : name === 'empty' ? EMPTY : undefined;
  }

  method(m: Machine, name: string, call: Call): Value | undefined {
    return name === 'replace' ? parameterFrom(m, call, this) : undefined;
  }
}

const unlessEmpty = (given: Value | undefined, earlier?: Value): Value | undefined =>
  given === EMPTY ? undefined : (given ?? earlier);

function parameterFrom(m: Machine, call: Call, old?: Parameter): Value {
  const name = argumentOf(m, call, 0, 'name') ?? primitive(old?.name, old?.at ?? call.at);
  const mode = MODES[numberOf(argumentOf(m, call, 1, 'kind')) ?? -1] ?? old?.mode ?? 'either';
  const annotation = unlessEmpty(argumentOf(m, call, undefined, 'annotation'), old?.annotation);
  const initial = unlessEmpty(argumentOf(m, call, undefined, 'default'), old?.initial);
  return each(name, (one) =>
    stringOf(one) ? new Parameter(stringOf(one)!, mode, annotation, initial, one.at) : blameFor(one),
  );
}

export class Signature implements Model {
  readonly kind = 'model';

  constructor(
    readonly items: readonly Item[],
    readonly returns: Value | undefined,
    readonly at: Span,
    /** The function that is written with these parameters, behind any wrappers. */
    readonly code?: PythonFunction,
  ) {}

  /** All that it may have. */
  get parameters(): Parameter[] {
    return this.items.flatMap((item) => usable(present(item))).filter((it) => it instanceof Parameter);
  }

  with(items: readonly Item[], returns = this.returns): Signature {
    return new Signature(items, returns, this.at, this.code);
  }

  /** A table with a slot for each parameter, as often as that is there. */
  tableOf(m: Machine, valueOf: (parameter: Parameter) => Value, at: Span): Obj {
    const table = m.table(at);
    for (const item of this.items) {
      const options = usable(present(item));
      for (const one of options) {
        const doubt = doubtAbout(item) ?? (options.length > 1 ? blameFor(present(item)) : undefined);
        if (!(one instanceof Parameter)) open(m, table, blameFor(one));
        else
          define(
            m,
            table,
            one.name,
            doubt ? either([valueOf(one), table.slots.get(one.name)?.value ?? ABSENT], doubt) : valueOf(one),
            one.at,
          );
      }
    }
    return table;
  }

  member(m: Machine, name: string, at: Span): Value | undefined {
    if (name === 'parameters') return this.tableOf(m, (parameter) => parameter, at);
    return name === 'return_annotation' ? (this.returns ?? EMPTY) : name === 'empty' ? EMPTY : undefined;
  }

  method(m: Machine, name: string, call: Call): Value | undefined {
    const { named, at } = call;
    if (name === 'replace') return signatureFrom(m, call, this);
    if (name !== 'bind' && name !== 'bind_partial') return undefined;
    const given = (it: Parameter): Value =>
      argumentOf(m, call, this.parameters.indexOf(it), it.name) ?? it.initial ?? NONE;
    const args = m.list(at, call.items);
    return m.object(at, {
      arguments: this.tableOf(m, given, at),
      args,
      kwargs: named ?? m.table(at),
      apply_defaults: m.native(() => NONE),
    });
  }
}

function signatureFrom(m: Machine, call: Call, old?: Signature): Signature {
  const listed = argumentOf(m, call, 0, 'parameters');
  const returns = unlessEmpty(argumentOf(m, call, undefined, 'return_annotation'), old?.returns);
  return new Signature(
    listed ? itemsOf(m, listed, call.at) : (old?.items ?? []),
    returns,
    old?.at ?? call.at,
    old?.code,
  );
}

const signatures = new WeakMap<Obj, Signature>();

function written(m: Machine, fn: Obj): Value {
  const { scope } = fn.closure!;
  const code = fn.closure!.code as PythonFunction;
  const replaced = field(fn, '__defaults__') ?? field(fn, '__kwdefaults__');
  if (replaced) return unknown(replaced.at, 'changes the signature of a function at run time');
  const edited = field(fn, '__annotations__');
  const known = edited ? undefined : signatures.get(fn);
  if (known) return known;
  const annotationOf = (name: string, type: Param['type']): Value | undefined => {
    if (!edited) return type && evaluate(m, type, scope);
    const found = isTable(edited) ? entryOf(m, edited, primitive(name, fn.at), fn.at) : blameFor(edited);
    return found === ABSENT ? undefined : present(found);
  };
  const parameters = code.params.map((param) => {
    const { name, mode, type, fallback } = param;
    return new Parameter(name, mode, annotationOf(name, type), fallback && evaluate(m, fallback, scope), param, type);
  });
  const signature = new Signature(parameters, annotationOf('return', code.returns), code.paramsAt, code);
  signatures.set(fn, signature);
  return signature;
}

function withArguments(m: Machine, fn: Value, count: number, named: Obj | undefined): Value {
  return each(signatureOf(m, fn), (inner) => {
    if (!(inner instanceof Signature)) return inner;
    const isOpen = inner.parameters[0]?.mode === 'rest';
    const items = inner.items.slice(isOpen ? 0 : count).map((it) => {
      const given = it instanceof Parameter && field(named, it.name);
      return given ? new Parameter(it.name, 'named', it.annotation, given, it.at, it.typeAt) : it;
    });
    return inner.with(items);
  });
}

/** Each option is a `Signature`, or unknown. */
export function signatureOf(m: Machine, callee: Value): Value {
  m.step();
  return each(callee, (fn) => {
    if (fn.kind !== 'object') return blameFor(fn);
    if (fn.bound) return withArguments(m, fn.bound.fn, 1, undefined);
    const [doubt, wrapped, held] = [field(fn, DOUBT), field(fn, '__wrapped__'), partials.get(fn)];
    return orElse(fn.slots.get('__signature__')?.value ?? ABSENT, () => {
      if (doubt ?? wrapped) return doubt ?? signatureOf(m, wrapped!);
      if (held?.args[0]) return withArguments(m, held.args[0], held.items.length - 1, held.named);
      const called = fn.type ? lookUp(m, fn, '__call__') : ABSENT;
      return fn.closure
        ? written(m, fn)
        : called === ABSENT
          ? unknown(fn.at, 'has a signature that is not read')
          : signatureOf(m, present(called));
    });
  });
}

export const SIGNATURES: Readonly<Record<string, Row>> = {
  signature: taking((m, _, fn) => signatureOf(m, fn)),
  Signature: (m, call) => signatureFrom(m, call),
  Parameter: (m, call) => parameterFrom(m, call),
  '{_empty,Parameter.empty,Signature.empty}': { value: () => EMPTY },
  [`Parameter.{${Object.keys(KINDS).join()}}`]: {
    value: (_, { member, at }) => primitive(Object.keys(KINDS).indexOf(member!), at),
  },
};
