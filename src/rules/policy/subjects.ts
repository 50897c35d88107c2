import type { Environment } from '../../constraints/outcome.js';
import { memoised } from '../../model/collections.js';
import { scopeChoices } from '../../model/contract.js';
import { factsReadBy } from '../../model/expression.js';
import type { Subject } from '../../model/finding.js';
import type { PolicyRule } from '../../model/policy.js';
import { type Project, soundContract, spanOf, subjectOf, type Tool } from '../../model/project.js';
import type { Span } from '../../model/source.js';
import type { Type } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { spanOfParameter } from '../parameters.js';
import { type Grant, jsonContractFacts, parameterFacts, parametersSeenBy, toolFacts } from './facts.js';

/** What policy is applied to: a project, or the tools of a test. */
export type PolicyScope = Pick<Project, 'jsonContracts'> & {
  readonly servers: readonly { readonly name: string; readonly tools: readonly Tool[] }[];
};

export interface PolicySubject {
  /** One for each way to hold the tool's scopes. The rule must hold in all. */
  readonly views: readonly Environment[];
  /** A parameter's declared type. */
  readonly type?: Type;
  /** Only a finding pays for these. */
  describe(): { readonly subject: Subject; readonly at: Span; readonly title: string };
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

export function* subjectsOf(rule: PolicyRule, { servers, jsonContracts }: PolicyScope): Generator<PolicySubject> {
  const { readsContracts } = rule;
  const viewsOf = (tool: Tool): Environment[] =>
    grantsOf(tool, rule).map((grant) => toolFacts(tool, grant, readsContracts));
  if (rule.subjects === 'json_contracts') {
    for (const contract of jsonContracts) {
      const describe: PolicySubject['describe'] = () => ({
        subject: { file: contract.file.path },
        at: contract.locate([]),
        title: `the JSON contract ${code(contract.name)}`,
      });
      yield { views: [jsonContractFacts(contract)], describe };
    }
    return;
  }
  for (const server of servers) {
    const tools = server.tools.filter((tool) => soundContract(tool) ?? (!readsContracts && tool.definition));
    if (rule.subjects === 'servers') {
      if (tools.length === 0) continue;
      const describe: PolicySubject['describe'] = () => ({
        subject: { server: server.name },
        at: spanOf(tools[0]!),
        title: `the server ${code(server.name)}`,
      });
      yield { views: [{ fact: () => server.name, each: () => tools.flatMap(viewsOf) }], describe };
      continue;
    }
    for (const tool of tools) {
      if (rule.subjects === 'tools') {
        yield {
          views: viewsOf(tool),
          describe: () => ({ subject: subjectOf(tool), at: spanOf(tool), title: code(tool.name) }),
        };
        continue;
      }
      const grants = grantsOf(tool, rule);
      for (const parameter of parametersSeenBy(tool, readsContracts)) {
        yield {
          views: grants.map((grant) => parameterFacts(tool, parameter, grant, readsContracts)),
          type: parameter.field?.type,
          describe: () => ({
            subject: subjectOf(tool, parameter.name),
            at: spanOfParameter(tool, parameter),
            title: `${code(parameter.name)} of ${code(tool.name)}`,
          }),
        };
      }
    }
  }
}
