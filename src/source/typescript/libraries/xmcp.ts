// xmcp has no call that registers: each module of one folder is a tool.
import { posix } from 'node:path';
import { type Span, startOfPath } from '../../../model/source.js';
import { ancestorsOf, isWithin } from '../../../workspace/globs.js';
import { searchableText } from '../../../workspace/workspace.js';
import type { ServerSource } from '../../front-end.js';
import { blameFor, each, optionsOf } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { assign, propertiesOf } from '../../machine/objects.js';
import { isNullish, primitive, stringOf, UNDEFINED, unknown, type Value } from '../../machine/values.js';
import { Servers } from '../../servers/servers.js';
import { Sources } from '../../sources.js';
import { linkages } from '../lower/file.js';
import { Modules } from '../modules.js';
import { fieldOf, registerTool } from './registration.js';

const or = (value: Value, fallback: Value): Value => each(value, (option) => (isNullish(option) ? fallback : option));

export function registerXmcpTools(m: Machine, { workspace, paths, seeds }: ServerSource): void {
  const importsXmcp = (path: string): boolean => {
    const program = searchableText(workspace, path).includes('xmcp') ? m.state(Modules).program(path) : undefined;
    return program !== undefined && linkages.get(program)!.imports.some(({ specifier }) => specifier === 'xmcp');
  };
  const seed = seeds.find(importsXmcp);
  if (seed === undefined) return;
  const root = ancestorsOf(seed).find((folder) => workspace.has(posix.join(folder, 'package.json'))) ?? '.';
  const config = ['ts', 'json'].map((type) => posix.join(root, `xmcp.config.${type}`)).find((it) => workspace.has(it));
  const at = startOfPath(config ?? seed);
  const sources = m.state(Sources);
  m.state(Servers).setups.push(at);
  for (const path of config ? [config] : []) sources.central.add(path);
  for (const folder of toolFolders(m, config, at)) {
    for (const path of paths.filter((it) => isWithin(it, posix.join(root, folder)) && /\.tsx?$/.test(it))) {
      sources.central.add(path);
      sources.run(startOfPath(path), () => registerModule(m, path));
    }
  }
}

function toolFolders(m: Machine, config: string | undefined, at: Span): string[] {
  const modules = m.state(Modules);
  const settings = config ? fieldOf(m, modules.namespaceOf(modules.file(config, at)), 'default') : UNDEFINED;
  return optionsOf(fieldOf(m, fieldOf(m, settings, 'paths'), 'tools')).flatMap((given) => {
    if (given.kind === 'primitive') return given.value === false ? [] : (stringOf(given) ?? 'src/tools');
    m.state(Servers).gap(blameFor(given));
    return [];
  });
}

function registerModule(m: Machine, path: string): void {
  const exported = m.state(Modules).file(path, startOfPath(path));
  const [metadata, schema, outputSchema, handler] = ['metadata', 'schema', 'outputSchema', 'default'].map((name) =>
    fieldOf(m, exported, name),
  );
  if (isNullish(handler) && isNullish(metadata)) return;
  const { at } = isNullish(metadata) ? handler! : metadata!;
  const title = unknown(at, 'has a title only in some releases of xmcp');
  const annotations = m.object(at, { title });
  assign(m, annotations, propertiesOf(m, fieldOf(m, metadata!, 'annotations')));
  const config = m.object(at, {
    title,
    description: or(fieldOf(m, metadata!, 'description'), primitive('No description provided', at)),
    inputSchema: or(schema!, m.object(at)),
    outputSchema,
    annotations,
  });
  const name = or(fieldOf(m, metadata!, 'name'), primitive(posix.parse(path).name, at));
  registerTool(m, { flavour: 1 }, name, config, handler!, at);
}
