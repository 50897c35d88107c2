// A review starts a run with a check of its own, and leaves the required one as it was. Only a re-run changes that.
import { setTimeout } from 'node:timers/promises';
import { info } from '@actions/core';
import { context } from '@actions/github';
import { CannotCheck } from '../model/cannot-check.js';
import { groupBy } from '../model/collections.js';
import { own } from '../model/json.js';
import { code } from '../model/wording.js';
import { type Octokit, withGitHub } from './github.js';
import { shaOf } from './pull.js';

type Run = Awaited<ReturnType<Octokit['rest']['actions']['getWorkflowRun']>>['data'];

const REVIEW = 'pull_request_review';
const JUDGING_EVENTS = new Set(['pull_request', 'push', 'workflow_dispatch']);
/** Not one that waits for a maintainer's leave to run, or that somebody cancelled. */
const VERDICTS = new Set<unknown>(['success', 'failure']);
const LONGEST_POLL_SECONDS = 30;

/** Runs the named workflow again on the commit that was reviewed. It reads nothing of that commit, so it is safe with a write token. */
export async function rerun(workflow: string, token: string): Promise<void> {
  const { eventName, payload } = context;
  if (eventName !== 'workflow_run' && eventName !== REVIEW) {
    throw new CannotCheck(
      `the input \`rerun\` checks nothing, and is not for the ${code(eventName)} event`,
      'use it in a workflow of its own, on `workflow_run` or `pull_request_review`',
    );
  }
  const commit = shaOf(own(payload.workflow_run, 'head_sha') ?? own(own(payload.pull_request, 'head'), 'sha'));
  const ifRefused = 'give the job `actions: write`; GitHub repeats no run older than 30 days, so for one, push again';
  await withGitHub(token, { what: `run ${code(workflow)} again`, ifRefused }, async (octokit) => {
    const runs = await latestRuns(octokit, workflow, commit);
    const judging = runs.filter(({ event }) => JUDGING_EVENTS.has(event));
    if (judging.length === 0) throw new Error(`no workflow of that name has run on ${commit}`);
    for (const listed of judging) {
      const run = await ended(octokit, listed);
      const afterReview = runs.find(({ event, workflow_id }) => event === REVIEW && workflow_id === run.workflow_id);
      if (
        !VERDICTS.has(run.conclusion) ||
        (afterReview && (await agree(octokit, run, await ended(octokit, afterReview))))
      ) {
        info(`Left as it is: ${run.html_url}`);
        continue;
      }
      await octokit.rest.actions.reRunWorkflow({ ...context.repo, run_id: Number(run.id) });
      info(`Running again: ${run.html_url}`);
    }
  });
}

/** Those whose checks GitHub shows. An earlier one may be of another base. */
async function latestRuns(octokit: Octokit, workflow: string, commit: string): Promise<Run[]> {
  const all = await octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, {
    ...context.repo,
    head_sha: commit,
    per_page: 100,
  });
  const runs = all.filter(({ name }) => name === workflow);
  return [...groupBy(runs, (run) => `${run.workflow_id} ${run.event} ${run.head_branch}`).values()].map((same) =>
    same.reduce((latest, run) => (run.id > latest.id ? run : latest)),
  );
}

/** One that is under way may have read the reviews already, and cannot be repeated until it ends. */
async function ended(octokit: Octokit, listed: Run): Promise<Run> {
  let run = listed;
  for (let seconds = 1; run.status !== 'completed'; seconds = Math.min(2 * seconds, LONGEST_POLL_SECONDS)) {
    await setTimeout(seconds * 1000);
    run = (await octokit.rest.actions.getWorkflowRun({ ...context.repo, run_id: Number(run.id) })).data;
  }
  return run;
}

/** Most reviews change no verdict, and GitHub limits the attempts of a run. */
async function agree(octokit: Octokit, run: Run, afterReview: Run): Promise<boolean> {
  const failuresOf = async ({ id }: Run): Promise<number> => {
    const query = { ...context.repo, run_id: Number(id), per_page: 100 };
    const jobs = await octokit.paginate(octokit.rest.actions.listJobsForWorkflowRun, query);
    return jobs.filter(({ conclusion }) => conclusion === 'failure').length;
  };
  if (run.conclusion !== afterReview.conclusion) return false;
  return run.conclusion === 'success' || (await failuresOf(run)) === (await failuresOf(afterReview));
}
