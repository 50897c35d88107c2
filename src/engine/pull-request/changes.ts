import type { Finding, Violation } from '../../model/finding.js';
import { escapesPolicy } from '../../rules/change/escapes-policy.js';
import { gateWeakened, type Weakening } from '../../rules/change/gate-weakened.js';
import { comparisonRules } from '../../rules/change/index.js';
import type { Rule } from '../../rules/rule.js';
import { findingsOf } from '../findings.js';
import { isLower, type Level, levelOf } from '../severities.js';
import type { Approvals } from './approvals.js';
import type { PullRequest } from './pull-request.js';

export interface Change extends Finding {
  /** It weakens what the workflow asks, so only the workflow's approvers can allow it. */
  readonly isReserved: boolean;
}

/** Each at the higher of the two gates' levels. What the workflow asks, neither gate can lower. */
export function changesOf(pull: PullRequest, weakenings: readonly Weakening[], approvals: Approvals): Change[] {
  const { baseGate, headGate, comparison } = pull;
  const raise = <Input>(rule: Rule<Input>, find: () => Iterable<Violation>, isReserved = false): Change[] => {
    const isRequired = approvals.requires(rule.id);
    const least = isRequired ? 'error' : isReserved ? rule.severity : 'off';
    const level = [levelOf(rule, baseGate), levelOf(rule, headGate)].reduce<Level>(
      (a, b) => (isLower(a, b) ? b : a),
      least,
    );
    if (level === 'off') return [];
    // The workflow's approvers have allowed a waiver of an escape, since it is a weakening itself. One of these would never reach them.
    const isFirm = isRequired || (isReserved && rule.traits.approval === 'required');
    const traits = isFirm ? { ...rule.traits, canBeWaived: false } : rule.traits;
    return findingsOf({ id: rule.id, traits }, level, find()).map((finding) => ({
      ...finding,
      severity: isRequired ? level : finding.severity,
      status: 'new',
      isReserved,
    }));
  };
  const rules = baseGate.policyRules.filter((rule) => levelOf(rule, baseGate) !== 'off');
  const isError = (rule: Rule): boolean => levelOf(rule, baseGate) === 'error';
  const escapes = [...escapesPolicy.check({ comparison, rules, isError })];
  const isReserved = (rule: string | undefined): boolean =>
    rule === undefined ? approvals.reservesAny : approvals.reserves(rule);
  return [
    ...[true, false].flatMap((reserved) => [
      ...raise(escapesPolicy, () => escapes.filter(({ waivedWith }) => isReserved(waivedWith) === reserved), reserved),
      ...raise(
        gateWeakened,
        () => gateWeakened.check(weakenings.filter((one) => touches(one, isReserved) === reserved)),
        reserved,
      ),
    ]),
    ...comparisonRules.flatMap((rule) => raise(rule, () => rule.check(comparison))),
  ];
}

/** A weakening that names no rule can hide anything from any rule. */
function touches(weakening: Weakening, isReserved: (rule: string | undefined) => boolean): boolean {
  switch (weakening.kind) {
    // The workflow's rules keep their levels, and its approvers their say.
    case 'lowered':
    case 'approver':
      return false;
    case 'waived':
      return isReserved(weakening.waiver.rule);
    default:
      return isReserved('rule' in weakening ? weakening.rule : undefined);
  }
}
