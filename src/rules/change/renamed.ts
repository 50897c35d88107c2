import type { CallConstraint, Scope, ToolContract } from '../../model/contract.js';
import type { Expression } from '../../model/expression.js';
import type { Naming } from '../../model/meaning.js';

/** The base's contract, with its parameters called what head calls them. */
export function renamed(contract: ToolContract, naming: Naming): ToolContract {
  return {
    ...contract,
    params: contract.params.map((field) => ({ ...field, name: naming(field.name) })),
    enforces: contract.enforces.map((clause) => renamedClause(clause, naming)),
    scopes: contract.scopes.map((group) => group.map((scope) => renamedScope(scope, naming))),
  };
}

function renamedClause(clause: CallConstraint, naming: Naming): CallConstraint {
  const { args, flow } = clause;
  return {
    ...clause,
    args: args.map((argument) => renamedExpression(argument, naming)),
    flow: flow && {
      source: { ...flow.source, name: naming(flow.source.name) },
      destination: { ...flow.destination, name: naming(flow.destination.name) },
    },
  };
}

function renamedScope(scope: Scope, naming: Naming): Scope {
  const permissions = scope.permissions.map((line) => {
    const { variable, condition } = line;
    if (variable === undefined || naming(variable) === variable) return line;
    return { ...line, variable: naming(variable), condition: condition && renamedExpression(condition, naming) };
  });
  return { ...scope, permissions };
}

function renamedExpression(root: Expression, naming: Naming): Expression {
  const visit = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(visit);
    const expression = value as Expression;
    if (expression.kind === 'variable') return { ...expression, name: naming(expression.name) };
    const isOwn = (key: string): boolean => key !== 'constraint' && key !== 'type';
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, isOwn(key) ? visit(part) : part]));
  };
  return visit(root) as Expression;
}
