// Where a contract's types and a served schema differ. The table in docs/language.md says what matches.
import { groupBy } from '../model/collections.js';
import type { Json } from '../model/json.js';
import { type Field, isNullable, membersOf, type Type, unionOf } from '../model/type.js';
import { fieldsOfVariants, itemsOfVariants, type ServedField, type Shape, type Variant } from './shape.js';

/** `name` is dotted. Inside a list, `type` and `shape` are the element's, while `field` is the list. */
export type Difference = { readonly name: string } & (
  | { readonly kind: 'undeclared'; readonly served: ServedField }
  | { readonly kind: 'unserved'; readonly field: Field; readonly siblings: readonly ServedField[] }
  | { readonly kind: 'optional'; readonly field: Field; readonly served: ServedField }
  | { readonly kind: 'type' | 'nullable'; readonly field: Field; readonly type: Type; readonly shape: Shape }
);

export function compareFields(fields: readonly Field[], served: readonly ServedField[], prefix = ''): Difference[] {
  const unmatched = new Map(served.map((field) => [field.name, field]));
  const differences: Difference[] = [];
  for (const field of fields) {
    const name = prefix + field.name;
    const other = unmatched.get(field.name);
    unmatched.delete(field.name);
    if (!other) {
      differences.push({ kind: 'unserved', name, field, siblings: served });
      continue;
    }
    if (field.optional !== other.optional) differences.push({ kind: 'optional', name, field, served: other });
    differences.push(...compareType(field.type, other, field, name));
  }
  for (const other of unmatched.values())
    differences.push({ kind: 'undeclared', name: prefix + other.name, served: other });
  return differences;
}

function kindOfMember(type: Type): string {
  if (type.kind === 'literal') return typeof type.value;
  return type.kind === 'int' ? 'number' : type.kind === 'list' ? 'array' : type.kind;
}

function kindOfVariant({ type }: Variant): string {
  return type === 'integer' ? 'number' : type;
}

export function compareType(type: Type, shape: Shape, field: Field, name: string): Difference[] {
  const declared = groupBy(membersOf(type), kindOfMember);
  if (declared.has('json')) return [];
  const served = groupBy(shape.variants(), kindOfVariant);
  const differs = (kind: 'type' | 'nullable'): Difference[] => [{ kind, name, field, type, shape }];
  if (served.has('any')) return differs('type');

  const differences = isNullable(type) === served.has('null') ? [] : differs('nullable');
  declared.delete('null');
  served.delete('null');
  if (declared.size !== served.size || [...declared.keys()].some((kind) => !served.has(kind)))
    return [...differs('type'), ...differences];

  for (const [kind, members] of declared) {
    const variants = served.get(kind)!;
    if (kind === 'array') {
      const element = unionOf(members.flatMap((member) => (member.kind === 'list' ? [member.element] : [])));
      differences.push(...compareType(element, itemsOfVariants(shape, variants), field, name));
    } else if (kind === 'object') {
      differences.push(...(compareObjects(members, variants, name) ?? differs('type')));
    } else if (!literalsMatch(members, variants)) {
      differences.push(...differs('type'));
    }
  }
  return differences;
}

function literalsMatch(members: readonly Type[], variants: readonly Variant[]): boolean {
  const literals = new Set<Json>();
  for (const member of members) {
    if (member.kind !== 'literal') return true;
    literals.add(member.value);
  }
  if (variants.some(({ values }) => !values)) return false;
  const values = new Set(variants.flatMap((variant) => variant.values!));
  return values.size === literals.size && [...values].every((value) => literals.has(value));
}

/** Undefined when several declared objects do not pair off with the served ones. */
function compareObjects(
  members: readonly Type[],
  variants: readonly Variant[],
  name: string,
): Difference[] | undefined {
  const compare = (member: Type, among: readonly Variant[]): Difference[] =>
    member.kind === 'object' && member.fields.length > 0
      ? compareFields(member.fields, fieldsOfVariants(among), name && `${name}.`)
      : [];
  if (members.length === 1) return compare(members[0]!, variants);
  const matches = members.map((member) => variants.map((variant) => compare(member, [variant]).length === 0));
  const pairOff =
    matches.every((row) => row.includes(true)) && variants.every((_, index) => matches.some((row) => row[index]));
  return pairOff ? [] : undefined;
}
