import { Command, CommanderError } from 'commander';
import { CannotCheck, reasonOf } from '../model/cannot-check.js';
import { VERSION } from '../model/generated/version.js';
import { addCommands, type Commands } from './commands.js';
import { withSeparator } from './options.js';
import { EXIT, failToPrint, printError } from './output.js';
import { startProgress } from './progress.js';
import { tuneForShortRun } from './v8-settings.js';

const COMMANDS: Commands = {
  check: ['check contracts against policy and the real tool definitions', () => import('./check.js')],
  init: [
    'draft contracts for the tools that have none, a workflow and a baseline; only adds',
    () => import('./init.js'),
  ],
  fix: ['bring the contracts in line with the code; loosens no constraint', () => import('./fix.js')],
  baseline: [
    "record today's findings in toolcharter-baseline.json, so that only new ones fail",
    () => import('./baseline.js'),
  ],
  inventory: ['list the tools and waivers of checkouts, or merge such lists', () => import('./inventory.js')],
  explain: ["print a rule's page, or list the rules", () => import('./explain.js')],
  snapshot: ['write mcp-tools.json from a running server, or check that it is current', () => import('./snapshot.js')],
  tools: ['print the tool definitions that were read, as JSON', () => import('./tools.js')],
  build: ['run the check, then write validators and a manifest', () => import('./build.js')],
  verify: ["check a manifest's signature", () => import('./verify.js')],
  guard: ['hold the calls of a stdio or HTTP server to its contracts', () => import('./guard.js')],
  json: ['validate, lint, start and serve a folder of JSON Contracts', () => import('./json.js')],
  format: ['lay out the .contracts files; comments are kept', () => import('./format.js')],
  lsp: ['run the language server for an editor', () => import('./lsp.js')],
};

const LONG_RUNNING = new Set(['guard', 'json', 'lsp']);
const WITH_PROGRESS = new Set(['check', 'init', 'fix', 'baseline', 'tools', 'build', 'inventory']);

export async function main(args: readonly string[]): Promise<void> {
  const program = new Command('toolcharter')
    .description('Contracts for MCP tools: checked in pull requests, enforced at run time.')
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .addHelpText('after', '\nExit codes: 0 passed, 1 findings, 2 could not check.');

  // `toolcharter check | head` closes the pipe early; the verdict stands.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') failToPrint(error);
  });
  if (WITH_PROGRESS.has(args[0] ?? '')) startProgress();
  if (!LONG_RUNNING.has(args[0] ?? '')) tuneForShortRun();
  try {
    await addCommands(program, COMMANDS, args);
    await program.parseAsync(withSeparator(program, args), { from: 'user' });
  } catch (error) {
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.passed : EXIT.couldNotCheck;
    if (error instanceof CannotCheck) printError(error.message, error.help);
    else if (!(error instanceof CommanderError))
      printError(reasonOf(error), 'set TOOLCHARTER_DEBUG=1 to see where this arose');
    if (process.env.TOOLCHARTER_DEBUG) console.error(error);
  }
}
