import { type Command, Option } from 'commander';
import { serve } from '../lsp/server.js';
import { tuneForHandlers } from './v8-settings.js';

export function define(command: Command): void {
  command
    .option('--stdio', 'talk over standard input and output, the only transport')
    // Clients add this by convention, and vscode-languageserver reads it to end when they do.
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(() => {
      tuneForHandlers();
      serve();
    });
}
