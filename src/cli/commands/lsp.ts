import { type Command, Option } from 'commander';

export function addLsp(program: Command): void {
  program
    .command('lsp')
    .description('run the language server for an editor')
    .option('--stdio', 'talk over standard input and output, the only transport')
    // Clients add this by convention, and vscode-languageserver reads it to end when they do.
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(async () => (await import('../../lsp/server.js')).serve());
}
