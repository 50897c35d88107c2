// How JavaScript's values behave.
import { posix } from 'node:path';
import type { Span } from '../../model/source.js';
import { blameFor, each, optionsOf } from '../machine/choices.js';
import { isInstance } from '../machine/classes.js';
import { compute, isSome, kindOf } from '../machine/compute.js';
import type { Intrinsic, Semantics } from '../machine/language.js';
import { itemsOf } from '../machine/lists.js';
import type { Machine } from '../machine/machine.js';
import { has } from '../machine/members.js';
import { assign, entriesOf, keyOf, keysOf, openDeeply, propertiesOf } from '../machine/objects.js';
import { Packages } from '../machine/packages.js';
import type { Scope } from '../machine/scope.js';
import { paramsOf } from '../machine/terms.js';
import { isFunction, primitive, type Single, stringOf, UNDEFINED, unknown, type Value } from '../machine/values.js';
import { Servers } from '../servers/servers.js';
import { REPOSITORY, Sources } from '../sources.js';
import { method, property } from './builtins/members.js';
import { Pattern } from './builtins/text.js';
import { listMethod } from './builtins/lists.js';
import { noteFramework } from './libraries/frameworks.js';
import { HandRolled } from './libraries/hand-rolled.js';
import { LIBRARIES } from './libraries/index.js';
import { INITIALISER } from './lower/context.js';
import { Modules } from './modules.js';

function typeOf(m: Machine, value: Single, at: Span): Value {
  if (value.kind === 'primitive') return primitive(typeof value.value, at);
  const kind = kindOf(value);
  if (value.kind !== 'unknown' || kind === 'list') return primitive(isFunction(value) ? 'function' : 'object', at);
  return kind ? primitive(kind, at) : compute(m, 'typeOf', [value], at);
}

/** Code that is made while the server is set up can change any variable around it, and add tools. */
const evaluates: Intrinsic = (m, [here, text = UNDEFINED], at) => {
  const isHarmless = /^[\w.]*$/.test(stringOf(text) ?? ' ');
  if (m.request || isHarmless || here?.kind !== 'object') return UNDEFINED;
  const cause = unknown(at, 'runs code that is made at run time');
  for (let scope: Scope | undefined = here.closure!.scope; scope; scope = scope.parent)
    for (const { value } of scope.slots.values()) openDeeply(m, value, cause);
  if (m.state(Sources).central.has(at.file.path)) m.state(Servers).gap(cause);
  return UNDEFINED;
};

const INTRINSICS: Readonly<Record<string, Intrinsic>> = {
  '+': (m, operands, at) => {
    const kinds = operands.flatMap(optionsOf).map(kindOf);
    const isSum =
      !kinds.includes('string') && !kinds.includes('model') && (kinds.includes('number') || kinds.every(Boolean));
    return compute(m, isSum ? '+' : 'concat', operands, at);
  },
  in: (m, [key, target], at) => has(m, target!, key!, at),
  instanceof: (_, [value, type], at) =>
    each(value!, (option) => {
      // The arguments come from JSON.
      const held = option.kind === 'object' ? option.rest.value : option;
      const isNoError =
        held.kind === 'unknown' &&
        held.argument !== undefined &&
        type!.kind === 'unknown' &&
        type!.origin?.path.endsWith('Error');
      const answer = isNoError ? false : isInstance(option, type!);
      return answer === undefined ? blameFor(option, at) : primitive(answer, at);
    }),
  typeof: (m, [value], at) => each(value!, (option) => typeOf(m, option, at)),
  // Only for an argument does it pay to follow the path on which `?.` meets null.
  isThere: (m, [value], at) =>
    each(value!, (option) =>
      option.kind === 'unknown' && paramsOf(option).length === 0
        ? primitive(option.truth !== false, at)
        : isSome(m, option, at),
    ),
  pattern: (_, [source, flags], at) => new Pattern(source!, stringOf(flags)!, at),
  keys: (m, [source], at) =>
    m.list(
      at,
      source!.kind === 'list' ? source!.value.map((_, index) => primitive(String(index), at)) : keysOf(m, source!),
    ),
  iterated: (m, [source], at) => (source!.kind === 'object' ? m.list(at, itemsOf(m, source!, at)) : source!),
  without: (m, [source, ...keys], at) => {
    const taken = new Set(keys.map(keyOf));
    const { properties, rest } = propertiesOf(m, source!);
    const others = m.object(at);
    const doubt = taken.has(undefined) ? unknown(at) : undefined;
    assign(m, others, {
      properties: properties.filter(({ name }) => !taken.has(name)).map((it) => ({ ...it, doubt: it.doubt ?? doubt })),
      rest,
    });
    return others;
  },
  undeclared: (_, [held]) => (held!.kind === 'unknown' && held!.origin?.module === '' ? UNDEFINED : held!),
  import: (m, [specifier], at) => m.state(Modules).namespaceOf(m.state(Modules).load(specifier!, at)),
  imported: (m, [specifier, name], at) => m.state(Modules).imported(specifier!, stringOf(name)!, at),
  meta: (m, _, at) => {
    const path = posix.join(REPOSITORY, at.file.path);
    const meta = m.lift({ url: `file://${path}`, filename: path, dirname: posix.dirname(path) }, at);
    if (meta.kind === 'object') meta.rest.value = unknown(at);
    return meta;
  },
  withTools: (m, [object]) => m.state(HandRolled).see(object!),
  evaluates,
};

export const SEMANTICS: Semantics = {
  nothing: UNDEFINED,
  selfIsFirst: false,
  emptyIsFalse: false,
  servicesAreAsync: true,
  initialiser: INITIALISER,
  packages: new Packages(LIBRARIES),
  intrinsics: INTRINSICS,
  property,
  method,
  methodOfLists: listMethod,
  defined: noteFramework,
  iterate: (m, target) => (target.isTable ? entriesOf(m, target) : undefined),
};
