import type { Config } from '../model/config.js';
import {
  configuredPolicySource,
  givenPolicySource,
  type PolicyAccess,
  type PolicySource,
} from '../workspace/policy-source.js';
import type { Workspace } from '../workspace/workspace.js';

export interface LoadedPolicies {
  readonly sources: readonly PolicySource[];
  /** Files of the repository that `policies` names; they are read even where discovery would pass them over. */
  readonly ownPaths: readonly string[];
  /** Files of the repository that `--policy` names; they are read as that source, and not a second time. */
  readonly givenPaths: ReadonlySet<string>;
}

export async function loadPolicySources(
  workspace: Workspace,
  config: Config,
  options: PolicyAccess & { readonly policies?: readonly string[] },
): Promise<LoadedPolicies> {
  const given = [...new Set(options.policies)];
  // Two refs of one policy would declare each rule twice. The given one wins.
  const withoutRef = (name: string): string => name.replace(/^(github:[^@]*?)\/?(@.*)?$/, '$1');
  const configured = [...new Set(config.policies)].filter((name) => !given.map(withoutRef).includes(withoutRef(name)));
  const entries = await Promise.all([
    ...given.map((name) => givenPolicySource(name, options)),
    ...configured.map((name) => configuredPolicySource(name, workspace, options)),
  ]);
  const sources = entries.filter((entry) => 'files' in entry);
  return {
    sources,
    ownPaths: entries.flatMap((entry) => ('files' in entry ? [] : entry)),
    givenPaths: new Set(sources.flatMap(({ ownPaths }) => ownPaths ?? [])),
  };
}
