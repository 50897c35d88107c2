import type { Span } from '../../../model/source.js';
import { blameFor, doubtAbout, each, present } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { isNullish, type Obj, stringOf, type Unknown, unknown, type Value } from '../../machine/values.js';
import { DOUBT, ownClassesOf } from '../values/classes.js';
import { update } from '../values/containers.js';
import { EnumMember, isEnum, membersOf } from '../values/enums.js';
import { Applied, copyOf, dict, field, isTable, nameOf, withFields } from '../values/kit.js';
import { cleanDoc } from '../values/text.js';
import { membersOfUnion, optionsFrom, unwrap } from './annotations.js';
import { asEnforced, withOptions } from './keywords.js';
import { modelSchema } from './models.js';
import { PLAIN_TYPES } from './plain-types.js';

const ARRAY = /^(builtins\.list|typing\.(List|Sequence|MutableSequence|Iterable)|pydantic\.conlist\(\))$/;
const SET = /^(builtins\.(frozen)?set|typing\.(Frozen|Abstract)?Set)$/;
const TUPLE = /^(builtins\.tuple|typing\.Tuple)$/;
export const MAP = /^(builtins\.dict|typing\.(Dict|Mapping|MutableMapping))$/;

export interface Style {
  /** `fastmcp` drops titles, and writes definitions in place unless one refers to itself. */
  readonly isCompact: boolean;
  /** For what is sent, where pydantic lets a model differ from what is received. */
  readonly isSent?: boolean;
}

/** Makes one schema as pydantic would. Schemas are dicts, since the checked code may go on to change them. */
export class Generator {
  /** Set once a type has had no known schema. */
  unsupported: Unknown | undefined;
  /** Schemas that stand for a class, and so take no title from their field. */
  readonly ofClasses = new WeakSet<Value>();
  readonly #names = new Map<Obj, string>();
  readonly #definitions = new Map<string, Value>();
  readonly #open = new Set<Obj>();
  readonly #recursive = new Set<string>();

  private constructor(
    readonly m: Machine,
    readonly style: Style,
    private readonly inlines: boolean,
  ) {}

  /** The root that `build` gives, with the definitions that it refers to. */
  static document(m: Machine, style: Style, build: (generator: Generator) => Value): Value {
    let generator = new Generator(m, style, style.isCompact);
    let root = build(generator);
    if (generator.inlines && generator.#recursive.size > 0) root = build((generator = new Generator(m, style, false)));
    if (!isTable(root) || generator.#definitions.size === 0) return root;
    return withFields(m, copyOf(m, root), { $defs: dict(m, root.at, Object.fromEntries(generator.#definitions)) });
  }

  /** As the root of a document, where a class is written in place unless it refers to itself. */
  root(type: Value, at: Span): Value {
    const schema = this.schema(type, at);
    const name = stringOf(field(schema, '$ref'))?.split('/').at(-1) ?? '';
    const definition = this.#definitions.get(name);
    if (!definition || (this.#recursive.has(name) && !this.style.isCompact)) return schema;
    if (!this.#recursive.has(name)) this.#definitions.delete(name);
    return definition;
  }

  /** `at` is where the type is used: an alias may be written far away. */
  schema(written: Value, at: Span): Value {
    return each(written, (one) => {
      const { type, metadata } = unwrap(this.m, one);
      const options = optionsFrom(
        this.m,
        /^pydantic\.con[a-z]+\(\)$/.test(nameOf(type)) ? [type, ...metadata] : metadata,
      );
      if (!(options instanceof Map)) return this.giveUp(options);
      const bare = type.kind === 'choice' ? this.schema(type, at) : this.#bare(type, at);
      const schema = each(bare, (it) => withOptions(this.m, it, options, !this.style.isCompact));
      if (this.ofClasses.has(bare)) this.ofClasses.add(schema);
      return schema;
    });
  }

  giveUp(why: Unknown): Unknown {
    this.unsupported ??= why;
    return why;
  }

  #bare(type: Value, at: Span): Value {
    const { m } = this;
    if (isNullish(type)) return dict(m, at, { type: 'null' });
    if (type.kind === 'object' && type.class) return this.#reference(type, at);
    const name = nameOf(type);
    const plain = PLAIN_TYPES.get(name);
    if (plain)
      return dict(
        m,
        at,
        Object.fromEntries(Object.entries(plain).map(([key, value]) => [key, asEnforced(m.lift(value, at))])),
      );
    const args = type instanceof Applied ? type.args : [];
    const part = (inner: Value | undefined): Value => (inner ? this.schema(inner, at) : m.table(at));
    if (args.length > 0 && /^typing\.(Union|Optional)$/.test(name)) return this.#union(type, at);
    if (name === 'typing.Literal') return enumeration(m, literalsIn(args), at, true);
    const isOpenTuple = TUPLE.test(name) && (args.length === 0 || nameOf(args[1]) === 'builtins.Ellipsis');
    if (ARRAY.test(name) || SET.test(name) || isOpenTuple)
      return dict(m, at, { type: 'array', items: part(args[0]), uniqueItems: SET.test(name) || undefined });
    if (TUPLE.test(name)) {
      const length = asEnforced(m.lift(args.length, at));
      return dict(m, at, {
        type: 'array',
        prefixItems: m.list(at, args.map(part)),
        minItems: length,
        maxItems: length,
      });
    }
    if (MAP.test(name)) {
      const values = part(args[1]);
      const hasPlainKeys = !args[0] || /^(builtins\.(str|int)|typing\.Any)$/.test(nameOf(args[0]));
      const propertyNames = hasPlainKeys ? undefined : unknown(at, 'has keys whose schema is not read');
      return dict(m, at, {
        type: 'object',
        additionalProperties: (isTable(values) && values.slots.size === 0) || values,
        propertyNames,
      });
    }
    if (name === 'decimal.Decimal' && !this.style.isSent) {
      const pattern = unknown(at, "has a pattern that depends on pydantic's version");
      return dict(m, at, {
        anyOf: m.list(at, [dict(m, at, { type: 'number' }), dict(m, at, { type: 'string', pattern })]),
      });
    }
    return this.giveUp(
      name || type.kind !== 'unknown' ? unknown(type.at, 'has a schema that is not known') : blameFor(type),
    );
  }

  #union(type: Value, at: Span): Value {
    const { m } = this;
    const members = membersOfUnion(m, type);
    const schemas = distinct(members.filter((member) => !isNullish(member))).map((member) => this.schema(member, at));
    const choices = schemas.flatMap((schema) => {
      const inner = isTable(schema) && schema.slots.size === 1 ? field(schema, 'anyOf') : undefined;
      return inner?.kind === 'list' ? inner.value.map(present) : [schema];
    });
    if (members.some(isNullish) && !choices.some((choice) => stringOf(field(choice, 'type')) === 'null'))
      choices.push(dict(m, at, { type: 'null' }));
    const union = choices.length === 1 ? choices[0]! : dict(m, at, { anyOf: m.list(at, choices) });
    if (schemas.length === 1 && this.ofClasses.has(schemas[0]!)) this.ofClasses.add(union);
    return union;
  }

  #reference(type: Obj, at: Span): Value {
    const own = type.class!.code.name!;
    if (this.#open.has(type)) this.#recursive.add(own);
    if (this.inlines) return this.#open.has(type) ? this.m.table(at) : this.#definition(type);
    if (!this.#names.has(type)) {
      const name = [...this.#names.values()].includes(own) ? `${own}${this.#names.size}` : own;
      this.#names.set(type, name);
      this.#definitions.set(name, this.#definition(type));
    }
    const reference = dict(this.m, at, { $ref: `#/$defs/${this.#names.get(type)}` });
    this.ofClasses.add(reference);
    return reference;
  }

  #definition(type: Obj): Value {
    const { m } = this;
    const inLineage = (name: string): Value | undefined =>
      ownClassesOf(type)
        .map((it) => field(it, name))
        .find(Boolean);
    const doubt = inLineage(DOUBT);
    if (doubt ?? inLineage('__get_pydantic_json_schema__') ?? inLineage('__get_pydantic_core_schema__'))
      return this.giveUp(doubt ? blameFor(doubt) : unknown(type.at, 'makes its own schema'));
    this.#open.add(type);
    const schema = isEnum(type) ? enumeration(m, membersOf(type), type.at, false) : modelSchema(this, type);
    this.#open.delete(type);
    if (!isTable(schema)) return schema;
    const { name, doc } = type.class!.code;
    const words = {
      title: this.style.isCompact ? undefined : name,
      description: doc && cleanDoc(m.lift(doc.text, doc)),
    };
    return update(m, dict(m, type.at, words), { args: [schema], at: type.at });
  }
}

function literalsIn(args: readonly Value[]): Value[] {
  return args.flatMap((item) => {
    if (item.kind === 'list')
      return literalsIn(item.value.map((it) => (doubtAbout(it) ? blameFor(doubtAbout(it)!) : present(it))));
    return item instanceof Applied && nameOf(item) === 'typing.Literal' ? literalsIn(item.args) : [item];
  });
}

function distinct(values: readonly Value[]): Value[] {
  const keyOf = (value: Value): unknown =>
    value.kind === 'primitive' ? value.value : value.kind === 'unknown' ? (value.origin ?? value) : value;
  return [...new Map(values.map((value) => [keyOf(value), value])).values()];
}

function enumeration(m: Machine, members: readonly Value[], at: Span, isLiteral: boolean): Obj {
  const items = distinct(members.map((member) => (member instanceof EnumMember ? member.text : member)));
  const typeOf = (value: unknown): string =>
    value === null ? 'null' : Number.isInteger(value) ? 'integer' : typeof value;
  const types = new Set(items.map((item) => (item.kind === 'primitive' ? typeOf(item.value) : undefined)));
  const strange = items.find((item) => item.kind !== 'primitive');
  const type = strange ? blameFor(strange) : types.size === 1 ? [...types][0] : undefined;
  const isSingle = isLiteral && items.length === 1 && !strange;
  return dict(m, at, isSingle ? { const: asEnforced(items[0]!), type } : { enum: asEnforced(m.list(at, items)), type });
}
