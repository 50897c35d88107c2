import type { Subject } from './finding.js';
import type { Locate } from './json.js';
import type { Type } from './type.js';

export const BASELINE_FILE = 'toolcharter-baseline.json';

/** A finding's `Evidence`, as a baseline keeps it. */
export interface Digests {
  /** One for each clue. A finding that has lost some, or made them more particular, is still the same finding. */
  readonly digests: readonly string[];
  /** The parameter's type, where the rule asks what it admits. A narrower one is still the same finding. */
  readonly admits?: Type;
}

export interface BaselineEntry extends Subject, Digests {
  readonly rule: string;
  readonly key?: string;
}

export interface Baseline {
  readonly entries: readonly BaselineEntry[];
  readonly locate: Locate;
  /** Why the file cannot be used. That stops a check, and nothing else. */
  readonly fault?: string;
}
