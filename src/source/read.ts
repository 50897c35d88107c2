import { setImmediate } from 'node:timers/promises';
import type { FunctionEntry } from '../model/config.js';
import type { ServerDeclarations } from '../model/definition.js';
import { searchableText, type Workspace } from '../workspace/workspace.js';
import { LANGUAGES } from './languages.js';

export interface ReadOptions {
  readonly functions: readonly FunctionEntry[];
  /** Off for a command that needs only the definitions. */
  readonly followsHandlers: boolean;
}

/** What one server's source declares. Undefined where it shows no sign of serving tools. */
export async function readDeclarations(
  workspace: Workspace,
  files: readonly string[],
  options: ReadOptions,
): Promise<ServerDeclarations | undefined> {
  const readings: ServerDeclarations[] = [];
  for (const language of LANGUAGES) {
    const paths = files.filter((path) => language.extension.test(path));
    const packages = paths.length > 0 ? (language.packagesIn?.(workspace) ?? []) : [];
    const mentions = (text: string): boolean =>
      language.mention.test(text) || packages.some((name) => text.includes(name));
    const seeds = paths.filter((path) => mentions(searchableText(workspace, path)));
    if (seeds.length === 0) continue;
    const [frontEnd, { readServer }] = await Promise.all([language.load(), import('./read-server.js')]);
    // Until the event loop turns, nothing that is weakly held of the last server can be collected.
    await setImmediate();
    readings.push(readServer(frontEnd, { workspace, paths, seeds, ...options }));
  }
  const tools = readings.flatMap((reading) => reading.tools);
  const read = {
    tools: [...new Map(tools.toReversed().map((tool) => [tool.name, tool])).values()].toReversed(),
    prompts: readings.flatMap(({ prompts }) => prompts ?? []),
    resources: readings.flatMap(({ resources }) => resources ?? []),
    instructions: readings.flatMap(({ instructions }) => instructions ?? []),
    unnamed: readings.flatMap(({ unnamed }) => unnamed),
    setups: readings.flatMap(({ setups }) => setups),
    prints: readings.flatMap(({ prints }) => prints ?? []),
    matchedFunctions: readings.flatMap(({ matchedFunctions }) => matchedFunctions ?? []),
    problems: readings.flatMap(({ problems }) => problems),
  };
  return Object.values(read).some(({ length }) => length > 0) ? read : undefined;
}
