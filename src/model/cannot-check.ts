/** The run cannot give a verdict: exit code 2. The message is for the user and names the cause. */
export class CannotCheck extends Error {
  constructor(
    message: string,
    readonly help?: string,
  ) {
    super(message);
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
