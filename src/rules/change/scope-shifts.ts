import { implies, type Proof } from '../../prover/index.js';
import { linesToSatisfy, type Permission, type Scope, type ToolContract } from '../../model/contract.js';
import { type Expression, literal } from '../../model/expression.js';
import { expressionMeaning } from '../../model/meaning.js';
import { printExpression } from '../../model/print.js';
import { subjectOf, type Tool } from '../../model/project.js';
import { JSON_TYPE } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { levelChange } from './label-shifts.js';
import { directionOf, PROVED, proviso, type Shift } from './shift.js';

type Needs = ToolContract['scopes'];
/** A call must meet one line of each group. */
type Lines = readonly (readonly Permission[])[];

/** `old` has head's names for the parameters. */
export function* scopeShifts(tool: Tool, old: ToolContract, now: ToolContract): Generator<Shift> {
  const [subject, name] = [subjectOf(tool), code(tool.name)];
  const [isNoLooser, isNoTighter] = [entails(now.scopes, old.scopes), entails(old.scopes, now.scopes)];
  if (!isNoLooser || !isNoTighter) {
    const change = `${printNeeds(old.scopes)} → ${printNeeds(now.scopes)}`;
    const message = `${name} ${isNoLooser ? 'needs more scopes' : 'can be called without a scope that it needed'}: ${change}`;
    const kind = isNoLooser ? 'narrowed' : 'widened';
    yield { kind, subject, key: 'scopes', at: now.at, message, brief: `scopes ${change}` };
  }

  const oldScopes = new Map(old.scopes.flat().map((scope) => [scope.name, scope]));
  for (const scope of new Set(now.scopes.flat())) {
    const former = oldScopes.get(scope.name);
    if (!former) continue;
    const ceiling = former.ceiling
      ? levelChange(former.ceiling, scope.ceiling)
      : scope.ceiling && `none → ${code(scope.ceiling.name)}`;
    if (ceiling !== undefined) {
      const brief = `ceiling of ${code(scope.name)} ${ceiling}`;
      const message = `the ceiling of ${code(scope.name)}, which ${name} requires, changed: ${ceiling}`;
      yield { kind: 'widened', subject, key: `ceiling ${scope.name}`, at: placeOf(scope.at, now), message, brief };
    }
    // Where neither side has the parameters, the conditions are compared as they stand, so that an edit still shows.
    const linesOf = hasParameters(old, former) || hasParameters(now, scope) ? usableLines : linesToSatisfy;
    yield* lineShift(tool, now, scope, linesOf(old, former), linesOf(now, scope));
  }
}

/** A condition on a parameter that the tool lacks allows no call. */
function isStray({ variable, condition }: Permission, { params }: ToolContract): boolean {
  return condition !== undefined && !params.some(({ name }) => name === variable);
}

function hasParameters(contract: ToolContract, scope: Scope): boolean {
  return linesToSatisfy(contract, scope).every((group) => group.every((line) => !isStray(line, contract)));
}

function usableLines(contract: ToolContract, scope: Scope): Lines {
  return linesToSatisfy(contract, scope).map((group) =>
    group.map((line) => (isStray(line, contract) ? { ...line, condition: literal(false) } : line)),
  );
}

function placeOf(at: Scope['at'], contract: ToolContract): Scope['at'] {
  return at.file.outside ? contract.at : at;
}

/** Whether holding one scope of each of these groups is enough for the others. */
function entails(needs: Needs, others: Needs): boolean {
  return others.every((other) =>
    needs.some((group) => group.every(({ name }) => other.some((scope) => scope.name === name))),
  );
}

function printNeeds(needs: Needs): string {
  if (needs.length === 0) return 'none';
  return code(needs.map((group) => group.map(({ name }) => name).join(' or ')).join(', '));
}

function* lineShift(tool: Tool, contract: ToolContract, scope: Scope, old: Lines, now: Lines): Generator<Shift> {
  const direction = directionOf(allowsNoMore(now, old), () => allowsNoMore(old, now));
  if (!direction) return;
  const known = new Set(old.flat().map(meaningOf));
  const at = now.flat().find((line) => !known.has(meaningOf(line)))?.at ?? scope.at;
  const [before, after] = [old, now].map((lines) => printExpression(conditionOf(lines)));
  const isUnconditional = now.every((group) => group.some(({ condition }) => !condition));
  // Only the host can show a call that a further line allows, but nothing was taken away to make up for it.
  const hasOnlyGained = isUnconditional || keepsAll(old, now);
  const kind = direction.kind === 'unproven' && hasOnlyGained ? 'widened' : direction.kind;
  const change = `${code(before!)} → ${isUnconditional ? 'any call' : code(after!)}`;
  const verb = { widened: 'allows more calls', narrowed: 'allows fewer calls', unproven: 'may allow more calls' }[kind];
  yield {
    kind,
    subject: subjectOf(tool),
    key: `where ${scope.name}`,
    at: placeOf(at, contract),
    message: `the scope ${code(scope.name)} ${verb} of ${code(tool.name)}: ${change}${proviso(direction)}`,
    brief: `under ${code(scope.name)}: ${change}`,
    witness: direction.kind === 'widened' ? direction.witness : undefined,
  };
}

function meaningOf({ condition }: Permission): string {
  return condition ? expressionMeaning(condition) : '';
}

function conditionOf(lines: Lines): Expression {
  const joined = (kind: 'and' | 'or', operands: readonly Expression[]): Expression =>
    operands.length > 1 ? { kind, operands } : (operands[0] ?? literal(true));
  const eitherOf = (group: readonly Permission[]): Expression =>
    joined(
      'or',
      group.map(({ condition }) => condition ?? literal(true)),
    );
  return joined('and', lines.map(eitherOf));
}

/** Whether each wide group has all the lines of some narrow one. */
function keepsAll(narrow: Lines, wide: Lines): boolean {
  return wide.every((lines) => {
    const meanings = new Set(lines.map(meaningOf));
    return meanings.has('') || narrow.some((group) => group.every((line) => meanings.has(meaningOf(line))));
  });
}

function allowsNoMore(lines: Lines, than: Lines): Proof {
  if (keepsAll(lines, than)) return PROVED;
  const variables = [...lines, ...than].flat().flatMap(({ variable }) => variable ?? []);
  return implies(new Map(variables.map((name) => [name, JSON_TYPE])), conditionOf(lines), conditionOf(than));
}
