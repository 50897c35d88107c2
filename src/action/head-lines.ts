// GitHub reads the lines of annotations and links against a pull request's head, but its test merge is checked out.
import { diffArrays } from 'diff';
import { CannotCheck } from '../model/cannot-check.js';
import { memoised } from '../model/collections.js';
import type { Finding } from '../model/finding.js';
import { LIMITS } from '../model/limits.js';
import type { Report } from '../model/report.js';
import { isSameText, lineAt, type SourceFile, type Span } from '../model/source.js';
import { commitOf } from '../workspace/base.js';
import { Revision, RevisionWorkspace } from '../workspace/revision.js';
import { isProblem, readSource, type Workspace } from '../workspace/workspace.js';
import type { Origin } from './fetch.js';
import { headSha } from './github.js';

/** Past this the lines stay as they are, which keeps the work bounded. */
const MOST_EDITS = 5000;

/** The report with its places in the head commit. The verdict does not hang on this, so a failure changes nothing. */
export function atHeadLines(report: Report, origin: Origin, folder: string): Report {
  const all = [...report.findings, ...report.suppressed];
  const head = headSha();
  if (report.base === undefined || all.length === 0 || commitOf(origin.root, 'HEAD') === head) return report;
  try {
    origin.need(head);
    const workspace = new RevisionWorkspace(new Revision(origin.root, head), folder);
    workspace.preload([...new Set(all.map(({ at }) => at.file.path))]);
    const moverFor = memoised((file: SourceFile) => moverOf(file, workspace));
    const moved = <F extends Finding>(finding: F): F => ({ ...finding, at: moverFor(finding.at.file)(finding.at) });
    return { ...report, findings: report.findings.map(moved), suppressed: report.suppressed.map(moved) };
  } catch (error) {
    if (error instanceof CannotCheck) return report;
    throw error;
  }
}

function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/);
}

function moverOf(merged: SourceFile, head: Workspace): (span: Span) => Span {
  if (merged.outside || merged.text === '') return (span) => span;
  const file = readSource(head, merged.path, LIMITS.snapshotBytes);
  // The file came from the base branch, or from a build: head has no line of it to point at.
  if (isProblem(file)) return (span) => ({ ...span, file: { ...merged, outside: true } });
  if (isSameText(merged.text, file.text)) return (span) => span;
  const [from, to] = [linesOf(merged.text), linesOf(file.text)];
  const trimmed = (lines: readonly string[]): string[] => lines.map((line) => line.trimEnd());
  const parts = diffArrays(trimmed(from), trimmed(to), { maxEditLength: MOST_EDITS });
  if (!parts) return (span) => span;

  // For each line of the merge, where it starts in head; one that head lacks gets the place where it would stand.
  const places: { readonly offset: number; readonly isThere: boolean }[] = [];
  let [line, offset] = [0, 0];
  for (const { count, added, removed } of parts) {
    for (let step = 0; step < count; step++) {
      if (!added) places.push({ offset: Math.min(offset, Math.max(0, file.text.length - 1)), isThere: !removed });
      if (!removed) offset += to[line++]!.length;
    }
  }
  return ({ start, end }) => {
    const own = lineAt(merged, start);
    const place = places[own.line - 1] ?? places.at(-1)!;
    const inHead = (position: number): number =>
      place.offset + (place.isThere ? Math.min(position, own.end) - own.start : 0);
    return { file, start: inHead(start), end: inHead(end) };
  };
}
