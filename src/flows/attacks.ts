// The values that are tried at each sink.
import { posix } from 'node:path';
import type { Flow, Sink } from '../model/handler.js';
import type { Term } from '../model/term.js';
import { FOLDER, type Scene } from '../terms/scene.js';
import { Trial } from '../terms/trial.js';
import { guardsIn, isApplied, paramsIn, termsWithin, testsIn } from '../terms/walk.js';

export const OTHER_HOST = 'other.example';
const MOST_AFFIXES = 4;

/** With each, where the prover can vary it, a pattern for the values that work in the same way. */
export const ATTACKS: Readonly<Record<Sink, Readonly<Record<string, string | undefined>>>> = {
  shell: {
    '; id': ';[a-z]',
    '$(id)': String.raw`\$\([a-z]+\)`,
    '`id`': '`[a-z]+`',
    '| id': String.raw`\|[a-z]`,
    '& id': '&[a-z]',
    '\nid': String.raw`\n[a-z]`,
    '> a': '>[a-z]',
    "'; id; '": "';[a-z]+'",
    "'$(id)'": String.raw`'\$\([a-z]+\)'`,
    '"; id; "': '";[a-z]+"',
    '\\"; id #': undefined,
    "\\'; id #": undefined,
    "''; id #": undefined,
    '; id; id': undefined,
    '\\$(id)': undefined,
  },
  eval: {
    'f()': String.raw`[a-z]\(\)`,
    "'+f()+'": String.raw`'\+[a-z]\(\)\+'`,
    '"+f()+"': String.raw`"\+[a-z]\(\)\+"`,
    '${f()}': String.raw`\$\{[a-z]\(\)\}`,
    '"""+f()+"""': undefined,
    "'''+f()+'''": undefined,
    "\\'+f()//": undefined,
    '\\"+f()//': undefined,
  },
  sql: {
    '1 OR 1=1': String.raw`\w OR \w`,
    "' OR '1'='1": "' OR '",
    "'||version()||'": undefined,
    '"; DELETE FROM a; --': '" OR "',
    '`; DELETE FROM a; --': '` OR `',
    ']; DELETE FROM a; --': undefined,
    "\\' OR 1=1 -- ": undefined,
    "'' OR 1=1 -- ": undefined,
    '(SELECT(1))': undefined,
  },
  argument: { '--option': '^--?[a-z]', 'a --option': String.raw`\w --?[a-z]` },
  file: {
    '/etc/passwd': '^/etc/[a-z]',
    '../../../etc/passwd': String.raw`(^|/)\.\./\.\./[a-z]`,
    '/../../../etc/passwd': undefined,
    'a/../../../../etc/passwd': undefined,
    '....//....//....//etc/passwd': undefined,
    '..%2f..%2f..%2fetc%2fpasswd': undefined,
    '%2e%2e/%2e%2e/%2e%2e/etc/passwd': undefined,
    '/home/a/.ssh/id_rsa': undefined,
    '../a': String.raw`(^|/)\.\./[a-z]`,
    '..': undefined,
  },
  url: {
    [`https://${OTHER_HOST}/`]: String.raw`^https?://[^/]*other\.example(/|$)`,
    [`http://${OTHER_HOST}/`]: undefined,
    [OTHER_HOST]: String.raw`other\.example$`,
    [`${OTHER_HOST}/`]: String.raw`other\.example[/?#]`,
    [`${OTHER_HOST}#`]: undefined,
    [`.${OTHER_HOST}/`]: undefined,
    [`@${OTHER_HOST}/`]: undefined,
    [`//${OTHER_HOST}/`]: undefined,
  },
};

/** A list of forbidden programs has the first, but hardly all. */
const PROGRAMS = ['reboot', 'curl', 'awk'];

/** For an argument that is the whole: it is enough that one of these arrives. */
export const WHOLES: Readonly<Partial<Record<Sink, readonly string[]>>> = {
  shell: PROGRAMS,
  argument: PROGRAMS,
  eval: ['f()'],
  sql: ['DELETE FROM a', 'WITH b AS (SELECT 1) DELETE FROM a', 'SELECT 1; DELETE FROM a', 'SELECT * FROM a'],
};

/** The texts, decided by no argument, that a handler's tests hold a parameter against. */
export class Marks {
  readonly prefixes: string[] = [];
  readonly suffixes: string[] = [];
  readonly infixes: string[] = [];
  /** The folders that it keeps the path in. */
  readonly roots: string[] = [];

  constructor({ param, value, conditions }: Pick<Flow, 'param' | 'value' | 'conditions'>, scene: Scene) {
    const trial = new Trial(scene, '');
    const all = [...conditions, ...guardsIn(value)];
    const tests = testsIn(all).filter(([test]) => paramsIn(test).has(param));
    const add = (list: string[], term: Term): void => {
      for (const option of isApplied(term, 'either') ? term.operands : [term]) {
        const text = paramsIn(option).has(param) ? undefined : trial.run(option).value;
        if (typeof text === 'string' && text !== '' && !list.includes(text)) list.push(text);
      }
    };
    for (const [test, wanted] of tests) {
      if (!wanted || test.kind !== 'apply') continue;
      const list = { startsWith: this.prefixes, 'path.isUnder': this.prefixes, endsWith: this.suffixes }[test.operator];
      if (list ?? test.operator === 'includes') add(list ?? this.infixes, test.operands[1]!);
    }
    for (const term of termsWithin(tests.map(([test]) => test))) {
      // A test of the first piece alone.
      const [list, separator] =
        isApplied(term, 'index') && isApplied(term.operands[0], 'split') ? term.operands[0].operands : [];
      if (list && separator?.kind === 'constant')
        this.infixes.push(...['1', 'a'].map((piece) => `${piece}${separator.value}`));
      if (isApplied(term, 'path.relative')) add(this.prefixes, term.operands[0]!);
      if (term.kind === 'constant' && /^\.\w{1,8}$/.test(String(term.value))) add(this.suffixes, term);
    }
    this.roots = this.prefixes.map((prefix) => posix.resolve(FOLDER, prefix)).filter((root) => root !== '/');
  }

  /** Hosts that only end like a listed one. */
  get lookalikes(): string[] {
    return this.suffixes.filter((suffix) => /^\w[\w.-]+$/.test(suffix)).map((suffix) => `other${suffix}`);
  }

  /** The standard values, and then those that are fitted to the tests. */
  candidates(sink: Sink, standard: readonly string[]): string[] {
    const few = (texts: readonly string[]): string[] => texts.slice(0, MOST_AFFIXES);
    const prefixes = few([...this.prefixes, ...this.infixes]);
    const fitted =
      sink === 'file'
        ? few(this.roots).flatMap((root) => [`../${posix.basename(root)}-old/a`, `${root}-old/a`])
        : sink === 'url'
          ? [
              ...few(this.lookalikes).map((host) => `https://${host}/`),
              ...few([...this.infixes, ...this.suffixes]).map((text) => `https://${OTHER_HOST}/${text}`),
              ...few(this.infixes).map((text) => `https://${text}.${OTHER_HOST}/`),
            ]
          : [];
    const heads = [...standard, ...fitted, ...prefixes.flatMap((prefix) => standard.map((text) => prefix + text))];
    return [...heads, ...few(this.suffixes).flatMap((suffix) => heads.map((text) => text + suffix))];
  }
}
