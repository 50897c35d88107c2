import { posix } from 'node:path';
import { LIMITS } from '../../../model/limits.js';
import { type Span, startOfPath } from '../../../model/source.js';
import { code } from '../../../model/wording.js';
import type { Node } from '../syntax.js';
import { attribute } from './attributes.js';
import { itemsOf } from './containers.js';
import type { Machine } from './machine.js';
import { modulePathOf } from './modules.js';
import { bindName, STAR } from './scopes.js';
import { run } from './statements.js';
import { constant, either, external, type Module, type Scope, stringOf, Table, unknown, type Value } from './values.js';

/** Runs a module the first time that it is asked for. */
export function load(m: Machine, path: string): Module {
  const { modules } = m;
  const parent = posix.dirname(path);
  if (!modules.loaded.has(path) && parent !== path && modules.isPackage(parent)) load(m, parent);
  if (modules.loaded.has(path)) return modules.loaded.get(path)!;
  const file = modules.fileOf(path);
  const root = file === undefined ? undefined : modules.parse(file);
  const at = root?.at ?? startOfPath(file ?? path);
  const unread = file && !root ? unknown(at, `${code(file)} cannot be read as Python`) : undefined;
  const module: Module = { kind: 'module', path, attributes: new Table(), unread, at };
  modules.loaded.set(path, module);
  m.noteProgress();
  module.attributes.set('__name__', constant(modules.nameOf(path), at));
  m.steps += LIMITS.pythonStepsPerCharacter * (root?.text.length ?? 0);
  const scope: Scope = { kind: 'module', names: module.attributes };
  // A `raise` at the top, as for a missing API key, does not end the reading.
  for (const statement of root?.children ?? []) run(m, statement, scope);
  return module;
}

export function submodule(m: Machine, parent: Module, name: string): Module | undefined {
  const path = posix.join(parent.path, name);
  return m.modules.exists(path) ? load(m, path) : undefined;
}

function resolve(m: Machine, written: string, at: Span): Value {
  const [, dots = '', dotted = ''] = /^(\.*)(.*)$/.exec(written.replace(/[\s\\]/g, ''))!;
  const names = dotted.split('.').filter(Boolean);
  const importer = at.file.path;
  const root = dots ? posix.join(importer, '../'.repeat(dots.length), '.') : m.modules.rootOf(names, importer);
  if (root === undefined) return external(dotted === 'typing_extensions' ? 'typing' : dotted, at);
  const steps = dots ? names : names.slice(1);
  if (!m.modules.exists(posix.join(root, ...steps)))
    return unknown(at, `the module ${code(written)} is not in the project`);
  return steps.reduce((parent, name) => load(m, posix.join(parent.path, name)), load(m, root));
}

export function importNames(m: Machine, node: Node, scope: Scope): void {
  const from = node.field('module_name');
  const source = from && resolve(m, from.text, from.at);
  for (const item of node.fields('name')) {
    const [{ text, at }, alias] = [item.field('name') ?? item, item.field('alias')?.text];
    if (source) {
      const value = source.kind === 'unknown' ? source : attribute(m, source, text, at);
      bindName(m, alias ?? text, value, scope);
    } else {
      const [module, top = text] = [resolve(m, text, at), text.split('.')[0]];
      bindName(
        m,
        alias ?? top,
        alias ? module : module.kind === 'external' ? external(top, at) : resolve(m, top, at),
        scope,
      );
    }
  }
  if (source && node.children.at(-1)?.type === 'wildcard_import') importAll(m, source, scope);
}

function importAll(m: Machine, source: Value, scope: Scope): void {
  if (source.kind !== 'module')
    return bindName(m, STAR, either([scope.names.get(STAR) ?? source, source], source.at), scope);
  const listed = source.attributes.get('__all__');
  const names = listed ? itemsOf(m, listed).map(stringOf) : [undefined];
  const all = names.includes(undefined) ? [...source.attributes.keys()].filter((name) => !name.startsWith('_')) : names;
  m.spend(source.at, all.length);
  for (const name of all) bindName(m, name!, attribute(m, source, name!, source.at), scope);
}

/** `importlib.import_module`. An unknown name may be any module beside or below the importer, so all of them run. */
export function importByName(m: Machine, name: Value, at: Span): Value {
  const text = stringOf(name);
  if (text !== undefined) return resolve(m, text, at);
  const folder = posix.dirname(at.file.path);
  const nearby = m.modules.source.paths.filter((path) => folder === '.' || path.startsWith(`${folder}/`));
  m.spend(at, nearby.length);
  for (const path of nearby) m.heap.perhaps(() => load(m, modulePathOf(path)));
  return unknown(at);
}
