import { judge, NO_VARIABLES, type Truth, truthOf } from '../../constraints/evaluate.js';
import { memoised } from '../../model/collections.js';
import { type Expression, nameOf, reachableFrom } from '../../model/expression.js';
import { printExpression } from '../../model/print.js';
import { whenAssumed } from '../../prover/index.js';
import { type Dependency, type Environment, Fault, Unknown } from '../../constraints/outcome.js';
import type { Related, Violation } from '../../model/finding.js';
import type { PolicyRule } from '../../model/policy.js';
import { code, codeList } from '../../model/wording.js';
import { MissingLabel } from './facts.js';
import { forEachSubject, type PolicyScope, type PolicySubject } from './subjects.js';

export interface PolicyResult {
  readonly rule: PolicyRule;
  /** How many subjects its `with` selected. */
  readonly matched: number;
  readonly violations: readonly Violation[];
  /** Those of `violations` that stand only because something could not be decided. */
  readonly doubtful: ReadonlySet<Violation>;
  /** The labels that some outcome hangs on. */
  readonly missingLabels: readonly MissingLabel[];
  /** For each of those, the subject whose outcome it is. */
  readonly waitingSubjects: readonly PolicySubject[];
}

const MOST_RELATED = 10;

/** Why a subject does not plainly meet a rule's demand. */
interface Shortfall extends Pick<Violation, 'witness' | 'sink' | 'related'> {
  /** Follows the subject's name. */
  readonly fault: string;
  readonly help: string;
  readonly cause?: string;
  readonly on?: readonly Dependency[];
}

/** Tools share the names of their parameters, so a `with` that reads no more than that is evaluated once for each. */
const selectorOf = memoised(({ filter }: PolicyRule): ((view: Environment) => Truth) => {
  if (!filter) return () => true;
  const selects = (view: Environment): Truth => truthOf(filter, NO_VARIABLES, view);
  const reads = [...reachableFrom(filter)].filter(({ kind }) => kind === 'fact' || kind === 'any');
  if (reads.length === 0 || !reads.every((part) => part.kind === 'fact' && part.name === 'param.name')) return selects;
  const byName = new Map<unknown, Truth>();
  return (view) => {
    const name = view.fact!('param.name', []);
    let truth = byName.get(name);
    if (truth === undefined) byName.set(name, (truth = selects(view)));
    return truth;
  };
});

export function applyPolicyRule(rule: PolicyRule, scope: PolicyScope): PolicyResult {
  const violations: Violation[] = [];
  const doubtful = new Set<Violation>();
  const missingLabels: MissingLabel[] = [];
  const waitingSubjects: PolicySubject[] = [];
  const selects = selectorOf(rule);
  let matched = 0;
  forEachSubject(rule, scope, (subject) => {
    let isSelected = false;
    for (const view of subject.views) {
      const selection = selects(view);
      isSelected ||= selection === true;
      // A subject that meets the demand passes whether or not it is selected.
      const shortfall = selection === false ? undefined : shortfallOf(rule, subject, view);
      if (!shortfall) continue;
      const on = [...(selection instanceof Unknown ? selection.on : []), ...(shortfall.on ?? [])];
      const labels = on.filter((dependency) => dependency instanceof MissingLabel);
      if (labels.length > 0) {
        missingLabels.push(...labels);
        waitingSubjects.push(...labels.map(() => subject));
        continue;
      }
      const doubt = selection instanceof Fault ? selection.reason : on[0] && `it depends on ${on[0].what}`;
      violations.push(violationOf(rule, subject, doubt === undefined ? shortfall : undecided(rule, doubt)));
      if (doubt !== undefined) doubtful.add(violations.at(-1)!);
      break;
    }
    if (isSelected) matched++;
  });
  return { rule, matched, violations, doubtful, missingLabels, waitingSubjects };
}

/** One result, from those for the parts of a project. */
export function joinedResults(rule: PolicyRule, parts: readonly PolicyResult[]): PolicyResult {
  return {
    rule,
    matched: parts.reduce((sum, { matched }) => sum + matched, 0),
    violations: parts.flatMap(({ violations }) => violations),
    doubtful: new Set(parts.flatMap(({ doubtful }) => [...doubtful])),
    missingLabels: parts.flatMap(({ missingLabels }) => missingLabels),
    waitingSubjects: parts.flatMap(({ waitingSubjects }) => waitingSubjects),
  };
}

function undecided(rule: PolicyRule, doubt: string): Shortfall {
  return {
    fault: `cannot be judged by ${code(rule.text)}: ${doubt}`,
    help: 'what cannot be decided does not pass; supply the fact, or guard the condition',
  };
}

function shortfallOf(rule: PolicyRule, subject: PolicySubject, view: Environment): Shortfall | undefined {
  const { demand } = rule;
  if (demand.kind === 'forbid')
    return {
      fault: `is forbidden by ${code(rule.text)}`,
      help: 'remove it from the server; if it must stay, it needs a waiver',
    };
  if (demand.kind === 'enforce') {
    const { proof, ...shown } = subject.enforces!(demand.enforcement);
    if (proof.kind === 'proved') return undefined;
    const wanted = code(demand.text);
    const help = `bind ${code(`@ ${demand.text}${demand.enforcement.args ? '' : '(...)'}`)} to it, or something narrower`;
    const cause = nameOf(demand.enforcement.callee);
    if (proof.kind === 'unproven')
      return { fault: `is not proved to meet ${wanted}: ${proof.reason}`, help, cause, ...shown };
    return {
      fault: `admits a value that ${wanted} refuses${whenAssumed(proof.assuming)}`,
      help,
      cause,
      ...shown,
    };
  }
  const outcome = judge(demand.condition, NO_VARIABLES, view);
  if (outcome.kind === 'holds') return undefined;
  const wanted = code(demand.text);
  const needsApproval = demand.condition.kind === 'fact' && demand.condition.name === 'tool.human_approval';
  const help = needsApproval ? 'add `requires human_approval` to the contract' : `change it so that ${wanted} holds`;
  if (outcome.kind === 'depends') return { fault: `may not meet ${wanted}`, help, on: outcome.on };
  const addsDetail = outcome.isFault || demand.condition.kind === 'call';
  return { fault: `does not meet ${wanted}${addsDetail ? `: ${outcome.reason}` : ''}`, help };
}

function violationOf(
  rule: PolicyRule,
  policySubject: PolicySubject,
  { fault, help, cause, witness, sink, related }: Shortfall,
): Violation {
  const { subject, offering, key, at, title } = policySubject.describe();
  const culprits = culpritsOf(rule, policySubject);
  const names = [...new Set(culprits.map(({ tool }) => tool))];
  return {
    subject,
    offering,
    key,
    at: culprits[0]?.at ?? at,
    message: `${title} ${fault}${names.length > 0 ? `, because of ${codeList(names)}` : ''}`,
    help,
    cause,
    witness,
    because: rule.because,
    sink,
    related: related ?? [
      ...culprits.slice(0, MOST_RELATED).map(({ at, label }) => ({ at, label })),
      { at: rule.at, label: 'the rule' },
    ],
  };
}

/** The `any_tool` parts of a condition whose truth moves it toward `outcome`. */
function* searchesFor(outcome: boolean, condition: Expression): Generator<Expression> {
  if (condition.kind === 'any' && outcome) yield condition.condition;
  else if (condition.kind === 'not') yield* searchesFor(!outcome, condition.operand);
  else if ('operands' in condition) for (const operand of condition.operands) yield* searchesFor(outcome, operand);
}

/** The tools that make a server fail: those that bring it under the rule, or break the requirement. */
function culpritsOf({ filter, demand }: PolicyRule, { members }: PolicySubject): (Related & { tool: string })[] {
  if (!members) return [];
  const searches = [
    ...(filter ? searchesFor(true, filter) : []),
    ...(demand.kind === 'require' ? searchesFor(false, demand.condition) : []),
  ];
  return searches.flatMap((search) =>
    members
      .filter(({ views }) => views.some((view) => truthOf(search, NO_VARIABLES, view) === true))
      .map((member) => member.describe())
      .map(({ subject, at, title }) => ({
        tool: subject.tool!,
        at,
        label: `${title} meets ${code(printCondition(search))}`,
      })),
  );
}

/** Much as the policy wrote it. */
function printCondition(condition: Expression): string {
  return printExpression(condition).replace(/\btool\.(\w+)(?:\("(\w+)"\))?/g, (_, fact: string, name?: string) =>
    name ? `${fact}(${name})` : fact,
  );
}
