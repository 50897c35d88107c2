import type { Fact } from '../source/fact.js';
import { lookUp } from './evaluator/containers.js';
import type { Machine } from './evaluator/machine.js';
import { concatenate } from './evaluator/strings.js';
import { constant, truthOf, unknown, type Value, whyUnknown } from './evaluator/values.js';
import { factOfValue } from './facts.js';
import type { Mount, Server } from './servers.js';
import { nameOf, type Tool } from './tools.js';

/** The tools of each server that is not mounted on another, under the names that it serves them by. */
export function servedTools(m: Machine, servers: readonly Server[]): Tool[] {
  const mounts = servers.flatMap((server) => server.mounts);
  const mounted = new Set(mounts.map(({ child }) => child));
  const mayHavePrefix = mounts.some(({ prefix }) => prefix);
  const toolsOf = (server: Server): Tool[] => [
    ...server.tools
      .map((tool) => server.edits.applyTo(tool))
      .map((tool) =>
        server.assumed && mayHavePrefix
          ? renamed(m, tool, () => unknown(tool.extent, 'its server may be mounted under a prefix'))
          : tool,
      ),
    ...server.mounts.flatMap((mount) =>
      m
        .nested(server.at, () => toolsOf(mount.child))
        .map((tool) => renamed(m, tool, (name) => mountedName(mount, name))),
    ),
  ];
  return servers.filter((server) => !mounted.has(server)).flatMap(toolsOf);
}

function mountedName({ prefix, renames }: Mount, name: Value): Value {
  const hasPrefix = prefix !== undefined && truthOf(prefix) !== false;
  const replacement = renames && (renames.kind === 'dict' ? lookUp(renames, name) : whyUnknown(renames));
  if (replacement) {
    return hasPrefix
      ? unknown(replacement.at, "whether a new name keeps the prefix depends on `fastmcp`'s version")
      : replacement;
  }
  return hasPrefix ? concatenate([prefix, constant('_', name.at), name], name.at) : name;
}

function renamed(m: Machine, tool: Tool, rename: (name: Value) => Value): Tool {
  const [{ fact }, name] = [tool, nameOf(tool)];
  if (fact.kind !== 'object' || name === undefined) return tool;
  const { key, value } = fact.entries.get('name')!;
  const changed: Fact = factOfValue(m, rename(constant(name, value.at)));
  return { ...tool, fact: { ...fact, entries: new Map(fact.entries).set('name', { key, value: changed }) } };
}
