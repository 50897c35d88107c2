import { CannotCheck } from '../model/cannot-check.js';
import { type Config, CONFIG_FILE } from '../model/config.js';
import { LIMITS } from '../model/limits.js';
import { startOfPath } from '../model/source.js';
import { isProblem, readSource, type Workspace } from './workspace.js';

export const DEFAULT_CONFIG: Config = {
  policies: ['recommended'],
  servers: undefined,
  jsonContracts: [],
  ignore: [],
  rules: new Map(),
  functions: [],
  guarded: [],
  approvers: [],
  waivers: [],
  locate: () => startOfPath(CONFIG_FILE),
};

export async function readConfig(workspace: Workspace): Promise<Config> {
  if (workspace.has('toolcharter.yaml')) {
    throw new CannotCheck('`toolcharter.yaml` is not read', `rename it to \`${CONFIG_FILE}\``);
  }
  if (!workspace.has(CONFIG_FILE)) return DEFAULT_CONFIG;
  const file = readSource(workspace, CONFIG_FILE, LIMITS.configBytes);
  if (isProblem(file)) throw new CannotCheck(file.message, file.help);
  const { parseConfig } = await import('./config-file.js');
  return parseConfig(file, DEFAULT_CONFIG);
}
