// Texts that are equal where two parts of the model mean the same, whatever their names, order and place.
import { createHash } from 'node:crypto';
import { memoised } from './collections.js';
import type { CallConstraint, Permission, Scope, ToolContract } from './contract.js';
import { callOf, type Constraint, type Expression, partsOf } from './expression.js';
import type { Level } from './level.js';
import type { PolicyRule } from './policy.js';
import type { Binding, Type } from './type.js';

/** What to call a variable. */
export type Naming = (variable: string) => string;

const AS_WRITTEN: Naming = (variable) => variable;

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 16);
}

function setOf(meanings: readonly string[]): string {
  return `{${[...new Set(meanings)].toSorted().join()}}`;
}

export function levelMeaning(level: Level | undefined): string {
  return level ? JSON.stringify([level.name, level.scale]) : '';
}

const constraintMeaning = memoised(({ params, body }: Constraint): string =>
  digestOf(expressionMeaning(body, (variable) => String(params.findIndex(({ name }) => name === variable)))),
);

export function expressionMeaning(expression: Expression, naming: Naming = AS_WRITTEN): string {
  const of = (part: Expression): string => expressionMeaning(part, naming);
  const unordered = (part: Expression): string => (part.kind === 'list' ? setOf(part.items.map(of)) : of(part));
  const applied = (name: string): string => `${name}(${partsOf(expression).map(of).join()})`;
  switch (expression.kind) {
    case 'literal':
      return JSON.stringify(expression.value);
    case 'level':
      return levelMeaning(expression.level);
    case 'variable':
      return `$${JSON.stringify(naming(expression.name))}`;
    case 'field':
      return `field${JSON.stringify([expression.capability, expression.name])}`;
    case 'and':
    case 'or':
      return expression.kind + setOf(expression.operands.map(of));
    case 'compare':
      return expression.operator === 'in'
        ? `in(${of(expression.left)},${unordered(expression.right)})`
        : applied(expression.operator);
    case 'rank':
      return applied(`rank${expression.operator}`);
    case 'builtin':
      return `${expression.name}${expression.dialect ?? ''}(${expression.args.map(unordered).join()})`;
    case 'call':
      return applied(constraintMeaning(expression.constraint) + (expression.dialect ?? ''));
    case 'member':
      return applied(`.${expression.member}`);
    case 'property':
    case 'fact':
      return applied(expression.kind + JSON.stringify(expression.name));
    case 'conforms':
      return applied(`conforms${valuesMeaning(expression.type)}`);
    case 'any':
      return applied(`any_${expression.over}`);
    case 'list':
    case 'not':
      return applied(expression.kind);
  }
}

function bindingMeaning({ callee, args, dialect }: Omit<Binding, 'at'>): string {
  return expressionMeaning(callOf(callee, args, dialect));
}

/** One layer of a type. `inner` gives the types that it holds. */
function layerMeaning(type: Type, inner: (type: Type) => string): string {
  const bindings = type.bindings ? setOf(type.bindings.map(bindingMeaning)) : '{}';
  switch (type.kind) {
    case 'string':
      return (type.meaning ?? 'string') + (type.dialect ?? '') + bindings;
    case 'json':
      return `json${JSON.stringify(type.contract ?? null)}${bindings}`;
    case 'literal':
      return JSON.stringify(type.value) + bindings;
    case 'list':
      return `[${inner(type.element)}]${bindings}`;
    case 'union':
      return `union${setOf(type.members.map(inner))}${bindings}`;
    case 'object':
      return `object${fieldsMeaning(type.fields, inner)}${bindings}`;
    default:
      return type.kind + bindings;
  }
}

function fieldsMeaning(fields: ToolContract['params'], of: (type: Type) => string): string {
  return setOf(fields.map(({ name, optional, type }) => `${JSON.stringify(name)}${optional ? '?' : ':'}${of(type)}`));
}

/** The values that a type admits. */
export function valuesMeaning(type: Type): string {
  return layerMeaning(type, valuesMeaning);
}

/** The values that a type admits, leaving out the fields of its objects. */
export function outlineMeaning(type: Type): string {
  return layerMeaning(type.kind === 'object' ? { ...type, fields: [] } : type, outlineMeaning);
}

/** Its values, and the labels and names that policy selects it by. */
export function typeMeaning(type: Type): string {
  return layerMeaning(type, typeMeaning) + levelMeaning(type.label) + (type.names ? setOf(type.names) : '');
}

export function clauseMeaning({ callee, args, dialect, flow }: CallConstraint, naming: Naming = AS_WRITTEN): string {
  const ends = flow ? [flow.source, flow.destination].map(({ name }) => naming(name)) : [];
  return expressionMeaning(callOf(callee, args, dialect), naming) + JSON.stringify(ends);
}

function permissionMeaning({ operation, condition }: Permission): string {
  return JSON.stringify(operation) + (condition ? expressionMeaning(condition) : '');
}

const scopeMeaning = memoised(({ name, ceiling, permissions }: Scope): string =>
  digestOf(JSON.stringify(name) + levelMeaning(ceiling) + setOf(permissions.map(permissionMeaning))),
);

export const contractMeaning = memoised((contract: ToolContract): string =>
  [
    setOf(contract.effect?.effects ?? []),
    levelMeaning(contract.sensitivity),
    contract.approval,
    setOf(contract.capabilities.map(({ name }) => name)),
    setOf(contract.scopes.map((group) => setOf(group.map(scopeMeaning)))),
    setOf(contract.performs.map((operation) => JSON.stringify(operation))),
    fieldsMeaning(contract.params, typeMeaning),
    setOf(contract.enforces.map((clause) => clauseMeaning(clause))),
    contract.returns ? typeMeaning(contract.returns.type) : '',
  ].join(';'),
);

/** What a rule selects and demands, leaving out its id, its level and its reason. */
export const ruleMeaning = memoised(({ subjects, filter, demand }: PolicyRule): string => {
  const parts = [subjects, filter ? expressionMeaning(filter) : '', demand.kind];
  if (demand.kind === 'require') parts.push(expressionMeaning(demand.condition));
  if (demand.kind === 'enforce') {
    const { callee, args } = demand.enforcement;
    parts.push(bindingMeaning({ callee, args: args ?? [] }));
  }
  return parts.join(';');
});
