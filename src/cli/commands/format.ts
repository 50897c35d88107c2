import type { Command } from 'commander';
import { folderArgument } from '../options.js';

export function addFormat(program: Command): void {
  program
    .command('format')
    .description('lay out the .contracts files; comments are kept')
    .addArgument(folderArgument())
    .option('--check', 'write nothing; list the files that would change, and fail if there are any')
    .action(async (folder: string, flags: { check?: boolean }) => (await import('../format.js')).format(folder, flags));
}
