import { Argument, Option } from 'commander';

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

/** Commander drops the `--`, which alone tells a folder from a program. */
export function splitAtCommand(
  args: readonly string[],
  operands: readonly string[],
): { folders: string[]; command: string[] } {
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
