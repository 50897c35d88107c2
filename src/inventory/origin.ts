import { basename, isAbsolute, posix, relative, resolve, sep } from 'node:path';
import { inUrl } from '../model/wording.js';
import { commitOf } from '../workspace/base.js';
import { git, pathInRepository } from '../workspace/git.js';
import type { RepositoryRow } from './inventory.js';

/** `scheme://user:token@host:port/path` or `user@host:path`. Whatever stands before the host is left behind. */
const REMOTE =
  /^(?:(?<scheme>\w+):\/\/)?(?:[^/]*@)?(?<host>\w[\w.-]+)(?<port>:\d+(?=\/))?[:/]\/?(?<path>.+?)(?:\.git)?\/?$/;

/** What a checkout is called, and where its files can be seen: by its `origin`, or else by its folder. */
export function originOf(folder: string): Pick<RepositoryRow, 'repository' | 'url'> {
  const remote = git(folder, ['config', '--get', 'remote.origin.url']).stdout.toString().trim();
  const { scheme, host, port = '', path } = (remote.includes(':') && REMOTE.exec(remote)?.groups) || {};
  const commit = path === undefined ? undefined : commitOf(folder, 'HEAD');
  // A folder that was only copied into some other checkout is no part of that.
  if (path === undefined || commit === undefined || !git(folder, ['cat-file', '-e', 'HEAD:./']).ok) {
    const way = relative('.', folder);
    const isBelow = way !== '' && !way.startsWith('..') && !isAbsolute(way);
    return { repository: isBelow ? way.split(sep).join('/') : basename(resolve(folder)), url: null };
  }
  const prefix = pathInRepository(folder);
  const site = scheme?.startsWith('http') ? `${scheme}://${host}${port}` : `https://${host}`;
  return { repository: posix.join(path, prefix), url: `${site}/${inUrl(posix.join(path, 'blob', commit, prefix))}/` };
}
