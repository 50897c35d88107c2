import type { BaselineEntry } from '../model/baseline.js';
import { groupBy } from '../model/collections.js';
import type { Subject } from '../model/finding.js';
import type { Project } from '../model/project.js';
import type { Report } from '../model/report.js';
import { builtinRule } from '../rules/index.js';
import { mayNeedAbsentPolicy } from './absent-policy.js';
import { gateOf } from './judge.js';
import { unreadServers } from './safe-fixes.js';
import { levelOf } from './severities.js';

/** The baseline entries whose findings are surely gone. One that this run could not have raised is kept. */
export function paidOffEntries(project: Project, { findings, suppressed }: Report): BaselineEntry[] {
  // An entry follows its subject to another server or folder.
  const nameOf = (rule: string, { tool, param, file }: Subject): string =>
    JSON.stringify([rule, tool, param, file?.split('/').at(-1)]);
  const raised = groupBy(
    [...findings, ...suppressed].flatMap((finding) =>
      [finding, ...(finding.standsFor ?? [])].map(({ subject }) => ({ ...subject, rule: finding.rule })),
    ),
    (each) => nameOf(each.rule, each),
  );
  const unread = unreadServers(findings, project);
  const namesakes = groupBy(project.tools, ({ name }) => name);

  return project.baseline.entries.filter((entry) => {
    const { rule, server, tool } = entry;
    if (server === undefined ? unread.size > 0 : unread.has(server)) return false;
    const all = tool === undefined ? [] : (namesakes.get(tool) ?? []);
    const own = all.filter((each) => each.server === server);
    const tools = own.length > 0 ? own : all;
    if (raised.get(nameOf(rule, entry))?.some((each) => own.length === 0 || each.server === server)) return false;
    if (tool !== undefined && all.length === 0)
      return !project.servers.some(({ name, partlyRead }) => name === server && partlyRead.definitions);
    // A contract with an error, or without a definition, hides its findings.
    if (tools.some(({ contract, definition }) => !contract || contract.broken || !definition)) return false;
    if (mayNeedAbsentPolicy(entry, project)) return false;
    const builtin = builtinRule(rule);
    // Without an effect, a policy rule may have no outcome yet.
    return builtin ? levelOf(builtin, gateOf(project)) !== 'off' : tools.every(({ contract }) => contract!.effect);
  });
}
