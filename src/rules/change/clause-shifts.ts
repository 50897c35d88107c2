import { implies, type Proof } from '../../prover/index.js';
import type { CallConstraint, ToolContract } from '../../model/contract.js';
import { callOf, type Expression, factsReadBy, literal } from '../../model/expression.js';
import { clauseMeaning } from '../../model/meaning.js';
import { printBinding } from '../../model/print.js';
import { subjectOf, type Tool } from '../../model/project.js';
import { type Type, unionOf } from '../../model/type.js';
import { code, codeList } from '../../model/wording.js';
import { directionOf, PROVED, proviso, type Shift } from './shift.js';

/** Whether the calls that a contract's types and these clauses admit all meet a condition. */
export function clausesImply(
  { params }: ToolContract,
  clauses: readonly CallConstraint[],
  conclusion: Expression,
): Proof {
  const variables = new Map<string, Type>(
    params.map(({ name, optional, type }) => [name, optional ? unionOf([type, { kind: 'null' }]) : type]),
  );
  return implies(variables, allOf(clauses.filter(({ flow }) => !flow)), conclusion);
}

function allOf(clauses: readonly CallConstraint[]): Expression {
  const operands = clauses.map(({ callee, args, dialect }) => callOf(callee, args, dialect));
  return operands.length > 1 ? { kind: 'and', operands } : (operands[0] ?? literal(true));
}

function without(clauses: readonly CallConstraint[], others: readonly CallConstraint[]): CallConstraint[] {
  const meanings = new Set(others.map((clause) => clauseMeaning(clause)));
  return clauses.filter((clause) => !meanings.has(clauseMeaning(clause)));
}

/** `old` has head's names for the parameters. */
export function* clauseShifts(tool: Tool, old: ToolContract, now: ToolContract): Generator<Shift> {
  const [lost, gained] = [without(old.enforces, now.enforces), without(now.enforces, old.enforces)];
  if (lost.length === 0 && gained.length === 0) return;
  const keeps = (contract: ToolContract, missing: readonly CallConstraint[]): Proof => {
    if (missing.length === 0) return PROVED;
    if (missing.some(({ flow }) => flow)) return { kind: 'unproven', reason: 'it is about a flow between parameters' };
    return clausesImply(contract, contract.enforces, allOf(missing));
  };
  const direction = directionOf(keeps(now, lost), () => keeps(old, gained));
  if (!direction) return;

  // No value can show the loss of a constraint on the call's context, but nothing else can stand in for it.
  const isContextLost = gained.length === 0 && factsReadBy(allOf(lost)).size > 0;
  const kind = direction.kind === 'unproven' && isContextLost ? 'widened' : direction.kind;
  const [before, after] = [lost, gained].map((clauses) => codeList(clauses.map(printBinding)) || 'nothing');
  const change = before === after ? `${after}, which changed` : `${after} in place of ${before}`;
  const verb = {
    widened: 'admits calls that it refused',
    narrowed: 'admits fewer calls',
    unproven: 'may admit more calls',
  };
  yield {
    kind,
    subject: subjectOf(tool),
    key: 'enforces',
    at: gained[0]?.at ?? now.at,
    message: `${code(tool.name)} ${verb[kind]}: it enforces ${change}${proviso(direction)}`,
    brief: `enforces ${change}`,
    witness: direction.kind === 'widened' ? direction.witness : undefined,
  };
}
