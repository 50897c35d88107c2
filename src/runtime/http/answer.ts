import type { IncomingHttpHeaders } from 'node:http';
import type { Dispatcher } from 'undici';

export interface Head {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
}

/** Past this, the connection is not read until the reader has caught up. */
const MOST_UNREAD_BYTES = 64 * 1024;

/** The server's answer to one request, as it comes. Node's own client and its streams cost more than all the judging. */
export class Answer implements Dispatcher.DispatchHandlers {
  #head: Head | undefined;
  #parts: Buffer[] = [];
  #unreadBytes = 0;
  #isComplete = false;
  #error: Error | undefined;
  #wake: (() => void) | undefined;
  #resume: (() => void) | undefined;
  #abort: ((error: Error) => void) | undefined;

  async head(): Promise<Head> {
    while (!this.#head) await this.#change();
    return this.#head;
  }

  /** All that has come since the last time; undefined at the end. */
  async read(): Promise<Buffer | undefined> {
    while (this.#parts.length === 0 && !this.#isComplete) await this.#change();
    const [parts, wasFull] = [this.#parts, this.#unreadBytes > MOST_UNREAD_BYTES];
    [this.#parts, this.#unreadBytes] = [[], 0];
    if (wasFull && !this.#isComplete) this.#resume!();
    return parts.length > 1 ? Buffer.concat(parts) : parts[0];
  }

  /** Undefined, and hung up on, as soon as it is past the limit. */
  async body(mostBytes: number): Promise<Buffer | undefined> {
    const parts: Buffer[] = [];
    for (let part, room = mostBytes; (part = await this.read()); parts.push(part)) {
      if ((room -= part.length) >= 0) continue;
      this.hangUp();
      return undefined;
    }
    return parts.length === 1 ? parts[0] : Buffer.concat(parts);
  }

  hangUp(): void {
    if (this.#isComplete || this.#error) return;
    this.onError(new Error('the guard hung up'));
    this.#abort?.(this.#error!);
  }

  onConnect(abort: (error: Error) => void): void {
    this.#abort = abort;
    if (this.#error) abort(this.#error);
  }

  onHeaders(status: number, raw: Buffer[], resume: () => void): boolean {
    if (status < 200) return true;
    const headers: IncomingHttpHeaders = {};
    for (let at = 0; at < raw.length; at += 2) {
      const [name, value] = [raw[at]!.toString('latin1').toLowerCase(), raw[at + 1]!.toString('latin1')];
      if (name === 'set-cookie') (headers['set-cookie'] ??= []).push(value);
      else headers[name] = Object.hasOwn(headers, name) ? `${headers[name] as string}, ${value}` : value;
    }
    [this.#head, this.#resume] = [{ status, headers }, resume];
    this.#wake?.();
    return true;
  }

  onData(part: Buffer): boolean {
    this.#parts.push(part);
    this.#wake?.();
    return (this.#unreadBytes += part.length) <= MOST_UNREAD_BYTES;
  }

  onComplete(): void {
    this.#isComplete = true;
    this.#wake?.();
  }

  onError(error: Error): void {
    this.#error ??= error;
    this.#wake?.();
  }

  #change(): Promise<void> {
    return this.#error ? Promise.reject(this.#error) : new Promise((resolve) => (this.#wake = resolve));
  }
}
