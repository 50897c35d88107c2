// Work that depends only on a workspace need not be done again in another that gives it the same answers.
import { createHash } from 'node:crypto';
import { reasonOf } from '../model/cannot-check.js';
import type { Workspace } from './workspace.js';

interface Reading<Result> {
  readonly result: Result;
  readonly paths: ReadonlySet<string>;
  /** Each tells whether a workspace answers one question as the first did. */
  readonly checks: ReadonlyMap<string, (other: Workspace) => boolean>;
}

export class SharedReadings<Result> {
  readonly #readings = new Map<string, Reading<Result>>();

  constructor(private readonly options: { readonly keeps: 'first' | 'latest' } = { keeps: 'first' }) {}

  /** `key` holds all else that the result depends on. `read` must ask all that it will before it ends. */
  async of(key: string, workspace: Workspace, read: (workspace: Workspace) => Promise<Result>): Promise<Result> {
    const known = this.#readings.get(key);
    if (known) {
      workspace.preload?.([...known.paths].filter((path) => workspace.has(path)));
      if ([...known.checks.values()].every((check) => check(workspace))) return known.result;
      if (this.options.keeps === 'first') return read(workspace);
    }
    const paths = new Set<string>();
    const checks = new Map<string, (other: Workspace) => boolean>();
    const noted = <Answer>(question: readonly unknown[], ask: (asked: Workspace) => Answer): Answer => {
      const [id, outcome] = [JSON.stringify(question), attempt(ask, workspace)];
      if (!checks.has(id)) {
        const digest = digestOf(outcome);
        checks.set(id, (other) => digestOf(attempt(ask, other)) === digest);
      }
      if ('error' in outcome) throw outcome.error;
      return outcome.answer;
    };
    const result = await read({
      list: () => noted(['list'], (asked) => asked.list()),
      match: (globs) => noted(['match', globs], (asked) => asked.match(globs)),
      has: (path) => noted(['has', path], (asked) => asked.has(path)),
      preload: (wanted) => workspace.preload?.(wanted),
      read(path, maxBytes) {
        paths.add(path);
        return noted(['read', path, maxBytes], (asked) => asked.read(path, maxBytes));
      },
    });
    this.#readings.set(key, { result, paths, checks });
    return result;
  }
}

type Outcome<Answer> = { readonly answer: Answer } | { readonly error: unknown };

function attempt<Answer>(ask: (asked: Workspace) => Answer, workspace: Workspace): Outcome<Answer> {
  try {
    return { answer: ask(workspace) };
  } catch (error) {
    return { error };
  }
}

function digestOf(outcome: Outcome<unknown>): string {
  if ('error' in outcome) return `error ${reasonOf(outcome.error)}`;
  const { answer } = outcome;
  const content = answer instanceof Uint8Array ? answer : JSON.stringify(answer);
  return createHash('sha256').update(content).digest('base64');
}
