import type { Command } from 'commander';
import { folderArgument } from '../options.js';

export function addTools(program: Command): void {
  program
    .command('tools')
    .description('print the tool definitions that were read, as JSON')
    .addArgument(folderArgument())
    .action(async (folder: string) => (await import('../tools.js')).tools(folder));
}
