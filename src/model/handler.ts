// What following a handler found. Evidence is not proof of absence.
import { type Effect, EFFECTS } from './contract.js';
import type { Json, JsonPath } from './json.js';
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
  readonly medium: 'file' | 'process' | 'code' | 'http' | 'sql' | 'store' | 'message' | 'package';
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

/** An argument leaves the project's code. */
export interface Use extends Pick<Flow, 'param' | 'value' | 'conditions'> {
  /** It is only what a file is filled with. */
  readonly isContent?: boolean;
}

export interface Handler {
  readonly at: Span;
  /** Its function's body, without the signature, which in some languages gives the schema. */
  readonly body?: Span;
  readonly operations: readonly Operation[];
  readonly flows: readonly Flow[];
  /** For a parameter that goes nowhere, the handler's result is its use. */
  readonly uses: readonly Use[];
  /** It asks the person through the client, and does not act when they decline. */
  readonly asksFirst: boolean;
  /** Text that it returns, as far as the code fixes it. */
  readonly texts: readonly { readonly text: string; readonly at: Span }[];
  /** It ran out of budget, so there may be more. */
  readonly isCutShort: boolean;
  /**
   * The arguments that it reads, served or not; dotted for a field, and empty for all the rest. One that `isShared` is
   * read for every tool's name. Undefined where it was not followed to an answer.
   */
  readonly reads?: readonly { readonly param: string; readonly at: Span; readonly isShared: boolean }[];
  /** Where it reads a member of an argument, with nothing tested first and no `catch` around. */
  readonly dereferences?: readonly { readonly param: string; readonly at: Span }[];
  /** Each `structuredContent`, for a tool with an output schema. `json` lacks what lies in a gap. */
  readonly results?: readonly { readonly json: Json; readonly gaps: readonly JsonPath[]; readonly at: Span }[];
  /** The code that serves every tool fails for this name as it does for one that no tool has. */
  readonly isUnknownToDispatcher?: boolean;
  /** For one that writes, in a server whose handlers test a read-only setting. */
  readonly readOnlyMode?: { readonly setting: string; readonly stillWrites: boolean };
}

/** So many tools must share housekeeping, for it to be the server's and not their own. */
export const LEAST_SHARERS = 3;

/** It shows the effect only because an argument chooses its host. */
export function restsOnHost({ medium, target, effects, isGuess }: Operation, effect: Effect): boolean {
  const isNamedSo = isGuess && effects[0] === effect;
  return medium === 'http' && target === undefined && !isNamedSo && (effect === 'send' || effect === 'ingest');
}

/** It counts, and changes something. A search is no write, wherever it is sent. */
export function isWrite(operation: Operation): boolean {
  const { effects, coveredBy } = operation;
  const isMessage = effects.includes('send') && !restsOnHost(operation, 'send');
  return coveredBy === undefined && (effects.includes('write') || effects.includes('destructive') || isMessage);
}

/** Equal for the operations that one place in the code does for different tools. */
export function siteOf({ what, way }: Operation): string {
  return [what, ...way.slice(-1).map(({ at }) => `${at.file.path}:${at.start}`)].join();
}

export function routeOf({ way }: Pick<Operation, 'way'>): string {
  return way.map(({ at }) => `${at.file.path}:${at.start}`).join();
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
