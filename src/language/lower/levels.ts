import { DEFAULT_SCALE, type Level } from '../../model/level.js';
import { code } from '../../model/wording.js';
import type { Extent, Syntax } from '../syntax.js';
import type { Site } from './site.js';
import type { Declared } from './symbols.js';

export function declaredLevel(from: Site, symbol: Declared<'level'>, use: Extent): Level {
  return from.once(symbol, use, (site, node) => {
    if (node.$type === 'Scale') {
      const scale = node.levels.map(({ text }) => text);
      const builtin = scale.filter((name) => DEFAULT_SCALE.includes(name));
      // A policy that compares a label with a ceiling would otherwise be turned upside down.
      if (
        symbol.name === builtin[0] &&
        builtin.join() !== DEFAULT_SCALE.filter((name) => builtin.includes(name)).join()
      ) {
        site.fail(
          'contract/clause',
          node,
          '`HIGH`, `MEDIUM` and `LOW` are out of order here',
          'list a scale from its highest level down',
        );
      }
      return { name: symbol.name, scale };
    }
    if (defaultLevels(site).includes(symbol.name)) {
      site.fail(
        'contract/duplicate',
        node.name,
        `${code(symbol.name)} is a built-in level`,
        'give the class of data another name',
      );
    }
    return lowerLevel(site, node.level);
  });
}

/** The default scale gives way to a declared one that uses any of its names. */
function defaultLevels({ lowering, unit }: Site): readonly string[] {
  const isReplaced = DEFAULT_SCALE.some((name) =>
    lowering.symbols.lookUp(unit, ['level'], name).some(({ node }) => node?.$type === 'Scale'),
  );
  return isReplaced ? [] : DEFAULT_SCALE;
}

export function findLevel(site: Site, node: Syntax<'Identifier'>): Level | undefined {
  const symbol = site.find(['level'], node);
  if (symbol) return declaredLevel(site, symbol, node);
  if (!defaultLevels(site).includes(node.text)) return undefined;
  site.resolved(node, 'level');
  return { name: node.text, scale: DEFAULT_SCALE };
}

export function lowerLevel(site: Site, node: Syntax<'Identifier'>): Level {
  return findLevel(site, node) ?? site.unknownSymbol(['level'], node, defaultLevels(site), 'sensitivity level');
}

/** An argument that is one bare name, as in `sensitivity(STAFF)` or `effect(read)`. */
export function nameArgument(
  site: Site,
  call: Extent,
  args: readonly Syntax<'Expression'>[],
  example: string,
): Syntax<'Identifier'> {
  const [argument] = args;
  if (args.length === 1 && argument?.$type === 'Use' && !argument.called) return argument.name;
  site.fail('contract/type', call, 'this takes one name, without quotes', `write it as in ${code(example)}`);
}
