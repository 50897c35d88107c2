// Where what a contract declares and a served schema differ. The table in docs/language.md says what matches.
// Where the server says nothing (no type, or an object without properties), a JSON contract only narrows it.
import { groupBy } from '../model/collections.js';
import type { Json } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { type Field, membersOf, type Type, unionOf } from '../model/type.js';
import { code } from '../model/wording.js';
import {
  type Declared,
  type DeclaredField,
  isField,
  isType,
  kindOfMember,
  kindOfVariant,
  kindsOf,
  valuesOf,
} from './declared.js';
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
): Difference[] {
  return new Comparer(documents).run((comparer) => comparer.fields(fields, served, ''));
}

export function compareType(type: Type, shape: Shape, field: Field, name: string, documents: Documents): Difference[] {
  return new Comparer(documents).run((comparer) => comparer.add({ declared: type, shape, field, name }));
}

interface Pair {
  readonly declared: Declared;
  readonly shape: Shape;
  /** The contract's nearest field. */
  readonly field: Field;
  readonly name: string;
  /** What a difference shows, where this pair is only some members of a union. */
  readonly whole?: { readonly type: Type; readonly shape: Shape };
  /** Inside a JSON contract: the pairs that have been met, since either side can be recursive. */
  readonly met?: { readonly pairs: Map<Json, Set<Json>>; readonly root: Pick<Pair, 'name' | 'shape'>; count: number };
}

class Comparer {
  readonly #found: Difference[] = [];
  readonly #pairs: Pair[] = [];

  constructor(private readonly documents: Documents) {}

  /** Outer parts come first, so that one which is reached twice is told under its shortest name. */
  run(start: (comparer: this) => void): Difference[] {
    start(this);
    for (const pair of this.#pairs) this.#compare(pair);
    return this.#found;
  }

  add(pair: Pair): void {
    const { declared, shape, met } = pair;
    if (met && !isType(declared)) {
      const partners = met.pairs.get(declared.schema) ?? new Set();
      if (partners.has(shape.schema)) return;
      met.pairs.set(declared.schema, partners.add(shape.schema));
      if (++met.count === LIMITS.expandedSize) this.#inDocument({ ...pair, ...met.root }, 'is too large to compare');
      if (met.count >= LIMITS.expandedSize) return;
    }
    this.#pairs.push(pair);
  }

  fields(fields: readonly DeclaredField[], served: readonly ServedField[], prefix: string, outer?: Pair): void {
    const unmatched = new Map(served.map((field) => [field.name, field]));
    const met = outer?.met;
    for (const own of fields) {
      const [name, other, field] = [prefix + own.name, unmatched.get(own.name), isField(own) ? own : outer!.field];
      unmatched.delete(own.name);
      if (!other || own.optional !== other.optional) {
        const side = other && own.optional ? ON_THE_SERVER : IN_THE_DOCUMENT;
        if (met)
          this.#inDocument({ field, name, shape: other ?? outer.shape }, `is ${other ? 'required ' : ''}${side}`);
        else if (other) this.#found.push({ kind: 'optional', name, field, served: other });
        else this.#found.push({ kind: 'unserved', name, field, siblings: served });
      }
      if (other && !isSameScalar(own.type, other)) this.add({ declared: own.type, shape: other, field, name, met });
    }
    for (const other of unmatched.values()) {
      const name = prefix + other.name;
      if (met) this.#inDocument({ field: outer.field, name, shape: other }, `is ${ON_THE_SERVER}`);
      else this.#found.push({ kind: 'undeclared', name, served: other, declared: fields as readonly Field[] });
    }
  }

  #inDocument({ field, name, shape }: Pick<Pair, 'field' | 'name' | 'shape'>, fault: string): void {
    this.#found.push({ kind: 'document', field, name, shape, fault });
  }

  /** `fault` is the wording for a JSON contract. */
  #differs(pair: Pair, kind: 'type' | 'nullable', fault = ''): void {
    const { declared, shape, field, name, whole } = pair;
    if (isType(declared)) this.#found.push({ kind, name, field, type: declared, shape, ...whole });
    else this.#inDocument(pair, fault);
  }

  #compare(pair: Pair): void {
    const { declared, shape, field, name, met, whole } = pair;
    const [ours, served] = [kindsOf(declared), groupBy(shape.variants(), kindOfVariant)];
    if (isType(declared) && ours.has('json')) return this.#withDocuments(pair, declared);
    if (met && (ours.has('any') || served.has('any'))) return;
    if (served.has('any')) return this.#differs(pair, 'type');

    // A contract's `null` is a difference of its own.
    const [ourKinds, servedKinds] = [ours, served].map((kinds) =>
      [...kinds.keys()]
        .filter((kind) => met ?? kind !== 'null')
        .toSorted()
        .join(' | '),
    );
    if (ourKinds !== servedKinds)
      this.#differs(
        pair,
        'type',
        `is ${code(ourKinds!)} in the JSON contract, but ${code(servedKinds!)} on the server`,
      );
    if (!met && ours.has('null') !== served.has('null')) this.#differs(pair, 'nullable');
    if (ourKinds !== servedKinds) return;

    for (const [kind, { values, element, objects }] of ours) {
      const variants = served.get(kind) ?? [];
      if (element) this.add({ declared: element, shape: itemsOfVariants(shape, variants), field, name, met, whole });
      else if (objects) this.#objects(pair, objects, variants);
      else if (values && kind !== 'null' && !isSameSet(values, valuesOf(variants)))
        this.#differs(pair, 'type', 'has other values in the JSON contract than on the server');
    }
  }

  /** Several declared objects must pair off with the served ones. */
  #objects(pair: Pair, objects: readonly (readonly DeclaredField[])[], variants: readonly Variant[]): void {
    const compare = (comparer: Comparer, fields: readonly DeclaredField[], among: readonly Variant[]): void => {
      const served = fieldsOfVariants(among);
      if (fields.length > 0 && (served.length > 0 || !pair.met))
        comparer.fields(fields, served, pair.name && `${pair.name}.`, pair);
    };
    if (objects.length === 1) return compare(this, objects[0]!, variants);
    const matches = objects.map((fields) =>
      variants.map(
        (variant) => new Comparer(this.documents).run((inner) => compare(inner, fields, [variant])).length === 0,
      ),
    );
    const pairOff =
      matches.every((row) => row.includes(true)) && variants.every((_, index) => matches.some((row) => row[index]));
    if (!pairOff) this.#differs(pair, 'type');
  }

  /** In a union such as `json("ticket") | null`, the other members take the served kinds that they declare. */
  #withDocuments({ shape, field, name, whole }: Pair, type: Type): void {
    const members = membersOf(type);
    const shapes = members.flatMap((member) =>
      member.kind === 'json' ? [member.contract === undefined ? undefined : this.documents(member.contract)] : [],
    );
    if (!shapes.every((each) => each !== undefined) || shape.variants().some((variant) => variant.type === 'any'))
      return;
    const [document, others] = [eitherOf(shapes), unionOf(members.filter(({ kind }) => kind !== 'json'))];
    const [documentKinds, otherKinds] = [kindsOf(document), kindsOf(others)];
    const part = (test: (kind: string) => boolean): Shape => ({
      ...shape,
      variants: () => shape.variants().filter((variant) => test(kindOfVariant(variant))),
    });
    const root = { name, shape: part((kind) => documentKinds.has(kind) || !otherKinds.has(kind)) };
    this.add({ declared: document, ...root, field, met: { pairs: new Map(), root, count: 0 } });
    this.add({
      declared: others,
      shape: part((kind) => otherKinds.has(kind)),
      field,
      name,
      whole: whole ?? { type, shape },
    });
  }
}

const SCALARS = new Set<Type['kind']>(['string', 'int', 'number', 'boolean']);
const IN_THE_DOCUMENT = 'in the JSON contract, but not on the server';
const ON_THE_SERVER = 'on the server, but not in the JSON contract';

/** As most parameters are. */
function isSameScalar(declared: Declared, shape: Shape): boolean {
  if (!isType(declared) || !SCALARS.has(declared.kind)) return false;
  const variants = shape.variants();
  return variants.length === 1 && kindOfVariant(variants[0]!) === kindOfMember(declared);
}

function isSameSet(ours: ReadonlySet<Json>, served: ReadonlySet<Json> | undefined): boolean {
  return served?.size === ours.size && [...served].every((value) => ours.has(value));
}
