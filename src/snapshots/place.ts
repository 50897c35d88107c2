// Which file a snapshot goes to, and whether what is there may be replaced.
import { join } from 'node:path';
import { CannotCheck } from '../model/cannot-check.js';
import { CONFIG_FILE } from '../model/config.js';
import { isList, isObject, type Json, own, sameJson } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { code, codeList } from '../model/wording.js';
import { configAbove, readConfig } from '../workspace/config.js';
import { SNAPSHOT_FILE } from '../workspace/discovery.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { cleanPath, isWithin } from '../workspace/globs.js';
import { parseJson } from '../workspace/json-document.js';
import { isProblem, readSource, type Workspace } from '../workspace/workspace.js';
import { LIST_KEYS } from './offerings.js';
import { partsOf } from './read.js';

const KEYS = new Set([...LIST_KEYS, 'instructions', 'nextCursor', '_meta']);

export interface SnapshotPlace {
  readonly workspace: DiskWorkspace;
  readonly path: string;
}

/** The one that the nearest configuration names for the folder, unless the folder has an `mcp-tools.json`. */
export async function placeOfSnapshot(folder: DiskWorkspace, server: string | undefined): Promise<SnapshotPlace> {
  const upper = folder.has(CONFIG_FILE) ? undefined : await configAbove(folder);
  const { servers = [] } = upper?.config ?? (await readConfig(upper?.workspace ?? folder));
  const way = upper?.way ?? '.';
  const workspace = upper ? new DiskWorkspace(join(folder.root, way.replace(/[^/]+/g, '..'))) : folder;
  const listed = [...servers].flatMap(([name, { snapshot }]) => (snapshot ? { name, path: cleanPath(snapshot) } : []));
  const choices = listed.filter(({ name, path }) =>
    server === undefined ? name === way || isWithin(path, way) : name === server,
  );
  if (server !== undefined && choices.length === 0)
    throw new CannotCheck(`\`${CONFIG_FILE}\` names no \`snapshot\` for the server ${code(server)}`);
  if (server === undefined && (choices.length === 0 || folder.has(SNAPSHOT_FILE)))
    return { workspace: folder, path: SNAPSHOT_FILE };
  if (choices.length === 1) return { workspace, path: choices[0]!.path };
  throw new CannotCheck(
    `\`${CONFIG_FILE}\` names a snapshot for each of ${codeList(choices.map(({ name }) => name))}`,
    'choose one with `--server`',
  );
}

/** Hosts keep their settings under names like ours. A snapshot that was cut short, or has a merge conflict, is still one. */
export function requireReplaceable(workspace: Workspace, path: string): void {
  if (!workspace.has(path)) return;
  const help = 'move it, or name another `snapshot` under `servers` in `toolcharter.yml`';
  const file = readSource(workspace, path, LIMITS.snapshotBytes);
  if (isProblem(file)) throw new CannotCheck(`${file.message}, so it is not replaced`, help);
  const document = parseJson(file, 'input/snapshot');
  if (isProblem(document) ? /^\s*(\{\s*)?($|"tools")|"inputSchema"/.test(file.text) : isListing(document.value)) return;
  throw new CannotCheck(`${code(path)} is not a snapshot, so it is not replaced`, help);
}

function isListing(value: Json): boolean {
  const { result, tools } = partsOf(value);
  if (!isList(tools)) return sameJson(value, {}) || own(value, 'jsonrpc') !== undefined;
  if (tools.some((tool) => own(tool, 'inputSchema') !== undefined)) return true;
  const keys = isObject(result) ? Object.keys(result) : [];
  return tools.every(isObject) && keys.every((key) => KEYS.has(key));
}
