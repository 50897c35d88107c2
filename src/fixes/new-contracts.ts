// Where a new contract goes.
import { posix } from 'node:path';
import { wordsOf } from '../drafts/guess-meaning.js';
import { groupBy, memoised } from '../model/collections.js';
import type { Edit } from '../model/fix.js';
import type { Project, Server, Tool } from '../model/project.js';
import { lineAt, type SourceFile, startOfPath } from '../model/source.js';
import { cleanPath } from '../workspace/globs.js';
import { declarationsOf } from './syntax.js';
import { endsLine, insert, startOfSpace } from './text-edits.js';

const HEADER = `// Drafted from the server's tools. Check each effect and each guessed type,
// then add the constraints that say what a tool may do.
`;

/** How far along the server's list a neighbour is looked for, either way. */
const REACH = 25;

/** After its nearest neighbour's contract, so that branches which add unrelated tools seldom conflict. */
export function addContract(project: Project, server: Server, tool: Tool, text: string): Edit[] {
  const neighbour = neighbourOf(server, tool)?.contract;
  if (neighbour) {
    const { file, end } = neighbour.extent;
    if (endsLine(file, end)) return [insert(file, lineAt(file, end).end, `\n\n${text.trimEnd()}`)];
  }
  const home =
    (neighbour ?? server.tools.find(({ contract }) => contract)?.contract)?.at.file ?? homesOf(project)(server);
  if (typeof home !== 'string') return [appended(home, text)];
  const at = startOfPath(home);
  return [HEADER, `\n${text}`].map((part) => ({ at, text: part, createsFile: true }));
}

function appended(file: SourceFile, text: string): Edit {
  const end = startOfSpace(file, file.text.length);
  return end === 0 ? insert(file, 0, `${text}\n`) : insert(file, end, `\n\n${text.trimEnd()}`);
}

const placeOf = memoised(({ declaration, definition }: Tool) => (declaration ?? definition!).locate([]).file.path);

/** The tools that have both sides, and for each tool how many of those come before it. */
const coveredIn = memoised(({ tools }: Server) => {
  const covered: Tool[] = [];
  const before = new Map<Tool, number>();
  for (const tool of tools) {
    before.set(tool, covered.length);
    if (tool.definition && tool.contract && !tool.contract.broken) covered.push(tool);
  }
  return { covered, before, files: groupBy(covered, ({ contract }) => contract!.at.file).size };
});

/** The tool that is served before it. Where contracts are in several files, the source's files and the names count first. */
function neighbourOf(server: Server, tool: Tool): Tool | undefined {
  const { covered, before, files } = coveredIn(server);
  const index = before.get(tool)!;
  const near = [
    ...covered.slice(Math.max(0, index - REACH), index).toReversed(),
    ...covered.slice(index, index + REACH),
  ];
  if (files <= 1) return near[0];
  const [path, nouns] = [placeOf(tool), wordsOf(tool.name)];
  const closeness = (other: Tool): number =>
    100 * Number(placeOf(other) === path) +
    10 * Number(posix.dirname(placeOf(other)) === posix.dirname(path)) +
    // The first word is mostly a verb, which tools of all files share.
    wordsOf(other.name).reduce((sum, word, at) => sum + (nouns.includes(word) ? (at === 0 ? 1 : 2) : 0), 0);
  return near.reduce((best, other) => (closeness(other) > closeness(best) ? other : best));
}

/** For a server without contracts: a file of its own that can take them, or the path of a new one. */
const homesOf = memoised((project: Project) => {
  const taken = new Set(project.files.map(({ path }) => path));
  return memoised((server: Server): SourceFile | string => {
    const pathFor = pathPattern(project, server);
    const own = project.contractFiles.filter((each) => each.server === server.name).map(({ file }) => file);
    // Among several servers, a library that gained a tool would be a library no more.
    const mayGrow = (file: SourceFile): boolean => project.servers.length === 1 && file.path === pathFor('tools');
    const existing = own.find((file) => mayGrow(file) || declarationsOf(file).length === 0);
    if (existing) return existing;
    let path = pathFor('tools');
    for (let count = 2; taken.has(path); count++) path = pathFor(`tools-${count}`);
    taken.add(path);
    return path;
  });
});

/** Where discovery will give the file to this server. */
function pathPattern({ config }: Project, { name }: Server): (stem: string) => string {
  const listed = config.servers?.get(name);
  if (!listed) return (stem) => posix.join(name, `${stem}.contracts`);
  const glob = cleanPath(listed.contracts?.[0] ?? '.')
    .replaceAll('**/', '')
    .replace(/\/?\*\*$/, '');
  if (!glob.endsWith('.contracts')) return (stem) => posix.join(glob, `${stem}.contracts`);
  return (stem) =>
    glob.includes('*')
      ? glob.replaceAll('*', stem)
      : stem === 'tools'
        ? glob
        : posix.join(posix.dirname(glob), `${stem}.contracts`);
}
