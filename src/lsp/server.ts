import { TextDocument } from 'vscode-languageserver-textdocument';
import {
  type ClientCapabilities,
  CodeActionKind,
  type Connection,
  createConnection,
  DidChangeWatchedFilesNotification,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
  TextDocuments,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { formatContracts } from '../language/format.js';
import { VERSION } from '../model/generated/version.js';
import { complete } from './completion/complete.js';
import { quickFixes } from './quick-fixes.js';
import { hover } from './hover.js';
import { definitionsAt, referencesAt } from './names.js';
import { outline } from './outline.js';
import { locationsOf, offsetIn, rangeOf } from './positions.js';
import { type ContractsView, fileOf, Projects } from './projects.js';
import { Publisher } from './publisher.js';
import { prepareRename, rename } from './rename.js';
import { LEGEND, semanticTokens } from './semantic-tokens.js';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  completionProvider: { triggerCharacters: ['.', '@', '('] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: true,
  semanticTokensProvider: { legend: LEGEND, full: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  documentFormattingProvider: true,
};

const WATCHED = '**/*.{contracts,json,snap,yml,js,jsx,mjs,cjs,ts,tsx,mts,cts,py,toml,go,mod}';

export function serve(): void {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const projects = new Projects(documents);
  const publisher = new Publisher(connection, documents, projects);
  const foldersOf = (folders: readonly { uri: string }[]): string[] => folders.flatMap(({ uri }) => fileOf(uri) ?? []);
  let client: ClientCapabilities = {};

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    client = capabilities;
    projects.folders = foldersOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
    return { capabilities: CAPABILITIES, serverInfo: { name: 'toolcharter', version: VERSION } };
  });
  connection.onInitialized(() => {
    if (client.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: WATCHED }] })
        .catch(() => connection.console.warn('the editor does not watch files; changes on disk show a little later'));
    }
    if (client.workspace?.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        const kept = projects.folders.filter((folder) => !foldersOf(removed).includes(folder));
        projects.folders = [...kept, ...foldersOf(added)];
        publisher.refresh();
      });
    }
    publisher.refresh();
    publisher.poll();
  });

  const edited = ({ document }: { document: TextDocument }): void => {
    projects.edited(document.uri);
    publisher.refresh();
  };
  documents.onDidChangeContent(edited);
  documents.onDidClose(edited);
  documents.onDidSave(() => publisher.lookAtDisk());
  connection.onDidChangeWatchedFiles(() => publisher.lookAtDisk());
  connection.onCodeAction(async ({ textDocument, range }) => {
    const view = await projects.viewOfFile(textDocument.uri);
    const mayCreateFiles = client.workspace?.workspaceEdit?.resourceOperations?.includes('create') ?? false;
    return view ? quickFixes(view, range, mayCreateFiles) : [];
  });
  answerForContracts(connection, projects);

  documents.listen(connection);
  connection.listen();
}

function answerForContracts(connection: Connection, projects: Projects): void {
  const inFile =
    <Params extends { textDocument: TextDocumentIdentifier }, Result>(
      answer: (view: ContractsView, params: Params) => Result,
    ) =>
    async (params: Params): Promise<Result | null> => {
      const view = await projects.viewOfFile(params.textDocument.uri);
      return view?.unit ? answer({ ...view, unit: view.unit }, params) : null;
    };
  const atCursor = <Params extends TextDocumentPositionParams, Result>(
    answer: (view: ContractsView, offset: number, params: Params) => Result,
  ): ((params: Params) => Promise<Result | null>) =>
    inFile((view, params: Params) => answer(view, offsetIn(view.unit.file, params.position), params));

  connection.onCompletion(atCursor(complete));
  connection.onHover(atCursor(hover));
  connection.onDefinition(atCursor((view, offset) => locationsOf(definitionsAt(view, offset), view.uriOf)));
  connection.onReferences(
    atCursor((view, offset, { context }) =>
      locationsOf(referencesAt(view, offset, context.includeDeclaration), view.uriOf),
    ),
  );
  connection.onPrepareRename(atCursor(prepareRename));
  connection.onRenameRequest(atCursor((view, offset, { newName }) => rename(view, offset, newName)));
  connection.onDocumentSymbol(inFile(({ unit }) => outline(unit)));
  const tokens = inFile(semanticTokens);
  connection.languages.semanticTokens.on(async (params) => (await tokens(params)) ?? { data: [] });
  connection.onDocumentFormatting(
    inFile(({ unit: { file, syntax } }) => {
      const newText = formatContracts(file.text, syntax) ?? file.text;
      return newText === file.text ? [] : [{ range: rangeOf({ file, start: 0, end: file.text.length }), newText }];
    }),
  );
}
