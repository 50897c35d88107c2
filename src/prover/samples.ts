// Strings that read naturally, made from the constants of the literals. They are tried before any automaton is built.
import { type Literal, literalsOn, meets } from './atoms.js';
import { numbersFor } from './numbers.js';
import { sqlSamples } from './sql.js';
import { isWithin, type Subject, type ViewName } from './terms.js';

/** A longer witness is not built. */
export const LONGEST_WITNESS = 2 ** 20;
const FEW = 3;

export function literalsWithin(subject: Subject | undefined, literals: readonly Literal[]): Literal[] {
  return subject ? literals.filter((literal) => isWithin(literal.subject, subject)) : [];
}

export function speaksOf(family: 'url.' | 'path.', subject: Subject, literals: readonly Literal[]): boolean {
  return [...subject.views].some(
    ([name, view]) => name.startsWith(family) && literalsWithin(view, literals).length > 0,
  );
}

/** Those from what must hold come first. */
function examplesOf(subject: Subject | undefined, literals: readonly Literal[]): string[] {
  if (!subject) return [];
  const own = literalsOn(subject, literals)
    .toSorted((a, b) => Number(b.isTrue) - Number(a.isTrue))
    .flatMap((literal) => {
      if (literal.kind === 'text') return literal.set.examples;
      return literal.kind === 'in' && literal.isTrue
        ? [...literal.values].filter((value) => typeof value === 'string')
        : [];
    });
  const cased = (['lowercase', 'uppercase'] as const).flatMap((name) => examplesOf(subject.views.get(name), literals));
  return [...own, ...cased, ...cased.map((text) => text.toUpperCase())];
}

/** The first few values that a view can have. */
function fitting<Value extends string | number | null>(
  view: Subject | undefined,
  literals: readonly Literal[],
  values: Iterable<Value>,
): Value[] {
  const own = literalsWithin(view, literals);
  const found = new Set<Value>();
  for (const value of values) {
    if (!view || meets(own, view, value)) found.add(value);
    if (found.size === FEW) break;
  }
  return [...found];
}

function textsOf(view: Subject | undefined, literals: readonly Literal[], stock: readonly string[]): string[] {
  return fitting(view, literals, padded(view, literals, [...examplesOf(view, literals), ...stock]));
}

function* padded(
  subject: Subject | undefined,
  literals: readonly Literal[],
  texts: readonly string[],
  filler = 'a',
): Generator<string> {
  yield* texts;
  const view = subject?.views.get('length');
  for (const length of view ? fitting(view, literals, numbersFor(view, literals)) : []) {
    if (length < 0 || length > LONGEST_WITNESS) continue;
    for (const text of texts.slice(0, FEW)) yield text.padEnd(length, filler).slice(0, length);
  }
}

export function portsOf(url: Subject, literals: readonly Literal[]): (number | null)[] {
  const port = url.views.get('url.port');
  return fitting(port, literals, [443, 80, 8443, ...(port ? numbersFor(port, literals) : []), null]);
}

function urlSamples(url: Subject, literals: readonly Literal[]): string[] {
  const part = (name: ViewName, ...stock: string[]): string[] => textsOf(url.views.get(name), literals, stock);
  const host = url.views.get('url.host');
  const hosts = fitting(host, literals, ['other.example', ...part('url.host', 'another.example')]);
  const paths = part('url.path', '/', '/other', '');
  const ports = ['', ...portsOf(url, literals).flatMap((port) => (port === null ? [] : [`:${port}`]))];
  const urls = part('url.scheme', 'https', 'http', 'ftp', 'ssh').flatMap((scheme) =>
    ports.flatMap((port) => hosts.flatMap((host) => paths.map((path) => `${scheme}://${host}${port}${path}`))),
  );
  const local = literalsWithin(host, literals).length > 0 ? [] : ['file:///etc/passwd'];
  return [
    ...urls.filter((text) => text.startsWith('http')),
    ...local,
    ...urls,
    ...urls.map((text) => text.replace('://', '://user@')),
  ];
}

/** Normal paths. */
export function pathSamples(path: Subject, literals: readonly Literal[]): string[] {
  const normal = path.views.get('path.normal');
  const name = normal?.views.get('path.name');
  const extensions = textsOf(name?.views.get('path.extension'), literals, ['', '.txt', '.bin']);
  const names = textsOf(
    name,
    literals,
    extensions.map((extension) => `a${extension}`),
  );
  const places = [...examplesOf(normal, literals), '/etc/passwd', '/', '../a', 'a'];
  return fitting(normal, literals, [
    ...places,
    ...places.flatMap((place) => names.map((last) => place.replace(/[^/]*$/, () => last))),
  ]);
}

export function* samplesOf(subject: Subject, literals: readonly Literal[]): Generator<string> {
  const statements = sqlSamples(literalsOn(subject, literals));
  if (statements.length > 0) yield* padded(subject, literals, statements, ' ');
  const paths = speaksOf('path.', subject, literals) ? pathSamples(subject, literals) : [];
  const urls = speaksOf('url.', subject, literals) ? urlSamples(subject, literals) : [];
  yield* padded(subject, literals, [
    ...new Set([...urls, ...paths, ...examplesOf(subject, literals), 'a', 'other', '']),
  ]);
  const climb = `${'..\\'.repeat(8)}a`;
  for (const path of paths)
    yield* [
      `${path}\\${climb}`,
      path.replace(/[^/]*$/, (last) => `a\\${climb}${last}`),
      path.replace(/[^/]*$/, 'a\0$&'),
    ];
}
