import { Command, CommanderError } from 'commander';
import { CannotCheck, reasonOf } from '../model/cannot-check.js';
import { VERSION } from '../model/generated/version.js';
import { addBaseline } from './commands/baseline.js';
import { addBuild } from './commands/build.js';
import { addCheck } from './commands/check.js';
import { addExplain } from './commands/explain.js';
import { addFormat } from './commands/format.js';
import { addGuard } from './commands/guard.js';
import { addInit } from './commands/init.js';
import { addJson } from './commands/json.js';
import { addLsp } from './commands/lsp.js';
import { addTools } from './commands/tools.js';
import { addSnapshot } from './commands/snapshot.js';
import { addVerify } from './commands/verify.js';
import { EXIT, printError } from './output.js';

export async function main(args: readonly string[]): Promise<void> {
  const program = new Command('toolcharter')
    .description('Contracts for MCP tools: checked in pull requests, enforced at run time.')
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .addHelpText('after', '\nExit codes: 0 passed, 1 findings, 2 could not check.');
  addCheck(program);
  addInit(program);
  addBaseline(program);
  addExplain(program);
  addSnapshot(program, args);
  addTools(program);
  addBuild(program);
  addVerify(program);
  addGuard(program, args);
  addJson(program);
  addFormat(program);
  addLsp(program);

  // `toolcharter check | head` closes the pipe early; the verdict stands.
  process.stdout.on('error', () => {});
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.passed : EXIT.couldNotCheck;
    if (error instanceof CannotCheck) printError(error.message, error.help);
    else if (!(error instanceof CommanderError))
      printError(reasonOf(error), 'set TOOLCHARTER_DEBUG=1 to see where this arose');
    if (process.env.TOOLCHARTER_DEBUG) console.error(error);
  }
}
