import { posix } from 'node:path';
import { CannotCheck } from '../model/cannot-check.js';
import { compareText, groupBy } from '../model/collections.js';
import type { JsonObject } from '../model/json.js';
import type { Project } from '../model/project.js';
import { code } from '../model/wording.js';
import type { ManifestEntry } from '../runtime/compiled.js';
import { guardedTools, isContracted } from './guarded-tools.js';
import { manifestOf } from './manifest.js';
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

export function planBuild(project: Project): BuildPlan {
  const tools = project.tools
    .filter(isContracted)
    .toSorted(
      (a, b) =>
        compareText(a.contract.at.file.path, b.contract.at.file.path) || a.contract.at.start - b.contract.at.start,
    );
  const bySource = groupBy(tools, ({ contract }) => contract.at.file.path);
  const namesakes = groupBy(bySource.keys(), (source) => folded(posix.basename(source)));
  const modules = new Map<string, string>();
  const sources = new Map<string, string>();
  const entries: ManifestEntry[] = [];

  for (const [source, sourceTools] of bySource) {
    const folder = namesakes.get(folded(posix.basename(source)))!.length > 1 ? folderOfModule(source) : '.';
    const byServer = groupBy(sourceTools, ({ server }) => server);
    for (const [server, serverTools] of byServer) {
      // The configuration may give one file to several servers, whose definitions differ.
      const qualifier = byServer.size > 1 ? `.${server.replace(/[^\w-]/g, '_')}` : '';
      const path = posix.join(folder, `${posix.basename(source, '.contracts')}${qualifier}.contracts.ts`);
      const rival = sources.get(folded(path));
      if (rival !== undefined) {
        throw new CannotCheck(`${code(rival)} and ${code(source)} would both become ${code(path)}`, 'rename one');
      }
      sources.set(folded(path), source);
      const compiled = guardedTools(project, serverTools);
      modules.set(path, validatorModule(source, compiled));
      for (const { manifest } of compiled.tools) entries.push(manifest);
    }
  }
  return { modules, manifest: manifestOf(entries) };
}
