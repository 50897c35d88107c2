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

/** The client refuses a whole page for one invalid tool, so the tools travel past its validation under another key. */
class KeepingClient extends Client {
  protected override _onresponse(response: JSONRPCResponse): void {
    if (!('result' in response) || !isList(response.result.tools)) return super._onresponse(response);
    super._onresponse({ ...response, result: { ...response.result, tools: [], served: response.result.tools } });
  }
}

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Every entry of every page of `tools/list`, valid or not. */
export async function listTools(server: LiveServer, seconds: number): Promise<Json[]> {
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

  const visit = async (mode: 'legacy' | 'auto'): Promise<Json[]> => {
    const client = new KeepingClient({ name: 'toolcharter', version: VERSION }, { versionNegotiation: { mode } });
    const transport = 'url' in server ? httpTransport(server, watch) : new ServerProcess(server.command, watch);
    try {
      return await Promise.race([
        givenUp,
        client.connect(transport, { timeout }).then(() => allPages(client, timeout)),
      ]);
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

async function allPages(client: Client, timeout: number): Promise<Json[]> {
  const pages: (readonly Json[])[] = [];
  const cursors = new Set<string>();
  let params = {};
  while (pages.length < LIMITS.snapshotPages) {
    const page = await client.request({ method: 'tools/list', params }, looseObject({}), { timeout });
    const { served: tools, nextCursor } = page;
    if (!isList(tools)) throw new CannotCheck("the server's answer to `tools/list` holds no list of `tools`");
    if (nestsDeeperThan({ tools }, LIMITS.jsonDepth)) {
      throw new CannotCheck(`a tool nests deeper than the limit of ${LIMITS.jsonDepth} levels`);
    }
    pages.push(tools);
    if (nextCursor === undefined || nextCursor === null) return pages.flat(1);
    if (typeof nextCursor !== 'string') throw new CannotCheck("the server's `nextCursor` is not a string");
    if (cursors.has(nextCursor)) throw new CannotCheck("the server's pages never end: it gave the same cursor twice");
    cursors.add(nextCursor);
    params = { cursor: nextCursor };
  }
  throw new CannotCheck(`the server has more than the limit of ${withCommas(LIMITS.snapshotPages)} pages of tools`);
}

function explain(error: unknown, server: LiveServer): CannotCheck {
  if (error instanceof CannotCheck) return error;
  const cause = error instanceof TypeError && error.cause ? `: ${reasonOf(error.cause)}` : '';
  const reason = reasonOf(error) + cause;
  const shown = code('url' in server ? withoutSecrets(reason, server) : reason, 2000);
  if (!(error instanceof SdkHttpError)) return new CannotCheck(`cannot list the server's tools: ${shown}`);
  const help = [401, 403].includes(error.status) ? 'give it credentials with `--header`' : undefined;
  return new CannotCheck(`the server answered with HTTP ${error.status}: ${shown}`, help);
}
