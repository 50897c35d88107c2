import { groupBy } from '../../model/collections.js';
import type { Inventory, Place, RepositoryRow, ToolRow, WaiverRow } from '../inventory.js';
import {
  endsSoon,
  enforcementOf,
  ENFORCEMENTS,
  evidenceText,
  isExposed,
  linkTo,
  REACHES,
  reachOf,
  timeLeft,
  toolsByRepository,
  undeclaredOf,
  waivedSubject,
} from '../questions.js';
import { bar, swatch } from './chart.js';
import { type Child, element, linked } from './element.js';
import type { Column } from './table.js';

function flagged(text: string, isConcern: boolean): Child {
  return isConcern ? element('strong', { className: 'concern' }, text) : text;
}

function small(...children: readonly Child[]): Child {
  return element('small', {}, ...children);
}

export function repositoryColumns(inventory: Inventory, pick: (repository: string) => void): Column<RepositoryRow>[] {
  const toolsOf = ({ repository }: RepositoryRow): readonly ToolRow[] =>
    toolsByRepository(inventory).get(repository) ?? [];
  const most = inventory.repositories.reduce((largest, row) => Math.max(largest, toolsOf(row).length), 1);
  const waivers = groupBy(inventory.waivers, ({ repository }) => repository);
  // Nothing is known of an unchecked one, which is not the same as none.
  const count = (title: string, key: (row: RepositoryRow) => number): Column<RepositoryRow> => ({
    title,
    key,
    cell: (row) => (row.status === 'unchecked' && key(row) === 0 ? '?' : String(key(row))),
  });
  return [
    {
      title: 'Repository',
      key: ({ repository }) => repository,
      cell: ({ repository }) => element('button', { className: 'link', onclick: () => pick(repository) }, repository),
    },
    {
      title: 'Tools by effect and enforcement',
      key: (row) => toolsOf(row).length,
      cell: (row) => bar(toolsOf(row), most),
    },
    count('Tools', (row) => toolsOf(row).length),
    count('Delete or send, unenforced', (row) => toolsOf(row).filter(isExposed).length),
    count('Baselined', ({ baselined }) => baselined),
    count('Waivers', ({ repository }) => waivers.get(repository)?.length ?? 0),
    { title: 'Check', key: ({ status }) => status, cell: ({ status }) => flagged(status, status !== 'passed') },
  ];
}

export function toolColumns(inventory: Inventory): Column<ToolRow>[] {
  const placed = ({ repository }: ToolRow, place: Place | null): Child =>
    place !== null && small(linked(`${place.file}:${place.line}`, linkTo(inventory, repository, place)));
  const findingsOf = (tool: ToolRow): string[] =>
    (['errors', 'waived', 'baselined'] as const).flatMap((kind) =>
      tool[kind].map((rule) => `${kind === 'errors' ? 'error' : kind}: ${rule}`),
    );
  return [
    {
      title: 'Tool',
      key: ({ name }) => name,
      cell: (tool) => [element('code', {}, tool.name), placed(tool, tool.source)],
    },
    {
      title: 'Repository',
      key: ({ repository }) => repository,
      cell: ({ repository, server }) => [repository, server !== '.' && small(server)],
    },
    {
      title: 'Worst effect',
      key: (tool) => -REACHES.indexOf(reachOf(tool)) * ENFORCEMENTS.length - ENFORCEMENTS.indexOf(enforcementOf(tool)),
      cell: (tool) =>
        element('span', { className: 'whole' }, swatch(reachOf(tool), enforcementOf(tool)), reachOf(tool)),
    },
    {
      title: 'Declared',
      key: ({ effects }) => effects.join(),
      cell: (tool) => [
        [...tool.effects, ...(tool.sensitivity === null ? [] : [tool.sensitivity])].join(', ') ||
          (tool.contract ? 'no effect' : 'no contract'),
        placed(tool, tool.contract),
      ],
    },
    {
      title: 'Handler shows',
      key: evidenceText,
      cell: (tool) => flagged(evidenceText(tool), undeclaredOf(tool).length > 0),
    },
    {
      title: 'What stops it',
      key: enforcementOf,
      cell: (tool) => [
        flagged(enforcementOf(tool), isExposed(tool)),
        ...tool.claims.map((claim) => small(element('code', {}, claim))),
      ],
    },
    {
      title: 'Findings',
      key: (tool) => findingsOf(tool).length,
      cell: (tool) => findingsOf(tool).map((text) => small(text)),
    },
  ];
}

export function waiverColumns(inventory: Inventory, today: string): Column<WaiverRow>[] {
  return [
    {
      title: 'Expires',
      key: ({ expires }) => expires,
      cell: (waiver) =>
        element(
          'span',
          { className: 'whole' },
          `${waiver.expires} · `,
          flagged(timeLeft(waiver, today), endsSoon(waiver, today)),
        ),
    },
    { title: 'Repository', key: ({ repository }) => repository },
    {
      title: 'Subject',
      key: waivedSubject,
      cell: (waiver) =>
        element('code', {}, linked(waivedSubject(waiver), linkTo(inventory, waiver.repository, waiver.source))),
    },
    { title: 'Rule', key: ({ rule }) => rule },
    { title: 'Owner', key: ({ owner }) => owner },
    { title: 'Reason', key: ({ reason }) => reason },
  ];
}
