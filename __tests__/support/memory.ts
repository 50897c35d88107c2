import { check, type CheckOptions } from '../../src/engine/check.js';
import { loadProject } from '../../src/engine/load.js';
import { MemoryWorkspace } from '../../src/workspace/memory.js';
import { contentOf, type Files } from './files.js';

export function workspaceOf(files: Files) {
  return new MemoryWorkspace(
    Object.entries(files).flatMap(([path, content]) => (content === null ? [] : [[path, contentOf(content)] as const])),
  );
}

/** Without the notice that enforcement was not seen, which nearly every project that has only a snapshot gets. */
export async function checkFiles(files: Files, options?: CheckOptions) {
  const report = await check(workspaceOf(files), options);
  const findings = report.findings.filter(({ rule, subject }) => rule !== 'drift/unenforced' || subject.tool);
  return { ...report, findings };
}

/** Each finding as `rule tool.param`, for comparing a whole report at once. */
export async function findingsIn(files: Files, options?: CheckOptions) {
  const { findings } = await checkFiles(files, options);
  return findings.map(({ rule, subject }) =>
    `${rule} ${[subject.tool, subject.param].filter(Boolean).join('.')}`.trim(),
  );
}

/** The model of one contracts file, without any pack. */
export async function programOf(text: string) {
  return (await loadProject(workspaceOf({ 'toolcharter.yml': 'policies: []', 'a.contracts': text }))).program;
}

/** The lowered type of a parameter declared as given. `more` holds the declarations that it uses. */
export async function typeOf(declaration: string, more = '') {
  const { contracts, problems } = await programOf(`tool probe { param x: ${declaration} }\n${more}`);
  if (problems[0]) throw new Error(problems[0].message);
  return contracts.get('.')![0]!.params[0]!.type;
}
