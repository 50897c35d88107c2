// Makes the automatic fixes in memory. One can uncover the next, as a tool's rename does its parameters' changes.
import { applyFixes, compatibleFixes } from '../fixes/apply.js';
import { automaticFixOf, type FileChange, type Fix } from '../model/fix.js';
import { LIMITS } from '../model/limits.js';
import { contractMeaning } from '../model/meaning.js';
import { type Project, toolKey } from '../model/project.js';
import type { Report } from '../model/report.js';
import { isWithin } from '../model/source.js';
import { withTexts } from '../workspace/memory.js';
import type { Workspace } from '../workspace/workspace.js';
import { checkProject } from './check.js';
import { type LoadOptions, loadProject } from './load.js';
import { leftToAPerson } from './safe-fixes.js';

/** Each level of nested fields can take a few. */
const MOST_ROUNDS = 40;

export interface FixPlan {
  readonly fixes: readonly Fix[];
  readonly changes: readonly FileChange[];
  /** As they are once the changes are made. */
  readonly project: Project;
  readonly report: Report;
}

interface State {
  readonly texts: ReadonlyMap<string, string>;
  readonly project: Project;
  readonly made: readonly Fix[];
}

/** Waived and baselined findings are left alone: a person has accepted them. */
export async function planFix(workspace: Workspace, given: LoadOptions = {}): Promise<FixPlan> {
  const options = { parseCache: new Map(), definitionsCache: new Map(), policyCache: {}, ...given };
  const load = (texts: State['texts']): Promise<Project> => loadProject(withTexts(workspace, texts), options);
  const refused = new Set<string>();
  const nameOf = ({ title, edits }: Fix): string => `${edits[0]!.at.file.path} ${title}`;

  /** Makes those of the fixes that leave no contract with a new error, such as a promise that nothing binds any more. */
  const extend = async (start: State, sound: State, fixes: readonly Fix[]): Promise<State> => {
    const made = [...sound.made, ...fixes];
    const texts = new Map([...start.texts, ...applyFixes(made.slice(start.made.length))]);
    const project = await load(texts);
    const isSound = (fix: Fix): boolean => isPaired(project, fix) && movesUnchanged(start.project, project, fix);
    if (project.problems.length <= start.project.problems.length && fixes.every(isSound))
      return { texts, project, made };
    if (fixes.length === 1) {
      refused.add(nameOf(fixes[0]!));
      return sound;
    }
    const half = fixes.length >> 1;
    return extend(start, await extend(start, sound, fixes.slice(0, half)), fixes.slice(half));
  };

  let state: State = { texts: new Map(), project: await load(new Map()), made: [] };
  let madeBeforeRetry = 0;
  for (let round = 0; ; round++) {
    const report = await checkProject(state.project);
    const isOpen = (fix: Fix): boolean =>
      !refused.has(nameOf(fix)) && !fix.edits.some(({ at, createsFile }) => createsFile && workspace.has(at.file.path));
    const offered = inServedOrder(report, state.project);
    // What has been mended since a fix was refused may have been in its way.
    if (!offered.some(isOpen) && state.made.length > madeBeforeRetry) {
      refused.clear();
      madeBeforeRetry = state.made.length;
    }
    const fixes = compatibleFixes(offered.filter(isOpen));
    if (fixes.length === 0 || round === MOST_ROUNDS) {
      const findings = report.findings.map(leftToAPerson);
      const changes = [...state.texts].map(([path, text]) => changeOf(workspace, path, text));
      return { fixes: state.made, changes, project: state.project, report: { ...report, findings } };
    }
    state = await extend(state, state, fixes);
  }
}

/** Findings are in the order of their files, but new contracts should stand as their tools are served. */
function inServedOrder({ findings }: Report, { tools }: Project): Fix[] {
  const places = new Map(tools.map(({ server, name }, index) => [toolKey({ server, tool: name }), index]));
  const placeOf = ({ subject }: Report['findings'][number]): number => places.get(toolKey(subject)) ?? 0;
  return findings.toSorted((a, b) => placeOf(a) - placeOf(b)).flatMap((finding) => automaticFixOf(finding) ?? []);
}

/** Discovery may give a new file to another server, or to none. */
function isPaired({ tools }: Project, { edits }: Fix): boolean {
  const path = edits.find(({ createsFile }) => createsFile)?.at.file.path;
  return path === undefined || tools.some(({ contract, definition }) => definition && contract?.at.file.path === path);
}

/** In another server, the names in a contract may stand for other types and constraints. */
function movesUnchanged(before: Project, after: Project, { edits }: Fix): boolean {
  if (edits.every(({ at }) => at.file === edits[0]!.at.file) || edits.every(({ text }) => text === '')) return true;
  const moved = before.tools.find(({ contract }) => contract && edits.some(({ at }) => isWithin(contract.extent, at)));
  if (!moved) return true;
  const paths = edits.flatMap(({ at, text }) => (text === '' ? [] : at.file.path));
  return after.tools.some(
    ({ name, contract }) =>
      name === moved.name &&
      contract &&
      paths.includes(contract.at.file.path) &&
      contractMeaning(contract) === contractMeaning(moved.contract!),
  );
}

/** `text` is the file's as it was decoded, which drops a byte order mark. */
export function changeOf(workspace: Workspace, path: string, text: string): FileChange {
  if (!workspace.has(path)) return { path, after: text };
  const before = Buffer.from(workspace.read(path, LIMITS.snapshotBytes)).toString();
  return { path, before, after: before.startsWith('\uFEFF') ? `\uFEFF${text}` : text };
}
