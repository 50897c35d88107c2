import type { Span } from '../../../model/source.js';
import { declaredIn } from '../evaluator/attributes.js';
import {
  copyOf,
  dictOf,
  emptyDict,
  field,
  fromJson,
  isEnum,
  membersOf,
  put,
  update,
  withFields,
} from '../evaluator/containers.js';
import type { Machine } from '../evaluator/machine.js';
import { cleanDocstring } from '../evaluator/strings.js';
import {
  type Class,
  constant,
  type Dict,
  hashOf,
  isNone,
  list,
  quote,
  type Scope,
  shortName,
  stringOf,
  unknown,
  type Unknown,
  unlessNone,
  type Value,
  whyUnknown,
} from '../evaluator/values.js';
import { membersOfUnion, optionsFrom, unwrap } from './annotations.js';
import { withOptions } from './keywords.js';
import { modelSchema } from './models.js';
import { PLAIN_TYPES } from './plain-types.js';

const ARRAY = /^(builtins\.list|typing\.(List|Sequence|MutableSequence|Iterable)|pydantic\.conlist\(\))$/;
const SET = /^(builtins\.(frozen)?set|typing\.(Frozen|Abstract)?Set)$/;
const TUPLE = /^(builtins\.tuple|typing\.Tuple)$/;
export const MAP = /^(builtins\.dict|typing\.(Dict|Mapping|MutableMapping))$/;

export interface Style {
  /** `fastmcp` drops titles, and writes definitions in place unless one refers to itself. */
  readonly compact: boolean;
  /** For what is sent, where pydantic lets a model differ from what is received. */
  readonly serializing?: boolean;
}

/** Makes one schema as pydantic would. Schemas are dicts, since the checked code may go on to change them. */
export class Generator {
  /** Set once a type has had no known schema. */
  unsupported: Unknown | undefined;
  readonly #names = new Map<Class, string>();
  readonly #definitions = new Map<string, Value>();
  readonly #open = new Set<Class>();
  readonly #recursive = new Set<string>();
  /** Schemas that stand for a class, and so take no title from their field. */
  readonly #ofClasses = new WeakSet<Value>();

  private constructor(
    readonly m: Machine,
    readonly style: Style,
    private readonly inlines: boolean,
  ) {}

  /** The root that `build` gives, with the definitions that it refers to. */
  static document(m: Machine, style: Style, build: (generator: Generator) => Value): Value {
    let generator = new Generator(m, style, style.compact);
    let root = build(generator);
    if (generator.inlines && generator.#recursive.size > 0) root = build((generator = new Generator(m, style, false)));
    if (root.kind !== 'dict' || generator.#definitions.size === 0) return root;
    const definitions = emptyDict(root.at);
    for (const [name, schema] of generator.#definitions) put(m, definitions, constant(name, schema.at), schema);
    return withFields(copyOf(m, root), { $defs: definitions }, root.at);
  }

  /** As the root of a document, where a class is written in place unless it refers to itself. */
  root(type: Value, scope: Scope, at: Span): Value {
    const schema = this.schema(type, scope, at);
    const name = stringOf(field(schema, '$ref'))?.split('/').at(-1) ?? '';
    const definition = this.#definitions.get(name);
    if (!definition || (this.#recursive.has(name) && !this.style.compact)) return schema;
    if (!this.#recursive.has(name)) this.#definitions.delete(name);
    return definition;
  }

  /** `at` is where the type is used: an alias may be written far away. */
  schema(written: Value, scope: Scope, at: Span): Value {
    return this.m.nested(at, () => {
      const { type, metadata } = unwrap(this.m, written, scope);
      const isConstrained = /^pydantic\.con[a-z]+\(\)$/.test(shortName(type));
      const options = optionsFrom(isConstrained ? [type, ...metadata] : metadata);
      if (!(options instanceof Map)) return this.giveUp(options);
      const bare = this.#bare(type, scope, at);
      const schema = withOptions(this.m, bare, options, !this.style.compact);
      if (this.#ofClasses.has(bare)) this.#ofClasses.add(schema);
      return schema;
    });
  }

  isOfClass(schema: Value): boolean {
    return this.#ofClasses.has(schema);
  }

  giveUp(why: Unknown): Unknown {
    this.unsupported ??= why;
    return why;
  }

  #bare(type: Value, scope: Scope, at: Span): Value {
    if (isNone(type)) return dictOf({ type: 'null' }, at);
    if (type.kind === 'class') return this.#reference(type, scope, at);
    const name = shortName(type);
    const plain = PLAIN_TYPES.get(name);
    if (plain) return fromJson(plain, at);
    const args = type.kind === 'generic' ? type.args : type.kind === 'external' ? (type.args?.positional ?? []) : [];
    const part = (inner: Value | undefined): Value => (inner ? this.schema(inner, scope, at) : emptyDict(at));
    if (type.kind === 'generic' && /^typing\.(Union|Optional)$/.test(name)) return this.#union(type, scope, at);
    if (name === 'typing.Literal') return enumeration(this.#literals(args), at, true);
    const isOpenTuple = TUPLE.test(name) && (args.length === 0 || shortName(args[1]) === 'builtins.Ellipsis');
    if (ARRAY.test(name) || SET.test(name) || isOpenTuple) {
      return dictOf({ type: 'array', items: part(args[0]), uniqueItems: SET.test(name) || undefined }, at);
    }
    if (TUPLE.test(name)) {
      const { length } = args;
      return dictOf({ type: 'array', prefixItems: list(args.map(part), at), minItems: length, maxItems: length }, at);
    }
    if (MAP.test(name)) {
      const values = part(args[1]);
      const isAny = values.kind === 'dict' && values.values.size === 0;
      const hasPlainKeys = !args[0] || /^(builtins\.(str|int)|typing\.Any)$/.test(shortName(args[0]));
      const propertyNames = hasPlainKeys
        ? undefined
        : unknown(at, `the schema of the keys of ${quote(at)} is not read`);
      return dictOf({ type: 'object', additionalProperties: isAny || values, propertyNames }, at);
    }
    if (name === 'decimal.Decimal' && !this.style.serializing) {
      const pattern = unknown(at, "a decimal's pattern depends on pydantic's version");
      return dictOf({ anyOf: list([dictOf({ type: 'number' }, at), dictOf({ type: 'string', pattern }, at)], at) }, at);
    }
    return this.giveUp(name ? unknown(at, `the schema of ${quote(type.at)} is not known`) : whyUnknown(type));
  }

  #literals(args: readonly Value[]): Value[] {
    return args.flatMap((item) => {
      const isNested = item.kind === 'generic' && shortName(item) === 'typing.Literal';
      const parts = item.kind === 'list' ? item.items : isNested ? item.args : undefined;
      return parts ? this.m.nested(item.at, () => this.#literals(parts)) : [item];
    });
  }

  #union(type: Value, scope: Scope, at: Span): Value {
    const members = membersOfUnion(this.m, type, scope);
    const schemas = distinct(members.filter((member) => !isNone(member))).map((member) =>
      this.schema(member, scope, at),
    );
    const choices = schemas.flatMap((schema) => {
      const inner = schema.kind === 'dict' && schema.values.size === 1 ? field(schema, 'anyOf') : undefined;
      return inner?.kind === 'list' ? inner.items : [schema];
    });
    if (members.some(isNone) && !choices.some((choice) => stringOf(field(choice, 'type')) === 'null')) {
      choices.push(dictOf({ type: 'null' }, at));
    }
    const union = choices.length === 1 ? choices[0]! : dictOf({ anyOf: list(choices, at) }, at);
    if (schemas.length === 1 && this.#ofClasses.has(schemas[0]!)) this.#ofClasses.add(union);
    return union;
  }

  #reference(type: Class, scope: Scope, at: Span): Value {
    if (this.#open.has(type)) this.#recursive.add(type.name);
    if (this.inlines) return this.#open.has(type) ? emptyDict(at) : this.#definition(type, scope);
    if (!this.#names.has(type)) {
      const isTaken = [...this.#names.values()].includes(type.name);
      const name = isTaken ? `${type.name}${this.#names.size}` : type.name;
      this.#names.set(type, name);
      this.#definitions.set(name, this.#definition(type, scope));
    }
    const reference = dictOf({ $ref: `#/$defs/${this.#names.get(type)}` }, at);
    this.#ofClasses.add(reference);
    return reference;
  }

  #definition(type: Class, scope: Scope): Value {
    const hasHook = ['json', 'core'].some((kind) => declaredIn(type.lineage, `__get_pydantic_${kind}_schema__`));
    const hidden = type.lineage.find((ancestor) => ancestor.hidden)?.hidden;
    if (hidden ?? hasHook) return this.giveUp(hidden ?? unknown(type.at, `${quote(type.at)} makes its own schema`));
    this.#open.add(type);
    const schema = isEnum(type) ? enumeration(membersOf(type), type.at, false) : modelSchema(this, type, scope);
    this.#open.delete(type);
    if (schema.kind !== 'dict') return schema;
    const doc = unlessNone(type.attributes.get('__doc__'));
    const title = this.style.compact ? undefined : type.name;
    return update(this.m, dictOf({ title, description: doc && cleanDocstring(doc) }, type.at), schema);
  }
}

function distinct(values: readonly Value[]): Value[] {
  return [...new Map(values.map((value) => [hashOf(value) ?? value, value])).values()];
}

function enumeration(members: readonly Value[], at: Span, isLiteral: boolean): Dict {
  const items = distinct(members);
  const types = new Set(items.map((item) => (item.kind === 'constant' ? typeOf(item.value) : undefined)));
  const strange = items.find((item) => item.kind !== 'constant');
  const type = strange ? whyUnknown(strange) : types.size === 1 ? [...types][0] : undefined;
  const isSingle = isLiteral && items.length === 1 && !strange;
  return dictOf(isSingle ? { const: items[0], type } : { enum: list(items, at), type }, at);
}

function typeOf(value: unknown): string {
  return value === null ? 'null' : Number.isInteger(value) ? 'integer' : typeof value;
}
