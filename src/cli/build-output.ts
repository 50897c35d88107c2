// What a build changes in its output folder.
import type { KeyObject } from 'node:crypto';
import { existsSync, lstatSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type BuildPlan, folded, folderOfModule, planBuild } from '../compile/build-plan.js';
import { MANIFEST_FILE, MANIFEST_FORMAT } from '../compile/manifest.js';
import { signed, unsigned } from '../compile/signature.js';
import { sourceOfModule } from '../compile/validator-module.js';
import { CannotCheck } from '../model/cannot-check.js';
import { isObject, type JsonObject, sameJson } from '../model/json.js';
import type { Project } from '../model/project.js';
import { code } from '../model/wording.js';
import { JsonText } from '../runtime/json-text.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { writeFile } from '../workspace/write-file.js';
import { readNamedFile } from './named-file.js';

export const UNSIGNED =
  'the manifest has changed and is no longer signed; sign it again with `toolcharter build --sign`';

/** The new text of each file that must change, by its path; `undefined` removes it. */
type Changes = Map<string, string | undefined>;

export function planOutput(
  out: string,
  project: Project,
  key?: KeyObject,
): { changes: Changes; losesSignature: boolean } {
  const plan = planBuild(project);
  const changes = moduleChanges(out, plan);
  const manifestPath = join(out, MANIFEST_FILE);
  const oldManifest = manifestAt(manifestPath);
  // A signature stands for as long as what it signed does.
  if (key || !oldManifest || !sameJson(unsigned(oldManifest), plan.manifest)) {
    const manifest = key ? signed(plan.manifest, key, new Date(), project.policySources) : plan.manifest;
    changes.set(manifestPath, `${JSON.stringify(manifest, null, 2)}\n`);
  }
  return { changes, losesSignature: !key && oldManifest?.signature !== undefined && changes.has(manifestPath) };
}

export function writeOrRemove(path: string, text: string | undefined): void {
  if (text === undefined) rmSync(path);
  else writeFile(path, text);
}

/** Removals come first: where case is ignored, a left-over name may be a new module's. */
function moduleChanges(out: string, { modules }: BuildPlan): Changes {
  const changes: Changes = new Map();
  for (const path of existsSync(out) ? new DiskWorkspace(out).match(['**/*.contracts.ts']) : []) {
    const target = join(out, path);
    const source = !modules.has(path) && lstatSync(target).isFile() ? sourceOfModule(readNamedFile(target)) : undefined;
    // A module in any other folder belongs to another build.
    if (source !== undefined && ['.', folderOfModule(source)].includes(posix.dirname(path)))
      changes.set(target, undefined);
  }
  const removed = new Set(Array.from(changes.keys(), folded));
  for (const [path, text] of modules) {
    const target = join(out, path);
    const old = textAt(target);
    if (old !== undefined && sourceOfModule(old) === undefined) refuseToOverwrite(target);
    if (old !== text || removed.has(folded(target))) changes.set(target, text);
  }
  return changes;
}

function manifestAt(path: string): JsonObject | undefined {
  const text = textAt(path);
  if (text === undefined) return undefined;
  // By its text, so that one with a merge conflict in it can be built again.
  if (!text.includes(`"${MANIFEST_FORMAT}"`)) refuseToOverwrite(path);
  const json = JsonText.parse(text);
  return json && isObject(json.value) && !json.scan.isTooDeep && json.scan.repeatDepth === undefined ? json.value : {};
}

export function textAt(path: string): string | undefined {
  const entry = lstatSync(path, { throwIfNoEntry: false });
  if (entry && !entry.isFile()) refuseToOverwrite(path);
  // An empty file holds nothing to lose.
  return entry?.size ? readNamedFile(path) : undefined;
}

function refuseToOverwrite(path: string): never {
  throw new CannotCheck(`${code(path)} was not written by \`toolcharter build\``, 'move it, or choose another `--out`');
}
