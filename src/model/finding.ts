import type { Fix } from './fix.js';
import type { Sink } from './handler.js';
import type { Json } from './json.js';
import type { Span } from './source.js';
import type { Clue, Traits } from './traits.js';

export type Severity = 'error' | 'warning' | 'notice';

/** What a finding is about, whatever its line. Waivers and baselines name this. */
export interface Subject {
  readonly server?: string;
  readonly tool?: string;
  /** Dotted for a nested field. */
  readonly param?: string;
  /** For what is not about a tool or a server. */
  readonly file?: string;
}

/** A prompt's name, or a resource's URI or template. */
export interface OfferingName {
  readonly prompt?: string;
  readonly resource?: string;
}

export interface Related {
  readonly at: Span;
  readonly label: string;
}

/**
 * What a rule reports. `message` and `help` are one line each, in lower case, without a full stop, and hold text
 * from checked files only inside `code()`: reporters rely on that to keep it inert.
 */
export interface Violation {
  readonly subject: Subject;
  /** Narrows a server as the subject. A waiver must name it too. */
  readonly offering?: OfferingName;
  /** Tells apart several violations of one rule by one subject. Never a position. */
  readonly key?: string;
  readonly at: Span;
  readonly message: string;
  readonly help: string;
  /** Findings of several rules that share this and their subject are shown as one. By default, its help and place. */
  readonly cause?: string;
  /** A policy author's own words, so reporters treat it as checked text. */
  readonly because?: string;
  /** Below the rule's level, for one that rests on less. It never raises the level. */
  readonly severity?: Severity;
  /** With a `sink`, these are the way from the parameter to it, in order. */
  readonly related?: readonly Related[];
  /** For what rests on a flow: where the argument arrives. */
  readonly sink?: Sink;
  /** A value of the parameter that shows the problem. */
  readonly witness?: Json;
  /** Several lines to show as they are: a contract to paste, a diff. */
  readonly snippet?: { readonly language: 'contracts' | 'diff'; readonly text: string };
  /** For a `change/` rule: the change in a few words, without its subject. */
  readonly brief?: string;
  /** What the rule read, where subject and place do not say. A baseline entry holds while no new one appears. */
  readonly evidence?: readonly Clue[];
  /**
   * The findings that this one takes the place of. A waiver for any of them covers it, and so does a baseline entry
   * that holds the `evidence` given there, or else this one's, however many findings that entry covers.
   */
  readonly standsFor?: readonly Pick<Violation, 'subject' | 'key' | 'evidence'>[];
  /** A waiver of that rule covers it too. */
  readonly waivedWith?: string;
  /** It only follows from an error that hides subjects, and is left out while that error fails the check. */
  readonly isConsequence?: boolean;
  /** Text that would be right in place of `at`. */
  readonly replacement?: string;
  /** Alternatives, of which at most one is automatic. */
  readonly fixes?: readonly Fix[];
}

/** A violation met while files were read, before any rule ran. */
export interface Problem extends Violation {
  readonly rule: string;
  /** It lies in an outside policy source, which may have lost a rule by it. */
  readonly locked?: boolean;
}

export interface Finding extends Problem {
  readonly severity: Severity;
  readonly traits: Traits;
  readonly fingerprint: string;
  /** Known only when there is a base. */
  readonly status?: 'new' | 'existing';
}

export interface SuppressedFinding extends Finding {
  readonly suppressedBy: 'waiver' | 'baseline' | 'approval';
  /** A waiver's reason, owner and last day, or the approver's login. */
  readonly justification?: string;
}

/** A problem with a file as a whole, or with a part of it that is no tool. */
export function fileProblem(rule: string, at: Span, message: string, help: string): Problem {
  return { rule, subject: { file: at.file.path }, key: message, at, message, help };
}
