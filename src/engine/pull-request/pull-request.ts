import { CannotCheck } from '../../model/cannot-check.js';
import { memoised } from '../../model/collections.js';
import { type Comparison, isWhole, type ToolPair } from '../../model/comparison.js';
import type { Finding, Subject } from '../../model/finding.js';
import { sameJson } from '../../model/json.js';
import { ruleMeaning } from '../../model/meaning.js';
import type { PolicyRule } from '../../model/policy.js';
import { type Project, toolKey } from '../../model/project.js';
import { isSameText } from '../../model/source.js';
import { parameterPairsOf } from '../../rules/change/parameter-pairs.js';
import type { Base } from '../../workspace/base.js';
import { compare, serverSuccessors } from './compare.js';
import { entryOf } from '../evidence.js';
import { gateOf, judgeProject } from '../judge.js';
import { type JudgementCache, knownOf, underOtherPolicy } from '../judge-server.js';
import { type BaseOptions, type Fallback, loadBase } from './load-base.js';
import { findingsCoveredBy } from '../outcome.js';
import type { Gate } from '../severities.js';
import { isSameParameter, isSameTool } from './sameness.js';
import { Side } from './side.js';
import { withSourceOnlyTools } from '../source-tools.js';

export async function openPullRequest(head: Side, base: Base, options: BaseOptions): Promise<PullRequest> {
  const { side, fallbacks, mayLackRules } = await loadBase(base, head, options);
  const own = gateOf(side.project);
  const ids = new Set(own.policyRules.map(({ id }) => id));
  const standIns = mayLackRules ? head.project.program.policyRules.filter(({ id }) => !ids.has(id)) : [];
  const baseGate = { ...own, policyRules: [...own.policyRules, ...standIns] };
  const pull = new PullRequest(
    side,
    new Side(head.workspace, withSourceOnlyTools(head.project, side.project)),
    baseGate,
    fallbacks,
  );
  const unseen = fallbacks.find(({ remedy }) => remedy);
  if (!unseen || options.headGateOnly || leavesSubjectsAlone(pull)) return pull;
  throw new CannotCheck(`at the base, ${unseen.reason}`, unseen.remedy);
}

/** Then no policy of the base has anything to judge. It goes by text, since the base may have lost its libraries. */
function leavesSubjectsAlone({ base, head, comparison: { tools, jsonContracts } }: PullRequest): boolean {
  return (
    base.project.files.every(({ path, kind }) => kind === 'source' || head.hasSameFile(path, base)) &&
    tools.every((pair) => isWhole(pair) && pair.hasSameDefinition && !pair.base.contract === !pair.head.contract) &&
    jsonContracts.every(isWhole)
  );
}

/** Head beside its base: what became of each subject and each rule. */
export class PullRequest {
  readonly comparison: Comparison;
  readonly headGate: Gate;
  /** For each policy rule of the base, head's that means the same. */
  readonly successors: ReadonlyMap<string, PolicyRule>;
  /** Of head's servers. They hold at the base too, for those that the change left alone. */
  readonly judgements: JudgementCache = new Map();
  readonly #pairs: ReadonlyMap<string, ToolPair>;
  readonly #formerServers: ReadonlyMap<string, string>;

  constructor(
    readonly base: Side,
    readonly head: Side,
    readonly baseGate: Gate,
    readonly fallbacks: readonly Fallback[],
  ) {
    this.comparison = compare(base, head);
    this.headGate = gateOf(head.project);
    const { tools } = this.comparison;
    this.#pairs = new Map(
      tools.flatMap((pair) => (pair.head ? [[toolKey({ server: pair.head.server, tool: pair.head.name }), pair]] : [])),
    );
    const moves = [...serverSuccessors(tools)].filter(([old, now]) => !head.server(old) && !base.server(now));
    this.#formerServers = new Map(moves.map(([old, now]) => [now, old]));
    this.successors = new Map(
      baseGate.policyRules.flatMap((rule) => {
        const alike = this.headGate.policyRules.filter((other) => ruleMeaning(other) === ruleMeaning(rule));
        const successor = alike.find(({ id }) => id === rule.id) ?? alike[0];
        return successor ? [[rule.id, successor]] : [];
      }),
    );
  }

  pairOf(subject: Subject): ToolPair | undefined {
    return this.#pairs.get(toolKey(subject));
  }

  /** What the base called a subject that has moved. A renamed tool is a new subject. */
  formerSubject(subject: Subject): Subject {
    const { server, tool, file } = subject;
    if (tool !== undefined) {
      const base = this.pairOf(subject)?.base;
      return base?.name === tool ? { ...subject, server: base.server } : subject;
    }
    if (file !== undefined) return { ...subject, file: this.#jsonPair(file)?.base?.file.path ?? file };
    return { ...subject, server: this.#formerServers.get(server!) ?? server };
  }

  /** The same, but it follows a rename that head's baseline follows too. */
  recordedSubject(subject: Subject): Subject {
    const pair = this.pairOf(subject);
    const former = this.formerSubject(subject);
    if (!pair?.base || !recordedTools(this.head.project).has(toolKey(subject))) return former;
    const parameter =
      subject.param === undefined ? undefined : parameterPairsOf(pair).find(({ head }) => head?.name === subject.param);
    return {
      ...subject,
      server: pair.base.server,
      tool: pair.base.name,
      param: parameter?.base?.name ?? subject.param,
    };
  }

  /** Head's id for a rule of the base. */
  successorOf(id: string): string {
    return this.successors.get(id)?.id ?? id;
  }

  /** Marks findings of one of the two gates. One is existing if the base has it, with the same evidence or wider. */
  withStatus(findings: readonly Finding[], gate: Gate): Finding[] {
    const { project } = this.base;
    const candidates = findings.filter((finding) => !this.#mayHideChange(finding));
    const subjects = candidates.map(({ subject }) => this.recordedSubject(subject));
    const rules = new Set(candidates.map(({ rule }) => rule));
    const idOf = (id: string): string => (gate === this.baseGate ? id : this.successorOf(id));
    const known = underOtherPolicy(this.judgements, (id) => this.successors.get(id)?.id === id);
    const old = judgeProject(narrowedTo(project, subjects, known), gateOf(project), (id) => rules.has(idOf(id)), known);
    const entries = old.findings.map((finding) => ({ ...entryOf(finding, project), rule: idOf(finding.rule) }));
    const existing = findingsCoveredBy(entries, candidates, this.head.project, {
      owner: project,
      aliases: (subject) => [this.recordedSubject(subject)],
    });
    return findings.map((finding) => ({ ...finding, status: existing.has(finding) ? 'existing' : 'new' }));
  }

  /** Whether the base's gate has a say in one of its own findings on head. */
  isAboutChange(finding: Finding): boolean {
    const { subject, status, traits } = finding;
    const { server, tool, param, file } = subject;
    if (tool === undefined && file !== undefined) {
      const pair = this.#jsonPair(file);
      return status === 'new' || (pair !== undefined && !(pair.base && sameJson(pair.base.json, pair.head!.json)));
    }
    if (tool === undefined) {
      const pairs = this.comparison.tools.filter(({ head }) => head?.server === server);
      const isOnlyNewlySeen = pairs.some(({ isNewlySeen }) => isNewlySeen) && !pairs.some(({ isChanged }) => isChanged);
      return status === 'new' && !isOnlyNewlySeen;
    }
    const pair = this.pairOf(subject);
    if (pair?.isNewlySeen) return false;
    if (pair?.base && traits.wasLatent?.(finding, pair.base)) return false;
    if (!pair || status === 'new') return true;
    return pair.isChanged && !(param === undefined ? isSameTool(pair) : isSameParameter(pair, param));
  }

  #jsonPair(path: string): Comparison['jsonContracts'][number] | undefined {
    return jsonPairsByPath(this.comparison).get(path);
  }

  /** Later rules skip what has such an error, so it is an old one only where the change cannot lie behind it. */
  #mayHideChange(finding: Finding): boolean {
    const { traits, subject, at, evidence } = finding;
    // Until a baseline accepts a server's gap, its tools are not all compared.
    const isOpen = subject.tool === undefined && this.head.server(subject.server!)?.partlyRead.definitions;
    if (!traits.hidesSubjects && (!traits.isAboutInput || (evidence && !isOpen))) return false;
    if (subject.tool !== undefined) return this.pairOf(subject)?.isChanged ?? true;
    // Source that does not show its tools may take them from any file.
    if (!traits.hidesSubjects) return true;
    const { path, text, outside } = at.file;
    if (!outside && (text === '' || !isSameText(text, this.base.file(path)?.text ?? ''))) return true;
    // A declaration that is no tool may be a policy rule, or a library that one needs.
    return path.endsWith('.contracts') && changesAnySubject(this.comparison);
  }
}

const recordedTools = memoised(({ baseline }: Project) => new Set(baseline.entries.map(toolKey)));

const jsonPairsByPath = memoised(
  ({ jsonContracts }: Comparison) => new Map(jsonContracts.map((pair) => [pair.head?.file.path, pair])),
);

const changesAnySubject = memoised(
  ({ tools, jsonContracts }: Comparison): boolean =>
    tools.some((pair) => pair.head && (pair.isChanged || pair.isNewlySeen || !pair.hasSameDefinition)) ||
    jsonContracts.some(({ base, head }) => head && !(base && sameJson(base.json, head.json))),
);

/** Of a server that is still to be judged, only the tools that some finding is about. */
function narrowedTo(project: Project, subjects: readonly Subject[], known: JudgementCache): Project {
  const wanted = new Set(subjects.map(toolKey));
  const servers = project.servers.flatMap((server) => {
    if (wanted.has(toolKey({ server: server.name })) || knownOf(server, known)) return [server];
    const isWanted = ({ name }: { readonly name: string }): boolean =>
      wanted.has(toolKey({ server: server.name, tool: name }));
    const definitions = server.definitions.filter((definition, index) => index === 0 || isWanted(definition));
    return [{ ...server, tools: server.tools.filter(isWanted), definitions }];
  });
  return { ...project, servers, tools: servers.flatMap(({ tools }) => tools) };
}
