# In the policy repository, as .github/workflows/inventory.yml. It builds the page for each repository with the topic
# `mcp-server`. Whoever can read this repository can read the page, so do not run it in a public one.
name: Inventory

on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      batches: ${{ steps.list.outputs.batches }}
    steps:
      - id: app
        uses: actions/create-github-app-token@v3.1.1
        with:
          client-id: ${{ vars.INVENTORY_APP_CLIENT_ID }}
          private-key: ${{ secrets.INVENTORY_APP_KEY }}
          owner: ${{ github.repository_owner }}
          permission-metadata: read
      - id: list
        name: List the repositories, twenty to a job
        run: |
          gh repo list "$GITHUB_REPOSITORY_OWNER" --topic mcp-server --no-archived --limit 1000 --json name |
            jq -r 'map(.name) | "batches=\([range(0; length; 20) as $first | .[$first:$first + 20]])"' >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ steps.app.outputs.token }}

  read:
    needs: list
    runs-on: ubuntu-latest
    timeout-minutes: 50
    strategy:
      fail-fast: false
      matrix:
        batch: ${{ fromJSON(needs.list.outputs.batches) }}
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
          path: policy
          persist-credentials: false
      - uses: actions/checkout@v6
        with:
          repository: OWNER/toolcharter
          token: ${{ steps.app.outputs.token }}
          path: toolcharter
          persist-credentials: false
      - name: Read each repository, running none of its code
        run: |
          mkdir parts
          for name in $NAMES; do
            gh repo clone "$GITHUB_REPOSITORY_OWNER/$name" "servers/$name" -- --quiet --depth=1 || continue
            node toolcharter/dist/cli.js inventory "servers/$name" --policy policy/mcp --format json > "parts/$name.json" || continue
          done
        env:
          NAMES: ${{ join(matrix.batch, ' ') }}
          GH_TOKEN: ${{ steps.app.outputs.token }}
          TOOLCHARTER_POLICY_TOKEN: ${{ steps.app.outputs.token }}
      - uses: actions/upload-artifact@v7
        with:
          name: part-${{ strategy.job-index }}
          path: parts
          include-hidden-files: true
          retention-days: 1

  page:
    needs: [list, read]
    if: ${{ !cancelled() && needs.list.result == 'success' }}
    runs-on: ubuntu-latest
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
          repository: OWNER/toolcharter
          token: ${{ steps.app.outputs.token }}
          path: toolcharter
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: part-*
          path: parts
          merge-multiple: true
      # By name and not by a glob, so that a part that never came is a row that says so.
      - name: Merge the parts
        run: |
          mapfile -t parts < <(jq -r '.[][] | "parts/\(.).json"' <<< "$BATCHES")
          node toolcharter/dist/cli.js inventory "${parts[@]}" --format html > inventory.html
          node toolcharter/dist/cli.js inventory "${parts[@]}" --format csv > inventory.csv
        env:
          BATCHES: ${{ needs.list.outputs.batches }}
      - uses: actions/upload-artifact@v7
        with:
          name: inventory
          path: inventory.*
