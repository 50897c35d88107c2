import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import * as core from '@actions/core';
import { check } from '../engine/check.js';
import { CannotCheck, reasonOf } from '../model/cannot-check.js';
import { countOf, type Report } from '../model/report.js';
import { plural, visible } from '../model/wording.js';
import { renderJson } from '../report/json.js';
import { renderFailure, renderMarkdown } from '../report/markdown.js';
import { renderSarif } from '../report/sarif.js';
import { renderTerminal } from '../report/terminal.js';
import { baseAt } from '../workspace/base.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { pathInRepository, trustCheckoutsIn } from '../workspace/git.js';
import { writeFile } from '../workspace/write-file.js';
import { annotate } from './annotations.js';
import { findBase } from './base.js';
import { COMMENT_BYTES, publishComment } from './comment.js';
import { Origin } from './fetch.js';
import { linkToLine } from './github.js';
import { atHeadLines } from './head-lines.js';
import { type Inputs, readInputs } from './inputs.js';
import { findPull } from './pull.js';
import { rerun } from './rerun.js';
import { Reviews } from './review.js';

/** GitHub drops a summary over 1 MiB whole. */
const SUMMARY_BYTES = 1_000_000;

// The exit code is set directly: `setFailed` would use up one of the ten error annotations.
export async function main(): Promise<void> {
  let inputs: Inputs | undefined;
  try {
    inputs = readInputs();
    if (inputs.rerun !== '') return await rerun(inputs.rerun, inputs.token);
    if (process.env.GITHUB_WORKSPACE) trustCheckoutsIn(process.env.GITHUB_WORKSPACE);
    const workspace = new DiskWorkspace(inputs.path);
    const { root } = workspace;
    const origin = new Origin(root, inputs.token);
    const pull = await findPull(inputs.token);
    const [base, review] = [findBase(origin, pull), pull && new Reviews(pull, origin, inputs)];
    const report = await check(workspace, {
      root,
      base: base === undefined ? undefined : baseAt(root, base),
      review,
      approvers: inputs.approvers,
      requireApproval: inputs.requireApproval,
      headGateOnly: review === undefined,
      onlyNew: inputs.onlyNew,
      policies: inputs.policies,
      policyToken: inputs.policyToken,
      failOn: inputs.failOn,
      withPatch: true,
    });
    process.exitCode = report.verdict === 'pass' ? 0 : 1;
    await publishReport(report, origin, inputs, review?.faults ?? []);
  } catch (error) {
    process.exitCode = 2;
    await publishFailure(reasonOf(error), error instanceof CannotCheck ? error.help : undefined, inputs);
  }
}

async function publishReport(report: Report, origin: Origin, inputs: Inputs, faults: readonly string[]): Promise<void> {
  const folder = pathInRepository(origin.root);
  process.stdout.write(renderTerminal(report, { color: !process.env.NO_COLOR }));
  const reportFile = join(mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'toolcharter-')), 'report.json');
  writeFile(reportFile, renderJson(report));
  if (inputs.sarifFile !== '')
    writeFile(inputs.sarifFile, renderSarif(report, { folder }), { help: 'check the input `sarif-file`' });
  core.setOutput('verdict', report.verdict);
  core.setOutput('errors', countOf(report.findings, 'error'));
  core.setOutput('warnings', countOf(report.findings, 'warning'));
  core.setOutput('report-file', reportFile);

  const atHead = atHeadLines(report, origin, folder);
  const leftOut = await annotate(atHead.findings, folder, inputs.token);
  const options = {
    linkTo: (path: string, line: number): string => linkToLine(posix.join(folder, path), line),
    footnotes: [
      ...faults,
      ...(leftOut > 0 ? [`${plural(leftOut, 'finding')} could not be annotated on the lines.`] : []),
    ],
  };
  await writeSummary(renderMarkdown(atHead, { ...options, maxBytes: SUMMARY_BYTES }));
  await publishComment(
    renderMarkdown(atHead, { ...options, maxBytes: COMMENT_BYTES }),
    report.verdict === 'fail',
    inputs,
  );
}

/** The comment is updated too, so that an earlier pass does not stand beside a check that could not look. */
async function publishFailure(message: string, help: string | undefined, inputs: Inputs | undefined): Promise<void> {
  core.error([message, ...(help === undefined ? [] : [`help: ${help}`])].map(visible).join('\n'), {
    title: 'toolcharter could not check',
  });
  core.setOutput('verdict', 'fail');
  const markdown = renderFailure(message, help);
  await writeSummary(markdown);
  if (inputs?.rerun === '') await publishComment(markdown, true, inputs);
}

async function writeSummary(markdown: string): Promise<void> {
  if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(markdown).write();
}
