import { printName } from '../model/print.js';
import type { Field, Type } from '../model/type.js';
import { docComment, layOut, literalOf } from './typescript-text.js';

/** The TypeScript type of a tool's arguments. `runtime` must be in scope. */
export function argumentsType(params: readonly Field[], indent = ''): string {
  if (params.length === 0) return 'Record<string, never>';
  const inner = `${indent}  `;
  const lines = params.flatMap(({ name, optional, type, doc }) => [
    ...(doc === undefined ? [] : [docComment(doc)]),
    `${printName(name)}${optional ? '?' : ''}: ${typeOf(type, inner)};`,
  ]);
  return `{\n${lines.map((line) => `${inner}${line}\n`).join('')}${indent}}`;
}

function typeOf(type: Type, indent: string): string {
  switch (type.kind) {
    case 'int':
      return 'number';
    case 'json':
      return 'runtime.Json';
    case 'literal':
      return layOut(literalOf(type.value));
    case 'list':
      return type.element.kind === 'union'
        ? `(${typeOf(type.element, indent)})[]`
        : `${typeOf(type.element, indent)}[]`;
    case 'object':
      return type.fields.length === 0 ? 'Record<string, runtime.Json>' : argumentsType(type.fields, indent);
    case 'union':
      return [...new Set(type.members.map((member) => typeOf(member, indent)))].join(' | ');
    default:
      return type.kind;
  }
}
