import { posix } from 'node:path';
import * as core from '@actions/core';
import { context } from '@actions/github';
import type { Finding, Severity } from '../model/finding.js';
import { positionAt } from '../model/source.js';
import { plural } from '../model/wording.js';
import { newFirst } from '../report/markdown.js';
import { linesOf } from '../report/summary.js';
import { headSha, type Octokit, tryToPublish } from './github.js';

/** GitHub shows ten of each level for a step. Two warnings are kept back for our own. */
const COMMAND_CAPS: Readonly<Record<Severity, number>> = { error: 10, warning: 8, notice: 10 };
const PER_REQUEST = 50;
/** Twenty requests, well inside the rate limits. */
const MOST_IN_CHECK_RUN = 1000;
const LONGEST_MESSAGE = 4000;

interface Annotation {
  readonly severity: Severity;
  readonly title: string;
  readonly message: string;
  readonly path: string;
  readonly line: number;
  readonly columns?: { readonly start: number; readonly end: number };
}

function annotationOf(finding: Finding, folder: string): Annotation {
  const { at, rule, severity, snippet } = finding;
  const [start, end] = [positionAt(at.file, at.start), positionAt(at.file, at.end)];
  const lines = [...linesOf(finding), ...(snippet ? [snippet.text] : [])];
  return {
    severity,
    title: rule,
    message: lines.join('\n').slice(0, LONGEST_MESSAGE),
    path: posix.join(folder, at.file.path),
    line: start.line,
    columns:
      end.line === start.line && end.column > start.column ? { start: start.column, end: end.column - 1 } : undefined,
  };
}

/** Annotates each finding once, new ones first. `folder` is the checked folder's path in the repository. Gives the number left out. */
export async function annotate(findings: readonly Finding[], folder: string, token: string): Promise<number> {
  const room = { ...COMMAND_CAPS };
  const overflow: Finding[] = [];
  let annotated = 0;
  for (const finding of newFirst(findings)) {
    // Head has no line of a deleted or outside file. A command can do without one; a check run cannot.
    const hasLine = !finding.at.file.outside;
    if (room[finding.severity]-- <= 0) {
      if (hasLine) overflow.push(finding);
      continue;
    }
    const { severity, title, message, path, line, columns } = annotationOf(finding, folder);
    const place = { file: path, startLine: line, startColumn: columns?.start, endColumn: columns?.end };
    core[severity](message, { title, ...(hasLine && place) });
    annotated++;
  }

  if (overflow.length > 0) {
    const errorsFirst = overflow.toSorted(
      (a, b) =>
        Number(a.status === 'existing') - Number(b.status === 'existing') ||
        Number(b.severity === 'error') - Number(a.severity === 'error'),
    );
    const annotations = errorsFirst.slice(0, MOST_IN_CHECK_RUN).map((finding) => annotationOf(finding, folder));
    await tryToPublish(token, { what: 'add the remaining annotations', permission: 'checks' }, async (octokit) => {
      for await (const count of sendThroughCheckRun(annotations, octokit)) annotated += count;
    });
  }
  return findings.length - annotated;
}

/** Updates append, so one that may have arrived is not sent again. Yields the size of each batch that arrived. */
async function* sendThroughCheckRun(
  annotations: readonly Annotation[],
  { rest: { checks } }: Octokit,
): AsyncGenerator<number> {
  let id: number | undefined;
  for (let first = 0; first < annotations.length; first += PER_REQUEST) {
    const batch = annotations.slice(first, first + PER_REQUEST);
    const output = {
      title: plural(annotations.length, 'more annotation'),
      summary: `These did not fit the job's own annotations. The verdict is that of the job \`${context.job}\`.`,
      annotations: batch.map(({ severity, title, message, path, line, columns }) => ({
        path,
        start_line: line,
        end_line: line,
        start_column: columns?.start,
        end_column: columns?.end,
        annotation_level: severity === 'error' ? ('failure' as const) : severity,
        title,
        message,
      })),
    };
    if (id === undefined) {
      const name = `toolcharter annotations (${context.job})`;
      id = Number(
        (
          await checks.create({
            ...context.repo,
            name,
            head_sha: headSha(),
            status: 'completed',
            conclusion: 'neutral',
            output,
          })
        ).data.id,
      );
    } else {
      await checks.update({ ...context.repo, check_run_id: id, output, request: { retries: 0 } });
    }
    yield batch.length;
  }
}
