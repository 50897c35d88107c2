import { channel } from 'node:diagnostics_channel';
import { code } from './wording.js';

/** Carries what a run is about to do, as text, to a terminal that shows progress. */
export const steps = channel('toolcharter:step');

/** Carries the size in bytes of each file that is read from disk. */
export const reads = channel('toolcharter:read');

export function announce(work: string, server = '.'): void {
  if (steps.hasSubscribers) steps.publish(server === '.' ? work : `${work} of ${code(server)}`);
}
