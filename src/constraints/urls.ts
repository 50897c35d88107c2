const WEB_AUTHORITY = /^https?:\/\/(?:[^/?#]*@)?(?:[\w.\P{ASCII}-]+|\[[\da-f:.]+\])(?::\d*)?(?:[/?#]|$)/iu;

/** Text that URL parsers disagree about is no URL here. */
export function parseUrl(text: string): URL | undefined {
  const url = /[\\\s\p{Cc}]/u.test(text) ? null : URL.parse(text);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return url ?? undefined;
  // WHATWG parsers mend `https:/host` and read on past a `;` or `%` in the host. Others stop there.
  return WEB_AUTHORITY.test(text) ? url : undefined;
}

function hasUserName(text: string): boolean {
  return /^[^/]*\/\/[^/?#]*@/.test(text);
}

/** A listed host as a parsed URL would spell it. */
export function normalHost(host: string): string | undefined {
  const bare = host.replace(/^\*\./, '');
  if (/^\.|[/?#@*]|:[^\]]*$/.test(bare)) return undefined;
  const parsed = parseUrl(`http://${bare}`)?.hostname;
  return parsed && host.slice(0, host.length - bare.length) + parsed;
}

function isListed(host: string, entry: string): boolean {
  const listed = entry === host && !host.includes('*') ? entry : normalHost(entry);
  if (listed === undefined) return false;
  return listed.startsWith('*.') ? host.length >= listed.length && host.endsWith(listed.slice(1)) : host === listed;
}

export function whyNotOnHosts(text: string, hosts: readonly string[]): string | undefined {
  const url = parseUrl(text);
  if (!url) return 'the text is not a plain URL';
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return 'the URL is not http or https';
  if (hasUserName(text)) return 'the URL has a user name';
  const { hostname } = url;
  return hosts.some((entry) => isListed(hostname, entry)) ? undefined : "the URL's host is not listed";
}

const DEFAULT_PORTS: Readonly<Record<string, number>> = {
  'http:': 80,
  'https:': 443,
  'ws:': 80,
  'wss:': 443,
  'ftp:': 21,
};

export function portOf(url: URL): number | null {
  return url.port === '' ? (DEFAULT_PORTS[url.protocol] ?? null) : Number(url.port);
}

/** The `https:` of a prefix that is only a scheme, as `https://`. */
export function schemeOfPrefix(prefix: string): string | undefined {
  return /^([a-z][a-z\d+.-]*:)\/\/$/i.exec(prefix)?.[1]!.toLowerCase();
}

/** Compares the origin, then whole path segments. Undefined where neither answer is safe, since `not` may follow. */
export function urlStartsWith(text: string, url: URL, prefixText: string): boolean | undefined {
  const scheme = schemeOfPrefix(prefixText);
  if (scheme !== undefined) return url.protocol === scheme;
  const prefix = parseUrl(prefixText);
  if (!prefix) return undefined;
  if (url.protocol !== prefix.protocol || url.host.toLowerCase() !== prefix.host.toLowerCase()) return false;
  if (!`${url.pathname}/`.startsWith(prefix.pathname.replace(/\/?$/, '/'))) return false;
  return hasUserName(text) ? undefined : true;
}
