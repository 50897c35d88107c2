import { groupBy } from '../../model/collections.js';
import type { Gap, ServerDeclarations, ToolDefinition } from '../../model/definition.js';
import { fileProblem, type Problem } from '../../model/finding.js';
import { isObject, own, sameJson } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { positionAt, type SourceFile, type Span } from '../../model/source.js';
import { code } from '../../model/wording.js';
import type { DiscoveredFile } from '../../model/project.js';
import { isProblem, readSource, type Workspace } from '../../workspace/workspace.js';
import { locatorOf, settle } from './fact.js';
import { LANGUAGES } from './languages.js';
import type { Registration, SourceReading } from './reader.js';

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
  const read = readings.flatMap(({ registrations }) => registrations).map(definitionOf);
  const [setup] = readings.flatMap(({ setups }) => setups);
  if (read.length === 0 && problems.length === 0 && !setup) return undefined;

  const named = read.filter((item) => 'name' in item);
  const unnamed = groupBy(
    read.filter((item) => 'reason' in item),
    ({ at }) => `${at.file.path}:${at.start}`,
  );
  return {
    tools: [...groupBy(named, ({ name }) => name).values()].map((same) => same.reduce(merged)),
    unnamed: [...unnamed.values()].map(([first]) => first!),
    setup,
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

function definitionOf({ tool, extent, write }: Registration): ToolDefinition | ServerDeclarations['unnamed'][number] {
  const { json, gaps } = settle(tool);
  const name = own(json, 'name');
  if (isObject(json) && typeof name === 'string')
    return { name, json, origin: 'source', gaps, locate: locatorOf(tool), extent, write };
  const gap = gaps.find(({ path }) => path.length === 0 || path[0] === 'name');
  return { reason: gap?.reason ?? 'it is not a string', at: gap?.at ?? tool.at, extent };
}

/** Two entry points, or two branches, can each declare a tool. Where they disagree, either may be served. */
function merged(first: ToolDefinition, other: ToolDefinition): ToolDefinition {
  const at = other.locate(['name']);
  const place = `${at.file.path}:${positionAt(at.file, at.start).line}`;
  const differing = [...new Set([...Object.keys(first.json), ...Object.keys(other.json)])]
    .filter((key) => !sameJson(own(first.json, key) ?? null, own(other.json, key) ?? null))
    .map((key): Gap => ({ path: [key], reason: `it is declared again, differently, at ${code(place)}`, at }));
  const gaps = groupBy([...first.gaps, ...other.gaps, ...differing], ({ path }) => JSON.stringify(path));
  return { ...first, gaps: [...gaps.values()].map(([gap]) => gap!), write: first.write ?? other.write };
}
