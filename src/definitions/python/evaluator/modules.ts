import { posix } from 'node:path';
import { groupBy, memoised } from '../../../model/collections.js';
import type { Problem } from '../../../model/finding.js';
import { LIMITS } from '../../../model/limits.js';
import type { SourceFile } from '../../../model/source.js';
import { isProblem, readSource } from '../../../workspace/workspace.js';
import { sourceProblem } from '../../source/read.js';
import type { ServerSource } from '../../source/reader.js';
import type { Node, Parser } from '../syntax.js';
import type { Module } from './values.js';

/** A file of the project that has one of these names, such as `types.py`, is not what `import types` means. */
const NEVER_LOCAL = new Set(
  `mcp mcp_types fastmcp pydantic typing typing_extensions types enum dataclasses functools collections os shutil pathlib
  io json logging datetime uuid asyncio inspect copy abc contextlib importlib http urllib httpx requests aiohttp`.split(
    /\s+/,
  ),
);

const DEPENDENCY_LISTS = ['pyproject.toml', 'requirements.txt'];

export const globalNames = memoised((file: SourceFile) => {
  const statements = [...file.text.matchAll(/^[ \t]+global[ \t]+([\w, ]+)/gm)];
  return new Set(statements.flatMap(([, names]) => names!.split(/[, ]+/)));
});

/** The attributes that a file assigns more than once. */
export const reassignedAttributes = memoised((file: SourceFile) => {
  const names = [...file.text.matchAll(/\.(\w+)(?:[ \t]*:[^=\n]{1,100})?[ \t]*=(?!=)/g)].map(([, name]) => name!);
  return new Set([...groupBy(names, (name) => name)].flatMap(([name, all]) => (all.length > 1 ? name : [])));
});

/** Finds and parses the project's modules. A module's path has no `.py` or `/__init__.py`. */
export class Modules {
  readonly loaded = new Map<string, Module>();
  /** By file. */
  readonly problems = new Map<string, Problem>();
  readonly #folders = new Set<string>();
  readonly #packages: Map<string, string[]>;

  constructor(
    readonly source: ServerSource,
    readonly parser: Parser,
  ) {
    const files = [...source.paths, ...source.workspace.list().filter((path) => path.endsWith('.py'))];
    for (const file of files) for (const folder of ancestorsOf(file)) this.#folders.add(folder);
    const roots = [...this.#folders].filter(
      (folder) => this.isPackage(folder) && !this.isPackage(posix.dirname(folder)),
    );
    this.#packages = groupBy(roots, (folder) => posix.basename(folder));
  }

  fileOf(path: string): string | undefined {
    if (path.startsWith('..')) return undefined;
    return [posix.join(path, '__init__.py'), `${path}.py`].find((file) => this.source.workspace.has(file));
  }

  exists(path: string): boolean {
    return this.#folders.has(path) || this.fileOf(path) !== undefined;
  }

  /** The path of the top-level module that an absolute import starts with, if it is the project's. */
  rootOf([name = '', ...rest]: readonly string[], importer: string): string | undefined {
    if (NEVER_LOCAL.has(name)) return undefined;
    const folders = ancestorsOf(importer);
    const outside = folders.filter((folder) => !this.isPackage(folder));
    const elsewhere = this.#packages.get(name) ?? [];
    return [
      ...outside.flatMap((folder) => [posix.join(folder, name), posix.join(folder, 'src', name)]),
      // A script inside a package finds its neighbours; a monorepo finds its other packages.
      ...folders.map((folder) => posix.join(folder, name)),
      ...(elsewhere.length === 1 ? elsewhere : []),
    ].find(
      (root) => this.exists(posix.join(root, ...rest)) && this.fileOf(root) !== (rest.length === 0 ? importer : ''),
    );
  }

  /** The dotted name under which a module is imported. */
  nameOf(path: string): string {
    const top = ancestorsOf(path).find((folder) => !this.isPackage(folder)) ?? '.';
    return posix.relative(top, path).replaceAll('/', '.');
  }

  parse(path: string): Node | undefined {
    const file =
      this.source.seeds.find((seed) => seed.path === path) ??
      readSource(this.source.workspace, path, LIMITS.sourceFileBytes);
    const root = isProblem(file) ? file : this.parser.parse(file);
    if ('children' in root) return root;
    this.problems.set(path, 'fault' in root ? sourceProblem(root.at, root.fault) : root);
    return undefined;
  }

  /** Whether a condition reads a flag that some function sets, which may have run by then. */
  readsSetting({ at, text }: Node): boolean {
    const flag = /^(?:not\s+)?(\w+)$/.exec(text)?.[1];
    return flag !== undefined && globalNames(at.file).has(flag);
  }

  /** The lowest major version of a package that the nearest list of dependencies allows, or 0. */
  lowestMajor(name: string, importer: string): number {
    const { workspace } = this.source;
    const lists = ancestorsOf(importer).flatMap((folder) => DEPENDENCY_LISTS.map((list) => posix.join(folder, list)));
    const bound = new RegExp(`(?:^|["'])${name}(?:\\[[\\w, -]*\\])? *(?:[>=~]=|= *"[\\^~>=]*) *(\\d+)`, 'm');
    for (const path of lists.filter((list) => workspace.has(list))) {
      const file = readSource(workspace, path, LIMITS.configBytes);
      const major = isProblem(file) ? undefined : bound.exec(file.text)?.[1];
      if (major) return Number(major);
    }
    return 0;
  }

  isPackage(folder: string): boolean {
    return this.source.workspace.has(posix.join(folder, '__init__.py'));
  }
}

/** Nearest first, down to `.`. */
function ancestorsOf(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' || folder === path ? ['.'] : [folder, ...ancestorsOf(folder)];
}

export function modulePathOf(file: string): string {
  return file.replace(/(^|\/)__init__\.py$|\.py$/, '') || '.';
}
