import { VALUE } from '../constraints/values.js';
import { callOf, type Expression, reachableFrom } from '../model/expression.js';
import { type Binding, bindingsWithin, type Field, layersOf, type Type } from '../model/type.js';
import type { GuardedTool } from './compiled.js';
import { holdsMeaning } from './typed-values.js';

/** Every type and every part of an expression that judging the tool can reach. */
export function partsOfTool(tool: Omit<GuardedTool, 'manifest'>): { types: Set<Type>; expressions: Set<Expression> } {
  const types = new Set<Type>();
  const expressions = new Set<Expression>();
  const addExpression = (root: Expression): void => {
    for (const part of reachableFrom(root)) {
      if (expressions.has(part)) continue;
      expressions.add(part);
      if (part.kind === 'conforms') addType(part.type);
    }
  };
  const addType = (type: Type): void => {
    for (const layer of layersOf(type)) {
      if (types.has(layer)) continue;
      types.add(layer);
      for (const { callee, args, dialect } of layer.bindings ?? [])
        addExpression(callOf(callee, [VALUE, ...args], dialect));
      if (layer.kind === 'object') for (const field of layer.fields) addType(field.type);
    }
  };
  for (const { type } of [...tool.params, ...tool.fields]) addType(type);
  if (tool.returns) addType(tool.returns);
  for (const { callee, args, dialect } of tool.enforces) addExpression(callOf(callee, args, dialect));
  for (const { condition } of tool.scopes.flat().flatMap(({ permissions }) => permissions)) {
    if (condition) addExpression(condition);
  }
  return { types, expressions };
}

/** The parameters that hold a `Path` on which some constraint may bear. */
export function judgedPaths({ params, enforces, scopes }: GuardedTool): Field[] {
  const lines = scopes.flat().flatMap(({ permissions }) => permissions);
  const bearsOnPlace = ({ callee }: Binding): boolean => callee !== 'max_length' && callee !== 'not_option';
  return params.filter(
    ({ name, type }) =>
      holdsMeaning(type, 'Path') &&
      (enforces.length > 0 ||
        lines.some(({ variable, condition }) => condition && variable === name) ||
        bindingsWithin(type).some(bearsOnPlace)),
  );
}

export function isAboutPaths(part: Expression): boolean {
  return part.kind === 'builtin' ? part.name === 'within' : part.kind === 'member' && part.member.startsWith('path.');
}

export type HostField = GuardedTool['fields'][number];

export function rootsAmong(expressions: Iterable<Expression>): Expression[] {
  return [...expressions].flatMap((part) => (part.kind === 'builtin' && part.name === 'within' ? [part.args[1]!] : []));
}

/** Whether a field is one of these roots, or is a `Path` that may reach one as a constraint's argument. */
export function isRootField({ capability, name, type }: HostField, roots: readonly Expression[]): boolean {
  return roots.some((root) =>
    root.kind === 'field'
      ? root.capability === capability && root.name === name
      : root.kind !== 'literal' && holdsMeaning(type, 'Path'),
  );
}
