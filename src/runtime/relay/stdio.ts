import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { CannotCheck } from '../../model/cannot-check.js';
import { LIMITS } from '../../model/limits.js';
import { withCommas } from '../../model/wording.js';
import type { Guard } from '../guard.js';
import { asOneLine, linesOf, TOO_LONG } from './lines.js';
import { Relay } from './relay.js';
import { GRACE_MILLISECONDS, ServerGroup } from './server-group.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A child of the server may hold the pipe open after the server has ended. */
const LAST_OUTPUT_MILLISECONDS = 1000;
/** How long the requests that came before the end of input may still take. */
const LAST_REPLIES_MILLISECONDS = 60_000;
const OVER_LIMIT = `is longer than the limit of ${withCommas(LIMITS.messageBytes / 1024)} KiB`;

/** Runs a stdio server behind a guard, on this process's own standard streams, and gives the server's exit code. */
export async function relayStdio(
  guard: Guard,
  command: readonly [string, ...string[]],
  note: (text: string) => void,
): Promise<number> {
  const group = await ServerGroup.start(command);
  const { leader: server, stop } = group;
  for (const signal of SIGNALS) process.on(signal, stop);
  const ended = new AbortController();

  const relay = new Relay(guard, {
    toClient: (json) => process.stdout.write(asOneLine(json)),
    toServer: (json) => server.stdin.write(asOneLine(json)),
    note,
  });
  const pump = async (
    source: Readable,
    target: Writable,
    take: (line: string | typeof TOO_LONG) => unknown,
  ): Promise<void> => {
    for await (const line of linesOf(source, LIMITS.messageBytes)) {
      await take(line);
      if (target.writableNeedDrain) await once(target, 'drain', { signal: ended.signal }).catch(() => {});
    }
  };
  let failure: unknown;
  const fail = (error: unknown): void => {
    if (ended.signal.aborted) return;
    failure = error;
    server.stdin.destroy();
    stop('SIGTERM');
  };
  const shutDown = async (): Promise<void> => {
    server.stdin.end();
    const deadline = Date.now() + LAST_REPLIES_MILLISECONDS;
    do await setTimeout(GRACE_MILLISECONDS, undefined, { signal: ended.signal });
    while (relay.awaitsReplies() && Date.now() < deadline);
    stop('SIGTERM');
  };
  pump(process.stdin, server.stdin, (line) =>
    line === TOO_LONG ? relay.refuseLine(`the line ${OVER_LIMIT}`) : relay.fromClient(line),
  )
    .then(shutDown)
    .catch(fail);
  let relayed = 0;
  const output = pump(server.stdout, process.stdout, (line) => {
    // Nothing tells which request it answers, and the client would wait for ever.
    if (line === TOO_LONG) throw new CannotCheck(`a message from the server ${OVER_LIMIT}`);
    relay.fromServer(line);
    relayed++;
    // Lets a result be judged and sent before the message that follows it.
    return setImmediate();
  }).catch(fail);

  const exitCode = await group.exitCode;
  ended.abort();
  // A slow client still gets all that the server wrote.
  for (let before = -1; before < relayed;) {
    before = relayed;
    await Promise.race([output, setTimeout(LAST_OUTPUT_MILLISECONDS, undefined, { ref: false })]);
  }
  process.stdin.destroy();
  group.killRest();
  for (const name of SIGNALS) process.off(name, stop);
  if (failure) throw failure;
  return exitCode;
}
