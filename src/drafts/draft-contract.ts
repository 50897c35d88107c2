import { printName, printType } from '../model/print.js';
import type { Tool } from '../model/project.js';
import { type Field, fieldsOf, fieldsWithin, type Type } from '../model/type.js';
import { fieldsOfVariants, type ServedField } from '../schemas/shape.js';
import { inputShapeOf } from '../schemas/tool-shapes.js';
import { draftEffects } from './draft-effects.js';
import { draftField } from './draft-type.js';

const WIDTH = 100;
const INDENT = '  ';

export const NO_EFFECT = '// Nothing shows the effect. Add `effect read`, `write` or `destructive`.';

/** A contract that matches a tool's definition. It never invents a label, a constraint or an approval. */
export function draftContract(tool: Tool): string {
  const effects = draftEffects(tool);
  const lines = [
    effects.length > 0 ? `effect ${effects.join(', ')}` : NO_EFFECT,
    ...fieldsOfVariants(inputShapeOf(tool.definition!).variants()).map((served) => draftParam(tool, served)),
  ];
  return `tool ${printName(tool.name)} {\n${lines.map((line) => `${INDENT}${line}\n`).join('')}}\n`;
}

/** A `param` clause, laid out to stand one level deep. */
export function draftParam(tool: Tool, served: ServedField): string {
  return layOutField(draftField(served, { tool, name: served.name }), INDENT, 'param ', '');
}

/** A drafted field, for a line that starts with `indent`. */
export function layOutField(field: Field, indent: string, before: string, after: string): string {
  const head = `${before}${printName(field.name)}${field.optional ? '?' : ''}: `;
  const hasInnerComment = [...fieldsWithin(fieldsOf(field.type))].some(([, { doc }]) => doc !== undefined);
  const fits = indent.length + head.length + printType(field.type).length <= WIDTH;
  const type = fits && !hasInnerComment ? printType(field.type) : layOutType(field.type, indent);
  return `${head}${type}${after}${field.doc === undefined ? '' : ` // ${field.doc}`}`;
}

function layOutType(type: Type, indent: string): string {
  const inner = indent + INDENT;
  if (type.kind === 'object' && type.fields.length > 0) {
    return `{\n${type.fields.map((field) => `${inner}${layOutField(field, inner, '', ',')}\n`).join('')}${indent}}`;
  }
  if (type.kind === 'list') {
    return type.element.kind === 'union'
      ? `(${layOutType(type.element, indent)})[]`
      : `${layOutType(type.element, indent)}[]`;
  }
  return type.kind === 'union' ? type.members.map((member) => layOutType(member, indent)).join(' | ') : printType(type);
}
