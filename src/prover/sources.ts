// From the language of a view to that of the texts that have such a view. Where the rule is not regular, any text counts.
import type { DFA } from 'refa';
import { addTo } from '../model/collections.js';
import { lazy } from '../model/lazy.js';
import { type Automata, charsOf, codesOf, everything, type Language, LAST_CASED, movesOf } from './automata.js';
import type { ViewName } from './terms.js';

const SEGMENT = String.raw`(?:[^/.][^/]*|\.[^/.][^/]*|\.\.[^/]+)`;
const NORMAL_PATH = String.raw`\.|/|(?:/${SEGMENT})+|(?:\.\./)*(?:\.\.|${SEGMENT}(?:/${SEGMENT})*)`;
const LABEL_END = String.raw`[a-z\d]*(?:-[a-z\d]+)*`;
/** One that no URL parser rewrites: not a number, and not Punycode. */
export const PLAIN_HOST = String.raw`(?:[a-z\d]${LABEL_END}\.)*[a-z]${LABEL_END}`;
const SCHEME = String.raw`[a-z][a-z\d+.-]*`;

/** What a view can be at all. */
export const RANGES: Partial<Record<ViewName, string>> = {
  'path.normal': `|${NORMAL_PATH}`,
  'path.slashed': `|${NORMAL_PATH}`,
  'path.name': '[^/]*',
  'path.extension': String.raw`(?:\.[^./A-Z]*)?`,
  'url.scheme': SCHEME,
  'url.host': '[^/A-Z]*',
};

interface Spelling {
  /** A text made of these three has the middle one as its view, after `respell` if there is one. */
  readonly parts: readonly [before: string, view: string, after: string];
  readonly respell?: (automata: Automata, language: Language) => Language;
  /** Of other texts, one that is like the first has a view like the second. */
  readonly otherwise?: readonly (readonly [text: string, view: string])[];
}

const SPELLINGS: Partial<Record<ViewName, Spelling>> = {
  'path.normal': {
    parts: ['', NORMAL_PATH, '/*'],
    respell: withIdleSegments,
    otherwise: [
      ['', ''],
      ['/[^]*', '/[^]*'],
      ['[^/][^]*', '[^/][^]*'],
    ],
  },
  'path.name': {
    parts: ['(?:[^]*/)?', SEGMENT, '/*'],
    otherwise: [
      [String.raw`\.?`, String.raw`\.`],
      ['/', ''],
      [String.raw`(?:\.\./)*\.\.`, String.raw`\.\.`],
    ],
  },
  'url.scheme': {
    parts: ['', SCHEME, ':[^]*'],
    respell: (automata, language) => beforeCasing(automata, language, 'lowercase'),
  },
  'url.host': { parts: ['https?://', PLAIN_HOST, String.raw`(?::\d*)?(?:[/?#][^]*)?`] },
  'url.path': { parts: [String.raw`https?://[a-z\d.:-]+`, String.raw`(?:/(?:[\w~-][\w.~-]*)?)+`, '(?:[?#][^]*)?'] },
};

/** With `isSure`, only texts that surely have such a view; without, all that may. */
export function sourcesOf(automata: Automata, name: ViewName, language: Language, isSure: boolean): Language {
  if (language.isEmpty) return language;
  if (name === 'lowercase' || name === 'uppercase') return beforeCasing(automata, language, name);
  if (name === 'path.extension') return namesWith(automata, language);
  const spelling = SPELLINGS[name];
  if (!spelling) return everything();
  const sure = spelled(automata, spelling, language);
  if (isSure) return sure;
  let others = automata.shared(`not spelled ${name}`, (shared) =>
    shared.without(everything(), spelled(shared, spelling, everything())),
  )!;
  for (const [text, view] of spelling.otherwise ?? []) {
    if (automata.both(language, automata.shape(view)!).isEmpty)
      others = automata.without(others, automata.shape(text)!);
  }
  return automata.either(sure, others);
}

function spelled(automata: Automata, { parts, respell }: Spelling, language: Language): Language {
  const [before, view, after] = parts.map((part) => automata.shape(part)!) as [Language, Language, Language];
  const middle = automata.both(language, view);
  return automata.sequence(before, respell?.(automata, middle) ?? middle, after);
}

function namesWith(automata: Automata, extensions: Language): Language {
  const written = automata.both(beforeCasing(automata, extensions, 'lowercase'), automata.shape(String.raw`\.[^.]*`)!);
  const dotted = automata.without(automata.sequence(everything(), written), automata.shape(String.raw`\.\.?`)!);
  return extensions.test([]) ? automata.either(dotted, automata.shape(String.raw`[^.]*|\.\.?`)!) : dotted;
}

const [slash, dot] = [lazy(() => charsOf(codesOf('/'))), lazy(() => charsOf(codesOf('.')))];

/** Lets any `/` be followed by more of `/` and `./`. */
function withIdleSegments(automata: Automata, paths: Language): Language {
  const nodes = [...paths.nodes()];
  const indexes = new Map(nodes.map((node, index) => [node, index]));
  // Three states for each: plain, after a slash, and after an idle dot.
  return automata.run({
    initial: indexes.get(paths.initial)! * 3,
    isFinal: (state) => paths.finals.has(nodes[Math.floor(state / 3)]!),
    *moves(state) {
      const phase = state % 3;
      if (phase > 0) yield [state - phase + 1, slash()];
      if (phase === 1) yield [state + 1, dot()];
      if (phase === 2) return;
      for (const [next, chars] of movesOf(nodes[Math.floor(state / 3)]!)) {
        yield [indexes.get(next)! * 3, chars.without(slash())];
        yield [indexes.get(next)! * 3 + 1, chars.intersect(slash())];
      }
    },
  });
}

type Casing = 'lowercase' | 'uppercase';
const changes = new Map<Casing, (readonly [from: number, to: number[]])[]>();

function changesOf(casing: Casing): (readonly [number, number[]])[] {
  if (!changes.has(casing)) {
    // Only sigma depends on its neighbours, so it may become either of its forms.
    if (casing === 'lowercase') addTo(changes, casing, [codesOf('Σ')[0]!, codesOf('ς')]);
    for (let code = 0; code <= LAST_CASED; code++) {
      const character = String.fromCodePoint(code);
      const cased = casing === 'lowercase' ? character.toLowerCase() : character.toUpperCase();
      if (cased !== character) addTo(changes, casing, [code, codesOf(cased)]);
    }
  }
  return changes.get(casing)!;
}

function beforeCasing(automata: Automata, language: Language, casing: Casing): Language {
  const changed = charsOf(changesOf(casing).map(([from]) => from));
  return automata.run<DFA.Node>({
    initial: language.initial,
    isFinal: (state) => language.finals.has(state),
    *moves(state) {
      automata.budget.spend(20);
      for (const [next, chars] of movesOf(state)) yield [next, chars.without(changed)];
      const leadingTo = new Map<DFA.Node, number[]>();
      for (const [from, to] of changesOf(casing)) {
        const next = to.reduce<DFA.Node | undefined>((node, code) => node?.out.get(code), state);
        if (next) addTo(leadingTo, next, from);
      }
      for (const [next, codes] of leadingTo) yield [next, charsOf(codes)];
    },
  });
}
