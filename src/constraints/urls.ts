/** Text that URL parsers disagree about is no URL here. */
export function parseUrl(text: string): URL | undefined {
  if (/[\\\s\p{Cc}]/u.test(text) || !URL.canParse(text)) return undefined;
  const url = new URL(text);
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return url;
  // WHATWG parsers mend `https:/host` and `https:///host`; others read no host there.
  return /^https?:\/\/[^/]/i.test(text) ? url : undefined;
}

function hasUserName(text: string): boolean {
  return /^[^/]*\/\/[^/?#]*@/.test(text);
}

/** A listed host as a parsed URL would spell it. */
export function normalHost(host: string): string | undefined {
  const bare = host.replace(/^\*\./, '');
  if (/[/?#@*]|:[^\]]*$/.test(bare)) return undefined;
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

/** Compares the origin, then whole path segments. A prefix that is only a scheme, as `https://`, compares that. */
export function urlStartsWith(text: string, url: URL, prefixText: string): boolean | undefined {
  const scheme = /^([a-z][a-z\d+.-]*:)\/\/$/i.exec(prefixText)?.[1];
  if (scheme !== undefined) return url.protocol === scheme.toLowerCase();
  const prefix = parseUrl(prefixText);
  if (!prefix) return undefined;
  if (url.protocol !== prefix.protocol || url.host !== prefix.host || hasUserName(text)) return false;
  return `${url.pathname}/`.startsWith(prefix.pathname.replace(/\/?$/, '/'));
}
