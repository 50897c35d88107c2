import { resolve } from 'node:path';
import { InvalidContracts, Registry } from '../json-server/registry.js';
import { serveRegistry } from '../json-server/server.js';
import type { JsonFlags } from './commands/json.js';
import { EXIT, printError, printNote } from './output.js';

function isOn(variable: string, byDefault: boolean): boolean {
  const value = process.env[variable];
  return value ? /^(1|true|yes|on)$/i.test(value) : byDefault;
}

export async function serve({ contracts }: JsonFlags): Promise<void> {
  const settings = {
    contractsDir: resolve(contracts),
    watchContracts: isOn('WATCH_CONTRACTS', true),
    allowInvalidContracts: isOn('ALLOW_INVALID_CONTRACTS', false),
  };
  try {
    await serveRegistry(await Registry.open(settings, printNote));
  } catch (error) {
    if (!(error instanceof InvalidContracts)) throw error;
    printError(error.message, 'correct them, or set ALLOW_INVALID_CONTRACTS=true to serve the others');
    process.exitCode = EXIT.findings;
  }
}
