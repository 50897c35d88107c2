// A finding's evidence as a baseline keeps it, and whether a record still covers it.
import type { BaselineEntry, Digests } from '../model/baseline.js';
import type { Finding } from '../model/finding.js';
import { digestOf, valuesMeaning } from '../model/meaning.js';
import type { Project } from '../model/project.js';
import type { Evidence } from '../model/traits.js';
import type { Type } from '../model/type.js';
import { includes } from '../prover/index.js';

/** A type that is longer or deeper than this is kept as a digest, which no narrower one matches. */
const LONGEST_TYPE = 4000;
const DEEPEST_TYPE = 100;

export function digestsOf(finding: Finding, project: Project): Digests {
  const { evidence, traits } = finding;
  return digested(evidence ? { clues: evidence } : traits.evidenceOf(finding, project));
}

export function digested({ clues, type }: Evidence): Digests {
  const admits = type && portable(type);
  const all = type && !admits ? [...clues, valuesMeaning(type)] : clues;
  const digests = all.map((clue) => [clue].flat().map(digestOf).join('.'));
  return { digests: [...new Set(digests)].toSorted(), admits };
}

/** Whether a finding with this evidence is still the one that was recorded. */
export function isCoveredBy(recorded: Digests, { digests, admits }: Digests): boolean {
  const known = new Set(recorded.digests);
  const isKnown = (digest: string): boolean =>
    digest.split('.').some((_, last, steps) => known.has(steps.slice(0, last + 1).join('.')));
  if (!digests.every(isKnown)) return false;
  if (!admits || !recorded.admits) return admits === recorded.admits;
  const wide = recorded.admits;
  // The recorded type comes from a file that anyone can edit. One that makes no sense covers nothing.
  try {
    return valuesMeaning(wide) === valuesMeaning(admits) || includes(wide, admits).kind === 'proved';
  } catch {
    return false;
  }
}

export function entryOf(finding: Finding, project: Project): BaselineEntry {
  return { ...finding.subject, rule: finding.rule, key: finding.key, ...digestsOf(finding, project) };
}

/** The type as plain JSON, without its places and comments. */
function portable(type: Type): Type | undefined {
  let [room, depth, deepest] = [LONGEST_TYPE, 0, 0];
  const text = JSON.stringify(type, (key, value: unknown) =>
    room-- < 0 || ['at', 'doc', 'names', 'label'].includes(key) ? undefined : value,
  );
  for (const [bracket] of text.replace(/"(\\.|[^"\\])*"/g, '').matchAll(/[[\]{}]/g))
    deepest = Math.max(deepest, (depth += '[{'.includes(bracket) ? 1 : -1));
  return room < 0 || text.length > LONGEST_TYPE || deepest > DEEPEST_TYPE ? undefined : (JSON.parse(text) as Type);
}
