// What a changed `outputSchema` does to those who read a tool's results.
import { memoised } from '../../model/collections.js';
import { gapOver } from '../../model/definition.js';
import type { Violation } from '../../model/finding.js';
import { own, sameJson } from '../../model/json.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { type SchemaEdit, summaryOf } from '../../schemas/edits.js';
import type { ServedPair } from './served-pairs.js';
import { hidesFields, isPresenceKnown, outputPartsOf, valueChange } from './served-values.js';

/** One that `accepts` lets through a result that readers were told could not come. */
const resultEdits = memoised(({ base, head }: ServedPair): readonly Omit<SchemaEdit, 'path'>[] => {
  const [old, now] = [base.definition, head.definition];
  const [before = null, after = null] = [old, now].map(({ json }) => own(json, 'outputSchema'));
  if (sameJson(before, after) || gapOver(old, ['outputSchema'])) return [];
  if (gapOver(now, ['outputSchema']))
    return [{ effect: 'unknown', what: 'the source no longer shows the `outputSchema`' }];
  if (after === null) return [{ effect: 'accepts', what: 'the `outputSchema` is gone' }];
  if (before === null) return [{ effect: 'refuses', what: 'it now has an `outputSchema`' }];

  const [olds, news] = [outputPartsOf(old), outputPartsOf(now)];
  return [...new Set([...olds.keys(), ...news.keys()])].flatMap((name): Omit<SchemaEdit, 'path'>[] => {
    const [was, is] = [olds.get(name), news.get(name)];
    const parent = name.slice(0, Math.max(0, name.lastIndexOf('.')));
    if (!was || !is) {
      // It comes or goes with its parent, or may lie in a part that was not read.
      const holder = (was ? news : olds).get(parent);
      if (!(was ? olds : news).has(parent) || !holder || hidesFields(holder)) return [];
      return [
        is ? { effect: 'refuses', what: `${code(name)} is new` } : { effect: 'accepts', what: `${code(name)} is gone` },
      ];
    }
    const edits: Omit<SchemaEdit, 'path'>[] = [];
    if (was.optional !== is.optional && [was, is].every(isPresenceKnown))
      edits.push(
        is.optional
          ? { effect: 'accepts', what: `${code(name)} may be missing` }
          : { effect: 'refuses', what: `${code(name)} is always there` },
      );
    // Readers pass over fields that they do not know.
    const change = valueChange(was, is, name || 'result', ['additionalProperties']);
    if (change) edits.push({ effect: EFFECTS[change.direction.kind], what: change.brief });
    return edits;
  });
});

const EFFECTS = { widened: 'accepts', unproven: 'unknown', narrowed: 'refuses' } as const;

/** The changes that break readers, or else the others. */
export function* resultChanges(pair: ServedPair, wanted: 'breaking' | 'harmless', help: string): Generator<Violation> {
  const edits = resultEdits(pair).filter(({ effect }) => (effect === 'refuses') === (wanted === 'harmless'));
  if (edits.length === 0) return;
  const { head } = pair;
  const brief = `in the result, ${summaryOf(edits)}`;
  const at = head.definition.locate(['outputSchema'], 'key');
  yield {
    subject: subjectOf(head),
    key: 'result',
    at,
    message: `the result of ${code(head.name)} changed: ${summaryOf(edits)}`,
    brief,
    help,
  };
}
