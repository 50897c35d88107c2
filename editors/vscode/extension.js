const { CodeActionRequest, LanguageClient, TransportKind } = require('vscode-languageclient/node');

const LANGUAGES_OF_SERVERS = ['json', 'typescript', 'javascript', 'python'];

let client;

exports.activate = async (context) => {
  client = new LanguageClient(
    'toolcharter',
    { module: context.asAbsolutePath('build/server/cli.js'), args: ['lsp'], transport: TransportKind.stdio },
    { documentSelector: ['file', 'untitled'].map((scheme) => ({ scheme, language: 'contracts' })) },
  );
  await client.start();
  // A missing contract is reported where the tool is defined. Those files get quick fixes, and keep their own formatters.
  client.getFeature(CodeActionRequest.method).register({
    id: 'definitions',
    registerOptions: { documentSelector: LANGUAGES_OF_SERVERS.map((language) => ({ scheme: 'file', language })) },
  });
};

exports.deactivate = () => client?.stop();
