import type * as t from '@babel/types';
import { memoised } from '../../model/collections.js';
import type { Trace, Write } from '../../model/definition.js';
import { LIMITS } from '../../model/limits.js';
import { type SourceFile, type Span, startOf } from '../../model/source.js';
import { isProblem } from '../../workspace/workspace.js';
import { type Entry, type Fact, objectFact, unknownFact } from '../source/fact.js';
import { nameOf, type Registration, type ServerSource, type SourceReading } from '../source/reader.js';
import { runEntries } from './entries.js';
import { afterToJson, get } from './evaluator/objects.js';
import { isNullish, optionsOf, stringOf } from './evaluator/values.js';
import { factFor, factOfValue } from './facts.js';
import { Files } from './files.js';
import { fullParameters, parametersByTool, withParameters } from './flags.js';
import type { Served } from './libraries/servers.js';
import { childrenOf } from './parse.js';
import { Run } from './run.js';

const FIELDS = ['title', 'description', 'inputSchema', 'outputSchema', 'annotations'];
const TOO_LONG = 'the code here takes too many steps to work out';

/** The servers of one load share what is parsed. */
const filesOf = memoised((workspace: ServerSource['workspace']) => new Files(workspace));

export function readTypeScript(source: ServerSource): SourceReading {
  const files = filesOf(source.workspace);
  const handRolled = files.withoutLibrary(source);
  const roots = files.roots(source.paths, [...files.withLibrary(source), ...handRolled]);
  const run = new Run(files, roots);
  for (const file of handRolled) {
    const tree = files.tree(file);
    if (!isProblem(tree)) run.handRolled.add(file, tree);
  }
  for (const root of roots) run.module(root.path, startOf(root));
  runEntries(run, new Set(source.paths));
  const { servers } = run;
  servers.listTools((at, work) => run.start(at, work));

  // Tracing a handler later may add to `served`; that is not read again.
  const served = [...servers.served];
  const full = parametersWithoutFlags(run, roots);
  const registrations = served.flatMap((entry) => registrationsOf(run, entry, full));
  const setups = [...servers.setups, ...run.handRolled.setups, ...served.map(({ site }) => site)];
  for (const at of setups.length > 0 ? run.unfinished.slice(0, 1) : [])
    registrations.push({ tool: unknownFact(TOO_LONG, at), extent: at });
  for (const cause of setups.length > 0 ? run.unread : [])
    registrations.push({ tool: factFor(cause), extent: cause.at });
  const named = new Set(registrations.map(nameOf));
  for (const { name, cause } of setups.length > 0 ? servers.suspects : []) {
    if (!named.has(stringOf(name))) {
      const tool = objectFact({ name: factOfValue(run.machine, name, cause.at) }, cause.at);
      registrations.push({ tool: { ...tool, rest: factFor(cause) }, extent: cause.at });
    }
  }
  return { registrations, setups: [...setups, ...run.bundles], problems: run.problems };
}

type FullParameters = ReadonlyMap<string, ReadonlyMap<string, Entry> | undefined>;

/** Only a server with a parameter in doubt is run this second time, and only from the top of its files. */
function parametersWithoutFlags({ machine: m, servers, files }: Run, roots: readonly SourceFile[]): FullParameters {
  const any = m.apart(LIMITS.stepsPerEntry, () => [...parametersByTool(m, servers.served)]) ?? [];
  if (!any.some(([, parameters]) => parameters?.doubt)) return new Map();
  const run = new Run(files, roots, true);
  for (const root of roots) run.module(root.path, startOf(root));
  run.servers.listTools((at, work) => run.start(at, work));
  const usual = run.machine.apart(LIMITS.stepsPerEntry, () => parametersByTool(run.machine, run.servers.served));
  if (!usual || run.unfinished.length > 0) return new Map();
  return new Map(
    m.apart(LIMITS.stepsPerEntry, () =>
      any.map(([name, parameters]) => {
        const same = usual.get(name);
        return [name, parameters && same && fullParameters(m, parameters, same)] as const;
      }),
    ),
  );
}

/** A list handler can give many variants of one tool, which share its handler. */
const tracesBy = memoised<Served['handle'], Map<string, Trace>>(() => new Map());

function registrationsOf(run: Run, { tool, site, handle }: Served, full: FullParameters): Registration[] {
  const m = run.machine;
  const facts = m.apart(LIMITS.stepsPerEntry, () => {
    const fields = Object.fromEntries(
      FIELDS.map((key) => [key, factOfValue(m, afterToJson(m, get(m, tool, key, tool.at)), site)]),
    );
    // A wrapper that nothing calls registers nothing.
    const names = optionsOf(get(m, tool, 'name', tool.at)).filter(
      (name) => !isNullish(name) && !(name.kind === 'unknown' && name.isArgument),
    );
    return names.map((name) => ({
      name: stringOf(name),
      fact: objectFact({ name: factOfValue(m, name, site), ...fields }, site),
    }));
  });
  if (!facts) return [{ tool: unknownFact(TOO_LONG, site), extent: site }];
  return facts.map(({ name, fact }) => {
    const parameters = full.get(name ?? '');
    return {
      tool: parameters ? withParameters(fact, parameters) : fact,
      extent: extentOf(run, fact.entries.get('description')?.value ?? fact.entries.get('name')?.value, site),
      // Only a tool that promises to read pays for this.
      get trace() {
        if (name === undefined) return undefined;
        const traces = tracesBy(handle);
        return traces.get(name) ?? traces.set(name, traceOf(run, handle, name)).get(name);
      },
    };
  });
}

/** One handler may serve every tool. What it reaches for a name that no tool has is then no evidence about this one. */
function traceOf({ tracer }: Run, handle: Served['handle'], name: string): Trace {
  const trace = tracer.trace(() => handle(name));
  if (trace.writes.length === 0 || handle.length === 0) return trace;
  const routeOf = ({ calls }: Write): string => calls.map(({ at }) => `${at.file.path}:${at.start}`).join();
  const common = new Set(tracer.trace(() => handle('\0')).writes.map(routeOf));
  return { ...trace, writes: trace.writes.filter((write) => !common.has(routeOf(write))) };
}

/** The registration if it holds the tool's own words, else the object, class or call that does. */
function extentOf({ files }: Run, words: Fact | undefined, site: Span): Span {
  const holds = (outer: { start?: number | null; end?: number | null }): boolean =>
    outer.start! <= words!.at.start && words!.at.end <= outer.end!;
  const isList = /setRequestHandler\b/.test(site.file.text.slice(site.start, site.start + 80));
  if (!words || (!isList && site.file === words.at.file && holds(site))) return site;
  const { file } = words.at;
  const tree = files.tree(file);
  let extent = site;
  for (let node: t.Node | undefined = isProblem(tree) ? undefined : tree; node; node = childrenOf(node).find(holds)) {
    const isWhole = node.start === words.at.start && node.end === words.at.end;
    if (!isWhole && /^(ObjectExpression|Class(Declaration|Expression)|CallExpression)$/.test(node.type))
      extent = { file, start: node.start!, end: node.end! };
  }
  return extent;
}
