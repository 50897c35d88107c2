// The fixes for a contract without a tool, and for a tool without a contract. Where they are one rename, both carry it.
import { draftContract } from '../../drafts/draft-contract.js';
import {
  draftEffects,
  effectsThatHintsAllow,
  isAbove,
  type MainEffect,
  mainEffectOf,
} from '../../drafts/draft-effects.js';
import { wordsOf } from '../../drafts/guess-meaning.js';
import { renameEntries } from '../../fixes/baseline-entries.js';
import { callsOf } from '../../fixes/fields.js';
import { addContract } from '../../fixes/new-contracts.js';
import { removeContract, renameContract, textOfContract } from '../../fixes/tools.js';
import { holdsGuard } from '../../fixes/type-change.js';
import { addTo, groupBy, memoised } from '../../model/collections.js';
import type { Fix } from '../../model/fix.js';
import { type Project, type Server, soundContract, subjectOf, type Tool } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { nameLikeness, overlap } from '../change/likeness.js';
import { kindsOf } from '../change/parameter-pairs.js';
import { parametersOf } from '../parameters.js';
import { findRenames, isExtension, isRespelling, type Likeness } from './renames.js';

const VERBS: readonly (readonly [MainEffect, RegExp])[] = [
  ['destructive', /^(delete|remove|drop|destroy|purge|clear|erase|wipe|reset|kill|revoke|run|exec(ute)?)$/],
  ['write', /^(create|add|insert|update|edit|set|put|post|send|write|save|upload|move|rename|merge|close|cancel)$/],
];

const traitsOf = memoised((tool: Tool) => {
  const parameters = parametersOf(tool).filter(({ parent }) => !parent);
  const kinds = parameters.map((parameter) => [...kindsOf(parameter)].join());
  return { names: new Set(parameters.map(({ name }) => name)), kinds: kinds.toSorted().join(';') };
});

/** A contract must not carry its `read` over to `delete_note`, nor its `destructive` to a tool that says it only reads. */
function fitsEffect(old: Tool, now: Tool): boolean {
  const declared = mainEffectOf(old.contract!.effect?.effects ?? []);
  if (!declared) return true;
  if (effectsThatHintsAllow(now.definition!).every((allowed) => isAbove(declared, allowed))) return false;
  const known = wordsOf(old.name);
  const gained = wordsOf(now.name).filter((word) => !known.includes(word));
  const [named] = VERBS.find(([, verbs]) => gained.some((word) => verbs.test(word))) ?? [];
  const shown = mainEffectOf(draftEffects(now));
  return shown !== undefined || named === undefined || !isAbove(named, declared);
}

const LIKENESS: Likeness<Tool, Tool> = {
  scoreOf(old, now) {
    const [a, b] = [traitsOf(old), traitsOf(now)];
    const [shared, names] = [overlap(a.names, b.names), nameLikeness(old.name, now.name)];
    const isAlike =
      shared > 0 || a.kinds === b.kinds
        ? isExtension(old.name, now.name) ||
          (shared >= 0.5 && (names >= 0.5 || a.names.size > 1)) ||
          isRespelling(old.name, now.name)
        : names > 0.6 && isRespelling(old.name, now.name);
    return isAlike && (names === 1 || fitsEffect(old, now)) ? 1 + shared + names : 0;
  },
  couldBe: (old, now) =>
    (overlap(traitsOf(old).names, traitsOf(now).names) >= 0.5 || isExtension(old.name, now.name)) &&
    fitsEffect(old, now),
  isGuarded({ contract }) {
    const { approval, sensitivity, capabilities, scopes, enforces, params, returns } = contract!;
    const clauses = capabilities.length + scopes.length + enforces.length;
    return approval || !!sensitivity || clauses > 0 || [...params, ...(returns ? [returns] : [])].some(holdsGuard);
  },
};

/** It is in the source but not in the snapshot, so only a check against a base sees it. */
export function isAheadOfSnapshot({ hasSnapshot }: Server, { definition }: Tool): boolean {
  return hasSnapshot && definition!.origin === 'source';
}

const isLeftover = (tool: Tool): boolean => !tool.definition && soundContract(tool) !== undefined;

export const toolFixesOf = memoised((project: Project): ReadonlyMap<Tool, readonly Fix[]> => {
  const fixes = new Map<Tool, Fix[]>();
  const moved = moves(project, fixes);
  for (const server of project.servers) {
    const olds = server.tools.filter((tool) => isLeftover(tool) && !moved.has(tool));
    const news = server.tools.filter((tool) => !tool.contract && !moved.has(tool));
    const { followed, open } = findRenames(olds, news, LIKENESS);
    const settled = new Set<Tool>();
    const rename = (old: Tool, now: Tool, isAutomatic: boolean): void => {
      const title = `rename ${code(old.name)} to ${code(now.name)}`;
      const edits = [
        ...renameContract(project.program, old.contract!, now.name),
        ...renameEntries(project.baseline, subjectOf(old), now.name),
      ];
      const fix = { title, edits, isAutomatic };
      for (const tool of [old, now]) addTo(fixes, tool, fix);
    };
    for (const [old, now] of followed) {
      // Where some tools are unknown, the leftover may be one of them.
      if (server.partlyRead.definitions && !LIKENESS.isGuarded(old)) continue;
      rename(old, now, !server.partlyRead.definitions && !isAheadOfSnapshot(server, now));
      settled.add(old).add(now);
    }
    for (const [old, candidates] of open) {
      for (const now of candidates.slice(0, 5)) rename(old, now, false);
      for (const tool of [old, ...candidates]) settled.add(tool);
    }
    for (const tool of olds) {
      const isAutomatic = !settled.has(tool) && callsOf(project.program, tool.contract!).length === 0;
      const title = `remove the contract of ${code(tool.name)}`;
      addTo(fixes, tool, { title, edits: removeContract(tool.contract!), isAutomatic });
    }
    for (const tool of news) {
      const edits = addContract(project, server, tool, draftContract(tool));
      const isAutomatic = !settled.has(tool) && !isAheadOfSnapshot(server, tool);
      addTo(fixes, tool, { title: `add a contract for ${code(tool.name)}`, edits, isAutomatic });
    }
  }
  return fixes;
});

/** For a server that is gone. Since only its empty folder says so, what a person wrote is for a person to remove. */
export function removalOf({ program }: Project, server: string, tools: readonly Tool[]): Fix[] {
  if (!tools.some(isLeftover)) return [];
  const isDrafted = (each: Tool): boolean =>
    isLeftover(each) && !LIKENESS.isGuarded(each) && callsOf(program, each.contract!).length === 0;
  const edits = tools.filter(isLeftover).flatMap(({ contract }) => removeContract(contract!));
  return [{ title: `remove the contracts of the server ${code(server)}`, edits, isAutomatic: tools.every(isDrafted) }];
}

/** A tool that left one server for another takes its contract along. */
function moves(project: Project, fixes: Map<Tool, Fix[]>): Set<Tool> {
  const moved = new Set<Tool>();
  const unpaired = project.servers.flatMap((server) =>
    server.tools.flatMap((tool) =>
      !tool.contract || (isLeftover(tool) && !server.partlyRead.definitions) ? [{ server, tool }] : [],
    ),
  );
  for (const namesakes of groupBy(unpaired, ({ tool }) => tool.name).values()) {
    const [from, to] = [namesakes.find(({ tool }) => tool.contract), namesakes.find(({ tool }) => !tool.contract)];
    if (!from || !to || namesakes.length > 2) continue;
    const contract = from.tool.contract!;
    const fix = {
      title: `move the contract of ${code(contract.name)} to the server ${code(to.server.name)}`,
      edits: [...removeContract(contract), ...addContract(project, to.server, to.tool, textOfContract(contract))],
      isAutomatic: !isAheadOfSnapshot(to.server, to.tool),
    };
    for (const { tool } of namesakes) {
      fixes.set(tool, [fix]);
      moved.add(tool);
    }
  }
  return moved;
}
