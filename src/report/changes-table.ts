import { groupBy } from '../model/collections.js';
import type { Finding, Subject, SuppressedFinding } from '../model/finding.js';
import type { Report } from '../model/report.js';
import { capitalised, code, codeList, withCommas } from '../model/wording.js';
import { fenced, folded, ICONS, linked, type LinkTo, type Section, wayThrough } from './markdown-text.js';

type Change = Finding | SuppressedFinding;

const LONGEST_EXAMPLE = 80;
const TABLE_HEAD = '| Kind | Where | Change | Example |\n|---|---|---|---|\n';

/** Past this many, the changes that are only notices are folded. */
const MOST_NOTICES = 8;
const TEXTS_SHOWN = 3;

/** What a security reviewer most needs comes first. Those that a waiver or an approval covers are changes all the same. */
function changesIn({ findings, suppressed }: Report): Change[] {
  return [...findings, ...suppressed]
    .filter(({ traits }) => traits.change)
    .toSorted((a, b) => a.traits.change!.rank - b.traits.change!.rank);
}

export function keyOfSubject({ server, tool, param, file }: Subject): string {
  return JSON.stringify([server, tool, param, file]);
}

function nameOf({ server, tool, param, file }: Subject): string {
  return tool === undefined ? (file ?? server)! : param === undefined ? tool : `${tool}.${param}`;
}

/** What the reviewer must decide, a question for each kind of change that nothing covers. */
export function questionsOf(report: Report): string[] {
  const open = changesIn(report).filter((change) => !('suppressedBy' in change));
  return [...groupBy(open, ({ traits }) => traits.change!.asks)].flatMap(([asks, same]) => {
    const names = [...new Set(same.map(({ subject }) => nameOf(subject)))];
    return asks === undefined ? [] : asks.replace('%', () => codeList(names, 'and', 3));
  });
}

export function changeSections(report: Report, linkTo: LinkTo | undefined): Section[] {
  const changes = changesIn(report);
  // What several rules say of one tool or parameter is one row.
  const rows = [
    ...groupBy(changes, (change) =>
      change.subject.tool === undefined ? change : keyOfSubject(change.subject) + stateOf(change),
    ).values(),
  ];
  const notices = new Set(rows.filter((row) => row.every(({ severity }) => severity === 'notice')));
  if (notices.size <= MOST_NOTICES) notices.clear();
  const entriesOf = (some: Iterable<readonly Change[]>): Section['entries'] =>
    Array.from(some, (row) => () => rowOf(row, linkTo));
  const shown = rows.filter((row) => !notices.has(row));
  const kinds = [...new Set([...notices].flat().map(({ traits }) => traits.change!.label.toLowerCase()))];
  const rest = folded(
    `${capitalised(kinds.join(' or '))} (${withCommas(notices.size)})`,
    entriesOf(notices),
    TABLE_HEAD,
  );

  const urgent = changes.filter((change) => change.severity !== 'notice' && !('suppressedBy' in change));
  const advice = [...new Set(urgent.map(({ traits, help }) => `- **${traits.change!.label}:** ${help}\n`))];
  const texts = changes.filter(({ snippet }) => snippet);
  const open = new Set(urgent.filter(({ snippet }) => snippet).slice(0, TEXTS_SHOWN));
  const textsOf = (some: Iterable<Change>): Section['entries'] =>
    Array.from(
      some,
      ({ subject, snippet }) =>
        () =>
          `${code(nameOf(subject))}\n\n${fenced(snippet!.language, snippet!.text)}\n\n`,
    );
  return [
    { open: `### Changes\n\n${TABLE_HEAD}`, entries: entriesOf(shown) },
    { open: '', entries: advice.map((line) => () => line) },
    { open: '', entries: textsOf(open) },
    { ...rest, open: (shown.length === 0 ? '### Changes\n\n' : '') + rest.open },
    folded(
      `${open.size > 0 ? 'More text' : 'Text'} that the model reads (${withCommas(texts.length - open.size)})`,
      textsOf(texts.filter((change) => !open.has(change))),
    ),
  ];
}

function stateOf(change: Change): string {
  if (!('suppressedBy' in change)) return '';
  return change.suppressedBy === 'approval' ? ' (approved)' : ' (waived)';
}

function rowOf(row: readonly Change[], linkTo: LinkTo | undefined): string {
  const [{ subject, at }] = row as [Change];
  const state = stateOf(row[0]!);
  const severity = (['error', 'warning'] as const).find((level) => row.some((each) => each.severity === level));
  const kinds = [...new Set(row.map(({ traits }) => traits.change!.label))].join(', ');
  const witness = row.find((change) => change.witness !== undefined)?.witness;
  const way = wayThrough(row, linkTo);
  const cells = [
    state ? kinds + state : `${ICONS[severity ?? 'notice']}&nbsp;${kinds}`,
    linked(code(nameOf(subject)), at, linkTo) +
      (subject.tool !== undefined && subject.server !== '.' ? ` in ${code(subject.server!)}` : ''),
    [...new Set(row.map(({ brief, message }) => brief ?? message))].join('; ') + (way ? `<br>${way}` : ''),
    witness === undefined ? '' : code(JSON.stringify(witness), LONGEST_EXAMPLE),
  ];
  return `| ${cells.map(withoutPipes).join(' | ')} |\n`;
}

/** A pipe ends a cell even inside a code span. After a backslash, renderers disagree on how to escape one. */
export function withoutPipes(cell: string): string {
  return cell.replace(/(\\?)\|/g, (_, backslash: string) => (backslash ? '\\\\u{7C}' : '\\|'));
}
