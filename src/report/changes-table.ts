import type { Finding, SuppressedFinding } from '../model/finding.js';
import type { Report } from '../model/report.js';
import type { Span } from '../model/source.js';
import { code } from '../model/wording.js';

const LONGEST_EXAMPLE = 80;

export const TABLE_HEAD = '| Kind | Where | Change | Example |\n|---|---|---|---|\n';

/** Also those that a waiver or an approval covers: they are changes all the same. */
export function changesIn({ findings, suppressed }: Report): (Finding | SuppressedFinding)[] {
  return [...findings, ...suppressed]
    .filter(({ traits }) => traits.change)
    .toSorted((a, b) => a.traits.change!.rank - b.traits.change!.rank);
}

export function changeRow(
  change: Finding | SuppressedFinding,
  icon: string,
  linked: (label: string, at: Span) => string,
): string {
  const { traits, subject, at, brief, message, witness } = change;
  const { server, tool, param, file } = subject;
  const name = tool === undefined ? (file ?? server)! : param === undefined ? tool : `${tool}.${param}`;
  const home = tool !== undefined && server !== '.' ? ` in ${code(server!)}` : '';
  const kind = traits.change!.label;
  const cells = [
    'suppressedBy' in change
      ? `${kind} (${change.suppressedBy === 'approval' ? 'approved' : 'waived'})`
      : `${icon} ${kind}`,
    linked(code(name), at) + home,
    brief ?? message,
    witness === undefined ? '' : code(JSON.stringify(witness), LONGEST_EXAMPLE),
  ];
  return `| ${cells.map(withoutPipes).join(' | ')} |\n`;
}

/** A pipe ends a cell even inside a code span. After a backslash, renderers disagree on how to escape one. */
export function withoutPipes(cell: string): string {
  return cell.replace(/(\\?)\|/g, (_, backslash: string) => (backslash ? '\\\\u{7C}' : '\\|'));
}
