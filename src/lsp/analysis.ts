import { checkProject } from '../engine/check.js';
import { gateOf, judgeProject } from '../engine/judge.js';
import type { JudgementCache } from '../engine/judge-server.js';
import { type LoadOptions, loadProject } from '../engine/load.js';
import type { NameObserver, Target } from '../language/lower/observer.js';
import { lowerProgram } from '../language/lower/program.js';
import { differOnlyInTools } from '../language/lower/reuse.js';
import type { Unit } from '../language/lower/symbols.js';
import { CannotCheck } from '../model/cannot-check.js';
import type { Finding } from '../model/finding.js';
import { lazy } from '../model/lazy.js';
import type { Project } from '../model/project.js';
import type { Span } from '../model/source.js';
import { syntax } from '../rules/contract/reading.js';
import { DEFAULT_CONFIG } from '../workspace/config.js';
import type { Workspace } from '../workspace/workspace.js';

export interface Use {
  readonly at: Span;
  readonly target: Target;
}

/** One run of the engine, with what the editor's features need from it. */
export interface Analysis {
  readonly workspace: Workspace;
  readonly project: Project;
  readonly units: readonly Unit[];
  /** Diagnostics do not wait for these: most tools are not lowered again after an edit. */
  readonly uses: () => readonly Use[];
  readonly findings: readonly Finding[];
  /** Why `check` would give no verdict. */
  readonly failure?: CannotCheck;
  readonly judgementCache?: JudgementCache;
}

/** What `earlier` lowered and judged is taken over where it still holds. */
export async function analyse(workspace: Workspace, options: LoadOptions = {}, earlier?: Analysis): Promise<Analysis> {
  let loaded: Omit<Analysis, 'findings'>;
  try {
    const first = earlier && { units: earlier.units, program: earlier.project.program };
    loaded = await load(workspace, { ...options, loweringCache: { first } });
  } catch (failure) {
    if (!(failure instanceof CannotCheck)) throw failure;
    return {
      ...(await analyseSyntax(workspace, { config: DEFAULT_CONFIG, parseCache: options.parseCache })),
      workspace,
      failure,
    };
  }
  const hasSamePolicy = earlier && differOnlyInTools(loaded.units, earlier.units);
  const judgementCache: JudgementCache = new Map(hasSamePolicy ? earlier.judgementCache : []);
  try {
    return { ...loaded, judgementCache, findings: (await checkProject(loaded.project, { judgementCache })).findings };
  } catch (failure) {
    if (!(failure instanceof CannotCheck)) throw failure;
    return { ...loaded, findings: judgeProject(loaded.project).findings, failure };
  }
}

/** Where the rest of the project is not known, only syntax errors are certain. Names still resolve as far as they can. */
export async function analyseSyntax(workspace: Workspace, options: LoadOptions = {}): Promise<Analysis> {
  const loaded = await load(workspace, options);
  const { findings } = judgeProject(loaded.project, gateOf(loaded.project), (id) => id === syntax.id);
  return { ...loaded, findings };
}

async function load(workspace: Workspace, options: LoadOptions): Promise<Omit<Analysis, 'findings'>> {
  let units: readonly Unit[] = [];
  const observer: NameObserver = { started: (all) => void (units = all) };
  const project = await loadProject(workspace, { ...options, observer });
  const uses = lazy(() => {
    const found: Use[] = [];
    lowerProgram(units, { resolved: (at, target) => void found.push({ at, target }) });
    return found;
  });
  return { workspace, project, units, uses };
}
