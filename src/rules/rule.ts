import type { Severity, Violation } from '../model/finding.js';
import type { Project, Server } from '../model/project.js';
import type { Traits } from '../model/traits.js';
import { familyTraits } from './families.js';

export interface RuleInfo {
  readonly id: string;
  readonly severity: Severity;
  /** One sentence. */
  readonly summary: string;
  /** Markdown: why it matters and what to do. `explain` and docs/rules.md print it. */
  readonly explanation: string;
  /** Where it differs from its family. */
  readonly traits?: Partial<Traits>;
}

/** Pure and synchronous. */
export interface Rule<Input = Project> extends RuleInfo {
  readonly traits: Traits;
  readonly check: (input: Input) => Iterable<Violation>;
  /** For a rule that looks no further than one server: what `check` does for each. */
  readonly checkServer?: (server: Server) => Iterable<Violation>;
  /** For a rule that judges SQL of which no contract speaks: the parser cannot load on first use. */
  readonly needsSqlParser?: (project: Project) => boolean;
}

export function defineRule<Input = Project>(
  rule: RuleInfo & Pick<Rule<Input>, 'check' | 'needsSqlParser'>,
): Rule<Input> {
  return { ...rule, traits: { ...familyTraits(rule.id, rule.severity), ...rule.traits } };
}

/** The engine runs all such rules on one server before the next, and the editor only on the servers that changed. */
export function defineServerRule({ check, ...rule }: RuleInfo & Pick<Rule<Server>, 'check' | 'needsSqlParser'>): Rule {
  const inAll = defineRule({ ...rule, check: ({ servers }) => servers.flatMap((server) => [...check(server)]) });
  return { ...inAll, checkServer: check };
}

/** A rule whose violations are met while files are read. */
export function defineReadingRule(info: RuleInfo): Rule {
  return defineRule({ ...info, check: ({ problems }) => problems.filter(({ rule }) => rule === info.id) });
}
