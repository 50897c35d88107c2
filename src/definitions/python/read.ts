import { memoised } from '../../model/collections.js';
import { fileProblem } from '../../model/finding.js';
import { LIMITS } from '../../model/limits.js';
import { code } from '../../model/wording.js';
import { mentions } from '../source/read.js';
import type { Registration, ServerSource, SourceReading } from '../source/reader.js';
import { call } from './evaluator/calls.js';
import { load } from './evaluator/imports.js';
import { Machine } from './evaluator/machine.js';
import { modulePathOf, Modules } from './evaluator/modules.js';
import { runBlock } from './evaluator/statements.js';
import { constant, native, unknownArguments, type Value } from './evaluator/values.js';
import { servedTools } from './mounts.js';
import { type Server, Servers } from './servers.js';
import { Parser } from './syntax.js';
import { listedTools, nameOf, type Tool } from './tools.js';
import { REGISTERS, runUncalled } from './uncalled.js';
import { firstWrite } from './writes.js';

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
  const servers = new Servers(m);
  m.libraries = servers;
  let tools: Tool[] = [];
  const overLimit = m.attempt(() => {
    for (const file of files) load(m, modulePathOf(file));
    for (const { block, scope } of m.mainBlocks) m.heap.perhaps(() => runBlock(m, block, scope));
    runUncalled(m, servers);
    for (const server of servers.all) addListed(m, server);
    tools = servedTools(m, servers.all);
  });

  const problems = [...m.modules.problems]
    .filter(([path]) => mentions(m.modules.source.workspace, path, /tool/i))
    .map(([, problem]) => problem);
  if (overLimit) {
    const message = `reading ${code(overLimit.file.path)} goes past the limit on steps, or on ${LIMITS.pythonDepth} levels of nesting`;
    problems.push(fileProblem('input/limit', overLimit, message, 'commit a snapshot made by `toolcharter snapshot`'));
  }
  const doubts = servers.doubts.map((why): Registration => ({ tool: why, extent: why.at }));
  const writeOf = memoised((handler: Value) => firstWrite(m, handler));
  const registrations = tools.map(({ fact, extent, handler }): Registration => ({
    tool: fact,
    extent,
    get write() {
      return handler && writeOf(handler);
    },
  }));
  return { registrations: [...registrations, ...doubts], setups: servers.setups, problems };
}

/** A low-level server has one handler for all tools, so each is followed with its own name. */
function addListed(m: Machine, server: Server): void {
  for (const lister of new Set(server.listers)) {
    for (const tool of listedTools(m, call(m, lister, unknownArguments(lister.at), lister.at))) {
      const [name, caller] = [nameOf(tool), server.callers.at(-1)];
      const handler =
        name === undefined || !caller
          ? undefined
          : native(tool.extent, (args, at) => call(m, caller, { ...args, positional: [constant(name, at)] }, at));
      server.tools.push({ ...tool, handler });
    }
  }
}
