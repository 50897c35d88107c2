import type { CallConstraint, ToolContract } from '../model/contract.js';
import { callOf, type FactName } from '../model/expression.js';
import type { Json, JsonObject } from '../model/json.js';
import { printBinding } from '../model/print.js';
import { declaredContext, scopesToClear } from './context.js';
import { judge, type Variables } from './evaluate.js';
import { type Environment, HOLDS, type Outcome } from './outcome.js';
import { type Objection, objectionsToFields } from './values.js';

type JudgedTool = Pick<ToolContract, 'params' | 'enforces' | 'scopes' | 'sensitivity'>;

/** Judges a call by its contract's types and constraints. Approval and scopes are left aside. */
export function objectionsToCall(tool: JudgedTool, values: JsonObject, environment: Environment): Objection[] {
  const objections = objectionsToFields(tool.params, values, environment);
  if (
    tool.enforces.length === 0 ||
    objections.some(({ constraint }) => constraint === 'type' || constraint === 'required')
  )
    return objections;
  const variables = new Map(Object.entries(values));
  for (const clause of tool.enforces) {
    const outcome = judgeClause(tool, clause, variables, environment);
    if (outcome.kind !== 'holds') objections.push({ param: '', constraint: printBinding(clause), outcome });
  }
  return objections;
}

/** An `enforces` clause must hold under each of the tool's scopes. An absent parameter is `null` in it. */
export function judgeClause(
  tool: JudgedTool,
  clause: CallConstraint,
  variables: Variables,
  environment: Environment,
): Outcome {
  const condition = callOf(clause.callee, clause.args, clause.dialect);
  const outcomes = scopesToClear(tool).map((scope) => {
    const declared = declaredContext(tool, scope, clause.flow);
    return judge(condition, variables, {
      ...environment,
      fact: (name, args) => declared(name, args) ?? environment.fact?.(name, withParameter(name, args, clause)),
    });
  });
  return outcomes.find(({ kind }) => kind === 'fails') ?? outcomes.find(({ kind }) => kind === 'depends') ?? HOLDS;
}

/** A host knows parameters, not the ends of a flow, so `data.sensitivity` also gives it the parameter's name. */
function withParameter(fact: FactName, args: readonly Json[], { flow }: CallConstraint): readonly Json[] {
  if (fact !== 'data.sensitivity' || !flow) return args;
  return [...args, (args[0] === 'source' ? flow.source : flow.destination).name];
}
