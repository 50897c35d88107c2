import { normalHost, parseUrl, whyNotOnHosts } from '../../../constraints/urls.js';
import { printString } from '../../../model/print.js';
import { codeList } from '../../../model/wording.js';
import { type Breach, filledIn, firstAdmitted, type Guard } from './guard.js';

const URL_NAMES = /\b(u|urls?|uris?|href|links?|webhook|endpoint|origin|site)\b/;
const HOST_NAMES = /\b(hosts?|hostname|domain)\b/;
const OTHER_NAMES = /\b(e?mail|address|recipient|sender|to|cc|bcc|package|image|module|file|filename)\b/;
/** Endings that no common kind of file shares. */
const PLAIN_DOMAIN = /\.(com|org|net|io|dev|gov|edu|example|internal|test)$/;
const CLUE = /^\*?(\w*:\/\/)?((?:\*?\.|\*)?(?:[\w*-]+\.)*[\w-]+)\.?(:\d+)?(\/.*)?\*?$/;
const OTHER = 'other.example';

interface Site {
  /** As `hosts` lists it. */
  readonly host: string;
  /** What follows the host in the clue. */
  readonly rest: string;
}

function siteIn(clue: string, namesAUrl: boolean, mayBeBare: boolean): Site | undefined {
  const [, scheme, written, port = '', path = ''] = CLUE.exec(clue) ?? [];
  if (written === undefined || (scheme && !/^(https?)?:/i.test(scheme))) return undefined;
  const isDomain = written === 'localhost' || /\w\.[\w-]+$/.test(written);
  if (!scheme && !(isDomain && (namesAUrl || (mayBeBare && PLAIN_DOMAIN.test(written))))) return undefined;
  const host = normalHost(written.replace(/^(.*\*[^.]*)?\./, '*.').replace(/^\*(?!\.)/, ''));
  return host === undefined ? undefined : { host, rest: port + filledIn(path) };
}

const exampleOf = (host: string): string => host.replace('*', 'www');

function* lookalikesOf({ host, rest }: Site): Generator<string> {
  const name = exampleOf(host);
  const [, port, path] = /^(:\d+)?(.*)/s.exec(rest)!;
  if (!port) yield `${name}.${OTHER}${path || '/'}`;
  yield `${name}${port ?? ''}@${OTHER}${path || '/'}`;
  yield `${OTHER}/${name}${rest}`;
  yield `${OTHER}/?${name}${rest || '/'}`;
  yield `${OTHER}?${name}${rest || '/'}`;
  yield `${OTHER}/?to=https://${name}${rest || '/'}`;
  yield `not${name}${rest || '/'}`;
  yield `not${name}${rest}`;
  // A dot left unescaped in a regular expression.
  yield `${name.replace(/\.(?=[^.]*\.[^.]*$)/, '-')}${rest || '/'}`;
}

/** Other spellings of one host. */
function* disguisesOf({ host, rest }: Site): Generator<string> {
  const name = exampleOf(host);
  const octets = /^[\d.]+$/.test(name) ? name.split('.').map(Number) : undefined;
  const spellings = [
    name.toUpperCase(),
    `user@${name}`,
    octets ? String(octets.reduce((sum, octet) => sum * 256 + octet)) : `${name}.`,
  ];
  for (const spelling of spellings) yield spelling + (rest || '/');
}

/** The string is a host name, with no URL round it. */
function bareHostBreach(guard: Guard, sites: readonly Site[]): Breach | undefined {
  const hosts = sites.map(({ host }) => host).filter((host) => guard.admits(exampleOf(host)));
  if (guard.admits(OTHER)) return undefined;
  const lookalikes = hosts.map(exampleOf).flatMap((name) => [`not${name}`, `${name}.${OTHER}`]);
  const witness = firstAdmitted(guard, lookalikes, (name) => whyNotOnHosts(`https://${name}`, hosts) !== undefined);
  const purpose = `keep it to ${codeList(hosts, 'or')}`;
  return witness === undefined ? undefined : { witness, purpose, meaning: 'string', builtin: 'one_of([...])' };
}

export function hostBreach(guard: Guard): Breach | undefined {
  const { clues, names, meaning, admits } = guard;
  const namesAUrl = meaning === 'URL' || URL_NAMES.test(names) || clues.some((clue) => /^https?\b/i.test(clue));
  const namesAHost = HOST_NAMES.test(names);
  const sites = clues.flatMap((clue) => siteIn(clue, namesAUrl || namesAHost, !OTHER_NAMES.test(names)) ?? []);
  if (sites.length === 0) return undefined;
  if (namesAHost && !namesAUrl) return bareHostBreach(guard, sites);

  // The guard may ask for an ending too, as `.pdf`.
  const endings = [
    '',
    ...clues.filter((clue) => /^[./][\w./-]+$/.test(clue) && !/^\..*\./.test(clue)).map((clue) => `a${clue}`),
  ];
  const urlsOf = (rest: string): string[] =>
    endings.flatMap((ending) => ['https://', 'http://'].map((scheme) => scheme + rest + ending));
  const admitsSite = ({ host, rest }: Site): boolean =>
    [rest, `${rest}/`].some((path) => urlsOf(exampleOf(host) + path).some(admits));
  const hostsOf = (some: readonly Site[]): string[] => [...new Set(some.map(({ host }) => host))];

  const own = sites.filter(admitsSite);
  const isOpen = sites.some(({ rest }) => admitsSite({ host: OTHER, rest }));
  if (isOpen) {
    const denied = sites.filter((site) => !own.includes(site));
    const witness = firstAdmitted(
      guard,
      denied.flatMap((site) => [...disguisesOf(site)].flatMap(urlsOf)),
      (url) => {
        const host = parseUrl(url)?.hostname.replace(/\.$/, '');
        return host !== undefined && whyNotOnHosts(`https://${host}`, hostsOf(denied)) === undefined;
      },
    );
    const purpose = `keep it off ${codeList(hostsOf(denied))}`;
    return witness === undefined ? undefined : { witness, purpose, meaning: 'URL', builtin: 'hosts([...])' };
  }

  const hosts = hostsOf(own);
  const witness = firstAdmitted(
    guard,
    own.flatMap((site) => [...lookalikesOf(site)].flatMap(urlsOf)),
    (url) => {
      const host = parseUrl(url)?.hostname;
      return host !== undefined && whyNotOnHosts(`https://${host}`, hosts) !== undefined;
    },
  );
  const builtin = `hosts([${hosts.map(printString).join(', ')}])`;
  return witness === undefined
    ? undefined
    : { witness, purpose: `keep it to ${codeList(hosts, 'or')}`, meaning: 'URL', builtin };
}
