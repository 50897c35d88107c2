// How the terminal and the comment say each thing once.
import { groupBy } from '../model/collections.js';
import type { Finding, Severity } from '../model/finding.js';
import { automaticFixOf } from '../model/fix.js';

/** Findings with one cause, the gravest first. The first one speaks for all. */
export type Item = readonly [Finding, ...Finding[]];

/** Items of one rule that share their advice. */
export interface Group {
  readonly items: readonly Item[];
  readonly first: Finding;
  /** `toolcharter fix` mends them, so they need no advice. */
  readonly isMended: boolean;
}

const GRAVITY: readonly Severity[] = ['error', 'warning', 'notice'];

/** One fix mends them, or several rules ask the same of one subject. */
function itemsOf(findings: readonly Finding[]): Item[] {
  const byCause = groupBy(findings, (finding) => {
    const { server, tool, param, file } = finding.subject;
    const fix = automaticFixOf(finding);
    return JSON.stringify(
      fix
        ? [fix.edits[0]!.at.file.path, fix.title]
        : [server, tool, param, file, finding.cause ?? [finding.help, finding.at.start]],
    );
  });
  return [...byCause.values()].flatMap((same): Item[] => {
    // What one rule says twice of a subject is about two places.
    const isOne = automaticFixOf(same[0]!) || new Set(same.map(({ rule }) => rule)).size === same.length;
    const rank = ({ severity, status }: Finding): number =>
      2 * GRAVITY.indexOf(severity) + Number(status === 'existing');
    const [first, ...rest] = same.toSorted((a, b) => rank(a) - rank(b));
    return isOne ? [[first!, ...rest]] : same.map((finding) => [finding]);
  });
}

/** In the order in which the rules first appear. */
export function groupsOf(findings: readonly Finding[]): Group[] {
  return [...groupBy(itemsOf(findings), ([{ rule }]) => rule).values()].flatMap((ofRule) => {
    const byAdvice = groupBy(ofRule, ([first]) =>
      JSON.stringify([first.severity, first.because, automaticFixOf(first) ? null : first.help]),
    );
    return Array.from(byAdvice.values(), (items) => {
      const [first] = items[0]!;
      return { items, first, isMended: automaticFixOf(first) !== undefined };
    });
  });
}

/** The further rules that an item fails. */
export function otherRulesOf([first, ...rest]: Item): string[] {
  return [...new Set(rest.map(({ rule }) => rule))].filter((rule) => rule !== first.rule);
}
