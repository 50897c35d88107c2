// Runs files, as ES modules or as CommonJS.
import { searchableText } from '../../workspace/workspace.js';
import { posix } from 'node:path';
import { type Span, startOf } from '../../model/source.js';
import { code } from '../../model/wording.js';
import type { Node } from '../ir/nodes.js';
import { each, optionsOf } from '../machine/choices.js';
import { compute } from '../machine/compute.js';
import { evaluate } from '../machine/evaluate.js';
import type { Machine } from '../machine/machine.js';
import { get } from '../machine/members.js';
import { define, open, own } from '../machine/objects.js';
import { Scope } from '../machine/scope.js';
import {
  ABSENT,
  type Native,
  type Obj,
  primitive,
  stringOf,
  UNDEFINED,
  type Unknown,
  unknown,
  type Value,
} from '../machine/values.js';
import { Servers } from '../servers/servers.js';
import { checkedPath, REPOSITORY, Sources } from '../sources.js';
import { linkages, lowerFile } from './lower/file.js';
import { isBundle, type Project } from './project.js';

/** Stands for the name of a package in what a bundle exports. */
export const BUNDLE = 'a bundle';

const IS_MODELLED = /^(@modelcontextprotocol\/|toolcharter\/|zod($|\/|-to-json-schema)|fastmcp$)/;

function unread(at: Span, why: string): Unknown {
  return Object.assign(unknown(at, why), { isUnread: true });
}

/** The path in the workspace that a path or a `file:` URL names. */
export function committedPath(m: Machine, place: Value | undefined): string | undefined {
  const text = place?.kind === 'model' ? place.text : place;
  const url = /^file:\/\/([^?#]*)/.exec(stringOf(text) ?? '')?.[1];
  return checkedPath(m, url === undefined ? text : compute(m, 'urlDecode', [primitive(url, text!.at)], text!.at));
}

export const requireFile: Native = (m, { args: [specifier = UNDEFINED], at }) => m.state(Modules).load(specifier, at);

export class Modules {
  project!: Project;
  /** The path that each import of a missing file names. */
  readonly missing = new WeakMap<Value, string>();
  /** Each file's `module`, or why it has none. */
  readonly #modules = new Map<string, Obj | string>();
  readonly #imports = new Map<Span, Value>();
  readonly #namespaces = new Map<Value, Obj>();
  /** For a module whose imports are still loading, what makes its `export *` count now, as a cycle may need. */
  readonly #linkers = new Map<Value, () => void>();

  constructor(private readonly m: Machine) {}

  load(specifier: Value, at: Span): Value {
    return each(specifier, (option) => {
      const path = committedPath(this.m, option);
      const name =
        path === undefined ? stringOf(option) : `./${posix.relative(posix.dirname(`/${at.file.path}`), `/${path}`)}`;
      return name === undefined ? unread(at, 'comes from a module that is chosen at run time') : this.#named(name, at);
    });
  }

  pathOf(specifier: string, { file }: Span): string | undefined {
    return IS_MODELLED.test(specifier) ? undefined : this.project.resolver.resolve(specifier, file.path);
  }

  #named(specifier: string, at: Span): Value {
    const path = this.pathOf(specifier, at);
    if (path !== undefined) return this.file(path, at);
    const name = specifier.replace(/^(node|npm|jsr):/, '').replace(/(?<=.)@[^/]*/, '');
    if (/^[.#~/]|^@\//.test(name)) {
      const value = unread(at, 'names no source file of the repository');
      this.missing.set(value, posix.join(posix.dirname(at.file.path), name));
      return value;
    }
    if (name === 'process') return this.m.symbol('', [name], at);
    if (/^\w+\/(promises|posix)$/.test(name)) return this.m.symbol(posix.dirname(name), [posix.basename(name)], at);
    const version = name === 'zod' && this.project.resolver.zodVersion(at.file.path);
    // In `discord.js` the ending is part of the name.
    const bare = name.includes('/') ? name.replace(/(\/index)?\.js$/, '') : name;
    return this.m.symbol(version ? `zod/v${version}` : bare, [], at);
  }

  program(path: string): Node | undefined {
    const sources = this.m.state(Sources);
    return sources.programs.get(path) ?? sources.program(this.project.workspace, path, lowerFile);
  }

  /** What a file exports. */
  file(path: string, at: Span): Value {
    if (!this.#modules.has(path)) {
      if (!this.m.loadsModules) return unknown(at);
      this.#run(path);
    }
    const module = this.#modules.get(path)!;
    if (module === BUNDLE) return this.m.symbol(BUNDLE, [], at);
    return typeof module === 'string' ? unread(at, module) : own(this.m, module, 'exports');
  }

  #isCentral(path: string | undefined): boolean {
    return path !== undefined && (this.m.state(Sources).central.has(path) || this.project.reachesLibrary(path));
  }

  #run(path: string): void {
    const { m } = this;
    const sources = m.state(Sources);
    const text =
      sources.programs.has(path) || path.endsWith('.json') ? '' : searchableText(this.project.workspace, path);
    if (isBundle(text)) {
      this.#modules.set(path, BUNDLE);
      if (text.includes('tools/list')) m.state(Servers).setups.push(startOf({ path, text: '' }));
      return;
    }
    if (this.#isCentral(path)) sources.central.add(path);
    const program = this.program(path);
    if (!program) this.#modules.set(path, `comes from ${code(path)}, which cannot be read`);
    else if (!sources.run(program, () => this.#evaluate(program)) && !sources.central.has(path))
      this.#modules.set(path, 'takes too many steps to work out');
  }

  #evaluate(program: Node): void {
    const { m } = this;
    const { path } = program.file;
    const { imports, exports: exported, aliases, isEsModule } = linkages.get(program)!;
    const exports = Object.assign(m.object(program), { isModule: isEsModule });
    const module = m.object(program, { exports });
    this.#modules.set(path, module);
    const scope = new Scope({ self: exports, isModule: true }, undefined, m.branch);
    const place = posix.join(REPOSITORY, path);
    const given = {
      module,
      exports,
      require: m.native(requireFile),
      __filename: primitive(place, program),
      __dirname: primitive(posix.dirname(place), program),
    };
    for (const [name, value] of Object.entries(given))
      scope.slots.set(name, { value, key: program, owner: m.branch, isConstant: true });
    for (const alias of aliases) evaluate(m, alias, scope);
    for (const [name, value] of exported)
      define(m, exports, name, { kind: 'accessor', read: () => evaluate(m, value, scope), at: value });
    this.#linkers.set(exports, () => {
      this.#linkers.delete(exports);
      for (const { specifier, at, kind } of imports)
        if (kind === 'all') exportAll(m, this.#named(specifier, at), exports);
    });
    for (const { specifier, at, kind } of imports) {
      const target = kind === 'names' ? this.pathOf(specifier, at) : undefined;
      const isDue =
        target !== undefined && (this.#isCentral(target) || (this.#isCentral(path) && this.project.actsOnLoad(target)));
      const loaded = isDue || kind === 'effects' || kind === 'all' ? this.#named(specifier, at) : undefined;
      if (kind === 'all') exportAll(m, loaded!, exports);
    }
    this.#linkers.delete(exports);
    evaluate(m, program, scope);
  }

  /** The default export of CommonJS is all of it. */
  namespaceOf(loaded: Value): Value {
    return each(loaded, (option) => {
      if (
        option.kind === 'unknown' ||
        (option.kind === 'object' && (option.isModule || option.slots.has('__esModule')))
      )
        return option;
      if (this.#namespaces.get(option)?.slots.size !== (option.kind === 'object' ? option.slots.size : 0) + 1) {
        this.m.onEveryPath(() => {
          const namespace = Object.assign(this.m.object(option.at, { default: option }), { isModule: true });
          exportAll(this.m, option, namespace);
          this.#namespaces.set(option, namespace);
        });
      }
      return this.#namespaces.get(option)!;
    });
  }

  /** A type has no value, and a name that is missing must not pass for `undefined`. */
  imported(specifier: Value, name: string, at: Span): Value {
    const namespace = this.#imports.get(at) ?? this.namespaceOf(this.load(specifier, at));
    // What CommonJS exports can still be replaced.
    if (
      namespace.kind === 'unknown'
        ? namespace.origin
        : namespace.kind === 'object' && !this.#namespaces.has(namespace.slots.get('default')?.value ?? namespace)
    )
      this.#imports.set(at, namespace);
    if (name === 'default' && namespace.kind === 'unknown' && namespace.origin) return namespace;
    const link = namespace.kind === 'object' && !namespace.slots.has(name) && this.#linkers.get(namespace);
    if (link) this.m.onEveryPath(link);
    const isMissing = namespace.kind === 'object' && !namespace.slots.has(name) && namespace.rest.value === ABSENT;
    return isMissing ? unknown(at, 'is not exported by its module') : get(this.m, namespace, name, at);
  }
}

export function exportAll(m: Machine, given: Value, target: Obj): void {
  for (const source of optionsOf(given)) {
    const rest = source.kind === 'object' ? source.rest.value : source.kind === 'unknown' ? source : ABSENT;
    if (rest !== ABSENT) open(m, target, rest);
    if (source.kind !== 'object') continue;
    m.step(source.slots.size >> 3);
    for (const [name, { key }] of source.slots) {
      if (name !== 'default' && name !== '__esModule' && !target.slots.has(name))
        define(m, target, name, { kind: 'accessor', read: () => get(m, source, name, key), at: key });
    }
  }
}
