import { memoised } from '../../model/collections.js';
import { fileProblem } from '../../model/finding.js';
import { LIMITS } from '../../model/limits.js';
import { code } from '../../model/wording.js';
import { mentions } from '../source/read.js';
import type { Registration, ServerSource, SourceReading } from '../source/reader.js';
import { field } from './evaluator/containers.js';
import { load } from './evaluator/imports.js';
import { Machine } from './evaluator/machine.js';
import { modulePathOf, Modules } from './evaluator/modules.js';
import { runBlock } from './evaluator/statements.js';
import type { Value } from './evaluator/values.js';
import { factOfValue } from './facts.js';
import { McpLibraries } from './libraries/index.js';
import { servedTools } from './libraries/served.js';
import { fieldsOf, onTheWire } from './libraries/tool-objects.js';
import { Parser } from './syntax.js';
import { REGISTERS, runUncalled } from './uncalled.js';
import { traceHandler } from './trace.js';

export async function readPython(source: ServerSource): Promise<SourceReading> {
  const files = startingFiles(source);
  if (files.length === 0) return { registrations: [], setups: [], problems: [] };
  return read(new Machine(new Modules(source, await Parser.create())), files);
}

/** Those that register tools, and those that import one of these and so may hand it a server. */
function startingFiles({ workspace, paths }: ServerSource): string[] {
  const registering = paths.filter((path) => mentions(workspace, path, REGISTERS));
  if (registering.length === 0) return [];
  const names = new Set(registering.flatMap((path) => modulePathOf(path).split('/').slice(-2)));
  const choices = [...names].filter((name) => /^\w+$/.test(name)).join('|');
  const imports = new RegExp(`^[ \\t]*(from|import)\\b.*\\b(${choices})\\b`, 'm');
  // Where imports form a circle, the module that makes the server is the one that really runs first.
  const first = registering.filter((path) => mentions(workspace, path, /(MCP|Server)\(/));
  return [...new Set([...first, ...registering, ...paths.filter((path) => mentions(workspace, path, imports))])];
}

function read(m: Machine, files: readonly string[]): SourceReading {
  const libraries = new McpLibraries(m);
  m.libraries = libraries;
  const traceOf = memoised((handler: Value) => traceHandler(m, libraries, handler));
  const registrations: Registration[] = [];
  const overLimit = m.attempt(() => {
    for (const file of files) load(m, modulePathOf(file));
    for (const { block, scope } of m.mainBlocks) m.heap.perhaps(() => runBlock(m, block, scope));
    runUncalled(m, libraries);
    for (const tool of servedTools(m, libraries.servers)) {
      const handler = field(fieldsOf(m, tool), 'fn');
      registrations.push({
        tool: factOfValue(m, onTheWire(m, tool)),
        extent: tool.at,
        get trace() {
          return handler && traceOf(handler);
        },
      });
    }
  });
  for (const why of libraries.doubts) registrations.push({ tool: why, extent: why.at });

  const { workspace } = m.modules.source;
  const problems = [...m.modules.problems].flatMap(([path, problem]) =>
    mentions(workspace, path, /tool/i) ? problem : [],
  );
  if (overLimit) {
    const message = `reading ${code(overLimit.file.path)} goes past the limit on steps, or on ${LIMITS.pythonDepth} levels of nesting`;
    problems.push(fileProblem('input/limit', overLimit, message, 'commit a snapshot made by `toolcharter snapshot`'));
  }
  return { registrations, setups: libraries.servers.flatMap(({ setups }) => setups), problems };
}
