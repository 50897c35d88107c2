import { working } from '../model/collections.js';
import type { ToolDefinition } from '../model/definition.js';
import { isObject, own } from '../model/json.js';
import { type Shape, shapeOf } from './shape.js';

/** Its paths start inside `inputSchema`. */
export const inputShapeOf = working((definition: ToolDefinition): Shape => {
  const schema = own(definition.json, 'inputSchema');
  return shapeOf(isObject(schema) ? schema : {});
});

export function outputShapeOf(definition: ToolDefinition): Shape | undefined {
  const schema = own(definition.json, 'outputSchema');
  return isObject(schema) ? shapeOf(schema) : undefined;
}
