import { loadSqlParser } from '../constraints/sql/index.js';
import type { NameObserver } from '../language/lower/observer.js';
import { lowerProgram } from '../language/lower/program.js';
import type { LoweredUnits } from '../language/lower/reuse.js';
import type { Unit } from '../language/lower/symbols.js';
import { parseContracts } from '../language/parse.js';
import type { ParsedFile } from '../language/syntax.js';
import type { Problem } from '../model/finding.js';
import { LIMITS } from '../model/limits.js';
import type { DiscoveredFile, Program, Project } from '../model/project.js';
import type { SourceFile } from '../model/source.js';
import { announce } from '../model/steps.js';
import { isPack, type PolicySource } from '../workspace/policy-source.js';
import { isProblem, readSource, type Workspace } from '../workspace/workspace.js';

/** The last parse of each path. Sharing one between loads parses a file that has not changed only once. */
export type ParseCache = Map<string, Pick<Unit, 'file' | 'syntax'>>;

export interface ProgramOptions {
  readonly parseCache?: ParseCache;
  /** The first program that was lowered with `parseCache`. Later loads take over its tools where they can. */
  readonly loweringCache?: { first?: LoweredUnits };
  readonly observer?: NameObserver;
}

export interface LoadedProgram {
  readonly program: Program;
  readonly read: Project['contractFiles'];
  /** The servers that may have more contracts than could be read. */
  readonly partlyRead: ReadonlySet<string>;
}

/** The packs judge SQL only in a type that another file declares. A false match costs only time. */
const SPEAKS_OF_SQL = /SqlQuery|SelectOnly|(?:tables|forbidden)\b/;
const NAMES_A_DIALECT = /SqlQuery\s*(?!\("postgres")[(/]/;

export async function loadProgram(
  workspace: Workspace,
  files: readonly DiscoveredFile[],
  sources: readonly PolicySource[],
  { parseCache = new Map(), loweringCache = {}, observer }: ProgramOptions,
): Promise<LoadedProgram> {
  announce('reading the contracts');
  const parsed = (file: SourceFile): { file: SourceFile; syntax: ParsedFile } => {
    const cached = parseCache.get(file.path);
    if (cached?.file.text === file.text) return cached;
    const fresh = { file, syntax: parseContracts(file, cached) };
    parseCache.set(file.path, fresh);
    return fresh;
  };

  const units: Unit[] = sources.flatMap(({ name, locked, files: sourceFiles }) =>
    sourceFiles.map((file) => ({ ...parsed(file), home: { source: name, locked } })),
  );
  const problems: Problem[] = [];
  const partlyRead = new Set<string>();
  for (const { path, server } of files) {
    const file = readSource(workspace, path, LIMITS.contractsFileBytes);
    if (isProblem(file)) {
      problems.push(file);
      partlyRead.add(server);
      continue;
    }
    const unit = { ...parsed(file), home: { server } };
    units.push(unit);
    if (unit.syntax.isCutShort) partlyRead.add(server);
  }
  const onSql = units.filter(({ file }) => !isPack(file) && SPEAKS_OF_SQL.test(file.text));
  if (onSql.length > 0) await loadSqlParser(onSql.some(({ file }) => NAMES_A_DIALECT.test(file.text)));
  const program = lowerProgram(units, observer, loweringCache.first);
  loweringCache.first ??= { units, program };
  const lockedFiles = new Set(units.flatMap(({ file, home }) => ('locked' in home && home.locked ? [file] : [])));
  for (const problem of program.problems)
    problems.push(lockedFiles.has(problem.at.file) ? { ...problem, locked: true } : problem);
  const read = units.flatMap(({ file, home }) => ('source' in home ? [] : [{ file, server: home.server }]));
  return { program: { ...program, problems }, read, partlyRead };
}
