import { working } from '../model/collections.js';
import { isObject } from '../model/json.js';
import { soundContract, type Tool } from '../model/project.js';
import type { Span } from '../model/source.js';
import { type Field, fieldsOf, JSON_TYPE, layersOf, type Type, unionOf } from '../model/type.js';
import { fieldsOfShape } from '../schemas/fields.js';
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
  readonly isOpaque: boolean;
}

export const parametersOf = working((tool: Tool): readonly Parameter[] => {
  const parameters: Parameter[] = [];
  const add = (
    declared: readonly Field[],
    servedFields: readonly ServedField[],
    parent: Parameter | undefined,
  ): void => {
    const addOne = (
      ownName: string,
      field: Field | undefined,
      served: ServedField | undefined,
      isOpaque: boolean,
    ): void => {
      const parameter = { name: parent ? `${parent.name}.${ownName}` : ownName, field, served, parent, isOpaque };
      parameters.push(parameter);
      const innerDeclared = field ? fieldsOf(field.type) : [];
      const innerServed = served ? fieldsOfShape(served).filter((inner) => !isRepeated(inner, parameter)) : [];
      if (innerDeclared.length + innerServed.length > 0) add(innerDeclared, innerServed, parameter);
    };
    const unpaired = declared.length === 0 ? undefined : byName(declared);
    for (const served of servedFields) {
      const { name, optional } = served;
      const field = unpaired?.get(name);
      unpaired?.delete(name);
      const standIn =
        !field && parent?.field && isOpen(parent.field.type)
          ? { name, optional, type: JSON_TYPE, at: parent.field.at }
          : undefined;
      addOne(name, field ?? standIn, served, standIn !== undefined);
    }
    for (const field of unpaired?.values() ?? []) addOne(field.name, field, undefined, false);
  };
  add(
    soundContract(tool)?.params ?? [],
    tool.definition ? fieldsOfShape(inputShapeOf(tool.definition)) : [],
    undefined,
  );
  return parameters;
});

/** Several members of a union can have one field; it is one subject, of either type. */
function byName(fields: readonly Field[]): Map<string, Field> {
  const merged = new Map<string, Field>();
  for (const field of fields) {
    const twin = merged.get(field.name);
    merged.set(field.name, twin ? { ...twin, type: unionOf([twin.type, field.type]) } : field);
  }
  return merged;
}

/** A recursive schema is followed once round. */
function isRepeated(served: ServedField, above: Parameter | undefined): boolean {
  return (
    above !== undefined &&
    isObject(served.schema) &&
    (above.served?.schema === served.schema || isRepeated(served, above.parent))
  );
}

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
