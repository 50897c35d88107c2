// The script of the inventory's page. `npm run generate` bundles it into ../generated/page.ts.
import { memoised } from '../../model/collections.js';
import { withCommas } from '../../model/wording.js';
import type { Inventory, ToolRow, WaiverRow } from '../inventory.js';
import {
  canDeleteOrSend,
  enforcementOf,
  ENFORCEMENTS,
  has,
  REACHES,
  totalsOf,
  undeclaredOf,
  waivedSubject,
} from '../questions.js';
import { legend } from './chart.js';
import { repositoryColumns, toolColumns, waiverColumns } from './columns.js';
import { type Child, element, select } from './element.js';
import { Table } from './table.js';

type Choice = readonly [label: string, admits: (tool: ToolRow) => boolean];

const EFFECT_CHOICES: readonly Choice[] = [
  ['any', () => true],
  ['can delete or send', canDeleteOrSend],
  ['more than declared', (tool) => undeclaredOf(tool).length > 0],
  ...REACHES.map((reach): Choice => [reach, (tool) => has(tool, reach)]),
];
const ENFORCEMENT_CHOICES: readonly Choice[] = [
  ['any', () => true],
  ['absent or not enforced', (tool) => enforcementOf(tool) !== 'enforced'],
  ...ENFORCEMENTS.map((kind): Choice => [kind, (tool) => enforcementOf(tool) === kind]),
];

const { inventory, today } = JSON.parse(document.querySelector('#data')!.textContent) as {
  readonly inventory: Inventory;
  readonly today: string;
};
const names = inventory.repositories.map(({ repository }) => repository);
const gaps = inventory.repositories.flatMap(({ repository, gaps: all }) => all.map((why) => ({ repository, why })));

const search = element('input', { type: 'search', placeholder: 'Name, rule, owner…', autocomplete: 'off' });
const home = select(['all', ...names]);
const effect = select(EFFECT_CHOICES.map(([label]) => label));
const enforcement = select(ENFORCEMENT_CHOICES.map(([label]) => label));

const gapTable = new Table<(typeof gaps)[number]>(
  'gaps',
  [
    { title: 'Repository', key: ({ repository }) => repository },
    { title: 'Why', key: ({ why }) => why.replaceAll('`', '') },
  ],
  5,
  'Repository',
);
const repositoryTable = new Table('repositories', repositoryColumns(inventory, pick), 10, 'Delete or send, unenforced');
const toolTable = new Table('tools', toolColumns(inventory), 25, 'Worst effect');
const waiverTable = new Table('waivers', waiverColumns(inventory, today), 25, 'Expires');

const wordsOf = memoised((row: ToolRow | WaiverRow): string => {
  const words =
    'rule' in row
      ? [waivedSubject(row), row.rule, row.owner, row.reason]
      : [row.name, row.server, row.sensitivity, row.claims, row.errors, row.waived, row.baselined];
  return [row.repository, ...words].flat().join(' ').toLowerCase();
});

function filter(): void {
  const terms = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const repository = names[home.selectedIndex - 1];
  const isSought = (row: ToolRow | WaiverRow): boolean =>
    (repository === undefined || row.repository === repository) && terms.every((term) => wordsOf(row).includes(term));
  const [, hasEffect] = EFFECT_CHOICES[effect.selectedIndex]!;
  const [, hasEnforcement] = ENFORCEMENT_CHOICES[enforcement.selectedIndex]!;
  toolTable.show(inventory.tools.filter((tool) => hasEffect(tool) && hasEnforcement(tool) && isSought(tool)));
  waiverTable.show(inventory.waivers.filter(isSought));
}

function pick(repository: string): void {
  home.selectedIndex = names.indexOf(repository) + 1;
  filter();
  home.focus();
  home.closest('section')!.scrollIntoView();
}

function section(title: string, ...children: readonly Child[]): HTMLElement {
  return element('section', { id: title.toLowerCase().replaceAll(' ', '-') }, element('h2', {}, title), ...children);
}

const controls = Object.entries({ Search: search, Repository: home, Effect: effect, Enforcement: enforcement });
const filters = element(
  'div',
  { className: 'filters', role: 'search', oninput: filter },
  ...controls.map(([label, control]) => element('label', {}, label, control)),
);
const sections = [
  ...(gaps.length > 0 ? [section('Not fully checked', gapTable.node)] : []),
  section('Repositories', legend(), repositoryTable.node),
  section('Tools', filters, toolTable.node),
  section('Waivers', element('p', {}, 'The search and the repository above apply here too.'), waiverTable.node),
];
const totals = totalsOf(inventory, today).map(({ label, count, isConcern }) =>
  element(
    'div',
    {},
    element('dt', {}, label),
    element('dd', { className: isConcern && count > 0 ? 'concern' : '' }, withCommas(count)),
  ),
);
const contents = sections.map(({ id, firstChild }) => element('a', { href: `#${id}` }, firstChild!.textContent!));

gapTable.show(gaps);
repositoryTable.show(inventory.repositories);
filter();
document
  .querySelector('main')!
  .append(
    element(
      'header',
      {},
      element('h1', {}, 'MCP tool inventory ', element('small', {}, today)),
      element('nav', { ariaLabel: 'Sections' }, ...contents),
    ),
    element('dl', {}, ...totals),
    ...sections,
  );
