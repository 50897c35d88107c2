import { BASELINE_FILE } from '../model/baseline.js';
import { groupBy } from '../model/collections.js';
import type { Finding } from '../model/finding.js';
import type { Fix } from '../model/fix.js';
import type { Project } from '../model/project.js';

/** The errors that say that more than one tool could not be read. */
export function unreadInputs(findings: readonly Finding[]): Finding[] {
  return findings.filter(
    ({ traits, severity, subject }) =>
      severity === 'error' && subject.tool === undefined && (traits.isAboutInput || traits.hidesSubjects),
  );
}

/** A file that is no server's, such as a policy source's, could matter to any. */
export function unreadServers(findings: readonly Finding[], { servers, files, contractFiles }: Project): Set<string> {
  const names = servers.map(({ name }) => name);
  return new Set(
    unreadInputs(findings).flatMap(({ subject, at: { file } }) => {
      const server =
        subject.server ??
        (contractFiles.find((each) => each.file.path === file.path) ?? files.find(({ path }) => path === file.path))
          ?.server;
      return server !== undefined && (subject.server !== undefined || names.includes(server)) ? [server] : names;
    }),
  );
}

/**
 * No fix edits a policy source. One is only offered where its server cannot be read, or where several servers share
 * the file, since what suits one may not suit the others.
 */
export function withSafeFixes(findings: readonly Finding[], project: Project): readonly Finding[] {
  if (!findings.some(({ fixes }) => fixes?.length)) return findings;
  const unread = unreadServers(findings, project);
  const owners = groupBy(project.contractFiles, ({ file }) => file.path);
  const isEditable = ({ edits }: Fix): boolean =>
    edits.every(
      ({ at: { file }, createsFile }) =>
        createsFile || (!file.outside && (owners.has(file.path) || file.path === BASELINE_FILE)),
    );
  const isSafe = ({ edits }: Fix): boolean =>
    edits.every(({ at }) => {
      const [owner, other] = owners.get(at.file.path) ?? [];
      return !other && !(owner && unread.has(owner.server));
    });
  return findings.map((finding) => {
    const isRead = !unread.has(finding.subject.server!);
    const fixes = finding.fixes
      ?.filter(isEditable)
      .map((fix) => (!fix.isAutomatic || (isRead && isSafe(fix)) ? fix : { ...fix, isAutomatic: false }));
    return fixes ? { ...finding, fixes } : finding;
  });
}

/** For a finding whose automatic fix could not be made after all. */
export function leftToAPerson(finding: Finding): Finding {
  return { ...finding, fixes: finding.fixes?.map((fix) => ({ ...fix, isAutomatic: false })) };
}
