import { compareText } from '../../model/collections.js';
import { withCommas } from '../../model/wording.js';
import { type Child, element } from './element.js';

export interface Column<Row> {
  readonly title: string;
  /** Text sorts upwards at first, and numbers downwards. */
  readonly key: (row: Row) => string | number;
  /** By default, the key. */
  readonly cell?: (row: Row) => Child | readonly Child[];
}

/** Only one page of rows is in the document, so neither drawing nor the way through it by Tab grows with the data. */
export class Table<Row> {
  readonly node: HTMLElement;
  readonly #body = element('tbody');
  readonly #status = element('span', { role: 'status' });
  readonly #heads: readonly HTMLElement[];
  readonly #previous = element('button', { onclick: () => this.#turnTo(this.#first - this.size) }, 'Previous');
  readonly #next = element('button', { onclick: () => this.#turnTo(this.#first + this.size) }, 'Next');
  #rows: readonly Row[] = [];
  #first = 0;
  #sorted: number;
  #isReversed = false;

  constructor(
    name: string,
    private readonly columns: readonly Column<Row>[],
    private readonly size: number,
    sortedBy: string,
  ) {
    this.#sorted = columns.findIndex(({ title }) => title === sortedBy);
    this.#heads = columns.map(({ title }, index) =>
      element('th', { scope: 'col' }, element('button', { onclick: () => this.#sortBy(index) }, title)),
    );
    const table = element(
      'table',
      { ariaLabel: name },
      element('thead', {}, element('tr', {}, ...this.#heads)),
      this.#body,
    );
    const pager = element('nav', { ariaLabel: `Pages of ${name}` }, this.#status, this.#previous, this.#next);
    this.node = element('div', { className: 'table' }, pager, element('div', { className: 'scroll' }, table));
  }

  show(rows: readonly Row[]): void {
    const { key } = this.columns[this.#sorted]!;
    const keyed = rows.map((row) => ({ row, value: key(row) }));
    const sign = this.#isReversed ? -1 : 1;
    this.#rows = keyed.sort((a, b) => sign * orderOf(a.value, b.value)).map(({ row }) => row);
    const isDescending = (typeof keyed[0]?.value === 'number') !== this.#isReversed;
    for (const [index, head] of this.#heads.entries())
      head.ariaSort = index === this.#sorted ? (isDescending ? 'descending' : 'ascending') : null;
    this.#turnTo(0);
  }

  #sortBy(column: number): void {
    this.#isReversed = column === this.#sorted && !this.#isReversed;
    this.#sorted = column;
    this.show(this.#rows);
  }

  #turnTo(first: number): void {
    const { length } = this.#rows;
    if (first !== 0 && (first < 0 || first >= length)) return;
    this.#first = first;
    const shown = this.#rows.slice(first, first + this.size);
    this.#body.replaceChildren(
      ...shown.map((row) => element('tr', {}, ...this.columns.map((column) => cellOf(column, row)))),
    );
    const last = first + shown.length;
    this.#status.textContent =
      length === 0 ? 'None' : `${withCommas(first + 1)}–${withCommas(last)} of ${withCommas(length)}`;
    this.#previous.hidden = this.#next.hidden = length <= this.size;
    // A button that is really disabled would drop the keyboard's focus.
    this.#previous.ariaDisabled = String(first === 0);
    this.#next.ariaDisabled = String(last === length);
  }
}

function orderOf(a: string | number, b: string | number): number {
  return typeof a === 'number' ? Number(b) - a : compareText(a.toLowerCase(), String(b).toLowerCase());
}

function cellOf<Row>({ key, cell }: Column<Row>, row: Row): HTMLElement {
  const value = key(row);
  return element('td', {}, ...[cell ? cell(row) : typeof value === 'number' ? withCommas(value) : value].flat());
}
