// The inventory for people: as plain text, and as Markdown.
import { code, visible, withCommas } from '../model/wording.js';
import { withoutPipes } from '../report/changes-table.js';
import { inertInLogs } from '../report/terminal.js';
import type { Inventory } from './inventory.js';
import {
  enforcementOf,
  evidenceText,
  isExposed,
  linkTo,
  REACHES,
  reachOf,
  timeLeft,
  toolsByRepository,
  totalsOf,
  waivedSubject,
} from './questions.js';

/** Our own words, or checked text. */
type Cell = string | { readonly checked: readonly string[]; readonly link?: string };

interface Table {
  readonly title: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

const LONGEST_CELL = 400;
/** One long name does not widen its whole column. */
const WIDEST_COLUMN = 44;

function tablesOf(inventory: Inventory, today: string): Table[] {
  const { repositories, tools, waivers } = inventory;
  const checked = (text: string, link?: string): Cell => ({ checked: [text], link });
  const tables: Table[] = [
    {
      title: `Inventory of ${today}`,
      head: ['Total', 'Count'],
      rows: totalsOf(inventory, today).map(({ label, count }) => [label, withCommas(count)]),
    },
    {
      title: 'Not fully checked',
      head: ['Repository', 'Why'],
      rows: repositories.flatMap(({ repository, gaps }) =>
        gaps.map((gap) => [checked(repository), checked(gap.replaceAll('`', ''))]),
      ),
    },
    {
      title: 'Repositories',
      head: ['Repository', 'Check', 'Tools', 'Delete or send, unenforced', 'Errors', 'Baselined'],
      rows: repositories.map(({ repository, status, errors, baselined }) => {
        const own = toolsByRepository(inventory).get(repository) ?? [];
        const counts = [own.length, own.filter(isExposed).length, errors, baselined];
        return [
          checked(repository),
          status,
          ...(status === 'unchecked' ? counts.map(() => '?') : counts.map(withCommas)),
        ];
      }),
    },
    {
      title: 'Tools',
      head: ['Repository', 'Tool', 'Declared', 'Handler shows', 'Enforcement', 'Limits'],
      rows: tools
        .toSorted((a, b) => REACHES.indexOf(reachOf(a)) - REACHES.indexOf(reachOf(b)))
        .map((tool) => [
          checked(tool.server === '.' ? tool.repository : `${tool.repository} (${tool.server})`),
          checked(tool.name, linkTo(inventory, tool.repository, tool.source ?? tool.contract)),
          tool.effects.join(', ') || 'nothing',
          evidenceText(tool),
          enforcementOf(tool),
          { checked: tool.claims },
        ]),
    },
    {
      title: 'Waivers',
      head: ['Expires', 'Left', 'Repository', 'Subject', 'Rule', 'Owner', 'Reason'],
      rows: waivers.map((waiver) => [
        waiver.expires,
        timeLeft(waiver, today),
        checked(waiver.repository),
        checked(waivedSubject(waiver), linkTo(inventory, waiver.repository, waiver.source)),
        ...[waiver.rule, waiver.owner, waiver.reason].map((text) => checked(text)),
      ]),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

export function renderText(inventory: Inventory, today: string): string {
  const blocks = tablesOf(inventory, today).map(({ title, head, rows }) => {
    const lines = [head, ...rows].map((row) =>
      row.map((cell) => (typeof cell === 'string' ? cell : visible(cell.checked.join('; ')))),
    );
    const widths = head.map((_, column) =>
      lines.reduce((widest, line) => Math.max(widest, Math.min(WIDEST_COLUMN, line[column]!.length)), 0),
    );
    const padded = lines.map((line) => `  ${line.map((cell, column) => cell.padEnd(widths[column]!)).join('  ')}`);
    return `${title}\n${padded.map((line) => line.trimEnd()).join('\n')}\n`;
  });
  return inertInLogs(blocks.join('\n'));
}

export function renderMarkdown(inventory: Inventory, today: string): string {
  const cellOf = (cell: Cell): string => {
    if (typeof cell === 'string') return cell;
    const spans = withoutPipes(cell.checked.map((text) => code(text, LONGEST_CELL)).join(', '));
    return cell.link === undefined ? spans : `[${spans}](${cell.link})`;
  };
  const blocks = tablesOf(inventory, today).map(({ title, head, rows }) => {
    const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cellOf).join(' | ')} |\n`);
    return `## ${title}\n\n${lines.join('')}`;
  });
  return inertInLogs(blocks.join('\n'));
}
