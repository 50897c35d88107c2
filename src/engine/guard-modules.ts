// A guard enforces what its modules hold, which need not be what the contracts say today.
import { posix } from 'node:path';
import { planModules } from '../compile/build-plan.js';
import { sourceOfModule } from '../compile/validator-module.js';
import { LIMITS } from '../model/limits.js';
import { mapTools, type Project, soundContract, type Tool } from '../model/project.js';
import { isProblem, readSource, type Workspace } from '../workspace/workspace.js';

type State = 'fresh' | 'stale' | 'other';

/** What is judged is the same however it is laid out, and whatever the tools' definitions were. */
function meaningOf(text: string): string {
  return text
    .replace(/\bdefinition: (["'][^"']*["']|null)/g, '')
    .replace(/("(?:\\.|[^"\\\n])*")|\/\/.*|\/\*[^]*?\*\/|,(?=\s*[\]})])|\s+/g, '$1');
}

/** Marks the tools whose guard was built from something else. A module that is not committed is built afresh. */
export function withGuardFaults(project: Project, workspace: Workspace): Project {
  // A broken contract is an error already, and nothing can be built from it.
  if (project.tools.some(({ contract }) => contract?.broken)) return project;
  const planned = planModules(project);
  const verdicts = new Map<string, State>();
  const judge = (path: string, name: string, { source, text }: { source: string; text: string }): State => {
    if (!workspace.has(path)) {
      const isHandWritten = ['js', 'mjs', 'cjs', 'mts', 'cts'].some((end) => workspace.has(path.replace(/ts$/, end)));
      return !isHandWritten && posix.basename(path) === posix.basename(name) ? 'fresh' : 'other';
    }
    const file = readSource(workspace, path, LIMITS.snapshotBytes);
    const built = isProblem(file) ? undefined : sourceOfModule(file.text.replaceAll('\r\n', '\n'));
    // It names its source from the folder that was built, which may lie inside this one or above it.
    if (isProblem(file) || built === undefined || !(`/${source}`.endsWith(`/${built}`) || built.endsWith(`/${source}`)))
      return 'other';
    const inScope = built === source ? (it: string) => it : withoutPlaces;
    return inScope(meaningOf(file.text)) === inScope(meaningOf(text)) ? 'fresh' : 'stale';
  };
  const faultOf = (tool: Tool): Tool['guardFault'] => {
    const modules = tool.declaration?.guard?.modules.map((module) => `${module}.ts`);
    const own = soundContract(tool) && planned.find(({ tools }) => tools.includes(tool));
    if (!modules || !own) return undefined;
    const all = modules.map((path) => {
      const key = `${path}\0${own.path}`;
      if (!verdicts.has(key)) verdicts.set(key, judge(path, own.path, own));
      return verdicts.get(key)!;
    });
    if (all.includes('fresh')) return undefined;
    return all.includes('stale')
      ? { kind: 'stale', module: modules[all.indexOf('stale')]! }
      : { kind: 'other', module: modules[0] ?? '' };
  };
  return mapTools(project, (tool) => {
    const guardFault = faultOf(tool);
    return guardFault ? { ...tool, guardFault } : tool;
  });
}

/** A server is named by its folder, from wherever the build was run. */
function withoutPlaces(meaning: string): string {
  return meaning.replace(/\bserver:"[^"]*"/g, '');
}
