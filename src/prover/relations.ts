// Literals that relate several unknown values, such as a path and a run-time root.
import { memoised } from '../model/collections.js';
import { isList, type Json } from '../model/json.js';
import { type Literal, meets, type Relation } from './atoms.js';
import type { Budget } from './budget.js';
import { apply } from './meaning.js';
import { type Held, isSupplied, type Place, placesIn, read } from './terms.js';
import type { Values } from './values.js';

export type Model = ReadonlyMap<Place, Held>;

export interface Choice extends Values {
  readonly place: Place;
  readonly literals: readonly Literal[];
}

const HOST_VALUES: readonly Json[] = ['/srv/data', ['data.example'], 'data.example', 'https://data.example/', 10];
/** Tried before those, so that a run-time argument looks like what it is used as. */
const HOST_VALUES_BY_USE: Readonly<Record<string, readonly Json[]>> = {
  within: ['/srv/data', '/var/other'],
  'url.starts_with': ['https://data.example', 'http://data.example', 'ftp://data.example'],
  tables: [['notes']],
  forbidden: [['drop']],
};

function hostValuesFor({ operation }: Relation): readonly Json[] {
  const use = operation.kind === 'builtin' ? operation.name : operation.kind === 'member' ? operation.member : '';
  return HOST_VALUES_BY_USE[use] ?? [];
}

/** Values that are likely to stand in some relation to a given one. */
function neighboursOf(value: Held, own: readonly Held[]): Json[] {
  if (typeof value === 'number')
    return [
      value,
      value + 1,
      value - 1,
      value + 2,
      value - 2,
      [value],
      'a'.repeat(Math.min(Math.max(value + 1, 0), 100)),
    ];
  if (isList(value)) return [value, ...value.slice(0, 2).flatMap((item) => neighboursOf(item, own))];
  if (typeof value !== 'string') return value === undefined ? [] : [value];
  const endings = own.filter((text) => typeof text === 'string').map((text) => text.replace(/^.*\//, ''));
  return [
    ...['a', ...endings].map((ending) => `${value}/${ending}`),
    value,
    `a${value}`,
    `https://${value}/`,
    `http://${value}/`,
    `DELETE FROM ${value}`,
    `SELECT * FROM ${value}`,
    [value],
    value.length,
  ];
}

/** Tries each place's values in turn. Undefined if none of their combinations meets the relations. */
export function modelFor(
  choices: readonly Choice[],
  relations: readonly Literal<Relation>[],
  budget: Budget,
): Model | undefined {
  if (choices.some(({ values }) => values.length === 0)) return undefined;
  if (relations.length === 0) return new Map(choices.map(({ place, values }) => [place, values[0]]));
  const involving = memoised((place: Place) =>
    relations.filter(({ terms }) => terms.flatMap(placesIn).includes(place)),
  );
  // Others are fitted to what is most involved, and then to what the host supplies.
  const weightOf = ({ place }: Choice): number => 2 * involving(place).length + Number(isSupplied(place));
  const ordered = choices.toSorted((a, b) => weightOf(b) - weightOf(a));
  const model = new Map<Place, Held>();
  const isMet = ({ operation, terms, isTrue }: Literal<Relation>): boolean => {
    if (!terms.flatMap(placesIn).every((place) => model.has(place))) return true;
    const operands = terms.map((term) => read(term, model));
    const value = operands.includes(undefined) ? undefined : apply(operation, operands as Json[]);
    // A fault makes the atom false, but the host supplies nothing that would cause one.
    return isTrue ? value === true : value === false || (value !== true && !terms.flatMap(placesIn).some(isSupplied));
  };
  const constants = relations.flatMap(({ terms }) =>
    terms.flatMap((term) => (term.kind === 'constant' ? [term.value] : [])),
  );
  const extend = (index: number): boolean => {
    const choice = ordered[index];
    if (!choice) return true;
    const { place, literals, values } = choice;
    // `meets` does not look inside lists or at an object's named fields.
    const isFree = (value: Json): boolean => typeof value !== 'object' || !literals.some(({ kind }) => kind === 'some');
    const later = ordered.slice(index + 1).flatMap((other) => other.values.slice(0, 2));
    const near = [...model.values(), ...constants, ...later].flatMap((value) => neighboursOf(value, values));
    const stock = isSupplied(place) ? [...new Set(involving(place).flatMap(hostValuesFor)), ...HOST_VALUES] : [];
    const related = typeof near[0] === 'number' ? [...near, ...stock] : [...stock, ...near];
    budget.spend(related.length * (1 + literals.length));
    const fitting = related.filter((value) => isFree(value) && meets(literals, place, value));
    const isOrdered = involving(place).some(
      ({ operation, terms, isTrue }) =>
        operation.kind === 'compare' &&
        operation.operator === '<' &&
        terms.includes(place) &&
        (isTrue || isSupplied(place)),
    );
    for (const value of new Set(isSupplied(place) ? [...fitting, ...values] : [...values, ...fitting])) {
      if (isOrdered && typeof value !== 'number') continue;
      budget.spend(1 + relations.length);
      model.set(place, value);
      if (involving(place).every(isMet) && extend(index + 1)) return true;
    }
    model.delete(place);
    return false;
  };
  return extend(0) ? model : undefined;
}
