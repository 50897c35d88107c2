import { printType } from '../../model/print.js';
import type { Type } from '../../model/type.js';
import { code } from '../../model/wording.js';

/** Levels are values in expressions, but no parameter can have them as its type. */
export type ValueType = Type | { readonly kind: 'level' };
export const LEVEL: ValueType = { kind: 'level' };

export type Sort = 'string' | 'Path' | 'URL' | 'number' | 'boolean' | 'null' | 'list' | 'object' | 'json' | 'level';

/** What decides a value's members. A union of several sorts is `json`: its value decides at run time. */
export function sortOf(type: ValueType): Sort {
  switch (type.kind) {
    case 'union': {
      const sorts = new Set(type.members.map(sortOf).filter((sort) => sort !== 'null'));
      // Keeping `Path` keeps `starts_with` a test of whole segments when a literal is mixed in.
      if (sorts.has('Path') !== sorts.has('URL')) sorts.delete('string');
      return sorts.size === 1 ? [...sorts][0]! : 'json';
    }
    case 'string':
      return type.meaning === 'Path' || type.meaning === 'URL' ? type.meaning : 'string';
    case 'literal':
      return typeof type.value as 'string' | 'number' | 'boolean';
    case 'int':
      return 'number';
    default:
      return type.kind;
  }
}

/** With `lenient`, as inside expressions, `json` and nullable values pass: a wrong value is refused at run time. */
export function isAssignable(from: ValueType, to: Type, lenient: boolean): boolean {
  if (from.kind === 'level') return false;
  if (to.kind === 'json' || (lenient && from.kind === 'json')) return true;
  if (from.kind === 'union') {
    return from.members.every((member) => (lenient && member.kind === 'null') || isAssignable(member, to, lenient));
  }
  switch (to.kind) {
    case 'union':
      return to.members.some((member) => isAssignable(from, member, lenient));
    case 'string':
      if (from.kind === 'literal') return typeof from.value === 'string';
      return (
        from.kind === 'string' &&
        (!to.meaning || to.meaning === from.meaning) &&
        (!to.dialect || to.dialect === from.dialect)
      );
    case 'int':
      return from.kind === 'int' || (from.kind === 'literal' && Number.isInteger(from.value));
    case 'number':
    case 'boolean':
    case 'null':
      return sortOf(from) === to.kind;
    case 'literal':
      return from.kind === 'literal' && from.value === to.value;
    case 'list':
      return from.kind === 'list' && isAssignable(from.element, to.element, lenient);
    case 'object':
      return (
        from.kind === 'object' &&
        to.fields.every(({ name, optional, type }) => {
          const field = from.fields.find((candidate) => candidate.name === name);
          return field ? isAssignable(field.type, type, lenient) : optional;
        })
      );
  }
}

/** Whether `=` between the two could ever be true. Anything may be compared with `null`. */
export function areComparable(a: ValueType, b: ValueType): boolean {
  const [first, second] = [a, b].map((type) => sortOf(type).replace(/Path|URL/, 'string'));
  if (first === 'level' || second === 'level') return first === second;
  return first === second || [first, second].some((sort) => sort === 'json' || sort === 'null');
}

export function describeType(type: ValueType): string {
  if (type.kind === 'level') return 'a sensitivity level';
  return code(type.kind === 'literal' ? typeof type.value : printType(type), 60);
}
