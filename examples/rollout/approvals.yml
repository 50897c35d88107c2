# Beside required.yml: in each server's repository, as .github/workflows/approvals.yml, since a ruleset starts nothing
# on a review. A review of a fork's pull request has no write token, so there somebody presses "Re-run".
name: toolcharter approvals

on:
  pull_request_review:
    types: [submitted, dismissed]

permissions:
  actions: write

jobs:
  rerun:
    if: github.event.review.state != 'commented'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    concurrency: toolcharter-${{ github.event.pull_request.head.sha }}
    steps:
      - uses: OWNER/toolcharter@main
        with:
          rerun: toolcharter
