// Handlers spend most steps on shaping data. A long function that was seen to do only that is not followed again.
import type { FunctionCode } from '../ir/nodes.js';
import { optionsOf, present } from './choices.js';
import type { Machine } from './machine.js';
import { frozen, open } from './objects.js';
import { ownerOf } from './paths.js';
import { term } from './terms.js';
import { type Call, isData, isFunction, type Obj, unknown, type Value } from './values.js';

/** What builds an address, a command or a request takes far fewer, and must keep its exact result. */
const LEAST_STEPS = 1500;

export class Formatters {
  /** For each function, the constants that it was given on runs that showed nothing. None once a run showed something. */
  readonly #quiet = new Map<FunctionCode, Set<string> | undefined>();

  constructor(private readonly m: Machine) {}

  call(fn: Obj, call: Call, run: () => Value): Value {
    const { m } = this;
    const request = m.request!;
    const { code } = fn.closure!;
    if (this.#quiet.get(code)?.has(constantsIn(call) ?? '')) return this.#skip(call);
    const { steps, conditions, budget } = m;
    const before = { sightings: request.sightings.length, abandoned: budget.abandoned.length, writes: request.writes };
    const result = run();
    const shows = request.sightings.length > before.sightings || budget.abandoned.length > before.abandoned;
    if (shows) this.#quiet.set(code, undefined);
    if (shows || m.steps - steps < LEAST_STEPS || m.exit || m.conditions !== conditions) return result;
    const constants =
      request.writes === before.writes && isOnlyData(result, modulesIn(call)) ? constantsIn(call) : undefined;
    if (!this.#quiet.has(code)) this.#quiet.set(code, new Set());
    if (constants) this.#quiet.get(code)?.add(constants);
    return result;
  }

  /** Its result, and the lists that it is handed, may hold anything of what it is handed. */
  #skip({ items, named, self, at }: Call): Value {
    const { m } = this;
    const given = [...items.map(present), ...(named ? [named] : []), ...(self ? [self] : [])];
    const derived = term(
      'derive',
      given.map((value) => frozen(m, value)),
      at,
    );
    const result = derived.params.length > 0 ? derived : unknown(at);
    for (const value of given) {
      m.request!.noteHandedOn(value);
      if (value.kind === 'list' && ownerOf(value) !== m.root) open(m, value, result);
    }
    m.risks++;
    return result;
  }
}

const modulesIn = ({ items, self }: Call): ReadonlySet<string | undefined> =>
  new Set(
    [...partsOf([...items.map(present), ...(self ? [self] : [])])].map((part) =>
      part.kind === 'unknown' ? part.origin?.module : '',
    ),
  );

function partsOf(values: readonly Value[]): ReadonlySet<Value> {
  const parts = new Set(values);
  for (const part of parts) {
    const inner = part.kind === 'choice' ? part.options : part.kind === 'list' ? part.value.map(present) : [];
    for (const value of inner) parts.add(value);
    if (part.kind === 'object' && !isFunction(part) && !part.isModule)
      for (const { value } of part.slots.values()) parts.add(value);
  }
  return parts;
}

/** Nothing in it can act: no function, no instance, and nothing of a package but what it was handed. */
function isOnlyData(result: Value, handed: ReadonlySet<string | undefined>): boolean {
  return [...partsOf([result])].every((part) =>
    part.kind === 'unknown'
      ? !part.type && (!part.origin?.module || handed.has(part.origin.module))
      : part.kind !== 'object' || isData(part),
  );
}

/** What could make a function do something else. Undefined where it is handed code. */
function constantsIn({ items, named }: Call): string | undefined {
  const given = [...items.map(present), ...Array.from(named?.slots.values() ?? [], ({ value }) => value)];
  const parts = given.map((value) =>
    value.kind === 'object' && isData(value) ? Array.from(value.slots.values(), (slot) => slot.value) : [value],
  );
  if (parts.flat().flatMap(optionsOf).some(isFunction)) return undefined;
  return JSON.stringify(
    given.map((value) =>
      value.kind === 'primitive' ? [value.value] : value.kind === 'object' ? (value.type?.at.start ?? 0) : 0,
    ),
  );
}
