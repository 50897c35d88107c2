// Lists, objects and arguments, as they are written out.
import type { Span } from '../../model/source.js';
import type { Element, Entry, Node } from '../ir/nodes.js';
import { apply, invoke, callWith } from './calls.js';
import { evaluate } from './evaluate.js';
import { itemsOf } from './lists.js';
import type { Machine } from './machine.js';
import { setterKey } from './members.js';
import { assign, define, keyOf, propertiesOf, setEntry } from './objects.js';
import type { Scope } from './scope.js';
import type { Accessor, Item, Obj, Value } from './values.js';

const isSingle = (element: Element): element is Node => element.op !== 'spread';

export function evaluateItems(m: Machine, elements: readonly Element[], scope: Scope): Item[] {
  // A list that grows by `push` takes room for seventeen.
  if (elements.every(isSingle)) return elements.map((element) => evaluate(m, element, scope));
  const items: Item[] = [];
  for (const element of elements) {
    if (element.op !== 'spread') items.push(evaluate(m, element, scope));
    else for (const item of itemsOf(m, evaluate(m, element.value, scope), element.value)) items.push(item);
  }
  return items;
}

export function getterOf(fn: Value): Accessor {
  const { at } = fn;
  return {
    kind: 'accessor',
    at,
    read: (m, self) => (m.language.selfIsFirst ? invoke(m, fn, callWith([self], at)) : apply(m, fn, [], at, self)),
  };
}

export function addEntry(m: Machine, object: Obj, entry: Entry, scope: Scope): void {
  const key = entry.key && evaluate(m, entry.key, scope);
  const value = evaluate(m, entry.value, scope);
  if (!key) assign(m, object, propertiesOf(m, value));
  else if (entry.accessor === 'set') define(m, object, setterKey(keyOf(key) ?? ''), value);
  else setEntry(m, object, key, entry.accessor ? getterOf(value) : value);
}

export function evaluateObject(m: Machine, object: Obj, entries: readonly Entry[], scope: Scope): Obj {
  for (const entry of entries) addEntry(m, object, entry, scope);
  return object;
}

export function evaluateNamed(
  m: Machine,
  entries: readonly Entry[] | undefined,
  at: Span,
  scope: Scope,
): Obj | undefined {
  return entries?.length ? evaluateObject(m, m.table(at), entries, scope) : undefined;
}
