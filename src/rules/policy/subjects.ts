import type { Environment } from '../../constraints/outcome.js';
import { memoised, working } from '../../model/collections.js';
import { scopeChoices } from '../../model/contract.js';
import type { Offerings } from '../../model/definition.js';
import { type FactName, factsReadBy } from '../../model/expression.js';
import type { Violation } from '../../model/finding.js';
import type { JsonContract } from '../../model/json-contract.js';
import { type Json, own } from '../../model/json.js';
import type { Enforcement, PolicyRule } from '../../model/policy.js';
import {
  isGuarded,
  type Project,
  type Server,
  soundContract,
  spanOf,
  subjectOf,
  type Tool,
} from '../../model/project.js';
import type { Type } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { type Offered, offeringsOf, placeOf } from '../offerings.js';
import { type Parameter, spanOfParameter } from '../parameters.js';
import { describeWaiver, identityOf, type WaiverState } from '../waiver/waivers.js';
import { type Enforced, judgeEnforcement } from './enforce.js';
import { type Grant, jsonContractFacts, offeringFacts, parametersSeenBy, ToolFacts } from './facts.js';

/** What policy is applied to: a project, or the tools of a test. */
export interface PolicyScope extends Pick<Project, 'jsonContracts'> {
  readonly servers: readonly ServerInScope[];
  readonly waivers?: readonly WaiverState[];
}

type ServerInScope = Pick<Server, 'name' | 'tools'> & Offerings;

interface Description extends Pick<Violation, 'subject' | 'offering' | 'key' | 'at'> {
  readonly title: string;
}

export interface PolicySubject {
  /** One for each way to hold the tool's scopes. The rule must hold in all. */
  readonly views: readonly Environment[];
  /** A parameter's declared type. */
  readonly type?: Type;
  enforces?(enforcement: Enforcement): Enforced;
  /** A server's tools. */
  readonly members?: readonly PolicySubject[];
  /** Only a finding pays for these. */
  describe(): Description;
}

const readsScopes = memoised(({ filter, demand }: PolicyRule): boolean => {
  const facts = factsReadBy(...(filter ? [filter] : []), ...(demand.kind === 'require' ? [demand.condition] : []));
  return facts.has('tool.scope') || facts.has('granted_scope.max_sensitivity');
});

const NO_SCOPES: readonly Grant[] = [{ held: [] }];

function grantsOf({ contract }: Tool, rule: PolicyRule): readonly Grant[] {
  if (!contract || contract.scopes.length === 0 || !readsScopes(rule)) return NO_SCOPES;
  return scopeChoices(contract).flatMap((held) => held.map((tested) => ({ held, tested })));
}

class ToolSubject implements PolicySubject {
  readonly views: readonly Environment[];
  readonly type: Type | undefined;

  constructor(
    private readonly tool: Tool,
    rule: PolicyRule,
    private readonly parameter?: Parameter,
  ) {
    this.views = grantsOf(tool, rule).map((grant) => new ToolFacts(tool, grant, rule.readsContracts, parameter));
    this.type = parameter?.field?.type;
  }

  enforces(enforcement: Enforcement): Enforced {
    return judgeEnforcement(this.tool, this.parameter!.name, this.parameter!.field!, enforcement);
  }

  describe(): Description {
    const { tool, parameter } = this;
    if (!parameter) return { subject: subjectOf(tool), at: spanOf(tool), title: code(tool.name) };
    return {
      subject: subjectOf(tool, parameter.name),
      at: spanOfParameter(tool, parameter),
      title: `${code(parameter.name)} of ${code(tool.name)}`,
    };
  }
}

function serverFact({ name, tools, instructions = [] }: ServerInScope, fact: FactName): Json {
  if (fact === 'server.guarded') return tools.every(isGuarded);
  if (fact === 'server.tool_count') return tools.length;
  return fact === 'server.instructions' ? instructions.map(({ text }) => text).join('\n') : name;
}

/** `tools` are those that the rule can judge. */
function serverSubject(server: ServerInScope, tools: readonly Tool[], rule: PolicyRule): PolicySubject {
  const { name } = server;
  const members = tools.map((tool) => new ToolSubject(tool, rule));
  return {
    views: [{ fact: (fact) => serverFact(server, fact), each: () => members.flatMap(({ views }) => views) }],
    members,
    describe: () => ({ subject: { server: name }, at: spanOf(tools[0]!), title: `the server ${code(name)}` }),
  };
}

function offeringSubject(server: string, offering: Offered): PolicySubject {
  return {
    views: [offeringFacts(offering)],
    describe: () => ({ ...placeOf(server, offering), title: offering.title }),
  };
}

function waiverSubject(state: WaiverState): PolicySubject {
  const { waiver, daysLeft } = state;
  const { rule, tool = '', owner, reason } = waiver;
  const facts = { rule, tool, owner, reason, days_left: daysLeft };
  return {
    views: [{ fact: (name) => own(facts, name.slice('waiver.'.length)) }],
    describe: () => ({ ...identityOf(waiver), at: state.locate('rule'), title: describeWaiver(waiver) }),
  };
}

function jsonContractSubject(contract: JsonContract): PolicySubject {
  return {
    views: [jsonContractFacts(contract)],
    describe: () => ({
      subject: { file: contract.file.path },
      at: contract.locate([]),
      title: `the JSON contract ${code(contract.name)}`,
    }),
  };
}

export function forEachSubject(
  rule: PolicyRule,
  { servers, jsonContracts, waivers = [] }: PolicyScope,
  visit: (subject: PolicySubject) => void,
): void {
  const { subjects } = rule;
  if (subjects === 'json_contracts') {
    for (const contract of jsonContracts) visit(jsonContractSubject(contract));
    return;
  }
  if (subjects === 'waivers') {
    for (const state of waivers) visit(waiverSubject(state));
    return;
  }
  for (const server of servers) {
    const [known, key] = [subjectsByKind(server), `${subjects} ${rule.readsContracts} ${readsScopes(rule)}`];
    if (!known.has(key)) known.set(key, subjectsIn(server, rule));
    known.get(key)!.forEach((subject) => visit(subject));
  }
}

/** Rules that read alike share their subjects. */
const subjectsByKind = working((_server: ServerInScope) => new Map<string, readonly PolicySubject[]>());

function subjectsIn(server: ServerInScope, rule: PolicyRule): PolicySubject[] {
  const { subjects, readsContracts } = rule;
  if (subjects === 'prompts' || subjects === 'resources')
    return offeringsOf({ [subjects]: server[subjects] }).map((each) => offeringSubject(server.name, each));
  const tools = server.tools.filter((tool) => soundContract(tool) ?? (!readsContracts && tool.definition));
  if (subjects === 'servers') return tools.length > 0 ? [serverSubject(server, tools, rule)] : [];
  if (subjects === 'tools') return tools.map((tool) => new ToolSubject(tool, rule));
  const ofParameters: PolicySubject[] = [];
  for (const tool of tools)
    for (const parameter of parametersSeenBy(tool, readsContracts))
      ofParameters.push(new ToolSubject(tool, rule, parameter));
  return ofParameters;
}
