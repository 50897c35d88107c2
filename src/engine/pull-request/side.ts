import { LIMITS } from '../../model/limits.js';
import type { Project, Server } from '../../model/project.js';
import { isSameText, type SourceFile } from '../../model/source.js';
import { isProblem, readSource, type Workspace } from '../../workspace/workspace.js';

/** The base or head: what its check read, and the files round that. */
export class Side {
  readonly #files = new Map<string, SourceFile | undefined>();
  readonly #servers: ReadonlyMap<string, Server>;
  #listed: ReadonlySet<string> | undefined;

  constructor(
    readonly workspace: Workspace,
    readonly project: Project,
  ) {
    this.#servers = new Map(project.servers.map((server) => [server.name, server]));
  }

  server(name: string): Server | undefined {
    return this.#servers.get(name);
  }

  /** Undefined if it is missing or is not text. */
  file(path: string): SourceFile | undefined {
    if (!this.#files.has(path)) {
      const file = readSource(this.workspace, path, LIMITS.snapshotBytes);
      this.#files.set(path, isProblem(file) ? undefined : file);
    }
    return this.#files.get(path);
  }

  hasSameFile(path: string, other: Side): boolean {
    const [ours, theirs] = [this.file(path), other.file(path)];
    return ours !== undefined && theirs !== undefined && isSameText(ours.text, theirs.text);
  }

  /** It is there, but git ignores it, so no commit has it. */
  isBuilt(path: string): boolean {
    return !(this.#listed ??= new Set(this.workspace.list())).has(path) && this.workspace.has(path);
  }
}
