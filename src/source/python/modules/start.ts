// Which modules a reading starts from. Text is searched only to spare parsing files that can lead to no server.
import { searchableText } from '../../../workspace/workspace.js';
import { posix } from 'node:path';
import { addTo } from '../../../model/collections.js';
import { startOfPath } from '../../../model/source.js';
import type { ServerSource } from '../../front-end.js';
import { apply } from '../../machine/calls.js';
import { evaluate } from '../../machine/evaluate.js';
import type { Machine } from '../../machine/machine.js';
import { get } from '../../machine/members.js';
import { type Obj, primitive, unknown, type Value } from '../../machine/values.js';
import { Sources } from '../../sources.js';
import { field } from '../values/kit.js';
import { Layout, modulePathOf } from './layout.js';
import { type Main, Modules } from './load.js';

const MAY_MAKE_SERVER = /\b(FastMCP\w*|MCPServer|Server|create_proxy)\b/;
const MAY_REGISTER =
  /\.\s*(tool|add_tool|import_server|_tool_manager)\b|[@=]\s*[\w.]+\.(prompt|resource|list_tools)\b|\.add_(prompt|resource)\b/;
const IMPORT = /^[ \t]*(?:from|import)\b(?:[^\n(\\]|\\\r?\n)*(?:\([^)]*)?/gm;
const CHORES = /(^|\/)(scripts|benchmarks|devtools)\//;
/** It may set the server up in a way of its own, and start it. */
const LAUNCHES = /(?<!\b(?:asyncio|subprocess))\.(run(_\w+)?|serve|main|\w*app)\(|\bimport\b.*\b(main|run|serve)\w*/;
const CONSOLE_SCRIPT = /^["']?[\w.-]+["']? *= *["']([\w.]+):(\w+)["']/gm;

/** Those that may make a server or add to one, and those that import one of these and so may hand it a server. */
function centralFiles({ workspace, paths, seeds }: ServerSource): Record<'serving' | 'central' | 'near', Set<string>> {
  const importers = new Map<string, string[]>();
  const [makers, registrars]: [string[], string[]] = [[], []];
  for (const path of paths) {
    const text = searchableText(workspace, path);
    for (const word of new Set(text.match(IMPORT)?.join().match(/\w+/g))) addTo(importers, word, path);
    // Where imports form a circle, the module that makes the server is the one that really runs first.
    if (seeds.includes(path) && MAY_MAKE_SERVER.test(text))
      makers[/(MCP|Server)\(/.test(text) ? 'unshift' : 'push'](path);
    else if (MAY_REGISTER.test(text)) registrars.push(path);
  }
  const central = new Set([...makers, ...registrars]);
  const importersOf = (path: string): string[] => importers.get(posix.basename(modulePathOf(path))) ?? [];
  const near = new Set([...central].flatMap((path) => [path, ...importersOf(path)]));
  for (const path of central) for (const importer of importersOf(path)) central.add(importer);
  return { serving: new Set([...makers, ...registrars]), central, near };
}

export function start(m: Machine, source: ServerSource): void {
  const [modules, sources] = [m.state(Modules), m.state(Sources)];
  const layout = (modules.layout = new Layout(source.workspace, source.paths));
  const { serving, central, near } = centralFiles(source);
  for (const path of central) sources.central.add(path);
  for (const path of central) modules.load(modulePathOf(path));
  const run = (at: Value['at'], work: () => Value): boolean =>
    sources.run(at, () => m.maybe(unknown(at, 'may never be run'), work));
  // A script further off that leads to a registration has that run with stand-ins.
  const isStarted = (path: string): boolean => near.has(path) || (central.has(path) && path.endsWith('__main__.py'));
  const mains = modules.mains.filter(({ statement }) => isStarted(statement.file.path));
  const isChore = ({ statement: { file } }: Main): boolean =>
    CHORES.test(file.path) && !serving.has(file.path) && !LAUNCHES.test(file.text);
  // Beside the server's own start, what a chore leads to is likewise run with stand-ins.
  const starts = mains.some((main) => serving.has(main.statement.file.path))
    ? mains.filter((it) => !isChore(it))
    : mains;
  for (const { statement, scope } of starts) {
    const slot = scope.slots.get('__name__')!;
    const { value } = slot;
    slot.value = primitive('__main__', statement);
    run(statement, () => evaluate(m, statement, scope));
    slot.value = value;
  }
  for (const path of [...central].slice(0, 1)) {
    const at = startOfPath(path);
    for (const [, dotted, name] of layout.manifests(path, 'pyproject.toml')[0]?.matchAll(CONSOLE_SCRIPT) ?? []) {
      const root = layout.rootOf(dotted!, path);
      const file = root && layout.fileOf(posix.join(root, ...dotted!.split('.').slice(1)));
      const main = file && central.has(file) ? get(m, modules.resolve(dotted!, at), name!, at) : undefined;
      if (main?.kind === 'object' && !m.entered.has((field(main, '__wrapped__') ?? main) as Obj))
        run(main.at, () => apply(m, main, [], main.at));
    }
  }
}
