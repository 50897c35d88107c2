import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { visible } from '../model/wording.js';
import { inertInLogs } from '../report/terminal.js';
import { plainCause } from '../workspace/causes.js';
import { hideProgress } from './progress.js';

export const EXIT = { passed: 0, findings: 1, couldNotCheck: 2 } as const;

export function usesColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (FORCE_COLOR) return FORCE_COLOR !== '0';
  return !NO_COLOR && process.stdout.isTTY && TERM !== 'dumb';
}

export function printReport(text: string): void {
  hideProgress();
  try {
    // Node's stream for a file takes a short count, as a disk that fills up gives, for success.
    if (process.stdout instanceof Socket) process.stdout.write(text);
    else writeFileSync(1, text);
  } catch (error) {
    failToPrint(error);
  }
}

/** Whatever verdict follows, nobody has seen its report. */
export function failToPrint(error: unknown): void {
  printError(`standard output cannot be written: ${plainCause(error)}`);
  process.once('exit', () => (process.exitCode = EXIT.couldNotCheck));
}

/** Reports go to standard output; all else goes here. */
export function printNote(text: string): void {
  hideProgress();
  process.stderr.write(inertInLogs(`${text.split('\n').map(visible).join('\n')}\n`));
}

export function printJson(value: object): void {
  printReport(`${JSON.stringify(value, null, 2)}\n`.replaceAll('##[', '##\\u005b'));
}

export function printError(message: string, help?: string): void {
  printNote(`error: ${message}${help === undefined ? '' : `\n  = help: ${help}`}`);
}
