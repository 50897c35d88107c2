import assert from 'node:assert';
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createMessageConnection } from 'vscode-languageserver/node';
import type { Files } from './files.js';
import { CLI, ScratchProject } from './project.js';

/** Marks the cursor in a text. */
const CURSOR = '‸';

/** For what the server sends in its own time. */
export const PATIENTLY = { timeout: 60_000, interval: 10 };

/** An editor that talks to the bundled server. Files are named relative to the scratch project. */
export class Editor {
  readonly diagnostics = new Map<string, any[]>();
  readonly messages: string[] = [];
  readonly registrations: any[] = [];
  readonly server;
  readonly connection;
  capabilities;
  readonly #documents = new Map<string, TextDocument>();
  readonly #checkedVersions = new Map<string, number>();

  constructor(readonly project: ScratchProject) {
    this.server = spawn(process.execPath, [CLI, 'lsp', '--stdio'], { env: project.env, cwd: project.home });
    onTestFinished(() => void this.server.kill());
    this.connection = createMessageConnection(this.server.stdout, this.server.stdin);
    this.connection.onNotification('textDocument/publishDiagnostics', ({ uri, version, diagnostics }) => {
      this.diagnostics.set(this.nameOf(uri), diagnostics);
      this.#checkedVersions.set(this.nameOf(uri), version);
    });
    for (const method of ['window/showMessage', 'window/logMessage'])
      this.connection.onNotification(method, ({ message }) => this.messages.push(message));
    this.connection.onRequest('client/registerCapability', ({ registrations }) => {
      this.registrations.push(...registrations);
    });
    this.connection.listen();
  }

  static async on(files: Files | ScratchProject, { folders = ['.'], capabilities = {} } = {}) {
    const editor = new Editor(files instanceof ScratchProject ? files : new ScratchProject(files));
    const workspaceFolders = folders.map((name) => ({ name, uri: editor.uriOf(name) }));
    const params = { processId: null, rootUri: null, workspaceFolders, capabilities };
    ({ capabilities: editor.capabilities } = await editor.connection.sendRequest('initialize', params));
    await editor.connection.sendNotification('initialized', {});
    return editor;
  }

  uriOf(name: string) {
    return name.startsWith('untitled:') ? name : pathToFileURL(join(this.project.dir, name)).href;
  }

  nameOf(uri: string) {
    return uri.startsWith('file:') ? relative(this.project.dir, fileURLToPath(uri)).replaceAll('\\', '/') : uri;
  }

  text(name: string) {
    const path = join(this.project.dir, name);
    return this.#documents.get(name)?.getText() ?? (existsSync(path) ? readFileSync(path, 'utf8') : '');
  }

  /** Opens or changes a file without saving it, and gives the cursor's position. */
  async type(name: string, marked = this.text(name)) {
    const text = marked.replace(CURSOR, '');
    const [uri, version] = [this.uriOf(name), (this.#documents.get(name)?.version ?? 0) + 1];
    const languageId = name.startsWith('untitled:') ? 'contracts' : name.split('.').at(-1)!;
    const document = TextDocument.create(uri, languageId, version, text);
    this.#documents.set(name, document);
    await (version === 1
      ? this.notify('textDocument/didOpen', { textDocument: { uri, languageId, version, text } })
      : this.notify('textDocument/didChange', { textDocument: { uri, version }, contentChanges: [{ text }] }));
    return document.positionAt(Math.max(0, marked.indexOf(CURSOR)));
  }

  close(name: string) {
    this.#documents.delete(name);
    return this.notify('textDocument/didClose', { textDocument: { uri: this.uriOf(name) } });
  }

  notify(method: string, params: object) {
    return this.connection.sendNotification(method, params);
  }

  ask(method: string, name: string, params = {}): Promise<any> {
    return this.connection.sendRequest(`textDocument/${method}`, {
      textDocument: { uri: this.uriOf(name) },
      ...params,
    });
  }

  /** Asks at the first place where a file has the text, which holds the cursor. */
  askAt(method: string, name: string, marked: string, params = {}) {
    const start = this.text(name).indexOf(marked.replace(CURSOR, ''));
    assert.notEqual(start, -1, marked);
    const position = TextDocument.create('', '', 0, this.text(name)).positionAt(start + marked.indexOf(CURSOR));
    return this.ask(method, name, { position, ...params });
  }

  /** The diagnostics of an open `.contracts` file's latest text. */
  async checked(name: string) {
    await vi.waitUntil(() => this.#checkedVersions.get(name) === this.#documents.get(name)!.version, PATIENTLY);
    return this.diagnostics.get(name)!;
  }

  /** All the diagnostics, each as `file code`, sorted. */
  readonly shown = () =>
    [...this.diagnostics].flatMap(([name, all]) => all.map(({ code }) => `${name} ${code}`)).toSorted();

  textAt({ uri, range }) {
    return TextDocument.create('', '', 0, this.text(this.nameOf(uri))).getText(range);
  }

  /** As `file:line text`. */
  describe(location) {
    return `${this.nameOf(location.uri)}:${location.range.start.line + 1} ${this.textAt(location)}`;
  }

  edited(name: string, edits) {
    return TextDocument.applyEdits(TextDocument.create('', '', 0, this.text(name)), edits);
  }

  async apply({ changes = {}, documentChanges = [] }: any) {
    const created = documentChanges
      .filter(({ edits }) => edits)
      .map(({ textDocument, edits }) => [textDocument.uri, edits]);
    for (const [uri, edits] of [...Object.entries(changes), ...created])
      await this.type(this.nameOf(uri), this.edited(this.nameOf(uri), edits));
  }
}
