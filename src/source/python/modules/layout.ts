// Where the project's modules are. A module's path has no `.py` or `/__init__.py`.
import { posix } from 'node:path';
import { groupBy, memoised } from '../../../model/collections.js';
import { ancestorsOf } from '../../../workspace/globs.js';
import { searchableText, type Workspace } from '../../../workspace/workspace.js';

/** A file of the project that has one of these names, such as `types.py`, is not what `import types` means. */
const NEVER_LOCAL = new Set(
  `mcp mcp_types fastmcp pydantic typing typing_extensions types enum dataclasses functools collections os shutil pathlib
  io json logging datetime uuid asyncio inspect copy abc contextlib importlib http urllib httpx requests aiohttp re sys
  time subprocess sqlite3 builtins __future__`.split(/\s+/),
);

/** Nearest first, down to `.`. */
export function modulePathOf(file: string): string {
  return file.replace(/(^|\/)__init__\.py$|\.py$/, '') || '.';
}

/** The servers of one repository share it. */
const indexOf = memoised((workspace: Workspace) => {
  const files = new Set(workspace.list().filter((path) => path.endsWith('.py')));
  const folders = new Set([...files].flatMap(ancestorsOf));
  const isPackage = (folder: string): boolean => files.has(posix.join(folder, '__init__.py'));
  const roots = [...folders].filter((folder) => isPackage(folder) && !isPackage(posix.dirname(folder)));
  return { folders, packages: groupBy(roots, (folder) => posix.basename(folder)) };
});

export class Layout {
  readonly #folders: ReadonlySet<string>;
  readonly #files = new Map<string, string | undefined>();
  readonly #roots = new Map<string, string | undefined>();

  constructor(
    readonly workspace: Workspace,
    readonly paths: readonly string[],
  ) {
    this.#folders = new Set(paths.flatMap(ancestorsOf));
  }

  fileOf(path: string): string | undefined {
    if (!this.#files.has(path) && !path.startsWith('..'))
      this.#files.set(
        path,
        [posix.join(path, '__init__.py'), `${path}.py`].find((file) => this.workspace.has(file)),
      );
    return this.#files.get(path);
  }

  exists(path: string): boolean {
    return this.#folders.has(path) || indexOf(this.workspace).folders.has(path) || this.fileOf(path) !== undefined;
  }

  isPackage(folder: string): boolean {
    return this.fileOf(folder)?.endsWith('__init__.py') ?? false;
  }

  /** The path of the top-level module that an absolute import starts with, if it is the project's. */
  rootOf(dotted: string, importer: string): string | undefined {
    const [name = '', ...rest] = dotted.split('.');
    if (NEVER_LOCAL.has(name)) return undefined;
    const key = `${modulePathOf(importer).endsWith(name) ? importer : posix.dirname(importer)} ${dotted}`;
    if (this.#roots.has(key)) return this.#roots.get(key);
    const folders = ancestorsOf(importer);
    const elsewhere = indexOf(this.workspace).packages.get(name) ?? [];
    // A project's own folder may have the name of a package that it depends on.
    const isModule = (path: string): boolean =>
      this.fileOf(path) ? this.fileOf(path) !== importer : !this.workspace.has(posix.join(path, 'pyproject.toml'));
    const root = [
      ...folders
        .filter((folder) => !this.isPackage(folder))
        .flatMap((folder) => [posix.join(folder, name), posix.join(folder, 'src', name)]),
      // A script inside a package finds its neighbours; a monorepo finds its other packages.
      ...folders.map((folder) => posix.join(folder, name)),
      ...(elsewhere.length === 1 ? elsewhere : []),
    ].find((it) => this.exists(posix.join(it, ...rest)) && (rest.length > 0 || isModule(it)));
    this.#roots.set(key, root);
    return root;
  }

  /** The dotted name under which a file or a folder is imported. */
  nameOf(file: string): string {
    const path = modulePathOf(file);
    const top = ancestorsOf(path).find((folder) => !this.isPackage(folder)) ?? '.';
    return (top === '.' ? path : path.slice(top.length + 1)).replaceAll('/', '.');
  }

  /** The text of each file with one of these names above a source file, nearest first. */
  manifests(file: string, ...names: string[]): string[] {
    const paths = ancestorsOf(file).flatMap((folder) => names.map((name) => posix.join(folder, name)));
    return paths.filter((path) => this.workspace.has(path)).map((path) => searchableText(this.workspace, path));
  }

  /** What the nearest lock file, else list of dependencies, says of a package's version. Without `isPinned` it is the least allowed. */
  versionOf(
    name: string,
    file: string,
  ): { readonly major: number; readonly minor: number; readonly isPinned: boolean } {
    const entry = new RegExp(`^name = "${name}"\\s+version = "(\\d+)\\.(\\d+)`, 'm');
    const locked = this.manifests(file, 'uv.lock', 'poetry.lock', 'pdm.lock')
      .map((text) => entry.exec(text))
      .find(Boolean);
    if (locked) return { major: Number(locked[1]), minor: Number(locked[2]), isPinned: true };
    const bound = new RegExp(`(?:^|["'])${name}(?:\\[[\\w, -]*\\])? *([>=~]=|= *"[\\^~>=]*) *(\\d+)\\.?(\\d*)`, 'm');
    const [, sign, major, minor] =
      this.manifests(file, 'pyproject.toml', 'requirements.txt')
        .map((text) => bound.exec(text))
        .find(Boolean) ?? [];
    return { major: Number(major ?? 0), minor: Number(minor ?? 0), isPinned: sign === '==' };
  }
}
