import type { Effect } from '../model/contract.js';
import type { ToolDefinition } from '../model/definition.js';
import { own } from '../model/json.js';
import { printName, printType } from '../model/print.js';
import { type Field, fieldsWithin, layersOf, type Type } from '../model/type.js';
import { fieldsOfVariants, type ServedField } from '../schemas/shape.js';
import { inputShapeOf } from '../schemas/tool-shapes.js';
import { draftField } from './draft-type.js';

const WIDTH = 100;
const INDENT = '  ';

/** Only what a hint says outright: MCP's defaults are no statement about the tool. */
export function hintedEffect({ json }: ToolDefinition): Effect | undefined {
  const annotations = own(json, 'annotations');
  if (own(annotations, 'readOnlyHint') === true) return 'read';
  const destructive = own(annotations, 'destructiveHint');
  return typeof destructive === 'boolean' ? (destructive ? 'destructive' : 'write') : undefined;
}

/** A contract that matches a definition. It never invents a label, a constraint or an approval. */
export function draftContract(definition: ToolDefinition): string {
  const effect = hintedEffect(definition);
  const lines = [
    effect ? `effect ${effect}` : '// No hint gives the effect. Add `effect read`, `write` or `destructive`.',
    ...fieldsOfVariants(inputShapeOf(definition).variants()).map((served) => draftParam(definition, served)),
  ];
  return `tool ${printName(definition.name)} {\n${lines.map((line) => `${INDENT}${line}\n`).join('')}}\n`;
}

/** A `param` clause, laid out to stand one level deep. */
export function draftParam(definition: ToolDefinition, served: ServedField): string {
  const field = draftField(served, { guess: { tool: definition.name, root: inputShapeOf(definition).schema } });
  return layOutField(field, INDENT, 'param ', '');
}

function isGuessed(type: Type): boolean {
  return layersOf(type).some((layer) => layer.kind === 'string' && layer.meaning !== undefined);
}

function layOutField(field: Field, indent: string, before: string, after: string): string {
  const head = `${before}${printName(field.name)}${field.optional ? '?' : ''}: `;
  const hasInnerGuess = [...fieldsWithin([field])].slice(1).some(([, inner]) => isGuessed(inner.type));
  const fits = indent.length + head.length + printType(field.type).length <= WIDTH;
  const type = fits && !hasInnerGuess ? printType(field.type) : layOutType(field.type, indent);
  return `${head}${type}${after}${isGuessed(field.type) ? ' // type guessed' : ''}`;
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
