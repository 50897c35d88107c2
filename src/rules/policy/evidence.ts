import { evaluate, NO_VARIABLES, truthOf } from '../../constraints/evaluate.js';
import { type Environment, isKnown, Unknown } from '../../constraints/outcome.js';
import { memoised } from '../../model/collections.js';
import { type Expression, partsOf } from '../../model/expression.js';
import type { Subject, Violation } from '../../model/finding.js';
import { canonicalJson, own } from '../../model/json.js';
import { expressionMeaning } from '../../model/meaning.js';
import type { PolicyRule } from '../../model/policy.js';
import { type Project, toolOf } from '../../model/project.js';
import type { Evidence, Traits } from '../../model/traits.js';
import { familyTraits, never } from '../families.js';
import { forEachSubject, type PolicyScope, type PolicySubject } from './subjects.js';

export const policyTraits = memoised((rule: PolicyRule): Traits => ({
  ...familyTraits(rule.id, rule.severity),
  evidenceOf: (violation, project) => factsReadBy(rule, scopeOf(violation.subject, project), violation),
  ...(rule.subjects === 'waivers' && { canBeWaived: false, canBeBaselined: never }),
}));

function scopeOf(subject: Subject, project: Project): PolicyScope {
  const tool = toolOf(subject, project);
  return {
    servers: tool
      ? [{ name: tool.server, tools: [tool] }]
      : project.servers.filter(({ name }) => name === subject.server),
    jsonContracts: project.jsonContracts.filter(({ file }) => file.path === subject.file),
  };
}

/** Every fact that a rule names, as one subject has it, and the type that `enforce` judges. */
function factsReadBy(rule: PolicyRule, scope: PolicyScope, { subject: { param }, key }: Violation): Evidence {
  const { filter, demand } = rule;
  const subjects: PolicySubject[] = [];
  forEachSubject(rule, scope, (candidate) => subjects.push(candidate));
  const subject = subjects.find((candidate) => {
    const description = candidate.describe();
    return description.subject.param === param && description.key === key;
  });
  const reads = readsIn([...(filter ? [filter] : []), ...(demand.kind === 'require' ? [demand.condition] : [])]);
  const clues = (subject?.views ?? []).flatMap((view) => [
    reads
      .filter(({ kind }) => kind !== 'any')
      .map((read) => valueText(read, view))
      .toSorted()
      .join('\0'),
    ...reads.flatMap((read) => (read.kind === 'any' ? membersMeeting(read, view) : [])),
  ]);
  return { clues, type: demand.kind === 'enforce' ? subject?.type : undefined };
}

/** `schema.pattern` reads that keyword, and not the whole schema. */
function isRead(expression: Expression): boolean {
  if (expression.kind === 'property') return isRead(expression.target);
  return expression.kind === 'fact' || expression.kind === 'any';
}

function readsIn(roots: readonly Expression[]): Expression[] {
  const reached = new Set(roots);
  for (const expression of reached) {
    if (isRead(expression)) continue;
    for (const part of partsOf(expression)) reached.add(part);
    if (expression.kind === 'call') reached.add(expression.constraint.body);
  }
  return [...reached].filter(isRead);
}

function valueText(read: Expression, view: Environment): string {
  const value = evaluate(read, NO_VARIABLES, view);
  if (!isKnown(value)) return `${expressionMeaning(read)}?`;
  // A level is the same level when its scale grows.
  const isLevel = read.kind === 'fact' && read.name.endsWith('sensitivity');
  return expressionMeaning(read) + canonicalJson((isLevel ? own(value, 'name') : undefined) ?? value);
}

/** Each is a clue of its own: one more tool that sends data out is a new finding, and one fewer is not. */
function membersMeeting(read: Extract<Expression, { kind: 'any' }>, view: Environment): string[] {
  return [...(view.each?.(read.over) ?? [])].flatMap((member) => {
    if (member instanceof Unknown || truthOf(read.condition, NO_VARIABLES, member) === false) return [];
    const name = evaluate({ kind: 'fact', name: `${read.over}.name`, args: [] }, NO_VARIABLES, member);
    return [expressionMeaning(read) + (isKnown(name) ? canonicalJson(name) : '?')];
  });
}
