import { loadSqlParser } from '../constraints/sql/index.js';
import { documentFault } from '../json-contracts/documents.js';
import type { Scope } from '../model/contract.js';
import { type Constraint, isSqlBuiltin } from '../model/expression.js';
import type { Json, JsonObject } from '../model/json.js';
import type { Type } from '../model/type.js';
import { Answers } from './answers.js';
import { type Compiled, type GuardedTool, type GuardedTools, MODULE_VERSION } from './compiled.js';
import type { CallContext } from './host.js';
import { partsOfTool } from './needs.js';
import { ToolJudge } from './tool-judge.js';
import { NO_CONTRACT, type Violation } from './violation.js';

export type CompiledConstraint = Compiled<Constraint>;
export type CompiledScope = Compiled<Scope>;
export type CompiledTool = Compiled<GuardedTool>;
export type CompiledType = Compiled<Type>;

export interface ContractValidator {
  /**
   * Why the contract refuses these arguments; empty if it admits them. Scopes are judged when `context` has the key
   * `scopes`. Approval, fingerprints and results are left to `guardServer`.
   */
  check(args: unknown, context?: CallContext): Violation[];
}

/** The tools of one contracts file, ready to judge calls. */
export class Contracts {
  /** @internal */
  readonly judges: ReadonlyMap<string, ToolJudge>;

  /** @internal */
  constructor({ tools, levels, schemas }: GuardedTools) {
    const levelsByName = new Map(levels.map(({ name, level }) => [name, level]));
    const schemasByName = new Map(schemas.map(({ name, schema }) => [name, schema]));
    const whyInvalid = (name: string, value: Json): string | null | undefined =>
      documentFault(schemasByName.get(name), value);
    this.judges = new Map(tools.map((tool) => [tool.name, new ToolJudge(tool, levelsByName, whyInvalid)]));
  }

  /** For a tool without a contract, it refuses every call. */
  validator(toolName: string): ContractValidator {
    const judge = this.judges.get(toolName);
    return {
      check: (args = {}, context = {}) =>
        judge?.judgeCall(
          new Answers({ tool: toolName, arguments: args as JsonObject }, context),
          'scopes' in context,
        ) ?? [{ ...NO_CONTRACT }],
    };
  }
}

/** For generated modules. It awaits the SQL parser if these contracts use it, so that no check has to. */
export async function loadContracts(compiled: Compiled<GuardedTools>): Promise<Contracts> {
  if (compiled.version !== MODULE_VERSION) {
    throw new Error('this module was generated for another version of toolcharter; run `toolcharter build` again');
  }
  // The evaluator reads nothing that `Compiled` leaves out.
  const model = compiled as GuardedTools;
  const parts = model.tools.flatMap((tool) => [...partsOfTool(tool).expressions]);
  if (parts.some((part) => part.kind === 'builtin' && isSqlBuiltin(part.name)))
    await loadSqlParser(parts.some((part) => 'dialect' in part && part.dialect !== 'postgres'));
  return new Contracts(model);
}
