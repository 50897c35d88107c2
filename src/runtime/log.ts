import { appendFileSync } from 'node:fs';
import { tell } from './answers.js';
import type { Call, GuardOptions, LogEntry } from './host.js';
import type { Violation } from './violation.js';

const LONGEST_NAME = 200;

/** A failed write may have left half a line. */
const torn = new Set<string>();

/** The file is opened for each line, so it can be rotated at any time. */
export function appendToLog(path: string, text: string): void {
  const start = torn.has(path) ? '\n' : '';
  try {
    appendFileSync(path, start + text, { mode: 0o600 });
    torn.delete(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === 'write') torn.add(path);
    throw error;
  }
}

export function callerOf({ authInfo }: Pick<Call, 'authInfo'>): string | undefined {
  const subject = authInfo?.extra?.sub;
  return typeof subject === 'string' ? subject : authInfo?.clientId || undefined;
}

type Verdict = Pick<LogEntry, 'outcome' | 'approval' | 'stage'>;

/** Tells the host of a verdict. False if the log did not take it. */
export async function record(
  host: GuardOptions,
  call: Call,
  violations: readonly Violation[],
  verdict: Verdict,
): Promise<boolean> {
  const { log } = host;
  if (verdict.outcome !== 'admitted') tell(() => host.onViolation?.(call.tool, violations));
  try {
    if (typeof log === 'string') appendToLog(log, `${JSON.stringify(entryOf(call, violations, verdict))}\n`);
    else await log?.(entryOf(call, violations, verdict));
    return true;
  } catch (error) {
    tell(() => host.onError?.(error));
    return false;
  }
}

function entryOf(call: Call, violations: readonly Violation[], { outcome, approval, stage }: Verdict): LogEntry {
  return {
    time: new Date().toISOString(),
    tool: typeof call.tool === 'string' ? call.tool.slice(0, LONGEST_NAME) : '',
    outcome,
    // A message may name a part of a value, such as a key of a document.
    violations: violations.map(({ parameter, constraint }) => ({
      parameter: parameter.slice(0, LONGEST_NAME),
      constraint,
    })),
    caller: callerOf(call),
    approval,
    stage,
  };
}
