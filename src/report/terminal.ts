import picocolors from 'picocolors';
import type { Finding, Related } from '../model/finding.js';
import { automaticFixOf } from '../model/fix.js';
import type { Report } from '../model/report.js';
import { lineAt, positionAt, type Span } from '../model/source.js';
import { codeList, plural, visible } from '../model/wording.js';
import { type Group, groupsOf, type Item, otherRulesOf } from './groups.js';
import {
  adviceOf,
  exampleOf,
  type Note,
  whatFixMends,
  policySourceNames,
  tally,
  termsOf,
  whatWasChecked,
  whatWasPassedOver,
} from './summary.js';

type Colors = ReturnType<typeof picocolors.createColors>;
type Paint = (text: string) => string;

const CONTEXT = 60;
const LONGEST_MARK = 80;
const MOST_MENDED_IN_FULL = 3;

export function renderTerminal(report: Report, { color }: { readonly color: boolean }): string {
  const colors = picocolors.createColors(color);
  const blocks = groupsOf(report.findings).map((group) => renderGroup(group, colors));
  const waived = report.suppressed.filter(({ suppressedBy }) => suppressedBy !== 'baseline');
  if (waived.length > 0) {
    blocks.push(
      waived
        .map(({ rule, message, suppressedBy, justification = '' }) =>
          colors.dim(
            `${suppressedBy === 'waiver' ? 'waived' : 'approved'}[${rule}]: ${message} (${visible(justification)})`,
          ),
        )
        .join('\n'),
    );
  }
  const mends = whatFixMends(report);
  const passedOver = whatWasPassedOver(report);
  const sources = policySourceNames(report).join(', ');
  const verdict = report.verdict === 'pass' ? colors.green('pass') : colors.red('fail');
  const rules = `${plural(report.policies.length, 'policy rule')}${sources && ` (with ${sources})`}`;
  blocks.push(
    [
      `${colors.bold(verdict)}: ${[tally(report), ...termsOf(report)].join('; ')}`,
      ...(mends === undefined ? [] : [mends]),
      colors.dim(
        `checked ${whatWasChecked(report)} against ${rules}${passedOver ? `; passed over ${passedOver}` : ''}`,
      ),
    ].join('\n'),
  );
  return inertInLogs(`${blocks.join('\n\n')}\n`);
}

/** Findings alone, each followed by a blank line. */
export function renderFindings(findings: readonly Finding[], { color }: { readonly color: boolean }): string {
  const colors = picocolors.createColors(color);
  return inertInLogs(
    groupsOf(findings)
      .map((group) => `${renderGroup(group, colors)}\n\n`)
      .join(''),
  );
}

/** CI runners obey `::command::` at the start of a line, and `##[command]` anywhere in one. */
export function inertInLogs(text: string): string {
  return text.replaceAll('##[', '##\\[').replace(/^([^\S\n]*)::/gm, '$1\\::');
}

/** What the items share comes once, after the last: the advice, and a place such as the policy's rule. */
function renderGroup({ items, first, isMended }: Group, colors: Colors): string {
  // Nobody need read the lines that one command mends.
  if (isMended && items.length > MOST_MENDED_IN_FULL) {
    const rule = colors.bold(paintOf(first, colors)(`${first.severity}[${first.rule}]`));
    const lines = items.map(([finding]) => {
      return `  ${colors.blue('-->')} ${placeOf(finding.at)}: ${finding.message}`;
    });
    return [`${rule}: ${colors.bold(`${plural(items.length, 'finding')}, each with a fix`)}`, ...lines].join('\n');
  }
  const keyOf = ({ at, label }: Related): string => `${at.file.path} ${at.start} ${label}`;
  const isShared = (place: Related): boolean =>
    items.every(([{ related }]) => related?.some((other) => keyOf(other) === keyOf(place)));
  const shared = new Set(first.sink ? [] : first.related?.filter(isShared).map(keyOf));
  return items
    .map((item, index) => {
      const [finding] = item;
      const isLast = index === items.length - 1;
      const related = finding.related?.filter((place) => isLast || !shared.has(keyOf(place))) ?? [];
      return renderItem(item, related, isLast && !isMended ? adviceOf(finding) : [], colors);
    })
    .join('\n');
}

function paintOf({ severity }: Finding, colors: Colors): Paint {
  return { error: colors.red, warning: colors.yellow, notice: colors.cyan }[severity];
}

function placeOf({ file, start }: Span): string {
  const { line, column } = positionAt(file, start);
  return `${visible(file.path)}:${line}:${column}`;
}

function renderItem(item: Item, related: readonly Related[], advice: readonly Note[], colors: Colors): string {
  const [finding] = item;
  const [fix, others] = [automaticFixOf(finding), otherRulesOf(item)];
  const paint = paintOf(finding, colors);
  const places = [{ at: finding.at, label: '' }, ...related];
  const width = Math.max(...places.map(({ at }) => String(lineAt(at.file, at.start).line).length));
  const margin = ' '.repeat(width);
  const status = finding.status === 'existing' ? colors.dim(' (existing)') : '';

  const lines = [
    `${colors.bold(paint(`${finding.severity}[${finding.rule}]`))}: ${colors.bold(finding.message)}${status}`,
  ];
  for (const [index, { at, label }] of places.entries()) {
    const { line } = lineAt(at.file, at.start);
    lines.push(`${margin}${colors.blue(index === 0 ? '-->' : '...')} ${placeOf(at)}`);
    // An empty span stands for a whole file, or for a line that must not be shown.
    if (at.end === at.start) continue;
    const { text, indent, marks } = excerptOf(at);
    const underline = (index === 0 ? paint : colors.blue)(`${'^'.repeat(marks)} ${label}`.trimEnd());
    lines.push(
      `${colors.blue(`${String(line).padStart(width)} |`)} ${text}`,
      `${margin} ${colors.blue('|')} ${' '.repeat(indent)}${underline}`,
    );
  }
  const notes: Note[] = [
    ...exampleOf(finding),
    ...(others.length === 0 ? [] : [['also fails', codeList(others)] as const]),
    ...(fix ? [['fix', fix.title] as const] : []),
    ...advice,
  ];
  for (const [label, text] of notes) lines.push(`${margin} ${colors.blue('=')} ${colors.bold(label)}: ${text}`);
  const snippet = fix ? undefined : finding.snippet;
  for (const line of snippet?.text.trimEnd().split('\n') ?? []) lines.push(`${margin}     ${shown(line)}`);
  return lines.join('\n');
}

function shown(text: string): string {
  return visible(text.replaceAll('\t', '  '));
}

/** Cells in a terminal: East Asian letters and emoji take two, combining marks none. */
function cellsOf(text: string): number {
  return text
    .replace(/\p{M}/gu, '')
    .replace(/[\p{sc=Han}\p{sc=Hangul}\u3000-\u30FF\uFF01-\uFF60\p{Emoji_Presentation}]/gu, '..')
    .replace(/[^]/gu, '.').length;
}

/** A minified file is one long line, so only the part round the span is shown. */
function excerptOf({ file, start, end }: Span): { text: string; indent: number; marks: number } {
  const line = lineAt(file, start);
  const markEnd = Math.max(start, Math.min(end, line.end, start + LONGEST_MARK));
  const [from, to] = [Math.max(line.start, start - CONTEXT), Math.min(line.end, markEnd + 2 * CONTEXT)];
  const before = `${from > line.start ? '…' : ''}${shown(file.text.slice(from, start))}`;
  const marked = shown(file.text.slice(start, markEnd));
  const after = `${shown(file.text.slice(markEnd, to))}${to < line.end ? '…' : ''}`;
  return { text: `${before}${marked}${after}`.trimEnd(), indent: cellsOf(before), marks: Math.max(1, cellsOf(marked)) };
}
