import { once } from 'node:events';
import { Client, type JSONRPCResponse, ProtocolError, SdkHttpError } from '@modelcontextprotocol/client';
import { looseObject } from 'zod';
import { CannotCheck, reasonOf } from '../model/cannot-check.js';
import { VERSION } from '../model/generated/version.js';
import { isList, type Json } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { code, plural, withCommas } from '../model/wording.js';
import { nestsDeeperThan } from '../workspace/json-document.js';
import { type HttpServer, httpTransport, withoutSecrets } from './http.js';
import { LIST_KEYS, type Listing, type ListKey, LISTS } from './offerings.js';
import { ServerProcess } from './server-process.js';
import { Watch } from './watch.js';

export type LiveServer = HttpServer | { readonly command: readonly string[] };

export class ServerFailed extends CannotCheck {
  constructor(
    cause: CannotCheck,
    /** The end of the server's standard error. */
    readonly errorOutput: string,
  ) {
    super(cause.message, cause.help);
  }
}

/** The client refuses a whole page for one invalid entry, so the entries travel past its validation under another key. */
class KeepingClient extends Client {
  protected override _onresponse(response: JSONRPCResponse): void {
    const result = 'result' in response ? response.result : {};
    const key = LIST_KEYS.find((candidate) => isList(result[candidate]));
    super._onresponse(key ? { ...response, result: { ...result, [key]: [], served: result[key] } } : response);
  }
}

const METHOD_NOT_FOUND = -32601;
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export interface ListOptions {
  readonly seconds: number;
  /** The lists to take beside the tools. */
  readonly keys: readonly ListKey[];
  /** Told of one that the server fails to give, which is then left out. */
  onFailure(key: ListKey, reason: string): void;
}

/** Every entry of every page, valid or not. */
export async function listServed(server: LiveServer, options: ListOptions): Promise<Listing> {
  const { seconds } = options;
  const watch = new Watch();
  const timeout = seconds * 1000;
  const timer = setTimeout(() => {
    watch.fail(
      `the server did not list its tools within ${plural(seconds, 'second')}`,
      'if it is slow to start, raise `--timeout`',
    );
  }, timeout);
  // The server's process group does not get the terminal's signals.
  const interrupt = (signal: string): void => watch.fail(`interrupted by ${signal}`);
  for (const signal of INTERRUPTS) process.on(signal, interrupt);
  const givenUp = once(watch.signal, 'abort').then((): never => {
    throw watch.signal.reason;
  });

  const listAll = async (client: Client): Promise<Listing> => {
    const tools = await allPages(client, 'tools', timeout);
    // Listing resources often needs the backend, which a dummy key does not open. That must not cost the tools.
    timer.refresh();
    const signal = AbortSignal.timeout(Math.ceil(timeout / 2));
    const others = await Promise.all(
      options.keys.map(async (key) => {
        try {
          return [[key, await offered(client, key, timeout, signal)]];
        } catch (error) {
          if (!watch.signal.aborted) options.onFailure(key, explain(error, server, key).message);
          return [];
        }
      }),
    );
    watch.signal.throwIfAborted();
    return { tools, instructions: client.getInstructions(), ...Object.fromEntries(others.flat()) };
  };
  const visit = async (mode: 'legacy' | 'auto'): Promise<Listing> => {
    const client = new KeepingClient({ name: 'toolcharter', version: VERSION }, { versionNegotiation: { mode } });
    const transport = 'url' in server ? httpTransport(server, watch) : new ServerProcess(server.command, watch);
    try {
      return await Promise.race([givenUp, client.connect(transport, { timeout }).then(() => listAll(client))]);
    } finally {
      await transport.close();
    }
  };
  try {
    // A probe for 2026 goes second, since some older servers never answer it and others die of it.
    return await visit('legacy').catch((error: unknown) => {
      if (error instanceof ProtocolError || (error instanceof SdkHttpError && error.status < 500)) return visit('auto');
      throw error;
    });
  } catch (error) {
    throw new ServerFailed(explain(watch.signal.reason ?? error, server), watch.errorOutput);
  } finally {
    clearTimeout(timer);
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
  }
}

/** A server without that capability, or without the method, has none. */
async function offered(client: Client, key: ListKey, timeout: number, signal: AbortSignal): Promise<Json[]> {
  if (!client.getServerCapabilities()?.[key === 'prompts' ? key : 'resources']) return [];
  return allPages(client, key, timeout, signal).catch((error: unknown) => {
    if (error instanceof ProtocolError && error.code === METHOD_NOT_FOUND) return [];
    throw error;
  });
}

async function allPages(client: Client, key: ListKey, timeout: number, signal?: AbortSignal): Promise<Json[]> {
  const { method, noun } = LISTS[key];
  const pages: (readonly Json[])[] = [];
  const cursors = new Set<string>();
  let params = {};
  while (pages.length < LIMITS.snapshotPages) {
    const page = await client.request({ method, params }, looseObject({}), { timeout, signal });
    const { served: entries, nextCursor } = page;
    if (!isList(entries)) throw new CannotCheck(`the server's answer to ${code(method)} holds no list of ${code(key)}`);
    if (nestsDeeperThan({ entries }, LIMITS.jsonDepth)) {
      throw new CannotCheck(`a ${noun} nests deeper than the limit of ${LIMITS.jsonDepth} levels`);
    }
    pages.push(entries);
    if (nextCursor === undefined || nextCursor === null) return pages.flat(1);
    if (typeof nextCursor !== 'string') throw new CannotCheck("the server's `nextCursor` is not a string");
    if (cursors.has(nextCursor)) throw new CannotCheck("the server's pages never end: it gave the same cursor twice");
    cursors.add(nextCursor);
    params = { cursor: nextCursor };
  }
  throw new CannotCheck(`the server has more than the limit of ${withCommas(LIMITS.snapshotPages)} pages of ${noun}s`);
}

function explain(error: unknown, server: LiveServer, key: ListKey = 'tools'): CannotCheck {
  if (error instanceof CannotCheck) return error;
  const cause = error instanceof TypeError && error.cause ? `: ${reasonOf(error.cause)}` : '';
  const reason = reasonOf(error) + cause;
  const shown = code('url' in server ? withoutSecrets(reason, server) : reason, 2000);
  if (!(error instanceof SdkHttpError))
    return new CannotCheck(`cannot list the server's ${LISTS[key].noun}s: ${shown}`);
  const help = [401, 403].includes(error.status) ? 'give it credentials with `--header`' : undefined;
  return new CannotCheck(`the server answered with HTTP ${error.status}: ${shown}`, help);
}
