import { once } from 'node:events';
import type { JSONWebKeySet } from 'jose';
import { CannotCheck } from '../model/cannot-check.js';
import { isList, isObject, own } from '../model/json.js';
import { code } from '../model/wording.js';
import { isLoopback } from '../runtime/http/access.js';
import { HttpGuard } from '../runtime/http/proxy.js';
import { type TokenVerifier, tokenVerifier } from '../runtime/http/tokens.js';
import { JsonText } from '../runtime/json-text.js';
import { STOP_SIGNALS } from '../runtime/relay/process-group.js';
import type { RelayOptions } from '../runtime/relay/relay.js';
import { readNamedFile } from './named-file.js';

export interface HttpFlags {
  readonly url?: string;
  readonly listen?: string;
  readonly allowHost?: readonly string[];
  readonly allowOrigin?: readonly string[];
  readonly jwks?: string;
  readonly issuer?: string;
  readonly audience?: string;
}

/** Serves until a signal comes. `announce` takes what is guarded, and where. */
export async function guardHttp(
  flags: HttpFlags,
  options: RelayOptions,
  announce: (what: string) => void,
): Promise<void> {
  const url = webAddress('--url', flags.url!);
  const { host, port } = addressOf(flags.listen!);
  const tokens = verifierOf(flags);
  const proxy = new HttpGuard({
    ...options,
    url,
    tokens,
    allowedHosts: [host, ...(flags.allowHost ?? []).map(hostNameOf)],
    allowedOrigins: (flags.allowOrigin ?? []).map((origin) => webAddress('--allow-origin', origin).origin),
  });
  const address = await proxy.listen(host, port);
  // The rest of the URL may hold a key.
  announce(
    `${code(url.origin + url.pathname)} at ${address}, ${tokens ? 'verifying tokens' : 'leaving tokens to the server'}`,
  );
  const stopped = new AbortController();
  await Promise.race(STOP_SIGNALS.map((signal) => once(process, signal, stopped)));
  stopped.abort();
  await proxy.close();
}

function webAddress(flag: string, text: string): URL {
  const url = URL.parse(text);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new CannotCheck(`${code(flag)} takes an address that starts with \`http://\` or \`https://\``);
}

function addressOf(listen: string): { host: string; port: number } {
  const [, name, address, port] = /^(?:([\w.-]+):|\[([\da-f:.]+)\]:|:)?(\d{1,5})$/.exec(listen.toLowerCase()) ?? [];
  if (!(Number(port) <= 65_535)) {
    throw new CannotCheck(
      `${code(listen)} is no address to listen on`,
      'give `PORT`, or `HOST:PORT` as in `0.0.0.0:8080`',
    );
  }
  return { host: name ?? address ?? '127.0.0.1', port: Number(port) };
}

function hostNameOf(text: string): string {
  const [, name] = /^([\w.-]+)(:\d+)?$/.exec(text.toLowerCase()) ?? [];
  if (name !== undefined) return name;
  throw new CannotCheck(`${code(text)} is no host name`, 'give `--allow-host` a name such as `mcp.example.com`');
}

function verifierOf({ jwks, issuer, audience }: HttpFlags): TokenVerifier | undefined {
  if ((jwks ?? issuer ?? audience) === undefined) return undefined;
  if (!jwks || !issuer || !audience)
    throw new CannotCheck('`--jwks`, `--issuer` and `--audience` must be given together');
  return tokenVerifier(/^https?:/i.test(jwks) ? keysAt(webAddress('--jwks', jwks)) : keysIn(jwks), issuer, audience);
}

function keysAt(url: URL): URL {
  if (url.protocol === 'https:' || isLoopback(url.hostname)) return url;
  throw new CannotCheck(
    'keys that come over plain HTTP could be swapped on the way',
    'give `--jwks` an `https://` address or a file',
  );
}

function keysIn(path: string): JSONWebKeySet {
  const keySet = JsonText.parse(readNamedFile(path))?.value;
  const keys = own(keySet, 'keys');
  if (isList(keys) && keys.length > 0 && keys.every(isObject)) return keySet as unknown as JSONWebKeySet;
  throw new CannotCheck(
    `${code(path)} is no JSON Web Key Set`,
    'it must hold `{ "keys": [...] }`, with at least one key',
  );
}
