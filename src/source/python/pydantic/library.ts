import type { Span } from '../../../model/source.js';
import { apply, callWith, invoke } from '../../machine/calls.js';
import { each } from '../../machine/choices.js';
import { demand, truthOf } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { get, index } from '../../machine/members.js';
import { propertiesOf } from '../../machine/objects.js';
import { type CallModel, callsBehind, type Library } from '../../machine/packages.js';
import {
  type Call,
  isNullish,
  type Obj,
  primitive,
  stringOf,
  UNDEFINED,
  unknown,
  type Value,
} from '../../machine/values.js';
import { asDict, copied } from '../stdlib/functions.js';
import { ownClassesOf, setFields } from '../values/classes.js';
import { update } from '../values/containers.js';
import { Applied, firstArgument, marker, nameOf, NONE, option } from '../values/kit.js';
import { classesIn, unwrap } from './annotations.js';
import { Generator } from './generator.js';
import { membersOfModel, optionsOfMember, serializers } from './models.js';

function jsonSchema(m: Machine, type: Value | undefined, { args, named, at }: Call): Value {
  const { properties, rest } = propertiesOf(m, named ?? UNDEFINED);
  const isDefault = properties.every(({ name, value }) =>
    name === 'by_alias' ? truthOf(m, value) : stringOf(value) === 'validation',
  );
  if (!type || args.length > 0 || rest || !isDefault) return unknown(at, 'has arguments that are not read');
  return Generator.document(m, { isCompact: false }, (generator) => generator.root(type, at));
}

/** By a member of a class, the fields that it checks. None stands for the whole model. */
const validators = new WeakMap<Value, readonly Value[]>();

const mayRewrite = new WeakSet<Value>();

const validator: CallModel = (m, call, { member }) =>
  m.native((_, { args: [fn = NONE] }) => {
    const isAfter = stringOf(option(m, call, 'mode')) === 'after';
    mayRewrite.add(fn);
    if (member !== 'model_validator' || isAfter) validators.set(fn, call.args);
    return fn;
  }, call.at);

const serializer = (m: Machine, call: Call): Value => {
  const [fn] = call.args;
  if (!fn || fn.kind === 'primitive') return m.native((_, later) => serializer(m, later), call.at);
  serializers.add(fn);
  return fn;
};

/** Runs the project's own validators on what a caller sent, since what they test then holds. */
export function validate(m: Machine, value: Value, annotation: Value, at: Span): Value {
  const checked = unwrap(m, annotation).metadata.reduce((current, it) => {
    const isValidator =
      it instanceof Applied && /^pydantic\.(After|Before)Validator\(\)$/.test(nameOf(it)) && it.args[0];
    return isValidator ? apply(m, isValidator, [current], at) : current;
  }, value);
  const [type, other] = classesIn(m, annotation);
  if (type?.kind === 'object' && type.class && !other && value.kind === 'unknown')
    runValidators(m, type, (name) => index(m, value, primitive(name, at), at), value, at);
  return checked;
}

function runValidators(m: Machine, type: Obj, fieldOf: (name: string) => Value, self: Value, at: Span): void {
  for (const [name, { value }] of ownClassesOf(type).flatMap(({ slots }) => [...slots])) {
    const fields = validators.get(value)?.flatMap((it) => stringOf(it) ?? []);
    if (!fields) continue;
    const fn = get(m, type, name, at);
    const first = fn.kind === 'object' && fn.bound ? [] : [type];
    if (fields.length === 0) apply(m, fn, [self], at);
    for (const one of fields) apply(m, fn, [...first, fieldOf(one), unknown(at)], at);
  }
}

/** A validator may rewrite a field before its pattern is tried, so a class with one vouches for nothing. */
function demandPatterns(m: Machine, { type, slots }: Obj, at: Span): void {
  const given = [...slots].filter(([, { value }]) => value.kind === 'unknown' && value.params.length > 0);
  if (given.length === 0) return;
  if (ownClassesOf(type!).some((owner) => [...owner.slots.values()].some(({ value }) => mayRewrite.has(value)))) return;
  for (const member of membersOfModel(m, type!)) {
    const options = given.some(([name]) => name === member.name) && optionsOfMember(m, member);
    const pattern = options instanceof Map ? stringOf(options.get('pattern')) : undefined;
    if (pattern !== undefined) demand(m, slots.get(member.name)!.value, pattern, at);
  }
}

const initialiser: CallModel = (m, call) => {
  const { subject, at } = call;
  if (!subject) return undefined;
  setFields(m, subject, call);
  if (!m.request) return subject;
  demandPatterns(m, subject, at);
  runValidators(m, subject.type!, (name) => get(m, subject, name, at), subject, at);
  return subject;
};

const MODEL = '{**.,}BaseModel';

export const PYDANTIC: readonly Library[] = [
  {
    modules: ['pydantic'],
    rows: {
      '{**.,}{Field,PrivateAttr,AliasChoices,StringConstraints,Strict,AllowInfNan,*Validator,*Serializer}': marker,
      '{**.,}con{int,float,str,list,set,bytes,decimal,date}': marker,
      '{**.,}ConfigDict': (m, call) => update(m, m.table(call.at), call),
      '{**.,}{field_,model_,}validator': validator,
      '{**.,}{computed_field,field_serializer,model_serializer}': serializer,
      '{**.,}SecretStr': firstArgument,
      [MODEL]: initialiser,
      [`${MODEL}.{model_json_,}schema`]: (m, call) => jsonSchema(m, call.self, call),
      [`${MODEL}.{model_validate,parse_obj}`]: (m, { self, args: [data = NONE], at }) =>
        self &&
        each(data, (one) =>
          isNullish(one) ? undefined : invoke(m, self, callWith([], at, { named: asDict(m, at, one) })),
        ),
      [`${MODEL}().{model_dump,dict}`]: (m, { self, at }) => self && asDict(m, at, self),
      [`${MODEL}().{model_,}copy`]: (m, call) => call.self && copied(m, call.self, option(m, call, 'update')),
      '{**.,}TypeAdapter().json_schema': (m, call) => jsonSchema(m, callsBehind(call.self)[0]?.call?.args[0], call),
    },
  },
  { modules: ['annotated_types'], rows: { '*': marker } },
  { modules: ['fastapi'], rows: { '{**.,}{Query,Header,Cookie,Body,Form,Path}': marker } },
];
