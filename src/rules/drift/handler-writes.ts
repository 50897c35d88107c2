import { raiseEffect } from '../../fixes/effects.js';
import { groupBy } from '../../model/collections.js';
import type { Violation } from '../../model/finding.js';
import { isWrite, LEAST_SHARERS, type Operation, siteOf, type Step } from '../../model/handler.js';
import { type Server, soundContract, subjectOf, type Tool } from '../../model/project.js';
import { isWithin } from '../../model/source.js';
import { code, codeList, plural } from '../../model/wording.js';
import { defineServerRule } from '../rule.js';
import { shortName, stepsOf, told } from './handler-ways.js';

const VOUCH = 'give its function `effect: none` and a reason under `functions` in `toolcharter.yml`';

/**
 * The last two calls tell a logger's `open` from another. Baselines hold this text, so it must stay as it is: for
 * Python it has whole callees and none of the tool's decorators.
 */
function cluesOf({ declaration }: Tool, writes: readonly Operation[]): string[] {
  const body = declaration?.handler?.body;
  const namesOf = (way: readonly Step[]): string[] =>
    way[0]!.at.file.path.endsWith('.py')
      ? way.slice(Math.max(body ? way.findIndex(({ at }) => isWithin(at, body)) : 0, 0)).map(({ name }) => name)
      : way.map(shortName).filter((name) => name !== 'Promise');
  return [...new Set(writes.map(({ what, way }) => [what, ...namesOf(way).slice(-2)].join(' ')))];
}

/** How many places write in each way. It outlasts a moved file and a renamed function, and not one more write. */
function tallyOf(writes: readonly Operation[]): string[] {
  const kinds = groupBy(
    writes,
    ({ what, way, isHousekeeping }) => `${what} ${shortName(way.at(-1)!)} ${isHousekeeping}`,
  );
  return [...kinds].flatMap(([kind, same]) => [...new Set(same.map(siteOf))].map((_, index) => `${kind} ${index}`));
}

/** An entry holds both kinds of clue, and covers the finding while either does. */
function byEither(
  place: Pick<Violation, 'subject' | 'key'>,
  clues: readonly string[],
  writes: readonly Operation[],
): Pick<Violation, 'subject' | 'key' | 'evidence'> & Required<Pick<Violation, 'standsFor'>> {
  const kinds = [clues, tallyOf(writes)];
  return { ...place, evidence: kinds.flat(), standsFor: kinds.map((evidence) => ({ ...place, evidence })) };
}

function writesOf({ declaration }: Tool): Operation[] {
  const writes = declaration?.handler?.operations.filter(isWrite) ?? [];
  // To make a file's folder, or to set its mode, adds nothing to writing it.
  const fillsIt = writes.some(({ what }) => what === 'writes a file');
  return writes.filter(({ what }) => !fillsIt || !/^makes a folder|^changes a file's/.test(what));
}

function aboutTool(tool: Tool, writes: readonly Operation[], key?: string): Violation {
  // A log line must not hide a removal.
  const rank = ({ isHousekeeping, effects, what }: Operation): number =>
    4 * Number(isHousekeeping) + 2 * Number(!effects.includes('destructive')) + Number(what === 'writes a file');
  const write = writes.toSorted((a, b) => rank(a) - rank(b))[0]!;
  const { isGuess, isHousekeeping, effects } = write;
  const evidence = cluesOf(tool, writes);
  const others = evidence.length > 1 ? ` (1 of ${evidence.length} writes)` : '';
  const wanted = effects.includes('destructive') ? 'destructive' : 'write';
  const harmless = isGuess ? 'it changes nothing' : 'it is only a log, a temporary file, a cache or a saved token';
  return {
    ...byEither({ subject: subjectOf(tool), key }, evidence, writes),
    at: tool.contract!.effect!.at,
    message: `${code(tool.name)} has \`effect read\`, but its handler ${told(write)}${others}`,
    severity: isGuess ? 'warning' : undefined,
    related: stepsOf(write),
    help: `change the effect to \`${wanted}\`; if ${harmless}, ${VOUCH}`,
    fixes: isHousekeeping ? undefined : raiseEffect(tool, wanted, { isGuess }),
  };
}

/** It is not the tool's work: a wrapper does it, or the tool does something else to the same kind of thing. */
function isGuessBesideWork(write: Operation, { declaration }: Tool): boolean {
  if (!write.isGuess) return false;
  const { body, operations } = declaration!.handler!;
  const isInWrapper = body !== undefined && !write.way.some(({ at }) => isWithin(at, body));
  return isInWrapper || operations.some((it) => it.medium === write.medium && siteOf(it) !== siteOf(write));
}

/** The places where so many of the tools have a write that `counts`. */
function sitesSharedBy(
  least: number,
  tools: readonly Tool[],
  counts: (write: Operation, tool: Tool) => boolean,
): Set<string> {
  const sites = tools.flatMap((tool) => [
    ...new Set(
      writesOf(tool)
        .filter((it) => counts(it, tool))
        .map(siteOf),
    ),
  ]);
  return new Set([...groupBy(sites, (site) => site)].flatMap(([site, same]) => (same.length >= least ? site : [])));
}

/** Its evidence is the places that write, so that a new tool which reaches them changes nothing. */
function aboutServer(server: Server, shared: ReadonlyMap<Tool, readonly Operation[]>): Violation {
  const all = [...shared.values()].flat();
  const write = all.find(({ isGuess }) => !isGuess) ?? all[0]!;
  const evidence = [
    ...new Set(all.map(({ what, way }) => `${what} ${shortName(way.at(-1)!)} ${way.at(-1)!.at.file.path}`)),
  ];
  const others = evidence.length > 1 ? ` (1 of ${evidence.length} writes)` : '';
  const names = [...shared.keys()].map(({ name }) => name);
  const own = byEither({ subject: { server: server.name }, key: 'housekeeping' }, evidence, all);
  return {
    ...own,
    at: write.way.at(-1)!.at,
    message: `${plural(names.length, 'tool')} with \`effect read\` (${codeList(names, 'and', 3)}) share code that ${told(write)}${others}`,
    severity: write.isGuess ? 'warning' : undefined,
    related: stepsOf(write).slice(0, -1),
    help: `${write.isHousekeeping ? 'no argument decides what it writes' : 'nearly every tool does it'}; if it is only a log, a cache or a saved token, ${VOUCH}`,
    standsFor: [
      ...own.standsFor,
      ...Array.from(shared, ([tool, writes]) => ({
        subject: subjectOf(tool),
        evidence: cluesOf(
          tool,
          writes.some(({ isGuess }) => !isGuess) ? writes.filter(({ isGuess }) => !isGuess) : writes,
        ),
      })),
    ],
  };
}

export const handlerWrites = defineServerRule({
  id: 'drift/handler-writes',
  severity: 'error',
  traits: {
    // A first effect for an unchanged handler only brings old debt to light.
    wasLatent({ standsFor = [] }, base) {
      if (!base.declaration || base.contract?.effect) return false;
      const old = new Set<unknown>(cluesOf(base, writesOf(base)));
      return standsFor[0]?.evidence?.every((clue) => old.has(clue)) ?? false;
    },
  },
  summary: 'A tool whose effect is `read` has a handler that reaches a write.',
  explanation:
    "The handler writes or removes a file, sends an HTTP PUT, PATCH or DELETE, a GraphQL mutation or a message, or changes a database or another store. Where only a name says so, as for a package's `deleteProject` or a POST to `/comments`, it is a warning. A write that no argument decides, such as a log or a saved token, is one finding about the server once three `read` tools share it, and so is a warning about what nearly all tools do on the side. A baseline entry covers today's writes and fails on a new one, whereas a waiver covers all of the tool's. [Handlers](handlers.md) says what is seen.",
  *check(server) {
    const readers = server.tools.filter((tool) => soundContract(tool)?.effect?.effects.includes('read'));
    const chores = sitesSharedBy(LEAST_SHARERS, readers, ({ isHousekeeping }) => isHousekeeping);
    const guesses = sitesSharedBy(LEAST_SHARERS, readers, ({ isGuess }) => isGuess);
    const telemetry = sitesSharedBy(server.tools.length * 0.9, server.tools, isGuessBesideWork);
    const isShared = (write: Operation): boolean =>
      (write.isHousekeeping && chores.has(siteOf(write))) ||
      (write.isGuess && guesses.has(siteOf(write)) && telemetry.has(siteOf(write)));
    const shared = new Map<Tool, Operation[]>();
    for (const tool of readers) {
      const writes = groupBy(writesOf(tool), (it) => (isShared(it) ? 'shared' : it.isGuess ? 'guessed' : 'sure'));
      const [common, guessed, sure] = [writes.get('shared'), writes.get('guessed'), writes.get('sure')];
      if (common) shared.set(tool, common);
      if (sure) yield aboutTool(tool, sure);
      // An accepted log must not hide what a name gives away.
      if (guessed && (sure ?? []).every(({ isHousekeeping }) => isHousekeeping))
        yield aboutTool(tool, guessed, sure && 'by name');
    }
    if (shared.size > 0) yield aboutServer(server, shared);
  },
});
