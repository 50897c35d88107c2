# In the policy repository, as .github/workflows/try-policy.yml. It shows which servers a change of policy would block.
name: Try the policy

on:
  pull_request:

permissions:
  contents: read

jobs:
  try:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        repository: [notes-server, billing-server, search-server]
    steps:
      - id: app
        uses: actions/create-github-app-token@v3.1.1
        with:
          client-id: ${{ vars.INVENTORY_APP_CLIENT_ID }}
          private-key: ${{ secrets.INVENTORY_APP_KEY }}
          owner: ${{ github.repository_owner }}
          permission-contents: read
      - uses: actions/checkout@v6
        with:
          repository: ${{ github.repository_owner }}/${{ matrix.repository }}
          token: ${{ steps.app.outputs.token }}
          path: server
          persist-credentials: false
      # The Action would look for this pull request in the server's repository, so this runs the command line.
      - uses: actions/checkout@v6
        with:
          repository: OWNER/toolcharter
          token: ${{ steps.app.outputs.token }}
          path: toolcharter
          persist-credentials: false
      - name: Check the server against the proposed policy
        run: node toolcharter/dist/cli.js check server --policy "$POLICY" --format markdown >> "$GITHUB_STEP_SUMMARY"
        env:
          POLICY: github:${{ github.repository }}/mcp@${{ github.event.pull_request.head.sha }}
          TOOLCHARTER_POLICY_TOKEN: ${{ github.token }}
