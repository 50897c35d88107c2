import { resolve } from 'node:path';
import type { Command } from 'commander';
import { InvalidContracts, Registry } from '../json-server/registry.js';
import { serveRegistry } from '../json-server/server.js';
import { contractsOption, type JsonFlags } from './options.js';
import { EXIT, printError, printNote } from './output.js';

export function define(command: Command): void {
  command
    .addOption(contractsOption())
    .addHelpText(
      'after',
      `
Environment:
  WATCH_CONTRACTS          reload when a file changes (default: true)
  ALLOW_INVALID_CONTRACTS  skip invalid files instead of refusing to start (default: false)`,
    )
    .action(serve);
}

function isOn(variable: string, byDefault: boolean): boolean {
  const value = process.env[variable];
  return value ? /^(1|true|yes|on)$/i.test(value) : byDefault;
}

function serve({ contracts }: JsonFlags): void {
  const settings = {
    contractsDir: resolve(contracts),
    watchContracts: isOn('WATCH_CONTRACTS', true),
    allowInvalidContracts: isOn('ALLOW_INVALID_CONTRACTS', false),
  };
  try {
    serveRegistry(Registry.open(settings, printNote));
  } catch (error) {
    if (!(error instanceof InvalidContracts)) throw error;
    printError(error.message, 'correct them, or set ALLOW_INVALID_CONTRACTS=true to serve the others');
    process.exitCode = EXIT.findings;
  }
}
