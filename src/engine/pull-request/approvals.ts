// Who may allow what in a pull request, and what their approval does.
import { loginOf } from '../../model/config.js';
import { CannotCheck } from '../../model/cannot-check.js';
import type { Finding, SuppressedFinding } from '../../model/finding.js';
import type { FailOn, Report } from '../../model/report.js';
import { code, codeList, didYouMean } from '../../model/wording.js';
import { allRules, builtinRule } from '../../rules/index.js';
import type { Outcome } from '../outcome.js';
import { isLower } from '../severities.js';
import type { PullRequest } from './pull-request.js';

/** A pull request whose reviews can be read. */
export interface Review {
  readonly author: string;
  /** Who has approved the head commit, among these logins and the members of these teams. Never the author. */
  approvedBy(approvers: readonly string[]): Promise<string | undefined>;
}

/** What the workflow asks. Unlike `toolcharter.yml`, the repository's team may have no say in it. */
export interface WorkflowOptions {
  readonly policies?: readonly string[];
  readonly approvers?: readonly string[];
  /** Rules about changes that are errors until an approver approves. */
  readonly requireApproval?: readonly string[];
  readonly failOn?: FailOn;
  readonly review?: Review;
}

/** A misspelt id would let its changes through. */
export function checkRequiredRules({ requireApproval = [] }: WorkflowOptions): void {
  const ids = allRules.filter(({ traits }) => traits.change).map(({ id }) => id);
  const unknown = requireApproval.find((id) => !ids.includes(id));
  if (unknown === undefined) return;
  throw new CannotCheck(
    `\`require-approval\` names ${code(unknown)}, which is no rule about a change`,
    didYouMean(unknown, ids) ?? `use ${codeList(ids, 'or', ids.length)}`,
  );
}

export class Approvals {
  readonly #workflows: readonly string[];
  readonly #all: readonly string[];

  constructor(
    private readonly pull: PullRequest,
    private readonly options: WorkflowOptions,
  ) {
    this.#workflows = [...new Set(options.approvers?.map(loginOf))];
    this.#all = [...new Set([...pull.baseGate.config.approvers.map(loginOf), ...this.#workflows])];
  }

  get hasApprovers(): boolean {
    return this.#all.length > 0;
  }

  /** The workflow names approvers, and asks for something that only they may weaken. */
  get reservesAny(): boolean {
    const { policies = [], requireApproval = [] } = this.options;
    return this.#workflows.length > 0 && policies.length + requireApproval.length > 0;
  }

  /** Whether the rule is of the workflow's policy, or one without which that policy would not see the tools as they are. */
  reserves(id: string): boolean {
    if (!this.reservesAny) return false;
    const builtin = builtinRule(id);
    if (builtin) {
      const { backsPolicy, isAboutInput, explainsNoTools } = builtin.traits;
      return builtin.severity === 'error' && Boolean(backsPolicy || isAboutInput || explainsNoTools);
    }
    const source = this.pull.baseGate.policyRules.find((rule) => rule.id === id)?.source;
    return source !== undefined && this.options.policies?.includes(source) === true;
  }

  requires(id: string): boolean {
    return this.options.requireApproval?.includes(id) === true;
  }

  /** After its pull request, as in a merge queue, a change that an approval may have cleared fails nothing. */
  mayHaveCleared({ traits }: Finding): boolean {
    return traits.change !== undefined && (this.hasApprovers || traits.approval !== undefined);
  }

  /** An approval clears every change, and leaves only what head's own gate holds against head. */
  async settle({ strict, own, changes, objections, isReserved }: Stakes): Promise<Outcome & Pick<Report, 'approval'>> {
    const { review, failOn = 'error' } = this.options;
    const open = strict.findings.filter(({ traits }) => traits.change);
    if (!review || open.length + objections.length === 0) return strict;
    const isRequired = open.some(({ rule }) => this.requires(rule));
    const approvers = this.#approversFor(review, isRequired, isReserved);
    if (approvers.length === 0 && !isRequired) return strict;

    const by = approvers.length > 0 ? await review.approvedBy(approvers) : undefined;
    if (by !== undefined) {
      const cleared = changes.map((finding): SuppressedFinding => ({
        ...finding,
        suppressedBy: 'approval',
        justification: by,
      }));
      return { findings: own.findings, suppressed: [...own.suppressed, ...cleared], approval: { approvers, by } };
    }
    const ask =
      approvers.length > 0
        ? `it passes once ${codeList(approvers, 'or', 4)} approves the last commit`
        : '`require-approval` holds it, so `approvers` must name somebody other than the author';
    const held = new Map<Finding, Finding>();
    for (const finding of open) {
      const severity = finding.traits.approval === 'required' ? 'error' : finding.severity;
      if (!isLower(severity, failOn === 'never' ? 'error' : failOn))
        held.set(finding, { ...finding, severity, help: `${finding.help}; ${ask}` });
    }
    const isWaiting = approvers.length > 0 && held.size + objections.length > 0;
    const findings = strict.findings.map((finding) => held.get(finding) ?? finding);
    return { ...strict, findings, approval: isWaiting ? { approvers } : undefined };
  }

  /** The workflow's only approver may weaken its policy in a pull request of their own, but cannot review one. */
  #approversFor({ author }: Review, isRequired: boolean, isReserved: boolean): readonly string[] {
    const others = (approvers: readonly string[]): string[] => approvers.filter((login) => login !== loginOf(author));
    const workflows = others(this.#workflows);
    const isTheirs = isRequired ? this.#workflows.length > 0 : isReserved && workflows.length > 0;
    return isTheirs ? workflows : others(this.#all);
  }
}

export interface Stakes {
  /** Under both gates. */
  readonly strict: Outcome;
  /** Under head's gate, without the changes. */
  readonly own: Outcome;
  /** Before any waiver. */
  readonly changes: readonly Finding[];
  /** What only the base's gate holds against head. */
  readonly objections: readonly Finding[];
  /** Some of it weakens what the workflow asks. */
  readonly isReserved: boolean;
}
