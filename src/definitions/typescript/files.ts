// Which files are read, and in what order. Only text is searched here; nothing is parsed until it is needed.
import type * as t from '@babel/types';
import { addTo, memoised } from '../../model/collections.js';
import type { Problem } from '../../model/finding.js';
import { LIMITS } from '../../model/limits.js';
import type { SourceFile } from '../../model/source.js';
import { isProblem, readSource, type Workspace } from '../../workspace/workspace.js';
import type { ServerSource } from '../source/reader.js';
import { sharedTree } from '../source/trees.js';
import { answersInitialize, answersList } from './libraries/hand-rolled.js';
import { parseFile } from './parse.js';
import { Resolver } from './resolve.js';

export const REGISTERS =
  /\b(registerTool|registerToolTask|registerAppTool|addTools?|setRequestHandler)\b|\.tool\s*[(<]/;
export const NAMES_TOOLS = /(?<!dev)tool(?!tip|bar)/i;
const SERVER_LIBRARY =
  /@modelcontextprotocol\/(sdk[^/'"]*\/)?server(?!-)|['":](fastmcp|mcp-handler|@vercel\/mcp-adapter)\b|\bListToolsRequestSchema\b|\bnew (MCP|Mcp)\w*Server[(<]/;
const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]{1,300})['"]/g;

const PASSES_ON = /^export (\*|\{[^}]*\} from)|\b__exportStar\(|^module\.exports = \{?\s*(\.\.\.)?require/m;

/** Minified, or with its dependencies inside: too much to run, and not what people edit. */
export function isBundle({ text }: SourceFile): boolean {
  return (
    text.length > 200_000 &&
    /ZodFirstPartyTypeKind|\b__commonJS\b|^\/\/ \S*node_modules\/|function\(\w,\w\)\{|"\$ZodType"/m.test(text)
  );
}

function isMinified({ text }: SourceFile): boolean {
  return text.length > 1000 * text.split('\n').length + 20_000;
}

function specifiersIn({ text }: SourceFile): string[] {
  return Array.from(text.matchAll(SPECIFIER), ([, specifier]) => specifier!);
}

function isFramework(specifier: string): boolean {
  return !specifier.startsWith('.') && specifier.includes('mcp');
}

export class Files {
  readonly resolver: Resolver;
  readonly #files = new Map<string, SourceFile | Problem>();
  readonly #withoutLibrary = new Set<string>();
  readonly #trees = new Map<SourceFile, ReturnType<typeof parseFile>>();

  constructor(readonly workspace: Workspace) {
    this.resolver = new Resolver(workspace);
  }

  read(path: string): SourceFile | Problem {
    if (!this.#files.has(path)) this.#files.set(path, readSource(this.workspace, path, LIMITS.sourceFileBytes));
    return this.#files.get(path)!;
  }

  tree(file: SourceFile): t.Program | t.Expression | Problem {
    if (!this.#trees.has(file))
      this.#trees.set(
        file,
        sharedTree(file, () => parseFile(file)),
      );
    return this.#trees.get(file)!;
  }

  importsOf(file: SourceFile, isWanted: (specifier: string) => boolean = () => true): string[] {
    return specifiersIn(file)
      .filter(isWanted)
      .flatMap((specifier) => this.resolver.resolve(specifier, file.path) ?? []);
  }

  /** A file, what it imports, and what those re-export. */
  readonly visibleFrom = memoised((start: SourceFile): ReadonlySet<string> => {
    const paths = new Set([start.path, ...this.importsOf(start)]);
    for (const path of paths) {
      const file = this.read(path);
      if (!isProblem(file) && PASSES_ON.test(file.text))
        for (const imported of this.importsOf(file)) paths.add(imported);
    }
    return paths;
  });

  /** Whether a file of another package imports a server library, through any number of files. */
  #reachesLibrary(start: string): boolean {
    const paths = new Set([start]);
    for (const path of paths) {
      const file = this.#withoutLibrary.has(path) ? undefined : this.read(path);
      if (!file || isProblem(file)) continue;
      if (SERVER_LIBRARY.test(file.text)) return true;
      for (const imported of this.importsOf(file)) paths.add(imported);
    }
    for (const path of paths) this.#withoutLibrary.add(path);
    return false;
  }

  /** The files that set up a server with a library. */
  withLibrary({ paths, seeds }: ServerSource): SourceFile[] {
    const own = new Set(paths);
    const isServer = (file: SourceFile): boolean =>
      SERVER_LIBRARY.test(file.text) ||
      (REGISTERS.test(file.text) &&
        specifiersIn(file).some((name) => isFramework(name) && !this.resolver.resolve(name, file.path))) ||
      this.importsOf(file, isFramework).some((path) => !own.has(path) && this.#reachesLibrary(path));
    return seeds.filter(isServer);
  }

  /** The files in which a server answers `tools/list` by itself. */
  withoutLibrary({ paths, seeds }: ServerSource): SourceFile[] {
    // A minified file that answers it has a library inside.
    const answering = seeds.filter((file) => answersList(file) && !isBundle(file) && !isMinified(file));
    const isServer = answering.length > 0 && this.#readable(paths).some(answersInitialize);
    return isServer ? this.#readable(answering.map(({ path }) => path)) : [];
  }

  #readable(paths: readonly string[]): SourceFile[] {
    return paths.map((path) => this.read(path)).filter((file): file is SourceFile => !isProblem(file));
  }

  /** The files that set up a server or register with one, and all that import them: importers first. */
  roots(paths: readonly string[], servers: readonly SourceFile[]): SourceFile[] {
    if (servers.length === 0) return [];
    const starts = new Set(servers.map(({ path }) => path));
    const files = this.#readable(paths);
    const importers = new Map<string, SourceFile[]>();
    for (const file of files) for (const path of this.importsOf(file)) addTo(importers, path, file);
    const registering = files.filter(({ path, text }) => starts.has(path) || REGISTERS.test(text));
    const roots = sourcesFirst(registering, ({ path }) => importers.get(path) ?? []);
    // In a cycle of imports, it matters where the program starts.
    const rank = ({ path, text }: SourceFile): number =>
      text.startsWith('#!') || !importers.has(path) ? 0 : /^(src\/)?(index|main)\.\w+$/.test(path) ? 1 : 2;
    return roots.toSorted((a, b) => rank(a) - rank(b));
  }
}

/** The items and all that lead to them, each after what leads to it. */
export function sourcesFirst<T>(items: readonly T[], sourcesOf: (item: T) => Iterable<T>): T[] {
  const seen = new Set<T>();
  const ordered: T[] = [];
  const stack: { item?: T; sources: Iterator<T> }[] = [{ sources: items.values() }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const next = top.sources.next();
    if (next.done) {
      stack.pop();
      if (top.item) ordered.push(top.item);
    } else if (!seen.has(next.value)) {
      seen.add(next.value);
      stack.push({ item: next.value, sources: sourcesOf(next.value)[Symbol.iterator]() });
    }
  }
  return ordered;
}
