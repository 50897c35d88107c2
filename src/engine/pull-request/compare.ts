// Pairs the base's tools and JSON contracts with head's.
import { posix } from 'node:path';
import { groupBy, memoised } from '../../model/collections.js';
import type { Comparison, Pair, ToolPair } from '../../model/comparison.js';
import type { JsonContract } from '../../model/json-contract.js';
import { own } from '../../model/json.js';
import { contractMeaning } from '../../model/meaning.js';
import { type Project, soundContract, type Tool, toolKey } from '../../model/project.js';
import { isSameText, textOf } from '../../model/source.js';
import { nameLikeness, overlap, pairByKey, pairByScore, type Pairing, unpaired } from '../../rules/change/likeness.js';
import { kindsOf } from '../../rules/change/parameter-pairs.js';
import { parametersOf } from '../../rules/parameters.js';
import { droppedFiles } from './dropped.js';
import { definitionMeaning, isSameDefinition } from './sameness.js';
import type { Side } from './side.js';

interface Sides {
  readonly base: Side;
  readonly head: Side;
  readonly newlyRead: ReadonlySet<string>;
}

export function compare(base: Side, head: Side): Comparison {
  const sides = { base, head, newlyRead: newlyReadSources(base, head) };
  return {
    base: base.project,
    head: head.project,
    tools: pairsOf(pairTools(base.project, head.project)).map((pair) => classify(pair, sides)),
    jsonContracts: pairsOf(pairJsonContracts(base.project, head.project)),
    dropped: droppedFiles(base, head),
    headFile: (path) => head.file(path),
  };
}

function pairsOf<T>({ pairs, gone, added }: Pairing<T>): Pair<T>[] {
  return [
    ...pairs.map(([base, head]) => ({ base, head })),
    ...added.map((head) => ({ head })),
    ...gone.map((base) => ({ base })),
  ];
}

function pairTools(base: Project, head: Project): Pairing<Tool> {
  const identity = ({ server, name }: Tool): string => `${server}\0${name}`;
  const inPlace = pairByKey(unpaired(base.tools, head.tools), identity);
  const moved = pairByKey(inPlace, ({ name }) => name);
  // Namesakes in several moved servers each follow their own server.
  const successors = serverSuccessors(moved.pairs.map(([old, now]) => ({ base: old, head: now })));
  const serverAfter = ({ server }: Tool): string => successors.get(server) ?? server;
  const followed = pairByKey(moved, identity, (tool) => identity({ ...tool, server: serverAfter(tool) }));
  // Where `fix` followed a rename, the baseline says which tool it took for the old one.
  const tookEntries = (old: Tool, now: Tool): boolean =>
    debtsOf(head, now).some((debt) => debtsOf(base, old).includes(debt));
  return pairByScore(followed, (old, now) => {
    const serverLikeness = nameLikeness(old.server, now.server) / 10;
    if (old.name === now.name) return 10 + toolLikeness(old, now) + serverLikeness;
    const likeness = toolLikeness(old, now) + Number(tookEntries(old, now)) * 0.6;
    return likeness * (serverAfter(old) === now.server ? 1 : 0.7) + serverLikeness;
  });
}

const entriesByTool = memoised(({ baseline }: Project) => groupBy(baseline.entries, toolKey));

function debtsOf(project: Project, { server, name }: Tool): string[] {
  const entries = entriesByTool(project).get(toolKey({ server, tool: name })) ?? [];
  return entries.map(({ rule, key, digests }) => JSON.stringify([rule, key, digests]));
}

/** For each server of the base, the one that has most of its tools now. */
export function serverSuccessors(pairs: readonly Pair<Tool>[]): Map<string, string> {
  const whole = pairs.filter(({ base, head }) => base && head);
  return new Map(
    [...groupBy(whole, ({ base }) => base!.server)].map(([server, own]) => {
      const homes = [...groupBy(own, ({ head }) => head!.server)];
      return [server, homes.toSorted(([, a], [, b]) => b.length - a.length)[0]![0]];
    }),
  );
}

const traitsOf = memoised((tool: Tool) => {
  const parameters = parametersOf(tool);
  const description = own(tool.definition?.json, 'description');
  return {
    parameters: new Set(parameters.map(({ name }) => name)),
    words: new Set(typeof description === 'string' ? description.toLowerCase().match(/[\p{L}\p{N}]+/gu) : []),
    signature: parameters
      .map((parameter) => [...kindsOf(parameter)].join())
      .toSorted()
      .join(';'),
  };
});

/** The same parameters are enough for a likely rename, and so is the same description on the same types. */
function toolLikeness(base: Tool, head: Tool): number {
  const [a, b] = [traitsOf(base), traitsOf(head)];
  return (
    overlap(a.parameters, b.parameters) * 0.8 +
    overlap(a.words, b.words) * 0.7 +
    nameLikeness(base.name, head.name) * 0.7 +
    Number(a.signature === b.signature) * 0.3
  );
}

function pairJsonContracts(base: Project, head: Project): Pairing<JsonContract> {
  const inPlace = pairByKey(unpaired(base.jsonContracts, head.jsonContracts), ({ file }) => file.path);
  return pairByScore(inPlace, (old, now) =>
    old.name === now.name ? 1 + nameLikeness(posix.dirname(old.file.path), posix.dirname(now.file.path)) : 0,
  );
}

function classify({ base, head }: Pair<Tool>, sides: Sides): ToolPair {
  if (!head) return { base, isChanged: true, hasSameDefinition: false, isNewlySeen: false, isBaseUnknown: false };
  const unread = sides.base.server(base?.server ?? head.server)?.partlyRead;
  const definition = base?.definition ?? (wasThere(head, sides) ? head.definition : undefined);
  const hasSameDefinition = isSameDefinition(definition, head.definition);
  // A contract that git ignores is absent at every base, so its absence says nothing.
  const isContractUnknown = base?.contract
    ? base.contract.broken
    : head.contract !== undefined && (unread?.contracts === true || sides.head.isBuilt(head.contract.at.file.path));
  const isBaseUnknown = isContractUnknown || (!base?.definition && unread?.definitions === true);

  const isFirstContract = !base?.contract && !isContractUnknown && (head.contract !== undefined || !base);
  const isNewlySeen = isFirstContract && definition !== undefined && hasSameDefinition;
  const isChanged =
    !isNewlySeen &&
    (base?.name !== head.name ||
      !isSameContract(base, head) ||
      (!hasSameDefinition && definitionMeaning(definition) !== definitionMeaning(head.definition)));
  return { base, head, isChanged, hasSameDefinition, isNewlySeen, isBaseUnknown };
}

/** The base has the very files that define it, though its check did not read them; or a broken snapshot that names it. */
function wasThere({ definition }: Tool, { base, head, newlyRead }: Sides): boolean {
  if (!definition) return false;
  const { path } = definition.locate([]).file;
  if (definition.origin !== 'snapshot') return newlyRead.has(path);
  const isBroken = base.project.problems.some(({ subject }) => subject.file === path);
  return isBroken
    ? (base.file(path)?.text.includes(JSON.stringify(definition.name)) ?? false)
    : head.hasSameFile(path, base);
}

/** The source files that only head's check reads, of the servers whose source is all as it was. */
function newlyReadSources(base: Side, head: Side): Set<string> {
  const read = new Set(base.project.files.map(({ path }) => path));
  const sources = head.project.files.filter(({ kind }) => kind === 'source');
  return new Set(
    [...groupBy(sources, ({ server }) => server).values()].flatMap((files) => {
      const paths = files.map(({ path }) => path);
      const unread = paths.filter((path) => !read.has(path));
      if (unread.length === 0 || !unread.every((path) => base.workspace.has(path))) return [];
      base.workspace.preload?.(unread);
      return paths.every((path) => head.hasSameFile(path, base)) ? unread : [];
    }),
  );
}

function isSameContract(base: Tool, head: Tool): boolean {
  const [old, now] = [base.contract, head.contract];
  // Giving up a contract that never worked leaves the tool as unjudged as it was.
  if (!now) return soundContract(base) === undefined;
  if (!old || old.broken !== now.broken) return false;
  if (old === now) return true;
  return now.broken
    ? isSameText(textOf(old.extent), textOf(now.extent))
    : contractMeaning(old) === contractMeaning(now);
}
