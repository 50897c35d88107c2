// From a specifier to a file of the repository. Nothing under node_modules is read.
import { posix } from 'node:path';
import { parse } from 'jsonc-parser';
import { isList, isObject, type Json, own } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { ancestorsOf } from '../../workspace/globs.js';
import { isProblem, readSource, type Workspace } from '../../workspace/workspace.js';
import type { ZodVersion } from './libraries/zod/schema.js';

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];
const BUILT = /^(\.\/)?(dist|build|lib|out)\/((esm|cjs|src)\/)?/;

const LOCKED_ZOD = /(?:\/zod-|[ "/]zod@(?:npm:)?\^?)([34])\.(\d+)\.\d+(?! \|)/g;

export class Resolver {
  readonly #listed: ReadonlySet<string>;
  readonly #texts = new Map<string, string>();
  readonly #documents = new Map<string, Json>();
  readonly #resolved = new Map<string, string | undefined>();
  /** By importer, and by the text of a lock file. */
  readonly #zodVersions = new Map<string, ZodVersion>();
  #packages: Map<Json | undefined, string> | undefined;

  constructor(private readonly workspace: Workspace) {
    this.#listed = new Set(workspace.list());
  }

  resolve(specifier: string, importer: string): string | undefined {
    const folder = posix.dirname(importer);
    const key = `${folder}\0${specifier}`;
    if (!this.#resolved.has(key)) {
      const stems = specifier.startsWith('.')
        ? [posix.join(folder, specifier)]
        : [...this.#aliases(specifier, importer), ...this.#inPackages(specifier)];
      // Build output that the configuration lists imports more build output.
      const exists = (path: string): boolean =>
        this.#listed.has(path) || (!this.#listed.has(importer) && !path.startsWith('../') && this.workspace.has(path));
      this.#resolved.set(
        key,
        stems.flatMap(candidatesFor).find((path) => exists(path) && !path.includes('node_modules/')),
      );
    }
    return this.#resolved.get(key);
  }

  /** From the nearest manifest that gives one major version, else from a lock file that holds only one. */
  zodVersion(importer: string): ZodVersion {
    if (!this.#zodVersions.has(importer)) this.#zodVersions.set(importer, this.#findZodVersion(importer));
    return this.#zodVersions.get(importer);
  }

  /** Whether zod 4 is at this minor release or a later one, by the lock file, else the manifest. */
  isZodAtLeast(minor: number, importer: string): boolean | undefined {
    const locked = Array.from(this.locks(importer).matchAll(LOCKED_ZOD)).filter(([, major]) => major === '4');
    const answers = new Set(locked.map(([, , its]) => Number(its) >= minor));
    if (answers.size > 0) return answers.size === 1 ? answers.has(true) : undefined;
    const [, sign, least] = /^([\^~]?)4\.(\d+)[.\d]*$/.exec(this.#zodRange(importer)) ?? [];
    return Number(least) >= minor || (least === undefined || sign === '^' ? undefined : false);
  }

  #zodRange(importer: string): string {
    const [range] = ancestorsOf(importer).flatMap((folder) =>
      ['dependencies', 'devDependencies', 'peerDependencies'].flatMap(
        (key) => own(own(this.#json(folder, 'package.json'), key), 'zod') ?? [],
      ),
    );
    return typeof range === 'string' && !range.includes('>') ? range : '';
  }

  #findZodVersion(importer: string): ZodVersion {
    const declared = majorIn(this.#zodRange(importer), /(?<![\d.])([34])\b/g);
    if (declared) return declared;
    const locks = this.locks(importer);
    if (!this.#zodVersions.has(locks)) this.#zodVersions.set(locks, majorIn(locks, LOCKED_ZOD));
    return this.#zodVersions.get(locks);
  }

  /** The text of the lock files that apply to a file. */
  locks(importer: string): string {
    const names = ['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock'];
    const paths = ancestorsOf(importer).flatMap((folder) => names.map((name) => posix.join(folder, name)));
    return paths.map((path) => this.#text(path)).find((text) => text !== '') ?? '';
  }

  #text(path: string): string {
    if (!this.#texts.has(path)) {
      const file = this.#listed.has(path) ? readSource(this.workspace, path, LIMITS.sourceFileBytes) : undefined;
      this.#texts.set(path, !file || isProblem(file) ? '' : file.text);
    }
    return this.#texts.get(path)!;
  }

  #json(folder: string, name: string): Json {
    const path = posix.join(folder, name);
    if (!this.#documents.has(path)) this.#documents.set(path, parseLeniently(this.#text(path)));
    return this.#documents.get(path)!;
  }

  #aliases(specifier: string, importer: string): string[] {
    return ancestorsOf(importer).flatMap((folder) => [
      ...['tsconfig.json', 'jsconfig.json'].flatMap((name) => this.#configured(specifier, posix.join(folder, name))),
      ...['package.json', 'deno.json'].flatMap((name) =>
        mapped(own(this.#json(folder, name), 'imports'), specifier).flatMap((target) => sourcesOf(folder, target)),
      ),
    ]);
  }

  #configured(specifier: string, path: string, seen = new Set<string>()): string[] {
    if (seen.has(path)) return [];
    seen.add(path);
    const folder = posix.dirname(path);
    const config = this.#json('.', path);
    const options = own(config, 'compilerOptions');
    const baseUrl = own(options, 'baseUrl');
    const targets = [...mapped(own(options, 'paths'), specifier), ...(typeof baseUrl === 'string' ? [specifier] : [])];
    const parents = stringsIn(own(config, 'extends')).map((parent) =>
      posix.join(folder, parent.replace(/(\.json)?$/, '.json')),
    );
    return [
      ...targets.map((target) => posix.join(folder, typeof baseUrl === 'string' ? baseUrl : '.', target)),
      ...parents.flatMap((parent) => this.#configured(specifier, parent, seen)),
    ];
  }

  #inPackages(specifier: string): string[] {
    this.#packages ??= new Map(
      [...this.#listed]
        .filter((path) => posix.basename(path) === 'package.json' && !/(^|\/)(node_modules|fixtures)\//.test(path))
        .map((path) => [own(this.#json('.', path), 'name'), posix.dirname(path)]),
    );
    const [, name, subpath] = /^((?:@[^/]+\/)?[^/]*)(.*)$/s.exec(specifier)!;
    const folder = this.#packages.get(name);
    if (folder === undefined) return [];
    const manifest = this.#json(folder, 'package.json');
    const exports = own(manifest, 'exports');
    const hasSubpaths = isObject(exports) && Object.keys(exports).some((key) => key.startsWith('.'));
    const targets = [
      ...mapped(hasSubpaths ? exports : { '.': exports ?? null }, `.${subpath}`),
      ...(subpath ? [] : stringsIn([own(manifest, 'module') ?? null, own(manifest, 'main') ?? null])),
      `.${subpath}`,
      `src${subpath}`,
    ];
    return targets.flatMap((target) => sourcesOf(folder, target));
  }
}

function parseLeniently(text: string): Json {
  try {
    return parse(text) ?? null;
  } catch {
    // Nested past the stack: it is no manifest.
    return null;
  }
}

function majorIn(text: string, pattern: RegExp): ZodVersion {
  const majors = new Set(Array.from(text.matchAll(pattern), ([, major]) => major));
  return majors.size === 1 ? (majors.has('3') ? 3 : 4) : undefined;
}

/** A manifest names build output; its source is what is committed. */
function sourcesOf(folder: string, target: string): string[] {
  return [target.replace(BUILT, 'src/'), target].map((path) => posix.join(folder, path));
}

function candidatesFor(stem: string): string[] {
  if (/\.(json|[cm]?tsx?)$/.test(stem)) return [stem];
  const bare = stem.replace(/\.[cm]?jsx?$/, '');
  const exact = bare === stem ? [] : [stem.replace(/j(sx?)$/, 't$1'), stem];
  return [
    ...exact,
    ...[bare, posix.join(stem, 'index')].flatMap((path) => EXTENSIONS.map((extension) => path + extension)),
  ];
}

function stringsIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return /\.d\.[cm]?ts$/.test(value) ? [] : [value];
  return isList(value) || isObject(value) ? Object.values(value).flatMap(stringsIn) : [];
}

/** `paths`, `imports` and `exports` all map patterns with one `*` to targets. The longest pattern comes first. */
function mapped(table: Json | undefined, specifier: string): string[] {
  return Object.entries(isObject(table) ? table : {})
    .toSorted(([a], [b]) => b.length - a.length)
    .flatMap(([pattern, targets]) => {
      const [prefix = '', suffix] = pattern.split('*');
      if (suffix === undefined) return pattern === specifier ? stringsIn(targets) : [];
      if (!specifier.startsWith(prefix) || !specifier.endsWith(suffix)) return [];
      const middle = specifier.slice(prefix.length, specifier.length - suffix.length);
      return stringsIn(targets).map((target) => target.replaceAll('*', () => middle));
    });
}
