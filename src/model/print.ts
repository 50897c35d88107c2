import { type Expression, nameOf } from './expression.js';
import type { Binding, Field, Type } from './type.js';

/** A name as the language writes it: quoted unless it is an identifier. */
export function printName(name: string): string {
  return /^[A-Za-z_][A-Za-z0-9_]*$/.test(name) ? name : printString(name);
}

/** A string literal in which every character can be seen. */
export function printString(text: string): string {
  return JSON.stringify(text).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu, (character) =>
    character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}

export function printField({ name, optional, type }: Pick<Field, 'name' | 'optional' | 'type'>): string {
  return `${printName(name)}${optional ? '?' : ''}: ${printType(type)}`;
}

/** The type's shape, without its constraints. */
export function printType(type: Type): string {
  switch (type.kind) {
    case 'string':
      return type.dialect ? `SqlQuery(${printString(type.dialect)})` : (type.meaning ?? 'string');
    case 'json':
      return type.contract === undefined ? 'json' : `json(${printString(type.contract)})`;
    case 'literal':
      return typeof type.value === 'string' ? printString(type.value) : String(type.value);
    case 'list':
      return type.element.kind === 'union' ? `(${printType(type.element)})[]` : `${printType(type.element)}[]`;
    case 'object':
      return type.fields.length === 0 ? '{}' : `{ ${type.fields.map(printField).join(', ')} }`;
    case 'union':
      return type.members.map(printType).join(' | ');
    default:
      return type.kind;
  }
}

export function printBinding({ callee, args }: Pick<Binding, 'callee' | 'args'>): string {
  return printCall(nameOf(callee), args);
}

function printCall(name: string, args: readonly Expression[]): string {
  return args.length === 0 ? name : `${name}(${args.map(printExpression).join(', ')})`;
}

const LOOSENESS: Partial<Record<Expression['kind'], number>> = { or: 4, and: 3, not: 2, compare: 1, rank: 1 };

export function printExpression(expression: Expression): string {
  const inner = (part: Expression): string =>
    (LOOSENESS[part.kind] ?? -1) >= (LOOSENESS[expression.kind] ?? 0)
      ? `(${printExpression(part)})`
      : printExpression(part);
  switch (expression.kind) {
    case 'literal':
      return typeof expression.value === 'string' ? printString(expression.value) : String(expression.value);
    case 'list':
      return `[${expression.items.map(printExpression).join(', ')}]`;
    case 'level':
      return expression.level.name;
    case 'variable':
      return expression.name;
    case 'field':
      return `${expression.capability}.${expression.name}`;
    case 'and':
    case 'or':
      return expression.operands.map(inner).join(` ${expression.kind} `);
    case 'not':
      return `not ${inner(expression.operand)}`;
    case 'compare':
    case 'rank':
      return `${inner(expression.left)} ${expression.operator} ${inner(expression.right)}`;
    case 'member':
      if (expression.member === 'path.normal') return inner(expression.target);
      return `${inner(expression.target)}.${printCall(expression.member.replace(/^\w+\./, ''), expression.args)}`;
    case 'property':
      return `${inner(expression.target)}.${printName(expression.name)}`;
    case 'builtin':
      return printCall(expression.name, expression.args);
    case 'call':
      return printCall(expression.constraint.name, expression.args);
    case 'conforms':
      return `${inner(expression.target)}: ${printType(expression.type)}`;
    case 'fact': {
      const [first, ...rest] = expression.args;
      if (expression.name === 'user' && first?.kind === 'literal') return printCall(`user.${first.value}`, rest);
      return printCall(expression.name, expression.args);
    }
    case 'any':
      return printCall(`any_${expression.over}`, [expression.condition]);
  }
}
