import { visible } from '../model/wording.js';
import { inertInLogs } from '../report/terminal.js';

export const EXIT = { passed: 0, findings: 1, couldNotCheck: 2 } as const;

export function usesColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (FORCE_COLOR) return FORCE_COLOR !== '0';
  return !NO_COLOR && process.stdout.isTTY && TERM !== 'dumb';
}

/** Reports go to standard output; all else goes here. */
export function printNote(text: string): void {
  process.stderr.write(inertInLogs(`${text.split('\n').map(visible).join('\n')}\n`));
}

export function printJson(value: object): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`.replaceAll('##[', '##\\u005b'));
}

export function printError(message: string, help?: string): void {
  printNote(`error: ${message}${help === undefined ? '' : `\n  = help: ${help}`}`);
}
