import type { Command } from 'commander';
import { addCommands, type Commands } from './commands.js';

const COMMANDS: Commands = {
  validate: ['report the errors of every contract', async () => (await import('./json-check.js')).validateCommand],
  lint: ['report errors and warnings', async () => (await import('./json-check.js')).lintCommand],
  init: ['write starter contracts', () => import('./json-init.js')],
  serve: ['run the stdio MCP server', () => import('./json-serve.js')],
};

export function define(command: Command, args: readonly string[]): Promise<void> {
  return addCommands(command, COMMANDS, args);
}
