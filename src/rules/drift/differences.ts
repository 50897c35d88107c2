import { schemaNamed } from '../../json-contracts/documents.js';
import { memoised } from '../../model/collections.js';
import type { ToolContract } from '../../model/contract.js';
import type { ToolDefinition } from '../../model/definition.js';
import { type Project, soundContract, type Tool } from '../../model/project.js';
import { compareFields, type Difference, type Documents } from '../../schemas/compare.js';
import { fieldsOfVariants, shapeOf } from '../../schemas/shape.js';
import { inputShapeOf } from '../../schemas/tool-shapes.js';

export interface Pair {
  readonly tool: Tool;
  readonly contract: ToolContract;
  readonly definition: ToolDefinition;
}

/** The tools that have both sides. */
export function pairsOf({ tools }: Project): Pair[] {
  return tools.flatMap((tool) => {
    const contract = soundContract(tool);
    return contract && tool.definition ? [{ tool, contract, definition: tool.definition }] : [];
  });
}

export const DOCUMENT_HELP = "serve the JSON contract's schema for it, or bring the JSON contract up to date";

export function documentsOf({ jsonContracts }: Project): Documents {
  return (name) => {
    const schema = schemaNamed(jsonContracts, name);
    return schema && shapeOf(schema);
  };
}

/** Compared once, for all the rules about parameters. */
export const differencesOf = memoised((project: Project): readonly (Pair & Difference)[] =>
  pairsOf(project).flatMap((pair) => {
    const served = fieldsOfVariants(inputShapeOf(pair.definition).variants());
    return compareFields(pair.contract.params, served, documentsOf(project)).map((difference) => ({
      ...pair,
      ...difference,
    }));
  }),
);
