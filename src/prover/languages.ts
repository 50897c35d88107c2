// Decides the literals on a text with automata. refa loads only when a question gets this far.
import { Fault } from '../constraints/outcome.js';
import { compileRegex } from '../constraints/regex.js';
import { type Candidates, type Literal, literalsOn, meets } from './atoms.js';
import { Automata, everything, type Language, nothing } from './automata.js';
import type { Budget } from './budget.js';
import { intervalOf, wholeEnds } from './numbers.js';
import { machineOf } from './re2.js';
import { literalsWithin, pathSamples, portsOf, speaksOf } from './samples.js';
import { PLAIN_HOST, RANGES, sourcesOf } from './sources.js';
import { sqlSamples } from './sql.js';
import type { Subject, View } from './terms.js';
import { quoted, type TextSet } from './text-sets.js';
import { Words } from './words.js';

const URL_TEXT = String.raw`[^\\\s\0-\x1f\x7f-\x9f]*`;
const MAYBE_URL = String.raw`[A-Za-z][A-Za-z\d+.-]*:${URL_TEXT}`;
const SURELY_URL = String.raw`https?://${PLAIN_HOST}(?::\d{1,4})?(?:[/?#]${URL_TEXT})?`;

const withPort = (scheme: string, port: string): string => `${scheme}://[^:/?#]*${port}(?:[/?#][^]*)?`;
/** A view's length becomes part of its automaton up to this bound. */
const LONGEST_COUNTED = 256;

const TEXT_STYLES = ['[a-z]+', '[!-~]+', '[ -~]*', '[^]*'];
const PATH_STYLES = [String.raw`(?:/[a-z][\w.-]*)+`];
const URL_STYLES = [
  String.raw`https://[a-z.]+\.example/[\w/.-]*`,
  `https?://(?:user@)?${PLAIN_HOST}(?::\\d{1,4})?/[!-~]*`,
  `[a-z]+://[!-~]+`,
];

export function* wordsFor(subject: Subject, literals: readonly Literal[], budget: Budget): Candidates<string> {
  const automata = new Automata(budget);
  const possible = new Languages(automata, literals, false).of(subject);
  if (possible.isEmpty) return true;
  const wordsOf = (language: Language, style: string): string[] =>
    new Words(automata.both(language, automata.shape(style) ?? nothing()), subject, literals, budget).first();

  const isPath = speaksOf('path.', subject, literals);
  const onText = literalsOn(subject, literals);
  const statements = sqlSamples(onText).filter((sql) =>
    meets(
      onText.filter(({ kind }) => kind === 'sql'),
      subject,
      sql,
    ),
  );
  const styles = [
    ...statements.map((sql) => String.raw`(?:/\* [ -)+-~]* \*/)? *${quoted(sql)};? *(?:-- [ -~]*)?`),
    ...(speaksOf('url.', subject, literals) ? URL_STYLES : []),
    ...(isPath ? PATH_STYLES : []),
    ...TEXT_STYLES,
  ];
  const sure = new Languages(automata, literals, true);
  const likely = sure.of(subject);
  for (const style of styles) yield* wordsOf(likely, style);
  if (isPath) {
    const normal = subject.views.get('path.normal')!;
    const paths = [...pathSamples(subject, literals), ...new Words(sure.of(normal), normal, literals, budget).first()];
    for (const path of paths) for (const style of detoursTo(path)) yield* wordsOf(possible, style);
  }
  for (const style of styles) yield* wordsOf(possible, style);
  return false;
}

/** Ways to write a path that go through other folders. */
function detoursTo(path: string): string[] {
  const step = String.raw`[^/.][^/]*/`;
  const [root, rest] = path.startsWith('/') ? ['/', quoted(path.slice(1))] : [String.raw`(?:\./)?`, quoted(path)];
  const there = [0, 1, 2, 3, 4].map((depth) => String.raw`(?:${step}){${depth}}(?:\.\./){${depth}}`).join('|');
  return [`${root}(?:${there})${rest}`, String.raw`${root}(?:${there})${rest}(?:/\.?|/${step}\.\.)?`];
}

/** With `isSure`, texts that are likely to meet the literals. Without, a language that holds every text that does. */
class Languages {
  readonly #known = new Map<Subject, Language>();

  constructor(
    private readonly automata: Automata,
    private readonly literals: readonly Literal[],
    private readonly isSure: boolean,
  ) {}

  of(subject: Subject): Language {
    const language = this.#known.get(subject) ?? this.#build(subject);
    this.#known.set(subject, language);
    return language;
  }

  #build(subject: Subject): Language {
    const { automata, literals } = this;
    const range = subject.kind === 'view' ? RANGES[subject.name] : undefined;
    let language = range === undefined ? everything() : automata.shape(range)!;
    for (const literal of literalsOn(subject, literals).toSorted((a, b) => Number(b.isTrue) - Number(a.isTrue))) {
      const set = this.#setOf(literal);
      if (set) language = literal.isTrue ? automata.both(language, set) : automata.without(language, set);
    }
    if (speaksOf('url.', subject, literals)) language = this.#asUrl(subject, language);
    // A path's name shows in its text as well as in its normal form.
    const name = subject.views.get('path.normal')?.views.get('path.name');
    const views = [...subject.views.values()].filter((view) => view.name !== 'length' && !view.name.startsWith('url.'));
    language = this.#narrowed(language, name ? [...views, name] : views);

    const length = subject.views.get('length');
    if (!length || language.isEmpty) return language;
    if (new Words(language, subject, literals, automata.budget).length === undefined) return nothing();
    if (subject.kind === 'place') return language;
    const [least, most] = wholeEnds(intervalOf(length, literals));
    const counted = `[^]{${Math.min(least, LONGEST_COUNTED)},${most <= LONGEST_COUNTED ? most : ''}}`;
    return automata.both(language, automata.shape(counted)!);
  }

  #narrowed(language: Language, views: readonly View[]): Language {
    let narrowed = language;
    for (const view of views) {
      if (narrowed.isEmpty || literalsWithin(view, this.literals).length === 0) continue;
      narrowed = this.automata.both(narrowed, sourcesOf(this.automata, view.name, this.of(view), this.isSure));
    }
    return narrowed;
  }

  /** The texts of which a literal's atom is true; undefined if that is not known to be regular. */
  #setOf(literal: Literal): Language | undefined {
    if (literal.kind === 'is') return literal.of === 'string' ? everything() : nothing();
    if (literal.kind === 'in')
      return this.automata.words([...literal.values].filter((value) => typeof value === 'string'));
    if (literal.kind === 'text') return this.#languageOf(literal.set);
    return literal.kind === 'sql' ? undefined : nothing();
  }

  #languageOf({ key, shape, pattern }: TextSet): Language | undefined {
    if (pattern === undefined) return shape === undefined ? undefined : this.automata.shape(shape);
    const regex = compileRegex(pattern);
    return regex instanceof Fault
      ? undefined
      : this.automata.shared(`RE2 ${key}`, (shared) => shared.run(machineOf(regex)));
  }

  /** Every claim about the parts of a URL is false of a text that is no URL. */
  #asUrl(subject: Subject, language: Language): Language {
    const { automata, literals } = this;
    const views = [...subject.views.values()].filter(({ name }) => name.startsWith('url.'));
    const texts = views.filter(({ name }) => name !== 'url.port');
    const urls = this.#withPorts(subject, this.#narrowed(automata.both(language, automata.shape(MAYBE_URL)!), texts));
    if (views.some((view) => literalsWithin(view, literals).some(({ isTrue }) => isTrue))) return urls;
    return automata.either(urls, automata.without(language, automata.shape(this.isSure ? MAYBE_URL : SURELY_URL)!));
  }

  #withPorts(subject: Subject, urls: Language): Language {
    const { automata, literals } = this;
    const port = subject.views.get('url.port');
    const onPort = literalsOn(port, literals);
    if (!port || onPort.length === 0) return urls;
    const unwritten = (isAllowed: boolean): string[] =>
      ['https', 'http']
        .filter((scheme) => meets(onPort, subject, `${scheme}://a`) === isAllowed)
        .map((scheme) => withPort(scheme, ''));
    if (!this.isSure)
      return unwritten(false).reduce((rest, shape) => automata.without(rest, automata.shape(shape)!), urls);
    const written = portsOf(subject, literals).map((number) => withPort('[a-z]+', number === null ? '' : `:${number}`));
    return automata.both(urls, automata.shape([...unwritten(true), ...written].join('|'))!);
  }
}
