// HTTP requests, with the GraphQL or SQL that they carry.
import type { Effect } from '../../model/contract.js';
import { code } from '../../model/wording.js';
import { seeSink } from '../handlers/evidence.js';
import { each, optionsOf } from '../machine/choices.js';
import { compute } from '../machine/compute.js';
import type { Machine } from '../machine/machine.js';
import { type Call, primitive, type Value } from '../machine/values.js';
import { type Deed, report, type Report, worstOf } from './deeds.js';
import type { Act } from './rows.js';
import { ARGUMENT, entriesIn, isAbsolute, paramsIn, spellingsOf, withSources } from './spellings.js';
import { isSql, judgeSql } from './sql.js';
import { deedOfName, deedOfWord, wordsOf } from './verbs.js';

type Verdict = Pick<Report, 'deed' | 'what' | 'isGuess'>;

const METHODS: Readonly<Record<string, Deed>> = {
  GET: 'read',
  HEAD: 'read',
  OPTIONS: 'read',
  PUT: 'write',
  PATCH: 'write',
  DELETE: 'remove',
};

export const POST = 'sends an HTTP POST';
const CHAT = /^https:\/\/(hooks\.slack\.com|(\w+\.)?discord(app)?\.com\/api\/webhooks|api\.telegram\.org.*\/send)/;
/** As a method's name these read, but as an endpoint they are things, which a POST makes. */
const NOUN = /^(version|status|view|watch|export|log|test)$/;
/** A POST to one of these asks for something, or signs in. */
const ASKS =
  /^(search(es)?|quer(y|ies)|token|o?auth|login|completions?|embeddings?|contents|results|answers?|stats|counts|metrics|analytics|lookup|[jcw]i?ql)$/;
/** A POST adds to these, and is also how a client signs in. */
const SIGNS_IN_TOO = /^(sessions|access_tokens)$/;
/** What these do is up to the statement that they are sent. */
const RUNS_STATEMENT = /\b(graphql|sql|database|db)\b/;

export function judgeGraphql(text: string): Verdict | undefined {
  const bare = text.replace(/#[^\n]*/g, '');
  if (/(^|\})[\s\uE000]*mutation\b\s*[\w\uE000]*\s*[({@]/.test(bare))
    return { deed: 'write', what: 'sends a GraphQL mutation' };
  const isQuery = /^[\s\uE000]*(\{\s*\w|(query|subscription)\b\s*\w*\s*[({@]|fragment\s+\w+\s+on\b)/.test(bare);
  return isQuery ? { deed: 'read', what: 'sends a GraphQL query' } : undefined;
}

/** By its verb, or by its being a collection, to which a POST adds. */
function deedOfEndpoint(last: string, parent: string): Deed {
  const words = wordsOf(last);
  // In `accessList` the verb is a noun, and in `files.list` it is none.
  const verb = last.split('.').at(-1)!;
  const named = /^(send|run$)/.test(verb)
    ? 'write'
    : NOUN.test(verb) || /[a-z]List$/.test(verb)
      ? undefined
      : deedOfName(verb);
  if (named) return named;
  if (ASKS.test(words.at(-1) ?? '') || /^(search|o?auth)$/.test(parent) || last.startsWith('search.')) return 'read';
  return /[^su]s$/.test(last) || deedOfWord(words.at(-1)) === 'write' ? 'write' : 'unknown';
}

/** Only names tell what a POST does. */
function judgePost(url: string, hasArguments = false): Verdict {
  if (CHAT.test(url)) return { deed: 'send', what: 'sends a chat message' };
  const path = url.replace(/^\w+:\/\/[^/]*|[?#].*/g, '');
  const segments = path.split(/[/:]/).filter((segment) => /[a-z]/i.test(segment));
  const last = segments.at(-1)?.replace(/\.json$/, '') ?? '';
  const named = SIGNS_IN_TOO.test(last) && !hasArguments ? 'unknown' : deedOfEndpoint(last, segments.at(-2) ?? '');
  const deed = named === 'read' && RUNS_STATEMENT.test(path) ? 'unknown' : named;
  if (deed === 'read' || deed === 'unknown') return { deed, what: POST };
  return { deed, what: `sends an HTTP POST to ${code(last.replace(/[\uE000\uE001]/g, '…'))}`, isGuess: true };
}

const QUERY_KEYS = /^(query|(raw_?)?sql|statement)$/i;

/** Only its words say that the service runs it as SQL. */
function seeSqlIn(m: Machine, call: Call, body: Value | undefined): void {
  for (const entry of entriesIn(m, body, QUERY_KEYS)) {
    const texts = withSources(m, entry).flatMap((source) => spellingsOf(m, source));
    const isQuery = texts.some((text) => isSql(text) && judgeSql(text));
    if (isQuery) seeSink(m, call, entry, { sink: 'sql', isGuess: true });
  }
}

function judgeBody(m: Machine, body: Value | undefined): Verdict[] {
  const texts = entriesIn(m, body, QUERY_KEYS).flatMap((entry) => spellingsOf(m, entry));
  return texts.flatMap((text) => judgeGraphql(text) ?? (isSql(text) ? judgeSql(text) : undefined) ?? []);
}

function judge(m: Machine, method: string, urls: readonly string[], body: Value | undefined): Verdict {
  const name = method.toUpperCase().replace(/^DEL$/, 'DELETE') || 'GET';
  if (Object.hasOwn(METHODS, name)) return { deed: METHODS[name]!, what: `sends an HTTP ${name}` };
  const byName = (url: string): Verdict => judgePost(url, paramsIn(m, body).length > 0);
  if (name === 'POST') return worstOf(judgeBody(m, body)) ?? worstOf(urls.map(byName)) ?? judgePost('');
  return name === ARGUMENT
    ? { deed: 'write', what: 'sends an HTTP request by a method that an argument chooses', isGuess: true }
    : { deed: 'unknown', what: 'sends an HTTP request' };
}

/** Clients put their base before a URL, unless that is a full one. */
function joinedTo(m: Machine, base: Value, url: Value): Value {
  return each(url, (option) => {
    const texts = spellingsOf(m, option);
    if (texts.some(isAbsolute)) return option;
    const slash = texts.every((text) => text.startsWith('/')) ? [] : [primitive('/', url.at)];
    return compute(m, 'concat', [base, ...slash, option], url.at);
  });
}

/** Without a method it is a GET. */
export const requesting =
  ({ isSinkGuessed }: { readonly isSinkGuessed: boolean }): Act =>
  (m, call, method, path, body, base) => {
    // A package passes its own request through a function that it was given.
    if (method && optionsOf(method).some((it) => it.kind === 'unknown' && it.origin?.path.includes('<argument>')))
      return;
    const url = path && base ? joinedTo(m, base, path) : (path ?? base);
    if (url) seeSink(m, call, url, { sink: 'url', isGuess: isSinkGuessed });
    seeSqlIn(m, call, body);
    const urls = spellingsOf(m, url);
    const hosts = new Set(urls.map((text) => /^(?:[\w\uE000]+:\/\/)?([^/?#]*)/.exec(text)![1]!));
    const isOpen = !isSinkGuessed && [...hosts].some((host) => /^\uE001(:|$)/.test(host));
    const isFixed = (host: string): boolean => /^[\w.-]+(:\d+)?$/.test(host) && urls.every(isAbsolute);
    const params = paramsIn(m, url, body);
    for (const name of method ? spellingsOf(m, method) : ['']) {
      const verdict = judge(m, name, urls, body);
      const hasBody = body !== undefined && !/^(GET|HEAD|DEL(ETE)?|)$/i.test(name);
      const more: Effect[] = isOpen ? [hasBody ? 'send' : 'ingest'] : [];
      for (const target of new Set(
        [...(hosts.size > 0 ? hosts : [''])].map((host) => (isFixed(host) ? host : undefined)),
      ))
        report(m, call, { medium: 'http', ...verdict, target, params, more });
    }
  };

export const sendRequest = requesting({ isSinkGuessed: false });

/** `route` is a method and a path: `DELETE /repos/{owner}/{repo}`. */
export const sendRoute: Act = (m, call, route, operands) => {
  for (const [method, path = ''] of spellingsOf(m, route).map((text) => text.split(' '))) {
    const verdict = judge(m, method!, [path], operands);
    report(m, call, { medium: 'http', ...verdict, params: paramsIn(m, route, operands) });
  }
};

/** For a client that is handed the document itself. */
export const sendGraphql: Act = (m, call, document, variables) => {
  const verdict = worstOf(spellingsOf(m, document).flatMap((text) => judgeGraphql(text) ?? []));
  const params = paramsIn(m, document, variables);
  report(m, call, { medium: 'http', what: 'sends a GraphQL request', deed: 'unknown', ...verdict, params });
};
