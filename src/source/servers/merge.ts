// A definition may be served in several ways: by a flag, a caller or an entry point. A contract must cover them all.

import { groupBy } from '../../model/collections.js';
import { roleOf } from '../../model/definition.js';
import type { JsonPath, Scalar } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { OutOfSteps } from '../machine/budget.js';
import type { Machine } from '../machine/machine.js';
import type { Doubt, PartialJson, PartialObject } from './partial-json.js';

type Variant = PartialJson | undefined;
/** Holds no `either`. */
export type Merged = Exclude<PartialJson, { kind: 'either' }>;

/** For each hint, its values from the most dangerous on. Undefined is a hint that is not sent. */
const WORST_FIRST: Readonly<Record<string, readonly (boolean | undefined)[]>> = {
  readOnlyHint: [false, undefined, true],
  destructiveHint: [true, undefined, false],
  idempotentHint: [false, undefined, true],
  openWorldHint: [true, undefined, false],
};

const scalarOf = (variant: Variant): Scalar | undefined => (variant?.kind === 'scalar' ? variant.value : undefined);
const fieldOf = (variant: Variant, name: string): Variant =>
  variant?.kind === 'object' ? variant.entries.get(name)?.value : undefined;

/** Equal for parts that say the same, wherever they are written. */
function contentOf(part: Variant): string {
  if (part?.kind === 'object')
    return `{${Array.from(part.entries, ([name, { value }]) => JSON.stringify(name) + contentOf(value)).join()}}`;
  if (part?.kind === 'list' || part?.kind === 'either')
    return `${part.kind}[${(part.kind === 'list' ? part.items : part.options).map(contentOf).join()}]`;
  return part?.kind === 'scalar' ? JSON.stringify(part.value) : '?';
}

/** Schemas of one form are merged keyword by keyword. Those of several become alternatives. */
function formOf(schema: PartialObject): string {
  const kinds = ['items', 'prefixItems', 'anyOf', 'oneOf', 'allOf', 'enum'].map(
    (keyword) => fieldOf(schema, keyword)?.kind,
  );
  return JSON.stringify([...['type', '$ref', 'const'].map((keyword) => scalarOf(fieldOf(schema, keyword))), ...kinds]);
}

function piecesIn(part: Merged): readonly string[] {
  return part.kind === 'unknown' ? (part.pieces ?? []) : part.kind === 'scalar' ? [String(part.value)] : [];
}

function flatten(variants: readonly Variant[], cause: Doubt): { options: (Merged | undefined)[]; cause: Doubt } {
  const open = new Set(variants);
  const options: (Merged | undefined)[] = [];
  for (const variant of open) {
    if (variant?.kind !== 'either') options.push(variant);
    else for (const option of variant.options) open.add(option);
  }
  const blamed = [...open].find((it) => it?.kind === 'unknown') ?? [...open].find((it) => it?.kind === 'either')?.cause;
  return { options, cause: blamed ?? cause };
}

export class Merger {
  /** The parameters that only some of the ways serve. */
  readonly conditional = new Set<string>();
  /** The parameters that some way serves without requiring them. */
  readonly optional = new Set<string>();

  #parts = 0;

  constructor(private readonly m: Machine) {}

  merge(variants: readonly Variant[], path: JsonPath, outer: Doubt): Merged | undefined {
    this.m.step();
    if (++this.#parts > LIMITS.partsPerDefinition) throw new OutOfSteps();
    const [only] = variants;
    if (variants.length === 1 && (!only || only.kind === 'scalar' || only.kind === 'unknown')) return only;
    const { options, cause } = flatten(variants, outer);
    const there = options.filter((option) => option !== undefined);
    const [first] = there;
    const keyword = path.at(-1);
    const isHint = path.length === 2 && path[0] === 'annotations' && Object.hasOwn(WORST_FIRST, keyword!);
    if (!first) return undefined;
    if (isHint) return this.#worst(options, WORST_FIRST[keyword!]!, cause);
    if (first.kind === 'scalar' && options.every((it) => it?.kind === 'scalar' && it.value === first.value))
      return first;
    const doubt = there.some(({ kind }) => kind === 'unknown') ? cause : undefined;
    const role = roleOf(path);
    const objects = there.filter((option) => option.kind === 'object');
    const lists = there.filter((option) => option.kind === 'list');
    if (objects.length > 0 && lists.length === 0) {
      const isKept = role !== 'detail' || path[0] === 'annotations' || objects.length === options.length;
      const forms =
        role === 'schema' && path.length > 1 && objects.length > 1 ? [...groupBy(objects, formOf).values()] : [];
      if (forms.length > 1) return this.#anyOf(forms, path, cause, doubt);
      const merged = this.#object(
        role === 'schema' ? objects : options.filter((it) => it?.kind !== 'unknown'),
        objects[0]!,
        path,
        cause,
      );
      return { ...merged, rest: merged.rest ?? doubt ?? (isKept ? undefined : cause) };
    }
    if (lists.length === 0 || objects.length > 0) return { ...cause, pieces: [...new Set(there.flatMap(piecesIn))] };
    const rest = lists.find((list) => list.rest)?.rest ?? doubt;
    if (role === 'structure' && keyword === 'required') return { ...lists[0]!, items: requiredByAll(options), rest };
    const isUnion = role === 'values' || (role === 'structure' && ['anyOf', 'oneOf', 'type'].includes(String(keyword)));
    if (isUnion && lists.length === options.length)
      return { ...lists[0]!, items: this.#union(lists, path, cause), rest };
    const { length } = lists[0]!.items;
    const isAligned = lists.length === options.length && lists.every((list) => list.items.length === length);
    const items = lists[0]!.items.map(
      (item, index) =>
        this.merge(isAligned ? lists.map((list) => list.items[index]) : [item], [...path, index], cause) ?? cause,
    );
    return { ...lists[0]!, items, rest: rest ?? (isAligned ? undefined : cause) };
  }

  #worst(
    options: readonly (Merged | undefined)[],
    order: readonly (boolean | undefined)[],
    cause: Doubt,
  ): Merged | undefined {
    for (const [rank, value] of order.entries()) {
      const place = options.findIndex((option) =>
        option ? option.kind === 'scalar' && option.value === value : value === undefined,
      );
      if (place >= 0) return options[place];
      if (rank === 0 && options.some((option) => option?.kind === 'unknown')) return cause;
    }
    return options.length === 1 ? options[0] : cause;
  }

  #object(variants: readonly Variant[], first: PartialObject, path: JsonPath, cause: Doubt): PartialObject {
    // A mode that only reads says nothing by leaving out the other hints.
    const writers =
      path.length === 1 && path[0] === 'annotations'
        ? variants.filter((it) => scalarOf(fieldOf(it, 'readOnlyHint')) !== true)
        : [];
    const counted = writers.length > 0 ? writers : variants;
    const objects = counted.filter((variant) => variant?.kind === 'object');
    const isParameters = path.length === 2 && path[0] === 'inputSchema' && path[1] === 'properties';
    if (path.length === 1 && path[0] === 'inputSchema') for (const schema of objects) this.#noteOptional(schema, cause);
    const entries = new Map<string, { key: PartialObject['at']; value: PartialJson }>();
    for (const object of objects) {
      for (const [name, { key }] of object.entries) {
        if (entries.has(name)) continue;
        const values = counted.map((variant) => fieldOf(variant, name));
        if (isParameters && flatten(values, cause).options.includes(undefined)) this.conditional.add(name);
        const value = this.merge(values, [...path, name], cause);
        if (value) entries.set(name, { key, value });
      }
    }
    return { ...first, entries, rest: objects.find(({ rest }) => rest)?.rest };
  }

  /** A parameter and its place in `required` that both may be missing are taken to come and go together. */
  #noteOptional(schema: PartialObject, cause: Doubt): void {
    const lists = flatten([fieldOf(schema, 'required')], cause).options;
    const required = new Set(
      flatten(
        lists.flatMap((list) => (list?.kind === 'list' ? list.items : [])),
        cause,
      ).options.map(scalarOf),
    );
    for (const properties of flatten([fieldOf(schema, 'properties')], cause).options)
      for (const name of properties?.kind === 'object' ? properties.entries.keys() : [])
        if (!required.has(name)) this.optional.add(name);
  }

  #anyOf(
    forms: readonly (readonly PartialObject[])[],
    path: JsonPath,
    cause: Doubt,
    rest: Doubt | undefined,
  ): PartialObject {
    const { at } = forms[0]![0]!;
    const items = forms.map((alike, index) => this.merge(alike, [...path, 'anyOf', index], cause)!);
    return { kind: 'object', entries: new Map([['anyOf', { key: at, value: { kind: 'list', items, at } }]]), rest, at };
  }

  #union(lists: readonly (Merged & { kind: 'list' })[], path: JsonPath, cause: Doubt): Merged[] {
    const items = flatten(
      lists.flatMap((list) => list.items),
      cause,
    ).options.filter((item) => item !== undefined);
    return [...new Map(items.map((item) => [contentOf(item), item])).values()].map((item, index) =>
      this.merge([item], [...path, index], cause)!,
    );
  }
}

/** A name that some way of serving leaves out is not required. One that is unknown stays as such. */
function requiredByAll(options: readonly (Merged | undefined)[]): PartialJson[] {
  const lists = options
    .filter((option) => option?.kind !== 'unknown')
    .map((option) => (option?.kind === 'list' ? option.items : []));
  const names = lists.map((items) => new Set(items.map(scalarOf)));
  const sure = lists[0]!.filter((item) => item.kind === 'scalar' && names.every((set) => set.has(item.value)));
  const unknown = lists
    .flat()
    .flatMap((item) => (item.kind === 'either' ? item.options : [item]).filter((it) => it?.kind === 'unknown'));
  return [...sure, ...unknown.slice(0, 1)];
}
