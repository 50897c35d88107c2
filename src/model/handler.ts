// What following a handler found. Evidence is not proof of absence.
import { type Effect, EFFECTS } from './contract.js';
import type { Span } from './source.js';
import type { Term } from './term.js';

export type Sink = 'shell' | 'argument' | 'file' | 'url' | 'sql' | 'eval';

/** A call on the way from a handler to an operation. */
export interface Step {
  /** The callee as written. */
  readonly name: string;
  readonly at: Span;
}

/** Something that a handler does to the world. */
export interface Operation {
  readonly medium: 'file' | 'process' | 'code' | 'http' | 'sql' | 'store' | 'message' | 'package' | 'stdout';
  /** Follows the last call's name: "removes a file", "sends an HTTP DELETE". */
  readonly what: string;
  /** What it shows. None where it could be anything, as a program or a POST could. */
  readonly effects: readonly Effect[];
  /** The program or the host, where the code fixes it. */
  readonly target?: string;
  /** The parameters that choose what it acts on. */
  readonly params: readonly string[];
  /** It rests on a name alone, and not on a modelled library. */
  readonly isGuess: boolean;
  /** A write whose target no argument decides, nor its content unless it only appends: a saved token, a log. */
  readonly isHousekeeping: boolean;
  /** The `functions` entry that stands in for it. Then it counts for nothing, but a new one weakens the gate. */
  readonly coveredBy?: string;
  /** From the call in the handler to the one that acts. */
  readonly way: readonly Step[];
}

/** An argument that reaches a sink. Whether a harmful value gets there is for the rules to judge. */
export interface Flow {
  /** Dotted for a nested field. */
  readonly param: string;
  readonly sink: Sink;
  /** The argument is all of the command, code, URL or query, or a whole path, perhaps under a folder. Else it is pasted in. */
  readonly isWhole: boolean;
  /** What the sink is given. */
  readonly value: Term;
  /** What the handler has tested of its arguments by then. Each one holds. */
  readonly conditions: readonly Term[];
  /** Of the SQL driver. */
  readonly dialect?: 'postgres' | 'mysql' | 'sqlite' | 'sqlserver';
  /** Only a name says that this is a sink. */
  readonly isGuess: boolean;
  readonly way: readonly Step[];
}

export interface Handler {
  readonly at: Span;
  /** Its function's body, without the signature, which in some languages gives the schema. */
  readonly body?: Span;
  readonly operations: readonly Operation[];
  readonly flows: readonly Flow[];
  /** Text that it returns, as far as the code fixes it. */
  readonly texts: readonly { readonly text: string; readonly at: Span }[];
  /** It ran out of budget, so there may be more. */
  readonly isCutShort: boolean;
}

/** Those that no `functions` entry stands in for. */
export function countedOperations({ operations }: Handler): readonly Operation[] {
  return operations.filter(({ coveredBy }) => coveredBy === undefined);
}

/**
 * The effects that a handler shows, housekeeping aside, with at most one of `read`, `write` and `destructive`.
 * `read` needs a handler that was followed to its end, and did nothing that could be a write.
 */
export function evidenceOf(handler: Handler): readonly Effect[] {
  const operations = countedOperations(handler).filter(({ isHousekeeping }) => !isHousekeeping);
  const shown = new Set(operations.flatMap(({ effects }) => effects));
  const onlyReads = !handler.isCutShort && operations.every(({ effects }) => effects.includes('read'));
  const writes = shown.has('write') || shown.has('send');
  const main = shown.has('destructive') ? 'destructive' : writes ? 'write' : onlyReads ? 'read' : undefined;
  return EFFECTS.filter(
    (effect) => effect === main || (['send', 'ingest', 'exec'].includes(effect) && shown.has(effect)),
  );
}
