// A package is parsed when something of it is first used, and each of its variables is worked out when it is read.
import { posix } from 'node:path';
import { type SourceFile, type Span, startOf, startOfPath } from '../../model/source.js';
import { LIMITS } from '../../model/limits.js';
import { isProblem, readSource, type Workspace } from '../../workspace/workspace.js';
import { node } from '../ir/build.js';
import { apply } from '../machine/calls.js';
import { either } from '../machine/choices.js';
import { evaluate } from '../machine/evaluate.js';
import type { Machine } from '../machine/machine.js';
import { settled } from '../machine/objects.js';
import { Scope } from '../machine/scope.js';
import { type Accessor, Obj, primitive, type Slot, unknown, type Value } from '../machine/values.js';
import { sourceProblem, Sources } from '../sources.js';
import { type Layout, layoutOf, SDK } from './layout.js';
import {
  type Declarations,
  declarations,
  type FunctionDeclaration,
  lowerFile,
  type TypeDeclaration,
} from './lower/file.js';
import type { Variable } from './lower/statements.js';
import { KnownTypes } from './values/members.js';
import { typeParams } from './values/operators.js';
import { asType, NIL, openType, Type } from './values/types.js';

/** What a package that is not read is likely to call itself, best guess first. */
function namesOf(imported: string): string[] {
  const [last = '', before = ''] = imported.split('/').toReversed();
  const name = (/^v\d+$/.test(last) ? before : last).replace(/\.v\d+$/, '');
  return [name.replace(/^go-|[.-]go$/g, '').replace(/[.-]/g, ''), last, ...name.split(/[.-]/), before];
}

export class Packages {
  workspace!: Workspace;
  /** The text of the server's `go.mod`. */
  manifest = '';
  readonly #loaded = new Map<string, Obj>();
  /** What other packages name of each folder. */
  readonly #used = new Set<string>();

  constructor(private readonly m: Machine) {}

  get layout(): Layout {
    return layoutOf(this.workspace);
  }

  requires(module: string): boolean {
    return this.manifest.includes(`${module} v`);
  }

  /** Without a version, the latest is assumed. */
  isBefore(module: string, major: number, minor: number): boolean {
    const [, first, second] = /^(\d+)\.(\d+)/.exec(this.manifest.split(`${module} v`)[1] ?? '') ?? [];
    return Number(first) < major || (Number(first) === major && Number(second) < minor);
  }

  load(folder: string): Obj {
    const known = this.#loaded.get(folder);
    if (known) return known;
    const { m } = this;
    const { paths } = this.layout.scan(folder);
    const scope = new Scope({ self: NIL, isModule: true }, undefined, m.root);
    const module = Object.assign(new Obj(startOfPath(paths[0] ?? folder), m.root, scope.slots), { isModule: true });
    this.#loaded.set(folder, module);
    const later: (readonly [Span, () => unknown])[] = [];
    m.once(() => {
      const files = paths.flatMap((path) => {
        const program = m.state(Sources).program(this.workspace, path, lowerFile);
        return program ? [{ found: declarations.get(program)!, scope: new Scope({ self: NIL }, scope, m.root) }] : [];
      });
      const methods = new Map<string, Map<string, Slot>>();
      for (const file of files) for (const type of file.found.types) this.#declareType(type, file.scope, methods);
      for (const file of files) later.push(...this.#declare(file.found, file.scope, methods));
      for (const file of files) this.#import(file.found, file.scope);
    });
    for (const [at, work] of later) m.state(Sources).run(at, work);
    return module;
  }

  /** Of two declarations of one name, build tags choose one. */
  #define(slots: Map<string, Slot>, name: string, value: Value, key: Span): Slot {
    const earlier = slots.get(name)?.value;
    const all = earlier ? either([earlier, value], unknown(key, 'is declared for several builds')) : value;
    const slot = { value: all, key, owner: this.m.root };
    slots.set(name, slot);
    return slot;
  }

  #import({ imports }: Declarations, scope: Scope): void {
    const { m, layout } = this;
    const bind = (name: string, value: Value): void => {
      if (!scope.find(name)) scope.slots.set(name, { value, key: value.at, owner: m.root, isConstant: true });
    };
    const guesses = imports.flatMap(({ path, name, at }) => {
      const folder = SDK.test(path) ? undefined : layout.folderOf(path);
      const read = (): Value => (m.loadsModules || this.#loaded.has(folder!) ? this.load(folder!) : unknown(at));
      const value: Value =
        folder === undefined ? m.symbol(path, [], at) : ({ kind: 'accessor', at, read } satisfies Accessor);
      const [first, ...others] =
        name === undefined ? (folder === undefined ? namesOf(path) : [layout.scan(folder).name]) : [name];
      if (first === '.') this.dotted.set(at.file.path, [...(this.dotted.get(at.file.path) ?? []), value]);
      bind(first!, value);
      if (folder !== undefined) this.#noteUses(folder, first!, at.file);
      return others.map((other) => [other, value] as const);
    });
    for (const [name, value] of guesses) if (name.length > 1 && !PREDECLARED.test(name)) bind(name, value);
  }

  #noteUses(folder: string, name: string, { text }: SourceFile): void {
    const uses = new RegExp(name === '.' ? '\\b(\\w+)' : `\\b${name.replace(/\W/g, '.')}\\s*\\.\\s*(\\w+)`, 'g');
    for (const [, member] of text.matchAll(uses)) this.#used.add(`${folder}#${member}`);
  }

  /** No framework can call an exported function that a whole program never names. */
  forgetUnused(): void {
    const { m } = this;
    for (const [folder, { slots }] of this.#loaded) {
      const texts = this.layout.scan(folder).paths.map((path) => m.state(Sources).programs.get(path)?.file.text);
      const names = texts
        .join('\n')
        .replace(/^\s*\/\/.*|^func \w+/gm, '')
        .match(/\b[A-Z]\w*/g);
      const own = new Set(names);
      for (const [name, { value }] of slots) {
        const isUnused = /^[A-Z]\w*$/.test(name) && !own.has(name) && !this.#used.has(`${folder}#${name}`);
        if (isUnused && value.kind === 'object' && value.closure) m.made.delete(value.closure.code);
      }
    }
  }

  /** By file, the packages whose names it has imported as its own. */
  readonly dotted = new Map<string, Value[]>();

  #declareType(
    { name, typeParams: names, isAlias, type }: TypeDeclaration,
    file: Scope,
    methods: Map<string, Map<string, Slot>>,
  ): void {
    const { m } = this;
    if (methods.has(name.text)) return;
    const own = new Map<string, Slot>();
    const instances: Type[] = [];
    const instantiate = (args: readonly Type[]): Type => {
      const known = instances.find((it) => it.args.every((arg, place) => arg === args[place]));
      if (known) return known;
      const written = (): Type => {
        let found: Value = NIL;
        m.once(() => (found = evaluate(m, type, withTypes(file, names, args))));
        return asType(found);
      };
      const made = new Type(() => written().shape, isAlias ? undefined : name.text, name, own);
      instances.push(Object.assign(made, { args, instantiate: names.length > 0 ? instantiate : undefined }));
      return made;
    };
    methods.set(name.text, own);
    if (isAlias && names.length === 0) {
      evaluate(m, node(name, { op: 'alias', name: name.text, value: type }), file);
      this.#hoist(file, name.text, name);
      return;
    }
    const made = instantiate(names.map((one) => openType(one, name)));
    m.state(KnownTypes).all.push(made);
    this.#define(file.parent!.slots, name.text, made, name).isConstant = true;
  }

  /** An alias is made in its file, whose imports it needs, and belongs to the package. */
  #hoist(file: Scope, name: string, key: Span): Slot {
    const { value } = file.slots.get(name)!;
    file.slots.delete(name);
    return this.#define(file.parent!.slots, name, value, key);
  }

  /** Gives what has to run before `main`. */
  #declare(
    { functions, variables, broken }: Declarations,
    file: Scope,
    methods: Map<string, Map<string, Slot>>,
  ): [Span, () => unknown][] {
    const { m } = this;
    const { central, problems } = m.state(Sources);
    const starts = variables.flatMap((variable): [Span, () => unknown][] => {
      const slot = this.#declareVariable(variable, file);
      const { value } = slot;
      const mayAct =
        variable.name.text === '_' ? !variable.isTyped : central.has(slot.key.file.path) && !slot.isConstant;
      return mayAct ? [[variable.spec, () => settled(m, value, NIL)]] : [];
    });
    for (const declared of functions) {
      const { code, receiver } = declared;
      const fn = this.#functionOf(declared, file);
      if (receiver === undefined && code.name === 'init')
        starts.push([code, () => m.maybe(unknown(code), () => apply(m, fn, [], code))]);
      else
        this.#define(
          receiver === undefined ? file.parent!.slots : (methods.get(receiver) ?? new Map()),
          code.name!,
          fn,
          code,
        ).isConstant = true;
    }
    for (const declaration of broken) {
      const [, receiver, name] = /^func\s*\([^)]*?(\w+)\)\s*(\w+)/.exec(declaration.text) ?? [];
      if (receiver) this.#define(methods.get(receiver) ?? new Map(), name!, notRead(declaration), declaration);
      if (central.has(declaration.file.path) && /Tool|[sS]erver|\bmcp\b|^import/.test(declaration.text))
        problems.push(sourceProblem(declaration.fault ?? declaration, 'it is not valid Go'));
    }
    return starts;
  }

  #functionOf({ code, typeParams: names, receiver }: FunctionDeclaration, file: Scope): Obj {
    const { m } = this;
    const owner = receiver === undefined ? undefined : file.parent!.slots.get(receiver)?.value;
    let scope = withTypes(
      file,
      names,
      names.map((name, place) => (owner instanceof Type && owner.args[place]) || openType(name, code)),
    );
    if (owner instanceof Type) scope = Object.assign(new Scope(file.frame, scope, m.root), { ofClass: owner.holder() });
    typeParams.set(code, names);
    return m.remember(code, Object.assign(m.object(code), { closure: { code, scope } }));
  }

  #declareVariable(variable: Variable, file: Scope): Slot {
    const { m } = this;
    const { name, spec, type, value, isConstant } = variable;
    const embedded = /\/\/go:embed[ \t]+"?([^\s"*]+)"?\s+(?:var\s+)?$/.exec(
      spec.file.text.slice(Math.max(spec.start - 300, 0), spec.start),
    )?.[1];
    evaluate(m, node(name, { op: 'alias', name: name.text, value }), file);
    const slot = this.#hoist(file, name.text, name);
    if (embedded && !type) slot.value = { kind: 'accessor', at: name, read: () => this.textOf(embedded, name) };
    return Object.assign(slot, { isConstant, declared: type && { type, scope: file } });
  }

  /** A file that `go:embed` puts in the program. */
  textOf(path: string, at: Span): Value {
    const file = readSource(this.workspace, posix.join(posix.dirname(at.file.path), path), LIMITS.sourceFileBytes);
    return isProblem(file)
      ? unknown(at, 'is a file that cannot be read')
      : primitive(file.text, { ...startOf(file), end: file.text.length });
  }
}

const PREDECLARED = /^(new|len|make|copy|string|error|any|bool|int|min|max|close|delete|append|byte)$/;

export function notRead(at: Span): Value {
  return Object.assign(unknown(at, 'is declared in code that cannot be read'), { isUnread: true });
}

function withTypes(outer: Scope, names: readonly string[], types: readonly Type[]): Scope {
  if (names.length === 0) return outer;
  const scope = new Scope(outer.frame, outer, outer.owner);
  for (const [place, name] of names.entries())
    if (types[place]) scope.slots.set(name, { value: types[place], key: types[place].at, owner: outer.owner });
  return scope;
}
