// Libraries tell here what a handler does, and it becomes plain data.
import { memoised } from '../../model/collections.js';
import type { Flow, Handler, Operation, Step, Use } from '../../model/handler.js';
import { type Span, textOf } from '../../model/source.js';
import type { Term } from '../../model/term.js';
import { oneLine } from '../../model/wording.js';
import { isApplied, partsOf } from '../../terms/walk.js';
import { isWhole } from '../../terms/whole.js';
import type { Node } from '../ir/nodes.js';
import type { Machine } from '../machine/machine.js';
import { frozen } from '../machine/objects.js';
import type { Request, Sighting } from '../machine/request.js';
import { argumentNamed, paramsOf, paramsOfAll } from '../machine/terms.js';
import { type Call, NOWHERE, placeOf, type Unknown, type Value } from '../machine/values.js';
import { paramsOfHost } from '../operations/hosts.js';
import { Terms } from './terms.js';
import { needsConsent } from './uses.js';

export type Evidence = Pick<Handler, 'operations' | 'flows' | 'uses' | 'asksFirst'>;

/** The file that the call `filled` opened is given content. `file` tells it from other files. */
interface Filling {
  readonly filled: Call;
  readonly file: string;
  readonly hasArguments: boolean;
}

type SeenOperation = Omit<Operation, 'way' | 'coveredBy'> & { readonly file?: string };

type Seen =
  | { readonly isEdit: true }
  | { readonly loaded: string }
  | Filling
  | { readonly operation: SeenOperation }
  /** Without a sink, it is only used. */
  | { readonly value: Value; readonly isContent?: boolean; readonly sink?: Pick<Flow, 'sink' | 'dialect' | 'isGuess'> };

export function seeOperation(m: Machine, call: Call, operation: SeenOperation): void {
  m.request?.see({ operation } satisfies Seen, call);
}

/** A value is handed to a sink. Nothing is kept unless an argument has a part in it. */
export function seeSink(m: Machine, call: Call, given: Value, sink: Pick<Flow, 'sink' | 'dialect' | 'isGuess'>): void {
  const value = m.request && frozen(m, given);
  if (value && paramsOf(value).length > 0) m.request?.see({ value, sink } satisfies Seen, call);
}

export function seeFile(m: Machine, call: Call, seen: Filling | { readonly loaded: string }): void {
  m.request?.see(seen satisfies Seen, call);
}

/** The calls that write arguments to a file, or load it, let arguments edit data, and save it. That is no housekeeping. */
function filledByArguments(all: readonly Sighting<Seen>[]): Set<Span> {
  const loaded = new Set<string>();
  const edited = new Set<string>();
  const filled = new Set<Span>();
  for (const { seen } of all) {
    if ('loaded' in seen) {
      loaded.add(seen.loaded);
      edited.delete(seen.loaded);
    } else if ('isEdit' in seen) for (const file of loaded) edited.add(file);
    else if ('filled' in seen && (seen.hasArguments || edited.has(seen.file))) filled.add(seen.filled.at);
  }
  return filled;
}

export function isNoUse(sighting: Sighting): boolean {
  const { seen } = sighting as Sighting<Seen>;
  return !('value' in seen) || seen.sink !== undefined;
}

/** Summaries that play back summaries would multiply what each of them saw. Only what happens to files has an order. */
export function withoutRepeats(sightings: readonly Sighting[]): Sighting[] {
  const latest = new Map<Seen, Sighting>();
  return (sightings as Sighting<Seen>[]).filter((sighting) => {
    const { seen, conditions, coveredBy } = sighting;
    const earlier = latest.get(seen);
    if ('operation' in seen || 'value' in seen) latest.set(seen, sighting);
    const isAlike = earlier?.coveredBy === coveredBy && earlier?.conditions.length === conditions.length;
    return !isAlike || earlier.conditions.some((condition, place) => condition !== conditions[place]);
  });
}

/** A callback is named by the call that was handed it. */
function calleeOf({ callee, at }: Call): Span {
  const node = callee as Node;
  return callee === at && node.op === 'call' ? node.callee : callee;
}

/** The first call is the library's own, into the handler. */
function wayOf({ way }: Sighting): Step[] {
  return way
    .slice(way.length > 1 ? 1 : 0)
    .filter(({ isPassedOn }) => !isPassedOn)
    .map(calleeOf)
    .map((callee) => ({ name: oneLine(textOf(callee)), at: placeOf(callee) }));
}

export function evidenceIn({ sightings }: Request, onSuccess: readonly Unknown[]): Evidence {
  const operations = new Map<string, Operation>();
  const all = sightings as Sighting<Seen>[];
  const filled = filledByArguments(all);
  const written = new Set<string>();
  const coverOf = new Map<Seen, string>();
  for (const sighting of all) {
    const { seen, coveredBy } = sighting;
    // A summary plays one sighting back many times.
    if ('operation' in seen && (seen.operation.file !== undefined || coverOf.get(seen) !== (coveredBy ?? ''))) {
      coverOf.set(seen, coveredBy ?? '');
      const { at } = sighting.way.at(-1)!;
      const { file, ...operation } = seen.operation;
      // To remove what it wrote itself, such as a partial download, destroys nothing.
      if (file !== undefined && written.has(file)) operation.effects = ['write'];
      else if (file !== undefined && operation.what === 'writes a file') written.add(file);
      const key = `${at.file.path}:${at.start} ${coveredBy} ${JSON.stringify(operation)}`;
      const isHousekeeping = operation.isHousekeeping && !filled.has(at);
      if (!operations.has(key)) operations.set(key, { ...operation, isHousekeeping, coveredBy, way: wayOf(sighting) });
    }
  }
  return { operations: [...operations.values()], ...waysOut(all, onSuccess) };
}

const mayCheck: (value: Term) => boolean = memoised(
  (value: Term) => isApplied(value, ['when', 'path.basename']) || partsOf(value).some(mayCheck),
);

/** An answer is made from the arguments as a whole. */
const mayBeAnswer = ({ params }: Unknown): boolean => params.includes('');

function waysOut(all: readonly Sighting<Seen>[], onSuccess: readonly Unknown[]): Omit<Evidence, 'operations'> {
  const terms = new Terms();
  const known = new Set<string>();
  const flows: Flow[] = [];
  const wholes = new Map<string, boolean>();
  const uses: Use[] = [];
  // After one use without a check, no other matters.
  const unchecked = new Set<string>();
  for (const sighting of all) {
    const { seen } = sighting;
    if (!('value' in seen)) continue;
    const flowing = !seen.sink ? [] : seen.sink.sink === 'url' ? paramsOfHost(seen.value) : paramsOf(seen.value);
    const params = paramsOf(seen.value).filter((param) => param && (flowing.includes(param) || !unchecked.has(param)));
    if (params.length === 0) continue;
    const value = terms.of(seen.value);
    for (const param of params) {
      const sink = flowing.includes(param) ? seen.sink : undefined;
      const tests = sighting.conditions.filter((it) =>
        it.params.some((other) => param.startsWith(other) || other.startsWith(param)),
      );
      // At a sink, a test of another parameter may decide which way the value took.
      const held = sink ? sighting.conditions : tests;
      const numbers = [seen.value, ...held].map(terms.numberOf);
      const key = `${param} ${JSON.stringify(sink ?? seen.isContent)} ${numbers.join()}`;
      if (known.has(key)) continue;
      known.add(key);
      const conditions = held.map(terms.of);
      if (tests.length === 0 && !seen.isContent && !mayCheck(value)) unchecked.add(param);
      const flow = sink && { ...sink, param, value, conditions, way: wayOf(sighting) };
      const form = `${param} ${sink?.sink} ${numbers[0]}`;
      if (flow && !wholes.has(form)) wholes.set(form, isWhole(flow));
      if (flow) flows.push({ ...flow, isWhole: wholes.get(form)! });
      else uses.push({ param, value, conditions, isContent: seen.isContent });
    }
  }
  const used = new Set([...flows, ...uses].map(({ param }) => param));
  for (const param of paramsOfAll(onSuccess).filter((name) => !used.has(name)))
    uses.push({ param, value: terms.of(argumentNamed(param, NOWHERE)), conditions: onSuccess.map(terms.of) });

  const acts = all.filter(({ seen }) => 'operation' in seen && !seen.operation.isHousekeeping);
  const changes = acts.filter(({ seen }) => 'operation' in seen && !seen.operation.effects.includes('read'));
  const waiting = changes.length > 0 ? changes : acts;
  return {
    flows,
    uses,
    asksFirst:
      waiting.length > 0 &&
      waiting.every(({ conditions }) => needsConsent(conditions.filter(mayBeAnswer).map(terms.of))),
  };
}
