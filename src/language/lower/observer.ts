import type { Span } from '../../model/source.js';
import type { Extent } from '../syntax.js';
import type { Site } from './site.js';
import type { Unit } from './symbols.js';

export type BuiltinKind = 'type' | 'constraint' | 'member' | 'fact' | 'effect' | 'level' | 'subjects';

/** The name of a declaration, or the kind of built-in that a name is. */
export type Target = Span | BuiltinKind;

/** Told how names resolve. The editor has no resolver of its own; it builds on this. */
export interface NameObserver {
  started?(units: readonly Unit[]): void;
  resolved?(at: Span, target: Target): void;
  /** `candidates` would have resolved in its place. */
  unknown?(site: Site, name: Extent, candidates: () => Iterable<string>): void;
}
