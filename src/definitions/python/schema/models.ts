import { fieldsOf, inherits } from '../evaluator/classes.js';
import { emptyDict, field, restOf, update, withFields } from '../evaluator/containers.js';
import { evaluate } from '../evaluator/expressions.js';
import type { Machine } from '../evaluator/machine.js';
import { fill } from '../evaluator/methods.js';
import {
  type Class,
  type Dict,
  quote,
  type Scope,
  shortName,
  stringOf,
  truthOf,
  unknown,
  type Value,
  whyUnknown,
} from '../evaluator/values.js';
import type { Generator } from './generator.js';
import { objectSchema } from './properties.js';

const SCHEMA_BASE = /^(pydantic\.(BaseModel|RootModel)|typing\.TypedDict)$/;
const CHANGES_WHAT_IS_SENT = /computed_field|_serializer|alias|exclude/;

export function modelSchema(generator: Generator, type: Class, scope: Scope): Value {
  const { m, style } = generator;
  const { at, foreign, lineage } = type;
  const cannot = (why: string): Value => generator.giveUp(unknown(at, `${quote(at)} ${why}`));
  const strange = foreign.find((base) => !SCHEMA_BASE.test(shortName(base)));
  if (strange) return cannot(`inherits from ${quote(strange.at)}, which cannot be read`);
  if (foreign.length === 0 && !lineage.some(({ isDataclass }) => isDataclass)) {
    return cannot('is no pydantic model, dataclass or `TypedDict`');
  }
  if (style.serializing && lineage.some(({ node }) => CHANGES_WHAT_IS_SENT.test(node.text))) {
    return cannot('may be sent in another form than it is received');
  }
  const isPrivate = (name: string): boolean =>
    name === 'model_config' || (name.startsWith('_') && inherits(type, /^pydantic/));
  const members = fieldsOf(type).filter(({ name }) => !isPrivate(name));
  if (members.some(({ isConditional }) => isConditional)) return cannot('has a field that depends on a condition');
  const rootModel = foreign.find((base) => shortName(base) === 'pydantic.RootModel');
  if (rootModel) {
    const [root] = members;
    const inner = root ? evaluate(m, root.annotation!, root.scope) : rootModel.kind === 'generic' && rootModel.args[0];
    return inner ? generator.schema(inner, root?.scope ?? scope, at) : cannot('has no root type');
  }

  const config = configOf(m, type);
  const unread = restOf(config);
  if (unread) return generator.giveUp(unread);
  const readsDocstrings = field(config, 'use_attribute_docstrings');
  const described = members.map((member) => ({
    ...member,
    isOptional: truthOf(member.owner.keywords.get('total') ?? type) === false,
    description: readsDocstrings && unknown(member.at, 'docstrings of attributes are not read'),
  }));
  const schema = objectSchema(generator, described, at, config);
  const extra = field(config, 'extra');
  const policy = stringOf(extra);
  const additionalProperties =
    policy === undefined ? extra && whyUnknown(extra) : policy === 'ignore' ? undefined : policy === 'allow';
  withFields(schema, { additionalProperties, title: style.compact ? undefined : field(config, 'title') }, at);
  return update(m, schema, field(config, 'json_schema_extra') ?? emptyDict(at));
}

function configOf(m: Machine, { lineage, at }: Class): Dict {
  const config = emptyDict(at);
  for (const { attributes, keywords } of lineage.toReversed()) {
    const [modern, old] = [attributes.get('model_config'), attributes.get('Config')];
    if (old?.kind === 'class') fill(m, config, { positional: [], named: old.attributes });
    if (modern) update(m, config, modern);
    fill(m, config, { positional: [], named: keywords });
  }
  return config;
}
