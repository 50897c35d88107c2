import { posix } from 'node:path';
import type { Config } from '../model/config.js';
import type { DiscoveredFile, FileKind, Project } from '../model/project.js';
import { cleanPath, globMatcher } from './globs.js';
import { unreadLanguageOf } from './unread-languages.js';
import { searchableText, type Workspace } from './workspace.js';

export const SNAPSHOT_FILE = 'mcp-tools.json';

export interface Discovery {
  /** Sorted by path. */
  readonly files: readonly DiscoveredFile[];
  /** Source in the languages that are not read. */
  readonly unread: readonly Pick<DiscoveredFile, 'path' | 'server'>[];
  /** Those of the packages that are checked. */
  readonly manifests: readonly string[];
  /** The manifests of packages whose source is passed over for their folder's name. */
  readonly testPackages: readonly string[];
  readonly passedOver: Project['passedOver'];
}

const SERVER_MARKER =
  /(^|\/)(mcp-tools\.json|package\.json|deno\.jsonc?|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|composer\.json|Gemfile|Package\.swift|[^/]+\.(csproj|gemspec))$/;
const SOURCE = /\.([cm]?[jt]s|[jt]sx|py|go)$/;
const SKIPPED_FOLDER = /(^|\/)(node_modules|fixtures|__fixtures__|testdata)\//;
const NOT_TOOL_FOLDER =
  /(^|\/)(tests?|__tests__|__mocks__|e2e|(unit|integration|e2e|smoke|eval|accuracy)-tests|dist|\.?venv|site-packages)\//;
const NOT_TOOL_FILE =
  /\.(test|spec|d|min)\.[cm]?[jt]sx?$|(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$|_test\.go$|(^|\/)vendor\/.*\.go$/;
/** These names count only inside a package: one may well be called `build`. */
const OUTPUT_FOLDER = /(^|\/)(build|out|coverage|evals)\//;
const DEPENDENCY_FOLDER = /(^|\/)(\.?venv|site-packages|vendor)\//;

export function isPackageManifest(path: string): boolean {
  return SERVER_MARKER.test(path) && posix.basename(path) !== SNAPSHOT_FILE;
}

export function isInSkippedFolder(path: string): boolean {
  return SKIPPED_FOLDER.test(path);
}

export function isSourceByName(path: string): boolean {
  return SOURCE.test(path) && !NOT_TOOL_FILE.test(path);
}

/** Emacs marks a file that is being edited with a link to nothing or, where there are no links, with a file of its target. */
function isEditorLock(workspace: Workspace, path: string): boolean {
  return /(^|\/)\.#[^/]+$/.test(path) && /^([\w.-]+@[\w.-]+\.\d+(:\d+)?)?$/.test(searchableText(workspace, path));
}

function kindOf(
  path: string,
  jsonFolders: ReadonlySet<string>,
  packageOf: (path: string) => string,
): FileKind | undefined {
  if (path.endsWith('.contracts')) return 'contracts';
  if (/(^|\/)(mcp-tools\.json|__toolsnaps__\/[^/]+\.snap)$/.test(path)) return 'snapshot';
  if (path.endsWith('.json')) {
    const folder = posix.dirname(path);
    return posix.basename(folder) === 'json-contracts' || jsonFolders.has(folder) ? 'json-contract' : undefined;
  }
  if (!isSourceByName(path) || NOT_TOOL_FOLDER.test(path)) return undefined;
  return OUTPUT_FOLDER.test(path) && OUTPUT_FOLDER.test(posix.relative(`/${packageOf(path)}`, `/${path}`))
    ? undefined
    : 'source';
}

/** `policyPaths` are read wherever they lie. */
export function discover(workspace: Workspace, config: Config, policyPaths: readonly string[] = []): Discovery {
  const paths = workspace.list().filter((path) => !isEditorLock(workspace, path));
  const markers = paths.filter((path) => SERVER_MARKER.test(path));
  const manifests = markers.filter(isPackageManifest);
  const [serverOf, packageOf] = [nearestOf(markers), nearestOf(manifests)];
  const jsonFolders = new Set(config.jsonContracts.map(cleanPath));
  const listed = [...listedFiles(workspace, config)].filter(({ path }) => !isEditorLock(workspace, path));
  const listedPaths = new Set(listed.map(({ path }) => path));

  const files = [...listed];
  const byFolder: string[] = [];
  for (const path of new Set([...paths, ...policyPaths.filter((own) => !isEditorLock(workspace, own))])) {
    const kind = listedPaths.has(path) ? undefined : kindOf(path, jsonFolders, packageOf);
    if (kind === undefined) continue;
    if (!isInSkippedFolder(path) || policyPaths.includes(path))
      files.push({ path, kind, server: serverOf(path), listed: false });
    else if (kind !== 'source') byFolder.push(path);
  }

  const claims = [...(config.servers ?? [])].map(([server, { source = [] }]) => ({ server, has: globMatcher(source) }));
  const unread = paths
    .filter((path) => unreadLanguageOf(path) && !isInSkippedFolder(path) && !DEPENDENCY_FOLDER.test(path))
    .map((path) => ({ path, server: claims.find(({ has }) => has(path))?.server ?? serverOf(path) }));
  const own = manifests.filter((path) => !/(^|\/)node_modules\//.test(path) && !DEPENDENCY_FOLDER.test(path));

  const isIgnored = globMatcher(config.ignore);
  return {
    unread: unread.filter(({ path }) => !isIgnored(path)),
    manifests: own.filter((path) => !isInSkippedFolder(path)),
    testPackages: own.filter((path) => NOT_TOOL_FOLDER.test(path)),
    files: files.filter(({ path }) => !isIgnored(path)).toSorted((a, b) => (a.path < b.path ? -1 : 1)),
    passedOver: {
      byFolder: [...byFolder, ...own.filter((path) => isInSkippedFolder(path) || NOT_TOOL_FOLDER.test(path))],
      byIgnore: [...files, ...unread].map(({ path }) => path).filter(isIgnored),
    },
  };
}

function* listedFiles(workspace: Workspace, config: Config): Generator<DiscoveredFile> {
  for (const [server, { contracts = [], snapshot, source = [] }] of config.servers ?? []) {
    for (const path of workspace.match(contracts)) {
      if (path.endsWith('.contracts')) yield { path, kind: 'contracts', server, listed: true };
    }
    for (const path of workspace.match(source)) {
      if (SOURCE.test(path)) yield { path, kind: 'source', server, listed: true };
    }
    // Listed even if it is missing, so that reading it reports that.
    if (snapshot !== undefined) yield { path: cleanPath(snapshot), kind: 'snapshot', server, listed: true };
  }
  for (const folder of config.jsonContracts.map(cleanPath)) {
    for (const path of workspace.match([folder])) {
      if (posix.dirname(path) !== folder || !path.endsWith('.json')) continue;
      yield { path, kind: 'json-contract', server: '.', listed: true };
    }
  }
}

/** For a path, the nearest folder that holds one of the markers. */
function nearestOf(markers: readonly string[]): (path: string) => string {
  const roots = new Set(markers.map((path) => posix.dirname(path)));
  return (path) => {
    let folder = posix.dirname(path);
    while (folder !== '.' && !roots.has(folder)) folder = posix.dirname(folder);
    return folder;
  };
}
