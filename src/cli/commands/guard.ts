import type { Command } from 'commander';
import type { GuardFlags } from '../guard.js';
import { folderArgument, policyOption, repeated, splitAtCommand } from '../options.js';

export function addGuard(program: Command, args: readonly string[]): void {
  program
    .command('guard')
    .description('run a stdio server behind its contracts')
    .usage('[dir] [options] -- COMMAND...')
    .addArgument(folderArgument())
    .argument('[command...]', 'after `--`: starts the server')
    .option('--field <Capability.field=value>', "give a capability's field its value; may repeat", repeated)
    .option('--field-env <Capability.field=NAME>', 'the same, from an environment variable; may repeat', repeated)
    .option('--scope <name>', 'grant a scope; may repeat', repeated)
    .option('--relative-to <dir>', 'where the server opens relative paths (default: the working directory)')
    .option('--server <name>', 'whose contracts apply, if the folder holds several servers')
    .addOption(policyOption())
    .action(async (_folder, _command, flags: GuardFlags, { args: operands }: Command) => {
      const { folders, command } = splitAtCommand(args, operands);
      await (await import('../guard.js')).guard(folders, command, flags);
    });
}
