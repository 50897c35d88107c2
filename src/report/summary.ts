// Sentences that more than one report prints.
import type { Finding, Related } from '../model/finding.js';
import { automaticFixOf } from '../model/fix.js';
import { countOf, type Report } from '../model/report.js';
import { code, codeList, plural, visible, withCommas } from '../model/wording.js';

export function tally({ findings, suppressed }: Pick<Report, 'findings' | 'suppressed'>): string {
  const counts = (['error', 'warning', 'notice'] as const).flatMap((severity) => {
    const count = countOf(findings, severity);
    return count > 0 ? [plural(count, severity)] : [];
  });
  if (counts.length === 0) counts.push('no findings');
  const approved = suppressed.filter(({ suppressedBy }) => suppressedBy === 'approval').length;
  if (suppressed.length > approved) counts.push(`${suppressed.length - approved} waived or baselined`);
  if (approved > 0) counts.push(`${approved} approved`);
  return counts.join(', ');
}

/** What the verdict hangs on besides the findings' levels, as clauses. */
export function termsOf({ findings, onlyNew, approval }: Report): string[] {
  const existing = onlyNew ? findings.filter(({ status }) => status === 'existing').length : 0;
  const terms = existing > 0 ? [`only new findings count, which leaves out ${withCommas(existing)}`] : [];
  if (approval?.by !== undefined) terms.push(`approved by ${code(approval.by)}`);
  else if (approval) terms.push(`needs the approval of ${codeList(approval.approvers, 'or')}`);
  return terms;
}

export function whatFixMends({ findings, patch }: Report): string | undefined {
  const mended = findings.filter(automaticFixOf);
  if (mended.length === 0) return undefined;
  // A new contract can bring a breach of policy to light.
  const left = Math.max(countOf(findings, 'error') - countOf(mended, 'error'), patch?.errorsLeft ?? 0);
  const rest = left > 0 ? `; ${plural(left, 'error then needs', 'errors then need')} a person` : '';
  return `run \`toolcharter fix\`, which mends ${tally({ findings: mended, suppressed: [] })}${rest}`;
}

/** The steps in the source from a parameter to its sink. A policy's finding also points at its rule, which is no step. */
export function wayOf({ sink, related = [] }: Finding): Related[] {
  return sink ? related.filter(({ at: { file } }) => !file.outside && !file.path.endsWith('.contracts')) : [];
}

export function whatWasChecked({ counts }: Report): string {
  const parts = [];
  if (counts.servers > 0 || counts.jsonContracts === 0) {
    parts.push(
      `${plural(counts.tools, 'tool')} and ${plural(counts.contracts, 'contract')} in ${plural(counts.servers, 'server')}`,
    );
  }
  if (counts.jsonContracts > 0) parts.push(plural(counts.jsonContracts, 'JSON contract'));
  return parts.join(', and ');
}

export function whatWasPassedOver({ passedOver: { byFolder, byIgnore } }: Report): string | undefined {
  const parts = [];
  if (byFolder > 0) parts.push(`${plural(byFolder, 'file')} in fixture or dependency folders`);
  if (byIgnore > 0) parts.push(`${plural(byIgnore, 'file')} under \`ignore\``);
  return parts.length > 0 ? parts.join(' and ') : undefined;
}

export function policySourceNames({ policySources }: Report): string[] {
  return policySources.map(({ name, commit }) =>
    commit === undefined ? code(name) : `${code(name)} at ${code(commit)}`,
  );
}

export type Note = readonly [label: string, text: string];

export function exampleOf({ witness }: Finding): Note[] {
  return witness === undefined ? [] : [['example', visible(JSON.stringify(witness))]];
}

export function adviceOf({ because, help }: Finding): Note[] {
  return [...(because === undefined ? [] : [['because', visible(because)] as const]), ['help', help]];
}

/** A finding on its own, wherever it is plain text. */
export function linesOf(finding: Finding): string[] {
  const fix = automaticFixOf(finding);
  const notes = [...exampleOf(finding), ...adviceOf(finding)].map(([label, text]) => `${label}: ${text}`);
  return [finding.message, ...notes, ...(fix ? [`fix: run \`toolcharter fix\` to ${fix.title}`] : [])];
}
