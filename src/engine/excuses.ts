// Which findings a waiver or a baseline entry covers.
import { posix } from 'node:path';
import type { BaselineEntry, Digests } from '../model/baseline.js';
import { groupBy, memoised } from '../model/collections.js';
import type { Waiver } from '../model/config.js';
import type { Finding, Subject, SuppressedFinding } from '../model/finding.js';
import { type Project, toolOf } from '../model/project.js';
import { cleanPath } from '../workspace/globs.js';
import { isCoveredBy } from './evidence.js';

/** The names by which a waiver or an entry may know a finding's subject: its own, or the one it had at the base. */
export type Aliases = (subject: Subject) => readonly Subject[];

const serversByTool = memoised(({ tools }: Project) => groupBy(tools, ({ name }) => name));

/** The findings that each waiver names, expired or not. `project` is the revision that holds the waivers. */
export function matchWaivers(
  waivers: readonly Waiver[],
  findings: readonly Finding[],
  project: Project,
  aliases: Aliases,
): Map<Waiver, Finding[]> {
  if (waivers.length === 0) return new Map();
  const candidates = groupBy(
    findings.filter(({ traits }) => traits.canBeWaived).flatMap((finding) => namesOf(finding, aliases)),
    ({ subject }) => subject.tool,
  );
  return new Map(
    waivers.map((waiver) => {
      const named = (candidates.get(waiver.tool) ?? []).filter((candidate) => isNamedBy(waiver, candidate));
      return [waiver, [...new Set(inItsServer(waiver, named, project).map(({ finding }) => finding))]];
    }),
  );
}

interface Named {
  readonly finding: Finding;
  readonly subject: Subject;
}

function namesOf(finding: Finding, aliases: Aliases): Named[] {
  const subjects = [finding, ...(finding.standsFor ?? [])].flatMap(({ subject }) => aliases(subject));
  return subjects.map((subject) => ({ finding, subject }));
}

function isNamedBy({ rule, tool, param, file, prompt, resource }: Waiver, { finding, subject }: Named): boolean {
  if (rule !== finding.rule && rule !== finding.waivedWith) return false;
  if (prompt !== finding.offering?.prompt || resource !== finding.offering?.resource) return false;
  if (file === undefined) return param === undefined || param === subject.param;
  return (tool === undefined ? subject.file : finding.at.file.path) === cleanPath(file);
}

/** A waiver follows a tool that left its server. It never covers namesakes in two servers. */
function inItsServer({ server, tool }: Waiver, named: readonly Named[], project: Project): readonly Named[] {
  if (tool === undefined) return named.filter(({ subject }) => server === undefined || server === subject.server);
  const homes = (serversByTool(project).get(tool) ?? []).map((namesake) => namesake.server);
  const exact = named.filter(({ subject }) => subject.server === server);
  if (server !== undefined && (exact.length > 0 || homes.length === 0 || homes.includes(server))) return exact;
  const followed = named.filter(({ subject }) => homes.length === 0 || homes.includes(subject.server!));
  return new Set(followed.map(({ finding }) => finding.subject.server)).size > 1 ? [] : followed;
}

/** Something that an entry can cover: a finding, or another entry. */
export interface Coverable {
  readonly rule: string;
  readonly key?: string;
  readonly subjects: readonly Subject[];
  /** It rides on an entry for something else, and does not use that entry up. */
  readonly isStandIn?: boolean;
  digests(): Digests;
}

/** Each entry covers one item, stand-ins aside. `project` is the revision that the entries were written for. */
export function coveredBy<T extends Coverable>(
  entries: readonly BaselineEntry[],
  items: readonly T[],
  project: Project,
): Set<T> {
  const covered = new Set<T>();
  const used = new Set<BaselineEntry>();
  const match = (among: readonly BaselineEntry[], place: (subject: Subject) => unknown[]): void => {
    const keyOf = ({ rule, key }: Coverable | BaselineEntry, subject: Subject): string =>
      JSON.stringify([rule, key, subject.tool, subject.param, ...place(subject)]);
    const byKey = groupBy(among, (entry) => keyOf(entry, entry));
    for (const item of among.length === 0 ? [] : items) {
      for (const entry of item.subjects.flatMap((subject) => byKey.get(keyOf(item, subject)) ?? [])) {
        if (covered.has(item)) break;
        if ((used.has(entry) && !item.isStandIn) || !isCoveredBy(entry, item.digests())) continue;
        covered.add(item);
        if (!item.isStandIn) used.add(entry);
      }
    }
  };
  match(entries, ({ server, file }) => [server, file]);
  // An entry whose subject is no longer where it says follows that subject.
  match(
    entries.filter((entry) => !used.has(entry) && !isIn(project, entry)),
    ({ file }) => [file && posix.basename(file)],
  );
  return covered;
}

const pathsOf = memoised(({ files }: Project) => new Set(files.map(({ path }) => path)));

function isIn(project: Project, subject: Subject): boolean {
  if (subject.tool !== undefined) return toolOf(subject, project) !== undefined;
  if (subject.file !== undefined) return pathsOf(project).has(subject.file);
  return project.servers.some(({ name }) => name === subject.server);
}

export function waived(finding: Finding, { reason, owner, expires }: Waiver): SuppressedFinding {
  return { ...finding, suppressedBy: 'waiver', justification: `${reason}; ${owner}, until ${expires}` };
}
