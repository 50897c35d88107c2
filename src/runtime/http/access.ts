// Keeps web pages out: those of another site, and those whose name was made to point at this machine.
import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';

export interface Access {
  readonly allowedHosts: readonly string[];
  readonly allowedOrigins: readonly string[];
}

/** `hostname` is as a URL has it. */
export function isLoopback(hostname: string): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || /^127(\.\d+){3}$/.test(hostname);
}

export function whyShutOut({ host = '', origin }: IncomingHttpHeaders, access: Access): string | undefined {
  const [, name, address] = /^(?:([\w.-]+)|\[([\da-f:.]+)\])(?::\d{1,5})?$/.exec(host.toLowerCase()) ?? [];
  // Only a name can be made to point elsewhere.
  const isKnown = name === 'localhost' || access.allowedHosts.includes(name!) || isIP(name ?? address ?? '') !== 0;
  if (!isKnown) return 'the `Host` is not one that `--allow-host` names';
  if (origin === undefined || access.allowedOrigins.includes(origin)) return undefined;
  return isLoopback(URL.parse(origin)?.hostname ?? '')
    ? undefined
    : 'the `Origin` is not one that `--allow-origin` names';
}
