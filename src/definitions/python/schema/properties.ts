import type { Span } from '../../../model/source.js';
import { call } from '../evaluator/calls.js';
import { inherits } from '../evaluator/classes.js';
import { dictOf, emptyDict, field, put, withFields } from '../evaluator/containers.js';
import { evaluate } from '../evaluator/expressions.js';
import type { Machine } from '../evaluator/machine.js';
import { titleCase } from '../evaluator/strings.js';
import {
  constant,
  type Declared,
  type Dict,
  external,
  given,
  list,
  maybe,
  optionsOf,
  quote,
  shortName,
  stringOf,
  unknown,
  type Unknown,
  type Value,
  whyUnknown,
} from '../evaluator/values.js';
import { isField, optionsFrom, unwrap } from './annotations.js';
import type { Generator } from './generator.js';
import { withOptions } from './keywords.js';

/** A parameter of a tool, or a field of a model. */
export interface Member extends Declared {
  /** For a parameter: its schema if it has no annotation. */
  readonly untyped?: Dict;
  /** For a `TypedDict`, which has no defaults. */
  readonly isOptional?: boolean;
  /** Why its default may not count. */
  readonly doubt?: Unknown;
  /** Used where `Field` gives none. */
  readonly description?: Value;
}

export function objectSchema(generator: Generator, members: readonly Member[], at: Span, config = emptyDict(at)): Dict {
  const [properties, required] = [emptyDict(at), list([], at)];
  for (const member of members) {
    const { name, schema, isRequired } = property(generator, member, config);
    put(generator.m, properties, name, schema);
    if (isRequired !== false) required.items.push(isRequired === true ? name : maybe(isRequired));
  }
  return dictOf({ type: 'object', properties, required: required.items.length > 0 ? required : undefined }, at);
}

const NO_DEFAULT = /^(builtins\.Ellipsis|pydantic(_core)?\.PydanticUndefined)$/;

interface Property {
  readonly name: Value;
  readonly schema: Value;
  readonly isRequired: boolean | Unknown;
}

function property(generator: Generator, member: Member, config: Dict): Property {
  const { m, style } = generator;
  const { at, annotation, initial, scope } = member;
  const written = annotation ? evaluate(m, annotation, scope) : external('typing.Any', at);
  const { type, metadata, wrappers } = unwrap(m, written, scope);
  const options = optionsFrom(isField(initial) ? [...metadata, initial] : metadata);
  // What cannot be read may give the member another name, or a default.
  if (!(options instanceof Map))
    return { name: constant(member.name, at), schema: generator.giveUp(options), isRequired: options };
  if (initial && !isField(initial)) options.set('default', initial);
  // `fastmcp` takes a lone string in `Annotated` for a description.
  const note =
    style.compact && member.untyped && metadata.length === 1 && stringOf(metadata[0]) ? metadata[0] : undefined;
  const description = options.get('description') ?? note ?? member.description;
  if (description) options.set('description', description);
  const alias =
    firstChoice(options.get('validation_alias')) ?? options.get('alias') ?? generatedAlias(m, member, config);
  const name =
    alias && stringOf(alias) === undefined ? whyUnknown(alias) : constant(stringOf(alias) ?? member.name, at);

  const bare = annotation || !member.untyped ? generator.schema(type, scope, annotation?.at ?? at) : member.untyped;
  if (!options.has('title') && !generator.isOfClass(bare) && !field(bare, 'title')) {
    options.set(
      'title',
      constant(
        titleCase(stringOf(name) ?? '')
          .replaceAll('_', ' ')
          .trim(),
        at,
      ),
    );
  }
  const schema = withOptions(m, bare, options, !style.compact);
  const fallback = NO_DEFAULT.test(shortName(options.get('default'))) ? undefined : options.get('default');
  if (schema.kind === 'dict') withFields(schema, { default: fallback }, at);

  if (member.doubt) return { name, schema, isRequired: member.doubt };
  const disguised = fallback && optionsOf(fallback).find(mayBeField);
  if (disguised) {
    return {
      name,
      schema,
      isRequired: unknown(disguised.at, `whether ${quote(disguised.at)} gives a default cannot be told`),
    };
  }
  const isOptional =
    wrappers.includes('typing.NotRequired') || (member.isOptional && !wrappers.includes('typing.Required'));
  return { name, schema, isRequired: !fallback && !isOptional && !options.has('default_factory') };
}

/** Such as FastAPI's `Query(...)`, which is a `Field` under another name. */
function mayBeField(value: Value): boolean {
  if (value.kind === 'instance') return value.type !== undefined && inherits(value.type, /FieldInfo|Dependency/);
  return /\.(\w*Field\w*|Query|Body|Param|Depends)\(\)$|^fastapi\.|^builtins\.Ellipsis$/.test(shortName(value));
}

function firstChoice(alias: Value | undefined): Value | undefined {
  return alias?.kind === 'external' && shortName(alias) === 'pydantic.AliasChoices()'
    ? alias.args?.positional[0]
    : alias;
}

function generatedAlias(m: Machine, { name, at }: Member, config: Dict): Value | undefined {
  const generate = field(config, 'alias_generator');
  if (!generate) return undefined;
  const isCamel = shortName(generate) === 'pydantic.to_camel' && /^[a-z]+(_[a-z]+)*$/.test(name);
  return isCamel ? constant(camelCase(name), at) : call(m, generate, given(constant(name, at)), at);
}

export function camelCase(name: string): string {
  return name.replace(/(?<=.)_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}
