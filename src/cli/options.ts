import { Argument, Option } from 'commander';

export function folderArgument(): Argument {
  return new Argument('[dir]', 'the folder to work in').default('.');
}

export function policyOption(): Option {
  return new Option(
    '--policy <source>',
    'also apply a pack, a folder or github:owner/repo/path@ref; may repeat',
  ).argParser((source, earlier: string[] | undefined) => [...(earlier ?? []), source]);
}
