import { LIMITS } from '../../../model/limits.js';
import type { Span } from '../../../model/source.js';
import { copyOf, entriesOf, itemsOf, lookUp, mapItem, put, spoil, update } from './containers.js';
import type { Machine } from './machine.js';
import { equal } from './operators.js';
import { concatenate, format, titleCase } from './strings.js';
import {
  type Arguments,
  type Constant,
  constant,
  type Dict,
  either,
  type List,
  list,
  maybe,
  mayBeAbsent,
  native,
  present,
  stringOf,
  unknown,
  type Value,
} from './values.js';

type Plain = string | boolean | string[] | undefined;

const ON_STRINGS: Readonly<Record<string, (text: string, ...args: string[]) => Plain>> = {
  strip: (text, characters) => (characters ? undefined : text.trim()),
  lstrip: (text, characters) => (characters ? undefined : text.trimStart()),
  rstrip: (text, characters) => (characters ? undefined : text.trimEnd()),
  lower: (text) => text.toLowerCase(),
  upper: (text) => text.toUpperCase(),
  title: titleCase,
  capitalize: (text) => text.slice(0, 1).toUpperCase() + text.slice(1).toLowerCase(),
  replace: (text, old = '', fresh = '') =>
    text.length * fresh.length > LIMITS.pythonStringLength ? undefined : text.replaceAll(old, () => fresh),
  split: (text, separator) => (separator ? text.split(separator) : text.split(/\s+/).filter(Boolean)),
  startswith: (text, start = '') => text.startsWith(start),
  endswith: (text, end = '') => text.endsWith(end),
  removeprefix: (text, start = '') => (text.startsWith(start) ? text.slice(start.length) : text),
  removesuffix: (text, end = '') => (text.endsWith(end) ? text.slice(0, text.length - end.length) : text),
};

export function methodOf(m: Machine, self: Constant | List | Dict, name: string, place: Span): Value | undefined {
  if (self.kind === 'list') return native(place, (args, at) => onList(m, self, name, args, at) ?? unknown(at));
  if (self.kind === 'dict') return native(place, (args, at) => onDict(m, self, name, args, at) ?? unknown(at));
  if (self.member && name === 'value') return constant(self.value, self.at);
  if (self.member && name === 'name') return constant(self.member.name, self.at);
  if (self.member?.owner.attributes.has(name)) return unknown(place);
  const text = stringOf(self);
  return text === undefined ? undefined : native(place, (args, at) => onString(m, text, name, args, at));
}

function onString(m: Machine, text: string, name: string, args: Arguments, at: Span): Value {
  m.spend(at, text.length >> 6);
  if (name === 'format') return format(text, args, at);
  if (name === 'join' && args.positional[0]) {
    // The order of a set changes from run to run.
    if (args.positional[0].kind === 'list' && args.positional[0].type === 'set') return unknown(at);
    const items = itemsOf(m, args.positional[0]).map((item) =>
      item.kind === 'constant' ? constant(item.value, item.at) : item,
    );
    return concatenate(items.flatMap((item) => [constant(text, at), item]).slice(1), at);
  }
  const strings = args.positional.map(stringOf).filter((item) => item !== undefined);
  const isPlain = strings.length === args.positional.length && args.named.size === 0 && !args.rest;
  const result = isPlain && Object.hasOwn(ON_STRINGS, name) ? ON_STRINGS[name]!(text, ...strings) : undefined;
  if (result === undefined) return unknown(at);
  return Array.isArray(result)
    ? list(
        result.map((item) => constant(item, at)),
        at,
      )
    : constant(result, at);
}

function onList(m: Machine, self: List, name: string, { positional }: Arguments, at: Span): Value | void {
  const last = positional.at(-1) ?? unknown(at);
  switch (name) {
    case 'append':
    case 'add':
      return m.heap.append(self, last);
    case 'insert':
      m.spend(at, self.items.length);
      self.items = [...self.items.map(maybe), maybe(last)];
      return;
    case 'extend':
    case 'update':
      return itemsOf(m, last).forEach((item) => m.heap.append(self, item));
    case 'copy':
      return list(itemsOf(m, self), at, self.type);
    case 'remove':
    case 'discard':
      self.items = itemsOf(m, self).flatMap((item) => {
        const same = equal(item, last);
        return same === false ? [item] : same && !m.heap.isConditional(self) ? [] : [maybe(item)];
      });
      return;
    case 'pop':
    case 'clear':
    case 'sort':
    case 'reverse':
      self.items = itemsOf(m, self).map(maybe);
      return;
    default:
      if (name.endsWith('_update')) spoil(m, self, unknown(at));
  }
}

function onDict(m: Machine, self: Dict, name: string, args: Arguments, at: Span): Value | void {
  const [key = unknown(at), fallback = constant(null, at)] = args.positional;
  switch (name) {
    case 'get':
    case 'pop':
    case 'setdefault': {
      const found = lookUp(self, key);
      const result = found && !mayBeAbsent(found) ? found : either([present(found) ?? fallback, fallback], at);
      if (name !== 'get') put(m, self, key, name === 'pop' ? undefined : result);
      return result;
    }
    case 'keys':
      return list(itemsOf(m, self), at);
    case 'values':
    case 'items':
      m.spend(at, self.values.size);
      return list(
        entriesOf(self).map(([entry, value]) =>
          name === 'values' ? value : mapItem(value, (sure) => list([entry, sure], at, 'tuple')),
        ),
        at,
      );
    case 'copy':
      return copyOf(m, self);
    case 'update':
      return fill(m, self, args);
    default:
      spoil(m, self, unknown(at));
  }
}

/** With the arguments of `dict(...)`. */
export function fill(m: Machine, dict: Dict, { positional, named, rest }: Arguments): Dict {
  for (const source of [...positional, ...(rest ? [rest] : [])]) update(m, dict, source);
  for (const [name, value] of named) put(m, dict, constant(name, value.at), value);
  return dict;
}
