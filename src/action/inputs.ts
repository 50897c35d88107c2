import { getInput } from '@actions/core';
import { CannotCheck } from '../model/cannot-check.js';
import { isOneOf } from '../model/collections.js';
import type { FailOn } from '../model/report.js';
import { code, codeList } from '../model/wording.js';

export interface Inputs {
  readonly token: string;
  readonly policyToken: string;
  readonly teamToken: string;
  /** The name of a workflow to run again, in place of a check. */
  readonly rerun: string;
  readonly path: string;
  readonly sarifFile: string;
  readonly policies: readonly string[];
  readonly approvers: readonly string[];
  readonly requireApproval: readonly string[];
  readonly failOn: FailOn;
  readonly onlyNew: boolean;
  readonly comment: 'always' | 'on-failure' | 'never';
}

/** The first choice is the default. */
function choice<T extends string>(name: string, choices: readonly [T, ...T[]]): T {
  const value = getInput(name) || choices[0];
  if (isOneOf(choices, value)) return value;
  throw new CannotCheck(`the input ${code(name)} is ${code(value)}`, `use ${codeList(choices, 'or')}`);
}

/** One entry a line, or separated by commas. */
function list(name: string): string[] {
  return getInput(name)
    .split(/[\n,]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

function words(name: string): string[] {
  return list(name).flatMap((entry) => entry.split(/\s+/));
}

export function readInputs(): Inputs {
  return {
    token: getInput('github-token'),
    policyToken: getInput('policy-token') || getInput('github-token'),
    teamToken: getInput('team-token') || getInput('policy-token') || getInput('github-token'),
    rerun: getInput('rerun'),
    sarifFile: getInput('sarif-file'),
    path: getInput('path') || '.',
    policies: list('policy'),
    approvers: words('approvers'),
    requireApproval: words('require-approval'),
    failOn: choice('fail-on', ['error', 'warning', 'never']),
    onlyNew: choice('only-new', ['false', 'true']) === 'true',
    comment: choice('comment', ['always', 'on-failure', 'never']),
  };
}
