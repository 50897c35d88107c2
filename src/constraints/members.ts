import type { MemberName } from '../model/expression.js';
import { isList, type Json, own, sameJson } from '../model/json.js';
import { lengthOf } from '../model/source.js';
import { WRONG_TYPE } from './builtins.js';
import { type Environment, Fault, unknown, type Value } from './outcome.js';
import { isDisguised, normalPath, pathExtension, pathName } from './paths.js';
import { parseUrl, portOf, urlStartsWith } from './urls.js';

type Member = (target: Json, argument: Json | undefined, environment: Environment) => Value;

const NOT_A_URL = new Fault('the text is not a plain URL');
// A fault, so that `!=` refuses it as `=` does.
const DISGUISED = new Fault('the path holds a NUL, or `..` together with `\\` or a leading `~`');

const ofText =
  (read: (text: string, environment: Environment) => Value): Member =>
  (target, _, environment) =>
    typeof target === 'string' ? read(target, environment) : WRONG_TYPE;

const ofTexts =
  (read: (text: string, other: string) => Value): Member =>
  (target, argument) =>
    typeof target === 'string' && typeof argument === 'string' ? read(target, argument) : WRONG_TYPE;

const ofUrl = (read: (url: URL) => Json): Member =>
  ofText((text) => {
    const url = parseUrl(text);
    return url ? read(url) : NOT_A_URL;
  });

const ofFile = (test: (kind: ReturnType<NonNullable<Environment['fileKind']>>) => boolean): Member =>
  ofText((path, { fileKind }) => (fileKind ? test(fileKind(path)) : unknown('the file system')));

function realPathOf(value: Json, environment: Environment): Json {
  if (!environment.realPath) return value;
  if (isList(value)) return value.map((item) => realPathOf(item, environment));
  return typeof value === 'string' ? environment.realPath(value) : value;
}

const ofPath =
  (member: Member): Member =>
  (target, argument, environment) =>
    member(realPathOf(target, environment), argument, environment);

export function normalPaths(value: Json): Json {
  if (isList(value)) return value.map(normalPaths);
  return typeof value === 'string' && value !== '' ? normalPath(value) : value;
}

function holdsDisguise(value: Json): boolean {
  return isList(value) ? value.some(holdsDisguise) : typeof value === 'string' && isDisguised(value);
}

const textContains = ofTexts((text, part) => text.includes(part));

export const MEMBERS: Readonly<Record<MemberName, Member>> = {
  length: (target) => (isList(target) ? target.length : typeof target === 'string' ? lengthOf(target) : WRONG_TYPE),
  lowercase: ofText((text) => text.toLowerCase()),
  uppercase: ofText((text) => text.toUpperCase()),
  starts_with: ofTexts((text, prefix) => text.startsWith(prefix)),
  ends_with: ofTexts((text, suffix) => text.endsWith(suffix)),
  contains: (target, argument, environment) =>
    isList(target)
      ? target.some((item) => sameJson(item, argument ?? null))
      : textContains(target, argument, environment),
  'path.normal': (target, _, environment) =>
    holdsDisguise(target) ? DISGUISED : normalPaths(realPathOf(target, environment)),
  'path.name': ofPath(ofText(pathName)),
  'path.extension': ofPath(ofText(pathExtension)),
  'path.exists': ofFile((kind) => kind !== 'missing'),
  'path.is_file': ofFile((kind) => kind === 'file'),
  'path.is_directory': ofFile((kind) => kind === 'directory'),
  'url.scheme': ofUrl((url) => url.protocol.slice(0, -1)),
  'url.host': ofUrl((url) => url.hostname.toLowerCase()),
  'url.port': ofUrl(portOf),
  'url.path': ofUrl((url) => url.pathname),
  'url.starts_with': ofTexts((text, prefix) => {
    const url = parseUrl(text);
    return (url && urlStartsWith(text, url, prefix)) ?? NOT_A_URL;
  }),
};

/** A `json` value that turns out to be a string or a list has their members. A missing field is `null`. */
export function propertyOf(target: Json, name: string): Value {
  const isMember =
    typeof target === 'string' ? /^(length|lowercase|uppercase)$/.test(name) : isList(target) && name === 'length';
  return isMember ? MEMBERS[name as MemberName](target, undefined, {}) : (own(target, name) ?? null);
}
