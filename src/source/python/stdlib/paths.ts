// `pathlib` and `os.path`. A method that touches the disk is a call of `pathlib#Path().NAME`, with the path as `self`.
import { picomatch } from '../../../model/libraries.js';
import { LIMITS } from '../../../model/limits.js';
import type { Span } from '../../../model/source.js';
import { invoke } from '../../machine/calls.js';
import { present } from '../../machine/choices.js';
import { compute, conditionFor, partsOfText } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { type CallModel, callsBehind, type Library } from '../../machine/packages.js';
import { paramsOf } from '../../machine/terms.js';
import {
  type Call,
  type Model,
  numberOf,
  primitive,
  RUN_TIME,
  stringOf,
  unknown,
  type Value,
} from '../../machine/values.js';
import { checkedPath } from '../../sources.js';
import { contentOf, entriesIn } from '../modules/files.js';
import { Modules } from '../modules/load.js';
import { derived, everyItem, firstArgument, nameOf, NONE, rowOf, taking, tuple } from '../values/kit.js';
import { str } from '../values/text.js';

/** `path.parents` */
export class Parents implements Model {
  readonly kind = 'model';

  constructor(
    readonly path: PathValue,
    readonly at: Span,
  ) {}

  index(m: Machine, key: Value, at: Span): Value | undefined {
    const count = numberOf(key) ?? -1;
    if (count < 0 || count > 99) return undefined;
    return new PathValue(
      Array.from({ length: count + 1 }).reduce<Value>((path) => compute(m, 'path.dirname', [path], at), this.path.text),
      at,
    );
  }
}

const withoutExtension = (m: Machine, path: Value, at: Span): Value =>
  compute(m, 'replacePattern', [path, ...['(?<=[^/])\\.[^./]+$', '', ''].map((it) => primitive(it, at))], at);

/** Whether a file or a folder of the repository is there. What git does not list may be there all the same. */
function isThere(m: Machine, place: Value, at: Span, name = ''): Value | undefined {
  const path = checkedPath(m, place);
  if (path === undefined) return undefined;
  const isFolder = entriesIn(m, place, false)!.length > 0;
  if (!isFolder && !m.state(Modules).layout.workspace.has(path)) return undefined;
  return primitive(name === 'exists' || isFolder === name.endsWith('dir'), at);
}

function globbed(m: Machine, folder: PathValue, name: string, { args: [glob], at }: Call): Value | undefined {
  const pattern = name === 'iterdir' ? '*' : stringOf(glob);
  const isDeep = name === 'rglob' || Boolean(pattern?.includes('/'));
  const names =
    pattern &&
    pattern.split('*').length <= LIMITS.globWildcards &&
    entriesIn(m, folder, isDeep)?.filter((path) =>
      picomatch().isMatch(path, name === 'rglob' ? `**/${pattern}` : pattern),
    );
  return names
    ? m.list(
        at,
        names.map((it) => folder.joined(m, [primitive(it, at)], at)),
      )
    : undefined;
}

export class PathValue implements Model {
  readonly kind = 'model';

  constructor(
    readonly text: Value,
    readonly at: Span,
  ) {}

  joined(m: Machine, parts: readonly Value[], at: Span): PathValue {
    return new PathValue(compute(m, 'path.append', [this.text, ...parts], at), at);
  }

  member(m: Machine, name: string, at: Span): Value | undefined {
    const part = (operator: string): Value => compute(m, `path.${operator}`, [this.text], at);
    if (name === 'name' || name === 'suffix') return part(name === 'name' ? 'basename' : 'extension');
    if (name === 'stem') return withoutExtension(m, part('basename'), at);
    if (name === 'parts') return compute(m, 'split', [this.text, primitive('/', at)], at);
    if (name === 'parent') return new PathValue(part('dirname'), at);
    return name === 'parents' ? new Parents(this, at) : undefined;
  }

  method(m: Machine, name: string, call: Call): Value | undefined {
    const { text } = this;
    const {
      args: [first = NONE],
      at,
    } = call;
    const isUnder = (): Value => compute(m, 'path.isUnder', [text, first], at);
    switch (name) {
      case 'resolve':
        return new PathValue(compute(m, 'path.resolve', [text], at), at);
      case 'absolute':
      case 'expanduser':
        return this;
      case 'joinpath':
        return this.joined(m, call.items.map(present), at);
      case 'with_name':
        return new PathValue(compute(m, 'path.dirname', [text], at), at).joined(m, [first], at);
      case 'with_suffix':
        return new PathValue(compute(m, 'concat', [withoutExtension(m, text, at), first], at), at);
      case 'as_posix':
      case '__fspath__':
        return text;
      case 'is_absolute':
        return compute(m, 'path.isAbsolute', [text], at);
      case 'is_relative_to':
        return isUnder();
      case 'relative_to':
        m.risks++;
        m.assume(conditionFor(m, isUnder(), true));
        return new PathValue(compute(m, 'path.relative', [first, text], at), at);
    }
    const known =
      name === 'read_text'
        ? contentOf(m, text)
        : /^(exists|is_file|is_dir)$/.test(name)
          ? isThere(m, text, at, name)
          : /^(r?glob|iterdir)$/.test(name)
            ? globbed(m, this, name, call)
            : undefined;
    return known ?? invoke(m, m.symbol('pathlib', ['Path', '()', name], call.callee), { ...call, self: this });
  }

  isInstance(type: Value): boolean {
    return /^(pathlib\.|os\.PathLike)/.test(nameOf(type));
  }
}

/** By the result of `commonpath`, the test that it is one of the two paths: the one that no argument decides. */
const commonPaths = new WeakMap<Value, Value>();

export function commonPathTest(value: Value): Value | undefined {
  return partsOfText(value).length === 1 ? commonPaths.get(partsOfText(value)[0]!) : undefined;
}

const commonPath: CallModel = (m, { args: [list], at }, callee) => {
  const paths = everyItem(m, list).map((path) => str(m, path, at));
  const [root, path] = paths.toSorted((a, b) => paramsOf(a).length - paramsOf(b).length);
  const result = derived(m, at, ...paths);
  if (paths.length === 2 && paramsOf(root!).length === 0)
    commonPaths.set(
      result,
      compute(m, callee.member === 'commonpath' ? 'path.isUnder' : 'startsWith', [path!, root!], at),
    );
  return result;
};

const OF_OS_PATH: Readonly<Record<string, string>> = {
  join: 'append',
  abspath: 'resolve',
  realpath: 'resolve',
  normpath: 'normalize',
  basename: 'basename',
  dirname: 'dirname',
  isabs: 'isAbsolute',
};

/** The content of a file that `open` gave. */
export function openedContent(m: Machine, file: Value | undefined): Value | undefined {
  const [opened] = callsBehind(file);
  const isOpened = /^(builtins\.open|pathlib\.Path\(\)\.open)\(\)$/.test(nameOf(opened));
  return isOpened
    ? contentOf(m, opened!.call!.self instanceof PathValue ? opened!.call!.self : opened!.call!.args[0])
    : undefined;
}

const CLASS = '{Pure,}{Posix,}Path';
const read: CallModel = (m, { self }) => openedContent(m, self);

export const PATHS: readonly Library[] = [
  {
    modules: ['pathlib'],
    rows: {
      [CLASS]: (m, { items, at }) =>
        new PathValue(
          items.length === 1
            ? str(m, present(items[0]!), at)
            : items.length === 0
              ? primitive('.', at)
              : compute(m, 'path.append', items.map(present), at),
          at,
        ),
      [`${CLASS}.{home,cwd}`]: (_, { at }) => new PathValue(unknown(at, RUN_TIME), at),
      // What is declared to be a path, and what a folder holds.
      [`${CLASS}()`]: { value: (_, { at }) => new PathValue(unknown(at, RUN_TIME), at) },
      'Path().{iterdir,glob,rglob}().[]': {
        value: (m, it) => new PathValue(derived(m, it.at, callsBehind(it)[0]?.call?.self ?? NONE), it.at),
      },
      'Path().open().read': read,
    },
  },
  { modules: ['builtins'], rows: { 'open().read': read } },
  {
    modules: ['os'],
    rows: {
      [`path.{${Object.keys(OF_OS_PATH).join()}}`]: (m, { items, at }, callee) =>
        compute(m, `path.${rowOf(OF_OS_PATH, callee.member!)}`, items.map(present), at),
      'path.relpath': taking((m, at, path, start = unknown(at)) => compute(m, 'path.relative', [start, path], at)),
      'path.splitext': taking((m, at, path) =>
        tuple(m, at, [withoutExtension(m, path, at), compute(m, 'path.extension', [path], at)]),
      ),
      'path.split': taking((m, at, path) =>
        tuple(
          m,
          at,
          ['dirname', 'basename'].map((part) => compute(m, `path.${part}`, [path], at)),
        ),
      ),
      'path.common{path,prefix}': commonPath,
      'path.{expanduser,normcase}': firstArgument,
      fspath: taking((m, at, path) => str(m, path, at)),
      '{path.,}sep': { value: (_, { at }) => primitive('/', at) },
      '{path.,}pardir': { value: (_, { at }) => primitive('..', at) },
      environ: { value: (_, { at }) => unknown(at, RUN_TIME) },
      getenv: (_, { at }) => unknown(at, RUN_TIME),
    },
  },
];

/** For what the tables of operations also have rows: the answer while a server is set up. */
export function onDisk(m: Machine, name: string, { args: [place = NONE], at }: Call): Value | undefined {
  if (name === 'os.listdir') return entriesIn(m, place, false) && m.lift(entriesIn(m, place, false), at);
  return /^os\.(exists|isfile|isdir)$/.test(name) ? isThere(m, place, at, name.slice(3)) : undefined;
}
