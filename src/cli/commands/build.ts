import { type Command, Option } from 'commander';
import type { BuildFlags } from '../build.js';
import { folderArgument, policyOption } from '../options.js';

export function addBuild(program: Command): void {
  program
    .command('build')
    .description('run the check, then write validators and a manifest')
    .addArgument(folderArgument())
    .option('--out <dir>', 'where to write (default: generated/ in the folder)')
    .addOption(new Option('--check', 'write nothing; fail if what is there is stale').conflicts('sign'))
    .option('--sign <keyfile>', 'sign the manifest with this Ed25519 private key (PEM)')
    .addOption(policyOption())
    .action(async (folder: string, flags: BuildFlags) => (await import('../build.js')).build(folder, flags));
}
