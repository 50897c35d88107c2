import { channel } from 'node:diagnostics_channel';
import { code } from './wording.js';

/** Carries what a run is about to do, as text, to a terminal that shows progress. */
export const steps = channel('toolcharter:step');

export function announce(work: string, server = '.'): void {
  if (steps.hasSubscribers) steps.publish(server === '.' ? work : `${work} of ${code(server)}`);
}
