import { statSync } from 'node:fs';
import { Argument, type Command, Option } from 'commander';

export function folderArgument(): Argument {
  return new Argument('[dir]', 'the folder to work in').default('.');
}

export function policyOption(): Option {
  return new Option(
    '--policy <source>',
    'also apply a pack, a folder or github:owner/repo/path@ref; may repeat',
  ).argParser(repeated);
}

export function repeated(value: string, earlier: readonly string[] | undefined): string[] {
  return [...(earlier ?? []), value];
}

/**
 * PowerShell drops `--` on its way into npm's shim. For a command that starts a server it is put back, before the first
 * word that is neither an option nor the folder.
 */
export function withSeparator(program: Command, args: readonly string[]): readonly string[] {
  const command = program.commands.find((other) => other.name() === args[0]);
  if (command?.registeredArguments.at(-1)?.name() !== 'command') return args;
  if (args.some((word) => /^--(url(=|$)|$)/.test(word))) return args;
  let hasFolder = false;
  for (let index = 1; index < args.length; index++) {
    const word = args[index]!;
    if (command.options.some(({ required, long, short }) => required && (word === long || word === short))) index++;
    else if (word.startsWith('-')) continue;
    else if (!hasFolder && statSync(word, { throwIfNoEntry: false })?.isDirectory()) hasFolder = true;
    else return args.toSpliced(index, 0, '--');
  }
  return args;
}

/** Commander drops the `--`, which alone tells a folder from a program. */
export function splitAtCommand({ args: operands, parent }: Command): { folders: string[]; command: string[] } {
  const { args } = parent!;
  const command = args.includes('--') ? args.slice(args.indexOf('--') + 1) : [];
  return { folders: operands.slice(0, operands.length - command.length), command };
}

export interface JsonFlags {
  readonly contracts: string;
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly force?: boolean;
}

export const AS_JSON = ['--json', 'print the result as JSON'] as const;

export function contractsOption(): Option {
  return new Option('-c, --contracts <dir>', 'the folder of contracts')
    .env('JSON_CONTRACTS_DIR')
    .default('json-contracts');
}
