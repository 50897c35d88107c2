import { CannotCheck } from '../model/cannot-check.js';
import { LIMITS } from '../model/limits.js';
import { withCommas } from '../model/wording.js';

const KEPT_CHARACTERS = 8000;

/** Watches one visit to a server: how much it sends, what it says on standard error, and the first reason to give up. */
export class Watch {
  readonly #controller = new AbortController();
  readonly signal: AbortSignal = this.#controller.signal;
  #bytes = 0;
  #errorOutput = '';

  /** The end of it. */
  get errorOutput(): string {
    return this.#errorOutput.trimEnd();
  }

  fail(message: string, help?: string): void {
    this.#controller.abort(new CannotCheck(message, help));
  }

  /** False once the server has sent too much. */
  receive(bytes: number): boolean {
    this.#bytes += bytes;
    if (this.#bytes <= LIMITS.snapshotBytes) return true;
    this.fail(`the server sent more than the limit of ${withCommas(LIMITS.snapshotBytes / 1024)} KiB`);
    return false;
  }

  keepErrorOutput(text: string): void {
    this.#errorOutput = (this.#errorOutput + text).slice(-KEPT_CHARACTERS);
  }
}
