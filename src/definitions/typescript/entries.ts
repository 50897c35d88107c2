// Much code registers tools in a function that only a framework calls. Each such function is run with unknown arguments.
import type * as t from '@babel/types';
import { addTo, memoised } from '../../model/collections.js';
import { type SourceFile, textOf } from '../../model/source.js';
import { evaluate } from './evaluator/expressions.js';
import { call, construct } from './evaluator/functions.js';
import type { Machine } from './evaluator/machine.js';
import { partOf } from './evaluator/objects.js';
import { closureOf, isFunction, type Obj, RUN_TIME, UNDEFINED, unknown, type Value } from './evaluator/values.js';
import { NAMES_TOOLS, REGISTERS, sourcesFirst } from './files.js';
import { childrenOf } from './parse.js';
import type { Run } from './run.js';

interface Unit {
  readonly node: t.Node;
  readonly name: string | undefined;
  readonly parent: Unit | undefined;
  readonly file: SourceFile;
}

const MOST_CLOSURES = 16;
/** A name that more functions use, such as `connect`, says nothing about what they call. */
const MOST_STRANGERS = 6;
/** Callers are followed this many calls up, and further while each step adds only a few. */
const NEAR = 5;
const MOST_FAR_CALLERS = 12;

const CALL = /^(\s*[(<]|[!?]|\.(bind|call|apply)\b|\)| as )/;
const IS_UNIT =
  /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class|ClassPrivate)Method|Class(Declaration|Expression))$/;

/** Callers come before what they call, so that most functions get their real arguments. */
export function runEntries(run: Run, own: ReadonlySet<string>): void {
  const m = run.machine;
  const tried = new Set<Obj>();
  for (let filesSeen = 0; filesSeen < run.programs.size;) {
    filesSeen = run.programs.size;
    const callbacks = [...run.escaped].flatMap((node) => {
      const fn = typeof node === 'string' ? undefined : m.made.get(node)?.[0];
      return fn && NAMES_TOOLS.test(textOf(fn.at))
        ? [{ node: closureOf(fn)!.node, name: undefined, parent: undefined }]
        : [];
    });
    for (const { node, name, parent } of [...callbacks, ...leadingToRegistrations(run)]) {
      const hasCaller = run.escaped.has(node) || run.escaped.has(name ?? node);
      for (const fn of m.made.get(node)?.slice(0, MOST_CLOSURES) ?? []) {
        const { home } = closureOf(fn)!;
        // What another package exports, and this server does not use, is not this server's.
        const isInUse =
          own.has(fn.at.file.path) || (home ? m.instances.has(home.owner) : hasCaller || parent !== undefined);
        if (m.entered.has(fn) || tried.has(fn) || !isInUse) continue;
        tried.add(fn);
        const work = (): void => m.maybe(unknown(fn.at, 'may never be called'), () => enter(m, fn, !hasCaller));
        run.explore(fn.at, work, REGISTERS.test(textOf(fn.at)));
      }
    }
  }
}

/** By names and imports alone, so it finds too many, which costs only time. */
function leadingToRegistrations({ files, programs, handRolled, escaped }: Run): Unit[] {
  const users = new Map<string, Unit[]>();
  const registering = new Set<Unit>();
  const stack = [...programs].map(([file, node]): [SourceFile, t.Node, t.Node?, Unit?] => [file, node]);
  for (let next = stack.pop(); next; next = stack.pop()) {
    const [file, node, parent, outer] = next;
    const unit = IS_UNIT.test(node.type) ? { node, name: nameOf(node, parent), parent: outer, file } : outer;
    if (unit && handRolled.branches.has(node)) registering.add(unit);
    if (unit && node.type === 'Identifier') {
      addTo(users, node.name, unit);
      const isMethod = parent?.type === 'MemberExpression' || parent?.type === 'OptionalMemberExpression';
      const isCalled = isMethod && parent.property === node && CALL.test(file.text.slice(node.end!, node.end! + 8));
      if (REGISTERS.test(isCalled ? `.${node.name}(` : node.name)) registering.add(unit);
    }
    for (const child of childrenOf(node))
      if (!child.type.startsWith('TSType') || child.type === 'TSTypeAssertion') stack.push([file, child, node, unit]);
  }
  const callersOf = memoised(({ name, parent, file }: Unit): Unit[] => {
    const all = [...new Set(users.get(name ?? ''))];
    const importers = all.filter((user) => files.visibleFrom(user.file).has(file.path));
    return [...(parent ? [parent] : []), ...(all.length - importers.length > MOST_STRANGERS ? importers : all)];
  });
  const near = nearest(registering, callersOf);
  for (const unit of near) if (callersOf(unit).some((caller) => !near.has(caller))) escaped.add(unit.node);
  return sourcesFirst([...registering].toReversed(), (unit) => callersOf(unit).filter((caller) => near.has(caller)));
}

/** In a large application, nearly everything leads to the server in the end. Callers past the limit count as unread code. */
function nearest(units: ReadonlySet<Unit>, callersOf: (unit: Unit) => Unit[]): ReadonlySet<Unit> {
  let near = units;
  for (let distance = 0; ; distance++) {
    const wider = new Set([...near, ...[...near].flatMap(callersOf)]);
    if (wider.size === near.size || (distance >= NEAR && wider.size - near.size > MOST_FAR_CALLERS)) return near;
    near = wider;
  }
}

function nameOf(node: t.Node, parent: t.Node | undefined): string | undefined {
  const named = [node, parent].flatMap((holder) => {
    if (holder?.type === 'AssignmentExpression')
      return holder.left.type === 'MemberExpression' ? holder.left.property : holder.left;
    return (holder && ('id' in holder ? holder.id : 'key' in holder ? holder.key : undefined)) ?? [];
  });
  const [id] = named.map((key) => (key.type === 'PrivateName' ? key.id : key));
  return id?.type === 'Identifier' && id.name !== 'constructor' ? id.name : undefined;
}

function enter(m: Machine, fn: Obj, isUncalled: boolean): void {
  const { node, home } = closureOf(fn)!;
  if (!('params' in node)) {
    instanceOf(m, fn, isUncalled, 0);
    return;
  }
  const self = home
    ? home.isStatic
      ? home.owner
      : instanceOf(m, home.owner, isUncalled, 0)
    : unknown(fn.at, RUN_TIME);
  call(m, fn, { args: standIns(m, fn, isUncalled, 0), self, at: fn.at });
}

function instanceOf(m: Machine, type: Obj, isUncalled: boolean, depth: number): Value {
  const constructor = type.slots.get('#constructor')?.value;
  return (
    m.instances.get(type) ??
    construct(m, type, {
      args: constructor?.kind === 'object' ? standIns(m, constructor, isUncalled, depth) : [],
      self: UNDEFINED,
      at: type.at,
    })
  );
}

/** An argument whose declared type is a class gets an instance of it. */
function standIns(m: Machine, fn: Obj, isUncalled: boolean, depth: number): Value[] {
  const { node, scope } = closureOf(fn)!;
  return ('params' in node ? node.params : []).map((param) => {
    const declared = param.type === 'TSParameterProperty' ? param.parameter : param;
    const target = declared.type === 'AssignmentPattern' ? declared.left : declared;
    const annotation =
      'typeAnnotation' in target && target.typeAnnotation?.type === 'TSTypeAnnotation'
        ? target.typeAnnotation.typeAnnotation
        : undefined;
    const at = scope.span(target);
    const type =
      annotation?.type === 'TSTypeReference' && depth < 3 ? evaluate(m, annotation.typeName, scope) : UNDEFINED;
    if (isFunction(type) && type.slots.has('prototype')) return instanceOf(m, type, isUncalled, depth + 1);
    const standIn = { ...unknown(at, 'is an argument that is known only at run time'), isArgument: isUncalled };
    return type.kind === 'unknown' && type.origin?.module
      ? partOf(m, { ...standIn, origin: type.origin }, '()', at)
      : standIn;
  });
}
