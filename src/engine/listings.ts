// What `servers` and `json-contracts` name in the configuration.
import { posix } from 'node:path';
import type { Config } from '../model/config.js';
import { fileProblem, type Problem } from '../model/finding.js';
import { code } from '../model/wording.js';
import type { Discovery } from '../workspace/discovery.js';
import { cleanPath, globMatcher } from '../workspace/globs.js';

export function namesDefinitions({ servers }: Config, server: string): boolean {
  const { snapshot, source = [] } = servers?.get(server) ?? {};
  return snapshot !== undefined || source.length > 0;
}

/** A misspelt or outdated path would leave a whole server or folder unchecked, and nothing would say so. */
export function* emptyListings(
  { servers, jsonContracts, locate }: Config,
  { files, passedOver }: Discovery,
  definitions: ReadonlyMap<string, unknown>,
): Generator<Problem> {
  const help = 'correct the path, or remove it';
  for (const [server, { source = [] }] of servers ?? []) {
    if (source.length === 0 || definitions.has(server) || passedOver.byIgnore.some(globMatcher(source))) continue;
    const hasFiles = files.some((file) => file.server === server && file.kind === 'source');
    const message = `the \`source\` of the server ${code(server)} ${hasFiles ? 'declares no tool' : 'names no source file'}`;
    yield fileProblem('input/unreadable', locate(['servers', server, 'source']), message, help);
  }
  const found = [...files.map(({ path }) => path), ...passedOver.byIgnore];
  for (const [index, folder] of jsonContracts.entries()) {
    if (found.some((path) => path.endsWith('.json') && posix.dirname(path) === cleanPath(folder))) continue;
    const message = `the folder ${code(folder)} holds no JSON contract`;
    yield fileProblem('input/unreadable', locate(['json-contracts', index]), message, help);
  }
}
