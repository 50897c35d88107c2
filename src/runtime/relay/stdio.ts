import { type Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { CannotCheck } from '../../model/cannot-check.js';
import { isList } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import type { Awaitable } from '../host.js';
import { JsonText } from '../json-text.js';
import { type Ends, overLimit } from './ends.js';
import { isRequest } from './framing.js';
import { drained, type Line, LineSplitter, lineWriter, TOO_LONG } from './lines.js';
import { STOP_SIGNALS } from './process-group.js';
import { Relay, type RelayOptions } from './relay.js';
import { GRACE_MILLISECONDS, ServerGroup } from './server-group.js';

/** A child of the server may hold the pipe open after the server has ended. */
const LAST_OUTPUT_MILLISECONDS = 1000;
/** How long the requests that came before the end of input may still take. */
const LAST_REPLIES_MILLISECONDS = 60_000;
const FIRST_WORD_MILLISECONDS = 5000;
const SILENT =
  'warning: the server has not spoken MCP on its standard output; if it serves HTTP, that is not guarded: use `--url` and `--listen`';

/** Runs a stdio server behind a guard, on this process's own standard streams, and gives the server's exit code. */
export async function relayStdio(command: readonly [string, ...string[]], options: RelayOptions): Promise<number> {
  const group = await ServerGroup.start(command);
  const { leader: server, stop } = group;
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const ended = new AbortController();
  const relay = new Relay(options);
  const [toClient, toServer] = [lineWriter(process.stdout), lineWriter(server.stdin)];
  const ends: Ends = {
    toClient,
    toServer,
    ask: toClient,
    withdraw: toServer,
    conclude: (json) => json && toClient(json),
  };

  let hasWarned = false;
  const warnIfSilent = (): void => {
    if (!relay.replies.hasSpoken && !hasWarned) options.note(SILENT);
    hasWarned = true;
  };
  setTimeout(warnIfSilent, FIRST_WORD_MILLISECONDS).unref();

  let failure: unknown;
  const fail = (error: unknown): void => {
    if (ended.signal.aborted) return;
    failure = error;
    server.stdin.destroy();
    stop('SIGTERM');
  };
  const shutDown = async (): Promise<void> => {
    // The last lines are still on their way to the pipe.
    await delay(0);
    server.stdin.end();
    const deadline = Date.now() + LAST_REPLIES_MILLISECONDS;
    do await delay(GRACE_MILLISECONDS, undefined, { signal: ended.signal });
    while (relay.open.awaitsReplies() && Date.now() < deadline);
    stop('SIGTERM');
  };
  const fromClient = (line: Line): Awaitable<void> => {
    if (line === TOO_LONG) return relay.refuseText(`the line ${overLimit(LIMITS.messageBytes)}`, ends);
    const json = JsonText.parse(line);
    // An answer or a cancellation may be what makes room.
    const room = json && (isRequest(json.value) || isList(json.value)) ? relay.open.room() : undefined;
    return room ? room.then(() => relay.fromClient(json, ends)) : relay.fromClient(json, ends);
  };
  pump(process.stdin, [server.stdin, process.stdout], fromClient).then(shutDown).catch(fail);
  let relayed = 0;
  const output = pump(server.stdout, [process.stdout], (line) => {
    // Nothing tells which request it answers.
    if (line === TOO_LONG) throw new CannotCheck(`a message from the server ${overLimit(LIMITS.messageBytes)}`);
    relayed++;
    return relay.replies.take(line, ends);
  }).catch(fail);

  try {
    const exitCode = await group.exitCode;
    ended.abort();
    // A slow client still gets all that the server wrote.
    for (let before = -1; before < relayed;) {
      before = relayed;
      await Promise.race([output, delay(LAST_OUTPUT_MILLISECONDS, undefined, { ref: false })]);
      await drained(process.stdout);
    }
    if (failure) throw failure;
    // A server that failed has said why.
    if (exitCode === 0 || exitCode > 128) warnIfSilent();
    return exitCode;
  } finally {
    ended.abort();
    process.stdin.destroy();
    relay.failAll(ends, 'the server ended before it answered');
    group.killRest();
    for (const name of STOP_SIGNALS) process.off(name, stop);
  }
}

/** Hands over each line in turn, and reads no further while a target is full. */
function pump(source: Readable, targets: readonly Writable[], take: (line: Line) => Awaitable<void>): Promise<void> {
  const splitter = new LineSplitter(LIMITS.messageBytes);
  const takeAll = async (lines: readonly Line[]): Promise<void> => {
    for (const line of lines) {
      if (source.destroyed && !source.readableEnded) return;
      const taken = take(line);
      if (taken) await taken;
    }
    for (const target of targets) if (target.writableNeedDrain) await drained(target);
  };
  const sink = new Writable({
    write: (chunk: Buffer, _, done) => void takeAll(splitter.push(chunk)).then(() => done(), done),
    final: (done) => void takeAll(splitter.end()).then(() => done(), done),
  });
  return pipeline(source, sink);
}
