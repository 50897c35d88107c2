import { URI } from 'vscode-uri';
import {
  type Connection,
  type Diagnostic,
  MessageType,
  type PublishDiagnosticsParams,
  ShowMessageNotification,
  type TextDocuments,
} from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { reasonOf } from '../model/cannot-check.js';
import { code } from '../model/wording.js';
import { diagnosticsOf, NOT_READ } from './diagnostics.js';
import { holdsContracts, type Projects } from './projects.js';

/** Long enough for the edits that queued up during one analysis to arrive before the next. */
const GATHER_MS = 5;
const SHORTEST_POLL_MS = 1000;
/** Polling takes at most this share of the time, however large the folders. */
const POLL_SHARE = 0.02;

/** Keeps the editor's diagnostics in step with its text and with the disk. */
export class Publisher {
  #revision = 0;
  #timer: NodeJS.Timeout | undefined;
  /** By normalised URI. */
  #published = new Map<string, PublishDiagnosticsParams>();
  #shown = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly documents: TextDocuments<TextDocument>,
    private readonly projects: Projects,
  ) {}

  refresh(): void {
    this.#revision++;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#publish().catch((error: unknown) => this.connection.console.error(reasonOf(error)));
    }, GATHER_MS);
  }

  lookAtDisk(): void {
    const changed = this.projects.all().filter((project) => project.lookAtDisk());
    if (changed.length > 0) this.refresh();
  }

  /** Not every client watches files, and none watches above its own folders. */
  poll(wait = SHORTEST_POLL_MS): void {
    setTimeout(() => {
      const start = performance.now();
      this.lookAtDisk();
      this.poll(Math.max(SHORTEST_POLL_MS, (performance.now() - start) / POLL_SHARE));
    }, wait).unref();
  }

  async #publish(): Promise<void> {
    const revision = this.#revision;
    const { byUri, messages, notes } = await this.#gather();
    if (revision !== this.#revision) return;

    const next = new Map<string, PublishDiagnosticsParams>();
    for (const [uri, diagnostics] of byUri) {
      next.set(URI.parse(uri).toString(), { uri, version: this.documents.get(uri)?.version, diagnostics });
    }
    for (const [key, { uri }] of this.#published) {
      if (!next.has(key)) void this.connection.sendDiagnostics({ uri, diagnostics: [] });
    }
    for (const [key, params] of next) {
      const isNew = JSON.stringify(params) !== JSON.stringify(this.#published.get(key));
      if (isNew) void this.connection.sendDiagnostics(params);
    }
    this.#published = next;

    for (const message of messages.filter((text) => !this.#shown.has(text)))
      void this.connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Error, message });
    for (const note of notes.filter((text) => !this.#shown.has(text))) this.connection.console.warn(note);
    this.#shown = new Set([...messages, ...notes]);
  }

  async #gather(): Promise<{ byUri: Map<string, Diagnostic[]>; messages: string[]; notes: string[] }> {
    const contracts = this.documents.all().filter(holdsContracts);
    const byUri = new Map<string, Diagnostic[]>(contracts.map(({ uri }) => [uri, []]));
    const [messages, notes]: [string[], string[]] = [[], []];
    for (const project of this.projects.all()) {
      const about = `toolcharter cannot check ${code(project.root.folder)}`;
      try {
        const view = await this.projects.view(project);
        const found = diagnosticsOf(view);
        for (const [uri, diagnostics] of found) if (this.projects.owns(project, uri)) byUri.set(uri, diagnostics);
        // With no file to point at, it is most likely a folder that has nothing to do with MCP.
        if (view.failure && found.size === 0) notes.push(`${about}: ${view.failure.message}`);
      } catch (error) {
        messages.push(`${about}: ${reasonOf(error)}`);
      }
    }
    for (const { uri } of contracts) {
      const view = await this.projects.viewOfFile(uri);
      if (view?.isAlone && view.unit) byUri.set(uri, [NOT_READ, ...(diagnosticsOf(view).get(uri) ?? [])]);
    }
    return { byUri, messages, notes };
  }
}
