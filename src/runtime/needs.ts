import { VALUE } from '../constraints/values.js';
import { callOf, type Expression, reachableFrom } from '../model/expression.js';
import { bindingsWithin, type Field, layersOf, type Type } from '../model/type.js';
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
  const readByCall = enforces.length > 0 || scopes.length > 0;
  return params.filter(({ type }) => holdsMeaning(type, 'Path') && (readByCall || bindingsWithin(type).length > 0));
}

export function isAboutPaths(part: Expression): boolean {
  return part.kind === 'builtin' ? part.name === 'within' : part.kind === 'member' && part.member.startsWith('path.');
}

/** Whether a field may become the root of a `within`, directly or through a constraint's argument. */
export function mayBeRoot(field: GuardedTool['fields'][number], expressions: Iterable<Expression>): boolean {
  if (holdsMeaning(field.type, 'Path')) return true;
  return [...expressions].some((part) => {
    const root = part.kind === 'builtin' && part.name === 'within' ? part.args[1] : undefined;
    if (root?.kind === 'field') return root.capability === field.capability && root.name === field.name;
    return root !== undefined && root.kind !== 'literal';
  });
}
