import { visible } from '../model/wording.js';
import { inertInLogs } from '../report/terminal.js';
import type { Inventory, Place } from './inventory.js';
import { linkTo, waivedSubject } from './questions.js';

const COLUMNS = [
  ...(['kind', 'repository', 'server', 'name', 'effects', 'evidence', 'handler', 'sensitivity', 'approval'] as const),
  ...(['claims', 'enforced', 'errors', 'baselined', 'waived', 'rule', 'owner', 'expires', 'reason', 'link'] as const),
];

type Value = string | boolean | null | readonly string[] | undefined;
type Row = Partial<Record<(typeof COLUMNS)[number], Value>>;

/** One table, whose `kind` is `gap`, `tool` or `waiver`. */
export function renderCsv(inventory: Inventory): string {
  const link = (repository: string, place: Place | null): Value =>
    linkTo(inventory, repository, place) ?? (place && `${place.file}:${place.line}`);
  const rows: Row[] = [
    ...inventory.repositories.flatMap(({ repository, gaps }) =>
      gaps.map((reason) => ({ kind: 'gap', repository, reason })),
    ),
    ...inventory.tools.map((tool) => ({
      ...tool,
      kind: 'tool',
      link: link(tool.repository, tool.source ?? tool.contract),
    })),
    ...inventory.waivers.map((waiver) => ({
      ...waiver,
      kind: 'waiver',
      name: waivedSubject(waiver),
      link: link(waiver.repository, waiver.source),
    })),
  ];
  const lines = [COLUMNS, ...rows.map((row) => COLUMNS.map((column) => cellOf(row[column])))];
  return inertInLogs(lines.map((cells) => `${cells.join(',')}\r\n`).join(''));
}

/** A spreadsheet runs what starts like a formula, quoted or not. Where its separator is `;`, a cell starts there too. */
function cellOf(value: Value): string {
  const text = visible([value ?? []].flat().join('; ')).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
