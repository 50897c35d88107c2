import type { Command } from 'commander';
import { folderArgument } from '../options.js';

export function addInit(program: Command): void {
  program
    .command('init')
    .description('draft contracts for the tools that have none, a workflow and a baseline; overwrites nothing')
    .addArgument(folderArgument())
    .action(async (folder: string) => (await import('../init.js')).init(folder));
}
