import { type Command, Option } from 'commander';

export interface JsonFlags {
  readonly contracts: string;
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly force?: boolean;
}

const AS_JSON = ['--json', 'print the result as JSON'] as const;

export function addJson(program: Command): void {
  const json = program.command('json').description('validate, lint, start and serve a folder of JSON Contracts');
  const command = (name: string, description: string): Command =>
    json
      .command(name)
      .description(description)
      .addOption(
        new Option('-c, --contracts <dir>', 'the folder of contracts')
          .env('JSON_CONTRACTS_DIR')
          .default('json-contracts'),
      );
  command('validate', 'report the errors of every contract')
    .option(...AS_JSON)
    .action(async (flags: JsonFlags) => (await import('../json-check.js')).validate(flags));
  command('lint', 'report errors and warnings')
    .option('--strict', 'fail on warnings too')
    .option(...AS_JSON)
    .action(async (flags: JsonFlags) => (await import('../json-check.js')).lint(flags));
  command('init', 'write starter contracts')
    .option('--force', 'overwrite files of the same names')
    .option(...AS_JSON)
    .action(async (flags: JsonFlags) => (await import('../json-init.js')).init(flags));
  command('serve', 'run the stdio MCP server')
    .addHelpText(
      'after',
      `
Environment:
  WATCH_CONTRACTS          reload when a file changes (default: true)
  ALLOW_INVALID_CONTRACTS  skip invalid files instead of refusing to start (default: false)`,
    )
    .action(async (flags: JsonFlags) => (await import('../json-serve.js')).serve(flags));
}
