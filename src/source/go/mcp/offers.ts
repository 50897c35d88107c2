// What both SDKs do with a tool, a prompt or a resource, and with the answer of its handler.
import { addTo } from '../../../model/collections.js';
import type { Span } from '../../../model/source.js';
import { apply } from '../../machine/calls.js';
import { doubtAbout, each, optionsOf } from '../../machine/choices.js';
import { compute, isSome, select } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { BASE } from '../../machine/members.js';
import { own } from '../../machine/objects.js';
import { argumentNamed, term } from '../../machine/terms.js';
import {
  ABSENT,
  type Call,
  type Item,
  isNullish,
  type Native,
  Obj,
  primitive,
  stringOf,
  type Value,
} from '../../machine/values.js';
import { type Offer, Servers } from '../../servers/servers.js';
import { byDefault } from '../stdlib/settings.js';
import { parsedJson, toJson } from '../values/json.js';
import { attempted, resultAt } from '../values/results.js';
import { NIL } from '../values/types.js';

export type Methods = Readonly<Record<string, (m: Machine, call: Call) => Value | void>>;

/** An object of a library with some methods that are known. Its other members are symbols. */
export function objectWith(
  m: Machine,
  module: string,
  type: string,
  at: Span,
  methods: Methods,
  fields?: Readonly<Record<string, Value>>,
): Obj {
  const object = m.object(at, { ...fields, [BASE]: m.symbol(module, [type, '()'], at) });
  for (const [names, method] of Object.entries(methods)) {
    const native: Native = (_, call) => method(m, call) ?? NIL;
    for (const name of names.split(' ')) object.slots.set(name, { value: m.native(native), key: at, owner: m.branch });
  }
  return object;
}

const reworded = new WeakSet<Obj>();

function tidy(m: Machine, entry: Obj): void {
  const change = (holder: Value, name: string, by: (value: Value) => Value): void => {
    for (const table of optionsOf(holder)) {
      const slot = table.kind === 'object' ? table.slots.get(name) : undefined;
      const value = slot && by(slot.value);
      if (value && value !== slot.value) m.write(slot, value);
    }
  };
  const reword = (part: Value): void => {
    for (const table of optionsOf(part)) {
      if (table.kind !== 'object' || reworded.has(table)) continue;
      reworded.add(table);
      for (const name of ['title', 'description']) change(table, name, (text) => byDefault(m, text));
      for (const { value } of table.slots.values()) reword(value);
    }
  };
  reword(entry);
  for (const name of ['inputSchema', 'outputSchema'])
    change(entry, name, (schema) => each(schema, (it) => (stringOf(it) === undefined ? it : parsedJson(m, it))));
  // A name that is empty on one path and used on another only seems to be both.
  for (const schema of optionsOf(own(m, entry, 'inputSchema')))
    if (schema.kind === 'object')
      change(own(m, schema, 'properties'), '', (value) => (doubtAbout(value) ? ABSENT : value));
}

function isAlike(a: Item | undefined, b: Item | undefined): boolean {
  const areAlike = (these: readonly Item[], those: readonly Item[]): boolean =>
    these.length === those.length && these.every((item, place) => isAlike(item, those[place]));
  if (a === b || !a || !b) return a === b;
  if (a.kind === 'primitive' && b.kind === 'primitive') return a.value === b.value && a !== ABSENT && b !== ABSENT;
  if (a.kind === 'list' && b.kind === 'list') return areAlike(a.value, b.value);
  if (a.kind === 'choice' && b.kind === 'choice') return areAlike(a.options, b.options);
  if (a.kind !== 'object' || b.kind !== 'object' || a.slots.size !== b.slots.size) return false;
  return (
    a.rest.value === b.rest.value && [...a.slots].every(([name, { value }]) => isAlike(value, b.slots.get(name)?.value))
  );
}

/** A tool is registered once for each way of starting the server. Its schemas need to be kept and read only once. */
class Schemas {
  readonly #entries = new Map<string, Obj[]>();

  share(entry: Obj, { file, start }: Span): void {
    const key = `${file.path}:${start} ${stringOf(entry.slots.get('name')?.value)}`;
    for (const name of ['inputSchema', 'outputSchema']) {
      const slot = entry.slots.get(name);
      const earlier = this.#entries
        .get(key)
        ?.slice(-4)
        .map((it) => it.slots.get(name)?.value);
      if (slot) slot.value = earlier?.find((schema) => isAlike(schema, slot.value)) ?? slot.value;
    }
    addTo(this.#entries, key, entry);
  }
}

/** `more` may add to the entry that is served. */
export function offer(m: Machine, declared: Value, given: Omit<Offer, 'entry'>, more?: (entry: Obj) => void): void {
  if (m.request) return;
  for (const option of optionsOf(declared)) {
    const site = option.kind === 'object' ? option.at : given.site;
    for (const entry of isNullish(option) ? [] : optionsOf(toJson(m, option))) {
      if (entry.kind === 'object') {
        // The zero value that a function gives beside `false` is never served.
        if (stringOf(own(m, entry, 'name')) === '') continue;
        tidy(m, entry);
        more?.(entry);
        m.state(Schemas).share(entry, site);
      }
      m.state(Servers).offer({ ...given, entry, site, extent: site });
    }
  }
}

/** The arguments of a request, as a map. */
export function asTable({ at, slots, rest }: Obj): Obj {
  return Object.assign(new Obj(at, rest.owner, slots), { rest, isTable: true });
}

export const anyArgument = (args: Obj): Value =>
  term(
    'derive',
    Array.from(args.slots.values(), ({ value }) => value),
    args.at,
  );

/** Calls a handler, and gives its result as it is sent. One of three results has its structured content second. */
export function answerOf(m: Machine, handler: Value, operands: readonly Value[], count: 2 | 3, at: Span): Value {
  const all = apply(m, handler, [m.symbol('context', ['Context', '()'], at), ...operands], at);
  if (m.exit) return NIL;
  const sent = each(resultAt(m, all, 0), (result) => {
    if (result.kind !== 'object' && !isNullish(result)) return result;
    const field = (name: string): Value | undefined =>
      result.kind === 'object' ? result.slots.get(name)?.value : undefined;
    const structured = count === 3 ? resultAt(m, all, 1) : field('StructuredContent');
    return m.object(result.at, {
      isError: field('IsError'),
      content: field('Content') ?? field('Messages') ?? field('Contents'),
      // Content that a wrapper may replace is not known to belong to this result.
      structuredContent:
        structured && (count === 3 || structured.kind !== 'choice') ? toJson(m, structured) : undefined,
    });
  });
  return select(m, isSome(m, resultAt(m, all, count - 1), at), m.object(at, { isError: primitive(true, at) }), sent);
}

/** The result of asking a person. */
export function elicited(m: Machine, { at }: Call): Value {
  const answer = term('answer', [argumentNamed('', at)], at);
  const [Action, Content] = ['action', 'content'].map((name) => compute(m, 'index', [answer, primitive(name, at)], at));
  return attempted(m, m.object(at, { Action, Content }), at);
}
