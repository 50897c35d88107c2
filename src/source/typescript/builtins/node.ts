// Paths, URLs and bytes, and the small packages that only make text.
import type { Span } from '../../../model/source.js';
import { callMethod, callWith } from '../../machine/calls.js';
import { joined } from '../../machine/collections.js';
import { compute, conditionFor } from '../../machine/compute.js';
import { itemsOf, mapped } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { openDeeply } from '../../machine/objects.js';
import type { CallModel, Library } from '../../machine/packages.js';
import { type Call, type Model, primitive, stringOf, UNDEFINED, unknown, type Value } from '../../machine/values.js';
import { runCode } from '../../operations/processes.js';
import { requireFile } from '../modules.js';
import { computing, identity, taking, templated } from './globals.js';

const URL_PARTS = /^(protocol|host|hostname|port|origin|pathname|search|hash|username|password)$/;

class Url implements Model {
  readonly kind = 'model';

  constructor(
    readonly text: Value,
    readonly at: Span,
  ) {}

  member(m: Machine, name: string, at: Span): Value | undefined {
    if (name === 'searchParams') return m.symbol('', ['URLSearchParams', '()'], at);
    return name === 'href'
      ? this.text
      : URL_PARTS.test(name)
        ? compute(m, 'url.part', [this.text, primitive(name, at)], at)
        : undefined;
  }

  isInstance(type: Value): boolean {
    return type.kind === 'unknown' && type.member === 'URL';
  }
}

const url: CallModel = (m, { args, at }) => {
  m.risks++;
  return new Url(compute(m, 'url.resolve', args, at), at);
};

/** Paths are judged as text, so no link is followed. */
const realPath = taking((m, path, { at }) => {
  m.risks++;
  return compute(m, 'path.resolve', [path], at);
});

const bytes = taking((_, text, { args, at }) => {
  const method = (m: Machine, name: string, call: Call): Value | undefined =>
    name === 'toString' && /^(base64(url)?|hex)$/.test(stringOf(call.args[0]) ?? '')
      ? compute(m, 'scrambled', [text], call.at)
      : undefined;
  return args.length > 1 && !/^utf-?8$/i.test(stringOf(args[1]) ?? '')
    ? undefined
    : { kind: 'model', at, text, method };
});

const shellWords = taking((m, given, { at }) => {
  const quoted = (word: Value): Value => compute(m, 'shellQuote', [word], at);
  if (given.kind !== 'list') return quoted(given);
  return joined(m, mapped(m, itemsOf(m, given, at), quoted), primitive(' ', at), at);
});

function asserted(m: Machine, test: Value): Value {
  m.risks++;
  if (m.request) m.assume(conditionFor(m, test, true));
  return UNDEFINED;
}

const dedented: CallModel = (m, call) => {
  const text = templated(m, call);
  const lines = stringOf(text)?.split('\n');
  const indent =
    lines &&
    Math.min(
      ...lines
        .slice(1)
        .filter((line) => line.trim())
        .map((line) => line.search(/\S/)),
    );
  return lines
    ? primitive(
        lines
          .map((line, place) => (place > 0 ? line.slice(indent) : line))
          .join('\n')
          .trim(),
        call.at,
      )
    : compute(m, 'trim', [text], call.at);
};

export const NODE: readonly Library[] = [
  {
    modules: ['path', 'pathe', 'upath'],
    rows: {
      '{posix.,}sep': { value: (_, { at }) => primitive('/', at) },
      'win32.isAbsolute': taking((m, path, { at }) =>
        compute(m, 'matches', [path, primitive(String.raw`^([a-z]:)?[\\/]`, at), primitive('i', at)], at),
      ),
      '{posix.,}extname': computing('path.extension'),
      '{posix.,}{join,resolve,normalize,relative,basename,dirname,isAbsolute}': (m, call, callee) =>
        computing(`path.${callee.member}`)(m, call, callee),
    },
  },
  {
    modules: ['', 'url', 'buffer'],
    rows: {
      URL: url,
      'URLSearchParams().toString': (m, { at }) => compute(m, 'urlEncode', [unknown(at)], at),
      fileURLToPath: taking((m, given, { at }) =>
        compute(m, 'urlDecode', [compute(m, 'url.part', [given, primitive('pathname', at)], at)], at),
      ),
      pathToFileURL: taking((m, path, { at }) =>
        m.request ? undefined : new Url(compute(m, 'concat', [primitive('file://', at), path], at), at),
      ),
      'Buffer.from': bytes,
    },
  },
  { modules: ['fs', 'fs-extra', 'graceful-fs'], rows: { '{promises.,}realpath{,Sync}{,.native}': realPath } },
  { modules: ['shell-quote', 'shell-escape', 'shlex'], rows: { '{,quote,join}': shellWords } },
  {
    modules: ['assert', 'assert/strict', 'tiny-invariant', 'invariant'],
    rows: {
      '{,ok,strict,strict.ok}': taking((m, test) => asserted(m, test)),
      '{strict.,}match': (m, { args: [text, pattern], at }) =>
        text && pattern && asserted(m, callMethod(m, pattern, 'test', callWith([text], at))),
    },
  },
  { modules: ['module'], rows: { createRequire: (m) => m.native(requireFile) } },
  { modules: ['util'], rows: { promisify: identity } },
  {
    modules: ['vm'],
    rows: {
      '{createContext,runIn*,Script().runIn*}': (m, call, { origin }) => {
        if (origin!.path.startsWith('runIn')) runCode(m, call, call.args[0]);
        for (const given of call.args) openDeeply(m, given, unknown(call.at, 'may change its argument'));
        return undefined;
      },
    },
  },
  {
    modules: ['dedent', 'ts-dedent', 'common-tags', 'outdent', 'graphql-tag'],
    rows: { '{,dedent,stripIndent,source,codeBlock,outdent,gql}': dedented },
  },
];
