// Modules that are found or loaded by code.
import { posix } from 'node:path';
import type { Span } from '../../../model/source.js';
import { argumentOf } from '../../machine/calls.js';
import { blameFor, each, either } from '../../machine/choices.js';
import { partsOfText } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { get } from '../../machine/members.js';
import type { CallModel, Library } from '../../machine/packages.js';
import { type Model, primitive, stringOf, type Value } from '../../machine/values.js';
import { checkedPath } from '../../sources.js';
import { entriesIn, inCheckout } from '../modules/files.js';
import { modulePathOf } from '../modules/layout.js';
import { Modules } from '../modules/load.js';
import { everyItem, NONE, option, taking, tuple } from '../values/kit.js';
import { itemOf } from '../values/operators.js';
import { PathValue } from './paths.js';

/** A name that is not known may be that of any module under its known start, or else beside or below the importer. */
function anyModule(m: Machine, name: Value, at: Span): Value {
  const modules = m.state(Modules);
  const known = stringOf(partsOfText(name)[0])?.replace(/\.?\w*$/, '');
  const parent = known ? modules.resolve(known, at) : undefined;
  const cause = blameFor(name, at);
  if (m.request || parent?.kind === 'unknown') return cause;
  const folder = (parent && modules.pathOf(parent)) ?? posix.dirname(at.file.path);
  const nearby = modules.layout.paths.filter((path) => folder === '.' || path.startsWith(`${folder}/`));
  m.step(nearby.length);
  const loaded = nearby.map((path) => modules.load(modulePathOf(path)));
  if (parent) return either(loaded, cause);
  return cause;
}

export const importByName: CallModel = (m, call) =>
  each(argumentOf(m, call, 0, 'name') ?? NONE, (name) => {
    const text = stringOf(name.kind === 'model' ? name.text : name);
    if (text === undefined) return anyModule(m, name, call.at);
    const anchor = text.startsWith('.') ? stringOf(option(m, call, 'package', 1)) : undefined;
    const folder = anchor && m.state(Modules).pathOf(m.state(Modules).resolve(anchor, call.at));
    return m.state(Modules).resolve(text, call.at, folder ? `${folder}/__init__.py` : undefined);
  });

/** `pkgutil.iter_modules` and `walk_packages`. Each result is a named tuple. */
const listModules: CallModel = (m, call, callee) => {
  const { at } = call;
  const prefix = stringOf(option(m, call, 'prefix', 1) ?? primitive('', at));
  const found = everyItem(m, option(m, call, 'path', 0)).map((folder) => entriesIn(m, folder, true));
  if (prefix === undefined || found.length === 0 || found.includes(undefined)) return undefined;
  const files = (found.flat() as string[]).filter((file) => file.endsWith('.py') && file !== '__init__.py');
  const wanted = files.filter((file) => callee.member === 'walk_packages' || !modulePathOf(file).includes('/'));
  const infoOf = (file: string): Model => {
    const name = primitive(prefix + modulePathOf(file).replaceAll('/', '.'), at);
    const ispkg = primitive(file.endsWith('__init__.py'), at);
    const parts = tuple(m, at, [NONE, name, ispkg]);
    return {
      kind: 'model',
      at,
      member: (_, key) => (key === 'name' ? name : key === 'ispkg' ? ispkg : undefined),
      index: (_, key) => itemOf(m, parts, key, at),
    };
  };
  return m.list(at, wanted.map(infoOf));
};

export const LOADERS: readonly Library[] = [
  { modules: ['pkgutil'], rows: { '{iter_modules,walk_packages}': listModules } },
  {
    modules: ['importlib'],
    rows: {
      import_module: importByName,
      'util.spec_from_file_location': (m, { args: [, file], at }) => {
        const path = checkedPath(m, file);
        return path === undefined ? undefined : m.object(at, { module: m.state(Modules).load(modulePathOf(path)) });
      },
      'util.module_from_spec': taking((m, at, spec) => get(m, spec, 'module', at)),
      'resources.files': taking((m, at, anchor) => {
        const modules = m.state(Modules);
        const path = modules.pathOf(stringOf(anchor) ? modules.resolve(stringOf(anchor)!, at) : anchor);
        if (path === undefined) return undefined;
        return new PathValue(
          primitive(inCheckout(modules.layout.fileOf(path) === `${path}.py` ? posix.dirname(path) : path), at),
          at,
        );
      }),
    },
  },
];
