import { startOfPath } from '../../model/source.js';
import { searchableText } from '../../workspace/workspace.js';
import type { FrontEnd, ServerSource } from '../front-end.js';
import type { Node } from '../ir/nodes.js';
import { nodesIn } from '../ir/walk.js';
import type { Machine } from '../machine/machine.js';
import { Sources } from '../sources.js';
import { afterToJson } from './builtins/globals.js';
import { unreadCall } from './libraries/frameworks.js';
import { answersInitialize, HandRolled, placesThatAnswer } from './libraries/hand-rolled.js';
import { registerXmcpTools } from './libraries/xmcp.js';
import { linkages } from './lower/file.js';
import { Modules } from './modules.js';
import { isBundle, isMinified, projectOf, SERVER_LIBRARY } from './project.js';
import { SEMANTICS } from './semantics.js';

const ADDS_TOOLS = [
  'registerTool',
  'registerToolTask',
  'registerAppTool',
  'tool',
  'addTool',
  'addTools',
  'setRequestHandler',
];
const REGISTERS = new Set([
  ...ADDS_TOOLS,
  'registerPrompt',
  'registerResource',
  'McpServer',
  'FastMCP',
  'createMcpHandler',
  'guardServer',
  'StdioServerTransport',
  'tools/list',
]);
const TEST_DOUBLE = /(^|[/._-])([Mm]ock|[Ff]ake|[Ss]tub|fixture)s?(?![a-z])|(^|\/)test[-_]?([Hh]elper|[Uu]til)/;

export const TYPESCRIPT: FrontEnd = {
  semantics: SEMANTICS,
  registers: REGISTERS,
  start,
  asJson: afterToJson,
  unreadCall,
};

function start(m: Machine, source: ServerSource): void {
  const { workspace, paths, seeds } = source;
  const modules = m.state(Modules);
  const { central } = m.state(Sources);
  const project = (modules.project = projectOf(workspace));
  const own = new Set(paths);
  const says = (path: string, text: string): boolean => searchableText(workspace, path).includes(text);
  const bundles = seeds.filter((path) => isBundle(searchableText(workspace, path)));
  const programOf = (path: string): Node | undefined => {
    if (project.reachesLibrary(path)) central.add(path);
    return bundles.includes(path) ? undefined : modules.program(path);
  };
  const usesLibrary = (path: string): boolean => {
    const program = programOf(path);
    return program
      ? importsLibrary(modules, program, own)
      : bundles.includes(path) && (project.reachesLibrary(path) || says(path, 'ListToolsRequestSchema'));
  };
  // A minified file that answers `tools/list` has a library inside.
  const answering = seeds
    .filter(
      (path) => says(path, 'tools/list') && !TEST_DOUBLE.test(path) && !isMinified(searchableText(workspace, path)),
    )
    .flatMap((path) => programOf(path) ?? [])
    .filter((program) => placesThatAnswer(program).length > 0);
  const greets = (path: string): boolean =>
    says(path, 'serverInfo') && [programOf(path)].some((it) => it && answersInitialize(it));
  const handRolled = answering.length > 0 && paths.some(greets) ? answering : [];
  for (const program of handRolled) m.state(HandRolled).add(program);
  const servers = [...seeds.filter(usesLibrary), ...handRolled.map(({ file }) => file.path)];
  const roots = servers.length > 0 ? project.roots(paths, servers) : [];
  for (const path of roots) central.add(path);
  for (const path of roots) modules.file(path, startOfPath(path));
  registerXmcpTools(m, source);
}

function importsLibrary(modules: Modules, program: Node, own: ReadonlySet<string>): boolean {
  const addsTools = (): boolean =>
    [...nodesIn(program)].some(
      (node) => node.op === 'call' && node.callee.op === 'get' && ADDS_TOOLS.includes(node.callee.name),
    );
  return linkages.get(program)!.imports.some(({ specifier, at, names }) => {
    if (SERVER_LIBRARY.test(specifier) || names.includes('ListToolsRequestSchema')) return true;
    if (specifier.startsWith('.')) return false;
    const path = modules.pathOf(specifier, at);
    if (path !== undefined) return !own.has(path) && modules.project.reachesLibrary(path);
    return specifier.includes('mcp') && (names.some((name) => /^mcp\w*server$/i.test(name)) || addsTools());
  });
}
