// What a constant is used as, and why it could never work as that. Left alone, such a mistake refuses every call or,
// under `not`, guards nothing.
import { memoised } from '../model/collections.js';
import { type BuiltinName, type Constraint, type Expression, type MemberName, partsOf } from '../model/expression.js';
import type { Scalar } from '../model/json.js';
import type { ConstantRole } from '../model/project.js';
import { code } from '../model/wording.js';
import { isRoot, pathExtension } from './paths.js';
import { normalTable, normalWord } from './sql/names.js';
import { normalHost, parseUrl, schemeOfPrefix } from './urls.js';

const AS_ARGUMENT: Partial<Record<BuiltinName | MemberName, ConstantRole>> = {
  within: 'root',
  hosts: 'listed host',
  tables: 'table',
  forbidden: 'word',
  pattern: 'regex',
  'url.starts_with': 'URL prefix',
};

const COMPARED_WITH: Partial<Record<MemberName, ConstantRole>> = {
  'path.extension': 'extension',
  'url.scheme': 'scheme',
  'url.host': 'host',
  lowercase: 'lowercase',
  uppercase: 'uppercase',
};

/** What an expression uses one of its parts as, directly or inside the constraint that it calls. */
export function rolesOfPart(expression: Expression, index: number): readonly ConstantRole[] {
  if (expression.kind === 'call') return rolesOfParams(expression.constraint)[index]!;
  const role = directRole(expression, index);
  return role ? [role] : [];
}

function directRole(expression: Expression, index: number): ConstantRole | undefined {
  if (expression.kind === 'compare') {
    const other = index === 0 ? expression.right : expression.left;
    return other.kind === 'member' ? COMPARED_WITH[other.member] : undefined;
  }
  if (index !== 1) return undefined;
  if (expression.kind === 'builtin') return AS_ARGUMENT[expression.name];
  if (expression.kind !== 'member') return undefined;
  const { member, target } = expression;
  const isCased = target.kind === 'member' && (target.member === 'lowercase' || target.member === 'uppercase');
  return isCased ? COMPARED_WITH[target.member] : AS_ARGUMENT[member];
}

const rolesOfParams = memoised(({ params, body }: Constraint): readonly (readonly ConstantRole[])[] => {
  const roles = new Map(params.map(({ name }) => [name, new Set<ConstantRole>()]));
  const written = [body];
  for (const expression of written) {
    for (const [index, part] of partsOf(expression).entries()) {
      written.push(part);
      for (const item of part.kind === 'list' ? part.items : [part]) {
        if (item.kind === 'variable')
          for (const role of rolesOfPart(expression, index)) roles.get(item.name)?.add(role);
      }
    }
  }
  return [...roles.values()].map((set) => [...set]);
});

export interface Mistake {
  /** Follows the constant. */
  readonly fault: string;
  readonly help: string;
  /** The value that was most likely meant. */
  readonly meant?: string;
}

function mended(fault: string, meant: string | undefined, help: string): Mistake {
  return meant ? { fault, help: `write ${code(JSON.stringify(meant))}`, meant } : { fault, help };
}

function hostIn(text: string): string | undefined {
  const host = text.trim().replace(/^\w+:\/\/|(:\d+)?([/?#].*)?$/g, '');
  return normalHost(host.startsWith('.') ? `*${host}` : host);
}

function unlessSame(text: string, right: string | undefined, fault: string, help: string): Mistake | undefined {
  return text === right ? undefined : mended(fault, right, help);
}

const CHECKS: Readonly<Record<Exclude<ConstantRole, 'regex'>, (text: string) => Mistake | undefined>> = {
  root: (text) => {
    if (/(^|\/)\*+(\/|$)/.test(text))
      return mended('is a glob, but a root is a folder', text.replace(/\/?\*.*/, ''), 'name the folder itself');
    if (isRoot(text)) return undefined;
    const help =
      'give an absolute folder, or a relative one that neither climbs out nor starts with `~`; `.` is the working folder';
    return { fault: 'is no root that a path could lie within', help };
  },
  'listed host': (text) =>
    normalHost(text) === undefined
      ? mended('is no host name', hostIn(text), 'give a bare host, as `a.example`, or its subdomains, as `*.a.example`')
      : undefined,
  table: (text) =>
    normalTable(text) === undefined
      ? { fault: 'is no table name', help: 'write it as SQL does: `notes`, `app.notes`, or `"\\"Odd Name\\""`' }
      : undefined,
  word: (text) =>
    normalWord(text) === undefined
      ? { fault: 'is no SQL word', help: 'list words only; `SelectOnly` refuses a second statement' }
      : undefined,
  'URL prefix': (text) => {
    const url = parseUrl(text);
    if (schemeOfPrefix(text) !== undefined || (url && url.search + url.hash + url.username === '')) return undefined;
    const help =
      'give a scheme, a host and perhaps a path, as `https://a.example/docs`, or a scheme alone, as `https://`';
    return { fault: 'is no prefix that a `URL` can be compared with', help };
  },
  extension: (text) => {
    const right = text && pathExtension(`a.${text}`);
    return unlessSame(text, right, 'is no extension: they are in lower case and start at the last dot', 'correct it');
  },
  scheme: (text) =>
    unlessSame(
      text,
      /^[a-z][a-z\d+.-]*/.exec(text.toLowerCase())?.[0],
      'is no scheme: they are in lower case, without `:`',
      'correct it',
    ),
  host: (text) => {
    if (text.includes('*')) return { fault: 'is no host: a comparison knows no wildcard', help: 'use `hosts([...])`' };
    return unlessSame(text, text && hostIn(text), 'is no host as a parsed URL spells it', 'give a bare host');
  },
  lowercase: (text) => unlessSame(text, text.toLowerCase(), 'never occurs in lower-case text', 'correct it'),
  uppercase: (text) => unlessSame(text, text.toUpperCase(), 'never occurs in upper-case text', 'correct it'),
};

export function mistakeIn(value: Scalar, role: Exclude<ConstantRole, 'regex'>): Mistake | undefined {
  return typeof value === 'string' ? CHECKS[role](value) : undefined;
}
