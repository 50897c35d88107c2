# In the policy repository, as .github/workflows/required.yml. A ruleset runs it in every server's repository.
name: toolcharter

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write
  checks: write

jobs:
  contracts:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Only for a private policy repository, or a team among the approvers.
      - id: policy
        uses: actions/create-github-app-token@v3.1.1
        with:
          client-id: ${{ vars.POLICY_APP_CLIENT_ID }}
          private-key: ${{ secrets.POLICY_APP_KEY }}
          owner: acme
          repositories: security
          permission-contents: read
          permission-members: read
      - uses: OWNER/toolcharter@main
        with:
          policy: github:acme/security/mcp@main
          policy-token: ${{ steps.policy.outputs.token }}
          team-token: ${{ steps.policy.outputs.token }}
          approvers: '@acme/security'
          require-approval: change/added, change/description
