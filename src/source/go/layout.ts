// Which folder an import names. Text is searched only to spare parsing: it can add a package that does nothing.
import { posix } from 'node:path';
import { groupBy, memoised } from '../../model/collections.js';
import { searchableText, type Workspace } from '../../workspace/workspace.js';

/** These are modelled, also where a repository holds a copy. */
export const SDK = /^github\.com\/(modelcontextprotocol\/go-sdk|mark3labs\/mcp-go)\/(mcp|server)$/;
const NOT_BUILT = /_test\.go$|(^|\/)(vendor|testdata)\/|(^|\/)[._][^/]*$/;
const OTHER_SYSTEM = /_(windows|darwin|plan9|js|wasip1|wasm|(free|net|open)bsd)(_\w+)?\.go$/;
const TRANSPORT =
  /\b(?:ServeStdio|New(?:Stdio|SSE|StreamableHTTP)(?:Server|Handler)|(?:New)?(?:Stdio|IO)Transport|HandleMessage)\b/;

interface Scan {
  readonly name: string;
  readonly paths: readonly string[];
  readonly imports: readonly string[];
  readonly hasInitialiser: boolean;
  readonly hasTransport: boolean;
}

export const layoutOf = memoised((workspace: Workspace) => new Layout(workspace));

export class Layout {
  readonly #files: Map<string, string[]>;
  /** The longest path first. */
  readonly #modules: { readonly path: string; readonly folder: string; readonly text: string }[];
  readonly #scans = new Map<string, Scan>();

  constructor(private readonly workspace: Workspace) {
    const paths = workspace.list().filter((path) => !NOT_BUILT.test(path));
    this.#files = groupBy(
      paths.filter((path) => path.endsWith('.go')),
      (path) => posix.dirname(path),
    );
    this.#modules = paths
      .filter((path) => posix.basename(path) === 'go.mod')
      .map((file) => {
        const text = searchableText(workspace, file);
        return {
          path: /\bmodule\s+"?([^\s"]+)/.exec(text.replace(/\/\/.*/g, ''))?.[1] ?? '',
          folder: posix.dirname(file),
          text,
        };
      })
      .toSorted((a, b) => b.path.length - a.path.length);
  }

  /** Where there are several modules, those that require an SDK, as an import begins. */
  sharedModules(): string[] {
    const using = this.#modules.filter(({ text }) => /modelcontextprotocol\/go-sdk|mark3labs\/mcp-go/.test(text));
    return this.#modules.length > 1 ? using.map(({ path }) => `"${path}`) : [];
  }

  /** The `go.mod` that a file belongs to. */
  manifestOf(file: string): string {
    const around = this.#modules.filter(({ folder }) => folder === '.' || file.startsWith(`${folder}/`));
    return around.toSorted((a, b) => b.folder.length - a.folder.length)[0]?.text ?? '';
  }

  /** Undefined for a package that is not in the repository. */
  folderOf(imported: string): string | undefined {
    const module = this.#modules.find(({ path }) => `${imported}/`.startsWith(`${path}/`));
    const folder = module && posix.join(module.folder, imported.slice(module.path.length + 1));
    return folder !== undefined && this.#files.has(folder) ? folder : undefined;
  }

  scan(folder: string): Scan {
    let scan = this.#scans.get(folder);
    if (!scan) {
      const files = (this.#files.get(folder) ?? [])
        .map((path) => ({ path, text: searchableText(this.workspace, path) }))
        .filter(
          ({ path, text }) => !/^\/\/go:build ignore\b/m.test(text) && (!OTHER_SYSTEM.test(path) || /mcp/i.test(text)),
        );
      const heads = files.map(({ text }) =>
        text.slice(0, Math.max(text.search(/^(func|type|var|const)\b[^\n]*[{(=]/m), 0) || undefined),
      );
      scan = {
        name: heads.map((head) => /^package\s+(\w+)/m.exec(head)?.[1]).find(Boolean) ?? posix.basename(folder),
        paths: files.map(({ path }) => path),
        imports: [...new Set(heads.flatMap((head) => head.match(/(?<=["`])[\w.~/-]+(?=["`])/g) ?? []))],
        hasTransport: files.some(({ text }) => TRANSPORT.test(text)),
        hasInitialiser: files.some(({ text }) => /^(func\s+init\s*\(|var\s+_\s*=)/m.test(text)),
      };
      this.#scans.set(folder, scan);
    }
    return scan;
  }

  importsOf(folder: string): string[] {
    return this.scan(folder).imports.flatMap((imported) => this.folderOf(imported) ?? []);
  }
}
