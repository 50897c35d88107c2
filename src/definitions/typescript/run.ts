import type * as t from '@babel/types';
import { memoised } from '../../model/collections.js';
import type { Problem } from '../../model/finding.js';
import { LIMITS } from '../../model/limits.js';
import { type SourceFile, type Span, startOf } from '../../model/source.js';
import { code } from '../../model/wording.js';
import { isProblem } from '../../workspace/workspace.js';
import { mentions } from '../source/read.js';
import { evaluate } from './evaluator/expressions.js';
import { apply } from './evaluator/functions.js';
import { type Host, Machine } from './evaluator/machine.js';
import { runModule } from './evaluator/module.js';
import { isData, openDeeply } from './evaluator/objects.js';
import { Scope } from './evaluator/scope.js';
import {
  type Call,
  closureOf,
  doubtOf,
  isFunction,
  type Obj,
  optionsOf,
  UNDEFINED,
  type Unknown,
  unknown,
  type Value,
} from './evaluator/values.js';
import { type Files, isBundle, NAMES_TOOLS } from './files.js';
import { HandRolled } from './libraries/hand-rolled.js';
import { BUNDLE, libraryModel } from './libraries/index.js';
import { flagParser, withoutFlags } from './libraries/no-flags.js';
import { Servers } from './libraries/servers.js';
import { actsUnseen, NO_SOURCE } from './unseen.js';
import { WriteTracer } from './writes.js';

const MAY_HOLD_TOOLS = new RegExp(`${NAMES_TOOLS.source}|mcp`, 'i');
const CALLS_BACK_AT_ONCE = /^(forEach|map|flatMap|filter|reduce|find|some|every)$/;
const MAY_CHANGE_ITS_ARGUMENT =
  /^(assign|merge|extend|defaults|set|unset|add|push|pull|remove|delete|patch|apply|inject|define)/i;

/** One server's code, and the world around it. */
export class Run implements Host {
  readonly machine = new Machine(this);
  readonly servers = new Servers(this.machine, (at) => this.files.resolver.locks(at.file.path));
  readonly tracer = new WriteTracer(this.machine);
  readonly handRolled = new HandRolled();
  readonly problems: Problem[] = [];
  /** The files that were run and may hold tools. */
  readonly programs = new Map<SourceFile, t.Program>();
  /** Bundles that hold an MCP library, and so may be servers. */
  readonly bundles: Span[] = [];
  /** Where the steps ran out. */
  readonly unfinished: Span[] = [];
  /** Where code is made at run time. */
  readonly unread: Unknown[] = [];
  /** Functions that were handed to unread code, and the names of methods called on unknown values. */
  readonly escaped = new Set<t.Node | string>();
  readonly #modules = new Map<string, Obj | Unknown>();
  readonly #models = new Map<string, Value | undefined>();
  readonly #zodVersionOf = memoised((file: SourceFile) => this.files.resolver.zodVersion(file.path));
  readonly #central = new Map<SourceFile, boolean>();

  constructor(
    readonly files: Files,
    roots: readonly SourceFile[],
    /** Otherwise the flags may be anything. */
    private readonly hasNoFlags = false,
  ) {
    for (const root of roots) this.#central.set(root, true);
  }

  isCentral(file: SourceFile): boolean {
    if (!this.#central.has(file))
      this.#central.set(file, MAY_HOLD_TOOLS.test(file.path) || MAY_HOLD_TOOLS.test(file.text));
    return this.#central.get(file)!;
  }

  /** Runs work that must finish for the tools to be known. */
  start(at: Span, work: () => unknown): void {
    const m = this.machine;
    const steps = m.steps < LIMITS.stepsPerServer ? LIMITS.stepsPerEntry : LIMITS.stepsPerHandler / 10;
    if (!m.apart(steps, () => [work()])) this.unfinished.push(at);
  }

  /** Runs a function that may lead to a registration. Most do not, so one gets few steps until it shows that it does. */
  explore(at: Span, work: () => unknown, registers: boolean): void {
    const { machine: m, servers } = this;
    const progress = (): number => servers.served.length + servers.setups.length;
    const before = progress();
    const steps = m.steps < LIMITS.stepsPerServer ? LIMITS.stepsPerHandler / 2 : 0;
    if (registers || (!m.apart(steps, () => [work()]) && progress() > before)) this.start(at, work);
  }

  load(specifier: string, at: Span): Value {
    const name = specifier.replace(/^(node|npm|jsr):/, '').replace(/(?<=.)@[^/]*/, '');
    const isModelled = /^(@modelcontextprotocol\/|zod($|\/|-to-json-schema)|fastmcp$)/.test(name);
    const path = isModelled ? undefined : this.files.resolver.resolve(specifier, at.file.path);
    if (path !== undefined) return this.module(path, at);
    if (/^[.#~/]|^@\//.test(name)) return unknown(at, NO_SOURCE);
    const version = name === 'zod' && this.#zodVersionOf(at.file);
    const module = version ? `zod/v${version}` : name.replace(/(\/index)?\.js$/, '');
    return { ...unknown(at, `comes from ${code(name)}, which is not read`), origin: { module, path: '' } };
  }

  loadIfCentral(specifier: string, at: Span): void {
    const path = this.files.resolver.resolve(specifier, at.file.path);
    const file = path === undefined ? undefined : this.files.read(path);
    const isOfThisPackage = /^([.#~]|@\/)/.test(specifier);
    if (file && !isProblem(file) && isOfThisPackage && this.isCentral(file)) this.load(specifier, at);
  }

  module(path: string, at: Span): Value {
    if (!this.#modules.has(path)) this.machine.onEveryPath(() => this.#run(path, at));
    const module = this.#modules.get(path)!;
    return module.kind === 'unknown' ? { ...module, at } : module.slots.get('exports')!.value;
  }

  #run(path: string, at: Span): void {
    const m = this.machine;
    const file = this.files.read(path);
    if (!isProblem(file) && isBundle(file)) {
      this.#modules.set(path, {
        ...unknown(at, `comes from the bundle ${code(path)}, which is not read`),
        origin: { module: BUNDLE, path: '' },
      });
      if (file.text.includes('tools/list')) this.bundles.push(startOf(file));
      return;
    }
    const tree = isProblem(file) ? file : this.files.tree(file);
    if (isProblem(file) || isProblem(tree)) {
      this.#modules.set(path, unknown(at, `comes from ${code(path)}, which cannot be read`));
      if (isProblem(tree) && !path.endsWith('.json') && mentions(this.files.workspace, path, MAY_HOLD_TOOLS))
        this.problems.push(tree);
      return;
    }
    const start = startOf(file);
    const module = m.object(start, { exports: m.object(start) });
    this.#modules.set(path, module);
    const work = (): void => {
      if (tree.type === 'Program') runModule(m, file, tree, module);
      else
        module.slots.get('exports')!.value = evaluate(
          m,
          tree,
          new Scope(file, { self: UNDEFINED, results: [], branch: m.branch }),
        );
    };
    if (tree.type === 'Program' && this.isCentral(file)) {
      this.programs.set(file, tree);
      this.start(start, work);
    } else if (!m.apart(LIMITS.stepsPerEntry / 10, () => [work()])) {
      this.#modules.set(path, unknown(at, 'takes too long to work out'));
    }
  }

  runsUnread(cause: Unknown): void {
    if (this.isCentral(cause.at.file)) this.unread.push(cause);
  }

  madeToolList(object: Obj): void {
    const branch = this.handRolled.branchAround([object.at, ...this.machine.calls]);
    if (branch && object.slots.get('tools')!.value.kind !== 'primitive')
      this.servers.answersWith(object, branch, (params) => this.handRolled.dispatch(this.machine, params));
  }

  model(value: Unknown): Value | undefined {
    const { module, path } = value.origin!;
    const key = `${module} ${path}`;
    if (!this.#models.has(key))
      this.#models.set(
        key,
        this.machine.onEveryPath(
          () =>
            (this.hasNoFlags ? withoutFlags(this.machine, module, path, value.at) : undefined) ??
            libraryModel(this.machine, this.servers, module, path, value.at),
        ),
      );
    return this.#models.get(key);
  }

  opaqueCall(callee: Unknown, call: Call, name: string): Value | undefined {
    const m = this.machine;
    const { args, at } = call;
    const { isTracing } = this.tracer;
    if (isTracing) this.tracer.see(callee, call, name);
    const result =
      (this.hasNoFlags ? flagParser(m, callee, at) : undefined) ?? this.servers.opaqueCall(callee, call, name);
    if (result) return result;
    if (!callee.origin) this.escaped.add(name);
    const isNamedSo = callee.origin && !callee.origin.path.includes('(') && MAY_CHANGE_ITS_ARGUMENT.test(name);
    const changed = actsUnseen(callee, call, name) ? args.flatMap(optionsOf).filter(isData) : [];
    for (const argument of [...(isNamedSo ? args.slice(0, 1) : []), ...changed])
      openDeeply(m, argument, unknown(at, 'may change its argument'));
    for (const callback of args.filter(isFunction)) {
      const cause = call.self.kind === 'unknown' ? call.self : doubtOf(callee, at);
      const item = { ...cause, origin: undefined };
      if (isTracing || CALLS_BACK_AT_ONCE.test(name))
        m.maybe(cause, () => apply(m, callback, [item, item, item], at), true);
      else this.escaped.add(closureOf(callback)?.node ?? '');
    }
    return undefined;
  }
}
