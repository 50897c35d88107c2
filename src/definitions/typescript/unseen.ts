import type { Call, Unknown } from './evaluator/values.js';

export const NO_SOURCE = 'names no source file of the repository';

const ONLY_LOOKS =
  /^(log|debug|info|warn|error|trace|print|dir|inspect|assert|ok|validate|check|write|output|emit|capture)|equal$/i;

/** Whether a call to code that is not read can be there only to change what it is given. */
export function actsUnseen({ origin, why }: Unknown, { isStatement }: Call, name: string): boolean {
  if (origin?.module === 'vm' || (origin?.module === '' && origin.path.startsWith('Function()'))) return true;
  // Methods of what a package has made, such as a logger or a web app, are left out.
  const isImported = origin ? origin.module !== '' && !origin.path.includes('(') : why === NO_SOURCE;
  const isOfServer = /^(@modelcontextprotocol\/|the server$)/.test(origin?.module ?? '');
  return isStatement === true && isImported && !isOfServer && !ONLY_LOOKS.test(name);
}
