// A function that handlers share is followed once for each kind of call, and what it did is played back for the rest.
import type { Span } from '../../model/source.js';
import { THROW } from '../ir/nodes.js';
import { since } from './conditions.js';
import type { Machine } from './machine.js';
import { identityOf } from './objects.js';
import { type Outcome, ownerOf, type Writes } from './paths.js';
import type { Sighting } from './request.js';
import { paramsOf } from './terms.js';
import { ABSENT, type Call, type Cell, type Item, type Obj, type Unknown, type Value } from './values.js';

interface Summary {
  readonly result: Value;
  readonly throws: boolean;
  readonly isRisky: boolean;
  readonly writes: Writes;
  readonly conditions: readonly Unknown[];
  readonly used: ReadonlyMap<string, Span>;
  readonly unset: readonly Cell[];
  /** Each from the function's entry on. */
  readonly sightings: readonly Sighting[];
}

/** A cheaper function costs less to run than to look up. */
const LEAST_STEPS = 60;
const DEEPEST_KEY = 4;
const MOST_KEY_PARTS = 40;

export class Summaries {
  readonly #byFunction = new Map<Obj, Map<string, Summary>>();
  /** Whether the key that is being made describes an object of this request. */
  #holdsFreshData = false;

  constructor(private readonly m: Machine) {}

  forget(): void {
    this.#byFunction.clear();
  }

  call(fn: Obj, call: Call, run: () => Value): Value {
    const { m } = this;
    const request = m.request!;
    const known = this.#byFunction.get(fn);
    // The first call only shows whether the function is worth a summary.
    if (!known) {
      const { steps } = m;
      const result = run();
      if (m.steps - steps >= LEAST_STEPS && !request.made(fn)) this.#byFunction.set(fn, new Map());
      return result;
    }
    this.#holdsFreshData = false;
    const parts = [call.self, call.named, ...call.items].map((part) => (part ? this.#keyOf(part, 0) : ''));
    if (parts.includes(undefined)) return run();
    const key = `${request.changes}|${request.coveredBy}|${call.use}|${parts.join()}`;
    const summary = known.get(key);
    return summary ? this.#playBack(summary) : this.#record(run, this.#holdsFreshData, (made) => known.set(key, made));
  }

  /** A flag or a client that a request stores does not change what functions do. Text may. */
  keyOfChange(value: Value): string {
    const matters = paramsOf(value).length > 0 || (value.kind === 'primitive' && typeof value.value === 'string');
    return matters ? (this.#keyOf(value, 0) ?? identityOf(value)) : '';
  }

  #record(run: () => Value, holdsFreshData: boolean, keep: (summary: Summary) => void): Value {
    const { m } = this;
    const request = m.request!;
    const { sightings, used: earlier } = request;
    const used = (request.used = new Map<string, Span>());
    const { branch, conditions, risks } = m;
    const before = { sightings: sightings.length, unset: request.unset.length, abandoned: m.budget.abandoned.length };
    const own = m.open();
    let outcome: Outcome | undefined;
    try {
      [outcome] = m.close(branch, run());
    } finally {
      for (const [param, at] of used) if (!earlier.has(param)) earlier.set(param, at);
      request.used = earlier;
    }
    const { value: result, exit, writes } = outcome!;
    for (const [cell, value] of writes) m.write(cell, value);
    if (exit) m.leave(exit, result);
    const isPlain = result.kind === 'primitive' || result.kind === 'unknown';
    const isContained = [...writes.keys()].every((cell) => ownerOf(cell) === m.root);
    if (
      !isContained ||
      (holdsFreshData && !isPlain && this.#mayHoldData(result)) ||
      m.budget.abandoned.length > before.abandoned
    )
      return result;
    // What it made now belongs to every request, so each must undo its changes to that.
    own.heir = m.root;
    const depth = m.stack.length;
    const known = conditions?.length ?? 0;
    keep({
      result,
      throws: exit === THROW,
      isRisky: m.risks > risks,
      writes,
      used,
      unset: [...new Set(request.unset.slice(before.unset))],
      conditions: since(m.conditions, conditions).map(({ last }) => last),
      sightings: sightings
        .slice(before.sightings)
        .map((it) => ({ ...it, way: it.way.slice(depth), conditions: it.conditions.slice(known) })),
    });
    return result;
  }

  #mayHoldData(result: Value): boolean {
    return result.kind !== 'choice' || result.options.some(({ kind }) => kind !== 'primitive' && kind !== 'unknown');
  }

  #playBack({ result, throws, isRisky, writes, conditions, used, unset, sightings }: Summary): Value {
    const { m } = this;
    const request = m.request!;
    m.step(sightings.length + writes.size);
    const way = sightings.length > 0 ? m.stack.map(({ call }) => call) : [];
    const held = sightings.length > 0 ? since(m.conditions).map(({ last }) => last) : [];
    for (const it of sightings)
      request.sightings.push({ ...it, way: way.concat(it.way), conditions: held.concat(it.conditions) });
    for (const [cell, value] of writes) {
      request.noteWrite(cell as Cell, Array.isArray(value) ? (value as Item[]).at(-1) : (value as Value));
      m.write(cell, value);
    }
    for (const [param, at] of used) if (!request.used.has(param)) request.used.set(param, at);
    request.unset.push(...unset);
    for (const condition of conditions) m.assume(condition);
    m.risks += Number(isRisky);
    return throws ? m.leave(THROW) : result;
  }

  /** Equal for values that a function cannot tell apart. Undefined for one that is too large to say. */
  #keyOf(value: Item, depth: number): string | undefined {
    const all = (sign: string, parts: readonly (Item | string | undefined)[]): string | undefined => {
      if (depth >= DEEPEST_KEY || parts.length > MOST_KEY_PARTS) return undefined;
      const keys = parts.map((part) => (typeof part === 'object' ? this.#keyOf(part, depth + 1) : (part ?? '')));
      return keys.includes(undefined) ? undefined : `${sign}(${keys.join()})`;
    };
    switch (value.kind) {
      case 'primitive':
        return value === ABSENT ? '-' : String(JSON.stringify(value.value));
      case 'unknown':
        if (value.argument !== undefined) return `$${value.argument}`;
        if (value.params.length > 0 || value.operator === 'concat')
          return all(value.operator!, value.operands!) ?? identityOf(value);
        return value.origin?.module || value.type
          ? identityOf(value.call ? value : (value.origin ?? value.type!))
          : `?${value.truth ?? ''}`;
      case 'choice':
        return all('|', [...value.options, ...(value.guards ?? [])]);
      case 'many':
        return all('*', [value.element]);
      case 'list':
        if (ownerOf(value) === this.m.root) return identityOf(value);
        this.#holdsFreshData = true;
        return all('[', value.value);
      case 'object': {
        if (ownerOf(value.rest) === this.m.root) return identityOf(value);
        // Reading the arguments of the request counts as a use of them, which a summary would not play back.
        const isArguments = value.rest.value.kind === 'unknown' && value.rest.value.argument === '';
        if (value.closure ?? value.native ?? value.bound ?? value.class ?? isArguments) return undefined;
        this.#holdsFreshData = true;
        const slots = [...value.slots].flatMap(([name, slot]) => [name, slot.value]);
        return all(value.type ? identityOf(value.type) : '{', [value.rest.value, ...slots]);
      }
      default:
        return identityOf(value);
    }
  }
}
