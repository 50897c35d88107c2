import { groupBy } from '../model/collections.js';
import { canonicalJson, isObject, type Json, own, sameJson } from '../model/json.js';
import { code } from '../model/wording.js';
import { holdsOnlyTools, LIST_KEYS, type Listing, LISTS } from './offerings.js';

export function nameOf(tool: Json): string {
  const name = own(tool, 'name');
  return typeof name === 'string' ? name : '';
}

/**
 * A line for each difference. The order of entries and of keys is none, and nor is a part that was not recorded.
 * `redact` runs before text is shortened.
 */
export function* differences(recorded: Listing, served: Listing, redact: (text: string) => string): Generator<string> {
  const show = (text: string): string => code(redact(text));
  function* within(path: readonly string[], before: Json | undefined, now: Json | undefined): Generator<string> {
    const place = show(path.join('.'));
    if (before === undefined) yield `${place} is new: ${show(JSON.stringify(now))}`;
    else if (now === undefined) yield `${place} is gone`;
    else if (isObject(before) && isObject(now)) {
      for (const key of new Set([...Object.keys(before), ...Object.keys(now)])) {
        yield* within([...path, key], own(before, key), own(now, key));
      }
    } else if (!sameJson(before, now)) {
      const [was, is] = fromDifference(redact(JSON.stringify(before)), redact(JSON.stringify(now)));
      yield `${place} was ${code(was)} and is now ${code(is)}`;
    }
  }

  for (const key of LIST_KEYS) {
    if (!recorded[key]) continue;
    const { noun } = LISTS[key];
    const [before, now] = [groupBy(recorded[key], nameOf), groupBy(served[key] ?? [], nameOf)];
    for (const name of new Set([...before.keys(), ...now.keys()].toSorted())) {
      const [old = [], current = []] = [before.get(name), now.get(name)];
      const title = key === 'tools' ? show(name) : `the ${noun} ${show(name)}`;
      if (old.length === 0) yield `+ ${title} is served but not in the snapshot`;
      else if (current.length === 0) yield `- ${title} is in the snapshot but not served`;
      else if (old.length === 1 && current.length === 1) {
        for (const line of within([], old[0], current[0])) yield `~ ${title}: ${line}`;
      } else if (!sameJson(old.map(canonicalJson).toSorted(), current.map(canonicalJson).toSorted())) {
        yield `~ ${title}: the ${noun}s of this name differ (${old.length} in the snapshot, ${current.length} served)`;
      }
    }
  }
  if (holdsOnlyTools(recorded)) return;
  for (const line of within(['instructions'], recorded.instructions ?? '', served.instructions ?? ''))
    yield `~ ${line}`;
}

/** Drops a long shared start, so that a change at the end of a description is shown. */
function fromDifference(a: string, b: string): [string, string] {
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return shared < 80 ? [a, b] : [`…${a.slice(shared - 40)}`, `…${b.slice(shared - 40)}`];
}
