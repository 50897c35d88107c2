/** The project has no public address yet. This is the one place that names it. */
export const ACTION_REFERENCE = 'OWNER/toolcharter@main';

export const WORKFLOW_PATH = '.github/workflows/toolcharter.yml';

/** `folder` is the checked folder, relative to the repository's root. */
export function draftWorkflow(folder: string): string {
  // Inside an expression's string literal, a folder's name cannot start an expression of its own.
  const path = folder.includes('${{') ? `\${{ '${folder.replaceAll("'", "''")}' }}` : folder;
  return `name: toolcharter

# No path filter: a required check that a filter skips stays pending for ever.
on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write # the summary comment
  checks: write # annotations past GitHub's ten for each level

jobs:
  contracts:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ${ACTION_REFERENCE}
${folder === '' ? '' : `        with:\n          path: ${JSON.stringify(path)}\n`}`;
}
