import type { Finding, Severity } from '../model/finding.js';
import type { Report } from '../model/report.js';
import { positionAt, type Span } from '../model/source.js';
import { code, longestBacktickRun, plural, visible } from '../model/wording.js';
import { changeRow, changesIn, TABLE_HEAD } from './changes-table.js';
import { policySourceNames, tally, termsOf, whatWasChecked, whatWasPassedOver } from './summary.js';

export interface MarkdownOptions {
  /** The address of a line in the checked folder. */
  readonly linkTo?: (path: string, line: number) => string;
  /** In UTF-8 bytes. Lists are shortened to fit, and say by how much. */
  readonly maxBytes?: number;
  /** Our own sentences, for the end. */
  readonly footnotes?: readonly string[];
}

/** A run of entries that may be cut short. */
interface Section {
  readonly open: string;
  readonly entries: readonly (() => string)[];
  readonly close?: string;
  /** The part of the room that it may take. */
  readonly share?: number;
}

const ICONS: Readonly<Record<Severity, string>> = { error: '❌', warning: '⚠️', notice: 'ℹ️' };
const LONGEST_SNIPPET = 4000;

export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const terms = termsOf(report).map((term) => `${term[0]!.toUpperCase()}${term.slice(1)}.\n\n`);
  const head = `## ${report.verdict === 'pass' ? '✅ toolcharter passed' : '❌ toolcharter failed'}: ${tally(report)}\n\n${terms.join('')}`;
  const foot = footer(report, options.footnotes ?? []);
  const ofLevel = (severity: Severity): Section['entries'] =>
    newFirst(report.findings.filter((finding) => finding.severity === severity)).map(
      (finding) => () => findingEntry(finding, options),
    );
  const sections: Section[] = [
    {
      open: `### Changes\n\n${TABLE_HEAD}`,
      entries: changesIn(report).map(
        (change) => () => changeRow(change, ICONS[change.severity], (label, at) => linked(label, at, options)),
      ),
      share: 0.5,
    },
    { open: '### Errors\n\n', entries: ofLevel('error') },
    { open: '### Warnings\n\n', entries: ofLevel('warning') },
    folded('Notices', ofLevel('notice')),
    folded(
      'Waived or baselined',
      report.suppressed
        .filter(({ suppressedBy }) => suppressedBy !== 'approval')
        .map(({ rule, message, suppressedBy, justification }) => () => {
          return `- ${code(rule)}: ${message} (${suppressedBy}${justification === undefined ? '' : `: ${code(justification)}`})\n`;
        }),
    ),
    folded(
      'Policy rules',
      report.policies.map(
        ({ rule, matched }) =>
          () =>
            `- ${code(rule)} matched ${plural(matched, 'subject')}\n`,
      ),
    ),
  ];
  return (
    head + fitted(sections, (options.maxBytes ?? Number.POSITIVE_INFINITY) - Buffer.byteLength(head + foot)) + foot
  );
}

export function renderFailure(message: string, help: string | undefined): string {
  return `## ❌ toolcharter could not check\n\n${fenced('text', help === undefined ? message : `${message}\nhelp: ${help}`)}\n`;
}

export function newFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => Number(a.status === 'existing') - Number(b.status === 'existing'));
}

function folded(title: string, entries: Section['entries']): Section {
  return { open: `<details><summary>${title} (${entries.length})</summary>\n\n`, entries, close: '</details>\n\n' };
}

/** Earlier sections take what room they need; later ones keep their headings. */
function fitted(sections: readonly Section[], maxBytes: number): string {
  const RESERVED_PER_SECTION = 250;
  let room = maxBytes - sections.length * RESERVED_PER_SECTION;
  let text = '';
  for (const { open, entries, close = '', share = 1 } of sections) {
    if (entries.length === 0) continue;
    const keptBack = Number.isFinite(room) ? room * (1 - share) : 0;
    text += open;
    for (const [index, entry] of entries.entries()) {
      const rendered = entry();
      if (Buffer.byteLength(rendered) > room - keptBack) {
        text += `\n… and ${plural(entries.length - index, 'more', 'more')}; the job's log and report file have them all.\n`;
        break;
      }
      room -= Buffer.byteLength(rendered);
      text += rendered;
    }
    text += `\n${close}`;
  }
  return text;
}

function linked(label: string, { file, start }: Span, { linkTo }: MarkdownOptions): string {
  return linkTo && !file.outside ? `[${label}](${linkTo(file.path, positionAt(file, start).line)})` : label;
}

function place(at: Span, options: MarkdownOptions): string {
  return linked(code(`${at.file.path}:${positionAt(at.file, at.start).line}`), at, options);
}

function findingEntry(finding: Finding, options: MarkdownOptions): string {
  const { rule, severity, message, help, because, witness, snippet, at, status } = finding;
  const lines = [
    `${ICONS[severity]} **${message}**`,
    [place(at, options), code(rule), ...(status ? [status] : [])].join(' · '),
    ...(witness === undefined ? [] : [`Example: ${code(JSON.stringify(witness))}`]),
    ...(because === undefined ? [] : [`Why: ${code(because)}`]),
    `Fix: ${help}`,
  ];
  const block = snippet ? `\n\n${fenced(snippet.language, snippet.text).replace(/^/gm, '  ')}` : '';
  return `- ${lines.join('\\\n  ')}${block}\n`;
}

function fenced(language: string, text: string): string {
  const cut = text.length > LONGEST_SNIPPET ? `${text.slice(0, LONGEST_SNIPPET)}\n…` : text;
  const body = cut.trimEnd().split('\n').map(visible).join('\n');
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(body) + 1));
  return `${fence}${language}\n${body}\n${fence}`;
}

function footer(report: Report, footnotes: readonly string[]): string {
  const sources = policySourceNames(report).slice(0, 20).join(', ');
  const passedOver = whatWasPassedOver(report);
  const sentences = [
    `Checked ${whatWasChecked(report)} against ${plural(report.policies.length, 'policy rule')}${sources && ` (with ${sources})`}.`,
    ...(report.base === undefined ? [] : [`Compared with ${code(report.base.slice(0, 12))}.`]),
    ...(passedOver === undefined ? [] : [`Passed over ${passedOver}.`]),
    ...footnotes,
  ];
  return `---\n\n${sentences.join(' ')}\n`;
}
