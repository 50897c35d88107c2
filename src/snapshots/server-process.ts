import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { type JSONRPCMessage, ReadBuffer, serializeMessage, type Transport } from '@modelcontextprotocol/client';
import { spawn } from 'cross-spawn';
import { SNAPSHOT_VARIABLE } from '../model/environment.js';
import { LIMITS } from '../model/limits.js';
import { code } from '../model/wording.js';
import { HAS_GROUPS, signalGroup } from '../runtime/relay/process-group.js';
import type { Watch } from './watch.js';

const GRACE_MS = 1000;

/** A stdio server in a process group of its own. The SDK's transport stops `npx` or `sh`, but not what they started. */
export class ServerProcess implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  #child: ChildProcessWithoutNullStreams | undefined;
  #closed: Promise<unknown> | undefined;
  #stopping: Promise<void> | undefined;

  constructor(
    private readonly command: readonly string[],
    private readonly watch: Watch,
  ) {}

  async start(): Promise<void> {
    const [program = '', ...args] = this.command;
    const env = { ...process.env, [SNAPSHOT_VARIABLE]: '1' };
    const child = (this.#child = spawn(program, args, { env, detached: HAS_GROUPS }));
    this.#closed = new Promise((resolve) => child.once('close', resolve));
    const buffer = new ReadBuffer({ maxBufferSize: LIMITS.snapshotBytes });
    child.stdout.on('data', (chunk: Buffer) => {
      if (!this.watch.receive(chunk.length)) return;
      buffer.append(chunk);
      this.#deliver(buffer);
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.watch.keepErrorOutput(text));
    // A broken pipe means that the server has gone, which `exit` reports.
    child.stdin.on('error', () => {});
    child.on('error', (error) => this.watch.fail(`cannot start ${code(program)}: ${error.message}`));
    child.on('exit', (status, signal) => {
      if (this.#stopping) return;
      const ending = signal ? `was ended by ${signal}` : `exited with code ${status}`;
      // Its last answer may still be in the pipe.
      void this.#drained().then(() => this.watch.fail(`the server ${ending} before it had listed its tools`));
    });
    await once(child, 'spawn');
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin.write(serializeMessage(message));
  }

  close(): Promise<void> {
    return (this.#stopping ??= this.#stop());
  }

  #deliver(buffer: ReadBuffer): void {
    for (;;) {
      let message: JSONRPCMessage | null;
      try {
        message = buffer.readMessage();
      } catch {
        // A line of JSON that is no message, such as a log entry.
        continue;
      }
      if (!message) return;
      this.onmessage?.(message);
    }
  }

  #drained(): Promise<unknown> {
    return Promise.race([this.#closed, delay(GRACE_MS, undefined, { ref: false })]);
  }

  async #stop(): Promise<void> {
    const child = this.#child;
    if (child?.pid !== undefined) {
      child.stdin.end();
      signalGroup(child.pid, 'SIGTERM');
      await this.#drained();
      signalGroup(child.pid, 'SIGKILL');
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    }
    this.onclose?.();
  }
}
