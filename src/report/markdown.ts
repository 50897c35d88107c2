import type { Finding, Severity } from '../model/finding.js';
import { automaticFixOf } from '../model/fix.js';
import type { Report } from '../model/report.js';
import { capitalised, code, codeList, plural, withCommas } from '../model/wording.js';
import { changeSections, keyOfSubject, questionsOf } from './changes-table.js';
import { type Group, groupsOf, type Item, otherRulesOf } from './groups.js';
import {
  fenced,
  fitted,
  folded,
  ICONS,
  type LinkTo,
  MENDED,
  place,
  type Section,
  wayThrough,
} from './markdown-text.js';
import { renderPatch } from './patch.js';
import { policySourceNames, tally, termsOf, whatFixMends, whatWasChecked, whatWasPassedOver } from './summary.js';

export interface MarkdownOptions {
  readonly linkTo?: LinkTo;
  /** In UTF-8 bytes. Lists are shortened to fit, and say by how much. */
  readonly maxBytes?: number;
  /** Our own sentences, for the end. */
  readonly footnotes?: readonly string[];
}

/** A rule's further items are folded, unless there are only a few. */
const ITEMS_SHOWN = 5;
const LONGEST_PATCH = 12_000;

export function renderMarkdown(
  report: Report,
  { linkTo, maxBytes = Infinity, footnotes = [] }: MarkdownOptions = {},
): string {
  const [head, foot] = [opening(report), footer(report, footnotes)];
  const excused = report.suppressed.filter(({ suppressedBy }) => suppressedBy !== 'approval');
  const sections: Section[] = [
    ...changeSections(report, linkTo),
    ...findingSections(report, linkTo),
    folded(
      'The patch that <code>toolcharter fix</code> makes',
      (report.patch?.changes ?? []).map(
        (change) => () => `${fenced('diff', renderPatch([change], 2), LONGEST_PATCH)}\n\n`,
      ),
    ),
    folded(
      `Waived or baselined (${withCommas(excused.length)})`,
      excused.map(({ rule, message, suppressedBy, justification }) => () => {
        return `- ${code(rule)}: ${message} (${suppressedBy}${justification === undefined ? '' : `: ${code(justification)}`})\n`;
      }),
    ),
    folded(
      `Policy rules (${withCommas(report.policies.length)})`,
      report.policies.map(
        ({ rule, matched }) =>
          () =>
            `- ${code(rule)} matched ${plural(matched, 'subject')}\n`,
      ),
    ),
  ];
  return head + fitted(sections, maxBytes - Buffer.byteLength(head + foot)) + foot;
}

export function renderFailure(message: string, help: string | undefined): string {
  return `## ❌ toolcharter could not check\n\n${fenced('text', help === undefined ? message : `${message}\nhelp: ${help}`)}\n`;
}

export function newFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => Number(a.status === 'existing') - Number(b.status === 'existing'));
}

/** The verdict, and who has what to do. */
function opening(report: Report): string {
  const verdict = report.verdict === 'pass' ? '✅ toolcharter passed' : '❌ toolcharter failed';
  const [questions, mends] = [questionsOf(report), whatFixMends(report)];
  const paragraphs = [
    `## ${verdict}: ${tally(report)}`,
    ...termsOf(report).map((term) => `${capitalised(term)}.`),
    ...(questions.length === 0
      ? []
      : [`**For the reviewer to decide**\n\n${questions.map((question) => `- ${question}`).join('\n')}`]),
    ...(mends === undefined ? [] : [`${MENDED} **For the author:** ${mends}.`]),
  ];
  return `${paragraphs.join('\n\n')}\n\n`;
}

function findingSections({ findings }: Report, linkTo: LinkTo | undefined): Section[] {
  const rank = ({ first, isMended }: Group): number =>
    (['error', 'warning', 'notice'] satisfies Severity[]).indexOf(first.severity) + Number(isMended) / 2;
  const groups = groupsOf(newFirst(findings.filter(({ traits }) => !traits.change))).toSorted(
    (a, b) => rank(a) - rank(b),
  );
  const changed = new Set(findings.flatMap(({ traits, subject }) => (traits.change ? keyOfSubject(subject) : [])));
  const sections = groups.flatMap((group) => groupSections(group, changed, linkTo));
  return sections.map((section, index) =>
    index === 0 ? { ...section, open: `### Findings\n\n${section.open}` } : section,
  );
}

function groupSections(
  { items, first, isMended }: Group,
  changed: ReadonlySet<string>,
  linkTo: LinkTo | undefined,
): Section[] {
  const { rule, severity, because, help } = first;
  const title = `${isMended ? MENDED : ICONS[severity]} **${code(rule)}**`;
  // A contract that only lags behind a change is that change again.
  const own = items.filter((item) => !isMended || !item.some(({ subject }) => changed.has(keyOfSubject(subject))));
  const lagging = items.length - own.length;
  const lag = `${lagging === 1 ? 'a contract lags behind one' : `contracts lag behind ${withCommas(lagging)}`} of the changes above`;
  if (own.length === 0) return [{ open: '', entries: [() => `${title}: ${lag}\n`] }];

  const notes = [...(because === undefined ? [] : [`Why: ${code(because)}`]), ...(isMended ? [] : [`Help: ${help}`])];
  const open = `${[title + (lagging > 0 ? `: ${lag}, and` : ''), ...notes].join('\\\n')}\n\n`;
  const entries = own.map((item) => () => entryOf(item, linkTo));
  if (entries.length <= ITEMS_SHOWN + 2) return [{ open, entries }];
  return [
    { open, entries: entries.slice(0, ITEMS_SHOWN) },
    folded(`${withCommas(entries.length - ITEMS_SHOWN)} more`, entries.slice(ITEMS_SHOWN)),
  ];
}

function entryOf(item: Item, linkTo: LinkTo | undefined): string {
  const [finding] = item;
  const { message, witness, snippet, at, status } = finding;
  const way = wayThrough(item, linkTo);
  const others = otherRulesOf(item);
  const lines = [
    [message, place(at, linkTo), ...(status === 'existing' ? [status] : [])].join(' · '),
    ...(witness === undefined ? [] : [`Example: ${code(JSON.stringify(witness))}`]),
    ...(way ? [way] : []),
    ...(others.length === 0 ? [] : [`Also fails ${codeList(others)}`]),
  ];
  const block =
    snippet && !automaticFixOf(finding) ? `\n\n${fenced(snippet.language, snippet.text).replace(/^/gm, '  ')}` : '';
  return `- ${lines.join('\\\n  ')}${block}\n`;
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
