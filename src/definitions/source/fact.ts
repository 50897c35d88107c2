// JSON as it is read from source: each part is known, with its span, or unknown, with the reason.
import { type Gap, roleOf } from '../../model/definition.js';
import { isList, isObject, type Json, type JsonPath, type Locate, type Scalar } from '../../model/json.js';
import type { Span } from '../../model/source.js';

export interface UnknownFact {
  readonly kind: 'unknown';
  /** A clause for messages, with checked text inside `code()`: "`process.env.MORE` is known only at run time". */
  readonly reason: string;
  readonly at: Span;
}

export interface Entry {
  /** Where the name is written. */
  readonly key: Span;
  readonly value: Fact;
}

export interface ObjectFact {
  readonly kind: 'object';
  readonly entries: ReadonlyMap<string, Entry>;
  /** It may have more entries, or other values for these. */
  readonly rest?: UnknownFact;
  readonly at: Span;
}

export type Fact =
  | UnknownFact
  | ObjectFact
  | { readonly kind: 'scalar'; readonly value: Scalar; readonly at: Span }
  | { readonly kind: 'list'; readonly items: readonly Fact[]; readonly rest?: UnknownFact; readonly at: Span };

export function unknownFact(reason: string, at: Span): UnknownFact {
  return { kind: 'unknown', reason, at };
}

export function factOf(value: Json, at: Span): Fact {
  if (isList(value)) return { kind: 'list', items: value.map((item) => factOf(item, at)), at };
  if (!isObject(value)) return { kind: 'scalar', value, at };
  return objectFact(Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, factOf(inner, at)])), at);
}

/** Each name is placed where its value is. Undefined values are left out. */
export function objectFact(fields: Readonly<Record<string, Fact | undefined>>, at: Span): ObjectFact {
  const entries = new Map<string, Entry>();
  for (const [name, value] of Object.entries(fields)) if (value) entries.set(name, { key: value.at, value });
  return { kind: 'object', entries, at };
}

/** The known part as JSON. An unknown field is left out, but a parameter of unknown type keeps its name, as `{}`. */
export function settle(root: Fact): { json: Json; gaps: Gap[] } {
  const gaps: Gap[] = [];
  const visit = (fact: Fact, path: JsonPath): Json | undefined => {
    const missing = fact.kind === 'unknown' ? fact : fact.kind === 'scalar' ? undefined : fact.rest;
    if (missing) gaps.push({ path, reason: missing.reason, at: missing.at });
    switch (fact.kind) {
      case 'unknown':
        return undefined;
      case 'scalar':
        return fact.value;
      case 'list': {
        const hole = fact.items.find((item) => item.kind === 'unknown');
        if (hole && !missing) gaps.push({ path, reason: hole.reason, at: hole.at });
        // Some of an enum's values would pass for all of them.
        if ((hole ?? missing) && roleOf(path) === 'values') return undefined;
        return fact.items.filter(({ kind }) => kind !== 'unknown').map((item, index) => visit(item, [...path, index])!);
      }
      default:
        return Object.fromEntries(
          [...fact.entries].flatMap(([name, { value }]) => {
            const json = visit(value, [...path, name]);
            if (json !== undefined) return [[name, json]];
            return roleOf([...path, name]) === 'schema' && path.at(-1) === 'properties' ? [[name, {}]] : [];
          }),
        );
    }
  };
  return { json: visit(root, []) ?? null, gaps };
}

export function locatorOf(root: Fact): Locate {
  return (path, part) => {
    let found: Entry = { key: root.at, value: root };
    for (const step of path) {
      const { value } = found;
      const item = value.kind === 'list' ? value.items[Number(step)] : undefined;
      const next = value.kind === 'object' ? value.entries.get(String(step)) : item && { key: item.at, value: item };
      if (!next) break;
      found = next;
    }
    return part === 'key' ? found.key : found.value.at;
  };
}

/** What is known of a value that is one of two. Undefined stands for a value that is not there. */
export function eitherFact(a: Fact | undefined, b: Fact | undefined, cause: UnknownFact): Fact | undefined {
  if (!a && !b) return undefined;
  if (a?.kind === 'scalar' && b?.kind === 'scalar' && a.value === b.value) return a;
  if (a?.kind === 'object' && b?.kind === 'object') {
    const entries = new Map<string, Entry>();
    for (const [name, { key }] of [...a.entries, ...[...b.entries].filter(([other]) => !a.entries.has(other))])
      entries.set(name, { key, value: eitherFact(a.entries.get(name)?.value, b.entries.get(name)?.value, cause)! });
    return { ...a, entries, rest: a.rest ?? b.rest };
  }
  if (a?.kind === 'list' && b?.kind === 'list' && a.items.length === b.items.length) {
    const items = a.items.map((item, index) => eitherFact(item, b.items[index], cause)!);
    return { ...a, items, rest: a.rest ?? b.rest };
  }
  const blamed = [a, b].find((fact) => fact?.kind === 'unknown') ?? cause;
  const known = [a, b].find((fact) => fact?.kind === 'object' || fact?.kind === 'list');
  return known ? { ...known, rest: blamed } : blamed;
}
