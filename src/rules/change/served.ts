import { groupBy } from '../../model/collections.js';
import type { Comparison } from '../../model/comparison.js';
import { gapTouching } from '../../model/definition.js';
import type { Violation } from '../../model/finding.js';
import { canonicalJson, isObject, type Json, type JsonPath, own, sameJson, valueAt } from '../../model/json.js';
import { subjectOf } from '../../model/project.js';
import { code, plural } from '../../model/wording.js';
import { flattened } from '../../schemas/shape.js';
import { isProse } from '../../schemas/texts.js';
import { defineRule } from '../rule.js';
import { resultChanges } from './results.js';
import { type ServedPair, servedPairsOf } from './served-pairs.js';
import { servedParametersOf } from './served-shifts.js';
import { pathOf, unreadKeywords } from './served-values.js';
import { shiftsOfKind } from './shifts.js';
import { unnamedChanges, unreadChanges } from './unread.js';

/** What a host assumes of a hint that is not given. */
const HINTS: Readonly<Record<string, boolean>> = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: true,
};
const TOLD_ELSEWHERE = ['name', 'title', 'description', 'inputSchema', 'outputSchema', 'annotations'];
const LONGEST_VALUE = 80;
const HELP = 'check that this is meant';
const UNREAD = 'check what is served now, since the source does not show it';

export const served = defineRule<Comparison>({
  id: 'change/served',
  severity: 'warning',
  traits: { change: { label: 'Served', rank: 75, asks: 'Is the change to % meant?' } },
  summary: 'A default, a hint or some other part of what is served has changed.',
  explanation:
    'A default decides what a call does without that argument, and a hint decides whether the host asks first, so those are warnings. So is an edit to the code of a part that cannot be read. The rest are notices: a result that only gains fields, a looser schema behind a guard that still refuses the new values, and keys such as `_meta`.',
  *check(comparison) {
    const notices: Violation[] = shiftsOfKind(comparison, 'served', HELP);
    for (const pair of servedPairsOf(comparison)) {
      yield* defaults(pair);
      yield* otherKeys(pair);
      notices.push(...resultChanges(pair, 'harmless', HELP));
    }
    notices.push(...dialects(servedPairsOf(comparison)));
    yield* unreadChanges(comparison, 'other', UNREAD);
    yield* unnamedChanges(comparison, UNREAD);
    for (const notice of notices) yield { ...notice, severity: 'notice' };
  },
});

function fromTo(...values: readonly (Json | undefined)[]): string {
  return values.map((value) => (value === undefined ? 'none' : code(canonicalJson(value), LONGEST_VALUE))).join(' → ');
}

function* defaults(pair: ServedPair): Generator<Violation> {
  for (const { old, now, head } of servedParametersOf(pair)) {
    // pydantic writes `null` for a parameter that is merely optional.
    const [was, is] = [old, now].map(
      ({ definition, key, shape }) =>
        own(flattened(own(definition.json, key) ?? {}, shape.schema), 'default') ?? undefined,
    );
    const isUnread = [old, now].some((part) => unreadKeywords(part)?.has('default') !== false);
    // `change/description` shows one that is text.
    if (!head || isUnread || sameJson(was ?? null, is ?? null) || isProse(was) || isProse(is)) continue;
    yield {
      subject: subjectOf(pair.head, head.name),
      key: 'default',
      at: now.definition.locate([...pathOf(now), 'default']),
      message: `the default of ${code(head.name)} of ${code(pair.head.name)} changed: ${fromTo(was, is)}`,
      brief: `default ${fromTo(was, is)}`,
      help: 'check what this does to calls that leave it out',
    };
  }
}

/** One edit changes it for every tool of a server. Source does not always show the one that a library adds. */
function dialects(pairs: readonly ServedPair[]): Violation[] {
  const path = ['inputSchema', '$schema'];
  const changes = pairs.flatMap(({ base, head }) => {
    const [was, is] = [base, head].map(({ definition }) => valueAt(definition.json, path));
    const isComparable =
      base.definition.origin === head.definition.origin &&
      ![base, head].some(({ definition }) => gapTouching(definition, path));
    return isComparable && was !== is ? [{ head, brief: `\`$schema\` ${fromTo(was, is)}` }] : [];
  });
  return Array.from(groupBy(changes, ({ head, brief }) => head.server + brief).values(), (same) => {
    const { head, brief } = same[0]!;
    return {
      subject: { server: head.server },
      key: '$schema',
      at: head.definition.locate(path),
      message: `the dialect of the schemas of ${plural(same.length, 'tool')} changed: ${brief}`,
      brief,
      help: 'check that your clients take the new one',
    };
  });
}

function* otherKeys({ base, head }: ServedPair): Generator<Violation> {
  const [old, now] = [base.definition, head.definition];
  const keysAt = (path: JsonPath): string[] => [
    ...new Set(
      [old, now].map(({ json }) => valueAt(json, path)).flatMap((value) => (isObject(value) ? Object.keys(value) : [])),
    ),
  ];
  const paths = [
    ...keysAt(['annotations']).flatMap((key) => (key === 'title' ? [] : [['annotations', key]])),
    // Source shows only some of the keys that a library adds.
    ...keysAt([]).flatMap((key) => (TOLD_ELSEWHERE.includes(key) || old.origin !== now.origin ? [] : [[key]])),
  ];
  for (const path of paths) {
    const [was, is] = [valueAt(old.json, path) ?? undefined, valueAt(now.json, path) ?? undefined];
    if (sameJson(was ?? null, is ?? null) || gapTouching(old, path) || gapTouching(now, path)) continue;
    const name = path.at(-1)!;
    const assumed = path.length > 1 ? own(HINTS, name) : undefined;
    const isFlipped = assumed !== undefined && (was ?? assumed) !== (is ?? assumed);
    yield {
      subject: subjectOf(head),
      key: path.join('.'),
      severity: isFlipped ? undefined : 'notice',
      at: now.locate(path, 'key'),
      message: `${code(name)} of ${code(head.name)} changed: ${fromTo(was, is)}`,
      brief: `${code(name)} ${fromTo(was, is)}`,
      help: isFlipped ? 'check that it is true: hosts decide by the hints whether to ask before a call' : HELP,
    };
  }
}
