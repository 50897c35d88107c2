import { positionAt, type Span } from './source.js';

/** The run cannot give a verdict: exit code 2. The message is for the user and names the cause. */
export class CannotCheck extends Error {
  constructor(
    message: string,
    readonly help?: string,
    readonly at?: Span,
  ) {
    super(message);
  }
}

/** A remote source did not answer, or refused to. Nothing is known of what it holds. */
export class Unreachable extends CannotCheck {}

export function configError(at: Span, message: string, help?: string): CannotCheck {
  const { line, column } = positionAt(at.file, at.start);
  return new CannotCheck(`${at.file.path}:${line}:${column}: ${message}`, help, at);
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
