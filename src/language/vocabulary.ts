// What the language has built in, for the type checker and the editor.
import type { BuiltinName, MemberName, SubjectFact } from '../model/expression.js';
import type { SubjectKind } from '../model/policy.js';
import { JSON_TYPE, type Type } from '../model/type.js';

export const STRING: Type = { kind: 'string' };
export const BOOLEAN: Type = { kind: 'boolean' };
const INT: Type = { kind: 'int' };
const NUMBER: Type = { kind: 'number' };
const PATH: Type = { kind: 'string', meaning: 'Path' };
const URL_TYPE: Type = { kind: 'string', meaning: 'URL' };
const SQL: Type = { kind: 'string', meaning: 'SqlQuery' };
const listOf = (element: Type): Type => ({ kind: 'list', element });

export const BUILTIN_TYPES: ReadonlyMap<string, Type> = new Map<string, Type>([
  ['string', STRING],
  ['int', INT],
  ['number', NUMBER],
  ['boolean', BOOLEAN],
  ['json', JSON_TYPE],
  ['any', JSON_TYPE],
  ['Path', PATH],
  ['path', PATH],
  ['URL', URL_TYPE],
  ['url', URL_TYPE],
  ['SqlQuery', SQL],
  ['secret', { kind: 'string', meaning: 'secret' }],
  ['Fingerprint', { kind: 'string', meaning: 'Fingerprint' }],
]);

const SCALAR: Type = { kind: 'union', members: [STRING, NUMBER, BOOLEAN] };

/** The types of each built-in's arguments, the value first. */
export const BUILTIN_PARAMS: Readonly<Record<BuiltinName, readonly Type[]>> = {
  within: [PATH, STRING],
  hosts: [URL_TYPE, listOf(STRING)],
  SelectOnly: [SQL],
  tables: [SQL, listOf(STRING)],
  forbidden: [SQL, listOf(STRING)],
  not_option: [STRING],
  one_of: [SCALAR, listOf(SCALAR)],
  pattern: [STRING, STRING],
  max_length: [STRING, INT],
  max_items: [listOf(JSON_TYPE), INT],
  min: [NUMBER, NUMBER],
  max: [NUMBER, NUMBER],
};

export function isBuiltin(name: string): name is BuiltinName {
  return Object.hasOwn(BUILTIN_PARAMS, name);
}

export interface Member {
  readonly lowersTo: { readonly member: MemberName } | { readonly builtin: BuiltinName };
  readonly params: readonly Type[];
  readonly result: Type;
}

const member = (name: MemberName, result: Type, ...params: Type[]): Member => ({
  lowersTo: { member: name },
  params,
  result,
});
const test = (builtin: BuiltinName): Member => ({ lowersTo: { builtin }, params: [STRING], result: BOOLEAN });

const STRING_MEMBERS: readonly (readonly [string, Member])[] = [
  ['length', member('length', INT)],
  ['lowercase', member('lowercase', STRING)],
  ['uppercase', member('uppercase', STRING)],
  ['starts_with', member('starts_with', BOOLEAN, STRING)],
  ['ends_with', member('ends_with', BOOLEAN, STRING)],
  ['contains', member('contains', BOOLEAN, STRING)],
  ['matches', test('pattern')],
];

/** `json` has the methods of whatever it turns out to be; its other names are its fields. */
export const MEMBERS: Readonly<Record<'string' | 'Path' | 'URL' | 'list' | 'json', ReadonlyMap<string, Member>>> = {
  string: new Map(STRING_MEMBERS),
  Path: new Map([
    ...STRING_MEMBERS,
    ['within', test('within')],
    ['starts_with', test('within')],
    ['name', member('path.name', STRING)],
    ['extension', member('path.extension', STRING)],
    ['exists', member('path.exists', BOOLEAN)],
    ['is_file', member('path.is_file', BOOLEAN)],
    ['is_directory', member('path.is_directory', BOOLEAN)],
  ]),
  URL: new Map([
    ...STRING_MEMBERS,
    ['starts_with', member('url.starts_with', BOOLEAN, STRING)],
    ['scheme', member('url.scheme', STRING)],
    ['host', member('url.host', STRING)],
    ['port', member('url.port', INT)],
    ['path', member('url.path', STRING)],
  ]),
  list: new Map([
    ['length', member('length', INT)],
    ['contains', member('contains', BOOLEAN, JSON_TYPE)],
  ]),
  json: new Map([
    ...STRING_MEMBERS.filter(([, { params }]) => params.length > 0),
    ['contains', member('contains', BOOLEAN, JSON_TYPE)],
  ]),
};

/** What a policy's condition can be about: a rule's subjects, and the fields of a JSON contract. */
export type FactOwner = SubjectKind | 'fields';

export type PolicyFact =
  | {
      readonly fact: SubjectFact;
      readonly type: Type;
      /** What its argument names. An optional one, left out, means any. */
      readonly argument?: 'effect' | 'level' | 'type' | 'optional capability' | 'optional scope';
      readonly fromContract?: true;
    }
  | { readonly over: 'param' | 'tool' | 'field'; readonly owner: FactOwner };

const OFFERING_FACTS: readonly (readonly [string, PolicyFact])[] = [
  ['name', { fact: 'offering.name', type: STRING }],
  ['description', { fact: 'offering.description', type: STRING }],
];

export const POLICY_FACTS: Readonly<Record<FactOwner, ReadonlyMap<string, PolicyFact>>> = {
  tools: new Map<string, PolicyFact>([
    ['name', { fact: 'tool.name', type: STRING }],
    ['description', { fact: 'tool.description', type: STRING }],
    ['title', { fact: 'tool.title', type: STRING }],
    ['annotations', { fact: 'tool.annotations', type: JSON_TYPE }],
    ['schema', { fact: 'tool.schema', type: JSON_TYPE }],
    ['output_schema', { fact: 'tool.output_schema', type: JSON_TYPE }],
    ['enforced', { fact: 'tool.enforced', type: BOOLEAN, fromContract: true }],
    ['contracted', { fact: 'tool.contracted', type: BOOLEAN }],
    ['effect', { fact: 'tool.effect', type: BOOLEAN, argument: 'effect', fromContract: true }],
    ['sensitivity', { fact: 'tool.sensitivity', type: BOOLEAN, argument: 'level', fromContract: true }],
    ['labelled', { fact: 'tool.labelled', type: BOOLEAN, fromContract: true }],
    ['human_approval', { fact: 'tool.human_approval', type: BOOLEAN, fromContract: true }],
    ['capability', { fact: 'tool.capability', type: BOOLEAN, argument: 'optional capability', fromContract: true }],
    ['scope', { fact: 'tool.scope', type: BOOLEAN, argument: 'optional scope', fromContract: true }],
    ['any_param', { over: 'param', owner: 'params' }],
  ]),
  params: new Map<string, PolicyFact>([
    ['name', { fact: 'param.name', type: STRING }],
    ['optional', { fact: 'param.optional', type: BOOLEAN }],
    ['schema', { fact: 'param.schema', type: JSON_TYPE }],
    ['type', { fact: 'param.type', type: BOOLEAN, argument: 'type', fromContract: true }],
    ['sensitivity', { fact: 'param.sensitivity', type: BOOLEAN, argument: 'level', fromContract: true }],
    ['constrained', { fact: 'param.constrained', type: BOOLEAN, fromContract: true }],
  ]),
  servers: new Map<string, PolicyFact>([
    ['name', { fact: 'server.name', type: STRING }],
    ['guarded', { fact: 'server.guarded', type: BOOLEAN }],
    ['instructions', { fact: 'server.instructions', type: STRING }],
    ['tool_count', { fact: 'server.tool_count', type: INT }],
    ['any_tool', { over: 'tool', owner: 'tools' }],
  ]),
  prompts: new Map(OFFERING_FACTS),
  resources: new Map([...OFFERING_FACTS, ['uri', { fact: 'offering.uri', type: STRING }]]),
  waivers: new Map<string, PolicyFact>([
    ['rule', { fact: 'waiver.rule', type: STRING }],
    ['tool', { fact: 'waiver.tool', type: STRING }],
    ['owner', { fact: 'waiver.owner', type: STRING }],
    ['reason', { fact: 'waiver.reason', type: STRING }],
    ['days_left', { fact: 'waiver.days_left', type: INT }],
  ]),
  json_contracts: new Map<string, PolicyFact>([
    ['name', { fact: 'json.name', type: STRING }],
    ['description', { fact: 'json.description', type: STRING }],
    ['rules', { fact: 'json.rules', type: listOf(STRING) }],
    ['examples', { fact: 'json.examples', type: listOf(JSON_TYPE) }],
    ['schema', { fact: 'json.schema', type: JSON_TYPE }],
    ['any_field', { over: 'field', owner: 'fields' }],
  ]),
  fields: new Map<string, PolicyFact>([
    ['name', { fact: 'field.name', type: STRING }],
    ['schema', { fact: 'field.schema', type: JSON_TYPE }],
  ]),
};
