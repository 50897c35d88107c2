import { recordBaseline } from '../../src/engine/baseline.js';
import type { CheckOptions } from '../../src/engine/check.js';
import { loadProject } from '../../src/engine/load.js';
import { printBaseline } from '../../src/workspace/baseline-file.js';
import { definition, type Files, snapshot } from './files.js';
import { checkFiles, workspaceOf } from './memory.js';

export const TODAY = '2030-01-15';
export const NEXT_YEAR = '2031-01-01';
export const LAST_YEAR = '2029-01-01';

/** The read tool `probe`, whose one parameter is declared as given. */
export function probe(declaration: string, schema: string | object = 'string', more = ''): Files {
  return {
    ...snapshot(definition('probe', { x: schema })),
    'probe.contracts': `tool probe {\n  effect read\n  param x: ${declaration}\n}\n${more}\n`,
  };
}

export const limit = (most: number) => probe(`int @ max(${most})`, 'integer');

export const SMALL = 'policy/acme/small';

export function policy(most = 100): Files {
  return { 'policy.contracts': `policy acme { rule small: all params with type(int) enforce max(${most}) }\n` };
}

export function config(value: object): Files {
  return { 'toolcharter.yml': value };
}

export function waiver(more: object = {}) {
  return { rule: SMALL, tool: 'probe', reason: 'Bulk export', owner: 'octocat', expires: NEXT_YEAR, ...more };
}

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

export function without(files: Files): Files {
  return Object.fromEntries(Object.keys(files).map((path) => [path, null]));
}

/** The files, with the baseline that `toolcharter baseline` would write for them. */
export async function baselined(files: Files): Promise<Files> {
  const { entries } = await recordBaseline(await loadProject(workspaceOf(files)));
  return { ...files, 'toolcharter-baseline.json': printBaseline(entries) };
}

/** The report, with its findings also as `rule tool.param` for each level. */
export async function checked(files: Files, options: CheckOptions = {}) {
  const report = await checkFiles(files, { today: TODAY, ...options });
  const named = (level: string) =>
    report.findings
      .filter(({ severity }) => severity === level)
      .map(({ rule, subject }) => `${rule} ${[subject.tool, subject.param].filter(Boolean).join('.')}`.trim())
      .toSorted();
  return { ...report, errors: named('error'), warnings: named('warning'), notices: named('notice') };
}

/** `change` holds the files that differ; `null` deletes one. */
export function pullRequest(base: Files, change: Files, options: CheckOptions = {}) {
  return checked({ ...base, ...change }, { base: { commit: 'base', workspace: workspaceOf(base) }, ...options });
}
