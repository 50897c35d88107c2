import { memoised } from './collections.js';
import type { JsonContract } from './json-contract.js';
import type { Project, Tool } from './project.js';
import { type SourceFile, type Span, startOf } from './source.js';

/** One thing at the base and at head. At least one side is there. */
export interface Pair<T> {
  readonly base?: T;
  readonly head?: T;
}

/** The sides differ in server for a moved tool, and in name for a renamed one. */
export interface ToolPair extends Pair<Tool> {
  /** It is new, gone or renamed, or its contract or its schemas differ in the model. */
  readonly isChanged: boolean;
  /** Its definition is the same on both sides, down to its wording. */
  readonly hasSameDefinition: boolean;
  /** The tool is as it was, and only now has a contract or comes under the check. That is no change. */
  readonly isNewlySeen: boolean;
  /** The base's contract or definition could not be read, so the base's findings on it are not known. */
  readonly isBaseUnknown: boolean;
}

/** A file that the base checked, which head still has but does not check. */
export interface DroppedFile {
  readonly path: string;
  readonly server?: string;
  /** What remains: the same file, its copy in a place that is passed over, or the manifest of its server. */
  readonly remains: string;
}

export interface Comparison {
  readonly base: Project;
  readonly head: Project;
  readonly tools: readonly ToolPair[];
  readonly jsonContracts: readonly Pair<JsonContract>[];
  readonly dropped: readonly DroppedFile[];
  /** Head's version of a file, if it has one. */
  headFile(path: string): SourceFile | undefined;
}

export function isWhole<T, P extends Pair<T>>(pair: P & Pair<T>): pair is P & Required<Pair<T>> {
  return pair.base !== undefined && pair.head !== undefined;
}

const asOutside = memoised((file: SourceFile): SourceFile => ({ ...file, outside: true }));

/** A place in one of the base's files. Its line means nothing at head, so nothing may link to it. */
export function atBase(span: Span): Span {
  return { ...span, file: asOutside(span.file) };
}

/** Where to report something that is gone: the file that held it, if head still has that. */
export function whereItWas(span: Span, { headFile }: Pick<Comparison, 'headFile'>): Span {
  const file = span.file.outside ? undefined : headFile(span.file.path);
  return file ? startOf(file) : atBase(span);
}
