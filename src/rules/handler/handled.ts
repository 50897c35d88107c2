import { parameterGaps, type ToolDefinition } from '../../model/definition.js';
import type { Handler } from '../../model/handler.js';
import { isObject, type JsonObject, own } from '../../model/json.js';
import type { Project, Tool } from '../../model/project.js';

export interface Handled {
  readonly tool: Tool;
  readonly declaration: ToolDefinition;
  readonly handler: Handler;
  /** The schema of each parameter in source. Undefined where some of them could not be read. */
  readonly parameters: JsonObject | undefined;
}

export function handledTools({ tools }: Pick<Project, 'tools'>): Handled[] {
  if (!tools.some(({ declaration }) => declaration)) return [];
  return tools.flatMap((tool) => {
    const { declaration } = tool;
    if (!declaration?.handler) return [];
    const schema = own(declaration.json, 'inputSchema');
    const properties = own(schema, 'properties') ?? {};
    const isPlain = ['anyOf', 'oneOf', 'allOf', '$ref'].every((keyword) => own(schema, keyword) === undefined);
    const isKnown = isPlain && isObject(properties) && parameterGaps(declaration).length === 0;
    return [{ tool, declaration, handler: declaration.handler, parameters: isKnown ? properties : undefined }];
  });
}

export function topOf(param: string): string {
  return param.split('.')[0]!;
}
