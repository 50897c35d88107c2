// What a program sees when it is started with no arguments and no file of settings.
import type { Span } from '../../../model/source.js';
import { modelled } from '../builtins/globals.js';
import type { Machine } from '../evaluator/machine.js';
import { assign, define, get, propertiesOf } from '../evaluator/objects.js';
import {
  isNullish,
  type Obj,
  primitive,
  stringOf,
  UNDEFINED,
  type Unknown,
  unknown,
  type Value,
} from '../evaluator/values.js';
import { BUNDLE } from './index.js';

/** The methods of yargs that give no flag a value. */
const SETS_NOTHING =
  'scriptName parserConfiguration showHelpOnFail example wrap help version fail strict strictOptions exitProcess usage check conflicts epilog epilogue group';
const SETS_FLAGS = 'env config pkgConf middleware coerce default defaults command alias';

export function withoutFlags(m: Machine, module: string, path: string, at: Span): Value | undefined {
  const name = module === '' ? path : `${module}.${path}`;
  switch (name) {
    case 'process.argv':
      return m.list(at, { items: [primitive('node', at), primitive('server', at)] });
    case 'fs.existsSync':
      return m.native((call) => primitive(false, call.at));
    case 'fs.statSync':
      return m.native(({ args, at: site }) => (args.length > 1 ? UNDEFINED : unknown(site)));
    case 'util.parseArgs':
      return modelled(m, (_, config, { at: site }) => {
        const options = get(m, config, 'options', site);
        return m.object(site, { values: defaultsOf(m, options, site), positionals: m.list(site, { items: [] }) });
      });
    default:
      return undefined;
  }
}

function defaultsOf(m: Machine, options: Value, at: Span): Obj {
  const { properties, rest } = propertiesOf(m, options);
  const defaults = properties.map((option) => ({ ...option, value: get(m, option.value, 'default', at) }));
  const values = m.object(at);
  assign(m, values, { properties: defaults.filter(({ value }) => !isNullish(value)), rest });
  return values;
}

/** The parser that a call gives, if it is a call of yargs. */
export function flagParser(m: Machine, { origin }: Unknown, at: Span): Obj | undefined {
  if (!origin || !['yargs ', 'yargs/yargs ', `${BUNDLE} yargs`].includes(`${origin.module} ${origin.path}`))
    return undefined;
  const options = m.object(at);
  const parser = Object.assign(m.object(at), { proto: unknown(at) });
  const parse = (): Obj => {
    const values = defaultsOf(m, options, at);
    for (const { name, key, value } of propertiesOf(m, values).properties)
      define(
        m,
        values,
        name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()),
        value,
        key,
      );
    return values;
  };
  const declare = modelled(m, (_, first, { args: [, option] }) => {
    const name = stringOf(first);
    assign(m, options, propertiesOf(m, name === undefined ? first : m.object(at, { [name]: option })));
    return parser;
  });
  const methods: [string, Value][] = [
    [SETS_NOTHING, m.native(() => parser)],
    [
      SETS_FLAGS,
      m.native(() => {
        assign(m, options, { properties: [], rest: unknown(at) });
        return parser;
      }),
    ],
    ['option options', declare],
    ['parse parseSync parseAsync', m.native(parse)],
    ['argv', { kind: 'accessor', read: parse, at }],
  ];
  for (const [names, method] of methods) for (const name of names.split(' ')) define(m, parser, name, method, at);
  return parser;
}
