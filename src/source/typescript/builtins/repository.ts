// The repository's own files, as a server reads them while it is set up.
import { posix } from 'node:path';
import { compute, truthOf } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { type Call, primitive, RUN_TIME, UNDEFINED, unknown, type Value } from '../../machine/values.js';
import { Sources } from '../../sources.js';
import { fieldOf } from '../libraries/registration.js';
import { committedPath, Modules } from '../modules.js';

/** The code may run compiled or not, so each TypeScript file is there in both forms. */
function pathsUnder(m: Machine, folder: string): string[] {
  const prefix = folder === '.' ? '' : `${folder}/`;
  const paths = m
    .state(Modules)
    .project.workspace.list()
    .filter((path) => path.startsWith(prefix));
  return paths
    .flatMap((path) => [path, path.replace(/(?<!\.d)\.([cm]?)tsx?$/, '.$1js')])
    .map((path) => path.slice(prefix.length));
}

function entriesIn(m: Machine, folder: string, { args: [place, options = UNDEFINED], at }: Call): Value | undefined {
  const [isDeep, hasTypes] = ['recursive', 'withFileTypes'].map(
    (name) => options.kind !== 'primitive' && truthOf(m, fieldOf(m, options, name)),
  );
  const paths = pathsUnder(m, folder);
  if (paths.length === 0 || isDeep === undefined || hasTypes === undefined) return undefined;
  const names = [...new Set(isDeep ? paths : paths.map((path) => path.split('/')[0]!))].toSorted();
  const entryFor = (name: string): Value => {
    const parentPath = compute(m, 'path.join', [place!, primitive(posix.dirname(name), at)], at);
    const is = (answer: boolean): Value => m.native(() => primitive(answer, at));
    const isFile = paths.includes(name);
    return m.object(at, {
      name: primitive(posix.basename(name), at),
      parentPath,
      path: parentPath,
      isFile: is(isFile),
      isDirectory: is(!isFile),
      isSymbolicLink: is(false),
    });
  };
  return m.list(
    at,
    names.map((name) => (hasTypes ? entryFor(name) : primitive(name, at))),
  );
}

/** What a function of `fs` gives, where the repository shows it. */
export function fromRepository(m: Machine, name: string, call: Call): Value | undefined {
  const path = committedPath(m, call.args[0]);
  if (path === undefined) return undefined;
  if (/^readFile(Sync)?$/.test(name)) return m.state(Sources).textAt(m.state(Modules).project.workspace, path);
  if (/^readdir(Sync)?$/.test(name)) return entriesIn(m, path, call);
  if (!/^l?stat(Sync)?$/.test(name)) return undefined;
  const isFolder = pathsUnder(m, path).length > 0;
  if (!isFolder && !pathsUnder(m, posix.dirname(path)).includes(posix.basename(path))) return undefined;
  const stats = m.object(call.at, {
    isFile: m.native(() => primitive(!isFolder, call.at)),
    isDirectory: m.native(() => primitive(isFolder, call.at)),
  });
  stats.rest.value = unknown(call.at, RUN_TIME);
  return stats;
}
