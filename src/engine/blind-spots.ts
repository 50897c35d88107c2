// What lies in the checked folder, or bears on it, and was not read.
import { posix } from 'node:path';
import { groupBy } from '../model/collections.js';
import { type Config, CONFIG_FILE } from '../model/config.js';
import { fileProblem, type Problem } from '../model/finding.js';
import { startOf, startOfPath } from '../model/source.js';
import { code, plural } from '../model/wording.js';
import { configAbove } from '../workspace/config.js';
import { type Discovery, isInSkippedFolder, isSourceByName } from '../workspace/discovery.js';
import { globMatcher, isWithin } from '../workspace/globs.js';
import { searchableText, type Unlisted, type Workspace } from '../workspace/workspace.js';

/** Source is searched before it is parsed, and a file that cannot be searched would look like one without tools. */
export function* unreadableSource(workspace: Workspace, { files, unread }: Discovery): Generator<Problem> {
  const foreign = unread.filter(({ path }) => !isSourceByName(path));
  const faults = [...files.filter(({ kind }) => kind === 'source'), ...foreign].flatMap(({ path, server }) => {
    const cause = workspace.faultOf?.(path);
    return cause === undefined ? [] : [{ path, server, cause }];
  });
  for (const [first, ...more] of groupBy(faults, ({ server, cause }) => `${cause}\0${server}`).values()) {
    const { path, cause } = first!;
    const others = more.length > 0 ? `; nor can ${plural(more.length, 'more file')}` : '';
    const message = `${code(path)} may declare tools, but cannot be read: ${cause}${others}`;
    yield fileProblem('input/unreadable', startOfPath(path), message, `make it readable, or ${IGNORE}`);
  }
}

const IGNORE = 'add it to `ignore` in `toolcharter.yml`';

/** Most test packages use an MCP library too, for its client. */
const MAKES_SERVER = /\b(McpServer|MCPServer|FastMCP)\(|ListToolsRequestSchema,|\.list_tools\(\)\s+(async )?def/;

const UNLISTED: Readonly<Record<Unlisted['kind'], readonly [noun: string, remedy: string]>> = {
  submodule: ['the submodule', 'check it in its own repository'],
  'absent submodule': ['the submodule', 'check it in its own repository'],
  link: ['the link', 'check the folder that it leads to in a run of its own'],
  closed: ['the unreadable folder', 'make it readable'],
};

/** `read` are files that were read by other ways than discovery. */
export function* passedOverPlaces(
  workspace: Workspace,
  { files, testPackages }: Discovery,
  { ignore }: Config,
  read: ReadonlySet<string>,
): Generator<Problem> {
  const isIgnored = globMatcher(ignore);
  const isOfInterest = (path: string): boolean => !isIgnored(path) && !isInSkippedFolder(`${path}/`);
  const notice = (path: string, what: string, remedy: string): Problem =>
    fileProblem('input/passed-over', startOfPath(path), `${what} is passed over`, `${remedy}, or ${IGNORE}`);

  for (const { path, kind } of workspace.unlisted?.() ?? []) {
    const isRead = (file: string): boolean => isWithin(file, path);
    if (!isOfInterest(path) || files.some((file) => isRead(file.path)) || [...read].some(isRead)) continue;
    yield notice(path, `${UNLISTED[kind][0]} ${code(path)}`, UNLISTED[kind][1]);
  }
  for (const path of testPackages.filter(isOfInterest)) {
    const folder = posix.dirname(path);
    if (files.some((file) => file.kind === 'source' && isWithin(file.path, folder))) continue;
    const source = workspace.list().filter((file) => isWithin(file, folder) && isSourceByName(file));
    if (!source.some((file) => MAKES_SERVER.test(searchableText(workspace, file)))) continue;
    yield notice(
      path,
      `the source of ${code(folder)}, a package among tests or build output,`,
      'name it under `servers`',
    );
  }
  for (const path of workspace.list()) {
    if (path.endsWith(`/${CONFIG_FILE}`) && !/(^|\/)\.github\//.test(path) && isOfInterest(path))
      yield notice(path, `the configuration ${code(path)}`, 'check its folder in a run of its own');
  }
}

/** Only the checked folder's configuration counts. Where it has none, the one above was surely meant to. */
export async function overlookedConfig(workspace: Workspace): Promise<Problem[]> {
  const upper = await configAbove(workspace);
  if (!upper) return [];
  const path = `${upper.way.replace(/[^/]+/g, '..')}/${CONFIG_FILE}`;
  const at = startOf({ path, text: '', outside: true });
  const help = `check that file's folder instead, or add ${code(upper.way)} to its \`ignore\` to let this one stand alone`;
  return workspace.has(CONFIG_FILE)
    ? [
        fileProblem(
          'input/passed-over',
          at,
          `the configuration ${code(path)} is passed over for this folder's own`,
          help,
        ),
      ]
    : [
        fileProblem(
          'input/unreadable',
          at,
          `the configuration ${code(path)} lies above the checked folder, and is not read`,
          help,
        ),
      ];
}
