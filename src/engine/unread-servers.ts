// Servers in languages that are not read. Their source is only searched, to tell whether a snapshot is owed.
import { posix } from 'node:path';
import { groupBy } from '../model/collections.js';
import type { Config } from '../model/config.js';
import type { Problem } from '../model/finding.js';
import type { Server } from '../model/project.js';
import type { Span } from '../model/source.js';
import { code } from '../model/wording.js';
import type { Discovery } from '../workspace/discovery.js';
import { isWithin } from '../workspace/globs.js';
import { type UnreadLanguage, unreadLanguageOf } from '../workspace/unread-languages.js';
import { searchableText, type Workspace } from '../workspace/workspace.js';

export interface UnreadServer {
  readonly name: string;
  readonly language: UnreadLanguage;
  /** The first sign of tools in each file that has one. */
  readonly signs: readonly Span[];
}

function findServers(workspace: Workspace, { unread, manifests }: Discovery): UnreadServer[] {
  workspace.preload?.([...manifests, ...unread.map(({ path }) => path)]);
  const manifestsIn = groupBy(manifests, (path) => posix.dirname(path));
  return [...groupBy(unread, ({ server }) => server)].flatMap(([name, files]) => {
    const manifest = (manifestsIn.get(name) ?? []).map((path) => searchableText(workspace, path)).join('\n');
    const signs = files.flatMap(({ path }) => signIn(path, searchableText(workspace, path), manifest) ?? []);
    const isRead = signs.some(({ file }) => unreadLanguageOf(file.path)!.read?.test(file.text));
    return signs[0] && !isRead ? [{ name, language: unreadLanguageOf(signs[0].file.path)!, signs }] : [];
  });
}

const COMMENT_LINE = /^[ \t]*(?:\/[/*]|\*|#(?!\[)).*/gm;
/** Rust keeps its tests, mock servers among them, at the end of the file that they test. */
const INLINE_TESTS = /^#\[cfg\(test\)\]\s{1,4}mod \w+ \{[^]*?(?:^\}|$(?![^]))/gm;

function signIn(path: string, text: string, manifest: string): Span | undefined {
  const signs = unreadLanguageOf(path)!.signs.filter(({ declares }) => declares.test(text));
  if (signs.length === 0) return undefined;
  const blank = (part: string): string => ' '.repeat(part.length);
  const live = text.replace(INLINE_TESTS, blank).replace(COMMENT_LINE, blank);
  for (const { declares, beside } of signs) {
    const found = !beside || beside.test(live) || beside.test(manifest) ? declares.exec(live) : null;
    if (found) return { file: { path, text }, start: found.index, end: found.index + found[0].length };
  }
  return undefined;
}

/** `notes_find`, `notesFind` and `NotesFindAsync` are one name. */
function folded(name: string): string {
  return name.toLowerCase().replace(/[_-]|async$/g, '');
}

/** Each server that declares tools in such a language, with the snapshot's server that answers for it, if any. */
export function unreadServers(
  workspace: Workspace,
  discovery: Discovery,
  servers: readonly Server[],
  config: Config,
): Map<UnreadServer, string | undefined> {
  const languagesRead = new Map(
    servers.map(({ name, source }) => [name, new Set(source?.setups.map(({ file }) => unreadLanguageOf(file.path)))]),
  );
  const unread = discovery.unread.filter(({ path, server }) => !languagesRead.get(server)?.has(unreadLanguageOf(path)));
  const found = findServers(workspace, { ...discovery, unread });
  // A snapshot with no source of its own is often kept above the package that it was made from.
  const spare = servers.filter(
    ({ name, hasSnapshot, source }) => hasSnapshot && !source && !found.some((server) => server.name === name),
  );
  const snapshotFor = ({ name, signs }: UnreadServer): string | undefined => {
    if (servers.some((server) => server.name === name && server.hasSnapshot)) return name;
    const near = spare.filter(
      (other) => isWithin(name, other.name) || config.servers?.get(other.name)?.snapshot !== undefined,
    );
    if (near.length === 0) return undefined;
    const named = signs.flatMap(
      ({ file }) => file.text.match(/(?<=["'])[\w.-]+(?=["'])|\b\w+(?= ?\()|(?<=class )\w+/g) ?? [],
    );
    const names = new Set(named.map(folded));
    return near.find(({ definitions }) => definitions.some((tool) => names.has(folded(tool.name))))?.name;
  };
  return new Map(found.map((server) => [server, snapshotFor(server)]));
}

export function* unreadServerProblems(
  workspace: Workspace,
  discovery: Discovery,
  servers: readonly Server[],
  config: Config,
): Generator<Problem> {
  const withSnapshot = new Set(servers.flatMap(({ name, hasSnapshot }) => (hasSnapshot ? name : [])));
  if (discovery.unread.every(({ server }) => withSnapshot.has(server))) return;
  for (const [{ name, language, signs }, snapshot] of unreadServers(workspace, discovery, servers, config)) {
    if (snapshot !== undefined) continue;
    yield {
      rule: 'input/unread-server',
      subject: { server: name },
      at: signs[0]!,
      message: `the server ${code(name)} declares tools in ${language.name}, which is not read, and has no snapshot`,
      help: `in ${code(name)}, run \`toolcharter snapshot --\` and the command that starts it, such as ${code(language.start)}, and commit \`mcp-tools.json\`; if it is not yours to check, add it to \`ignore\` in \`toolcharter.yml\``,
    };
  }
}
