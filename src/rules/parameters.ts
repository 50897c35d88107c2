import { memoised } from '../model/collections.js';
import { soundContract, type Tool } from '../model/project.js';
import type { Span } from '../model/source.js';
import { type Field, fieldsOf, fieldsWithin, JSON_TYPE, layersOf, type Type, unionOf } from '../model/type.js';
import { servedFieldsWithin } from '../schemas/fields.js';
import type { ServedField } from '../schemas/shape.js';
import { inputShapeOf } from '../schemas/tool-shapes.js';

/** A parameter, or a field at any depth, as the contract and the definition each have it. */
export interface Parameter {
  /** Dotted. */
  readonly name: string;
  readonly field?: Field;
  readonly served?: ServedField;
  /** The declared parameter or field that holds it. */
  readonly parent?: Parameter;
  /** It is served inside a value that the contract leaves open, so `field` is a stand-in of the type `json`. */
  readonly isOpaque?: boolean;
}

export const parametersOf = memoised((tool: Tool): readonly Parameter[] => {
  const parameters = new Map<string, Parameter>();
  const parentOf = (name: string, own: string): Parameter | undefined =>
    name.length > own.length ? parameters.get(name.slice(0, -own.length - 1)) : undefined;

  for (const [name, field] of fieldsWithin(soundContract(tool)?.params ?? [])) {
    // Members of a union can each have the field.
    const twin = parameters.get(name)?.field;
    const merged = twin ? { ...twin, type: unionOf([twin.type, field.type]) } : field;
    parameters.set(name, { name, field: merged, parent: parentOf(name, field.name) });
  }
  for (const [name, served] of tool.definition ? servedFieldsWithin(inputShapeOf(tool.definition)) : []) {
    const declared = parameters.get(name);
    const parent = parentOf(name, served.name);
    if (declared) {
      parameters.set(name, { ...declared, served });
    } else if (parent?.field && isOpen(parent.field.type)) {
      const field = { name: served.name, optional: served.optional, type: JSON_TYPE, at: parent.field.at };
      parameters.set(name, { name, field, served, parent, isOpaque: true });
    } else {
      parameters.set(name, { name, served, parent });
    }
  }
  return [...parameters.values()];
});

function isOpen(type: Type): boolean {
  return layersOf(type).some(
    (layer) => layer.kind === 'json' || (layer.kind === 'object' && fieldsOf(layer).length === 0),
  );
}

/** Where the definition names a field. */
export function spanOfServed(
  { definition }: Tool,
  { path }: Pick<ServedField, 'path'>,
  part: 'key' | 'value' = 'key',
): Span {
  return definition!.locate(['inputSchema', ...path], part);
}

/** The contract's name for it, else the definition's. */
export function spanOfParameter(tool: Tool, { field, served }: Parameter): Span {
  return field?.at ?? spanOfServed(tool, served!);
}
