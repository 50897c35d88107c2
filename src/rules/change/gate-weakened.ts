import type { FunctionEntry, Waiver } from '../../model/config.js';
import type { Severity, Violation } from '../../model/finding.js';
import type { Operation } from '../../model/handler.js';
import type { Span } from '../../model/source.js';
import { code, codeList, plural } from '../../model/wording.js';
import { defineRule } from '../rule.js';
import { describeWaiver } from '../waiver/waivers.js';

/** One way in which head's gate asks less than the base's. */
export type Weakening = { readonly at: Span } & (
  | { readonly kind: 'removed'; readonly rule: string }
  | { readonly kind: 'differs'; readonly rule: string; readonly was: Span }
  | { readonly kind: 'lowered'; readonly rules: readonly string[]; readonly level: Severity | 'off' }
  | { readonly kind: 'approver'; readonly login: string; readonly isAdded: boolean }
  | { readonly kind: 'waived'; readonly waiver: Waiver }
  | { readonly kind: 'baselined'; readonly rule: string; readonly subjects: readonly string[] }
  | { readonly kind: 'ignored'; readonly pattern: string; readonly findings: number }
  | { readonly kind: 'checked'; readonly name: string; readonly sink: string }
  | { readonly kind: 'understated' | 'unstated'; readonly name: string; readonly effect: string }
  | { readonly kind: 'covered'; readonly entry: FunctionEntry; readonly operation: Operation }
  | { readonly kind: 'guarded'; readonly server: string }
  | { readonly kind: 'fallback'; readonly path: string; readonly reason: string }
);

export const gateWeakened = defineRule<readonly Weakening[]>({
  id: 'change/gate-weakened',
  severity: 'warning',
  traits: { approval: 'required', change: { label: 'Gate', rank: 20, asks: 'May the gate ask less than it did?' } },
  summary: 'The policies, the configuration or the baseline ask less than they did.',
  explanation:
    "A rule is removed, lowered or differs in meaning; an approver is added or dropped; something that the base's gate raises is newly waived, baselined or ignored; or `functions` or `guarded` vouches for something new, which includes a new operation in a function that an entry covers. It also marks a file of the base that could not be used. The base's gate still judges whatever the pull request adds or changes. With `approvers`, it is an error until one of them approves.",
  *check(weakenings) {
    for (const weakening of weakenings) {
      const { at, kind } = weakening;
      const { key, ...words } = describe(weakening);
      yield {
        subject: { file: at.file.path },
        key: `${kind} ${key}`,
        at,
        help: 'check that this is meant: once merged, it holds for every later change',
        ...words,
      };
    }
  },
});

function describe(weakening: Weakening): Pick<Violation, 'key' | 'message' | 'related'> {
  switch (weakening.kind) {
    case 'removed':
      return { key: weakening.rule, message: `the rule ${code(weakening.rule)} is removed` };
    case 'differs': {
      const { rule, was } = weakening;
      const message = `the rule ${code(rule)}, or a constraint that it uses, has changed`;
      return { key: rule, message, related: [{ at: was, label: 'at the base' }] };
    }
    case 'lowered': {
      const { rules, level } = weakening;
      const change = level === 'off' ? 'switched off' : `lowered to ${code(level)}`;
      return { key: rules[0], message: `${codeList(rules, 'and', 4)} ${rules.length > 1 ? 'are' : 'is'} ${change}` };
    }
    case 'approver': {
      const { login, isAdded } = weakening;
      return { key: login, message: `${code(login)} is ${isAdded ? 'now' : 'no longer'} an approver` };
    }
    case 'waived': {
      const { waiver } = weakening;
      const key = describeWaiver(waiver);
      return { key, message: `${key} is new or extended, until ${waiver.expires}` };
    }
    case 'baselined': {
      const { rule, subjects } = weakening;
      const count = plural(subjects.length, 'finding');
      const message = `the baseline newly covers ${count} of ${code(rule)}: ${codeList([...new Set(subjects)], 'and', 6)}`;
      return { key: rule, message };
    }
    case 'ignored': {
      const { pattern, findings } = weakening;
      const hidden = findings > 0 ? plural(findings, 'finding') : 'whatever is put there later';
      return { key: pattern, message: `${code(pattern)} is newly ignored, which hides ${hidden}` };
    }
    case 'checked': {
      const { name, sink } = weakening;
      return { key: `${name} ${sink}`, message: `${code(name)} is now trusted to make a value safe for ${code(sink)}` };
    }
    case 'understated': {
      const { name, effect } = weakening;
      return { key: name, message: `${code(name)} now counts as ${code(effect)}, whatever it does` };
    }
    case 'unstated':
      return { key: weakening.name, message: `${code(weakening.name)} no longer counts as ${code(weakening.effect)}` };
    case 'covered': {
      const { name, effect } = weakening.entry;
      const { what, target, way } = weakening.operation;
      return {
        key: `${name} ${what} ${target ?? ''}`,
        message: `${code(name)} counts as ${code(effect!)}, and newly ${what}${target === undefined ? '' : ` (${code(target)})`}`,
        related: way.slice(-1).map(({ at }) => ({ at, label: what })),
      };
    }
    case 'guarded':
      return { key: weakening.server, message: `${code(weakening.server)} is now trusted to run behind the guard` };
    case 'fallback': {
      const { path, reason } = weakening;
      return {
        key: path,
        message: `${code(path)} could not be used as the base has it, so head's stands in: ${reason}`,
      };
    }
  }
}
