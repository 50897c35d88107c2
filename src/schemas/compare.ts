// Where a contract's types and a served schema differ. The table in docs/language.md says what matches.
import { groupBy } from '../model/collections.js';
import type { Json } from '../model/json.js';
import { type Field, isNullable, membersOf, type Type, unionOf } from '../model/type.js';
import { compareDocument, kindOfVariant, servesExactly } from './compare-document.js';
import { eitherOf, fieldsOfVariants, itemsOfVariants, type ServedField, type Shape, type Variant } from './shape.js';

/** `name` is dotted. Inside a list, `type` and `shape` are the element's, while `field` is the list. */
export type Difference = { readonly name: string } & (
  | { readonly kind: 'undeclared'; readonly served: ServedField; readonly declared: readonly Field[] }
  | { readonly kind: 'unserved'; readonly field: Field; readonly siblings: readonly ServedField[] }
  | { readonly kind: 'optional'; readonly field: Field; readonly served: ServedField }
  | { readonly kind: 'type' | 'nullable'; readonly field: Field; readonly type: Type; readonly shape: Shape }
  | { readonly kind: 'document'; readonly field: Field; readonly fault: string; readonly shape: Shape }
);

/** The shape behind `json("name")`, if there is one. */
export type Documents = (name: string) => Shape | undefined;

export function compareFields(
  fields: readonly Field[],
  served: readonly ServedField[],
  documents: Documents,
  prefix = '',
): Difference[] {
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
    differences.push(...compareType(field.type, other, field, name, documents));
  }
  for (const other of unmatched.values())
    differences.push({ kind: 'undeclared', name: prefix + other.name, served: other, declared: fields });
  return differences;
}

function kindOfMember(type: Type): string {
  if (type.kind === 'literal') return typeof type.value;
  return type.kind === 'int' ? 'number' : type.kind === 'list' ? 'array' : type.kind;
}

export function compareType(type: Type, shape: Shape, field: Field, name: string, documents: Documents): Difference[] {
  const declared = groupBy(membersOf(type), kindOfMember);
  if (declared.has('json')) return compareWithDocuments(type, shape, field, name, documents);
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
      differences.push(...compareType(element, itemsOfVariants(shape, variants), field, name, documents));
    } else if (kind === 'object') {
      differences.push(...(compareObjects(members, variants, name, documents) ?? differs('type')));
    } else if (!literalsMatch(members, variants)) {
      differences.push(...differs('type'));
    }
  }
  return differences;
}

/** In a union such as `json("ticket") | null`, the other members take the served kinds that they declare. */
function compareWithDocuments(
  type: Type,
  shape: Shape,
  field: Field,
  name: string,
  documents: Documents,
): Difference[] {
  const members = membersOf(type);
  const shapes = members.flatMap((member) =>
    member.kind === 'json' ? [member.contract === undefined ? undefined : documents(member.contract)] : [],
  );
  if (!shapes.every((each) => each !== undefined) || shape.variants().some((variant) => variant.type === 'any'))
    return [];
  const document = eitherOf(shapes);
  const others = members.filter(({ kind }) => kind !== 'json');
  const [documentKinds, otherKinds] = [
    new Set(document.variants().map(kindOfVariant)),
    new Set(others.map(kindOfMember)),
  ];
  const served = (test: (kind: string) => boolean): Shape => ({
    ...shape,
    variants: () => shape.variants().filter((variant) => test(kindOfVariant(variant))),
  });
  const mismatches = compareDocument(
    document,
    served((kind) => documentKinds.has(kind) || !otherKinds.has(kind)),
    name,
  );
  const rest = compareType(
    unionOf(others),
    served((kind) => otherKinds.has(kind)),
    field,
    name,
    documents,
  );
  return [
    ...mismatches.map((mismatch): Difference => ({ kind: 'document', field, ...mismatch })),
    ...rest.map((difference) =>
      'type' in difference && difference.name === name ? { ...difference, type, shape } : difference,
    ),
  ];
}

function literalsMatch(members: readonly Type[], variants: readonly Variant[]): boolean {
  const literals = new Set<Json>();
  for (const member of members) {
    if (member.kind !== 'literal') return true;
    literals.add(member.value);
  }
  return servesExactly(variants, literals);
}

/** Undefined when several declared objects do not pair off with the served ones. */
function compareObjects(
  members: readonly Type[],
  variants: readonly Variant[],
  name: string,
  documents: Documents,
): Difference[] | undefined {
  const compare = (member: Type, among: readonly Variant[]): Difference[] =>
    member.kind === 'object' && member.fields.length > 0
      ? compareFields(member.fields, fieldsOfVariants(among), documents, name && `${name}.`)
      : [];
  if (members.length === 1) return compare(members[0]!, variants);
  const matches = members.map((member) => variants.map((variant) => compare(member, [variant]).length === 0));
  const pairOff =
    matches.every((row) => row.includes(true)) && variants.every((_, index) => matches.some((row) => row[index]));
  return pairOff ? [] : undefined;
}
