import { planFix } from '../../src/engine/fix.js';
import type { Files } from '../support/files.js';
import { workspaceOf } from '../support/memory.js';

export const READ = { annotations: { readOnlyHint: true } };
export const NO_POLICY = { 'toolcharter.yml': 'policies: []' };

export const list = (items: object) => ({ type: 'array', items });

/** The files after `fix`, and the errors that it leaves as `rule tool.param`. */
export async function fixed(before: Files) {
  const plan = await planFix(workspaceOf({ ...NO_POLICY, ...before }));
  const files: Files = { ...before, ...Object.fromEntries(plan.changes.map(({ path, after }) => [path, after!])) };
  const left = plan.report.findings
    .filter(({ severity }) => severity === 'error')
    .map(({ rule, subject }) => `${rule} ${[subject.tool, subject.param].filter(Boolean).join('.')}`.trim());
  return { ...plan, files, left: left.toSorted(), text: files['a.contracts'] };
}
