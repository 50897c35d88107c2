// The schemas of objects: of a model's fields, and of a function's parameters.
import type { Span } from '../../../model/source.js';
import { apply } from '../../machine/calls.js';
import { blameFor, each, either, optionsOf } from '../../machine/choices.js';
import { truthOf } from '../../machine/compute.js';
import { evaluate } from '../../machine/evaluate.js';
import type { Machine } from '../../machine/machine.js';
import { define, open } from '../../machine/objects.js';
import {
  ABSENT,
  type Item,
  type Obj,
  primitive,
  stringOf,
  type Unknown,
  unknown,
  type Value,
} from '../../machine/values.js';
import { HAS_CONDITIONAL_FIELD } from '../lower/statements.js';
import { fieldsOf, foreignBasesOf, inherits, IS_DATACLASS, KEYWORDS, ownClassesOf } from '../values/classes.js';
import { update } from '../values/containers.js';
import { Applied, dict, field, isTable, nameOf, withFields } from '../values/kit.js';
import { titleCase } from '../values/text.js';
import { isField, type Options, optionsFrom, unwrap } from './annotations.js';
import type { Generator } from './generator.js';
import { withExtra, withOptions } from './keywords.js';

/** A parameter of a tool, or a field of a model. */
export interface Member {
  readonly name: string;
  readonly at: Span;
  readonly annotation: Value | undefined;
  readonly typeAt: Span;
  readonly initial?: Value;
  /** For a parameter: its schema if it has no annotation. */
  readonly untyped?: Obj;
  /** For a `TypedDict`, which has no defaults. */
  readonly isOptional?: boolean;
  /** Why it may not be there, and why its default may not count. */
  readonly condition?: Unknown;
  readonly doubt?: Unknown;
  /** Used where `Field` gives none. */
  readonly description?: Value;
}

export function objectSchema(generator: Generator, members: readonly Member[], at: Span, config?: Obj): Obj {
  const { m } = generator;
  const properties = m.table(at);
  const required: Item[] = [];
  for (const member of members) {
    const { name, schema, isRequired } = property(generator, member, config);
    const [key, { condition }] = [stringOf(name), member];
    if (key === undefined) open(m, properties, blameFor(name));
    else
      define(
        m,
        properties,
        key,
        condition ? either([schema, properties.slots.get(key)?.value ?? ABSENT], condition) : schema,
        member.at,
      );
    if (isRequired !== false)
      required.push(isRequired !== true ? isRequired : condition ? either([name, ABSENT], condition) : name);
  }
  return dict(m, at, { type: 'object', properties, required: required.length > 0 ? m.list(at, required) : undefined });
}

const NO_DEFAULT = /^(builtins\.Ellipsis|pydantic(_core)?\.PydanticUndefined)$/;

export function optionsOfMember(
  m: Machine,
  { annotation, initial }: Pick<Member, 'annotation' | 'initial'>,
): Options | Unknown {
  const metadata = annotation ? unwrap(m, annotation).metadata : [];
  return optionsFrom(m, isField(initial) ? [...metadata, initial] : metadata);
}

/** The name under which a member is sent. */
export function aliasOf(m: Machine, { name, at }: Member, options: Options, config?: Obj): Value {
  const given = options.get('validation_alias') ?? options.get('alias');
  const generate = field(config, 'alias_generator');
  const isCamel = nameOf(generate) === 'pydantic.to_camel' && /^[a-z]+(_[a-z]+)*$/.test(name);
  const generated = (): Value | undefined =>
    generate && (isCamel ? primitive(camelCase(name), at) : apply(m, generate, [primitive(name, at)], at));
  const alias =
    (given instanceof Applied && nameOf(given) === 'pydantic.AliasChoices()' ? given.args[0] : given) ?? generated();
  return alias && stringOf(alias) === undefined ? blameFor(alias) : primitive(stringOf(alias) ?? name, at);
}

function property(
  generator: Generator,
  member: Member,
  config?: Obj,
): { name: Value; schema: Value; isRequired: boolean | Unknown } {
  const { m, style } = generator;
  const { at, annotation, initial, untyped } = member;
  const { type, metadata, wrappers } = unwrap(m, annotation ?? m.symbol('typing', ['Any'], at));
  const options = optionsOfMember(m, member);
  // What cannot be read may give the member another name, or a default.
  if (!(options instanceof Map))
    return { name: primitive(member.name, at), schema: generator.giveUp(options), isRequired: options };
  if (initial && !isField(initial)) options.set('default', initial);
  // `fastmcp` takes a lone string in `Annotated` for a description.
  const note = style.isCompact && untyped && metadata.length === 1 && stringOf(metadata[0]) ? metadata[0] : undefined;
  const description = options.get('description') ?? note ?? member.description;
  if (description) options.set('description', description);
  const name = aliasOf(m, member, options, config);
  const bare = annotation || !untyped ? generator.schema(type, member.typeAt) : untyped;
  if (!options.has('title') && !generator.ofClasses.has(bare) && !field(bare, 'title'))
    options.set(
      'title',
      primitive(
        titleCase(stringOf(name) ?? '')
          .replaceAll('_', ' ')
          .trim(),
        at,
      ),
    );
  const fallback = NO_DEFAULT.test(nameOf(options.get('default'))) ? undefined : options.get('default');
  const schema = each(bare, (one) => {
    const whole = withOptions(m, one, options, !style.isCompact);
    return isTable(whole) ? withFields(m, whole, { default: fallback }) : whole;
  });
  const disguised = fallback && optionsOf(fallback).find(mayBeField);
  const isOptional =
    wrappers.includes('typing.NotRequired') || (member.isOptional && !wrappers.includes('typing.Required'));
  const isRequired = !fallback && !isOptional && !options.has('default_factory');
  return {
    name,
    schema,
    isRequired:
      member.doubt ??
      (disguised
        ? unknown(disguised.at, 'may be a `Field`, so whether it gives a default cannot be told')
        : isRequired),
  };
}

function mayBeField(value: Value): boolean {
  if (value.kind === 'object') return value.type !== undefined && inherits(value.type, /FieldInfo|Dependency/);
  return /\.(\w*Field\w*|Query|Body|Param|Depends)\(\)$|^builtins\.Ellipsis$/.test(nameOf(value));
}

export function camelCase(name: string): string {
  return name.replace(/(?<=.)_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

function configOf(m: Machine, type: Obj): Obj {
  const config = m.table(type.at);
  for (const owner of ownClassesOf(type).toReversed()) {
    const parts = ['Config', 'model_config', KEYWORDS].flatMap((name) => field(owner, name) ?? []);
    for (const part of parts) update(m, config, { args: [part], at: type.at });
  }
  return config;
}

export function membersOfModel(m: Machine, type: Obj): Member[] {
  const isPrivate = (name: string): boolean =>
    name === 'model_config' || (name.startsWith('_') && inherits(type, /^pydantic/));
  return fieldsOf(m, type)
    .filter(({ name }) => !isPrivate(name))
    .map(({ name, owner, slot: { key, declared } }) => {
      const total = field(field(owner, KEYWORDS), 'total');
      const annotation = evaluate(m, declared.type, declared.scope);
      return {
        name,
        at: key,
        annotation,
        typeAt: declared.type,
        initial: field(owner, name),
        isOptional: total && truthOf(m, total) === false,
      };
    });
}

const SCHEMA_BASE = /^(pydantic\.(BaseModel|RootModel)|typing\.TypedDict)$/;
/** The members of classes that pydantic calls when a model is sent. */
export const serializers = new WeakSet<Value>();

export function modelSchema(generator: Generator, type: Obj): Value {
  const { m, style } = generator;
  const { at } = type;
  const [foreign, lineage] = [foreignBasesOf(type), ownClassesOf(type)];
  const cannot = (why: string): Value => generator.giveUp(unknown(at, why));
  if (foreign.some((base) => !SCHEMA_BASE.test(nameOf(base))))
    return cannot('inherits from a class that cannot be read');
  if (foreign.length === 0 && !lineage.some((it) => field(it, IS_DATACLASS)))
    return cannot('is no pydantic model, dataclass or `TypedDict`');
  if (lineage.some((it) => field(it, HAS_CONDITIONAL_FIELD))) return cannot('has a field that depends on a condition');
  const [members, config] = [membersOfModel(m, type), configOf(m, type)];
  if (style.isSent && isSentOtherwise(m, lineage, members, config))
    return cannot('may be sent in another form than it is received');
  const rootModel = foreign.find((base) => nameOf(base) === 'pydantic.RootModel');
  if (rootModel) {
    const inner = members[0]?.annotation ?? (rootModel instanceof Applied && rootModel.args[0]);
    return inner ? generator.schema(inner, at) : cannot('has no root type');
  }
  if (config.rest.value !== ABSENT) return generator.giveUp(blameFor(config.rest.value));
  const readsDocstrings = field(config, 'use_attribute_docstrings');
  const described = members.map((it) => ({
    ...it,
    description: readsDocstrings && unknown(it.at, 'has a docstring that is not read'),
  }));
  const extra = field(config, 'extra');
  const policy = stringOf(extra);
  const additionalProperties =
    policy === undefined ? extra && blameFor(extra) : policy === 'ignore' ? undefined : policy === 'allow';
  const title = style.isCompact ? undefined : field(config, 'title');
  const schema = withFields(m, objectSchema(generator, described, at, config), { additionalProperties, title });
  return withExtra(m, schema, field(config, 'json_schema_extra'));
}

function isSentOtherwise(m: Machine, lineage: readonly Obj[], members: readonly Member[], config: Obj): boolean {
  const hasHook = lineage.some(({ slots }) => [...slots.values()].some(({ value }) => serializers.has(value)));
  const options = members.map((member) => optionsOfMember(m, member));
  const names = [...config.slots.keys(), ...options.flatMap((it) => (it instanceof Map ? [...it.keys()] : []))];
  return hasHook || names.some((name) => /alias|exclude/.test(name));
}
