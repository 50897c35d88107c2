import { groupBy } from '../../model/collections.js';
import { atBase, type Comparison, isWhole, whereItWas } from '../../model/comparison.js';
import type { Violation } from '../../model/finding.js';
import type { PolicyRule } from '../../model/policy.js';
import { spanOf, type Tool } from '../../model/project.js';
import { startOfPath } from '../../model/source.js';
import { code } from '../../model/wording.js';
import { noContract } from '../drift/no-contract.js';
import { parametersOf, spanOfParameter } from '../parameters.js';
import { applyPolicyRule } from '../policy/apply.js';
import { defineRule, type Rule } from '../rule.js';
import { labelsAlone, underBaseLabels } from './relabelled.js';

export interface Escapes {
  readonly comparison: Comparison;
  /** The policy rules in force at the base. */
  readonly rules: readonly PolicyRule[];
  /** Under the base's gate. */
  readonly isError: (rule: Rule) => boolean;
}

export const escapesPolicy = defineRule<Escapes>({
  id: 'change/escapes-policy',
  severity: 'error',
  traits: {
    approval: 'sufficient',
    explainsNoTools: true,
    change: { label: 'Escapes policy', rank: 10, asks: 'Is it right that policy no longer reaches %?' },
  },
  summary: 'Something leaves the reach of the policy instead of meeting it.',
  explanation:
    "Head would break a rule under the labels and types that it had at the base, as when `destructive` becomes `read`, or `Path` becomes `string` though it had a constraint or is seen to reach a file. Or a server, a snapshot or a JSON contract is no longer checked, though it is still there. If that is right, first merge a waiver of this rule for the tool or the file; an approver's approval does as well.",
  *check(escapes) {
    const { comparison } = escapes;
    yield* relabellings(escapes);
    for (const { path, server, remains } of comparison.dropped) {
      const where = remains === path ? 'it is still there' : `${code(remains)} is there`;
      yield {
        subject: { server, file: path },
        at: whereItWas(startOfPath(remains), comparison),
        message: `${code(path)} is no longer checked, though ${where}`,
        brief: 'no longer checked',
        help: `keep it in the check, or first merge a waiver of \`change/escapes-policy\` with ${code(`file: ${path}`)}`,
      };
    }
  },
});

function* relabellings({ comparison: { tools, head }, rules, isError }: Escapes): Generator<Violation> {
  // Where a missing contract is an error, deleting one is no escape.
  const needsContracts = isError(noContract);
  const relabelled = new Map<Tool, Tool>();
  for (const pair of tools) {
    if (!pair.isChanged || !isWhole(pair)) continue;
    const contract = pair.head.contract || needsContracts ? underBaseLabels(pair) : labelsAlone(pair.base);
    if (contract) relabelled.set(pair.head, { ...pair.head, contract });
  }
  const changed = groupBy(relabelled.keys(), ({ server }) => server);
  const identityOf = ({ subject }: Violation): string => JSON.stringify([subject.tool, subject.param]);

  for (const { name, tools: all } of head.servers.filter((server) => changed.has(server.name))) {
    for (const rule of rules.filter(({ readsContracts }) => readsContracts)) {
      const judged = rule.subjects === 'servers' ? all : changed.get(name)!;
      const violationsOf = (own: readonly Tool[]): readonly Violation[] =>
        applyPolicyRule(rule, { servers: [{ name, tools: own }], jsonContracts: [] }).violations;
      const escaped = violationsOf(judged.map((tool) => relabelled.get(tool) ?? tool));
      const open = new Set(escaped.length === 0 ? [] : violationsOf(judged).map(identityOf));
      for (const violation of escaped) {
        if (!open.has(identityOf(violation))) yield escapeFrom(rule, violation, changed.get(name)!);
      }
    }
  }
}

function escapeFrom(rule: PolicyRule, { subject, witness, because }: Violation, changed: readonly Tool[]): Violation {
  const tool = changed.find(({ name }) => name === subject.tool) ?? changed[0]!;
  const parameter = parametersOf(tool).find(({ name }) => name === subject.param);
  const owner = subject.tool === undefined ? `the server ${code(tool.server)}` : code(tool.name);
  const title = subject.param === undefined ? owner : `${code(subject.param)} of ${owner}`;
  const named = subject.tool === undefined ? `server: ${tool.server}` : `tool: ${tool.name}`;
  const brief = `escapes ${code(rule.id)}`;
  return {
    subject,
    key: rule.id,
    // To waive a rule is also to waive escaping it.
    waivedWith: rule.id,
    at: parameter ? spanOfParameter(tool, parameter) : (tool.contract?.effect?.at ?? spanOf(tool)),
    message: `${title} ${brief}, which it would break under the labels and types that it had at the base`,
    brief,
    help: `restore the label or the type; if the new one is right, first merge a waiver of \`change/escapes-policy\` with ${code(named)}`,
    because,
    witness,
    related: [{ at: atBase(rule.at), label: 'the rule, at the base' }],
  };
}
