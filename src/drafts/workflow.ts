/** The project has no public address yet. This is the one place that names it. */
export const ACTION_REFERENCE = 'OWNER/toolcharter@main';

export const WORKFLOW_PATH = '.github/workflows/toolcharter.yml';
export const APPROVALS_WORKFLOW_PATH = '.github/workflows/toolcharter-approvals.yml';

/** Inside an expression's string literal, a name cannot start an expression of its own. */
export function asInput(name: string): string {
  return name.includes('${{') ? `\${{ '${name.replaceAll("'", "''")}' }}` : name;
}

/** `folder` is the checked folder, relative to the repository's root. `check` names the job. */
export function draftWorkflow(folder: string, check = 'contracts'): string {
  return `name: toolcharter

# No path filter: a required check that a filter skips stays pending for ever.
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # a change of base is an edit
  pull_request_review:
    types: [submitted, dismissed]
  merge_group:

permissions:
  contents: read
  pull-requests: write # the summary comment
  checks: write # annotations past GitHub's ten for each level

jobs:
  ${check}:
    # Require the check \`${check}\`. After a review, toolcharter-approvals.yml brings it up to date.
    name: \${{ github.event_name == 'pull_request_review' && 'after review' || '${check}' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ${ACTION_REFERENCE}
${folder === '' ? '' : `        with:\n          path: ${JSON.stringify(asInput(folder))}\n`}`;
}

export interface SnapshotStep {
  /** Relative to the repository's root. */
  readonly folder: string;
  /** For a snapshot that the configuration names. */
  readonly server?: string;
  readonly start: string;
}

/** To follow the jobs of `draftWorkflow`. Empty without steps. */
export function draftSnapshotJob(steps: readonly SnapshotStep[], name: string): string {
  if (steps.length === 0) return '';
  const command = `npx --yes github:${ACTION_REFERENCE.replace('@', '#')} snapshot --check --timeout 600`;
  const draftStep = ({
    folder,
    server,
    start,
  }: SnapshotStep): string => `      - run: ${command}${server === undefined ? '' : ' --server "$SERVER"'} -- ${start}
        working-directory: ${JSON.stringify(asInput(folder))}
${server === undefined ? '' : `        env:\n          SERVER: ${JSON.stringify(asInput(server))}\n`}`;
  return `
  # Require this check too: the source is not read, so only a current snapshot shows a change.
  # It runs the pull request's code, so it gets no secret and may write nothing.
  ${name}:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Add the steps that build the server, and correct the command after \`--\`.
${steps.map(draftStep).join('')}`;
}

/** A fork's review starts a run that cannot write, and the end of that run starts one that can. */
export const APPROVALS_WORKFLOW = `name: toolcharter approvals

# Runs the required check again when a review changes its verdict. It checks nothing out.
on:
  workflow_run:
    workflows: [toolcharter]
    types: [completed]

permissions:
  actions: write

jobs:
  rerun:
    if: github.event.workflow_run.event == 'pull_request_review'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    concurrency: toolcharter-\${{ github.event.workflow_run.head_sha }}
    steps:
      - uses: ${ACTION_REFERENCE}
        with:
          rerun: toolcharter
`;
