// Each built-in constraint as a formula over the views of its value. The property tests hold these to the evaluator.
import type { Dialect } from '../model/dialect.js';
import { isList } from '../model/json.js';
import { code } from '../model/wording.js';
import { isRoot, normalPath } from '../constraints/paths.js';
import { normalTable, normalWord } from '../constraints/sql/names.js';
import { normalHost } from '../constraints/urls.js';
import { isElement, ordered, scalarOf } from './comparisons.js';
import { FALSE, type Formula, not, TRUE } from './formula.js';
import { FAULTY, operand, type Operation, type Truth } from './meaning.js';
import type { Question } from './question.js';
import { constant, isSubject, itemsOf, listTerm, type Subject, type Term, viewOf } from './terms.js';
import { containing, matching, shaped, startingWith, subdomainsOf, under } from './text-sets.js';

const USER_NAME = shaped('[^/]*//[^/?#]*@[^]*');
const CLIMBING = shaped(String.raw`(?:[^]*[/\\])?\.\.(?:[/\\][^]*)?`);
const NOT_PLAINLY_RELATIVE = shaped(String.raw`(?:/|~|[A-Za-z]:|\.\./)[^]*|\.\.`, ['../a', '~/a']);

/** Some operand is not a constant. */
export function builtinTruth(
  question: Question,
  operation: Operation & { kind: 'builtin' },
  terms: readonly Term[],
): Truth {
  const [value, argument] = terms as [Term, Term];
  const { name, dialect } = operation;
  if (name === 'max_items') {
    const length = isSubject(value) ? viewOf(value, 'length') : constant(itemsOf(value)?.length ?? null);
    const { ok, holds } = ordered(question, '<=', length, argument);
    return { ok: question.and(question.is(value, 'list'), ok), holds };
  }
  if (name === 'min' || name === 'max') return ordered(question, name === 'min' ? '>=' : '<=', value, argument);
  if (name === 'one_of' && itemsOf(argument)?.every((item) => scalarOf(item) !== undefined))
    return { ok: TRUE, holds: isElement(question, value, argument) };
  if (name === 'one_of' && argument.kind === 'place') {
    const isScalar = not(question.or(question.is(value, 'list'), question.is(value, 'object')));
    return { ok: question.fits(argument, 'list'), holds: question.and(isScalar, isElement(question, value, argument)) };
  }
  const known = isSubject(value) && textTruth(question, operation, value, argument);
  if (known) return { ok: question.and(question.fits(value, 'string'), known.ok), holds: known.holds };

  const holds = question.relation(operation, terms);
  const isText = name === 'one_of' ? TRUE : question.fits(value, 'string');
  if (name === 'within') {
    // A root lies within itself.
    const hasRoot = question.trusts(argument)
      ? TRUE
      : question.or(holds, question.relation(operation, [argument, argument]));
    return {
      ok: question.and(isText, question.fits(argument, 'string'), hasRoot),
      holds: isSubject(value) ? question.and(holds, isUndisguised(question, value)) : holds,
    };
  }
  const isJudged =
    (name === 'tables' || name === 'forbidden') && isSubject(value)
      ? sqlTruth(question, 'SelectOnly', dialect, value, []).ok
      : TRUE;
  const isFit =
    question.trusts(argument) || (name === 'hosts' && itemsOf(argument)?.every((item) => question.trusts(item)));
  const ok = isFit
    ? isJudged
    : question.or(holds, question.opaque(`fits ${name}`, terms, `the argument of ${code(name)}`));
  return { ok: question.and(isText, ok), holds };
}

/** Undefined if the argument is not known well enough. */
function textTruth(
  question: Question,
  { name, dialect }: Operation & { kind: 'builtin' },
  text: Subject,
  argument: Term,
): Truth | undefined {
  const plainly = (holds: Formula): Truth => ({ ok: TRUE, holds });
  /** With a bad argument, what would be a refusal is a fault. */
  const provided = (isSound: boolean, holds: Formula): Truth => ({ ok: isSound ? TRUE : holds, holds });
  if (name === 'not_option') return plainly(not(question.inSet(text, startingWith('-'))));
  if (name === 'SelectOnly') return sqlTruth(question, name, dialect, text, []);
  if (name === 'max_length') return ordered(question, '<=', viewOf(text, 'length'), argument);
  if (name === 'hosts' && argument.kind === 'list') return onEachHost(question, text, argument.items);
  if (name === 'one_of' || argument.kind !== 'constant') return undefined;

  const { value } = argument;
  if (name === 'within' || name === 'pattern') {
    if (typeof value !== 'string') return FAULTY;
    if (name === 'within') return provided(isRoot(value), liesWithin(question, text, value));
    const set = matching(value);
    return set ? plainly(question.inSet(text, set)) : FAULTY;
  }
  if (!isList(value) || !value.every((entry) => typeof entry === 'string')) return FAULTY;
  if (name === 'hosts') return provided(value.every(normalHost), isOnHosts(question, text, value));
  const entries = value.map(name === 'tables' ? normalTable : normalWord).filter((entry) => entry !== undefined);
  if (name === 'tables') return sqlTruth(question, name, dialect, text, entries);
  return entries.length === value.length ? sqlTruth(question, 'forbidden', dialect, text, entries) : FAULTY;
}

function sqlTruth(
  question: Question,
  name: 'SelectOnly' | 'tables' | 'forbidden',
  dialect: Dialect | undefined,
  subject: Subject,
  listed: readonly string[],
): Truth {
  const entries = [...new Set(listed)].toSorted();
  return {
    ok: question.claim(`judged ${dialect}`, { kind: 'sql', subject, dialect, name: 'judged', entries: [] }),
    holds: question.claim(JSON.stringify([name, dialect, entries]), { kind: 'sql', subject, dialect, name, entries }),
  };
}

export function liesWithin(question: Question, path: Subject, root: string): Formula {
  if (root === '') return FALSE;
  const liesUnder = (view: 'path.normal' | 'path.slashed', outer: string): Formula => {
    const inner = viewOf(path, view);
    if (outer.startsWith('/')) return question.inSet(inner, outer === '/' ? startingWith('/') : under(outer));
    return question.and(
      outer === '.' ? TRUE : question.inSet(inner, under(outer)),
      not(question.inSet(inner, NOT_PLAINLY_RELATIVE)),
      not(question.inSet(path, startingWith('~'))),
    );
  };
  return question.and(
    liesUnder('path.normal', normalPath(root)),
    not(question.among(path, [''])),
    isUndisguised(question, path),
    question.or(
      not(question.inSet(path, containing('\\'))),
      liesUnder('path.slashed', normalPath(root.replaceAll('\\', '/'))),
    ),
  );
}

export function isUndisguised(question: Question, path: Subject): Formula {
  const isPlain = question.and(
    not(question.inSet(path, containing('\\'))),
    not(question.inSet(path, startingWith('~'))),
  );
  return question.and(
    not(question.inSet(path, containing('\0'))),
    question.or(isPlain, not(question.inSet(path, CLIMBING))),
  );
}

export function isWeb(question: Question, url: Subject): Formula {
  return question.among(viewOf(url, 'url.scheme'), ['https', 'http']);
}

export function hasUserName(question: Question, url: Subject): Formula {
  return question.inSet(url, USER_NAME);
}

/** What `hosts` asks whatever its list. */
export function isPlainWebUrl(question: Question, url: Subject): Formula {
  return question.and(isWeb(question, url), not(hasUserName(question, url)), question.isUrl(url));
}

function isOnHosts(question: Question, url: Subject, entries: readonly string[]): Formula {
  const host = viewOf(url, 'url.host');
  const listed = entries.flatMap((entry) => normalHost(entry) ?? []);
  const domains = listed
    .filter((entry) => entry.startsWith('*.'))
    .map((entry) => question.inSet(host, subdomainsOf(entry.slice(2))));
  const names = question.among(
    host,
    listed.filter((entry) => !entry.startsWith('*.')),
  );
  return question.and(question.any([names, ...domains]), isPlainWebUrl(question, url));
}

/** A list with run-time entries means the same as an `or` of each alone. */
function onEachHost(question: Question, url: Subject, entries: readonly Term[]): Truth | undefined {
  if (entries.length === 1) return undefined;
  const truths = entries.map((entry) => builtinTruth(question, HOSTS, [url, listTerm([entry])]));
  const holds = question.any(truths.map((truth) => truth.holds));
  const areTexts = question.all(entries.map((entry) => question.fits(entry, 'string')));
  return { ok: question.and(areTexts, question.or(holds, question.all(truths.map(({ ok }) => ok)))), holds };
}

const HOSTS = { kind: 'builtin', name: 'hosts', args: [operand(0), operand(1)] } as const;
