// Which files are run, and in what order. Text is searched only to spare parsing: it can add a file that does nothing.
import { addTo, memoised } from '../../model/collections.js';
import { searchableText, type Workspace } from '../../workspace/workspace.js';
import { sourcesFirst } from '../sources.js';
import { Resolver } from './resolve.js';

export const SERVER_LIBRARY =
  /@modelcontextprotocol\/(sdk[^/'"]*\/)?server(?!-)|(^|['":])(fastmcp|mcp-handler|@vercel\/mcp-adapter|@rekog\/mcp-nest)\b/;
const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]{1,300})['"]/g;
const MAY_REGISTER = /\b(registerTool|registerToolTask|registerAppTool|addTools?|setRequestHandler)\b|\.\s*tool\b/;

const CALL_AT_TOP = /(?:^|; ?)(?!if\b|import\b)[\w$.]+\(/m;

/** Minified, or with its dependencies inside: too much to run, and not what people edit. */
export function isBundle(text: string): boolean {
  return (
    text.length > 200_000 &&
    /ZodFirstPartyTypeKind|\b__commonJS\b|^\/\/ \S*node_modules\/|function\(\w,\w\)\{|"\$ZodType"/m.test(text)
  );
}

export function isMinified(text: string): boolean {
  return text.length > 1000 * text.split('\n').length + 20_000;
}

interface Scan {
  readonly imports: readonly string[];
  readonly namesLibrary: boolean;
  readonly mayRegister: boolean;
  readonly actsOnLoad: boolean;
}

/** The servers of one load share what is found out about files. */
export const projectOf = memoised((workspace: Workspace) => new Project(workspace));

export class Project {
  readonly resolver: Resolver;
  readonly #scans = new Map<string, Scan>();
  readonly #reaches = new Map<string, boolean>();

  constructor(readonly workspace: Workspace) {
    this.resolver = new Resolver(workspace);
  }

  #scan(path: string): Scan {
    let scan = this.#scans.get(path);
    if (!scan) {
      const text = path.endsWith('.json') ? '' : searchableText(this.workspace, path);
      const imports = Array.from(
        text.matchAll(SPECIFIER),
        ([, specifier]) => this.resolver.resolve(specifier!, path) ?? [],
      ).flat();
      this.#scans.set(
        path,
        (scan = {
          imports,
          namesLibrary: SERVER_LIBRARY.test(text),
          mayRegister: MAY_REGISTER.test(text),
          actsOnLoad: CALL_AT_TOP.test(text),
        }),
      );
    }
    return scan;
  }

  /** Whether loading a file may do something, such as adding to a registry, even if none of its names is used. */
  actsOnLoad(path: string): boolean {
    return this.#scan(path).actsOnLoad;
  }

  /** Whether a file imports a server library, through any number of files. */
  reachesLibrary(start: string): boolean {
    const paths = new Set([start]);
    for (const path of paths) {
      const known = this.#reaches.get(path);
      if (known === false) continue;
      if (known ?? this.#scan(path).namesLibrary) return this.#reaches.set(start, true).has(start);
      for (const imported of this.#scan(path).imports) paths.add(imported);
    }
    for (const path of paths) this.#reaches.set(path, false);
    return false;
  }

  /** The files that set up a server or may register with one, and all that import them: importers first. */
  roots(paths: readonly string[], servers: readonly string[]): string[] {
    const importers = new Map<string, string[]>();
    for (const path of paths) for (const imported of this.#scan(path).imports) addTo(importers, imported, path);
    const registering = paths.filter((path) => servers.includes(path) || this.#scan(path).mayRegister);
    // In a cycle of imports, it matters where the program starts.
    const rank = (path: string): number =>
      !importers.has(path) ? 0 : /^(src\/)?(index|main)\.\w+$/.test(path) ? 1 : 2;
    return sourcesFirst(registering, (path) => importers.get(path) ?? []).toSorted((a, b) => rank(a) - rank(b));
  }
}
