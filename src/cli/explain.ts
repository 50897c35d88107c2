import type { Command } from 'commander';
import { loadProgram } from '../engine/load-program.js';
import { loadProject } from '../engine/load.js';
import { CannotCheck } from '../model/cannot-check.js';
import type { PolicyRule } from '../model/policy.js';
import { positionAt } from '../model/source.js';
import { code, didYouMean, visible } from '../model/wording.js';
import { inertInLogs } from '../report/terminal.js';
import { allRules } from '../rules/index.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { MemoryWorkspace } from '../workspace/memory.js';
import { builtinPacks } from '../workspace/policy-source.js';
import { printReport } from './output.js';

export function define(command: Command): void {
  command.argument('[rule]', 'a rule id, such as drift/optional or policy/recommended/approval').action(explain);
}

async function explain(id: string | undefined): Promise<void> {
  printReport(inertInLogs(id === undefined ? listing() : await page(id)));
}

function listing(): string {
  const width = Math.max(...allRules.map(({ id }) => id.length));
  return allRules
    .map(({ id, severity, summary }) => `${id.padEnd(width)}  ${severity.padEnd(7)}  ${summary}\n`)
    .join('');
}

async function page(id: string): Promise<string> {
  const builtin = allRules.find((rule) => rule.id === id);
  if (builtin) return `${id} (${builtin.severity})\n\n${builtin.summary}\n\n${builtin.explanation}\n`;

  const rules = [...(await loadProgram(new MemoryWorkspace([]), [], builtinPacks(), {})).program.policyRules];
  if (id.startsWith('policy/') && !rules.some((rule) => rule.id === id)) {
    const workspace = new DiskWorkspace('.');
    rules.push(...(await loadProject(workspace, { root: workspace.root })).program.policyRules);
  }
  const policyRule = rules.find((rule) => rule.id === id);
  if (policyRule) return policyPage(policyRule);
  const ids = [...allRules, ...rules].map((rule) => rule.id);
  throw new CannotCheck(`unknown rule ${code(id)}`, didYouMean(id, ids) ?? '`toolcharter explain` lists the rules');
}

function policyPage({ id, severity, text, because, doc, at }: PolicyRule): string {
  const where = `Declared at ${at.file.path}:${positionAt(at.file, at.start).line}.`;
  const paragraphs = [`${id} (${severity})`, `  ${text}`, because, doc?.replaceAll('\n', ' '), where];
  return `${paragraphs.flatMap((paragraph) => (paragraph === undefined ? [] : [visible(paragraph)])).join('\n\n')}\n`;
}
