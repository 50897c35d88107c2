import type { Violation } from './finding.js';
import type { Project, Tool } from './project.js';
import type { Type } from './type.js';

/** A list goes from the general to the particular. A recorded clue covers those that only add steps to it. */
export type Clue = string | readonly string[];

/** What a rule read when it raised a finding. While that stays the same or narrows, it is the same finding. */
export interface Evidence {
  readonly clues: readonly Clue[];
  /** The parameter's type, where the rule asks what it admits. */
  readonly type?: Type;
}

/** All that the engine, the reports and the editor know of a rule. `rules/families.ts` has the defaults. */
export interface Traits {
  readonly canBeWaived: boolean;
  readonly canBeBaselined: (violation: Violation) => boolean;
  /** What a baseline digests, where a violation does not bring its own `evidence`. */
  readonly evidenceOf: (violation: Violation, project: Project) => Evidence;
  /** An approval clears every change. With approvers a `required` one is an error until then, and neither kind counts after its pull request. */
  readonly approval?: 'required' | 'sufficient';
  /**
   * It compares head with a base. The table of changes lists it under `label`, lower ranks first.
   * `asks` is the reviewer's question, with `%` for the subjects.
   */
  readonly change?: { readonly label: string; readonly rank: number; readonly asks?: string };
  /** It says that an input could not be read, so the configuration cannot lower it. */
  readonly isAboutInput?: boolean;
  /** Later rules skip what has such an error, so nothing may excuse it: that would excuse whatever it hides. */
  readonly hidesSubjects?: boolean;
  /** As an error, it can be the reason why no tool was found. */
  readonly explainsNoTools?: boolean;
  /** An outside policy that reads contracts means nothing without this error, which then cannot be lowered. */
  readonly backsPolicy?: boolean;
  /** The editor shows it in the contract too, wherever it points. */
  readonly isMendedInContract?: boolean;
  /** The fault was in the base's tool already, and head only brings it to light. The base's gate has no say then. */
  readonly wasLatent?: (violation: Violation, base: Tool) => boolean;
}
