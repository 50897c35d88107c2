import type { ErrorObject } from 'ajv';
import { type Document, isMap, isNode, isScalar, isSeq, type Pair, parseDocument, visit, type YAMLMap } from 'yaml';
import { type CannotCheck, configError, reasonOf } from '../model/cannot-check.js';
import type { Config, FunctionEntry, GuardedEntry, ServerConfig, Waiver } from '../model/config.js';
import type { Severity } from '../model/finding.js';
import { isObject, type JsonPath, type Locate } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { type SourceFile, type Span, startOf } from '../model/source.js';
import { code, codeList, didYouMean } from '../model/wording.js';
import { validateConfig } from './generated/config-validator.js';
import { cleanPath } from './globs.js';

interface ConfigFile {
  readonly policies?: readonly string[];
  readonly servers?: Readonly<Record<string, ServerConfig>>;
  readonly 'json-contracts'?: readonly string[];
  readonly ignore?: readonly string[];
  readonly rules?: Readonly<Record<string, Severity | 'off'>>;
  readonly functions?: readonly Omit<FunctionEntry, 'module' | 'member' | 'at'>[];
  readonly guarded?: readonly Omit<GuardedEntry, 'at'>[];
  readonly approvers?: readonly string[];
  readonly waivers?: readonly Waiver[];
}

export function parseConfig(file: SourceFile, defaults: Config): Config {
  // YAML allows a lone CR as a line break, but the parser does not.
  const document = parseDocument(file.text.replace(/\r(?!\n)/g, '\n'), {
    prettyErrors: false,
    logLevel: 'error',
    // The parser compares each key with all before it. `indexKeys` finds repeats.
    uniqueKeys: false,
  });
  const [error] = document.errors;
  if (error?.code === 'MULTIPLE_DOCS')
    throw configError(
      { file, start: error.pos[0], end: error.pos[1] },
      'a second YAML document starts here',
      'merge the two',
    );
  if (error) {
    const help = file.text.includes('\u00A0')
      ? 'the file has a no-break space, which YAML takes for a letter'
      : undefined;
    throw configError({ file, start: error.pos[0], end: error.pos[1] }, `not valid YAML: ${code(error.message)}`, help);
  }
  const locate = locator(file, document);
  const value = valueOf(file, document) ?? {};
  if (!validateConfig(value)) throw describe(validateConfig.errors![0]!, locate);

  const given = value as ConfigFile;
  for (const [index, { expires }] of (given.waivers ?? []).entries()) {
    if (new Date(expires).toJSON()?.slice(0, 10) !== expires) {
      throw configError(locate(['waivers', index, 'expires']), `${code(expires)} is not a day of the calendar`);
    }
  }
  checkGlobs(given, locate);
  return {
    policies: given.policies ?? defaults.policies,
    servers: given.servers && new Map(Object.entries(given.servers)),
    jsonContracts: given['json-contracts'] ?? defaults.jsonContracts,
    ignore: given.ignore ?? defaults.ignore,
    rules: new Map(Object.entries(given.rules ?? {})),
    functions: functionsOf(given, locate),
    guarded: (given.guarded ?? []).map((entry, index) => ({ ...entry, at: locate(['guarded', index]) })),
    approvers: given.approvers ?? defaults.approvers,
    waivers: given.waivers ?? defaults.waivers,
    locate,
  };
}

function functionsOf({ functions = [] }: ConfigFile, locate: Locate): FunctionEntry[] {
  const claims = new Set<string>();
  return functions.map((entry, index) => {
    const split = entry.name.indexOf('#');
    const [module, member] = [cleanPath(entry.name.slice(0, split)), entry.name.slice(split + 1)];
    const at = locate(['functions', index]);
    if (entry.effect !== undefined) {
      const key = `${module}#${member}`;
      if (claims.has(key)) throw configError(at, `${code(entry.name)} already has an \`effect\``, 'keep one entry');
      claims.add(key);
    }
    return { ...entry, module, member, at };
  });
}

function checkGlobs(given: ConfigFile, locate: Locate): void {
  const check = (path: JsonPath, globs: readonly string[] = []): void => {
    const index = globs.findIndex((glob) => (glob.match(/\*+/g)?.length ?? 0) > LIMITS.globWildcards);
    if (index < 0) return;
    const message = `this glob has more than the limit of ${LIMITS.globWildcards} wildcards`;
    throw configError(locate([...path, index]), message, 'list several simpler ones');
  };
  for (const key of ['ignore', 'policies', 'json-contracts'] as const) check([key], given[key]);
  for (const [name, server] of Object.entries(given.servers ?? {}))
    for (const key of ['contracts', 'source'] as const) check(['servers', name, key], server[key]);
}

function valueOf(file: SourceFile, document: Document): unknown {
  try {
    return document.toJS();
  } catch (error) {
    throw configError(startOf(file), `not valid YAML: ${code(reasonOf(error))}`);
  }
}

/** The pairs of each mapping, by key. Refuses a key that is repeated. */
function indexKeys(file: SourceFile, document: Document): Map<YAMLMap, Map<string, Pair>> {
  const index = new Map<YAMLMap, Map<string, Pair>>();
  visit(document, {
    Map(_, map) {
      const pairs = new Map<string, Pair>();
      for (const pair of map.items) {
        if (!isScalar(pair.key)) throw configError(spanOf(file, pair.key), 'a key must be text');
        const key = String(pair.key.value);
        if (pairs.has(key)) throw configError(spanOf(file, pair.key), `not valid YAML: ${code(key)} is repeated`);
        pairs.set(key, pair);
      }
      index.set(map, pairs);
    },
  });
  return index;
}

function spanOf(file: SourceFile, node: unknown): Span {
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  return { file, start, end };
}

function locator(file: SourceFile, document: Document): Locate {
  const keys = indexKeys(file, document);
  return (path: JsonPath, part = 'value') => {
    let node: unknown = document.contents;
    let shown = node;
    for (const step of path) {
      const pair = isMap(node) ? keys.get(node)!.get(String(step)) : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      shown = (part === 'key' ? pair?.key : undefined) ?? node ?? shown;
    }
    return spanOf(file, shown);
  };
}

function describe({ instancePath, keyword, params, parentSchema, message }: ErrorObject, locate: Locate): CannotCheck {
  const path = instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  const what = path.length === 0 ? 'the configuration' : code(path.join('.'));
  const { additionalProperty, missingProperty, allowedValues, type } = params as {
    additionalProperty?: string;
    missingProperty?: string;
    allowedValues?: string[];
    type?: string;
  };
  if (additionalProperty !== undefined) {
    const keys = isObject(parentSchema?.properties) ? Object.keys(parentSchema.properties) : [];
    const help = didYouMean(additionalProperty, keys) ?? `the keys here are ${codeList(keys)}`;
    return configError(locate([...path, additionalProperty], 'key'), `unknown key ${code(additionalProperty)}`, help);
  }
  const expected = { array: 'a list', object: 'a mapping', string: 'text' }[type ?? ''];
  let fault = expected ? `must be ${expected}` : (message ?? keyword);
  if (missingProperty !== undefined) fault = `lacks ${code(missingProperty)}`;
  if (allowedValues) fault = `must be ${codeList(allowedValues, 'or')}`;
  if (keyword === 'pattern' || keyword === 'not') fault = 'is not valid';
  const { description } = (parentSchema ?? {}) as { description?: string };
  return configError(locate(path), `${what} ${fault}`, description);
}
