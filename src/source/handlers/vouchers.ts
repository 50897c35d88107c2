// The functions that the configuration speaks for.
import type { FunctionEntry } from '../../model/config.js';
import { optionsOf, present } from '../machine/choices.js';
import type { Machine } from '../machine/machine.js';
import { frozen } from '../machine/objects.js';
import { term } from '../machine/terms.js';
import { type Call, isFunction, type Obj, primitive, type Unknown, type Value } from '../machine/values.js';
import { paramsIn } from '../operations/spellings.js';
import { isNoUse, seeOperation } from './evidence.js';

function names({ module, member }: FunctionEntry, callee: Obj | Unknown): boolean {
  if (callee.kind === 'unknown') {
    // Where a package's name ends and the path in it begins differs by language.
    const dotted = (start: string, path: string): string =>
      `${start}.${path.replaceAll('()', '')}`.replaceAll('/', '.');
    const { origin } = callee;
    return origin !== undefined && dotted(origin.module, origin.path || 'default') === dotted(module, member);
  }
  const { code, scope } = callee.closure!;
  const owner = (scope.ofClass ?? scope.frame.home)?.class?.code.name;
  return code.file.path === module && (member === code.name || member === `${owner}.${code.name}`);
}

export class Vouchers {
  entries: readonly FunctionEntry[] = [];
  /** The names of the entries whose function some handler calls. */
  readonly matched = new Set<string>();
  /** What was in force where a function was handed to a covered one. Its entry does not speak for that. */
  readonly #handed = new Map<Value, string | undefined>();

  constructor(private readonly m: Machine) {}

  around(callee: Obj | Unknown, call: Call, run: () => Value): Value {
    if (this.entries.length === 0) return run();
    const request = this.m.request!;
    const own = this.entries.filter((entry) => names(entry, callee));
    const outer = request.coveredBy;
    if (this.#handed.has(callee)) request.coveredBy = this.#handed.get(callee);
    const given = [...call.items.map(present), ...Array.from(call.named?.slots.values() ?? [], (slot) => slot.value)];
    const cover = own.find(({ effect }) => effect !== undefined);
    const handed = cover ? given.flatMap(optionsOf).filter((it) => isFunction(it) && !this.#handed.has(it)) : [];
    for (const { name } of own) this.matched.add(name);
    for (const fn of handed) this.#handed.set(fn, request.coveredBy);
    if (cover) this.#standIn(cover, call, given);
    request.coveredBy ??= cover?.name;
    try {
      const { length } = request.sightings;
      const result = run();
      // What a check does with a value in order to check it is no use of that value.
      if (own.some(({ checks }) => checks)) request.sightings.push(...request.sightings.splice(length).filter(isNoUse));
      for (const { checks } of own) if (checks) this.#vouch([...given, result], checks);
      return result;
    } finally {
      request.coveredBy = outer;
      for (const fn of handed) this.#handed.delete(fn);
    }
  }

  #standIn({ effect }: FunctionEntry, call: Call, given: readonly Value[]): void {
    if (effect === undefined || effect === 'none') return;
    seeOperation(this.m, call, {
      medium: 'package',
      what: `has \`effect: ${effect}\` in the configuration`,
      effects: effect === 'ingest' ? ['read', effect] : [effect],
      params: paramsIn(this.m, ...given).filter(Boolean),
      isGuess: false,
      isHousekeeping: false,
    });
  }

  #vouch(values: readonly Value[], sink: string): void {
    const { m } = this;
    for (const value of values.flatMap((one) => optionsOf(frozen(m, one))))
      m.assume(term('vouchedFor', [value, primitive(sink, value.at)], value.at));
  }
}
