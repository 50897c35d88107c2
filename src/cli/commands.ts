import type { Command } from 'commander';

interface CommandModule {
  /** Gives the command its arguments, options and action. `args` are the words after its name. */
  define(command: Command, args: readonly string[]): void | Promise<void>;
}

export type Commands = Readonly<Record<string, readonly [description: string, load: () => Promise<CommandModule>]>>;

/** Lists every command, and loads only the one that `args` name. */
export async function addCommands(parent: Command, commands: Commands, args: readonly string[]): Promise<void> {
  const index = args.findIndex((word) => word !== 'help' && word !== '--');
  for (const [name, [description, load]] of Object.entries(commands)) {
    const command = parent.command(name).description(description);
    if (name === args[index]) await (await load()).define(command, args.slice(index + 1));
  }
}
