// Once the servers are set up: what each of them lists.
import type { Span } from '../../../model/source.js';
import { apply, invoke } from '../../machine/calls.js';
import { blameFor, orElse, present } from '../../machine/choices.js';
import { compute, truthOf } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { lookUp } from '../../machine/members.js';
import { entryOf } from '../../machine/objects.js';
import { ABSENT, type Obj, primitive, stringOf, unknown, type Value } from '../../machine/values.js';
import { Servers } from '../../servers/servers.js';
import { dict, field, isTable, openCall, usable } from '../values/kit.js';
import { entered } from '../values/operators.js';
import { concatenated } from '../values/text.js';
import { answering } from './answers.js';
import { changedCopy, isComponent, type Kind, libraryObject } from './components.js';
import { dispatcherOf, listedBy, listedIn, outcomeOf } from './low-level.js';
import type { Mount, Registry, Server } from './server.js';

const KINDS: readonly Kind[] = ['tool', 'prompt', 'resource'];
const nameIn = (component: Value): string | undefined => stringOf(field(component, 'name'));

export function offerEverything(m: Machine, { servers: all, contexts }: Registry): void {
  const servers = m.state(Servers);
  for (const server of all) {
    for (const lifespan of server.lifespans) {
      const { at } = lifespan;
      const run = (): Value => entered(m, apply(m, lifespan, [server.self], at), at);
      m.progress();
      if (!m.once(() => contexts.push(...usable(outcomeOf(m, run))))) servers.unfinished(at);
    }
  }
  const mounts = all.flatMap((server) => server.mounts);
  const roots = all.filter((server) => !mounts.some(({ child }) => child === server));
  // Code that nothing calls may be an older copy of a tool that is seen to be registered.
  const seen = new Set<string>();
  for (const server of roots.toSorted((a, b) => Number(a.traits.isAssumed ?? 0) - Number(b.traits.isAssumed ?? 0))) {
    const { flavour, isAssumed, isLowLevel } = server.traits;
    for (const kind of KINDS) {
      const dispatcher = dispatcherOf(m, isLowLevel ? server : (server.inner ?? server), kind);
      m.progress();
      for (const listed of isLowLevel ? listedBy(m, server, kind) : listedOn(m, server, kind)) {
        const key = `${kind} ${nameIn(listed)}`;
        if (isAssumed && nameIn(listed) && seen.has(key)) continue;
        if (!isAssumed) seen.add(key);
        const isUnsure = isAssumed && mounts.some(({ prefix }) => prefix) && nameIn(listed) !== undefined;
        const entry = isUnsure
          ? unknown(listed.at, 'may be mounted under a prefix')
          : isTable(listed)
            ? libraryObject(m, 'Tool', listed, listed.at)
            : listed;
        const own = answering(m, kind, listed, flavour);
        servers.offer({ kind, entry, site: listed.at, ...(own.answer ? { ...own, extent: listed.at } : dispatcher) });
      }
    }
  }
}

export function ownAndMounted(m: Machine, server: Server, kind: Kind): Value[] {
  m.step();
  const mounted = server.mounts.flatMap((mount) =>
    listedOn(m, mount.child, kind).map((it) => (isComponent(it) ? underMount(m, mount, kind, it) : it)),
  );
  return [...(kind === 'tool' ? server.tools : server.components[kind]), ...mounted];
}

const LISTING_METHODS = ['_list_tools_mcp', '_mcp_list_tools', 'list_tools'];

/** A transform, a subclass or a middleware has the last word on the list. A tool that it only hides is still declared. */
function listedOn(m: Machine, server: Server, kind: Kind): Value[] {
  let tools = ownAndMounted(m, server, kind);
  if (kind !== 'tool') return tools;
  const through = (owner: Value, names: readonly string[], args: readonly Value[]): void => {
    const method =
      owner.kind === 'object' ? names.map((name) => lookUp(m, owner, name)).find((it) => it !== ABSENT) : undefined;
    if (!method) return;
    const result = listedIn(
      m,
      outcomeOf(m, () => invoke(m, present(method), openCall(m, args, method.at))),
    );
    // A tool that is made anew from one of the server's is answered as that one is.
    const remade = result.filter(isComponent).map((tool) => {
      const fn =
        field(tool, 'fn') ??
        field(
          tools.find((it) => nameIn(it) === nameIn(tool)),
          'fn',
        );
      return field(tool, 'fn') ? tool : changedCopy(m, tool, dict(m, tool.at, { fn }));
    });
    const kept = new Set(remade.flatMap((tool) => [field(tool, 'fn'), nameIn(tool)]));
    tools = [
      ...remade,
      ...tools.filter((tool) => !isComponent(tool) || !(kept.has(nameIn(tool)) || kept.has(field(tool, 'fn')))),
    ];
  };
  const copies = (at: Span): Value =>
    m.list(
      at,
      tools.map((tool) => (isComponent(tool) ? changedCopy(m, tool) : tool)),
    );
  for (const transform of server.transforms) through(transform, ['list_tools'], [copies(transform.at)]);
  through(server.self, LISTING_METHODS, []);
  for (const middleware of server.middleware.toReversed())
    through(middleware, ['on_list_tools'], [unknown(middleware.at), m.native((_, { at }) => copies(at))]);
  return tools;
}

function underMount(m: Machine, { prefix, renames }: Mount, kind: Kind, component: Obj): Obj {
  const { at } = component;
  const name = field(component, 'name') ?? unknown(at);
  const hasPrefix = prefix !== undefined && truthOf(m, prefix) !== false;
  if (kind === 'resource') {
    const key = field(component, 'uri') ? 'uri' : 'uriTemplate';
    const by = hasPrefix && concatenated(m, [primitive('://', at), prefix, primitive('/', at)], at);
    return by
      ? changedCopy(
          m,
          component,
          dict(m, at, {
            [key]: compute(m, 'replaceFirst', [field(component, key) ?? name, primitive('://', at), by], at),
          }),
        )
      : component;
  }
  const replacement =
    !renames || kind !== 'tool' ? ABSENT : isTable(renames) ? entryOf(m, renames, name, at) : blameFor(renames);
  const isUnsure = hasPrefix && replacement !== ABSENT;
  const usual = (): Value => (hasPrefix ? concatenated(m, [prefix, primitive('_', at), name], name.at) : name);
  return changedCopy(
    m,
    component,
    dict(m, at, {
      name: isUnsure
        ? unknown(replacement.at, 'keeps the prefix only in some versions of `fastmcp`')
        : orElse(replacement, usual),
    }),
  );
}
