import { groupBy } from '../../model/collections.js';
import type { ServerDeclarations, ToolDefinition } from '../../model/definition.js';
import { fileProblem, type Problem } from '../../model/finding.js';
import type { JsonObject } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import type { SourceFile, Span } from '../../model/source.js';
import { code } from '../../model/wording.js';
import type { DiscoveredFile } from '../../model/project.js';
import { isProblem, readSource, type Workspace } from '../../workspace/workspace.js';
import { eitherFact, locatorOf, settle, unknownFact } from './fact.js';
import { LANGUAGES } from './languages.js';
import { nameOf, type Registration, type SourceReading } from './reader.js';

/** What one server's source declares. Undefined where it shows no sign of serving tools. */
export async function readDeclarations(
  workspace: Workspace,
  files: readonly DiscoveredFile[],
): Promise<ServerDeclarations | undefined> {
  const readings: SourceReading[] = [];
  const problems: Problem[] = [];
  for (const language of LANGUAGES) {
    const paths = files.map(({ path }) => path).filter((path) => language.extension.test(path));
    const seeds: SourceFile[] = [];
    for (const path of paths.filter((candidate) => mentions(workspace, candidate, language.mention))) {
      const file = readSource(workspace, path, LIMITS.sourceFileBytes);
      if (isProblem(file)) problems.push(file);
      else seeds.push(file);
    }
    if (seeds.length > 0) readings.push(await (await language.load())({ workspace, paths, seeds }));
  }
  problems.push(...readings.flatMap((reading) => reading.problems));
  const byName = groupBy(
    readings.flatMap(({ registrations }) => registrations),
    nameOf,
  );
  const setups = readings.flatMap(({ setups }) => setups);
  if (byName.size === 0 && problems.length === 0 && setups.length === 0) return undefined;

  const unnamed = groupBy((byName.get(undefined) ?? []).map(unnamedOf), ({ at }) => `${at.file.path}:${at.start}`);
  return {
    tools: [...byName].flatMap(([name, same]) => (name === undefined ? [] : definitionOf(name, same))),
    unnamed: [...unnamed.values()].map(([first]) => first!),
    setups,
    problems,
  };
}

/** For a file that may hold tools, but does not parse. */
export function sourceProblem(at: Span, cause: string): Problem {
  return fileProblem(
    'input/source',
    at,
    `${code(at.file.path)} may declare tools, but cannot be read: ${cause}`,
    'correct it, or commit a snapshot made by `toolcharter snapshot`',
  );
}

/** Looks at the bytes, so that a file which has nothing to do with MCP raises no error, whatever its encoding. */
export function mentions(workspace: Workspace, path: string, pattern: RegExp): boolean {
  try {
    const { buffer, byteOffset, length } = workspace.read(path, LIMITS.searchedFileBytes);
    const bytes = Buffer.from(buffer, byteOffset, length);
    const text = bytes.toString('latin1');
    return pattern.test(bytes.includes(0) ? text.replaceAll('\0', '') : text);
  } catch {
    return false;
  }
}

function unnamedOf({ tool }: Registration): ServerDeclarations['unnamed'][number] {
  const gap = settle(tool).gaps.find(({ path }) => path.length === 0 || path[0] === 'name');
  return { reason: gap?.reason ?? 'it is not a string', at: gap?.at ?? tool.at };
}

/** Two entry points, or two branches, can each declare a tool. Where they disagree, either may be served. */
function definitionOf(name: string, same: readonly Registration[]): ToolDefinition {
  const fact = same
    .map(({ tool }) => tool)
    .reduce((first, other) => {
      const at = locatorOf(other)(['name']);
      return eitherFact(first, other, unknownFact(`${code(name)} is declared in two ways that differ`, at))!;
    });
  const { json, gaps } = settle(fact);
  return {
    name,
    json: json as JsonObject,
    origin: 'source',
    gaps,
    locate: locatorOf(fact),
    extent: same[0]!.extent,
    get trace() {
      const traces = same.flatMap(({ trace }) => trace ?? []);
      return {
        writes: traces.flatMap(({ writes }) => writes),
        isCutShort: traces.some(({ isCutShort }) => isCutShort),
      };
    },
  };
}
