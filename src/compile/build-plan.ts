import { posix } from 'node:path';
import { CannotCheck } from '../model/cannot-check.js';
import { compareText, groupBy } from '../model/collections.js';
import type { JsonObject } from '../model/json.js';
import { mapTools, type Project, type Tool } from '../model/project.js';
import { code } from '../model/wording.js';
import type { ManifestEntry } from '../runtime/compiled.js';
import { guardedTools, isContracted } from './guarded-tools.js';
import { enforcementOf, manifestOf } from './manifest.js';
import { validatorModule } from './validator-module.js';

export interface BuildPlan {
  /** The text of each module, by its path in the output folder. */
  readonly modules: ReadonlyMap<string, string>;
  readonly manifest: JsonObject;
}

/** A file system may ignore case and Unicode form. */
export const folded = (path: string): string => path.normalize().toLowerCase();

/** Where a module goes when another contracts file has its base name. */
export function folderOfModule(source: string): string {
  return posix.dirname(source).replace(/(^|\/)\.\.(?=\/|$)/g, '$1_');
}

export interface PlannedModule {
  /** In the output folder. */
  readonly path: string;
  /** The contracts file. */
  readonly source: string;
  readonly tools: readonly Tool[];
  readonly entries: readonly ManifestEntry[];
  readonly text: string;
}

export function planModules(project: Project): PlannedModule[] {
  const tools = project.tools
    .filter(isContracted)
    .toSorted(
      (a, b) =>
        compareText(a.contract.at.file.path, b.contract.at.file.path) || a.contract.at.start - b.contract.at.start,
    );
  const bySource = groupBy(tools, ({ contract }) => contract.at.file.path);
  const namesakes = groupBy(bySource.keys(), (source) => folded(posix.basename(source)));
  return [...bySource].flatMap(([source, sourceTools]) => {
    const folder = namesakes.get(folded(posix.basename(source)))!.length > 1 ? folderOfModule(source) : '.';
    const byServer = groupBy(sourceTools, ({ server }) => server);
    return Array.from(byServer, ([server, serverTools]) => {
      // The configuration may give one file to several servers, whose definitions differ.
      const qualifier = byServer.size > 1 ? `.${server.replace(/[^\w-]/g, '_')}` : '';
      const path = posix.join(folder, `${posix.basename(source, '.contracts')}${qualifier}.contracts.ts`);
      const compiled = guardedTools(project, serverTools);
      const entries = compiled.tools.map(({ manifest }) => manifest);
      return { path, source, tools: serverTools, entries, text: validatorModule(source, compiled) };
    });
  });
}

export function planBuild(project: Project): BuildPlan {
  const planned = planModules(asBuilt(project));
  for (const [first, rival] of groupBy(planned, ({ path }) => folded(path)).values()) {
    if (rival)
      throw new CannotCheck(
        `${code(first!.source)} and ${code(rival.source)} would both become ${code(rival.path)}`,
        'rename one',
      );
  }
  const entries = planned.flatMap(({ tools, entries: own }) =>
    own.map((entry, index) => ({ ...entry, enforcement: enforcementOf(tools[index]!) })),
  );
  return { modules: new Map(planned.map(({ path, text }) => [path, text])), manifest: manifestOf(entries) };
}

/** Once a build is written, no module is stale. */
export function asBuilt(project: Project): Project {
  return mapTools(project, (tool) => (tool.guardFault?.kind === 'stale' ? { ...tool, guardFault: undefined } : tool));
}
