import type { Command } from 'commander';
import { folderArgument, policyOption } from '../options.js';

export function addBaseline(program: Command): void {
  program
    .command('baseline')
    .description("record today's findings in toolcharter-baseline.json, so that only new ones fail")
    .addArgument(folderArgument())
    .addOption(policyOption())
    .action(async (folder: string, { policy }: { readonly policy?: readonly string[] }) =>
      (await import('../baseline.js')).baseline(folder, policy),
    );
}
