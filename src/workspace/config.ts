import { CannotCheck } from '../model/cannot-check.js';
import { type Config, CONFIG_FILE } from '../model/config.js';
import { LIMITS } from '../model/limits.js';
import { startOfPath } from '../model/source.js';
import { code } from '../model/wording.js';
import { isInSkippedFolder } from './discovery.js';
import { globMatcher } from './globs.js';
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

const CONFIG_NAME = /^(\.github\/|\.config\/)?\.?tool-?charter(\.config|rc)?\.ya?ml$/i;

export async function readConfig(workspace: Workspace): Promise<Config> {
  const named = workspace.list().filter((path) => CONFIG_NAME.test(path));
  const misnamed = named.find((path) => path !== CONFIG_FILE);
  if (misnamed !== undefined) {
    throw new CannotCheck(
      `${code(misnamed)} is not read`,
      `the configuration is \`${CONFIG_FILE}\`, in the checked folder`,
    );
  }
  return named.length > 0 || workspace.has(CONFIG_FILE) ? parsed(workspace) : DEFAULT_CONFIG;
}

export interface UpperConfig {
  readonly workspace: Workspace;
  /** From its folder down to the checked one. */
  readonly way: string;
  /** Undefined if it is not valid. */
  readonly config?: Config;
}

/** The nearest one above a folder, unless its check would pass the folder over. */
export async function configAbove(folder: Workspace): Promise<UpperConfig | undefined> {
  const upper = folder.above?.().find(({ workspace }) => workspace.has(CONFIG_FILE));
  if (!upper || isInSkippedFolder(`${upper.way}/`)) return undefined;
  const config = await parsed(upper.workspace).catch(() => undefined);
  return config && globMatcher(config.ignore)(upper.way) ? undefined : { ...upper, config };
}

async function parsed(workspace: Workspace): Promise<Config> {
  const file = readSource(workspace, CONFIG_FILE, LIMITS.configBytes);
  if (isProblem(file)) throw new CannotCheck(file.message, file.help);
  const { parseConfig } = await import('./config-file.js');
  return parseConfig(file, DEFAULT_CONFIG);
}
