import { dirname, join } from 'node:path';
import { URI } from 'vscode-uri';
import type { TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Unit } from '../language/lower/symbols.js';
import { MemoryWorkspace } from '../workspace/memory.js';
import { type Analysis, analyseSyntax } from './analysis.js';
import { asEdited } from './editor-workspace.js';
import { OpenProject, type Root, rootOf } from './open-project.js';
import type { UriOf } from './positions.js';

/** An analysis, and the way from its files to the editor's. */
export interface View extends Analysis {
  readonly uriOf: UriOf;
}

/** A file in its project. Only a `.contracts` file has a unit. */
export interface FileView extends View {
  readonly path: string;
  readonly unit?: Unit;
  /** `check` does not read it, so it was analysed on its own. */
  readonly isAlone: boolean;
}

export interface ContractsView extends FileView {
  readonly unit: Unit;
}

export function fileOf(uri: string): string | undefined {
  const { scheme, fsPath } = URI.parse(uri);
  return scheme === 'file' ? fsPath : undefined;
}

export function holdsContracts({ uri, languageId }: TextDocument): boolean {
  return languageId === 'contracts' || uri.endsWith('.contracts');
}

const keyOf = ({ folder, isFlat }: Root): string => `${isFlat} ${folder}`;

/** The projects of the editor's folders and open files. */
export class Projects {
  folders: readonly string[] = [];
  readonly #open = new Map<string, OpenProject>();

  constructor(private readonly documents: TextDocuments<TextDocument>) {}

  /** Also forgets those that nothing open belongs to any more. */
  all(): OpenProject[] {
    const folders = [...this.folders, ...this.#openFiles().map(([file]) => dirname(file))];
    const projects = new Set(folders.map((folder) => this.#projectOf(folder)));
    for (const [key, project] of this.#open) if (!projects.has(project)) this.#open.delete(key);
    return [...projects];
  }

  edited(uri: string): void {
    const file = fileOf(uri);
    if (file !== undefined) for (const project of this.#open.values()) project.edited(file);
  }

  /** One project can lie inside another; a file belongs to the inner one. */
  owns(project: OpenProject, uri: string): boolean {
    return keyOf(rootOf(dirname(fileOf(uri)!), this.folders)) === keyOf(project.root);
  }

  async view(project: OpenProject): Promise<View> {
    // An open file keeps the client's own spelling of its URI.
    const uris = new Map(this.#openFiles().map(([file, { uri }]) => [project.pathOf(file), uri]));
    const uriOf: UriOf = ({ path, outside }) =>
      outside ? undefined : (uris.get(path) ?? URI.file(join(project.root.folder, path)).toString());
    return { ...(await project.analysis()), uriOf };
  }

  async viewOfFile(uri: string): Promise<FileView | undefined> {
    const file = fileOf(uri);
    const document = this.documents.get(uri);
    const text = document && holdsContracts(document) ? document.getText() : undefined;
    const project = file === undefined ? undefined : this.#projectOf(dirname(file));
    // A project that cannot be analysed at all is reported with the diagnostics.
    const view = project && (await this.view(project).catch(() => undefined));
    if (view) {
      const path = project.pathOf(file!)!;
      const unit = unitAt(view, path);
      if (unit || text === undefined) return { ...view, path, unit, isAlone: false };
    }
    if (text === undefined) return undefined;
    const path = 'alone.contracts';
    const analysis = await analyseSyntax(new MemoryWorkspace([asEdited(path, text)]));
    const uriOf: UriOf = ({ outside }) => (outside ? undefined : uri);
    return { ...analysis, uriOf, path, unit: unitAt(analysis, path), isAlone: true };
  }

  #openFiles(): (readonly [file: string, TextDocument])[] {
    return this.documents.all().flatMap((document) => {
      const file = fileOf(document.uri);
      return file === undefined ? [] : [[file, document] as const];
    });
  }

  #projectOf(folder: string): OpenProject {
    const root = rootOf(folder, this.folders);
    const project =
      this.#open.get(keyOf(root)) ??
      new OpenProject(root, () => this.#openFiles().map(([file, document]) => [file, document.getText()]));
    this.#open.set(keyOf(root), project);
    return project;
  }
}

function unitAt({ units }: Analysis, path: string): Unit | undefined {
  return units.find(({ file }) => file.path === path && !file.outside);
}
