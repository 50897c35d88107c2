// Runs each module of the project once, when it is first imported.
import { posix } from 'node:path';
import { type Span, startOf, startOfPath } from '../../../model/source.js';
import { code } from '../../../model/wording.js';
import type { Node } from '../../ir/nodes.js';
import { nodesIn } from '../../ir/walk.js';
import { present } from '../../machine/choices.js';
import { evaluate } from '../../machine/evaluate.js';
import type { Intrinsic } from '../../machine/language.js';
import type { Machine } from '../../machine/machine.js';
import { get, lookUp } from '../../machine/members.js';
import { define } from '../../machine/objects.js';
import { Scope } from '../../machine/scope.js';
import { ABSENT, Obj, primitive, stringOf, unknown, type Value } from '../../machine/values.js';
import { Sources } from '../../sources.js';
import { lowerModule } from '../lower/statements.js';
import { namesIn } from '../values/attributes.js';
import { everyItem, field, NONE, rowOf } from '../values/kit.js';
import { inCheckout } from './files.js';
import { type Layout, modulePathOf } from './layout.js';

const SAME_AS: Readonly<Record<string, string>> = {
  typing_extensions: 'typing',
  'collections.abc': 'typing',
  mcp_types: 'mcp.types',
  posixpath: 'os.path',
};

const BUILT_IN =
  /^(abs|all|any|bin|bool|bytes|bytearray|callable|chr|classmethod|compile|complex|delattr|dict|dir|divmod|enumerate|eval|exec|exit|filter|float|format|frozenset|getattr|globals|hasattr|hash|hex|id|input|int|isinstance|issubclass|iter|len|list|locals|map|max|min|next|object|open|ord|pow|print|property|quit|range|repr|reversed|round|set|setattr|slice|sorted|staticmethod|str|sum|tuple|type|vars|zip|__import__|Ellipsis|NotImplemented|SystemExit|KeyboardInterrupt|Stop\w+|\w*(Error|Exception|Warning))$/;
const OF_TYPING =
  /^(Annotated|Any|Callable|ClassVar|Dict|Final|FrozenSet|Generic|Iterable|List|Literal|Mapping|NamedTuple|NotRequired|Optional|Protocol|Required|Sequence|Set|Tuple|Type\w*|Union|cast)$/;

/** A statement that tests `__name__`, to be run again as if its module were the script. */
export interface Main {
  readonly statement: Node;
  readonly scope: Scope;
}

export class Modules {
  layout!: Layout;
  readonly mains: Main[] = [];
  /** By file. */
  readonly scopes = new Map<string, Scope>();
  readonly #loaded = new Map<string, Obj>();
  readonly #paths = new Map<Obj, string>();
  readonly #loading = new Set<Obj>();
  /** By file, the packages that it imports everything from. */
  readonly #stars = new Map<string, Value[]>();

  constructor(private readonly m: Machine) {}

  load(path: string): Obj {
    const { m, layout } = this;
    const parent = posix.dirname(path);
    if (!this.#loaded.has(path) && parent !== path && layout.isPackage(parent)) this.load(parent);
    if (this.#loaded.has(path)) return this.#loaded.get(path)!;
    const file = layout.fileOf(path);
    const sources = m.state(Sources);
    const program = file === undefined ? undefined : sources.program(layout.workspace, file, lowerModule);
    const at = program ? startOf(program.file) : startOfPath(file ?? path);
    const module = Object.assign(new Obj(at, m.root), { isModule: true });
    this.#loaded.set(path, module);
    this.#paths.set(module, path);
    const scope = new Scope({ self: NONE, isModule: true }, undefined, m.root, module.slots);
    const [name, isFolder] = [layout.nameOf(path), file !== `${path}.py`];
    const given = {
      __name__: name,
      __package__: isFolder ? name : name.replace(/\.?\w+$/, ''),
      __file__: inCheckout(file ?? path),
      __path__: isFolder ? [inCheckout(path)] : undefined,
    };
    m.onEveryPath(() =>
      Object.entries(given).forEach(([key, value]) => value !== undefined && define(m, module, key, m.lift(value, at))),
    );
    if (file !== undefined) this.scopes.set(file, scope);
    this.#loading.add(module);
    const isRead = program?.op === 'block' && sources.run(program, () => this.#run(program.body, scope));
    this.#loading.delete(module);
    if (file !== undefined && !isRead)
      module.rest.value = Object.assign(unknown(at, `${code(file)} cannot be read`), { isUnread: true });
    return module;
  }

  #run(statements: readonly Node[], scope: Scope): void {
    for (const statement of statements) {
      const isMain =
        statement.op === 'if' && [...nodesIn(statement.test)].some((it) => it.op === 'name' && it.name === '__name__');
      if (isMain) this.mains.push({ statement, scope });
      evaluate(this.m, statement, scope);
      // A `raise` at the top, as for a missing API key, does not end the reading.
      this.m.exit = undefined;
    }
  }

  pathOf(module: Value): string | undefined {
    return module.kind === 'object' ? this.#paths.get(module) : undefined;
  }

  submodule(parent: Obj, name: string): Obj | undefined {
    const path = posix.join(this.#paths.get(parent)!, name);
    return this.layout.exists(path) ? this.load(path) : undefined;
  }

  /** `written` may start with dots, which count from `importer`. */
  resolve(written: string, at: Span, importer = at.file.path): Value {
    const [, dots = '', dotted = ''] = /^(\.*)(.*)$/s.exec(written)!;
    const root = dots ? posix.join(importer, '../'.repeat(dots.length), '.') : this.layout.rootOf(dotted, importer);
    const [top = '', ...names] = (dots ? `.${dotted}` : (rowOf(SAME_AS, dotted) ?? dotted)).split('.');
    if (root === undefined) return this.m.symbol(top, names, at);
    const steps = names.filter(Boolean);
    if (this.layout.exists(posix.join(root, ...steps)))
      return steps.reduce((parent, name) => this.submodule(parent, name)!, this.load(root));
    this.m.risks++;
    return Object.assign(unknown(at, 'is not in the project'), { isUnread: true });
  }

  importFrom(source: Value, name: string, at: Span): Value {
    const { m } = this;
    if (source.kind !== 'object' || !this.#loading.has(source) || lookUp(m, source, name) !== ABSENT)
      return get(m, source, name, at);
    // Imports form a circle, which the real server enters at another place.
    return (
      this.submodule(source, name) ?? {
        kind: 'accessor',
        at,
        read: () => (source.slots.get(name)?.value.kind === 'accessor' ? unknown(at) : get(m, source, name, at)),
      }
    );
  }

  importAll(source: Value, at: Span): void {
    const { m } = this;
    const { path } = at.file;
    if (source.kind !== 'object') return void this.#stars.set(path, [source, ...(this.#stars.get(path) ?? [])]);
    const listed = field(source, '__all__') && everyItem(m, field(source, '__all__')).map(stringOf);
    const names = listed?.every((name) => name !== undefined)
      ? listed
      : namesIn(source).filter((name) => !name.startsWith('_'));
    this.#stars.set(path, [...(this.#stars.get(path) ?? []), ...(this.#stars.get(source.at.file.path) ?? [])]);
    const module = this.#loaded.get(modulePathOf(path));
    m.step(names.length);
    for (const name of module ? names : [])
      define(m, module!, name, field(source, name) ?? present(get(m, source, name, at)));
  }

  /** A name that no scope has. */
  global(name: string, at: Span): Value {
    if (BUILT_IN.test(name)) return this.m.symbol('builtins', [name], at);
    const stars = this.#stars.get(at.file.path) ?? [];
    const source =
      stars.find((it) => it.kind === 'unknown' && (it.origin?.module === 'typing') === OF_TYPING.test(name)) ??
      stars[0];
    return source ? get(this.m, source, name, at) : unknown(at, 'is not defined in the code that was read');
  }
}

const moduleNamed = (m: Machine, name: Value | undefined): Value => m.state(Modules).resolve(stringOf(name)!, name!.at);

export const IMPORTS: Readonly<Record<string, Intrinsic>> = {
  import: (m, [name]) => moduleNamed(m, name),
  importFrom: (m, [from, name], at) => m.state(Modules).importFrom(moduleNamed(m, from), stringOf(name)!, at),
  importAll: (m, [from], at) => (m.state(Modules).importAll(moduleNamed(m, from), at), primitive(null, at)),
};
