import type { Span } from '../../../model/source.js';
import { call } from './calls.js';
import { orAssumed } from './classes.js';
import { emptyDict, put } from './containers.js';
import { submodule } from './imports.js';
import type { Machine } from './machine.js';
import { methodOf } from './methods.js';
import { docstringOf } from './strings.js';
import {
  type Class,
  constant,
  either,
  external,
  type Func,
  given,
  type Instance,
  isNone,
  present,
  unknown,
  unknownArguments,
  type Value,
} from './values.js';

export function declaredIn(lineage: readonly Class[], name: string): Value | undefined {
  return present(lineage.find(({ attributes }) => attributes.has(name))?.attributes.get(name));
}

/** Undefined where the value surely has no such attribute. */
export function attribute(m: Machine, value: Value, name: string, at: Span): Value | undefined {
  switch (value.kind) {
    case 'either': {
      const options = value.options.filter((option) => !isNone(option));
      return either(
        options.map((option) => attribute(m, option, name, at) ?? unknown(at)),
        at,
      );
    }
    case 'module':
      return present(value.attributes.get(name)) ?? submodule(m, value, name) ?? value.unread ?? unknown(at);
    case 'external':
      return (
        m.libraries.inherited(value, name, at) ?? value.attributes?.get(name) ?? external(`${value.name}.${name}`, at)
      );
    case 'function':
      return functionAttribute(m, value, name, at);
    case 'bound':
      return attribute(m, value.callee, name, at);
    case 'class':
      return name === '__name__' ? constant(value.name, value.at) : fromClass(m, value, value.lineage, name, at);
    case 'instance':
      return instanceAttribute(m, value, name, at);
    case 'super': {
      const { self, after } = value;
      const { lineage } = (self.kind === 'instance' ? self.type : self.kind === 'class' ? self : undefined) ?? after;
      return fromClass(m, self, lineage.slice(lineage.indexOf(after) + 1), name, at) ?? external('builtins.object', at);
    }
    case 'constant':
    case 'list':
    case 'dict':
      return methodOf(m, value, name, at);
    default:
      return unknown(at);
  }
}

function functionAttribute(m: Machine, value: Func, name: string, at: Span): Value | undefined {
  const own = present(value.attributes.get(name));
  if (own) return own;
  const written = value.node.field('name');
  if (name === '__name__') return constant(written?.text ?? '<lambda>', (written ?? value).at);
  if (name === '__doc__') return docstringOf(value.node);
  if (name === '__annotations__') {
    // Kept, so that a change to it shows when the function is registered.
    const annotations = emptyDict(at);
    put(m, annotations, unknown(at), undefined);
    value.attributes.set(name, annotations);
    return annotations;
  }
  return name.startsWith('__') || value.hidden ? unknown(at) : undefined;
}

function instanceAttribute(m: Machine, self: Instance, name: string, at: Span): Value | undefined {
  const own = present(self.attributes.get(name));
  if (own) return own;
  if (name === '__class__' && self.type) return self.type;
  const lineage = self.type?.lineage ?? [];
  const found = fromClass(m, self, lineage, name, at);
  if (!self.assumed || found?.kind === 'bound' || declaredIn(lineage, name)?.kind === 'function') return found;
  const initialiser = declaredIn(lineage, '__init__');
  // In a handler, what matters is what kind of thing the attribute is, such as an HTTP client.
  if (initialiser && m.results && self.attributes.size === 0) {
    self.attributes.set('__class__', self.type!);
    call(m, initialiser, { ...unknownArguments(at), positional: [self] }, at);
    return instanceAttribute(m, self, name, at);
  }
  const declared = lineage.find(({ fields }) => fields.has(name))?.fields.get(name);
  return declared ? orAssumed(m, unknown(at), declared.annotation, declared.scope) : unknown(at);
}

function fromClass(m: Machine, self: Value, lineage: readonly Class[], name: string, at: Span): Value | undefined {
  const type = self.kind === 'instance' ? self.type : self;
  const found = declaredIn(lineage, name);
  if (found) return bindTo(m, found, self, type ?? self, at);
  const isComplete =
    type?.kind === 'class' &&
    type.foreign.length === 0 &&
    !declaredIn(lineage, '__getattr__') &&
    !name.startsWith('__');
  return m.libraries.inherited(self, name, at) ?? (isComplete ? undefined : unknown(at));
}

function bindTo(m: Machine, found: Value, self: Value, type: Value, at: Span): Value {
  if (found.kind === 'either')
    return either(
      found.options.map((option) => bindTo(m, option, self, type, at)),
      at,
    );
  if (found.kind !== 'function' || found.binding === 'staticmethod') return found;
  if (found.binding === 'classmethod') return { kind: 'bound', callee: found, args: given(type), at };
  if (self.kind === 'class') return found;
  return found.binding === 'property'
    ? call(m, found, given(self), at)
    : { kind: 'bound', callee: found, args: given(self), at };
}

export function setAttribute(m: Machine, target: Value, name: string, value: Value | undefined): void {
  if ('attributes' in target && target.attributes) m.heap.set(target.attributes, name, value);
}
