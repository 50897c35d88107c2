import { posix } from 'node:path';

export function normalPath(path: string): string {
  const normal = posix.normalize(path);
  return normal.length > 1 && normal.endsWith('/') ? normal.slice(0, -1) : normal;
}

/** The steps of normalising could hide a NUL, a `\` or a leading `~`, each of which makes a system open another file. */
export function isDisguised(path: string): boolean {
  return path.includes('\0') || (/^~|\\/.test(path) && /(?:^|[/\\])\.\.(?:[/\\]|$)/.test(path));
}

export function pathName(path: string): string {
  return posix.basename(normalPath(path));
}

/** From the last dot, so that `.env` has the extension `.env`. */
export function pathExtension(path: string): string {
  const name = pathName(path);
  const dot = name.lastIndexOf('.');
  return dot < 0 || name === '.' || name === '..' ? '' : name.slice(dot).toLowerCase();
}

function liesUnder(path: string, root: string): boolean {
  const [inner, outer] = [normalPath(path), normalPath(root)];
  if (inner.startsWith('/') !== outer.startsWith('/')) return false;
  if (!outer.startsWith('/') && (path.startsWith('~') || /^(~|\.\.(\/|$)|[A-Za-z]:)/.test(inner))) return false;
  return outer === '.' || outer === '/' || inner === outer || inner.startsWith(`${outer}/`);
}

/** Whether any path could lie within it. */
export function isRoot(root: string): boolean {
  return whyNotWithin(root, root) === undefined;
}

export function whyNotWithin(path: string, root: string): string | undefined {
  if (path === '' || root === '') return 'an empty path names no place';
  if (path.includes('\0')) return 'the path holds a NUL';
  if (!liesUnder(path, root)) return 'the path is outside the root';
  const escapesOnWindows = path.includes('\\') && !liesUnder(path.replaceAll('\\', '/'), root.replaceAll('\\', '/'));
  if (escapesOnWindows) return 'the path leaves the root where `\\` separates folders';
  return isDisguised(path) ? 'the path has both `..` and `\\`, so where it leads depends on the system' : undefined;
}
