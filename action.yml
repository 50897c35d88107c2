name: toolcharter
description: Block a pull request whose MCP tools break their contracts or your policy.
branding:
  icon: shield
  color: blue
inputs:
  github-token:
    description: Fetches the base, reads reviews, and posts the comment and extra annotations.
    default: ${{ github.token }}
  path:
    description: The folder to check.
    default: .
  policy:
    description: Policy sources to add, one a line. Each is a pack, a folder or github:owner/repo/path@ref.
  policy-token:
    description: A token that can read a private policy repository.
  approvers:
    description: Logins, and teams as @org/team, whose approval lets a pull request widen a contract or weaken the gate.
  require-approval:
    description: Further change/ rules, one a line, that are errors until an approver approves.
  team-token:
    description: A token that can read the members of the teams among the approvers.
  fail-on:
    description: The lowest level that fails the job. One of error, warning, never.
    default: error
  only-new:
    description: Let findings that the base already has pass.
    default: 'false'
  comment:
    description: When to post the summary comment. One of always, on-failure, never.
    default: always
  sarif-file:
    description: Where to write a SARIF report, for a later upload step.
  rerun:
    description: In place of a check, run the workflow of this name again on the commit that was reviewed.
outputs:
  verdict:
    description: Either pass or fail.
  errors:
    description: The number of errors.
  warnings:
    description: The number of warnings.
  report-file:
    description: The path of the JSON report.
runs:
  using: node24
  main: dist/action.js
