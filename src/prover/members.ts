import type { Expression } from '../model/expression.js';
import { code } from '../model/wording.js';
import { MEMBERS } from '../constraints/members.js';
import { isKnown } from '../constraints/outcome.js';
import { parseUrl, portOf, schemeOfPrefix } from '../constraints/urls.js';
import { hasUserName, isUndisguised, isWeb } from './builtins.js';
import { isElement, scalarOf } from './comparisons.js';
import { FALSE, type Formula, not, TRUE } from './formula.js';
import { FAULTY, type Operation, type Result, resultOf, resultOver, type Truth } from './meaning.js';
import type { Question } from './question.js';
import { constant, isSubject, listTerm, type Subject, type Term, type ViewName, viewOf } from './terms.js';
import { containing, endingWith, startingWith, under } from './text-sets.js';

const TEXT_TESTS = { starts_with: startingWith, ends_with: endingWith, contains: containing };
const FILE_TESTS = {
  'path.exists': ['file', 'directory', 'other'],
  'path.is_file': ['file'],
  'path.is_directory': ['directory'],
};

export function isFileTest(operation: Expression): boolean {
  return operation.kind === 'member' && operation.member in FILE_TESTS;
}

/** Some operand is not a constant, unless it asks the file system. */
export function memberResult(
  question: Question,
  operation: Operation & { kind: 'member' },
  terms: readonly Term[],
): Truth | Result {
  const [target, argument] = terms as [Term, Term];
  const { member } = operation;
  switch (member) {
    case 'starts_with':
    case 'ends_with':
    case 'contains': {
      const part = scalarOf(argument);
      const isText = question.and(question.fits(target, 'string'), question.fits(argument, 'string'));
      const inText =
        isSubject(target) && typeof part === 'string'
          ? question.inSet(target, TEXT_TESTS[member](part))
          : question.relation(operation, terms);
      if (member !== 'contains') return { ok: isText, holds: inText };
      const isList = question.is(target, 'list');
      const holds = question.or(
        question.and(not(isList), inText),
        question.and(isList, isElement(question, argument, target)),
      );
      return { ok: question.trusts(target) ? TRUE : question.or(isText, isList), holds };
    }
    case 'path.exists':
    case 'path.is_file':
    case 'path.is_directory': {
      const file = question.place(`file(${target.key})`, { kind: 'file', path: target });
      return { ok: question.fits(target, 'string'), holds: question.among(file, FILE_TESTS[member]) };
    }
    case 'url.starts_with':
      return urlPrefixTruth(question, operation, target, argument);
    case 'path.normal':
      return normalised(question, target);
    case 'length':
      if (!isSubject(target)) return target.kind === 'list' ? resultOf(constant(target.items.length)) : FAULTY;
      return resultOf(viewOf(target, member), question.trusts(target) ? TRUE : question.hasLength(target));
    default: {
      if (!isSubject(target)) return FAULTY;
      if (member.startsWith('url.')) return resultOf(urlPart(question, target, member), question.isUrl(target));
      const name = (): Subject => viewOf(viewOf(target, 'path.normal'), 'path.name');
      const view = member === 'path.name' ? name() : viewOf(member === 'path.extension' ? name() : target, member);
      return resultOf(view, question.fits(target, 'string'));
    }
  }
}

/** A web URL always has a port, and a path that starts with `/`. */
function urlPart(question: Question, url: Subject, name: ViewName): Subject {
  const part = viewOf(url, name);
  const assume = (fact: Formula): void => question.assume(url, question.or(fact, not(isWeb(question, url))));
  if (name === 'url.port') assume(question.is(part, 'number'));
  if (name === 'url.path') assume(question.inSet(part, startingWith('/')));
  return part;
}

function normalised(question: Question, term: Term): Result {
  if (term.kind === 'constant') {
    const normal = MEMBERS['path.normal'](term.value, undefined, {});
    return isKnown(normal) ? resultOf(constant(normal)) : FAULTY;
  }
  if (term.kind === 'list') {
    const items = term.items.map((item) => normalised(question, item));
    return resultOver(question, items, (terms) => resultOf(listTerm(terms)));
  }
  const [isText, isList] = [question.is(term, 'string'), question.is(term, 'list')];
  const cases = [
    { when: isText, term: viewOf(term, 'path.normal') },
    { when: question.and(not(isText), isList), term: question.place(`normal(${term.key})`, { kind: 'opaque' }) },
    { when: question.and(not(isText), not(isList)), term },
  ];
  question.assume(term, question.is(cases[1]!.term, 'list'));
  // Only `..` removes a segment, so the normal form of an undisguised path keeps these.
  for (const mark of question.trusts(term) ? [] : [containing('\\'), startingWith('~')]) {
    const isKept = question.inSet(viewOf(term, 'path.normal'), mark);
    question.assume(term, question.or(not(question.inSet(term, mark)), isKept, not(isUndisguised(question, term))));
  }
  const areItemsPlain = question.opaque('plain paths', [term], 'how the paths in a list are written');
  const ok = question.trusts(term)
    ? TRUE
    : question.and(isUndisguised(question, term), question.or(not(isList), areItemsPlain));
  return { ok, cases: cases.filter(({ when }) => when !== FALSE) };
}

function urlPrefixTruth(question: Question, operation: Operation, url: Term, prefixTerm: Term): Truth {
  const prefixText = scalarOf(prefixTerm);
  if (!isSubject(url) || typeof prefixText !== 'string') {
    const terms = [url, prefixTerm];
    const holds = question.relation(operation, terms);
    const isRefusal = question.opaque('URL prefix', terms, `whether ${code('starts_with')} is given plain URLs`);
    if (!isSubject(url) || !question.trusts(prefixTerm)) return { ok: question.or(holds, isRefusal), holds };
    return {
      ok: question.and(question.isUrl(url), question.or(not(hasUserName(question, url)), holds, isRefusal)),
      holds,
    };
  }
  const has = (part: 'url.scheme' | 'url.host', value: string): Formula => question.among(viewOf(url, part), [value]);
  const scheme = schemeOfPrefix(prefixText);
  if (scheme !== undefined) return { ok: question.isUrl(url), holds: has('url.scheme', scheme.slice(0, -1)) };
  const prefix = parseUrl(prefixText);
  if (!prefix) return FAULTY;
  const folder = prefix.pathname.replace(/\/$/, '');
  const holds = question.and(
    has('url.scheme', prefix.protocol.slice(0, -1)),
    has('url.host', prefix.hostname.toLowerCase()),

    folder === '' && /^https?:/.test(prefix.protocol)
      ? TRUE
      : question.inSet(urlPart(question, url, 'url.path'), under(folder)),
    question.among(urlPart(question, url, 'url.port'), [portOf(prefix)]),
  );
  return { ok: question.and(question.isUrl(url), not(question.and(holds, hasUserName(question, url)))), holds };
}

/** A `json` value that turns out to be a string or a list has their members. */
export function propertyResult(question: Question, target: Term, name: string): Result {
  if (!isSubject(target))
    return resultOf(constant(target.kind === 'list' && name === 'length' ? target.items.length : null));
  const field = target.kind === 'place' ? question.property(target, name) : constant(null);
  if (name !== 'length' && name !== 'lowercase' && name !== 'uppercase') return resultOf(field);
  const isMember = name === 'length' ? question.hasLength(target) : question.is(target, 'string');
  return {
    ok: TRUE,
    cases: [
      { when: isMember, term: viewOf(target, name) },
      { when: not(isMember), term: field },
    ],
  };
}
