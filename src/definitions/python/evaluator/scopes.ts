import type { Span } from '../../../model/source.js';
import { code } from '../../../model/wording.js';
import type { Machine } from './machine.js';
import { external, optionsOf, present, type Scope, Table, unknown, type Value } from './values.js';

/** Among a module's names: what `from ... import *` named, when that cannot be read. */
export const STAR = '*';

const BUILTINS =
  /^(str|int|float|bool|bytes|list|dict|set|frozenset|tuple|object|type|range|len|zip|enumerate|sorted|reversed|any|all|map|filter|isinstance|issubclass|callable|[gs]etattr|hasattr|super|open|print|property|staticmethod|classmethod|Ellipsis|[A-Z]\w*(Error|Exception)|Exception)$/;

const IN_TYPING =
  /^(Annotated|Any|ClassVar|Dict|Final|FrozenSet|Iterable|List|Literal|Mapping|NamedTuple|NewType|NotRequired|Optional|Required|Sequence|Set|Tuple|TypedDict|Union|cast)$/;

export function innerScope(parent: Scope, kind: Scope['kind'] = 'function'): Scope {
  return { kind, names: new Table(), parent, outer: new Map(), fields: kind === 'class' ? new Map() : undefined };
}

export function moduleScope(scope: Scope): Scope {
  return scope.parent ? moduleScope(scope.parent) : scope;
}

export function valueOfName(name: string, scope: Scope, at: Span): Value {
  for (let current: Scope | undefined = scope; current; current = current.parent) {
    // A method does not see the names of its class.
    const value = current.kind === 'class' && current !== scope ? undefined : present(current.names.get(name));
    // Messages about something from outside point at its use, not at its import.
    if (value) return value.kind === 'external' && !value.name.includes('(') ? external(value.name, at) : value;
  }
  if (BUILTINS.test(name)) return external(`builtins.${name}`, at);
  const star = moduleScope(scope).names.get(STAR);
  const source = star && starSource(optionsOf(star), name);
  if (source?.kind === 'external') return external(`${source.name}.${name}`, at);
  return unknown(at, `what ${code(name)} stands for cannot be told from the source`);
}

/** Which of the modules behind `import *` gives a name. */
function starSource(modules: readonly Value[], name: string): Value | undefined {
  const typing = modules.find((module) => module.kind === 'external' && module.name === 'typing');
  if (typing && (modules.length === 1 || IN_TYPING.test(name))) return typing;
  const others = modules.filter((module) => module !== typing);
  return others.length === 1 ? others[0] : undefined;
}

export function bindName(m: Machine, name: string, value: Value | undefined, scope: Scope): void {
  m.heap.set((scope.outer?.get(name) ?? scope).names, name, value);
}
