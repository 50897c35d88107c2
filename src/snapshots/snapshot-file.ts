import { CannotCheck } from '../model/cannot-check.js';
import { compareText } from '../model/collections.js';
import type { Problem } from '../model/finding.js';
import { canonicalJson, isList, type Json } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { code, withCommas } from '../model/wording.js';
import { SNAPSHOT_FILE } from '../workspace/discovery.js';
import { parseJson } from '../workspace/json-document.js';
import { isProblem, readSource, type Workspace } from '../workspace/workspace.js';
import { partsOf, readSnapshot } from './read.js';
import { nameOf } from './differences.js';

export async function recordedTools(workspace: Workspace): Promise<readonly Json[] | Problem> {
  const file = readSource(workspace, SNAPSHOT_FILE, LIMITS.snapshotBytes);
  if (isProblem(file)) return file;
  const document = parseJson(file, 'input/snapshot');
  if (isProblem(document)) return document;
  const { tools } = partsOf(document.value);
  return isList(tools) ? tools : readSnapshot(file).problems[0]!;
}

/** A tool that is as it was keeps its order of keys, which some servers shuffle from run to run. */
export function printSnapshot(served: readonly Json[], recorded: readonly Json[]): string {
  const known = new Map(recorded.map((tool) => [canonicalJson(tool), tool]));
  const tools = served
    .map((tool) => ({ tool, name: nameOf(tool), key: canonicalJson(tool) }))
    .toSorted((a, b) => compareText(a.name, b.name) || compareText(a.key, b.key))
    .map(({ tool, key }) => known.get(key) ?? tool);
  const text = `${JSON.stringify({ tools }, null, 2)}\n`;
  if (Buffer.byteLength(text) > LIMITS.snapshotBytes) {
    throw new CannotCheck(
      `the snapshot would be larger than the limit of ${withCommas(LIMITS.snapshotBytes / 1024)} KiB`,
    );
  }
  return text;
}
