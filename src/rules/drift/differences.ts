import { schemaNamed } from '../../json-contracts/documents.js';
import { dropWorkings, memoised } from '../../model/collections.js';
import type { ToolContract } from '../../model/contract.js';
import { gapTouching, parameterGaps, type ToolDefinition } from '../../model/definition.js';
import { type Project, soundContract, type Tool } from '../../model/project.js';
import { membersOf } from '../../model/type.js';
import { compareFields, compareType, type Difference, type Documents } from '../../schemas/compare.js';
import { fieldsOfVariants, shapeOf } from '../../schemas/shape.js';
import { inputShapeOf, outputShapeOf } from '../../schemas/tool-shapes.js';
import { resultGap, valuesGap } from './unread.js';

export interface Pair {
  readonly tool: Tool;
  readonly contract: ToolContract;
  readonly definition: ToolDefinition;
}

/** The tools that have both sides. */
export function pairsOf({ tools }: Pick<Project, 'tools'>): Pair[] {
  return tools
    .filter((tool) => soundContract(tool) && tool.definition)
    .map((tool) => ({ tool, contract: tool.contract!, definition: tool.definition! }));
}

export const DOCUMENT_HELP = "serve the JSON contract's schema for it, or bring the JSON contract up to date";

function documentsOf({ jsonContracts }: Project): Documents {
  return (name) => {
    const schema = schemaNamed(jsonContracts, name);
    return schema && shapeOf(schema);
  };
}

/** A difference that a gap could explain is left to the `input/` rules. */
function isUnread(difference: Difference, definition: ToolDefinition): boolean {
  if (definition.gaps.length === 0) return false;
  const gaps = parameterGaps(definition);
  if (difference.kind === 'unserved' || difference.kind === 'optional') return gaps.length > 0;
  const { path } = difference.kind === 'undeclared' ? difference.served : difference.shape;
  if (gapTouching({ gaps }, ['inputSchema', ...path])) return true;
  const hasLiterals = difference.kind === 'type' && membersOf(difference.type).some(({ kind }) => kind === 'literal');
  return hasLiterals && valuesGap(definition, path) !== undefined;
}

/** A difference in a tool's parameters, or in its result. */
export type Drift = Pair & Difference & { readonly isResult: boolean };

/** Compared once, for all the rules about parameters. */
export const differencesOf = memoised((project: Project): readonly Drift[] =>
  project.servers.flatMap((server) => {
    const drifts = pairsOf(server).flatMap((pair) => driftsOf(pair, project));
    dropWorkings();
    return drifts;
  }),
);

/** The editor, and a pull request's base, bring most pairs again. */
const agreeing = new WeakMap<ToolContract, ToolDefinition>();

function driftsOf(pair: Pair, project: Project): Drift[] {
  const { contract, definition } = pair;
  if (agreeing.get(contract) === definition) return [];
  let readsDocuments = false;
  const served = fieldsOfVariants(inputShapeOf(definition).variants());
  const differences = compareFields(contract.params, served, (name) => {
    readsDocuments = true;
    return documentsOf(project)(name);
  }).filter((difference) => !isUnread(difference, definition));
  if (differences.length === 0 && !readsDocuments) agreeing.set(contract, definition);
  return differences.map((difference) => ({ ...pair, ...difference, isResult: false }));
}

export const resultDifferencesOf = memoised((project: Project): readonly Drift[] =>
  pairsOf(project).flatMap((pair) => {
    const { returns } = pair.contract;
    const shape = returns && outputShapeOf(pair.definition);
    if (!returns || !shape || resultGap(pair.definition)) return [];
    const field = { ...returns, name: '', optional: false };
    return compareType(field.type, shape, field, '', documentsOf(project)).map((difference) => ({
      ...pair,
      ...difference,
      isResult: true,
    }));
  }),
);
