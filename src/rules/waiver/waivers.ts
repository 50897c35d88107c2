import type { Waiver } from '../../model/config.js';
import type { Violation } from '../../model/finding.js';
import type { Span } from '../../model/source.js';
import { code } from '../../model/wording.js';

/** A waiver, as one run found it. */
export interface WaiverState {
  readonly waiver: Waiver;
  /** 0 on its last day, and negative after that. */
  readonly daysLeft: number;
  /** Undefined where this run cannot tell: a `change/` rule needs a base, and a policy's rule that policy. */
  readonly isUsed: boolean | undefined;
  locate(key: keyof Waiver): Span;
}

export function describeWaiver({ rule, server, tool, param, file, prompt, resource }: Waiver): string {
  const subject =
    tool === undefined
      ? (prompt ?? resource ?? file ?? server)!
      : [tool, ...(param === undefined ? [] : [param])].join('.');
  return `the waiver of ${code(rule)} for ${code(subject)}`;
}

/** A finding about a waiver has the waiver's own subject. */
export function identityOf(waiver: Waiver): Pick<Violation, 'subject' | 'offering' | 'key'> {
  const { rule, server, tool, param, file, prompt, resource } = waiver;
  return { subject: { server, tool, param, file }, offering: { prompt, resource }, key: rule };
}
