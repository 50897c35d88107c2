/** The project has no public address yet. This is the one place that names it. */
export const ACTION_REFERENCE = 'OWNER/toolcharter@main';

export const WORKFLOW_PATH = '.github/workflows/toolcharter.yml';
export const APPROVALS_WORKFLOW_PATH = '.github/workflows/toolcharter-approvals.yml';

/** `folder` is the checked folder, relative to the repository's root. */
export function draftWorkflow(folder: string): string {
  // Inside an expression's string literal, a folder's name cannot start an expression of its own.
  const path = folder.includes('${{') ? `\${{ '${folder.replaceAll("'", "''")}' }}` : folder;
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
  contracts:
    # Require the check \`contracts\`. After a review, toolcharter-approvals.yml brings it up to date.
    name: \${{ github.event_name == 'pull_request_review' && 'after review' || 'contracts' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ${ACTION_REFERENCE}
${folder === '' ? '' : `        with:\n          path: ${JSON.stringify(path)}\n`}`;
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
